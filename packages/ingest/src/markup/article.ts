import { Readability } from "@mozilla/readability";
import {
  type AnyNode,
  type Document,
  type Element,
  isTag,
  isText,
  type ParentNode,
} from "domhandler";
import { DomUtils } from "htmlparser2";
import { parseHTML } from "linkedom";
import type { Details } from "../prose/text-builder.ts";
import { completeArticle } from "./complete-article.ts";
import { plainTextOf } from "./elements.ts";
import { furnitureOf } from "./furniture.ts";
import { applyStyleSheets } from "./style-sheets.ts";
import { isProse } from "./write-html.ts";

export interface Article extends Details {
  includes(node: AnyNode): boolean;
}

const FRAME = new Set(["html", "head", "body"]);
/** All that Readability reads of an element. It would replace some links by new text. */
const ATTRIBUTES = /^(class|id|role|rel|itemprop|name|property|content|type|summary|aria-.*)$/;
/** These say nothing of what belongs to an article, and a page is judged faster without them. */
const FORMATTING = new Set(["b", "strong", "i", "em", "u", "code", "sub", "sup"]);
/** With less text than this, Readability tries again and lets more of the page in. */
const MIN_ARTICLE_LENGTH = 200;
/** About a second's work. */
const MAX_EFFORT = 5e5;
const SIBLINGS_PER_STEP = 400;
const MARGINS = new Set(["aside", "footer"]);
/**
 * Readability rebuilds its page at will, so each text carries its number through it as one
 * character of Unicode's last two planes, which are for private use.
 */
const FIRST_LABEL = 0xf0000;
const LABELS = /[\u{f0000}-\u{10ffff}]/gu;

const escaped = (text: string): string =>
  text.replace(/[&<"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** Readability drops what is named "social" or "related", even a section so named after its heading. */
function isNamedAfterHeading(element: Element): boolean {
  const heading = [element, element.children.find(isTag)].find((node) =>
    /^h\d$/.test(node?.name ?? ""),
  );
  const letters = (text: string): string => text.toLowerCase().replace(/[^a-z]/g, "");
  return !!heading && letters(plainTextOf(heading)) === letters(element.attribs.id);
}

/** The page as Readability should see it, and for each label the texts that it stands for. */
function labelledPage(tree: Document, isFurniture: (element: Element) => boolean) {
  const labelled: AnyNode[][] = [];
  let html = "";
  let run: AnyNode[] | undefined;
  const copy = (node: AnyNode): void => {
    if (isText(node)) {
      if (!run && node.data.trim() !== "") {
        run = [];
        html += String.fromCodePoint(Math.min(FIRST_LABEL + labelled.push(run) - 1, 0x10ffff));
      }
      run?.push(node);
      html += escaped(node.data);
    }
    if (!isTag(node) || (node.name !== "script" && (!isProse(node) || isFurniture(node)))) return;
    const { attribs, children } = node;
    // Readability drops all buttons, and those that are left by now ask a question.
    const name = node.name === "button" ? "p" : node.name;
    if (name === "script") {
      if (attribs.type === "application/ld+json") html += DomUtils.getOuterHTML(node);
    } else if (FRAME.has(name) || FORMATTING.has(name)) children.forEach(copy);
    else {
      html += `<${name}`;
      for (const key in attribs) {
        if (!ATTRIBUTES.test(key) || (key === "id" && isNamedAfterHeading(node))) continue;
        // What is hidden from all is furniture already.
        if (key !== "aria-hidden") html += ` ${key}="${escaped(attribs[key])}"`;
      }
      html += ">";
      run = undefined;
      children.forEach(copy);
      if (name !== "br") html += `</${name}>`;
      run = undefined;
    }
  };
  tree.children.forEach(copy);
  return { html, labelled };
}

/** Roughly Readability's work: it rereads an element once for each ancestor and each sibling. */
function effortOf(node: ParentNode, depth = 0): number {
  let effort = 4 + depth + node.children.length ** 2 / SIBLINGS_PER_STEP;
  for (const child of node.children) if (isTag(child)) effort += effortOf(child, depth + 1);
  return effort;
}

/** Which nodes of a page belong to its article. */
export function findArticle(tree: Document): Article {
  const isFurniture = furnitureOf(tree, applyStyleSheets(tree));
  const title = plainTextOf(DomUtils.findOne(({ name }) => name === "title", tree) ?? undefined);
  if (effortOf(tree) > MAX_EFFORT) {
    // A page too large to judge is a book or a report, and all of it but the furniture counts.
    const includes = (node: AnyNode): boolean =>
      !(isTag(node) && (MARGINS.has(node.name) || isFurniture(node)));
    return { title, includes };
  }
  const { html, labelled } = labelledPage(tree, isFurniture);
  const page = `<html><head><title>${escaped(title)}</title></head><body>${html}</body></html>`;
  const article = new Readability(parseHTML(page).document, {
    charThreshold: MIN_ARTICLE_LENGTH,
    keepClasses: true,
    serializer: () => "",
  }).parse();
  const labels = article?.textContent?.match(LABELS) ?? [];
  const texts = new Set(
    labels.flatMap((label) => labelled[(label.codePointAt(0) ?? 0) - FIRST_LABEL] ?? []),
  );
  const headline = article?.title?.replace(LABELS, "");
  completeArticle(tree, texts, isFurniture, headline);
  return {
    title: headline,
    date: article?.publishedTime,
    includes: (node) => (isTag(node) ? !isFurniture(node) : texts.has(node)),
  };
}
