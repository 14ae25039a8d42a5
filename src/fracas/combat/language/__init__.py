"""The cell language: text to a syntax tree, to checked terms, and from those to nodes or to words."""
