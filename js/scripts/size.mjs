// Fails if any widget's script and styles together reach the limit when minified.
import { readdirSync, readFileSync } from "node:fs";
import { transformSync } from "esbuild";

const LIMIT = 250_000;
const STATIC = new URL("../../golf_widget/widget/static/", import.meta.url);

function minifiedBytes(widget, loader) {
  const source = readFileSync(new URL(`${widget}.${loader}`, STATIC));
  return Buffer.byteLength(transformSync(source, { loader, minify: true, charset: "utf8" }).code);
}

for (const file of readdirSync(STATIC).filter((name) => name.endsWith(".js"))) {
  const widget = file.slice(0, -".js".length);
  const bytes = minifiedBytes(widget, "js") + minifiedBytes(widget, "css");
  console.log(`${widget}: ${bytes} bytes minified, of ${LIMIT} allowed`);
  if (bytes >= LIMIT) process.exitCode = 1;
}
