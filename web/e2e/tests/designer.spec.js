import { expect, expectValue, play, test } from "../fixtures.js";

test("a game is designed from nothing, played and shared", async ({ page, audit, javaScriptEnabled }) => {
  const check = () => javaScriptEnabled || page.getByRole("button", { name: "Work out the odds" }).click();
  await page.goto("/design");
  await page.getByRole("link", { name: "Start from nothing" }).click();
  await page.getByLabel("Name of the game").fill("Red card");
  await page.getByLabel("From", { exact: true }).selectOption("deck");
  await page.getByLabel("Pay", { exact: true }).fill("3");
  await page.getByLabel("if", { exact: true }).selectOption("order");
  await check();
  await page.getByText("Result 1").click();
  await page.getByRole("checkbox", { name: "hearts", exact: true }).check();
  await check();
  await expectValue(page, "edge", "1/4");
  await audit(page);

  await page.getByRole("link", { name: "Play it" }).click();
  await page.goBack();
  await expect(page.getByLabel("Name of the game")).toHaveValue("Red card");
  await page.getByRole("link", { name: "Play it" }).click();
  await page.getByText("Use a seed").click();
  await page.getByLabel("Seed").fill("7");
  await page.getByTestId("sit").click();
  await play(page);
  await expectValue(page, "outcome", "king of diamonds");
  await expect(page).toHaveURL(/\/custom\?rules=./);
  await audit(page);

  await page.getByRole("button", { name: "Share" }).click();
  await audit(page);
  await page.getByTestId("share-link").click();
  await expect(page.getByText("Red card").first()).toBeVisible();
});

test.beforeEach(({ watchdog }) => watchdog.allow(/status of 422/)); // an empty design is not yet a game
