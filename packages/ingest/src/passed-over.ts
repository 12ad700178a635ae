// The workbench walks dropped folders by these rules too, so this file must not need Node.

/** Dot files, installed packages, and the lock files that office programs leave. */
export const PASSED_OVER = /^\.|^node_modules$|^__MACOSX$|^~\$/;

const SLACK_LISTS =
  /^(users|channels|groups|dms|mpims|canvases|lists|\w+_(logs|users|transcripts|conversations))\.json$/;

/** A browser saves the scripts, styles and advertisements of `page.html` in `page_files`. */
function holdsPartsOfPage(name: string, siblings: Set<string>): boolean {
  const page = /^(.+)[_-](files|Dateien|fichiers|archivos)$/.exec(name)?.[1];
  return page !== undefined && (siblings.has(`${page}.html`) || siblings.has(`${page}.htm`));
}

/** Beside a folder for each channel, a Slack export lists its people, channels and apps. */
function describesExport(name: string, siblings: Set<string>): boolean {
  return SLACK_LISTS.test(name) && siblings.has("users.json") && siblings.has("channels.json");
}

const DESCRIBES_EXPORT = "describes a Slack export";

/** Whether a file that is skipped for this reason has the names of those who speak in the others. */
export const listsUsers = (path: string, reason?: string): boolean =>
  reason === DESCRIBES_EXPORT && /(^|[/\\])users\.json$/.test(path);

/** Why a file or folder holds no documents, if its name and its siblings' names show that. */
export function reasonToSkip(name: string, siblings: Set<string>): string | undefined {
  if (holdsPartsOfPage(name, siblings)) return "holds parts of a saved page";
  return describesExport(name, siblings) ? DESCRIBES_EXPORT : undefined;
}
