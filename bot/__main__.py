"""`python -m bot`, for where the `timbang` script is not on the path."""

from bot.cli import main

main()
