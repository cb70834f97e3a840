"""Records the ATen calls that PyTorch's OpInfo samples make, with eager's answers.

Each sample is run as it is, with non-contiguous operands, in place and backwards. A call is kept
if pith knows its op and no kept call has the same layouts and options.
"""

import argparse
import contextlib
import json
import random
import warnings
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import torch
from records import Json, Storages, answer, encode
from torch.testing._internal.common_methods_invocations import op_db
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_leaves

DTYPES = [
    *(torch.float32, torch.float64, torch.bfloat16, torch.float16, torch.complex64),
    *(torch.int64, torch.int32, torch.int8, torch.uint8, torch.bool),
]
LARGEST_STORAGE = 1 << 15


class Recorder(TorchDispatchMode):
    """Keeps a uniform sample of the distinct calls of each op."""

    def __init__(self, targets: set[str], limit: int, chance: random.Random) -> None:
        super().__init__()
        self.targets = targets
        self.limit = limit
        self.chance = chance
        self.origin = ""
        self.seen: dict[str, set[str]] = defaultdict(set)
        self.kept: dict[str, list[dict[str, Json]]] = defaultdict(list)

    def __torch_dispatch__(
        self, func: Any, types: object, args: Any = (), kwargs: Any = None
    ) -> object:
        if str(func) in self.targets:
            with contextlib.suppress(TypeError):
                self.consider(str(func), args, kwargs or {})
        return func(*args, **(kwargs or {}))

    def consider(self, target: str, args: object, keywords: dict[str, object]) -> None:
        storages = Storages([])
        call = {
            "target": target,
            "args": encode(args, storages),
            "keywords": {name: encode(item, storages) for name, item in keywords.items()},
        }
        key = json.dumps(call)
        seen, kept = self.seen[target], self.kept[target]
        if key in seen or any(storage.nbytes() > LARGEST_STORAGE for storage in storages.known):
            return
        seen.add(key)
        place = len(kept) if len(kept) < self.limit else self.chance.randrange(len(seen))
        if place < self.limit:
            kept[place : place + 1] = [call | {"name": self.origin, "before": storages.contents()}]


def run_backwards(info: Any, sample: Any) -> None:
    result = info.op(sample.input, *sample.args, **sample.kwargs)
    outputs = [x for x in tree_leaves(result) if torch.is_tensor(x) and x.requires_grad]
    torch.autograd.backward(outputs, [torch.randn_like(output) for output in outputs])


def runs_of(info: Any, dtype: torch.dtype, count: int, chance: random.Random) -> Iterator[Any]:
    """Yields a function and its arguments for each way to run some of an op's samples."""

    def some(**options: bool) -> list[Any]:
        samples = list(info.sample_inputs("cpu", dtype, **options))
        return chance.sample(samples, min(count, len(samples)))

    def call(function: Callable[..., object], sample: Any) -> None:
        function(sample.input, *sample.args, **sample.kwargs)

    for sample in some():
        yield call, info.op, sample
        with contextlib.suppress(RuntimeError):
            yield call, info.op, sample.noncontiguous()
        if info.inplace_variant and not sample.broadcasts_input:
            yield call, info.inplace_variant, sample
    if info.supports_autograd and dtype in (torch.float32, torch.float64):
        for sample in some(requires_grad=True):
            yield run_backwards, info, sample
    if info.error_inputs_func and dtype == torch.float32:
        for wrong in info.error_inputs("cpu"):
            yield call, info.op, wrong.sample_input


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", type=Path, help="a file with the name of an op on each line")
    parser.add_argument("records", type=Path, help="the file to write")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--share", type=float, default=1, help="of the pairs of op and dtype")
    parser.add_argument("--limit", type=int, default=80, help="of calls for each overload")
    options = parser.parse_args()

    warnings.simplefilter("ignore")
    torch.set_num_threads(1)
    chance = random.Random(options.seed)
    recorder = Recorder(set(options.targets.read_text().split()), options.limit, chance)
    for info in op_db:
        # These are built on ops that pith lacks, and are the slowest to sample.
        if info.name.startswith(("linalg.", "sparse.", "special.")) and "norm" not in info.name:
            continue
        for dtype in DTYPES:
            if not info.supports_dtype(dtype, "cpu") or chance.random() >= options.share:
                continue
            recorder.origin = f"{info.full_name} {str(dtype).removeprefix('torch.')}"
            count = 24 if dtype == torch.float32 else 5
            for function, *arguments in runs_of(info, dtype, count, chance):
                # A call that eager rejects has been recorded by the time it raises.
                with contextlib.suppress(Exception), recorder:
                    function(*arguments)

    with options.records.open("w") as out:
        for target in sorted(recorder.kept):
            for call in recorder.kept[target]:
                line = json.dumps(answer(call))
                # pith has no such dtype, and some ops make it from float16.
                if 'complex32"' not in line:
                    print(line, file=out)


if __name__ == "__main__":
    main()
