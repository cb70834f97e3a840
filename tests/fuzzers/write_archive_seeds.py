"""Writes the seeds of the archive readers with the PyTorch that runs it, spelled out as members."""

import io
import json
import re
import zipfile
from pathlib import Path

import torch

SEEDS = Path(__file__).parent / "seeds"
VERSION = ".".join(torch.__version__.split(".")[:2])
# Traces name this machine's files, and pith reads none of these.
UNREAD = {"metadata", "module_call_graph", "guards_code", "treespec_namedtuple_fields"}


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.weight = torch.nn.Parameter(torch.ones(2))
        self.register_buffer("count", torch.arange(4)[1:3])

    def forward(self, x, flag):
        y = torch.cond(flag, lambda t: t.sin(), lambda t: t.cos(), (x,))
        return torch.max(y * self.weight, 0)[0].to(torch.float16), self.count + x.shape[0]


def spelled_out(archive, prefix=""):
    spelled = b""
    with zipfile.ZipFile(io.BytesIO(archive)) as opened:
        for name in opened.namelist():
            data = opened.read(name)
            if data.startswith(b"PK"):
                spelled += spelled_out(data, f"{name}|")
                continue
            if name.endswith(".json") and data.startswith(b"{"):
                kept = json.loads(
                    data, object_hook=lambda d: {k: v for k, v in d.items() if k not in UNREAD}
                )
                data = json.dumps(kept, separators=(",", ":")).encode()
            if re.search(r"\.json$|\.pkl$|/data/(\w+/)?\w+$", name):
                spelled += f"\n==== {prefix}{name}\n".encode() + data
    return spelled


def saved(save, value):
    file = io.BytesIO()
    save(value, file)
    return file.getvalue()


rows = {"x": {0: torch.export.Dim("rows")}, "flag": None}
program = torch.export.export(Model(), (torch.ones(3, 2), torch.tensor(True)), dynamic_shapes=rows)
(SEEDS / "pt2" / f"torch-{VERSION}").write_bytes(spelled_out(saved(torch.export.save, program)))

whole = torch.arange(6.0).view(2, 3)
tensors = {"a": whole.t(), "b": [whole[1], whole.to(torch.float8_e5m2)], "c": 1.5}
(SEEDS / "tensors" / f"torch-{VERSION}").write_bytes(spelled_out(saved(torch.save, tensors)))
