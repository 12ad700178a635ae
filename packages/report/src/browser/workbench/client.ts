import type { Extraction, Report } from "../../report.ts";
import type { NamedFile } from "./dropped-files.ts";

/** In MB. The Base64 of a much larger file is more than a string can hold. */
const LARGEST_FILE = 256;

/** A failure that is no fault of the request, which may be sent again. */
export class Unavailable extends Error {}

/** The server wants an API key, or another one. */
export class KeyNeeded extends Unavailable {}

export interface Wishes {
  words: number;
  query?: string;
  rankDocuments: boolean;
  isByTopic: boolean;
}

function base64Of(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(";base64,")[1] ?? "");
    reader.onerror = () => reject(new Error("The browser could not open it."));
    reader.readAsDataURL(file);
  });
}

/** Talks to the server that gave this page. The key is kept in memory alone. */
export class Client {
  key = "";

  async extract({ file, ...details }: NamedFile): Promise<Extraction> {
    if (file.size > LARGEST_FILE * 2 ** 20)
      throw new Error(`It is larger than the limit of ${LARGEST_FILE} MB.`);
    return this.post("v1/extract", { ...details, base64: await base64Of(file) });
  }

  report(
    documents: object[],
    { isByTopic, ...options }: Wishes,
    signal: AbortSignal,
  ): Promise<Report> {
    return this.post(
      isByTopic ? "v1/topic-report" : "v1/report",
      { documents, ...options },
      signal,
    );
  }

  /** Paths are relative, so that the page works under a proxy's prefix. */
  private async post<Reply>(path: string, body: object, signal?: AbortSignal): Promise<Reply> {
    // A header cannot carry every character, and no key that the server takes has the others.
    const authorization = `Bearer ${this.key.replace(/[^ -\xff]/g, "?")}`;
    const headers = { "content-type": "application/json", ...(this.key && { authorization }) };
    const response = await fetch(path, {
      method: "POST",
      headers,
      body: JSON.stringify(body),
      signal,
    }).catch(() => {
      throw new Unavailable("The server did not answer. Check that it is running.");
    });
    if (response.ok) return response.json();
    if (response.status === 401)
      throw new KeyNeeded(this.key ? "That API key is wrong." : "This server needs its API key.");
    const reply = await response.json().catch(() => undefined);
    const message = reply?.error?.message ?? `The server answered with status ${response.status}.`;
    throw response.status === 429 ? new Unavailable(message) : new Error(message);
  }
}
