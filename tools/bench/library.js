// What a library of 500 games costs, beside one of 5.

import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { button, heading, tap, visitUntilCached } from "../../tests/browser/support/app.js";
import { launchOptions } from "../../tests/browser/support/chromium.js";
import * as saves from "../../tests/browser/support/saves.js";
import { timeTap } from "./play.js";
import { TABLET, instrument, median, ms, slow, times } from "./probe.js";

const SIZES = [5, 50, 500];
const TURNS = 9;
const TAPS_IN_A_TURN = 5;
const PATIENT = { timeout: 600_000 };

/** @type {import("./probe.js").Group} */
export async function library(_, site) {
  const folder = await mkdtemp(join(tmpdir(), "table-read-bench-"));
  const devices = [];
  for (const size of SIZES) devices.push(await deviceWith(size, site, folder));
  const [few, some, many] = devices;
  for (let turn = 0; turn < TURNS; turn += 1)
    for (const device of [few, many]) await launchAndPlay(device, site);

  for (const what of ["launches", "taps"]) {
    const [small, large] = [median(few[what]), median(many[what])];
    console.log(`Median ${what}: 5 games ${ms(small)}, 500 ${ms(large)} (${times(large, small)})`);
  }
  const ratio = times(many.importing, some.importing);
  console.log(
    `Importing, not slowed: 50 games ${ms(some.importing)}, 500 ${ms(many.importing)} (${ratio})`,
  );
  for (const { profile } of devices) await profile.close();
  await rm(folder, { recursive: true });
}

/**
 * A profile on disk, into which this many usual games have been imported.
 * @param {number} size
 * @param {{ url: string }} site
 * @param {string} folder
 */
async function deviceWith(size, site, folder) {
  const file = join(folder, `${size}.json`);
  await writeFile(file, saves.backupOf(saves.library(size)));
  const options = { ...launchOptions, ...TABLET };
  const profile = await chromium.launchPersistentContext(join(folder, `${size}`), options);
  await instrument(profile);
  const page = await profile.newPage();
  await visitUntilCached(page, site);
  await tap(page, "For hosts", "Import");
  const start = performance.now();
  await page.getByLabel("Choose a file").setInputFiles(file);
  await button(page, `Import ${size} games`).click(PATIENT);
  await heading(page, "My games").waitFor(PATIENT);
  const importing = performance.now() - start;
  await page.close();
  return { profile, size, importing, launches: [], taps: [] };
}

/**
 * A launch lasts until Home has been through every game, and has the latest one’s cover.
 * @param {Awaited<ReturnType<typeof deviceWith>>} device
 * @param {{ url: string }} site
 */
async function launchAndPlay({ profile, launches, taps }, site) {
  const page = await profile.newPage();
  await slow(page);
  await page.addInitScript(() => (window.listed = window.shown(".resume .emblem", "")));
  await page.goto(site.url, { waitUntil: "commit" });
  launches.push(await page.evaluate(() => window.listed));
  await tap(page, "Continue");
  for (let at = 0; at < TAPS_IN_A_TURN; at += 1) {
    await button(page, "Ana").tap();
    taps.push(await timeTap(page, button(page, "Make A Choice")));
  }
  await page.close();
}
