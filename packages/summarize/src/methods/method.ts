import type { Selection, Task } from "../select/task.ts";

/** A way to choose sentences, with what others must know of it. `Parameters` are options of its own. */
export interface Method<Parameters = unknown> {
  run(task: Task, parameters: Parameters): Promise<Selection>;
  /** Whether it downloads the default encoder if none is named. */
  readonly needsEncoder?: boolean;
  /** Whether a question gets its answer in place of this method's summary. A published method always runs. */
  readonly yieldsToAnswers?: boolean;
  /** Whether the `model` option replaces its weights. */
  readonly takesModel?: boolean;
  /** Whether it solves for the whole budget, so that a short summary is no prefix of a longer one. */
  readonly packs?: boolean;
}
