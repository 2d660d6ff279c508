import { readdirSync, readFileSync } from "node:fs";
import { expect, expectValue, play, sit, test } from "../fixtures.js";

const visit = (page, name) => page.getByRole("navigation", { name: "Site" }).getByRole("link", { name }).click();

test("the odds page compares exact odds with the player's results", async ({ page, audit }) => {
  await sit(page, "roulette");
  await play(page);
  await visit(page, "Odds");
  await expect(page.locator(".frequencies")).toBeVisible();
  await audit(page);
  await page.getByLabel("Number bet on").fill("1");
  await page.getByRole("button", { name: "Show its odds" }).click();
  await expect(page.locator(".figures")).toContainText("−34/65");
  for (const [game, figure] of [
    ["Slots", "43/10648"],
    ["Craps", "5569/11880"],
  ]) {
    await page.getByRole("link", { name: game, exact: true }).click();
    await expect(page.getByRole("main")).toContainText(figure);
    await audit(page);
  }
});

test("an odds page answers first, and tests real counts", async ({ page, audit }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto("/odds/roulette?rules=american");
  await page.getByLabel("Your bet").selectOption({ label: "1 on number 17" });
  await page.getByRole("button", { name: "Show its odds" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("American roulette: 1 on number 17");
  await expect(page.locator(".chart").first()).toBeInViewport({ ratio: 1 });
  await page.getByText("Test real results").click();
  await page.getByRole("link", { name: "By colour" }).click();
  for (const [colour, count] of Object.entries({ Red: "44", Black: "49", Green: "7" })) {
    await page.getByRole("textbox", { name: colour, exact: true }).fill(count);
  }
  await page.getByRole("button", { name: "Test these counts" }).click();
  await expectValue(page, "chi-square", "0.868889");
  await expect(page.getByTestId("chi-square")).toBeInViewport();
  await audit(page);
});

test("the simulator runs a preset and a custom plan", async ({ page, audit, watchdog }) => {
  watchdog.allow(/status of 422/);
  await page.goto("/simulate");
  await audit(page);
  await page.getByRole("link", { name: "Does doubling up beat the house?" }).click();
  await expect(page.getByTestId("ruined")).toBeVisible();
  await audit(page);
  const ruined = await page.getByTestId("ruined").getAttribute("data-value");
  await page.reload();
  await expectValue(page, "ruined", ruined);
  await page.getByLabel("Bankroll", { exact: true }).fill("20");
  await page.getByLabel("Goal").fill("");
  await page.getByLabel(/^System/).selectOption("flat");
  await page.getByRole("button", { name: "Roulette", exact: true }).click();
  await page.getByRole("button", { name: "American" }).click();
  await page.getByRole("button", { name: "Simulate" }).click();
  await expect(page.getByRole("row", { name: /Reached the goal/ })).toContainText("10.8398%");
  await page.getByLabel("Maximum bets").fill("many");
  await page.getByRole("button", { name: "Simulate" }).click();
  await expect(page.getByTestId("error")).toBeInViewport({ ratio: 1 });
  await page.goto("/simulate");
  await page.getByRole("link", { name: "Red, or a number?" }).click();
  await audit(page);
});

test("a design is typed, judged and played", async ({ page, audit, javaScriptEnabled }) => {
  await page.goto("/design?rules=2:1x20,3x5");
  await page.getByLabel("Slices, or chance, face 3 of draw 1").fill("16");
  await page.getByLabel("Name of face 3 of draw 1").fill("0");
  if (!javaScriptEnabled) await page.getByRole("button", { name: "Work out the odds" }).click();
  await expectValue(page, "fair-price", "7/4");
  await page.reload();
  await expectValue(page, "edge", "1/8");
  await audit(page);
  await page.getByRole("button", { name: "Play it" }).click();
  await page.getByText("Use a seed").click();
  await page.getByLabel("Seed").fill("1"); // the case 3, counted from 0
  await page.getByTestId("sit").click();
  await play(page);
  await expectValue(page, "outcome", 5);
  await audit(page);
});

test("the history can be downloaded and forgotten", async ({ page, audit }) => {
  await sit(page, "slots", { amount: 50, seed: 27295 });
  await play(page, 5);
  await visit(page, "History");
  await audit(page);
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download CSV" }).click();
  expect(readFileSync(await (await download).path(), "utf8")).toContain("7|7|7,95,145");
  await page.getByText("Forget me").click();
  await page.getByRole("button", { name: /^Erase/ }).click();
  await expect(page.getByRole("status")).toContainText("erased");
  await audit(page);
});

test("error pages explain what went wrong", async ({ page, audit, watchdog }) => {
  watchdog.allow(/status of 40[34]/);
  for (const [path, reason] of [
    ["/poker", "nothing at this address"],
    ["/teach", "teacher’s link"],
    ["/join?code=AAAAA", "No room has that code"],
  ]) {
    await page.goto(path);
    await expect(page.getByTestId("error")).toContainText(reason);
    await audit(page);
  }
});

test("the manual shows the example that is run", { tag: "@once" }, () => {
  const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
  for (const file of readdirSync(new URL("../example", import.meta.url)).filter((name) => name.endsWith(".js"))) {
    expect(read("../../../docs/testing.md")).toContain(read(`../example/${file}`));
  }
});
