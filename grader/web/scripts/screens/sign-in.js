// Signing in: in place of whatever screen was asked for, or over one whose session has ended.

import { currentSession, signIn } from "../api.js";
import { revisit } from "../base/address.js";
import { openDialog } from "../base/dialog.js";
import { html } from "../base/dom.js";
import { form } from "../base/form.js";
import { disclosure, errorNotice, field } from "../base/widgets.js";

/** @import { Screen, Session } from "../types.js" */

const WATCH_MS = 1500;

/**
 * @param {string} knownName
 * @param {(session: Session) => void} onSignedIn
 */
function passwordForm(knownName, onSignedIn) {
  const name = html("input", {
    required: true, autofocus: !knownName, autocomplete: "username", autocapitalize: "off", spellcheck: "false",
    value: knownName,
  });
  const password = html("input",
    { type: "password", required: true, autofocus: Boolean(knownName), autocomplete: "current-password" });
  return form([field("Name", name), field("Password", password)], "Sign in",
    async () => onSignedIn(await signIn({ name: name.value.trim(), password: password.value })));
}

/** @param {(session: Session) => void} onSignedIn */
function linkForm(onSignedIn) {
  const link = html("input", { required: true, autocomplete: "off", spellcheck: "false" });
  return form([field("Your link", link)], "Continue",
    async () => onSignedIn(await signIn({ token: decodeURIComponent(link.value.trim().replace(/^.*token=/, "")) })));
}

/** @returns {Screen} */
export function signInScreen() {
  const linkExpired = new URLSearchParams(location.search).get("link") === "expired";
  if (linkExpired) history.replaceState(history.state, "", location.pathname + location.hash);
  const element = html("div", { class: "page narrow stack" },
    html("div", { class: "card padded stack" },
      html("h1", {}, "Sign in"),
      linkExpired && errorNotice("That link has expired. Ask for a new invitation; or, if this is your server, " +
        "use the link that it printed last."),
      passwordForm("", revisit)),
    html("p", { class: "muted small" }, "Were you invited? Open your link again: your clock and your work are kept."),
    html("p", { class: "muted small" }, "Is this your server? Open the link that ", html("code", {}, "grader serve"),
      " printed. Everyone else gets an account from you, by ", html("code", {}, "grader user add"), "."));
  return { title: "Sign in", element };
}

/**
 * Asks over the screen, which keeps all that was typed into it. Signing in from another tab does as well.
 * @param {Session} ended
 * @returns {Promise<boolean>} whether the same person is back; for anyone else the screen opens afresh
 */
export function signInAgain(ended) {
  return new Promise((resolve) => {
    /** @param {Session} session */
    function onSignedIn(session) {
      resolve(session.identity === ended.identity);
      dialog.close();
      if (session.identity !== ended.identity) revisit();
    }

    const usesLink = ended.owner || ended.assignment !== undefined;
    const dialog = openDialog("Sign in",
      html("p", { class: "muted" }, "This tab is no longer signed in as ", html("b", {}, ended.user), ". ",
        usesLink ? "Paste your link, or open it in another tab," : "Sign in,", " and what you asked for is sent."),
      usesLink ? linkForm(onSignedIn) : passwordForm(ended.user, onSignedIn),
      ended.owner && disclosure("Or use a password", passwordForm(ended.user, onSignedIn)));
    const watch = setInterval(async () => {
      const session = await currentSession().catch(() => undefined);
      if (session?.identity === ended.identity) onSignedIn(session);
    }, WATCH_MS);
    dialog.addEventListener("close", () => {
      clearInterval(watch);
      resolve(false);
    });
  });
}
