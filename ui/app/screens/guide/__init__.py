"""The racer guide."""
