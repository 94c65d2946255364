// Keeps a part of the page up to date.

/**
 * Calls `refresh` again and again while `element` can be seen, and ends when it has left the page.
 * @param {Element} element
 * @param {number} intervalMs
 * @param {() => Promise<void>} refresh  a failure is made up for by the next call
 */
export async function keepFresh(element, intervalMs, refresh) {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, intervalMs));
    if (!element.isConnected) return;
    if (element.checkVisibility() && !document.hidden) await refresh().catch(() => {});
  }
}
