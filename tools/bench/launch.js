// First visits and later launches, each beside the floor's, turn and turn about.

import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { seed, visitUntilCached } from "../../tests/browser/support/app.js";
import { launchOptions } from "../../tests/browser/support/chromium.js";
import { longShow } from "../../tests/browser/support/saves.js";
import { serve } from "../../tests/browser/support/server.js";
import { TABLET, instrument, median, ms, slow, times } from "./probe.js";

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

  /** @param {(page: import("./probe.js").Page) => Promise<number>} [goOn] */
  const firstVisits = (goOn) =>
    compare(site, floor, async (url) => {
      const context = await browser.newContext(TABLET);
      await instrument(context);
      return visit(context, url, BAD_WIFI, url === site.url ? goOn : undefined).finally(() =>
        context.close(),
      );
    });
  const first = await firstVisits();
  report("First visit", first);
  console.log(`  first paint at ${ms(first.app.paint)}; the wasm arrives at ${ms(first.app.wasm)}`);
  console.log(
    `  loaded by then: ${(first.app.bytes / 1000).toFixed(0)} KB; the floor, ${(first.floor.bytes / 1000).toFixed(0)} KB`,
  );
  report("First visit, to a show’s names", await firstVisits(beginShow));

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
  report("Later launch, 50 games", await compare(site, floor, (url) => visit(profile, url)));
  await profile.close();
  await rm(folder, { recursive: true });
  floor.stop();
}

/**
 * Taps New show the moment that it is drawn, and gives the time at which a name can be typed.
 * @param {import("./probe.js").Page} page
 * @returns {Promise<number>}
 */
const beginShow = (page) =>
  page.evaluate(async () => {
    const find = () =>
      [...document.querySelectorAll("a")].find((it) => it.textContent === "New show");
    if (!find()) await window.shown("a", "New show");
    find().click();
    return window.shown(".field", "Names");
  });

/**
 * @param {import("@playwright/test").BrowserContext} context
 * @param {string} url
 * @param {object} [network]
 * @param {(page: import("./probe.js").Page) => Promise<number>} [goOn] What it takes to be usable, if that is more than Home.
 * @returns {Promise<Record<string, number>>}
 */
async function visit(context, url, network, goOn) {
  const page = await context.newPage();
  const session = await slow(page);
  if (network) {
    await session.send("Network.enable");
    await session.send("Network.emulateNetworkConditions", network);
  }
  await page.goto(url, { waitUntil: "commit" });
  const later = goOn && { usable: await goOn(page) };
  const figures = await page.evaluate(async () => {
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
  });
  // What a page does after it is usable should not count against the next.
  await page.waitForTimeout(1_000);
  await page.close();
  return { ...figures, ...later };
}

/**
 * The median of each figure, for the app and for the floor.
 * @param {{ url: string }} site
 * @param {{ url: string }} floor
 * @param {(url: string) => Promise<Record<string, number>>} measure
 */
async function compare(site, floor, measure) {
  const runs = { app: [], floor: [] };
  for (let run = 0; run < RUNS; run += 1) {
    runs.app.push(await measure(site.url));
    runs.floor.push(await measure(floor.url));
  }
  const medians = (all) =>
    Object.fromEntries(
      Object.keys(all[0]).map((name) => [name, median(all.map((run) => run[name]))]),
    );
  return { app: medians(runs.app), floor: medians(runs.floor) };
}

/**
 * @param {string} what
 * @param {Record<string, Record<string, number>>} figures
 */
function report(what, { app, floor }) {
  console.log(
    `${what}: usable in ${ms(app.usable)}, ${times(app.usable, floor.usable)} the floor's ${ms(floor.usable)}`,
  );
}
