import { serveMcp } from "@crestline/service/mcp";
import type { Command } from "commander";
import { ExitStatus } from "../exit-status.ts";
import { addOperatorFlags, libraryOptions } from "../flags.ts";
import { tell, warnIfNotNative } from "../terminal/messages.ts";

const NOTES = `
Example:
  crestline mcp ~/reports ~/mail

An MCP client starts this command, and talks to it on standard input and output.
Without folders, the tools take text only.`;

export function declare(command: Command): void {
  command.argument("[folders...]", "the folders whose files the agent may read");
  addOperatorFlags(command);
  command.addHelpText("after", NOTES);
}

export async function run(command: Command): Promise<ExitStatus> {
  const operator = libraryOptions(command);
  warnIfNotNative(operator);
  await serveMcp({ folders: command.args, operator, onError: ({ message }) => tell(message) });
  return ExitStatus.Done;
}
