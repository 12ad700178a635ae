import { printable } from "@crestline/foundation/escape";
import { directionOf } from "../page/direction.ts";
import type { Citation, Quotation } from "../report.ts";

export type Child = Node | string | false | undefined;

type Tags = HTMLElementTagNameMap;
type Properties<Tag extends keyof Tags> = Partial<Omit<Tags[Tag], "innerHTML" | "outerHTML">>;

/** The one way that anything gets onto the page. A string always becomes text. */
export function element<Tag extends keyof Tags>(
  tag: Tag,
  properties: Properties<Tag> | string = {},
  ...children: Child[]
): Tags[Tag] {
  const made = document.createElement(tag);
  Object.assign(made, typeof properties === "string" ? { className: properties } : properties);
  for (const child of children)
    if (child) made.append(typeof child === "string" ? printable(child) : child);
  return made;
}

/** Words from the documents, whose direction must not spill into the words around them. */
export const isolated = (text: string): HTMLElement =>
  element("bdi", { dir: directionOf(text) }, text);

/** The properties of an element that holds a quotation. */
export const writtenAs = ({ text, language }: Quotation): { lang: string; dir: string } => ({
  lang: language,
  dir: directionOf(text),
});

/** Left to right whatever the file is called, so that its extension and line stay together. */
export const placeOf = ({ place }: Citation): HTMLElement => element("bdi", { dir: "ltr" }, place);

export const dateOf = ({ date }: Citation): Child => date && element("time", {}, date);

/** Those of the parts that there are, with a dot between them. */
export function dotted(...parts: Child[]): Child[] {
  return parts.filter(Boolean).flatMap((part, place) => (place > 0 ? [" · ", part] : [part]));
}

/** A citation in full. */
export function caption(citation: Citation): Child[] {
  const { name } = citation;
  return dotted(name && element("b", {}, isolated(name)), placeOf(citation), dateOf(citation));
}

export function noteList(notes: readonly string[]): Child {
  return (
    notes.length > 0 && element("ul", "notes", ...notes.map((note) => element("li", {}, note)))
  );
}

/** A button that looks like a link. */
export function action(label: string, onclick: (event: MouseEvent) => void): HTMLButtonElement {
  return element("button", { type: "button", className: "action", onclick }, label);
}

/** A disclosure whose content is made when it first opens. */
export function disclosure(label: string, content: () => Child[]): HTMLDetailsElement {
  const details = element("details", {}, element("summary", {}, label));
  details.addEventListener("toggle", () => details.append(element("div", {}, ...content())), {
    once: true,
  });
  return details;
}
