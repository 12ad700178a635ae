import type { Documents } from "@crestline/foundation";
import { resolveBackend } from "@crestline/kernels";
import { type AnalysisOptions, buildCorpus, type Corpus } from "@crestline/text";
import { sharedKnown } from "../focus/known.ts";
import type { Settings } from "../options/options.ts";

/** What analysis needs of the settings. It fails here, before any work, on a missing back end. */
export function analysisOptions(documents: Documents, settings: Settings): AnalysisOptions {
  const { language, backend, threads, signal, onProgress } = settings;
  resolveBackend(backend);
  const total = Array.isArray(documents) ? documents.length : undefined;
  return {
    language,
    backend,
    threads,
    signal,
    onDocuments: (done) => onProgress?.({ stage: "analysis", done, total }),
  };
}

/** An array as it is now, since the caller may reuse it before the work is done. */
export function snapshotOf(documents: Documents): Documents {
  return Array.isArray(documents) ? documents.slice() : documents;
}

/** The `known` documents as an array, for work that reads them more than once. */
export async function listKnown({ known }: Settings): Promise<Documents | undefined> {
  return known && sharedKnown(known);
}

export function corpusOf(documents: Documents, settings: Settings): Promise<Corpus> {
  return buildCorpus(snapshotOf(documents), analysisOptions(documents, settings));
}
