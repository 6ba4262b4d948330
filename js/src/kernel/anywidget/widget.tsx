import type { AnyWidget } from "@anywidget/types";
import { type ComponentType, render } from "preact";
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
      render({ el }) {
        render(<Root kernel={kernel} />, el);
        return () => render(null, el);
      },
    };
  };
}
