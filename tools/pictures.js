// Copies the pictures that the app uses out of their packages, as two sheets of SVG symbols.

import { readFile, writeFile } from "node:fs/promises";
import { optimize } from "svgo";

/** Home's posters. They are drawn large, so they keep a decimal place. */
const POSTERS = ["drama-masks", "open-book"];

/** @type {{ icons: Record<string, { body: string }> }} */
const gameIcons = JSON.parse(
  await readFile("node_modules/@iconify-json/game-icons/icons.json", "utf8"),
);

/**
 * @param {string} id
 * @param {number} size
 * @param {string} shapes
 * @param {number} floatPrecision
 * @returns {string}
 */
function symbol(id, size, shapes, floatPrecision) {
  const { data } = optimize(`<svg>${shapes}</svg>`, { floatPrecision, multipass: true });
  const inner = data.slice("<svg>".length, -"</svg>".length);
  return `<symbol id="${id}" viewBox="0 0 ${size} ${size}">${inner}</symbol>\n`;
}

/**
 * @param {string} name
 * @param {number} floatPrecision
 * @returns {string}
 */
const emblem = (name, floatPrecision) =>
  symbol(name, 512, gameIcons.icons[name].body, floatPrecision);

/**
 * @param {string} name
 * @returns {Promise<string>}
 */
async function icon(name) {
  const svg = await readFile(`node_modules/lucide-static/icons/${name}.svg`, "utf8");
  const shapes = svg.match(/<(path|circle|rect|line|polyline|polygon|ellipse)\b[^>]*>/g) ?? [];
  return symbol(name, 24, shapes.join(""), 2);
}

/**
 * @param {string} name
 * @param {string[]} symbols
 * @returns {Promise<void>}
 */
const writeSheet = (name, symbols) =>
  writeFile(
    `public/pictures/${name}.svg`,
    `<svg xmlns="http://www.w3.org/2000/svg">\n${symbols.join("")}</svg>\n`,
  );

const emblems = (await readFile("crates/engine/src/emblems.txt", "utf8")).trim().split(/\s+/);
await writeSheet(
  "emblems",
  emblems.map((name) => emblem(name, 0)),
);

const source = await readFile("crates/web/src/widgets/icon.rs", "utf8");
const icons = [...source.matchAll(/Self\("([\w-]+)"\)/g)].map(([, name]) => icon(name));
await writeSheet("icons", [
  ...POSTERS.map((name) => emblem(name, 1)),
  ...(await Promise.all(icons)),
]);
