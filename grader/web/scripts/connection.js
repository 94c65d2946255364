// How every request reaches the server: as the person whom this tab shows, and never failing in silence.

/** @import { Session } from "./types.js" */
/** @typedef {"up" | "down" | "signed-out"} Connection */
/** @typedef {{body?: object, key?: string, signal?: AbortSignal, isAction?: boolean}} RequestOptions */

/** What the rest of the page does for this module; main.js fills it in. */
export const tab = {
  /** @type {Session | undefined} Other tabs share the cookie, and may sign someone else in. */
  session: undefined,
  /** @type {(state: Connection) => void} */
  showConnection: () => {},
  /** @type {() => Promise<boolean>} Whether the same person is signed in again. */
  signInAgain: async () => false,
};

const IDENTITY = "Grader-Identity";
const UNREACHABLE = 0;
const AWAY = [UNREACHABLE, 502, 503, 504];

export class ApiError extends Error {
  /**
   * @param {number} status
   * @param {string} message  meant for the user
   */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/**
 * Whether the request may or may not have been carried out.
 * @param {unknown} error
 */
export const isOutage = (error) => error instanceof ApiError && AWAY.includes(error.status);

/**
 * @param {string} method
 * @param {string} path
 * @param {RequestOptions} options
 */
async function send(method, path, { body, key, signal }) {
  const headers = new Headers();
  if (body) headers.set("Content-Type", body instanceof Blob ? "text/csv" : "application/json");
  if (key) headers.set("Idempotency-Key", key);
  if (tab.session && (path !== "session" || method === "DELETE")) headers.set(IDENTITY, tab.session.identity);
  try {
    const response = await fetch(`api/${path}`,
      { method, headers, body: body instanceof Blob ? body : JSON.stringify(body), signal });
    // A proxy's error page is not JSON.
    const isJson = response.headers.get("Content-Type")?.includes("json");
    return { response, answer: await (isJson ? response.json() : response.blob()) };
  } catch {
    signal?.throwIfAborted();
    tab.showConnection("down");
    throw new ApiError(UNREACHABLE, "The server cannot be reached. Check that it is running, then try again.");
  }
}

/**
 * Gives the JSON, or else a Blob. If the session has ended, an action waits for its user to sign in again and is then
 * sent; what merely keeps a screen fresh does not interrupt.
 * @param {string} method
 * @param {string} path
 * @param {RequestOptions} [options]
 * @returns {Promise<any>}
 */
export async function request(method, path, options = {}) {
  const { response: { ok, status, headers }, answer } = await send(method, path, options);
  const isSignedOut = status === 401 && path !== "session";
  if (isSignedOut) tab.showConnection("signed-out");
  else if (AWAY.includes(status) && method === "GET") tab.showConnection("down");
  else if (ok) tab.showConnection("up");
  if (ok) return headers.has(IDENTITY) ? { ...answer, identity: headers.get(IDENTITY) } : answer;
  if (!isSignedOut) throw new ApiError(status, answer.error ?? `The server answered with status ${status}.`);
  if ((options.isAction ?? method !== "GET") && (await tab.signInAgain())) return request(method, path, options);
  throw new ApiError(status, "Your session has ended, so this was not done. Sign in, then try again.");
}
