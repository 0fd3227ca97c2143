// The pictures that the manifest, the link preview and the README use.

import { chromium } from "@playwright/test";
import { enter, field, open, tap, visitUntilCached } from "../tests/browser/support/app.js";
import { launchOptions } from "../tests/browser/support/chromium.js";
import { bid, callScene } from "../tests/browser/support/play.js";
import { PLAYERS, show } from "../tests/browser/support/saves.js";
import { serve } from "../tests/browser/support/server.js";
import { playing, realTable } from "../tests/browser/support/tables.js";
import { drawIcons } from "./icons.js";

const [browser, site] = await Promise.all([chromium.launch(launchOptions), serve()]);
const page = await browser.newPage({
  viewport: { width: 1024, height: 768 },
  reducedMotion: "reduce",
});

/** @param {string} name */
const shoot = (name) => page.screenshot({ path: `public/screenshots/${name}.png` });

const steps = `production "The 8:15 Is Delayed" "A waiting room at a tiny station, in a snowstorm."
  length 60; start Ana; part Ana "The Runaway" "to be talked into going back"
  roll Ben enter 5; part Ben "The Old Flame" "to finish a sentence begun ten years ago"
  after 500; roll Cy cue 2 shame`;
const [names, created] = [PLAYERS.slice(0, 6), Date.now() - 530_000];
await open(page, site, show({ names, bio: {}, title: "", started: false, steps, created }));
await page.getByText("if you like").waitFor();
await shoot("line");

await open(page, site, playing(realTable()));
await callScene(page, "Marisol", "Deacon", "Pip");
await tap(page, "Director Crane");
await tap(page, "Set the scene");
await field(page, "Where is it?").fill("The Salt Company’s pier, at night");
await enter(page, "What do you want?", "To get the ferry’s payroll back");
await tap(page, "Conflict", /Steers blind/, /Buys what he cannot/);
await bid(page, { Marisol: 3, "Director Crane": 2 });
await shoot("three-acts");

await tap(page, "Settle it");
await visitUntilCached(page, site);
await shoot("home");
await page.setViewportSize({ width: 390, height: 844 });
await shoot("phone");

await drawIcons(browser);
await browser.close();
site.stop();
