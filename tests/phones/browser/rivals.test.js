// A named rival on a phone: the face, and the gesture that comes with a claim.

import assert from "node:assert/strict";
import { test } from "node:test";

import { ANY_PORT, scratchFolder, startGame } from "./game.js";
import { giveName, newPhone, openBrowser, press, pressSomething, seatOffer } from "./phone.js";

const GAME = ["--players", "human,pip", "--days", "3", "--seed", "5", "--listen", ANY_PORT];

test("a phone shows a rival's face and gesture while the claim is up", async (t) => {
  /** @type {string[]} */
  const faults = [];
  const { link } = await startGame(t, scratchFolder(t), GAME);
  const page = await newPhone(await openBrowser(t), faults);

  await page.goto(link.href);
  await giveName(page, "Ann");
  await press(page, seatOffer(0));
  while (!(await page.$('.stage .leader img[src$="/rivals/nose-1.svg"]'))) {
    assert.equal(await page.$(".rosette"), null, "the game ended with no tell");
    await pressSomething(page, 0.5, false);
  }
  assert.ok(await page.$('.stage .leader img[src$="/traits/ragged.svg"]'));
  assert.deepEqual(faults, []);
});
