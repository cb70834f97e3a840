s39 = 20
s72 = 6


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



    def forward(self, primals_2, primals_3, mul_22, mul_60, primals_4, primals_5, primals_7, primals_9, primals_11, primals_13, primals_15, primals_17, primals_19, primals_21, primals_23, primals_25, primals_27, primals_29, embedding, getitem_1, rsqrt, view, bmm, div_1, view_12, addmm_1, getitem_6, rsqrt_1, view_14, addmm_2, view_16, mul_332, view_18, bmm_2, div_3, view_30, mul_607, view_32, addmm_6, view_34, mul_661, sigmoid, le, div_4, permute_37, permute_38, permute_39, div_6, permute_62, permute_63, permute_64, tangents_1):
        sub_241 = torch.ops.aten.sub.Tensor(1, sigmoid)
        mul_670 = torch.ops.aten.mul.Tensor(sigmoid, sub_241);  sigmoid = sub_241 = None
        mul_671 = torch.ops.aten.mul.Tensor(tangents_1, mul_670);  tangents_1 = mul_670 = None
        permute_18 = torch.ops.aten.permute.default(primals_29, [1, 0]);  primals_29 = None
        permute_19 = torch.ops.aten.permute.default(permute_18, [1, 0]);  permute_18 = None
        mm = torch.ops.aten.mm.default(mul_671, permute_19);  permute_19 = None
        permute_20 = torch.ops.aten.permute.default(mul_671, [1, 0])
        mm_1 = torch.ops.aten.mm.default(permute_20, mul_661);  permute_20 = mul_661 = None
        sum_4 = torch.ops.aten.sum.dim_IntList(mul_671, [0], True);  mul_671 = None
        view_36 = torch.ops.aten.view.default(sum_4, [50]);  sum_4 = None
        mul_672 = torch.ops.aten.mul.Tensor(mm, 0.05);  mm = None
        unsqueeze = torch.ops.aten.unsqueeze.default(mul_672, 1);  mul_672 = None
        expand_8 = torch.ops.aten.expand.default(unsqueeze, [primals_2, primals_3, 32]);  unsqueeze = None
        full_default = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where = torch.ops.aten.where.self(le, full_default, expand_8);  le = full_default = expand_8 = None
        view_37 = torch.ops.aten.view.default(where, [mul_22, 32])
        permute_17 = torch.ops.aten.permute.default(primals_27, [1, 0]);  primals_27 = None
        permute_23 = torch.ops.aten.permute.default(permute_17, [1, 0]);  permute_17 = None
        mm_2 = torch.ops.aten.mm.default(view_37, permute_23);  permute_23 = None
        permute_24 = torch.ops.aten.permute.default(view_37, [1, 0])
        mm_3 = torch.ops.aten.mm.default(permute_24, view_34);  permute_24 = view_34 = None
        sum_5 = torch.ops.aten.sum.dim_IntList(view_37, [0], True);  view_37 = None
        view_38 = torch.ops.aten.view.default(sum_5, [32]);  sum_5 = None
        view_39 = torch.ops.aten.view.default(mm_2, [primals_2, primals_3, 128]);  mm_2 = None
        view_33 = torch.ops.aten.view.default(addmm_6, [primals_2, primals_3, 128]);  addmm_6 = None
        mul_631 = torch.ops.aten.mul.Tensor(view_33, 0.7071067811865476)
        erf_1 = torch.ops.aten.erf.default(mul_631);  mul_631 = None
        add_470 = torch.ops.aten.add.Tensor(erf_1, 1);  erf_1 = None
        mul_674 = torch.ops.aten.mul.Tensor(add_470, 0.5);  add_470 = None
        mul_675 = torch.ops.aten.mul.Tensor(view_33, view_33)
        mul_676 = torch.ops.aten.mul.Tensor(mul_675, -0.5);  mul_675 = None
        exp_2 = torch.ops.aten.exp.default(mul_676);  mul_676 = None
        mul_677 = torch.ops.aten.mul.Tensor(exp_2, 0.3989422804014327);  exp_2 = None
        mul_678 = torch.ops.aten.mul.Tensor(view_33, mul_677);  view_33 = mul_677 = None
        add_514 = torch.ops.aten.add.Tensor(mul_674, mul_678);  mul_674 = mul_678 = None
        mul_679 = torch.ops.aten.mul.Tensor(view_39, add_514);  view_39 = add_514 = None
        view_40 = torch.ops.aten.view.default(mul_679, [mul_22, 128]);  mul_679 = None
        permute_16 = torch.ops.aten.permute.default(primals_25, [1, 0]);  primals_25 = None
        permute_27 = torch.ops.aten.permute.default(permute_16, [1, 0]);  permute_16 = None
        mm_4 = torch.ops.aten.mm.default(view_40, permute_27);  permute_27 = None
        permute_28 = torch.ops.aten.permute.default(view_40, [1, 0])
        mm_5 = torch.ops.aten.mm.default(permute_28, view_32);  permute_28 = view_32 = None
        sum_6 = torch.ops.aten.sum.dim_IntList(view_40, [0], True);  view_40 = None
        view_41 = torch.ops.aten.view.default(sum_6, [128]);  sum_6 = None
        view_42 = torch.ops.aten.view.default(mm_4, [primals_2, primals_3, 32]);  mm_4 = None
        mul_681 = torch.ops.aten.mul.Tensor(view_42, primals_23);  primals_23 = None
        mul_682 = torch.ops.aten.mul.Tensor(mul_681, 32)
        sum_7 = torch.ops.aten.sum.dim_IntList(mul_681, [2], True)
        mul_683 = torch.ops.aten.mul.Tensor(mul_681, mul_607);  mul_681 = None
        sum_8 = torch.ops.aten.sum.dim_IntList(mul_683, [2], True);  mul_683 = None
        mul_684 = torch.ops.aten.mul.Tensor(mul_607, sum_8);  sum_8 = None
        sub_243 = torch.ops.aten.sub.Tensor(mul_682, sum_7);  mul_682 = sum_7 = None
        sub_244 = torch.ops.aten.sub.Tensor(sub_243, mul_684);  sub_243 = mul_684 = None
        mul_685 = torch.ops.aten.mul.Tensor(div_4, sub_244);  div_4 = sub_244 = None
        mul_686 = torch.ops.aten.mul.Tensor(view_42, mul_607);  mul_607 = None
        sum_9 = torch.ops.aten.sum.dim_IntList(mul_686, [0, 1]);  mul_686 = None
        sum_10 = torch.ops.aten.sum.dim_IntList(view_42, [0, 1]);  view_42 = None
        add_515 = torch.ops.aten.add.Tensor(where, mul_685);  where = mul_685 = None
        view_43 = torch.ops.aten.view.default(add_515, [mul_22, 32])
        permute_15 = torch.ops.aten.permute.default(primals_21, [1, 0]);  primals_21 = None
        permute_31 = torch.ops.aten.permute.default(permute_15, [1, 0]);  permute_15 = None
        mm_6 = torch.ops.aten.mm.default(view_43, permute_31);  permute_31 = None
        permute_32 = torch.ops.aten.permute.default(view_43, [1, 0])
        mm_7 = torch.ops.aten.mm.default(permute_32, view_30);  permute_32 = view_30 = None
        sum_11 = torch.ops.aten.sum.dim_IntList(view_43, [0], True);  view_43 = None
        view_44 = torch.ops.aten.view.default(sum_11, [32]);  sum_11 = None
        view_45 = torch.ops.aten.view.default(mm_6, [primals_2, primals_3, 32]);  mm_6 = None
        view_46 = torch.ops.aten.view.default(view_45, [primals_2, primals_3, 4, 8]);  view_45 = None
        permute_35 = torch.ops.aten.permute.default(view_46, [0, 2, 1, 3]);  view_46 = None
        clone_8 = torch.ops.aten.clone.default(permute_35, memory_format = torch.contiguous_format);  permute_35 = None
        view_47 = torch.ops.aten.view.default(clone_8, [mul_60, primals_3, 8]);  clone_8 = None
        expand_6 = torch.ops.aten.expand.default(div_3, [primals_2, 4, primals_3, primals_3])
        view_26 = torch.ops.aten.view.default(expand_6, [mul_60, primals_3, primals_3]);  expand_6 = None
        permute_36 = torch.ops.aten.permute.default(view_26, [0, 2, 1]);  view_26 = None
        bmm_4 = torch.ops.aten.bmm.default(permute_36, view_47);  permute_36 = None
        bmm_5 = torch.ops.aten.bmm.default(view_47, permute_37);  view_47 = permute_37 = None
        view_48 = torch.ops.aten.view.default(bmm_4, [primals_2, 4, primals_3, 8]);  bmm_4 = None
        view_49 = torch.ops.aten.view.default(bmm_5, [primals_2, 4, primals_3, primals_3]);  bmm_5 = None
        mul_687 = torch.ops.aten.mul.Tensor(view_49, div_3);  view_49 = None
        sum_12 = torch.ops.aten.sum.dim_IntList(mul_687, [-1], True)
        neg = torch.ops.aten.neg.default(div_3);  div_3 = None
        fma = torch.ops.prims.fma.default(neg, sum_12, mul_687);  neg = sum_12 = mul_687 = None
        mul_688 = torch.ops.aten.mul.Tensor(fma, 4);  fma = None
        view_25 = torch.ops.aten.view.default(bmm_2, [primals_2, 4, primals_3, primals_3]);  bmm_2 = None
        div_2 = torch.ops.aten.div.Tensor(view_25, 8);  view_25 = None
        tanh_1 = torch.ops.aten.tanh.default(div_2);  div_2 = None
        mul_689 = torch.ops.aten.mul.Tensor(tanh_1, tanh_1);  tanh_1 = None
        sub_245 = torch.ops.aten.sub.Tensor(1, mul_689);  mul_689 = None
        mul_690 = torch.ops.aten.mul.Tensor(mul_688, sub_245);  mul_688 = sub_245 = None
        div_5 = torch.ops.aten.div.Tensor(mul_690, 8);  mul_690 = None
        view_50 = torch.ops.aten.view.default(div_5, [mul_60, primals_3, primals_3]);  div_5 = None
        bmm_6 = torch.ops.aten.bmm.default(permute_38, view_50);  permute_38 = None
        bmm_7 = torch.ops.aten.bmm.default(view_50, permute_39);  view_50 = permute_39 = None
        view_51 = torch.ops.aten.view.default(bmm_6, [primals_2, 4, 8, primals_3]);  bmm_6 = None
        view_52 = torch.ops.aten.view.default(bmm_7, [primals_2, 4, primals_3, 8]);  bmm_7 = None
        permute_40 = torch.ops.aten.permute.default(view_51, [0, 1, 3, 2]);  view_51 = None
        permute_41 = torch.ops.aten.permute.default(view_48, [0, 2, 1, 3]);  view_48 = None
        clone_9 = torch.ops.aten.clone.default(permute_41, memory_format = torch.contiguous_format);  permute_41 = None
        view_53 = torch.ops.aten.view.default(clone_9, [primals_2, primals_3, 32]);  clone_9 = None
        permute_42 = torch.ops.aten.permute.default(permute_40, [0, 2, 1, 3]);  permute_40 = None
        view_54 = torch.ops.aten.view.default(permute_42, [primals_2, primals_3, 32]);  permute_42 = None
        permute_43 = torch.ops.aten.permute.default(view_52, [0, 2, 1, 3]);  view_52 = None
        clone_10 = torch.ops.aten.clone.default(permute_43, memory_format = torch.contiguous_format);  permute_43 = None
        view_55 = torch.ops.aten.view.default(clone_10, [primals_2, primals_3, 32]);  clone_10 = None
        cat = torch.ops.aten.cat.default([view_55, view_54, view_53], 2);  view_55 = view_54 = view_53 = None
        view_56 = torch.ops.aten.view.default(cat, [mul_22, 96]);  cat = None
        permute_9 = torch.ops.aten.permute.default(primals_19, [1, 0]);  primals_19 = None
        permute_44 = torch.ops.aten.permute.default(permute_9, [1, 0]);  permute_9 = None
        mm_8 = torch.ops.aten.mm.default(view_56, permute_44);  permute_44 = None
        permute_45 = torch.ops.aten.permute.default(view_56, [1, 0])
        mm_9 = torch.ops.aten.mm.default(permute_45, view_18);  permute_45 = view_18 = None
        sum_13 = torch.ops.aten.sum.dim_IntList(view_56, [0], True);  view_56 = None
        view_57 = torch.ops.aten.view.default(sum_13, [96]);  sum_13 = None
        view_58 = torch.ops.aten.view.default(mm_8, [primals_2, primals_3, 32]);  mm_8 = None
        mul_692 = torch.ops.aten.mul.Tensor(view_58, primals_17);  primals_17 = None
        mul_693 = torch.ops.aten.mul.Tensor(mul_692, 32)
        sum_14 = torch.ops.aten.sum.dim_IntList(mul_692, [2], True)
        mul_694 = torch.ops.aten.mul.Tensor(mul_692, mul_332);  mul_692 = None
        sum_15 = torch.ops.aten.sum.dim_IntList(mul_694, [2], True);  mul_694 = None
        mul_695 = torch.ops.aten.mul.Tensor(mul_332, sum_15);  sum_15 = None
        sub_247 = torch.ops.aten.sub.Tensor(mul_693, sum_14);  mul_693 = sum_14 = None
        sub_248 = torch.ops.aten.sub.Tensor(sub_247, mul_695);  sub_247 = mul_695 = None
        mul_696 = torch.ops.aten.mul.Tensor(div_6, sub_248);  div_6 = sub_248 = None
        mul_697 = torch.ops.aten.mul.Tensor(view_58, mul_332);  mul_332 = None
        sum_16 = torch.ops.aten.sum.dim_IntList(mul_697, [0, 1]);  mul_697 = None
        sum_17 = torch.ops.aten.sum.dim_IntList(view_58, [0, 1]);  view_58 = None
        add_516 = torch.ops.aten.add.Tensor(add_515, mul_696);  add_515 = mul_696 = None
        view_59 = torch.ops.aten.view.default(add_516, [mul_22, 32])
        permute_8 = torch.ops.aten.permute.default(primals_15, [1, 0]);  primals_15 = None
        permute_48 = torch.ops.aten.permute.default(permute_8, [1, 0]);  permute_8 = None
        mm_10 = torch.ops.aten.mm.default(view_59, permute_48);  permute_48 = None
        permute_49 = torch.ops.aten.permute.default(view_59, [1, 0])
        mm_11 = torch.ops.aten.mm.default(permute_49, view_16);  permute_49 = view_16 = None
        sum_18 = torch.ops.aten.sum.dim_IntList(view_59, [0], True);  view_59 = None
        view_60 = torch.ops.aten.view.default(sum_18, [32]);  sum_18 = None
        view_61 = torch.ops.aten.view.default(mm_10, [primals_2, primals_3, 128]);  mm_10 = None
        view_15 = torch.ops.aten.view.default(addmm_2, [primals_2, primals_3, 128]);  addmm_2 = None
        mul_306 = torch.ops.aten.mul.Tensor(view_15, 0.7071067811865476)
        erf = torch.ops.aten.erf.default(mul_306);  mul_306 = None
        add_227 = torch.ops.aten.add.Tensor(erf, 1);  erf = None
        mul_699 = torch.ops.aten.mul.Tensor(add_227, 0.5);  add_227 = None
        mul_700 = torch.ops.aten.mul.Tensor(view_15, view_15)
        mul_701 = torch.ops.aten.mul.Tensor(mul_700, -0.5);  mul_700 = None
        exp_3 = torch.ops.aten.exp.default(mul_701);  mul_701 = None
        mul_702 = torch.ops.aten.mul.Tensor(exp_3, 0.3989422804014327);  exp_3 = None
        mul_703 = torch.ops.aten.mul.Tensor(view_15, mul_702);  view_15 = mul_702 = None
        add_518 = torch.ops.aten.add.Tensor(mul_699, mul_703);  mul_699 = mul_703 = None
        mul_704 = torch.ops.aten.mul.Tensor(view_61, add_518);  view_61 = add_518 = None
        view_62 = torch.ops.aten.view.default(mul_704, [mul_22, 128]);  mul_704 = None
        permute_7 = torch.ops.aten.permute.default(primals_13, [1, 0]);  primals_13 = None
        permute_52 = torch.ops.aten.permute.default(permute_7, [1, 0]);  permute_7 = None
        mm_12 = torch.ops.aten.mm.default(view_62, permute_52);  permute_52 = None
        permute_53 = torch.ops.aten.permute.default(view_62, [1, 0])
        mm_13 = torch.ops.aten.mm.default(permute_53, view_14);  permute_53 = view_14 = None
        sum_19 = torch.ops.aten.sum.dim_IntList(view_62, [0], True);  view_62 = None
        view_63 = torch.ops.aten.view.default(sum_19, [128]);  sum_19 = None
        view_64 = torch.ops.aten.view.default(mm_12, [primals_2, primals_3, 32]);  mm_12 = None
        mul_706 = torch.ops.aten.mul.Tensor(view_64, primals_11);  primals_11 = None
        mul_707 = torch.ops.aten.mul.Tensor(mul_706, 32)
        sum_20 = torch.ops.aten.sum.dim_IntList(mul_706, [2], True)
        view_13 = torch.ops.aten.view.default(addmm_1, [primals_2, primals_3, 32]);  addmm_1 = None
        add_198 = torch.ops.aten.add.Tensor(embedding, view_13);  view_13 = None
        sub_98 = torch.ops.aten.sub.Tensor(add_198, getitem_6);  add_198 = getitem_6 = None
        mul_282 = torch.ops.aten.mul.Tensor(sub_98, rsqrt_1);  sub_98 = None
        mul_708 = torch.ops.aten.mul.Tensor(mul_706, mul_282);  mul_706 = None
        sum_21 = torch.ops.aten.sum.dim_IntList(mul_708, [2], True);  mul_708 = None
        mul_709 = torch.ops.aten.mul.Tensor(mul_282, sum_21);  sum_21 = None
        sub_250 = torch.ops.aten.sub.Tensor(mul_707, sum_20);  mul_707 = sum_20 = None
        sub_251 = torch.ops.aten.sub.Tensor(sub_250, mul_709);  sub_250 = mul_709 = None
        div_7 = torch.ops.aten.div.Tensor(rsqrt_1, 32);  rsqrt_1 = None
        mul_710 = torch.ops.aten.mul.Tensor(div_7, sub_251);  div_7 = sub_251 = None
        mul_711 = torch.ops.aten.mul.Tensor(view_64, mul_282);  mul_282 = None
        sum_22 = torch.ops.aten.sum.dim_IntList(mul_711, [0, 1]);  mul_711 = None
        sum_23 = torch.ops.aten.sum.dim_IntList(view_64, [0, 1]);  view_64 = None
        add_519 = torch.ops.aten.add.Tensor(add_516, mul_710);  add_516 = mul_710 = None
        view_65 = torch.ops.aten.view.default(add_519, [mul_22, 32])
        permute_6 = torch.ops.aten.permute.default(primals_9, [1, 0]);  primals_9 = None
        permute_56 = torch.ops.aten.permute.default(permute_6, [1, 0]);  permute_6 = None
        mm_14 = torch.ops.aten.mm.default(view_65, permute_56);  permute_56 = None
        permute_57 = torch.ops.aten.permute.default(view_65, [1, 0])
        mm_15 = torch.ops.aten.mm.default(permute_57, view_12);  permute_57 = view_12 = None
        sum_24 = torch.ops.aten.sum.dim_IntList(view_65, [0], True);  view_65 = None
        view_66 = torch.ops.aten.view.default(sum_24, [32]);  sum_24 = None
        view_67 = torch.ops.aten.view.default(mm_14, [primals_2, primals_3, 32]);  mm_14 = None
        view_68 = torch.ops.aten.view.default(view_67, [primals_2, primals_3, 4, 8]);  view_67 = None
        permute_60 = torch.ops.aten.permute.default(view_68, [0, 2, 1, 3]);  view_68 = None
        clone_11 = torch.ops.aten.clone.default(permute_60, memory_format = torch.contiguous_format);  permute_60 = None
        view_69 = torch.ops.aten.view.default(clone_11, [mul_60, primals_3, 8]);  clone_11 = None
        expand_2 = torch.ops.aten.expand.default(div_1, [primals_2, 4, primals_3, primals_3])
        view_8 = torch.ops.aten.view.default(expand_2, [mul_60, primals_3, primals_3]);  expand_2 = None
        permute_61 = torch.ops.aten.permute.default(view_8, [0, 2, 1]);  view_8 = None
        bmm_8 = torch.ops.aten.bmm.default(permute_61, view_69);  permute_61 = None
        bmm_9 = torch.ops.aten.bmm.default(view_69, permute_62);  view_69 = permute_62 = None
        view_70 = torch.ops.aten.view.default(bmm_8, [primals_2, 4, primals_3, 8]);  bmm_8 = None
        view_71 = torch.ops.aten.view.default(bmm_9, [primals_2, 4, primals_3, primals_3]);  bmm_9 = None
        mul_712 = torch.ops.aten.mul.Tensor(view_71, div_1);  view_71 = None
        sum_25 = torch.ops.aten.sum.dim_IntList(mul_712, [-1], True)
        neg_1 = torch.ops.aten.neg.default(div_1);  div_1 = None
        fma_1 = torch.ops.prims.fma.default(neg_1, sum_25, mul_712);  neg_1 = sum_25 = mul_712 = None
        mul_713 = torch.ops.aten.mul.Tensor(fma_1, 4);  fma_1 = None
        view_7 = torch.ops.aten.view.default(bmm, [primals_2, 4, primals_3, primals_3]);  bmm = None
        div = torch.ops.aten.div.Tensor(view_7, 8);  view_7 = None
        tanh = torch.ops.aten.tanh.default(div);  div = None
        mul_714 = torch.ops.aten.mul.Tensor(tanh, tanh);  tanh = None
        sub_252 = torch.ops.aten.sub.Tensor(1, mul_714);  mul_714 = None
        mul_715 = torch.ops.aten.mul.Tensor(mul_713, sub_252);  mul_713 = sub_252 = None
        div_8 = torch.ops.aten.div.Tensor(mul_715, 8);  mul_715 = None
        view_72 = torch.ops.aten.view.default(div_8, [mul_60, primals_3, primals_3]);  div_8 = mul_60 = None
        bmm_10 = torch.ops.aten.bmm.default(permute_63, view_72);  permute_63 = None
        bmm_11 = torch.ops.aten.bmm.default(view_72, permute_64);  view_72 = permute_64 = None
        view_73 = torch.ops.aten.view.default(bmm_10, [primals_2, 4, 8, primals_3]);  bmm_10 = None
        view_74 = torch.ops.aten.view.default(bmm_11, [primals_2, 4, primals_3, 8]);  bmm_11 = None
        permute_65 = torch.ops.aten.permute.default(view_73, [0, 1, 3, 2]);  view_73 = None
        permute_66 = torch.ops.aten.permute.default(view_70, [0, 2, 1, 3]);  view_70 = None
        clone_12 = torch.ops.aten.clone.default(permute_66, memory_format = torch.contiguous_format);  permute_66 = None
        view_75 = torch.ops.aten.view.default(clone_12, [primals_2, primals_3, 32]);  clone_12 = None
        permute_67 = torch.ops.aten.permute.default(permute_65, [0, 2, 1, 3]);  permute_65 = None
        view_76 = torch.ops.aten.view.default(permute_67, [primals_2, primals_3, 32]);  permute_67 = None
        permute_68 = torch.ops.aten.permute.default(view_74, [0, 2, 1, 3]);  view_74 = None
        clone_13 = torch.ops.aten.clone.default(permute_68, memory_format = torch.contiguous_format);  permute_68 = None
        view_77 = torch.ops.aten.view.default(clone_13, [primals_2, primals_3, 32]);  clone_13 = None
        cat_1 = torch.ops.aten.cat.default([view_77, view_76, view_75], 2);  view_77 = view_76 = view_75 = None
        view_78 = torch.ops.aten.view.default(cat_1, [mul_22, 96]);  cat_1 = mul_22 = None
        permute = torch.ops.aten.permute.default(primals_7, [1, 0]);  primals_7 = None
        permute_69 = torch.ops.aten.permute.default(permute, [1, 0]);  permute = None
        mm_16 = torch.ops.aten.mm.default(view_78, permute_69);  permute_69 = None
        permute_70 = torch.ops.aten.permute.default(view_78, [1, 0])
        mm_17 = torch.ops.aten.mm.default(permute_70, view);  permute_70 = view = None
        sum_26 = torch.ops.aten.sum.dim_IntList(view_78, [0], True);  view_78 = None
        view_79 = torch.ops.aten.view.default(sum_26, [96]);  sum_26 = None
        view_80 = torch.ops.aten.view.default(mm_16, [primals_2, primals_3, 32]);  mm_16 = primals_2 = primals_3 = None
        mul_717 = torch.ops.aten.mul.Tensor(view_80, primals_5);  primals_5 = None
        mul_718 = torch.ops.aten.mul.Tensor(mul_717, 32)
        sum_27 = torch.ops.aten.sum.dim_IntList(mul_717, [2], True)
        sub_2 = torch.ops.aten.sub.Tensor(embedding, getitem_1);  embedding = getitem_1 = None
        mul_7 = torch.ops.aten.mul.Tensor(sub_2, rsqrt);  sub_2 = None
        mul_719 = torch.ops.aten.mul.Tensor(mul_717, mul_7);  mul_717 = None
        sum_28 = torch.ops.aten.sum.dim_IntList(mul_719, [2], True);  mul_719 = None
        mul_720 = torch.ops.aten.mul.Tensor(mul_7, sum_28);  sum_28 = None
        sub_254 = torch.ops.aten.sub.Tensor(mul_718, sum_27);  mul_718 = sum_27 = None
        sub_255 = torch.ops.aten.sub.Tensor(sub_254, mul_720);  sub_254 = mul_720 = None
        div_9 = torch.ops.aten.div.Tensor(rsqrt, 32);  rsqrt = None
        mul_721 = torch.ops.aten.mul.Tensor(div_9, sub_255);  div_9 = sub_255 = None
        mul_722 = torch.ops.aten.mul.Tensor(view_80, mul_7);  mul_7 = None
        sum_29 = torch.ops.aten.sum.dim_IntList(mul_722, [0, 1]);  mul_722 = None
        sum_30 = torch.ops.aten.sum.dim_IntList(view_80, [0, 1]);  view_80 = None
        add_520 = torch.ops.aten.add.Tensor(add_519, mul_721);  add_519 = mul_721 = None
        ge = torch.ops.aten.ge.Scalar(primals_4, 0)
        lt_44 = torch.ops.aten.lt.Scalar(primals_4, 500)
        bitwise_and = torch.ops.aten.bitwise_and.Tensor(ge, lt_44);  ge = lt_44 = None
        ne_104 = torch.ops.aten.ne.Scalar(primals_4, -1)
        bitwise_and_1 = torch.ops.aten.bitwise_and.Tensor(bitwise_and, ne_104);  bitwise_and = ne_104 = None
        unsqueeze_1 = torch.ops.aten.unsqueeze.default(bitwise_and_1, -1);  bitwise_and_1 = None
        full_default_1 = torch.ops.aten.full.default([500, 32], 0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        _unsafe_masked_index_put_accumulate = torch.ops.aten._unsafe_masked_index_put_accumulate.default(full_default_1, unsqueeze_1, [primals_4], add_520);  full_default_1 = unsqueeze_1 = primals_4 = add_520 = None
        return (_unsafe_masked_index_put_accumulate, None, None, None, sum_29, sum_30, mm_17, view_79, mm_15, view_66, sum_22, sum_23, mm_13, view_63, mm_11, view_60, sum_16, sum_17, mm_9, view_57, mm_7, view_44, sum_9, sum_10, mm_5, view_41, mm_3, view_38, mm_1, view_36)

def load_args(reader):
    reader.symint(6, expr='s72')  # primals_2
    reader.symint(20, expr='s39')  # primals_3
    reader.symint(120, expr='s39*s72')  # mul_22
    reader.symint(24, expr='4*s72')  # mul_60
    buf0 = reader.storage(None, 8*s39*(s72 - 1) + 8*s39, dtype_hint=torch.int64)
    reader.tensor(buf0, (s72, s39), dtype=torch.int64, is_leaf=True)  # primals_4
    buf1 = reader.storage(None, 128)
    reader.tensor(buf1, (32,), is_leaf=True)  # primals_5
    buf2 = reader.storage(None, 12288)
    reader.tensor(buf2, (96, 32), is_leaf=True)  # primals_7
    buf3 = reader.storage(None, 4096)
    reader.tensor(buf3, (32, 32), is_leaf=True)  # primals_9
    buf4 = reader.storage(None, 128)
    reader.tensor(buf4, (32,), is_leaf=True)  # primals_11
    buf5 = reader.storage(None, 16384)
    reader.tensor(buf5, (128, 32), is_leaf=True)  # primals_13
    buf6 = reader.storage(None, 16384)
    reader.tensor(buf6, (32, 128), is_leaf=True)  # primals_15
    buf7 = reader.storage(None, 128)
    reader.tensor(buf7, (32,), is_leaf=True)  # primals_17
    buf8 = reader.storage(None, 12288)
    reader.tensor(buf8, (96, 32), is_leaf=True)  # primals_19
    buf9 = reader.storage(None, 4096)
    reader.tensor(buf9, (32, 32), is_leaf=True)  # primals_21
    buf10 = reader.storage(None, 128)
    reader.tensor(buf10, (32,), is_leaf=True)  # primals_23
    buf11 = reader.storage(None, 16384)
    reader.tensor(buf11, (128, 32), is_leaf=True)  # primals_25
    buf12 = reader.storage(None, 16384)
    reader.tensor(buf12, (32, 128), is_leaf=True)  # primals_27
    buf13 = reader.storage(None, 6400)
    reader.tensor(buf13, (50, 32), is_leaf=True)  # primals_29
    buf14 = reader.storage(None, 128*s39*(s72 - 1) + 128*s39)
    reader.tensor(buf14, (s72, s39, 32), is_leaf=True)  # embedding
    buf15 = reader.storage(None, 4*s39*(s72 - 1) + 4*s39)
    reader.tensor(buf15, (s72, s39, 1), is_leaf=True)  # getitem_1
    buf16 = reader.storage(None, 4*s39*(s72 - 1) + 4*s39)
    reader.tensor(buf16, (s72, s39, 1), is_leaf=True)  # rsqrt
    buf17 = reader.storage(None, 128*s39*(s72 - 1) + 128*s39)
    reader.tensor(buf17, (s39*s72, 32), is_leaf=True)  # view
    buf18 = reader.storage(None, 4*s39**2*(4*s72 - 1) + 4*s39*(s39 - 1) + 4*s39)
    reader.tensor(buf18, (4*s72, s39, s39), is_leaf=True)  # bmm
    buf19 = reader.storage(None, 16*s39**2*s72)
    reader.tensor(buf19, (s72, 4, s39, s39), is_leaf=True)  # div_1
    buf20 = reader.storage(None, 128*s39*(s72 - 1) + 128*s39)
    reader.tensor(buf20, (s39*s72, 32), is_leaf=True)  # view_12
    buf21 = reader.storage(None, 128*s39*s72)
    reader.tensor(buf21, (s39*s72, 32), is_leaf=True)  # addmm_1
    buf22 = reader.storage(None, 4*s39*(s72 - 1) + 4*s39)
    reader.tensor(buf22, (s72, s39, 1), is_leaf=True)  # getitem_6
    buf23 = reader.storage(None, 4*s39*(s72 - 1) + 4*s39)
    reader.tensor(buf23, (s72, s39, 1), is_leaf=True)  # rsqrt_1
    buf24 = reader.storage(None, 128*s39*(s72 - 1) + 128*s39)
    reader.tensor(buf24, (s39*s72, 32), is_leaf=True)  # view_14
    buf25 = reader.storage(None, 512*s39*s72)
    reader.tensor(buf25, (s39*s72, 128), is_leaf=True)  # addmm_2
    buf26 = reader.storage(None, 512*s39*s72)
    reader.tensor(buf26, (s39*s72, 128), is_leaf=True)  # view_16
    buf27 = reader.storage(None, 128*s39*(s72 - 1) + 128*s39)
    reader.tensor(buf27, (s72, s39, 32), is_leaf=True)  # mul_332
    buf28 = reader.storage(None, 128*s39*(s72 - 1) + 128*s39)
    reader.tensor(buf28, (s39*s72, 32), is_leaf=True)  # view_18
    buf29 = reader.storage(None, 4*s39**2*(4*s72 - 1) + 4*s39*(s39 - 1) + 4*s39)
    reader.tensor(buf29, (4*s72, s39, s39), is_leaf=True)  # bmm_2
    buf30 = reader.storage(None, 16*s39**2*(s72 - 1) + 12*s39**2 + 4*s39*(s39 - 1) + 4*s39)
    reader.tensor(buf30, (s72, 4, s39, s39), is_leaf=True)  # div_3
    buf31 = reader.storage(None, 128*s39*(s72 - 1) + 128*s39)
    reader.tensor(buf31, (s39*s72, 32), is_leaf=True)  # view_30
    buf32 = reader.storage(None, 128*s39*(s72 - 1) + 128*s39)
    reader.tensor(buf32, (s72, s39, 32), is_leaf=True)  # mul_607
    buf33 = reader.storage(None, 128*s39*(s72 - 1) + 128*s39)
    reader.tensor(buf33, (s39*s72, 32), is_leaf=True)  # view_32
    buf34 = reader.storage(None, 512*s39*s72)
    reader.tensor(buf34, (s39*s72, 128), is_leaf=True)  # addmm_6
    buf35 = reader.storage(None, 512*s39*(s72 - 1) + 512*s39)
    reader.tensor(buf35, (s39*s72, 128), is_leaf=True)  # view_34
    buf36 = reader.storage(None, 128*s72)
    reader.tensor(buf36, (s72, 32), is_leaf=True)  # mul_661
    buf37 = reader.storage(None, 200*s72)
    reader.tensor(buf37, (s72, 50), is_leaf=True)  # sigmoid
    buf38 = reader.storage(None, 32*s39*(s72 - 1) + 32*s39, dtype_hint=torch.bool)
    reader.tensor(buf38, (s72, s39, 32), dtype=torch.bool, is_leaf=True)  # le
    buf39 = reader.storage(None, 4*s39*s72)
    reader.tensor(buf39, (s72, s39, 1), is_leaf=True)  # div_4
    buf40 = reader.storage(None, 128*s39*(s72 - 1) + 128*s39)
    reader.tensor(buf40, (4*s72, 8, s39), (8*s39, 1, 8), is_leaf=True)  # permute_37
    buf41 = reader.storage(None, 128*s39*(s72 - 1) + 128*s39)
    reader.tensor(buf41, (4*s72, 8, s39), (8*s39, 1, 8), is_leaf=True)  # permute_38
    buf42 = reader.storage(None, 128*s39*(s72 - 1) + 128*s39)
    reader.tensor(buf42, (4*s72, s39, 8), (8*s39, 1, s39), is_leaf=True)  # permute_39
    buf43 = reader.storage(None, 4*s39*(s72 - 1) + 4*s39)
    reader.tensor(buf43, (s72, s39, 1), is_leaf=True)  # div_6
    buf44 = reader.storage(None, 128*s39*(s72 - 1) + 128*s39)
    reader.tensor(buf44, (4*s72, 8, s39), (8*s39, 1, 8), is_leaf=True)  # permute_62
    buf45 = reader.storage(None, 128*s39*(s72 - 1) + 128*s39)
    reader.tensor(buf45, (4*s72, 8, s39), (8*s39, 1, 8), is_leaf=True)  # permute_63
    buf46 = reader.storage(None, 128*s39*(s72 - 1) + 128*s39)
    reader.tensor(buf46, (4*s72, s39, 8), (8*s39, 1, s39), is_leaf=True)  # permute_64
    buf47 = reader.storage(None, 200*s72)
    reader.tensor(buf47, (s72, 50), is_leaf=True)  # tangents_1
load_args._version = 0
mod = Repro()
if __name__ == '__main__':
    from torch._dynamo.repro.after_aot import run_repro
    with torch.no_grad():
        run_repro(mod, load_args, accuracy=False, command='run', save_dir=None, tracing_mode='symbolic', check_str=None)
        # To run it separately, do 
        # mod, args = run_repro(mod, load_args, accuracy=False, command='get_args', save_dir=None, tracing_mode='symbolic', check_str=None)
        # mod(*args)
