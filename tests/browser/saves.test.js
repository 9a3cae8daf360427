// Progress in a browser's storage.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { folder, press, ready, root, status, vblank, visit } from "./support.js";

test("saves of the last release open", () =>
  visit("game.html", "", async (page) => {
    for (const name of ["progress.toml", "settings.toml"]) {
      const text = readFileSync(join(root, "tests/samples/format-1-saves", name), "utf8");
      await page.evaluate((item) => localStorage.setItem(...item), [`vblank/Wick and the Last Beacon/${name}`, text]);
    }
    await page.reload();
    await ready(page);
    assert.match(await page.locator("footer").innerText(), /N: jump/);
    await press(page, "Enter");
    assert.equal((await status(page)).title, "1-2");
  }));

test("a reload just after the goal keeps the clear, and another game of the same name does not get it", async () => {
  const objects = '<object id="1" type="player" x="32" y="64" width="16" height="16"/><object id="2" type="goal" x="0" y="0" width="99" height="99"/>';
  for (const author of ["a", "b"]) {
    vblank("new", `${author}/mygame`);
    writeFileSync(join(folder, author, "mygame/level-0.tmx"), `<map width="16" height="15" tilewidth="16" tileheight="16"><objectgroup>${objects}</objectgroup></map>`);
    vblank("export", `${author}/mygame`, "-o", `${author}.html`);
  }
  const other = pathToFileURL(join(folder, "b.html")).href;
  await visit("a.html", "", async (page) => {
    const firstRow = async () => (await ready(page), await press(page, "Enter"), (await status(page)).title);
    assert.equal(await firstRow(), "level-0");
    await page.waitForFunction(() => vblank.status().outcome === "cleared");
    await page.reload();
    assert.equal(await firstRow(), "level-1");
    await page.goto(other);
    assert.equal(await page.evaluate(() => localStorage.length), 1, "both pages have one storage");
    assert.equal(await firstRow(), "level-0");
  }, { alsoLoads: other });
});
