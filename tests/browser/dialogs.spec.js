// A dialog goes when its screen does. Each is opened, and then its game or its seat is taken away.

import { PHONES, button, dialog, expect, group, heading, key, open, tap } from "./support/app.js";
import { host, sit, test } from "./support/live.js";
import { SCENE, show, story } from "./support/saves.js";

const names = ["Ana", "Ben"];

/** Each is a save, and the taps to any dialogs whose buttons do other things too. */
const AT_THE_TABLET = {
  "a show": [
    [show({ id: "casting", names, started: false })],
    [show({ id: "running", names }), PHONES],
    [
      show({ id: "over", names, moves: [{ quote: "Hi" }, "end"] }),
      ["Menu", "Take home", "Prompt book", /^Correct/],
    ],
    [show({ id: "paused", names, notes: { paused_since: 1, struck: ["Actor"] } })],
  ],
  "a story": [
    [story({ id: "building", players: 2, begun: false })],
    [
      story({ id: "between", players: 2 }),
      [/No machine may lie/, "Edit"],
      ["The Regent", "Rename"],
      ["Menu", "Who’s here", "Edit Oru"],
    ],
    [story({ id: "scene", players: 2, steps: SCENE })],
    [story({ id: "ended", players: 2, steps: "end" })],
  ],
};

const ON_A_PHONE = {
  Ana: [show({ names, moves: [{ place: [1, "acting"] }] }), ["Whisper"]],
  Vex: [story({ players: 2, steps: SCENE }), [/Disgraced duellist/, "Edit"]],
  GM: [story({ players: 2, begun: false })],
};

const openersIn = (scope) =>
  scope
    .locator("[aria-haspopup=dialog]:visible")
    .evaluateAll((all) => all.map((it) => it.ariaLabel ?? it.textContent));

/**
 * Opens each dialog that the screen leads to and that has not been `seen`, and each of the `others`.
 * `takeAway` must leave the screen as it found it.
 */
async function openEach(page, others, seen, takeAway) {
  const paths = [];
  const add = (path, openers) => {
    for (const name of openers.filter((name) => name === "Menu" || !seen.has(name))) {
      seen.add(name);
      paths.push([...path, name]);
    }
  };
  add([], await openersIn(page));
  paths.push(...others);
  for (const path of paths) {
    await test.step(path.join(" → "), async () => {
      for (const name of path) await button(page, name).first().press("Enter");
      await expect(dialog(page)).toBeVisible();
      add(path, await openersIn(dialog(page)));
      await takeAway();
    });
  }
}

for (const [game, scenes] of Object.entries(AT_THE_TABLET)) {
  test(`each dialog of ${game} goes when another tab deletes it`, async ({
    page,
    context,
    site,
  }) => {
    const other = await context.newPage();
    await other.goto(`${site.url}icons/icon.svg`);
    const seen = new Set();
    for (const [save, ...others] of scenes) {
      const { id } = JSON.parse(save).head;
      const setStatus = (status) =>
        other.evaluate(
          ([key, status]) => {
            const head = /"revision":(\d+),"status":"\w+"/;
            const later = (_, revision) =>
              `"revision":${Number(revision) + 1},"status":"${status}"`;
            localStorage.setItem(key, localStorage.getItem(key).replace(head, later));
          },
          [key(id), status],
        );
      await page.bringToFront();
      await open(page, site, save);
      await openEach(page, others, seen, async () => {
        await setStatus("deleted");
        await expect(heading(page, "This game was deleted")).toBeVisible();
        await expect(dialog(page)).toBeHidden();
        await page.goto(`${site.url}#/game/${id}`);
        await setStatus("kept");
        await expect(button(page, "Pause").or(button(page, "Carry on"))).toBeVisible();
      });
    }
    expect(seen.size).toBeGreaterThan(15);
  });
}

for (const [seat, [save, ...others]] of Object.entries(ON_A_PHONE)) {
  test(`each dialog on the phone of ${seat} goes with the seat`, async ({
    page,
    site,
    relay,
    device,
  }) => {
    const name = new RegExp(`^${seat}`);
    const phone = await sit(page, await device(), await host(page, site, relay, save), name);
    const seen = new Set();
    await tap(page, ...PHONES);
    await openEach(phone, others, seen, async () => {
      await button(page, /^Disconnect/).press("Enter");
      await expect(heading(phone, "Who are you?")).toBeVisible();
      await expect(dialog(phone)).toBeHidden();
      await button(group(phone, "Seats"), name).press("Enter");
      await button(page, "Allow").press("Enter");
      await expect(button(phone, "Menu")).toBeVisible();
    });
    expect(seen.size).toBeGreaterThan(4);

    await tap(phone, "Menu", "Give up my seat");
    await expect(heading(phone, "Who are you?")).toBeVisible();
    await tap(phone, "Off limits");
    await tap(page, "Stop using phones");
    await expect(heading(phone, "Join a table")).toBeVisible();
    await expect(dialog(phone)).toBeHidden();
  });
}
