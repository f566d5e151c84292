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
  sending: "",
  hint: "",
  notice: "",
};
let noticeTimer = 0;

function screenOutsideGame() {
  const { asking, code, door, state, token } = phone;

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
  const { sending, state } = phone;
  const body = el(
    "body",
    state?.game ? gameScreen(phone, state, state.game, toast()) : [screenOutsideGame(), toast()],
  );

  for (const each of body.querySelectorAll("button")) {
    each.classList.toggle("waiting", each.dataset.action === sending);
  }
  document.documentElement.lang = language.code;
  document.title = say("title");
  patch(document.body, withAttributes(body, { "aria-busy": String(Boolean(sending)) }));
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

const scrollToTop = () => document.querySelector(".game > main")?.scrollTo({ top: 0 });

/** @param {Tab} tab */
export function openTab(tab) {
  phone.tab = tab;
  scrollToTop();
}

/**
 * Tells one decision from the next. A rival's doubt does not change it.
 * @param {State | null} state
 */
function question(state) {
  const game = state?.game;

  const own = game?.view.active === state?.seat;

  return JSON.stringify([
    game?.view.active,
    game?.story.act,
    own && [game?.view.decision, game?.moves],
  ]);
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

/**
 * What is worth leaving another tab for, if anything. A doubt can be made from any.
 * @param {State | null} state
 */
function spotlight(state) {
  const act = state?.game?.story.act ?? "";

  if (["showdown", "scoring", "result"].includes(act)) {
    return act;
  }
  return isAwaited(state) && act !== "last_call" && "own step";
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
    Object.assign(phone, { picks: {}, hint: "" });
    // An onlooker may be busy further down, with the day's earlier claims.
    if (phone.tab === "play" && next.seat !== null) {
      scrollToTop();
    }
  }
  if (isAwaited(next) && !isAwaited(state)) {
    buzz();
  }
  if (spotlight(next) && spotlight(next) !== spotlight(state)) {
    openTab("play");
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
