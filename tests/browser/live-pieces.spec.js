// What a new phone needs of the app, and when.

import { button, entries, expect, group, hold, tap } from "./support/app.js";
import { arrive, host, sit, test } from "./support/live.js";
import { result } from "./support/play.js";
import { DUEL, show, story } from "./support/saves.js";

/** A piece is named for the entry points that use it. */
const NOT_A_PHONES = /piece-(?![\w-]*(join|_seat))/;
const PAST_JOINING = /piece-(?![\w-]*join)/;

test("it chooses a seat, and can pause, before it has any game’s screens", async ({
  page,
  site,
  relay,
  device,
}) => {
  const [link, phone] = [await host(page, site, relay, show()), await device()];
  const release = await hold(phone, PAST_JOINING);
  await arrive(phone, link);
  await tap(group(phone, "Seats"), "Ana");
  await tap(page, "Allow");
  await expect(phone.getByRole("progressbar")).toBeVisible();
  await tap(phone, "Pause");
  await expect(phone.getByText(/game is paused/)).toBeVisible();
  await tap(page, "Carry on");
  release();
  await expect(button(phone, "Menu")).toBeVisible();
});

test("it plays a show with neither the rules nor storage", async ({
  page,
  site,
  relay,
  device,
}) => {
  const [link, phone] = [await host(page, site, relay, show()), await device()];
  await hold(phone, NOT_A_PHONES);
  await sit(page, phone, link, "Ana");
  await tap(phone, "Make A Choice");
  await expect(result(page)).toContainText("Make A Choice");
  await expect(result(phone)).toContainText("Make A Choice");
});

test("it bids in a story with neither", async ({ page, site, relay, device }) => {
  const [link, phone] = [await host(page, site, relay, story({ moves: DUEL })), await device()];
  await hold(phone, NOT_A_PHONES);
  await sit(page, phone, link, /^Vex/);
  const before = (await entries(page)).length;
  await tap(phone, "Bid 2");
  await expect(button(phone, "Bid 2")).toHaveAttribute("aria-pressed", "true");
  expect(await entries(page)).toHaveLength(before + 1);
});
