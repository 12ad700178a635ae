import type { Summary } from "@crestline/summarize";
import { nameTopics, summarizeWithTrace, type Trace } from "@crestline/summarize/adapters";
import type { Mixture } from "../report.ts";
import { compilerOf } from "./assemble.ts";
import { clip } from "./clip.ts";
import { Quoter } from "./quoter.ts";
import { gatherEvidence, sectionOf } from "./section.ts";

/** Sentences in all the decision graphs of a page, and at least in each. */
const GRAPH_SAMPLE = { page: 1500, min: 100 };
const MAX_TOPICS = 100;

async function mixtureOf({ task, selection, sentences }: Trace): Promise<Mixture | undefined> {
  const { mixture } = selection;
  if (!mixture) return undefined;
  const names = await nameTopics(task, mixture.sample, MAX_TOPICS);
  const givers = sentences.map((sentence) => task.corpus.documentOf[sentence]);
  const topics = names.map((keywords, topic) => {
    const members = new Set(mixture.topics[topic]);
    return {
      name: clip(keywords.join(", ")),
      count: Math.round(mixture.scale * members.size),
      gave: givers.flatMap((document, place) => (members.has(document) ? place + 1 : [])),
    };
  });
  return { topics, topicCount: mixture.topics.length };
}

/** Summarizes as `summarize` does, and gathers what a page shows of the result. */
export const summaryReport = compilerOf<Summary>(
  "summary",
  async ({ documents, places, share }, options) => {
    const trace = await summarizeWithTrace(places.withShortIds(documents), {
      ...options,
      explain: true,
    });
    const evidence = await gatherEvidence(trace, new Quoter(trace.task.corpus, documents, places), {
      sampleSize: Math.max(GRAPH_SAMPLE.min, Math.round(share * GRAPH_SAMPLE.page)),
      explain: options.explain,
    });
    const mixture = await mixtureOf(trace);
    return {
      outcome: trace.summary,
      chapter(detail) {
        const summary = sectionOf(evidence, detail);
        return { input: summary.input, summary, mixture };
      },
    };
  },
);
