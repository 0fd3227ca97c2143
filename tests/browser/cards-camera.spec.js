// Cards passing between devices through a camera, which here is a video file.

import {
  button,
  dialog,
  enter,
  entries,
  expect,
  field,
  group,
  heading,
  open,
  tap,
  visitUntilCached,
} from "./support/app.js";
import { photographCodes, scanAtTable, test } from "./support/cards.js";
import { emptyRoom } from "./support/pictures.js";
import { show, story } from "./support/saves.js";
import { expectBio } from "./support/play.js";

const offlineTest = test.extend({ serviceWorkers: "allow" });

async function offlineWith(tablet, site, save) {
  await visitUntilCached(tablet, site);
  await open(tablet, site, save);
  site.stop();
  await tablet.context().setOffline(true);
  await tablet.reload();
  await expect(button(tablet, "Pause")).toBeVisible();
}

async function creativeCode(phone, name) {
  await enter(phone, "Name", name);
  const pictures = await photographCodes(phone);
  await tap(phone, "Close");
  return pictures;
}

offlineTest(
  "a creative goes from a phone to the table, offline, as one step",
  async ({ phone, withCamera, site }) => {
    const [name, shame] = ["山田さくら 👩🏽‍🚀", "舞台で寝てしまった 🎭"];
    await field(phone, /Most Embarrassing/).fill(shame);
    const tablet = await withCamera(await creativeCode(phone, name));
    await offlineWith(tablet, site, show({ started: false }));
    const before = (await entries(tablet)).length;

    await scanAtTable(tablet);
    await expect(heading(tablet, name)).toBeVisible();
    await expect(dialog(tablet)).toContainText(shame);
    expect(await entries(tablet)).toHaveLength(before);
    await tap(tablet, "Add to the table", "Close");
    await expectBio(tablet, name, /Most Embarrassing/, shame);

    await scanAtTable(tablet);
    await expect(dialog(tablet)).toContainText("nothing new on this card");
    await expect(button(tablet, /^Add/)).toBeHidden();
    await tap(tablet, "Close");
    expect(await entries(tablet)).toHaveLength(before + 1);
    await tap(tablet, "Undo");
    await expect(group(tablet, name)).toBeHidden();
  },
);

offlineTest(
  "a PC in several codes goes from a phone to the table, offline, as one step",
  async ({ phone, withCamera, site }) => {
    const cards = [
      "星の門を修理する逃亡中の技師 🛠️",
      "どの港にも借金がある 💸",
      "Every gate has a shrine ⛩️",
      "決して借りを忘れない",
    ];
    const offer = "Once left 美咲 at the altar 💍";
    const write = (text) => enter(phone, "Fact", text);
    await tap(phone, "Three Acts");
    await field(phone, "Character’s name").fill("美咲 🚀");
    await write(cards[0]);
    await tap(phone, "Trouble");
    await write(cards[1]);
    await tap(phone, "The world");
    await write(cards[2]);
    await tap(phone, "An NPC");
    await field(phone, "NPC’s name").fill("ソーン提督");
    await write(cards[3]);
    await tap(phone, "Another character", "Relationship");
    await field(phone, "Whose character?").fill("vex");
    await write(offer);
    await tap(phone, "Show my code");
    const pictures = await photographCodes(phone);
    expect(pictures.length).toBeGreaterThan(1);

    const tablet = await withCamera(pictures.reverse());
    await offlineWith(tablet, site, story({ begun: false }));
    const before = (await entries(tablet)).length;
    await scanAtTable(tablet);
    await expect(group(tablet, "Preview")).toContainText(`${offer}Will be offered`);
    await tap(tablet, "Add to the table", "Close", "Whole table");
    const table = tablet.getByRole("main");
    for (const text of [...cards, "ソーン提督"]) await expect(table).toContainText(text);
    await expect(table).toContainText(/美咲.* offers Vex/);
    await expect(button(tablet, "Say no")).toBeVisible();

    await scanAtTable(tablet);
    await expect(dialog(tablet)).toContainText("nothing new on this card");
    await tap(tablet, "Close");
    expect(await entries(tablet)).toHaveLength(before + 1);
    await tap(tablet, "Undo");
    await expect(table).not.toContainText(/美咲|ソーン|shrine/);
  },
);

test("the camera takes one player after another, and stops when it is closed", async ({
  phone,
  withCamera,
  site,
}) => {
  const tablet = await withCamera([
    ...(await creativeCode(phone, "Dee")),
    ...(await creativeCode(phone, "Eli")),
  ]);
  await tablet.addInitScript(() => {
    const start = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
    window.cameras = [];
    navigator.mediaDevices.getUserMedia = async (wanted) => {
      const stream = await start(wanted);
      await window.permission;
      window.cameras.push([wanted.video.facingMode, stream.getTracks()[0]]);
      return stream;
    };
  });
  const cameras = expect.poll(() =>
    tablet.evaluate(() => window.cameras.map(([facing, track]) => `${facing} ${track.readyState}`)),
  );
  await open(tablet, site, show({ started: false }));
  await scanAtTable(tablet);
  await tap(tablet, "Add to the table", "Add to the table");
  await cameras.toEqual(["environment live"]);
  await tap(tablet, "Close");
  await cameras.toEqual(["environment ended"]);
  for (const name of ["Dee", "Eli"]) await expect(group(tablet, name)).toBeVisible();

  // Closed while the browser is still asking for permission.
  await tablet.evaluate(
    () => void (window.permission = new Promise((grant) => (window.grant = grant))),
  );
  await scanAtTable(tablet);
  await tap(tablet, "Other camera", "Close");
  await tablet.evaluate(() => window.grant());
  await cameras.toEqual(["environment ended", "environment ended", "user ended"]);

  for (const leave of [() => tablet.keyboard.press("Escape"), () => tap(tablet, "Pause")]) {
    await scanAtTable(tablet);
    await cameras.toContain("environment live");
    await leave();
    await cameras.not.toContain("environment live");
  }
});

test("a card that was passed over is read when it is shown again", async ({
  phone,
  withCamera,
  site,
}) => {
  const nobody = await emptyRoom(phone);
  const tablet = await withCamera([
    ...(await creativeCode(phone, "Dee")),
    ...Array(3).fill(nobody),
  ]);
  await open(tablet, site, show({ started: false }));
  await scanAtTable(tablet);
  await tap(tablet, "Scan another", "Add to the table", "Close");
  await expect(group(tablet, "Dee")).toBeVisible();
});

test("the cast goes to a phone, which can then write about them", async ({
  page,
  withCamera,
  site,
}) => {
  await open(page, site, story({ names: ["Vex", "オル 🌙", "Kit", "Sol"] }));
  await tap(page, "Menu", "Phones and TV", "Show phones who is here");
  const phone = await withCamera(await photographCodes(page));
  await phone.goto(`${site.url}#/card`);
  await tap(phone, "Scan a code", "Write about these characters");
  await tap(group(phone, "A card about"), "オル 🌙");
  await enter(phone, "Fact", "Hums in his sleep");
  await expect(phone.getByRole("listitem")).toContainText("for オル 🌙: Hums in his sleep");
});

test("a refused camera leads to a photo or to pasting", async ({ page, withCamera, site }) => {
  const tablet = await withCamera([await emptyRoom(page)], { allowed: false });
  await open(tablet, site, show({ started: false }));
  await scanAtTable(tablet);
  await expect(dialog(tablet)).toContainText("not allowed to use the camera");
  await expect(tablet.getByLabel("Choose a photo")).toBeEnabled();
  await expect(field(tablet, "Or paste the card as text")).toBeVisible();
});
