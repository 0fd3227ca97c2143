// Preparing a playset, running it, and what stays face down meanwhile.

import {
  AGREE,
  THIS_GAME,
  button,
  dialog,
  download,
  enter,
  expect,
  field,
  fixture,
  gameId,
  group,
  heading,
  logText,
  offlineTest,
  open,
  tap,
  test,
  toast,
  visitUntilCached,
} from "./support/app.js";
import { orAll } from "./support/breadth.js";
import {
  bar,
  callScene,
  expectPoints,
  hand,
  keepsake,
  main,
  openDisplay,
  sentCopy,
  wall,
  within,
} from "./support/play.js";
import { unreadable } from "./support/readable.js";
import { show } from "./support/saves.js";

const PLAYSET = fixture("playset.txt");
const SHIPPED = [
  "The Dragon’s Will",
  "The Last Ferry from Cinder",
  "The Drowned Ledger",
  "Low Tide",
  "Dry Season",
  "The Night Shift",
];

async function claim(page, pc, player) {
  await page
    .locator(".vacancy")
    .filter({ hasText: new RegExp(`^${pc}`) })
    .first()
    .click();
  await field(page, "Your name").fill(player);
  await tap(page, "Join");
}

async function importText(page, site, text) {
  await page.goto(`${site.url}#/import`);
  await field(page, "Or paste it here").fill(text);
}

async function exported(page) {
  await tap(page, "Save as a file");
  const file = await download(page, page);
  await tap(page, "Close");
  return file;
}

for (const title of orAll(SHIPPED.slice(0, 1), SHIPPED)) {
  offlineTest(
    `${title}: four players reach Act I offline in 11 taps, and see every card`,
    async ({ page, context, site }) => {
      await visitUntilCached(page, site);
      await page.reload();
      await context.setOffline(true);
      await within(page, 11, async () => {
        await tap(page, "New story", new RegExp(`^${title}`));
        for (const player of ["Ana", "Ben", "Cy", "Dee"]) await claim(page, "", player);
        await tap(page, AGREE);
      });
      await expect(heading(page, "Act I")).toBeVisible();
      await tap(page, "Begin");
      await expect(button(page, /^(?!GM).*Yet to call a scene/)).toHaveCount(4);
      const texts = await page.locator(".card-text").allTextContents();
      expect(texts.length).toBeGreaterThan(30);
      for (const [width, height] of [
        [1024, 768],
        [768, 1024],
      ]) {
        await page.setViewportSize({ width, height });
        await expect.poll(() => page.evaluate(unreadable, { texts, smallest: 14 })).toEqual([]);
      }
    },
  );
}

test("a playset is written on the board, kept, and run twice without changing", async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}#/prep`);
  await tap(page, "New playset");
  await field(page, "Title").fill("Docks");
  await field(page, "Premise").fill("It rains.\nIt always has.");
  await tap(page, "Add an NPC");
  await enter(page, "Name", "Hale");
  await enter(page, "Fact", "Drinks");
  await tap(page, "Face down");
  await field(page, "Fact").fill("Informs");
  await tap(page, "Done", "Paste notes");
  await field(page, "The list").fill(
    "World:\n- Fog\nPCs:\n- Vex, a thief\n- Oru, a priest\n- Kit, a cabbie",
  );
  await expect(group(page, "Preview")).toContainText("Vex · Concept");
  await tap(page, "Add all this", "Fog");
  await field(page, "Card").fill("Thick fog");
  await tap(page, "Close", "Kit", "Remove");
  await expect(hand(page, "Kit")).toBeHidden();
  await tap(page, "Put back");
  await page.reload();
  const [address, file] = [page.url(), await exported(page)];
  expect(file).toMatch(
    /# Docks[^]*It rains.\nIt always has.[^]*Thick fog[^]*Drinks\n- Informs \(face down\)[^]*Kit\n- Concept: a cabbie/,
  );

  const stories = new Set();
  for (const pcs of [
    ["Vex", "Oru"],
    ["Kit", "Vex"],
  ]) {
    await tap(page, "Run this: Docks");
    await expect(main(page)).toContainText("It always has.");
    for (const pc of pcs) await claim(page, pc, `${pc}’s player`);
    await tap(page, AGREE, "Begin");
    await expect(button(page, /’s player/)).toHaveCount(2);
    stories.add(gameId(page));
    await page.goto(address);
    expect(await exported(page)).toBe(file);
  }
  expect(stories.size).toBe(2);
});

test("a secret is nowhere until the GM turns it, and Undo turns it back", async ({
  page,
  site,
}) => {
  await importText(page, site, PLAYSET);
  await tap(page, "Import 1 playset", "Run this: Harbour Lights");
  await claim(page, "Vex", "Ana");
  await tap(page, "Menu", "Who’s here");
  await enter(page, "Players’ names", "Ben");
  await tap(page, "Edit Ben");
  await enter(page, "Character’s name", "Sol");
  if (await dialog(page).count()) await tap(page, "Close");
  await tap(page, AGREE, "Begin");
  const display = await openDisplay(page);
  const exposed = async () =>
    [
      await page.content(),
      await display.content(),
      await logText(page),
      await sentCopy(page),
      (await keepsake(page, "Index cards")).shown,
    ].join();
  expect(await exposed()).not.toMatch(/mayor|Florist|Informs|body on the steps|Keep it short/);

  await tap(page, "GM’s cards");
  await expect(dialog(page)).not.toContainText("mayor");
  await tap(page, /I am the GM/, "Reveal it: The world");
  await expect(wall(page)).toContainText("The mayor is dead");
  await expect(wall(display)).toContainText("The mayor is dead");
  await tap(page, "Undo");
  await expect(wall(display)).not.toContainText("mayor");
  expect(await exposed()).not.toContain("mayor");

  await callScene(page, "Vex");
  await tap(page, "Menu", "Who’s here");
  await claim(page, "Oru", "Cy");
  await tap(page, "Whole table");
  await expect(hand(page, "Oru")).toContainText("Hears confessions");
  await expectPoints(page, { Oru: 2 });
});

test("the GM’s cards close by themselves, but not while they are in use", async ({
  page,
  site,
}) => {
  await page.clock.install();
  await open(page, site, fixture("prepared.json"));
  await tap(page, AGREE, "GM’s cards", /I am the GM/);
  await page.clock.fastForward(30_000);
  await field(page, "Add a note").pressSequentially("So");
  await page.clock.fastForward(30_000);
  await expect(dialog(page)).toContainText("The mayor is dead");
  await page.clock.fastForward(20_000);
  await expect(dialog(page)).toBeHidden();
  await tap(page, "GM’s cards", /I am the GM/);
  await page.evaluate(() => dispatchEvent(new Event("visibilitychange")));
  await expect(dialog(page)).toBeHidden();
});

test("a bad file changes nothing, and a playset is mirrored and backed up", async ({
  page,
  site,
}) => {
  await importText(page, site, PLAYSET.replace("## Rules", "## Rools"));
  await expect(group(page, /^Only you/)).toContainText(/Rools.*No one informs/);
  await field(page, "Or paste it here").fill(PLAYSET.replace("playset 1", "playset 2"));
  await expect(main(page)).toContainText("Line 1: It is from a newer Table Read");
  await field(page, "Or paste it here").fill(PLAYSET);
  await tap(page, "Import 1 playset");
  await expect(toast(page)).toContainText("Imported 1 playset");
  await page.goto(`${site.url}#/games`);
  await tap(page, "Back up everything");
  const backup = await download(page, page);
  await page.evaluate(() => localStorage.clear());
  await page.goto(`${site.url}#/prep`);
  await page.reload();
  await tap(page, "Delete: Harbour Lights");
  await expect(group(page, "Harbour Lights")).toBeHidden();
  await importText(page, site, backup);
  await tap(page, "Import 1 playset", "Edit: Harbour Lights");
  expect(await exported(page)).toBe(PLAYSET);
});

test("a story’s world becomes a playset", async ({ page, site }) => {
  await open(page, site, fixture("three-acts.json"));
  await tap(
    page,
    "Menu",
    "Take home",
    "Use this world again",
    "Close",
    "Menu",
    "Home",
    "For hosts",
    "Playsets",
    "Edit: The Jump Gates",
  );
  await expect(hand(page, "Vex")).toContainText("Never loses a duel");
  await expect(group(page, "Private notes")).toContainText("Oru’s mother");
});

test("a production gives a show its title, opening, parts and props", async ({ page, site }) => {
  await open(page, site, show({ started: false, title: "" }));
  await tap(page, "A ready-made play", /^Mutiny at Teatime/);
  expect((await keepsake(page, "Program")).markdown).toContain("### The Parrot");
  await tap(page, AGREE, "Menu", THIS_GAME, "Parts and props");
  await expect(dialog(page)).toContainText(/The Cook.*to protect the biscuit.*A very short plank/);
  await tap(page, "Close");
  await expect(bar(page)).toContainText("Mutiny at Teatime");
  await expect(heading(page, /Lights up on: The deck of a pirate ship/)).toBeVisible();
});

test("a story that is dropped for another is kept if anything was put into it", async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}#/new/three-acts`);
  await tap(page, /^Low Tide/, "Choose another story", "Noir", "Choose another story", "Western");
  await field(page, "Players’ names").fill("Ana and Ben");
  await tap(page, "Choose another story");
  await expect(heading(page, "Make a world together")).toBeVisible();
  await tap(page, "Menu", "Home", "My games");
  await expect(button(page, "Open")).toHaveCount(0);
  await expect(button(page, "Delete for good")).toHaveCount(1);
  await expect(main(page)).toContainText("Ana and Ben");
});

test("a playset with no characters goes on to make them", async ({ page, site }) => {
  await importText(page, site, fixture("playset-with-cover.txt"));
  await tap(page, "Import 1 playset", "Run this: The Salt Road");
  await enter(page, "Players’ names", "Ana and Ben");
  await tap(page, AGREE);
  await expect(heading(page, "How will you make your world?")).toBeVisible();
});

test("two who play a playset are offered three points each", async ({ page, site }) => {
  await page.goto(`${site.url}#/new/three-acts`);
  await tap(page, /^Low Tide/);
  for (const player of ["Ana", "Ben"]) await claim(page, "", player);
  await tap(page, /3 points/, AGREE, "Begin");
  await expectPoints(page, { Morag: 3 });
  await tap(page, "Undo", "Undo");
  await expect(heading(page, "Before we start")).toBeVisible();
});
