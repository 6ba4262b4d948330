/** This Intermission screen imitates a word processor. */

import { Chart, Ribbon, Strip, TextTools, TitleBar } from "./parts";
import "./report.css";

const RESULTS = [
  ["Measure", "Plan", "Actual", "Variance"],
  ["Orders shipped", "46,500", "48,210", "+3.7%"],
  ["On-time delivery", "95.0%", "96.4%", "+1.4 pts"],
  ["Cost per order", "8.00", "7.82", "−2.3%"],
  ["Days of stock", "34", "37", "+8.8%"],
];

export function Report() {
  return (
    <>
      <TitleBar name="Quarterly operations review (draft 3) · Saved" />
      <Ribbon menus={["File", "Home", "Insert", "Layout", "References", "Review", "View", "Help"]}>
        <TextTools styles={["Body text ▾", "Serif ▾", "11 ▾"]} />
        <Strip look="boxes" items={["Normal", "Heading 1", "Heading 2", "Caption"]} />
      </Ribbon>
      <div class="golf-screen-body">
        <Strip
          look="side"
          items={[
            "Outline",
            "1  Summary",
            "2  Performance",
            "3  Costs",
            "4  Suppliers",
            "5  Risks",
            "6  Recommendations",
            "Appendix A: Method",
            "Appendix B: Tables",
          ]}
          chosen={1}
        />
        <div class="golf-report">
          <div class="golf-report-page">
            <b class="golf-screen-heading">Quarterly operations review</b>
            <small>Prepared by Operations for the Steering Committee</small>
            <b>1 Summary</b>
            <p>
              Volumes rose for the third quarter running, and unit costs fell as the two northern depots moved to a
              shared schedule. Service held above target in every region but one.{" "}
              <mark>Stock remains higher than planned</mark>, largely because of orders placed early to cover the change
              of supplier. We expect it to return to the usual range by the end of next quarter.
            </p>
            <b>2 Performance</b>
            <div class="golf-report-table">
              {RESULTS.flat().map((cell) => (
                <span key={cell}>{cell}</span>
              ))}
            </div>
            <p>
              Most of the gain came from existing accounts. The figure below compares monthly throughput with the same
              period last year, after adjusting for working days.
            </p>
            <Chart kind="bars" />
            <b>3 Costs</b>
            <p>
              Freight was the only heading materially over budget. The overspend was offset by lower overtime and by
              deferring the racking replacement, which Facilities has confirmed can wait until the spring. No change to
              the full-year forecast is proposed at this stage.
            </p>
          </div>
          <div class="golf-report-notes">
            <p>
              <b>Finance</b>Can we put a figure on this before it goes to the committee?
            </p>
            <p>
              <b>Procurement</b>The revised lead times are in Appendix B.
            </p>
          </div>
        </div>
      </div>
      <Strip look="status" items={["Page 1 of 14", "4,318 words", "Tracking changes", "100%"]} />
    </>
  );
}
