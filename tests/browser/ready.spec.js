// The page to check before leaving home, and the screen staying awake.

import {
  button,
  download,
  expect,
  field,
  group,
  heading,
  offlineTest,
  open,
  seed,
  tap,
  test,
  toast,
  visitUntilCached,
} from "./support/app.js";
import { show } from "./support/saves.js";
import { comeBack, fillStore, quote } from "./support/storage.js";

const MAC =
  "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.4 Safari/605.1.15";
const ANDROID =
  "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36";

for (const [device, userAgent, touchPoints, steps] of [
  [
    "an iPad, which calls itself a Mac",
    MAC,
    5,
    /Share, then Add to Home Screen.*7 days.*starts empty/,
  ],
  ["a Mac", MAC, 0, /Add to Dock.*7 days.*starts empty/],
  ["Android", ANDROID, 5, /Install app/],
]) {
  test.describe(() => {
    test.use({ userAgent });
    test(`the install steps suit ${device}`, async ({ page, site }) => {
      await page.addInitScript(
        (value) => Object.defineProperty(navigator, "maxTouchPoints", { value }),
        touchPoints,
      );
      await page.goto(`${site.url}#/ready`);
      await expect(group(page, "Not installed")).toContainText(steps);
    });
  });
}

offlineTest("each check changes when what it checks does", async ({ page, site }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => Boolean(window.willing)));
  await seed(page, site, [show({ created: 1 })]);
  await visitUntilCached(page, site);
  await tap(page, "Ready offline");
  await expect(page.getByRole("heading", { level: 2 })).toHaveText([
    "Ready offline",
    "Not installed",
    "The browser may erase your games",
    "There is room for more games",
    "No backup yet",
  ]);

  await tap(page, "Ask it to keep my games");
  await expect(toast(page)).toContainText("The browser said no");
  await page.evaluate(() => (window.willing = true));
  await tap(page, "Ask it to keep my games");
  await expect(heading(page, "The browser will keep your games")).toBeVisible();

  await tap(page, "Back up everything");
  await download(page, page);
  await tap(page, "Close");
  await expect(group(page, /Last backup: today/)).toContainText("Nothing has changed since");
  await page.goto(`${site.url}#/game/line`);
  await quote(page, "Since the backup");
  await fillStore(page);
  await page.evaluate(() => (navigator.standalone = true));
  await page.goto(`${site.url}#/ready`);
  await expect(group(page, /Last backup/)).toContainText("since the last backup");
  await expect(heading(page, "Little room left")).toBeVisible();
  await expect(heading(page, "Installed")).toBeVisible();
});

test("an old game that arrives after a backup is not in it", async ({ page, site }) => {
  await seed(page, site, [show({ created: 2 })]);
  await page.goto(`${site.url}#/ready`);
  await tap(page, "Back up everything");
  await download(page, page);
  await page.goto(`${site.url}#/import`);
  await field(page, "Or paste it here").fill(show({ id: "older", created: 1 }));
  await tap(page, /^Import/);
  await expect(toast(page)).toContainText("Imported 1 game");
  await page.goto(`${site.url}#/ready`);
  await expect(group(page, /Last backup/)).toContainText("since the last backup");
});

test("the screen stays awake during a game, and only then", async ({ page, site }) => {
  await page.addInitScript(() => {
    window.locks = new Set();
    navigator.wakeLock.request = async () => {
      const lock = { release: async () => window.locks.delete(lock) };
      window.locks.add(lock);
      return lock;
    };
  });
  const held = expect.poll(() => page.evaluate(() => window.locks.size));
  await open(page, site, show());
  await held.toBe(1);
  // A browser takes the lock away from a page that is hidden.
  await page.evaluate(() => window.locks.clear());
  await comeBack(page);
  await held.toBe(1);
  await tap(page, "Menu", "Take home", "Program", "Back to the game");
  await expect(page).toHaveTitle("Line? · Table Read");
  await held.toBe(1);
  await tap(page, "Menu", "Home");
  await held.toBe(0);
  await comeBack(page);
  await expect(button(page, "Continue")).toBeVisible();
  await held.toBe(0);
});
