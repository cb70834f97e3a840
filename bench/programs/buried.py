"""Buries the trigger of a real bug in a generated project, for shrinks.py.

The project has several files, a model from transformers, and its data and settings on disk. Most
of its lines are metrics and transforms that are made from templates. A third of those run.
"""

from __future__ import annotations

import subprocess
from pathlib import Path

_COUNT = 64
# For each, lines of the head's `forward`, and lines that run before each step.
TRIGGERS = {
    "batched-hessian": (
        "curvature = torch.vmap(torch.func.hessian(lambda p: (p.tanh() * p).sum()))(h[:, 0, :2])\n"
        "h = h * self.slots + curvature.sum()",
        "pass",
    ),
    "late-hook": (
        "h = self.act(h * self.slots)",
        "if step == 1:\n    model.head.act.register_forward_hook(lambda m, i, out: out * 0.5)",
    ),
    "aliased-dropout": (
        "base = h * 2\nh = F.dropout(base, 0.1, self.training)\nh += self.slots\nh = h + base",
        "pass",
    ),
}
_METRIC = '''
@register("metric_{n}")
class Metric{n}:
    """A running mean of one statistic of the scores."""

    def __init__(self, decay: float = 0.{n:02}5):
        self.decay = decay
        self.value = None
        self.count = 0

    def update(self, scores, labels):
        picked = scores.softmax(-1).gather(1, labels[:, None])
        now = (picked * {n} + 1).log().mean().item()
        if self.value is None:
            self.value = now
        else:
            self.value = self.decay * self.value + (1 - self.decay) * now
        self.count += 1

    def reset(self):
        self.value, self.count = None, 0

    def __str__(self):
        return f"metric {n}: {{self.value}}"
'''
_TRANSFORM = '''
@register("transform_{n}")
def transform_{n}(tokens, settings):
    """Moves or masks some tokens."""
    if tokens.dim() != 2:
        raise ValueError("tokens must be a batch")
    shift = {n} % tokens.shape[1]
    moved = tokens.roll(shift, 1)
    if settings.mask_rare:
        moved = moved.masked_fill(moved == {n}, 0)
    for row in range(len(moved)):
        if moved[row].sum() == 0:
            moved[row, 0] = 1
    return moved.clamp(max=settings.vocabulary - 1)
'''
_FILES = {
    "tagger/__init__.py": "from . import metrics, transforms\nfrom .registry import lookup\n",
    "tagger/registry.py": """
KNOWN = {}

def register(name):
    def add(thing):
        KNOWN[name] = thing
        return thing
    return add

def lookup(name):
    return KNOWN[name]
""",
    "tagger/settings.py": """
import json
from dataclasses import dataclass
from pathlib import Path

@dataclass
class Settings:
    vocabulary: int
    width: int
    length: int
    mask_rare: bool
    metrics: list
    transforms: list

def read_settings():
    return Settings(**json.loads((Path(__file__).parents[1] / "data/settings.json").read_text()))
""",
    "tagger/data.py": """
import csv
import torch
from .registry import lookup

class Sentences(torch.utils.data.Dataset):
    def __init__(self, settings):
        self.tokens = torch.load("data/tokens.pt")
        for name in settings.transforms:
            self.tokens = lookup(name)(self.tokens, settings)
        with open("data/labels.csv") as file:
            self.labels = [int(row["label"]) for row in csv.DictReader(file)]

    def __len__(self):
        return len(self.labels)

    def __getitem__(self, index):
        return self.tokens[index], self.labels[index]
""",
    "tagger/model.py": """
import torch
import torch.nn.functional as F
from torch import nn
from transformers import BertConfig, BertModel

class Head(nn.Module):
    def __init__(self, settings):
        super().__init__()
        self.slots = nn.Parameter(torch.randn(settings.length, settings.width))
        self.act = nn.Tanh()
        self.out = nn.Linear(settings.width, 3)

    def forward(self, h):
IN_HEAD
        return self.out(h.mean(1))

class Tagger(nn.Module):
    def __init__(self, settings):
        super().__init__()
        sizes = dict(hidden_size=settings.width, intermediate_size=64, num_attention_heads=2)
        config = BertConfig(vocab_size=settings.vocabulary, num_hidden_layers=2, **sizes)
        self.bert = BertModel(config)
        self.head = Head(settings)

    def forward(self, tokens):
        return self.head(self.bert(input_ids=tokens).last_hidden_state)
""",
    "train.py": """
import os
import random
import torch
import tagger
from tagger.data import Sentences
from tagger.model import Tagger
from tagger.settings import read_settings

def main():
    random.seed(0)
    torch.manual_seed(0)
    settings = read_settings()
    model = Tagger(settings).eval()
    fast = torch.compile(model)
    metrics = [tagger.lookup(name)() for name in settings.metrics]
    os.makedirs("logs", exist_ok=True)
    batches = torch.utils.data.DataLoader(Sentences(settings), batch_size=4)
    with open("logs/scores.txt", "w") as log, torch.no_grad():
        for step, (tokens, labels) in enumerate(batches):
BEFORE_STEP
            scores = fast(tokens)
            for metric in metrics:
                metric.update(scores, labels)
            print(*metrics, file=log)

if __name__ == "__main__":
    main()
""",
}
_WRITE_DATA = f"""
import json, os, torch
os.mkdir("data")
torch.save(torch.randint(100, (32, 6), generator=torch.manual_seed(0)), "data/tokens.pt")
open("data/labels.csv", "w").write("label\\n" + "".join(f"{{n % 3}}\\n" for n in range(32)))
numbers = range(0, {_COUNT}, 3)
used = {{it + "s": [f"{{it}}_{{n}}" for n in numbers] for it in ("metric", "transform")}}
settings = dict(vocabulary=100, width=32, length=6, mask_rare=True, **used)
json.dump(settings, open("data/settings.json", "w"))
"""


def write_project(folder: Path, trigger: str, python: str) -> None:
    files = dict(_FILES)
    for name, template in (("metrics", _METRIC), ("transforms", _TRANSFORM)):
        parts = (template.format(n=number) for number in range(_COUNT))
        files[f"tagger/{name}.py"] = "from .registry import register\n" + "".join(parts)
    (folder / "tagger").mkdir()
    for name, text in files.items():
        for mark, lines, depth in zip(("IN_HEAD", "BEFORE_STEP"), TRIGGERS[trigger], (8, 12)):
            text = text.replace(mark, "\n".join(" " * depth + it for it in lines.splitlines()))
        (folder / name).write_text(text)
    subprocess.run([python, "-c", _WRITE_DATA], cwd=folder, check=True)
