// Storage that is full or blocked, saves that cannot be read, slips of the finger, and panics.

import { readFileSync } from "node:fs";
import {
  AGREE,
  button,
  dialog,
  download,
  entries,
  expect,
  expectBegun,
  field,
  group,
  heading,
  key,
  open,
  seed,
  stored,
  tap,
  test,
  toast,
} from "./support/app.js";
import { TAPPED, show, story } from "./support/saves.js";
import {
  block,
  choose,
  comeBack,
  emptyBallast,
  eraseGame,
  expectQuotes,
  fillStore,
  mirrored,
  quote,
  quoted,
  quotesIn,
  store,
  storedQuotes,
  untilMirrored,
} from "./support/storage.js";
import { addNames } from "./support/play.js";

const notice = (page) => page.getByRole("alert");
const SPARE = "are saved only in this browser’s spare storage";
const UNSAVED = "are not being saved, and will be lost if this tab closes";

async function exportFromNotice(page) {
  await tap(notice(page), "Back up everything");
  const { games } = JSON.parse(await download(page, page));
  await tap(page, "Close");
  return games;
}

test("each move is in the store before anything is drawn", async ({ page, site }) => {
  await open(page, site, show());
  await untilMirrored(page, "line");
  await tap(page, "Ben");
  await expect(button(page, "Cue")).toBeVisible();
  const atFirstChange = await page.evaluateHandle((key) => {
    const saves = [];
    const watcher = new MutationObserver(() => saves.push(localStorage.getItem(key)));
    watcher.observe(document.body, { childList: true, characterData: true, subtree: true });
    return saves;
  }, key("line"));
  await tap(page, "Cue");
  await expect(page.getByRole("img", { name: /^Rolled/ })).toBeVisible();
  expect((await atFirstChange.jsonValue())[0]).toContain('"roll"');

  const result = await page.getByRole("img", { name: /^Rolled/ }).textContent();
  await page.reload();
  await expect(page.getByRole("img", { name: /^Rolled/ })).toHaveText(result);
});

for (const [spare, fate] of [
  [true, SPARE],
  [false, UNSAVED],
]) {
  test.describe(spare ? "with IndexedDB" : "without IndexedDB", () => {
    test.beforeEach(({ page }) => spare || block(page, "indexedDB"));

    test("a full store is owned up to, and saving resumes once there is room", async ({
      page,
      site,
    }) => {
      const earlier = story();
      await seed(page, site, [earlier, show({ id: "old", title: "Old show" })]);
      await open(page, site, show());
      await quote(page, "One");
      await expect(notice(page)).toBeEmpty();
      await fillStore(page);
      await quote(page, "Two");
      await quote(page, "Three");
      await expect(notice(page)).toContainText(
        `Storage is full. The latest changes to “The Lighthouse” ${fate}.`,
      );
      await expectQuotes(page, ["One", "Two", "Three"]);
      expect(await storedQuotes(page)).toEqual(["One"]);

      const games = await exportFromNotice(page);
      expect(games).toHaveLength(3);
      expect(quotesIn(games.find(({ head }) => head.id === "line").entries)).toEqual([
        "One",
        "Two",
        "Three",
      ]);

      await tap(notice(page), "Make room");
      await eraseGame(page, "Old show");
      await expect(notice(page)).toBeEmpty();
      expect(await storedQuotes(page, "line")).toEqual(["One", "Two", "Three"]);
      expect(await stored(page, "three-acts")).toBe(earlier);
    });

    test("a blocked store is owned up to, and play goes on", async ({ page, site }) => {
      await block(page, "localStorage");
      await page.goto(site.url);
      await expect(notice(page)).toContainText("Storage is blocked");
      await tap(page, "New show");
      await field(page, "Names").fill("Ana, Ben");
      await addNames(page);
      await tap(page, AGREE);
      await quote(page, "Unstored");
      await expect(notice(page)).toContainText(fate);
      await expect(button(page, "Make room")).toBeHidden();
      const [game] = await exportFromNotice(page);
      expect(quotesIn(game.entries)).toEqual(["Unstored"]);

      await page.reload();
      if (spare) await expectQuotes(page, ["Unstored"]);
      else await expect(page.getByText("That game is not on this device.")).toBeVisible();
    });
  });
}

test("a save that has been replaced is let go of", async ({ page, context, site }) => {
  const save = show({ moves: quoted(...Array(200).fill("Long. ".repeat(300).trim())) });
  await open(page, site, save);
  const session = await context.newCDPSession(page);
  const heap = async () => {
    await untilMirrored(page, "line");
    await session.send("HeapProfiler.collectGarbage");
    return (await session.send("Runtime.getHeapUsage")).usedSize;
  };
  const before = await heap();
  for (let move = 0; move < 20; move += 1) {
    await button(page, "Undo").press("Enter");
    await button(page, "Redo").press("Enter");
  }
  expect(await entries(page)).toHaveLength(JSON.parse(save).entries.length + 40);
  // Keeping each of them would take 40 times the save's length.
  await expect.poll(async () => (await heap()) - before).toBeLessThan(10 * save.length);
});

test("the spare storage outlives a reload, and is stored when room appears", async ({
  page,
  site,
}) => {
  await open(page, site, show());
  await fillStore(page);
  await quote(page, "Spare");
  await expect(notice(page)).toContainText(SPARE);
  await page.reload();
  await expectQuotes(page, ["Spare"]);
  await expect(notice(page)).toContainText(SPARE);
  await emptyBallast(page);
  await comeBack(page);
  await expect(notice(page)).toBeEmpty();
  expect(await storedQuotes(page)).toEqual(["Spare"]);
});

const WHOLE = show({ id: "bad", title: "Bad", moves: quoted("One", "Two", "Three") });
const UNREADABLE = {
  "with a damaged head": [
    WHOLE.replace('"revision"', "\0\0\0"),
    "It is damaged",
    ["One", "Two", "Three"],
  ],
  "damaged in the middle": [WHOLE.replace('{"quote":"Two"}', "{%%%"), "It is damaged", ["One"]],
  "with an illegal move": [
    WHOLE.replace('{"quote":"Two"}', '{"start":1}'),
    "Entry 6 is against the rules",
    ["One"],
  ],
  "cut short": [WHOLE.slice(0, -12), "It is cut short", ["One", "Two"]],
  "from a newer version": [
    WHOLE.replace('"version":1', '"version":2'),
    "from a newer Table Read (format 2",
  ],
};

for (const [name, [save, cause, readable]] of Object.entries(UNREADABLE)) {
  test(`a save ${name} is listed with the cause, and never overwritten`, async ({ page, site }) => {
    await seed(page, site, [save]);
    await open(page, site, show());
    await quote(page, "Other games open");
    await page.goto(`${site.url}#/game/bad`);
    await expect(heading(page, "This game cannot be opened")).toBeVisible();
    await page.goto(`${site.url}#/games`);
    const listing = group(page, "Cannot be opened");
    await expect(listing).toContainText(cause);
    await tap(listing, "Save the raw text");
    expect(await download(page, page)).toBe(save);
    await tap(page, "Close", "Back up everything");
    expect(JSON.parse(await download(page, page)).unchecked).toEqual([save]);
    await tap(page, "Close");

    if (readable) {
      await tap(listing, "Open the readable part as a copy");
      await expect(heading(page, /Bad \(recovered\)/)).toBeVisible();
      await expectQuotes(page, readable);
    } else await expect(button(listing, /readable part/)).toBeHidden();
    expect(await stored(page, "bad")).toBe(save);
  });
}

test("a damaged save’s whole twin in the mirror is kept beside it", async ({ page, site }) => {
  await open(page, site, WHOLE);
  await untilMirrored(page, "bad");
  await seed(page, site, [WHOLE.slice(0, -12)]);
  await page.goto(`${site.url}#/games`);
  await expect(heading(page, "Bad (other copy)")).toBeVisible();
  await expect.poll(() => mirrored(page, "bad")).toBe(WHOLE.slice(0, -12));
  expect(await storedQuotes(page, "bad-2")).toEqual(["One", "Two", "Three"]);
  expect(Object.keys(await store(page)).sort()).toEqual(["bad", "bad-2"]);
});

/** Two touches in one place, which are as close together as a finger's however busy the machine. */
async function doubleTap(page, name) {
  await button(page, name).tap({ trial: true });
  const { x, y, width, height } = await button(page, name).boundingBox();
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await page.clock.resume();
}

test("a double tap is one roll", async ({ page, site }) => {
  await page.clock.install();
  await open(page, site, show());
  const before = (await entries(page)).length;
  await tap(page, "Ben");
  await doubleTap(page, "Cue");
  await expect(page.getByRole("img", { name: /^Rolled/ })).toBeVisible();
  await expect(page.getByRole("group", { name: "Roll", exact: true })).toBeHidden();
  expect((await entries(page)).slice(before)).toMatchObject([
    [expect.anything(), { play: [{ roll: { seat: 1 } }] }],
  ]);
});

test("a double tap is one spend", async ({ page, site }) => {
  await page.clock.install();
  await open(page, site, story({ steps: TAPPED }));
  await tap(group(page, "Oru’s bid"), "Bid 1");
  const before = (await entries(page)).length;
  await doubleTap(page, "Settle it");
  await tap(page, /^Vex Ana, \d/, "Rename or fix points");
  // This button stays where it is, so nothing else would stop the second touch.
  await doubleTap(page, "Take a point away");
  const moves = (await entries(page)).slice(before).flatMap(([, deed]) => deed.play);
  expect(moves.flatMap(Object.keys)).toEqual(["bid", "take"]);
});

test("a double tap on a link does not go on to tap the next screen", async ({ page, site }) => {
  await page.clock.install();
  await page.goto(`${site.url}#/games`);
  await page.evaluate(() => {
    window.hits = [];
    const note = ({ target }) => window.hits.push(target.textContent);
    addEventListener("click", note, { capture: true });
  });
  await doubleTap(page, "Home");
  await expect(button(page, "New show")).toBeVisible();
  expect(await page.evaluate(() => window.hits)).toEqual(["Home", ""]);
});

test("Back loses nothing, and starts no second game", async ({ page, site }) => {
  await page.goto(site.url);
  await tap(page, "New show");
  await field(page, "Names").fill("Ana, Ben");
  await addNames(page);
  await expectBegun(page);
  await expect(group(page, "Ben")).toBeVisible();
  await field(page, "Names").fill("Half a na");
  const before = await store(page);
  await tap(page, "Menu");
  await page.goBack();
  await expect(dialog(page)).toBeHidden();
  await page.goBack();
  await expect(button(page, "Continue")).toBeVisible();
  await page.goForward();
  await expect(button(page, AGREE)).toBeVisible();
  await expect(field(page, "Names")).toHaveValue("Half a na");
  expect(await store(page)).toEqual(before);
});

test("a bad address has a way home", async ({ page, site }) => {
  const save = show();
  await seed(page, site, [save]);
  for (const route of [
    "nowhere",
    "game",
    "game/gone",
    "game/%E0%A4",
    "game/line/nothing",
    "game/line/display/more",
    "new/chess",
    `game/${"x".repeat(5000)}`,
  ]) {
    await page.goto(`${site.url}#/${route}`);
    await expect(heading(page, "Nothing here")).toBeVisible();
    await tap(page, "Home");
    await expect(button(page, "Continue")).toBeVisible();
  }
  expect(await store(page)).toEqual({ line: save });
});

const BREAKAGES = {
  // Leptos unwraps this one.
  "a panic": () => {
    document.createElement = () => {
      throw new Error("Broken on purpose");
    };
  },
  "an exception thrown through the app": () => {
    document.createTextNode = () => {
      throw new Error("Broken on purpose");
    };
  },
};

for (const [name, breakage] of Object.entries(BREAKAGES)) {
  test(`${name} gives a plain page, whose export imports again`, async ({
    page,
    browser,
    site,
    faults,
  }) => {
    await block(page, "indexedDB");
    await open(page, site, show());
    await quote(page, "Stored");
    await fillStore(page);
    await quote(page, "Only in memory");
    await tap(page, "Menu");
    await page.evaluate(breakage);
    await tap(page, "What happened");
    await expect(heading(page, "Table Read has stopped")).toBeVisible();
    await expect(button(page, "Pause")).toBeHidden();
    const [file] = await Promise.all([
      page.waitForEvent("download"),
      tap(page, "Save my games as a file"),
    ]);
    const backup = readFileSync(await file.path());
    await tap(page, "Reload");
    await expect(button(page, "Continue")).toBeVisible();
    expect(faults.splice(0)).not.toEqual([]);

    const elsewhere = await browser.newPage();
    await elsewhere.goto(`${site.url}#/import`);
    await choose(elsewhere, backup);
    await tap(elsewhere, "Import 1 game");
    await expect(toast(elsewhere)).toHaveText("Imported 1 game.");
    await tap(elsewhere, "Open");
    await expectQuotes(elsewhere, ["Stored", "Only in memory"]);
    await elsewhere.close();
  });
}

test("a move is stored, then drawn, and then mirrored", async ({ page, site }) => {
  await open(page, site, show());
  await tap(page, "Ana", "Make A Choice", "Ana");
  await expect(button(page, "Make A Choice")).toBeVisible();
  await page.evaluate(() => {
    window.order = [];
    const spy = (owner, method, note) => {
      const original = owner[method];
      owner[method] = function (...given) {
        if (given.some((it) => /^(table-read:)?game:/.test(it))) note();
        return original.apply(this, given);
      };
    };
    spy(Storage.prototype, "setItem", () => {
      window.order.push("stored");
      requestAnimationFrame(() => window.order.push("drawn"));
    });
    spy(
      IDBObjectStore.prototype,
      "put",
      () => window.order.length && window.order.push("mirrored"),
    );
  });
  await tap(page, "Make A Choice");
  await expect
    .poll(() => page.evaluate(() => [...new Set(window.order)]))
    .toEqual(["stored", "drawn", "mirrored"]);
});
