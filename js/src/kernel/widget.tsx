import type { AnyWidget } from "@anywidget/types";
import { type ComponentType, render } from "preact";
import { Connection } from "./connection";

/** An anywidget module that draws `Root` in each view. Its other half is the Python class `OutboxWidget`. */
export function defineWidget<View, Action>(Root: ComponentType<{ kernel: Connection<View, Action> }>): AnyWidget {
  return () => {
    let kernel: Connection<View, Action>;
    return {
      initialize({ model }) {
        kernel = new Connection(model);
        return () => kernel.close();
      },
      render({ el }) {
        render(<Root kernel={kernel} />, el);
        return () => render(null, el);
      },
    };
  };
}
