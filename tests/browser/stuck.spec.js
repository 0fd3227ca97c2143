// Help for a beginner in Line?, and a display that teaches.

import {
  AGREE,
  button,
  enter,
  entries,
  expect,
  group,
  heading,
  open,
  tap,
  test,
} from "./support/app.js";
import { deck, onStage, onTech, pick, openDisplay, reloadInPlace, result } from "./support/play.js";
import { rolled, show } from "./support/saves.js";

const headline = (page) => result(page).getByRole("heading");

test("Stuck? deals what the result asks for, and nothing else", async ({ page, site }) => {
  for (const [name, roll] of Object.entries({
    line: rolled(0, "line", 1),
    whisper: rolled(0, "line", 2),
    cover: rolled(1, "enter", 2),
    parting: rolled(0, "exit", 2),
    chore: rolled(1, "enter", 1),
    note: rolled(1, "direct", 2),
    motivation: rolled(1, "direct", 6),
    misfire: rolled(1, "cue", 1),
  })) {
    await open(page, site, show({ id: name, moves: [roll] }));
    const [wording, before] = [await headline(page).textContent(), await entries(page)];
    await tap(page, "Stuck?");
    await expect(headline(page)).not.toHaveText(wording);
    expect(deck("line", name)).toContain(await headline(page).textContent());
    await expect(result(page)).toContainText(wording);
    expect(await entries(page)).toEqual(before);
  }
  const card = await headline(page).textContent();
  await tap(page, "Pause", "Carry on");
  await page.reload();
  await expect(headline(page)).toHaveText(card);
  await tap(page, "Ana", "Make A Choice");
  await expect(result(page)).not.toContainText(card);
});

test("a part is dealt at any time, or written, and comes back with its actor", async ({
  page,
  site,
}) => {
  await open(page, site, show({ steps: "roll Ben cue 3" }), { real_die: true });
  await tap(page, "Pause", "Carry on", "Stuck?", "Stuck?", "A part for Ana");
  await expect(onStage(page, "Ana")).toContainText("wants to");
  await tap(page, "Ana", /wants to/);
  await enter(page, "Who are you playing?", "The butler");
  await enter(page, "What do they want?", "to sit down");
  await tap(page, "Close");
  await expect(onStage(page, "Ana")).toContainText("The butler wants to sit down");
  await reloadInPlace(page);
  await tap(page, "Ana", "Exit", "Rolled 6");
  await expect(onTech(page, "Ana")).not.toContainText("butler");
  await tap(page, "Ana", "Enter", "Rolled 6");
  await expect(onStage(page, "Ana")).toContainText("The butler wants to sit down");
});

test("a production is chosen while setting up, and casts both who open", async ({ page, site }) => {
  await open(page, site, show({ started: false }));
  await pick(page, "Also on stage", "Ben");
  await tap(page, "A ready-made play", /^Mutiny/, AGREE);
  await expect(onStage(page, /^(Ana|Ben)$/)).toContainText([/The .* wants/, /The .* wants/]);
});

test("a dealt opening can be dealt again, and the table’s own is never lost", async ({
  page,
  site,
}) => {
  await open(page, site, show());
  await tap(page, "Stuck?");
  await expect(headline(page)).toContainText(/Lights up on: \w/);
  const first = await headline(page).textContent();
  await tap(page, "Another");
  await expect(headline(page)).not.toHaveText(first);
  await page.locator(".theatre-backdrop").click();
  await enter(page, "Lights up on:", "our own moat");
  await expect(button(page, "Another")).toBeHidden();
  await tap(page, "Our own moat", /^Suggest: Lights up/, /^Put back/, "Done");
  await expect(headline(page)).toContainText("our own moat");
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
