// The bar above every screen.

import { addressOf } from "../base/address.js";
import { html } from "../base/dom.js";
import { themeSwitch } from "../base/theme.js";

/** @import { Session } from "../types.js" */

/**
 * Each as its screen, its label and the id in its address.
 * @param {Session} session
 * @returns {string[][]}
 */
function sectionsOf({ assignment, owner, has_assignments: hasAssignments }) {
  if (assignment !== undefined) return [["assignments", "Overview", assignment], ["submissions", "Submissions"]];
  return [
    ["problems", "Problems"], ...(owner || hasAssignments ? [["assignments", "Assignments"]] : []),
    ["submissions", "Submissions"], ["scoreboard", "Scoreboard"],
  ];
}

/**
 * @param {Session | undefined} session
 * @param {string} current  the screen's name
 */
export function topBar(session, current) {
  /** @param {string[]} section */
  const link = ([screen, label, id]) => html("a",
    { class: `to-${screen}`, href: addressOf(screen, id), "aria-current": screen === current && "page" }, label);
  return [
    html("a", { class: "brand", href: "#/" },
      html("img", { src: "icon.svg", alt: "", width: 24, height: 24 }), "grader"),
    session?.feedback === "verdict" && html("span", { class: "badge warn" }, "Exam"),
    session && html("nav", { "aria-label": "Sections" }, sectionsOf(session).map(link)),
    html("div", { class: "personal" }, session && link(["account", session.user]), themeSwitch()),
  ];
}
