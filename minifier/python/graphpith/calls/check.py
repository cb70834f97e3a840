"""The check of one call, from just before it until its backward pass is over."""

from __future__ import annotations

import os
import shutil
import tempfile
import weakref
from dataclasses import replace
from typing import Any

import torch

from ..capture.raising import compile_stage_of, innermost_file
from ..twin import tensors
from ..twin.ambient import Modes, ambient_roots, generator_states
from ..twin.forks import release_free_memory
from ..twin.observation import Observation, Observer, Raised
from ..twin.output import Output, channels_among, is_output_rearranged, tap_streams, traced_senders
from ..twin.ranks import Ranks
from ..twin.silence import begin_auditing
from ..twin.snapshot import Snapshot
from ..twin.thread import Unrepeatable
from ..twin.trial import GRADIENT, Backward, Plan, Subject
from ..twin.twin import ForkedTwin, TwinInProcess, forks
from .backward import Boundary, Mark, Passage
from .blame import AOT_AUTOGRAD, count_hooks, documented_setting, with_layer
from .comparison import Comparison, of_errors
from .finding import Finding, uncompared
from .function import Call
from .graphs import settings_for
from .options import Options


def _subject_of(call: Call) -> Subject:
    function = call.function
    names = function.parameter_names(len(call.args))
    keywords = {key: key if key not in names else f"kwargs[{key!r}]" for key in call.kwargs}
    given = {
        **dict(zip(names, call.args)),
        **{keywords[key]: it for key, it in call.kwargs.items()},
    }
    own = {name + "'" * (name in given): it for name, it in function.own_roots().items()}

    def invoke(roots: dict[str, Any], is_eager: bool) -> Any:
        kwargs = {key: roots[name] for key, name in keywords.items()}
        return function.run(is_eager, roots, [roots[name] for name in names], kwargs)

    if torch._C._functorch.peek_interpreter_stack() is not None:
        raise Unrepeatable("it is called under a transform of torch.func")
    # An exported program is meant to keep nothing of Python but its graph.
    has_output = not function.layer and not is_output_rearranged()
    # A stream may be an object that the call can reach, and its tap is then part of the state.
    channels = tap_streams() if has_output else {}
    snapshot = Snapshot({**given, **own, **ambient_roots()})
    for piece in snapshot.pieces.values():
        if any(
            kind.__name__ in ("FSDPModule", "FullyShardedDataParallel")
            for kind in type(piece.value).__mro__
        ):
            raise Unrepeatable(
                f"{piece.name} is sharded by FSDP, which frees and gathers its weights"
            )
    if has_output:
        begin_auditing()
        channels = {**channels_among(snapshot.pieces.values()), **channels}
    return Subject(invoke, snapshot, Modes.now(), channels)


class Check:
    def __init__(self, call: Call, options: Options, scratch: str) -> None:
        self.call = call
        self.notes: list[str] = []
        self.mark: weakref.ref[Mark] | None = None  # If a backward pass may come.
        self._options = options
        self._pid = os.getpid()
        self._subject = _subject_of(call)
        self._subject.folder = tempfile.mkdtemp(dir=scratch)
        self._generators = generator_states()
        self._observer = Observer(self._subject.snapshot, self._subject.folder, {})
        self.output = Output(self._subject.channels, self._observer.of_sent)
        self.output.follow_files(self._subject.snapshot.pieces.values())
        self.boundary = Boundary(self._subject.snapshot)
        self.hooks = count_hooks(self._subject.snapshot)
        self.has_new_hooks = False
        # Dynamo gives these their first values while it traces, with other draws than eager's.
        self.has_lazy_weights = any(
            issubclass(type(it.value), torch.nn.parameter.UninitializedTensorMixin)
            for it in self._subject.snapshot.tensors()
        )
        self.last_backward: Backward | None = None
        self.is_right_so_far = True
        self.twin = (
            ForkedTwin(self._subject, options.seconds)
            if forks(options.twin)
            else TwinInProcess(self._subject)
        )
        self._forward = self._comparison()

    def end(self) -> None:
        # A process that the program forks has a copy of this.
        if os.getpid() == self._pid:
            self.twin.end()
            shutil.rmtree(self._subject.folder, ignore_errors=True)
        self.call.check = None

    def _run(self, plan: Plan) -> Observation:
        if plan.graphs and self.call.function.has_own_draws:
            raise Unrepeatable("it draws random numbers that eager cannot be given")
        with settings_for(plan.graphs):
            return self.twin.run(
                replace(
                    plan, muted=frozenset(traced_senders), hidden_files=frozenset(self.output.made)
                )
            )

    def _comparison(self) -> Comparison:
        comparison = Comparison(self._subject, self._options, self._run)
        comparison.differences.compares_aliasing = self.call.function.keeps_aliasing
        comparison.notes = self.notes
        return comparison

    def after_forward(
        self, result: Any, error: Exception | None, ranks: Ranks | None
    ) -> Finding | None:
        self._subject.has_backward_inside = self.call.has_backward_inside
        if error:
            actual = Observation(raised=Raised.of(error))
        else:
            actual = self._observer.after_call(self._subject.snapshot.roots, result)
            actual.leaves.update(self._observer.of_output(self.output, traced_senders))
            mark = self.boundary.mark_nodes(self._observer.tensors)
            self.mark = weakref.ref(mark) if mark else None
        self._observer.tensors.clear()
        graphs = [*self.call.graphs]
        own_draws = self.call.function.has_own_draws or any(it.has_own_draws for it in graphs)
        with self.twin.runs(ranks, None):
            found = self._forward.forward(actual, self._generators, graphs, own_draws)
            return self._blamed(found, self._forward, error)

    def after_backward(
        self, passage: Passage, is_partial: bool, error: Exception | None, ranks: Ranks | None
    ) -> Finding | None:
        if passage.enters_unseen:
            raise Unrepeatable("a gradient enters it at a tensor that is none of its results")
        inputs = self.boundary.inputs
        with tensors.unnoticed():
            absent = [name for name in inputs if name not in passage.gradients and not is_partial]
            gradients = {
                **passage.gradients,
                **{name: torch.zeros_like(inputs[name]) for name in absent},
            }
        path = os.path.join(self._subject.folder, "tangents")
        torch.save(passage.tangents, path)
        backward = Backward(path, frozenset(gradients or inputs), Modes.now())
        self.last_backward = backward
        if error:
            actual = Observation(raised=Raised.of(error))
        else:
            actual = self._observer.of_gradients(
                {GRADIENT + name: it for name, it in gradients.items()}
            )
        del gradients
        passage.gradients.clear()
        release_free_memory()
        comparison, written = self._comparison(), self._observer.written_since()
        with self.twin.runs(ranks, backward):
            found = comparison.backward(self._forward, actual, backward)
            mark = self.mark and self.mark()
            if found and written:
                return uncompared(f"the program writes to {written[0]} before the backward pass")
            if found and not error and (passage.leaves_unseen or (mark and mark.has_nested_pass)):
                return uncompared(
                    f"some gradients leave it where pith cannot follow, and {found.summary}"
                )
            return self._blamed(found, comparison, error)

    def after_second_backward(self, first: Backward, error: Exception) -> Finding:
        """For AOTAutograd's refusal to differentiate the gradients that it gave."""
        backward = replace(first, goes_twice=True)
        with self.twin.runs(None, backward):
            expected = self._run(replace(self._forward.plan, backward=backward))
        found = of_errors(Observation(raised=Raised.of(error)), expected)
        return replace(found, stage=AOT_AUTOGRAD)

    def _blamed(
        self, found: Finding | None, comparison: Comparison, error: Exception | None
    ) -> Finding | None:
        if not found or not found.failed:
            return found
        if error and (excuse := self.call.function.excuse_for(error)):
            return Finding("invalid", excuse)
        if not self._options.blames:
            return found
        if layer := (error and layer_that_raised(error)) or self.call.function.layer:
            return replace(found, stage=layer)
        found = with_layer(found, comparison, self.call, error, not self.output.is_empty())
        setting = documented_setting(found, self._subject, comparison, self.has_new_hooks)
        return replace(found, hint=setting or found.hint)


def layer_that_raised(error: BaseException) -> str:
    """Empty unless it was raised while compiling, or is a refusal of AOTAutograd's."""
    is_refusal = f"{os.sep}_aot_autograd{os.sep}" in innermost_file(error) and "compile" in str(
        error
    )
    return compile_stage_of(error) or (AOT_AUTOGRAD if is_refusal else "")
