/** This Intermission screen shows a theatre curtain. */

import { range } from "./parts";
import "./curtain.css";

export function Curtain() {
  return (
    <div class="golf-curtain">
      <div class="golf-curtain-drape" />
      <div class="golf-curtain-drape" />
      <div class="golf-curtain-swags">
        {range(5).map((at) => (
          <i key={at} />
        ))}
      </div>
      <div class="golf-curtain-sign">
        <b>Intermission</b>
        The performance will resume shortly
      </div>
    </div>
  );
}
