import {
  DEVICE,
  DISCLAIMER,
  GATEWAY_NOTICE,
  HEADER_FIELD,
  POSTSCRIPT,
  SENDER_FIELD,
  SIGN_OFF,
  SUBJECT_FIELD,
} from "./phrases.ts";

const QUOTED = /^[ \t]*> ?/;
const FORWARDED = /^\W*(begin )?forwarded message\W*$/i;
/** A line above a copied header, such as `-----Original Message-----`. */
const RULE = /^\s*(_{10,}|-{3,}[^-]{1,40}-{3,})\s*$/;
const COLON_AT_END = /[:：]\s*$/;
const STAMPED = /\d:\d\d|\d[./-]\d\d?[./-]\d|<\S+@|(wrote|writes):/;
const ATTRIBUTION_START = /\d:\d\d.{0,100}(<|:$)/;
const FULL_ATTRIBUTION = /^on .*\d:\d\d.*@.*wrote:\s*$/i;
/** Where a line may be other than the sender's. One test is cheaper than trying each in turn. */
const ANY_MARK = new RegExp(
  [QUOTED, /^--|^on .*\d:\d\d/, HEADER_FIELD, SIGN_OFF, DEVICE, DISCLAIMER, GATEWAY_NOTICE]
    .map(({ source }) => source)
    .join("|"),
  "imy",
);
const ENDS_OWN_TEXT = [
  QUOTED,
  RULE,
  SENDER_FIELD,
  FORWARDED,
  ATTRIBUTION_START,
  DISCLAIMER,
  DEVICE,
  POSTSCRIPT,
];
const LIST_ITEM = /^\s*([-*•]|\d\d?[.)]) +\S/;
const MAX_SIGN_OFF_LENGTH = 30;
const MAX_HEADER_LINES = 8;

function filledAfter(lines: string[], at: number, count: number): string[] {
  return lines
    .slice(at + 1, at + 1 + 3 * count)
    .filter((line) => line.trim() !== "")
    .slice(0, count);
}

function isBeforeQuote(lines: string[], at: number): boolean {
  return QUOTED.test(filledAfter(lines, at, 1)[0] ?? "");
}

/**
 * How many lines from `at` say "On Monday, Ann wrote:", which mail programs wrap. In any language,
 * that has a time, a date or an address, and a colon before the quotation.
 */
function attributionLength(lines: string[], at: number): number {
  const pair = lines.slice(at, at + 2);
  const length = pair.findIndex((line) => COLON_AT_END.test(line.slice(-3))) + 1;
  if (length === 0 || QUOTED.test(pair[length - 1])) return 0;
  const text = pair.slice(0, length).join(" ");
  if (text.length > 300 || !STAMPED.test(pair[0]) || /[.!?。]\s*$/.test(pair[0])) return 0;
  return isBeforeQuote(lines, at + length - 1) || FULL_ATTRIBUTION.test(text) ? length : 0;
}

/** Outlook quotes a message by copying its header. "From: London", then "To: Paris", is not one. */
function startsCopiedHeader(lines: string[], at: number): boolean {
  const isRuled = RULE.test(lines[at]) || FORWARDED.test(lines[at]);
  const first = isRuled ? at + 1 : at;
  if (!isRuled && !HEADER_FIELD.test(lines[at])) return false;
  const fields = filledAfter(lines, first - 1, MAX_HEADER_LINES);
  const has = (field: RegExp): boolean => fields.some((line) => field.test(line));
  if (!fields.slice(0, 2).every((line) => HEADER_FIELD.test(line))) return false;
  return has(SENDER_FIELD) && (isRuled || has(SUBJECT_FIELD) || has(/@/));
}

function isSentence(line: string): boolean {
  const words = line.match(/\p{L}+/gu)?.length ?? 0;
  const lowerCaseWords = line.match(/(^| )\p{Ll}+(?=[ ,.?!]|$)/gu)?.length ?? 0;
  return (words >= 3 && lowerCaseWords * 2 > words) || /[。！？]/.test(line);
}

const isOwnLine = (line: string): boolean => isSentence(line) || LIST_ITEM.test(line);

function startsFooter(line: string): boolean {
  return line === "-- " || DEVICE.test(line) || DISCLAIMER.test(line);
}

/** A sign-off counts only if a name, or nothing, follows it: a message may well open with "Thanks!". */
function startsSignature(lines: string[], at: number): boolean {
  if (lines[at] !== "--" && !SIGN_OFF.test(lines[at].trimStart())) return false;
  const [next = ""] = filledAfter(lines, at, 1);
  if (ENDS_OWN_TEXT.some((mark) => mark.test(next))) return true;
  // A short answer such as "Approved." ends in a stop, and a list's title in a colon.
  return !isOwnLine(next) && !/\p{Ll}{3}[.!?:]$/u.test(next);
}

/** The last line of the header at `at`. Long lists of addresses wrap. */
function endOfHeader(lines: string[], at: number): number {
  const belongs = (line: string): boolean =>
    HEADER_FIELD.test(line) || /^\s*$|<\S{1,64}@/.test(line);
  let end = at;
  while (end + 1 < lines.length && belongs(lines[end + 1])) end++;
  return end;
}

/** Some programs forward a message as a quotation. */
function unquoted(lines: string[]): string[] {
  const start = lines.findIndex((line) => FORWARDED.test(line));
  if (start === -1 || !isBeforeQuote(lines, start)) return lines;
  return lines.map((line, at) => (at < start ? line : line.replace(QUOTED, "")));
}

function ownLines(lines: string[], isForward: boolean): string[] {
  const kept = lines.map(() => "");
  // After a signature the sender may go on, in sentences or a list. After a footer, only with "P.S.".
  let state: "body" | "signature" | "footer" | "notice" = "body";
  let forwardAhead = isForward;
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at];
    if (state === "notice" && line.trim() === "") state = "body";
    if (line === "" || QUOTED.test(line)) continue;
    const attribution = attributionLength(lines, at);
    if (startsCopiedHeader(lines, at)) {
      if (!forwardAhead && !FORWARDED.test(line)) break;
      forwardAhead = false;
      state = "body";
      at = endOfHeader(lines, at);
    } else if (attribution > 0) {
      at += attribution - 1;
      // With no marks on the quotation, all the rest is the earlier message.
      if (!forwardAhead && !isBeforeQuote(lines, at)) break;
    } else if (state !== "notice") {
      if (POSTSCRIPT.test(line)) state = "body";
      else if (startsFooter(line)) state = "footer";
      else if (state === "body" && GATEWAY_NOTICE.test(line)) state = "notice";
      else if (state !== "footer" && startsSignature(lines, at)) {
        state = "signature";
        continue;
      }
      const runsOn = /[^.!?。\s]\s*$/.test(kept[at - 1]?.slice(-4) ?? "");
      if (state === "body" || (state === "signature" && (runsOn || isOwnLine(line))))
        kept[at] = line;
    }
  }
  return kept;
}

/** Where the paragraph before the first mark starts, since that one may introduce a quotation. */
function startOfMarks(text: string): number {
  let start = 0;
  for (let end = 0; start < text.length; start = end) {
    end = text.indexOf("\n", start) + 1 || text.length;
    // Most lines are long and start in lower case, so they only carry a sentence on.
    const first = text.charCodeAt(start);
    if (end - start > MAX_SIGN_OFF_LENGTH && first >= 0x61 && first <= 0x7a) continue;
    ANY_MARK.lastIndex = start;
    if (end - start > 1 && ANY_MARK.test(text)) break;
  }
  return Math.max(0, text.lastIndexOf("\n\n", text.slice(0, start).trimEnd().length - 1));
}

/**
 * A message with quoted replies and signatures blanked, so that lines keep their numbers. A
 * forwarded message is what the sender wants read, and stays.
 */
export function ownWords(text: string, isForward: boolean): string {
  const start = startOfMarks(text);
  const lines = text.slice(start).split("\n");
  const own = ownLines(isForward ? unquoted(lines) : lines, isForward)
    .join("\n")
    .trimEnd();
  // Most messages only lose their end, and a slice saves copying the rest.
  return text.startsWith(own, start)
    ? text.slice(0, start + own.length)
    : text.slice(0, start) + own;
}
