/** Gathers all that the .vsix carries: the bundles, the server's wheel, pictures and licences. */

import { execFileSync } from "node:child_process";
import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { buildSync, type Metafile } from "esbuild";

const PROJECT = "../..";
const WALKTHROUGH_PICTURES = ["hover.png", "similar.png", "diagnostic.png"];

function bundledLicences({ inputs }: Metafile): string {
  const folders = Object.keys(inputs).flatMap(
    (input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? [],
  );
  return [...new Set(folders)]
    .flatMap((folder) => [
      `== ${path.basename(folder)} ==`,
      ...readdirSync(folder)
        .filter((name) => /^licen[cs]e/i.test(name))
        .map((name) => readFileSync(path.join(folder, name), "utf8")),
    ])
    .join("\n\n");
}

rmSync("dist", { recursive: true, force: true });
const { metafile } = buildSync({
  entryPoints: ["src/extension.ts"],
  outdir: "dist",
  platform: "node",
  external: ["vscode"],
  bundle: true,
  minify: true,
  metafile: true,
});
buildSync({
  entryPoints: ["webview/main.ts", "webview/style.css"],
  outdir: "dist/webview",
  bundle: true,
});
writeFileSync("dist/THIRD-PARTY-LICENSES.txt", bundledLicences(metafile));
copyFileSync(`${PROJECT}/LICENSE`, "LICENSE");
for (const name of WALKTHROUGH_PICTURES) {
  copyFileSync(`${PROJECT}/docs/images/${name}`, `dist/${name}`);
}
execFileSync(
  process.platform === "win32" ? "python" : "python3",
  ["-m", "pip", "wheel", "--quiet", "--no-deps", "--wheel-dir", "dist/wheel", PROJECT],
  { stdio: "inherit" },
);
