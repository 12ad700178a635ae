import { jsonLine } from "@crestline/foundation/escape";
import type { HttpBindings } from "@hono/node-server";
import type { MiddlewareHandler } from "hono";
import { Counter, Gauge, Histogram, Registry } from "prom-client";

/** Any other id is replaced, since it goes into a header and the log. */
const REQUEST_ID = /^[\w.:;=@/+-]{1,200}$/;
const SECONDS = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60];
/** What nginx logs for a client that left before its reply. */
const CLIENT_LEFT = 499;

export interface MonitorOptions {
  /** Paths that may be named. Any other is a caller's own text, and counts as "other". */
  isRoute(path: string): boolean;
  gauges: Record<string, { help: string; read(): number }>;
  /** Hears a line of JSON for each request. */
  accessLog?(line: string): void;
}

/** Gives each request an id, counts it and logs it. `metrics` is what Prometheus scrapes. */
export function createMonitor({ isRoute, gauges, accessLog }: MonitorOptions): {
  metrics: Registry;
  observe: MiddlewareHandler<{ Bindings: HttpBindings }>;
} {
  const metrics = new Registry();
  const registers = [metrics];
  const requests = new Counter({
    name: "crestline_http_requests_total",
    help: "Requests that have ended.",
    labelNames: ["route", "status"],
    registers,
  });
  const durations = new Histogram({
    name: "crestline_http_request_duration_seconds",
    help: "From a request's headers to the end of its reply.",
    labelNames: ["route"],
    buckets: SECONDS,
    registers,
  });
  for (const [name, { help, read }] of Object.entries(gauges)) {
    const gauge: Gauge = new Gauge({ name, help, registers, collect: () => gauge.set(read()) });
  }
  return {
    metrics,
    observe({ req, env: { incoming, outgoing } }, next) {
      const start = performance.now();
      const given = String(incoming.headers["x-request-id"] ?? "");
      const id = REQUEST_ID.test(given) ? given : crypto.randomUUID();
      const client = accessLog && incoming.socket.remoteAddress;
      outgoing.setHeader("x-request-id", id).once("close", () => {
        const route = isRoute(req.path) ? req.path : "other";
        const status = outgoing.headersSent ? outgoing.statusCode : CLIENT_LEFT;
        const ms = performance.now() - start;
        requests.inc({ route, status });
        durations.observe({ route }, ms / 1000);
        const { method } = incoming;
        accessLog?.(
          jsonLine({ time: new Date(), id, client, method, route, status, ms: Math.round(ms) }),
        );
      });
      return next();
    },
  };
}
