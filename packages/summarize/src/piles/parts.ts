import { type Corpus, positionOf, selectDocuments } from "@crestline/text";
import { derived } from "../derived.ts";
import { byScore } from "../numeric/ranking.ts";
import type { Budget } from "../select/budget.ts";
import { readingOrder } from "../select/order.ts";
import type { Selection, Task } from "../select/task.ts";

/** Some documents as a corpus of their own. */
export interface Part {
  readonly corpus: Corpus;
  readonly documents: readonly number[];
  /** A sentence's number in the whole pile. */
  inWhole(sentence: number): number;
}

const KEPT_PARTS = 64;

/** The same list gives the same part, and so keeps all that was derived from that part. */
export const partOf = derived(
  async ({ corpus: whole, runtime }, documents: readonly number[]): Promise<Part> => {
    const corpus = await selectDocuments(whole, documents, runtime.signal);
    const inWhole = (sentence: number): number =>
      whole.documentStarts[documents[corpus.documentOf[sentence]]] + positionOf(corpus, sentence);
    return { corpus, documents, inWhole };
  },
  KEPT_PARTS,
);

/** The task of summarizing one part within `capacity`. */
export function taskIn(task: Task, { corpus, documents, inWhole }: Part, capacity: number): Task {
  const { budget: whole } = task;
  const budget: Budget = {
    unit: whole.unit,
    capacity,
    words: Math.min(corpus.totalWords, (whole.words * capacity) / Math.max(1, whole.capacity)),
    cost: (sentence) => whole.cost(inWhole(sentence)),
  };
  const pinned = task.pinned.flatMap((sentence) => {
    const place = documents.indexOf(task.corpus.documentOf[sentence]);
    return place < 0 ? [] : corpus.documentStarts[place] + positionOf(task.corpus, sentence);
  });
  const inPart = (values: Float64Array): Float64Array =>
    Float64Array.from(documents, (document) => values[document]);
  const ranks = task.ranks && {
    ...task.ranks,
    scores: inPart(task.ranks.scores),
    logits: inPart(task.ranks.logits),
  };
  return { ...task, corpus, budget, pinned, ranks };
}

/** A part's selection, and its picks as sentences of the whole pile. */
export interface Section {
  readonly part: Part;
  readonly selection: Selection;
  readonly picks: readonly number[];
}

/** Where a document went: its section, that section's place, and its first sentence there. */
interface Home {
  readonly section: Section;
  readonly place: number;
  readonly start: number;
}

/** One selection for the whole corpus. `outside` is the objection to a sentence that is in no section. */
export function joinSections(task: Task, sections: readonly Section[], outside: string): Selection {
  const { corpus } = task;
  const scores = new Float64Array(corpus.size);
  const homes = new Map<number, Home>();
  for (const [place, section] of sections.entries()) {
    const { part, selection } = section;
    for (const [own, document] of part.documents.entries()) {
      const start = part.corpus.documentStarts[own];
      homes.set(document, { section, place, start });
      scores.set(
        selection.scores.subarray(start, part.corpus.documentStarts[own + 1]),
        corpus.documentStarts[document],
      );
    }
  }
  const homeOf = (sentence: number): Home | undefined => homes.get(corpus.documentOf[sentence]);
  const ask = <Answer>(
    sentence: number,
    question: (selection: Selection, own: number) => Answer,
  ): Answer | undefined => {
    const home = homeOf(sentence);
    return home && question(home.section.selection, home.start + positionOf(corpus, sentence));
  };
  const centralityOf = (sentence: number): number =>
    ask(sentence, (selection, own) => selection.centralityOf?.(own)) ?? 0;
  return {
    centralityOf,
    picks: byScore(
      sections.flatMap(({ picks }) => picks),
      scores,
    ),
    scores,
    factors: (sentence) => ask(sentence, (selection, own) => selection.factors?.(own)) ?? {},
    objection: (sentence) =>
      homeOf(sentence) ? ask(sentence, (selection, own) => selection.objection?.(own)) : outside,
    async readingOrder(picks) {
      const ordered: number[] = [];
      for (const place of [...sections.keys(), undefined]) {
        const own = picks.filter((sentence) => homeOf(sentence)?.place === place);
        for (const sentence of await readingOrder(task, own, { centralityOf }))
          ordered.push(sentence);
      }
      return ordered;
    },
  };
}
