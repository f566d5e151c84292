// Single habits of the page, each set up by the shortest way through a real game.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { ANY_PORT, NEW_GAME, scratchFolder, startGame } from "./game.js";
import { newPhone, newTab, openBrowser, press, scanAndSit, texts } from "./phone.js";

/** @typedef {import("./phone.js").Page} Page */

/** @type {(page: Page, title: string) => Promise<unknown>} */
const reach = (page, title) =>
  page.waitForFunction((title) => document.querySelector("h1")?.textContent === title, {}, title);

/**
 * Seats two phones at a new game. The `player` has the first turn.
 * @type {(t: import("node:test").TestContext, faults: string[], options?: string[]) => Promise<{ player: Page, rival: Page }>}
 */
async function seatTwo(t, faults, options = []) {
  const browser = await openBrowser(t);
  const [one, other] = [await newPhone(browser, faults), await newPhone(browser, faults)];
  const { link } = await startGame(t, scratchFolder(t), [
    ...NEW_GAME,
    ...options,
    "--listen",
    ANY_PORT,
  ]);

  await scanAndSit(one, link, 0);
  await scanAndSit(other, link, 1);
  return (await one.$(".tiles")) ? { player: one, rival: other } : { player: other, rival: one };
}

/** With no crew, slot 6 has no abilities, so the turn goes straight on to hiring. */
async function planOnSlotSix(/** @type {Page} */ player) {
  await press(player, ".hand .option", ".tile:last-child", ".action");
}

test("a call to act brings the prompt into view from far down another tab", async (t) => {
  /** @type {string[]} */
  const faults = [];
  const { player, rival } = await seatTwo(t, faults);
  const scrolled = () => rival.$eval("main", (main) => main.scrollTop);

  await rival.setViewport({ ...rival.viewport(), width: 320, height: 480 });
  await planOnSlotSix(player);
  await press(rival, "nav button:nth-child(2)");
  await rival.waitForSelector(".action.danger");
  await rival.$eval("main", (main) => main.scrollTo({ top: 400 }));
  await press(player, ".deal:enabled", ".action"); // sells information, which ends the turn
  await rival.waitForSelector(".calling");
  assert.equal(await scrolled(), 400, "a doubt can be made from here");

  await press(rival, ".dock .quiet");
  await reach(rival, "Play a card");
  assert.equal(await scrolled(), 0);
  assert.deepEqual(faults, []);
});

test("a tab left over from an earlier game does not cost a phone its seat", async (t) => {
  /** @type {string[]} */
  const faults = [];
  const oldTab = await newPhone(await openBrowser(t), faults);
  const earlier = await startGame(t, scratchFolder(t), [...NEW_GAME, "--listen", ANY_PORT]);

  await scanAndSit(oldTab, earlier.link, 0);
  await oldTab.setOfflineMode(true); // as good as asleep
  await earlier.quit();

  const { link } = await startGame(t, scratchFolder(t), [
    ...NEW_GAME,
    "--listen",
    earlier.link.host,
  ]);
  const tab = await newTab(oldTab.browserContext(), faults);
  await scanAndSit(tab, link, 1);
  const name = await texts(tab, "header h2");

  await oldTab.bringToFront();
  await oldTab.setOfflineMode(false);
  await oldTab.waitForSelector("input");
  await tab.bringToFront();
  await tab.reload();
  await tab.waitForSelector(".game, input, .seat");
  assert.deepEqual(await texts(tab, "header h2"), name);
  assert.deepEqual(faults, []);
});

test("the safe to be marked is shown, even after a peek into another", async (t) => {
  /** @type {string[]} */
  const faults = [];
  const deck = join(scratchFolder(t), "deck.json");
  const effect = [{ do: "scout" }, { do: "look" }, { do: "change_mark" }];
  const traits = [{ id: "nervous", when_hired: true }];

  writeFileSync(deck, JSON.stringify({ traits, jobs: [{ id: "forger", effect }] }));
  const { player } = await seatTwo(t, faults, ["--cards", deck]);
  const pickFirst = () => press(player, ".choices .option:enabled", ".action:not(.quiet)");

  await planOnSlotSix(player);
  await pickFirst(); // the hire, who starts at once
  await pickFirst();
  await reach(player, "Leave a mark");
  assert.equal(await player.$(".stage .safe"), null, "the peek already shows this safe");
  await pickFirst();
  await reach(player, "Take a look");
  await pickFirst();
  await reach(player, "Change a mark");
  await pickFirst();
  await reach(player, "Replace your mark");
  assert.deepEqual(await texts(player, ".stage .safe .mark"), ["2"]);
  assert.deepEqual(faults, []);
});
