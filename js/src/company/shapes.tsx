/** The Company is drawn from these shapes and colours, on a card 100 wide and 140 tall. */

/** A shape with a width is a line. One without is a filled outline. */
export type Shape = [path: string, colour: string, width?: number];

export const INK = "#2a1f2d";
export const WHITE = "#fff";
export const LINEN = "#fff6e0";
export const GOLD = "#f2b632";
export const BRASS = "#c4861a";
export const WOOD = "#9a5a2b";
export const STEEL = "#93a3b8";
export const ROSE = "#e8506a";
export const TEAL = "#1f9e9a";
export const SHADE = "#0002";

/** These colours follow the suit (see company.css). */
export const DRESS = "var(--golf-dress)";
export const TRIM = "var(--golf-trim)";

/** This path draws circles of one radius. The `centres` are listed as x, y, x, y and so on. */
export function dots(radius: number, ...centres: number[]): string {
  const round = `m${-radius} 0a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
  return centres.map((value, at) => (at % 2 ? `${value}${round}` : `M${value} `)).join("");
}

export function star(x: number, y: number, radius: number): string {
  const corners = Array.from({ length: 10 }, (_, at) => {
    const reach = at % 2 ? radius / 2 : radius;
    const angle = (at * Math.PI) / 5;
    return `${(x + reach * Math.sin(angle)).toFixed(1)} ${(y - reach * Math.cos(angle)).toFixed(1)}`;
  });
  return `M${corners.join(" ")}z`;
}

export function draw(shapes: Shape[] = []) {
  return shapes.map(([path, colour, width], at) =>
    width ? (
      <path key={at} d={path} fill="none" stroke={colour} stroke-width={width} />
    ) : (
      <path key={at} d={path} fill={colour} />
    ),
  );
}
