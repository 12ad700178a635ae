import iconv from "iconv-lite";
import PostalMime, { type Email } from "postal-mime";
import { decode, withUnixLineEnds } from "../bytes/decode.ts";
import { refuseManyPieces } from "../limits.ts";
import { damaged, encrypted } from "../problems.ts";
import { lineCounter } from "../prose/line-counter.ts";
import { TextBuilder } from "../prose/text-builder.ts";
import type { Input, Reading } from "../reading.ts";
import { isoDate } from "../records/dates.ts";
import type { SourceDocument } from "../source.ts";
import { ownWords } from "./own-words.ts";
import { FORWARD_SUBJECT } from "./phrases.ts";

const ENCRYPTED_TYPE = /multipart\/encrypted|pkcs7-mime.*enveloped-data/is;
const SIGNATURE_CLASS = /gmail_signature|moz-signature|^Signature$/;
/** What stands for a link's address or a picture in the plain twin of an HTML body. */
const STAND_INS = / ?<(https?|mailto|tel):[^\s<>]*>|\[(cid|image):[^[\]\n]*\]/g;
/** A plain part this short may only say that the message is in HTML. */
const MAX_STUB_LENGTH = 1000;

/** On Node 20, postal-mime leaves the quotes and dashes of Windows-1252 as C1 control codes. */
function withPunctuation(text: string): string {
  return text.replace(/[\x80-\x9f]+/g, (codes) =>
    iconv.decode(Buffer.from(codes, "latin1"), "cp1252"),
  );
}

async function textOfHtml(html: string, isForward: boolean): Promise<string> {
  const { writeHtml } = await import("../markup/write-html.ts");
  const builder = new TextBuilder("line");
  writeHtml(builder, html, 1, (node) => {
    if (!("attribs" in node)) return true;
    const { class: classes = "", id = "", type } = node.attribs;
    const isQuote =
      node.name === "blockquote"
        ? type === "cite" || /quote/.test(classes)
        : /yahoo_quoted/.test(classes);
    if (isForward || !isQuote) return !SIGNATURE_CLASS.test(classes) && !SIGNATURE_CLASS.test(id);
    // As in plain text, the mark of a quotation shows that the line before it introduces one.
    builder.addLines("\n>\n", 1, "block");
    return false;
  });
  return builder.text;
}

/**
 * The line of the file where `body` starts, unless it is stored encoded and so has no lines. Any
 * encoding changes the length, so it is enough that both ends are in place.
 */
function firstLineOf(body: string, stored: Buffer): number | undefined {
  const text = body.trimEnd();
  const lineEnd = stored.includes("\r") ? "\r\n" : "\n";
  const [head, tail] = [text.slice(0, 200), text.slice(-200)].map((part) =>
    Buffer.from(part.replaceAll("\n", lineEnd)),
  );
  const start = stored.indexOf(head, Math.max(0, stored.indexOf(lineEnd + lineEnd)));
  const returns = lineEnd === "\n" ? 0 : lineCounter(text, 0)(text.length);
  const end = start + Buffer.byteLength(text) + returns;
  if (start === -1 || !tail.equals(stored.subarray(end - tail.length, end))) return undefined;
  return lineCounter(stored.toString("latin1", 0, start))(start);
}

function attachmentWarnings(path: string, { attachments }: Email): Reading[] {
  const names = attachments
    .filter(({ mimeType }) => !/^image\/|signature$/.test(mimeType))
    .map(({ filename, mimeType }) => filename ?? mimeType);
  if (names.length === 0) return [];
  const message = `The attachments of ${path} (${names.join(", ")}) were not read. Save them as files to include them.`;
  return [{ warning: { code: "attachments-not-read", message } }];
}

const wordsOf = (text: string): string[] => text.toLowerCase().match(/\p{L}{3,}/gu) ?? [];

/** The plain part, unless it is a stand-in that says less than the HTML one, in other words. */
async function bodyOf({ text = "", html }: Email, isForward: boolean): Promise<string> {
  if (!html || text.trim().length > MAX_STUB_LENGTH) return text;
  const rich = await textOfHtml(html, isForward);
  const [plainWords, richWords] = [text.replace(/\w+:\/\/\S+/g, ""), rich].map((part) =>
    wordsOf(ownWords(part, isForward)),
  );
  const known = new Set(richWords);
  const shared = plainWords.filter((word) => known.has(word)).length;
  const isStub = richWords.length > plainWords.length && shared <= 0.8 * plainWords.length;
  return isStub || text.trim() === "" ? rich : text;
}

/** Mends what editors and old programs do to a message, which postal-mime would misread. */
async function asSent(saved: Buffer, encoding?: string): Promise<Buffer> {
  const isUndeclared = encoding !== undefined && !/charset=/i.test(saved.toString("latin1"));
  if (isUndeclared) return asSent(Buffer.from(await decode(saved, encoding)));
  const bytes = saved.toString("hex", 0, 3) === "efbbbf" ? saved.subarray(3) : saved;
  return bytes.includes("\n")
    ? bytes
    : Buffer.from(withUnixLineEnds(bytes.toString("latin1")), "latin1");
}

/** The sender's own words in a message that starts on `startLine` of its file, and any warnings. */
export async function readMessage(
  saved: Buffer,
  { path, format, encoding, allowance }: Input,
  startLine = 1,
): Promise<[SourceDocument, ...Reading[]]> {
  const stored = await asSent(saved, encoding);
  allowance.spendMarks("elements", stored, "\n");
  refuseManyPieces(stored, "\n", "lines");
  const email = await PostalMime.parse(stored);
  const header = (name: string): string | undefined =>
    email.headers.find(({ key }) => key === name)?.value;
  if (!["from", "to", "subject", "date"].some(header)) throw damaged("it has no mail header");
  if (ENCRYPTED_TYPE.test(header("content-type") ?? "")) throw encrypted();

  const title = withPunctuation(email.subject ?? "");
  const isForward = FORWARD_SUBJECT.test(title);
  const body = await bodyOf(email, isForward);
  const firstLine = firstLineOf(body, stored);
  // A body that was found in the file as UTF-8 has no Windows-1252 to mend.
  const mended = firstLine ? body : withPunctuation(body);
  const prose = email.html ? mended.replace(STAND_INS, "") : mended;
  const own = ownWords(withUnixLineEnds(prose), isForward);
  const line =
    firstLine && lineCounter(own, startLine - 1 + firstLine)(Math.max(0, own.search(/\S/)));
  const source = { path, format, ...(line && { line, verbatim: true as const }) };
  const document: SourceDocument = { id: path, text: own.trim(), source };
  if (title) document.title = title;
  const date = isoDate(email.date);
  if (date) document.date = date;
  const from = withPunctuation(email.from?.name || email.from?.address || "");
  if (from) document.metadata = { from };
  return [document, ...attachmentWarnings(startLine > 1 ? `${path}:${startLine}` : path, email)];
}
