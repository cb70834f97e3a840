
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



    def forward(self, primals_1, primals_3, primals_7, primals_9, primals_14, primals_15, primals_16, primals_21, primals_23, primals_28, primals_29, primals_30, primals_35, primals_37, primals_42, primals_43, primals_44, primals_49, primals_51, primals_56, primals_57, primals_58, primals_63, primals_65, primals_70, primals_72, convolution, squeeze_1, relu, convolution_1, getitem_3, rsqrt_1, getitem_4, getitem_5, convolution_2, squeeze_7, relu_2, convolution_3, getitem_9, rsqrt_3, getitem_10, getitem_11, convolution_4, squeeze_13, relu_4, convolution_5, getitem_15, rsqrt_5, convert_element_type_1, clamp_max, convert_element_type_3, clamp_max_1, clamp_max_2, clamp_max_3, cat, convolution_6, squeeze_19, relu_6, convolution_7, getitem_19, rsqrt_7, convert_element_type_5, clamp_max_4, convert_element_type_7, clamp_max_5, clamp_max_6, clamp_max_7, cat_1, convolution_8, squeeze_25, relu_8, convolution_9, squeeze_28, relu_9, unsqueeze_42, unsqueeze_54, unsqueeze_78, unsqueeze_102, unsqueeze_126, unsqueeze_150, tangents_1):
        convolution_backward = torch.ops.aten.convolution_backward.default(tangents_1, relu_9, primals_72, [2], [1, 1], [0, 0], [1, 1], False, [0, 0], 1, [True, True, True]);  tangents_1 = primals_72 = None
        getitem_24 = convolution_backward[0]
        getitem_25 = convolution_backward[1]
        getitem_26 = convolution_backward[2];  convolution_backward = None
        le = torch.ops.aten.le.Scalar(relu_9, 0);  relu_9 = None
        full_default = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where = torch.ops.aten.where.self(le, full_default, getitem_24);  le = getitem_24 = None
        sum_1 = torch.ops.aten.sum.dim_IntList(where, [0, 2, 3])
        sub_20 = torch.ops.aten.sub.Tensor(convolution_9, unsqueeze_42);  convolution_9 = unsqueeze_42 = None
        mul_80 = torch.ops.aten.mul.Tensor(where, sub_20)
        sum_2 = torch.ops.aten.sum.dim_IntList(mul_80, [0, 2, 3]);  mul_80 = None
        mul_81 = torch.ops.aten.mul.Tensor(sum_1, 0.00021701388888888888)
        unsqueeze_43 = torch.ops.aten.unsqueeze.default(mul_81, 0);  mul_81 = None
        unsqueeze_44 = torch.ops.aten.unsqueeze.default(unsqueeze_43, 2);  unsqueeze_43 = None
        unsqueeze_45 = torch.ops.aten.unsqueeze.default(unsqueeze_44, 3);  unsqueeze_44 = None
        mul_82 = torch.ops.aten.mul.Tensor(sum_2, 0.00021701388888888888)
        mul_83 = torch.ops.aten.mul.Tensor(squeeze_28, squeeze_28)
        mul_84 = torch.ops.aten.mul.Tensor(mul_82, mul_83);  mul_82 = mul_83 = None
        unsqueeze_46 = torch.ops.aten.unsqueeze.default(mul_84, 0);  mul_84 = None
        unsqueeze_47 = torch.ops.aten.unsqueeze.default(unsqueeze_46, 2);  unsqueeze_46 = None
        unsqueeze_48 = torch.ops.aten.unsqueeze.default(unsqueeze_47, 3);  unsqueeze_47 = None
        mul_85 = torch.ops.aten.mul.Tensor(squeeze_28, primals_70);  primals_70 = None
        unsqueeze_49 = torch.ops.aten.unsqueeze.default(mul_85, 0);  mul_85 = None
        unsqueeze_50 = torch.ops.aten.unsqueeze.default(unsqueeze_49, 2);  unsqueeze_49 = None
        unsqueeze_51 = torch.ops.aten.unsqueeze.default(unsqueeze_50, 3);  unsqueeze_50 = None
        mul_86 = torch.ops.aten.mul.Tensor(sub_20, unsqueeze_48);  sub_20 = unsqueeze_48 = None
        sub_22 = torch.ops.aten.sub.Tensor(where, mul_86);  where = mul_86 = None
        sub_23 = torch.ops.aten.sub.Tensor(sub_22, unsqueeze_45);  sub_22 = unsqueeze_45 = None
        mul_87 = torch.ops.aten.mul.Tensor(sub_23, unsqueeze_51);  sub_23 = unsqueeze_51 = None
        mul_88 = torch.ops.aten.mul.Tensor(sum_2, squeeze_28);  sum_2 = squeeze_28 = None
        convolution_backward_1 = torch.ops.aten.convolution_backward.default(mul_87, relu_8, primals_65, [16], [1, 1], [1, 1], [1, 1], False, [0, 0], 1, [True, True, True]);  mul_87 = primals_65 = None
        getitem_27 = convolution_backward_1[0]
        getitem_28 = convolution_backward_1[1]
        getitem_29 = convolution_backward_1[2];  convolution_backward_1 = None
        le_1 = torch.ops.aten.le.Scalar(relu_8, 0);  relu_8 = None
        where_1 = torch.ops.aten.where.self(le_1, full_default, getitem_27);  le_1 = getitem_27 = None
        sum_3 = torch.ops.aten.sum.dim_IntList(where_1, [0, 2, 3])
        sub_24 = torch.ops.aten.sub.Tensor(convolution_8, unsqueeze_54);  convolution_8 = unsqueeze_54 = None
        mul_89 = torch.ops.aten.mul.Tensor(where_1, sub_24)
        sum_4 = torch.ops.aten.sum.dim_IntList(mul_89, [0, 2, 3]);  mul_89 = None
        mul_90 = torch.ops.aten.mul.Tensor(sum_3, 0.00021701388888888888)
        unsqueeze_55 = torch.ops.aten.unsqueeze.default(mul_90, 0);  mul_90 = None
        unsqueeze_56 = torch.ops.aten.unsqueeze.default(unsqueeze_55, 2);  unsqueeze_55 = None
        unsqueeze_57 = torch.ops.aten.unsqueeze.default(unsqueeze_56, 3);  unsqueeze_56 = None
        mul_91 = torch.ops.aten.mul.Tensor(sum_4, 0.00021701388888888888)
        mul_92 = torch.ops.aten.mul.Tensor(squeeze_25, squeeze_25)
        mul_93 = torch.ops.aten.mul.Tensor(mul_91, mul_92);  mul_91 = mul_92 = None
        unsqueeze_58 = torch.ops.aten.unsqueeze.default(mul_93, 0);  mul_93 = None
        unsqueeze_59 = torch.ops.aten.unsqueeze.default(unsqueeze_58, 2);  unsqueeze_58 = None
        unsqueeze_60 = torch.ops.aten.unsqueeze.default(unsqueeze_59, 3);  unsqueeze_59 = None
        mul_94 = torch.ops.aten.mul.Tensor(squeeze_25, primals_63);  primals_63 = None
        unsqueeze_61 = torch.ops.aten.unsqueeze.default(mul_94, 0);  mul_94 = None
        unsqueeze_62 = torch.ops.aten.unsqueeze.default(unsqueeze_61, 2);  unsqueeze_61 = None
        unsqueeze_63 = torch.ops.aten.unsqueeze.default(unsqueeze_62, 3);  unsqueeze_62 = None
        mul_95 = torch.ops.aten.mul.Tensor(sub_24, unsqueeze_60);  sub_24 = unsqueeze_60 = None
        sub_26 = torch.ops.aten.sub.Tensor(where_1, mul_95);  where_1 = mul_95 = None
        sub_27 = torch.ops.aten.sub.Tensor(sub_26, unsqueeze_57);  sub_26 = unsqueeze_57 = None
        mul_96 = torch.ops.aten.mul.Tensor(sub_27, unsqueeze_63);  sub_27 = unsqueeze_63 = None
        mul_97 = torch.ops.aten.mul.Tensor(sum_4, squeeze_25);  sum_4 = squeeze_25 = None
        convolution_backward_2 = torch.ops.aten.convolution_backward.default(mul_96, cat_1, primals_58, [16], [1, 1], [1, 1], [1, 1], False, [0, 0], 1, [True, True, True]);  mul_96 = cat_1 = primals_58 = None
        getitem_30 = convolution_backward_2[0]
        getitem_31 = convolution_backward_2[1]
        getitem_32 = convolution_backward_2[2];  convolution_backward_2 = None
        slice_1 = torch.ops.aten.slice.Tensor(getitem_30, 1, 0, 32)
        slice_2 = torch.ops.aten.slice.Tensor(getitem_30, 1, 32, 48);  getitem_30 = None
        mul_98 = torch.ops.aten.mul.Tensor(slice_1, clamp_max_7);  clamp_max_7 = None
        neg = torch.ops.aten.neg.default(mul_98)
        add_60 = torch.ops.aten.add.Tensor(slice_1, neg);  slice_1 = neg = None
        mul_99 = torch.ops.aten.mul.Tensor(mul_98, clamp_max_6)
        neg_1 = torch.ops.aten.neg.default(mul_99)
        add_61 = torch.ops.aten.add.Tensor(mul_98, neg_1);  mul_98 = neg_1 = None
        mul_100 = torch.ops.aten.mul.Tensor(add_60, clamp_max_6);  clamp_max_6 = None
        neg_2 = torch.ops.aten.neg.default(mul_100)
        add_62 = torch.ops.aten.add.Tensor(add_60, neg_2);  add_60 = neg_2 = None
        full_default_2 = torch.ops.aten.full.default([2, 32, 24, 24], 0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        index_put = torch.ops.aten.index_put.default(full_default_2, [None, None, clamp_max_4, clamp_max_5], mul_99, True);  mul_99 = None
        index_put_1 = torch.ops.aten.index_put.default(full_default_2, [None, None, clamp_max_4, convert_element_type_7], add_61, True);  clamp_max_4 = add_61 = None
        add_63 = torch.ops.aten.add.Tensor(index_put, index_put_1);  index_put = index_put_1 = None
        index_put_2 = torch.ops.aten.index_put.default(full_default_2, [None, None, convert_element_type_5, clamp_max_5], mul_100, True);  clamp_max_5 = mul_100 = None
        add_64 = torch.ops.aten.add.Tensor(add_63, index_put_2);  add_63 = index_put_2 = None
        index_put_3 = torch.ops.aten.index_put.default(full_default_2, [None, None, convert_element_type_5, convert_element_type_7], add_62, True);  full_default_2 = convert_element_type_5 = convert_element_type_7 = add_62 = None
        add_65 = torch.ops.aten.add.Tensor(add_64, index_put_3);  add_64 = index_put_3 = None
        sub_12 = torch.ops.aten.sub.Tensor(convolution_7, getitem_19)
        mul_54 = torch.ops.aten.mul.Tensor(sub_12, rsqrt_7);  sub_12 = None
        unsqueeze_28 = torch.ops.aten.unsqueeze.default(primals_56, -1)
        unsqueeze_29 = torch.ops.aten.unsqueeze.default(unsqueeze_28, -1);  unsqueeze_28 = None
        mul_60 = torch.ops.aten.mul.Tensor(mul_54, unsqueeze_29);  mul_54 = unsqueeze_29 = None
        unsqueeze_30 = torch.ops.aten.unsqueeze.default(primals_57, -1);  primals_57 = None
        unsqueeze_31 = torch.ops.aten.unsqueeze.default(unsqueeze_30, -1);  unsqueeze_30 = None
        add_44 = torch.ops.aten.add.Tensor(mul_60, unsqueeze_31);  mul_60 = unsqueeze_31 = None
        relu_7 = torch.ops.aten.relu.default(add_44);  add_44 = None
        le_2 = torch.ops.aten.le.Scalar(relu_7, 0);  relu_7 = None
        where_2 = torch.ops.aten.where.self(le_2, full_default, add_65);  le_2 = add_65 = None
        squeeze_21 = torch.ops.aten.squeeze.dims(getitem_19, [0, 2, 3]);  getitem_19 = None
        unsqueeze_64 = torch.ops.aten.unsqueeze.default(squeeze_21, 0);  squeeze_21 = None
        unsqueeze_65 = torch.ops.aten.unsqueeze.default(unsqueeze_64, 2);  unsqueeze_64 = None
        unsqueeze_66 = torch.ops.aten.unsqueeze.default(unsqueeze_65, 3);  unsqueeze_65 = None
        sum_5 = torch.ops.aten.sum.dim_IntList(where_2, [0, 2, 3])
        sub_28 = torch.ops.aten.sub.Tensor(convolution_7, unsqueeze_66);  convolution_7 = unsqueeze_66 = None
        mul_101 = torch.ops.aten.mul.Tensor(where_2, sub_28)
        sum_6 = torch.ops.aten.sum.dim_IntList(mul_101, [0, 2, 3]);  mul_101 = None
        mul_102 = torch.ops.aten.mul.Tensor(sum_5, 0.0008680555555555555)
        unsqueeze_67 = torch.ops.aten.unsqueeze.default(mul_102, 0);  mul_102 = None
        unsqueeze_68 = torch.ops.aten.unsqueeze.default(unsqueeze_67, 2);  unsqueeze_67 = None
        unsqueeze_69 = torch.ops.aten.unsqueeze.default(unsqueeze_68, 3);  unsqueeze_68 = None
        mul_103 = torch.ops.aten.mul.Tensor(sum_6, 0.0008680555555555555)
        squeeze_22 = torch.ops.aten.squeeze.dims(rsqrt_7, [0, 2, 3]);  rsqrt_7 = None
        mul_104 = torch.ops.aten.mul.Tensor(squeeze_22, squeeze_22)
        mul_105 = torch.ops.aten.mul.Tensor(mul_103, mul_104);  mul_103 = mul_104 = None
        unsqueeze_70 = torch.ops.aten.unsqueeze.default(mul_105, 0);  mul_105 = None
        unsqueeze_71 = torch.ops.aten.unsqueeze.default(unsqueeze_70, 2);  unsqueeze_70 = None
        unsqueeze_72 = torch.ops.aten.unsqueeze.default(unsqueeze_71, 3);  unsqueeze_71 = None
        mul_106 = torch.ops.aten.mul.Tensor(squeeze_22, primals_56);  primals_56 = None
        unsqueeze_73 = torch.ops.aten.unsqueeze.default(mul_106, 0);  mul_106 = None
        unsqueeze_74 = torch.ops.aten.unsqueeze.default(unsqueeze_73, 2);  unsqueeze_73 = None
        unsqueeze_75 = torch.ops.aten.unsqueeze.default(unsqueeze_74, 3);  unsqueeze_74 = None
        mul_107 = torch.ops.aten.mul.Tensor(sub_28, unsqueeze_72);  sub_28 = unsqueeze_72 = None
        sub_30 = torch.ops.aten.sub.Tensor(where_2, mul_107);  where_2 = mul_107 = None
        sub_31 = torch.ops.aten.sub.Tensor(sub_30, unsqueeze_69);  sub_30 = unsqueeze_69 = None
        mul_108 = torch.ops.aten.mul.Tensor(sub_31, unsqueeze_75);  sub_31 = unsqueeze_75 = None
        mul_109 = torch.ops.aten.mul.Tensor(sum_6, squeeze_22);  sum_6 = squeeze_22 = None
        convolution_backward_3 = torch.ops.aten.convolution_backward.default(mul_108, relu_6, primals_51, [32], [1, 1], [1, 1], [1, 1], False, [0, 0], 1, [True, True, True]);  mul_108 = primals_51 = None
        getitem_33 = convolution_backward_3[0]
        getitem_34 = convolution_backward_3[1]
        getitem_35 = convolution_backward_3[2];  convolution_backward_3 = None
        le_3 = torch.ops.aten.le.Scalar(relu_6, 0);  relu_6 = None
        where_3 = torch.ops.aten.where.self(le_3, full_default, getitem_33);  le_3 = getitem_33 = None
        sum_7 = torch.ops.aten.sum.dim_IntList(where_3, [0, 2, 3])
        sub_32 = torch.ops.aten.sub.Tensor(convolution_6, unsqueeze_78);  convolution_6 = unsqueeze_78 = None
        mul_110 = torch.ops.aten.mul.Tensor(where_3, sub_32)
        sum_8 = torch.ops.aten.sum.dim_IntList(mul_110, [0, 2, 3]);  mul_110 = None
        mul_111 = torch.ops.aten.mul.Tensor(sum_7, 0.0008680555555555555)
        unsqueeze_79 = torch.ops.aten.unsqueeze.default(mul_111, 0);  mul_111 = None
        unsqueeze_80 = torch.ops.aten.unsqueeze.default(unsqueeze_79, 2);  unsqueeze_79 = None
        unsqueeze_81 = torch.ops.aten.unsqueeze.default(unsqueeze_80, 3);  unsqueeze_80 = None
        mul_112 = torch.ops.aten.mul.Tensor(sum_8, 0.0008680555555555555)
        mul_113 = torch.ops.aten.mul.Tensor(squeeze_19, squeeze_19)
        mul_114 = torch.ops.aten.mul.Tensor(mul_112, mul_113);  mul_112 = mul_113 = None
        unsqueeze_82 = torch.ops.aten.unsqueeze.default(mul_114, 0);  mul_114 = None
        unsqueeze_83 = torch.ops.aten.unsqueeze.default(unsqueeze_82, 2);  unsqueeze_82 = None
        unsqueeze_84 = torch.ops.aten.unsqueeze.default(unsqueeze_83, 3);  unsqueeze_83 = None
        mul_115 = torch.ops.aten.mul.Tensor(squeeze_19, primals_49);  primals_49 = None
        unsqueeze_85 = torch.ops.aten.unsqueeze.default(mul_115, 0);  mul_115 = None
        unsqueeze_86 = torch.ops.aten.unsqueeze.default(unsqueeze_85, 2);  unsqueeze_85 = None
        unsqueeze_87 = torch.ops.aten.unsqueeze.default(unsqueeze_86, 3);  unsqueeze_86 = None
        mul_116 = torch.ops.aten.mul.Tensor(sub_32, unsqueeze_84);  sub_32 = unsqueeze_84 = None
        sub_34 = torch.ops.aten.sub.Tensor(where_3, mul_116);  where_3 = mul_116 = None
        sub_35 = torch.ops.aten.sub.Tensor(sub_34, unsqueeze_81);  sub_34 = unsqueeze_81 = None
        mul_117 = torch.ops.aten.mul.Tensor(sub_35, unsqueeze_87);  sub_35 = unsqueeze_87 = None
        mul_118 = torch.ops.aten.mul.Tensor(sum_8, squeeze_19);  sum_8 = squeeze_19 = None
        convolution_backward_4 = torch.ops.aten.convolution_backward.default(mul_117, cat, primals_44, [32], [1, 1], [1, 1], [1, 1], False, [0, 0], 1, [True, True, True]);  mul_117 = cat = primals_44 = None
        getitem_36 = convolution_backward_4[0]
        getitem_37 = convolution_backward_4[1]
        getitem_38 = convolution_backward_4[2];  convolution_backward_4 = None
        slice_3 = torch.ops.aten.slice.Tensor(getitem_36, 1, 0, 64)
        slice_4 = torch.ops.aten.slice.Tensor(getitem_36, 1, 64, 96);  getitem_36 = None
        mul_119 = torch.ops.aten.mul.Tensor(slice_3, clamp_max_3);  clamp_max_3 = None
        neg_3 = torch.ops.aten.neg.default(mul_119)
        add_66 = torch.ops.aten.add.Tensor(slice_3, neg_3);  slice_3 = neg_3 = None
        mul_120 = torch.ops.aten.mul.Tensor(mul_119, clamp_max_2)
        neg_4 = torch.ops.aten.neg.default(mul_120)
        add_67 = torch.ops.aten.add.Tensor(mul_119, neg_4);  mul_119 = neg_4 = None
        mul_121 = torch.ops.aten.mul.Tensor(add_66, clamp_max_2);  clamp_max_2 = None
        neg_5 = torch.ops.aten.neg.default(mul_121)
        add_68 = torch.ops.aten.add.Tensor(add_66, neg_5);  add_66 = neg_5 = None
        full_default_8 = torch.ops.aten.full.default([2, 64, 12, 12], 0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        index_put_4 = torch.ops.aten.index_put.default(full_default_8, [None, None, clamp_max, clamp_max_1], mul_120, True);  mul_120 = None
        index_put_5 = torch.ops.aten.index_put.default(full_default_8, [None, None, clamp_max, convert_element_type_3], add_67, True);  clamp_max = add_67 = None
        add_69 = torch.ops.aten.add.Tensor(index_put_4, index_put_5);  index_put_4 = index_put_5 = None
        index_put_6 = torch.ops.aten.index_put.default(full_default_8, [None, None, convert_element_type_1, clamp_max_1], mul_121, True);  clamp_max_1 = mul_121 = None
        add_70 = torch.ops.aten.add.Tensor(add_69, index_put_6);  add_69 = index_put_6 = None
        index_put_7 = torch.ops.aten.index_put.default(full_default_8, [None, None, convert_element_type_1, convert_element_type_3], add_68, True);  full_default_8 = convert_element_type_1 = convert_element_type_3 = add_68 = None
        add_71 = torch.ops.aten.add.Tensor(add_70, index_put_7);  add_70 = index_put_7 = None
        sub_5 = torch.ops.aten.sub.Tensor(convolution_5, getitem_15)
        mul_35 = torch.ops.aten.mul.Tensor(sub_5, rsqrt_5);  sub_5 = None
        unsqueeze_20 = torch.ops.aten.unsqueeze.default(primals_42, -1)
        unsqueeze_21 = torch.ops.aten.unsqueeze.default(unsqueeze_20, -1);  unsqueeze_20 = None
        mul_41 = torch.ops.aten.mul.Tensor(mul_35, unsqueeze_21);  mul_35 = unsqueeze_21 = None
        unsqueeze_22 = torch.ops.aten.unsqueeze.default(primals_43, -1);  primals_43 = None
        unsqueeze_23 = torch.ops.aten.unsqueeze.default(unsqueeze_22, -1);  unsqueeze_22 = None
        add_29 = torch.ops.aten.add.Tensor(mul_41, unsqueeze_23);  mul_41 = unsqueeze_23 = None
        relu_5 = torch.ops.aten.relu.default(add_29);  add_29 = None
        le_4 = torch.ops.aten.le.Scalar(relu_5, 0);  relu_5 = None
        where_4 = torch.ops.aten.where.self(le_4, full_default, add_71);  le_4 = add_71 = None
        squeeze_15 = torch.ops.aten.squeeze.dims(getitem_15, [0, 2, 3]);  getitem_15 = None
        unsqueeze_88 = torch.ops.aten.unsqueeze.default(squeeze_15, 0);  squeeze_15 = None
        unsqueeze_89 = torch.ops.aten.unsqueeze.default(unsqueeze_88, 2);  unsqueeze_88 = None
        unsqueeze_90 = torch.ops.aten.unsqueeze.default(unsqueeze_89, 3);  unsqueeze_89 = None
        sum_9 = torch.ops.aten.sum.dim_IntList(where_4, [0, 2, 3])
        sub_36 = torch.ops.aten.sub.Tensor(convolution_5, unsqueeze_90);  convolution_5 = unsqueeze_90 = None
        mul_122 = torch.ops.aten.mul.Tensor(where_4, sub_36)
        sum_10 = torch.ops.aten.sum.dim_IntList(mul_122, [0, 2, 3]);  mul_122 = None
        mul_123 = torch.ops.aten.mul.Tensor(sum_9, 0.003472222222222222)
        unsqueeze_91 = torch.ops.aten.unsqueeze.default(mul_123, 0);  mul_123 = None
        unsqueeze_92 = torch.ops.aten.unsqueeze.default(unsqueeze_91, 2);  unsqueeze_91 = None
        unsqueeze_93 = torch.ops.aten.unsqueeze.default(unsqueeze_92, 3);  unsqueeze_92 = None
        mul_124 = torch.ops.aten.mul.Tensor(sum_10, 0.003472222222222222)
        squeeze_16 = torch.ops.aten.squeeze.dims(rsqrt_5, [0, 2, 3]);  rsqrt_5 = None
        mul_125 = torch.ops.aten.mul.Tensor(squeeze_16, squeeze_16)
        mul_126 = torch.ops.aten.mul.Tensor(mul_124, mul_125);  mul_124 = mul_125 = None
        unsqueeze_94 = torch.ops.aten.unsqueeze.default(mul_126, 0);  mul_126 = None
        unsqueeze_95 = torch.ops.aten.unsqueeze.default(unsqueeze_94, 2);  unsqueeze_94 = None
        unsqueeze_96 = torch.ops.aten.unsqueeze.default(unsqueeze_95, 3);  unsqueeze_95 = None
        mul_127 = torch.ops.aten.mul.Tensor(squeeze_16, primals_42);  primals_42 = None
        unsqueeze_97 = torch.ops.aten.unsqueeze.default(mul_127, 0);  mul_127 = None
        unsqueeze_98 = torch.ops.aten.unsqueeze.default(unsqueeze_97, 2);  unsqueeze_97 = None
        unsqueeze_99 = torch.ops.aten.unsqueeze.default(unsqueeze_98, 3);  unsqueeze_98 = None
        mul_128 = torch.ops.aten.mul.Tensor(sub_36, unsqueeze_96);  sub_36 = unsqueeze_96 = None
        sub_38 = torch.ops.aten.sub.Tensor(where_4, mul_128);  where_4 = mul_128 = None
        sub_39 = torch.ops.aten.sub.Tensor(sub_38, unsqueeze_93);  sub_38 = unsqueeze_93 = None
        mul_129 = torch.ops.aten.mul.Tensor(sub_39, unsqueeze_99);  sub_39 = unsqueeze_99 = None
        mul_130 = torch.ops.aten.mul.Tensor(sum_10, squeeze_16);  sum_10 = squeeze_16 = None
        convolution_backward_5 = torch.ops.aten.convolution_backward.default(mul_129, relu_4, primals_37, [64], [1, 1], [1, 1], [1, 1], False, [0, 0], 1, [True, True, True]);  mul_129 = primals_37 = None
        getitem_39 = convolution_backward_5[0]
        getitem_40 = convolution_backward_5[1]
        getitem_41 = convolution_backward_5[2];  convolution_backward_5 = None
        le_5 = torch.ops.aten.le.Scalar(relu_4, 0);  relu_4 = None
        where_5 = torch.ops.aten.where.self(le_5, full_default, getitem_39);  le_5 = getitem_39 = None
        sum_11 = torch.ops.aten.sum.dim_IntList(where_5, [0, 2, 3])
        sub_40 = torch.ops.aten.sub.Tensor(convolution_4, unsqueeze_102);  convolution_4 = unsqueeze_102 = None
        mul_131 = torch.ops.aten.mul.Tensor(where_5, sub_40)
        sum_12 = torch.ops.aten.sum.dim_IntList(mul_131, [0, 2, 3]);  mul_131 = None
        mul_132 = torch.ops.aten.mul.Tensor(sum_11, 0.003472222222222222)
        unsqueeze_103 = torch.ops.aten.unsqueeze.default(mul_132, 0);  mul_132 = None
        unsqueeze_104 = torch.ops.aten.unsqueeze.default(unsqueeze_103, 2);  unsqueeze_103 = None
        unsqueeze_105 = torch.ops.aten.unsqueeze.default(unsqueeze_104, 3);  unsqueeze_104 = None
        mul_133 = torch.ops.aten.mul.Tensor(sum_12, 0.003472222222222222)
        mul_134 = torch.ops.aten.mul.Tensor(squeeze_13, squeeze_13)
        mul_135 = torch.ops.aten.mul.Tensor(mul_133, mul_134);  mul_133 = mul_134 = None
        unsqueeze_106 = torch.ops.aten.unsqueeze.default(mul_135, 0);  mul_135 = None
        unsqueeze_107 = torch.ops.aten.unsqueeze.default(unsqueeze_106, 2);  unsqueeze_106 = None
        unsqueeze_108 = torch.ops.aten.unsqueeze.default(unsqueeze_107, 3);  unsqueeze_107 = None
        mul_136 = torch.ops.aten.mul.Tensor(squeeze_13, primals_35);  primals_35 = None
        unsqueeze_109 = torch.ops.aten.unsqueeze.default(mul_136, 0);  mul_136 = None
        unsqueeze_110 = torch.ops.aten.unsqueeze.default(unsqueeze_109, 2);  unsqueeze_109 = None
        unsqueeze_111 = torch.ops.aten.unsqueeze.default(unsqueeze_110, 3);  unsqueeze_110 = None
        mul_137 = torch.ops.aten.mul.Tensor(sub_40, unsqueeze_108);  sub_40 = unsqueeze_108 = None
        sub_42 = torch.ops.aten.sub.Tensor(where_5, mul_137);  where_5 = mul_137 = None
        sub_43 = torch.ops.aten.sub.Tensor(sub_42, unsqueeze_105);  sub_42 = unsqueeze_105 = None
        mul_138 = torch.ops.aten.mul.Tensor(sub_43, unsqueeze_111);  sub_43 = unsqueeze_111 = None
        mul_139 = torch.ops.aten.mul.Tensor(sum_12, squeeze_13);  sum_12 = squeeze_13 = None
        convolution_backward_6 = torch.ops.aten.convolution_backward.default(mul_138, getitem_10, primals_30, [64], [1, 1], [1, 1], [1, 1], False, [0, 0], 1, [True, True, True]);  mul_138 = getitem_10 = primals_30 = None
        getitem_42 = convolution_backward_6[0]
        getitem_43 = convolution_backward_6[1]
        getitem_44 = convolution_backward_6[2];  convolution_backward_6 = None
        full_default_14 = torch.ops.aten.full.default([64, 576], 0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        view_4 = torch.ops.aten.view.default(getitem_42, [64, 144]);  getitem_42 = None
        _low_memory_max_pool_offsets_to_indices_1 = torch.ops.prims._low_memory_max_pool_offsets_to_indices.default(getitem_11, [2, 2], [24, 24], [2, 2], [0, 0], [1, 1]);  getitem_11 = None
        view_5 = torch.ops.aten.view.default(_low_memory_max_pool_offsets_to_indices_1, [64, 144]);  _low_memory_max_pool_offsets_to_indices_1 = None
        scatter_add = torch.ops.aten.scatter_add.default(full_default_14, 1, view_5, view_4);  full_default_14 = view_5 = view_4 = None
        view_6 = torch.ops.aten.view.default(scatter_add, [2, 32, 24, 24]);  scatter_add = None
        add_72 = torch.ops.aten.add.Tensor(slice_4, view_6);  slice_4 = view_6 = None
        sub_3 = torch.ops.aten.sub.Tensor(convolution_3, getitem_9)
        mul_21 = torch.ops.aten.mul.Tensor(sub_3, rsqrt_3);  sub_3 = None
        unsqueeze_12 = torch.ops.aten.unsqueeze.default(primals_28, -1)
        unsqueeze_13 = torch.ops.aten.unsqueeze.default(unsqueeze_12, -1);  unsqueeze_12 = None
        mul_27 = torch.ops.aten.mul.Tensor(mul_21, unsqueeze_13);  mul_21 = unsqueeze_13 = None
        unsqueeze_14 = torch.ops.aten.unsqueeze.default(primals_29, -1);  primals_29 = None
        unsqueeze_15 = torch.ops.aten.unsqueeze.default(unsqueeze_14, -1);  unsqueeze_14 = None
        add_19 = torch.ops.aten.add.Tensor(mul_27, unsqueeze_15);  mul_27 = unsqueeze_15 = None
        relu_3 = torch.ops.aten.relu.default(add_19);  add_19 = None
        le_6 = torch.ops.aten.le.Scalar(relu_3, 0);  relu_3 = None
        where_6 = torch.ops.aten.where.self(le_6, full_default, add_72);  le_6 = add_72 = None
        squeeze_9 = torch.ops.aten.squeeze.dims(getitem_9, [0, 2, 3]);  getitem_9 = None
        unsqueeze_112 = torch.ops.aten.unsqueeze.default(squeeze_9, 0);  squeeze_9 = None
        unsqueeze_113 = torch.ops.aten.unsqueeze.default(unsqueeze_112, 2);  unsqueeze_112 = None
        unsqueeze_114 = torch.ops.aten.unsqueeze.default(unsqueeze_113, 3);  unsqueeze_113 = None
        sum_13 = torch.ops.aten.sum.dim_IntList(where_6, [0, 2, 3])
        sub_44 = torch.ops.aten.sub.Tensor(convolution_3, unsqueeze_114);  convolution_3 = unsqueeze_114 = None
        mul_140 = torch.ops.aten.mul.Tensor(where_6, sub_44)
        sum_14 = torch.ops.aten.sum.dim_IntList(mul_140, [0, 2, 3]);  mul_140 = None
        mul_141 = torch.ops.aten.mul.Tensor(sum_13, 0.0008680555555555555)
        unsqueeze_115 = torch.ops.aten.unsqueeze.default(mul_141, 0);  mul_141 = None
        unsqueeze_116 = torch.ops.aten.unsqueeze.default(unsqueeze_115, 2);  unsqueeze_115 = None
        unsqueeze_117 = torch.ops.aten.unsqueeze.default(unsqueeze_116, 3);  unsqueeze_116 = None
        mul_142 = torch.ops.aten.mul.Tensor(sum_14, 0.0008680555555555555)
        squeeze_10 = torch.ops.aten.squeeze.dims(rsqrt_3, [0, 2, 3]);  rsqrt_3 = None
        mul_143 = torch.ops.aten.mul.Tensor(squeeze_10, squeeze_10)
        mul_144 = torch.ops.aten.mul.Tensor(mul_142, mul_143);  mul_142 = mul_143 = None
        unsqueeze_118 = torch.ops.aten.unsqueeze.default(mul_144, 0);  mul_144 = None
        unsqueeze_119 = torch.ops.aten.unsqueeze.default(unsqueeze_118, 2);  unsqueeze_118 = None
        unsqueeze_120 = torch.ops.aten.unsqueeze.default(unsqueeze_119, 3);  unsqueeze_119 = None
        mul_145 = torch.ops.aten.mul.Tensor(squeeze_10, primals_28);  primals_28 = None
        unsqueeze_121 = torch.ops.aten.unsqueeze.default(mul_145, 0);  mul_145 = None
        unsqueeze_122 = torch.ops.aten.unsqueeze.default(unsqueeze_121, 2);  unsqueeze_121 = None
        unsqueeze_123 = torch.ops.aten.unsqueeze.default(unsqueeze_122, 3);  unsqueeze_122 = None
        mul_146 = torch.ops.aten.mul.Tensor(sub_44, unsqueeze_120);  sub_44 = unsqueeze_120 = None
        sub_46 = torch.ops.aten.sub.Tensor(where_6, mul_146);  where_6 = mul_146 = None
        sub_47 = torch.ops.aten.sub.Tensor(sub_46, unsqueeze_117);  sub_46 = unsqueeze_117 = None
        mul_147 = torch.ops.aten.mul.Tensor(sub_47, unsqueeze_123);  sub_47 = unsqueeze_123 = None
        mul_148 = torch.ops.aten.mul.Tensor(sum_14, squeeze_10);  sum_14 = squeeze_10 = None
        convolution_backward_7 = torch.ops.aten.convolution_backward.default(mul_147, relu_2, primals_23, [32], [1, 1], [1, 1], [1, 1], False, [0, 0], 1, [True, True, True]);  mul_147 = primals_23 = None
        getitem_45 = convolution_backward_7[0]
        getitem_46 = convolution_backward_7[1]
        getitem_47 = convolution_backward_7[2];  convolution_backward_7 = None
        le_7 = torch.ops.aten.le.Scalar(relu_2, 0);  relu_2 = None
        where_7 = torch.ops.aten.where.self(le_7, full_default, getitem_45);  le_7 = getitem_45 = None
        sum_15 = torch.ops.aten.sum.dim_IntList(where_7, [0, 2, 3])
        sub_48 = torch.ops.aten.sub.Tensor(convolution_2, unsqueeze_126);  convolution_2 = unsqueeze_126 = None
        mul_149 = torch.ops.aten.mul.Tensor(where_7, sub_48)
        sum_16 = torch.ops.aten.sum.dim_IntList(mul_149, [0, 2, 3]);  mul_149 = None
        mul_150 = torch.ops.aten.mul.Tensor(sum_15, 0.0008680555555555555)
        unsqueeze_127 = torch.ops.aten.unsqueeze.default(mul_150, 0);  mul_150 = None
        unsqueeze_128 = torch.ops.aten.unsqueeze.default(unsqueeze_127, 2);  unsqueeze_127 = None
        unsqueeze_129 = torch.ops.aten.unsqueeze.default(unsqueeze_128, 3);  unsqueeze_128 = None
        mul_151 = torch.ops.aten.mul.Tensor(sum_16, 0.0008680555555555555)
        mul_152 = torch.ops.aten.mul.Tensor(squeeze_7, squeeze_7)
        mul_153 = torch.ops.aten.mul.Tensor(mul_151, mul_152);  mul_151 = mul_152 = None
        unsqueeze_130 = torch.ops.aten.unsqueeze.default(mul_153, 0);  mul_153 = None
        unsqueeze_131 = torch.ops.aten.unsqueeze.default(unsqueeze_130, 2);  unsqueeze_130 = None
        unsqueeze_132 = torch.ops.aten.unsqueeze.default(unsqueeze_131, 3);  unsqueeze_131 = None
        mul_154 = torch.ops.aten.mul.Tensor(squeeze_7, primals_21);  primals_21 = None
        unsqueeze_133 = torch.ops.aten.unsqueeze.default(mul_154, 0);  mul_154 = None
        unsqueeze_134 = torch.ops.aten.unsqueeze.default(unsqueeze_133, 2);  unsqueeze_133 = None
        unsqueeze_135 = torch.ops.aten.unsqueeze.default(unsqueeze_134, 3);  unsqueeze_134 = None
        mul_155 = torch.ops.aten.mul.Tensor(sub_48, unsqueeze_132);  sub_48 = unsqueeze_132 = None
        sub_50 = torch.ops.aten.sub.Tensor(where_7, mul_155);  where_7 = mul_155 = None
        sub_51 = torch.ops.aten.sub.Tensor(sub_50, unsqueeze_129);  sub_50 = unsqueeze_129 = None
        mul_156 = torch.ops.aten.mul.Tensor(sub_51, unsqueeze_135);  sub_51 = unsqueeze_135 = None
        mul_157 = torch.ops.aten.mul.Tensor(sum_16, squeeze_7);  sum_16 = squeeze_7 = None
        convolution_backward_8 = torch.ops.aten.convolution_backward.default(mul_156, getitem_4, primals_16, [32], [1, 1], [1, 1], [1, 1], False, [0, 0], 1, [True, True, True]);  mul_156 = getitem_4 = primals_16 = None
        getitem_48 = convolution_backward_8[0]
        getitem_49 = convolution_backward_8[1]
        getitem_50 = convolution_backward_8[2];  convolution_backward_8 = None
        full_default_17 = torch.ops.aten.full.default([32, 2304], 0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        view_7 = torch.ops.aten.view.default(getitem_48, [32, 576]);  getitem_48 = None
        _low_memory_max_pool_offsets_to_indices = torch.ops.prims._low_memory_max_pool_offsets_to_indices.default(getitem_5, [2, 2], [48, 48], [2, 2], [0, 0], [1, 1]);  getitem_5 = None
        view_8 = torch.ops.aten.view.default(_low_memory_max_pool_offsets_to_indices, [32, 576]);  _low_memory_max_pool_offsets_to_indices = None
        scatter_add_1 = torch.ops.aten.scatter_add.default(full_default_17, 1, view_8, view_7);  full_default_17 = view_8 = view_7 = None
        view_9 = torch.ops.aten.view.default(scatter_add_1, [2, 16, 48, 48]);  scatter_add_1 = None
        add_73 = torch.ops.aten.add.Tensor(slice_2, view_9);  slice_2 = view_9 = None
        sub_1 = torch.ops.aten.sub.Tensor(convolution_1, getitem_3)
        mul_7 = torch.ops.aten.mul.Tensor(sub_1, rsqrt_1);  sub_1 = None
        unsqueeze_4 = torch.ops.aten.unsqueeze.default(primals_14, -1)
        unsqueeze_5 = torch.ops.aten.unsqueeze.default(unsqueeze_4, -1);  unsqueeze_4 = None
        mul_13 = torch.ops.aten.mul.Tensor(mul_7, unsqueeze_5);  mul_7 = unsqueeze_5 = None
        unsqueeze_6 = torch.ops.aten.unsqueeze.default(primals_15, -1);  primals_15 = None
        unsqueeze_7 = torch.ops.aten.unsqueeze.default(unsqueeze_6, -1);  unsqueeze_6 = None
        add_9 = torch.ops.aten.add.Tensor(mul_13, unsqueeze_7);  mul_13 = unsqueeze_7 = None
        relu_1 = torch.ops.aten.relu.default(add_9);  add_9 = None
        le_8 = torch.ops.aten.le.Scalar(relu_1, 0);  relu_1 = None
        where_8 = torch.ops.aten.where.self(le_8, full_default, add_73);  le_8 = add_73 = None
        squeeze_3 = torch.ops.aten.squeeze.dims(getitem_3, [0, 2, 3]);  getitem_3 = None
        unsqueeze_136 = torch.ops.aten.unsqueeze.default(squeeze_3, 0);  squeeze_3 = None
        unsqueeze_137 = torch.ops.aten.unsqueeze.default(unsqueeze_136, 2);  unsqueeze_136 = None
        unsqueeze_138 = torch.ops.aten.unsqueeze.default(unsqueeze_137, 3);  unsqueeze_137 = None
        sum_17 = torch.ops.aten.sum.dim_IntList(where_8, [0, 2, 3])
        sub_52 = torch.ops.aten.sub.Tensor(convolution_1, unsqueeze_138);  convolution_1 = unsqueeze_138 = None
        mul_158 = torch.ops.aten.mul.Tensor(where_8, sub_52)
        sum_18 = torch.ops.aten.sum.dim_IntList(mul_158, [0, 2, 3]);  mul_158 = None
        mul_159 = torch.ops.aten.mul.Tensor(sum_17, 0.00021701388888888888)
        unsqueeze_139 = torch.ops.aten.unsqueeze.default(mul_159, 0);  mul_159 = None
        unsqueeze_140 = torch.ops.aten.unsqueeze.default(unsqueeze_139, 2);  unsqueeze_139 = None
        unsqueeze_141 = torch.ops.aten.unsqueeze.default(unsqueeze_140, 3);  unsqueeze_140 = None
        mul_160 = torch.ops.aten.mul.Tensor(sum_18, 0.00021701388888888888)
        squeeze_4 = torch.ops.aten.squeeze.dims(rsqrt_1, [0, 2, 3]);  rsqrt_1 = None
        mul_161 = torch.ops.aten.mul.Tensor(squeeze_4, squeeze_4)
        mul_162 = torch.ops.aten.mul.Tensor(mul_160, mul_161);  mul_160 = mul_161 = None
        unsqueeze_142 = torch.ops.aten.unsqueeze.default(mul_162, 0);  mul_162 = None
        unsqueeze_143 = torch.ops.aten.unsqueeze.default(unsqueeze_142, 2);  unsqueeze_142 = None
        unsqueeze_144 = torch.ops.aten.unsqueeze.default(unsqueeze_143, 3);  unsqueeze_143 = None
        mul_163 = torch.ops.aten.mul.Tensor(squeeze_4, primals_14);  primals_14 = None
        unsqueeze_145 = torch.ops.aten.unsqueeze.default(mul_163, 0);  mul_163 = None
        unsqueeze_146 = torch.ops.aten.unsqueeze.default(unsqueeze_145, 2);  unsqueeze_145 = None
        unsqueeze_147 = torch.ops.aten.unsqueeze.default(unsqueeze_146, 3);  unsqueeze_146 = None
        mul_164 = torch.ops.aten.mul.Tensor(sub_52, unsqueeze_144);  sub_52 = unsqueeze_144 = None
        sub_54 = torch.ops.aten.sub.Tensor(where_8, mul_164);  where_8 = mul_164 = None
        sub_55 = torch.ops.aten.sub.Tensor(sub_54, unsqueeze_141);  sub_54 = unsqueeze_141 = None
        mul_165 = torch.ops.aten.mul.Tensor(sub_55, unsqueeze_147);  sub_55 = unsqueeze_147 = None
        mul_166 = torch.ops.aten.mul.Tensor(sum_18, squeeze_4);  sum_18 = squeeze_4 = None
        convolution_backward_9 = torch.ops.aten.convolution_backward.default(mul_165, relu, primals_9, [16], [1, 1], [1, 1], [1, 1], False, [0, 0], 1, [True, True, True]);  mul_165 = primals_9 = None
        getitem_51 = convolution_backward_9[0]
        getitem_52 = convolution_backward_9[1]
        getitem_53 = convolution_backward_9[2];  convolution_backward_9 = None
        le_9 = torch.ops.aten.le.Scalar(relu, 0);  relu = None
        where_9 = torch.ops.aten.where.self(le_9, full_default, getitem_51);  le_9 = full_default = getitem_51 = None
        sum_19 = torch.ops.aten.sum.dim_IntList(where_9, [0, 2, 3])
        sub_56 = torch.ops.aten.sub.Tensor(convolution, unsqueeze_150);  convolution = unsqueeze_150 = None
        mul_167 = torch.ops.aten.mul.Tensor(where_9, sub_56)
        sum_20 = torch.ops.aten.sum.dim_IntList(mul_167, [0, 2, 3]);  mul_167 = None
        mul_168 = torch.ops.aten.mul.Tensor(sum_19, 0.00021701388888888888)
        unsqueeze_151 = torch.ops.aten.unsqueeze.default(mul_168, 0);  mul_168 = None
        unsqueeze_152 = torch.ops.aten.unsqueeze.default(unsqueeze_151, 2);  unsqueeze_151 = None
        unsqueeze_153 = torch.ops.aten.unsqueeze.default(unsqueeze_152, 3);  unsqueeze_152 = None
        mul_169 = torch.ops.aten.mul.Tensor(sum_20, 0.00021701388888888888)
        mul_170 = torch.ops.aten.mul.Tensor(squeeze_1, squeeze_1)
        mul_171 = torch.ops.aten.mul.Tensor(mul_169, mul_170);  mul_169 = mul_170 = None
        unsqueeze_154 = torch.ops.aten.unsqueeze.default(mul_171, 0);  mul_171 = None
        unsqueeze_155 = torch.ops.aten.unsqueeze.default(unsqueeze_154, 2);  unsqueeze_154 = None
        unsqueeze_156 = torch.ops.aten.unsqueeze.default(unsqueeze_155, 3);  unsqueeze_155 = None
        mul_172 = torch.ops.aten.mul.Tensor(squeeze_1, primals_7);  primals_7 = None
        unsqueeze_157 = torch.ops.aten.unsqueeze.default(mul_172, 0);  mul_172 = None
        unsqueeze_158 = torch.ops.aten.unsqueeze.default(unsqueeze_157, 2);  unsqueeze_157 = None
        unsqueeze_159 = torch.ops.aten.unsqueeze.default(unsqueeze_158, 3);  unsqueeze_158 = None
        mul_173 = torch.ops.aten.mul.Tensor(sub_56, unsqueeze_156);  sub_56 = unsqueeze_156 = None
        sub_58 = torch.ops.aten.sub.Tensor(where_9, mul_173);  where_9 = mul_173 = None
        sub_59 = torch.ops.aten.sub.Tensor(sub_58, unsqueeze_153);  sub_58 = unsqueeze_153 = None
        mul_174 = torch.ops.aten.mul.Tensor(sub_59, unsqueeze_159);  sub_59 = unsqueeze_159 = None
        mul_175 = torch.ops.aten.mul.Tensor(sum_20, squeeze_1);  sum_20 = squeeze_1 = None
        convolution_backward_10 = torch.ops.aten.convolution_backward.default(mul_174, primals_3, primals_1, [16], [1, 1], [1, 1], [1, 1], False, [0, 0], 1, [False, True, True]);  mul_174 = primals_3 = primals_1 = None
        getitem_55 = convolution_backward_10[1]
        getitem_56 = convolution_backward_10[2];  convolution_backward_10 = None
        return (getitem_55, getitem_56, None, None, None, None, mul_175, sum_19, getitem_52, getitem_53, None, None, None, mul_166, sum_17, getitem_49, getitem_50, None, None, None, mul_157, sum_15, getitem_46, getitem_47, None, None, None, mul_148, sum_13, getitem_43, getitem_44, None, None, None, mul_139, sum_11, getitem_40, getitem_41, None, None, None, mul_130, sum_9, getitem_37, getitem_38, None, None, None, mul_118, sum_7, getitem_34, getitem_35, None, None, None, mul_109, sum_5, getitem_31, getitem_32, None, None, None, mul_97, sum_3, getitem_28, getitem_29, None, None, None, mul_88, sum_1, getitem_25, getitem_26)

def load_args(reader):
    buf0 = reader.storage(None, 1728)
    reader.tensor(buf0, (16, 3, 3, 3), is_leaf=True)  # primals_1
    buf1 = reader.storage(None, 55296)
    reader.tensor(buf1, (2, 3, 48, 48), is_leaf=True)  # primals_3
    buf2 = reader.storage(None, 64)
    reader.tensor(buf2, (16,), is_leaf=True)  # primals_7
    buf3 = reader.storage(None, 9216)
    reader.tensor(buf3, (16, 16, 3, 3), is_leaf=True)  # primals_9
    buf4 = reader.storage(None, 64)
    reader.tensor(buf4, (16,), is_leaf=True)  # primals_14
    buf5 = reader.storage(None, 64)
    reader.tensor(buf5, (16,), is_leaf=True)  # primals_15
    buf6 = reader.storage(None, 18432)
    reader.tensor(buf6, (32, 16, 3, 3), is_leaf=True)  # primals_16
    buf7 = reader.storage(None, 128)
    reader.tensor(buf7, (32,), is_leaf=True)  # primals_21
    buf8 = reader.storage(None, 36864)
    reader.tensor(buf8, (32, 32, 3, 3), is_leaf=True)  # primals_23
    buf9 = reader.storage(None, 128)
    reader.tensor(buf9, (32,), is_leaf=True)  # primals_28
    buf10 = reader.storage(None, 128)
    reader.tensor(buf10, (32,), is_leaf=True)  # primals_29
    buf11 = reader.storage(None, 73728)
    reader.tensor(buf11, (64, 32, 3, 3), is_leaf=True)  # primals_30
    buf12 = reader.storage(None, 256)
    reader.tensor(buf12, (64,), is_leaf=True)  # primals_35
    buf13 = reader.storage(None, 147456)
    reader.tensor(buf13, (64, 64, 3, 3), is_leaf=True)  # primals_37
    buf14 = reader.storage(None, 256)
    reader.tensor(buf14, (64,), is_leaf=True)  # primals_42
    buf15 = reader.storage(None, 256)
    reader.tensor(buf15, (64,), is_leaf=True)  # primals_43
    buf16 = reader.storage(None, 110592)
    reader.tensor(buf16, (32, 96, 3, 3), is_leaf=True)  # primals_44
    buf17 = reader.storage(None, 128)
    reader.tensor(buf17, (32,), is_leaf=True)  # primals_49
    buf18 = reader.storage(None, 36864)
    reader.tensor(buf18, (32, 32, 3, 3), is_leaf=True)  # primals_51
    buf19 = reader.storage(None, 128)
    reader.tensor(buf19, (32,), is_leaf=True)  # primals_56
    buf20 = reader.storage(None, 128)
    reader.tensor(buf20, (32,), is_leaf=True)  # primals_57
    buf21 = reader.storage(None, 27648)
    reader.tensor(buf21, (16, 48, 3, 3), is_leaf=True)  # primals_58
    buf22 = reader.storage(None, 64)
    reader.tensor(buf22, (16,), is_leaf=True)  # primals_63
    buf23 = reader.storage(None, 9216)
    reader.tensor(buf23, (16, 16, 3, 3), is_leaf=True)  # primals_65
    buf24 = reader.storage(None, 64)
    reader.tensor(buf24, (16,), is_leaf=True)  # primals_70
    buf25 = reader.storage(None, 128)
    reader.tensor(buf25, (2, 16, 1, 1), is_leaf=True)  # primals_72
    buf26 = reader.storage(None, 294912)
    reader.tensor(buf26, (2, 16, 48, 48), is_leaf=True)  # convolution
    buf27 = reader.storage(None, 64)
    reader.tensor(buf27, (16,), is_leaf=True)  # squeeze_1
    buf28 = reader.storage(None, 294912)
    reader.tensor(buf28, (2, 16, 48, 48), is_leaf=True)  # relu
    buf29 = reader.storage(None, 294912)
    reader.tensor(buf29, (2, 16, 48, 48), is_leaf=True)  # convolution_1
    buf30 = reader.storage(None, 64)
    reader.tensor(buf30, (1, 16, 1, 1), is_leaf=True)  # getitem_3
    buf31 = reader.storage(None, 64)
    reader.tensor(buf31, (1, 16, 1, 1), is_leaf=True)  # rsqrt_1
    buf32 = reader.storage(None, 73728)
    reader.tensor(buf32, (2, 16, 24, 24), is_leaf=True)  # getitem_4
    buf33 = reader.storage(None, 18432, dtype_hint=torch.int8)
    reader.tensor(buf33, (2, 16, 24, 24), dtype=torch.int8, is_leaf=True)  # getitem_5
    buf34 = reader.storage(None, 147456)
    reader.tensor(buf34, (2, 32, 24, 24), is_leaf=True)  # convolution_2
    buf35 = reader.storage(None, 128)
    reader.tensor(buf35, (32,), is_leaf=True)  # squeeze_7
    buf36 = reader.storage(None, 147456)
    reader.tensor(buf36, (2, 32, 24, 24), is_leaf=True)  # relu_2
    buf37 = reader.storage(None, 147456)
    reader.tensor(buf37, (2, 32, 24, 24), is_leaf=True)  # convolution_3
    buf38 = reader.storage(None, 128)
    reader.tensor(buf38, (1, 32, 1, 1), is_leaf=True)  # getitem_9
    buf39 = reader.storage(None, 128)
    reader.tensor(buf39, (1, 32, 1, 1), is_leaf=True)  # rsqrt_3
    buf40 = reader.storage(None, 36864)
    reader.tensor(buf40, (2, 32, 12, 12), is_leaf=True)  # getitem_10
    buf41 = reader.storage(None, 9216, dtype_hint=torch.int8)
    reader.tensor(buf41, (2, 32, 12, 12), dtype=torch.int8, is_leaf=True)  # getitem_11
    buf42 = reader.storage(None, 73728)
    reader.tensor(buf42, (2, 64, 12, 12), is_leaf=True)  # convolution_4
    buf43 = reader.storage(None, 256)
    reader.tensor(buf43, (64,), is_leaf=True)  # squeeze_13
    buf44 = reader.storage(None, 73728)
    reader.tensor(buf44, (2, 64, 12, 12), is_leaf=True)  # relu_4
    buf45 = reader.storage(None, 73728)
    reader.tensor(buf45, (2, 64, 12, 12), is_leaf=True)  # convolution_5
    buf46 = reader.storage(None, 256)
    reader.tensor(buf46, (1, 64, 1, 1), is_leaf=True)  # getitem_15
    buf47 = reader.storage(None, 256)
    reader.tensor(buf47, (1, 64, 1, 1), is_leaf=True)  # rsqrt_5
    buf48 = reader.storage(None, 192, dtype_hint=torch.int64)
    reader.tensor(buf48, (24, 1), dtype=torch.int64, is_leaf=True)  # convert_element_type_1
    buf49 = reader.storage(None, 192, dtype_hint=torch.int64)
    reader.tensor(buf49, (24, 1), dtype=torch.int64, is_leaf=True)  # clamp_max
    buf50 = reader.storage(None, 192, dtype_hint=torch.int64)
    reader.tensor(buf50, (24,), dtype=torch.int64, is_leaf=True)  # convert_element_type_3
    buf51 = reader.storage(None, 192, dtype_hint=torch.int64)
    reader.tensor(buf51, (24,), dtype=torch.int64, is_leaf=True)  # clamp_max_1
    buf52 = reader.storage(None, 96)
    reader.tensor(buf52, (24,), is_leaf=True)  # clamp_max_2
    buf53 = reader.storage(None, 96)
    reader.tensor(buf53, (24, 1), is_leaf=True)  # clamp_max_3
    buf54 = reader.storage(None, 442368)
    reader.tensor(buf54, (2, 96, 24, 24), is_leaf=True)  # cat
    buf55 = reader.storage(None, 147456)
    reader.tensor(buf55, (2, 32, 24, 24), is_leaf=True)  # convolution_6
    buf56 = reader.storage(None, 128)
    reader.tensor(buf56, (32,), is_leaf=True)  # squeeze_19
    buf57 = reader.storage(None, 147456)
    reader.tensor(buf57, (2, 32, 24, 24), is_leaf=True)  # relu_6
    buf58 = reader.storage(None, 147456)
    reader.tensor(buf58, (2, 32, 24, 24), is_leaf=True)  # convolution_7
    buf59 = reader.storage(None, 128)
    reader.tensor(buf59, (1, 32, 1, 1), is_leaf=True)  # getitem_19
    buf60 = reader.storage(None, 128)
    reader.tensor(buf60, (1, 32, 1, 1), is_leaf=True)  # rsqrt_7
    buf61 = reader.storage(None, 384, dtype_hint=torch.int64)
    reader.tensor(buf61, (48, 1), dtype=torch.int64, is_leaf=True)  # convert_element_type_5
    buf62 = reader.storage(None, 384, dtype_hint=torch.int64)
    reader.tensor(buf62, (48, 1), dtype=torch.int64, is_leaf=True)  # clamp_max_4
    buf63 = reader.storage(None, 384, dtype_hint=torch.int64)
    reader.tensor(buf63, (48,), dtype=torch.int64, is_leaf=True)  # convert_element_type_7
    buf64 = reader.storage(None, 384, dtype_hint=torch.int64)
    reader.tensor(buf64, (48,), dtype=torch.int64, is_leaf=True)  # clamp_max_5
    buf65 = reader.storage(None, 192)
    reader.tensor(buf65, (48,), is_leaf=True)  # clamp_max_6
    buf66 = reader.storage(None, 192)
    reader.tensor(buf66, (48, 1), is_leaf=True)  # clamp_max_7
    buf67 = reader.storage(None, 884736)
    reader.tensor(buf67, (2, 48, 48, 48), is_leaf=True)  # cat_1
    buf68 = reader.storage(None, 294912)
    reader.tensor(buf68, (2, 16, 48, 48), is_leaf=True)  # convolution_8
    buf69 = reader.storage(None, 64)
    reader.tensor(buf69, (16,), is_leaf=True)  # squeeze_25
    buf70 = reader.storage(None, 294912)
    reader.tensor(buf70, (2, 16, 48, 48), is_leaf=True)  # relu_8
    buf71 = reader.storage(None, 294912)
    reader.tensor(buf71, (2, 16, 48, 48), is_leaf=True)  # convolution_9
    buf72 = reader.storage(None, 64)
    reader.tensor(buf72, (16,), is_leaf=True)  # squeeze_28
    buf73 = reader.storage(None, 294912)
    reader.tensor(buf73, (2, 16, 48, 48), is_leaf=True)  # relu_9
    buf74 = reader.storage(None, 64)
    reader.tensor(buf74, (1, 16, 1, 1), is_leaf=True)  # unsqueeze_42
    buf75 = reader.storage(None, 64)
    reader.tensor(buf75, (1, 16, 1, 1), is_leaf=True)  # unsqueeze_54
    buf76 = reader.storage(None, 128)
    reader.tensor(buf76, (1, 32, 1, 1), is_leaf=True)  # unsqueeze_78
    buf77 = reader.storage(None, 256)
    reader.tensor(buf77, (1, 64, 1, 1), is_leaf=True)  # unsqueeze_102
    buf78 = reader.storage(None, 128)
    reader.tensor(buf78, (1, 32, 1, 1), is_leaf=True)  # unsqueeze_126
    buf79 = reader.storage(None, 64)
    reader.tensor(buf79, (1, 16, 1, 1), is_leaf=True)  # unsqueeze_150
    buf80 = reader.storage(None, 36864)
    reader.tensor(buf80, (2, 2, 48, 48), is_leaf=True)  # tangents_1
load_args._version = 0
mod = Repro()
if __name__ == '__main__':
    from torch._dynamo.repro.after_aot import run_repro
    with torch.no_grad():
        run_repro(mod, load_args, accuracy=False, command='run', save_dir=None, tracing_mode='real', check_str=None)
        # To run it separately, do 
        # mod, args = run_repro(mod, load_args, accuracy=False, command='get_args', save_dir=None, tracing_mode='real', check_str=None)
        # mod(*args)
