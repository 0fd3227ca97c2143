// More games than the store holds, and backups and imports of them.

import { writeFileSync } from "node:fs";
import {
  WRITTEN_LINES,
  button,
  dialog,
  download,
  enter,
  expect,
  expectGames,
  field,
  fixture,
  group,
  heading,
  open,
  seed,
  tap,
  test,
  toast,
} from "./support/app.js";
import { kill, launch } from "./support/process.js";
import { backupOf, library, show } from "./support/saves.js";
import {
  choose,
  eraseGame,
  expectQuotes,
  fillStore,
  grantPersistence,
  mirrored,
  occupyMirror,
  quote,
  store,
} from "./support/storage.js";

const PATIENT = { timeout: 90_000 };

async function startImport(page, site, count, info) {
  writeFileSync(info.outputPath("backup.json"), backupOf(library(count)));
  await page.goto(`${site.url}#/import`);
  await page.getByLabel("Choose a file").setInputFiles(info.outputPath("backup.json"));
  await button(page, `Import ${count} games`).click(PATIENT);
}

async function backUp(page) {
  await expect(group(page, "Backup")).toBeVisible(PATIENT);
  return JSON.parse(await download(page, group(page, "Backup")));
}

/** Leaves a show that the store had no room for, so that the mirror alone has it. */
async function overflow(page, site) {
  await seed(page, site, [show({ id: "stored", title: "Stored" })]);
  await fillStore(page);
  await page.goto(`${site.url}#/import`);
  await choose(page, show({ id: "spare", title: "Spare" }));
  await tap(page, "Import 1 game");
  await expect(toast(page)).toContainText("Imported 1 game");
  expect(Object.keys(await store(page))).toEqual(["stored"]);
}

test("older games leave a crowded store, and are still listed, opened and backed up", async ({
  page,
  site,
}, info) => {
  await grantPersistence(page);
  await startImport(page, site, 250, info);
  await expect(toast(page)).toContainText("Imported 250 games", PATIENT);
  const stored = await store(page);
  expect(Object.values(stored).join("").length).toBeLessThan(2_000_000);
  expect([stored.g0, typeof stored.g249]).toEqual([undefined, "string"]);

  await page.goto(site.url);
  await page.reload();
  await expectGames(page, 250);
  await expect(page.getByRole("alert")).toBeHidden();
  for (const older of [220, 130, 40]) await tap(page, `Show older games (${older})`);
  await tap(group(page, "Show 0"), "Open");
  await quote(page, "Back from the shelf");
  await page.reload();
  await expectQuotes(page, ["Back from the shelf"]);

  await page.goto(`${site.url}#/games`);
  await tap(page, "Back up everything");
  expect((await backUp(page)).games).toHaveLength(250);
});

test("a store that the first release filled is tidied at launch", async ({ page, site }) => {
  await grantPersistence(page);
  await seed(page, site, library(150));
  await page.goto(site.url);
  await expect.poll(async () => (await store(page)).g0, PATIENT).toBeUndefined();
  expect(await mirrored(page, "g0")).toContain("Show 0");
  await expectGames(page, 150);
});

test("a backup waits for a busy mirror, and so has the game that only it holds", async ({
  page,
  context,
  site,
}) => {
  await overflow(page, site);
  const release = await occupyMirror(context, site);
  await page.reload();
  await expect(page.getByRole("main")).toContainText("some games may not be listed yet");
  await tap(page, "Back up everything");
  await expect(dialog(page)).toContainText("slow to answer");
  await release();
  expect((await backUp(page)).games.map((game) => game.head.id)).toEqual(["spare", "stored"]);
  await tap(page, "Close");
  await expect(group(page, "Spare")).toBeVisible();
});

test("a backup that will not wait says what it lacks, and does not count as one", async ({
  page,
  context,
  site,
}) => {
  await overflow(page, site);
  await occupyMirror(context, site);
  await page.goto(`${site.url}#/ready`);
  await page.reload();
  await tap(page, "Back up everything", "Back up without it");
  await expect(dialog(page)).toContainText("any game that is only there is missing");
  expect((await backUp(page)).contains).toContain("A backup that lacks");
  await tap(page, "Close");
  await expect(heading(page, "No backup yet")).toBeVisible();
});

test("a long import shows its progress, and stops when asked", async ({ page, site }, info) => {
  await startImport(page, site, 400, info);
  await expect(page.getByText(/^Importing… [1-9]\d* of 400$/)).toBeVisible();
  await tap(page, "Cancel");
  await expect(toast(page)).toContainText(/Stopped. Imported \d+ of 400/);
  const [, count] = (await toast(page).innerText()).match(/Imported (\d+)/);
  await page.goto(site.url);
  await page.reload();
  await expectGames(page, Number(count));
});

test("a SIGKILL takes neither what was called imported, nor a card, nor a draft", async ({
  site,
}, info) => {
  let { context, page } = await launch(info.outputPath("profile"));
  try {
    await page.goto(`${site.url}#/card`);
    await enter(page, "Name", "Dee");
    await tap(page, "Close", "Start again");
    await field(page, "Name").fill("Half a na");
    await startImport(page, site, 100, info);
    await expect(toast(page)).toContainText("Imported 100 games", PATIENT);
    await kill(context);

    ({ context, page } = await launch(info.outputPath("profile")));
    await page.goto(site.url);
    await expectGames(page, 100);
    await tap(page, "Home", "Join a table", "Write my character");
    await expect(button(page, "Edit Dee")).toBeVisible();
    await expect(field(page, "Name")).toHaveValue("Half a na");
  } finally {
    await context.close();
  }
});

test("a phone’s cards go into its backup, and come out on another", async ({ page, site }) => {
  await page.goto(`${site.url}#/import`);
  await choose(page, fixture("backup-with-cards.json"));
  await expect(group(page, "Preview")).toContainText("1 character will be added");
  await tap(page, "Import 2 games", "Back up everything");
  expect((await backUp(page)).cards).toEqual(JSON.parse(fixture("backup-with-cards.json")).cards);
  await page.goto(`${site.url}#/card`);
  await expect(button(page, "Edit 美咲")).toBeVisible();
});

test("a dialog says so when another tab deletes its game", async ({ page, context, site }) => {
  await seed(page, site, [show()]);
  const other = await context.newPage();
  for (const tab of [page, other]) await tab.goto(`${site.url}#/games`);
  await tap(page, "Save as a file");
  await expect(group(page, "A backup")).toBeVisible();
  await eraseGame(other, "The Lighthouse");
  await expect(dialog(page).getByText("no longer on the table")).toBeVisible();
});

test("a tap that has to wait is shown and counts once, and Pause does not wait", async ({
  page,
  context,
  site,
}) => {
  await open(page, site, show());
  const release = await occupyMirror(context, site);
  await page.reload();
  await tap(page, ...WRITTEN_LINES);
  await field(page, "A line worth keeping").fill("Once");
  for (let times = 0; times < 3; times += 1) await page.keyboard.press("Enter");
  await expect(page.getByText("Saving…").first()).toBeAttached();
  await tap(page, "Pause");
  await expect(button(page, "Carry on")).toBeVisible({ timeout: 1_000 });
  await release();
  await tap(page, "Carry on");
  await expectQuotes(page, ["Once"]);
});
