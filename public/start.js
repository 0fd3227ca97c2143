// What the app cannot do for itself: above all, say why it has not started.
// The build puts it in the page itself.

(function () {
  /** A first visit on a bad connection takes a few seconds. */
  const MILLIS_OF_PATIENCE = 20000;
  let started = false;

  /**
   * Shows the notice, with the paragraph for one cause.
   * @param {"browser" | "download" | "slow"} cause
   * @param {string} detail
   */
  function explain(cause, detail) {
    const notice = document.getElementById("unstarted");
    if (started || !notice || (cause === "slow" && !notice.hidden)) return;
    notice.hidden = false;
    notice.querySelectorAll("p[data-cause]").forEach((paragraph) => {
      paragraph.toggleAttribute("hidden", paragraph.getAttribute("data-cause") !== cause);
    });
    notice.querySelectorAll("samp").forEach((samp) => (samp.textContent = detail));
    notice.querySelectorAll("button").forEach((again) => (again.onclick = () => location.reload()));
  }

  /**
   * A file that is cut short, or is a portal's page, fails to compile too. So the browser is blamed
   * only if it cannot run even an empty module.
   * @returns {boolean}
   */
  function canRunWasm() {
    try {
      return Boolean(new WebAssembly.Module(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0])));
    } catch (why) {
      return !why;
    }
  }

  /** @param {unknown} why */
  const fail = (why) => explain(canRunWasm() ? "download" : "browser", String(why || ""));

  /**
   * What the app has stored under a name, if that can be read.
   * @param {"localStorage" | "sessionStorage"} store
   * @param {string} name
   * @returns {string}
   */
  function stored(store, name) {
    try {
      return window[store].getItem(`table-read:${name}`) ?? "";
    } catch {
      return "";
    }
  }

  // The theme and the language that the app will have, so that neither changes as it starts.
  const root = document.documentElement;
  const settings = stored("localStorage", "settings");
  const isElsewhere = location.hash.length > "#/".length;
  if (isElsewhere) root.dataset.theme = stored("sessionStorage", "theme") || "dark";
  if (settings.includes('"dark":false')) root.dataset.theme = "light";
  if (settings.includes('"large_text":true')) root.dataset.text = "large";

  /** @type {Record<string, (string | null)[]>} */
  const words = JSON.parse("{{words}}");
  const wanted = [stored("localStorage", "language").slice(1, -1), ...navigator.languages];
  const tags = wanted.map((tag) => tag.split("-")[0].toLowerCase());
  root.lang = tags.find((tag) => tag in words) ?? "en";
  document.querySelectorAll("[data-say]").forEach((element, at) => {
    element.textContent = words[root.lang][at] ?? element.textContent;
  });

  // The styles hold back a first visit's fonts, which would share the connection with its code.
  root.dataset.start = navigator.serviceWorker?.controller ? "cached" : "first";
  const loadFonts = () => document.fonts.forEach((font) => font.load().catch(() => font));
  if (root.dataset.start === "cached") loadFonts();
  addEventListener("fontswanted", () => {
    if (root.dataset.start === "first") root.dataset.start = "done";
    loadFonts();
  });

  // A link on Home that is tapped this early is followed later, and should be seen to be taken.
  const showOpening = () =>
    root.toggleAttribute("data-opening", location.hash.length > "#/".length);
  showOpening();
  addEventListener("hashchange", () => started || showOpening());

  addEventListener("TrunkApplicationStarted", () => {
    started = true;
    document.querySelectorAll("#unstarted").forEach((notice) => notice.remove());
  });
  addEventListener("unhandledrejection", (event) => fail(event.reason));
  addEventListener(
    "error",
    (event) => {
      if (event.target === window || event.target instanceof HTMLScriptElement) fail(event.message);
    },
    true,
  );
  addEventListener("DOMContentLoaded", () => canRunWasm() || fail(""));
  setTimeout(() => explain("slow", ""), MILLIS_OF_PATIENCE);
})();
