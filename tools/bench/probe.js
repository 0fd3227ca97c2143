// What the measures share: a slowed page, ways to see when it has painted, and statistics.

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {(browser: import("@playwright/test").Browser, site: any) => Promise<void>} Group */

export const TABLET = { viewport: { width: 1024, height: 768 }, hasTouch: true };

/**
 * @param {number[]} values
 * @param {number} share
 * @returns {number}
 */
export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];

/** @param {number[]} values */
export const median = (values) => percentile(values, 0.5);

/** @param {number} millis */
export const ms = (millis) => `${Math.round(millis)} ms`;

/**
 * @param {number} figure
 * @param {number} base
 */
export const times = (figure, base) => `${(figure / base).toFixed(2)}×`;

/**
 * Slows the page's CPU 4×, and returns its DevTools session.
 * @param {Page} page
 */
export async function slow(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  return session;
}

/**
 * Gives each page `painted()`, a promise of the time after the next frame is drawn, and
 * `shown(selector, text)`, the same for the first frame that holds a matching element.
 * @param {import("@playwright/test").BrowserContext} context
 */
export async function instrument(context) {
  await context.addInitScript(() => {
    window.painted = () =>
      new Promise((done) => {
        const channel = new MessageChannel();
        channel.port1.onmessage = () => done(performance.now());
        requestAnimationFrame(() => channel.port2.postMessage(null));
      });
    window.shown = (selector, text = "") =>
      new Promise((done) => {
        const observer = new MutationObserver(() => {
          const found = [...document.querySelectorAll(selector)];
          if (!found.some((element) => element.textContent.includes(text))) return;
          observer.disconnect();
          done(window.painted());
        });
        observer.observe(document, { childList: true, characterData: true, subtree: true });
      });
    // The static home screen has no status link. The floor has one button.
    window.usable = window.shown("a.status, button:not(.unstarted *)");
    addEventListener("TrunkApplicationStarted", (event) => (window.wasm = event.detail.wasm));
  });
}
