// The page speaks a language that was added to an installed game as files alone.

import assert from "node:assert/strict";
import { cpSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { ANY_PORT, NEW_GAME, PROGRAM, scratchFolder, startGame } from "./game.js";
import { giveName, newPhone, openBrowser, press } from "./phone.js";

/** @typedef {import("./phone.js").Page} Page */

const SOURCE = fileURLToPath(new URL("../../..", import.meta.url));

/** Lays the game out as it is installed, adds Polish, and returns the program. */
function installWithPolish(/** @type {string} */ prefix) {
  const assets = join(prefix, "share", "frontier-scoundrels");
  const program = join(prefix, "bin", "scoundrels");

  cpSync(PROGRAM, program);
  cpSync(join(SOURCE, "tests/support/polish"), assets, { recursive: true });
  for (const part of ["art", "fonts", "src", "ui/lang/phrases/en", "ui/lang/phrases/zh"]) {
    symlinkSync(join(SOURCE, part), join(assets, part));
  }
  return program;
}

/** @type {(page: Page, text: string) => Promise<unknown>} */
const see = (page, text) =>
  page.waitForFunction((text) => document.body.textContent?.includes(text), {}, text);

/** @type {(page: Page, name: string, ...values: (string | number)[]) => Promise<string>} */
const words = (page, name, ...values) =>
  page.evaluate(
    async (url, name, values) => (await import(url))[name](...values),
    "/words.js",
    name,
    values,
  );

test("the language button goes round to an added language, with English in its gaps", async (t) => {
  /** @type {string[]} */
  const faults = [];
  const folder = scratchFolder(t);
  const options = [...NEW_GAME, "--listen", ANY_PORT];
  const { link } = await startGame(t, folder, options, installWithPolish(folder));
  const page = await newPhone(await openBrowser(t), faults);

  await page.goto(link.href);
  await giveName(page, "Ola");
  await page.waitForSelector(".seat");
  await press(page, ".language");
  await see(page, "Polski");
  await press(page, ".language");
  await see(page, "Wybierz miejsce");
  await page.reload();
  await see(page, "Doktor Vesper");
  await see(page, "English");

  for (const said of ["1 tura", "3 tury", "5 tur", "12 tur", "21 tur", "22 tury", "−1 tura"]) {
    assert.equal(await words(page, "say", "setup.turns", said.split(" ")[0]), said);
  }
  assert.equal(await words(page, "say", "recap.worked", 0, 1), "0 z 1 blefu");
  assert.equal(await words(page, "say", "award.hawk_eye.why", 1), "Caught 1 bluff.");
  assert.equal(await words(page, "explain", "cannot_afford"), "You do not have enough money.");
  assert.match(await words(page, "explain", "too_large"), /too_large/);
  assert.deepEqual(faults, []);
});
