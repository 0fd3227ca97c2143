// What can be read without scrolling, on full tables of both games.

import { button, dialog, expect, field, group, open, seed, tap, test } from "./support/app.js";
import { orAll } from "./support/breadth.js";
import { card, result, tapNames } from "./support/play.js";
import { unreadable } from "./support/readable.js";
import { BEGUN, pc, rolled, show } from "./support/saves.js";
import {
  cardsOf,
  designedTable,
  generatedTable,
  playing,
  realTable,
  wordsOf,
} from "./support/tables.js";

const TABLETS = [
  { width: 1024, height: 768 },
  { width: 768, height: 1024 },
];
const SEEDS = Number(process.env.TABLES ?? orAll(1, 12));

const sceneOf = (seats) => [...BEGUN, { call: [pc(seats[0]), seats.slice(1)] }];
const MOMENTS = {
  building: [{ way: "round" }],
  between: BEGUN,
  scene: sceneOf([0, 1, 2]),
  conflict: [...sceneOf([0, 1, 2]), { conflict: [pc(0), pc(1), "gm"] }],
};
const DISPLAY = { width: 1920, height: 1080 };

test.use({ reducedMotion: "reduce" });

const expectReadable = (page, options, where) =>
  expect.poll(() => page.evaluate(unreadable, options), where).toEqual([]);

const tables = [
  ["the real table", realTable()],
  ...Array.from({ length: SEEDS }, (_, seed) => [`table ${seed}`, generatedTable(seed)]),
];

for (const [name, built] of tables) {
  test(`the whole of ${name} can be read at once`, async ({ page, site }) => {
    const saves = Object.entries(MOMENTS).map(([id, moves]) => playing(built, moves, { id }));
    await seed(page, site, saves);
    const texts = wordsOf(built);
    for (const moment of Object.keys(MOMENTS)) {
      await page.goto(`${site.url}#/game/${moment}`);
      await expect(group(page, "The board")).toBeVisible();
      if (moment !== "between") await tap(page, "Whole table");
      for (const size of TABLETS) {
        await page.setViewportSize(size);
        await expectReadable(page, { texts, smallest: 14 }, `${moment}, ${size.width} wide`);
      }
      await page.goto(`${site.url}#/`);
      await expect(button(page, "New show")).toBeVisible();
    }
    await page.goto(`${site.url}#/game/between/display`);
    await page.setViewportSize(DISPLAY);
    await expectReadable(page, { texts, smallest: 20 }, "on the display");
  });
}

const designed = [
  ["the real table", realTable()],
  ...Array.from({ length: SEEDS }, (_, seed) => [`table ${seed}`, designedTable(seed)]),
];

for (const [name, built] of designed) {
  for (const [seats, smallest] of [
    [[0, 1, 4], 17],
    [[0, 1, 2, 3, 4], 15],
  ]) {
    test(`${seats.length} hands of ${name} are read at ${smallest} px, and stay put through a conflict`, async ({
      page,
      site,
    }) => {
      const texts = cardsOf(built, seats);
      const places = () =>
        card(page, /^(?!Join for).*: /).evaluateAll((cards) =>
          cards.map((card) => card.getBoundingClientRect().toJSON()),
        );
      for (const size of TABLETS) {
        const id = `wide${size.width}`;
        await page.setViewportSize(size);
        await open(page, site, playing(built, sceneOf(seats), { id }));
        await page.evaluate(() => document.fonts.ready);
        await expectReadable(page, { texts, smallest }, `${size.width} wide`);
        const before = await places();
        const expectStill = async (when) => {
          await expectReadable(page, { texts, smallest }, when);
          expect(await places(), when).toEqual(before);
        };
        await tap(page, "Conflict");
        for (const [at, concept] of (await card(page, /^Concept/).all()).entries()) {
          await concept.click();
          await expectStill(`${at + 1} sides, ${size.width} wide`);
        }
        await tapNames(page, "GM");
        await button(page, "Bid one more").first().click();
        await expect(button(page, "Settle it")).toBeInViewport({ ratio: 1 });
        await expectStill(`with the GM, ${size.width} wide`);
        await tap(page, "Settle it");
        await expect(group(page, "Outcome")).toBeVisible();
        await expectStill(`the verdict, ${size.width} wide`);
      }
      await page.goto(`${page.url()}/display`);
      await page.setViewportSize(DISPLAY);
      await expectReadable(page, { texts, smallest: 22 }, "on the display");
    });
  }
}

test("larger text folds the world before any hand", async ({ page, site }) => {
  const texts = cardsOf(realTable(), [0, 1, 4]);
  await open(page, site, playing(realTable(), sceneOf([0, 1, 4])), { large_text: true });
  await expectReadable(page, { texts, smallest: 17 }, "a scene");
  await tap(page, "End the scene");
  await expect(button(page, /See all 12 cards about the world/)).toBeVisible();
  await expect(card(page, /^Concept/)).toHaveCount(5);
});

test("the measure notices words that are missing, small, cut off, covered or scrolled", async ({
  page,
}) => {
  await page.setContent(`<main><p>fine</p><p style="font-size:13px">small</p>
    <p style="width:20px;overflow:hidden;white-space:nowrap">cut off</p>
    <div style="position:relative"><p>covered</p><b style="position:absolute;inset:0"></b></div>
    <div class="list" style="height:20px;overflow:auto"><p style="margin:40px">below</p></div></main>`);
  const texts = ["fine", "missing", "small", "cut off", "covered", "below"];
  expect(await page.evaluate(unreadable, { texts, smallest: 14 })).toEqual([
    ...texts.slice(1),
    "scrolls: list",
  ]);
});

test("with the keyboard up, the field and the card’s owner stay in view", async ({
  page,
  site,
}) => {
  await open(page, site, playing(realTable(), MOMENTS.building));
  await tap(page, /^Pip Eli/, "Add a card");
  for (const size of [
    { width: 1024, height: 370 },
    { width: 768, height: 700 },
    { width: 390, height: 480 },
  ]) {
    await page.setViewportSize(size);
    await expect(field(page, "Fact")).toBeInViewport({ ratio: 1 });
    const about = page.getByRole("combobox", { name: "About" });
    await expect(about).toBeInViewport({ ratio: 1 });
    await expect(about.locator(":checked")).toHaveText("Pip");
  }
});

const BIO = {
  pronouns: "they/them",
  job: "Assistant stage manager and understudy",
  production: "A Midsummer Night’s Dream, in a multi-storey car park",
  shame: "Waltzed into the orchestra pit in front of the mayor and my mother",
};
const COMPANY = ["Anastasia", "Benedict", "Cy", "Deirdre O’Neill", "Eli", "Fayola"];

for (const large_text of orAll([false], [false, true])) {
  test(`Line? holds six people and any result${large_text ? ", in larger text" : ""}`, async ({
    page,
    site,
  }) => {
    const hooks = ["job", "production", "shame"];
    const actions = { 0: ["exit", "line", "choice", "wait"], 3: ["cue", "direct", "enter"] };
    const rolls = Object.entries(actions).flatMap(([seat, actions]) =>
      actions.flatMap((action) => [
        [rolled(Number(seat), action, 2, ["shame"])],
        [rolled(Number(seat), action, 2, hooks)],
        [rolled(1, "cue", 6), rolled(2, "direct", 6), rolled(Number(seat), action, 6, hooks)],
      ]),
    );
    const saves = rolls.map((moves, at) => show({ id: `r${at}`, names: COMPANY, bio: BIO, moves }));
    await seed(page, site, saves, { large_text });
    for (const [at, moves] of rolls.entries()) {
      await page.goto(`${site.url}#/game/r${at}`);
      await expect(group(page, "Tech")).toBeVisible();
      const headline = await result(page).getByRole("heading").textContent();
      const check = async (...texts) => {
        for (const size of TABLETS) {
          await page.setViewportSize(size);
          const where = `${JSON.stringify(moves.at(-1))}, ${size.width} wide`;
          await expectReadable(page, { texts, smallest: 14 }, where);
        }
      };
      await check(...COMPANY, headline, "Curtain call");
      await tap(page, "Stuck?");
      const dealt = page.locator(".result-aside:not(:empty), .billing .own:not(:empty)");
      await expect(dealt.or(dialog(page)).first()).toBeVisible();
      if (await dialog(page).isVisible()) await tap(page, "A prop");
      await expect(dealt.first()).toBeVisible();
      const card = await result(page).getByRole("heading").textContent();
      await check(...COMPANY, ...new Set([headline, card, ...(await dealt.allTextContents())]));
      await tap(page, "Anastasia");
      await check(BIO.job, BIO.production, BIO.shame);
      await page.goto(`${site.url}#/`);
    }
  });
}
