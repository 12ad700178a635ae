import { CrestlineError, Pace, throwIfAborted } from "@crestline/foundation";
import type { Tokenizer } from "@huggingface/tokenizers";
import type { Session, Tensor } from "../onnx/session.ts";
import type { Matrix } from "../vectors/matrix.ts";
import { type Pooling, pool } from "./pooling.ts";

/** Text past this many characters for each token cannot be among the tokens that are kept. */
const CHARACTERS_PER_TOKEN = 12;
/** A run this large keeps the processor busy, and is short enough to cancel between runs. */
const TOKENS_PER_RUN = 512;
/** Texts are tokenized and sorted by length this many at a time, which bounds memory. */
const WINDOW = 2048;

/** One input of the network, special tokens included. */
export interface Sequence {
  readonly ids: readonly number[];
  /** BERT's segment of each token. Default: zeros. */
  readonly typeIds?: readonly number[];
}

/** Some encoders were trained to see a prefix that tells a query from what it searches. */
export type Role = "query" | "document";

export interface EmbedOptions {
  /** Default: `document`. */
  role?: Role;
  signal?: AbortSignal;
  /** Hears how many texts are done. */
  onProgress?: (done: number) => void;
}

export interface Shape {
  /** The longest sequence that the network takes. */
  readonly maxTokens: number;
  /** Where `embed` cuts a text. */
  readonly embeddedTokens: number;
  readonly pooling: Pooling;
  readonly prefixes: Readonly<Record<Role, string>>;
  /** Whether the tokens of a prefix count in the pooling. */
  readonly poolsPrefix: boolean;
  readonly lowersCase: boolean;
}

/** The places of sequences that can run together. They are equally long, so none is padded. */
function* runsOf(sequences: readonly Sequence[]): Iterable<number[]> {
  const byLength = new Map<number, number[]>();
  for (const [place, { ids }] of sequences.entries()) {
    if (!byLength.get(ids.length)?.push(place)) byLength.set(ids.length, [place]);
  }
  for (const [length, places] of byLength) {
    const size = Math.ceil(TOKENS_PER_RUN / Math.max(1, length));
    for (let from = 0; from < places.length; from += size) yield places.slice(from, from + size);
  }
}

/** A transformer and its tokenizer. `loadEncoder` makes one. */
export class Encoder {
  constructor(
    readonly tokenizer: Tokenizer,
    private readonly session: Session,
    readonly shape: Shape,
  ) {}

  /** A unit vector for each text, as the rows of a matrix. A long text is cut. */
  async embed(
    count: number,
    textAt: (index: number) => string,
    options: EmbedOptions = {},
  ): Promise<Matrix> {
    const pace = new Pace(options.signal);
    const prefix = this.shape.prefixes[options.role ?? "document"];
    const skipped = prefix && !this.shape.poolsPrefix ? this.sequenceOf(prefix).ids.length - 1 : 0;
    let matrix: Matrix = { values: new Float32Array(), rows: count, columns: 0 };
    for (let start = 0, done = 0; start < count; start += WINDOW) {
      const sequences: Sequence[] = [];
      await pace.over(Math.min(WINDOW, count - start), 1, (place) => {
        sequences.push(this.sequenceOf(prefix + textAt(start + place)));
      });
      for await (const [place, states] of this.tokenStates(sequences, options.signal)) {
        const { values, rows, columns } = states;
        const pooled = {
          values: values.subarray(skipped * columns),
          rows: rows - skipped,
          columns,
        };
        if (done++ === 0)
          matrix = { values: new Float32Array(count * columns), rows: count, columns };
        matrix.values.set(pool(pooled, this.shape.pooling), (start + place) * columns);
        options.onProgress?.(done);
      }
    }
    return matrix;
  }

  /** For each sequence, in no set order: its place, and the last layer with a row for each token. */
  async *tokenStates(
    sequences: readonly Sequence[],
    signal?: AbortSignal,
  ): AsyncIterable<[place: number, states: Matrix]> {
    for (const places of runsOf(sequences)) {
      throwIfAborted(signal);
      const { data, dims } = await this.run(places.map((place) => sequences[place]));
      const [, rows, columns] = dims;
      for (const [i, place] of places.entries()) {
        const values = data.subarray(i * rows * columns, (i + 1) * rows * columns) as Float32Array;
        yield [place, { values, rows, columns }];
      }
    }
  }

  private sequenceOf(text: string): Sequence {
    const { embeddedTokens, lowersCase } = this.shape;
    const opening = text.slice(0, embeddedTokens * CHARACTERS_PER_TOKEN);
    const { ids } = this.tokenizer.encode(lowersCase ? opening.toLowerCase() : opening);
    // The closing special token stays.
    ids.splice(embeddedTokens - 1, Math.max(0, ids.length - embeddedTokens));
    return { ids: ids.length > 0 ? ids : [0] };
  }

  private async run(sequences: readonly Sequence[]): Promise<Tensor> {
    const dims = [sequences.length, sequences[0].ids.length];
    const valuesOf = (name: string, { ids, typeIds }: Sequence): readonly number[] => {
      if (name === "input_ids") return ids;
      if (name === "token_type_ids") return typeIds ?? ids.map(() => 0);
      return ids.map((_, position) => (name === "position_ids" ? position : 1));
    };
    const inputs = this.session.inputNames.map((name) => {
      const values = sequences.flatMap((sequence) => valuesOf(name, sequence));
      return [name, { data: BigInt64Array.from(values, BigInt), dims }];
    });
    const outputs = await this.session.run(Object.fromEntries(inputs));
    const states = outputs.last_hidden_state ?? outputs.token_embeddings;
    if (states?.dims.length === 3 && states.data instanceof Float32Array) return states;
    throw new CrestlineError(
      "invalid-model",
      `The encoder gives ${this.session.outputNames.join(", ")}, and no last_hidden_state of 32-bit floats.`,
      "Use a model exported for feature extraction, such as Xenova/all-MiniLM-L6-v2.",
    );
  }
}
