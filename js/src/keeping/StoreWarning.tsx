/** This warns that the store cannot be used or may not last, and offers the unsaved matches as downloads. */

import { useContext, useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../shell/Button";
import { HostContext } from "../shell/host";
import type { Session } from "../table/session";
import { useDownload } from "./asking";

/** The unsaved matches stay on offer after the warning is dismissed. */
export function StoreWarning({ session }: { session: Session }) {
  const { warning, unsaved } = session.view.store;
  const [dismissed, setDismissed] = useState<string | null>(null);
  const expectFile = useDownload(session);
  const { watchStorage } = useContext(HostContext);
  const [caveat, setCaveat] = useState<string | null>(null);
  useLayoutEffect(() => watchStorage?.(setCaveat), []);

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
      {caveat && !warning && session.view.home && <p class="golf-store-caveat">{caveat}</p>}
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
