// Playing, as the tests of both games do it.

import { readFileSync } from "node:fs";
import { THIS_GAME, button, download, expect, expectBegun, field, group, tap } from "./app.js";

export const main = (page) => page.getByRole("main");
export const bar = (page) => page.getByRole("heading", { level: 1 });
export const status = (page) =>
  page.locator("dialog[open], body:not(:has(dialog[open]))").getByRole("status");
export const result = (page) => group(page, "Latest result");
export const onStage = (page, name) => button(group(page, "On stage"), name);
export const onTech = (page, name) => button(group(page, "Tech"), name);
export const seat = (page, name) =>
  button(group(page, "The board").getByRole("heading"), new RegExp(`^${name}\\b`));
export const tray = (page) => group(page, "What to do now");
export const wall = (page) => group(page, "The setting");
export const card = (page, words) => button(group(page, "The board"), words);
export const side = (page, name) => group(page, `${name}’s side`);
export const hand = (page, name) => group(page, `${name}’s cards`);

export const suggestions = (page) => group(page, "Suggestions").getByRole("button");

/** The die, at the side of the result. */
export const die = (page) => page.getByRole("img", { name: /^Rolled/ });

export const REAL_DIE = { real_die: true };

/** A roll with the real die: who, any lines of their bio, the action, and the face. */
export async function roll(page, who, action, face, ...hooks) {
  await tap(page, who, ...hooks, action, `Rolled ${face}`);
}

export async function tapNames(page, ...names) {
  for (const name of names) await seat(page, name).click();
}

export async function tapCards(page, ...cards) {
  for (const words of cards) await card(page, words).click();
}

export async function callScene(page, caller, ...guests) {
  await tapNames(page, caller, ...guests);
  await tap(page, "Start the scene");
}

export const pick = (page, name, label) =>
  page.getByRole("combobox", { name, exact: true }).selectOption({ label });

export async function bid(page, bids) {
  for (const [name, points] of Object.entries(bids))
    await tap(group(page, `${name}’s bid`), `Bid ${points}`);
}

/** Takes the first of those that are dealt, and returns its words. */
export async function takeSuggestion(page) {
  const words = await suggestions(page).first().textContent();
  await suggestions(page).first().click();
  return words;
}

/** Starts a card while the world is being made, by way of the first player's face. */
export async function compose(page, about = "The world") {
  await tap(page, /^Vex Ana/, "Add a card");
  await pick(page, "About", about);
}

export const BEGIN_ACT_I = ["Ready for Act I?", "Begin Act I", "Begin"];
/** Each leaves its title card's questions unanswered. */
export const ON_TO_ACT_II = ["End Act I early", "Next", "Next", "Begin"];
export const ON_TO_ACT_III = ["End Act II early", "Next", "Next", "Begin"];
export const END_ACT_III = ["Go to the finale", "Begin", "End the scene", "End Act III"];
export const END_HERE = ["Menu", THIS_GAME, "The time you have", "End the episode here"];
export const POSTERS = "Skip to the posters";

export async function expectPoints(page, points) {
  for (const [name, held] of Object.entries(points))
    await expect(seat(page, name)).toHaveAccessibleName(new RegExp(`, ${held} points?\\.`));
}

/** Checks that a task is done within so many taps, and returns how many it took. */
export async function within(page, most, task) {
  await page.evaluate(() => {
    window.taps = 0;
    document.onclick = () => void (window.taps += 1);
  });
  await task();
  const taps = await page.evaluate(() => window.taps);
  expect(taps).toBeGreaterThan(0);
  expect(taps).toBeLessThanOrEqual(most);
  return taps;
}

/** Reloads, and checks that the screen comes back as it was. */
export async function reloadInPlace(page) {
  await expectBegun(page);
  const withoutClocks = async () => (await main(page).innerText()).replace(/\d+:\d\d/g, "");
  const before = await withoutClocks();
  await page.reload();
  await expect.poll(withoutClocks).toBe(before);
}

/** The words of the keepsake on screen, without its pencils. */
export function keepsakeWords(page) {
  return page.getByRole("article").evaluate((article) => {
    const words = article.cloneNode(true);
    for (const pencil of words.querySelectorAll("button")) pencil.remove();
    return words.textContent;
  });
}

/** Opens a keepsake, and returns it as shown and as saved both ways. */
export async function keepsake(page, name) {
  // A one-shot’s menu has no bible, though its address still works.
  if (name === "Series bible") await page.goto(`${page.url()}/bible`);
  else if (name === "The full record") await tap(page, "Menu", "Take home", "The story", name);
  else await tap(page, "Menu", "Take home", name);
  if (name === "The full record") await expect(button(page, name)).toBeHidden();
  const shown = await keepsakeWords(page);
  await tap(page, "Send or save");
  const html = await download(page, group(page, "Web page"));
  const markdown = await download(page, group(page, "Markdown"));
  await tap(page, "Close", "Back to the game");
  return { shown, html, markdown };
}

export async function sentCopy(page) {
  await tap(page, "Menu", "Take home", "Save as a file");
  const copy = await download(page, group(page, "A copy to send"));
  await tap(page, "Close");
  return copy;
}

export async function openDisplay(page) {
  const [display] = await Promise.all([
    page.context().waitForEvent("page"),
    tap(page, "Menu", "Phones and TV", "Open a window for the TV"),
  ]);
  await page.bringToFront();
  await tap(page, "Close");
  return display;
}

/** The cards of one deck, as they were written. */
export function deck(file, name) {
  const text = readFileSync(`public/decks/${file}.txt`, "utf8");
  const lines = text.split(`[${name}]\n`)[1].split(/^\[/m)[0].split("\n");
  return lines.filter((line) => line && !line.startsWith("#"));
}

/** While setting up, the lists of what is left out have an Add too. */
export const addNames = (page) => button(page, "Add").first().click();

/** Checks a line of a bio, as the tablet has it before the show. */
export async function expectBio(page, name, line, words) {
  await tap(page, new RegExp(`^Edit ${name}`));
  await expect(field(page, line)).toHaveValue(words);
  await tap(page, "Close");
}
