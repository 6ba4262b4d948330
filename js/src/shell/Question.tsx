/** This dialog asks for confirmation before something is left behind. Enter and Escape both answer no. */

import { Button } from "./Button";
import { Dialog } from "./Dialog";

interface Props {
  title: string;
  text: string;
  /** These label the buttons for going ahead and for staying. */
  yes: string;
  no: string;
  onYes(): void;
  onNo(): void;
}

export function Question({ title, text, yes, no, onYes, onNo }: Props) {
  const footer = (
    <>
      <Button label={yes} onPress={onYes} />
      <Button look="primary" label={no} onPress={onNo} />
    </>
  );
  return (
    <Dialog title={title} footer={footer} onClose={onNo}>
      <p class="golf-dialog-text">{text}</p>
    </Dialog>
  );
}
