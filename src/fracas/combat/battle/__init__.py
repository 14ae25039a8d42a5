"""The general turn-based battle: two sides, with their phases, zones and way of winning as rows."""
