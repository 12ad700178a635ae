import { damagedModel, readModelFolder } from "@crestline/neural/model-folder";
import shipped from "../../../../models/questions/networks.json";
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

async function read(path: string): Promise<QuestionModel> {
  const folder = await readModelFolder(path, "questions");
  const model: QuestionModel = JSON.parse(String(await folder.read(QUESTION_NETWORKS_FILE)));
  const features = [model.ranker?.features, model.gate?.features];
  if (String(features) === String([FEATURES, QUERY_FEATURES])) return model;
  throw damagedModel(path, `${QUESTION_NETWORKS_FILE} does not fit this version's features`);
}

const loaded = new Map<string, QuestionModel>();

/** The model in a folder, read once, or else the one that is built in. */
export async function loadQuestionModel(path: string | undefined): Promise<QuestionModel> {
  if (path === undefined) return shipped;
  const model = loaded.get(path) ?? (await read(path));
  loaded.set(path, model);
  return model;
}

/** The score of each row of features. */
export function scoreRows({ features, hidden, output }: Scorer, rows: Float32Array): Float64Array {
  const width = features.length;
  const scores = new Float64Array(rows.length / width).fill(output[hidden.length]);
  // Four units at a time, so that each feature is read less often.
  for (let unit = 0; unit < hidden.length; unit += 4) {
    const [ofA, ofB = ofA, ofC = ofA, ofD = ofA] = hidden.slice(unit, unit + 4);
    const [toA, toB = 0, toC = 0, toD = 0] = output.slice(unit, Math.min(unit + 4, hidden.length));
    for (let row = 0, at = 0; row < scores.length; row++) {
      let a = ofA[width];
      let b = ofB[width];
      let c = ofC[width];
      let d = ofD[width];
      for (let i = 0; i < width; i++) {
        const value = rows[at++];
        a += ofA[i] * value;
        b += ofB[i] * value;
        c += ofC[i] * value;
        d += ofD[i] * value;
      }
      scores[row] +=
        toA * Math.max(a, 0) + toB * Math.max(b, 0) + toC * Math.max(c, 0) + toD * Math.max(d, 0);
    }
  }
  return scores;
}
