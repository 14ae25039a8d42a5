"""What a game is: matches, commands, events, views, random streams, saves and replays."""
