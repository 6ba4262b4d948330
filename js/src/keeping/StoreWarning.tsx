import { useState } from "preact/hooks";
import { Button } from "../shell/Button";
import type { Session } from "../table/session";
import { useDownload } from "./asking";

/** Says once that the store cannot be used. The matches that wait for it stay on offer when that is dismissed. */
export function StoreWarning({ session }: { session: Session }) {
  const { warning, unsaved } = session.view.kept;
  const [dismissed, setDismissed] = useState<string | null>(null);
  const expectFile = useDownload(session);

  function download(number: number) {
    expectFile();
    session.send({ type: "rescue", number });
  }

  return (
    <>
      {warning && warning !== dismissed && (
        <div class="golf-store-warning" role="status">
          <span>{warning}</span>
          <Button look="icon" icon="close" label="Dismiss the warning" onPress={() => setDismissed(warning)} />
        </div>
      )}
      {unsaved.length > 0 && (
        <div class="golf-unsaved">
          {unsaved.map(({ number, about }) => (
            <Button
              key={number}
              label={`Download unsaved match ${number}: ${about}`}
              onPress={() => download(number)}
            />
          ))}
        </div>
      )}
    </>
  );
}
