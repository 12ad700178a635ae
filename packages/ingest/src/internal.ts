// What the other packages need beyond `crestline/ingest`. None of it is public.
export { decode } from "./bytes/decode.ts";
export { openBytes, wholeBytes } from "./bytes/open.ts";
export { mayBeDocument } from "./formats/identify.ts";
export { lineBatches, readLineBatches } from "./lines.ts";
export { parseJson } from "./parse-json.ts";
export { cannotRead } from "./problems.ts";
export { readBytes } from "./read-bytes.ts";
export { AmbiguousText } from "./records/choose-fields.ts";
export { type DocumentGroup, groupDocuments } from "./records/groups.ts";
export { documentMatcher, parseConditions } from "./records/where.ts";
export { isReplaced, statIfAny } from "./replace-file.ts";
export { walk } from "./walk.ts";
