// What the phone keeps between visits.

/** @typedef {"token" | "code" | "language"} Key */

/** @type {(key: Key) => string} */
export function recall(key) {
  try {
    return localStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}

/** @type {(key: Key, value: string) => void} */
export function remember(key, value) {
  try {
    localStorage.setItem(key, value);
  } catch {
    // A browser that blocks storage can still play, until the page is reloaded.
  }
}
