// The app's words in other languages, so that a test that is written in English can run in any.

import { readFileSync, readdirSync } from "node:fs";

const ARGUMENT = /⟨([\w-]+)⟩/g;
const filesIn = (folder, ending) =>
  readdirSync(folder)
    .filter((name) => name.endsWith(ending))
    .map((name) => readFileSync(`${folder}/${name}`, "utf8"))
    .join("\n");

/** Gives a language's wording of a message that has no arguments, and `.file` any of its files. */
export function wordsIn(tag) {
  const all = messages(tag);
  const file = (path) => readFileSync(`locales/${tag}/${path}`, "utf8");
  return Object.assign((id) => all.get(id)[0], { file });
}

/** Every wording of each message, with ⟨name⟩ for an argument. */
function messages(tag) {
  const text = filesIn(`locales/${tag}`, ".ftl").replace(/\{ (?:\w+\()?\$([\w-]+)\)? \}/g, "⟨$1⟩");
  const wordings = (message) => {
    const [choice, variants] = message.match(/\{ \$[\w-]+ ->([^{}]*)\}/) ?? [];
    if (!choice) return [message.trim().replace(/[ \n]+/g, " ")];
    const each = variants.split(/\*?\[\w+\]/).slice(1);
    return each.flatMap((variant) => wordings(message.replace(choice, () => variant.trim())));
  };
  const found = text.matchAll(/^([a-z][\w-]*) =(.*(?:\n .*)*)/gm);
  return new Map([...found].map(([, id, message]) => [id, wordings(message)]));
}

/** The lines of the playsets and the titles of the productions, which match one for one. */
const shipped = (folder) =>
  [
    ...filesIn(`${folder}/playsets`, ".txt").split("\n"),
    ...filesIn(`${folder}/decks`, "productions.txt").match(/(?<=^title \| ).*/gm),
  ].map((line) => line.replace(/^(#+|-) (\w+: )?| \(face down\)/g, ""));

const escaped = (text) => text.replace(/[.*+?^${}()|[\]\\/]/g, "\\$&").replace(/\s/g, "\\s");
const pattern = (wording, fill) => escaped(wording).replace(ARGUMENT, (_, name) => fill(name));

/** Turns an English name, or a pattern for one, into a pattern for whatever it could be in a language. */
function translator(tag) {
  const [foreign, lines] = [messages(tag), shipped(`locales/${tag}`)];
  const pairs = [
    ...[...messages("en")].flatMap(([id, all]) => all.map((english) => [english, foreign.get(id)])),
    ...shipped("public").map((english, at) => [english, [lines[at]]]),
  ].filter(([english]) => english.replace(ARGUMENT, ""));
  const exactly = (text) => {
    const ways = pairs.flatMap(([english, wordings]) => {
      const found = text.match(`^${pattern(english, () => "(.+)")}$`);
      const names = [...english.matchAll(ARGUMENT)].map(([, name]) => name);
      const fill = (name) => exactly(found[names.indexOf(name) + 1]);
      return found ? wordings.map((wording) => pattern(wording, fill)) : [];
    });
    return `(?:${[...new Set([escaped(text), ...ways])].join("|")})`;
  };
  const loosely = (wanted) =>
    pairs
      .filter(([english]) => wanted.test(english.replace(ARGUMENT, "1")))
      .flatMap(([, wordings]) => wordings.map((wording) => pattern(wording, () => ".+")))
      .map((source) => (wanted.source.startsWith("^") ? `^${source}` : source));
  return (name) =>
    typeof name === "string"
      ? new RegExp(`^${exactly(name)}$`)
      : new RegExp([name.source, ...loosely(name)].join("|"));
}

let translate;

/** A name as the page will have it. */
export const said = (name) => translate?.(name) ?? name;

/** Runs some steps with every name that they look for put into a language. */
export async function speaking(tag, steps) {
  translate = tag === "en" ? undefined : translator(tag);
  await steps().finally(() => (translate = undefined));
}
