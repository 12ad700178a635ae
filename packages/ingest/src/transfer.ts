import { CrestlineError, type ErrorCode } from "@crestline/foundation";
import type { Reading } from "./reading.ts";

/** A reading as it crosses between threads, where an error would lose its class and fields. */
export type PackedReading = Reading | { error: [code: ErrorCode, problem: string, remedy: string] };

export function pack(reading: Reading): PackedReading {
  if (!("problem" in reading)) return reading;
  const { code, problem, remedy } = reading.problem;
  return { error: [code, problem, remedy] };
}

export function unpack(packed: PackedReading): Reading {
  return "error" in packed ? { problem: new CrestlineError(...packed.error) } : packed;
}
