import { CrestlineError, isCollection, Pace, refuseOption } from "@crestline/foundation";
import type { Options } from "@crestline/summarize";
import { checkOptions, METHOD_NAMES } from "@crestline/summarize/adapters";
import { countWords } from "@crestline/text";
import { assertCount, assertOneOf, assertOptions } from "../checks.ts";
import { type Cluster, toCluster } from "../datasets/cluster.ts";
import { type Clusters, inCluster } from "../evaluation/evaluate.ts";
import type { EvaluateOptions } from "../evaluation/plan.ts";
import { drawSample, type Placed } from "../evaluation/sampling.ts";
import {
  bootstrapInterval,
  type Difference,
  type Interval,
  pairedBootstrap,
} from "../statistics/bootstrap.ts";
import { type Answerer, methodAnswerer } from "./answerer.ts";
import { holdsAnswer } from "./answers.ts";
import { bm25 } from "./bm25.ts";

export interface AnswerOptions
  extends Pick<EvaluateOptions, "sample" | "seed" | "signal" | "onProgress"> {
  /** The rows: a method, "bm25", or your own. Default: the method in `options`, and "bm25". */
  systems?: readonly (string | Answerer)[];
  /** Passed to `summarize`. */
  options?: Options;
  /** The row that all others are compared with. Default: "bm25", if that is one. */
  against?: string;
}

export interface AnswerRow {
  name: string;
  /** The share of the answerable questions for which an answer was kept. */
  kept: Interval;
  against?: string;
  difference?: Difference;
  /** The mean length of what was kept for an answerable question. */
  words: number;
  /** The share of each kind of question that got `no-answer`. */
  refused: { answerable: number; unanswerable?: number };
}

export interface AnswerEvaluation {
  clusters: number;
  /** A question is unanswerable if its `answers` are empty. */
  questions: { answerable: number; unanswerable: number };
  rows: AnswerRow[];
}

/** One system's results so far. */
class Tally {
  readonly kept: number[] = [];
  readonly refused = { answerable: 0, unanswerable: 0 };
  words = 0;
  unanswerable = 0;

  add(text: string | undefined, answers: readonly string[]): void {
    if (text === undefined) this.refused[answers.length > 0 ? "answerable" : "unanswerable"]++;
    if (answers.length === 0) this.unanswerable++;
    else {
      this.kept.push(Number(holdsAnswer(text ?? "", answers)));
      this.words += countWords(text ?? "");
    }
  }

  row(name: string, seed: number): AnswerRow {
    const { kept, refused, unanswerable } = this;
    return {
      name,
      kept: bootstrapInterval(kept, { seed }),
      words: this.words / kept.length,
      refused: {
        answerable: refused.answerable / kept.length,
        ...(unanswerable > 0 && { unanswerable: refused.unanswerable / unanswerable }),
      },
    };
  }
}

function answererFor(system: string | Answerer): Answerer {
  if (typeof system !== "string") {
    const isAnswerer = typeof system?.name === "string" && typeof system.read === "function";
    return isAnswerer ? system : refuseOption("each system", "a name or { name, read }", system);
  }
  assertOneOf("each method for questions", system, [...METHOD_NAMES, bm25.name]);
  const method = METHOD_NAMES.find((name) => name === system);
  return method ? methodAnswerer(method) : bm25;
}

async function* checked(clusters: Clusters): AsyncIterable<Placed<Cluster>> {
  let index = 0;
  for await (const input of clusters) {
    yield { item: await inCluster(index, () => toCluster(input, index)), index };
    index++;
  }
}

/** Asks every system each cluster's `questions`, and counts the answers that it keeps. */
export async function evaluateAnswers(
  clusters: Clusters,
  given: AnswerOptions = {},
): Promise<AnswerEvaluation> {
  if (!isCollection(clusters))
    refuseOption("the clusters", "an array or an iterable, such as readClusters(path)", clusters);
  assertOptions(given, ["systems", "options", "against", "sample", "seed", "signal", "onProgress"]);
  const { sample, seed = 0, signal, onProgress } = given;
  if (sample !== undefined) assertCount("sample", sample);
  const options = { signal, ...given.options };
  const systems = (given.systems ?? [checkOptions(options).method, bm25]).map(answererFor);
  const names = systems.map(({ name }) => name);
  const { against = bm25.name } = given;
  if (given.against !== undefined) assertOneOf("against", against, names);

  const pace = new Pace(signal);
  const tallies = systems.map(() => new Tally());
  let scored = 0;
  const all = checked(clusters);
  for await (const { item } of sample ? await drawSample(all, sample, seed) : all) {
    for (const [i, system] of systems.entries()) {
      const ask = await inCluster(item.id, () => system.read(item.documents, options));
      for (const { query, answers } of item.questions ?? []) {
        tallies[i].add(await ask(query), answers);
        if (pace.due) await pace.rest();
      }
    }
    scored++;
    onProgress?.({ clusters: scored });
  }
  if (!tallies[0]?.kept.length) {
    throw new CrestlineError(
      "invalid-data",
      "There is no question with an answer to score.",
      "Give at least one { documents, questions: [{ query, answers }] }.",
    );
  }

  const baseline: Tally | undefined = tallies[names.indexOf(against)];
  const rows = tallies.map((tally, i) => ({
    ...tally.row(names[i], seed),
    ...(baseline &&
      baseline !== tally && {
        against,
        difference: pairedBootstrap(tally.kept, baseline.kept, { seed }),
      }),
  }));
  const [{ kept, unanswerable }] = tallies;
  return { clusters: scored, questions: { answerable: kept.length, unanswerable }, rows };
}
