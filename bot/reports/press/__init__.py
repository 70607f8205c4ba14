"""What players and GMs wrote, put into messages."""
