import type { Topic } from "@crestline/summarize";
import {
  describeFields,
  planTopics,
  type TopicPlan,
  topicOf,
  traceTopic,
} from "@crestline/summarize/adapters";
import { selectDocuments } from "@crestline/text";
import type { Members, Pile, Tally } from "../report.ts";
import { compilerOf } from "./assemble.ts";
import { clip } from "./clip.ts";
import { type Detail, FULL } from "./detail.ts";
import { type Periods, periodsOf } from "./periods.ts";
import { Quoter } from "./quoter.ts";
import { type Evidence, gatherEvidence, sectionOf } from "./section.ts";

const GRAPH_SAMPLE = 100;
const THEME_KEYWORDS = 4;
/** However small a topic is beside the others, so many of its documents are listed. */
const MIN_ROWS = 5;

function tallyOf(documents: readonly number[], { names, ofDocument }: Periods): Tally {
  const timeline = names.map(() => 0);
  for (const document of documents) {
    const period = ofDocument[document];
    if (period !== undefined) timeline[period]++;
  }
  return { count: documents.length, timeline };
}

/** A few of the largest topics are best read in the order of their size, so they get none. */
function themesOf({ outlines, topics }: TopicPlan, periods: Periods): Pile["themes"] {
  if (topics.length < outlines.length) return [];
  const names: string[] = [];
  for (const { group } of outlines)
    if (group) names[group.index] = clip(group.keywords.slice(0, THEME_KEYWORDS).join(", "));
  return names.map((name, index) => {
    const own = outlines.flatMap(({ group, documents }) =>
      group?.index === index ? documents : [],
    );
    return { name, ...tallyOf(own, periods) };
  });
}

/** `evidence` is for the first of the plan's topics. `maxRows` is for all of them together. */
function pileOf(
  plan: TopicPlan,
  evidence: readonly Evidence[],
  quoter: Quoter,
  detail: Detail,
  maxRows: number,
): Pile {
  const periods = periodsOf(plan.corpus.documents);
  const shown = plan.topics.slice(0, evidence.length);
  const listed = shown.reduce(
    (sum, { documents, related }) => sum + documents.length + related.length,
    plan.unassigned.length,
  );
  function membersOf(documents: readonly number[]): Members {
    const room = Math.max(MIN_ROWS, Math.floor((maxRows * documents.length) / listed));
    const length = Math.min(documents.length, room);
    const rows = Array.from({ length }, (_, place) => {
      const document = documents[Math.floor((place * documents.length) / length)];
      return { ...quoter.opening(document), period: periods.ofDocument[document] };
    });
    return { ...tallyOf(documents, periods), rows };
  }
  const themes = themesOf(plan, periods);
  const facts = describeFields(shown);
  return {
    topics: shown.map(({ title, keywords, documents, related, group }, place) => ({
      title: clip(title),
      keywords: keywords.map((keyword) => clip(keyword)),
      facts: facts[place].map((fact) => clip(fact)),
      ...membersOf(documents),
      related: membersOf(related),
      theme: themes.length > 0 ? group?.index : undefined,
      summary: sectionOf(evidence[place], detail),
    })),
    topicCount: plan.outlines.length,
    themes,
    unassigned: membersOf(plan.unassigned),
    periods: periods.names,
  };
}

/** Finds topics as `topics` does, and summarizes as many as a page has room for. */
export const topicReport = compilerOf<{ plan: TopicPlan; topics: Topic[] }>(
  "topics",
  async ({ documents, places, share }, options) => {
    // The page lists the documents that are in no topic, and gives them no summary.
    const plan = await planTopics(places.withShortIds(documents), {
      ...options,
      unassigned: false,
    });
    const { corpus, settings } = plan;
    const room = ({ sections }: Detail): number => Math.ceil(share * sections);
    const topics: Topic[] = [];
    const evidence: Evidence[] = [];
    for (const topic of plan.topics.slice(0, room(FULL))) {
      const own = await selectDocuments(corpus, topic.documents, settings.signal);
      const trace = await traceTopic(own, { ...settings, explain: true }, topic);
      const sources = topic.documents.map((document) => documents[document]);
      const shown = { sampleSize: GRAPH_SAMPLE, explain: settings.explain };
      topics.push(topicOf(corpus, topic, trace.summary));
      evidence.push(await gatherEvidence(trace, new Quoter(own, sources, places), shown));
    }
    const quoter = new Quoter(corpus, documents, places);
    return {
      outcome: { plan, topics },
      chapter: (detail) => ({
        input: { documents: documents.length, sentences: corpus.size, words: corpus.totalWords },
        pile: pileOf(plan, evidence.slice(0, room(detail)), quoter, detail, share * detail.rows),
      }),
    };
  },
);
