// What the browser remembers: drafts and preferences. Storage can be turned off or full, and the page works without it.

const PREFIX = "grader:1:";

/** @param {string[]} key */
export function recall(key) {
  try {
    return localStorage.getItem(PREFIX + JSON.stringify(key));
  } catch {
    return null;
  }
}

/**
 * @param {string[]} key
 * @param {string} value
 * @returns {boolean} whether it was kept
 */
export function remember(key, value) {
  try {
    localStorage.setItem(PREFIX + JSON.stringify(key), value);
    return true;
  } catch {
    return false;
  }
}
