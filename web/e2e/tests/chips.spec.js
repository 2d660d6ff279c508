import { expect, openRoom, test } from "../fixtures.js";
import { laptop } from "../playwright.config.js";

// Chips are put down by the script, or by the server when JavaScript is off. Both must give these slips.
// A press is a chip and a bet, the name of a button, "play", or "type" and some text. Seed 7 spins 00, and rolls a point of 8.
const roulette = "/roulette?rules=american&seed=7";
const craps = "/craps?rules=casino&seed=7";
const cases = [
  { table: roulette, tokens: 3, presses: ["25 red", "1 odd"], slip: "red:3" },
  { table: roulette, tokens: 14, presses: ["5 red", "5 odd", "Double"], slip: "red:9 odd:5" },
  { table: roulette, tokens: 9, presses: ["1 red", "1 odd", "1 low", "Undo", "Undo"], slip: "red:1" },
  { table: roulette, tokens: 9, presses: ["5 red", "play", "Clear", "Rebet"], slip: "red:4" },
  { table: roulette, tokens: 9, presses: ["5 red", "play", "Rebet"], slip: "red:4" },
  { table: roulette, tokens: 9, presses: ["type Red:5, straight-17", "1 odd"], slip: "red:5 straight-17:1 odd:1" },
  { table: roulette, tokens: 9, presses: ["type purple", "1 odd"], slip: "purple" },
  {
    table: craps,
    tokens: 99,
    presses: ["5 pass", "play", "type pass-odds:max", "1 come"],
    slip: "pass-odds:25 come:1",
  },
  { table: roulette, tokens: 9, presses: ["1 red", "play", "1 odd", "Undo", "1 low"], slip: "low:1" },
  {
    table: craps,
    tokens: 40,
    presses: ["1 place-6", "25 place-8", "25 place-5"],
    slip: "place-6:6 place-8:24 place-5:10",
  },
  { table: craps, tokens: 99, presses: ["5 pass", "5 come", "play", "100 pass-odds", "5 pass"], slip: "pass-odds:25" },
  { table: craps, tokens: 17, presses: ["Iron cross"], slip: "field:5 place-5:5 place-6:6" },
  { table: "room", presses: ["1 straight-17", "1 red", "1 dozen-2", "1 odd", "Double"], slip: "red:1 dozen-2:1" },
];

async function press(page, name) {
  const [, chip, bet] = name.match(/^(\d+) (.+)/) ?? [];
  if (chip) {
    await page.getByRole("radio", { name: chip, exact: true }).check();
    await page.getByTestId(`spot-${bet}`).click();
  } else if (name.startsWith("type ")) {
    await page.getByText("Choose from every bet").click();
    await page.locator("[name=bet]").fill(name.slice("type ".length));
  } else if (name === "play") {
    const step = page.locator("input[name=step]");
    const before = await step.inputValue();
    await page.getByTestId("play").click();
    await expect(step).not.toHaveValue(before);
  } else {
    await page.getByRole("button", { name, exact: true }).click();
  }
  await page.waitForLoadState();
}

for (const { table, tokens, presses, slip } of cases) {
  test(`${presses.join(", ")} gives ${slip}`, { tag: "@once" }, async ({ page: teacher, device, server }) => {
    let code;
    if (table === "room") {
      code = await openRoom(teacher, server, "roulette/american");
      await teacher.getByRole("button", { name: "Play", exact: true }).click();
    }
    for (const javaScriptEnabled of [true, false]) {
      const page = await device({ ...laptop, javaScriptEnabled, reducedMotion: "reduce" });
      await page.goto(code ? `/join/${code}` : table);
      if (!code) await page.getByLabel("Tokens to bring").fill(String(tokens));
      await page.getByTestId(code ? "join" : "sit").click();
      for (const name of presses) await press(page, name);
      await expect(page.locator("[name=bet]"), `JavaScript: ${javaScriptEnabled}`).toHaveValue(slip);
    }
  });
}
