// Home and the list of games, and what the site is as a whole.

import {
  button,
  dialog,
  enter,
  entries,
  expect,
  expectGames,
  field,
  fieldNote,
  group,
  heading,
  hold,
  offlineTest,
  open,
  seed,
  stored,
  tap,
  test,
  toast,
  visitUntilCached,
} from "./support/app.js";
import { show, story } from "./support/saves.js";
import { serve } from "./support/server.js";
import { expectQuotes, mirrored, quote, quoted } from "./support/storage.js";

test("Continue is one tap to the game that was played last", async ({ page, site }) => {
  await seed(page, site, [story({ created: 2 })]);
  await open(page, site, show({ created: 1 }));
  await page.goto(site.url);
  await expect(heading(page, "The Gates Are Failing")).toBeVisible();
  await page.goto(`${site.url}#/game/line`);
  await quote(page, "Latest");
  await page.goto(site.url);
  await tap(page, "Continue");
  await expectQuotes(page, ["Latest"]);
});

test("a game deleted by mistake is brought back whole", async ({ page, site }) => {
  await seed(page, site, [show({ moves: quoted("Precious") })]);
  await page.goto(`${site.url}#/games`);
  await tap(page, "Delete");
  await expect(toast(page)).toContainText("you can bring it back");
  await page.goto(site.url);
  await expect(button(page, "New show")).toBeVisible();
  await expect(button(page, "Continue")).toBeHidden();
  await expect(button(page, "Continue")).toBeHidden();
  await expectGames(page, 0);
  await tap(group(page, "Deleted"), "Bring back");
  await tap(page, "Open");
  await expectQuotes(page, ["Precious"]);
});

test("deleting for good asks first, and leaves no words behind", async ({ page, site }) => {
  await seed(page, site, [show({ moves: quoted("Private") })]);
  await page.goto(`${site.url}#/games`);
  await tap(page, "Delete", "Delete for good", "Close");
  expect(await stored(page, "line")).toContain("Private");
  await tap(page, "Delete for good", "Yes, delete for good");
  await expect(page.getByText("No games yet")).toBeVisible();
  await expect.poll(() => mirrored(page, "line")).toContain('"erased"');
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/Private|Lighthouse/);
});

test("a game is renamed from the list, which is not a move", async ({ page, site }) => {
  await seed(page, site, [show(), story()]);
  const before = await entries(page, "line");
  await page.goto(`${site.url}#/games`);
  await tap(group(page, "The Lighthouse"), "Rename");
  await enter(page, "Title", "x".repeat(81));
  await expect(fieldNote(page)).toContainText("80");
  await enter(page, "Title", "灯台 <b>🎭</b>");
  await expect(dialog(page)).toBeHidden();
  await page.reload();
  await expect(heading(page, "灯台 <b>🎭</b>")).toBeVisible();
  await expect(heading(page, "The Gates Are Failing")).toBeVisible();
  expect(await entries(page, "line")).toMatchObject(before);
});

offlineTest("the manifest’s pictures are the sizes that it says", async ({ page, site }) => {
  await visitUntilCached(page, site);
  const session = await page.context().newCDPSession(page);
  const { url, errors, data } = await session.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const manifest = JSON.parse(data);
  expect(manifest.display).toBe("standalone");
  expect(new URL(manifest.start_url, url).href).toBe(site.url);
  expect(manifest.icons.map(({ sizes, purpose }) => `${sizes} ${purpose ?? "any"}`)).toEqual([
    "192x192 any",
    "512x512 any",
    "512x512 maskable",
  ]);
  const apple = {
    src: await page.locator("link[rel=apple-touch-icon]").getAttribute("href"),
    sizes: "180x180",
  };
  for (const { src, sizes } of [...manifest.icons, ...manifest.screenshots, apple]) {
    const real = await page.evaluate(async (src) => {
      const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
      return `${width}x${height}`;
    }, src);
    expect(real, src).toBe(sizes);
  }
});

offlineTest(
  "the Content-Security-Policy keeps out every other host",
  async ({ page, site, faults }) => {
    const other = await serve();
    try {
      await visitUntilCached(page, site);
      expect(faults).toEqual([]);
      const blocked = await page.evaluateHandle((url) => {
        const blocked = [];
        document.addEventListener("securitypolicyviolation", (event) =>
          blocked.push(event.effectiveDirective),
        );
        const add = (tag, properties) =>
          document.body.append(Object.assign(document.createElement(tag), properties));
        fetch(url, { mode: "no-cors" }).catch(() => {});
        add("img", { src: `${url}icons/icon.svg` });
        add("script", { src: `${url}sw.js` });
        add("script", { textContent: "window.ran = true" });
        add("link", { rel: "stylesheet", href: url });
        add("iframe", { src: url });
        return blocked;
      }, other.url);
      await expect
        .poll(async () => (await blocked.jsonValue()).sort())
        .toEqual([
          "connect-src",
          "frame-src",
          "img-src",
          "script-src-elem",
          "script-src-elem",
          "style-src-elem",
        ]);
      expect(other.requests).toEqual([]);
      expect(await page.evaluate(() => window.ran)).toBeUndefined();
      // The watch that every test keeps for other hosts has noticed too.
      expect(faults.splice(0)).not.toEqual([]);
    } finally {
      other.stop();
    }
  },
);

test("search takes a number whole, finds a story’s players, and is there after Back", async ({
  page,
  site,
}) => {
  const created = new Date(2026, 1, 2).getTime();
  const shows = [2, 3, 12].map((number) =>
    show({ id: `s${number}`, title: `Show ${number}`, names: ["Zed", "Yan"], created }),
  );
  await seed(page, site, [...shows, story({ title: "The Pardon" })]);
  await page.goto(`${site.url}#/games`);
  const found = page.getByRole("main").getByRole("heading", { level: 2 });
  await field(page, "Find a game").fill("Show 2");
  await expect(found).toHaveText(["Show 2"]);
  await field(page, "Find a game").fill("dee");
  await expect(found).toHaveText(["The Pardon"]);
  await tap(page, "Open");
  await expect(button(page, "Pause")).toBeVisible();
  await page.goBack();
  await expect(field(page, "Find a game")).toHaveValue("dee");
  await expect(found).toHaveText(["The Pardon"]);
});

test("the light theme is there before the app is", async ({ page, site }) => {
  await seed(page, site, [], { dark: false });
  await hold(page, /\.wasm$/);
  await page.goto(site.url, { waitUntil: "commit" });
  await expect(page.locator("#placeholder")).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "light");
});

test("a page’s heading has a ring only for someone who is using the keyboard", async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}#/hosts`);
  await tap(page, "Home", "Settings");
  await expect(page.locator("h1:focus, h2:focus")).toHaveCSS("outline-style", "none");
  await button(page, "Home").press("Enter");
  await expect(page.locator("h1:focus, h2:focus")).toHaveCSS("outline-style", "solid");
});
