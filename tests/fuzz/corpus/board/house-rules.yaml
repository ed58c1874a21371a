size: 16
dice: 2d3
choice: true
enter: top
extra_turn: doubles
third_in_a_row: back-to-start
places: true
snakes: {14: 3}
