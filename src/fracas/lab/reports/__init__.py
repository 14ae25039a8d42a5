"""A result as people read it: a page with charts, a spreadsheet, or text."""
