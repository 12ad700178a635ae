import { printable } from "@crestline/foundation/escape";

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

/** A name from the documents, whose direction must not spill into the words around it. */
export const isolated = (text: string): HTMLElement => element("bdi", {}, text);

/** A bar that fills `share` of its track. The figure beside it is what a screen reader hears. */
export function bar(share: number, figure: string): HTMLElement {
  const fill = element("span");
  fill.style.width = `${100 * share}%`;
  return element("span", "bar", element("span", "figure", figure), element("span", "track", fill));
}

export function table(headings: readonly string[], rows: readonly Child[][]): HTMLElement {
  const head = headings.map((heading) => element("th", { scope: "col" }, heading));
  const body = rows.map((cells) =>
    element("tr", {}, ...cells.map((cell) => element("td", {}, cell))),
  );
  return element(
    "table",
    {},
    element("thead", {}, element("tr", {}, ...head)),
    element("tbody", {}, ...body),
  );
}

/** A disclosure whose content is made when it first opens. */
export function disclosure(label: string, content: () => Child[]): HTMLElement {
  const details = element("details", {}, element("summary", {}, label));
  details.addEventListener("toggle", () => details.append(element("div", {}, ...content())), {
    once: true,
  });
  return details;
}
