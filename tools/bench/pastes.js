// How the time to preview a paste grows with its length, and how soon one past the limit is refused.

import { TABLET, instrument, median, ms, times } from "./probe.js";

const RUNS = 7;
const SENTENCE = "The tide came in by the *old* road, and nobody in [[Port Mercy]] was surprised. ";

/**
 * @param {number} count
 * @param {(at: number) => string} part
 */
const repeated = (count, part) => Array.from({ length: count }, (_, at) => part(at)).join("");

/** @param {number} at */
const session = (at) =>
  `## NPCs\n### Keeper ${at}\n- Trouble: Owes ${at} crowns %%to the bishop%%\n` +
  `| About | Text | Why |\n|-|-|-|\n| World | Bell ${at} is cracked | Frost ${at} |\n` +
  `## Session ${at}\n${at}: ${SENTENCE.repeat(23)}\n\n${at}; ${SENTENCE.repeat(23)}\n`;

/** Each has an address, a field, and a text of so many tenths of nearly the most that it takes. */
const PASTES = {
  Notes: ["prep/bench", "The list", (tenths) => repeated(5 * tenths, session)],
  "A roll table": [
    "decks",
    "New cards",
    (tenths) =>
      `d100,Result\n${repeated(200 * tenths, (at) => `${at + 1},Prop ${at}: ${"a hat ".repeat(12)}\n`)}`,
  ],
  "A register": [
    "kit/class",
    "Names",
    (tenths) =>
      `Surname;Forename;Form\n${repeated(90 * tenths, (at) => `Ruiz ${at % 90};Ana;Year 9\n`)}`,
  ],
};

/** @type {import("./probe.js").Group} */
export async function pastes(browser, site) {
  for (const [name, [route, label, text]] of Object.entries(PASTES)) {
    const texts = [text(1), text(10)];
    const took = [[], [], []];
    for (let run = 0; run < RUNS; run += 1) {
      for (const [at, paste] of [...texts, texts[1].repeat(2e6 / texts[1].length + 1)].entries())
        took[at].push(await timePaste(browser, `${site.url}#/${route}`, label, paste, at === 2));
    }
    const [short, long, refused] = took.map(median);
    const [less, more] = texts.map((it) => `${Math.round(it.length / 1000)} KB`);
    console.log(
      `${name}, not slowed: ${less} in ${ms(short)}, ${more} in ${ms(long)}, ${times(long, short)}; ` +
        `2 MB refused in ${ms(refused)}`,
    );
  }
}

/**
 * From the keys being pressed until the preview, or the refusal, is drawn.
 * @param {import("@playwright/test").Browser} browser
 * @param {string} address
 * @param {string} label
 * @param {string} text
 * @param {boolean} isTooLong
 * @returns {Promise<number>}
 */
async function timePaste(browser, address, label, text, isTooLong) {
  const permissions = ["clipboard-read", "clipboard-write"];
  const context = await browser.newContext({ ...TABLET, permissions, serviceWorkers: "block" });
  await instrument(context);
  const page = await context.newPage();
  await page.goto(address, { waitUntil: "networkidle" });
  if (address.includes("prep")) await page.getByRole("button", { name: "Paste notes" }).click();
  await page.evaluate(
    async ([text, isTooLong]) => {
      await navigator.clipboard.writeText(text);
      const pasted = new Promise((heard) => addEventListener("paste", heard, { capture: true }));
      const drawn = isTooLong ? window.shown(".field-note", "limit") : window.shown(".preview li");
      window.took = pasted.then(async (paste) => (await drawn) - paste.timeStamp);
    },
    [text, isTooLong],
  );
  await page.getByRole("textbox", { name: label, exact: true }).press("ControlOrMeta+V");
  const took = await page.evaluate(() => window.took);
  await context.close();
  return took;
}
