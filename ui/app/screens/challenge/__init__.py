"""A challenge, opened from a link: its card, and then its league."""
