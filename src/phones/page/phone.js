// What this phone knows, and the page that is drawn from it.

import { el, patch, withAttributes } from "./dom.js";
import { askingScreen, codeScreen, knockingScreen, nameScreen } from "./screens/door.js";
import { gameScreen } from "./screens/game.js";
import { partyScreen } from "./screens/lobby.js";
import { recall, remember } from "./storage.js";
import { explain, language, say } from "./words.js";

const NOTICE_MS = 3500;
const BUZZ_MS = 60;

/** @type {Phone} */
export const phone = {
  code: recall("code"),
  token: recall("token"),
  name: recall("name"),
  objection: "",
  panel: "",
  asking: false,
  turnedOff: false,
  door: null,
  state: null,
  picks: {},
  tab: "play",
  online: true,
  sending: false,
  notice: "",
};
let noticeTimer = 0;

function currentScreen() {
  const { asking, code, door, picks, state, tab, token } = phone;

  if (state?.game && state.seat !== null) {
    return gameScreen({ ...state.game, seats: state.seats, you: state.you, picks }, tab);
  }
  if (state) {
    return partyScreen(phone, state);
  }
  if (token) {
    return asking ? askingScreen() : knockingScreen();
  }
  if (code) {
    return door ? nameScreen(phone, door) : knockingScreen();
  }
  return codeScreen(phone.turnedOff);
}

function toast() {
  const { notice, online, state } = phone;
  const message = notice || (online ? state?.paused && explain("paused") : explain("offline"));

  return withAttributes(el(".toast", message), { role: "status" });
}

export function render() {
  const body = el("body", currentScreen(), toast());

  document.documentElement.lang = language.code;
  document.title = say("title");
  patch(document.body, withAttributes(body, { "aria-busy": String(phone.sending) }));
}

/** @param {string} reason */
export function showRefusal(reason) {
  phone.notice = explain(reason);
  clearTimeout(noticeTimer);
  noticeTimer = window.setTimeout(() => {
    phone.notice = "";
    render();
  }, NOTICE_MS);
}

/** @param {Tab} tab */
export function openTab(tab) {
  phone.tab = tab;
  window.scrollTo({ top: 0 });
}

/**
 * Tells one decision from the next. A rival's doubt does not change it.
 * @param {State | null} state
 */
function question(state) {
  const game = state?.game;

  return JSON.stringify([game?.view.active, game?.view.decision, game?.moves]);
}

/**
 * Whether the table is waiting for this seat. Before the last call, it does not wait for a doubt.
 * @param {State | null} state
 */
function isAwaited(state) {
  if (!state?.game?.moves.length) {
    return false;
  }
  return state.game.view.active === state.seat || state.game.view.phase === "last_call";
}

/** A browser refuses to vibrate, and complains, until the page has been touched. */
function buzz() {
  if (navigator.userActivation?.hasBeenActive) {
    navigator.vibrate?.(BUZZ_MS);
  }
}

/**
 * The answer to a tap can be overtaken by later news, and is then ignored.
 * @param {State} next
 */
export function takeState(next) {
  const { state } = phone;

  if (state && next.stamp < state.stamp) {
    return;
  }
  if (question(next) !== question(state)) {
    phone.picks = {};
    if (phone.tab === "play") {
      window.scrollTo({ top: 0 });
    }
  }
  if (isAwaited(next) && !isAwaited(state)) {
    openTab("play");
    buzz();
  }
  if (next.you.name && next.you.name !== state?.you.name) {
    phone.name = next.you.name;
    remember("name", next.you.name);
  }
  if (state?.you.asking && !next.you.asking && next.seat === null) {
    showRefusal("not_allowed");
  }
  phone.state = next;
}
