import { expect, test } from "@playwright/test";

test("chips on red and on 00", async ({ page }) => {
  await page.goto("/roulette?rules=american&seed=7"); // the first ball is 00
  await page.getByTestId("sit").click();

  await page.getByTestId("spot-straight-00").click();
  await page.getByRole("radio", { name: "5", exact: true }).check();
  await page.getByTestId("spot-red").click();
  await expect(page.getByTestId("spot-red")).toHaveAttribute("data-value", "5");
  await page.getByTestId("play").click();

  await expect(page.getByTestId("outcome")).toHaveAttribute("data-value", "00");
  await expect(page.getByTestId("balance")).toHaveAttribute("data-value", "130"); // 100 + 35 - 5
});
