// Real pages against the real program.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";

import { ANY_PORT, NEW_GAME, PROGRAM, scratchFolder, startGame } from "./game.js";
import {
  giveName,
  newPhone,
  openBrowser,
  press,
  pressSomething,
  seatOffer,
  texts,
  touch,
} from "./phone.js";

/** @typedef {import("./phone.js").Page} Page */

const MARKUP_NAME = "<b>A</b>&lt;";
const MOVE_KINDS = ["doubt", "let_go", "use_leader", "use_crew", "pick", "hire", "choose_first"];

let seed = 1;
const roll = () => (seed = (seed * 48271) % 0x7fffffff) / 0x7fffffff;

/** @type {(phones: Page[], made: string[], done: () => boolean | Promise<boolean>) => Promise<void>} */
async function playUntil(phones, made, done) {
  while (!(await done())) {
    const pressed = [];

    for (const phone of phones) {
      // Doubt is on offer all turn, so left to chance no card might ever reach its last call.
      pressed.push(await pressSomething(phone, roll(), made.includes("let_go")));
    }
    made.push(...pressed);
    await setTimeout(pressed.some(Boolean) ? 0 : 10);
  }
}

/** All that a phone shows, once it has caught up with the game. */
async function settled(/** @type {Page} */ phone) {
  await phone.reload();
  await phone.waitForSelector(".game");
  await phone.waitForFunction(
    async (url) => {
      const { token, state } = (await import(url)).phone;
      const live = await fetch("/ask", {
        method: "POST",
        headers: { "Content-Type": "application/json" },
        body: JSON.stringify({ ask: "state", token, stamp: 0 }),
      });

      return JSON.stringify((await live.json()).game.view) === JSON.stringify(state.game.view);
    },
    { polling: 200 },
    "/phone.js",
  );
  return texts(phone, ".game");
}

const readRecord = (/** @type {string} */ path) => JSON.parse(readFileSync(path, "utf8"));

/** The scores that the simulator makes of a record, highest first. */
function verifiedScores(/** @type {string} */ save) {
  /** @type {{ scores: number[] }} */
  const { scores } = JSON.parse(
    execFileSync(`${PROGRAM}-sim`, ["verify", save], { encoding: "utf8" }),
  );

  return scores.sort((a, b) => b - a);
}

test("the QR code on the screen holds the link", (t) => {
  const picture = join(scratchFolder(t), "phones.png");
  const options = ["--scene", "phones", "--size", "1280x720", "--screenshot", picture];
  const link = execFileSync(PROGRAM, [...options, "--listen", ANY_PORT], { encoding: "utf8" });

  assert.match(link, /^http:\/\/127\.0\.0\.1:\d+\/#\d{6}\n$/);
  assert.equal(
    execFileSync("zbarimg", ["--nodbus", "-q", "--raw", picture], { encoding: "utf8" }),
    link,
  );
});

test("two phones play a whole game, through lost Wi-Fi, a reload and a restart", async (t) => {
  const folder = scratchFolder(t);
  const save = join(folder, "frontier-scoundrels", "autosave.json");
  /** @type {string[]} */
  const faults = [];
  /** @type {string[]} */
  const made = [];
  const plans = () => made.filter((kind) => kind === "plan").length;
  const browser = await openBrowser(t);
  const phones = [await newPhone(browser, faults), await newPhone(browser, faults)];
  const [scanner, typist] = phones;
  const { link, quit } = await startGame(t, folder, [...NEW_GAME, "--listen", ANY_PORT]);

  await scanner.goto(link.href);
  await giveName(scanner, MARKUP_NAME);
  await press(scanner, seatOffer(0));
  await typist.goto(link.origin);
  await touch(typist, ".language");
  await typist.type("input", link.hash.slice(1));
  await giveName(typist, "小明");
  await press(typist, seatOffer(1));
  await typist.waitForSelector(".seated");

  await playUntil(phones, made, () => plans() >= 2);
  await typist.setOfflineMode(true);
  await typist.waitForFunction(() => document.body.textContent?.includes("连接中断"));
  await typist.setOfflineMode(false);
  await playUntil(phones, made, () => plans() >= 5);
  const before = [await settled(scanner), await settled(typist)];
  assert.match(before[0][0], /Your face-down cards/);
  assert.match(before[1][0], /你暗置的牌/);

  assert.equal(await quit(), 0);
  await scanner.waitForSelector(".toast:not(:empty)");
  const again = await startGame(t, folder, ["--load", save, "--listen", link.host]);

  await scanner.waitForSelector(".toast:empty");
  assert.deepEqual(await texts(scanner, "header h2"), [MARKUP_NAME]);
  assert.deepEqual(await settled(scanner), before[0]);

  await playUntil(phones, made, async () => Boolean(await scanner.$(".rosette")));
  const scores = (await texts(scanner, ".count .tech")).map(Number);
  assert.equal(await again.quit(), 0);

  assert.deepEqual(scores, verifiedScores(save));
  /** @type {Move[]} */
  const moves = readRecord(save).moves;
  for (const kind of MOVE_KINDS) {
    assert.ok(
      moves.some((move) => move.kind === kind),
      kind,
    );
  }
  assert.deepEqual(faults, []);
});
