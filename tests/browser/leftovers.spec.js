// Typed words that a change of phase, another tab or another language would strand.

import {
  AGREE,
  THIS_GAME,
  WRITTEN_LINES,
  button,
  dialog,
  enter,
  expect,
  field,
  fieldNote,
  group,
  heading,
  open,
  stored,
  tap,
  toast,
} from "./support/app.js";
import { accessFaults, layoutFaults } from "./support/layout.js";
import { host, sit, test } from "./support/live.js";
import { BEGIN_ACT_I, POSTERS, card, compose, expectPoints, main } from "./support/play.js";
import { show, story } from "./support/saves.js";

const leftover = (page) => group(page, /^This was typed, but not added/);

test("a card that was left by Close is added while it is still free", async ({ page, site }) => {
  await open(page, site, story({ begun: false }));
  await compose(page);
  await field(page, "Fact").fill("It never stops raining");
  await tap(page, "Close", "Ready for Act I?", "Begin Act I");
  await expect(toast(page)).toContainText("so it has been added");
  await tap(page, "Begin");
  await expect(button(group(page, "The setting"), /It never stops raining/)).toBeVisible();
  await expectPoints(page, { Vex: 4 });
  await expect(leftover(page)).toBeHidden();
});

test("one that needs consent is offered in Act I, through a reload", async ({ page, site }) => {
  await open(page, site, story({ begun: false }));
  await compose(page, "Oru");
  await field(page, "Fact").fill("Cannot swim");
  await tap(page, "Close", "Ready for Act I?", "Begin Act I");
  await tap(leftover(page), "Later");
  await expect(leftover(page)).toBeHidden();
  await page.reload();
  await expect(leftover(page)).toContainText("Cannot swim");
  await tap(leftover(page), /^Vex offers/);
  await tap(page, "Begin");
  await expect(group(page, "Offer")).toContainText("Cannot swim");
  await expect(leftover(page)).toBeHidden();
});

test("a line that was typed is in the prompt book after the curtain", async ({ page, site }) => {
  await open(page, site, show());
  await tap(page, ...WRITTEN_LINES);
  await field(page, "A line worth keeping").fill("Mind the moat");
  await tap(page, "Close", "Curtain call", "Undo", "Curtain call", ...WRITTEN_LINES);
  await enter(page, "A line worth keeping", "And one more");
  await tap(page, "Menu", "Take home", "Prompt book");
  await expect(page.getByRole("article")).toContainText(/Mind the moat.*And one more/s);
});

test("a line that one tab has added is not added again by another", async ({
  page,
  context,
  site,
}) => {
  await open(page, site, show());
  await tap(page, ...WRITTEN_LINES);
  await field(page, "A line worth keeping").fill("Just once");
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(button(other, "Curtain call")).toBeVisible();
  await tap(page, "Add");
  await expect.poll(() => stored(other)).toContain("Just once");
  await tap(other, "Curtain call");
  await expect(heading(other, "Ana, take a bow!")).toBeVisible();
  expect((await stored(other)).match(/Just once/g)).toHaveLength(1);
});

test("a phone’s line is added when someone else calls the curtain", async ({
  page,
  site,
  relay,
  device,
}) => {
  const ben = await sit(page, await device(), await host(page, site, relay, show()), "Ben");
  await tap(ben, "Menu", "Write a line down");
  await field(ben, "A line worth keeping").fill("Mind the moat");
  await tap(ben, "Close");
  await tap(page, "Curtain call");
  await expect(toast(ben)).toContainText("Mind the moat");
  expect(await stored(page)).toContain('{"late_quote":"Mind the moat"}');
});

test("a phone’s last bio line is kept when someone else opens the show", async ({
  page,
  site,
  relay,
  device,
}) => {
  const link = await host(page, site, relay, show({ started: false }));
  const ben = await sit(page, await device(), link, "Ben");
  await field(ben, "Appearance").fill("All in green");
  await tap(page, AGREE);
  await expect.poll(() => stored(page)).toContain("All in green");
});

test("a phone’s card is offered once Act I has begun, and its epilogue is sent in time", async ({
  page,
  site,
  relay,
  device,
}) => {
  const link = await host(page, site, relay, story({ begun: false }));
  const vex = await sit(page, await device(), link, /^Vex/);
  await tap(vex, "Add a card");
  await field(vex, "Fact").fill("The moon is hollow");
  await tap(page, ...BEGIN_ACT_I);
  await expect(leftover(vex)).toBeVisible();
  expect([...(await vex.evaluate(layoutFaults)), ...(await accessFaults(vex))]).toEqual([]);
  await tap(leftover(vex), "Vex adds (1 point)");
  await expect(card(page, /The moon is hollow/)).toBeVisible();

  await tap(page, "Menu", THIS_GAME, "The time you have", "End the episode here");
  await field(vex, "Vex’s epilogue").fill("Opens a bakery");
  await tap(page, POSTERS, "Next episode");
  await expect(heading(page, "Previously…")).toBeVisible();
  await expect(main(page)).toContainText("Opens a bakery");
});

test("Done on an absolute with no niche says what it lacks", async ({ page, site }) => {
  await open(page, site, story());
  await tap(page, /Smuggler pilot/, "Edit", "Absolute");
  await field(page, "Fact").press("Enter");
  await expect(toast(page)).toContainText("An absolute names its niche");
  await expect(button(page, "Done")).toBeDisabled();
  await field(page, "Speciality").fill("Cards");
  await tap(page, "Done");
  await expect(dialog(page)).toBeHidden();
  expect(await stored(page)).toContain('{"absolute":"Cards"}');
});

test("a paste that is far too long is refused, and is stored nowhere", async ({ page, site }) => {
  await open(page, site, show());
  await tap(page, ...WRITTEN_LINES);
  await field(page, "A line worth keeping").fill("So far");
  await field(page, "A line worth keeping").evaluate((area) => {
    area.value = "word ".repeat(1_200_000);
    area.dispatchEvent(new Event("input", { bubbles: true }));
  });
  await expect(fieldNote(page)).toContainText("That is too long to paste here");
  await expect(field(page, "A line worth keeping")).toHaveValue("So far");
  expect(await page.evaluate(() => JSON.stringify(localStorage).length)).toBeLessThan(10_000);
});

test("two tabs of the class kit each keep what the other adds", async ({ page, context, site }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) await tab.goto(`${site.url}#/kit/class`);
  await expect(field(other, "Names")).toBeVisible();
  await enter(page, "Names", "Ana, Ben");
  await enter(page, "Something else to leave out", "Spiders");
  await expect(group(other, "Off limits")).toContainText("Spiders");
  await enter(other, "Names", "Cy, Dee");
  await page.reload();
  await expect(group(page, "Group 1")).toContainText(/Ana.*Ben.*Cy.*Dee/s);
  await expect(group(page, "Off limits")).toContainText("Spiders");
});

test("a rehearsal keeps its place in a new language, and not once it is left", async ({
  page,
  site,
}) => {
  const coach = page.locator(".coach .label");
  await page.goto(`${site.url}#/rehearse/line`);
  for (const step of [1, 2, 3]) {
    await expect(coach).toContainText(`${step} of`);
    await button(page, /^(Next|Skip this step)$/).press("Enter");
  }
  await tap(page, "Menu", "Settings", "Deutsch");
  await expect(coach).toContainText("4 von");
  await page.goto(`${site.url}#/`);
  await expect(coach).toBeHidden();
  await page.goto(`${site.url}#/rehearse/line`);
  await expect(coach).toContainText("1 von");
});

test("Next episode asks before it reopens one that this has since outgrown", async ({
  page,
  site,
}) => {
  await open(page, site, story({ steps: "end" }));
  await tap(page, POSTERS, "Next episode", "Begin Act I");
  const second = page.url();
  await page.goto(`${site.url}#/game/three-acts`);
  await tap(page, "Read our story");
  await button(page, /^Correct/)
    .last()
    .click();
  await enter(page, "Vex’s epilogue", "Opens a bakery");
  await tap(page, "Back to the game", "Next episode", "Carry on with it");
  await expect(page).toHaveURL(second);
  await page.goto(`${site.url}#/game/three-acts`);
  await tap(page, "Next episode", "Begin it again");
  await expect(main(page)).toContainText("Opens a bakery");
});
