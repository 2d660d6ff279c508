import { AxeBuilder } from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { Server } from "./server.js";

export { expect };

export const test = base.extend({
  server: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = new Server();
      await server.start();
      await use(server);
      await server.remove();
    },
    { scope: "worker" },
  ],

  baseURL: ({ server }, use) => use(server.origin),

  /** Fails the test on any console error that it has not allowed, and on any request to another host. */
  watchdog: [
    async ({ context, baseURL }, use) => {
      const errors = [];
      const allowed = [];
      const watch = (watched) => {
        watched.on("console", (message) => message.type() === "error" && errors.push(message.text()));
        watched.on("weberror", (fault) => errors.push(String(fault.error())));
        watched.on("request", (request) => request.url().startsWith(baseURL) || errors.push(request.url()));
      };
      watch(context);
      await use({ watch, allow: (pattern) => allowed.push(pattern) });
      expect(errors.filter((error) => !allowed.some((pattern) => pattern.test(error)))).toEqual([]);
    },
    { auto: true },
  ],

  /** Opens a page in a new browser context, as if on another person's device. */
  device: async ({ browser, watchdog }, use) => {
    const contexts = [];
    await use(async (options) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      watchdog.watch(context);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },

  /** Checks that a page fits the width of the screen. With AXE set, it also checks the page against WCAG 2.2 AA. */
  audit: ({ javaScriptEnabled }, use) =>
    use(async (page) => {
      if (!javaScriptEnabled) return;
      await finishAnimations(page);
      const width = await page.evaluate(() => document.documentElement.scrollWidth);
      expect.soft(width, page.url()).toBeLessThanOrEqual(page.viewportSize().width);
      if (!process.env.AXE) return;
      const { violations } = await new AxeBuilder({ page })
        .setLegacyMode() // no page has frames, so axe needs no second window
        .withTags(["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"])
        .analyze();
      const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
      expect.soft(found, page.url()).toEqual([]);
    }),
});

export const finishAnimations = (page) =>
  page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));

export const expectValue = (page, testID, value) =>
  expect(page.getByTestId(testID)).toHaveAttribute("data-value", String(value));

export async function sit(page, game, { amount, seed, rules } = {}) {
  await page.goto(`/${game}`);
  if (rules) await page.getByLabel(rules, { exact: true }).check();
  if (amount) await page.getByLabel("Tokens to bring").fill(String(amount));
  if (seed) {
    await page.getByText("Use a seed").click();
    await page.getByLabel("Seed").fill(String(seed));
  }
  await page.getByTestId("sit").click();
  await expect(page.getByTestId("play")).toBeVisible();
}

/** Plays once, on a number or a chip if one is given, and waits for the reply. */
export async function play(page, choice) {
  if (choice !== undefined) await page.getByRole("radio", { name: String(choice), exact: true }).check();
  const step = page.locator("input[name=step]");
  const before = await step.inputValue();
  await page.getByTestId("play").click();
  await expect(step).not.toHaveValue(before);
}

export { openRoom } from "./rooms.js";
