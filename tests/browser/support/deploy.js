import { createHash } from "node:crypto";
import { cpSync, readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export const NEW_PROP = "A prop from the next version";

const BUILD = /(?<=JSON\.parse\(`).*(?=`\))/;

const hashOf = (bytes) => `sha256-${createHash("sha256").update(bytes).digest("base64")}`;

/** The version and the files that a site's service worker caches. */
export const buildOf = (root) =>
  JSON.parse(readFileSync(join(root, "sw.js"), "utf8").match(BUILD)[0]);

/**
 * Copies a site to `folder` as its next release. Its page is marked `data-build="next"`, and its
 * only prop is `NEW_PROP`, in a folder of parts with a new name. If it `hasNewCode`, so has the
 * folder of that.
 */
export function nextVersion(root, folder, { hasNewCode = false } = {}) {
  cpSync(root, folder, { recursive: true });
  const parts = readdirSync(folder).find((name) => name.startsWith("parts-"));
  const app = readdirSync(folder).find((name) => name.startsWith("app-"));
  const newApp = hasNewCode ? "app-next" : app;
  const renamed = (text) => text.replace(parts, "parts-next").replaceAll(app, newApp);
  renameSync(join(folder, app), join(folder, newApp));
  renameSync(join(folder, parts), join(folder, "parts-next"));
  const edit = (path, change) =>
    writeFileSync(join(folder, path), change(readFileSync(join(folder, path), "utf8")));
  edit("index.html", (page) => {
    // The page allows its own scripts by their hashes.
    for (const [, script] of page.matchAll(/<script[^>]*>([^]*?)<\/script>/g))
      page = page.replace(hashOf(script), hashOf(renamed(script)));
    return renamed(page).replace("<html ", '<html data-build="next" ');
  });
  edit("parts-next/en/decks/line.txt", () => `[prop]\n${NEW_PROP}\n`);

  const integrity = (path) => {
    const bytes = readFileSync(join(folder, path === "./" ? "index.html" : path));
    return [path, hashOf(bytes)];
  };
  const files = Object.fromEntries(Object.keys(buildOf(root).files).map(renamed).map(integrity));
  edit("sw.js", (worker) => worker.replace(BUILD, JSON.stringify({ version: "next", files })));
  return folder;
}
