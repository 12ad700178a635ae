import MarkdownIt from "markdown-it";
import type Token from "markdown-it/lib/token.mjs";
import { wholeText, withUnixLineEnds } from "../bytes/decode.ts";
import { LIMITS, tooDeep, tooManyElements } from "../limits.ts";
import { NotADocument } from "../problems.ts";
import { lineCounter } from "../prose/line-counter.ts";
import { type Details, TextBuilder } from "../prose/text-builder.ts";
import type { Input, Reading } from "../reading.ts";
import { isoDate } from "../records/dates.ts";

const FRONT_MATTER = /^\s*(---|\+\+\+)[ \t]*\n(?=\n*[\w-]+ ?[:=]).*?\n\1[ \t]*(?=\n|$)/s;
/** GitHub's footnote marks, task boxes and alerts, which markdown-it leaves as text. */
const GITHUB_MARKS = /^\[\^[\w-]+\]:|\[\^[\w-]+\]|^\[([ x]|![A-Z]+)\](?= |$)/g;
/** markdown-it drops, without a word, whatever lies deeper than its `maxNesting`. */
const parser = new MarkdownIt({ html: true, maxNesting: LIMITS.nesting + 2 } as never);

/** Tokens take far more memory than their source. An element has two: it opens and closes. */
function countToken(run: { tokens: number }): void {
  if (++run.tokens > 2 * LIMITS.elements) throw tooManyElements();
}

parser.block.State = class extends parser.block.State {
  override push(type: string, tag: string, nesting: Token["nesting"]): Token {
    countToken(this.env);
    return super.push(type, tag, nesting);
  }
};

// Blocks know their lines but inline tokens do not, so each notes its offset in its block.
parser.inline.State = class extends parser.inline.State {
  override pushPending(): Token {
    return Object.assign(super.pushPending(), { meta: this.pos });
  }

  override push(type: string, tag: string, nesting: Token["nesting"]): Token {
    countToken(this.env);
    return Object.assign(super.push(type, tag, nesting), { meta: this.pos });
  }
};

function writeInline(builder: TextBuilder, { content, children }: Token, line: number): void {
  const lineOf = lineCounter(content, line);
  for (const token of children ?? []) {
    if (token.type === "text" || token.type === "code_inline") {
      const isMarked = token.type === "text" && token.content.includes("[");
      builder.add(
        isMarked ? token.content.replace(GITHUB_MARKS, "") : token.content,
        lineOf(token.meta),
      );
    } else if (token.type === "softbreak") builder.separate("word");
    else if (token.type === "hardbreak" || /^<br\b/i.test(token.content)) builder.separate("line");
  }
}

async function writeBlocks(builder: TextBuilder, tokens: Token[]): Promise<void> {
  let line = 1;
  for (const token of tokens) {
    if (token.level > LIMITS.nesting) throw tooDeep();
    if (token.map) line = token.map[0] + 1;
    if (token.type === "inline") writeInline(builder, token, line);
    else builder.separate(token.tag === "td" || token.tag === "th" ? "cell" : "block");
    if (token.type === "html_block") {
      const { writeHtml } = await import("../markup/write-html.ts");
      writeHtml(builder, token.content, line);
    }
  }
}

function detailsOf(frontMatter: string, tokens: Token[]): Details {
  const field = (name: string): string | undefined =>
    new RegExp(`^${name} ?[:=] *(["']?)(.+?)\\1 ?$`, "im").exec(
      frontMatter.replace(/ +/g, " "),
    )?.[2];
  const heading = new TextBuilder("line");
  if (tokens[0]?.tag === "h1") writeInline(heading, tokens[1], 1);
  return { title: field("title") ?? heading.text, date: isoDate(field("date")) };
}

export async function* read(input: Input): AsyncIterable<Reading[]> {
  const source = withUnixLineEnds(await wholeText(input, LIMITS.markupSize));
  const frontMatter = FRONT_MATTER.exec(source)?.[0] ?? "";
  const body = frontMatter.replace(/[^\n]+/g, "") + source.slice(frontMatter.length);
  const tokens = parser.parse(body, { tokens: 0 });
  const builder = new TextBuilder("line");
  await writeBlocks(builder, tokens);
  if (builder.text === "" && tokens.length > 0) {
    throw new NotADocument(
      "holds only code or pictures",
      "To read it as it is, pass --input-format text.",
    );
  }
  yield [builder.toDocument(input, detailsOf(frontMatter, tokens))];
}
