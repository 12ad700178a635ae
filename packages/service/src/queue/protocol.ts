import type { Recipe } from "../fingerprints.ts";
import type { JobKind } from "./jobs.ts";

export const QUEUE_NAME = "crestline";

/** The most jobs that a submitter has in the queue, unless it is told otherwise. */
export const DEFAULT_QUEUE_SIZE = 64;

/** How long Redis keeps an input, a result or a failed job that nobody came for. */
export const KEEP_SECONDS = 3600;

/**
 * A job's data. Its result depends only on this and on its input, so a job may run twice, and its
 * id is a digest of the two. A job that fails has its error, in JSON, as its reason.
 */
export interface JobData {
  kind: JobKind;
  recipe: Recipe;
}

/** Inputs travel beside BullMQ, which would pass them through JSON twice and Lua twice. */
export const inputKey = (jobId: string): string => `${QUEUE_NAME}:input:${jobId}`;

/** The list that a job's result is pushed to, in JSON. */
export const resultKey = (jobId: string): string => `${QUEUE_NAME}:result:${jobId}`;
