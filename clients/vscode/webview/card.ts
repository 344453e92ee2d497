/** One result. Whatever comes from the corpus enters the page as text nodes. */

import type { Card, FromPage } from "../src/search/messages";

// A stock phrase may stand in thousands of files.
const MAX_PLACES = 20;

export function part(parent: ParentNode, selector: string): HTMLElement {
  const found = parent.querySelector<HTMLElement>(selector);
  if (!found) throw new Error(`the page has no ${selector}`);
  return found;
}

export function drawCard(card: Card, index: number, send: (message: FromPage) => void): Node {
  const template = part(document, "template") as HTMLTemplateElement;
  const item = part(document.importNode(template.content, true), "li");
  const open = (place: number) => send({ kind: "open", card: index, place });

  part(item, ".before").textContent = card.before;
  part(item, ".sentence").append(...highlighted(card));
  part(item, ".after").textContent = card.after;
  part(item, ".score").textContent = card.score.toFixed(2);
  part(item, ".places").append(...placeLinks(card, open));

  part(item, ".sentence").onclick = () => {
    // Dragging over some words to copy them ends in a click too.
    if (getSelection()?.isCollapsed) open(0);
  };
  part(item, ".copy").onclick = () => send({ kind: "copy", card: index });
  part(item, ".insert").onclick = () => send({ kind: "insert", card: index });
  const context = part(item, ".context");
  context.onclick = () => (context.ariaExpanded = String(item.classList.toggle("expanded")));
  return item;
}

function highlighted({ text, matches }: Card): (Node | string)[] {
  const codePoints = Array.from(text);
  const slice = (start: number, end?: number) => codePoints.slice(start, end).join("");
  const pieces = matches.flatMap(([start, end], at) => [
    slice(matches[at - 1]?.[1] ?? 0, start),
    element("mark", { textContent: slice(start, end) }),
  ]);
  return [...pieces, slice(matches.at(-1)?.[1] ?? 0)];
}

function placeLinks({ places }: Card, open: (place: number) => void): Node[] {
  const links = places.slice(0, MAX_PLACES).map(({ label, path }, place) =>
    element("button", {
      className: "place",
      textContent: label,
      title: path,
      onclick: () => open(place),
    }),
  );
  const others = element("span", { className: "others", textContent: `+${places.length - 1}` });
  return places.length > 1 ? [...links, others] : links;
}

function element(tag: string, properties: Partial<HTMLElement>): HTMLElement {
  return Object.assign(document.createElement(tag), properties);
}
