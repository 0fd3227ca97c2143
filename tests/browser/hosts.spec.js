// Hosts and networks that misbehave, and a start that fails.

import { readFileSync } from "node:fs";
import { button, expect, heading, open, tap, test, visitUntilCached } from "./support/app.js";
import { nextVersion } from "./support/deploy.js";
import { show } from "./support/saves.js";
import { comeBack } from "./support/storage.js";

test.use({ serviceWorkers: "allow" });

const READY = "Ready offline";
const isApp = (path) => path.endsWith("table-read_bg.wasm");
const portal = (response) =>
  response.writeHead(200, { "content-type": "text/html" }).end("<h1>Hotel");
const evictCache = (page) =>
  page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));

for (const [what, isTaken, answer] of [
  ["wasm is missing", isApp, (response) => response.writeHead(404).end()],
  ["wasm is a portal’s page", isApp, portal],
  ["script is missing", (path) => path.endsWith("table-read.js"), (it) => it.writeHead(404).end()],
]) {
  test(`a start whose ${what} says so, and can be tried again`, async ({ page, site, faults }) => {
    site.intercept = (path, response) => isTaken(path) && answer(response);
    await page.goto(site.url);
    await expect(page.getByRole("alert")).toContainText(/did not arrive[^]*Safari 16.2/, {
      useInnerText: true,
    });
    site.intercept = () => false;
    await tap(page, "Try again");
    await expect(button(page, READY)).toBeVisible();
    await expect(heading(page, "Table Read has not started")).toBeHidden();
    // The failed start threw, as it should have.
    faults.length = 0;
  });
}

test("a browser with no WebAssembly is told which browsers work", async ({
  page,
  site,
  faults,
}) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(site.url);
  await expect(page.getByRole("alert")).toContainText(/too old to run it[^]*Firefox 121/, {
    useInnerText: true,
  });
  faults.length = 0;
});

test("a download that hangs is not left saying Loading", async ({ page, site }) => {
  await page.clock.install();
  site.intercept = isApp;
  await page.goto(site.url, { waitUntil: "commit" });
  await expect(page.getByText("Loading…")).toBeVisible();
  await page.clock.fastForward(21_000);
  await expect(page.getByText("taking a long time to arrive")).toBeVisible();
});

test("the rules load, online and off, from a host that drops .html", async ({
  page,
  context,
  site,
}) => {
  site.intercept = (path, response) => {
    if (path !== "index.html" && path.endsWith(".html"))
      return response.writeHead(308, { location: site.url + path.slice(0, -5) }).end();
    return !path.includes(".") && response.end(readFileSync(`${site.root}/${path}.html`));
  };
  await page.goto(`${site.url}#/rules/line`);
  await expect(heading(page, "How to play Line?")).toBeVisible();
  await visitUntilCached(page, site);
  await context.setOffline(true);
  await page.goto(`${site.url}#/rules/three-acts`);
  await page.reload();
  await expect(heading(page, "How to play Three Acts")).toBeVisible();
});

test("after an eviction and a new build, one visit makes it work offline", async ({
  page,
  site,
}, info) => {
  await visitUntilCached(page, site);
  await open(page, site, show());
  await evictCache(page);
  await page.goto("about:blank");
  site.root = nextVersion(site.root, info.outputPath("next"));
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await visitUntilCached(page, site);
  site.stop();
  await page.reload();
  await expect(button(page, "Continue")).toBeVisible();
});

test("with its cache gone and the host hanging, Home is not ready", async ({ page, site }) => {
  await visitUntilCached(page, site);
  site.intercept = () => true;
  await evictCache(page);
  await comeBack(page);
  await expect(button(page, "Not saved for offline yet")).toBeVisible();
});

for (const [cause, answer] of [
  ["did not send one of its files, icons/icon.svg", (response) => response.writeHead(404).end()],
  ["icons/icon.svg, was changed on its way", portal],
  ["could not be reached", (response) => response.destroy()],
]) {
  test(`the readiness page knows the cause: ${cause}`, async ({ page, site }) => {
    site.intercept = (path, response) => path === "icons/icon.svg" && answer(response);
    await page.goto(`${site.url}#/ready`);
    await expect(page.getByRole("main")).toContainText(cause);
  });
}

test("one download that stalls does not keep it from being ready", async ({ page, site }) => {
  let hasStalled = false;
  site.intercept = (path, response) => {
    if (hasStalled || !path.endsWith("tarot.txt")) return false;
    response.writeHead(200).write("[tarot]");
    return (hasStalled = true);
  };
  await visitUntilCached(page, site);
  expect(hasStalled).toBe(true);
});
