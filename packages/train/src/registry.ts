import { bertsumTrainer } from "./bertsum/trainer.ts";
import { coverageTrainer } from "./coverage/trainer.ts";
import { questionsTrainer } from "./questions/trainer.ts";
import { rankerTrainer } from "./ranker/trainer.ts";
import type { Trainer } from "./trainer.ts";
import { vectorsTrainer } from "./vectors/trainer.ts";

/** Every kind of model, under the word that follows `crestline train`. */
export const TRAINERS: Readonly<Record<string, Trainer<object>>> = {
  ranker: rankerTrainer,
  coverage: coverageTrainer,
  bertsum: bertsumTrainer,
  vectors: vectorsTrainer,
  questions: questionsTrainer,
};
