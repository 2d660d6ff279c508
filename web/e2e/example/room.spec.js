import { expect, test } from "@playwright/test";

test("a student's bets reach the board", async ({ page: teacher, browser }) => {
  await teacher.goto(process.env.TEACHER_LINK);
  await teacher.getByRole("button", { name: "Open a slots room" }).click();
  await teacher.getByRole("button", { name: "Play", exact: true }).click();
  const code = teacher.url().split("/").at(-1);

  const student = await browser.newPage(); // has cookies of its own
  await student.goto(`/join/${code}`);
  await student.getByTestId("join").click();
  const step = student.locator("input[name=step]");
  for (let bets = 0; bets < 3; bets++) {
    const before = await step.inputValue();
    await student.getByTestId("play").click();
    await expect(step).not.toHaveValue(before); // a press during a bet would be dropped
  }

  await teacher.goto(`/board/${code}`);
  await expect(teacher.getByTestId("board-bets")).toHaveAttribute("data-value", "3");
});
