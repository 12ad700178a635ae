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
    const readings = await readMessage(bytes, input, line);
    const [document] = readings;
    const { text, title, date, metadata, source } = document;
    const [speaker, time] = [metadata?.from as string | undefined, date?.toString().slice(0, 10)];
    document.id = id;
    if (text)
      document.structure = [{ kind: "turn", offset: 0, length: text.length, speaker, time }];
    source.line ??= line;
    if (title) source.title = title;
    return readings;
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
    const readings: Reading[] = [];
    for (const message of messages) readings.push(...(await readTurn(message, input)));
    yield readings;
  }
}
