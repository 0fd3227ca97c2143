import { readFileSync } from "node:fs";
import { field, open, tap, test, button } from "./support/app.js";
import { show, story } from "./support/saves.js";
for (const [n, width, height] of [["t",1024,768],["p",390,844]])
test("shots " + n, async ({ page, site }) => {
  await page.setViewportSize({ width, height });
  const shot = async (x) => { await page.waitForTimeout(600); await page.screenshot({ path: `/tmp/s-${n}-${x}.png` }); };
  await page.goto(`${site.url}#/prep`);
  await tap(page, "New playset", "Paste a list");
  await field(page, "The list").fill(JSON.parse(readFileSync("/tmp/n.json", "utf8")));
  await shot(1);
  await button(page, /Move: Locations/).click();
  await shot(2);
  await open(page, site, show({ names: [], started: false }));
  await field(page, "Names").fill("Year 9 Drama\nSurname\tForename\tForm\n" + "Ana Ben Cy Dee Eli Fay Gus Hal Ivy Jo Kit Lou Max".split(" ").map((n) => `Ruiz\t${n}\t9B\n`).join(""));
  await shot(3);
  await open(page, site, story({ players: 2, begun: false }));
  await tap(page, "+ Add an aspect", "Paste a list");
  await field(page, "The list").fill("Trouble: Proud\nWorld: Fog ||and the mayor makes it||\nNPC: Hale - drinks");
  await shot(4);
});
