// The wasm comes in pieces: Home first, then whatever was asked for, then the rest.

import {
  button,
  dialog,
  expect,
  field,
  group,
  heading,
  hold,
  offlineTest,
  open,
  seed,
  tap,
  test,
} from "./support/app.js";
import { nextVersion } from "./support/deploy.js";
import { main } from "./support/play.js";
import { show, story } from "./support/saves.js";

const alert = (page) => page.locator(".lazy").getByRole("alert");

test.describe("with nothing cached", () => {
  test("Home lists games and answers before any other piece, and stays put when they come", async ({
    page,
    site,
  }) => {
    await seed(page, site, [
      show({ id: "a", title: "Hamlet, Probably" }),
      story({ id: "b" }).replace('"kept"', '"deleted"'),
    ]);
    const release = await hold(page, /piece-/);
    await page.goto(site.url);
    await expect(main(page)).toContainText("Hamlet, Probably");
    const link = await button(page, "Continue").elementHandle();
    const arrived = page.waitForResponse(/piece-phones\.wasm/);
    release();
    await arrived;
    expect(await link.evaluate((it) => it.isConnected)).toBe(true);
    await tap(page, "Continue");
    await expect(button(page, "Pause")).toBeVisible();
  });

  test("Settings answers before the phones’ piece, and its server’s form follows", async ({
    page,
    site,
  }) => {
    const release = await hold(page, /piece-phones\.wasm/);
    await page.goto(site.url);
    await tap(page, "Settings", "Light", "Use your own server");
    await expect(page.locator("html")).toHaveAttribute("data-theme", "light");
    await expect(dialog(page)).toContainText("Loading…");
    release();
    await expect(field(page, "Server’s address")).toBeVisible();
  });

  test("the fonts wait for Home, however the page’s first script is timed", async ({
    page,
    site,
  }) => {
    await hold(page, /_bg\.wasm/);
    await page.goto(site.url, { waitUntil: "commit" });
    await expect(page.locator("#placeholder")).toBeVisible();
    await page.evaluate(() => delete document.documentElement.dataset.start);
    await expect(page.locator("#placeholder")).toBeHidden();
    expect(site.requests.join()).not.toContain("fonts/");
  });

  test("Home’s code does not wait for the stylesheet", async ({ page, site }) => {
    await hold(page, /style-/);
    await page.goto(site.url, { waitUntil: "commit" });
    await expect.poll(() => site.requests.join()).toContain("table-read_bg.wasm");
  });

  test("the game that was asked for waits for neither the other nor the pages", async ({
    page,
    site,
  }) => {
    const release = await hold(page, /piece-common\.wasm/);
    await hold(page, /piece-(line|pages|line-pages)\.wasm/);
    await page.goto(site.url);
    await expect(button(page, "Settings")).toBeVisible();
    await tap(page, "New story");
    await expect.poll(() => site.requests.join()).toContain("piece-three_acts.wasm");
    release();
    await expect(button(page, /^Low Tide/)).toBeVisible();
  });

  test("a show is played with nothing of the other game’s, and My games waits for that", async ({
    page,
    site,
  }) => {
    const isNeeded = (path) => /set_up|common|line(?!_seat)/.test(path);
    site.intercept = (path, response) =>
      path.includes("/piece-") && !isNeeded(path.split("/").pop()) && response.writeHead(404).end();
    await open(page, site, show({ steps: "roll Ben cue 6" }));
    await tap(page, "Undo");
    await expect(button(page, "Redo")).not.toHaveAttribute("aria-disabled", "true");

    site.intercept = (path, response) =>
      path.endsWith("/piece-three_acts.wasm") && response.writeHead(404).end();
    await page.goto(`${site.url}#/games`);
    await expect(alert(page)).toContainText("did not arrive");
    site.intercept = () => false;
    await tap(page, "Try again");
    await expect(group(page, "The Lighthouse")).toBeVisible();
  });

  test("a game waits for its styles, and says when they do not arrive", async ({ page, site }) => {
    await seed(page, site, [story()]);
    site.intercept = (path, response) =>
      /^common-.*css/.test(path) && response.writeHead(404).end();
    await page.goto(`${site.url}#/game/three-acts`);
    await expect(alert(page)).toContainText("did not arrive");
    site.intercept = () => false;
    await tap(page, "Try again");
    await expect(page.locator(".tray")).toHaveCSS("display", "grid");
  });

  test("a game waits for the phones’ piece only once phones are invited", async ({
    page,
    site,
  }) => {
    site.intercept = (path, response) =>
      path.endsWith("/piece-phones.wasm") && response.writeHead(404).end();
    await open(page, site, show());
    await tap(page, "Menu", "Phones and TV", "Play from phones");
    await expect(alert(page)).toContainText("This part of the app did not arrive.");
    site.intercept = () => false;
    await tap(page, "Try again", "Use your own server");
    await expect(field(page, "Server’s address")).toBeVisible();
  });

  test("a phone that is joining does not wait for the common piece", async ({ page, site }) => {
    await hold(page, /piece-common\.wasm/);
    await page.goto(`${site.url}#/join`);
    await expect(heading(page, "Join a table")).toBeVisible();
  });

  test("a page that is asked for is fetched at once, and gets the focus", async ({
    page,
    site,
  }) => {
    const release = await hold(page, /piece-common\.wasm/);
    await page.goto(site.url);
    await button(page, "My games").press("Enter");
    await expect.poll(() => site.requests.join()).toContain("piece-pages.wasm");
    release();
    await expect(main(page)).toContainText("Back up everything");
    await expect(page.locator(":focus")).toBeVisible();
  });

  test("Home says when the common piece has failed, and it can be tried from there", async ({
    page,
    site,
  }) => {
    site.intercept = (path, response) =>
      path.endsWith("/piece-common.wasm") && response.writeHead(404).end();
    await page.goto(site.url);
    await expect(main(page).getByRole("alert")).toContainText("did not arrive");
    site.intercept = () => false;
    await tap(page, "Try again");
    await expect(main(page).getByRole("alert")).toBeHidden();
  });

  const FAULTS = {
    "is missing": (response) => response.writeHead(404).end(),
    "is a portal’s page": (response) => response.end("<html>Sign in"),
    "is cached cut short": (response) =>
      response.writeHead(200, { "cache-control": "max-age=600" }).end("\0asm"),
    "is empty": (response) => response.end(),
    "is cut short": (response) =>
      response.writeHead(200, { "content-length": 999 }).write("\0asm", () => response.destroy()),
  };
  for (const [fault, respond] of Object.entries(FAULTS)) {
    for (const piece of ["set_up", "common", "line"]) {
      test(`when the ${piece} piece ${fault}, it says so, and trying again works`, async ({
        page,
        site,
      }) => {
        site.intercept = (path, response) =>
          path.endsWith(`/piece-${piece}.wasm`) && respond(response);
        await page.goto(`${site.url}#/new/line`);
        await expect(alert(page)).toContainText("This part of the app did not arrive.");
        site.intercept = () => false;
        await page.evaluate(() => (window.neverReloaded = true));
        await tap(page, "Try again");
        await expect(button(page, "Pause")).toBeVisible();
        expect(await page.evaluate(() => window.neverReloaded)).toBe(true);
      });
    }
  }

  test("a piece that hangs offers a reload", async ({ page, site }) => {
    await page.clock.install();
    site.intercept = (path) => path.endsWith("/piece-pages.wasm");
    await page.goto(site.url);
    // By then the common piece has come, so the wait on the screen is for this one.
    await expect.poll(() => site.requests.join()).toContain("piece-pages.wasm");
    await tap(page, "My games");
    await expect(page.locator(".lazy")).toContainText("Loading…");
    await page.clock.fastForward(16_000);
    await expect(alert(page)).toContainText("This is taking a long time.");
    site.intercept = () => false;
    await tap(page, "Reload");
    await expect(heading(page, "My games")).toBeVisible();
  });
});

offlineTest("it is not ready offline while any piece is missing", async ({ page, site }) => {
  let refusals = 0;
  site.intercept = (path, response) =>
    path.endsWith("/piece-pages.wasm") && response.writeHead(404).end(() => (refusals += 1));
  await page.goto(site.url);
  // The page asks once, and the worker twice.
  await expect.poll(() => refusals).toBeGreaterThanOrEqual(3);
  await expect(button(page, "Not saved for offline yet")).toBeVisible();
  site.intercept = () => false;
  await expect(button(page, "Ready offline")).toBeVisible({ timeout: 40_000 });
  site.stop();
  await tap(page, "For hosts", "Playsets");
  await expect(heading(page, "Ready to run")).toBeVisible();
});

offlineTest(
  "a build that comes out during a first visit is offered as an update",
  async ({ page, site }) => {
    const release = await hold(page, /piece-pages\.wasm/);
    await page.goto(site.url);
    await expect(button(page, "Not saved for offline yet")).toBeVisible();
    site.root = nextVersion(site.root, test.info().outputPath("next"));
    release();
    await tap(page, "Update the app");
    await expect(page.locator("html")).toHaveAttribute("data-build", "next");
  },
);

offlineTest(
  "a build that takes a first visit’s pieces away still starts a show",
  async ({ page, site }) => {
    const next = nextVersion(site.root, test.info().outputPath("next"), { hasNewCode: true });
    site.intercept = (path) => void (path.endsWith("/piece-common.wasm") && (site.root = next));
    await page.goto(site.url);
    await expect(button(page, "Update the app")).toBeVisible({ timeout: 40_000 });
    await tap(page, "New show");
    await expect(button(page, "Pause")).toBeVisible();
  },
);
