#!/usr/bin/env python3
"""Times `lavina flood` beside Landlab and ANUGA on the benchmark's lake.

Usage: flood_peers.py LAVINA landlab|anuga [SECONDS]

It needs NumPy and the program named, which are on conda-forge.
"""

import importlib
import json
import os
import subprocess
import sys
import tempfile
import time
from typing import Any

os.environ["OMP_NUM_THREADS"] = "1"
np = importlib.import_module("numpy")

SIDE = 512  # cells of 1 m
ROUGHNESS = 0.03

Run = tuple[float, int, float]  # wall time, steps, greatest depth


def ground(x: Any, y: Any) -> Any:
    return 0.2 * np.sin(0.05 * y) * np.cos(0.04 * x)


def surface(x: Any, y: Any) -> Any:
    return 1 + 0.3 * np.exp(-((x - SIDE / 2) ** 2 + (y - SIDE / 2) ** 2) / 3200)


def run_lavina(program: str, seconds: float, jobs: int) -> Run:
    """The best of three, with its start and the reading of its two grids."""
    y, x = np.mgrid[0:SIDE, 0:SIDE]
    with tempfile.TemporaryDirectory() as folder:
        for name, values in (("ground.csv", ground(x, y)), ("surface.csv", surface(x, y))):
            np.savetxt(os.path.join(folder, name), values, delimiter=",", fmt="%.9g")
        command = [os.path.abspath(program), "flood", "--terrain", "ground.csv", "--surface", "surface.csv",
                   "--roughness", str(ROUGHNESS), "--time", str(seconds), "--jobs", str(jobs)]
        runs = []
        for _ in range(3):
            start = time.perf_counter()
            summary = json.loads(subprocess.run(command, cwd=folder, check=True, capture_output=True).stdout)
            runs.append((time.perf_counter() - start, int(summary["steps"]), float(summary["max_depth"])))
    return min(runs)


def run_landlab(seconds: float) -> Run:
    grid = importlib.import_module("landlab").RasterModelGrid((SIDE, SIDE))
    x, y = grid.x_of_node, grid.y_of_node
    grid.add_field("topographic__elevation", ground(x, y), at="node")
    grid.add_field("surface_water__depth", surface(x, y) - ground(x, y), at="node")
    grid.set_closed_boundaries_at_grid_edges(True, True, True, True)
    flow = importlib.import_module("landlab.components").OverlandFlow(grid, alpha=0.5, mannings_n=ROUGHNESS)
    now, steps = 0.0, 0
    start = time.perf_counter()
    while now < seconds:
        step = min(flow.calc_time_step(), seconds - now)
        flow.overland_flow(step)
        now, steps = now + step, steps + 1
    return time.perf_counter() - start, steps, float(grid.at_node["surface_water__depth"].max())


def run_anuga(seconds: float) -> Run:
    """With as many triangles as the others have cells."""
    anuga = importlib.import_module("anuga")
    domain = anuga.rectangular_cross_domain(SIDE // 2, SIDE // 2, len1=SIDE, len2=SIDE)
    domain.set_flow_algorithm("DE0")
    domain.set_store(False)
    domain.set_quantity("elevation", ground)
    domain.set_quantity("stage", surface)
    domain.set_quantity("friction", ROUGHNESS)
    wall = anuga.Reflective_boundary(domain)
    domain.set_boundary(dict.fromkeys(("left", "right", "top", "bottom"), wall))
    evolution = domain.evolve(yieldstep=seconds, finaltime=seconds)
    next(evolution)  # its preparations
    start = time.perf_counter()
    next(evolution)
    elapsed = time.perf_counter() - start
    depths = domain.quantities["stage"].centroid_values - domain.quantities["elevation"].centroid_values
    return elapsed, int(domain.number_of_steps), float(depths.max())


def main() -> None:
    peers = {"landlab": run_landlab, "anuga": run_anuga}
    if len(sys.argv) not in (3, 4) or sys.argv[2] not in peers:
        sys.exit(__doc__)
    seconds = float(sys.argv[3]) if len(sys.argv) == 4 else 20.0
    runs = {sys.argv[2]: peers[sys.argv[2]](seconds)}
    for jobs in (1, 2):
        runs[f"lavina --jobs {jobs}"] = run_lavina(sys.argv[1], seconds, jobs)
    for name, (wall, steps, deepest) in runs.items():
        ratio = runs[sys.argv[2]][0] / wall
        print(f"{name:16} {steps:5} steps {wall:7.3f} s {ratio:6.1f}x   greatest depth {deepest:.4f} m")


if __name__ == "__main__":
    main()
