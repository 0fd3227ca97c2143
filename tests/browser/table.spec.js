// What both games share: undo, the log, Pause, consent, striking, drafts and the display window.

import {
  AGREE,
  THIS_GAME,
  WRITTEN_LINES,
  button,
  dialog,
  enter,
  entries,
  expect,
  expectRefusal,
  field,
  group,
  heading,
  logText,
  open,
  tap,
  test,
  toast,
} from "./support/app.js";
import {
  POSTERS,
  REAL_DIE,
  bar,
  callScene,
  expectPoints,
  hand,
  keepsake,
  main,
  onStage,
  openDisplay,
  result,
  roll,
  sentCopy,
  side,
  tapNames,
  within,
} from "./support/play.js";
import { ACT_II, ONE_TAP, SCENE, TAPPED, rolled, show, story } from "./support/saves.js";

const ROLLS = [rolled(1, "cue", 6), rolled(0, "exit", 4), rolled(2, "enter", 2)];

for (const [game, save] of [
  ["Line?", show({ moves: [...ROLLS, "end"] })],
  ["Three Acts", story({ players: 2, steps: `${ONE_TAP}; resolve; close; end` })],
]) {
  test(`${game}: undo goes back to the very start, and redo to the very end`, async ({
    page,
    site,
  }) => {
    await open(page, site, save);
    await tap(page, POSTERS);
    const depth = (await entries(page)).length;
    await expect(button(page, "Back up everything")).toBeVisible();
    const end = await main(page).innerText();
    await tap(page, "Menu", "What happened");
    await expectRefusal(page, "Redo", "nothing to redo");
    await tap(page, "Close");
    await within(page, 1, () => tap(page, "Undo"));
    await expect(toast(page)).toContainText(/Undone: The (curtain|ending)/);
    for (let undone = 1; undone < depth; undone += 1) await tap(page, "Undo");
    await expectRefusal(page, "Undo", "nothing to undo");
    await expect(heading(page, /Who is playing|Make a world together/)).toBeVisible();
    await page.reload();
    await tap(page, "Menu", "What happened");
    for (let redone = 0; redone < depth; redone += 1) await tap(page, "Redo");
    await expect(button(page, "Redo")).toBeDisabled();
    await tap(page, "Close");
    expect(await main(page).innerText()).toBe(end);
  });
}

test("the log tells each move, and says which were taken back", async ({ page, site }) => {
  await open(page, site, show({ moves: ROLLS }), REAL_DIE);
  await tap(page, "Undo");
  await roll(page, "Cy", "Direct", 1);
  await expect(button(page, "Redo")).toBeHidden();
  await tap(page, "Menu", "What happened");
  await expect(button(page, "Redo")).toBeDisabled();
  await expect(dialog(page).getByRole("listitem")).toContainText([
    "Cy strode on to demonstrate, and stayed. (Direct · Rolled 1 · total 1)",
    "Undone: Cy came on late",
    "Ana made a clean exit. (Exit · Rolled 4, +1 from Ben’s cue · total 5)",
    "Ana joined the company.",
  ]);
});

const SCREENS = {
  consent: [show, { notes: { agreed: false } }],
  casting: [show, { started: false }],
  performance: [show, { moves: ROLLS }],
  "curtain call": [show, { steps: "end" }],
  "title card": [story, { steps: ACT_II }],
  "between scenes": [story, {}],
  scene: [story, { steps: SCENE }],
  conflict: [story, { steps: TAPPED }],
  "sealed bids": [story, { house: { bids: "sealed" }, steps: `${TAPPED}; seal Oru 2` }],
  "the end": [story, { steps: "end" }],
  building: [story, { begun: false }],
};

test("Pause covers every screen in one tap, and leaves no trace in the record", async ({
  page,
  site,
}) => {
  for (const [name, [make, options]] of Object.entries(SCREENS)) {
    await test.step(name, async () => {
      await open(page, site, make({ ...options, id: name.replace(" ", "-") }));
      const before = await entries(page);
      const lead = await main(page).getByRole("heading").first().textContent();
      await within(page, 1, () => tap(page, "Pause"));
      await expect(heading(page, "Paused")).toBeVisible();
      await expect(page.locator("body")).not.toContainText(/Ana|Vex|Lighthouse|Gates/);
      await tap(page, "Carry on");
      await expect(main(page).getByRole("heading").first()).toHaveText(lead);
      expect(await entries(page)).toHaveLength(before.length);
    });
  }
});

test("Pause works from a dialog, hides a toast, and lasts through a reload", async ({
  page,
  site,
}) => {
  await open(page, site, show({ steps: 'quote "First"; quote "Second"' }));
  await tap(page, "Undo", "Pause");
  await expect(heading(page, "Paused")).toBeVisible();
  expect(await page.locator("body").textContent()).not.toContain("Second");
  await tap(page, "Carry on");
  const log = await logText(page);
  await tap(page, ...WRITTEN_LINES);
  await field(page, "A line worth keeping").fill("Half a li");
  await tap(page, "Pause");
  await expect(heading(page, "Paused")).toBeVisible();
  await expect(dialog(page)).toBeHidden();
  await page.reload();
  await tap(page, "Carry on");
  expect(await logText(page)).toBe(log);
  await tap(page, ...WRITTEN_LINES);
  await expect(field(page, "A line worth keeping")).toHaveValue("Half a li");
});

for (const [game, make, keepsakes] of [
  ["Line?", show, ["Program", "Prompt book"]],
  ["Three Acts", story, ["The story", "The full record", "Series bible", "Index cards"]],
]) {
  test(`${game}: lines and veils are kept for Pause, and go nowhere else`, async ({
    page,
    site,
  }) => {
    await open(page, site, make({ notes: { agreed: false } }));
    await tap(page, "Spiders", "Menu", "How to play");
    await expect(heading(page, `How to play ${game}`)).toBeVisible();
    await tap(page, "Close", AGREE, "Pause");
    await expect(main(page)).toContainText(/John Stavropoulos.+Ron Edwards/);
    await enter(page, "Something to keep off screen", "Dentistry");
    await expect(button(page, "Spiders")).toHaveAttribute("aria-pressed", "true");
    await expect(group(page, "Off screen")).toContainText("Dentistry");
    await tap(page, "Carry on");
    const texts = [await logText(page), await sentCopy(page)];
    for (const name of keepsakes) texts.push(...Object.values(await keepsake(page, name)));
    for (const text of texts) {
      expect(text).toMatch(/Ana|Vex/);
      expect(text).not.toMatch(/Spiders|Dentistry/);
    }
  });
}

for (const [what, save, words, keepsakes] of [
  [
    "a bio line",
    show({ steps: "roll Ana line 3 shame" }),
    "Waltzed into the orchestra pit",
    ["Program", "Prompt book"],
  ],
  [
    "a written line",
    show({ steps: 'setting "A cruel joke"; quote "A cruel joke"' }),
    "A cruel joke",
    ["Prompt book"],
  ],
  [
    "an aspect",
    story({ steps: `${ONE_TAP}; resolve` }),
    "Hears the gates sing",
    ["The story", "The full record", "Series bible", "Index cards"],
  ],
]) {
  test(`striking ${what} hides it on screen, in the log, keepsakes and sent copies`, async ({
    page,
    site,
  }) => {
    await open(page, site, save);
    await expect(main(page)).toContainText(words);
    await tap(page, "Pause", "Remove something from the game");
    await field(page, "Find").fill(words.slice(2, 9).toUpperCase());
    await expect(button(page, /^Remove from the game: /)).toHaveCount(1);
    await tap(page, `Remove from the game: ${words}`, "Close", "Carry on");
    await expect(main(page)).toContainText(/\[removed\]|for Most Embarrassing/);
    const texts = [await page.content(), await logText(page), await sentCopy(page)];
    for (const name of keepsakes) texts.push(...Object.values(await keepsake(page, name)));
    await tap(page, "Undo", "Redo");
    texts.push(await page.content());
    for (const text of texts) expect(text).not.toContain(words);
    await tap(
      page,
      "Pause",
      "Remove something from the game",
      "Bring something back",
      "Bring them all back",
      "Close",
      "Carry on",
    );
    await expect(main(page)).toContainText(words);
  });
}

const expectNoControls = (display) =>
  expect(
    display.locator("button, a, input, textarea, summary").filter({ visible: true }),
  ).toHaveCount(0);

test("the display window follows a show, with no controls and no veils", async ({ page, site }) => {
  await open(page, site, show({ notes: { veils: ["Dentistry"] } }), REAL_DIE);
  const display = await openDisplay(page);
  await expect(result(display)).toContainText("Lights up on");
  await expectNoControls(display);
  await roll(page, "Ben", "Enter", 2);
  await expect(result(display)).toContainText("Ben is on stage now.");
  await expect(group(display, "On stage")).toContainText("Ben");
  await expectNoControls(display);
  await tap(page, "Pause");
  await expect(heading(display, "Paused")).toBeVisible();
  await expect(display.locator("body")).not.toContainText(/Dentistry|Ben/);
  await expectNoControls(display);
  await tap(page, "Carry on");
  await expect(onStage(page, "Ben")).toBeVisible();
  await tap(page, "Curtain call");
  await expect(heading(display, "Ana, take a bow!")).toBeVisible();
  await tap(page, "Next");
  await expect(main(display)).toContainText("Ben kept us waiting, and was worth it.");
  await expectNoControls(display);
});

test("the display window follows a story, with no controls and no notes", async ({
  page,
  site,
}) => {
  await open(page, site, story({ notes: { private: ["The Regent is a machine"] } }));
  const display = await openDisplay(page);
  await expect(bar(display)).toContainText("Act I");
  await callScene(page, "Vex");
  await expect(heading(display, "Vex, alone")).toBeVisible();
  await expectNoControls(display);
  await tap(page, "Conflict");
  await tap(hand(page, "Vex"), /Never loses a duel/);
  await tapNames(page, "GM");
  await expect(side(display, "Vex")).toContainText("Never loses a duel");
  await expect(group(display, "How it stands")).toContainText("Vex wins, with no bids.");
  await expectNoControls(display);
  await tap(page, "Settle it", "Join for 1: Kit");
  await expectPoints(page, { Kit: 3 });
  await expect(hand(display, "Kit")).toContainText("Ship’s thief");
  await tap(page, "Menu", THIS_GAME, "GM’s notes", /I am the GM/);
  await expect(field(page, "Note")).toHaveValue("The Regent is a machine");
  expect(await display.content()).not.toContain("is a machine");
});
