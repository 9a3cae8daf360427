// What the browser tests share. `.ci/run` builds what this needs.
// VBLANK is the program to test, and CHROMIUM the browser.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const root = new URL("../..", import.meta.url).pathname;
const program = resolve(process.env.VBLANK ?? join(root, "target/debug/vblank"));
export const folder = mkdtempSync(join(tmpdir(), "vblank-"));
export const vblank = (...words) => execFileSync(program, words, { cwd: folder, encoding: "utf8", stdio: "pipe" });
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium", args: ["--disable-gpu"] });
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});
vblank("export", "-o", "game.html");

// Fails the test on any console error, and on any request for another file.
export async function visit(file, hash, use, options = {}) {
  const context = await browser.newContext(options);
  const page = await context.newPage();
  const address = pathToFileURL(join(folder, file)).href;
  const faults = [];
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("dialog", (dialog) => (faults.push("a dialog"), dialog.dismiss()));
  page.on("request", (request) => [address, options.alsoLoads ?? address, "data:", "blob:"].some((it) => request.url().startsWith(it)) || faults.push(request.url()));
  await page.goto(address + hash);
  await use(page);
  assert.deepEqual(faults, []);
  await context.close();
}

export const ready = (page) => page.waitForFunction(() => window.vblank);
export const status = (page) => page.evaluate(() => vblank.status());
export const press = async (page, keys) => {
  for (const key of keys.split(" ")) await page.keyboard.press(key, { delay: 30 });
};

export const phone = (width, height) => ({ hasTouch: true, isMobile: true, deviceScaleFactor: 2, viewport: { width, height } });

// The place on the screen of a pixel of the picture.
export async function pointAt(page, x, y) {
  const box = await page.locator("canvas").boundingBox();
  const scale = box.width / (await page.locator("canvas").evaluate((canvas) => canvas.width));
  return [box.x + (x + 0.5) * scale, box.y + (y + 0.5) * scale];
}

// An area of the canvas, to compare.
export const pixels = (page, [x, y, width, height] = [0, 0, 256, 240]) =>
  page.evaluate((area) => document.querySelector("canvas").getContext("2d").getImageData(...area).data.join(), [x, y, width, height]);

export const frames = (page, count) => page.evaluate((count) => vblank.runFrames(count), count);
