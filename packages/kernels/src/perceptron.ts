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

/** One layer, laid out for the kernels. */
export class DenseLayer {
  /** How far apart the outputs of two rows lie. */
  readonly stride: number;
  private readonly layer: Layer;
  private readonly outputs: Float32Array;

  /** Each unit's weights end in its bias. No output is below `floor`. */
  constructor(units: readonly ArrayLike<number>[], inputs: number, floor = -Infinity) {
    this.layer = layerOf(units, inputs, floor);
    this.stride = unitsOf(this.layer);
    this.outputs = new Float32Array(this.stride);
  }

  /** The outputs for each row. The rows are not copied, and must not change meanwhile. */
  apply(rows: Float32Array, options: KernelOptions): Promise<Float32Array> {
    return kernelsFor(options).layer(rows, this.layer, { options, pace: new Pace(options.signal) });
  }

  /** The outputs for one row, at once. The next call overwrites them. */
  applyToOne(row: Float32Array): Float32Array {
    weigh(row, 0, this.layer, this.outputs);
    return this.outputs;
  }
}

export class Perceptron {
  readonly stride: number;
  private readonly hidden: DenseLayer;
  private readonly output: DenseLayer;
  private readonly inputs: Float32Array;

  constructor({ hidden, output }: Network) {
    this.inputs = new Float32Array(hidden[0].length - 1);
    this.hidden = new DenseLayer(hidden, this.inputs.length, 0);
    this.output = new DenseLayer(output, this.hidden.stride);
    this.stride = this.output.stride;
  }

  async predict(rows: Float32Array, options: KernelOptions = {}): Promise<Float32Array> {
    return this.output.apply(await this.hidden.apply(rows, options), options);
  }

  predictOne(features: readonly number[]): Float32Array {
    this.inputs.set(features);
    return this.output.applyToOne(this.hidden.applyToOne(this.inputs));
  }
}
