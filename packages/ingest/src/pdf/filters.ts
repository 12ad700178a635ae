// The filters of ISO 32000, section 7.4, as far as it takes to measure what they unpack to.
import { constants, inflateSync } from "node:zlib";

/** Throws a `RangeError` if the result would be longer than `maxSize`. */
type Filter = (packed: Buffer, maxSize: number) => Buffer;

const [LZW_CLEAR, LZW_END, LZW_CODES] = [256, 257, 4096];

const flate: Filter = (packed, maxOutputLength) =>
  inflateSync(packed, { maxOutputLength, finishFlush: constants.Z_SYNC_FLUSH });

const hex: Filter = (packed) => Buffer.from(packed.toString("latin1").replace(/\s/g, ""), "hex");

const ascii85: Filter = (packed) => {
  const [stored] = packed.toString("latin1").split("~", 1);
  const digits = stored.replace(/\s/g, "").replaceAll("z", "!!!!!");
  const bytes = Buffer.alloc(4 * Math.ceil(digits.length / 5));
  for (let group = 0; 4 * group < bytes.length; group++) {
    let value = 0;
    for (let at = 5 * group; at < 5 * group + 5; at++)
      value = 85 * value + (digits.charCodeAt(at) || 117) - 33;
    bytes.writeUInt32BE(value >>> 0, 4 * group);
  }
  return bytes;
};

/** As many zeros as a filter would give bytes. What it packs is never packed again in practice. */
function blank(size: number, maxSize: number): Buffer {
  if (size > maxSize) throw new RangeError("It unpacks to too much.");
  return Buffer.alloc(size);
}

const runLength: Filter = (packed, maxSize) => {
  let size = 0;
  for (let at = 0; at < packed.length; at += packed[at] < 128 ? packed[at] + 2 : 2)
    size += packed[at] < 128 ? packed[at] + 1 : 257 - packed[at];
  return blank(size, maxSize);
};

const lzw: Filter = (packed, maxSize) => {
  const lengths = new Uint16Array(LZW_CODES).fill(1);
  let [size, next, previous, buffer, bits] = [0, LZW_END + 1, 0, 0, 0];
  for (const byte of packed) {
    buffer = (buffer << 8) | byte;
    bits += 8;
    const width = Math.min(12, 32 - Math.clz32(next + 1));
    if (bits < width) continue;
    bits -= width;
    const code = (buffer >>> bits) & ((1 << width) - 1);
    if (code === LZW_END) break;
    if (code === LZW_CLEAR) [next, previous] = [LZW_END + 1, 0];
    else {
      if (previous > 0 && next < LZW_CODES) lengths[next++] = previous + 1;
      previous = lengths[code];
      size += previous;
    }
  }
  return blank(size, maxSize);
};

const FILTERS: Record<string, Filter> = {
  FlateDecode: flate,
  Fl: flate,
  ASCIIHexDecode: hex,
  AHx: hex,
  ASCII85Decode: ascii85,
  A85: ascii85,
  RunLengthDecode: runLength,
  RL: runLength,
  LZWDecode: lzw,
  LZW: lzw,
};

/** Undoes the filters that a stream's dictionary names. Gives nothing if that passes `maxSize`. */
export function unpacked(packed: Buffer, dictionary: string, maxSize: number): Buffer | undefined {
  const names = /\/Filter\s*(\[[^\]]*|\/\w+)/.exec(dictionary)?.[1].match(/\w+/g) ?? [];
  try {
    return names.reduce((bytes, name) => FILTERS[name]?.(bytes, maxSize) ?? bytes, packed);
  } catch (thrown) {
    return thrown instanceof RangeError ? undefined : packed;
  }
}
