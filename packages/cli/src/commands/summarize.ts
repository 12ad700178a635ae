import { jsonLine } from "@crestline/foundation/escape";
import { citerFor } from "@crestline/service/citations";
import { type Options, type Summary, summarize } from "@crestline/summarize";
import type { Command } from "commander";
import type { ExitStatus } from "../exit-status.ts";
import { addLibraryFlags, libraryOptions } from "../flags.ts";
import { addCiteFlag, addFormatFlags, type Format, formatOf } from "../format-flags.ts";
import { addInputFlags, Input } from "../input.ts";
import { addOutputFlag, writeOutput } from "../output.ts";
import { renderMarkdown } from "../render/markdown.ts";
import { renderText } from "../render/text.ts";
import { tell, tellIfNotNative, tellOfIdleFlags } from "../terminal/messages.ts";
import { showProgress } from "../terminal/progress.ts";

interface Flags {
  format: Format;
  cite?: boolean;
}

const EXAMPLES = `
Examples:
  crestline reports/ --words 150 --cite
  crestline reviews.csv --query "battery life" --sentences 5
  crestline reports/ -o report.html
  cat articles.jsonl | crestline --tokens 400 --json

Exit status: 0 done, 1 failed, 2 wrong usage, 3 done but some input could not be read.`;

export { inputPaths } from "../supervisor.ts";

export function declare(command: Command): void {
  command.description("Summarize documents in their own sentences, each traceable to its source.");
  addLibraryFlags(command);
  addInputFlags(command);
  addFormatFlags(command, ["text", "markdown", "json", "html"]);
  addCiteFlag(command);
  addOutputFlag(command);
  command.addHelpText("after", EXAMPLES);
}

function render(summary: Summary, input: Input, { format, cite = false }: Flags): string {
  if (format === "json") return jsonLine(summary, 2);
  const citer = citerFor(input.documents);
  return format === "markdown" ? renderMarkdown(summary, citer) : renderText(summary, citer, cite);
}

async function resultFor(
  input: Input,
  options: Options,
  flags: Flags,
): Promise<{ summary: Summary; output: string }> {
  if (flags.format === "html") {
    const { reportPage, summaryReport } = await import("@crestline/report");
    const { summary, report } = await summaryReport(input.main(), options);
    return { summary, output: reportPage(report, input.status !== 0) };
  }
  const summary = await summarize(input.main(), options);
  return { summary, output: render(summary, input, flags) };
}

export async function run(command: Command): Promise<ExitStatus> {
  const input = new Input(command);
  const options = libraryOptions(command);
  tellOfIdleFlags(options);
  tellIfNotNative(options);
  const { summary, output } = await resultFor(
    input,
    { ...options, known: input.known(), onProgress: showProgress },
    { ...command.opts(), format: formatOf(command) },
  );
  await writeOutput(command, output, input.files);
  if (summary.stats.sentences === 0) tell("The input holds no text, so the summary is empty.");
  for (const { code, message } of summary.warnings)
    tell(code === "mixed-topics" ? `${message} \`crestline topics\` summarizes each.` : message);
  return input.status;
}
