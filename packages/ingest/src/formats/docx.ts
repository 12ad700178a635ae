import mammoth from "mammoth";
import { checkedParts } from "../bytes/office-zip.ts";
import { wholeBytes } from "../bytes/open.ts";
import { LIMITS, tooManyElements } from "../limits.ts";
import { unreadable } from "../problems.ts";
import { TextBuilder } from "../prose/text-builder.ts";
import type { Input, Reading } from "../reading.ts";

/** A node of mammoth's document tree. */
interface WordNode {
  type: string;
  value?: string;
  styleName?: string | null;
  breakType?: string;
  children?: WordNode[];
}

const TABLE_OF_CONTENTS = /^(toc|contents) \d$/i;
/** mammoth drops such a field along with its text: a cross-reference, or a caption's number. */
const SIMPLE_FIELD_TAG = /<\/?w:fldSimple\b[^<>]*>/g;

/** The XML of each part, by name. */
async function partsOf({ chunks, allowance }: Input): Promise<Map<string, string>> {
  const parts = new Map<string, string>();
  let elements = 0;
  for await (const [name, part] of checkedParts(
    await wholeBytes(chunks),
    LIMITS.markupSize,
    allowance,
  )) {
    const openingTag = /<[^/]/g;
    const xml = part.toString();
    while (openingTag.test(xml)) if (++elements > LIMITS.elements) throw tooManyElements();
    parts.set(name, xml.replace(SIMPLE_FIELD_TAG, ""));
  }
  return parts;
}

/** mammoth's plain text runs words together at line breaks, so take its tree and skip its HTML. */
async function treeOf(parts: Map<string, string>): Promise<WordNode> {
  let tree: WordNode = { type: "document" };
  const transformDocument = (document: WordNode): WordNode => {
    tree = document;
    return { ...document, children: [] };
  };
  const styles = { includeDefaultStyleMap: false, includeEmbeddedStyleMap: false };
  // In place of an archive, mammoth takes one that is open already. Its typings leave that out.
  const file = {
    exists: (name: string) => parts.has(name),
    read: async (name: string) => parts.get(name),
  };
  await mammoth.convertToHtml({ file } as never, { transformDocument, ...styles });
  return tree;
}

function plainText(node: WordNode): string {
  return node.value ?? node.children?.map(plainText).join("") ?? " ";
}

/** Writes a tree, counting as paragraphs those that hold text, and each table row as one. */
function write(builder: TextBuilder, tree: WordNode): void {
  let paragraph = 1;
  const endBlock = (): void => {
    builder.separate("block");
    if (builder.landmarks.numbers.at(-1) === paragraph) paragraph++;
  };
  const visit = (node: WordNode): void => {
    const { type, children = [] } = node;
    if (TABLE_OF_CONTENTS.test(node.styleName ?? "")) return;
    if (type === "text") builder.add(node.value ?? "", paragraph);
    if (type === "break") builder.separate(node.breakType === "line" ? "line" : "word");
    if (type === "tab" || type === "tableCell") builder.separate("cell");
    const isPlainCell = type === "tableCell" && children.length === 1;
    for (const child of isPlainCell ? (children[0].children ?? []) : children) visit(child);
    if (type === "paragraph" || type === "tableRow") endBlock();
  };
  visit(tree);
}

export async function* read(input: Input): AsyncIterable<Reading[]> {
  const tree = await treeOf(await partsOf(input));
  const builder = new TextBuilder("paragraph");
  write(builder, tree);
  if (builder.text === "") {
    throw unreadable("It holds no text.", "If it holds scanned pages, run OCR on them first.");
  }
  const title = tree.children?.find(({ styleName }) => styleName === "Title");
  yield [builder.toDocument(input, { title: title && plainText(title).trim() })];
}
