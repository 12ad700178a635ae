import { importSource } from "../bench/source.mjs";

/** The exports of internals.ts, bundled from the source as it is now. */
export const library = await importSource("tools/results/internals.ts");
