// Three Acts: building the world and its people, and changing them in play.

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
  logText,
  open,
  tap,
  test,
} from "./support/app.js";
import {
  card,
  deck,
  expectPoints,
  hand,
  keepsake,
  pick,
  seat,
  sentCopy,
  status,
  tapNames,
  wall,
  within,
} from "./support/play.js";
import { added, pc, story } from "./support/saves.js";

const building = (options) => story({ players: 2, begun: false, ...options });

/** Takes a prompt’s suggestion, and returns its words. */
async function take(page, prompt) {
  const suggestion = button(group(page, `Prompt ${prompt}`), /Tap to take it/);
  const words = (await suggestion.textContent()).replace(" Tap to take it", "");
  await within(page, 1, () => suggestion.click());
  return words;
}

test("each turn has three prompts, whose suggestions are taken in one tap", async ({
  page,
  site,
}) => {
  await open(page, site, building());
  await expect(heading(page, "Ana’s turn Round 1")).toBeVisible();
  await expect(group(page, "Prompt 1")).toContainText("Your Power");
  const power = await take(page, 1);
  expect(deck("genres/space-opera", "power")).toContain(power);
  await expect(hand(page, "Vex")).toContainText(power);
  const fact = await take(page, 2);
  await expect(wall(page)).toContainText(fact);
  const tie = await take(page, 3);
  expect(tie).toContain("Vex");
  await expect(group(page, "Offer")).toContainText("Vex offers Oru");
  await tap(page, "Accept");
  await expect(hand(page, "Oru")).toContainText(tie);

  await tap(page, "Next turn");
  await expect(heading(page, "Ben’s turn Round 1")).toBeVisible();
  const unwanted = await take(page, 3);
  await tap(page, "Say no");
  await expect(group(page, "Offer")).toBeHidden();
  await expect(hand(page, "Vex")).not.toContainText(unwanted);
  await tap(page, "Next turn");
  await expect(heading(page, "Ana’s turn Round 2")).toBeVisible();
  await tap(page, "Next turn", "Next turn");
  await expect(heading(page, "The GM’s turn Round 2")).toBeVisible();
  const [villain] = (await take(page, 1)).split(":");
  await expect(hand(page, villain)).toBeVisible();
});

test("the rules refuse an early GM, a closed PC and a taken niche, and say why", async ({
  page,
  site,
}) => {
  await open(page, site, building({ building: [{ join: { player: "Cy", pc: "" } }] }));
  await tap(page, "+ Add a card");
  await field(page, "Fact").fill("Never misses");
  await pick(page, "Written by", "GM");
  await expectRefusal(page, "Add", "The GM sits out round one");
  await pick(page, "Written by", "Oru");
  await pick(page, "About", "Cy");
  await expectRefusal(page, "Offer", "Cy is closed to offers");
  await tapNames(page, "Oru");
  await tap(page, "Absolute");
  await field(page, "Speciality").fill(" duels");
  await expectRefusal(page, "Add", "Vex already holds the speciality");
  await enter(page, "Speciality", "Darts");
  await expect(button(hand(page, "Oru"), "Absolute · Darts: Never misses")).toBeVisible();
  await tap(page, "Ready for Act I?");
  await expectRefusal(page, "Begin Act I", "Cy has yet to name their character.");
  await tap(page, "Name Cy’s character");
  await enter(page, "Character’s name", "Kit");
  await tap(page, "Ready for Act I?", "Begin Act I");
  await expectPoints(page, { Kit: 3, GM: 5 });
});

test("a card can be left blank, is pointed out as advice, and is written later", async ({
  page,
  site,
}) => {
  await open(page, site, building());
  await tap(page, "Next turn", /^Oru Ben/, "Relationship");
  await expectRefusal(page, "Add", "Write something first");
  await tap(page, "Leave it blank for now", "Ready for Act I?");
  await expect(dialog(page)).toContainText("1 blank card still to fill in.");
  await expect(dialog(page)).toContainText("No Relationship card yet for Vex");
  await expect(button(page, "Begin Act I")).toBeEnabled();
  await tap(page, "Close", /\(blank\)/, "Edit");
  await enter(page, "Fact", "Raised by Vex");
  await expect(button(hand(page, "Oru"), "Relationship: Raised by Vex")).toBeVisible();
});

test("a pasted list becomes cards after a preview, in one undo", async ({ page, site }) => {
  await open(page, site, building());
  await tap(page, "Next turn", /^Oru Ben/, "Paste a list");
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
  await tap(page, "Add 5 cards");
  for (const name of ["Trouble: Proud", "Power: Walks in vacuum", "Fact: Hums"])
    await expect(button(hand(page, "Oru"), name)).toBeVisible();
  await expect(wall(page)).toContainText("Stars are going out");
  await expect(hand(page, "Mother")).toBeVisible();
  await tap(page, "Undo");
  await expect(hand(page, "Oru")).not.toContainText("Proud");
});

test("a stuck player has questions, ideas and the tarot", async ({ page, site }) => {
  await open(page, site, building());
  await tap(page, "Next turn", /^Oru Ben/, "Ask me a question");
  await expect(status(page)).toContainText("Try answering this. ");
  const question = (await status(page).textContent()).replace("Try answering this. ", "");
  expect(deck("story", "question")).toContain(question);
  await expect(group(page, "Add a card")).toContainText(question);
  await tap(page, "Draw a tarot card");
  await expect(status(page)).toContainText(/, (upright|reversed)\. /);
  const [, name, way, prompt] = (await status(page).textContent()).match(
    /(.+), (upright|reversed)\. (.+)/,
  );
  const tarot = deck("tarot", "tarot")
    .map((card) => card.split(/ *\| */))
    .find(([it]) => it === name);
  expect(prompt).toBe(tarot[way === "upright" ? 1 : 2]);
  await expect(group(page, "Add a card")).toContainText(prompt);
  await tap(page, "Relationship", "Suggest: Fact");
  await expect(field(page, "Fact")).toHaveValue(/Vex/);
  await pick(page, "About", "A new NPC");
  await tap(page, "Suggest an antagonist");
  const villain = await field(page, "NPC’s name").inputValue();
  expect(deck("genres/space-opera", "antagonist").join()).toContain(`${villain} |`);
  await tap(page, "Add");
  await expect(hand(page, villain)).toBeVisible();
});

test("in play a player pays for an aspect, and for an offer only if it is accepted", async ({
  page,
  site,
}) => {
  await open(page, site, story({ players: 2, steps: "scene Vex Oru" }));
  const offer = async (text) => {
    await tap(page, "+ Add a card");
    await tapNames(page, "Oru");
    await field(page, "Fact").fill(text);
    await tap(page, "Vex offers (1 point)");
  };
  await within(page, 2, async () => {
    await tap(page, "+ Add a card");
    await expect(field(page, "Fact")).toBeFocused();
    await page.keyboard.type("The dock is on fire");
    await tap(page, "Vex adds (1 point)");
  });
  await expect(wall(page)).toContainText("The dock is on fire");
  await offer("Fears fire");
  await tap(page, "Say no");
  await expectPoints(page, { Vex: 1 });
  await offer("Lit the fire");
  await tap(page, "Accept");
  await expectPoints(page, { Vex: 0, Oru: 2 });
  await tap(page, "+ Add a card");
  await field(page, "Fact").fill("It rains");
  await expectRefusal(page, "Vex adds (1 point)", "Vex needs 1");
  await tapNames(page, "Oru");
  await expectRefusal(page, "GM offers", "the GM cannot add a card to a player’s character");
  await pick(page, "About", "The world");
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
  for (const name of ["The story", "Series bible", "Index cards"])
    texts.push(...Object.values(await keepsake(page, name)));
  for (const text of texts) expect(text).not.toContain("the heir");
});

test("people arrive late, leave and come back, and the table can move a point", async ({
  page,
  site,
}) => {
  await open(page, site, story({ players: 2 }));
  await tap(page, "Menu", "Who’s here");
  await enter(page, "Character’s name", "Kit");
  await expectPoints(page, { Kit: 2 });
  await expect(seat(page, "Kit")).toHaveAccessibleName(/No scene yet/);
  await tap(page, "+ Add a card");
  await tapNames(page, "Kit");
  await field(page, "Fact").fill("Stowaway");
  await tap(page, "Kit adds");
  await expect(card(page, /Stowaway/)).toBeVisible();
  await tap(page, /^Oru Ben/, "Names and points", "Take a point away", "Take a point away");
  await expectRefusal(page, "Take a point away", "Oru needs 1");
  await tap(page, "Give a point", "Leave the table");
  await expect(seat(page, "Oru")).toBeHidden();
  await tap(page, "Menu", "Who’s here", "Come back: Oru", "Close");
  await expectPoints(page, { Kit: 2, Oru: 1 });
  expect(await logText(page)).toMatch(/Oru came back.+Oru left.+given a point by the table/s);
});
