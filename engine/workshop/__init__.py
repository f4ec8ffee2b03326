"""What the workshop's page asks of the engine: the parts that fit, a surprise, a staged turn and a verdict."""
