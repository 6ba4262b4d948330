import type { SeatSetup } from "../protocol";

export const person = (name: string): SeatSetup => ({ name, level: null });
export const computer = (level: string): SeatSetup => ({ name: "", level });
export const isPerson = (seat: SeatSetup): boolean => seat.level === null;

/** "Player 3" for seat 3, or the next that nobody has. */
export function newPerson(seats: SeatSetup[], number: number): SeatSetup {
  const name = `Player ${number}`;
  return seats.some((seat) => seat.name.trim() === name) ? newPerson(seats, number + 1) : person(name);
}

/** The way to play, as its number of people: none, one, or more. */
export const modeOf = (seats: SeatSetup[]): number => Math.min(seats.filter(isPerson).length, 2);

/** The seats that a way to play starts with. It keeps the first of the `names` that have been on the form. */
export function seatsFor(mode: number, names: string[]): SeatSetup[] {
  const name = names.find((each) => each.trim() && each !== "You" && !/^Player \d+$/.test(each));
  if (mode === 0) return [computer("expert"), computer("hard")];
  if (mode === 1) return [person(name ?? "You"), ...Array<SeatSetup>(3).fill(computer("standard"))];
  return [person(name ?? "Player 1"), person("Player 2")];
}
