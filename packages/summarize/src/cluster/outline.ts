import type { Run } from "../run.ts";
import { type ClusterOptions, clusterDocuments } from "./cluster.ts";
import { findExemplars, type ScoredSentence } from "./exemplars.ts";
import { groupTopics, type TopicGroup } from "./groups.ts";
import { KeywordFinder } from "./keywords.ts";
import { quotesOf, titleOf } from "./quotes.ts";
import { findRelated } from "./related.ts";

/** A topic before it is summarized. Documents are indices into the corpus's, ascending. */
export interface Outline {
  readonly title: string;
  readonly keywords: readonly string[];
  readonly documents: readonly number[];
  /** Documents that are counted elsewhere, and also make this topic's point. */
  readonly related: readonly number[];
  readonly group?: TopicGroup;
  /** For short texts: the sentences worth quoting, numbered as in a corpus of its documents alone. */
  readonly quotes?: readonly ScoredSentence[];
}

export interface Outlines {
  /** The largest first. */
  readonly outlines: Outline[];
  /** The documents that are in no topic. */
  readonly unassigned: number[];
  readonly areRows: boolean;
}

/** Splits a corpus into topics and names them. */
export async function outlineTopics(run: Run, options: ClusterOptions): Promise<Outlines> {
  const clustering = await clusterDocuments(run, options);
  const { profiles, topics, labels } = clustering;
  const finder = await KeywordFinder.for(run, profiles);
  const keywords: string[][] = [];
  for (const documents of topics) {
    run.runtime.onProgress?.({ stage: "keywords", done: keywords.length, total: topics.length });
    keywords.push(await finder.keywordsOf(documents));
  }
  const { areRows } = profiles;
  const exemplars = await findExemplars(run, clustering);
  const related = await findRelated(run, clustering);
  const groups = await groupTopics(run, clustering, finder);
  const outlines: Outline[] = [];
  for (const [topic, documents] of topics.entries()) {
    const title = titleOf(run.corpus, exemplars[topic], keywords[topic]);
    outlines.push({
      title,
      keywords: keywords[topic],
      documents: Array.from(documents),
      related: related[topic],
      group: groups[topic],
      quotes: areRows ? quotesOf(run.corpus, documents, exemplars[topic], title) : undefined,
    });
    if (run.pace.due) await run.pace.rest();
  }
  const unassigned = [...labels.keys()].filter((document) => labels[document] < 0);
  return { outlines, unassigned, areRows };
}
