import type { ComponentChildren } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import type { GuestView, Invite, Link, RoomView } from "../protocol";
import { Button } from "../shell/Button";
import { Copyable } from "../shell/CopyLink";
import { Dialog } from "../shell/Dialog";
import { HostContext } from "../shell/host";
import { Options } from "../shell/Options";
import "./share.css";

interface Props {
  room: RoomView;
  send(action: Invite): void;
  close(): void;
  /** What is said of the chosen link, and anything else that can be done with it. */
  about(guest: GuestView, link?: Link): ComponentChildren;
  children?: ComponentChildren;
}

/** The host's panel: one link at a time, so that nobody scans a neighbour's. */
export function Share({ room, send, close, about, children }: Props) {
  const { askForLinks } = useContext(HostContext);
  const [links, setLinks] = useState<Link[]>([]);
  const [name, setName] = useState<string | null>();
  const guest = room.guests.find((each) => each.name === name) ?? room.guests[0];
  const link = links.find((each) => each.name === guest?.name);
  const ask = (what: Invite["what"]) => () => send({ type: "invite", what, name: guest?.name ?? "" });
  useLayoutEffect(() => {
    setLinks([]);
    return room.is_open ? askForLinks?.(setLinks) : undefined;
  }, [room.edition, JSON.stringify(room.guests.map(({ name }) => name))]);
  const footer = (
    <>
      {guest && <Button label="Stop sharing" onPress={ask("close")} />}
      {!room.on_network && <Button look="primary" label="Open to the local network" onPress={ask("open")} />}
    </>
  );
  return (
    <Dialog title="Share" shape="wide" footer={!room.obstacle && footer} onClose={close}>
      <p class="golf-share-note">
        {room.obstacle ??
          (room.on_network
            ? "Open to the local network over plain HTTP. Guests need the same Wi-Fi, and only a browser."
            : `${guest ? "These links work on this computer only. " : ""}Sharing opens this table to the local network over plain HTTP, which is not encrypted: do it on a network that you trust. Guests need a link, and see only their own view.`)}
      </p>
      {guest && (
        <div class="golf-share">
          <img src={link?.qr} alt="QR code of the link" />
          <div>
            <Options
              label="Link"
              value={guest.name}
              options={room.guests.map(({ name, here }) => ({
                value: name,
                label: `${name ?? "Watchers"}${here ? " ✓" : ""}`,
              }))}
              onChange={setName}
            />
            <Copyable link={link?.address ?? ""} label={`Link for ${guest.name ?? "watchers"}`} />
            <div class="golf-share-row">
              {about(guest, link)}
              <Button label="New link" onPress={ask("renew")} />
            </div>
            {children}
          </div>
        </div>
      )}
    </Dialog>
  );
}
