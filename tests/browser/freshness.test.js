// Screens keep up with the server and remember where the user was, and never move under someone who types.

import assert from "node:assert/strict";
import { manageUser, PHONE, sample } from "./driver.js";
import { scenario } from "./scenario.js";

const OFF_BY_ONE = `bool canJump(int *nums, int numsSize) {
int reach = 0;
for (int i = 0; i < numsSize && i <= reach; i++)
if (i + nums[i] > reach) reach = i + nums[i];
return reach > numsSize - 1;
}`;

scenario("lists take in new rows under the focus, keep their place, and say if the server is away", async (arrive) => {
  const owner = await arrive("owner", {});
  const { page } = owner;
  const rows = (count, verdict = "WA") => Array.from({ length: count }, (_, index) =>
    ({ id: count - index, user: "ada", problem: "jump", name: "a.c", state: "done", verdict, submitted_at: 1 }));
  let stored = rows(120);
  await page.route(/api\/submissions\?/, (route) => {
    const limit = Number(new URL(route.request().url()).searchParams.get("limit"));
    return route.fulfill({ json: { submissions: stored.slice(0, limit), next: stored[limit]?.id } });
  });
  await owner.open("submissions");
  await owner.click("Show older");
  await page.getByRole("link", { name: "#21", exact: true }).waitFor();
  stored = rows(121, "AC");
  await page.getByRole("link", { name: "#121" }).waitFor();
  assert.equal(await page.evaluate(() => document.activeElement.textContent), "#70");
  const place = await page.evaluate(() => scrollY);
  await owner.open("account");
  await page.goBack();
  await page.getByRole("link", { name: "#22", exact: true }).waitFor();
  assert.ok(place > 1000, `scrolled to ${place}`);
  assert.equal(await page.evaluate(() => scrollY), place);

  const standing = (jump) => ({ problems: ["jump"], rows: [{ user: "ada", score: 0, solved: 0, problems: { jump } }] });
  const replies = [standing({ attempts: 1, score: 0, submission: 1 }), standing({ attempts: 1, failed: true })];
  await page.route(/api\/scoreboard/,
    (route) => (replies[0] ? route.fulfill({ json: replies.shift() }) : route.abort()));
  await page.clock.install();
  await owner.open("scoreboard");
  await page.locator("tbody a").focus();
  await page.clock.runFor(5000);
  await page.getByRole("cell", { name: "IE" }).waitFor();
  await page.clock.runFor(5000);
  await page.getByText("No answer from the server").waitFor();
  await page.unrouteAll();
});

scenario("a result, its hints and the lines that it names outlast edits and a reload", async (arrive) => {
  const eve = await arrive("eve");
  await eve.open("problems/jump");
  await eve.click("Hints", "tab");
  await eve.page.getByRole("button", { name: /^Show hint 1/ }).click();
  assert.equal(await eve.submit(OFF_BY_ONE), "Wrong answer");
  for (const label of ["Show a hint", "Show me the line"]) await eve.click(label);
  await eve.page.getByRole("button", { name: "Show me the change" }).waitFor();
  await eve.page.reload();
  assert.equal(await eve.outcome(), "Wrong answer");
  assert.equal(await eve.page.locator("#panel-hints .steps > li").count(), 1);
  const hints = eve.result.locator(".steps > li");
  assert.match(await hints.nth(1).textContent(), /line 5/i);
  assert.equal(await hints.count(), 2);
  await eve.click("Show me the change");
  assert.match(await hints.nth(2).textContent(), /return reach/);

  assert.equal(await eve.submit("\nbool canJump(char *nums, int numsSize) { return 0; }"), "Compile error");
  await eve.page.locator(".marked-line.bad").waitFor({ state: "attached" });
  await eve.page.keyboard.press("Control+Home");
  await eve.page.keyboard.type("// one\n// two\n");
  await eve.click("Go to line 4");
  assert.equal(await eve.page.locator(".CodeMirror").evaluate((editor) => editor.CodeMirror.getCursor().line), 3);
});

scenario("a verdict leaves a typist alone, the input's keys only run, and a follow-up has the code", async (arrive) => {
  const eve = await arrive("eve", { viewport: PHONE.viewport });
  const { page } = eve;
  const source = sample("jump/AC/bottom_up.c");
  await eve.open("problems/jump");
  await eve.write(source);
  await page.getByLabel("My input").fill("Input: nums = [2,3,1,1,4], numsSize = 5");
  await page.keyboard.press("Control+Enter");
  assert.equal(await eve.outcome(), "Right on this input");

  let letVerdictIn;
  const verdictMayCome = new Promise((resolve) => (letVerdictIn = resolve));
  await page.route(/api\/submissions\/\d+/, (route) => verdictMayCome.then(() => route.continue()));
  await eve.click("Submit");
  await eve.click("Statement", "tab");
  await page.locator(".CodeMirror").click();
  const before = await page.locator(".editor").boundingBox();
  letVerdictIn();
  await page.getByRole("button", { name: "Accepted ↑" }).waitFor();
  assert.ok(Math.abs((await page.locator(".editor").boundingBox()).y - before.y) < 1);
  assert.equal(await page.getByRole("tab", { selected: true }).textContent(), "Statement");
  await eve.click("Accepted ↑");
  await eve.result.getByRole("link", { name: "jump-linear" }).click();
  await page.waitForURL(/jump-linear$/);
  await page.getByText("Run your code on an input").waitFor({ state: "attached" });
  assert.equal(await eve.source(), source);
});

scenario("a name signs in however it is spelt, and a long or removed one keeps its row usable", async (arrive) => {
  const name = `Zo\u00eb ${"W".repeat(55)}`;
  manageUser("add", name);
  const zoe = await arrive(undefined, {});
  await zoe.signIn(name.normalize("NFD").toUpperCase());
  await zoe.judged({ problem: "add-up", source: "not C" });
  manageUser("remove", name);
  const owner = await arrive("owner", { viewport: PHONE.viewport });
  await owner.open("submissions");
  const verdict = await owner.page.locator("tbody .badge").first().boundingBox();
  assert.ok(verdict.x + verdict.width <= PHONE.viewport.width);
  await owner.page.locator("tbody .person").first().click();
  await owner.page.getByRole("heading", { name: /^Submissions by Zoë W+ \(removed \d+\)$/ }).waitFor();
  assert.equal(await owner.page.locator("tbody tr").count(), 1);
});
