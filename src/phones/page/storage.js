// What the phone keeps between visits.

/** @typedef {"token" | "code" | "language" | "name"} Key */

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

/**
 * Every scan opens a new tab, and they all share the storage, so this spares another tab's value.
 * @type {(key: Key, value: string) => void}
 */
export function forget(key, value) {
  if (recall(key) === value) {
    remember(key, "");
  }
}
