// A browser that may erase what it keeps, and one that has.

import { button, dialog, download, expect, group, open, seed, tap, test } from "./support/app.js";
import { main } from "./support/play.js";
import { library, show, story } from "./support/saves.js";
import { grantPersistence, occupyMirror, quote, store, untilMirrored } from "./support/storage.js";

const status = (page) => page.getByRole("banner").getByRole("link");
const WARNING = "Your latest games are kept only in this browser";

test("Home and the end of a game say when play has no backup", async ({ page, site }) => {
  await page.goto(site.url);
  await expect(status(page)).toBeVisible();
  await expect(status(page)).not.toContainText("Not backed up");
  for (const save of [
    show({ moves: ["end", { bows: 4 }] }),
    story({ moves: ["end_episode", { farewell: "posters" }] }),
  ]) {
    await open(page, site, save);
    await expect(page.getByText(WARNING)).toBeVisible();
    await tap(page, "Menu", "Home");
    await expect(status(page)).toContainText("Not backed up");
    await tap(page, "Continue", "Back up everything");
    await download(page, page);
    await tap(page, "Close");
    await expect(page.getByText(WARNING)).toBeHidden();
  }
});

test("the first save asks for persistence, and then nothing warns", async ({ page, site }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => true));
  await seed(page, site, [show()]);
  await page.goto(site.url);
  await expect(status(page)).toContainText("Not backed up");
  await tap(page, "Continue");
  await quote(page, "A first save");
  await tap(page, "Menu", "Home");
  await expect(button(page, "Continue")).toBeVisible();
  await expect(status(page)).not.toContainText("Not backed up");
});

test("games that the browser has erased are named on Home and in a backup", async ({
  page,
  site,
}) => {
  await grantPersistence(page);
  await seed(page, site, library(100));
  await page.goto(site.url);
  const size = async () => Object.values(await store(page)).join("").length;
  await expect.poll(size, { timeout: 60_000 }).toBeLessThanOrEqual(1_500_000);
  const lost = 100 - Object.keys(await store(page)).length;
  await page.goto(`${site.url}icons/icon.svg`);
  await page.evaluate(
    () => new Promise((done) => (indexedDB.deleteDatabase("table-read:mirror").onsuccess = done)),
  );

  await page.goto(site.url);
  await expect(main(page).getByRole("alert")).toContainText(`has erased ${lost} older games`);
  await tap(page, "My games", "Back up everything");
  await expect(dialog(page)).toContainText(`erased some games (${lost})`, { timeout: 60_000 });
  expect(JSON.parse(await download(page, group(page, "Backup"))).contains).toContain("Show 0");
  await tap(page, "Close", "Home", "Stop telling me");
  await expect(main(page).getByRole("alert")).toBeHidden();
});

test("a backup that would hold nothing is not offered", async ({ page, context, site }) => {
  await open(page, site, show());
  await untilMirrored(page, "line");
  await page.goto(`${site.url}icons/icon.svg`);
  await occupyMirror(context, site);
  await page.evaluate(() => localStorage.clear());
  await page.goto(`${site.url}#/games`);
  await tap(page, "Back up everything", "Back up without it");
  await expect(dialog(page)).toContainText("there is nothing else to back up");
  await expect(button(page, "Download")).toBeHidden();
});
