/** The site and a guest's page have no anywidget, so they draw a root component through `mount`. */

import { type ComponentType, render } from "preact";
import { type Host, HostContext } from "../shell/host";
import { Connection } from "./connection";
import type { Transport } from "./transport";

export function defineMount<View, Action>(Root: ComponentType<{ kernel: Connection<View, Action> }>) {
  return (el: HTMLElement, transport: Transport<View, Action>, host: Host): Connection<View, Action> => {
    const kernel = new Connection(transport);
    render(
      <HostContext.Provider value={host}>
        <Root kernel={kernel} />
      </HostContext.Provider>,
      el,
    );
    return kernel;
  };
}
