import { bundled, button, cell, expect, headline, link, test } from "./support";

const playing = (name: string, position: string, play = {}) => link({ ...bundled(name), position, tab: "play", play });

test("a hint wins, and a move can be taken back", async ({ page }) => {
  await page.goto(playing("nim", "1 + 2"));
  await button(page, "Hint").click();
  await expect(page.locator(".hint")).toContainText("You can win");
  await page.locator(".move-buttons .hinted").click();
  await expect(page.locator(".history li")).toHaveCount(2);
  await page.locator(".move-buttons button").click();
  await expect(headline(page)).toHaveText("You win!");
  await button(page, "Undo").click();
  await expect(page.locator(".history li")).toHaveCount(2);
  await expect(headline(page)).toHaveText("Your move, Left");
});

test("a move of several choices takes a click for each", async ({ page }) => {
  await page.goto(playing("amazons", "L...|...R", { you: "both" }));
  for (const place of ["(0, 0)", "(0, 2)", "(1, 2)"]) await cell(page, place).click();
  await expect(page.getByRole("group", { name: "Board ..L.|..#R" })).toBeVisible();
});

test("in misère play the last to move loses", async ({ page }) => {
  await page.goto(playing("nim", "2", { you: "right", misere: true }));
  await page.locator(".move-buttons button").click();
  await expect(headline(page)).toHaveText("You lose.");
});

test("a game ends when its `wins when` holds", async ({ page }) => {
  await page.goto(playing("hex", "L.R|L.R|..."));
  await cell(page, "(2, 0)").click();
  await expect(headline(page)).toHaveText("You win!");
  await expect(page.locator(".headline .help")).toHaveText("Left has met the winning condition.");
});

test("points are shown as free moves", async ({ page }) => {
  const rules = 'start "."\nmove { choose v in vertices where v is empty; v becomes mine; score 1 }';
  await page.goto(link({ name: "loot", rules, tab: "play", play: { you: "both" } }));
  await page.locator(".cell").click();
  await expect(page.locator(".sum .token")).toHaveText("1");
  await expect(headline(page)).toHaveText("Left wins.");
});

test("a loopy game can be held to a draw", async ({ page }) => {
  const rules = "loopy\nposition heap(n)\nstart heap(0)\nmove { leave heap(n) }";
  await page.goto(link({ name: "endless", rules, tab: "play" }));
  await expect(page.locator(".headline")).toContainText("endless play is a draw");
  await button(page, "Hint").click();
  await expect(page.locator(".hint")).toContainText("hold the draw");
});
