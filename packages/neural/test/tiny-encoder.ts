// An encoder small enough to work out by hand: a token's state is its row of TABLE.

const WORDS = ["[UNK]", "red", "green", "blue", "ask"];
const TABLE = Float32Array.of(0, 0, 0, 3, 0, 0, 0, 4, 0, 0, 0, 12, -1, -1, -1);

const varint = (n) => (n < 128 ? [n] : [(n % 128) + 128, ...varint(n >> 7)]);

/** A field of a Protocol Buffers message. The tags below are those of onnx.proto. */
function field(tag, ...parts) {
  if (typeof parts[0] === "number") return [tag << 3, ...varint(parts[0])];
  const bytes = parts.flatMap((part) => [...Buffer.from(part)]);
  return [(tag << 3) | 2, ...varint(bytes.length), ...bytes];
}

const port = (tag, name, type) => field(tag, field(1, name), field(2, field(1, field(1, type))));

export function tinyEncoder({ irVersion = 8, opset = 13, weights = "" } = {}) {
  const values = weights
    ? [...field(13, field(1, "location"), field(2, weights)), ...field(14, 1)]
    : field(9, TABLE.buffer);
  const graph = field(
    7,
    field(
      1,
      field(1, "table"),
      field(1, "input_ids"),
      field(2, "last_hidden_state"),
      field(4, "Gather"),
    ),
    field(2, "tiny"),
    field(5, field(1, WORDS.length), field(1, 3), field(2, 1), field(8, "table"), values),
    port(11, "input_ids", 7),
    port(12, "last_hidden_state", 1),
  );
  const vocab = Object.fromEntries(WORDS.map((word, id) => [word, id]));
  return {
    "onnx/model.onnx": Buffer.from([
      ...field(1, irVersion),
      ...graph,
      ...field(8, field(2, opset)),
    ]),
    ...(weights && { [`onnx/${weights}`]: Buffer.from(TABLE.buffer) }),
    "tokenizer.json": JSON.stringify({
      added_tokens: [],
      normalizer: null,
      pre_tokenizer: { type: "BertPreTokenizer" },
      model: { type: "WordPiece", unk_token: "[UNK]", continuing_subword_prefix: "##", vocab },
      post_processor: null,
      decoder: null,
    }),
  };
}
