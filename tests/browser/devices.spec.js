// What vendors say that their devices do, imitated in Chromium. No device is tried here.

import {
  button,
  download,
  expect,
  field,
  group,
  heading,
  open,
  tap,
  test,
  toast,
} from "./support/app.js";
import { show, story } from "./support/saves.js";

const IPAD = "Mozilla/5.0 (iPad; CPU OS 17_4 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148";

test.describe("installed on iOS", () => {
  test.use({ userAgent: IPAD });
  test.beforeEach(({ page }) => page.addInitScript(() => (navigator.standalone = true)));

  test("a download, which may fail unseen, does not count as a backup", async ({ page, site }) => {
    await open(page, site, show());
    await page.goto(`${site.url}#/ready`);
    await tap(page, "Back up everything");
    await download(page, group(page, "Backup"));
    await expect(toast(page)).toContainText("use Share instead");
    await tap(page, "Close");
    await expect(heading(page, "No backup yet")).toBeVisible();
  });

  test("the display opens in the same window, with a way back", async ({ page, site }) => {
    await open(page, site, show());
    await tap(page, "Menu", "Phones and TV", "Show the TV view here", "Back to the game");
    await expect(button(page, "Pause")).toBeVisible();
  });
});

test("a wake lock that needs a tap is had at the first one", async ({ page, site }) => {
  await page.addInitScript(() => {
    navigator.wakeLock.request = async () => {
      if (window.event?.type !== "click") throw new DOMException("No", "NotAllowedError");
      window.isAwake = true;
      return { release: async () => {} };
    };
  });
  await open(page, site, show());
  expect(await page.evaluate(() => window.isAwake)).toBeUndefined();
  await tap(page, "Ana");
  await expect.poll(() => page.evaluate(() => window.isAwake)).toBe(true);
});

test("a browser that shares, but not files, is not offered Share", async ({ page, site }) => {
  await page.addInitScript(() => {
    navigator.share = async () => {};
    navigator.canShare = (data) => !data.files;
  });
  await open(page, site, show());
  await tap(page, "Menu", "Take home", "Save as a file");
  await expect(button(page, "Download")).toHaveCount(2);
  await expect(button(page, "Share")).toHaveCount(0);
});

test("focus returns from a dialog to a button that a tap did not focus", async ({ page, site }) => {
  await page.addInitScript(() => addEventListener("mousedown", (it) => it.preventDefault()));
  await open(page, site, show());
  await tap(page, "Menu", "What happened", "Close");
  await expect(button(page, "Menu")).toBeFocused();
});

test("a game’s two files have different names, however long its title", async ({ page, site }) => {
  await open(page, site, show({ title: "Long ".repeat(16).trim() }));
  await tap(page, "Menu", "Take home", "Save as a file");
  for (const [ways, kind] of [
    ["A copy to send", "copy"],
    ["A backup", "private-backup"],
  ]) {
    const [file] = await Promise.all([
      page.waitForEvent("download"),
      tap(group(page, ways), "Download"),
    ]);
    expect(file.suggestedFilename()).toMatch(
      new RegExp(`^Long-.+-${kind}-\\d{4}-\\d\\d-\\d\\d.json$`),
    );
  }
});

test("a keyboard that lies over the page, as on iOS, leaves the field in sight", async ({
  page,
  site,
}) => {
  await open(page, site, story());
  await tap(page, "Add a card");
  await field(page, "Fact").focus();
  await page.evaluate(() => {
    Object.defineProperty(visualViewport, "height", { value: 380 });
    visualViewport.dispatchEvent(new Event("resize"));
  });
  const bottom = () => field(page, "Fact").evaluate((it) => it.getBoundingClientRect().bottom);
  await expect.poll(bottom).toBeLessThanOrEqual(380);
});
