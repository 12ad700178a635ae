import { existsSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { CrestlineError, messageOf, throwIfAborted } from "@crestline/foundation";
import { type DownloadOptions, save, writeWhole } from "./download.ts";
import { type HubEnvironment, hubEnvironment } from "./environment.ts";
import { type Answer, request } from "./request.ts";

/** `owner/model`, then perhaps `@` and a branch, a tag or a commit. */
const HUB_NAME = /^(\w[\w.-]*(?:\/\w[\w.-]*)?)(?:@(\w[\w.-]*(?:\/\w[\w.-]*)*))?$/;
const COMMIT = /^[0-9a-f]{40}$/;
/** Every text model has this file, so asking for it tells whether the model exists. */
const PROBE = "tokenizer.json";

/** A model's files, in a folder of the user's or in the hub's cache. */
export interface ModelFiles {
  readonly folder: string;
  /** Whether the hub has said before that there is no such file. */
  isKnownAbsent(file: string): boolean;
  /** The path of a file, downloaded if need be, or `undefined` if the model has no such file. */
  find(file: string): Promise<string | undefined>;
}

export const ifPresent = (path: string): string | undefined =>
  existsSync(path) ? path : undefined;

function notFound(name: string, reason: string): CrestlineError {
  return new CrestlineError(
    "invalid-model",
    `There is no folder ${JSON.stringify(name)}, and ${reason}.`,
    "Give a folder, or a hub name such as Xenova/all-MiniLM-L6-v2. A private model needs HF_TOKEN.",
  );
}

/**
 * A model in the cache that the hub's own clients use. It stays at the commit that was first seen,
 * so that results do not change and need no network.
 */
class HubModel {
  private readonly root: string;

  constructor(
    private readonly hub: HubEnvironment,
    private readonly name: string,
    private readonly options: DownloadOptions,
  ) {
    this.root = join(hub.cache, `models--${name.replace("/", "--")}`);
  }

  async at(revision: string): Promise<ModelFiles> {
    const commit = COMMIT.test(revision) ? revision : await this.commitOf(revision);
    const folder = join(this.root, "snapshots", commit);
    const marker = (file: string): string => join(this.root, ".no_exist", commit, file);
    return {
      folder,
      isKnownAbsent: (file) => existsSync(marker(file)),
      find: async (file) => {
        const path = join(folder, file);
        if (this.hub.isOffline || existsSync(path)) return ifPresent(path);
        await this.ask("GET", commit, file, async (answer, beat) => {
          // Any other 404 may be a proxy's or a mirror's passing fault.
          if (answer.errorCode === "EntryNotFound") await writeWhole(marker(file), "");
          if (answer.status === 404) return;
          if (answer.status !== 200) throw new Error(`it answered with status ${answer.status}`);
          await save(answer, path, (done) => {
            beat();
            this.options.onDownload?.(file, done, answer.size);
          });
        });
        return ifPresent(path);
      },
    };
  }

  private async commitOf(revision: string): Promise<string> {
    const { hub, name } = this;
    const reference = join(this.root, "refs", revision);
    const known = (await readFile(reference, "utf8").catch(() => "")).trim();
    if (COMMIT.test(known)) return known;
    if (hub.isOffline) throw notFound(name, "HF_HUB_OFFLINE forbids downloading it");
    return this.ask("HEAD", revision, PROBE, async ({ status, commit }) => {
      if (status === 401 || status === 404)
        throw notFound(name, `${hub.endpoint} has no such model with a ${PROBE}`);
      if (status >= 400 || commit === undefined)
        throw new Error(`it answered with status ${status} and no commit`);
      await writeWhole(reference, commit);
      return commit;
    });
  }

  private async ask<Result>(
    method: "GET" | "HEAD",
    revision: string,
    file: string,
    use: (answer: Answer, beat: () => void) => Promise<Result>,
  ): Promise<Result> {
    const { hub, name } = this;
    const { signal } = this.options;
    const path = `${name}/resolve/${encodeURIComponent(revision)}/${file}`;
    try {
      return await request(hub, { path, method, signal }, (answer, beat) => {
        this.checkAccess(answer, revision);
        return use(answer, beat);
      });
    } catch (thrown) {
      throwIfAborted(signal);
      if (thrown instanceof CrestlineError) throw thrown;
      throw new CrestlineError(
        "invalid-model",
        `Could not download ${name}/${file} from ${hub.endpoint} into ${hub.cache}: ${messageOf((thrown as Error).cause ?? thrown)}.`,
        "Check the network, HTTPS_PROXY, HF_ENDPOINT and HF_HOME, or give a folder that holds the model.",
        { cause: thrown },
      );
    }
  }

  private checkAccess({ errorCode }: Answer, revision: string): void {
    const { hub, name } = this;
    if (errorCode === "RevisionNotFound")
      throw notFound(`${name}@${revision}`, `${name} has no such revision`);
    if (errorCode !== "GatedRepo") return;
    throw new CrestlineError(
      "invalid-model",
      `The model ${name} is gated.`,
      `Accept its terms at ${hub.endpoint}/${name}, and set HF_TOKEN to a token of that account.`,
    );
  }
}

/** The files of a folder or, if there is none of that name, of a model on the Hugging Face hub. */
export async function modelFiles(name: string, options: DownloadOptions = {}): Promise<ModelFiles> {
  if (existsSync(name) && statSync(name).isDirectory()) {
    const folder = resolve(name);
    return {
      folder,
      isKnownAbsent: () => false,
      find: async (file) => ifPresent(join(folder, file)),
    };
  }
  const [, model, revision = "main"] = HUB_NAME.exec(name) ?? [];
  if (model === undefined) throw notFound(name, "that is not the name of a model on the hub");
  return new HubModel(await hubEnvironment(), model, options).at(revision);
}
