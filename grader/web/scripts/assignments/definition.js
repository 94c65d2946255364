// The owner's form that makes or changes an assignment. What is typed into it outlasts a reload.

import { addAssignment, changeAssignment, getAssignment, listLibrary, removeAssignment } from "../api.js";
import { addressOf } from "../base/address.js";
import { html } from "../base/dom.js";
import { attempt, form } from "../base/form.js";
import { button, checkbox, difficultyBadge, disclosure, field, select } from "../base/widgets.js";

/** @import { Definition, LibraryProblem, Screen, Visit } from "../types.js" */
/** @typedef {{element: HTMLElement, read: () => Partial<Definition>}} Part */

/** @type {(value: number | undefined, min: number, placeholder: string, step?: string) => HTMLInputElement} */
export const numberInput = (value, min, placeholder, step = "1") =>
  html("input", { type: "number", value, min, step, placeholder });

/** @param {HTMLInputElement} input */
export const numberIn = (input) => (input.value === "" ? undefined : input.valueAsNumber);

/**
 * Shown in this browser's time zone. A time that was not touched keeps its seconds.
 * @param {string | undefined} time  RFC 3339
 */
export function timeInput(time) {
  const date = time ? new Date(time) : undefined;
  const value = date && new Date(date.getTime() - 60_000 * date.getTimezoneOffset()).toISOString().slice(0, 16);
  const input = html("input", { type: "datetime-local", value });
  const typed = () => (input.value ? new Date(input.value).toISOString().replace(".000", "") : undefined);
  return { input, read: () => (input.value === value ? time : typed()) };
}

/** @type {(title: string, ...children: HTMLElement[]) => HTMLElement} */
const card = (title, ...children) => html("section", { class: "card padded stack" }, html("h2", {}, title), children);

/** @type {(...fields: HTMLElement[]) => HTMLElement} */
const columns = (...fields) => html("div", { class: "fields" }, fields);

/**
 * @param {Definition} old
 * @param {LibraryProblem[]} library
 * @returns {Part}
 */
function problemsPart(old, library) {
  // An assignment from a file may name a problem by its path.
  const oldIds = old.problems.map(({ id }) => id.replace(/(\.zip|\.kpp|\/+)$/i, "").split("/").at(-1));
  /** @param {string} id */
  const rank = (id) => oldIds.indexOf(id) + 1 || oldIds.length + 1;
  const rows = [...library].sort((a, b) => rank(a.id) - rank(b.id)).map(({ id, title, difficulty }) => {
    const chosen = old.problems.at(rank(id) - 1);
    const box = html("input", { type: "checkbox", checked: Boolean(chosen) });
    const points = numberInput(chosen?.points ?? 100, 0, "100", "any");
    points.ariaLabel = `Points for ${title}`;
    const element = html("li", { class: "row unwrapped" }, checkbox(title, box), difficultyBadge(difficulty),
      html("span", { class: "worth pushed muted small" }, points, "points"));
    return { element, read: () => (box.checked ? [{ id, ...chosen, points: numberIn(points) }] : []) };
  });
  return {
    element: card("Problems", html("ul", { class: "problem-choices" }, rows.map((row) => row.element))),
    read() {
      const problems = rows.flatMap((row) => row.read());
      if (!problems.length) throw new Error("Tick at least one problem.");
      return { problems };
    },
  };
}

/**
 * @param {Definition} old
 * @returns {Part}
 */
function timePart(old) {
  const [opens, due, closes] = [old.opens, old.due, old.closes].map(timeInput);
  const minutes = numberInput(old.minutes, 1, "no clock");
  const penalty = numberInput(old.late_percent_per_day, 0, "0", "any");
  return {
    element: card("Time",
      columns(field("Minutes for each person", minutes, "From when they press Start."),
        field("Opens", opens.input, "Empty: at once."), field("Closes", closes.input, "Empty: never.")),
      columns(field("Due", due.input, "Work after this is late."), field("Percent off for each late day", penalty)),
      html("p", { class: "muted small" }, `Times are in ${Intl.DateTimeFormat().resolvedOptions().timeZone}.`)),
    read: () => ({
      opens: opens.read(), due: due.read(), closes: closes.read(), minutes: numberIn(minutes),
      late_percent_per_day: numberIn(penalty),
    }),
  };
}

/**
 * @param {Definition} old
 * @returns {Part}
 */
function judgingPart(old) {
  const feedback = select({ verdict: "Verdicts only: an exam", full: "Full reports and hints" }, old.feedback);
  const credit = select({ groups: "By groups of tests", tests: "By single tests" }, old.credit);
  const attempts = numberInput(old.attempts, 1, "no limit");
  const pause = numberInput(old.seconds_between_attempts, 0, "0");
  const { rules = {} } = old;
  const std = html("input", { value: rules.std, placeholder: "gnu17" });
  const banned = html("input", { value: rules.banned?.join(" "), placeholder: "qsort strtok" });
  const strict = html("input", { type: "checkbox", checked: rules.warnings === "error" });
  const leaks = html("input", { type: "checkbox", checked: rules.leaks === "fail" });
  return {
    element: card("Judging",
      columns(field("Feedback", feedback), field("Attempts for each problem", attempts),
        field("Seconds between attempts", pause)),
      disclosure("Partial credit and course rules",
        columns(field("Partial credit", credit), field("C standard", std), field("Banned names", banned)),
        html("div", { class: "choices" }, checkbox("Warnings are errors", strict), checkbox("Leaks fail", leaks)))),
    read: () => ({
      feedback: feedback.value, credit: credit.value, attempts: numberIn(attempts),
      seconds_between_attempts: numberIn(pause),
      rules: {
        std: std.value.trim() || undefined, banned: banned.value.match(/[^\s,]+/g) ?? undefined,
        warnings: strict.checked ? "error" : rules.warnings === "error" ? undefined : rules.warnings,
        leaks: leaks.checked ? "fail" : rules.leaks === "fail" ? undefined : rules.leaks,
      },
    }),
  };
}

/**
 * @param {HTMLFormElement} element
 * @param {Visit["place"]} place
 */
function keepTyped(element, place) {
  const controls = [...element.querySelectorAll("input"), ...element.querySelectorAll("select")];
  /** @type {(control: Element) => "checked" | "value"} */
  const property = (control) => (control.getAttribute("type") === "checkbox" ? "checked" : "value");
  if (place.typed?.length === controls.length) {
    controls.forEach((control, index) => Reflect.set(control, property(control), place.typed?.[index]));
  }
  element.addEventListener("input", () => {
    place.typed = controls.map((control) => Reflect.get(control, property(control)));
  });
}

/**
 * @param {Visit} visit
 * @returns {Promise<Screen>}
 */
export async function assignmentFormScreen({ id, place }) {
  const [{ problems: library }, existing] = await Promise.all([listLibrary(), id ? getAssignment(id) : undefined]);
  const old = existing?.definition ?? { problems: [] };
  const name = html("input", { required: true, autofocus: !id, value: existing?.title, maxlength: 200 });
  const parts = [problemsPart(old, library), timePart(old), judgingPart(old)];
  const fields = [html("div", { class: "card padded" }, field("Title", name)), ...parts.map((part) => part.element)];
  const body = form(fields, id ? "Save" : "Make the assignment", async () => {
    const definition = Object.assign({ ...old, title: name.value.trim() }, ...parts.map((part) => part.read()));
    const saved = await (id ? changeAssignment(id, definition) : addAssignment(definition));
    place.typed = undefined;
    location.hash = addressOf("assignments", saved.id);
  });
  keepTyped(body, place);
  const outcome = html("div", { class: "outcome" });
  const remove = () => attempt(outcome, async () => {
    if (!confirm("Delete this assignment? Its invitations stop working.")) return;
    await removeAssignment(id);
    location.hash = addressOf("assignments");
  });
  const title = existing ? `Change “${existing.title}”` : "New assignment";
  const element = html("div", { class: "page definition" },
    html("div", { class: "heading row" }, html("h1", {}, title), id && button("Delete", remove, { class: "pushed" })),
    outcome, body);
  return { title, element };
}
