// The printed kit, read back from PDFs.

import {
  AGREE,
  enter,
  expect,
  field,
  group,
  heading,
  open,
  seed,
  tap,
  test,
} from "./support/app.js";
import { orAll } from "./support/breadth.js";
import { expectBlackOnWhite, print } from "./support/paper.js";
import { onStage } from "./support/play.js";
import { PLAYERS, show } from "./support/saves.js";
import { playing, realTable } from "./support/tables.js";
import { needs } from "./support/tools.js";

needs("pdftotext", "pdftoppm");

const DARK = { dark: true, large_text: true };
const CLASS = Array.from({ length: 60 }, (_, at) => `${PLAYERS[at % 12]} ${"VWXYZ"[at % 5]}oung`);

/** Each sheet on the screen is one page, and begins it. Returns all their text. */
async function expectPages(page, format, name, count) {
  const sheets = page.locator(".paper.kit");
  await expect(sheets).toHaveCount(count);
  await expect(sheets.getByRole("heading", { level: 1 })).toHaveCount(count);
  const titles = await sheets.getByRole("heading", { level: 1 }).allTextContents();
  const printed = await print(page, format, name);
  expect(printed.pages.map((text) => text.split("\n")[0])).toEqual(titles);
  expectBlackOnWhite(printed);
  return printed.pages.join();
}

for (const format of orAll(["Letter"], ["A4", "Letter"])) {
  test(`either game can be played from ${format} alone`, async ({ page, site }) => {
    await seed(page, site, [], DARK);
    await page.goto(`${site.url}#/kit`);
    await expect(page.locator(".kit-code svg")).toBeVisible();
    expect(await expectPages(page, format, "line", 5)).toContain("127.0.0.1");
    await tap(page, "Three Acts");
    await expect(page.locator(".kit-code svg")).toBeVisible();
    expect(await expectPages(page, format, "three-acts", 6)).toContain("NPCs and the world");
  });

  test(`a game in progress can go on from ${format}`, async ({ page, site }) => {
    await open(page, site, show({ steps: "roll Ben cue 6" }), DARK);
    await tap(page, "Menu", "Take home", "Print a kit");
    expect(await expectPages(page, format, "show", 4)).toContain("orchestra pit");
    await open(page, site, playing(realTable()), DARK);
    await tap(page, "Menu", "Take home", "Print a kit");
    expect(await expectPages(page, format, "story", 7)).toContain("Yet to call a scene");
  });

  test(`a playset’s secrets print only when asked for, on ${format}`, async ({ page, site }) => {
    await page.goto(`${site.url}#/prep/low-tide/kit`);
    expect(await expectPages(page, format, "playset", 7)).not.toContain("Face down");
    await tap(page, "The GM’s page, with secrets");
    expect(await expectPages(page, format, "gm", 1)).toContain("Face down");
  });

  test(`a class of 60 gets a page of ${format} for each company`, async ({ page, site }) => {
    await page.goto(`${site.url}#/kit/class`);
    await enter(page, "Names", CLASS.join("\n"));
    await enter(page, "Something else to leave out", "Harm to animals");
    await tap(group(page, "Largest group"), "6");
    const text = await expectPages(page, format, "class", 14);
    expect(text.match(/A SMALL JOB/g)).toHaveLength(20);
    for (const name of CLASS) expect(text).toContain(name);
    expect(text.match(/Harm to animals/g)).toHaveLength(10);
    expect(text, "the lesson plan’s narrow column breaks no word").toContain("Minutes");
  });
}

test("two in a class are swapped, and a company opens with the agreed limits", async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}#/kit/class`);
  await enter(page, "Names", PLAYERS.join(", "));
  await enter(page, "Something else to leave out", "Harm to animals");
  await tap(page, "Ana", "Lu");
  await page.reload();
  await expect(group(page, "Group 1")).toContainText("Lu");
  await expect(group(page, "Group 1")).not.toContainText("Ana");
  await tap(page, "Start again", "Put back");
  await field(page, "Something to keep off screen").fill("Kissing");
  await tap(page, "Open as a show: Group 1", AGREE);
  await expect(onStage(page, "Lu")).toBeVisible();
  await tap(page, "Pause");
  await expect(heading(page, /Pause/)).toBeVisible();
  await expect(page.getByRole("main")).toContainText(/Harm to animals.*Kissing/s);
});

test("Print has a limit that was typed and not yet added", async ({ page, site }) => {
  await page.goto(`${site.url}#/kit/class`);
  await enter(page, "Names", "Ana, Ben, Cy");
  await page.evaluate(() => (window.print = () => (window.printed = document.body.innerText)));
  await field(page, "Something to keep off screen").fill("Kissing");
  await tap(page, "Print");
  await expect.poll(() => page.evaluate(() => window.printed)).toContain("Off screen: Kissing");
});

test("a playset that is not here says so", async ({ page, site }) => {
  await page.goto(`${site.url}#/prep/gone/kit`);
  await expect(page.getByRole("main")).toContainText("nothing of it to print");
});
