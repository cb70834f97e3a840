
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



    def forward(self, primals_1, primals_2, primals_7, primals_9, primals_11, primals_13, primals_15, primals_17, primals_19, primals_21, primals_23, primals_25, primals_27, primals_29, primals_31, primals_33, primals_35, primals_37, primals_39, primals_41, expand_1, mul, gt, ge, view, bmm, amax, sum_1, logical_not_1, gt_1, view_16, gt_2, mul_10, view_18, addmm_4, view_20, gt_3, mul_17, view_22, where_3, gt_4, view_38, gt_5, mul_25, view_40, addmm_10, view_42, gt_6, mul_32, select, tanh, div_2, div_3, permute_40, permute_41, permute_42, permute_43, div_4, div_5, permute_73, permute_74, permute_75, permute_76, div_6, tangents_1, tangents_2):
        mul_34 = torch.ops.aten.mul.Tensor(tanh, tanh);  tanh = None
        sub_7 = torch.ops.aten.sub.Tensor(1, mul_34);  mul_34 = None
        mul_35 = torch.ops.aten.mul.Tensor(tangents_2, sub_7);  tangents_2 = sub_7 = None
        permute_22 = torch.ops.aten.permute.default(primals_41, [1, 0]);  primals_41 = None
        permute_23 = torch.ops.aten.permute.default(permute_22, [1, 0]);  permute_22 = None
        mm = torch.ops.aten.mm.default(mul_35, permute_23);  permute_23 = None
        permute_24 = torch.ops.aten.permute.default(mul_35, [1, 0])
        mm_1 = torch.ops.aten.mm.default(permute_24, select);  permute_24 = select = None
        sum_3 = torch.ops.aten.sum.dim_IntList(mul_35, [0], True);  mul_35 = None
        view_44 = torch.ops.aten.view.default(sum_3, [128]);  sum_3 = None
        full_default_6 = torch.ops.aten.full.default([2, 48, 128], 0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        select_scatter = torch.ops.aten.select_scatter.default(full_default_6, mm, 1, 0);  full_default_6 = mm = None
        add_22 = torch.ops.aten.add.Tensor(tangents_1, select_scatter);  tangents_1 = select_scatter = None
        mul_37 = torch.ops.aten.mul.Tensor(add_22, primals_39);  primals_39 = None
        mul_38 = torch.ops.aten.mul.Tensor(mul_37, 128)
        sum_4 = torch.ops.aten.sum.dim_IntList(mul_37, [2], True)
        mul_39 = torch.ops.aten.mul.Tensor(mul_37, mul_32);  mul_37 = None
        sum_5 = torch.ops.aten.sum.dim_IntList(mul_39, [2], True);  mul_39 = None
        mul_40 = torch.ops.aten.mul.Tensor(mul_32, sum_5);  sum_5 = None
        sub_9 = torch.ops.aten.sub.Tensor(mul_38, sum_4);  mul_38 = sum_4 = None
        sub_10 = torch.ops.aten.sub.Tensor(sub_9, mul_40);  sub_9 = mul_40 = None
        mul_41 = torch.ops.aten.mul.Tensor(div_2, sub_10);  div_2 = sub_10 = None
        mul_42 = torch.ops.aten.mul.Tensor(add_22, mul_32);  mul_32 = None
        sum_6 = torch.ops.aten.sum.dim_IntList(mul_42, [0, 1]);  mul_42 = None
        sum_7 = torch.ops.aten.sum.dim_IntList(add_22, [0, 1]);  add_22 = None
        convert_element_type = torch.ops.prims.convert_element_type.default(gt_6, torch.float32);  gt_6 = None
        mul_43 = torch.ops.aten.mul.Tensor(convert_element_type, 1.1111111111111112);  convert_element_type = None
        mul_44 = torch.ops.aten.mul.Tensor(mul_41, mul_43);  mul_43 = None
        view_45 = torch.ops.aten.view.default(mul_44, [96, 128]);  mul_44 = None
        permute_21 = torch.ops.aten.permute.default(primals_37, [1, 0]);  primals_37 = None
        permute_27 = torch.ops.aten.permute.default(permute_21, [1, 0]);  permute_21 = None
        mm_2 = torch.ops.aten.mm.default(view_45, permute_27);  permute_27 = None
        permute_28 = torch.ops.aten.permute.default(view_45, [1, 0])
        mm_3 = torch.ops.aten.mm.default(permute_28, view_42);  permute_28 = view_42 = None
        sum_8 = torch.ops.aten.sum.dim_IntList(view_45, [0], True);  view_45 = None
        view_46 = torch.ops.aten.view.default(sum_8, [128]);  sum_8 = None
        view_47 = torch.ops.aten.view.default(mm_2, [2, 48, 256]);  mm_2 = None
        view_41 = torch.ops.aten.view.default(addmm_10, [2, 48, 256]);  addmm_10 = None
        mul_28 = torch.ops.aten.mul.Tensor(view_41, 0.7071067811865476)
        erf_1 = torch.ops.aten.erf.default(mul_28);  mul_28 = None
        add_18 = torch.ops.aten.add.Tensor(erf_1, 1);  erf_1 = None
        mul_46 = torch.ops.aten.mul.Tensor(add_18, 0.5);  add_18 = None
        mul_47 = torch.ops.aten.mul.Tensor(view_41, view_41)
        mul_48 = torch.ops.aten.mul.Tensor(mul_47, -0.5);  mul_47 = None
        exp_2 = torch.ops.aten.exp.default(mul_48);  mul_48 = None
        mul_49 = torch.ops.aten.mul.Tensor(exp_2, 0.3989422804014327);  exp_2 = None
        mul_50 = torch.ops.aten.mul.Tensor(view_41, mul_49);  view_41 = mul_49 = None
        add_24 = torch.ops.aten.add.Tensor(mul_46, mul_50);  mul_46 = mul_50 = None
        mul_51 = torch.ops.aten.mul.Tensor(view_47, add_24);  view_47 = add_24 = None
        view_48 = torch.ops.aten.view.default(mul_51, [96, 256]);  mul_51 = None
        permute_20 = torch.ops.aten.permute.default(primals_35, [1, 0]);  primals_35 = None
        permute_31 = torch.ops.aten.permute.default(permute_20, [1, 0]);  permute_20 = None
        mm_4 = torch.ops.aten.mm.default(view_48, permute_31);  permute_31 = None
        permute_32 = torch.ops.aten.permute.default(view_48, [1, 0])
        mm_5 = torch.ops.aten.mm.default(permute_32, view_40);  permute_32 = view_40 = None
        sum_9 = torch.ops.aten.sum.dim_IntList(view_48, [0], True);  view_48 = None
        view_49 = torch.ops.aten.view.default(sum_9, [256]);  sum_9 = None
        view_50 = torch.ops.aten.view.default(mm_4, [2, 48, 128]);  mm_4 = None
        add_25 = torch.ops.aten.add.Tensor(mul_41, view_50);  mul_41 = view_50 = None
        mul_53 = torch.ops.aten.mul.Tensor(add_25, primals_33);  primals_33 = None
        mul_54 = torch.ops.aten.mul.Tensor(mul_53, 128)
        sum_10 = torch.ops.aten.sum.dim_IntList(mul_53, [2], True)
        mul_55 = torch.ops.aten.mul.Tensor(mul_53, mul_25);  mul_53 = None
        sum_11 = torch.ops.aten.sum.dim_IntList(mul_55, [2], True);  mul_55 = None
        mul_56 = torch.ops.aten.mul.Tensor(mul_25, sum_11);  sum_11 = None
        sub_12 = torch.ops.aten.sub.Tensor(mul_54, sum_10);  mul_54 = sum_10 = None
        sub_13 = torch.ops.aten.sub.Tensor(sub_12, mul_56);  sub_12 = mul_56 = None
        mul_57 = torch.ops.aten.mul.Tensor(div_3, sub_13);  div_3 = sub_13 = None
        mul_58 = torch.ops.aten.mul.Tensor(add_25, mul_25);  mul_25 = None
        sum_12 = torch.ops.aten.sum.dim_IntList(mul_58, [0, 1]);  mul_58 = None
        sum_13 = torch.ops.aten.sum.dim_IntList(add_25, [0, 1]);  add_25 = None
        convert_element_type_1 = torch.ops.prims.convert_element_type.default(gt_5, torch.float32);  gt_5 = None
        mul_59 = torch.ops.aten.mul.Tensor(convert_element_type_1, 1.1111111111111112);  convert_element_type_1 = None
        mul_60 = torch.ops.aten.mul.Tensor(mul_57, mul_59);  mul_59 = None
        view_51 = torch.ops.aten.view.default(mul_60, [96, 128]);  mul_60 = None
        permute_19 = torch.ops.aten.permute.default(primals_31, [1, 0]);  primals_31 = None
        permute_35 = torch.ops.aten.permute.default(permute_19, [1, 0]);  permute_19 = None
        mm_6 = torch.ops.aten.mm.default(view_51, permute_35);  permute_35 = None
        permute_36 = torch.ops.aten.permute.default(view_51, [1, 0])
        mm_7 = torch.ops.aten.mm.default(permute_36, view_38);  permute_36 = view_38 = None
        sum_14 = torch.ops.aten.sum.dim_IntList(view_51, [0], True);  view_51 = None
        view_52 = torch.ops.aten.view.default(sum_14, [128]);  sum_14 = None
        view_53 = torch.ops.aten.view.default(mm_6, [2, 48, 128]);  mm_6 = None
        view_54 = torch.ops.aten.view.default(view_53, [2, 48, 4, 32]);  view_53 = None
        permute_39 = torch.ops.aten.permute.default(view_54, [0, 2, 1, 3]);  view_54 = None
        clone_10 = torch.ops.aten.clone.default(permute_39, memory_format = torch.contiguous_format);  permute_39 = None
        view_55 = torch.ops.aten.view.default(clone_10, [8, 48, 32]);  clone_10 = None
        bmm_4 = torch.ops.aten.bmm.default(permute_40, view_55);  permute_40 = None
        bmm_5 = torch.ops.aten.bmm.default(view_55, permute_41);  view_55 = permute_41 = None
        view_56 = torch.ops.aten.view.default(bmm_4, [2, 4, 48, 32]);  bmm_4 = None
        view_57 = torch.ops.aten.view.default(bmm_5, [2, 4, 48, 48]);  bmm_5 = None
        convert_element_type_2 = torch.ops.prims.convert_element_type.default(gt_4, torch.float32);  gt_4 = None
        mul_61 = torch.ops.aten.mul.Tensor(convert_element_type_2, 1.1111111111111112);  convert_element_type_2 = None
        mul_62 = torch.ops.aten.mul.Tensor(view_57, mul_61);  view_57 = mul_61 = None
        mul_63 = torch.ops.aten.mul.Tensor(mul_62, where_3);  mul_62 = None
        sum_15 = torch.ops.aten.sum.dim_IntList(mul_63, [-1], True)
        neg = torch.ops.aten.neg.default(where_3);  where_3 = None
        fma = torch.ops.prims.fma.default(neg, sum_15, mul_63);  neg = sum_15 = mul_63 = None
        view_58 = torch.ops.aten.view.default(fma, [8, 48, 48]);  fma = None
        bmm_6 = torch.ops.aten.bmm.default(permute_42, view_58);  permute_42 = None
        bmm_7 = torch.ops.aten.bmm.default(view_58, permute_43);  view_58 = permute_43 = None
        view_59 = torch.ops.aten.view.default(bmm_6, [2, 4, 32, 48]);  bmm_6 = None
        view_60 = torch.ops.aten.view.default(bmm_7, [2, 4, 48, 32]);  bmm_7 = None
        mul_64 = torch.ops.aten.mul.Scalar(view_59, 0.4204482076268573);  view_59 = None
        permute_44 = torch.ops.aten.permute.default(mul_64, [0, 1, 3, 2]);  mul_64 = None
        mul_65 = torch.ops.aten.mul.Scalar(view_60, 0.4204482076268573);  view_60 = None
        permute_45 = torch.ops.aten.permute.default(view_56, [0, 2, 1, 3]);  view_56 = None
        clone_12 = torch.ops.aten.clone.default(permute_45, memory_format = torch.contiguous_format);  permute_45 = None
        view_61 = torch.ops.aten.view.default(clone_12, [2, 48, 128]);  clone_12 = None
        view_62 = torch.ops.aten.view.default(view_61, [96, 128]);  view_61 = None
        permute_15 = torch.ops.aten.permute.default(primals_29, [1, 0]);  primals_29 = None
        permute_46 = torch.ops.aten.permute.default(permute_15, [1, 0]);  permute_15 = None
        mm_8 = torch.ops.aten.mm.default(view_62, permute_46);  permute_46 = None
        permute_47 = torch.ops.aten.permute.default(view_62, [1, 0])
        mm_9 = torch.ops.aten.mm.default(permute_47, view_22);  permute_47 = None
        sum_16 = torch.ops.aten.sum.dim_IntList(view_62, [0], True);  view_62 = None
        view_63 = torch.ops.aten.view.default(sum_16, [128]);  sum_16 = None
        view_64 = torch.ops.aten.view.default(mm_8, [2, 48, 128]);  mm_8 = None
        add_26 = torch.ops.aten.add.Tensor(mul_57, view_64);  mul_57 = view_64 = None
        permute_50 = torch.ops.aten.permute.default(permute_44, [0, 2, 1, 3]);  permute_44 = None
        view_65 = torch.ops.aten.view.default(permute_50, [2, 48, 128]);  permute_50 = None
        clone_13 = torch.ops.aten.clone.default(view_65, memory_format = torch.contiguous_format);  view_65 = None
        view_66 = torch.ops.aten.view.default(clone_13, [96, 128]);  clone_13 = None
        permute_13 = torch.ops.aten.permute.default(primals_27, [1, 0]);  primals_27 = None
        permute_51 = torch.ops.aten.permute.default(permute_13, [1, 0]);  permute_13 = None
        mm_10 = torch.ops.aten.mm.default(view_66, permute_51);  permute_51 = None
        permute_52 = torch.ops.aten.permute.default(view_66, [1, 0])
        mm_11 = torch.ops.aten.mm.default(permute_52, view_22);  permute_52 = None
        sum_17 = torch.ops.aten.sum.dim_IntList(view_66, [0], True);  view_66 = None
        view_67 = torch.ops.aten.view.default(sum_17, [128]);  sum_17 = None
        view_68 = torch.ops.aten.view.default(mm_10, [2, 48, 128]);  mm_10 = None
        add_27 = torch.ops.aten.add.Tensor(add_26, view_68);  add_26 = view_68 = None
        permute_55 = torch.ops.aten.permute.default(mul_65, [0, 2, 1, 3]);  mul_65 = None
        clone_14 = torch.ops.aten.clone.default(permute_55, memory_format = torch.contiguous_format);  permute_55 = None
        view_69 = torch.ops.aten.view.default(clone_14, [2, 48, 128]);  clone_14 = None
        view_70 = torch.ops.aten.view.default(view_69, [96, 128]);  view_69 = None
        permute_11 = torch.ops.aten.permute.default(primals_25, [1, 0]);  primals_25 = None
        permute_56 = torch.ops.aten.permute.default(permute_11, [1, 0]);  permute_11 = None
        mm_12 = torch.ops.aten.mm.default(view_70, permute_56);  permute_56 = None
        permute_57 = torch.ops.aten.permute.default(view_70, [1, 0])
        mm_13 = torch.ops.aten.mm.default(permute_57, view_22);  permute_57 = view_22 = None
        sum_18 = torch.ops.aten.sum.dim_IntList(view_70, [0], True);  view_70 = None
        view_71 = torch.ops.aten.view.default(sum_18, [128]);  sum_18 = None
        view_72 = torch.ops.aten.view.default(mm_12, [2, 48, 128]);  mm_12 = None
        add_28 = torch.ops.aten.add.Tensor(add_27, view_72);  add_27 = view_72 = None
        mul_67 = torch.ops.aten.mul.Tensor(add_28, primals_23);  primals_23 = None
        mul_68 = torch.ops.aten.mul.Tensor(mul_67, 128)
        sum_19 = torch.ops.aten.sum.dim_IntList(mul_67, [2], True)
        mul_69 = torch.ops.aten.mul.Tensor(mul_67, mul_17);  mul_67 = None
        sum_20 = torch.ops.aten.sum.dim_IntList(mul_69, [2], True);  mul_69 = None
        mul_70 = torch.ops.aten.mul.Tensor(mul_17, sum_20);  sum_20 = None
        sub_15 = torch.ops.aten.sub.Tensor(mul_68, sum_19);  mul_68 = sum_19 = None
        sub_16 = torch.ops.aten.sub.Tensor(sub_15, mul_70);  sub_15 = mul_70 = None
        mul_71 = torch.ops.aten.mul.Tensor(div_4, sub_16);  div_4 = sub_16 = None
        mul_72 = torch.ops.aten.mul.Tensor(add_28, mul_17);  mul_17 = None
        sum_21 = torch.ops.aten.sum.dim_IntList(mul_72, [0, 1]);  mul_72 = None
        sum_22 = torch.ops.aten.sum.dim_IntList(add_28, [0, 1]);  add_28 = None
        convert_element_type_3 = torch.ops.prims.convert_element_type.default(gt_3, torch.float32);  gt_3 = None
        mul_73 = torch.ops.aten.mul.Tensor(convert_element_type_3, 1.1111111111111112);  convert_element_type_3 = None
        mul_74 = torch.ops.aten.mul.Tensor(mul_71, mul_73);  mul_73 = None
        view_73 = torch.ops.aten.view.default(mul_74, [96, 128]);  mul_74 = None
        permute_10 = torch.ops.aten.permute.default(primals_21, [1, 0]);  primals_21 = None
        permute_60 = torch.ops.aten.permute.default(permute_10, [1, 0]);  permute_10 = None
        mm_14 = torch.ops.aten.mm.default(view_73, permute_60);  permute_60 = None
        permute_61 = torch.ops.aten.permute.default(view_73, [1, 0])
        mm_15 = torch.ops.aten.mm.default(permute_61, view_20);  permute_61 = view_20 = None
        sum_23 = torch.ops.aten.sum.dim_IntList(view_73, [0], True);  view_73 = None
        view_74 = torch.ops.aten.view.default(sum_23, [128]);  sum_23 = None
        view_75 = torch.ops.aten.view.default(mm_14, [2, 48, 256]);  mm_14 = None
        view_19 = torch.ops.aten.view.default(addmm_4, [2, 48, 256]);  addmm_4 = None
        mul_13 = torch.ops.aten.mul.Tensor(view_19, 0.7071067811865476)
        erf = torch.ops.aten.erf.default(mul_13);  mul_13 = None
        add_10 = torch.ops.aten.add.Tensor(erf, 1);  erf = None
        mul_76 = torch.ops.aten.mul.Tensor(add_10, 0.5);  add_10 = None
        mul_77 = torch.ops.aten.mul.Tensor(view_19, view_19)
        mul_78 = torch.ops.aten.mul.Tensor(mul_77, -0.5);  mul_77 = None
        exp_3 = torch.ops.aten.exp.default(mul_78);  mul_78 = None
        mul_79 = torch.ops.aten.mul.Tensor(exp_3, 0.3989422804014327);  exp_3 = None
        mul_80 = torch.ops.aten.mul.Tensor(view_19, mul_79);  view_19 = mul_79 = None
        add_30 = torch.ops.aten.add.Tensor(mul_76, mul_80);  mul_76 = mul_80 = None
        mul_81 = torch.ops.aten.mul.Tensor(view_75, add_30);  view_75 = add_30 = None
        view_76 = torch.ops.aten.view.default(mul_81, [96, 256]);  mul_81 = None
        permute_9 = torch.ops.aten.permute.default(primals_19, [1, 0]);  primals_19 = None
        permute_64 = torch.ops.aten.permute.default(permute_9, [1, 0]);  permute_9 = None
        mm_16 = torch.ops.aten.mm.default(view_76, permute_64);  permute_64 = None
        permute_65 = torch.ops.aten.permute.default(view_76, [1, 0])
        mm_17 = torch.ops.aten.mm.default(permute_65, view_18);  permute_65 = view_18 = None
        sum_24 = torch.ops.aten.sum.dim_IntList(view_76, [0], True);  view_76 = None
        view_77 = torch.ops.aten.view.default(sum_24, [256]);  sum_24 = None
        view_78 = torch.ops.aten.view.default(mm_16, [2, 48, 128]);  mm_16 = None
        add_31 = torch.ops.aten.add.Tensor(mul_71, view_78);  mul_71 = view_78 = None
        mul_83 = torch.ops.aten.mul.Tensor(add_31, primals_17);  primals_17 = None
        mul_84 = torch.ops.aten.mul.Tensor(mul_83, 128)
        sum_25 = torch.ops.aten.sum.dim_IntList(mul_83, [2], True)
        mul_85 = torch.ops.aten.mul.Tensor(mul_83, mul_10);  mul_83 = None
        sum_26 = torch.ops.aten.sum.dim_IntList(mul_85, [2], True);  mul_85 = None
        mul_86 = torch.ops.aten.mul.Tensor(mul_10, sum_26);  sum_26 = None
        sub_18 = torch.ops.aten.sub.Tensor(mul_84, sum_25);  mul_84 = sum_25 = None
        sub_19 = torch.ops.aten.sub.Tensor(sub_18, mul_86);  sub_18 = mul_86 = None
        mul_87 = torch.ops.aten.mul.Tensor(div_5, sub_19);  div_5 = sub_19 = None
        mul_88 = torch.ops.aten.mul.Tensor(add_31, mul_10);  mul_10 = None
        sum_27 = torch.ops.aten.sum.dim_IntList(mul_88, [0, 1]);  mul_88 = None
        sum_28 = torch.ops.aten.sum.dim_IntList(add_31, [0, 1]);  add_31 = None
        convert_element_type_4 = torch.ops.prims.convert_element_type.default(gt_2, torch.float32);  gt_2 = None
        mul_89 = torch.ops.aten.mul.Tensor(convert_element_type_4, 1.1111111111111112);  convert_element_type_4 = None
        mul_90 = torch.ops.aten.mul.Tensor(mul_87, mul_89);  mul_89 = None
        view_79 = torch.ops.aten.view.default(mul_90, [96, 128]);  mul_90 = None
        permute_8 = torch.ops.aten.permute.default(primals_15, [1, 0]);  primals_15 = None
        permute_68 = torch.ops.aten.permute.default(permute_8, [1, 0]);  permute_8 = None
        mm_18 = torch.ops.aten.mm.default(view_79, permute_68);  permute_68 = None
        permute_69 = torch.ops.aten.permute.default(view_79, [1, 0])
        mm_19 = torch.ops.aten.mm.default(permute_69, view_16);  permute_69 = view_16 = None
        sum_29 = torch.ops.aten.sum.dim_IntList(view_79, [0], True);  view_79 = None
        view_80 = torch.ops.aten.view.default(sum_29, [128]);  sum_29 = None
        view_81 = torch.ops.aten.view.default(mm_18, [2, 48, 128]);  mm_18 = None
        view_82 = torch.ops.aten.view.default(view_81, [2, 48, 4, 32]);  view_81 = None
        permute_72 = torch.ops.aten.permute.default(view_82, [0, 2, 1, 3]);  view_82 = None
        clone_17 = torch.ops.aten.clone.default(permute_72, memory_format = torch.contiguous_format);  permute_72 = None
        view_83 = torch.ops.aten.view.default(clone_17, [8, 48, 32]);  clone_17 = None
        bmm_8 = torch.ops.aten.bmm.default(permute_73, view_83);  permute_73 = None
        bmm_9 = torch.ops.aten.bmm.default(view_83, permute_74);  view_83 = permute_74 = None
        view_84 = torch.ops.aten.view.default(bmm_8, [2, 4, 48, 32]);  bmm_8 = None
        view_85 = torch.ops.aten.view.default(bmm_9, [2, 4, 48, 48]);  bmm_9 = None
        convert_element_type_5 = torch.ops.prims.convert_element_type.default(gt_1, torch.float32);  gt_1 = None
        mul_91 = torch.ops.aten.mul.Tensor(convert_element_type_5, 1.1111111111111112);  convert_element_type_5 = None
        mul_92 = torch.ops.aten.mul.Tensor(view_85, mul_91);  view_85 = mul_91 = None
        expand_2 = torch.ops.aten.expand.default(ge, [2, -1, 48, 48]);  ge = None
        full_default = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        full_default_1 = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where = torch.ops.aten.where.self(expand_2, full_default_1, full_default);  expand_2 = full_default_1 = full_default = None
        view_11 = torch.ops.aten.view.default(bmm, [2, 4, 48, 48]);  bmm = None
        add_6 = torch.ops.aten.add.Tensor(view_11, where);  view_11 = where = None
        sub_1 = torch.ops.aten.sub.Tensor(add_6, amax);  add_6 = amax = None
        exp = torch.ops.aten.exp.default(sub_1);  sub_1 = None
        div = torch.ops.aten.div.Tensor(exp, sum_1);  exp = sum_1 = None
        full_default_2 = torch.ops.aten.full.default([2, 4, 48, 48], 0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_1 = torch.ops.aten.where.self(logical_not_1, full_default_2, div);  logical_not_1 = full_default_2 = div = None
        mul_93 = torch.ops.aten.mul.Tensor(mul_92, where_1);  mul_92 = None
        sum_30 = torch.ops.aten.sum.dim_IntList(mul_93, [-1], True)
        neg_1 = torch.ops.aten.neg.default(where_1);  where_1 = None
        fma_1 = torch.ops.prims.fma.default(neg_1, sum_30, mul_93);  neg_1 = sum_30 = mul_93 = None
        view_86 = torch.ops.aten.view.default(fma_1, [8, 48, 48]);  fma_1 = None
        bmm_10 = torch.ops.aten.bmm.default(permute_75, view_86);  permute_75 = None
        bmm_11 = torch.ops.aten.bmm.default(view_86, permute_76);  view_86 = permute_76 = None
        view_87 = torch.ops.aten.view.default(bmm_10, [2, 4, 32, 48]);  bmm_10 = None
        view_88 = torch.ops.aten.view.default(bmm_11, [2, 4, 48, 32]);  bmm_11 = None
        mul_94 = torch.ops.aten.mul.Scalar(view_87, 0.4204482076268573);  view_87 = None
        permute_77 = torch.ops.aten.permute.default(mul_94, [0, 1, 3, 2]);  mul_94 = None
        mul_95 = torch.ops.aten.mul.Scalar(view_88, 0.4204482076268573);  view_88 = None
        permute_78 = torch.ops.aten.permute.default(view_84, [0, 2, 1, 3]);  view_84 = None
        clone_19 = torch.ops.aten.clone.default(permute_78, memory_format = torch.contiguous_format);  permute_78 = None
        view_89 = torch.ops.aten.view.default(clone_19, [2, 48, 128]);  clone_19 = None
        view_90 = torch.ops.aten.view.default(view_89, [96, 128]);  view_89 = None
        permute_4 = torch.ops.aten.permute.default(primals_13, [1, 0]);  primals_13 = None
        permute_79 = torch.ops.aten.permute.default(permute_4, [1, 0]);  permute_4 = None
        mm_20 = torch.ops.aten.mm.default(view_90, permute_79);  permute_79 = None
        permute_80 = torch.ops.aten.permute.default(view_90, [1, 0])
        mm_21 = torch.ops.aten.mm.default(permute_80, view);  permute_80 = None
        sum_31 = torch.ops.aten.sum.dim_IntList(view_90, [0], True);  view_90 = None
        view_91 = torch.ops.aten.view.default(sum_31, [128]);  sum_31 = None
        view_92 = torch.ops.aten.view.default(mm_20, [2, 48, 128]);  mm_20 = None
        add_32 = torch.ops.aten.add.Tensor(mul_87, view_92);  mul_87 = view_92 = None
        permute_83 = torch.ops.aten.permute.default(permute_77, [0, 2, 1, 3]);  permute_77 = None
        view_93 = torch.ops.aten.view.default(permute_83, [2, 48, 128]);  permute_83 = None
        clone_20 = torch.ops.aten.clone.default(view_93, memory_format = torch.contiguous_format);  view_93 = None
        view_94 = torch.ops.aten.view.default(clone_20, [96, 128]);  clone_20 = None
        permute_2 = torch.ops.aten.permute.default(primals_11, [1, 0]);  primals_11 = None
        permute_84 = torch.ops.aten.permute.default(permute_2, [1, 0]);  permute_2 = None
        mm_22 = torch.ops.aten.mm.default(view_94, permute_84);  permute_84 = None
        permute_85 = torch.ops.aten.permute.default(view_94, [1, 0])
        mm_23 = torch.ops.aten.mm.default(permute_85, view);  permute_85 = None
        sum_32 = torch.ops.aten.sum.dim_IntList(view_94, [0], True);  view_94 = None
        view_95 = torch.ops.aten.view.default(sum_32, [128]);  sum_32 = None
        view_96 = torch.ops.aten.view.default(mm_22, [2, 48, 128]);  mm_22 = None
        add_33 = torch.ops.aten.add.Tensor(add_32, view_96);  add_32 = view_96 = None
        permute_88 = torch.ops.aten.permute.default(mul_95, [0, 2, 1, 3]);  mul_95 = None
        clone_21 = torch.ops.aten.clone.default(permute_88, memory_format = torch.contiguous_format);  permute_88 = None
        view_97 = torch.ops.aten.view.default(clone_21, [2, 48, 128]);  clone_21 = None
        view_98 = torch.ops.aten.view.default(view_97, [96, 128]);  view_97 = None
        permute = torch.ops.aten.permute.default(primals_9, [1, 0]);  primals_9 = None
        permute_89 = torch.ops.aten.permute.default(permute, [1, 0]);  permute = None
        mm_24 = torch.ops.aten.mm.default(view_98, permute_89);  permute_89 = None
        permute_90 = torch.ops.aten.permute.default(view_98, [1, 0])
        mm_25 = torch.ops.aten.mm.default(permute_90, view);  permute_90 = view = None
        sum_33 = torch.ops.aten.sum.dim_IntList(view_98, [0], True);  view_98 = None
        view_99 = torch.ops.aten.view.default(sum_33, [128]);  sum_33 = None
        view_100 = torch.ops.aten.view.default(mm_24, [2, 48, 128]);  mm_24 = None
        add_34 = torch.ops.aten.add.Tensor(add_33, view_100);  add_33 = view_100 = None
        convert_element_type_6 = torch.ops.prims.convert_element_type.default(gt, torch.float32);  gt = None
        mul_96 = torch.ops.aten.mul.Tensor(convert_element_type_6, 1.1111111111111112);  convert_element_type_6 = None
        mul_97 = torch.ops.aten.mul.Tensor(add_34, mul_96);  add_34 = mul_96 = None
        mul_99 = torch.ops.aten.mul.Tensor(mul_97, primals_7);  primals_7 = None
        mul_100 = torch.ops.aten.mul.Tensor(mul_99, 128)
        sum_34 = torch.ops.aten.sum.dim_IntList(mul_99, [2], True)
        mul_101 = torch.ops.aten.mul.Tensor(mul_99, mul);  mul_99 = None
        sum_35 = torch.ops.aten.sum.dim_IntList(mul_101, [2], True);  mul_101 = None
        mul_102 = torch.ops.aten.mul.Tensor(mul, sum_35);  sum_35 = None
        sub_21 = torch.ops.aten.sub.Tensor(mul_100, sum_34);  mul_100 = sum_34 = None
        sub_22 = torch.ops.aten.sub.Tensor(sub_21, mul_102);  sub_21 = mul_102 = None
        mul_103 = torch.ops.aten.mul.Tensor(div_6, sub_22);  div_6 = sub_22 = None
        mul_104 = torch.ops.aten.mul.Tensor(mul_97, mul);  mul = None
        sum_36 = torch.ops.aten.sum.dim_IntList(mul_104, [0, 1]);  mul_104 = None
        sum_37 = torch.ops.aten.sum.dim_IntList(mul_97, [0, 1]);  mul_97 = None
        sum_38 = torch.ops.aten.sum.dim_IntList(mul_103, [0], True)
        slice_1 = torch.ops.aten.slice.Tensor(primals_2, 1, 0, 48);  primals_2 = None
        ge_1 = torch.ops.aten.ge.Scalar(slice_1, 0)
        lt = torch.ops.aten.lt.Scalar(slice_1, 512)
        bitwise_and = torch.ops.aten.bitwise_and.Tensor(ge_1, lt);  ge_1 = lt = None
        ne = torch.ops.aten.ne.Scalar(slice_1, -1)
        bitwise_and_1 = torch.ops.aten.bitwise_and.Tensor(bitwise_and, ne);  bitwise_and = ne = None
        unsqueeze_3 = torch.ops.aten.unsqueeze.default(bitwise_and_1, -1);  bitwise_and_1 = None
        full_default_7 = torch.ops.aten.full.default([512, 128], 0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        _unsafe_masked_index_put_accumulate = torch.ops.aten._unsafe_masked_index_put_accumulate.default(full_default_7, unsqueeze_3, [slice_1], sum_38);  full_default_7 = unsqueeze_3 = slice_1 = sum_38 = None
        ge_2 = torch.ops.aten.ge.Scalar(expand_1, 0)
        lt_1 = torch.ops.aten.lt.Scalar(expand_1, 2)
        bitwise_and_2 = torch.ops.aten.bitwise_and.Tensor(ge_2, lt_1);  ge_2 = lt_1 = None
        ne_1 = torch.ops.aten.ne.Scalar(expand_1, -1)
        bitwise_and_3 = torch.ops.aten.bitwise_and.Tensor(bitwise_and_2, ne_1);  bitwise_and_2 = ne_1 = None
        unsqueeze_4 = torch.ops.aten.unsqueeze.default(bitwise_and_3, -1);  bitwise_and_3 = None
        full_default_8 = torch.ops.aten.full.default([2, 128], 0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        _unsafe_masked_index_put_accumulate_1 = torch.ops.aten._unsafe_masked_index_put_accumulate.default(full_default_8, unsqueeze_4, [expand_1], mul_103);  full_default_8 = unsqueeze_4 = expand_1 = None
        ge_3 = torch.ops.aten.ge.Scalar(primals_1, 0)
        lt_2 = torch.ops.aten.lt.Scalar(primals_1, 1000)
        bitwise_and_4 = torch.ops.aten.bitwise_and.Tensor(ge_3, lt_2);  ge_3 = lt_2 = None
        ne_2 = torch.ops.aten.ne.Scalar(primals_1, 0)
        bitwise_and_5 = torch.ops.aten.bitwise_and.Tensor(bitwise_and_4, ne_2);  bitwise_and_4 = ne_2 = None
        unsqueeze_5 = torch.ops.aten.unsqueeze.default(bitwise_and_5, -1);  bitwise_and_5 = None
        full_default_9 = torch.ops.aten.full.default([1000, 128], 0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        _unsafe_masked_index_put_accumulate_2 = torch.ops.aten._unsafe_masked_index_put_accumulate.default(full_default_9, unsqueeze_5, [primals_1], mul_103);  full_default_9 = unsqueeze_5 = primals_1 = mul_103 = None
        return (None, None, None, _unsafe_masked_index_put_accumulate_2, _unsafe_masked_index_put_accumulate_1, _unsafe_masked_index_put_accumulate, sum_36, sum_37, mm_25, view_99, mm_23, view_95, mm_21, view_91, mm_19, view_80, sum_27, sum_28, mm_17, view_77, mm_15, view_74, sum_21, sum_22, mm_13, view_71, mm_11, view_67, mm_9, view_63, mm_7, view_52, sum_12, sum_13, mm_5, view_49, mm_3, view_46, sum_6, sum_7, mm_1, view_44)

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
    buf22 = reader.storage(None, 12288, dtype_hint=torch.bool)
    reader.tensor(buf22, (2, 48, 128), dtype=torch.bool, is_leaf=True)  # gt
    buf23 = reader.storage(None, 48, dtype_hint=torch.bool)
    reader.tensor(buf23, (1, 1, 48, 1), dtype=torch.bool, is_leaf=True)  # ge
    buf24 = reader.storage(None, 49152)
    reader.tensor(buf24, (96, 128), is_leaf=True)  # view
    buf25 = reader.storage(None, 73728)
    reader.tensor(buf25, (8, 48, 48), is_leaf=True)  # bmm
    buf26 = reader.storage(None, 1536)
    reader.tensor(buf26, (2, 4, 48, 1), is_leaf=True)  # amax
    buf27 = reader.storage(None, 1536)
    reader.tensor(buf27, (2, 4, 48, 1), is_leaf=True)  # sum_1
    buf28 = reader.storage(None, 384, dtype_hint=torch.bool)
    reader.tensor(buf28, (2, 4, 48, 1), dtype=torch.bool, is_leaf=True)  # logical_not_1
    buf29 = reader.storage(None, 18432, dtype_hint=torch.bool)
    reader.tensor(buf29, (2, 4, 48, 48), dtype=torch.bool, is_leaf=True)  # gt_1
    buf30 = reader.storage(None, 49152)
    reader.tensor(buf30, (96, 128), is_leaf=True)  # view_16
    buf31 = reader.storage(None, 12288, dtype_hint=torch.bool)
    reader.tensor(buf31, (2, 48, 128), dtype=torch.bool, is_leaf=True)  # gt_2
    buf32 = reader.storage(None, 49152)
    reader.tensor(buf32, (2, 48, 128), is_leaf=True)  # mul_10
    buf33 = reader.storage(None, 49152)
    reader.tensor(buf33, (96, 128), is_leaf=True)  # view_18
    buf34 = reader.storage(None, 98304)
    reader.tensor(buf34, (96, 256), is_leaf=True)  # addmm_4
    buf35 = reader.storage(None, 98304)
    reader.tensor(buf35, (96, 256), is_leaf=True)  # view_20
    buf36 = reader.storage(None, 12288, dtype_hint=torch.bool)
    reader.tensor(buf36, (2, 48, 128), dtype=torch.bool, is_leaf=True)  # gt_3
    buf37 = reader.storage(None, 49152)
    reader.tensor(buf37, (2, 48, 128), is_leaf=True)  # mul_17
    buf38 = reader.storage(None, 49152)
    reader.tensor(buf38, (96, 128), is_leaf=True)  # view_22
    buf39 = reader.storage(None, 73728)
    reader.tensor(buf39, (2, 4, 48, 48), is_leaf=True)  # where_3
    buf40 = reader.storage(None, 18432, dtype_hint=torch.bool)
    reader.tensor(buf40, (2, 4, 48, 48), dtype=torch.bool, is_leaf=True)  # gt_4
    buf41 = reader.storage(None, 49152)
    reader.tensor(buf41, (96, 128), is_leaf=True)  # view_38
    buf42 = reader.storage(None, 12288, dtype_hint=torch.bool)
    reader.tensor(buf42, (2, 48, 128), dtype=torch.bool, is_leaf=True)  # gt_5
    buf43 = reader.storage(None, 49152)
    reader.tensor(buf43, (2, 48, 128), is_leaf=True)  # mul_25
    buf44 = reader.storage(None, 49152)
    reader.tensor(buf44, (96, 128), is_leaf=True)  # view_40
    buf45 = reader.storage(None, 98304)
    reader.tensor(buf45, (96, 256), is_leaf=True)  # addmm_10
    buf46 = reader.storage(None, 98304)
    reader.tensor(buf46, (96, 256), is_leaf=True)  # view_42
    buf47 = reader.storage(None, 12288, dtype_hint=torch.bool)
    reader.tensor(buf47, (2, 48, 128), dtype=torch.bool, is_leaf=True)  # gt_6
    buf48 = reader.storage(None, 49152)
    reader.tensor(buf48, (2, 48, 128), is_leaf=True)  # mul_32
    buf49 = reader.storage(None, 49152)
    reader.tensor(buf49, (2, 128), (6144, 1), is_leaf=True)  # select
    buf50 = reader.storage(None, 1024)
    reader.tensor(buf50, (2, 128), is_leaf=True)  # tanh
    buf51 = reader.storage(None, 384)
    reader.tensor(buf51, (2, 48, 1), is_leaf=True)  # div_2
    buf52 = reader.storage(None, 384)
    reader.tensor(buf52, (2, 48, 1), is_leaf=True)  # div_3
    buf53 = reader.storage(None, 73728)
    reader.tensor(buf53, (8, 48, 48), (2304, 1, 48), is_leaf=True)  # permute_40
    buf54 = reader.storage(None, 49152)
    reader.tensor(buf54, (8, 32, 48), (1536, 1, 32), is_leaf=True)  # permute_41
    buf55 = reader.storage(None, 49152)
    reader.tensor(buf55, (8, 32, 48), (1536, 1, 32), is_leaf=True)  # permute_42
    buf56 = reader.storage(None, 49152)
    reader.tensor(buf56, (8, 48, 32), (1536, 1, 48), is_leaf=True)  # permute_43
    buf57 = reader.storage(None, 384)
    reader.tensor(buf57, (2, 48, 1), is_leaf=True)  # div_4
    buf58 = reader.storage(None, 384)
    reader.tensor(buf58, (2, 48, 1), is_leaf=True)  # div_5
    buf59 = reader.storage(None, 73728)
    reader.tensor(buf59, (8, 48, 48), (2304, 1, 48), is_leaf=True)  # permute_73
    buf60 = reader.storage(None, 49152)
    reader.tensor(buf60, (8, 32, 48), (1536, 1, 32), is_leaf=True)  # permute_74
    buf61 = reader.storage(None, 49152)
    reader.tensor(buf61, (8, 32, 48), (1536, 1, 32), is_leaf=True)  # permute_75
    buf62 = reader.storage(None, 49152)
    reader.tensor(buf62, (8, 48, 32), (1536, 1, 48), is_leaf=True)  # permute_76
    buf63 = reader.storage(None, 384)
    reader.tensor(buf63, (2, 48, 1), is_leaf=True)  # div_6
    buf64 = reader.storage(None, 49152)
    reader.tensor(buf64, (2, 48, 128), is_leaf=True)  # tangents_1
    buf65 = reader.storage(None, 1024)
    reader.tensor(buf65, (2, 128), is_leaf=True)  # tangents_2
load_args._version = 0
mod = Repro()
if __name__ == '__main__':
    from torch._dynamo.repro.after_aot import run_repro
    with torch.no_grad():
        run_repro(mod, load_args, accuracy=False, command='run', save_dir=None, tracing_mode='real', check_str=None)
        # To run it separately, do 
        # mod, args = run_repro(mod, load_args, accuracy=False, command='get_args', save_dir=None, tracing_mode='real', check_str=None)
        # mod(*args)
