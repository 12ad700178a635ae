import type { Cluster } from "@crestline/eval";
import type { Pace } from "@crestline/foundation";
import { pairKey, type TermPrior, type TermPriors } from "@crestline/summarize/stages";
import { buildCorpus, type Corpus } from "@crestline/text";

const MAX_CLUSTERS = 25_000;
/** Words of fewer clusters belong to their subjects, and their figures would give away the labels. */
const MIN_CLUSTERS = 25;
/** Only pairs of the commonest stems are counted, which bounds the table. */
const PAIRED_STEMS = 2000;
/** The prior, in occurrences: words are taken to be average until they have shown otherwise. */
const PRIOR = 10;

/** How much the training data uses a stem or a pair. */
interface Usage {
  clusters: number;
  inDocuments: number;
  /** The sum of its mean count in each cluster's references. */
  inReferences: number;
}

/** Lists a text's stems or pairs, once for each occurrence. */
type KeysOf = (corpus: Corpus) => string[];

const stemsOf: KeysOf = ({ tokens, stems }) => Array.from(tokens.terms, (term) => stems[term]);

function pairsAmong(chosen: ReadonlySet<string>): KeysOf {
  return ({ size, tokens: { offsets, terms }, stems }) => {
    const isChosen = stems.map((stem) => chosen.has(stem));
    const keys: string[] = [];
    for (let sentence = 0; sentence < size; sentence++) {
      for (let at = offsets[sentence] + 1; at < offsets[sentence + 1]; at++) {
        const [left, right] = [terms[at - 1], terms[at]];
        if (isChosen[left] && isChosen[right]) keys.push(pairKey(stems[left], stems[right]));
      }
    }
    return keys;
  };
}

/** The keys that enough clusters hold, the commonest first. */
async function census(
  clusters: readonly Cluster[],
  keysOf: KeysOf,
  pace: Pace,
): Promise<[string, Usage][]> {
  const usages = new Map<string, Usage>();
  function usageOf(key: string): Usage {
    let usage = usages.get(key);
    if (usage === undefined) {
      usage = { clusters: 0, inDocuments: 0, inReferences: 0 };
      usages.set(key, usage);
    }
    return usage;
  }
  for (const { documents, references } of clusters) {
    const corpus = await buildCorpus(documents);
    const written = await buildCorpus(references, { language: corpus.languages[0] });
    const used = keysOf(corpus).map(usageOf);
    for (const usage of used) usage.inDocuments++;
    for (const usage of new Set(used)) usage.clusters++;
    for (const key of keysOf(written)) usageOf(key).inReferences += 1 / references.length;
    if (pace.due) await pace.rest();
  }
  return [...usages].filter(([, usage]) => usage.clusters >= MIN_CLUSTERS).sort(commonestFirst);
}

const commonestFirst = ([, a]: [string, Usage], [, b]: [string, Usage]): number =>
  b.clusters - a.clusters;

const roundedLog = (ratio: number): number => Number(Math.log(ratio).toFixed(2));

/** How the clusters treat their `size` commonest stems and pairs of stems. */
export async function learnTermPriors(
  training: readonly Cluster[],
  size: number,
  pace: Pace,
): Promise<TermPriors> {
  const clusters = size > 0 ? training.slice(0, MAX_CLUSTERS) : [];
  const words = await census(clusters, stemsOf, pace);
  const paired = new Set(words.slice(0, PAIRED_STEMS).map(([stem]) => stem));
  const pairs = await census(clusters, pairsAmong(paired), pace);

  const total = (name: keyof Usage): number =>
    words.reduce((sum, [, usage]) => sum + usage[name], 0);
  const keptShare = total("inReferences") / total("inDocuments");
  const priorOf = ({ clusters, inDocuments, inReferences }: Usage): TermPrior => [
    roundedLog((inReferences + PRIOR) / (keptShare * inDocuments + PRIOR)),
    roundedLog((2 * clusters) / MIN_CLUSTERS),
    roundedLog(inDocuments / clusters),
  ];
  const commonest = [...words, ...pairs].sort(commonestFirst).slice(0, size);
  return new Map(commonest.map(([key, usage]) => [key, priorOf(usage)]));
}
