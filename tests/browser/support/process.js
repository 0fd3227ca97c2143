// A browser with a profile on disk, which can be killed and launched again.

import { execFileSync } from "node:child_process";
import { chromium } from "@playwright/test";
import { launchOptions } from "./chromium.js";

export async function launch(profile) {
  const context = await chromium.launchPersistentContext(profile, launchOptions);
  return { context, page: context.pages()[0] };
}

/** Every process of this one browser, with no chance to flush anything. */
export async function kill(context) {
  const session = await context.browser().newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const closed = context.waitForEvent("close");
  const browser = processInfo.find(({ type }) => type === "browser");
  // Playwright starts a browser, or the script that starts it, in a process group of its own.
  const group = Number(execFileSync("ps", ["-o", "pgid=", "-p", browser.id]));
  process.kill(-group, "SIGKILL");
  await closed;
}
