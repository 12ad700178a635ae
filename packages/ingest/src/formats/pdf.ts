import { getDocumentProxy, getResolvedPDFJS } from "unpdf";
import { wholeBytes } from "../bytes/open.ts";
import { type Line, linesOf } from "../pdf/lines.ts";
import { reflow } from "../pdf/reflow.ts";
import { withoutRunningHeads } from "../pdf/running-heads.ts";
import { refuseVastStreams } from "../pdf/unpacked-size.ts";
import { cannotRead, encrypted, unreadable } from "../problems.ts";
import { type Details, TextBuilder } from "../prose/text-builder.ts";
import type { Input, Reading } from "../reading.ts";

type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;

const OCR = "Run OCR on it first.";
/** Printing to PDF gives a title such as "Microsoft Word - draft3.docx". */
const FILE_NAME = /^Microsoft \w+ - |\.(docx?|pdf|dvi|indd)$/i;

async function openPdf(bytes: Buffer): Promise<Pdf> {
  refuseVastStreams(bytes);
  try {
    // PDF.js takes over the memory that it is given. Left to itself, it logs and skips damage.
    return await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0, stopAtErrors: true });
  } catch (thrown) {
    throw (thrown as Error).name === "PasswordException" ? encrypted() : thrown;
  }
}

async function readPage(pdf: Pdf, number: number): Promise<Line[]> {
  const { items } = await (await pdf.getPage(number)).getTextContent();
  return linesOf(
    items.filter((item) => "str" in item),
    number,
  );
}

async function showsPicture(pdf: Pdf, number: number): Promise<boolean> {
  const { OPS } = await getResolvedPDFJS();
  const { fnArray } = await (await pdf.getPage(number)).getOperatorList();
  const pictures = [OPS.paintImageXObject, OPS.paintImageMaskXObject, OPS.paintInlineImageXObject];
  return pictures.some((operator) => fnArray.includes(operator));
}

/** Blank pages are nothing to speak of. Pictured ones may be figures, or scans if they abound. */
async function reportTextless(pdf: Pdf, path: string, numbers: number[]): Promise<Reading[]> {
  const pages = `${numbers.length} of ${pdf.numPages} pages`;
  if (numbers.length > pdf.numPages / 2) {
    const cause = `${pages} hold no text, so they are probably scanned.`;
    return [{ problem: cannotRead(`all of ${path}`, unreadable(cause, OCR)) }];
  }
  for (const number of numbers) {
    if (!(await showsPicture(pdf, number).catch(() => true))) continue;
    const message = `In ${path}, ${pages} hold no text, and page ${number} is a picture. If it is scanned, run OCR on it first.`;
    return [{ warning: { code: "pages-without-text", message } }];
  }
  return [];
}

async function detailsOf(pdf: Pdf): Promise<Details> {
  const { Title } = (await pdf.getMetadata()).info as { Title?: unknown };
  return { title: typeof Title === "string" && !FILE_NAME.test(Title) ? Title.trim() : undefined };
}

export async function* read(input: Input): AsyncIterable<Reading[]> {
  const pdf = await openPdf(await wholeBytes(input.chunks));
  try {
    const pages: Line[][] = [];
    const textless: number[] = [];
    for (let number = 1; number <= pdf.numPages; number++) {
      try {
        const lines = await readPage(pdf, number);
        if (lines.length > 0) pages.push(lines);
        else textless.push(number);
      } catch (thrown) {
        yield [{ problem: cannotRead(`page ${number} of ${input.path}`, thrown) }];
      }
    }
    if (textless.length === pdf.numPages) {
      throw unreadable("It holds no text, so it is probably scanned.", OCR);
    }
    if (pages.length === 0) return;
    const builder = new TextBuilder("page");
    reflow(builder, withoutRunningHeads(pages));
    yield [builder.toDocument(input, await detailsOf(pdf))];
    yield await reportTextless(pdf, input.path, textless);
  } finally {
    await pdf.destroy();
  }
}
