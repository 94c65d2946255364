import assert from "node:assert/strict";
import axe from "axe-core";
import { PHONE, sample, stage } from "./driver.js";
import { scenario } from "./scenario.js";

const focused = (page) => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);

async function tabTo(page, name) {
  for (let presses = 0; (await focused(page)) !== name; presses++) {
    assert.ok(presses < 30, `Tab never reaches "${name}"`);
    await page.keyboard.press("Tab");
  }
}

scenario("the keyboard alone reaches the hints, the editor and Run, and is not trapped", async (arrive) => {
  const ada = await arrive("ada");
  const { page } = ada;
  await ada.open("problems/tiles");
  await tabTo(page, "Statement");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  assert.equal(await page.locator("#panel-hints li").count(), 0);
  for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  assert.equal(await page.locator("#panel-hints .steps > li").count(), 1);

  await tabTo(page, "Your solution");
  const starter = await ada.source();
  await page.keyboard.press("Tab");
  assert.equal(await ada.source(), `    ${starter}`);
  for (const key of ["Escape", "Shift+Tab"]) await page.keyboard.press(key);
  assert.equal(await focused(page), "Reset");
  for (const key of ["Tab", "Escape"]) await page.keyboard.press(key);
  await tabTo(page, "Run");
  await page.keyboard.press("Enter");
  assert.equal(await ada.outcome(), "Wrong answer");
  assert.equal(await focused(page), "Run");
});

/** No breach of WCAG 2.1 AA that axe can find, contrast in the other theme included; and no sideways scrolling. */
async function assertAccessible({ page }) {
  const breaches = await page.evaluate(async () => {
    const light = await window.axe.run({ runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"], preload: false });
    document.documentElement.dataset.theme = "dark";
    const dark = await window.axe.run({ runOnly: ["color-contrast"], preload: false });
    document.documentElement.dataset.theme = "";
    return [...light.violations, ...dark.violations].flatMap(({ id, nodes }) => nodes.map((at) => `${id}: ${at.html}`));
  });
  assert.deepEqual(breaches, [], page.url());
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width, page.url());
}

scenario("every screen is accessible and fits a phone", async (arrive) => {
  const bob = await arrive(undefined, PHONE);
  await bob.page.addInitScript(axe.source);
  await bob.page.goto(stage.url);
  await bob.heading("Sign in").waitFor();
  await assertAccessible(bob);
  await bob.enterPassword("bob");
  await bob.heading("Problems").waitFor();
  const { id } = await bob.judged({ problem: "tiles", source: sample("tiles/WA/greedy.c") });
  for (const address of ["problems", "problems/tiles", "submissions", `submissions/${id}`, "scoreboard", "account"]) {
    await bob.open(address);
    await assertAccessible(bob);
  }
});

scenario("the theme follows the system until it is switched, and is remembered", async (arrive) => {
  const ada = await arrive("ada", { colorScheme: "dark" });
  const isDark = () => ada.page.evaluate(() => getComputedStyle(document.body).backgroundColor.match(/\d+/)[0] < 128);
  assert.equal(await isDark(), true);
  await ada.click("Switch between light and dark");
  await ada.page.reload();
  assert.equal(await isDark(), false);
});

scenario("code is typed and run on a phone", async (arrive) => {
  const bob = await arrive("bob", PHONE);
  await bob.open("problems/jump");
  await bob.click("Editor ↓");
  await bob.page.locator(".CodeMirror-line", { hasText: "return false;" }).tap({ position: { x: 250, y: 8 } });
  for (let presses = 0; presses < "false;".length; presses++) await bob.page.keyboard.press("Backspace");
  await bob.page.keyboard.type("true;");
  await bob.page.waitForFunction(() => document.querySelector(".CodeMirror").CodeMirror.getValue().includes("n true;"));
  await bob.click("Run");
  assert.equal(await bob.outcome(), "Right on this input");
});
