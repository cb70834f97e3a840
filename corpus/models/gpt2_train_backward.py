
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



    def forward(self, primals_1, primals_4, primals_7, primals_9, primals_10, primals_13, primals_15, primals_16, primals_19, primals_21, primals_22, primals_25, primals_27, primals_28, unsqueeze, mul, permute, permute_1, permute_2, where, getitem_5, getitem_6, mul_2, addmm_2, mul_8, permute_4, permute_5, permute_6, getitem_14, getitem_15, mul_10, addmm_6, mul_16, div, permute_9, permute_11, div_1, permute_19, div_2, permute_21, permute_23, div_3, permute_31, div_4, tangents_1):
        mul_19 = torch.ops.aten.mul.Tensor(tangents_1, primals_28);  primals_28 = None
        mul_20 = torch.ops.aten.mul.Tensor(mul_19, 128)
        sum_1 = torch.ops.aten.sum.dim_IntList(mul_19, [2], True)
        mul_21 = torch.ops.aten.mul.Tensor(mul_19, mul_16);  mul_19 = None
        sum_2 = torch.ops.aten.sum.dim_IntList(mul_21, [2], True);  mul_21 = None
        mul_22 = torch.ops.aten.mul.Tensor(mul_16, sum_2);  sum_2 = None
        sub_8 = torch.ops.aten.sub.Tensor(mul_20, sum_1);  mul_20 = sum_1 = None
        sub_9 = torch.ops.aten.sub.Tensor(sub_8, mul_22);  sub_8 = mul_22 = None
        mul_23 = torch.ops.aten.mul.Tensor(div, sub_9);  div = sub_9 = None
        mul_24 = torch.ops.aten.mul.Tensor(tangents_1, mul_16);  mul_16 = None
        sum_3 = torch.ops.aten.sum.dim_IntList(mul_24, [0, 1]);  mul_24 = None
        sum_4 = torch.ops.aten.sum.dim_IntList(tangents_1, [0, 1]);  tangents_1 = None
        view_27 = torch.ops.aten.view.default(mul_23, [96, 128])
        permute_8 = torch.ops.aten.permute.default(primals_27, [1, 0]);  primals_27 = None
        mm = torch.ops.aten.mm.default(view_27, permute_8);  permute_8 = None
        mm_1 = torch.ops.aten.mm.default(permute_9, view_27);  permute_9 = None
        sum_5 = torch.ops.aten.sum.dim_IntList(view_27, [0], True);  view_27 = None
        view_28 = torch.ops.aten.view.default(sum_5, [128]);  sum_5 = None
        view_29 = torch.ops.aten.view.default(mm, [2, 48, 512]);  mm = None
        view_22 = torch.ops.aten.view.default(addmm_6, [2, 48, 512]);  addmm_6 = None
        mul_12 = torch.ops.aten.mul.Tensor(view_22, 0.5)
        mul_25 = torch.ops.aten.mul.Tensor(view_29, mul_12);  mul_12 = None
        pow_2 = torch.ops.aten.pow.Tensor_Scalar(view_22, 3.0)
        mul_13 = torch.ops.aten.mul.Tensor(pow_2, 0.044715);  pow_2 = None
        add_17 = torch.ops.aten.add.Tensor(view_22, mul_13);  mul_13 = None
        mul_14 = torch.ops.aten.mul.Tensor(add_17, 0.7978845608028654);  add_17 = None
        tanh_1 = torch.ops.aten.tanh.default(mul_14);  mul_14 = None
        add_18 = torch.ops.aten.add.Tensor(tanh_1, 1.0)
        mul_26 = torch.ops.aten.mul.Tensor(view_29, add_18);  view_29 = add_18 = None
        mul_27 = torch.ops.aten.mul.Tensor(tanh_1, tanh_1);  tanh_1 = None
        sub_10 = torch.ops.aten.sub.Tensor(1, mul_27);  mul_27 = None
        mul_28 = torch.ops.aten.mul.Tensor(mul_25, sub_10);  mul_25 = sub_10 = None
        mul_29 = torch.ops.aten.mul.Tensor(mul_28, 0.7978845608028654);  mul_28 = None
        mul_30 = torch.ops.aten.mul.Tensor(mul_29, 0.044715)
        pow_3 = torch.ops.aten.pow.Tensor_Scalar(view_22, 2.0);  view_22 = None
        mul_31 = torch.ops.aten.mul.Scalar(pow_3, 3.0);  pow_3 = None
        mul_32 = torch.ops.aten.mul.Tensor(mul_30, mul_31);  mul_30 = mul_31 = None
        add_22 = torch.ops.aten.add.Tensor(mul_29, mul_32);  mul_29 = mul_32 = None
        mul_33 = torch.ops.aten.mul.Tensor(mul_26, 0.5);  mul_26 = None
        add_23 = torch.ops.aten.add.Tensor(add_22, mul_33);  add_22 = mul_33 = None
        view_30 = torch.ops.aten.view.default(add_23, [96, 512]);  add_23 = None
        permute_10 = torch.ops.aten.permute.default(primals_25, [1, 0]);  primals_25 = None
        mm_2 = torch.ops.aten.mm.default(view_30, permute_10);  permute_10 = None
        mm_3 = torch.ops.aten.mm.default(permute_11, view_30);  permute_11 = None
        sum_6 = torch.ops.aten.sum.dim_IntList(view_30, [0], True);  view_30 = None
        view_31 = torch.ops.aten.view.default(sum_6, [512]);  sum_6 = None
        view_32 = torch.ops.aten.view.default(mm_2, [2, 48, 128]);  mm_2 = None
        mul_35 = torch.ops.aten.mul.Tensor(view_32, primals_22);  primals_22 = None
        mul_36 = torch.ops.aten.mul.Tensor(mul_35, 128)
        sum_7 = torch.ops.aten.sum.dim_IntList(mul_35, [2], True)
        mul_37 = torch.ops.aten.mul.Tensor(mul_35, mul_10);  mul_35 = None
        sum_8 = torch.ops.aten.sum.dim_IntList(mul_37, [2], True);  mul_37 = None
        mul_38 = torch.ops.aten.mul.Tensor(mul_10, sum_8);  sum_8 = None
        sub_12 = torch.ops.aten.sub.Tensor(mul_36, sum_7);  mul_36 = sum_7 = None
        sub_13 = torch.ops.aten.sub.Tensor(sub_12, mul_38);  sub_12 = mul_38 = None
        mul_39 = torch.ops.aten.mul.Tensor(div_1, sub_13);  div_1 = sub_13 = None
        mul_40 = torch.ops.aten.mul.Tensor(view_32, mul_10);  mul_10 = None
        sum_9 = torch.ops.aten.sum.dim_IntList(mul_40, [0, 1]);  mul_40 = None
        sum_10 = torch.ops.aten.sum.dim_IntList(view_32, [0, 1]);  view_32 = None
        add_24 = torch.ops.aten.add.Tensor(mul_23, mul_39);  mul_23 = mul_39 = None
        view_33 = torch.ops.aten.view.default(add_24, [96, 128])
        permute_12 = torch.ops.aten.permute.default(primals_21, [1, 0]);  primals_21 = None
        mm_4 = torch.ops.aten.mm.default(view_33, permute_12);  permute_12 = None
        permute_7 = torch.ops.aten.permute.default(getitem_14, [0, 2, 1, 3])
        view_18 = torch.ops.aten.view.default(permute_7, [2, 48, -1]);  permute_7 = None
        view_19 = torch.ops.aten.view.default(view_18, [-1, 128]);  view_18 = None
        permute_13 = torch.ops.aten.permute.default(view_19, [1, 0]);  view_19 = None
        mm_5 = torch.ops.aten.mm.default(permute_13, view_33);  permute_13 = None
        sum_11 = torch.ops.aten.sum.dim_IntList(view_33, [0], True);  view_33 = None
        view_34 = torch.ops.aten.view.default(sum_11, [128]);  sum_11 = None
        view_35 = torch.ops.aten.view.default(mm_4, [2, 48, 128]);  mm_4 = None
        view_36 = torch.ops.aten.view.default(view_35, [2, 48, 4, 32]);  view_35 = None
        permute_14 = torch.ops.aten.permute.default(view_36, [0, 2, 1, 3]);  view_36 = None
        _scaled_dot_product_flash_attention_for_cpu_backward = torch.ops.aten._scaled_dot_product_flash_attention_for_cpu_backward.default(permute_14, permute_6, permute_4, permute_5, getitem_14, getitem_15, 0.0, False, attn_mask = where, scale = 0.1767766952966369);  permute_14 = permute_6 = permute_4 = permute_5 = getitem_14 = getitem_15 = None
        getitem_20 = _scaled_dot_product_flash_attention_for_cpu_backward[0]
        getitem_21 = _scaled_dot_product_flash_attention_for_cpu_backward[1]
        getitem_22 = _scaled_dot_product_flash_attention_for_cpu_backward[2];  _scaled_dot_product_flash_attention_for_cpu_backward = None
        permute_15 = torch.ops.aten.permute.default(getitem_20, [0, 2, 1, 3]);  getitem_20 = None
        view_37 = torch.ops.aten.view.default(permute_15, [2, 48, 128]);  permute_15 = None
        permute_16 = torch.ops.aten.permute.default(getitem_22, [0, 2, 1, 3]);  getitem_22 = None
        view_38 = torch.ops.aten.view.default(permute_16, [2, 48, 128]);  permute_16 = None
        permute_17 = torch.ops.aten.permute.default(getitem_21, [0, 2, 1, 3]);  getitem_21 = None
        view_39 = torch.ops.aten.view.default(permute_17, [2, 48, 128]);  permute_17 = None
        cat_1 = torch.ops.aten.cat.default([view_37, view_39, view_38], 2);  view_37 = view_39 = view_38 = None
        view_40 = torch.ops.aten.view.default(cat_1, [96, 384]);  cat_1 = None
        permute_18 = torch.ops.aten.permute.default(primals_19, [1, 0]);  primals_19 = None
        mm_6 = torch.ops.aten.mm.default(view_40, permute_18);  permute_18 = None
        mm_7 = torch.ops.aten.mm.default(permute_19, view_40);  permute_19 = None
        sum_12 = torch.ops.aten.sum.dim_IntList(view_40, [0], True);  view_40 = None
        view_41 = torch.ops.aten.view.default(sum_12, [384]);  sum_12 = None
        view_42 = torch.ops.aten.view.default(mm_6, [2, 48, 128]);  mm_6 = None
        mul_42 = torch.ops.aten.mul.Tensor(view_42, primals_16);  primals_16 = None
        mul_43 = torch.ops.aten.mul.Tensor(mul_42, 128)
        sum_13 = torch.ops.aten.sum.dim_IntList(mul_42, [2], True)
        mul_44 = torch.ops.aten.mul.Tensor(mul_42, mul_8);  mul_42 = None
        sum_14 = torch.ops.aten.sum.dim_IntList(mul_44, [2], True);  mul_44 = None
        mul_45 = torch.ops.aten.mul.Tensor(mul_8, sum_14);  sum_14 = None
        sub_15 = torch.ops.aten.sub.Tensor(mul_43, sum_13);  mul_43 = sum_13 = None
        sub_16 = torch.ops.aten.sub.Tensor(sub_15, mul_45);  sub_15 = mul_45 = None
        mul_46 = torch.ops.aten.mul.Tensor(div_2, sub_16);  div_2 = sub_16 = None
        mul_47 = torch.ops.aten.mul.Tensor(view_42, mul_8);  mul_8 = None
        sum_15 = torch.ops.aten.sum.dim_IntList(mul_47, [0, 1]);  mul_47 = None
        sum_16 = torch.ops.aten.sum.dim_IntList(view_42, [0, 1]);  view_42 = None
        add_25 = torch.ops.aten.add.Tensor(add_24, mul_46);  add_24 = mul_46 = None
        view_43 = torch.ops.aten.view.default(add_25, [96, 128])
        permute_20 = torch.ops.aten.permute.default(primals_15, [1, 0]);  primals_15 = None
        mm_8 = torch.ops.aten.mm.default(view_43, permute_20);  permute_20 = None
        mm_9 = torch.ops.aten.mm.default(permute_21, view_43);  permute_21 = None
        sum_17 = torch.ops.aten.sum.dim_IntList(view_43, [0], True);  view_43 = None
        view_44 = torch.ops.aten.view.default(sum_17, [128]);  sum_17 = None
        view_45 = torch.ops.aten.view.default(mm_8, [2, 48, 512]);  mm_8 = None
        view_10 = torch.ops.aten.view.default(addmm_2, [2, 48, 512]);  addmm_2 = None
        mul_4 = torch.ops.aten.mul.Tensor(view_10, 0.5)
        mul_48 = torch.ops.aten.mul.Tensor(view_45, mul_4);  mul_4 = None
        pow_1 = torch.ops.aten.pow.Tensor_Scalar(view_10, 3.0)
        mul_5 = torch.ops.aten.mul.Tensor(pow_1, 0.044715);  pow_1 = None
        add_9 = torch.ops.aten.add.Tensor(view_10, mul_5);  mul_5 = None
        mul_6 = torch.ops.aten.mul.Tensor(add_9, 0.7978845608028654);  add_9 = None
        tanh = torch.ops.aten.tanh.default(mul_6);  mul_6 = None
        add_10 = torch.ops.aten.add.Tensor(tanh, 1.0)
        mul_49 = torch.ops.aten.mul.Tensor(view_45, add_10);  view_45 = add_10 = None
        mul_50 = torch.ops.aten.mul.Tensor(tanh, tanh);  tanh = None
        sub_17 = torch.ops.aten.sub.Tensor(1, mul_50);  mul_50 = None
        mul_51 = torch.ops.aten.mul.Tensor(mul_48, sub_17);  mul_48 = sub_17 = None
        mul_52 = torch.ops.aten.mul.Tensor(mul_51, 0.7978845608028654);  mul_51 = None
        mul_53 = torch.ops.aten.mul.Tensor(mul_52, 0.044715)
        pow_4 = torch.ops.aten.pow.Tensor_Scalar(view_10, 2.0);  view_10 = None
        mul_54 = torch.ops.aten.mul.Scalar(pow_4, 3.0);  pow_4 = None
        mul_55 = torch.ops.aten.mul.Tensor(mul_53, mul_54);  mul_53 = mul_54 = None
        add_26 = torch.ops.aten.add.Tensor(mul_52, mul_55);  mul_52 = mul_55 = None
        mul_56 = torch.ops.aten.mul.Tensor(mul_49, 0.5);  mul_49 = None
        add_27 = torch.ops.aten.add.Tensor(add_26, mul_56);  add_26 = mul_56 = None
        view_46 = torch.ops.aten.view.default(add_27, [96, 512]);  add_27 = None
        permute_22 = torch.ops.aten.permute.default(primals_13, [1, 0]);  primals_13 = None
        mm_10 = torch.ops.aten.mm.default(view_46, permute_22);  permute_22 = None
        mm_11 = torch.ops.aten.mm.default(permute_23, view_46);  permute_23 = None
        sum_18 = torch.ops.aten.sum.dim_IntList(view_46, [0], True);  view_46 = None
        view_47 = torch.ops.aten.view.default(sum_18, [512]);  sum_18 = None
        view_48 = torch.ops.aten.view.default(mm_10, [2, 48, 128]);  mm_10 = None
        mul_58 = torch.ops.aten.mul.Tensor(view_48, primals_10);  primals_10 = None
        mul_59 = torch.ops.aten.mul.Tensor(mul_58, 128)
        sum_19 = torch.ops.aten.sum.dim_IntList(mul_58, [2], True)
        mul_60 = torch.ops.aten.mul.Tensor(mul_58, mul_2);  mul_58 = None
        sum_20 = torch.ops.aten.sum.dim_IntList(mul_60, [2], True);  mul_60 = None
        mul_61 = torch.ops.aten.mul.Tensor(mul_2, sum_20);  sum_20 = None
        sub_19 = torch.ops.aten.sub.Tensor(mul_59, sum_19);  mul_59 = sum_19 = None
        sub_20 = torch.ops.aten.sub.Tensor(sub_19, mul_61);  sub_19 = mul_61 = None
        mul_62 = torch.ops.aten.mul.Tensor(div_3, sub_20);  div_3 = sub_20 = None
        mul_63 = torch.ops.aten.mul.Tensor(view_48, mul_2);  mul_2 = None
        sum_21 = torch.ops.aten.sum.dim_IntList(mul_63, [0, 1]);  mul_63 = None
        sum_22 = torch.ops.aten.sum.dim_IntList(view_48, [0, 1]);  view_48 = None
        add_28 = torch.ops.aten.add.Tensor(add_25, mul_62);  add_25 = mul_62 = None
        view_49 = torch.ops.aten.view.default(add_28, [96, 128])
        permute_24 = torch.ops.aten.permute.default(primals_9, [1, 0]);  primals_9 = None
        mm_12 = torch.ops.aten.mm.default(view_49, permute_24);  permute_24 = None
        permute_3 = torch.ops.aten.permute.default(getitem_5, [0, 2, 1, 3])
        view_6 = torch.ops.aten.view.default(permute_3, [2, 48, -1]);  permute_3 = None
        view_7 = torch.ops.aten.view.default(view_6, [-1, 128]);  view_6 = None
        permute_25 = torch.ops.aten.permute.default(view_7, [1, 0]);  view_7 = None
        mm_13 = torch.ops.aten.mm.default(permute_25, view_49);  permute_25 = None
        sum_23 = torch.ops.aten.sum.dim_IntList(view_49, [0], True);  view_49 = None
        view_50 = torch.ops.aten.view.default(sum_23, [128]);  sum_23 = None
        view_51 = torch.ops.aten.view.default(mm_12, [2, 48, 128]);  mm_12 = None
        view_52 = torch.ops.aten.view.default(view_51, [2, 48, 4, 32]);  view_51 = None
        permute_26 = torch.ops.aten.permute.default(view_52, [0, 2, 1, 3]);  view_52 = None
        _scaled_dot_product_flash_attention_for_cpu_backward_1 = torch.ops.aten._scaled_dot_product_flash_attention_for_cpu_backward.default(permute_26, permute_2, permute, permute_1, getitem_5, getitem_6, 0.0, False, attn_mask = where, scale = 0.1767766952966369);  permute_26 = permute_2 = permute = permute_1 = getitem_5 = getitem_6 = where = None
        getitem_23 = _scaled_dot_product_flash_attention_for_cpu_backward_1[0]
        getitem_24 = _scaled_dot_product_flash_attention_for_cpu_backward_1[1]
        getitem_25 = _scaled_dot_product_flash_attention_for_cpu_backward_1[2];  _scaled_dot_product_flash_attention_for_cpu_backward_1 = None
        permute_27 = torch.ops.aten.permute.default(getitem_23, [0, 2, 1, 3]);  getitem_23 = None
        view_53 = torch.ops.aten.view.default(permute_27, [2, 48, 128]);  permute_27 = None
        permute_28 = torch.ops.aten.permute.default(getitem_25, [0, 2, 1, 3]);  getitem_25 = None
        view_54 = torch.ops.aten.view.default(permute_28, [2, 48, 128]);  permute_28 = None
        permute_29 = torch.ops.aten.permute.default(getitem_24, [0, 2, 1, 3]);  getitem_24 = None
        view_55 = torch.ops.aten.view.default(permute_29, [2, 48, 128]);  permute_29 = None
        cat_2 = torch.ops.aten.cat.default([view_53, view_55, view_54], 2);  view_53 = view_55 = view_54 = None
        view_56 = torch.ops.aten.view.default(cat_2, [96, 384]);  cat_2 = None
        permute_30 = torch.ops.aten.permute.default(primals_7, [1, 0]);  primals_7 = None
        mm_14 = torch.ops.aten.mm.default(view_56, permute_30);  permute_30 = None
        mm_15 = torch.ops.aten.mm.default(permute_31, view_56);  permute_31 = None
        sum_24 = torch.ops.aten.sum.dim_IntList(view_56, [0], True);  view_56 = None
        view_57 = torch.ops.aten.view.default(sum_24, [384]);  sum_24 = None
        view_58 = torch.ops.aten.view.default(mm_14, [2, 48, 128]);  mm_14 = None
        mul_65 = torch.ops.aten.mul.Tensor(view_58, primals_4);  primals_4 = None
        mul_66 = torch.ops.aten.mul.Tensor(mul_65, 128)
        sum_25 = torch.ops.aten.sum.dim_IntList(mul_65, [2], True)
        mul_67 = torch.ops.aten.mul.Tensor(mul_65, mul);  mul_65 = None
        sum_26 = torch.ops.aten.sum.dim_IntList(mul_67, [2], True);  mul_67 = None
        mul_68 = torch.ops.aten.mul.Tensor(mul, sum_26);  sum_26 = None
        sub_22 = torch.ops.aten.sub.Tensor(mul_66, sum_25);  mul_66 = sum_25 = None
        sub_23 = torch.ops.aten.sub.Tensor(sub_22, mul_68);  sub_22 = mul_68 = None
        mul_69 = torch.ops.aten.mul.Tensor(div_4, sub_23);  div_4 = sub_23 = None
        mul_70 = torch.ops.aten.mul.Tensor(view_58, mul);  mul = None
        sum_27 = torch.ops.aten.sum.dim_IntList(mul_70, [0, 1]);  mul_70 = None
        sum_28 = torch.ops.aten.sum.dim_IntList(view_58, [0, 1]);  view_58 = None
        add_29 = torch.ops.aten.add.Tensor(add_28, mul_69);  add_28 = mul_69 = None
        sum_29 = torch.ops.aten.sum.dim_IntList(add_29, [0], True)
        ge = torch.ops.aten.ge.Scalar(unsqueeze, 0)
        lt = torch.ops.aten.lt.Scalar(unsqueeze, 1024)
        bitwise_and_2 = torch.ops.aten.bitwise_and.Tensor(ge, lt);  ge = lt = None
        ne_1 = torch.ops.aten.ne.Scalar(unsqueeze, -1)
        bitwise_and_3 = torch.ops.aten.bitwise_and.Tensor(bitwise_and_2, ne_1);  bitwise_and_2 = ne_1 = None
        unsqueeze_10 = torch.ops.aten.unsqueeze.default(bitwise_and_3, -1);  bitwise_and_3 = None
        full_default_5 = torch.ops.aten.full.default([1024, 128], 0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        _unsafe_masked_index_put_accumulate = torch.ops.aten._unsafe_masked_index_put_accumulate.default(full_default_5, unsqueeze_10, [unsqueeze], sum_29);  full_default_5 = unsqueeze_10 = unsqueeze = sum_29 = None
        ge_1 = torch.ops.aten.ge.Scalar(primals_1, 0)
        lt_1 = torch.ops.aten.lt.Scalar(primals_1, 1000)
        bitwise_and_4 = torch.ops.aten.bitwise_and.Tensor(ge_1, lt_1);  ge_1 = lt_1 = None
        ne_2 = torch.ops.aten.ne.Scalar(primals_1, -1)
        bitwise_and_5 = torch.ops.aten.bitwise_and.Tensor(bitwise_and_4, ne_2);  bitwise_and_4 = ne_2 = None
        unsqueeze_11 = torch.ops.aten.unsqueeze.default(bitwise_and_5, -1);  bitwise_and_5 = None
        full_default_6 = torch.ops.aten.full.default([1000, 128], 0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        _unsafe_masked_index_put_accumulate_1 = torch.ops.aten._unsafe_masked_index_put_accumulate.default(full_default_6, unsqueeze_11, [primals_1], add_29);  full_default_6 = unsqueeze_11 = primals_1 = add_29 = None
        return (None, _unsafe_masked_index_put_accumulate_1, _unsafe_masked_index_put_accumulate, sum_27, sum_28, view_57, mm_15, view_50, mm_13, sum_21, sum_22, view_47, mm_11, view_44, mm_9, sum_15, sum_16, view_41, mm_7, view_34, mm_5, sum_9, sum_10, view_31, mm_3, view_28, mm_1, sum_3, sum_4)

def load_args(reader):
    buf0 = reader.storage(None, 768, dtype_hint=torch.int64)
    reader.tensor(buf0, (2, 48), dtype=torch.int64, is_leaf=True)  # primals_1
    buf1 = reader.storage(None, 512)
    reader.tensor(buf1, (128,), is_leaf=True)  # primals_4
    buf2 = reader.storage(None, 196608)
    reader.tensor(buf2, (128, 384), is_leaf=True)  # primals_7
    buf3 = reader.storage(None, 65536)
    reader.tensor(buf3, (128, 128), is_leaf=True)  # primals_9
    buf4 = reader.storage(None, 512)
    reader.tensor(buf4, (128,), is_leaf=True)  # primals_10
    buf5 = reader.storage(None, 262144)
    reader.tensor(buf5, (128, 512), is_leaf=True)  # primals_13
    buf6 = reader.storage(None, 262144)
    reader.tensor(buf6, (512, 128), is_leaf=True)  # primals_15
    buf7 = reader.storage(None, 512)
    reader.tensor(buf7, (128,), is_leaf=True)  # primals_16
    buf8 = reader.storage(None, 196608)
    reader.tensor(buf8, (128, 384), is_leaf=True)  # primals_19
    buf9 = reader.storage(None, 65536)
    reader.tensor(buf9, (128, 128), is_leaf=True)  # primals_21
    buf10 = reader.storage(None, 512)
    reader.tensor(buf10, (128,), is_leaf=True)  # primals_22
    buf11 = reader.storage(None, 262144)
    reader.tensor(buf11, (128, 512), is_leaf=True)  # primals_25
    buf12 = reader.storage(None, 262144)
    reader.tensor(buf12, (512, 128), is_leaf=True)  # primals_27
    buf13 = reader.storage(None, 512)
    reader.tensor(buf13, (128,), is_leaf=True)  # primals_28
    buf14 = reader.storage(None, 384, dtype_hint=torch.int64)
    reader.tensor(buf14, (1, 48), dtype=torch.int64, is_leaf=True)  # unsqueeze
    buf15 = reader.storage(None, 49152)
    reader.tensor(buf15, (2, 48, 128), is_leaf=True)  # mul
    buf16 = reader.storage(None, 147456)
    reader.tensor(buf16, (2, 4, 48, 32), (18432, 32, 384, 1), storage_offset=128, is_leaf=True)  # permute
    reader.tensor(buf16, (2, 4, 48, 32), (18432, 32, 384, 1), storage_offset=256, is_leaf=True)  # permute_1
    reader.tensor(buf16, (2, 4, 48, 32), (18432, 32, 384, 1), is_leaf=True)  # permute_2
    buf17 = reader.storage(None, 18432)
    reader.tensor(buf17, (2, 1, 48, 48), is_leaf=True)  # where
    buf18 = reader.storage(None, 49152)
    reader.tensor(buf18, (2, 4, 48, 32), (6144, 32, 128, 1), is_leaf=True)  # getitem_5
    buf19 = reader.storage(None, 1536)
    reader.tensor(buf19, (2, 4, 48), (192, 1, 4), is_leaf=True)  # getitem_6
    buf20 = reader.storage(None, 49152)
    reader.tensor(buf20, (2, 48, 128), is_leaf=True)  # mul_2
    buf21 = reader.storage(None, 196608)
    reader.tensor(buf21, (96, 512), is_leaf=True)  # addmm_2
    buf22 = reader.storage(None, 49152)
    reader.tensor(buf22, (2, 48, 128), is_leaf=True)  # mul_8
    buf23 = reader.storage(None, 147456)
    reader.tensor(buf23, (2, 4, 48, 32), (18432, 32, 384, 1), storage_offset=128, is_leaf=True)  # permute_4
    reader.tensor(buf23, (2, 4, 48, 32), (18432, 32, 384, 1), storage_offset=256, is_leaf=True)  # permute_5
    reader.tensor(buf23, (2, 4, 48, 32), (18432, 32, 384, 1), is_leaf=True)  # permute_6
    buf24 = reader.storage(None, 49152)
    reader.tensor(buf24, (2, 4, 48, 32), (6144, 32, 128, 1), is_leaf=True)  # getitem_14
    buf25 = reader.storage(None, 1536)
    reader.tensor(buf25, (2, 4, 48), (192, 1, 4), is_leaf=True)  # getitem_15
    buf26 = reader.storage(None, 49152)
    reader.tensor(buf26, (2, 48, 128), is_leaf=True)  # mul_10
    buf27 = reader.storage(None, 196608)
    reader.tensor(buf27, (96, 512), is_leaf=True)  # addmm_6
    buf28 = reader.storage(None, 49152)
    reader.tensor(buf28, (2, 48, 128), is_leaf=True)  # mul_16
    buf29 = reader.storage(None, 384)
    reader.tensor(buf29, (2, 48, 1), is_leaf=True)  # div
    buf30 = reader.storage(None, 196608)
    reader.tensor(buf30, (512, 96), (1, 512), is_leaf=True)  # permute_9
    buf31 = reader.storage(None, 49152)
    reader.tensor(buf31, (128, 96), (1, 128), is_leaf=True)  # permute_11
    buf32 = reader.storage(None, 384)
    reader.tensor(buf32, (2, 48, 1), is_leaf=True)  # div_1
    buf33 = reader.storage(None, 49152)
    reader.tensor(buf33, (128, 96), (1, 128), is_leaf=True)  # permute_19
    buf34 = reader.storage(None, 384)
    reader.tensor(buf34, (2, 48, 1), is_leaf=True)  # div_2
    buf35 = reader.storage(None, 196608)
    reader.tensor(buf35, (512, 96), (1, 512), is_leaf=True)  # permute_21
    buf36 = reader.storage(None, 49152)
    reader.tensor(buf36, (128, 96), (1, 128), is_leaf=True)  # permute_23
    buf37 = reader.storage(None, 384)
    reader.tensor(buf37, (2, 48, 1), is_leaf=True)  # div_3
    buf38 = reader.storage(None, 49152)
    reader.tensor(buf38, (128, 96), (1, 128), is_leaf=True)  # permute_31
    buf39 = reader.storage(None, 384)
    reader.tensor(buf39, (2, 48, 1), is_leaf=True)  # div_4
    buf40 = reader.storage(None, 49152)
    reader.tensor(buf40, (2, 48, 128), is_leaf=True)  # tangents_1
load_args._version = 0
mod = Repro()
if __name__ == '__main__':
    from torch._dynamo.repro.after_aot import run_repro
    with torch.no_grad():
        run_repro(mod, load_args, accuracy=False, command='run', save_dir=None, tracing_mode='real', check_str=None)
        # To run it separately, do 
        # mod, args = run_repro(mod, load_args, accuracy=False, command='get_args', save_dir=None, tracing_mode='real', check_str=None)
        # mod(*args)
