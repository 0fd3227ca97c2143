// Line? from phones, through a real broker.

import {
  AGREE,
  PHONES,
  button,
  dialog,
  enter,
  entries,
  expect,
  field,
  group,
  heading,
  open,
  phoneCount,
  stored,
  tap,
  toast,
} from "./support/app.js";
import {
  allow,
  arrive,
  expectConnected,
  expectPhones,
  host,
  invite,
  linkShown,
  listRelays,
  sit,
  test,
  trouble,
  useRelay,
} from "./support/live.js";
import {
  REAL_DIE,
  POSTERS,
  deck,
  expectBio,
  main,
  onStage,
  result,
  sentCopy,
  roll,
} from "./support/play.js";
import { subscribeToAll } from "./support/relay.js";
import { show } from "./support/saves.js";
import { needs } from "./support/tools.js";
import { ENGINES, withEngine } from "./support/webdriver.js";

test.describe.configure({ timeout: 240_000 });

const rolls = async (tablet) => (await entries(tablet)).filter(([, deed]) => deed.play?.[0].roll);

/** An action that leaves its roller where they are, whatever the die shows. */
async function chooseOn(phone, tablet) {
  const before = (await rolls(tablet)).length;
  await tap(phone, "Make A Choice");
  await expect.poll(async () => (await rolls(tablet)).length).toBe(before + 1);
  await expect(result(phone)).toContainText(await result(tablet).getByRole("heading").innerText());
}

test.describe("through Mosquitto", () => {
  needs("mosquitto");
  test.use({ broker: "mosquitto" });

  test("four phones play a show to its end, while a phone, the tablet and the broker are each restarted", async ({
    page,
    site,
    relay,
    device,
  }) => {
    const ear = await device();
    await ear.goto(`${site.url}icons/icon.svg`);
    await ear.evaluate(subscribeToAll, relay.url);
    listRelays(site, relay);
    await page.goto(site.url);
    await tap(page, "New show");
    const link = await invite(page);
    const phones = [];
    for (const name of ["Anastasia", "Benedikt", "Cyprian", "Delphine"]) {
      const phone = await arrive(await device(), link);
      await enter(phone, "Your name", name);
      await expect(group(page, new RegExp(`wants to join as ${name}`))).toBeVisible();
      phones.push(await allow(page, phone));
    }
    const [ana, ben, cy, dee] = phones;
    await Promise.all(phones.map((phone, at) => enter(phone, "Preferred Job", `Understudy ${at}`)));
    for (const at of phones.keys()) await expect(main(page)).toContainText(`Understudy ${at}`);

    await tap(dee, "Make up the rest for me");
    await expect(field(dee, "Most Embarrassing Stage Moment")).not.toBeEmpty();
    await expect(field(dee, "Preferred Job")).toHaveValue("Understudy 3");
    await tap(ana, "I’ll go on stage first");
    await tap(page, AGREE);
    await tap(ana, /Understudy 0/);
    await expect(onStage(page, "Anastasia")).toBeVisible();
    await chooseOn(ana, page);
    expect((await rolls(page))[0][1].play[0].roll.hooks).toEqual(["job"]);
    await expect(button(ana, /Understudy 0/)).toHaveAttribute("aria-pressed", "false");

    await tap(ben, "Whisper");
    await enter(ben, "Their first words", "I only married him because");
    await expect(group(ana, "Benedikt whispers")).toContainText("I only married him because");
    for (const other of [page, cy])
      await expect(other.locator("body")).not.toContainText("married");
    await tap(cy, "Cue board", "Thunder");
    await expect(result(page)).toContainText("Cyprian · Cue");

    const overheard = await ear.evaluate(() => window.overheard);
    expect(overheard.length).toBeGreaterThan(50_000);
    for (const words of [
      "Anastasia",
      "Understudy",
      "married",
      "Thunder",
      "On stage",
      "Make A Choice",
    ])
      expect(overheard).not.toContain(words);

    await ana.reload();
    await chooseOn(ana, page);
    await page.reload();
    await expectPhones(page, 4);
    await chooseOn(ana, page);
    await relay.stop();
    for (const phone of phones)
      await expect(trouble(phone)).toContainText("The server for phones cannot be reached");
    await expect(phoneCount(page, "Phones: not connected")).toBeVisible();
    await tap(page, "Anastasia", "Make A Choice");
    await relay.start();
    await expectConnected(...phones);
    await expectPhones(page, 4);
    await chooseOn(ana, page);
    expect(await rolls(page)).toHaveLength(6);

    await tap(dee, "Menu", "Curtain call");
    for (const each of [page, ...phones])
      await expect(heading(each, "Anastasia, take a bow!")).toBeVisible();
    await expect(dialog(dee)).toBeHidden();
    await tap(page, POSTERS);
    for (const phone of phones) await expect(button(phone, "Save the picture")).toBeVisible();
    const room = await page.evaluate(
      () => Object.entries(localStorage).find(([key]) => key.includes(":live:"))[1],
    );
    expect(await stored(page)).toContain("tallies");
    expect(await stored(page)).not.toContain(JSON.parse(room).secret.join());
    expect(await sentCopy(page)).not.toContain("tallies");
  });
});

test("help is dealt on the phone that asks, and a cue's light falls on the tablet", async ({
  page,
  site,
  relay,
  device,
}) => {
  const link = await host(page, site, relay, show({ steps: "roll Ana line 2" }));
  const ana = await sit(page, await device(), link, "Ana");
  const ben = await sit(page, await device(), link, "Ben");
  const before = await stored(page);
  await tap(ana, "Stuck?");
  await expect(button(ana, "Another")).toBeVisible();
  const dealt = await result(ana).getByRole("heading").innerText();
  expect(deck("line", "whisper")).toContain(dealt);
  for (const other of [page, ben]) await expect(result(other)).not.toContainText(dealt);
  expect(await stored(page)).toBe(before);

  await tap(ben, "Whisper");
  await enter(ben, "Their first words", "My dear");
  await expect(main(ana)).toContainText("Start your next line with those words.");
  await expect(result(ana)).toBeHidden();
  // With +2 a cue cannot misfire.
  await tap(ben, /Actor/, /Hamlet/, "Cue board", "Moonlight");
  await expect(page.locator(".wash")).toHaveClass(/moonlight/);
  await tap(ben, "Undo");
  await expect(result(page)).toContainText("Ana · Line?");
});

test("a whisper goes when its actor rolls on the tablet", async ({ page, site, relay, device }) => {
  const link = await host(page, site, relay, show(), REAL_DIE);
  const ana = await sit(page, await device(), link, "Ana");
  const ben = await sit(page, await device(), link, "Ben");
  await tap(ben, "Whisper");
  await enter(ben, "Their first words", "My dear");
  await expect(group(ana, "Ben whispers")).toBeVisible();
  await roll(page, "Ana", "Line?", 2);
  await expect(result(ana).getByText("Ana · Line?")).toBeVisible();
  await expect(group(ana, "Ben whispers")).toBeHidden();
});

test("a quiet player is asked on their own phone, and takes their poster home on it", async ({
  page,
  site,
  relay,
  device,
}) => {
  const quiet = show({ names: ["Ana", "Ben"], created: Date.now() - 125_000 });
  const link = await host(page, site, relay, quiet);
  await expect(button(page, /^Ben, if you like/)).toBeVisible();
  const ana = await sit(page, await device(), link, "Ana");
  const ben = await sit(page, await device(), link, "Ben");
  await expect(button(ben, /^Ben, if you like/)).toBeVisible();
  for (const other of [page, ana]) await expect(main(other)).not.toContainText("if you like");
  await tap(ben, /^Ben, if you like/, "Did it", "Keep that", "Add the line");
  await enter(ben, "A line worth keeping", "Woof");
  await tap(dialog(ben), "Ben");
  await expect(dialog(ben)).toBeHidden();
  await tap(page, "Curtain call", POSTERS);
  await expect(ben.getByRole("img", { name: /Woof.*Ben/ })).toBeVisible();
  await expect(button(ben, "Save the picture")).toBeVisible();
});

test("anyone pauses or adds a subject in nobody's name, and a watcher gets the display", async ({
  page,
  site,
  relay,
  device,
}) => {
  const link = await host(page, site, relay, show());
  const ana = await sit(page, await device(), link, "Ana");
  const tv = await arrive(await device({ viewport: { width: 1280, height: 720 } }), link);
  await tap(tv, "Just watch");
  await expect(group(tv, "On stage")).toContainText("Ana");
  await tap(tv, "Pause");
  for (const each of [page, ana, tv]) await expect(heading(each, "Paused")).toBeVisible();
  await enter(ana, "Something else to leave out", "Spiders");
  await tap(tv, "Join in", "Off limits");
  await enter(tv, "Something to keep off screen", "Surgery");
  for (const each of [page, ana]) await expect(main(each)).toContainText(/Spiders[^]*Surgery/);
  await expect(tv.locator("body")).not.toContainText("Spiders");
  await expect(button(ana, /Carry on|Remove/)).toHaveCount(0);
  expect(await stored(page)).not.toContain("tallies");

  await tap(page, "Carry on", ...PHONES);
  await dialog(page).getByText("Who can get in").click();
  await tap(page, /^People with the players’ code can pause/, "Close");
  await expect(async () => {
    await tap(tv, "Pause");
    await expect(toast(tv)).toContainText("only players can do that", { timeout: 1_000 });
  }).toPass();
  await tap(ana, "Pause");
  await expect(heading(page, "Paused")).toBeVisible();
});

test.describe("through NATS", () => {
  needs("nats-server");
  test.use({ broker: "nats-server" });

  test.describe(() => {
    test.use({ password: "open sesame" });

    test("one that wants a password is given it, by the invitation too", async ({
      page,
      site,
      relay,
      password,
      device,
    }) => {
      await useRelay(page, site, { ...relay, user: "tables", password: "wrong" });
      await page.goto(site.url);
      await tap(page, "Settings", "Use your own server", "Test it");
      await expect(dialog(page)).toContainText("The server for phones turned this device away");
      await field(page, "Password").fill(password);
      await tap(page, "Test it");
      await expect(dialog(page)).toContainText("The server works");
      await open(page, site, show());
      await tap(page, ...PHONES, "Watching only");
      await expect(dialog(page)).toContainText("Your server’s password is in this code");
      const tv = await device();
      await tv.goto(await linkShown(page));
      await tap(tv, "Connect");
      await expect(group(tv, "On stage")).toContainText("Ana");
    });
  });
});

for (const broker of ["nats-server", "one-room"])
  test.describe(`through ${broker}`, () => {
    if (broker === "nats-server") needs(broker);
    test.use({ broker });

    test("a short show is played", async ({ page, site, relay, device }) => {
      const link = await host(page, site, relay, show());
      const ana = await sit(page, await device(), link, "Ana");
      const ben = await sit(page, await device(), link, "Ben");
      await chooseOn(ana, page);
      await tap(ben, "Pause");
      await expect(heading(ben, "Paused")).toBeVisible();
      await tap(page, "Carry on");
      await tap(ben, "Menu", "Curtain call");
      await expect(heading(ana, "Ana, take a bow!")).toBeVisible();
    });
  });

test.describe("with a phone in WebKit", () => {
  needs(...ENGINES.WebKit.programs);

  test("a short show is played, through a reload", async ({ page, site, relay }) => {
    const link = await host(page, site, relay, show({ started: false }));
    await withEngine(ENGINES.WebKit, async (phone) => {
      await phone.goto(link);
      await phone.tap("Ana");
      await tap(page, "Allow");
      await phone.enter("Appearance", "All in green");
      await expectBio(page, "Ana", "Appearance", "All in green");
      await phone.tap("I’ll go on stage first");
      await expect(onStage(page, "Ana")).toBeVisible();
      await phone.reload();
      await phone.tap("Make A Choice");
      await expect(result(page)).toContainText("Ana · Make A Choice");
      await phone.shows("Ana · Make A Choice");
      await phone.tap("Menu", "Curtain call");
      await expect(heading(page, "Ana, take a bow!")).toBeVisible();
    });
  });
});
