// Readability keeps one container. This adds the parts of the article that lie outside it.
import { type AnyNode, type Document, type Element, isTag, isText, type Text } from "domhandler";
import { ancestorOf } from "./elements.ts";
import { BLOCKS, isProse } from "./write-html.ts";

interface Paragraph {
  element: Element;
  texts: Text[];
  text: string;
  /** The tags and classes of the elements around it, which the parts of one article share. */
  path: string;
  isKept: boolean;
}

const BESIDE_ARTICLE = /^(aside|footer|figure|form)$/;
const BESIDE_ARTICLE_NAME = /comment|sidebar|promo|teaser|related|author|byline|subscri|advert/i;
const SENTENCE = /.{30}[.!?。！？]["'”’)]?$/s;

const isHeading = ({ element }: Paragraph): boolean => /^h\d$/.test(element.name);

function paragraphsOf(
  tree: Document,
  kept: Set<AnyNode>,
  isFurniture: (element: Element) => boolean,
): Paragraph[] {
  const paragraphs = new Map<Element, Paragraph>();
  const visit = (node: AnyNode, element: Element | undefined, path: string): void => {
    if (isText(node) && element && (paragraphs.has(element) || node.data.trim() !== "")) {
      const paragraph = paragraphs.get(element) ?? {
        element,
        texts: [],
        text: "",
        path,
        isKept: false,
      };
      paragraph.texts.push(node);
      paragraph.text += node.data;
      paragraph.isKept ||= kept.has(node);
      paragraphs.set(element, paragraph);
    }
    if (!isTag(node) || !isProse(node) || isFurniture(node)) return;
    const isBlock = BLOCKS.has(node.name);
    const isContainer = isBlock && !/^(p|h\d|li|[uo]l|blockquote|t[a-z]+)$/.test(node.name);
    const inner = isContainer
      ? `${path} ${node.name}.${node.attribs.class?.slice(0, 40) ?? ""}`
      : path;
    for (const child of node.children) visit(child, isBlock ? node : element, inner);
  };
  for (const node of tree.children) visit(node, undefined, "");
  return [...paragraphs.values()];
}

/** Whether anything between a paragraph and the article's container sets it apart. */
function isBesideArticle({ element }: Paragraph, around: Set<AnyNode>): boolean {
  for (let node: AnyNode | null = element; node && isTag(node); node = node.parent) {
    if (around.has(node)) break;
    const { name, attribs } = node;
    if (name === "article" || BESIDE_ARTICLE.test(name)) return true;
    if (BESIDE_ARTICLE_NAME.test(`${attribs.class} ${attribs.id}`)) return true;
  }
  return false;
}

/**
 * Adds to the `kept` texts: a lead between the headline and the body, sentences in containers like
 * the body's own, as advertisements leave them, the headings over all these, and whatever else a
 * kept paragraph holds.
 */
export function completeArticle(
  tree: Document,
  kept: Set<AnyNode>,
  isFurniture: (element: Element) => boolean,
  title?: string,
): void {
  const paragraphs = paragraphsOf(tree, kept, isFurniture);
  const body = paragraphs.filter((paragraph) => paragraph.isKept && !isHeading(paragraph));
  if (body.length === 0) return;
  const around = new Set<AnyNode>();
  for (let node: AnyNode | null = body[0].element; node; node = node.parent) around.add(node);
  const scope = ancestorOf(body[0].element, "article", "main");
  const paths = new Set(body.map(({ path }) => path).filter((path) => scope || /\.\S/.test(path)));
  const start = paragraphs.indexOf(body[0]);
  const headline = paragraphs.findLastIndex(
    ({ element }, at) => at < start && element.name === "h1",
  );

  for (let at = paragraphs.length - 1; at >= 0; at--) {
    const paragraph = paragraphs[at];
    const { element, path, texts } = paragraph;
    const text = paragraph.text.trim();
    const isLead = headline !== -1 && at > headline && at < start;
    paragraph.isKept ||=
      (isHeading(paragraph)
        ? paragraphs[at + 1]?.isKept && at > headline && text !== title && (at > start || isLead)
        : SENTENCE.test(text.slice(-40)) &&
          (isLead || paths.has(path)) &&
          ancestorOf(element, "article", "main") === scope) && !isBesideArticle(paragraph, around);
    if (paragraph.isKept) for (const node of texts) kept.add(node);
  }
}
