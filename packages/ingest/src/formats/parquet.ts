import { brotliDecompressSync, gunzipSync } from "node:zlib";
import type { Compressors } from "hyparquet";
import type { Allowance } from "../allowance.ts";
import { wholeBytes } from "../bytes/open.ts";
import type { Input, Reading } from "../reading.ts";
import { SAMPLE_SIZE } from "../records/choose-fields.ts";
import { JsonRecords } from "../records/json-records.ts";

type Decompress = (packed: Uint8Array, size: number) => Uint8Array;

/** Each spends the size that a page declares, and unpacks no more than that. */
async function boundedCompressors(allowance: Allowance): Promise<Compressors> {
  const { compressors, decompressZstd } = await import("hyparquet-compressors");
  const codecs: Record<string, Decompress> = {
    ...compressors,
    GZIP: (packed, size) => gunzipSync(packed, { maxOutputLength: size + 1 }),
    BROTLI: (packed, size) => brotliDecompressSync(packed, { maxOutputLength: size + 1 }),
    ZSTD: (packed, size) => decompressZstd(packed, new Uint8Array(size)),
  };
  const bounded = Object.entries(codecs).map(([name, decompress]): [string, Decompress] => [
    name,
    (packed, size) => {
      allowance.spend("bytes", size);
      return decompress(packed, size);
    },
  ]);
  return Object.fromEntries(bounded);
}

export async function* read(input: Input): AsyncIterable<Reading[]> {
  const { path, format, allowance } = input;
  // Both packages are ES modules only, which the CommonJS build cannot require.
  const { parquetMetadata, parquetReadObjects } = await import("hyparquet");
  const compressors = await boundedCompressors(allowance);
  const file = new Uint8Array(await wholeBytes(input.chunks)).buffer;
  const metadata = parquetMetadata(file);
  for (const { num_rows: rows, columns } of metadata.row_groups) {
    allowance.spend("elements", Number(rows));
    for (const column of columns)
      allowance.spend("values", Number(column.meta_data?.num_values ?? 0));
  }
  // Old writers do not mark their text. Where some is marked, other bytes are pictures and the like.
  const utf8 = !metadata.schema.some(({ converted_type: type }) => type === "UTF8");
  let records: JsonRecords | undefined;
  let rowStart = 0;
  for (const group of metadata.row_groups) {
    const rowEnd = rowStart + Number(group.num_rows);
    const rows = await parquetReadObjects({ file, metadata, compressors, utf8, rowStart, rowEnd });
    records ??= new JsonRecords(rows.slice(0, SAMPLE_SIZE), input);
    yield* records.readAll(rows, rowStart, (row) => ({ path, format, row }));
    rowStart = rowEnd;
  }
  yield records?.warnings(path) ?? [];
}
