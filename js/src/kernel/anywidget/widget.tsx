import type { AnyWidget } from "@anywidget/types";
import { type ComponentType, render } from "preact";
import type { Link } from "../../protocol";
import { type Host, HostContext } from "../../shell/host";
import { Connection } from "../connection";
import { TraitTransport } from "./traits";

/** An anywidget module that draws `Root` in each view. Its other half is in golf_widget/widget/. */
export function defineWidget<View, Action>(Root: ComponentType<{ kernel: Connection<View, Action> }>): AnyWidget {
  return () => {
    let kernel: Connection<View, Action>;
    return {
      initialize({ model }) {
        kernel = new Connection(new TraitTransport<View, Action>(model));
        return () => kernel.close();
      },
      render({ el, model }) {
        const host: Host = {
          askForLinks(hear) {
            const heard = ({ links }: { links: Link[] }) => hear(links);
            model.on("msg:custom", heard);
            model.send({ type: "links" });
            return () => model.off("msg:custom", heard);
          },
        };
        render(
          <HostContext.Provider value={host}>
            <Root kernel={kernel} />
          </HostContext.Provider>,
          el,
        );
        return () => render(null, el);
      },
    };
  };
}
