/** The cover hides the game during Intermission, behind a curtain or a mock office program. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../shell/Button";
import { SCREENS } from "./screens";
import "./cover.css";

interface Props {
  screen: string;
  fullScreen: boolean;
  onClose: () => void;
}

/** The tab keeps this title until the returned function restores the last one that the page itself chose. */
function holdTitle(title: string): () => void {
  let own = document.title;
  const insist = () => {
    if (document.title === title) return;
    own = document.title;
    document.title = title;
  };
  const observer = new MutationObserver(insist);
  observer.observe(document.head, { childList: true, characterData: true, subtree: true });
  insist();
  return () => {
    observer.disconnect();
    if (document.title === title) document.title = own;
  };
}

const keepFromNotebook = (event: Event) => event.stopPropagation();

/** The cover is a modal dialog, as nothing else can leave the notebook's panel. Removing it ends full screen. */
export function Cover({ screen, fullScreen, onClose }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const stage = useRef<HTMLDivElement>(null);
  const { title, Screen } = SCREENS[screen as keyof typeof SCREENS];

  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // A focus ring on the corner control would give the game away.
    stage.current?.focus();
    // If full screen is refused, the dialog still covers the window.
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
