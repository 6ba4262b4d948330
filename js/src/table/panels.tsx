/** Every panel that can open over the table is listed here. One is open at a time. */

import { PuzzleThemes } from "../home/PuzzleThemes";
import { StudyPosition } from "../home/StudyPosition";
import { Picker } from "../inspector/Picker";
import { CopyDeal, PlayCode, YourSeat } from "../keeping/Sharing";
import { Statistics } from "../keeping/Statistics";
import { Players } from "../progress/Players";
import { RealSetup } from "../real/RealSetup";
import { Button } from "../shell/Button";
import { Dialog } from "../shell/Dialog";
import { Options } from "../shell/Options";
import { HowToPlay, KeyList } from "./Help";
import { Leaving } from "./Leaving";
import { MatchForm } from "./MatchForm";
import { Menu } from "./Menu";
import { MoveLog } from "./MoveLog";
import { Scorecard } from "./Scorecard";
import { ShareTable } from "./ShareTable";
import type { Session } from "./session";

/** This panel lists whatever settings the kernel has. */
function Settings({ session: { view, send, close } }: { session: Session }) {
  return (
    <Dialog title="Table settings" onClose={close} footer={<Button look="primary" label="Done" onPress={close} />}>
      {view.settings.map(({ name, ...shown }) => (
        <Options key={name} {...shown} onChange={(value) => send({ type: "configure", name, value })} />
      ))}
    </Dialog>
  );
}

function Log({ session }: { session: Session }) {
  return (
    <Dialog title="Move log" onClose={session.close}>
      <MoveLog session={session} />
    </Dialog>
  );
}

export const PANELS = {
  menu: Menu,
  form: MatchForm,
  leaving: Leaving,
  position: StudyPosition,
  puzzles: PuzzleThemes,
  real: RealSetup,
  settings: Settings,
  log: Log,
  scorecard: Scorecard,
  help: HowToPlay,
  keys: KeyList,
  picker: Picker,
  copy: CopyDeal,
  code: PlayCode,
  statistics: Statistics,
  players: Players,
  yourSeat: YourSeat,
  share: ShareTable,
};

export type PanelName = keyof typeof PANELS;
