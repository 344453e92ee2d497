/** The shortest end of each path that tells it from the others: 2025/a.md and 2026/a.md. */
export function shortestNames(paths: string[]): Map<string, string> {
  const names = new Map<string, string>();
  let rest = [...new Set(paths)];
  for (let depth = 1; rest.length; depth++) {
    const ends = rest.map((path) => [path, path.split("/").slice(-depth).join("/")] as const);
    const counts = new Map<string, number>();
    for (const [, end] of ends) counts.set(end, (counts.get(end) ?? 0) + 1);
    for (const [path, end] of ends) if (counts.get(end) === 1) names.set(path, end);
    rest = rest.filter((path) => !names.has(path));
  }
  return names;
}
