// Short games in the other two engines. Halfway through, the site goes away.

import { writeFileSync } from "node:fs";
import { AGREE, expect, test } from "./support/app.js";
import { orAll } from "./support/breadth.js";
import { needs } from "./support/tools.js";
import { ENGINES, withEngine } from "./support/webdriver.js";
import { END_ACT_III, BEGIN_ACT_I, ON_TO_ACT_II, ON_TO_ACT_III, POSTERS } from "./support/play.js";

const GAMES = [
  ["a show of Line?", playShow],
  ["an episode of Three Acts", playEpisode],
];

for (const [at, [name, engine]] of Object.entries(ENGINES).entries()) {
  test.describe(`in ${name}, through a reload and then offline`, () => {
    needs(...engine.programs);
    for (const [game, play] of orAll([GAMES[at]], GAMES))
      test(`${game} is played`, ({ site }) => withEngine(engine, (it) => play(it, site)));
  });
}

/** Checks that a live screen needs no scrolling, and keeps its picture with the test's results. */
async function expectToFit(browser, name) {
  await browser.run(
    () => new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted))),
  );
  writeFileSync(test.info().outputPath(`${name}.png`), await browser.screenshot());
  const overflow = await browser.run(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return [scrollWidth - innerWidth, scrollHeight - innerHeight];
  });
  expect(overflow, name).toEqual([0, 0]);
}

async function playShow(browser, site) {
  await browser.goto(site.url);
  await browser.shows("Ready offline");
  await browser.tap("New show");
  await browser.enter("Names", "Ana, Ben and Cy");
  await browser.tap(AGREE, "Ben");
  await expectToFit(browser, "roll");
  await browser.tap("Direct");
  await browser.shows("Ben · Direct");
  const result = () =>
    browser.run(() => document.querySelector("[aria-label='Latest result']")?.textContent);
  const rolled = await result();
  await browser.reload();
  await expect.poll(result).toBe(rolled);
  site.stop();
  await browser.reload();
  await browser.tap(
    "Cy",
    "More",
    "Use a real die",
    "Close",
    "Cy",
    "Cue board",
    "Play sounds",
    "Thunder",
    "Rolled 5",
  );
  await browser.shows("Thunder rolls.");
  await expectToFit(browser, "stage");
  await browser.tap(
    "Pause",
    "Carry on",
    "Curtain call",
    "Skip to the posters",
    "Read the program",
    "Prompt book",
  );
  await browser.shows("Cy fired a cue right on the beat.");
}

async function playEpisode(browser, site) {
  await browser.goto(site.url);
  await browser.shows("Ready offline");
  await browser.tap("New story", "Noir");
  await browser.enter("Players’ names", "Ana, Ben");
  await browser.tap(AGREE, "Round the table");
  for (const name of ["Vex", "Oru"]) {
    await browser.enter("Character’s name", name);
    await browser.enter("Fact", `${name} the cabbie`);
    await browser.tap("Skip");
  }
  await expectToFit(browser, "building");
  await browser.tap(...BEGIN_ACT_I);
  await browser.shows("Who calls the next scene?");
  await expectToFit(browser, "between");
  await browser.tapIn("Vex’s cards", "Vex");
  await browser.tapIn("Oru’s cards", "Oru");
  await browser.tap("Start the scene", "Conflict");
  await browser.tapIn("Vex’s cards", "Vex");
  await browser.tapIn("Oru’s cards", "Oru");
  await browser.tapIn("Vex’s bid", "Bid 2");
  await browser.reload();
  await browser.shows("Vex is ahead.");
  await expectToFit(browser, "conflict");
  site.stop();
  await browser.reload();
  await browser.tap("Settle it");
  await browser.enter("How did it come out?", "Vex kept the ledger");
  await expectToFit(browser, "scene");
  await browser.tap("End the scene", ...ON_TO_ACT_II, ...ON_TO_ACT_III);
  await browser.tap(...END_ACT_III, POSTERS);
  await browser.shows("Ana, take yours home");
  await browser.tap("Read our story");
  await browser.shows("Vex kept the ledger");
}
