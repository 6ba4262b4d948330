/** A map is the kernel's picture, with a button over each cell and the coach's words for the cell that is pointed at. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Sentence, spokenLine } from "../cards/Sentence";
import type { MapCell, MapView } from "../protocol";
import { Button } from "../shell/Button";
import { focused } from "../shell/focus";
import "./map.css";

const FAR = 99;
/** Each key moves by so many rows and columns, as far as the edge. */
const STEPS: Record<string, [down: number, across: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -FAR],
  End: [0, FAR],
  PageUp: [-FAR, 0],
  PageDown: [FAR, 0],
};

const nameOf = (ranks: string[]) => ranks.join(" ");
const percent = (share: number) => `${100 * share}%`;
const within = <Item,>(items: Item[], at: number) => items[Math.max(0, Math.min(at, items.length - 1))];

interface Props {
  map: MapView;
  /** Without this, a cell only gives its reason. */
  onOpen?(ranks: string[]): void;
  /** The table is drawn beside the map, where no cloth shows it. */
  withTable?: boolean;
  /** These controls stand above the words. */
  children?: ComponentChildren;
}

export function MoveMap({ map, onOpen, withTable, children }: Props) {
  const grid = useRef<HTMLTableElement>(null);
  const [pointed, point] = useState(nameOf(map.chosen));
  const cells = map.rows.flat();
  const named = (name: string) => cells.find((each) => nameOf(each.ranks) === name);
  const cell = named(pointed) ?? named(nameOf(map.chosen));
  const focus = (to?: MapCell) =>
    to && grid.current?.querySelector<HTMLElement>(`[data-case="${nameOf(to.ranks)}"]`)?.focus();

  // A reader who comes back from the board goes on from the cell that they opened.
  useLayoutEffect(() => {
    const root = grid.current?.closest<HTMLElement>(".golf-widget");
    queueMicrotask(() => root && focused(root) === root && focus(cell));
  }, []);

  // A finger cannot point, so its first tap on a cell only gives the reason.
  const onlyPoints = useRef(false);
  function press(pressed: MapCell, { detail }: MouseEvent) {
    point(nameOf(pressed.ranks));
    if (pressed.is_possible && !(onlyPoints.current && detail > 0)) onOpen?.(pressed.ranks);
  }

  function step(event: KeyboardEvent, row: number, column: number) {
    const by = STEPS[event.key];
    if (!by || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    focus(within(within(map.rows, row + by[0]) ?? [], column + by[1]));
  }

  const columns = map.rows[0]?.length ?? 0;
  const box = { left: percent(map.left), marginTop: percent(map.top), width: percent(map.side * columns) };
  return (
    <div class="golf-map tex2jax_ignore mathjax_ignore" data-finished={map.is_finished}>
      <div class="golf-map-chart">
        <div aria-hidden="true" dangerouslySetInnerHTML={{ __html: map.picture }} />
        {/* biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: a grid is a table that the arrows walk */}
        <table ref={grid} class="golf-map-cells" role="grid" aria-label={map.title} style={box}>
          <tbody>
            {map.rows.map((row, down) => (
              <tr key={down}>
                {row.map((each, across) => (
                  <td key={across}>
                    <button
                      type="button"
                      data-case={nameOf(each.ranks)}
                      data-pointed={each === cell}
                      data-opens={Boolean(onOpen) && each.is_possible}
                      aria-label={`${spokenLine(each.case)}: ${spokenLine(each.verdict)}`}
                      tabIndex={each === cell ? 0 : -1}
                      onPointerMove={({ pointerType }) => pointerType !== "touch" && point(nameOf(each.ranks))}
                      onPointerDown={({ pointerType }) => {
                        onlyPoints.current = pointerType === "touch" && each !== cell;
                      }}
                      onFocus={() => point(nameOf(each.ranks))}
                      onKeyDown={(event) => step(event, down, across)}
                      onClick={(event) => press(each, event)}
                    />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {children && <div class="golf-map-controls">{children}</div>}
      {cell && (
        <div class="golf-map-words">
          <p class="golf-map-case">
            <Sentence line={cell.case} />
          </p>
          <p class="golf-map-verdict">
            <Sentence line={cell.verdict} />
          </p>
          <p aria-live="polite">{cell.reason && <Sentence line={cell.reason} />}</p>
        </div>
      )}
      {(withTable || onOpen) && (
        <div class="golf-map-foot">
          {withTable && <div class="golf-map-table" dangerouslySetInnerHTML={{ __html: map.table }} />}
          {onOpen && cell && (
            <Button
              icon="branch"
              label="Open on the board"
              disabled={!cell.is_possible}
              onPress={() => onOpen(cell.ranks)}
            />
          )}
        </div>
      )}
    </div>
  );
}
