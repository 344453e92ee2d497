/** The page's parts, and its line to the extension. */

import type { FromPage } from "../src/search/messages";

const extension = acquireVsCodeApi();

export function send(message: FromPage): void {
  extension.postMessage(message);
}

export function part(parent: ParentNode, selector: string): HTMLElement {
  const found = parent.querySelector<HTMLElement>(selector);
  if (!found) throw new Error(`the page has no ${selector}`);
  return found;
}

export function itemFrom(templateId: string): HTMLElement {
  const template = part(document, `template#${templateId}`) as HTMLTemplateElement;
  return part(document.importNode(template.content, true), "li");
}

export function element(tag: string, properties: Partial<HTMLElement>): HTMLElement {
  return Object.assign(document.createElement(tag), properties);
}
