// One game in two tabs.

import {
  WRITTEN_LINES,
  button,
  enter,
  entries,
  expect,
  field,
  group,
  heading,
  open,
  tap,
  test,
} from "./support/app.js";
import { show } from "./support/saves.js";
import {
  QUOTE,
  block,
  emptyBallast,
  expectQuotes,
  fillStore,
  openLines,
  quote,
  store,
  storedQuotes,
} from "./support/storage.js";

async function twoTabs(page, site) {
  await open(page, site, show());
  const other = await page.context().newPage();
  await other.goto(page.url());
  await expect(button(other, "Pause")).toBeVisible();
  return [page, other];
}

for (const spare of [true, false]) {
  test.describe(spare ? "with IndexedDB" : "without IndexedDB", () => {
    test.beforeEach(({ context }) => spare || block(context, "indexedDB"));

    test("tabs that take turns lose and double nothing", async ({ page, site }) => {
      const tabs = await twoTabs(page, site);
      const lines = ["One", "Two", "Three", "Four", "Five", "Six"];
      for (const [at, line] of lines.entries()) await quote(tabs[at % 2], line);
      for (const tab of tabs) await expectQuotes(tab, lines);
      expect(Object.keys(await store(page))).toEqual(["line"]);
    });

    test("tabs that are tapped at once lose and double nothing", async ({ page, site }) => {
      const tabs = await twoTabs(page, site);
      const lines = [];
      for (let round = 0; round < 6; round += 1) {
        for (const [at, tab] of tabs.entries()) {
          lines.push(`Round ${round}, tab ${at}`);
          await openLines(tab);
          await field(tab, QUOTE).fill(lines.at(-1));
        }
        await Promise.all(tabs.map((tab) => tab.keyboard.press("Enter")));
      }
      await expect.poll(async () => (await storedQuotes(page)).sort()).toEqual(lines);
      for (const tab of tabs) await expectQuotes(tab, await storedQuotes(page));
      expect(Object.keys(await store(page))).toEqual(["line"]);
    });
  });
}

/** Sends a line from a tab that has to wait for the writer, which is not asked to let go. */
async function leaveWaiting(tab, line) {
  await tab.evaluate(() => (BroadcastChannel.prototype.postMessage = () => {}));
  await openLines(tab);
  await enter(tab, QUOTE, line);
}

test("words that one tab is waiting to add do not come back in another", async ({ page, site }) => {
  const [waiting, writer] = await twoTabs(page, site);
  await tap(writer, "Ana", "Make A Choice");
  await leaveWaiting(waiting, "Only once");
  await openLines(writer);
  await expect(field(writer, "Line 1")).toHaveValue("Only once");
  await expect(field(writer, QUOTE)).toBeEmpty();
});

test("words that were waiting to be added are kept through a reload", async ({ page, site }) => {
  const [waiting, writer] = await twoTabs(page, site);
  await quote(writer, "First");
  await waiting.clock.install();
  await waiting.clock.pauseAt(Date.now() + 60_000);
  await leaveWaiting(waiting, "Not lost");
  await waiting.goto(`${site.url}icons/icon.svg`);
  await waiting.clock.resume();
  await waiting.goto(writer.url());
  await tap(waiting, ...WRITTEN_LINES);
  await expect(field(waiting, QUOTE)).toHaveValue("Not lost");
  expect(await storedQuotes(waiting)).toEqual(["First"]);
});

test("the tab that follows keeps its half-typed text and its caret", async ({ page, site }) => {
  const [typist, other] = await twoTabs(page, site);
  await tap(typist, ...WRITTEN_LINES);
  await field(typist, QUOTE).fill("To be or to be");
  await field(typist, QUOTE).evaluate((area) => area.setSelectionRange(9, 9));
  await quote(other, "From the other tab");
  await expect(field(typist, "Line 1")).toHaveValue("From the other tab");
  await typist.keyboard.type("not ");
  await typist.keyboard.press("Enter");
  await expectQuotes(other, ["From the other tab", "To be or not to be"]);
});

test("a tab carries on when the writing tab is closed", async ({ page, site }) => {
  const [stays, goes] = await twoTabs(page, site);
  await quote(goes, "Last words");
  await goes.close();
  await quote(stays, "And on");
  await expectQuotes(stays, ["Last words", "And on"]);
});

test("a frozen tab is taken over from, and catches up when it thaws", async ({
  page,
  context,
  site,
}) => {
  const [awake, frozen] = await twoTabs(page, site);
  await quote(frozen, "Before");
  const session = await context.newCDPSession(frozen);
  await session.send("Debugger.enable");
  const paused = new Promise((heard) => session.once("Debugger.paused", heard));
  const stopped = session.send("Runtime.evaluate", { expression: "debugger" });
  await paused;
  await quote(awake, "During");
  await session.send("Debugger.resume");
  await stopped;
  await quote(frozen, "After");
  for (const tab of [awake, frozen]) await expectQuotes(tab, ["Before", "During", "After"]);
});

test("tabs share moves that only the mirror has room for", async ({ page, site }) => {
  const tabs = await twoTabs(page, site);
  await fillStore(page);
  await quote(tabs[0], "One");
  await quote(tabs[1], "Two");
  for (const tab of tabs) await expectQuotes(tab, ["One", "Two"]);
});

test("moves that only one tab holds survive another tab playing on", async ({
  page,
  context,
  site,
}) => {
  await block(context, "indexedDB");
  const [first, second] = await twoTabs(page, site);
  await fillStore(first);
  await quote(first, "Never stored");
  await emptyBallast(second);
  await quote(second, "Stored");
  await expect.poll(async () => Object.keys(await store(first)).sort()).toEqual(["line", "line-2"]);
  expect(await storedQuotes(first, "line")).toEqual(["Stored"]);
  expect(await storedQuotes(first, "line-2")).toEqual(["Never stored"]);
});

test("a game deleted in one tab leaves the other’s table, whole", async ({ page, site }) => {
  const [table, list] = await twoTabs(page, site);
  await quote(table, "Kept");
  const before = await entries(table);
  await list.goto(`${site.url}#/games`);
  await tap(group(list, "The Lighthouse"), "Delete");
  await expect(heading(table, "This game was deleted")).toBeVisible();
  await tap(table, "Bring back");
  await expect(button(list, "Open")).toBeVisible();
  await expectQuotes(table, ["Kept"]);
  expect(await entries(table)).toEqual(before);
});
