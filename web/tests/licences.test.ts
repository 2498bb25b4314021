import { expect, test } from "@playwright/test";

test("the licences cover the scripts, the fonts and the crates that are served, and no others", async ({ request }) => {
  const sections = (await (await request.get("licences.md")).text()).split("\n## ");
  const of = (name: string) => sections.find((section) => section.split(/\s/)[0] === name);
  expect(of("preact")).toContain("Permission is hereby granted");
  expect(of("@fontsource-variable/inter")).toContain("SIL OPEN FONT LICENSE");
  expect(of("cgtlang")).toContain("Apache License");
  expect(of("petgraph")).toContain("Permission is hereby granted");
  expect(of("encoding_rs")).toContain("WHATWG");
  expect([of("clap"), of("serde_derive")]).toEqual([undefined, undefined]);
});
