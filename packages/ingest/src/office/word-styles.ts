import type { Element } from "domhandler";
import { childrenOf, elementAt } from "../markup/elements.ts";
import type { TextStyle } from "../markup/tree-writer.ts";
import type { Role } from "../prose/text-builder.ts";
import { roleOfStyle } from "./office-writer.ts";

export interface WordStyle extends TextStyle {
  role?: Role;
  isTitle?: boolean;
  isWhite?: boolean;
  isShaded?: boolean;
}

const POSITIONS: Record<string, TextStyle["position"]> = {
  superscript: "raised",
  subscript: "lowered",
};
/** The outline level of body text. */
const NO_OUTLINE = 9;
/** In half points. A smaller shift only aligns text with what stands beside it. */
const MIN_RISE = 6;
const MAX_UNREADABLE_SIZE = 2;
const WHITE = /^(f[a-f]){3}$/i;
const BLANK = /^(auto|clear|nil|none|white|ffffff)$/i;

export function isOn({ attribs: { val } }: Element): boolean {
  return val !== "0" && val !== "false" && val !== "off";
}

/** What the properties of a paragraph (`pPr`) or of a run (`rPr`) change in a style. */
function changesIn(properties: Element | undefined): WordStyle {
  const style: WordStyle = {};
  for (const property of childrenOf(properties)) {
    const { name, attribs } = property;
    if (name === "b") style.bold = isOn(property);
    else if (/^(vanish|d?strike)$/.test(name)) style.hidden ||= isOn(property);
    else if (name === "sz" && Number(attribs.val) <= MAX_UNREADABLE_SIZE) style.hidden = true;
    else if (name === "color") style.isWhite = WHITE.test(attribs.val);
    else if (name === "highlight" || name === "shd")
      style.isShaded ||= !BLANK.test(attribs.val) || !BLANK.test(attribs.fill ?? "auto");
    else if (name === "vertAlign") style.position = POSITIONS[attribs.val];
    else if (name === "position" && Number(attribs.val) >= MIN_RISE) style.position = "raised";
    else if (name === "outlineLvl") {
      const level = Number(attribs.val);
      style.role =
        level >= 0 && level < NO_OUTLINE ? { kind: "heading", level: level + 1 } : undefined;
    } else if (name === "numPr" && elementAt(property, "numId")?.attribs.val !== "0") {
      style.role = { kind: "item" };
    }
  }
  return style;
}

/** A numbered heading is still a heading. */
function changed(style: WordStyle, changes: WordStyle): WordStyle {
  const keepsRole = style.role && changes.role?.kind === "item";
  return { ...style, ...changes, ...(keepsRole && { role: style.role }) };
}

/** The styles of a DOCX, each with all that it inherits. */
export class WordStyles {
  private readonly declared: Map<string, Element>;
  private readonly resolved = new Map<string | undefined, WordStyle>([[undefined, {}]]);

  constructor(styles?: Element) {
    this.declared = new Map(
      childrenOf(styles, "style").map((style) => [style.attribs.styleId, style]),
    );
  }

  private named(id?: string): WordStyle {
    const known = this.resolved.get(id);
    if (known || id === undefined) return known ?? {};
    // A style may be based on itself.
    this.resolved.set(id, {});
    const declared = this.declared.get(id);
    const name = elementAt(declared, "name")?.attribs.val ?? id;
    const level = /^heading ?([1-9])$/i.exec(name)?.[1];
    const role = level ? { kind: "heading" as const, level: Number(level) } : roleOfStyle(name);
    const base = this.named(elementAt(declared, "basedOn")?.attribs.val);
    const style = [
      changesIn(elementAt(declared, "pPr")),
      changesIn(elementAt(declared, "rPr")),
      { ...(role && { role }), isTitle: /^title$/i.test(name) },
    ].reduce(changed, base.isTitle ? { ...base, role: undefined } : base);
    this.resolved.set(id, style);
    return style;
  }

  ofParagraph(paragraph: Element): WordStyle {
    const properties = elementAt(paragraph, "pPr");
    return changed(this.named(elementAt(properties, "pStyle")?.attribs.val), changesIn(properties));
  }

  ofRun(run: Element, paragraph: WordStyle): WordStyle {
    const properties = elementAt(run, "rPr");
    if (!properties?.firstChild) return paragraph;
    const named = this.named(elementAt(properties, "rStyle")?.attribs.val);
    const style = { ...paragraph, ...named, ...changesIn(properties) };
    return paragraph.isShaded ? { ...style, isShaded: true } : style;
  }
}
