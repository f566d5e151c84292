// Starts the page, and listens to the player and the browser.

import { askAgain, follow, RETRY_MS, send, tryCode } from "./link.js";
import { openTab, phone, render, showRefusal } from "./phone.js";
import { recall, remember } from "./storage.js";
import { chooseLanguage } from "./words.js";

const DOUBLE_TAP = { ms: 350, pixels: 30 };

let stampAtTouch = 0;
let touchedAt = { x: 0, y: 0 };
let lastTap = { time: -Infinity, x: 0, y: 0 };

const currentStamp = () => phone.state?.stamp ?? 0;

/** A click can also come from a keyboard, with no finger coming down before it. */
const isTap = (/** @type {MouseEvent} */ event) => event.detail > 0;

/** The second half of a double tap would land on whatever the first half brought up. */
function isDoubleTap(/** @type {MouseEvent} */ event) {
  return (
    isTap(event) &&
    event.timeStamp - lastTap.time < DOUBLE_TAP.ms &&
    Math.hypot(event.clientX - lastTap.x, event.clientY - lastTap.y) < DOUBLE_TAP.pixels
  );
}

/** @param {string} code */
async function switchLanguage(code) {
  if (await chooseLanguage([code])) {
    remember("language", code);
    askAgain(); // the game supplies the words on the cards
  } else {
    showRefusal("offline");
  }
  render();
}

/** @type {(action: Action, event: MouseEvent) => void} */
function act(action, event) {
  if (action.pick) {
    Object.assign(phone.picks, action.pick);
    phone.hint = "";
  } else if (action.drop) {
    delete phone.picks[action.drop];
  } else if (action.tab) {
    openTab(action.tab);
    if (action.tab === "log") {
      askAgain(); // for the whole of it
    }
  } else if (action.panel !== undefined) {
    Object.assign(phone, { panel: action.panel, objection: "" });
    phone.name = phone.state?.you.name ?? phone.name;
  } else if (action.language) {
    void switchLanguage(action.language);
  } else if (!phone.sending) {
    lastTap = { time: event.timeStamp, x: event.clientX, y: event.clientY };
    // A tap answers what was on the screen when the finger came down.
    void send(action, isTap(event) ? stampAtTouch : currentStamp());
  }
}

/** @param {MouseEvent} event */
function onClick(event) {
  const { target } = event;
  const action = target instanceof Element && target.closest("button")?.dataset.action;

  if (action && !isDoubleTap(event)) {
    act(JSON.parse(action), event);
    render();
  }
}

/** @param {Event} event */
function onInput({ target }) {
  if (!(target instanceof HTMLInputElement)) {
    return;
  }
  if (target.name === "code") {
    tryCode(target.value);
  } else {
    Object.assign(phone, { name: target.value, objection: "" });
  }
  render();
}

/** The only form is the one for a name. */
function onSubmit(/** @type {Event} */ event) {
  event.preventDefault();
  if (!phone.sending) {
    lastTap = { time: event.timeStamp, ...touchedAt };
    void send({ request: { ask: phone.token ? "name" : "join", name: phone.name } }, 0);
  }
}

/** @param {PointerEvent} event */
function onTouch(event) {
  stampAtTouch = currentStamp();
  touchedAt = { x: event.clientX, y: event.clientY };
}

/** A picture that did not arrive is asked for again at the next render. */
function onError(/** @type {Event} */ { target }) {
  if (target instanceof HTMLImageElement) {
    target.removeAttribute("src");
  }
}

const takeCodeFromLink = () => tryCode(location.hash);

document.addEventListener("pointerdown", onTouch);
document.addEventListener("click", onClick);
document.addEventListener("input", onInput);
document.addEventListener("submit", onSubmit);
document.addEventListener("error", onError, { capture: true });
document.addEventListener("visibilitychange", askAgain);
window.addEventListener("online", askAgain);
window.addEventListener("offline", askAgain);
window.addEventListener("hashchange", takeCodeFromLink);

/** Nothing can be drawn until the words have come. */
async function start() {
  if (await chooseLanguage([recall("language"), ...navigator.languages])) {
    render();
    void follow();
  } else {
    setTimeout(start, RETRY_MS);
  }
}

takeCodeFromLink();
void start();
