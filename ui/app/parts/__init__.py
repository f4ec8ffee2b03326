"""What several screens share. Each part is told what to show."""
