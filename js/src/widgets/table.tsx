import { defineWidget } from "../kernel/widget";
import { Table } from "../table/Table";

export default defineWidget(Table);
