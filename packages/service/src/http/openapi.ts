import { jsonLine } from "@crestline/foundation/escape";
import { DEFINITIONS } from "@crestline/summarize/adapters";
import { version } from "../../../../package.json";
import { ENDPOINTS } from "./endpoints.ts";
import { STATUSES } from "./errors.ts";

const named = (name: string): object => ({ $ref: `#/definitions/${name}` });
const json = (schema: object): object => ({ content: { "application/json": { schema } } });
const pascalCase = (name: string): string =>
  name.replace(/(?:^|-)(.)/g, (_, first) => first.toUpperCase());

/** The OpenAPI document, as JSON. Every object has a name, so that generated clients have types. */
export function openApiDocument(needsKey: boolean): string {
  const schemas: Record<string, object> = {
    ...DEFINITIONS,
    Error: { type: "object", properties: { error: named("Warning") }, required: ["error"] },
  };
  const errors = [...STATUSES, { status: "default", description: "The server failed." }].map(
    ({ status, description }) => [status, { description, ...json(named("Error")) }],
  );
  const paths = Object.entries(ENDPOINTS).map(([name, { description, request, result }]) => {
    const define = (suffix: string, schema: object): object => {
      schemas[pascalCase(name) + suffix] = schema;
      return named(pascalCase(name) + suffix);
    };
    const reply = result.type === "object" ? define("Result", result) : result;
    const post = {
      operationId: name,
      summary: description,
      requestBody: { required: true, ...json(define("Request", request)) },
      responses: {
        200: { description: "The result.", ...json(reply) },
        ...Object.fromEntries(errors),
      },
    };
    return [`/v1/${name}`, { post }];
  });
  const health = {
    operationId: "health",
    summary: "Check that the server is up.",
    security: [],
    responses: { 200: { description: "It is.", ...json({ type: "object" }) } },
  };
  return jsonLine({
    openapi: "3.1.0",
    info: { title: "Crestline", version },
    paths: { ...Object.fromEntries(paths), "/healthz": { get: health } },
    security: needsKey ? [{ apiKey: [] }] : [],
    components: { schemas, securitySchemes: { apiKey: { type: "http", scheme: "bearer" } } },
  }).replaceAll('"#/definitions/', '"#/components/schemas/');
}
