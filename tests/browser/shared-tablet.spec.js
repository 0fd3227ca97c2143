// Several fingers at once, a translated page, Back, and what surrounds the games.

import {
  THIS_GAME,
  button,
  dialog,
  enter,
  entries,
  expect,
  expectGames,
  field,
  group,
  heading,
  open,
  seed,
  tap,
  test,
} from "./support/app.js";
import { POSTERS, expectPoints, hand, main, openDisplay, result, status } from "./support/play.js";
import { TAPPED, show, story } from "./support/saves.js";

/** Real touches, which the browser turns into clicks, or does not, as it would on glass. */
async function fingers(page) {
  const session = await page.context().newCDPSession(page);
  const send = (type, touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  let count = 0;
  return {
    async on(target) {
      const { x, y, width, height } = await target.boundingBox();
      return { id: (count += 1), x: x + width / 2, y: y + height / 2 };
    },
    down: (...points) => send("touchStart", points),
    up: (...points) => send("touchEnd", points),
  };
}

test("a button works, once, while another finger rests on the screen", async ({ page, site }) => {
  await open(page, site, story({ steps: TAPPED }));
  const [touch, before] = [await fingers(page), (await entries(page)).length];
  const resting = await touch.on(page.getByRole("heading", { level: 1 }));
  await touch.down(resting);
  for (const name of ["Undo", "Pause"]) {
    const finger = await touch.on(button(page, name));
    await touch.down(resting, finger);
    await touch.up(finger);
  }
  await expect(heading(page, "Paused")).toBeVisible();
  await touch.up();
  expect(await entries(page)).toHaveLength(before + 1);
});

test("two people’s bids at the same moment both count", async ({ page, site }) => {
  await open(page, site, story({ steps: TAPPED }));
  const touch = await fingers(page);
  const [vex, oru] = [
    await touch.on(button(group(page, "Vex’s bid"), "Bid 3")),
    await touch.on(button(group(page, "Oru’s bid"), "Bid 2")),
  ];
  await touch.down(vex, oru);
  await touch.up();
  await tap(page, "Settle it");
  await expectPoints(page, { Vex: 1, Oru: 2 });
});

test("a lone finger, a key and a screen reader each press a button once", async ({
  page,
  site,
}) => {
  await open(page, site, show({ moves: ["A", "B", "C", "D"].map((quote) => ({ quote })) }));
  const undo = button(page, "Undo");
  for (const press of [
    () => undo.tap(),
    () => undo.press("Enter"),
    () => undo.press("Space"),
    () => undo.evaluate((button) => button.click()),
  ]) {
    const before = (await entries(page)).length;
    await press();
    await expect.poll(async () => (await entries(page)).length).toBe(before + 1);
  }
  expect((await entries(page)).filter(([, deed]) => deed === "undo")).toHaveLength(4);
});

test("the screen stays true while the browser translates it", async ({ page, site }) => {
  await open(page, site, story({ steps: TAPPED }));
  const translate = () =>
    page.evaluate(() => {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const texts = [];
      while (walker.nextNode()) texts.push(walker.currentNode);
      for (const text of texts)
        text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
    });
  for (const step of [
    () => tap(group(page, "Vex’s bid"), "Bid 3"),
    () => tap(page, "Settle it"),
    () => tap(page, "Play on"),
    () => tap(page, "End the scene"),
  ]) {
    await translate();
    await step();
  }
  await expect(hand(page, "Vex")).toContainText("Ana1");
  const translated = await page.locator("#app").innerText();
  await page.reload();
  await expectPoints(page, { Vex: 1 });
  expect(translated).toContain(await main(page).innerText());
});

test("Back closes a dialog, and only then leaves the game", async ({ page, site }) => {
  await seed(page, site, [show()]);
  await page.goto(site.url);
  await tap(page, "Continue", "Menu", "What happened", "Close", "Menu", THIS_GAME, "House rules");
  await page.goBack();
  await expect(dialog(page)).toBeHidden();
  await expect(result(page)).toBeVisible();
  await page.goBack();
  await expect(button(page, "New show")).toBeVisible();
});

test("settings reach another tab, which does not write the old ones back", async ({
  page,
  context,
  site,
}) => {
  const other = await context.newPage();
  await Promise.all([page.goto(site.url), other.goto(site.url)]);
  await tap(page, "Settings", "Larger text");
  await expect(other.locator("html")).toHaveCSS("font-size", "22px");
  await other.bringToFront();
  await tap(other, "Settings", "Light");
  await page.reload();
  await expect(page.locator("html")).toHaveCSS("font-size", "22px");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "light");
});

test("an announcement is not carried into the next game", async ({ page, site }) => {
  await seed(page, site, [story()]);
  await open(page, site, show());
  await tap(page, "Ana", "Make A Choice");
  await expect(status(page)).toContainText("Rolled");
  await page.goto(`${site.url}#/game/three-acts`);
  await expect(hand(page, "Vex")).toBeVisible();
  await expect(status(page)).toBeEmpty();
});

test("the display stays upright, follows the season, and says when its game has gone", async ({
  page,
  site,
}) => {
  await open(page, site, show({ steps: "roll Ben cue 4" }), { turned: true });
  await expect(page.locator(".result")).toHaveCSS("rotate", "180deg");
  await expect(result(await openDisplay(page))).toHaveCSS("rotate", "none");

  await open(page, site, story({ steps: "end" }));
  const display = await openDisplay(page);
  await tap(page, POSTERS, "Next episode", "Begin Act I", "Begin");
  await expect(heading(display, "Who calls the next scene?")).toBeVisible();
  await page.goto(`${site.url}#/games`);
  await button(page, "Delete").first().click();
  await expect(display.locator("body")).toContainText("This game was deleted");
});

test("My games can be searched, and leaves out a show that was never begun", async ({
  page,
  site,
}) => {
  const names = ["Zoë", "Ben"];
  const others = [1, 2, 3, 4, 5, 6].map((at) => story({ id: `story${at}` }));
  await seed(page, site, [show({ names }), ...others]);
  await page.goto(site.url);
  await tap(page, "New show");
  await expect(heading(page, "Before we start")).toBeVisible();
  await page.goBack();
  await expectGames(page, 7);
  await expect(button(page, "Import")).toBeInViewport();
  await field(page, "Find a game").fill("LIGHT");
  await expect(button(page, "Open")).toHaveCount(1);
  await tap(page, "Delete", "Delete for good");
  await expect(dialog(page)).toContainText("“The Lighthouse” will be gone");
});

test("two people with one name are told apart, and an invisible name is no name", async ({
  page,
  site,
}) => {
  await open(page, site, show({ names: ["Sam"], started: false }));
  await enter(page, "Names", "\u200b\u3164");
  await expect(field(page, "Names")).toHaveAttribute("aria-invalid", "true");
  await enter(page, "Names", "Sam");
  await expect(page.locator(".toast")).toContainText("Two people have the same name");
  await expect(button(page, /^Edit /).nth(1)).toHaveAccessibleName("Edit Sam (2)");
});

test("a chosen button stands out in forced colours", async ({ page, site }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await open(page, site, story({ steps: TAPPED }));
  const look = (name) =>
    button(group(page, "Vex’s bid"), name).evaluate((key) => {
      const { backgroundColor, borderTopWidth, outlineStyle } = getComputedStyle(key);
      return [backgroundColor, borderTopWidth, outlineStyle];
    });
  expect(await look("Bid 0")).not.toEqual(await look("Bid 1"));
});

test("a field stays in view when a phone is turned in mid-word", async ({ page, site }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto(`${site.url}#/card`);
  await field(page, "Last Production").fill("Haml");
  await page.setViewportSize({ width: 844, height: 390 });
  await expect(field(page, "Last Production")).toBeInViewport();
});
