// A notice covers no control, and goes when it no longer applies.

import { button, entries, expect, heading, open, tap, test, toast } from "./support/app.js";
import { orAll } from "./support/breadth.js";
import { result } from "./support/play.js";
import { SCENE, show, story } from "./support/saves.js";

/** Runs in the page. */
function covered() {
  const notice = document.querySelector(".toast").getBoundingClientRect();
  const isUnder = ({ left, right, top, bottom }) =>
    left < notice.right && right > notice.left && top < notice.bottom && bottom > notice.top;
  return [...document.querySelectorAll("button, a, textarea, select")]
    .filter(
      (it) => it.checkVisibility() && !it.closest(".toast") && isUnder(it.getBoundingClientRect()),
    )
    .map((it) => it.textContent);
}

for (const [width, height] of orAll(
  [
    [1024, 768],
    [768, 1024],
  ],
  [
    [1024, 768],
    [768, 1024],
    [1366, 1024],
  ],
)) {
  test(`Undo’s notice covers no control, ${width} wide`, async ({ page, site }) => {
    await page.setViewportSize({ width, height });
    for (const save of [
      show({ steps: "roll Ana choice 6; roll Ben cue 3" }),
      story({ steps: SCENE }),
    ]) {
      await open(page, site, save);
      await tap(page, "Undo");
      await expect(toast(page)).toContainText("Undone");
      await expect.poll(() => page.evaluate(covered)).toEqual([]);
    }
  });
}

test("Undo’s notice offers Redo, and a tap on the rest of it only puts it away", async ({
  page,
  site,
}) => {
  await open(page, site, show({ steps: "roll Ana choice 6" }));
  await tap(page, "Undo", "Redo");
  await expect(result(page)).toContainText("Ana · Make A Choice");
  await tap(page, "Undo");
  const before = await entries(page);
  await toast(page).locator("span").tap();
  await expect(toast(page)).toBeHidden();
  expect(await entries(page)).toEqual(before);
});

test("Put back goes when the table carries on", async ({ page, site }) => {
  await open(page, site, show({ notes: { lines: ["Spiders"] } }));
  await tap(page, "Pause", "Spiders");
  await expect(button(page, "Put back")).toBeVisible();
  await tap(page, "Carry on");
  await expect(heading(page, /Lights up on/)).toBeVisible();
  expect(await button(page, "Put back").count()).toBe(0);
});
