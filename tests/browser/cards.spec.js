// Cards without a camera: photos, pasted text, codes that are refused, and what a phone keeps.

import {
  button,
  dialog,
  enter,
  entries,
  expect,
  field,
  fixture,
  group,
  heading,
  offlineTest,
  open,
  tap,
  toast,
  visitUntilCached,
} from "./support/app.js";
import {
  cardText,
  choosePhoto,
  paste,
  photographCodes,
  scanAtTable,
  test,
} from "./support/cards.js";
import { emptyRoom, photograph, readCode, shownCode } from "./support/pictures.js";
import { show, story } from "./support/saves.js";
import { block, fillStore } from "./support/storage.js";
import { expectBio } from "./support/play.js";

const [CREATIVE, PC_1, PC_2, CAST] = fixture("cards.txt").trim().split("\n");

// Whatever cameras the machine has, these tests have none.
test.beforeEach(({ context }) =>
  context.addInitScript(() => delete Navigator.prototype.mediaDevices),
);

async function scanning(page, site, save = show({ started: false })) {
  await open(page, site, save);
  await scanAtTable(page);
  await expect(dialog(page)).toContainText("No camera is available");
}

async function asText(page) {
  await dialog(page).getByText("As text").click();
  return dialog(page)
    .getByText(/^(Table Read card TABLEREAD|http)/)
    .innerText();
}

test("with no camera, a photo brings a card in", async ({ page, phone, site }) => {
  await enter(phone, "Name", "Dee 🎭");
  const [{ jpeg }] = await photographCodes(phone);
  await scanning(page, site);
  await choosePhoto(page, Buffer.from("Not a picture"));
  await expect(dialog(page)).toContainText("That file is not a picture");
  await choosePhoto(page, (await emptyRoom(phone)).jpeg);
  await expect(dialog(page)).toContainText("no code that can be read");
  await choosePhoto(page, jpeg);
  await tap(page, "Add to the table", "Close");
  await expect(group(page, "Dee 🎭")).toBeVisible();
});

test("the densest code is read whichever way up it is held", async ({ page, phone, site }) => {
  await field(phone, "Appearance").fill(
    "Tall, in a long grey coat that is still dripping. ".repeat(8),
  );
  await enter(phone, "Name", "Dee");
  const code = await shownCode(phone);
  await scanning(page, site);
  for (const degrees of [-15, -4, 0, 12, 40, 95, 170, 250]) {
    await paste(page, "Not a card");
    await expect(dialog(page)).toContainText("not a Table Read card");
    await choosePhoto(page, (await photograph(page, code, { degrees, side: 320 })).jpeg);
    await expect(dialog(page), `${degrees}°`).toContainText("Now show code 2 of 2");
  }
});

test("a picture that crashes the reader does not end the scanning", async ({
  page,
  phone,
  site,
}) => {
  await enter(phone, "Name", "Dee");
  const [{ jpeg }] = await photographCodes(phone);
  await scanning(page, site);
  const started = page.waitForEvent("worker");
  await choosePhoto(page, jpeg);
  await tap(page, "Scan another");
  // This worker now finds no pixels where it expects them.
  await (
    await started
  ).evaluate(() =>
    Object.defineProperty(ImageData.prototype, "data", { value: new Uint8ClampedArray() }),
  );
  await choosePhoto(page, jpeg);
  await expect(heading(page, "Dee")).toBeVisible();
});

test("a card is pasted as text, and a changed one updates its creative", async ({
  page,
  phone,
  site,
}) => {
  await field(phone, "Preferred Job").fill("Prompter");
  await enter(phone, "Name", "ana");
  await scanning(page, site);
  await paste(page, `My card: ${await asText(phone)}\nSee you there`);
  await expect(button(page, "Add as another player")).toBeVisible();
  await tap(page, "Update their bio");
  await paste(page, CREATIVE);
  await tap(page, "Add to the table", "Close");
  await expect(group(page, /^ana$/i)).toContainText("Prompter");
  await expectBio(page, "[Aa]na", "Last Production", /Hamlet/);
  await expectBio(page, "美咲", "Appearance", "Already in costume 🎭");
});

test("in play, a card costs points and an offer needs consent", async ({ page, site }) => {
  const cards = [
    { about: "me", kind: "plain", text: "Keeps a diary" },
    { about: { pc: "Oru" }, kind: "relationship", text: "Reads the diary" },
    { about: { pc: "Nobody" }, kind: "plain", text: "Is not here" },
  ];
  const card = cardText({ character: { names: { player: "Ana", pc: "Vex" }, cards } });
  await open(page, site, story({ house: { points: 3 } }));
  const before = (await entries(page)).length;
  await scanAtTable(page);
  await paste(page, card);
  await expect(group(page, "Preview")).toContainText("This costs Vex 1 point.");
  await expect(group(page, "Preview")).toContainText("Left out: Nobody is not at the table yet.");
  await tap(page, "Add to the table", "Close");
  await expect(button(page, /^Vex Ana, 2 points/)).toBeVisible();
  await tap(page, "Say no");
  await scanAtTable(page);
  await paste(page, card);
  await expect(dialog(page)).toContainText("nothing new on this card");
  expect(await entries(page)).toHaveLength(before + 2);
  await tap(page, "Close", "Undo", "Accept");
  await expect(button(page, /^Vex Ana, 1 point/)).toBeVisible();
});

test("a code that cannot be used names the cause, and changes nothing", async ({ page, site }) => {
  await scanning(page, site);
  const before = await entries(page);
  for (const [code, cause] of [
    ["WIFI:S:Convention;T:WPA;P:secret;;", "not a Table Read card"],
    [CREATIVE.replace("Stage", "Stoge"), "damaged or cut short"],
    [CREATIVE.replace("TABLEREAD:1", "TABLEREAD:2"), "newer Table Read (card format 2)"],
    [CREATIVE.slice(0, -30), "damaged or cut short"],
    [CREATIVE.replace("1/1", "1/25"), "too large"],
    [cardText({ vehicle: "Ship" }), "this version does not know"],
    [cardText({ creative: { name: "x".repeat(70_000) } }), "too large"],
    [PC_2, "Now show code 1 of 2"],
  ]) {
    await paste(page, code);
    await expect(dialog(page)).toContainText(cause);
  }
  for (const [code, cause] of [
    [PC_1, "for the other game"],
    [CAST, "a list of who is here"],
    [cardText({ creative: { name: "x".repeat(81) } }), "80"],
  ]) {
    await paste(page, code);
    await expect(dialog(page)).toContainText(cause);
    await tap(page, "Scan another");
  }
  expect(await entries(page)).toEqual(before);
});

test("the address code holds the way to Write my card, and is no card itself", async ({
  page,
  site,
}) => {
  await open(page, site, show({ started: false }));
  await tap(page, "Menu", "Phones and TV", "Write characters on phones");
  const [{ jpeg }] = await photographCodes(page);
  const address = await asText(page);
  await tap(page, "Close");
  await scanAtTable(page);
  await choosePhoto(page, jpeg);
  await expect(dialog(page)).toContainText("not a Table Read card");

  const read = await readCode(page, jpeg);
  expect(read).toBe(address);
  await page.goto(read);
  await expect(heading(page, "Write my character")).toBeVisible();
});

for (const [what, save, way, name, words] of [
  ["creative", show({ started: false }), ["Edit Ben"], "Ben", "Waltzed into the orchestra pit"],
  ["PC", story(), [/^Vex Ana/, "Rename or fix points"], "Vex", "Never loses a duel"],
]) {
  test(`a player takes their ${what} home`, async ({ page, phone, site }) => {
    await open(page, site, save);
    await tap(page, ...way, "Send to a phone");
    await tap(phone, "Scan a code");
    for (const { jpeg } of await photographCodes(page)) await choosePhoto(phone, jpeg);
    await expect(dialog(phone)).toContainText(words);
    await tap(phone, "Keep it");
    await phone.reload();
    await tap(group(phone, "My cards"), `Show ${name}`);
    expect(await asText(phone)).toBe(await asText(page));
  });
}

test("drafts and past cards stay on the phone", async ({ phone }) => {
  await tap(phone, "Suggest: Preferred Job");
  await expect(field(phone, "Preferred Job")).not.toBeEmpty();
  const job = await field(phone, "Preferred Job").inputValue();
  await enter(phone, "Name", "Dee");
  await tap(phone, "Close", "Start again");
  await field(phone, "Name").fill("Half a na");
  await tap(phone, "Three Acts");
  await field(phone, "Character’s name").fill("Juno");
  await enter(phone, "Fact", "Gate engineer");
  await field(phone, "Fact").fill("Half an asp");

  await phone.reload();
  await expect(field(phone, "Character’s name")).toHaveValue("Juno");
  await expect(phone.getByText("Concept: Gate engineer")).toBeVisible();
  await expect(field(phone, "Fact")).toHaveValue("Half an asp");
  await tap(phone, "Line?");
  await expect(field(phone, "Name")).toHaveValue("Half a na");
  await tap(phone, "Edit Dee");
  await expect(field(phone, "Preferred Job")).toHaveValue(job);
  await tap(phone, "Remove Dee");
  await expect(group(phone, "My cards")).toBeHidden();
});

test("cards that are kept in two tabs all stay, and one that cannot be kept says so", async ({
  phone,
}) => {
  const other = await phone.context().newPage();
  await other.goto(phone.url());
  await enter(other, "Name", "Dee");
  await expect
    .poll(() => phone.evaluate(() => JSON.stringify(localStorage)))
    .toContain("TABLEREAD");
  await enter(phone, "Name", "Eli");
  await phone.reload();
  await expect(group(phone, "My cards").getByRole("listitem")).toHaveText([/Eli/, /Dee/]);

  await fillStore(phone);
  await enter(phone, "Name", "Fay");
  await expect(phone.getByRole("img", { name: "QR code" })).toBeVisible();
  await phone.reload();
  await expect(button(phone, "Edit Fay")).toBeVisible();

  await block(phone, "indexedDB");
  await phone.reload();
  await enter(phone, "Name", "Gus");
  await expect(toast(phone)).toContainText("cannot be kept");
  await expect(phone.getByRole("img", { name: "QR code" })).toBeVisible();
});

offlineTest("the page leaves the scanner alone until a code is wanted", async ({ page, site }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await visitUntilCached(page, site);
  await tap(page, "New show");
  await page.goto(`${site.url}#/card`);
  await field(page, "Name").fill("Dee");
  expect(fetched.join()).not.toContain("scanner");
  expect(page.workers()).toEqual([]);
  await tap(page, "Show my code");
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  expect(fetched.join()).toContain("scanner");
});
