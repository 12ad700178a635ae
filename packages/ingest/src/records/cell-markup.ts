import type { Block } from "@crestline/foundation";
import { writeHtml } from "../markup/write-html.ts";
import { TextBuilder } from "../prose/text-builder.ts";
import type { SourceDocument } from "../source.ts";

/** Only these are taken for tags, so that `List<String>` and `<ann@example.org>` stay text. */
const ELEMENTS = `a abbr article b blockquote body br center cite code dd del details div dl dt em
  figcaption figure font h[1-6] head hr html i img ins li mark meta o:p ol p pre s section small span
  strike strong sub summary sup table tbody td th thead tr u ul`.split(/\s+/);
const ATTRIBUTE = `\\s+[\\w:-]+\\s*=\\s*(?:"[^"<]*"|'[^'<]*'|[^\\s"'<>]+)`;
/** The first has a value, or else "a<b and c>d" would hold a tag. */
const ATTRIBUTES = `(?:${ATTRIBUTE}(?:${ATTRIBUTE}|\\s+[\\w-]+){0,50})?`;
const TAG = `</?(?:${ELEMENTS.join("|")})${ATTRIBUTES}\\s*/?>`;
const HIDDEN = `<!--(?:[^<]|<(?!!--)){0,10000}?-->|<!doctype[^<>]*>|<(script|style)\\b[^<>]*>[^<]*</\\1>`;
/** Code in backticks is matched first, so that the markup in it is not. */
const TOKEN = new RegExp(
  `\`\`\`[^\`]*\`\`\`|\`[^\`\\n]+\`|${TAG}|&#?\\w+;|${HIDDEN}|[<&\\n]`,
  "gi",
);
const OPENS_WITH_BLOCK = /^\s*<(!doctype|html|body|div|p|h[1-6]|[ou]l|table|article|section)\b/i;

/** The prose of a cell that holds HTML, or else nothing. */
function proseOf(cell: string): TextBuilder | undefined {
  // In a cell that is HTML throughout, the tags make the paragraphs. In any other, line ends do.
  const lineEnd = OPENS_WITH_BLOCK.test(cell) ? "\n" : "<br>";
  let hasMarkup = false;
  const html = cell.replace(TOKEN, (token) => {
    const isMarkup = token.length > 1 && token[0] !== "`";
    hasMarkup ||= isMarkup;
    if (isMarkup) return token;
    return token.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll("\n", lineEnd);
  });
  if (!hasMarkup) return undefined;
  const builder = new TextBuilder("line");
  writeHtml(builder, html, 1);
  return builder;
}

/** Cleans each of a record's blocks but listings, and the text between them, apart. */
function cleanAroundBlocks(
  text: string,
  blocks: readonly Block[],
): Pick<SourceDocument, "text" | "structure"> {
  const cleaned = (part: string): string => {
    const prose = proseOf(part)?.text;
    return prose === undefined ? part : prose + part.slice(part.trimEnd().length);
  };
  const structure: Block[] = [];
  let [result, end] = ["", 0];
  for (const block of blocks) {
    result += cleaned(text.slice(end, block.offset));
    end = block.offset + block.length;
    const stored = text.slice(block.offset, end);
    const part = block.kind === "code" ? stored : cleaned(stored);
    if (part !== "") structure.push({ ...block, offset: result.length, length: part.length });
    result += part;
  }
  return { text: result + cleaned(text.slice(end)), structure };
}

/** Replaces the tags and entities in a record's title and text by what a browser shows. */
export function removeMarkup(document: SourceDocument): void {
  const title = document.title && proseOf(document.title)?.text;
  if (title) {
    document.title = title;
    document.source.title = title;
  }
  if (document.sentences) return;
  const prose = document.structure
    ? cleanAroundBlocks(document.text, document.structure)
    : proseOf(document.text)?.toDocument(document.source);
  if (prose) Object.assign(document, { text: prose.text, structure: prose.structure });
}
