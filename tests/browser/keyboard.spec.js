// Both games by Tab, Enter and typing alone.

import { button, expect, field, group, heading, test, visitUntilCached } from "./support/app.js";
import { result, side, status } from "./support/play.js";

/** More presses than this mean that Tab has gone all the way round. */
const MOST_TABS = 80;

test.use({ hasTouch: false });

/** Runs in the page. */
function focusTrouble() {
  const focused = document.activeElement;
  if (focused === document.body) return "lost to the body";
  const { outlineStyle, outlineWidth } = getComputedStyle(focused);
  const { top, bottom } = focused.getBoundingClientRect();
  if (outlineStyle === "none" || parseFloat(outlineWidth) < 2)
    return `unmarked: ${focused.outerHTML}`;
  return bottom <= 0 || top >= innerHeight ? `out of sight: ${focused.outerHTML}` : null;
}

function keyboard(page) {
  const expectFocus = (when) => expect.poll(() => page.evaluate(focusTrouble), when).toBeNull();
  const reach = async (target) => {
    const element = await target.elementHandle();
    // Whichever way is nearer, as a person would.
    const way = () =>
      element.evaluate((it) => {
        if (it === document.activeElement) return null;
        const before =
          document.activeElement.compareDocumentPosition(it) & Node.DOCUMENT_POSITION_PRECEDING;
        return before ? "Shift+Tab" : "Tab";
      });
    for (let presses = 0, key; (key = await way()); presses += 1) {
      expect(presses, `presses to reach ${target}`).toBeLessThan(MOST_TABS);
      await page.keyboard.press(key);
    }
    await expectFocus(`on ${target}`);
  };
  const submit = async (what) => {
    await page.keyboard.press("Enter");
    // Focus is put right just after the redraw, so look only when that has had its turn.
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
    await expectFocus(`after ${what}`);
  };
  return {
    async press(...targets) {
      for (const target of targets) {
        await reach(target.elementHandle ? target : button(page, target));
        await submit(target);
      }
    },
    async type(name, text) {
      await reach(field(page, name));
      await page.keyboard.type(text);
      await submit(name);
    },
  };
}

test("Line? is played to its end by keyboard", async ({ page, site }) => {
  const { press, type } = keyboard(page);
  await visitUntilCached(page, site);
  await press("New show");
  await type("Add a line", "Spiders");
  await press("Remove: Spiders", "We’re agreed");
  await type("Names", "Ana, Ben and Cy");
  await press("Edit Cy");
  await type("Pronouns", "he/him");
  await expect(button(page, "Edit Cy")).toBeFocused();
  await press("Ana opens", "Suggest an opening", "Ana", /Most Embarrassing/, "Make A Choice");
  await expect(result(page).getByRole("heading")).toBeFocused();
  await expect(status(page)).toContainText(await result(page).getByRole("heading").textContent());
  await expect(status(page)).toContainText(/Rolled \d, −1 for/);
  await press("Ana", "Real die", "Wait For Cue", "Rolled 1");
  await expect(status(page)).toContainText("Ben and Cy: do nothing");
  await press("Ben: Waiting. Resume");
  await expect(status(page)).toContainText("Ben is back at the controls.");
  await press("Undo");
  await expect(status(page)).toContainText("Taken back");
  await press("Redo", "Ben", "Cancel", "Pause", "Carry on", "Write a line down");
  await type("A line worth keeping", "Is this thing on?");
  await press("Log", "Close", "Curtain call");
  await expect(heading(page, "Curtain call")).toBeFocused();
  await press("Prompt book");
  await expect(page.getByRole("article")).toContainText("Is this thing on?");
  await press("Back to the game");
});

test("Three Acts is played to its end by keyboard", async ({ page, site }) => {
  const { press, type } = keyboard(page);
  const suggestion = (prompt) => button(group(page, `Prompt ${prompt}`), /Tap to take it/);
  await visitUntilCached(page, site);
  await press("New story", "We’re agreed", "Western");
  await type("Players’ names", "Ana, Ben");
  await press("Start building");
  await type("First, name your character", "Vex");
  await press(suggestion(1), "Next turn");
  await expect(status(page)).toContainText("Ben’s turn");
  await type("First, name your character", "Oru");
  await press(suggestion(1), suggestion(3), "Accept", "+ Add an aspect");
  await type("Aspect", "The well is dry");
  await press("Ready for Act I?", "Deal, and begin Act I", "Vex calls", "Start the scene");
  await expect(heading(page, "Vex’s scene")).toBeFocused();
  await press("Oru: Crash (1 point)", "Conflict", "Vex", "Oru");
  await press(
    button(side(page, "Vex"), "+ Helps"),
    button(side(page, "Oru"), "Tap the wall or an NPC"),
    /The well is dry/,
  );
  await press(button(group(page, "Vex’s bid"), "Bid 1"), "Resolve");
  await expect(status(page)).toContainText("Vex decides. Vex pays 1.");
  await type("How did it come out?", "Vex drank first");
  await press("End the scene", "End Act I", "Begin Act II");
  await expect(status(page)).toContainText("Act II began.");
  await press("End Act II", "Begin Act III", "End Act III", "End the episode");
  await expect(heading(page, "The end")).toBeFocused();
  await type("Oru’s epilogue", "Dug a new well");
  await press("The story");
  await expect(page.getByRole("article")).toContainText(/Vex drank first.+Dug a new well/s);
});
