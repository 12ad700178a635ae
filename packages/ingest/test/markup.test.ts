import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { documentOf, fileOf, outlineOf, placeOf, readAll, sample } from "./scratch.ts";

const only = async (path) => (await readAll(path)).documents[0];

test.each(["\n", "\r\n", "\r"])(
  "HTML gives its article and the file's lines, ended by %j",
  async (end) => {
    const html = readFileSync(sample("article.html"), "utf8").replaceAll("\n", end);
    const document = await only(fileOf("a.html", html));
    expect(document.text).toMatch(
      /^The winter storms .* closed it in March\. .* a well-known weakness of/,
    );
    expect(document.text).toMatch(
      /a year\.\n\nWhat happens next\n\nThe berth is drained\n\nA new footing is poured$/,
    );
    expect(document.title).toBe("The harbour wall will be rebuilt next year");
    expect(document.date).toBe("2024-05-01T07:30:00.000Z");
    const lines = ["The winter", "Engineers", "of walls", "café"].map(
      (words) => placeOf(document, words).line,
    );
    expect(lines).toEqual([15, 16, 17, 19]);
  },
);

test("a short fragment of HTML keeps its lines and loses its navigation", async () => {
  const document = await only(
    fileOf("a.htm", "<nav>Home</nav>\n<o:p>One.<br><br>\nTwo.<script>x</script>"),
  );
  expect(document.text).toBe("One.\n\nTwo.");
  expect(placeOf(document, "Two")).toEqual({ line: 3 });
});

test("Markdown gives its prose and the file's lines", async () => {
  const document = await only(sample("notes.md"));
  expect(document.text.split("\n\n")).toEqual([
    "The wall",
    "The winter storms opened a crack in berth two, and the trust & county closed it.",
    "The berth is drained",
    "Nobody may moor there.",
    "Stage | Cost",
    "Footing | High",
    "Ferries use the north pier.",
  ]);
  expect(document).toMatchObject({ title: "Harbour notes", date: "2024-05-01" });
  const lines = ["The winter", "and the trust", "closed", "Nobody", "High", "Ferries"].map(
    (words) => placeOf(document, words).line,
  );
  expect(lines).toEqual([8, 9, 10, 17, 21, 24]);
});

test("each item of an RSS feed is a document, with its fullest text", async () => {
  const { documents } = await readAll(sample("news.rss"));
  expect(documents).toMatchObject([
    {
      id: "berth",
      title: "Berth closed",
      date: "2024-05-01T09:30:00.000Z",
      text: "The storms opened a crack in the berth.\n\nThe café is safe.",
    },
    { id: `${sample("news.rss")}:2`, text: "Ferries use the north pier." },
  ]);
  expect(placeOf(documents[0], "The café")).toEqual({ line: 12, item: 1, title: "Berth closed" });
});

test("Atom says which of its texts are markup", async () => {
  const feed = `<feed><entry><summary>Use a &lt;b&gt; tag.</summary></entry>
    <entry><content type="html">&lt;p&gt;Escaped.&lt;/p&gt;</content></entry>
    <entry><content type="xhtml"><div><p>One.</p><p>Two.</p></div></content></entry></feed>`;
  expect((await readAll(fileOf("a.xml", feed))).texts).toEqual([
    "Use a <b> tag.",
    "Escaped.",
    "One.\n\nTwo.",
  ]);
});

test.each([
  ["a.html", "<div>".repeat(1e5), /nested deeper/],
  ["a.md", `${"> ".repeat(1e4)}Deep.`, /nested deeper/],
  ["a.rss", `<rss>${"<a>".repeat(1e5)}`, /nested deeper/],
  ["a.html", "<p>".repeat(1e6 + 1), /million elements/],
  ["a.rss", "<rss><item><title>Half", /cut off/],
  ["a.xml", "<project/>", /not an RSS or Atom feed/],
  ["a.html", "<div id=app></div>", /without text/],
  ["a.md", "```\ncode\n```", /only code/],
])("bad markup %# is refused with its cause", async (name, content, cause) => {
  const { problems } = await readAll(fileOf(name, content));
  expect(problems.map(({ message }) => message)).toEqual([expect.stringMatching(cause)]);
});

test("a page the size of a book is read whole", async () => {
  const html = `<title>Log</title><nav>Home</nav>${"<p>Calm sea.</p>\n".repeat(50_000)}<footer>End</footer>`;
  const document = await only(fileOf("a.html", html));
  expect(document.text.split("\n\n")).toEqual(Array(50_000).fill("Calm sea."));
  expect(document.title).toBe("Log");
});

test.each([
  "<rss><item><description>One.&#xA;&#10;\nTwo.</description></item></rss>",
  "<rss><item><item>\n<title>Two.</title></item>\n\n<title>One.</title></item></rss>",
])("the lines of feed %# are the file's", async (feed) => {
  const { documents } = await readAll(fileOf("a.rss", feed));
  expect(placeOf(documents.at(-1), "Two").line).toBe(2);
});

const STORY = "The trust closed the berth on Monday, after storms opened a crack in its wall.";
const NOISE =
  "<p>We and our partners store data on your device, for ads, and to count visits.</p>".repeat(6);

test.each([
  `<div id="onetrust-consent-sdk">${NOISE}</div><article><p>${STORY}</p></article>`,
  `<div class="cookie-notice">${NOISE}</div><p>${STORY}</p>`,
  `<dialog>${NOISE}</dialog><p>${STORY}</p>`,
  `<div aria-hidden="true"><main><p>${STORY}</p></main></div><div role="dialog">${NOISE}</div>`,
  `<div class="has-cookie-banner"><article><p>${STORY}</p></article></div>`,
  `<div id="chocolate-cookies"><p>${STORY}</p></div>`,
  `<article><p>${STORY}</p></article><div id="comments">${NOISE}</div>`,
  `<p>${STORY}</p><p><b>Read more:</b> <a href="/a">Bypass approved</a></p>`,
  `<p>${STORY}</p><ul><li><a href="/a">Bypass approved</a></li></ul>`,
  `<p>${STORY}<sup><a href="#note">1</a></sup><span class="sr-only">Opens a new tab</span></p>`,
])("saved page %# gives its story alone", async (html) => {
  expect((await readAll(fileOf("a.html", html))).texts).toEqual([STORY]);
});

test("GitHub's marks are left out of Markdown, but not its boxes or its code", async () => {
  const markdown =
    "- [x] Closed.[^1]\n- [ ] Match [^ab].\n\n> [!NOTE]\n> Use `[^a]`.\n\n[^1]: In March.";
  expect((await only(fileOf("a.md", markdown))).text).toBe(
    "☑ Closed.\n\n☐ Match [^ab].\n\nUse [^a].\n\nIn March.",
  );
});

test("Markdown gives its blocks", async () => {
  const markdown = [
    "# Harbour",
    "It holds 10<sup>6</sup> fish,\nand is ~~not~~ safe.[^1]",
    "**By berth**",
    "| Berth | Cost | Note |\n|-|-|-|\n| North | | Shut |",
    "- Drain it",
    "**Do not moor here.**",
    "[^1]: In May.",
  ];
  const document = await documentOf("a.md", markdown.join("\n\n"));
  expect(outlineOf(document)).toEqual([
    "heading 1: Harbour",
    "It holds 10⁶ fish, and is safe.",
    "heading 10: By berth",
    "label: Berth | Cost | Note",
    "row (Berth, Note): North | Shut",
    "item: Drain it",
    "Do not moor here.",
    "note: In May.",
  ]);
  expect(document.title).toBe("Harbour");
  expect(placeOf(document, "and is")).toEqual({ line: 4 });
  expect(placeOf(document, "Shut")).toEqual({ line: 10, section: "By berth" });
});

test("HTML gives its blocks", async () => {
  const html = `<article><p>${STORY}</p><section id="social-impact"><h2>Social impact</h2><p>${STORY}</p></section>
    <table><caption>Costs</caption><thead><tr><th rowspan="2">Berth<th colspan="2">Cost</tr><tr><th>2023<th>2024</tr></thead>
    <tr><td>North<td>£10<td>£20</table><table><tr><td>Owner<td>The trust<tr><td>State<td>Shut</table>
    <pre><code>drain()</code></pre><ol class="references"><li>Quay, A. Walls on clay, 2019.</ol></article>`;
  expect(outlineOf(await documentOf("a.html", html))).toEqual([
    STORY,
    "heading 2: Social impact",
    STORY,
    "caption: Costs",
    "label: Berth | Cost",
    "label: 2023 | 2024",
    "row (Berth, Cost 2023, Cost 2024): North | £10 | £20",
    "row: Owner | The trust",
    "row: State | Shut",
    "code: drain()",
    "reference: Quay, A. Walls on clay, 2019.",
  ]);
});

test.each([
  ["It cost £4,500<sup>2</sup> in all.", "It cost £4,500² in all."],
  ['It cost £4,500<a href="#n2"><sup>2</sup></a>.', "It cost £4,500."],
  ["It is shut.<sup>1,2</sup> It costs $19.<sup>99</sup>", "It is shut. It costs $19.⁹⁹"],
  [
    "The 2<sup>nd</sup> of 2<sup>k+1</sup> had CO<sub>2</sub> and <sup>14</sup>C.",
    "The 2nd of 2^(k+1) had CO2 and ¹⁴C.",
  ],
  [
    "It is <math><mfrac><mn>1</mn><msup><mi>x</mi><mn>2</mn></msup></mfrac><annotation>tex</annotation></math>.",
    "It is 1/x².",
  ],
  [
    '<style>.c3{vertical-align:super}</style>It holds 10<span class="c1 c3">6</span> fish.',
    "It holds 10⁶ fish.",
  ],
  ['It holds 10<span style="position:relative;top:-0.5em">6</span> fish.', "It holds 10⁶ fish."],
  ['It costs £300<a href="#fn3">3</a> a year.', "It costs £300 a year."],
  ['It is <i style="left:-9999px">not </i><i style="font-size:0">so </i>safe.', "It is safe."],
  ['So <img class="latex" alt="E=mc^2"> holds.', "So E=mc^2 holds."],
  ['It is <del>un</del>safe<span style="visibility: hidden">ish</span>.', "It is safe."],
  [
    '<style>.a{display:none} @media print{.b{display:none}}</style>It is <i class="a">not </i><i class="b">safe</i>.',
    "It is safe.",
  ],
])("HTML %j reads as it looks", async (html, text) => {
  expect((await documentOf("a.html", `<p>${html}</p>`)).text).toBe(text);
});

test.each([
  ['<p>Winner: <a href="/ann">Ann Quay</a></p>', "Winner: Ann Quay"],
  [
    '<p>These boats are recalled:</p><ul><li><a href="/a">Tern 2</a></ul>',
    "These boats are recalled: Tern 2",
  ],
  [
    "<h3><button>Refunds</button></h3><div hidden><p>We give none.</p></div>",
    "Refunds We give none.",
  ],
  [
    '<style>.panel{display:none}</style><button>Is it open?</button><div class="panel"><p>No, it is shut.</p></div><button>Share</button>',
    "Is it open? No, it is shut.",
  ],
])("what only looks like furniture stays: %s", async (html, text) => {
  const document = await documentOf("a.html", `<article><p>${STORY}</p>${html}</article>`);
  expect(document.text.replace(/\s+/g, " ")).toBe(`${STORY} ${text}`);
});

test("a long table keeps its column names to the end", async () => {
  const document = await documentOf("a.md", `|Berth|Cost|\n|-|-|\n${"|North|12|\n".repeat(399)}`);
  expect(outlineOf(document).slice(1)).toEqual(Array(399).fill("row (Berth, Cost): North | 12"));
});

test("an Org file gives its headings", async () => {
  const document = await documentOf("a.org", "* North\n** Sales\nThey rose.");
  expect(placeOf(document, "They rose")).toEqual({ line: 3, section: "Sales" });
});
