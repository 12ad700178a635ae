export { startQueueWorker } from "./queue-worker.ts";
export { queueRunner, type SubmitterOptions } from "./submitter.ts";
export { queueSummarizer } from "./topics.ts";
