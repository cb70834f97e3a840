"""One test, in a fork of the worker."""

from __future__ import annotations

import contextlib
import ctypes
import gc
import os
import signal
import time
import traceback
from typing import Any, Callable

import torch
from torch.utils._pytree import tree_flatten

from ..launch.gradients import gradients
from .backends import Compiled, compile_program
from .blame import note_kernels, suspects_of
from .buffers import Buffers
from .building.batches import build_in_batches
from .building.compiler import build_in_threads, keep_failures_in
from .building.headers import precompile_headers, wait_for_no_header
from .draws import DrawFollower, SharedDraws, count_by_kind
from .errors import HarnessFault, Unsupported
from .gate import Gate
from .lower import lowering_compiler
from .measure import inductor_vectorises, measure, peak_on_gpus
from .program import Program
from .protocol import CallReply, Reply, Request
from .rounding import RandomRounding
from .serving.reuse import stops_before_build
from .settings import apply_settings
from .stages import Stages, Stop
from .through_dynamo import ThroughDynamo
from .values import Encoder, fingerprint, is_dense, place_of
from .warm_up import warm_up

Send = Callable[["dict[str, Any]"], None]
_SECONDS_TO_FIND_SUSPECTS = 10


class _Job:
    def __init__(self, request: Request, stages: Stages, send: Send) -> None:
        self._request = request
        self._stages = stages
        self._send = send
        self._encoder = Encoder(request["folder"])
        self._wanted = set(request["trace"] or ())
        self._reply: Reply = {"trace": {}, "calls": []}
        self._before: list[bytes] = []  # Fingerprints of the sources, as the case gives them.
        self.compiled: Any = None
        self._kept: list[tuple[int, int, Any, bytes]] = []  # Outputs, by call and position.

    def run(self) -> Reply:
        request = self._request
        self._stages.enter("load")
        if request["bench_seconds"]:
            # So that the time is that of this graph, and not of probing the C++ compiler.
            warm_up(request["backend"], request["level"], builds=True)
        else:
            precompile_headers()
        self._reply["notes"] = apply_settings(request["settings"])
        torch.manual_seed(0)
        program = Program(request, None if request["trace"] is None else self._observe)
        if request["results"]:
            self._before = [fingerprint(value) for value in program.sources]

        if request["results"] and request["backend"] == "eager":
            _poison_fresh_memory(request["serial"])
        if program.devices() <= {"cpu"} and not request["bench_seconds"]:
            self._stages.on_build = self._speed_up_builds
        with program.modes():
            start = time.perf_counter()
            shared = SharedDraws(request["draws"] == "in turn") if request["draws"] else None
            compiled = self.compiled = self._compile(program)
            # Dynamo compiles only in the first call.
            if not isinstance(compiled, ThroughDynamo) and not request["lower"]:
                self._stages.enter("run")
            self._call(program, compiled, shared, start)
            for index in range(1, len(request["calls"])):
                self._load_call(program, index)
                again = compiled.call_again if isinstance(compiled, ThroughDynamo) else compiled
                self._call(program, again, shared, start)
                if isinstance(compiled, ThroughDynamo):
                    self._reply["calls"][-1]["failed_guard"] = compiled.failed_guard
            self._reply["overwritten"] = [
                (call, position)
                for call, position, output, before in self._kept
                if fingerprint(output) != before
            ]
            if isinstance(compiled, ThroughDynamo):
                self._reply["left_to_eager"] = compiled.left_to_eager
                self._reply["keeps_views"] = self._reply["reports_guards"] = True
            if request["bench_seconds"]:
                self._stages.enter("run")
                self._time(program, compiled)
        return self._reply

    def _speed_up_builds(self) -> None:
        build_in_threads()
        if self._request["is_in_search"] and self._request["backend"] != "aoti":
            build_in_batches()
            keep_failures_in(os.path.dirname(self._request["folder"]))

    def _compile(self, program: Program) -> Any:
        if not self._request["lower"]:
            return compile_program(program, self._stages)
        self._stages.enter("trace")
        return lowering_compiler(program, self._encoder, self._reply.setdefault("lowered", []))

    def _observe(self, name: str, value: Any) -> None:
        position = self._request["positions"].get(name)
        if position is None or str(position) in self._reply["trace"]:
            return
        spare = self._request["trace_bytes"] - self._encoder.bytes_saved
        keep = is_dense(value) and (
            position in self._wanted or value.untyped_storage().nbytes() <= spare
        )
        self._reply["trace"][str(position)] = self._encoder.encode(value, keep)

    def _load_call(self, program: Program, index: int) -> None:
        self._send({"call": index})
        self._stages.enter("load")
        self._encoder.forget_storages()
        for position in program.load_call(index):
            if self._request["results"]:
                self._before[position] = fingerprint(program.sources[position])
        self._stages.enter("run")

    def _call(
        self, program: Program, compiled: Compiled, shared: SharedDraws | None, start: float
    ) -> None:
        """Reports the outputs and, for a program that trains, the gradients after them."""
        request = self._request
        call: CallReply = {}
        mode: Any = contextlib.nullcontext()
        if shared:
            shared.forget()
        if shared and request["follows_draws"]:
            mode = DrawFollower(shared, program.random_state)
        elif request["rounding_seed"] is not None:
            mode = RandomRounding(request["rounding_seed"])
        torch.manual_seed(0)
        state = program.random_state()
        with mode:
            outputs = _listed(compiled(*program.args))
            if request["results"]:
                call["places"] = {
                    "sources": [place_of(source) for source in program.sources],
                    "outputs": [[*map(place_of, tree_flatten(output)[0])] for output in outputs],
                }
            outputs += _gradients(program, outputs)
        program.wait_for_gpus()
        self._reply.setdefault("compile_seconds", time.perf_counter() - start)

        call["draws"] = {"any": program.random_state() != state}
        call["draws"].update({"made": count_by_kind(shared.made)} if shared else {})
        if isinstance(mode, DrawFollower):
            call["draws"]["reach"] = mode.report(outputs, program.sources)
        self._stages.enter("report")
        if request["results"]:
            call["outputs"] = [self._encoder.encode(output) for output in outputs]
            call["written"] = {
                str(position): self._encoder.encode(value)
                for position, value in enumerate(program.sources)
                if fingerprint(value) != self._before[position]
            }
            self._keep(program, outputs)
        self._reply["calls"].append(call)

    def _keep(self, program: Program, outputs: list[Any]) -> None:
        """A caller may hold on to outputs, so a later call must leave them alone."""
        index = len(self._reply["calls"])
        if index + 1 == len(self._request["calls"]) or _replays_cuda_graphs(program):
            return
        for position, output in enumerate(outputs):
            for leaf in filter(is_dense, tree_flatten(output)[0]):
                self._kept.append((index, position, leaf, fingerprint(leaf)))

    def _time(self, program: Program, compiled: Compiled) -> None:
        def run() -> None:
            _gradients(program, _listed(compiled(*program.args)))
            program.wait_for_gpus()

        self._reply["timing"] = measure(run, self._request["bench_seconds"])
        if program.gpus:
            self._reply["timing"]["peak_bytes"] = peak_on_gpus(run, program.gpus)
        elif self._request["backend"] in ("inductor", "aoti") and not inductor_vectorises():
            self._reply["notes"].append(
                "Inductor found no vector instructions and made scalar code, "
                "so this time is not its best"
            )


def _replays_cuda_graphs(program: Program) -> bool:
    """PyTorch then says that each call takes back the outputs of the one before."""
    options = program.request["compile_options"]
    is_asked_for = options.get("mode") in ("'reduce-overhead'", "'max-autotune'")
    is_set = program.request["settings"].get("torch._inductor.config.triton.cudagraphs") == "True"
    return bool(program.gpus) and (
        is_asked_for or is_set or "cudagraphs" in program.request["backend"]
    )


def _listed(result: Any) -> list[Any]:
    return list(result) if isinstance(result, (list, tuple)) else [result]


def _poison_fresh_memory(serial: int) -> None:
    """With zeros and NaN in turn, so that reruns show which elements were never written."""
    perturb = -6  # glibc's M_PERTURB, which fills with the complement of its low byte.
    fill = 0x100 if serial % 2 else 0xFF
    with contextlib.suppress(AttributeError):
        libc = ctypes.CDLL(None)
        libc.mallopt(perturb, fill)
        # The allocator with the heap checks has its own, under the platform's oldest version.
        libc.dlvsym.restype = ctypes.c_void_p
        for version in (b"GLIBC_2.2.5", b"GLIBC_2.17"):
            if address := libc.dlvsym(None, b"mallopt", version):
                ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_int, ctypes.c_int)(address)(perturb, fill)


def _gradients(program: Program, outputs: list[Any]) -> list[Any]:
    if not program.request["runs_backward"]:
        return []
    leaves = [*program.args, *program.module.parameters()]
    return list(gradients(tree_flatten(outputs)[0], leaves))


def run_job(request: Request, send: Send) -> None:
    stages = Stages(send, request["stop_after"])
    job = _Job(request, stages, send)
    is_watched = request["is_in_search"] and request["backend"] != "eager"
    buffers = Buffers(request) if is_watched and request["is_first"] else None
    if request["is_first"]:
        wait_for_no_header()
    reply: Reply
    try:
        if request["backend"] != "eager":
            Gate(request, send).install()
        if is_watched and not stops_before_build(request):
            note_kernels()
        reply = job.run()
        # The allocator notices an overflow when its block is freed.
        gc.collect()
    except Stop:
        reply = {}
    except Unsupported as error:
        reply = {"refusal": {"reason": "unsupported", "message": str(error), "hint": error.hint}}
    except HarnessFault as fault:
        cause: Any = fault.__cause__
        lines = traceback.format_exception(type(cause), cause, cause.__traceback__)
        reply = {"error": {"traceback": "".join(lines), "own_step": str(fault)}}
    except Exception as error:
        reply = {"error": {"traceback": traceback.format_exc()}, "suspects": suspects_of(error)}
    stages.unhook()
    send({**reply, "finished": True})
    if buffers and len(reply.get("calls", ())) == 1 and request["results"]:
        # The verdict has been sent, so nothing that happens here can change it.
        signal.alarm(_SECONDS_TO_FIND_SUSPECTS)
        with contextlib.suppress(Exception):
            send({"suspects": buffers.suspects(job.compiled)})
