// Where the user was on a screen, kept for each entry of the tab's history, so that a reload or Back returns there.

/** @typedef {{scroll?: number, tab?: string, rows?: number, typed?: unknown[]}} Place */

/** @type {{key: string, place: Place} | undefined} */
let current;

export function leavePlace() {
  if (!current) return;
  try {
    sessionStorage.setItem(current.key, JSON.stringify({ ...current.place, scroll: scrollY }));
  } catch {
    // The screen then opens at its top.
  }
}

/** The screen notes its place in what this gives. */
export function enterPlace() {
  history.scrollRestoration = "manual";
  if (!history.state) history.replaceState(`grader:place:${Math.random()}`, "");
  current = { key: history.state, place: {} };
  try {
    current.place = JSON.parse(sessionStorage.getItem(current.key) ?? "{}");
  } catch {
    // As above.
  }
  return current.place;
}
