name: "Rainy day \ud83d\ude00"
description: Every key
columns: 5
rows: 4
first_row: right-to-left
dice: 2d3
overshoot: bounce
extra_turn: top
double_move: doubles
collisions: true
first_player: roulette
snakes: {16: 6}
ladders:
  2: 9
extra_turn_squares: [12]
missed_turn_squares: [13]
