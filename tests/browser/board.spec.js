// The board at full size: a whole episode, its tap counts, and how it gives way.

import {
  THIS_GAME,
  button,
  dialog,
  enter,
  expect,
  expectRefusal,
  field,
  group,
  heading,
  open,
  tap,
  test,
} from "./support/app.js";
import {
  ON_TO_ACT_II,
  ON_TO_ACT_III,
  bid,
  callScene,
  card,
  compose,
  expectPoints,
  hand,
  main,
  openDisplay,
  reloadInPlace,
  seat,
  side,
  status,
  tapCards,
  tapNames,
  tray,
  within,
} from "./support/play.js";
import { unreadable } from "./support/readable.js";
import { BEGUN, TAPPED, pc, story } from "./support/saves.js";
import { cardsOf, generatedTable, playing, realTable, wordsOf } from "./support/tables.js";

const standing = (page) => group(page, "How it stands");

test("five players play an episode on a full table with no scrolling", async ({ page, site }) => {
  test.slow();
  const names = ["Marisol", "Deacon", "Odile", "Hallam", "Pip"];
  const expectInView = (texts, smallest) =>
    expect.poll(() => page.evaluate(unreadable, { texts, smallest })).toEqual([]);
  await page.addInitScript(() => {
    window.scrolled = [];
    const note = () => window.scrolled.push(document.querySelector("h1").textContent);
    addEventListener("scroll", note, true);
  });
  await open(page, site, playing(realTable()));

  for (const onward of [
    ["End Act I", ...ON_TO_ACT_II.slice(1)],
    ["End Act II", ...ON_TO_ACT_III.slice(1)],
    ["End Act III"],
  ]) {
    for (const [at, name] of names.entries()) {
      const next = (at + 1) % names.length;
      const texts = cardsOf(realTable(), [at, next]);
      await callScene(page, name, names[next]);
      await within(page, 5, async () => {
        await tap(page, "Conflict");
        for (const who of [name, names[next]]) await tap(hand(page, who), /^Concept/);
        await bid(page, { [name]: 1 });
        await expectInView(texts, 17);
        await tap(page, "Settle it");
      });
      await expect(heading(page, `${name}, tell us how it goes.`)).toBeVisible();
      await expectInView(texts, 17);
      await tap(page, "Play on", "End the scene");
    }
    await callScene(page, "GM");
    if (onward[0] === "End Act III") await tap(page, /^Director Crane/, "Begin");
    await tap(page, "End the scene");
    await expectInView(wordsOf(realTable()), 14);
    await tap(page, ...onward);
  }
  await expect(heading(page, "What becomes of Director Crane?")).toBeVisible();
  expect(await page.evaluate(() => window.scrolled)).toEqual([]);
});

test("undo takes back one bid at a time, and the reload and the display agree", async ({
  page,
  site,
}) => {
  await open(page, site, story({ steps: TAPPED }));
  const display = await openDisplay(page);
  await bid(page, { Vex: 1, Oru: 2 });
  await tap(page, "Settle it", "Play on", "Conflict");
  await tapNames(page, "Oru", "Vex");
  await reloadInPlace(page);
  await expect(side(display, "Oru")).toBeVisible();
  await tap(page, ...Array(5).fill("Undo"));
  for (const window of [page, display])
    await expect(standing(window)).toContainText("Oru is ahead.");
  await tap(page, "Undo");
  await expect(standing(page)).toContainText("Vex is ahead.");
  await expect(card(page, /: .+Helps/)).toHaveCount(2);
});

test("a side that is outbid cannot switch to Hurts", async ({ page, site }) => {
  await open(page, site, story({ steps: TAPPED }));
  await bid(page, { Vex: 1, Oru: 2 });
  await tapCards(page, /Cannot back down/);
  await expect(page.locator(".toast")).toContainText("Bidding has begun");
  await tap(page, /jump gates/);
  await expect(heading(page, "Who is using it?")).toBeHidden();
  await tapNames(page, "Vex");
  await expectRefusal(page, "− Hurts", "Bidding has begun");
});

test("a scene is called about a card and framed, and the GM stands for its NPC", async ({
  page,
  site,
}) => {
  await open(page, site, story());
  await tap(page, /Cannot back down/, "Call a scene about it", "The Regent", "Start the scene");
  await expect(tray(page)).toContainText("Vex’s scene");
  await tap(page, "Set the scene");
  await field(page, "Where is it?").fill("The throne room");
  await enter(page, "What do you want?", "A pardon");
  await expect(tray(page)).toContainText(/The throne room.*A pardon/);
  await tap(page, "Conflict", /^World ·/, /jump gates/, "Vex");
  await tapNames(page, "GM");
  await expect(side(page, "The Regent")).toBeVisible();
  await tap(side(page, "Vex"), /^Vex/);
  await tap(page, /^Let (GM|The Regent) use the card/);
  await expect(standing(page)).toContainText("The Regent wins, with no bids.");
  await expect(status(page)).toContainText("jump gates");
  await tap(page, "Settle it", "Play on", "End the scene");
  await expect(main(page)).not.toContainText("The throne room");
});

test("a card that is tapped while guests are being chosen is what the scene is about", async ({
  page,
  site,
}) => {
  await open(page, site, story());
  await tapNames(page, "Vex", "Oru");
  await tap(page, /jump gates/, "Start the scene");
  await expect(tray(page)).toContainText("Vex and Oru");
  await expect(card(page, /jump gates/)).toHaveAccessibleName(/The scene is about it/);
});

test("a guest who leaves is no longer invited", async ({ page, site }) => {
  await open(page, site, story());
  await tapNames(page, "Vex", "Oru", "Kit");
  await tap(page, "Menu", "Who’s here", "Leave: Oru", "Close", "Start the scene");
  await expect(tray(page)).toContainText("Vex and Kit");
});

test("seats are put in order, and an NPC is renamed and put away", async ({ page, site }) => {
  await open(page, site, story({ players: 3, begun: false }));
  await tap(page, "Menu", "Who’s here", "Move up: Kit", "Close", "Skip", "Skip", "Skip");
  await expect(group(page, "The board").getByRole("heading")).toContainText(["Vex", "Kit", "Oru"]);
  await expect(tray(page)).toContainText("Cy’s turn");
  await tap(page, "The Regent", "Rename");
  await enter(page, "NPC’s name", "The Queen");
  await tap(page, "Whole table");
  await compose(page, "A new NPC");
  await field(page, "NPC’s name").fill("the queen");
  await expectRefusal(page, "Add", "The Queen");
  await tap(page, "Close", "The Queen", "Put away");
  await expect(page.locator(".toast")).toContainText("The Queen has been put away");
  await expect(card(page, /Vain/)).toBeHidden();
  await tap(page, "Menu", "Who’s here", "Bring back: The Queen", "Close");
  await expect(card(page, /Vain/)).toBeVisible();
});

test("two quick taps on Move up move one person twice", async ({ page, site }) => {
  await open(page, site, story({ players: 4, begun: false }));
  await tap(page, "Menu", "Who’s here");
  await button(page, "Move up: Sol").dblclick();
  await expect(dialog(page).getByRole("listitem")).toContainText(["Vex", "Sol", "Oru", "Kit"]);
});

test("search finds a card whatever its case, accents or apostrophes", async ({ page, site }) => {
  const add = { by: pc(0), on: "world", kind: "plain", text: "Nobody’s been to Zoë’s CAFÉ" };
  await open(page, site, story({ building: [{ add }] }));
  await tap(page, "Menu", THIS_GAME, "Every card");
  for (const query of ["nobody's", "ZOE", "cafe\u0301", "zoes cafe"]) {
    await field(page, "Find a card").fill(query);
    await expect(button(page, /: /), query).toHaveText([/Nobody’s been/]);
  }
  await dialog(page).getByText("What the marks mean").click();
  await expect(dialog(page).getByRole("listitem")).toContainText([/Concept/, /Trouble/]);
});

test("12 players and 200 aspects fold, say so, and open in one tap", async ({ page, site }) => {
  const built = generatedTable(1, { players: 12, cards: 200 });
  const parties = [0, 1, 2, 3, 4].map(pc);
  await open(
    page,
    site,
    playing(built, [...BEGUN, { call: [pc(0), [1, 2, 3, 4]] }, { conflict: parties }]),
  );
  await expect(group(page, /’s side$/)).toHaveCount(5);
  await expect(standing(page)).toBeInViewport({ ratio: 1 });
  await tap(page, "Whole table");
  const seen = new Set(await card(page, /: /).locator(".card-text").allTextContents());
  const folded = button(page, /: See (all|its|the) /);
  expect(await folded.count()).toBeGreaterThan(0);
  for (const more of await folded.all()) {
    await more.click();
    for (const text of await dialog(page).locator(".own").allTextContents()) seen.add(text);
    await tap(page, "Close");
  }
  expect(wordsOf(built.filter((move) => move.add)).filter((text) => !seen.has(text))).toEqual([]);
});

for (const [width, height] of [
  [390, 844],
  [320, 568],
]) {
  test(`on a phone ${width} px wide, the verdict is in view after Resolve`, async ({
    page,
    site,
  }) => {
    await page.setViewportSize({ width, height });
    await open(page, site, playing(realTable()));
    await callScene(page, "Marisol", "Pip");
    await tap(page, "Conflict", /Steers blind/, /^World ·/, /Sells anything twice/);
    await bid(page, { "Mother Eel": 2 });
    await tap(page, "Settle it");
    await expect(heading(page, /^Mother Eel, tell us/)).toBeInViewport({ ratio: 1 });
    await expectPoints(page, { GM: 5 });
    await expect(seat(page, "Pip")).toHaveAccessibleName(/In the scene/);
  });
}

test("a title card with a long question and three long pins keeps Begin in view", async ({
  page,
  site,
}) => {
  const question = "Can this crew break the blockade before they all hang at dawn?";
  const cards = wordsOf(realTable());
  const longest = cards.toSorted((a, b) => b.length - a.length).slice(0, 3);
  await open(page, site, playing(realTable(), ["begin", { question }, "skip_to_last_act"]));
  await tap(page, "Next", "Begin");
  for (const words of longest) {
    await card(page, new RegExp(words)).click();
    await tap(page, "Pin it for Act III");
  }
  await tap(page, "Go to the finale", /^Director Crane/);
  await expect(page.getByRole("listitem")).toHaveCount(3);
  await expect(button(page, "Begin")).toBeInViewport({ ratio: 1 });
});
