import assert from "node:assert/strict";
import axe from "axe-core";
import { assertAccessible, PHONE, sample, stage } from "./driver.js";
import { scenario } from "./scenario.js";

const focused = (page) => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);

async function tabTo(page, name) {
  for (let presses = 0; (await focused(page)) !== name; presses++) {
    assert.ok(presses < 30, `Tab never reaches "${name}"`);
    await page.keyboard.press("Tab");
  }
}

scenario("the keyboard alone reaches the hints, the editor, Run and the theme, and is not trapped", async (arrive) => {
  const cyd = await arrive("cyd");
  const { page } = cyd;
  await cyd.open("problems/tiles");
  await tabTo(page, "Statement");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  assert.equal(await page.locator("#panel-hints li").count(), 0);
  for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  assert.equal(await page.locator("#panel-hints .steps > li").count(), 1);

  await tabTo(page, "Your solution");
  const starter = await cyd.source();
  await page.keyboard.press("Tab");
  assert.equal(await cyd.source(), `    ${starter}`);
  for (const key of ["Escape", "Shift+Tab"]) await page.keyboard.press(key);
  assert.equal(await focused(page), "Reset");
  for (const key of ["Tab", "Escape"]) await page.keyboard.press(key);
  await tabTo(page, "Run");
  await page.keyboard.press("Enter");
  assert.equal(await cyd.outcome(), "Wrong answer");
  assert.equal(await focused(page), "Run");

  const isDark = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor.match(/\d+/)[0] < 128);
  await page.emulateMedia({ colorScheme: "dark" });
  assert.equal(await isDark(), true);
  await tabTo(page, "Switch between light and dark");
  await page.keyboard.press("Enter");
  await page.reload();
  await cyd.heading("Winning Tiles").waitFor();
  assert.equal(await isDark(), false);
});

scenario("every screen is accessible and fits a phone, on which code can be typed and run", async (arrive) => {
  const cyd = await arrive(undefined, PHONE);
  await cyd.page.addInitScript(axe.source);
  await cyd.page.goto(stage.url);
  await cyd.heading("Sign in").waitFor();
  await assertAccessible(cyd);
  await cyd.enterPassword("cyd");
  await cyd.heading("Problems").waitFor();
  const { id } = await cyd.judged({ problem: "tiles", source: sample("tiles/WA/greedy.c") });
  for (const address of ["problems", "problems/tiles", "submissions", `submissions/${id}`, "scoreboard", "account"]) {
    await cyd.open(address);
    await assertAccessible(cyd);
  }

  await cyd.open("problems/jump");
  await cyd.click("Editor ↓");
  await cyd.page.locator(".CodeMirror-line", { hasText: "return false;" }).tap({ position: { x: 250, y: 8 } });
  for (let presses = 0; presses < "false;".length; presses++) await cyd.page.keyboard.press("Backspace");
  await cyd.page.keyboard.type("true;");
  await cyd.page.waitForFunction(() => document.querySelector(".CodeMirror").CodeMirror.getValue().includes("n true;"));
  await cyd.click("Run");
  assert.equal(await cyd.outcome(), "Right on this input");
});
