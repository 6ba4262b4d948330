/** The analysis board has three strips of controls: its toolbar, its status bar, and the buttons under its list. */

import { buttonChoice } from "../board/Place";
import { Sentence } from "../cards/Sentence";
import type { Line } from "../protocol";
import { Button } from "../shell/Button";
import { Icon } from "../shell/Icon";
import { KeyboardNote } from "../shell/KeyboardNote";
import type { Analysing } from "./analysing";

export function Toolbar({ analysing: { view, command, open } }: { analysing: Analysing }) {
  const { file } = view;
  return (
    <div class="golf-toolbar">
      {view.back ? (
        <Button look="icon" icon="back" label={`Back to ${view.back}`} onPress={() => command("close")} />
      ) : (
        <Icon name="branch" />
      )}
      <h2 class="golf-analysis-title" title={view.title}>
        {view.title}
      </h2>
      <span class="golf-analysis-kept">{file.is_saved ? "Saved" : file.has_changes && "Draft"}</span>
      <KeyboardNote />
      <Button look="tool" icon="undo" label="Undo" repeats disabled={!view.can_undo} onPress={() => command("undo")} />
      <Button look="tool" icon="edit" label="Set up" onPress={() => command("set_up")} />
      <Button look="tool" icon="eye" label="Preview" onPress={() => command("preview")} />
      <Button look="tool" icon="save" label="Save" onPress={() => open("save")} />
      <Button look="icon" icon="menu" label="Menu" onPress={() => open("menu")} />
    </div>
  );
}

/** The status line says what a click would do now. */
export function statusOf({ view, tool }: Analysing): Line {
  if (!tool || view.setup) return view.fan?.question ?? view.status;
  const arrow = tool.name === "arrow" && (tool.start ? "Now choose where it ends." : "Choose where the arrow starts.");
  return { who: "", text: arrow || "Choose a card to mark." };
}

function StatusButtons({ analysing }: { analysing: Analysing }) {
  const { view, node, tool, send, press, command, pickUp } = analysing;
  if (tool) return <Button label="Cancel" onPress={() => pickUp(null)} />;
  if (view.setup || view.fan) {
    return (
      <>
        <Button label="Cancel" onPress={() => command("put_away")} />
        {view.setup ? (
          <Button look="primary" label="Analyse this" onPress={() => command("finish_setup")} />
        ) : (
          <Button
            look="primary"
            icon="die"
            label="Deal one"
            onPress={() => send({ type: "pickcard", node, rank: null })}
          />
        )}
      </>
    );
  }
  if (view.can_turn_up)
    return <Button look="primary" icon="die" label="Turn them up" onPress={() => press("turn_up")} />;
  const offered = buttonChoice(view.choices);
  return offered ? (
    <Button look="primary" label={offered.label} onPress={() => send({ type: "trymove", node, move: offered.move })} />
  ) : null;
}

export function Status({ analysing }: { analysing: Analysing }) {
  return (
    <div class="golf-status">
      <p class="golf-status-line">
        <Sentence line={statusOf(analysing)} />
      </p>
      <StatusButtons analysing={analysing} />
    </div>
  );
}

export function Steps({ analysing: { view, send, press } }: { analysing: Analysing }) {
  const { can_go_back, can_go_on } = view.moves;
  const walk = (way: "back" | "forward") => () => send({ type: "walk", way });
  return (
    <div class="golf-analysis-steps">
      <Button look="icon" icon="back" label="Previous move" repeats disabled={!can_go_back} onPress={walk("back")} />
      <Button look="icon" icon="forward" label="Next move" repeats disabled={!can_go_on} onPress={walk("forward")} />
      <Button
        look="icon"
        icon="promote"
        label="Make main line"
        disabled={!view.can_promote}
        onPress={() => press("promote")}
      />
      <Button
        look="icon"
        icon="trash"
        label="Delete from here"
        disabled={!view.can_delete}
        onPress={() => press("delete")}
      />
    </div>
  );
}
