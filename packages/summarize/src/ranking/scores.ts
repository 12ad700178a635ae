import { CrestlineError, type Document, Pace, type Warning } from "@crestline/foundation";
import { rankerNamed } from "@crestline/neural/ranker/catalog";
import type { Lead } from "@crestline/neural/ranker/lead-reader";
import { logitsOf } from "@crestline/neural/ranker/logits";
import { detectLanguage } from "@crestline/text";
import type { Runtime } from "../run.ts";
import { shareOfWins } from "./wins.ts";

export interface RankerChoice {
  /** A shipped ranker's name, or a model folder. */
  readonly ranker: string;
  /** The language of documents that declare none. */
  readonly language?: string;
}

export interface DocumentScores {
  /** Each document's share of wins. */
  scores: Float64Array;
  /** The ranker's outputs that decided those wins; −∞ for a document that it could not read. */
  logits: Float64Array;
  /** By index, the documents that rank last because the model does not know their language. */
  unread: Map<number, Warning>;
}

const PROGRESS_STEP = 100;

let languageNames: Intl.DisplayNames | undefined;

function nameOf(code: string): string {
  languageNames ??= new Intl.DisplayNames("en", { type: "language" });
  return languageNames.of(code) ?? code;
}

function mismatch({ id }: Document, language: string, known: string): Warning {
  const message = `Document ${JSON.stringify(id)} is in ${nameOf(language)}, and the ranker knows only ${nameOf(known)}.`;
  return { code: "unsupported-language", message };
}

/** Streams documents through the ranker, and keeps none of their text. */
export async function scoreDocuments(
  documents: Iterable<Document> | AsyncIterable<Document>,
  total: number | undefined,
  choice: RankerChoice,
  { signal, threads, onProgress }: Runtime,
): Promise<DocumentScores> {
  const pace = new Pace(signal);
  const ranker = await rankerNamed(choice.ranker);
  const known = ranker.settings.language;
  const unread = new Map<number, Warning>();
  async function* leads(): AsyncIterable<Lead | undefined> {
    let done = 0;
    for await (const document of documents) {
      // Not the corpus's language, which for a terse document depends on the one before it.
      const language =
        (!document.language && choice.language) || (await detectLanguage(document, known));
      if (language !== known) unread.set(done, mismatch(document, language, known));
      yield language === known ? ranker.leadOf(document.text) : undefined;
      if (++done % PROGRESS_STEP === 0) onProgress?.({ stage: "ranking", done, total });
    }
  }
  const logits = await logitsOf(leads(), ranker, { pace, threads, total });
  const [firstUnread] = unread.values();
  if (firstUnread && !logits.some(Number.isFinite)) {
    throw new CrestlineError(
      "unsupported-language",
      firstUnread.message,
      "Train one for that language with `crestline train ranker`, or set the language if it was misjudged.",
    );
  }
  return { scores: shareOfWins(logits), logits, unread };
}
