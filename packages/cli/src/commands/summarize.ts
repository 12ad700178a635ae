import type { Summary } from "@crestline/summarize";
import { renderMarkdown } from "../render/markdown.ts";
import { renderText } from "../render/text.ts";
import { operationCommand } from "./operation.ts";

const EXAMPLES = `
Examples:
  crestline reports/ --words 150 --cite
  crestline reviews.csv --query "battery life" --sentences 5
  crestline reports/ --group-by file -o digest.md
  cat articles.jsonl | crestline --tokens 400 --json

Exit status: 0 done, 1 failed, 2 wrong usage, 3 done but some input could not be read.`;

export const { declare, inputPaths, run } = operationCommand<Summary>("summarize", {
  declare: (command) => command.addHelpText("after", EXAMPLES),
  formats: { text: renderText, markdown: renderMarkdown },
  cites: true,
  report: async () => (await import("@crestline/report")).summaryReport,
  notes: ({ stats, warnings }) => [
    ...(stats.sentences === 0 ? ["The input holds no text, so the summary is empty."] : []),
    ...warnings.map(({ code, message }) =>
      code === "mixed-topics" ? `${message} \`crestline topics\` summarizes each.` : message,
    ),
  ],
});
