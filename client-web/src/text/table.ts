// What the page says to someone who sits at one of a group's tables.
import { count, list, ordinal } from "./grammar";

export const tableText = {
  table: (number: number) => `Table ${number}`,
  round: (number: number) => `Round ${number}`,
  clock: (seconds: number) => `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`,
  timeLeft: (seconds: number) =>
    `${count(Math.floor(seconds / 60), "minute")} ${count(seconds % 60, "second")} left`,
  placesSoFar: (name: string, places: number[]) => `${name} has come ${list(places.map(ordinal))}.`,
  name: {
    ask: "What is your name?",
    accept: "That’s me",
    change: "Change your name",
  },
  companion: {
    name: "Their name",
    add: "Add",
    willMove: "This table is full, so you will move together to another.",
    notNow:
      "This table is full, and to move would cost you your game or your results. They can join on another device.",
    closed: "The host has closed the class to newcomers.",
  },
};
