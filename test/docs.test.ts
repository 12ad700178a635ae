import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { delimiter, join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { hasRedis, launch, startRedis } from "../packages/cli/test/running.ts";
import { hasMiniLM } from "../packages/neural/test/minilm.ts";
import { flood } from "../packages/summarize/test/flood.ts";
import { emptyFolder, root, run } from "./project.ts";

/** Training with PyTorch, which has its own tests, and a folder that the reader downloads. */
const NOT_RUN = /crestline train (?:ranker|bertsum)|my-bertsum|\.\/models\//;
const COMMAND = /^(?:cat \S+ \| |\w+=.* )?crestline |^curl localhost/;
const SERVER = /crestline (?:serve|worker)/;
const NEEDS_HUB = /MiniLM|pacsum|bertsum/;

const PRELUDE = `
import * as crestline from "crestline";
import { FakeRetriever } from "@langchain/core/utils/testing";
const documents = ${JSON.stringify(flood)};
Object.assign(globalThis, crestline, {
  documents,
  summary: documents[0].text,
  references: [documents[1].text],
  vectorStore: { asRetriever: () => new FakeRetriever({ output: [{ pageContent: documents[0].text, metadata: {} }] }) },
});`;

/** A user's project, with a file for each name that the pages use. */
function workspace() {
  const folder = emptyFolder("docs");
  const put = (name, content) => {
    mkdirSync(join(folder, name, ".."), { recursive: true });
    writeFileSync(join(folder, name), name.endsWith(".gz") ? gzipSync(content) : content);
  };
  const lines = (values) => values.map((value) => JSON.stringify(value)).join("\n");
  const clusters = flood.map(({ id, text }) => ({
    id,
    documents: flood.filter((other) => other.id !== id),
    references: [text],
  }));
  for (const name of ["clusters", "test", "duc2004", "multinews/test"])
    put(`${name}.jsonl.gz`, lines(clusters));
  put("articles.jsonl", lines(flood));
  put(
    "reviews.csv",
    "stars,comment\n5,The battery life is two full days.\n2,The battery life is poor in the cold.\n",
  );
  put("prelude.mjs", PRELUDE);
  put("request.json", JSON.stringify({ documents: flood }));
  put("key.txt", crypto.randomUUID());
  for (const name of ["my-ranker", "copy-of-my-ranker"])
    cpSync(join(root, "models/papers"), join(folder, name), { recursive: true });
  for (const name of ["reports", "articles"])
    cpSync(join(root, "examples/flood"), join(folder, name), { recursive: true });
  cpSync(join(root, "examples"), join(folder, "examples"), { recursive: true });
  for (const name of ["report.pdf", "survey.xlsx"])
    cpSync(join(root, "packages/ingest/test/samples", name), join(folder, name));
  mkdirSync(join(folder, "node_modules/.bin"), { recursive: true });
  symlinkSync(root, join(folder, "node_modules/crestline"));
  symlinkSync(join(root, "node_modules/@langchain"), join(folder, "node_modules/@langchain"));
  symlinkSync(join(root, "dist/cli.mjs"), join(folder, "node_modules/.bin/crestline"));
  return folder;
}

const folder = workspace();
const env = {
  PATH: join(folder, "node_modules/.bin") + delimiter + process.env.PATH,
  no_proxy: "*",
};
const shell = (command) => run("bash", ["-o", "pipefail", "-c", command], folder, env);
const pages = [
  "README.md",
  ...readdirSync(join(root, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

function examplesIn(markdown) {
  return [
    ...markdown.matchAll(/^```(sh|[jt]s)\n([\s\S]*?)^```(?:\n\n```text\n([\s\S]*?)^```)?/gm),
  ].flatMap(([block, language, code, output]) => {
    if (language !== "sh") return [{ code, isProgram: true }];
    // A block that first writes its own input runs as a whole.
    if (/^(?:cat|echo .*) > /.test(code)) return [{ code, output, block }];
    const commands = code
      .replace(/\\\n/g, "")
      .replace(/^(?:npm ci && )?npx /gm, "")
      .split("\n")
      .filter((line) => COMMAND.test(line) && !NOT_RUN.test(line));
    if (commands.some((line) => SERVER.test(line))) return [{ code: commands.join("\n") }];
    return commands.map((line) => ({ code: line, output, block }));
  });
}

const anchorsIn = (markdown) =>
  Array.from(markdown.matchAll(/^#+ (.*)/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} -]/gu, "")
      .replaceAll(" ", "-"),
  );

/** Puts a command's output in the block that follows the command's own. */
function showOutput(page, block, output) {
  const file = join(root, page);
  const updated = block.replace(/^```text\n[\s\S]*/m, () => `\`\`\`text\n${output}\`\`\``);
  writeFileSync(
    file,
    readFileSync(file, "utf8").replace(block, () => updated),
  );
}

/** Runs a server and its clients, with every address moved to a free port of loopback. */
async function runWithServer(code) {
  const redis = code.includes("redis://") ? await startRedis() : undefined;
  const [server, ...clients] = code
    .replace(/redis:\/\/\S+/g, redis?.url)
    .replace(/--host \S+/, "--host 127.0.0.1")
    .replace("--port 8080", "--port 0")
    .split("\n");
  const { says } = launch("bash", ["-c", `exec env ${server}`], { cwd: folder, env });
  const [, url] = await says(/Listening on (\S+)|Taking jobs/);
  for (const client of clients) shell(client.replace("curl localhost:8080", `curl --fail ${url}`));
}

describe.each(pages)("%s", (page) => {
  const markdown = readFileSync(join(root, page), "utf8");

  test("links only to files and headings that exist", () => {
    for (const [, path, anchor] of markdown.matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)/g)) {
      const target = path ? join(root, page, "..", path) : join(root, page);
      expect(existsSync(target), path).toBe(true);
      if (anchor) expect(anchorsIn(readFileSync(target, "utf8")), path).toContain(anchor);
    }
  });

  for (const { code, isProgram, output, block } of examplesIn(markdown)) {
    const lacks = (NEEDS_HUB.test(code) && !hasMiniLM) || (code.includes("redis://") && !hasRedis);
    test.skipIf(lacks)(
      `${code.split("\n")[0]}${output === undefined ? "" : " (shown)"}`,
      async () => {
        if (SERVER.test(code)) return runWithServer(code);
        if (isProgram) writeFileSync(join(folder, "example.mjs"), code);
        const { stdout } = shell(isProgram ? "node --import ./prelude.mjs example.mjs" : code);
        if (output === undefined) return;
        if (process.env.UPDATE_DOCS) showOutput(page, block, stdout);
        else expect(stdout).toBe(output);
      },
    );
  }
});
