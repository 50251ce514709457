"""The executable's entry point."""

import gc
import multiprocessing
import sys

if __name__ == "__main__":
    # The computer players' processes are this same executable, started again.
    multiprocessing.freeze_support()
    # Loading makes many objects and no rubbish, so there is nothing to collect meanwhile.
    gc.set_threshold(100_000)
    from game.cli import main

    sys.exit(main())
