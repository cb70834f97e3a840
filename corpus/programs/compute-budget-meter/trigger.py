import torch
def make(log):
    class Probe:
        def note(self): log.append(1)
    return lambda x: (Probe().note(), x + 1)
log = []
torch.compile(make(log), backend="eager")(torch.ones(1))
assert log
