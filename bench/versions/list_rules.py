"""Prints the rules that the worker's gate is asked about while Inductor schedules a sample."""

import contextlib
from typing import Any

import torch
from graphpith.launch.inductor import launch
from graphpith.worker.after_aot import trace_for_inductor
from graphpith.worker.gate import Gate
from graphpith.worker.stages import Stages, Stop

request: Any = {"refused": [], "allowed": [], "lists_rewrites": True}
Gate(request, lambda message: print(message["rewrite"].partition("@")[0])).install()
stages = Stages(lambda _: None, stop_after="schedule")
stages.hook_inductor()
with contextlib.suppress(Stop):
    args = [torch.ones(3, 40)]
    graph = trace_for_inductor(lambda x: (x.sin(), x.sin().exp()), args, "real")
    launch(graph, args)
