// What this package's entries give in browsers and edge runtimes, which have no files and no ONNX
// Runtime.
import { CrestlineError } from "@crestline/foundation";

function needsNode(feature: string): () => never {
  return () => {
    throw new CrestlineError(
      "missing-dependency",
      `${feature} runs only on Node.`,
      "Leave out that option, or call Crestline on a server.",
    );
  };
}

export const loadEncoder = needsNode("An encoder");
export const rankerNamed = needsNode("The document ranker");
export const logitsOf = rankerNamed;
export const readModelFolder = needsNode("A model folder");
export const damagedModel = readModelFolder;
export const visitProducts = loadEncoder;
