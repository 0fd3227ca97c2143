// What a device keeps beside its games, as version 1 stored it.

import { expect, field, fixture, group, seed, tap, test } from "./support/app.js";
import { main } from "./support/play.js";
import { wordsIn } from "./support/words.js";

test("its language, relay, decks, playsets and class all open", async ({ page, site }) => {
  const es = wordsIn("es");
  await seed(page, site, []);
  await page.evaluate(
    (items) => Object.assign(localStorage, items),
    JSON.parse(fixture("device.json")),
  );
  await page.goto(site.url);
  await tap(page, es("settings"), es("relay-for-phones"));
  await expect(field(page, es("relay-address"))).toHaveValue("wss://relay.example/mqtt");
  await expect(field(page, es("relay-password"))).toHaveValue("secret");
  await tap(page, es("close"), es("home"), es("for-hosts"), es("your-decks"));
  await expect(group(page, es("your-cards"))).toContainText("Lady Cog | Runs on time");
  await tap(page, es("home"), es("for-hosts"), es("prep"));
  await expect(group(page, "Harbour Lights")).toBeVisible();
  await page.goto(`${site.url}#/kit/class`);
  for (const kept of ["Cy", "Hamlet on Ice", "a lighthouse in the fog", "Spiders"])
    await expect(main(page)).toContainText(kept);
});
