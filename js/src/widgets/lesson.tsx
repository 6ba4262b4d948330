import { defineWidget } from "../kernel/anywidget/widget";
import { defineMount } from "../kernel/mount";
import { LessonRoot } from "../lesson/LessonRoot";

export const mount = defineMount(LessonRoot);

export default defineWidget(LessonRoot);
