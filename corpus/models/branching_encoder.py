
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
# torch version: 2.14.1
# torch cuda version: None
# torch git version: Unknown


# torch.cuda.is_available()==False, no GPU info collected
torch._higher_order_ops.triton_kernel_wrap.kernel_side_table.reset_table()

from torch.nn import *
class true_graph_0_0(torch.nn.Module):
    def __init__(self) -> None:
        super().__init__()



    def forward(self, arg0_1, arg1_1, arg2_1, arg3_1, arg4_1, arg5_1, arg6_1, arg7_1, arg8_1, arg9_1, arg10_1, arg11_1, arg12_1):
        var_mean = torch.ops.aten.var_mean.correction(arg0_1, [2], correction = 0, keepdim = True)
        getitem = var_mean[0]
        getitem_1 = var_mean[1];  var_mean = None
        add = torch.ops.aten.add.Tensor(getitem, 1e-05);  getitem = None
        rsqrt = torch.ops.aten.rsqrt.default(add);  add = None
        sub = torch.ops.aten.sub.Tensor(arg0_1, getitem_1);  getitem_1 = None
        mul = torch.ops.aten.mul.Tensor(sub, rsqrt);  sub = rsqrt = None
        mul_1 = torch.ops.aten.mul.Tensor(mul, arg8_1);  mul = arg8_1 = None
        add_1 = torch.ops.aten.add.Tensor(mul_1, arg7_1);  mul_1 = arg7_1 = None
        view = torch.ops.aten.view.default(add_1, [24, 32]);  add_1 = None
        permute = torch.ops.aten.permute.default(arg4_1, [1, 0]);  arg4_1 = None
        addmm = torch.ops.aten.addmm.default(arg3_1, view, permute);  arg3_1 = view = permute = None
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
        mul_tensor_1 = torch.ops.aten.mul.Tensor(tanh, 1);  tanh = None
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
        exp = torch.ops.aten.exp.default(where_self);  where_self = None
        sum_1 = torch.ops.aten.sum.dim_IntList(exp, [-1], True)
        div_1 = torch.ops.aten.div.Tensor(exp, sum_1);  exp = sum_1 = None
        expand_2 = torch.ops.aten.expand.default(div_1, [2, 4, 12, 12]);  div_1 = None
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
        permute_6 = torch.ops.aten.permute.default(arg6_1, [1, 0]);  arg6_1 = None
        addmm_1 = torch.ops.aten.addmm.default(arg5_1, view_12, permute_6);  arg5_1 = view_12 = permute_6 = None
        view_13 = torch.ops.aten.view.default(addmm_1, [2, 12, 32]);  addmm_1 = None
        add_2 = torch.ops.aten.add.Tensor(arg0_1, view_13);  arg0_1 = view_13 = None
        var_mean_1 = torch.ops.aten.var_mean.correction(add_2, [2], correction = 0, keepdim = True)
        getitem_5 = var_mean_1[0]
        getitem_6 = var_mean_1[1];  var_mean_1 = None
        add_3 = torch.ops.aten.add.Tensor(getitem_5, 1e-05);  getitem_5 = None
        rsqrt_1 = torch.ops.aten.rsqrt.default(add_3);  add_3 = None
        sub_2 = torch.ops.aten.sub.Tensor(add_2, getitem_6);  getitem_6 = None
        mul_3 = torch.ops.aten.mul.Tensor(sub_2, rsqrt_1);  sub_2 = rsqrt_1 = None
        mul_4 = torch.ops.aten.mul.Tensor(mul_3, arg10_1);  mul_3 = arg10_1 = None
        add_4 = torch.ops.aten.add.Tensor(mul_4, arg9_1);  mul_4 = arg9_1 = None
        view_14 = torch.ops.aten.view.default(add_4, [24, 32]);  add_4 = None
        permute_7 = torch.ops.aten.permute.default(arg2_1, [1, 0]);  arg2_1 = None
        addmm_2 = torch.ops.aten.addmm.default(arg1_1, view_14, permute_7);  arg1_1 = view_14 = permute_7 = None
        view_15 = torch.ops.aten.view.default(addmm_2, [2, 12, 128]);  addmm_2 = None
        mul_5 = torch.ops.aten.mul.Tensor(view_15, 0.5)
        mul_6 = torch.ops.aten.mul.Tensor(view_15, 0.7071067811865476);  view_15 = None
        erf = torch.ops.aten.erf.default(mul_6);  mul_6 = None
        add_5 = torch.ops.aten.add.Tensor(erf, 1);  erf = None
        mul_7 = torch.ops.aten.mul.Tensor(mul_5, add_5);  mul_5 = add_5 = None
        view_16 = torch.ops.aten.view.default(mul_7, [24, 128]);  mul_7 = None
        permute_8 = torch.ops.aten.permute.default(arg12_1, [1, 0]);  arg12_1 = None
        addmm_3 = torch.ops.aten.addmm.default(arg11_1, view_16, permute_8);  arg11_1 = view_16 = permute_8 = None
        view_17 = torch.ops.aten.view.default(addmm_3, [2, 12, 32]);  addmm_3 = None
        add_6 = torch.ops.aten.add.Tensor(add_2, view_17);  add_2 = view_17 = None
        return (add_6,)


class false_graph_0_1(torch.nn.Module):
    def __init__(self) -> None:
        super().__init__()



    def forward(self, arg0_1, arg1_1, arg2_1, arg3_1, arg4_1, arg5_1, arg6_1, arg7_1, arg8_1, arg9_1, arg10_1, arg11_1, arg12_1):
        clone = torch.ops.aten.clone.default(arg0_1);  arg0_1 = None
        return (clone,)


class true_graph_1_2(torch.nn.Module):
    def __init__(self) -> None:
        super().__init__()



    def forward(self, arg0_1, arg1_1, arg2_1, arg3_1, arg4_1, arg5_1, arg6_1, arg7_1, arg8_1, arg9_1, arg10_1, arg11_1, arg12_1):
        var_mean = torch.ops.aten.var_mean.correction(arg0_1, [2], correction = 0, keepdim = True)
        getitem = var_mean[0]
        getitem_1 = var_mean[1];  var_mean = None
        add = torch.ops.aten.add.Tensor(getitem, 1e-05);  getitem = None
        rsqrt = torch.ops.aten.rsqrt.default(add);  add = None
        sub = torch.ops.aten.sub.Tensor(arg0_1, getitem_1);  getitem_1 = None
        mul = torch.ops.aten.mul.Tensor(sub, rsqrt);  sub = rsqrt = None
        mul_1 = torch.ops.aten.mul.Tensor(mul, arg8_1);  mul = arg8_1 = None
        add_1 = torch.ops.aten.add.Tensor(mul_1, arg7_1);  mul_1 = arg7_1 = None
        view = torch.ops.aten.view.default(add_1, [24, 32]);  add_1 = None
        permute = torch.ops.aten.permute.default(arg4_1, [1, 0]);  arg4_1 = None
        addmm = torch.ops.aten.addmm.default(arg3_1, view, permute);  arg3_1 = view = permute = None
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
        mul_tensor_1 = torch.ops.aten.mul.Tensor(tanh, 1);  tanh = None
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
        exp = torch.ops.aten.exp.default(where_self);  where_self = None
        sum_1 = torch.ops.aten.sum.dim_IntList(exp, [-1], True)
        div_1 = torch.ops.aten.div.Tensor(exp, sum_1);  exp = sum_1 = None
        expand_2 = torch.ops.aten.expand.default(div_1, [2, 4, 12, 12]);  div_1 = None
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
        permute_6 = torch.ops.aten.permute.default(arg6_1, [1, 0]);  arg6_1 = None
        addmm_1 = torch.ops.aten.addmm.default(arg5_1, view_12, permute_6);  arg5_1 = view_12 = permute_6 = None
        view_13 = torch.ops.aten.view.default(addmm_1, [2, 12, 32]);  addmm_1 = None
        add_2 = torch.ops.aten.add.Tensor(arg0_1, view_13);  arg0_1 = view_13 = None
        var_mean_1 = torch.ops.aten.var_mean.correction(add_2, [2], correction = 0, keepdim = True)
        getitem_5 = var_mean_1[0]
        getitem_6 = var_mean_1[1];  var_mean_1 = None
        add_3 = torch.ops.aten.add.Tensor(getitem_5, 1e-05);  getitem_5 = None
        rsqrt_1 = torch.ops.aten.rsqrt.default(add_3);  add_3 = None
        sub_2 = torch.ops.aten.sub.Tensor(add_2, getitem_6);  getitem_6 = None
        mul_3 = torch.ops.aten.mul.Tensor(sub_2, rsqrt_1);  sub_2 = rsqrt_1 = None
        mul_4 = torch.ops.aten.mul.Tensor(mul_3, arg10_1);  mul_3 = arg10_1 = None
        add_4 = torch.ops.aten.add.Tensor(mul_4, arg9_1);  mul_4 = arg9_1 = None
        view_14 = torch.ops.aten.view.default(add_4, [24, 32]);  add_4 = None
        permute_7 = torch.ops.aten.permute.default(arg2_1, [1, 0]);  arg2_1 = None
        addmm_2 = torch.ops.aten.addmm.default(arg1_1, view_14, permute_7);  arg1_1 = view_14 = permute_7 = None
        view_15 = torch.ops.aten.view.default(addmm_2, [2, 12, 128]);  addmm_2 = None
        mul_5 = torch.ops.aten.mul.Tensor(view_15, 0.5)
        mul_6 = torch.ops.aten.mul.Tensor(view_15, 0.7071067811865476);  view_15 = None
        erf = torch.ops.aten.erf.default(mul_6);  mul_6 = None
        add_5 = torch.ops.aten.add.Tensor(erf, 1);  erf = None
        mul_7 = torch.ops.aten.mul.Tensor(mul_5, add_5);  mul_5 = add_5 = None
        view_16 = torch.ops.aten.view.default(mul_7, [24, 128]);  mul_7 = None
        permute_8 = torch.ops.aten.permute.default(arg12_1, [1, 0]);  arg12_1 = None
        addmm_3 = torch.ops.aten.addmm.default(arg11_1, view_16, permute_8);  arg11_1 = view_16 = permute_8 = None
        view_17 = torch.ops.aten.view.default(addmm_3, [2, 12, 32]);  addmm_3 = None
        add_6 = torch.ops.aten.add.Tensor(add_2, view_17);  add_2 = view_17 = None
        return (add_6,)


class false_graph_1_3(torch.nn.Module):
    def __init__(self) -> None:
        super().__init__()



    def forward(self, arg0_1, arg1_1, arg2_1, arg3_1, arg4_1, arg5_1, arg6_1, arg7_1, arg8_1, arg9_1, arg10_1, arg11_1, arg12_1):
        clone = torch.ops.aten.clone.default(arg0_1);  arg0_1 = None
        return (clone,)


class true_graph_2_4(torch.nn.Module):
    def __init__(self) -> None:
        super().__init__()



    def forward(self, arg0_1, arg1_1, arg2_1, arg3_1, arg4_1, arg5_1, arg6_1, arg7_1, arg8_1, arg9_1, arg10_1, arg11_1, arg12_1):
        var_mean = torch.ops.aten.var_mean.correction(arg0_1, [2], correction = 0, keepdim = True)
        getitem = var_mean[0]
        getitem_1 = var_mean[1];  var_mean = None
        add = torch.ops.aten.add.Tensor(getitem, 1e-05);  getitem = None
        rsqrt = torch.ops.aten.rsqrt.default(add);  add = None
        sub = torch.ops.aten.sub.Tensor(arg0_1, getitem_1);  getitem_1 = None
        mul = torch.ops.aten.mul.Tensor(sub, rsqrt);  sub = rsqrt = None
        mul_1 = torch.ops.aten.mul.Tensor(mul, arg8_1);  mul = arg8_1 = None
        add_1 = torch.ops.aten.add.Tensor(mul_1, arg7_1);  mul_1 = arg7_1 = None
        view = torch.ops.aten.view.default(add_1, [24, 32]);  add_1 = None
        permute = torch.ops.aten.permute.default(arg4_1, [1, 0]);  arg4_1 = None
        addmm = torch.ops.aten.addmm.default(arg3_1, view, permute);  arg3_1 = view = permute = None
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
        mul_tensor_1 = torch.ops.aten.mul.Tensor(tanh, 1);  tanh = None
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
        exp = torch.ops.aten.exp.default(where_self);  where_self = None
        sum_1 = torch.ops.aten.sum.dim_IntList(exp, [-1], True)
        div_1 = torch.ops.aten.div.Tensor(exp, sum_1);  exp = sum_1 = None
        expand_2 = torch.ops.aten.expand.default(div_1, [2, 4, 12, 12]);  div_1 = None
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
        permute_6 = torch.ops.aten.permute.default(arg6_1, [1, 0]);  arg6_1 = None
        addmm_1 = torch.ops.aten.addmm.default(arg5_1, view_12, permute_6);  arg5_1 = view_12 = permute_6 = None
        view_13 = torch.ops.aten.view.default(addmm_1, [2, 12, 32]);  addmm_1 = None
        add_2 = torch.ops.aten.add.Tensor(arg0_1, view_13);  arg0_1 = view_13 = None
        var_mean_1 = torch.ops.aten.var_mean.correction(add_2, [2], correction = 0, keepdim = True)
        getitem_5 = var_mean_1[0]
        getitem_6 = var_mean_1[1];  var_mean_1 = None
        add_3 = torch.ops.aten.add.Tensor(getitem_5, 1e-05);  getitem_5 = None
        rsqrt_1 = torch.ops.aten.rsqrt.default(add_3);  add_3 = None
        sub_2 = torch.ops.aten.sub.Tensor(add_2, getitem_6);  getitem_6 = None
        mul_3 = torch.ops.aten.mul.Tensor(sub_2, rsqrt_1);  sub_2 = rsqrt_1 = None
        mul_4 = torch.ops.aten.mul.Tensor(mul_3, arg10_1);  mul_3 = arg10_1 = None
        add_4 = torch.ops.aten.add.Tensor(mul_4, arg9_1);  mul_4 = arg9_1 = None
        view_14 = torch.ops.aten.view.default(add_4, [24, 32]);  add_4 = None
        permute_7 = torch.ops.aten.permute.default(arg2_1, [1, 0]);  arg2_1 = None
        addmm_2 = torch.ops.aten.addmm.default(arg1_1, view_14, permute_7);  arg1_1 = view_14 = permute_7 = None
        view_15 = torch.ops.aten.view.default(addmm_2, [2, 12, 128]);  addmm_2 = None
        mul_5 = torch.ops.aten.mul.Tensor(view_15, 0.5)
        mul_6 = torch.ops.aten.mul.Tensor(view_15, 0.7071067811865476);  view_15 = None
        erf = torch.ops.aten.erf.default(mul_6);  mul_6 = None
        add_5 = torch.ops.aten.add.Tensor(erf, 1);  erf = None
        mul_7 = torch.ops.aten.mul.Tensor(mul_5, add_5);  mul_5 = add_5 = None
        view_16 = torch.ops.aten.view.default(mul_7, [24, 128]);  mul_7 = None
        permute_8 = torch.ops.aten.permute.default(arg12_1, [1, 0]);  arg12_1 = None
        addmm_3 = torch.ops.aten.addmm.default(arg11_1, view_16, permute_8);  arg11_1 = view_16 = permute_8 = None
        view_17 = torch.ops.aten.view.default(addmm_3, [2, 12, 32]);  addmm_3 = None
        add_6 = torch.ops.aten.add.Tensor(add_2, view_17);  add_2 = view_17 = None
        return (add_6,)


class false_graph_2_5(torch.nn.Module):
    def __init__(self) -> None:
        super().__init__()



    def forward(self, arg0_1, arg1_1, arg2_1, arg3_1, arg4_1, arg5_1, arg6_1, arg7_1, arg8_1, arg9_1, arg10_1, arg11_1, arg12_1):
        clone = torch.ops.aten.clone.default(arg0_1);  arg0_1 = None
        return (clone,)


class true_graph_3_6(torch.nn.Module):
    def __init__(self) -> None:
        super().__init__()



    def forward(self, arg0_1, arg1_1, arg2_1, arg3_1, arg4_1, arg5_1, arg6_1, arg7_1, arg8_1, arg9_1, arg10_1, arg11_1, arg12_1):
        var_mean = torch.ops.aten.var_mean.correction(arg0_1, [2], correction = 0, keepdim = True)
        getitem = var_mean[0]
        getitem_1 = var_mean[1];  var_mean = None
        add = torch.ops.aten.add.Tensor(getitem, 1e-05);  getitem = None
        rsqrt = torch.ops.aten.rsqrt.default(add);  add = None
        sub = torch.ops.aten.sub.Tensor(arg0_1, getitem_1);  getitem_1 = None
        mul = torch.ops.aten.mul.Tensor(sub, rsqrt);  sub = rsqrt = None
        mul_1 = torch.ops.aten.mul.Tensor(mul, arg8_1);  mul = arg8_1 = None
        add_1 = torch.ops.aten.add.Tensor(mul_1, arg7_1);  mul_1 = arg7_1 = None
        view = torch.ops.aten.view.default(add_1, [24, 32]);  add_1 = None
        permute = torch.ops.aten.permute.default(arg4_1, [1, 0]);  arg4_1 = None
        addmm = torch.ops.aten.addmm.default(arg3_1, view, permute);  arg3_1 = view = permute = None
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
        mul_tensor_1 = torch.ops.aten.mul.Tensor(tanh, 1);  tanh = None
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
        exp = torch.ops.aten.exp.default(where_self);  where_self = None
        sum_1 = torch.ops.aten.sum.dim_IntList(exp, [-1], True)
        div_1 = torch.ops.aten.div.Tensor(exp, sum_1);  exp = sum_1 = None
        expand_2 = torch.ops.aten.expand.default(div_1, [2, 4, 12, 12]);  div_1 = None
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
        permute_6 = torch.ops.aten.permute.default(arg6_1, [1, 0]);  arg6_1 = None
        addmm_1 = torch.ops.aten.addmm.default(arg5_1, view_12, permute_6);  arg5_1 = view_12 = permute_6 = None
        view_13 = torch.ops.aten.view.default(addmm_1, [2, 12, 32]);  addmm_1 = None
        add_2 = torch.ops.aten.add.Tensor(arg0_1, view_13);  arg0_1 = view_13 = None
        var_mean_1 = torch.ops.aten.var_mean.correction(add_2, [2], correction = 0, keepdim = True)
        getitem_5 = var_mean_1[0]
        getitem_6 = var_mean_1[1];  var_mean_1 = None
        add_3 = torch.ops.aten.add.Tensor(getitem_5, 1e-05);  getitem_5 = None
        rsqrt_1 = torch.ops.aten.rsqrt.default(add_3);  add_3 = None
        sub_2 = torch.ops.aten.sub.Tensor(add_2, getitem_6);  getitem_6 = None
        mul_3 = torch.ops.aten.mul.Tensor(sub_2, rsqrt_1);  sub_2 = rsqrt_1 = None
        mul_4 = torch.ops.aten.mul.Tensor(mul_3, arg10_1);  mul_3 = arg10_1 = None
        add_4 = torch.ops.aten.add.Tensor(mul_4, arg9_1);  mul_4 = arg9_1 = None
        view_14 = torch.ops.aten.view.default(add_4, [24, 32]);  add_4 = None
        permute_7 = torch.ops.aten.permute.default(arg2_1, [1, 0]);  arg2_1 = None
        addmm_2 = torch.ops.aten.addmm.default(arg1_1, view_14, permute_7);  arg1_1 = view_14 = permute_7 = None
        view_15 = torch.ops.aten.view.default(addmm_2, [2, 12, 128]);  addmm_2 = None
        mul_5 = torch.ops.aten.mul.Tensor(view_15, 0.5)
        mul_6 = torch.ops.aten.mul.Tensor(view_15, 0.7071067811865476);  view_15 = None
        erf = torch.ops.aten.erf.default(mul_6);  mul_6 = None
        add_5 = torch.ops.aten.add.Tensor(erf, 1);  erf = None
        mul_7 = torch.ops.aten.mul.Tensor(mul_5, add_5);  mul_5 = add_5 = None
        view_16 = torch.ops.aten.view.default(mul_7, [24, 128]);  mul_7 = None
        permute_8 = torch.ops.aten.permute.default(arg12_1, [1, 0]);  arg12_1 = None
        addmm_3 = torch.ops.aten.addmm.default(arg11_1, view_16, permute_8);  arg11_1 = view_16 = permute_8 = None
        view_17 = torch.ops.aten.view.default(addmm_3, [2, 12, 32]);  addmm_3 = None
        add_6 = torch.ops.aten.add.Tensor(add_2, view_17);  add_2 = view_17 = None
        return (add_6,)


class false_graph_3_7(torch.nn.Module):
    def __init__(self) -> None:
        super().__init__()



    def forward(self, arg0_1, arg1_1, arg2_1, arg3_1, arg4_1, arg5_1, arg6_1, arg7_1, arg8_1, arg9_1, arg10_1, arg11_1, arg12_1):
        clone = torch.ops.aten.clone.default(arg0_1);  arg0_1 = None
        return (clone,)


class Repro(torch.nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.true_graph_0 = true_graph_0_0()
        self.false_graph_0 = false_graph_0_1()
        self.true_graph_1 = true_graph_1_2()
        self.false_graph_1 = false_graph_1_3()
        self.true_graph_2 = true_graph_2_4()
        self.false_graph_2 = false_graph_2_5()
        self.true_graph_3 = true_graph_3_6()
        self.false_graph_3 = false_graph_3_7()



    def forward(self, arg0_1, arg1_1, arg2_1, arg3_1, arg4_1, arg5_1, arg6_1, arg7_1, arg8_1, arg9_1, arg10_1, arg11_1, arg12_1, arg13_1, arg14_1, arg15_1, arg16_1, arg17_1, arg18_1, arg19_1, arg20_1, arg21_1, arg22_1, arg23_1, arg24_1, arg25_1, arg26_1, arg27_1, arg28_1, arg29_1, arg30_1, arg31_1, arg32_1, arg33_1, arg34_1, arg35_1, arg36_1, arg37_1, arg38_1, arg39_1, arg40_1, arg41_1, arg42_1, arg43_1, arg44_1, arg45_1, arg46_1, arg47_1, arg48_1, arg49_1):
        select = torch.ops.aten.select.int(arg0_1, 0, 0)
        gt = torch.ops.aten.gt.Scalar(select, 0);  select = None
        true_graph_0 = self.true_graph_0
        false_graph_0 = self.false_graph_0
        cond = torch.ops.higher_order.cond(gt, true_graph_0, false_graph_0, (arg1_1, arg11_1, arg10_1, arg5_1, arg4_1, arg7_1, arg6_1, arg3_1, arg2_1, arg9_1, arg8_1, arg13_1, arg12_1));  gt = true_graph_0 = false_graph_0 = arg1_1 = arg11_1 = arg10_1 = arg5_1 = arg4_1 = arg7_1 = arg6_1 = arg3_1 = arg2_1 = arg9_1 = arg8_1 = arg13_1 = arg12_1 = None
        getitem = cond[0];  cond = None
        select_1 = torch.ops.aten.select.int(arg0_1, 0, 1)
        gt_1 = torch.ops.aten.gt.Scalar(select_1, 0);  select_1 = None
        true_graph_1 = self.true_graph_1
        false_graph_1 = self.false_graph_1
        cond_1 = torch.ops.higher_order.cond(gt_1, true_graph_1, false_graph_1, (getitem, arg23_1, arg22_1, arg17_1, arg16_1, arg19_1, arg18_1, arg15_1, arg14_1, arg21_1, arg20_1, arg25_1, arg24_1));  gt_1 = true_graph_1 = false_graph_1 = getitem = arg23_1 = arg22_1 = arg17_1 = arg16_1 = arg19_1 = arg18_1 = arg15_1 = arg14_1 = arg21_1 = arg20_1 = arg25_1 = arg24_1 = None
        getitem_1 = cond_1[0];  cond_1 = None
        select_2 = torch.ops.aten.select.int(arg0_1, 0, 2)
        gt_2 = torch.ops.aten.gt.Scalar(select_2, 0);  select_2 = None
        true_graph_2 = self.true_graph_2
        false_graph_2 = self.false_graph_2
        cond_2 = torch.ops.higher_order.cond(gt_2, true_graph_2, false_graph_2, (getitem_1, arg35_1, arg34_1, arg29_1, arg28_1, arg31_1, arg30_1, arg27_1, arg26_1, arg33_1, arg32_1, arg37_1, arg36_1));  gt_2 = true_graph_2 = false_graph_2 = getitem_1 = arg35_1 = arg34_1 = arg29_1 = arg28_1 = arg31_1 = arg30_1 = arg27_1 = arg26_1 = arg33_1 = arg32_1 = arg37_1 = arg36_1 = None
        getitem_2 = cond_2[0];  cond_2 = None
        select_3 = torch.ops.aten.select.int(arg0_1, 0, 3);  arg0_1 = None
        gt_3 = torch.ops.aten.gt.Scalar(select_3, 0);  select_3 = None
        true_graph_3 = self.true_graph_3
        false_graph_3 = self.false_graph_3
        cond_3 = torch.ops.higher_order.cond(gt_3, true_graph_3, false_graph_3, (getitem_2, arg47_1, arg46_1, arg41_1, arg40_1, arg43_1, arg42_1, arg39_1, arg38_1, arg45_1, arg44_1, arg49_1, arg48_1));  gt_3 = true_graph_3 = false_graph_3 = getitem_2 = arg47_1 = arg46_1 = arg41_1 = arg40_1 = arg43_1 = arg42_1 = arg39_1 = arg38_1 = arg45_1 = arg44_1 = arg49_1 = arg48_1 = None
        getitem_3 = cond_3[0];  cond_3 = None
        return (getitem_3,)

def load_args(reader):
    buf0 = reader.storage(None, 16)
    reader.tensor(buf0, (4,), is_leaf=True)  # arg0_1
    buf1 = reader.storage(None, 3072)
    reader.tensor(buf1, (2, 12, 32), is_leaf=True)  # arg1_1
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
    buf26 = reader.storage(None, 128)
    reader.tensor(buf26, (32,), is_leaf=True)  # arg26_1
    buf27 = reader.storage(None, 128)
    reader.tensor(buf27, (32,), is_leaf=True)  # arg27_1
    buf28 = reader.storage(None, 12288)
    reader.tensor(buf28, (96, 32), is_leaf=True)  # arg28_1
    buf29 = reader.storage(None, 384)
    reader.tensor(buf29, (96,), is_leaf=True)  # arg29_1
    buf30 = reader.storage(None, 4096)
    reader.tensor(buf30, (32, 32), is_leaf=True)  # arg30_1
    buf31 = reader.storage(None, 128)
    reader.tensor(buf31, (32,), is_leaf=True)  # arg31_1
    buf32 = reader.storage(None, 128)
    reader.tensor(buf32, (32,), is_leaf=True)  # arg32_1
    buf33 = reader.storage(None, 128)
    reader.tensor(buf33, (32,), is_leaf=True)  # arg33_1
    buf34 = reader.storage(None, 16384)
    reader.tensor(buf34, (128, 32), is_leaf=True)  # arg34_1
    buf35 = reader.storage(None, 512)
    reader.tensor(buf35, (128,), is_leaf=True)  # arg35_1
    buf36 = reader.storage(None, 16384)
    reader.tensor(buf36, (32, 128), is_leaf=True)  # arg36_1
    buf37 = reader.storage(None, 128)
    reader.tensor(buf37, (32,), is_leaf=True)  # arg37_1
    buf38 = reader.storage(None, 128)
    reader.tensor(buf38, (32,), is_leaf=True)  # arg38_1
    buf39 = reader.storage(None, 128)
    reader.tensor(buf39, (32,), is_leaf=True)  # arg39_1
    buf40 = reader.storage(None, 12288)
    reader.tensor(buf40, (96, 32), is_leaf=True)  # arg40_1
    buf41 = reader.storage(None, 384)
    reader.tensor(buf41, (96,), is_leaf=True)  # arg41_1
    buf42 = reader.storage(None, 4096)
    reader.tensor(buf42, (32, 32), is_leaf=True)  # arg42_1
    buf43 = reader.storage(None, 128)
    reader.tensor(buf43, (32,), is_leaf=True)  # arg43_1
    buf44 = reader.storage(None, 128)
    reader.tensor(buf44, (32,), is_leaf=True)  # arg44_1
    buf45 = reader.storage(None, 128)
    reader.tensor(buf45, (32,), is_leaf=True)  # arg45_1
    buf46 = reader.storage(None, 16384)
    reader.tensor(buf46, (128, 32), is_leaf=True)  # arg46_1
    buf47 = reader.storage(None, 512)
    reader.tensor(buf47, (128,), is_leaf=True)  # arg47_1
    buf48 = reader.storage(None, 16384)
    reader.tensor(buf48, (32, 128), is_leaf=True)  # arg48_1
    buf49 = reader.storage(None, 128)
    reader.tensor(buf49, (32,), is_leaf=True)  # arg49_1
load_args._version = 0
mod = Repro()
if __name__ == '__main__':
    from torch._dynamo.repro.after_aot import run_repro
    with torch.no_grad():
        run_repro(mod, load_args, accuracy=False, command='run', save_dir=None, tracing_mode='real', check_str=None)
        # To run it separately, do 
        # mod, args = run_repro(mod, load_args, accuracy=False, command='get_args', save_dir=None, tracing_mode='real', check_str=None)
        # mod(*args)
