// The line to the game: one request that waits for news, and one for each tap.

import { phone, render, showRefusal, takeState } from "./phone.js";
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
    return await response.json();
  } catch {
    return { refused: "offline" };
  } finally {
    clearTimeout(timer);
  }
}

/** Hangs up on the wait for news, and fetches everything afresh. */
export function askAgain() {
  newsLine.abort(AGAIN);
}

/** @param {string} token */
function setToken(token) {
  phone.token = token;
  phone.state = phone.seats = null;
}

/** @param {string} code */
function setCode(code) {
  phone.code = code;
  phone.seats = null;
}

/** @param {string} text typed or scanned; it counts once it holds six digits */
export function tryCode(text) {
  const digits = text.replace(/\D/g, "");

  if (digits.length === 6) {
    remember("code", digits);
    setCode(digits);
    askAgain();
  }
}

/** @param {number} stamp the reply waits for something newer than this */
async function fetchState(stamp) {
  /** @type {Reply<State>} */
  const reply = await ask({ ask: "state", token: phone.token, stamp }, newsLine);

  if (reply.refused === undefined) {
    takeState(reply);
  } else if (reply.refused === "wrong_token") {
    forget("token", phone.token);
    setToken("");
    showRefusal(reply.refused);
  }
  return reply.refused;
}

async function fetchSeats() {
  /** @type {Reply<{ seats: Seat[] }>} */
  const reply = await ask({ ask: "seats", code: phone.code }, newsLine);

  if (reply.refused === undefined) {
    phone.seats = reply.seats;
  } else if (reply.refused !== "offline" && reply.refused !== "busy") {
    forget("code", phone.code);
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
    const refused = phone.token ? await fetchState(stamp) : phone.code && (await fetchSeats());
    phone.online = refused !== "offline" || (phone.online && newsLine.signal.reason === AGAIN);
    render();
    if (refused || !phone.token) {
      await rest();
      askAgain();
    }
  }
}

/** @type {(action: Action, stamp: number) => object} */
function requestFor({ move, undo, sit }, stamp) {
  const { code, token } = phone;

  if (move) {
    return { ask: "move", token, stamp, move };
  }
  return undo ? { ask: "undo", token, stamp } : { ask: "join", code, seat: sit };
}

/** @type {(action: Action, stamp: number) => Promise<void>} */
export async function send(action, stamp) {
  phone.sending = true;
  phone.notice = "";
  render();
  /** @type {Reply<State | { token: string }>} */
  const reply = await ask(requestFor(action, stamp));

  phone.sending = false;
  if (reply.refused !== undefined) {
    showRefusal(reply.refused);
  } else if ("token" in reply) {
    remember("token", reply.token);
    setToken(reply.token);
    askAgain();
  } else {
    phone.picks = {};
    takeState(reply);
  }
  render();
}
