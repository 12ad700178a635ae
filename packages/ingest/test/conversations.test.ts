import { expect, test } from "vitest";
import { fileOf, folderOf, placeOf, readAll } from "./scratch.ts";
import { zipOf } from "./zip.ts";

async function only(name, content) {
  const { documents, problems } = await readAll(fileOf(name, content));
  expect([problems, documents.length]).toEqual([[], 1]);
  return documents[0];
}

/** Each turn as "speaker|time|text". */
const turnsOf = ({ text, structure }) =>
  structure
    .filter(({ kind }) => kind === "turn")
    .map(
      ({ speaker = "", time = "", offset, length }) =>
        `${speaker}|${time}|${text.slice(offset, offset + length)}`,
    );

const stamp = (seconds) => new Date(1000 * seconds).toISOString().slice(11, 23);
const cuesOf = (texts, step = 4) =>
  texts
    .map((text, i) => `${i + 1}\n${stamp(i * step)} --> ${stamp((i + 1) * step)}\n${text}\n\n`)
    .join("");

test.each(["a.vtt", "a.txt", "a"])("the cues of %s are joined into turns", async (name) => {
  const cues = [
    "Chair: The first item is whether we",
    "Ann Lee: Yep.",
    "Chair: can move in May.",
    "Inaudible.",
    "Ann Lee: Note: the racks come in June.",
  ];
  const document = await only(
    name,
    `\ufeffWEBVTT\n\nNOTE Not said.\n\n${cuesOf(cues)}`.replaceAll("\n", "\r\n"),
  );
  expect(turnsOf(document)).toEqual([
    "Chair|00:00:00|The first item is whether we can move in May.",
    "Ann Lee|00:00:04|Yep.",
    "|00:00:12|Inaudible.",
    "Ann Lee|00:00:16|Note: the racks come in June.",
  ]);
  expect(placeOf(document, "can move")).toEqual({ line: 15, speaker: "Chair", time: "00:00:00" });
});

test("voices, styles and entities", async () => {
  const cues = ["<v.loud Ann>R&amp;D is <i>late</i>,\nagain.</v>", "<v Bo>Since when?"];
  expect(turnsOf(await only("a.vtt", `WEBVTT\n\n${cuesOf(cues)}`))).toEqual([
    "Ann|00:00:00|R&D is late, again.",
    "Bo|00:00:04|Since when?",
  ]);
});

test("SRT keeps a colon that is no label, and drops sounds", async () => {
  const cues = [
    "{\\an8}One rule: the berth",
    "[music]",
    "closes in\n2025",
    "at last.",
    "- Is it shut?\n- It is.",
    ">> DR. LEE: It opens",
    "in May.",
  ];
  const srt = cuesOf(cues).replace(/\.000/g, ",000");
  expect(turnsOf(await only("a.srt", srt))).toEqual([
    "|00:00:00|One rule: the berth closes in 2025 at last.",
    "|00:00:16|Is it shut?",
    "|00:00:16|It is.",
    "DR. LEE|00:00:20|It opens in May.",
  ]);
});

test("rolling captions give each line once", async () => {
  const cues = [
    " \nthe berth<00:00:01.000><c> closes</c>",
    "the berth closes\nin may",
    "in may\nfor repairs",
  ];
  expect((await only("a.vtt", `WEBVTT\n\n${cuesOf(cues)}`)).text).toBe(
    "the berth closes in may for repairs",
  );
});

test("a long speech is cut where a sentence ends, so that its times stay close", async () => {
  const cues = ["Ann: One and", "Ann: two and", "Ann: three.", "Ann: Four."];
  expect(turnsOf(await only("a.vtt", `WEBVTT\n\n${cuesOf(cues, 20)}`))).toEqual([
    "Ann|00:00:00|One and two and three.",
    "Ann|00:01:00|Four.",
  ]);
});

test("subtitles without a cue are damaged", async () => {
  expect((await readAll(fileOf("a.srt", "Only words."))).problems).toHaveLength(1);
});

test.each([
  [
    "2024-03-25 10:02",
    "25/03/2024, 10:01 - Messages are encrypted.\n25/03/2024, 10:02 - Ann Lee: It is shut.\nUse the pier.\n25/03/2024, 10:03 - Bo: <Media omitted>",
  ],
  [
    "2024-03-25 10:02 AM",
    "3/25/24, 10:02\u202fAM - Ann Lee: It is shut.\nUse the pier. <This message was edited>\n3/25/24, 10:03\u202fAM - Bo: This message was deleted",
  ],
  [
    "2024-03-05 10:02:33",
    "[05.03.24, 10:02:33] Ann Lee: It is shut.\r\nUse the pier.\r\n\u200e[05.03.24, 10:03:00] Bo: \u200eimage omitted",
  ],
  ["10:02:33", "10:02:33 From Ann Lee to Everyone:\n\tIt is shut.\n\tUse the pier."],
  ["10:02:33", "10:02:33\t From  Ann Lee : It is shut.\nUse the pier."],
  [
    "00:01:46",
    '00:01:46\tAnn Lee:\tIt is shut.\nUse the pier.\n00:01:50\tBo:\tReacted to "It is shut." with 👍',
  ],
  ["10:02:33", "[Ann Lee] 10:02:33\nIt is shut.\nUse the pier."],
])("a chat with the time %s", async (time, chat) => {
  const document = await only("chat.txt", chat);
  expect(turnsOf(document)).toEqual([`Ann Lee|${time}|It is shut.\nUse the pier.`]);
  expect(placeOf(document, "Use the").line).toBe(
    chat.split("\n").findIndex((line) => line.includes("Use the")) + 1,
  );
});

test.each([
  "25/03/2024, 10:02 – Ann Lee: ",
  "25/03/2024,\u00a010:02\u00a0-\u00a0Ann\u00a0Lee\u00a0:\u00a0",
  "3/25/24,\u202f10:02\u202fAM\u202f–\u202fAnn Lee: ",
  "25/3/24, 10:02\u202fa.\u202fm. – Ann Lee: ",
  "[25/03/2024,\u00a010:02:33]\u00a0Ann Lee: ",
])("WhatsApp's dashes and spaces: %s", async (start) => {
  const chat = `${start}It is shut.\n${start}Use the pier.`;
  for (const bytes of [Buffer.from(chat), Buffer.from(`\ufeff${chat}`, "utf16le")]) {
    const document = await only("chat.txt", bytes);
    expect(document.source.format).toBe("chat");
    expect(document.text).not.toContain("10:02");
    expect(placeOf(document, "Use the")).toMatchObject({
      speaker: "Ann Lee",
      time: expect.stringContaining("2024-03-25 10:02"),
    });
  }
});

test("a log is not a chat", async () => {
  const log = "25/03/2024 10:02 - INFO: It started.\n25/03/2024 10:03 - The disk is full.";
  expect((await only("a.log", log)).text).toBe(log);
});

test("a Slack export is one conversation for each channel and day", async () => {
  const by = (user, name, ts, text, more) => ({
    type: "message",
    user,
    user_profile: { real_name: name },
    ts: `${1711360920 + ts}.000100`,
    text,
    ...more,
  });
  const day = [
    by("U1", "Ann", 0, "<@U2> is the *berth* in <#C1|works> open? :wave:"),
    by("U3", "Cy", 60, "<@U3> has joined the channel", { subtype: "channel_join" }),
    by("U3", "Cy", 120, "R&amp;D wrote <https://example.org|a plan>."),
    by("U2", "Bo", 180, "It is shut.", { thread_ts: "1711360920.000100" }),
  ];
  const purpose = JSON.stringify([{ name: "works", purpose: { value: "All about the works." } }]);
  const folder = folderOf({
    "users.json": "[]",
    "channels.json": purpose,
    "works/2024-03-25.json": JSON.stringify(day),
  });
  expect((await readAll(folder)).documents.map(turnsOf)).toEqual([
    [
      "Ann|2024-03-25 10:02|@Bo is the berth in #works open?",
      "Bo|2024-03-25 10:05|It is shut.",
      "Cy|2024-03-25 10:04|R&D wrote a plan.",
    ],
  ]);
});

const BODY = "The export does nothing.";
const REPLY = {
  body: "It is fixed in 4.2.",
  user: { login: "bo" },
  created_at: "2024-03-25T10:00:00Z",
};

test.each([
  ["a.json", { title: "Export fails", body: BODY, comments: [REPLY] }],
  ["a.json", [{ description: BODY, comments: { nodes: [REPLY] } }]],
  [
    "a.json",
    {
      key: "A-1",
      fields: { summary: "Export", description: BODY, comment: { comments: [REPLY] } },
    },
  ],
  ["a.json", { ticket: { description: BODY, comments: [REPLY] } }],
  ["a.jsonl", { problem: BODY, answers: [REPLY] }],
  ["a.jsonl", { selftext: BODY, replies: { data: { children: [{ data: REPLY }] } } }],
])("replies are read with their record in %s: %j", async (name, record) => {
  const document = await only(name, JSON.stringify(record));
  expect(document.text).toBe(`${BODY}\n\nbo: It is fixed in 4.2.`);
  expect(turnsOf(document)).toEqual(["bo|2024-03-25|It is fixed in 4.2."]);
});

test("a record may be only its messages, and replies may have replies, quotations and code", async () => {
  const messages = [
    {
      role: "user",
      content: "Is it <b>shut</b>?",
      replies: [
        { role: "agent", content: "> Is it shut?\n\nRun this:\n```\n<b>x</b>\n```\nThen wait." },
      ],
    },
  ];
  const document = await only("a.jsonl", JSON.stringify({ id: "t1", messages }));
  expect(turnsOf(document)).toEqual(["user||Is it shut?", "agent||Run this:", "agent||Then wait."]);
  expect(document.text).toContain("<b>x</b>");
});

test("whoever asks for the titles gets no replies", async () => {
  const path = fileOf(
    "a.json",
    JSON.stringify([{ title: "Export fails", body: BODY, comments: [REPLY] }]),
  );
  expect((await readAll(path, { textField: "title" })).texts).toEqual(["Export fails"]);
});

test("the first reply may come after the records that decide the fields", async () => {
  const records = [
    ...Array(1000).fill({ body: BODY, comments: [] }),
    { body: BODY, comments: [REPLY] },
  ];
  expect((await readAll(fileOf("a.json", JSON.stringify(records)))).texts.at(-1)).toContain(
    REPLY.body,
  );
});

test("a Slack user without a profile in the day's file is named by users.json", async () => {
  const files = {
    "users.json": JSON.stringify([
      { id: "U1", name: "ann", real_name: "Ann Lee" },
      { id: "U2", name: "bo" },
    ]),
    "channels.json": "[]",
    "general/2024-03-25.json": JSON.stringify([
      { type: "message", user: "U1", ts: "1711360920.000100", text: "<@U2> shut the berth." },
    ]),
  };
  for (const path of [folderOf(files), fileOf("export.zip", zipOf(files))]) {
    expect((await readAll(path)).documents.map(turnsOf)).toEqual([
      ["Ann Lee|2024-03-25 10:02|@bo shut the berth."],
    ]);
  }
});
