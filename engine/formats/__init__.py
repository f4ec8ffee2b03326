"""All that is read from outside: records, scenarios, snapshots and links."""
