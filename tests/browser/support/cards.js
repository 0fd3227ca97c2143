// A phone that writes cards, and a second browser whose camera sees them.

import { writeFileSync } from "node:fs";
import { crc32 } from "node:zlib";
import { chromium } from "@playwright/test";
import { dialog, enter, expect, tap, test as base, watch } from "./app.js";
import { launchOptions } from "./chromium.js";
import { film, photograph, shownCode } from "./pictures.js";

export const test = base.extend({
  /** Another device, on "Write my character". */
  phone: async ({ browser, site }, use) => {
    const context = await browser.newContext({
      viewport: { width: 390, height: 844 },
      deviceScaleFactor: 2,
      serviceWorkers: "block",
    });
    const faults = watch(context, site);
    const phone = await context.newPage();
    await phone.goto(site.url);
    await tap(phone, "Join a table", "Write my character");
    await use(phone);
    await context.close();
    expect(faults).toEqual([]);
  },

  /** Starts a browser whose camera shows some pictures over and over, and gives its page. */
  withCamera: async ({ site }, use, info) => {
    let [browser, faults] = [null, []];
    await use(async (pictures, { allowed = true } = {}) => {
      const video = info.outputPath("camera.y4m");
      writeFileSync(video, film(pictures));
      const args = [
        ...launchOptions.args,
        "--use-fake-device-for-media-stream",
        `--use-fake-ui-for-media-stream${allowed ? "" : "=deny"}`,
        `--use-file-for-fake-video-capture=${video}`,
      ];
      browser = await chromium.launch({ ...launchOptions, args });
      const context = await browser.newContext();
      faults = watch(context, site);
      return context.newPage();
    });
    await browser?.close();
    expect(faults).toEqual([]);
  },
});

/** Pictures of every code in the open dialog, tilted this way and that. */
export async function photographCodes(page) {
  await shownCode(page);
  const count = Number((await dialog(page).innerText()).match(/Code 1 of (\d+)/)?.[1] ?? 1);
  const pictures = [];
  for (let at = 1; at <= count; at += 1) {
    if (at > 1) await tap(page, "Next code");
    pictures.push(await photograph(page, await shownCode(page), { degrees: at % 2 ? 12 : -9 }));
  }
  return pictures;
}

export const choosePhoto = (page, buffer) =>
  page
    .getByLabel("Choose a photo")
    .setInputFiles({ name: "photo.jpg", mimeType: "image/jpeg", buffer });

export const paste = (page, text) => enter(page, "Or paste the card as text", text);

/** A card as text, as `docs/cards.md` lays it out. */
export function cardText(card) {
  const payload = JSON.stringify(card);
  return `TABLEREAD:1:1/1:${crc32(payload).toString(16).padStart(8, "0")}:${payload};`;
}

export async function scanAtTable(page) {
  await tap(page, "Menu", "Phones and TV", "Scan a player’s code");
}
