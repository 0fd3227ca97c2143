// Full tables: the real one, and seeded ones of the same size with their cards spread otherwise.

import { readFileSync } from "node:fs";
import { BEGUN, PLAYERS, added, pc, save } from "./saves.js";

const FULL = JSON.parse(readFileSync("tests/fixtures/full-table.json", "utf8"));
const BUILT = FULL.entries.flatMap(([, deed]) => deed.play).slice(0, -1);
const WORDS = BUILT.flatMap((move) => move.add?.text.split(" ") ?? []);
const NAMES = "Marisol Quintero Deacon Abernathy Odile Fontaine Hallam Okoro Pip Voss de Wu".split(
  " ",
);

/** The moves that build the real table, which has five PCs, four NPCs and 50 cards. */
export const realTable = () => BUILT;

/** A save of a table that was built by these moves, and then played by those. */
export const playing = (built, moves = BEGUN, options = {}) =>
  save("three-acts", FULL.opening, [...built, ...moves], {
    title: "The Tide That Stayed",
    ...options,
  });

/** By default, 3 to 5 PCs, up to five NPCs, and 50 cards of up to 60 characters that average 30. */
export function generatedTable(seed, { players = 3 + (seed % 3), cards = 50 } = {}) {
  let state = seed * 7919 + 1;
  const below = (bound) => (state = (state * 48271) % 2147483647) % bound;
  const phrase = (words, length) => {
    let text = "";
    while (text.length < length) text += `${words[below(words.length)]} `;
    return text.slice(0, length).replace(/ $/, "s");
  };
  // Half of the tables have nothing but names of the greatest length.
  const name = (at) => `${phrase(NAMES, seed % 2 ? 23 : 3 + below(21))}${"abcdefghijklmnopq"[at]}`;
  const [seats, npcs] = [[...Array(players).keys()], [...Array((seed * 5) % 6).keys()]];

  // Some owners get many times as many cards as others, and some get none.
  const owners = [...seats.map(pc), "world", "rules", ...npcs.map((npc) => ({ npc }))];
  const tickets = owners.flatMap((owner) => Array(below(4) ** (1 + (seed % 3))).fill(owner));
  let swing = 0;
  const card = (_, at) => {
    swing = at % 2 ? -swing : below(31);
    const on = at < players ? pc(at) : (tickets[below(tickets.length || 1)] ?? "world");
    const text = phrase(WORDS, Math.max(4, 30 + swing));
    return added(pc(on.pc ?? 0), on, at < players ? "concept" : "plain", text);
  };
  return [
    { genre: "High seas" },
    ...seats.map((seat) => ({ join: { player: PLAYERS[seat], pc: name(seat) } })),
    ...npcs.map((npc) => ({ npc: [pc(0), name(12 + npc)] })),
    ...Array.from({ length: cards }, card),
  ];
}

/** Five PCs of six cards, twelve notes, and four NPCs of two, in words like the real table's. */
export function designedTable(seed) {
  const owners = [
    ...Array.from({ length: 30 }, (_, at) => pc(at % 5)),
    ...Array(12).fill("world"),
    ...Array.from({ length: 8 }, (_, at) => ({ npc: at % 4 })),
  ];
  const cards = generatedTable(seed, { players: 5 }).filter((move) => move.add);
  return [
    ...BUILT.filter((move) => !move.add && !move.offer && move !== "next_turn"),
    ...cards.map(({ add }, at) => added(pc(owners[at].pc ?? 0), owners[at], add.kind, add.text)),
  ];
}

/** The cards that some moves give to these seats. */
export const cardsOf = (built, seats) =>
  built.flatMap((move) => (seats.includes(move.add?.on.pc) ? move.add.text : []));

/** The cards and the NPCs that some moves put on the board. */
export const wordsOf = (built) => built.flatMap((move) => move.add?.text ?? move.npc?.[1] ?? []);
