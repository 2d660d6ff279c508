import { finishAnimations, expect, expectValue, play, sit, test } from "../fixtures.js";

const runningAnimations = (page) =>
  page.evaluate(() => document.getAnimations().filter((animation) => animation.animationName).length);

for (const game of ["roulette", "slots", "craps"]) {
  test(`${game} fits the screen, and animates with no layout shift`, { tag: "@js" }, async ({ page }) => {
    await sit(page, game, { seed: 107 });
    await finishAnimations(page);
    await expect.poll(() => page.evaluate(() => scrollY)).toBe(0);
    const button = page.getByTestId("play");
    const place = await button.boundingBox();
    for (let bets = 0; bets < 8; bets++) {
      await expect(button).toBeEnabled(); // a click that had to wait would scroll the page
      await play(page);
      expect(await runningAnimations(page)).toBeGreaterThan(0);
      expect(await button.boundingBox()).toEqual(place);
    }
    await finishAnimations(page);
    for (const part of [button, page.getByTestId("balance"), page.locator(".stage"), page.locator("#message")]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
    await page.reload();
    expect(await runningAnimations(page)).toBe(0);
  });
}

test("the result waits for the ball, unless motion is reduced", { tag: "@js" }, async ({ page }) => {
  const opacityAtTheStart = () =>
    page.getByTestId("outcome").evaluate((outcome) => {
      for (const animation of document.getAnimations()) animation.currentTime = 0;
      return getComputedStyle(outcome).opacity;
    });
  await sit(page, "roulette");
  await play(page);
  expect(await opacityAtTheStart()).toBe("0");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await play(page);
  expect(await opacityAtTheStart()).toBe("1");
  expect(await runningAnimations(page)).toBe(0);
});

test("the keyboard plays, and each result is announced", { tag: "@js" }, async ({ page }) => {
  await sit(page, "roulette", { amount: 2, seed: 11674487 });
  await page.getByRole("radio", { name: "7", exact: true }).check();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(page.locator("#announcer")).toHaveText("Ball 4. Your 8 is four above it: +1. Balance 3.");
  await expect(page.getByTestId("play")).toBeFocused();
  await expect(page.getByTestId("play")).toBeEnabled();
  await page.keyboard.press("Space");
  await expectValue(page, "outcome", 40);
});

test("a double tap plays one bet, even if the reply comes between the taps", { tag: "@js" }, async ({ page }) => {
  await sit(page, "slots", { amount: 50, seed: 27295 });
  const button = page.getByTestId("play");
  await expect(button).toBeEnabled();
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await button.evaluate((element) => [element.click(), element.click()]);
  await expectValue(page, "balance", 69);
  await page.clock.runFor(150);
  await expect(button).toHaveAttribute("aria-disabled", "true");
  await button.click({ force: true });
  await page.clock.runFor(250);
  await expect(button).toBeEnabled();
  await page.reload();
  await expectValue(page, "balance", 69);
});

test("a loop of clicks loses no press", { tag: "@js" }, async ({ page }) => {
  await sit(page, "slots");
  const step = page.locator("input[name=step]");
  const before = Number(await step.inputValue());
  for (let presses = 0; presses < 5; presses++) await page.getByTestId("play").click();
  await expect(step).toHaveValue(String(before + 5));
});

test("an unreachable server is reported, and play carries on", { tag: "@js" }, async ({ page, server, watchdog }) => {
  watchdog.allow(/ERR_CONNECTION_REFUSED|Failed to fetch/);
  await sit(page, "slots", { amount: 50, seed: 27295 });
  await server.stop();
  try {
    await page.getByTestId("play").click();
    await expect(page.locator("#unreachable")).toBeVisible();
  } finally {
    await server.start();
  }
  await play(page);
  await expectValue(page, "balance", 69);
  await expect(page.locator("#unreachable")).toBeHidden();
});

test(
  "the last bet's result is not revealed early, and an extra press does nothing",
  { tag: "@js" },
  async ({ page }) => {
    await sit(page, "roulette", { amount: 1, seed: 38 });
    await page.evaluate(() => document.documentElement.style.setProperty("--play-out", "1000s"));
    await play(page);
    await expect(page.locator(".cloth")).toBeVisible();
    await expect(page.getByTestId("sit")).toHaveCSS("pointer-events", "none");
    await page.keyboard.press("Enter");
    await finishAnimations(page);
    await expect(page.locator(".cloth")).toHaveCount(0);
    await page.reload();
    await expectValue(page, "farewell", -1);
  },
);

test("the house edge follows the chosen number", { tag: "@js" }, async ({ page }) => {
  await sit(page, "roulette");
  await page.getByRole("radio", { name: "1", exact: true }).check();
  await expect(page.locator(".status")).toContainText("House edge on 152.31%"); // 34/65
});

for (const game of ["roulette", "slots", "craps"]) {
  test(`at ${game}, Play again does not come up where Leave was`, async ({ page }) => {
    await sit(page, game);
    const leave = await page.getByTestId("leave").boundingBox();
    await page.getByTestId("leave").click();
    await expect(page.getByTestId("farewell")).toBeVisible();
    const again = await page.getByTestId("sit").boundingBox();
    const apart = (a, b) => a.x + a.width <= b.x || a.y + a.height <= b.y;
    expect(apart(leave, again) || apart(again, leave)).toBe(true);
  });
}

test("no label reveals a roll before its animation ends", { tag: "@js" }, async ({ page }) => {
  await sit(page, "craps", { seed: 7 });
  await page.evaluate(() => document.documentElement.style.setProperty("--play-out", "1000s"));
  const label = await page.locator(".stake-row label").innerText();
  await play(page);
  await expect(page.getByText("Leave and lose 1")).toHaveCSS("opacity", "0");
  await expect(page.locator(".stake-row label")).toHaveText(label);
});

test("Back shows the rules that are chosen", async ({ page }) => {
  await page.goto("/craps");
  await page.getByLabel("Standard", { exact: true }).check();
  await page.getByRole("link", { name: "History" }).click();
  await page.goBack();
  const chosen = await page.locator("label:has([name=rules]:checked)").innerText();
  await expect(page.locator(".pays")).toContainText(`${chosen} rules`);
});
