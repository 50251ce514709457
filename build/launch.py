"""The executable's entry point."""

import multiprocessing
import sys

from game.cli import main

if __name__ == "__main__":
    # The computer players' processes are this same executable, started again.
    multiprocessing.freeze_support()
    sys.exit(main())
