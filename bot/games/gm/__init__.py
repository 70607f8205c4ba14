"""What a GM does."""
