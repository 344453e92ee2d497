// node textlint-warm.js CONFIG FILE
// Prints the median seconds that a loaded textlint takes to lint the file again after an edit.
import { readFileSync } from "node:fs";
import { createLinter, loadTextlintrc } from "textlint";

const [configFilePath, file] = process.argv.slice(2);
const linter = createLinter({ descriptor: await loadTextlintrc({ configFilePath }) });
const text = readFileSync(file, "utf8");
const seconds = [];
for (let edit = 0; edit < 15; edit++) {
  const started = performance.now();
  await linter.lintText(text + "あ".repeat(edit), file);
  seconds.push((performance.now() - started) / 1000);
}
const warm = seconds.slice(4).sort((a, b) => a - b);
console.log(warm[warm.length >> 1]);
