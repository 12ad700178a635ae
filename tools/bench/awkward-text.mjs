// Times a summary of 2 MB of each awkward kind of text against as much prose, and analysis against the
// least that any tokenizer must do.
// Usage: node tools/bench/awkward-text.mjs <files or folders of prose>
import { analyze, summarize } from "../../dist/index.mjs";
import { readDocuments } from "../../dist/ingest.mjs";

const BYTES = 2_000_000;
const MAX_TIMES_PROSE = 5;
const CHINESE =
  "河水昨夜上涨淹没了两个农场救援队监测市长宣布进入紧急状态学校将关闭到星期五工程师警告堤坝不安全";

let prose = "";
for await (const { text } of readDocuments(process.argv.slice(2))) {
  prose += `${text}\n\n`;
  if (prose.length >= BYTES) break;
}
const words = prose.match(/[a-z]+/g);

let state = 1;
function below(count) {
  state = (state * 48271) % 2147483647;
  return state % count;
}

function filled(piece) {
  const pieces = [];
  for (let bytes = 0; bytes < BYTES; bytes += Buffer.byteLength(pieces.at(-1)))
    pieces.push(piece());
  return pieces.join("");
}

const KINDS = {
  digits: () => String(below(10)),
  numbers: () => `${below(1e6)} `,
  dots: () => ". ",
  initials: () => `${String.fromCharCode(65 + below(26))}. `,
  "quote marks": () => '" ',
  "unpunctuated words": () => `${words[below(words.length)]} `,
  "unpunctuated Chinese": () => CHINESE.slice(below(CHINESE.length)).slice(0, 3),
  "log lines": () => `12:${below(60)} INFO request ${below(1e5)} served in ${below(900)} ms\n`,
};

/** The median of five runs, in milliseconds. */
async function timeOf(work) {
  const times = [];
  while (times.length < 5) {
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  return times.sort((a, b) => a - b)[2];
}

/** Finds each word and hashes it, and keeps nothing. */
function hashWords(units) {
  let sum = 0;
  for (let at = 0; at < units.length; at++) {
    let hash = 0;
    while (at < units.length && units[at] > 0x2f) hash = Math.imul(hash ^ units[at++], 0x01000193);
    sum ^= hash;
  }
  return sum;
}

const units = Uint16Array.from(prose.split(""), (unit) => unit.charCodeAt(0));
const rate = (ms) => `${Math.round(prose.length / ms / 1000)} million characters a second`;
console.log(`finding and hashing words: ${rate(await timeOf(() => hashWords(units)))}`);
console.log(`analysis: ${rate(await timeOf(() => analyze([prose])))}`);

const proseMs = await timeOf(() => summarize([prose]));
console.log(`prose: ${proseMs.toFixed(0)} ms`);
for (const [name, piece] of Object.entries(KINDS)) {
  const text = filled(piece);
  const ratio = (await timeOf(() => summarize([text]))) / proseMs;
  console.log(`${name}: ${ratio.toFixed(1)}x`);
  if (ratio > MAX_TIMES_PROSE) process.exitCode = 1;
}
