/** This Intermission screen imitates a business dashboard. */

import { Badge, Chart, COLOURS, formatNumber, pseudoRandom, range, Strip } from "./parts";
import "./dashboard.css";

const MEASURES = [
  ["Orders shipped", "48,210", "▲ 6.2%"],
  ["On-time delivery", "96.4%", "▲ 0.8%"],
  ["Cost per order", "7.82", "▼ 2.1%"],
  ["Open tickets", "312", "▼ 11.5%"],
];
const CHANNELS = { Direct: 42, Partners: 27, Online: 19, Other: 12 };

function Ring() {
  const shares = Object.entries(CHANNELS);
  const before = (at: number) => shares.slice(0, at).reduce((total, [, share]) => total + share, 0);
  const slices = shares.map(([, share], at) => `${COLOURS[at]} 0 ${before(at) + share}%`);
  return (
    <div class="golf-dash-ring">
      <i style={{ background: `conic-gradient(${slices})` }} />
      <div>
        {shares.map(([name, share], at) => (
          <div key={name}>
            <span style={{ color: COLOURS[at] }}>●</span> {name} {share}%
          </div>
        ))}
      </div>
    </div>
  );
}

export function Dashboard() {
  return (
    <div class="golf-screen-body">
      <Strip
        look="side"
        items={[
          "Analytics",
          "Overview",
          "Orders",
          "Fulfilment",
          "Inventory",
          "Suppliers",
          "Customers",
          "Forecasts",
          "Reports",
          "Alerts",
          "Settings",
        ]}
        chosen={1}
      />
      <div class="golf-dash">
        <div class="golf-dash-head">
          <b class="golf-screen-heading">Operations overview</b>
          <Strip look="boxes" items={["All regions ▾", "Last 12 months ▾", "Export"]} />
          <Badge team="Operations" />
        </div>
        {MEASURES.map(([name, value, change], number) => (
          <div key={name} class="golf-dash-measure">
            {name}
            <b>{value}</b>
            <small>{change} on last quarter</small>
            <svg viewBox="0 0 60 24" aria-hidden="true">
              <path
                d={`M${range(13).map((at) => `${at * 5} ${(number > 1 ? at : 13 - at) + pseudoRandom(at + number * 20) * 9}`)}`}
              />
            </svg>
          </div>
        ))}
        <div data-span="3">
          <b>Volume, this year and last</b>
          <Chart kind="lines" />
        </div>
        <div>
          <b>Orders by channel</b>
          <Ring />
        </div>
        <div data-span="2">
          <b>Throughput by month</b>
          <Chart kind="bars" />
        </div>
        <div data-span="2">
          <b>Regions against target</b>
          {["North", "Central", "South", "East", "West", "Export"].map((region, at) => (
            <div key={region} class="golf-dash-region">
              <span>{region}</span>
              <i style={{ "--golf-done": `${94 - at * 7}%` }} />
              <span>{formatNumber(11_840 - at * 1523)}</span>
              <span>{94 - at * 7}%</span>
            </div>
          ))}
        </div>
      </div>
    </div>
  );
}
