// The line to the game: one request that waits for news, and one for each tap.

import { openTab, phone, render, showRefusal, takeState } from "./phone.js";
import { forget, remember } from "./storage.js";
import { language } from "./words.js";

/** Longer than the server keeps a phone waiting for news. */
const PATIENCE_MS = 8000;
export const RETRY_MS = 700;
/** Tells hanging up on purpose from losing the line. */
const AGAIN = "again";

let newsLine = new AbortController();

/**
 * Never throws: a request that gets no answer is refused as "offline".
 * @template T
 * @param {object} request
 * @param {AbortController} [line] to hang up early
 * @returns {Promise<Reply<T>>}
 */
async function ask(request, line = new AbortController()) {
  const timer = setTimeout(() => line.abort(), PATIENCE_MS);

  try {
    const response = await fetch("/ask", {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ ...request, language: language.code }),
      signal: line.signal,
    });
    const reply = await response.json();

    return reply.phones_off ? sendAway() : reply;
  } catch {
    return { refused: "offline" };
  } finally {
    clearTimeout(timer);
  }
}

const telling = () => (phone.tab === "log" ? "whole" : "recent");

/** Hangs up on the wait for news, and fetches everything afresh. */
export function askAgain() {
  newsLine.abort(AGAIN);
}

/** @param {string} token */
function setToken(token) {
  if (token) {
    remember("token", token);
  } else {
    forget("token", phone.token);
  }
  Object.assign(phone, { token, state: null, door: null, asking: false, panel: "", objection: "" });
}

/**
 * The code stays in the address, so that "open in browser" from inside an app takes it along.
 * @param {string} code
 */
function setCode(code) {
  if (code) {
    remember("code", code);
  } else {
    forget("code", phone.code);
  }
  Object.assign(phone, { code, door: null, turnedOff: false });
  history.replaceState(null, "", code ? `/#${code}` : "/");
}

/** The host has turned phones off, so neither the code nor the token will work again. */
function sendAway() {
  setToken("");
  setCode("");
  phone.turnedOff = true;
  return { refused: "phones_off" };
}

/** @param {string} text typed or scanned; it counts once it holds six digits */
export function tryCode(text) {
  const digits = text.replace(/\D/g, "");

  if (digits.length === 6) {
    setCode(digits);
    askAgain();
  }
}

/** @param {number} stamp the reply waits for something newer than this */
async function fetchState(stamp) {
  const { token } = phone;
  /** @type {Reply<State>} */
  const reply = await ask({ ask: "state", token, stamp, story: telling() }, newsLine);

  if (token !== phone.token) {
    return undefined; // this phone has left in the meantime
  }
  if (reply.refused === undefined) {
    takeState(reply);
  } else if (reply.refused === "unconfirmed") {
    phone.asking = true;
  } else if (reply.refused === "wrong_token") {
    // A token from another evening is no news, and nor is the one that this phone is giving up.
    if ((phone.state || phone.asking) && !phone.sending) {
      showRefusal(phone.state ? "wrong_token" : "not_allowed");
    }
    setToken("");
    askAgain();
  }
  return reply.refused;
}

async function fetchDoor() {
  /** @type {Reply<Door>} */
  const reply = await ask({ ask: "seats", code: phone.code }, newsLine);

  if (reply.refused === undefined) {
    phone.door = reply;
  } else if (reply.refused === "wrong_code" || reply.refused === "too_many_guesses") {
    setCode("");
    showRefusal(reply.refused);
  }
  return reply.refused;
}

/**
 * Waits before the next attempt, unless askAgain() cuts it short.
 * @returns {Promise<void>}
 */
function rest() {
  const { signal } = newsLine;

  return new Promise((resolve) => {
    setTimeout(resolve, signal.aborted ? 0 : RETRY_MS);
    signal.addEventListener("abort", () => resolve());
  });
}

/** Asks for news for ever. */
export async function follow() {
  for (;;) {
    const stamp = newsLine.signal.aborted ? 0 : (phone.state?.stamp ?? 0);

    newsLine = new AbortController();
    const refused = phone.token ? await fetchState(stamp) : phone.code && (await fetchDoor());
    phone.online = refused !== "offline" || (phone.online && newsLine.signal.reason === AGAIN);
    render();
    if (refused || !phone.token) {
      await rest();
      askAgain();
    }
  }
}

/** @type {(action: Action, stamp: number) => object} */
function requestFor({ move, shortcut, guess, hint, request }, stamp) {
  const { code, token } = phone;
  const own = { token, story: telling() };

  if (request) {
    return token ? { ...request, ...own } : { ...request, code };
  }
  if (move) {
    return { ask: "choose", ...own, stamp, move, shortcut };
  }
  return guess
    ? { ask: "guess", ...own, stamp, ...guess }
    : { ask: hint ? "hint" : "undo", ...own, stamp };
}

/** Says the hint, and picks up what it would play. */
function takeHint(/** @type {Hint} */ { hint, move }) {
  const choice = phone.state?.game?.prompt.choices.findIndex(
    (each) => each.shortcut === "none" && JSON.stringify(each.move) === JSON.stringify(move),
  );

  phone.hint = hint;
  phone.picks = move.kind === "plan" ? { card: move.card, slot: move.slot } : { choice };
  openTab("play");
}

/** @type {(action: Action, reason: string) => void} */
function takeRefusal({ request }, reason) {
  if (request?.name !== undefined && /^no_name$|^name_/.test(reason)) {
    phone.objection = reason;
  } else if (reason !== "phones_off") {
    showRefusal(reason);
  }
}

/** @type {(action: Action, stamp: number) => Promise<void>} */
export async function send(action, stamp) {
  phone.sending = JSON.stringify(action);
  phone.notice = "";
  render();
  /** @type {Reply<State | Hint | { token?: string }>} */
  const reply = await ask(requestFor(action, stamp));

  phone.sending = "";
  if (reply.refused !== undefined) {
    takeRefusal(action, reply.because ?? reply.refused);
  } else if ("hint" in reply) {
    takeHint(reply);
  } else if ("stamp" in reply) {
    Object.assign(phone, { picks: {}, panel: "", hint: "" });
    takeState(reply);
  } else {
    setToken(reply.token ?? "");
    askAgain();
  }
  render();
  if (action.hint) {
    document.querySelector('.hinted [aria-pressed="true"]')?.scrollIntoView({ block: "nearest" });
  }
}
