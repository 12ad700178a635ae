import type { Document } from "@crestline/foundation";
import type { Options } from "@crestline/summarize";
import { budgetOf, byScore } from "@crestline/summarize/stages";
import { buildCorpus, type Corpus, rowOf, sentenceLine } from "@crestline/text";
import type { Answerer } from "./answerer.ts";

const K1 = 1.2;
const B = 0.75;

/** Okapi BM25 over texts that are lists of stems. */
function scorerOf(texts: readonly string[][]): (query: readonly string[]) => Float64Array {
  const meanLength = texts.reduce((sum, text) => sum + text.length, 0) / texts.length;
  const counts = new Map<string, Map<number, number>>();
  texts.forEach((stems, text) => {
    for (const stem of stems) {
      const own = counts.get(stem) ?? new Map<number, number>();
      counts.set(stem, own.set(text, (own.get(text) ?? 0) + 1));
    }
  });
  return (query) => {
    const scores = new Float64Array(texts.length);
    for (const stem of new Set(query)) {
      const holders = counts.get(stem) ?? new Map<number, number>();
      const idf = Math.log(1 + (texts.length - holders.size + 0.5) / (holders.size + 0.5));
      for (const [text, count] of holders) {
        const damping = K1 * (1 - B + (B * texts[text].length) / meanLength);
        scores[text] += (idf * count * (K1 + 1)) / (count + damping);
      }
    }
    return scores;
  };
}

/** Each sentence's stems, without stop words. */
function stemsOf({ size, tokens, stems, stopWords }: Corpus): string[][] {
  return Array.from({ length: size }, (_, sentence) =>
    Array.from(rowOf(tokens, sentence)).flatMap((term) => (stopWords[term] ? [] : stems[term])),
  );
}

async function read(documents: readonly Document[], options: Options) {
  const corpus = await buildCorpus(documents, { language: options.language, threads: 1 });
  const stemsIn = async (text: string, language = corpus.languages[0]): Promise<string[]> =>
    stemsOf(await buildCorpus([{ text, language }])).flat();
  const titles = await Promise.all(
    documents.map(({ title = "" }, document) => stemsIn(title, corpus.languages[document])),
  );
  const { documentOf, documentStarts } = corpus;
  const sentences = stemsOf(corpus);
  const ofSentences = scorerOf(sentences.map((own, i) => [...titles[documentOf[i]], ...own]));
  const ofDocuments = scorerOf(
    titles.map((title, i) =>
      title.concat(...sentences.slice(documentStarts[i], documentStarts[i + 1])),
    ),
  );
  const budget = await budgetOf(corpus, options, () => []);

  return async (query: string): Promise<string> => {
    const stems = await stemsIn(query);
    const whole = ofDocuments(stems);
    const scores = ofSentences(stems).map((own, i) => own + whole[documentOf[i]]);
    const lines: string[] = [];
    let room = budget.capacity;
    for (const sentence of byScore(scores.keys(), scores)) {
      if (scores[sentence] === 0 || budget.cost(sentence) > room) continue;
      room -= budget.cost(sentence);
      lines.push(sentenceLine(corpus, sentence));
    }
    return lines.join("\n");
  };
}

/** Takes the best sentences that fit, by their own score plus their document's. Titles count in both. */
export const bm25: Answerer = { name: "bm25", read };
