import { finished } from "node:stream";
import { asError, CrestlineError, type WorkerPool } from "@crestline/foundation";
import { jsonLine } from "@crestline/foundation/escape";
import { workbenchPage } from "@crestline/report";
import type { Options } from "@crestline/summarize";
import { OPTIONS } from "@crestline/summarize/adapters";
import type { HttpBindings } from "@hono/node-server";
import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import { type Context, Hono } from "hono";
import type { Access } from "./access.ts";
import { Bodies, overloaded } from "./bodies.ts";
import { ENDPOINTS } from "./endpoints.ts";
import { STATUSES } from "./errors.ts";
import { createMonitor, type MonitorOptions } from "./monitor.ts";
import { openApiDocument } from "./openapi.ts";

type Env = { Bindings: HttpBindings };
export type Pool = WorkerPool<typeof import("./http.worker.ts")>;

const JSON_TYPE = "application/json; charset=utf-8";

export interface AppOptions extends Pick<MonitorOptions, "accessLog"> {
  /** Of one request's body, in MB. */
  maxBody: number;
  /** Seconds for a request to arrive, and as many again to wait and be answered. */
  timeout: number;
  /** Requests that may wait for a worker. */
  queueSize: number;
  operator: Options;
  /** Hears of the server's own failures, and never of anything that a request holds. */
  onNotice(message: string): void;
}

/**
 * Replies, and only then ends the response, as that may close the connection. It would cut off a
 * long reply, or reset a client that is still sending a refused body before it has read why.
 */
function send(
  { env }: Context<Env>,
  body: string | Uint8Array,
  status = 200,
  headers = {},
): Response {
  const { incoming, outgoing } = env;
  outgoing.writeHead(status, {
    "content-type": JSON_TYPE,
    ...headers,
    "content-length": Buffer.byteLength(body),
  });
  outgoing.write(body, () => finished(incoming.resume(), () => outgoing.end()));
  return RESPONSE_ALREADY_SENT;
}

/** It would have no effect there. Other parameters, such as a gateway's, are passed over. */
function refuseOptionInUrl({ req }: Context): void {
  const name = Object.keys(req.query()).find((key) => Object.hasOwn(OPTIONS, key));
  if (name === undefined) return;
  throw new CrestlineError("invalid-option", `The URL cannot set ${name}.`, "Put it in the body.");
}

export function createApp(pool: Pool, access: Access, options: AppOptions): Hono<Env> {
  const { operator, queueSize, timeout, onNotice } = options;
  const bodies = new Bodies(options.maxBody);
  const openApi = openApiDocument(access.needsKey);
  const isFull = (): boolean => pool.waiting >= queueSize || bodies.isFull;

  /** Cancels the work when the client leaves, or when time is up. */
  async function answer({ env }: Context<Env>, name: string, body: Buffer): Promise<Uint8Array> {
    if (pool.waiting >= queueSize) throw overloaded();
    const controller = new AbortController();
    const cancel = (): void => controller.abort();
    const timer = setTimeout(cancel, timeout * 1000);
    // A client that pipelines its requests has one of these listeners for each.
    const socket = env.incoming.socket.setMaxListeners(0).on("close", cancel);
    try {
      return await pool.run("answer", { name, body, operator }, controller);
    } catch (thrown) {
      if (!controller.signal.aborted) throw thrown;
      throw new CrestlineError(
        "timed-out",
        `The request was not answered within the limit of ${timeout} s.`,
        "Send less, or start the server with a higher --timeout.",
      );
    } finally {
      clearTimeout(timer);
      socket.off("close", cancel);
    }
  }

  const app = new Hono<Env>();
  const routeOf = (path: string) =>
    app.routes.find((route) => route.path === path && route.method !== "ALL");
  const { metrics, observe } = createMonitor({
    accessLog: options.accessLog,
    isRoute: (path) => routeOf(path) !== undefined,
    gauges: {
      crestline_workers: { help: "Requests that can run at once.", read: () => pool.size },
      crestline_requests_waiting: {
        help: "Requests waiting for a worker.",
        read: () => pool.waiting,
      },
      crestline_body_bytes: { help: "Bytes of the bodies in hand.", read: () => bodies.held },
    },
  });
  app.use(observe, ({ env: { incoming, outgoing } }, next) => {
    outgoing.setHeader("x-content-type-options", "nosniff").setHeader("cache-control", "no-store");
    access.checkSource(incoming.headers);
    return next();
  });

  // These hold nobody's documents, and need no API key.
  const health = () => ({ status: isFull() ? "overloaded" : "ok", waiting: pool.waiting });
  app.get("/healthz", (c) => c.json(health()));
  app.get("/readyz", (c) => c.json(health(), isFull() ? 503 : 200));
  app.get("/openapi.json", (c) => c.body(openApi, 200, { "content-type": JSON_TYPE }));
  app.get("/", (c) => {
    const { html, policy } = workbenchPage({ maxBody: options.maxBody });
    return c.html(html, 200, { "content-security-policy": policy });
  });

  app.get("/metrics", async (c) => {
    access.checkKey(c.env.incoming.headers);
    return c.body(await metrics.metrics(), 200, { "content-type": metrics.contentType });
  });
  for (const name of Object.keys(ENDPOINTS)) {
    app.post(`/v1/${name}`, async (c) => {
      access.checkKey(c.env.incoming.headers);
      refuseOptionInUrl(c);
      return send(c, await bodies.lend(c.env.incoming, (body) => answer(c, name, body)));
    });
  }

  app.notFound(({ req, env }) => {
    const method = routeOf(req.path)?.method;
    if (method === undefined)
      throw new CrestlineError("not-found", "There is no such path.", "See /openapi.json.");
    env.outgoing.setHeader("allow", method === "GET" ? "GET, HEAD" : method);
    throw new CrestlineError("wrong-method", `This path takes no ${req.method}.`, `Use ${method}.`);
  });

  return app.onError((thrown, c) => {
    const { code, message } = asError(thrown);
    const { status = 500, headers } = STATUSES.find(({ codes }) => codes.includes(code)) ?? {};
    // The message may quote a document, so only its sender sees it.
    if (status === 500 && !c.env.incoming.socket.destroyed) onNotice(`A request failed: ${code}.`);
    return send(c, jsonLine({ error: { code, message } }), status, headers);
  });
}
