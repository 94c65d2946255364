// The user's password and API tokens, and signing out.

import { changePassword, listTokens, makeToken, revokeToken, signOut } from "../api.js";
import { addressOf } from "../base/address.js";
import { fill, html } from "../base/dom.js";
import { attempt, form } from "../base/form.js";
import { moment } from "../base/format.js";
import { button, field, verbatim } from "../base/widgets.js";

/** @import { Screen, Token, Visit } from "../types.js" */

function passwordCard() {
  const current = html("input", { type: "password", required: true, autocomplete: "current-password" });
  const next = html("input", { type: "password", required: true, autocomplete: "new-password", minlength: 8 });
  return html("section", { class: "card padded stack" }, html("h2", {}, "Password"),
    form([field("Current password", current), field("New password", next)], "Change the password", async () => {
      await changePassword(current.value, next.value);
      current.value = next.value = "";
      return html("p", { class: "notice good" }, "Changed. Your other browsers are signed out.");
    }));
}

/** @param {Token} made */
function usage(made) {
  const server = new URL(".", location.href).href.replace(/\/$/, "");
  return html("div", { class: "stack" },
    html("p", { class: "notice good" }, "Copy the token now: it is not shown again."),
    verbatim(`export GRADER_TOKEN=${made.token}\ngrader submit PROBLEM FILE --server ${server}`));
}

async function tokensCard() {
  const list = html("div", { class: "outcome" });
  const outcome = html("div", { class: "outcome" });
  const label = html("input", { required: true, maxlength: 100, placeholder: "laptop" });

  /**
   * @param {Token} token
   * @returns {HTMLElement}
   */
  function entry(token) {
    const revoke = () => attempt(outcome, async () => {
      await revokeToken(token.id);
      fill(list, await entries());
      label.focus();
    });
    return html("li", { class: "row" }, html("span", {}, token.label),
      html("span", { class: "muted small pushed" }, moment(new Date(token.created_at))),
      button("Revoke", revoke, { class: "slim", "aria-label": `Revoke ${token.label}` }));
  }

  async function entries() {
    const { tokens } = await listTokens();
    return tokens.length > 0 && html("ul", { class: "tokens" }, tokens.map(entry));
  }

  fill(list, await entries());
  return html("section", { class: "card padded stack" }, html("h2", {}, "API tokens"),
    html("p", { class: "muted" }, "A token lets ", html("code", {}, "grader submit"), " and your scripts act as you."),
    list,
    outcome,
    form([field("Label of a new token", label)], "Make a token", async () => {
      const made = await makeToken(label.value);
      label.value = "";
      await attempt(list, entries);
      return usage(made);
    }));
}

/**
 * @param {Visit} visit
 * @returns {Promise<Screen>}
 */
export async function accountScreen({ session }) {
  const outcome = html("div", { class: "outcome" });
  const leave = () => attempt(outcome, async () => {
    await signOut();
    location.hash = addressOf("problems");
  });
  const element = html("div", { class: "page medium stack" },
    html("div", { class: "row" }, html("h1", {}, session.user), button("Sign out", leave, { class: "pushed" })),
    outcome,
    session.assignment === undefined
      ? [!session.owner && passwordCard(), await tokensCard()]
      : html("p", { class: "muted" }, "Your invitation link signs you in again. Signing out does not stop your clock."),
    html("p", { class: "muted small" }, `grader ${session.version}`));
  return { title: "Account", element };
}
