"""One description for each racer, grouped as the engine groups their powers."""
