// Tabs, with the keys of the WAI-ARIA pattern: arrows, Home and End.

import { html } from "./dom.js";
import { button } from "./widgets.js";

/** @typedef {{id: string, label: string, content: HTMLElement, onShow?: () => void}} Tab */

/**
 * @param {string} label
 * @param {Tab[]} tabs
 * @param {import("./place.js").Place} place  notes which is shown; at first, the first
 */
export function createTabs(label, tabs, place) {
  const parts = tabs.map((tab) => ({
    tab,
    handle: button(tab.label, () => show(tab.id),
      { role: "tab", id: `tab-${tab.id}`, "aria-controls": `panel-${tab.id}` }),
    panel: html("div",
      { role: "tabpanel", id: `panel-${tab.id}`, "aria-labelledby": `tab-${tab.id}`, tabindex: 0 }, tab.content),
  }));

  /** @param {string} id */
  function show(id) {
    for (const { tab, handle, panel } of parts) {
      const shown = tab.id === id;
      handle.ariaSelected = String(shown);
      handle.tabIndex = shown ? 0 : -1;
      panel.hidden = !shown;
      if (shown) handle.classList.remove("flagged");
      if (shown) tab.onShow?.();
    }
    place.tab = id;
  }

  /** @param {string} id  of a tab that has something new, which a dot says until it is shown */
  function flag(id) {
    if (id !== place.tab) parts.find(({ tab }) => tab.id === id)?.handle.classList.add("flagged");
  }

  const list = html("div", { role: "tablist", "aria-label": label }, parts.map((part) => part.handle));
  list.addEventListener("keydown", (event) => {
    const at = parts.findIndex((part) => part.handle === event.target);
    const target = { ArrowLeft: at - 1, ArrowRight: (at + 1) % parts.length, Home: 0, End: -1 }[event.key];
    const part = target === undefined || event.altKey ? undefined : parts.at(target);
    if (!part) return;
    event.preventDefault();
    show(part.tab.id);
    part.handle.focus();
  });
  show((tabs.find(({ id }) => id === place.tab) ?? tabs[0]).id);
  return { element: html("div", { class: "tabs" }, list, parts.map((part) => part.panel)), show, flag };
}
