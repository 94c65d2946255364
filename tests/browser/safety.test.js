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
  const cyd = await arrive("cyd");
  const { id } = await cyd.judged({ problem: "tiles", source: PRINTS_MARKUP, name: `${MARKUP}.c` });
  await cyd.open("account");
  await cyd.page.getByLabel("Label of a new token").fill(MARKUP);
  await cyd.click("Make a token");
  await assertInert(cyd, ".tokens");
  await cyd.open("problems/tiles");
  await cyd.write(`#include <stdio.h>\nint main(void) { puts("${MARKUP.replaceAll(" ", "/")}"); }`);
  assert.equal(await cyd.run("[1]"), "Wrong answer");
  assert.match(await cyd.result.textContent(), /<img\/src=x/);
  assert.equal(await cyd.page.locator("main img").count(), 0);

  const owner = await arrive("owner");
  await owner.open(`submissions/${id}`);
  for (const place of [".file-name", ".CodeMirror-line", ".line-note", ".fact", "details"]) {
    await assertInert(owner, place);
  }
  await owner.open(`submissions?user=${encodeURIComponent(MARKUP)}`);
  await assertInert(owner, "[role=alert]");
});

scenario("a statement brings no element or address of its own, and the policy stops a script", async (arrive) => {
  const cyd = await arrive("cyd");
  await cyd.open("problems/word-grid");
  await assertInert(cyd, "h1");
  await assertInert(cyd, ".prose");
  assert.equal(await cyd.page.locator("main img, main a[href^=javascript]").count(), 0);

  await cyd.page.evaluate(() => new Promise((resolve) => {
    addEventListener("securitypolicyviolation", () => resolve(window.noteViolation("done")));
    document.body.append(Object.assign(document.createElement("script"), { textContent: "window.ran = true" }));
  }));
  assert.equal(await cyd.page.evaluate(() => window.ran), undefined);
  assert.deepEqual(cyd.faults.splice(0), ["policy: script-src-elem", "policy: done"]);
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
  const cyd = await arrive("cyd");
  const { id } = await cyd.judged({ problem: "tiles", source: "cyd's secret" });
  const site = createServer((_, response) => response.setHeader("Content-Type", "text/html").end("<body>"));
  await once(site.listen(0, "127.0.0.1").unref(), "listening");

  const other = await cyd.page.context().newPage();
  const posts = [];
  other.on("request", (request) => request.method() === "POST" && posts.push(request.resourceType()));
  await other.goto(`http://127.0.0.1:${site.address().port}/`);
  assert.equal(await other.evaluate(meddle, { url: stage.url, id }), "");
  assert.ok(posts.includes("fetch") && posts.includes("document"));
  assert.ok(!other.frames().some((frame) => frame.url().startsWith(`${stage.url}/#`)));
  assert.equal((await cyd.api("submissions")).body.submissions[0].id, id);
  await other.close();
  site.close();
});
