// A laptop that serves the site and a relay to one room, over plain http://.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { PHONES, dialog, download, expect, open, tap, toast } from "./support/app.js";
import { launchOptions } from "./support/chromium.js";
import { giveOwnRelay, host, linkShown, sit, test } from "./support/live.js";
import { POSTERS, main } from "./support/play.js";
import { isListening } from "./support/relay.js";
import { show } from "./support/saves.js";
import { freePort } from "./support/server.js";

const LAPTOP = "laptop.test";

test.use({
  launchOptions: {
    ...launchOptions,
    args: [
      ...launchOptions.args,
      "--no-proxy-server",
      `--host-resolver-rules=MAP ${LAPTOP} 127.0.0.1`,
    ],
  },
});

test("connections that say nothing keep nobody out", async ({ page, site, relay, device }) => {
  const [mute, halting] = [connect(relay.port, "127.0.0.1"), connect(relay.port, "127.0.0.1")];
  await Promise.all([once(mute, "connect"), once(halting, "connect")]);
  halting.write("GET / HTTP/1.1\r\n");
  await sit(page, await device(), await host(page, site, relay, show()), "Ana");
  for (const socket of [mute, halting]) socket.destroy();
});

test("the relay is where the page is, and the table is told what plain http:// lacks", async ({
  page,
  site,
  relay,
  device,
}) => {
  giveOwnRelay(site, `:${relay.port}`);
  site.url = site.url.replace("127.0.0.1", LAPTOP);
  await open(page, site, show());
  await tap(page, ...PHONES);
  await expect(dialog(page)).toContainText(`Connected through ${LAPTOP}:${relay.port}`);
  await expect(dialog(page)).toContainText("make the screen timeout as long as it can be");
  const link = await linkShown(page);
  await page.evaluate(() =>
    addEventListener("copy", ({ target }) => (window.copied = target.value)),
  );
  await dialog(page).getByText("As a link").click();
  await tap(page, "Copy");
  await expect(toast(page)).toContainText("Copied");
  expect(await page.evaluate(() => window.copied)).toBe(link);
  await tap(page, "Close");
  await sit(page, await device(), link, "Ana");

  await tap(page, "Menu", "Home");
  await expect(main(page)).toContainText("Your games belong to this address");
  await tap(page, "Back up everything");
  expect(await download(page, page)).toContain("The Lighthouse");
  await expect(main(page)).not.toContainText("belong to this address");
  await tap(page, "Close", "Continue", "Curtain call", POSTERS);
  await expect(page.getByText("Your games belong to this address")).toBeVisible();
});

test("scripts/serve runs a relay beside the site and stops it, and serves without one", async () => {
  const tools = test.info().outputPath("tools");
  const program = (name, code) =>
    writeFileSync(join(tools, "conda/bin", name), `#!/bin/sh\n${code}\n`, { mode: 0o755 });
  mkdirSync(join(tools, "conda/bin"), { recursive: true });
  program("trunk", 'echo "serving with $RELAY_URL"; exec sleep 100');
  const port = await freePort();
  const start = () => {
    const script = spawn(
      "scripts/serve",
      ["--address=127.0.0.1", `--port=${port - 1000}`, "--no-spa"],
      {
        env: { ...process.env, TABLE_READ_TOOLS: tools },
      },
    );
    for (const stream of [script.stdout, script.stderr])
      stream.on("data", (text) => (script.said = `${script.said}${text}`));
    return script;
  };

  const script = start();
  await expect.poll(() => script.said).toContain(`serving with :${port}`);
  await expect.poll(() => isListening(port)).toBe(true);
  script.kill();
  await expect.poll(() => isListening(port)).toBe(false);

  program("node", "exit 1");
  const without = start();
  await expect.poll(() => without.said).toMatch(/(?=[^]*served without it)(?=[^]*serving with)/);
  expect(without.exitCode).toBeNull();
  without.kill();
});
