import { bySpelling, type WordVectors } from "@crestline/vectors";
import type { Run } from "../run.ts";
import { parseQuery } from "./query.ts";
import { findHits, type Search } from "./retrieve.ts";
import { searchIndex } from "./search-index.ts";

/** Looks a query up. `undefined` if it names no subject, as "What is this about?" does not. */
export async function searchFor(
  run: Run,
  text: string,
  wordVectors: () => Promise<WordVectors | undefined>,
): Promise<Search | undefined> {
  const { corpus } = run;
  const index = await searchIndex(run);
  const query = await parseQuery(run, index, text);
  if (query.stems.length === 0) return undefined;
  const table = await wordVectors();
  const vectors = table?.language === query.language.code ? table : bySpelling;
  return { corpus, index, query, hits: findHits(corpus, index, query), vectors };
}
