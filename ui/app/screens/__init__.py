"""One folder a screen. None imports another: they meet by address."""
