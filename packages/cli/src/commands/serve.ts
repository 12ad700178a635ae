import { DEFAULTS, startServer } from "@crestline/service/http";
import type { Schema } from "@crestline/summarize/adapters";
import type { Command } from "commander";
import { ExitStatus } from "../exit-status.ts";
import { addOperatorFlags, flagFor, libraryOptions } from "../flags.ts";
import { stopSignal } from "../stop-signal.ts";
import { tell, warnIfNotNative } from "../terminal/messages.ts";

const FLAGS: Record<string, [schema: Schema, help: string]> = {
  port: [{ type: "integer", minimum: 0, maximum: 65_535 }, "The port, or 0 for any free one."],
  host: [{ type: "string" }, "The address to listen on. Any but loopback needs an API key."],
  allowHost: [
    { type: "array", items: { type: "string" } },
    "Another name to accept in Host and Origin headers, such as a proxy's.",
  ],
  maxBody: [{ type: "number", exclusiveMinimum: 0, maximum: 500 }, "The largest body, in MB."],
  timeout: [
    { type: "number", exclusiveMinimum: 0, maximum: 86_400 },
    "The most seconds for a request to be answered.",
  ],
  queueSize: [{ type: "integer", minimum: 1 }, "The most requests that wait for a worker."],
  accessLog: [{ type: "boolean" }, "Log each request on standard error, with none of its text."],
};

const NOTES = `
Example:
  crestline serve --port 8080
  curl localhost:8080/v1/summarize -d '{"documents": ["The river rose."], "words": 50}'

Open the address in a browser to summarize files there.
If CRESTLINE_API_KEY is set, requests must carry it as a bearer token.`;

export function declare(command: Command): void {
  const defaults: Record<string, unknown> = DEFAULTS;
  for (const [name, [schema, help]] of Object.entries(FLAGS))
    command.addOption(flagFor(name, { group: "Server", schema, help, default: defaults[name] }));
  addOperatorFlags(command);
  command.addHelpText("after", NOTES);
}

export async function run(command: Command): Promise<ExitStatus> {
  const operator = libraryOptions(command);
  warnIfNotNative(operator);
  const { allowHost, accessLog, ...flags } = command.opts();
  const server = await startServer({
    ...flags,
    allowedHosts: allowHost,
    apiKey: process.env.CRESTLINE_API_KEY?.trim(),
    operator,
    accessLog: accessLog && ((line) => process.stderr.write(line)),
    onNotice: tell,
  });
  const stopped = stopSignal();
  tell(`Listening on ${server.url}`);
  await stopped;
  tell("Stopping after the requests in hand.");
  await server.stop();
  return ExitStatus.Done;
}
