// On a first visit a table sets up while its game is still on the way.

import {
  AGREE,
  button,
  enter,
  expect,
  expectGames,
  field,
  fieldNote,
  fixture,
  group,
  heading,
  hold,
  seed,
  stored,
  tap,
  test,
  toast,
} from "./support/app.js";
import { main } from "./support/play.js";
import { PLAYERS } from "./support/saves.js";

const RULES = /piece-(common|line|three_acts)\.wasm/;
const NAMES = "Names";

/** Opens a game's first screen, and gives the function that lets the rest arrive. */
async function begin(page, site, link) {
  const release = await hold(page, RULES);
  await page.goto(site.url);
  await tap(page, link);
  return release;
}

async function visitUntilGamesArrive(page, site) {
  await Promise.all([page.waitForRequest(/piece-pages\.wasm/), page.goto(site.url)]);
}

const expectArrived = (page) => expect(button(page, "Pause")).toBeVisible();

async function expectPeople(page, ...names) {
  for (const name of names) await expect(main(page)).toContainText(name);
}

test("all that a show’s table has settled is in the game when that arrives", async ({
  page,
  site,
}) => {
  const release = await begin(page, site, "New show");
  await enter(page, NAMES, "Ana (she/her), Bn and Cy");
  await tap(page, "Remove: Bn", "20 min", "Spiders");
  await enter(page, "Something to keep off screen", "Hospitals");
  await enter(page, NAMES, "Ben");
  release();
  await expectArrived(page);
  await expectPeople(page, "Ana", "she/her", "Cy", "Ben");
  await expect(main(page)).not.toContainText("Bn");
  await expect(button(page, "20 min")).toHaveAttribute("aria-pressed", "true");
  await expect(field(page, NAMES)).toBeFocused();
  const { notes } = JSON.parse(await stored(page));
  expect([notes.lines, notes.veils]).toEqual([["Spiders"], ["Hospitals"]]);
  await page.goBack();
  await expectGames(page, 1);
});

test("the game does not take over in mid-word, and no field moves", async ({ page, site }) => {
  const release = await begin(page, site, "New show");
  await field(page, NAMES).pressSequentially("An");
  await expect(page.locator("html")).toHaveAttribute("data-start", "done");
  await page.evaluate(() => document.fonts.ready);
  const [typedIn, place] = await Promise.all([
    field(page, NAMES).elementHandle(),
    field(page, NAMES).boundingBox(),
  ]);
  release();
  await expect(page.getByRole("progressbar")).toBeHidden();
  await page.keyboard.type("a and Ben", { delay: 30 });
  expect(await typedIn.boundingBox()).toEqual(place);
  await page.keyboard.press("Enter");
  await expectArrived(page);
  await page.keyboard.type("Cy\n");
  await expectPeople(page, "Ana", "Ben", "Cy");
});

test("no genre or tick moves as the game takes over", async ({ page, site, context }) => {
  const others = { "New story": "Western", "New show": "Spiders" };
  for (const [link, control] of Object.entries(others)) {
    const tab = link === "New story" ? page : await context.newPage();
    const release = await begin(tab, site, link);
    await expect(tab.locator("html")).toHaveAttribute("data-start", "done");
    await tab.evaluate(() => document.fonts.ready);
    const place = await button(tab, control).boundingBox();
    release();
    await expectArrived(tab);
    const moved = await button(tab, control).boundingBox();
    expect(Math.hypot(moved.x - place.x, moved.y - place.y)).toBeLessThan(8);
  }
});

test("one player too many is refused at once, and the rest are seated", async ({ page, site }) => {
  const release = await begin(page, site, "New show");
  await enter(page, NAMES, PLAYERS.join(", "));
  await enter(page, NAMES, "Zed");
  await expect(fieldNote(page)).toContainText("full at 12 players");
  await field(page, NAMES).clear();
  release();
  await expectArrived(page);
  await expectPeople(page, ...PLAYERS);
});

test("of two people with one name, the one that is tapped goes", async ({ page, site }) => {
  await begin(page, site, "New show");
  await enter(page, NAMES, "Sam (he/him), Sam (she/her)");
  await tap(page, "Remove: Sam (she/her)");
  await expect(main(page).locator(".member")).toHaveText([/he\/him/]);
});

test("names that the rules refuse go back to their field, after what was typed there", async ({
  page,
  site,
}) => {
  const people = [...PLAYERS, "Zed"].map((name) => ({ name, pronouns: "" }));
  await seed(page, site, []);
  await page.evaluate((items) => Object.assign(localStorage, items), {
    "table-read:draft:new-line:gathered": JSON.stringify(JSON.stringify({ people })),
    "table-read:draft:new-line:names": JSON.stringify("De"),
  });
  await visitUntilGamesArrive(page, site);
  await tap(page, "New show");
  await expect(toast(page)).toContainText("room for 12 players");
  await expect(field(page, NAMES)).toHaveValue(`De\n${[...PLAYERS, "Zed"].join(", ")}`);
});

test("a list whose reader hangs is offered a reload, and comes back", async ({ page, site }) => {
  await page.clock.install();
  await hold(page, /piece-reading\.wasm/);
  await page.goto(`${site.url}#/new/line`);
  await enter(page, NAMES, "- Ana\n- Ben");
  await expect(field(page, NAMES)).toBeEmpty();
  await expect(page.getByRole("progressbar")).toHaveCount(1);
  await page.clock.fastForward(16_000);
  await tap(page, "Reload");
  await expect(field(page, NAMES)).toHaveValue("- Ana\n- Ben");
});

test("a list that was still being read comes back after a reload", async ({ page, site }) => {
  await hold(page, /piece-reading\.wasm/);
  await begin(page, site, "New show");
  await enter(page, NAMES, "- Ana\n- Ben");
  await expect(field(page, NAMES)).toBeEmpty();
  await page.reload();
  await expect(field(page, NAMES)).toHaveValue("- Ana\n- Ben");
});

test("a list that is slow to be read keeps its place, and the game waits for it", async ({
  page,
  site,
}) => {
  const releaseReader = await hold(page, /piece-reading\.wasm/);
  const release = await begin(page, site, "New show");
  await enter(page, NAMES, "- Ana\n- Ben");
  await enter(page, NAMES, "Cy and Dee");
  await tap(page, AGREE);
  release();
  await expect(page.getByRole("progressbar")).toHaveCount(1);
  await expect(page.getByRole("progressbar")).toHaveAccessibleName("Reading the names…");
  releaseReader();
  await expect(button(page, "Ana")).toBeVisible();
  expect(await stored(page)).toMatch(/"Ana".*"Ben".*"Cy".*"Dee"/s);
});

test("words that are left half typed go with the table into its game", async ({ page, site }) => {
  const release = await begin(page, site, "New show");
  await field(page, NAMES).fill("Ana, Ben and C");
  release();
  await expectArrived(page);
  await expect(field(page, NAMES)).toHaveValue("Ana, Ben and C");
});

test("an agreed table starts by itself when the connection comes back", async ({ page, site }) => {
  await page.clock.install();
  site.intercept = (path, response) => RULES.test(path) && response.writeHead(404).end();
  await page.goto(`${site.url}#/new/line`);
  await enter(page, NAMES, "Ana and Ben");
  await tap(page, AGREE);
  await expect(button(page, "Try again")).toBeVisible();
  site.intercept = () => false;
  await page.clock.fastForward(10_000);
  await expect(button(page, "Ana")).toBeVisible();
});

test("a table that types after agreeing has its button back", async ({ page, site }) => {
  const release = await begin(page, site, "New show");
  await enter(page, NAMES, "Ana and Ben");
  await tap(page, AGREE);
  await field(page, NAMES).fill("Cy");
  release();
  await tap(page, AGREE);
  await expect(button(page, "Cy")).toBeVisible();
});

test("a table that has agreed starts as soon as its game arrives", async ({ page, site }) => {
  const release = await begin(page, site, "New story");
  await tap(page, "Noir");
  await field(page, "Players’ names").fill("Ana and Ben");
  await tap(page, AGREE);
  await expect(main(page).getByRole("status")).toContainText("as soon as it has loaded");
  release();
  await expect(heading(page, /Making the world/)).toBeVisible();
  expect(await stored(page)).toContain("Noir");
  await expectPeople(page, "Ana", "Ben");
});

test("a table agrees again after any change", async ({ page, site }) => {
  const release = await begin(page, site, "New show");
  await enter(page, NAMES, "Ana and Ben");
  await tap(page, AGREE, "Gore");
  release();
  await expectArrived(page);
  await expect(button(page, AGREE)).toBeVisible();
});

test("a table that the rules cannot start with is told why, and does not start", async ({
  page,
  site,
}) => {
  const release = await begin(page, site, "New show");
  await enter(page, NAMES, "Ana");
  await tap(page, AGREE);
  release();
  await expect(toast(page)).toContainText(/two/);
  await expect(button(page, AGREE)).toBeDisabled();
});

test("what was typed outlasts a failed piece, a reload and a second try", async ({
  page,
  site,
}) => {
  site.intercept = (path, response) => RULES.test(path) && response.writeHead(404).end();
  await page.goto(`${site.url}#/new/line`);
  await enter(page, NAMES, "Ana and Ben");
  await field(page, NAMES).fill("C");
  await expect(page.getByRole("alert").filter({ hasText: "did not arrive" })).toBeVisible();
  await page.reload();
  await expect(group(page, "Ben")).toBeVisible();
  await expect(field(page, NAMES)).toHaveValue("C");
  await enter(page, NAMES, "Cy");
  await expect(button(page, "Try again")).toBeVisible();
  site.intercept = () => false;
  await tap(page, "Try again");
  await expectArrived(page);
  await expectPeople(page, "Ana", "Ben", "Cy");
});

test("a set-up that an earlier visit left is taken up, and only once", async ({ page, site }) => {
  await seed(page, site, []);
  await page.evaluate(
    (items) => Object.assign(localStorage, items),
    JSON.parse(fixture("head-start.json")),
  );
  await visitUntilGamesArrive(page, site);
  await tap(page, "New story");
  await expectArrived(page);
  await expectPeople(page, "Noir", "Ana", "Ben", "Cy");
  await expect(button(page, "Spiders")).toHaveAttribute("aria-pressed", "true");
  await expect(field(page, "Players’ names")).toHaveValue("De");
  await page.goBack();
  await tap(page, "New story");
  await expect(heading(page, "Choose a story")).toBeVisible();
});
