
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



    def forward(self, arg0_1, arg1_1, arg2_1, arg3_1, arg4_1, arg5_1, arg6_1, arg7_1, arg8_1, arg9_1, arg10_1, arg11_1, arg12_1, arg13_1, arg14_1, arg15_1, arg16_1, arg17_1, arg18_1, arg19_1, arg20_1, arg21_1, arg22_1, arg23_1, arg24_1, arg25_1, arg26_1, arg27_1, arg28_1, arg29_1, arg30_1, arg31_1, arg32_1, arg33_1, arg34_1, arg35_1, arg36_1, arg37_1, arg38_1, arg39_1, arg40_1, arg41_1):
        slice_1 = torch.ops.aten.slice.Tensor(arg1_1, 1, 0, 48);  arg1_1 = None
        expand = torch.ops.aten.expand.default(arg2_1, [1, -1]);  arg2_1 = None
        gather = torch.ops.aten.gather.default(expand, 1, slice_1);  expand = None
        expand_1 = torch.ops.aten.expand.default(gather, [2, 48]);  gather = None
        embedding = torch.ops.aten.embedding.default(arg3_1, arg0_1, 0);  arg3_1 = arg0_1 = None
        embedding_1 = torch.ops.aten.embedding.default(arg4_1, expand_1);  arg4_1 = expand_1 = None
        add = torch.ops.aten.add.Tensor(embedding, embedding_1);  embedding = embedding_1 = None
        embedding_2 = torch.ops.aten.embedding.default(arg5_1, slice_1);  arg5_1 = slice_1 = None
        add_1 = torch.ops.aten.add.Tensor(add, embedding_2);  add = embedding_2 = None
        var_mean = torch.ops.aten.var_mean.correction(add_1, [2], correction = 0, keepdim = True)
        getitem = var_mean[0]
        getitem_1 = var_mean[1];  var_mean = None
        add_2 = torch.ops.aten.add.Tensor(getitem, 1e-12);  getitem = None
        rsqrt = torch.ops.aten.rsqrt.default(add_2);  add_2 = None
        sub = torch.ops.aten.sub.Tensor(add_1, getitem_1);  add_1 = getitem_1 = None
        mul = torch.ops.aten.mul.Tensor(sub, rsqrt);  sub = rsqrt = None
        mul_1 = torch.ops.aten.mul.Tensor(mul, arg6_1);  mul = arg6_1 = None
        add_3 = torch.ops.aten.add.Tensor(mul_1, arg7_1);  mul_1 = arg7_1 = None
        iota_2 = torch.ops.prims.iota.default(48, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
        add_4 = torch.ops.aten.add.Tensor(iota_2, 0);  iota_2 = None
        unsqueeze = torch.ops.aten.unsqueeze.default(add_4, 0);  add_4 = None
        unsqueeze_1 = torch.ops.aten.unsqueeze.default(unsqueeze, 1);  unsqueeze = None
        unsqueeze_2 = torch.ops.aten.unsqueeze.default(unsqueeze_1, 3);  unsqueeze_1 = None
        ge = torch.ops.aten.ge.Scalar(unsqueeze_2, 0);  unsqueeze_2 = None
        expand_2 = torch.ops.aten.expand.default(ge, [2, -1, 48, 48]);  ge = None
        view = torch.ops.aten.view.default(add_3, [96, 128])
        permute = torch.ops.aten.permute.default(arg8_1, [1, 0]);  arg8_1 = None
        addmm = torch.ops.aten.addmm.default(arg9_1, view, permute);  arg9_1 = view = permute = None
        view_1 = torch.ops.aten.view.default(addmm, [2, 48, 128]);  addmm = None
        view_2 = torch.ops.aten.view.default(view_1, [2, 48, -1, 32]);  view_1 = None
        permute_1 = torch.ops.aten.permute.default(view_2, [0, 2, 1, 3]);  view_2 = None
        view_3 = torch.ops.aten.view.default(add_3, [96, 128])
        permute_2 = torch.ops.aten.permute.default(arg10_1, [1, 0]);  arg10_1 = None
        addmm_1 = torch.ops.aten.addmm.default(arg11_1, view_3, permute_2);  arg11_1 = view_3 = permute_2 = None
        view_4 = torch.ops.aten.view.default(addmm_1, [2, 48, 128]);  addmm_1 = None
        view_5 = torch.ops.aten.view.default(view_4, [2, 48, -1, 32]);  view_4 = None
        permute_3 = torch.ops.aten.permute.default(view_5, [0, 2, 1, 3]);  view_5 = None
        view_6 = torch.ops.aten.view.default(add_3, [96, 128])
        permute_4 = torch.ops.aten.permute.default(arg12_1, [1, 0]);  arg12_1 = None
        addmm_2 = torch.ops.aten.addmm.default(arg13_1, view_6, permute_4);  arg13_1 = view_6 = permute_4 = None
        view_7 = torch.ops.aten.view.default(addmm_2, [2, 48, 128]);  addmm_2 = None
        view_8 = torch.ops.aten.view.default(view_7, [2, 48, -1, 32]);  view_7 = None
        permute_5 = torch.ops.aten.permute.default(view_8, [0, 2, 1, 3]);  view_8 = None
        full_default = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        full_default_1 = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where = torch.ops.aten.where.self(expand_2, full_default_1, full_default);  full_default_1 = full_default = None
        _scaled_dot_product_flash_attention_for_cpu = torch.ops.aten._scaled_dot_product_flash_attention_for_cpu.default(permute_1, permute_3, permute_5, attn_mask = where, scale = 0.1767766952966369);  permute_1 = permute_3 = permute_5 = where = None
        getitem_2 = _scaled_dot_product_flash_attention_for_cpu[0];  _scaled_dot_product_flash_attention_for_cpu = None
        permute_6 = torch.ops.aten.permute.default(getitem_2, [0, 2, 1, 3]);  getitem_2 = None
        view_9 = torch.ops.aten.view.default(permute_6, [2, 48, -1]);  permute_6 = None
        view_10 = torch.ops.aten.view.default(view_9, [96, 128]);  view_9 = None
        permute_7 = torch.ops.aten.permute.default(arg14_1, [1, 0]);  arg14_1 = None
        addmm_3 = torch.ops.aten.addmm.default(arg15_1, view_10, permute_7);  arg15_1 = view_10 = permute_7 = None
        view_11 = torch.ops.aten.view.default(addmm_3, [2, 48, 128]);  addmm_3 = None
        add_6 = torch.ops.aten.add.Tensor(view_11, add_3);  view_11 = add_3 = None
        var_mean_1 = torch.ops.aten.var_mean.correction(add_6, [2], correction = 0, keepdim = True)
        getitem_4 = var_mean_1[0]
        getitem_5 = var_mean_1[1];  var_mean_1 = None
        add_7 = torch.ops.aten.add.Tensor(getitem_4, 1e-12);  getitem_4 = None
        rsqrt_1 = torch.ops.aten.rsqrt.default(add_7);  add_7 = None
        sub_1 = torch.ops.aten.sub.Tensor(add_6, getitem_5);  add_6 = getitem_5 = None
        mul_2 = torch.ops.aten.mul.Tensor(sub_1, rsqrt_1);  sub_1 = rsqrt_1 = None
        mul_3 = torch.ops.aten.mul.Tensor(mul_2, arg16_1);  mul_2 = arg16_1 = None
        add_8 = torch.ops.aten.add.Tensor(mul_3, arg17_1);  mul_3 = arg17_1 = None
        view_12 = torch.ops.aten.view.default(add_8, [96, 128])
        permute_8 = torch.ops.aten.permute.default(arg18_1, [1, 0]);  arg18_1 = None
        addmm_4 = torch.ops.aten.addmm.default(arg19_1, view_12, permute_8);  arg19_1 = view_12 = permute_8 = None
        view_13 = torch.ops.aten.view.default(addmm_4, [2, 48, 256]);  addmm_4 = None
        mul_4 = torch.ops.aten.mul.Tensor(view_13, 0.5)
        mul_5 = torch.ops.aten.mul.Tensor(view_13, 0.7071067811865476);  view_13 = None
        erf = torch.ops.aten.erf.default(mul_5);  mul_5 = None
        add_9 = torch.ops.aten.add.Tensor(erf, 1);  erf = None
        mul_6 = torch.ops.aten.mul.Tensor(mul_4, add_9);  mul_4 = add_9 = None
        view_14 = torch.ops.aten.view.default(mul_6, [96, 256]);  mul_6 = None
        permute_9 = torch.ops.aten.permute.default(arg20_1, [1, 0]);  arg20_1 = None
        addmm_5 = torch.ops.aten.addmm.default(arg21_1, view_14, permute_9);  arg21_1 = view_14 = permute_9 = None
        view_15 = torch.ops.aten.view.default(addmm_5, [2, 48, 128]);  addmm_5 = None
        add_10 = torch.ops.aten.add.Tensor(view_15, add_8);  view_15 = add_8 = None
        var_mean_2 = torch.ops.aten.var_mean.correction(add_10, [2], correction = 0, keepdim = True)
        getitem_6 = var_mean_2[0]
        getitem_7 = var_mean_2[1];  var_mean_2 = None
        add_11 = torch.ops.aten.add.Tensor(getitem_6, 1e-12);  getitem_6 = None
        rsqrt_2 = torch.ops.aten.rsqrt.default(add_11);  add_11 = None
        sub_2 = torch.ops.aten.sub.Tensor(add_10, getitem_7);  add_10 = getitem_7 = None
        mul_7 = torch.ops.aten.mul.Tensor(sub_2, rsqrt_2);  sub_2 = rsqrt_2 = None
        mul_8 = torch.ops.aten.mul.Tensor(mul_7, arg22_1);  mul_7 = arg22_1 = None
        add_12 = torch.ops.aten.add.Tensor(mul_8, arg23_1);  mul_8 = arg23_1 = None
        view_16 = torch.ops.aten.view.default(add_12, [96, 128])
        permute_10 = torch.ops.aten.permute.default(arg24_1, [1, 0]);  arg24_1 = None
        addmm_6 = torch.ops.aten.addmm.default(arg25_1, view_16, permute_10);  arg25_1 = view_16 = permute_10 = None
        view_17 = torch.ops.aten.view.default(addmm_6, [2, 48, 128]);  addmm_6 = None
        view_18 = torch.ops.aten.view.default(view_17, [2, 48, -1, 32]);  view_17 = None
        permute_11 = torch.ops.aten.permute.default(view_18, [0, 2, 1, 3]);  view_18 = None
        view_19 = torch.ops.aten.view.default(add_12, [96, 128])
        permute_12 = torch.ops.aten.permute.default(arg26_1, [1, 0]);  arg26_1 = None
        addmm_7 = torch.ops.aten.addmm.default(arg27_1, view_19, permute_12);  arg27_1 = view_19 = permute_12 = None
        view_20 = torch.ops.aten.view.default(addmm_7, [2, 48, 128]);  addmm_7 = None
        view_21 = torch.ops.aten.view.default(view_20, [2, 48, -1, 32]);  view_20 = None
        permute_13 = torch.ops.aten.permute.default(view_21, [0, 2, 1, 3]);  view_21 = None
        view_22 = torch.ops.aten.view.default(add_12, [96, 128])
        permute_14 = torch.ops.aten.permute.default(arg28_1, [1, 0]);  arg28_1 = None
        addmm_8 = torch.ops.aten.addmm.default(arg29_1, view_22, permute_14);  arg29_1 = view_22 = permute_14 = None
        view_23 = torch.ops.aten.view.default(addmm_8, [2, 48, 128]);  addmm_8 = None
        view_24 = torch.ops.aten.view.default(view_23, [2, 48, -1, 32]);  view_23 = None
        permute_15 = torch.ops.aten.permute.default(view_24, [0, 2, 1, 3]);  view_24 = None
        full_default_2 = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        full_default_3 = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_1 = torch.ops.aten.where.self(expand_2, full_default_3, full_default_2);  expand_2 = full_default_3 = full_default_2 = None
        _scaled_dot_product_flash_attention_for_cpu_1 = torch.ops.aten._scaled_dot_product_flash_attention_for_cpu.default(permute_11, permute_13, permute_15, attn_mask = where_1, scale = 0.1767766952966369);  permute_11 = permute_13 = permute_15 = where_1 = None
        getitem_8 = _scaled_dot_product_flash_attention_for_cpu_1[0];  _scaled_dot_product_flash_attention_for_cpu_1 = None
        permute_16 = torch.ops.aten.permute.default(getitem_8, [0, 2, 1, 3]);  getitem_8 = None
        view_25 = torch.ops.aten.view.default(permute_16, [2, 48, -1]);  permute_16 = None
        view_26 = torch.ops.aten.view.default(view_25, [96, 128]);  view_25 = None
        permute_17 = torch.ops.aten.permute.default(arg30_1, [1, 0]);  arg30_1 = None
        addmm_9 = torch.ops.aten.addmm.default(arg31_1, view_26, permute_17);  arg31_1 = view_26 = permute_17 = None
        view_27 = torch.ops.aten.view.default(addmm_9, [2, 48, 128]);  addmm_9 = None
        add_13 = torch.ops.aten.add.Tensor(view_27, add_12);  view_27 = add_12 = None
        var_mean_3 = torch.ops.aten.var_mean.correction(add_13, [2], correction = 0, keepdim = True)
        getitem_10 = var_mean_3[0]
        getitem_11 = var_mean_3[1];  var_mean_3 = None
        add_14 = torch.ops.aten.add.Tensor(getitem_10, 1e-12);  getitem_10 = None
        rsqrt_3 = torch.ops.aten.rsqrt.default(add_14);  add_14 = None
        sub_3 = torch.ops.aten.sub.Tensor(add_13, getitem_11);  add_13 = getitem_11 = None
        mul_9 = torch.ops.aten.mul.Tensor(sub_3, rsqrt_3);  sub_3 = rsqrt_3 = None
        mul_10 = torch.ops.aten.mul.Tensor(mul_9, arg32_1);  mul_9 = arg32_1 = None
        add_15 = torch.ops.aten.add.Tensor(mul_10, arg33_1);  mul_10 = arg33_1 = None
        view_28 = torch.ops.aten.view.default(add_15, [96, 128])
        permute_18 = torch.ops.aten.permute.default(arg34_1, [1, 0]);  arg34_1 = None
        addmm_10 = torch.ops.aten.addmm.default(arg35_1, view_28, permute_18);  arg35_1 = view_28 = permute_18 = None
        view_29 = torch.ops.aten.view.default(addmm_10, [2, 48, 256]);  addmm_10 = None
        mul_11 = torch.ops.aten.mul.Tensor(view_29, 0.5)
        mul_12 = torch.ops.aten.mul.Tensor(view_29, 0.7071067811865476);  view_29 = None
        erf_1 = torch.ops.aten.erf.default(mul_12);  mul_12 = None
        add_16 = torch.ops.aten.add.Tensor(erf_1, 1);  erf_1 = None
        mul_13 = torch.ops.aten.mul.Tensor(mul_11, add_16);  mul_11 = add_16 = None
        view_30 = torch.ops.aten.view.default(mul_13, [96, 256]);  mul_13 = None
        permute_19 = torch.ops.aten.permute.default(arg36_1, [1, 0]);  arg36_1 = None
        addmm_11 = torch.ops.aten.addmm.default(arg37_1, view_30, permute_19);  arg37_1 = view_30 = permute_19 = None
        view_31 = torch.ops.aten.view.default(addmm_11, [2, 48, 128]);  addmm_11 = None
        add_17 = torch.ops.aten.add.Tensor(view_31, add_15);  view_31 = add_15 = None
        var_mean_4 = torch.ops.aten.var_mean.correction(add_17, [2], correction = 0, keepdim = True)
        getitem_12 = var_mean_4[0]
        getitem_13 = var_mean_4[1];  var_mean_4 = None
        add_18 = torch.ops.aten.add.Tensor(getitem_12, 1e-12);  getitem_12 = None
        rsqrt_4 = torch.ops.aten.rsqrt.default(add_18);  add_18 = None
        sub_4 = torch.ops.aten.sub.Tensor(add_17, getitem_13);  add_17 = getitem_13 = None
        mul_14 = torch.ops.aten.mul.Tensor(sub_4, rsqrt_4);  sub_4 = rsqrt_4 = None
        mul_15 = torch.ops.aten.mul.Tensor(mul_14, arg38_1);  mul_14 = arg38_1 = None
        add_19 = torch.ops.aten.add.Tensor(mul_15, arg39_1);  mul_15 = arg39_1 = None
        select = torch.ops.aten.select.int(add_19, 1, 0)
        permute_20 = torch.ops.aten.permute.default(arg40_1, [1, 0]);  arg40_1 = None
        addmm_12 = torch.ops.aten.addmm.default(arg41_1, select, permute_20);  arg41_1 = select = permute_20 = None
        tanh = torch.ops.aten.tanh.default(addmm_12);  addmm_12 = None
        return (add_19, tanh)

def load_args(reader):
    buf0 = reader.storage(None, 768, dtype_hint=torch.int64)
    reader.tensor(buf0, (2, 48), dtype=torch.int64, is_leaf=True)  # arg0_1
    buf1 = reader.storage(None, 4096, dtype_hint=torch.int64)
    reader.tensor(buf1, (1, 512), dtype=torch.int64, is_leaf=True)  # arg1_1
    buf2 = reader.storage(None, 4096, dtype_hint=torch.int64)
    reader.tensor(buf2, (1, 512), dtype=torch.int64, is_leaf=True)  # arg2_1
    buf3 = reader.storage(None, 512000)
    reader.tensor(buf3, (1000, 128), is_leaf=True)  # arg3_1
    buf4 = reader.storage(None, 1024)
    reader.tensor(buf4, (2, 128), is_leaf=True)  # arg4_1
    buf5 = reader.storage(None, 262144)
    reader.tensor(buf5, (512, 128), is_leaf=True)  # arg5_1
    buf6 = reader.storage(None, 512)
    reader.tensor(buf6, (128,), is_leaf=True)  # arg6_1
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
    buf14 = reader.storage(None, 65536)
    reader.tensor(buf14, (128, 128), is_leaf=True)  # arg14_1
    buf15 = reader.storage(None, 512)
    reader.tensor(buf15, (128,), is_leaf=True)  # arg15_1
    buf16 = reader.storage(None, 512)
    reader.tensor(buf16, (128,), is_leaf=True)  # arg16_1
    buf17 = reader.storage(None, 512)
    reader.tensor(buf17, (128,), is_leaf=True)  # arg17_1
    buf18 = reader.storage(None, 131072)
    reader.tensor(buf18, (256, 128), is_leaf=True)  # arg18_1
    buf19 = reader.storage(None, 1024)
    reader.tensor(buf19, (256,), is_leaf=True)  # arg19_1
    buf20 = reader.storage(None, 131072)
    reader.tensor(buf20, (128, 256), is_leaf=True)  # arg20_1
    buf21 = reader.storage(None, 512)
    reader.tensor(buf21, (128,), is_leaf=True)  # arg21_1
    buf22 = reader.storage(None, 512)
    reader.tensor(buf22, (128,), is_leaf=True)  # arg22_1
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
    buf30 = reader.storage(None, 65536)
    reader.tensor(buf30, (128, 128), is_leaf=True)  # arg30_1
    buf31 = reader.storage(None, 512)
    reader.tensor(buf31, (128,), is_leaf=True)  # arg31_1
    buf32 = reader.storage(None, 512)
    reader.tensor(buf32, (128,), is_leaf=True)  # arg32_1
    buf33 = reader.storage(None, 512)
    reader.tensor(buf33, (128,), is_leaf=True)  # arg33_1
    buf34 = reader.storage(None, 131072)
    reader.tensor(buf34, (256, 128), is_leaf=True)  # arg34_1
    buf35 = reader.storage(None, 1024)
    reader.tensor(buf35, (256,), is_leaf=True)  # arg35_1
    buf36 = reader.storage(None, 131072)
    reader.tensor(buf36, (128, 256), is_leaf=True)  # arg36_1
    buf37 = reader.storage(None, 512)
    reader.tensor(buf37, (128,), is_leaf=True)  # arg37_1
    buf38 = reader.storage(None, 512)
    reader.tensor(buf38, (128,), is_leaf=True)  # arg38_1
    buf39 = reader.storage(None, 512)
    reader.tensor(buf39, (128,), is_leaf=True)  # arg39_1
    buf40 = reader.storage(None, 65536)
    reader.tensor(buf40, (128, 128), is_leaf=True)  # arg40_1
    buf41 = reader.storage(None, 512)
    reader.tensor(buf41, (128,), is_leaf=True)  # arg41_1
load_args._version = 0
mod = Repro()
if __name__ == '__main__':
    from torch._dynamo.repro.after_aot import run_repro
    with torch.no_grad():
        run_repro(mod, load_args, accuracy=False, command='run', save_dir=None, tracing_mode='real', check_str=None)
        # To run it separately, do 
        # mod, args = run_repro(mod, load_args, accuracy=False, command='get_args', save_dir=None, tracing_mode='real', check_str=None)
        # mod(*args)
