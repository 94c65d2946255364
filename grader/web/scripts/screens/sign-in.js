// Signing in. It stands in for whatever screen was asked for, which opens afterwards.

import { signIn } from "../api.js";
import { revisit } from "../base/address.js";
import { html } from "../base/dom.js";
import { form } from "../base/form.js";
import { errorNotice, field } from "../base/widgets.js";

/** @returns {import("../types.js").Screen} */
export function signInScreen() {
  const linkExpired = new URLSearchParams(location.search).get("link") === "expired";
  if (linkExpired) history.replaceState(null, "", location.pathname + location.hash);
  const name = html("input", {
    required: true, autofocus: true, autocomplete: "username", autocapitalize: "off", spellcheck: "false",
  });
  const password = html("input", { type: "password", required: true, autocomplete: "current-password" });
  const element = html("div", { class: "page narrow stack" },
    html("div", { class: "card padded stack" },
      html("h1", {}, "Sign in"),
      linkExpired && errorNotice("That link has expired. Use the one that the server printed last."),
      form([field("Name", name), field("Password", password)], "Sign in", async () => {
        await signIn(name.value.trim(), password.value);
        revisit();
      })),
    html("p", { class: "muted small" }, "Is this your server? Open the link that ", html("code", {}, "grader serve"),
      " printed. Everyone else gets an account from you, by ", html("code", {}, "grader user add"), "."));
  return { title: "Sign in", element };
}
