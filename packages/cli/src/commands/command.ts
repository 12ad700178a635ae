import type { Command } from "commander";
import type { ExitStatus } from "../exit-status.ts";

/** What each file in this folder exports. */
export interface CommandModule {
  /** Declares the command's arguments, flags and help. */
  declare(command: Command): void;
  /** The paths whose content it holds in memory, if it does. */
  inputPaths?(command: Command): readonly string[];
  /** Does the work, with `command.args` and `command.opts()` parsed. */
  run(command: Command): Promise<ExitStatus>;
}
