"""Makes new files from a pack: workbooks to edit, and zip files to share."""
