import type { Run } from "../run.ts";
import { type BertSumParameters, loadBertSum } from "./model.ts";
import { featuresOf, windowOf } from "./window.ts";

/** For each sentence that the encoder has room for, the probability that an oracle would take it. */
export async function classify(
  { corpus, runtime }: Run,
  parameters: BertSumParameters,
  sequence: Iterable<number>,
): Promise<Map<number, number>> {
  const { head, encoder } = await loadBertSum(parameters, runtime);
  const window = windowOf(corpus, sequence, encoder);
  const features = await featuresOf(window, encoder, runtime.signal);
  return new Map(
    features.map((row, i) => {
      const logit = row.reduce((sum, value, at) => sum + value * head.weights[at], head.bias);
      return [window.sentences[i], 1 / (1 + Math.exp(-logit))];
    }),
  );
}
