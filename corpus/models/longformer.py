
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



    def forward(self, arg0_1, arg1_1, arg2_1, arg3_1, arg4_1, arg5_1, arg6_1, arg7_1, arg8_1, arg9_1, arg10_1, arg11_1, arg12_1, arg13_1, arg14_1, arg15_1, arg16_1, arg17_1, arg18_1, arg19_1, arg20_1, arg21_1, arg22_1, arg23_1, arg24_1, arg25_1, arg26_1, arg27_1, arg28_1, arg29_1, arg30_1, arg31_1, arg32_1, arg33_1, arg34_1):
        permute = torch.ops.aten.permute.default(arg0_1, [1, 0, 2])
        permute_1 = torch.ops.aten.permute.default(arg1_1, [1, 0]);  arg1_1 = None
        clone = torch.ops.aten.clone.default(permute, memory_format = torch.contiguous_format)
        view = torch.ops.aten.view.default(clone, [96, 128]);  clone = None
        mm = torch.ops.aten.mm.default(view, permute_1);  view = permute_1 = None
        view_1 = torch.ops.aten.view.default(mm, [48, 2, 128]);  mm = None
        add = torch.ops.aten.add.Tensor(view_1, arg2_1);  view_1 = arg2_1 = None
        permute_2 = torch.ops.aten.permute.default(arg3_1, [1, 0]);  arg3_1 = None
        clone_1 = torch.ops.aten.clone.default(permute, memory_format = torch.contiguous_format)
        view_2 = torch.ops.aten.view.default(clone_1, [96, 128]);  clone_1 = None
        mm_1 = torch.ops.aten.mm.default(view_2, permute_2);  view_2 = permute_2 = None
        view_3 = torch.ops.aten.view.default(mm_1, [48, 2, 128]);  mm_1 = None
        add_1 = torch.ops.aten.add.Tensor(view_3, arg4_1);  view_3 = arg4_1 = None
        permute_3 = torch.ops.aten.permute.default(arg5_1, [1, 0]);  arg5_1 = None
        clone_2 = torch.ops.aten.clone.default(permute, memory_format = torch.contiguous_format);  permute = None
        view_4 = torch.ops.aten.view.default(clone_2, [96, 128]);  clone_2 = None
        mm_2 = torch.ops.aten.mm.default(view_4, permute_3);  view_4 = permute_3 = None
        view_5 = torch.ops.aten.view.default(mm_2, [48, 2, 128]);  mm_2 = None
        add_2 = torch.ops.aten.add.Tensor(view_5, arg6_1);  view_5 = arg6_1 = None
        div = torch.ops.aten.div.Tensor(add, 5.656854249492381);  add = None
        view_8 = torch.ops.aten.view.default(add_1, [48, 2, 4, 32]);  add_1 = None
        permute_5 = torch.ops.aten.permute.default(view_8, [1, 0, 2, 3]);  view_8 = None
        permute_10 = torch.ops.aten.permute.default(permute_5, [0, 2, 1, 3]);  permute_5 = None
        view_12 = torch.ops.aten.view.default(permute_10, [8, 48, 32]);  permute_10 = None
        view_19 = torch.ops.aten.view.default(view_12, [8, 3, 16, 32]);  view_12 = None
        as_strided_1 = torch.ops.aten.as_strided.default(view_19, [8, 5, 16, 32], [32, 2048, 256, 1]);  view_19 = None
        unsqueeze_2 = torch.ops.aten.unsqueeze.default(as_strided_1, 4);  as_strided_1 = None
        permute_20 = torch.ops.aten.permute.default(unsqueeze_2, [0, 1, 4, 2, 3]);  unsqueeze_2 = None
        view_29 = torch.ops.aten.view.default(div, [48, 2, 4, 32]);  div = None
        permute_25 = torch.ops.aten.permute.default(view_29, [1, 0, 2, 3]);  view_29 = None
        permute_26 = torch.ops.aten.permute.default(permute_25, [0, 2, 1, 3]);  permute_25 = None
        view_30 = torch.ops.aten.view.default(permute_26, [8, 48, 32]);  permute_26 = None
        view_31 = torch.ops.aten.view.default(view_30, [8, 3, 16, 32]);  view_30 = None
        as_strided_5 = torch.ops.aten.as_strided.default(view_31, [8, 5, 16, 32], [32, 2048, 256, 1]);  view_31 = None
        unsqueeze_4 = torch.ops.aten.unsqueeze.default(as_strided_5, 4);  as_strided_5 = None
        clone_3 = torch.ops.aten.clone.default(unsqueeze_4, memory_format = torch.contiguous_format);  unsqueeze_4 = None
        view_32 = torch.ops.aten.view.default(clone_3, [40, 16, 32]);  clone_3 = None
        permute_29 = torch.ops.aten.permute.default(permute_20, [0, 1, 4, 3, 2]);  permute_20 = None
        clone_4 = torch.ops.aten.clone.default(permute_29, memory_format = torch.contiguous_format);  permute_29 = None
        view_33 = torch.ops.aten.view.default(clone_4, [40, 32, 16]);  clone_4 = None
        bmm = torch.ops.aten.bmm.default(view_32, view_33);  view_32 = view_33 = None
        view_34 = torch.ops.aten.view.default(bmm, [8, 5, 16, 1, 16]);  bmm = None
        permute_30 = torch.ops.aten.permute.default(view_34, [0, 1, 2, 4, 3]);  view_34 = None
        view_35 = torch.ops.aten.view.default(permute_30, [8, 5, 16, 16]);  permute_30 = None
        constant_pad_nd = torch.ops.aten.constant_pad_nd.default(view_35, [0, 0, 0, 1], 0.0);  view_35 = None
        view_36 = torch.ops.aten.view.default(constant_pad_nd, [8, 5, 16, 17]);  constant_pad_nd = None
        full = torch.ops.aten.full.default([8, 6, 8, 17], 0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        slice_1 = torch.ops.aten.slice.Tensor(view_36, 2, 0, 8)
        slice_2 = torch.ops.aten.slice.Tensor(slice_1, 3, 0, 9);  slice_1 = None
        slice_3 = torch.ops.aten.slice.Tensor(full, 1, 0, -1)
        slice_4 = torch.ops.aten.slice.Tensor(slice_3, 3, 8, 9223372036854775807);  slice_3 = None
        copy = torch.ops.aten.copy.default(slice_4, slice_2);  slice_4 = slice_2 = None
        slice_5 = torch.ops.aten.slice.Tensor(full, 1, 0, -1)
        slice_scatter = torch.ops.aten.slice_scatter.default(slice_5, copy, 3, 8, 9223372036854775807);  slice_5 = copy = None
        slice_scatter_1 = torch.ops.aten.slice_scatter.default(full, slice_scatter, 1, 0, -1);  full = slice_scatter = None
        select = torch.ops.aten.select.int(view_36, 1, -1)
        slice_8 = torch.ops.aten.slice.Tensor(select, 1, 8, 9223372036854775807);  select = None
        slice_9 = torch.ops.aten.slice.Tensor(slice_8, 2, 0, 9);  slice_8 = None
        select_3 = torch.ops.aten.select.int(slice_scatter_1, 1, -1)
        slice_11 = torch.ops.aten.slice.Tensor(select_3, 2, 8, 9223372036854775807);  select_3 = None
        copy_1 = torch.ops.aten.copy.default(slice_11, slice_9);  slice_11 = slice_9 = None
        select_4 = torch.ops.aten.select.int(slice_scatter_1, 1, -1)
        slice_scatter_2 = torch.ops.aten.slice_scatter.default(select_4, copy_1, 2, 8, 9223372036854775807);  select_4 = copy_1 = None
        select_scatter = torch.ops.aten.select_scatter.default(slice_scatter_1, slice_scatter_2, 1, -1);  slice_scatter_1 = slice_scatter_2 = None
        slice_13 = torch.ops.aten.slice.Tensor(view_36, 2, -9, -1)
        slice_14 = torch.ops.aten.slice.Tensor(slice_13, 3, 9, 9223372036854775807);  slice_13 = None
        slice_18 = torch.ops.aten.slice.Tensor(select_scatter, 1, 1, 9223372036854775807)
        slice_19 = torch.ops.aten.slice.Tensor(slice_18, 3, 0, 8);  slice_18 = None
        copy_2 = torch.ops.aten.copy.default(slice_19, slice_14);  slice_19 = slice_14 = None
        slice_20 = torch.ops.aten.slice.Tensor(select_scatter, 1, 1, 9223372036854775807)
        slice_scatter_3 = torch.ops.aten.slice_scatter.default(slice_20, copy_2, 3, 0, 8);  slice_20 = copy_2 = None
        slice_scatter_4 = torch.ops.aten.slice_scatter.default(select_scatter, slice_scatter_3, 1, 1, 9223372036854775807);  select_scatter = slice_scatter_3 = None
        select_6 = torch.ops.aten.select.int(view_36, 1, 0);  view_36 = None
        slice_23 = torch.ops.aten.slice.Tensor(select_6, 1, 0, 7);  select_6 = None
        slice_24 = torch.ops.aten.slice.Tensor(slice_23, 2, -7, 9223372036854775807);  slice_23 = None
        select_10 = torch.ops.aten.select.int(slice_scatter_4, 1, 0)
        slice_28 = torch.ops.aten.slice.Tensor(select_10, 1, 1, 8);  select_10 = None
        slice_29 = torch.ops.aten.slice.Tensor(slice_28, 2, 1, 8);  slice_28 = None
        copy_3 = torch.ops.aten.copy.default(slice_29, slice_24);  slice_29 = slice_24 = None
        select_11 = torch.ops.aten.select.int(slice_scatter_4, 1, 0)
        slice_30 = torch.ops.aten.slice.Tensor(select_11, 1, 1, 8)
        slice_scatter_5 = torch.ops.aten.slice_scatter.default(slice_30, copy_3, 2, 1, 8);  slice_30 = copy_3 = None
        slice_scatter_6 = torch.ops.aten.slice_scatter.default(select_11, slice_scatter_5, 1, 1, 8);  select_11 = slice_scatter_5 = None
        select_scatter_1 = torch.ops.aten.select_scatter.default(slice_scatter_4, slice_scatter_6, 1, 0);  slice_scatter_4 = slice_scatter_6 = None
        full_default = torch.ops.aten.full.default([8, 9], 1, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        iota = torch.ops.prims.iota.default(9, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
        unsqueeze_5 = torch.ops.aten.unsqueeze.default(iota, -2);  iota = None
        iota_1 = torch.ops.prims.iota.default(8, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
        unsqueeze_6 = torch.ops.aten.unsqueeze.default(iota_1, -1);  iota_1 = None
        sub_1 = torch.ops.aten.sub.Tensor(unsqueeze_5, unsqueeze_6);  unsqueeze_5 = unsqueeze_6 = None
        le = torch.ops.aten.le.Scalar(sub_1, 0);  sub_1 = None
        full_default_1 = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where = torch.ops.aten.where.self(le, full_default, full_default_1);  le = full_default = full_default_1 = None
        rev = torch.ops.prims.rev.default(where, [0]);  where = None
        unsqueeze_7 = torch.ops.aten.unsqueeze.default(rev, 0);  rev = None
        unsqueeze_8 = torch.ops.aten.unsqueeze.default(unsqueeze_7, 2);  unsqueeze_7 = None
        rev_1 = torch.ops.prims.rev.default(unsqueeze_8, [1, 3])
        expand = torch.ops.aten.expand.default(unsqueeze_8, [2, 8, 4, 9]);  unsqueeze_8 = None
        view_41 = torch.ops.aten.view.default(select_scatter_1, [2, 4, 48, 17])
        permute_34 = torch.ops.aten.permute.default(view_41, [0, 2, 1, 3]);  view_41 = None
        slice_36 = torch.ops.aten.slice.Tensor(permute_34, 1, 0, 8);  permute_34 = None
        slice_37 = torch.ops.aten.slice.Tensor(slice_36, 3, 0, 9);  slice_36 = None
        full_2 = torch.ops.aten.full.default([2, 4, 8, 9], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        permute_35 = torch.ops.aten.permute.default(full_2, [0, 2, 1, 3]);  full_2 = None
        convert_element_type = torch.ops.prims.convert_element_type.default(expand, torch.bool);  expand = None
        where_1 = torch.ops.aten.where.self(convert_element_type, permute_35, slice_37);  convert_element_type = permute_35 = slice_37 = None
        view_43 = torch.ops.aten.view.default(select_scatter_1, [2, 4, 48, 17])
        permute_37 = torch.ops.aten.permute.default(view_43, [0, 2, 1, 3]);  view_43 = None
        slice_41 = torch.ops.aten.slice.Tensor(permute_37, 1, 0, 8);  permute_37 = None
        slice_42 = torch.ops.aten.slice.Tensor(slice_41, 3, 0, 9);  slice_41 = None
        copy_4 = torch.ops.aten.copy.default(slice_42, where_1);  slice_42 = where_1 = None
        view_44 = torch.ops.aten.view.default(select_scatter_1, [2, 4, 48, 17]);  select_scatter_1 = None
        permute_38 = torch.ops.aten.permute.default(view_44, [0, 2, 1, 3]);  view_44 = None
        slice_43 = torch.ops.aten.slice.Tensor(permute_38, 1, 0, 8)
        slice_scatter_7 = torch.ops.aten.slice_scatter.default(slice_43, copy_4, 3, 0, 9);  slice_43 = copy_4 = None
        slice_scatter_8 = torch.ops.aten.slice_scatter.default(permute_38, slice_scatter_7, 1, 0, 8);  permute_38 = slice_scatter_7 = None
        permute_39 = torch.ops.aten.permute.default(slice_scatter_8, [0, 2, 1, 3]);  slice_scatter_8 = None
        view_45 = torch.ops.aten.view.default(permute_39, [8, 6, 8, 17]);  permute_39 = None
        expand_1 = torch.ops.aten.expand.default(rev_1, [2, 8, 4, 9]);  rev_1 = None
        view_49 = torch.ops.aten.view.default(view_45, [2, 4, 48, 17])
        permute_43 = torch.ops.aten.permute.default(view_49, [0, 2, 1, 3]);  view_49 = None
        slice_49 = torch.ops.aten.slice.Tensor(permute_43, 1, -8, 9223372036854775807);  permute_43 = None
        slice_50 = torch.ops.aten.slice.Tensor(slice_49, 3, -9, 9223372036854775807);  slice_49 = None
        full_3 = torch.ops.aten.full.default([2, 4, 8, 9], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        permute_44 = torch.ops.aten.permute.default(full_3, [0, 2, 1, 3]);  full_3 = None
        convert_element_type_1 = torch.ops.prims.convert_element_type.default(expand_1, torch.bool);  expand_1 = None
        where_2 = torch.ops.aten.where.self(convert_element_type_1, permute_44, slice_50);  convert_element_type_1 = permute_44 = slice_50 = None
        view_51 = torch.ops.aten.view.default(view_45, [2, 4, 48, 17])
        permute_46 = torch.ops.aten.permute.default(view_51, [0, 2, 1, 3]);  view_51 = None
        slice_54 = torch.ops.aten.slice.Tensor(permute_46, 1, -8, 9223372036854775807);  permute_46 = None
        slice_55 = torch.ops.aten.slice.Tensor(slice_54, 3, -9, 9223372036854775807);  slice_54 = None
        copy_5 = torch.ops.aten.copy.default(slice_55, where_2);  slice_55 = where_2 = None
        view_52 = torch.ops.aten.view.default(view_45, [2, 4, 48, 17]);  view_45 = None
        permute_47 = torch.ops.aten.permute.default(view_52, [0, 2, 1, 3]);  view_52 = None
        slice_56 = torch.ops.aten.slice.Tensor(permute_47, 1, -8, 9223372036854775807)
        slice_scatter_9 = torch.ops.aten.slice_scatter.default(slice_56, copy_5, 3, -9, 9223372036854775807);  slice_56 = copy_5 = None
        slice_scatter_10 = torch.ops.aten.slice_scatter.default(permute_47, slice_scatter_9, 1, -8, 9223372036854775807);  permute_47 = slice_scatter_9 = None
        permute_48 = torch.ops.aten.permute.default(slice_scatter_10, [0, 2, 1, 3]);  slice_scatter_10 = None
        ne = torch.ops.aten.ne.Scalar(arg7_1, 0)
        unsqueeze_9 = torch.ops.aten.unsqueeze.default(ne, 2);  ne = None
        unsqueeze_10 = torch.ops.aten.unsqueeze.default(unsqueeze_9, 3);  unsqueeze_9 = None
        convert_element_type_2 = torch.ops.prims.convert_element_type.default(unsqueeze_10, torch.float32)
        full_default_2 = torch.ops.aten.full.default([], -3.4028234663852886e+38, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_3 = torch.ops.aten.where.self(unsqueeze_10, full_default_2, convert_element_type_2);  unsqueeze_10 = full_default_2 = convert_element_type_2 = None
        full_4 = torch.ops.aten.full.default([2, 48, 1, 1], 1, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        permute_50 = torch.ops.aten.permute.default(full_4, [0, 2, 1, 3]);  full_4 = None
        view_55 = torch.ops.aten.view.default(permute_50, [2, 48, 1]);  permute_50 = None
        permute_51 = torch.ops.aten.permute.default(where_3, [0, 2, 1, 3]);  where_3 = None
        view_56 = torch.ops.aten.view.default(permute_51, [2, 48, 1]);  permute_51 = None
        view_57 = torch.ops.aten.view.default(view_55, [2, 3, 16, 1]);  view_55 = None
        as_strided_6 = torch.ops.aten.as_strided.default(view_57, [2, 5, 16, 1], [48, 8, 1, 1]);  view_57 = None
        view_58 = torch.ops.aten.view.default(view_56, [2, 3, 16, 1]);  view_56 = None
        as_strided_7 = torch.ops.aten.as_strided.default(view_58, [2, 5, 16, 1], [48, 8, 1, 1]);  view_58 = None
        unsqueeze_11 = torch.ops.aten.unsqueeze.default(as_strided_6, 4);  as_strided_6 = None
        permute_52 = torch.ops.aten.permute.default(unsqueeze_11, [0, 1, 2, 4, 3]);  unsqueeze_11 = None
        unsqueeze_12 = torch.ops.aten.unsqueeze.default(as_strided_7, 4);  as_strided_7 = None
        permute_53 = torch.ops.aten.permute.default(unsqueeze_12, [0, 1, 4, 2, 3]);  unsqueeze_12 = None
        mul = torch.ops.aten.mul.Tensor(permute_52, permute_53);  permute_52 = permute_53 = None
        view_59 = torch.ops.aten.view.default(mul, [2, 5, 16, 16]);  mul = None
        constant_pad_nd_1 = torch.ops.aten.constant_pad_nd.default(view_59, [0, 0, 0, 1], 0.0);  view_59 = None
        view_60 = torch.ops.aten.view.default(constant_pad_nd_1, [2, 5, 16, 17]);  constant_pad_nd_1 = None
        full_5 = torch.ops.aten.full.default([2, 6, 8, 17], 0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        slice_59 = torch.ops.aten.slice.Tensor(view_60, 2, 0, 8)
        slice_60 = torch.ops.aten.slice.Tensor(slice_59, 3, 0, 9);  slice_59 = None
        slice_61 = torch.ops.aten.slice.Tensor(full_5, 1, 0, -1)
        slice_62 = torch.ops.aten.slice.Tensor(slice_61, 3, 8, 9223372036854775807);  slice_61 = None
        copy_6 = torch.ops.aten.copy.default(slice_62, slice_60);  slice_62 = slice_60 = None
        slice_63 = torch.ops.aten.slice.Tensor(full_5, 1, 0, -1)
        slice_scatter_11 = torch.ops.aten.slice_scatter.default(slice_63, copy_6, 3, 8, 9223372036854775807);  slice_63 = copy_6 = None
        slice_scatter_12 = torch.ops.aten.slice_scatter.default(full_5, slice_scatter_11, 1, 0, -1);  full_5 = slice_scatter_11 = None
        select_13 = torch.ops.aten.select.int(view_60, 1, -1)
        slice_66 = torch.ops.aten.slice.Tensor(select_13, 1, 8, 9223372036854775807);  select_13 = None
        slice_67 = torch.ops.aten.slice.Tensor(slice_66, 2, 0, 9);  slice_66 = None
        select_16 = torch.ops.aten.select.int(slice_scatter_12, 1, -1)
        slice_69 = torch.ops.aten.slice.Tensor(select_16, 2, 8, 9223372036854775807);  select_16 = None
        copy_7 = torch.ops.aten.copy.default(slice_69, slice_67);  slice_69 = slice_67 = None
        select_17 = torch.ops.aten.select.int(slice_scatter_12, 1, -1)
        slice_scatter_13 = torch.ops.aten.slice_scatter.default(select_17, copy_7, 2, 8, 9223372036854775807);  select_17 = copy_7 = None
        select_scatter_2 = torch.ops.aten.select_scatter.default(slice_scatter_12, slice_scatter_13, 1, -1);  slice_scatter_12 = slice_scatter_13 = None
        slice_71 = torch.ops.aten.slice.Tensor(view_60, 2, -9, -1)
        slice_72 = torch.ops.aten.slice.Tensor(slice_71, 3, 9, 9223372036854775807);  slice_71 = None
        slice_76 = torch.ops.aten.slice.Tensor(select_scatter_2, 1, 1, 9223372036854775807)
        slice_77 = torch.ops.aten.slice.Tensor(slice_76, 3, 0, 8);  slice_76 = None
        copy_8 = torch.ops.aten.copy.default(slice_77, slice_72);  slice_77 = slice_72 = None
        slice_78 = torch.ops.aten.slice.Tensor(select_scatter_2, 1, 1, 9223372036854775807)
        slice_scatter_14 = torch.ops.aten.slice_scatter.default(slice_78, copy_8, 3, 0, 8);  slice_78 = copy_8 = None
        slice_scatter_15 = torch.ops.aten.slice_scatter.default(select_scatter_2, slice_scatter_14, 1, 1, 9223372036854775807);  select_scatter_2 = slice_scatter_14 = None
        select_19 = torch.ops.aten.select.int(view_60, 1, 0);  view_60 = None
        slice_81 = torch.ops.aten.slice.Tensor(select_19, 1, 0, 7);  select_19 = None
        slice_82 = torch.ops.aten.slice.Tensor(slice_81, 2, -7, 9223372036854775807);  slice_81 = None
        select_23 = torch.ops.aten.select.int(slice_scatter_15, 1, 0)
        slice_86 = torch.ops.aten.slice.Tensor(select_23, 1, 1, 8);  select_23 = None
        slice_87 = torch.ops.aten.slice.Tensor(slice_86, 2, 1, 8);  slice_86 = None
        copy_9 = torch.ops.aten.copy.default(slice_87, slice_82);  slice_87 = slice_82 = None
        select_24 = torch.ops.aten.select.int(slice_scatter_15, 1, 0)
        slice_88 = torch.ops.aten.slice.Tensor(select_24, 1, 1, 8)
        slice_scatter_16 = torch.ops.aten.slice_scatter.default(slice_88, copy_9, 2, 1, 8);  slice_88 = copy_9 = None
        slice_scatter_17 = torch.ops.aten.slice_scatter.default(select_24, slice_scatter_16, 1, 1, 8);  select_24 = slice_scatter_16 = None
        select_scatter_3 = torch.ops.aten.select_scatter.default(slice_scatter_15, slice_scatter_17, 1, 0);  slice_scatter_15 = slice_scatter_17 = None
        full_default_3 = torch.ops.aten.full.default([8, 9], 1, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        iota_2 = torch.ops.prims.iota.default(9, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
        unsqueeze_13 = torch.ops.aten.unsqueeze.default(iota_2, -2);  iota_2 = None
        iota_3 = torch.ops.prims.iota.default(8, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
        unsqueeze_14 = torch.ops.aten.unsqueeze.default(iota_3, -1);  iota_3 = None
        sub_3 = torch.ops.aten.sub.Tensor(unsqueeze_13, unsqueeze_14);  unsqueeze_13 = unsqueeze_14 = None
        le_1 = torch.ops.aten.le.Scalar(sub_3, 0);  sub_3 = None
        full_default_4 = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_4 = torch.ops.aten.where.self(le_1, full_default_3, full_default_4);  le_1 = full_default_3 = full_default_4 = None
        rev_2 = torch.ops.prims.rev.default(where_4, [0]);  where_4 = None
        unsqueeze_15 = torch.ops.aten.unsqueeze.default(rev_2, 0);  rev_2 = None
        unsqueeze_16 = torch.ops.aten.unsqueeze.default(unsqueeze_15, 2);  unsqueeze_15 = None
        rev_3 = torch.ops.prims.rev.default(unsqueeze_16, [1, 3])
        expand_2 = torch.ops.aten.expand.default(unsqueeze_16, [2, 8, 1, 9]);  unsqueeze_16 = None
        view_65 = torch.ops.aten.view.default(select_scatter_3, [2, 1, 48, 17])
        permute_57 = torch.ops.aten.permute.default(view_65, [0, 2, 1, 3]);  view_65 = None
        slice_94 = torch.ops.aten.slice.Tensor(permute_57, 1, 0, 8);  permute_57 = None
        slice_95 = torch.ops.aten.slice.Tensor(slice_94, 3, 0, 9);  slice_94 = None
        full_7 = torch.ops.aten.full.default([2, 1, 8, 9], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False);  full_7 = None
        full_default_5 = torch.ops.aten.full.default([2, 8, 1, 9], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        convert_element_type_3 = torch.ops.prims.convert_element_type.default(expand_2, torch.bool);  expand_2 = None
        where_5 = torch.ops.aten.where.self(convert_element_type_3, full_default_5, slice_95);  convert_element_type_3 = full_default_5 = slice_95 = None
        view_67 = torch.ops.aten.view.default(select_scatter_3, [2, 1, 48, 17])
        permute_60 = torch.ops.aten.permute.default(view_67, [0, 2, 1, 3]);  view_67 = None
        slice_99 = torch.ops.aten.slice.Tensor(permute_60, 1, 0, 8);  permute_60 = None
        slice_100 = torch.ops.aten.slice.Tensor(slice_99, 3, 0, 9);  slice_99 = None
        copy_10 = torch.ops.aten.copy.default(slice_100, where_5);  slice_100 = where_5 = None
        view_68 = torch.ops.aten.view.default(select_scatter_3, [2, 1, 48, 17]);  select_scatter_3 = None
        permute_61 = torch.ops.aten.permute.default(view_68, [0, 2, 1, 3]);  view_68 = None
        slice_101 = torch.ops.aten.slice.Tensor(permute_61, 1, 0, 8)
        slice_scatter_18 = torch.ops.aten.slice_scatter.default(slice_101, copy_10, 3, 0, 9);  slice_101 = copy_10 = None
        slice_scatter_19 = torch.ops.aten.slice_scatter.default(permute_61, slice_scatter_18, 1, 0, 8);  permute_61 = slice_scatter_18 = None
        permute_62 = torch.ops.aten.permute.default(slice_scatter_19, [0, 2, 1, 3]);  slice_scatter_19 = None
        view_69 = torch.ops.aten.view.default(permute_62, [2, 6, 8, 17]);  permute_62 = None
        expand_3 = torch.ops.aten.expand.default(rev_3, [2, 8, 1, 9]);  rev_3 = None
        view_73 = torch.ops.aten.view.default(view_69, [2, 1, 48, 17])
        permute_66 = torch.ops.aten.permute.default(view_73, [0, 2, 1, 3]);  view_73 = None
        slice_107 = torch.ops.aten.slice.Tensor(permute_66, 1, -8, 9223372036854775807);  permute_66 = None
        slice_108 = torch.ops.aten.slice.Tensor(slice_107, 3, -9, 9223372036854775807);  slice_107 = None
        full_8 = torch.ops.aten.full.default([2, 1, 8, 9], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False);  full_8 = None
        full_default_6 = torch.ops.aten.full.default([2, 8, 1, 9], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        convert_element_type_4 = torch.ops.prims.convert_element_type.default(expand_3, torch.bool);  expand_3 = None
        where_6 = torch.ops.aten.where.self(convert_element_type_4, full_default_6, slice_108);  convert_element_type_4 = full_default_6 = slice_108 = None
        view_75 = torch.ops.aten.view.default(view_69, [2, 1, 48, 17])
        permute_69 = torch.ops.aten.permute.default(view_75, [0, 2, 1, 3]);  view_75 = None
        slice_112 = torch.ops.aten.slice.Tensor(permute_69, 1, -8, 9223372036854775807);  permute_69 = None
        slice_113 = torch.ops.aten.slice.Tensor(slice_112, 3, -9, 9223372036854775807);  slice_112 = None
        copy_11 = torch.ops.aten.copy.default(slice_113, where_6);  slice_113 = where_6 = None
        view_76 = torch.ops.aten.view.default(view_69, [2, 1, 48, 17]);  view_69 = None
        permute_70 = torch.ops.aten.permute.default(view_76, [0, 2, 1, 3]);  view_76 = None
        slice_114 = torch.ops.aten.slice.Tensor(permute_70, 1, -8, 9223372036854775807)
        slice_scatter_20 = torch.ops.aten.slice_scatter.default(slice_114, copy_11, 3, -9, 9223372036854775807);  slice_114 = copy_11 = None
        slice_scatter_21 = torch.ops.aten.slice_scatter.default(permute_70, slice_scatter_20, 1, -8, 9223372036854775807);  permute_70 = slice_scatter_20 = None
        permute_71 = torch.ops.aten.permute.default(slice_scatter_21, [0, 2, 1, 3]);  slice_scatter_21 = None
        permute_73 = torch.ops.aten.permute.default(permute_48, [0, 2, 1, 3]);  permute_48 = None
        permute_74 = torch.ops.aten.permute.default(permute_71, [0, 2, 1, 3]);  permute_71 = None
        add_5 = torch.ops.aten.add.Tensor(permute_73, permute_74);  permute_73 = permute_74 = None
        permute_75 = torch.ops.aten.permute.default(add_5, [0, 2, 1, 3]);  add_5 = None
        permute_76 = torch.ops.aten.permute.default(permute_75, [0, 2, 1, 3]);  permute_75 = None
        clone_9 = torch.ops.aten.clone.default(permute_76, memory_format = torch.contiguous_format);  permute_76 = None
        amax = torch.ops.aten.amax.default(clone_9, [-1], True)
        sub_4 = torch.ops.aten.sub.Tensor(clone_9, amax);  clone_9 = amax = None
        exp = torch.ops.aten.exp.default(sub_4);  sub_4 = None
        sum_1 = torch.ops.aten.sum.dim_IntList(exp, [-1], True)
        div_7 = torch.ops.aten.div.Tensor(exp, sum_1);  exp = sum_1 = None
        unsqueeze_17 = torch.ops.aten.unsqueeze.default(arg8_1, 2)
        unsqueeze_18 = torch.ops.aten.unsqueeze.default(unsqueeze_17, 3);  unsqueeze_17 = None
        full_default_7 = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_7 = torch.ops.aten.where.self(unsqueeze_18, full_default_7, div_7);  unsqueeze_18 = full_default_7 = div_7 = None
        view_84 = torch.ops.aten.view.default(add_2, [48, 2, 4, 32]);  add_2 = None
        permute_77 = torch.ops.aten.permute.default(view_84, [1, 0, 2, 3]);  view_84 = None
        permute_78 = torch.ops.aten.permute.default(where_7, [0, 2, 1, 3]);  where_7 = None
        clone_11 = torch.ops.aten.clone.default(permute_78, memory_format = torch.contiguous_format);  permute_78 = None
        view_85 = torch.ops.aten.view.default(clone_11, [8, 6, 8, 17]);  clone_11 = None
        permute_79 = torch.ops.aten.permute.default(permute_77, [0, 2, 1, 3]);  permute_77 = None
        view_86 = torch.ops.aten.view.default(permute_79, [8, 48, 32]);  permute_79 = None
        constant_pad_nd_2 = torch.ops.aten.constant_pad_nd.default(view_86, [0, 0, 8, 8], -1.0);  view_86 = None
        as_strided_8 = torch.ops.aten.as_strided.default(constant_pad_nd_2, [8, 6, 24, 32], [2048, 256, 32, 1]);  constant_pad_nd_2 = None
        constant_pad_nd_3 = torch.ops.aten.constant_pad_nd.default(view_85, [0, 9], 0.0);  view_85 = None
        view_87 = torch.ops.aten.view.default(constant_pad_nd_3, [8, 6, -1]);  constant_pad_nd_3 = None
        slice_117 = torch.ops.aten.slice.Tensor(view_87, 2, 0, -8);  view_87 = None
        view_88 = torch.ops.aten.view.default(slice_117, [8, 6, 8, 25]);  slice_117 = None
        slice_118 = torch.ops.aten.slice.Tensor(view_88, 3, 0, -1);  view_88 = None
        unsqueeze_19 = torch.ops.aten.unsqueeze.default(slice_118, 4);  slice_118 = None
        unsqueeze_20 = torch.ops.aten.unsqueeze.default(as_strided_8, 4);  as_strided_8 = None
        view_89 = torch.ops.aten.view.default(unsqueeze_19, [48, 8, 24]);  unsqueeze_19 = None
        clone_12 = torch.ops.aten.clone.default(unsqueeze_20, memory_format = torch.contiguous_format);  unsqueeze_20 = None
        view_90 = torch.ops.aten.view.default(clone_12, [48, 24, 32]);  clone_12 = None
        bmm_1 = torch.ops.aten.bmm.default(view_89, view_90);  view_89 = view_90 = None
        view_91 = torch.ops.aten.view.default(bmm_1, [8, 6, 8, 1, 32]);  bmm_1 = None
        permute_84 = torch.ops.aten.permute.default(view_91, [0, 1, 2, 4, 3]);  view_91 = None
        view_92 = torch.ops.aten.view.default(permute_84, [8, 6, 8, 32]);  permute_84 = None
        view_93 = torch.ops.aten.view.default(view_92, [2, 4, 48, 32]);  view_92 = None
        permute_85 = torch.ops.aten.permute.default(view_93, [0, 2, 1, 3]);  view_93 = None
        permute_86 = torch.ops.aten.permute.default(permute_85, [1, 0, 2, 3]);  permute_85 = None
        clone_13 = torch.ops.aten.clone.default(permute_86, memory_format = torch.contiguous_format);  permute_86 = None
        view_94 = torch.ops.aten.view.default(clone_13, [48, 2, 128]);  clone_13 = None
        permute_87 = torch.ops.aten.permute.default(view_94, [1, 0, 2]);  view_94 = None
        permute_88 = torch.ops.aten.permute.default(arg9_1, [1, 0]);  arg9_1 = None
        clone_14 = torch.ops.aten.clone.default(permute_87, memory_format = torch.contiguous_format);  permute_87 = None
        view_95 = torch.ops.aten.view.default(clone_14, [96, 128]);  clone_14 = None
        mm_3 = torch.ops.aten.mm.default(view_95, permute_88);  view_95 = permute_88 = None
        view_96 = torch.ops.aten.view.default(mm_3, [2, 48, 128]);  mm_3 = None
        add_7 = torch.ops.aten.add.Tensor(view_96, arg10_1);  view_96 = arg10_1 = None
        add_8 = torch.ops.aten.add.Tensor(add_7, arg0_1);  add_7 = arg0_1 = None
        var_mean = torch.ops.aten.var_mean.correction(add_8, [2], correction = 0, keepdim = True)
        getitem = var_mean[0]
        getitem_1 = var_mean[1];  var_mean = None
        add_9 = torch.ops.aten.add.Tensor(getitem, 1e-12);  getitem = None
        rsqrt = torch.ops.aten.rsqrt.default(add_9);  add_9 = None
        sub_6 = torch.ops.aten.sub.Tensor(add_8, getitem_1);  add_8 = getitem_1 = None
        mul_1 = torch.ops.aten.mul.Tensor(sub_6, rsqrt);  sub_6 = rsqrt = None
        mul_2 = torch.ops.aten.mul.Tensor(mul_1, arg11_1);  mul_1 = arg11_1 = None
        add_10 = torch.ops.aten.add.Tensor(mul_2, arg12_1);  mul_2 = arg12_1 = None
        view_97 = torch.ops.aten.view.default(add_10, [96, 128])
        permute_89 = torch.ops.aten.permute.default(arg13_1, [1, 0]);  arg13_1 = None
        addmm = torch.ops.aten.addmm.default(arg14_1, view_97, permute_89);  arg14_1 = view_97 = permute_89 = None
        view_98 = torch.ops.aten.view.default(addmm, [2, 48, 256]);  addmm = None
        mul_3 = torch.ops.aten.mul.Tensor(view_98, 0.5)
        mul_4 = torch.ops.aten.mul.Tensor(view_98, 0.7071067811865476);  view_98 = None
        erf = torch.ops.aten.erf.default(mul_4);  mul_4 = None
        add_11 = torch.ops.aten.add.Tensor(erf, 1);  erf = None
        mul_5 = torch.ops.aten.mul.Tensor(mul_3, add_11);  mul_3 = add_11 = None
        view_99 = torch.ops.aten.view.default(mul_5, [96, 256]);  mul_5 = None
        permute_90 = torch.ops.aten.permute.default(arg15_1, [1, 0]);  arg15_1 = None
        addmm_1 = torch.ops.aten.addmm.default(arg16_1, view_99, permute_90);  arg16_1 = view_99 = permute_90 = None
        view_100 = torch.ops.aten.view.default(addmm_1, [2, 48, 128]);  addmm_1 = None
        add_12 = torch.ops.aten.add.Tensor(view_100, add_10);  view_100 = add_10 = None
        var_mean_1 = torch.ops.aten.var_mean.correction(add_12, [2], correction = 0, keepdim = True)
        getitem_2 = var_mean_1[0]
        getitem_3 = var_mean_1[1];  var_mean_1 = None
        add_13 = torch.ops.aten.add.Tensor(getitem_2, 1e-12);  getitem_2 = None
        rsqrt_1 = torch.ops.aten.rsqrt.default(add_13);  add_13 = None
        sub_7 = torch.ops.aten.sub.Tensor(add_12, getitem_3);  add_12 = getitem_3 = None
        mul_6 = torch.ops.aten.mul.Tensor(sub_7, rsqrt_1);  sub_7 = rsqrt_1 = None
        mul_7 = torch.ops.aten.mul.Tensor(mul_6, arg17_1);  mul_6 = arg17_1 = None
        add_14 = torch.ops.aten.add.Tensor(mul_7, arg18_1);  mul_7 = arg18_1 = None
        permute_91 = torch.ops.aten.permute.default(add_14, [1, 0, 2])
        permute_92 = torch.ops.aten.permute.default(arg19_1, [1, 0]);  arg19_1 = None
        clone_17 = torch.ops.aten.clone.default(permute_91, memory_format = torch.contiguous_format)
        view_101 = torch.ops.aten.view.default(clone_17, [96, 128]);  clone_17 = None
        mm_4 = torch.ops.aten.mm.default(view_101, permute_92);  view_101 = permute_92 = None
        view_102 = torch.ops.aten.view.default(mm_4, [48, 2, 128]);  mm_4 = None
        add_15 = torch.ops.aten.add.Tensor(view_102, arg20_1);  view_102 = arg20_1 = None
        permute_93 = torch.ops.aten.permute.default(arg21_1, [1, 0]);  arg21_1 = None
        clone_18 = torch.ops.aten.clone.default(permute_91, memory_format = torch.contiguous_format)
        view_103 = torch.ops.aten.view.default(clone_18, [96, 128]);  clone_18 = None
        mm_5 = torch.ops.aten.mm.default(view_103, permute_93);  view_103 = permute_93 = None
        view_104 = torch.ops.aten.view.default(mm_5, [48, 2, 128]);  mm_5 = None
        add_16 = torch.ops.aten.add.Tensor(view_104, arg22_1);  view_104 = arg22_1 = None
        permute_94 = torch.ops.aten.permute.default(arg23_1, [1, 0]);  arg23_1 = None
        clone_19 = torch.ops.aten.clone.default(permute_91, memory_format = torch.contiguous_format);  permute_91 = None
        view_105 = torch.ops.aten.view.default(clone_19, [96, 128]);  clone_19 = None
        mm_6 = torch.ops.aten.mm.default(view_105, permute_94);  view_105 = permute_94 = None
        view_106 = torch.ops.aten.view.default(mm_6, [48, 2, 128]);  mm_6 = None
        add_17 = torch.ops.aten.add.Tensor(view_106, arg24_1);  view_106 = arg24_1 = None
        div_10 = torch.ops.aten.div.Tensor(add_15, 5.656854249492381);  add_15 = None
        view_109 = torch.ops.aten.view.default(add_16, [48, 2, 4, 32]);  add_16 = None
        permute_96 = torch.ops.aten.permute.default(view_109, [1, 0, 2, 3]);  view_109 = None
        permute_101 = torch.ops.aten.permute.default(permute_96, [0, 2, 1, 3]);  permute_96 = None
        view_113 = torch.ops.aten.view.default(permute_101, [8, 48, 32]);  permute_101 = None
        view_120 = torch.ops.aten.view.default(view_113, [8, 3, 16, 32]);  view_113 = None
        as_strided_10 = torch.ops.aten.as_strided.default(view_120, [8, 5, 16, 32], [32, 2048, 256, 1]);  view_120 = None
        unsqueeze_23 = torch.ops.aten.unsqueeze.default(as_strided_10, 4);  as_strided_10 = None
        permute_111 = torch.ops.aten.permute.default(unsqueeze_23, [0, 1, 4, 2, 3]);  unsqueeze_23 = None
        view_130 = torch.ops.aten.view.default(div_10, [48, 2, 4, 32]);  div_10 = None
        permute_116 = torch.ops.aten.permute.default(view_130, [1, 0, 2, 3]);  view_130 = None
        permute_117 = torch.ops.aten.permute.default(permute_116, [0, 2, 1, 3]);  permute_116 = None
        view_131 = torch.ops.aten.view.default(permute_117, [8, 48, 32]);  permute_117 = None
        view_132 = torch.ops.aten.view.default(view_131, [8, 3, 16, 32]);  view_131 = None
        as_strided_14 = torch.ops.aten.as_strided.default(view_132, [8, 5, 16, 32], [32, 2048, 256, 1]);  view_132 = None
        unsqueeze_25 = torch.ops.aten.unsqueeze.default(as_strided_14, 4);  as_strided_14 = None
        clone_20 = torch.ops.aten.clone.default(unsqueeze_25, memory_format = torch.contiguous_format);  unsqueeze_25 = None
        view_133 = torch.ops.aten.view.default(clone_20, [40, 16, 32]);  clone_20 = None
        permute_120 = torch.ops.aten.permute.default(permute_111, [0, 1, 4, 3, 2]);  permute_111 = None
        clone_21 = torch.ops.aten.clone.default(permute_120, memory_format = torch.contiguous_format);  permute_120 = None
        view_134 = torch.ops.aten.view.default(clone_21, [40, 32, 16]);  clone_21 = None
        bmm_2 = torch.ops.aten.bmm.default(view_133, view_134);  view_133 = view_134 = None
        view_135 = torch.ops.aten.view.default(bmm_2, [8, 5, 16, 1, 16]);  bmm_2 = None
        permute_121 = torch.ops.aten.permute.default(view_135, [0, 1, 2, 4, 3]);  view_135 = None
        view_136 = torch.ops.aten.view.default(permute_121, [8, 5, 16, 16]);  permute_121 = None
        constant_pad_nd_4 = torch.ops.aten.constant_pad_nd.default(view_136, [0, 0, 0, 1], 0.0);  view_136 = None
        view_137 = torch.ops.aten.view.default(constant_pad_nd_4, [8, 5, 16, 17]);  constant_pad_nd_4 = None
        full_9 = torch.ops.aten.full.default([8, 6, 8, 17], 0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        slice_119 = torch.ops.aten.slice.Tensor(view_137, 2, 0, 8)
        slice_120 = torch.ops.aten.slice.Tensor(slice_119, 3, 0, 9);  slice_119 = None
        slice_121 = torch.ops.aten.slice.Tensor(full_9, 1, 0, -1)
        slice_122 = torch.ops.aten.slice.Tensor(slice_121, 3, 8, 9223372036854775807);  slice_121 = None
        copy_12 = torch.ops.aten.copy.default(slice_122, slice_120);  slice_122 = slice_120 = None
        slice_123 = torch.ops.aten.slice.Tensor(full_9, 1, 0, -1)
        slice_scatter_22 = torch.ops.aten.slice_scatter.default(slice_123, copy_12, 3, 8, 9223372036854775807);  slice_123 = copy_12 = None
        slice_scatter_23 = torch.ops.aten.slice_scatter.default(full_9, slice_scatter_22, 1, 0, -1);  full_9 = slice_scatter_22 = None
        select_26 = torch.ops.aten.select.int(view_137, 1, -1)
        slice_126 = torch.ops.aten.slice.Tensor(select_26, 1, 8, 9223372036854775807);  select_26 = None
        slice_127 = torch.ops.aten.slice.Tensor(slice_126, 2, 0, 9);  slice_126 = None
        select_29 = torch.ops.aten.select.int(slice_scatter_23, 1, -1)
        slice_129 = torch.ops.aten.slice.Tensor(select_29, 2, 8, 9223372036854775807);  select_29 = None
        copy_13 = torch.ops.aten.copy.default(slice_129, slice_127);  slice_129 = slice_127 = None
        select_30 = torch.ops.aten.select.int(slice_scatter_23, 1, -1)
        slice_scatter_24 = torch.ops.aten.slice_scatter.default(select_30, copy_13, 2, 8, 9223372036854775807);  select_30 = copy_13 = None
        select_scatter_4 = torch.ops.aten.select_scatter.default(slice_scatter_23, slice_scatter_24, 1, -1);  slice_scatter_23 = slice_scatter_24 = None
        slice_131 = torch.ops.aten.slice.Tensor(view_137, 2, -9, -1)
        slice_132 = torch.ops.aten.slice.Tensor(slice_131, 3, 9, 9223372036854775807);  slice_131 = None
        slice_136 = torch.ops.aten.slice.Tensor(select_scatter_4, 1, 1, 9223372036854775807)
        slice_137 = torch.ops.aten.slice.Tensor(slice_136, 3, 0, 8);  slice_136 = None
        copy_14 = torch.ops.aten.copy.default(slice_137, slice_132);  slice_137 = slice_132 = None
        slice_138 = torch.ops.aten.slice.Tensor(select_scatter_4, 1, 1, 9223372036854775807)
        slice_scatter_25 = torch.ops.aten.slice_scatter.default(slice_138, copy_14, 3, 0, 8);  slice_138 = copy_14 = None
        slice_scatter_26 = torch.ops.aten.slice_scatter.default(select_scatter_4, slice_scatter_25, 1, 1, 9223372036854775807);  select_scatter_4 = slice_scatter_25 = None
        select_32 = torch.ops.aten.select.int(view_137, 1, 0);  view_137 = None
        slice_141 = torch.ops.aten.slice.Tensor(select_32, 1, 0, 7);  select_32 = None
        slice_142 = torch.ops.aten.slice.Tensor(slice_141, 2, -7, 9223372036854775807);  slice_141 = None
        select_36 = torch.ops.aten.select.int(slice_scatter_26, 1, 0)
        slice_146 = torch.ops.aten.slice.Tensor(select_36, 1, 1, 8);  select_36 = None
        slice_147 = torch.ops.aten.slice.Tensor(slice_146, 2, 1, 8);  slice_146 = None
        copy_15 = torch.ops.aten.copy.default(slice_147, slice_142);  slice_147 = slice_142 = None
        select_37 = torch.ops.aten.select.int(slice_scatter_26, 1, 0)
        slice_148 = torch.ops.aten.slice.Tensor(select_37, 1, 1, 8)
        slice_scatter_27 = torch.ops.aten.slice_scatter.default(slice_148, copy_15, 2, 1, 8);  slice_148 = copy_15 = None
        slice_scatter_28 = torch.ops.aten.slice_scatter.default(select_37, slice_scatter_27, 1, 1, 8);  select_37 = slice_scatter_27 = None
        select_scatter_5 = torch.ops.aten.select_scatter.default(slice_scatter_26, slice_scatter_28, 1, 0);  slice_scatter_26 = slice_scatter_28 = None
        full_default_8 = torch.ops.aten.full.default([8, 9], 1, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        iota_4 = torch.ops.prims.iota.default(9, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
        unsqueeze_26 = torch.ops.aten.unsqueeze.default(iota_4, -2);  iota_4 = None
        iota_5 = torch.ops.prims.iota.default(8, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
        unsqueeze_27 = torch.ops.aten.unsqueeze.default(iota_5, -1);  iota_5 = None
        sub_9 = torch.ops.aten.sub.Tensor(unsqueeze_26, unsqueeze_27);  unsqueeze_26 = unsqueeze_27 = None
        le_2 = torch.ops.aten.le.Scalar(sub_9, 0);  sub_9 = None
        full_default_9 = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_8 = torch.ops.aten.where.self(le_2, full_default_8, full_default_9);  le_2 = full_default_8 = full_default_9 = None
        rev_4 = torch.ops.prims.rev.default(where_8, [0]);  where_8 = None
        unsqueeze_28 = torch.ops.aten.unsqueeze.default(rev_4, 0);  rev_4 = None
        unsqueeze_29 = torch.ops.aten.unsqueeze.default(unsqueeze_28, 2);  unsqueeze_28 = None
        rev_5 = torch.ops.prims.rev.default(unsqueeze_29, [1, 3])
        expand_4 = torch.ops.aten.expand.default(unsqueeze_29, [2, 8, 4, 9]);  unsqueeze_29 = None
        view_142 = torch.ops.aten.view.default(select_scatter_5, [2, 4, 48, 17])
        permute_125 = torch.ops.aten.permute.default(view_142, [0, 2, 1, 3]);  view_142 = None
        slice_154 = torch.ops.aten.slice.Tensor(permute_125, 1, 0, 8);  permute_125 = None
        slice_155 = torch.ops.aten.slice.Tensor(slice_154, 3, 0, 9);  slice_154 = None
        full_11 = torch.ops.aten.full.default([2, 4, 8, 9], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        permute_126 = torch.ops.aten.permute.default(full_11, [0, 2, 1, 3]);  full_11 = None
        convert_element_type_5 = torch.ops.prims.convert_element_type.default(expand_4, torch.bool);  expand_4 = None
        where_9 = torch.ops.aten.where.self(convert_element_type_5, permute_126, slice_155);  convert_element_type_5 = permute_126 = slice_155 = None
        view_144 = torch.ops.aten.view.default(select_scatter_5, [2, 4, 48, 17])
        permute_128 = torch.ops.aten.permute.default(view_144, [0, 2, 1, 3]);  view_144 = None
        slice_159 = torch.ops.aten.slice.Tensor(permute_128, 1, 0, 8);  permute_128 = None
        slice_160 = torch.ops.aten.slice.Tensor(slice_159, 3, 0, 9);  slice_159 = None
        copy_16 = torch.ops.aten.copy.default(slice_160, where_9);  slice_160 = where_9 = None
        view_145 = torch.ops.aten.view.default(select_scatter_5, [2, 4, 48, 17]);  select_scatter_5 = None
        permute_129 = torch.ops.aten.permute.default(view_145, [0, 2, 1, 3]);  view_145 = None
        slice_161 = torch.ops.aten.slice.Tensor(permute_129, 1, 0, 8)
        slice_scatter_29 = torch.ops.aten.slice_scatter.default(slice_161, copy_16, 3, 0, 9);  slice_161 = copy_16 = None
        slice_scatter_30 = torch.ops.aten.slice_scatter.default(permute_129, slice_scatter_29, 1, 0, 8);  permute_129 = slice_scatter_29 = None
        permute_130 = torch.ops.aten.permute.default(slice_scatter_30, [0, 2, 1, 3]);  slice_scatter_30 = None
        view_146 = torch.ops.aten.view.default(permute_130, [8, 6, 8, 17]);  permute_130 = None
        expand_5 = torch.ops.aten.expand.default(rev_5, [2, 8, 4, 9]);  rev_5 = None
        view_150 = torch.ops.aten.view.default(view_146, [2, 4, 48, 17])
        permute_134 = torch.ops.aten.permute.default(view_150, [0, 2, 1, 3]);  view_150 = None
        slice_167 = torch.ops.aten.slice.Tensor(permute_134, 1, -8, 9223372036854775807);  permute_134 = None
        slice_168 = torch.ops.aten.slice.Tensor(slice_167, 3, -9, 9223372036854775807);  slice_167 = None
        full_12 = torch.ops.aten.full.default([2, 4, 8, 9], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        permute_135 = torch.ops.aten.permute.default(full_12, [0, 2, 1, 3]);  full_12 = None
        convert_element_type_6 = torch.ops.prims.convert_element_type.default(expand_5, torch.bool);  expand_5 = None
        where_10 = torch.ops.aten.where.self(convert_element_type_6, permute_135, slice_168);  convert_element_type_6 = permute_135 = slice_168 = None
        view_152 = torch.ops.aten.view.default(view_146, [2, 4, 48, 17])
        permute_137 = torch.ops.aten.permute.default(view_152, [0, 2, 1, 3]);  view_152 = None
        slice_172 = torch.ops.aten.slice.Tensor(permute_137, 1, -8, 9223372036854775807);  permute_137 = None
        slice_173 = torch.ops.aten.slice.Tensor(slice_172, 3, -9, 9223372036854775807);  slice_172 = None
        copy_17 = torch.ops.aten.copy.default(slice_173, where_10);  slice_173 = where_10 = None
        view_153 = torch.ops.aten.view.default(view_146, [2, 4, 48, 17]);  view_146 = None
        permute_138 = torch.ops.aten.permute.default(view_153, [0, 2, 1, 3]);  view_153 = None
        slice_174 = torch.ops.aten.slice.Tensor(permute_138, 1, -8, 9223372036854775807)
        slice_scatter_31 = torch.ops.aten.slice_scatter.default(slice_174, copy_17, 3, -9, 9223372036854775807);  slice_174 = copy_17 = None
        slice_scatter_32 = torch.ops.aten.slice_scatter.default(permute_138, slice_scatter_31, 1, -8, 9223372036854775807);  permute_138 = slice_scatter_31 = None
        permute_139 = torch.ops.aten.permute.default(slice_scatter_32, [0, 2, 1, 3]);  slice_scatter_32 = None
        ne_1 = torch.ops.aten.ne.Scalar(arg7_1, 0);  arg7_1 = None
        unsqueeze_30 = torch.ops.aten.unsqueeze.default(ne_1, 2);  ne_1 = None
        unsqueeze_31 = torch.ops.aten.unsqueeze.default(unsqueeze_30, 3);  unsqueeze_30 = None
        convert_element_type_7 = torch.ops.prims.convert_element_type.default(unsqueeze_31, torch.float32)
        full_default_10 = torch.ops.aten.full.default([], -3.4028234663852886e+38, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_11 = torch.ops.aten.where.self(unsqueeze_31, full_default_10, convert_element_type_7);  unsqueeze_31 = full_default_10 = convert_element_type_7 = None
        full_13 = torch.ops.aten.full.default([2, 48, 1, 1], 1, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        permute_141 = torch.ops.aten.permute.default(full_13, [0, 2, 1, 3]);  full_13 = None
        view_156 = torch.ops.aten.view.default(permute_141, [2, 48, 1]);  permute_141 = None
        permute_142 = torch.ops.aten.permute.default(where_11, [0, 2, 1, 3]);  where_11 = None
        view_157 = torch.ops.aten.view.default(permute_142, [2, 48, 1]);  permute_142 = None
        view_158 = torch.ops.aten.view.default(view_156, [2, 3, 16, 1]);  view_156 = None
        as_strided_15 = torch.ops.aten.as_strided.default(view_158, [2, 5, 16, 1], [48, 8, 1, 1]);  view_158 = None
        view_159 = torch.ops.aten.view.default(view_157, [2, 3, 16, 1]);  view_157 = None
        as_strided_16 = torch.ops.aten.as_strided.default(view_159, [2, 5, 16, 1], [48, 8, 1, 1]);  view_159 = None
        unsqueeze_32 = torch.ops.aten.unsqueeze.default(as_strided_15, 4);  as_strided_15 = None
        permute_143 = torch.ops.aten.permute.default(unsqueeze_32, [0, 1, 2, 4, 3]);  unsqueeze_32 = None
        unsqueeze_33 = torch.ops.aten.unsqueeze.default(as_strided_16, 4);  as_strided_16 = None
        permute_144 = torch.ops.aten.permute.default(unsqueeze_33, [0, 1, 4, 2, 3]);  unsqueeze_33 = None
        mul_8 = torch.ops.aten.mul.Tensor(permute_143, permute_144);  permute_143 = permute_144 = None
        view_160 = torch.ops.aten.view.default(mul_8, [2, 5, 16, 16]);  mul_8 = None
        constant_pad_nd_5 = torch.ops.aten.constant_pad_nd.default(view_160, [0, 0, 0, 1], 0.0);  view_160 = None
        view_161 = torch.ops.aten.view.default(constant_pad_nd_5, [2, 5, 16, 17]);  constant_pad_nd_5 = None
        full_14 = torch.ops.aten.full.default([2, 6, 8, 17], 0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        slice_177 = torch.ops.aten.slice.Tensor(view_161, 2, 0, 8)
        slice_178 = torch.ops.aten.slice.Tensor(slice_177, 3, 0, 9);  slice_177 = None
        slice_179 = torch.ops.aten.slice.Tensor(full_14, 1, 0, -1)
        slice_180 = torch.ops.aten.slice.Tensor(slice_179, 3, 8, 9223372036854775807);  slice_179 = None
        copy_18 = torch.ops.aten.copy.default(slice_180, slice_178);  slice_180 = slice_178 = None
        slice_181 = torch.ops.aten.slice.Tensor(full_14, 1, 0, -1)
        slice_scatter_33 = torch.ops.aten.slice_scatter.default(slice_181, copy_18, 3, 8, 9223372036854775807);  slice_181 = copy_18 = None
        slice_scatter_34 = torch.ops.aten.slice_scatter.default(full_14, slice_scatter_33, 1, 0, -1);  full_14 = slice_scatter_33 = None
        select_39 = torch.ops.aten.select.int(view_161, 1, -1)
        slice_184 = torch.ops.aten.slice.Tensor(select_39, 1, 8, 9223372036854775807);  select_39 = None
        slice_185 = torch.ops.aten.slice.Tensor(slice_184, 2, 0, 9);  slice_184 = None
        select_42 = torch.ops.aten.select.int(slice_scatter_34, 1, -1)
        slice_187 = torch.ops.aten.slice.Tensor(select_42, 2, 8, 9223372036854775807);  select_42 = None
        copy_19 = torch.ops.aten.copy.default(slice_187, slice_185);  slice_187 = slice_185 = None
        select_43 = torch.ops.aten.select.int(slice_scatter_34, 1, -1)
        slice_scatter_35 = torch.ops.aten.slice_scatter.default(select_43, copy_19, 2, 8, 9223372036854775807);  select_43 = copy_19 = None
        select_scatter_6 = torch.ops.aten.select_scatter.default(slice_scatter_34, slice_scatter_35, 1, -1);  slice_scatter_34 = slice_scatter_35 = None
        slice_189 = torch.ops.aten.slice.Tensor(view_161, 2, -9, -1)
        slice_190 = torch.ops.aten.slice.Tensor(slice_189, 3, 9, 9223372036854775807);  slice_189 = None
        slice_194 = torch.ops.aten.slice.Tensor(select_scatter_6, 1, 1, 9223372036854775807)
        slice_195 = torch.ops.aten.slice.Tensor(slice_194, 3, 0, 8);  slice_194 = None
        copy_20 = torch.ops.aten.copy.default(slice_195, slice_190);  slice_195 = slice_190 = None
        slice_196 = torch.ops.aten.slice.Tensor(select_scatter_6, 1, 1, 9223372036854775807)
        slice_scatter_36 = torch.ops.aten.slice_scatter.default(slice_196, copy_20, 3, 0, 8);  slice_196 = copy_20 = None
        slice_scatter_37 = torch.ops.aten.slice_scatter.default(select_scatter_6, slice_scatter_36, 1, 1, 9223372036854775807);  select_scatter_6 = slice_scatter_36 = None
        select_45 = torch.ops.aten.select.int(view_161, 1, 0);  view_161 = None
        slice_199 = torch.ops.aten.slice.Tensor(select_45, 1, 0, 7);  select_45 = None
        slice_200 = torch.ops.aten.slice.Tensor(slice_199, 2, -7, 9223372036854775807);  slice_199 = None
        select_49 = torch.ops.aten.select.int(slice_scatter_37, 1, 0)
        slice_204 = torch.ops.aten.slice.Tensor(select_49, 1, 1, 8);  select_49 = None
        slice_205 = torch.ops.aten.slice.Tensor(slice_204, 2, 1, 8);  slice_204 = None
        copy_21 = torch.ops.aten.copy.default(slice_205, slice_200);  slice_205 = slice_200 = None
        select_50 = torch.ops.aten.select.int(slice_scatter_37, 1, 0)
        slice_206 = torch.ops.aten.slice.Tensor(select_50, 1, 1, 8)
        slice_scatter_38 = torch.ops.aten.slice_scatter.default(slice_206, copy_21, 2, 1, 8);  slice_206 = copy_21 = None
        slice_scatter_39 = torch.ops.aten.slice_scatter.default(select_50, slice_scatter_38, 1, 1, 8);  select_50 = slice_scatter_38 = None
        select_scatter_7 = torch.ops.aten.select_scatter.default(slice_scatter_37, slice_scatter_39, 1, 0);  slice_scatter_37 = slice_scatter_39 = None
        full_default_11 = torch.ops.aten.full.default([8, 9], 1, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        iota_6 = torch.ops.prims.iota.default(9, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
        unsqueeze_34 = torch.ops.aten.unsqueeze.default(iota_6, -2);  iota_6 = None
        iota_7 = torch.ops.prims.iota.default(8, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
        unsqueeze_35 = torch.ops.aten.unsqueeze.default(iota_7, -1);  iota_7 = None
        sub_11 = torch.ops.aten.sub.Tensor(unsqueeze_34, unsqueeze_35);  unsqueeze_34 = unsqueeze_35 = None
        le_3 = torch.ops.aten.le.Scalar(sub_11, 0);  sub_11 = None
        full_default_12 = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_12 = torch.ops.aten.where.self(le_3, full_default_11, full_default_12);  le_3 = full_default_11 = full_default_12 = None
        rev_6 = torch.ops.prims.rev.default(where_12, [0]);  where_12 = None
        unsqueeze_36 = torch.ops.aten.unsqueeze.default(rev_6, 0);  rev_6 = None
        unsqueeze_37 = torch.ops.aten.unsqueeze.default(unsqueeze_36, 2);  unsqueeze_36 = None
        rev_7 = torch.ops.prims.rev.default(unsqueeze_37, [1, 3])
        expand_6 = torch.ops.aten.expand.default(unsqueeze_37, [2, 8, 1, 9]);  unsqueeze_37 = None
        view_166 = torch.ops.aten.view.default(select_scatter_7, [2, 1, 48, 17])
        permute_148 = torch.ops.aten.permute.default(view_166, [0, 2, 1, 3]);  view_166 = None
        slice_212 = torch.ops.aten.slice.Tensor(permute_148, 1, 0, 8);  permute_148 = None
        slice_213 = torch.ops.aten.slice.Tensor(slice_212, 3, 0, 9);  slice_212 = None
        full_16 = torch.ops.aten.full.default([2, 1, 8, 9], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False);  full_16 = None
        full_default_13 = torch.ops.aten.full.default([2, 8, 1, 9], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        convert_element_type_8 = torch.ops.prims.convert_element_type.default(expand_6, torch.bool);  expand_6 = None
        where_13 = torch.ops.aten.where.self(convert_element_type_8, full_default_13, slice_213);  convert_element_type_8 = full_default_13 = slice_213 = None
        view_168 = torch.ops.aten.view.default(select_scatter_7, [2, 1, 48, 17])
        permute_151 = torch.ops.aten.permute.default(view_168, [0, 2, 1, 3]);  view_168 = None
        slice_217 = torch.ops.aten.slice.Tensor(permute_151, 1, 0, 8);  permute_151 = None
        slice_218 = torch.ops.aten.slice.Tensor(slice_217, 3, 0, 9);  slice_217 = None
        copy_22 = torch.ops.aten.copy.default(slice_218, where_13);  slice_218 = where_13 = None
        view_169 = torch.ops.aten.view.default(select_scatter_7, [2, 1, 48, 17]);  select_scatter_7 = None
        permute_152 = torch.ops.aten.permute.default(view_169, [0, 2, 1, 3]);  view_169 = None
        slice_219 = torch.ops.aten.slice.Tensor(permute_152, 1, 0, 8)
        slice_scatter_40 = torch.ops.aten.slice_scatter.default(slice_219, copy_22, 3, 0, 9);  slice_219 = copy_22 = None
        slice_scatter_41 = torch.ops.aten.slice_scatter.default(permute_152, slice_scatter_40, 1, 0, 8);  permute_152 = slice_scatter_40 = None
        permute_153 = torch.ops.aten.permute.default(slice_scatter_41, [0, 2, 1, 3]);  slice_scatter_41 = None
        view_170 = torch.ops.aten.view.default(permute_153, [2, 6, 8, 17]);  permute_153 = None
        expand_7 = torch.ops.aten.expand.default(rev_7, [2, 8, 1, 9]);  rev_7 = None
        view_174 = torch.ops.aten.view.default(view_170, [2, 1, 48, 17])
        permute_157 = torch.ops.aten.permute.default(view_174, [0, 2, 1, 3]);  view_174 = None
        slice_225 = torch.ops.aten.slice.Tensor(permute_157, 1, -8, 9223372036854775807);  permute_157 = None
        slice_226 = torch.ops.aten.slice.Tensor(slice_225, 3, -9, 9223372036854775807);  slice_225 = None
        full_17 = torch.ops.aten.full.default([2, 1, 8, 9], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False);  full_17 = None
        full_default_14 = torch.ops.aten.full.default([2, 8, 1, 9], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        convert_element_type_9 = torch.ops.prims.convert_element_type.default(expand_7, torch.bool);  expand_7 = None
        where_14 = torch.ops.aten.where.self(convert_element_type_9, full_default_14, slice_226);  convert_element_type_9 = full_default_14 = slice_226 = None
        view_176 = torch.ops.aten.view.default(view_170, [2, 1, 48, 17])
        permute_160 = torch.ops.aten.permute.default(view_176, [0, 2, 1, 3]);  view_176 = None
        slice_230 = torch.ops.aten.slice.Tensor(permute_160, 1, -8, 9223372036854775807);  permute_160 = None
        slice_231 = torch.ops.aten.slice.Tensor(slice_230, 3, -9, 9223372036854775807);  slice_230 = None
        copy_23 = torch.ops.aten.copy.default(slice_231, where_14);  slice_231 = where_14 = None
        view_177 = torch.ops.aten.view.default(view_170, [2, 1, 48, 17]);  view_170 = None
        permute_161 = torch.ops.aten.permute.default(view_177, [0, 2, 1, 3]);  view_177 = None
        slice_232 = torch.ops.aten.slice.Tensor(permute_161, 1, -8, 9223372036854775807)
        slice_scatter_42 = torch.ops.aten.slice_scatter.default(slice_232, copy_23, 3, -9, 9223372036854775807);  slice_232 = copy_23 = None
        slice_scatter_43 = torch.ops.aten.slice_scatter.default(permute_161, slice_scatter_42, 1, -8, 9223372036854775807);  permute_161 = slice_scatter_42 = None
        permute_162 = torch.ops.aten.permute.default(slice_scatter_43, [0, 2, 1, 3]);  slice_scatter_43 = None
        permute_164 = torch.ops.aten.permute.default(permute_139, [0, 2, 1, 3]);  permute_139 = None
        permute_165 = torch.ops.aten.permute.default(permute_162, [0, 2, 1, 3]);  permute_162 = None
        add_20 = torch.ops.aten.add.Tensor(permute_164, permute_165);  permute_164 = permute_165 = None
        permute_166 = torch.ops.aten.permute.default(add_20, [0, 2, 1, 3]);  add_20 = None
        permute_167 = torch.ops.aten.permute.default(permute_166, [0, 2, 1, 3]);  permute_166 = None
        clone_26 = torch.ops.aten.clone.default(permute_167, memory_format = torch.contiguous_format);  permute_167 = None
        amax_1 = torch.ops.aten.amax.default(clone_26, [-1], True)
        sub_12 = torch.ops.aten.sub.Tensor(clone_26, amax_1);  clone_26 = amax_1 = None
        exp_1 = torch.ops.aten.exp.default(sub_12);  sub_12 = None
        sum_2 = torch.ops.aten.sum.dim_IntList(exp_1, [-1], True)
        div_17 = torch.ops.aten.div.Tensor(exp_1, sum_2);  exp_1 = sum_2 = None
        unsqueeze_38 = torch.ops.aten.unsqueeze.default(arg8_1, 2);  arg8_1 = None
        unsqueeze_39 = torch.ops.aten.unsqueeze.default(unsqueeze_38, 3);  unsqueeze_38 = None
        full_default_15 = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_15 = torch.ops.aten.where.self(unsqueeze_39, full_default_15, div_17);  unsqueeze_39 = full_default_15 = div_17 = None
        view_185 = torch.ops.aten.view.default(add_17, [48, 2, 4, 32]);  add_17 = None
        permute_168 = torch.ops.aten.permute.default(view_185, [1, 0, 2, 3]);  view_185 = None
        permute_169 = torch.ops.aten.permute.default(where_15, [0, 2, 1, 3]);  where_15 = None
        clone_28 = torch.ops.aten.clone.default(permute_169, memory_format = torch.contiguous_format);  permute_169 = None
        view_186 = torch.ops.aten.view.default(clone_28, [8, 6, 8, 17]);  clone_28 = None
        permute_170 = torch.ops.aten.permute.default(permute_168, [0, 2, 1, 3]);  permute_168 = None
        view_187 = torch.ops.aten.view.default(permute_170, [8, 48, 32]);  permute_170 = None
        constant_pad_nd_6 = torch.ops.aten.constant_pad_nd.default(view_187, [0, 0, 8, 8], -1.0);  view_187 = None
        as_strided_17 = torch.ops.aten.as_strided.default(constant_pad_nd_6, [8, 6, 24, 32], [2048, 256, 32, 1]);  constant_pad_nd_6 = None
        constant_pad_nd_7 = torch.ops.aten.constant_pad_nd.default(view_186, [0, 9], 0.0);  view_186 = None
        view_188 = torch.ops.aten.view.default(constant_pad_nd_7, [8, 6, -1]);  constant_pad_nd_7 = None
        slice_235 = torch.ops.aten.slice.Tensor(view_188, 2, 0, -8);  view_188 = None
        view_189 = torch.ops.aten.view.default(slice_235, [8, 6, 8, 25]);  slice_235 = None
        slice_236 = torch.ops.aten.slice.Tensor(view_189, 3, 0, -1);  view_189 = None
        unsqueeze_40 = torch.ops.aten.unsqueeze.default(slice_236, 4);  slice_236 = None
        unsqueeze_41 = torch.ops.aten.unsqueeze.default(as_strided_17, 4);  as_strided_17 = None
        view_190 = torch.ops.aten.view.default(unsqueeze_40, [48, 8, 24]);  unsqueeze_40 = None
        clone_29 = torch.ops.aten.clone.default(unsqueeze_41, memory_format = torch.contiguous_format);  unsqueeze_41 = None
        view_191 = torch.ops.aten.view.default(clone_29, [48, 24, 32]);  clone_29 = None
        bmm_3 = torch.ops.aten.bmm.default(view_190, view_191);  view_190 = view_191 = None
        view_192 = torch.ops.aten.view.default(bmm_3, [8, 6, 8, 1, 32]);  bmm_3 = None
        permute_175 = torch.ops.aten.permute.default(view_192, [0, 1, 2, 4, 3]);  view_192 = None
        view_193 = torch.ops.aten.view.default(permute_175, [8, 6, 8, 32]);  permute_175 = None
        view_194 = torch.ops.aten.view.default(view_193, [2, 4, 48, 32]);  view_193 = None
        permute_176 = torch.ops.aten.permute.default(view_194, [0, 2, 1, 3]);  view_194 = None
        permute_177 = torch.ops.aten.permute.default(permute_176, [1, 0, 2, 3]);  permute_176 = None
        clone_30 = torch.ops.aten.clone.default(permute_177, memory_format = torch.contiguous_format);  permute_177 = None
        view_195 = torch.ops.aten.view.default(clone_30, [48, 2, 128]);  clone_30 = None
        permute_178 = torch.ops.aten.permute.default(view_195, [1, 0, 2]);  view_195 = None
        permute_179 = torch.ops.aten.permute.default(arg25_1, [1, 0]);  arg25_1 = None
        clone_31 = torch.ops.aten.clone.default(permute_178, memory_format = torch.contiguous_format);  permute_178 = None
        view_196 = torch.ops.aten.view.default(clone_31, [96, 128]);  clone_31 = None
        mm_7 = torch.ops.aten.mm.default(view_196, permute_179);  view_196 = permute_179 = None
        view_197 = torch.ops.aten.view.default(mm_7, [2, 48, 128]);  mm_7 = None
        add_22 = torch.ops.aten.add.Tensor(view_197, arg26_1);  view_197 = arg26_1 = None
        add_23 = torch.ops.aten.add.Tensor(add_22, add_14);  add_22 = add_14 = None
        var_mean_2 = torch.ops.aten.var_mean.correction(add_23, [2], correction = 0, keepdim = True)
        getitem_4 = var_mean_2[0]
        getitem_5 = var_mean_2[1];  var_mean_2 = None
        add_24 = torch.ops.aten.add.Tensor(getitem_4, 1e-12);  getitem_4 = None
        rsqrt_2 = torch.ops.aten.rsqrt.default(add_24);  add_24 = None
        sub_14 = torch.ops.aten.sub.Tensor(add_23, getitem_5);  add_23 = getitem_5 = None
        mul_9 = torch.ops.aten.mul.Tensor(sub_14, rsqrt_2);  sub_14 = rsqrt_2 = None
        mul_10 = torch.ops.aten.mul.Tensor(mul_9, arg27_1);  mul_9 = arg27_1 = None
        add_25 = torch.ops.aten.add.Tensor(mul_10, arg28_1);  mul_10 = arg28_1 = None
        view_198 = torch.ops.aten.view.default(add_25, [96, 128])
        permute_180 = torch.ops.aten.permute.default(arg29_1, [1, 0]);  arg29_1 = None
        addmm_2 = torch.ops.aten.addmm.default(arg30_1, view_198, permute_180);  arg30_1 = view_198 = permute_180 = None
        view_199 = torch.ops.aten.view.default(addmm_2, [2, 48, 256]);  addmm_2 = None
        mul_11 = torch.ops.aten.mul.Tensor(view_199, 0.5)
        mul_12 = torch.ops.aten.mul.Tensor(view_199, 0.7071067811865476);  view_199 = None
        erf_1 = torch.ops.aten.erf.default(mul_12);  mul_12 = None
        add_26 = torch.ops.aten.add.Tensor(erf_1, 1);  erf_1 = None
        mul_13 = torch.ops.aten.mul.Tensor(mul_11, add_26);  mul_11 = add_26 = None
        view_200 = torch.ops.aten.view.default(mul_13, [96, 256]);  mul_13 = None
        permute_181 = torch.ops.aten.permute.default(arg31_1, [1, 0]);  arg31_1 = None
        addmm_3 = torch.ops.aten.addmm.default(arg32_1, view_200, permute_181);  arg32_1 = view_200 = permute_181 = None
        view_201 = torch.ops.aten.view.default(addmm_3, [2, 48, 128]);  addmm_3 = None
        add_27 = torch.ops.aten.add.Tensor(view_201, add_25);  view_201 = add_25 = None
        var_mean_3 = torch.ops.aten.var_mean.correction(add_27, [2], correction = 0, keepdim = True)
        getitem_6 = var_mean_3[0]
        getitem_7 = var_mean_3[1];  var_mean_3 = None
        add_28 = torch.ops.aten.add.Tensor(getitem_6, 1e-12);  getitem_6 = None
        rsqrt_3 = torch.ops.aten.rsqrt.default(add_28);  add_28 = None
        sub_15 = torch.ops.aten.sub.Tensor(add_27, getitem_7);  add_27 = getitem_7 = None
        mul_14 = torch.ops.aten.mul.Tensor(sub_15, rsqrt_3);  sub_15 = rsqrt_3 = None
        mul_15 = torch.ops.aten.mul.Tensor(mul_14, arg33_1);  mul_14 = arg33_1 = None
        add_29 = torch.ops.aten.add.Tensor(mul_15, arg34_1);  mul_15 = arg34_1 = None
        return (add_29,)

def load_args(reader):
    buf0 = reader.storage(None, 49152)
    reader.tensor(buf0, (2, 48, 128), is_leaf=True)  # arg0_1
    buf1 = reader.storage(None, 65536)
    reader.tensor(buf1, (128, 128), is_leaf=True)  # arg1_1
    buf2 = reader.storage(None, 512)
    reader.tensor(buf2, (128,), is_leaf=True)  # arg2_1
    buf3 = reader.storage(None, 65536)
    reader.tensor(buf3, (128, 128), is_leaf=True)  # arg3_1
    buf4 = reader.storage(None, 512)
    reader.tensor(buf4, (128,), is_leaf=True)  # arg4_1
    buf5 = reader.storage(None, 65536)
    reader.tensor(buf5, (128, 128), is_leaf=True)  # arg5_1
    buf6 = reader.storage(None, 512)
    reader.tensor(buf6, (128,), is_leaf=True)  # arg6_1
    buf7 = reader.storage(None, 18432)
    reader.tensor(buf7, (2, 48), (2304, 1), is_leaf=True)  # arg7_1
    buf8 = reader.storage(None, 96, dtype_hint=torch.bool)
    reader.tensor(buf8, (2, 48), dtype=torch.bool, is_leaf=True)  # arg8_1
    buf9 = reader.storage(None, 65536)
    reader.tensor(buf9, (128, 128), is_leaf=True)  # arg9_1
    buf10 = reader.storage(None, 512)
    reader.tensor(buf10, (128,), is_leaf=True)  # arg10_1
    buf11 = reader.storage(None, 512)
    reader.tensor(buf11, (128,), is_leaf=True)  # arg11_1
    buf12 = reader.storage(None, 512)
    reader.tensor(buf12, (128,), is_leaf=True)  # arg12_1
    buf13 = reader.storage(None, 131072)
    reader.tensor(buf13, (256, 128), is_leaf=True)  # arg13_1
    buf14 = reader.storage(None, 1024)
    reader.tensor(buf14, (256,), is_leaf=True)  # arg14_1
    buf15 = reader.storage(None, 131072)
    reader.tensor(buf15, (128, 256), is_leaf=True)  # arg15_1
    buf16 = reader.storage(None, 512)
    reader.tensor(buf16, (128,), is_leaf=True)  # arg16_1
    buf17 = reader.storage(None, 512)
    reader.tensor(buf17, (128,), is_leaf=True)  # arg17_1
    buf18 = reader.storage(None, 512)
    reader.tensor(buf18, (128,), is_leaf=True)  # arg18_1
    buf19 = reader.storage(None, 65536)
    reader.tensor(buf19, (128, 128), is_leaf=True)  # arg19_1
    buf20 = reader.storage(None, 512)
    reader.tensor(buf20, (128,), is_leaf=True)  # arg20_1
    buf21 = reader.storage(None, 65536)
    reader.tensor(buf21, (128, 128), is_leaf=True)  # arg21_1
    buf22 = reader.storage(None, 512)
    reader.tensor(buf22, (128,), is_leaf=True)  # arg22_1
    buf23 = reader.storage(None, 65536)
    reader.tensor(buf23, (128, 128), is_leaf=True)  # arg23_1
    buf24 = reader.storage(None, 512)
    reader.tensor(buf24, (128,), is_leaf=True)  # arg24_1
    buf25 = reader.storage(None, 65536)
    reader.tensor(buf25, (128, 128), is_leaf=True)  # arg25_1
    buf26 = reader.storage(None, 512)
    reader.tensor(buf26, (128,), is_leaf=True)  # arg26_1
    buf27 = reader.storage(None, 512)
    reader.tensor(buf27, (128,), is_leaf=True)  # arg27_1
    buf28 = reader.storage(None, 512)
    reader.tensor(buf28, (128,), is_leaf=True)  # arg28_1
    buf29 = reader.storage(None, 131072)
    reader.tensor(buf29, (256, 128), is_leaf=True)  # arg29_1
    buf30 = reader.storage(None, 1024)
    reader.tensor(buf30, (256,), is_leaf=True)  # arg30_1
    buf31 = reader.storage(None, 131072)
    reader.tensor(buf31, (128, 256), is_leaf=True)  # arg31_1
    buf32 = reader.storage(None, 512)
    reader.tensor(buf32, (128,), is_leaf=True)  # arg32_1
    buf33 = reader.storage(None, 512)
    reader.tensor(buf33, (128,), is_leaf=True)  # arg33_1
    buf34 = reader.storage(None, 512)
    reader.tensor(buf34, (128,), is_leaf=True)  # arg34_1
load_args._version = 0
mod = Repro()
if __name__ == '__main__':
    from torch._dynamo.repro.after_aot import run_repro
    with torch.no_grad():
        run_repro(mod, load_args, accuracy=False, command='run', save_dir=None, tracing_mode='real', check_str=None)
        # To run it separately, do 
        # mod, args = run_repro(mod, load_args, accuracy=False, command='get_args', save_dir=None, tracing_mode='real', check_str=None)
        # mod(*args)
