import assert from "node:assert/strict";
import { stage } from "./driver.js";
import { scenario } from "./scenario.js";

// It waits out the wall limit, which keeps it unjudged for a while at no cost in CPU time.
const SLEEPS = "#include <unistd.h>\nbool canJump(int *nums, int numsSize) { return sleep(60); }";

scenario("progress, the list of submissions and the scoreboard follow the judging without a reload", async (arrive) => {
  const owner = await arrive("owner");
  await owner.page.clock.install();
  await owner.open("scoreboard");
  await owner.page.getByText("No one has submitted yet.").waitFor();

  const ada = await arrive("ada");
  await ada.open("problems/jump");
  await ada.write(SLEEPS);
  await ada.click("Submit");
  await ada.result.getByText(/^\d+ of \d+ tests$/).waitFor();
  await ada.open("submissions");
  assert.equal(await ada.page.locator("tbody .badge").textContent(), "Running");
  await ada.page.getByRole("link", { name: "Time limit exceeded" }).waitFor();

  await owner.page.clock.fastForward("01:00");
  await owner.page.getByRole("row", { name: "1 ada 0 0 0" }).waitFor();
});

scenario("a token works until it is revoked, and a new password replaces the old", async (arrive) => {
  const bob = await arrive("bob");
  await bob.open("account");
  await bob.page.getByLabel("Label of a new token").fill("laptop");
  await bob.click("Make a token");
  const [, token] = (await bob.page.locator("form pre").textContent()).match(/GRADER_TOKEN=(\S+)/);
  const statusWithToken = async () =>
    (await fetch(`${stage.url}/api/session`, { headers: { Authorization: `Bearer ${token}` } })).status;
  assert.equal(await statusWithToken(), 200);
  await bob.click("Revoke laptop");
  await bob.page.getByRole("button", { name: "Revoke laptop" }).waitFor({ state: "detached" });
  assert.equal(await statusWithToken(), 401);

  await bob.page.getByLabel("Current password").fill("not his password");
  await bob.page.getByLabel("New password").fill("another password");
  await bob.click("Change the password");
  await bob.page.getByRole("alert").waitFor();
  await bob.page.getByLabel("Current password").fill(stage.password);
  await bob.click("Change the password");
  await bob.page.getByText(/^Changed/).waitFor();
  await bob.click("Sign out");
  await bob.heading("Sign in").waitFor();
  await bob.enterPassword("bob", "another password");
  await bob.heading("Problems").waitFor();
});
