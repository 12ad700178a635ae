import { decodeBase64 } from "@crestline/foundation";
import { dot } from "@crestline/vectors";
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
  /** For each output. */
  private readonly meaning: Float32Array[];
  private readonly scale: number;

  constructor({ scale, features, surface, meaning }: RoleWeights) {
    const [hashes, weights] = [features, surface].map(
      (text) => new Int32Array(bytesOf(text).buffer),
    );
    this.slots = new Int32Array(2 ** (34 - Math.clz32(hashes.length)));
    for (let row = 0; row < hashes.length; row++) {
      const slot = this.slotOf(hashes[row]);
      this.slots[slot] = hashes[row];
      this.slots[slot + 1] = weights[row];
    }
    const bytes = bytesOf(meaning);
    this.meaning = OUTPUTS.map((_, output) =>
      Float32Array.from(bytes.filter((_, at) => at % WIDTH === output)),
    );
    this.scale = scale;
  }

  /** `vectorOf` gives the sentence's meaning, which costs more than all the rest. */
  predict({ grammar, wording }: SurfaceFeatures, vectorOf: () => Float32Array): number[] {
    const { meaning, scale, slots } = this;
    let [caption, boilerplate, filler, leans] = [0, 0, 0, 0];
    for (let i = 0; i < grammar.length + wording.length; i++) {
      const hash = i < grammar.length ? grammar[i] : wording[i - grammar.length];
      const weights = slots[this.slotOf(hash) + 1];
      caption += (weights << 24) >> 24;
      boilerplate += (weights << 16) >> 24;
      filler += (weights << 8) >> 24;
      leans += weights >> 24;
    }
    const vector = Math.max(caption, boilerplate, filler) * scale > MIN_DOUBT && vectorOf();
    return [caption, boilerplate, filler, leans].map((sum, output) => {
      const logOdds = scale * (sum + (vector ? dot(vector, meaning[output]) : 0));
      return 1 / (1 + Math.exp(-logOdds));
    });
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
