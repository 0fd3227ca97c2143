// Three Acts: building the world and its people, and changing them in play.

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
  logText,
  open,
  tap,
  test,
} from "./support/app.js";
import {
  BEGIN_ACT_I,
  callScene,
  card,
  compose,
  deck,
  expectPoints,
  hand,
  keepsake,
  main,
  pick,
  seat,
  sentCopy,
  suggestions,
  takeSuggestion,
  tapNames,
  tray,
  wall,
  within,
} from "./support/play.js";
import { PCS, added, pc, story } from "./support/saves.js";

const building = (options) => story({ players: 2, begun: false, ...options });

test("the quick way gives five players 25 cards in 70 taps, typing only names", async ({
  page,
  site,
}) => {
  await page.goto(site.url);
  const [dealt, taken] = [[], []];
  const take = async () => {
    await expect(suggestions(page)).toHaveCount(3);
    dealt.push(...(await suggestions(page).allTextContents()));
    taken.push(await takeSuggestion(page));
    await expect(suggestions(page).filter({ hasText: taken.at(-1) })).toHaveCount(0);
  };
  const taps = await within(page, 70, async () => {
    await tap(page, "New story", "High seas");
    await enter(page, "Players’ names", "Ana, Ben, Cy, Dee and Eli");
    await tap(page, AGREE, "Quick");
    for (const name of PCS.slice(0, 5)) {
      await enter(page, "Character’s name", name);
      for (let card = 0; card < 3; card += 1) await take();
    }
    for (let card = 0; card < 12; card += 1) await take();
    await expect(heading(page, "Your world is ready")).toBeVisible();
    await tap(page, "Begin Act I", "Begin");
  });
  test.info().annotations.push({ type: "taps", description: `${taps}` });
  for (const name of PCS.slice(0, 5))
    await expect(button(hand(page, name), /: /)).toHaveText([/./, /./, /./, /./]);
  await expect(button(wall(page), /: /)).toHaveCount(5);
  await expect(card(page, /: /)).toHaveCount(27);
  await expect(button(hand(page, "Vex"), /^Relationship/)).toContainText("Oru");
  expect(dealt.join()).not.toMatch(/on my left/);
  expect(new Set(dealt).size, "nothing is dealt twice").toBe(dealt.length);
});

test("Undo brings back the same three, and the GM can write a villain of their own", async ({
  page,
  site,
}) => {
  await open(page, site, building({ steps: "way quick" }));
  await expect(suggestions(page)).toHaveCount(3);
  const dealt = await suggestions(page).allTextContents();
  await takeSuggestion(page);
  await tap(page, "Undo");
  await expect(suggestions(page)).toHaveText(dealt);
  while (!(await tray(page).textContent()).includes("The GM’s turn"))
    await expect(suggestions(page).filter({ hasText: await takeSuggestion(page) })).toHaveCount(0);
  await expect(heading(page, "Who else is against them?")).toBeVisible();
  await tap(page, "Write my own");
  await field(page, "NPC’s name").fill("Crake");
  await enter(page, "Fact", "Sells the wrecks");
  await expect(button(page, "Begin Act I")).toBeVisible();
  await expect(hand(page, "Crake")).toBeVisible();
});

test("round the table asks one question at a time, and the writer says whom an offer is for", async ({
  page,
  site,
}) => {
  await open(page, site, building({ players: 3 }));
  const current = tray(page).locator("[aria-current]");
  await expect(tray(page)).toContainText("Ana’s turn");
  await expect(current).toHaveText("Vex");
  await tap(page, "Stuck?");
  const power = await takeSuggestion(page);
  expect(deck("genres/space-opera", "power")).toContain(power);
  await tap(page, "Add");
  await expect(hand(page, "Vex")).toContainText(power);
  await enter(page, "Fact", "The stars are going out");
  await expect(card(page, /The stars are going out/)).toBeVisible();
  await expect(field(page, "Fact")).toBeFocused();
  await tapNames(page, "Kit");
  await enter(page, "Fact", "Owes Vex a ship");
  await expect(group(page, "Offer")).toContainText("Vex offers Kit");
  await tap(page, "Accept");
  await expect(hand(page, "Kit")).toContainText("Owes Vex a ship");

  await expect(tray(page)).toContainText("Ben’s turn");
  await tap(page, "Skip", "Skip");
  await enter(page, "Fact", "Snores");
  await tap(page, "Say no");
  await expect(main(page)).not.toContainText("Snores");
  await tap(page, ...Array(12).fill("Skip"));
  await expect(tray(page)).toContainText("The GM’s turn");
  await tap(page, "Stuck?");
  const [villain] = (await takeSuggestion(page)).split(":");
  await tap(page, "Add");
  await expect(hand(page, villain)).toBeVisible();
});

test("on paper, the app takes names, and keeps points and conflicts", async ({ page, site }) => {
  await page.goto(site.url);
  await tap(page, "New story", "Noir");
  await enter(page, "Players’ names", "Ana, Ben");
  await tap(page, AGREE, "On paper");
  for (const name of ["Vex", "Oru"]) await enter(page, "Character’s name", name);
  await tap(page, "Begin Act I", "Begin");
  await callScene(page, "Vex", "Oru");
  await tap(page, "Conflict");
  await tap(hand(page, "Vex"), "+ Helps");
  await tap(hand(page, "Oru"), "− Hurts");
  await tap(page, "Settle it");
  await expect(heading(page, "Vex, tell us how it goes.")).toBeVisible();
  await expectPoints(page, { Vex: 2, Oru: 3 });
});

test("an offer that is put off waits in its hand, and stands between the table and Act I", async ({
  page,
  site,
}) => {
  await open(page, site, building());
  await tap(page, "Skip", "Skip");
  await enter(page, "Fact", "Cannot swim");
  await tap(page, "Later");
  await expect(button(hand(page, "Oru"), "Offer: Cannot swim")).toBeVisible();
  await tap(page, "Ready for Act I?", "Answer the offer first", "Accept", ...BEGIN_ACT_I);
  await expect(hand(page, "Oru")).toContainText("Cannot swim");
});

test("a card keeps its kind when it is about someone else, and moving one to another's PC is an offer", async ({
  page,
  site,
}) => {
  await open(page, site, building());
  await compose(page, "Vex");
  await pick(page, "Kind", "Trouble");
  await pick(page, "About", "The Regent");
  await expect(page.getByRole("combobox", { name: "Kind" }).locator(":checked")).toHaveText(
    "Trouble",
  );
  await tap(page, "Close", /Cannot back down/, "Edit");
  await pick(page, "About", "Oru");
  await expect(hand(page, "Vex")).toContainText("Cannot back down");
  await tap(page, "Accept");
  await expect(hand(page, "Oru")).toContainText("Cannot back down");
  await expect(hand(page, "Vex")).not.toContainText("Cannot back down");
});

test("the rules refuse a closed PC, a taken niche and a PC with no name, and say why", async ({
  page,
  site,
}) => {
  await open(page, site, building({ building: [{ join: { player: "Cy", pc: "" } }] }));
  await compose(page, "Cy");
  await field(page, "Fact").fill("Never misses");
  await tap(page, "Add");
  await expectRefusal(page, "Oru offers", "Cy is closed to offers");
  await tap(page, "Back");
  await pick(page, "About", "The Regent");
  await pick(page, "Kind", "Absolute");
  await field(page, "Speciality").fill(" duels");
  await expectRefusal(page, "Add", "Vex already holds the speciality");
  await enter(page, "Speciality", "Darts");
  await tap(page, "Ready for Act I?");
  await expectRefusal(page, "Begin Act I", "Cy has yet to name their character.");
  await tap(page, "Name Cy’s character");
  await enter(page, "Character’s name", "Kit");
  await tap(page, "Begin Act I", "Begin");
  await expect(card(page, "Absolute · Darts: Never misses")).toBeVisible();
  await expectPoints(page, { Kit: 3, GM: 5 });
});

test("a card can be left blank, is pointed out as advice, and is written later", async ({
  page,
  site,
}) => {
  await open(page, site, building());
  await compose(page, "Vex");
  await pick(page, "Kind", "Relationship");
  await tap(page, "Leave it blank for now", "Ready for Act I?");
  await expect(tray(page)).toContainText("1 blank card still to fill in.");
  await expect(tray(page)).toContainText("No Relationship card yet for Vex and Oru");
  await expect(button(page, "Begin Act I")).toBeEnabled();
  await tap(page, /\(blank\)/, "Edit");
  await enter(page, "Fact", "Raised by Oru");
  await expect(button(hand(page, "Vex"), "Relationship: Raised by Oru")).toBeVisible();
});

test("a player can buy a blank card for the wall", async ({ page, site }) => {
  await open(page, site, story({ players: 2 }));
  await tap(page, "Add a card", "Leave it blank for now", "Oru adds (1 point)");
  await expect(wall(page)).toContainText("(blank)");
  await expectPoints(page, { Oru: 1 });
});

test("a pasted list becomes cards after a preview, in one undo", async ({ page, site }) => {
  await open(page, site, building());
  await tap(page, "Menu", THIS_GAME, "Paste a list");
  await pick(page, "Written by", "Oru");
  await pick(page, "About", "Oru");
  await field(page, "The list").fill(
    "- TROUBLE: Proud\r\n\r\n2) power: Walks in vacuum\r• Hums\nAbsolute (duels): Wins\nWorld: Stars are going out\nNPC: Mother",
  );
  await expect(group(page, "Preview").getByRole("listitem")).toContainText([
    /Proud/,
    /vacuum/,
    /Hums/,
    /Stars/,
    /Mother/,
    /Left out: Vex already holds/,
  ]);
  await tap(page, "Add 5 cards", "Whole table");
  for (const name of ["Trouble: Proud", "Power: Walks in vacuum", "Fact: Hums"])
    await expect(button(hand(page, "Oru"), name)).toBeVisible();
  await expect(wall(page)).toContainText("Stars are going out");
  await expect(hand(page, "Mother")).toBeVisible();
  await tap(page, "Undo");
  await expect(hand(page, "Oru")).not.toContainText("Proud");
});

test("a stuck player has cards that stay until they are put down, questions and the tarot", async ({
  page,
  site,
}) => {
  await open(page, site, building());
  await tap(page, "Stuck?");
  await expect(suggestions(page)).toHaveCount(3);
  const dealt = await suggestions(page).allTextContents();
  const aid = tray(page).getByRole("heading");
  await tap(page, "Ask me a question");
  expect(deck("story", "question")).toContain(
    (await aid.textContent()).replace("Try answering this. ", ""),
  );
  await tap(page, "Draw a tarot card");
  await expect(aid).toContainText(/, (upright|reversed)\. /);
  const [, name, way, prompt] = (await aid.textContent()).match(/(.+), (upright|reversed)\. (.+)/);
  const tarot = deck("tarot", "tarot")
    .map((card) => card.split(/ *\| */))
    .find(([it]) => it === name);
  expect(prompt).toBe(tarot[way === "upright" ? 1 : 2]);
  await tap(page, "Back to the cards", "Menu", "Close");
  await expect(suggestions(page)).toHaveText(dealt);
  await tap(page, "Put them down");
  await expect(field(page, "Fact")).toBeEmpty();
});

test("no suggestion is on the table already", async ({ page, site }) => {
  const [left, ...used] = deck("genres/space-opera", "power");
  await open(
    page,
    site,
    building({ building: used.map((text) => added(pc(1), pc(1), "power", text)) }),
  );
  await tap(page, "Stuck?");
  await expect(suggestions(page)).toHaveText([left]);
});

test("in play a player pays for an aspect, and for an offer only if it is accepted", async ({
  page,
  site,
}) => {
  await open(page, site, story({ players: 2, steps: "scene Vex Oru" }));
  const write = async (about, text) => {
    await tap(page, "Add a card");
    await pick(page, "About", about);
    await field(page, "Fact").fill(text);
    await tap(page, "Add");
  };
  await within(page, 2, async () => {
    await tap(page, "Add a card");
    await expect(field(page, "Fact")).toBeFocused();
    await page.keyboard.type("The dock is on fire\n");
    await tap(page, "Vex adds (1 point)");
  });
  await tap(page, "Whole table");
  await expect(wall(page)).toContainText("The dock is on fire");
  await write("Oru", "Fears fire");
  await tap(page, "Vex offers (1 point)", "Say no");
  await expectPoints(page, { Vex: 1 });
  await write("Oru", "Lit the fire");
  await expect(button(page, /^GM offers/), "T12").toBeHidden();
  await tap(page, "Vex offers (1 point)", "Accept");
  await expectPoints(page, { Vex: 0, Oru: 2 });
  await write("The world", "It rains");
  await expectRefusal(page, "Vex adds (1 point)", "Vex needs 1");
  await tap(page, "GM adds");
  await expect(wall(page)).toContainText("It rains");
  await expectPoints(page, { GM: 4 });
});

test("with 8 players and 100 aspects, any card can be reworded or retired", async ({
  page,
  site,
}) => {
  const more = Array.from({ length: 80 }, (_, at) =>
    added(pc(at % 8), at % 5 ? pc(at % 8) : "world", "plain", `Fact ${at}.`),
  );
  await open(page, site, story({ players: 8, building: more }));
  expect(await page.evaluate(() => document.documentElement.scrollHeight <= innerHeight)).toBe(
    true,
  );
  await tap(page, "Menu", THIS_GAME, "Every card", /Fact 75\./, "Edit");
  await enter(page, "Fact", "The gates have failed");
  await expect(wall(page)).toContainText("The gates have failed");
  await tap(page, "Menu", THIS_GAME, "Every card", /Fact 79\./, "Edit", "Put this card away");
  await tap(page, "Menu", THIS_GAME, "Every card", /Vain/, "Edit");
  await enter(page, "Fact", "Humbled");
  await expect(hand(page, "The Regent")).toContainText("Humbled");
  await tap(page, "Menu", THIS_GAME, "Every card");
  await expect(dialog(page)).toContainText("Fact 71.");
  await expect(dialog(page)).not.toContainText("Fact 79.");
  await tap(page, "Close");
  await expectPoints(page, { Vex: 8, Yara: 8, GM: 10 });
});

test("the GM’s notes open only on purpose, and go nowhere else", async ({ page, site }) => {
  await open(page, site, story());
  await tap(page, "Menu", THIS_GAME, "GM’s notes", /I am the GM/);
  await enter(page, "Add a note", "Kit is the heir");
  await expect(field(page, "Note")).toHaveValue("Kit is the heir");
  await tap(page, "Close", "Menu", THIS_GAME, "GM’s notes");
  const texts = [await page.content()];
  await tap(page, /I am the GM/);
  await expect(field(page, "Note")).toHaveValue("Kit is the heir");
  await tap(page, "Pause", "Remove something from the game");
  texts.push(await page.content());
  await tap(page, "Close", "Carry on");
  texts.push(await logText(page), await sentCopy(page));
  for (const name of ["The story", "The full record", "Series bible", "Index cards"])
    texts.push(...Object.values(await keepsake(page, name)));
  for (const text of texts) expect(text).not.toContain("the heir");
});

test("people arrive late, leave and come back, and the table can move a point", async ({
  page,
  site,
}) => {
  await open(page, site, story({ players: 2 }));
  await tap(page, "Menu", "Who’s here");
  await enter(page, "Player’s name", "Cy");
  await expect(field(page, "Character’s name")).toBeFocused();
  await page.keyboard.type("Kit\n");
  for (const question of [
    /^Who is Kit/,
    /trouble/,
    /good at/,
    /^What is between Kit and Vex/,
    /this world/,
  ]) {
    await expect(heading(page, question)).toBeVisible();
    const words = await takeSuggestion(page);
    await expect(group(page, "The board")).toContainText(words);
  }
  await expectPoints(page, { Kit: 2 });
  await expect(seat(page, "Kit")).toHaveAccessibleName(/^Kit Cy.*Yet to call a scene/);
  await tap(page, /^Oru Ben/, "Rename or fix points", "Take a point away", "Take a point away");
  await expectRefusal(page, "Take a point away", "Oru needs 1");
  await tap(page, "Give a point", "Leave the table");
  await expect(seat(page, "Oru")).toBeHidden();
  await tap(page, "Menu", "Who’s here", "Come back: Oru", "Close");
  await expectPoints(page, { Kit: 2, Oru: 1 });
  expect(await logText(page)).toMatch(/Oru came back.+Oru left.+given a point by the table/s);
});
