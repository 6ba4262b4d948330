import { useState } from "preact/hooks";
import { Button } from "../shell/Button";
import { CopyLink } from "../shell/CopyLink";

/** Copies the position's text and shows it, so that it can be taken by hand where the clipboard is refused. */
export function CopyPosition({ text, disabled }: { text: string; disabled: boolean }) {
  const [last, setLast] = useState<{ text: string; copied: boolean } | null>(null);
  const shown = last?.text === text ? last : null;

  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      setLast({ text, copied: true });
    } catch {
      setLast({ text, copied: false });
    }
  }

  return (
    <>
      <Button look="icon" icon="copy" label="Copy position" disabled={disabled} onPress={copy} />
      {shown && (
        <div class="golf-copied">
          <b role="status">{shown.copied ? "Copied." : "Select the text to copy it."}</b>
          <Button look="icon" icon="close" label="Hide the text" onPress={() => setLast(null)} />
          <textarea
            readOnly
            aria-label="The position as text"
            rows={text.trim().split("\n").length + 1}
            value={text}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
          <CopyLink kind="position" text={text} />
        </div>
      )}
    </>
  );
}
