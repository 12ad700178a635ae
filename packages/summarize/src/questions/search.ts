import { bySpelling, type WordVectors } from "@crestline/vectors";
import { kernelOptions, type Run } from "../run.ts";
import { Abbreviations } from "./abbreviations.ts";
import { Closeness } from "./closeness.ts";
import { parseAs, parseQuery } from "./query.ts";
import { findHits, type Search } from "./retrieve.ts";
import { searchIndex } from "./search-index.ts";
import { possibleSynonyms } from "./synonyms.ts";

/** Looks a query up. `undefined` if it names no subject, as "What is this about?" does not. */
export async function searchFor(
  run: Run,
  text: string,
  wordVectors: () => Promise<WordVectors | undefined>,
): Promise<Search | undefined> {
  const { corpus } = run;
  const index = await searchIndex(run);
  const asked = await parseQuery(run, index, text);
  if (asked.stems.length === 0) return undefined;
  const { language } = asked;
  const table = await wordVectors();
  const vectors = table?.language === language.code ? table : bySpelling;
  const rewritten = new Abbreviations(corpus, index, language, vectors).rewrite(asked.written);
  const read = rewritten === asked.written ? asked : await parseAs(run, language, rewritten, index);
  const query = read.stems.length > 0 ? read : asked;
  const closeness = new Closeness(index, vectors, query);
  const synonyms = await closeness.synonyms(
    await possibleSynonyms(run, query, vectors),
    kernelOptions(run),
  );
  const hits = findHits(corpus, index, query, synonyms);
  return { corpus, index, query, hits, vectors, closeness };
}
