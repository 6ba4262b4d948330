/** The host shares a table or a lesson from this panel. */

import type { ComponentChildren } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import type { GuestView, Invitation, Invite, Link, NetworkAddress, RoomView } from "../protocol";
import { Button } from "../shell/Button";
import { Copyable } from "../shell/CopyLink";
import { Dialog } from "../shell/Dialog";
import { HostContext } from "../shell/host";
import { Options } from "../shell/Options";
import "./share.css";

const NO_INVITATION: Invitation = { links: [], addresses: [], reached_at: null };

interface Props {
  room: RoomView;
  send(action: Invite): void;
  close(): void;
  /** This draws a note on the chosen link, and any further buttons for it. */
  about(guest: GuestView, link?: Link): ComponentChildren;
  children?: ComponentChildren;
}

function describe({ address, adapter, virtual }: NetworkAddress): string {
  return `${address} (${adapter}${virtual ? ", virtual" : ""})`;
}

/** The panel shows one link at a time, so that nobody scans a neighbour's. */
export function Share({ room, send, close, about, children }: Props) {
  const { askForInvitation } = useContext(HostContext);
  const [{ links, addresses, reached_at }, setInvitation] = useState(NO_INVITATION);
  const [picked, pick] = useState<string>();
  const address =
    ([picked, reached_at].flatMap((one) => addresses.filter((each) => each.address === one))[0] ?? addresses[0])
      ?.address ?? "";
  const moves = room.on_network && reached_at !== null && picked === address && picked !== reached_at;
  const [name, setName] = useState<string | null>();
  const guest = room.guests.find((each) => each.name === name) ?? room.guests[0];
  const link = links.find((each) => each.name === guest?.name);
  const ask = (what: Invite["what"]) => () => send({ type: "invite", what, name: guest?.name ?? "", address });
  useLayoutEffect(() => {
    setInvitation({ ...NO_INVITATION, addresses });
    return askForInvitation?.(setInvitation);
  }, [room.is_open, room.edition, JSON.stringify(room.guests.map(({ name }) => name))]);
  const footer = (
    <>
      {guest && <Button label="Stop sharing" onPress={ask("close")} />}
      {!room.on_network && <Button look="primary" label="Open to the local network" onPress={ask("open")} />}
      {moves && <Button look="primary" label="Move here, with new links" onPress={ask("open")} />}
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
      {addresses.length > 1 && (
        <label class="golf-share-address">
          <span class="golf-options-label">Address</span>
          <select value={address} onChange={({ currentTarget }) => pick(currentTarget.value)}>
            {addresses.map((each) => (
              <option key={each.address} value={each.address}>
                {describe(each)}
              </option>
            ))}
          </select>
        </label>
      )}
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
