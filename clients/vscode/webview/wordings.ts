/** How the corpus says a phrase: a row for each wording, which opens to its examples. */

import type { Results } from "../src/search/messages";
import { drawCard } from "./card";
import { itemFrom, part, send } from "./dom";

export function drawWordings({ own, wordings, useLabel }: Results): void {
  const section = part(document, "#wordings");
  const most = Math.max(1, own.count, ...wordings.map(({ count }) => count));
  const fill = (row: HTMLElement, { text, count }: Results["own"]) => {
    part(row, ".text").textContent = text;
    part(row, ".count").textContent = count.toLocaleString();
    part(row, ".bar").style.setProperty("--share", String(count / most));
  };

  const items = wordings.map((wording, index) => {
    const item = itemFrom("wording");
    const [examples, toggle] = [part(item, "ol"), part(item, ".context")];
    fill(item, wording);
    part(item, ".row").dataset.wording = String(index);
    part(item, ".use").textContent = useLabel;
    part(item, ".use").onclick = () => send({ kind: "useWording", wording: index });
    toggle.onclick = () => (toggle.ariaExpanded = String(!examples.toggleAttribute("hidden")));
    examples.append(...wording.examples.map(drawCard));
    return item;
  });
  fill(part(section, ".own"), own);
  part(section, "ol").replaceChildren(...items);
  section.hidden = !wordings.length && !own.count;
}
