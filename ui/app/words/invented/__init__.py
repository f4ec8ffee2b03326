"""Cards for invented racers, made from their rules and looks."""
