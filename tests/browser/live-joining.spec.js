// Getting to a table, and all that can go wrong on the way. Each message comes within the ten
// seconds that any expectation is given.

import { once } from "node:events";
import { createServer } from "node:net";
import {
  PHONES,
  dialog,
  enter,
  expect,
  field,
  fieldNote,
  group,
  heading,
  hold,
  open,
  phoneCount,
  tap,
  toast,
} from "./support/app.js";
import {
  allow,
  arrive,
  expectConnected,
  expectPhones,
  giveOwnRelay,
  host,
  invite,
  linkShown,
  sit,
  socketsOf,
  test,
  trouble,
  useRelay,
} from "./support/live.js";
import { main, result } from "./support/play.js";
import { startRelay } from "./support/relay.js";
import { show } from "./support/saves.js";
import { freePort } from "./support/server.js";

test("nothing connects until phones are invited, or a phone has been shown the host and agrees", async ({
  page,
  site,
  relay,
  device,
}) => {
  const phone = await device();
  const [tablets, phones] = [page, phone].map(socketsOf);
  await useRelay(page, site, relay);
  await open(page, site, show());
  await tap(page, "Ana", "Make A Choice");
  expect(tablets).toEqual([]);
  await phone.goto(await invite(page, ""));
  await expect(heading(phone, new URL(relay.url).host)).toBeVisible();
  expect(phones).toEqual([]);
  await tap(phone, "Connect");
  await expectConnected(phone);

  await tap(page, ...PHONES, "Stop using phones");
  await expect(main(phone)).toContainText("The table has stopped using phones.");
  await page.reload();
  await expect(result(page)).toBeVisible();
  expect(tablets).toHaveLength(1);
});

test("the site's own relay needs no asking, and Home offers the way back", async ({
  page,
  site,
  relay,
  device,
}) => {
  giveOwnRelay(site, relay.url);
  await open(page, site, show());
  const link = await invite(page, "");
  const phone = await device();
  await phone.goto(site.url);
  await tap(phone, "Join a table");
  await enter(phone, "Paste the link", "See you at eight");
  await expect(fieldNote(phone)).toContainText("That is not a link to a table.");
  await enter(phone, "Paste the link", `Come and play! ${link}.`);
  await tap(phone, "Ben");
  await allow(page, phone);
  await tap(phone, "Menu", "Home", "Rejoin", "Direct");
  await expect(result(page)).toContainText("Ben · Direct");
});

test("with no relay, inviting says what is needed and offers QR cards", async ({
  page,
  site,
  relay,
}) => {
  await open(page, site, show());
  await tap(page, ...PHONES);
  await expect(dialog(page)).toContainText("Phones need a server");
  await expect(dialog(page)).toContainText("show them to the tablet as codes");
  await tap(page, "Use your own server");
  for (const name of ["Server’s address", "User name", "Password"])
    await expect(field(page, name)).toHaveAttribute("autocorrect", "off");
  await enter(page, "Server’s address", "mqtt://127.0.0.1");
  await expect(dialog(page)).toContainText("begins with wss:// or ws://");
  await field(page, "Server’s address").fill(relay.url);
  await tap(page, "Use this server");
  await expect(dialog(page)).toContainText("Connected through");
  await expect(dialog(page)).toContainText("only in another window on this computer");
});

test("a relay that is down, slow or not a relay is named, and the game goes on", async ({
  page,
  site,
  relay,
}) => {
  const silent = createServer((socket) => socket.on("error", () => {})).listen(0, "127.0.0.1");
  await once(silent, "listening");
  await useRelay(page, site, { url: `ws://127.0.0.1:${await freePort()}` });
  await open(page, site, show());
  await tap(page, ...PHONES);
  await expect(dialog(page)).toContainText("The server for phones cannot be reached.");
  await tap(page, "Close", "Ana", "Make A Choice");
  await expect(result(page)).toContainText("Ana · Make A Choice");
  for (const [url, message] of [
    [`ws://127.0.0.1:${silent.address().port}`, "slow to answer"],
    [site.url, "cannot be reached"],
    [relay.url, "Connected through"],
  ]) {
    await tap(page, "Menu", "Settings", "Use your own server");
    await field(page, "Server’s address").fill(url);
    await tap(page, "Close", ...PHONES, `Use ${new URL(url).host}`);
    await expect(dialog(page)).toContainText(message);
    await tap(page, "Close");
  }
  silent.close();
});

test("phones are told when their room moves to another relay, and keep their seats", async ({
  page,
  site,
  relay,
  device,
}) => {
  const ana = await sit(page, await device(), await host(page, site, relay, show()), "Ana");
  const other = await startRelay();
  try {
    await tap(page, "Menu", "Settings", "Use your own server");
    await field(page, "Server’s address").fill(other.url);
    await tap(page, "Close", ...PHONES);
    await expect(dialog(page)).toContainText("Every phone must then scan again.");
    await tap(page, `Use ${new URL(other.url).host}`);
    await expect(ana.getByText("The table has a new code")).toBeVisible();
    await ana.goto(await linkShown(page));
    await tap(ana, "Connect", "Make A Choice");
    await expect(result(ana)).toContainText("Ana · Make A Choice");
  } finally {
    await other.remove();
  }
});

test("an invitation that is cut short, replaced or to a table that has gone says so", async ({
  page,
  site,
  relay,
  device,
}) => {
  const link = await host(page, site, relay, show());
  const ana = await sit(page, await device(), link, "Ana");
  const late = await device();
  await late.goto(link.slice(0, -9));
  await expect(main(late)).toContainText("This link was cut short");

  await tap(page, ...PHONES);
  await dialog(page).getByText("Who can get in").click();
  await tap(page, "Make a new code");
  await expect.poll(() => linkShown(page)).not.toBe(link);
  await late.goto(link);
  await expect(main(late)).toContainText("The table has a new code");
  await enter(late, "Paste the link", await linkShown(page));
  await expect(heading(late, "Who are you?")).toBeVisible();

  await tap(page, "Close", "Menu", "Home");
  await tap(ana, "Pause");
  await expect(trouble(ana).first()).toContainText("The table has not confirmed your Pause.");
  await tap(page, "Continue");
  await expect(heading(ana, "Paused")).toBeVisible();
  await expect(trouble(ana)).toBeHidden();
  await tap(page, "Carry on", "Menu", "Home");
  await tap(ana, "Make A Choice");
  await expect(trouble(ana)).toContainText("The tablet is not answering.");
  await tap(page, "Continue");
  await expectConnected(ana);
  await expect(result(page)).toBeVisible();
});

test("a Pause that is tapped while the relay is down arrives when it is back", async ({
  page,
  site,
  relay,
  device,
}) => {
  const ana = await sit(page, await device(), await host(page, site, relay, show()), "Ana");
  await relay.stop();
  await tap(ana, "Pause");
  await expect(trouble(ana).first()).toContainText("The table has not confirmed your Pause.");
  await relay.start();
  for (const each of [page, ana]) await expect(heading(each, "Paused")).toBeVisible();
  await expect(trouble(ana)).toBeHidden();
});

test("a seat is kept for a flat battery, moved to another phone, and taken away", async ({
  page,
  site,
  relay,
  device,
}) => {
  const link = await host(page, site, relay, show());
  const first = await sit(page, await device(), link, "Ana");
  await first.goto("about:blank");
  await expectPhones(page, 0, 1);
  const second = await arrive(await device(), link);
  await tap(second, "Ana");
  await tap(page, "Don’t allow");
  await expect(main(second)).toContainText("The table said no.");
  await tap(second, "Ana");
  await expect(group(page, /wants to play as Ana/)).toContainText("would be disconnected");
  await allow(page, second);
  await first.goto(link);
  await expect(heading(first, "Who are you?")).toBeVisible();
  // To try another relay is not to move the room to it.
  await tap(page, "Menu", "Settings", "Use your own server");
  await field(page, "Server’s address").fill(site.url);
  await tap(page, "Test it", "Close", ...PHONES, "Disconnect: Ana");
  await expect(toast(second)).toContainText("no longer has its seat");
  await expect(heading(second, "Who are you?")).toBeVisible();
});

test("one tab at a time has the phones, and one tab at a time has a seat", async ({
  page,
  context,
  site,
  relay,
  device,
}) => {
  const link = await host(page, site, relay, show());
  const ana = await sit(page, await device(), link, "Ana");
  const [otherTablet, otherAna] = [await context.newPage(), await ana.context().newPage()];
  await otherTablet.goto(page.url());
  await otherAna.goto(link);
  await expect(phoneCount(page, "Phones: not connected")).toHaveText("✕");
  await expect(main(ana)).toContainText("open in another tab");
  await expectPhones(otherTablet, 1);
  await tap(otherAna, "Make A Choice");
  for (const tab of [page, otherTablet])
    await expect(result(tab)).toContainText("Ana · Make A Choice");
  await otherTablet.close();
  // A headless page never loses focus, so it is not told when it has it back.
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await expectPhones(page, 1);
});

test.describe("a game that has phones, opened with nothing cached", () => {
  const PIECE = /piece-phones\.wasm/;

  test("plays on while their piece is missing, and has them back at the next move", async ({
    page,
    site,
    relay,
    device,
  }) => {
    const ana = await sit(page, await device(), await host(page, site, relay, show()), "Ana");
    await page.route(PIECE, (route) => route.fulfill({ status: 404 }));
    await page.reload();
    await expect(phoneCount(page, "Phones: not connected")).toBeVisible();
    await page.unroute(PIECE);
    await tap(page, "Ana", "Make A Choice");
    await expectPhones(page, 1);
    await expect(result(ana)).toContainText("Make A Choice");
  });

  test("opens while their piece hangs, and a hidden tab leaves them alone", async ({
    page,
    site,
    relay,
    device,
  }) => {
    await sit(page, await device(), await host(page, site, relay, show()), "Ana");
    const release = await hold(page, PIECE);
    await page.reload();
    await expect(phoneCount(page, "Phones: not connected")).toBeVisible();
    const sockets = socketsOf(page);
    const hide = (value) =>
      page.evaluate((value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        dispatchEvent(new Event("visibilitychange"));
      }, value);
    await hide(true);
    release();
    await tap(page, "Menu", "Settings", "Use your own server");
    await expect(field(page, "Server’s address")).toBeVisible();
    await tap(page, "Close");
    expect(sockets).toEqual([]);
    await hide(false);
    await expectPhones(page, 1);
  });
});
