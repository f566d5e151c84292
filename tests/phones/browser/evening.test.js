// A whole evening on five phones, with nobody touching the computer.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";

import { ANY_PORT, scratchFolder, startGame } from "./game.js";
import { giveName, newPhone, openBrowser, press, texts } from "./phone.js";

/** @typedef {import("./phone.js").Page} Page */
/** @typedef {{ name: string, page: Page }} Guest */

const STAND = `[data-action*='"stand"']`;

let seed = 1;
const roll = () => (seed = (seed * 48271) % 0x7fffffff) / 0x7fffffff;

/** @type {(guest: Guest) => Promise<State>} */
const stateOf = ({ page }) =>
  page.evaluate(async (url) => (await import(url)).phone.state, "/phone.js");

/** @type {(guest: Guest, wanted: (state: State) => unknown) => Promise<State>} */
async function stateOnce(guest, wanted) {
  for (;;) {
    const state = await stateOf(guest);

    if (state && wanted(state)) {
      return state;
    }
    await setTimeout(20);
  }
}

/**
 * Makes one of the phone's moves, as `roll` (0 to 1) has it, if it has any. It skips the taps that
 * lead up to the move, which play.test.js covers.
 * @type {(guest: Guest, roll: number) => Promise<boolean>}
 */
function makeMove({ page }, roll) {
  return page.evaluate(
    async (roll, urls) => {
      const [{ phone }, { send }] = await Promise.all(urls.map((url) => import(url)));
      /** @type {State} */
      const { game, stamp } = phone.state;
      const choices = game?.prompt.choices.filter(({ refusal }) => refusal === null) ?? [];
      const chosen = choices[Math.floor(roll * choices.length)];

      if (chosen) {
        await send({ move: chosen.move, shortcut: chosen.shortcut }, stamp);
      }
      return Boolean(chosen);
    },
    roll,
    ["/phone.js", "/link.js"],
  );
}

/** Laying out and painting five pages with no GPU would take most of the test's time. */
const stopPainting = (/** @type {Page} */ page) =>
  page.$eval("html", ({ style }) => style.setProperty("display", "none"));

/** A player has their own hand and face-down cards, and an onlooker has none. */
function expectOwnSecrets(/** @type {State} */ { seat, game }) {
  assert.ok(game);
  assert.equal(game.view.seat, seat);
  if (seat === null) {
    assert.deepEqual(game.view.hand, []);
    assert.deepEqual(game.moves, []);
  }
  if (game.view.winner !== null || game.story.act === "scoring") {
    return 0; // the final count opens the safes, one by one
  }
  const faceDown = game.view.players.map(({ played }) => played.filter((each) => !each.face_up));

  assert.ok(faceDown[seat ?? -1]?.every(({ card }) => card !== null) ?? true);
  if (seat === null) {
    assert.ok(faceDown.flat().every(({ card }) => card === null));
    // An ability can open a safe for the whole table.
    for (const safe of /** @type {(Safe & { seen_by: number[] })[]} */ (game.view.safes)) {
      assert.ok(safe.piece === null || safe.seen_by.length === game.view.players.length);
    }
  }
  return faceDown.flat().length;
}

/**
 * Deals from the first phone, plays to the end, and returns each player's result.
 * @type {(players: Guest[], onlookers: Guest[]) => Promise<{ name: string, tech: number, won: boolean }[]>}
 */
async function playGame(players, onlookers) {
  const everybody = [...players, ...onlookers];
  let cardsHidden = 0;

  await press(players[0].page, ".call");
  for (const guest of everybody) {
    const { seat, seats, game } = await stateOnce(
      guest,
      (state) => state.game?.story.act === "turn",
    );

    assert.equal(
      seat === null ? null : seats[seat].name,
      players.includes(guest) ? guest.name : null,
    );
    assert.equal(game?.view.hand.length, players.includes(guest) ? 4 : 0);
  }
  for (let round = 0; (await stateOf(players[0])).game?.view.winner === null; round++) {
    const moved = await Promise.all(players.map((player) => makeMove(player, roll())));

    cardsHidden += expectOwnSecrets(await stateOf(everybody[round % everybody.length]));
    await setTimeout(moved.some(Boolean) ? 0 : 50);
  }
  assert.ok(cardsHidden > 0);
  const { seats, game } = await stateOf(players[0]);

  return players.map(({ name }) => {
    const seat = seats.findIndex((each) => each.name === name);

    return {
      name,
      tech: game?.view.players[seat].score.total ?? NaN,
      won: game?.view.winner === seat,
    };
  });
}

/** @type {(first: Guest, everybody: Guest[]) => Promise<unknown>} */
async function returnToLobby(first, everybody) {
  await press(first.page, ".call");
  return Promise.all(everybody.map((guest) => stateOnce(guest, (state) => state.lobby)));
}

test("three phones and two onlookers play two games, with a change of seats between", async (t) => {
  /** @type {string[]} */
  const faults = [];
  const folder = scratchFolder(t);
  const browser = await openBrowser(t);
  // This lobby has three seats, so that no game waits for a bot.
  const options = ["--scene", "setup", "--speed", "20", "--listen", ANY_PORT];
  const { link, quit } = await startGame(t, folder, options);
  /** @type {Guest[]} */
  const guests = [];

  for (const name of ["Ann", "<i>Bo</i>", "小明", "Di", "Eve"]) {
    const guest = { name, page: await newPhone(browser, faults) };

    await guest.page.goto(link.href);
    if (name === "Di") {
      await giveName(guest.page, " ANN ");
      assert.deepEqual(await texts(guest.page, ".objection"), ["Somebody here has that name."]);
    }
    await giveName(guest.page, name);
    await stopPainting(guest.page);
    if (guests.push(guest) === 1) {
      await press(guest.page, STAND, ".offers .seat"); // the one that was the keyboard's
    } else if (guests.length > 3) {
      await press(guest.page, STAND);
    }
  }
  const [ann, bo, ming, di, eve] = guests;

  await press(ann.page, ".pick.club:enabled");
  await bo.page.waitForSelector(".pick.club:disabled");
  const results = await playGame([ann, bo, ming], [di, eve]);

  await returnToLobby(ann, guests);
  await press(bo.page, STAND);
  await press(eve.page, ".pick.heart:enabled");
  results.push(...(await playGame([ann, eve, ming], [bo, di])));
  await returnToLobby(ann, guests);

  const expected = [ann, bo, ming, eve].map(({ name }) => {
    const own = results.filter((each) => each.name === name);
    const wins = own.filter(({ won }) => won).length;

    return `${name}${wins} win${wins === 1 ? "" : "s"}${own.reduce((sum, { tech }) => sum + tech, 0)}`;
  });
  for (const { name, page } of guests) {
    assert.deepEqual(await texts(page, ".nameplate h2"), [name]);
    assert.deepEqual((await texts(page, ".standing")).sort(), expected.sort());
  }
  assert.deepEqual(await texts(ann.page, '.pick[aria-pressed="true"] b'), ["Mother Juniper"]);
  assert.deepEqual((await stateOf(ann)).onlookers.sort(), [bo.name, di.name]);
  assert.equal(await quit(), 0);
  assert.deepEqual(faults, []);
});
