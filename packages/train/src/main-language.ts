import type { Cluster } from "@crestline/eval";
import { sampleIndices, seededRandom } from "@crestline/foundation";
import { detectLanguage } from "@crestline/text";

const SAMPLED_CLUSTERS = 200;

/** The language that most of the clusters' documents are in. */
export async function mainLanguage(clusters: readonly Cluster[]): Promise<string> {
  const counts = new Map<string, number>();
  for (const index of sampleIndices(clusters.length, SAMPLED_CLUSTERS, seededRandom(0))) {
    for (const document of clusters[index].documents) {
      const language = await detectLanguage(document, "");
      if (language) counts.set(language, (counts.get(language) ?? 0) + 1);
    }
  }
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0] ?? "en";
}
