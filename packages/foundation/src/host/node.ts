// What Crestline needs of its host, on Node. `#host` is this file, or web.ts in the web build.
export { setImmediate as nextTurn } from "node:timers/promises";
export { availableCores } from "./cores.ts";
export { importUnbundled, requireUnbundled, shippedFile, workerFile } from "./installation.ts";

/** The bytes have a buffer of their own, so any typed array can view them. */
export function decodeBase64(text: string): Uint8Array {
  const bytes = new Uint8Array(Buffer.byteLength(text, "base64"));
  Buffer.from(bytes.buffer).write(text, "base64");
  return bytes;
}
