import { CrestlineError, type Documents, describeValue } from "@crestline/foundation";
import { type Corpus, selectDocuments } from "@crestline/text";
import type { TopicGroup } from "../cluster/groups.ts";
import { type Outline, outlineTopics } from "../cluster/outline.ts";
import { BUDGETS, checkOptions } from "../options/check.ts";
import { TOPIC_OPTIONS } from "../options/declaration.ts";
import type { Settings, TopicOptions } from "../options/options.ts";
import { type Fields, fieldDescriber } from "../result/fields.ts";
import type { Summary } from "../result/summary.ts";
import { runOn } from "../run.ts";
import { pinnedSentences } from "../select/pins.ts";
import { corpusOf, listKnown } from "./input.ts";
import { comparisonFor, type Trace, traceSummary } from "./pipeline.ts";

export interface Topic {
  /** A headline or a short typical sentence, word for word from the topic. */
  title: string;
  /** Words and names as the documents write them, the most telling first. */
  keywords: string[];
  /** In the order of the input. A document is in one topic at most. */
  documentIds: string[];
  /** Documents that are not counted here, but have a sentence that makes this topic's point. */
  relatedIds: string[];
  /** Its fraction of all documents. */
  share: number;
  /** Its documents' metadata: the mean of each number, and the commonest values of each label. */
  fields: Fields;
  /** The broader theme that it belongs to, where there are many topics. */
  group?: TopicGroup;
  /** Marks the entry that the option `unassigned` adds. It has no title or keywords. */
  unassigned?: true;
  summary: Summary;
}

/** An outline, with all else but its summary. */
export interface PlannedTopic extends Outline, Pick<Topic, "fields" | "unassigned"> {
  /** The pinned passages that its documents hold. */
  readonly pin: readonly string[];
}

/** A pile that is split into topics, none of them summarized yet. */
export interface TopicPlan {
  readonly corpus: Corpus;
  /** For each topic's summary. `known`, if given, is an array here, since every topic reads it. */
  readonly settings: Settings;
  /** Every topic, the largest first. */
  readonly outlines: readonly Outline[];
  /** The documents that are in none. */
  readonly unassigned: readonly number[];
  /** The entries that were asked for. */
  readonly topics: readonly PlannedTopic[];
}

/** The default budget for a topic of short texts: about three quotes. */
const QUOTE_WORDS = 40;

/** The document that holds each pinned passage. */
function pinHolders(
  corpus: Corpus,
  passages: readonly string[],
  unassigned: readonly number[],
): number[] {
  return passages.map((passage) => {
    const document = corpus.documentOf[pinnedSentences(corpus, [passage])[0]];
    if (!unassigned.includes(document)) return document;
    throw new CrestlineError(
      "invalid-option",
      `The pinned passage ${describeValue(passage)} is in a document that belongs to no topic.`,
      "Leave that pin out, or summarize the documents as a whole.",
    );
  });
}

/** Analyses the documents and finds their topics. */
export async function planTopics(documents: Documents, options?: TopicOptions): Promise<TopicPlan> {
  const {
    count,
    top,
    unassigned: listsUnassigned,
    ...given
  } = checkOptions<TopicOptions>(options, TOPIC_OPTIONS);
  const corpus = await corpusOf(documents, given);
  const known = await listKnown(given);
  const { similarity, exact } = await comparisonFor(given);
  const { outlines, unassigned, areRows } = await outlineTopics(runOn(corpus, given), {
    count,
    exact,
    embedder: similarity.embedder,
    wordVectors: similarity.wordVectors,
  });
  const hasBudget = BUDGETS.some((name) => given[name] !== undefined);
  const settings = { ...given, known, ...(areRows && !hasBudget && { words: QUOTE_WORDS }) };

  const { pin: passages = [] } = settings;
  const holders = pinHolders(corpus, passages, unassigned);
  const describe = fieldDescriber(corpus.documents);
  const planOf = (outline: Outline): PlannedTopic => ({
    ...outline,
    fields: describe(outline.documents.map((document) => corpus.documents[document])),
    pin: passages.filter((_, place) => outline.documents.includes(holders[place])),
  });
  const topics = outlines.slice(0, top).map(planOf);
  if (listsUnassigned)
    topics.push({
      ...planOf({ title: "", keywords: [], documents: unassigned, related: [] }),
      unassigned: true,
    });
  return { corpus, settings, outlines, unassigned, topics };
}

/** What a topic's summary needs beside its documents. Plain data, which can go to another machine. */
export type TopicHints = Pick<PlannedTopic, "pin" | "quotes">;

/** Summarizes one topic's corpus. */
export function traceTopic(
  corpus: Corpus,
  settings: Settings,
  { pin, quotes }: TopicHints,
): Promise<Trace> {
  return traceSummary(corpus, { ...settings, pin, onProgress: undefined }, { quotes });
}

export function topicOf(corpus: Corpus, planned: PlannedTopic, summary: Summary): Topic {
  const { title, keywords, documents, related, fields, group, unassigned } = planned;
  const idOf = (document: number): string => corpus.documents[document].id;
  return {
    title,
    keywords: [...keywords],
    documentIds: documents.map(idOf),
    relatedIds: related.map(idOf),
    share: documents.length / Math.max(1, corpus.documents.length),
    fields,
    ...(group && { group }),
    ...(unassigned && { unassigned }),
    summary,
  };
}

/** Summarizes each planned topic here. */
export async function summarizeTopics({ corpus, settings, topics }: TopicPlan): Promise<Topic[]> {
  const { pace } = runOn(corpus, settings);
  const total = topics.reduce((sum, { documents }) => sum + documents.length, 0);
  const results: Topic[] = [];
  let done = 0;
  for (const topic of topics) {
    if (pace.due) await pace.rest();
    const own = await selectDocuments(corpus, topic.documents, settings.signal);
    if (pace.due) await pace.rest();
    results.push(topicOf(corpus, topic, (await traceTopic(own, settings, topic)).summary));
    done += topic.documents.length;
    settings.onProgress?.({ stage: "summaries", done, total });
  }
  return results;
}

/**
 * Splits a mixed pile into topics and summarizes each, the largest first. The budget is for each
 * topic. A document that shares its subject with no other is in none.
 */
export async function topics(documents: Documents, options?: TopicOptions): Promise<Topic[]> {
  return summarizeTopics(await planTopics(documents, options));
}
