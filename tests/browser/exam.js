// The tests on a server with --feedback verdict, and with no worker until they start one.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { readFile } from "node:fs/promises";
import { after } from "node:test";
import { sample, stage } from "./driver.js";
import { scenario } from "./scenario.js";

let worker;
after(() => worker?.kill());

scenario("an exam shows verdicts alone, as they arrive, and its owner rejudges and exports", async (arrive) => {
  const owner = await arrive("owner");
  await owner.open("scoreboard");
  await owner.page.getByText("No one has submitted yet.").waitFor();

  const ada = await arrive("ada");
  await ada.open("problems/tiles");
  assert.deepEqual(await ada.page.getByRole("tab").allTextContents(), ["Statement", "Result", "History"]);
  await ada.write(sample("tiles/WA/greedy.c"));
  await ada.click("Submit");
  await ada.heading("Queued").waitFor();
  await ada.click("Submit");
  await ada.heading("Queued").waitFor();
  await owner.page.getByRole("rowheader", { name: "ada" }).waitFor();
  await owner.open("submissions");
  assert.equal(await owner.page.locator("tbody .badge").textContent(), "Queued");

  worker = spawn(stage.worker[0], stage.worker.slice(1), { stdio: "ignore" });
  assert.equal(await ada.outcome(), "Wrong answer");
  assert.equal(await ada.heading("Counterexample").count(), 0);
  assert.equal(await ada.run("[8,15,3,7]"), "It ran");
  assert.deepEqual(await ada.result.locator("dt").allTextContents(), ["tiles", "Your answer"]);

  await owner.click("Wrong answer", "link");
  const [rejudged] = await Promise.all([owner.page.waitForResponse(/api\/rejudge/), owner.click("Rejudge")]);
  assert.deepEqual(await rejudged.json(), { queued: 1 });
  assert.equal((await owner.api("submissions/1?wait=60")).body.verdict, "WA");
  await owner.open("scoreboard");
  const download = owner.page.waitForEvent("download");
  await owner.click("Export the gradebook");
  assert.match(await readFile(await (await download).path(), "utf8"), /^ada,tiles,WA,/m);
});
