import { readFileSync } from "node:fs";
import { expect, play, sit, test } from "../fixtures.js";

const visit = (page, name) => page.getByRole("navigation", { name: "Site" }).getByRole("link", { name }).click();

test("the odds stand beside the player's own results", async ({ page, audit }) => {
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

test("the simulator answers a ready question and one's own", async ({ page, audit }) => {
  await page.goto("/simulate");
  await audit(page);
  await page.getByRole("link", { name: "Does doubling up beat the house?" }).click();
  await expect(page.getByTestId("ruined")).toBeVisible();
  await audit(page);
  await page.getByRole("link", { name: "Coin", exact: true }).click();
  await page.getByLabel("Bankroll", { exact: true }).fill("20");
  await page.getByRole("button", { name: "Simulate" }).click();
  await expect(page.getByRole("row", { name: /Reached the goal/ })).toContainText("10.8398%");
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

test("dead ends explain themselves", async ({ page, audit, watchdog }) => {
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
  for (const file of ["playwright.config.js", "roulette.spec.js", "room.spec.js"]) {
    expect(read("../../../docs/testing.md")).toContain(read(`../example/${file}`));
  }
});
