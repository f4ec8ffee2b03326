"""The local web server behind `serve` and `relay`."""
