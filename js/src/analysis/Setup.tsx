/** This form sets up all of a position but its cards, which are changed on the cloth. */

import { Sentence } from "../cards/Sentence";
import type { Arrange, SetupView } from "../protocol";
import { Button } from "../shell/Button";
import { Options } from "../shell/Options";
import { RuleChoices } from "../table/HouseRules";
import { rulesOf, rulesText } from "../table/rules";
import type { Analysing } from "./analysing";
import { TypedField } from "./TypedField";

const HANDS = [
  { value: "none", label: "Nothing" },
  { value: "drawn", label: "Drawn" },
  { value: "taken", label: "Taken" },
];

export function Setup({ analysing: { waiting, send }, setup }: { analysing: Analysing; setup: SetupView }) {
  const { form, totals } = setup;
  const arrange = (what: Arrange["what"], value = "", seat = 0) => send({ type: "arrange", what, value, seat });
  const field = (what: Arrange["what"], label: string, value: string | number | null | undefined, seat = 0) => (
    <TypedField
      label={label}
      value={`${value ?? ""}`}
      placeholder="–"
      waiting={waiting}
      multiline={what === "text"}
      whole
      onText={(text) => arrange(what, text, seat)}
    />
  );
  return (
    <div class="golf-setup" data-scrolls>
      <div class="golf-setup-seat" aria-hidden="true">
        <span>Turn</span>
        <span>Player</span>
        <span>Total</span>
      </div>
      {form.seats.map(({ name }, seat) => (
        <div key={seat} class="golf-setup-seat">
          <input
            type="radio"
            aria-label={`${name} is to play`}
            checked={seat === setup.turn}
            onClick={() => arrange("turn", "", seat)}
          />
          {field("name", `Name of player ${seat + 1}`, name, seat)}
          {field("total", `Total of player ${seat + 1}`, totals?.[seat], seat)}
          <Button
            look="icon"
            icon="close"
            label={`Remove player ${seat + 1}`}
            disabled={form.seats.length === 2}
            onPress={() => arrange("drop_player", "", seat)}
          />
        </div>
      ))}
      <div class="golf-setup-row">
        <Button
          icon="plus"
          label="Add a player"
          disabled={form.seats.length === form.most_seats}
          onPress={() => arrange("add_player")}
        />
        <span class="golf-setup-hole">
          Hole {field("hole", "Hole", setup.hole)} of {field("holes", "Holes in the match", setup.holes)}
        </span>
      </div>
      <Options label="In hand" value={setup.hand as string} options={HANDS} onChange={(to) => arrange("hand", to)} />
      <div class="golf-setup-row">
        <span class="golf-setup-pile">
          <b>Pile</b> <Sentence line={setup.pile} />
        </span>
        <Button look="icon" icon="plus" label="Put a card on the pile" onPress={() => arrange("pile", "more")} />
        <Button look="icon" icon="trash" label="Take the top card off" onPress={() => arrange("pile", "less")} />
      </div>
      <RuleChoices form={form} chosen={rulesOf(form)} onChange={(chosen) => arrange("rules", rulesText(chosen))} />
      <details class="golf-house">
        <summary>As text</summary>
        {field("text", "The position as text", setup.text)}
      </details>
    </div>
  );
}
