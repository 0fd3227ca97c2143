// Moves that can be told apart in a save, and ways for a browser's storage to go wrong.

import { WRITTEN_LINES, button, dialog, enter, entries, expect, group, key, tap } from "./app.js";

export const QUOTE = "A line worth keeping";

/** By keyboard, which does not wait for a tab to be in front. */
export async function openLines(page) {
  for (const name of WRITTEN_LINES) await button(page, name).press("Enter");
}

/** Writes a line down in a show, which is one move. */
export async function quote(page, text) {
  await openLines(page);
  await enter(page, QUOTE, text);
  await expect(dialog(page)).toBeHidden();
}

export const quoted = (...texts) => texts.map((text) => ({ quote: text }));

export const quotesIn = (entries) =>
  entries.flatMap(([, deed]) => deed.play ?? []).flatMap((move) => move.quote ?? []);

export const storedQuotes = async (page, id) => quotesIn(await entries(page, id));

/** The written lines that the table can see, the oldest first. */
export async function expectQuotes(page, texts) {
  await openLines(page);
  const lines = dialog(page).getByRole("textbox", { name: /^Line \d+$/ });
  const values = () => lines.evaluateAll((all) => all.map((line) => line.value).reverse());
  await expect.poll(values).toEqual(texts);
  await button(page, "Close").press("Enter");
}

/** Every game in the store, by id. */
export const store = (page) =>
  page.evaluate((start) => {
    const games = Object.entries(localStorage).filter(([key]) => key.startsWith(start));
    return Object.fromEntries(games.map(([key, save]) => [key.slice(start.length), save]));
  }, key(""));

/** Only once the app has run, since it is the app that makes the database. */
export const mirrored = (page, id) =>
  page.evaluate(async (id) => {
    const result = (request) =>
      new Promise((done) => (request.onsuccess = () => done(request.result)));
    if (!(await indexedDB.databases()).length) return undefined;
    const database = await result(indexedDB.open("table-read:mirror"));
    const save = await result(database.transaction("games").objectStore("games").get(id));
    database.close();
    return save;
  }, id);

export async function untilMirrored(page, id) {
  const save = (await store(page))[id];
  await expect.poll(() => mirrored(page, id)).toBe(save);
}

/** Another site on this origin takes every character that is left. */
export const fillStore = (page) =>
  page.evaluate(() => {
    let ballast = "";
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem("neighbour", ballast + "x".repeat(size));
        ballast += "x".repeat(size);
      } catch {
        // Half as much may still fit.
      }
    }
  });

export const emptyBallast = (page) => page.evaluate(() => localStorage.removeItem("neighbour"));

/** From the next load, `localStorage` or `indexedDB` throws as it does when a browser blocks it. */
export const block = (scope, name) =>
  scope.addInitScript((name) => {
    Object.defineProperty(window, name, {
      get() {
        throw new DOMException("Access is denied for this document.", "SecurityError");
      },
    });
  }, name);

export async function eraseGame(page, title) {
  await tap(group(page, title), "Delete", "Delete for good");
  await tap(page, "Yes, delete for good");
  await expect(group(page, title)).toBeHidden();
}

/** Chooses a file on the Import page. */
export const choose = (page, contents, name = "game.json") =>
  page
    .getByLabel("Choose a file")
    .setInputFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(contents) });

/** A headless tab is never hidden, so this is as near as it gets to being looked at again. */
export const comeBack = (page) =>
  page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

/** Another page keeps the mirror busy until the result is called. The app must have run before. */
export async function occupyMirror(context, site) {
  const other = await context.newPage();
  await other.goto(`${site.url}icons/icon.svg`);
  await other.evaluate(async () => {
    const opening = indexedDB.open("table-read:mirror");
    await new Promise((opened) => (opening.onsuccess = opened));
    const games = opening.result.transaction("games", "readwrite").objectStore("games");
    const spin = () => (games.get("none").onsuccess = spin);
    spin();
  });
  return () => other.close();
}

/** A headless browser never promises to keep our storage. From the next load, this one has. */
export const grantPersistence = (scope) =>
  scope.addInitScript(() => {
    navigator.storage.persisted = navigator.storage.persist = async () => true;
  });
