import { CrestlineError, type Pace, unexpected } from "@crestline/foundation";

/** How many elements a simple loop handles between two looks at the clock. */
export const BATCH = 1 << 15;

/** So many bytes are copied in a few milliseconds. */
const BYTES_AT_ONCE = 8 << 20;

type Numbers = Int8Array | Uint32Array | Float64Array;

/** `instanceof` would refuse an array of another realm, as in a test runner's sandbox. */
const typeName = Object.getOwnPropertyDescriptor(
  Object.getPrototypeOf(Int8Array.prototype),
  Symbol.toStringTag,
)?.get as (this: unknown) => string | undefined;

export function invalidArray(problem: string, remedy: string): CrestlineError {
  return new CrestlineError("invalid-array", problem, remedy);
}

/**
 * Kernels check and read private copies only, so nothing that a caller does to an array during a
 * job can undo a check. Small arrays are copied at once, and large ones by `finish`.
 */
export class Snapshot {
  private bytesLeft = BYTES_AT_ONCE;
  private readonly unfinished: { source: Numbers; copy: Numbers; name: string }[] = [];

  copy<Copy extends Numbers>(Type: new (length: number) => Copy, source: Copy, name: string): Copy {
    if (typeName.call(source) !== Type.name) {
      const problem = unexpected(name, `of the type ${Type.name}`, source);
      throw invalidArray(problem, `Convert it with ${Type.name}.from().`);
    }
    const copy = new Type(source.length);
    if (copy.byteLength > this.bytesLeft) {
      this.unfinished.push({ source, copy, name });
    } else if (copy.length > 0) {
      this.bytesLeft -= copy.byteLength;
      copy.set(source);
    }
    return copy;
  }

  async finish(pace: Pace): Promise<void> {
    for (const { source, copy, name } of this.unfinished) {
      await pace.over(copy.length, 8 * BATCH, (from, to) => {
        if (source.length !== copy.length) {
          throw invalidArray(
            `The array ${name} was resized or transferred while it was being read.`,
            "Leave it alone until the call has settled.",
          );
        }
        copy.set(source.subarray(from, to), from);
      });
    }
  }
}
