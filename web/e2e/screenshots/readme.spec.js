// Draws the pictures in docs/images. Run it with make screenshots.
import { expect, openRoom, play, sit, test } from "../fixtures.js";
import { phone } from "../playwright.config.js";

const save = (page, name) => page.screenshot({ path: `../../docs/images/${name}.png`, animations: "disabled" });

test("tables", async ({ page, device }) => {
  await sit(page, "roulette", { rules: "American", seed: 7 });
  await page.getByRole("radio", { name: "5", exact: true }).check();
  for (const bet of ["red", "straight-17", "corner-22", "dozen-2"]) await page.getByTestId(`spot-${bet}`).click();
  await page.locator("#times-10").click();
  await expect(page.getByTestId("series")).toBeVisible();
  await play(page);
  await expect(page.getByTestId("spot-straight-17")).toHaveAttribute("data-state", /won|spent/);
  await page.reload();
  await page.getByRole("button", { name: "Rebet" }).click();
  await page.evaluate(() => scrollTo(0, 0));
  await save(page, "roulette");

  const small = await device({ ...phone, deviceScaleFactor: 1.5 });
  await sit(small, "slots", { rules: "Bell", seed: 1 });
  await play(small, 5);
  await save(small, "slots");
  await sit(small, "craps", { rules: "Casino", seed: 7 });
  await small.getByRole("button", { name: "Pass with odds" }).click();
  await play(small);
  await small.getByRole("button", { name: "Iron cross" }).click();
  await expect(small.getByTestId("quote")).toHaveAttribute("data-value", "52");
  await save(small, "craps");
  await sit(small, "spinner", { seed: 1 });
  await play(small);
  await save(small, "spinner");
});

test("board", async ({ page, server }) => {
  const code = await openRoom(page, server, "roulette/american", { lesson: "spread", seed: 4 });
  await page.getByRole("button", { name: /^Rehearse/ }).click();
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await expect(page.getByText("30 finished")).toBeVisible({ timeout: 60_000 });
  await page.getByRole("button", { name: "Reveal", exact: true }).click();
  await page.goto(`/board/${code}`);
  await save(page, "board");
});
