"""What players say: posts, letters, notes, petitions, rolls and votes."""
