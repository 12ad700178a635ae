import { rolesOf } from "../annotate/roles.ts";
import type { Run } from "../run.ts";
import { centroidsOf } from "./centroids.ts";
import { type ClusterOptions, clusterDocuments } from "./cluster.ts";
import { findExemplars, type ScoredSentence } from "./exemplars.ts";
import { groupTopics, type TopicGroup } from "./groups.ts";
import { KeywordFinder, type Naming } from "./keywords.ts";
import { Quoter } from "./quotes.ts";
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
  const { profiles, sample, topics, labels } = clustering;
  const finder = await KeywordFinder.for(run, profiles);
  const namings: Naming[] = [];
  for (const documents of topics) {
    run.runtime.onProgress?.({ stage: "keywords", done: namings.length, total: topics.length });
    namings.push(await finder.name(documents));
  }
  const { areRows } = profiles;
  const exemplars = await findExemplars(
    run,
    clustering,
    namings.map(({ keyTerms }) => keyTerms),
  );
  const centroids = await centroidsOf(run.pace, sample.points, sample.labels);
  const related = await findRelated(run, clustering, centroids);
  const groups = await groupTopics(run, topics, centroids, namings);
  const quoter = new Quoter(run.corpus, profiles, await rolesOf(run));
  const outlines: Outline[] = [];
  for (const [topic, documents] of topics.entries()) {
    const { keywords } = namings[topic];
    const title = quoter.titleOf(exemplars[topic], keywords);
    outlines.push({
      title,
      keywords,
      documents: Array.from(documents),
      related: related[topic],
      group: groups[topic],
      quotes: areRows ? quoter.quotesOf(documents, exemplars[topic], title) : undefined,
    });
    if (run.pace.due) await run.pace.rest();
  }
  const unassigned = [...labels.keys()].filter((document) => labels[document] < 0);
  return { outlines, unassigned, areRows };
}
