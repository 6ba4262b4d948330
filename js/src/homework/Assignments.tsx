/** The home screen lists the assignments that this table was given. */

import { singleClick } from "../shell/Button";
import { Icon } from "../shell/Icon";
import type { Session } from "../table/session";
import "./homework.css";

export function Assignments({ session: { view, send } }: { session: Session }) {
  const { listed } = view.homework;
  if (!listed.length) return null;
  return (
    <div class="golf-assigned">
      {listed.map(({ name, title }) => (
        <button key={name} type="button" onClick={singleClick(() => send({ type: "assigned", name, parts: true }))}>
          <Icon name="edit" />
          <span>
            <small>Assignment</small> <b>{title}</b>
          </span>
          <Icon name="forward" />
        </button>
      ))}
    </div>
  );
}
