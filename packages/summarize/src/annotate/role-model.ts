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

/** Below these log odds from its surface, a sentence's meaning hardly ever gives it a role. */
const MIN_DOUBT = -4.5;

/** Logistic regression on surface features and word vectors. */
export class RoleModel {
  /** Open addressing. A slot holds a feature's hash, and its four weights as the bytes of one number. */
  private readonly slots: Int32Array;
  private readonly meaning: Int8Array;
  private readonly scale: number;

  constructor({ scale, features, surface, meaning }: RoleWeights) {
    const [hashes, weights] = [features, surface].map(
      (text) => new Int32Array(bytesOf(text).buffer),
    );
    this.slots = new Int32Array(2 ** (35 - Math.clz32(hashes.length)));
    for (let row = 0; row < hashes.length; row++) {
      const slot = this.slotOf(hashes[row]);
      this.slots[slot] = hashes[row];
      this.slots[slot + 1] = weights[row];
    }
    this.meaning = bytesOf(meaning);
    this.scale = scale;
  }

  /** `vectorOf` gives the sentence's meaning, which costs more than all the rest. */
  predict({ grammar, wording }: SurfaceFeatures, vectorOf: () => Float32Array): number[] {
    const { meaning, scale } = this;
    const sums = OUTPUTS.map(() => 0);
    this.addSurface(grammar, sums);
    this.addSurface(wording, sums);
    if (Math.max(sums[0], sums[1], sums[2]) * scale > MIN_DOUBT) {
      const vector = vectorOf();
      for (let i = 0, at = 0; i < vector.length; i++)
        for (let output = 0; output < WIDTH; output++) sums[output] += vector[i] * meaning[at++];
    }
    return sums.map((sum) => 1 / (1 + Math.exp(-sum * scale)));
  }

  private addSurface(hashes: readonly number[], sums: number[]): void {
    for (let i = 0; i < hashes.length; i++) {
      const weights = this.slots[this.slotOf(hashes[i]) + 1];
      sums[0] += (weights << 24) >> 24;
      sums[1] += (weights << 16) >> 24;
      sums[2] += (weights << 8) >> 24;
      sums[3] += weights >> 24;
    }
  }

  /** A feature's slot, or else an empty one, whose weights are 0. */
  private slotOf(hash: number): number {
    const { slots } = this;
    const mask = slots.length - 2;
    let slot = hash & mask;
    while (slots[slot + 1] !== 0 && slots[slot] !== hash) slot = (slot + 2) & mask;
    return slot;
  }
}

let shipped: Promise<RoleModel> | undefined;

export function shippedRoleModel(): Promise<RoleModel> {
  shipped ??= import("../../../../models/roles/weights.mjs").then(
    (module) => new RoleModel(module.default),
  );
  return shipped;
}
