/** Stable identifiers of everything that can go wrong. Programs may switch on them. */
export type ErrorCode =
  | "invalid-option"
  | "invalid-document"
  | "invalid-array"
  | "invalid-data"
  | "limit-exceeded"
  | "unreadable-input"
  | "unwritable-output"
  | "unsupported-language"
  | "invalid-model"
  | "native-unavailable"
  | "missing-dependency"
  | "training-failed"
  | "queue-failed"
  | "address-unavailable"
  | "unauthorized"
  | "forbidden"
  | "not-found"
  | "wrong-method"
  | "overloaded"
  | "timed-out"
  | "internal-error"
  | "aborted";

/** The one error type that Crestline throws. Its message is the problem, then the remedy. */
export class CrestlineError extends Error {
  override readonly name = "CrestlineError";

  constructor(
    readonly code: ErrorCode,
    readonly problem: string,
    readonly remedy: string,
    options?: ErrorOptions,
  ) {
    super(`${problem} ${remedy}`, options);
  }
}

/** Something the caller should know about a result that is nonetheless complete. */
export interface Warning {
  code: string;
  message: string;
}

/** A short rendering of a value that was refused, for an error message. */
export function describeValue(value: unknown): string {
  if (typeof value === "string") {
    return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  }
  if (typeof value === "function") return "a function";
  if (Array.isArray(value)) return "an array";
  if (typeof value === "object" && value !== null)
    return `an instance of ${value.constructor?.name ?? "Object"}`;
  return String(value);
}

/** The message of anything that was thrown. */
export function messageOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}

/** Whatever was thrown, as an error with a code. One that came from a worker regains its class. */
export function asError(thrown: unknown): CrestlineError {
  if (thrown instanceof CrestlineError) return thrown;
  const { code, problem, remedy } = Object(thrown);
  if (problem !== undefined) return new CrestlineError(code, problem, remedy);
  return new CrestlineError(
    "internal-error",
    `The job broke down: ${messageOf(thrown)}.`,
    "If its input is large, split it or give Node more memory. Otherwise please report this.",
    { cause: thrown },
  );
}

/** Throws the `aborted` error once `signal` has fired. Its cause is the signal's reason. */
export function throwIfAborted(signal: AbortSignal | undefined): void {
  if (!signal?.aborted) return;
  throw new CrestlineError("aborted", "The job was cancelled.", "Run it again to get a result.", {
    cause: signal.reason,
  });
}
