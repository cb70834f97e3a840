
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



    def forward(self, primals_1, primals_2, primals_3, primals_4, primals_5, primals_6, primals_7, primals_8, primals_9, primals_10, primals_11, primals_12, primals_13, primals_14, primals_15, primals_16, primals_17, primals_18, primals_19, primals_20, primals_21, primals_22, primals_23, primals_24, primals_25, primals_26, primals_27, primals_28, primals_29):
        embedding = torch.ops.aten.embedding.default(primals_2, primals_1);  primals_2 = None
        iota = torch.ops.prims.iota.default(48, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
        add = torch.ops.aten.add.Tensor(iota, 0);  iota = None
        unsqueeze = torch.ops.aten.unsqueeze.default(add, 0);  add = None
        embedding_1 = torch.ops.aten.embedding.default(primals_3, unsqueeze);  primals_3 = None
        add_1 = torch.ops.aten.add.Tensor(embedding, embedding_1);  embedding = embedding_1 = None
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
        unsqueeze_1 = torch.ops.aten.unsqueeze.default(iota_1, 1);  iota_1 = None
        unsqueeze_2 = torch.ops.aten.unsqueeze.default(unsqueeze_1, 2);  unsqueeze_1 = None
        unsqueeze_3 = torch.ops.aten.unsqueeze.default(unsqueeze_2, 3);  unsqueeze_2 = None
        unsqueeze_5 = torch.ops.aten.unsqueeze.default(unsqueeze, 1)
        unsqueeze_6 = torch.ops.aten.unsqueeze.default(unsqueeze_5, 3)
        unsqueeze_9 = torch.ops.aten.unsqueeze.default(unsqueeze_5, 2);  unsqueeze_5 = None
        full_default = torch.ops.aten.full.default([], True, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        le = torch.ops.aten.le.Tensor(unsqueeze_9, unsqueeze_6)
        bitwise_and = torch.ops.aten.bitwise_and.Tensor(full_default, le);  full_default = le = None
        index = torch.ops.aten.index.Tensor(cumsum, [unsqueeze_3, unsqueeze_6]);  unsqueeze_6 = None
        index_1 = torch.ops.aten.index.Tensor(cumsum, [unsqueeze_3, unsqueeze_9]);  cumsum = unsqueeze_3 = unsqueeze_9 = None
        eq = torch.ops.aten.eq.Tensor(index, index_1);  index = index_1 = None
        bitwise_and_1 = torch.ops.aten.bitwise_and.Tensor(bitwise_and, eq);  bitwise_and = eq = None
        expand_1 = torch.ops.aten.expand.default(bitwise_and_1, [2, -1, 48, 48]);  bitwise_and_1 = None
        var_mean = torch.ops.aten.var_mean.correction(add_1, [2], correction = 0, keepdim = True)
        getitem = var_mean[0]
        getitem_1 = var_mean[1];  var_mean = None
        add_4 = torch.ops.aten.add.Tensor(getitem, 1e-05);  getitem = None
        rsqrt = torch.ops.aten.rsqrt.default(add_4);  add_4 = None
        sub_2 = torch.ops.aten.sub.Tensor(add_1, getitem_1);  getitem_1 = None
        mul = torch.ops.aten.mul.Tensor(sub_2, rsqrt);  sub_2 = None
        mul_1 = torch.ops.aten.mul.Tensor(mul, primals_4)
        add_5 = torch.ops.aten.add.Tensor(mul_1, primals_5);  mul_1 = primals_5 = None
        view_1 = torch.ops.aten.view.default(add_5, [-1, 128]);  add_5 = None
        addmm = torch.ops.aten.addmm.default(primals_6, view_1, primals_7);  primals_6 = None
        view_2 = torch.ops.aten.view.default(addmm, [2, 48, 384]);  addmm = None
        split = torch.ops.aten.split.Tensor(view_2, 128, 2);  view_2 = None
        getitem_2 = split[0]
        getitem_3 = split[1]
        getitem_4 = split[2];  split = None
        view_3 = torch.ops.aten.view.default(getitem_3, [2, 48, -1, 32]);  getitem_3 = None
        permute = torch.ops.aten.permute.default(view_3, [0, 2, 1, 3]);  view_3 = None
        view_4 = torch.ops.aten.view.default(getitem_4, [2, 48, -1, 32]);  getitem_4 = None
        permute_1 = torch.ops.aten.permute.default(view_4, [0, 2, 1, 3]);  view_4 = None
        view_5 = torch.ops.aten.view.default(getitem_2, [2, 48, -1, 32]);  getitem_2 = None
        permute_2 = torch.ops.aten.permute.default(view_5, [0, 2, 1, 3]);  view_5 = None
        full_default_1 = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        full_default_2 = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where = torch.ops.aten.where.self(expand_1, full_default_2, full_default_1);  expand_1 = full_default_2 = full_default_1 = None
        _scaled_dot_product_flash_attention_for_cpu = torch.ops.aten._scaled_dot_product_flash_attention_for_cpu.default(permute_2, permute, permute_1, attn_mask = where, scale = 0.1767766952966369)
        getitem_5 = _scaled_dot_product_flash_attention_for_cpu[0]
        getitem_6 = _scaled_dot_product_flash_attention_for_cpu[1];  _scaled_dot_product_flash_attention_for_cpu = None
        permute_3 = torch.ops.aten.permute.default(getitem_5, [0, 2, 1, 3])
        view_6 = torch.ops.aten.view.default(permute_3, [2, 48, -1]);  permute_3 = None
        view_7 = torch.ops.aten.view.default(view_6, [-1, 128]);  view_6 = None
        addmm_1 = torch.ops.aten.addmm.default(primals_8, view_7, primals_9);  primals_8 = view_7 = None
        view_8 = torch.ops.aten.view.default(addmm_1, [2, 48, 128]);  addmm_1 = None
        add_6 = torch.ops.aten.add.Tensor(view_8, add_1);  view_8 = add_1 = None
        var_mean_1 = torch.ops.aten.var_mean.correction(add_6, [2], correction = 0, keepdim = True)
        getitem_7 = var_mean_1[0]
        getitem_8 = var_mean_1[1];  var_mean_1 = None
        add_7 = torch.ops.aten.add.Tensor(getitem_7, 1e-05);  getitem_7 = None
        rsqrt_1 = torch.ops.aten.rsqrt.default(add_7);  add_7 = None
        sub_3 = torch.ops.aten.sub.Tensor(add_6, getitem_8);  getitem_8 = None
        mul_2 = torch.ops.aten.mul.Tensor(sub_3, rsqrt_1);  sub_3 = None
        mul_3 = torch.ops.aten.mul.Tensor(mul_2, primals_10)
        add_8 = torch.ops.aten.add.Tensor(mul_3, primals_11);  mul_3 = primals_11 = None
        view_9 = torch.ops.aten.view.default(add_8, [-1, 128]);  add_8 = None
        addmm_2 = torch.ops.aten.addmm.default(primals_12, view_9, primals_13);  primals_12 = None
        view_10 = torch.ops.aten.view.default(addmm_2, [2, 48, 512])
        mul_4 = torch.ops.aten.mul.Tensor(view_10, 0.5)
        pow_1 = torch.ops.aten.pow.Tensor_Scalar(view_10, 3.0)
        mul_5 = torch.ops.aten.mul.Tensor(pow_1, 0.044715);  pow_1 = None
        add_9 = torch.ops.aten.add.Tensor(view_10, mul_5);  view_10 = mul_5 = None
        mul_6 = torch.ops.aten.mul.Tensor(add_9, 0.7978845608028654);  add_9 = None
        tanh = torch.ops.aten.tanh.default(mul_6);  mul_6 = None
        add_10 = torch.ops.aten.add.Tensor(tanh, 1.0);  tanh = None
        mul_7 = torch.ops.aten.mul.Tensor(mul_4, add_10);  mul_4 = add_10 = None
        view_11 = torch.ops.aten.view.default(mul_7, [-1, 512]);  mul_7 = None
        addmm_3 = torch.ops.aten.addmm.default(primals_14, view_11, primals_15);  primals_14 = None
        view_12 = torch.ops.aten.view.default(addmm_3, [2, 48, 128]);  addmm_3 = None
        add_11 = torch.ops.aten.add.Tensor(add_6, view_12);  add_6 = view_12 = None
        var_mean_2 = torch.ops.aten.var_mean.correction(add_11, [2], correction = 0, keepdim = True)
        getitem_9 = var_mean_2[0]
        getitem_10 = var_mean_2[1];  var_mean_2 = None
        add_12 = torch.ops.aten.add.Tensor(getitem_9, 1e-05);  getitem_9 = None
        rsqrt_2 = torch.ops.aten.rsqrt.default(add_12);  add_12 = None
        sub_4 = torch.ops.aten.sub.Tensor(add_11, getitem_10);  getitem_10 = None
        mul_8 = torch.ops.aten.mul.Tensor(sub_4, rsqrt_2);  sub_4 = None
        mul_9 = torch.ops.aten.mul.Tensor(mul_8, primals_16)
        add_13 = torch.ops.aten.add.Tensor(mul_9, primals_17);  mul_9 = primals_17 = None
        view_13 = torch.ops.aten.view.default(add_13, [-1, 128]);  add_13 = None
        addmm_4 = torch.ops.aten.addmm.default(primals_18, view_13, primals_19);  primals_18 = None
        view_14 = torch.ops.aten.view.default(addmm_4, [2, 48, 384]);  addmm_4 = None
        split_1 = torch.ops.aten.split.Tensor(view_14, 128, 2);  view_14 = None
        getitem_11 = split_1[0]
        getitem_12 = split_1[1]
        getitem_13 = split_1[2];  split_1 = None
        view_15 = torch.ops.aten.view.default(getitem_12, [2, 48, -1, 32]);  getitem_12 = None
        permute_4 = torch.ops.aten.permute.default(view_15, [0, 2, 1, 3]);  view_15 = None
        view_16 = torch.ops.aten.view.default(getitem_13, [2, 48, -1, 32]);  getitem_13 = None
        permute_5 = torch.ops.aten.permute.default(view_16, [0, 2, 1, 3]);  view_16 = None
        view_17 = torch.ops.aten.view.default(getitem_11, [2, 48, -1, 32]);  getitem_11 = None
        permute_6 = torch.ops.aten.permute.default(view_17, [0, 2, 1, 3]);  view_17 = None
        _scaled_dot_product_flash_attention_for_cpu_1 = torch.ops.aten._scaled_dot_product_flash_attention_for_cpu.default(permute_6, permute_4, permute_5, attn_mask = where, scale = 0.1767766952966369)
        getitem_14 = _scaled_dot_product_flash_attention_for_cpu_1[0]
        getitem_15 = _scaled_dot_product_flash_attention_for_cpu_1[1];  _scaled_dot_product_flash_attention_for_cpu_1 = None
        permute_7 = torch.ops.aten.permute.default(getitem_14, [0, 2, 1, 3])
        view_18 = torch.ops.aten.view.default(permute_7, [2, 48, -1]);  permute_7 = None
        view_19 = torch.ops.aten.view.default(view_18, [-1, 128]);  view_18 = None
        addmm_5 = torch.ops.aten.addmm.default(primals_20, view_19, primals_21);  primals_20 = view_19 = None
        view_20 = torch.ops.aten.view.default(addmm_5, [2, 48, 128]);  addmm_5 = None
        add_14 = torch.ops.aten.add.Tensor(view_20, add_11);  view_20 = add_11 = None
        var_mean_3 = torch.ops.aten.var_mean.correction(add_14, [2], correction = 0, keepdim = True)
        getitem_16 = var_mean_3[0]
        getitem_17 = var_mean_3[1];  var_mean_3 = None
        add_15 = torch.ops.aten.add.Tensor(getitem_16, 1e-05);  getitem_16 = None
        rsqrt_3 = torch.ops.aten.rsqrt.default(add_15);  add_15 = None
        sub_5 = torch.ops.aten.sub.Tensor(add_14, getitem_17);  getitem_17 = None
        mul_10 = torch.ops.aten.mul.Tensor(sub_5, rsqrt_3);  sub_5 = None
        mul_11 = torch.ops.aten.mul.Tensor(mul_10, primals_22)
        add_16 = torch.ops.aten.add.Tensor(mul_11, primals_23);  mul_11 = primals_23 = None
        view_21 = torch.ops.aten.view.default(add_16, [-1, 128]);  add_16 = None
        addmm_6 = torch.ops.aten.addmm.default(primals_24, view_21, primals_25);  primals_24 = None
        view_22 = torch.ops.aten.view.default(addmm_6, [2, 48, 512])
        mul_12 = torch.ops.aten.mul.Tensor(view_22, 0.5)
        pow_2 = torch.ops.aten.pow.Tensor_Scalar(view_22, 3.0)
        mul_13 = torch.ops.aten.mul.Tensor(pow_2, 0.044715);  pow_2 = None
        add_17 = torch.ops.aten.add.Tensor(view_22, mul_13);  view_22 = mul_13 = None
        mul_14 = torch.ops.aten.mul.Tensor(add_17, 0.7978845608028654);  add_17 = None
        tanh_1 = torch.ops.aten.tanh.default(mul_14);  mul_14 = None
        add_18 = torch.ops.aten.add.Tensor(tanh_1, 1.0);  tanh_1 = None
        mul_15 = torch.ops.aten.mul.Tensor(mul_12, add_18);  mul_12 = add_18 = None
        view_23 = torch.ops.aten.view.default(mul_15, [-1, 512]);  mul_15 = None
        addmm_7 = torch.ops.aten.addmm.default(primals_26, view_23, primals_27);  primals_26 = None
        view_24 = torch.ops.aten.view.default(addmm_7, [2, 48, 128]);  addmm_7 = None
        add_19 = torch.ops.aten.add.Tensor(add_14, view_24);  add_14 = view_24 = None
        var_mean_4 = torch.ops.aten.var_mean.correction(add_19, [2], correction = 0, keepdim = True)
        getitem_18 = var_mean_4[0]
        getitem_19 = var_mean_4[1];  var_mean_4 = None
        add_20 = torch.ops.aten.add.Tensor(getitem_18, 1e-05);  getitem_18 = None
        rsqrt_4 = torch.ops.aten.rsqrt.default(add_20);  add_20 = None
        sub_6 = torch.ops.aten.sub.Tensor(add_19, getitem_19);  add_19 = getitem_19 = None
        mul_16 = torch.ops.aten.mul.Tensor(sub_6, rsqrt_4);  sub_6 = None
        mul_17 = torch.ops.aten.mul.Tensor(mul_16, primals_28)
        add_21 = torch.ops.aten.add.Tensor(mul_17, primals_29);  mul_17 = primals_29 = None
        div = torch.ops.aten.div.Tensor(rsqrt_4, 128);  rsqrt_4 = None
        permute_9 = torch.ops.aten.permute.default(view_23, [1, 0]);  view_23 = None
        permute_11 = torch.ops.aten.permute.default(view_21, [1, 0]);  view_21 = None
        div_1 = torch.ops.aten.div.Tensor(rsqrt_3, 128);  rsqrt_3 = None
        permute_19 = torch.ops.aten.permute.default(view_13, [1, 0]);  view_13 = None
        div_2 = torch.ops.aten.div.Tensor(rsqrt_2, 128);  rsqrt_2 = None
        permute_21 = torch.ops.aten.permute.default(view_11, [1, 0]);  view_11 = None
        permute_23 = torch.ops.aten.permute.default(view_9, [1, 0]);  view_9 = None
        div_3 = torch.ops.aten.div.Tensor(rsqrt_1, 128);  rsqrt_1 = None
        permute_31 = torch.ops.aten.permute.default(view_1, [1, 0]);  view_1 = None
        div_4 = torch.ops.aten.div.Tensor(rsqrt, 128);  rsqrt = None
        return (add_21, primals_1, primals_4, primals_7, primals_9, primals_10, primals_13, primals_15, primals_16, primals_19, primals_21, primals_22, primals_25, primals_27, primals_28, unsqueeze, mul, permute, permute_1, permute_2, where, getitem_5, getitem_6, mul_2, addmm_2, mul_8, permute_4, permute_5, permute_6, getitem_14, getitem_15, mul_10, addmm_6, mul_16, div, permute_9, permute_11, div_1, permute_19, div_2, permute_21, permute_23, div_3, permute_31, div_4)

def load_args(reader):
    buf0 = reader.storage(None, 768, dtype_hint=torch.int64)
    reader.tensor(buf0, (2, 48), dtype=torch.int64, is_leaf=True)  # primals_1
    buf1 = reader.storage(None, 512000)
    reader.tensor(buf1, (1000, 128), is_leaf=True)  # primals_2
    buf2 = reader.storage(None, 524288)
    reader.tensor(buf2, (1024, 128), is_leaf=True)  # primals_3
    buf3 = reader.storage(None, 512)
    reader.tensor(buf3, (128,), is_leaf=True)  # primals_4
    buf4 = reader.storage(None, 512)
    reader.tensor(buf4, (128,), is_leaf=True)  # primals_5
    buf5 = reader.storage(None, 1536)
    reader.tensor(buf5, (384,), is_leaf=True)  # primals_6
    buf6 = reader.storage(None, 196608)
    reader.tensor(buf6, (128, 384), is_leaf=True)  # primals_7
    buf7 = reader.storage(None, 512)
    reader.tensor(buf7, (128,), is_leaf=True)  # primals_8
    buf8 = reader.storage(None, 65536)
    reader.tensor(buf8, (128, 128), is_leaf=True)  # primals_9
    buf9 = reader.storage(None, 512)
    reader.tensor(buf9, (128,), is_leaf=True)  # primals_10
    buf10 = reader.storage(None, 512)
    reader.tensor(buf10, (128,), is_leaf=True)  # primals_11
    buf11 = reader.storage(None, 2048)
    reader.tensor(buf11, (512,), is_leaf=True)  # primals_12
    buf12 = reader.storage(None, 262144)
    reader.tensor(buf12, (128, 512), is_leaf=True)  # primals_13
    buf13 = reader.storage(None, 512)
    reader.tensor(buf13, (128,), is_leaf=True)  # primals_14
    buf14 = reader.storage(None, 262144)
    reader.tensor(buf14, (512, 128), is_leaf=True)  # primals_15
    buf15 = reader.storage(None, 512)
    reader.tensor(buf15, (128,), is_leaf=True)  # primals_16
    buf16 = reader.storage(None, 512)
    reader.tensor(buf16, (128,), is_leaf=True)  # primals_17
    buf17 = reader.storage(None, 1536)
    reader.tensor(buf17, (384,), is_leaf=True)  # primals_18
    buf18 = reader.storage(None, 196608)
    reader.tensor(buf18, (128, 384), is_leaf=True)  # primals_19
    buf19 = reader.storage(None, 512)
    reader.tensor(buf19, (128,), is_leaf=True)  # primals_20
    buf20 = reader.storage(None, 65536)
    reader.tensor(buf20, (128, 128), is_leaf=True)  # primals_21
    buf21 = reader.storage(None, 512)
    reader.tensor(buf21, (128,), is_leaf=True)  # primals_22
    buf22 = reader.storage(None, 512)
    reader.tensor(buf22, (128,), is_leaf=True)  # primals_23
    buf23 = reader.storage(None, 2048)
    reader.tensor(buf23, (512,), is_leaf=True)  # primals_24
    buf24 = reader.storage(None, 262144)
    reader.tensor(buf24, (128, 512), is_leaf=True)  # primals_25
    buf25 = reader.storage(None, 512)
    reader.tensor(buf25, (128,), is_leaf=True)  # primals_26
    buf26 = reader.storage(None, 262144)
    reader.tensor(buf26, (512, 128), is_leaf=True)  # primals_27
    buf27 = reader.storage(None, 512)
    reader.tensor(buf27, (128,), is_leaf=True)  # primals_28
    buf28 = reader.storage(None, 512)
    reader.tensor(buf28, (128,), is_leaf=True)  # primals_29
load_args._version = 0
mod = Repro()
if __name__ == '__main__':
    from torch._dynamo.repro.after_aot import run_repro
    with torch.no_grad():
        run_repro(mod, load_args, accuracy=False, command='run', save_dir=None, tracing_mode='real', check_str=None)
        # To run it separately, do 
        # mod, args = run_repro(mod, load_args, accuracy=False, command='get_args', save_dir=None, tracing_mode='real', check_str=None)
        # mod(*args)
