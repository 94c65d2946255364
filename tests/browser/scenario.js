// Tests that share one browser, each with visitors of its own.

import { after, test } from "node:test";
import { launch, Visitor } from "./driver.js";

const browser = await launch();
after(() => browser.close());

/**
 * @param {string} name
 * @param {(arrive: (user?: string, options?: object) => Promise<Visitor>) => Promise<void>} play
 */
export function scenario(name, play) {
  test(name, async () => {
    const visitors = [];
    await play(async (user, options) => {
      const visitor = await Visitor.arrive(browser, options);
      visitors.push(visitor);
      if (user) await visitor.signIn(user);
      return visitor;
    });
    for (const visitor of visitors) await visitor.close();
  });
}
