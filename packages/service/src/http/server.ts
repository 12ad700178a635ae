import { lookup } from "node:dns/promises";
import { once } from "node:events";
import { createServer, type Server, type ServerResponse } from "node:http";
import type { AddressInfo, Socket } from "node:net";
import { availableCores, CrestlineError, describeValue, messageOf } from "@crestline/foundation";
import { checkOptions } from "@crestline/summarize/adapters";
import { getRequestListener } from "@hono/node-server";
import { fingerprintsOf } from "../fingerprints.ts";
import { startProcesses } from "../pool.ts";
import { Access, type AccessOptions } from "./access.ts";
import { type AppOptions, createApp, type Pool } from "./app.ts";

export const DEFAULTS = { host: "127.0.0.1", port: 8080, maxBody: 64, timeout: 60, queueSize: 256 };

/** Even on one core, a small request should not have to wait for a huge one. */
const MIN_WORKERS = 2;
const SWEEP_MS = 100;
/** Longer than the minute that proxies keep a connection, so that none reuses one as it closes. */
const KEEP_ALIVE_MS = 75_000;
const TRIAL = { name: "summarize", body: Buffer.from('{"documents":["The river rose."]}') };

/** A `port` of 0 takes any free one. */
export type ServerOptions = AccessOptions &
  Partial<typeof DEFAULTS> &
  Omit<AppOptions, keyof typeof DEFAULTS>;

export interface RunningServer {
  readonly url: string;
  /** Answers the requests that have arrived, and takes no more. */
  stop(): Promise<void>;
}

async function addressOf(host: string): Promise<string> {
  const found = host === "" ? undefined : await lookup(host).catch(() => undefined);
  if (found !== undefined) return found.address;
  const problem = `There is no host ${describeValue(host)}.`;
  throw new CrestlineError("invalid-option", problem, "Give an address of this machine.");
}

async function listen(server: Server, address: string, port: number): Promise<string> {
  await once(server.listen(port, address), "listening").catch((thrown) => {
    const problem = `Cannot listen: ${messageOf(thrown)}.`;
    throw new CrestlineError("address-unavailable", problem, "Choose another --port or --host.");
  });
  const bound = server.address() as AddressInfo;
  return `http://${bound.family === "IPv6" ? `[${address}]` : address}:${bound.port}`;
}

/** Gives what stops the server: it closes each connection as it falls idle, and the rest in time. */
function drainer(server: Server): () => Promise<void> {
  const open = new Set<Socket>();
  server.on("connection", (socket) => open.add(socket.on("close", () => open.delete(socket))));
  return async () => {
    server.prependListener("request", (_, response: ServerResponse) =>
      response.setHeader("connection", "close"),
    );
    const sweep = setInterval(() => {
      server.closeIdleConnections();
      // Browsers open connections ahead of need, and Node does not count an unused one as idle.
      for (const socket of open) if (socket.bytesRead === 0) socket.destroy();
    }, SWEEP_MS);
    const deadline = setTimeout(() => server.closeAllConnections(), server.timeout);
    await once(server.close(), "close");
    clearInterval(sweep);
    clearTimeout(deadline);
  };
}

export async function startServer(given: ServerOptions): Promise<RunningServer> {
  const options = { ...DEFAULTS, ...given };
  const { threads = Math.max(availableCores(), MIN_WORKERS), encoder } = options.operator;
  const address = await addressOf(options.host);
  const access = new Access(address, options);
  await fingerprintsOf(checkOptions(options.operator));
  const pool: Pool = await startProcesses("http", threads);
  const { fetch } = createApp(pool, access, options);
  const limitMs = Math.ceil(options.timeout * 1000);
  const server = createServer(
    { requestTimeout: limitMs, connectionsCheckingInterval: 1000, keepAliveTimeout: KEEP_ALIVE_MS },
    getRequestListener(fetch, { hostname: "localhost", autoCleanupIncoming: false }),
  );
  // Ends a connection whose client has stopped reading.
  server.setTimeout(2 * limitMs + 1000);
  const drain = drainer(server);
  try {
    // Every worker loads the library and the encoder now, so that a bad one shows at the start.
    const trial = { ...TRIAL, operator: { encoder } };
    await Promise.all(Array.from({ length: threads }, () => pool.run("answer", trial)));
    const url = await listen(server, address, options.port);
    return { url, stop: () => drain().then(() => pool.close()) };
  } catch (thrown) {
    await pool.close();
    throw thrown;
  }
}
