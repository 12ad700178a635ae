import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { CrestlineError, shippedFile } from "@crestline/foundation";
import type { Report } from "../report.ts";
import { type Assets, pageMarkup, policyFor, type ServerLimits } from "./markup.ts";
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
  return { script, hash, style: ["page.css", "topics.css", "workbench.css"].map(built).join("") };
}

/** One self-contained file. `isPartial` says that some input could not be read. */
export function reportPage(report: Report, isPartial: boolean): string {
  return pageMarkup(assets(), withUnreadNote(report, isPartial));
}

/** What `serve` offers at `/`, and the Content-Security-Policy to send with it. */
export function workbenchPage(limits: ServerLimits): { html: string; policy: string } {
  const own = assets();
  return {
    html: pageMarkup(own, limits),
    policy: `${policyFor(own, "'self'")}; frame-ancestors 'none'`,
  };
}
