/** A root component becomes an anywidget module here. The Python half is in golf_widget/hosts/notebook/. */

import type { AnyModel } from "@anywidget/types";
import { type ComponentType, render } from "preact";
import type { Invitation } from "../../protocol";
import { type Host, HostContext } from "../../shell/host";
import { Connection } from "../connection";
import { TraitTransport } from "./traits";
import "./widget.css";

const CHANGES = ["change:tooltip", "change:tabbable"];

/** Each hook returns the function that undoes it. */
export interface Widget {
  initialize(props: { model: AnyModel }): () => void;
  render(props: { model: AnyModel; el: HTMLElement }): () => void;
}

/** anywidget drops the listeners by which ipywidgets would follow these traits and `focus()`, so they are ours. */
function followUsualTraits(model: AnyModel, el: HTMLElement): () => void {
  const frame = el.querySelector<HTMLElement>(":scope > [tabindex]");
  const follow = () => {
    el.title = model.get("tooltip") ?? "";
    if (frame) frame.tabIndex = model.get("tabbable") === false ? -1 : 0;
  };
  const obey = (message: { do?: string }) => {
    if (message.do === "focus" || message.do === "blur") frame?.[message.do]();
  };
  follow();
  for (const event of CHANGES) model.on(event, follow);
  model.on("msg:custom", obey);
  return () => {
    for (const event of CHANGES) model.off(event, follow);
    model.off("msg:custom", obey);
  };
}

/** Each view of the widget draws its own `Root`, and all share one connection. */
export function defineWidget<View, Action>(Root: ComponentType<{ kernel: Connection<View, Action> }>): () => Widget {
  return () => {
    let kernel: Connection<View, Action>;
    return {
      initialize({ model }) {
        kernel = new Connection(new TraitTransport<View, Action>(model));
        return () => kernel.close();
      },
      render({ el, model }) {
        const host: Host = {
          askForInvitation(hear) {
            const heard = ({ invitation }: { invitation?: Invitation }) => invitation && hear(invitation);
            model.on("msg:custom", heard);
            model.send({ type: "invitation" });
            return () => model.off("msg:custom", heard);
          },
        };
        render(
          <HostContext.Provider value={host}>
            <Root kernel={kernel} />
          </HostContext.Provider>,
          el,
        );
        el.classList.add("golf-holder");
        const stopFollowing = followUsualTraits(model, el);
        return () => {
          stopFollowing();
          render(null, el);
        };
      },
    };
  };
}
