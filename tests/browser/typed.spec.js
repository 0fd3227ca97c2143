// Typed text: whose a draft is, what is refused, and the ways to have words back.

import {
  AGREE,
  THIS_GAME,
  WRITTEN_LINES,
  dialog,
  enter,
  entries,
  expect,
  field,
  group,
  heading,
  open,
  seed,
  stored,
  tap,
  test,
  toast,
} from "./support/app.js";
import {
  BEGIN_ACT_I,
  POSTERS,
  card,
  compose,
  expectBio,
  hand,
  main,
  pick,
  tray,
  wall,
} from "./support/play.js";
import { show, story } from "./support/saves.js";

test("Escape, ✕ and Undo put the old words back, and no change is no step", async ({
  page,
  site,
}) => {
  await open(page, site, story({ moves: ["end_episode", { epilogue: [0, "Sailed away"] }] }));
  const [before, epilogue] = [await stored(page), field(page, "Vex’s epilogue")];
  for (const cancel of [
    () => page.keyboard.press("Escape"),
    () => tap(page, "Cancel the change: Vex’s epilogue"),
    () => tap(page, "Undo"),
    () => epilogue.fill("Sailed away ").then(() => epilogue.press("Tab")),
  ]) {
    await epilogue.fill("Sank");
    await cancel();
    await expect(epilogue).toHaveValue("Sailed away");
  }
  expect(await stored(page)).toBe(before);
  await epilogue.fill("Sank");
  await page.keyboard.press("Escape");
  await tap(page, "Put back: Vex’s epilogue");
  await expect.poll(() => stored(page)).toContain("Sank");
});

test("four epilogues and a title are in the keepsake that is tapped next", async ({
  page,
  site,
}) => {
  await open(page, site, story({ steps: "end" }));
  for (const name of ["Vex", "Oru", "Kit", "Sol"]) {
    await field(page, `${name}’s epilogue`).fill(`${name} went home`);
    await tap(page, name === "Sol" ? POSTERS : "Next");
  }
  await tap(page, "Read our story");
  await expect(page.getByRole("article")).toContainText(/Vex went.+Oru went.+Kit went.+Sol went/s);
  await open(page, site, show({ moves: ["end", { bows: 3 }] }));
  await field(page, "Title").fill("The Lamp");
  await tap(page, "Next", "Read the program");
  await expect(page.getByRole("article")).toContainText("The Lamp");
});

test("refused text stays with its reason; the main button waits for it, and Pause does not", async ({
  page,
  site,
}) => {
  const tooLong = "N".repeat(81);
  await open(page, site, show({ started: false }));
  await field(page, "Names").fill(tooLong);
  await tap(page, AGREE);
  await expect(main(page)).toContainText("the limit is 80");
  await expect(heading(page, "Who is playing?")).toBeVisible();
  await tap(page, "Pause", "Carry on");
  await expect(field(page, "Names")).toHaveValue(tooLong);

  await tap(page, "Edit Ben");
  await field(page, "Name").fill(tooLong);
  await tap(page, "Close");
  await expect(toast(page)).toContainText("still where you typed it");
  await tap(page, "Edit Ben");
  await expect(field(page, "Name")).toHaveValue(tooLong);
});

test("a draft goes with its card, and never lands on the next one", async ({ page, site }) => {
  await open(page, site, story({ begun: false }));
  const add = async (text) => {
    await compose(page);
    await enter(page, "Fact", text);
  };
  await add("First");
  await tap(page, /First/, "Edit");
  await field(page, "Fact").fill("Half an edi");
  await page.reload();
  await tap(page, "Undo");
  await add("Second");
  await tap(page, /Second/, "Edit");
  await expect(field(page, "Fact")).toHaveValue("Second");
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("Half an edi");
});

test("a card that was being written is not handed to the next person", async ({ page, site }) => {
  await open(page, site, story({ players: 2, begun: false }));
  await tap(page, "Skip", "Skip", "Skip");
  await field(page, "Fact").fill("Ben’s idea");
  await page.reload();
  await tap(page, "Undo");
  await expect(tray(page)).toContainText("Ana’s turn");
  await expect(field(page, "Fact")).toBeEmpty();
  await tap(page, "Redo");
  await expect(field(page, "Fact")).toHaveValue("Ben’s idea");
});

test("if another tab changes the words meanwhile, both wordings are offered", async ({
  page,
  context,
  site,
}) => {
  await open(page, site, story());
  await tap(page, /No machine may lie/, "Edit");
  await field(page, "Fact").fill("No machine may sing");
  const other = await context.newPage();
  await other.goto(page.url());
  await tap(other, /No machine may lie/, "Edit");
  await enter(other, "Fact", "No machine may dream");
  await page.bringToFront();
  await expect(dialog(page)).toContainText("changed this to “No machine may dream”");
  await expect(field(page, "Fact")).toHaveValue("No machine may sing");
  await tap(page, "Keep mine");
  await expect(wall(other)).toContainText("No machine may sing");
});

test("a suggestion or a removal is taken back in one tap", async ({ page, site }) => {
  await open(page, site, show({ moves: ["end", { bows: 3 }] }));
  await tap(page, "Suggest: Title");
  await expect(field(page, "Title")).not.toHaveValue("The Lighthouse");
  await tap(page, "Suggest: Title", "Put back: Title");
  await expect.poll(async () => JSON.parse(await stored(page)).notes.title).toBe("The Lighthouse");

  await open(page, site, story({ notes: { private: ["Kit is the heir", "So is Sol"] } }));
  await tap(
    page,
    "Menu",
    THIS_GAME,
    "GM’s notes",
    /I am the GM/,
    "Remove: Kit is the heir",
    "Remove: So is Sol",
    "Put back",
  );
  await expect(field(page, "Note")).toHaveValue("So is Sol");

  await page.goto(`${site.url}#/card`);
  await field(page, "Name").fill("Mina");
  await tap(page, "Invent all of it");
  await expect(field(page, "Name")).not.toHaveValue("Mina");
  await tap(page, "Start again");
  await expect(field(page, "Name")).toBeEmpty();
  await tap(page, "Put back");
  await expect(field(page, "Name")).toHaveValue("Mina");
});

test("an invented bio is the real one, and one undo has the old one back", async ({
  page,
  site,
}) => {
  await open(page, site, show({ started: false }));
  await tap(page, "Edit Ben", "Invent all of it");
  // This line is in no deck, as "Actor" is, so no draw can leave it as it was.
  await expect(field(page, "Last Production")).not.toHaveValue("Hamlet, in a car park");
  const production = await field(page, "Last Production").inputValue();
  await tap(page, "Close");
  expect(await stored(page)).toContain(JSON.stringify(production));
  await tap(page, "Undo");
  await expectBio(page, "Ben", "Last Production", "Hamlet, in a car park");
});

test("a strike leaves other half-typed words alone", async ({ page, site }) => {
  await open(page, site, story());
  await tap(page, "Add a card");
  await field(page, "Fact").fill("It is raining");
  await tap(
    page,
    "Pause",
    "Remove something from the game",
    "Remove from the game: Vain",
    "Close",
    "Carry on",
  );
  await expect(field(page, "Fact")).toHaveValue("It is raining");
});

test("Enter in the middle of composing a word keeps nothing", async ({ page, context, site }) => {
  await open(page, site, story({ steps: "end" }));
  const [session, before] = [await context.newCDPSession(page), await entries(page)];
  await field(page, "Vex’s epilogue").focus();
  await session.send("Input.imeSetComposition", {
    text: "さくら",
    selectionStart: 3,
    selectionEnd: 3,
  });
  await page.keyboard.press("Enter");
  expect(await entries(page)).toEqual(before);
  await session.send("Input.insertText", { text: "桜" });
  await page.keyboard.press("Tab");
  await expect.poll(() => stored(page)).toContain("桜");
});

test("a rename that is cancelled stays cancelled, and one that is kept re-dates nothing", async ({
  page,
  site,
}) => {
  await seed(page, site, [show({ created: 1e12 }), story()]);
  await page.goto(`${site.url}#/games`);
  await tap(group(page, "The Lighthouse"), "Rename");
  await field(page, "Title").fill("Wrong");
  await page.keyboard.press("Escape");
  await expect(field(page, "Title")).toHaveValue("The Lighthouse");
  await field(page, "Title").fill("The Lamp");
  await page.goBack();
  await expect(group(page, "The Lamp")).toContainText("2001");
  await tap(page, "Home", "Continue");
  await expect(hand(page, "Vex")).toBeVisible();
});

test("what the first release left half-typed comes back", async ({ page, site }) => {
  await seed(page, site, [story()]);
  await page.evaluate(() => {
    const drafts = {
      "three-acts:aspect:10": "No machine may si",
      ":card-game:0": "three-acts",
      ":pc:0": "Juno",
      ":aspect:4294967295": "Never forgets a de",
    };
    for (const [name, text] of Object.entries(drafts))
      localStorage.setItem(`table-read:draft:${name}`, JSON.stringify(text));
  });
  await page.goto(`${site.url}#/game/three-acts`);
  await card(page, /No machine may lie/).click();
  await tap(page, "Edit");
  await expect(field(page, "Fact")).toHaveValue("No machine may si");
  await page.goto(`${site.url}#/card`);
  await expect(field(page, "Character’s name")).toHaveValue("Juno");
  await expect(field(page, "Fact")).toHaveValue("Never forgets a de");
});

test("an NPC is added once by Enter, and its name alone is free", async ({ page, site }) => {
  await open(page, site, story({ begun: false }));
  const name = async (npc) => {
    await pick(page, "About", "A new NPC");
    await field(page, "NPC’s name").fill(npc);
  };
  await compose(page);
  await name("Mother");
  await enter(page, "Fact", "Knows");
  await tap(page, ...BEGIN_ACT_I);
  await expect(hand(page, "Mother")).toContainText("Knows");
  await tap(page, "Add a card");
  await name("Father");
  await tap(page, "Add", "Vex adds");
  await expect(hand(page, "Father")).toBeVisible();
});

test("closing a dialog on a line that was never added says so", async ({ page, site }) => {
  await open(page, site, show());
  await tap(page, ...WRITTEN_LINES);
  await field(page, "A line worth keeping").fill("Is this thing on?");
  await tap(page, "Close");
  await expect(toast(page)).toContainText("not added");
});
