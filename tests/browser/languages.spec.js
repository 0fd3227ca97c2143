// Following the browser's language, choosing another, and playing in it.

import {
  AGREE,
  WRITTEN_LINES,
  button,
  dialog,
  enter,
  expect,
  expectBegun,
  field,
  fixture,
  group,
  heading,
  hold,
  offlineTest,
  open,
  seed,
  stored,
  tap,
  toast,
} from "./support/app.js";
import { orAll } from "./support/breadth.js";
import { PHONE, host, test } from "./support/live.js";
import { main, result } from "./support/play.js";
import { show } from "./support/saves.js";
import { wordsIn } from "./support/words.js";

const [es, fr, de, ja] = ["es", "fr", "de", "ja"].map(wordsIn);
const lang = (page) => expect(page.locator("html"));

test.describe("with nothing cached", () => {
  test("someone who uses English fetches no other language", async ({ page, site }) => {
    await page.goto(site.url);
    await tap(page, "New show");
    await enter(page, "Names", "Ana and Ben");
    await tap(page, AGREE);
    expect(site.requests.filter((path) => /^parts-\w+\/(?!en\/)\w+\//.test(path))).toEqual([]);
    expect(site.requests.some((path) => path.includes("/en/decks/"))).toBe(true);
  });

  test("a language that cannot be fetched says so, and comes when the connection does", async ({
    page,
    site,
  }) => {
    site.intercept = (path, response) =>
      path.endsWith("words.txt") && response.end("<html>Sign in");
    await page.goto(site.url);
    await tap(page, "Settings", "Deutsch");
    await expect(toast(page)).toContainText("That language could not be loaded.");
    await lang(page).toHaveAttribute("lang", "en");
    site.intercept = () => false;
    const reconnect = async () => {
      await page.context().setOffline(true);
      await page.context().setOffline(false);
    };
    const asked = () => site.requests.filter((path) => path.endsWith("words.txt")).length;
    // A redraw away from Home could interrupt someone.
    await reconnect();
    await tap(page, "Larger text");
    expect(asked()).toBe(1);
    // It is tried on coming Home, and again there when the connection returns.
    site.intercept = (path, response) => path.endsWith("words.txt") && response.end("Sign in");
    await tap(page, "Home");
    await expect.poll(asked).toBe(2);
    site.intercept = () => false;
    await reconnect();
    await lang(page).toHaveAttribute("lang", "de");
  });

  test("a game goes on in another language with no reload, its save and its draft untouched", async ({
    page,
    site,
  }) => {
    await open(page, site, show({ steps: "roll Ana choice 6" }));
    const before = await stored(page);
    await tap(page, ...WRITTEN_LINES);
    await field(page, "A line worth keeping").fill("Half a line");
    await page.evaluate(() => (window.neverReloaded = true));
    await tap(page, "Close", "Menu", "Settings", "Español");
    await lang(page).toHaveAttribute("lang", "es");
    await expect(group(page, es("latest-result"))).toContainText(es("action-choice"));
    await tap(page, es("menu"), es("this-show"), es("written-lines"));
    await expect(field(page, es("a-line-worth-keeping"))).toHaveValue("Half a line");
    expect(await page.evaluate(() => window.neverReloaded)).toBe(true);
    expect(await stored(page)).toBe(before);
    await page.goto(site.url);
    await expect(main(page)).toContainText(es("game-line"));
    await expect(main(page)).not.toContainText("Mid-show");
  });

  test("each phone at a table has its own", async ({ page, site, relay, device }) => {
    const link = await host(page, site, relay, show());
    const phone = await device({ ...PHONE, locale: "ja-JP" });
    await phone.goto(link);
    await tap(phone, "Ana");
    await tap(page, "Allow");
    await tap(phone, ja("action-choice"));
    await expect(group(phone, ja("latest-result"))).toContainText(ja("action-choice"));
    await expect(result(page)).toContainText("Ana · Make A Choice");
  });
});

test.describe("in a French browser", () => {
  test.use({ locale: "fr-CA" });

  offlineTest(
    "it is French, and offline it can become German, with German decks and rules",
    async ({ page, context, site }) => {
      await page.goto(site.url);
      await expect(button(page, fr("ready-offline"))).toBeVisible();
      await lang(page).toHaveAttribute("lang", "fr");
      await context.setOffline(true);
      await tap(page, fr("settings"), "Deutsch");
      await page.reload();
      await tap(page, de("home"), de("new-show"));
      await enter(page, de("names"), "Anna, Ben und Cem");
      await expect(group(page, "Cem")).toBeVisible();
      await expectBegun(page);
      const { job } = JSON.parse(await stored(page)).entries[0][1].play[0].join;
      expect(de.file("decks/bios.txt").split("\n")).toContain(job);
      await tap(page, de("menu"), de("how-to-play"), de("full-rules"));
      await expect(heading(dialog(page), de("game-line")).first()).toBeVisible();
    },
  );
});

for (const tag of orAll(["ja"], ["en", "es", "fr", "de", "ja"])) {
  test.describe(`in ${tag}`, () => {
    test.use({ locale: tag });

    offlineTest(
      "Home fits a tablet both ways up, with a game to continue",
      async ({ page, site }) => {
        await seed(page, site, [show()]);
        await page.goto(site.url);
        await expect(button(page, new RegExp(wordsIn(tag)("ready-offline")))).toBeVisible();
        for (const [width, height] of [
          [1024, 768],
          [768, 1024],
        ]) {
          await page.setViewportSize({ width, height });
          await expect(button(page, wordsIn(tag)("settings"))).toBeInViewport({ ratio: 1 });
        }
      },
    );
  });
}

test.describe("in a German browser", () => {
  test.use({ locale: "de" });

  test("a game is never listed, found or deleted in English", async ({ page, site }) => {
    await seed(page, site, [
      show({ title: "" }).replace(/"title":"[^"]+"/, '"title":"Untitled show"'),
    ]);
    const release = await hold(page, /piece-/);
    await page.goto(site.url);
    await expect(button(page, de("continue-game"))).toBeVisible();
    await expect(main(page)).not.toContainText(/Untitled|Mid-show| and /);
    release();
    await tap(page, de("all-games"));
    await field(page, de("find-a-game")).fill(de("untitled-show"));
    await tap(group(page, de("untitled-show")), de("delete"));
    await tap(page, de("delete-for-good"));
    await expect(dialog(page)).toContainText(de("untitled-show"));
  });

  test("a start that fails, and a file that is damaged, are explained in German", async ({
    page,
    site,
    faults,
  }) => {
    site.intercept = (path, response) => path.endsWith(".wasm") && response.writeHead(404).end();
    await page.goto(site.url);
    await expect(heading(page, de("not-started"))).toBeVisible();
    site.intercept = () => false;
    await tap(page, de("try-again"), de("for-hosts"), de("import"));
    faults.length = 0;
    await field(page, de("or-paste-it-here")).fill(
      fixture("line.json").replace('"die":5', '"die":"five"'),
    );
    await expect(heading(page, /importier/)).toBeVisible();
    await expect(main(page)).not.toContainText(/invalid|expected|unknown|column/);
  });
});
