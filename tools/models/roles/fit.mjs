const EPOCHS = 10;
const RATE = 0.4;
/** The L2 penalty. It keeps a feature that few sentences have from deciding alone. */
const L2 = 3;
/** A unit vector's entries are small beside a surface feature's 1. */
const MEANING_GAIN = 5;
const MIN_COUNT = 3;
/** Most sentences are plain statements, so the others count more. */
const WEIGHT_OF_POSITIVE = 1.3;
const MIN_WEIGHT = 0.08;
/** The weight that 1 stands for in a byte. */
const SCALE = 1 / 24;

const toBytes = (values) =>
  Int8Array.from(values, (value) => Math.max(-127, Math.min(127, Math.round(value / SCALE))));
const base64 = (array) => Buffer.from(array.buffer).toString("base64");

/**
 * Logistic regression by AdaGrad, on rows of `{ columns, values, target, weight }`. The result is the
 * mean of the later epochs' weights, which depends little on the order of the rows.
 */
function regress(rows, size, { seededRandom, shuffled }) {
  const weights = new Float64Array(size);
  const means = new Float64Array(size);
  const squares = new Float64Array(size).fill(1);
  const uses = new Float64Array(size);
  for (const { columns } of rows) for (const column of columns) uses[column]++;
  const random = seededRandom(1);
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const { columns, values, target, weight } of shuffled(rows, random)) {
      const logit = columns.reduce((sum, column, i) => sum + values[i] * weights[column], 0);
      const error =
        weight * (target ? WEIGHT_OF_POSITIVE : 1) * (1 / (1 + Math.exp(-logit)) - Number(target));
      columns.forEach((column, i) => {
        const gradient = error * values[i] + (L2 * weights[column]) / uses[column];
        squares[column] += gradient ** 2;
        weights[column] -= (RATE * gradient) / Math.sqrt(squares[column]);
      });
    }
    if (2 * epoch >= EPOCHS)
      for (const [column, weight] of weights.entries()) means[column] += (2 * weight) / EPOCHS;
  }
  return means;
}

function commonFeatures(examples) {
  const counts = new Map();
  for (const { surface } of examples)
    for (const hash of new Set(surface)) counts.set(hash, (counts.get(hash) ?? 0) + 1);
  return new Map([...counts].filter(([, count]) => count >= MIN_COUNT));
}

/** For each output, a weight for each of `hashes`, and then for each dimension of meaning. */
function regressAll(examples, hashes, source) {
  const columnOf = new Map(hashes.map((hash, column) => [hash, column]));
  const dimensions = Array.from(examples[0].vector, (_, i) => hashes.length + i);

  return source.OUTPUTS.map((name, output) => {
    const isRole = name !== "leans";
    const rows = examples
      .filter(({ targets }) => targets[output] !== undefined)
      .map(({ surface, vector, targets, weight }) => {
        const sparse = [...(isRole ? surface : surface.filter(source.isOfGrammar))].flatMap(
          (hash) => columnOf.get(hash) ?? [],
        );
        const columns = isRole ? [...sparse, ...dimensions] : sparse;
        const values = columns.map((_, i) =>
          i < sparse.length ? 1 : MEANING_GAIN * vector[i - sparse.length],
        );
        return { columns, values, target: targets[output], weight };
      });
    return regress(rows, hashes.length + dimensions.length, source);
  });
}

const weightsOf = (outputs, column) => outputs.map((weights) => weights[column]);

/**
 * The weights of a `RoleModel`. A target that is `undefined` teaches nothing. A first fit shows which
 * feature deserves each slot, and a second has only those.
 */
export function fit(examples, source) {
  const counts = commonFeatures(examples);
  const draft = regressAll(examples, [...counts.keys()], source);
  const rivals = Array.from(counts, ([hash, count], column) => {
    const weight = Math.max(...weightsOf(draft, column).map(Math.abs));
    return weight >= MIN_WEIGHT ? [{ hash, merit: weight * Math.sqrt(count) }] : [];
  }).flat();
  rivals.sort((a, b) => a.merit - b.merit);
  const hashes = [...new Map(rivals.map(({ hash }) => [source.slotOf(hash), hash])).values()];
  const outputs = regressAll(examples, hashes, source);
  const weights = Array.from(outputs[0], (_, column) => weightsOf(outputs, column));
  const meaning = weights.splice(hashes.length).flat();
  return {
    scale: SCALE,
    features: base64(Int32Array.from(hashes)),
    surface: base64(toBytes(weights.flat())),
    meaning: base64(toBytes(meaning.map((weight) => MEANING_GAIN * weight))),
  };
}
