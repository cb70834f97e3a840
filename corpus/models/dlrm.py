
import os

import torch
from torch import tensor, device
import torch.fx as fx
from torch._dynamo.testing import rand_strided
from math import inf
import torch._inductor.inductor_prims



import torch._dynamo.config
import torch._inductor.config
import torch._functorch.config
import torch.fx.experimental._config

torch._inductor.config.deterministic = False
torch._functorch.config.functionalize_rng_ops = False
torch._functorch.config.fake_tensor_allow_unsafe_data_ptr_access = True
torch._functorch.config.unlift_effect_tokens = True
torch._functorch.config.selective_decompose = False



isolate_fails_code_str = None





if "__compile_source__" in globals():
    import inspect as __after_aot_inspect
    import linecache as __after_aot_linecache
    __after_aot_filename = __after_aot_inspect.currentframe().f_code.co_filename
    __after_aot_linecache.cache[__after_aot_filename] = (
        len(__compile_source__),
        None,
        __compile_source__.splitlines(True),
        __after_aot_filename,
    )
# torch version: 2.13.0
# torch cuda version: None
# torch git version: Unknown


# torch.cuda.is_available()==False, no GPU info collected
torch._higher_order_ops.triton_kernel_wrap.kernel_side_table.reset_table()

from torch.nn import *
class Repro(torch.nn.Module):
    def __init__(self) -> None:
        super().__init__()



    def forward(self, arg0_1, arg1_1, arg2_1, arg3_1, arg4_1, arg5_1, arg6_1, arg7_1, arg8_1, arg9_1, arg10_1, arg11_1, arg12_1, arg13_1, arg14_1, arg15_1):
        permute = torch.ops.aten.permute.default(arg0_1, [1, 0]);  arg0_1 = None
        addmm = torch.ops.aten.addmm.default(arg1_1, arg2_1, permute);  arg1_1 = arg2_1 = permute = None
        relu = torch.ops.aten.relu.default(addmm);  addmm = None
        permute_1 = torch.ops.aten.permute.default(arg3_1, [1, 0]);  arg3_1 = None
        addmm_1 = torch.ops.aten.addmm.default(arg4_1, relu, permute_1);  arg4_1 = relu = permute_1 = None
        relu_1 = torch.ops.aten.relu.default(addmm_1);  addmm_1 = None
        select = torch.ops.aten.select.int(arg5_1, 0, 0)
        select_1 = torch.ops.aten.select.int(arg5_1, 0, 1)
        select_2 = torch.ops.aten.select.int(arg5_1, 0, 2)
        select_3 = torch.ops.aten.select.int(arg5_1, 0, 3)
        select_4 = torch.ops.aten.select.int(arg5_1, 0, 4)
        select_5 = torch.ops.aten.select.int(arg5_1, 0, 5);  arg5_1 = None
        iota = torch.ops.prims.iota.default(32, start = 0, step = 5, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
        view = torch.ops.aten.view.default(select, [-1]);  select = None
        _embedding_bag = torch.ops.aten._embedding_bag.default(arg6_1, view, iota);  arg6_1 = view = iota = None
        getitem = _embedding_bag[0];  _embedding_bag = None
        iota_1 = torch.ops.prims.iota.default(32, start = 0, step = 5, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
        view_1 = torch.ops.aten.view.default(select_1, [-1]);  select_1 = None
        _embedding_bag_1 = torch.ops.aten._embedding_bag.default(arg7_1, view_1, iota_1);  arg7_1 = view_1 = iota_1 = None
        getitem_4 = _embedding_bag_1[0];  _embedding_bag_1 = None
        iota_2 = torch.ops.prims.iota.default(32, start = 0, step = 5, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
        view_2 = torch.ops.aten.view.default(select_2, [-1]);  select_2 = None
        _embedding_bag_2 = torch.ops.aten._embedding_bag.default(arg8_1, view_2, iota_2);  arg8_1 = view_2 = iota_2 = None
        getitem_8 = _embedding_bag_2[0];  _embedding_bag_2 = None
        iota_3 = torch.ops.prims.iota.default(32, start = 0, step = 5, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
        view_3 = torch.ops.aten.view.default(select_3, [-1]);  select_3 = None
        _embedding_bag_3 = torch.ops.aten._embedding_bag.default(arg9_1, view_3, iota_3);  arg9_1 = view_3 = iota_3 = None
        getitem_12 = _embedding_bag_3[0];  _embedding_bag_3 = None
        iota_4 = torch.ops.prims.iota.default(32, start = 0, step = 5, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
        view_4 = torch.ops.aten.view.default(select_4, [-1]);  select_4 = None
        _embedding_bag_4 = torch.ops.aten._embedding_bag.default(arg10_1, view_4, iota_4);  arg10_1 = view_4 = iota_4 = None
        getitem_16 = _embedding_bag_4[0];  _embedding_bag_4 = None
        iota_5 = torch.ops.prims.iota.default(32, start = 0, step = 5, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
        view_5 = torch.ops.aten.view.default(select_5, [-1]);  select_5 = None
        _embedding_bag_5 = torch.ops.aten._embedding_bag.default(arg11_1, view_5, iota_5);  arg11_1 = view_5 = iota_5 = None
        getitem_20 = _embedding_bag_5[0];  _embedding_bag_5 = None
        cat = torch.ops.aten.cat.default([relu_1, getitem, getitem_4, getitem_8, getitem_12, getitem_16, getitem_20], 1);  getitem = getitem_4 = getitem_8 = getitem_12 = getitem_16 = getitem_20 = None
        view_6 = torch.ops.aten.view.default(cat, [32, 7, 16]);  cat = None
        iota_6 = torch.ops.prims.iota.default(21, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
        mul = torch.ops.aten.mul.Tensor(iota_6, 1);  iota_6 = None
        add = torch.ops.aten.add.Tensor(mul, 0);  mul = None
        convert_element_type = torch.ops.prims.convert_element_type.default(add, torch.float64);  add = None
        mul_1 = torch.ops.aten.mul.Tensor(convert_element_type, 2)
        add_1 = torch.ops.aten.add.Tensor(mul_1, 0.25);  mul_1 = None
        sqrt = torch.ops.aten.sqrt.default(add_1);  add_1 = None
        add_2 = torch.ops.aten.add.Tensor(sqrt, -0.5);  sqrt = None
        floor = torch.ops.aten.floor.default(add_2);  add_2 = None
        add_3 = torch.ops.aten.add.Tensor(floor, 1)
        mul_2 = torch.ops.aten.mul.Tensor(add_3, floor);  add_3 = None
        mul_3 = torch.ops.aten.mul.Tensor(mul_2, 0.5);  mul_2 = None
        sub = torch.ops.aten.sub.Tensor(convert_element_type, mul_3);  convert_element_type = mul_3 = None
        floor_1 = torch.ops.aten.floor.default(sub);  sub = None
        add_4 = torch.ops.aten.add.Tensor(floor, 1);  floor = None
        convert_element_type_1 = torch.ops.prims.convert_element_type.default(add_4, torch.int64);  add_4 = None
        convert_element_type_2 = torch.ops.prims.convert_element_type.default(floor_1, torch.int64);  floor_1 = None
        cat_1 = torch.ops.aten.cat.default([convert_element_type_1, convert_element_type_2]);  convert_element_type_1 = convert_element_type_2 = None
        view_7 = torch.ops.aten.view.default(cat_1, [2, 21]);  cat_1 = None
        select_6 = torch.ops.aten.select.int(view_7, 0, 0)
        select_7 = torch.ops.aten.select.int(view_7, 0, 1);  view_7 = None
        permute_2 = torch.ops.aten.permute.default(view_6, [0, 2, 1])
        expand = torch.ops.aten.expand.default(view_6, [32, 7, 16]);  view_6 = None
        expand_1 = torch.ops.aten.expand.default(permute_2, [32, 16, 7]);  permute_2 = None
        bmm = torch.ops.aten.bmm.default(expand, expand_1);  expand = expand_1 = None
        index = torch.ops.aten.index.Tensor(bmm, [None, select_6, select_7]);  bmm = select_6 = select_7 = None
        cat_2 = torch.ops.aten.cat.default([relu_1, index], 1);  relu_1 = index = None
        permute_3 = torch.ops.aten.permute.default(arg12_1, [1, 0]);  arg12_1 = None
        addmm_2 = torch.ops.aten.addmm.default(arg13_1, cat_2, permute_3);  arg13_1 = cat_2 = permute_3 = None
        relu_2 = torch.ops.aten.relu.default(addmm_2);  addmm_2 = None
        permute_4 = torch.ops.aten.permute.default(arg14_1, [1, 0]);  arg14_1 = None
        addmm_3 = torch.ops.aten.addmm.default(arg15_1, relu_2, permute_4);  arg15_1 = relu_2 = permute_4 = None
        sigmoid = torch.ops.aten.sigmoid.default(addmm_3);  addmm_3 = None
        return (sigmoid,)

def load_args(reader):
    buf0 = reader.storage(None, 3328)
    reader.tensor(buf0, (64, 13), is_leaf=True)  # arg0_1
    buf1 = reader.storage(None, 256)
    reader.tensor(buf1, (64,), is_leaf=True)  # arg1_1
    buf2 = reader.storage(None, 1664)
    reader.tensor(buf2, (32, 13), is_leaf=True)  # arg2_1
    buf3 = reader.storage(None, 4096)
    reader.tensor(buf3, (16, 64), is_leaf=True)  # arg3_1
    buf4 = reader.storage(None, 64)
    reader.tensor(buf4, (16,), is_leaf=True)  # arg4_1
    buf5 = reader.storage(None, 7680, dtype_hint=torch.int64)
    reader.tensor(buf5, (6, 32, 5), dtype=torch.int64, is_leaf=True)  # arg5_1
    buf6 = reader.storage(None, 12800)
    reader.tensor(buf6, (200, 16), is_leaf=True)  # arg6_1
    buf7 = reader.storage(None, 12800)
    reader.tensor(buf7, (200, 16), is_leaf=True)  # arg7_1
    buf8 = reader.storage(None, 12800)
    reader.tensor(buf8, (200, 16), is_leaf=True)  # arg8_1
    buf9 = reader.storage(None, 12800)
    reader.tensor(buf9, (200, 16), is_leaf=True)  # arg9_1
    buf10 = reader.storage(None, 12800)
    reader.tensor(buf10, (200, 16), is_leaf=True)  # arg10_1
    buf11 = reader.storage(None, 12800)
    reader.tensor(buf11, (200, 16), is_leaf=True)  # arg11_1
    buf12 = reader.storage(None, 9472)
    reader.tensor(buf12, (64, 37), is_leaf=True)  # arg12_1
    buf13 = reader.storage(None, 256)
    reader.tensor(buf13, (64,), is_leaf=True)  # arg13_1
    buf14 = reader.storage(None, 256)
    reader.tensor(buf14, (1, 64), is_leaf=True)  # arg14_1
    buf15 = reader.storage(None, 4)
    reader.tensor(buf15, (1,), is_leaf=True)  # arg15_1
load_args._version = 0
mod = Repro()
if __name__ == '__main__':
    from torch._dynamo.repro.after_aot import run_repro
    with torch.no_grad():
        run_repro(mod, load_args, accuracy=False, command='run', save_dir=None, tracing_mode='real', check_str=None)
        # To run it separately, do 
        # mod, args = run_repro(mod, load_args, accuracy=False, command='get_args', save_dir=None, tracing_mode='real', check_str=None)
        # mod(*args)
