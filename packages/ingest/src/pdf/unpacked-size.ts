import type { Allowance } from "../allowance.ts";
import { LIMITS } from "../limits.ts";
import { unpacked } from "./filters.ts";

/** PDF.js makes a value, such as a glyph or a number, from about this many bytes of a page. */
const BYTES_PER_VALUE = 3;
/** Only repetition packs more tightly, and that may be one string with a glyph for each byte. */
const MAX_USUAL_RATIO = 100;
const MAX_DICTIONARY_SIZE = 2000;
/** The places where a page names the streams that draw it. */
const CONTENTS = /\/Contents\s*\d+\s+\d+\s+R|\[(?:\s*\d+\s+\d+\s+R){1,100000}/g;

const NAMED_OBJECT = /\/([\w.-]{1,40})\s+(\d+)\s+\d+\s+R/g;
const DRAWN_FORM = /\/([\w.-]{1,40})\s+Do\b/g;

/** A form is a stream that others draw by name, and PDF.js reads it anew each time. */
class Forms {
  /** By object number: a form's size, and how often a stream draws each name again. */
  private readonly sizes = new Map<string, number>();
  private readonly repeats = new Map<string, Map<string, number>>();
  private readonly objects: string[] = [];

  addObjects(objects: string): void {
    if (objects.includes("/XObject")) this.objects.push(objects);
  }

  addStream(number: string, dictionary: string, content: Buffer): void {
    if (/\/Subtype\s*\/Form/.test(dictionary)) this.sizes.set(number, content.length);
    if (!content.includes("Do")) return;
    const counts = new Map<string, number>();
    for (const [, name] of content.toString("latin1").matchAll(DRAWN_FORM))
      counts.set(name, (counts.get(name) ?? -1) + 1);
    this.repeats.set(number, counts);
  }

  /** The bytes that all repeats come to. Pages may give one name to different forms: the smallest counts. */
  repeatedSize(): number {
    const named = new Map<string, string>();
    for (const [, name, number] of this.objects.join().matchAll(NAMED_OBJECT)) {
      const smallest = this.sizes.get(named.get(name) ?? "") ?? Infinity;
      if ((this.sizes.get(number) ?? Infinity) < smallest) named.set(name, number);
    }
    const known = new Map<string, number>();
    const repeatedIn = (number: string): number => {
      if (known.has(number)) return known.get(number) as number;
      known.set(number, 0);
      let total = 0;
      for (const [name, count] of this.repeats.get(number) ?? []) {
        const form = named.get(name);
        if (form) total += count * ((this.sizes.get(form) as number) + repeatedIn(form));
      }
      known.set(number, total);
      return total;
    };
    return [...this.repeats.keys()].reduce((sum, number) => sum + repeatedIn(number), 0);
  }
}

/**
 * PDF.js unpacks without a limit, so each stream is measured first, times the pages that list it.
 * `onStream` sees each one unpacked.
 */
export function spendStreams(
  pdf: Buffer,
  allowance: Allowance,
  onStream: (content: Buffer) => void,
): void {
  const sizes = new Map<string, number>();
  const listings: string[] = [];
  const forms = new Forms();
  const spend = (size: number): void => {
    allowance.spend("bytes", size);
    allowance.spend("values", size / BYTES_PER_VALUE);
  };
  const findListings = (objects: string): void => {
    for (const [list] of objects.matchAll(CONTENTS)) listings.push(list);
    forms.addObjects(objects);
  };
  let from = 0;
  for (let end = pdf.indexOf("endstream"); end !== -1; end = pdf.indexOf("endstream", from)) {
    const objects = pdf.toString("latin1", from, pdf.indexOf("stream", from));
    const start = pdf.indexOf("\n", from + objects.length) + 1;
    from = end + "endstream".length;
    findListings(objects);
    const opening = objects.lastIndexOf("obj");
    const dictionary = objects.slice(opening, opening + MAX_DICTIONARY_SIZE);
    if (/\/Subtype\s*\/Image|\/EmbeddedFile/.test(dictionary)) continue;
    const maxSize = Math.floor(Math.min(allowance.left("bytes"), LIMITS.fileSize)) + 1;
    const content = unpacked(pdf.subarray(start, end), dictionary, maxSize);
    spend(content?.length ?? Infinity);
    allowance.spend(
      "values",
      Math.max(0, (content?.length ?? 0) - MAX_USUAL_RATIO * (end - start)),
    );
    if (dictionary.includes("/ObjStm")) findListings(content?.toString("latin1") ?? "");
    const number = /(\d+)\s+\d+\s*$/.exec(objects.slice(Math.max(0, opening - 24), opening))?.[1];
    if (!number || !content) continue;
    onStream(content);
    sizes.set(number, content.length);
    forms.addStream(number, dictionary, content);
  }
  findListings(pdf.toString("latin1", from));
  const listed = new Set<string>();
  for (const [, number] of listings.join().matchAll(/(\d+)\s+\d+\s+R/g)) {
    if (listed.has(number)) spend(sizes.get(number) ?? 0);
    listed.add(number);
  }
  allowance.spend("bytes", forms.repeatedSize());
}
