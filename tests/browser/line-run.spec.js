// Line?: the run of the show, small jobs, and the stage at full size.

import {
  AGREE,
  THIS_GAME,
  button,
  dialog,
  expect,
  field,
  group,
  heading,
  open,
  tap,
  test,
} from "./support/app.js";
import { orAll } from "./support/breadth.js";
import { POSTERS, bar, deck, keepsake, main, result } from "./support/play.js";
import { PLAYERS, rolled, show } from "./support/saves.js";
import { speaking } from "./support/words.js";

const headline = (page) => result(page).getByRole("heading");
const offer = (page, name) => button(page, new RegExp(`^${name}, if you like`));
const HOUR = { names: PLAYERS.slice(0, 5), steps: 'length 60; setting "a moat"' };

test("a warm-up is offered only to a show that has a length", async ({ page, site }) => {
  await page.clock.install();
  await open(page, site, show({ started: false }));
  await tap(page, "Warm up for two minutes");
  await expect(dialog(page).locator(".idea")).not.toBeEmpty();
  expect(deck("line", "warm-up")).toContain(await dialog(page).locator(".idea").textContent());
  await page.clock.fastForward("02:00");
  await expect(dialog(page)).toContainText("Time is up");
  await tap(page, "We’re ready", "No limit");
  await expect(button(page, "Warm up for two minutes")).toBeHidden();
  await tap(page, AGREE);
  await page.clock.fastForward("58:00");
  await expect(bar(page)).toContainText("58 min in");
  await expect(button(page, "Not now")).toBeHidden();
});

test("an hour has a shape, which a Pause holds and no card enforces", async ({ page, site }) => {
  await page.clock.install();
  await open(page, site, show(HOUR));
  await page.clock.fastForward("09:00");
  await tap(page, "Pause");
  await expect(heading(page, "Paused")).toBeVisible();
  await page.clock.fastForward("30:00");
  await tap(page, "Carry on");
  await expect(bar(page)).toContainText("First half · interval in 21 min");
  await expect(button(page, /Change the scene/)).toBeHidden();
  await page.clock.fastForward("01:15");
  await expect(button(page, /Change the scene/)).toBeVisible();
  await tap(page, "Ana", "Make A Choice");
  await page.reload();
  await tap(page, /Change the scene/);
  await expect(result(page)).toContainText("A new scene");
  const scene = await headline(page).textContent();
  expect(deck("line", "scene-change")).toContain(scene);
  await expect(button(page, scene)).toBeVisible();
  await expect(main(page)).not.toContainText("moat");
  await tap(page, "Undo");
  await expect(button(page, "A moat")).toBeVisible();
  await tap(page, "Not now");
  await expect(button(page, /Change the scene/)).toBeHidden();

  await page.clock.fastForward("20:00");
  await tap(page, /Take the interval/);
  await expect(result(page)).toContainText("Back in 5 min");
  await tap(page, "Start the second half");
  await expect(bar(page)).toContainText("Second half · 30 min left");
  await page.clock.fastForward("11:00");
  await tap(page, /Throw in a twist/);
  await expect(result(page)).toContainText("It is true from now on.");
  await page.clock.fastForward("14:00");
  await tap(page, /Find an ending/);
  await expect(result(page)).toContainText("tap Curtain call");
  await tap(page, "Curtain call", "Menu", THIS_GAME);
  await expect(button(page, "House rules")).toBeVisible();
  await expect(button(page, "The time you have")).toBeHidden();
});

test("the quiet are offered small jobs, which stay until they are answered", async ({
  page,
  site,
}) => {
  await page.clock.install();
  await open(page, site, show({ ...HOUR, names: PLAYERS.slice(0, 3) }));
  await page.clock.fastForward("02:15");
  const job = await offer(page, "Ben").locator(".advice-call").textContent();
  expect(deck("line", "offstage")).toContain(job);
  await tap(page, "Ana", "Make A Choice", "Pause", "Carry on");
  await page.reload();
  await expect(offer(page, "Ben")).toContainText(job);
  await tap(page, /^Ben, if you like/, "Did it");
  await page.clock.fastForward("00:30");
  await tap(page, /^Cy, if you like/, "I’d rather stay on Tech");
  await expect(offer(page, "Cy")).toBeHidden();
  await page.clock.fastForward("06:50");
  await expect(offer(page, "Ben")).toContainText("Walk on");
  await expect(main(page)).not.toContainText("Not on yet");
});

test("a table’s own wording comes up first", async ({ page, site }) => {
  await page.goto(`${site.url}#/decks`);
  await page
    .getByRole("combobox", { name: "Deck" })
    .selectOption("Results: Exit, High (4 or more)");
  await field(page, "New cards").fill("Shoo, {name}!");
  await tap(page, "Add");
  await expect(main(page)).toContainText("Shoo, {name}!");
  await open(page, site, show(), { real_die: true });
  await tap(page, "Ana", "Exit", "Rolled 6");
  await expect(headline(page)).toHaveText("Shoo, Ana!");
});

test("what is kept is in the program and on the posters", async ({ page, site }) => {
  await open(page, site, show({ steps: 'setting "a moat"; part Ana Butler tea; roll Ben cue 1' }));
  await tap(page, "Stuck?", "Keep that");
  await expect(button(page, "Add the line")).toBeVisible();
  const card = await headline(page).textContent();
  await tap(page, "Curtain call");
  await field(page, /best line/).fill("Tea is served");
  await tap(page, POSTERS);
  await expect(page.getByRole("img", { name: /Tea is served.*Ana · Butler/ })).toBeVisible();
  const { shown, markdown } = await keepsake(page, "Program");
  for (const text of [shown, markdown])
    for (const words of ["Butler", "A moat.", card.slice(0, 12), "“Tea is served.”"])
      expect(text).toContain(words);
  await tap(page, "Read the program", "Prompt book");
  await expect(main(page)).toContainText("Ben hit the wrong button");
});

const COMPANY = [
  ["Maximiliana Featherstonehaugh", "The Long-Lost Twin"],
  ["Kofi Asante-Whitfield", "The Stationmaster"],
  ["Beatriz Albuquerque", "A nervous inspector"],
  ["Wren Nakagawa-Spry", "The Opera Singer"],
  ["Ilse van der Westhuizen", "The First Mate"],
  ["Tom O’Shaughnessy", "A royal in disguise"],
];
const WANT = "to solve it before anyone notices it is their first case";

/** With both cards in the booth, a badge, a bonus, and a long result with its sum. */
function fullHouse(acting) {
  const seats = [...Array(Math.max(acting, 1)).keys()];
  const comeOn = (seat) => [
    ...(seat ? [{ place: [seat, "acting"] }] : []),
    { "mark.part": [seat, { name: COMPANY[seat][1], want: WANT }] },
  ];
  const moves = [
    { "mark.length": 60 },
    {
      setting: "a lifeboat containing one admiral, one stowaway, a grand piano and no oars at all",
    },
    ...seats.flatMap(comeOn),
    acting < 6 ? rolled(5, "cue", 1) : rolled(5, "wait", 6),
    ...(acting ? [] : [rolled(0, "exit", 6)]),
    acting ? rolled(0, "line", 2, ["job", "shame"]) : rolled(1, "direct", 4, ["job", "shame"]),
  ];
  const names = COMPANY.map(([name]) => name);
  return show({ id: `acting${acting}`, names, moves, created: Date.now() - 630_000 });
}

/** Runs in the page. It lists whatever scrolls, is cut off, or is too small to read. */
async function stageFaults() {
  await Promise.allSettled(document.getAnimations().map((it) => it.finished));
  await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  const faults = [];
  const all = (selector) => [...document.querySelectorAll(selector)];
  for (const box of all(
    "html, .theatre-cast, .result-words, .advice, .roller, .theatre-backdrop > span",
  ))
    if (box.scrollHeight > box.clientHeight + 2 || box.scrollWidth > box.clientWidth + 1)
      faults.push(`scrolls: ${box.className}`);
  for (const words of all(".token .own:not(:empty)")) {
    const [own, token, cast] = [words, words.closest(".token"), words.closest(".theatre-cast")].map(
      (it) => it.getBoundingClientRect(),
    );
    const isIn = (box) =>
      own.left >= box.left - 1 &&
      own.right <= box.right + 1 &&
      own.top >= box.top - 1 &&
      own.bottom <= box.bottom + 1;
    if (!isIn(token) || !isIn(cast)) faults.push(`cut off: ${words.textContent}`);
    if (parseFloat(getComputedStyle(words).fontSize) < 11.5)
      faults.push(`small: ${words.textContent}`);
  }
  if (parseFloat(getComputedStyle(all(".result h2")[0]).fontSize) < 32)
    faults.push("small: the result");
  return faults;
}

test("the bands are fitted again as people come on and results change", async ({ page, site }) => {
  await page.setViewportSize({ width: 768, height: 1024 });
  await open(page, site, fullHouse(1), { real_die: true });
  const [opener, ...others] = COMPANY.map(([name]) => name);
  await tap(page, opener, "Line?", "Rolled 6");
  for (const name of others) {
    await tap(
      page,
      name,
      "More",
      "Move on stage",
      name,
      /Preferred Job/,
      "Wait For Cue",
      "Rolled 5",
    );
    expect.soft(await page.evaluate(stageFaults), name).toEqual([]);
  }
});

for (const tag of orAll(["en"], ["de", "ja"])) {
  test.describe(`in ${tag}`, () => {
    test.use({ locale: tag });

    test("six people with full names fit the stage in any split, either way up", ({ page, site }) =>
      speaking(tag, async () => {
        for (const acting of [0, 1, 2, 3, 4, 5, 6]) {
          await open(page, site, fullHouse(acting));
          await expect(group(page, "On stage").locator(".token")).toHaveCount(acting);
          await expect(page.locator(".advice-card")).toHaveCount(acting < 6 ? 2 : 1);
          await expect(page.getByText("they/them")).toHaveCount(6);
          for (const [width, height] of [
            [1024, 768],
            [768, 1024],
          ]) {
            await page.setViewportSize({ width, height });
            const what = `${acting} on stage, ${width} wide`;
            expect.soft(await page.evaluate(stageFaults), what).toEqual([]);
            await tap(page, COMPANY[0][0]);
            await expect(group(page, "Roll")).toBeInViewport({ ratio: 1 });
            expect.soft(await page.evaluate(stageFaults), `${what}, rolling`).toEqual([]);
            await tap(page, "Close");
          }
        }
      }));
  });
}
