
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



    def forward(self, arg0_1, arg1_1, arg2_1, arg3_1, arg4_1, arg5_1, arg6_1, arg7_1, arg8_1, arg9_1, arg10_1, arg11_1, arg12_1, arg13_1, arg14_1, arg15_1, arg16_1, arg17_1, arg18_1, arg19_1, arg20_1, arg21_1):
        embedding = torch.ops.aten.embedding.default(arg1_1, arg0_1);  arg1_1 = arg0_1 = None
        iota = torch.ops.prims.iota.default(48, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
        add = torch.ops.aten.add.Tensor(iota, 0);  iota = None
        unsqueeze = torch.ops.aten.unsqueeze.default(add, 0);  add = None
        expand = torch.ops.aten.expand.default(unsqueeze, [2, -1])
        slice_1 = torch.ops.aten.slice.Tensor(expand, 1, 0, 1)
        sub = torch.ops.aten.sub.Tensor(slice_1, 1);  slice_1 = None
        cat = torch.ops.aten.cat.default([sub, expand], -1);  sub = expand = None
        slice_2 = torch.ops.aten.slice.Tensor(cat, -1, 0, 48)
        slice_3 = torch.ops.aten.slice.Tensor(cat, -1, 1, 49);  cat = None
        sub_1 = torch.ops.aten.sub.Tensor(slice_3, slice_2);  slice_3 = slice_2 = None
        ne = torch.ops.aten.ne.Scalar(sub_1, 1);  sub_1 = None
        cumsum = torch.ops.aten.cumsum.default(ne, -1);  ne = None
        iota_1 = torch.ops.prims.iota.default(2, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
        iota_3 = torch.ops.prims.iota.default(48, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
        add_1 = torch.ops.aten.add.Tensor(iota_3, 0);  iota_3 = None
        iota_4 = torch.ops.prims.iota.default(48, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
        add_2 = torch.ops.aten.add.Tensor(iota_4, 0);  iota_4 = None
        unsqueeze_1 = torch.ops.aten.unsqueeze.default(iota_1, 1);  iota_1 = None
        unsqueeze_2 = torch.ops.aten.unsqueeze.default(unsqueeze_1, 2);  unsqueeze_1 = None
        unsqueeze_3 = torch.ops.aten.unsqueeze.default(unsqueeze_2, 3);  unsqueeze_2 = None
        unsqueeze_4 = torch.ops.aten.unsqueeze.default(add_1, 0);  add_1 = None
        unsqueeze_5 = torch.ops.aten.unsqueeze.default(unsqueeze_4, 1);  unsqueeze_4 = None
        unsqueeze_6 = torch.ops.aten.unsqueeze.default(unsqueeze_5, 3);  unsqueeze_5 = None
        unsqueeze_7 = torch.ops.aten.unsqueeze.default(add_2, 0);  add_2 = None
        unsqueeze_8 = torch.ops.aten.unsqueeze.default(unsqueeze_7, 1);  unsqueeze_7 = None
        unsqueeze_9 = torch.ops.aten.unsqueeze.default(unsqueeze_8, 2);  unsqueeze_8 = None
        full_default = torch.ops.aten.full.default([], True, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        le = torch.ops.aten.le.Tensor(unsqueeze_9, unsqueeze_6)
        bitwise_and = torch.ops.aten.bitwise_and.Tensor(full_default, le);  full_default = le = None
        index = torch.ops.aten.index.Tensor(cumsum, [unsqueeze_3, unsqueeze_6]);  unsqueeze_6 = None
        index_1 = torch.ops.aten.index.Tensor(cumsum, [unsqueeze_3, unsqueeze_9]);  cumsum = unsqueeze_3 = unsqueeze_9 = None
        eq = torch.ops.aten.eq.Tensor(index, index_1);  index = index_1 = None
        bitwise_and_1 = torch.ops.aten.bitwise_and.Tensor(bitwise_and, eq);  bitwise_and = eq = None
        expand_1 = torch.ops.aten.expand.default(bitwise_and_1, [2, -1, 48, 48]);  bitwise_and_1 = None
        unsqueeze_10 = torch.ops.aten.unsqueeze.default(arg2_1, 0);  arg2_1 = None
        unsqueeze_11 = torch.ops.aten.unsqueeze.default(unsqueeze_10, 2);  unsqueeze_10 = None
        expand_2 = torch.ops.aten.expand.default(unsqueeze_11, [1, -1, 1]);  unsqueeze_11 = None
        unsqueeze_12 = torch.ops.aten.unsqueeze.default(unsqueeze, 1);  unsqueeze = None
        convert_element_type = torch.ops.prims.convert_element_type.default(unsqueeze_12, torch.float32);  unsqueeze_12 = None
        expand_3 = torch.ops.aten.expand.default(expand_2, [1, 16, 1]);  expand_2 = None
        expand_4 = torch.ops.aten.expand.default(convert_element_type, [1, 1, 48]);  convert_element_type = None
        mul = torch.ops.aten.mul.Tensor(expand_3, expand_4);  expand_3 = expand_4 = None
        permute = torch.ops.aten.permute.default(mul, [0, 2, 1]);  mul = None
        unsqueeze_13 = torch.ops.aten.unsqueeze.default(permute, 2);  permute = None
        expand_5 = torch.ops.aten.expand.default(unsqueeze_13, [1, 48, 2, 16]);  unsqueeze_13 = None
        clone = torch.ops.aten.clone.default(expand_5, memory_format = torch.contiguous_format);  expand_5 = None
        view_3 = torch.ops.aten.view.default(clone, [1, 48, 32]);  clone = None
        cos = torch.ops.aten.cos.default(view_3)
        mul_1 = torch.ops.aten.mul.Tensor(cos, 1.0);  cos = None
        sin = torch.ops.aten.sin.default(view_3);  view_3 = None
        mul_2 = torch.ops.aten.mul.Tensor(sin, 1.0);  sin = None
        pow_1 = torch.ops.aten.pow.Tensor_Scalar(embedding, 2)
        mean = torch.ops.aten.mean.dim(pow_1, [-1], True);  pow_1 = None
        add_3 = torch.ops.aten.add.Tensor(mean, 1e-06);  mean = None
        rsqrt = torch.ops.aten.rsqrt.default(add_3);  add_3 = None
        mul_3 = torch.ops.aten.mul.Tensor(embedding, rsqrt);  rsqrt = None
        mul_4 = torch.ops.aten.mul.Tensor(arg3_1, mul_3);  arg3_1 = mul_3 = None
        permute_1 = torch.ops.aten.permute.default(arg4_1, [1, 0]);  arg4_1 = None
        view_4 = torch.ops.aten.view.default(mul_4, [96, 128])
        mm = torch.ops.aten.mm.default(view_4, permute_1);  view_4 = permute_1 = None
        view_5 = torch.ops.aten.view.default(mm, [2, 48, 128]);  mm = None
        view_6 = torch.ops.aten.view.default(view_5, [2, 48, -1, 32]);  view_5 = None
        permute_2 = torch.ops.aten.permute.default(view_6, [0, 2, 1, 3]);  view_6 = None
        permute_3 = torch.ops.aten.permute.default(arg5_1, [1, 0]);  arg5_1 = None
        view_7 = torch.ops.aten.view.default(mul_4, [96, 128])
        mm_1 = torch.ops.aten.mm.default(view_7, permute_3);  view_7 = permute_3 = None
        view_8 = torch.ops.aten.view.default(mm_1, [2, 48, 64]);  mm_1 = None
        view_9 = torch.ops.aten.view.default(view_8, [2, 48, -1, 32]);  view_8 = None
        permute_4 = torch.ops.aten.permute.default(view_9, [0, 2, 1, 3]);  view_9 = None
        permute_5 = torch.ops.aten.permute.default(arg6_1, [1, 0]);  arg6_1 = None
        view_10 = torch.ops.aten.view.default(mul_4, [96, 128]);  mul_4 = None
        mm_2 = torch.ops.aten.mm.default(view_10, permute_5);  view_10 = permute_5 = None
        view_11 = torch.ops.aten.view.default(mm_2, [2, 48, 64]);  mm_2 = None
        view_12 = torch.ops.aten.view.default(view_11, [2, 48, -1, 32]);  view_11 = None
        permute_6 = torch.ops.aten.permute.default(view_12, [0, 2, 1, 3]);  view_12 = None
        unsqueeze_14 = torch.ops.aten.unsqueeze.default(mul_1, 1)
        unsqueeze_15 = torch.ops.aten.unsqueeze.default(mul_2, 1)
        mul_5 = torch.ops.aten.mul.Tensor(permute_2, unsqueeze_14)
        slice_4 = torch.ops.aten.slice.Tensor(permute_2, 3, 0, 16)
        slice_5 = torch.ops.aten.slice.Tensor(permute_2, 3, 16, 9223372036854775807);  permute_2 = None
        neg = torch.ops.aten.neg.default(slice_5);  slice_5 = None
        cat_1 = torch.ops.aten.cat.default([neg, slice_4], -1);  neg = slice_4 = None
        mul_6 = torch.ops.aten.mul.Tensor(cat_1, unsqueeze_15);  cat_1 = None
        add_4 = torch.ops.aten.add.Tensor(mul_5, mul_6);  mul_5 = mul_6 = None
        mul_7 = torch.ops.aten.mul.Tensor(permute_4, unsqueeze_14);  unsqueeze_14 = None
        slice_6 = torch.ops.aten.slice.Tensor(permute_4, 3, 0, 16)
        slice_7 = torch.ops.aten.slice.Tensor(permute_4, 3, 16, 9223372036854775807);  permute_4 = None
        neg_1 = torch.ops.aten.neg.default(slice_7);  slice_7 = None
        cat_2 = torch.ops.aten.cat.default([neg_1, slice_6], -1);  neg_1 = slice_6 = None
        mul_8 = torch.ops.aten.mul.Tensor(cat_2, unsqueeze_15);  cat_2 = unsqueeze_15 = None
        add_5 = torch.ops.aten.add.Tensor(mul_7, mul_8);  mul_7 = mul_8 = None
        unsqueeze_16 = torch.ops.aten.unsqueeze.default(add_5, 2);  add_5 = None
        expand_6 = torch.ops.aten.expand.default(unsqueeze_16, [2, 2, 2, 48, 32]);  unsqueeze_16 = None
        clone_2 = torch.ops.aten.clone.default(expand_6, memory_format = torch.contiguous_format);  expand_6 = None
        view_13 = torch.ops.aten.view.default(clone_2, [2, 4, 48, 32]);  clone_2 = None
        unsqueeze_17 = torch.ops.aten.unsqueeze.default(permute_6, 2);  permute_6 = None
        expand_7 = torch.ops.aten.expand.default(unsqueeze_17, [2, 2, 2, 48, 32]);  unsqueeze_17 = None
        clone_3 = torch.ops.aten.clone.default(expand_7, memory_format = torch.contiguous_format);  expand_7 = None
        view_14 = torch.ops.aten.view.default(clone_3, [2, 4, 48, 32]);  clone_3 = None
        full_default_1 = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        full_default_2 = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where = torch.ops.aten.where.self(expand_1, full_default_2, full_default_1);  full_default_2 = full_default_1 = None
        _scaled_dot_product_flash_attention_for_cpu = torch.ops.aten._scaled_dot_product_flash_attention_for_cpu.default(add_4, view_13, view_14, attn_mask = where, scale = 0.1767766952966369);  add_4 = view_13 = view_14 = where = None
        getitem = _scaled_dot_product_flash_attention_for_cpu[0];  _scaled_dot_product_flash_attention_for_cpu = None
        permute_7 = torch.ops.aten.permute.default(getitem, [0, 2, 1, 3]);  getitem = None
        view_15 = torch.ops.aten.view.default(permute_7, [2, 48, -1]);  permute_7 = None
        permute_8 = torch.ops.aten.permute.default(arg7_1, [1, 0]);  arg7_1 = None
        view_16 = torch.ops.aten.view.default(view_15, [96, 128]);  view_15 = None
        mm_3 = torch.ops.aten.mm.default(view_16, permute_8);  view_16 = permute_8 = None
        view_17 = torch.ops.aten.view.default(mm_3, [2, 48, 128]);  mm_3 = None
        add_6 = torch.ops.aten.add.Tensor(embedding, view_17);  embedding = view_17 = None
        pow_2 = torch.ops.aten.pow.Tensor_Scalar(add_6, 2)
        mean_1 = torch.ops.aten.mean.dim(pow_2, [-1], True);  pow_2 = None
        add_7 = torch.ops.aten.add.Tensor(mean_1, 1e-06);  mean_1 = None
        rsqrt_1 = torch.ops.aten.rsqrt.default(add_7);  add_7 = None
        mul_9 = torch.ops.aten.mul.Tensor(add_6, rsqrt_1);  rsqrt_1 = None
        mul_10 = torch.ops.aten.mul.Tensor(arg8_1, mul_9);  arg8_1 = mul_9 = None
        permute_9 = torch.ops.aten.permute.default(arg9_1, [1, 0]);  arg9_1 = None
        view_18 = torch.ops.aten.view.default(mul_10, [96, 128])
        mm_4 = torch.ops.aten.mm.default(view_18, permute_9);  view_18 = permute_9 = None
        view_19 = torch.ops.aten.view.default(mm_4, [2, 48, 256]);  mm_4 = None
        neg_2 = torch.ops.aten.neg.default(view_19)
        exp = torch.ops.aten.exp.default(neg_2);  neg_2 = None
        add_8 = torch.ops.aten.add.Tensor(exp, 1);  exp = None
        div = torch.ops.aten.div.Tensor(view_19, add_8);  view_19 = add_8 = None
        permute_10 = torch.ops.aten.permute.default(arg10_1, [1, 0]);  arg10_1 = None
        view_20 = torch.ops.aten.view.default(mul_10, [96, 128]);  mul_10 = None
        mm_5 = torch.ops.aten.mm.default(view_20, permute_10);  view_20 = permute_10 = None
        view_21 = torch.ops.aten.view.default(mm_5, [2, 48, 256]);  mm_5 = None
        mul_11 = torch.ops.aten.mul.Tensor(div, view_21);  div = view_21 = None
        permute_11 = torch.ops.aten.permute.default(arg11_1, [1, 0]);  arg11_1 = None
        view_22 = torch.ops.aten.view.default(mul_11, [96, 256]);  mul_11 = None
        mm_6 = torch.ops.aten.mm.default(view_22, permute_11);  view_22 = permute_11 = None
        view_23 = torch.ops.aten.view.default(mm_6, [2, 48, 128]);  mm_6 = None
        add_9 = torch.ops.aten.add.Tensor(add_6, view_23);  add_6 = view_23 = None
        pow_3 = torch.ops.aten.pow.Tensor_Scalar(add_9, 2)
        mean_2 = torch.ops.aten.mean.dim(pow_3, [-1], True);  pow_3 = None
        add_10 = torch.ops.aten.add.Tensor(mean_2, 1e-06);  mean_2 = None
        rsqrt_2 = torch.ops.aten.rsqrt.default(add_10);  add_10 = None
        mul_12 = torch.ops.aten.mul.Tensor(add_9, rsqrt_2);  rsqrt_2 = None
        mul_13 = torch.ops.aten.mul.Tensor(arg12_1, mul_12);  arg12_1 = mul_12 = None
        permute_12 = torch.ops.aten.permute.default(arg13_1, [1, 0]);  arg13_1 = None
        view_24 = torch.ops.aten.view.default(mul_13, [96, 128])
        mm_7 = torch.ops.aten.mm.default(view_24, permute_12);  view_24 = permute_12 = None
        view_25 = torch.ops.aten.view.default(mm_7, [2, 48, 128]);  mm_7 = None
        view_26 = torch.ops.aten.view.default(view_25, [2, 48, -1, 32]);  view_25 = None
        permute_13 = torch.ops.aten.permute.default(view_26, [0, 2, 1, 3]);  view_26 = None
        permute_14 = torch.ops.aten.permute.default(arg14_1, [1, 0]);  arg14_1 = None
        view_27 = torch.ops.aten.view.default(mul_13, [96, 128])
        mm_8 = torch.ops.aten.mm.default(view_27, permute_14);  view_27 = permute_14 = None
        view_28 = torch.ops.aten.view.default(mm_8, [2, 48, 64]);  mm_8 = None
        view_29 = torch.ops.aten.view.default(view_28, [2, 48, -1, 32]);  view_28 = None
        permute_15 = torch.ops.aten.permute.default(view_29, [0, 2, 1, 3]);  view_29 = None
        permute_16 = torch.ops.aten.permute.default(arg15_1, [1, 0]);  arg15_1 = None
        view_30 = torch.ops.aten.view.default(mul_13, [96, 128]);  mul_13 = None
        mm_9 = torch.ops.aten.mm.default(view_30, permute_16);  view_30 = permute_16 = None
        view_31 = torch.ops.aten.view.default(mm_9, [2, 48, 64]);  mm_9 = None
        view_32 = torch.ops.aten.view.default(view_31, [2, 48, -1, 32]);  view_31 = None
        permute_17 = torch.ops.aten.permute.default(view_32, [0, 2, 1, 3]);  view_32 = None
        unsqueeze_18 = torch.ops.aten.unsqueeze.default(mul_1, 1);  mul_1 = None
        unsqueeze_19 = torch.ops.aten.unsqueeze.default(mul_2, 1);  mul_2 = None
        mul_14 = torch.ops.aten.mul.Tensor(permute_13, unsqueeze_18)
        slice_8 = torch.ops.aten.slice.Tensor(permute_13, 3, 0, 16)
        slice_9 = torch.ops.aten.slice.Tensor(permute_13, 3, 16, 9223372036854775807);  permute_13 = None
        neg_3 = torch.ops.aten.neg.default(slice_9);  slice_9 = None
        cat_3 = torch.ops.aten.cat.default([neg_3, slice_8], -1);  neg_3 = slice_8 = None
        mul_15 = torch.ops.aten.mul.Tensor(cat_3, unsqueeze_19);  cat_3 = None
        add_11 = torch.ops.aten.add.Tensor(mul_14, mul_15);  mul_14 = mul_15 = None
        mul_16 = torch.ops.aten.mul.Tensor(permute_15, unsqueeze_18);  unsqueeze_18 = None
        slice_10 = torch.ops.aten.slice.Tensor(permute_15, 3, 0, 16)
        slice_11 = torch.ops.aten.slice.Tensor(permute_15, 3, 16, 9223372036854775807);  permute_15 = None
        neg_4 = torch.ops.aten.neg.default(slice_11);  slice_11 = None
        cat_4 = torch.ops.aten.cat.default([neg_4, slice_10], -1);  neg_4 = slice_10 = None
        mul_17 = torch.ops.aten.mul.Tensor(cat_4, unsqueeze_19);  cat_4 = unsqueeze_19 = None
        add_12 = torch.ops.aten.add.Tensor(mul_16, mul_17);  mul_16 = mul_17 = None
        unsqueeze_20 = torch.ops.aten.unsqueeze.default(add_12, 2);  add_12 = None
        expand_8 = torch.ops.aten.expand.default(unsqueeze_20, [2, 2, 2, 48, 32]);  unsqueeze_20 = None
        clone_4 = torch.ops.aten.clone.default(expand_8, memory_format = torch.contiguous_format);  expand_8 = None
        view_33 = torch.ops.aten.view.default(clone_4, [2, 4, 48, 32]);  clone_4 = None
        unsqueeze_21 = torch.ops.aten.unsqueeze.default(permute_17, 2);  permute_17 = None
        expand_9 = torch.ops.aten.expand.default(unsqueeze_21, [2, 2, 2, 48, 32]);  unsqueeze_21 = None
        clone_5 = torch.ops.aten.clone.default(expand_9, memory_format = torch.contiguous_format);  expand_9 = None
        view_34 = torch.ops.aten.view.default(clone_5, [2, 4, 48, 32]);  clone_5 = None
        full_default_3 = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        full_default_4 = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_1 = torch.ops.aten.where.self(expand_1, full_default_4, full_default_3);  expand_1 = full_default_4 = full_default_3 = None
        _scaled_dot_product_flash_attention_for_cpu_1 = torch.ops.aten._scaled_dot_product_flash_attention_for_cpu.default(add_11, view_33, view_34, attn_mask = where_1, scale = 0.1767766952966369);  add_11 = view_33 = view_34 = where_1 = None
        getitem_2 = _scaled_dot_product_flash_attention_for_cpu_1[0];  _scaled_dot_product_flash_attention_for_cpu_1 = None
        permute_18 = torch.ops.aten.permute.default(getitem_2, [0, 2, 1, 3]);  getitem_2 = None
        view_35 = torch.ops.aten.view.default(permute_18, [2, 48, -1]);  permute_18 = None
        permute_19 = torch.ops.aten.permute.default(arg16_1, [1, 0]);  arg16_1 = None
        view_36 = torch.ops.aten.view.default(view_35, [96, 128]);  view_35 = None
        mm_10 = torch.ops.aten.mm.default(view_36, permute_19);  view_36 = permute_19 = None
        view_37 = torch.ops.aten.view.default(mm_10, [2, 48, 128]);  mm_10 = None
        add_13 = torch.ops.aten.add.Tensor(add_9, view_37);  add_9 = view_37 = None
        pow_4 = torch.ops.aten.pow.Tensor_Scalar(add_13, 2)
        mean_3 = torch.ops.aten.mean.dim(pow_4, [-1], True);  pow_4 = None
        add_14 = torch.ops.aten.add.Tensor(mean_3, 1e-06);  mean_3 = None
        rsqrt_3 = torch.ops.aten.rsqrt.default(add_14);  add_14 = None
        mul_18 = torch.ops.aten.mul.Tensor(add_13, rsqrt_3);  rsqrt_3 = None
        mul_19 = torch.ops.aten.mul.Tensor(arg17_1, mul_18);  arg17_1 = mul_18 = None
        permute_20 = torch.ops.aten.permute.default(arg18_1, [1, 0]);  arg18_1 = None
        view_38 = torch.ops.aten.view.default(mul_19, [96, 128])
        mm_11 = torch.ops.aten.mm.default(view_38, permute_20);  view_38 = permute_20 = None
        view_39 = torch.ops.aten.view.default(mm_11, [2, 48, 256]);  mm_11 = None
        neg_5 = torch.ops.aten.neg.default(view_39)
        exp_1 = torch.ops.aten.exp.default(neg_5);  neg_5 = None
        add_15 = torch.ops.aten.add.Tensor(exp_1, 1);  exp_1 = None
        div_1 = torch.ops.aten.div.Tensor(view_39, add_15);  view_39 = add_15 = None
        permute_21 = torch.ops.aten.permute.default(arg19_1, [1, 0]);  arg19_1 = None
        view_40 = torch.ops.aten.view.default(mul_19, [96, 128]);  mul_19 = None
        mm_12 = torch.ops.aten.mm.default(view_40, permute_21);  view_40 = permute_21 = None
        view_41 = torch.ops.aten.view.default(mm_12, [2, 48, 256]);  mm_12 = None
        mul_20 = torch.ops.aten.mul.Tensor(div_1, view_41);  div_1 = view_41 = None
        permute_22 = torch.ops.aten.permute.default(arg20_1, [1, 0]);  arg20_1 = None
        view_42 = torch.ops.aten.view.default(mul_20, [96, 256]);  mul_20 = None
        mm_13 = torch.ops.aten.mm.default(view_42, permute_22);  view_42 = permute_22 = None
        view_43 = torch.ops.aten.view.default(mm_13, [2, 48, 128]);  mm_13 = None
        add_16 = torch.ops.aten.add.Tensor(add_13, view_43);  add_13 = view_43 = None
        pow_5 = torch.ops.aten.pow.Tensor_Scalar(add_16, 2)
        mean_4 = torch.ops.aten.mean.dim(pow_5, [-1], True);  pow_5 = None
        add_17 = torch.ops.aten.add.Tensor(mean_4, 1e-06);  mean_4 = None
        rsqrt_4 = torch.ops.aten.rsqrt.default(add_17);  add_17 = None
        mul_21 = torch.ops.aten.mul.Tensor(add_16, rsqrt_4);  add_16 = rsqrt_4 = None
        mul_22 = torch.ops.aten.mul.Tensor(arg21_1, mul_21);  arg21_1 = mul_21 = None
        return (mul_22,)

def load_args(reader):
    buf0 = reader.storage(None, 768, dtype_hint=torch.int64)
    reader.tensor(buf0, (2, 48), dtype=torch.int64, is_leaf=True)  # arg0_1
    buf1 = reader.storage(None, 512000)
    reader.tensor(buf1, (1000, 128), is_leaf=True)  # arg1_1
    buf2 = reader.storage(None, 64)
    reader.tensor(buf2, (16,), is_leaf=True)  # arg2_1
    buf3 = reader.storage(None, 512)
    reader.tensor(buf3, (128,), is_leaf=True)  # arg3_1
    buf4 = reader.storage(None, 65536)
    reader.tensor(buf4, (128, 128), is_leaf=True)  # arg4_1
    buf5 = reader.storage(None, 32768)
    reader.tensor(buf5, (64, 128), is_leaf=True)  # arg5_1
    buf6 = reader.storage(None, 32768)
    reader.tensor(buf6, (64, 128), is_leaf=True)  # arg6_1
    buf7 = reader.storage(None, 65536)
    reader.tensor(buf7, (128, 128), is_leaf=True)  # arg7_1
    buf8 = reader.storage(None, 512)
    reader.tensor(buf8, (128,), is_leaf=True)  # arg8_1
    buf9 = reader.storage(None, 131072)
    reader.tensor(buf9, (256, 128), is_leaf=True)  # arg9_1
    buf10 = reader.storage(None, 131072)
    reader.tensor(buf10, (256, 128), is_leaf=True)  # arg10_1
    buf11 = reader.storage(None, 131072)
    reader.tensor(buf11, (128, 256), is_leaf=True)  # arg11_1
    buf12 = reader.storage(None, 512)
    reader.tensor(buf12, (128,), is_leaf=True)  # arg12_1
    buf13 = reader.storage(None, 65536)
    reader.tensor(buf13, (128, 128), is_leaf=True)  # arg13_1
    buf14 = reader.storage(None, 32768)
    reader.tensor(buf14, (64, 128), is_leaf=True)  # arg14_1
    buf15 = reader.storage(None, 32768)
    reader.tensor(buf15, (64, 128), is_leaf=True)  # arg15_1
    buf16 = reader.storage(None, 65536)
    reader.tensor(buf16, (128, 128), is_leaf=True)  # arg16_1
    buf17 = reader.storage(None, 512)
    reader.tensor(buf17, (128,), is_leaf=True)  # arg17_1
    buf18 = reader.storage(None, 131072)
    reader.tensor(buf18, (256, 128), is_leaf=True)  # arg18_1
    buf19 = reader.storage(None, 131072)
    reader.tensor(buf19, (256, 128), is_leaf=True)  # arg19_1
    buf20 = reader.storage(None, 131072)
    reader.tensor(buf20, (128, 256), is_leaf=True)  # arg20_1
    buf21 = reader.storage(None, 512)
    reader.tensor(buf21, (128,), is_leaf=True)  # arg21_1
load_args._version = 0
mod = Repro()
if __name__ == '__main__':
    from torch._dynamo.repro.after_aot import run_repro
    with torch.no_grad():
        run_repro(mod, load_args, accuracy=False, command='run', save_dir=None, tracing_mode='real', check_str=None)
        # To run it separately, do 
        # mod, args = run_repro(mod, load_args, accuracy=False, command='get_args', save_dir=None, tracing_mode='real', check_str=None)
        # mod(*args)
