"""The yardstick for casino simulate: gambler's ruin, vectorised in NumPy.

Usage: ruin_numpy.py RUNS

Each run stakes 1 on the standard pass line, from 50 tokens until 0 or 100.
All unfinished runs bet together, with one draw for each bet.
"""

import json
import sys
import time

import numpy as np

WAYS_TO_WIN, WAYS = 244, 495
DISTANCE = 50  # from the start to either end


def count_bets(runs: int) -> int:
    generator = np.random.default_rng(0)
    nets = np.zeros(runs, dtype=np.int8)
    bets = 0
    while len(nets) > 0:
        bets += len(nets)
        wins = (generator.integers(WAYS, size=len(nets), dtype=np.uint16) < WAYS_TO_WIN).view(np.int8)
        nets += wins + wins - 1
        playing = np.abs(nets) < DISTANCE
        if not playing.all():
            nets = nets[playing]
    return bets


def main() -> None:
    runs = int(sys.argv[1])
    began = time.process_time()
    bets = count_bets(runs)
    json.dump({"runs": runs, "bets": bets, "seconds": time.process_time() - began}, sys.stdout)


if __name__ == "__main__":
    main()
