// Both games by Tab, Enter and typing alone.

import { AGREE, button, expect, group, heading, test, visitUntilCached } from "./support/app.js";
import { keyboard } from "./support/keyboard.js";
import {
  BEGIN_ACT_I,
  END_ACT_III,
  ON_TO_ACT_III,
  POSTERS,
  result,
  seat,
  status,
  suggestions,
} from "./support/play.js";

test.use({ serviceWorkers: "allow" });

test.use({ hasTouch: false });

test("Line? is played to its end by keyboard", async ({ page, site }) => {
  const { press, type } = keyboard(page);
  await visitUntilCached(page, site);
  await press("New show");
  await type("Something else to leave out", "Wasps");
  await press("Remove: Wasps", "Spiders");
  await type("Names", "Ana, Ben and Cy");
  await press("Edit Cy");
  await type("Pronouns", "he/him");
  await expect(button(page, "Edit Cy")).toBeFocused();
  await press(AGREE, "Stuck?", "Ana", /Most Embarrassing/, "Make A Choice");
  await expect(result(page).getByRole("heading")).toBeFocused();
  await expect(status(page)).toContainText(await result(page).getByRole("heading").textContent());
  await expect(status(page)).toContainText(/Rolled \d, −1 for/);
  await press("Ana", "More", "Use a real die", "Close", "Ana", "Wait For Cue", "Rolled 1");
  await expect(status(page)).toContainText("Ben and Cy cannot roll");
  await press("Ben: Waiting. Resume");
  await expect(status(page)).toContainText("Ben is back at the controls.");
  await press("Undo");
  await expect(status(page)).toContainText("Undone");
  await press("Redo", "Ben", "Close", "Pause", "Carry on", "Keep that");
  await type("A line worth keeping", "Is this thing on?");
  await press("Ana", "Menu", "What happened", "Close", "Curtain call");
  await expect(heading(page, "Ana, take a bow!")).toBeFocused();
  await press("Next", POSTERS, "Read the program");
  await expect(page.getByRole("article")).toContainText("Is this thing on?");
  await press("Back to the game");
});

test("Three Acts is played to its end by keyboard", async ({ page, site }) => {
  const { press, type } = keyboard(page);
  const first = suggestions(page).first();
  await visitUntilCached(page, site);
  await press("New story", "Western");
  await type("Players’ names", "Ana, Ben");
  await press(AGREE, "Round the table");
  await type("Character’s name", "Vex");
  await type("Fact", "A drifter");
  await type("Fact", "The well is dry");
  await expect(status(page)).toContainText("Ben’s turn");
  await type("Character’s name", "Oru");
  await press("Stuck?", first, "Add", "Skip");
  await type("Fact", "Owes Oru a horse");
  await press("Accept", ...BEGIN_ACT_I, seat(page, "Vex"), "Start the scene");
  await expect(heading(page, "Vex, alone")).toBeFocused();
  await press("Join for 1: Oru", "Conflict");
  await press(/A drifter/, /The well is dry/, "Oru");
  await press(button(group(page, "Vex’s bid"), "Bid 1"), "Settle it");
  await expect(status(page)).toContainText("Vex decides. Vex pays 1.");
  await type("How did it come out?", "Vex drank first");
  await press("End the scene", "End Act I early");
  await expect(status(page)).toContainText("Act II began.");
  await press("Next", "Next", "Begin", ...ON_TO_ACT_III, ...END_ACT_III);
  await expect(heading(page, "What becomes of Vex?")).toBeFocused();
  await type("Vex’s epilogue", "Dug a new well");
  await press(POSTERS, "Ben", "Read our story");
  await expect(page.getByRole("article")).toContainText(/Vex drank first.+Dug a new well/s);
});
