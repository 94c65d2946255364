// Sending a submission exactly once, whatever happens to the reply.

import { submit } from "../api.js";
import { recallJson, remember } from "../base/storage.js";
import { isOutage } from "../connection.js";

/** @import { Problem } from "../types.js" */

const RETRY_MS = 2000;
const MOST_TRIES = 30;

/**
 * @param {string[]} storageKey
 * @param {Problem} problem
 */
export function createOutbox(storageKey, problem) {
  /** @type {{key: string, source: string} | null} Sent, and not known to be stored or refused. */
  let pending = recallJson(storageKey);

  /** @param {{key: string, source: string} | null} next */
  function setPending(next) {
    pending = next;
    remember(storageKey, JSON.stringify(next));
  }

  return {
    pendingSource: () => pending?.source,
    /**
     * The same text goes under the same key until the server has answered, so it cannot count twice.
     * @param {string} source
     * @param {() => void} onOutage
     */
    async send(source, onOutage) {
      const key = pending?.source === source ? pending.key : crypto.getRandomValues(new Uint32Array(4)).join("-");
      setPending({ key, source });
      for (let tries = 1; ; tries++) {
        try {
          const { id } = await submit(problem, source, key);
          setPending(null);
          return id;
        } catch (error) {
          // After an outage, a refusal for want of a session says nothing about the earlier tries.
          if (!isOutage(error) && (tries === 1 || Object(error).status !== 401)) setPending(null);
          if (!isOutage(error)) throw error;
        }
        if (tries === MOST_TRIES) {
          throw new Error("The server has not said whether it stored this. Submit it again: it cannot count twice.");
        }
        onOutage();
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    },
  };
}
