/** This small module stands in for a bundle that many widgets share. Its lender is in hosts/notebook/bundles.py. */

import type { AnyModel, RenderProps } from "@anywidget/types";
import type { Widget } from "../kernel/anywidget/widget";

/** Each widget loads its own copy of this module, so what they share is kept on the page. */
const page = globalThis as { golfBundles?: Map<string, Promise<{ default(): Widget }>> };

async function load(lender: Promise<AnyModel>) {
  const address = URL.createObjectURL(new Blob([(await lender).get("script")], { type: "text/javascript" }));
  return import(address).finally(() => URL.revokeObjectURL(address));
}

export default {
  async render(props: RenderProps) {
    const lender: string = props.model.get("_lender");
    page.golfBundles ??= new Map();
    const bundle = page.golfBundles.get(lender) ?? load(props.host.getModel(lender));
    page.golfBundles.set(lender, bundle);
    const widget = (await bundle).default();
    const [close, erase] = [widget.initialize(props), widget.render(props)];
    return () => {
      erase();
      close();
    };
  },
};
