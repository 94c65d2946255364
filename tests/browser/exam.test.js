// The server runs with --feedback verdict.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { sample } from "./driver.js";
import { scenario } from "./scenario.js";

scenario("an exam shows verdicts alone, and its owner rejudges and exports", async (arrive) => {
  const ada = await arrive("ada");
  await ada.open("problems/tiles");
  assert.deepEqual(await ada.page.getByRole("tab").allTextContents(), ["Statement", "Result", "History"]);
  assert.equal(await ada.submit(sample("tiles/WA/greedy.c")), "Wrong answer");
  assert.equal(await ada.heading("Counterexample").count(), 0);
  assert.equal(await ada.run("[8,15,3,7]"), "It ran");
  assert.deepEqual(await ada.result.locator("dt").allTextContents(), ["Input", "Your answer"]);

  const owner = await arrive("owner");
  await owner.open("submissions");
  await owner.click("Wrong answer", "link");
  const [rejudged] = await Promise.all([owner.page.waitForResponse(/api\/rejudge/), owner.click("Rejudge")]);
  assert.deepEqual(await rejudged.json(), { queued: 1 });
  assert.equal((await owner.api("submissions/1?wait=60")).body.verdict, "WA");
  await owner.open("scoreboard");
  const download = owner.page.waitForEvent("download");
  await owner.click("Export the gradebook", "link");
  assert.match(await readFile(await (await download).path(), "utf8"), /^ada,tiles,WA,/m);
});
