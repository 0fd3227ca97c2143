// Striking reaches all that was chosen, in every episode, and nothing else.

import {
  button,
  dialog,
  enter,
  expect,
  field,
  gameId,
  group,
  logText,
  open,
  stored,
  tap,
  test,
} from "./support/app.js";
import { added, pc, show, story } from "./support/saves.js";
import { expectQuotes, quoted } from "./support/storage.js";

const main = (page) => page.getByRole("main");
const strike = (page, words) =>
  tap(page, "Pause", "Remove something from the game", `Remove from the game: ${words}`);

test("near matches are offered, and each stays unless it is chosen", async ({ page, site }) => {
  await open(page, site, show({ moves: quoted("Spiders", "spiders!", "Full of Spiders", "Bees") }));
  await strike(page, "Spiders");
  const near = group(page, "Remove these too?");
  await expect(near.getByRole("listitem")).toHaveText([/Full of Spiders/, /spiders!/]);
  await tap(near, "Remove from the game: spiders!", "Leave them");
  await tap(page, "Close", "Carry on");
  const log = await logText(page);
  expect(log.match(/spiders/gi)).toHaveLength(1);
  expect(log).toMatch(/Bees[^]*Full of Spiders|Full of Spiders[^]*Bees/);
});

test("one strike is taken back alone, without showing the others", async ({ page, site }) => {
  await open(
    page,
    site,
    show({ moves: quoted("Webs", "Bees"), notes: { struck: ["Webs", "Bees"] } }),
  );
  await tap(page, "Pause", "Remove something from the game", "Bring something back");
  await expect(dialog(page)).not.toContainText(/Webs|Bees/);
  await tap(page, "Bring back: B… (1 word)", "Close", "Carry on");
  const log = await logText(page);
  expect([log.includes("Bees"), log.includes("Webs")]).toEqual([true, false]);
});

test("the search ignores case, accents and the kind of apostrophe", async ({ page, site }) => {
  await open(page, site, show({ moves: quoted("Zoë", "Nobody's fool") }));
  await tap(page, "Pause", "Remove something from the game");
  for (const [typed, found] of [
    ["zoe", "Zoë"],
    ["nobody’s", "Nobody's fool"],
  ]) {
    await field(page, "Find").fill(typed);
    await expect(button(page, /^Remove from the game: /)).toHaveAccessibleName(
      `Remove from the game: ${found}`,
    );
  }
  await tap(page, "Close", "Carry on");
  await expectQuotes(page, ["Zoë", "Nobody's fool"]);
});

test("a strike and a line reach an episode that has already begun", async ({ page, site }) => {
  const building = [added(pc(0), "world", "plain", "A cellar of webs")];
  const moves = ["end_episode", { epilogue: [0, "Eaten by the cellar"] }];
  await open(page, site, story({ building, moves }));
  await tap(page, "Skip to the posters", "Next episode");
  await expect(main(page)).toContainText("Eaten by the cellar");
  const second = gameId(page);

  await page.goto(`${site.url}#/game/three-acts`);
  await strike(page, "A cellar of webs");
  await tap(page, "Remove from the game: Eaten by the cellar", "Close");
  await enter(page, "Something else to leave out", "Cellars");
  await tap(page, "Carry on");
  await expect.poll(() => stored(page, second), "before it is opened").toContain("Cellars");
  for (const view of ["/bible", "/display", ""]) {
    await page.goto(`${site.url}#/game/${second}${view}`);
    await expect(main(page)).toContainText("Vex");
    await expect(main(page)).not.toContainText("cellar");
  }
  await tap(page, "Pause");
  await expect(group(page, "Off limits")).toContainText("Cellars");
});

test("Put back brings back the last strike or subject, and no earlier one", async ({
  page,
  site,
}) => {
  const moves = [{ quote: "A nasty thing" }, { quote: "Good evening" }];
  await open(page, site, show({ moves, notes: { lines: ["Fire", "Rats"] } }));
  await tap(page, "Pause", /^Remove.*Fire/, /^Remove.*Rats/, "Put back");
  await expect(group(page, "Off limits").getByRole("listitem")).toHaveText([/Rats/]);
  await tap(page, "Remove something from the game", /A nasty thing/, /Good evening/, "Put back");
  await expect(button(page, /Good evening/)).toBeVisible();
  await expect(dialog(page)).not.toContainText("nasty");
});
