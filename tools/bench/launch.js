// First visits and later launches, each beside the floor's, turn and turn about.

import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { seed, visitUntilCached } from "../../tests/browser/support/app.js";
import { launchOptions } from "../../tests/browser/support/chromium.js";
import { PHONE, host } from "../../tests/browser/support/live.js";
import { startRelay } from "../../tests/browser/support/relay.js";
import { longShow, story } from "../../tests/browser/support/saves.js";
import { serve } from "../../tests/browser/support/server.js";
import { TABLET, instrument, median, ms, slow, times } from "./probe.js";

/** @typedef {Record<string, number>} Figures */
/** @typedef {(page: import("./probe.js").Page) => Promise<Figures>} Steps */

const RUNS = 9;
const BAD_WIFI = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};

/** @type {import("./probe.js").Group} */
export async function launch(browser, site) {
  const floor = await serve("target/floor", { gzip: true });
  const fresh = (url) => () => firstVisit(browser, TABLET, url);
  const first = await compare(fresh(site.url), fresh(floor.url));
  report("First visit", first);
  console.log(`  first paint at ${ms(first.app.paint)}; the wasm arrives at ${ms(first.app.wasm)}`);
  const kb = ({ bytes }) => `${(bytes / 1000).toFixed(0)} KB`;
  console.log(`  loaded by then: ${kb(first.app)}; the floor, ${kb(first.floor)}`);

  // A profile on disk, as an installed app has: a private one keeps no compiled code.
  const folder = await mkdtemp(join(tmpdir(), "table-read-bench-"));
  const profile = await chromium.launchPersistentContext(folder, { ...launchOptions, ...TABLET });
  await instrument(profile);
  const page = await profile.newPage();
  await seed(
    page,
    site,
    Array.from({ length: 50 }, (_, at) => longShow(400, `saved${at}`)),
  );
  await visitUntilCached(page, site);
  await page.goto(floor.url);
  await page.close();
  const again = (url) => () => visit(profile, url);
  report("Later launch, 50 games", await compare(again(site.url), again(floor.url)));
  await profile.close();
  await rm(folder, { recursive: true });
  floor.stop();
}

/**
 * From a first visit to a table that is setting up, and to a phone that is sitting down.
 * @type {import("./probe.js").Group}
 */
export async function arrival(browser, site) {
  const floor = await serve("target/floor", { gzip: true });
  /** @type {(device: object, url: string, steps: Steps) => ReturnType<typeof compare>} */
  const firstVisits = (device, url, steps) =>
    compare(
      () => firstVisit(browser, device, url, steps),
      () => firstVisit(browser, device, floor.url),
    );

  for (const link of ["New show", "New story"]) {
    const figures = await firstVisits(TABLET, site.url, (page) => page.evaluate(setUp, link));
    report(`${link}, until a name can be typed`, figures);
    console.log(`  the game takes over ${ms(figures.app.behind)} later`);
  }

  const [relay, tablet] = [await startRelay("mosquitto"), await browser.newPage(TABLET)];
  const invitation = await host(tablet, site, relay, story());
  const choose = async () => ({ usable: await window.shown(".seat-choices button") });
  const phone = await firstVisits(PHONE, invitation, (page) => page.evaluate(choose));
  report("A new phone, until it can choose a seat", phone);
  await tablet.close();
  await relay.remove();
  floor.stop();
}

/**
 * Runs in the page. It taps a link on Home, and any first genre, the moment that each is drawn.
 * @param {string} link
 * @returns {Promise<Figures>}
 */
async function setUp(link) {
  const find = () => [...document.querySelectorAll("a")].find((it) => it.textContent === link);
  if (!find()) await window.shown("a", link);
  find().click();
  await window.shown(".genres, .set-up");
  const names = document.querySelector(".genres") ? window.shown(".set-up") : performance.now();
  document.querySelector(".genres button")?.click();
  const usable = await names;
  return { usable, behind: (await window.shown("button", "Pause")) - usable };
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {object} device
 * @param {string} url
 * @param {Steps} [steps]
 * @returns {Promise<Figures>}
 */
async function firstVisit(browser, device, url, steps) {
  const context = await browser.newContext(device);
  await instrument(context);
  return visit(context, url, BAD_WIFI, steps).finally(() => context.close());
}

/**
 * @param {import("@playwright/test").BrowserContext} context
 * @param {string} url
 * @param {object} [network]
 * @param {Steps} [steps] What it takes to be usable, if that is more than Home.
 * @returns {Promise<Figures>}
 */
async function visit(context, url, network, steps = (page) => page.evaluate(untilUsable)) {
  const page = await context.newPage();
  const session = await slow(page);
  if (network) {
    await session.send("Network.enable");
    await session.send("Network.emulateNetworkConditions", network);
  }
  await page.goto(url, { waitUntil: "commit" });
  const figures = await steps(page);
  // What a page does after it is usable should not count against the next.
  await page.waitForTimeout(1_000);
  await page.close();
  return figures;
}

/**
 * Runs in the page.
 * @returns {Promise<Figures>}
 */
async function untilUsable() {
  const usable = await window.usable;
  const files = [
    ...performance.getEntriesByType("navigation"),
    ...performance.getEntriesByType("resource"),
  ].filter((file) => file.responseEnd <= usable);
  return {
    usable,
    paint: performance.getEntriesByName("first-contentful-paint")[0]?.startTime,
    wasm: files.find((file) => file.name.endsWith(".wasm")).responseEnd,
    bytes: files.reduce((sum, file) => sum + file.encodedBodySize, 0),
  };
}

/**
 * The median of each figure, for the app and for the floor.
 * @param {() => Promise<Figures>} app
 * @param {() => Promise<Figures>} floor
 * @returns {Promise<{ app: Figures, floor: Figures }>}
 */
async function compare(app, floor) {
  const runs = { app: [], floor: [] };
  for (let run = 0; run < RUNS; run += 1) {
    runs.app.push(await app());
    runs.floor.push(await floor());
  }
  const medians = (all) =>
    Object.fromEntries(
      Object.keys(all[0]).map((name) => [name, median(all.map((run) => run[name]))]),
    );
  return { app: medians(runs.app), floor: medians(runs.floor) };
}

/**
 * @param {string} what
 * @param {{ app: Figures, floor: Figures }} figures
 */
function report(what, { app, floor }) {
  console.log(
    `${what}: usable in ${ms(app.usable)}, ${times(app.usable, floor.usable)} the floor's ${ms(floor.usable)}`,
  );
}
