import { wholeText, withUnixLineEnds } from "../bytes/decode.ts";
import { LIMITS } from "../limits.ts";
import { findArticle } from "../markup/article.ts";
import { parseMarkup } from "../markup/parse.ts";
import { writeTree } from "../markup/write-html.ts";
import { NotADocument } from "../problems.ts";
import { lineCounter } from "../prose/line-counter.ts";
import { TextBuilder } from "../prose/text-builder.ts";
import type { Input, Reading } from "../reading.ts";
import { isoDate } from "../records/dates.ts";

export async function* read(input: Input): AsyncIterable<Reading[]> {
  const html = withUnixLineEnds(await wholeText(input, LIMITS.markupSize));
  const tree = parseMarkup(html);
  const { includes, title, date } = findArticle(tree);
  const builder = new TextBuilder("line");
  writeTree(builder, tree, lineCounter(html), includes);
  if (builder.text === "") {
    throw new NotADocument(
      "is a page without text",
      "If scripts fill it in, save it from a browser once it has loaded.",
    );
  }
  yield [builder.toDocument(input, { title, date: isoDate(date) })];
}
