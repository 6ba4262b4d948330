/** A guest's page draws the notebook's own bundle, over a websocket to the host's kernel. */

import type { TableAction, TableView } from "../protocol";
import type * as TableBundle from "../widgets/table";
import { SocketTransport } from "./socket";
import "../site/page.css";
import "./page.css";

const byId = (id: string) => document.getElementById(id) as HTMLElement;
const [line, table, door] = [byId("line"), byId("table"), byId("door")];
const token = location.hash.slice(1);
const { mount }: typeof TableBundle = await import(new URL("widget.js", location.href).href);

function trouble(words: string | null): void {
  line.hidden = words === null;
  line.textContent = words;
}

function refused(words: string): void {
  trouble(door.isConnected ? null : words);
  if (!door.isConnected) return;
  byId("why").textContent = words;
  door.hidden = false;
}

door.onsubmit = (event) => {
  event.preventDefault();
  location.hash = (byId("code") as HTMLInputElement).value.split("#").at(-1)?.replace(/\s/g, "") ?? "";
};
addEventListener("hashchange", () => location.reload());

if (token) {
  const transport: SocketTransport<TableView, TableAction> = new SocketTransport(token, { trouble, refused }, () => {
    table.replaceChildren();
    mount(table, transport, { troubleNote: (health) => (health === "silent" ? "The host is not answering." : null) });
    table.querySelector<HTMLElement>(".golf-widget")?.focus({ preventScroll: true });
  });
} else refused("");
