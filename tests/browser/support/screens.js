// Every screen and dialog, and how to get there. `visit(name)` is called on each.

import {
  AGREE,
  THIS_GAME,
  button,
  dialog,
  enter,
  expect,
  field,
  fixture,
  group,
  heading,
  hold,
  open,
  seed,
  tap,
} from "./app.js";
import { POSTERS, suggestions, tray } from "./play.js";
import { DUEL, PCS, PLAYERS, added, pc, rolled, show, story } from "./saves.js";
import { said } from "./words.js";

const LONGEST = [
  "Wolfeschlegelsteinhausenbergerdorff".repeat(3).slice(0, 80),
  "Bartholomew Featherstonehaugh-Cholmondeley of the Upper Circle, the Third, Ret’d",
  "👩🏽‍🚀🎭 Émoji",
  "山田 さくら子",
  "عبد الرحمن بن خالد",
];
const LONG_TEXT =
  "Brought down the whole backdrop, the mayor and the matinée with one sneeze. ".repeat(3);
const ROLLS = [rolled(2, "direct", 6), rolled(1, "cue", 2, ["shame"])];

/** Two tables: an ordinary one, and the most awkward that the limits allow. */
export const TABLES = {
  usual: { show: { names: PLAYERS.slice(0, 4) }, story: {} },
  awkward: {
    show: {
      names: [...LONGEST, ...PLAYERS.slice(5)],
      bio: { pronouns: LONGEST[1], job: LONGEST[0], production: LONG_TEXT, shame: LONG_TEXT },
      title: LONGEST[1],
    },
    story: {
      players: 12,
      names: [...LONGEST, ...PCS.slice(5)],
      title: LONGEST[0],
      building: Array.from({ length: 72 }, (_, at) =>
        added(
          pc(at % 12),
          at % 4 ? pc(at % 12) : "world",
          "plain",
          at % 9 ? `Aspect number ${at}` : LONG_TEXT + LONGEST[at % 5],
        ),
      ),
    },
  },
};

/** Opens a dialog by some taps, visits it and closes it. */
const peeker =
  (page, visit) =>
  async (name, ...taps) => {
    await tap(page, ...taps);
    await expect(dialog(page)).toBeVisible();
    await visit(name);
    await tap(page, "Close");
  };

let copies = 0;
const fresh = (options) => ({ ...options, id: `tour${(copies += 1)}` });

export const TOURS = {
  async home(page, site, table, settings, visit) {
    const peek = peeker(page, visit);
    await seed(page, site, [], settings);
    await page.goto(site.url);
    await expect(button(page, "My games")).toBeVisible();
    await visit("home-empty");
    const binned = show(fresh({})).replace('"kept"', '"deleted"');
    await seed(page, site, [
      show(fresh(table.show)),
      story(fresh(table.story)),
      binned,
      show(fresh({})).slice(0, -20),
    ]);
    await page.goto(site.url);
    await expect(button(page, "Continue")).toBeVisible();
    await visit("home");
    await tap(page, "Settings");
    await visit("settings");
    await tap(page, "Home", "For hosts");
    await visit("hosts");
    await tap(page, "Home", "My games");
    await expect(heading(page, "Cannot be opened")).toBeVisible();
    await visit("games");
    await peek("backup", "Back up everything");
    for (const [name, text] of [
      ["rename", "Rename"],
      ["export", "Save as a file"],
      ["erase", "Delete for good"],
    ]) {
      await button(page, text).first().click();
      await visit(name);
      await tap(page, "Close");
    }
    await tap(page, "Import");
    await field(page, "Or paste it here").fill(fixture("backup.json"));
    await expect(group(page, "Preview")).toBeVisible();
    await visit("import");
    for (const [route, title] of [
      ["ready", /Ready for/],
      ["rules/line", /Line\?/],
      ["sheet/line", /Line\?/],
      ["sheet/three-acts", /Three Acts/],
      ["nowhere", "Nothing here"],
      ["card", "Write my character"],
    ]) {
      await page.goto(`${site.url}#/${route}`);
      await expect(heading(page, title).first()).toBeVisible();
      await visit(route.replace("/", "-"));
    }
    await tap(page, "Invent all of it");
    await expect(field(page, "Name")).not.toBeEmpty();
    await tap(page, "Show my code");
    await expect(page.getByRole("img", { name: said("QR code") })).toBeVisible();
    await visit("code");
    await tap(page, "Close", "Three Acts");
    await visit("card-three-acts");
    await tap(page, "Scan a code");
    await expect(dialog(page)).toContainText(said(/camera (is available|was refused)/));
    await visit("scanner");
  },

  async line(page, site, table, settings, visit) {
    const peek = peeker(page, visit);
    const at = (options, more) =>
      open(page, site, show(fresh({ ...table.show, ...options })), { ...settings, ...more });
    await seed(page, site, [], settings);
    const release = await hold(page, /piece-common\.wasm/);
    await page.goto(`${site.url}#/new/line`);
    await enter(page, "Names", table.show.names.join("\n").replaceAll(",", ""));
    await expect(group(page, table.show.names[0])).toBeVisible();
    await visit("casting-early");
    release();
    await expect(button(page, "Pause")).toBeVisible();
    await at({ notes: { agreed: false, lines: ["Harm to animals"] } });
    await visit("consent");
    await at({ names: [], started: false });
    await visit("casting-empty");
    await peek("earlier", "Other ways to add someone", "From an earlier show");
    await peek("yourself", "Other ways to add someone", "Play as yourself");
    await at({ started: false });
    await visit("casting");
    await peek("bio", `Edit ${table.show.names[0]}`);
    await peek("looks", `Edit ${table.show.names[0]}`, "Emblem and colour");
    await peek("explain", "Explain it to the table");
    await peek("warm-up", "Warm up for two minutes");
    await at({});
    await visit("lights-up");
    await peek("scene", "Write your own scene");
    await at(
      { moves: [{ "mark.length": 60 }, ...ROLLS], created: Date.now() - 630_000 },
      { real_die: true },
    );
    await visit("stage");
    await tap(page, table.show.names[0], /Most Embarrassing/);
    await visit("roll");
    await peek("part", "Choose a part");
    await tap(page, "More");
    await visit("roll-more");
    await tap(page, "Close", table.show.names[2], "Cue board");
    await visit("cue-board");
    await tap(page, "Thunder");
    await visit("real-die");
    await tap(page, "Close");
    await page.locator(".advice > .advice-card").click();
    await visit("small-job");
    await tap(page, "Close", "Stuck?", "Keep that");
    await visit("dealt");
    await peek("idea", "Stuck?");
    await peek("quotes", "Add the line");
    await peek("company", "Menu", "Who’s here");
    await peek("log", "Menu", "What happened");
    await tap(page, "Menu", "How to play");
    await expect(dialog(page).locator(".prose h2").first()).toBeVisible();
    await visit("rules");
    await tap(page, "Close");
    await peek("menu", "Menu");
    await peek("phones-and-tv", "Menu", "Phones and TV");
    await peek("house", "Menu", THIS_GAME, "House rules");
    await peek("title", "Menu", THIS_GAME, "Title");
    await tap(page, "Pause");
    await visit("pause");
    await peek("strike", "Remove something from the game");
    await tap(page, "Carry on", "Curtain call");
    await visit("curtain");
    await tap(page, POSTERS);
    await visit("line-posters");
    await tap(page, "Read the program");
    await visit("program");
    await tap(page, "Prompt book");
    await visit("prompt-book");
    await peek("save", "Send or save");
    await at({ moves: ROLLS });
    await page.goto(`${page.url()}/display`);
    await expect(button(page, "Pause")).toBeHidden();
    await visit("line-display");
  },

  async threeActs(page, site, table, settings, visit) {
    const peek = peeker(page, visit);
    const at = (options) =>
      open(page, site, story(fresh({ ...table.story, ...options })), settings);
    const names = table.story.names ?? PCS;
    const tapSeat = (at) => group(page, "The board").locator(".hand-head").nth(at).click();
    await seed(page, site, [], settings);
    const release = await hold(page, /piece-common\.wasm/);
    await page.goto(`${site.url}#/new/three-acts`);
    await expect(button(page, "Noir")).toBeVisible();
    await visit("choose-a-story-early");
    release();
    await expect(button(page, /^Low Tide/)).toBeVisible();
    await visit("choose-a-story");
    await peek("own-genre", "Our own");
    await tap(page, "Noir");
    await enter(
      page,
      "Players’ names",
      table.show.names
        .slice(0, 4)
        .map((name) => name.replace(/,/g, ""))
        .join("\n"),
    );
    await visit("players");
    await tap(page, AGREE);
    await visit("ways");
    await tap(page, "Quick");
    await expect(suggestions(page)).toHaveCount(3);
    await visit("naming");
    await enter(page, "Character’s name", names[0]);
    await expect(button(page, "Write my own")).toBeVisible();
    await visit("picking");
    await tap(page, "Ready for Act I?");
    await visit("ready");
    await tap(page, "Write another way", "On paper");
    await visit("on-paper");
    await at({
      begun: false,
      moves: [{ offer: { by: pc(0), on: pc(1), kind: "relationship", text: "Owes Vex his life" } }],
    });
    await visit("offer");
    await tap(page, "Accept");
    await visit("round-the-table");
    await tap(page, "Stuck?");
    await visit("card-ideas");
    await tap(page, "Draw a tarot card");
    await visit("tarot");
    await tap(page, "Put them down", "Menu", THIS_GAME, "Paste a list");
    await field(page, "The list").fill("- Trouble: Proud\n- Absolute (duels): Wins\n- NPC: Mother");
    await visit("paste");
    await tap(page, "Close");
    await peek("edit", "Menu", THIS_GAME, "Every card", /No machine may lie/);
    await peek("npc", "Menu", "Who’s here", "Rename: The Regent");
    await peek("story-house", "Menu", THIS_GAME, "House rules");
    await tap(page, "Menu", THIS_GAME, "House rules");
    await dialog(page).locator("summary").click();
    await visit("each-rule");
    await tap(page, "Close");
    await at({
      moves: ["skip_to_last_act", { question: "Who gets to close the last gate?" }],
      notes: { slot_ends: Date.now() + 600_000 },
    });
    await visit("pins");
    await tap(page, "Next");
    await visit("title-card");
    await tap(page, "Begin");
    await visit("between");
    await tap(page, "Stuck?");
    await visit("scene-ideas");
    await tap(page, "Put them down");
    await tap(page, "Menu", THIS_GAME, "Every card", /No machine may lie/);
    await visit("card-chosen");
    await tap(page, "Cancel", "The Regent");
    await visit("npc-chosen");
    await tap(page, "Cancel");
    await peek("story-menu", "Menu");
    await peek("people", "Menu", "Who’s here");
    await peek("this-story", "Menu", THIS_GAME);
    await peek("take-home", "Menu", "Take home");
    for (const item of [
      "Every card",
      "The time you have",
      "Plan a season",
      "The big question",
      "Title and genre",
    ])
      await peek(item.replace(/\W+/g, "-").toLowerCase(), "Menu", THIS_GAME, item);
    await peek("notes", "Menu", THIS_GAME, "GM’s notes", /I am the GM/);
    await tapSeat(0);
    await peek("seat", "Rename or fix points");
    await tapSeat(0);
    await tapSeat(1);
    await visit("guests");
    await tap(page, "Start the scene");
    await visit("scene");
    await peek("framing", "Set the scene");
    await tap(page, "Add a card");
    await visit("compose-in-play");
    await tap(page, "Close");
    await tapSeat(0);
    await visit("pc-chosen");
    await tap(page, "Cancel");
    await tap(page, "Conflict");
    await visit("sides");
    const duel = table.story.players
      ? DUEL.slice(0, 3).concat({ tap: [pc(0), "positive", 24] })
      : DUEL;
    await at({ moves: duel });
    await visit("conflict");
    await tap(page, "Menu", THIS_GAME, "Every card", /No machine may lie/);
    await visit("whose-tap");
    await tap(tray(page), "GM");
    await tap(group(page, "GM’s side"), /^GM/);
    await visit("side");
    await tap(page, "Cancel");
    await page.locator(".keypad button").nth(1).click();
    await visit("three-sides");
    await tap(page, "Settle it");
    await visit("outcome");
    const guests = [{ call: [pc(0), [1, 2]] }, { conflict: [pc(0), "gm"] }];
    await at({ moves: guests });
    await tap(page, /^All back/);
    await visit("helping");
    await at({ steps: "finale; on; scene GM" });
    await visit("finale");
    const passes = Array.from({ length: table.story.players ?? 4 }, (_, at) => ({ pass: pc(at) }));
    const stand = [{ call: ["gm", [0, 1]] }, { conflict: [pc(0), "gm"] }, { back: [1, pc(0)] }];
    const bids = {
      bid: [
        [pc(0), 1],
        ["gm", 0],
      ],
    };
    await at({ moves: ["skip_to_last_act", ...passes, ...stand, bids] });
    await visit("final-verdict");
    await at({ moves: duel, house: { bids: "sealed" } });
    await tap(page, "Take sealed bids");
    await visit("hand-over");
    await tap(page, /^I am /);
    await visit("sealing");
    await page.goto(`${page.url()}/display`);
    await expect(button(page, "Pause")).toBeHidden();
    await visit("story-display");
    if (table.story.players)
      await at({
        moves: [
          ...duel,
          {
            bid: [
              [pc(0), 1],
              [pc(1), 2],
            ],
          },
          "close",
          "end_episode",
        ],
      });
    else await open(page, site, fixture("three-acts.json"), settings);
    await visit("epilogue");
    await tap(page, POSTERS);
    await expect(page.getByRole("img", { name: said("QR code") })).toBeVisible();
    await visit("posters");
    await tap(page, "Read our story");
    await visit("the-story");
    await tap(page, "The full record");
    await visit("the-full-record");
    await tap(page, "Back to the game", "Menu", "Take home", "Index cards");
    await visit("index-cards");
    await tap(page, "Back to the game", "Next episode");
    await expect(heading(page, "Previously…")).toBeVisible();
    await visit("previously");
    await tap(page, "Menu", "Take home", "Series bible");
    await visit("series-bible");
    await page.goto(`${site.url}#/${fixture("poster.txt").trim().split("#/")[1]}`);
    await expect(button(page, "Save the picture")).toBeVisible();
    await visit("a-poster");
  },

  async prep(page, site, table, settings, visit) {
    const peek = peeker(page, visit);
    await seed(page, site, [], settings);
    await page.goto(`${site.url}#/prep`);
    await tap(page, "New playset");
    await expect(field(page, "Premise")).toBeVisible();
    await visit("playset-empty");
    await tap(page, "Playsets", "Copy to edit: The Drowned Ledger");
    await enter(page, "Title", table.story.title ?? "Port Mercy");
    await tap(page, "Paste notes");
    const pcs = (table.story.names ?? ["Vex"]).map((name) => `### ${name}\n- ${LONG_TEXT}`);
    await field(page, "The list").fill(`## PCs\n${pcs.join("\n")}`);
    await visit("playset-paste");
    await tap(page, "Add all this");
    await visit("playset");
    await peek("playset-card", /Has a photograph/);
    await peek("playset-new-card", "Add to: Mama Lucia");
    await peek("playset-person", "Mama Lucia");
    await peek("playset-new-person", "Add an NPC");
    await tap(page, "Playsets");
    await expect(group(page, "Low Tide")).toBeVisible();
    await visit("prep");
    await button(page, /^Run this/)
      .first()
      .click();
    await expect(button(page, /^Vera Lake/)).toBeVisible();
    await visit("prepared");
    await peek("claim", /^Vera Lake/);
    for (const name of [/^Vera/, /^Tiny/, /^Dot/, /^Eddie/]) await tap(page, name, "Join");
    await visit("claimed");
    await tap(page, AGREE, "Begin");
    await visit("prepared-board");
    await peek("gm-cards", "GM’s cards", /I am the GM/);
    await peek("latecomer", "Menu", "Who’s here");
    await page.locator(".hand-gm .hand-head").click();
    await tap(page, "Start the scene");
    await visit("prepared-scene");
    await tap(page, "Menu", "Take home", "The story", "The full record");
    await peek("correct", "Correct: Scene 1");
    await open(page, site, show(fresh({ ...table.show, started: false })), settings);
    await tap(page, "A ready-made play");
    await expect(button(page, /^Breakfast on Mars/)).toBeVisible();
    await visit("productions");
    await tap(page, /^Breakfast on Mars/);
    await visit("production");
    await page.goto(`${site.url}#/decks`);
    await enter(page, "New cards", `A hat\n${LONGEST.join("\n")}`);
    await button(page, "Hide all").first().click();
    await visit("decks");
    await peek("deck-card", "Edit: A hat");
    await peek("decks-export", "Save as a file");
    await tap(page, "Three Acts", "New genre");
    await visit("new-genre");
    await enter(page, "Name", table.story.title ?? "Steampunk");
    await expect(button(page, "Remove this genre")).toBeVisible();
    await visit("own-genre");
  },

  async learning(page, site, table, settings, visit) {
    await open(
      page,
      site,
      show(fresh({ ...table.show, moves: [{ setting: LONG_TEXT }] })),
      settings,
    );
    await tap(page, "Stuck?");
    await expect(page.locator(".billing b > :not(:empty)")).toBeVisible();
    await visit("part-dealt");
    await open(page, site, show(fresh({ ...table.show, moves: ROLLS })), settings);
    await tap(page, "Stuck?");
    await visit("stuck");
    await tap(page, "Menu", "Phones and TV", "Put something on the TV");
    await visit("posting");
    await tap(page, "Make A Choice");
    await expect(dialog(page)).toBeHidden();
    // Its button would also fill the screen, and then the window could not be resized.
    await page.goto(`${page.url()}/present`);
    await expect(heading(page, "Make A Choice")).toBeVisible();
    await visit("present");
    await tap(page, "Back to the game", "Menu", "Take home", "Print a kit");
    await visit("kit-show");
    await open(page, site, story(fresh(table.story)), settings);
    await tap(page, "Menu", "Take home", "Print a kit");
    await visit("kit-story");
    await page.goto(`${site.url}#/kit`);
    await expect(heading(page, "Pause")).toBeVisible();
    await visit("kit");
    await tap(page, "Line? for a class");
    await enter(page, "Names", PLAYERS.join("\n"));
    await expect(group(page, "Group 2")).toBeVisible();
    await visit("class");
    for (const game of ["line", "three-acts"]) {
      await page.goto(`${site.url}#/rehearse/${game}`);
      await expect(page.getByRole("region", { name: said("Your guide") })).toContainText(
        /· 1\D+\d/,
      );
      await visit(`rehearse-${game}`);
    }
  },
};
