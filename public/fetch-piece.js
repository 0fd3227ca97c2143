// The build puts this at the top of the script that loads the wasm's pieces, where it takes the
// place of the browser's own `fetch`.

/** @type {Set<string>} */
const asked = new Set();

/**
 * A piece is asked for again only if it failed, and the browser may have cached it cut short. It
 * gets its type here, since some hosts give wasm the wrong one.
 * @param {URL} url
 * @returns {Promise<Response>}
 */
export async function fetch(url) {
  const cache = asked.has(url.href) ? "reload" : "default";
  asked.add(url.href);
  const { body } = await self.fetch(url, { cache });
  return new Response(body, { headers: { "content-type": "application/wasm" } });
}
