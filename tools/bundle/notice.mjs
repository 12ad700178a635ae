import { writeFileSync } from "node:fs";
import { globSync } from "tinyglobby";
import { describePackage, packagesIn, readText } from "./licences.mjs";

const RULE = `\n\n${"-".repeat(80)}\n\n`;

/** Terms that a bundled package's own files leave out, as for what it took from others. */
const KEPT_HERE = ["models/wordnet/NOTICE", ...globSync("tools/bundle/notices/*").sort()];

const bundled = new Set();

function noticeOf(folder) {
  const { name, version, license, terms } = describePackage(folder);
  return [`${name} ${version} (${license})`, ...terms].join("\n\n");
}

/** Writes NOTICE, with the licence of each package that has code in any of the bundles. */
export const notice = {
  name: "notice",
  writeBundle(_options, files) {
    for (const folder of Object.values(files).flatMap(packagesIn)) bundled.add(folder);
    const sections = [
      "The files in dist/ hold parts of the following works, under these terms.",
      ...[...bundled].sort().map(noticeOf),
      ...KEPT_HERE.map((file) => readText(file)),
    ];
    writeFileSync("NOTICE", `${sections.join(RULE)}\n`);
  },
};
