// Both games by Tab, Enter and typing alone.

import { AGREE, button, expect, group, heading, test, visitUntilCached } from "./support/app.js";
import { keyboard } from "./support/keyboard.js";
import { result, seat, status } from "./support/play.js";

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
  await press(AGREE, "Suggest an opening", "Ana", /Most Embarrassing/, "Make A Choice");
  await expect(result(page).getByRole("heading")).toBeFocused();
  await expect(status(page)).toContainText(await result(page).getByRole("heading").textContent());
  await expect(status(page)).toContainText(/Rolled \d, −1 for/);
  await press("Ana", "Use a real die", "Wait For Cue", "Rolled 1");
  await expect(status(page)).toContainText("Ben and Cy: do nothing");
  await press("Ben: Waiting. Resume");
  await expect(status(page)).toContainText("Ben is back at the controls.");
  await press("Undo");
  await expect(status(page)).toContainText("Undone");
  await press("Redo", "Ben", "Cancel", "Pause", "Carry on", "Write a line down");
  await type("A line worth keeping", "Is this thing on?");
  await press("Menu", "What happened", "Close", "Curtain call");
  await expect(heading(page, "Curtain call")).toBeFocused();
  await press("Prompt book");
  await expect(page.getByRole("article")).toContainText("Is this thing on?");
  await press("Back to the game");
});

test("Three Acts is played to its end by keyboard", async ({ page, site }) => {
  const { press, type } = keyboard(page);
  const suggestion = (prompt) => button(group(page, `Prompt ${prompt}`), /Tap to take it/);
  await visitUntilCached(page, site);
  await press("New story", "Western");
  await type("Players’ names", "Ana, Ben");
  await press(AGREE);
  await type("First, name your character", "Vex");
  await press(suggestion(1), "Next turn");
  await expect(status(page)).toContainText("Ben’s turn");
  await type("First, name your character", "Oru");
  await press(suggestion(1), suggestion(3), "Accept", "+ Add a card");
  await type("Fact", "The well is dry");
  await press("Ready for Act I?", "Begin Act I", seat(page, "Vex"), "Start the scene");
  await expect(heading(page, "Vex’s scene")).toBeFocused();
  await press(seat(page, "Oru"), "Join for 1", "Conflict");
  await press(button(group(page, "Vex’s cards"), /^Concept/), /The well is dry/, "Oru");
  await press(button(group(page, "Vex’s bid"), "Bid 1"), "Settle it");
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
