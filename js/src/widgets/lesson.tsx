/** The lesson's bundle starts here, for a notebook and for a student's page. */

import { defineWidget } from "../kernel/anywidget/widget";
import { defineMount } from "../kernel/mount";
import { LessonRoot } from "../lesson/LessonRoot";

export const mount = defineMount(LessonRoot);

export default defineWidget(LessonRoot);
