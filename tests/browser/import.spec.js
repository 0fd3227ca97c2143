// Taking games elsewhere: every way out, and every way in.

import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import {
  button,
  download,
  expect,
  field,
  fixture,
  group,
  heading,
  open,
  seed,
  stored,
  tap,
  test,
  toast,
} from "./support/app.js";
import { added, pc, show, story } from "./support/saves.js";
import { choose, expectQuotes, quote, quoted, store, storedQuotes } from "./support/storage.js";

const SECRETS = {
  lines: ["Spiders"],
  veils: ["Surgery"],
  private: ["The Regent is her father"],
  struck: ["A joke gone wrong"],
};
const secretStory = () =>
  story({ notes: SECRETS, building: [added(pc(0), "world", "plain", SECRETS.struck[0])] });

const preview = (page) => group(page, "Preview");
const version = (lines, more) => show({ created: 1, moves: quoted(...lines), ...more });

async function importPage(page, site, saves = []) {
  await seed(page, site, saves);
  await page.goto(`${site.url}#/import`);
  await expect(heading(page, "Import")).toBeVisible();
}

async function accept(page, games = "1 game") {
  await tap(page, `Import ${games}`);
  await expect(heading(page, "My games")).toBeVisible();
}

test("an import that ends just as the address changes does not turn the user back", async ({
  page,
  site,
}) => {
  await importPage(page, site);
  await choose(page, show());
  await button(page, "Import 1 game").evaluate((button) => {
    button.click();
    // As in the moment before `hashchange` is heard.
    history.pushState(null, "", "#/ready");
  });
  await expect(toast(page)).toContainText("Imported 1 game");
  await expect(page).toHaveURL(/#\/ready$/);
});

test("a backup holds everything and says so; a copy to send holds no secrets", async ({
  page,
  site,
}) => {
  await open(page, site, secretStory());
  await tap(page, "Menu", "Take home", "Save as a file");
  await expect(group(page, "A backup")).toContainText("It has everything");
  const backup = await download(page, group(page, "A backup"));
  expect(JSON.parse(backup)).toMatchObject({
    contains: expect.stringContaining("everything"),
    notes: SECRETS,
  });
  const sent = await download(page, group(page, "A copy to send"));
  for (const secret of Object.values(SECRETS).flat()) expect(sent).not.toContain(secret);

  await page.evaluate(() => localStorage.clear());
  await importPage(page, site);
  await choose(page, sent);
  await expect(preview(page)).toContainText("Vex, Oru, Kit and Sol");
});

test("download, copy and share all give the same text", async ({ page, context, site }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files: [file] }) => {
      if (window.refusal) throw new DOMException("No", window.refusal);
      window.shared = { name: file.name, type: file.type, text: await file.text() };
    };
  });
  await open(page, site, show({ names: ["美咲 🎭", "Ben"] }));
  await tap(page, "Menu", "Take home", "Save as a file");
  const ways = group(page, "A copy to send");
  const text = await download(page, ways);
  expect(text).toContain("美咲 🎭");
  await tap(ways, "Copy");
  await expect(toast(page)).toHaveText("Copied.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(text);
  await tap(ways, "Share");
  await expect(toast(page)).toHaveText("Shared.");
  // Chromium will not share a file that is named as JSON.
  expect(await page.evaluate(() => window.shared)).toEqual({
    name: expect.stringMatching(/^The-Lighthouse-copy-\d{4}-\d\d-\d\d\.txt$/),
    type: "text/plain",
    text,
  });

  await page.evaluate(() => (window.refusal = "NotAllowedError"));
  await tap(ways, "Share");
  await expect(toast(page)).toContainText("Try one of the other buttons");
});

test("a backup of every game restores them all on another device", async ({
  page,
  browser,
  site,
}) => {
  const binned = show({ id: "binned", title: "Binned" }).replace('"kept"', '"deleted"');
  await seed(page, site, [secretStory(), binned, show({ id: "torn" }).slice(0, -9)]);
  await open(page, site, show());
  await quote(page, "Carried over");
  await page.goto(`${site.url}#/games`);
  await tap(page, "Back up everything");
  const backup = await download(page, page);

  const elsewhere = await browser.newPage();
  await importPage(elsewhere, site);
  await choose(elsewhere, backup, "backup.anything");
  await expect(preview(elsewhere)).toContainText("A game that will be left outIt is cut short");
  expect(await store(elsewhere)).toEqual({});
  await accept(elsewhere, "3 games");
  await expect(button(group(elsewhere, "Binned"), "Bring back")).toBeVisible();
  await expect(button(elsewhere, "Open")).toHaveCount(2);
  expect(await stored(elsewhere, "line")).toBe(await stored(page, "line"));
  expect(JSON.parse(await stored(elsewhere, "three-acts")).notes).toMatchObject(SECRETS);
  await elsewhere.close();
});

test("a file dropped on any page is previewed", async ({ page, site }) => {
  await page.goto(site.url);
  await expect(button(page, "My games")).toBeVisible();
  const session = await page.context().newCDPSession(page);
  const data = {
    items: [],
    files: [resolve("tests/fixtures/v1/line.json")],
    dragOperationsMask: 1,
  };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await session.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
  await expect(preview(page)).toContainText("The Lamp Is Not for Turning");
  await accept(page);
  await expect(heading(page, "The Lamp Is Not for Turning")).toBeVisible();
});

test("a pasted game is previewed", async ({ page, site }) => {
  await importPage(page, site);
  await field(page, "Or paste it here").fill(`Here you go!\n${version(["Pasted"])}`);
  await expect(preview(page)).toContainText("New to this device.");
  await accept(page);
  await tap(page, "Open");
  await expectQuotes(page, ["Pasted"]);
});

test("an identical or older game is skipped", async ({ page, site }) => {
  const held = version(["One", "Two"]);
  await importPage(page, site, [held]);
  for (const [save, fate] of [
    [held, "This device has it already"],
    [version(["One"]), "this device has gone further"],
  ]) {
    await choose(page, save);
    await expect(preview(page)).toContainText(fate);
    await expect(button(page, "Import 0 games")).toBeDisabled();
  }
  expect(await store(page)).toEqual({ line: held });
});

test("a continuation updates the game, which keeps its own lines and veils", async ({
  page,
  site,
}) => {
  await importPage(page, site, [version(["One"], { notes: { lines: ["Spiders"] } })]);
  await choose(page, version(["One", "Two"]));
  await expect(preview(page)).toContainText("will be updated");
  await accept(page);
  await expect.poll(() => storedQuotes(page, "line")).toEqual(["One", "Two"]);
  expect(JSON.parse(await stored(page, "line")).notes.lines).toEqual(["Spiders"]);
  await expect(button(page, "Open")).toHaveCount(1);
});

test("a diverged game is kept beside the other, once", async ({ page, site }) => {
  const [ours, theirs] = [version(["One", "Ours"]), version(["One", "Theirs", "More"])];
  await importPage(page, site, [ours]);
  await choose(page, theirs);
  await expect(preview(page)).toContainText("both will be kept");
  await accept(page);
  await expect(heading(page, "The Lighthouse (other copy)")).toBeVisible();
  expect(await stored(page, "line")).toBe(ours);
  expect(await storedQuotes(page, "line-2")).toEqual(["One", "Theirs", "More"]);
  await tap(page, "Import");
  await choose(page, theirs);
  await expect(preview(page)).toContainText("This device has it already");
});

test("a deleted game is brought back, even one deleted for good", async ({ page, site }) => {
  const tombstone = fixture("tombstone.json");
  const erased = version(["Erased"], { id: JSON.parse(tombstone).head.id, title: "Erased" });
  await importPage(page, site, [version(["One"]).replace('"kept"', '"deleted"'), tombstone]);
  await choose(page, version(["One"]) + erased);
  await expect(preview(page)).toContainText("will be brought back");
  await expect(preview(page)).toContainText("New to this device");
  await accept(page, "2 games");
  await page.reload();
  await expect(button(page, "Open")).toHaveCount(2);
});

const utf16 = (text) => Buffer.from(text, "utf16le");
const VARIANTS = {
  "a byte-order mark": (text) => `\uFEFF${text}`,
  "UTF-16": (text) => utf16(`\uFEFF${text}`),
  "big-endian UTF-16": (text) => utf16(`\uFEFF${text}`).swap16(),
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
  "new indents": (text) => JSON.stringify(JSON.parse(text), null, "\t"),
  "a code fence": (text) => `\`\`\`json\n${text}\`\`\``,
  "a message round it": (text) => `Our show {as promised}:\n${text}\nSent from my phone :-}`,
  "quoted mail": (text) => text.replace(/^/gm, "> "),
};

test("an export that has been through an editor, mail or chat is the same game", async ({
  page,
  site,
}) => {
  await open(page, site, show({ names: ["美咲 🎭", "Ben"] }));
  await quote(page, "“Line?” she said {twice}");
  await tap(page, "Menu", "Take home", "Save as a file");
  const backup = await download(page, group(page, "A backup"));
  await page.goto(`${site.url}#/import`);
  for (const [name, mangle] of Object.entries(VARIANTS)) {
    await test.step(name, async () => {
      await choose(page, "");
      await expect(preview(page)).toBeHidden();
      await choose(page, mangle(backup), "show.txt");
      await expect(preview(page)).toContainText("This device has it already");
    });
  }
});

test("each refusal names its cause, and changes nothing", async ({ page, site }, info) => {
  const [held, later] = [version(["One"]), version(["One", "Two"])];
  const ending = (move) => later.replace('{"quote":"Two"}', move);
  await importPage(page, site, [held]);
  const refusals = [
    ["", "It is empty"],
    [later.slice(0, -15), "It is cut short"],
    ['{"name":"another app","version":1}', "not a Table Read game"],
    [Buffer.from("\x89PNG\r\n\x1A\n", "latin1"), "not text"],
    [utf16(later), "not text"],
    [Buffer.from("Zoë\nAna", "latin1"), "Save it as UTF-8"],
    ["A long list\n".repeat(200_000), "the limit is 200 KB"],
    [Buffer.from("PK\x03\x04"), "a zip or another archive"],
    [later.replaceAll(/"([^"]*)"/g, "“$1”"), "straight quotes curly"],
    [later.replaceAll(/(.{72})/g, "$1\n"), "broken its long lines"],
    [fixture("cards.txt"), "a player’s character, and not a game"],
    [ending('{"leave":9}'), "Entry 6 is against the rules"],
    [ending('{"juggle":1}'), "Entry 6 cannot be read"],
    [ending('{"start":1}'), "Entry 6 is against the rules"],
    [ending("{oops}"), "It is damaged"],
    [later.replace('"version":1', '"version":7'), "from a newer Table Read (format 7"],
    [ending("[".repeat(100_000) + "]".repeat(100_000)), "nested far more deeply"],
    [version(Array(100_000).fill("Again")), "more than the limits allow"],
    [later.padEnd(33 * 2 ** 20), "larger than the limit of 32 MB"],
    [fixture("tombstone.json"), "deleted for good"],
  ];
  for (const [at, [contents, cause]] of refusals.entries()) {
    // Playwright is slow to hand over megabytes from memory.
    writeFileSync(info.outputPath(`${at}.json`), contents);
    await page.getByLabel("Choose a file").setInputFiles(info.outputPath(`${at}.json`));
    await expect(page.getByRole("main")).toContainText(cause);
    await expect(heading(page, "That cannot be imported")).toBeVisible();
    await expect(button(page, /^Import/)).toBeHidden();
  }
  expect(await store(page)).toEqual({ line: held });
});

for (const [file, title, sight] of [
  ["line.json", "The Lamp Is Not for Turning", "Skip to the posters"],
  ["three-acts.json", "The Jump Gates", "Skip to the posters"],
  ["episode-two.json", "The Pardon", "I am Oru"],
]) {
  test(`the frozen ${file} imports and opens`, async ({ page, site }) => {
    await importPage(page, site);
    await choose(page, fixture(file));
    await accept(page);
    await tap(group(page, title), "Open");
    await expect(button(page, sight).first()).toBeVisible();
  });
}

test("the frozen backup imports", async ({ page, site }) => {
  const { games } = JSON.parse(fixture("backup.json"));
  await importPage(page, site);
  await choose(page, fixture("backup.json"));
  await accept(page, `${games.length} games`);
  for (const { head, entries } of games) {
    await expect(heading(page, head.summary.title)).toBeVisible();
    expect(JSON.parse(await stored(page, head.id)).entries).toEqual(entries);
  }
});

test.describe("in German", () => {
  test.use({ locale: "de" });

  test("the preview has the file’s title and cast, and not those held here", async ({
    page,
    site,
  }) => {
    await seed(page, site, [show({ title: "Hier", names: ["Ana", "Ben"] })]);
    await page.goto(`${site.url}#/import`);
    await page.getByRole("textbox").fill(show({ title: "Dort", names: ["Cy", "Dee"] }));
    const preview = group(page, "Vorschau");
    await expect(preview).toContainText(/Dort.*Cy und Dee/s);
    // Any summary of the game that is held would have been drawn by the time of a later frame.
    await page.evaluate(() => new Promise(requestIdleCallback));
    await expect(preview).not.toContainText("Hier");
  });
});

test("on a phone, a chosen file’s preview comes into view", async ({ page, site }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto(`${site.url}#/import`);
  await page.locator("input[type=file]").setInputFiles("tests/fixtures/v1/backup.json");
  await expect(preview(page).getByRole("heading").first()).toBeInViewport();
});
