import { expect, test } from "vitest";
import { fileOf, placeOf, readAll } from "./scratch.ts";

function mail(body, header = "Subject: Re: Berth") {
  const message = `From: ann@example.org\nDate: Wed, 1 May 2024 09:30:00 +0000\n${header}\n\n${body}\n`;
  return readAll(fileOf("a.eml", message.replaceAll("\n", "\r\n")));
}

const OWN = "The berth is closed.";

test.each([
  `${OWN}\n\nOn Tue, 30 Apr 2024, Bo <bo@example.org>\nwrote:\n> Is it open?`,
  `Am 30.04.2024 schrieb Bo:\n> Ist er offen?\n\n${OWN}`,
  `${OWN}\n\n-----Original Message-----\nFrom: Bo\nSent: Tuesday\n\nIs it open?`,
  `${OWN}\n-- \nAnn keeps the harbour running.`,
  `${OWN}\n\nBest regards,\nAnn Reed\nHead of Works, Harbour Trust\n+44 1234 5678`,
  `${OWN}\n\nSent from my phone`,
  `${OWN}\n\nVon meinem iPhone gesendet`,
  `${OWN}\n\nMet vriendelijke groet,\nAnn Reed`,
  `${OWN}\n\nAm Di., 30. Apr. 2024 um 09:12 Uhr schrieb Bo <\nbo@example.org>:\n\n> Offen?`,
  `${OWN}\nwt., 30 kwi 2024 o 09:12 Bo napisał(a):\n> Otwarte?`,
  `${OWN}\n\nBo <bo@example.org> 于2024年4月30日周二 09:12写道：\n\n> 开放吗？`,
  `${OWN}\n\nOn Tuesday, April 30, 2024 at 09:12, Bo <bo@example.org> wrote:\n\nIs it open?`,
  `${OWN}\n\n-----Message d'origine-----\nDe\u00a0: Bo\nEnvoyé\u00a0: mardi\n\nEst-il ouvert ?`,
  `${OWN}\n\nDe: Bo\nEnviado el: martes\nPara: Ann\nAsunto: Muelle\n\n¿Está abierto?`,
  `${OWN}\n\n发件人: Bo\n发送时间: 2024年4月30日\n主题: 码头\n\n开放吗？`,
  `${OWN}\n\nRegards\n\nThe Clerk\nPlease consider the environment before printing.\nphone: 555 0100`,
  `CAUTION: This email originated from outside the trust.\nDo not click links.\n\n${OWN}`,
])("only the sender's own words stay in %j", async (body) => {
  expect((await mail(body)).texts).toEqual([OWN]);
});

test.each([
  `Thanks!\n${OWN}`,
  "Thanks!\nApproved.",
  "Thanks!\nWe meet at 10:30 on the quay",
  "Thanks!\n码头将关闭至六月。",
  `From: London\nTo: Paris\n\n${OWN}`,
  `The call at 10:30 with Bo <bo@example.org> settled this:\n${OWN}`,
  `${OWN}\nFrom: the first of May\nto the last of June.`,
  `${OWN}\n--\nThe pier is open, and so is the café.`,
])("all of %j is the sender's", async (body) => {
  expect((await mail(body)).texts[0]).toContain(body.split("\n").at(-1));
});

test("a forwarded message stays, without its header", async () => {
  const body = `See below.\n-- \nAnn\n\n---- Forwarded message ----\nFrom: Bo\nDate: Tuesday\n\n${OWN}`;
  expect((await mail(body, "Subject: Fwd: Berth")).texts).toEqual([
    expect.stringMatching(`^See below.\n\n+${OWN}$`),
  ]);
});

test.each([
  ["Fwd: Berth", `> Begin forwarded message:\n> \n> From: Bo\n> Subject: Berth\n> \n> ${OWN}`],
  ["Fwd: Berth", `---- Weitergeleitete Nachricht ----\nBetreff: Berth\nVon: Bo\n\n${OWN}`],
  ["[EXTERNAL] FW: Berth", `From: Bo\nTo: Ann;\nCy <cy@example.org>\nSubject: Berth\n\n${OWN}`],
  ["TR : Berth", `De : Bo\nObjet : Berth\n\n${OWN}`],
])("%s keeps what %j forwards", async (subject, body) => {
  expect((await mail(body, `Subject: ${subject}`)).texts).toEqual([OWN]);
});

test.each([
  `<div>30.04.2024, Bo:</div><blockquote type="cite">Is it open?</blockquote>${OWN}`,
  `${OWN}<div class="yahoo_quoted">Is it open?</div>`,
])("only the sender's own words stay in the HTML %j", async (body) => {
  expect((await mail(body, "Content-Type: text/html")).texts).toEqual([OWN]);
});

test("the plain twin of an HTML body loses its stand-ins for links and pictures", async () => {
  const plain = "The berth<https://example.org/2> is closed.\n[cid:image001.png@01DA]";
  const body = `--b\n\n${plain}\n--b\nContent-Type: text/html\n\n${OWN}\n--b--`;
  expect((await mail(body, "Content-Type: multipart/alternative; boundary=b")).texts).toEqual([
    OWN,
  ]);
});

test("a plain body cites the file's lines", async () => {
  const [document] = (await mail(`> Is it open?\n\n${OWN}`)).documents;
  expect(document).toMatchObject({ title: "Re: Berth", date: "2024-05-01T09:30:00.000Z" });
  expect(placeOf(document, OWN)).toEqual({ line: 7 });
});

test.each(["\n", "\r"])("lines may end in %j", async (end) => {
  const message = ["From: ann@example.org", "", "The café", "is shut."].join(end);
  const [document] = (await readAll(fileOf("a.eml", message))).documents;
  expect(placeOf(document, "is shut")).toEqual({ line: 4 });
});

test("a body whose lines were broken in encoding cites none", async () => {
  const body = `${OWN.repeat(20)}=\n${OWN.repeat(20)}\nIt reopens in June.`;
  const [document] = (await mail(body, "Content-Transfer-Encoding: quoted-printable")).documents;
  expect(placeOf(document, "June")).toEqual({});
});

test("an encoded HTML body is decoded, and cites no line", async () => {
  const header =
    "Content-Type: text/html; charset=windows-1252\nContent-Transfer-Encoding: quoted-printable";
  const body = '<p>The =93caf=E9=94 is shut.</p><blockquote type=3D"cite">Is it open?</blockquote>';
  const [document] = (await mail(body, header)).documents;
  expect(document.text).toBe("The “café” is shut.");
  expect(placeOf(document, "shut")).toEqual({});
});

test("attachments are mentioned, and encryption is named", async () => {
  const attachment = 'Content-Type: application/pdf; name="plan.pdf"\n\nx';
  const body = `--b\n\n${OWN}\n--b\n${attachment}\n--b--`;
  const mixed = await mail(body, "Content-Type: multipart/mixed; boundary=b");
  expect(mixed.texts).toEqual([OWN]);
  expect(mixed.warnings[0].message).toContain("plan.pdf");
  const sealed = await mail(body, "Content-Type: multipart/encrypted; boundary=b");
  expect(sealed.problems[0].message).toContain("encrypted");
});

test("a byte-order mark changes nothing", async () => {
  const { documents } = await readAll(fileOf("a.eml", `\ufeffSubject: Berth\n\n${OWN}\n`));
  expect(documents).toMatchObject([{ title: "Berth", text: OWN }]);
});

test.each([
  ["Thanks!\n\n- 40 oak piles\n- 12 beams", "- 40 oak piles\n- 12 beams"],
  ["Thanks,\nAnn Reed\n\nP.S. Bring boots.", "P.S. Bring boots."],
  ["Thanks\nAnn Reed\n\nPS: Key under mat\n\nSent from my phone", "PS: Key under mat"],
  ["-- \nAnn Reed\n\nPPS The gate is locked.", "PPS The gate is locked."],
  ["Best,\nAnn Reed\n\nThe meeting has moved to the\nTown Hall.", "moved to the\nTown Hall."],
  ["Cheers,\nAnn Reed\n\n1. Order Piles\n2. Call Bo", "1. Order Piles\n2. Call Bo"],
])("what the sender adds in %j stays, and the name goes", async (ending, kept) => {
  const [text] = (await mail(`${OWN}\n\n${ending}`)).texts;
  expect(text.slice(-kept.length)).toBe(kept);
  expect(text).not.toContain("Reed");
});

test.each([
  [
    "Please open this message in a browser.",
    "<p>The berth is closed until the wall has been mended.",
    "The berth is closed until the wall has been mended.",
  ],
  [OWN, `<p>${OWN}</p><p>Harbour Trust, Quay Street, Registered charity</p>`, OWN],
])("the plain part %j gives way only if it is a stand-in", async (plain, html, text) => {
  const body = `--b\nContent-Type: text/plain\n\n${plain}\n--b\nContent-Type: text/html\n\n${html}\n--b--`;
  expect((await mail(body, "Content-Type: multipart/alternative; boundary=b")).texts).toEqual([
    text,
  ]);
});

const MAILBOX = [
  [
    "Ann <ann@example.org>",
    `${OWN}\n\nFrom Monday at 10:00 it is shut.\n>From then on, use the pier.`,
  ],
  ["bo@example.org", `> ${OWN}\n\nThe pier is open.`],
]
  .map(
    ([from, body], i) =>
      `From - Mon Jan  4 10:00:00 2021\nFrom: ${from}\nDate: ${4 + i} Jan 2021 10:00 +0000\nSubject: Berth\n\n${body}\n\n`,
  )
  .join("");

test.each([
  ["a.mbox", "\n"],
  ["a.eml", "\r\n"],
  ["a.txt", "\n"],
  ["Inbox", "\n"],
  ["a.mbx", "\r"],
])("every message of the mailbox %s is a turn", async (name, lineEnd) => {
  const path = fileOf(name, MAILBOX.replaceAll("\n", lineEnd));
  const { documents, texts } = await readAll(path);
  expect(texts).toEqual([
    `${OWN}\n\nFrom Monday at 10:00 it is shut.\nFrom then on, use the pier.`,
    "The pier is open.",
  ]);
  expect(placeOf(documents[0], "use the pier")).toMatchObject({ line: 9, speaker: "Ann" });
  expect(placeOf(documents[1], "The pier")).toEqual({
    line: 18,
    speaker: "bo@example.org",
    time: "2021-01-05",
    title: "Berth",
  });
  expect((await readAll(path, { where: "from~bo@" })).texts).toEqual([texts[1]]);
});

test("a mailbox is split alike wherever its chunks end, and a bad message costs only itself", async () => {
  const bad = "From - Mon Jan  4 10:00:00 2021\n\nNo header.\n\n";
  const { texts, problems } = await readAll(fileOf("a.mbox", bad + MAILBOX.repeat(800)));
  expect([texts.length, new Set(texts).size]).toEqual([1600, 2]);
  expect(problems).toMatchObject([{ message: expect.stringContaining("a.mbox:2") }]);
});
