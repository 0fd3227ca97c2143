// The board at full size: a whole episode, its tap counts, and how it gives way.

import {
  AGREE,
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
  bid,
  callScene,
  card,
  expectPoints,
  hand,
  openDisplay,
  pick,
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
import { TAPPED, pc, story } from "./support/saves.js";
import { generatedTable, playing, realTable, wordsOf } from "./support/tables.js";

const standing = (page) => group(page, "How it stands");

test("five players build 41 aspects in 90 taps, and play an episode with no scrolling", async ({
  page,
  site,
}) => {
  test.slow();
  const names = realTable().flatMap((move) => move.join?.pc ?? []);
  const written = realTable().flatMap((move) => move.add?.text ?? []);
  const texts = [];
  let cards = 0;
  const expectAllInView = () =>
    expect.poll(() => page.evaluate(unreadable, { texts, smallest: 14 })).toEqual([]);
  await page.addInitScript(() => {
    window.scrolled = [];
    const note = () => window.scrolled.push(document.querySelector("h1").textContent);
    addEventListener("scroll", note, true);
  });
  await page.goto(site.url);
  await tap(page, "New story", "High seas");
  await enter(page, "Players’ names", "Ana, Ben, Cy, Dee and Eli");
  await tap(page, AGREE);

  let taps = 0;
  for (let turn = 0; cards < 41; turn += 1) {
    if (turn < names.length) {
      await enter(page, "First, name your character", names[turn]);
      texts.push(names[turn]);
    }
    const isGm = turn === 2 * names.length;
    for (const prompt of isGm ? [] : [1, 2, 3]) {
      // Nobody is open to an offer on the very first turn.
      if ((turn === 0 && prompt === 3) || cards === 41) continue;
      texts.push(written[cards]);
      cards += 1;
      taps += await within(page, 2, async () => {
        await tap(group(page, `Prompt ${prompt}`), "Write");
        await expect(field(page, "Fact")).toBeFocused();
        await page.keyboard.insertText(texts.at(-1));
        await tap(tray(page), prompt === 3 ? "Offer" : "Add");
      });
      if (prompt === 3) await tap(page, "Accept");
    }
    await expectAllInView();
    await tap(page, "Next turn");
  }
  expect(taps).toBeLessThanOrEqual(90);
  await tap(page, "Ready for Act I?", "Begin Act I");

  for (const next of ["Begin Act II", "Begin Act III", "End the episode"]) {
    for (const [at, name] of names.entries()) {
      const rival = names[(at + 1) % names.length];
      await callScene(page, name, rival);
      await within(page, 5, async () => {
        await tap(page, "Conflict");
        for (const who of [name, rival]) await tap(hand(page, who), /^Concept/);
        await bid(page, { [name]: 1 });
        await expectAllInView();
        await tap(page, "Settle it");
      });
      await expect(group(page, "Outcome")).toContainText(`${name} decides.`);
      await expectAllInView();
      await tap(page, "End the scene");
    }
    await callScene(page, "GM", names[0]);
    await tap(page, "End the scene");
    await expectAllInView();
    await tap(page, /^End Act/, next);
  }
  await expect(heading(page, "The end")).toBeVisible();
  expect(await page.evaluate(() => window.scrolled)).toEqual([]);
});

test("cards keep their places from one scene to the next", async ({ page, site }) => {
  await open(page, site, playing(realTable()));
  await page.evaluate(() => document.fonts.ready);
  const places = () =>
    card(page, /: /).evaluateAll((cards) =>
      cards.map((card) => card.getBoundingClientRect()).map(({ x, y }) => [x, y]),
    );
  const before = await places();
  expect(before).toHaveLength(50);
  await callScene(page, "Pip", "Odile");
  await tap(page, "Conflict", /Fits through any window/, /Can forge/, /Has never been wet/);
  await tap(tray(page), "GM");
  expect(await places()).toEqual(before);
  await bid(page, { Pip: 4 });
  await tap(page, "Settle it", "End the scene");
  expect(await places()).toEqual(before);
});

test("undo takes back one bid at a time, and the reload and the display agree", async ({
  page,
  site,
}) => {
  await open(page, site, story({ steps: TAPPED }));
  const display = await openDisplay(page);
  await bid(page, { Vex: 1, Oru: 2 });
  await tap(page, "Settle it", "Conflict");
  await tapNames(page, "Oru");
  await reloadInPlace(page);
  await expect(side(display, "Oru")).toBeVisible();
  await tap(page, "Undo", "Undo", "Undo");
  for (const window of [page, display])
    await expect(standing(window)).toContainText("Oru decides. Oru pays 2 and Vex pays 1.");
  await tap(page, "Undo");
  await expect(standing(page)).toContainText("Vex decides. Vex pays 1.");
  await expect(card(page, /: .+Helps/)).toHaveCount(2);
});

test("a side that is outbid cannot switch to Hurts", async ({ page, site }) => {
  await open(page, site, story({ steps: TAPPED }));
  await bid(page, { Vex: 1, Oru: 2 });
  await tapCards(page, /Cannot back down/);
  await expect(page.locator(".toast")).toContainText("Bidding has begun");
  await tapCards(page, /jump gates/);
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
  await expect(heading(page, "Vex’s scene")).toBeVisible();
  await tap(page, "Set the scene");
  await field(page, "Where is it?").fill("The throne room");
  await enter(page, "What do you want?", "A pardon");
  await tap(page, "Conflict", /jump gates/, "Vex");
  await tapNames(page, "GM");
  await expect(page.getByRole("banner")).toContainText(/The throne room.+A pardon/);
  await expect(side(page, "The Regent")).toBeVisible();
  await tap(side(page, "Vex"), /^Vex/);
  await tap(page, /^Let (GM|The Regent) use the card/);
  await expect(standing(page)).toContainText("The Regent decides.");
  await expect(status(page)).toContainText("jump gates");
  await tap(page, "Settle it", "End the scene");
  await expect(page.getByRole("banner")).not.toContainText("The throne room");
});

test("a guest who leaves is no longer invited", async ({ page, site }) => {
  await open(page, site, story());
  await tapNames(page, "Vex", "Oru", "Kit");
  await tap(page, "Menu", "Who’s here", "Leave: Oru", "Close", "Start the scene");
  await expect(tray(page)).toContainText("With Kit");
});

test("seats are put in order, and an NPC is renamed and put away", async ({ page, site }) => {
  await open(page, site, story({ players: 3, begun: false }));
  await tap(page, "Menu", "Who’s here", "Move up: Kit", "Close", "Next turn");
  await expect(group(page, "Seats").getByRole("heading")).toContainText(["Vex", "Kit", "Oru"]);
  await expect(heading(page, "Cy’s turn Round 1")).toBeVisible();
  await tap(page, "The Regent", "Rename");
  await enter(page, "NPC’s name", "The Queen");
  await tap(page, "+ Add a card");
  await pick(page, "About", "A new NPC");
  await field(page, "NPC’s name").fill("the queen");
  await expectRefusal(page, "Add", "The Queen");
  await tap(page, "Close", "The Queen", "Put away");
  await expect(page.locator(".toast")).toContainText("The Queen has been put away");
  await expect(card(page, /Vain/)).toBeHidden();
  await tap(page, "Menu", "Who’s here", "Bring back: The Queen", "Close");
  await expect(card(page, /Vain/)).toBeVisible();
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
  await expect(dialog(page).getByRole("listitem")).toContainText([/★\s*Concept/, /!\s*Trouble/]);
});

test("12 players and 200 aspects fold, say so, and open in one tap", async ({ page, site }) => {
  const built = generatedTable(1, { players: 12, cards: 200 });
  const parties = [0, 1, 2, 3, 4].map(pc);
  await open(
    page,
    site,
    playing(built, ["begin", { call: [pc(0), [1, 2, 3, 4]] }, { conflict: parties }]),
  );
  await expect(group(page, /’s side$/)).toHaveCount(5);
  await expect(standing(page)).toBeInViewport({ ratio: 1 });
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
    await tap(page, "Conflict", /Steers blind/, /Sells anything twice/);
    await bid(page, { "Mother Eel": 2 });
    await tap(page, "Settle it");
    await expect(heading(page, /^Mother Eel decides/)).toBeInViewport({ ratio: 1 });
    await expectPoints(page, { GM: 5 });
    await expect(seat(page, "Pip")).toHaveAccessibleName(/In the scene/);
  });
}
