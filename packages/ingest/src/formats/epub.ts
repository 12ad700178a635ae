import { isTag } from "domhandler";
import { childrenOf, descendantsOf, elementAt } from "../markup/elements.ts";
import { furnitureOf } from "../markup/furniture.ts";
import { parseMarkup } from "../markup/parse.ts";
import { applyStyleSheets } from "../markup/style-sheets.ts";
import { writeTree } from "../markup/write-html.ts";
import { noText } from "../office/office-writer.ts";
import { Package, resolvePart, titleIn } from "../office/package.ts";
import { damaged, unreadable } from "../problems.ts";
import { TextBuilder } from "../prose/text-builder.ts";
import type { Input, Reading } from "../reading.ts";

export async function* read(input: Input): AsyncIterable<Reading[]> {
  const file = await Package.open(input);
  const container = file.required("META-INF/container.xml", "container");
  const index = resolvePart("", descendantsOf(container, "rootfile")[0]?.attribs["full-path"]);
  const book = file.required(index, "package");
  const items = childrenOf(elementAt(book, "manifest"));
  const parts = new Map(items.map(({ attribs }) => [attribs.id, resolvePart(index, attribs.href)]));
  // Fonts are often encrypted in books that are not.
  const locked = descendantsOf(file.xml("META-INF/encryption.xml"), "CipherReference");
  if (locked.some(({ attribs }) => /\.x?html?$/i.test(attribs.URI))) {
    throw unreadable("It is protected by DRM.", "Get a copy without it.");
  }

  const builder = new TextBuilder("paragraph");
  const chapters = childrenOf(elementAt(book, "spine")).map(({ attribs }) =>
    parts.get(attribs.idref),
  );
  for (const part of new Set(chapters)) {
    if (!part || /\.(svg|jpe?g|png|gif)$/i.test(part)) continue;
    const chapter = file.take(part);
    if (!chapter) throw damaged(`it lacks the part ${part}`);
    const tree = parseMarkup(chapter.toString(), {}, input.allowance);
    const isFurniture = furnitureOf(tree, applyStyleSheets(tree));
    // A book has no fixed pages, so its text is cited by its headings alone.
    writeTree(builder, tree, 0, (node) => !isTag(node) || !isFurniture(node));
    builder.separate("block");
  }
  if (builder.text === "") throw noText();
  yield [builder.toDocument(input, { title: titleIn(elementAt(book, "metadata")) })];
}
