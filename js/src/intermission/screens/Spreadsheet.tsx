/** This Intermission screen imitates a spreadsheet. */

import { Chart, formatNumber, MONTHS, pseudoRandom, Ribbon, range, Strip, TextTools, TitleBar } from "./parts";
import "./spreadsheet.css";

const BUDGET = {
  Staff: ["Salaries", "Overtime", "Pensions", "Contractors", "Recruitment", "Training"],
  Premises: ["Rent", "Rates", "Utilities", "Cleaning", "Repairs", "Security"],
  Technology: ["Licences", "Hosting", "Hardware", "Telephony", "Support contracts"],
  Operations: ["Freight", "Warehousing", "Packaging", "Fleet", "Travel", "Printing"],
  Professional: ["Audit", "Legal", "Insurance", "Bank charges", "Consultancy"],
  Marketing: ["Events", "Advertising", "Research", "Design", "Subscriptions"],
};
const COLUMNS = 24;
const ROWS = 64;

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

function figures(name: string, months: number[], seed: number): string[] {
  const change = (pseudoRandom(seed + 7) * 14 - 5).toFixed(1);
  return [name, ...[...months, sum(months)].map(formatNumber), `${change}%`];
}

function sheet(): { look: string; cells: string[] }[] {
  const groups = Object.entries(BUDGET).flatMap(([group, items], number) => {
    const lines = items.map((name, at) => {
      const seed = number * 100 + at * 13;
      const usual = 900 + pseudoRandom(seed) ** 2 * 42_000;
      return {
        name,
        seed,
        months: MONTHS.map((_, month) => Math.round(usual * (0.9 + pseudoRandom(seed + month) / 5))),
      };
    });
    const totals = MONTHS.map((_, month) => sum(lines.map(({ months }) => months[month] ?? 0)));
    return [
      { look: "group", cells: [group] },
      ...lines.map(({ name, months, seed }) => ({ look: "line", cells: figures(name, months, seed) })),
      { look: "total", cells: figures("Subtotal", totals, number) },
    ];
  });
  return [{ look: "head", cells: ["Cost centre", ...MONTHS, "Full year", "vs plan"] }, ...groups];
}

export function Spreadsheet() {
  const rows = sheet();
  return (
    <>
      <TitleBar name="Operating budget v4 · Saved" />
      <Ribbon menus={["File", "Home", "Insert", "Layout", "Formulas", "Data", "Review", "View", "Help"]}>
        <TextTools styles={["Sans Serif ▾", "10 ▾", "Number ▾"]} />
        <Strip look="boxes" items={["%", ".00", "Σ Sum ▾", "Conditional format ▾"]} />
      </Ribbon>
      <Strip look="formula" items={["E9", "ƒx", "=SUM(E3:E8)"]} />
      <div class="golf-screen-body golf-sheet">
        <div data-look="letters">
          <span />
          {range(COLUMNS).map((at) => (
            <span key={at}>{String.fromCharCode(65 + at)}</span>
          ))}
        </div>
        {range(ROWS).map((row) => (
          <div key={row} data-look={rows[row]?.look}>
            <span>{row + 1}</span>
            {range(COLUMNS).map((column) => {
              const text = rows[row]?.cells[column];
              return (
                <span key={column} data-chosen={row === 8 && column === 4} data-under={text?.startsWith("-")}>
                  {text}
                </span>
              );
            })}
          </div>
        ))}
        <figure>
          <b>Spend against last year (000s)</b>
          <Chart kind="bars" />
        </figure>
      </div>
      <Strip look="tabs" items={["Summary", "Budget", "Actuals", "Headcount", "Assumptions", "+"]} chosen={1} />
      <Strip look="status" items={["Ready", "Calculation: automatic", "100%"]} />
    </>
  );
}
