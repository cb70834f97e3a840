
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



    def forward(self, arg0_1, arg1_1, arg2_1, arg3_1, arg4_1, arg5_1, arg6_1, arg7_1, arg8_1, arg9_1, arg10_1, arg11_1, arg12_1, arg13_1, arg14_1, arg15_1, arg16_1):
        convert_element_type = torch.ops.prims.convert_element_type.default(arg2_1, torch.float32)
        var_mean = torch.ops.aten.var_mean.correction(convert_element_type, [2], correction = 0, keepdim = True)
        getitem = var_mean[0]
        getitem_1 = var_mean[1];  var_mean = None
        add = torch.ops.aten.add.Tensor(getitem, 1e-05);  getitem = None
        rsqrt = torch.ops.aten.rsqrt.default(add);  add = None
        sub = torch.ops.aten.sub.Tensor(convert_element_type, getitem_1);  convert_element_type = getitem_1 = None
        mul = torch.ops.aten.mul.Tensor(sub, rsqrt);  sub = rsqrt = None
        mul_1 = torch.ops.aten.mul.Tensor(mul, arg0_1);  mul = arg0_1 = None
        add_1 = torch.ops.aten.add.Tensor(mul_1, arg1_1);  mul_1 = arg1_1 = None
        convert_element_type_1 = torch.ops.prims.convert_element_type.default(add_1, torch.bfloat16);  add_1 = None
        view = torch.ops.aten.view.default(convert_element_type_1, [24, 32]);  convert_element_type_1 = None
        permute = torch.ops.aten.permute.default(arg3_1, [1, 0]);  arg3_1 = None
        addmm = torch.ops.aten.addmm.default(arg4_1, view, permute);  arg4_1 = view = permute = None
        view_1 = torch.ops.aten.view.default(addmm, [2, 12, 96]);  addmm = None
        split = torch.ops.aten.split.Tensor(view_1, 32, -1);  view_1 = None
        getitem_2 = split[0]
        getitem_3 = split[1]
        getitem_4 = split[2];  split = None
        view_2 = torch.ops.aten.view.default(getitem_2, [2, 12, 4, 8]);  getitem_2 = None
        permute_1 = torch.ops.aten.permute.default(view_2, [0, 2, 1, 3]);  view_2 = None
        view_3 = torch.ops.aten.view.default(getitem_3, [2, 12, 4, 8]);  getitem_3 = None
        permute_2 = torch.ops.aten.permute.default(view_3, [0, 2, 1, 3]);  view_3 = None
        view_4 = torch.ops.aten.view.default(getitem_4, [2, 12, 4, 8]);  getitem_4 = None
        permute_3 = torch.ops.aten.permute.default(view_4, [0, 2, 1, 3]);  view_4 = None
        permute_4 = torch.ops.aten.permute.default(permute_2, [0, 1, 3, 2]);  permute_2 = None
        expand = torch.ops.aten.expand.default(permute_1, [2, 4, 12, 8]);  permute_1 = None
        clone = torch.ops.aten.clone.default(expand, memory_format = torch.contiguous_format);  expand = None
        view_5 = torch.ops.aten.view.default(clone, [8, 12, 8]);  clone = None
        expand_1 = torch.ops.aten.expand.default(permute_4, [2, 4, 8, 12]);  permute_4 = None
        clone_1 = torch.ops.aten.clone.default(expand_1, memory_format = torch.contiguous_format);  expand_1 = None
        view_6 = torch.ops.aten.view.default(clone_1, [8, 8, 12]);  clone_1 = None
        bmm = torch.ops.aten.bmm.default(view_5, view_6);  view_5 = view_6 = None
        view_7 = torch.ops.aten.view.default(bmm, [2, 4, 12, 12]);  bmm = None
        div = torch.ops.aten.div.Tensor(view_7, 8);  view_7 = None
        tanh = torch.ops.aten.tanh.default(div);  div = None
        mul_tensor = torch.ops.aten.mul.Tensor(tanh, 4)
        convert_element_type_default = torch.ops.prims.convert_element_type.default(mul_tensor, torch.float32);  mul_tensor = None
        convert_element_type_default_1 = torch.ops.prims.convert_element_type.default(tanh, torch.float32);  tanh = None
        mul_tensor_1 = torch.ops.aten.mul.Tensor(convert_element_type_default_1, 1);  convert_element_type_default_1 = None
        amax_default = torch.ops.aten.amax.default(mul_tensor_1, [-1], True)
        sub_tensor = torch.ops.aten.sub.Tensor(mul_tensor_1, amax_default);  mul_tensor_1 = amax_default = None
        mul_tensor_2 = torch.ops.aten.mul.Tensor(sub_tensor, 4);  sub_tensor = None
        amax_default_1 = torch.ops.aten.amax.default(convert_element_type_default, [-1], True)
        sub_tensor_1 = torch.ops.aten.sub.Tensor(convert_element_type_default, amax_default_1);  amax_default_1 = None
        abs_default = torch.ops.aten.abs.default(convert_element_type_default)
        ne_scalar = torch.ops.aten.ne.Scalar(abs_default, inf);  abs_default = None
        eq_tensor = torch.ops.aten.eq.Tensor(convert_element_type_default, convert_element_type_default);  convert_element_type_default = None
        mul_tensor_3 = torch.ops.aten.mul.Tensor(eq_tensor, ne_scalar);  eq_tensor = ne_scalar = None
        logical_not_default = torch.ops.aten.logical_not.default(mul_tensor_3);  mul_tensor_3 = None
        any_dims = torch.ops.aten.any.dims(logical_not_default, [-1], True);  logical_not_default = None
        logical_not_default_1 = torch.ops.aten.logical_not.default(any_dims);  any_dims = None
        where_self = torch.ops.aten.where.self(logical_not_default_1, mul_tensor_2, sub_tensor_1);  logical_not_default_1 = mul_tensor_2 = sub_tensor_1 = None
        exp = torch.ops.aten.exp.default(where_self);  where_self = None
        sum_1 = torch.ops.aten.sum.dim_IntList(exp, [-1], True)
        div_1 = torch.ops.aten.div.Tensor(exp, sum_1);  exp = sum_1 = None
        convert_element_type_10 = torch.ops.prims.convert_element_type.default(div_1, torch.bfloat16);  div_1 = None
        expand_2 = torch.ops.aten.expand.default(convert_element_type_10, [2, 4, 12, 12]);  convert_element_type_10 = None
        view_8 = torch.ops.aten.view.default(expand_2, [8, 12, 12]);  expand_2 = None
        expand_3 = torch.ops.aten.expand.default(permute_3, [2, 4, 12, 8]);  permute_3 = None
        clone_2 = torch.ops.aten.clone.default(expand_3, memory_format = torch.contiguous_format);  expand_3 = None
        view_9 = torch.ops.aten.view.default(clone_2, [8, 12, 8]);  clone_2 = None
        bmm_1 = torch.ops.aten.bmm.default(view_8, view_9);  view_8 = view_9 = None
        view_10 = torch.ops.aten.view.default(bmm_1, [2, 4, 12, 8]);  bmm_1 = None
        permute_5 = torch.ops.aten.permute.default(view_10, [0, 2, 1, 3]);  view_10 = None
        clone_3 = torch.ops.aten.clone.default(permute_5, memory_format = torch.contiguous_format);  permute_5 = None
        view_11 = torch.ops.aten.view.default(clone_3, [2, 12, 32]);  clone_3 = None
        view_12 = torch.ops.aten.view.default(view_11, [24, 32]);  view_11 = None
        permute_6 = torch.ops.aten.permute.default(arg5_1, [1, 0]);  arg5_1 = None
        addmm_1 = torch.ops.aten.addmm.default(arg6_1, view_12, permute_6);  arg6_1 = view_12 = permute_6 = None
        view_13 = torch.ops.aten.view.default(addmm_1, [2, 12, 32]);  addmm_1 = None
        add_2 = torch.ops.aten.add.Tensor(arg2_1, view_13);  view_13 = None
        convert_element_type_16 = torch.ops.prims.convert_element_type.default(add_2, torch.float32)
        var_mean_1 = torch.ops.aten.var_mean.correction(convert_element_type_16, [2], correction = 0, keepdim = True)
        getitem_5 = var_mean_1[0]
        getitem_6 = var_mean_1[1];  var_mean_1 = None
        add_3 = torch.ops.aten.add.Tensor(getitem_5, 1e-05);  getitem_5 = None
        rsqrt_1 = torch.ops.aten.rsqrt.default(add_3);  add_3 = None
        sub_2 = torch.ops.aten.sub.Tensor(convert_element_type_16, getitem_6);  convert_element_type_16 = getitem_6 = None
        mul_3 = torch.ops.aten.mul.Tensor(sub_2, rsqrt_1);  sub_2 = rsqrt_1 = None
        mul_4 = torch.ops.aten.mul.Tensor(mul_3, arg7_1);  mul_3 = arg7_1 = None
        add_4 = torch.ops.aten.add.Tensor(mul_4, arg8_1);  mul_4 = arg8_1 = None
        convert_element_type_17 = torch.ops.prims.convert_element_type.default(add_4, torch.bfloat16);  add_4 = None
        view_14 = torch.ops.aten.view.default(convert_element_type_17, [24, 32]);  convert_element_type_17 = None
        permute_7 = torch.ops.aten.permute.default(arg9_1, [1, 0]);  arg9_1 = None
        addmm_2 = torch.ops.aten.addmm.default(arg10_1, view_14, permute_7);  arg10_1 = view_14 = permute_7 = None
        view_15 = torch.ops.aten.view.default(addmm_2, [2, 12, 128]);  addmm_2 = None
        convert_element_type_23 = torch.ops.prims.convert_element_type.default(view_15, torch.float32);  view_15 = None
        mul_5 = torch.ops.aten.mul.Tensor(convert_element_type_23, 0.5)
        mul_6 = torch.ops.aten.mul.Tensor(convert_element_type_23, 0.7071067811865476);  convert_element_type_23 = None
        erf = torch.ops.aten.erf.default(mul_6);  mul_6 = None
        add_5 = torch.ops.aten.add.Tensor(erf, 1);  erf = None
        mul_7 = torch.ops.aten.mul.Tensor(mul_5, add_5);  mul_5 = add_5 = None
        convert_element_type_24 = torch.ops.prims.convert_element_type.default(mul_7, torch.bfloat16);  mul_7 = None
        view_16 = torch.ops.aten.view.default(convert_element_type_24, [24, 128]);  convert_element_type_24 = None
        permute_8 = torch.ops.aten.permute.default(arg11_1, [1, 0]);  arg11_1 = None
        addmm_3 = torch.ops.aten.addmm.default(arg12_1, view_16, permute_8);  arg12_1 = view_16 = permute_8 = None
        view_17 = torch.ops.aten.view.default(addmm_3, [2, 12, 32]);  addmm_3 = None
        add_6 = torch.ops.aten.add.Tensor(add_2, view_17);  add_2 = view_17 = None
        view_18 = torch.ops.aten.view.default(add_6, [24, 32]);  add_6 = None
        permute_9 = torch.ops.aten.permute.default(arg13_1, [1, 0]);  arg13_1 = None
        addmm_4 = torch.ops.aten.addmm.default(arg14_1, view_18, permute_9);  arg14_1 = permute_9 = None
        topk = torch.ops.aten.topk.default(addmm_4, 2);  addmm_4 = None
        getitem_7 = topk[0]
        getitem_8 = topk[1];  topk = None
        index = torch.ops.aten.index.Tensor(arg15_1, [getitem_8]);  arg15_1 = None
        unsqueeze = torch.ops.aten.unsqueeze.default(view_18, 2);  view_18 = None
        unsqueeze_1 = torch.ops.aten.unsqueeze.default(unsqueeze, 3);  unsqueeze = None
        permute_11 = torch.ops.aten.permute.default(index, [0, 1, 3, 2]);  index = None
        view_19 = torch.ops.aten.view.default(unsqueeze_1, [24, 1, 32]);  unsqueeze_1 = None
        permute_13 = torch.ops.aten.permute.default(permute_11, [0, 3, 1, 2]);  permute_11 = None
        clone_4 = torch.ops.aten.clone.default(permute_13, memory_format = torch.contiguous_format);  permute_13 = None
        view_20 = torch.ops.aten.view.default(clone_4, [24, 32, 128]);  clone_4 = None
        bmm_2 = torch.ops.aten.bmm.default(view_19, view_20);  view_19 = view_20 = None
        view_21 = torch.ops.aten.view.default(bmm_2, [24, 1, 2, 64]);  bmm_2 = None
        permute_14 = torch.ops.aten.permute.default(view_21, [0, 2, 3, 1]);  view_21 = None
        view_22 = torch.ops.aten.view.default(permute_14, [24, 2, 64]);  permute_14 = None
        convert_element_type_33 = torch.ops.prims.convert_element_type.default(view_22, torch.float32);  view_22 = None
        neg = torch.ops.aten.neg.default(convert_element_type_33)
        exp_1 = torch.ops.aten.exp.default(neg);  neg = None
        add_7 = torch.ops.aten.add.Tensor(exp_1, 1);  exp_1 = None
        div_2 = torch.ops.aten.div.Tensor(convert_element_type_33, add_7);  convert_element_type_33 = add_7 = None
        convert_element_type_34 = torch.ops.prims.convert_element_type.default(div_2, torch.bfloat16);  div_2 = None
        index_1 = torch.ops.aten.index.Tensor(arg16_1, [getitem_8]);  arg16_1 = getitem_8 = None
        unsqueeze_2 = torch.ops.aten.unsqueeze.default(convert_element_type_34, 3);  convert_element_type_34 = None
        view_23 = torch.ops.aten.view.default(unsqueeze_2, [48, 1, 64]);  unsqueeze_2 = None
        view_24 = torch.ops.aten.view.default(index_1, [48, 64, 32]);  index_1 = None
        bmm_3 = torch.ops.aten.bmm.default(view_23, view_24);  view_23 = view_24 = None
        view_25 = torch.ops.aten.view.default(bmm_3, [24, 2, 1, 32]);  bmm_3 = None
        permute_19 = torch.ops.aten.permute.default(view_25, [0, 1, 3, 2]);  view_25 = None
        view_26 = torch.ops.aten.view.default(permute_19, [24, 2, 32]);  permute_19 = None
        convert_element_type_37 = torch.ops.prims.convert_element_type.default(getitem_7, torch.float32);  getitem_7 = None
        amax_1 = torch.ops.aten.amax.default(convert_element_type_37, [-1], True)
        sub_3 = torch.ops.aten.sub.Tensor(convert_element_type_37, amax_1);  convert_element_type_37 = amax_1 = None
        exp_2 = torch.ops.aten.exp.default(sub_3);  sub_3 = None
        sum_2 = torch.ops.aten.sum.dim_IntList(exp_2, [-1], True)
        div_3 = torch.ops.aten.div.Tensor(exp_2, sum_2);  exp_2 = sum_2 = None
        convert_element_type_38 = torch.ops.prims.convert_element_type.default(div_3, torch.bfloat16);  div_3 = None
        unsqueeze_3 = torch.ops.aten.unsqueeze.default(convert_element_type_38, 2);  convert_element_type_38 = None
        mul_8 = torch.ops.aten.mul.Tensor(view_26, unsqueeze_3);  view_26 = unsqueeze_3 = None
        sum_3 = torch.ops.aten.sum.dim_IntList(mul_8, [1]);  mul_8 = None
        view_27 = torch.ops.aten.view.default(sum_3, [2, 12, 32]);  sum_3 = None
        add_8 = torch.ops.aten.add.Tensor(arg2_1, view_27);  arg2_1 = view_27 = None
        return (add_8,)

def load_args(reader):
    buf0 = reader.storage(None, 64, dtype_hint=torch.bfloat16)
    reader.tensor(buf0, (32,), dtype=torch.bfloat16, is_leaf=True)  # arg0_1
    buf1 = reader.storage(None, 64, dtype_hint=torch.bfloat16)
    reader.tensor(buf1, (32,), dtype=torch.bfloat16, is_leaf=True)  # arg1_1
    buf2 = reader.storage(None, 1536, dtype_hint=torch.bfloat16)
    reader.tensor(buf2, (2, 12, 32), dtype=torch.bfloat16, is_leaf=True)  # arg2_1
    buf3 = reader.storage(None, 6144, dtype_hint=torch.bfloat16)
    reader.tensor(buf3, (96, 32), dtype=torch.bfloat16, is_leaf=True)  # arg3_1
    buf4 = reader.storage(None, 192, dtype_hint=torch.bfloat16)
    reader.tensor(buf4, (96,), dtype=torch.bfloat16, is_leaf=True)  # arg4_1
    buf5 = reader.storage(None, 2048, dtype_hint=torch.bfloat16)
    reader.tensor(buf5, (32, 32), dtype=torch.bfloat16, is_leaf=True)  # arg5_1
    buf6 = reader.storage(None, 64, dtype_hint=torch.bfloat16)
    reader.tensor(buf6, (32,), dtype=torch.bfloat16, is_leaf=True)  # arg6_1
    buf7 = reader.storage(None, 64, dtype_hint=torch.bfloat16)
    reader.tensor(buf7, (32,), dtype=torch.bfloat16, is_leaf=True)  # arg7_1
    buf8 = reader.storage(None, 64, dtype_hint=torch.bfloat16)
    reader.tensor(buf8, (32,), dtype=torch.bfloat16, is_leaf=True)  # arg8_1
    buf9 = reader.storage(None, 8192, dtype_hint=torch.bfloat16)
    reader.tensor(buf9, (128, 32), dtype=torch.bfloat16, is_leaf=True)  # arg9_1
    buf10 = reader.storage(None, 256, dtype_hint=torch.bfloat16)
    reader.tensor(buf10, (128,), dtype=torch.bfloat16, is_leaf=True)  # arg10_1
    buf11 = reader.storage(None, 8192, dtype_hint=torch.bfloat16)
    reader.tensor(buf11, (32, 128), dtype=torch.bfloat16, is_leaf=True)  # arg11_1
    buf12 = reader.storage(None, 64, dtype_hint=torch.bfloat16)
    reader.tensor(buf12, (32,), dtype=torch.bfloat16, is_leaf=True)  # arg12_1
    buf13 = reader.storage(None, 384, dtype_hint=torch.bfloat16)
    reader.tensor(buf13, (6, 32), dtype=torch.bfloat16, is_leaf=True)  # arg13_1
    buf14 = reader.storage(None, 12, dtype_hint=torch.bfloat16)
    reader.tensor(buf14, (6,), dtype=torch.bfloat16, is_leaf=True)  # arg14_1
    buf15 = reader.storage(None, 24576, dtype_hint=torch.bfloat16)
    reader.tensor(buf15, (6, 32, 64), dtype=torch.bfloat16, is_leaf=True)  # arg15_1
    buf16 = reader.storage(None, 24576, dtype_hint=torch.bfloat16)
    reader.tensor(buf16, (6, 64, 32), dtype=torch.bfloat16, is_leaf=True)  # arg16_1
load_args._version = 0
mod = Repro()
if __name__ == '__main__':
    from torch._dynamo.repro.after_aot import run_repro
    with torch.no_grad():
        run_repro(mod, load_args, accuracy=False, command='run', save_dir=None, tracing_mode='real', check_str=None)
        # To run it separately, do 
        # mod, args = run_repro(mod, load_args, accuracy=False, command='get_args', save_dir=None, tracing_mode='real', check_str=None)
        # mod(*args)
