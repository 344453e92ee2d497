import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const read = (file: string) => readFileSync(file, "utf8");
const keysOf = (file: string) => new Set(Object.keys(JSON.parse(read(file)) as object));
const matches = (text: string, pattern: RegExp) =>
  new Set(Array.from(text.matchAll(pattern), (match) => match[1]));

test("every message has Japanese, and none is left over", () => {
  const source = readdirSync("src", { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".ts"))
    .map((name) => read(`src/${name}`));
  const messages = matches(source.join(""), /l10n\.t\(\s*"([^"]+)"/g);
  assert.deepEqual(keysOf("l10n/bundle.l10n.ja.json"), messages);
});

test("every label of the manifest is in both languages", () => {
  const labels = matches(read("package.json"), /"%(.+?)%"/g);
  assert.deepEqual(keysOf("package.nls.json"), labels);
  assert.deepEqual(keysOf("package.nls.ja.json"), labels);
});
