// Starts the page, and shows the screen that the address names.

import { currentSession } from "./api.js";
import { assignmentScreen } from "./assignments/assignment.js";
import { assignmentFormScreen } from "./assignments/definition.js";
import { assignmentsScreen } from "./assignments/list.js";
import { addressOf, currentAddress, revisit } from "./base/address.js";
import { closeDialogs } from "./base/dialog.js";
import { fill, html, landmark } from "./base/dom.js";
import { enterPlace, leavePlace } from "./base/place.js";
import { restoreTheme } from "./base/theme.js";
import { button, errorNotice } from "./base/widgets.js";
import { tab } from "./connection.js";
import { accountScreen } from "./screens/account.js";
import { problemsScreen } from "./screens/problems.js";
import { scoreboardScreen } from "./screens/scoreboard.js";
import { signInAgain, signInScreen } from "./screens/sign-in.js";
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
  ["assignments", assignmentsScreen],
  ["assignments/ID", assignmentScreen],
  ["edit", assignmentFormScreen],
  ["edit/ID", assignmentFormScreen],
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
 * @param {Visit["place"]} place
 */
async function openScreen(signal, place) {
  const session = await currentSession();
  signal.throwIfAborted();
  tab.session = session;
  showConnection("up");
  // An invitation is to one assignment, which takes the place of the list of problems.
  if (session?.assignment !== undefined && currentAddress().screen === "problems" && !currentAddress().id) {
    history.replaceState(history.state, "", addressOf("assignments", session.assignment));
  }
  const { screen, id, query } = currentAddress();
  fill(landmark("top"), topBar(session, screen));
  if (!session) return signInScreen();
  const open = SCREENS.get(id ? `${screen}/ID` : screen);
  if (!open) throw new Error("There is nothing at this address.");
  return open({ session, id, query, signal, place });
}

/** @type {Promise<boolean> | undefined} Actions that wait for the user at the same time share one dialog. */
let signingIn;

async function askToSignIn() {
  if (!tab.session) return false;
  signingIn ??= signInAgain(tab.session).finally(() => (signingIn = undefined));
  return signingIn;
}

/** @param {import("./connection.js").Connection} state */
function showConnection(state) {
  const notice = landmark("connection");
  if (notice.dataset.state === state) return;
  notice.dataset.state = state;
  fill(notice,
    state === "down" && html("p", { class: "notice warn" }, "No answer from the server. This may be out of date."),
    state === "signed-out" && html("p", { class: "notice warn row" }, "Your session has ended.",
      button("Sign in again", askToSignIn, { class: "slim" })));
}

function start() {
  let visit = new AbortController();
  let isShown = false;

  async function show() {
    visit.abort();
    visit = new AbortController();
    const { signal } = visit;
    if (isShown) leavePlace();
    isShown = false;
    closeDialogs();
    const place = enterPlace();
    const { title, element } = await openScreen(signal, place).catch(errorScreen);
    if (signal.aborted) return;
    document.title = `${title} · grader`;
    fill(landmark("screen"), element);
    const first = element.querySelector("[autofocus]");
    (first instanceof HTMLElement ? first : landmark("screen")).focus();
    scrollTo(0, place.scroll ?? 0);
    isShown = true;
  }

  Object.assign(tab, { showConnection, signInAgain: askToSignIn });
  restoreTheme();
  addEventListener("hashchange", show);
  addEventListener("pagehide", () => isShown && leavePlace());
  show();
}

start();
