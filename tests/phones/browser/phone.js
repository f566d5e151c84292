// A phone: Chromium at phone size, worked by touch.

import puppeteer from "puppeteer-core";

/** @typedef {import("puppeteer-core").Page} Page */

export const NAMES = ["Ann", "Bo", "Cy", "Di"];
const SCREEN = { width: 390, height: 780 };

/** @param {import("node:test").TestContext} test */
export async function openBrowser(test) {
  const browser = await puppeteer.launch({
    executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
    pipe: true,
    args: [
      "--disable-gpu",
      "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup", // a process for each window
      "--no-proxy-server",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
      ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []), // it will not start as root otherwise
    ],
  });

  test.after(() => browser.close());
  return browser;
}

/**
 * Each phone has its own storage.
 * @type {(browser: import("puppeteer-core").Browser, faults: string[]) => Promise<Page>}
 */
export async function newPhone(browser, faults) {
  return newTab(await browser.createBrowserContext(), faults);
}

/**
 * Script errors, missing files and outside requests go to `faults`.
 * @type {(phone: import("puppeteer-core").BrowserContext, faults: string[]) => Promise<Page>}
 */
export async function newTab(phone, faults) {
  const page = await phone.newPage();

  await page.setViewport({ ...SCREEN, isMobile: true, hasTouch: true });
  await page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: "reduce" }]);
  page.on("pageerror", (error) => faults.push(String(error)));
  page.on("response", (reply) => reply.status() === 404 && faults.push(reply.url()));
  page.on("request", (request) => {
    if (new URL(request.url()).hostname !== "127.0.0.1") {
      faults.push(request.url());
    }
  });
  return page;
}

/** @type {(page: Page, selector: string) => Promise<void>} */
export async function touch(page, selector) {
  await page.waitForSelector(selector);
  await page.tap(selector);
}

/**
 * Presses each button in turn, and waits for the game's answer. It works as a keyboard would,
 * because quick touches on one spot count as a double tap.
 * @type {(page: Page, ...selectors: string[]) => Promise<void>}
 */
export async function press(page, ...selectors) {
  for (const selector of selectors) {
    await page.waitForSelector(selector);
    await page.$eval(selector, (button) => /** @type {HTMLElement} */ (button).click());
    await page.waitForSelector('body[aria-busy="false"]');
  }
}

/** @type {(page: Page, name: string) => Promise<void>} */
export async function giveName(page, name) {
  await page.locator('input[name="name"]').fill(name);
  await press(page, "form .action");
}

export const seatOffer = (/** @type {number} */ seat) => `.seat[data-action*='"seat":${seat}']`;

/** @type {(page: Page, link: URL, seat: number) => Promise<void>} */
export async function scanAndSit(page, link, seat) {
  await page.goto(link.href);
  await giveName(page, NAMES[seat]);
  await press(page, seatOffer(seat));
  await page.waitForSelector(".seated .prompt small");
}

/** @type {(page: Page, selector: string) => Promise<string[]>} */
export const texts = (page, selector) =>
  page.$$eval(selector, (all) => all.map((each) => each.textContent ?? ""));

/**
 * Presses one of the buttons that lead to a move, as `roll` (0 to 1) has it, and waits for the
 * game's answer. Returns the kind of move made, "pick_up" on the way to one, or "" if there is none.
 * @type {(page: Page, roll: number, mayDoubt?: boolean) => Promise<string>}
 */
export function pressSomething(page, roll, mayDoubt = true) {
  return page.evaluate(
    async (roll, mayDoubt, width) => {
      const wide = document.documentElement.scrollWidth > width;
      const all = [...document.querySelectorAll("button")].filter(
        (each) =>
          /^{"(move|pick)":/.test(each.dataset.action ?? "") &&
          (mayDoubt || !each.dataset.action?.includes('"kind":"doubt"')),
      );
      const confirm = all.find((each) => each.matches(".action:not(.quiet)"));
      const chosen = confirm && roll < 0.8 ? confirm : all[Math.floor(roll * 1000) % all.length];

      if (wide || /undefined|null|NaN|\[object/.test(document.body.textContent ?? "")) {
        throw new Error(`the page is broken: ${document.body.textContent}`);
      }
      if (!chosen) {
        return "";
      }
      /** @type {Action} */
      const { move } = JSON.parse(chosen.dataset.action ?? "{}");

      chosen.click();
      while (document.body.ariaBusy === "true") {
        await new Promise((resolve) => setTimeout(resolve, 2));
      }
      return move?.kind ?? "pick_up";
    },
    roll,
    mayDoubt,
    SCREEN.width,
  );
}
