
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



    def forward(self, primals_1, primals_2, primals_3, primals_4, primals_5, primals_6, primals_7, primals_8, primals_9, primals_10, primals_11, primals_12, primals_13, primals_14, primals_15, primals_16, primals_17, primals_18, primals_19, primals_20, primals_21, primals_22, primals_23, primals_24, primals_25, primals_26, primals_27, primals_28, primals_29, primals_30, primals_31, primals_32, primals_33, primals_34, primals_35, primals_36, primals_37, primals_38, primals_39, primals_40, primals_41, primals_42):
        slice_1 = torch.ops.aten.slice.Tensor(primals_2, 1, 0, 48)
        expand = torch.ops.aten.expand.default(primals_3, [1, -1]);  primals_3 = None
        gather = torch.ops.aten.gather.default(expand, 1, slice_1);  expand = None
        expand_1 = torch.ops.aten.expand.default(gather, [2, 48]);  gather = None
        embedding = torch.ops.aten.embedding.default(primals_4, primals_1, 0);  primals_4 = None
        embedding_1 = torch.ops.aten.embedding.default(primals_5, expand_1);  primals_5 = None
        add = torch.ops.aten.add.Tensor(embedding, embedding_1);  embedding = embedding_1 = None
        embedding_2 = torch.ops.aten.embedding.default(primals_6, slice_1);  primals_6 = slice_1 = None
        add_1 = torch.ops.aten.add.Tensor(add, embedding_2);  add = embedding_2 = None
        var_mean = torch.ops.aten.var_mean.correction(add_1, [2], correction = 0, keepdim = True)
        getitem = var_mean[0]
        getitem_1 = var_mean[1];  var_mean = None
        add_2 = torch.ops.aten.add.Tensor(getitem, 1e-12);  getitem = None
        rsqrt = torch.ops.aten.rsqrt.default(add_2);  add_2 = None
        sub = torch.ops.aten.sub.Tensor(add_1, getitem_1);  add_1 = getitem_1 = None
        mul = torch.ops.aten.mul.Tensor(sub, rsqrt);  sub = None
        mul_1 = torch.ops.aten.mul.Tensor(mul, primals_7)
        add_3 = torch.ops.aten.add.Tensor(mul_1, primals_8);  mul_1 = primals_8 = None
        inductor_seeds_default = torch.ops.prims.inductor_seeds.default(7, device(type='cpu'))
        inductor_lookup_seed_default = torch.ops.prims.inductor_lookup_seed.default(inductor_seeds_default, 0)
        inductor_random_default_6 = torch.ops.prims.inductor_random.default([2, 48, 128], inductor_lookup_seed_default, 'rand');  inductor_lookup_seed_default = None
        gt = torch.ops.aten.gt.Scalar(inductor_random_default_6, 0.1);  inductor_random_default_6 = None
        mul_2 = torch.ops.aten.mul.Tensor(gt, add_3);  add_3 = None
        mul_3 = torch.ops.aten.mul.Tensor(mul_2, 1.1111111111111112);  mul_2 = None
        iota_2 = torch.ops.prims.iota.default(48, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
        add_4 = torch.ops.aten.add.Tensor(iota_2, 0);  iota_2 = None
        unsqueeze = torch.ops.aten.unsqueeze.default(add_4, 0);  add_4 = None
        unsqueeze_1 = torch.ops.aten.unsqueeze.default(unsqueeze, 1);  unsqueeze = None
        unsqueeze_2 = torch.ops.aten.unsqueeze.default(unsqueeze_1, 3);  unsqueeze_1 = None
        ge = torch.ops.aten.ge.Scalar(unsqueeze_2, 0);  unsqueeze_2 = None
        expand_2 = torch.ops.aten.expand.default(ge, [2, -1, 48, 48])
        view = torch.ops.aten.view.default(mul_3, [96, 128])
        permute = torch.ops.aten.permute.default(primals_9, [1, 0])
        addmm = torch.ops.aten.addmm.default(primals_10, view, permute);  primals_10 = permute = None
        view_1 = torch.ops.aten.view.default(addmm, [2, 48, 128]);  addmm = None
        view_2 = torch.ops.aten.view.default(view_1, [2, 48, -1, 32]);  view_1 = None
        permute_1 = torch.ops.aten.permute.default(view_2, [0, 2, 1, 3]);  view_2 = None
        permute_2 = torch.ops.aten.permute.default(primals_11, [1, 0])
        addmm_1 = torch.ops.aten.addmm.default(primals_12, view, permute_2);  primals_12 = permute_2 = None
        view_4 = torch.ops.aten.view.default(addmm_1, [2, 48, 128]);  addmm_1 = None
        view_5 = torch.ops.aten.view.default(view_4, [2, 48, -1, 32]);  view_4 = None
        permute_3 = torch.ops.aten.permute.default(view_5, [0, 2, 1, 3]);  view_5 = None
        permute_4 = torch.ops.aten.permute.default(primals_13, [1, 0])
        addmm_2 = torch.ops.aten.addmm.default(primals_14, view, permute_4);  primals_14 = permute_4 = None
        view_7 = torch.ops.aten.view.default(addmm_2, [2, 48, 128]);  addmm_2 = None
        view_8 = torch.ops.aten.view.default(view_7, [2, 48, -1, 32]);  view_7 = None
        permute_5 = torch.ops.aten.permute.default(view_8, [0, 2, 1, 3]);  view_8 = None
        full_default = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        full_default_1 = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where = torch.ops.aten.where.self(expand_2, full_default_1, full_default);  expand_2 = full_default_1 = full_default = None
        mul_4 = torch.ops.aten.mul.Scalar(permute_1, 0.4204482076268573);  permute_1 = None
        permute_6 = torch.ops.aten.permute.default(permute_3, [0, 1, 3, 2]);  permute_3 = None
        mul_5 = torch.ops.aten.mul.Scalar(permute_6, 0.4204482076268573);  permute_6 = None
        expand_3 = torch.ops.aten.expand.default(mul_4, [2, 4, 48, 32]);  mul_4 = None
        clone = torch.ops.aten.clone.default(expand_3, memory_format = torch.contiguous_format);  expand_3 = None
        view_9 = torch.ops.aten.view.default(clone, [8, 48, 32]);  clone = None
        expand_4 = torch.ops.aten.expand.default(mul_5, [2, 4, 32, 48]);  mul_5 = None
        clone_1 = torch.ops.aten.clone.default(expand_4, memory_format = torch.contiguous_format);  expand_4 = None
        view_10 = torch.ops.aten.view.default(clone_1, [8, 32, 48]);  clone_1 = None
        bmm = torch.ops.aten.bmm.default(view_9, view_10)
        view_11 = torch.ops.aten.view.default(bmm, [2, 4, 48, 48])
        add_6 = torch.ops.aten.add.Tensor(view_11, where);  view_11 = None
        amax = torch.ops.aten.amax.default(add_6, [-1], True)
        sub_1 = torch.ops.aten.sub.Tensor(add_6, amax)
        exp = torch.ops.aten.exp.default(sub_1);  sub_1 = None
        sum_1 = torch.ops.aten.sum.dim_IntList(exp, [-1], True)
        div = torch.ops.aten.div.Tensor(exp, sum_1);  exp = None
        eq = torch.ops.aten.eq.Scalar(add_6, -inf);  add_6 = None
        logical_not = torch.ops.aten.logical_not.default(eq);  eq = None
        any_1 = torch.ops.aten.any.dim(logical_not, -1, True);  logical_not = None
        logical_not_1 = torch.ops.aten.logical_not.default(any_1);  any_1 = None
        full_default_2 = torch.ops.aten.full.default([2, 4, 48, 48], 0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_1 = torch.ops.aten.where.self(logical_not_1, full_default_2, div);  div = None
        inductor_lookup_seed_default_1 = torch.ops.prims.inductor_lookup_seed.default(inductor_seeds_default, 1)
        inductor_random_default_5 = torch.ops.prims.inductor_random.default([2, 4, 48, 48], inductor_lookup_seed_default_1, 'rand');  inductor_lookup_seed_default_1 = None
        gt_1 = torch.ops.aten.gt.Scalar(inductor_random_default_5, 0.1);  inductor_random_default_5 = None
        mul_6 = torch.ops.aten.mul.Tensor(gt_1, where_1);  where_1 = None
        mul_7 = torch.ops.aten.mul.Tensor(mul_6, 1.1111111111111112);  mul_6 = None
        expand_5 = torch.ops.aten.expand.default(mul_7, [2, 4, 48, 48]);  mul_7 = None
        view_12 = torch.ops.aten.view.default(expand_5, [8, 48, 48]);  expand_5 = None
        expand_6 = torch.ops.aten.expand.default(permute_5, [2, 4, 48, 32]);  permute_5 = None
        clone_2 = torch.ops.aten.clone.default(expand_6, memory_format = torch.contiguous_format);  expand_6 = None
        view_13 = torch.ops.aten.view.default(clone_2, [8, 48, 32]);  clone_2 = None
        bmm_1 = torch.ops.aten.bmm.default(view_12, view_13)
        view_14 = torch.ops.aten.view.default(bmm_1, [2, 4, 48, 32]);  bmm_1 = None
        permute_7 = torch.ops.aten.permute.default(view_14, [0, 2, 1, 3]);  view_14 = None
        clone_3 = torch.ops.aten.clone.default(permute_7, memory_format = torch.contiguous_format);  permute_7 = None
        view_15 = torch.ops.aten.view.default(clone_3, [2, 48, -1]);  clone_3 = None
        view_16 = torch.ops.aten.view.default(view_15, [96, 128]);  view_15 = None
        permute_8 = torch.ops.aten.permute.default(primals_15, [1, 0])
        addmm_3 = torch.ops.aten.addmm.default(primals_16, view_16, permute_8);  primals_16 = permute_8 = None
        view_17 = torch.ops.aten.view.default(addmm_3, [2, 48, 128]);  addmm_3 = None
        inductor_lookup_seed_default_2 = torch.ops.prims.inductor_lookup_seed.default(inductor_seeds_default, 2)
        inductor_random_default_4 = torch.ops.prims.inductor_random.default([2, 48, 128], inductor_lookup_seed_default_2, 'rand');  inductor_lookup_seed_default_2 = None
        gt_2 = torch.ops.aten.gt.Scalar(inductor_random_default_4, 0.1);  inductor_random_default_4 = None
        mul_8 = torch.ops.aten.mul.Tensor(gt_2, view_17);  view_17 = None
        mul_9 = torch.ops.aten.mul.Tensor(mul_8, 1.1111111111111112);  mul_8 = None
        add_7 = torch.ops.aten.add.Tensor(mul_9, mul_3);  mul_9 = mul_3 = None
        var_mean_1 = torch.ops.aten.var_mean.correction(add_7, [2], correction = 0, keepdim = True)
        getitem_2 = var_mean_1[0]
        getitem_3 = var_mean_1[1];  var_mean_1 = None
        add_8 = torch.ops.aten.add.Tensor(getitem_2, 1e-12);  getitem_2 = None
        rsqrt_1 = torch.ops.aten.rsqrt.default(add_8);  add_8 = None
        sub_2 = torch.ops.aten.sub.Tensor(add_7, getitem_3);  add_7 = getitem_3 = None
        mul_10 = torch.ops.aten.mul.Tensor(sub_2, rsqrt_1);  sub_2 = None
        mul_11 = torch.ops.aten.mul.Tensor(mul_10, primals_17)
        add_9 = torch.ops.aten.add.Tensor(mul_11, primals_18);  mul_11 = primals_18 = None
        view_18 = torch.ops.aten.view.default(add_9, [96, 128])
        permute_9 = torch.ops.aten.permute.default(primals_19, [1, 0])
        addmm_4 = torch.ops.aten.addmm.default(primals_20, view_18, permute_9);  primals_20 = permute_9 = None
        view_19 = torch.ops.aten.view.default(addmm_4, [2, 48, 256])
        mul_12 = torch.ops.aten.mul.Tensor(view_19, 0.5)
        mul_13 = torch.ops.aten.mul.Tensor(view_19, 0.7071067811865476);  view_19 = None
        erf = torch.ops.aten.erf.default(mul_13);  mul_13 = None
        add_10 = torch.ops.aten.add.Tensor(erf, 1);  erf = None
        mul_14 = torch.ops.aten.mul.Tensor(mul_12, add_10);  mul_12 = add_10 = None
        view_20 = torch.ops.aten.view.default(mul_14, [96, 256]);  mul_14 = None
        permute_10 = torch.ops.aten.permute.default(primals_21, [1, 0])
        addmm_5 = torch.ops.aten.addmm.default(primals_22, view_20, permute_10);  primals_22 = permute_10 = None
        view_21 = torch.ops.aten.view.default(addmm_5, [2, 48, 128]);  addmm_5 = None
        inductor_lookup_seed_default_3 = torch.ops.prims.inductor_lookup_seed.default(inductor_seeds_default, 3)
        inductor_random_default_3 = torch.ops.prims.inductor_random.default([2, 48, 128], inductor_lookup_seed_default_3, 'rand');  inductor_lookup_seed_default_3 = None
        gt_3 = torch.ops.aten.gt.Scalar(inductor_random_default_3, 0.1);  inductor_random_default_3 = None
        mul_15 = torch.ops.aten.mul.Tensor(gt_3, view_21);  view_21 = None
        mul_16 = torch.ops.aten.mul.Tensor(mul_15, 1.1111111111111112);  mul_15 = None
        add_11 = torch.ops.aten.add.Tensor(mul_16, add_9);  mul_16 = add_9 = None
        var_mean_2 = torch.ops.aten.var_mean.correction(add_11, [2], correction = 0, keepdim = True)
        getitem_4 = var_mean_2[0]
        getitem_5 = var_mean_2[1];  var_mean_2 = None
        add_12 = torch.ops.aten.add.Tensor(getitem_4, 1e-12);  getitem_4 = None
        rsqrt_2 = torch.ops.aten.rsqrt.default(add_12);  add_12 = None
        sub_3 = torch.ops.aten.sub.Tensor(add_11, getitem_5);  add_11 = getitem_5 = None
        mul_17 = torch.ops.aten.mul.Tensor(sub_3, rsqrt_2);  sub_3 = None
        mul_18 = torch.ops.aten.mul.Tensor(mul_17, primals_23)
        add_13 = torch.ops.aten.add.Tensor(mul_18, primals_24);  mul_18 = primals_24 = None
        view_22 = torch.ops.aten.view.default(add_13, [96, 128])
        permute_11 = torch.ops.aten.permute.default(primals_25, [1, 0])
        addmm_6 = torch.ops.aten.addmm.default(primals_26, view_22, permute_11);  primals_26 = permute_11 = None
        view_23 = torch.ops.aten.view.default(addmm_6, [2, 48, 128]);  addmm_6 = None
        view_24 = torch.ops.aten.view.default(view_23, [2, 48, -1, 32]);  view_23 = None
        permute_12 = torch.ops.aten.permute.default(view_24, [0, 2, 1, 3]);  view_24 = None
        permute_13 = torch.ops.aten.permute.default(primals_27, [1, 0])
        addmm_7 = torch.ops.aten.addmm.default(primals_28, view_22, permute_13);  primals_28 = permute_13 = None
        view_26 = torch.ops.aten.view.default(addmm_7, [2, 48, 128]);  addmm_7 = None
        view_27 = torch.ops.aten.view.default(view_26, [2, 48, -1, 32]);  view_26 = None
        permute_14 = torch.ops.aten.permute.default(view_27, [0, 2, 1, 3]);  view_27 = None
        permute_15 = torch.ops.aten.permute.default(primals_29, [1, 0])
        addmm_8 = torch.ops.aten.addmm.default(primals_30, view_22, permute_15);  primals_30 = permute_15 = None
        view_29 = torch.ops.aten.view.default(addmm_8, [2, 48, 128]);  addmm_8 = None
        view_30 = torch.ops.aten.view.default(view_29, [2, 48, -1, 32]);  view_29 = None
        permute_16 = torch.ops.aten.permute.default(view_30, [0, 2, 1, 3]);  view_30 = None
        mul_19 = torch.ops.aten.mul.Scalar(permute_12, 0.4204482076268573);  permute_12 = None
        permute_17 = torch.ops.aten.permute.default(permute_14, [0, 1, 3, 2]);  permute_14 = None
        mul_20 = torch.ops.aten.mul.Scalar(permute_17, 0.4204482076268573);  permute_17 = None
        expand_7 = torch.ops.aten.expand.default(mul_19, [2, 4, 48, 32]);  mul_19 = None
        clone_4 = torch.ops.aten.clone.default(expand_7, memory_format = torch.contiguous_format);  expand_7 = None
        view_31 = torch.ops.aten.view.default(clone_4, [8, 48, 32]);  clone_4 = None
        expand_8 = torch.ops.aten.expand.default(mul_20, [2, 4, 32, 48]);  mul_20 = None
        clone_5 = torch.ops.aten.clone.default(expand_8, memory_format = torch.contiguous_format);  expand_8 = None
        view_32 = torch.ops.aten.view.default(clone_5, [8, 32, 48]);  clone_5 = None
        bmm_2 = torch.ops.aten.bmm.default(view_31, view_32)
        view_33 = torch.ops.aten.view.default(bmm_2, [2, 4, 48, 48]);  bmm_2 = None
        add_14 = torch.ops.aten.add.Tensor(view_33, where);  view_33 = where = None
        amax_1 = torch.ops.aten.amax.default(add_14, [-1], True)
        sub_4 = torch.ops.aten.sub.Tensor(add_14, amax_1);  amax_1 = None
        exp_1 = torch.ops.aten.exp.default(sub_4);  sub_4 = None
        sum_2 = torch.ops.aten.sum.dim_IntList(exp_1, [-1], True)
        div_1 = torch.ops.aten.div.Tensor(exp_1, sum_2);  exp_1 = sum_2 = None
        eq_1 = torch.ops.aten.eq.Scalar(add_14, -inf);  add_14 = None
        logical_not_2 = torch.ops.aten.logical_not.default(eq_1);  eq_1 = None
        any_2 = torch.ops.aten.any.dim(logical_not_2, -1, True);  logical_not_2 = None
        logical_not_3 = torch.ops.aten.logical_not.default(any_2);  any_2 = None
        where_3 = torch.ops.aten.where.self(logical_not_3, full_default_2, div_1);  logical_not_3 = full_default_2 = div_1 = None
        inductor_lookup_seed_default_4 = torch.ops.prims.inductor_lookup_seed.default(inductor_seeds_default, 4)
        inductor_random_default_2 = torch.ops.prims.inductor_random.default([2, 4, 48, 48], inductor_lookup_seed_default_4, 'rand');  inductor_lookup_seed_default_4 = None
        gt_4 = torch.ops.aten.gt.Scalar(inductor_random_default_2, 0.1);  inductor_random_default_2 = None
        mul_21 = torch.ops.aten.mul.Tensor(gt_4, where_3)
        mul_22 = torch.ops.aten.mul.Tensor(mul_21, 1.1111111111111112);  mul_21 = None
        expand_9 = torch.ops.aten.expand.default(mul_22, [2, 4, 48, 48]);  mul_22 = None
        view_34 = torch.ops.aten.view.default(expand_9, [8, 48, 48]);  expand_9 = None
        expand_10 = torch.ops.aten.expand.default(permute_16, [2, 4, 48, 32]);  permute_16 = None
        clone_6 = torch.ops.aten.clone.default(expand_10, memory_format = torch.contiguous_format);  expand_10 = None
        view_35 = torch.ops.aten.view.default(clone_6, [8, 48, 32]);  clone_6 = None
        bmm_3 = torch.ops.aten.bmm.default(view_34, view_35)
        view_36 = torch.ops.aten.view.default(bmm_3, [2, 4, 48, 32]);  bmm_3 = None
        permute_18 = torch.ops.aten.permute.default(view_36, [0, 2, 1, 3]);  view_36 = None
        clone_7 = torch.ops.aten.clone.default(permute_18, memory_format = torch.contiguous_format);  permute_18 = None
        view_37 = torch.ops.aten.view.default(clone_7, [2, 48, -1]);  clone_7 = None
        view_38 = torch.ops.aten.view.default(view_37, [96, 128]);  view_37 = None
        permute_19 = torch.ops.aten.permute.default(primals_31, [1, 0])
        addmm_9 = torch.ops.aten.addmm.default(primals_32, view_38, permute_19);  primals_32 = permute_19 = None
        view_39 = torch.ops.aten.view.default(addmm_9, [2, 48, 128]);  addmm_9 = None
        inductor_lookup_seed_default_5 = torch.ops.prims.inductor_lookup_seed.default(inductor_seeds_default, 5)
        inductor_random_default_1 = torch.ops.prims.inductor_random.default([2, 48, 128], inductor_lookup_seed_default_5, 'rand');  inductor_lookup_seed_default_5 = None
        gt_5 = torch.ops.aten.gt.Scalar(inductor_random_default_1, 0.1);  inductor_random_default_1 = None
        mul_23 = torch.ops.aten.mul.Tensor(gt_5, view_39);  view_39 = None
        mul_24 = torch.ops.aten.mul.Tensor(mul_23, 1.1111111111111112);  mul_23 = None
        add_15 = torch.ops.aten.add.Tensor(mul_24, add_13);  mul_24 = add_13 = None
        var_mean_3 = torch.ops.aten.var_mean.correction(add_15, [2], correction = 0, keepdim = True)
        getitem_6 = var_mean_3[0]
        getitem_7 = var_mean_3[1];  var_mean_3 = None
        add_16 = torch.ops.aten.add.Tensor(getitem_6, 1e-12);  getitem_6 = None
        rsqrt_3 = torch.ops.aten.rsqrt.default(add_16);  add_16 = None
        sub_5 = torch.ops.aten.sub.Tensor(add_15, getitem_7);  add_15 = getitem_7 = None
        mul_25 = torch.ops.aten.mul.Tensor(sub_5, rsqrt_3);  sub_5 = None
        mul_26 = torch.ops.aten.mul.Tensor(mul_25, primals_33)
        add_17 = torch.ops.aten.add.Tensor(mul_26, primals_34);  mul_26 = primals_34 = None
        view_40 = torch.ops.aten.view.default(add_17, [96, 128])
        permute_20 = torch.ops.aten.permute.default(primals_35, [1, 0])
        addmm_10 = torch.ops.aten.addmm.default(primals_36, view_40, permute_20);  primals_36 = permute_20 = None
        view_41 = torch.ops.aten.view.default(addmm_10, [2, 48, 256])
        mul_27 = torch.ops.aten.mul.Tensor(view_41, 0.5)
        mul_28 = torch.ops.aten.mul.Tensor(view_41, 0.7071067811865476);  view_41 = None
        erf_1 = torch.ops.aten.erf.default(mul_28);  mul_28 = None
        add_18 = torch.ops.aten.add.Tensor(erf_1, 1);  erf_1 = None
        mul_29 = torch.ops.aten.mul.Tensor(mul_27, add_18);  mul_27 = add_18 = None
        view_42 = torch.ops.aten.view.default(mul_29, [96, 256]);  mul_29 = None
        permute_21 = torch.ops.aten.permute.default(primals_37, [1, 0])
        addmm_11 = torch.ops.aten.addmm.default(primals_38, view_42, permute_21);  primals_38 = permute_21 = None
        view_43 = torch.ops.aten.view.default(addmm_11, [2, 48, 128]);  addmm_11 = None
        inductor_lookup_seed_default_6 = torch.ops.prims.inductor_lookup_seed.default(inductor_seeds_default, 6);  inductor_seeds_default = None
        inductor_random_default = torch.ops.prims.inductor_random.default([2, 48, 128], inductor_lookup_seed_default_6, 'rand');  inductor_lookup_seed_default_6 = None
        gt_6 = torch.ops.aten.gt.Scalar(inductor_random_default, 0.1);  inductor_random_default = None
        mul_30 = torch.ops.aten.mul.Tensor(gt_6, view_43);  view_43 = None
        mul_31 = torch.ops.aten.mul.Tensor(mul_30, 1.1111111111111112);  mul_30 = None
        add_19 = torch.ops.aten.add.Tensor(mul_31, add_17);  mul_31 = add_17 = None
        var_mean_4 = torch.ops.aten.var_mean.correction(add_19, [2], correction = 0, keepdim = True)
        getitem_8 = var_mean_4[0]
        getitem_9 = var_mean_4[1];  var_mean_4 = None
        add_20 = torch.ops.aten.add.Tensor(getitem_8, 1e-12);  getitem_8 = None
        rsqrt_4 = torch.ops.aten.rsqrt.default(add_20);  add_20 = None
        sub_6 = torch.ops.aten.sub.Tensor(add_19, getitem_9);  add_19 = getitem_9 = None
        mul_32 = torch.ops.aten.mul.Tensor(sub_6, rsqrt_4);  sub_6 = None
        mul_33 = torch.ops.aten.mul.Tensor(mul_32, primals_39)
        add_21 = torch.ops.aten.add.Tensor(mul_33, primals_40);  mul_33 = primals_40 = None
        select = torch.ops.aten.select.int(add_21, 1, 0)
        permute_22 = torch.ops.aten.permute.default(primals_41, [1, 0])
        addmm_12 = torch.ops.aten.addmm.default(primals_42, select, permute_22);  primals_42 = permute_22 = None
        tanh = torch.ops.aten.tanh.default(addmm_12);  addmm_12 = None
        div_2 = torch.ops.aten.div.Tensor(rsqrt_4, 128);  rsqrt_4 = None
        div_3 = torch.ops.aten.div.Tensor(rsqrt_3, 128);  rsqrt_3 = None
        permute_40 = torch.ops.aten.permute.default(view_34, [0, 2, 1]);  view_34 = None
        permute_41 = torch.ops.aten.permute.default(view_35, [0, 2, 1]);  view_35 = None
        permute_42 = torch.ops.aten.permute.default(view_31, [0, 2, 1]);  view_31 = None
        permute_43 = torch.ops.aten.permute.default(view_32, [0, 2, 1]);  view_32 = None
        div_4 = torch.ops.aten.div.Tensor(rsqrt_2, 128);  rsqrt_2 = None
        div_5 = torch.ops.aten.div.Tensor(rsqrt_1, 128);  rsqrt_1 = None
        permute_73 = torch.ops.aten.permute.default(view_12, [0, 2, 1]);  view_12 = None
        permute_74 = torch.ops.aten.permute.default(view_13, [0, 2, 1]);  view_13 = None
        permute_75 = torch.ops.aten.permute.default(view_9, [0, 2, 1]);  view_9 = None
        permute_76 = torch.ops.aten.permute.default(view_10, [0, 2, 1]);  view_10 = None
        div_6 = torch.ops.aten.div.Tensor(rsqrt, 128);  rsqrt = None
        return (add_21, tanh, primals_1, primals_2, primals_7, primals_9, primals_11, primals_13, primals_15, primals_17, primals_19, primals_21, primals_23, primals_25, primals_27, primals_29, primals_31, primals_33, primals_35, primals_37, primals_39, primals_41, expand_1, mul, gt, ge, view, bmm, amax, sum_1, logical_not_1, gt_1, view_16, gt_2, mul_10, view_18, addmm_4, view_20, gt_3, mul_17, view_22, where_3, gt_4, view_38, gt_5, mul_25, view_40, addmm_10, view_42, gt_6, mul_32, select, tanh, div_2, div_3, permute_40, permute_41, permute_42, permute_43, div_4, div_5, permute_73, permute_74, permute_75, permute_76, div_6)

def load_args(reader):
    buf0 = reader.storage(None, 768, dtype_hint=torch.int64)
    reader.tensor(buf0, (2, 48), dtype=torch.int64, is_leaf=True)  # primals_1
    buf1 = reader.storage(None, 4096, dtype_hint=torch.int64)
    reader.tensor(buf1, (1, 512), dtype=torch.int64, is_leaf=True)  # primals_2
    buf2 = reader.storage(None, 4096, dtype_hint=torch.int64)
    reader.tensor(buf2, (1, 512), dtype=torch.int64, is_leaf=True)  # primals_3
    buf3 = reader.storage(None, 512000)
    reader.tensor(buf3, (1000, 128), is_leaf=True)  # primals_4
    buf4 = reader.storage(None, 1024)
    reader.tensor(buf4, (2, 128), is_leaf=True)  # primals_5
    buf5 = reader.storage(None, 262144)
    reader.tensor(buf5, (512, 128), is_leaf=True)  # primals_6
    buf6 = reader.storage(None, 512)
    reader.tensor(buf6, (128,), is_leaf=True)  # primals_7
    buf7 = reader.storage(None, 512)
    reader.tensor(buf7, (128,), is_leaf=True)  # primals_8
    buf8 = reader.storage(None, 65536)
    reader.tensor(buf8, (128, 128), is_leaf=True)  # primals_9
    buf9 = reader.storage(None, 512)
    reader.tensor(buf9, (128,), is_leaf=True)  # primals_10
    buf10 = reader.storage(None, 65536)
    reader.tensor(buf10, (128, 128), is_leaf=True)  # primals_11
    buf11 = reader.storage(None, 512)
    reader.tensor(buf11, (128,), is_leaf=True)  # primals_12
    buf12 = reader.storage(None, 65536)
    reader.tensor(buf12, (128, 128), is_leaf=True)  # primals_13
    buf13 = reader.storage(None, 512)
    reader.tensor(buf13, (128,), is_leaf=True)  # primals_14
    buf14 = reader.storage(None, 65536)
    reader.tensor(buf14, (128, 128), is_leaf=True)  # primals_15
    buf15 = reader.storage(None, 512)
    reader.tensor(buf15, (128,), is_leaf=True)  # primals_16
    buf16 = reader.storage(None, 512)
    reader.tensor(buf16, (128,), is_leaf=True)  # primals_17
    buf17 = reader.storage(None, 512)
    reader.tensor(buf17, (128,), is_leaf=True)  # primals_18
    buf18 = reader.storage(None, 131072)
    reader.tensor(buf18, (256, 128), is_leaf=True)  # primals_19
    buf19 = reader.storage(None, 1024)
    reader.tensor(buf19, (256,), is_leaf=True)  # primals_20
    buf20 = reader.storage(None, 131072)
    reader.tensor(buf20, (128, 256), is_leaf=True)  # primals_21
    buf21 = reader.storage(None, 512)
    reader.tensor(buf21, (128,), is_leaf=True)  # primals_22
    buf22 = reader.storage(None, 512)
    reader.tensor(buf22, (128,), is_leaf=True)  # primals_23
    buf23 = reader.storage(None, 512)
    reader.tensor(buf23, (128,), is_leaf=True)  # primals_24
    buf24 = reader.storage(None, 65536)
    reader.tensor(buf24, (128, 128), is_leaf=True)  # primals_25
    buf25 = reader.storage(None, 512)
    reader.tensor(buf25, (128,), is_leaf=True)  # primals_26
    buf26 = reader.storage(None, 65536)
    reader.tensor(buf26, (128, 128), is_leaf=True)  # primals_27
    buf27 = reader.storage(None, 512)
    reader.tensor(buf27, (128,), is_leaf=True)  # primals_28
    buf28 = reader.storage(None, 65536)
    reader.tensor(buf28, (128, 128), is_leaf=True)  # primals_29
    buf29 = reader.storage(None, 512)
    reader.tensor(buf29, (128,), is_leaf=True)  # primals_30
    buf30 = reader.storage(None, 65536)
    reader.tensor(buf30, (128, 128), is_leaf=True)  # primals_31
    buf31 = reader.storage(None, 512)
    reader.tensor(buf31, (128,), is_leaf=True)  # primals_32
    buf32 = reader.storage(None, 512)
    reader.tensor(buf32, (128,), is_leaf=True)  # primals_33
    buf33 = reader.storage(None, 512)
    reader.tensor(buf33, (128,), is_leaf=True)  # primals_34
    buf34 = reader.storage(None, 131072)
    reader.tensor(buf34, (256, 128), is_leaf=True)  # primals_35
    buf35 = reader.storage(None, 1024)
    reader.tensor(buf35, (256,), is_leaf=True)  # primals_36
    buf36 = reader.storage(None, 131072)
    reader.tensor(buf36, (128, 256), is_leaf=True)  # primals_37
    buf37 = reader.storage(None, 512)
    reader.tensor(buf37, (128,), is_leaf=True)  # primals_38
    buf38 = reader.storage(None, 512)
    reader.tensor(buf38, (128,), is_leaf=True)  # primals_39
    buf39 = reader.storage(None, 512)
    reader.tensor(buf39, (128,), is_leaf=True)  # primals_40
    buf40 = reader.storage(None, 65536)
    reader.tensor(buf40, (128, 128), is_leaf=True)  # primals_41
    buf41 = reader.storage(None, 512)
    reader.tensor(buf41, (128,), is_leaf=True)  # primals_42
load_args._version = 0
mod = Repro()
if __name__ == '__main__':
    from torch._dynamo.repro.after_aot import run_repro
    with torch.no_grad():
        run_repro(mod, load_args, accuracy=False, command='run', save_dir=None, tracing_mode='real', check_str=None)
        # To run it separately, do 
        # mod, args = run_repro(mod, load_args, accuracy=False, command='get_args', save_dir=None, tracing_mode='real', check_str=None)
        # mod(*args)
