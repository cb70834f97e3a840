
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



    def forward(self, arg0_1, arg1_1, arg2_1, arg3_1, arg4_1, arg5_1, arg6_1, arg7_1, arg8_1):
        unbind = torch.ops.aten.unbind.int(arg0_1, 1);  arg0_1 = None
        getitem = unbind[0]
        getitem_1 = unbind[1]
        getitem_2 = unbind[2]
        getitem_3 = unbind[3]
        getitem_4 = unbind[4]
        getitem_5 = unbind[5]
        getitem_6 = unbind[6]
        getitem_7 = unbind[7];  unbind = None
        full_default = torch.ops.aten.full.default([4, 32], 0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        permute = torch.ops.aten.permute.default(arg2_1, [1, 0])
        addmm = torch.ops.aten.addmm.default(arg4_1, full_default, permute);  permute = None
        permute_1 = torch.ops.aten.permute.default(arg1_1, [1, 0])
        addmm_1 = torch.ops.aten.addmm.default(arg3_1, getitem, permute_1);  getitem = permute_1 = None
        add = torch.ops.aten.add.Tensor(addmm, addmm_1);  addmm = addmm_1 = None
        split = torch.ops.aten.split.Tensor(add, 32, 1);  add = None
        getitem_8 = split[0]
        getitem_9 = split[1]
        getitem_10 = split[2]
        getitem_11 = split[3];  split = None
        sigmoid = torch.ops.aten.sigmoid.default(getitem_8);  getitem_8 = None
        sigmoid_1 = torch.ops.aten.sigmoid.default(getitem_9);  getitem_9 = None
        tanh = torch.ops.aten.tanh.default(getitem_10);  getitem_10 = None
        sigmoid_2 = torch.ops.aten.sigmoid.default(getitem_11);  getitem_11 = None
        mul = torch.ops.aten.mul.Tensor(sigmoid_1, full_default);  sigmoid_1 = full_default = None
        mul_1 = torch.ops.aten.mul.Tensor(sigmoid, tanh);  sigmoid = tanh = None
        add_1 = torch.ops.aten.add.Tensor(mul, mul_1);  mul = mul_1 = None
        tanh_1 = torch.ops.aten.tanh.default(add_1)
        mul_2 = torch.ops.aten.mul.Tensor(sigmoid_2, tanh_1);  sigmoid_2 = tanh_1 = None
        permute_2 = torch.ops.aten.permute.default(arg2_1, [1, 0])
        addmm_2 = torch.ops.aten.addmm.default(arg4_1, mul_2, permute_2);  permute_2 = None
        permute_3 = torch.ops.aten.permute.default(arg1_1, [1, 0])
        addmm_3 = torch.ops.aten.addmm.default(arg3_1, getitem_1, permute_3);  getitem_1 = permute_3 = None
        add_2 = torch.ops.aten.add.Tensor(addmm_2, addmm_3);  addmm_2 = addmm_3 = None
        split_1 = torch.ops.aten.split.Tensor(add_2, 32, 1);  add_2 = None
        getitem_12 = split_1[0]
        getitem_13 = split_1[1]
        getitem_14 = split_1[2]
        getitem_15 = split_1[3];  split_1 = None
        sigmoid_3 = torch.ops.aten.sigmoid.default(getitem_12);  getitem_12 = None
        sigmoid_4 = torch.ops.aten.sigmoid.default(getitem_13);  getitem_13 = None
        tanh_2 = torch.ops.aten.tanh.default(getitem_14);  getitem_14 = None
        sigmoid_5 = torch.ops.aten.sigmoid.default(getitem_15);  getitem_15 = None
        mul_3 = torch.ops.aten.mul.Tensor(sigmoid_4, add_1);  sigmoid_4 = add_1 = None
        mul_4 = torch.ops.aten.mul.Tensor(sigmoid_3, tanh_2);  sigmoid_3 = tanh_2 = None
        add_3 = torch.ops.aten.add.Tensor(mul_3, mul_4);  mul_3 = mul_4 = None
        tanh_3 = torch.ops.aten.tanh.default(add_3)
        mul_5 = torch.ops.aten.mul.Tensor(sigmoid_5, tanh_3);  sigmoid_5 = tanh_3 = None
        permute_4 = torch.ops.aten.permute.default(arg2_1, [1, 0])
        addmm_4 = torch.ops.aten.addmm.default(arg4_1, mul_5, permute_4);  permute_4 = None
        permute_5 = torch.ops.aten.permute.default(arg1_1, [1, 0])
        addmm_5 = torch.ops.aten.addmm.default(arg3_1, getitem_2, permute_5);  getitem_2 = permute_5 = None
        add_4 = torch.ops.aten.add.Tensor(addmm_4, addmm_5);  addmm_4 = addmm_5 = None
        split_2 = torch.ops.aten.split.Tensor(add_4, 32, 1);  add_4 = None
        getitem_16 = split_2[0]
        getitem_17 = split_2[1]
        getitem_18 = split_2[2]
        getitem_19 = split_2[3];  split_2 = None
        sigmoid_6 = torch.ops.aten.sigmoid.default(getitem_16);  getitem_16 = None
        sigmoid_7 = torch.ops.aten.sigmoid.default(getitem_17);  getitem_17 = None
        tanh_4 = torch.ops.aten.tanh.default(getitem_18);  getitem_18 = None
        sigmoid_8 = torch.ops.aten.sigmoid.default(getitem_19);  getitem_19 = None
        mul_6 = torch.ops.aten.mul.Tensor(sigmoid_7, add_3);  sigmoid_7 = add_3 = None
        mul_7 = torch.ops.aten.mul.Tensor(sigmoid_6, tanh_4);  sigmoid_6 = tanh_4 = None
        add_5 = torch.ops.aten.add.Tensor(mul_6, mul_7);  mul_6 = mul_7 = None
        tanh_5 = torch.ops.aten.tanh.default(add_5)
        mul_8 = torch.ops.aten.mul.Tensor(sigmoid_8, tanh_5);  sigmoid_8 = tanh_5 = None
        permute_6 = torch.ops.aten.permute.default(arg2_1, [1, 0])
        addmm_6 = torch.ops.aten.addmm.default(arg4_1, mul_8, permute_6);  permute_6 = None
        permute_7 = torch.ops.aten.permute.default(arg1_1, [1, 0])
        addmm_7 = torch.ops.aten.addmm.default(arg3_1, getitem_3, permute_7);  getitem_3 = permute_7 = None
        add_6 = torch.ops.aten.add.Tensor(addmm_6, addmm_7);  addmm_6 = addmm_7 = None
        split_3 = torch.ops.aten.split.Tensor(add_6, 32, 1);  add_6 = None
        getitem_20 = split_3[0]
        getitem_21 = split_3[1]
        getitem_22 = split_3[2]
        getitem_23 = split_3[3];  split_3 = None
        sigmoid_9 = torch.ops.aten.sigmoid.default(getitem_20);  getitem_20 = None
        sigmoid_10 = torch.ops.aten.sigmoid.default(getitem_21);  getitem_21 = None
        tanh_6 = torch.ops.aten.tanh.default(getitem_22);  getitem_22 = None
        sigmoid_11 = torch.ops.aten.sigmoid.default(getitem_23);  getitem_23 = None
        mul_9 = torch.ops.aten.mul.Tensor(sigmoid_10, add_5);  sigmoid_10 = add_5 = None
        mul_10 = torch.ops.aten.mul.Tensor(sigmoid_9, tanh_6);  sigmoid_9 = tanh_6 = None
        add_7 = torch.ops.aten.add.Tensor(mul_9, mul_10);  mul_9 = mul_10 = None
        tanh_7 = torch.ops.aten.tanh.default(add_7)
        mul_11 = torch.ops.aten.mul.Tensor(sigmoid_11, tanh_7);  sigmoid_11 = tanh_7 = None
        permute_8 = torch.ops.aten.permute.default(arg2_1, [1, 0])
        addmm_8 = torch.ops.aten.addmm.default(arg4_1, mul_11, permute_8);  permute_8 = None
        permute_9 = torch.ops.aten.permute.default(arg1_1, [1, 0])
        addmm_9 = torch.ops.aten.addmm.default(arg3_1, getitem_4, permute_9);  getitem_4 = permute_9 = None
        add_8 = torch.ops.aten.add.Tensor(addmm_8, addmm_9);  addmm_8 = addmm_9 = None
        split_4 = torch.ops.aten.split.Tensor(add_8, 32, 1);  add_8 = None
        getitem_24 = split_4[0]
        getitem_25 = split_4[1]
        getitem_26 = split_4[2]
        getitem_27 = split_4[3];  split_4 = None
        sigmoid_12 = torch.ops.aten.sigmoid.default(getitem_24);  getitem_24 = None
        sigmoid_13 = torch.ops.aten.sigmoid.default(getitem_25);  getitem_25 = None
        tanh_8 = torch.ops.aten.tanh.default(getitem_26);  getitem_26 = None
        sigmoid_14 = torch.ops.aten.sigmoid.default(getitem_27);  getitem_27 = None
        mul_12 = torch.ops.aten.mul.Tensor(sigmoid_13, add_7);  sigmoid_13 = add_7 = None
        mul_13 = torch.ops.aten.mul.Tensor(sigmoid_12, tanh_8);  sigmoid_12 = tanh_8 = None
        add_9 = torch.ops.aten.add.Tensor(mul_12, mul_13);  mul_12 = mul_13 = None
        tanh_9 = torch.ops.aten.tanh.default(add_9)
        mul_14 = torch.ops.aten.mul.Tensor(sigmoid_14, tanh_9);  sigmoid_14 = tanh_9 = None
        permute_10 = torch.ops.aten.permute.default(arg2_1, [1, 0])
        addmm_10 = torch.ops.aten.addmm.default(arg4_1, mul_14, permute_10);  permute_10 = None
        permute_11 = torch.ops.aten.permute.default(arg1_1, [1, 0])
        addmm_11 = torch.ops.aten.addmm.default(arg3_1, getitem_5, permute_11);  getitem_5 = permute_11 = None
        add_10 = torch.ops.aten.add.Tensor(addmm_10, addmm_11);  addmm_10 = addmm_11 = None
        split_5 = torch.ops.aten.split.Tensor(add_10, 32, 1);  add_10 = None
        getitem_28 = split_5[0]
        getitem_29 = split_5[1]
        getitem_30 = split_5[2]
        getitem_31 = split_5[3];  split_5 = None
        sigmoid_15 = torch.ops.aten.sigmoid.default(getitem_28);  getitem_28 = None
        sigmoid_16 = torch.ops.aten.sigmoid.default(getitem_29);  getitem_29 = None
        tanh_10 = torch.ops.aten.tanh.default(getitem_30);  getitem_30 = None
        sigmoid_17 = torch.ops.aten.sigmoid.default(getitem_31);  getitem_31 = None
        mul_15 = torch.ops.aten.mul.Tensor(sigmoid_16, add_9);  sigmoid_16 = add_9 = None
        mul_16 = torch.ops.aten.mul.Tensor(sigmoid_15, tanh_10);  sigmoid_15 = tanh_10 = None
        add_11 = torch.ops.aten.add.Tensor(mul_15, mul_16);  mul_15 = mul_16 = None
        tanh_11 = torch.ops.aten.tanh.default(add_11)
        mul_17 = torch.ops.aten.mul.Tensor(sigmoid_17, tanh_11);  sigmoid_17 = tanh_11 = None
        permute_12 = torch.ops.aten.permute.default(arg2_1, [1, 0])
        addmm_12 = torch.ops.aten.addmm.default(arg4_1, mul_17, permute_12);  permute_12 = None
        permute_13 = torch.ops.aten.permute.default(arg1_1, [1, 0])
        addmm_13 = torch.ops.aten.addmm.default(arg3_1, getitem_6, permute_13);  getitem_6 = permute_13 = None
        add_12 = torch.ops.aten.add.Tensor(addmm_12, addmm_13);  addmm_12 = addmm_13 = None
        split_6 = torch.ops.aten.split.Tensor(add_12, 32, 1);  add_12 = None
        getitem_32 = split_6[0]
        getitem_33 = split_6[1]
        getitem_34 = split_6[2]
        getitem_35 = split_6[3];  split_6 = None
        sigmoid_18 = torch.ops.aten.sigmoid.default(getitem_32);  getitem_32 = None
        sigmoid_19 = torch.ops.aten.sigmoid.default(getitem_33);  getitem_33 = None
        tanh_12 = torch.ops.aten.tanh.default(getitem_34);  getitem_34 = None
        sigmoid_20 = torch.ops.aten.sigmoid.default(getitem_35);  getitem_35 = None
        mul_18 = torch.ops.aten.mul.Tensor(sigmoid_19, add_11);  sigmoid_19 = add_11 = None
        mul_19 = torch.ops.aten.mul.Tensor(sigmoid_18, tanh_12);  sigmoid_18 = tanh_12 = None
        add_13 = torch.ops.aten.add.Tensor(mul_18, mul_19);  mul_18 = mul_19 = None
        tanh_13 = torch.ops.aten.tanh.default(add_13)
        mul_20 = torch.ops.aten.mul.Tensor(sigmoid_20, tanh_13);  sigmoid_20 = tanh_13 = None
        permute_14 = torch.ops.aten.permute.default(arg2_1, [1, 0]);  arg2_1 = None
        addmm_14 = torch.ops.aten.addmm.default(arg4_1, mul_20, permute_14);  arg4_1 = permute_14 = None
        permute_15 = torch.ops.aten.permute.default(arg1_1, [1, 0]);  arg1_1 = None
        addmm_15 = torch.ops.aten.addmm.default(arg3_1, getitem_7, permute_15);  arg3_1 = getitem_7 = permute_15 = None
        add_14 = torch.ops.aten.add.Tensor(addmm_14, addmm_15);  addmm_14 = addmm_15 = None
        split_7 = torch.ops.aten.split.Tensor(add_14, 32, 1);  add_14 = None
        getitem_36 = split_7[0]
        getitem_37 = split_7[1]
        getitem_38 = split_7[2]
        getitem_39 = split_7[3];  split_7 = None
        sigmoid_21 = torch.ops.aten.sigmoid.default(getitem_36);  getitem_36 = None
        sigmoid_22 = torch.ops.aten.sigmoid.default(getitem_37);  getitem_37 = None
        tanh_14 = torch.ops.aten.tanh.default(getitem_38);  getitem_38 = None
        sigmoid_23 = torch.ops.aten.sigmoid.default(getitem_39);  getitem_39 = None
        mul_21 = torch.ops.aten.mul.Tensor(sigmoid_22, add_13);  sigmoid_22 = add_13 = None
        mul_22 = torch.ops.aten.mul.Tensor(sigmoid_21, tanh_14);  sigmoid_21 = tanh_14 = None
        add_15 = torch.ops.aten.add.Tensor(mul_21, mul_22);  mul_21 = mul_22 = None
        tanh_15 = torch.ops.aten.tanh.default(add_15);  add_15 = None
        mul_23 = torch.ops.aten.mul.Tensor(sigmoid_23, tanh_15);  sigmoid_23 = tanh_15 = None
        cat = torch.ops.aten.cat.default([mul_2, mul_5, mul_8, mul_11, mul_14, mul_17, mul_20, mul_23], 1);  mul_2 = mul_5 = mul_8 = mul_11 = mul_14 = mul_17 = mul_20 = mul_23 = None
        view = torch.ops.aten.view.default(cat, [4, 8, 32]);  cat = None
        unbind_1 = torch.ops.aten.unbind.int(view, 1);  view = None
        getitem_40 = unbind_1[0]
        getitem_41 = unbind_1[1]
        getitem_42 = unbind_1[2]
        getitem_43 = unbind_1[3]
        getitem_44 = unbind_1[4]
        getitem_45 = unbind_1[5]
        getitem_46 = unbind_1[6]
        getitem_47 = unbind_1[7];  unbind_1 = None
        full_default_1 = torch.ops.aten.full.default([4, 32], 0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        permute_16 = torch.ops.aten.permute.default(arg6_1, [1, 0])
        addmm_16 = torch.ops.aten.addmm.default(arg8_1, full_default_1, permute_16);  permute_16 = None
        permute_17 = torch.ops.aten.permute.default(arg5_1, [1, 0])
        addmm_17 = torch.ops.aten.addmm.default(arg7_1, getitem_40, permute_17);  getitem_40 = permute_17 = None
        add_16 = torch.ops.aten.add.Tensor(addmm_16, addmm_17);  addmm_16 = addmm_17 = None
        split_8 = torch.ops.aten.split.Tensor(add_16, 32, 1);  add_16 = None
        getitem_48 = split_8[0]
        getitem_49 = split_8[1]
        getitem_50 = split_8[2]
        getitem_51 = split_8[3];  split_8 = None
        sigmoid_24 = torch.ops.aten.sigmoid.default(getitem_48);  getitem_48 = None
        sigmoid_25 = torch.ops.aten.sigmoid.default(getitem_49);  getitem_49 = None
        tanh_16 = torch.ops.aten.tanh.default(getitem_50);  getitem_50 = None
        sigmoid_26 = torch.ops.aten.sigmoid.default(getitem_51);  getitem_51 = None
        mul_24 = torch.ops.aten.mul.Tensor(sigmoid_25, full_default_1);  sigmoid_25 = full_default_1 = None
        mul_25 = torch.ops.aten.mul.Tensor(sigmoid_24, tanh_16);  sigmoid_24 = tanh_16 = None
        add_17 = torch.ops.aten.add.Tensor(mul_24, mul_25);  mul_24 = mul_25 = None
        tanh_17 = torch.ops.aten.tanh.default(add_17)
        mul_26 = torch.ops.aten.mul.Tensor(sigmoid_26, tanh_17);  sigmoid_26 = tanh_17 = None
        permute_18 = torch.ops.aten.permute.default(arg6_1, [1, 0])
        addmm_18 = torch.ops.aten.addmm.default(arg8_1, mul_26, permute_18);  permute_18 = None
        permute_19 = torch.ops.aten.permute.default(arg5_1, [1, 0])
        addmm_19 = torch.ops.aten.addmm.default(arg7_1, getitem_41, permute_19);  getitem_41 = permute_19 = None
        add_18 = torch.ops.aten.add.Tensor(addmm_18, addmm_19);  addmm_18 = addmm_19 = None
        split_9 = torch.ops.aten.split.Tensor(add_18, 32, 1);  add_18 = None
        getitem_52 = split_9[0]
        getitem_53 = split_9[1]
        getitem_54 = split_9[2]
        getitem_55 = split_9[3];  split_9 = None
        sigmoid_27 = torch.ops.aten.sigmoid.default(getitem_52);  getitem_52 = None
        sigmoid_28 = torch.ops.aten.sigmoid.default(getitem_53);  getitem_53 = None
        tanh_18 = torch.ops.aten.tanh.default(getitem_54);  getitem_54 = None
        sigmoid_29 = torch.ops.aten.sigmoid.default(getitem_55);  getitem_55 = None
        mul_27 = torch.ops.aten.mul.Tensor(sigmoid_28, add_17);  sigmoid_28 = add_17 = None
        mul_28 = torch.ops.aten.mul.Tensor(sigmoid_27, tanh_18);  sigmoid_27 = tanh_18 = None
        add_19 = torch.ops.aten.add.Tensor(mul_27, mul_28);  mul_27 = mul_28 = None
        tanh_19 = torch.ops.aten.tanh.default(add_19)
        mul_29 = torch.ops.aten.mul.Tensor(sigmoid_29, tanh_19);  sigmoid_29 = tanh_19 = None
        permute_20 = torch.ops.aten.permute.default(arg6_1, [1, 0])
        addmm_20 = torch.ops.aten.addmm.default(arg8_1, mul_29, permute_20);  permute_20 = None
        permute_21 = torch.ops.aten.permute.default(arg5_1, [1, 0])
        addmm_21 = torch.ops.aten.addmm.default(arg7_1, getitem_42, permute_21);  getitem_42 = permute_21 = None
        add_20 = torch.ops.aten.add.Tensor(addmm_20, addmm_21);  addmm_20 = addmm_21 = None
        split_10 = torch.ops.aten.split.Tensor(add_20, 32, 1);  add_20 = None
        getitem_56 = split_10[0]
        getitem_57 = split_10[1]
        getitem_58 = split_10[2]
        getitem_59 = split_10[3];  split_10 = None
        sigmoid_30 = torch.ops.aten.sigmoid.default(getitem_56);  getitem_56 = None
        sigmoid_31 = torch.ops.aten.sigmoid.default(getitem_57);  getitem_57 = None
        tanh_20 = torch.ops.aten.tanh.default(getitem_58);  getitem_58 = None
        sigmoid_32 = torch.ops.aten.sigmoid.default(getitem_59);  getitem_59 = None
        mul_30 = torch.ops.aten.mul.Tensor(sigmoid_31, add_19);  sigmoid_31 = add_19 = None
        mul_31 = torch.ops.aten.mul.Tensor(sigmoid_30, tanh_20);  sigmoid_30 = tanh_20 = None
        add_21 = torch.ops.aten.add.Tensor(mul_30, mul_31);  mul_30 = mul_31 = None
        tanh_21 = torch.ops.aten.tanh.default(add_21)
        mul_32 = torch.ops.aten.mul.Tensor(sigmoid_32, tanh_21);  sigmoid_32 = tanh_21 = None
        permute_22 = torch.ops.aten.permute.default(arg6_1, [1, 0])
        addmm_22 = torch.ops.aten.addmm.default(arg8_1, mul_32, permute_22);  permute_22 = None
        permute_23 = torch.ops.aten.permute.default(arg5_1, [1, 0])
        addmm_23 = torch.ops.aten.addmm.default(arg7_1, getitem_43, permute_23);  getitem_43 = permute_23 = None
        add_22 = torch.ops.aten.add.Tensor(addmm_22, addmm_23);  addmm_22 = addmm_23 = None
        split_11 = torch.ops.aten.split.Tensor(add_22, 32, 1);  add_22 = None
        getitem_60 = split_11[0]
        getitem_61 = split_11[1]
        getitem_62 = split_11[2]
        getitem_63 = split_11[3];  split_11 = None
        sigmoid_33 = torch.ops.aten.sigmoid.default(getitem_60);  getitem_60 = None
        sigmoid_34 = torch.ops.aten.sigmoid.default(getitem_61);  getitem_61 = None
        tanh_22 = torch.ops.aten.tanh.default(getitem_62);  getitem_62 = None
        sigmoid_35 = torch.ops.aten.sigmoid.default(getitem_63);  getitem_63 = None
        mul_33 = torch.ops.aten.mul.Tensor(sigmoid_34, add_21);  sigmoid_34 = add_21 = None
        mul_34 = torch.ops.aten.mul.Tensor(sigmoid_33, tanh_22);  sigmoid_33 = tanh_22 = None
        add_23 = torch.ops.aten.add.Tensor(mul_33, mul_34);  mul_33 = mul_34 = None
        tanh_23 = torch.ops.aten.tanh.default(add_23)
        mul_35 = torch.ops.aten.mul.Tensor(sigmoid_35, tanh_23);  sigmoid_35 = tanh_23 = None
        permute_24 = torch.ops.aten.permute.default(arg6_1, [1, 0])
        addmm_24 = torch.ops.aten.addmm.default(arg8_1, mul_35, permute_24);  permute_24 = None
        permute_25 = torch.ops.aten.permute.default(arg5_1, [1, 0])
        addmm_25 = torch.ops.aten.addmm.default(arg7_1, getitem_44, permute_25);  getitem_44 = permute_25 = None
        add_24 = torch.ops.aten.add.Tensor(addmm_24, addmm_25);  addmm_24 = addmm_25 = None
        split_12 = torch.ops.aten.split.Tensor(add_24, 32, 1);  add_24 = None
        getitem_64 = split_12[0]
        getitem_65 = split_12[1]
        getitem_66 = split_12[2]
        getitem_67 = split_12[3];  split_12 = None
        sigmoid_36 = torch.ops.aten.sigmoid.default(getitem_64);  getitem_64 = None
        sigmoid_37 = torch.ops.aten.sigmoid.default(getitem_65);  getitem_65 = None
        tanh_24 = torch.ops.aten.tanh.default(getitem_66);  getitem_66 = None
        sigmoid_38 = torch.ops.aten.sigmoid.default(getitem_67);  getitem_67 = None
        mul_36 = torch.ops.aten.mul.Tensor(sigmoid_37, add_23);  sigmoid_37 = add_23 = None
        mul_37 = torch.ops.aten.mul.Tensor(sigmoid_36, tanh_24);  sigmoid_36 = tanh_24 = None
        add_25 = torch.ops.aten.add.Tensor(mul_36, mul_37);  mul_36 = mul_37 = None
        tanh_25 = torch.ops.aten.tanh.default(add_25)
        mul_38 = torch.ops.aten.mul.Tensor(sigmoid_38, tanh_25);  sigmoid_38 = tanh_25 = None
        permute_26 = torch.ops.aten.permute.default(arg6_1, [1, 0])
        addmm_26 = torch.ops.aten.addmm.default(arg8_1, mul_38, permute_26);  permute_26 = None
        permute_27 = torch.ops.aten.permute.default(arg5_1, [1, 0])
        addmm_27 = torch.ops.aten.addmm.default(arg7_1, getitem_45, permute_27);  getitem_45 = permute_27 = None
        add_26 = torch.ops.aten.add.Tensor(addmm_26, addmm_27);  addmm_26 = addmm_27 = None
        split_13 = torch.ops.aten.split.Tensor(add_26, 32, 1);  add_26 = None
        getitem_68 = split_13[0]
        getitem_69 = split_13[1]
        getitem_70 = split_13[2]
        getitem_71 = split_13[3];  split_13 = None
        sigmoid_39 = torch.ops.aten.sigmoid.default(getitem_68);  getitem_68 = None
        sigmoid_40 = torch.ops.aten.sigmoid.default(getitem_69);  getitem_69 = None
        tanh_26 = torch.ops.aten.tanh.default(getitem_70);  getitem_70 = None
        sigmoid_41 = torch.ops.aten.sigmoid.default(getitem_71);  getitem_71 = None
        mul_39 = torch.ops.aten.mul.Tensor(sigmoid_40, add_25);  sigmoid_40 = add_25 = None
        mul_40 = torch.ops.aten.mul.Tensor(sigmoid_39, tanh_26);  sigmoid_39 = tanh_26 = None
        add_27 = torch.ops.aten.add.Tensor(mul_39, mul_40);  mul_39 = mul_40 = None
        tanh_27 = torch.ops.aten.tanh.default(add_27)
        mul_41 = torch.ops.aten.mul.Tensor(sigmoid_41, tanh_27);  sigmoid_41 = tanh_27 = None
        permute_28 = torch.ops.aten.permute.default(arg6_1, [1, 0])
        addmm_28 = torch.ops.aten.addmm.default(arg8_1, mul_41, permute_28);  permute_28 = None
        permute_29 = torch.ops.aten.permute.default(arg5_1, [1, 0])
        addmm_29 = torch.ops.aten.addmm.default(arg7_1, getitem_46, permute_29);  getitem_46 = permute_29 = None
        add_28 = torch.ops.aten.add.Tensor(addmm_28, addmm_29);  addmm_28 = addmm_29 = None
        split_14 = torch.ops.aten.split.Tensor(add_28, 32, 1);  add_28 = None
        getitem_72 = split_14[0]
        getitem_73 = split_14[1]
        getitem_74 = split_14[2]
        getitem_75 = split_14[3];  split_14 = None
        sigmoid_42 = torch.ops.aten.sigmoid.default(getitem_72);  getitem_72 = None
        sigmoid_43 = torch.ops.aten.sigmoid.default(getitem_73);  getitem_73 = None
        tanh_28 = torch.ops.aten.tanh.default(getitem_74);  getitem_74 = None
        sigmoid_44 = torch.ops.aten.sigmoid.default(getitem_75);  getitem_75 = None
        mul_42 = torch.ops.aten.mul.Tensor(sigmoid_43, add_27);  sigmoid_43 = add_27 = None
        mul_43 = torch.ops.aten.mul.Tensor(sigmoid_42, tanh_28);  sigmoid_42 = tanh_28 = None
        add_29 = torch.ops.aten.add.Tensor(mul_42, mul_43);  mul_42 = mul_43 = None
        tanh_29 = torch.ops.aten.tanh.default(add_29)
        mul_44 = torch.ops.aten.mul.Tensor(sigmoid_44, tanh_29);  sigmoid_44 = tanh_29 = None
        permute_30 = torch.ops.aten.permute.default(arg6_1, [1, 0]);  arg6_1 = None
        addmm_30 = torch.ops.aten.addmm.default(arg8_1, mul_44, permute_30);  arg8_1 = permute_30 = None
        permute_31 = torch.ops.aten.permute.default(arg5_1, [1, 0]);  arg5_1 = None
        addmm_31 = torch.ops.aten.addmm.default(arg7_1, getitem_47, permute_31);  arg7_1 = getitem_47 = permute_31 = None
        add_30 = torch.ops.aten.add.Tensor(addmm_30, addmm_31);  addmm_30 = addmm_31 = None
        split_15 = torch.ops.aten.split.Tensor(add_30, 32, 1);  add_30 = None
        getitem_76 = split_15[0]
        getitem_77 = split_15[1]
        getitem_78 = split_15[2]
        getitem_79 = split_15[3];  split_15 = None
        sigmoid_45 = torch.ops.aten.sigmoid.default(getitem_76);  getitem_76 = None
        sigmoid_46 = torch.ops.aten.sigmoid.default(getitem_77);  getitem_77 = None
        tanh_30 = torch.ops.aten.tanh.default(getitem_78);  getitem_78 = None
        sigmoid_47 = torch.ops.aten.sigmoid.default(getitem_79);  getitem_79 = None
        mul_45 = torch.ops.aten.mul.Tensor(sigmoid_46, add_29);  sigmoid_46 = add_29 = None
        mul_46 = torch.ops.aten.mul.Tensor(sigmoid_45, tanh_30);  sigmoid_45 = tanh_30 = None
        add_31 = torch.ops.aten.add.Tensor(mul_45, mul_46);  mul_45 = mul_46 = None
        tanh_31 = torch.ops.aten.tanh.default(add_31);  add_31 = None
        mul_47 = torch.ops.aten.mul.Tensor(sigmoid_47, tanh_31);  sigmoid_47 = tanh_31 = None
        cat_1 = torch.ops.aten.cat.default([mul_26, mul_29, mul_32, mul_35, mul_38, mul_41, mul_44, mul_47], 1);  mul_26 = mul_29 = mul_32 = mul_35 = mul_38 = mul_41 = mul_44 = mul_47 = None
        view_1 = torch.ops.aten.view.default(cat_1, [4, 8, 32]);  cat_1 = None
        return (view_1,)

def load_args(reader):
    buf0 = reader.storage(None, 4096)
    reader.tensor(buf0, (4, 8, 32), is_leaf=True)  # arg0_1
    buf1 = reader.storage(None, 16384)
    reader.tensor(buf1, (128, 32), is_leaf=True)  # arg1_1
    buf2 = reader.storage(None, 16384)
    reader.tensor(buf2, (128, 32), is_leaf=True)  # arg2_1
    buf3 = reader.storage(None, 512)
    reader.tensor(buf3, (128,), is_leaf=True)  # arg3_1
    buf4 = reader.storage(None, 512)
    reader.tensor(buf4, (128,), is_leaf=True)  # arg4_1
    buf5 = reader.storage(None, 16384)
    reader.tensor(buf5, (128, 32), is_leaf=True)  # arg5_1
    buf6 = reader.storage(None, 16384)
    reader.tensor(buf6, (128, 32), is_leaf=True)  # arg6_1
    buf7 = reader.storage(None, 512)
    reader.tensor(buf7, (128,), is_leaf=True)  # arg7_1
    buf8 = reader.storage(None, 512)
    reader.tensor(buf8, (128,), is_leaf=True)  # arg8_1
load_args._version = 0
mod = Repro()
if __name__ == '__main__':
    from torch._dynamo.repro.after_aot import run_repro
    with torch.no_grad():
        run_repro(mod, load_args, accuracy=False, command='run', save_dir=None, tracing_mode='real', check_str=None)
        # To run it separately, do 
        # mod, args = run_repro(mod, load_args, accuracy=False, command='get_args', save_dir=None, tracing_mode='real', check_str=None)
        # mod(*args)
