"""What belongs to one person across all their games."""
