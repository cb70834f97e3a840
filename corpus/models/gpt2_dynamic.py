s33 = 2
s50 = 48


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



    def forward(self, arg0_1, arg1_1, arg2_1, arg3_1, arg4_1, arg5_1, arg6_1, arg7_1, arg8_1, arg9_1, arg10_1, arg11_1, arg12_1, arg13_1, arg14_1, arg15_1, arg16_1, arg17_1, arg18_1, arg19_1, arg20_1, arg21_1, arg22_1, arg23_1, arg24_1, arg25_1, arg26_1, arg27_1, arg28_1, arg29_1, arg30_1):
        embedding = torch.ops.aten.embedding.default(arg3_1, arg2_1);  arg3_1 = arg2_1 = None
        add_7 = arg1_1 + 1
        iota = torch.ops.prims.iota.default(arg1_1, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
        add_10 = torch.ops.aten.add.Tensor(iota, 0);  iota = None
        unsqueeze = torch.ops.aten.unsqueeze.default(add_10, 0);  add_10 = None
        embedding_1 = torch.ops.aten.embedding.default(arg4_1, unsqueeze);  arg4_1 = None
        add_18 = torch.ops.aten.add.Tensor(embedding, embedding_1);  embedding = embedding_1 = None
        expand = torch.ops.aten.expand.default(unsqueeze, [arg0_1, -1]);  unsqueeze = None
        slice_2 = torch.ops.aten.slice.Tensor(expand, 1, 0, 1)
        sub_17 = torch.ops.aten.sub.Tensor(slice_2, 1);  slice_2 = None
        cat = torch.ops.aten.cat.default([sub_17, expand], -1);  sub_17 = expand = None
        slice_3 = torch.ops.aten.slice.Tensor(cat, -1, 0, arg1_1)
        slice_4 = torch.ops.aten.slice.Tensor(cat, -1, 1, add_7);  cat = add_7 = None
        sub_28 = torch.ops.aten.sub.Tensor(slice_4, slice_3);  slice_4 = slice_3 = None
        ne = torch.ops.aten.ne.Scalar(sub_28, 1);  sub_28 = None
        cumsum = torch.ops.aten.cumsum.default(ne, -1);  ne = None
        iota_1 = torch.ops.prims.iota.default(arg0_1, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
        iota_3 = torch.ops.prims.iota.default(arg1_1, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
        add_56 = torch.ops.aten.add.Tensor(iota_3, 0);  iota_3 = None
        iota_4 = torch.ops.prims.iota.default(arg1_1, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
        add_62 = torch.ops.aten.add.Tensor(iota_4, 0);  iota_4 = None
        unsqueeze_1 = torch.ops.aten.unsqueeze.default(iota_1, 1);  iota_1 = None
        unsqueeze_2 = torch.ops.aten.unsqueeze.default(unsqueeze_1, 2);  unsqueeze_1 = None
        unsqueeze_3 = torch.ops.aten.unsqueeze.default(unsqueeze_2, 3);  unsqueeze_2 = None
        unsqueeze_4 = torch.ops.aten.unsqueeze.default(add_56, 0);  add_56 = None
        unsqueeze_5 = torch.ops.aten.unsqueeze.default(unsqueeze_4, 1);  unsqueeze_4 = None
        unsqueeze_6 = torch.ops.aten.unsqueeze.default(unsqueeze_5, 3);  unsqueeze_5 = None
        unsqueeze_7 = torch.ops.aten.unsqueeze.default(add_62, 0);  add_62 = None
        unsqueeze_8 = torch.ops.aten.unsqueeze.default(unsqueeze_7, 1);  unsqueeze_7 = None
        unsqueeze_9 = torch.ops.aten.unsqueeze.default(unsqueeze_8, 2);  unsqueeze_8 = None
        full_default = torch.ops.aten.full.default([], True, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        le_9 = torch.ops.aten.le.Tensor(unsqueeze_9, unsqueeze_6)
        bitwise_and = torch.ops.aten.bitwise_and.Tensor(full_default, le_9);  full_default = le_9 = None
        index = torch.ops.aten.index.Tensor(cumsum, [unsqueeze_3, unsqueeze_6]);  unsqueeze_6 = None
        index_1 = torch.ops.aten.index.Tensor(cumsum, [unsqueeze_3, unsqueeze_9]);  cumsum = unsqueeze_3 = unsqueeze_9 = None
        eq_55 = torch.ops.aten.eq.Tensor(index, index_1);  index = index_1 = None
        bitwise_and_1 = torch.ops.aten.bitwise_and.Tensor(bitwise_and, eq_55);  bitwise_and = eq_55 = None
        expand_1 = torch.ops.aten.expand.default(bitwise_and_1, [arg0_1, -1, arg1_1, arg1_1]);  bitwise_and_1 = None
        var_mean = torch.ops.aten.var_mean.correction(add_18, [2], correction = 0, keepdim = True)
        getitem = var_mean[0]
        getitem_1 = var_mean[1];  var_mean = None
        add_131 = torch.ops.aten.add.Tensor(getitem, 1e-05);  getitem = None
        rsqrt = torch.ops.aten.rsqrt.default(add_131);  add_131 = None
        sub_78 = torch.ops.aten.sub.Tensor(add_18, getitem_1);  getitem_1 = None
        mul_94 = torch.ops.aten.mul.Tensor(sub_78, rsqrt);  sub_78 = rsqrt = None
        mul_95 = torch.ops.aten.mul.Tensor(mul_94, arg5_1);  mul_94 = arg5_1 = None
        add_132 = torch.ops.aten.add.Tensor(mul_95, arg6_1);  mul_95 = arg6_1 = None
        view_1 = torch.ops.aten.view.default(add_132, [-1, 128]);  add_132 = None
        addmm = torch.ops.aten.addmm.default(arg7_1, view_1, arg8_1);  arg7_1 = view_1 = arg8_1 = None
        view_2 = torch.ops.aten.view.default(addmm, [arg0_1, arg1_1, 384]);  addmm = None
        split = torch.ops.aten.split.Tensor(view_2, 128, 2);  view_2 = None
        getitem_2 = split[0]
        getitem_3 = split[1]
        getitem_4 = split[2];  split = None
        view_3 = torch.ops.aten.view.default(getitem_3, [arg0_1, arg1_1, -1, 32]);  getitem_3 = None
        permute = torch.ops.aten.permute.default(view_3, [0, 2, 1, 3]);  view_3 = None
        view_4 = torch.ops.aten.view.default(getitem_4, [arg0_1, arg1_1, -1, 32]);  getitem_4 = None
        permute_1 = torch.ops.aten.permute.default(view_4, [0, 2, 1, 3]);  view_4 = None
        view_5 = torch.ops.aten.view.default(getitem_2, [arg0_1, arg1_1, -1, 32]);  getitem_2 = None
        permute_2 = torch.ops.aten.permute.default(view_5, [0, 2, 1, 3]);  view_5 = None
        full_default_1 = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        full_default_2 = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where = torch.ops.aten.where.self(expand_1, full_default_2, full_default_1);  full_default_2 = full_default_1 = None
        _scaled_dot_product_flash_attention_for_cpu = torch.ops.aten._scaled_dot_product_flash_attention_for_cpu.default(permute_2, permute, permute_1, attn_mask = where, scale = 0.1767766952966369);  permute_2 = permute = permute_1 = where = None
        getitem_5 = _scaled_dot_product_flash_attention_for_cpu[0];  _scaled_dot_product_flash_attention_for_cpu = None
        permute_3 = torch.ops.aten.permute.default(getitem_5, [0, 2, 1, 3]);  getitem_5 = None
        view_6 = torch.ops.aten.view.default(permute_3, [arg0_1, arg1_1, -1]);  permute_3 = None
        view_7 = torch.ops.aten.view.default(view_6, [-1, 128]);  view_6 = None
        addmm_1 = torch.ops.aten.addmm.default(arg9_1, view_7, arg10_1);  arg9_1 = view_7 = arg10_1 = None
        view_8 = torch.ops.aten.view.default(addmm_1, [arg0_1, arg1_1, 128]);  addmm_1 = None
        add_234 = torch.ops.aten.add.Tensor(view_8, add_18);  view_8 = add_18 = None
        var_mean_1 = torch.ops.aten.var_mean.correction(add_234, [2], correction = 0, keepdim = True)
        getitem_7 = var_mean_1[0]
        getitem_8 = var_mean_1[1];  var_mean_1 = None
        add_239 = torch.ops.aten.add.Tensor(getitem_7, 1e-05);  getitem_7 = None
        rsqrt_1 = torch.ops.aten.rsqrt.default(add_239);  add_239 = None
        sub_126 = torch.ops.aten.sub.Tensor(add_234, getitem_8);  getitem_8 = None
        mul_186 = torch.ops.aten.mul.Tensor(sub_126, rsqrt_1);  sub_126 = rsqrt_1 = None
        mul_187 = torch.ops.aten.mul.Tensor(mul_186, arg11_1);  mul_186 = arg11_1 = None
        add_240 = torch.ops.aten.add.Tensor(mul_187, arg12_1);  mul_187 = arg12_1 = None
        view_9 = torch.ops.aten.view.default(add_240, [-1, 128]);  add_240 = None
        addmm_2 = torch.ops.aten.addmm.default(arg13_1, view_9, arg14_1);  arg13_1 = view_9 = arg14_1 = None
        view_10 = torch.ops.aten.view.default(addmm_2, [arg0_1, arg1_1, 512]);  addmm_2 = None
        mul_202 = torch.ops.aten.mul.Tensor(view_10, 0.5)
        pow_1 = torch.ops.aten.pow.Tensor_Scalar(view_10, 3.0)
        mul_209 = torch.ops.aten.mul.Tensor(pow_1, 0.044715);  pow_1 = None
        add_275 = torch.ops.aten.add.Tensor(view_10, mul_209);  view_10 = mul_209 = None
        mul_216 = torch.ops.aten.mul.Tensor(add_275, 0.7978845608028654);  add_275 = None
        tanh = torch.ops.aten.tanh.default(mul_216);  mul_216 = None
        add_288 = torch.ops.aten.add.Tensor(tanh, 1.0);  tanh = None
        mul_226 = torch.ops.aten.mul.Tensor(mul_202, add_288);  mul_202 = add_288 = None
        view_11 = torch.ops.aten.view.default(mul_226, [-1, 512]);  mul_226 = None
        addmm_3 = torch.ops.aten.addmm.default(arg15_1, view_11, arg16_1);  arg15_1 = view_11 = arg16_1 = None
        view_12 = torch.ops.aten.view.default(addmm_3, [arg0_1, arg1_1, 128]);  addmm_3 = None
        add_311 = torch.ops.aten.add.Tensor(add_234, view_12);  add_234 = view_12 = None
        var_mean_2 = torch.ops.aten.var_mean.correction(add_311, [2], correction = 0, keepdim = True)
        getitem_9 = var_mean_2[0]
        getitem_10 = var_mean_2[1];  var_mean_2 = None
        add_316 = torch.ops.aten.add.Tensor(getitem_9, 1e-05);  getitem_9 = None
        rsqrt_2 = torch.ops.aten.rsqrt.default(add_316);  add_316 = None
        sub_161 = torch.ops.aten.sub.Tensor(add_311, getitem_10);  getitem_10 = None
        mul_247 = torch.ops.aten.mul.Tensor(sub_161, rsqrt_2);  sub_161 = rsqrt_2 = None
        mul_248 = torch.ops.aten.mul.Tensor(mul_247, arg17_1);  mul_247 = arg17_1 = None
        add_317 = torch.ops.aten.add.Tensor(mul_248, arg18_1);  mul_248 = arg18_1 = None
        view_13 = torch.ops.aten.view.default(add_317, [-1, 128]);  add_317 = None
        addmm_4 = torch.ops.aten.addmm.default(arg19_1, view_13, arg20_1);  arg19_1 = view_13 = arg20_1 = None
        view_14 = torch.ops.aten.view.default(addmm_4, [arg0_1, arg1_1, 384]);  addmm_4 = None
        split_1 = torch.ops.aten.split.Tensor(view_14, 128, 2);  view_14 = None
        getitem_11 = split_1[0]
        getitem_12 = split_1[1]
        getitem_13 = split_1[2];  split_1 = None
        view_15 = torch.ops.aten.view.default(getitem_12, [arg0_1, arg1_1, -1, 32]);  getitem_12 = None
        permute_4 = torch.ops.aten.permute.default(view_15, [0, 2, 1, 3]);  view_15 = None
        view_16 = torch.ops.aten.view.default(getitem_13, [arg0_1, arg1_1, -1, 32]);  getitem_13 = None
        permute_5 = torch.ops.aten.permute.default(view_16, [0, 2, 1, 3]);  view_16 = None
        view_17 = torch.ops.aten.view.default(getitem_11, [arg0_1, arg1_1, -1, 32]);  getitem_11 = None
        permute_6 = torch.ops.aten.permute.default(view_17, [0, 2, 1, 3]);  view_17 = None
        full_default_3 = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        full_default_4 = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_1 = torch.ops.aten.where.self(expand_1, full_default_4, full_default_3);  expand_1 = full_default_4 = full_default_3 = None
        _scaled_dot_product_flash_attention_for_cpu_1 = torch.ops.aten._scaled_dot_product_flash_attention_for_cpu.default(permute_6, permute_4, permute_5, attn_mask = where_1, scale = 0.1767766952966369);  permute_6 = permute_4 = permute_5 = where_1 = None
        getitem_14 = _scaled_dot_product_flash_attention_for_cpu_1[0];  _scaled_dot_product_flash_attention_for_cpu_1 = None
        permute_7 = torch.ops.aten.permute.default(getitem_14, [0, 2, 1, 3]);  getitem_14 = None
        view_18 = torch.ops.aten.view.default(permute_7, [arg0_1, arg1_1, -1]);  permute_7 = None
        view_19 = torch.ops.aten.view.default(view_18, [-1, 128]);  view_18 = None
        addmm_5 = torch.ops.aten.addmm.default(arg21_1, view_19, arg22_1);  arg21_1 = view_19 = arg22_1 = None
        view_20 = torch.ops.aten.view.default(addmm_5, [arg0_1, arg1_1, 128]);  addmm_5 = None
        add_419 = torch.ops.aten.add.Tensor(view_20, add_311);  view_20 = add_311 = None
        var_mean_3 = torch.ops.aten.var_mean.correction(add_419, [2], correction = 0, keepdim = True)
        getitem_16 = var_mean_3[0]
        getitem_17 = var_mean_3[1];  var_mean_3 = None
        add_424 = torch.ops.aten.add.Tensor(getitem_16, 1e-05);  getitem_16 = None
        rsqrt_3 = torch.ops.aten.rsqrt.default(add_424);  add_424 = None
        sub_209 = torch.ops.aten.sub.Tensor(add_419, getitem_17);  getitem_17 = None
        mul_339 = torch.ops.aten.mul.Tensor(sub_209, rsqrt_3);  sub_209 = rsqrt_3 = None
        mul_340 = torch.ops.aten.mul.Tensor(mul_339, arg23_1);  mul_339 = arg23_1 = None
        add_425 = torch.ops.aten.add.Tensor(mul_340, arg24_1);  mul_340 = arg24_1 = None
        view_21 = torch.ops.aten.view.default(add_425, [-1, 128]);  add_425 = None
        addmm_6 = torch.ops.aten.addmm.default(arg25_1, view_21, arg26_1);  arg25_1 = view_21 = arg26_1 = None
        view_22 = torch.ops.aten.view.default(addmm_6, [arg0_1, arg1_1, 512]);  addmm_6 = None
        mul_355 = torch.ops.aten.mul.Tensor(view_22, 0.5)
        pow_2 = torch.ops.aten.pow.Tensor_Scalar(view_22, 3.0)
        mul_362 = torch.ops.aten.mul.Tensor(pow_2, 0.044715);  pow_2 = None
        add_460 = torch.ops.aten.add.Tensor(view_22, mul_362);  view_22 = mul_362 = None
        mul_369 = torch.ops.aten.mul.Tensor(add_460, 0.7978845608028654);  add_460 = None
        tanh_1 = torch.ops.aten.tanh.default(mul_369);  mul_369 = None
        add_473 = torch.ops.aten.add.Tensor(tanh_1, 1.0);  tanh_1 = None
        mul_379 = torch.ops.aten.mul.Tensor(mul_355, add_473);  mul_355 = add_473 = None
        view_23 = torch.ops.aten.view.default(mul_379, [-1, 512]);  mul_379 = None
        addmm_7 = torch.ops.aten.addmm.default(arg27_1, view_23, arg28_1);  arg27_1 = view_23 = arg28_1 = None
        view_24 = torch.ops.aten.view.default(addmm_7, [arg0_1, arg1_1, 128]);  addmm_7 = arg0_1 = arg1_1 = None
        add_496 = torch.ops.aten.add.Tensor(add_419, view_24);  add_419 = view_24 = None
        var_mean_4 = torch.ops.aten.var_mean.correction(add_496, [2], correction = 0, keepdim = True)
        getitem_18 = var_mean_4[0]
        getitem_19 = var_mean_4[1];  var_mean_4 = None
        add_501 = torch.ops.aten.add.Tensor(getitem_18, 1e-05);  getitem_18 = None
        rsqrt_4 = torch.ops.aten.rsqrt.default(add_501);  add_501 = None
        sub_244 = torch.ops.aten.sub.Tensor(add_496, getitem_19);  add_496 = getitem_19 = None
        mul_400 = torch.ops.aten.mul.Tensor(sub_244, rsqrt_4);  sub_244 = rsqrt_4 = None
        mul_401 = torch.ops.aten.mul.Tensor(mul_400, arg29_1);  mul_400 = arg29_1 = None
        add_502 = torch.ops.aten.add.Tensor(mul_401, arg30_1);  mul_401 = arg30_1 = None
        return (add_502,)

def load_args(reader):
    reader.symint(2, expr='s33')  # arg0_1
    reader.symint(48, expr='s50')  # arg1_1
    buf0 = reader.storage(None, 8*s50*(s33 - 1) + 8*s50, dtype_hint=torch.int64)
    reader.tensor(buf0, (s33, s50), dtype=torch.int64, is_leaf=True)  # arg2_1
    buf1 = reader.storage(None, 512000)
    reader.tensor(buf1, (1000, 128), is_leaf=True)  # arg3_1
    buf2 = reader.storage(None, 524288)
    reader.tensor(buf2, (1024, 128), is_leaf=True)  # arg4_1
    buf3 = reader.storage(None, 512)
    reader.tensor(buf3, (128,), is_leaf=True)  # arg5_1
    buf4 = reader.storage(None, 512)
    reader.tensor(buf4, (128,), is_leaf=True)  # arg6_1
    buf5 = reader.storage(None, 1536)
    reader.tensor(buf5, (384,), is_leaf=True)  # arg7_1
    buf6 = reader.storage(None, 196608)
    reader.tensor(buf6, (128, 384), is_leaf=True)  # arg8_1
    buf7 = reader.storage(None, 512)
    reader.tensor(buf7, (128,), is_leaf=True)  # arg9_1
    buf8 = reader.storage(None, 65536)
    reader.tensor(buf8, (128, 128), is_leaf=True)  # arg10_1
    buf9 = reader.storage(None, 512)
    reader.tensor(buf9, (128,), is_leaf=True)  # arg11_1
    buf10 = reader.storage(None, 512)
    reader.tensor(buf10, (128,), is_leaf=True)  # arg12_1
    buf11 = reader.storage(None, 2048)
    reader.tensor(buf11, (512,), is_leaf=True)  # arg13_1
    buf12 = reader.storage(None, 262144)
    reader.tensor(buf12, (128, 512), is_leaf=True)  # arg14_1
    buf13 = reader.storage(None, 512)
    reader.tensor(buf13, (128,), is_leaf=True)  # arg15_1
    buf14 = reader.storage(None, 262144)
    reader.tensor(buf14, (512, 128), is_leaf=True)  # arg16_1
    buf15 = reader.storage(None, 512)
    reader.tensor(buf15, (128,), is_leaf=True)  # arg17_1
    buf16 = reader.storage(None, 512)
    reader.tensor(buf16, (128,), is_leaf=True)  # arg18_1
    buf17 = reader.storage(None, 1536)
    reader.tensor(buf17, (384,), is_leaf=True)  # arg19_1
    buf18 = reader.storage(None, 196608)
    reader.tensor(buf18, (128, 384), is_leaf=True)  # arg20_1
    buf19 = reader.storage(None, 512)
    reader.tensor(buf19, (128,), is_leaf=True)  # arg21_1
    buf20 = reader.storage(None, 65536)
    reader.tensor(buf20, (128, 128), is_leaf=True)  # arg22_1
    buf21 = reader.storage(None, 512)
    reader.tensor(buf21, (128,), is_leaf=True)  # arg23_1
    buf22 = reader.storage(None, 512)
    reader.tensor(buf22, (128,), is_leaf=True)  # arg24_1
    buf23 = reader.storage(None, 2048)
    reader.tensor(buf23, (512,), is_leaf=True)  # arg25_1
    buf24 = reader.storage(None, 262144)
    reader.tensor(buf24, (128, 512), is_leaf=True)  # arg26_1
    buf25 = reader.storage(None, 512)
    reader.tensor(buf25, (128,), is_leaf=True)  # arg27_1
    buf26 = reader.storage(None, 262144)
    reader.tensor(buf26, (512, 128), is_leaf=True)  # arg28_1
    buf27 = reader.storage(None, 512)
    reader.tensor(buf27, (128,), is_leaf=True)  # arg29_1
    buf28 = reader.storage(None, 512)
    reader.tensor(buf28, (128,), is_leaf=True)  # arg30_1
load_args._version = 0
mod = Repro()
if __name__ == '__main__':
    from torch._dynamo.repro.after_aot import run_repro
    with torch.no_grad():
        run_repro(mod, load_args, accuracy=False, command='run', save_dir=None, tracing_mode='symbolic', check_str=None)
        # To run it separately, do 
        # mod, args = run_repro(mod, load_args, accuracy=False, command='get_args', save_dir=None, tracing_mode='symbolic', check_str=None)
        # mod(*args)
