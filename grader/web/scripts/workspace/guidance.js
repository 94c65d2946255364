// Hints, one at a time; the interviewer's follow-ups; and the editorial once the problem is solved.

import { addressOf } from "../base/address.js";
import { html } from "../base/dom.js";
import { prose } from "../base/prose.js";
import { button, disclosure } from "../base/widgets.js";

/** @import { FollowUp, Problem } from "../types.js" */

/** @param {Problem["hints"]} hints */
export function hintsView(hints) {
  const shown = html("ol", { class: "steps" });
  const label = () => `Show hint ${shown.children.length + 1} of ${hints.length}`;
  const more = button(label(), () => {
    const hint = html("li", { tabindex: -1 }, prose(hints[shown.children.length].html));
    shown.append(hint);
    hint.focus();
    more.textContent = label();
    more.hidden = shown.children.length === hints.length;
  });
  return html("div", { class: "stack" },
    html("p", { class: "muted" }, "Each hint gives away more than the one before."), shown, html("div", {}, more));
}

/** @param {FollowUp} followUp */
function followUpView({ question_html: question, answer_html: answer, problem }) {
  return html("li", {}, html("div", { class: "stack" },
    prose(question),
    problem && html("p", {}, html("a", { href: addressOf("problems", problem) }, `Solve it as ${problem}`)),
    answer && disclosure("A model answer", prose(answer))));
}

/** @param {string} markup */
function editorialView(markup) {
  const text = prose(markup);
  if (text.firstElementChild?.localName !== "h2") text.prepend(html("h2", {}, "Editorial"));
  return text;
}

/** @param {Problem} problem */
export function followUpsView({ follow_ups: followUps, editorial_html: editorial }) {
  return html("div", { class: "stack loose" },
    followUps.length > 0 && html("div", { class: "stack" },
      html("p", { class: "muted" }, "What an interviewer asks once your solution works."),
      html("ol", { class: "steps" }, followUps.map(followUpView))),
    editorial && editorialView(editorial));
}
