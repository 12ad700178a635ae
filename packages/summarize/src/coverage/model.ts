import { type Network, Perceptron } from "@crestline/kernels/perceptron";
import { damagedModel, readModelFolder } from "@crestline/neural/model-folder";
import shipped from "../../../../models/coverage/networks.json";
import { CURVE } from "./curves.ts";
import { FEATURES } from "./features.ts";
import { TAILORED_FEATURES, type TermPrior, type TermPriors } from "./term-priors.ts";

export const NETWORKS_FILE = "networks.json";

/** What `NETWORKS_FILE` holds. */
export type Networks = Record<keyof typeof FEATURES, Network & { features: readonly string[] }> & {
  /** The term priors. */
  habits?: Record<string, TermPrior>;
};

export interface CoverageModel {
  readonly word: Perceptron;
  readonly pair: Perceptron;
  readonly termPriors?: TermPriors;
}

export const featuresFor = (termPriors: object | undefined): typeof FEATURES =>
  termPriors ? TAILORED_FEATURES : FEATURES;

function prepare({ word, pair, habits: termPriors }: Networks): CoverageModel {
  return {
    word: new Perceptron(word),
    pair: new Perceptron(pair),
    termPriors: termPriors && new Map(Object.entries(termPriors)),
  };
}

function isSound(networks: Partial<Networks> | null, kind: keyof typeof FEATURES): boolean {
  const { features, hidden, output } = networks?.[kind] ?? {};
  const expected = featuresFor(networks?.habits)[kind];
  const isMatrix = (rows: unknown, width: number): boolean =>
    Array.isArray(rows) &&
    rows.length > 0 &&
    rows.every((row) => row?.length === width && row.every(Number.isFinite));
  return (
    String(features) === String(expected) &&
    isMatrix(hidden, expected.length + 1) &&
    isMatrix(output, (hidden?.length ?? 0) + 1) &&
    output?.length === CURVE
  );
}

async function read(path: string): Promise<CoverageModel> {
  const folder = await readModelFolder(path, "coverage");
  const networks = JSON.parse(String(await folder.read(NETWORKS_FILE)));
  if (isSound(networks, "word") && isSound(networks, "pair")) return prepare(networks);
  throw damagedModel(path, `${NETWORKS_FILE} does not fit this version's features`);
}

const loaded = new Map<string | undefined, CoverageModel>();

/** The model in a folder, read once, or else the one that is built in. */
export async function loadModel(path: string | undefined): Promise<CoverageModel> {
  const model = loaded.get(path) ?? (path === undefined ? prepare(shipped) : await read(path));
  loaded.set(path, model);
  return model;
}
