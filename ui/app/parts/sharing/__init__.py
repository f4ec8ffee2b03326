"""Links, files and pictures to hand over."""
