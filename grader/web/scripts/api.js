// The server's routes. Each fails with an Error whose message is meant for the user.

import { searchOf } from "./base/address.js";
import { ApiError, isOutage, request } from "./connection.js";

/** @import { Assignment, Definition, Explanation, Filter, Input, LibraryProblem, Participant } from "./types.js" */
/** @import { Problem, ProblemSummary, Run, Session, Standing, Submission, SubmissionSummary } from "./types.js" */
/** @import { Token } from "./types.js" */

const WAIT_S = 25;
const RETRY_MS = 2000;

/** @returns {Promise<Session | undefined>} nothing if no one is signed in */
export async function currentSession() {
  try {
    return await request("GET", "session");
  } catch (error) {
    if (error instanceof ApiError && error.status === 401) return undefined;
    throw error;
  }
}

/** @type {(proof: {name: string, password: string} | {token: string}) => Promise<Session>} */
export const signIn = (proof) => request("POST", "session", { body: proof });

/** A session that has ended, or is someone else's by now, is left as it is. */
export async function signOut() {
  await request("DELETE", "session").catch((error) => {
    if (error.status !== 401) throw error;
  });
}

/** @type {(current: string, next: string) => Promise<void>} */
export const changePassword = (current, next) => request("PUT", "password", { body: { current, new: next } });

/** @type {() => Promise<{users: {user: string}[]}>} */
export const listUsers = () => request("GET", "users");

/** @type {() => Promise<{tokens: Token[]}>} */
export const listTokens = () => request("GET", "tokens");

/** @type {(label: string) => Promise<Token>} */
export const makeToken = (label) => request("POST", "tokens", { body: { label } });

/** @type {(id: number) => Promise<void>} */
export const revokeToken = (id) => request("DELETE", `tokens/${id}`);

/** @type {() => Promise<{problems: ProblemSummary[]}>} */
export const listProblems = () => request("GET", "problems");

/** @type {() => Promise<{problems: LibraryProblem[]}>} */
export const listLibrary = () => request("GET", "library", { isAction: true });

/** @type {(id: string, served: boolean) => Promise<void>} */
export const serveProblem = (id, served) => request("PUT", `library/${encodeURIComponent(id)}`, { body: { served } });

/** @type {(id: string, assignment?: string) => Promise<Problem>} */
export const getProblem = (id, assignment) =>
  request("GET", `problems/${encodeURIComponent(id)}${searchOf({ assignment })}`);

/** @type {(problem: Problem, source: string, input: string) => Promise<Run>} */
export const run = ({ id, assignment }, source, input) =>
  request("POST", "runs", { body: { problem: id, assignment, source, input } });

/** @type {(problem: Problem, input: string) => Promise<Explanation & {answer: string, input: Input}>} */
export const explain = ({ id, assignment }, input) =>
  request("POST", "explanations", { body: { problem: id, assignment, input } });

/** @type {(problem: Problem, source: string, key: string) => Promise<{id: number}>} */
export const submit = ({ id, assignment }, source, key) =>
  request("POST", "submissions", { body: { problem: id, assignment, source }, key });

/** @type {(submission: number) => Promise<{hints: {html: string}[]}>} */
export const findFix = (submission) => request("POST", "fixes", { body: { submission } });

/** @type {(filter: Filter) => Promise<{submissions: SubmissionSummary[], next?: number}>} */
export const listSubmissions = (filter) => request("GET", `submissions${searchOf(filter)}`);

/** @type {(id: number | string) => Promise<Submission>} */
export const getSubmission = (id) => request("GET", `submissions/${encodeURIComponent(id)}`);

/** @type {() => Promise<{problems: string[], rows: Standing[]}>} */
export const getScoreboard = () => request("GET", "scoreboard");

/** @type {(filter: Filter | {submission: number}) => Promise<{queued: number}>} */
export const rejudge = (filter) => request("POST", "rejudge", { body: filter });

/** @type {(id: string, part?: string) => string} */
export const assignmentPath = (id, part) => `assignments/${encodeURIComponent(id)}${part ? `/${part}` : ""}`;

/** @type {() => Promise<{assignments: Assignment[]}>} */
export const listAssignments = () => request("GET", "assignments");

/** @type {(id: string) => Promise<Assignment>} */
export const getAssignment = (id) => request("GET", assignmentPath(id));

/** @type {(definition: Definition) => Promise<Assignment>} */
export const addAssignment = (definition) => request("POST", "assignments", { body: definition });

/** @type {(id: string, definition: Definition) => Promise<Assignment>} */
export const changeAssignment = (id, definition) => request("PUT", assignmentPath(id), { body: definition });

/** @type {(id: string) => Promise<void>} */
export const removeAssignment = (id) => request("DELETE", assignmentPath(id));

/** @type {(id: string) => Promise<{ends_at: number | null}>} */
export const startAssignment = (id) => request("POST", assignmentPath(id, "start"), { body: {} });

/** @type {(id: string, released: boolean) => Promise<void>} */
export const releaseFeedback = (id, released) => request("PUT", assignmentPath(id, "release"), { body: { released } });

/** @type {(id: string, name: string, revoke?: boolean) => Promise<{name: string, url: string}>} */
export const invite = (id, name, revoke) =>
  request("POST", assignmentPath(id, "invitations"), { body: { name, revoke_earlier: revoke } });

/** @type {(roster: Blob) => Promise<{names: string[]}>} */
export const readRoster = (roster) => request("POST", "rosters", { body: roster });

/** @type {(id: string) => Promise<{now: number, participants: Participant[]}>} */
export const listParticipants = (id) => request("GET", assignmentPath(id, "participants"));

/** @type {(id: string, name: string, terms: Participant["terms"]) => Promise<void>} */
export const setTerms = (id, name, terms) => request("PUT", assignmentPath(id, "terms"), { body: { name, terms } });

/** @type {(path: string) => Promise<Blob>} */
export const getFile = (path) => request("GET", path, { isAction: true });

/**
 * Follows a submission until it has its report. It is stored durably, so a server that goes away is waited for.
 * @param {number} id
 * @param {AbortSignal} signal
 * @param {(submission: Submission | undefined) => void} onProgress  gets nothing while the server is away
 * @returns {Promise<Submission>}
 */
export async function followSubmission(id, signal, onProgress) {
  let query = "";
  for (;;) {
    try {
      /** @type {Submission} */
      const submission = await request("GET", `submissions/${id}${query}`, { signal, isAction: true });
      if (submission.state === "done") return submission;
      onProgress(submission);
      query = `?wait=${WAIT_S}&revision=${submission.revision}`;
    } catch (error) {
      if (!isOutage(error) && !(error instanceof ApiError && error.status === 429)) throw error;
      onProgress(undefined);
      query = "";
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}
