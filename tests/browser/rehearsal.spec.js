// One person, doing what the coach says and what the coach did not say.

import {
  AGREE,
  button,
  expect,
  group,
  heading,
  offlineTest,
  tap,
  test,
  visitUntilCached,
} from "./support/app.js";
import { orAll } from "./support/breadth.js";
import { keyboard } from "./support/keyboard.js";
import { layoutFaults } from "./support/layout.js";
import { card, onTech, pick, result, seat, suggestions } from "./support/play.js";

const coach = (page) => page.getByRole("region", { name: "Your guide" });
const vex = (page) => seat(page, "Vex");
const talk = (page) => card(page, /Can talk her way/);

/** Some words of each step, and the taps that they ask for. */
const STEPS = {
  line: [
    ["start on stage", AGREE],
    ["Stuck?", "Stuck?"],
    ["Say one line", "Next"],
    ["Make A Choice", "Alex", /Preferred Job/, "Make A Choice"],
    ["goes well", "Next"],
    ["they roll too", "Next"],
    ["then Exit", "Alex", "Exit"],
    ["on Tech now", "Next"],
    ["then Cue", "Alex", /Most Embarrassing/, "Cue"],
    ["went wrong", "Stuck?", "Next"],
    ["beside your name", (page) => onTech(page, /fix/i)],
    ["small job", "Next"],
    ["forgetting your line", "Next"],
    ["Pause", "Next"],
    ["Curtain call", "Curtain call"],
  ],
  "three-acts": [
    ["one of the three", (page) => suggestions(page).first()],
    ["offering you", "Accept"],
    ["world is ready", "Begin Act I"],
    ["Each Act opens", "Begin"],
    ["Start the scene", vex, "Start the scene"],
    ["tap Conflict", "Conflict"],
    ["block the door", talk],
    ["costs nothing", "Settle it"],
    ["you say what happens", "Next"],
    ["against yourself", (page) => card(page, /Cannot resist/)],
    ["earns you a point", "Settle it"],
    ["Join for 1", "Join for 1: Vex"],
    ["Match it", talk],
    ["has bid 1", (page) => button(group(page, "Vex’s bid"), "Bid 2")],
    ["you both pay", "Settle it"],
    ["must stay true", "Next"],
    ["End the scene", "End the scene"],
    ["the Act is over", "End Act I"],
    ["Help him", vex, "Back Oru, for 1"],
    ["counts in his bid", "Settle it"],
  ],
};
const REAL = { line: "New show", "three-acts": "New story" };

async function follow(page, game, press, look = async () => {}) {
  for (const [words, ...targets] of STEPS[game]) {
    await expect(coach(page)).toContainText(words);
    await expect(coach(page)).not.toContainText("No harm done");
    await look(words);
    for (const target of targets)
      await press(typeof target === "function" ? target(page) : button(page, target));
  }
  await expect(button(coach(page), REAL[game])).toBeVisible();
}

test.use({ reducedMotion: "reduce" });

const SIZES = [
  [1024, 768],
  [768, 1024],
  [390, 844],
];

for (const [at, game] of Object.keys(STEPS).entries()) {
  for (const [width, height] of orAll([SIZES[2 * at]], SIZES)) {
    offlineTest(
      `${game}: the coach leads from Home to a real game, offline, ${width} wide`,
      async ({ page, site }) => {
        await page.setViewportSize({ width, height });
        await visitUntilCached(page, site);
        site.stop();
        await button(page, /^Learn/)
          .nth(at)
          .click();
        const look = async (words) => {
          await expect(coach(page)).toBeInViewport({ ratio: 1 });
          expect.soft(await page.evaluate(layoutFaults), words).toEqual([]);
        };
        await follow(page, game, (target) => target.click(), look);
        const keys = await page.evaluate(() => Object.keys(localStorage));
        expect(keys.filter((key) => key.includes(":game:"))).toEqual([]);
        await tap(coach(page), REAL[game]);
        await expect(heading(page, /^(Who is playing\?|Make a world together)$/)).toBeVisible();
      },
    );
  }

  test(`${game}: the keyboard is enough`, async ({ page, site }) => {
    await page.goto(`${site.url}#/rehearse/${game}`);
    await follow(page, game, keyboard(page).press);
  });

  test(`${game}: every step can be skipped, and it can be restarted and left`, async ({
    page,
    site,
  }) => {
    await page.goto(`${site.url}#/rehearse/${game}`);
    for (const [words] of STEPS[game]) {
      await expect(coach(page)).toContainText(words);
      await tap(coach(page), /^(Skip|Next)/);
    }
    await tap(coach(page), "Start again");
    await expect(coach(page)).toContainText(STEPS[game][0][0]);
    await tap(coach(page), "Leave");
    await expect(button(page, "My games")).toBeVisible();
  });
}

test("a tap that the script cannot follow stands, until the learner goes back", async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}#/rehearse/line`);
  await pick(page, "First on stage", "Sam");
  await tap(page, AGREE);
  await expect(coach(page)).toContainText("fine in a real game");
  await tap(page, "Sam", "Make A Choice");
  await expect(result(page)).toContainText("Make A Choice");
  await tap(page, "Back to the lesson", AGREE);
  await expect(coach(page)).toContainText("Stuck?");
});
