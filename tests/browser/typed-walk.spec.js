// Every field, left in every way.

import { button, dialog, entries, expect, field, seed, stored, tap, test } from "./support/app.js";
import { orAll } from "./support/breadth.js";
import { ADDITIONS, EDITS, HELD, PHONE } from "./support/fields.js";

const WORDS = "Quillon";
const PAUSE = ["Pause", "Carry on"];

test.use({ reducedMotion: "reduce" });

const WAYS = {
  control: async (page) => tap(page, ...((await dialog(page).count()) ? PAUSE : ["Menu", "Close"])),
  tab: (page) => page.keyboard.press("Tab"),
  async back(page) {
    const game = page.url();
    await page.goBack();
    await expect(dialog(page)).toBeHidden();
    await page.goto(game);
  },
  close: async (page) =>
    (await button(page, "Close").count())
      ? tap(page, "Close")
      : tap(page, "Menu", "What happened", "Close"),
  reload: (page) => page.reload(),
};

/** The fields are one widget, so the first of each kind is left in every way, and the rest in one. */
function waysFor(at) {
  const all = Object.keys(WAYS);
  return orAll(at === 0 ? all : [all[at % all.length]], all);
}

/** Types in the field of a fresh game and leaves it, once for each way. */
async function walk(page, site, [game, name, ...taps], ways, check) {
  await seed(page, site, ways.map(game));
  await page.goto(site.url);
  for (const way of ways) {
    await test.step(way, async () => {
      await page.goto(`${site.url}#/`);
      await expect(button(page, "New show")).toBeVisible();
      await page.goto(`${site.url}#/game/${way}`);
      await tap(page, ...taps);
      const before = (await entries(page)).length;
      await field(page, name).fill(WORDS);
      await WAYS[way](page);
      const isShut = async (opener) => {
        await page.evaluate(() => new Promise(requestAnimationFrame));
        // A dialog on the way may have a field of the same name.
        const values = await field(page, name).evaluateAll((all) => all.map((it) => it.value));
        return !values.includes(WORDS) && (await button(page, opener).count()) > 0;
      };
      const comeBack = async () => {
        await expect(button(page, "Pause")).toBeVisible();
        // Whatever led to the field may still be open, part of the way.
        for (const opener of taps) if (await isShut(opener)) await tap(page, opener);
        await expect(field(page, name)).toHaveValue(WORDS);
      };
      await check({ way, comeBack, steps: async () => (await entries(page)).length - before });
    });
  }
}

const title = ([game, name]) => `“${name}” (${game.name})`;

for (const [at, place] of EDITS.entries()) {
  test(`${title(place)} is kept in one step when it is left, and is a draft after a reload`, async ({
    page,
    site,
  }) => {
    await walk(page, site, place, waysFor(at), async ({ way, comeBack, steps }) => {
      if (way === "reload") {
        await comeBack();
        await expect(button(page, `Discard: ${place[1]}`)).toBeVisible();
        expect(await stored(page)).not.toContain(WORDS);
      } else {
        await expect.poll(() => stored(page)).toContain(WORDS);
        const isOutsideUndo = ["Title", "Note"].includes(place[1]);
        expect(await steps()).toBe(isOutsideUndo ? 0 : 1);
      }
    });
  });
}

for (const [at, [adder, ...place]] of [...ADDITIONS.entries(), ...HELD.entries()]) {
  test(`${title(place)} waits, however it is left, for “${adder}”`, async ({ page, site }) => {
    await walk(page, site, place, waysFor(at), async ({ comeBack }) => {
      await comeBack();
      expect(await stored(page)).not.toContain(WORDS);
      if (HELD.some(([button]) => button === adder))
        await expect(button(page, `Discard: ${place[1]}`)).toBeVisible();
      await tap(page, ...[adder].flat());
      await expect.poll(() => stored(page)).toContain(WORDS);
    });
  });
}

test("a phone’s card keeps every field, however it is left", async ({ page, site }) => {
  const ways = [
    () => tap(page, "Scan a code", "Close"),
    () => page.keyboard.press("Tab"),
    () => page.goBack().then(() => tap(page, "Write my character")),
    () => page.reload(),
  ];
  await page.goto(site.url);
  await tap(page, "Join a table", "Write my character");
  for (const [game, name] of PHONE) {
    await tap(page, game);
    for (const [at, leave] of orAll(name === "Fact" ? ways : ways.slice(-1), ways).entries()) {
      await field(page, name).fill(`${WORDS} ${at}`);
      await leave();
      await expect(field(page, name)).toHaveValue(`${WORDS} ${at}`);
    }
  }
});
