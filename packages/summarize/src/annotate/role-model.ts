import { decodeBase64 } from "@crestline/foundation";
import type { SurfaceFeatures } from "./role-features.ts";

/** The model gives a chance for each of these. A sentence with none of the first three is a statement. */
export const OUTPUTS = ["caption", "boilerplate", "filler", "leans"] as const;
const WIDTH = OUTPUTS.length;

/** What models/roles/weights.mjs exports. The strings are base64 of little-endian arrays. */
export interface RoleWeights {
  /** The value of 1 in `surface` and `meaning`. */
  readonly scale: number;
  /** The 32-bit hash of each surface feature that counts. */
  readonly features: string;
  /** For each of those, and then for each dimension of meaning, a signed byte for each output. */
  readonly surface: string;
  readonly meaning: string;
}

const bytesOf = (text: string): Int8Array => new Int8Array(decodeBase64(text));

/** Logistic regression on surface features and word vectors. */
export class RoleModel {
  private readonly rows = new Map<number, number>();
  private readonly surface: Int8Array;
  private readonly meaning: Int8Array;
  private readonly scale: number;

  constructor({ scale, features, surface, meaning }: RoleWeights) {
    // Small integers are the quickest keys.
    for (const [row, hash] of new Int32Array(bytesOf(features).buffer).entries())
      this.rows.set(hash >> 1, row * WIDTH);
    this.surface = bytesOf(surface);
    this.meaning = bytesOf(meaning);
    this.scale = scale;
  }

  predict({ grammar, wording }: SurfaceFeatures, vector: Float32Array): number[] {
    const { surface, meaning } = this;
    const sums = new Float64Array(WIDTH);
    for (const hash of grammar.concat(wording)) {
      const row = this.rows.get(hash >> 1);
      if (row !== undefined)
        for (let output = 0; output < WIDTH; output++) sums[output] += surface[row + output];
    }
    for (let i = 0, at = 0; i < vector.length; i++)
      for (let output = 0; output < WIDTH; output++) sums[output] += vector[i] * meaning[at++];
    return Array.from(sums, (sum) => 1 / (1 + Math.exp(-sum * this.scale)));
  }
}

let shipped: Promise<RoleModel> | undefined;

export function shippedRoleModel(): Promise<RoleModel> {
  shipped ??= import("../../../../models/roles/weights.mjs").then(
    (module) => new RoleModel(module.default),
  );
  return shipped;
}
