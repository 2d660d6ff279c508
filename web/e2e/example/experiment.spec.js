import { expect, test } from "@playwright/test";

test("a student's answer is marked", async ({ page: teacher, browser }) => {
  await teacher.goto(process.env.TEACHER_LINK);
  const form = { lesson: "experiment", rules: "horse-race" };
  const room = (await teacher.request.post("/teach/rooms", { form })).url();
  const student = await browser.newPage();
  await student.goto(`/join/${room.split("/").at(-1)}`);
  await student.getByTestId("join").click();
  await expect(student.getByTestId("name")).toBeVisible();

  await teacher.request.post(`${room}/stage`, { form: { stage: "look" } });
  await student.getByTestId("answer").fill("1/6"); // the chance that two dice make 7
  await student.getByTestId("send-answer").click();
  await expect(student.getByTestId("question")).toHaveAttribute("data-value", "q-2");

  await teacher.request.post(`${room}/stage`, { form: { stage: "reveal" } });
  await expect(student.getByTestId("mark-q-1")).toHaveAttribute("data-value", "yes");
  const answers = await teacher.request.get(`${room}/answers.csv`);
  expect(await answers.text()).toMatch(/,q-1,0\.1666\d+,0\.1666\d+,yes,/);
});
