// The variants on a phone: picking a talent, and reading the rules in play.

import assert from "node:assert/strict";
import { test } from "node:test";

import { ANY_PORT, scratchFolder, startGame } from "./game.js";
import { giveName, newPhone, openBrowser, press, seatOffer, texts } from "./phone.js";

const GAME = ["--players", "human,easy", "--variants", "talents,trick-safes,headlines"];

test("a phone picks a talent, and shows the headlines, the sheets and the talents", async (t) => {
  /** @type {string[]} */
  const faults = [];
  const options = [...GAME, "--days", "2", "--seed", "5", "--listen", ANY_PORT];
  const { link } = await startGame(t, scratchFolder(t), options);
  const page = await newPhone(await openBrowser(t), faults);
  const pictures = (/** @type {string} */ folder) => `main img.rule[src*="/${folder}/"]`;

  await page.goto(link.href);
  await giveName(page, "Ann");
  await press(page, seatOffer(0));
  await page.waitForSelector(pictures("talents"));
  assert.equal((await page.$$(pictures("headlines"))).length, 2);
  const offered = await texts(page, "main .choices button h3");
  assert.equal(offered.length, 2);

  await press(page, "main .choices button", ".dock .action");
  await page.waitForSelector("main .choices .hand button, .action.danger");
  await press(page, "nav button:nth-child(2)");
  await page.waitForSelector(pictures("sheets"));
  assert.equal((await page.$$(pictures("sheets"))).length, 6);
  await press(page, "nav button:nth-child(3)");
  await page.waitForSelector(".gang.spade img.rule");
  assert.ok((await texts(page, ".gang h3")).includes(offered[0]));
  assert.deepEqual(faults, []);
});
