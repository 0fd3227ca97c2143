import { spawnSync } from "node:child_process";
import { test } from "./app.js";

/** Skips the tests of a file where these programs are absent. In CI they fail instead. */
export function needs(...programs) {
  const absent = programs.filter((program) => spawnSync("which", [program]).status !== 0);
  test.skip(absent.length > 0 && !process.env.CI, `Needs ${absent.join(" and ")}`);
  test.beforeAll(() => {
    if (absent.length > 0) throw new Error(`CI must have ${absent.join(" and ")}`);
  });
}
