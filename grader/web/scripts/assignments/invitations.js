// The owner turns names, pasted or from a roster, into one link each.

import { invite, readRoster } from "../api.js";
import { announce, fill, html } from "../base/dom.js";
import { attempt, download, form } from "../base/form.js";
import { counted, sentence } from "../base/format.js";
import { recall, remember } from "../base/storage.js";
import { button, field, personName } from "../base/widgets.js";

/** @typedef {{name: string, url: string}} Link */

/** @param {Link} link */
export function linkRow({ name, url }) {
  const text = html("input", { readonly: true, value: url, "aria-label": `Link for ${name}` });
  const copy = button("Copy", () => {
    text.select();
    // navigator.clipboard is missing on a plain http address.
    if (!document.execCommand("copy")) return;
    fill(copy, "Copied");
    announce(`The link for ${name} is copied.`);
  }, { class: "slim" });
  return html("li", {}, personName(name), text, copy);
}

/**
 * A name that starts like a formula must stay text in a spreadsheet.
 * @param {Link[]} links
 */
function linksFile(links) {
  const rows = links.map(({ name, url }) => `"${name.replace(/^[=+\-@]/, "'$&").replaceAll('"', '""')}",${url}\r\n`);
  return new Blob(["\ufeffname,link\r\n", ...rows], { type: "text/csv" });
}

/**
 * @param {string} id  the assignment's
 * @param {() => unknown} onInvited
 */
export function invitationsCard(id, onInvited) {
  const key = ["invitees", id];
  const names = html("textarea", { rows: 3, required: true, placeholder: "Ada Lovelace\nAlan Turing" }, recall(key));
  /** @param {string[]} lines */
  const setNames = (lines) => remember(key, (names.value = lines.join("\n")));
  const typed = () => names.value.split("\n").map((name) => name.trim()).filter(Boolean);
  names.addEventListener("input", () => remember(key, names.value));
  const rosterOutcome = html("div", { class: "outcome", "aria-live": "polite" });
  const roster = html("input", { type: "file", accept: ".csv,.tsv,.txt" });
  roster.addEventListener("change", () => attempt(rosterOutcome, async () => {
    if (roster.files?.[0]) setNames([...typed(), ...(await readRoster(roster.files[0])).names]);
    roster.value = "";
  }));

  /** @type {Link[]} */
  const links = [];
  const list = html("ul", { class: "links" });
  const made = html("div", { class: "stack", hidden: true },
    html("div", { class: "row" }, html("p", { class: "muted small" }, "Keep these now: they are not shown again."),
      button("Download the links", () => download(linksFile(links), `${id}-links.csv`), { class: "slim pushed" })),
    list);

  /** Names that fail stay in the field. */
  async function inviteAll() {
    const [failed, complaints] = [/** @type {string[]} */ ([]), /** @type {Set<string>} */ (new Set())];
    const invited = new Set();
    for (const name of typed()) {
      try {
        const link = await invite(id, name);
        if (invited.has(link.name)) throw new Error("Two people cannot have the same name; tell them apart.");
        invited.add(link.name);
        links.push(link);
        list.append(linkRow(link));
        made.hidden = false;
      } catch (error) {
        failed.push(name);
        complaints.add(sentence(Object(error).message));
      }
    }
    setNames(failed);
    onInvited();
    if (failed.length) throw new Error(`${counted(failed.length, "name")} left above. ${[...complaints].join(" ")}`);
  }

  return html("section", { class: "card padded stack" }, html("h2", {}, "Invite"),
    form([html("div", { class: "fields" },
      field("Names, one to a line", names, "A name that has an account here invites that person."),
      field("Or a roster", roster, "A CSV file, such as Canvas or Moodle exports.")), rosterOutcome],
    "Make the links", inviteAll),
    made);
}
