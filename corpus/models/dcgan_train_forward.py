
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



    def forward(self, primals_1, primals_2, primals_3, primals_4, primals_5, primals_6, primals_7, primals_8, primals_9, primals_10, primals_11, primals_12, primals_13, primals_14, primals_15, primals_16, primals_17, primals_18, primals_19, primals_20, primals_21, primals_22, primals_23, primals_24, primals_25, primals_26, primals_27, primals_28, primals_29, primals_30, primals_31, primals_32, primals_33, primals_34, primals_35, primals_36, primals_37, primals_38, primals_39, primals_40, primals_41, primals_42, primals_43, primals_44, primals_45, primals_46, primals_47):
        convolution = torch.ops.aten.convolution.default(primals_3, primals_1, primals_2, [1, 1], [0, 0], [1, 1], True, [0, 0], 1);  primals_2 = None
        add = torch.ops.aten.add.Tensor(primals_4, 1)
        var_mean = torch.ops.aten.var_mean.correction(convolution, [0, 2, 3], correction = 0, keepdim = True)
        getitem = var_mean[0]
        getitem_1 = var_mean[1];  var_mean = None
        add_1 = torch.ops.aten.add.Tensor(getitem, 1e-05)
        rsqrt = torch.ops.aten.rsqrt.default(add_1);  add_1 = None
        sub = torch.ops.aten.sub.Tensor(convolution, getitem_1)
        mul = torch.ops.aten.mul.Tensor(sub, rsqrt);  sub = None
        squeeze = torch.ops.aten.squeeze.dims(getitem_1, [0, 2, 3]);  getitem_1 = None
        squeeze_1 = torch.ops.aten.squeeze.dims(rsqrt, [0, 2, 3]);  rsqrt = None
        mul_1 = torch.ops.aten.mul.Tensor(squeeze, 0.1)
        mul_2 = torch.ops.aten.mul.Tensor(primals_5, 0.9)
        add_2 = torch.ops.aten.add.Tensor(mul_1, mul_2);  mul_1 = mul_2 = None
        squeeze_2 = torch.ops.aten.squeeze.dims(getitem, [0, 2, 3]);  getitem = None
        mul_3 = torch.ops.aten.mul.Tensor(squeeze_2, 1.0078740157480315);  squeeze_2 = None
        mul_4 = torch.ops.aten.mul.Tensor(mul_3, 0.1);  mul_3 = None
        mul_5 = torch.ops.aten.mul.Tensor(primals_6, 0.9)
        add_3 = torch.ops.aten.add.Tensor(mul_4, mul_5);  mul_4 = mul_5 = None
        unsqueeze = torch.ops.aten.unsqueeze.default(primals_7, -1)
        unsqueeze_1 = torch.ops.aten.unsqueeze.default(unsqueeze, -1);  unsqueeze = None
        mul_6 = torch.ops.aten.mul.Tensor(mul, unsqueeze_1);  mul = unsqueeze_1 = None
        unsqueeze_2 = torch.ops.aten.unsqueeze.default(primals_8, -1);  primals_8 = None
        unsqueeze_3 = torch.ops.aten.unsqueeze.default(unsqueeze_2, -1);  unsqueeze_2 = None
        add_4 = torch.ops.aten.add.Tensor(mul_6, unsqueeze_3);  mul_6 = unsqueeze_3 = None
        relu = torch.ops.aten.relu.default(add_4);  add_4 = None
        convolution_1 = torch.ops.aten.convolution.default(relu, primals_9, primals_10, [2, 2], [1, 1], [1, 1], True, [0, 0], 1);  primals_10 = None
        add_5 = torch.ops.aten.add.Tensor(primals_11, 1)
        var_mean_1 = torch.ops.aten.var_mean.correction(convolution_1, [0, 2, 3], correction = 0, keepdim = True)
        getitem_2 = var_mean_1[0]
        getitem_3 = var_mean_1[1];  var_mean_1 = None
        add_6 = torch.ops.aten.add.Tensor(getitem_2, 1e-05)
        rsqrt_1 = torch.ops.aten.rsqrt.default(add_6);  add_6 = None
        sub_1 = torch.ops.aten.sub.Tensor(convolution_1, getitem_3)
        mul_7 = torch.ops.aten.mul.Tensor(sub_1, rsqrt_1);  sub_1 = None
        squeeze_3 = torch.ops.aten.squeeze.dims(getitem_3, [0, 2, 3]);  getitem_3 = None
        squeeze_4 = torch.ops.aten.squeeze.dims(rsqrt_1, [0, 2, 3]);  rsqrt_1 = None
        mul_8 = torch.ops.aten.mul.Tensor(squeeze_3, 0.1)
        mul_9 = torch.ops.aten.mul.Tensor(primals_12, 0.9)
        add_7 = torch.ops.aten.add.Tensor(mul_8, mul_9);  mul_8 = mul_9 = None
        squeeze_5 = torch.ops.aten.squeeze.dims(getitem_2, [0, 2, 3]);  getitem_2 = None
        mul_10 = torch.ops.aten.mul.Tensor(squeeze_5, 1.0019569471624266);  squeeze_5 = None
        mul_11 = torch.ops.aten.mul.Tensor(mul_10, 0.1);  mul_10 = None
        mul_12 = torch.ops.aten.mul.Tensor(primals_13, 0.9)
        add_8 = torch.ops.aten.add.Tensor(mul_11, mul_12);  mul_11 = mul_12 = None
        unsqueeze_4 = torch.ops.aten.unsqueeze.default(primals_14, -1)
        unsqueeze_5 = torch.ops.aten.unsqueeze.default(unsqueeze_4, -1);  unsqueeze_4 = None
        mul_13 = torch.ops.aten.mul.Tensor(mul_7, unsqueeze_5);  mul_7 = unsqueeze_5 = None
        unsqueeze_6 = torch.ops.aten.unsqueeze.default(primals_15, -1);  primals_15 = None
        unsqueeze_7 = torch.ops.aten.unsqueeze.default(unsqueeze_6, -1);  unsqueeze_6 = None
        add_9 = torch.ops.aten.add.Tensor(mul_13, unsqueeze_7);  mul_13 = unsqueeze_7 = None
        relu_1 = torch.ops.aten.relu.default(add_9);  add_9 = None
        convolution_2 = torch.ops.aten.convolution.default(relu_1, primals_16, primals_17, [2, 2], [1, 1], [1, 1], True, [0, 0], 1);  primals_17 = None
        add_10 = torch.ops.aten.add.Tensor(primals_18, 1)
        var_mean_2 = torch.ops.aten.var_mean.correction(convolution_2, [0, 2, 3], correction = 0, keepdim = True)
        getitem_4 = var_mean_2[0]
        getitem_5 = var_mean_2[1];  var_mean_2 = None
        add_11 = torch.ops.aten.add.Tensor(getitem_4, 1e-05)
        rsqrt_2 = torch.ops.aten.rsqrt.default(add_11);  add_11 = None
        sub_2 = torch.ops.aten.sub.Tensor(convolution_2, getitem_5)
        mul_14 = torch.ops.aten.mul.Tensor(sub_2, rsqrt_2);  sub_2 = None
        squeeze_6 = torch.ops.aten.squeeze.dims(getitem_5, [0, 2, 3]);  getitem_5 = None
        squeeze_7 = torch.ops.aten.squeeze.dims(rsqrt_2, [0, 2, 3]);  rsqrt_2 = None
        mul_15 = torch.ops.aten.mul.Tensor(squeeze_6, 0.1)
        mul_16 = torch.ops.aten.mul.Tensor(primals_19, 0.9)
        add_12 = torch.ops.aten.add.Tensor(mul_15, mul_16);  mul_15 = mul_16 = None
        squeeze_8 = torch.ops.aten.squeeze.dims(getitem_4, [0, 2, 3]);  getitem_4 = None
        mul_17 = torch.ops.aten.mul.Tensor(squeeze_8, 1.0004885197850513);  squeeze_8 = None
        mul_18 = torch.ops.aten.mul.Tensor(mul_17, 0.1);  mul_17 = None
        mul_19 = torch.ops.aten.mul.Tensor(primals_20, 0.9)
        add_13 = torch.ops.aten.add.Tensor(mul_18, mul_19);  mul_18 = mul_19 = None
        unsqueeze_8 = torch.ops.aten.unsqueeze.default(primals_21, -1)
        unsqueeze_9 = torch.ops.aten.unsqueeze.default(unsqueeze_8, -1);  unsqueeze_8 = None
        mul_20 = torch.ops.aten.mul.Tensor(mul_14, unsqueeze_9);  mul_14 = unsqueeze_9 = None
        unsqueeze_10 = torch.ops.aten.unsqueeze.default(primals_22, -1);  primals_22 = None
        unsqueeze_11 = torch.ops.aten.unsqueeze.default(unsqueeze_10, -1);  unsqueeze_10 = None
        add_14 = torch.ops.aten.add.Tensor(mul_20, unsqueeze_11);  mul_20 = unsqueeze_11 = None
        relu_2 = torch.ops.aten.relu.default(add_14);  add_14 = None
        convolution_3 = torch.ops.aten.convolution.default(relu_2, primals_23, primals_24, [2, 2], [1, 1], [1, 1], True, [0, 0], 1);  primals_24 = None
        tanh = torch.ops.aten.tanh.default(convolution_3);  convolution_3 = None
        convolution_4 = torch.ops.aten.convolution.default(tanh, primals_25, primals_26, [2, 2], [1, 1], [1, 1], False, [0, 0], 1);  primals_26 = None
        add_15 = torch.ops.aten.add.Tensor(primals_27, 1)
        var_mean_3 = torch.ops.aten.var_mean.correction(convolution_4, [0, 2, 3], correction = 0, keepdim = True)
        getitem_6 = var_mean_3[0]
        getitem_7 = var_mean_3[1];  var_mean_3 = None
        add_16 = torch.ops.aten.add.Tensor(getitem_6, 1e-05)
        rsqrt_3 = torch.ops.aten.rsqrt.default(add_16);  add_16 = None
        sub_3 = torch.ops.aten.sub.Tensor(convolution_4, getitem_7)
        mul_21 = torch.ops.aten.mul.Tensor(sub_3, rsqrt_3);  sub_3 = None
        squeeze_9 = torch.ops.aten.squeeze.dims(getitem_7, [0, 2, 3])
        mul_22 = torch.ops.aten.mul.Tensor(squeeze_9, 0.1);  squeeze_9 = None
        mul_23 = torch.ops.aten.mul.Tensor(primals_28, 0.9)
        add_17 = torch.ops.aten.add.Tensor(mul_22, mul_23);  mul_22 = mul_23 = None
        squeeze_11 = torch.ops.aten.squeeze.dims(getitem_6, [0, 2, 3]);  getitem_6 = None
        mul_24 = torch.ops.aten.mul.Tensor(squeeze_11, 1.0004885197850513);  squeeze_11 = None
        mul_25 = torch.ops.aten.mul.Tensor(mul_24, 0.1);  mul_24 = None
        mul_26 = torch.ops.aten.mul.Tensor(primals_29, 0.9)
        add_18 = torch.ops.aten.add.Tensor(mul_25, mul_26);  mul_25 = mul_26 = None
        unsqueeze_12 = torch.ops.aten.unsqueeze.default(primals_30, -1)
        unsqueeze_13 = torch.ops.aten.unsqueeze.default(unsqueeze_12, -1);  unsqueeze_12 = None
        mul_27 = torch.ops.aten.mul.Tensor(mul_21, unsqueeze_13);  mul_21 = unsqueeze_13 = None
        unsqueeze_14 = torch.ops.aten.unsqueeze.default(primals_31, -1)
        unsqueeze_15 = torch.ops.aten.unsqueeze.default(unsqueeze_14, -1);  unsqueeze_14 = None
        add_19 = torch.ops.aten.add.Tensor(mul_27, unsqueeze_15);  mul_27 = unsqueeze_15 = None
        gt = torch.ops.aten.gt.Scalar(add_19, 0)
        mul_28 = torch.ops.aten.mul.Tensor(add_19, 0.2)
        where = torch.ops.aten.where.self(gt, add_19, mul_28);  gt = add_19 = mul_28 = None
        convolution_5 = torch.ops.aten.convolution.default(where, primals_32, primals_33, [2, 2], [1, 1], [1, 1], False, [0, 0], 1);  primals_33 = None
        add_20 = torch.ops.aten.add.Tensor(primals_34, 1)
        var_mean_4 = torch.ops.aten.var_mean.correction(convolution_5, [0, 2, 3], correction = 0, keepdim = True)
        getitem_8 = var_mean_4[0]
        getitem_9 = var_mean_4[1];  var_mean_4 = None
        add_21 = torch.ops.aten.add.Tensor(getitem_8, 1e-05)
        rsqrt_4 = torch.ops.aten.rsqrt.default(add_21);  add_21 = None
        sub_4 = torch.ops.aten.sub.Tensor(convolution_5, getitem_9)
        mul_29 = torch.ops.aten.mul.Tensor(sub_4, rsqrt_4);  sub_4 = None
        squeeze_12 = torch.ops.aten.squeeze.dims(getitem_9, [0, 2, 3])
        mul_30 = torch.ops.aten.mul.Tensor(squeeze_12, 0.1);  squeeze_12 = None
        mul_31 = torch.ops.aten.mul.Tensor(primals_35, 0.9)
        add_22 = torch.ops.aten.add.Tensor(mul_30, mul_31);  mul_30 = mul_31 = None
        squeeze_14 = torch.ops.aten.squeeze.dims(getitem_8, [0, 2, 3]);  getitem_8 = None
        mul_32 = torch.ops.aten.mul.Tensor(squeeze_14, 1.0019569471624266);  squeeze_14 = None
        mul_33 = torch.ops.aten.mul.Tensor(mul_32, 0.1);  mul_32 = None
        mul_34 = torch.ops.aten.mul.Tensor(primals_36, 0.9)
        add_23 = torch.ops.aten.add.Tensor(mul_33, mul_34);  mul_33 = mul_34 = None
        unsqueeze_16 = torch.ops.aten.unsqueeze.default(primals_37, -1)
        unsqueeze_17 = torch.ops.aten.unsqueeze.default(unsqueeze_16, -1);  unsqueeze_16 = None
        mul_35 = torch.ops.aten.mul.Tensor(mul_29, unsqueeze_17);  mul_29 = unsqueeze_17 = None
        unsqueeze_18 = torch.ops.aten.unsqueeze.default(primals_38, -1)
        unsqueeze_19 = torch.ops.aten.unsqueeze.default(unsqueeze_18, -1);  unsqueeze_18 = None
        add_24 = torch.ops.aten.add.Tensor(mul_35, unsqueeze_19);  mul_35 = unsqueeze_19 = None
        gt_1 = torch.ops.aten.gt.Scalar(add_24, 0)
        mul_36 = torch.ops.aten.mul.Tensor(add_24, 0.2)
        where_1 = torch.ops.aten.where.self(gt_1, add_24, mul_36);  gt_1 = add_24 = mul_36 = None
        convolution_6 = torch.ops.aten.convolution.default(where_1, primals_39, primals_40, [2, 2], [1, 1], [1, 1], False, [0, 0], 1);  primals_40 = None
        add_25 = torch.ops.aten.add.Tensor(primals_41, 1)
        var_mean_5 = torch.ops.aten.var_mean.correction(convolution_6, [0, 2, 3], correction = 0, keepdim = True)
        getitem_10 = var_mean_5[0]
        getitem_11 = var_mean_5[1];  var_mean_5 = None
        add_26 = torch.ops.aten.add.Tensor(getitem_10, 1e-05)
        rsqrt_5 = torch.ops.aten.rsqrt.default(add_26);  add_26 = None
        sub_5 = torch.ops.aten.sub.Tensor(convolution_6, getitem_11)
        mul_37 = torch.ops.aten.mul.Tensor(sub_5, rsqrt_5);  sub_5 = None
        squeeze_15 = torch.ops.aten.squeeze.dims(getitem_11, [0, 2, 3])
        mul_38 = torch.ops.aten.mul.Tensor(squeeze_15, 0.1);  squeeze_15 = None
        mul_39 = torch.ops.aten.mul.Tensor(primals_42, 0.9)
        add_27 = torch.ops.aten.add.Tensor(mul_38, mul_39);  mul_38 = mul_39 = None
        squeeze_17 = torch.ops.aten.squeeze.dims(getitem_10, [0, 2, 3]);  getitem_10 = None
        mul_40 = torch.ops.aten.mul.Tensor(squeeze_17, 1.0078740157480315);  squeeze_17 = None
        mul_41 = torch.ops.aten.mul.Tensor(mul_40, 0.1);  mul_40 = None
        mul_42 = torch.ops.aten.mul.Tensor(primals_43, 0.9)
        add_28 = torch.ops.aten.add.Tensor(mul_41, mul_42);  mul_41 = mul_42 = None
        unsqueeze_20 = torch.ops.aten.unsqueeze.default(primals_44, -1)
        unsqueeze_21 = torch.ops.aten.unsqueeze.default(unsqueeze_20, -1);  unsqueeze_20 = None
        mul_43 = torch.ops.aten.mul.Tensor(mul_37, unsqueeze_21);  mul_37 = unsqueeze_21 = None
        unsqueeze_22 = torch.ops.aten.unsqueeze.default(primals_45, -1)
        unsqueeze_23 = torch.ops.aten.unsqueeze.default(unsqueeze_22, -1);  unsqueeze_22 = None
        add_29 = torch.ops.aten.add.Tensor(mul_43, unsqueeze_23);  mul_43 = unsqueeze_23 = None
        gt_2 = torch.ops.aten.gt.Scalar(add_29, 0)
        mul_44 = torch.ops.aten.mul.Tensor(add_29, 0.2)
        where_2 = torch.ops.aten.where.self(gt_2, add_29, mul_44);  gt_2 = add_29 = mul_44 = None
        convolution_7 = torch.ops.aten.convolution.default(where_2, primals_46, primals_47, [1, 1], [0, 0], [1, 1], False, [0, 0], 1);  primals_47 = None
        sigmoid = torch.ops.aten.sigmoid.default(convolution_7);  convolution_7 = None
        unsqueeze_60 = torch.ops.aten.unsqueeze.default(squeeze_6, 0);  squeeze_6 = None
        unsqueeze_61 = torch.ops.aten.unsqueeze.default(unsqueeze_60, 2);  unsqueeze_60 = None
        unsqueeze_62 = torch.ops.aten.unsqueeze.default(unsqueeze_61, 3);  unsqueeze_61 = None
        unsqueeze_72 = torch.ops.aten.unsqueeze.default(squeeze_3, 0);  squeeze_3 = None
        unsqueeze_73 = torch.ops.aten.unsqueeze.default(unsqueeze_72, 2);  unsqueeze_72 = None
        unsqueeze_74 = torch.ops.aten.unsqueeze.default(unsqueeze_73, 3);  unsqueeze_73 = None
        unsqueeze_84 = torch.ops.aten.unsqueeze.default(squeeze, 0);  squeeze = None
        unsqueeze_85 = torch.ops.aten.unsqueeze.default(unsqueeze_84, 2);  unsqueeze_84 = None
        unsqueeze_86 = torch.ops.aten.unsqueeze.default(unsqueeze_85, 3);  unsqueeze_85 = None
        copy_ = torch.ops.aten.copy_.default(primals_4, add);  primals_4 = add = copy_ = None
        copy__1 = torch.ops.aten.copy_.default(primals_5, add_2);  primals_5 = add_2 = copy__1 = None
        copy__2 = torch.ops.aten.copy_.default(primals_6, add_3);  primals_6 = add_3 = copy__2 = None
        copy__3 = torch.ops.aten.copy_.default(primals_11, add_5);  primals_11 = add_5 = copy__3 = None
        copy__4 = torch.ops.aten.copy_.default(primals_12, add_7);  primals_12 = add_7 = copy__4 = None
        copy__5 = torch.ops.aten.copy_.default(primals_13, add_8);  primals_13 = add_8 = copy__5 = None
        copy__6 = torch.ops.aten.copy_.default(primals_18, add_10);  primals_18 = add_10 = copy__6 = None
        copy__7 = torch.ops.aten.copy_.default(primals_19, add_12);  primals_19 = add_12 = copy__7 = None
        copy__8 = torch.ops.aten.copy_.default(primals_20, add_13);  primals_20 = add_13 = copy__8 = None
        copy__9 = torch.ops.aten.copy_.default(primals_27, add_15);  primals_27 = add_15 = copy__9 = None
        copy__10 = torch.ops.aten.copy_.default(primals_28, add_17);  primals_28 = add_17 = copy__10 = None
        copy__11 = torch.ops.aten.copy_.default(primals_29, add_18);  primals_29 = add_18 = copy__11 = None
        copy__12 = torch.ops.aten.copy_.default(primals_34, add_20);  primals_34 = add_20 = copy__12 = None
        copy__13 = torch.ops.aten.copy_.default(primals_35, add_22);  primals_35 = add_22 = copy__13 = None
        copy__14 = torch.ops.aten.copy_.default(primals_36, add_23);  primals_36 = add_23 = copy__14 = None
        copy__15 = torch.ops.aten.copy_.default(primals_41, add_25);  primals_41 = add_25 = copy__15 = None
        copy__16 = torch.ops.aten.copy_.default(primals_42, add_27);  primals_42 = add_27 = copy__16 = None
        copy__17 = torch.ops.aten.copy_.default(primals_43, add_28);  primals_43 = add_28 = copy__17 = None
        return (sigmoid, primals_1, primals_3, primals_7, primals_9, primals_14, primals_16, primals_21, primals_23, primals_25, primals_30, primals_31, primals_32, primals_37, primals_38, primals_39, primals_44, primals_45, primals_46, convolution, squeeze_1, relu, convolution_1, squeeze_4, relu_1, convolution_2, squeeze_7, relu_2, tanh, convolution_4, getitem_7, rsqrt_3, where, convolution_5, getitem_9, rsqrt_4, where_1, convolution_6, getitem_11, rsqrt_5, where_2, sigmoid, unsqueeze_62, unsqueeze_74, unsqueeze_86)

def load_args(reader):
    buf0 = reader.storage(None, 131072)
    reader.tensor(buf0, (32, 64, 4, 4), is_leaf=True)  # primals_1
    buf1 = reader.storage(None, 256)
    reader.tensor(buf1, (64,), is_leaf=True)  # primals_2
    buf2 = reader.storage(None, 1024)
    reader.tensor(buf2, (8, 32, 1, 1), is_leaf=True)  # primals_3
    buf3 = reader.storage(None, 8, dtype_hint=torch.int64)
    reader.tensor(buf3, (), dtype=torch.int64, is_leaf=True)  # primals_4
    buf4 = reader.storage(None, 256)
    reader.tensor(buf4, (64,), is_leaf=True)  # primals_5
    buf5 = reader.storage(None, 256)
    reader.tensor(buf5, (64,), is_leaf=True)  # primals_6
    buf6 = reader.storage(None, 256)
    reader.tensor(buf6, (64,), is_leaf=True)  # primals_7
    buf7 = reader.storage(None, 256)
    reader.tensor(buf7, (64,), is_leaf=True)  # primals_8
    buf8 = reader.storage(None, 131072)
    reader.tensor(buf8, (64, 32, 4, 4), is_leaf=True)  # primals_9
    buf9 = reader.storage(None, 128)
    reader.tensor(buf9, (32,), is_leaf=True)  # primals_10
    buf10 = reader.storage(None, 8, dtype_hint=torch.int64)
    reader.tensor(buf10, (), dtype=torch.int64, is_leaf=True)  # primals_11
    buf11 = reader.storage(None, 128)
    reader.tensor(buf11, (32,), is_leaf=True)  # primals_12
    buf12 = reader.storage(None, 128)
    reader.tensor(buf12, (32,), is_leaf=True)  # primals_13
    buf13 = reader.storage(None, 128)
    reader.tensor(buf13, (32,), is_leaf=True)  # primals_14
    buf14 = reader.storage(None, 128)
    reader.tensor(buf14, (32,), is_leaf=True)  # primals_15
    buf15 = reader.storage(None, 32768)
    reader.tensor(buf15, (32, 16, 4, 4), is_leaf=True)  # primals_16
    buf16 = reader.storage(None, 64)
    reader.tensor(buf16, (16,), is_leaf=True)  # primals_17
    buf17 = reader.storage(None, 8, dtype_hint=torch.int64)
    reader.tensor(buf17, (), dtype=torch.int64, is_leaf=True)  # primals_18
    buf18 = reader.storage(None, 64)
    reader.tensor(buf18, (16,), is_leaf=True)  # primals_19
    buf19 = reader.storage(None, 64)
    reader.tensor(buf19, (16,), is_leaf=True)  # primals_20
    buf20 = reader.storage(None, 64)
    reader.tensor(buf20, (16,), is_leaf=True)  # primals_21
    buf21 = reader.storage(None, 64)
    reader.tensor(buf21, (16,), is_leaf=True)  # primals_22
    buf22 = reader.storage(None, 3072)
    reader.tensor(buf22, (16, 3, 4, 4), is_leaf=True)  # primals_23
    buf23 = reader.storage(None, 12)
    reader.tensor(buf23, (3,), is_leaf=True)  # primals_24
    buf24 = reader.storage(None, 3072)
    reader.tensor(buf24, (16, 3, 4, 4), is_leaf=True)  # primals_25
    buf25 = reader.storage(None, 64)
    reader.tensor(buf25, (16,), is_leaf=True)  # primals_26
    buf26 = reader.storage(None, 8, dtype_hint=torch.int64)
    reader.tensor(buf26, (), dtype=torch.int64, is_leaf=True)  # primals_27
    buf27 = reader.storage(None, 64)
    reader.tensor(buf27, (16,), is_leaf=True)  # primals_28
    buf28 = reader.storage(None, 64)
    reader.tensor(buf28, (16,), is_leaf=True)  # primals_29
    buf29 = reader.storage(None, 64)
    reader.tensor(buf29, (16,), is_leaf=True)  # primals_30
    buf30 = reader.storage(None, 64)
    reader.tensor(buf30, (16,), is_leaf=True)  # primals_31
    buf31 = reader.storage(None, 32768)
    reader.tensor(buf31, (32, 16, 4, 4), is_leaf=True)  # primals_32
    buf32 = reader.storage(None, 128)
    reader.tensor(buf32, (32,), is_leaf=True)  # primals_33
    buf33 = reader.storage(None, 8, dtype_hint=torch.int64)
    reader.tensor(buf33, (), dtype=torch.int64, is_leaf=True)  # primals_34
    buf34 = reader.storage(None, 128)
    reader.tensor(buf34, (32,), is_leaf=True)  # primals_35
    buf35 = reader.storage(None, 128)
    reader.tensor(buf35, (32,), is_leaf=True)  # primals_36
    buf36 = reader.storage(None, 128)
    reader.tensor(buf36, (32,), is_leaf=True)  # primals_37
    buf37 = reader.storage(None, 128)
    reader.tensor(buf37, (32,), is_leaf=True)  # primals_38
    buf38 = reader.storage(None, 131072)
    reader.tensor(buf38, (64, 32, 4, 4), is_leaf=True)  # primals_39
    buf39 = reader.storage(None, 256)
    reader.tensor(buf39, (64,), is_leaf=True)  # primals_40
    buf40 = reader.storage(None, 8, dtype_hint=torch.int64)
    reader.tensor(buf40, (), dtype=torch.int64, is_leaf=True)  # primals_41
    buf41 = reader.storage(None, 256)
    reader.tensor(buf41, (64,), is_leaf=True)  # primals_42
    buf42 = reader.storage(None, 256)
    reader.tensor(buf42, (64,), is_leaf=True)  # primals_43
    buf43 = reader.storage(None, 256)
    reader.tensor(buf43, (64,), is_leaf=True)  # primals_44
    buf44 = reader.storage(None, 256)
    reader.tensor(buf44, (64,), is_leaf=True)  # primals_45
    buf45 = reader.storage(None, 4096)
    reader.tensor(buf45, (1, 64, 4, 4), is_leaf=True)  # primals_46
    buf46 = reader.storage(None, 4)
    reader.tensor(buf46, (1,), is_leaf=True)  # primals_47
load_args._version = 0
mod = Repro()
if __name__ == '__main__':
    from torch._dynamo.repro.after_aot import run_repro
    with torch.no_grad():
        run_repro(mod, load_args, accuracy=False, command='run', save_dir=None, tracing_mode='real', check_str=None)
        # To run it separately, do 
        # mod, args = run_repro(mod, load_args, accuracy=False, command='get_args', save_dir=None, tracing_mode='real', check_str=None)
        # mod(*args)
