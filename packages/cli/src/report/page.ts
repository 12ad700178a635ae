import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { CrestlineError, shippedFile } from "@crestline/foundation";
import type { Reply } from "@crestline/service/http/router";
import { summaryReport, topicReport } from "@crestline/service/report/compile";
import type { Report } from "@crestline/service/report/report";
import type { Options, Summary, Topic } from "@crestline/summarize";
import type { TopicPlan } from "@crestline/summarize/adapters";
import { ExitStatus } from "../exit-status.ts";
import type { Input } from "../input.ts";
import { type Assets, pageMarkup, policyFor } from "./markup.ts";
import { withUnreadNote } from "./wording.ts";

function built(name: string): string {
  const path = shippedFile("dist", "report", name);
  if (path !== undefined) return readFileSync(path, "utf8");
  const problem = "This installation lacks the report page.";
  throw new CrestlineError("missing-dependency", problem, "Install Crestline again.");
}

function assets(): Assets {
  const script = built("page.js");
  const hash = `sha256-${createHash("sha256").update(script).digest("base64")}`;
  return { script, hash, style: ["page.css", "workbench.css"].map(built).join("") };
}

function pageOf(report: Report, input: Input): string {
  return pageMarkup(assets(), withUnreadNote(report, input.status === ExitStatus.Partial));
}

/** Summarizes the input, as one self-contained file. */
export async function summaryPage(
  input: Input,
  options: Options,
): Promise<{ summary: Summary; output: string }> {
  const { summary, report } = await summaryReport(input.main(), options);
  return { summary, output: pageOf(report, input) };
}

/** The same for the topics of a plan that was made of the input. */
export async function topicPage(
  input: Input,
  plan: TopicPlan,
  top?: number,
): Promise<{ topics: Topic[]; output: string }> {
  const { topics, report } = await topicReport(plan, input.documents, top);
  return { topics, output: pageOf(report, input) };
}

/** What `serve` offers at `/`. */
export function workbenchPage(): Reply {
  const own = assets();
  const headers = {
    "content-type": "text/html; charset=utf-8",
    "content-security-policy": `${policyFor(own, "'self'")}; frame-ancestors 'none'`,
  };
  return { headers, body: pageMarkup(own) };
}
