/** The kernel draws every line chart (golf_widget/support/chart.py). These components show its drawings. */

import { day } from "../shell/wording";
import "./drawing.css";

/** This shows an SVG from the kernel, which holds nothing that a user typed. It fills the box that `name` styles. */
export function Drawing({ svg, name = "golf-drawing" }: { svg: string; name?: string }) {
  return <span class={name} dangerouslySetInnerHTML={{ __html: svg }} />;
}

interface TrendProps {
  svg: string;
  /** A screen reader says this in place of the drawing. */
  label: string;
  /** Each point has the time at which its matches ended, and the words to show when the pointer rests on it. */
  points: { ended: number; tip: string }[];
}

/** This shows a figure over time. The dates are added here, because only the browser knows the reader's locale. */
export function Trend({ svg, label, points }: TrendProps) {
  const [first, last] = [points[0], points.at(-1)];
  return (
    <>
      <div class="golf-trend-plot" role="img" aria-label={label}>
        <Drawing svg={svg} />
        {points.map(({ tip, ended }, at) => (
          <i key={at} title={`${tip}, ${day(ended)}`} />
        ))}
      </div>
      {first && last && (
        <div class="golf-trend-days golf-kept-quiet">
          <span>{day(first.ended)}</span>
          <span>{day(last.ended)}</span>
        </div>
      )}
    </>
  );
}
