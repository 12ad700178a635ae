import { openNetwork } from "./network.ts";
import type { Graph, Session, Tensors } from "./session.ts";

/** Enough that a child process has work while this thread is inside a run of its own. */
const MAX_RUNS_PER_CHILD = 8;

/** Shares one job's runs between a session and child processes, which join as they get ready. */
export class SessionPool {
  private readonly children: { session: Session; runs: number }[] = [];
  private readonly pending = new Set<Promise<void>>();
  private isReleased = false;

  constructor(
    private readonly graph: Graph,
    private readonly own: Session,
  ) {}

  acquire(count: number): void {
    for (let i = 0; i < count; i++) {
      openNetwork(this.graph, { threads: 1 }).then(
        (session) => (this.isReleased ? session.close() : this.children.push({ session, runs: 0 })),
        // The job only takes longer without it.
        () => undefined,
      );
    }
  }

  /** Returns when it can take more. `receive` is called by the time that `finish` returns. */
  async submit(inputs: Tensors, receive: (outputs: Tensors) => void): Promise<void> {
    const child = this.children.find(({ runs }) => runs < MAX_RUNS_PER_CHILD);
    if (child === undefined) return receive(await this.own.run(inputs));
    child.runs++;
    const run = child.session.run(inputs).then((outputs) => {
      receive(outputs);
      child.runs--;
      this.pending.delete(run);
    });
    // A failed run stays in the set, and surfaces in `finish`.
    run.catch(() => undefined);
    this.pending.add(run);
  }

  async finish(): Promise<void> {
    await Promise.all(this.pending);
  }

  release(): void {
    this.isReleased = true;
    for (const { session } of this.children) session.close();
  }
}
