import { OPTIONS } from "@crestline/summarize/adapters";
import { expect, test } from "vitest";
import { MODEL_OPTIONS } from "../src/fingerprints.ts";
import { ENDPOINTS } from "../src/http/endpoints.ts";
import { optionsFor } from "../src/requests.ts";

const reserved = Object.keys(OPTIONS).filter((name) => OPTIONS[name].setBy);
const { properties } = ENDPOINTS.summarize.request;

test("the schema has each option's type, help and default", () => {
  expect(properties.order).toEqual({
    type: "string",
    enum: ["reading", "source", "rank"],
    default: "reading",
    description: OPTIONS.order.help,
  });
  expect(properties.known.items).toEqual(properties.documents.items);
});

test.each(reserved)("a request cannot set %s", (name) => {
  expect(properties).not.toHaveProperty(name);
  expect(() => optionsFor({ [name]: "x" }, {})).toThrow(name);
});

test("a request's options join the operator's", () => {
  expect(optionsFor({ words: 5 }, { threads: 1 })).toEqual({ words: 5, threads: 1 });
});

test("every model that an operator can name has a fingerprint", () => {
  const named = reserved.filter(
    (name) => OPTIONS[name].setBy === "operator" && OPTIONS[name].schema.type === "string",
  );
  expect(MODEL_OPTIONS.toSorted()).toEqual(named.toSorted());
});

test.each(["pacsum", "bertsum"])("a request for %s cannot start a download", (method) => {
  expect(() => optionsFor({ method }, {})).toThrow(/started without one/);
  expect(optionsFor({ method }, { encoder: "mine" })).toEqual({ method, encoder: "mine" });
});
