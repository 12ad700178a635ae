import { Readable } from "node:stream";
import { asError } from "@crestline/foundation";
import type { Options, Progress } from "@crestline/summarize";
import { checkOptions, OPERATIONS, type OperationName } from "@crestline/summarize/adapters";
import {
  type CallToolResult,
  fromJsonSchema,
  type jsonSchemaValidator,
  McpServer,
  type ServerContext,
} from "@modelcontextprotocol/server";
import { StdioServerTransport, serveStdio } from "@modelcontextprotocol/server/stdio";
import { version } from "../../../../package.json";
import { fingerprintsOf } from "../fingerprints.ts";
import { startProcesses } from "../pool.ts";
import { Folders } from "./folders.ts";
import { messageLimit, withoutLongMessages } from "./long-messages.ts";
import { describeTool } from "./tools.ts";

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

/** The protocol wants a number that only rises, so it counts the reports, and the message says more. */
function progressNotifier({ mcpReq }: ServerContext): (progress: Progress) => void {
  const progressToken = mcpReq._meta?.progressToken;
  let progress = 0;
  return ({ stage, done, total }) => {
    if (progressToken === undefined) return;
    const message = total ? `${stage}: ${Math.floor((100 * done) / total)}%` : stage;
    const params = { progressToken, progress: ++progress, message };
    mcpReq.notify({ method: "notifications/progress", params }).catch(() => undefined);
  };
}

/** Starts to serve on standard input and output, and goes on until the input ends. */
export async function serveMcp({ folders, operator, onError }: McpOptions): Promise<void> {
  const { names } = new Folders(folders);
  // Fetches the models now, so that a wrong one shows at the start and no call downloads.
  await fingerprintsOf(checkOptions(operator));
  // One worker takes every call, so that it has the analyses of the earlier ones.
  const pool = await startProcesses<typeof import("./mcp.worker.ts")>("mcp", 1);
  const reach =
    names.length > 0
      ? `Give documents, or paths under ${names.join(" or ")}.`
      : "Give documents: this server reads no files.";

  function createServer(): McpServer {
    const server = new McpServer({ name: "crestline", version });
    for (const name of Object.keys(OPERATIONS) as OperationName[]) {
      const { description, inputSchema } = describeTool(name);
      const tool = {
        description: `${description} ${reach}`,
        inputSchema: fromJsonSchema<object>(inputSchema, UNCHECKED),
        annotations: READ_ONLY,
      };
      server.registerTool(name, tool, (given, context) => {
        const options = { signal: context.mcpReq.signal, onEvent: progressNotifier(context) };
        return pool
          .run("answer", { name, given, folders, operator }, options)
          .catch((thrown): CallToolResult => {
            const { code, message } = asError(thrown);
            return { content: [{ type: "text", text: `${code}: ${message}` }], isError: true };
          });
      });
    }
    return server;
  }

  const { stdin, stdout } = process;
  const limit = messageLimit();
  const messages = Readable.from(withoutLongMessages(stdin, limit, (line) => stdout.write(line)));
  const transport = new StdioServerTransport(messages, stdout, { maxBufferSize: limit });
  serveStdio(createServer, { transport, onerror: onError });
}
