import { lookup } from "node:dns/promises";
import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo, Socket } from "node:net";
import { availableCores, CrestlineError, describeValue, messageOf } from "@crestline/foundation";
import { jsonLine } from "@crestline/foundation/escape";
import { workbenchPage } from "@crestline/report";
import { checkOptions } from "@crestline/summarize/adapters";
import { fingerprintsOf } from "../fingerprints.ts";
import { type Pool, startPool } from "../pool/pool.ts";
import { Access, type AccessOptions } from "./access.ts";
import { openApiDocument } from "./openapi.ts";
import { type Limits, type Pages, Router, type RouterOptions } from "./router.ts";

export const DEFAULTS = { host: "127.0.0.1", port: 8080, maxBody: 64, timeout: 60, queueSize: 256 };

/** Even on one core, a small request should not have to wait for a huge one. */
const LEAST_THREADS = 2;
const SWEEP_MS = 100;
/** Longer than the minute that proxies keep a connection, so that none reuses one as it closes. */
const KEEP_ALIVE_MS = 75_000;
const TRIAL = { path: "/v1/summarize", body: Buffer.from('{"documents":["The river rose."]}') };

export interface ServerOptions
  extends AccessOptions,
    Partial<Limits>,
    Pick<RouterOptions, "operator" | "onNotice"> {
  host?: string;
  /** 0 takes any free port. */
  port?: number;
}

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

/** Has every thread load the library and the encoder, so that a bad one shows at the start. */
async function warmUp(pool: Pool, encoder: string | undefined): Promise<void> {
  const task = { input: TRIAL, options: { encoder } };
  await Promise.all(Array.from({ length: pool.size }, () => pool.run("request", task)));
}

async function listen(server: Server, address: string, port: number): Promise<string> {
  await once(server.listen(port, address), "listening").catch((thrown) => {
    const problem = `Cannot listen: ${messageOf(thrown)}.`;
    throw new CrestlineError("address-unavailable", problem, "Choose another --port or --host.");
  });
  const bound = server.address() as AddressInfo;
  return `http://${bound.family === "IPv6" ? `[${address}]` : address}:${bound.port}`;
}

function connectionsOf(server: Server): ReadonlySet<Socket> {
  const open = new Set<Socket>();
  server.on("connection", (socket) => open.add(socket.on("close", () => open.delete(socket))));
  return open;
}

/** Closes each connection as it falls idle, and the rest when their time is surely up. */
async function drain(server: Server, connections: ReadonlySet<Socket>): Promise<void> {
  const sweep = setInterval(() => {
    server.closeIdleConnections();
    // Browsers open connections ahead of need, and Node does not count an unused one as idle.
    for (const socket of connections) if (socket.bytesRead === 0) socket.destroy();
  }, SWEEP_MS);
  const deadline = setTimeout(() => server.closeAllConnections(), server.timeout);
  await once(server.close(), "close");
  clearInterval(sweep);
  clearTimeout(deadline);
}

export async function startServer(given: ServerOptions): Promise<RunningServer> {
  const options = { ...DEFAULTS, ...given };
  const { operator } = options;
  const address = await addressOf(options.host);
  const access = new Access(address, options);
  await fingerprintsOf(checkOptions(operator));
  const pool = await startPool(operator.threads ?? Math.max(availableCores(), LEAST_THREADS));

  const openApi = jsonLine(openApiDocument({ needsKey: Boolean(options.apiKey) }));
  const pages: Pages = {
    "/healthz": () => ({ body: jsonLine({ status: "ok", waiting: pool.waiting }) }),
    "/openapi.json": () => ({ body: openApi }),
    "/": () => {
      const { html, policy } = workbenchPage();
      const headers = {
        "content-type": "text/html; charset=utf-8",
        "content-security-policy": policy,
      };
      return { headers, body: html };
    },
  };
  const router = new Router(pool, access, { ...options, pages });
  const limitMs = Math.ceil(options.timeout * 1000);
  const server = createServer(
    { requestTimeout: limitMs, connectionsCheckingInterval: 1000, keepAliveTimeout: KEEP_ALIVE_MS },
    (request, response) => void router.handle(request, response),
  );
  // Ends a connection whose client has stopped reading.
  server.setTimeout(2 * limitMs + 1000);
  const connections = connectionsOf(server);

  try {
    await warmUp(pool, operator.encoder);
    return {
      url: await listen(server, address, options.port),
      async stop() {
        router.isStopping = true;
        await drain(server, connections);
        await pool.close();
      },
    };
  } catch (thrown) {
    await pool.close();
    throw thrown;
  }
}
