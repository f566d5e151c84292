// What a phone shows of the others' turns, and where on a small screen it shows it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";

import { ANY_PORT, NEW_GAME, scratchFolder, startGame } from "./game.js";
import {
  giveName,
  NAMES,
  newPhone,
  openBrowser,
  press,
  pressSomething,
  scanAndSit,
  texts,
} from "./phone.js";

/** @typedef {import("./phone.js").Page} Page */

const SMALLEST = [
  { width: 320, height: 568 },
  { width: 568, height: 320 },
];
const TABS = [1, 2, 3, 4, 5].map((place) => `nav button:nth-child(${place})`);

/**
 * Those of `selectors` that are missing, partly off the screen, clipped, or under something else.
 * @type {(page: Page, selectors: string[]) => Promise<string[]>}
 */
function outOfSight(page, selectors) {
  return page.evaluate((selectors) => {
    const others = (/** @type {Element} */ element) =>
      [...document.querySelectorAll(".game > *")].filter((each) => !each.contains(element));

    return selectors.filter((selector) => {
      const element = document.querySelector(selector);

      if (!element) {
        return true;
      }
      const { left, top, right, bottom, height } = element.getBoundingClientRect();
      const covered = others(element).some((other) => {
        const box = other.getBoundingClientRect();

        return (
          Math.min(right, box.right) - Math.max(left, box.left) > 1 &&
          Math.min(bottom, box.bottom) - Math.max(top, box.top) > 1
        );
      });
      const inside = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;

      return covered || !inside || height === 0 || element.scrollWidth > element.clientWidth + 1;
    });
  }, selectors);
}

/** @type {(page: Page, selectors: string[]) => Promise<void>} */
async function expectOnEveryTab(page, selectors) {
  const usual = page.viewport();

  for (const size of SMALLEST) {
    await page.setViewport({ ...page.viewport(), ...size });
    for (const tab of TABS) {
      await press(page, tab);
      await page.$eval("main", (main) => main.scrollTo({ top: main.scrollHeight }));
      assert.deepEqual(await outOfSight(page, selectors), [], `${tab} at ${size.width}`);
    }
  }
  await page.setViewport(usual);
}

test("the claim and its answers stay in view, and a guess is judged with its card", async (t) => {
  /** @type {string[]} */
  const faults = [];
  const browser = await openBrowser(t);
  const { link } = await startGame(t, scratchFolder(t), [...NEW_GAME, "--listen", ANY_PORT]);
  const phones = [await newPhone(browser, faults), await newPhone(browser, faults)];
  const onlooker = await newPhone(browser, faults);

  await scanAndSit(phones[0], link, 0);
  await scanAndSit(phones[1], link, 1);
  await onlooker.goto(link.href);
  await giveName(onlooker, "Eve");
  const first = (await phones[0].$(".tiles")) ? 0 : 1;
  const [player, rival] = [phones[first], phones[1 - first]];
  const frame = ["header", ".scores", ".claimed p", "nav"];

  await press(player, ".hand .option", ".tile:last-child", ".action");
  await rival.waitForSelector(".action.danger");
  assert.deepEqual(await texts(rival, ".claimed p"), [`${NAMES[first]} claims the 6`]);
  assert.deepEqual(await texts(rival, ".chance b"), ["57%"]);
  await expectOnEveryTab(rival, [...frame, ".action.danger", ".dock .quiet"]);
  await expectOnEveryTab(onlooker, [...frame, ".dock .honest", ".dock .bluff"]);

  await press(player, ".deal:enabled", ".action"); // sells information, which ends the turn
  await rival.waitForSelector(".calling");
  await press(rival, ".language");
  await rival.waitForSelector('html[lang="zh"]');
  await rival.setOfflineMode(true);
  await rival.waitForSelector(".toast:not(:empty)");
  await expectOnEveryTab(rival, [...frame, ".action.danger", ".dock .quiet", ".toast"]);
  await rival.setOfflineMode(false);
  await rival.waitForSelector(".toast:empty");

  await press(onlooker, ".dock .bluff");
  await onlooker.waitForSelector('.dock .bluff[aria-pressed="true"]');
  const waitsAtOnce = await rival.$eval(".action.danger", (button) => {
    /** @type {HTMLElement} */ (button).click();
    return button.classList.contains("waiting");
  });
  assert.ok(waitsAtOnce);
  await press(player, TABS[2]);
  assert.equal((await player.$$(".vacancy")).length, 10);

  await press(onlooker, TABS[0]);
  await press(player, TABS[0]);
  await press(rival, TABS[0]);
  assert.equal(await onlooker.$(".outcome"), null);
  for (let seed = 1; !(await onlooker.$(".outcome"));) {
    for (const phone of phones) {
      await pressSomething(phone, (seed = (seed * 48271) % 0x7fffffff) / 0x7fffffff);
    }
    await setTimeout(20);
  }
  assert.deepEqual(await texts(onlooker, ".who"), ["Eve1 of 1 right"]);
  assert.deepEqual(faults, []);
});
