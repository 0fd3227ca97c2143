// The engines of Safari (as WebKitGTK) and of Firefox, driven by plain WebDriver.

import { execSync, spawn } from "node:child_process";
import { expect } from "./app.js";
import { freePort } from "./server.js";

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";
const ENTER = "\uE007";

const SCREEN = ["xvfb-run", "-a", "-s", "-screen 0 1280x1024x24"];
const pathOf = (program) => execSync(`command -v ${program}`, { encoding: "utf8" }).trim();

/**
 * On Linux, WebKit's compiler and collector interrupt other threads with a signal that overwrites
 * `errno`. If Skia is reading a number in a shader just then, it aborts the page. With these, the
 * page's thread waits for both, and no other thread reads shaders.
 */
const UNINTERRUPTED = {
  JSC_useConcurrentJIT: "0",
  JSC_useConcurrentGC: "0",
  WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1",
};

/** The programs that each needs, how its driver is started, and what to ask that for. */
export const ENGINES = {
  WebKit: {
    programs: ["WebKitWebDriver", "xvfb-run", "dbus-run-session"],
    // With no session bus, each wake lock looks for one again, and GLib can abort the page as it does.
    command: ["dbus-run-session", "--", ...SCREEN, "WebKitWebDriver"],
    env: UNINTERRUPTED,
    capabilities: () => ({}),
  },
  Firefox: {
    programs: ["geckodriver", "firefox-esr"],
    command: ["geckodriver", "--websocket-port=0"],
    capabilities: () => ({
      alwaysMatch: { "moz:firefoxOptions": { binary: pathOf("firefox-esr"), args: ["-headless"] } },
    }),
  },
};

/** Runs in the page: the control with this name, if a tap on it would land now. */
function control(selector, name, groupName) {
  const top = document.querySelector("dialog[open]") ?? document;
  const scope = groupName ? top.querySelector(`[role=group][aria-label="${groupName}"]`) : top;
  const nameOf = (it) => it.ariaLabel ?? (it.labels?.[0] ?? it).textContent.trim();
  const found = [...(scope?.querySelectorAll(selector) ?? [])].find(
    (it) => nameOf(it).endsWith(name) || nameOf(it).startsWith(`${name} `),
  );
  found?.scrollIntoView({ block: "center" });
  return document.querySelector("body > .tap-guard").style.display ? null : (found ?? null);
}

/** Starts a browser, and stops all of it after `use`. */
export async function withEngine({ command: [program, ...args], env, capabilities }, use) {
  const port = await freePort();
  const driver = spawn(program, [...args, `--port=${port}`], {
    detached: true,
    env: { ...process.env, ...env },
    stdio: ["ignore", "ignore", "pipe"],
  });
  let complaints = "";
  driver.stderr.setEncoding("utf8").on("data", (text) => (complaints += text));
  const send = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  try {
    await expect(() => send("GET", "/status")).toPass({ timeout: 30_000 });
    const { sessionId } = await send("POST", "/session", { capabilities: capabilities() });
    const post = (path, body = {}) => send("POST", `/session/${sessionId}${path}`, body);
    const run = (script, ...args) =>
      post("/execute/sync", { script: `return (${script})(...arguments)`, args });
    const find = async (...args) => {
      let found;
      await expect
        .poll(async () => (found = await run(control, ...args)), args.join(" "))
        .not.toBeNull();
      return `/element/${found[ELEMENT]}`;
    };
    const tapIn = async (group, ...names) => {
      for (const name of names) await post(`${await find("button, a", name, group)}/click`);
    };
    const [width, height] = await run(() => [outerWidth - innerWidth, outerHeight - innerHeight]);
    await post("/window/rect", { width: 1024 + width, height: 768 + height });
    await use({
      run,
      tapIn,
      tap: (...names) => tapIn(null, ...names),
      enter: async (name, text) =>
        post(`${await find("textarea", name, null)}/value`, { text: text + ENTER }),
      goto: (url) => post("/url", { url }),
      // Firefox's driver refreshes as Shift and Reload do, past the service worker.
      reload: async () => {
        const born = () => run(() => performance.timeOrigin);
        const before = await born();
        await run(() => location.reload());
        await expect(async () => expect(await born()).not.toBe(before)).toPass({ timeout: 10_000 });
      },
      shows: (text) => expect.poll(() => run(() => document.body.textContent)).toContain(text),
      screenshot: async () =>
        Buffer.from(await send("GET", `/session/${sessionId}/screenshot`), "base64"),
    });
    await send("DELETE", `/session/${sessionId}`);
  } catch (failure) {
    // A driver's own answer does not say why a page has died.
    console.error(complaints);
    throw failure;
  } finally {
    process.kill(-driver.pid);
  }
}
