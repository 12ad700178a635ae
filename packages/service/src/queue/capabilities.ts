import { CrestlineError, describeValue } from "@crestline/foundation";
import type { Options } from "@crestline/summarize";
import { checkOptions } from "@crestline/summarize/adapters";
import { version } from "../../../../package.json";
import { type Fingerprints, fingerprintsOf, MODEL_OPTIONS } from "../fingerprints.ts";
import { optionsFor } from "../requests.ts";
import { JOBS } from "./jobs.ts";
import type { JobData } from "./protocol.ts";

function refuse(problem: string, remedy: string): never {
  throw new CrestlineError("queue-failed", problem, remedy);
}

/**
 * What a worker is willing to do. A job names models only by their fingerprints, so it can choose
 * among those of the worker's operator, and can make the worker read nothing else.
 */
export class Capabilities {
  static async of(options: Options): Promise<Capabilities> {
    const settings = checkOptions(options);
    return new Capabilities(settings, await fingerprintsOf(settings));
  }

  private constructor(
    private readonly names: Options,
    private readonly fingerprints: Fingerprints,
  ) {}

  /** The options to run a job with, unless this worker's result could differ from its submitter's. */
  optionsFor(data: Partial<JobData> | null): Options {
    const { kind, recipe } = data ?? {};
    if (!kind || !Object.hasOwn(JOBS, kind) || !recipe?.options || !recipe.models)
      refuse("A job is not one of Crestline's.", "Submit jobs with `crestline batch --queue`.");
    if (recipe.version !== version) {
      refuse(
        `A worker runs Crestline ${version}, and the job is from ${describeValue(recipe.version)}.`,
        "Run the same version on every machine.",
      );
    }
    const models: Options = {};
    for (const option of MODEL_OPTIONS) {
      if (recipe.models[option] === undefined) continue;
      if (recipe.models[option] !== this.fingerprints[option]) {
        refuse(
          `A worker does not have the job's ${option}.`,
          `Start every worker with --${option} and a copy of the same one.`,
        );
      }
      models[option] = this.names[option];
    }
    return optionsFor(recipe.options, models);
  }

  /** Workers read a model folder when they need it, and it may have been trained again since. */
  async checkUnchanged({ model, ranker }: Options): Promise<void> {
    const now = await fingerprintsOf({ model, ranker });
    for (const option of MODEL_OPTIONS) {
      if (now[option] !== undefined && now[option] !== this.fingerprints[option])
        refuse(`A worker's ${option} has changed since it started.`, "Restart the worker.");
    }
  }
}
