// Draws the app's icons, from Lucide's masks on the curtain's red.

import { readFile, writeFile } from "node:fs/promises";

const masks = await readFile("node_modules/lucide-static/icons/drama.svg", "utf8");

/**
 * @param {number} margin Round the masks, whose own box is 24 wide. A maskable icon needs more.
 * @param {number} corner
 * @returns {string}
 */
function icon(margin, corner) {
  const box = `x="-${margin}" y="-${margin}" width="${24 + 2 * margin}" height="${24 + 2 * margin}"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-${margin} -${margin} ${24 + 2 * margin} ${24 + 2 * margin}">`,
    `<rect ${box} rx="${corner}" fill="#8f1f35"/>`,
    `<g fill="none" stroke="#ffcf70" stroke-width="1.7" stroke-linecap="round" stroke-linejoin="round">`,
    ...(masks.match(/<path[^>]*>/g) ?? []),
    "</g></svg>\n",
  ].join("");
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @returns {Promise<void>}
 */
export async function drawIcons(browser) {
  await writeFile("public/icons/icon.svg", icon(4, 7));
  for (const [name, size, svg] of [
    ["icon-192", 192, icon(4, 7)],
    ["icon-512", 512, icon(4, 7)],
    ["maskable-512", 512, icon(9, 0)],
    ["apple-touch-icon", 180, icon(5, 0)],
  ]) {
    const page = await browser.newPage({ viewport: { width: size, height: size } });
    await page.setContent(`<style>*{margin:0}svg{display:block}</style>${svg}`);
    await page.screenshot({ path: `public/icons/${name}.png`, omitBackground: true });
    await page.close();
  }
}
