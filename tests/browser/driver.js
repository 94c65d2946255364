// Drives the page as a user would. tests/e2e/browsing.py starts the server, and describes it in PAGE_STAGE.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { chromium } from "playwright-core";

/**
 * @type {{url: string, link: string, password: string, chromium: string, pid: number} &
 *   Record<"serve" | "worker" | "user", string[]>} the last are commands
 */
export const stage = JSON.parse(process.env.PAGE_STAGE);

/** CodeMirror reads the user agent, and takes a phone's input in another way. */
export const PHONE = {
  viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true,
  userAgent: "Mozilla/5.0 (Linux; Android 14) AppleWebKit/537.36 Chrome/130.0.0.0 Mobile Safari/537.36",
};
const PATIENCE_MS = 120_000;

/** @param {string} path  under submissions/ */
export function sample(path) {
  return readFileSync(new URL(`../../submissions/${path}`, import.meta.url), "utf8");
}

/** Playwright passes --no-sandbox, without which Chromium does not start as root or in a container. */
export function launch() {
  return chromium.launch({ executablePath: stage.chromium, args: ["--disable-gpu"], timeout: PATIENCE_MS });
}

/** Runs `grader user` on the server's store. */
export function manageUser(action, name) {
  execFileSync(stage.user[0], [...stage.user.slice(1), action, name], { env: { GRADER_PASSWORD: stage.password } });
}

/** No breach of WCAG 2.1 AA that axe can find, contrast in the other theme included; and no sideways scrolling. */
export async function assertAccessible({ page }) {
  const breaches = await page.evaluate(async () => {
    const light = await window.axe.run({ runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"], preload: false });
    document.documentElement.dataset.theme = "dark";
    const dark = await window.axe.run({ runOnly: ["color-contrast"], preload: false });
    document.documentElement.dataset.theme = "";
    return [...light.violations, ...dark.violations].flatMap(({ id, nodes }) => nodes.map((at) => `${id}: ${at.html}`));
  });
  assert.deepEqual(breaches, [], page.url());
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), page.viewportSize().width, page.url());
}

/** One user's browser. It notes what the page must never do; `close` and `startOver` fail if it did any. */
export class Visitor {
  /** @type {string[]} */
  faults = [];

  static async arrive(browser, options = {}) {
    // Animations would be drawn without a GPU, at a cost in CPU time.
    const context = await browser.newContext({
      viewport: { width: 1280, height: 800 }, locale: "en-GB", reducedMotion: "reduce", ...options,
    });
    context.setDefaultTimeout(PATIENCE_MS);
    const visitor = new Visitor(await context.newPage());
    await visitor.#watch();
    return visitor;
  }

  /** @param {import("playwright-core").Page} page */
  constructor(page) {
    this.page = page;
    this.result = page.getByRole("tabpanel", { name: "Result" });
  }

  async #watch() {
    this.page.on("pageerror", (error) => this.faults.push(`exception: ${error.stack}`));
    this.page.on("request", (request) => {
      if (!request.url().replace(/^blob:/, "").startsWith(`${stage.url}/`)) {
        this.faults.push(`request: ${request.url()}`);
      }
    });
    await this.page.exposeFunction("noteViolation", (directive) => this.faults.push(`policy: ${directive}`));
    await this.page.addInitScript(() =>
      addEventListener("securitypolicyviolation", (event) => window.noteViolation(event.violatedDirective)));
  }

  async close() {
    await this.page.context().close();
    assert.deepEqual(this.faults, []);
  }

  async startOver() {
    await this.open("problems");
    await this.page.evaluate(() => localStorage.clear());
    assert.deepEqual(this.faults, []);
    return this;
  }

  async enterPassword(name, password = stage.password) {
    await this.page.getByLabel("Name").fill(name);
    await this.page.getByLabel("Password").fill(password);
    await this.page.keyboard.press("Enter");
  }

  /** The owner signs in by the server's link. */
  async signIn(name) {
    await this.page.goto(name === "owner" ? stage.link : stage.url);
    if (name !== "owner") await this.enterPassword(name);
    await this.heading("Problems").waitFor();
  }

  /** Resolves once the screen at `#/address` has replaced the one before. */
  async open(address) {
    await this.page.locator("main > div").evaluate((screen, hash) => new Promise((resolve) => {
      new MutationObserver(() => resolve()).observe(screen.parentElement, { childList: true });
      if (location.hash === hash) dispatchEvent(new Event("hashchange"));
      else location.hash = hash;
    }), `#/${address}`);
  }

  heading(name) {
    return this.page.getByRole("heading", { name, exact: true });
  }

  click(name, role = "button") {
    return this.page.getByRole(role, { name, exact: true }).click();
  }

  /** Pastes over the editor's text, and leaves the focus there. */
  async write(source) {
    await this.page.locator(".CodeMirror").click();
    await this.page.keyboard.press("Control+a");
    await this.page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
    }, source);
    assert.equal(await this.source(), source);
  }

  source() {
    return this.page.locator(".CodeMirror").evaluate((editor) => editor.CodeMirror.getValue());
  }

  /** The title of the result, or the error in its place. */
  outcome() {
    return this.result.locator(".banner h2, [role=alert]").textContent();
  }

  async submit(source) {
    await this.write(source);
    await this.page.keyboard.press("Control+Enter");
    return this.outcome();
  }

  async run(input) {
    await this.page.getByLabel("My input").fill(input);
    await this.page.keyboard.press("Control+Shift+Enter");
    return this.outcome();
  }

  /** The first value shown under this name. */
  fact(name) {
    const term = this.page.locator("dt").getByText(name, { exact: true });
    return this.page.locator(".fact", { has: term }).locator("dd").first().textContent();
  }

  /** Calls the API with this browser's cookie. */
  api(path, body) {
    return this.page.evaluate(async ([address, json]) => {
      const post = json && { method: "POST", headers: { "Content-Type": "application/json" }, body: json };
      const response = await fetch(address, post);
      return { status: response.status, body: await response.json() };
    }, [`/api/${path}`, JSON.stringify(body)]);
  }

  /** Submits without the page, and gives the finished submission. */
  async judged(submission) {
    const { status, body } = await this.api("submissions", submission);
    assert.equal(status, 202, body.error);
    for (;;) {
      const answer = await this.api(`submissions/${body.id}?wait=60`);
      assert.equal(answer.status, 200, answer.body.error);
      if (answer.body.state === "done") return answer.body;
    }
  }
}
