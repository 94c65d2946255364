// Keeps a part of the page up to date.

/**
 * Calls `refresh` again and again while `element` can be seen, and ends when it has left the page.
 * @param {Element} element
 * @param {number} intervalMs
 * @param {() => Promise<unknown>} refresh  connection.js shows a failure, and the next call makes up for it
 */
export async function keepFresh(element, intervalMs, refresh) {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, intervalMs));
    if (!element.isConnected) return;
    if (element.checkVisibility() && !document.hidden) await refresh().catch(() => {});
  }
}

const FOCUSABLE = "a, button, input, select, summary";

/**
 * Gives a function that makes `parent` show a list of items. Only rows that changed are drawn again, and the
 * keyboard's focus stays where it was.
 * @template Item
 * @param {HTMLElement} parent
 * @param {(item: Item) => string | number} keyOf
 * @param {(item: Item) => HTMLElement} draw
 */
export function liveRows(parent, keyOf, draw) {
  /** @type {Map<string | number, {json: string, row: HTMLElement}>} */
  let shown = new Map();
  return (/** @type {Item[]} */ items) => {
    const focused = document.activeElement;
    const [focusedKey, before] = [...shown].find(([, { row }]) => row.contains(focused)) ?? [];
    const position = [...before?.row.querySelectorAll(FOCUSABLE) ?? []].findIndex((control) => control === focused);
    const next = new Map(items.map((item) => {
      const json = JSON.stringify(item);
      const old = shown.get(keyOf(item));
      return [keyOf(item), old?.json === json ? old : { json, row: draw(item) }];
    }));
    // In place, since a list that is short for a moment loses its scroll position.
    for (const [key, { row }] of shown) {
      const successor = next.get(key)?.row;
      if (!successor) row.remove();
      else if (successor !== row) row.replaceWith(successor);
    }
    let cursor = parent.firstElementChild;
    for (const { row } of next.values()) {
      if (row === cursor) cursor = cursor.nextElementSibling;
      else parent.insertBefore(row, cursor);
    }
    shown = next;
    const control = shown.get(focusedKey ?? "")?.row.querySelectorAll(FOCUSABLE)[position];
    if (control instanceof HTMLElement) control.focus({ preventScroll: true });
  };
}
