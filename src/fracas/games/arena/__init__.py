"""Arena: a real-time hero brawler whose skills are rows."""
