/** A player's name is drawn this way wherever room is short. */

import "./controls.css";

/** It breaks only between words, and a style may size it by the longest. What does not fit ends in an ellipsis. */
export function Name({ name, class: own = "" }: { name: string; class?: string }) {
  const letters = Math.max(...name.split(/[\s-]/).map((word) => word.length + 1));
  return (
    <bdi class={`golf-name ${own}`} title={name} data-long={name.length > 14} style={{ "--golf-letters": letters }}>
      {name}
    </bdi>
  );
}
