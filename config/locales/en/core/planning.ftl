computer-would = What the computer would do in your place
