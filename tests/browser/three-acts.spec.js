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
      await tap(page, AGREE);
      for (const [at, name] of PCS.slice(0, size).entries()) {
        await expect(heading(page, `${PLAYERS[at]}’s turn Round 1`)).toBeVisible();
        await enter(page, "First, name your character", name);
        await tap(group(page, "Prompt 1"), /Tap to take it/);
        await expect(button(hand(page, name), /^Concept: /)).toBeVisible();
        if (at === 1) await page.reload();
        await tap(page, "Next turn");
      }
      await tap(page, "Ready for Act I?");
      await expect(dialog(page)).toContainText("Nobody stands in the players’ way");
      await tap(page, "Begin Act I");
      await expectPoints(page, { Vex: size, GM: size + 2 });
      await reloadInPlace(page);

      await within(page, 3, () => callScene(page, "Vex", "Oru"));
      await expect(heading(page, "Vex’s scene")).toBeVisible();
      await reloadInPlace(page);
      await within(page, 6, async () => {
        await tap(page, "Conflict");
        await tap(hand(page, "Vex"), /^Concept/);
        await tap(hand(page, "Oru"), /^Concept/);
        await bid(page, { Vex: 2, Oru: 1 });
        await tap(page, "Settle it");
      });
      await expect(outcome(page)).toContainText("Vex decides. Vex pays 2 and Oru pays 1.");
      await reloadInPlace(page);
      await enter(page, "How did it come out?", "Vex kept the ledger");
      await tap(page, "End the scene");
      await within(page, 2, () => tap(page, "End Act I", "Begin Act II"));
      await expect(bar(page)).toContainText("Act II · Rising Action");
      await expectPoints(page, { Vex: size });
      await within(page, 2, () => tap(page, "The GM’s scene", "Start the scene"));
      await within(page, 2, () => tap(page, /^Oru Ben/, "Join for 1"));
      await tap(page, "End the scene", "End Act II", "Begin Act III");
      await expect(bar(page)).toContainText("Act III · Conclusion");
      await reloadInPlace(page);
      await callScene(page, "Oru");
      await tap(page, "End the scene", "End Act III", "End the episode");
      await enter(page, "Vex’s epilogue", "Left on the night train");
      await expect(heading(page, "The end")).toBeVisible();
      await reloadInPlace(page);

      await expect(page.getByRole("figure")).toHaveCount(size + 1);
      const cells = page.getByRole("row", { name: /^Scene 1/ }).getByRole("cell");
      await expect(cells).toHaveText(
        [size - 2, size - 1, ...Array(size - 2).fill(size), size + 2].map(String),
      );
      for (const text of Object.values(await keepsake(page, "The story")))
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
  await expect(main(page)).toContainText("With Oru and Kit");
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
    await expect(standing(page)).toContainText(/Still true afterwards: .*Hears the gates sing/);
    await tap(page, "Settle it");
  });
  await expect(outcome(page)).toContainText("Oru decides. Vex earns 1.");
  await expect(outcome(page)).toContainText("Never loses a duel");
  await expectPoints(page, { Vex: 5, Oru: 4 });
});

test("three sides tap the wall and an NPC, tie, bid again and share", async ({ page, site }) => {
  await open(page, site, story({ steps: SIDES }));
  await tapCards(page, /Vain/);
  await tap(tray(page), "GM");
  await expect(card(page, /Vain/)).toHaveAccessibleName("Trouble: Vain. − Hurts");
  await tapCards(page, /Vain/, /No machine may lie/);
  await expect(heading(page, "Who is using it?")).toBeVisible();
  await tap(tray(page), "Oru");
  await tapCards(page, /Cannot back down/);
  await expect(heading(page, "Oru and The Regent are tied")).toBeVisible();
  await expect(group(page, "Vex’s bid")).toBeHidden();
  await bid(page, { Oru: 1, "The Regent": 1 });
  await reloadInPlace(page);
  await expect(button(page, "Settle it")).toBeHidden();
  await expectPoints(page, { Oru: 4, GM: 6, Vex: 4 });
  await bid(page, { Oru: 2 });
  await expect(button(page, "Decide together")).toBeHidden();
  await bid(page, { "The Regent": 2 });
  await tap(page, "Decide together");
  await expect(outcome(page)).toContainText("Oru and The Regent decide together.");
  for (const aspect of [/Vain/, /No machine may lie/, /Cannot back down/])
    await expect(card(page, aspect)).toHaveAccessibleName(/Stays true/);
  await expectPoints(page, { Oru: 2, GM: 4, Vex: 5 });
});

test("bids called for one conflict are not carried into the next", async ({ page, site }) => {
  await open(page, site, story({ steps: SIDES }));
  for (const wayOut of ["Cancel the conflict", "Settle it"]) {
    await bid(page, { Vex: 1 });
    await tap(page, wayOut, "Conflict");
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
    await expect(outcome(window)).toContainText("Oru decides. Oru pays 9 and Vex pays 5.");
});

test("an undone seal is not shown, and a sealed tie can be shared", async ({ page, site }) => {
  await open(page, site, story({ house: { bids: "sealed" }, steps: TAPPED }));
  await tap(page, "Take sealed bids", "I am Oru", "Bid 2", "Seal my bid", "Undo");
  await expect(button(page, "Take sealed bids")).toBeVisible();
  await expect(button(page, "Bid 2")).toBeHidden();
  await tap(page, "Redo", "I am Vex", "Bid 2", "Seal my bid", "Reveal", "Decide together");
  await expect(outcome(page)).toContainText("decide together");
  await tap(page, "Conflict");
  await tapNames(page, "Vex", "Oru");
  await expect(button(page, "Take sealed bids")).toBeVisible();
});

test("the story is given a shape, from the big question to the finale", async ({ page, site }) => {
  await open(page, site, story({ players: 2, steps: "scene Vex; close" }));
  await expect(main(page)).toContainText("Show who everyone is");
  await expect(tray(page)).toContainText(/Oru.+Sees three heartbeats/);
  await tap(page, "Menu", "How to play", "How to play");
  await expect(dialog(page).locator(".panels")).toBeVisible();
  await tap(page, "Close", "End Act I", "Begin Act II", /Name the big question/);
  await enter(page, "The big question", "Who closes the last gate?");
  await enter(page, "The GM’s complication", "The Regent has the key");
  await tap(page, "Close");
  await expect(page.getByRole("banner")).toContainText("Who closes the last gate?");
  await expect(tray(page)).toContainText("The Regent has the key");
  await tap(page, "End Act II", "Begin Act III");
  for (const words of [/Vain/, /No machine/, /Cannot back down/])
    await tap(page, words, "Pin it for Act III");
  await tapCards(page, /jump gates/);
  await expectRefusal(page, "Pin it for Act III", "pin 3");
  await expect(card(page, /Pinned/)).toContainText(["Cannot back down", "No machine", "Vain"]);
  await tap(page, "Cancel", /^Vex Ana/, "Skip this scene", "The GM’s scene", "Skip this scene");
  await expect(seat(page, "Vex")).toHaveAccessibleName(/Skipped/);
  await expect(heading(page, "One scene is left: the finale")).toBeVisible();
  await callScene(page, "Oru");
  await expect(heading(page, "Finale: Oru’s scene")).toBeVisible();
});

test("the slot’s minutes are shared among the scenes, with short cuts when they run out", async ({
  page,
  site,
}) => {
  const created = new Date(2030, 5, 1, 14, 0).getTime();
  await page.clock.install({ time: created - 50_000 });
  await open(page, site, story({ players: 2, created: created - 50_000 }));
  await tap(page, "Menu", THIS_GAME, "The time you have");
  for (const [time, remark] of [
    ["13:00", "That time has already passed."],
    ["14:07", "That is 8 min from now."],
    ["03:35", "That is 13 h 36 min from now."],
    ["15:35", "That is 1 h 36 min from now."],
  ]) {
    await page.getByLabel("We must finish by").fill(time);
    await expect(page.getByRole("dialog")).toContainText(remark);
  }
  await tap(page, "Done");
  await expect(bar(page)).toContainText("9 scenes to go, 10 min each");
  await expect(button(page, "Short of time")).toBeHidden();
  await page.clock.fastForward("01:05:00");
  await expect(bar(page)).toContainText("9 scenes to go, 3 min each");
  await tap(page, "Short of time", "Skip to Act III");
  await expect(bar(page)).toContainText("Act III · Conclusion 3 scenes to go, 10 min each");
  await expect(button(page, "Short of time")).toBeHidden();
  await page.clock.fastForward("29:00");
  await expect(bar(page)).toContainText("3 scenes to go, under a minute each");
  await tap(page, "Menu", THIS_GAME, "The time you have", "End the episode here");
  await expect(heading(page, "The end")).toBeVisible();
});

test("a line on a conflict is kept by ending the scene, and is not offered for the next moment", async ({
  page,
  site,
}) => {
  await open(page, site, story({ steps: `${ONE_TAP}; resolve` }));
  await field(page, "How did it come out?").fill("About the duel");
  await tap(page, "End the scene");
  await expect(field(page, "What happened in that scene?")).toBeEmpty();
  expect(await logText(page)).toContain("About the duel");
});

for (const [rule, vex, oru] of [
  ["Top up", "1 → 2", "stays on 3"],
  ["Reset", "1 → 2", "3 → 2"],
  ["Carry over", "stays on 1", "stays on 3"],
]) {
  test(`an Act break under “${rule}” does what its preview said`, async ({ page, site }) => {
    await open(page, site, story({ players: 2, begun: false }));
    await tap(page, "Menu", THIS_GAME, "House rules");
    await dialog(page).getByText("More", { exact: true }).click();
    await tap(page, rule, "Close", "Ready for Act I?", "Begin Act I");
    await tap(page, /^Vex Ana/, "Names and points", "Take a point away", "Close");
    await tap(page, /^Oru Ben/, "Names and points", "Give a point", "Close", "End Act I");
    await expect(dialog(page)).toContainText("This skips the scene of Vex, Oru and GM.");
    await expect(dialog(page).getByRole("listitem")).toHaveText([
      `Vex${vex}`,
      `Oru${oru}`,
      "GMstays on 4",
    ]);
    await tap(page, "Begin Act II");
    await expectPoints(page, { Vex: vex.at(-1), Oru: oru.at(-1) });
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
  await tap(page, "Menu", THIS_GAME, "The time you have", "End the episode here");
  const first = {
    id: gameId(page),
    story: (await keepsake(page, "The story")).shown,
    save: await stored(page),
  };

  await tap(page, "Next episode");
  await expect(main(page)).toContainText(
    /Previously….*Oru heard the last gate crack.*This episode is about Oru/,
  );
  await tap(page, "Leave: Kit", "Begin Act I");
  await expectPoints(page, { Vex: 2, Oru: 2, GM: 4 });
  await expect(seat(page, "Kit")).toBeHidden();
  await tap(page, /The jump gates are failing/, "Edit");
  await enter(page, "Fact", "The jump gates are gone");
  await callScene(page, "Oru");
  await tap(page, "End the scene");
  await enter(page, "What happened in that scene?", "Oru sang one open");
  await tap(page, "Menu", THIS_GAME, "The time you have", "End the episode here");
  for (const text of Object.values(await keepsake(page, "Series bible")))
    expect(text).toMatch(
      /Kit.+The Regent.+gates are gone.+Spotlight on Vex.+gate crack.+Spotlight on Oru.+sang one open/s,
    );

  await tap(page, "Menu", THIS_GAME, "Plan a season", /^Episode 1 · /);
  await expect.poll(() => keepsakeWords(page)).toBe(first.story);
  expect(await stored(page, first.id)).toBe(first.save);
  await tap(page, "Back to the game", "Next episode");
  await expect(bar(page)).toContainText("Episode 2 · The end");
});

test("a world is used again at another table, without the first table’s secrets", async ({
  page,
  site,
}) => {
  await open(page, site, story({ players: 2, notes: { lines: ["Spiders"] }, steps: "end" }));
  const original = await stored(page);
  await tap(
    page,
    "Take home",
    "Use this world again",
    "Close",
    "Home",
    "New story",
    /^The Gates Are Failing/,
  );
  await expect(heading(page, "Before we start")).toBeVisible();
  await expect(button(page, "Spiders")).toHaveAttribute("aria-pressed", "false");
  await tap(page, /^Vex/, "Join", /^Oru/, "Join", "See the world first");
  await expect(hand(page, "Vex")).toContainText("Never loses a duel");
  await expect(group(page, "The setting")).toContainText("No machine may lie");
  await tap(page, "Menu", "Who’s here", "Edit Vex");
  await expect(field(page, "Player’s name")).toBeEmpty();
  await tap(page, "Close", "Ready for Act I?", "Begin Act I");
  await expectPoints(page, { Vex: 2 });
  expect(await stored(page, "three-acts")).toBe(original);
});
