import { defineWidget } from "../kernel/anywidget/widget";
import { Lesson } from "../lesson/Lesson";

export default defineWidget(Lesson);
