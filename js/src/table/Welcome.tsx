import { Card } from "../cards/Card";
import { Button } from "../shell/Button";
import { MatchForm } from "./MatchForm";
import type { Session } from "./session";

const FAN = [null, "2d", "Ac", "Qh", "Ks"];

/** The table before the first deal. */
export function Welcome({ session }: { session: Session }) {
  return (
    <div class="golf-welcome golf-cloth">
      <div class="golf-welcome-title">
        <div class="golf-fan" aria-hidden="true">
          {FAN.map((card, at) => (
            <span key={card} style={{ rotate: `${(at - 2) * 15}deg` }}>
              <Card card={card} />
            </span>
          ))}
        </div>
        <h2 class="golf-welcome-name">Golf</h2>
        <p class="golf-welcome-motto">Six cards each. Lowest score wins.</p>
        <div class="golf-welcome-links">
          <Button
            label="Today's deal"
            onPress={() => session.send({ type: "shared", decision: session.decision, code: null })}
          />
          <Button label="Play a deal code" onPress={() => session.open("code")} />
          <Button label="Statistics" onPress={() => session.open("statistics")} />
          <Button label="How to play" onPress={() => session.open("help")} />
          <Button label="Table settings" onPress={() => session.open("settings")} />
        </div>
      </div>
      <div class="golf-welcome-form">
        <h2 class="golf-dialog-title">New match</h2>
        <MatchForm session={session} />
      </div>
    </div>
  );
}
