// The table's own decks: writing them, drawing from them, and taking them elsewhere.

import {
  AGREE,
  button,
  dialog,
  download,
  enter,
  expect,
  field,
  fieldNote,
  fixture,
  group,
  open,
  tap,
  test,
  toast,
} from "./support/app.js";
import { main, pick } from "./support/play.js";
import { show } from "./support/saves.js";

const yours = (page) => group(page, "Your cards").getByRole("listitem");

async function importing(page, site, text) {
  await page.goto(`${site.url}#/import`);
  await field(page, "Or paste it here").fill(text);
}

test("cards are typed, pasted, reworded and removed, and only they come up once ours are hidden", async ({
  page,
  site,
}) => {
  await page.goto(site.url);
  await tap(page, "For hosts", "Idea decks");
  await enter(page, "New cards", "1. A rubber chiken\n2. A spare moon\n");
  await expect(toast(page)).toContainText("A prop: 2 added");
  await tap(page, "Edit: A rubber chiken");
  await enter(page, "Card", "A rubber <b>chicken</b>");
  await tap(page, "Remove A spare moon", "Put back", "Remove A spare moon", "Hide all");
  await expect(yours(page)).toHaveText([/^A rubber <b>chicken/]);
  await open(page, site, show({ steps: "setting moat; part Ana Butler tea" }));
  await tap(page, "Stuck?", "A prop", "Another");
  await expect(page.locator(".result h2")).toHaveText("A rubber <b>chicken</b>");
});

test("a deck with every card hidden says so", async ({ page, site }) => {
  await importing(page, site, "[hide cue]\n*");
  await tap(page, "Import the decks");
  await expect(toast(page)).toContainText("Imported the decks.");
  await open(page, site, show({ steps: "roll Ben cue 3" }));
  await tap(page, "Stuck?");
  await expect(toast(page)).toContainText("Every card in that deck is hidden.");
});

test("a refused card, and a half-typed one, stay in their field through a reload", async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}#/decks`);
  await tap(page, "Three Acts");
  await pick(page, "Deck", "NPC");
  await enter(page, "New cards", "Lady Cog | Runs on time\nSir Sprocket");
  await expect(fieldNote(page)).toContainText(
    "Line 2: “Sir Sprocket”: Write each as: name | the card’s words",
  );
  await expect(yours(page)).toHaveCount(0);
  await page.reload();
  await expect(field(page, "New cards")).toHaveValue("Lady Cog | Runs on time\nSir Sprocket");
});

test("a new genre is offered to a story, and suggests its own cards", async ({ page, site }) => {
  await page.goto(`${site.url}#/decks`);
  await tap(page, "Three Acts", "New genre");
  await enter(page, "Name", "Steampunk");
  await enter(page, "New cards", "Clockwork duchess");
  await tap(page, "Remove this genre", "Put back");
  await expect(yours(page)).toHaveCount(1);
  await tap(page, "Home", "New story", "Steampunk");
  await enter(page, "Players’ names", "Ana, Ben");
  await tap(page, AGREE, "Quick");
  await enter(page, "Character’s name", "Vex");
  await expect(group(page, "Suggestions")).toContainText("Clockwork duchess");
});

test("they come back from the mirror, and from a backup, as they were", async ({
  page,
  site,
  browser,
}) => {
  const exported = async (page) => {
    await page.goto(`${site.url}#/decks`);
    await expect(yours(page)).toHaveCount(2);
    await tap(page, "Save as a file");
    const file = await download(page, dialog(page));
    await tap(page, "Close");
    return file;
  };
  await importing(page, site, fixture("decks.txt"));
  await expect(group(page, "Preview")).toContainText("Steampunk · NPC: 1 added");
  await tap(page, "Import the decks");
  await expect(toast(page)).toContainText("Imported the decks.");
  await tap(page, "Home", "My games", "Back up everything");
  const backup = await download(page, dialog(page));
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  expect(await exported(page)).toBe(fixture("decks.txt"));

  const other = await browser.newPage();
  await importing(other, site, backup);
  await tap(other, "Import the decks");
  await expect(toast(other)).toContainText("Imported the decks.");
  expect(await exported(other)).toBe(fixture("decks.txt"));
  await other.close();
});

test("a playset travels with its decks, and a bad line in them stops both", async ({
  page,
  site,
}) => {
  const file = "Table Read playset 1\n# Fog\nGenre: Steampunk\n" + fixture("decks.txt");
  await importing(page, site, `${file}[npc]\nNameless`);
  await expect(main(page)).toContainText(`Line ${file.split("\n").length + 1}: Write each as`);
  await expect(button(page, /^Import \d/)).toBeHidden();
  await importing(page, site, file);
  await tap(page, "Import 1 playset", "Edit: Fog", "Save as a file");
  const sent = await download(page, group(page, "Playset and decks"));
  expect(sent).toMatch(/^Table Read playset 1[^]*Lady Cog/);
  expect(sent).not.toContain("chicken");
});
