import { existsSync } from "node:fs";
import { CrestlineError, messageOf } from "@crestline/foundation";
import { printable } from "@crestline/foundation/escape";
import { Command, CommanderError } from "commander";
import { version } from "../../../package.json";
import { COMMANDS } from "./commands/registry.ts";
import { ExitStatus } from "./exit-status.ts";
import { refuseSourceAsOutput } from "./output.ts";
import { needsSupervision, runSupervised } from "./supervisor.ts";
import { tell } from "./terminal/messages.ts";

function listCommands(): string {
  const rows = Object.entries(COMMANDS).map(
    ([name, { summary }]) => `  ${name.padEnd(11)}${summary}`,
  );
  return ["", "Commands, each with its own --help. The first is the default:", ...rows].join("\n");
}

/** A command that is misspelt, or that follows a flag, would otherwise pass for a missing file. */
function refuseStrayCommand(command: Command): void {
  const [word = ""] = command.args;
  const meant = Object.keys(COMMANDS).find(
    (name) => word.startsWith(name) || word === name.slice(0, -1),
  );
  if (meant === undefined || !/^[a-z]+$/.test(word) || existsSync(word)) return;
  command.error(
    `error: no file or folder '${word}'\n(Did you mean to begin with \`crestline ${meant}\`?)`,
  );
}

async function dispatch(args: readonly string[]): Promise<ExitStatus> {
  const [name = ""] = args;
  if (name === "help") return dispatch([...args.slice(1, 2), "--help"]);
  const isNamed = Object.hasOwn(COMMANDS, name);
  const isDefault = !isNamed || name === "summarize";
  const entry = COMMANDS[isNamed ? name : "summarize"];
  const command = new Command(isDefault ? "crestline" : `crestline ${name}`)
    .description(`${entry.summary}.`)
    .exitOverride()
    .showHelpAfterError("(add --help for usage)")
    .configureOutput({ outputError: (message, write) => write(printable(message)) });
  if (isDefault) command.version(version).addHelpText("after", listCommands);

  const module = await entry.load();
  module.declare(command);
  command.parse(isNamed ? args.slice(1) : args, { from: "user" });
  if (isDefault) refuseStrayCommand(command);
  refuseSourceAsOutput(command, args);
  const paths = module.inputPaths?.(command) ?? [];
  return (await needsSupervision(paths)) ? runSupervised(paths) : module.run(command);
}

/** Runs a command line, and returns its exit status. */
export async function run(args: readonly string[]): Promise<ExitStatus> {
  try {
    return await dispatch(args);
  } catch (thrown) {
    if (thrown instanceof CommanderError)
      return thrown.exitCode === 0 ? ExitStatus.Done : ExitStatus.WrongUsage;
    tell(messageOf(thrown));
    const isUsage = thrown instanceof CrestlineError && thrown.code === "invalid-option";
    return isUsage ? ExitStatus.WrongUsage : ExitStatus.Failed;
  }
}
