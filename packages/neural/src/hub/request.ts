import { setTimeout as sleep } from "node:timers/promises";
import { requireUnbundled } from "@crestline/foundation";
import { getProxyForUrl } from "proxy-from-env";
import type * as Undici from "undici";
import type { HubEnvironment } from "./environment.ts";

const MAX_REDIRECTS = 8;
const MAX_RETRIES = 5;
const MAX_WAIT_SECONDS = 60;
const PASSING_FAULTS = [429, 500, 502, 503, 504];

/** The hub's answer about one file, at the end of any redirects. */
export interface Answer {
  readonly status: number;
  /** Why the hub refused, such as `GatedRepo` or `EntryNotFound`. A mirror may not say. */
  readonly errorCode?: string;
  readonly commit?: string;
  /** The file's SHA-256, or its SHA-1 as a Git blob. */
  readonly hash?: string;
  readonly size?: number;
  readonly body: AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
}

/** Node's own `fetch` ignores HTTPS_PROXY and its kin. */
function fetchByProxy(url: URL, init: RequestInit): Promise<Response> {
  const proxy = getProxyForUrl(url.href);
  if (proxy === "") return fetch(url, init);
  const undici = requireUnbundled<typeof Undici>("undici");
  const dispatcher = new undici.ProxyAgent({ uri: proxy, proxyTunnel: url.protocol === "https:" });
  return undici.fetch(url, { ...(init as Undici.RequestInit), dispatcher }) as Promise<Response>;
}

/** A large file redirects to storage, which must not see the token and has ETags of its own. */
async function follow(
  hub: HubEnvironment,
  address: URL,
  init: RequestInit,
): Promise<{ response: Response; hubHeaders: Map<string, string> }> {
  const hubHeaders = new Map<string, string>();
  for (let url = address, hops = 0; hops <= MAX_REDIRECTS; hops++) {
    const isHub = url.origin === address.origin;
    const headers = new Headers({ "accept-encoding": "identity" });
    if (isHub && hub.token) headers.set("authorization", `Bearer ${hub.token}`);
    const response = await fetchByProxy(url, { ...init, headers, redirect: "manual" });
    for (const [name, value] of isHub ? response.headers : [])
      if (name.startsWith("x-") || response.ok) hubHeaders.set(name, value);
    const location = response.headers.get("location");
    const isAnswered = init.method === "HEAD" && hubHeaders.has("x-repo-commit");
    if (location === null || isAnswered) return { response, hubHeaders };
    await response.body?.cancel();
    url = new URL(location, url);
  }
  throw new Error("it redirects without end");
}

function toAnswer(response: Response, hubHeaders: Map<string, string>): Answer {
  const { status, headers, body } = response;
  const tag = hubHeaders.get("x-linked-etag") ?? hubHeaders.get("etag") ?? "";
  const length = headers.has("content-encoding") ? undefined : headers.get("content-length");
  return {
    status,
    errorCode: hubHeaders.get("x-error-code"),
    commit: hubHeaders.get("x-repo-commit")?.match(/^[0-9a-f]{40}$/)?.[0],
    hash: /^(?:W\/)?"?([0-9a-f]{40}|[0-9a-f]{64})"?$/.exec(tag)?.[1],
    size: Number(hubHeaders.get("x-linked-size") ?? length) || undefined,
    body: body ?? [],
  };
}

function secondsToWait({ headers }: Response, retries: number): number {
  const after = headers.get("retry-after") ?? "";
  const asked = /^\d+$/.test(after) ? Number(after) : (Date.parse(after) - Date.now()) / 1000;
  return asked >= 0 ? Math.min(asked, MAX_WAIT_SECONDS) : 2 ** retries / 2;
}

/**
 * Asks the hub, again if it is busy, and hands its answer to `use`, which calls `beat` as data
 * comes. The request ends if it is cancelled or stands still.
 */
export async function request<Result>(
  hub: HubEnvironment,
  { path, method, signal }: { path: string; method: "GET" | "HEAD"; signal?: AbortSignal },
  use: (answer: Answer, beat: () => void) => Promise<Result>,
): Promise<Result> {
  for (let retries = 0, seconds = 0; ; retries++) {
    await sleep(1000 * seconds, undefined, { signal });
    const controller = new AbortController();
    const stop = (): void =>
      controller.abort(new Error(`nothing came for ${hub.timeoutMs / 1000} s`));
    const timer = setTimeout(stop, hub.timeoutMs);
    signal?.addEventListener("abort", stop);
    try {
      const init = { method, signal: controller.signal };
      const { response, hubHeaders } = await follow(hub, new URL(`${hub.endpoint}/${path}`), init);
      if (!PASSING_FAULTS.includes(response.status) || retries === MAX_RETRIES)
        return await use(toAnswer(response, hubHeaders), () => timer.refresh());
      seconds = secondsToWait(response, retries);
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener("abort", stop);
      controller.abort();
    }
  }
}
