// Line?: a whole show, and the rules of rolling.

import {
  AGREE,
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
  offlineTest,
  open,
  tap,
  test,
  visitUntilCached,
} from "./support/app.js";
import { orAll } from "./support/breadth.js";
import {
  REAL_DIE,
  bar,
  keepsake,
  main,
  onStage,
  onTech,
  reloadInPlace,
  result,
  roll,
  within,
} from "./support/play.js";
import { PLAYERS, rolled, show } from "./support/saves.js";

for (const size of orAll([12], [2, 5, 12])) {
  offlineTest(
    `${size} players go from Home to the curtain call with the server stopped`,
    async ({ page, site }) => {
      const names = PLAYERS.slice(0, size);
      const last = names.at(-1);
      await visitUntilCached(page, site);
      site.stop();
      await page.reload();
      await tap(page, "New show");
      await expect(heading(page, "Before we start")).toBeVisible();
      await reloadInPlace(page);
      await enter(page, "Names", names.join(", "));
      await tap(page, `Edit ${last}`);
      for (const line of [/Job/, /Production/, /Moment/])
        await expect(field(page, line)).not.toBeEmpty();
      await tap(page, "Close");
      await reloadInPlace(page);
      await tap(page, AGREE, "Suggest an opening");
      await expect(result(page)).toContainText(/Lights up on: \w/);
      await reloadInPlace(page);

      await within(page, 2, () => tap(page, "Ana", "Make A Choice"));
      await expect(result(page)).toContainText("Ana · Make A Choice");
      const { die } = (await entries(page)).at(-1)[1].play[0].roll;
      await reloadInPlace(page);
      await expect(result(page)).toContainText(`Rolled ${die}`);
      await tap(page, last, "Use a real die", "Enter", "Rolled 6");
      await expect(onStage(page, last)).toBeVisible();
      await within(page, 4, () => roll(page, "Ana", "Exit", 3, /Preferred Job/));
      await expect(onTech(page, "Ana")).toBeVisible();
      expect(await page.evaluate(() => document.documentElement.scrollHeight <= innerHeight)).toBe(
        true,
      );

      await page.goto(site.url);
      await within(page, 1, () => tap(page, "Continue"));
      await expect(result(page)).toContainText("That really was your exit, Ana.");
      await tap(page, "Menu", "How to play", "Full rules");
      await expect(heading(page, "Our rulings")).toBeVisible();
      await tap(page, "Close", "Write a line down");
      await enter(page, "A line worth keeping", "The lamp was never lit");
      await tap(page, "Curtain call");
      await expect(group(page, "Ana")).toContainText("Faced the house first.");
      await expect(group(page, last)).toContainText("Arrived like the plot itself.");
      await expect(main(page).getByRole("group")).toHaveCount(size);
      await expect(main(page)).not.toContainText(/\d/);
      await reloadInPlace(page);

      for (const text of Object.values(await keepsake(page, "Prompt book"))) {
        expect(text).toMatch(
          /Ana opened the show.+made an entrance.+Ana made a clean exit.+The lamp was never lit.+Curtain\./s,
        );
        for (const name of names) expect(text).toContain(name);
      }
    },
  );
}

/** For each action: who takes it, then the words and the roller's place after a 1, a 3 and a 4. */
const RESULTS = {
  Exit: [
    "Ana",
    ["Not so fast, Ana.", onStage],
    ["One last line, Ana.", onTech],
    ["That really was your exit, Ana.", onTech],
  ],
  "Line?": [
    "Ana",
    ["Ana, say something.", onStage],
    ["Cy may whisper the first few words. Ana,", onStage],
    ["work out Ana’s line", onStage],
  ],
  "Make A Choice": [
    "Ana",
    ["Everyone is staring, Ana.", onStage],
    ["Ana. Cy, fill the time until it’s done.", onStage],
    ["It works, Ana.", onStage],
  ],
  "Wait For Cue": [
    "Ana",
    ["Ben and Cy: do nothing", onStage],
    ["Ben or Cy: take an action, would you?", onStage],
    ["Ben or Cy: take an action at +1. Ana may", onStage],
  ],
  Cue: [
    "Ben",
    ["That was not the button, Ben.", onTech],
    ["Near enough, Ben.", onTech],
    ["Right on the beat, Ben.", onTech],
  ],
  Direct: [
    "Ben",
    ["Ben, stride on and show them.", onStage],
    ["Ben, tell Ana where to stand", onTech],
    ["Ben, ask Ana what they want", onTech],
  ],
  Enter: [
    "Ben",
    ["Not yet, Ben.", onTech],
    ["Ana, fill in with a line. Then on you go, Ben.", onStage],
    ["You’re on, Ben.", onStage],
  ],
};

test("each of the 21 results names its people and shows its arithmetic", async ({ page, site }) => {
  await open(page, site, show(), REAL_DIE);
  for (const [action, [who, ...bands]] of Object.entries(RESULTS)) {
    for (const [at, [words, place]] of bands.entries()) {
      const face = [1, 3, 4][at];
      await roll(page, who, action, face);
      await expect(result(page).getByRole("heading")).toContainText(words);
      await expect(result(page)).toContainText(`${who} · ${action} · total ${face}`);
      await expect(result(page).getByText(`Rolled ${face}`, { exact: true })).toBeVisible();
      await expect(place(page, who)).toBeVisible();
      await tap(page, "Undo");
    }
  }
});

test("bio lines and pending bonuses add up, each with its source", async ({ page, site }) => {
  await open(page, site, show({ steps: "roll Ben cue 6" }), REAL_DIE);
  await expect(group(page, "On stage")).toContainText("+1 next action · Ben’s cue");
  await roll(page, "Cy", "Direct", 2, /Preferred Job/, /Last Production/);
  await expect(result(page)).toContainText(
    "Rolled 2, +1 for “Actor”, +1 for “Hamlet, in a car park”",
  );
  await expect(group(page, "On stage")).toContainText(
    "+2 next action · Ben’s cue and Cy’s direction",
  );
  await roll(page, "Ana", "Wait For Cue", 3, /Most Embarrassing/);
  await expect(result(page)).toContainText("total 4");
  await expect(result(page)).toContainText(
    "Rolled 3, −1 for “Waltzed into the orchestra pit”, +2 from Ben’s cue and Cy’s direction",
  );
  await expect(group(page, "On stage")).not.toContainText("next action");
  await expect(group(page, "Tech")).toContainText("+1 next action · Ana’s glare");
  await roll(page, "Ben", "Enter", 1);
  await expect(result(page)).toContainText("Rolled 1, +1 from Ana’s glare");
  await tap(page, "Ben: Needs someone to fill in. Done");
  await expect(onStage(page, /^Ben:/)).toBeHidden();
});

test("waiting and fixing stop a roll, say why, and end in one tap", async ({ page, site }) => {
  await open(page, site, show({ steps: "roll Ben cue 1; roll Ana wait 1" }));
  await tap(page, "Cy");
  await expectRefusal(page, "Enter", "Cy is waiting.");
  await within(page, 1, () => tap(page, "Cy: Waiting. Resume"));
  await expect(button(page, "Enter")).toBeEnabled();
  await tap(page, "Ben");
  await expectRefusal(page, "Cue", "Ben is fixing something.");
  await tap(page, "I’m ready to roll again", "Cue");
  await expect(result(page)).toContainText("Ben · Cue");
});

test("the rules open over a half-made roll, which is still there afterwards", async ({
  page,
  site,
}) => {
  await open(page, site, show());
  await tap(page, "Ana", /Preferred Job/);
  await within(page, 3, () => tap(page, "Menu", "How to play", "Full rules"));
  await expect(dialog(page).getByRole("row", { name: /Wait For Cue/ })).toBeVisible();
  await expect(dialog(page)).toContainText("Rules numbered LR are ours");
  await tap(page, "Explain it to the table");
  await expect(dialog(page)).toContainText("We open in one minute");
  await tap(page, "Close");
  await expect(button(page, /Preferred Job/)).toHaveAttribute("aria-pressed", "true");
});

test("people arrive late, leave, come back and are moved by the table", async ({ page, site }) => {
  await open(page, site, show({ names: PLAYERS.slice(0, 2) }));
  await tap(page, "Who’s here");
  await enter(page, "Names", "Zoe");
  await expect(onTech(page, "Zoe")).toBeVisible();
  await tap(page, "Zoe", "Move on stage");
  await expect(onStage(page, "Zoe")).toBeVisible();
  await tap(page, "Who’s here", "Leave: Ana", "Close");
  await expect(button(page, "Ana")).toBeHidden();
  await tap(page, "Who’s here", "Come back: Ana", "Close");
  await expect(onTech(page, "Ana")).toBeVisible();
  expect(await logText(page)).toMatch(
    /Ana came back.+Ana left the table.+Zoe was moved on stage by the table.+Zoe joined/s,
  );
});

test("the show clock nudges near the hour, and does not count a Pause", async ({ page, site }) => {
  await page.clock.install();
  await open(page, site, show());
  await expect(bar(page)).toContainText(/\b0 min in$/);
  await page.clock.fastForward("49:00");
  await expect(bar(page)).toContainText(/49 min in$/);
  await tap(page, "Pause");
  await expect(heading(page, "Paused")).toBeVisible();
  await page.clock.fastForward("30:00");
  await tap(page, "Carry on");
  await expect(bar(page)).toContainText(/49 min in$/);
  await page.clock.fastForward("01:00");
  await expect(bar(page)).toContainText("50 min in · nearly an hour");
  await page.clock.fastForward("10:00");
  await expect(bar(page)).toContainText("60 min in · time to find an ending");
});

test("countdowns stay right across sleep, reload and Pause", async ({ page, site }) => {
  const created = Date.now();
  const at = (seconds) => page.clock.setFixedTime(created + seconds * 1000);
  const expectLeft = async (left) => {
    await expect(button(page, `Ben: Fixing · ${left}. Resume`)).toBeVisible();
    await expect(result(page)).toContainText(`Working out Ana’s line · ${left}`);
  };
  await at(0);
  await open(page, site, show({ created, moves: [rolled(1, "cue", 1), rolled(0, "line", 6)] }));
  await expectLeft("2:00");
  await at(45);
  await expectLeft("1:15");
  await at(60);
  await page.reload();
  await expectLeft("1:00");
  await tap(page, "Pause");
  await expect(heading(page, "Paused")).toBeVisible();
  await at(660);
  await page.reload();
  await tap(page, "Carry on");
  await expectLeft("1:00");
  await at(720);
  await expect(result(page)).toContainText("Time is up. Let’s hear it.");
  await expect(button(page, /^Ben: Fixed\?/)).toBeVisible();
  await tap(page, "Ben", "Direct");
  await expect(result(page)).toContainText("Ben · Direct");
});
