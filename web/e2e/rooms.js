/** Opens a room from a lesson's card, with any settings that differ from its defaults, and returns its code. */
export async function openRoom(teacher, server, table, { lesson = "long-run", ...settings } = {}) {
  await teacher.goto(server.teacherLink);
  const card = teacher.locator(`#${lesson}`);
  await card.getByText("Details and settings").click();
  const tables = card.getByLabel("Table", { exact: true });
  if (table && (await tables.inputValue()) !== table) await tables.selectOption(table);
  for (const [name, value] of Object.entries(settings)) {
    const field = card.locator(`[name="${name}"]`);
    const isList = (await card.locator(`select[name="${name}"]`).count()) > 0;
    await (isList ? field.selectOption(String(value)) : field.fill(String(value)));
  }
  await card.getByRole("button", { name: /^Open this lesson/ }).click();
  await teacher.waitForURL(/\/teach\/rooms\/\w+$/);
  return teacher.url().split("/").at(-1);
}

/** Counts the pages of a PDF file. */
export const pageCount = (pdf) => pdf.toString("latin1").match(/\/Type\s*\/Page\b/g).length;
