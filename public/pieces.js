// Loads the wasm's pieces. The build adds an export for each entry point, which the app calls.

/** @typedef {() => WebAssembly.Exports} App */

/**
 * A piece is several modules, end to end. These are their lengths.
 * @type {Record<string, number[]>}
 */
const PIECES = JSON.parse(`{{pieces}}`);

/**
 * Each piece that has been asked for, or `null` if it failed.
 * @type {Map<string, Promise<void> | null>}
 */
const loads = new Map();

/**
 * @param {App} app
 * @param {string[]} pieces
 * @returns {(callback: number, data: number) => Promise<void>}
 */
export function entryPoint(app, pieces) {
  return async (callback, data) => {
    const hasArrived = await Promise.all(pieces.map((piece) => loadOnce(app, piece))).then(
      () => true,
      () => false,
    );
    const functions = /** @type {WebAssembly.Table} */ (app().__indirect_function_table);
    functions.get(callback)(data, hasArrived);
  };
}

/**
 * @param {App} app
 * @param {string} piece
 * @returns {Promise<void>}
 */
function loadOnce(app, piece) {
  // The browser may have cached one that failed, cut short.
  const loading = loads.get(piece) ?? load(app, piece, loads.has(piece) ? "reload" : "default");
  loads.set(piece, loading);
  loading.catch(() => loads.set(piece, null));
  return loading;
}

/**
 * No module starts until all have compiled, so that a second try starts none twice.
 * @param {App} app
 * @param {string} piece
 * @param {RequestCache} cache
 * @returns {Promise<void>}
 */
async function load(app, piece, cache) {
  const bytes = await (await fetch(new URL(piece, import.meta.url), { cache })).arrayBuffer();
  let end = 0;
  const compiling = PIECES[piece].map((length) =>
    WebAssembly.compile(bytes.slice(end, (end += length))),
  );
  const modules = await Promise.all(compiling);
  await Promise.all(modules.map((it) => WebAssembly.instantiate(it, { __wasm_split: app() })));
}
