// A tablet with a relay, and phones, each in a browser profile of its own.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import {
  PHONES,
  button,
  dialog,
  expect,
  group,
  open,
  phoneCount,
  tap,
  test as base,
  watch,
} from "./app.js";
import { startRelay } from "./relay.js";

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true };

export const test = base.extend({
  broker: ["one-room", { option: true }],

  password: [undefined, { option: true }],
  relay: async ({ site, broker, password }, use) => {
    const relay = await startRelay(broker, { password });
    site.hasRelay = true;
    await use(relay);
    await relay.remove();
  },

  /** Gives a page on a new device, which is watched for faults as the tablet is. */
  device: async ({ browser, site }, use) => {
    const devices = [];
    await use(async (options = PHONE) => {
      const context = await browser.newContext({ serviceWorkers: "block", ...options });
      devices.push({ context, faults: watch(context, site) });
      return context.newPage();
    });
    await Promise.all(devices.map(({ context }) => context.close()));
    expect(devices.flatMap(({ faults }) => faults)).toEqual([]);
  },
});

/** As if it had been typed in Settings. */
export async function useRelay(page, site, { url, user = "", password = "" }) {
  await page.goto(`${site.url}icons/icon.svg`);
  await page.evaluate((relay) => localStorage.setItem("table-read:relay", JSON.stringify(relay)), {
    url,
    user,
    password,
  });
}

/** As if the site had been built with this `RELAY_URL`. */
export function giveOwnRelay(site, url) {
  const index = readFileSync(join(site.root, "index.html"), "utf8");
  const own = index.replace('name="relay" content=""', `name="relay" content="${url}"`);
  site.intercept = (path, response) =>
    path.endsWith(".html") && response.writeHead(200, { "content-type": "text/html" }).end(own);
}

/** Makes these the site's public list. */
export function listRelays(site, ...relays) {
  site.hasRelay = true;
  site.relays = relays.map(({ url }) => `${url} The Loopback Club\n`).join("");
}

export const linkShown = (page) =>
  dialog(page)
    .getByText(/#\/join\//)
    .textContent();

export function socketsOf(page) {
  const urls = [];
  page.on("websocket", (socket) => urls.push(socket.url()));
  return urls;
}

/** Opens a save, invites phones through the public list, and gives the link. */
export async function host(page, site, relay, save, settings) {
  listRelays(site, relay);
  await open(page, site, save, settings);
  return invite(page);
}

/** It first reads whatever `terms` come with the button. */
export async function invite(page, terms = "run by The Loopback Club") {
  await tap(page, ...PHONES.slice(0, -1));
  await expect(button(page, PHONES.at(-1))).toContainText(terms);
  await tap(page, PHONES.at(-1));
  await expect(dialog(page)).toContainText("Connected through");
  const link = await linkShown(page);
  await tap(page, "Close");
  return link;
}

export async function linkToWatch(page) {
  await tap(page, ...PHONES);
  const toPlay = await linkShown(page);
  await tap(page, "Watching only");
  await expect.poll(() => linkShown(page)).not.toBe(toPlay);
  const link = await linkShown(page);
  await tap(page, "Close");
  return link;
}

export async function arrive(phone, link) {
  await phone.goto(link);
  await expectConnected(phone);
  return phone;
}

export async function sit(tablet, phone, link, seat) {
  await arrive(phone, link);
  await tap(group(phone, "Seats"), seat);
  return allow(tablet, phone);
}

export async function allow(tablet, phone) {
  await tap(tablet, "Allow");
  await expect(button(phone, "Menu")).toBeVisible();
  return phone;
}

export async function expectConnected(...phones) {
  for (const phone of phones)
    await expect(phone.getByText("connected", { exact: true })).toBeVisible({ timeout: 20_000 });
}

export const expectPhones = (tablet, connected, seated = connected) =>
  expect(phoneCount(tablet, `Phones: ${connected} of ${seated} connected`)).toBeVisible({
    timeout: 25_000,
  });

export const trouble = (phone) => phone.getByRole("alert").filter({ hasText: /./ });

/** Lets a test hold back all that a device is sent, as a bad network does. */
export async function withValve(page) {
  let held;
  await page.routeWebSocket(/./, (socket) => {
    socket.connectToServer().onMessage((frame) => {
      const pass = () => socket.send(frame);
      if (held) held.push(pass);
      else pass();
    });
  });
  page.hold = () => (held = []);
  page.release = () => {
    held.forEach((pass) => pass());
    held = undefined;
  };
  return page;
}
