import type { Tinypool } from "tinypool";
import { importUnbundled, workerFile } from "#host";
import { asError, CrestlineError, throwIfAborted } from "../errors.ts";

/** Cancelling a task replaces its worker by a cold one, so a task is left alone up to this age. */
const GRACE_MS = 500;

/** A heap starts so small that V8 would mark all of it several times a second. */
const ROOMY_HEAP = "--initial-old-space-size=64";

/** What a `*.worker.ts` file exports: functions from plain data to plain data. */
export type Tasks = Record<string, (input: never) => Promise<unknown>>;

export interface PoolOptions {
  size: number;
  /**
   * A thread starts faster, and can hand over buffers without copying them. But when it runs out of
   * memory, V8 may abort the whole process, so work that must fail alone needs a process.
   */
  isolation: "thread" | "process";
  /** How many tasks a worker holds at once. Default: one. With more, none may have a signal. */
  tasksPerWorker?: number;
  /** Added to the workers' environment. */
  env?: Record<string, string>;
}

export interface RunOptions<Event> {
  signal?: AbortSignal;
  /** Hears what a task in a process passes to `process.send`. */
  onEvent?(event: Event): void;
}

/** Workers that run the built form of `<name>.worker.ts`. Idle, they keep no process alive. */
export class WorkerPool<Exports extends Tasks> {
  static async open<Exports extends Tasks>(
    name: string,
    options: PoolOptions,
  ): Promise<WorkerPool<Exports>> {
    const { size, isolation, tasksPerWorker = 1, env } = options;
    const filename = workerFile(name);
    if (filename === undefined) {
      const problem = "This installation lacks its worker file.";
      throw new CrestlineError("missing-dependency", problem, "Install Crestline again.");
    }
    const { Tinypool } = await importUnbundled<typeof import("tinypool")>("tinypool");
    const heapLimits = process.execArgv.filter((flag) => /^--max.old.space.size=/.test(flag));
    const isProcess = isolation === "process";
    const workers = new Tinypool({
      filename,
      runtime: isProcess ? "child_process" : "worker_threads",
      minThreads: size,
      maxThreads: size,
      concurrentTasksPerWorker: tasksPerWorker,
      useAtomics: false,
      serialization: "advanced",
      execArgv: isProcess ? [ROOMY_HEAP, ...heapLimits] : [],
      env: { ...process.env, ...env } as Record<string, string>,
    });
    // A worker that dies between tasks is replaced, and nobody was waiting for it.
    return new WorkerPool(
      workers.on("error", () => undefined),
      size,
    );
  }

  private unfinished = 0;

  private constructor(
    private readonly workers: Tinypool,
    readonly size: number,
  ) {}

  /** How many tasks there are beyond one for each worker. */
  get waiting(): number {
    return Math.max(this.unfinished - this.size, 0);
  }

  /** If the worker dies, as when it runs out of memory, this fails with `internal-error`. */
  async run<Name extends keyof Exports & string, Event = never>(
    name: Name,
    input: Parameters<Exports[Name]>[0],
    { signal, onEvent }: RunOptions<Event> = {},
  ): Promise<Awaited<ReturnType<Exports[Name]>>> {
    throwIfAborted(signal);
    const graceEnds = performance.now() + GRACE_MS;
    const force = signal && new AbortController();
    let grace: NodeJS.Timeout | undefined;
    const cancel = (): void => {
      const stop = (): void => this.killDropped(() => force?.abort());
      grace = setTimeout(stop, Math.max(graceEnds - performance.now(), 0));
    };
    signal?.addEventListener("abort", cancel);
    this.unfinished++;
    try {
      const channel = onEvent && { postMessage: onEvent };
      return await this.workers.run(input, { name, signal: force?.signal, channel });
    } catch (thrown) {
      throwIfAborted(signal);
      throw asError(thrown);
    } finally {
      this.unfinished--;
      signal?.removeEventListener("abort", cancel);
      clearTimeout(grace);
    }
  }

  /** Ends the workers, and fails the tasks that are unfinished. */
  close(): Promise<void> {
    return this.killDropped(() => this.workers.destroy());
  }

  /** Tinypool drops a process with SIGTERM, and would give one that ignores it another second. */
  private killDropped<Result>(drop: () => Result): Result {
    const before = this.workers.threads;
    const result = drop();
    for (const worker of before) {
      if (worker.runtime === "child_process" && !this.workers.threads.includes(worker))
        process.kill(worker.threadId, "SIGKILL");
    }
    return result;
  }
}
