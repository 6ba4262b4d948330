import { defineWidget } from "../kernel/widget";
import { Lesson } from "../lesson/Lesson";

export default defineWidget(Lesson);
