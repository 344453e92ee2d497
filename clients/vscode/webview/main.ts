/** The page of the results view: the query box, the list, and the keys that move between them. */

import type { FromPage, ToPage } from "../src/search/messages";
import { drawCard, part } from "./card";

const extension = acquireVsCodeApi();
const form = part(document, "form") as HTMLFormElement;
const box = part(document, "textarea") as HTMLTextAreaElement;
const status = part(document, "#status");
const list = part(document, "ol");

/** By the key's place, so that they work with a Japanese input method switched on. */
const BUTTON_KEYS: Record<string, string> = {
  Enter: ".place",
  Space: ".context",
  KeyC: ".copy",
  KeyI: ".insert",
};

function send(message: FromPage): void {
  extension.postMessage(message);
}

function focus(element: Element | null): void {
  if (element instanceof HTMLElement) element.focus();
}

window.addEventListener("message", ({ data }: MessageEvent<ToPage>) => {
  switch (data.kind) {
    case "query":
      box.value = data.text;
      break;
    case "status":
      status.textContent = data.text;
      status.classList.toggle("error", data.isError === true);
      break;
    case "results":
      list.replaceChildren(...data.cards.map((card, index) => drawCard(card, index, send)));
      window.scrollTo(0, 0);
      break;
    case "focus":
      box.focus();
  }
});

form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (box.value.trim()) send({ kind: "search", text: box.value.trim() });
});

box.addEventListener("keydown", (event) => {
  // While an input method is converting, Enter and the arrows belong to it.
  if (event.isComposing || event.shiftKey) return;
  if (event.key === "Enter") form.requestSubmit();
  else if (event.key === "ArrowDown" && box.selectionEnd === box.value.length) {
    focus(list.firstElementChild);
  } else return;
  event.preventDefault();
});

list.addEventListener("keydown", (event) => {
  const card = (event.target as Element).closest("li");
  if (!card || event.ctrlKey || event.metaKey || event.altKey) return;
  const button = event.target === card && BUTTON_KEYS[event.code];
  if (event.key === "ArrowDown") focus(card.nextElementSibling);
  else if (event.key === "ArrowUp") focus(card.previousElementSibling ?? box);
  else if (event.key === "Escape") box.focus();
  else if (button) part(card, button).click();
  else return;
  event.preventDefault();
});

box.focus();
send({ kind: "ready" });
