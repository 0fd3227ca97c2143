// Reading a 640 × 480 frame with a full code in it, tilted and a little blurred.

import { enter, field, tap } from "../../tests/browser/support/app.js";
import { photograph, shownCode } from "../../tests/browser/support/pictures.js";
import { TABLET, median, ms, slow } from "./probe.js";

const RUNS = 21;

/** @type {import("./probe.js").Group} */
export async function scan(browser, site) {
  const page = await browser.newPage(TABLET);
  await page.goto(`${site.url}#/card`);
  await field(page, "Appearance").fill("Long enough to fill the first code. ".repeat(10));
  await enter(page, "Name", "Ana");
  const { png } = await photograph(page, await shownCode(page));
  await tap(page, "Close");
  await slow(page);

  // DevTools slows only a page's own thread, so the worker's code is timed there too.
  for (const place of ["in the worker, which is not slowed", "with the same code slowed 4×"]) {
    const took = await page.evaluate(timeReads, {
      png: png.toString("base64"),
      inWorker: place.includes("worker"),
      runs: RUNS,
    });
    console.log(`Reading a frame ${place}: median ${ms(median(took))}, first ${ms(took[0])}`);
  }
  await page.close();
}

/**
 * Runs in the page.
 * @param {{ png: string, inWorker: boolean, runs: number }} options
 * @returns {Promise<number[]>}
 */
async function timeReads({ png, inWorker, runs }) {
  const parts = document.querySelector("meta[name=parts]").content;
  const reader = inWorker ? new Worker(`${parts}/scanner_loader.js`) : window;
  const ready = new Promise((heard) => reader.addEventListener("message", heard, { once: true }));
  if (!inWorker) {
    const script = Object.assign(document.createElement("script"), { src: `${parts}/scanner.js` });
    await new Promise((loaded) =>
      document.head.appendChild(script).addEventListener("load", loaded),
    );
    // eslint-disable-next-line no-undef -- That script declares it.
    await wasm_bindgen({ module_or_path: `${parts}/scanner_bg.wasm` });
  }
  await ready;

  const pen = new OffscreenCanvas(640, 480).getContext("2d");
  pen.drawImage(await createImageBitmap(new Blob([Uint8Array.fromBase64(png)])), 0, 0);
  const frame = pen.getImageData(0, 0, 640, 480);
  const took = [];
  while (took.length < runs) {
    const [start, channel] = [performance.now(), new MessageChannel()];
    reader.postMessage(frame, { transfer: [channel.port2] });
    const { data } = await new Promise((answered) => (channel.port1.onmessage = answered));
    took.push(performance.now() - start);
    if (!data?.startsWith("TABLEREAD:")) throw new Error("The code was not read.");
  }
  return took;
}
