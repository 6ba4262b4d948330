/** This Intermission screen imitates a mail program. */

import { Badge, Ribbon, Strip, TitleBar } from "./parts";
import "./inbox.css";

const MESSAGES = [
  ["Finance", "Month-end close: accruals due Thursday", "Please send any outstanding purchase orders by", "10:42"],
  ["Programme Office", "RE: Steering committee agenda", "Thanks, all. The revised running order is below", "10:15"],
  ["IT Service Desk", "Planned maintenance this weekend", "Shared drives will be read-only from 18:00 on", "09:51"],
  ["Procurement", "Supplier renewal: two quotes attached", "Both are within budget, but the terms differ on", "09:20"],
  ["Facilities", "Third-floor meeting rooms", "The booking panels are being replaced, so for", "08:47"],
  ["People Team", "Reminder: objectives for next quarter", "Drafts should be with your manager before the", "08:05"],
  ["Legal", "FW: Data retention schedule", "One small change to section 4, otherwise this is", "Tue"],
  ["Customer Support", "Weekly ticket summary", "The backlog is down for the fourth week, with", "Tue"],
  ["Internal Audit", "Sample request: travel expenses", "We have selected twelve claims for review and", "Tue"],
  ["Operations", "Depot schedule, version 6", "This replaces the copy circulated last Friday", "Mon"],
  ["Communications", "All-staff briefing: slides", "For anyone who could not attend, the slides and", "Mon"],
  ["Payroll", "Cut-off dates for next month", "Overtime submitted after the 18th will be paid", "Mon"],
  ["Training", "Your course booking is confirmed", "Joining instructions will follow a week before", "Mon"],
];

export function Inbox() {
  return (
    <>
      <TitleBar name="Mail" search="Search mail" />
      <Ribbon menus={["File", "Home", "Send and receive", "Folders", "View", "Help"]}>
        <Strip
          look="boxes"
          items={["+ New message", "Delete", "Archive", "Move ▾", "Reply", "Reply all", "Forward"]}
          chosen={0}
        />
      </Ribbon>
      <div class="golf-screen-body">
        <Strip
          look="side"
          items={[
            "Folders",
            "Inbox  (3)",
            "Flagged",
            "Drafts  (2)",
            "Sent",
            "Archive",
            "Junk",
            "Deleted",
            "Approvals",
            "Budget",
            "Projects",
            "Suppliers",
          ]}
          chosen={1}
        />
        <div class="golf-inbox-list">
          {MESSAGES.map(([team = "", subject, start, time], at) => (
            <div key={team} data-chosen={at === 1} data-unread={[0, 2, 3].includes(at)}>
              <Badge team={team} />
              <span>{team}</span>
              <small>{time}</small>
              <span>{subject}</span>
              <small>{start}…</small>
            </div>
          ))}
        </div>
        <div class="golf-inbox-letter">
          <b class="golf-screen-heading">RE: Steering committee agenda</b>
          <div>
            <Badge team="Programme Office" />
            <span>
              <b>Programme Office</b>
              <br />
              To: Workstream leads · Cc: Finance, Operations
            </span>
          </div>
          <Strip look="boxes" items={["Agenda v3.pdf  184 KB", "Risk register.csv  42 KB"]} />
          <p>
            {`Thanks, all. The revised running order is below. We have moved the budget item up, as Finance has to leave at eleven.

1.  Actions from the last meeting (5 min)
2.  Budget and forecast (20 min)
3.  Migration: readiness for the pilot (15 min)
4.  Risks and dependencies (10 min)
5.  Any other business

Please add your updates to the shared pack by noon tomorrow, and keep them to one page each. If you cannot attend, let us know who will stand in.

Kind regards,
Programme Office`}
          </p>
          <blockquote>
            <b>From:</b> Finance
            <br />
            Could we take the forecast earlier? There are two decisions that cannot wait for next month.
          </blockquote>
          <Strip look="boxes" items={["Reply", "Reply all", "Forward"]} />
        </div>
      </div>
      <Strip look="status" items={["Items: 1,284", "Unread: 3", "All folders are up to date"]} />
    </>
  );
}
