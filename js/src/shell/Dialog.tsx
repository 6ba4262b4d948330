/** A dialog is a panel that covers the table, and not the notebook. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./Button";
import { measureRoom } from "./fit";
import { focused } from "./focus";
import "./dialog.css";

interface Props {
  title: string;
  /** A menu hangs from the toolbar; the others are centred. */
  shape?: "narrow" | "wide" | "menu";
  footer?: ComponentChildren;
  onClose?: () => void;
  children: ComponentChildren;
}

/** A dialog takes the focus only from its own table, and gives it back. */
export function Dialog({ title, shape = "narrow", footer, onClose, children }: Props) {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    const root = dialog?.closest<HTMLElement>(".golf-widget");
    if (!dialog || !root) return;
    measureRoom(root);
    const opener = focused(root);
    // The dialog stays in view as it grows.
    const show = () => dialog.scrollIntoView({ block: "nearest" });
    const watch = new ResizeObserver(show);
    if (root.contains(opener)) {
      const first = dialog.querySelector<HTMLElement>("[data-look=primary], [data-look=item]") ?? dialog;
      first.focus({ preventScroll: true });
      watch.observe(dialog);
      dialog.onanimationend = show;
    }
    return () => {
      watch.disconnect();
      if (!dialog.contains(focused(root))) return;
      root.focus({ preventScroll: true });
      // The opener is inert until this render ends.
      queueMicrotask(() => focused(root) === root && root.contains(opener) && opener?.focus({ preventScroll: true }));
    };
  }, []);

  function pressOutside(event: MouseEvent) {
    if (event.target !== event.currentTarget) return;
    // The veil is about to go, and must not take the focus with it.
    event.preventDefault();
    if (event.detail < 2) onClose?.();
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: Escape and the Close button do the same
    <div class="golf-veil" data-shape={shape} onMouseDown={pressOutside}>
      <div ref={ref} class="golf-dialog" role="dialog" aria-label={title} tabIndex={-1}>
        <div class="golf-dialog-head">
          <h2 class="golf-dialog-title">{title}</h2>
          {onClose && <Button icon="close" label="Close" look="icon" onPress={onClose} />}
        </div>

        <div class="golf-dialog-body" tabIndex={shape === "wide" ? 0 : undefined} data-scrolls>
          {children}
        </div>
        {footer && <div class="golf-dialog-foot">{footer}</div>}
      </div>
    </div>
  );
}
