import { button, editor, enter, expect, link, problems, test } from "./support";

const MARKUP = "</text></svg><img id=planted src=x>";
const TABS = { Explore: ".explore", Why: ".branch", Play: ".arena" };

const GAMES = {
  "states, vars and choices": {
    rules: `state odd "<"
var note = "${MARKUP}"
start "<.."
move { choose word in ["${MARKUP}"]; choose v in vertices where v is empty; v becomes odd; note becomes word }`,
  },
  "the names of vertices": {
    rules: "move { choose v in vertices where v is empty; v becomes mine }",
    board: `graph { "${MARKUP}" -- b }`,
  },
  "the fields of a position": {
    rules: `position word(w)\nstart word("${MARKUP}")\nmove { require w != ""; leave word("") }`,
  },
};

for (const [place, game] of Object.entries(GAMES)) {
  test(`markup in ${place} stays text`, async ({ page }) => {
    await page.goto(link({ name: MARKUP, ...game }));
    await expect(page.locator(".move-values")).toBeVisible();
    for (const [tab, part] of Object.entries(TABS)) {
      await page.getByRole("tab", { name: tab }).click();
      await expect(page.locator(part)).toContainText(MARKUP);
      await expect(page.locator("#planted")).toHaveCount(0);
    }
  });
}

test("markup in comments, messages and results stays text", async ({ page }) => {
  await page.goto(link({ name: "marked", rules: `# ${MARKUP}\ndef helper() = 1\nshow helper(), "${MARKUP}"` }));
  await editor(page).getByText("helper", { exact: true }).last().hover();
  await expect(page.locator(".cm-tooltip-hover")).toContainText(MARKUP);
  await button(page, "Run the file").click();
  await expect(page.locator(".result")).toContainText(MARKUP);
  await enter(page, "Expression", `fail("${MARKUP}")`);
  await expect(page.getByRole("region", { name: "Calculator" }).getByRole("alert")).toContainText(MARKUP);
  await editor(page).fill(`use "${MARKUP}"`);
  await expect(problems(page)).toContainText(MARKUP);
  await expect(page.locator("#planted")).toHaveCount(0);
});
