// What every browser test starts from: a server, a watched page, and ways to tap as a person does.

import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { serve } from "./server.js";
import { said } from "./words.js";

export { expect };

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = await serve();
    await use(site);
    site.stop();
  },

  /** Fails the test on a panic, an uncaught error, a CSP violation or a request to another host. */
  faults: [
    async ({ context, site }, use) => {
      const faults = watch(context, site);
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

/** For a test that needs the offline copy, which takes seconds to make. */
export const offlineTest = test.extend({ serviceWorkers: "allow" });

export function watch(context, site) {
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on(
    "console",
    (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()),
  );
  context.on(
    "request",
    (request) =>
      request
        .url()
        .replace(/^blob:/, "")
        .startsWith(new URL(site.url).origin) || faults.push(request.url()),
  );
  context.on("page", (page) =>
    page.on("websocket", (socket) => site.hasRelay || faults.push(socket.url())),
  );
  return faults;
}

const named = (name) => ({ name: said(name), exact: typeof name === "string" });

/** An open dialog covers the page, so whatever is looked for is looked for in it. */
const reachable = (scope) =>
  scope.goto ? scope.locator("dialog[open], body:not(:has(dialog[open]))") : scope;

export const button = (scope, name) =>
  reachable(scope)
    .getByRole("button", named(name))
    .or(reachable(scope).getByRole("link", named(name)));
export const group = (scope, name) => reachable(scope).getByRole("group", named(name));
export const field = (scope, name) => reachable(scope).getByRole("textbox", named(name));
export const heading = (scope, name) => reachable(scope).getByRole("heading", named(name));
/** The main button of setting up. */
export const AGREE = "We’re agreed. Let’s play";
/** The part of the menu that is one game’s own. */
export const THIS_GAME = /^This (show|story)$/;
export const WRITTEN_LINES = [/^Menu/, THIS_GAME, "Lines we wrote down"];
/** The way to the invitation, and to who has a phone. */
export const PHONES = ["Menu", "Phones and TV", "Play from phones"];
export const dialog = (page) => page.getByRole("dialog");
export const phoneCount = (page, name) => page.getByRole("img", named(name));
export const toast = (page) => page.locator(".toast");
/** Why the words in a field were not taken. */
export const fieldNote = (page) => reachable(page).locator(".field-note:not(:empty)");

export async function tap(scope, ...names) {
  for (const name of names) await button(scope, name).click();
}

/** Taps a control that cannot be used, which should say why. */
export async function expectRefusal(page, name, reason) {
  await expect(button(page, name)).toBeDisabled();
  // A forced click does not wait for the double-tap shield to lift.
  await expect(page.locator("body > .tap-guard")).toBeHidden();
  await button(page, name).click({ force: true });
  await expect(toast(page)).toContainText(reason);
}

export async function enter(scope, name, text) {
  await field(scope, name).fill(text);
  await field(scope, name).press("Enter");
}

export async function visitUntilCached(page, site) {
  await page.goto(site.url);
  // This waits for the whole app to be fetched and cached, which is more than a redraw.
  await expect(button(page, "Ready offline")).toBeVisible({ timeout: 40_000 });
}

export const fixture = (name) => readFileSync(`tests/fixtures/v1/${name}`, "utf8");
export const key = (id) => `table-read:game:${id}`;
/** Waits for a head start to give way to its game. */
export const expectBegun = (page) => expect(page).not.toHaveURL(/#\/new\//);
export const gameId = (page) => page.url().match(/#\/game\/([\w-]+)/)[1];
export const stored = (page, id = gameId(page)) =>
  page.evaluate((key) => localStorage.getItem(key), key(id));
export const entries = async (page, id) => JSON.parse(await stored(page, id)).entries;

/** Puts saves in the store without running the app. */
export async function seed(page, site, saves, settings) {
  await page.goto(`${site.url}icons/icon.svg`);
  const items = saves.map((save) => [key(save.match(/"id":"([\w-]+)"/)[1]), save]);
  if (settings) items.push(["table-read:settings", JSON.stringify(settings)]);
  await page.evaluate(
    (items) => items.forEach(([key, value]) => localStorage.setItem(key, value)),
    items,
  );
}

export async function open(page, site, save, settings) {
  await seed(page, site, [save], settings);
  await page.goto(`${site.url}#/game/${JSON.parse(save).head.id}`);
  await expect(page.getByRole("main")).not.toContainText("New show");
  await expect(button(page, "Pause").or(button(page, "Carry on"))).toBeVisible();
}

export async function download(page, scope) {
  const [file] = await Promise.all([page.waitForEvent("download"), tap(scope, "Download")]);
  return readFileSync(await file.path(), "utf8");
}

/** Checks the length of the list of games, from Home. */
export async function expectGames(page, count) {
  await tap(page, "My games");
  const listed = async () => {
    const older = await button(page, /^Show older games/).allTextContents();
    return (await button(page, "Open").count()) + Number(older.join().replace(/\D/g, ""));
  };
  await expect.poll(listed).toBe(count);
}

export async function redo(page) {
  await tap(page, "Menu", "What happened", "Redo", "Close");
}

export async function logText(page) {
  await tap(page, "Menu", "What happened");
  const text = await dialog(page).locator(".dialog-body").innerText();
  await tap(page, "Close");
  return text;
}

/** Holds back the files that match until the result is called. */
export async function hold(page, pattern) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(pattern, (route) => released.then(() => route.continue()));
  return release;
}
