import type { ServerLimits } from "../../page/markup.ts";
import { withoutCommands } from "../../page/wording.ts";
import type { Extraction, Report } from "../../report.ts";
import type { NamedFile } from "./dropped-files.ts";

const MB = 2 ** 20;
/** The Base64 of a much larger file is more than a string can hold. */
const MAX_FILE_BYTES = 256 * MB;
/** What a request needs beside a file or the documents: a name, or the settings. */
const ENVELOPE_BYTES = 2000;
/** A slow upload, and a busy proxy. */
const PASSING_STATUSES = [408, 429];

/** A failure that is no fault of the request, which may be sent again. */
export class Unavailable extends Error {}

/** The server wants an API key, or another one. */
export class KeyNeeded extends Unavailable {}

export interface Settings {
  words: number;
  query?: string;
  where: string[];
  groupBy?: string;
  rankDocuments: boolean;
  isByTopic: boolean;
  count?: number;
}

export const megabytes = (bytes: number): string =>
  `${(bytes / MB).toLocaleString("en", { maximumSignificantDigits: 3 })} MB`;

function base64Of(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(";base64,")[1] ?? "");
    reader.onerror = () => reject(new Error("The browser could not open it."));
    reader.readAsDataURL(file);
  });
}

function noAnswer(): never {
  throw new Unavailable("The server did not answer.");
}

/** Talks to the server that gave this page. The key is kept in memory alone. */
export class Client {
  key = "";
  /** Of all the documents of one request, as JSON. */
  readonly maxTextBytes: number;
  private readonly maxFileBytes: number;

  constructor({ maxBody }: ServerLimits) {
    this.maxTextBytes = maxBody * MB - ENVELOPE_BYTES;
    // Base64 takes four bytes for three.
    this.maxFileBytes = Math.min(MAX_FILE_BYTES, 0.75 * this.maxTextBytes);
  }

  async extract({ name, file, inFolder }: NamedFile, textField?: string): Promise<Extraction> {
    if (file.size > this.maxFileBytes) {
      const sizes = `${megabytes(file.size)}, over the limit of ${megabytes(this.maxFileBytes)}`;
      throw new Error(`It has ${sizes} for one file.`);
    }
    return this.post("v1/extract", { name, inFolder, textField, base64: await base64Of(file) });
  }

  report(
    documents: object[],
    { isByTopic, ...options }: Settings,
    signal: AbortSignal,
  ): Promise<Report> {
    const path = isByTopic ? "v1/topic-report" : "v1/report";
    return this.post(path, { documents, ...options }, signal);
  }

  /** Paths are relative, so that the page works under a proxy's prefix. */
  private async post<Reply>(path: string, body: object, signal?: AbortSignal): Promise<Reply> {
    // A header cannot carry every character, and no key that the server takes has the others.
    const authorization = `Bearer ${this.key.replace(/[^ -\xff]/g, "?")}`;
    const headers = { "content-type": "application/json", ...(this.key && { authorization }) };
    const request = { method: "POST", headers, body: JSON.stringify(body), signal };
    const response = await fetch(path, request).catch(noAnswer);
    const { ok, status } = response;
    if (ok) return response.json().catch(noAnswer);
    if (status === 401)
      throw new KeyNeeded(this.key ? "That API key is wrong." : "This server needs its API key.");
    const error = (await response.json().catch(() => undefined))?.error;
    if (typeof error?.message === "string") {
      const Failure = error.code === "overloaded" ? Unavailable : Error;
      throw new Failure(withoutCommands(error.message));
    }
    // Only a proxy answers without an error of ours.
    if (status >= 500 || PASSING_STATUSES.includes(status)) noAnswer();
    throw new Error(
      status === 413
        ? "A proxy before the server takes no request of this size."
        : `The server answered with status ${status}.`,
    );
  }
}
