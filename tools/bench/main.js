// Runs the groups of measures that are named, or all of them, and prints a line for each figure.

import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../tests/browser/support/chromium.js";
import { serve } from "../../tests/browser/support/server.js";
import { arrival, launch } from "./launch.js";
import { library } from "./library.js";
import { crowd, phones, traffic } from "./live.js";
import { pastes } from "./pastes.js";
import { board, cards, idle, memory, opening, taps } from "./play.js";
import { refusals } from "./refusals.js";
import { scan } from "./scan.js";

const GROUPS = {
  launch,
  arrival,
  library,
  taps,
  board,
  cards,
  opening,
  memory,
  idle,
  scan,
  refusals,
  pastes,
  phones,
  traffic,
  crowd,
};
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(GROUPS);
const unknown = chosen.find((name) => !(name in GROUPS));
if (unknown)
  throw new Error(`There is no group called ${unknown}: try ${Object.keys(GROUPS).join(", ")}.`);

const browser = await chromium.launch(launchOptions);
const site = await serve(undefined, { gzip: true });
console.log(`Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}`);
for (const name of chosen) await GROUPS[name](browser, site);
await browser.close();
site.stop();
