"""Packs pith-run, a CUDA package and a case for each graph, and the scripts that check them."""

from __future__ import annotations

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
PROJECT = HERE.parents[1]
LARGEST_BUNDLE = 50_000_000
TIMED_MODELS = {"bert", "dlrm", "gpt2_train_backward", "llama_bf16", "mobilenet_v2", "resnet50"}
# These have to be the other machine's own.
SYSTEM_LIBRARIES = re.compile(r"lib(c|m|dl|pthread|rt|gcc_s|stdc\+\+)\.so")


def output_of(*words: str | Path) -> str:
    done = subprocess.run(words, capture_output=True, text=True)
    if done.returncode != 0:
        sys.exit(f"{' '.join(map(str, words))} failed\n{done.stderr}")
    return done.stdout


def add_graph(pith: Path, file: Path, cases: Path, is_timed: bool) -> dict[str, Any]:
    case = cases / f"{file.stem}.pith"
    output_of(pith, "convert", file, "-o", case)
    output_of(pith, "compile", case, "--target", "cuda", "-o", case.with_suffix(".pithpkg"))
    if is_timed:
        flags = ["--device", "cuda", "--backend", "torch:inductor", "--to", "standalone"]
        output_of(pith, "convert", case, *flags, "-o", cases / file.stem / "standalone.py")
    size = json.loads(output_of(pith, "info", case, "--json"))["graphs"][-1]["input_bytes"]
    return {"name": file.stem, "timed": is_timed, "input_bytes": size}


def fill(bundle: Path, programs: Path, files: dict[Path, bool]) -> None:
    for folder in ("cases", "lib"):
        (bundle / folder).mkdir(parents=True)
    for script in ("check.py", "time_pytorch.py"):
        shutil.copy(HERE / script, bundle)
    output_of("strip", "-o", bundle / "pith-run", programs / "pith-run")
    for library in re.findall(r"=> (/\S+)", output_of("ldd", programs / "pith-run")):
        if not SYSTEM_LIBRARIES.match(Path(library).name):
            shutil.copy(library, bundle / "lib")

    def add(file: Path) -> dict[str, Any]:
        return add_graph(programs / "pith", file, bundle / "cases", files[file])

    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        (bundle / "graphs.json").write_text(json.dumps(list(pool.map(add, files)), indent=1))


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/gpu-check", description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="graphs to check and time as well")
    parser.add_argument("--only", action="store_true", help="leave out the corpus")
    parser.add_argument(
        "-o", "--output", type=Path, default="gpu-check.tar.xz", help="a .tar.xz file, or a folder"
    )
    parser.add_argument(
        "--programs", type=Path, default=PROJECT / "build/bin", help="where pith is"
    )
    options = parser.parse_args()

    corpus = [] if options.only else sorted((PROJECT / "corpus/models").glob("*.py"))
    files = {file: file.stem in TIMED_MODELS for file in corpus}
    files.update((file.resolve(), True) for file in options.files)
    if not files or len({file.stem for file in files}) < len(files):
        sys.exit("name at least one graph, and no two with the same name")
    if options.output.exists():
        sys.exit(f"{options.output} exists; remove it, or name another with -o")
    if not options.output.name.endswith(".tar.xz"):
        fill(options.output, options.programs, files)
        return
    with tempfile.TemporaryDirectory() as scratch:
        fill(Path(scratch, "gpu-check"), options.programs, files)
        with tarfile.open(options.output, "w:xz", preset=1) as archive:
            archive.add(Path(scratch, "gpu-check"), "gpu-check")
    size = options.output.stat().st_size
    print(f"wrote {options.output}, {size / 1e6:.1f} MB. Unpack it, and run gpu-check/check.py")
    if size > LARGEST_BUNDLE:
        sys.exit(f"that is over {LARGEST_BUNDLE / 1e6:.0f} MB; graphs with real data take room")


if __name__ == "__main__":
    main()
