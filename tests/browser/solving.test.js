import assert from "node:assert/strict";
import { sample, stage, Visitor } from "./driver.js";
import { scenario } from "./scenario.js";

/** The first player's lead, by full search. */
function lead(tiles) {
  return tiles.length ? Math.max(tiles[0] - lead(tiles.slice(1)), tiles.at(-1) - lead(tiles.slice(0, -1))) : 0;
}

scenario("a wrong solution gets a counterexample, its fix is accepted, and no one else reads it", async (arrive) => {
  const ada = await arrive("ada");
  await ada.page.locator("a[href='#/problems/tiles']").click();
  assert.match(await ada.source(), /winning_tiles/);
  assert.equal(await ada.submit(sample("tiles/WA/greedy.c")), "Wrong answer");

  const tiles = (await ada.result.locator(".tile b").allTextContents()).map(Number);
  assert.deepEqual(JSON.parse(await ada.fact("tiles")), tiles);
  assert.equal(await ada.fact("Expected"), String(lead(tiles)));
  assert.notEqual(await ada.fact("Your answer"), String(lead(tiles)));
  await ada.click("Next move");
  assert.equal(await ada.result.locator(".tile.taken").count(), 1);
  await ada.click("To the end");
  const [first, second] = await ada.result.locator(".total b").allTextContents();
  assert.equal(first - second, lead(tiles));

  await ada.click("Use as my input");
  await ada.click("Run");
  assert.equal(await ada.outcome(), "Wrong answer");
  assert.deepEqual(JSON.parse(await ada.fact("tiles")), tiles);

  assert.equal(await ada.submit(sample("tiles/AC/one_row.c")), "Accepted");
  assert.match(await ada.fact("Time"), /^O\(n²\)/);
  assert.ok((await ada.result.locator(".plot circle").count()) >= 3);
  await ada.click("Follow-ups", "tab");
  await ada.heading("Editorial").waitFor();
  await ada.click("History", "tab");
  await ada.click("Wrong answer", "link");
  await ada.page.getByRole("heading", { name: /^Submission #/ }).waitFor();
  assert.match(await ada.source(), /winning_tiles/);
  const id = ada.page.url().split("/").at(-1);
  await ada.open("problems");
  await ada.page.getByText(/^1 of \d+ solved$/).waitFor();

  const bob = await arrive("bob");
  assert.equal((await bob.api(`submissions/${id}`)).status, 404);
  for (const address of [`submissions/${id}`, `problems/tiles?from=${id}`, "submissions?user=ada"]) {
    await bob.open(address);
    assert.equal(await bob.page.locator("h1").textContent(), "This page cannot be shown");
  }
  await bob.open("submissions");
  await bob.page.getByText("No submissions yet.").waitFor();
  await bob.open("scoreboard");
  const leader = bob.page.locator("tbody tr:first-child > :nth-child(-n+4)");
  assert.deepEqual(await leader.allTextContents(), ["1", "ada", "100", "1"]);
  assert.equal(await bob.page.locator("tbody a").count(), 0);
});

const FAULTY = `bool canJump(int *nums, int numsSize) {
int reach = 0;
for (int i = 0; i < numsSize && i <= reach; i++)
if (i + nums[i] > reach) reach = i + nums[i];
volatile int beyond = nums[numsSize];
return reach >= numsSize - 1;
}`;

scenario("faulty lines are marked until the next edit, and jumps are drawn as arcs", async (arrive) => {
  const ada = await arrive("ada");
  const marked = ada.page.locator(".CodeMirror-code > div", { has: ada.page.locator(".marked-line.bad") });
  await ada.open("problems/jump");
  assert.equal(await ada.submit(FAULTY), "Runtime error");
  assert.equal(await marked.locator(".CodeMirror-linenumber").textContent(), "5");
  await ada.click("Go to line 5");
  await ada.page.keyboard.type("//");
  await marked.waitFor({ state: "detached" });

  assert.equal(await ada.run("[2,3,1,1,4]"), "Right on this input");
  assert.equal(await ada.result.locator(".arc.ahead").count(), 2);
  await ada.click("To the end");
  assert.equal(await ada.result.locator(".arc:not(.ahead)").count(), 2);
  assert.equal(await ada.result.locator(".here .index").textContent(), "4");
  assert.match(await ada.run("[1,-7]"), /-7/);

  assert.equal(await ada.submit(FAULTY.replace("reach = 0", "reach = max(0, 0)")), "Compile error");
  assert.match(await ada.result.locator("p:has(code)").textContent(), /^max [^`]*$/);
  assert.equal(await marked.locator(".CodeMirror-linenumber").textContent(), "2");
});

scenario("a user's own problems, of any types or from a package, are shown and run", async (arrive) => {
  const ada = await arrive("ada");
  await ada.open("problems/word-grid");
  const forgetsTheWord = "int wordGrid(int **grid, int rows, int *columns, char *word) { return grid[0][0]; }";
  assert.equal(await ada.submit(forgetsTheWord), "Wrong answer");
  const cells = await ada.page.getByRole("group", { name: "grid" }).locator("tbody td").allTextContents();
  assert.equal(cells.length, 6);
  assert.equal(Number(await ada.fact("Expected")), Number(cells[0]) + JSON.parse(await ada.fact("word")).length);
  await ada.click("Use as my input");
  await ada.click("Run");
  assert.equal(await ada.outcome(), "Wrong answer");

  await ada.open("problems/many-kinds");
  await ada.click("Submit");
  assert.equal(await ada.outcome(), "Wrong answer");
  assert.match(await ada.fact("big"), /^900000000000000000\d$/);
  assert.equal(await ada.fact("Expected"), await ada.fact("big"));
  assert.equal(await ada.fact("digits"), '"11111111111111111"');
  assert.match(await ada.fact("words"), /^\["[a-z]*"\]$/);
  assert.match(await ada.fact("share"), /^[\d.]+$/);
  assert.equal(await ada.fact("flag"), "false");

  await ada.open("problems/add-up");
  const addsSizes = 'int main(void) { int a, b; scanf("%d %d", &a, &b); printf("%d", abs(a) + abs(b)); }';
  assert.equal(await ada.submit(addsSizes), "Wrong answer");
  assert.deepEqual([await ada.fact("Expected"), await ada.fact("Your answer")], ["38", "42"]);
  assert.deepEqual(await ada.page.locator(".run-controls button").allTextContents(), ["Submit"]);
});

scenario("lists, trees and calls are typed as on LeetCode, and drawn", async (arrive) => {
  const cyd = await arrive("cyd");
  const nodes = (name) => cyd.result.locator(".fact", { hasText: name }).locator(".node").allTextContents();
  await cyd.open("problems?topic=lists");
  assert.equal(await cyd.page.locator("a[href='#/problems/tiles']").count(), 0);
  await cyd.page.locator("a[href='#/problems/reverse-list']").click();
  await cyd.write(sample("reverse-list/WA/drops_the_last_node.c"));
  assert.equal(await cyd.run("head = [1,2,3]"), "Wrong answer");
  assert.deepEqual([await nodes("head"), await nodes("Expected")], [["1", "2", "3"], ["3", "2", "1"]]);
  assert.equal((await nodes("Your answer")).length, 2);

  await cyd.open("problems/valid-bst");
  await cyd.write(sample("valid-bst/WA/children_only.c"));
  assert.equal(await cyd.run("[5,4,7,null,null,3]"), "Wrong answer");
  const places = await cyd.result.locator(".node rect").evaluateAll((boxes) => boxes.map((box) => box.x.baseVal.value));
  assert.deepEqual(await nodes("root"), ["5", "4", "7", "3"]);
  assert.ok(places[1] < places[0] && places[0] < places[3] && places[3] < places[2]);

  await cyd.open("problems/min-stack");
  await cyd.write(sample("min-stack/WA/minimum_survives_its_pop.c"));
  assert.equal(await cyd.run('["MinStack","push","push","pop","getMin"] [[],[4],[1],[],[]]'), "Wrong answer");
  assert.deepEqual(await cyd.result.locator("tr:has(.bad) > *").allTextContents(), ["getMin()", "4", "1"]);
});

scenario("a draft outlasts a reload, a second tab, a reset and a lapsed session, and is one user's", async (arrive) => {
  const ada = await arrive("ada", {});
  await ada.open("problems/jump");
  await ada.write("// mine");
  await ada.page.getByLabel("Style").selectOption("stdin");
  assert.match(await ada.source(), /main/);
  await ada.page.getByLabel("Style").selectOption("function");
  await ada.page.reload();
  assert.equal(await ada.source(), "// mine");
  const otherTab = new Visitor(await ada.page.context().newPage());
  await otherTab.page.goto(ada.page.url());
  await otherTab.write("// mine, newer");
  await ada.page.locator(".CodeMirror-line", { hasText: "newer" }).waitFor();
  await otherTab.page.close();
  await ada.click("Reset");
  assert.match(await ada.source(), /canJump/);
  await ada.page.locator(".editor").click();
  await ada.page.keyboard.press("Control+z");

  await ada.page.context().clearCookies();
  await ada.click("Submit");
  await ada.heading("Sign in").waitFor();
  await ada.enterPassword("ada", "not her password");
  await ada.page.getByRole("alert").waitFor();
  await ada.enterPassword("ada");
  assert.equal(await ada.outcome(), "Compile error");
  assert.equal(await ada.source(), "// mine, newer");

  await ada.open("account");
  await ada.click("Sign out");
  await ada.heading("Sign in").waitFor();
  await ada.enterPassword("bob");
  await ada.page.locator("a[href='#/problems/jump']").click();
  assert.match(await ada.source(), /canJump/);
});

scenario("the page works without CodeMirror, waits for a server that went away, and shows progress", async (arrive) => {
  const bob = await arrive("bob", {});
  await bob.page.route(`${stage.url}/vendor/*`, (route) => route.fulfill({ status: 404 }));
  const running = { state: "running", revision: -1, progress: { stage: "testing", done: 3, total: 10 } };
  const replies = [
    (route) => route.abort(),
    (route) => bob.heading("Waiting for the server").waitFor().then(() => route.fulfill({ json: running })),
    (route) => bob.result.getByText("3 of 10 tests").waitFor().then(() => route.continue()),
  ];
  await bob.page.route(/api\/submissions\/\d+/, (route) => replies.shift()(route), { times: replies.length });
  await bob.open("problems/jump");
  await bob.page.getByLabel("Your solution").fill("\nint broken = ;");
  await bob.click("Submit");
  assert.equal(await bob.outcome(), "Compile error");
  assert.equal(replies.length, 0);
  assert.match(await bob.page.locator(".plain-editor + div").textContent(), /^Line 2: /);
});
