// What a screen offers stays true when the game, or the clock, moves under it.

import {
  THIS_GAME,
  button,
  dialog,
  expect,
  expectRefusal,
  group,
  open,
  seed,
  tap,
  test,
} from "./support/app.js";
import { REAL_DIE, bar, hand, main, openDisplay, tapNames, tray } from "./support/play.js";
import { DUEL, pc, show, story } from "./support/saves.js";

test("a slot that ended five minutes ago is not tomorrow’s", async ({ page, site }) => {
  const created = new Date(2030, 5, 1, 14, 46).getTime();
  await page.clock.install({ time: created });
  await open(page, site, story({ created }));
  await tap(page, "Menu", THIS_GAME, "The time you have");
  await page.getByLabel("We must finish by").fill("14:41");
  await expect(page.getByRole("dialog").locator(".warning")).toHaveText(
    "That time has already passed.",
  );
  await tap(page, "Done");
  await expect(bar(page)).toContainText("Your time is up");
});

test("house rules that are settled look it, and say why", async ({ page, site }) => {
  await open(page, site, story());
  await tap(page, "Menu", THIS_GAME, "House rules");
  await expectRefusal(page, "Sealed bids", /\w/);
  await expect(button(page, "Our way")).toHaveAttribute("aria-pressed", "true");
  await dialog(page).getByText("More", { exact: true }).click();
  await expectRefusal(page, "Sealed", /\w/);
  await expect(button(page, "Called aloud")).toHaveAttribute("aria-pressed", "true");
});

test("the spotlight stays through Act I, and is not on someone who is away", async ({
  page,
  site,
}) => {
  await open(page, site, story({ building: [{ plan: [1] }] }));
  await tap(page, "Vex’s scene", /^Oru Ben/, "Start the scene");
  await expect(hand(page, "Oru")).toContainText("Spotlight");
  await tap(page, "Menu", "Who’s here", "Leave: Oru", "Close");
  await expect(main(page)).not.toContainText("Spotlight");
});

test("a side that was picked and undone is not there in the next scene", async ({ page, site }) => {
  await open(page, site, story({ steps: "scene Vex Oru" }));
  await tap(page, "Conflict");
  await tapNames(page, "Oru");
  await tap(page, "Undo", "Undo", "Undo", /^GM/, "Start the scene");
  await expect(tray(page).getByRole("heading")).toHaveText("Meanwhile, somewhere else");
});

test("Reveal is not where Seal it was", async ({ page, site }) => {
  const moves = [...DUEL, { seal: [pc(1), 2] }];
  await open(page, site, story({ house: { bids: "sealed" }, moves }));
  await tap(page, "I am Vex", "Bid 0");
  const seal = await button(page, "Seal my bid").boundingBox();
  await tap(page, "Seal my bid");
  const reveal = await button(page, "Reveal").boundingBox();
  expect(Math.abs(reveal.y - seal.y)).toBeGreaterThan(Math.max(reveal.height, seal.height));
});

test("Undo puts away the real die’s faces for an action that is no longer allowed", async ({
  page,
  site,
}) => {
  await open(page, site, show({ steps: "move Ben acting" }), REAL_DIE);
  await tap(page, "Ben", "Exit");
  await expect(button(page, "Rolled 1")).toBeVisible();
  await tap(page, "Undo");
  await expect(button(page, "Rolled 1")).toBeHidden();
});

test("casting offers nobody who has joined, and its display calls nobody on", async ({
  page,
  site,
}) => {
  await seed(page, site, [show({ id: "earlier", names: ["Ana", "Piet"], title: "" })]);
  await open(page, site, show({ started: false }));
  const display = await openDisplay(page);
  await expect(main(display)).toContainText("The players are getting ready.");
  await expect(main(display)).not.toContainText("Enter!");
  await tap(page, "Other ways to add someone", "From an earlier show");
  await expect(button(group(page, "Piet"), /^Add/)).toHaveText(["Add them as they were"]);
  await expect(group(page, "Ana")).toBeHidden();
});
