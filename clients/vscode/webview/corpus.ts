/** What is searched, and what had to be skipped. */

import type { CorpusSummary } from "../src/search/messages";
import { element, itemFrom, part, send } from "./dom";

export function drawCorpus({ title, sources, skipped }: CorpusSummary): void {
  const corpus = part(document, "#corpus");
  const rows = sources.map(({ name, uri, isRemovable }) => {
    const row = itemFrom("source");
    part(row, "span").textContent = name;
    part(row, "button").hidden = !isRemovable;
    part(row, "button").onclick = () => send({ kind: "removeCorpus", uri });
    return row;
  });
  part(corpus, "summary").textContent = title;
  part(corpus, "#sources").replaceChildren(...rows);
  part(corpus, "#skipped").replaceChildren(
    ...skipped.map((textContent) => element("li", { textContent })),
  );
  corpus.classList.toggle("has-skipped", skipped.length > 0);
  corpus.hidden = false;
}
