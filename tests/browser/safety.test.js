import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { stage } from "./driver.js";
import { scenario } from "./scenario.js";

const MARKUP = "<img src=x onerror=alert(1) class=planted><b class=planted>";
const PRINTS_MARKUP = `// ${MARKUP}
#warning ${MARKUP}
long long winning_tiles(int *tiles, int n) { puts("${MARKUP}"); return -123456; }`;

/** The markup is there to be read within `selector`, and has made no element anywhere. */
async function assertInert({ page }, selector) {
  await page.locator(selector).filter({ hasText: MARKUP }).first().waitFor({ state: "attached" });
  assert.equal(await page.locator(".planted").count(), 0);
}

scenario("markup in names, sources, prints and messages stays text", async (arrive) => {
  const ada = await arrive("ada");
  const { id } = await ada.judged({ problem: "tiles", source: PRINTS_MARKUP, name: `${MARKUP}.c` });
  await ada.open("account");
  await ada.page.getByLabel("Label of a new token").fill(MARKUP);
  await ada.click("Make a token");
  await assertInert(ada, ".tokens");
  await ada.open("problems/tiles");
  await ada.write(`#include <stdio.h>\nint main(void) { puts("${MARKUP.replaceAll(" ", "/")}"); }`);
  assert.equal(await ada.run("[1]"), "Wrong answer");
  assert.match(await ada.result.textContent(), /<img\/src=x/);
  assert.equal(await ada.page.locator("main img").count(), 0);

  const owner = await arrive("owner");
  await owner.open(`submissions/${id}`);
  for (const place of [".file-name", ".CodeMirror-line", ".line-note", ".fact", "details"]) {
    await assertInert(owner, place);
  }
  await owner.open(`submissions?user=${encodeURIComponent(MARKUP)}`);
  await assertInert(owner, "[role=alert]");
});

scenario("a statement brings no element and no address of its own into the page", async (arrive) => {
  const ada = await arrive("ada");
  await ada.open("problems/word-grid");
  await assertInert(ada, "h1");
  await assertInert(ada, ".prose");
  assert.equal(await ada.page.locator("main img, main a[href^=javascript]").count(), 0);
});

scenario("the policy stops an inline script, and these tests would notice", async (arrive) => {
  const ada = await arrive("ada");
  await ada.page.evaluate(() => new Promise((resolve) => {
    addEventListener("securitypolicyviolation", () => resolve(window.noteViolation("done")));
    document.body.append(Object.assign(document.createElement("script"), { textContent: "window.ran = true" }));
  }));
  assert.equal(await ada.page.evaluate(() => window.ran), undefined);
  assert.deepEqual(ada.faults.splice(0), ["policy: script-src-elem", "policy: done"]);
});

/** Runs in the other site's page. Gives whatever it could read. */
async function meddle({ url, id }) {
  const body = JSON.stringify({ problem: "tiles", source: "int planted;" });
  const read = (path, options) => fetch(`${url}/api/${path}`, { credentials: "include", ...options })
    .then((response) => response.text(), () => "");
  const texts = [
    await read(`submissions/${id}`),
    await read("session"),
    await read("submissions", { method: "POST", body, headers: { "Content-Type": "application/json" } }),
    await read("submissions", { method: "POST", body, mode: "no-cors" }),
    await read("submissions", { method: "POST", body: new Blob([body]), mode: "no-cors" }),
  ];
  const add = (parent, tag, properties) => parent.appendChild(Object.assign(document.createElement(tag), properties));
  const loaded = (frame) => new Promise((resolve) => frame.addEventListener("load", resolve));
  await loaded(add(document.body, "iframe", { name: "framed", src: `${url}/#/submissions/${id}` }));

  // A form's "name=value" can spell JSON.
  const target = add(document.body, "iframe", { name: "posted" });
  const form = add(document.body, "form",
    { method: "post", enctype: "text/plain", action: `${url}/api/submissions`, target: "posted" });
  add(form, "input", { name: '{"problem": "tiles", "source": "int planted', value: '1;"}' });
  form.submit();
  await loaded(target);
  return texts.join("");
}

scenario("another site on the same host cannot submit, read or frame through a signed-in browser", async (arrive) => {
  const bob = await arrive("bob");
  const { id } = await bob.judged({ problem: "tiles", source: "bob's secret" });
  const site = createServer((_, response) => response.setHeader("Content-Type", "text/html").end("<body>"));
  await once(site.listen(0, "127.0.0.1").unref(), "listening");

  const other = await bob.page.context().newPage();
  const posts = [];
  other.on("request", (request) => request.method() === "POST" && posts.push(request.resourceType()));
  await other.goto(`http://127.0.0.1:${site.address().port}/`);
  assert.equal(await other.evaluate(meddle, { url: stage.url, id }), "");
  assert.ok(posts.includes("fetch") && posts.includes("document"));
  assert.ok(!other.frames().some((frame) => frame.url().startsWith(`${stage.url}/#`)));
  assert.deepEqual((await bob.api("submissions")).body.submissions.map((submission) => submission.id), [id]);
  site.close();
});
