// The service worker: one visit is enough, a bad network changes nothing, and updates wait.

import {
  button,
  dialog,
  expect,
  expectRefusal,
  open,
  tap,
  test,
  visitUntilCached,
} from "./support/app.js";
import { NEW_PROP, buildOf, nextVersion } from "./support/deploy.js";
import { show } from "./support/saves.js";
import { block, comeBack, expectQuotes, fillStore, quote } from "./support/storage.js";

test.use({ serviceWorkers: "allow" });

const UPDATE = "Update the app";
const READY = "Ready offline";
const NOT_READY = "Not saved for offline yet";

const portal = (_, response) =>
  response.writeHead(200, { "content-type": "text/html" }).end("<h1>Hotel Wi-Fi</h1>");

const cacheNames = (page) => page.evaluate(() => caches.keys());
const build = (page) => page.locator("html").getAttribute("data-build");

/** The app as an installed one starts: from the cache, in a new tab. */
async function installed(page, site) {
  await visitUntilCached(page, site);
  await open(page, site, show({ steps: "setting moat; part Ana Butler tea" }));
}

/** A prop, from the deck that this tab's build fetches. */
async function prop(page) {
  const headline = page.locator(".result h2");
  const before = await headline.textContent();
  await tap(page, "Stuck?", "A prop");
  await expect(headline).not.toHaveText(before);
  return headline.textContent();
}

/** Looks for an update, and gives the state that it ends up in. */
const lookForUpdate = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing;
    while (worker?.state === "installing")
      await new Promise((changed) => (worker.onstatechange = changed));
    return worker?.state;
  });

async function takeUpdate(page) {
  await tap(page, "Menu, update ready", "Settings");
  await Promise.all([page.waitForEvent("load"), tap(page, UPDATE)]);
}

for (const [network, intercept] of [
  ["hangs", () => true],
  ["is a portal", portal],
]) {
  test(`the installed app asks nothing of a network that ${network}`, async ({
    page,
    context,
    site,
  }) => {
    await installed(page, site);
    await page.close();
    const session = await context.newCDPSession(await context.newPage());
    await session.send("Network.clearBrowserCache");
    Object.assign(site, { intercept, requests: [] });

    const table = await context.newPage();
    await table.goto(`${site.url}index.html?from=icon`);
    await expect(button(table, READY)).toBeVisible();
    await tap(table, "Continue");
    await quote(table, "No network");
    await prop(table);
    await tap(table, "Menu", "How to play", "Full rules");
    await expect(dialog(table)).toContainText("Our rulings");
    // Looking for an update is all that is left, and nothing above has waited for its answer.
    await expect.poll(() => [...new Set(site.requests)]).toEqual(["sw.js"]);
    await table.reload();
    await expectQuotes(table, ["No network"]);
  });
}

test("a new version is offered quietly, and the game survives taking it", async ({
  page,
  site,
}, info) => {
  await installed(page, site);
  await quote(page, "Old version");
  let loads = 0;
  page.on("load", () => (loads += 1));
  site.root = nextVersion(site.root, info.outputPath("next"));
  await comeBack(page);
  await tap(page, "Menu, update ready", "Settings");
  await expect(button(page, UPDATE)).toBeVisible();
  await tap(page, "Close");
  await expect(page.getByText(/update/i)).toBeHidden();
  await quote(page, "Still the old version");
  expect(loads).toBe(0);

  await page.reload();
  expect(await build(page)).toBe(null);
  expect(await prop(page)).not.toBe(NEW_PROP);

  await takeUpdate(page);
  expect(await build(page)).toBe("next");
  await expectQuotes(page, ["Old version", "Still the old version"]);
  await expect.poll(() => cacheNames(page)).toEqual([expect.stringMatching(/:next$/)]);
  site.stop();
  await page.reload();
  expect(await prop(page)).toBe(NEW_PROP);
});

test("a tab keeps its own build’s files when another takes the update", async ({
  page,
  context,
  site,
}, info) => {
  await installed(page, site);
  const eager = await context.newPage();
  await eager.goto(page.url());
  site.root = nextVersion(site.root, info.outputPath("next"));
  await comeBack(eager);
  await takeUpdate(eager);
  expect(await prop(eager)).toBe(NEW_PROP);
  await eager.close();

  // Now the only tab, it is looked at again, which is when old caches are swept.
  await comeBack(page);
  await lookForUpdate(page);
  await tap(page, /^Menu/, "How to play", "Full rules");
  await expect(dialog(page)).toContainText("Our rulings");
  await tap(page, "Close");
  expect(await cacheNames(page)).toHaveLength(2);
  expect(await build(page)).toBe(null);
  expect(await prop(page)).not.toBe(NEW_PROP);
  await takeUpdate(page);
  expect(await prop(page)).toBe(NEW_PROP);
});

const BAD_DOWNLOADS = {
  "is cut off": (_, response) =>
    response.writeHead(200, { "content-length": 9999 }).write("[prop]", () => response.destroy()),
  "lacks a file": (_, response) => response.writeHead(404).end(),
  "gets a portal’s page": portal,
};

for (const [name, misbehave] of Object.entries(BAD_DOWNLOADS)) {
  test(`an update that ${name} leaves the old version working`, async ({ page, site }, info) => {
    await installed(page, site);
    site.root = nextVersion(site.root, info.outputPath("next"));
    site.intercept = (path, response) =>
      path.endsWith("line.txt") && (misbehave(path, response), true);
    expect(await lookForUpdate(page)).toBe("redundant");
    await page.goto(site.url);
    await expect(button(page, READY)).toBeVisible();
    await expect(button(page, UPDATE)).toBeHidden();
    await tap(page, "Continue");
    expect(await prop(page)).not.toBe(NEW_PROP);

    site.intercept = () => false;
    await lookForUpdate(page);
    await takeUpdate(page);
    expect(await prop(page)).toBe(NEW_PROP);
  });
}

test("an update is held back while it would lose unsaved moves", async ({ page, site }, info) => {
  await block(page, "indexedDB");
  await installed(page, site);
  await fillStore(page);
  await quote(page, "Only in memory");
  site.root = nextVersion(site.root, info.outputPath("next"));
  await comeBack(page);
  await tap(page, "Menu, update ready", "Settings");
  await expectRefusal(page, UPDATE, "updating would lose it");
});

test("Home is not ready until every file is cached, and keeps trying", async ({ page, site }) => {
  await page.clock.install();
  site.intercept = (path, response) => path.endsWith("tarot.txt") && response.writeHead(503).end();
  await page.goto(site.url);
  await expect.poll(() => site.requests.join()).toContain("tarot.txt");
  await expect
    .poll(() => page.evaluate(async () => !(await navigator.serviceWorker.getRegistration())))
    .toBe(true);
  await expect(button(page, NOT_READY)).toBeVisible();

  site.intercept = () => false;
  await page.clock.fastForward("01:00");
  await expect(button(page, READY)).toBeVisible();
  const cached = await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    return (await cache.keys()).map(({ url }) => url);
  });
  const files = Object.keys(buildOf(site.root).files).map((path) => new URL(path, site.url).href);
  expect(cached.sort()).toEqual(files.sort());
});

test("Home stops saying that it is ready when the cache is cleared", async ({ page, site }) => {
  await visitUntilCached(page, site);
  site.intercept = portal;
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await comeBack(page);
  await expect(button(page, NOT_READY)).toBeVisible();

  site.intercept = () => false;
  await comeBack(page);
  await expect(button(page, READY)).toBeVisible();
  site.stop();
  await page.reload();
  await expect(button(page, READY)).toBeVisible();
});

test("without service workers, Home says that it needs a connection", async ({ page, site }) => {
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await page.goto(site.url);
  await tap(page, "Needs a connection");
  await expect(page.getByText("Cannot work offline here")).toBeVisible();
});
