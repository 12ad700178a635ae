import { type Document, type Documents, refuseOption } from "@crestline/foundation";
import { Analyzer, type Corpus } from "@crestline/text";
import { BUDGETS, checkOptions } from "../options/check.ts";
import type { Options, Settings } from "../options/options.ts";
import { type Sentence, type Summary, sentenceAt } from "../result/summary.ts";
import { analysisOptions, listKnown, snapshotOf } from "./input.ts";
import { traceSummary } from "./pipeline.ts";

/** Documents analysed once, to be summarized many times. */
export class AnalyzedCorpus {
  /** Changes run one after another, and a summary waits for those made before it. */
  #changes: Promise<unknown> = Promise.resolve();
  #corpus: Corpus;
  readonly #analyzer: Analyzer;
  readonly #defaults: Options;

  constructor(analyzer: Analyzer, corpus: Corpus, defaults: Options) {
    this.#analyzer = analyzer;
    this.#corpus = corpus;
    this.#defaults = defaults;
  }

  /** The documents so far, each with its id. */
  get documents(): readonly Document[] {
    return this.#corpus.documents;
  }

  /** Every sentence, in source order. */
  *sentences(): Generator<Sentence> {
    const corpus = this.#corpus;
    for (let sentence = 0; sentence < corpus.size; sentence++) yield sentenceAt(corpus, sentence);
  }

  /** Options given to `analyze` apply here too, unless these replace them. */
  async summarize(options?: Options): Promise<Summary> {
    const settings = this.#settingsFor(options);
    await this.#changes;
    return (await traceSummary(this.#corpus, settings)).summary;
  }

  /** Analyses more documents, and none of the earlier ones. If it fails, it adds nothing. */
  async add(documents: Documents, options?: Options): Promise<void> {
    const settings = this.#settingsFor(options);
    const inputs = snapshotOf(documents);
    await this.#change(() => this.#analyzer.add(inputs, analysisOptions(inputs, settings)));
  }

  /** Drops the documents of these ids, and analyses none again. An id that none has is ignored. */
  async remove(ids: string | number | Iterable<string | number>): Promise<void> {
    const given: unknown[] = typeof ids === "object" && ids?.[Symbol.iterator] ? [...ids] : [ids];
    if (!given.every((id) => typeof id === "string" || typeof id === "number"))
      refuseOption("ids", "an id or a list of ids", ids);
    await this.#change(() => this.#analyzer.remove(new Set(given.map(String))));
  }

  async #change(next: () => Promise<Corpus>): Promise<void> {
    const change = this.#changes.then(async () => {
      this.#corpus = await next();
    });
    this.#changes = change.catch(() => undefined);
    await change;
  }

  #settingsFor(options: Options | undefined): Settings {
    const own = checkOptions(options);
    const inherited = { ...this.#defaults };
    if (BUDGETS.some((name) => own[name] !== undefined))
      for (const name of BUDGETS) inherited[name] = undefined;
    const given = Object.entries(options ?? {}).filter(([, value]) => value != null);
    return checkOptions({ ...inherited, ...Object.fromEntries(given) });
  }
}

/** Analyses documents once, to cut summaries of any budget or query from them. */
export async function analyze(documents: Documents, options?: Options): Promise<AnalyzedCorpus> {
  const settings = checkOptions(options);
  const analyzer = new Analyzer();
  const corpus = await analyzer.add(snapshotOf(documents), analysisOptions(documents, settings));
  // A signal belongs to the call that it was given to.
  const defaults = { ...settings, known: await listKnown(settings), signal: undefined };
  return new AnalyzedCorpus(analyzer, corpus, defaults);
}
