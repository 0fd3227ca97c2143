// Three Acts: allies, dealt scenes and twists, title cards, and the time.

import {
  THIS_GAME,
  button,
  dialog,
  enter,
  expect,
  expectRefusal,
  field,
  group,
  heading,
  open,
  tap,
  test,
} from "./support/app.js";
import {
  END_HERE,
  POSTERS,
  bar,
  bid,
  callScene,
  card,
  expectPoints,
  main,
  openDisplay,
  reloadInPlace,
  seat,
  side,
  suggestions,
  takeSuggestion,
  tapCards,
  tapNames,
  tray,
  within,
} from "./support/play.js";
import { ONE_TAP, added, pc, story } from "./support/saves.js";

const TIME = ["Menu", THIS_GAME, "The time you have"];
const OFFER = { offer: { by: pc(0), on: pc(1), kind: "plain", text: "Cannot swim" } };

test("three heroes back a fourth, and beat the GM's whole budget", async ({ page, site }) => {
  await open(page, site, story({ steps: "scene Vex Oru Kit Sol; sides Vex GM" }));
  const display = await openDisplay(page);
  await bid(page, { Vex: 4, GM: 6 });
  for (const name of ["Oru", "Kit", "Sol"]) {
    await within(page, 2, async () => {
      await tapNames(page, name);
      await tap(page, "Back Vex, for 1");
    });
  }
  await expect(side(display, "Vex")).toContainText("backed by Oru, Kit and Sol");
  await tap(page, "Undo");
  await expect(tray(page)).toContainText("Vex and GM are tied.");
  await tap(page, "Redo", "Settle it");
  await expect(group(page, "Outcome")).toContainText(
    /7 against 6.*Vex and allies, tell us how it goes/,
  );
  await expectPoints(page, { Vex: 0, Oru: 3, Kit: 3, Sol: 3, GM: 0 });
});

test("heroes who have each tapped a card stand together in one tap", async ({ page, site }) => {
  await open(
    page,
    site,
    story({ moves: Array(4).fill({ take: pc(3) }), steps: "scene Vex Oru Kit Sol" }),
  );
  await tap(page, "Conflict", /^World ·/);
  await tapCards(page, /Vain/, /Vain/, /duellist/, /gates sing/, /thief/, /Smuggler/);
  await expect(tray(page)).toContainText("5 sides are tied.");
  await tap(page, "All back Vex, for 1 each");
  await expect(group(page, /’s side$/)).toHaveCount(2);
  await expect(side(page, "Vex")).toContainText("backed by Oru and Kit");
  await tap(page, "Undo");
  await expect(group(page, /’s side$/)).toHaveCount(5);
  await tap(page, "Redo", "Settle it");
  await expect(group(page, "Outcome").locator(".face")).toHaveCount(3);
  await expectPoints(page, { Vex: 4, Oru: 3, Kit: 3, Sol: 0 });
});

test("in the finale, each ally is asked how they help, and the ending answers the question", async ({
  page,
  site,
}) => {
  await open(
    page,
    site,
    story({ moves: [{ question: "Who closes the last gate?" }, "skip_to_last_act", "play_on"] }),
  );
  const display = await openDisplay(page);
  await tap(page, "Go to the finale");
  await expect(main(display)).toContainText(/The finale.*last gate.*The Regent is waiting/);
  await tap(page, "Begin", "Conflict");
  await expect(heading(page, "Who is against The Regent?")).toBeVisible();
  await tapCards(page, /Vain/, /Vain/, /duellist/, /gates sing/);
  await expect(side(page, "Vex")).toContainText("backed by Oru");
  await tap(page, "Ask the others");
  await expect(heading(page, "Kit, how do you help Vex?")).toBeVisible();
  await expect(side(page, "Vex")).toHaveText("1");
  await tap(tray(page), /thief/);
  await expect(heading(page, "Sol, how do you help Vex?")).toBeVisible();
  await tap(page, "Back The Regent, for 1", "Go over to Vex", "Next");
  await bid(page, { Vex: 4, "The Regent": 6 });
  await tapNames(page, "Sol");
  await tapCards(page, /Smuggler/);
  await expect(main(display).locator(".card-helps")).toHaveCount(5);
  await tap(page, "Settle it");
  await expect(group(display, "Outcome").getByRole("listitem")).toHaveCount(4);
  await enter(page, "How did it come out?", "The gate holds");
  await tap(page, "Play on", "End the scene");
  await expect(heading(page, "That was the last scene")).toBeVisible();
  await expect(tray(page).getByRole("textbox")).toHaveCount(0);
  await tap(page, "Undo", "Undo", "On to the ending");
  await expect(heading(display, "Who closes the last gate?")).toBeVisible();
  await enter(page, "The answer", "Nobody has to");
  await expect(heading(page, "What becomes of The Regent?")).toHaveCSS("outline-style", "none");
  await enter(page, "The Regent’s epilogue", "Keeps bees");
  await tap(page, POSTERS, "Read our story");
  await expect(page.getByRole("article")).toContainText(
    /The finale.*Vex leads Oru, Kit and Sol against The Regent.*The gate holds.*Nobody has to.*Keeps bees/s,
  );
});

test("someone who has become a side of their own can back the lead instead", async ({
  page,
  site,
}) => {
  await open(page, site, story({ steps: "scene Vex Oru; sides Vex Oru GM" }));
  await tapNames(page, "Oru");
  await tap(page, "Back Vex, for 1");
  await expect(side(page, "Vex")).toContainText("backed by Oru");
});

test("the world lies open in the room that the GM's column has left", async ({ page, site }) => {
  await open(page, site, story({ steps: "scene Vex" }));
  await expect(card(page, /jump gates/)).toBeVisible();
  await tap(page, "The Regent");
  await expect(heading(page, "Vex and The Regent")).toBeVisible();
  await expect(card(page, /jump gates/)).toBeVisible();
});

test("once bids are called, a bystander who taps a card is asked whom they back", async ({
  page,
  site,
}) => {
  await open(page, site, story({ steps: "scene Vex Oru; sides Vex GM; call Vex 1" }));
  await tap(page, /gates sing/, "Back Vex, for 1");
  await expect(side(page, "Vex")).toContainText("backed by Oru");
});

test("a sentence that the app made for the story can be changed without retyping it", async ({
  page,
  site,
}) => {
  await open(page, site, story({ steps: 'scene Vex; where "The pier"; end' }));
  await tap(page, POSTERS, "Read our story", /How scene 1 opens/, "Start from these words");
  await expect(field(page, "How scene 1 opens")).toHaveValue("The pier.");
});

test("a card starts a conflict, in type that the table can read, and its verdict ends the scene", async ({
  page,
  site,
}) => {
  await open(page, site, story({ steps: "scene Vex Oru" }));
  const size = (words) => words.evaluate((it) => parseFloat(getComputedStyle(it).fontSize));
  await expect.poll(() => size(card(page, /duellist/))).toBeGreaterThanOrEqual(22);
  await within(page, 4, async () => {
    await tap(page, /duellist/, "Use it in a conflict");
    await expect(heading(page, "Who is against Vex?")).toBeVisible();
    await tapNames(page, "Oru");
    expect(await size(side(page, "Vex").getByText(/duellist/))).toBeGreaterThanOrEqual(24);
    await tap(page, "Settle it");
  });
  await field(page, "How did it come out?").fill("Vex disarms her");
  await tap(page, "End the scene");
  await expect(seat(page, "Vex")).toContainText("✓ Ana");
  await tap(page, "Menu", "Take home", "The story");
  await expect(page.getByRole("article")).toContainText("Vex disarms her.");
});

test("a caller who invites the GM keeps the scene, and a hand that is out of it can be held up", async ({
  page,
  site,
}) => {
  await open(page, site, story());
  await callScene(page, "Vex", "Oru", "GM");
  await expect(tray(page)).toContainText(/Vex’s scene.*Vex and Oru/);
  await tapNames(page, "Kit");
  await expect(button(tray(page), /thief/)).toBeVisible();
});

test("a bid of 8 is on the row of keys, unless there are higher ones", async ({ page, site }) => {
  const moves = (points) => Array(points - 6).fill({ give: "gm" });
  await open(page, site, story({ moves: moves(8), steps: "scene Vex; sides Vex GM" }));
  await expect(side(page, "GM").getByRole("button").last()).toHaveAccessibleName("Bid 8");
  await open(page, site, story({ id: "more", moves: moves(9), steps: "scene Vex; sides Vex GM" }));
  await tap(page, "Bid more", "Bid 9");
  await expect(button(page, "Bid more")).toHaveText("9");
});

test("as written, a face that is tapped is a side of its own", async ({ page, site }) => {
  await open(page, site, story({ house: { allies: false }, steps: "scene Vex Oru; sides Vex GM" }));
  await tapNames(page, "Oru");
  await expect(side(page, "Oru")).toBeVisible();
});

test("a verdict stays as it was given, and a waiting offer is asked about after it", async ({
  page,
  site,
}) => {
  await open(page, site, story({ moves: [OFFER], steps: `${ONE_TAP}; resolve` }));
  await expect(group(page, "Outcome")).toContainText(
    /Keep true: .*Hears the gates sing.*Never loses a duel/,
  );
  await reloadInPlace(page);
  await tap(page, "Play on");
  await expect(group(page, "Offer")).toContainText("Cannot swim");
});

test("the last Act does not end on an offer that is waiting", async ({ page, site }) => {
  await open(page, site, story({ moves: [OFFER], steps: "finale; on" }));
  await tap(page, "Later");
  await expect(button(page, /^End Act III/)).toBeHidden();
  await tap(page, "Answer the offer first", "Accept", "End Act III early");
  await expect(heading(page, "What becomes of Vex?")).toBeVisible();
});

test("Stuck? deals scenes and twists from the table's cards, and none that is struck or off limits", async ({
  page,
  site,
}) => {
  const building = [added(pc(0), "world", "plain", "Spiders run the docks")];
  const notes = { lines: ["Spiders"], struck: ["Vain"] };
  await open(page, site, story({ players: 2, building, notes }));
  const dealMany = async () => {
    await tap(page, "Stuck?");
    const dealt = [];
    for (let hand = 0; hand < 4; hand += 1) {
      await expect(suggestions(page)).toHaveCount(3);
      dealt.push(...(await suggestions(page).allTextContents()));
      await tap(page, "Three more");
      await expect(suggestions(page).last()).not.toHaveText(dealt.at(-1));
    }
    expect(new Set(dealt).size).toBe(dealt.length);
    expect(dealt.join()).toMatch(/“(Cannot back down|Hears the gates sing|The jump gates)/);
    expect(dealt.join()).not.toMatch(/Spiders|Vain|removed|[{}]/);
  };
  await dealMany();
  const scene = await takeSuggestion(page);
  await expect(tray(page).getByRole("heading")).toHaveText(scene);
  await dealMany();
  const twist = await takeSuggestion(page);
  await expect(tray(page)).toContainText(twist);
  await reloadInPlace(page);
});

test("title cards ask for the big question, and for what must be settled", async ({
  page,
  site,
}) => {
  await open(page, site, story({ players: 2, steps: "scene Vex; close" }));
  await tap(page, "End Act I early");
  await enter(page, "The big question", "Who closes the last gate?");
  await enter(page, "The GM’s complication", "The Regent has the key");
  await expect(heading(page, "Act II")).toBeVisible();
  await expect(main(page)).toContainText(/Who closes the last gate\?.*Make things worse/);
  await tap(page, "Begin", "End Act II early", /Vain/, /Cannot back down/, "Next");
  await expect(main(page).getByRole("listitem")).toHaveText([
    "Vex · Trouble Cannot back down",
    "The Regent · Trouble Vain",
  ]);
  await tap(page, "Begin", /No machine/, "Pin it for Act III");
  await tapCards(page, /jump gates/);
  await expectRefusal(page, "Pin it for Act III", "pin 3");
  await expect(card(page, /Pinned/)).toHaveCount(3);
  await tap(page, "Cancel", /^Vex Ana/, "Skip this scene");
  await expect(seat(page, "Vex")).toHaveAccessibleName(/Skipped/);
  await tap(page, /^GM/, "Skip this scene");
  await expect(seat(page, "Vex")).toHaveAccessibleName("Vex Ana, 2 points. Call a scene");
  await expect(heading(page, "One scene is left: the finale")).toBeVisible();
  await callScene(page, "Oru");
  await expect(heading(page, "The finale")).toBeVisible();
});

test("the time is shared among the scenes, with ways to catch up when it runs short", async ({
  page,
  site,
}) => {
  const created = new Date(2030, 5, 1, 14, 0).getTime() - 50_000;
  await page.clock.install({ time: created });
  await open(page, site, story({ players: 2, created }));
  await tap(page, ...TIME);
  for (const [time, remark] of [
    ["13:00", "That time has already passed."],
    ["14:07", "That is 8 min from now."],
    ["03:35", "That is 13 h 36 min from now."],
    ["15:35", "That is 1 h 36 min from now."],
  ]) {
    await page.getByLabel("We must finish by").fill(time);
    await expect(dialog(page)).toContainText(remark);
  }
  await tap(page, "Done");
  await expect(bar(page)).toContainText("9 scenes left in all · 10 min each");
  await expect(button(page, "Short of time")).toBeHidden();
  await page.clock.fastForward("01:05:00");
  await expect(bar(page)).toContainText("Short of time: 9 scenes left in all · 2 min each");
  await tap(page, "Short of time", "Pair scenes");
  await expect(bar(page)).toContainText("6 scenes left in all · 4 min each");

  await tap(page, ...TIME, "Play a montage");
  await expect(heading(page, "Vex, in one sentence: what do we see?")).toBeVisible();
  await enter(page, "Your sentence", "Vex oils her blade");
  await tap(page, "Next", "Next");
  await expect(heading(page, "Everyone has had a scene")).toBeVisible();

  await tap(page, ...TIME, "Go to the finale", "Next", "Next", "Begin");
  await expect(bar(page)).toContainText("Act III The finale");
  await tap(page, "The finale", "Begin");
  for (const name of ["Vex", "Oru"])
    await expect(seat(page, name)).toHaveAccessibleName(/In the scene/);
  await tap(page, "End the scene", ...END_HERE, "Menu", "Take home", "The story");
  await expect(page.getByRole("article")).toContainText("Vex oils her blade.");
});
