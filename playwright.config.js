import { defineConfig } from "@playwright/test";
import { orAll } from "./tests/browser/support/breadth.js";
import { launchOptions } from "./tests/browser/support/chromium.js";

export default defineConfig({
  testDir: "tests/browser",
  globalSetup: "./tests/browser/support/setup.js",
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  timeout: 120_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  use: {
    viewport: { width: 1024, height: 768 },
    hasTouch: true,
    serviceWorkers: "block",
    reducedMotion: orAll("reduce", "no-preference"),
    actionTimeout: 10_000,
    launchOptions,
  },
});
