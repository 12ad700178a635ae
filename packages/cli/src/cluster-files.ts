import { type Cluster, type DataSetName, readClusters } from "@crestline/eval";
import { readDocuments } from "@crestline/ingest";
import { ExitStatus } from "./exit-status.ts";
import { tell } from "./terminal/messages.ts";

/** One run's reading of clusters. It names each record that fails, and lets the others go on. */
export class ClusterFiles {
  status: ExitStatus = ExitStatus.Done;

  constructor(private readonly dataset: DataSetName | undefined) {}

  read(paths: readonly string[]): AsyncIterable<Cluster> {
    return readClusters(paths, { dataset: this.dataset, onProblem: this.onProblem });
  }

  /** Documents of any format, each as a cluster of its own. */
  async *readDocuments(paths: readonly string[]): AsyncIterable<Cluster> {
    for await (const document of readDocuments(paths, {
      onProblem: ({ error }) => this.onProblem(error),
    }))
      yield { id: document.id, documents: [document], references: [] };
  }

  private readonly onProblem = ({ message }: Error): void => {
    tell(message);
    this.status = ExitStatus.Partial;
  };
}
