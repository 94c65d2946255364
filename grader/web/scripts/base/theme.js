// Light or dark: the system's choice, until the user makes another.

import { recall, remember } from "./storage.js";
import { iconButton } from "./widgets.js";

const systemTheme = () => (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");

export function restoreTheme() {
  document.documentElement.dataset.theme = recall(["theme"]) ?? "";
}

/** Switching back to the system's theme follows the system again. */
export function themeSwitch() {
  return iconButton("theme", "Switch between light and dark", () => {
    const { dataset } = document.documentElement;
    const next = (dataset.theme || systemTheme()) === "dark" ? "light" : "dark";
    dataset.theme = next === systemTheme() ? "" : next;
    remember(["theme"], dataset.theme);
  });
}
