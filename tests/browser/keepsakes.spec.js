// Correcting a keepsake where it stands, and the picture to share.

import { readFileSync } from "node:fs";
import { button, enter, entries, expect, fixture, open, tap, test } from "./support/app.js";
import { POSTERS, keepsake, main } from "./support/play.js";
import { ONE_TAP, PLAYERS, show, story } from "./support/saves.js";

const article = (page) => page.getByRole("article");

test("a scene is put in the table’s words in the record, and that can be taken back", async ({
  page,
  site,
}) => {
  await open(page, site, fixture("three-acts.json"));
  const before = await entries(page);
  await tap(page, "Menu", "Take home", "The story", "The full record", "Correct: Scene 2");
  await enter(page, "Scene 2", "Kit picked the wrong lock.");
  await page.reload();
  await expect(article(page)).toContainText("Kit picked the wrong lock.");
  await expect(article(page)).not.toContainText("We followed Kit");
  await tap(page, "Correct: Scene 2", "Use the app’s words again: Scene 2", "Done");
  await expect(article(page)).toContainText("We followed Kit");
  await expect(article(page)).toContainText("At the end");
  await tap(page, "Show the points");
  await expect(article(page)).not.toContainText("At the end");
  expect(await entries(page)).toEqual(before);
});

test("a roll is put in the table’s words in the prompt book", async ({ page, site }) => {
  await open(page, site, show({ steps: "roll Ben cue 6; end" }));
  await tap(page, "Menu", "Take home", "Prompt book", "Correct: Ana");
  await enter(page, "Ben · Cue", "Ben made it snow.");
  await tap(page, "Back to the game");
  expect((await keepsake(page, "Prompt book")).markdown).toContain(
    "Ana opened the show. Ben made it snow.",
  );
});

test("the table says whether a rewording was a typo", async ({ page, site }) => {
  await open(page, site, story({ steps: `${ONE_TAP}; resolve; close` }));
  await tap(page, /Hears the gates sing/, "Edit");
  await enter(page, "Fact", "Makes the gates obey");
  expect((await keepsake(page, "The full record")).shown).toContain(
    "drew on “Hears the gates sing”",
  );
  await tap(page, /Makes the gates obey/, "Edit", "Fixed a typo", "Done");
  expect((await keepsake(page, "The full record")).shown).not.toContain("Hears the gates sing");
});

test("a one-shot has no season, and an unplayed episode keeps up with the last", async ({
  page,
  site,
}) => {
  await open(page, site, story({ players: 4, steps: "end" }));
  await expect(button(page, /Season|Series bible/)).toHaveCount(0);
  expect((await keepsake(page, "The story")).shown).not.toContain("Episode");
  await tap(page, POSTERS, "Next episode");
  await expect(main(page)).toContainText("Previously…");
  await page.goBack();
  await tap(page, "Read our story");
  await button(page, /^Correct/)
    .last()
    .click();
  await enter(page, "Oru’s epilogue", "Moves to the coast");
  await tap(page, "Back to the game", "Next episode");
  await expect(main(page)).toContainText("Oru: Moves to the coast");
  await tap(page, "Menu", "Take home", "Series bible");
  expect((await article(page).textContent()).match(/Episode 2/g)).toHaveLength(1);
});

for (const [name, save] of [
  ["playbill", show({ names: PLAYERS, moves: [{ setting: "A moat, at dusk" }, "end"] })],
  ["poster of a story", fixture("three-acts.json")],
]) {
  test(`Take home makes a ${name}`, async ({ page, site }, info) => {
    await page.addInitScript(() => {
      const paint = CanvasRenderingContext2D.prototype.fillText;
      window.painted = [];
      CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
        const { actualBoundingBoxLeft: left, actualBoundingBoxRight: right } =
          this.measureText(text);
        window.painted.push({ text, fits: x - left > 48 && x + right < 1032 && y < 1320 });
        paint.call(this, text, x, y);
      };
    });
    await open(page, site, save);
    const [file] = await Promise.all([
      page.waitForEvent("download"),
      tap(page, "Menu", "Take home", "Poster"),
    ]);
    await file.saveAs(info.outputPath("picture.png"));
    const png = readFileSync(await file.path());
    expect([png.toString("latin1", 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([
      "PNG",
      1080,
      1350,
    ]);
    const painted = await page.evaluate(() => window.painted);
    expect(painted.filter(({ fits }) => !fits)).toEqual([]);
    const words = painted.map(({ text }) => text).join(" ");
    for (const part of name === "playbill"
      ? [...PLAYERS, "A moat"]
      : ["The Jump Gates", "Who is closing the gates?", "Sol", "played by Dee"])
      expect(words).toContain(part);
  });
}
