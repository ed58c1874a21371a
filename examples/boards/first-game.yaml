name: First game
description: A few minutes, for the very young. Any throw that reaches the end wins.
columns: 6
rows: 5
overshoot: win
snakes: {17: 4, 27: 15}
ladders: {3: 11, 7: 20, 19: 26}
