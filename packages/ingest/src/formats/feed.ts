import { type Element, isTag } from "domhandler";
import { DomUtils } from "htmlparser2";
import { wholeText, withUnixLineEnds } from "../bytes/decode.ts";
import { LIMITS } from "../limits.ts";
import { parseMarkup } from "../markup/parse.ts";
import { writeHtml, writeTree } from "../markup/write-html.ts";
import { damaged } from "../problems.ts";
import { lineCounter } from "../prose/line-counter.ts";
import { TextBuilder } from "../prose/text-builder.ts";
import type { Input, Reading } from "../reading.ts";
import { isoDate } from "../records/dates.ts";
import type { SourceDocument } from "../source.ts";
import { otherXml } from "./unsupported.ts";

/** Each list is in order of preference. */
const BODY = ["content:encoded", "content", "description", "summary", "title"];
const DATE = ["pubdate", "published", "dc:date", "updated"];
const ID = ["guid", "id"];

function childOf(item: Element, names: string[]): Element | undefined {
  for (const name of names) {
    for (const child of item.children) {
      if (isTag(child) && child.name === name && /\S/.test(DomUtils.textContent(child)))
        return child;
    }
  }
  return undefined;
}

function textIn(item: Element, names: string[]): string | undefined {
  const child = childOf(item, names);
  return child && DomUtils.textContent(child).trim();
}

const isOwnLink = ({ name, attribs: { rel = "alternate" } }: Element): boolean =>
  name === "link" && rel === "alternate";

function writeBody(builder: TextBuilder, item: Element, lineOf: (offset: number) => number): void {
  const body = childOf(item, BODY);
  if (!body) return;
  const content = DomUtils.textContent(body);
  const line = lineOf(body.children[0].startIndex ?? 0);
  // RSS escapes HTML without saying so, where Atom declares it.
  const isHtml = item.name === "item" || /html/.test(body.attribs.type ?? "");
  if (body.children.some(isTag)) writeTree(builder, body, lineOf);
  else if (isHtml) writeHtml(builder, content, line);
  else builder.addLines(content, line, "line");
}

function documentsOf(input: Input, root: Element, xml: string): SourceDocument[] {
  const lineOf = lineCounter(xml);
  const isItem = (name: string): boolean => name === "item" || name === "entry";
  return DomUtils.getElementsByTagName(isItem, root).map((item, i) => {
    const builder = new TextBuilder("line");
    writeBody(builder, item, lineOf);
    const details = { title: textIn(item, ["title"]), date: isoDate(textIn(item, DATE)) };
    const document = builder.toDocument(input, details);
    document.id = textIn(item, ID) ?? `${input.path}:${i + 1}`;
    const url = textIn(item, ["link"]) ?? item.children.filter(isTag).find(isOwnLink)?.attribs.href;
    Object.assign(
      document.source,
      { item: i + 1 },
      details.title && { title: details.title },
      url && { url },
    );
    return document;
  });
}

export async function* read(input: Input): AsyncIterable<Reading[]> {
  const stored = withUnixLineEnds(await wholeText(input, LIMITS.markupSize));
  // An escaped line end is no line of the file, and must not be counted as one.
  const xml = stored.replace(/&#(10|x0*a);/gi, " ");
  const root = parseMarkup(xml, { xmlMode: true, lowerCaseTags: true }).children.find(isTag);
  if (!root || !["rss", "feed", "rdf:rdf"].includes(root.name)) {
    const isDrawing = root?.name === "svg";
    const shown = isDrawing
      ? DomUtils.getElementsByTagName((name) => /^(text|foreignobject)$/.test(name), root)
      : root;
    throw otherXml(isDrawing, [shown ?? []].flat().map(DomUtils.textContent));
  }
  yield documentsOf(input, root, xml);
  if (!new RegExp(`</${root.name}\\s*>`, "i").test(xml)) throw damaged("it is cut off");
}
