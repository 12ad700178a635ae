import { deflateSync } from "node:zlib";

/** A PDF of numbered objects, the first of which is its catalogue. A list is a stream. */
export function pdfOfObjects(objects) {
  const parts = [Buffer.from("%PDF-1.7\n")];
  const offsets = [];
  const add = (part) => parts.push(Buffer.from(part, "latin1"));
  const size = () => parts.reduce((sum, part) => sum + part.length, 0);
  for (const [at, object] of objects.entries()) {
    offsets.push(`${String(size()).padStart(10, "0")} 00000 n \n`);
    add(`${at + 1} 0 obj\n`);
    if (Array.isArray(object)) {
      const packed = deflateSync(Buffer.from(object[0], "latin1"), { level: 3 });
      add(`<</Length ${packed.length}/Filter/FlateDecode>>\nstream\n`);
      parts.push(packed);
    }
    add(`${Array.isArray(object) ? "\nendstream" : object}\nendobj\n`);
  }
  const start = size();
  add(`xref\n0 ${objects.length + 1}\n0000000000 65535 f \n${offsets.join("")}`);
  add(`trailer\n<</Size ${objects.length + 1}/Root 1 0 R>>\nstartxref\n${start}\n%%EOF\n`);
  return Buffer.concat(parts);
}

const font = (name) => `<</Type/Font/Subtype/Type1/BaseFont/${name}/Encoding/WinAnsiEncoding>>`;

function drawn({ text, x, y, size = 10, bold = false, turn = "1 0 0 1", ink = "" }) {
  const escaped = text.replace(/[()\\]/g, "\\$&").replaceAll("•", "\x95");
  return `q ${ink} BT /${bold ? "B" : "R"} ${size} Tf ${turn} ${x} ${y} Tm (${escaped}) Tj ET Q\n`;
}

/** Lines from the top of a page down, 12 points apart. An empty string leaves a gap. */
export function column(lines, { x = 50, y = 700 } = {}) {
  return lines.flatMap((line, at) =>
    [line]
      .flat()
      .map((run) => ({ x, y: y - 12 * at, ...(typeof run === "string" ? { text: run } : run) })),
  );
}

/**
 * A PDF in Courier, whose letters are 0.6 of its size wide. Each page is a list of runs, in the
 * order drawn, and of annotations as strings. `outline` is a list of [title, page].
 */
export function pdfOf(pages, outline = []) {
  const pageAt = (number) => `${4 + 2 * number} 0 R`;
  const bookmarkAt = (at) => `${6 + 2 * pages.length + at} 0 R`;
  const isAnnotation = (part) => typeof part === "string";
  return pdfOfObjects([
    "<</Type/Catalog/Pages 2 0 R/Outlines 5 0 R>>",
    `<</Type/Pages/Count ${pages.length}/Kids[${pages.map((_, at) => pageAt(at + 1)).join(" ")}]>>`,
    font("Courier"),
    font("Courier-Bold"),
    outline.length > 0 ? `<</First ${bookmarkAt(0)}>>` : "<<>>",
    ...pages.flatMap((parts, at) => [
      `<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Contents ${7 + 2 * at} 0 R
        /Resources<</Font<</R 3 0 R/B 4 0 R>>>>/Annots[${parts.filter(isAnnotation).join("")}]>>`,
      [
        parts
          .filter((part) => part.text)
          .map(drawn)
          .join(""),
      ],
    ]),
    ...outline.map(([title, page], at) => {
      const next = at + 1 < outline.length ? `/Next ${bookmarkAt(at + 1)}` : "";
      return `<</Title(${title})/Dest[${pageAt(page)}/Fit]${next}>>`;
    }),
  ]);
}
