// Draws the pictures in docs/images. Run it with make screenshots.
import { expect, openRoom, play, sit, test } from "../fixtures.js";
import { phone } from "../playwright.config.js";

const save = (page, name) => page.screenshot({ path: `../../docs/images/${name}.png`, animations: "disabled" });

test("tables", async ({ page, device }) => {
  await sit(page, "roulette", { seed: 2075 });
  for (const number of [9, 12, ...Array(28).fill(33)]) await play(page, number);
  await save(page, "roulette");

  const small = await device({ ...phone, deviceScaleFactor: 1.5 });
  await sit(small, "slots", { rules: "Bell", seed: 1 });
  await play(small, 5);
  await save(small, "slots");
  await sit(small, "craps", { seed: 7 });
  await play(small);
  await save(small, "craps");
});

test("board", async ({ page, server }) => {
  const code = await openRoom(page, server, "roulette");
  await page.getByRole("button", { name: /^Rehearse/ }).click();
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await expect(page.getByText("30 finished")).toBeVisible({ timeout: 60_000 });
  await page.getByRole("button", { name: "Reveal", exact: true }).click();
  await page.goto(`/board/${code}`);
  await save(page, "board");
});
