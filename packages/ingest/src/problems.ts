import { CrestlineError, messageOf } from "@crestline/foundation";

const SYSTEM_CAUSES: Record<string, [cause: string, remedy: string]> = {
  ENOENT: ["There is no such file or folder.", "Check the path."],
  ENOTDIR: ["There is no such file or folder.", "Check the path."],
  EISDIR: ["It is a folder.", "Name a file."],
  EACCES: ["Permission was denied.", "Check who may read it."],
  ELOOP: ["It is a link that leads back to itself.", "Mend or remove the link."],
};

export function unreadable(cause: string, remedy: string): CrestlineError {
  return new CrestlineError("unreadable-input", cause, remedy);
}

export function damaged(detail: string): CrestlineError {
  return unreadable(
    `It is damaged (${detail}).`,
    "Get a fresh copy, or save it again from the program that made it.",
  );
}

export function encrypted(): CrestlineError {
  return unreadable("It is encrypted.", "Save a copy without the password.");
}

/** A sound file with no prose in it. Found in a folder, it is skipped; named, it is a problem. */
export class NotADocument extends CrestlineError {
  constructor(
    readonly reason: string,
    remedy: string,
  ) {
    super("unreadable-input", `It ${reason}.`, remedy);
  }
}

export class NotText extends NotADocument {
  constructor() {
    super(
      "looks like binary data, not text",
      "If it is text, name its encoding, as in --encoding utf-16le.",
    );
  }
}

function explain(what: string, thrown: unknown): CrestlineError {
  if (thrown instanceof CrestlineError) return thrown;
  if (/^https?:\/\//.test(what))
    return unreadable("It is a web address.", "Save the page, and name that file.");
  const known = SYSTEM_CAUSES[(thrown as NodeJS.ErrnoException | undefined)?.code ?? ""];
  if (known) return unreadable(...known);
  // The decoder can guess an encoding that it has no table for, as it does HZ at "~{ab~}".
  if (messageOf(thrown).startsWith("Encoding not recognized")) {
    return unreadable("Its encoding could not be told.", "Name it, as in --encoding utf-8.");
  }
  return damaged(messageOf(thrown).split("\n")[0].slice(0, 120).replace(/\.$/, ""));
}

/** Whatever was thrown while reading, as an error that names the file or record. */
export function cannotRead(what: string, thrown: unknown): CrestlineError {
  const { code, problem, remedy } = explain(what, thrown);
  return new CrestlineError(code, `Cannot read ${what}: ${problem}`, remedy, { cause: thrown });
}
