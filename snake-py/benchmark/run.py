"""Times snake_core beside its peers, in interleaved rounds on one core. Every array is new.

    pip install ./snake-py jumanji dm-tree hisss      # hisss needs Python 3.12
    python snake-py/benchmark/run.py

It builds `rust_batch.rs` with cargo, and pins itself to a core on Linux.
"""

import argparse
import os
import time

import cases


def measure(sides: dict[str, cases.Round], seconds: float) -> tuple[dict[str, float], int]:
    """Each side's best round, in seconds for one unit of work, and the number of rounds."""
    best, rounds, end = dict.fromkeys(sides, float("inf")), 0, time.perf_counter() + seconds
    while rounds == 0 or time.perf_counter() < end:
        for name, play in sides.items():
            # The first of two finds the caches full of another side's data.
            best[name] = min(best[name], play(), play())
        rounds += 2
    return best, rounds


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument(
        "groups", nargs="*", help=f"any of {', '.join(cases.GROUPS)}; all by default"
    )
    parser.add_argument("--seconds", type=float, default=20, help="for each group")
    arguments = parser.parse_args()
    if unknown := set(arguments.groups) - set(cases.GROUPS):
        parser.error(f"there is no group {unknown.pop()}; choose from {', '.join(cases.GROUPS)}")
    cases.build_rust_batch()
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    for group in arguments.groups or cases.GROUPS:
        times, rounds = measure(cases.GROUPS[group](), arguments.seconds)
        first = next(iter(times.values()))
        print(f"\n{group}, best of {rounds} rounds")
        for name, seconds in times.items():
            print(f"  {name:<58}{seconds * 1e6:>11.3f} µs{seconds / first:>10.2f} ×", flush=True)


if __name__ == "__main__":
    main()
