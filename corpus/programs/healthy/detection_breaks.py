"""Suppression of boxes, with graph breaks, a log file and shapes that depend on the data."""

import tempfile

import torch
import torchvision

torch.manual_seed(0)
head = torch.nn.Linear(8, 5)


@torch.compile
def detect(features, log):
    raw = head(features)
    scores = raw[:, 4].sigmoid()
    corners = raw[:, :2] * 10
    boxes = torch.cat([corners, corners + raw[:, 2:4].exp() * 8], 1)
    likely = scores > 0.45
    kept = torchvision.ops.nms(boxes[likely], scores[likely], 0.3)
    log.write(f"{len(kept)} boxes\n")
    return {"boxes": boxes[likely][kept], "best": scores.max().item()} if len(kept) else None


with tempfile.TemporaryFile("w+") as log, torch.no_grad():
    for count in (20, 20, 31, 12):
        print(detect(torch.randn(count, 8), log)["best"])
    log.seek(0)
    print(log.read())
