/** The game's bundle starts here, for a notebook, the site and a guest's page. */

import { defineWidget } from "../kernel/anywidget/widget";
import { defineMount } from "../kernel/mount";
import { Table } from "../table/Table";

export const mount = defineMount(Table);

export default defineWidget(Table);
