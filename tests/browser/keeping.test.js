// Typed text is never lost, and no action fails in silence or as someone else.

import assert from "node:assert/strict";
import { PHONE, stage, Visitor } from "./driver.js";
import { scenario } from "./scenario.js";

async function restore({ page }, opener, text) {
  await page.getByRole("button", { name: opener }).click();
  await page.locator("dialog li", { hasText: text }).getByRole("button", { name: "Restore" }).click();
}

scenario("replaced drafts and inputs come back, after a reload, in another tab and on a phone", async (arrive) => {
  const eve = await arrive("eve", {});
  await eve.open("problems/jump");
  await eve.write("// first draft");
  await eve.page.getByRole("button", { name: "Reset" }).dblclick();
  await eve.page.reload();
  assert.match(await eve.source(), /canJump/);
  await restore(eve, "Earlier drafts", "first draft");
  assert.equal(await eve.source(), "// first draft");

  const program = await eve.judged({ problem: "jump", source: "int main(void) { broken }" });
  const earlier = await eve.judged({ problem: "jump", source: "bool canJump(int *a, int n) { broken }" });
  await eve.open(`problems/jump?from=${program.id}`);
  assert.equal(await eve.page.getByLabel("Style").inputValue(), "stdin");
  await eve.page.getByLabel("Style").selectOption("function");
  assert.equal(await eve.source(), "// first draft");

  await eve.write("// second draft");
  const otherTab = new Visitor(await eve.page.context().newPage());
  await otherTab.page.goto(`${stage.url}/#/submissions/${earlier.id}`);
  await otherTab.click("Open in the editor", "link");
  await eve.page.locator(".CodeMirror-line", { hasText: "broken" }).waitFor();
  await otherTab.page.close();
  await eve.page.setViewportSize(PHONE.viewport);
  await restore(eve, "Earlier drafts", "second draft");
  assert.equal(await eve.source(), "// second draft");

  await eve.page.getByLabel("My input").fill("[7,7,7]");
  await eve.click("Example 1");
  await eve.click("Example 2");
  await restore(eve, "Earlier inputs", "[7,7,7]");
  assert.equal(await eve.page.getByLabel("My input").inputValue(), "[7,7,7]");
});

scenario("an action waits for its own user to sign in again, and a lost reply counts once", async (arrive) => {
  const eve = await arrive("eve", {});
  const count = async () => (await eve.api("submissions?problem=add-up")).body.submissions.length;
  await eve.open("problems/add-up");
  await eve.write("not C");
  await eve.api("session", { name: "cyd", password: stage.password });
  await eve.click("Submit");
  await eve.heading("Sign in").waitFor();
  assert.equal(await count(), 0);
  await eve.enterPassword("eve");
  assert.equal(await eve.outcome(), "Compile error");
  assert.equal(await count(), 1);

  const loseReply = (route) => route.fetch().then(() => route.abort());
  await eve.page.route(/api\/submissions$/, loseReply);
  await eve.click("Submit");
  await eve.heading("Waiting for the server").waitFor();
  await eve.page.reload();
  await eve.page.unrouteAll({ behavior: "ignoreErrors" });
  await eve.click("Send it again");
  assert.equal(await eve.outcome(), "Compile error");
  assert.equal(await count(), 2);

  for (const label of ["one", "two"]) await eve.api("tokens", { label });
  await eve.open("account");
  const box = await eve.page.getByRole("button", { name: "Revoke one" }).boundingBox();
  await eve.page.mouse.move(box.x + 5, box.y + 5);
  for (const clickCount of [1, 2]) {
    await eve.page.mouse.down({ clickCount });
    await eve.page.mouse.up({ clickCount });
    await eve.page.getByRole("button", { name: "Revoke one" }).waitFor({ state: "detached" });
  }
  await eve.page.context().clearCookies();
  await eve.page.getByLabel("Current password").fill(stage.password);
  await eve.page.getByLabel("New password").fill(stage.password);
  await eve.click("Change the password");
  await eve.page.locator("dialog").getByLabel("Password").fill(stage.password);
  await eve.page.keyboard.press("Enter");
  await eve.page.getByText(/^Changed/).waitFor();
  assert.deepEqual((await eve.api("tokens")).body.tokens.map(({ label }) => label), ["two"]);
});
