import { expect, test } from "@playwright/test";

test("the right number pays 15", async ({ page }) => {
  await page.goto("/roulette");
  await page.getByLabel("Tokens to bring").fill("3");
  await page.getByText("Use a seed").click();
  await page.getByLabel("Seed").fill("2075"); // the first ball is 15
  await page.getByTestId("sit").click();

  await page.getByRole("radio", { name: "15", exact: true }).check();
  await page.getByTestId("play").click();

  await expect(page.getByTestId("outcome")).toHaveAttribute("data-value", "15");
  await expect(page.getByTestId("balance")).toHaveAttribute("data-value", "18");
});
