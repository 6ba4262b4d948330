import { defineWidget } from "../kernel/anywidget/widget";
import { Table } from "../table/Table";

export default defineWidget(Table);
