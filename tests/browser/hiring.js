// A whole hiring screen, on a server of its own, which it kills on the way.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { after } from "node:test";
import axe from "axe-core";
import { assertAccessible, PHONE, sample, stage } from "./driver.js";
import { scenario } from "./scenario.js";

let restarted;
after(() => restarted?.kill());

/** Gives the first candidate's link. */
async function setUp(owner) {
  const { page } = owner;
  await owner.click("Assignments", "link");
  await owner.click("New assignment", "link");
  await page.getByLabel("Title").fill("C screen");
  await page.getByRole("checkbox", { name: "Winning Tiles", exact: true }).check();
  await page.getByLabel("Points for Winning Tiles", { exact: true }).fill("40");
  await page.getByLabel("Minutes for each person").fill("45");
  await page.reload();
  await page.getByLabel("Attempts for each problem").fill("2");
  await assertAccessible(owner);
  await owner.click("Make the assignment");
  await page.getByLabel("Names, one to a line").fill("Ada Lovelace");
  await page.getByLabel("Or a roster").setInputFiles(
    { name: "roster.csv", mimeType: "text/csv", buffer: Buffer.from("name\r\nZo\xeb\r\n", "latin1") });
  await page.waitForFunction(() => document.querySelector("textarea").value.endsWith("\nZoë"));
  await owner.click("Make the links");
  await page.getByRole("rowheader", { name: "Zoë" }).waitFor();
  return page.getByLabel("Link for Ada Lovelace").inputValue();
}

async function sit(ada, link) {
  const { page } = ada;
  await page.goto(link);
  await page.getByText("45 minutes from Start").waitFor();
  assert.doesNotMatch(await page.locator("body").textContent(), /tiles/i);
  await assertAccessible(ada);
  await ada.click("Start");
  await page.getByRole("link", { name: /Winning Tiles/ }).click();
  assert.equal(await ada.submit(sample("tiles/WA/greedy.c")), "Wrong answer");
  assert.equal(await ada.heading("Counterexample").count(), 0);

  await ada.write(sample("tiles/AC/one_row.c"));
  await page.reload();
  await page.getByText("1 of 2 attempts left").waitFor();
  assert.match(await page.getByRole("timer").textContent(), /^4\d:\d\d left$/);
  assert.equal(await ada.outcome(), "Wrong answer");

  await page.context().clearCookies();
  await ada.click("Submit");
  await page.getByLabel("Your link").fill(link);
  await page.route(/api\/submissions$/, (route) => {
    process.kill(stage.pid, "SIGKILL");
    return route.continue();
  }, { times: 1 });
  await ada.click("Continue");
  await ada.heading("Waiting for the server").waitFor();
  restarted = spawn(stage.serve[0], stage.serve.slice(1), { stdio: ["ignore", "pipe", "inherit"] });
  const [greeting] = await once(restarted.stdout, "data");
  assert.equal(await ada.outcome(), "Accepted");
  await ada.click("Submit");
  assert.match(await ada.outcome(), /no attempts left/);
  return String(greeting).match(/http\S+/)[0];
}

scenario("a screen runs from its making to its grades, through a reload, a lapse and a kill", async (arrive) => {
  const [owner, ada] = [await arrive(undefined, {}), await arrive(undefined, {})];
  for (const { page } of [owner, ada]) await page.addInitScript(axe.source);
  await owner.signIn("owner");
  const ownersLink = await sit(ada, await setUp(owner));

  const { page } = owner;
  await page.getByRole("row", { name: /Ada Lovelace Under way .* 40 40 2 attempts/ }).waitFor();
  await page.setViewportSize(PHONE.viewport);
  await assertAccessible(owner);
  await owner.click("Ada Lovelace", "link");
  await page.locator(".timeline ins").first().waitFor();
  await page.getByLabel("Extra minutes").fill("30");
  await page.getByLabel("Points for Winning Tiles").fill("35");
  await owner.click("Save");
  await page.getByText("35 of 40 points").waitFor();
  await assertAccessible(owner);
  await ada.page.getByRole("timer").getByText(/^1:1\d:\d\d$/).waitFor();
  await owner.click("Full report #1", "link");
  await owner.heading("Counterexample").waitFor();

  await owner.open("assignments/c-screen");
  page.once("dialog", (question) => question.accept());
  await owner.click("Release the feedback");
  await page.getByRole("button", { name: "Withdraw the feedback" }).waitFor();
  await ada.open("submissions/1");
  await ada.heading("Counterexample").waitFor();

  await page.context().clearCookies();
  await owner.click("Export the gradebook");
  await page.getByLabel("Your link").fill(ownersLink);
  const [download] = await Promise.all([page.waitForEvent("download"), owner.click("Continue")]);
  const gradebook = await readFile(await download.path(), "utf8");
  assert.match(gradebook, /^Ada Lovelace,,,35,35,40,/m);
  assert.match(gradebook, /^Zoë,,,0,0,40,/m);
});
