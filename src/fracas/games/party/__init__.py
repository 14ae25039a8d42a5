"""Party: speed-ordered battles between two formations, and a campaign of them."""
