"""A few blocks of MobileNet, packaged by AOTInductor with a dynamic batch."""

import tempfile

import torch
import torchvision

torch.manual_seed(0)
model = torchvision.models.mobilenet_v3_small().features[:2].eval()
with tempfile.TemporaryDirectory() as folder, torch.no_grad():
    program = torch.export.export(
        model,
        (torch.randn(2, 3, 16, 16),),
        dynamic_shapes=({0: torch.export.Dim("batch", max=16)},),
    )
    path = torch._inductor.aoti_compile_and_package(program, package_path=f"{folder}/model.pt2")
    packaged = torch._inductor.aoti_load_package(path)
    for batch in (2, 5):
        print(packaged(torch.randn(batch, 3, 16, 16)).abs().sum().item())
