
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
torch._functorch.config.unlift_effect_tokens = False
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



    def forward(self, primals_1, primals_2, primals_7, primals_9, primals_11, primals_13, primals_15, primals_17, primals_19, primals_21, primals_23, primals_25, primals_27, primals_29, primals_31, primals_33, primals_35, primals_37, primals_39, primals_41, expand_1, mul, view, permute_1, permute_3, permute_5, where, getitem_2, getitem_3, mul_2, view_12, addmm_4, view_14, mul_7, view_16, permute_11, permute_13, permute_15, getitem_8, getitem_9, mul_9, view_28, addmm_10, view_30, mul_14, select, tanh, div, div_1, div_2, div_3, div_4, tangents_1, tangents_2):
        mul_16 = torch.ops.aten.mul.Tensor(tanh, tanh);  tanh = None
        sub_5 = torch.ops.aten.sub.Tensor(1, mul_16);  mul_16 = None
        mul_17 = torch.ops.aten.mul.Tensor(tangents_2, sub_5);  tangents_2 = sub_5 = None
        permute_20 = torch.ops.aten.permute.default(primals_41, [1, 0]);  primals_41 = None
        permute_21 = torch.ops.aten.permute.default(permute_20, [1, 0]);  permute_20 = None
        mm = torch.ops.aten.mm.default(mul_17, permute_21);  permute_21 = None
        permute_22 = torch.ops.aten.permute.default(mul_17, [1, 0])
        mm_1 = torch.ops.aten.mm.default(permute_22, select);  permute_22 = select = None
        sum_1 = torch.ops.aten.sum.dim_IntList(mul_17, [0], True);  mul_17 = None
        view_32 = torch.ops.aten.view.default(sum_1, [128]);  sum_1 = None
        full_default_4 = torch.ops.aten.full.default([2, 48, 128], 0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        select_scatter = torch.ops.aten.select_scatter.default(full_default_4, mm, 1, 0);  full_default_4 = mm = None
        add_20 = torch.ops.aten.add.Tensor(tangents_1, select_scatter);  tangents_1 = select_scatter = None
        mul_19 = torch.ops.aten.mul.Tensor(add_20, primals_39);  primals_39 = None
        mul_20 = torch.ops.aten.mul.Tensor(mul_19, 128)
        sum_2 = torch.ops.aten.sum.dim_IntList(mul_19, [2], True)
        mul_21 = torch.ops.aten.mul.Tensor(mul_19, mul_14);  mul_19 = None
        sum_3 = torch.ops.aten.sum.dim_IntList(mul_21, [2], True);  mul_21 = None
        mul_22 = torch.ops.aten.mul.Tensor(mul_14, sum_3);  sum_3 = None
        sub_7 = torch.ops.aten.sub.Tensor(mul_20, sum_2);  mul_20 = sum_2 = None
        sub_8 = torch.ops.aten.sub.Tensor(sub_7, mul_22);  sub_7 = mul_22 = None
        mul_23 = torch.ops.aten.mul.Tensor(div, sub_8);  div = sub_8 = None
        mul_24 = torch.ops.aten.mul.Tensor(add_20, mul_14);  mul_14 = None
        sum_4 = torch.ops.aten.sum.dim_IntList(mul_24, [0, 1]);  mul_24 = None
        sum_5 = torch.ops.aten.sum.dim_IntList(add_20, [0, 1]);  add_20 = None
        view_33 = torch.ops.aten.view.default(mul_23, [96, 128])
        permute_19 = torch.ops.aten.permute.default(primals_37, [1, 0]);  primals_37 = None
        permute_25 = torch.ops.aten.permute.default(permute_19, [1, 0]);  permute_19 = None
        mm_2 = torch.ops.aten.mm.default(view_33, permute_25);  permute_25 = None
        permute_26 = torch.ops.aten.permute.default(view_33, [1, 0])
        mm_3 = torch.ops.aten.mm.default(permute_26, view_30);  permute_26 = view_30 = None
        sum_6 = torch.ops.aten.sum.dim_IntList(view_33, [0], True);  view_33 = None
        view_34 = torch.ops.aten.view.default(sum_6, [128]);  sum_6 = None
        view_35 = torch.ops.aten.view.default(mm_2, [2, 48, 256]);  mm_2 = None
        view_29 = torch.ops.aten.view.default(addmm_10, [2, 48, 256]);  addmm_10 = None
        mul_12 = torch.ops.aten.mul.Tensor(view_29, 0.7071067811865476)
        erf_1 = torch.ops.aten.erf.default(mul_12);  mul_12 = None
        add_16 = torch.ops.aten.add.Tensor(erf_1, 1);  erf_1 = None
        mul_26 = torch.ops.aten.mul.Tensor(add_16, 0.5);  add_16 = None
        mul_27 = torch.ops.aten.mul.Tensor(view_29, view_29)
        mul_28 = torch.ops.aten.mul.Tensor(mul_27, -0.5);  mul_27 = None
        exp = torch.ops.aten.exp.default(mul_28);  mul_28 = None
        mul_29 = torch.ops.aten.mul.Tensor(exp, 0.3989422804014327);  exp = None
        mul_30 = torch.ops.aten.mul.Tensor(view_29, mul_29);  view_29 = mul_29 = None
        add_22 = torch.ops.aten.add.Tensor(mul_26, mul_30);  mul_26 = mul_30 = None
        mul_31 = torch.ops.aten.mul.Tensor(view_35, add_22);  view_35 = add_22 = None
        view_36 = torch.ops.aten.view.default(mul_31, [96, 256]);  mul_31 = None
        permute_18 = torch.ops.aten.permute.default(primals_35, [1, 0]);  primals_35 = None
        permute_29 = torch.ops.aten.permute.default(permute_18, [1, 0]);  permute_18 = None
        mm_4 = torch.ops.aten.mm.default(view_36, permute_29);  permute_29 = None
        permute_30 = torch.ops.aten.permute.default(view_36, [1, 0])
        mm_5 = torch.ops.aten.mm.default(permute_30, view_28);  permute_30 = view_28 = None
        sum_7 = torch.ops.aten.sum.dim_IntList(view_36, [0], True);  view_36 = None
        view_37 = torch.ops.aten.view.default(sum_7, [256]);  sum_7 = None
        view_38 = torch.ops.aten.view.default(mm_4, [2, 48, 128]);  mm_4 = None
        add_23 = torch.ops.aten.add.Tensor(mul_23, view_38);  mul_23 = view_38 = None
        mul_33 = torch.ops.aten.mul.Tensor(add_23, primals_33);  primals_33 = None
        mul_34 = torch.ops.aten.mul.Tensor(mul_33, 128)
        sum_8 = torch.ops.aten.sum.dim_IntList(mul_33, [2], True)
        mul_35 = torch.ops.aten.mul.Tensor(mul_33, mul_9);  mul_33 = None
        sum_9 = torch.ops.aten.sum.dim_IntList(mul_35, [2], True);  mul_35 = None
        mul_36 = torch.ops.aten.mul.Tensor(mul_9, sum_9);  sum_9 = None
        sub_10 = torch.ops.aten.sub.Tensor(mul_34, sum_8);  mul_34 = sum_8 = None
        sub_11 = torch.ops.aten.sub.Tensor(sub_10, mul_36);  sub_10 = mul_36 = None
        mul_37 = torch.ops.aten.mul.Tensor(div_1, sub_11);  div_1 = sub_11 = None
        mul_38 = torch.ops.aten.mul.Tensor(add_23, mul_9);  mul_9 = None
        sum_10 = torch.ops.aten.sum.dim_IntList(mul_38, [0, 1]);  mul_38 = None
        sum_11 = torch.ops.aten.sum.dim_IntList(add_23, [0, 1]);  add_23 = None
        view_39 = torch.ops.aten.view.default(mul_37, [96, 128])
        permute_17 = torch.ops.aten.permute.default(primals_31, [1, 0]);  primals_31 = None
        permute_33 = torch.ops.aten.permute.default(permute_17, [1, 0]);  permute_17 = None
        mm_6 = torch.ops.aten.mm.default(view_39, permute_33);  permute_33 = None
        permute_34 = torch.ops.aten.permute.default(view_39, [1, 0])
        permute_16 = torch.ops.aten.permute.default(getitem_8, [0, 2, 1, 3])
        view_25 = torch.ops.aten.view.default(permute_16, [2, 48, -1]);  permute_16 = None
        view_26 = torch.ops.aten.view.default(view_25, [96, 128]);  view_25 = None
        mm_7 = torch.ops.aten.mm.default(permute_34, view_26);  permute_34 = view_26 = None
        sum_12 = torch.ops.aten.sum.dim_IntList(view_39, [0], True);  view_39 = None
        view_40 = torch.ops.aten.view.default(sum_12, [128]);  sum_12 = None
        view_41 = torch.ops.aten.view.default(mm_6, [2, 48, 128]);  mm_6 = None
        view_42 = torch.ops.aten.view.default(view_41, [2, 48, 4, 32]);  view_41 = None
        permute_37 = torch.ops.aten.permute.default(view_42, [0, 2, 1, 3]);  view_42 = None
        _scaled_dot_product_flash_attention_for_cpu_backward = torch.ops.aten._scaled_dot_product_flash_attention_for_cpu_backward.default(permute_37, permute_11, permute_13, permute_15, getitem_8, getitem_9, 0.0, False, attn_mask = where, scale = 0.1767766952966369);  permute_37 = permute_11 = permute_13 = permute_15 = getitem_8 = getitem_9 = None
        getitem_14 = _scaled_dot_product_flash_attention_for_cpu_backward[0]
        getitem_15 = _scaled_dot_product_flash_attention_for_cpu_backward[1]
        getitem_16 = _scaled_dot_product_flash_attention_for_cpu_backward[2];  _scaled_dot_product_flash_attention_for_cpu_backward = None
        permute_38 = torch.ops.aten.permute.default(getitem_16, [0, 2, 1, 3]);  getitem_16 = None
        view_43 = torch.ops.aten.view.default(permute_38, [2, 48, 128]);  permute_38 = None
        view_44 = torch.ops.aten.view.default(view_43, [96, 128]);  view_43 = None
        permute_14 = torch.ops.aten.permute.default(primals_29, [1, 0]);  primals_29 = None
        permute_39 = torch.ops.aten.permute.default(permute_14, [1, 0]);  permute_14 = None
        mm_8 = torch.ops.aten.mm.default(view_44, permute_39);  permute_39 = None
        permute_40 = torch.ops.aten.permute.default(view_44, [1, 0])
        mm_9 = torch.ops.aten.mm.default(permute_40, view_16);  permute_40 = None
        sum_13 = torch.ops.aten.sum.dim_IntList(view_44, [0], True);  view_44 = None
        view_45 = torch.ops.aten.view.default(sum_13, [128]);  sum_13 = None
        view_46 = torch.ops.aten.view.default(mm_8, [2, 48, 128]);  mm_8 = None
        add_24 = torch.ops.aten.add.Tensor(mul_37, view_46);  mul_37 = view_46 = None
        permute_43 = torch.ops.aten.permute.default(getitem_15, [0, 2, 1, 3]);  getitem_15 = None
        view_47 = torch.ops.aten.view.default(permute_43, [2, 48, 128]);  permute_43 = None
        view_48 = torch.ops.aten.view.default(view_47, [96, 128]);  view_47 = None
        permute_12 = torch.ops.aten.permute.default(primals_27, [1, 0]);  primals_27 = None
        permute_44 = torch.ops.aten.permute.default(permute_12, [1, 0]);  permute_12 = None
        mm_10 = torch.ops.aten.mm.default(view_48, permute_44);  permute_44 = None
        permute_45 = torch.ops.aten.permute.default(view_48, [1, 0])
        mm_11 = torch.ops.aten.mm.default(permute_45, view_16);  permute_45 = None
        sum_14 = torch.ops.aten.sum.dim_IntList(view_48, [0], True);  view_48 = None
        view_49 = torch.ops.aten.view.default(sum_14, [128]);  sum_14 = None
        view_50 = torch.ops.aten.view.default(mm_10, [2, 48, 128]);  mm_10 = None
        add_25 = torch.ops.aten.add.Tensor(add_24, view_50);  add_24 = view_50 = None
        permute_48 = torch.ops.aten.permute.default(getitem_14, [0, 2, 1, 3]);  getitem_14 = None
        view_51 = torch.ops.aten.view.default(permute_48, [2, 48, 128]);  permute_48 = None
        view_52 = torch.ops.aten.view.default(view_51, [96, 128]);  view_51 = None
        permute_10 = torch.ops.aten.permute.default(primals_25, [1, 0]);  primals_25 = None
        permute_49 = torch.ops.aten.permute.default(permute_10, [1, 0]);  permute_10 = None
        mm_12 = torch.ops.aten.mm.default(view_52, permute_49);  permute_49 = None
        permute_50 = torch.ops.aten.permute.default(view_52, [1, 0])
        mm_13 = torch.ops.aten.mm.default(permute_50, view_16);  permute_50 = view_16 = None
        sum_15 = torch.ops.aten.sum.dim_IntList(view_52, [0], True);  view_52 = None
        view_53 = torch.ops.aten.view.default(sum_15, [128]);  sum_15 = None
        view_54 = torch.ops.aten.view.default(mm_12, [2, 48, 128]);  mm_12 = None
        add_26 = torch.ops.aten.add.Tensor(add_25, view_54);  add_25 = view_54 = None
        mul_40 = torch.ops.aten.mul.Tensor(add_26, primals_23);  primals_23 = None
        mul_41 = torch.ops.aten.mul.Tensor(mul_40, 128)
        sum_16 = torch.ops.aten.sum.dim_IntList(mul_40, [2], True)
        mul_42 = torch.ops.aten.mul.Tensor(mul_40, mul_7);  mul_40 = None
        sum_17 = torch.ops.aten.sum.dim_IntList(mul_42, [2], True);  mul_42 = None
        mul_43 = torch.ops.aten.mul.Tensor(mul_7, sum_17);  sum_17 = None
        sub_13 = torch.ops.aten.sub.Tensor(mul_41, sum_16);  mul_41 = sum_16 = None
        sub_14 = torch.ops.aten.sub.Tensor(sub_13, mul_43);  sub_13 = mul_43 = None
        mul_44 = torch.ops.aten.mul.Tensor(div_2, sub_14);  div_2 = sub_14 = None
        mul_45 = torch.ops.aten.mul.Tensor(add_26, mul_7);  mul_7 = None
        sum_18 = torch.ops.aten.sum.dim_IntList(mul_45, [0, 1]);  mul_45 = None
        sum_19 = torch.ops.aten.sum.dim_IntList(add_26, [0, 1]);  add_26 = None
        view_55 = torch.ops.aten.view.default(mul_44, [96, 128])
        permute_9 = torch.ops.aten.permute.default(primals_21, [1, 0]);  primals_21 = None
        permute_53 = torch.ops.aten.permute.default(permute_9, [1, 0]);  permute_9 = None
        mm_14 = torch.ops.aten.mm.default(view_55, permute_53);  permute_53 = None
        permute_54 = torch.ops.aten.permute.default(view_55, [1, 0])
        mm_15 = torch.ops.aten.mm.default(permute_54, view_14);  permute_54 = view_14 = None
        sum_20 = torch.ops.aten.sum.dim_IntList(view_55, [0], True);  view_55 = None
        view_56 = torch.ops.aten.view.default(sum_20, [128]);  sum_20 = None
        view_57 = torch.ops.aten.view.default(mm_14, [2, 48, 256]);  mm_14 = None
        view_13 = torch.ops.aten.view.default(addmm_4, [2, 48, 256]);  addmm_4 = None
        mul_5 = torch.ops.aten.mul.Tensor(view_13, 0.7071067811865476)
        erf = torch.ops.aten.erf.default(mul_5);  mul_5 = None
        add_9 = torch.ops.aten.add.Tensor(erf, 1);  erf = None
        mul_47 = torch.ops.aten.mul.Tensor(add_9, 0.5);  add_9 = None
        mul_48 = torch.ops.aten.mul.Tensor(view_13, view_13)
        mul_49 = torch.ops.aten.mul.Tensor(mul_48, -0.5);  mul_48 = None
        exp_1 = torch.ops.aten.exp.default(mul_49);  mul_49 = None
        mul_50 = torch.ops.aten.mul.Tensor(exp_1, 0.3989422804014327);  exp_1 = None
        mul_51 = torch.ops.aten.mul.Tensor(view_13, mul_50);  view_13 = mul_50 = None
        add_28 = torch.ops.aten.add.Tensor(mul_47, mul_51);  mul_47 = mul_51 = None
        mul_52 = torch.ops.aten.mul.Tensor(view_57, add_28);  view_57 = add_28 = None
        view_58 = torch.ops.aten.view.default(mul_52, [96, 256]);  mul_52 = None
        permute_8 = torch.ops.aten.permute.default(primals_19, [1, 0]);  primals_19 = None
        permute_57 = torch.ops.aten.permute.default(permute_8, [1, 0]);  permute_8 = None
        mm_16 = torch.ops.aten.mm.default(view_58, permute_57);  permute_57 = None
        permute_58 = torch.ops.aten.permute.default(view_58, [1, 0])
        mm_17 = torch.ops.aten.mm.default(permute_58, view_12);  permute_58 = view_12 = None
        sum_21 = torch.ops.aten.sum.dim_IntList(view_58, [0], True);  view_58 = None
        view_59 = torch.ops.aten.view.default(sum_21, [256]);  sum_21 = None
        view_60 = torch.ops.aten.view.default(mm_16, [2, 48, 128]);  mm_16 = None
        add_29 = torch.ops.aten.add.Tensor(mul_44, view_60);  mul_44 = view_60 = None
        mul_54 = torch.ops.aten.mul.Tensor(add_29, primals_17);  primals_17 = None
        mul_55 = torch.ops.aten.mul.Tensor(mul_54, 128)
        sum_22 = torch.ops.aten.sum.dim_IntList(mul_54, [2], True)
        mul_56 = torch.ops.aten.mul.Tensor(mul_54, mul_2);  mul_54 = None
        sum_23 = torch.ops.aten.sum.dim_IntList(mul_56, [2], True);  mul_56 = None
        mul_57 = torch.ops.aten.mul.Tensor(mul_2, sum_23);  sum_23 = None
        sub_16 = torch.ops.aten.sub.Tensor(mul_55, sum_22);  mul_55 = sum_22 = None
        sub_17 = torch.ops.aten.sub.Tensor(sub_16, mul_57);  sub_16 = mul_57 = None
        mul_58 = torch.ops.aten.mul.Tensor(div_3, sub_17);  div_3 = sub_17 = None
        mul_59 = torch.ops.aten.mul.Tensor(add_29, mul_2);  mul_2 = None
        sum_24 = torch.ops.aten.sum.dim_IntList(mul_59, [0, 1]);  mul_59 = None
        sum_25 = torch.ops.aten.sum.dim_IntList(add_29, [0, 1]);  add_29 = None
        view_61 = torch.ops.aten.view.default(mul_58, [96, 128])
        permute_7 = torch.ops.aten.permute.default(primals_15, [1, 0]);  primals_15 = None
        permute_61 = torch.ops.aten.permute.default(permute_7, [1, 0]);  permute_7 = None
        mm_18 = torch.ops.aten.mm.default(view_61, permute_61);  permute_61 = None
        permute_62 = torch.ops.aten.permute.default(view_61, [1, 0])
        permute_6 = torch.ops.aten.permute.default(getitem_2, [0, 2, 1, 3])
        view_9 = torch.ops.aten.view.default(permute_6, [2, 48, -1]);  permute_6 = None
        view_10 = torch.ops.aten.view.default(view_9, [96, 128]);  view_9 = None
        mm_19 = torch.ops.aten.mm.default(permute_62, view_10);  permute_62 = view_10 = None
        sum_26 = torch.ops.aten.sum.dim_IntList(view_61, [0], True);  view_61 = None
        view_62 = torch.ops.aten.view.default(sum_26, [128]);  sum_26 = None
        view_63 = torch.ops.aten.view.default(mm_18, [2, 48, 128]);  mm_18 = None
        view_64 = torch.ops.aten.view.default(view_63, [2, 48, 4, 32]);  view_63 = None
        permute_65 = torch.ops.aten.permute.default(view_64, [0, 2, 1, 3]);  view_64 = None
        _scaled_dot_product_flash_attention_for_cpu_backward_1 = torch.ops.aten._scaled_dot_product_flash_attention_for_cpu_backward.default(permute_65, permute_1, permute_3, permute_5, getitem_2, getitem_3, 0.0, False, attn_mask = where, scale = 0.1767766952966369);  permute_65 = permute_1 = permute_3 = permute_5 = getitem_2 = getitem_3 = where = None
        getitem_17 = _scaled_dot_product_flash_attention_for_cpu_backward_1[0]
        getitem_18 = _scaled_dot_product_flash_attention_for_cpu_backward_1[1]
        getitem_19 = _scaled_dot_product_flash_attention_for_cpu_backward_1[2];  _scaled_dot_product_flash_attention_for_cpu_backward_1 = None
        permute_66 = torch.ops.aten.permute.default(getitem_19, [0, 2, 1, 3]);  getitem_19 = None
        view_65 = torch.ops.aten.view.default(permute_66, [2, 48, 128]);  permute_66 = None
        view_66 = torch.ops.aten.view.default(view_65, [96, 128]);  view_65 = None
        permute_4 = torch.ops.aten.permute.default(primals_13, [1, 0]);  primals_13 = None
        permute_67 = torch.ops.aten.permute.default(permute_4, [1, 0]);  permute_4 = None
        mm_20 = torch.ops.aten.mm.default(view_66, permute_67);  permute_67 = None
        permute_68 = torch.ops.aten.permute.default(view_66, [1, 0])
        mm_21 = torch.ops.aten.mm.default(permute_68, view);  permute_68 = None
        sum_27 = torch.ops.aten.sum.dim_IntList(view_66, [0], True);  view_66 = None
        view_67 = torch.ops.aten.view.default(sum_27, [128]);  sum_27 = None
        view_68 = torch.ops.aten.view.default(mm_20, [2, 48, 128]);  mm_20 = None
        add_30 = torch.ops.aten.add.Tensor(mul_58, view_68);  mul_58 = view_68 = None
        permute_71 = torch.ops.aten.permute.default(getitem_18, [0, 2, 1, 3]);  getitem_18 = None
        view_69 = torch.ops.aten.view.default(permute_71, [2, 48, 128]);  permute_71 = None
        view_70 = torch.ops.aten.view.default(view_69, [96, 128]);  view_69 = None
        permute_2 = torch.ops.aten.permute.default(primals_11, [1, 0]);  primals_11 = None
        permute_72 = torch.ops.aten.permute.default(permute_2, [1, 0]);  permute_2 = None
        mm_22 = torch.ops.aten.mm.default(view_70, permute_72);  permute_72 = None
        permute_73 = torch.ops.aten.permute.default(view_70, [1, 0])
        mm_23 = torch.ops.aten.mm.default(permute_73, view);  permute_73 = None
        sum_28 = torch.ops.aten.sum.dim_IntList(view_70, [0], True);  view_70 = None
        view_71 = torch.ops.aten.view.default(sum_28, [128]);  sum_28 = None
        view_72 = torch.ops.aten.view.default(mm_22, [2, 48, 128]);  mm_22 = None
        add_31 = torch.ops.aten.add.Tensor(add_30, view_72);  add_30 = view_72 = None
        permute_76 = torch.ops.aten.permute.default(getitem_17, [0, 2, 1, 3]);  getitem_17 = None
        view_73 = torch.ops.aten.view.default(permute_76, [2, 48, 128]);  permute_76 = None
        view_74 = torch.ops.aten.view.default(view_73, [96, 128]);  view_73 = None
        permute = torch.ops.aten.permute.default(primals_9, [1, 0]);  primals_9 = None
        permute_77 = torch.ops.aten.permute.default(permute, [1, 0]);  permute = None
        mm_24 = torch.ops.aten.mm.default(view_74, permute_77);  permute_77 = None
        permute_78 = torch.ops.aten.permute.default(view_74, [1, 0])
        mm_25 = torch.ops.aten.mm.default(permute_78, view);  permute_78 = view = None
        sum_29 = torch.ops.aten.sum.dim_IntList(view_74, [0], True);  view_74 = None
        view_75 = torch.ops.aten.view.default(sum_29, [128]);  sum_29 = None
        view_76 = torch.ops.aten.view.default(mm_24, [2, 48, 128]);  mm_24 = None
        add_32 = torch.ops.aten.add.Tensor(add_31, view_76);  add_31 = view_76 = None
        mul_61 = torch.ops.aten.mul.Tensor(add_32, primals_7);  primals_7 = None
        mul_62 = torch.ops.aten.mul.Tensor(mul_61, 128)
        sum_30 = torch.ops.aten.sum.dim_IntList(mul_61, [2], True)
        mul_63 = torch.ops.aten.mul.Tensor(mul_61, mul);  mul_61 = None
        sum_31 = torch.ops.aten.sum.dim_IntList(mul_63, [2], True);  mul_63 = None
        mul_64 = torch.ops.aten.mul.Tensor(mul, sum_31);  sum_31 = None
        sub_19 = torch.ops.aten.sub.Tensor(mul_62, sum_30);  mul_62 = sum_30 = None
        sub_20 = torch.ops.aten.sub.Tensor(sub_19, mul_64);  sub_19 = mul_64 = None
        mul_65 = torch.ops.aten.mul.Tensor(div_4, sub_20);  div_4 = sub_20 = None
        mul_66 = torch.ops.aten.mul.Tensor(add_32, mul);  mul = None
        sum_32 = torch.ops.aten.sum.dim_IntList(mul_66, [0, 1]);  mul_66 = None
        sum_33 = torch.ops.aten.sum.dim_IntList(add_32, [0, 1]);  add_32 = None
        sum_34 = torch.ops.aten.sum.dim_IntList(mul_65, [0], True)
        slice_1 = torch.ops.aten.slice.Tensor(primals_2, 1, 0, 48);  primals_2 = None
        ge_1 = torch.ops.aten.ge.Scalar(slice_1, 0)
        lt = torch.ops.aten.lt.Scalar(slice_1, 512)
        bitwise_and = torch.ops.aten.bitwise_and.Tensor(ge_1, lt);  ge_1 = lt = None
        ne = torch.ops.aten.ne.Scalar(slice_1, -1)
        bitwise_and_1 = torch.ops.aten.bitwise_and.Tensor(bitwise_and, ne);  bitwise_and = ne = None
        unsqueeze_3 = torch.ops.aten.unsqueeze.default(bitwise_and_1, -1);  bitwise_and_1 = None
        full_default_5 = torch.ops.aten.full.default([512, 128], 0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        _unsafe_masked_index_put_accumulate = torch.ops.aten._unsafe_masked_index_put_accumulate.default(full_default_5, unsqueeze_3, [slice_1], sum_34);  full_default_5 = unsqueeze_3 = slice_1 = sum_34 = None
        ge_2 = torch.ops.aten.ge.Scalar(expand_1, 0)
        lt_1 = torch.ops.aten.lt.Scalar(expand_1, 2)
        bitwise_and_2 = torch.ops.aten.bitwise_and.Tensor(ge_2, lt_1);  ge_2 = lt_1 = None
        ne_1 = torch.ops.aten.ne.Scalar(expand_1, -1)
        bitwise_and_3 = torch.ops.aten.bitwise_and.Tensor(bitwise_and_2, ne_1);  bitwise_and_2 = ne_1 = None
        unsqueeze_4 = torch.ops.aten.unsqueeze.default(bitwise_and_3, -1);  bitwise_and_3 = None
        full_default_6 = torch.ops.aten.full.default([2, 128], 0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        _unsafe_masked_index_put_accumulate_1 = torch.ops.aten._unsafe_masked_index_put_accumulate.default(full_default_6, unsqueeze_4, [expand_1], mul_65);  full_default_6 = unsqueeze_4 = expand_1 = None
        ge_3 = torch.ops.aten.ge.Scalar(primals_1, 0)
        lt_2 = torch.ops.aten.lt.Scalar(primals_1, 1000)
        bitwise_and_4 = torch.ops.aten.bitwise_and.Tensor(ge_3, lt_2);  ge_3 = lt_2 = None
        ne_2 = torch.ops.aten.ne.Scalar(primals_1, 0)
        bitwise_and_5 = torch.ops.aten.bitwise_and.Tensor(bitwise_and_4, ne_2);  bitwise_and_4 = ne_2 = None
        unsqueeze_5 = torch.ops.aten.unsqueeze.default(bitwise_and_5, -1);  bitwise_and_5 = None
        full_default_7 = torch.ops.aten.full.default([1000, 128], 0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        _unsafe_masked_index_put_accumulate_2 = torch.ops.aten._unsafe_masked_index_put_accumulate.default(full_default_7, unsqueeze_5, [primals_1], mul_65);  full_default_7 = unsqueeze_5 = primals_1 = mul_65 = None
        return (None, None, None, _unsafe_masked_index_put_accumulate_2, _unsafe_masked_index_put_accumulate_1, _unsafe_masked_index_put_accumulate, sum_32, sum_33, mm_25, view_75, mm_23, view_71, mm_21, view_67, mm_19, view_62, sum_24, sum_25, mm_17, view_59, mm_15, view_56, sum_18, sum_19, mm_13, view_53, mm_11, view_49, mm_9, view_45, mm_7, view_40, sum_10, sum_11, mm_5, view_37, mm_3, view_34, sum_4, sum_5, mm_1, view_32)

def load_args(reader):
    buf0 = reader.storage(None, 768, dtype_hint=torch.int64)
    reader.tensor(buf0, (2, 48), dtype=torch.int64, is_leaf=True)  # primals_1
    buf1 = reader.storage(None, 4096, dtype_hint=torch.int64)
    reader.tensor(buf1, (1, 512), dtype=torch.int64, is_leaf=True)  # primals_2
    buf2 = reader.storage(None, 512)
    reader.tensor(buf2, (128,), is_leaf=True)  # primals_7
    buf3 = reader.storage(None, 65536)
    reader.tensor(buf3, (128, 128), is_leaf=True)  # primals_9
    buf4 = reader.storage(None, 65536)
    reader.tensor(buf4, (128, 128), is_leaf=True)  # primals_11
    buf5 = reader.storage(None, 65536)
    reader.tensor(buf5, (128, 128), is_leaf=True)  # primals_13
    buf6 = reader.storage(None, 65536)
    reader.tensor(buf6, (128, 128), is_leaf=True)  # primals_15
    buf7 = reader.storage(None, 512)
    reader.tensor(buf7, (128,), is_leaf=True)  # primals_17
    buf8 = reader.storage(None, 131072)
    reader.tensor(buf8, (256, 128), is_leaf=True)  # primals_19
    buf9 = reader.storage(None, 131072)
    reader.tensor(buf9, (128, 256), is_leaf=True)  # primals_21
    buf10 = reader.storage(None, 512)
    reader.tensor(buf10, (128,), is_leaf=True)  # primals_23
    buf11 = reader.storage(None, 65536)
    reader.tensor(buf11, (128, 128), is_leaf=True)  # primals_25
    buf12 = reader.storage(None, 65536)
    reader.tensor(buf12, (128, 128), is_leaf=True)  # primals_27
    buf13 = reader.storage(None, 65536)
    reader.tensor(buf13, (128, 128), is_leaf=True)  # primals_29
    buf14 = reader.storage(None, 65536)
    reader.tensor(buf14, (128, 128), is_leaf=True)  # primals_31
    buf15 = reader.storage(None, 512)
    reader.tensor(buf15, (128,), is_leaf=True)  # primals_33
    buf16 = reader.storage(None, 131072)
    reader.tensor(buf16, (256, 128), is_leaf=True)  # primals_35
    buf17 = reader.storage(None, 131072)
    reader.tensor(buf17, (128, 256), is_leaf=True)  # primals_37
    buf18 = reader.storage(None, 512)
    reader.tensor(buf18, (128,), is_leaf=True)  # primals_39
    buf19 = reader.storage(None, 65536)
    reader.tensor(buf19, (128, 128), is_leaf=True)  # primals_41
    buf20 = reader.storage(None, 384, dtype_hint=torch.int64)
    reader.tensor(buf20, (2, 48), (0, 1), dtype=torch.int64, is_leaf=True)  # expand_1
    buf21 = reader.storage(None, 49152)
    reader.tensor(buf21, (2, 48, 128), is_leaf=True)  # mul
    buf22 = reader.storage(None, 49152)
    reader.tensor(buf22, (96, 128), is_leaf=True)  # view
    buf23 = reader.storage(None, 49152)
    reader.tensor(buf23, (2, 4, 48, 32), (6144, 32, 128, 1), is_leaf=True)  # permute_1
    buf24 = reader.storage(None, 49152)
    reader.tensor(buf24, (2, 4, 48, 32), (6144, 32, 128, 1), is_leaf=True)  # permute_3
    buf25 = reader.storage(None, 49152)
    reader.tensor(buf25, (2, 4, 48, 32), (6144, 32, 128, 1), is_leaf=True)  # permute_5
    buf26 = reader.storage(None, 18432)
    reader.tensor(buf26, (2, 1, 48, 48), is_leaf=True)  # where
    buf27 = reader.storage(None, 49152)
    reader.tensor(buf27, (2, 4, 48, 32), (6144, 32, 128, 1), is_leaf=True)  # getitem_2
    buf28 = reader.storage(None, 1536)
    reader.tensor(buf28, (2, 4, 48), (192, 1, 4), is_leaf=True)  # getitem_3
    buf29 = reader.storage(None, 49152)
    reader.tensor(buf29, (2, 48, 128), is_leaf=True)  # mul_2
    buf30 = reader.storage(None, 49152)
    reader.tensor(buf30, (96, 128), is_leaf=True)  # view_12
    buf31 = reader.storage(None, 98304)
    reader.tensor(buf31, (96, 256), is_leaf=True)  # addmm_4
    buf32 = reader.storage(None, 98304)
    reader.tensor(buf32, (96, 256), is_leaf=True)  # view_14
    buf33 = reader.storage(None, 49152)
    reader.tensor(buf33, (2, 48, 128), is_leaf=True)  # mul_7
    buf34 = reader.storage(None, 49152)
    reader.tensor(buf34, (96, 128), is_leaf=True)  # view_16
    buf35 = reader.storage(None, 49152)
    reader.tensor(buf35, (2, 4, 48, 32), (6144, 32, 128, 1), is_leaf=True)  # permute_11
    buf36 = reader.storage(None, 49152)
    reader.tensor(buf36, (2, 4, 48, 32), (6144, 32, 128, 1), is_leaf=True)  # permute_13
    buf37 = reader.storage(None, 49152)
    reader.tensor(buf37, (2, 4, 48, 32), (6144, 32, 128, 1), is_leaf=True)  # permute_15
    buf38 = reader.storage(None, 49152)
    reader.tensor(buf38, (2, 4, 48, 32), (6144, 32, 128, 1), is_leaf=True)  # getitem_8
    buf39 = reader.storage(None, 1536)
    reader.tensor(buf39, (2, 4, 48), (192, 1, 4), is_leaf=True)  # getitem_9
    buf40 = reader.storage(None, 49152)
    reader.tensor(buf40, (2, 48, 128), is_leaf=True)  # mul_9
    buf41 = reader.storage(None, 49152)
    reader.tensor(buf41, (96, 128), is_leaf=True)  # view_28
    buf42 = reader.storage(None, 98304)
    reader.tensor(buf42, (96, 256), is_leaf=True)  # addmm_10
    buf43 = reader.storage(None, 98304)
    reader.tensor(buf43, (96, 256), is_leaf=True)  # view_30
    buf44 = reader.storage(None, 49152)
    reader.tensor(buf44, (2, 48, 128), is_leaf=True)  # mul_14
    buf45 = reader.storage(None, 49152)
    reader.tensor(buf45, (2, 128), (6144, 1), is_leaf=True)  # select
    buf46 = reader.storage(None, 1024)
    reader.tensor(buf46, (2, 128), is_leaf=True)  # tanh
    buf47 = reader.storage(None, 384)
    reader.tensor(buf47, (2, 48, 1), is_leaf=True)  # div
    buf48 = reader.storage(None, 384)
    reader.tensor(buf48, (2, 48, 1), is_leaf=True)  # div_1
    buf49 = reader.storage(None, 384)
    reader.tensor(buf49, (2, 48, 1), is_leaf=True)  # div_2
    buf50 = reader.storage(None, 384)
    reader.tensor(buf50, (2, 48, 1), is_leaf=True)  # div_3
    buf51 = reader.storage(None, 384)
    reader.tensor(buf51, (2, 48, 1), is_leaf=True)  # div_4
    buf52 = reader.storage(None, 49152)
    reader.tensor(buf52, (2, 48, 128), is_leaf=True)  # tangents_1
    buf53 = reader.storage(None, 1024)
    reader.tensor(buf53, (2, 128), is_leaf=True)  # tangents_2
load_args._version = 0
mod = Repro()
if __name__ == '__main__':
    from torch._dynamo.repro.after_aot import run_repro
    with torch.no_grad():
        run_repro(mod, load_args, accuracy=False, command='run', save_dir=None, tracing_mode='real', check_str=None)
        # To run it separately, do 
        # mod, args = run_repro(mod, load_args, accuracy=False, command='get_args', save_dir=None, tracing_mode='real', check_str=None)
        # mod(*args)
