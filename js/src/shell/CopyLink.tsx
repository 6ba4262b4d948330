/** These controls show a link and copy it to the clipboard. */

import { useContext, useState } from "preact/hooks";
import { Button } from "./Button";
import { HostContext } from "./host";

/** This offers a link to a deal or a position, if the host has addresses. */
export function CopyLink({ kind, text }: { kind: "deal" | "position"; text: string }) {
  const link = useContext(HostContext).linkTo?.(kind, text);
  return link ? <Copyable link={link} label={`Link to this ${kind}`} /> : null;
}

/** The link is shown as well as copied, so that it can be selected where the clipboard is refused. */
export function Copyable({ link, label }: { link: string; label: string }) {
  const [last, setLast] = useState<{ link: string; copied: boolean } | null>(null);

  async function copy(link: string) {
    try {
      await navigator.clipboard.writeText(link);
      setLast({ link, copied: true });
    } catch {
      setLast({ link, copied: false });
    }
  }

  return (
    <div class="golf-copy-link">
      <Button label={last?.link === link && last.copied ? "Link copied" : "Copy link"} onPress={() => copy(link)} />
      <input
        class="golf-field"
        aria-label={label}
        readOnly
        value={link}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
    </div>
  );
}
