// Starts the page, and shows the screen that the address names.

import { currentSession, SIGNED_OUT } from "./api.js";
import { currentAddress, revisit } from "./base/address.js";
import { fill, html, landmark } from "./base/dom.js";
import { restoreTheme } from "./base/theme.js";
import { button, errorNotice } from "./base/widgets.js";
import { accountScreen } from "./screens/account.js";
import { problemsScreen } from "./screens/problems.js";
import { scoreboardScreen } from "./screens/scoreboard.js";
import { signInScreen } from "./screens/sign-in.js";
import { submissionScreen } from "./screens/submission.js";
import { submissionsScreen } from "./screens/submissions.js";
import { topBar } from "./screens/top-bar.js";
import { workspaceScreen } from "./workspace/workspace.js";

/** @import { Screen, Visit } from "./types.js" */

/** @type {Map<string, (visit: Visit) => Promise<Screen>>} */
const SCREENS = new Map([
  ["problems", problemsScreen],
  ["problems/ID", workspaceScreen],
  ["submissions", submissionsScreen],
  ["submissions/ID", submissionScreen],
  ["scoreboard", scoreboardScreen],
  ["account", accountScreen],
]);

/**
 * @param {unknown} error
 * @returns {Screen}
 */
function errorScreen(error) {
  const title = "This page cannot be shown";
  const element = html("div", { class: "page narrow stack" }, html("h1", {}, title), errorNotice(error),
    html("div", { class: "row" },
      button("Try again", revisit), html("a", { class: "button", href: "#/" }, "Problems")));
  return { title, element };
}

/**
 * The session is asked for each time, since another tab may have signed someone else in.
 * @param {AbortSignal} signal
 */
async function openScreen(signal) {
  const session = await currentSession();
  signal.throwIfAborted();
  const { screen, id, query } = currentAddress();
  fill(landmark("top"), topBar(session, screen));
  if (!session) return signInScreen();
  const open = SCREENS.get(id ? `${screen}/ID` : screen);
  if (!open) throw new Error("There is nothing at this address.");
  return open({ session, id, query, signal });
}

function start() {
  let visit = new AbortController();

  async function show() {
    visit.abort();
    visit = new AbortController();
    const { signal } = visit;
    const { title, element } = await openScreen(signal).catch(errorScreen);
    if (signal.aborted) return;
    document.title = `${title} · grader`;
    fill(landmark("screen"), element);
    const first = element.querySelector("[autofocus]");
    (first instanceof HTMLElement ? first : landmark("screen")).focus();
    scrollTo(0, 0);
  }

  restoreTheme();
  addEventListener("hashchange", show);
  addEventListener(SIGNED_OUT, show);
  show();
}

start();
