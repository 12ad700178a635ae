import { bodyStyleOf, type Line } from "./lines.ts";

const PAGE_NUMBER =
  /^[-–—[( ]*((page|p\.|seite|página) ?)?(\d{1,4}|[ivx]{1,6})( ?(of|\/|von|de|sur) ?\d+)?[-–—\]) ]*$/i;
const NOTICE = /^\p{Lu}(\S+ ){5,}\p{L}+\.$/u;
/** A head has at most this many lines, and stands this many font sizes clear of the body. */
const MAX_LINES = 3;
const CLEARANCE = 1.6;
/** Larger print than the body's is a heading, however often it recurs. */
const MAX_SIZE = 1.25;

/** The outermost lines of a page, if they stand clear of the rest. `lines` run from the edge in. */
function marginOf(lines: Line[]): Line[] {
  const body = lines.findIndex(
    (line, i) => i > 0 && Math.abs(line.y - lines[i - 1].y) > CLEARANCE * lines[i - 1].size,
  );
  return body > 0 && body <= MAX_LINES ? lines.slice(0, body) : [];
}

const heightOf = (line: Line): number => Math.round(line.y / 2);

/** What stays the same from page to page: the text, or the text around a number that keeps step. */
function signaturesOf(line: Line): string[] {
  const text = line.text.replace(/\s+/g, " ");
  const inStep = [...text.matchAll(/\d+/g)]
    .slice(-8)
    .map(
      ({ 0: digits, index }) =>
        `${text.slice(0, index)}#${Number(digits) - line.page}${text.slice(index + digits.length)}`,
    );
  // A foot may follow the last line of its page, at whatever height that is.
  return [`${heightOf(line)} ${text}`, ...inStep];
}

function countBy<Key>(keys: Key[]): Map<Key, number> {
  const counts = new Map<Key, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}

/** The lines of all pages, without running heads, running feet and page numbers. */
export function withoutRunningHeads(pages: Line[][]): Line[] {
  const lines = pages.flat();
  const largest = MAX_SIZE * bodyStyleOf(lines).size;
  const margins = pages
    .flatMap((page) => {
      const downward = page.toSorted((a, b) => b.y - a.y);
      return [...new Set([...marginOf(downward), ...marginOf(downward.toReversed())])];
    })
    .filter(({ size, text }) => size <= largest && text.length < 300);
  const recurrences = countBy(margins.flatMap(signaturesOf));
  // Two pages of a long document may well open with the same heading.
  const minPages = pages.length > 4 ? 3 : 2;
  const running = new Set(
    margins.filter(
      (line) =>
        PAGE_NUMBER.test(line.text) ||
        signaturesOf(line).some((signature) => (recurrences.get(signature) ?? 0) >= minPages),
    ),
  );
  // Where most pages have a running head, the rest do too: it names a section one page long.
  const runningAt = countBy([...running].map(heightOf));
  for (const line of margins) {
    if ((runningAt.get(heightOf(line)) ?? 0) > Math.max(2, pages.length / 2)) running.add(line);
  }
  // A notice that is repeated on each page is still said once.
  const notices = new Map([...running].reverse().map((line) => [line.text, line]));
  return lines.filter(
    (line) => !running.has(line) || (NOTICE.test(line.text) && notices.get(line.text) === line),
  );
}
