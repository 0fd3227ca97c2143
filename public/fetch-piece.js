// The build puts this at the top of the script that loads the wasm's chunks, where it takes the
// place of the browser's own `fetch`. Each chunk is some of the bytes of a piece.

/** @type {Map<string, { bytes: Promise<ArrayBuffer>, given: Set<string> }>} */
const pieces = new Map();

/**
 * A chunk is asked for again only if it failed, and the browser may have cached its piece cut short.
 * @param {URL} url Its hash is where the chunk starts and ends.
 * @returns {Promise<Response>}
 */
export async function fetch({ pathname, hash }) {
  let piece = pieces.get(pathname);
  if (!piece || piece.given.has(hash)) {
    const response = self.fetch(pathname, { cache: piece ? "reload" : "default" });
    piece = { bytes: response.then((it) => it.arrayBuffer()), given: new Set() };
    pieces.set(pathname, piece);
  }
  piece.given.add(hash);
  const [start, end] = hash.slice(1).split("-").map(Number);
  const chunk = (await piece.bytes).slice(start, end);
  return new Response(chunk, { headers: { "content-type": "application/wasm" } });
}
