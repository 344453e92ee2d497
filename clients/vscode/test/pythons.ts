/** A source of Python builds on loopback, in place of the one that uv downloads from. */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";

export interface PythonSource {
  /** They point uv at this source. */
  variables: NodeJS.ProcessEnv;
  /** The versions that uv has asked for. */
  requested: string[];
  isDown: boolean;
}

/** It lists 3.13, and a newer Python that our dependencies have no wheels for. */
export async function withPythonSource(use: (source: PythonSource) => Promise<void>) {
  const build = process.env.KOTOBAKO_TEST_PYTHON;
  if (!build) throw new Error("KOTOBAKO_TEST_PYTHON must name a Python 3.13; see .ci/editors");
  const source: PythonSource = { variables: {}, requested: [], isDown: true };
  const server = createServer(({ url = "", headers }, response) => {
    if (url === "/list.json") {
      response.end(JSON.stringify(listing(`http://${headers.host ?? ""}`)));
      return;
    }
    source.requested.push(url.slice(1, -".tar".length));
    if (source.isDown) response.writeHead(404).end();
    else
      spawn("tar", ["-c", "--transform=s,^\\.,python,S", "-C", build, "."]).stdout.pipe(response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  source.variables = { UV_PYTHON_DOWNLOADS_JSON_URL: `http://127.0.0.1:${port}/list.json` };
  try {
    await use(source);
  } finally {
    server.close().closeAllConnections();
  }
}

function listing(origin: string): object {
  const family = process.arch === "arm64" ? "aarch64" : "x86_64";
  const entry = (minor: number) => ({
    ...{ name: "cpython", major: 3, minor, patch: 0, prerelease: "", variant: null },
    ...{ os: "linux", libc: "gnu", arch: { family, variant: null } },
    ...{ url: `${origin}/3.${minor}.tar`, sha256: null },
  });
  return Object.fromEntries(
    [15, 13].map((minor) => [`cpython-3.${minor}.0-linux-${family}-gnu`, entry(minor)]),
  );
}
