import { CrestlineError, describeValue } from "@crestline/foundation";
import type { Options } from "@crestline/summarize";
import { DEFAULT_ENCODER, needsEncoder } from "@crestline/summarize/adapters";
import { OPERATOR_OPTIONS, REQUEST_OPTIONS } from "./schema.ts";

/**
 * A request's options on top of the operator's. It refuses any that a request may not set, so that
 * none can name a file or start a download. The library checks the values. `null` means "not given".
 */
export function optionsFor(
  requested: object,
  operator: Options,
  allowed: readonly string[] = REQUEST_OPTIONS,
): Options {
  const given = Object.entries(requested).filter(([, value]) => value != null);
  for (const [name] of given) {
    if (allowed.includes(name) && REQUEST_OPTIONS.includes(name)) continue;
    throw new CrestlineError(
      "invalid-option",
      OPERATOR_OPTIONS.includes(name)
        ? `A request cannot set ${name}: it is chosen when the service starts.`
        : `There is no option ${describeValue(name)} here.`,
      `The options are ${allowed.join(", ")}.`,
    );
  }
  const options: Options = { ...operator, ...Object.fromEntries(given) };
  if (options.encoder !== undefined || !needsEncoder(options.method)) return options;
  throw new CrestlineError(
    "invalid-option",
    `The method ${options.method} needs an encoder, and this service was started without one.`,
    `Choose another method, or start the service with --encoder ${DEFAULT_ENCODER}.`,
  );
}
