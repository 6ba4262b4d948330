/** A figure draws the cloth alone, at any width. It takes no keys and never scrolls the page. */

import { Board } from "../board/Board";
import { CompanyContext } from "../cards/Card";
import type { Connection } from "../kernel/connection";
import { useObservable } from "../kernel/observable";
import type { FigureView } from "../protocol";
import "../shell/theme.css";
import "../shell/frame.css";
import "./figure.css";

export function Figure({ kernel }: { kernel: Connection<FigureView, never> }) {
  useObservable(kernel);
  const { board, settings } = kernel.view;
  const setting = (name: string) => settings.find((each) => each.name === name)?.value;
  return (
    <figure
      class="golf-widget golf-figure"
      aria-label="Golf position"
      data-four-colour={`${setting("four_colour")}`}
      data-card-size={setting("card_size")}
    >
      <CompanyContext.Provider value={setting("faces") !== "classic"}>
        {board ? <Board board={board} /> : <p class="golf-cloth golf-figure-bare">No position yet</p>}
      </CompanyContext.Provider>
    </figure>
  );
}
