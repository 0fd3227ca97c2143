// The pictures that the manifest, the link preview and the README use.

import { chromium } from "@playwright/test";
import { group, open, tap, visitUntilCached } from "../tests/browser/support/app.js";
import { launchOptions } from "../tests/browser/support/chromium.js";
import { DUEL, PLAYERS, rolled, show, story } from "../tests/browser/support/saves.js";
import { serve } from "../tests/browser/support/server.js";
import { drawIcons } from "./icons.js";

const [browser, site] = await Promise.all([chromium.launch(launchOptions), serve()]);
const page = await browser.newPage({
  viewport: { width: 1024, height: 768 },
  reducedMotion: "reduce",
});

/** @param {string} name */
const shoot = (name) => page.screenshot({ path: `public/screenshots/${name}.png` });

const moves = [rolled(3, "enter", 5), rolled(2, "direct", 6), rolled(1, "cue", 2, ["shame"])];
await open(page, site, show({ names: PLAYERS.slice(0, 4), moves }));
await tap(page, "Ana", /Last Production/);
await shoot("line");

await open(page, site, story({ moves: DUEL }));
await tap(group(page, "Oru’s bid"), "Bid 3");
await tap(group(page, "Vex’s bid"), "Bid 2");
await shoot("three-acts");

await tap(page, "Resolve");
await visitUntilCached(page, site);
await shoot("home");
await page.setViewportSize({ width: 390, height: 844 });
await shoot("phone");

await drawIcons(browser);
await browser.close();
site.stop();
