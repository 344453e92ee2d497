/** Why an install failed, read from uv's report. */

export type Cause = "disk" | "permission" | "platform" | "certificate" | "network" | "unknown";

/** The first that matches wins: uv says "Failed to download" for a full disk too. */
const SIGNS: [Cause, RegExp][] = [
  ["disk", /No space left|quota exceeded|ENOSPC|os error 112\b/i],
  ["permission", /Permission denied|Read-only file system|EACCES|EPERM|os error (5|32|225)\b/i],
  ["platform", /no (usable )?wheels|No download found|Exec format error|ENOEXEC/i],
  ["certificate", /certificate/i],
  ["network", /error sending request|HTTP status|timed out|tunnel error|network was disabled/i],
];

export function causeOf(report: string): Cause {
  return SIGNS.find(([, sign]) => sign.test(errorIn(report)))?.[0] ?? "unknown";
}

/** The error and its chain of causes on one line, without the progress and warnings before it. */
export function errorIn(report: string): string {
  const start = report.search(/^error: /m);
  return report.slice(Math.max(start, 0)).replace(/\s+/g, " ").trim();
}
