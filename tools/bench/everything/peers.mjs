import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { scratch } from "../batch/setup.mjs";
import { node, runContestant, script } from "./process.mjs";

const PACKAGES = ["ts-textrank@1.0.3", "node-summarizer@1.0.7"];

function installedPeers() {
  const folder = join(scratch, "peers");
  if (!existsSync(folder))
    execFileSync("npm", ["install", "--prefix", folder, "--ignore-scripts", ...PACKAGES]);
  return folder;
}

const npmPeer = (job) => async (run, size) => {
  const task = {
    job,
    file: await run.inputs.clusterFile(size),
    peers: installedPeers(),
    isScored: size === 10,
    isLong: true,
  };
  return runContestant(run, node(script("contestant.mjs"), JSON.stringify(task)), task.isScored);
};

export const PEERS = {
  "ts-textrank": npmPeer("ts-textrank"),
  "node-summarizer": npmPeer("node-summarizer"),
  "sumy LexRank": async (run, size) =>
    runContestant(
      run,
      [run.python, script("sumy_lexrank.py"), await run.inputs.clusterFile(size)],
      size === 10,
    ),
};
