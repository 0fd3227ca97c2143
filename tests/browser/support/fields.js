// Every field that a game has, and how to reach it.

import { AGREE, THIS_GAME, WRITTEN_LINES } from "./app.js";
import { ACT_II, ONE_TAP, SCENE, show, story } from "./saves.js";
import { playing } from "./tables.js";

const casting = (id) => show({ id, started: false });
const running = (id) => show({ id, steps: 'quote "An old line"' });
const curtain = (id) => show({ id, steps: "end" });
const naming = (id) => show({ id, moves: ["end", { bows: 3 }] });
const staged = (id) => show({ id, steps: "setting Moat" });
const consent = (id) => show({ id, notes: { agreed: false } });
const gathering = (id) =>
  playing([{ genre: "Noir" }, { join: { player: "Ana", pc: "" } }], [], { id });
const building = (id) => story({ id, begun: false });
const unnamed = (id) =>
  story({
    id,
    players: 2,
    begun: false,
    building: [{ join: { player: "Cy", pc: "" } }, "next_turn", "next_turn"],
  });
const between = (id) => story({ id, notes: { private: ["An old note"] } });
const scene = (id) => story({ id, steps: SCENE });
const resolved = (id) => story({ id, steps: `${ONE_TAP}; resolve` });
const closed = (id) => story({ id, steps: "scene Vex; close" });
const ended = (id) => story({ id, steps: "end" });
const asked = (id) => story({ id, moves: [{ question: "Who wins?" }], steps: "end" });
const beaten = (id) => story({ id, steps: 'scene Vex; enter "The Regent"; end' });
const newAct = (id) => story({ id, steps: ACT_II });
const montage = (id) => story({ id, steps: "montage" });

const BIO = [
  "Name",
  "Pronouns",
  "Appearance",
  "Preferred Job",
  "Last Production",
  "Most Embarrassing Stage Moment",
];
const NOTES = ["Menu", THIS_GAME, "GM’s notes", /I am the GM/];

/** Fields that edit something: a game, the field's name, and the taps that reach it. */
export const EDITS = [
  ...BIO.map((line) => [casting, line, "Edit Ben"]),
  [casting, "Short name", "Edit Ben"],
  [running, "Lights up on:", "Write your own scene"],
  [running, "Line 1", ...WRITTEN_LINES],
  [running, "Who are you playing?", "Ana", "Choose a part"],
  [running, "What do they want?", "Ana", "Choose a part"],
  [running, "Title", "Menu", THIS_GAME, "Title"],
  [naming, "Title"],
  [naming, "How did it end?"],
  [gathering, "Game master’s name"],
  [unnamed, "Character’s name"],
  [between, "What kind of story is it?", "Menu", THIS_GAME, "Title and genre"],
  [between, "Fact", /No machine may lie/, "Edit"],
  [between, "Speciality", /Never loses a duel/, "Edit"],
  [between, "NPC’s name", "The Regent", "Rename"],
  [between, "Character’s name", "Menu", "Who’s here", "Edit Oru"],
  [between, "Player’s name", "Menu", "Who’s here", "Edit Oru"],
  [between, "Short name", "Menu", "Who’s here", "Edit Oru"],
  [newAct, "The big question"],
  [between, "The big question", "Menu", THIS_GAME, "The big question"],
  [between, "The GM’s complication", "Menu", THIS_GAME, "The big question"],
  [between, "Note", ...NOTES],
  [scene, "Where is it?", "Set the scene"],
  [scene, "What do you want?", "Set the scene"],
  [resolved, "How did it come out?"],
  [closed, "What happened in that scene?"],
  [ended, "Vex’s epilogue"],
  [asked, "The answer"],
  [beaten, "The Regent’s epilogue"],
];

/** Fields that add something free: the button that adds it, and then the same. */
export const ADDITIONS = [
  [AGREE, consent, "Something else to leave out"],
  [AGREE, consent, "Something to keep off screen"],
  [AGREE, casting, "Names"],
  ["Add", running, "A line worth keeping", ...WRITTEN_LINES],
  ["Add", running, "Names", "Menu", "Who’s here"],
  ["Done", staged, "A new scene", "Moat"],
  ["Next", curtain, "What was Ana’s best line or sound?"],
  [AGREE, gathering, "Players’ names"],
  ["Add", building, "Fact"],
  ["Next", montage, "Your sentence"],
  ["Join", between, "Character’s name", "Menu", "Who’s here"],
  ["Add", between, "Add a note", ...NOTES],
];

/** Fields that wait for their own button, or buttons. */
export const HELD = [
  ["Join the show", casting, "Name", "Other ways to add someone", "Play as yourself"],
  [["Add", "Vex adds (1 point)"], scene, "Fact", "Add a card"],
  ["Add 1 card", building, "The list", "Menu", THIS_GAME, "Paste a list"],
];

/** The fields of a phone's card, by the game that it is for. */
export const PHONE = [
  ...BIO.map((line) => ["Line?", line]),
  ...["Character’s name", "Player’s name", "Fact"].map((name) => ["Three Acts", name]),
];
