import { readFile } from "node:fs/promises";
import { CrestlineError, shippedFile } from "@crestline/foundation";
import { getDocumentProxy } from "unpdf";
import { wholeBytes } from "../bytes/open.ts";
import { mayHideText } from "../pdf/ink.ts";
import type { Line } from "../pdf/lines.ts";
import { outlineOf } from "../pdf/outline.ts";
import { type Pdf, readPage, showsPicture } from "../pdf/page.ts";
import { spendStreams } from "../pdf/unpacked-size.ts";
import { writePdf } from "../pdf/write-pdf.ts";
import { cannotRead, encrypted, unreadable } from "../problems.ts";
import { TextBuilder } from "../prose/text-builder.ts";
import type { Input, Reading } from "../reading.ts";

const OCR = "Run OCR on it first.";
/** Programs fill in a title such as "Microsoft Word - draft3.docx" or "nke-20230531". */
const NO_TITLE =
  /^(Microsoft \w+ - |PowerPoint|untitled|[ -~]{0,3}$|[!-~]*[\d_.][!-~]*$|.?$)|\.(docx?|pdf|dvi|indd)$/i;
/** Pictures are never looked at, but PDF.js decodes those of a page whose glyphs are asked for. */
const MAX_PIXELS = 2e7;

/** Gives PDF.js the tables that Chinese, Japanese and Korean fonts refer to by name. */
class CharacterMaps {
  async fetch({ kind, filename }: { kind: string; filename: string }): Promise<Uint8Array> {
    const path = kind === "cMapUrl" && shippedFile("dist", "cmaps", filename);
    if (!path) throw new Error(`${filename} is not installed`);
    return new Uint8Array(await readFile(path));
  }
}

async function openPdf(bytes: Buffer): Promise<Pdf> {
  try {
    // PDF.js takes over the memory that it is given. Left to itself, it logs and skips damage.
    return await getDocumentProxy(new Uint8Array(bytes), {
      verbosity: 0,
      stopAtErrors: true,
      disableFontFace: true,
      maxImageSize: MAX_PIXELS,
      BinaryDataFactory: CharacterMaps,
    });
  } catch (thrown) {
    throw (thrown as Error).name === "PasswordException" ? encrypted() : thrown;
  }
}

/** A file that opens without a password may still be encrypted. PDF.js decrypts the pages that it merges. */
async function decrypted(pdf: Pdf): Promise<Buffer> {
  const merged = await pdf.extractPages([{ document: null }, { document: null, includePages: [] }]);
  if (!merged) throw encrypted();
  return Buffer.from(merged.buffer, merged.byteOffset, merged.length);
}

/** Blank pages are nothing to speak of. Pictured ones may be figures, or scans if they abound. */
async function reportTextless(pdf: Pdf, path: string, numbers: number[]): Promise<Reading[]> {
  const pages = `${numbers.length} of ${pdf.numPages} pages`;
  if (numbers.length > pdf.numPages / 2) {
    const cause = `${pages} hold no text, so they are probably scanned.`;
    return [{ problem: cannotRead(`all of ${path}`, unreadable(cause, OCR)) }];
  }
  for (const number of numbers) {
    if (
      !(await pdf
        .getPage(number)
        .then(showsPicture)
        .catch(() => true))
    )
      continue;
    const message = `In ${path}, ${pages} hold no text, and page ${number} is a picture. If it is scanned, run OCR on it first.`;
    return [{ warning: { code: "pages-without-text", message } }];
  }
  return [];
}

function usableTitle(declared: unknown): string | undefined {
  const title = typeof declared === "string" ? declared.replace(/\s+/g, " ").trim() : "";
  return NO_TITLE.test(title) ? undefined : title;
}

export async function* read(input: Input): AsyncIterable<Reading[]> {
  const bytes = await wholeBytes(input.chunks);
  let hidesText = false;
  const measure = (file: Buffer): void =>
    spendStreams(file, input.allowance, (content) => {
      hidesText ||= mayHideText(content);
    });
  measure(bytes);
  const pdf = await openPdf(bytes);
  try {
    const { info } = await pdf.getMetadata();
    const { Title, EncryptFilterName } = info as Record<string, unknown>;
    if (EncryptFilterName) measure(await decrypted(pdf));
    const pages: Line[][] = [];
    const textless: number[] = [];
    for (let number = 1; number <= pdf.numPages; number++) {
      try {
        const lines = await readPage(await pdf.getPage(number), input.allowance, hidesText);
        if (lines.length > 0) pages.push(lines);
        else textless.push(number);
      } catch (thrown) {
        if (thrown instanceof CrestlineError && thrown.code === "limit-exceeded") throw thrown;
        yield [{ problem: cannotRead(`page ${number} of ${input.path}`, thrown) }];
      }
    }
    if (textless.length === pdf.numPages) {
      throw unreadable("It holds no text, so it is probably scanned.", OCR);
    }
    if (pages.length === 0) return;
    const builder = new TextBuilder("page");
    const printedTitle = writePdf(builder, pages, await outlineOf(pdf));
    yield [builder.toDocument(input, { title: usableTitle(Title) ?? printedTitle })];
    yield await reportTextless(pdf, input.path, textless);
  } finally {
    await pdf.destroy();
  }
}
