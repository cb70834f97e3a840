"""Saves Dynamo's graph of a training step of each architecture, with dropout on.

usage: python write_graphs.py FOLDER SEED,SEED... [NAME...]

It needs transformers, timm and torchvision, and graphpith on its path. The models are small, with
random weights. In 16 bits, half of them are converted and the others run under autocast.
"""

from __future__ import annotations

import os
import sys
from typing import Any

import timm
import torch
import torchvision
import transformers
from graphpith import Call
from graphpith.capture.function import save_graphs

_ENCODER = {
    "hidden_size": 64,
    "num_hidden_layers": 1,
    "num_attention_heads": 2,
    "intermediate_size": 128,
}
_TEXT: dict[str, dict[str, Any]] = {
    "bert": _ENCODER,
    "gpt2": {"n_embd": 64, "n_layer": 2, "n_head": 2, "bos_token_id": 0, "eos_token_id": 0},
    "llama": {**_ENCODER, "num_key_value_heads": 1, "attention_dropout": 0.1},
    "t5": {"d_model": 64, "d_kv": 16, "d_ff": 128, "num_layers": 1, "num_heads": 2},
}
_PATCHES = {"img_size": 32, "patch_size": 8, "embed_dim": 64}
_IMAGES: dict[str, dict[str, Any]] = {
    "test_resnet": {},
    "test_efficientnet": {},
    "test_convnext": {"ls_init_value": 0.5, "depths": (1, 1, 1, 1)},
    "test_vit": {**_PATCHES, "depth": 2, "attn_drop_rate": 0.1, "proj_drop_rate": 0.1},
    "mixer": {**_PATCHES, "num_blocks": 2, "proj_drop_rate": 0.1},
}
NAMES = [*_TEXT, *_IMAGES, "squeezenet1_1"]
CLASSES = 100


class Step(torch.nn.Module):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.name = name
        if name in _TEXT:
            config = transformers.AutoConfig.for_model(name, vocab_size=CLASSES, **_TEXT[name])
            config.use_cache = False
            maker = transformers.T5EncoderModel if name == "t5" else None
            self.body = maker(config) if maker else transformers.AutoModel.from_config(config)
            self.head = torch.nn.Linear(64, CLASSES)
        elif name in _IMAGES:
            options = {"num_classes": CLASSES, "drop_rate": 0.1, "drop_path_rate": 0.1}
            make = timm.models.MlpMixer if name == "mixer" else timm.models.model_entrypoint(name)
            self.body = make(**options, **_IMAGES[name])
            # timm starts some weights at zero, which would make most gradients zero too.
            for weight in self.body.parameters():
                if not weight.any():
                    torch.nn.init.normal_(weight, std=0.1)
        else:
            self.body = torchvision.models.get_model(name, num_classes=CLASSES)

    def forward(self, x: torch.Tensor, labels: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        logits = self.head(self.body(x)[0]).flatten(0, 1) if self.name in _TEXT else self.body(x)
        return logits, torch.nn.functional.cross_entropy(logits, labels)


def write(folder: str, name: str, dtype: torch.dtype, seed: int) -> None:
    torch.manual_seed(seed)
    step = Step(name).train()
    side = 64 if name == "squeezenet1_1" else 32
    x = torch.randint(1, CLASSES, (2, 24)) if name in _TEXT else torch.randn(8, 3, side, side)
    labels = torch.randint(CLASSES, (48 if name in _TEXT else 8,))
    casts = NAMES.index(name) % 2 == 1 and dtype != torch.float32
    if not casts:
        step, x = step.to(dtype), x.to(dtype) if x.is_floating_point() else x
    os.makedirs(folder)
    with torch.autocast("cpu", dtype=dtype if casts else torch.bfloat16, enabled=casts):
        (_,) = save_graphs(step, [Call((x, labels))], folder, "inductor", dynamic=False)


if __name__ == "__main__":
    for chosen in sys.argv[3:] or NAMES:
        for dtype_name in ("float32", "bfloat16", "float16"):
            for number in map(int, sys.argv[2].split(",")):
                path = os.path.join(sys.argv[1], f"{chosen}-{dtype_name}-{number}")
                if not os.path.exists(path):
                    write(path, chosen, getattr(torch, dtype_name), number)
