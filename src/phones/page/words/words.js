// The phone's own choice of language.

import { en } from "./en.js";
import { zh } from "./zh.js";

/** @type {Language} */
export let language = "en";
export let words = en;

/** @param {Language} choice */
export function setLanguage(choice) {
  language = choice;
  words = { en, zh }[choice];
}

/** Only legal moves are offered, so any other refusal means that the game has moved on. */
export function explain(/** @type {string} */ reason) {
  /** @type {Record<string, string>} */
  const reasons = words.refusals;

  return reasons[reason] ?? reasons.stale;
}
