import { asError } from "@crestline/foundation";
import type { Options } from "@crestline/summarize";
import { checkOptions } from "@crestline/summarize/adapters";
import {
  type CallToolResult,
  fromJsonSchema,
  type jsonSchemaValidator,
  McpServer,
} from "@modelcontextprotocol/server";
import { StdioServerTransport, serveStdio } from "@modelcontextprotocol/server/stdio";
import { version } from "../../../../package.json";
import { fingerprintsOf } from "../fingerprints.ts";
import { inputSchema, parseCall } from "./arguments.ts";
import { Folders } from "./folders.ts";
import { readSources } from "./sources.ts";
import { TOOLS, type Tool } from "./tools.ts";

const LARGEST_MESSAGE = 64 * 2 ** 20;
const READ_ONLY = { readOnlyHint: true, idempotentHint: true, openWorldHint: false };

/** Schemas only describe the tools. The library checks the values, and its errors give a remedy. */
const UNCHECKED: jsonSchemaValidator = {
  getValidator: () => (data) => ({ valid: true, data: data as never, errorMessage: undefined }),
};

export interface McpOptions {
  /** The folders whose files may be read. */
  folders: readonly string[];
  /** The options that no call may set, such as the models. */
  operator: Options;
  onError(error: Error): void;
}

async function call(
  tool: Tool,
  given: object,
  folders: Folders,
  operator: Options,
): Promise<CallToolResult> {
  try {
    const parsed = parseCall(given, tool, operator);
    const sources = await readSources(parsed, folders);
    const answer = await tool.answer(sources.documents, parsed);
    const warnings = [...sources.warnings, ...answer.warnings];
    const lines = [...answer.lines, ...warnings.map(({ message }) => `Warning: ${message}`)];
    // A file's name or a record's id must not pass for a line of its own.
    const text = lines.map((line) => line.replace(/[\r\n]/g, " ")).join("\n");
    return { content: [{ type: "text", text }], structuredContent: { ...answer.data, warnings } };
  } catch (thrown) {
    const { code, message } = asError(thrown);
    return { content: [{ type: "text", text: `${code}: ${message}` }], isError: true };
  }
}

function createServer(folders: Folders, operator: Options): McpServer {
  const reach =
    folders.names.length > 0
      ? `Give documents, or paths under ${folders.names.join(" or ")}.`
      : "Give documents: this server reads no files.";
  const server = new McpServer({ name: "crestline", version });
  for (const [name, tool] of Object.entries(TOOLS)) {
    const declaration = {
      title: tool.title,
      description: `${tool.description} ${reach}`,
      inputSchema: fromJsonSchema<object>(inputSchema(tool), UNCHECKED),
      outputSchema: fromJsonSchema(tool.output, UNCHECKED),
      annotations: READ_ONLY,
    };
    server.registerTool(name, declaration, (given, { mcpReq: { signal } }) =>
      call(tool, given, folders, { ...operator, signal }),
    );
  }
  return server;
}

/** Starts to serve on standard input and output, and goes on until the input ends. */
export async function serveMcp({ folders: names, operator, onError }: McpOptions): Promise<void> {
  const folders = new Folders(names);
  // Fetches the models now, so that a wrong one shows at the start and no call downloads.
  await fingerprintsOf(checkOptions(operator));
  const transport = new StdioServerTransport(process.stdin, process.stdout, {
    maxBufferSize: LARGEST_MESSAGE,
  });
  serveStdio(() => createServer(folders, operator), { transport, onerror: onError });
}
