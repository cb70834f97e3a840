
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



    def forward(self, primals_1, primals_3, primals_7, primals_9, primals_14, primals_16, primals_21, primals_23, primals_25, primals_30, primals_31, primals_32, primals_37, primals_38, primals_39, primals_44, primals_45, primals_46, convolution, squeeze_1, relu, convolution_1, squeeze_4, relu_1, convolution_2, squeeze_7, relu_2, tanh, convolution_4, getitem_7, rsqrt_3, where, convolution_5, getitem_9, rsqrt_4, where_1, convolution_6, getitem_11, rsqrt_5, where_2, sigmoid, unsqueeze_62, unsqueeze_74, unsqueeze_86, tangents_1):
        sub_6 = torch.ops.aten.sub.Tensor(1, sigmoid)
        mul_45 = torch.ops.aten.mul.Tensor(sigmoid, sub_6);  sigmoid = sub_6 = None
        mul_46 = torch.ops.aten.mul.Tensor(tangents_1, mul_45);  tangents_1 = mul_45 = None
        convolution_backward = torch.ops.aten.convolution_backward.default(mul_46, where_2, primals_46, [1], [1, 1], [0, 0], [1, 1], False, [0, 0], 1, [True, True, True]);  mul_46 = where_2 = primals_46 = None
        getitem_12 = convolution_backward[0]
        getitem_13 = convolution_backward[1]
        getitem_14 = convolution_backward[2];  convolution_backward = None
        mul_47 = torch.ops.aten.mul.Tensor(getitem_12, 0.2)
        sub_5 = torch.ops.aten.sub.Tensor(convolution_6, getitem_11)
        mul_37 = torch.ops.aten.mul.Tensor(sub_5, rsqrt_5);  sub_5 = None
        unsqueeze_20 = torch.ops.aten.unsqueeze.default(primals_44, -1)
        unsqueeze_21 = torch.ops.aten.unsqueeze.default(unsqueeze_20, -1);  unsqueeze_20 = None
        mul_43 = torch.ops.aten.mul.Tensor(mul_37, unsqueeze_21);  mul_37 = unsqueeze_21 = None
        unsqueeze_22 = torch.ops.aten.unsqueeze.default(primals_45, -1);  primals_45 = None
        unsqueeze_23 = torch.ops.aten.unsqueeze.default(unsqueeze_22, -1);  unsqueeze_22 = None
        add_29 = torch.ops.aten.add.Tensor(mul_43, unsqueeze_23);  mul_43 = unsqueeze_23 = None
        gt_2 = torch.ops.aten.gt.Scalar(add_29, 0);  add_29 = None
        where_3 = torch.ops.aten.where.self(gt_2, getitem_12, mul_47);  gt_2 = getitem_12 = mul_47 = None
        squeeze_15 = torch.ops.aten.squeeze.dims(getitem_11, [0, 2, 3]);  getitem_11 = None
        unsqueeze_24 = torch.ops.aten.unsqueeze.default(squeeze_15, 0);  squeeze_15 = None
        unsqueeze_25 = torch.ops.aten.unsqueeze.default(unsqueeze_24, 2);  unsqueeze_24 = None
        unsqueeze_26 = torch.ops.aten.unsqueeze.default(unsqueeze_25, 3);  unsqueeze_25 = None
        sum_1 = torch.ops.aten.sum.dim_IntList(where_3, [0, 2, 3])
        sub_7 = torch.ops.aten.sub.Tensor(convolution_6, unsqueeze_26);  convolution_6 = unsqueeze_26 = None
        mul_48 = torch.ops.aten.mul.Tensor(where_3, sub_7)
        sum_2 = torch.ops.aten.sum.dim_IntList(mul_48, [0, 2, 3]);  mul_48 = None
        mul_49 = torch.ops.aten.mul.Tensor(sum_1, 0.0078125)
        unsqueeze_27 = torch.ops.aten.unsqueeze.default(mul_49, 0);  mul_49 = None
        unsqueeze_28 = torch.ops.aten.unsqueeze.default(unsqueeze_27, 2);  unsqueeze_27 = None
        unsqueeze_29 = torch.ops.aten.unsqueeze.default(unsqueeze_28, 3);  unsqueeze_28 = None
        mul_50 = torch.ops.aten.mul.Tensor(sum_2, 0.0078125)
        squeeze_16 = torch.ops.aten.squeeze.dims(rsqrt_5, [0, 2, 3]);  rsqrt_5 = None
        mul_51 = torch.ops.aten.mul.Tensor(squeeze_16, squeeze_16)
        mul_52 = torch.ops.aten.mul.Tensor(mul_50, mul_51);  mul_50 = mul_51 = None
        unsqueeze_30 = torch.ops.aten.unsqueeze.default(mul_52, 0);  mul_52 = None
        unsqueeze_31 = torch.ops.aten.unsqueeze.default(unsqueeze_30, 2);  unsqueeze_30 = None
        unsqueeze_32 = torch.ops.aten.unsqueeze.default(unsqueeze_31, 3);  unsqueeze_31 = None
        mul_53 = torch.ops.aten.mul.Tensor(squeeze_16, primals_44);  primals_44 = None
        unsqueeze_33 = torch.ops.aten.unsqueeze.default(mul_53, 0);  mul_53 = None
        unsqueeze_34 = torch.ops.aten.unsqueeze.default(unsqueeze_33, 2);  unsqueeze_33 = None
        unsqueeze_35 = torch.ops.aten.unsqueeze.default(unsqueeze_34, 3);  unsqueeze_34 = None
        mul_54 = torch.ops.aten.mul.Tensor(sub_7, unsqueeze_32);  sub_7 = unsqueeze_32 = None
        sub_9 = torch.ops.aten.sub.Tensor(where_3, mul_54);  where_3 = mul_54 = None
        sub_10 = torch.ops.aten.sub.Tensor(sub_9, unsqueeze_29);  sub_9 = unsqueeze_29 = None
        mul_55 = torch.ops.aten.mul.Tensor(sub_10, unsqueeze_35);  sub_10 = unsqueeze_35 = None
        mul_56 = torch.ops.aten.mul.Tensor(sum_2, squeeze_16);  sum_2 = squeeze_16 = None
        convolution_backward_1 = torch.ops.aten.convolution_backward.default(mul_55, where_1, primals_39, [64], [2, 2], [1, 1], [1, 1], False, [0, 0], 1, [True, True, True]);  mul_55 = where_1 = primals_39 = None
        getitem_15 = convolution_backward_1[0]
        getitem_16 = convolution_backward_1[1]
        getitem_17 = convolution_backward_1[2];  convolution_backward_1 = None
        mul_57 = torch.ops.aten.mul.Tensor(getitem_15, 0.2)
        sub_4 = torch.ops.aten.sub.Tensor(convolution_5, getitem_9)
        mul_29 = torch.ops.aten.mul.Tensor(sub_4, rsqrt_4);  sub_4 = None
        unsqueeze_16 = torch.ops.aten.unsqueeze.default(primals_37, -1)
        unsqueeze_17 = torch.ops.aten.unsqueeze.default(unsqueeze_16, -1);  unsqueeze_16 = None
        mul_35 = torch.ops.aten.mul.Tensor(mul_29, unsqueeze_17);  mul_29 = unsqueeze_17 = None
        unsqueeze_18 = torch.ops.aten.unsqueeze.default(primals_38, -1);  primals_38 = None
        unsqueeze_19 = torch.ops.aten.unsqueeze.default(unsqueeze_18, -1);  unsqueeze_18 = None
        add_24 = torch.ops.aten.add.Tensor(mul_35, unsqueeze_19);  mul_35 = unsqueeze_19 = None
        gt_1 = torch.ops.aten.gt.Scalar(add_24, 0);  add_24 = None
        where_4 = torch.ops.aten.where.self(gt_1, getitem_15, mul_57);  gt_1 = getitem_15 = mul_57 = None
        squeeze_12 = torch.ops.aten.squeeze.dims(getitem_9, [0, 2, 3]);  getitem_9 = None
        unsqueeze_36 = torch.ops.aten.unsqueeze.default(squeeze_12, 0);  squeeze_12 = None
        unsqueeze_37 = torch.ops.aten.unsqueeze.default(unsqueeze_36, 2);  unsqueeze_36 = None
        unsqueeze_38 = torch.ops.aten.unsqueeze.default(unsqueeze_37, 3);  unsqueeze_37 = None
        sum_3 = torch.ops.aten.sum.dim_IntList(where_4, [0, 2, 3])
        sub_11 = torch.ops.aten.sub.Tensor(convolution_5, unsqueeze_38);  convolution_5 = unsqueeze_38 = None
        mul_58 = torch.ops.aten.mul.Tensor(where_4, sub_11)
        sum_4 = torch.ops.aten.sum.dim_IntList(mul_58, [0, 2, 3]);  mul_58 = None
        mul_59 = torch.ops.aten.mul.Tensor(sum_3, 0.001953125)
        unsqueeze_39 = torch.ops.aten.unsqueeze.default(mul_59, 0);  mul_59 = None
        unsqueeze_40 = torch.ops.aten.unsqueeze.default(unsqueeze_39, 2);  unsqueeze_39 = None
        unsqueeze_41 = torch.ops.aten.unsqueeze.default(unsqueeze_40, 3);  unsqueeze_40 = None
        mul_60 = torch.ops.aten.mul.Tensor(sum_4, 0.001953125)
        squeeze_13 = torch.ops.aten.squeeze.dims(rsqrt_4, [0, 2, 3]);  rsqrt_4 = None
        mul_61 = torch.ops.aten.mul.Tensor(squeeze_13, squeeze_13)
        mul_62 = torch.ops.aten.mul.Tensor(mul_60, mul_61);  mul_60 = mul_61 = None
        unsqueeze_42 = torch.ops.aten.unsqueeze.default(mul_62, 0);  mul_62 = None
        unsqueeze_43 = torch.ops.aten.unsqueeze.default(unsqueeze_42, 2);  unsqueeze_42 = None
        unsqueeze_44 = torch.ops.aten.unsqueeze.default(unsqueeze_43, 3);  unsqueeze_43 = None
        mul_63 = torch.ops.aten.mul.Tensor(squeeze_13, primals_37);  primals_37 = None
        unsqueeze_45 = torch.ops.aten.unsqueeze.default(mul_63, 0);  mul_63 = None
        unsqueeze_46 = torch.ops.aten.unsqueeze.default(unsqueeze_45, 2);  unsqueeze_45 = None
        unsqueeze_47 = torch.ops.aten.unsqueeze.default(unsqueeze_46, 3);  unsqueeze_46 = None
        mul_64 = torch.ops.aten.mul.Tensor(sub_11, unsqueeze_44);  sub_11 = unsqueeze_44 = None
        sub_13 = torch.ops.aten.sub.Tensor(where_4, mul_64);  where_4 = mul_64 = None
        sub_14 = torch.ops.aten.sub.Tensor(sub_13, unsqueeze_41);  sub_13 = unsqueeze_41 = None
        mul_65 = torch.ops.aten.mul.Tensor(sub_14, unsqueeze_47);  sub_14 = unsqueeze_47 = None
        mul_66 = torch.ops.aten.mul.Tensor(sum_4, squeeze_13);  sum_4 = squeeze_13 = None
        convolution_backward_2 = torch.ops.aten.convolution_backward.default(mul_65, where, primals_32, [32], [2, 2], [1, 1], [1, 1], False, [0, 0], 1, [True, True, True]);  mul_65 = where = primals_32 = None
        getitem_18 = convolution_backward_2[0]
        getitem_19 = convolution_backward_2[1]
        getitem_20 = convolution_backward_2[2];  convolution_backward_2 = None
        mul_67 = torch.ops.aten.mul.Tensor(getitem_18, 0.2)
        sub_3 = torch.ops.aten.sub.Tensor(convolution_4, getitem_7)
        mul_21 = torch.ops.aten.mul.Tensor(sub_3, rsqrt_3);  sub_3 = None
        unsqueeze_12 = torch.ops.aten.unsqueeze.default(primals_30, -1)
        unsqueeze_13 = torch.ops.aten.unsqueeze.default(unsqueeze_12, -1);  unsqueeze_12 = None
        mul_27 = torch.ops.aten.mul.Tensor(mul_21, unsqueeze_13);  mul_21 = unsqueeze_13 = None
        unsqueeze_14 = torch.ops.aten.unsqueeze.default(primals_31, -1);  primals_31 = None
        unsqueeze_15 = torch.ops.aten.unsqueeze.default(unsqueeze_14, -1);  unsqueeze_14 = None
        add_19 = torch.ops.aten.add.Tensor(mul_27, unsqueeze_15);  mul_27 = unsqueeze_15 = None
        gt = torch.ops.aten.gt.Scalar(add_19, 0);  add_19 = None
        where_5 = torch.ops.aten.where.self(gt, getitem_18, mul_67);  gt = getitem_18 = mul_67 = None
        squeeze_9 = torch.ops.aten.squeeze.dims(getitem_7, [0, 2, 3]);  getitem_7 = None
        unsqueeze_48 = torch.ops.aten.unsqueeze.default(squeeze_9, 0);  squeeze_9 = None
        unsqueeze_49 = torch.ops.aten.unsqueeze.default(unsqueeze_48, 2);  unsqueeze_48 = None
        unsqueeze_50 = torch.ops.aten.unsqueeze.default(unsqueeze_49, 3);  unsqueeze_49 = None
        sum_5 = torch.ops.aten.sum.dim_IntList(where_5, [0, 2, 3])
        sub_15 = torch.ops.aten.sub.Tensor(convolution_4, unsqueeze_50);  convolution_4 = unsqueeze_50 = None
        mul_68 = torch.ops.aten.mul.Tensor(where_5, sub_15)
        sum_6 = torch.ops.aten.sum.dim_IntList(mul_68, [0, 2, 3]);  mul_68 = None
        mul_69 = torch.ops.aten.mul.Tensor(sum_5, 0.00048828125)
        unsqueeze_51 = torch.ops.aten.unsqueeze.default(mul_69, 0);  mul_69 = None
        unsqueeze_52 = torch.ops.aten.unsqueeze.default(unsqueeze_51, 2);  unsqueeze_51 = None
        unsqueeze_53 = torch.ops.aten.unsqueeze.default(unsqueeze_52, 3);  unsqueeze_52 = None
        mul_70 = torch.ops.aten.mul.Tensor(sum_6, 0.00048828125)
        squeeze_10 = torch.ops.aten.squeeze.dims(rsqrt_3, [0, 2, 3]);  rsqrt_3 = None
        mul_71 = torch.ops.aten.mul.Tensor(squeeze_10, squeeze_10)
        mul_72 = torch.ops.aten.mul.Tensor(mul_70, mul_71);  mul_70 = mul_71 = None
        unsqueeze_54 = torch.ops.aten.unsqueeze.default(mul_72, 0);  mul_72 = None
        unsqueeze_55 = torch.ops.aten.unsqueeze.default(unsqueeze_54, 2);  unsqueeze_54 = None
        unsqueeze_56 = torch.ops.aten.unsqueeze.default(unsqueeze_55, 3);  unsqueeze_55 = None
        mul_73 = torch.ops.aten.mul.Tensor(squeeze_10, primals_30);  primals_30 = None
        unsqueeze_57 = torch.ops.aten.unsqueeze.default(mul_73, 0);  mul_73 = None
        unsqueeze_58 = torch.ops.aten.unsqueeze.default(unsqueeze_57, 2);  unsqueeze_57 = None
        unsqueeze_59 = torch.ops.aten.unsqueeze.default(unsqueeze_58, 3);  unsqueeze_58 = None
        mul_74 = torch.ops.aten.mul.Tensor(sub_15, unsqueeze_56);  sub_15 = unsqueeze_56 = None
        sub_17 = torch.ops.aten.sub.Tensor(where_5, mul_74);  where_5 = mul_74 = None
        sub_18 = torch.ops.aten.sub.Tensor(sub_17, unsqueeze_53);  sub_17 = unsqueeze_53 = None
        mul_75 = torch.ops.aten.mul.Tensor(sub_18, unsqueeze_59);  sub_18 = unsqueeze_59 = None
        mul_76 = torch.ops.aten.mul.Tensor(sum_6, squeeze_10);  sum_6 = squeeze_10 = None
        convolution_backward_3 = torch.ops.aten.convolution_backward.default(mul_75, tanh, primals_25, [16], [2, 2], [1, 1], [1, 1], False, [0, 0], 1, [True, True, True]);  mul_75 = primals_25 = None
        getitem_21 = convolution_backward_3[0]
        getitem_22 = convolution_backward_3[1]
        getitem_23 = convolution_backward_3[2];  convolution_backward_3 = None
        mul_77 = torch.ops.aten.mul.Tensor(tanh, tanh);  tanh = None
        sub_19 = torch.ops.aten.sub.Tensor(1, mul_77);  mul_77 = None
        mul_78 = torch.ops.aten.mul.Tensor(getitem_21, sub_19);  getitem_21 = sub_19 = None
        convolution_backward_4 = torch.ops.aten.convolution_backward.default(mul_78, relu_2, primals_23, [3], [2, 2], [1, 1], [1, 1], True, [0, 0], 1, [True, True, True]);  mul_78 = primals_23 = None
        getitem_24 = convolution_backward_4[0]
        getitem_25 = convolution_backward_4[1]
        getitem_26 = convolution_backward_4[2];  convolution_backward_4 = None
        le = torch.ops.aten.le.Scalar(relu_2, 0);  relu_2 = None
        full_default = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_6 = torch.ops.aten.where.self(le, full_default, getitem_24);  le = getitem_24 = None
        sum_7 = torch.ops.aten.sum.dim_IntList(where_6, [0, 2, 3])
        sub_20 = torch.ops.aten.sub.Tensor(convolution_2, unsqueeze_62);  convolution_2 = unsqueeze_62 = None
        mul_79 = torch.ops.aten.mul.Tensor(where_6, sub_20)
        sum_8 = torch.ops.aten.sum.dim_IntList(mul_79, [0, 2, 3]);  mul_79 = None
        mul_80 = torch.ops.aten.mul.Tensor(sum_7, 0.00048828125)
        unsqueeze_63 = torch.ops.aten.unsqueeze.default(mul_80, 0);  mul_80 = None
        unsqueeze_64 = torch.ops.aten.unsqueeze.default(unsqueeze_63, 2);  unsqueeze_63 = None
        unsqueeze_65 = torch.ops.aten.unsqueeze.default(unsqueeze_64, 3);  unsqueeze_64 = None
        mul_81 = torch.ops.aten.mul.Tensor(sum_8, 0.00048828125)
        mul_82 = torch.ops.aten.mul.Tensor(squeeze_7, squeeze_7)
        mul_83 = torch.ops.aten.mul.Tensor(mul_81, mul_82);  mul_81 = mul_82 = None
        unsqueeze_66 = torch.ops.aten.unsqueeze.default(mul_83, 0);  mul_83 = None
        unsqueeze_67 = torch.ops.aten.unsqueeze.default(unsqueeze_66, 2);  unsqueeze_66 = None
        unsqueeze_68 = torch.ops.aten.unsqueeze.default(unsqueeze_67, 3);  unsqueeze_67 = None
        mul_84 = torch.ops.aten.mul.Tensor(squeeze_7, primals_21);  primals_21 = None
        unsqueeze_69 = torch.ops.aten.unsqueeze.default(mul_84, 0);  mul_84 = None
        unsqueeze_70 = torch.ops.aten.unsqueeze.default(unsqueeze_69, 2);  unsqueeze_69 = None
        unsqueeze_71 = torch.ops.aten.unsqueeze.default(unsqueeze_70, 3);  unsqueeze_70 = None
        mul_85 = torch.ops.aten.mul.Tensor(sub_20, unsqueeze_68);  sub_20 = unsqueeze_68 = None
        sub_22 = torch.ops.aten.sub.Tensor(where_6, mul_85);  where_6 = mul_85 = None
        sub_23 = torch.ops.aten.sub.Tensor(sub_22, unsqueeze_65);  sub_22 = unsqueeze_65 = None
        mul_86 = torch.ops.aten.mul.Tensor(sub_23, unsqueeze_71);  sub_23 = unsqueeze_71 = None
        mul_87 = torch.ops.aten.mul.Tensor(sum_8, squeeze_7);  sum_8 = squeeze_7 = None
        convolution_backward_5 = torch.ops.aten.convolution_backward.default(mul_86, relu_1, primals_16, [16], [2, 2], [1, 1], [1, 1], True, [0, 0], 1, [True, True, True]);  mul_86 = primals_16 = None
        getitem_27 = convolution_backward_5[0]
        getitem_28 = convolution_backward_5[1]
        getitem_29 = convolution_backward_5[2];  convolution_backward_5 = None
        le_1 = torch.ops.aten.le.Scalar(relu_1, 0);  relu_1 = None
        where_7 = torch.ops.aten.where.self(le_1, full_default, getitem_27);  le_1 = getitem_27 = None
        sum_9 = torch.ops.aten.sum.dim_IntList(where_7, [0, 2, 3])
        sub_24 = torch.ops.aten.sub.Tensor(convolution_1, unsqueeze_74);  convolution_1 = unsqueeze_74 = None
        mul_88 = torch.ops.aten.mul.Tensor(where_7, sub_24)
        sum_10 = torch.ops.aten.sum.dim_IntList(mul_88, [0, 2, 3]);  mul_88 = None
        mul_89 = torch.ops.aten.mul.Tensor(sum_9, 0.001953125)
        unsqueeze_75 = torch.ops.aten.unsqueeze.default(mul_89, 0);  mul_89 = None
        unsqueeze_76 = torch.ops.aten.unsqueeze.default(unsqueeze_75, 2);  unsqueeze_75 = None
        unsqueeze_77 = torch.ops.aten.unsqueeze.default(unsqueeze_76, 3);  unsqueeze_76 = None
        mul_90 = torch.ops.aten.mul.Tensor(sum_10, 0.001953125)
        mul_91 = torch.ops.aten.mul.Tensor(squeeze_4, squeeze_4)
        mul_92 = torch.ops.aten.mul.Tensor(mul_90, mul_91);  mul_90 = mul_91 = None
        unsqueeze_78 = torch.ops.aten.unsqueeze.default(mul_92, 0);  mul_92 = None
        unsqueeze_79 = torch.ops.aten.unsqueeze.default(unsqueeze_78, 2);  unsqueeze_78 = None
        unsqueeze_80 = torch.ops.aten.unsqueeze.default(unsqueeze_79, 3);  unsqueeze_79 = None
        mul_93 = torch.ops.aten.mul.Tensor(squeeze_4, primals_14);  primals_14 = None
        unsqueeze_81 = torch.ops.aten.unsqueeze.default(mul_93, 0);  mul_93 = None
        unsqueeze_82 = torch.ops.aten.unsqueeze.default(unsqueeze_81, 2);  unsqueeze_81 = None
        unsqueeze_83 = torch.ops.aten.unsqueeze.default(unsqueeze_82, 3);  unsqueeze_82 = None
        mul_94 = torch.ops.aten.mul.Tensor(sub_24, unsqueeze_80);  sub_24 = unsqueeze_80 = None
        sub_26 = torch.ops.aten.sub.Tensor(where_7, mul_94);  where_7 = mul_94 = None
        sub_27 = torch.ops.aten.sub.Tensor(sub_26, unsqueeze_77);  sub_26 = unsqueeze_77 = None
        mul_95 = torch.ops.aten.mul.Tensor(sub_27, unsqueeze_83);  sub_27 = unsqueeze_83 = None
        mul_96 = torch.ops.aten.mul.Tensor(sum_10, squeeze_4);  sum_10 = squeeze_4 = None
        convolution_backward_6 = torch.ops.aten.convolution_backward.default(mul_95, relu, primals_9, [32], [2, 2], [1, 1], [1, 1], True, [0, 0], 1, [True, True, True]);  mul_95 = primals_9 = None
        getitem_30 = convolution_backward_6[0]
        getitem_31 = convolution_backward_6[1]
        getitem_32 = convolution_backward_6[2];  convolution_backward_6 = None
        le_2 = torch.ops.aten.le.Scalar(relu, 0);  relu = None
        where_8 = torch.ops.aten.where.self(le_2, full_default, getitem_30);  le_2 = full_default = getitem_30 = None
        sum_11 = torch.ops.aten.sum.dim_IntList(where_8, [0, 2, 3])
        sub_28 = torch.ops.aten.sub.Tensor(convolution, unsqueeze_86);  convolution = unsqueeze_86 = None
        mul_97 = torch.ops.aten.mul.Tensor(where_8, sub_28)
        sum_12 = torch.ops.aten.sum.dim_IntList(mul_97, [0, 2, 3]);  mul_97 = None
        mul_98 = torch.ops.aten.mul.Tensor(sum_11, 0.0078125)
        unsqueeze_87 = torch.ops.aten.unsqueeze.default(mul_98, 0);  mul_98 = None
        unsqueeze_88 = torch.ops.aten.unsqueeze.default(unsqueeze_87, 2);  unsqueeze_87 = None
        unsqueeze_89 = torch.ops.aten.unsqueeze.default(unsqueeze_88, 3);  unsqueeze_88 = None
        mul_99 = torch.ops.aten.mul.Tensor(sum_12, 0.0078125)
        mul_100 = torch.ops.aten.mul.Tensor(squeeze_1, squeeze_1)
        mul_101 = torch.ops.aten.mul.Tensor(mul_99, mul_100);  mul_99 = mul_100 = None
        unsqueeze_90 = torch.ops.aten.unsqueeze.default(mul_101, 0);  mul_101 = None
        unsqueeze_91 = torch.ops.aten.unsqueeze.default(unsqueeze_90, 2);  unsqueeze_90 = None
        unsqueeze_92 = torch.ops.aten.unsqueeze.default(unsqueeze_91, 3);  unsqueeze_91 = None
        mul_102 = torch.ops.aten.mul.Tensor(squeeze_1, primals_7);  primals_7 = None
        unsqueeze_93 = torch.ops.aten.unsqueeze.default(mul_102, 0);  mul_102 = None
        unsqueeze_94 = torch.ops.aten.unsqueeze.default(unsqueeze_93, 2);  unsqueeze_93 = None
        unsqueeze_95 = torch.ops.aten.unsqueeze.default(unsqueeze_94, 3);  unsqueeze_94 = None
        mul_103 = torch.ops.aten.mul.Tensor(sub_28, unsqueeze_92);  sub_28 = unsqueeze_92 = None
        sub_30 = torch.ops.aten.sub.Tensor(where_8, mul_103);  where_8 = mul_103 = None
        sub_31 = torch.ops.aten.sub.Tensor(sub_30, unsqueeze_89);  sub_30 = unsqueeze_89 = None
        mul_104 = torch.ops.aten.mul.Tensor(sub_31, unsqueeze_95);  sub_31 = unsqueeze_95 = None
        mul_105 = torch.ops.aten.mul.Tensor(sum_12, squeeze_1);  sum_12 = squeeze_1 = None
        convolution_backward_7 = torch.ops.aten.convolution_backward.default(mul_104, primals_3, primals_1, [64], [1, 1], [0, 0], [1, 1], True, [0, 0], 1, [False, True, True]);  mul_104 = primals_3 = primals_1 = None
        getitem_34 = convolution_backward_7[1]
        getitem_35 = convolution_backward_7[2];  convolution_backward_7 = None
        return (getitem_34, getitem_35, None, None, None, None, mul_105, sum_11, getitem_31, getitem_32, None, None, None, mul_96, sum_9, getitem_28, getitem_29, None, None, None, mul_87, sum_7, getitem_25, getitem_26, getitem_22, getitem_23, None, None, None, mul_76, sum_5, getitem_19, getitem_20, None, None, None, mul_66, sum_3, getitem_16, getitem_17, None, None, None, mul_56, sum_1, getitem_13, getitem_14)

def load_args(reader):
    buf0 = reader.storage(None, 131072)
    reader.tensor(buf0, (32, 64, 4, 4), is_leaf=True)  # primals_1
    buf1 = reader.storage(None, 1024)
    reader.tensor(buf1, (8, 32, 1, 1), is_leaf=True)  # primals_3
    buf2 = reader.storage(None, 256)
    reader.tensor(buf2, (64,), is_leaf=True)  # primals_7
    buf3 = reader.storage(None, 131072)
    reader.tensor(buf3, (64, 32, 4, 4), is_leaf=True)  # primals_9
    buf4 = reader.storage(None, 128)
    reader.tensor(buf4, (32,), is_leaf=True)  # primals_14
    buf5 = reader.storage(None, 32768)
    reader.tensor(buf5, (32, 16, 4, 4), is_leaf=True)  # primals_16
    buf6 = reader.storage(None, 64)
    reader.tensor(buf6, (16,), is_leaf=True)  # primals_21
    buf7 = reader.storage(None, 3072)
    reader.tensor(buf7, (16, 3, 4, 4), is_leaf=True)  # primals_23
    buf8 = reader.storage(None, 3072)
    reader.tensor(buf8, (16, 3, 4, 4), is_leaf=True)  # primals_25
    buf9 = reader.storage(None, 64)
    reader.tensor(buf9, (16,), is_leaf=True)  # primals_30
    buf10 = reader.storage(None, 64)
    reader.tensor(buf10, (16,), is_leaf=True)  # primals_31
    buf11 = reader.storage(None, 32768)
    reader.tensor(buf11, (32, 16, 4, 4), is_leaf=True)  # primals_32
    buf12 = reader.storage(None, 128)
    reader.tensor(buf12, (32,), is_leaf=True)  # primals_37
    buf13 = reader.storage(None, 128)
    reader.tensor(buf13, (32,), is_leaf=True)  # primals_38
    buf14 = reader.storage(None, 131072)
    reader.tensor(buf14, (64, 32, 4, 4), is_leaf=True)  # primals_39
    buf15 = reader.storage(None, 256)
    reader.tensor(buf15, (64,), is_leaf=True)  # primals_44
    buf16 = reader.storage(None, 256)
    reader.tensor(buf16, (64,), is_leaf=True)  # primals_45
    buf17 = reader.storage(None, 4096)
    reader.tensor(buf17, (1, 64, 4, 4), is_leaf=True)  # primals_46
    buf18 = reader.storage(None, 32768)
    reader.tensor(buf18, (8, 64, 4, 4), is_leaf=True)  # convolution
    buf19 = reader.storage(None, 256)
    reader.tensor(buf19, (64,), is_leaf=True)  # squeeze_1
    buf20 = reader.storage(None, 32768)
    reader.tensor(buf20, (8, 64, 4, 4), is_leaf=True)  # relu
    buf21 = reader.storage(None, 65536)
    reader.tensor(buf21, (8, 32, 8, 8), is_leaf=True)  # convolution_1
    buf22 = reader.storage(None, 128)
    reader.tensor(buf22, (32,), is_leaf=True)  # squeeze_4
    buf23 = reader.storage(None, 65536)
    reader.tensor(buf23, (8, 32, 8, 8), is_leaf=True)  # relu_1
    buf24 = reader.storage(None, 131072)
    reader.tensor(buf24, (8, 16, 16, 16), is_leaf=True)  # convolution_2
    buf25 = reader.storage(None, 64)
    reader.tensor(buf25, (16,), is_leaf=True)  # squeeze_7
    buf26 = reader.storage(None, 131072)
    reader.tensor(buf26, (8, 16, 16, 16), is_leaf=True)  # relu_2
    buf27 = reader.storage(None, 98304)
    reader.tensor(buf27, (8, 3, 32, 32), is_leaf=True)  # tanh
    buf28 = reader.storage(None, 131072)
    reader.tensor(buf28, (8, 16, 16, 16), is_leaf=True)  # convolution_4
    buf29 = reader.storage(None, 64)
    reader.tensor(buf29, (1, 16, 1, 1), is_leaf=True)  # getitem_7
    buf30 = reader.storage(None, 64)
    reader.tensor(buf30, (1, 16, 1, 1), is_leaf=True)  # rsqrt_3
    buf31 = reader.storage(None, 131072)
    reader.tensor(buf31, (8, 16, 16, 16), is_leaf=True)  # where
    buf32 = reader.storage(None, 65536)
    reader.tensor(buf32, (8, 32, 8, 8), is_leaf=True)  # convolution_5
    buf33 = reader.storage(None, 128)
    reader.tensor(buf33, (1, 32, 1, 1), is_leaf=True)  # getitem_9
    buf34 = reader.storage(None, 128)
    reader.tensor(buf34, (1, 32, 1, 1), is_leaf=True)  # rsqrt_4
    buf35 = reader.storage(None, 65536)
    reader.tensor(buf35, (8, 32, 8, 8), is_leaf=True)  # where_1
    buf36 = reader.storage(None, 32768)
    reader.tensor(buf36, (8, 64, 4, 4), is_leaf=True)  # convolution_6
    buf37 = reader.storage(None, 256)
    reader.tensor(buf37, (1, 64, 1, 1), is_leaf=True)  # getitem_11
    buf38 = reader.storage(None, 256)
    reader.tensor(buf38, (1, 64, 1, 1), is_leaf=True)  # rsqrt_5
    buf39 = reader.storage(None, 32768)
    reader.tensor(buf39, (8, 64, 4, 4), is_leaf=True)  # where_2
    buf40 = reader.storage(None, 32)
    reader.tensor(buf40, (8, 1, 1, 1), is_leaf=True)  # sigmoid
    buf41 = reader.storage(None, 64)
    reader.tensor(buf41, (1, 16, 1, 1), is_leaf=True)  # unsqueeze_62
    buf42 = reader.storage(None, 128)
    reader.tensor(buf42, (1, 32, 1, 1), is_leaf=True)  # unsqueeze_74
    buf43 = reader.storage(None, 256)
    reader.tensor(buf43, (1, 64, 1, 1), is_leaf=True)  # unsqueeze_86
    buf44 = reader.storage(None, 32)
    reader.tensor(buf44, (8, 1, 1, 1), is_leaf=True)  # tangents_1
load_args._version = 0
mod = Repro()
if __name__ == '__main__':
    from torch._dynamo.repro.after_aot import run_repro
    with torch.no_grad():
        run_repro(mod, load_args, accuracy=False, command='run', save_dir=None, tracing_mode='real', check_str=None)
        # To run it separately, do 
        # mod, args = run_repro(mod, load_args, accuracy=False, command='get_args', save_dir=None, tracing_mode='real', check_str=None)
        # mod(*args)
