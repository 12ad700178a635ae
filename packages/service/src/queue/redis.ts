import { isIP } from "node:net";
import { CrestlineError, messageOf, requireUnbundled } from "@crestline/foundation";
import type { Redis, RedisOptions } from "ioredis";
import { QUEUE_NAME } from "./protocol.ts";

const RECONNECT_MS = 500;
const KEEP_ALIVE_MS = 10_000;
const CONNECTION_LOST = /ECONN|EPIPE|ETIMEDOUT|Connection is closed/;

/** Loads one of the two optional packages. */
export function loadQueuePackage<Exports>(name: "bullmq" | "ioredis"): Exports {
  try {
    return requireUnbundled<Exports>(name);
  } catch (thrown) {
    throw new CrestlineError(
      "missing-dependency",
      `A queue needs the package ${name}, which did not load: ${messageOf(thrown).split("\n")[0]}.`,
      "Run `npm install bullmq ioredis` where Crestline is installed.",
      { cause: thrown },
    );
  }
}

function parseAddress(address: string): RedisOptions & { host: string; port: number } {
  try {
    const { protocol, hostname, port, username, password, pathname, search, hash } = new URL(
      address,
    );
    // With a bare / ? or # in a password, a part of it would pass for the host, and be shown.
    if (/^rediss?:$/.test(protocol) && hostname && /^\/?\d*$/.test(pathname + search + hash)) {
      const host = hostname.replace(/^\[|\]$/g, "");
      return {
        host,
        port: Number(port || 6379),
        db: Number(pathname.slice(1)),
        username: decodeURIComponent(username) || undefined,
        password: decodeURIComponent(password) || process.env.CRESTLINE_REDIS_PASSWORD,
        tls: protocol === "rediss:" ? { servername: isIP(host) ? undefined : host } : undefined,
      };
    }
  } catch {
    // The parser's own error holds the whole address.
  }
  throw new CrestlineError(
    "invalid-option",
    "The queue's address is not of the form redis[s]://[user:password@]host[:port][/database].",
    "Correct it. Percent-encode the password, or set CRESTLINE_REDIS_PASSWORD instead.",
  );
}

/** A Redis server. Nothing that this says of it holds the password. */
export class RedisServer {
  readonly name: string;
  private readonly options: RedisOptions;

  constructor(address: string) {
    const options = parseAddress(address);
    this.options = options;
    this.name = `Redis at ${options.host}:${options.port}`;
  }

  /**
   * Fails at once if the server cannot be used now. Later, the connection waits out any absence of
   * the server, and `onNotice` hears of it.
   */
  async connect(onNotice?: (message: string) => void): Promise<Redis> {
    const { Redis } = loadQueuePackage<typeof import("ioredis")>("ioredis");
    const redis = new Redis({
      ...this.options,
      lazyConnect: true,
      keepAlive: KEEP_ALIVE_MS,
      maxRetriesPerRequest: null,
      retryStrategy: () => RECONNECT_MS,
      disconnectTimeout: 0,
      // After a failover, the address leads to the new primary only on a new connection.
      reconnectOnError: ({ message }) => message.includes("READONLY"),
    });
    try {
      await new Promise((resolve, reject) =>
        redis.on("error", reject).connect().then(resolve, reject),
      );
      // A replica takes connections, and refuses only writes.
      await redis.del(`${QUEUE_NAME}:probe`);
    } catch (thrown) {
      redis.disconnect();
      throw this.failure(thrown);
    }
    let isAway = false;
    redis.on("reconnecting", () => {
      if (!isAway) onNotice?.(`Lost ${this.name}. Waiting for it to come back.`);
      isAway = true;
    });
    return redis.on("ready", () => {
      if (isAway) onNotice?.(`${this.name} is back.`);
      isAway = false;
    });
  }

  /** A listener for BullMQ's errors. It passes on each one once, but none of a lost connection. */
  reporter(onNotice: (message: string) => void): (thrown: unknown) => void {
    const told = new Set<string>();
    return (thrown) => {
      const { message } = this.failure(thrown);
      if (!told.has(message) && !CONNECTION_LOST.test(message)) onNotice(message);
      told.add(message);
    };
  }

  failure(thrown: unknown): CrestlineError {
    const { password } = this.options;
    const cause = messageOf(thrown) || String((thrown as NodeJS.ErrnoException).code);
    return new CrestlineError(
      "queue-failed",
      `Cannot use ${this.name}: ${(password ? cause.replaceAll(password, "***") : cause).replace(/\.$/, "")}.`,
      cause.includes("READONLY")
        ? "Give the address of the primary."
        : "Check that it is running and has memory to spare, and check the address and the password.",
    );
  }
}
