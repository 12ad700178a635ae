import { createHash, timingSafeEqual } from "node:crypto";
import type { IncomingHttpHeaders } from "node:http";
import { isIPv4 } from "node:net";
import { CrestlineError, describeValue } from "@crestline/foundation";

export interface AccessOptions {
  apiKey?: string;
  /** Other names that the server goes by, as behind a proxy. */
  allowedHosts?: readonly string[];
}

const isLoopback = (name: string): boolean =>
  ["localhost", "::1", "[::1]"].includes(name) || (isIPv4(name) && name.startsWith("127."));

const urlOf = (text: string): URL | undefined => (URL.canParse(text) ? new URL(text) : undefined);
const hashOf = (key: string): Buffer => createHash("sha256").update(key).digest();

/** Who may talk to a server that listens on `address`. */
export class Access {
  readonly needsKey: boolean;
  private readonly isPrivate: boolean;
  private readonly keyHash: Buffer | undefined;
  private readonly allowedHosts: readonly (string | undefined)[];

  constructor(address: string, { apiKey, allowedHosts = [] }: AccessOptions) {
    this.isPrivate = isLoopback(address);
    this.needsKey = Boolean(apiKey);
    this.keyHash = apiKey ? hashOf(apiKey) : undefined;
    this.allowedHosts = allowedHosts.map((name) => urlOf(`http://${name}`)?.hostname);
    if (this.isPrivate || apiKey) return;
    throw new CrestlineError(
      "invalid-option",
      `Other machines can reach ${address}, so the server needs an API key.`,
      "Set CRESTLINE_API_KEY, or leave out --host.",
    );
  }

  /**
   * Keeps out web pages in the operator's browser. `Origin` gives away one that posts here, and
   * `Host` one that has pointed its own name at loopback.
   */
  checkSource({ host = "", origin }: IncomingHttpHeaders): void {
    const target = urlOf(`http://${host}`);
    if (this.isPrivate && !(target && (isLoopback(target.hostname) || this.isAllowed(target))))
      this.forbid("Host", host);
    if (origin === undefined) return;
    const source = urlOf(origin);
    if (!(source && (source.host === target?.host || this.isAllowed(source))))
      this.forbid("Origin", origin);
  }

  checkKey({ authorization = "" }: IncomingHttpHeaders): void {
    if (this.keyHash === undefined) return;
    const [, given = ""] = /^Bearer +(.+)/i.exec(authorization) ?? [];
    if (timingSafeEqual(hashOf(given), this.keyHash)) return;
    throw new CrestlineError(
      "unauthorized",
      "The API key is missing or wrong.",
      "Send the header `Authorization: Bearer <key>`.",
    );
  }

  private isAllowed({ hostname }: URL): boolean {
    return this.allowedHosts.includes(hostname);
  }

  private forbid(header: string, value: string): never {
    throw new CrestlineError(
      "forbidden",
      `The ${header} ${describeValue(value)} is not this server's.`,
      "Use the address that the server printed, or start it with --allow-host.",
    );
  }
}
