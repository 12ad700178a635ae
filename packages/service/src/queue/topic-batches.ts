import type { Document } from "@crestline/foundation";
import type { Options, Summary } from "@crestline/summarize";
import {
  checkOptions,
  type TopicHints,
  type TopicPlan,
  traceTopic,
} from "@crestline/summarize/adapters";
import { buildCorpus } from "@crestline/text";

/** Small topics share a job until it has this much text. */
const BATCH_CHARACTERS = 2 ** 18;

interface PackedTopic {
  documents: Document[];
  /** As detected in the whole pile, where a terse document takes that of the one before it. */
  languages: string[];
  hints: TopicHints;
}

/** Consecutive topics, with all that their summaries need. */
export interface TopicBatch {
  topics: PackedTopic[];
  characters: number;
}

/** A document without what no summary reads, such as its record's other fields. */
export function bare({
  id,
  text,
  sentences,
  title,
  date,
  language,
  structure,
}: Document): Document {
  return { id, text, sentences, title, date, language, structure };
}

export function* batchesOf({ corpus, topics }: TopicPlan): Iterable<TopicBatch> {
  let batch: TopicBatch = { topics: [], characters: 0 };
  for (const { documents: members, pin, quotes } of topics) {
    const documents = members.map((member) => bare(corpus.documents[member]));
    const languages = members.map((member) => corpus.languages[member]);
    batch.topics.push({ documents, languages, hints: { pin, quotes } });
    for (const { text } of documents) batch.characters += text.length;
    if (batch.characters < BATCH_CHARACTERS) continue;
    yield batch;
    batch = { topics: [], characters: 0 };
  }
  if (batch.topics.length > 0) yield batch;
}

export async function summarizeTopicBatch(
  { topics }: TopicBatch,
  options: Options,
): Promise<Summary[]> {
  const settings = checkOptions(options);
  const summaries: Summary[] = [];
  for (const { documents, languages, hints } of topics) {
    const labelled = documents.map((document, i) => ({ ...document, language: languages[i] }));
    const corpus = await buildCorpus(labelled, {
      backend: settings.backend,
      threads: settings.threads,
    });
    summaries.push((await traceTopic({ ...corpus, documents }, settings, hints)).summary);
  }
  return summaries;
}
