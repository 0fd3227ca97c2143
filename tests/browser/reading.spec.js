// What a paste was understood to mean is shown, and put right, before anything is added.

import {
  THIS_GAME,
  button,
  dialog,
  entries,
  expect,
  field,
  fieldNote,
  group,
  hold,
  open,
  stored,
  tap,
  test,
} from "./support/app.js";
import { PLAYERS, show, story } from "./support/saves.js";
import { addNames } from "./support/play.js";

const understood = (page) => group(page, /^Will be added/);
const chosen = (page) => understood(page).getByRole("button");
const seen = (page) => group(page, /^Players will see/);
const unseen = (page) => group(page, /^Only you/);

const PASTE = ["Menu", THIS_GAME, "Paste a list"];

const NOTES = `# Docks
## World
- Fog %%The mayor makes it%%
- The heir is <img src=x onerror=alert(1)> <alive>
## NPCs
| Name | Role | Debts |
|-|-|-|
| Hale | Docker | Owes the mob |
## What really happened
- Hale did it
## Locations
- The pier
`;

async function choose(page, site, text) {
  await page.goto(`${site.url}#/import`);
  const file = { name: "notes.md", mimeType: "text/plain", buffer: Buffer.from(text) };
  await page.getByLabel("Choose a file").setInputFiles(file);
}

/** As the clipboard would put it there, line breaks and all. */
async function pasteNames(page, site, list) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, site, show({ names: [], started: false }));
  await page.evaluate((list) => navigator.clipboard.writeText(list), list);
  await field(page, "Names").press("ControlOrMeta+V");
}

const joined = async (page) =>
  (await entries(page)).flatMap(([, deed]) => deed.play).map((move) => move.join.name);

test("a spreadsheet’s names are shown, and its emails are stored nowhere", async ({
  page,
  site,
}) => {
  await pasteNames(page, site, "Name\tEmail\nAna Ruiz\tana@example.org\nBen Ito\tben@example.org");
  await expect(chosen(page)).toHaveText(["Ana Ruiz", "Ben Ito"]);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("example.org");
  await addNames(page);
  await expect.poll(() => joined(page)).toEqual(["Ana Ruiz", "Ben Ito"]);
});

test("an ambiguous list shows what its columns were taken for, and a tap changes that", async ({
  page,
  site,
}) => {
  await pasteNames(page, site, "Ruiz, Ana\nIto, Ben");
  await expect(chosen(page)).toHaveText(["Ana Ruiz", "Ben Ito"]);
  await tap(page, "Last name: Move: Ruiz, …", "Name", "First name: Move: Ana, …", "Name");
  await addNames(page);
  await expect.poll(() => joined(page)).toEqual(["Ruiz", "Ana", "Ito", "Ben"]);
});

test("of thirteen names, the table chooses twelve", async ({ page, site }) => {
  await pasteNames(page, site, [...PLAYERS, "Max"].join("\n"));
  await addNames(page);
  await expect(fieldNote(page)).toContainText("Leave out 1");
  await button(understood(page), "Cy").click();
  await addNames(page);
  await expect
    .poll(() => joined(page))
    .toEqual([...PLAYERS.filter((name) => name !== "Cy"), "Max"]);
});

test("names that are typed are added while the parser is still on its way", async ({
  page,
  site,
}) => {
  const release = await hold(page, /piece-reading\.wasm/);
  await open(page, site, show({ names: [], started: false }));
  await field(page, "Names").fill("Ana, Ben and Cy");
  await addNames(page);
  await expect.poll(() => joined(page)).toEqual(["Ana", "Ben", "Cy"]);
  release();
});

test("notes are imported as a playset, corrected by taps, and run with no secret showing", async ({
  page,
  site,
}) => {
  await choose(page, site, NOTES);
  await tap(page, "Notes for a playset");
  await expect(page.getByText("Players will see (5) · Only you (6)")).toBeVisible();
  await button(seen(page), "The heir is <alive>").click();
  await button(unseen(page), "Locations").click();
  await tap(page, "Private notes: Move: Debts", "Trouble", "The world: Move: Fog", "The rules");
  await tap(page, "Hale: Move: Docker", "Leave out", "Add all this");
  await tap(page, "The pier");
  await page.getByLabel("Move to").selectOption({ label: "Hale" });
  await tap(page, "Done");
  await expect(group(page, "Hale’s cards")).toContainText("The pier");
  await tap(page, "Run this: Docks");
  await field(page, "Players’ names").fill("Ana, Ben");
  await addNames(page);
  await tap(page, "See the world first", "Whole table");
  const board = page.getByRole("main");
  for (const words of ["Fog", "Owes the mob", "The pier"]) await expect(board).toContainText(words);
  await expect(page.locator("body")).not.toContainText(/mayor|The heir|did it|Docker/);
});

test("Import asks what a list is, and takes it to a deck or to the class", async ({
  page,
  site,
}) => {
  await choose(page, site, "d4,Result\n1-2,A bell\n3-4,A scream\n");
  await tap(page, "Cards for a deck");
  await page.getByLabel("Deck").selectOption({ label: "A cue" });
  await tap(page, "A bell", "Add all this");
  await expect(group(page, "Your cards").getByRole("listitem")).toHaveText([/^A scream/]);

  await choose(page, site, "Nom;Prénom;Mail\nLE GALL;Yann;y@example.org\nMARTIN;Hugo;\n");
  await tap(page, "Names for a class");
  await expect(chosen(page)).toHaveText(["Yann LE GALL", "Hugo MARTIN"]);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("example.org");
  await field(page, "Names").press("Enter");
  await expect(group(page, "Group 1").first()).toContainText("Yann LE GALL");
});

test("a secret that is pasted into a story goes to the GM’s notes", async ({ page, site }) => {
  await open(page, site, story({ players: 2, begun: false }));
  await tap(page, ...PASTE);
  await field(page, "The list").fill("World: Fog ||and the mayor makes it||");
  await expect(unseen(page)).toContainText("the mayor makes it");
  await tap(page, "Add 1 card");
  await expect(page.getByRole("main")).toContainText("Fog");
  await expect(page.locator("body")).not.toContainText("mayor");
  expect(JSON.parse(await stored(page)).notes.private).toEqual(["and the mayor makes it"]);
});

test("the GM’s unfinished paste keeps its corrections, and no player comes upon it", async ({
  page,
  site,
}) => {
  await open(page, site, story({ players: 2, begun: false }));
  await tap(page, ...PASTE);
  await field(page, "The list").fill("World: Fog\nWorld: The mayor makes it");
  await dialog(page).getByLabel("Written by").selectOption({ label: "GM" });
  await tap(page, /^The mayor makes it/, "Close", ...PASTE);
  await expect(field(page, "The list")).toHaveValue("");
  await dialog(page).getByLabel("Written by").selectOption({ label: "GM" });
  await expect(unseen(page)).toContainText("The mayor makes it");
});

test("a long run of private notes is folded behind its heading", async ({ page, site }) => {
  const lines = Array.from({ length: 30 }, (_, at) => `- Thought ${at}`);
  await choose(page, site, `## World\n- Fog\n## Loose thoughts\n${lines.join("\n")}`);
  await tap(page, "Notes for a playset");
  await expect(unseen(page)).toHaveAccessibleName("Only you (31)");
  await expect(button(page, "Thought 7")).toBeHidden();
  await tap(page, "30 more…", "Thought 7");
  await expect(seen(page)).toContainText("Thought 7");
  await tap(page, "Loose thoughts");
  await expect(button(seen(page), "Thought 29")).toBeInViewport();
});

test("a paste past the limit is refused, and what was there stays", async ({ page, site }) => {
  await page.goto(`${site.url}#/prep`);
  await tap(page, "New playset", "Paste notes");
  await field(page, "The list").fill("Fog");
  await page.keyboard.insertText("- A line of notes\n".repeat(120_000));
  await expect(fieldNote(page)).toContainText("the limit is 200 KB");
  await expect(field(page, "The list")).toHaveValue("Fog");
});
