"""What a pack declares for itself: stats, pools, tables, columns, words and bots' rows."""
