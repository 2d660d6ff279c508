import { expect, test } from "@playwright/test";

test("a seed gives a seat the same spins in every room", async ({ page: teacher, browser }) => {
  await teacher.goto(process.env.TEACHER_LINK);
  const student = await browser.newPage();
  for (let rooms = 0; rooms < 2; rooms++) {
    const opened = await teacher.request.post("/teach/rooms", { form: { lesson: "spread", seed: 4 } });
    const code = opened.url().split("/").at(-1);
    await teacher.request.post(`/teach/rooms/${code}/stage`, { form: { stage: "play" } });

    await student.goto(`/join/${code}`);
    await student.getByTestId("join").click();
    await student.getByTestId("play").click();
    await expect(student.getByTestId("bet")).toHaveAttribute("data-value", "red:1");
    await expect(student.getByTestId("outcome")).toHaveAttribute("data-value", "15");
  }
});
