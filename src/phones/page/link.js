// The line to the game, and what the phone remembers between visits.

import { language } from "./words/words.js";

/** Longer than the server keeps a phone waiting for news. */
const PATIENCE_MS = 8000;

/**
 * Never throws: a request that gets no answer is refused as "offline".
 * @template T
 * @param {object} request
 * @param {AbortController} [line] to hang up early
 * @returns {Promise<Reply<T>>}
 */
export async function ask(request, line = new AbortController()) {
  const timer = setTimeout(() => line.abort(), PATIENCE_MS);

  try {
    const response = await fetch("/ask", {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ ...request, language }),
      signal: line.signal,
    });
    return await response.json();
  } catch {
    return { refused: "offline" };
  } finally {
    clearTimeout(timer);
  }
}

/** @type {(ms: number, line: AbortController) => Promise<void>} */
export function rest(ms, line) {
  return new Promise((resolve) => {
    setTimeout(resolve, line.signal.aborted ? 0 : ms);
    line.signal.addEventListener("abort", () => resolve());
  });
}

/** @type {(key: string) => string} */
export function recall(key) {
  try {
    return localStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}

/**
 * A browser that blocks storage can still play, until the page is reloaded.
 * @type {(key: string, value: string) => boolean}
 */
export function remember(key, value) {
  try {
    localStorage.setItem(key, value);
    return true;
  } catch {
    return false;
  }
}
