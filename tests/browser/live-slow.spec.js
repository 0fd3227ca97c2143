// Typed words, while the table's answer is on its way or someone else moves the game on.

import {
  button,
  enter,
  entries,
  expect,
  field,
  fieldNote,
  group,
  heading,
  stored,
  tap,
  toast,
} from "./support/app.js";
import { host, sit, test, withValve } from "./support/live.js";
import { callScene, card, expectBio, main, pick, result } from "./support/play.js";
import { show, story } from "./support/saves.js";

async function slowSeat({ page, site, relay, device }, save, seat) {
  const link = await host(page, site, relay, save);
  return sit(page, await withValve(await device()), link, seat);
}

test("a card that is refused stays, however often Enter is pressed", async ({
  page,
  site,
  relay,
  device,
}) => {
  const vex = await slowSeat({ page, site, relay, device }, story({ begun: false }), /^Vex/);
  await tap(vex, "Add a card");
  const words = "x".repeat(2_001);
  vex.hold();
  await enter(vex, "Fact", words);
  await field(vex, "Fact").press("Enter");
  vex.release();
  await expect(fieldNote(vex)).toContainText("2000");
  await expect(field(vex, "Fact")).toHaveValue(words);
});

test("a card that is taken leaves no draft, and the next one's words are left alone", async ({
  page,
  site,
  relay,
  device,
}) => {
  const vex = await slowSeat({ page, site, relay, device }, story(), /^Vex/);
  for (const [words, meanwhile, left] of [
    ["It is raining", () => tap(vex, "Close", "Add a card"), ""],
    ["It is late", () => field(vex, "Fact").fill("And cold"), "And cold"],
  ]) {
    if (!left) await tap(vex, "Add a card");
    await field(vex, "Fact").fill(words);
    vex.hold();
    await tap(vex, /^Vex adds/);
    await expect(card(page, new RegExp(words))).toBeVisible();
    await meanwhile();
    vex.release();
    await expect(vex.getByText("sending…")).toHaveCount(0);
    await expect(field(vex, "Fact")).toHaveValue(left);
  }
});

test("an edit that is made while the last is on its way is sent after it", async ({
  page,
  site,
  relay,
  device,
}) => {
  const ana = await slowSeat({ page, site, relay, device }, show({ started: false }), "Ana");
  ana.hold();
  await enter(ana, "Appearance", "Tall");
  await enter(ana, "Appearance", "Tall, in green");
  ana.release();
  await expectBio(page, "Ana", "Appearance", "Tall, in green");
});

test("a second action is not a second roll", async ({ page, site, relay, device }) => {
  const ana = await slowSeat({ page, site, relay, device }, show(), "Ana");
  ana.hold();
  await tap(ana, "Make A Choice", "Line?");
  await expect(toast(ana)).toContainText("still on its way");
  ana.release();
  await expect(result(ana)).toContainText("Ana · Make A Choice");
  await expect(button(ana, "Undo")).toBeEnabled();
  expect(JSON.stringify(await entries(page))).not.toContain('"action":"line"');
});

test("a Pause in mid-edit sends no signed edit with it, and loses no words", async ({
  page,
  site,
  relay,
  device,
}) => {
  const ana = await slowSeat({ page, site, relay, device }, show({ started: false }), "Ana");
  await field(ana, "Appearance").fill("Half a thou");
  await tap(ana, "Pause");
  await expect(heading(ana, "Paused")).toBeVisible();
  await tap(page, "Carry on");
  await expect(field(ana, "Appearance")).toHaveValue("Half a thou");
  expect(await stored(page)).not.toMatch(/tallies|Half a thou/);
  await tap(ana, "Keep it: Appearance");
  await expectBio(page, "Ana", "Appearance", "Half a thou");
});

test("words that another device's step leaves with nowhere to go are shown to their writer", async ({
  page,
  site,
  relay,
  device,
}) => {
  const closed = story({ steps: "scene Oru; close" });
  const vex = await slowSeat({ page, site, relay, device }, closed, /^Vex/);
  await field(vex, /What happened/).fill("We opened the tomb");
  await callScene(page, "Kit");
  await expect(toast(vex)).toContainText("We opened the tomb");
  await tap(page, "End the scene");
  await field(page, /What happened/).fill("It was empty");
  await tap(vex, "Call a scene", "Start the scene");
  await expect(toast(page)).toContainText("It was empty");
});

test("a half-written offer is still an offer after a reload", async ({
  page,
  site,
  relay,
  device,
}) => {
  const vex = await slowSeat({ page, site, relay, device }, story({ begun: false }), /^Vex/);
  await tap(vex, "Add a card");
  await pick(vex, "About", "Oru");
  await pick(vex, "Kind", "Trouble");
  await field(vex, "Fact").fill("Cannot swim");
  await vex.reload();
  await tap(vex, "Add a card", "Vex offers");
  await expect(group(page, "Offer")).toContainText(/Oru · Trouble[^]*Cannot swim/);
});

test("words that are typed while the last are on their way are not run on to them", async ({
  page,
  site,
  relay,
  device,
}) => {
  const ana = await slowSeat({ page, site, relay, device }, show(), "Ana");
  await tap(ana, "Menu", "Off limits");
  ana.hold();
  await field(ana, "Something else to leave out").pressSequentially("spiders\nfire\nneedles\nrats");
  ana.release();
  await expect(group(ana, "Off limits").getByRole("listitem")).toHaveText([
    "spiders",
    "fire",
    "needles",
  ]);
  await expect(field(ana, "Something else to leave out")).toHaveValue("rats");
});

test("a strike takes its words out of a phone’s drafts", async ({ page, site, relay, device }) => {
  const save = show({ steps: 'quote "Giant spiders"' });
  const ana = await slowSeat({ page, site, relay, device }, save, "Ana");
  await tap(ana, "Menu", "Write a line down");
  await field(ana, "A line worth keeping").fill("More giant spiders!");
  const kept = () => ana.evaluate(() => JSON.stringify(localStorage));
  expect(await kept()).toContain("spiders");
  await tap(page, "Pause", "Remove something from the game", /Giant spiders/);
  await expect.poll(kept).not.toContain("spiders");
});

test("a whisper does not go to someone else when its actor leaves the stage", async ({
  page,
  site,
  relay,
  device,
}) => {
  const link = await host(page, site, relay, show({ steps: "move Ben acting" }));
  const ben = await sit(page, await device(), link, "Ben");
  const cy = await sit(page, await device(), link, "Cy");
  await tap(cy, "Whisper", "Ana");
  await field(cy, "Their first words").fill("I only married him");
  await tap(page, "Ana", "More", /^Move/);
  await expect(button(cy, "Ana")).toBeHidden();
  await field(cy, "Their first words").press("Enter");
  await expect(fieldNote(cy)).toContainText("someone else who is on stage");
  await expect(field(cy, "Their first words")).toHaveValue("I only married him");
  await expect(main(ben)).not.toContainText("married");
});

test("a phone’s Pause covers a keepsake", async ({ page, site, relay, device }) => {
  const ana = await slowSeat({ page, site, relay, device }, show(), "Ana");
  await tap(page, "Menu", "Take home", "Prompt book");
  await expect(page.getByRole("article")).toBeVisible();
  await tap(ana, "Pause");
  await tap(page, "Carry on");
  await expect(page.getByRole("article")).toBeVisible();
});

test("a card that is refused after Close comes back whole, about the same PC", async ({
  page,
  site,
  relay,
  device,
}) => {
  const vex = await slowSeat({ page, site, relay, device }, story(), /^Vex/);
  await tap(vex, "Add a card");
  await pick(vex, "About", "Oru");
  await pick(vex, "Kind", "Absolute");
  await field(vex, "Fact").fill("Never loses either");
  await field(vex, "Speciality").fill("Duels");
  vex.hold();
  await tap(vex, /^Vex offers/, "Close");
  vex.release();
  await expect(toast(vex)).toContainText("Duels");
  await tap(vex, "Add a card");
  await expect(field(vex, "Fact")).toHaveValue("Never loses either");
  await enter(vex, "Speciality", "Darts");
  await tap(vex, /^Vex offers/);
  await expect(group(page, "Offer")).toContainText(/Oru · Absolute[^]*Never loses either/);
});

test("a second card that is begun before the first is answered waits for its own Enter", async ({
  page,
  site,
  relay,
  device,
}) => {
  const vex = await slowSeat({ page, site, relay, device }, story({ begun: false }), /^Vex/);
  await tap(vex, "Add a card");
  vex.hold();
  await field(vex, "Fact").pressSequentially("It rains\nThe d");
  vex.release();
  await expect(vex.getByText("sending…")).toHaveCount(0);
  await field(vex, "Fact").pressSequentially("ocks are haunted\n");
  await expect(card(page, /The docks are haunted/)).toBeVisible();
  await expect(card(page, /It rains/)).toBeVisible();
});
