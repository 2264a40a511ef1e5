"""The sizes that Timbang promises to handle. Anything larger is refused by name."""

FILE_BYTES = 20 * 2**20
UNPACKED_BYTES = 200 * 2**20
ROWS = 200_000
COLUMNS = 200
MAJORS = 12
DATASETS = 100
# For each person, unless the operator sets another. The largest dataset takes two thirds of it.
QUOTA_MEGABYTES = 1500
NAME_LENGTH = 200
# A text column with more distinct values identifies people; it does not group them.
LEVELS = 500
