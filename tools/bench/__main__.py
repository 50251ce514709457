import argparse

from tools import bench
from tools.bench import moves, phones, presses, program, sizes, waiting, window, words

PARTS = {
    "moves": moves.random_play,
    "thinking": moves.thinking,
    "presses": presses.printed_boxes,
    "words": words.word_lists,
    "phones": phones.phones,
    "frames": window.frames,
    "waiting": waiting.waiting,
    "memory": window.memory,
    "growth": sizes.growth,
    "refusals": sizes.refusals,
    "start": program.start,
    "idle": program.idle,
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=bench.__doc__)
    parser.add_argument("--only", action="append", choices=PARTS)
    for name in parser.parse_args().only or PARTS:
        PARTS[name]()
