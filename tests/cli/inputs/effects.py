"""A healthy program with every effect that a second run of a call must not repeat."""

import functools
import logging
import os
import random
import sys
import tempfile
import threading
import time

import numpy
import torch

logging.basicConfig(stream=sys.stdout, level=logging.INFO)
write_kept = open("kept.txt", "w").write  # noqa: SIM115
nameless = tempfile.TemporaryFile("w")  # noqa: SIM115
silent = logging.getLogger("silent")
silent.propagate = False
silent.addHandler(logging.NullHandler())
quiet = logging.getLogger("quiet")
random.seed(1)
torch.manual_seed(2)
layers = [torch.nn.Linear(4, 4), torch.nn.BatchNorm1d(4), torch.nn.Dropout()]
model = torch.nn.Sequential(*layers)
optimizer = torch.optim.Adam(model.parameters())
model[0].weight.register_hook(lambda _: print("a gradient"))
seen, tickets, local = [], iter(range(100)), threading.local()
mapped = numpy.memmap("mapped", mode="w+", shape=1)


@functools.lru_cache
def table(length):
    return torch.arange(length) / 8


@torch.compiler.disable
def report(loss, log):
    print("loss", loss.item(), next(tickets), random.random(), table(4).sum().item())
    local.count = getattr(local, "count", 0) + 1
    mapped[0] += 1
    logging.info("logged")
    quiet.setLevel(quiet.level + 1)
    silent.warning("at %d, in %d", time.time_ns(), os.getpid())
    log.write("a line\n")
    write_kept("a line\n")
    nameless.write("a line\n")
    if not os.path.exists("first.pt"):
        torch.save(loss, "first.pt")
        print("saved")
    with open("appended.txt", "a") as file:
        file.write("a line\n")


@torch.compile(backend="aot_eager")
def step(x, log):
    loss = model(x.mul_(2)).square().mean()
    seen.append(loss.detach())
    report(loss, log)
    return loss


with open("open.txt", "a") as log:
    for _ in range(3):
        loss = step(torch.randn(8, 4), log)
        loss.register_hook(lambda gradient: gradient / 4)
        loss.backward()
        optimizer.step()
        optimizer.zero_grad()
print(len(seen), model[1].running_mean.sum().item(), torch.rand(1).item(), random.random())
print(local.count, mapped[0], quiet.level)
print(torch._dynamo.utils.counters["stats"]["unique_graphs"])
sine = torch.compile(lambda x: x.sin(), backend="eager")
sine(torch.ones(2))
with torch.profiler.profile() as profile:
    sine(torch.ones(2))
print(sum(it.count for it in profile.key_averages() if it.key.startswith("aten::")))
