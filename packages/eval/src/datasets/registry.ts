import type { Limit } from "../rouge/limit.ts";
import { readArxiv } from "./arxiv.ts";
import { readDuc } from "./duc.ts";
import type { DataSetReader } from "./entries.ts";
import { readMultiNews } from "./multi-news.ts";
import { readMultiXScience } from "./multi-xscience.ts";
import { readWcep } from "./wcep.ts";
import { readWikiSum } from "./wikisum.ts";

/** A reader, and the length at which the set is scored: exact tokens, or a ROUGE limit. */
interface DataSet {
  read: DataSetReader;
  exactTokens?: number;
  limit?: Limit;
}

const dataSets = {
  "multi-news": { read: readMultiNews, exactTokens: 300 },
  wcep: { read: readWcep, exactTokens: 40 },
  "multi-xscience": { read: readMultiXScience, exactTokens: 120 },
  arxiv: { read: readArxiv, exactTokens: 220 },
  wikisum: { read: readWikiSum, exactTokens: 60 },
  duc2004: { read: readDuc, limit: { bytes: 665 } },
  duc2005: { read: readDuc, limit: { words: 250 } },
  duc2006: { read: readDuc, limit: { words: 250 } },
  duc2007: { read: readDuc, limit: { words: 250 } },
};

export type DataSetName = keyof typeof dataSets;
export const DATA_SETS: Readonly<Record<DataSetName, DataSet>> = dataSets;
