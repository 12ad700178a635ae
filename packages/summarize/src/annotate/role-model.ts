import { decodeBase64 } from "@crestline/foundation";
import { dot } from "@crestline/vectors";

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
const MIN_DOUBT = -3.5;

/** Training keeps at most one feature for each slot, so that finding one takes no search. */
const SLOTS = 1 << 15;
export const slotOf = (hash: number): number => hash & (SLOTS - 1);

/** Logistic regression on surface features and word vectors. */
export class RoleModel {
  /** A slot holds a feature's hash, and its four weights as the bytes of one number. */
  private readonly slots = new Int32Array(2 * SLOTS);
  /** For each output. */
  private readonly meaning: Float32Array[];
  private readonly scale: number;

  constructor({ scale, features, surface, meaning }: RoleWeights) {
    const [hashes, weights] = [features, surface].map(
      (text) => new Int32Array(bytesOf(text).buffer),
    );
    for (let row = 0; row < hashes.length; row++) {
      this.slots[2 * slotOf(hashes[row])] = hashes[row];
      this.slots[2 * slotOf(hashes[row]) + 1] = weights[row];
    }
    const bytes = bytesOf(meaning);
    this.meaning = OUTPUTS.map((_, output) =>
      Float32Array.from(bytes.filter((_, at) => at % WIDTH === output)),
    );
    this.scale = scale;
  }

  /** `vectorOf` gives the sentence's meaning, which costs more than all the rest. */
  predict(hashes: Int32Array, vectorOf: () => Float32Array): number[] {
    const { meaning, scale, slots } = this;
    let [caption, boilerplate, filler, leans] = [0, 0, 0, 0];
    for (let i = hashes.length - 1; i >= 0; i--) {
      const hash = hashes[i];
      const at = 2 * slotOf(hash);
      // Whether a feature is known cannot be predicted, so a mask stands for the branch.
      const difference = slots[at] ^ hash;
      const weights = slots[at + 1] & ~((difference | -difference) >> 31);
      caption += (weights << 24) >> 24;
      boilerplate += (weights << 16) >> 24;
      filler += (weights << 8) >> 24;
      leans += weights >> 24;
    }
    const vector = Math.max(caption, boilerplate, filler) * scale > MIN_DOUBT && vectorOf();
    const chanceOf = (sum: number, output: number): number =>
      1 / (1 + Math.exp(-scale * (sum + (vector ? dot(vector, meaning[output]) : 0))));
    return [
      chanceOf(caption, 0),
      chanceOf(boilerplate, 1),
      chanceOf(filler, 2),
      chanceOf(leans, 3),
    ];
  }
}

let shipped: Promise<RoleModel> | undefined;

export function shippedRoleModel(): Promise<RoleModel> {
  shipped ??= import("../../../../models/roles/weights.mjs").then(
    (module) => new RoleModel(module.default),
  );
  return shipped;
}
