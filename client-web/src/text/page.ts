// Everything that the page says. A sentence with a value in it is a function.
export const text = {
  title: "Ladders",
  unreachable: "The server cannot be reached. Check your connection and try again.",
};
