// The server's limits on a deck, from core/limits.hpp, so that more is refused before it is sent.
export const MOST_QUESTIONS = 500;
export const DECK_KIB = 256;
export const MOST_ANSWERS = 8;
export const ANSWER_CHARACTERS = 200;
