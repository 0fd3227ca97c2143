import axe from "axe-core";

const WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

/** What axe finds on the page. */
export async function accessFaults(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  // Describing whatever passes would take it longer than the checks do.
  const violations = await page.evaluate(
    async (options) => (await window.axe.run(options)).violations,
    { runOnly: WCAG, resultTypes: ["violations"] },
  );
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html.slice(0, 120)}`),
  );
}

/** Runs in the page, and lists what is wrong with the layout of its top layer. */
export async function layoutFaults() {
  // After a resize, the board is fitted again only as the next frame is drawn.
  await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  const root = document.querySelector("dialog[open]") ?? document.body;
  const faults = [];
  const report = (kind, element) =>
    faults.push(`${kind}: ${element.className} “${element.textContent.slice(0, 30)}”`);
  const shown = [...root.querySelectorAll("*")].filter(
    (element) =>
      element.checkVisibility({ visibilityProperty: true }) &&
      !element.closest(".unseen, .tap-guard, svg") &&
      getComputedStyle(element).clipPath !== "inset(50%)",
  );
  const page = document.documentElement;

  if (page.scrollWidth > innerWidth) faults.push("too wide: the page");
  const isTablet = innerWidth >= 700 && innerHeight >= 600;
  if (isTablet && document.querySelector(".show, .acts") && page.scrollHeight > innerHeight)
    faults.push("scrolls: a live screen");

  for (const element of shown) {
    const style = getComputedStyle(element);
    // A name may end in an ellipsis, and a wide table may scroll sideways.
    const mayOverflow =
      style.textOverflow === "ellipsis" ||
      element.matches(".wide[tabindex], textarea") ||
      style.display === "inline";
    const spills = style.overflowX !== "visible" || element.matches("button, .button");
    if (spills && !mayOverflow && element.scrollWidth > element.clientWidth + 2)
      report("clipped", element);
    if (element.matches("button") && element.scrollHeight > element.clientHeight + 2)
      report("clipped", element);
    if (
      style.overflowY === "auto" &&
      element.scrollHeight > element.clientHeight + 2 &&
      element.clientHeight < 56
    )
      report("cramped", element);
    if (element.matches("textarea, input[type=time]") && parseFloat(style.fontSize) < 16)
      report("zooms", element);
  }

  // Only a word too long for any dictionary may break across lines.
  const shortWord = /(?<![\w\p{sc=Latin}])\p{sc=Latin}{2,13}(?![\w\p{sc=Latin}])/gu;
  const range = document.createRange();
  for (const text of shown.flatMap((element) => [...element.childNodes])) {
    if (text.nodeType !== Node.TEXT_NODE || text.parentElement.matches("textarea")) continue;
    for (const { 0: word, index } of text.data.matchAll(shortWord)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const lines = new Set([...range.getClientRects()].map(({ top }) => Math.round(top)));
      if (lines.size > 1) faults.push(`broken: “${word}”`);
    }
  }

  /** The part of a control that its scrolling panels leave showing, and the layer that it is on. */
  const place = (control) => {
    let { left, right, top, bottom } = control.getBoundingClientRect();
    let layer;
    for (
      let parent = control.parentElement;
      parent !== root.parentElement;
      parent = parent.parentElement
    ) {
      const [style, box] = [getComputedStyle(parent), parent.getBoundingClientRect()];
      if (style.overflowY !== "visible")
        [top, bottom] = [Math.max(top, box.top), Math.min(bottom, box.bottom)];
      if (["fixed", "sticky"].includes(style.position)) layer ??= parent;
    }
    return { control, layer, left, right, top, bottom };
  };
  const controls = shown
    .filter((element) => element.matches("button, a, textarea, input, summary"))
    .map(place);
  for (const [at, one] of controls.entries()) {
    // The fullest boards keep every card in view by making it no taller than WCAG's least.
    const least = one.control.closest("[data-shape=dense]") ? 24 : 44;
    if (Math.min(one.control.offsetWidth, one.control.offsetHeight) < least)
      report("small", one.control);
    if (one.left < -1 || one.right > innerWidth + 1) report("too wide", one.control);
    const overlaps = (other) =>
      other.layer === one.layer &&
      Math.min(one.right, other.right) - Math.max(one.left, other.left) > 3 &&
      Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 3;
    if (controls.slice(at + 1).some(overlaps)) report("overlap", one.control);
  }
  return [...new Set(faults)];
}
