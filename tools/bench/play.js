// Taps, opening, memory and idleness, in games of a usual length and of ten times that.

import { button, entries, open, seed } from "../../tests/browser/support/app.js";
import { DUEL, added, pc, longShow, story } from "../../tests/browser/support/saves.js";
import { serve } from "../../tests/browser/support/server.js";
import { generatedTable, playing, realTable } from "../../tests/browser/support/tables.js";
import { speaking } from "../../tests/browser/support/words.js";
import { TABLET, instrument, median, ms, percentile, slow, times } from "./probe.js";

const TAPS = 60;
const FINGER_DOWN_MILLIS = 80;
const LENGTHS = [400, 4_000];
const CARD_COUNTS = [50, 75, 100, 200, 500];
const CONFLICT = ["begin", { call: [pc(0), [1]] }, { conflict: [pc(0), pc(1)] }];

/**
 * Four players and 40 aspects, scene after scene, and now a conflict.
 * @param {number} length
 */
function longStory(length) {
  const building = Array.from({ length: 28 }, (_, at) =>
    added(
      pc(at % 4),
      at < 18 ? pc(at % 4) : "world",
      "plain",
      `Something that is true, number ${at}`,
    ),
  );
  const scene = [...DUEL.slice(0, 3), "resolve", "close"];
  const scenes = Array.from(
    { length: Math.floor((length - 50) / scene.length) },
    () => scene,
  ).flat();
  return story({ id: "long", building, moves: [...scenes, ...DUEL.slice(0, 2)] });
}

/** Each has a long game, and the tap that makes its next move. */
const GAMES = {
  "Line?": [
    longShow,
    (page) =>
      button(page, "Ana")
        .tap()
        .then(() => button(page, "Make A Choice")),
  ],
  "Three Acts": [longStory, async (page) => button(page, /^Concept: Hears the gates sing/)],
};

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {(page: import("./probe.js").Page) => Promise<T>} use
 * @param {import("@playwright/test").BrowserContextOptions} [options]
 * @template T
 */
async function withPage(browser, use, options) {
  const context = await browser.newContext({ ...TABLET, ...options });
  await instrument(context);
  return use(await context.newPage()).finally(() => context.close());
}

/**
 * From the finger lifting until the frame after the click is drawn.
 * @param {import("./probe.js").Page} page
 * @param {import("@playwright/test").Locator} control
 * @returns {Promise<number>}
 */
export async function timeTap(page, control) {
  // Playwright's own tap runs checks in the page, which would be timed too.
  const { x, y, width, height } = await control.boundingBox();
  await page.evaluate(() => {
    const clicked = new Promise((heard) =>
      addEventListener("click", heard, { capture: true, once: true }),
    );
    window.took = clicked.then(async (click) => (await window.painted()) - click.timeStamp);
  });
  const session = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", [{ x: x + width / 2, y: y + height / 2 }]);
  await page.waitForTimeout(FINGER_DOWN_MILLIS);
  await touch("touchEnd", []);
  const took = await page.evaluate(() => window.took);
  // A player's taps are not back to back: this lets the die land and the mirror finish.
  await page.waitForTimeout(500);
  return took;
}

/** @type {import("./probe.js").Group} */
export async function taps(browser, site) {
  for (const [name, [game, nextTap]] of Object.entries(GAMES)) {
    let usual;
    for (const length of LENGTHS) {
      const [moves, undos] = [[], []];
      await withPage(browser, async (page) => {
        await open(page, site, game(length));
        await slow(page);
        for (let at = 0; at < TAPS; at += 1)
          moves.push(await timeTap(page, await nextTap(page, at)));
        for (let at = 0; at < TAPS; at += 1) undos.push(await timeTap(page, button(page, "Undo")));
      });
      usual ??= percentile(moves, 0.95);
      const figures = (all) =>
        `median ${ms(median(all))}, 95th percentile ${ms(percentile(all, 0.95))} (${times(percentile(all, 0.95), usual)})`;
      console.log(`${name}, ${length} moves: tap ${figures(moves)}; undo ${figures(undos)}`);
    }
  }
}

/**
 * Taps a card in a conflict, by turns on a small table, a full one, and the same in German.
 * @type {import("./probe.js").Group}
 */
export async function board(browser, site) {
  const tables = {
    "8 cards": [generatedTable(0, { cards: 8 }), "en"],
    "50 cards": [realTable(), "en"],
    "50 cards, in German": [realTable(), "de"],
  };
  const [runs, floor] = [Object.keys(tables).map(() => []), []];
  for (let turn = 0; turn < 2; turn += 1) {
    for (const [at, [table, tag]] of Object.values(tables).entries()) {
      const tapCard = async (page) => {
        await speaking(tag, () => open(page, site, playing(table, CONFLICT)));
        runs[at].push(...(await timeTaps(page, page.locator(".stage .card-concept").first())));
      };
      await withPage(browser, tapCard, { locale: tag });
    }
    floor.push(...(await floorTaps(browser)));
  }
  const figure = (all, share) => {
    const [ours, least] = [percentile(all, share), percentile(floor, share)];
    return `${ms(ours)}, ${times(ours, least)} the floor's ${ms(least)}`;
  };
  for (const [at, name] of Object.keys(tables).entries())
    console.log(
      `A tap, ${name}: median ${figure(runs[at], 0.5)}; 95th percentile ${figure(runs[at], 0.95)}`,
    );
}

/**
 * One turn's taps, with the page slowed.
 * @param {import("./probe.js").Page} page
 * @param {import("@playwright/test").Locator} control
 * @returns {Promise<number[]>}
 */
async function timeTaps(page, control) {
  await slow(page);
  const all = [];
  while (all.length < TAPS / 2) all.push(await timeTap(page, control));
  return all;
}

/**
 * On ever larger tables: a card in a conflict, the switch between the two boards, and a new card.
 * @type {import("./probe.js").Group}
 */
export async function cards(browser, site) {
  let least;
  for (const count of CARD_COUNTS) {
    const runs = { card: [], "Whole table": [], "undoing a new card": [] };
    const built = generatedTable(0, { players: 5, cards: count });
    const more = Array.from({ length: 5 }, (_, at) => added("gm", "world", "plain", `More ${at}`));
    await withPage(browser, async (page) => {
      await open(page, site, playing(built, CONFLICT, { id: "conflict" }));
      await open(page, site, playing(built, ["begin", "play_on", ...more], { id: "between" }));
      await slow(page);
      for (let at = 0; at < more.length; at += 1)
        runs["undoing a new card"].push(
          await timeTap(page, page.locator(".controls button").first()),
        );
      await page.goto(`${site.url}#/game/conflict`);
      for (let at = 0; at < 7; at += 1)
        runs.card.push(await timeTap(page, page.locator(".stage .card").first()));
      for (let at = 0; at < 6; at += 1)
        runs["Whole table"].push(await timeTap(page, page.locator(".controls button").first()));
    });
    const medians = Object.values(runs).map(median);
    least ??= medians;
    const figure = (name, at) => `${name} ${ms(medians[at])} (${times(medians[at], least[at])})`;
    console.log(`${count} cards, median: ${Object.keys(runs).map(figure).join(", ")}`);
  }
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @returns {Promise<number[]>}
 */
async function floorTaps(browser) {
  const floor = await serve("target/floor");
  return withPage(browser, async (page) => {
    await page.goto(floor.url);
    return timeTaps(page, button(page, /Rolled/));
  }).finally(floor.stop);
}

/** @type {import("./probe.js").Group} */
export async function opening(browser, site) {
  for (const [name, [game]] of Object.entries(GAMES)) {
    const medians = [];
    for (const length of LENGTHS) {
      const runs = [];
      await withPage(browser, async (page) => {
        await seed(page, site, [game(length)]);
        await slow(page);
        for (let run = 0; run < 7; run += 1) {
          await page.goto("about:blank");
          await page.goto(site.url);
          await page.waitForTimeout(1_000);
          const time = async () => {
            const [start, shown] = [performance.now(), window.shown(".show, .acts")];
            location.hash = "#/game/long";
            return (await shown) - start;
          };
          runs.push(await page.evaluate(time));
        }
      });
      medians.push(median(runs));
    }
    console.log(
      `${name}, opening: 400 moves ${ms(medians[0])}, 4000 moves ${ms(medians[1])} (${times(medians[1], medians[0])})`,
    );
  }
}

/** Each has a young game, the buttons that make two moves, and a page of the game's to visit. */
const MARATHONS = {
  "Line?": [longShow(6), ["Ana", "Make A Choice", "Ana", "Make A Choice"], "program"],
  "Three Acts": [longStory(50), Array(2).fill("Concept: Hears the gates sing"), "bible"],
};

/** @type {import("./probe.js").Group} */
export async function memory(browser, site) {
  for (const [name, [save, buttons, facet]] of Object.entries(MARATHONS)) {
    await withPage(browser, async (page) => {
      await open(page, site, save);
      await page.evaluate(pressInTurn, { buttons, rounds: 2_000 });
      const moves = (await entries(page)).length - JSON.parse(save).entries.length;
      console.log(`${name}, memory after playing ${moves} moves: ${await weigh(page)}`);
      for (const total of [200, 400]) {
        await page.evaluate(changeScreens, facet);
        console.log(`  after ${total} screen changes: ${await weigh(page)}`);
      }
    });
  }
}

/**
 * Runs in the page.
 * @param {{ buttons: string[], rounds: number }} options
 */
async function pressInTurn({ buttons, rounds }) {
  for (let round = 0; round < rounds; round += 1) {
    for (const name of buttons) {
      const isIt = (button) => (button.ariaLabel ?? button.textContent).includes(name);
      [...document.querySelectorAll("button")].find(isIt).click();
      await new Promise((next) => setTimeout(next));
    }
  }
}

/**
 * Runs in the page.
 * @param {string} facet
 */
async function changeScreens(facet) {
  for (let change = 0; change < 200; change += 1) {
    location.hash = ["#/", "#/games", `#/game/long/${facet}`, "#/game/long"][change % 4];
    await window.painted();
    await window.painted();
  }
}

/**
 * @param {import("./probe.js").Page} page
 * @returns {Promise<string>}
 */
async function weigh(page) {
  await page.waitForTimeout(1_000);
  const session = await page.context().newCDPSession(page);
  await session.send("HeapProfiler.collectGarbage");
  const heap = (await session.send("Runtime.getHeapUsage")).usedSize;
  const wasm = await page.evaluate(() => window.wasm.memory.buffer.byteLength);
  const { nodes } = await session.send("Memory.getDOMCounters");
  const mb = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;
  return `${mb(heap + wasm)} (heap ${mb(heap)}, wasm ${mb(wasm)}), ${nodes} nodes`;
}

/** @type {import("./probe.js").Group} */
export async function idle(browser, site) {
  const SECONDS = 20;
  for (const [name, [game]] of Object.entries(GAMES)) {
    await withPage(browser, async (page) => {
      await open(page, site, game(400));
      await page.waitForTimeout(3_000);
      await browser.startTracing(page, { categories: ["devtools.timeline"] });
      await page.waitForTimeout(SECONDS * 1_000);
      const { traceEvents } = JSON.parse(await browser.stopTracing());
      const count = (kind) => traceEvents.filter((event) => event.name === kind).length;
      console.log(
        `${name}, idle for ${SECONDS} s: ${count("FireAnimationFrame")} animation frames, ${count("TimerFire")} timers, ${count("Paint")} paints`,
      );
    });
  }
}
