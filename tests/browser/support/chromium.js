/** The installed Chromium, which `scripts/setup.sh` finds. */
export const launchOptions = {
  executablePath: process.env.CHROMIUM,
  args: ["--disable-background-networking"],
};
