"""What games share: the cell language, units, stats, statuses and cooldowns."""
