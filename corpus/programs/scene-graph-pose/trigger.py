import torch
def f(todo):
    for t in todo:
        if len(todo) < 3: todo.append(t * 2)
    return sum(todo)
assert torch.compile(f, backend="eager")([torch.ones(1)]) == 7
