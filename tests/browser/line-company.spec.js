// Line?: casting, prompts, the cue board and keepsakes.

import {
  AGREE,
  THIS_GAME,
  button,
  dialog,
  enter,
  expect,
  expectRefusal,
  field,
  fieldNote,
  group,
  heading,
  open,
  seed,
  tap,
  test,
  toast,
} from "./support/app.js";
import {
  REAL_DIE,
  addNames,
  bar,
  deck,
  keepsake,
  main,
  onStage,
  pick,
  result,
  status,
} from "./support/play.js";
import { PLAYERS, show } from "./support/saves.js";

const BIO_DECKS = {
  Name: "name",
  Pronouns: "pronouns",
  Appearance: "appearance",
  "Preferred Job": "job",
  "Last Production": "production",
  "Most Embarrassing Stage Moment": "shame",
};
const OTHER_WAYS = "Other ways to add someone";
const uncast = (options) => show({ names: [], started: false, ...options });

test("a pasted list is dealt bios, and every line of one can be suggested", async ({
  page,
  site,
}) => {
  await open(page, site, uncast());
  await addNames(page);
  await expect(fieldNote(page)).toContainText("Type a name first");
  await enter(page, "Names", "1. Ana (she/her)\r\n\r\n- Ben & Cy\n• Dee, and Eli");
  await expect(button(page, /^Edit /)).toContainText(PLAYERS.slice(0, 5));
  await expect(group(page, "Ana")).toContainText("she/her");
  await tap(page, "Edit Ben");
  expect(deck("bios", "shame")).toContain(await field(page, /Most Embarrassing/).inputValue());
  for (const [label, name] of Object.entries(BIO_DECKS)) {
    await field(page, label).fill("");
    await tap(page, `Suggest: ${label}`);
    expect(deck("bios", name)).toContain(await field(page, label).inputValue());
  }
  await field(page, "Name").fill("Benedict");
  await enter(page, "Preferred Job", "Swinging from the flies");
  await expect(group(page, "Benedict")).toContainText("Swinging from the flies");
  await tap(page, "Edit Eli", "Remove");
  await expect(group(page, "Eli")).toBeHidden();
});

test("a creative can be yourself, invented, or from an earlier show", async ({ page, site }) => {
  await seed(page, site, [show({ id: "earlier", names: ["Olga", "Piet"] })]);
  await open(page, site, uncast({ title: "Tonight" }));
  await tap(page, OTHER_WAYS, "Play as yourself", "Join the show");
  await expect(toast(page).last()).toContainText("Everyone needs a name.");
  await enter(page, "Name", "Me");
  await expect(group(page, "Me")).toHaveText("Me");
  await expectRefusal(page, AGREE, "at least two players");
  await tap(page, OTHER_WAYS, "Invent a performer");
  await button(page, /^Edit /)
    .nth(1)
    .click();
  for (const label of Object.keys(BIO_DECKS)) await expect(field(page, label)).not.toBeEmpty();
  await tap(page, "Close", OTHER_WAYS, "From an earlier show");
  await tap(group(page, "Olga"), "Add them, fresh from “The Lighthouse”");
  await expect(group(page, "Olga")).toBeHidden();
  await tap(group(page, "Piet"), "Add them as they were");
  await tap(page, "Close", "Edit Olga");
  await expect(field(page, "Last Production")).toHaveValue("The Lighthouse");
  await tap(page, "Close", "Edit Piet");
  await expect(field(page, "Last Production")).toHaveValue("Hamlet, in a car park");
});

test("a thirteenth player is refused, and their name is kept", async ({ page, site }) => {
  await open(page, site, show({ names: PLAYERS, started: false }));
  await enter(page, "Names", "Max");
  await expect(fieldNote(page)).toContainText("room for 12 players");
  await expect(field(page, "Names")).toHaveValue("Max");
});

test("prompts come on request, with no repeat until the deck is used up", async ({
  page,
  site,
}) => {
  await open(page, site, show({ steps: "setting moat; part Ana Butler tea" }));
  const draw = async (...taps) => {
    const before = await status(page).textContent();
    await tap(page, ...taps);
    await expect(status(page)).not.toHaveText(before);
    const idea = await status(page).textContent();
    await expect(heading(result(page), idea)).toBeVisible();
    return idea;
  };
  const kinds = {
    "Something to say": "line",
    "A big choice": "choice",
    "A cue": "cue",
    "A cue gone wrong": "misfire",
    "A small job": "offstage",
    "A twist": "plot-twist",
    "A way to end": "ending",
  };
  for (const [kind, name] of Object.entries(kinds))
    expect(deck("line", name)).toContain(await draw("Stuck?", kind));

  const [props, drawn] = [deck("line", "prop"), [await draw("Stuck?", "A prop")]];
  while (drawn.length < props.length) {
    drawn.push(await draw("Another"));
    if (drawn.length === 15) await page.reload();
  }
  expect(drawn.toSorted()).toEqual(props.toSorted());
  expect(props).toContain(await draw("Another"));
});

const SOUNDS = {
  Thunder: "Thunder rolls.",
  Doorbell: "A doorbell rings.",
  Telephone: "A telephone rings.",
  Applause: "Applause breaks out.",
  Sting: "A dramatic chord",
  Foghorn: "A foghorn sounds.",
};
const LIGHTS = {
  Blackout: "The stage goes black.",
  Dawn: "Dawn breaks.",
  Moonlight: "Moonlight floods",
  Inferno: "glows red",
};

/** Puts a meter on whatever is connected to the speakers. `loudness()` reads the latest cue's. */
function meterTheSpeakers() {
  const connect = AudioNode.prototype.connect;
  AudioNode.prototype.connect = function (to) {
    if (to instanceof AudioDestinationNode)
      connect.call(this, (window.meter ??= new AnalyserNode(this.context, { fftSize: 32768 })));
    return connect.call(this, to);
  };
  window.loudness = () => {
    const samples = new Float32Array(32768);
    window.meter?.getFloatTimeDomainData(samples);
    return samples.reduce((peak, sample) => Math.max(peak, sample));
  };
}

test("the cue board is silent until sound is asked for, and then every sound is heard", async ({
  page,
  site,
}) => {
  await page.addInitScript(meterTheSpeakers);
  await open(page, site, show(), REAL_DIE);
  await tap(page, "Ben", "Cue board", "Thunder", "Rolled 3");
  await expect(heading(result(page), "Thunder rolls.")).toBeVisible();
  expect(await page.evaluate(() => window.meter)).toBeUndefined();
  await tap(page, "Ben", "Cue board", "Play sounds", "Close");
  for (const [sound, caption] of Object.entries(SOUNDS)) {
    await page.evaluate(() => delete window.meter);
    await tap(page, "Ben", "Cue board", sound, "Rolled 3");
    await expect(result(page)).toContainText(caption);
    await expect.poll(() => page.evaluate(() => window.loudness()), sound).toBeGreaterThan(0.05);
  }
});

test("lights wash the screen and fade, and a low roll fires the wrong cue", async ({
  page,
  site,
}) => {
  await page.clock.install();
  await open(page, site, show(), REAL_DIE);
  const wash = page.locator(".wash");
  // A light takes this long to come or go, which is what keeps it from flashing.
  await expect(wash).toHaveCSS("transition", "background-color 1s");
  for (const [light, caption] of Object.entries(LIGHTS)) {
    await tap(page, "Ben", "Cue board", light, "Rolled 3");
    await expect(result(page)).toContainText(caption);
    await expect(wash).toContainClass(light.toLowerCase());
    await expect(wash).not.toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
  }
  await page.clock.fastForward(5000);
  await expect(wash).toHaveCSS("background-color", "rgba(0, 0, 0, 0)");

  await tap(page, "Ben", "Cue board", "Doorbell", "Rolled 1");
  await expect(result(page)).toContainText("That was meant to be: Doorbell.");
  const words = await result(page).textContent();
  const fired = Object.entries({ ...SOUNDS, ...LIGHTS }).filter(([, caption]) =>
    words.includes(caption),
  );
  expect(fired).toHaveLength(1);
  expect(fired[0][0]).not.toBe("Doorbell");
  await page.reload();
  await expect(result(page)).toContainText(fired[0][1]);
});

test("markup in anyone’s words stays text, on screen and in saved keepsakes", async ({
  page,
  site,
  context,
}) => {
  const markup = "<img src=x><b>bold</b> *star* [link](x) &amp;";
  const bio = { pronouns: markup, job: markup, production: markup, shame: markup };
  await open(
    page,
    site,
    show({
      names: [markup, "Ben"],
      bio,
      title: `</title>${markup}`,
      moves: [{ setting: markup }, { quote: markup }],
    }),
  );
  await expect(result(page)).toContainText(markup);
  await tap(page, "Menu", "What happened");
  await expect(dialog(page)).toContainText(`Written down: “${markup}”`);
  await expect(page.locator("img")).toHaveCount(0);
  await tap(page, "Close");
  for (const name of ["Program", "Prompt book"]) {
    const { shown, html, markdown } = await keepsake(page, name);
    expect(shown).toContain(name === "Program" ? `“${markup}”` : `Preferred Job ${markup}`);
    expect(markdown).toContain(
      String.raw`### \<img src=x\>\<b\>bold\</b\> \*star\* \[link\](x) \&amp;`,
    );
    const saved = await context.newPage();
    await saved.setContent(html);
    await expect(saved).toHaveTitle(`</title>${markup}`);
    expect(await saved.getByRole("article").textContent()).toBe(shown);
    await expect(saved.locator("img, script, link, [src], [href]")).toHaveCount(0);
    await saved.close();
  }
});

test("a title can be suggested, and heads the program before the show", async ({ page, site }) => {
  await open(page, site, show({ started: false, title: "" }));
  await tap(page, "Menu", THIS_GAME, "Title", "Suggest: Title");
  await expect(field(page, "Title")).not.toBeEmpty();
  const title = await field(page, "Title").inputValue();
  expect(deck("line", "title")).toContain(title);
  await tap(page, "Close", "Menu", "Take home", "Program");
  await expect(bar(page)).toHaveText(title);
  await expect(main(page).getByRole("heading", { level: 3 })).toHaveText(PLAYERS.slice(0, 3));
});

test("what is chosen while setting up outlasts a reload, and Pause opens at its top", async ({
  page,
  site,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await open(page, site, show({ started: false }));
  await pick(page, "First on stage", "Cy");
  await tap(page, "20 min");
  await page.reload();
  await button(page, AGREE).scrollIntoViewIfNeeded();
  await tap(page, "Pause");
  await expect(heading(page, "Paused")).toBeInViewport({ ratio: 1 });
  await tap(page, "Carry on", AGREE);
  await expect(onStage(page, "Cy")).toBeVisible();
  await expect(page.getByRole("banner")).toContainText("20 min left");
});
