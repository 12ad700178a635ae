import { collect } from "@crestline/foundation";
import { jsonLine } from "@crestline/foundation/escape";
import type { SourceDocument } from "@crestline/ingest";
import { type DocumentGroup, groupDocuments } from "@crestline/ingest/internal";
import type { Compiler } from "@crestline/report";
import { type Citer, citerFor } from "@crestline/service";
import type { Options } from "@crestline/summarize";
import { OPERATIONS, type OperationName } from "@crestline/summarize/adapters";
import { type Command, Option } from "commander";
import { ExitStatus } from "../exit-status.ts";
import { addLibraryFlags, flagFor, libraryOptions } from "../flags.ts";
import { addInputFlags, Input, inputPaths } from "../input.ts";
import { addOutputFlag, formatOf, writeOutput } from "../output.ts";
import { groupNotes, joinGroups } from "../render/groups.ts";
import { tell, warnIfNotNative, warnOfIdleFlags } from "../terminal/messages.ts";
import { showProgress } from "../terminal/progress.ts";
import type { CommandModule } from "./command.ts";

type Sources = Iterable<SourceDocument> | AsyncIterable<SourceDocument>;
type Runner<Outcome> = (documents: Sources, options: Options) => Promise<Outcome>;

/** What a command adds to its operation. With none of it, it prints the result as JSON. */
export interface Presentation<Outcome> {
  /** Adds flags and help of its own. */
  declare?(command: Command): void;
  /** Gives what runs in place of the operation itself. It is called before any input is read. */
  runner?(command: Command): Promise<Runner<Outcome>>;
  /** The operation's result in an outcome of `runner`. */
  result?(outcome: Outcome): unknown;
  /** The formats beside JSON and HTML, the default first. */
  formats?: Record<string, (outcome: Outcome, cite: Citer, isCited: boolean) => string>;
  /** The formats that hold all groups in one piece, such as a table. Others get a section for each. */
  groupedFormats?: Record<
    string,
    (groups: readonly DocumentGroup[], outcomes: Outcome[]) => string
  >;
  /** Whether the formats cite, so that the documents must be kept. */
  cites?: boolean;
  /** Loads what runs the operation for a page. */
  report?(): Promise<Compiler<Outcome>>;
  /** What to say on standard error afterwards. */
  notes?(outcome: Outcome): string[];
}

/** The command for an operation of the library: its flags, its input, its groups and its output. */
export function operationCommand<Outcome>(
  name: OperationName,
  presentation: Presentation<Outcome> = {},
): Required<CommandModule> {
  const operation = OPERATIONS[name];
  const { formats: renderers = {}, cites, report } = presentation;
  const { result = (outcome) => outcome, notes = () => [] } = presentation;
  const formats = [...Object.keys(renderers), "json", ...(report ? ["html"] : [])];

  function declare(command: Command): void {
    const group = "Output";
    addLibraryFlags(command, { from: operation.options });
    addInputFlags(command);
    const groupBy = flagFor("groupBy", {
      group,
      schema: { type: "string" },
      help: 'One result for each value of this field of the records, or for each "file".',
    });
    const format = flagFor("format", {
      group,
      schema: { type: "string", enum: formats },
      default: `as the name of --output says, or else ${formats[0]}`,
      help: "How to print the result.",
    });
    command.addOption(groupBy.conflicts("pin")).addOption(format).optionsGroup(`${group}:`);
    command.addOption(new Option("--json", "The same as --format json."));
    if (cites) command.option("--cite", "Follow each sentence with the place that it is from.");
    addOutputFlag(command);
    presentation.declare?.(command);
  }

  async function run(command: Command): Promise<ExitStatus> {
    const { groupBy, cite = false } = command.opts<{ groupBy?: string; cite?: true }>();
    const format = formatOf(command, formats);
    const input = new Input(command);
    const given = libraryOptions(command, operation.options);
    if ("backend" in operation.options) {
      warnOfIdleFlags(given);
      warnIfNotNative(given);
    }
    const runOn = (await presentation.runner?.(command)) ?? (operation.run as Runner<Outcome>);
    const options = { ...given, known: input.known(), onProgress: showProgress };
    const render = (outcome: Outcome, documents: readonly SourceDocument[]): string =>
      renderers[format](outcome, citerFor(documents), cite);

    async function page(
      compile: Compiler<Outcome>,
      ...[groups, settings]: Parameters<Compiler<Outcome>>
    ): Promise<[html: string, notes: string[][]]> {
      const { reportPage } = await import("@crestline/report");
      const { outcomes, report } = await compile(groups, settings, command.opts().where);
      return [reportPage(report, input.status === ExitStatus.Partial), outcomes.map(notes)];
    }

    async function whole(): Promise<[output: string, notes: string[]]> {
      if (format === "html" && report) {
        const documents = await collect(input.stream());
        const [html, [own]] = await page(await report(), [{ documents }], options);
        return [html, own];
      }
      const outcome = await runOn(
        cites && format !== "json" ? input.main() : input.stream(),
        options,
      );
      const output =
        format === "json" ? jsonLine(result(outcome), 2) : render(outcome, input.documents);
      return [output, notes(outcome)];
    }

    async function byGroup(field: string): Promise<[output: string, notes: string[]]> {
      const groups = groupDocuments(await collect(input.stream()), field);
      const shared = { ...given, known: options.known && (await collect(options.known)) };
      if (format === "html" && report) {
        const [html, allNotes] = await page(await report(), groups, shared);
        return [html, groupNotes(groups, allNotes)];
      }
      const renderAll = presentation.groupedFormats?.[format];
      const [outcomes, outputs, allNotes]: [Outcome[], unknown[], string[][]] = [[], [], []];
      for (const { documents } of groups) {
        showProgress({ stage: "groups", done: allNotes.length, total: groups.length });
        const outcome = await runOn(documents, shared);
        if (renderAll) outcomes.push(outcome);
        else outputs.push(format === "json" ? result(outcome) : render(outcome, documents));
        allNotes.push(notes(outcome));
      }
      const output = renderAll?.(groups, outcomes) ?? joinGroups(format, groups, outputs);
      return [output, groupNotes(groups, allNotes)];
    }

    const [output, messages] = await (groupBy === undefined ? whole() : byGroup(groupBy));
    await writeOutput(command, output, input.files);
    for (const message of messages) tell(message);
    return input.status;
  }

  return { declare, inputPaths, run };
}
