export type { Compiler } from "./compile/assemble.ts";
export { summaryReport } from "./compile/summary-report.ts";
export { topicReport } from "./compile/topic-report.ts";
export { EXTRACT, withSources } from "./extract.ts";
export { reportPage, workbenchPage } from "./page/page.ts";
