// A short game of each in Safari's engine, since most tablets at a convention are iPads.

import { writeFileSync } from "node:fs";
import { test as base, expect } from "./support/app.js";
import { needs } from "./support/tools.js";
import { withWebKit } from "./support/webkit.js";

needs("WebKitWebDriver", "xvfb-run", "dbus-run-session");

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  webkit: ({}, use) => withWebKit(use),
});

/** Checks that a live screen needs no scrolling, and keeps its picture with the test's results. */
async function expectToFit(webkit, name) {
  await webkit.run(
    () => new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted))),
  );
  writeFileSync(test.info().outputPath(`${name}.png`), await webkit.screenshot());
  const overflow = await webkit.run(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return [scrollWidth - innerWidth, scrollHeight - innerHeight];
  });
  expect(overflow, name).toEqual([0, 0]);
}

test("a show of Line? is played in WebKit, through a reload", async ({ webkit, site }) => {
  await webkit.goto(site.url);
  await webkit.shows("Ready offline");
  await webkit.tap("New show", "We’re agreed");
  await webkit.enter("Names", "Ana, Ben and Cy");
  await webkit.tap("Ana opens", "Ben");
  await expectToFit(webkit, "roll");
  await webkit.tap("Direct");
  await webkit.shows("Ben · Direct");
  const result = () =>
    webkit.run(() => document.querySelector("[aria-label='Latest result']")?.textContent);
  const rolled = await result();
  await webkit.reload();
  await expect.poll(result).toBe(rolled);
  await webkit.tap("Cue board", "Cy", "Real die", "Cue", "Thunder", "Rolled 5");
  await webkit.shows("Thunder rolls.");
  await expectToFit(webkit, "stage");
  await webkit.tap("Pause", "Carry on", "Curtain call", "Prompt book");
  await webkit.shows("Cy fired a cue right on the beat.");
});

test("an episode of Three Acts is played in WebKit, through a reload", async ({ webkit, site }) => {
  await webkit.goto(site.url);
  await webkit.shows("Ready offline");
  await webkit.tap("New story", "We’re agreed", "Noir");
  await webkit.enter("Players’ names", "Ana, Ben");
  await webkit.tap("Start building");
  for (const name of ["Vex", "Oru"]) {
    await webkit.enter("First, name your character", name);
    await webkit.tapIn("Prompt 1", "Tap to take it");
    await webkit.tapIn("Prompt 2", "Tap to take it");
    await webkit.tap("Next turn");
  }
  await expectToFit(webkit, "building");
  await webkit.tap("Ready for Act I?", "Deal, and begin Act I");
  await webkit.shows("Who calls the next scene?");
  await expectToFit(webkit, "between");
  await webkit.tap("Vex calls", "Start the scene", "Conflict");
  await webkit.tapIn("Vex’s bid", "Bid 2");
  await webkit.reload();
  await webkit.shows("Vex decides. Vex pays 2.");
  await expectToFit(webkit, "conflict");
  await webkit.tap("Resolve");
  await webkit.enter("How did it come out?", "Vex kept the ledger");
  await expectToFit(webkit, "scene");
  await webkit.tap("End the scene", "End Act I", "Begin Act II", "End Act II", "Begin Act III");
  await webkit.tap("End Act III", "End the episode", "The story");
  await webkit.shows("Vex had the last word, at a price.");
  await webkit.shows("Vex kept the ledger");
});
