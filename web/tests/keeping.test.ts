import { readFileSync } from "node:fs";

import { bundled, button, editor, expect, headline, link, openGame, position, setRules, test, value } from "./support";

const stored = (name: string) => readFileSync(`tests/stored/v1/${name}`, "utf8").trim();

test("a link of version 1 opens whole", async ({ page }) => {
  await page.goto(`./${stored("link.txt")}`);
  await expect(editor(page)).toContainText("# Kōnane? No: dominoes 🎲");
  await expect(page.getByLabel("Name of the rules")).toHaveValue("dominoes");
  await expect(page.locator(".history li")).toHaveCount(2);
  await expect(headline(page)).toHaveText("Your move, Right");
  await expect(page.getByRole("checkbox", { name: "Misère" })).toBeChecked();
  await page.getByRole("tab", { name: "Explore" }).click();
  await expect(position(page)).toHaveValue("#...|....|....");
  await expect(page.getByRole("textbox", { name: "On any board" })).toHaveValue("cylinder(3, 4)");
});

test("what a browser kept in version 1 opens whole", async ({ page }) => {
  await page.addInitScript((kept) => Object.assign(localStorage, kept), JSON.parse(stored("storage.json")));
  await page.goto("./");
  await expect(editor(page)).toContainText("# Kōnane? No: dominoes 🎲");
  await expect(page.locator(".history li")).toHaveCount(2);
  await expect(page.locator(".result")).toHaveText("±1");
});

test("work survives a reload, another game and a link", async ({ page }) => {
  await page.goto("./");
  await setRules(page, "move { half written");
  await page.reload();
  await expect(editor(page)).toHaveText("move { half written");
  await openGame(page, "nim");
  await page.goto(link(bundled("snort")));
  await expect(page.getByLabel("Name of the rules")).toHaveValue("snort");
  await button(page, "Games").click();
  await page
    .locator(".own")
    .getByRole("button", { name: /^col.game/ })
    .click();
  await expect(editor(page)).toHaveText("move { half written");
});

for (const [fault, address, message] of [
  ["cut short", link(bundled("amazons")).slice(0, -20), "damaged or cut short"],
  ["without rules", link({ name: "none" }), "damaged or cut short"],
  ["of a later version", link(bundled("nim"), 2), "a later version"],
  ["too large", link({ name: "vast", rules: " ".repeat(2 ** 21) }), "at most 1 MB"],
]) {
  test(`a link that is ${fault} is a message`, async ({ page }) => {
    await page.goto(address);
    await expect(page.getByRole("alert")).toContainText(message);
    await expect(value(page)).toHaveText("0");
  });
}
