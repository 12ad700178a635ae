import { CrestlineError, type Document, describeValue } from "@crestline/foundation";
import { languageCode } from "./code.ts";
import { isPlainlyEnglish, mayBeEnglish } from "./en/detection.ts";

const SAMPLE_LENGTH = 400;

/** Plain ASCII shorter than this says too little to overrule the document before it. */
const TERSE = /^[\s!-~]{0,59}$/;

/** From the middle, since headers and footers are often in another language than the body. */
function sampleOf(text: string): string {
  const start = Math.max(0, (text.length - SAMPLE_LENGTH) >> 1);
  return text.slice(start, start + SAMPLE_LENGTH);
}

function declaredLanguage(name: string, { id }: Document): string {
  const code = languageCode(name);
  if (code !== undefined) return code;
  throw new CrestlineError(
    "unsupported-language",
    `Document ${describeValue(id)} names the unknown language ${describeValue(name)}.`,
    'Use an ISO 639-1 code such as "fr", or leave the language out to have it detected.',
  );
}

/**
 * The document's language as an ISO 639-1 code: the one it declares, else the one detected.
 * A text that gives too little evidence gets `fallback`, usually the previous document's.
 */
export async function detectLanguage(document: Document, fallback = "en"): Promise<string> {
  if (document.language) return declaredLanguage(document.language, document);
  const written = sampleOf(document.text);
  if (TERSE.test(written) || !/[A-Za-zÀ-\ud7a3]{2}/.test(written)) return fallback;
  if (isPlainlyEnglish(written)) return "en";
  const sample = written.normalize();
  if (fallback === "en" && mayBeEnglish(sample, document.text.slice(0, SAMPLE_LENGTH))) return "en";
  const { eld } = await import("eld/extrasmall");
  const guess = eld.detect(sample);
  // Outside the Latin script, even a doubtful guess is better than a language of another script.
  const isUsable = guess.isReliable() || (guess.language !== "" && !/[a-z]/i.test(sample));
  return isUsable ? guess.language : fallback;
}
