"""A planted error, of the size given, that shows only in what each call sends out."""

import logging
import queue
import sys

import numpy
import torch


def planted(error):
    def changed(value):
        return value + error if value.is_floating_point() else value ^ (error > 0.1)

    def backend(graph, _):
        return lambda *inputs: [*map(changed, graph(*inputs))]

    return torch.compile(backend=backend)


def prints(x, _):
    print("the loss is", x.sin().sum())


def formats(x, _):
    print(f"{x.cos().sum().item():.3f} after 3 steps", file=sys.stderr)


def branches(x, _):
    if x.sin().sum() > 2.5:
        print("too large")


def logs(x, _):
    logging.warning("at %s", x.sin())


def writes(x, log):
    log.write(f"{x.sin().sum().item()}\n")


@torch.compiler.disable
def append_row(values):
    with open("table.csv", "a") as file:
        file.write(",".join(map(str, values.tolist())) + "\n")


def appends(x, _):
    append_row(x.sin())


def saves(x, _):
    torch.save({"sines": x.sin()}, "sines.pt")


def saves_array(x, _):
    numpy.save("sines.npy", x.sin().numpy())


results = queue.Queue()


def queues(x, _):
    results.put(x.sin())


functions = [prints, formats, branches, logs, writes, appends, saves, saves_array]
with open("log.txt", "w") as log:
    for function in functions + [queues] * (sys.argv[2] == "fork"):
        planted(float(sys.argv[1]))(function)(torch.tensor([0.5, 1.5, 2.5]), log)
