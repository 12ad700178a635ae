import type { Document, Element } from "domhandler";
import { DomUtils } from "htmlparser2";
import { descendantsOf } from "./elements.ts";
import { RAISED_STYLE } from "./write-html.ts";

/** Classes and ids, as `.name` and `#name`, by what a page's own styles do to them on every screen. */
interface Selectors {
  hidden: Set<string>;
  raised: Set<string>;
}

function readStyleSheets(tree: Document): Selectors {
  const [hidden, shown, raised] = [new Set<string>(), new Set<string>(), new Set<string>()];
  for (const style of descendantsOf(tree, "style")) {
    let depth = style.attribs.media === "print" ? 1 : 0;
    let selectors: string[] = [];
    for (const [, text, brace] of DomUtils.textContent(style).matchAll(/([^{}]*)([{}]|$)/g)) {
      if (brace === "{") selectors = text.split(",").map((selector) => selector.trim());
      depth += brace === "{" ? 1 : -1;
      const display = /display:\s*(\w+)/.exec(text)?.[1];
      const isRaised = RAISED_STYLE.test(text);
      for (const selector of brace === "}" ? selectors.splice(0) : []) {
        if (isRaised) raised.add(selector.replace(/^span/, ""));
        if (display === "none" && depth === 0) hidden.add(selector);
        else if (display && display !== "none")
          for (const [name] of selector.matchAll(/[.#][\w-]+/g)) shown.add(name);
      }
    }
  }
  return { hidden: new Set([...hidden].filter((selector) => !shown.has(selector))), raised };
}

export function isNamedBy(selectors: Set<string>, { attribs }: Element): boolean {
  return (
    selectors.size > 0 &&
    (selectors.has(`#${attribs.id}`) ||
      (attribs.class ?? "").split(" ").some((name) => selectors.has(`.${name}`)))
  );
}

/**
 * Turns the spans that a page's styles raise into superscripts, since Google Docs writes exponents
 * so. Returns the selectors of what they hide.
 */
export function applyStyleSheets(tree: Document): Set<string> {
  const { hidden, raised } = readStyleSheets(tree);
  const isRaised = (element: Element): boolean =>
    element.name === "span" && isNamedBy(raised, element);
  for (const span of raised.size > 0 ? DomUtils.findAll(isRaised, tree) : []) span.name = "sup";
  return hidden;
}
