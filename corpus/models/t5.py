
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



    def forward(self, arg0_1, arg1_1, arg2_1, arg3_1, arg4_1, arg5_1, arg6_1, arg7_1, arg8_1, arg9_1, arg10_1, arg11_1, arg12_1, arg13_1, arg14_1, arg15_1, arg16_1, arg17_1, arg18_1, arg19_1, arg20_1, arg21_1, arg22_1, arg23_1, arg24_1, arg25_1, arg26_1, arg27_1, arg28_1, arg29_1, arg30_1, arg31_1, arg32_1, arg33_1, arg34_1, arg35_1, arg36_1, arg37_1, arg38_1, arg39_1, arg40_1, arg41_1, arg42_1, arg43_1, arg44_1, arg45_1, arg46_1, arg47_1, arg48_1):
        embedding = torch.ops.aten.embedding.default(arg1_1, arg0_1);  arg0_1 = None
        iota_2 = torch.ops.prims.iota.default(48, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
        add = torch.ops.aten.add.Tensor(iota_2, 0);  iota_2 = None
        unsqueeze = torch.ops.aten.unsqueeze.default(add, 0);  add = None
        unsqueeze_1 = torch.ops.aten.unsqueeze.default(unsqueeze, 1);  unsqueeze = None
        unsqueeze_2 = torch.ops.aten.unsqueeze.default(unsqueeze_1, 3);  unsqueeze_1 = None
        ge = torch.ops.aten.ge.Scalar(unsqueeze_2, 0);  unsqueeze_2 = None
        expand = torch.ops.aten.expand.default(ge, [2, -1, 48, 48]);  ge = None
        pow_1 = torch.ops.aten.pow.Tensor_Scalar(embedding, 2)
        mean = torch.ops.aten.mean.dim(pow_1, [-1], True);  pow_1 = None
        add_2 = torch.ops.aten.add.Tensor(mean, 1e-06);  mean = None
        rsqrt = torch.ops.aten.rsqrt.default(add_2);  add_2 = None
        mul = torch.ops.aten.mul.Tensor(embedding, rsqrt);  rsqrt = None
        mul_1 = torch.ops.aten.mul.Tensor(arg2_1, mul);  arg2_1 = mul = None
        permute = torch.ops.aten.permute.default(arg3_1, [1, 0]);  arg3_1 = None
        view = torch.ops.aten.view.default(mul_1, [96, 128])
        mm = torch.ops.aten.mm.default(view, permute);  view = permute = None
        view_1 = torch.ops.aten.view.default(mm, [2, 48, 128]);  mm = None
        view_2 = torch.ops.aten.view.default(view_1, [2, 48, -1, 32]);  view_1 = None
        permute_1 = torch.ops.aten.permute.default(view_2, [0, 2, 1, 3]);  view_2 = None
        permute_2 = torch.ops.aten.permute.default(arg4_1, [1, 0]);  arg4_1 = None
        view_3 = torch.ops.aten.view.default(mul_1, [96, 128])
        mm_1 = torch.ops.aten.mm.default(view_3, permute_2);  view_3 = permute_2 = None
        view_4 = torch.ops.aten.view.default(mm_1, [2, 48, 128]);  mm_1 = None
        view_5 = torch.ops.aten.view.default(view_4, [2, 48, -1, 32]);  view_4 = None
        permute_3 = torch.ops.aten.permute.default(view_5, [0, 2, 1, 3]);  view_5 = None
        permute_4 = torch.ops.aten.permute.default(arg5_1, [1, 0]);  arg5_1 = None
        view_6 = torch.ops.aten.view.default(mul_1, [96, 128]);  mul_1 = None
        mm_2 = torch.ops.aten.mm.default(view_6, permute_4);  view_6 = permute_4 = None
        view_7 = torch.ops.aten.view.default(mm_2, [2, 48, 128]);  mm_2 = None
        view_8 = torch.ops.aten.view.default(view_7, [2, 48, -1, 32]);  view_7 = None
        permute_5 = torch.ops.aten.permute.default(view_8, [0, 2, 1, 3]);  view_8 = None
        iota_4 = torch.ops.prims.iota.default(48, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
        unsqueeze_3 = torch.ops.aten.unsqueeze.default(iota_4, 1);  iota_4 = None
        add_3 = torch.ops.aten.add.Tensor(unsqueeze_3, 0);  unsqueeze_3 = None
        iota_5 = torch.ops.prims.iota.default(48, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
        unsqueeze_4 = torch.ops.aten.unsqueeze.default(iota_5, 0);  iota_5 = None
        sub = torch.ops.aten.sub.Tensor(unsqueeze_4, add_3);  unsqueeze_4 = add_3 = None
        gt = torch.ops.aten.gt.Scalar(sub, 0)
        convert_element_type = torch.ops.prims.convert_element_type.default(gt, torch.int64);  gt = None
        mul_2 = torch.ops.aten.mul.Tensor(convert_element_type, 16);  convert_element_type = None
        add_4 = torch.ops.aten.add.Tensor(mul_2, 0);  mul_2 = None
        abs_1 = torch.ops.aten.abs.default(sub);  sub = None
        lt = torch.ops.aten.lt.Scalar(abs_1, 8)
        convert_element_type_1 = torch.ops.prims.convert_element_type.default(abs_1, torch.float32)
        div = torch.ops.aten.div.Tensor(convert_element_type_1, 8);  convert_element_type_1 = None
        log = torch.ops.aten.log.default(div);  div = None
        div_1 = torch.ops.aten.div.Tensor(log, 2.772588722239781);  log = None
        mul_3 = torch.ops.aten.mul.Tensor(div_1, 8);  div_1 = None
        convert_element_type_2 = torch.ops.prims.convert_element_type.default(mul_3, torch.int64);  mul_3 = None
        add_5 = torch.ops.aten.add.Tensor(convert_element_type_2, 8);  convert_element_type_2 = None
        full_default = torch.ops.aten.full.default([48, 48], 15, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        minimum = torch.ops.aten.minimum.default(add_5, full_default);  add_5 = full_default = None
        where = torch.ops.aten.where.self(lt, abs_1, minimum);  lt = abs_1 = minimum = None
        add_6 = torch.ops.aten.add.Tensor(add_4, where);  add_4 = where = None
        embedding_1 = torch.ops.aten.embedding.default(arg6_1, add_6);  arg6_1 = add_6 = None
        permute_6 = torch.ops.aten.permute.default(embedding_1, [2, 0, 1]);  embedding_1 = None
        unsqueeze_5 = torch.ops.aten.unsqueeze.default(permute_6, 0);  permute_6 = None
        full_default_1 = torch.ops.aten.full.default([], -3.4028234663852886e+38, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_1 = torch.ops.aten.where.self(expand, unsqueeze_5, full_default_1);  full_default_1 = None
        _scaled_dot_product_flash_attention_for_cpu = torch.ops.aten._scaled_dot_product_flash_attention_for_cpu.default(permute_1, permute_3, permute_5, attn_mask = where_1, scale = 1.0);  permute_1 = permute_3 = permute_5 = where_1 = None
        getitem = _scaled_dot_product_flash_attention_for_cpu[0];  _scaled_dot_product_flash_attention_for_cpu = None
        permute_7 = torch.ops.aten.permute.default(getitem, [0, 2, 1, 3]);  getitem = None
        view_9 = torch.ops.aten.view.default(permute_7, [2, 48, -1]);  permute_7 = None
        permute_8 = torch.ops.aten.permute.default(arg7_1, [1, 0]);  arg7_1 = None
        view_10 = torch.ops.aten.view.default(view_9, [96, 128]);  view_9 = None
        mm_3 = torch.ops.aten.mm.default(view_10, permute_8);  view_10 = permute_8 = None
        view_11 = torch.ops.aten.view.default(mm_3, [2, 48, 128]);  mm_3 = None
        add_7 = torch.ops.aten.add.Tensor(embedding, view_11);  embedding = view_11 = None
        pow_2 = torch.ops.aten.pow.Tensor_Scalar(add_7, 2)
        mean_1 = torch.ops.aten.mean.dim(pow_2, [-1], True);  pow_2 = None
        add_8 = torch.ops.aten.add.Tensor(mean_1, 1e-06);  mean_1 = None
        rsqrt_1 = torch.ops.aten.rsqrt.default(add_8);  add_8 = None
        mul_4 = torch.ops.aten.mul.Tensor(add_7, rsqrt_1);  rsqrt_1 = None
        mul_5 = torch.ops.aten.mul.Tensor(arg8_1, mul_4);  arg8_1 = mul_4 = None
        permute_9 = torch.ops.aten.permute.default(arg9_1, [1, 0]);  arg9_1 = None
        view_12 = torch.ops.aten.view.default(mul_5, [96, 128]);  mul_5 = None
        mm_4 = torch.ops.aten.mm.default(view_12, permute_9);  view_12 = permute_9 = None
        view_13 = torch.ops.aten.view.default(mm_4, [2, 48, 256]);  mm_4 = None
        relu = torch.ops.aten.relu.default(view_13);  view_13 = None
        permute_10 = torch.ops.aten.permute.default(arg10_1, [1, 0]);  arg10_1 = None
        view_14 = torch.ops.aten.view.default(relu, [96, 256]);  relu = None
        mm_5 = torch.ops.aten.mm.default(view_14, permute_10);  view_14 = permute_10 = None
        view_15 = torch.ops.aten.view.default(mm_5, [2, 48, 128]);  mm_5 = None
        add_9 = torch.ops.aten.add.Tensor(add_7, view_15);  add_7 = view_15 = None
        pow_3 = torch.ops.aten.pow.Tensor_Scalar(add_9, 2)
        mean_2 = torch.ops.aten.mean.dim(pow_3, [-1], True);  pow_3 = None
        add_10 = torch.ops.aten.add.Tensor(mean_2, 1e-06);  mean_2 = None
        rsqrt_2 = torch.ops.aten.rsqrt.default(add_10);  add_10 = None
        mul_6 = torch.ops.aten.mul.Tensor(add_9, rsqrt_2);  rsqrt_2 = None
        mul_7 = torch.ops.aten.mul.Tensor(arg11_1, mul_6);  arg11_1 = mul_6 = None
        permute_11 = torch.ops.aten.permute.default(arg12_1, [1, 0]);  arg12_1 = None
        view_16 = torch.ops.aten.view.default(mul_7, [96, 128])
        mm_6 = torch.ops.aten.mm.default(view_16, permute_11);  view_16 = permute_11 = None
        view_17 = torch.ops.aten.view.default(mm_6, [2, 48, 128]);  mm_6 = None
        view_18 = torch.ops.aten.view.default(view_17, [2, 48, -1, 32]);  view_17 = None
        permute_12 = torch.ops.aten.permute.default(view_18, [0, 2, 1, 3]);  view_18 = None
        permute_13 = torch.ops.aten.permute.default(arg13_1, [1, 0]);  arg13_1 = None
        view_19 = torch.ops.aten.view.default(mul_7, [96, 128])
        mm_7 = torch.ops.aten.mm.default(view_19, permute_13);  view_19 = permute_13 = None
        view_20 = torch.ops.aten.view.default(mm_7, [2, 48, 128]);  mm_7 = None
        view_21 = torch.ops.aten.view.default(view_20, [2, 48, -1, 32]);  view_20 = None
        permute_14 = torch.ops.aten.permute.default(view_21, [0, 2, 1, 3]);  view_21 = None
        permute_15 = torch.ops.aten.permute.default(arg14_1, [1, 0]);  arg14_1 = None
        view_22 = torch.ops.aten.view.default(mul_7, [96, 128]);  mul_7 = None
        mm_8 = torch.ops.aten.mm.default(view_22, permute_15);  view_22 = permute_15 = None
        view_23 = torch.ops.aten.view.default(mm_8, [2, 48, 128]);  mm_8 = None
        view_24 = torch.ops.aten.view.default(view_23, [2, 48, -1, 32]);  view_23 = None
        permute_16 = torch.ops.aten.permute.default(view_24, [0, 2, 1, 3]);  view_24 = None
        full_default_2 = torch.ops.aten.full.default([], -3.4028234663852886e+38, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_2 = torch.ops.aten.where.self(expand, unsqueeze_5, full_default_2);  expand = unsqueeze_5 = full_default_2 = None
        _scaled_dot_product_flash_attention_for_cpu_1 = torch.ops.aten._scaled_dot_product_flash_attention_for_cpu.default(permute_12, permute_14, permute_16, attn_mask = where_2, scale = 1.0);  permute_12 = permute_14 = permute_16 = where_2 = None
        getitem_2 = _scaled_dot_product_flash_attention_for_cpu_1[0];  _scaled_dot_product_flash_attention_for_cpu_1 = None
        permute_17 = torch.ops.aten.permute.default(getitem_2, [0, 2, 1, 3]);  getitem_2 = None
        view_25 = torch.ops.aten.view.default(permute_17, [2, 48, -1]);  permute_17 = None
        permute_18 = torch.ops.aten.permute.default(arg15_1, [1, 0]);  arg15_1 = None
        view_26 = torch.ops.aten.view.default(view_25, [96, 128]);  view_25 = None
        mm_9 = torch.ops.aten.mm.default(view_26, permute_18);  view_26 = permute_18 = None
        view_27 = torch.ops.aten.view.default(mm_9, [2, 48, 128]);  mm_9 = None
        add_11 = torch.ops.aten.add.Tensor(add_9, view_27);  add_9 = view_27 = None
        pow_4 = torch.ops.aten.pow.Tensor_Scalar(add_11, 2)
        mean_3 = torch.ops.aten.mean.dim(pow_4, [-1], True);  pow_4 = None
        add_12 = torch.ops.aten.add.Tensor(mean_3, 1e-06);  mean_3 = None
        rsqrt_3 = torch.ops.aten.rsqrt.default(add_12);  add_12 = None
        mul_8 = torch.ops.aten.mul.Tensor(add_11, rsqrt_3);  rsqrt_3 = None
        mul_9 = torch.ops.aten.mul.Tensor(arg16_1, mul_8);  arg16_1 = mul_8 = None
        permute_19 = torch.ops.aten.permute.default(arg17_1, [1, 0]);  arg17_1 = None
        view_28 = torch.ops.aten.view.default(mul_9, [96, 128]);  mul_9 = None
        mm_10 = torch.ops.aten.mm.default(view_28, permute_19);  view_28 = permute_19 = None
        view_29 = torch.ops.aten.view.default(mm_10, [2, 48, 256]);  mm_10 = None
        relu_1 = torch.ops.aten.relu.default(view_29);  view_29 = None
        permute_20 = torch.ops.aten.permute.default(arg18_1, [1, 0]);  arg18_1 = None
        view_30 = torch.ops.aten.view.default(relu_1, [96, 256]);  relu_1 = None
        mm_11 = torch.ops.aten.mm.default(view_30, permute_20);  view_30 = permute_20 = None
        view_31 = torch.ops.aten.view.default(mm_11, [2, 48, 128]);  mm_11 = None
        add_13 = torch.ops.aten.add.Tensor(add_11, view_31);  add_11 = view_31 = None
        pow_5 = torch.ops.aten.pow.Tensor_Scalar(add_13, 2)
        mean_4 = torch.ops.aten.mean.dim(pow_5, [-1], True);  pow_5 = None
        add_14 = torch.ops.aten.add.Tensor(mean_4, 1e-06);  mean_4 = None
        rsqrt_4 = torch.ops.aten.rsqrt.default(add_14);  add_14 = None
        mul_10 = torch.ops.aten.mul.Tensor(add_13, rsqrt_4);  add_13 = rsqrt_4 = None
        mul_11 = torch.ops.aten.mul.Tensor(arg19_1, mul_10);  arg19_1 = mul_10 = None
        embedding_2 = torch.ops.aten.embedding.default(arg1_1, arg20_1);  arg1_1 = arg20_1 = None
        iota_8 = torch.ops.prims.iota.default(48, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
        add_15 = torch.ops.aten.add.Tensor(iota_8, 0);  iota_8 = None
        iota_9 = torch.ops.prims.iota.default(48, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
        add_16 = torch.ops.aten.add.Tensor(iota_9, 0);  iota_9 = None
        unsqueeze_6 = torch.ops.aten.unsqueeze.default(add_15, 0);  add_15 = None
        unsqueeze_7 = torch.ops.aten.unsqueeze.default(unsqueeze_6, 1);  unsqueeze_6 = None
        unsqueeze_8 = torch.ops.aten.unsqueeze.default(unsqueeze_7, 3);  unsqueeze_7 = None
        unsqueeze_9 = torch.ops.aten.unsqueeze.default(add_16, 0);  add_16 = None
        unsqueeze_10 = torch.ops.aten.unsqueeze.default(unsqueeze_9, 1);  unsqueeze_9 = None
        unsqueeze_11 = torch.ops.aten.unsqueeze.default(unsqueeze_10, 2);  unsqueeze_10 = None
        le = torch.ops.aten.le.Tensor(unsqueeze_11, unsqueeze_8);  unsqueeze_11 = unsqueeze_8 = None
        expand_1 = torch.ops.aten.expand.default(le, [2, -1, 48, 48]);  le = None
        iota_12 = torch.ops.prims.iota.default(48, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
        add_17 = torch.ops.aten.add.Tensor(iota_12, 0);  iota_12 = None
        unsqueeze_12 = torch.ops.aten.unsqueeze.default(add_17, 0);  add_17 = None
        unsqueeze_13 = torch.ops.aten.unsqueeze.default(unsqueeze_12, 1);  unsqueeze_12 = None
        unsqueeze_14 = torch.ops.aten.unsqueeze.default(unsqueeze_13, 3);  unsqueeze_13 = None
        ge_1 = torch.ops.aten.ge.Scalar(unsqueeze_14, 0);  unsqueeze_14 = None
        expand_2 = torch.ops.aten.expand.default(ge_1, [2, -1, 48, 48]);  ge_1 = None
        pow_6 = torch.ops.aten.pow.Tensor_Scalar(embedding_2, 2)
        mean_5 = torch.ops.aten.mean.dim(pow_6, [-1], True);  pow_6 = None
        add_19 = torch.ops.aten.add.Tensor(mean_5, 1e-06);  mean_5 = None
        rsqrt_5 = torch.ops.aten.rsqrt.default(add_19);  add_19 = None
        mul_12 = torch.ops.aten.mul.Tensor(embedding_2, rsqrt_5);  rsqrt_5 = None
        mul_13 = torch.ops.aten.mul.Tensor(arg21_1, mul_12);  arg21_1 = mul_12 = None
        permute_21 = torch.ops.aten.permute.default(arg22_1, [1, 0]);  arg22_1 = None
        view_32 = torch.ops.aten.view.default(mul_13, [96, 128])
        mm_12 = torch.ops.aten.mm.default(view_32, permute_21);  view_32 = permute_21 = None
        view_33 = torch.ops.aten.view.default(mm_12, [2, 48, 128]);  mm_12 = None
        view_34 = torch.ops.aten.view.default(view_33, [2, 48, -1, 32]);  view_33 = None
        permute_22 = torch.ops.aten.permute.default(view_34, [0, 2, 1, 3]);  view_34 = None
        permute_23 = torch.ops.aten.permute.default(arg23_1, [1, 0]);  arg23_1 = None
        view_35 = torch.ops.aten.view.default(mul_13, [96, 128])
        mm_13 = torch.ops.aten.mm.default(view_35, permute_23);  view_35 = permute_23 = None
        view_36 = torch.ops.aten.view.default(mm_13, [2, 48, 128]);  mm_13 = None
        view_37 = torch.ops.aten.view.default(view_36, [2, 48, -1, 32]);  view_36 = None
        permute_24 = torch.ops.aten.permute.default(view_37, [0, 2, 1, 3]);  view_37 = None
        permute_25 = torch.ops.aten.permute.default(arg24_1, [1, 0]);  arg24_1 = None
        view_38 = torch.ops.aten.view.default(mul_13, [96, 128]);  mul_13 = None
        mm_14 = torch.ops.aten.mm.default(view_38, permute_25);  view_38 = permute_25 = None
        view_39 = torch.ops.aten.view.default(mm_14, [2, 48, 128]);  mm_14 = None
        view_40 = torch.ops.aten.view.default(view_39, [2, 48, -1, 32]);  view_39 = None
        permute_26 = torch.ops.aten.permute.default(view_40, [0, 2, 1, 3]);  view_40 = None
        iota_14 = torch.ops.prims.iota.default(48, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
        unsqueeze_15 = torch.ops.aten.unsqueeze.default(iota_14, 1);  iota_14 = None
        add_20 = torch.ops.aten.add.Tensor(unsqueeze_15, 0);  unsqueeze_15 = None
        iota_15 = torch.ops.prims.iota.default(48, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
        unsqueeze_16 = torch.ops.aten.unsqueeze.default(iota_15, 0);  iota_15 = None
        sub_1 = torch.ops.aten.sub.Tensor(unsqueeze_16, add_20);  unsqueeze_16 = add_20 = None
        full_default_3 = torch.ops.aten.full.default([48, 48], 0, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        minimum_1 = torch.ops.aten.minimum.default(sub_1, full_default_3);  sub_1 = full_default_3 = None
        neg = torch.ops.aten.neg.default(minimum_1);  minimum_1 = None
        lt_1 = torch.ops.aten.lt.Scalar(neg, 16)
        convert_element_type_3 = torch.ops.prims.convert_element_type.default(neg, torch.float32)
        div_2 = torch.ops.aten.div.Tensor(convert_element_type_3, 16);  convert_element_type_3 = None
        log_1 = torch.ops.aten.log.default(div_2);  div_2 = None
        div_3 = torch.ops.aten.div.Tensor(log_1, 2.0794415416798357);  log_1 = None
        mul_14 = torch.ops.aten.mul.Tensor(div_3, 16);  div_3 = None
        convert_element_type_4 = torch.ops.prims.convert_element_type.default(mul_14, torch.int64);  mul_14 = None
        add_21 = torch.ops.aten.add.Tensor(convert_element_type_4, 16);  convert_element_type_4 = None
        full_default_4 = torch.ops.aten.full.default([48, 48], 31, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        minimum_2 = torch.ops.aten.minimum.default(add_21, full_default_4);  add_21 = full_default_4 = None
        where_3 = torch.ops.aten.where.self(lt_1, neg, minimum_2);  lt_1 = neg = minimum_2 = None
        add_22 = torch.ops.aten.add.Tensor(where_3, 0);  where_3 = None
        embedding_3 = torch.ops.aten.embedding.default(arg25_1, add_22);  arg25_1 = add_22 = None
        permute_27 = torch.ops.aten.permute.default(embedding_3, [2, 0, 1]);  embedding_3 = None
        unsqueeze_17 = torch.ops.aten.unsqueeze.default(permute_27, 0);  permute_27 = None
        full_default_5 = torch.ops.aten.full.default([], -3.4028234663852886e+38, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_4 = torch.ops.aten.where.self(expand_1, unsqueeze_17, full_default_5);  full_default_5 = None
        _scaled_dot_product_flash_attention_for_cpu_2 = torch.ops.aten._scaled_dot_product_flash_attention_for_cpu.default(permute_22, permute_24, permute_26, attn_mask = where_4, scale = 1.0);  permute_22 = permute_24 = permute_26 = where_4 = None
        getitem_4 = _scaled_dot_product_flash_attention_for_cpu_2[0];  _scaled_dot_product_flash_attention_for_cpu_2 = None
        permute_28 = torch.ops.aten.permute.default(getitem_4, [0, 2, 1, 3]);  getitem_4 = None
        view_41 = torch.ops.aten.view.default(permute_28, [2, 48, -1]);  permute_28 = None
        permute_29 = torch.ops.aten.permute.default(arg26_1, [1, 0]);  arg26_1 = None
        view_42 = torch.ops.aten.view.default(view_41, [96, 128]);  view_41 = None
        mm_15 = torch.ops.aten.mm.default(view_42, permute_29);  view_42 = permute_29 = None
        view_43 = torch.ops.aten.view.default(mm_15, [2, 48, 128]);  mm_15 = None
        add_23 = torch.ops.aten.add.Tensor(embedding_2, view_43);  embedding_2 = view_43 = None
        pow_7 = torch.ops.aten.pow.Tensor_Scalar(add_23, 2)
        mean_6 = torch.ops.aten.mean.dim(pow_7, [-1], True);  pow_7 = None
        add_24 = torch.ops.aten.add.Tensor(mean_6, 1e-06);  mean_6 = None
        rsqrt_6 = torch.ops.aten.rsqrt.default(add_24);  add_24 = None
        mul_15 = torch.ops.aten.mul.Tensor(add_23, rsqrt_6);  rsqrt_6 = None
        mul_16 = torch.ops.aten.mul.Tensor(arg27_1, mul_15);  arg27_1 = mul_15 = None
        permute_30 = torch.ops.aten.permute.default(arg28_1, [1, 0]);  arg28_1 = None
        view_44 = torch.ops.aten.view.default(mul_16, [96, 128]);  mul_16 = None
        mm_16 = torch.ops.aten.mm.default(view_44, permute_30);  view_44 = permute_30 = None
        view_45 = torch.ops.aten.view.default(mm_16, [2, 48, 128]);  mm_16 = None
        view_46 = torch.ops.aten.view.default(view_45, [2, 48, -1, 32]);  view_45 = None
        permute_31 = torch.ops.aten.permute.default(view_46, [0, 2, 1, 3]);  view_46 = None
        permute_32 = torch.ops.aten.permute.default(arg29_1, [1, 0]);  arg29_1 = None
        view_47 = torch.ops.aten.view.default(mul_11, [96, 128])
        mm_17 = torch.ops.aten.mm.default(view_47, permute_32);  view_47 = permute_32 = None
        view_48 = torch.ops.aten.view.default(mm_17, [2, 48, 128]);  mm_17 = None
        view_49 = torch.ops.aten.view.default(view_48, [2, 48, -1, 32]);  view_48 = None
        permute_33 = torch.ops.aten.permute.default(view_49, [0, 2, 1, 3]);  view_49 = None
        permute_34 = torch.ops.aten.permute.default(arg30_1, [1, 0]);  arg30_1 = None
        view_50 = torch.ops.aten.view.default(mul_11, [96, 128])
        mm_18 = torch.ops.aten.mm.default(view_50, permute_34);  view_50 = permute_34 = None
        view_51 = torch.ops.aten.view.default(mm_18, [2, 48, 128]);  mm_18 = None
        view_52 = torch.ops.aten.view.default(view_51, [2, 48, -1, 32]);  view_51 = None
        permute_35 = torch.ops.aten.permute.default(view_52, [0, 2, 1, 3]);  view_52 = None
        full_default_6 = torch.ops.aten.full.default([1, 4, 48, 48], 0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        full_default_7 = torch.ops.aten.full.default([], -3.4028234663852886e+38, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_5 = torch.ops.aten.where.self(expand_2, full_default_6, full_default_7);  full_default_7 = None
        _scaled_dot_product_flash_attention_for_cpu_3 = torch.ops.aten._scaled_dot_product_flash_attention_for_cpu.default(permute_31, permute_33, permute_35, attn_mask = where_5, scale = 1.0);  permute_31 = permute_33 = permute_35 = where_5 = None
        getitem_6 = _scaled_dot_product_flash_attention_for_cpu_3[0];  _scaled_dot_product_flash_attention_for_cpu_3 = None
        permute_36 = torch.ops.aten.permute.default(getitem_6, [0, 2, 1, 3]);  getitem_6 = None
        view_53 = torch.ops.aten.view.default(permute_36, [2, 48, -1]);  permute_36 = None
        permute_37 = torch.ops.aten.permute.default(arg31_1, [1, 0]);  arg31_1 = None
        view_54 = torch.ops.aten.view.default(view_53, [96, 128]);  view_53 = None
        mm_19 = torch.ops.aten.mm.default(view_54, permute_37);  view_54 = permute_37 = None
        view_55 = torch.ops.aten.view.default(mm_19, [2, 48, 128]);  mm_19 = None
        add_25 = torch.ops.aten.add.Tensor(add_23, view_55);  add_23 = view_55 = None
        pow_8 = torch.ops.aten.pow.Tensor_Scalar(add_25, 2)
        mean_7 = torch.ops.aten.mean.dim(pow_8, [-1], True);  pow_8 = None
        add_26 = torch.ops.aten.add.Tensor(mean_7, 1e-06);  mean_7 = None
        rsqrt_7 = torch.ops.aten.rsqrt.default(add_26);  add_26 = None
        mul_17 = torch.ops.aten.mul.Tensor(add_25, rsqrt_7);  rsqrt_7 = None
        mul_18 = torch.ops.aten.mul.Tensor(arg32_1, mul_17);  arg32_1 = mul_17 = None
        permute_38 = torch.ops.aten.permute.default(arg33_1, [1, 0]);  arg33_1 = None
        view_56 = torch.ops.aten.view.default(mul_18, [96, 128]);  mul_18 = None
        mm_20 = torch.ops.aten.mm.default(view_56, permute_38);  view_56 = permute_38 = None
        view_57 = torch.ops.aten.view.default(mm_20, [2, 48, 256]);  mm_20 = None
        relu_2 = torch.ops.aten.relu.default(view_57);  view_57 = None
        permute_39 = torch.ops.aten.permute.default(arg34_1, [1, 0]);  arg34_1 = None
        view_58 = torch.ops.aten.view.default(relu_2, [96, 256]);  relu_2 = None
        mm_21 = torch.ops.aten.mm.default(view_58, permute_39);  view_58 = permute_39 = None
        view_59 = torch.ops.aten.view.default(mm_21, [2, 48, 128]);  mm_21 = None
        add_27 = torch.ops.aten.add.Tensor(add_25, view_59);  add_25 = view_59 = None
        pow_9 = torch.ops.aten.pow.Tensor_Scalar(add_27, 2)
        mean_8 = torch.ops.aten.mean.dim(pow_9, [-1], True);  pow_9 = None
        add_28 = torch.ops.aten.add.Tensor(mean_8, 1e-06);  mean_8 = None
        rsqrt_8 = torch.ops.aten.rsqrt.default(add_28);  add_28 = None
        mul_19 = torch.ops.aten.mul.Tensor(add_27, rsqrt_8);  rsqrt_8 = None
        mul_20 = torch.ops.aten.mul.Tensor(arg35_1, mul_19);  arg35_1 = mul_19 = None
        permute_40 = torch.ops.aten.permute.default(arg36_1, [1, 0]);  arg36_1 = None
        view_60 = torch.ops.aten.view.default(mul_20, [96, 128])
        mm_22 = torch.ops.aten.mm.default(view_60, permute_40);  view_60 = permute_40 = None
        view_61 = torch.ops.aten.view.default(mm_22, [2, 48, 128]);  mm_22 = None
        view_62 = torch.ops.aten.view.default(view_61, [2, 48, -1, 32]);  view_61 = None
        permute_41 = torch.ops.aten.permute.default(view_62, [0, 2, 1, 3]);  view_62 = None
        permute_42 = torch.ops.aten.permute.default(arg37_1, [1, 0]);  arg37_1 = None
        view_63 = torch.ops.aten.view.default(mul_20, [96, 128])
        mm_23 = torch.ops.aten.mm.default(view_63, permute_42);  view_63 = permute_42 = None
        view_64 = torch.ops.aten.view.default(mm_23, [2, 48, 128]);  mm_23 = None
        view_65 = torch.ops.aten.view.default(view_64, [2, 48, -1, 32]);  view_64 = None
        permute_43 = torch.ops.aten.permute.default(view_65, [0, 2, 1, 3]);  view_65 = None
        permute_44 = torch.ops.aten.permute.default(arg38_1, [1, 0]);  arg38_1 = None
        view_66 = torch.ops.aten.view.default(mul_20, [96, 128]);  mul_20 = None
        mm_24 = torch.ops.aten.mm.default(view_66, permute_44);  view_66 = permute_44 = None
        view_67 = torch.ops.aten.view.default(mm_24, [2, 48, 128]);  mm_24 = None
        view_68 = torch.ops.aten.view.default(view_67, [2, 48, -1, 32]);  view_67 = None
        permute_45 = torch.ops.aten.permute.default(view_68, [0, 2, 1, 3]);  view_68 = None
        full_default_8 = torch.ops.aten.full.default([], -3.4028234663852886e+38, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_6 = torch.ops.aten.where.self(expand_1, unsqueeze_17, full_default_8);  expand_1 = unsqueeze_17 = full_default_8 = None
        _scaled_dot_product_flash_attention_for_cpu_4 = torch.ops.aten._scaled_dot_product_flash_attention_for_cpu.default(permute_41, permute_43, permute_45, attn_mask = where_6, scale = 1.0);  permute_41 = permute_43 = permute_45 = where_6 = None
        getitem_8 = _scaled_dot_product_flash_attention_for_cpu_4[0];  _scaled_dot_product_flash_attention_for_cpu_4 = None
        permute_46 = torch.ops.aten.permute.default(getitem_8, [0, 2, 1, 3]);  getitem_8 = None
        view_69 = torch.ops.aten.view.default(permute_46, [2, 48, -1]);  permute_46 = None
        permute_47 = torch.ops.aten.permute.default(arg39_1, [1, 0]);  arg39_1 = None
        view_70 = torch.ops.aten.view.default(view_69, [96, 128]);  view_69 = None
        mm_25 = torch.ops.aten.mm.default(view_70, permute_47);  view_70 = permute_47 = None
        view_71 = torch.ops.aten.view.default(mm_25, [2, 48, 128]);  mm_25 = None
        add_29 = torch.ops.aten.add.Tensor(add_27, view_71);  add_27 = view_71 = None
        pow_10 = torch.ops.aten.pow.Tensor_Scalar(add_29, 2)
        mean_9 = torch.ops.aten.mean.dim(pow_10, [-1], True);  pow_10 = None
        add_30 = torch.ops.aten.add.Tensor(mean_9, 1e-06);  mean_9 = None
        rsqrt_9 = torch.ops.aten.rsqrt.default(add_30);  add_30 = None
        mul_21 = torch.ops.aten.mul.Tensor(add_29, rsqrt_9);  rsqrt_9 = None
        mul_22 = torch.ops.aten.mul.Tensor(arg40_1, mul_21);  arg40_1 = mul_21 = None
        permute_48 = torch.ops.aten.permute.default(arg41_1, [1, 0]);  arg41_1 = None
        view_72 = torch.ops.aten.view.default(mul_22, [96, 128]);  mul_22 = None
        mm_26 = torch.ops.aten.mm.default(view_72, permute_48);  view_72 = permute_48 = None
        view_73 = torch.ops.aten.view.default(mm_26, [2, 48, 128]);  mm_26 = None
        view_74 = torch.ops.aten.view.default(view_73, [2, 48, -1, 32]);  view_73 = None
        permute_49 = torch.ops.aten.permute.default(view_74, [0, 2, 1, 3]);  view_74 = None
        permute_50 = torch.ops.aten.permute.default(arg42_1, [1, 0]);  arg42_1 = None
        view_75 = torch.ops.aten.view.default(mul_11, [96, 128])
        mm_27 = torch.ops.aten.mm.default(view_75, permute_50);  view_75 = permute_50 = None
        view_76 = torch.ops.aten.view.default(mm_27, [2, 48, 128]);  mm_27 = None
        view_77 = torch.ops.aten.view.default(view_76, [2, 48, -1, 32]);  view_76 = None
        permute_51 = torch.ops.aten.permute.default(view_77, [0, 2, 1, 3]);  view_77 = None
        permute_52 = torch.ops.aten.permute.default(arg43_1, [1, 0]);  arg43_1 = None
        view_78 = torch.ops.aten.view.default(mul_11, [96, 128])
        mm_28 = torch.ops.aten.mm.default(view_78, permute_52);  view_78 = permute_52 = None
        view_79 = torch.ops.aten.view.default(mm_28, [2, 48, 128]);  mm_28 = None
        view_80 = torch.ops.aten.view.default(view_79, [2, 48, -1, 32]);  view_79 = None
        permute_53 = torch.ops.aten.permute.default(view_80, [0, 2, 1, 3]);  view_80 = None
        full_default_9 = torch.ops.aten.full.default([], -3.4028234663852886e+38, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_7 = torch.ops.aten.where.self(expand_2, full_default_6, full_default_9);  expand_2 = full_default_6 = full_default_9 = None
        _scaled_dot_product_flash_attention_for_cpu_5 = torch.ops.aten._scaled_dot_product_flash_attention_for_cpu.default(permute_49, permute_51, permute_53, attn_mask = where_7, scale = 1.0);  permute_49 = permute_51 = permute_53 = where_7 = None
        getitem_10 = _scaled_dot_product_flash_attention_for_cpu_5[0];  _scaled_dot_product_flash_attention_for_cpu_5 = None
        permute_54 = torch.ops.aten.permute.default(getitem_10, [0, 2, 1, 3]);  getitem_10 = None
        view_81 = torch.ops.aten.view.default(permute_54, [2, 48, -1]);  permute_54 = None
        permute_55 = torch.ops.aten.permute.default(arg44_1, [1, 0]);  arg44_1 = None
        view_82 = torch.ops.aten.view.default(view_81, [96, 128]);  view_81 = None
        mm_29 = torch.ops.aten.mm.default(view_82, permute_55);  view_82 = permute_55 = None
        view_83 = torch.ops.aten.view.default(mm_29, [2, 48, 128]);  mm_29 = None
        add_31 = torch.ops.aten.add.Tensor(add_29, view_83);  add_29 = view_83 = None
        pow_11 = torch.ops.aten.pow.Tensor_Scalar(add_31, 2)
        mean_10 = torch.ops.aten.mean.dim(pow_11, [-1], True);  pow_11 = None
        add_32 = torch.ops.aten.add.Tensor(mean_10, 1e-06);  mean_10 = None
        rsqrt_10 = torch.ops.aten.rsqrt.default(add_32);  add_32 = None
        mul_23 = torch.ops.aten.mul.Tensor(add_31, rsqrt_10);  rsqrt_10 = None
        mul_24 = torch.ops.aten.mul.Tensor(arg45_1, mul_23);  arg45_1 = mul_23 = None
        permute_56 = torch.ops.aten.permute.default(arg46_1, [1, 0]);  arg46_1 = None
        view_84 = torch.ops.aten.view.default(mul_24, [96, 128]);  mul_24 = None
        mm_30 = torch.ops.aten.mm.default(view_84, permute_56);  view_84 = permute_56 = None
        view_85 = torch.ops.aten.view.default(mm_30, [2, 48, 256]);  mm_30 = None
        relu_3 = torch.ops.aten.relu.default(view_85);  view_85 = None
        permute_57 = torch.ops.aten.permute.default(arg47_1, [1, 0]);  arg47_1 = None
        view_86 = torch.ops.aten.view.default(relu_3, [96, 256]);  relu_3 = None
        mm_31 = torch.ops.aten.mm.default(view_86, permute_57);  view_86 = permute_57 = None
        view_87 = torch.ops.aten.view.default(mm_31, [2, 48, 128]);  mm_31 = None
        add_33 = torch.ops.aten.add.Tensor(add_31, view_87);  add_31 = view_87 = None
        pow_12 = torch.ops.aten.pow.Tensor_Scalar(add_33, 2)
        mean_11 = torch.ops.aten.mean.dim(pow_12, [-1], True);  pow_12 = None
        add_34 = torch.ops.aten.add.Tensor(mean_11, 1e-06);  mean_11 = None
        rsqrt_11 = torch.ops.aten.rsqrt.default(add_34);  add_34 = None
        mul_25 = torch.ops.aten.mul.Tensor(add_33, rsqrt_11);  add_33 = rsqrt_11 = None
        mul_26 = torch.ops.aten.mul.Tensor(arg48_1, mul_25);  arg48_1 = mul_25 = None
        return (mul_26, mul_11)

def load_args(reader):
    buf0 = reader.storage(None, 768, dtype_hint=torch.int64)
    reader.tensor(buf0, (2, 48), dtype=torch.int64, is_leaf=True)  # arg0_1
    buf1 = reader.storage(None, 512000)
    reader.tensor(buf1, (1000, 128), is_leaf=True)  # arg1_1
    buf2 = reader.storage(None, 512)
    reader.tensor(buf2, (128,), is_leaf=True)  # arg2_1
    buf3 = reader.storage(None, 65536)
    reader.tensor(buf3, (128, 128), is_leaf=True)  # arg3_1
    buf4 = reader.storage(None, 65536)
    reader.tensor(buf4, (128, 128), is_leaf=True)  # arg4_1
    buf5 = reader.storage(None, 65536)
    reader.tensor(buf5, (128, 128), is_leaf=True)  # arg5_1
    buf6 = reader.storage(None, 512)
    reader.tensor(buf6, (32, 4), is_leaf=True)  # arg6_1
    buf7 = reader.storage(None, 65536)
    reader.tensor(buf7, (128, 128), is_leaf=True)  # arg7_1
    buf8 = reader.storage(None, 512)
    reader.tensor(buf8, (128,), is_leaf=True)  # arg8_1
    buf9 = reader.storage(None, 131072)
    reader.tensor(buf9, (256, 128), is_leaf=True)  # arg9_1
    buf10 = reader.storage(None, 131072)
    reader.tensor(buf10, (128, 256), is_leaf=True)  # arg10_1
    buf11 = reader.storage(None, 512)
    reader.tensor(buf11, (128,), is_leaf=True)  # arg11_1
    buf12 = reader.storage(None, 65536)
    reader.tensor(buf12, (128, 128), is_leaf=True)  # arg12_1
    buf13 = reader.storage(None, 65536)
    reader.tensor(buf13, (128, 128), is_leaf=True)  # arg13_1
    buf14 = reader.storage(None, 65536)
    reader.tensor(buf14, (128, 128), is_leaf=True)  # arg14_1
    buf15 = reader.storage(None, 65536)
    reader.tensor(buf15, (128, 128), is_leaf=True)  # arg15_1
    buf16 = reader.storage(None, 512)
    reader.tensor(buf16, (128,), is_leaf=True)  # arg16_1
    buf17 = reader.storage(None, 131072)
    reader.tensor(buf17, (256, 128), is_leaf=True)  # arg17_1
    buf18 = reader.storage(None, 131072)
    reader.tensor(buf18, (128, 256), is_leaf=True)  # arg18_1
    buf19 = reader.storage(None, 512)
    reader.tensor(buf19, (128,), is_leaf=True)  # arg19_1
    buf20 = reader.storage(None, 768, dtype_hint=torch.int64)
    reader.tensor(buf20, (2, 48), dtype=torch.int64, is_leaf=True)  # arg20_1
    buf21 = reader.storage(None, 512)
    reader.tensor(buf21, (128,), is_leaf=True)  # arg21_1
    buf22 = reader.storage(None, 65536)
    reader.tensor(buf22, (128, 128), is_leaf=True)  # arg22_1
    buf23 = reader.storage(None, 65536)
    reader.tensor(buf23, (128, 128), is_leaf=True)  # arg23_1
    buf24 = reader.storage(None, 65536)
    reader.tensor(buf24, (128, 128), is_leaf=True)  # arg24_1
    buf25 = reader.storage(None, 512)
    reader.tensor(buf25, (32, 4), is_leaf=True)  # arg25_1
    buf26 = reader.storage(None, 65536)
    reader.tensor(buf26, (128, 128), is_leaf=True)  # arg26_1
    buf27 = reader.storage(None, 512)
    reader.tensor(buf27, (128,), is_leaf=True)  # arg27_1
    buf28 = reader.storage(None, 65536)
    reader.tensor(buf28, (128, 128), is_leaf=True)  # arg28_1
    buf29 = reader.storage(None, 65536)
    reader.tensor(buf29, (128, 128), is_leaf=True)  # arg29_1
    buf30 = reader.storage(None, 65536)
    reader.tensor(buf30, (128, 128), is_leaf=True)  # arg30_1
    buf31 = reader.storage(None, 65536)
    reader.tensor(buf31, (128, 128), is_leaf=True)  # arg31_1
    buf32 = reader.storage(None, 512)
    reader.tensor(buf32, (128,), is_leaf=True)  # arg32_1
    buf33 = reader.storage(None, 131072)
    reader.tensor(buf33, (256, 128), is_leaf=True)  # arg33_1
    buf34 = reader.storage(None, 131072)
    reader.tensor(buf34, (128, 256), is_leaf=True)  # arg34_1
    buf35 = reader.storage(None, 512)
    reader.tensor(buf35, (128,), is_leaf=True)  # arg35_1
    buf36 = reader.storage(None, 65536)
    reader.tensor(buf36, (128, 128), is_leaf=True)  # arg36_1
    buf37 = reader.storage(None, 65536)
    reader.tensor(buf37, (128, 128), is_leaf=True)  # arg37_1
    buf38 = reader.storage(None, 65536)
    reader.tensor(buf38, (128, 128), is_leaf=True)  # arg38_1
    buf39 = reader.storage(None, 65536)
    reader.tensor(buf39, (128, 128), is_leaf=True)  # arg39_1
    buf40 = reader.storage(None, 512)
    reader.tensor(buf40, (128,), is_leaf=True)  # arg40_1
    buf41 = reader.storage(None, 65536)
    reader.tensor(buf41, (128, 128), is_leaf=True)  # arg41_1
    buf42 = reader.storage(None, 65536)
    reader.tensor(buf42, (128, 128), is_leaf=True)  # arg42_1
    buf43 = reader.storage(None, 65536)
    reader.tensor(buf43, (128, 128), is_leaf=True)  # arg43_1
    buf44 = reader.storage(None, 65536)
    reader.tensor(buf44, (128, 128), is_leaf=True)  # arg44_1
    buf45 = reader.storage(None, 512)
    reader.tensor(buf45, (128,), is_leaf=True)  # arg45_1
    buf46 = reader.storage(None, 131072)
    reader.tensor(buf46, (256, 128), is_leaf=True)  # arg46_1
    buf47 = reader.storage(None, 131072)
    reader.tensor(buf47, (128, 256), is_leaf=True)  # arg47_1
    buf48 = reader.storage(None, 512)
    reader.tensor(buf48, (128,), is_leaf=True)  # arg48_1
load_args._version = 0
mod = Repro()
if __name__ == '__main__':
    from torch._dynamo.repro.after_aot import run_repro
    with torch.no_grad():
        run_repro(mod, load_args, accuracy=False, command='run', save_dir=None, tracing_mode='real', check_str=None)
        # To run it separately, do 
        # mod, args = run_repro(mod, load_args, accuracy=False, command='get_args', save_dir=None, tracing_mode='real', check_str=None)
        # mod(*args)
