import assert from "node:assert/strict";
import { stage } from "./driver.js";
import { scenario } from "./scenario.js";

scenario("a token works until it is revoked, and a new password replaces the old", async (arrive) => {
  const dan = await arrive("dan", {});
  await dan.open("account");
  await dan.page.getByLabel("Label of a new token").fill("laptop");
  await dan.click("Make a token");
  const [, token] = (await dan.page.locator("form pre").textContent()).match(/GRADER_TOKEN=(\S+)/);
  const statusWithToken = async () =>
    (await fetch(`${stage.url}/api/session`, { headers: { Authorization: `Bearer ${token}` } })).status;
  assert.equal(await statusWithToken(), 200);
  await dan.click("Revoke laptop");
  await dan.page.getByRole("button", { name: "Revoke laptop" }).waitFor({ state: "detached" });
  assert.equal(await statusWithToken(), 401);

  await dan.page.getByLabel("Current password").fill("not the password");
  await dan.page.getByLabel("New password").fill("another password");
  await dan.click("Change the password");
  await dan.page.getByRole("alert").waitFor();
  await dan.page.getByLabel("Current password").fill(stage.password);
  await dan.click("Change the password");
  await dan.page.getByText(/^Changed/).waitFor();
  await dan.click("Sign out");
  await dan.heading("Sign in").waitFor();
  await dan.enterPassword("dan", "another password");
  await dan.heading("Problems").waitFor();
});
