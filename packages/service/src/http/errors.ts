import type { ErrorCode } from "@crestline/foundation";

/** The errors that are the request's fault, or that say when to try again. Any other is a 500. */
export const STATUSES: readonly {
  status: number;
  codes: readonly ErrorCode[];
  description: string;
  headers?: Record<string, string>;
}[] = [
  {
    status: 400,
    codes: [
      "invalid-data",
      "invalid-document",
      "invalid-option",
      "unreadable-input",
      "unsupported-language",
    ],
    description: "The body, a document or an option is not valid.",
  },
  {
    status: 401,
    codes: ["unauthorized"],
    description: "The API key is missing or wrong.",
    headers: { "www-authenticate": "Bearer" },
  },
  { status: 403, codes: ["forbidden"], description: "The Host or Origin header is foreign." },
  { status: 404, codes: ["not-found"], description: "There is no such path." },
  { status: 405, codes: ["wrong-method"], description: "The path takes another method." },
  { status: 413, codes: ["limit-exceeded"], description: "The request is over a limit." },
  {
    status: 422,
    codes: ["invalid-model", "native-unavailable"],
    description: "The server's models or back ends do not fit the options.",
  },
  {
    status: 429,
    codes: ["overloaded"],
    description: "The server is full. Retry-After says when to try again.",
    headers: { "retry-after": "1" },
  },
  { status: 504, codes: ["timed-out"], description: "The time limit passed." },
];
