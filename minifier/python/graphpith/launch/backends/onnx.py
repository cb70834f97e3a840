"""torch:onnx: the program is converted by `torch.onnx.export`, and run by ONNX Runtime."""

import importlib.util
from typing import Any

import torch
from torch.utils._pytree import tree_flatten

from ...worker.errors import Unsupported, own_step
from ...worker.exporting import exporter
from ...worker.program import Program
from ...worker.values import copies_of, fingerprint


def launch(export: Any, module: Any, example: Any) -> Any:
    try:
        model: Any = torch.onnx.export(export(module, example), dynamo=True, verbose=False)
    except torch.onnx.OnnxExporterError as error:
        # The outer errors name only the step, which all bugs of that step share.
        cause: Any = error
        while cause.__cause__ and isinstance(cause, torch.onnx.OnnxExporterError):
            cause = cause.__cause__
        raise cause from None
    return lambda *inputs: list(model(*filter(torch.is_tensor, inputs)))


# The rest is for the worker alone.


def compile_program(program: Program) -> Any:
    if tuple(map(int, torch.__version__.split(".")[:2])) < (2, 6):
        reason = f"torch {torch.__version__} cannot convert an exported program to ONNX"
        raise Unsupported(reason, "use torch 2.6 or later")
    for name in ("onnxscript", "onnxruntime"):
        if importlib.util.find_spec(name) is None:
            raise Unsupported(f"this Python has no {name}", "pip install onnxscript onnxruntime")
    _require_only_tensor_results(program)
    return launch(exporter(program), program.module, copies_of(program.args))


def _require_only_tensor_results(program: Program) -> None:
    """A model gives a flat list of real tensors, so anything else would look like a bug."""
    inputs = copies_of(program.args)
    with own_step("running the graph in eager"), torch.random.fork_rng(program.gpus):
        result = program.module(*inputs)
    outputs = list(result) if isinstance(result, (list, tuple)) else [result]
    if list(map(fingerprint, inputs)) != list(map(fingerprint, program.args)):
        raise Unsupported("an ONNX model cannot write to its inputs", "")
    is_flat = all(map(torch.is_tensor, outputs))
    if not is_flat or any(x.is_complex() for x in tree_flatten(outputs)[0]):
        raise Unsupported("an ONNX model returns only real tensors, and this graph does not", "")


def warm_up() -> None:
    # Converting loads the tables of ops. No session is made, since its threads would not fork.
    launch(torch.export.export, torch.nn.ReLU(), (torch.ones(3),))
