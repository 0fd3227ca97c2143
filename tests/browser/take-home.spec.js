// The end of a game: round the table, the posters and their codes, and the one page.

import { readFileSync } from "node:fs";
import { button, enter, expect, field, fixture, heading, open, tap } from "./support/app.js";
import { test } from "./support/live.js";
import { print } from "./support/paper.js";
import { readCode } from "./support/pictures.js";
import { POSTERS, main } from "./support/play.js";
import { BEGUN, PLAYERS, pc, show, story } from "./support/saves.js";
import { playing, realTable } from "./support/tables.js";
import { needs } from "./support/tools.js";

const poster = (page) => main(page).locator("canvas[aria-busy=false]");
const FROZEN = fixture("poster.txt").trim().split("#/")[1];

test("the ending goes round the table, one person at a time", async ({ page, site }) => {
  await open(page, site, story({ players: 2, steps: "end" }));
  await expect(heading(page, "What becomes of Vex?")).toBeVisible();
  await expect(field(page, /epilogue/)).toHaveCount(1);
  await enter(page, "Vex’s epilogue", "Opens a school");
  await page.reload();
  for (const question of [
    "What becomes of Oru?",
    "Ana, what was your favourite moment?",
    "Ben, what was your favourite moment?",
    "GM, what was your favourite moment?",
    "What is this story called?",
  ]) {
    await expect(heading(page, question)).toBeVisible();
    await tap(page, "Next");
  }
  await expect(heading(page, "Ana, take yours home")).toBeVisible();
  await expect(poster(page)).toHaveAccessibleName(/The Gates Are Failing.*Opens a school/s);
});

for (const [what, epilogue, arrives] of [
  ["a sentence", "Pip sails <b>west</b>, with the bell.", "Pip sails <b>west</b>, with the bell."],
  ["too many words", "Pip sails on and on. ".repeat(60).trim(), /Pip sails on and on.*…/s],
]) {
  test(`a poster with ${what} is read from a picture of the tablet, and opens in an empty browser`, async ({
    page,
    site,
    device,
  }, info) => {
    const moves = [
      ...BEGUN,
      { question: "Who sank the ferry?" },
      "end_episode",
      { epilogue: [4, epilogue] },
    ];
    await open(page, site, playing(realTable(), moves));
    await tap(page, POSTERS, "Eli");
    await expect(poster(page)).toHaveAccessibleName(/Pip sails/);
    await expect(page.getByRole("img", { name: "QR code" })).toBeInViewport({ ratio: 1 });
    const link = await readCode(page, await page.screenshot());
    expect(link).toContain(`${site.url}#/keep/1.`);
    expect(link.length).toBeLessThanOrEqual(700);

    const phone = await device();
    await phone.goto(link);
    await expect(poster(phone)).toHaveAccessibleName(await poster(page).getAttribute("aria-label"));
    expect(await poster(phone).getAttribute("aria-label")).toMatch(arrives);
    await expect(button(phone, "Save the picture")).toBeInViewport();
    const [file] = await Promise.all([
      phone.waitForEvent("download"),
      tap(phone, "Save the picture"),
    ]);
    await file.saveAs(info.outputPath("poster.png"));
    const shown = await poster(page).evaluate((canvas) => canvas.toDataURL().split(",")[1]);
    expect(readFileSync(await file.path()).toString("base64") === shown, "as it was shown").toBe(
      true,
    );
  });
}

test("the first release's poster opens, and a bad link says what is wrong with it", async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}#/${FROZEN}`);
  await expect(poster(page)).toHaveAccessibleName(/The Tide.*Opens a school/s);
  for (const [route, cause] of [
    [FROZEN.slice(0, -9), "cut short or has been changed"],
    [FROZEN.replace("keep/1.", "keep/2."), "a newer Table Read"],
    [FROZEN + "A".repeat(3_000), "too long to be a poster"],
  ]) {
    await page.goto(`${site.url}#/${route}`);
    await expect(main(page)).toContainText(cause);
  }
});

test("any sentence of the story is corrected or left out, and the poster follows", async ({
  page,
  site,
}) => {
  const moves = [{ question: "Who did it?" }, "end_episode", { epilogue: [0, "Opens a shcool"] }];
  await open(page, site, story({ players: 2, moves }));
  await tap(page, POSTERS, "Read our story", "Correct: Vex’s epilogue");
  await enter(page, "Vex’s epilogue", "Opens a school");
  await tap(page, "Correct: The big question", /^Keep it on the page/, "Done");
  await expect(page.getByRole("article")).toContainText("Opens a school");
  await expect(page.getByRole("article")).not.toContainText("Who did it?");
  await tap(page, "Back to the game");
  await expect(poster(page)).toHaveAccessibleName(/Opens a school/);
  await expect(poster(page)).not.toHaveAccessibleName(/Who did it/);
});

test.describe(() => {
  needs("pdftotext");

  test("the story of five players and eighteen scenes prints on one page", async ({
    page,
    site,
  }) => {
    const seats = [0, 1, 2, 3, 4];
    const scene = (caller, at) => [
      { call: [caller, []] },
      { "mark.place": "The Salt Company’s pier, at night" },
      "close",
      {
        recount: `In scene ${at}, somebody finds what they came for, and wishes that they had not`,
      },
    ];
    const act = [...[...seats.map(pc), "gm"].flatMap(scene), "end_act"];
    const epilogues = seats.map((seat) => ({
      epilogue: [seat, "Raises the wreck, and rings its bell all the way in."],
    }));
    const moves = [
      ...BEGUN,
      { question: "Who sank the ferry?" },
      ...act,
      ...act,
      ...act,
      { answer: "Its own captain, on the Salt Company’s orders." },
      ...epilogues,
    ];
    await open(page, site, playing(realTable(), moves));
    await tap(page, POSTERS, "Read our story");
    await expect(page.getByRole("article")).toContainText("Raises the wreck");
    for (const format of ["A4", "Letter"])
      expect((await print(page, format, format)).pages, format).toHaveLength(1);
  });

  test("the program of six players, five scenes and a dozen lines prints on one page", async ({
    page,
    site,
  }) => {
    const names = PLAYERS.slice(0, 6);
    const said = (name) =>
      `said ${name} "I have been your prisoner for six years. I think that counts as an internship."`;
    const scene = (at) =>
      `take scene "The roof, a little later. The ladder has fallen down."; ${names
        .slice(at, at + 3)
        .map(said)
        .join(";")}`;
    const steps = `setting "a moat"; ${[0, 1, 2, 3].map(scene).join(";")}; take twist Twins; end; take ending Flood`;
    await open(page, site, show({ names, steps }));
    await tap(page, POSTERS, "Read the program");
    await expect(page.getByRole("article")).toContainText("What the papers said");
    for (const format of ["A4", "Letter"])
      expect((await print(page, format, format)).pages, format).toHaveLength(1);
  });
});
