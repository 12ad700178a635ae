// What Crestline needs of its host, on Node. `#host` is this file, or web.ts in the web build.
export { setImmediate as nextTurn } from "node:timers/promises";
export { availableCores } from "./cores.ts";
export {
  importUnbundled,
  requireUnbundled,
  shippedBytes,
  shippedFile,
  workerFile,
} from "./installation.ts";

/** The bytes have a buffer of their own, so any typed array can view them. */
export function decodeBase64(text: string): Uint8Array {
  const bytes = new Uint8Array(Buffer.byteLength(text, "base64"));
  Buffer.from(bytes.buffer).write(text, "base64");
  return bytes;
}

/** Moves strings in and out of an array of UTF-16 units. Lone surrogates stay as they are. */
export class Utf16Buffer {
  readonly units: Uint16Array;
  private readonly bytes: Buffer;

  constructor(length: number) {
    this.units = new Uint16Array(length);
    this.bytes = Buffer.from(this.units.buffer);
  }

  write(text: string): void {
    this.bytes.write(text, "utf16le");
  }

  /** A fresh string, which unlike a slice keeps no longer one alive. */
  read(from: number, to: number): string {
    return this.bytes.toString("utf16le", 2 * from, 2 * to);
  }
}
