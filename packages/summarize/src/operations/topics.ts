import { CrestlineError, type Documents, describeValue } from "@crestline/foundation";
import { type Corpus, selectDocuments } from "@crestline/text";
import { findGroups, type Group } from "../cluster/cluster.ts";
import { checkOptions } from "../options/check.ts";
import { TOPIC_OPTIONS } from "../options/declaration.ts";
import type { Settings, TopicOptions } from "../options/options.ts";
import type { Summary } from "../result/summary.ts";
import { runOn } from "../run.ts";
import { pinnedSentences } from "../select/pins.ts";
import { corpusOf, listKnown } from "./input.ts";
import { comparisonFor, type Trace, traceSummary } from "./pipeline.ts";

export interface Topic {
  /** In the order of the input. */
  documentIds: string[];
  /** Words and names as the documents write them, the most telling first. */
  keywords: string[];
  summary: Summary;
}

/** A group, with what its summary needs beyond the settings that all topics share. */
export interface PlannedTopic extends Group {
  /** The pinned passages that its documents hold. */
  readonly pin: readonly string[];
}

/** A pile that is split into topics, none of them summarized yet. */
export interface TopicPlan {
  readonly corpus: Corpus;
  /** `known`, if given, is an array here, since every topic reads it. */
  readonly settings: Settings<TopicOptions>;
  /** The largest first. */
  readonly topics: readonly PlannedTopic[];
}

function withPins(
  corpus: Corpus,
  groups: readonly Group[],
  passages: readonly string[] = [],
): PlannedTopic[] {
  const topics = groups.map((group) => ({ ...group, pin: [] as string[] }));
  for (const passage of passages) {
    const [sentence] = pinnedSentences(corpus, [passage]);
    if (sentence === undefined) continue;
    const holder = topics.find(({ documents }) => documents.includes(corpus.documentOf[sentence]));
    if (holder === undefined) {
      throw new CrestlineError(
        "invalid-option",
        `The pinned passage ${describeValue(passage)} is in a document that belongs to no topic.`,
        "Leave that pin out, or summarize the documents as a whole.",
      );
    }
    holder.pin.push(passage);
  }
  return topics;
}

/** Analyses the documents and finds their topics. */
export async function planTopics(documents: Documents, options?: TopicOptions): Promise<TopicPlan> {
  const given = checkOptions<TopicOptions>(options, TOPIC_OPTIONS);
  const corpus = await corpusOf(documents, given);
  const settings = { ...given, known: await listKnown(given) };
  const groups = await findGroups(runOn(corpus, settings), await comparisonFor(settings));
  return { corpus, settings, topics: withPins(corpus, groups, settings.pin) };
}

/** Summarizes one topic's corpus. It depends on nothing else in the pile, so it can run anywhere. */
export function traceTopic(
  corpus: Corpus,
  settings: Settings,
  pin: readonly string[],
): Promise<Trace> {
  return traceSummary(corpus, { ...settings, pin, onProgress: undefined }, true);
}

export function topicOf(corpus: Corpus, { documents, keywords }: Group, summary: Summary): Topic {
  const documentIds = documents.map((document) => corpus.documents[document].id);
  return { documentIds, keywords: [...keywords], summary };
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
    results.push(topicOf(corpus, topic, (await traceTopic(own, settings, topic.pin)).summary));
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
