// Three Acts: whole episodes, scenes, conflicts, the shape of the story, and seasons.

import {
  AGREE,
  THIS_GAME,
  button,
  dialog,
  enter,
  expect,
  expectRefusal,
  field,
  gameId,
  group,
  heading,
  logText,
  offlineTest,
  open,
  stored,
  tap,
  test,
  toast,
  visitUntilCached,
} from "./support/app.js";
import { orAll } from "./support/breadth.js";
import {
  END_ACT_III,
  BEGIN_ACT_I,
  END_HERE,
  ON_TO_ACT_II,
  ON_TO_ACT_III,
  POSTERS,
  bar,
  bid,
  callScene,
  card,
  expectPoints,
  hand,
  keepsake,
  keepsakeWords,
  main,
  openDisplay,
  reloadInPlace,
  seat,
  side,
  takeSuggestion,
  tapCards,
  tapNames,
  tray,
  within,
} from "./support/play.js";
import { ONE_TAP, PCS, PLAYERS, SCENE, SIDES, TAPPED, pc, story } from "./support/saves.js";

const standing = (page) => group(page, "How it stands");
const outcome = (page) => group(page, "Outcome");

for (const size of orAll([8], [2, 8])) {
  offlineTest(
    `${size} players go from Home to the end with the server stopped`,
    async ({ page, site }) => {
      await visitUntilCached(page, site);
      site.stop();
      await page.reload();
      await tap(page, "New story", "Noir");
      await enter(page, "Players’ names", PLAYERS.slice(0, size).join("\n"));
      await tap(page, AGREE, "Round the table");
      for (const [at, name] of PCS.slice(0, size).entries()) {
        await enter(page, "Character’s name", name);
        await expect(tray(page)).toContainText(`${PLAYERS[at]}’s turn`);
        await tap(page, "Stuck?");
        await takeSuggestion(page);
        await tap(page, "Add");
        await expect(button(hand(page, name), /^Concept: /)).toBeVisible();
        if (at === 1) await page.reload();
        // Nobody is open to an offer on the very first turn.
        await tap(page, ...(at === 0 ? ["Skip"] : ["Skip", "Skip"]));
      }
      await tap(page, "Ready for Act I?");
      await expect(tray(page)).toContainText("Nobody stands in the players’ way");
      await tap(page, "Begin Act I", "Begin");
      await expectPoints(page, { Vex: size, GM: size + 2 });
      await reloadInPlace(page);

      await within(page, 3, () => callScene(page, "Vex", "Oru"));
      await expect(tray(page)).toContainText("Vex’s scene");
      await reloadInPlace(page);
      await within(page, 6, async () => {
        await tap(page, "Conflict");
        await tap(hand(page, "Vex"), /^Concept/);
        await tap(hand(page, "Oru"), /^Concept/);
        await bid(page, { Vex: 2, Oru: 1 });
        await tap(page, "Settle it");
      });
      await expect(outcome(page)).toContainText(/2 against 1.*Vex, tell us how it goes/);
      await reloadInPlace(page);
      await enter(page, "How did it come out?", "Vex kept the ledger");
      await tap(page, "End the scene", ...ON_TO_ACT_II);
      await expect(bar(page)).toContainText("Act II");
      await expectPoints(page, { Vex: size });
      await within(page, 2, () => callScene(page, "GM"));
      await within(page, 1, () => tap(page, "Join for 1: Oru"));
      await tap(page, "End the scene", ...ON_TO_ACT_III);
      await expect(bar(page)).toContainText("Act III");
      await reloadInPlace(page);
      await callScene(page, "Oru");
      await tap(page, "End the scene", ...END_ACT_III);
      await enter(page, "Vex’s epilogue", "Left on the night train");
      await expect(heading(page, "What becomes of Oru?")).toBeVisible();
      await reloadInPlace(page);

      await tap(page, POSTERS, "Read our story", "The full record");
      await expect(page.getByRole("figure")).toHaveCount(size + 1);
      const cells = page.getByRole("row", { name: /^Scene 1/ }).getByRole("cell");
      await expect(cells).toHaveText(
        [size - 2, size - 1, ...Array(size - 2).fill(size), size + 2].map(String),
      );
      await tap(page, "Back to the game");
      for (const text of Object.values(await keepsake(page, "The full record")))
        expect(text).toMatch(
          /Vex sought out Oru.+Vex kept the ledger.+That was between Vex and Oru.+Oru walked in uninvited.+Left on the night train.+get back up to their starting points/s,
        );
    },
  );
}

test("guests are invited free, crashing costs a point, and nobody crashes without one", async ({
  page,
  site,
}) => {
  await open(
    page,
    site,
    story({ house: { points: 1 }, moves: [{ take: pc(3) }, { call: [pc(0), []] }] }),
  );
  await tap(page, /^Oru Ben/, "Invite", /^Kit Cy/, "Join for 1", /^Sol Dee/);
  await expectRefusal(page, "Join for 1", "Sol needs 1");
  await tap(page, "Cancel");
  await expect(main(page)).toContainText("Vex, Oru and Kit");
  await expectPoints(page, { Oru: 1, Kit: 0 });
  await seat(page, "Kit").click();
  await tap(page, "Leave the scene");
  await expect(seat(page, "Kit")).toHaveAccessibleName(/Elsewhere/);
});

test("taps alone settle a conflict, with a reminder of what stays true", async ({ page, site }) => {
  await open(page, site, story({ steps: SCENE }));
  await within(page, 4, async () => {
    await tap(page, "Conflict");
    await tapCards(page, /Hears the gates sing/, /Cannot back down/);
    await expect(standing(page)).toContainText("Oru wins, with no bids.");
    await tap(page, "Settle it");
  });
  await expect(outcome(page)).toContainText(
    /Vex earns a point.*Oru, tell us|Oru, tell us.*Vex earns a point/,
  );
  await expect(outcome(page)).toContainText("Never loses a duel");
  await expectPoints(page, { Vex: 5, Oru: 4 });
});

test("three sides tap the wall and an NPC, tie, bid again and share", async ({ page, site }) => {
  await open(page, site, story({ steps: SIDES }));
  await tap(page, "Whole table");
  await tapCards(page, /Vain/);
  await tap(tray(page), "GM");
  await expect(card(page, /Vain/)).toHaveAccessibleName("Trouble: Vain. − Hurts");
  await tapCards(page, /Vain/, /No machine may lie/);
  await expect(heading(page, "Who is using it?")).toBeVisible();
  await tap(tray(page), "Oru");
  await tapCards(page, /Cannot back down/);
  await expect(standing(page)).toContainText("Oru and The Regent are tied");
  await expect(group(page, "Vex’s bid")).toBeHidden();
  await bid(page, { Oru: 1, "The Regent": 1 });
  await tap(page, "Whole table");
  await reloadInPlace(page);
  await tap(page, "Whole table");
  await expect(button(page, "Settle it")).toBeHidden();
  await expectPoints(page, { Oru: 4, GM: 6, Vex: 4 });
  await bid(page, { Oru: 2 });
  await expect(button(page, "Decide together")).toBeHidden();
  await bid(page, { "The Regent": 2 });
  await tap(page, "Decide together");
  await expect(outcome(page)).toContainText("Oru and The Regent, tell us together");
  for (const aspect of [/Vain/, /No machine may lie/, /Cannot back down/])
    await expect(outcome(page).getByText(/^Keep true/)).toContainText(aspect);
  await expectPoints(page, { Oru: 2, GM: 4, Vex: 5 });
});

test("bids called for one conflict are not carried into the next", async ({ page, site }) => {
  await open(page, site, story({ steps: SIDES }));
  for (const wayOut of [["Call it off"], ["Settle it", "Play on"]]) {
    await bid(page, { Vex: 1 });
    await tap(page, ...wayOut, "Conflict");
    await tapNames(page, "Vex", "Oru");
    await expect(button(group(page, "Vex’s bid"), "Bid 0")).toHaveAttribute("aria-pressed", "true");
  }
  await bid(page, { Vex: 1 });
  await tap(page, "Undo", "Undo");
  await tapNames(page, "GM");
  await expect(button(group(page, "Vex’s bid"), "Bid 0")).toHaveAttribute("aria-pressed", "true");
});

test("a sealed bid shows nowhere until the reveal, even across a reload", async ({
  page,
  site,
}) => {
  await open(
    page,
    site,
    story({ house: { bids: "sealed", points: 12, budget: 12 }, steps: TAPPED }),
  );
  const display = await openDisplay(page);
  await expect(side(display, "Oru")).toBeVisible();
  /** Everything that anyone at the table could read after Oru has sealed this bid. */
  const traces = async (points) => {
    await tap(page, "Take sealed bids", "I am Oru", `Bid ${points}`, "Seal my bid");
    await expect(heading(page, "Hand this to Vex")).toBeVisible();
    const seen = [await page.locator("body").ariaSnapshot()];
    await page.reload();
    await expect(heading(page, "Hand this to Vex")).toBeVisible();
    seen.push(await main(page).innerHTML(), (await logText(page)).split("\n")[2]);
    await display.reload();
    await expect(side(display, "Oru")).toBeVisible();
    seen.unshift(await main(display).ariaSnapshot());
    await tap(page, "Undo");
    await expect(toast(page)).toHaveText("Undone: Oru sealed a bid.Redo");
    return seen;
  };
  const seven = await traces(7);
  expect(seven.at(-1)).toBe("Oru sealed a bid.");
  expect(await traces(9)).toEqual(seven);

  await tap(page, "Redo", "I am Vex");
  await expectRefusal(page, "Seal my bid", "Pick a number first.");
  await tap(page, "Bid 11");
  await page.reload();
  await tap(page, "I am Vex");
  await expect(page.getByRole("button", { pressed: true })).toHaveCount(0);
  await tap(page, "Bid 5", "Seal my bid", "Reveal");
  for (const window of [page, display])
    await expect(outcome(window)).toContainText(/9 against 5.*Oru, tell us/);
});

test("an undone seal is not shown, and a sealed tie can be shared", async ({ page, site }) => {
  await open(page, site, story({ house: { bids: "sealed" }, steps: TAPPED }));
  await tap(page, "Take sealed bids", "I am Oru", "Bid 2", "Seal my bid", "Undo");
  await expect(button(page, "Take sealed bids")).toBeVisible();
  await expect(button(page, "Bid 2")).toBeHidden();
  await tap(page, "Redo", "I am Vex", "Bid 2", "Seal my bid", "Reveal", "Decide together");
  await expect(outcome(page)).toContainText("tell us together");
  await tap(page, "Play on", "Conflict");
  await tapNames(page, "Vex", "Oru");
  await expect(button(page, "Take sealed bids")).toBeVisible();
});

test("a line on a conflict is kept by playing on, and is not offered for the next moment", async ({
  page,
  site,
}) => {
  await open(page, site, story({ steps: `${ONE_TAP}; resolve` }));
  await field(page, "How did it come out?").fill("About the duel");
  await tap(page, "Play on", "End the scene");
  await expect(field(page, "After the conflict, what happened?")).toBeEmpty();
  expect(await logText(page)).toContain("About the duel");
});

for (const [rule, Vex, Oru, remark] of [
  ["Top up", 2, 3, "Points are topped up."],
  ["Reset", 2, 2, "Points are dealt afresh."],
  ["Carry over", 1, 3, "You keep the points that you have."],
]) {
  test(`a new Act under “${rule}” does what its title card says`, async ({ page, site }) => {
    await open(page, site, story({ players: 2, begun: false }));
    await tap(page, "Menu", THIS_GAME, "House rules");
    await dialog(page).getByText("More", { exact: true }).click();
    await tap(page, rule, "Close", ...BEGIN_ACT_I);
    await tap(page, /^Vex Ana/, "Rename or fix points", "Take a point away", "Close");
    await tap(page, /^Oru Ben/, "Rename or fix points", "Give a point", "Close", "End Act I early");
    await tap(page, "Next", "Next");
    await expect(main(page)).toContainText(new RegExp(`Vex\\D*${Vex}\\D*Oru\\D*${Oru}.*${remark}`));
    await tap(page, "Begin");
    await expectPoints(page, { Vex, Oru, GM: 4 });
  });
}

test("a season of two episodes carries the world on, and leaves the first as it was", async ({
  page,
  site,
}) => {
  await open(page, site, story({ players: 3, steps: SCENE }));
  await tap(page, "Menu", THIS_GAME, "Plan a season");
  await tap(group(page, /^Episode 1/), "Vex");
  await tap(page, "Plan another episode");
  await tap(group(page, "Episode 2"), "Oru");
  await expect(dialog(page)).toContainText("No spotlight yet: Kit.");
  await tap(page, "Close", "End the scene");
  await enter(page, "What happened in that scene?", "Oru heard the last gate crack");
  await tap(page, ...END_HERE, POSTERS);
  const first = {
    id: gameId(page),
    story: (await keepsake(page, "The story")).shown,
    save: await stored(page),
  };

  await tap(page, "Next episode");
  await expect(main(page)).toContainText(
    /Previously….*Oru heard the last gate crack.*This episode is about Oru/,
  );
  await tap(page, "Leave: Kit", "Begin Act I", "Begin");
  await expectPoints(page, { Vex: 2, Oru: 2, GM: 4 });
  await expect(seat(page, "Kit")).toBeHidden();
  await tap(page, /The jump gates are failing/, "Edit");
  await enter(page, "Fact", "The jump gates are gone");
  await callScene(page, "Oru");
  await tap(page, "End the scene");
  await enter(page, "What happened in that scene?", "Oru sang one open");
  await tap(page, ...END_HERE, POSTERS);
  for (const text of Object.values(await keepsake(page, "Series bible")))
    expect(text).toMatch(
      /Kit.+The Regent.+gates are gone.+Spotlight on Vex.+gate crack.+Spotlight on Oru.+sang one open/s,
    );

  await tap(page, "Menu", THIS_GAME, "Plan a season", /^Episode 1 · /);
  await expect.poll(() => keepsakeWords(page)).toBe(first.story);
  expect(await stored(page, first.id)).toBe(first.save);
  await tap(page, "Back to the game", "Next episode");
  await expect(page.getByRole("img", { name: /Episode 2/ })).toBeVisible();
});

test("a world is used again at another table, without the first table’s secrets", async ({
  page,
  site,
}) => {
  await open(page, site, story({ players: 2, notes: { lines: ["Spiders"] }, steps: "end" }));
  const original = await stored(page);
  await tap(
    page,
    "Menu",
    "Take home",
    "Use this world again",
    "Close",
    "Menu",
    "Home",
    "New story",
    /^The Gates Are Failing/,
  );
  await expect(heading(page, "Before we start")).toBeVisible();
  await expect(button(page, "Spiders")).toHaveAttribute("aria-pressed", "false");
  await tap(page, /^Vex/, "Join", /^Oru/, "Join", "See the world first", "Whole table");
  await expect(hand(page, "Vex")).toContainText("Never loses a duel");
  await expect(group(page, "The setting")).toContainText("No machine may lie");
  await tap(page, "Menu", "Who’s here", "Edit Vex");
  await expect(field(page, "Player’s name")).toBeEmpty();
  await tap(page, "Close", ...BEGIN_ACT_I);
  await expectPoints(page, { Vex: 2 });
  expect(await stored(page, "three-acts")).toBe(original);
});
