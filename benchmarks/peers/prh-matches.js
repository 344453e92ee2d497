// node prh-matches.js DICTIONARY < paragraphs.json
// Prints each paragraph's changes as [start, end, replacement], counted in code points.
import { readFileSync } from "node:fs";
import prh from "prh";

const engine = prh.fromYAMLFilePath(process.argv[2]);
const changes = JSON.parse(readFileSync(0, "utf8")).map((text) => {
  const codePoints = (index) => [...text.slice(0, index)].length;
  return engine
    .makeChangeSet("paragraph.txt", text)
    .diffs.map((diff) => [codePoints(diff.index), codePoints(diff.tailIndex), diff.newText]);
});
console.log(JSON.stringify(changes));
