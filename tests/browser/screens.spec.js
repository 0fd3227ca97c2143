// Every screen and dialog, at every size, with the most awkward table that the limits allow.

import { expect, heading, open, tap, test } from "./support/app.js";
import { orAll } from "./support/breadth.js";
import { accessFaults, layoutFaults } from "./support/layout.js";
import { show, story } from "./support/saves.js";
import { TABLES, TOURS } from "./support/screens.js";
import { speaking } from "./support/words.js";

const SIZES = orAll(
  [
    [1024, 768],
    [320, 568],
  ],
  [
    [1024, 768],
    [768, 1024],
    [1366, 1024],
    [390, 844],
    [320, 568],
    [1024, 400],
  ],
);

test.use({ reducedMotion: "reduce" });
test.describe.configure({ timeout: 300_000 });

const checkLayout = (page) => async (screen) => {
  for (const [width, height] of SIZES.toReversed()) {
    await page.setViewportSize({ width, height });
    expect.soft(await page.evaluate(layoutFaults), `${screen} at ${width}×${height}`).toEqual([]);
  }
};

for (const [name, tour] of Object.entries(TOURS)) {
  const title = `${name}: nothing is clipped, overlapped or too small`;
  test(title, ({ page, site }) => tour(page, site, TABLES.awkward, {}, checkLayout(page)));

  if (orAll(name === "learning", true)) {
    test(`${title}, with larger text`, ({ page, site }) =>
      tour(page, site, TABLES.usual, { large_text: true }, checkLayout(page)));
  }

  for (const locale of orAll(name === "line" ? ["de"] : [], ["de", "ja"])) {
    test.describe(() => {
      test.use({ locale });
      test(`${title}, in ${locale}`, async ({ page, site }) => {
        await speaking(locale, () => tour(page, site, TABLES.usual, {}, checkLayout(page)));
        await expect(page.locator("html")).toHaveAttribute("lang", locale);
      });
    });
  }

  test(`${name}: axe finds nothing`, async ({ page, site }) => {
    const themes = ["dark", "light"];
    await tour(page, site, TABLES.usual, {}, async (screen) => {
      // With one theme to a screen, they take turns.
      for (const theme of orAll([themes.reverse()[0]], themes)) {
        await page.evaluate((theme) => (document.documentElement.dataset.theme = theme), theme);
        expect.soft(await accessFaults(page), `${screen}, ${theme}`).toEqual([]);
      }
    });
  });
}

test("axe notices a fault", async ({ page }) => {
  await page.setContent(`<button></button><p style="color:#eee">faint</p>`);
  expect((await accessFaults(page)).join()).toMatch(/button-name.+color-contrast/);
});

test("the layout check notices each kind of fault", async ({ page }) => {
  await page.setContent(`<button style="width:20px">tiny</button>
    <p style="width:30px;overflow:hidden;white-space:nowrap">far too long to fit</p>
    <p style="width:30px;overflow-wrap:anywhere">Superheroes</p>
    <div style="position:relative"><button style="width:50px;height:50px">under</button>
    <button style="position:absolute;left:9px;width:50px;height:50px">over</button></div>
    <textarea style="font-size:12px;width:2000px;height:50px"></textarea>`);
  const kinds = (await page.evaluate(layoutFaults)).map((fault) => fault.split(":")[0]);
  expect(new Set(kinds)).toEqual(
    new Set(["small", "clipped", "broken", "overlap", "zooms", "too wide"]),
  );
});

test("settings are kept, and the theme suits the game until one is chosen", async ({
  page,
  site,
}) => {
  const lightness = () =>
    page.evaluate(() =>
      Number(getComputedStyle(document.documentElement).backgroundColor.match(/\d+/)[0]),
    );
  await open(page, site, story());
  expect(await lightness()).toBeGreaterThan(200);
  await tap(page, "Menu", "Take home", "Index cards", "Back to the game");
  await expect(heading(page, "Who calls the next scene?")).toBeVisible();
  expect(await lightness()).toBeGreaterThan(200);
  await open(page, site, show({ steps: "roll Ben cue 4" }));
  expect(await lightness()).toBeLessThan(50);
  await tap(
    page,
    "Menu",
    "Settings",
    "Light",
    "Larger text",
    "Turn dice results to face the far side",
  );
  await page.reload();
  await expect(page.locator(".result")).toHaveCSS("rotate", "180deg");
  await expect(page.locator("html")).toHaveCSS("font-size", "22px");
  expect(await lightness()).toBeGreaterThan(200);
});

test("the die tumbles, unless motion is reduced", async ({ page, site }) => {
  await open(page, site, show({ steps: "roll Ben cue 4" }));
  await expect(page.locator(".die")).toHaveCSS("animation-name", "none");
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await expect(page.locator(".die")).toHaveCSS("animation-name", /toss/);
});

test("the home screen is painted, and its links work, before the app arrives", async ({
  page,
  site,
}) => {
  let arrive;
  const arrived = new Promise((resolve) => (arrive = resolve));
  await page.route("**/*.wasm", (route) => arrived.then(() => route.continue()));
  await page.goto(site.url, { waitUntil: "commit" });
  await expect(page.getByText("Loading…")).toBeVisible();
  await tap(page, "New show");
  await expect(page.getByText("Opening…")).toBeVisible();
  arrive();
  await expect(heading(page, "Before we start")).toBeVisible();
});
