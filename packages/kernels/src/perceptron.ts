import { Pace } from "@crestline/foundation";
import { kernelsFor } from "./backend.ts";
import { weigh } from "./js/layer.ts";
import { type Layer, layerOf, unitsOf } from "./layer.ts";
import type { KernelOptions } from "./options.ts";

/** One hidden layer of rectified units. Each row of weights ends in its bias. */
export interface Network {
  readonly hidden: readonly (readonly number[])[];
  readonly output: readonly (readonly number[])[];
}

/** A network, laid out for the kernels. */
export class Perceptron {
  /** How far apart the outputs of two rows lie. */
  readonly stride: number;
  private readonly hidden: Layer;
  private readonly output: Layer;
  private readonly scratch: readonly Float32Array[];

  constructor({ hidden, output }: Network) {
    this.hidden = layerOf(hidden, hidden[0].length - 1, 0);
    this.output = layerOf(output, unitsOf(this.hidden), -Infinity);
    this.stride = unitsOf(this.output);
    const widths = [this.hidden.inputs, this.output.inputs, this.stride];
    this.scratch = widths.map((width) => new Float32Array(width));
  }

  /** The outputs for each row of features. The rows are not copied, and must not change meanwhile. */
  async predict(rows: Float32Array, options: KernelOptions = {}): Promise<Float32Array> {
    const { layer } = kernelsFor(options);
    const job = { options, pace: new Pace(options.signal) };
    return layer(await layer(rows, this.hidden, job), this.output, job);
  }

  /** The outputs for one row, at once. The next call overwrites them. */
  predictOne(features: readonly number[]): Float32Array {
    const [inputs, units, outputs] = this.scratch;
    inputs.set(features);
    weigh(inputs, 0, this.hidden, units);
    weigh(units, 0, this.output, outputs);
    return outputs;
  }
}
