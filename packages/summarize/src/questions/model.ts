import { Perceptron } from "@crestline/kernels/perceptron";
import { damagedModel, readModelFolder } from "@crestline/neural/model-folder";
import shipped from "../../../../models/questions/networks.json";
import { kernelOptions, type Run } from "../run.ts";
import { FEATURES, QUERY_FEATURES } from "./features.ts";

export const QUESTION_NETWORKS_FILE = "networks.json";

/** One hidden layer of rectified units, and one output. Each row of weights ends in its bias. */
export interface Scorer {
  readonly features: readonly string[];
  readonly hidden: readonly (readonly number[])[];
  readonly output: readonly number[];
}

export interface QuestionModel {
  /** Scores a sentence. A softmax over the candidates gives each one's chance to hold the answer. */
  readonly ranker: Scorer;
  /** Scores a query. Below its threshold, nothing bears on it. */
  readonly gate: Scorer;
  readonly thresholds: { readonly byVectors: number; readonly bySpelling: number };
}

/** The score of each row of features. */
type Score = (rows: Float32Array, run: Run) => Promise<Float64Array>;

export interface PreparedQuestionModel extends Pick<QuestionModel, "thresholds"> {
  readonly ranker: Score;
  readonly gate: Score;
}

function scoreBy({ hidden, output }: Scorer): Score {
  const network = new Perceptron({ hidden, output: [output] });
  return async (rows, run) => {
    const outputs = await network.predict(rows, kernelOptions(run));
    return new Float64Array(outputs.length / network.stride).map(
      (_, row) => outputs[row * network.stride],
    );
  };
}

const prepare = ({ ranker, gate, thresholds }: QuestionModel): PreparedQuestionModel => ({
  ranker: scoreBy(ranker),
  gate: scoreBy(gate),
  thresholds,
});

async function read(path: string): Promise<QuestionModel> {
  const folder = await readModelFolder(path, "questions");
  const model: QuestionModel = JSON.parse(String(await folder.read(QUESTION_NETWORKS_FILE)));
  const features = [model.ranker?.features, model.gate?.features];
  if (String(features) === String([FEATURES, QUERY_FEATURES])) return model;
  throw damagedModel(path, `${QUESTION_NETWORKS_FILE} does not fit this version's features`);
}

const loaded = new Map<string | undefined, PreparedQuestionModel>();

/** The model in a folder, read once, or else the one that is built in. */
export async function loadQuestionModel(path: string | undefined): Promise<PreparedQuestionModel> {
  const model = loaded.get(path) ?? prepare(path === undefined ? shipped : await read(path));
  loaded.set(path, model);
  return model;
}
