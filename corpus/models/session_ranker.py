
import os

import torch
from torch import tensor, device
import torch.fx as fx
from torch._dynamo.testing import rand_strided
import math
from math import inf
import torch._inductor.inductor_prims



import torch._dynamo.config
import torch._inductor.config
import torch._functorch.config
import torch.fx.experimental._config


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
# torch version: 2.14.1
# torch cuda version: None
# torch git version: Unknown


# torch.cuda.is_available()==False, no GPU info collected
torch._higher_order_ops.triton_kernel_wrap.kernel_side_table.reset_table()

from torch.nn import *
class Repro(torch.nn.Module):
    def __init__(self) -> None:
        super().__init__()



    def forward(self, arg0_1, arg1_1, arg2_1, arg3_1, arg4_1, arg5_1, arg6_1, arg7_1, arg8_1, arg9_1, arg10_1, arg11_1, arg12_1, arg13_1, arg14_1, arg15_1, arg16_1, arg17_1, arg18_1, arg19_1, arg20_1, arg21_1, arg22_1, arg23_1, arg24_1, arg25_1, arg26_1, arg27_1):
        embedding = torch.ops.aten.embedding.default(arg0_1, arg1_1);  arg0_1 = arg1_1 = None
        var_mean = torch.ops.aten.var_mean.correction(embedding, [2], correction = 0, keepdim = True)
        getitem = var_mean[0]
        getitem_1 = var_mean[1];  var_mean = None
        add = torch.ops.aten.add.Tensor(getitem, 1e-05);  getitem = None
        rsqrt = torch.ops.aten.rsqrt.default(add);  add = None
        sub = torch.ops.aten.sub.Tensor(embedding, getitem_1);  getitem_1 = None
        mul = torch.ops.aten.mul.Tensor(sub, rsqrt);  sub = rsqrt = None
        mul_1 = torch.ops.aten.mul.Tensor(mul, arg2_1);  mul = arg2_1 = None
        add_1 = torch.ops.aten.add.Tensor(mul_1, arg3_1);  mul_1 = arg3_1 = None
        view = torch.ops.aten.view.default(add_1, [120, 32]);  add_1 = None
        permute = torch.ops.aten.permute.default(arg4_1, [1, 0]);  arg4_1 = None
        addmm = torch.ops.aten.addmm.default(arg5_1, view, permute);  arg5_1 = view = permute = None
        view_1 = torch.ops.aten.view.default(addmm, [6, 20, 96]);  addmm = None
        split = torch.ops.aten.split.Tensor(view_1, 32, -1);  view_1 = None
        getitem_2 = split[0]
        getitem_3 = split[1]
        getitem_4 = split[2];  split = None
        view_2 = torch.ops.aten.view.default(getitem_2, [6, 20, 4, 8]);  getitem_2 = None
        permute_1 = torch.ops.aten.permute.default(view_2, [0, 2, 1, 3]);  view_2 = None
        view_3 = torch.ops.aten.view.default(getitem_3, [6, 20, 4, 8]);  getitem_3 = None
        permute_2 = torch.ops.aten.permute.default(view_3, [0, 2, 1, 3]);  view_3 = None
        view_4 = torch.ops.aten.view.default(getitem_4, [6, 20, 4, 8]);  getitem_4 = None
        permute_3 = torch.ops.aten.permute.default(view_4, [0, 2, 1, 3]);  view_4 = None
        permute_4 = torch.ops.aten.permute.default(permute_2, [0, 1, 3, 2]);  permute_2 = None
        expand = torch.ops.aten.expand.default(permute_1, [6, 4, 20, 8]);  permute_1 = None
        clone = torch.ops.aten.clone.default(expand, memory_format = torch.contiguous_format);  expand = None
        view_5 = torch.ops.aten.view.default(clone, [24, 20, 8]);  clone = None
        expand_1 = torch.ops.aten.expand.default(permute_4, [6, 4, 8, 20]);  permute_4 = None
        clone_1 = torch.ops.aten.clone.default(expand_1, memory_format = torch.contiguous_format);  expand_1 = None
        view_6 = torch.ops.aten.view.default(clone_1, [24, 8, 20]);  clone_1 = None
        bmm = torch.ops.aten.bmm.default(view_5, view_6);  view_5 = view_6 = None
        view_7 = torch.ops.aten.view.default(bmm, [6, 4, 20, 20]);  bmm = None
        div = torch.ops.aten.div.Tensor(view_7, 8);  view_7 = None
        tanh = torch.ops.aten.tanh.default(div);  div = None
        mul_tensor_4 = torch.ops.aten.mul.Tensor(tanh, 4)
        mul_tensor_5 = torch.ops.aten.mul.Tensor(tanh, 1);  tanh = None
        amax_default_2 = torch.ops.aten.amax.default(mul_tensor_5, [-1], True)
        sub_tensor_2 = torch.ops.aten.sub.Tensor(mul_tensor_5, amax_default_2);  mul_tensor_5 = amax_default_2 = None
        mul_tensor_6 = torch.ops.aten.mul.Tensor(sub_tensor_2, 4);  sub_tensor_2 = None
        amax_default_3 = torch.ops.aten.amax.default(mul_tensor_4, [-1], True)
        sub_tensor_3 = torch.ops.aten.sub.Tensor(mul_tensor_4, amax_default_3);  amax_default_3 = None
        abs_default_1 = torch.ops.aten.abs.default(mul_tensor_4)
        ne_scalar_1 = torch.ops.aten.ne.Scalar(abs_default_1, inf);  abs_default_1 = None
        eq_tensor_1 = torch.ops.aten.eq.Tensor(mul_tensor_4, mul_tensor_4);  mul_tensor_4 = None
        mul_tensor_7 = torch.ops.aten.mul.Tensor(eq_tensor_1, ne_scalar_1);  eq_tensor_1 = ne_scalar_1 = None
        logical_not_default_2 = torch.ops.aten.logical_not.default(mul_tensor_7);  mul_tensor_7 = None
        any_dims_1 = torch.ops.aten.any.dims(logical_not_default_2, [-1], True);  logical_not_default_2 = None
        logical_not_default_3 = torch.ops.aten.logical_not.default(any_dims_1);  any_dims_1 = None
        where_self_1 = torch.ops.aten.where.self(logical_not_default_3, mul_tensor_6, sub_tensor_3);  logical_not_default_3 = mul_tensor_6 = sub_tensor_3 = None
        exp = torch.ops.aten.exp.default(where_self_1);  where_self_1 = None
        sum_1 = torch.ops.aten.sum.dim_IntList(exp, [-1], True)
        div_1 = torch.ops.aten.div.Tensor(exp, sum_1);  exp = sum_1 = None
        expand_2 = torch.ops.aten.expand.default(div_1, [6, 4, 20, 20]);  div_1 = None
        view_8 = torch.ops.aten.view.default(expand_2, [24, 20, 20]);  expand_2 = None
        expand_3 = torch.ops.aten.expand.default(permute_3, [6, 4, 20, 8]);  permute_3 = None
        clone_2 = torch.ops.aten.clone.default(expand_3, memory_format = torch.contiguous_format);  expand_3 = None
        view_9 = torch.ops.aten.view.default(clone_2, [24, 20, 8]);  clone_2 = None
        bmm_1 = torch.ops.aten.bmm.default(view_8, view_9);  view_8 = view_9 = None
        view_10 = torch.ops.aten.view.default(bmm_1, [6, 4, 20, 8]);  bmm_1 = None
        permute_5 = torch.ops.aten.permute.default(view_10, [0, 2, 1, 3]);  view_10 = None
        clone_3 = torch.ops.aten.clone.default(permute_5, memory_format = torch.contiguous_format);  permute_5 = None
        view_11 = torch.ops.aten.view.default(clone_3, [6, 20, 32]);  clone_3 = None
        view_12 = torch.ops.aten.view.default(view_11, [120, 32]);  view_11 = None
        permute_6 = torch.ops.aten.permute.default(arg6_1, [1, 0]);  arg6_1 = None
        addmm_1 = torch.ops.aten.addmm.default(arg7_1, view_12, permute_6);  arg7_1 = view_12 = permute_6 = None
        view_13 = torch.ops.aten.view.default(addmm_1, [6, 20, 32]);  addmm_1 = None
        add_2 = torch.ops.aten.add.Tensor(embedding, view_13);  embedding = view_13 = None
        var_mean_1 = torch.ops.aten.var_mean.correction(add_2, [2], correction = 0, keepdim = True)
        getitem_5 = var_mean_1[0]
        getitem_6 = var_mean_1[1];  var_mean_1 = None
        add_3 = torch.ops.aten.add.Tensor(getitem_5, 1e-05);  getitem_5 = None
        rsqrt_1 = torch.ops.aten.rsqrt.default(add_3);  add_3 = None
        sub_2 = torch.ops.aten.sub.Tensor(add_2, getitem_6);  getitem_6 = None
        mul_3 = torch.ops.aten.mul.Tensor(sub_2, rsqrt_1);  sub_2 = rsqrt_1 = None
        mul_4 = torch.ops.aten.mul.Tensor(mul_3, arg8_1);  mul_3 = arg8_1 = None
        add_4 = torch.ops.aten.add.Tensor(mul_4, arg9_1);  mul_4 = arg9_1 = None
        view_14 = torch.ops.aten.view.default(add_4, [120, 32]);  add_4 = None
        permute_7 = torch.ops.aten.permute.default(arg10_1, [1, 0]);  arg10_1 = None
        addmm_2 = torch.ops.aten.addmm.default(arg11_1, view_14, permute_7);  arg11_1 = view_14 = permute_7 = None
        view_15 = torch.ops.aten.view.default(addmm_2, [6, 20, 128]);  addmm_2 = None
        mul_5 = torch.ops.aten.mul.Tensor(view_15, 0.5)
        mul_6 = torch.ops.aten.mul.Tensor(view_15, 0.7071067811865476);  view_15 = None
        erf = torch.ops.aten.erf.default(mul_6);  mul_6 = None
        add_5 = torch.ops.aten.add.Tensor(erf, 1);  erf = None
        mul_7 = torch.ops.aten.mul.Tensor(mul_5, add_5);  mul_5 = add_5 = None
        view_16 = torch.ops.aten.view.default(mul_7, [120, 128]);  mul_7 = None
        permute_8 = torch.ops.aten.permute.default(arg12_1, [1, 0]);  arg12_1 = None
        addmm_3 = torch.ops.aten.addmm.default(arg13_1, view_16, permute_8);  arg13_1 = view_16 = permute_8 = None
        view_17 = torch.ops.aten.view.default(addmm_3, [6, 20, 32]);  addmm_3 = None
        add_6 = torch.ops.aten.add.Tensor(add_2, view_17);  add_2 = view_17 = None
        var_mean_2 = torch.ops.aten.var_mean.correction(add_6, [2], correction = 0, keepdim = True)
        getitem_7 = var_mean_2[0]
        getitem_8 = var_mean_2[1];  var_mean_2 = None
        add_7 = torch.ops.aten.add.Tensor(getitem_7, 1e-05);  getitem_7 = None
        rsqrt_2 = torch.ops.aten.rsqrt.default(add_7);  add_7 = None
        sub_3 = torch.ops.aten.sub.Tensor(add_6, getitem_8);  getitem_8 = None
        mul_8 = torch.ops.aten.mul.Tensor(sub_3, rsqrt_2);  sub_3 = rsqrt_2 = None
        mul_9 = torch.ops.aten.mul.Tensor(mul_8, arg14_1);  mul_8 = arg14_1 = None
        add_8 = torch.ops.aten.add.Tensor(mul_9, arg15_1);  mul_9 = arg15_1 = None
        view_18 = torch.ops.aten.view.default(add_8, [120, 32]);  add_8 = None
        permute_9 = torch.ops.aten.permute.default(arg16_1, [1, 0]);  arg16_1 = None
        addmm_4 = torch.ops.aten.addmm.default(arg17_1, view_18, permute_9);  arg17_1 = view_18 = permute_9 = None
        view_19 = torch.ops.aten.view.default(addmm_4, [6, 20, 96]);  addmm_4 = None
        split_1 = torch.ops.aten.split.Tensor(view_19, 32, -1);  view_19 = None
        getitem_9 = split_1[0]
        getitem_10 = split_1[1]
        getitem_11 = split_1[2];  split_1 = None
        view_20 = torch.ops.aten.view.default(getitem_9, [6, 20, 4, 8]);  getitem_9 = None
        permute_10 = torch.ops.aten.permute.default(view_20, [0, 2, 1, 3]);  view_20 = None
        view_21 = torch.ops.aten.view.default(getitem_10, [6, 20, 4, 8]);  getitem_10 = None
        permute_11 = torch.ops.aten.permute.default(view_21, [0, 2, 1, 3]);  view_21 = None
        view_22 = torch.ops.aten.view.default(getitem_11, [6, 20, 4, 8]);  getitem_11 = None
        permute_12 = torch.ops.aten.permute.default(view_22, [0, 2, 1, 3]);  view_22 = None
        permute_13 = torch.ops.aten.permute.default(permute_11, [0, 1, 3, 2]);  permute_11 = None
        expand_4 = torch.ops.aten.expand.default(permute_10, [6, 4, 20, 8]);  permute_10 = None
        clone_4 = torch.ops.aten.clone.default(expand_4, memory_format = torch.contiguous_format);  expand_4 = None
        view_23 = torch.ops.aten.view.default(clone_4, [24, 20, 8]);  clone_4 = None
        expand_5 = torch.ops.aten.expand.default(permute_13, [6, 4, 8, 20]);  permute_13 = None
        clone_5 = torch.ops.aten.clone.default(expand_5, memory_format = torch.contiguous_format);  expand_5 = None
        view_24 = torch.ops.aten.view.default(clone_5, [24, 8, 20]);  clone_5 = None
        bmm_2 = torch.ops.aten.bmm.default(view_23, view_24);  view_23 = view_24 = None
        view_25 = torch.ops.aten.view.default(bmm_2, [6, 4, 20, 20]);  bmm_2 = None
        div_2 = torch.ops.aten.div.Tensor(view_25, 8);  view_25 = None
        tanh_1 = torch.ops.aten.tanh.default(div_2);  div_2 = None
        mul_tensor = torch.ops.aten.mul.Tensor(tanh_1, 4)
        mul_tensor_1 = torch.ops.aten.mul.Tensor(tanh_1, 1);  tanh_1 = None
        amax_default = torch.ops.aten.amax.default(mul_tensor_1, [-1], True)
        sub_tensor = torch.ops.aten.sub.Tensor(mul_tensor_1, amax_default);  mul_tensor_1 = amax_default = None
        mul_tensor_2 = torch.ops.aten.mul.Tensor(sub_tensor, 4);  sub_tensor = None
        amax_default_1 = torch.ops.aten.amax.default(mul_tensor, [-1], True)
        sub_tensor_1 = torch.ops.aten.sub.Tensor(mul_tensor, amax_default_1);  amax_default_1 = None
        abs_default = torch.ops.aten.abs.default(mul_tensor)
        ne_scalar = torch.ops.aten.ne.Scalar(abs_default, inf);  abs_default = None
        eq_tensor = torch.ops.aten.eq.Tensor(mul_tensor, mul_tensor);  mul_tensor = None
        mul_tensor_3 = torch.ops.aten.mul.Tensor(eq_tensor, ne_scalar);  eq_tensor = ne_scalar = None
        logical_not_default = torch.ops.aten.logical_not.default(mul_tensor_3);  mul_tensor_3 = None
        any_dims = torch.ops.aten.any.dims(logical_not_default, [-1], True);  logical_not_default = None
        logical_not_default_1 = torch.ops.aten.logical_not.default(any_dims);  any_dims = None
        where_self = torch.ops.aten.where.self(logical_not_default_1, mul_tensor_2, sub_tensor_1);  logical_not_default_1 = mul_tensor_2 = sub_tensor_1 = None
        exp_1 = torch.ops.aten.exp.default(where_self);  where_self = None
        sum_2 = torch.ops.aten.sum.dim_IntList(exp_1, [-1], True)
        div_3 = torch.ops.aten.div.Tensor(exp_1, sum_2);  exp_1 = sum_2 = None
        expand_6 = torch.ops.aten.expand.default(div_3, [6, 4, 20, 20]);  div_3 = None
        view_26 = torch.ops.aten.view.default(expand_6, [24, 20, 20]);  expand_6 = None
        expand_7 = torch.ops.aten.expand.default(permute_12, [6, 4, 20, 8]);  permute_12 = None
        clone_6 = torch.ops.aten.clone.default(expand_7, memory_format = torch.contiguous_format);  expand_7 = None
        view_27 = torch.ops.aten.view.default(clone_6, [24, 20, 8]);  clone_6 = None
        bmm_3 = torch.ops.aten.bmm.default(view_26, view_27);  view_26 = view_27 = None
        view_28 = torch.ops.aten.view.default(bmm_3, [6, 4, 20, 8]);  bmm_3 = None
        permute_14 = torch.ops.aten.permute.default(view_28, [0, 2, 1, 3]);  view_28 = None
        clone_7 = torch.ops.aten.clone.default(permute_14, memory_format = torch.contiguous_format);  permute_14 = None
        view_29 = torch.ops.aten.view.default(clone_7, [6, 20, 32]);  clone_7 = None
        view_30 = torch.ops.aten.view.default(view_29, [120, 32]);  view_29 = None
        permute_15 = torch.ops.aten.permute.default(arg18_1, [1, 0]);  arg18_1 = None
        addmm_5 = torch.ops.aten.addmm.default(arg19_1, view_30, permute_15);  arg19_1 = view_30 = permute_15 = None
        view_31 = torch.ops.aten.view.default(addmm_5, [6, 20, 32]);  addmm_5 = None
        add_9 = torch.ops.aten.add.Tensor(add_6, view_31);  add_6 = view_31 = None
        var_mean_3 = torch.ops.aten.var_mean.correction(add_9, [2], correction = 0, keepdim = True)
        getitem_12 = var_mean_3[0]
        getitem_13 = var_mean_3[1];  var_mean_3 = None
        add_10 = torch.ops.aten.add.Tensor(getitem_12, 1e-05);  getitem_12 = None
        rsqrt_3 = torch.ops.aten.rsqrt.default(add_10);  add_10 = None
        sub_5 = torch.ops.aten.sub.Tensor(add_9, getitem_13);  getitem_13 = None
        mul_11 = torch.ops.aten.mul.Tensor(sub_5, rsqrt_3);  sub_5 = rsqrt_3 = None
        mul_12 = torch.ops.aten.mul.Tensor(mul_11, arg20_1);  mul_11 = arg20_1 = None
        add_11 = torch.ops.aten.add.Tensor(mul_12, arg21_1);  mul_12 = arg21_1 = None
        view_32 = torch.ops.aten.view.default(add_11, [120, 32]);  add_11 = None
        permute_16 = torch.ops.aten.permute.default(arg22_1, [1, 0]);  arg22_1 = None
        addmm_6 = torch.ops.aten.addmm.default(arg23_1, view_32, permute_16);  arg23_1 = view_32 = permute_16 = None
        view_33 = torch.ops.aten.view.default(addmm_6, [6, 20, 128]);  addmm_6 = None
        mul_13 = torch.ops.aten.mul.Tensor(view_33, 0.5)
        mul_14 = torch.ops.aten.mul.Tensor(view_33, 0.7071067811865476);  view_33 = None
        erf_1 = torch.ops.aten.erf.default(mul_14);  mul_14 = None
        add_12 = torch.ops.aten.add.Tensor(erf_1, 1);  erf_1 = None
        mul_15 = torch.ops.aten.mul.Tensor(mul_13, add_12);  mul_13 = add_12 = None
        view_34 = torch.ops.aten.view.default(mul_15, [120, 128]);  mul_15 = None
        permute_17 = torch.ops.aten.permute.default(arg24_1, [1, 0]);  arg24_1 = None
        addmm_7 = torch.ops.aten.addmm.default(arg25_1, view_34, permute_17);  arg25_1 = view_34 = permute_17 = None
        view_35 = torch.ops.aten.view.default(addmm_7, [6, 20, 32]);  addmm_7 = None
        add_13 = torch.ops.aten.add.Tensor(add_9, view_35);  add_9 = view_35 = None
        relu = torch.ops.aten.relu.default(add_13);  add_13 = None
        sum_3 = torch.ops.aten.sum.dim_IntList(relu, [1]);  relu = None
        mul_16 = torch.ops.aten.mul.Tensor(sum_3, 0.05);  sum_3 = None
        permute_18 = torch.ops.aten.permute.default(arg26_1, [1, 0]);  arg26_1 = None
        addmm_8 = torch.ops.aten.addmm.default(arg27_1, mul_16, permute_18);  arg27_1 = mul_16 = permute_18 = None
        sigmoid = torch.ops.aten.sigmoid.default(addmm_8);  addmm_8 = None
        return (sigmoid,)

def load_args(reader):
    buf0 = reader.storage(None, 64000)
    reader.tensor(buf0, (500, 32), is_leaf=True)  # arg0_1
    buf1 = reader.storage(None, 960, dtype_hint=torch.int64)
    reader.tensor(buf1, (6, 20), dtype=torch.int64, is_leaf=True)  # arg1_1
    buf2 = reader.storage(None, 128)
    reader.tensor(buf2, (32,), is_leaf=True)  # arg2_1
    buf3 = reader.storage(None, 128)
    reader.tensor(buf3, (32,), is_leaf=True)  # arg3_1
    buf4 = reader.storage(None, 12288)
    reader.tensor(buf4, (96, 32), is_leaf=True)  # arg4_1
    buf5 = reader.storage(None, 384)
    reader.tensor(buf5, (96,), is_leaf=True)  # arg5_1
    buf6 = reader.storage(None, 4096)
    reader.tensor(buf6, (32, 32), is_leaf=True)  # arg6_1
    buf7 = reader.storage(None, 128)
    reader.tensor(buf7, (32,), is_leaf=True)  # arg7_1
    buf8 = reader.storage(None, 128)
    reader.tensor(buf8, (32,), is_leaf=True)  # arg8_1
    buf9 = reader.storage(None, 128)
    reader.tensor(buf9, (32,), is_leaf=True)  # arg9_1
    buf10 = reader.storage(None, 16384)
    reader.tensor(buf10, (128, 32), is_leaf=True)  # arg10_1
    buf11 = reader.storage(None, 512)
    reader.tensor(buf11, (128,), is_leaf=True)  # arg11_1
    buf12 = reader.storage(None, 16384)
    reader.tensor(buf12, (32, 128), is_leaf=True)  # arg12_1
    buf13 = reader.storage(None, 128)
    reader.tensor(buf13, (32,), is_leaf=True)  # arg13_1
    buf14 = reader.storage(None, 128)
    reader.tensor(buf14, (32,), is_leaf=True)  # arg14_1
    buf15 = reader.storage(None, 128)
    reader.tensor(buf15, (32,), is_leaf=True)  # arg15_1
    buf16 = reader.storage(None, 12288)
    reader.tensor(buf16, (96, 32), is_leaf=True)  # arg16_1
    buf17 = reader.storage(None, 384)
    reader.tensor(buf17, (96,), is_leaf=True)  # arg17_1
    buf18 = reader.storage(None, 4096)
    reader.tensor(buf18, (32, 32), is_leaf=True)  # arg18_1
    buf19 = reader.storage(None, 128)
    reader.tensor(buf19, (32,), is_leaf=True)  # arg19_1
    buf20 = reader.storage(None, 128)
    reader.tensor(buf20, (32,), is_leaf=True)  # arg20_1
    buf21 = reader.storage(None, 128)
    reader.tensor(buf21, (32,), is_leaf=True)  # arg21_1
    buf22 = reader.storage(None, 16384)
    reader.tensor(buf22, (128, 32), is_leaf=True)  # arg22_1
    buf23 = reader.storage(None, 512)
    reader.tensor(buf23, (128,), is_leaf=True)  # arg23_1
    buf24 = reader.storage(None, 16384)
    reader.tensor(buf24, (32, 128), is_leaf=True)  # arg24_1
    buf25 = reader.storage(None, 128)
    reader.tensor(buf25, (32,), is_leaf=True)  # arg25_1
    buf26 = reader.storage(None, 6400)
    reader.tensor(buf26, (50, 32), is_leaf=True)  # arg26_1
    buf27 = reader.storage(None, 200)
    reader.tensor(buf27, (50,), is_leaf=True)  # arg27_1
load_args._version = 0
mod = Repro()
if __name__ == '__main__':
    from torch._dynamo.repro.after_aot import run_repro
    with torch.no_grad():
        run_repro(mod, load_args, accuracy=False, command='run', save_dir=None, tracing_mode='real', check_str=None)
        # To run it separately, do 
        # mod, args = run_repro(mod, load_args, accuracy=False, command='get_args', save_dir=None, tracing_mode='real', check_str=None)
        # mod(*args)
