import type { SourceDocument } from "@crestline/ingest";
import type { Options, Summary, Topic } from "@crestline/summarize";
import {
  checkOptions,
  nameTopics,
  type Outline,
  summarizeWithTrace,
  type TopicPlan,
  topicOf,
  traceTopic,
} from "@crestline/summarize/adapters";
import { selectDocuments } from "@crestline/text";
import type { Report, TopicRow } from "../report.ts";
import { type Detail, FULL, fitted } from "./detail.ts";
import { Places } from "./places.ts";
import { clip, Quoter } from "./quoter.ts";
import { type Evidence, gatherEvidence, sectionOf } from "./section.ts";

/** Sentences in a decision graph, beside the chosen ones. */
const SUMMARY_SAMPLE = 1500;
const TOPIC_SAMPLE = 250;
const LONGEST_NOTE = 500;
const MOST_NOTES = 10;

function notesOn(all: readonly Evidence[], detail: Detail): string[] {
  const notes = all.flatMap(({ summary: { sentences, warnings } }) => [
    ...(sentences.length > detail.sentences
      ? [
          `Only the first ${detail.sentences} of a summary's ${sentences.length} sentences are here.`,
        ]
      : []),
    ...warnings.map(({ message }) => clip(message, LONGEST_NOTE)),
  ]);
  return [...new Set(notes)].slice(0, MOST_NOTES);
}

function headingOf({
  corpus,
  settings: { method, query },
}: Pick<TopicPlan, "corpus" | "settings">): Pick<Report, "input" | "method" | "query"> {
  return {
    input: { documents: corpus.documents.length, sentences: corpus.size, words: corpus.totalWords },
    method,
    query: query?.trim() ? clip(query, LONGEST_NOTE) : undefined,
  };
}

/** `givers` holds the document of each sentence of a summary that spans the topics. */
function topicRow(
  { keywords, documents }: Pick<Outline, "keywords" | "documents">,
  givers: readonly number[] = [],
  scale = 1,
): TopicRow {
  const members = new Set(documents);
  return {
    keywords: keywords.map((keyword) => clip(keyword)),
    documents: Math.round(scale * members.size),
    gave: givers.flatMap((document, place) => (members.has(document) ? place + 1 : [])),
  };
}

/** Summarizes documents as `summarize` does, and gathers what a page shows of the result. */
export async function summaryReport(
  documents: Iterable<SourceDocument> | AsyncIterable<SourceDocument>,
  options: Options,
): Promise<{ summary: Summary; report: Report }> {
  const settings = checkOptions(options);
  const sources: SourceDocument[] = [];
  for await (const document of documents) sources.push(document);
  const places = new Places(sources);
  const trace = await summarizeWithTrace(places.withShortIds(), { ...options, explain: true });
  const {
    summary,
    task,
    selection: { mixture },
  } = trace;
  const { corpus } = task;
  const evidence = await gatherEvidence(trace, new Quoter(corpus, places), {
    sampleSize: SUMMARY_SAMPLE,
    explain: settings.explain,
  });
  const names = mixture ? await nameTopics(task, mixture.sample, FULL.sections) : [];
  const groups = names.map((keywords, place) => ({
    keywords,
    documents: mixture?.topics[place] ?? [],
  }));
  const givers = evidence.picks.map(({ sentence }) => corpus.documentOf[sentence]);
  const report = fitted((detail) => ({
    kind: "summary",
    ...headingOf({ corpus, settings }),
    notes: notesOn([evidence], detail),
    sections: [sectionOf(evidence, detail)],
    topics: groups
      .slice(0, detail.sections)
      .map((group) => topicRow(group, givers.slice(0, detail.sentences), mixture?.scale)),
    topicCount: mixture?.topics.length ?? 0,
  }));
  return { summary, report };
}

/** Summarizes as many of a plan's topics as a page has room for. The plan was made of `sources`. */
export async function topicReport(
  plan: TopicPlan,
  sources: readonly SourceDocument[],
): Promise<{ topics: Topic[]; report: Report }> {
  const { settings } = plan;
  const places = new Places(sources);
  const corpus = { ...plan.corpus, documents: places.withShortIds() };
  const groups = plan.topics.slice(0, FULL.sections);
  const explained = { ...settings, explain: true };
  const topics: Topic[] = [];
  const all: Evidence[] = [];
  for (const group of groups) {
    const own = await selectDocuments(corpus, group.documents, settings.signal);
    const trace = await traceTopic(own, explained, group);
    const quoter = new Quoter(own, places, group.documents);
    topics.push(topicOf(corpus, group, trace.summary));
    all.push(
      await gatherEvidence(trace, quoter, { sampleSize: TOPIC_SAMPLE, explain: settings.explain }),
    );
  }
  const report = fitted((detail) => {
    const shown = all.slice(0, detail.sections);
    return {
      kind: "topics",
      ...headingOf(plan),
      notes: notesOn(shown, detail),
      sections: shown.map((evidence) => sectionOf(evidence, detail)),
      topics: groups.slice(0, detail.sections).map((group) => topicRow(group)),
      topicCount: plan.outlines.length,
    };
  });
  return { topics, report };
}

/** A summary of each group, under its title, for as many groups as a page has room for. */
export async function digestReport(
  groups: readonly { title: string; documents: readonly SourceDocument[] }[],
  options: Options,
): Promise<{ summaries: Summary[]; report: Report }> {
  const { method, query, explain } = checkOptions(options);
  const sources = [...new Set(groups.flatMap(({ documents }) => documents))];
  const numbers = new Map(sources.map((document, number) => [document, number]));
  const places = new Places(sources);
  const shortened = places.withShortIds();
  const all: Evidence[] = [];
  for (const { documents } of groups.slice(0, FULL.sections)) {
    const members = documents.map((document) => numbers.get(document) as number);
    const own = members.map((member) => shortened[member]);
    const trace = await summarizeWithTrace(own, { ...options, explain: true });
    const quoter = new Quoter(trace.task.corpus, places, members);
    all.push(await gatherEvidence(trace, quoter, { sampleSize: TOPIC_SAMPLE, explain }));
  }
  const summaries = all.map(({ summary }) => summary);
  const total = (measure: "sentences" | "words"): number =>
    summaries.reduce((sum, { stats }) => sum + stats[measure], 0);
  const report = fitted((detail) => {
    const shown = all.slice(0, detail.sections);
    const cut = `Only the first ${shown.length} of ${groups.length} groups are here.`;
    return {
      kind: "digest",
      input: { documents: sources.length, sentences: total("sentences"), words: total("words") },
      method,
      query: query?.trim() ? clip(query, LONGEST_NOTE) : undefined,
      notes: [...(shown.length < groups.length ? [cut] : []), ...notesOn(shown, detail)],
      sections: shown.map((evidence) => sectionOf(evidence, detail)),
      topics: groups.slice(0, shown.length).map(({ title, documents }) => ({
        keywords: [clip(places.shortenIn(title))],
        documents: documents.length,
        gave: [],
      })),
      topicCount: groups.length,
    };
  });
  return { summaries, report };
}
