/** Each value of the `intermission` setting has a screen, and a title for the browser's tab. */

import { Curtain } from "./Curtain";
import { Dashboard } from "./Dashboard";
import { Editor } from "./Editor";
import { Inbox } from "./Inbox";
import { Plan } from "./Plan";
import { Report } from "./Report";
import { Spreadsheet } from "./Spreadsheet";
import "./parts.css";

export const SCREENS = {
  curtain: { Screen: Curtain, title: "Please wait" },
  spreadsheet: { Screen: Spreadsheet, title: "Operating budget v4" },
  dashboard: { Screen: Dashboard, title: "Operations overview" },
  report: { Screen: Report, title: "Quarterly operations review" },
  editor: { Screen: Editor, title: "reconcile.py - ledger" },
  inbox: { Screen: Inbox, title: "Inbox (3)" },
  plan: { Screen: Plan, title: "Platform migration plan" },
};
