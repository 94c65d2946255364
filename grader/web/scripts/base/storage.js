// What the browser remembers: drafts and preferences. Storage can be turned off or full, and the page works without it.

/** @param {string[]} key */
const nameOf = (key) => `grader:1:${JSON.stringify(key)}`;

/** @param {string[]} key */
export function recall(key) {
  try {
    return localStorage.getItem(nameOf(key));
  } catch {
    return null;
  }
}

/**
 * @param {string[]} key
 * @returns {any} null if there is nothing
 */
export const recallJson = (key) => JSON.parse(recall(key) ?? "null");

/**
 * @param {string[]} key
 * @param {string} value
 * @returns {boolean} whether it was kept
 */
export function remember(key, value) {
  try {
    localStorage.setItem(nameOf(key), value);
    return true;
  } catch {
    return false;
  }
}

/**
 * Calls `onChange` whenever another tab remembers something under `key`, until `signal` is aborted.
 * @param {string[]} key
 * @param {(value: string) => void} onChange
 * @param {AbortSignal} signal
 */
export function watchOtherTabs(key, onChange, signal) {
  addEventListener("storage", (event) => {
    if (event.key === nameOf(key) && event.newValue !== null) onChange(event.newValue);
  }, { signal });
}
