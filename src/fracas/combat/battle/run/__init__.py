"""A run: fights, scenes, choices, shops and rests, one after another, and what carries over between them."""
