import { expect, test } from "@playwright/test";

test("one spin settles a student's chips", async ({ page: teacher, browser }) => {
  await teacher.goto(process.env.TEACHER_LINK);
  const opened = await teacher.request.post("/teach/rooms", { form: { lesson: "live", seed: 7 } });
  await teacher.goto(opened.url());
  await teacher.getByRole("button", { name: "Start betting on the board" }).click();

  const student = await browser.newPage();
  await student.goto(`/join/${opened.url().split("/").at(-1)}`);
  await student.getByTestId("join").click();
  await student.getByTestId("spot-straight-00").click();
  await expect(student.getByTestId("waiting")).toHaveAttribute("data-value", "1"); // the chip has arrived

  await teacher.getByTestId("spin").click();
  await expect(student.getByTestId("balance")).toHaveAttribute("data-value", "135");
});
