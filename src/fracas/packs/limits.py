"""How large a pack may be. Past these, it is refused before the slow work starts."""

MEGABYTE = 1024 * 1024

FILE_BYTES = 20 * MEGABYTE
MANIFEST_BYTES = 64 * 1024
UNPACKED_BYTES = 100 * MEGABYTE
ROWS = 200_000
COLUMNS = 256
# A workbook's reader fills each sheet from A1 to its last cell, however empty it is.
WORKBOOK_CELLS = 5_000_000
CELL_CHARACTERS = 10_000
# How far down a file its header is looked for, not counting blank rows.
HEADER_ROWS = 50
# Each "did you mean" reads a whole table, so many faults against a large one would take minutes.
SUGGESTION_ROWS = 1_000
FAULTS = 500
IMAGE_BYTES = 2 * MEGABYTE
SOUND_BYTES = 6 * MEGABYTE
ALL_MEDIA_BYTES = 16 * MEGABYTE
# A small file can unpack to a picture that fills the browser's memory.
IMAGE_PIXELS = 4096 * 4096
# In a pack's zip.
FILES = 2_000
FOLDER_DEPTH = 8
