// Names in any script reach the page without a large download.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { ANY_PORT, PROGRAM, scratchFolder, startGame } from "./game.js";
import { newPhone, openBrowser, press } from "./phone.js";

const NAMES = ["Nguyễn Thợ", "Иван Γιώργος", "陳小龍 さくら", "김민수"];
const MOST_FONT_BYTES = 250_000;

/** Writes a game that has not begun, for people with those names. */
function writeGame(/** @type {string} */ path) {
  execFileSync(`${PROGRAM}-sim`, ["play", "--players", "easy,easy,easy,easy", "--save", path]);
  const record = JSON.parse(readFileSync(path, "utf8"));

  NAMES.forEach((name, seat) => Object.assign(record.seats[seat], { name, controller: "human" }));
  writeFileSync(path, JSON.stringify({ ...record, moves: [] }));
}

test("names in any script cost a phone only small fonts", async (t) => {
  /** @type {string[]} */
  const faults = [];
  const folder = scratchFolder(t);
  const game = join(folder, "game.json");

  writeGame(game);
  const { link } = await startGame(t, folder, ["--load", game, "--listen", ANY_PORT]);
  const page = await newPhone(await openBrowser(t), faults);

  await page.goto(link.href);
  await press(page, ".link"); // "Already joined in another browser?" lists the names
  await page.waitForFunction(
    (names) => names.every((name) => document.body.innerText.includes(name)),
    {},
    NAMES,
  );
  const { families, bytes } = await page.evaluate(async () => ({
    families: [...(await document.fonts.ready)]
      .filter(({ status }) => status === "loaded")
      .map(({ family }) => family),
    bytes: /** @type {PerformanceResourceTiming[]} */ (performance.getEntriesByType("resource"))
      .filter(({ name }) => name.includes("/fonts/"))
      .reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0),
  }));

  assert.match(families.join(), /Roboto Slab/);
  assert.ok(bytes > 0 && bytes < MOST_FONT_BYTES, `${bytes} bytes of fonts`);
  assert.deepEqual(faults, []);
});
