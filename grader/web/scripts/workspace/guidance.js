// Hints, one at a time; the interviewer's follow-ups; and the editorial once the problem is solved.

import { findFix } from "../api.js";
import { addressOf } from "../base/address.js";
import { fill, html } from "../base/dom.js";
import { attempt } from "../base/form.js";
import { prose } from "../base/prose.js";
import { recall, recallJson, remember } from "../base/storage.js";
import { button, disclosure } from "../base/widgets.js";

/** @import { FollowUp, Problem, Submission } from "../types.js" */

/**
 * @param {string} markup
 * @returns {HTMLElement}
 */
const hintItem = (markup) => html("li", { tabindex: -1 }, prose(markup));

/**
 * @param {Problem["hints"]} hints
 * @param {string[]} storageKey  of how many have been taken
 */
export function hintsView(hints, storageKey) {
  const shown = html("ol", { class: "steps" },
    hints.slice(0, Number(recall(storageKey))).map((hint) => hintItem(hint.html)));
  const more = button("", () => {
    shown.appendChild(hintItem(hints[shown.children.length].html)).focus();
    remember(storageKey, String(shown.children.length));
    update();
  });

  function update() {
    more.textContent = `Show hint ${shown.children.length + 1} of ${hints.length}`;
    more.hidden = shown.children.length === hints.length;
  }

  update();
  return html("div", { class: "stack" },
    html("p", { class: "muted" }, "Each hint gives away more than the one before."), shown, html("div", {}, more));
}

/**
 * Hints on one wrong submission: the one that fits its mistake, then the line to change, then the change.
 * @param {Submission} submission
 * @param {string[]} storageKey  of the hints taken on the latest submission
 */
export function mistakeHintsView({ id, hint_html: fitting, can_fix: canFix }, storageKey) {
  if (!fitting && !canFix) return undefined;
  const shown = html("ol", { class: "steps" });
  const outcome = html("div", { class: "outcome", "aria-live": "polite" });
  const labels = [...(fitting ? ["Show a hint"] : []), ...(canFix ? ["Show me the line", "Show me the change"] : [])];
  const saved = recallJson(storageKey);
  /** @type {{id: number, known: string[], taken: number}} */
  const hints = saved?.id === id ? saved : { id, known: fitting ? [fitting] : [], taken: 0 };
  const more = button("", () => attempt(outcome, async () => {
    if (hints.taken === hints.known.length) {
      fill(outcome, html("p", { class: "muted" }, "Looking for a small change that makes it pass…"));
      hints.known.push(...(await findFix(id)).hints.map((hint) => hint.html));
    }
    if (hints.taken === hints.known.length) {
      more.hidden = true;
      return html("p", { class: "muted" }, "No change of a line or two was found that makes it pass.");
    }
    hints.taken++;
    remember(storageKey, JSON.stringify(hints));
    update();
    // A search takes seconds, in which the user may have gone back to typing.
    if (document.activeElement === more) /** @type {HTMLElement} */ (shown.lastElementChild).focus();
    return undefined;
  }), { class: "slim" });

  function update() {
    fill(shown, hints.known.slice(0, hints.taken).map(hintItem));
    more.textContent = labels[hints.taken];
    more.hidden = hints.taken >= labels.length;
  }

  update();
  return html("div", { class: "stack mistake-hints" }, shown, outcome, html("div", {}, more));
}

/**
 * A follow-up opens with the accepted code, unless it has a draft of its own.
 * @param {Problem} problem
 * @param {string} next  a problem's id
 */
export function followUpAddress({ progress }, next) {
  return addressOf("problems", next, { start: progress.verdict === "AC" ? String(progress.submission) : undefined });
}

/**
 * @param {Problem} problem
 * @param {FollowUp} followUp
 */
function followUpView(problem, { question_html: question, answer_html: answer, problem: next }) {
  return html("li", {}, html("div", { class: "stack" },
    prose(question),
    next && html("p", {}, html("a", { href: followUpAddress(problem, next) }, `Solve it as ${next}`)),
    answer && disclosure("A model answer", prose(answer))));
}

/** @param {string} markup */
function editorialView(markup) {
  const text = prose(markup);
  if (text.firstElementChild?.localName !== "h2") text.prepend(html("h2", {}, "Editorial"));
  return text;
}

/** @param {Problem} problem */
export function followUpsView(problem) {
  const { follow_ups: followUps, editorial_html: editorial } = problem;
  return html("div", { class: "stack loose" },
    followUps.length > 0 && html("div", { class: "stack" },
      html("p", { class: "muted" }, "What an interviewer asks once your solution works."),
      html("ol", { class: "steps" }, followUps.map((followUp) => followUpView(problem, followUp)))),
    editorial && editorialView(editorial));
}
