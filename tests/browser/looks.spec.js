// Emblems and covers, wherever they show.

import {
  AGREE,
  THIS_GAME,
  button,
  dialog,
  enter,
  expect,
  field,
  group,
  open,
  tap,
} from "./support/app.js";
import { host, sit, test } from "./support/live.js";
import { hand, onStage, openDisplay } from "./support/play.js";
import { show, story } from "./support/saves.js";

/** The name of the first emblem in something, once it has been drawn. */
async function emblem(scope) {
  const use = scope.locator(".emblem use").first();
  await expect.poll(() => use.evaluate((it) => it.getBBox().width)).toBeGreaterThan(0);
  return (await use.getAttribute("href")).split("#")[1];
}
const expectEmblem = (scope, name) => expect.poll(() => emblem(scope)).toBe(name);

test("a tap deals another emblem, which follows its player to the stage, a phone, the TV and paper", async ({
  page,
  site,
  relay,
  device,
}) => {
  const link = await host(page, site, relay, show({ started: false }));
  const dealt = await Promise.all(["Ana", "Ben", "Cy"].map((name) => emblem(group(page, name))));
  expect(new Set(dealt).size).toBe(3);
  await tap(page, "Another emblem for Ana");
  await expect.poll(() => emblem(group(page, "Ana"))).not.toBe(dealt[0]);
  const chosen = await emblem(group(page, "Ana"));
  expect(dealt).not.toContain(chosen);

  await tap(page, AGREE);
  await expectEmblem(onStage(page, "Ana"), chosen);
  await expectEmblem(await sit(page, await device(), link, "Ana"), chosen);
  await expectEmblem(group(await openDisplay(page), "On stage"), chosen);
  await tap(page, "Menu", "Take home", "Print a kit");
  await page.emulateMedia({ media: "print" });
  await expectEmblem(page.locator(".kit-sheet").first(), chosen);
});

test("a player picks an emblem and a colour, and a story a cover, which Home then shows", async ({
  page,
  site,
}) => {
  await open(page, site, story());
  await tap(
    page,
    "Menu",
    "Who’s here",
    "Edit Oru",
    "Emblem and colour",
    "Teal",
    "Emblem 69",
    "Close",
  );
  await expectEmblem(hand(page, "Oru"), "drama-masks");
  await expect(hand(page, "Oru").locator(".face")).toHaveClass(/colour-teal/);
  await tap(page, "Menu", THIS_GAME, "Title and genre", "Emblem and colour", "Emblem 70", "Close");
  await tap(page, "Menu", "Home");
  await page.reload();
  await expectEmblem(page.locator(".resume"), "castle");
});

test("a table’s own genre gives its cover to a story", async ({ page, site }) => {
  await page.goto(`${site.url}#/decks`);
  await tap(page, "Three Acts", "New genre");
  await enter(page, "Name", "Steampunk");
  await tap(page, "Emblem and colour", "Emblem 72");
  await page.goto(`${site.url}#/new/three-acts`);
  await page.reload();
  await expectEmblem(button(page, "Steampunk"), "cog");
  await tap(page, "Steampunk");
  await expectEmblem(page.locator(".banner"), "cog");
});

test("a table’s own playset is offered with its cover, length and content notes", async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}#/prep`);
  await tap(page, "New playset");
  await enter(page, "Title", "Docks");
  await enter(page, "Content notes", "Drowning");
  await page.getByRole("combobox", { name: /long|Length/ }).selectOption({ label: "2 hours" });
  await tap(page, "Emblem and colour", "Emblem 3");
  await expect(field(page, "Title")).toHaveValue("Docks");
  await page.goto(`${site.url}#/new/three-acts`);
  await expect(button(page, /^Docks/)).toContainText(/2 hours.*Drowning/);
  await expectEmblem(button(page, /^Docks/), "anchor");
  await tap(page, /^Docks/);
  await expect(button(page, "2 hours")).toHaveAttribute("aria-pressed", "true");
});

test("How to play has a picture of a roll, and of a conflict", async ({ page, site }) => {
  for (const [save, thing] of [
    [show(), ".die"],
    [story(), ".panels-chip"],
  ]) {
    await open(page, site, save);
    await tap(page, "Menu", "How to play");
    await expect(dialog(page).locator(`.panels ${thing}`).first()).toBeVisible();
  }
});

test("on a roomy stage, a name is whole and under its emblem", async ({ page, site }) => {
  await open(page, site, show({ names: ["Samantha", "Jo"] }));
  const name = onStage(page, "Samantha").locator(".token-name");
  expect(await name.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
});
