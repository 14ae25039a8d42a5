"""How skills are shown: chains of `cardMove` and `effect` rows, compiled to flat timelines."""
