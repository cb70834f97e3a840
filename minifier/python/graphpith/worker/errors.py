"""What ends a test without a verdict."""


class Unsupported(Exception):
    """This PyTorch cannot run the case, which says nothing about its compiler."""

    def __init__(self, reason: str, hint: str) -> None:
        super().__init__(reason)
        self.hint = hint
