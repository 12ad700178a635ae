export { digestReport, summaryReport, topicReport } from "./compile/compile.ts";
export { EXTRACT, REPORT_OPERATIONS } from "./endpoints.ts";
export { reportPage, workbenchPage } from "./page/page.ts";
export type { Report } from "./report.ts";
