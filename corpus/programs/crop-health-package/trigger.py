import torch, torch._inductor as inductor
exported = torch.export.export(torch.nn.ReLU(), (torch.ones(2, 2),))
run = inductor.aoti_load_package(inductor.aoti_compile_and_package(exported))
x = torch.arange(4.0).view(2, 2).T
torch.testing.assert_close(run(x), x)
