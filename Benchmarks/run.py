#!/usr/bin/env python3
"""Measures Tintype against its speed targets, each as a ratio within this run. `make bench` builds and calls it."""

import importlib.util
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
RELEASE, DEBUG = ROOT / ".build/release", ROOT / ".build/debug"
PHASES = ("bodies", "layout", "text", "raster", "encode", "compare", "total")
CARD = """import SwiftUI

struct Card: View {
    let title: String
    var body: some View {
        HStack {
            Circle().fill(.orange).frame(width: 44, height: 44)
            Text(title).font(.headline)
        }
        .padding()
        .background(.yellow, in: .rect(cornerRadius: 12))
    }
}
"""


def output(*command: object) -> str:
    done = subprocess.run([str(part) for part in command], capture_output=True, text=True)
    if done.returncode != 0:
        sys.exit(f"{command[0]} failed:\n{done.stderr}")
    return done.stdout


def measure(group: str, build: Path = RELEASE) -> Any:
    return json.loads(output(build / "tintype-bench", group))


def seconds(work: Callable[[int], object], runs: int) -> float:
    """The median wall time, after one run that warms the caches."""
    samples = []
    for run in range(runs + 1):
        start = time.perf_counter()
        work(run)
        samples.append(time.perf_counter() - start)
    return statistics.median(samples[1:])


def report(work: str, detail: str, ratio: float, *, most: float | None = None, least: float | None = None) -> None:
    is_met = ratio <= most if most is not None else ratio >= least
    target = f"≤ {most:g}" if most is not None else f"≥ {least:g}"
    print(f"| {work} | {detail} | {ratio:.2f} | {target} | {'met' if is_met else 'MISSED'} |", flush=True)


def print_phases(scenes: dict[str, Any]) -> None:
    print("| Scene, CPU ms | " + " | ".join(PHASES) + " | kB |\n|---" + "|---" * (len(PHASES) + 1) + "|")
    for name, scene in scenes.items():
        print(f"| {name} | " + " | ".join(f"{scene[phase]:.1f}" for phase in PHASES) + f" | {scene['bytes'] / 1000:.0f} |")


def compare_with_skia(scenes: dict[str, Any]) -> None:
    if importlib.util.find_spec("skia") is None:
        print("| Against Skia | skipped: install skia-python and Debian's fonts-inter | | | |")
        return
    for name, peer in json.loads(output(sys.executable, ROOT / "Benchmarks/peer_skia.py")).items():
        ours, whole = scenes[name], peer["draw_ms"] + peer["encode_ms"]
        report(f"{name}: view to PNG, against Skia", f"{ours['total']:.1f} / {whole:.1f} ms", ours["total"] / whole, most=0.5)
        report(f"{name}: raster", f"{ours['raster']:.1f} / {peer['draw_ms']:.1f} ms", ours["raster"] / peer["draw_ms"], most=1)
        sizes = f"{ours['bytes'] / 1000:.0f} / {peer['bytes'] / 1000:.0f} kB"
        report(f"{name}: file size", sizes, ours["bytes"] / peer["bytes"], most=1.7)


def measure_library() -> None:
    debug, release = (measure("assertion", build)["milliseconds"] for build in (DEBUG, RELEASE))
    report("Passing assertion, debug against release", f"{debug:.1f} / {release:.1f} ms", debug / release, most=3)
    glass = measure("glass")
    new, old = glass["total26"], glass["total18"]
    report("A screen with glass bars, against iOS 18", f"{new:.1f} / {old:.1f} ms", new / old, most=1.5)
    scaling = measure("scaling")
    for key, work, most in (
        ("views", "10,000 views against 1,000", 12),
        ("text", "10,000 words against 1,000", 12),
        ("marks", "10,000 chart marks against 1,000", 12),
        ("nesting", "Stacks 30 deep against 15", 16),
        ("lazy", "A million lazy rows against a thousand", 1.5),
    ):
        small, large = scaling[key]
        report(work, f"{large:.1f} / {small:.1f} ms", large / small, most=most)
    report("Bodies run by one change in 10,000 views", "a count", scaling["bodies"][0], most=1)
    early, late, last = measure("memory")
    report("Peak memory against 200 MB", f"{late:.0f} MB", late / 200, most=1)
    report("The same after 1,000 snapshots, against 100", f"{late:.0f} / {early:.0f} MB", late / early, most=1.1)
    report("The same after 3,000, against 1,000", f"{last:.0f} / {late:.0f} MB", last / late, most=1.1)


def write_previews(path: Path, count: int, salt: object) -> Path:
    previews = (f'#Preview("p{index}") {{ Card(title: "Card {index} of {salt}") }}\n' for index in range(count))
    path.write_text(CARD + "".join(previews))
    return path


def measure_edits(folder: Path) -> None:
    source, tintype = folder / "Card.swift", RELEASE / "tintype"
    render = (tintype, "render", source, "-o", folder / "card.png")
    edited = seconds(lambda run: (write_previews(source, 1, run), output(*render)), 7)
    unchanged = seconds(lambda run: output(*render), 7)
    # The compiler asks for the C modules that Tintype imports internally.
    maps = [*ROOT.glob("Sources/*/C*/module.modulemap"), *RELEASE.glob("C*.build/module.modulemap")]
    flags = [flag for path in maps for flag in ("-Xcc", f"-fmodule-map-file={path}")]
    flags += [flag for include in output("pkg-config", "--cflags", "cairo", "freetype2", "harfbuzz").split() for flag in ("-Xcc", include)]
    flags += ["-I", RELEASE / "Modules", "-load-plugin-executable", f"{RELEASE}/TintypeMacros-tool#TintypeMacros"]
    bare = seconds(lambda run: output("swiftc", "-emit-library", source, "-o", folder / "card.so", *flags), 7)
    report("Edit and render, against bare `swiftc`", f"{edited:.2f} / {bare:.2f} s", edited / bare, most=1.5)
    report("Render with nothing changed, against the same", f"{unchanged:.2f} / {bare:.2f} s", unchanged / bare, most=0.33)


def measure_many_previews(folder: Path) -> None:
    def render(count: int, jobs: int) -> float:
        source = write_previews(folder / f"Cards{count}.swift", count, "many")
        target = folder / f"{count}-{jobs}"
        return seconds(lambda run: output(RELEASE / "tintype", "render", source, "-o", target, "--jobs", jobs), 1)

    few, one, two = render(20, 1), render(200, 1), render(200, 2)
    if any(file.read_bytes() != (folder / "200-2" / file.name).read_bytes() for file in (folder / "200-1").iterdir()):
        sys.exit("two cores gave other bytes than one")
    report("200 previews on one core, against two", f"{one:.1f} / {two:.1f} s", one / two, least=1.6)
    report("200 previews against 20", f"{one:.1f} / {few:.1f} s", one / few, most=12)


def main() -> None:
    scenes = measure("scenes")
    print_phases(scenes)
    print("\n| Work | Measured | Ratio | Target | |\n|---|---|---|---|---|")
    compare_with_skia(scenes)
    measure_library()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["TINTYPE_CACHE"] = f"{folder}/cache"
        measure_edits(Path(folder))
        measure_many_previews(Path(folder))


if __name__ == "__main__":
    main()
