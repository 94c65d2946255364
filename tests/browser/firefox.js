// The everyday path in the system's Firefox, which speaks WebDriver BiDi and not Playwright's own protocol.

import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { sample, stage } from "./driver.js";

test("in Firefox a user signs in, gets a counterexample, restores a draft, and sits an assignment", async (context) => {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.argv[2], timeout: 0 });
  context.after(() => browser.close());
  const page = await browser.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error));
  page.setDefaultTimeout(120_000);
  await page.setViewport({ width: 1280, height: 800 });
  const see = (selector, text = "") => page.waitForFunction(
    (css, words) => [...document.querySelectorAll(css)].find((element) => element.textContent.includes(words)),
    { polling: 200 }, selector, text).catch((cause) => assert.fail(`no ${selector} with "${text}": ${cause}`));
  const click = async (selector, text) => (await see(selector, text)).click();
  const source = () => page.$eval(".CodeMirror", (editor) => editor.CodeMirror.getValue());

  async function submit(text, verdict) {
    await click(".CodeMirror");
    await page.$eval(".CodeMirror", (editor, value) => editor.CodeMirror.setValue(value), text);
    await page.keyboard.down("Control");
    await page.keyboard.press("Enter");
    await page.keyboard.up("Control");
    await see(".banner h2", verdict);
  }

  await page.goto(stage.url);
  await see("h1", "Sign in");
  await page.type("[autocomplete=username]", "ada");
  await page.type("[type=password]", stage.password);
  await page.keyboard.press("Enter");
  await click("a[href='#/problems/tiles']");
  await submit(sample("tiles/WA/greedy.c"), "Wrong answer");
  await click("[aria-label='Next move']");
  await page.waitForSelector(".tile.taken");
  await click("button", "Use as my input");
  await click(".actions button", "Run");
  await see(".banner p", "Runs are not scored");
  await click("button", "Reset");
  await page.reload();
  await click("button", "Earlier drafts");
  await click("dialog button", "Restore");
  assert.equal(await source(), sample("tiles/WA/greedy.c"));
  await submit(sample("tiles/AC/one_row.c"), "Accepted");
  await click("nav a", "Scoreboard");
  await see("tbody b", "100");

  const post = (path, body) => fetch(`${stage.url}/api/${path}`,
    { method: "POST", headers: { Authorization: `Bearer ${stage.link.split("=")[1]}` }, body: JSON.stringify(body) });
  await post("assignments", { id: "quiz", problems: [{ id: "jump" }], minutes: 10, attempts: 2 });
  await page.goto((await (await post("assignments/quiz/invitations", { name: "Zoë" })).json()).url);
  await click("button", "Start");
  await click(".assigned-problems a");
  await submit(sample("jump/AC/scan.c"), "Accepted");
  await see(".assignment-bar span", "1 of 2 attempts left");
  await see(".countdown", "left");
  assert.deepEqual(faults, []);
});
