// What a camera would see of a code on a phone: off-centre, tilted, a little blurred and washed out.

import { expect } from "./app.js";

export const FRAME = { width: 640, height: 480 };

/** A PNG of the code that the page is showing. */
export async function shownCode(page) {
  const code = page.getByRole("img", { name: "QR code" });
  await expect(code).toBeVisible();
  return code.screenshot();
}

/**
 * A 640 × 480 picture of a PNG, drawn in any page. It comes as `png`, as `jpeg`, and as `grey`,
 * which has one byte for each pixel.
 */
export async function photograph(page, code, { degrees = 12, blur = 0.8, side = 370 } = {}) {
  const picture = await page.evaluate(
    async ({ code, degrees, blur, side, width, height }) => {
      const canvas = Object.assign(document.createElement("canvas"), { width, height });
      const pen = canvas.getContext("2d", { willReadFrequently: true });
      pen.fillStyle = "#6b6259";
      pen.fillRect(0, 0, width, height);
      if (code) {
        pen.filter = `blur(${blur}px) contrast(0.75)`;
        pen.imageSmoothingQuality = "high";
        pen.translate(width / 2 + 25, height / 2 - 5);
        pen.rotate((degrees * Math.PI) / 180);
        pen.transform(1, 0, 0.06, 0.94, 0, 0);
        const image = await createImageBitmap(new Blob([Uint8Array.fromBase64(code)]));
        pen.drawImage(image, -side / 2, -side / 2, side, side);
      }
      const { data } = pen.getImageData(0, 0, width, height);
      return {
        png: canvas.toDataURL("image/png").split(",")[1],
        jpeg: canvas.toDataURL("image/jpeg", 0.85).split(",")[1],
        grey: new Uint8Array(data.filter((_, at) => at % 4 === 1)).toBase64(),
      };
    },
    { code: code?.toString("base64"), degrees, blur, side, ...FRAME },
  );
  return Object.fromEntries(
    Object.entries(picture).map(([format, data]) => [format, Buffer.from(data, "base64")]),
  );
}

/** A picture with no code in it. */
export const emptyRoom = (page) => photograph(page, null);

/** A Y4M video for `--use-file-for-fake-video-capture`, which shows each picture for a second. */
export function film(pictures) {
  const { width, height } = FRAME;
  const colourless = Buffer.alloc((width * height) / 2, 128);
  const frames = pictures.flatMap(({ grey }) => Array(4).fill(grey));
  return Buffer.concat([
    Buffer.from(`YUV4MPEG2 W${width} H${height} F4:1 Ip A1:1 C420jpeg\n`),
    ...frames.flatMap((grey) => [Buffer.from("FRAME\n"), grey, colourless]),
  ]);
}

/** What the app's own scanner reads in a picture. It runs in any page of the app. */
export const readCode = (page, picture) =>
  page.evaluate(async (picture) => {
    const image = await createImageBitmap(new Blob([Uint8Array.fromBase64(picture)]));
    const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
    pen.drawImage(image, 0, 0);
    const worker = new Worker(
      `${document.querySelector("[name=parts]").content}/scanner_loader.js`,
    );
    await new Promise((ready) => (worker.onmessage = ready));
    const { port1, port2 } = new MessageChannel();
    worker.postMessage(pen.getImageData(0, 0, image.width, image.height), [port2]);
    return new Promise((heard) => (port1.onmessage = ({ data }) => heard(data)));
  }, picture.toString("base64"));
