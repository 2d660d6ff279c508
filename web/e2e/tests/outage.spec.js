import { expect, expectValue, openRoom, play, sit, test } from "../fixtures.js";
import { phone } from "../playwright.config.js";

const badGateway = (route) =>
  route.fulfill({ status: 502, contentType: "text/html", body: "<h1>502 Bad Gateway</h1>" });

test(
  "live pages survive a proxy's error page",
  { tag: "@once" },
  async ({ page: teacher, device, server, watchdog }) => {
    watchdog.allow(/status of 502/);
    const code = await openRoom(teacher, server, "slots/classic");
    const [board, student, solo] = [await device(), await device(phone), await device(phone)];
    await board.goto(`/board/${code}`);
    await student.goto(`/join/${code}`);
    await student.getByTestId("join").click();
    await expectValue(student, "stage", "join");
    await sit(solo, "slots", { amount: 50, seed: 27295 });

    const pages = [teacher, board, student, solo];
    for (const page of pages) await page.route("**", badGateway);
    await solo.getByTestId("play").click();
    for (const page of pages) {
      await expect(page.locator("#unreachable")).toBeVisible();
      await expect(page.getByText("Bad Gateway")).toHaveCount(0);
    }
    for (const page of pages) await page.unroute("**");
    await play(solo);
    await expectValue(solo, "balance", 69);
    await teacher.getByTestId("next").click();
    for (const page of [teacher, board, student]) await expectValue(page, "stage", "predict");
    for (const page of pages) await expect(page.locator("#unreachable")).toBeHidden();
  },
);

test(
  "the clicker leaves the board up while the server is down",
  { tag: "@once" },
  async ({ page, server, watchdog }) => {
    watchdog.allow(/ERR_CONNECTION|ERR_EMPTY|Failed to fetch/);
    await page.goto(`/board/${await openRoom(page, server, "slots/classic")}`);
    await server.stop();
    try {
      await page.keyboard.press("PageDown");
      await expect(page.locator("#unreachable")).toBeVisible();
      await expectValue(page, "stage", "join");
    } finally {
      await server.start();
    }
    await page.keyboard.press("PageDown");
    await expectValue(page, "stage", "predict");
  },
);

test("a slow reply shows a waiting notice", { tag: "@once" }, async ({ page }) => {
  await sit(page, "slots");
  let answer;
  await page.route("**/play", (route) => (answer = () => route.continue()));
  await page.getByTestId("play").click();
  await expect(page.locator("#waiting")).toBeVisible();
  await answer();
  await expect(page.locator("#waiting")).toBeHidden();
});
