"""Has PyTorch write the after-AOT scripts of corpus/models.

usage: python corpus/write_models.py [NAME...]

A name is an architecture and any of _train, _dropout, _dynamic and _bf16. Those from torchvision
and transformers need these packages. branching_encoder needs torch 2.14, the first version that
writes the bodies of branches.
"""

from __future__ import annotations

import io
import re
import sys
from pathlib import Path
from typing import Any, Callable

import own_models
import torch
from functorch.compile import make_boxed_func
from torch._dynamo.repro.after_aot import save_graph_repro
from torch._inductor.compile_fx import compile_fx

FOLDER = Path(__file__).parent / "models"

NAMES = """
    session_ranker branching_encoder expert_mixture lstm dlrm unet dcgan dcgan_train unet_train
    session_ranker_train_dynamic expert_mixture_bf16
    resnet18 resnet50 resnext50_32x4d alexnet densenet121 mobilenet_v2 mobilenet_v3_large mnasnet1_0
    shufflenet_v2_x1_0 squeezenet1_1 resnet50_train resnet18_dynamic resnet18_bf16
    bert albert distilbert bart gpt2 t5 longformer vit llama
    bert_train bert_train_dropout gpt2_train gpt2_dynamic llama_bf16
""".split()  # noqa: SIM905

_OWN: dict[str, Callable[[], tuple[Any, list[Any]]]] = {
    "session_ranker": lambda: (own_models.SessionRanker(), [torch.randint(500, (6, 20))]),
    "branching_encoder": lambda: (
        own_models.BranchingEncoder(),
        [torch.randn(2, 12, 32), torch.randn(4)],
    ),
    "expert_mixture": lambda: (own_models.ExpertMixture(), [torch.randn(2, 12, 32)]),
    "lstm": lambda: (own_models.Lstm(), [torch.randn(4, 8, 32)]),
    "dlrm": lambda: (own_models.Dlrm(), [torch.randn(32, 13), torch.randint(200, (6, 32, 5))]),
    "unet": lambda: (own_models.UNet(), [torch.randn(2, 3, 48, 48)]),
    "dcgan": lambda: (own_models.dcgan(), [torch.randn(8, 32, 1, 1)]),
}

_ENCODER = {
    "hidden_size": 128,
    "num_hidden_layers": 2,
    "num_attention_heads": 4,
    "intermediate_size": 256,
}
_BART_SIDE = {"layers": 2, "attention_heads": 4, "ffn_dim": 256}
_TRANSFORMERS: dict[str, dict[str, Any]] = {
    "bert": _ENCODER,
    "albert": {**_ENCODER, "embedding_size": 64},
    "distilbert": {"dim": 128, "n_layers": 2, "n_heads": 4, "hidden_dim": 256},
    "bart": {
        "d_model": 128,
        **{f"{side}_{k}": v for side in ("encoder", "decoder") for k, v in _BART_SIDE.items()},
    },
    "gpt2": {"n_embd": 128, "n_layer": 2, "n_head": 4, "bos_token_id": 0, "eos_token_id": 0},
    "t5": {"d_model": 128, "d_kv": 32, "d_ff": 256, "num_layers": 2, "num_heads": 4},
    "longformer": {**_ENCODER, "attention_window": 16},
    "vit": {**_ENCODER, "image_size": 64, "patch_size": 8},
    "llama": {**_ENCODER, "num_key_value_heads": 2},
}


def _transformer(name: str, dropout: bool) -> tuple[Any, list[Any]]:
    import transformers

    config = transformers.AutoConfig.for_model(name, vocab_size=1000, **_TRANSFORMERS[name])
    config.use_cache = False
    for key, value in config.to_dict().items():
        if "drop" in key and isinstance(value, float) and not dropout:
            setattr(config, key, 0.0)
    model = transformers.AutoModel.from_config(config)
    if name == "vit":
        return model, [torch.randn(2, 3, 64, 64)]
    ids = torch.randint(3, 1000, (2, 48))
    return model, [ids, None, ids.clone()] if name in ("bart", "t5") else [ids]


def _build(architecture: str, dropout: bool) -> tuple[Any, list[Any]]:
    if architecture in _OWN:
        return _OWN[architecture]()
    if architecture in _TRANSFORMERS:
        return _transformer(architecture, dropout)
    import torchvision

    model = torchvision.models.get_model(architecture, num_classes=100)
    return model, [torch.randn(2, 3, 96, 96)]


def _script(graph: Any, inputs: list[Any]) -> str:
    stream = io.StringIO()
    save_graph_repro(stream, graph, inputs, "inductor")
    # Variables describe the machine that ran this, and not the model.
    return re.sub(r"^os\.environ.*\n", "", stream.getvalue(), flags=re.MULTILINE) + "\n"


def write(name: str) -> None:
    architecture = re.sub("_train|_dropout|_dynamic|_bf16", "", name)
    trains = "_train" in name
    torch.manual_seed(0)
    torch._dynamo.reset()
    model, inputs = _build(architecture, dropout="_dropout" in name)
    model.train(trains)
    if "_bf16" in name:
        model.bfloat16()
        inputs = [x.bfloat16() if x.is_floating_point() else x for x in inputs]
    if "_dynamic" in name:
        for axis in (0, 1) if inputs[0].dim() == 2 else (0, 2, 3):
            torch._dynamo.maybe_mark_dynamic(inputs[0], axis)

    scripts: dict[bool, list[str]] = {False: [], True: []}

    def record(graph: Any, examples: list[Any], is_backward: bool = False, **_: Any) -> Any:
        scripts[is_backward].append(_script(graph, examples))
        return make_boxed_func(graph.forward)

    def backend(graph: Any, examples: list[Any]) -> Any:
        return compile_fx(graph, examples, inner_compile=record)

    with torch.set_grad_enabled(trains):
        result = torch.compile(model, backend=backend)(*inputs)
        if trains:
            (result if isinstance(result, torch.Tensor) else result[0]).sum().backward()
    # Where Dynamo breaks a model into several graphs, the largest stands for it.
    for is_backward, found in scripts.items():
        if found:
            suffix = "_backward" if is_backward else "_forward" if trains else ""
            (FOLDER / f"{name}{suffix}.py").write_text(max(found, key=len))


if __name__ == "__main__":
    torch.compiler.config.force_disable_caches = True
    for chosen in sys.argv[1:] or NAMES:
        print(chosen, flush=True)
        write(chosen)
