/** The bundle of a table with no controls starts here. */

import { Figure } from "../figure/Figure";
import { defineWidget } from "../kernel/anywidget/widget";

export default defineWidget(Figure);
