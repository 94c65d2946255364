// Tests that share one browser.

import { after, test } from "node:test";
import { launch, Visitor } from "./driver.js";

const browser = await launch();
after(() => browser.close());

/** @type {Map<string, Visitor>} Signing in is the dearest step, so a user stays signed in from one test to the next. */
const regulars = new Map();

/**
 * `arrive` gives a visitor on the list of problems, with no drafts. With options, even empty ones, it gives one that
 * no other test uses, which may be signed out or tampered with.
 * @param {string} name
 * @param {(arrive: (user?: string, options?: object) => Promise<Visitor>) => Promise<void>} play
 */
export function scenario(name, play) {
  test(name, async () => {
    const visits = [];
    await play(async (user, options) => {
      let visitor = options ? undefined : regulars.get(user);
      if (visitor) {
        regulars.delete(user);
      } else {
        visitor = await Visitor.arrive(browser, options);
        if (user) await visitor.signIn(user);
      }
      visits.push({ user, options, visitor });
      return visitor;
    });
    for (const { user, options, visitor } of visits) {
      if (options) await visitor.close();
      else regulars.set(user, await visitor.startOver());
    }
  });
}
