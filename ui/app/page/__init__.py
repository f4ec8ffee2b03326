"""What every screen stands on: the page, its history, and the browser's services as they are handed in."""
