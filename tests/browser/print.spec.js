// What comes out of the printer, read back from PDFs.

import { expect, fixture, open, seed, tap, test } from "./support/app.js";
import { orAll } from "./support/breadth.js";
import { expectBlackOnWhite, print } from "./support/paper.js";
import { DUEL, PLAYERS, added, pc, rolled, show, story } from "./support/saves.js";
import { needs } from "./support/tools.js";

needs("pdftotext", "pdftoppm");

const DARK = { dark: true, large_text: true };

for (const format of orAll(["Letter"], ["A4", "Letter"])) {
  test(`each rules sheet is one page of ${format}`, async ({ page, site }) => {
    await seed(page, site, [], DARK);
    for (const [game, words] of [
      ["line", "Wait For Cue"],
      ["three-acts", "Hurts"],
    ]) {
      await page.goto(`${site.url}#/sheet/${game}`);
      await expect(page.getByRole("main")).toContainText(words);
      const printed = await print(page, format, game);
      expect(printed.pages).toEqual([expect.stringContaining(words)]);
      expectBlackOnWhite(printed);
    }
  });

  test(`keepsakes are black on white ${format} in the dark theme, with no buttons`, async ({
    page,
    site,
  }) => {
    const rolls = PLAYERS.slice(1).flatMap((_, at) => [
      rolled(at + 1, "direct", 2 + (at % 5)),
      rolled(0, "choice", 1 + (at % 6)),
    ]);
    const duel = [...DUEL.slice(0, 3), "resolve", { recount: "Oru won" }, "close", "end_episode"];
    for (const [at, [save, names]] of [
      [
        show({ names: PLAYERS, moves: [...rolls, { quote: "Is this thing on?" }, "end"] }),
        ["Program", "Prompt book"],
      ],
      [fixture("three-acts.json"), ["The story", "Series bible", "Index cards"]],
      [story({ players: 12, moves: duel }), [["The story", "The full record"]]],
    ].entries()) {
      await open(page, site, save, DARK);
      for (const name of names) {
        await tap(page, "Menu", "Take home", ...[name].flat());
        await expect(page.getByRole("article")).toBeVisible();
        const headings = await page
          .getByRole("article")
          .getByRole("heading", { level: 2 })
          .allTextContents();
        const printed = await print(page, format, `${at} ${name}`);
        for (const heading of headings) expect(printed.pages.join()).toContain(heading);
        for (const text of printed.pages)
          expect(headings).not.toContain(text.trim().split("\n").at(-1));
        expect(printed.pages.join()).not.toContain("Back to the game");
        expectBlackOnWhite(printed);
        await tap(page, "Back to the game");
      }
    }
  });

  test(`no index card is split across pages of ${format}`, async ({ page, site }) => {
    const words = (at) => `Top${at}. ${"So it goes on. ".repeat((at * 7) % 23)}End${at}.`;
    const cards = Array.from({ length: 60 }, (_, at) =>
      added(pc(at % 8), pc(at % 8), "plain", words(at)),
    );
    await open(page, site, story({ players: 8, building: cards }));
    await tap(page, "Menu", "Take home", "Index cards");
    await expect(page.getByRole("article")).toContainText("End59.");
    const { pages } = await print(page, format, "cards");
    expect(pages.length).toBeGreaterThan(5);
    for (const at of cards.keys())
      expect(pages.find((text) => text.includes(`Top${at}.`))).toContain(`End${at}.`);
    for (const text of pages)
      expect(text.match(/^Fact$/gm)?.length).toBe(text.match(/Top\d/g)?.length);
  });
}
