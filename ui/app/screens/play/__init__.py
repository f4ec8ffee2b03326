"""A game on this device: solo or hot-seat."""
