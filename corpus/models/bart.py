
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



    def forward(self, arg0_1, arg1_1, arg2_1, arg3_1, arg4_1, arg5_1, arg6_1, arg7_1, arg8_1, arg9_1, arg10_1, arg11_1, arg12_1, arg13_1, arg14_1, arg15_1, arg16_1, arg17_1, arg18_1, arg19_1, arg20_1, arg21_1, arg22_1, arg23_1, arg24_1, arg25_1, arg26_1, arg27_1, arg28_1, arg29_1, arg30_1, arg31_1, arg32_1, arg33_1, arg34_1, arg35_1, arg36_1, arg37_1, arg38_1, arg39_1, arg40_1, arg41_1, arg42_1, arg43_1, arg44_1, arg45_1, arg46_1, arg47_1, arg48_1, arg49_1, arg50_1, arg51_1, arg52_1, arg53_1, arg54_1, arg55_1, arg56_1, arg57_1, arg58_1, arg59_1, arg60_1, arg61_1, arg62_1, arg63_1, arg64_1, arg65_1, arg66_1, arg67_1, arg68_1, arg69_1, arg70_1, arg71_1, arg72_1, arg73_1, arg74_1, arg75_1, arg76_1, arg77_1, arg78_1, arg79_1, arg80_1, arg81_1, arg82_1, arg83_1, arg84_1, arg85_1, arg86_1, arg87_1, arg88_1, arg89_1, arg90_1, arg91_1, arg92_1):
        embedding = torch.ops.aten.embedding.default(arg2_1, arg1_1, 1);  arg1_1 = None
        mul = torch.ops.aten.mul.Tensor(embedding, 1.0);  embedding = None
        iota = torch.ops.prims.iota.default(48, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
        expand = torch.ops.aten.expand.default(iota, [2, -1]);  iota = None
        add = torch.ops.aten.add.Tensor(expand, 2);  expand = None
        embedding_1 = torch.ops.aten.embedding.default(arg3_1, add);  arg3_1 = add = None
        add_1 = torch.ops.aten.add.Tensor(mul, embedding_1);  mul = embedding_1 = None
        var_mean = torch.ops.aten.var_mean.correction(add_1, [2], correction = 0, keepdim = True)
        getitem = var_mean[0]
        getitem_1 = var_mean[1];  var_mean = None
        add_2 = torch.ops.aten.add.Tensor(getitem, 1e-05);  getitem = None
        rsqrt = torch.ops.aten.rsqrt.default(add_2);  add_2 = None
        sub = torch.ops.aten.sub.Tensor(add_1, getitem_1);  add_1 = getitem_1 = None
        mul_1 = torch.ops.aten.mul.Tensor(sub, rsqrt);  sub = rsqrt = None
        mul_2 = torch.ops.aten.mul.Tensor(mul_1, arg4_1);  mul_1 = arg4_1 = None
        add_3 = torch.ops.aten.add.Tensor(mul_2, arg5_1);  mul_2 = arg5_1 = None
        iota_3 = torch.ops.prims.iota.default(48, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
        add_4 = torch.ops.aten.add.Tensor(iota_3, 0);  iota_3 = None
        unsqueeze = torch.ops.aten.unsqueeze.default(add_4, 0);  add_4 = None
        unsqueeze_1 = torch.ops.aten.unsqueeze.default(unsqueeze, 1);  unsqueeze = None
        unsqueeze_2 = torch.ops.aten.unsqueeze.default(unsqueeze_1, 3);  unsqueeze_1 = None
        ge = torch.ops.aten.ge.Scalar(unsqueeze_2, 0);  unsqueeze_2 = None
        expand_1 = torch.ops.aten.expand.default(ge, [2, -1, 48, 48]);  ge = None
        view = torch.ops.aten.view.default(add_3, [96, 128])
        permute = torch.ops.aten.permute.default(arg6_1, [1, 0]);  arg6_1 = None
        addmm = torch.ops.aten.addmm.default(arg7_1, view, permute);  arg7_1 = view = permute = None
        view_1 = torch.ops.aten.view.default(addmm, [2, 48, 128]);  addmm = None
        view_2 = torch.ops.aten.view.default(view_1, [2, 48, -1, 32]);  view_1 = None
        permute_1 = torch.ops.aten.permute.default(view_2, [0, 2, 1, 3]);  view_2 = None
        view_3 = torch.ops.aten.view.default(add_3, [96, 128])
        permute_2 = torch.ops.aten.permute.default(arg8_1, [1, 0]);  arg8_1 = None
        addmm_1 = torch.ops.aten.addmm.default(arg9_1, view_3, permute_2);  arg9_1 = view_3 = permute_2 = None
        view_4 = torch.ops.aten.view.default(addmm_1, [2, 48, 128]);  addmm_1 = None
        view_5 = torch.ops.aten.view.default(add_3, [96, 128])
        permute_3 = torch.ops.aten.permute.default(arg10_1, [1, 0]);  arg10_1 = None
        addmm_2 = torch.ops.aten.addmm.default(arg11_1, view_5, permute_3);  arg11_1 = view_5 = permute_3 = None
        view_6 = torch.ops.aten.view.default(addmm_2, [2, 48, 128]);  addmm_2 = None
        view_7 = torch.ops.aten.view.default(view_4, [2, 48, -1, 32]);  view_4 = None
        permute_4 = torch.ops.aten.permute.default(view_7, [0, 2, 1, 3]);  view_7 = None
        view_8 = torch.ops.aten.view.default(view_6, [2, 48, -1, 32]);  view_6 = None
        permute_5 = torch.ops.aten.permute.default(view_8, [0, 2, 1, 3]);  view_8 = None
        full_default = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        full_default_1 = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where = torch.ops.aten.where.self(expand_1, full_default_1, full_default);  full_default_1 = full_default = None
        _scaled_dot_product_flash_attention_for_cpu = torch.ops.aten._scaled_dot_product_flash_attention_for_cpu.default(permute_1, permute_4, permute_5, attn_mask = where, scale = 0.1767766952966369);  permute_1 = permute_4 = permute_5 = where = None
        getitem_2 = _scaled_dot_product_flash_attention_for_cpu[0];  _scaled_dot_product_flash_attention_for_cpu = None
        permute_6 = torch.ops.aten.permute.default(getitem_2, [0, 2, 1, 3]);  getitem_2 = None
        view_9 = torch.ops.aten.view.default(permute_6, [2, 48, -1]);  permute_6 = None
        view_10 = torch.ops.aten.view.default(view_9, [96, 128]);  view_9 = None
        permute_7 = torch.ops.aten.permute.default(arg12_1, [1, 0]);  arg12_1 = None
        addmm_3 = torch.ops.aten.addmm.default(arg13_1, view_10, permute_7);  arg13_1 = view_10 = permute_7 = None
        view_11 = torch.ops.aten.view.default(addmm_3, [2, 48, 128]);  addmm_3 = None
        add_6 = torch.ops.aten.add.Tensor(add_3, view_11);  add_3 = view_11 = None
        var_mean_1 = torch.ops.aten.var_mean.correction(add_6, [2], correction = 0, keepdim = True)
        getitem_4 = var_mean_1[0]
        getitem_5 = var_mean_1[1];  var_mean_1 = None
        add_7 = torch.ops.aten.add.Tensor(getitem_4, 1e-05);  getitem_4 = None
        rsqrt_1 = torch.ops.aten.rsqrt.default(add_7);  add_7 = None
        sub_1 = torch.ops.aten.sub.Tensor(add_6, getitem_5);  add_6 = getitem_5 = None
        mul_3 = torch.ops.aten.mul.Tensor(sub_1, rsqrt_1);  sub_1 = rsqrt_1 = None
        mul_4 = torch.ops.aten.mul.Tensor(mul_3, arg14_1);  mul_3 = arg14_1 = None
        add_8 = torch.ops.aten.add.Tensor(mul_4, arg15_1);  mul_4 = arg15_1 = None
        view_12 = torch.ops.aten.view.default(add_8, [96, 128])
        permute_8 = torch.ops.aten.permute.default(arg16_1, [1, 0]);  arg16_1 = None
        addmm_4 = torch.ops.aten.addmm.default(arg17_1, view_12, permute_8);  arg17_1 = view_12 = permute_8 = None
        view_13 = torch.ops.aten.view.default(addmm_4, [2, 48, 256]);  addmm_4 = None
        mul_5 = torch.ops.aten.mul.Tensor(view_13, 0.5)
        mul_6 = torch.ops.aten.mul.Tensor(view_13, 0.7071067811865476);  view_13 = None
        erf = torch.ops.aten.erf.default(mul_6);  mul_6 = None
        add_9 = torch.ops.aten.add.Tensor(erf, 1);  erf = None
        mul_7 = torch.ops.aten.mul.Tensor(mul_5, add_9);  mul_5 = add_9 = None
        view_14 = torch.ops.aten.view.default(mul_7, [96, 256]);  mul_7 = None
        permute_9 = torch.ops.aten.permute.default(arg18_1, [1, 0]);  arg18_1 = None
        addmm_5 = torch.ops.aten.addmm.default(arg19_1, view_14, permute_9);  arg19_1 = view_14 = permute_9 = None
        view_15 = torch.ops.aten.view.default(addmm_5, [2, 48, 128]);  addmm_5 = None
        add_10 = torch.ops.aten.add.Tensor(add_8, view_15);  add_8 = view_15 = None
        var_mean_2 = torch.ops.aten.var_mean.correction(add_10, [2], correction = 0, keepdim = True)
        getitem_6 = var_mean_2[0]
        getitem_7 = var_mean_2[1];  var_mean_2 = None
        add_11 = torch.ops.aten.add.Tensor(getitem_6, 1e-05);  getitem_6 = None
        rsqrt_2 = torch.ops.aten.rsqrt.default(add_11);  add_11 = None
        sub_2 = torch.ops.aten.sub.Tensor(add_10, getitem_7);  add_10 = getitem_7 = None
        mul_8 = torch.ops.aten.mul.Tensor(sub_2, rsqrt_2);  sub_2 = rsqrt_2 = None
        mul_9 = torch.ops.aten.mul.Tensor(mul_8, arg20_1);  mul_8 = arg20_1 = None
        add_12 = torch.ops.aten.add.Tensor(mul_9, arg21_1);  mul_9 = arg21_1 = None
        view_16 = torch.ops.aten.view.default(add_12, [96, 128])
        permute_10 = torch.ops.aten.permute.default(arg22_1, [1, 0]);  arg22_1 = None
        addmm_6 = torch.ops.aten.addmm.default(arg23_1, view_16, permute_10);  arg23_1 = view_16 = permute_10 = None
        view_17 = torch.ops.aten.view.default(addmm_6, [2, 48, 128]);  addmm_6 = None
        view_18 = torch.ops.aten.view.default(view_17, [2, 48, -1, 32]);  view_17 = None
        permute_11 = torch.ops.aten.permute.default(view_18, [0, 2, 1, 3]);  view_18 = None
        view_19 = torch.ops.aten.view.default(add_12, [96, 128])
        permute_12 = torch.ops.aten.permute.default(arg24_1, [1, 0]);  arg24_1 = None
        addmm_7 = torch.ops.aten.addmm.default(arg25_1, view_19, permute_12);  arg25_1 = view_19 = permute_12 = None
        view_20 = torch.ops.aten.view.default(addmm_7, [2, 48, 128]);  addmm_7 = None
        view_21 = torch.ops.aten.view.default(add_12, [96, 128])
        permute_13 = torch.ops.aten.permute.default(arg26_1, [1, 0]);  arg26_1 = None
        addmm_8 = torch.ops.aten.addmm.default(arg27_1, view_21, permute_13);  arg27_1 = view_21 = permute_13 = None
        view_22 = torch.ops.aten.view.default(addmm_8, [2, 48, 128]);  addmm_8 = None
        view_23 = torch.ops.aten.view.default(view_20, [2, 48, -1, 32]);  view_20 = None
        permute_14 = torch.ops.aten.permute.default(view_23, [0, 2, 1, 3]);  view_23 = None
        view_24 = torch.ops.aten.view.default(view_22, [2, 48, -1, 32]);  view_22 = None
        permute_15 = torch.ops.aten.permute.default(view_24, [0, 2, 1, 3]);  view_24 = None
        full_default_2 = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        full_default_3 = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_1 = torch.ops.aten.where.self(expand_1, full_default_3, full_default_2);  expand_1 = full_default_3 = full_default_2 = None
        _scaled_dot_product_flash_attention_for_cpu_1 = torch.ops.aten._scaled_dot_product_flash_attention_for_cpu.default(permute_11, permute_14, permute_15, attn_mask = where_1, scale = 0.1767766952966369);  permute_11 = permute_14 = permute_15 = where_1 = None
        getitem_8 = _scaled_dot_product_flash_attention_for_cpu_1[0];  _scaled_dot_product_flash_attention_for_cpu_1 = None
        permute_16 = torch.ops.aten.permute.default(getitem_8, [0, 2, 1, 3]);  getitem_8 = None
        view_25 = torch.ops.aten.view.default(permute_16, [2, 48, -1]);  permute_16 = None
        view_26 = torch.ops.aten.view.default(view_25, [96, 128]);  view_25 = None
        permute_17 = torch.ops.aten.permute.default(arg28_1, [1, 0]);  arg28_1 = None
        addmm_9 = torch.ops.aten.addmm.default(arg29_1, view_26, permute_17);  arg29_1 = view_26 = permute_17 = None
        view_27 = torch.ops.aten.view.default(addmm_9, [2, 48, 128]);  addmm_9 = None
        add_13 = torch.ops.aten.add.Tensor(add_12, view_27);  add_12 = view_27 = None
        var_mean_3 = torch.ops.aten.var_mean.correction(add_13, [2], correction = 0, keepdim = True)
        getitem_10 = var_mean_3[0]
        getitem_11 = var_mean_3[1];  var_mean_3 = None
        add_14 = torch.ops.aten.add.Tensor(getitem_10, 1e-05);  getitem_10 = None
        rsqrt_3 = torch.ops.aten.rsqrt.default(add_14);  add_14 = None
        sub_3 = torch.ops.aten.sub.Tensor(add_13, getitem_11);  add_13 = getitem_11 = None
        mul_10 = torch.ops.aten.mul.Tensor(sub_3, rsqrt_3);  sub_3 = rsqrt_3 = None
        mul_11 = torch.ops.aten.mul.Tensor(mul_10, arg30_1);  mul_10 = arg30_1 = None
        add_15 = torch.ops.aten.add.Tensor(mul_11, arg31_1);  mul_11 = arg31_1 = None
        view_28 = torch.ops.aten.view.default(add_15, [96, 128])
        permute_18 = torch.ops.aten.permute.default(arg32_1, [1, 0]);  arg32_1 = None
        addmm_10 = torch.ops.aten.addmm.default(arg33_1, view_28, permute_18);  arg33_1 = view_28 = permute_18 = None
        view_29 = torch.ops.aten.view.default(addmm_10, [2, 48, 256]);  addmm_10 = None
        mul_12 = torch.ops.aten.mul.Tensor(view_29, 0.5)
        mul_13 = torch.ops.aten.mul.Tensor(view_29, 0.7071067811865476);  view_29 = None
        erf_1 = torch.ops.aten.erf.default(mul_13);  mul_13 = None
        add_16 = torch.ops.aten.add.Tensor(erf_1, 1);  erf_1 = None
        mul_14 = torch.ops.aten.mul.Tensor(mul_12, add_16);  mul_12 = add_16 = None
        view_30 = torch.ops.aten.view.default(mul_14, [96, 256]);  mul_14 = None
        permute_19 = torch.ops.aten.permute.default(arg34_1, [1, 0]);  arg34_1 = None
        addmm_11 = torch.ops.aten.addmm.default(arg35_1, view_30, permute_19);  arg35_1 = view_30 = permute_19 = None
        view_31 = torch.ops.aten.view.default(addmm_11, [2, 48, 128]);  addmm_11 = None
        add_17 = torch.ops.aten.add.Tensor(add_15, view_31);  add_15 = view_31 = None
        var_mean_4 = torch.ops.aten.var_mean.correction(add_17, [2], correction = 0, keepdim = True)
        getitem_12 = var_mean_4[0]
        getitem_13 = var_mean_4[1];  var_mean_4 = None
        add_18 = torch.ops.aten.add.Tensor(getitem_12, 1e-05);  getitem_12 = None
        rsqrt_4 = torch.ops.aten.rsqrt.default(add_18);  add_18 = None
        sub_4 = torch.ops.aten.sub.Tensor(add_17, getitem_13);  add_17 = getitem_13 = None
        mul_15 = torch.ops.aten.mul.Tensor(sub_4, rsqrt_4);  sub_4 = rsqrt_4 = None
        mul_16 = torch.ops.aten.mul.Tensor(mul_15, arg36_1);  mul_15 = arg36_1 = None
        add_19 = torch.ops.aten.add.Tensor(mul_16, arg37_1);  mul_16 = arg37_1 = None
        embedding_2 = torch.ops.aten.embedding.default(arg2_1, arg0_1, 1);  arg2_1 = arg0_1 = None
        mul_17 = torch.ops.aten.mul.Tensor(embedding_2, 1.0);  embedding_2 = None
        iota_5 = torch.ops.prims.iota.default(48, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
        add_20 = torch.ops.aten.add.Tensor(iota_5, 0);  iota_5 = None
        iota_8 = torch.ops.prims.iota.default(48, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
        add_21 = torch.ops.aten.add.Tensor(iota_8, 0);  iota_8 = None
        iota_9 = torch.ops.prims.iota.default(48, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
        add_22 = torch.ops.aten.add.Tensor(iota_9, 0);  iota_9 = None
        unsqueeze_3 = torch.ops.aten.unsqueeze.default(add_21, 0);  add_21 = None
        unsqueeze_4 = torch.ops.aten.unsqueeze.default(unsqueeze_3, 1);  unsqueeze_3 = None
        unsqueeze_5 = torch.ops.aten.unsqueeze.default(unsqueeze_4, 3);  unsqueeze_4 = None
        unsqueeze_6 = torch.ops.aten.unsqueeze.default(add_22, 0);  add_22 = None
        unsqueeze_7 = torch.ops.aten.unsqueeze.default(unsqueeze_6, 1);  unsqueeze_6 = None
        unsqueeze_8 = torch.ops.aten.unsqueeze.default(unsqueeze_7, 2);  unsqueeze_7 = None
        le = torch.ops.aten.le.Tensor(unsqueeze_8, unsqueeze_5);  unsqueeze_8 = unsqueeze_5 = None
        expand_2 = torch.ops.aten.expand.default(le, [2, -1, 48, 48]);  le = None
        iota_12 = torch.ops.prims.iota.default(48, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
        add_23 = torch.ops.aten.add.Tensor(iota_12, 0);  iota_12 = None
        unsqueeze_9 = torch.ops.aten.unsqueeze.default(add_23, 0);  add_23 = None
        unsqueeze_10 = torch.ops.aten.unsqueeze.default(unsqueeze_9, 1);  unsqueeze_9 = None
        unsqueeze_11 = torch.ops.aten.unsqueeze.default(unsqueeze_10, 3);  unsqueeze_10 = None
        ge_1 = torch.ops.aten.ge.Scalar(unsqueeze_11, 0);  unsqueeze_11 = None
        expand_3 = torch.ops.aten.expand.default(ge_1, [2, -1, 48, 48]);  ge_1 = None
        unsqueeze_12 = torch.ops.aten.unsqueeze.default(add_20, 0);  add_20 = None
        add_25 = torch.ops.aten.add.Tensor(unsqueeze_12, 2);  unsqueeze_12 = None
        embedding_3 = torch.ops.aten.embedding.default(arg38_1, add_25);  arg38_1 = add_25 = None
        add_26 = torch.ops.aten.add.Tensor(mul_17, embedding_3);  mul_17 = embedding_3 = None
        var_mean_5 = torch.ops.aten.var_mean.correction(add_26, [2], correction = 0, keepdim = True)
        getitem_14 = var_mean_5[0]
        getitem_15 = var_mean_5[1];  var_mean_5 = None
        add_27 = torch.ops.aten.add.Tensor(getitem_14, 1e-05);  getitem_14 = None
        rsqrt_5 = torch.ops.aten.rsqrt.default(add_27);  add_27 = None
        sub_5 = torch.ops.aten.sub.Tensor(add_26, getitem_15);  add_26 = getitem_15 = None
        mul_18 = torch.ops.aten.mul.Tensor(sub_5, rsqrt_5);  sub_5 = rsqrt_5 = None
        mul_19 = torch.ops.aten.mul.Tensor(mul_18, arg39_1);  mul_18 = arg39_1 = None
        add_28 = torch.ops.aten.add.Tensor(mul_19, arg40_1);  mul_19 = arg40_1 = None
        view_32 = torch.ops.aten.view.default(add_28, [96, 128])
        permute_20 = torch.ops.aten.permute.default(arg41_1, [1, 0]);  arg41_1 = None
        addmm_12 = torch.ops.aten.addmm.default(arg42_1, view_32, permute_20);  arg42_1 = view_32 = permute_20 = None
        view_33 = torch.ops.aten.view.default(addmm_12, [2, 48, 128]);  addmm_12 = None
        view_34 = torch.ops.aten.view.default(view_33, [2, 48, -1, 32]);  view_33 = None
        permute_21 = torch.ops.aten.permute.default(view_34, [0, 2, 1, 3]);  view_34 = None
        view_35 = torch.ops.aten.view.default(add_28, [96, 128])
        permute_22 = torch.ops.aten.permute.default(arg43_1, [1, 0]);  arg43_1 = None
        addmm_13 = torch.ops.aten.addmm.default(arg44_1, view_35, permute_22);  arg44_1 = view_35 = permute_22 = None
        view_36 = torch.ops.aten.view.default(addmm_13, [2, 48, 128]);  addmm_13 = None
        view_37 = torch.ops.aten.view.default(add_28, [96, 128])
        permute_23 = torch.ops.aten.permute.default(arg45_1, [1, 0]);  arg45_1 = None
        addmm_14 = torch.ops.aten.addmm.default(arg46_1, view_37, permute_23);  arg46_1 = view_37 = permute_23 = None
        view_38 = torch.ops.aten.view.default(addmm_14, [2, 48, 128]);  addmm_14 = None
        view_39 = torch.ops.aten.view.default(view_36, [2, 48, -1, 32]);  view_36 = None
        permute_24 = torch.ops.aten.permute.default(view_39, [0, 2, 1, 3]);  view_39 = None
        view_40 = torch.ops.aten.view.default(view_38, [2, 48, -1, 32]);  view_38 = None
        permute_25 = torch.ops.aten.permute.default(view_40, [0, 2, 1, 3]);  view_40 = None
        full_default_4 = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        full_default_5 = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_2 = torch.ops.aten.where.self(expand_2, full_default_5, full_default_4);  full_default_5 = full_default_4 = None
        _scaled_dot_product_flash_attention_for_cpu_2 = torch.ops.aten._scaled_dot_product_flash_attention_for_cpu.default(permute_21, permute_24, permute_25, attn_mask = where_2, scale = 0.1767766952966369);  permute_21 = permute_24 = permute_25 = where_2 = None
        getitem_16 = _scaled_dot_product_flash_attention_for_cpu_2[0];  _scaled_dot_product_flash_attention_for_cpu_2 = None
        permute_26 = torch.ops.aten.permute.default(getitem_16, [0, 2, 1, 3]);  getitem_16 = None
        view_41 = torch.ops.aten.view.default(permute_26, [2, 48, -1]);  permute_26 = None
        view_42 = torch.ops.aten.view.default(view_41, [96, 128]);  view_41 = None
        permute_27 = torch.ops.aten.permute.default(arg47_1, [1, 0]);  arg47_1 = None
        addmm_15 = torch.ops.aten.addmm.default(arg48_1, view_42, permute_27);  arg48_1 = view_42 = permute_27 = None
        view_43 = torch.ops.aten.view.default(addmm_15, [2, 48, 128]);  addmm_15 = None
        add_29 = torch.ops.aten.add.Tensor(add_28, view_43);  add_28 = view_43 = None
        var_mean_6 = torch.ops.aten.var_mean.correction(add_29, [2], correction = 0, keepdim = True)
        getitem_18 = var_mean_6[0]
        getitem_19 = var_mean_6[1];  var_mean_6 = None
        add_30 = torch.ops.aten.add.Tensor(getitem_18, 1e-05);  getitem_18 = None
        rsqrt_6 = torch.ops.aten.rsqrt.default(add_30);  add_30 = None
        sub_6 = torch.ops.aten.sub.Tensor(add_29, getitem_19);  add_29 = getitem_19 = None
        mul_20 = torch.ops.aten.mul.Tensor(sub_6, rsqrt_6);  sub_6 = rsqrt_6 = None
        mul_21 = torch.ops.aten.mul.Tensor(mul_20, arg49_1);  mul_20 = arg49_1 = None
        add_31 = torch.ops.aten.add.Tensor(mul_21, arg50_1);  mul_21 = arg50_1 = None
        view_44 = torch.ops.aten.view.default(add_31, [96, 128])
        permute_28 = torch.ops.aten.permute.default(arg51_1, [1, 0]);  arg51_1 = None
        addmm_16 = torch.ops.aten.addmm.default(arg52_1, view_44, permute_28);  arg52_1 = view_44 = permute_28 = None
        view_45 = torch.ops.aten.view.default(addmm_16, [2, 48, 128]);  addmm_16 = None
        view_46 = torch.ops.aten.view.default(view_45, [2, 48, -1, 32]);  view_45 = None
        permute_29 = torch.ops.aten.permute.default(view_46, [0, 2, 1, 3]);  view_46 = None
        view_47 = torch.ops.aten.view.default(add_19, [96, 128])
        permute_30 = torch.ops.aten.permute.default(arg53_1, [1, 0]);  arg53_1 = None
        addmm_17 = torch.ops.aten.addmm.default(arg54_1, view_47, permute_30);  arg54_1 = view_47 = permute_30 = None
        view_48 = torch.ops.aten.view.default(addmm_17, [2, 48, 128]);  addmm_17 = None
        view_49 = torch.ops.aten.view.default(add_19, [96, 128])
        permute_31 = torch.ops.aten.permute.default(arg55_1, [1, 0]);  arg55_1 = None
        addmm_18 = torch.ops.aten.addmm.default(arg56_1, view_49, permute_31);  arg56_1 = view_49 = permute_31 = None
        view_50 = torch.ops.aten.view.default(addmm_18, [2, 48, 128]);  addmm_18 = None
        view_51 = torch.ops.aten.view.default(view_48, [2, 48, -1, 32]);  view_48 = None
        permute_32 = torch.ops.aten.permute.default(view_51, [0, 2, 1, 3]);  view_51 = None
        view_52 = torch.ops.aten.view.default(view_50, [2, 48, -1, 32]);  view_50 = None
        permute_33 = torch.ops.aten.permute.default(view_52, [0, 2, 1, 3]);  view_52 = None
        full_default_6 = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        full_default_7 = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_3 = torch.ops.aten.where.self(expand_3, full_default_7, full_default_6);  full_default_7 = full_default_6 = None
        _scaled_dot_product_flash_attention_for_cpu_3 = torch.ops.aten._scaled_dot_product_flash_attention_for_cpu.default(permute_29, permute_32, permute_33, attn_mask = where_3, scale = 0.1767766952966369);  permute_29 = permute_32 = permute_33 = where_3 = None
        getitem_20 = _scaled_dot_product_flash_attention_for_cpu_3[0];  _scaled_dot_product_flash_attention_for_cpu_3 = None
        permute_34 = torch.ops.aten.permute.default(getitem_20, [0, 2, 1, 3]);  getitem_20 = None
        view_53 = torch.ops.aten.view.default(permute_34, [2, 48, -1]);  permute_34 = None
        view_54 = torch.ops.aten.view.default(view_53, [96, 128]);  view_53 = None
        permute_35 = torch.ops.aten.permute.default(arg57_1, [1, 0]);  arg57_1 = None
        addmm_19 = torch.ops.aten.addmm.default(arg58_1, view_54, permute_35);  arg58_1 = view_54 = permute_35 = None
        view_55 = torch.ops.aten.view.default(addmm_19, [2, 48, 128]);  addmm_19 = None
        add_32 = torch.ops.aten.add.Tensor(add_31, view_55);  add_31 = view_55 = None
        var_mean_7 = torch.ops.aten.var_mean.correction(add_32, [2], correction = 0, keepdim = True)
        getitem_22 = var_mean_7[0]
        getitem_23 = var_mean_7[1];  var_mean_7 = None
        add_33 = torch.ops.aten.add.Tensor(getitem_22, 1e-05);  getitem_22 = None
        rsqrt_7 = torch.ops.aten.rsqrt.default(add_33);  add_33 = None
        sub_7 = torch.ops.aten.sub.Tensor(add_32, getitem_23);  add_32 = getitem_23 = None
        mul_22 = torch.ops.aten.mul.Tensor(sub_7, rsqrt_7);  sub_7 = rsqrt_7 = None
        mul_23 = torch.ops.aten.mul.Tensor(mul_22, arg59_1);  mul_22 = arg59_1 = None
        add_34 = torch.ops.aten.add.Tensor(mul_23, arg60_1);  mul_23 = arg60_1 = None
        view_56 = torch.ops.aten.view.default(add_34, [96, 128])
        permute_36 = torch.ops.aten.permute.default(arg61_1, [1, 0]);  arg61_1 = None
        addmm_20 = torch.ops.aten.addmm.default(arg62_1, view_56, permute_36);  arg62_1 = view_56 = permute_36 = None
        view_57 = torch.ops.aten.view.default(addmm_20, [2, 48, 256]);  addmm_20 = None
        mul_24 = torch.ops.aten.mul.Tensor(view_57, 0.5)
        mul_25 = torch.ops.aten.mul.Tensor(view_57, 0.7071067811865476);  view_57 = None
        erf_2 = torch.ops.aten.erf.default(mul_25);  mul_25 = None
        add_35 = torch.ops.aten.add.Tensor(erf_2, 1);  erf_2 = None
        mul_26 = torch.ops.aten.mul.Tensor(mul_24, add_35);  mul_24 = add_35 = None
        view_58 = torch.ops.aten.view.default(mul_26, [96, 256]);  mul_26 = None
        permute_37 = torch.ops.aten.permute.default(arg63_1, [1, 0]);  arg63_1 = None
        addmm_21 = torch.ops.aten.addmm.default(arg64_1, view_58, permute_37);  arg64_1 = view_58 = permute_37 = None
        view_59 = torch.ops.aten.view.default(addmm_21, [2, 48, 128]);  addmm_21 = None
        add_36 = torch.ops.aten.add.Tensor(add_34, view_59);  add_34 = view_59 = None
        var_mean_8 = torch.ops.aten.var_mean.correction(add_36, [2], correction = 0, keepdim = True)
        getitem_24 = var_mean_8[0]
        getitem_25 = var_mean_8[1];  var_mean_8 = None
        add_37 = torch.ops.aten.add.Tensor(getitem_24, 1e-05);  getitem_24 = None
        rsqrt_8 = torch.ops.aten.rsqrt.default(add_37);  add_37 = None
        sub_8 = torch.ops.aten.sub.Tensor(add_36, getitem_25);  add_36 = getitem_25 = None
        mul_27 = torch.ops.aten.mul.Tensor(sub_8, rsqrt_8);  sub_8 = rsqrt_8 = None
        mul_28 = torch.ops.aten.mul.Tensor(mul_27, arg65_1);  mul_27 = arg65_1 = None
        add_38 = torch.ops.aten.add.Tensor(mul_28, arg66_1);  mul_28 = arg66_1 = None
        view_60 = torch.ops.aten.view.default(add_38, [96, 128])
        permute_38 = torch.ops.aten.permute.default(arg67_1, [1, 0]);  arg67_1 = None
        addmm_22 = torch.ops.aten.addmm.default(arg68_1, view_60, permute_38);  arg68_1 = view_60 = permute_38 = None
        view_61 = torch.ops.aten.view.default(addmm_22, [2, 48, 128]);  addmm_22 = None
        view_62 = torch.ops.aten.view.default(view_61, [2, 48, -1, 32]);  view_61 = None
        permute_39 = torch.ops.aten.permute.default(view_62, [0, 2, 1, 3]);  view_62 = None
        view_63 = torch.ops.aten.view.default(add_38, [96, 128])
        permute_40 = torch.ops.aten.permute.default(arg69_1, [1, 0]);  arg69_1 = None
        addmm_23 = torch.ops.aten.addmm.default(arg70_1, view_63, permute_40);  arg70_1 = view_63 = permute_40 = None
        view_64 = torch.ops.aten.view.default(addmm_23, [2, 48, 128]);  addmm_23 = None
        view_65 = torch.ops.aten.view.default(add_38, [96, 128])
        permute_41 = torch.ops.aten.permute.default(arg71_1, [1, 0]);  arg71_1 = None
        addmm_24 = torch.ops.aten.addmm.default(arg72_1, view_65, permute_41);  arg72_1 = view_65 = permute_41 = None
        view_66 = torch.ops.aten.view.default(addmm_24, [2, 48, 128]);  addmm_24 = None
        view_67 = torch.ops.aten.view.default(view_64, [2, 48, -1, 32]);  view_64 = None
        permute_42 = torch.ops.aten.permute.default(view_67, [0, 2, 1, 3]);  view_67 = None
        view_68 = torch.ops.aten.view.default(view_66, [2, 48, -1, 32]);  view_66 = None
        permute_43 = torch.ops.aten.permute.default(view_68, [0, 2, 1, 3]);  view_68 = None
        full_default_8 = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        full_default_9 = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_4 = torch.ops.aten.where.self(expand_2, full_default_9, full_default_8);  expand_2 = full_default_9 = full_default_8 = None
        _scaled_dot_product_flash_attention_for_cpu_4 = torch.ops.aten._scaled_dot_product_flash_attention_for_cpu.default(permute_39, permute_42, permute_43, attn_mask = where_4, scale = 0.1767766952966369);  permute_39 = permute_42 = permute_43 = where_4 = None
        getitem_26 = _scaled_dot_product_flash_attention_for_cpu_4[0];  _scaled_dot_product_flash_attention_for_cpu_4 = None
        permute_44 = torch.ops.aten.permute.default(getitem_26, [0, 2, 1, 3]);  getitem_26 = None
        view_69 = torch.ops.aten.view.default(permute_44, [2, 48, -1]);  permute_44 = None
        view_70 = torch.ops.aten.view.default(view_69, [96, 128]);  view_69 = None
        permute_45 = torch.ops.aten.permute.default(arg73_1, [1, 0]);  arg73_1 = None
        addmm_25 = torch.ops.aten.addmm.default(arg74_1, view_70, permute_45);  arg74_1 = view_70 = permute_45 = None
        view_71 = torch.ops.aten.view.default(addmm_25, [2, 48, 128]);  addmm_25 = None
        add_39 = torch.ops.aten.add.Tensor(add_38, view_71);  add_38 = view_71 = None
        var_mean_9 = torch.ops.aten.var_mean.correction(add_39, [2], correction = 0, keepdim = True)
        getitem_28 = var_mean_9[0]
        getitem_29 = var_mean_9[1];  var_mean_9 = None
        add_40 = torch.ops.aten.add.Tensor(getitem_28, 1e-05);  getitem_28 = None
        rsqrt_9 = torch.ops.aten.rsqrt.default(add_40);  add_40 = None
        sub_9 = torch.ops.aten.sub.Tensor(add_39, getitem_29);  add_39 = getitem_29 = None
        mul_29 = torch.ops.aten.mul.Tensor(sub_9, rsqrt_9);  sub_9 = rsqrt_9 = None
        mul_30 = torch.ops.aten.mul.Tensor(mul_29, arg75_1);  mul_29 = arg75_1 = None
        add_41 = torch.ops.aten.add.Tensor(mul_30, arg76_1);  mul_30 = arg76_1 = None
        view_72 = torch.ops.aten.view.default(add_41, [96, 128])
        permute_46 = torch.ops.aten.permute.default(arg77_1, [1, 0]);  arg77_1 = None
        addmm_26 = torch.ops.aten.addmm.default(arg78_1, view_72, permute_46);  arg78_1 = view_72 = permute_46 = None
        view_73 = torch.ops.aten.view.default(addmm_26, [2, 48, 128]);  addmm_26 = None
        view_74 = torch.ops.aten.view.default(view_73, [2, 48, -1, 32]);  view_73 = None
        permute_47 = torch.ops.aten.permute.default(view_74, [0, 2, 1, 3]);  view_74 = None
        view_75 = torch.ops.aten.view.default(add_19, [96, 128])
        permute_48 = torch.ops.aten.permute.default(arg79_1, [1, 0]);  arg79_1 = None
        addmm_27 = torch.ops.aten.addmm.default(arg80_1, view_75, permute_48);  arg80_1 = view_75 = permute_48 = None
        view_76 = torch.ops.aten.view.default(addmm_27, [2, 48, 128]);  addmm_27 = None
        view_77 = torch.ops.aten.view.default(add_19, [96, 128])
        permute_49 = torch.ops.aten.permute.default(arg81_1, [1, 0]);  arg81_1 = None
        addmm_28 = torch.ops.aten.addmm.default(arg82_1, view_77, permute_49);  arg82_1 = view_77 = permute_49 = None
        view_78 = torch.ops.aten.view.default(addmm_28, [2, 48, 128]);  addmm_28 = None
        view_79 = torch.ops.aten.view.default(view_76, [2, 48, -1, 32]);  view_76 = None
        permute_50 = torch.ops.aten.permute.default(view_79, [0, 2, 1, 3]);  view_79 = None
        view_80 = torch.ops.aten.view.default(view_78, [2, 48, -1, 32]);  view_78 = None
        permute_51 = torch.ops.aten.permute.default(view_80, [0, 2, 1, 3]);  view_80 = None
        full_default_10 = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        full_default_11 = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_5 = torch.ops.aten.where.self(expand_3, full_default_11, full_default_10);  expand_3 = full_default_11 = full_default_10 = None
        _scaled_dot_product_flash_attention_for_cpu_5 = torch.ops.aten._scaled_dot_product_flash_attention_for_cpu.default(permute_47, permute_50, permute_51, attn_mask = where_5, scale = 0.1767766952966369);  permute_47 = permute_50 = permute_51 = where_5 = None
        getitem_30 = _scaled_dot_product_flash_attention_for_cpu_5[0];  _scaled_dot_product_flash_attention_for_cpu_5 = None
        permute_52 = torch.ops.aten.permute.default(getitem_30, [0, 2, 1, 3]);  getitem_30 = None
        view_81 = torch.ops.aten.view.default(permute_52, [2, 48, -1]);  permute_52 = None
        view_82 = torch.ops.aten.view.default(view_81, [96, 128]);  view_81 = None
        permute_53 = torch.ops.aten.permute.default(arg83_1, [1, 0]);  arg83_1 = None
        addmm_29 = torch.ops.aten.addmm.default(arg84_1, view_82, permute_53);  arg84_1 = view_82 = permute_53 = None
        view_83 = torch.ops.aten.view.default(addmm_29, [2, 48, 128]);  addmm_29 = None
        add_42 = torch.ops.aten.add.Tensor(add_41, view_83);  add_41 = view_83 = None
        var_mean_10 = torch.ops.aten.var_mean.correction(add_42, [2], correction = 0, keepdim = True)
        getitem_32 = var_mean_10[0]
        getitem_33 = var_mean_10[1];  var_mean_10 = None
        add_43 = torch.ops.aten.add.Tensor(getitem_32, 1e-05);  getitem_32 = None
        rsqrt_10 = torch.ops.aten.rsqrt.default(add_43);  add_43 = None
        sub_10 = torch.ops.aten.sub.Tensor(add_42, getitem_33);  add_42 = getitem_33 = None
        mul_31 = torch.ops.aten.mul.Tensor(sub_10, rsqrt_10);  sub_10 = rsqrt_10 = None
        mul_32 = torch.ops.aten.mul.Tensor(mul_31, arg85_1);  mul_31 = arg85_1 = None
        add_44 = torch.ops.aten.add.Tensor(mul_32, arg86_1);  mul_32 = arg86_1 = None
        view_84 = torch.ops.aten.view.default(add_44, [96, 128])
        permute_54 = torch.ops.aten.permute.default(arg87_1, [1, 0]);  arg87_1 = None
        addmm_30 = torch.ops.aten.addmm.default(arg88_1, view_84, permute_54);  arg88_1 = view_84 = permute_54 = None
        view_85 = torch.ops.aten.view.default(addmm_30, [2, 48, 256]);  addmm_30 = None
        mul_33 = torch.ops.aten.mul.Tensor(view_85, 0.5)
        mul_34 = torch.ops.aten.mul.Tensor(view_85, 0.7071067811865476);  view_85 = None
        erf_3 = torch.ops.aten.erf.default(mul_34);  mul_34 = None
        add_45 = torch.ops.aten.add.Tensor(erf_3, 1);  erf_3 = None
        mul_35 = torch.ops.aten.mul.Tensor(mul_33, add_45);  mul_33 = add_45 = None
        view_86 = torch.ops.aten.view.default(mul_35, [96, 256]);  mul_35 = None
        permute_55 = torch.ops.aten.permute.default(arg89_1, [1, 0]);  arg89_1 = None
        addmm_31 = torch.ops.aten.addmm.default(arg90_1, view_86, permute_55);  arg90_1 = view_86 = permute_55 = None
        view_87 = torch.ops.aten.view.default(addmm_31, [2, 48, 128]);  addmm_31 = None
        add_46 = torch.ops.aten.add.Tensor(add_44, view_87);  add_44 = view_87 = None
        var_mean_11 = torch.ops.aten.var_mean.correction(add_46, [2], correction = 0, keepdim = True)
        getitem_34 = var_mean_11[0]
        getitem_35 = var_mean_11[1];  var_mean_11 = None
        add_47 = torch.ops.aten.add.Tensor(getitem_34, 1e-05);  getitem_34 = None
        rsqrt_11 = torch.ops.aten.rsqrt.default(add_47);  add_47 = None
        sub_11 = torch.ops.aten.sub.Tensor(add_46, getitem_35);  add_46 = getitem_35 = None
        mul_36 = torch.ops.aten.mul.Tensor(sub_11, rsqrt_11);  sub_11 = rsqrt_11 = None
        mul_37 = torch.ops.aten.mul.Tensor(mul_36, arg91_1);  mul_36 = arg91_1 = None
        add_48 = torch.ops.aten.add.Tensor(mul_37, arg92_1);  mul_37 = arg92_1 = None
        return (add_48, add_19)

def load_args(reader):
    buf0 = reader.storage(None, 768, dtype_hint=torch.int64)
    reader.tensor(buf0, (2, 48), dtype=torch.int64, is_leaf=True)  # arg0_1
    buf1 = reader.storage(None, 768, dtype_hint=torch.int64)
    reader.tensor(buf1, (2, 48), dtype=torch.int64, is_leaf=True)  # arg1_1
    buf2 = reader.storage(None, 512000)
    reader.tensor(buf2, (1000, 128), is_leaf=True)  # arg2_1
    buf3 = reader.storage(None, 525312)
    reader.tensor(buf3, (1026, 128), is_leaf=True)  # arg3_1
    buf4 = reader.storage(None, 512)
    reader.tensor(buf4, (128,), is_leaf=True)  # arg4_1
    buf5 = reader.storage(None, 512)
    reader.tensor(buf5, (128,), is_leaf=True)  # arg5_1
    buf6 = reader.storage(None, 65536)
    reader.tensor(buf6, (128, 128), is_leaf=True)  # arg6_1
    buf7 = reader.storage(None, 512)
    reader.tensor(buf7, (128,), is_leaf=True)  # arg7_1
    buf8 = reader.storage(None, 65536)
    reader.tensor(buf8, (128, 128), is_leaf=True)  # arg8_1
    buf9 = reader.storage(None, 512)
    reader.tensor(buf9, (128,), is_leaf=True)  # arg9_1
    buf10 = reader.storage(None, 65536)
    reader.tensor(buf10, (128, 128), is_leaf=True)  # arg10_1
    buf11 = reader.storage(None, 512)
    reader.tensor(buf11, (128,), is_leaf=True)  # arg11_1
    buf12 = reader.storage(None, 65536)
    reader.tensor(buf12, (128, 128), is_leaf=True)  # arg12_1
    buf13 = reader.storage(None, 512)
    reader.tensor(buf13, (128,), is_leaf=True)  # arg13_1
    buf14 = reader.storage(None, 512)
    reader.tensor(buf14, (128,), is_leaf=True)  # arg14_1
    buf15 = reader.storage(None, 512)
    reader.tensor(buf15, (128,), is_leaf=True)  # arg15_1
    buf16 = reader.storage(None, 131072)
    reader.tensor(buf16, (256, 128), is_leaf=True)  # arg16_1
    buf17 = reader.storage(None, 1024)
    reader.tensor(buf17, (256,), is_leaf=True)  # arg17_1
    buf18 = reader.storage(None, 131072)
    reader.tensor(buf18, (128, 256), is_leaf=True)  # arg18_1
    buf19 = reader.storage(None, 512)
    reader.tensor(buf19, (128,), is_leaf=True)  # arg19_1
    buf20 = reader.storage(None, 512)
    reader.tensor(buf20, (128,), is_leaf=True)  # arg20_1
    buf21 = reader.storage(None, 512)
    reader.tensor(buf21, (128,), is_leaf=True)  # arg21_1
    buf22 = reader.storage(None, 65536)
    reader.tensor(buf22, (128, 128), is_leaf=True)  # arg22_1
    buf23 = reader.storage(None, 512)
    reader.tensor(buf23, (128,), is_leaf=True)  # arg23_1
    buf24 = reader.storage(None, 65536)
    reader.tensor(buf24, (128, 128), is_leaf=True)  # arg24_1
    buf25 = reader.storage(None, 512)
    reader.tensor(buf25, (128,), is_leaf=True)  # arg25_1
    buf26 = reader.storage(None, 65536)
    reader.tensor(buf26, (128, 128), is_leaf=True)  # arg26_1
    buf27 = reader.storage(None, 512)
    reader.tensor(buf27, (128,), is_leaf=True)  # arg27_1
    buf28 = reader.storage(None, 65536)
    reader.tensor(buf28, (128, 128), is_leaf=True)  # arg28_1
    buf29 = reader.storage(None, 512)
    reader.tensor(buf29, (128,), is_leaf=True)  # arg29_1
    buf30 = reader.storage(None, 512)
    reader.tensor(buf30, (128,), is_leaf=True)  # arg30_1
    buf31 = reader.storage(None, 512)
    reader.tensor(buf31, (128,), is_leaf=True)  # arg31_1
    buf32 = reader.storage(None, 131072)
    reader.tensor(buf32, (256, 128), is_leaf=True)  # arg32_1
    buf33 = reader.storage(None, 1024)
    reader.tensor(buf33, (256,), is_leaf=True)  # arg33_1
    buf34 = reader.storage(None, 131072)
    reader.tensor(buf34, (128, 256), is_leaf=True)  # arg34_1
    buf35 = reader.storage(None, 512)
    reader.tensor(buf35, (128,), is_leaf=True)  # arg35_1
    buf36 = reader.storage(None, 512)
    reader.tensor(buf36, (128,), is_leaf=True)  # arg36_1
    buf37 = reader.storage(None, 512)
    reader.tensor(buf37, (128,), is_leaf=True)  # arg37_1
    buf38 = reader.storage(None, 525312)
    reader.tensor(buf38, (1026, 128), is_leaf=True)  # arg38_1
    buf39 = reader.storage(None, 512)
    reader.tensor(buf39, (128,), is_leaf=True)  # arg39_1
    buf40 = reader.storage(None, 512)
    reader.tensor(buf40, (128,), is_leaf=True)  # arg40_1
    buf41 = reader.storage(None, 65536)
    reader.tensor(buf41, (128, 128), is_leaf=True)  # arg41_1
    buf42 = reader.storage(None, 512)
    reader.tensor(buf42, (128,), is_leaf=True)  # arg42_1
    buf43 = reader.storage(None, 65536)
    reader.tensor(buf43, (128, 128), is_leaf=True)  # arg43_1
    buf44 = reader.storage(None, 512)
    reader.tensor(buf44, (128,), is_leaf=True)  # arg44_1
    buf45 = reader.storage(None, 65536)
    reader.tensor(buf45, (128, 128), is_leaf=True)  # arg45_1
    buf46 = reader.storage(None, 512)
    reader.tensor(buf46, (128,), is_leaf=True)  # arg46_1
    buf47 = reader.storage(None, 65536)
    reader.tensor(buf47, (128, 128), is_leaf=True)  # arg47_1
    buf48 = reader.storage(None, 512)
    reader.tensor(buf48, (128,), is_leaf=True)  # arg48_1
    buf49 = reader.storage(None, 512)
    reader.tensor(buf49, (128,), is_leaf=True)  # arg49_1
    buf50 = reader.storage(None, 512)
    reader.tensor(buf50, (128,), is_leaf=True)  # arg50_1
    buf51 = reader.storage(None, 65536)
    reader.tensor(buf51, (128, 128), is_leaf=True)  # arg51_1
    buf52 = reader.storage(None, 512)
    reader.tensor(buf52, (128,), is_leaf=True)  # arg52_1
    buf53 = reader.storage(None, 65536)
    reader.tensor(buf53, (128, 128), is_leaf=True)  # arg53_1
    buf54 = reader.storage(None, 512)
    reader.tensor(buf54, (128,), is_leaf=True)  # arg54_1
    buf55 = reader.storage(None, 65536)
    reader.tensor(buf55, (128, 128), is_leaf=True)  # arg55_1
    buf56 = reader.storage(None, 512)
    reader.tensor(buf56, (128,), is_leaf=True)  # arg56_1
    buf57 = reader.storage(None, 65536)
    reader.tensor(buf57, (128, 128), is_leaf=True)  # arg57_1
    buf58 = reader.storage(None, 512)
    reader.tensor(buf58, (128,), is_leaf=True)  # arg58_1
    buf59 = reader.storage(None, 512)
    reader.tensor(buf59, (128,), is_leaf=True)  # arg59_1
    buf60 = reader.storage(None, 512)
    reader.tensor(buf60, (128,), is_leaf=True)  # arg60_1
    buf61 = reader.storage(None, 131072)
    reader.tensor(buf61, (256, 128), is_leaf=True)  # arg61_1
    buf62 = reader.storage(None, 1024)
    reader.tensor(buf62, (256,), is_leaf=True)  # arg62_1
    buf63 = reader.storage(None, 131072)
    reader.tensor(buf63, (128, 256), is_leaf=True)  # arg63_1
    buf64 = reader.storage(None, 512)
    reader.tensor(buf64, (128,), is_leaf=True)  # arg64_1
    buf65 = reader.storage(None, 512)
    reader.tensor(buf65, (128,), is_leaf=True)  # arg65_1
    buf66 = reader.storage(None, 512)
    reader.tensor(buf66, (128,), is_leaf=True)  # arg66_1
    buf67 = reader.storage(None, 65536)
    reader.tensor(buf67, (128, 128), is_leaf=True)  # arg67_1
    buf68 = reader.storage(None, 512)
    reader.tensor(buf68, (128,), is_leaf=True)  # arg68_1
    buf69 = reader.storage(None, 65536)
    reader.tensor(buf69, (128, 128), is_leaf=True)  # arg69_1
    buf70 = reader.storage(None, 512)
    reader.tensor(buf70, (128,), is_leaf=True)  # arg70_1
    buf71 = reader.storage(None, 65536)
    reader.tensor(buf71, (128, 128), is_leaf=True)  # arg71_1
    buf72 = reader.storage(None, 512)
    reader.tensor(buf72, (128,), is_leaf=True)  # arg72_1
    buf73 = reader.storage(None, 65536)
    reader.tensor(buf73, (128, 128), is_leaf=True)  # arg73_1
    buf74 = reader.storage(None, 512)
    reader.tensor(buf74, (128,), is_leaf=True)  # arg74_1
    buf75 = reader.storage(None, 512)
    reader.tensor(buf75, (128,), is_leaf=True)  # arg75_1
    buf76 = reader.storage(None, 512)
    reader.tensor(buf76, (128,), is_leaf=True)  # arg76_1
    buf77 = reader.storage(None, 65536)
    reader.tensor(buf77, (128, 128), is_leaf=True)  # arg77_1
    buf78 = reader.storage(None, 512)
    reader.tensor(buf78, (128,), is_leaf=True)  # arg78_1
    buf79 = reader.storage(None, 65536)
    reader.tensor(buf79, (128, 128), is_leaf=True)  # arg79_1
    buf80 = reader.storage(None, 512)
    reader.tensor(buf80, (128,), is_leaf=True)  # arg80_1
    buf81 = reader.storage(None, 65536)
    reader.tensor(buf81, (128, 128), is_leaf=True)  # arg81_1
    buf82 = reader.storage(None, 512)
    reader.tensor(buf82, (128,), is_leaf=True)  # arg82_1
    buf83 = reader.storage(None, 65536)
    reader.tensor(buf83, (128, 128), is_leaf=True)  # arg83_1
    buf84 = reader.storage(None, 512)
    reader.tensor(buf84, (128,), is_leaf=True)  # arg84_1
    buf85 = reader.storage(None, 512)
    reader.tensor(buf85, (128,), is_leaf=True)  # arg85_1
    buf86 = reader.storage(None, 512)
    reader.tensor(buf86, (128,), is_leaf=True)  # arg86_1
    buf87 = reader.storage(None, 131072)
    reader.tensor(buf87, (256, 128), is_leaf=True)  # arg87_1
    buf88 = reader.storage(None, 1024)
    reader.tensor(buf88, (256,), is_leaf=True)  # arg88_1
    buf89 = reader.storage(None, 131072)
    reader.tensor(buf89, (128, 256), is_leaf=True)  # arg89_1
    buf90 = reader.storage(None, 512)
    reader.tensor(buf90, (128,), is_leaf=True)  # arg90_1
    buf91 = reader.storage(None, 512)
    reader.tensor(buf91, (128,), is_leaf=True)  # arg91_1
    buf92 = reader.storage(None, 512)
    reader.tensor(buf92, (128,), is_leaf=True)  # arg92_1
load_args._version = 0
mod = Repro()
if __name__ == '__main__':
    from torch._dynamo.repro.after_aot import run_repro
    with torch.no_grad():
        run_repro(mod, load_args, accuracy=False, command='run', save_dir=None, tracing_mode='real', check_str=None)
        # To run it separately, do 
        # mod, args = run_repro(mod, load_args, accuracy=False, command='get_args', save_dir=None, tracing_mode='real', check_str=None)
        # mod(*args)
