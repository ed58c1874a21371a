name: Fairground
description: Two four-sided dice, and every rule at once.
size: 56
first_row: right-to-left
dice: 2d4
overshoot: bounce
extra_turn: top
double_move: doubles
collisions: true
first_player: roulette
snakes:
  22: 5
  39: 20
  45: 29
  54: 35
ladders:
  7: 24
  14: 31
  26: 42
  34: 48
extra_turn_squares: [10, 28, 44]
missed_turn_squares: [18, 37, 51]
