rollback-keeps-roll = That turn's opening roll stays as it was.
