
// Runs the game in the page. `src/web.rs` is the other half.

const MAX_FRAMES_AT_ONCE = 6;
const [main, canvas, alertBox, chooser] = ["main", "canvas", "[role=alert]", "select"].map((it) => document.querySelector(it));
const storageKey = (name) => `vblank/${document.title}/${name}`;
let wasm, speaker, maxScale = Infinity;

function unpack(id) {
  const bytes = Uint8Array.from(atob(document.getElementById(id).textContent), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
}

function post(text) {
  const bytes = new TextEncoder().encode(text);
  wasm.vblank_reserve(bytes.length);
  new Uint8Array(wasm.memory.buffer, wasm.vblank_mailbox(), bytes.length).set(bytes);
}

const collect = () => new TextDecoder().decode(new Uint8Array(wasm.memory.buffer, wasm.vblank_mailbox(), wasm.vblank_mailbox_length()));

// Private windows and sandboxed frames may refuse storage.
const orRefused = (use) => () => {
  try {
    return use();
  } catch {
    return -1;
  }
};

const env = {
  storage_read: orRefused(() => {
    const text = localStorage.getItem(storageKey(collect()));
    post(text ?? "");
    return Number(text !== null);
  }),
  storage_write: orRefused(() => {
    const [name, text] = JSON.parse(collect());
    text === null ? localStorage.removeItem(storageKey(name)) : localStorage.setItem(storageKey(name), text);
    return 0;
  }),
};

function send(name, isDown) {
  post(name);
  return wasm.vblank_key(Number(isDown));
}

// A browser allows sound only once the player has done something.
function wakeSpeaker() {
  if (!speaker) {
    speaker = new Speaker();
    wasm.vblank_start_sound(speaker.context.sampleRate);
  }
  speaker.context.resume();
}

// A whole number of the device's pixels to each of the game's.
function fit() {
  const room = Math.min(main.clientWidth / canvas.width, main.clientHeight / canvas.height, maxScale) * devicePixelRatio;
  canvas.style.width = `${(canvas.width * (room < 1 ? room : Math.floor(room))) / devicePixelRatio}px`;
}

// The address may end in #play/LEVEL, #compare/LEVEL or #replay/LEVEL.
function start(data) {
  const [, mode = "game", level = ""] = location.hash.match(/^#(play|compare|replay)\/(.*)$/) ?? [];
  post(JSON.stringify({ ...data, mode, level: new URLSearchParams(`name=${level}`).get("name") }));
  wasm.vblank_start();
  const { error, width, height, levels } = JSON.parse(collect());
  alertBox.textContent = error ?? "";
  if (error) return;
  Object.assign(canvas, { width, height });
  chooser.length = 1;
  for (const name of levels) chooser.add(new Option(`Compare lag: ${name}`, `#compare/${encodeURIComponent(name)}`));
  chooser.value = mode === "compare" ? location.hash : "";
  if (speaker) wasm.vblank_start_sound(speaker.context.sampleRate);
  fit();
  runFrames(0);
}

function serveRequests() {
  for (let request; (request = wasm.vblank_request()); ) {
    if (request === -1) (document.fullscreenElement ? document.exitFullscreen() : document.body.requestFullscreen?.())?.catch(() => {});
    if (request === -2) location.hash = "";
    if (request > 0) maxScale = request;
    fit();
  }
}

function runFrames(count) {
  const length = wasm.vblank_frames(count);
  speaker?.play(new Int16Array(wasm.memory.buffer, wasm.vblank_samples(), length));
  serveRequests();
  const address = wasm.vblank_picture();
  if (!address || wasm.vblank_is_still()) return;
  const pixels = new Uint8ClampedArray(wasm.memory.buffer, address, 4 * canvas.width * canvas.height);
  canvas.getContext("2d").putImageData(new ImageData(pixels, canvas.width), 0, 0);
}

function loop() {
  const updatePads = changesTo(send);
  let owed = 0.5, last = performance.now();
  requestAnimationFrame(function refresh(now) {
    updatePads(heldOnGamepads());
    owed = Math.min(owed + (Math.max(now - last, 0) * wasm.vblank_frame_rate_millihertz()) / 1e6, MAX_FRAMES_AT_ONCE);
    last = now;
    if (owed >= 1) runFrames(Math.floor(owed));
    owed %= 1;
    requestAnimationFrame(refresh);
  });
}

try {
  const data = await unpack("data").json();
  wasm = (await WebAssembly.instantiate(await unpack("runtime").arrayBuffer(), { env })).instance.exports;
  wasm.main(0, 0);
  start(data);
  listenToKeyboard(send);
  listenToTouches(document.getElementById("touch"), send);
  for (const kind of ["keydown", "pointerup", "touchend"]) addEventListener(kind, wakeSpeaker);
  for (const kind of ["blur", "gamepaddisconnected"]) addEventListener(kind, () => wasm.vblank_interrupt());
  addEventListener("hashchange", () => start(data));
  addEventListener("resize", fit);
  // Inside another site's frame, a click must bring the keys here.
  main.addEventListener("pointerdown", () => window.focus());
  chooser.addEventListener("change", () => {
    location.hash = chooser.value;
    chooser.blur();
  });
  // For scripts: how the run stands, and a way to step it.
  window.vblank = { status: () => (wasm.vblank_status(), JSON.parse(collect())), runFrames };
  loop();
} catch (error) {
  alertBox.textContent = `The game cannot start: ${error.message}`;
}
