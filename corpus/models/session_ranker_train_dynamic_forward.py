s39 = 20
s72 = 6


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



    def forward(self, primals_1, primals_2, primals_3, primals_4, primals_5, primals_6, primals_7, primals_8, primals_9, primals_10, primals_11, primals_12, primals_13, primals_14, primals_15, primals_16, primals_17, primals_18, primals_19, primals_20, primals_21, primals_22, primals_23, primals_24, primals_25, primals_26, primals_27, primals_28, primals_29, primals_30):
        embedding = torch.ops.aten.embedding.default(primals_1, primals_4);  primals_1 = None
        var_mean = torch.ops.aten.var_mean.correction(embedding, [2], correction = 0, keepdim = True)
        getitem = var_mean[0]
        getitem_1 = var_mean[1];  var_mean = None
        add_4 = torch.ops.aten.add.Tensor(getitem, 1e-05);  getitem = None
        rsqrt = torch.ops.aten.rsqrt.default(add_4);  add_4 = None
        sub_2 = torch.ops.aten.sub.Tensor(embedding, getitem_1)
        mul_7 = torch.ops.aten.mul.Tensor(sub_2, rsqrt);  sub_2 = None
        mul_8 = torch.ops.aten.mul.Tensor(mul_7, primals_5);  mul_7 = None
        add_5 = torch.ops.aten.add.Tensor(mul_8, primals_6);  mul_8 = primals_6 = None
        mul_22 = primals_2 * primals_3
        view = torch.ops.aten.view.default(add_5, [mul_22, 32]);  add_5 = None
        permute = torch.ops.aten.permute.default(primals_7, [1, 0])
        addmm = torch.ops.aten.addmm.default(primals_8, view, permute);  primals_8 = permute = None
        view_1 = torch.ops.aten.view.default(addmm, [primals_2, primals_3, 96]);  addmm = None
        split = torch.ops.aten.split.Tensor(view_1, 32, -1);  view_1 = None
        getitem_2 = split[0]
        getitem_3 = split[1]
        getitem_4 = split[2];  split = None
        view_2 = torch.ops.aten.view.default(getitem_2, [primals_2, primals_3, 4, 8]);  getitem_2 = None
        permute_1 = torch.ops.aten.permute.default(view_2, [0, 2, 1, 3]);  view_2 = None
        view_3 = torch.ops.aten.view.default(getitem_3, [primals_2, primals_3, 4, 8]);  getitem_3 = None
        permute_2 = torch.ops.aten.permute.default(view_3, [0, 2, 1, 3]);  view_3 = None
        view_4 = torch.ops.aten.view.default(getitem_4, [primals_2, primals_3, 4, 8]);  getitem_4 = None
        permute_3 = torch.ops.aten.permute.default(view_4, [0, 2, 1, 3]);  view_4 = None
        permute_4 = torch.ops.aten.permute.default(permute_2, [0, 1, 3, 2]);  permute_2 = None
        mul_60 = primals_2 * 4
        expand = torch.ops.aten.expand.default(permute_1, [primals_2, 4, primals_3, 8]);  permute_1 = None
        clone = torch.ops.aten.clone.default(expand, memory_format = torch.contiguous_format);  expand = None
        view_5 = torch.ops.aten.view.default(clone, [mul_60, primals_3, 8]);  clone = None
        expand_1 = torch.ops.aten.expand.default(permute_4, [primals_2, 4, 8, primals_3]);  permute_4 = None
        clone_1 = torch.ops.aten.clone.default(expand_1, memory_format = torch.contiguous_format);  expand_1 = None
        view_6 = torch.ops.aten.view.default(clone_1, [mul_60, 8, primals_3]);  clone_1 = None
        bmm = torch.ops.aten.bmm.default(view_5, view_6)
        view_7 = torch.ops.aten.view.default(bmm, [primals_2, 4, primals_3, primals_3])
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
        expand_2 = torch.ops.aten.expand.default(div_1, [primals_2, 4, primals_3, primals_3])
        view_8 = torch.ops.aten.view.default(expand_2, [mul_60, primals_3, primals_3]);  expand_2 = None
        expand_3 = torch.ops.aten.expand.default(permute_3, [primals_2, 4, primals_3, 8]);  permute_3 = None
        clone_2 = torch.ops.aten.clone.default(expand_3, memory_format = torch.contiguous_format);  expand_3 = None
        view_9 = torch.ops.aten.view.default(clone_2, [mul_60, primals_3, 8]);  clone_2 = None
        bmm_1 = torch.ops.aten.bmm.default(view_8, view_9);  view_8 = None
        view_10 = torch.ops.aten.view.default(bmm_1, [primals_2, 4, primals_3, 8]);  bmm_1 = None
        permute_5 = torch.ops.aten.permute.default(view_10, [0, 2, 1, 3]);  view_10 = None
        clone_3 = torch.ops.aten.clone.default(permute_5, memory_format = torch.contiguous_format);  permute_5 = None
        view_11 = torch.ops.aten.view.default(clone_3, [primals_2, primals_3, 32]);  clone_3 = None
        view_12 = torch.ops.aten.view.default(view_11, [mul_22, 32]);  view_11 = None
        permute_6 = torch.ops.aten.permute.default(primals_9, [1, 0])
        addmm_1 = torch.ops.aten.addmm.default(primals_10, view_12, permute_6);  primals_10 = permute_6 = None
        view_13 = torch.ops.aten.view.default(addmm_1, [primals_2, primals_3, 32])
        add_198 = torch.ops.aten.add.Tensor(embedding, view_13);  view_13 = None
        var_mean_1 = torch.ops.aten.var_mean.correction(add_198, [2], correction = 0, keepdim = True)
        getitem_5 = var_mean_1[0]
        getitem_6 = var_mean_1[1];  var_mean_1 = None
        add_203 = torch.ops.aten.add.Tensor(getitem_5, 1e-05);  getitem_5 = None
        rsqrt_1 = torch.ops.aten.rsqrt.default(add_203);  add_203 = None
        sub_98 = torch.ops.aten.sub.Tensor(add_198, getitem_6)
        mul_282 = torch.ops.aten.mul.Tensor(sub_98, rsqrt_1);  sub_98 = None
        mul_283 = torch.ops.aten.mul.Tensor(mul_282, primals_11);  mul_282 = None
        add_204 = torch.ops.aten.add.Tensor(mul_283, primals_12);  mul_283 = primals_12 = None
        view_14 = torch.ops.aten.view.default(add_204, [mul_22, 32]);  add_204 = None
        permute_7 = torch.ops.aten.permute.default(primals_13, [1, 0])
        addmm_2 = torch.ops.aten.addmm.default(primals_14, view_14, permute_7);  primals_14 = permute_7 = None
        view_15 = torch.ops.aten.view.default(addmm_2, [primals_2, primals_3, 128])
        mul_305 = torch.ops.aten.mul.Tensor(view_15, 0.5)
        mul_306 = torch.ops.aten.mul.Tensor(view_15, 0.7071067811865476);  view_15 = None
        erf = torch.ops.aten.erf.default(mul_306);  mul_306 = None
        add_227 = torch.ops.aten.add.Tensor(erf, 1);  erf = None
        mul_307 = torch.ops.aten.mul.Tensor(mul_305, add_227);  mul_305 = add_227 = None
        view_16 = torch.ops.aten.view.default(mul_307, [mul_22, 128]);  mul_307 = None
        permute_8 = torch.ops.aten.permute.default(primals_15, [1, 0])
        addmm_3 = torch.ops.aten.addmm.default(primals_16, view_16, permute_8);  primals_16 = permute_8 = None
        view_17 = torch.ops.aten.view.default(addmm_3, [primals_2, primals_3, 32]);  addmm_3 = None
        add_242 = torch.ops.aten.add.Tensor(add_198, view_17);  add_198 = view_17 = None
        var_mean_2 = torch.ops.aten.var_mean.correction(add_242, [2], correction = 0, keepdim = True)
        getitem_7 = var_mean_2[0]
        getitem_8 = var_mean_2[1];  var_mean_2 = None
        add_247 = torch.ops.aten.add.Tensor(getitem_7, 1e-05);  getitem_7 = None
        rsqrt_2 = torch.ops.aten.rsqrt.default(add_247);  add_247 = None
        sub_117 = torch.ops.aten.sub.Tensor(add_242, getitem_8);  getitem_8 = None
        mul_332 = torch.ops.aten.mul.Tensor(sub_117, rsqrt_2);  sub_117 = None
        mul_333 = torch.ops.aten.mul.Tensor(mul_332, primals_17)
        add_248 = torch.ops.aten.add.Tensor(mul_333, primals_18);  mul_333 = primals_18 = None
        view_18 = torch.ops.aten.view.default(add_248, [mul_22, 32]);  add_248 = None
        permute_9 = torch.ops.aten.permute.default(primals_19, [1, 0])
        addmm_4 = torch.ops.aten.addmm.default(primals_20, view_18, permute_9);  primals_20 = permute_9 = None
        view_19 = torch.ops.aten.view.default(addmm_4, [primals_2, primals_3, 96]);  addmm_4 = None
        split_1 = torch.ops.aten.split.Tensor(view_19, 32, -1);  view_19 = None
        getitem_9 = split_1[0]
        getitem_10 = split_1[1]
        getitem_11 = split_1[2];  split_1 = None
        view_20 = torch.ops.aten.view.default(getitem_9, [primals_2, primals_3, 4, 8]);  getitem_9 = None
        permute_10 = torch.ops.aten.permute.default(view_20, [0, 2, 1, 3]);  view_20 = None
        view_21 = torch.ops.aten.view.default(getitem_10, [primals_2, primals_3, 4, 8]);  getitem_10 = None
        permute_11 = torch.ops.aten.permute.default(view_21, [0, 2, 1, 3]);  view_21 = None
        view_22 = torch.ops.aten.view.default(getitem_11, [primals_2, primals_3, 4, 8]);  getitem_11 = None
        permute_12 = torch.ops.aten.permute.default(view_22, [0, 2, 1, 3]);  view_22 = None
        permute_13 = torch.ops.aten.permute.default(permute_11, [0, 1, 3, 2]);  permute_11 = None
        expand_4 = torch.ops.aten.expand.default(permute_10, [primals_2, 4, primals_3, 8]);  permute_10 = None
        clone_4 = torch.ops.aten.clone.default(expand_4, memory_format = torch.contiguous_format);  expand_4 = None
        view_23 = torch.ops.aten.view.default(clone_4, [mul_60, primals_3, 8]);  clone_4 = None
        expand_5 = torch.ops.aten.expand.default(permute_13, [primals_2, 4, 8, primals_3]);  permute_13 = None
        clone_5 = torch.ops.aten.clone.default(expand_5, memory_format = torch.contiguous_format);  expand_5 = None
        view_24 = torch.ops.aten.view.default(clone_5, [mul_60, 8, primals_3]);  clone_5 = None
        bmm_2 = torch.ops.aten.bmm.default(view_23, view_24)
        view_25 = torch.ops.aten.view.default(bmm_2, [primals_2, 4, primals_3, primals_3])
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
        expand_6 = torch.ops.aten.expand.default(div_3, [primals_2, 4, primals_3, primals_3])
        view_26 = torch.ops.aten.view.default(expand_6, [mul_60, primals_3, primals_3]);  expand_6 = None
        expand_7 = torch.ops.aten.expand.default(permute_12, [primals_2, 4, primals_3, 8]);  permute_12 = None
        clone_6 = torch.ops.aten.clone.default(expand_7, memory_format = torch.contiguous_format);  expand_7 = None
        view_27 = torch.ops.aten.view.default(clone_6, [mul_60, primals_3, 8]);  clone_6 = None
        bmm_3 = torch.ops.aten.bmm.default(view_26, view_27);  view_26 = None
        view_28 = torch.ops.aten.view.default(bmm_3, [primals_2, 4, primals_3, 8]);  bmm_3 = None
        permute_14 = torch.ops.aten.permute.default(view_28, [0, 2, 1, 3]);  view_28 = None
        clone_7 = torch.ops.aten.clone.default(permute_14, memory_format = torch.contiguous_format);  permute_14 = None
        view_29 = torch.ops.aten.view.default(clone_7, [primals_2, primals_3, 32]);  clone_7 = None
        view_30 = torch.ops.aten.view.default(view_29, [mul_22, 32]);  view_29 = None
        permute_15 = torch.ops.aten.permute.default(primals_21, [1, 0])
        addmm_5 = torch.ops.aten.addmm.default(primals_22, view_30, permute_15);  primals_22 = permute_15 = None
        view_31 = torch.ops.aten.view.default(addmm_5, [primals_2, primals_3, 32]);  addmm_5 = None
        add_441 = torch.ops.aten.add.Tensor(add_242, view_31);  add_242 = view_31 = None
        var_mean_3 = torch.ops.aten.var_mean.correction(add_441, [2], correction = 0, keepdim = True)
        getitem_12 = var_mean_3[0]
        getitem_13 = var_mean_3[1];  var_mean_3 = None
        add_446 = torch.ops.aten.add.Tensor(getitem_12, 1e-05);  getitem_12 = None
        rsqrt_3 = torch.ops.aten.rsqrt.default(add_446);  add_446 = None
        sub_213 = torch.ops.aten.sub.Tensor(add_441, getitem_13);  getitem_13 = None
        mul_607 = torch.ops.aten.mul.Tensor(sub_213, rsqrt_3);  sub_213 = None
        mul_608 = torch.ops.aten.mul.Tensor(mul_607, primals_23)
        add_447 = torch.ops.aten.add.Tensor(mul_608, primals_24);  mul_608 = primals_24 = None
        view_32 = torch.ops.aten.view.default(add_447, [mul_22, 32]);  add_447 = None
        permute_16 = torch.ops.aten.permute.default(primals_25, [1, 0])
        addmm_6 = torch.ops.aten.addmm.default(primals_26, view_32, permute_16);  primals_26 = permute_16 = None
        view_33 = torch.ops.aten.view.default(addmm_6, [primals_2, primals_3, 128])
        mul_630 = torch.ops.aten.mul.Tensor(view_33, 0.5)
        mul_631 = torch.ops.aten.mul.Tensor(view_33, 0.7071067811865476);  view_33 = None
        erf_1 = torch.ops.aten.erf.default(mul_631);  mul_631 = None
        add_470 = torch.ops.aten.add.Tensor(erf_1, 1);  erf_1 = None
        mul_632 = torch.ops.aten.mul.Tensor(mul_630, add_470);  mul_630 = add_470 = None
        view_34 = torch.ops.aten.view.default(mul_632, [mul_22, 128]);  mul_632 = None
        permute_17 = torch.ops.aten.permute.default(primals_27, [1, 0])
        addmm_7 = torch.ops.aten.addmm.default(primals_28, view_34, permute_17);  primals_28 = permute_17 = None
        view_35 = torch.ops.aten.view.default(addmm_7, [primals_2, primals_3, 32]);  addmm_7 = None
        add_485 = torch.ops.aten.add.Tensor(add_441, view_35);  add_441 = view_35 = None
        relu = torch.ops.aten.relu.default(add_485);  add_485 = None
        sum_3 = torch.ops.aten.sum.dim_IntList(relu, [1])
        mul_661 = torch.ops.aten.mul.Tensor(sum_3, 0.05);  sum_3 = None
        permute_18 = torch.ops.aten.permute.default(primals_29, [1, 0])
        addmm_8 = torch.ops.aten.addmm.default(primals_30, mul_661, permute_18);  primals_30 = permute_18 = None
        sigmoid = torch.ops.aten.sigmoid.default(addmm_8);  addmm_8 = None
        le = torch.ops.aten.le.Scalar(relu, 0);  relu = None
        div_4 = torch.ops.aten.div.Tensor(rsqrt_3, 32);  rsqrt_3 = None
        permute_37 = torch.ops.aten.permute.default(view_27, [0, 2, 1]);  view_27 = None
        permute_38 = torch.ops.aten.permute.default(view_23, [0, 2, 1]);  view_23 = None
        permute_39 = torch.ops.aten.permute.default(view_24, [0, 2, 1]);  view_24 = None
        div_6 = torch.ops.aten.div.Tensor(rsqrt_2, 32);  rsqrt_2 = None
        permute_62 = torch.ops.aten.permute.default(view_9, [0, 2, 1]);  view_9 = None
        permute_63 = torch.ops.aten.permute.default(view_5, [0, 2, 1]);  view_5 = None
        permute_64 = torch.ops.aten.permute.default(view_6, [0, 2, 1]);  view_6 = None
        return (sigmoid, primals_4, primals_5, primals_7, primals_9, primals_11, primals_13, primals_15, primals_17, primals_19, primals_21, primals_23, primals_25, primals_27, primals_29, embedding, getitem_1, rsqrt, view, bmm, div_1, view_12, addmm_1, getitem_6, rsqrt_1, view_14, addmm_2, view_16, mul_332, view_18, bmm_2, div_3, view_30, mul_607, view_32, addmm_6, view_34, mul_661, sigmoid, le, div_4, permute_37, permute_38, permute_39, div_6, permute_62, permute_63, permute_64, primals_2, primals_3, mul_22, mul_60)

def load_args(reader):
    buf0 = reader.storage(None, 64000)
    reader.tensor(buf0, (500, 32), is_leaf=True)  # primals_1
    reader.symint(6, expr='s72')  # primals_2
    reader.symint(20, expr='s39')  # primals_3
    buf1 = reader.storage(None, 8*s39*(s72 - 1) + 8*s39, dtype_hint=torch.int64)
    reader.tensor(buf1, (s72, s39), dtype=torch.int64, is_leaf=True)  # primals_4
    buf2 = reader.storage(None, 128)
    reader.tensor(buf2, (32,), is_leaf=True)  # primals_5
    buf3 = reader.storage(None, 128)
    reader.tensor(buf3, (32,), is_leaf=True)  # primals_6
    buf4 = reader.storage(None, 12288)
    reader.tensor(buf4, (96, 32), is_leaf=True)  # primals_7
    buf5 = reader.storage(None, 384)
    reader.tensor(buf5, (96,), is_leaf=True)  # primals_8
    buf6 = reader.storage(None, 4096)
    reader.tensor(buf6, (32, 32), is_leaf=True)  # primals_9
    buf7 = reader.storage(None, 128)
    reader.tensor(buf7, (32,), is_leaf=True)  # primals_10
    buf8 = reader.storage(None, 128)
    reader.tensor(buf8, (32,), is_leaf=True)  # primals_11
    buf9 = reader.storage(None, 128)
    reader.tensor(buf9, (32,), is_leaf=True)  # primals_12
    buf10 = reader.storage(None, 16384)
    reader.tensor(buf10, (128, 32), is_leaf=True)  # primals_13
    buf11 = reader.storage(None, 512)
    reader.tensor(buf11, (128,), is_leaf=True)  # primals_14
    buf12 = reader.storage(None, 16384)
    reader.tensor(buf12, (32, 128), is_leaf=True)  # primals_15
    buf13 = reader.storage(None, 128)
    reader.tensor(buf13, (32,), is_leaf=True)  # primals_16
    buf14 = reader.storage(None, 128)
    reader.tensor(buf14, (32,), is_leaf=True)  # primals_17
    buf15 = reader.storage(None, 128)
    reader.tensor(buf15, (32,), is_leaf=True)  # primals_18
    buf16 = reader.storage(None, 12288)
    reader.tensor(buf16, (96, 32), is_leaf=True)  # primals_19
    buf17 = reader.storage(None, 384)
    reader.tensor(buf17, (96,), is_leaf=True)  # primals_20
    buf18 = reader.storage(None, 4096)
    reader.tensor(buf18, (32, 32), is_leaf=True)  # primals_21
    buf19 = reader.storage(None, 128)
    reader.tensor(buf19, (32,), is_leaf=True)  # primals_22
    buf20 = reader.storage(None, 128)
    reader.tensor(buf20, (32,), is_leaf=True)  # primals_23
    buf21 = reader.storage(None, 128)
    reader.tensor(buf21, (32,), is_leaf=True)  # primals_24
    buf22 = reader.storage(None, 16384)
    reader.tensor(buf22, (128, 32), is_leaf=True)  # primals_25
    buf23 = reader.storage(None, 512)
    reader.tensor(buf23, (128,), is_leaf=True)  # primals_26
    buf24 = reader.storage(None, 16384)
    reader.tensor(buf24, (32, 128), is_leaf=True)  # primals_27
    buf25 = reader.storage(None, 128)
    reader.tensor(buf25, (32,), is_leaf=True)  # primals_28
    buf26 = reader.storage(None, 6400)
    reader.tensor(buf26, (50, 32), is_leaf=True)  # primals_29
    buf27 = reader.storage(None, 200)
    reader.tensor(buf27, (50,), is_leaf=True)  # primals_30
load_args._version = 0
mod = Repro()
if __name__ == '__main__':
    from torch._dynamo.repro.after_aot import run_repro
    with torch.no_grad():
        run_repro(mod, load_args, accuracy=False, command='run', save_dir=None, tracing_mode='symbolic', check_str=None)
        # To run it separately, do 
        # mod, args = run_repro(mod, load_args, accuracy=False, command='get_args', save_dir=None, tracing_mode='symbolic', check_str=None)
        # mod(*args)
