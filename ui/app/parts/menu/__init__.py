"""What the header opens."""
