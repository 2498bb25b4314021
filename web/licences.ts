// Vite lists the licences of the scripts that it bundles. This adds those of the fonts and of the engine's crates.

import { execFileSync } from "node:child_process";
import { appendFileSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

import type { Plugin } from "vite";

import manifest from "./package.json" with { type: "json" };

export const LICENCES_FILE = "licences.md";

const TARGET = "wasm32-unknown-unknown";
const STANDARD_LIBRARY = "\n## Rust's standard library (MIT OR Apache-2.0)\n\nCopyright The Rust Project Developers.\n";

interface Crate {
  name: string;
  version: string;
  license: string;
  authors: string[];
  manifest_path: string;
  /** Null for our own. */
  source: string | null;
}

export function otherLicences(): Plugin {
  return {
    name: "other-licences",
    writeBundle({ dir = "" }) {
      const sections = [...fonts(), section("cgtlang (MIT OR Apache-2.0)", noticesIn("..")), ...crates()];
      appendFileSync(join(dir, LICENCES_FILE), sections.join("") + STANDARD_LIBRARY);
    },
  };
}

function fonts(): string[] {
  const names = Object.keys(manifest.dependencies).filter((name) => name.startsWith("@fontsource"));
  return names.map((name) => section(name, noticesIn(join("node_modules", name))));
}

function crates(): string[] {
  const cargo = (line: string): string => execFileSync("cargo", line.split(" "), { maxBuffer: Infinity }).toString();
  // The metadata covers the whole workspace, and the tree says which of it is in the engine.
  const { packages } = JSON.parse(cargo(`metadata --locked --format-version 1 --filter-platform ${TARGET}`));
  const tree = cargo(`tree --locked -p cgtlang-playground --target ${TARGET} -e normal,no-proc-macro --prefix none`);
  const linked = new Set(tree.match(/^\S+ \S+/gm));
  return (packages as Crate[])
    .filter(({ name, version, source }) => source && linked.has(`${name} v${version}`))
    .map(({ name, version, license, authors, manifest_path }) =>
      section(`${name} - ${version} (${license})`, noticesIn(dirname(manifest_path)) || `By ${authors.join(", ")}.`),
    );
}

function noticesIn(folder: string): string {
  const names = readdirSync(folder).filter((name) => /^(licen[cs]e|copying|copyright|notice)/i.test(name));
  return names.map((name) => readFileSync(join(folder, name), "utf8").trim()).join("\n\n");
}

function section(heading: string, text: string): string {
  return `\n## ${heading}\n\n${text}\n`;
}
