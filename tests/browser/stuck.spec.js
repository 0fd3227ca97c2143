// Help for a beginner in Line?, and a display that teaches.

import {
  AGREE,
  THIS_GAME,
  button,
  enter,
  expect,
  group,
  heading,
  open,
  tap,
  test,
} from "./support/app.js";
import { deck, onStage, onTech, pick, openDisplay, reloadInPlace, result } from "./support/play.js";
import { rolled, show } from "./support/saves.js";

const dealt = (page) => page.locator(".result-dealt");

test("Stuck? deals what the result asks for, and only when it is asked", async ({ page, site }) => {
  for (const [name, roll] of Object.entries({
    line: rolled(0, "line", 1),
    whisper: rolled(0, "line", 2),
    cover: rolled(0, "choice", 2),
    parting: rolled(0, "exit", 2),
    chore: rolled(1, "enter", 1),
    note: rolled(1, "direct", 2),
    misfire: rolled(1, "cue", 1),
  })) {
    await open(page, site, show({ id: name, moves: [roll] }));
    await expect(dealt(page)).toBeEmpty();
    await tap(page, "Stuck?");
    await expect(dealt(page)).not.toBeEmpty();
    expect(deck("line", name)).toContain(await dealt(page).textContent());
  }
  await tap(page, "Ana", "Make A Choice");
  await expect(dealt(page)).toBeEmpty();
});

test("a part is dealt or written, and stays until its actor leaves", async ({ page, site }) => {
  await open(page, site, show(), { real_die: true });
  await tap(page, "Stuck?", /who wants/);
  await enter(page, "Who are you playing?", "The butler");
  await enter(page, "What do they want?", "to sit down");
  await expect(button(page, "Stuck?")).toBeHidden();
  await tap(page, "Ben", "Cue", "Rolled 3");
  await expect(onStage(page, "Ana")).toContainText("The butler, who wants to sit down");
  await reloadInPlace(page);
  await tap(page, "Ana", "Exit", "Rolled 6");
  await expect(onTech(page, "Ana")).not.toContainText("butler");
});

test("two can open, and whoever has not been on is marked after a while", async ({
  page,
  site,
}) => {
  await open(page, site, show({ started: false }), { real_die: true });
  await pick(page, "Also on stage", "Ben");
  await tap(page, AGREE);
  await expect(onStage(page, /^(Ana|Ben)$/)).toHaveCount(2);
  await expect(group(page, "Tech")).not.toContainText("Not on yet");
  for (let rolls = 0; rolls < 6; rolls += 1) await tap(page, "Ana", "Make A Choice", "Rolled 6");
  await expect(onTech(page, "Cy")).toHaveAccessibleDescription("Has not been on stage yet");
});

test("a show with a length says when to look for an ending", async ({ page, site }) => {
  await page.clock.install();
  await open(page, site, show());
  await tap(page, "Menu", THIS_GAME, "The time you have", "10 min", "Close");
  await expect(page.getByRole("banner")).toContainText("0 of 10 min");
  await page.clock.fastForward("09:30");
  await expect(page.getByRole("banner")).toContainText("look for an ending");
  await expect(result(page)).toBeVisible();
});

test("the display keeps the actions in view, and shows what the tablet puts there", async ({
  page,
  site,
}) => {
  await open(page, site, show());
  const display = await openDisplay(page);
  await display.setViewportSize({ width: 1920, height: 1080 });
  const actions = group(display, "The actions");
  await tap(page, "Menu", "Phones and TV", "Put something on the TV", "Exit");
  await expect(actions).toContainText("They love you");
  await tap(page, "Menu", "Phones and TV", "Put something on the TV", "2:00");
  await expect(actions.getByRole("heading")).toHaveText(/^1:5\d$/);
  await tap(page, "Menu", "Phones and TV", "Put something on the TV");
  await enter(page, "An idea", "<b>Whisper</b>");
  await expect(heading(actions, "<b>Whisper</b>")).toBeVisible();
  for (const name of ["Line?", "Make A Choice", "Wait For Cue", "Exit", "Cue", "Direct", "Enter"])
    await expect(actions.getByText(name, { exact: true })).toBeInViewport({ ratio: 1 });
  await tap(page, "Menu", "Phones and TV", "Put something on the TV", "Take it down");
  await expect(actions.getByRole("heading")).toHaveCount(0);
});

test("the one window can be the display, and has a way back", async ({ page, site }) => {
  await open(page, site, show());
  const isFull = () => page.evaluate(() => Boolean(document.fullscreenElement));
  await tap(page, "Menu", "Phones and TV", "Show the TV view here");
  await expect(group(page, "The actions")).toBeVisible();
  await expect.poll(isFull).toBe(true);
  await tap(page, "Back to the game");
  await expect(button(page, "Pause")).toBeVisible();
  await expect.poll(isFull).toBe(false);
});
