// There are few controls in view, and all that could ever be done can still be found.

import {
  AGREE,
  THIS_GAME,
  button,
  dialog,
  enter,
  expect,
  fixture,
  heading,
  open,
  seed,
  tap,
  test,
} from "./support/app.js";
import { POSTERS, main, pick, tray, within } from "./support/play.js";
import { ACT_II, ONE_TAP, SCENE, show, story } from "./support/saves.js";
import { speaking } from "./support/words.js";

const controls = (scope) =>
  scope.locator(":is(button, a, input, select, textarea, summary):visible");

async function expectAtMost(most, scope, what) {
  await expect(controls(scope).first()).toBeVisible();
  expect((await controls(scope).allTextContents()).length, what).toBeLessThanOrEqual(most);
}

for (const tag of ["en", "es", "fr", "de", "ja"]) {
  test.describe(`in ${tag}`, () => {
    test.use({ locale: tag });

    test("Home has ten controls, the bar four, a menu eight and house rules four", ({
      page,
      site,
    }) =>
      speaking(tag, async () => {
        const body = dialog(page).locator(".dialog-body");
        for (const save of [
          show({ id: "running" }),
          show({ id: "over", steps: "end" }),
          story({ id: "building", begun: false }),
          story({ id: "scene", steps: SCENE }),
          story({ id: "ended", steps: "end" }),
        ]) {
          await open(page, site, save);
          await expectAtMost(4, page.getByRole("banner").locator(".controls"), "the bar");
          await tap(page, "Menu");
          await expectAtMost(8, body, "the menu");
          await tap(page, THIS_GAME, "House rules");
          await expectAtMost(4, body, "house rules");
          await tap(page, "Close");
        }
        await page.goto(site.url);
        await expect(button(page, "Continue")).toBeVisible();
        await expectAtMost(10, page.locator("body"), "Home");
      }));
  });
}

/** Besides people, cards and bids. */
const actions = (page) =>
  main(page).locator(
    ":is(button, a, select, textarea):visible:not(.hand-head, .card, .suggestion, .conflict-name, .keypad *, .posters-face)",
  );

test("Three Acts has five actions at a time, and a card is written with seven controls", async ({
  page,
  site,
}) => {
  const everyone = "scene Oru Vex Kit Sol";
  for (const [at, [options, ...taps]] of [
    [{ begun: false }],
    [{ begun: false }, "Stuck?"],
    [{ begun: false }, "Ready for Act I?"],
    [{ begun: false }, "Ready for Act I?", "Write another way"],
    [{ begun: false, steps: "way quick" }],
    [{ begun: false, steps: "way phones" }],
    [{ begun: false, steps: "way paper" }],
    [{}],
    [{}, "Stuck?"],
    [{}, "Vex’s scene"],
    [{ steps: "montage" }],
    [{ steps: ACT_II }],
    [{ steps: ACT_II }, "Next", "Next"],
    [{ steps: everyone }],
    [{ steps: `${everyone}; sides Oru Vex` }],
    [{ steps: `${everyone}; sides Oru Vex` }, /^Kit Cy/],
    [{ steps: `${everyone}; sides Oru GM` }, /^All back/],
    [{ steps: `${ONE_TAP}; resolve` }],
    [{ steps: "skip; on" }],
    [{ steps: "skip; on" }, "Go to the finale"],
    [{ steps: "skip; on" }, "Go to the finale", "Begin", "Conflict", /duellist/],
    [{ steps: "finale; scene GM Vex Oru; conflict Vex+ GM0" }],
    [{ moves: [{ question: "Who wins?" }], steps: "end" }],
    [{ steps: "end" }],
    [{ steps: "end" }, POSTERS],
  ].entries()) {
    await open(page, site, story({ ...options, id: `screen${at}` }));
    await tap(page, ...taps);
    // A way into the scene, or to the world's cards, stands for a person or for cards.
    const own = actions(page).and(page.locator(":not(.hand *)"));
    await expect(own.first()).toBeVisible();
    const names = await own.allTextContents();
    expect
      .soft(names.length, `${JSON.stringify(options)} ${taps}: ${names}`)
      .toBeLessThanOrEqual(5);
  }
  await open(page, site, story());
  await tap(page, "Add a card");
  await pick(page, "About", "Oru");
  await pick(page, "Kind", "Absolute");
  await expectAtMost(7, tray(page), "writing a card");
});

test("Line? has five actions at a time", async ({ page, site }) => {
  const late = { created: Date.now() - 630_000, steps: "length 60; roll Ben cue 1" };
  for (const [at, [options, ...taps]] of [
    [{}],
    [{}, "Stuck?"],
    [late],
    [late, "Stuck?", "Keep that"],
    [late, /Change the scene/],
    [{ steps: "take interval" }],
    [{}, "Ana"],
    [{}, "Ana", "More"],
    [{}, "Ben"],
    [{}, "Ben", "Cue board"],
    [{ steps: "end" }],
    [{ steps: "end" }, "Next", "Next", "Next"],
    [{ steps: "end" }, POSTERS],
  ].entries()) {
    await open(page, site, show({ ...options, id: `screen${at}` }));
    await tap(page, ...taps);
    // The scene, a part, a line of a bio, an effect and what waits in the booth are its cards.
    const cards = ".theatre-backdrop, .roller-part, .roller-hook, .roller-cues *, .advice-card";
    const sheet = page.locator(".roller-sheet");
    // While a face is open, its sheet is the screen.
    const scope = (await sheet.count()) ? ".roller-sheet *" : "*";
    const own = actions(page).and(page.locator(`${scope}:not(.token *, .roller-close, ${cards})`));
    await expect(own.first()).toBeVisible();
    const names = await own.allTextContents();
    expect.soft(names.length, `${options.steps} ${taps}: ${names}`).toBeLessThanOrEqual(5);
  }
});

/** The taps to each place, and what can be done there. */
const FROM_HOME = [
  [[], ["Continue", "New show", "New story", /^Learn.*Line/, /^Learn.*Three Acts/]],
  [["Join a table"], ["Join", "Write my character"]],
  [["My games"], ["Open", "Rename", "Save as a file", "Delete", "Back up everything", "Import"]],
  [
    ["For hosts"],
    [
      "Playsets",
      "Idea decks",
      "Print a kit",
      "Import",
      "Back up everything",
      /^Ready/,
      /rules of Line/,
      /rules of Three Acts/,
    ],
  ],
  [["Settings"], ["Deutsch", "Dark", "Light", "Larger text", /^Turn/, "Use your own server"]],
];
const IN_EITHER_GAME = [
  [[], ["Undo", "Pause"]],
  [["Menu"], ["Who’s here", "Home"]],
  [
    ["Menu", THIS_GAME],
    [/^Title/, "The time you have", "House rules", "Off limits"],
  ],
  [
    ["Menu", "Phones and TV"],
    [
      "Play from phones",
      "Open a window for the TV",
      "Show the TV view here",
      "Scan a player’s code",
      "Write characters on phones",
    ],
  ],
  [
    ["Menu", "Take home"],
    ["Poster", "Print a kit", "Save as a file"],
  ],
  [["Menu", "What happened"], ["Redo"]],
  [
    ["Menu", "How to play"],
    ["Explain it to the table", "Full rules"],
  ],
  [
    ["Menu", "Settings"],
    ["Deutsch", "Larger text", "Use your own server"],
  ],
];
const IN_A_SHOW = [
  [
    ["Menu", THIS_GAME],
    ["Parts and props", "Lines we wrote down"],
  ],
  [["Menu", "Phones and TV"], ["Put something on the TV"]],
  [
    ["Menu", "Take home"],
    ["Program", "Prompt book"],
  ],
];
const IN_A_STORY = [
  [
    ["Menu", THIS_GAME],
    ["The big question", "GM’s notes", "Every card", "Paste a list", "Plan a season"],
  ],
  [["Menu", "Phones and TV"], ["Show phones who is here"]],
  [
    ["Menu", "Take home"],
    ["The story", "Index cards", "Series bible", "Use this world again"],
  ],
];

async function expectPlaces(page, places, goBack) {
  for (const [taps, names] of places) {
    await tap(page, ...taps);
    for (const name of names)
      await expect.soft(button(page, name).first(), `${taps}: ${name}`).toBeVisible();
    if (taps.length > 0) await tap(page, goBack);
  }
}

test("all that is outside a game is within two taps of Home", async ({ page, site }) => {
  await seed(page, site, [show()]);
  await page.goto(site.url);
  await expectPlaces(page, FROM_HOME, "Home");
});

for (const [game, save, places] of [
  [
    "show",
    show({
      started: false,
      steps: 'production "Moat" "A moat"; start Ana; quote Hi; quote Ho; undo',
    }),
    IN_A_SHOW,
  ],
  ["story", story({ building: [{ plan: [1, 0] }], steps: `${SCENE}; undo` }), IN_A_STORY],
]) {
  test(`all that can be done with a ${game} is in its menu`, async ({ page, site }) => {
    await open(page, site, save);
    await expectPlaces(page, [...IN_EITHER_GAME, ...places], "Close");
  });
}

test("every route opens", async ({ page, site }) => {
  await seed(page, site, [show({ id: "a" }), fixture("three-acts.json")]);
  const b = JSON.parse(fixture("three-acts.json")).head.id;
  const routes = [
    ["", /opening night/],
    ["games", /Back up everything/],
    ["hosts", /Idea decks/],
    ["settings", /Larger text/],
    ["import", /Choose a file/],
    ["ready", /Last backup|Not backed up|No backup/],
    ["card", /Preferred Job/],
    ["join", /Paste the link/],
    ["prep", /Low Tide/],
    ["prep/low-tide/kit", /Morag Finch/],
    ["decks", /New cards/],
    ["kit", /Preferred Job/],
    ["kit/class", /Paste up to 60 names/],
    ["new/line", /Who is playing/],
    ["new/three-acts", /Make a world together/],
    ["rules/line", /theatre company/],
    ["rules/three-acts", /How to play Three Acts/],
    ["sheet/line", /Line\?/],
    ["sheet/three-acts", /Three Acts/],
    [fixture("poster.txt").trim().split("#/")[1], /Save the picture/],
    ["rehearse/line", /Alex/],
    ["rehearse/three-acts", /Vex/],
    ...["", "/display", "/present", "/program", "/prompt-book", "/kit"].map((view) => [
      `game/a${view}`,
      /Ana/,
    ]),
    [`game/${b}`, /what is the answer/],
    ...["/story", "/record", "/bible", "/cards", "/kit"].map((view) => [`game/${b}${view}`, /Vex/]),
  ];
  for (const [route, words] of routes) {
    await page.goto(`${site.url}#/nowhere`);
    await expect(heading(page, "Nothing here")).toBeVisible();
    await page.goto(`${site.url}#/${route}`);
    await expect.soft(main(page), route).toContainText(words);
  }
});

test("five people reach “Lights up on:” in four taps and their names", async ({ page, site }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto(site.url);
  await within(page, 4, async () => {
    await tap(page, "New show");
    await page.getByLabel("Names").click();
    await enter(page, "Names", "Ana, Ben, Cy, Dee, Eli");
    await tap(page, AGREE);
  });
  await expect(heading(page, /Lights up on:/)).toBeInViewport();
  await expect(page.getByRole("banner")).toContainText("interval in 30 min");
});

test("a GM and four players reach Act I of a playset in twelve", async ({ page, site }) => {
  await page.goto(site.url);
  await within(page, 12, async () => {
    await tap(page, "New story");
    await expect(button(page, /^Low Tide/)).toContainText(/hours.*Contains/);
    await tap(page, /^Low Tide/);
    for (const [pc, player] of Object.entries({
      Morag: "Ana",
      Doctor: "Ben",
      Callum: "Cy",
      Isla: "Dee",
    })) {
      await tap(page, new RegExp(`^${pc}`));
      await page.keyboard.type(player);
      await tap(page, "Join");
    }
    await tap(page, "Spiders", AGREE);
  });
  await expect(heading(page, "Act I")).toBeVisible();
  await tap(page, "Begin");
  await expect(button(page, /^Isla.* Dee/)).toBeVisible();
});
