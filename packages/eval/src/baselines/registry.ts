import type { System } from "../systems/system.ts";
import { baseline } from "./system.ts";

/** The baselines of Wang, Zhang, Liu and Zou (2017). Each loads the matrix library on first use. */
export const PAPER_BASELINES: readonly System[] = [
  baseline("km", async () => (await import("./km.ts")).km),
  baseline("nmf", async () => (await import("./nmf.ts")).nmf),
  baseline("clusterhits", async () => (await import("./cluster-hits.ts")).clusterHits),
  baseline("fgb", async () => (await import("./given-bases.ts")).fgb),
  baseline("bstm", async () => (await import("./given-bases.ts")).bstm),
  baseline("rtc", async () => (await import("./rtc.ts")).rtc),
  baseline("wcs", async () => (await import("./wcs.ts")).wcs),
];
