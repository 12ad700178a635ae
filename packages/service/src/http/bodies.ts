import type { IncomingMessage } from "node:http";
import { CrestlineError } from "@crestline/foundation";

const MB = 2 ** 20;
/** All bodies together may take this many times the limit of one, or `MIN_CAPACITY` if that is more. */
const BODIES_AT_THE_LIMIT = 8;
const MIN_CAPACITY = 512 * MB;
/** An upload counts as moving each time it has brought this much more, so a trickle does not. */
const PROGRESS_BYTES = 2 ** 16;

export const overloaded = (): CrestlineError =>
  new CrestlineError("overloaded", "The server is full.", "Try again shortly.");

/** Reads requests' bodies, and bounds the memory that they take, each and together. */
export class Bodies {
  /** The bytes of all bodies that are arriving, waiting or being answered. */
  held = 0;
  /** Those of them that have arrived whole, and so cannot give way. */
  private lent = 0;
  private readonly limit: number;
  private readonly capacity: number;
  /** For each unfinished upload, what refuses it. The one that has stood still longest is first. */
  private readonly uploads = new Set<(error: Error) => void>();

  constructor(private readonly megabytes: number) {
    this.limit = megabytes * MB;
    this.capacity = Math.max(BODIES_AT_THE_LIMIT * this.limit, MIN_CAPACITY);
  }

  /** Whether a body of the largest size would be refused now. */
  get isFull(): boolean {
    return this.lent + this.limit > this.capacity;
  }

  /** Lends a request's body to `use`. */
  async lend<Result>(
    request: IncomingMessage,
    use: (body: Buffer) => Promise<Result>,
  ): Promise<Result> {
    if (Number(request.headers["content-length"]) > this.limit) throw this.tooLarge();
    const body = await this.read(request);
    this.lent += body.length;
    return use(body).finally(() => {
      this.lent -= body.length;
      this.held -= body.length;
    });
  }

  /** When memory is short, stalled uploads give way to those that move. */
  private read(request: IncomingMessage): Promise<Buffer> {
    const { uploads } = this;
    const parts: Buffer[] = [];
    let size = 0;
    let movedAt = 0;
    return new Promise((resolve, reject) => {
      const refuse = (error: Error): void => {
        if (!uploads.delete(refuse)) return;
        request.off("data", receive);
        parts.length = 0;
        this.held -= size;
        reject(error);
      };
      const receive = (part: Buffer): void => {
        parts.push(part);
        size += part.length;
        this.held += part.length;
        if (size - movedAt >= PROGRESS_BYTES) {
          movedAt = size;
          uploads.delete(refuse);
          uploads.add(refuse);
        }
        if (size > this.limit) refuse(this.tooLarge());
        for (const refuseStalest of uploads) {
          if (this.held <= this.capacity) break;
          refuseStalest(overloaded());
        }
      };
      uploads.add(refuse);
      request.on("data", receive).on("error", refuse);
      request.on("end", () => uploads.delete(refuse) && resolve(Buffer.concat(parts.splice(0))));
    });
  }

  private tooLarge(): CrestlineError {
    return new CrestlineError(
      "limit-exceeded",
      `The body is larger than the limit of ${this.megabytes} MB.`,
      "Send less, or start the server with a higher --max-body.",
    );
  }
}
