/** This Intermission screen imitates a project plan. */

import { COLOURS, MONTHS, pseudoRandom, Ribbon, Strip, TitleBar } from "./parts";
import "./plan.css";

const PHASES = {
  Discovery: ["Stakeholder interviews", "Current process map", "Data audit", "Business case"],
  Design: ["Requirements", "Target architecture", "Security review", "Supplier selection", "Design sign-off"],
  Build: ["Environments", "Core configuration", "Integrations", "Reporting", "Migration scripts"],
  Test: ["System testing", "Trial migration", "Acceptance testing", "Performance testing"],
  Rollout: ["Training materials", "Pilot site", "Remaining sites", "Cutover"],
  Close: ["Early support", "Retire old system", "Handover", "Lessons learned"],
};
const TEAMS = ["Operations", "Engineering", "Finance", "Data", "Security", "Support"];
const WEEKS = 52;
const TODAY = 21;

function tasks() {
  return Object.entries(PHASES).flatMap(([phase, names], number) => {
    const start = number * 8 + 0.5;
    const steps = names.map((name, at) => ({
      name,
      start: start + at * 1.7,
      weeks: 2 + Math.round(pseudoRandom(number * 9 + at) * 3),
    }));
    const weeks = Math.ceil(Math.max(...steps.map((step) => step.start + step.weeks)) - start);
    return [{ name: phase, start, weeks }, ...steps].map((task, at) => ({ ...task, number, isPhase: at === 0 }));
  });
}

const across = (weeks: number) => `${(weeks / WEEKS) * 100}%`;

export function Plan() {
  return (
    <>
      <TitleBar name="Platform migration plan · Baseline 2" />
      <Ribbon menus={["File", "Tasks", "Resources", "Reports", "Project", "View", "Help"]}>
        <Strip
          look="boxes"
          items={["+ Add task", "Link", "Milestone", "Critical path", "Months ▾", "All teams ▾"]}
          chosen={0}
        />
      </Ribbon>
      <div class="golf-screen-body golf-plan" style={{ "--golf-today": across(TODAY) }}>
        <div data-phase="true">
          {["#", "Task", "Owner", "Length", "Done"].map((head) => (
            <span key={head}>{head}</span>
          ))}
          <Strip look="months" items={MONTHS} />
        </div>
        {tasks().map(({ name, start, weeks, number, isPhase }, at) => {
          const done = `${Math.round(Math.max(0, Math.min(1, (TODAY - start) / weeks)) * 20) * 5}%`;
          const bar = { left: across(start), width: across(weeks), color: COLOURS[number], "--golf-done": done };
          return (
            <div key={name} data-phase={isPhase}>
              <span>{at + 1}</span>
              <span>{isPhase ? `▾ ${name}` : `      ${name}`}</span>
              <span>{isPhase || TEAMS[Math.floor(pseudoRandom(at) * TEAMS.length)]}</span>
              <span>{weeks * 5} days</span>
              <span>{done}</span>
              <div class="golf-plan-track">
                <i style={bar} />
              </div>
            </div>
          );
        })}
      </div>
      <Strip look="status" items={["On schedule", "Next milestone: trial migration", "Auto-scheduled"]} />
    </>
  );
}
