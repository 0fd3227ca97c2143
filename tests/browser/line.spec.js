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
  POSTERS,
  die,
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

const stage = (page) => page.locator(".theatre-stage");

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
      await tap(page, AGREE, "Stuck?");
      await expect(result(page)).toContainText(/Lights up on: \w/);
      await reloadInPlace(page);

      await within(page, 2, () => tap(page, "Ana", "Make A Choice"));
      await expect(result(page)).toContainText("Ana · Make A Choice");
      const face = (await entries(page)).at(-1)[1].play[0].roll.die;
      await reloadInPlace(page);
      await expect(die(page)).toHaveAccessibleName(`Rolled ${face}`);
      await tap(page, last, "More", "Use a real die", "Close", last, "Enter", "Rolled 6");
      await expect(onStage(page, last)).toBeVisible();
      await within(page, 4, () => roll(page, "Ana", "Exit", 3, /Preferred Job/));
      await expect(onTech(page, "Ana")).toBeVisible();
      expect(await page.evaluate(() => document.documentElement.scrollHeight <= innerHeight)).toBe(
        true,
      );

      await page.goto(site.url);
      await within(page, 1, () => tap(page, "Continue"));
      await expect(result(page)).toContainText("Ana moves to Tech.");
      await tap(page, "Menu", "How to play", "Full rules");
      await expect(heading(page, "Our rulings")).toBeVisible();
      await tap(page, "Close", "Keep that");
      await enter(page, "A line worth keeping", "The lamp was never lit");
      await tap(dialog(page), "Ana");
      await tap(page, "Curtain call");
      await expect(heading(page, "Ana, take a bow!")).toBeVisible();
      await expect(main(page)).toContainText("“The lamp was never lit.”");
      await reloadInPlace(page);
      for (const name of names.slice(1)) {
        await tap(page, "Next");
        await expect(heading(page, `${name}, take a bow!`)).toBeVisible();
      }
      await expect(main(page)).toContainText(`${last} arrived like the plot itself.`);
      await tap(page, POSTERS);
      await expect(page.getByRole("img", { name: /The lamp was never lit/ })).toBeVisible();

      for (const text of Object.values(await keepsake(page, "Prompt book"))) {
        expect(text).toMatch(
          /Ana opened the show.+made an entrance.+Ana made a clean exit.+The lamp was never lit.+Curtain\./s,
        );
        for (const name of names) expect(text).toContain(name);
      }
    },
  );
}

const GOES_OFF = ["Ana moves to Tech.", onTech];
const COMES_ON = ["Ben is on stage now.", onStage];
const MAY_HELP = [/Ben.*Anyone else may do it instead/, onStage];
/** For each action: who takes it, then the second line and the roller's place after a 1, a 3 and a 4. */
const RESULTS = {
  Exit: ["Ana", ["Ana stays on stage.", onStage], GOES_OFF, GOES_OFF],
  "Line?": ["Ana", ["Ana", onStage], MAY_HELP, ["Working out Ana’s line", onStage]],
  "Make A Choice": ["Ana", ["Ana", onStage], MAY_HELP, ["Ana", onStage]],
  "Wait For Cue": [
    "Ana",
    ["Ben and Cy cannot roll", onStage],
    ["Ben or Cy may roll now.", onStage],
    ["Ben or Cy may roll now. The next roll on Tech gets +1.", onStage],
  ],
  Cue: [
    "Ben",
    ["Ben is fixing it", onTech],
    ["Say what the audience sees or hears.", onTech],
    ["The next roll on stage gets +1.", onTech],
  ],
  Direct: ["Ben", COMES_ON, ["Ben", onTech], ["The next roll on stage gets +1.", onTech]],
  Enter: ["Ben", ["Ben stays on Tech.", onTech], [/Ana.*Ben is on stage now/, onStage], COMES_ON],
};

test("each of the 21 results names its people and says what it does", async ({ page, site }) => {
  await open(page, site, show(), REAL_DIE);
  for (const [action, [who, ...bands]] of Object.entries(RESULTS)) {
    for (const [at, [words, place]] of bands.entries()) {
      const face = [1, 3, 4][at];
      await roll(page, who, action, face);
      await expect(result(page)).toContainText(`${who} · ${action}`);
      await expect(result(page).getByRole("heading")).toContainText(who);
      await expect(result(page)).toContainText(words);
      await expect(die(page)).toHaveAccessibleName(`Rolled ${face}`);
      await expect(place(page, who)).toBeVisible();
      await tap(page, "Undo");
    }
  }
});

test("bio lines and pending bonuses add up, each with its source", async ({ page, site }) => {
  await open(page, site, show({ steps: "roll Ben cue 6" }), REAL_DIE);
  await expect(stage(page)).toContainText("+1 next action · Ben’s cue");
  await roll(page, "Cy", "Direct", 2, /Preferred Job/, /Last Production/);
  await expect(result(page)).toContainText(
    "Rolled 2, +1 for “Actor”, +1 for “Hamlet, in a car park”",
  );
  await expect(stage(page)).toContainText("+2 next action · Ben’s cue and Cy’s direction");
  await roll(page, "Ana", "Wait For Cue", 3, /Most Embarrassing/);
  await expect(result(page)).toContainText("total 4");
  await expect(result(page)).toContainText(
    "Rolled 3, −1 for “Waltzed into the orchestra pit”, +2 from Ben’s cue and Cy’s direction",
  );
  await expect(stage(page)).not.toContainText("next action");
  await expect(page.locator(".theatre-booth")).toContainText("+1 next action · Ana’s glare");
  await roll(page, "Ben", "Enter", 1);
  await expect(result(page)).toContainText("Rolled 1, +1 from Ana’s glare");
  await tap(page, "Ben: On in a moment. Done");
  await expect(onStage(page, /^Ben:/)).toBeHidden();
});

test("waiting and fixing stop a roll, say why, and end in one tap", async ({ page, site }) => {
  await open(page, site, show({ steps: "roll Ben cue 1; roll Ana wait 1" }));
  await tap(page, "Cy");
  await expectRefusal(page, "Enter", "Cy is waiting.");
  await tap(page, "Close");
  await within(page, 1, () => tap(page, "Cy: Waiting. Resume"));
  await tap(page, "Cy");
  await expect(button(page, "Enter")).toBeEnabled();
  await tap(page, "Close", "Ben");
  await expectRefusal(page, "Cue", "Ben is fixing something.");
  await tap(page, "I’m ready to roll again", "Cue");
  await expect(result(page)).toContainText("Ben · Cue");
});

test("a half-made roll outlasts the rules and a Pause", async ({ page, site }) => {
  await open(page, site, show());
  await tap(page, "Ana", /Preferred Job/);
  await within(page, 3, () => tap(page, "Menu", "How to play", "Full rules"));
  await expect(dialog(page).getByRole("row", { name: /Wait For Cue/ })).toBeVisible();
  await expect(dialog(page)).toContainText("Rules numbered LR are ours");
  await tap(page, "Explain it to the table");
  await expect(dialog(page)).toContainText("We open in one minute");
  await tap(dialog(page), "Close");
  await tap(page, "Pause", "Carry on");
  await expect(button(page, /Preferred Job/)).toHaveAttribute("aria-pressed", "true");
});

test("people arrive late, leave, come back and are moved by the table", async ({ page, site }) => {
  await open(page, site, show({ names: PLAYERS.slice(0, 2) }));
  await tap(page, "Menu", "Who’s here");
  await enter(page, "Names", "Zoe");
  await expect(onTech(page, "Zoe")).toBeVisible();
  await tap(page, "Zoe", "More", "Move on stage");
  await expect(onStage(page, "Zoe")).toBeVisible();
  await tap(page, "Menu", "Who’s here", "Leave: Ana", "Close");
  await expect(button(page, "Ana")).toBeHidden();
  await tap(page, "Menu", "Who’s here", "Come back: Ana", "Close");
  await expect(onTech(page, "Ana")).toBeVisible();
  expect(await logText(page)).toMatch(
    /Ana came back.+Ana left the table.+Zoe was moved on stage by the table.+Zoe joined/s,
  );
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
