import { wholeBytes } from "../bytes/open.ts";
import { peek, startOf } from "../bytes/peek.ts";
import { messagesIn, type StoredMessage } from "../mail/mailbox.ts";
import { readMessage } from "../mail/message.ts";
import { cannotRead } from "../problems.ts";
import type { Input, Reading } from "../reading.ts";

const HEAD_SIZE = 16;

/** A message of a mailbox is its sender's turn in a conversation. */
async function readTurn({ bytes, line }: StoredMessage, input: Input): Promise<Reading[]> {
  const id = `${input.path}:${line}`;
  try {
    const [document, ...warnings] = await readMessage(bytes, input, line);
    const { text, title, date, metadata, source } = document;
    const turn = {
      speaker: metadata?.from as string | undefined,
      time: date && String(date).slice(0, 10),
    };
    const structure =
      text === "" ? [] : [{ kind: "turn" as const, offset: 0, length: text.length, ...turn }];
    return [
      { ...document, id, structure, source: { line, ...source, ...(title && { title }) } },
      ...warnings,
    ];
  } catch (thrown) {
    if (input.allowance.isSpent) throw thrown;
    return [{ problem: cannotRead(id, thrown) }];
  }
}

/** One message or a mailbox, whatever the file's name says. */
export async function* read(input: Input): AsyncIterable<Reading[]> {
  const [head, chunks] = await peek(input.chunks, HEAD_SIZE);
  if (input.format === "email" && !/^From [^:]/.test(startOf(head, HEAD_SIZE))) {
    return yield await readMessage(await wholeBytes(chunks), input);
  }
  for await (const messages of messagesIn(chunks, input.allowance)) {
    for (const message of messages) yield await readTurn(message, input);
  }
}
