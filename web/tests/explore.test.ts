import { readFileSync } from "node:fs";

import { bundled, button, cell, enter, expect, link, openGame, position, test, value } from "./support";

test("a position is set by clicking, resizing and typing", async ({ page }) => {
  await page.goto("./");
  await openGame(page, "domineering");
  await enter(page, "Position", "..|..");
  await expect(value(page)).toHaveText("±1");
  await expect(page.locator(".tag.left")).toHaveText(["1", "1"]);
  await expect(page.locator(".tag.right")).toHaveText(["−1", "−1"]);
  await button(page, "More columns").click();
  await expect(value(page)).toHaveText("{2|−1/2}");
  await cell(page, "(0, 1)").click();
  await cell(page, "(1, 1)").click();
  await expect(position(page)).toHaveValue(".#.|.#.");
  await expect(page.locator(".regions")).toHaveText(/2 independent parts.*1 \+ .*1 = 2/);
  await expect(page.locator(".verdict")).toContainText("Left is 2 moves ahead");
  await button(page, "Undo the last change").click();
  await expect(position(page)).toHaveValue(".#.|...");
  await enter(page, "Position", ".?.");
  await expect(page.getByRole("alert")).toContainText("?");
  await expect(value(page)).toBeHidden();
});

test("an answer that comes late leaves the field in hand alone", async ({ page, context }) => {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await context.route("**/*.wasm", (route) => released.then(() => route.continue()));
  await page.goto(link(bundled("domineering")));
  await position(page).focus();
  release();
  await expect(value(page)).toBeVisible();
  await page.keyboard.insertText("..|..");
  await page.keyboard.press("Enter");
  await expect(value(page)).toHaveText("±1");
});

test("a board is picked from a family, or drawn", async ({ page }) => {
  await page.goto("./");
  await openGame(page, "snort");
  await page.getByRole("combobox", { name: "Board" }).selectOption("Star");
  await expect(value(page)).toHaveText("±5");
  await button(page, "Fewer leaves").click();
  await expect(value(page)).toHaveText("±4");

  await button(page, "Draw a graph").click();
  await button(page, "Start afresh").click();
  for (const x of [100, 200, 300]) await page.locator(".sketch").click({ position: { x, y: 100 } });
  for (const vertex of [0, 1, 1, 2]) await page.getByRole("button", { name: `Vertex ${vertex},` }).click();
  await button(page, "Use this graph").click();
  await expect(value(page)).toHaveText("±2");
});

test("the tree of options opens, one game at a time", async ({ page }) => {
  await page.goto("./");
  await openGame(page, "domineering");
  await enter(page, "Position", "...|...");
  await page.getByRole("tab", { name: "Why" }).click();
  await page.locator(".branch summary.kept").first().click();
  await expect(page.locator(".branch .branch")).toContainText("Right has no move");
});

test("the calculator knows the rules on the page, and its own earlier lines", async ({ page }) => {
  await page.goto("./");
  await page.locator(".editor .spotlight").dblclick();
  await page.keyboard.insertText("theirs");
  await enter(page, "Expression", "let g = col(star(3))");
  await expect(page.getByRole("log")).toContainText("let g");
  await enter(page, "Expression", "g + 1");
  await expect(page.locator(".result")).toHaveText("{4|−2}");
  await enter(page, "Expression", "temprature(g)");
  await expect(page.getByRole("region", { name: "Calculator" }).getByRole("alert")).toContainText("temperature");
});

test("the rules and the figures are saved as files", async ({ page }) => {
  await page.goto("./");
  await button(page, "Save").click();
  const saved = async (group: string, name: string) => {
    const download = page.waitForEvent("download");
    await page.getByRole("group", { name: group }).getByRole("button", { name }).click();
    return [(await download).suggestedFilename(), readFileSync(await (await download).path(), "utf8")];
  };
  expect(await saved("The rules", "col.game")).toEqual(["col.game", readFileSync("../rulesets/col.game", "utf8")]);
  expect(await saved("The board", "SVG")).toEqual(["col-board.svg", expect.stringMatching(/<svg .*<\/svg>/s)]);
  expect(await saved("The thermograph", "TikZ")).toEqual([
    "col-thermograph.tex",
    expect.stringContaining("\\begin{tikzpicture}"),
  ]);
  expect(await saved("The tree", "SVG")).toEqual(["col-tree.svg", expect.stringContaining("</svg>")]);
});

test("a file is opened as the command would read it", async ({ page }) => {
  await page.goto("./");
  const open = (name: string, buffer: Buffer) =>
    page.locator("input[type=file]").setInputFiles({ name, mimeType: "", buffer });
  await button(page, "Games").click();
  await open("photo.png", Buffer.from([0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0, 0, 0, 13]));
  await expect(page.getByRole("alert")).toContainText("Cannot read photo.png");
  await open("vast.game", Buffer.alloc(2 ** 20 + 1, " "));
  await expect(page.getByRole("alert")).toContainText("larger than 1 MB");
  const nim = readFileSync("../rulesets/nim.game", "utf8").replaceAll("\n", "\r\n");
  await open("my nim.game.txt", Buffer.from(`\uFEFF${nim}`, "utf16le"));
  await expect(value(page)).toHaveText("∗2");
  await expect(page.getByLabel("Name of the rules")).toHaveValue("my_nim");
});

test("a loopy game has a value, and a graph in place of a thermograph", async ({ page }) => {
  await page.goto("./");
  await page.locator(".cm-content").fill("loopy\nposition heap(n)\nstart heap(0)\nleft move { leave heap(n) }");
  await expect(value(page)).toHaveText("on");
  await expect(page.getByRole("region", { name: "Canonical form" }).locator("svg")).toBeVisible();
});
