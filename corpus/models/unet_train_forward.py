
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



    def forward(self, primals_1, primals_2, primals_3, primals_4, primals_5, primals_6, primals_7, primals_8, primals_9, primals_10, primals_11, primals_12, primals_13, primals_14, primals_15, primals_16, primals_17, primals_18, primals_19, primals_20, primals_21, primals_22, primals_23, primals_24, primals_25, primals_26, primals_27, primals_28, primals_29, primals_30, primals_31, primals_32, primals_33, primals_34, primals_35, primals_36, primals_37, primals_38, primals_39, primals_40, primals_41, primals_42, primals_43, primals_44, primals_45, primals_46, primals_47, primals_48, primals_49, primals_50, primals_51, primals_52, primals_53, primals_54, primals_55, primals_56, primals_57, primals_58, primals_59, primals_60, primals_61, primals_62, primals_63, primals_64, primals_65, primals_66, primals_67, primals_68, primals_69, primals_70, primals_71, primals_72, primals_73):
        convolution = torch.ops.aten.convolution.default(primals_3, primals_1, primals_2, [1, 1], [1, 1], [1, 1], False, [0, 0], 1);  primals_2 = None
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
        mul_3 = torch.ops.aten.mul.Tensor(squeeze_2, 1.0002170609941394);  squeeze_2 = None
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
        convolution_1 = torch.ops.aten.convolution.default(relu, primals_9, primals_10, [1, 1], [1, 1], [1, 1], False, [0, 0], 1);  primals_10 = None
        add_5 = torch.ops.aten.add.Tensor(primals_11, 1)
        var_mean_1 = torch.ops.aten.var_mean.correction(convolution_1, [0, 2, 3], correction = 0, keepdim = True)
        getitem_2 = var_mean_1[0]
        getitem_3 = var_mean_1[1];  var_mean_1 = None
        add_6 = torch.ops.aten.add.Tensor(getitem_2, 1e-05)
        rsqrt_1 = torch.ops.aten.rsqrt.default(add_6);  add_6 = None
        sub_1 = torch.ops.aten.sub.Tensor(convolution_1, getitem_3)
        mul_7 = torch.ops.aten.mul.Tensor(sub_1, rsqrt_1);  sub_1 = None
        squeeze_3 = torch.ops.aten.squeeze.dims(getitem_3, [0, 2, 3])
        mul_8 = torch.ops.aten.mul.Tensor(squeeze_3, 0.1);  squeeze_3 = None
        mul_9 = torch.ops.aten.mul.Tensor(primals_12, 0.9)
        add_7 = torch.ops.aten.add.Tensor(mul_8, mul_9);  mul_8 = mul_9 = None
        squeeze_5 = torch.ops.aten.squeeze.dims(getitem_2, [0, 2, 3]);  getitem_2 = None
        mul_10 = torch.ops.aten.mul.Tensor(squeeze_5, 1.0002170609941394);  squeeze_5 = None
        mul_11 = torch.ops.aten.mul.Tensor(mul_10, 0.1);  mul_10 = None
        mul_12 = torch.ops.aten.mul.Tensor(primals_13, 0.9)
        add_8 = torch.ops.aten.add.Tensor(mul_11, mul_12);  mul_11 = mul_12 = None
        unsqueeze_4 = torch.ops.aten.unsqueeze.default(primals_14, -1)
        unsqueeze_5 = torch.ops.aten.unsqueeze.default(unsqueeze_4, -1);  unsqueeze_4 = None
        mul_13 = torch.ops.aten.mul.Tensor(mul_7, unsqueeze_5);  mul_7 = unsqueeze_5 = None
        unsqueeze_6 = torch.ops.aten.unsqueeze.default(primals_15, -1)
        unsqueeze_7 = torch.ops.aten.unsqueeze.default(unsqueeze_6, -1);  unsqueeze_6 = None
        add_9 = torch.ops.aten.add.Tensor(mul_13, unsqueeze_7);  mul_13 = unsqueeze_7 = None
        relu_1 = torch.ops.aten.relu.default(add_9);  add_9 = None
        _low_memory_max_pool_with_offsets = torch.ops.prims._low_memory_max_pool_with_offsets.default(relu_1, [2, 2], [2, 2], [0, 0], [1, 1], False)
        getitem_4 = _low_memory_max_pool_with_offsets[0]
        getitem_5 = _low_memory_max_pool_with_offsets[1];  _low_memory_max_pool_with_offsets = None
        convolution_2 = torch.ops.aten.convolution.default(getitem_4, primals_16, primals_17, [1, 1], [1, 1], [1, 1], False, [0, 0], 1);  primals_17 = None
        add_10 = torch.ops.aten.add.Tensor(primals_18, 1)
        var_mean_2 = torch.ops.aten.var_mean.correction(convolution_2, [0, 2, 3], correction = 0, keepdim = True)
        getitem_6 = var_mean_2[0]
        getitem_7 = var_mean_2[1];  var_mean_2 = None
        add_11 = torch.ops.aten.add.Tensor(getitem_6, 1e-05)
        rsqrt_2 = torch.ops.aten.rsqrt.default(add_11);  add_11 = None
        sub_2 = torch.ops.aten.sub.Tensor(convolution_2, getitem_7)
        mul_14 = torch.ops.aten.mul.Tensor(sub_2, rsqrt_2);  sub_2 = None
        squeeze_6 = torch.ops.aten.squeeze.dims(getitem_7, [0, 2, 3]);  getitem_7 = None
        squeeze_7 = torch.ops.aten.squeeze.dims(rsqrt_2, [0, 2, 3]);  rsqrt_2 = None
        mul_15 = torch.ops.aten.mul.Tensor(squeeze_6, 0.1)
        mul_16 = torch.ops.aten.mul.Tensor(primals_19, 0.9)
        add_12 = torch.ops.aten.add.Tensor(mul_15, mul_16);  mul_15 = mul_16 = None
        squeeze_8 = torch.ops.aten.squeeze.dims(getitem_6, [0, 2, 3]);  getitem_6 = None
        mul_17 = torch.ops.aten.mul.Tensor(squeeze_8, 1.000868809730669);  squeeze_8 = None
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
        convolution_3 = torch.ops.aten.convolution.default(relu_2, primals_23, primals_24, [1, 1], [1, 1], [1, 1], False, [0, 0], 1);  primals_24 = None
        add_15 = torch.ops.aten.add.Tensor(primals_25, 1)
        var_mean_3 = torch.ops.aten.var_mean.correction(convolution_3, [0, 2, 3], correction = 0, keepdim = True)
        getitem_8 = var_mean_3[0]
        getitem_9 = var_mean_3[1];  var_mean_3 = None
        add_16 = torch.ops.aten.add.Tensor(getitem_8, 1e-05)
        rsqrt_3 = torch.ops.aten.rsqrt.default(add_16);  add_16 = None
        sub_3 = torch.ops.aten.sub.Tensor(convolution_3, getitem_9)
        mul_21 = torch.ops.aten.mul.Tensor(sub_3, rsqrt_3);  sub_3 = None
        squeeze_9 = torch.ops.aten.squeeze.dims(getitem_9, [0, 2, 3])
        mul_22 = torch.ops.aten.mul.Tensor(squeeze_9, 0.1);  squeeze_9 = None
        mul_23 = torch.ops.aten.mul.Tensor(primals_26, 0.9)
        add_17 = torch.ops.aten.add.Tensor(mul_22, mul_23);  mul_22 = mul_23 = None
        squeeze_11 = torch.ops.aten.squeeze.dims(getitem_8, [0, 2, 3]);  getitem_8 = None
        mul_24 = torch.ops.aten.mul.Tensor(squeeze_11, 1.000868809730669);  squeeze_11 = None
        mul_25 = torch.ops.aten.mul.Tensor(mul_24, 0.1);  mul_24 = None
        mul_26 = torch.ops.aten.mul.Tensor(primals_27, 0.9)
        add_18 = torch.ops.aten.add.Tensor(mul_25, mul_26);  mul_25 = mul_26 = None
        unsqueeze_12 = torch.ops.aten.unsqueeze.default(primals_28, -1)
        unsqueeze_13 = torch.ops.aten.unsqueeze.default(unsqueeze_12, -1);  unsqueeze_12 = None
        mul_27 = torch.ops.aten.mul.Tensor(mul_21, unsqueeze_13);  mul_21 = unsqueeze_13 = None
        unsqueeze_14 = torch.ops.aten.unsqueeze.default(primals_29, -1)
        unsqueeze_15 = torch.ops.aten.unsqueeze.default(unsqueeze_14, -1);  unsqueeze_14 = None
        add_19 = torch.ops.aten.add.Tensor(mul_27, unsqueeze_15);  mul_27 = unsqueeze_15 = None
        relu_3 = torch.ops.aten.relu.default(add_19);  add_19 = None
        _low_memory_max_pool_with_offsets_1 = torch.ops.prims._low_memory_max_pool_with_offsets.default(relu_3, [2, 2], [2, 2], [0, 0], [1, 1], False)
        getitem_10 = _low_memory_max_pool_with_offsets_1[0]
        getitem_11 = _low_memory_max_pool_with_offsets_1[1];  _low_memory_max_pool_with_offsets_1 = None
        convolution_4 = torch.ops.aten.convolution.default(getitem_10, primals_30, primals_31, [1, 1], [1, 1], [1, 1], False, [0, 0], 1);  primals_31 = None
        add_20 = torch.ops.aten.add.Tensor(primals_32, 1)
        var_mean_4 = torch.ops.aten.var_mean.correction(convolution_4, [0, 2, 3], correction = 0, keepdim = True)
        getitem_12 = var_mean_4[0]
        getitem_13 = var_mean_4[1];  var_mean_4 = None
        add_21 = torch.ops.aten.add.Tensor(getitem_12, 1e-05)
        rsqrt_4 = torch.ops.aten.rsqrt.default(add_21);  add_21 = None
        sub_4 = torch.ops.aten.sub.Tensor(convolution_4, getitem_13)
        mul_28 = torch.ops.aten.mul.Tensor(sub_4, rsqrt_4);  sub_4 = None
        squeeze_12 = torch.ops.aten.squeeze.dims(getitem_13, [0, 2, 3]);  getitem_13 = None
        squeeze_13 = torch.ops.aten.squeeze.dims(rsqrt_4, [0, 2, 3]);  rsqrt_4 = None
        mul_29 = torch.ops.aten.mul.Tensor(squeeze_12, 0.1)
        mul_30 = torch.ops.aten.mul.Tensor(primals_33, 0.9)
        add_22 = torch.ops.aten.add.Tensor(mul_29, mul_30);  mul_29 = mul_30 = None
        squeeze_14 = torch.ops.aten.squeeze.dims(getitem_12, [0, 2, 3]);  getitem_12 = None
        mul_31 = torch.ops.aten.mul.Tensor(squeeze_14, 1.0034843205574913);  squeeze_14 = None
        mul_32 = torch.ops.aten.mul.Tensor(mul_31, 0.1);  mul_31 = None
        mul_33 = torch.ops.aten.mul.Tensor(primals_34, 0.9)
        add_23 = torch.ops.aten.add.Tensor(mul_32, mul_33);  mul_32 = mul_33 = None
        unsqueeze_16 = torch.ops.aten.unsqueeze.default(primals_35, -1)
        unsqueeze_17 = torch.ops.aten.unsqueeze.default(unsqueeze_16, -1);  unsqueeze_16 = None
        mul_34 = torch.ops.aten.mul.Tensor(mul_28, unsqueeze_17);  mul_28 = unsqueeze_17 = None
        unsqueeze_18 = torch.ops.aten.unsqueeze.default(primals_36, -1);  primals_36 = None
        unsqueeze_19 = torch.ops.aten.unsqueeze.default(unsqueeze_18, -1);  unsqueeze_18 = None
        add_24 = torch.ops.aten.add.Tensor(mul_34, unsqueeze_19);  mul_34 = unsqueeze_19 = None
        relu_4 = torch.ops.aten.relu.default(add_24);  add_24 = None
        convolution_5 = torch.ops.aten.convolution.default(relu_4, primals_37, primals_38, [1, 1], [1, 1], [1, 1], False, [0, 0], 1);  primals_38 = None
        add_25 = torch.ops.aten.add.Tensor(primals_39, 1)
        var_mean_5 = torch.ops.aten.var_mean.correction(convolution_5, [0, 2, 3], correction = 0, keepdim = True)
        getitem_14 = var_mean_5[0]
        getitem_15 = var_mean_5[1];  var_mean_5 = None
        add_26 = torch.ops.aten.add.Tensor(getitem_14, 1e-05)
        rsqrt_5 = torch.ops.aten.rsqrt.default(add_26);  add_26 = None
        sub_5 = torch.ops.aten.sub.Tensor(convolution_5, getitem_15)
        mul_35 = torch.ops.aten.mul.Tensor(sub_5, rsqrt_5);  sub_5 = None
        squeeze_15 = torch.ops.aten.squeeze.dims(getitem_15, [0, 2, 3])
        mul_36 = torch.ops.aten.mul.Tensor(squeeze_15, 0.1);  squeeze_15 = None
        mul_37 = torch.ops.aten.mul.Tensor(primals_40, 0.9)
        add_27 = torch.ops.aten.add.Tensor(mul_36, mul_37);  mul_36 = mul_37 = None
        squeeze_17 = torch.ops.aten.squeeze.dims(getitem_14, [0, 2, 3]);  getitem_14 = None
        mul_38 = torch.ops.aten.mul.Tensor(squeeze_17, 1.0034843205574913);  squeeze_17 = None
        mul_39 = torch.ops.aten.mul.Tensor(mul_38, 0.1);  mul_38 = None
        mul_40 = torch.ops.aten.mul.Tensor(primals_41, 0.9)
        add_28 = torch.ops.aten.add.Tensor(mul_39, mul_40);  mul_39 = mul_40 = None
        unsqueeze_20 = torch.ops.aten.unsqueeze.default(primals_42, -1)
        unsqueeze_21 = torch.ops.aten.unsqueeze.default(unsqueeze_20, -1);  unsqueeze_20 = None
        mul_41 = torch.ops.aten.mul.Tensor(mul_35, unsqueeze_21);  mul_35 = unsqueeze_21 = None
        unsqueeze_22 = torch.ops.aten.unsqueeze.default(primals_43, -1)
        unsqueeze_23 = torch.ops.aten.unsqueeze.default(unsqueeze_22, -1);  unsqueeze_22 = None
        add_29 = torch.ops.aten.add.Tensor(mul_41, unsqueeze_23);  mul_41 = unsqueeze_23 = None
        relu_5 = torch.ops.aten.relu.default(add_29);  add_29 = None
        iota = torch.ops.prims.iota.default(24, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
        convert_element_type = torch.ops.prims.convert_element_type.default(iota, torch.float32);  iota = None
        mul_42 = torch.ops.aten.mul.Tensor(convert_element_type, 0.4782608695652174);  convert_element_type = None
        clamp_min = torch.ops.aten.clamp_min.default(mul_42, 0.0);  mul_42 = None
        view = torch.ops.aten.view.default(clamp_min, [24, 1])
        convert_element_type_1 = torch.ops.prims.convert_element_type.default(view, torch.int64)
        add_30 = torch.ops.aten.add.Tensor(convert_element_type_1, 1)
        clamp_max = torch.ops.aten.clamp_max.default(add_30, 11);  add_30 = None
        convert_element_type_3 = torch.ops.prims.convert_element_type.default(clamp_min, torch.int64)
        add_31 = torch.ops.aten.add.Tensor(convert_element_type_3, 1)
        clamp_max_1 = torch.ops.aten.clamp_max.default(add_31, 11);  add_31 = None
        _unsafe_index = torch.ops.aten._unsafe_index.Tensor(relu_5, [None, None, convert_element_type_1, convert_element_type_3])
        _unsafe_index_1 = torch.ops.aten._unsafe_index.Tensor(relu_5, [None, None, convert_element_type_1, clamp_max_1])
        _unsafe_index_2 = torch.ops.aten._unsafe_index.Tensor(relu_5, [None, None, clamp_max, convert_element_type_3])
        _unsafe_index_3 = torch.ops.aten._unsafe_index.Tensor(relu_5, [None, None, clamp_max, clamp_max_1]);  relu_5 = None
        sub_6 = torch.ops.aten.sub.Tensor(clamp_min, convert_element_type_3);  clamp_min = None
        clamp_min_2 = torch.ops.aten.clamp_min.default(sub_6, 0.0);  sub_6 = None
        clamp_max_2 = torch.ops.aten.clamp_max.default(clamp_min_2, 1.0);  clamp_min_2 = None
        sub_7 = torch.ops.aten.sub.Tensor(_unsafe_index_1, _unsafe_index);  _unsafe_index_1 = None
        mul_44 = torch.ops.aten.mul.Tensor(sub_7, clamp_max_2);  sub_7 = None
        add_32 = torch.ops.aten.add.Tensor(_unsafe_index, mul_44);  _unsafe_index = mul_44 = None
        sub_8 = torch.ops.aten.sub.Tensor(_unsafe_index_3, _unsafe_index_2);  _unsafe_index_3 = None
        mul_45 = torch.ops.aten.mul.Tensor(sub_8, clamp_max_2);  sub_8 = None
        add_33 = torch.ops.aten.add.Tensor(_unsafe_index_2, mul_45);  _unsafe_index_2 = mul_45 = None
        sub_9 = torch.ops.aten.sub.Tensor(view, convert_element_type_1);  view = None
        clamp_min_3 = torch.ops.aten.clamp_min.default(sub_9, 0.0);  sub_9 = None
        clamp_max_3 = torch.ops.aten.clamp_max.default(clamp_min_3, 1.0);  clamp_min_3 = None
        sub_10 = torch.ops.aten.sub.Tensor(add_33, add_32);  add_33 = None
        mul_46 = torch.ops.aten.mul.Tensor(sub_10, clamp_max_3);  sub_10 = None
        add_34 = torch.ops.aten.add.Tensor(add_32, mul_46);  add_32 = mul_46 = None
        cat = torch.ops.aten.cat.default([add_34, relu_3], 1);  add_34 = relu_3 = None
        convolution_6 = torch.ops.aten.convolution.default(cat, primals_44, primals_45, [1, 1], [1, 1], [1, 1], False, [0, 0], 1);  primals_45 = None
        add_35 = torch.ops.aten.add.Tensor(primals_46, 1)
        var_mean_6 = torch.ops.aten.var_mean.correction(convolution_6, [0, 2, 3], correction = 0, keepdim = True)
        getitem_16 = var_mean_6[0]
        getitem_17 = var_mean_6[1];  var_mean_6 = None
        add_36 = torch.ops.aten.add.Tensor(getitem_16, 1e-05)
        rsqrt_6 = torch.ops.aten.rsqrt.default(add_36);  add_36 = None
        sub_11 = torch.ops.aten.sub.Tensor(convolution_6, getitem_17)
        mul_47 = torch.ops.aten.mul.Tensor(sub_11, rsqrt_6);  sub_11 = None
        squeeze_18 = torch.ops.aten.squeeze.dims(getitem_17, [0, 2, 3]);  getitem_17 = None
        squeeze_19 = torch.ops.aten.squeeze.dims(rsqrt_6, [0, 2, 3]);  rsqrt_6 = None
        mul_48 = torch.ops.aten.mul.Tensor(squeeze_18, 0.1)
        mul_49 = torch.ops.aten.mul.Tensor(primals_47, 0.9)
        add_37 = torch.ops.aten.add.Tensor(mul_48, mul_49);  mul_48 = mul_49 = None
        squeeze_20 = torch.ops.aten.squeeze.dims(getitem_16, [0, 2, 3]);  getitem_16 = None
        mul_50 = torch.ops.aten.mul.Tensor(squeeze_20, 1.000868809730669);  squeeze_20 = None
        mul_51 = torch.ops.aten.mul.Tensor(mul_50, 0.1);  mul_50 = None
        mul_52 = torch.ops.aten.mul.Tensor(primals_48, 0.9)
        add_38 = torch.ops.aten.add.Tensor(mul_51, mul_52);  mul_51 = mul_52 = None
        unsqueeze_24 = torch.ops.aten.unsqueeze.default(primals_49, -1)
        unsqueeze_25 = torch.ops.aten.unsqueeze.default(unsqueeze_24, -1);  unsqueeze_24 = None
        mul_53 = torch.ops.aten.mul.Tensor(mul_47, unsqueeze_25);  mul_47 = unsqueeze_25 = None
        unsqueeze_26 = torch.ops.aten.unsqueeze.default(primals_50, -1);  primals_50 = None
        unsqueeze_27 = torch.ops.aten.unsqueeze.default(unsqueeze_26, -1);  unsqueeze_26 = None
        add_39 = torch.ops.aten.add.Tensor(mul_53, unsqueeze_27);  mul_53 = unsqueeze_27 = None
        relu_6 = torch.ops.aten.relu.default(add_39);  add_39 = None
        convolution_7 = torch.ops.aten.convolution.default(relu_6, primals_51, primals_52, [1, 1], [1, 1], [1, 1], False, [0, 0], 1);  primals_52 = None
        add_40 = torch.ops.aten.add.Tensor(primals_53, 1)
        var_mean_7 = torch.ops.aten.var_mean.correction(convolution_7, [0, 2, 3], correction = 0, keepdim = True)
        getitem_18 = var_mean_7[0]
        getitem_19 = var_mean_7[1];  var_mean_7 = None
        add_41 = torch.ops.aten.add.Tensor(getitem_18, 1e-05)
        rsqrt_7 = torch.ops.aten.rsqrt.default(add_41);  add_41 = None
        sub_12 = torch.ops.aten.sub.Tensor(convolution_7, getitem_19)
        mul_54 = torch.ops.aten.mul.Tensor(sub_12, rsqrt_7);  sub_12 = None
        squeeze_21 = torch.ops.aten.squeeze.dims(getitem_19, [0, 2, 3])
        mul_55 = torch.ops.aten.mul.Tensor(squeeze_21, 0.1);  squeeze_21 = None
        mul_56 = torch.ops.aten.mul.Tensor(primals_54, 0.9)
        add_42 = torch.ops.aten.add.Tensor(mul_55, mul_56);  mul_55 = mul_56 = None
        squeeze_23 = torch.ops.aten.squeeze.dims(getitem_18, [0, 2, 3]);  getitem_18 = None
        mul_57 = torch.ops.aten.mul.Tensor(squeeze_23, 1.000868809730669);  squeeze_23 = None
        mul_58 = torch.ops.aten.mul.Tensor(mul_57, 0.1);  mul_57 = None
        mul_59 = torch.ops.aten.mul.Tensor(primals_55, 0.9)
        add_43 = torch.ops.aten.add.Tensor(mul_58, mul_59);  mul_58 = mul_59 = None
        unsqueeze_28 = torch.ops.aten.unsqueeze.default(primals_56, -1)
        unsqueeze_29 = torch.ops.aten.unsqueeze.default(unsqueeze_28, -1);  unsqueeze_28 = None
        mul_60 = torch.ops.aten.mul.Tensor(mul_54, unsqueeze_29);  mul_54 = unsqueeze_29 = None
        unsqueeze_30 = torch.ops.aten.unsqueeze.default(primals_57, -1)
        unsqueeze_31 = torch.ops.aten.unsqueeze.default(unsqueeze_30, -1);  unsqueeze_30 = None
        add_44 = torch.ops.aten.add.Tensor(mul_60, unsqueeze_31);  mul_60 = unsqueeze_31 = None
        relu_7 = torch.ops.aten.relu.default(add_44);  add_44 = None
        iota_2 = torch.ops.prims.iota.default(48, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
        convert_element_type_4 = torch.ops.prims.convert_element_type.default(iota_2, torch.float32);  iota_2 = None
        mul_61 = torch.ops.aten.mul.Tensor(convert_element_type_4, 0.48936170212765956);  convert_element_type_4 = None
        clamp_min_4 = torch.ops.aten.clamp_min.default(mul_61, 0.0);  mul_61 = None
        view_2 = torch.ops.aten.view.default(clamp_min_4, [48, 1])
        convert_element_type_5 = torch.ops.prims.convert_element_type.default(view_2, torch.int64)
        add_45 = torch.ops.aten.add.Tensor(convert_element_type_5, 1)
        clamp_max_4 = torch.ops.aten.clamp_max.default(add_45, 23);  add_45 = None
        convert_element_type_7 = torch.ops.prims.convert_element_type.default(clamp_min_4, torch.int64)
        add_46 = torch.ops.aten.add.Tensor(convert_element_type_7, 1)
        clamp_max_5 = torch.ops.aten.clamp_max.default(add_46, 23);  add_46 = None
        _unsafe_index_4 = torch.ops.aten._unsafe_index.Tensor(relu_7, [None, None, convert_element_type_5, convert_element_type_7])
        _unsafe_index_5 = torch.ops.aten._unsafe_index.Tensor(relu_7, [None, None, convert_element_type_5, clamp_max_5])
        _unsafe_index_6 = torch.ops.aten._unsafe_index.Tensor(relu_7, [None, None, clamp_max_4, convert_element_type_7])
        _unsafe_index_7 = torch.ops.aten._unsafe_index.Tensor(relu_7, [None, None, clamp_max_4, clamp_max_5]);  relu_7 = None
        sub_13 = torch.ops.aten.sub.Tensor(clamp_min_4, convert_element_type_7);  clamp_min_4 = None
        clamp_min_6 = torch.ops.aten.clamp_min.default(sub_13, 0.0);  sub_13 = None
        clamp_max_6 = torch.ops.aten.clamp_max.default(clamp_min_6, 1.0);  clamp_min_6 = None
        sub_14 = torch.ops.aten.sub.Tensor(_unsafe_index_5, _unsafe_index_4);  _unsafe_index_5 = None
        mul_63 = torch.ops.aten.mul.Tensor(sub_14, clamp_max_6);  sub_14 = None
        add_47 = torch.ops.aten.add.Tensor(_unsafe_index_4, mul_63);  _unsafe_index_4 = mul_63 = None
        sub_15 = torch.ops.aten.sub.Tensor(_unsafe_index_7, _unsafe_index_6);  _unsafe_index_7 = None
        mul_64 = torch.ops.aten.mul.Tensor(sub_15, clamp_max_6);  sub_15 = None
        add_48 = torch.ops.aten.add.Tensor(_unsafe_index_6, mul_64);  _unsafe_index_6 = mul_64 = None
        sub_16 = torch.ops.aten.sub.Tensor(view_2, convert_element_type_5);  view_2 = None
        clamp_min_7 = torch.ops.aten.clamp_min.default(sub_16, 0.0);  sub_16 = None
        clamp_max_7 = torch.ops.aten.clamp_max.default(clamp_min_7, 1.0);  clamp_min_7 = None
        sub_17 = torch.ops.aten.sub.Tensor(add_48, add_47);  add_48 = None
        mul_65 = torch.ops.aten.mul.Tensor(sub_17, clamp_max_7);  sub_17 = None
        add_49 = torch.ops.aten.add.Tensor(add_47, mul_65);  add_47 = mul_65 = None
        cat_1 = torch.ops.aten.cat.default([add_49, relu_1], 1);  add_49 = relu_1 = None
        convolution_8 = torch.ops.aten.convolution.default(cat_1, primals_58, primals_59, [1, 1], [1, 1], [1, 1], False, [0, 0], 1);  primals_59 = None
        add_50 = torch.ops.aten.add.Tensor(primals_60, 1)
        var_mean_8 = torch.ops.aten.var_mean.correction(convolution_8, [0, 2, 3], correction = 0, keepdim = True)
        getitem_20 = var_mean_8[0]
        getitem_21 = var_mean_8[1];  var_mean_8 = None
        add_51 = torch.ops.aten.add.Tensor(getitem_20, 1e-05)
        rsqrt_8 = torch.ops.aten.rsqrt.default(add_51);  add_51 = None
        sub_18 = torch.ops.aten.sub.Tensor(convolution_8, getitem_21)
        mul_66 = torch.ops.aten.mul.Tensor(sub_18, rsqrt_8);  sub_18 = None
        squeeze_24 = torch.ops.aten.squeeze.dims(getitem_21, [0, 2, 3]);  getitem_21 = None
        squeeze_25 = torch.ops.aten.squeeze.dims(rsqrt_8, [0, 2, 3]);  rsqrt_8 = None
        mul_67 = torch.ops.aten.mul.Tensor(squeeze_24, 0.1)
        mul_68 = torch.ops.aten.mul.Tensor(primals_61, 0.9)
        add_52 = torch.ops.aten.add.Tensor(mul_67, mul_68);  mul_67 = mul_68 = None
        squeeze_26 = torch.ops.aten.squeeze.dims(getitem_20, [0, 2, 3]);  getitem_20 = None
        mul_69 = torch.ops.aten.mul.Tensor(squeeze_26, 1.0002170609941394);  squeeze_26 = None
        mul_70 = torch.ops.aten.mul.Tensor(mul_69, 0.1);  mul_69 = None
        mul_71 = torch.ops.aten.mul.Tensor(primals_62, 0.9)
        add_53 = torch.ops.aten.add.Tensor(mul_70, mul_71);  mul_70 = mul_71 = None
        unsqueeze_32 = torch.ops.aten.unsqueeze.default(primals_63, -1)
        unsqueeze_33 = torch.ops.aten.unsqueeze.default(unsqueeze_32, -1);  unsqueeze_32 = None
        mul_72 = torch.ops.aten.mul.Tensor(mul_66, unsqueeze_33);  mul_66 = unsqueeze_33 = None
        unsqueeze_34 = torch.ops.aten.unsqueeze.default(primals_64, -1);  primals_64 = None
        unsqueeze_35 = torch.ops.aten.unsqueeze.default(unsqueeze_34, -1);  unsqueeze_34 = None
        add_54 = torch.ops.aten.add.Tensor(mul_72, unsqueeze_35);  mul_72 = unsqueeze_35 = None
        relu_8 = torch.ops.aten.relu.default(add_54);  add_54 = None
        convolution_9 = torch.ops.aten.convolution.default(relu_8, primals_65, primals_66, [1, 1], [1, 1], [1, 1], False, [0, 0], 1);  primals_66 = None
        add_55 = torch.ops.aten.add.Tensor(primals_67, 1)
        var_mean_9 = torch.ops.aten.var_mean.correction(convolution_9, [0, 2, 3], correction = 0, keepdim = True)
        getitem_22 = var_mean_9[0]
        getitem_23 = var_mean_9[1];  var_mean_9 = None
        add_56 = torch.ops.aten.add.Tensor(getitem_22, 1e-05)
        rsqrt_9 = torch.ops.aten.rsqrt.default(add_56);  add_56 = None
        sub_19 = torch.ops.aten.sub.Tensor(convolution_9, getitem_23)
        mul_73 = torch.ops.aten.mul.Tensor(sub_19, rsqrt_9);  sub_19 = None
        squeeze_27 = torch.ops.aten.squeeze.dims(getitem_23, [0, 2, 3]);  getitem_23 = None
        squeeze_28 = torch.ops.aten.squeeze.dims(rsqrt_9, [0, 2, 3]);  rsqrt_9 = None
        mul_74 = torch.ops.aten.mul.Tensor(squeeze_27, 0.1)
        mul_75 = torch.ops.aten.mul.Tensor(primals_68, 0.9)
        add_57 = torch.ops.aten.add.Tensor(mul_74, mul_75);  mul_74 = mul_75 = None
        squeeze_29 = torch.ops.aten.squeeze.dims(getitem_22, [0, 2, 3]);  getitem_22 = None
        mul_76 = torch.ops.aten.mul.Tensor(squeeze_29, 1.0002170609941394);  squeeze_29 = None
        mul_77 = torch.ops.aten.mul.Tensor(mul_76, 0.1);  mul_76 = None
        mul_78 = torch.ops.aten.mul.Tensor(primals_69, 0.9)
        add_58 = torch.ops.aten.add.Tensor(mul_77, mul_78);  mul_77 = mul_78 = None
        unsqueeze_36 = torch.ops.aten.unsqueeze.default(primals_70, -1)
        unsqueeze_37 = torch.ops.aten.unsqueeze.default(unsqueeze_36, -1);  unsqueeze_36 = None
        mul_79 = torch.ops.aten.mul.Tensor(mul_73, unsqueeze_37);  mul_73 = unsqueeze_37 = None
        unsqueeze_38 = torch.ops.aten.unsqueeze.default(primals_71, -1);  primals_71 = None
        unsqueeze_39 = torch.ops.aten.unsqueeze.default(unsqueeze_38, -1);  unsqueeze_38 = None
        add_59 = torch.ops.aten.add.Tensor(mul_79, unsqueeze_39);  mul_79 = unsqueeze_39 = None
        relu_9 = torch.ops.aten.relu.default(add_59);  add_59 = None
        convolution_10 = torch.ops.aten.convolution.default(relu_9, primals_72, primals_73, [1, 1], [0, 0], [1, 1], False, [0, 0], 1);  primals_73 = None
        unsqueeze_40 = torch.ops.aten.unsqueeze.default(squeeze_27, 0);  squeeze_27 = None
        unsqueeze_41 = torch.ops.aten.unsqueeze.default(unsqueeze_40, 2);  unsqueeze_40 = None
        unsqueeze_42 = torch.ops.aten.unsqueeze.default(unsqueeze_41, 3);  unsqueeze_41 = None
        unsqueeze_52 = torch.ops.aten.unsqueeze.default(squeeze_24, 0);  squeeze_24 = None
        unsqueeze_53 = torch.ops.aten.unsqueeze.default(unsqueeze_52, 2);  unsqueeze_52 = None
        unsqueeze_54 = torch.ops.aten.unsqueeze.default(unsqueeze_53, 3);  unsqueeze_53 = None
        unsqueeze_76 = torch.ops.aten.unsqueeze.default(squeeze_18, 0);  squeeze_18 = None
        unsqueeze_77 = torch.ops.aten.unsqueeze.default(unsqueeze_76, 2);  unsqueeze_76 = None
        unsqueeze_78 = torch.ops.aten.unsqueeze.default(unsqueeze_77, 3);  unsqueeze_77 = None
        unsqueeze_100 = torch.ops.aten.unsqueeze.default(squeeze_12, 0);  squeeze_12 = None
        unsqueeze_101 = torch.ops.aten.unsqueeze.default(unsqueeze_100, 2);  unsqueeze_100 = None
        unsqueeze_102 = torch.ops.aten.unsqueeze.default(unsqueeze_101, 3);  unsqueeze_101 = None
        unsqueeze_124 = torch.ops.aten.unsqueeze.default(squeeze_6, 0);  squeeze_6 = None
        unsqueeze_125 = torch.ops.aten.unsqueeze.default(unsqueeze_124, 2);  unsqueeze_124 = None
        unsqueeze_126 = torch.ops.aten.unsqueeze.default(unsqueeze_125, 3);  unsqueeze_125 = None
        unsqueeze_148 = torch.ops.aten.unsqueeze.default(squeeze, 0);  squeeze = None
        unsqueeze_149 = torch.ops.aten.unsqueeze.default(unsqueeze_148, 2);  unsqueeze_148 = None
        unsqueeze_150 = torch.ops.aten.unsqueeze.default(unsqueeze_149, 3);  unsqueeze_149 = None
        copy_ = torch.ops.aten.copy_.default(primals_4, add);  primals_4 = add = copy_ = None
        copy__1 = torch.ops.aten.copy_.default(primals_5, add_2);  primals_5 = add_2 = copy__1 = None
        copy__2 = torch.ops.aten.copy_.default(primals_6, add_3);  primals_6 = add_3 = copy__2 = None
        copy__3 = torch.ops.aten.copy_.default(primals_11, add_5);  primals_11 = add_5 = copy__3 = None
        copy__4 = torch.ops.aten.copy_.default(primals_12, add_7);  primals_12 = add_7 = copy__4 = None
        copy__5 = torch.ops.aten.copy_.default(primals_13, add_8);  primals_13 = add_8 = copy__5 = None
        copy__6 = torch.ops.aten.copy_.default(primals_18, add_10);  primals_18 = add_10 = copy__6 = None
        copy__7 = torch.ops.aten.copy_.default(primals_19, add_12);  primals_19 = add_12 = copy__7 = None
        copy__8 = torch.ops.aten.copy_.default(primals_20, add_13);  primals_20 = add_13 = copy__8 = None
        copy__9 = torch.ops.aten.copy_.default(primals_25, add_15);  primals_25 = add_15 = copy__9 = None
        copy__10 = torch.ops.aten.copy_.default(primals_26, add_17);  primals_26 = add_17 = copy__10 = None
        copy__11 = torch.ops.aten.copy_.default(primals_27, add_18);  primals_27 = add_18 = copy__11 = None
        copy__12 = torch.ops.aten.copy_.default(primals_32, add_20);  primals_32 = add_20 = copy__12 = None
        copy__13 = torch.ops.aten.copy_.default(primals_33, add_22);  primals_33 = add_22 = copy__13 = None
        copy__14 = torch.ops.aten.copy_.default(primals_34, add_23);  primals_34 = add_23 = copy__14 = None
        copy__15 = torch.ops.aten.copy_.default(primals_39, add_25);  primals_39 = add_25 = copy__15 = None
        copy__16 = torch.ops.aten.copy_.default(primals_40, add_27);  primals_40 = add_27 = copy__16 = None
        copy__17 = torch.ops.aten.copy_.default(primals_41, add_28);  primals_41 = add_28 = copy__17 = None
        copy__18 = torch.ops.aten.copy_.default(primals_46, add_35);  primals_46 = add_35 = copy__18 = None
        copy__19 = torch.ops.aten.copy_.default(primals_47, add_37);  primals_47 = add_37 = copy__19 = None
        copy__20 = torch.ops.aten.copy_.default(primals_48, add_38);  primals_48 = add_38 = copy__20 = None
        copy__21 = torch.ops.aten.copy_.default(primals_53, add_40);  primals_53 = add_40 = copy__21 = None
        copy__22 = torch.ops.aten.copy_.default(primals_54, add_42);  primals_54 = add_42 = copy__22 = None
        copy__23 = torch.ops.aten.copy_.default(primals_55, add_43);  primals_55 = add_43 = copy__23 = None
        copy__24 = torch.ops.aten.copy_.default(primals_60, add_50);  primals_60 = add_50 = copy__24 = None
        copy__25 = torch.ops.aten.copy_.default(primals_61, add_52);  primals_61 = add_52 = copy__25 = None
        copy__26 = torch.ops.aten.copy_.default(primals_62, add_53);  primals_62 = add_53 = copy__26 = None
        copy__27 = torch.ops.aten.copy_.default(primals_67, add_55);  primals_67 = add_55 = copy__27 = None
        copy__28 = torch.ops.aten.copy_.default(primals_68, add_57);  primals_68 = add_57 = copy__28 = None
        copy__29 = torch.ops.aten.copy_.default(primals_69, add_58);  primals_69 = add_58 = copy__29 = None
        return (convolution_10, primals_1, primals_3, primals_7, primals_9, primals_14, primals_15, primals_16, primals_21, primals_23, primals_28, primals_29, primals_30, primals_35, primals_37, primals_42, primals_43, primals_44, primals_49, primals_51, primals_56, primals_57, primals_58, primals_63, primals_65, primals_70, primals_72, convolution, squeeze_1, relu, convolution_1, getitem_3, rsqrt_1, getitem_4, getitem_5, convolution_2, squeeze_7, relu_2, convolution_3, getitem_9, rsqrt_3, getitem_10, getitem_11, convolution_4, squeeze_13, relu_4, convolution_5, getitem_15, rsqrt_5, convert_element_type_1, clamp_max, convert_element_type_3, clamp_max_1, clamp_max_2, clamp_max_3, cat, convolution_6, squeeze_19, relu_6, convolution_7, getitem_19, rsqrt_7, convert_element_type_5, clamp_max_4, convert_element_type_7, clamp_max_5, clamp_max_6, clamp_max_7, cat_1, convolution_8, squeeze_25, relu_8, convolution_9, squeeze_28, relu_9, unsqueeze_42, unsqueeze_54, unsqueeze_78, unsqueeze_102, unsqueeze_126, unsqueeze_150)

def load_args(reader):
    buf0 = reader.storage(None, 1728)
    reader.tensor(buf0, (16, 3, 3, 3), is_leaf=True)  # primals_1
    buf1 = reader.storage(None, 64)
    reader.tensor(buf1, (16,), is_leaf=True)  # primals_2
    buf2 = reader.storage(None, 55296)
    reader.tensor(buf2, (2, 3, 48, 48), is_leaf=True)  # primals_3
    buf3 = reader.storage(None, 8, dtype_hint=torch.int64)
    reader.tensor(buf3, (), dtype=torch.int64, is_leaf=True)  # primals_4
    buf4 = reader.storage(None, 64)
    reader.tensor(buf4, (16,), is_leaf=True)  # primals_5
    buf5 = reader.storage(None, 64)
    reader.tensor(buf5, (16,), is_leaf=True)  # primals_6
    buf6 = reader.storage(None, 64)
    reader.tensor(buf6, (16,), is_leaf=True)  # primals_7
    buf7 = reader.storage(None, 64)
    reader.tensor(buf7, (16,), is_leaf=True)  # primals_8
    buf8 = reader.storage(None, 9216)
    reader.tensor(buf8, (16, 16, 3, 3), is_leaf=True)  # primals_9
    buf9 = reader.storage(None, 64)
    reader.tensor(buf9, (16,), is_leaf=True)  # primals_10
    buf10 = reader.storage(None, 8, dtype_hint=torch.int64)
    reader.tensor(buf10, (), dtype=torch.int64, is_leaf=True)  # primals_11
    buf11 = reader.storage(None, 64)
    reader.tensor(buf11, (16,), is_leaf=True)  # primals_12
    buf12 = reader.storage(None, 64)
    reader.tensor(buf12, (16,), is_leaf=True)  # primals_13
    buf13 = reader.storage(None, 64)
    reader.tensor(buf13, (16,), is_leaf=True)  # primals_14
    buf14 = reader.storage(None, 64)
    reader.tensor(buf14, (16,), is_leaf=True)  # primals_15
    buf15 = reader.storage(None, 18432)
    reader.tensor(buf15, (32, 16, 3, 3), is_leaf=True)  # primals_16
    buf16 = reader.storage(None, 128)
    reader.tensor(buf16, (32,), is_leaf=True)  # primals_17
    buf17 = reader.storage(None, 8, dtype_hint=torch.int64)
    reader.tensor(buf17, (), dtype=torch.int64, is_leaf=True)  # primals_18
    buf18 = reader.storage(None, 128)
    reader.tensor(buf18, (32,), is_leaf=True)  # primals_19
    buf19 = reader.storage(None, 128)
    reader.tensor(buf19, (32,), is_leaf=True)  # primals_20
    buf20 = reader.storage(None, 128)
    reader.tensor(buf20, (32,), is_leaf=True)  # primals_21
    buf21 = reader.storage(None, 128)
    reader.tensor(buf21, (32,), is_leaf=True)  # primals_22
    buf22 = reader.storage(None, 36864)
    reader.tensor(buf22, (32, 32, 3, 3), is_leaf=True)  # primals_23
    buf23 = reader.storage(None, 128)
    reader.tensor(buf23, (32,), is_leaf=True)  # primals_24
    buf24 = reader.storage(None, 8, dtype_hint=torch.int64)
    reader.tensor(buf24, (), dtype=torch.int64, is_leaf=True)  # primals_25
    buf25 = reader.storage(None, 128)
    reader.tensor(buf25, (32,), is_leaf=True)  # primals_26
    buf26 = reader.storage(None, 128)
    reader.tensor(buf26, (32,), is_leaf=True)  # primals_27
    buf27 = reader.storage(None, 128)
    reader.tensor(buf27, (32,), is_leaf=True)  # primals_28
    buf28 = reader.storage(None, 128)
    reader.tensor(buf28, (32,), is_leaf=True)  # primals_29
    buf29 = reader.storage(None, 73728)
    reader.tensor(buf29, (64, 32, 3, 3), is_leaf=True)  # primals_30
    buf30 = reader.storage(None, 256)
    reader.tensor(buf30, (64,), is_leaf=True)  # primals_31
    buf31 = reader.storage(None, 8, dtype_hint=torch.int64)
    reader.tensor(buf31, (), dtype=torch.int64, is_leaf=True)  # primals_32
    buf32 = reader.storage(None, 256)
    reader.tensor(buf32, (64,), is_leaf=True)  # primals_33
    buf33 = reader.storage(None, 256)
    reader.tensor(buf33, (64,), is_leaf=True)  # primals_34
    buf34 = reader.storage(None, 256)
    reader.tensor(buf34, (64,), is_leaf=True)  # primals_35
    buf35 = reader.storage(None, 256)
    reader.tensor(buf35, (64,), is_leaf=True)  # primals_36
    buf36 = reader.storage(None, 147456)
    reader.tensor(buf36, (64, 64, 3, 3), is_leaf=True)  # primals_37
    buf37 = reader.storage(None, 256)
    reader.tensor(buf37, (64,), is_leaf=True)  # primals_38
    buf38 = reader.storage(None, 8, dtype_hint=torch.int64)
    reader.tensor(buf38, (), dtype=torch.int64, is_leaf=True)  # primals_39
    buf39 = reader.storage(None, 256)
    reader.tensor(buf39, (64,), is_leaf=True)  # primals_40
    buf40 = reader.storage(None, 256)
    reader.tensor(buf40, (64,), is_leaf=True)  # primals_41
    buf41 = reader.storage(None, 256)
    reader.tensor(buf41, (64,), is_leaf=True)  # primals_42
    buf42 = reader.storage(None, 256)
    reader.tensor(buf42, (64,), is_leaf=True)  # primals_43
    buf43 = reader.storage(None, 110592)
    reader.tensor(buf43, (32, 96, 3, 3), is_leaf=True)  # primals_44
    buf44 = reader.storage(None, 128)
    reader.tensor(buf44, (32,), is_leaf=True)  # primals_45
    buf45 = reader.storage(None, 8, dtype_hint=torch.int64)
    reader.tensor(buf45, (), dtype=torch.int64, is_leaf=True)  # primals_46
    buf46 = reader.storage(None, 128)
    reader.tensor(buf46, (32,), is_leaf=True)  # primals_47
    buf47 = reader.storage(None, 128)
    reader.tensor(buf47, (32,), is_leaf=True)  # primals_48
    buf48 = reader.storage(None, 128)
    reader.tensor(buf48, (32,), is_leaf=True)  # primals_49
    buf49 = reader.storage(None, 128)
    reader.tensor(buf49, (32,), is_leaf=True)  # primals_50
    buf50 = reader.storage(None, 36864)
    reader.tensor(buf50, (32, 32, 3, 3), is_leaf=True)  # primals_51
    buf51 = reader.storage(None, 128)
    reader.tensor(buf51, (32,), is_leaf=True)  # primals_52
    buf52 = reader.storage(None, 8, dtype_hint=torch.int64)
    reader.tensor(buf52, (), dtype=torch.int64, is_leaf=True)  # primals_53
    buf53 = reader.storage(None, 128)
    reader.tensor(buf53, (32,), is_leaf=True)  # primals_54
    buf54 = reader.storage(None, 128)
    reader.tensor(buf54, (32,), is_leaf=True)  # primals_55
    buf55 = reader.storage(None, 128)
    reader.tensor(buf55, (32,), is_leaf=True)  # primals_56
    buf56 = reader.storage(None, 128)
    reader.tensor(buf56, (32,), is_leaf=True)  # primals_57
    buf57 = reader.storage(None, 27648)
    reader.tensor(buf57, (16, 48, 3, 3), is_leaf=True)  # primals_58
    buf58 = reader.storage(None, 64)
    reader.tensor(buf58, (16,), is_leaf=True)  # primals_59
    buf59 = reader.storage(None, 8, dtype_hint=torch.int64)
    reader.tensor(buf59, (), dtype=torch.int64, is_leaf=True)  # primals_60
    buf60 = reader.storage(None, 64)
    reader.tensor(buf60, (16,), is_leaf=True)  # primals_61
    buf61 = reader.storage(None, 64)
    reader.tensor(buf61, (16,), is_leaf=True)  # primals_62
    buf62 = reader.storage(None, 64)
    reader.tensor(buf62, (16,), is_leaf=True)  # primals_63
    buf63 = reader.storage(None, 64)
    reader.tensor(buf63, (16,), is_leaf=True)  # primals_64
    buf64 = reader.storage(None, 9216)
    reader.tensor(buf64, (16, 16, 3, 3), is_leaf=True)  # primals_65
    buf65 = reader.storage(None, 64)
    reader.tensor(buf65, (16,), is_leaf=True)  # primals_66
    buf66 = reader.storage(None, 8, dtype_hint=torch.int64)
    reader.tensor(buf66, (), dtype=torch.int64, is_leaf=True)  # primals_67
    buf67 = reader.storage(None, 64)
    reader.tensor(buf67, (16,), is_leaf=True)  # primals_68
    buf68 = reader.storage(None, 64)
    reader.tensor(buf68, (16,), is_leaf=True)  # primals_69
    buf69 = reader.storage(None, 64)
    reader.tensor(buf69, (16,), is_leaf=True)  # primals_70
    buf70 = reader.storage(None, 64)
    reader.tensor(buf70, (16,), is_leaf=True)  # primals_71
    buf71 = reader.storage(None, 128)
    reader.tensor(buf71, (2, 16, 1, 1), is_leaf=True)  # primals_72
    buf72 = reader.storage(None, 8)
    reader.tensor(buf72, (2,), is_leaf=True)  # primals_73
load_args._version = 0
mod = Repro()
if __name__ == '__main__':
    from torch._dynamo.repro.after_aot import run_repro
    with torch.no_grad():
        run_repro(mod, load_args, accuracy=False, command='run', save_dir=None, tracing_mode='real', check_str=None)
        # To run it separately, do 
        # mod, args = run_repro(mod, load_args, accuracy=False, command='get_args', save_dir=None, tracing_mode='real', check_str=None)
        # mod(*args)
