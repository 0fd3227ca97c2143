// Saves in format 1, so that a test can start in the middle of a game. Its `steps` are a play script,
// in which a semicolon also ends a step. Its `moves` are for what no script can say.

import { execFileSync } from "node:child_process";

export const PLAYERS = [
  "Ana",
  "Ben",
  "Cy",
  "Dee",
  "Eli",
  "Fay",
  "Gus",
  "Hal",
  "Ivy",
  "Jo",
  "Kai",
  "Lu",
];
export const PCS = [
  "Vex",
  "Oru",
  "Kit",
  "Sol",
  "Tam",
  "Una",
  "Wren",
  "Yara",
  "Zed",
  "Moth",
  "Pell",
  "Quill",
];

export function save(
  game,
  opening,
  moves,
  { id = game, title = "", notes = {}, created = Date.now(), steps = "" },
) {
  const summary = {
    title: title || "Untitled",
    progress: "Under way",
    cast: "",
    entries: moves.length,
  };
  const head = {
    id,
    game,
    revision: moves.length + 1,
    status: "kept",
    created,
    updated: created,
    summary,
  };
  const input = [
    `{"app":"table-read","version":1,"head":${JSON.stringify(head)},`,
    `"notes":${JSON.stringify({ title, agreed: true, ...notes })},`,
    `"opening":${JSON.stringify(opening)},`,
    `"entries":[`,
    moves.map((move) => JSON.stringify([0, { play: [move] }])).join(",\n"),
    "]}\n",
  ].join("\n");
  if (!steps) return input;
  return execFileSync("target/debug/examples/play-on", [steps.replaceAll(";", "\n")], {
    input,
    encoding: "utf8",
  });
}

const BIO = {
  pronouns: "they/them",
  job: "Actor",
  production: "Hamlet, in a car park",
  shame: "Waltzed into the orchestra pit",
};

export const rolled = (seat, action, die, hooks) => ({ roll: { seat, action, die, hooks } });

/** A show with the first player on stage, unless `started` is false. */
export function show({
  names = PLAYERS.slice(0, 3),
  bio = BIO,
  started = true,
  moves = [],
  ...rest
} = {}) {
  const joins = names.map((name) => ({ join: { ...bio, name } }));
  const opening = { house: { stacking: true, countdown: 120 } };
  return save("line", opening, [...joins, ...(started ? [{ start: 0 }] : []), ...moves], {
    title: "The Lighthouse",
    ...rest,
  });
}

export const pc = (seat) => ({ pc: seat });
export const added = (by, on, kind, text) => ({ add: { by, on, kind, text } });

export const OUR_WAY = {
  points: null,
  budget: null,
  refill: "top_up",
  pay: "all",
  bids: "open",
  allies: true,
};

const CARDS = [
  ["Disgraced duellist", "Cannot back down"],
  ["Hears the gates sing", "Sees three heartbeats ahead, always too late"],
  ["Ship’s thief", "Cannot leave a lock alone"],
  ["Smuggler pilot", "Owes money in every port"],
];

/** Act I begins, and its title card is put away. */
export const BEGUN = ["begin", "play_on"];

/** A built story in Act I, or going round the table if `begun` is false. Each PC has a Concept and a Trouble. */
export function story({
  players = 4,
  names = PCS,
  house = {},
  begun = true,
  building = [],
  moves = [],
  ...rest
} = {}) {
  const seats = [...Array(players).keys()];
  const cards = (seat) => CARDS[seat] ?? [`Concept ${seat}`, `Trouble ${seat}`];
  const built = [
    { genre: "Space opera" },
    ...seats.map((seat) => ({ join: { player: PLAYERS[seat], pc: names[seat] } })),
    ...seats.flatMap((seat) =>
      ["concept", "trouble"].map((kind, at) => added(pc(seat), pc(seat), kind, cards(seat)[at])),
    ),
    added(pc(0), pc(0), { absolute: "Duels" }, "Never loses a duel"),
    added(pc(0), "world", "plain", "The jump gates are failing"),
    added(pc(1), "rules", "plain", "No machine may lie"),
    { npc: [pc(0), "The Regent"] },
    added(pc(0), { npc: 0 }, "trouble", "Vain"),
    ...building,
  ];
  const opening = {
    house: { ...OUR_WAY, ...house },
  };
  return save(
    "three-acts",
    opening,
    [...built, ...(begun ? BEGUN : [{ way: "round" }]), ...moves],
    {
      title: "The Gates Are Failing",
      ...rest,
    },
  );
}

/** The steps from the start of Act I to the title card of Act II, for four players. */
export const ACT_II = "pass Vex; pass Oru; pass Kit; pass Sol; pass GM; act";

/** Oru has called a scene with Vex, and each has tapped a card. */
export const DUEL = [
  { call: [pc(1), [0]] },
  { conflict: [pc(1), pc(0)] },
  { tap: [pc(1), "positive", 2] },
  { tap: [pc(0), "positive", 8] },
];

/** The same in steps: the scene, the conflict, and then the taps. */
export const SCENE = "scene Oru Vex";
export const SIDES = `${SCENE}; sides Oru Vex`;
export const ONE_TAP = `${SIDES}; tap Oru+ "Hears the gates sing"`;
export const TAPPED = `${ONE_TAP}; tap Vex+ "Never loses a duel"`;

/**
 * Five players, and rolls that leave everyone where they are. A usual game has 400 moves.
 */
export function longShow(length, id = "long", more = {}) {
  const roll = (_, at) =>
    at % 2
      ? rolled(0, "choice", 1 + (at % 5), ["job"])
      : rolled(1 + (at % 4), "direct", 2 + (at % 5));
  const moves = Array.from({ length: length - 6 }, roll);
  return show({ id, names: PLAYERS.slice(0, 5), moves, ...more });
}

/** Usual games, "Show 0" being the oldest. */
export const library = (count) =>
  Array.from({ length: count }, (_, at) =>
    longShow(400, `g${at}`, { title: `Show ${at}`, created: Date.now() - (count - at) * 60_000 }),
  );

export const backupOf = (saves) => `{"app":"table-read","version":1,"games":[${saves.join()}]}`;
