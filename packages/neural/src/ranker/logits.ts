import { availableCores, type Pace } from "@crestline/foundation";
import type { Tensor } from "../onnx/session.ts";
import { SessionPool } from "../onnx/session-pool.ts";
import type { Lead } from "./lead-reader.ts";
import type { Ranker } from "./ranker.ts";

/** About two milliseconds of one core's work, and small enough for its cache. */
const TOKENS_PER_RUN = 2400;
const WIDTH_STEP = 16;
/** An input of more leads will likely outlast the start of a child process. */
const MIN_LEADS_FOR_CHILDREN = 500;
/** This thread reads every lead, and could not keep more busy. */
const MAX_CHILDREN = 5;

/** Leads of one padded width, and their places among all. */
interface Batch {
  width: number;
  leads: Lead[];
  places: number[];
}

function inputsFor({ width, leads }: Batch): Record<keyof Lead, Tensor> {
  const tensorOf = (name: keyof Lead): Tensor => {
    const data = new Int32Array(leads.length * width);
    for (const [row, lead] of leads.entries()) data.set(lead[name], row * width);
    return { data, dims: [leads.length, width] };
  };
  return { tokens: tensorOf("tokens"), repeats: tensorOf("repeats") };
}

/** A lead's own length decides its padding, so its logit is the same to the bit in any company. */
class Batches {
  readonly open = new Map<number, Batch>();

  /** Returns the batch that this lead fills, if it fills one. */
  add(lead: Lead, place: number): Batch | undefined {
    const width = WIDTH_STEP * Math.ceil(lead.tokens.length / WIDTH_STEP);
    const batch = this.open.get(width) ?? { width, leads: [], places: [] };
    this.open.set(width, batch);
    batch.places.push(place);
    if (batch.leads.push(lead) * width < TOKENS_PER_RUN) return undefined;
    this.open.delete(width);
    return batch;
  }
}

export interface LogitOptions {
  pace: Pace;
  threads?: number;
  /** How many leads will come, if that is known. */
  total?: number;
}

/** Each lead's logit: the higher, the better its document. A missing or empty lead gets −∞. */
export async function logitsOf(
  leads: Iterable<Lead | undefined> | AsyncIterable<Lead | undefined>,
  { graph, session }: Ranker,
  { pace, threads = availableCores(), total = 0 }: LogitOptions,
): Promise<Float64Array> {
  const all: number[] = [];
  const batches = new Batches();
  const pool = new SessionPool(graph, session);
  const acquiresAt = total > MIN_LEADS_FOR_CHILDREN ? 0 : MIN_LEADS_FOR_CHILDREN;
  const run = async (batch: Batch | undefined): Promise<void> => {
    if (pace.due) await pace.rest();
    if (batch === undefined) return;
    await pool.submit(inputsFor(batch), ({ logits }) => {
      for (const [row, place] of batch.places.entries()) all[place] = Number(logits.data[row]);
    });
  };
  try {
    for await (const lead of leads) {
      const place = all.push(-Infinity) - 1;
      if (place === acquiresAt) pool.acquire(Math.min(threads - 1, MAX_CHILDREN));
      await run(lead?.tokens.length ? batches.add(lead, place) : undefined);
    }
    for (const batch of batches.open.values()) await run(batch);
    await pool.finish();
  } finally {
    pool.release();
  }
  return Float64Array.from(all);
}
