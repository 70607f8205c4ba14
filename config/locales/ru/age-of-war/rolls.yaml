first player: первый игрок
opening roll: первый бросок
roll of: бросок из
