// node prh-matches.js DICTIONARY < paragraphs.json
// Prints, for each paragraph, what prh's rules match and what it reports of that, as
// [start, end, replacement] counted in code points.
import { readFileSync } from "node:fs";
import prh from "prh";

const engine = prh.fromYAMLFilePath(process.argv[2]);
const results = JSON.parse(readFileSync(0, "utf8")).map((text) => {
  const codePoints = (index) => [...text.slice(0, index)].length;
  const change = (diff) => [codePoints(diff.index), codePoints(diff.tailIndex), diff.newText];
  return {
    matched: engine.rules.flatMap((rule) => rule.applyRule(text)).map(change),
    reported: engine.makeChangeSet("paragraph.txt", text).diffs.map(change),
  };
});
console.log(JSON.stringify(results));
