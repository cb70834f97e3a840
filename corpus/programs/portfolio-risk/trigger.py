import contextlib, torch
with contextlib.suppress(torch.linalg.LinAlgError):
    torch.compile(lambda a: torch.linalg.cholesky(a), backend="aot_eager")(-torch.eye(2))
    raise AssertionError("factorised a negative definite matrix")
