// This check fails if a widget's script and styles together reach the limit when minified.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { transformSync } from "esbuild";

// The real limit is one of time: anywidget gives up on a module that takes over two seconds to load. This cap only
// catches a large jump, such as a new dependency. If steady growth reaches it, measure the load and move it.
const LIMIT = 400_000;
const STATIC = new URL("../../golf_widget/hosts/notebook/static/", import.meta.url);

function minifiedBytes(widget, loader) {
  const file = new URL(`${widget}.${loader}`, STATIC);
  const source = existsSync(file) ? readFileSync(file) : "";
  return Buffer.byteLength(transformSync(source, { loader, minify: true, charset: "utf8" }).code);
}

for (const file of readdirSync(STATIC).filter((name) => name.endsWith(".js"))) {
  const widget = file.slice(0, -".js".length);
  const bytes = minifiedBytes(widget, "js") + minifiedBytes(widget, "css");
  console.log(`${widget}: ${bytes} bytes minified, of ${LIMIT} allowed`);
  if (bytes >= LIMIT) process.exitCode = 1;
}
