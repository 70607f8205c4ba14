"""What one player is shown on request."""
