// The server's routes. Each fails with an Error whose message is meant for the user.

/** @import { Explanation, Input, Problem, ProblemSummary, Run, Session } from "./types.js" */
/** @import { Standing, Submission, SubmissionSummary, Token } from "./types.js" */

/** Sent to the window when the server no longer knows the user. */
export const SIGNED_OUT = "grader:signed-out";
export const GRADEBOOK = "api/gradebook.csv";

const UNREACHABLE = 0;
const WAIT_S = 25;
const RETRY_MS = 2000;

export class ApiError extends Error {
  /**
   * @param {number} status
   * @param {string} message
   */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/**
 * @param {string} method
 * @param {string} path
 * @param {{body?: object, signal?: AbortSignal}} [options]
 */
async function request(method, path, { body, signal } = {}) {
  let response, text;
  try {
    const headers = body && { "Content-Type": "application/json" };
    response = await fetch(`api/${path}`, { method, headers, body: JSON.stringify(body), signal });
    text = await response.text();
  } catch {
    signal?.throwIfAborted();
    throw new ApiError(UNREACHABLE, "The server cannot be reached. Check that it is running, then try again.");
  }
  // A proxy's error page is not JSON.
  const answer = text && response.headers.get("Content-Type")?.includes("json") ? JSON.parse(text) : undefined;
  if (response.ok) return answer;
  if (response.status === 401 && path !== "session") dispatchEvent(new Event(SIGNED_OUT));
  throw new ApiError(response.status, answer?.error ?? `The server answered with status ${response.status}.`);
}

/** @returns {Promise<Session | undefined>} nothing if no one is signed in */
export async function currentSession() {
  try {
    return await request("GET", "session");
  } catch (error) {
    if (error instanceof ApiError && error.status === 401) return undefined;
    throw error;
  }
}

/** @type {(name: string, password: string) => Promise<Session>} */
export const signIn = (name, password) => request("POST", "session", { body: { name, password } });

/** @type {() => Promise<void>} */
export const signOut = () => request("DELETE", "session");

/** @type {(current: string, next: string) => Promise<void>} */
export const changePassword = (current, next) => request("PUT", "password", { body: { current, new: next } });

/** @type {() => Promise<{tokens: Token[]}>} */
export const listTokens = () => request("GET", "tokens");

/** @type {(label: string) => Promise<Token>} */
export const makeToken = (label) => request("POST", "tokens", { body: { label } });

/** @type {(id: number) => Promise<void>} */
export const revokeToken = (id) => request("DELETE", `tokens/${id}`);

/** @type {() => Promise<{problems: ProblemSummary[]}>} */
export const listProblems = () => request("GET", "problems");

/** @type {(id: string) => Promise<Problem>} */
export const getProblem = (id) => request("GET", `problems/${encodeURIComponent(id)}`);

/** @type {(problem: string, source: string, input: string) => Promise<Run>} */
export const run = (problem, source, input) => request("POST", "runs", { body: { problem, source, input } });

/** @type {(problem: string, input: string) => Promise<Explanation & {answer: string, input: Input}>} */
export const explain = (problem, input) => request("POST", "explanations", { body: { problem, input } });

/** @type {(problem: string, source: string) => Promise<{id: number}>} */
export const submit = (problem, source) => request("POST", "submissions", { body: { problem, source } });

/** @type {(filter: Record<string, string>) => Promise<{submissions: SubmissionSummary[], next?: number}>} */
export const listSubmissions = (filter) => request("GET", `submissions?${new URLSearchParams(filter)}`);

/** @type {(id: number | string) => Promise<Submission>} */
export const getSubmission = (id) => request("GET", `submissions/${encodeURIComponent(id)}`);

/** @type {() => Promise<{problems: string[], rows: Standing[]}>} */
export const getScoreboard = () => request("GET", "scoreboard");

/** @type {(filter: {submission?: number, problem?: string, user?: string}) => Promise<{queued: number}>} */
export const rejudge = (filter) => request("POST", "rejudge", { body: filter });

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
      const submission = await request("GET", `submissions/${id}${query}`, { signal });
      if (submission.state === "done") return submission;
      onProgress(submission);
      query = `?wait=${WAIT_S}&revision=${submission.revision}`;
    } catch (error) {
      if (!(error instanceof ApiError && [UNREACHABLE, 429, 502, 503, 504].includes(error.status))) throw error;
      onProgress(undefined);
      query = "";
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}
