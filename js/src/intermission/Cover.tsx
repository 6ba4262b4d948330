import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../shell/Button";
import { holdTitle } from "./page";
import { SCREENS } from "./screens";
import "./cover.css";

interface Props {
  screen: string;
  fullScreen: boolean;
  onClose: () => void;
}

const keepFromNotebook = (event: Event) => event.stopPropagation();

/** A modal dialog, since nothing else can leave the notebook's panel. Full screen ends when it is removed. */
export function Cover({ screen, fullScreen, onClose }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const stage = useRef<HTMLDivElement>(null);
  const { title, Screen } = SCREENS[screen as keyof typeof SCREENS];

  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // A focus ring on the corner control would give the game away.
    stage.current?.focus();
    // If it is refused, the dialog covers the window all the same.
    if (fullScreen) stage.current?.requestFullscreen?.({ navigationUI: "hide" }).catch(() => {});
    return () => element?.close();
  }, []);
  useLayoutEffect(() => holdTitle(title), [title]);

  return (
    <dialog
      ref={dialog}
      class="golf-cover"
      aria-label="Intermission"
      onClose={onClose}
      onMouseDown={keepFromNotebook}
      onDblClick={keepFromNotebook}
      onContextMenu={keepFromNotebook}
    >
      <div ref={stage} class="golf-cover-stage" tabIndex={-1} data-screen={screen}>
        <div class="golf-screen" role="img" aria-label={title}>
          <Screen />
        </div>
        <Button look="icon" icon="undo" label="Back to the table" onPress={onClose} />
      </div>
    </dialog>
  );
}
