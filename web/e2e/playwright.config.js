import { execFileSync } from "node:child_process";
import { defineConfig, devices } from "@playwright/test";

export const laptop = { viewport: { width: 1366, height: 768 } };
export const phone = { ...devices["Pixel 7"], viewport: { width: 360, height: 640 } };

const unwantedFeatures = [
  // A full Chromium builds these internal pages for every window, which takes about as long as a test.
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "WebUIOmniboxFullPopup",
  "InitialWebUI",
  "WebUIReloadButton",
  "PreloadTopChromeWebUI",
  // Passing --disable-features replaces Playwright's own list, so its entries are repeated here.
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsUpgrades",
  "HttpsFirstBalancedModeAutoEnable",
  "LensOverlay",
  "MediaRouter",
  "PaintHolding",
  "Translate",
];

export default defineConfig({
  testDir: "tests",
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 10_000 },
  use: {
    launchOptions: {
      executablePath: execFileSync("sh", ["find-chromium.sh"], { encoding: "utf8" }).trim() || undefined,
      args: [
        // Browsers treat localhost as secure, so the tests use another name to behave like a phone on the LAN.
        "--host-resolver-rules=MAP classroom.test 127.0.0.1",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        `--disable-features=${unwantedFeatures.join(",")}`,
      ],
    },
  },
  projects: [
    { name: "desktop", use: laptop },
    { name: "phone", use: phone, grepInvert: /@once/ },
    { name: "no-js", use: { ...laptop, javaScriptEnabled: false }, grepInvert: /@js|@once/ },
  ],
});
