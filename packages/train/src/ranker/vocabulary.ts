import { stemOf } from "@crestline/eval/internals";
import type { Pace } from "@crestline/foundation";
import { LeadReader } from "@crestline/neural/ranker/lead-reader";
import {
  FIRST_LEMMA,
  loadTokenizer,
  tokenizerDefinition,
} from "@crestline/neural/ranker/tokenizer";
import { loadLanguage } from "@crestline/text";

export interface VocabularyOptions {
  length: number;
  size: number;
  language: string;
  pace: Pace;
}

/** Every word of the leads with its count, most frequent first. */
async function countForms(
  texts: readonly string[],
  { length, pace }: VocabularyOptions,
): Promise<{ form: string; count: number }[]> {
  // With no lemmas yet, the reader numbers every word that it meets.
  const reader = new LeadReader(await loadTokenizer(tokenizerDefinition([])), FIRST_LEMMA);
  const counts: number[] = [];
  for (const text of texts) {
    for (const word of reader.words(text, length)) {
      counts[word - FIRST_LEMMA] = (counts[word - FIRST_LEMMA] ?? 0) + 1;
    }
    if (pace.due) await pace.rest();
  }
  return reader.unknownWords
    .map((form, i) => ({ form, count: counts[i] ?? 0 }))
    .sort((a, b) => b.count - a.count);
}

/**
 * The most frequent lemmas of the texts' leads, each as its forms, most frequent first. English is
 * lemmatized as ROUGE does it, so that the network repeats a word exactly when its label does.
 */
export async function frequentLemmas(
  texts: readonly string[],
  options: VocabularyOptions,
): Promise<string[][]> {
  const lemmaOf = options.language === "en" ? stemOf : (await loadLanguage(options.language)).stem;
  const lemmas = new Map<string, { forms: string[]; count: number }>();
  for (const { form, count } of await countForms(texts, options)) {
    const key = lemmaOf(form);
    const lemma = lemmas.get(key) ?? { forms: [], count: 0 };
    lemma.forms.push(form);
    lemma.count += count;
    lemmas.set(key, lemma);
  }
  // Words used once stay unknown, or a small training set would never show the network one.
  return [...lemmas.values()]
    .filter(({ count }) => count > 1)
    .sort((a, b) => b.count - a.count)
    .slice(0, options.size)
    .map(({ forms }) => forms);
}
