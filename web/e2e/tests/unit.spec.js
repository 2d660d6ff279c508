// The lessons that have screens of their own: streaks, casino day and the shared table.
import { expect, expectValue, openRoom, sit, test } from "../fixtures.js";
import { phone } from "../playwright.config.js";

async function join(device, code) {
  const student = await device({ ...phone, javaScriptEnabled: test.info().project.use.javaScriptEnabled });
  await student.goto(`/join/${code}`);
  await student.getByTestId("join").click();
  await expect(student.getByTestId("stage")).toBeVisible();
  return student;
}

async function goToStage(teacher, title, ...students) {
  await teacher.getByRole("group", { name: "Jump to a stage" }).getByRole("button", { name: title }).click();
  if (title === "Reveal") await teacher.getByTestId("confirm").click(); // each test here jumps to it
  await expectValue(teacher, "stage", title.toLowerCase());
  for (const student of students) {
    await student.reload();
    await expectValue(student, "stage", title.toLowerCase());
  }
}

test("a student invents flips, and then makes real ones", async ({
  page: teacher,
  server,
  device,
  audit,
  javaScriptEnabled,
}) => {
  const code = await openRoom(teacher, server, null, { lesson: "streaks", seed: 3 });
  const student = await join(device, code);
  await goToStage(teacher, "Predict", student);
  await student.getByLabel("Your flips").fill("HT".repeat(24));
  if (javaScriptEnabled) await student.reload();
  for (const name of ["Tails", "Undo", "Heads", "Heads", "Tails"]) await student.getByRole("button", { name }).click();
  await expect(student.getByLabel("Your flips")).toHaveValue("HT".repeat(24) + "HH");
  await audit(student);
  await student.getByRole("button", { name: "Hand in my flips" }).click();
  await expect(student.locator("#invent").getByText("Your longest run is 2")).toBeVisible();
  await goToStage(teacher, "Play", student);
  await student.locator("#times-10").click();
  await expect(student.locator(".strip i")).toHaveCount(10);
  await goToStage(teacher, "Reveal");
  await teacher.goto(`/board/${code}`);
  await audit(teacher);
});

// Lists the cells that hold a single number, which runs over more than one line.
const brokenNumbers = (cells) =>
  cells
    .filter((cell) => {
      const range = document.createRange();
      range.selectNodeContents(cell);
      const tops = [...range.getClientRects()].map((box) => box.top);
      return /^[+−]?[\d.,/%]+$/.test(cell.textContent.trim()) && Math.max(...tops) - Math.min(...tops) > 8;
    })
    .map((cell) => cell.textContent);

test("a student designs a booth, and another plays it in three taps", async ({
  page,
  server,
  device,
  audit,
  watchdog,
}) => {
  watchdog.allow(/422/);
  const code = await openRoom(page, server, null, { lesson: "carnival" });
  const [owner, player] = [await join(device, code), await join(device, code)];
  await goToStage(page, "Design", owner);
  await owner.getByLabel("Name of the game").fill("Six wins");
  await owner.getByTestId("hand-in").click();
  await expect(owner.getByTestId("error")).toContainText("pays too little");
  await owner.locator("#pay-1").fill("10");
  await owner.getByRole("button", { name: "Try it for no tokens" }).click();
  await expect(owner.locator("#verdict").getByText("The prize is")).toBeVisible();
  await audit(owner);
  await owner.getByTestId("hand-in").click();
  await expectValue(owner, "booth-status", "waiting");

  await page.reload();
  await audit(page);
  await page.getByRole("button", { name: "Approve all" }).click();
  await goToStage(page, "Play", player);
  await audit(player);
  await player.getByRole("link", { name: /Six wins/ }).click();
  await player.locator("#times-10").click();
  await expectValue(player, "plays-left", "10");
  await audit(player);
  await player.getByTestId("all-booths").click();
  await expectValue(player, "booth-0", "10");

  const lost = 500 - Number(await player.getByTestId("balance").getAttribute("data-value"));
  await goToStage(page, "Reveal", owner);
  await expectValue(owner, "takings", String(lost));
  const unanswered = owner.getByText("I cannot do this one");
  for (let left = await unanswered.count(); left > 0; left--) {
    await unanswered.first().click();
    await owner.getByRole("button", { name: "Give up and show the working" }).click();
    await expect(unanswered).toHaveCount(left - 1);
  }
  await owner.getByRole("link", { name: "Open your report" }).click();
  await expect(owner.getByRole("cell", { name: "1/6", exact: true }).first()).toBeVisible();
  await owner.setViewportSize({ width: 360, height: 740 });
  expect(await owner.locator("td, th").evaluateAll(brokenNumbers)).toEqual([]);
  await audit(owner);
  await page.goto(`/board/${code}`);
  await audit(page);
});

test("chips reach the shared table, and no phone shows the ball early", async ({
  page: board,
  server,
  device,
  audit,
  javaScriptEnabled,
}) => {
  const code = await openRoom(board, server, "roulette/american", { lesson: "live", seed: 7 });
  await board.getByRole("button", { name: "Start betting on the board" }).click();
  const student = await join(device, code);
  await student.getByTestId("spot-straight-00").click();
  if (!javaScriptEnabled) await student.getByRole("button", { name: "Send my chips" }).click();
  await expectValue(student, "waiting", "1");
  await audit(student);
  await audit(board);

  await board.getByTestId("spin").click();
  await expectValue(board, "board-outcome", "00");
  if (!javaScriptEnabled) await student.reload();
  await expectValue(student, "balance", "135");
  await expect(student.getByTestId("outcome")).toHaveCSS("opacity", "0");
  if (!javaScriptEnabled) return;
  await expect(board.getByTestId("board-net")).toBeHidden();
  await board.keyboard.press("PageDown"); // the wheel is still running
  await student.getByRole("button", { name: "Rebet" }).click();
  await expectValue(student, "waiting", "1");
  await expectValue(board, "round", "2");
});

test(
  "chips that come too late are not shown as played",
  { tag: "@once" },
  async ({ page: board, server, device, watchdog }) => {
    watchdog.allow(/422/);
    const code = await openRoom(board, server, "roulette/american", { lesson: "live", seed: 7 });
    await board.getByRole("button", { name: "Start betting on the board" }).click();
    const student = await join(device, code);
    await student.getByTestId("spot-red").click();
    await expectValue(student, "waiting", "1");

    // The phone misses the spin, and adds a chip on the number that has come up.
    await student.route(/\?v=/, (route) => route.fulfill({ status: 204, headers: { "X-Casino": "1" } }));
    await board.getByTestId("spin").click();
    await expectValue(board, "board-outcome", "00");
    await student.getByTestId("spot-straight-00").click();
    await expect(student.getByTestId("error")).toContainText("too late for round 1");
    await student.unroute(/\?v=/);
    await expectValue(student, "balance", "99");
    await student.getByRole("button", { name: "Rebet" }).click();
    await expect(student.getByTestId("spot-straight-00")).toHaveAttribute("data-shown", "0");
    await expectValue(student, "waiting", "1");
    await expect(student.getByTestId("error")).toBeHidden();

    await board.getByLabel("Spin by a timer").selectOption("15");
    await board.getByTestId("spin").click();
    await expectValue(board, "round", "3");
    await board.getByTestId("next").click();
    await expectValue(student, "stage", "look");
    await expect(student.locator(".cue")).toHaveCSS("opacity", "0");
    expect(await board.getByTestId("stage").getAttribute("data-value")).toBe("play"); // the wheel is still running
    await expectValue(board, "stage", "look");
    await board.getByRole("button", { name: "Back" }).click();
    await expectValue(board, "stage", "play");
    await expect(board.getByLabel("Spin by a timer")).toHaveValue("0");
  },
);

test("without JavaScript, a double tap plays once", { tag: "@once" }, async ({ device }) => {
  const player = await device({ javaScriptEnabled: false });
  await sit(player, "slots");
  await player.getByTestId("play").click();
  await expect(player.locator("input[name=step]")).toHaveValue("2");
  await expect(player.getByTestId("play")).toHaveCSS("pointer-events", "none");
});
