// Reads a JSON list of AsciiDoc sources, and writes each one's HTML and number of errors.
import { readFileSync } from "node:fs";
import Asciidoctor from "@asciidoctor/core";

const asciidoctor = Asciidoctor();
const renderings = JSON.parse(readFileSync(0, "utf8")).map((source) => {
  const logger = asciidoctor.MemoryLogger.create();
  asciidoctor.LoggerManager.setLogger(logger);
  return [asciidoctor.convert(source), logger.getMessages().length];
});
process.stdout.write(JSON.stringify(renderings));
