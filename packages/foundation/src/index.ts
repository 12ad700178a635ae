export {
  availableCores,
  decodeBase64,
  requireUnbundled,
  shippedBytes,
  shippedFile,
  Utf16Buffer,
  workerFile,
} from "#host";
export * from "./collect.ts";
export * from "./date.ts";
export * from "./document.ts";
export * from "./errors.ts";
export * from "./pace.ts";
export * from "./random.ts";
export * from "./refusal.ts";
export * from "./structure.ts";
export * from "./workers/in-order.ts";
export * from "./workers/pool.ts";
