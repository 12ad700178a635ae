import { visitProducts } from "@crestline/neural/vectors/products";
import { largest } from "../numeric/ranking.ts";
import type { Run } from "../run.ts";
import { type Embedder, sentenceEmbeddings } from "../similarity/embeddings.ts";
import { queryRelevance, type Relevance } from "./query.ts";

/** Unrelated sentences reach this cosine by chance. */
const CHANCE = 0.2;
const SHARE_OF_WORDS = 0.3;

/** 1 for a document whose best sentence comes near the best of all, falling steeply below that. */
const onSubject = (shareOfBest: number): number =>
  Math.max(Math.min(1, shareOfBest / 0.6) ** 4, 1e-4);

/** Closeness in meaning, blended with word matches: an encoder is vague about names and codes. */
export async function relevanceByMeaning(
  run: Run,
  embed: Embedder,
  query: string,
): Promise<Relevance | undefined> {
  const { corpus, pace } = run;
  const all = await sentenceEmbeddings(run, embed);
  const sentences = new Float64Array(corpus.size);
  const documents = new Float64Array(corpus.documents.length);
  await visitProducts(await embed(run, 1, () => query), all, pace, (_, first, products) => {
    for (let i = 0; i < products.length; i++) {
      const document = corpus.documentOf[first + i];
      sentences[first + i] = Math.max(0, products[i] - CHANCE);
      documents[document] = Math.max(documents[document], sentences[first + i]);
    }
  });
  const byWords = await queryRelevance(run, query);
  const best = largest(documents);
  if (best === 0) return byWords;
  const share = byWords ? SHARE_OF_WORDS : 0;
  await pace.over(corpus.size, 65_536, (from, to) => {
    for (let i = from; i < to; i++)
      sentences[i] = ((1 - share) * sentences[i]) / best + share * (byWords?.sentences[i] ?? 0);
  });
  return { sentences, documents: documents.map((closeness) => onSubject(closeness / best)) };
}
