import { execFileSync } from "node:child_process";

/** Builds what `saves.js` plays its scripts with. */
export default function setup() {
  execFileSync("cargo", ["build", "--quiet", "--locked", "--example", "play-on"], {
    stdio: "inherit",
  });
}
