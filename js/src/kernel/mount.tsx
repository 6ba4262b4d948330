import { type ComponentType, render } from "preact";
import { type Host, HostContext } from "../shell/host";
import { Connection } from "./connection";
import type { Transport } from "./transport";

/** The function with which a page of its own draws `Root`, on any transport. */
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
