// Writes a picture of every screen, in light, in dark and at a phone's width, into the folder given.

import { launch, PHONE, sample, stage, Visitor } from "./driver.js";

const LOOKS = { light: {}, dark: { colorScheme: "dark" }, phone: PHONE };
const PLAIN_SCREENS = ["problems", "submissions", "scoreboard", "account", "nowhere"];
const DRAWN = [
  "reverse-list/WA/drops_the_last_node.c", "list-cycle/WA/compares_values.c", "valid-bst/WA/children_only.c",
  "min-stack/WA/equal_minima_once.c",
];
const CLASS_WORK = {
  bob: ["jump/AC/scan.c", "tiles/WA/int_table.c"],
  ada: [
    "jump/WA/always_longest_jump.c", "jump/RE/signed_overflow.c", "jump/AC/bottom_up.c", "tiles/CE/max_never_defined.c",
    "tiles/TLE/plain_recursion.c",
  ],
};

const [folder] = process.argv.slice(2);
const browser = await launch();

/** Gives the finished submissions. */
async function handIn(user, paths) {
  const visitor = await Visitor.arrive(browser);
  await visitor.signIn(user);
  const submissions = [];
  for (const path of paths) {
    submissions.push(await visitor.judged({ problem: path.split("/")[0], source: sample(path) }));
  }
  await visitor.close();
  return submissions;
}

async function tourWorkspace(ada, shoot) {
  await ada.open("problems/tiles");
  await shoot("statement");
  await ada.click("Hints", "tab");
  await ada.page.getByRole("button", { name: /^Show hint/ }).click();
  await shoot("hints");
  await ada.click("Follow-ups", "tab");
  await shoot("follow-ups");
  await ada.write(sample("tiles/WA/greedy.c"));
  await ada.click("Submit");
  await shoot("progress");
  await ada.outcome();
  for (let move = 0; move < 3; move++) await ada.click("Next move");
  await shoot("counterexample");
  await ada.open("problems/jump");
  await ada.write(sample("jump/AC/scan.c"));
  await ada.run("[2,3,1,1,2,0,4]");
  await ada.click("Next move");
  await ada.click("Next move");
  await ada.page.getByText("The DP table").click();
  await shoot("run");
  await ada.run("[2,-3]");
  await shoot("bad-input");
  await ada.click("Follow-ups", "tab");
  await ada.heading("Editorial").evaluate((heading) => heading.scrollIntoView());
  await shoot("editorial");
  await ada.click("History", "tab");
  await ada.page.locator(".history").waitFor();
  await shoot("history");
  for (const path of DRAWN) {
    await ada.open(`problems/${path.split("/")[0]}`);
    await ada.submit(sample(path));
    await shoot(path.split("/")[0]);
  }
  for (const problem of ["word-grid", "many-kinds", "add-up"]) {
    await ada.open(`problems/${problem}`);
    await ada.click("Submit");
    await ada.outcome();
    await shoot(problem);
  }
}

async function tourAssignment(visitor, shoot, look) {
  await visitor.open("edit");
  await shoot("new-assignment");
  const problems = [{ id: "tiles", points: 60 }, { id: "jump-min", points: 40 }];
  const id = `screen-${look}`;
  await visitor.api("assignments", { id, title: "C screen", problems, minutes: 45, attempts: 5, feedback: "verdict" });
  await visitor.open(`assignments/${id}`);
  await visitor.page.getByLabel("Names, one to a line").fill("Grace Hopper\nAlan Turing\nEdsger Dijkstra");
  await visitor.click("Make the links");
  await visitor.page.getByRole("rowheader", { name: "Edsger Dijkstra" }).waitFor();
  await shoot("invitations");
  await visitor.page.goto(await visitor.page.getByLabel("Link for Grace Hopper").inputValue());
  await visitor.heading("The rules").waitFor();
  await shoot("rules");
  await visitor.click("Start");
  await visitor.page.getByRole("timer").waitFor();
  const greedy = sample("tiles/WA/greedy.c");
  for (const source of [greedy, greedy.replace(">=", ">"), sample("tiles/WA/int_table.c")]) {
    await visitor.judged({ problem: "tiles", source });
  }
  await visitor.open(`assignments/${id}`);
  await shoot("started");
  await visitor.open("problems/tiles");
  await visitor.write(greedy);
  await visitor.click("Submit");
  await visitor.outcome();
  await shoot("exam");
  await visitor.click("Reset");
  await visitor.click("Earlier drafts");
  await shoot("earlier-drafts");
  await visitor.signIn("owner");
  await visitor.open(`assignments/${id}`);
  await shoot("overview");
  await visitor.open(`assignments/${id}?person=Grace+Hopper`);
  await visitor.page.locator(".changes").first().waitFor();
  await shoot("timeline");
}

async function tour(look, submissions) {
  const ada = await Visitor.arrive(browser, LOOKS[look]);
  const shoot = (name) =>
    ada.page.screenshot({ path: `${folder}/${look}-${name}.png`, fullPage: true, animations: "disabled" });
  await ada.page.goto(stage.url);
  await ada.heading("Sign in").waitFor();
  await shoot("sign-in");
  await ada.signIn("ada");
  await tourWorkspace(ada, shoot);
  for (const { id, verdict } of submissions) {
    await ada.open(`submissions/${id}`);
    await shoot(`submission-${verdict}`);
  }
  for (const screen of PLAIN_SCREENS) {
    await ada.open(screen);
    await shoot(screen);
  }
  await ada.signIn("owner");
  for (const screen of ["submissions", "scoreboard"]) {
    await ada.open(screen);
    await shoot(`owner-${screen}`);
  }
  await tourAssignment(ada, shoot, look);
  await ada.close();
}

await handIn("bob", CLASS_WORK.bob);
const adasWork = await handIn("ada", CLASS_WORK.ada);
for (const look of Object.keys(LOOKS)) await tour(look, adasWork);
await browser.close();
