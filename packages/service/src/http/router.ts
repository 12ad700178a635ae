import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from "node:http";
import { finished } from "node:stream";
import { asError, CrestlineError } from "@crestline/foundation";
import { jsonLine } from "@crestline/foundation/escape";
import type { Options } from "@crestline/summarize";
import type { Pool } from "../pool/pool.ts";
import { REQUEST_OPTIONS } from "../requests/schema.ts";
import type { Access } from "./access.ts";
import { ENDPOINTS } from "./endpoints.ts";
import { Intake } from "./intake.ts";
import { overloaded, Refusal, statusOf } from "./refusal.ts";

const HEADERS = {
  "content-type": "application/json; charset=utf-8",
  "x-content-type-options": "nosniff",
  "cache-control": "no-store",
};

export interface Reply {
  status?: number;
  /** Default: those of JSON. */
  headers?: OutgoingHttpHeaders;
  body: string | Uint8Array;
}

/** GET routes by path. They hold nobody's documents, and need no API key. */
export type Pages = Readonly<Record<string, () => Reply | Promise<Reply>>>;

export interface Limits {
  /** Of one request's body, in MB. */
  maxBody: number;
  /** Seconds for a request to arrive, and as many again to wait and be answered. */
  timeout: number;
  /** Requests that may wait for a thread. */
  queueSize: number;
}

export interface RouterOptions extends Limits {
  operator: Options;
  pages: Pages;
  /** Hears of the server's own failures, and never of anything that a request holds. */
  onNotice(message: string): void;
}

function expectMethod({ method = "" }: IncomingMessage, ...methods: string[]): void {
  if (methods.includes(method)) return;
  const headers = { allow: methods.join(", ") };
  throw new Refusal("wrong-method", `This path takes no ${method}.`, `Use ${methods[0]}.`, headers);
}

/** It would have no effect there. Other parameters, such as a gateway's, are passed over. */
function refuseOptionIn(search: string): void {
  const name = [...new URLSearchParams(search).keys()].find((key) => REQUEST_OPTIONS.includes(key));
  if (name === undefined) return;
  throw new Refusal("invalid-option", `The URL cannot set ${name}.`, "Put it in the body.");
}

/** Gives every request exactly one reply. */
export class Router {
  /** Once set, each connection is closed after its reply. */
  isStopping = false;
  private readonly intake: Intake;

  constructor(
    private readonly pool: Pool,
    private readonly access: Access,
    private readonly options: RouterOptions,
  ) {
    this.intake = new Intake(options.maxBody);
  }

  async handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { status, headers, body } = await this.route(request).catch((thrown) =>
      this.replyToError(request, asError(thrown)),
    );
    response.writeHead(status ?? 200, {
      ...HEADERS,
      ...headers,
      "content-length": Buffer.byteLength(body),
      ...(this.isStopping && { connection: "close" }),
    });
    // Ending a response may close its connection. That would cut off a reply still on its way, or
    // reset a client that is still sending a refused body before it has read why.
    response.write(body, () => finished(request.resume(), () => response.end()));
  }

  private async route(request: IncomingMessage): Promise<Reply> {
    const { pages } = this.options;
    const [path, search] = (request.url ?? "").split("?", 2);
    this.access.checkSource(request.headers);
    if (Object.hasOwn(pages, path)) {
      expectMethod(request, "GET", "HEAD");
      return pages[path]();
    }
    if (!Object.hasOwn(ENDPOINTS, path))
      throw new Refusal("not-found", "There is no such path.", "See /openapi.json.");
    expectMethod(request, "POST");
    this.access.checkKey(request.headers);
    if (search) refuseOptionIn(search);
    return {
      body: await this.intake.withBody(request, (body) => this.answer(request, path, body)),
    };
  }

  /** Cancels the work when the client leaves, or when time is up. */
  private async answer(
    { socket }: IncomingMessage,
    path: string,
    body: Buffer,
  ): Promise<Uint8Array> {
    const { operator, queueSize, timeout } = this.options;
    if (this.pool.waiting >= queueSize) throw overloaded();
    const controller = new AbortController();
    const cancel = (): void => controller.abort();
    const timer = setTimeout(cancel, timeout * 1000);
    // A client that pipelines its requests has one of these listeners for each.
    socket.setMaxListeners(0).on("close", cancel);
    try {
      return await this.pool.run(
        "request",
        { input: { path, body }, options: operator },
        controller,
      );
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

  private replyToError({ socket }: IncomingMessage, error: CrestlineError): Reply {
    const { code, message } = error;
    const status = statusOf(error);
    // The message may quote a document, so only its sender sees it.
    if (status === 500 && !socket.destroyed) this.options.onNotice(`A request failed: ${code}.`);
    const headers = error instanceof Refusal ? error.headers : undefined;
    return { status, headers, body: jsonLine({ error: { code, message } }) };
  }
}
