"""Draws docs/images/performance.png from the last run of the benchmarks. Needs matplotlib.

Run it from the workspace's root: python3 benches/plot.py
"""

import json
from pathlib import Path

import matplotlib.pyplot as plt

OURS, THEIRS = "#2f855a", "#a0aec0"


def nanoseconds_a_step():
    times = {}
    for path in Path("target/criterion").rglob("new/benchmark.json"):
        benchmark = json.loads(path.read_text())
        sample = json.loads(path.with_name("sample.json").read_text())
        # Other work on the machine only ever adds time.
        fastest = min(time / iterations for time, iterations in zip(sample["times"], sample["iters"]))
        times[benchmark["full_id"]] = fastest / (benchmark["throughput"] or {"Elements": 1})["Elements"]
    return times


def draw_peers(axes, times):
    peers = {"short": "snake3", "long": "snake3", "game": "snake3", "search": "bgt", "playout": "bgt"}
    for row, (group, peer) in enumerate(peers.items()):
        for shift, name, colour in [(-0.2, "snake-core", OURS), (0.2, peer, THEIRS)]:
            time = times[f"{group}/{name}"]
            axes.bar_label(axes.barh(row + shift, time, 0.38, color=colour), [f"{time:,.1f}  {name}"], padding=4)
    axes.set_yticks(range(len(peers)), peers)
    axes.set(xscale="log", xlim=(1, 20_000), xlabel="ns a step", title="Against engines on crates.io")
    axes.invert_yaxis()


def draw_growth(axes, times, prefix, label):
    points = sorted((int(name[len(prefix):]), time) for name, time in times.items() if name.startswith(prefix))
    axes.plot(*zip(*points), "o-", color=OURS)
    axes.set(xlabel=label, ylabel="ns a step", ylim=(0, 1.3 * max(time for _, time in points)))


times = nanoseconds_a_step()
figure, (peers, length, snakes) = plt.subplots(1, 3, figsize=(12, 3.6), width_ratios=[2, 1, 1], layout="constrained")
draw_peers(peers, times)
draw_growth(length, times, "length/1024/", "length")
length.set(xscale="log", title="By length, on 1024×1024")
draw_growth(snakes, times, "snakes/", "snakes")
snakes.set(title="By snakes, on 64×64")
for axes in figure.axes:
    axes.spines[["top", "right"]].set_visible(False)
figure.savefig("docs/images/performance.png", dpi=80)
