// The keyboard, gamepads, touch buttons and speaker. Each input calls `send(name, isDown)`.

const KEY_NAMES = {
  ArrowLeft: "left", ArrowRight: "right", ArrowUp: "up", ArrowDown: "down", " ": "space", Escape: "esc", Control: "ctrl",
};
// The standard mapping's buttons, in order.
const PAD_NAMES = "south east west north l1 r1 l2 r2 select start l3 r3 up down left right".split(" ");
const STICK_THRESHOLD = 0.5;
const SOUND_LEAD_SECONDS = 0.06;
const SOUND_MAX_LEAD_SECONDS = 0.25;

function listenToKeyboard(send) {
  // Shift can change a key's name between its press and its release.
  const held = new Map();
  addEventListener("keydown", (event) => {
    if (event.target.tagName === "SELECT" || event.metaKey || /^F\d/.test(event.key)) return;
    if (event.ctrlKey && event.key !== "Control") return;
    // On a layout with no Latin letters, a letter goes by its place.
    const isLatin = event.key.length > 1 || event.key <= "~";
    const typed = isLatin ? event.key : (event.code.match(/^Key(.)$/)?.[1] ?? event.key);
    const name = KEY_NAMES[typed] ?? typed.toLowerCase();
    if (held.has(event.code) || send(name, true)) {
      held.set(event.code, held.get(event.code) ?? name);
      event.preventDefault();
    }
  });
  addEventListener("keyup", (event) => {
    if (held.has(event.code)) send(held.get(event.code), false);
    held.delete(event.code);
  });
  addEventListener("blur", () => held.clear());
}

// Returns a function that takes the names now held, and sends the changes.
function changesTo(send) {
  let held = new Set();
  return (now) => {
    for (const name of held) if (!now.has(name)) send(name, false);
    for (const name of now) if (!held.has(name)) send(name, true);
    held = now;
  };
}

function heldOnGamepads() {
  const held = new Set();
  let pads = [];
  try {
    pads = navigator.getGamepads();
  } catch {
    // A frame that may not use gamepads still has its keys.
  }
  for (const pad of pads) {
    if (!pad) continue;
    PAD_NAMES.forEach((name, index) => pad.buttons[index]?.pressed && held.add(`pad-${name}`));
    [["left", "right"], ["up", "down"]].forEach((ways, axis) => {
      if (Math.abs(pad.axes[axis]) > STICK_THRESHOLD) held.add(`pad-${ways[Number(pad.axes[axis] > 0)]}`);
    });
  }
  return held;
}

function listenToTouches(panel, send) {
  const update = changesTo(send);
  const onTouch = (event) => {
    event.preventDefault();
    const held = new Set();
    for (const button of panel.querySelectorAll("[data-key]")) {
      // A thumb is wider than its point, so one can hold run and jump together.
      const box = button.getBoundingClientRect();
      const reach = button.parentElement.id === "small" ? 0 : 10;
      const covers = ({ clientX: x, clientY: y }) =>
        x > box.left - reach && x < box.right + reach && y > box.top - reach && y < box.bottom + reach;
      if (button.classList.toggle("held", [...event.touches].some(covers))) held.add(button.dataset.key);
    }
    update(held);
  };
  for (const kind of ["touchstart", "touchmove", "touchend", "touchcancel"]) {
    panel.addEventListener(kind, onTouch, { passive: false });
  }
}

class Speaker {
  context = new AudioContext();
  queuedUntil = 0;

  play(samples) {
    const { context } = this;
    const lead = this.queuedUntil - context.currentTime;
    if (!samples.length || context.state !== "running" || lead > SOUND_MAX_LEAD_SECONDS) return;
    // Starting on a whole sample keeps one buffer flush against the next.
    if (lead <= 0) this.queuedUntil = Math.ceil((context.currentTime + SOUND_LEAD_SECONDS) * context.sampleRate) / context.sampleRate;
    const buffer = context.createBuffer(1, samples.length, context.sampleRate);
    buffer.copyToChannel(Float32Array.from(samples, (sample) => sample / 32768), 0);
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start(this.queuedUntil);
    this.queuedUntil += buffer.duration;
  }
}
