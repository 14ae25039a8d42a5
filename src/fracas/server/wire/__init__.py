"""Everything that crosses the wire, declared once. The client's TypeScript types are generated from it."""
