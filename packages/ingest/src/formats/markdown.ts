import MarkdownIt from "markdown-it";
import type Token from "markdown-it/lib/token.mjs";
import { wholeText, withUnixLineEnds } from "../bytes/decode.ts";
import { LIMITS, tooDeep, tooManyElements } from "../limits.ts";
import { NotADocument } from "../problems.ts";
import { lineCounter } from "../prose/line-counter.ts";
import { type Row, writeTable } from "../prose/table.ts";
import { type Role, TextBuilder } from "../prose/text-builder.ts";
import type { Input, Reading } from "../reading.ts";
import { isoDate } from "../records/dates.ts";

const FRONT_MATTER = /^\s*(---|\+\+\+)[ \t]*\n(?=\n*[\w-]+ ?[:=]).*?\n\1[ \t]*(?=\n|$)/s;
/** GitHub's footnote marks, task boxes and alerts, which markdown-it leaves as text. */
const GITHUB_MARKS = /^\[\^[\w-]+\]:|\[\^[\w-]+\]|^\[([ xX]|![A-Z]+)\](?= |$)/g;
const TASK_BOXES: Record<string, string> = { "[ ]": "☐", "[x]": "☑", "[X]": "☑" };
const FOOTNOTE = /^\[\^[\w-]+\](?=:)/gm;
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

type HtmlModule = typeof import("../markup/write-html.ts");

interface PendingRow {
  line: number;
  tokens: Token[];
}

const isHtml = ({ type }: Token): boolean => type === "html_inline" || type === "html_block";

class MarkdownWriter {
  private line = 1;
  private rows: PendingRow[] = [];
  private listDepth = 0;

  /** `html` is there if any token needs it. */
  constructor(
    private readonly builder: TextBuilder,
    private readonly footnotes: Set<string>,
    private readonly html?: HtmlModule,
  ) {}

  write(tokens: Token[]): void {
    for (const [at, token] of tokens.entries()) {
      if (token.level > LIMITS.nesting) throw tooDeep();
      if (token.map) this.line = token.map[0] + 1;
      const { type, tag, nesting, content } = token;
      if (type === "inline") this.leaf(token, tokens[at - 1].tag);
      else if (type === "html_block") {
        this.builder.within(undefined, () =>
          this.html?.writeHtml(this.builder, content, this.line),
        );
      } else if (tag === "li") this.listDepth += nesting;
      else if (type === "tr_open") this.rows.push({ line: this.line, tokens: [] });
      else if (type === "table_close") writeTable(this.builder, this.cellsOf(this.rows.splice(0)));
    }
  }

  private *cellsOf(rows: PendingRow[]): Iterable<Row> {
    for (const [at, { line, tokens }] of rows.entries()) {
      this.line = line;
      const cells = tokens.map((token, column) => {
        const content = new TextBuilder("line");
        this.inline(content, token);
        return { content, column, span: 1 };
      });
      yield { cells, isHeader: at === 0 };
    }
  }

  /** The content of a paragraph, a heading or a cell. */
  private leaf(token: Token, tag: string): void {
    if (tag === "td" || tag === "th") {
      this.rows.at(-1)?.tokens.push(token);
      return;
    }
    let role: Role | undefined;
    if (tag !== "p") role = { kind: "heading", level: Number(tag[1]) };
    else if (token.content.search(FOOTNOTE) === 0) role = { kind: "note" };
    else if (this.listDepth > 0) role = { kind: "item" };
    this.builder.within(role, () => this.inline(this.builder, token));
  }

  /** What looks like the mark of a footnote that is not there may be a regular expression. */
  private shownFor(mark: string): string {
    const isText = /^\[\^.*\]$/.test(mark) && !this.footnotes.has(mark);
    return isText ? mark : (TASK_BOXES[mark] ?? "");
  }

  private inline(builder: TextBuilder, { content, children }: Token): void {
    const tokens = children ?? [];
    for (const token of content.includes("[") ? tokens : []) {
      if (token.type !== "text") continue;
      token.content = token.content.replace(GITHUB_MARKS, (mark) => this.shownFor(mark));
    }
    if (this.html && tokens.some(isHtml)) {
      const html = parser.renderer.renderInline(tokens, parser.options, {});
      this.html.writeHtml(builder, html, this.line);
      return;
    }
    const lineOf = lineCounter(content, this.line);
    let struck = 0;
    for (const { type, tag, nesting, content: text, meta } of tokens) {
      if (tag === "s") struck += nesting;
      else if (tag === "strong") builder.bold = nesting > 0;
      else if (type === "softbreak") builder.separate("word");
      else if (type === "hardbreak") builder.separate("line");
      else if (struck === 0 && (type === "text" || type === "code_inline")) {
        builder.add(text, lineOf(meta));
      }
    }
  }
}

function fieldOf(frontMatter: string, name: string): string | undefined {
  const field = new RegExp(`^${name} ?[:=] *(["']?)(.+?)\\1 ?$`, "im");
  return field.exec(frontMatter.replace(/ +/g, " "))?.[2];
}

export async function* read(input: Input): AsyncIterable<Reading[]> {
  const source = withUnixLineEnds(await wholeText(input, LIMITS.markupSize));
  const frontMatter = FRONT_MATTER.exec(source)?.[0] ?? "";
  const body = frontMatter.replace(/[^\n]+/g, "") + source.slice(frontMatter.length);
  const tokens = parser.parse(body, { tokens: 0 });
  const builder = new TextBuilder("line");
  const hasHtml =
    body.includes("<") && tokens.some((token) => isHtml(token) || token.children?.some(isHtml));
  const html = hasHtml ? await import("../markup/write-html.ts") : undefined;
  new MarkdownWriter(builder, new Set(body.includes("[^") ? body.match(FOOTNOTE) : []), html).write(
    tokens,
  );
  if (builder.text === "" && tokens.length > 0) {
    throw new NotADocument(
      "holds only code or pictures",
      "To read it as it is, pass --input-format text.",
    );
  }
  const title = fieldOf(frontMatter, "title") ?? builder.openingHeading;
  yield [builder.toDocument(input, { title, date: isoDate(fieldOf(frontMatter, "date")) })];
}
