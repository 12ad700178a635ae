import { ExitStatus } from "./exit-status.ts";
import { run } from "./program.ts";
import { followSupervisor } from "./supervisor.ts";

process.stdout.on("error", ({ code, message }: NodeJS.ErrnoException) => {
  // A reader that has had enough, such as `head`, is not a failure.
  if (code === "EPIPE") process.exit();
  process.stderr.write(`crestline: Cannot write to standard output: ${message.split(",")[0]}.\n`);
  process.exit(ExitStatus.Failed);
});
// A message that nobody can hear is no reason to stop a job or a server.
process.stderr.on("error", () => undefined);

followSupervisor();
process.exitCode = await run(process.argv.slice(2));
