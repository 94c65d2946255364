// The bar above every screen.

import { addressOf } from "../base/address.js";
import { html } from "../base/dom.js";
import { themeSwitch } from "../base/theme.js";

/** @import { Session } from "../types.js" */

const SECTIONS = { problems: "Problems", submissions: "Submissions", scoreboard: "Scoreboard" };

/**
 * @param {Session | undefined} session
 * @param {string} current  the screen's name
 */
export function topBar(session, current) {
  /**
   * @param {string} screen
   * @param {string} label
   */
  const link = (screen, label) =>
    html("a", { class: `to-${screen}`, href: addressOf(screen), "aria-current": screen === current && "page" }, label);
  return [
    html("a", { class: "brand", href: "#/" },
      html("img", { src: "icon.svg", alt: "", width: 24, height: 24 }), "grader"),
    session?.feedback === "verdict" && html("span", { class: "badge warn" }, "Exam"),
    session && html("nav", { "aria-label": "Sections" }, Object.entries(SECTIONS).map((entry) => link(...entry))),
    html("div", { class: "personal" }, session && link("account", session.user), themeSwitch()),
  ];
}
