import {
  blockOf,
  buildCorpus,
  type Corpus,
  headingOf,
  kindOf,
  positionOf,
  questionOf,
  rowOf,
  type TermRows,
} from "@crestline/text";
import { captionIn } from "../annotate/row-groups.ts";
import { kernelOptions, type Run } from "../run.ts";
import { NAME } from "./names.ts";

/** A title is a line. One that runs on is searched only this far. */
const MAX_NAME_LENGTH = 300;
/** In a document of so many sentences, a name is the subject if its start mentions it so often. */
const SUBJECT = { sentences: 100, characters: 30_000, mentions: 12 };

/**
 * What stands above or beside sentences and says what they are about: their title, headings,
 * question, speaker and column names. Neighbours mostly share one label.
 */
export interface Labels {
  /** Each sentence's label. */
  readonly labelOf: Uint32Array;
  /** Each label's distinct terms. */
  readonly labels: TermRows;
}

/** A document's title, and the name that a long one keeps coming back to, such as "GFS". */
function subjectOf({ documents, documentStarts }: Corpus, document: number): string {
  const { title = "", text } = documents[document];
  const named = title.slice(0, MAX_NAME_LENGTH);
  if (documentStarts[document + 1] - documentStarts[document] < SUBJECT.sentences) return named;
  const counts = new Map([["", SUBJECT.mentions]]);
  for (const name of text.slice(0, SUBJECT.characters).match(NAME) ?? [])
    counts.set(name, (counts.get(name) ?? 0) + 1);
  const [commonest] = [...counts].reduce((best, own) => (own[1] > best[1] ? own : best));
  return `${named} ${commonest}`;
}

/** A sentence's speaker, or its column names after the caption of its rows. */
function namesOf(corpus: Corpus, sentence: number, caption: string): string {
  const block = blockOf(corpus, sentence);
  const names = block?.speaker ?? block?.columns?.join(" ") ?? "";
  return (caption ? `${caption} ${names}` : names).slice(0, MAX_NAME_LENGTH);
}

/** For each text, its terms. `termOf` numbers them. */
async function termsOfNames(
  run: Run,
  names: ReadonlyMap<string, Set<string>>,
  termOf: (stem: string) => number,
): Promise<Map<string, number[]>> {
  const terms = new Map<string, number[]>();
  if (names.size === 0) return terms;
  const documents = Array.from(names, ([language, own]) => ({ language, sentences: [...own] }));
  const analysed = await buildCorpus(documents, { ...kernelOptions(run), threads: 1 });
  for (let row = 0; row < analysed.size; row++) {
    const document = analysed.documentOf[row];
    const { language, sentences } = documents[document];
    terms.set(
      language + sentences[row - analysed.documentStarts[document]],
      Array.from(rowOf(analysed.sets, row), (term) => termOf(analysed.stems[term])),
    );
  }
  return terms;
}

interface Source {
  readonly language: string;
  readonly names: string;
  readonly heading: number;
  readonly question: number;
}

export async function labelsOf(run: Run, termOf: (stem: string) => number): Promise<Labels> {
  const { corpus, pace } = run;
  const labelOf = new Uint32Array(corpus.size);
  const sources: Source[] = [];
  const names = new Map<string, Set<string>>();
  let [subject, caption] = ["", ""];
  await pace.over(corpus.size, 8192, (from, to) => {
    for (let sentence = from; sentence < to; sentence++) {
      if (positionOf(corpus, sentence) === 0)
        [subject, caption] = [subjectOf(corpus, corpus.documentOf[sentence]), ""];
      caption = kindOf(corpus, sentence) === "row" ? (captionIn(corpus, sentence) ?? caption) : "";
      const own = namesOf(corpus, sentence, caption);
      const source = {
        language: corpus.languages[corpus.documentOf[sentence]],
        names: (own ? `${subject} ${own}` : subject).trim(),
        heading: headingOf(corpus, sentence),
        question: questionOf(corpus, sentence),
      };
      const last = sources.at(-1);
      const isSame =
        last?.names === source.names &&
        last.heading === source.heading &&
        last.question === source.question;
      labelOf[sentence] = (isSame ? sources.length : sources.push(source)) - 1;
      if (!isSame && source.names !== "")
        names.set(source.language, (names.get(source.language) ?? new Set()).add(source.names));
    }
  });

  const named = await termsOfNames(run, names, termOf);
  const offsets = new Uint32Array(sources.length + 1);
  const terms: number[] = [];
  await pace.over(sources.length, 1024, (from, to) => {
    for (let label = from; label < to; label++) {
      const { language, names, heading, question } = sources[label];
      const own = new Set(named.get(language + names));
      const lines = question < 0 ? [] : [question];
      for (let line = heading; line >= 0; line = headingOf(corpus, line)) lines.push(line);
      for (const line of lines) for (const term of rowOf(corpus.sets, line)) own.add(term);
      for (const term of own) terms.push(term);
      offsets[label + 1] = terms.length;
    }
  });
  return { labelOf, labels: { offsets, terms: Uint32Array.from(terms) } };
}
