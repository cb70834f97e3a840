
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



    def forward(self, primals_1, primals_2, primals_6, primals_7, primals_8, primals_12, primals_14, primals_18, primals_20, primals_24, primals_26, primals_30, primals_32, primals_36, primals_38, primals_42, primals_44, primals_48, primals_50, primals_54, primals_56, primals_60, primals_62, primals_66, primals_68, primals_72, primals_74, primals_78, primals_80, primals_84, primals_86, primals_90, primals_92, primals_96, primals_98, primals_102, primals_104, primals_108, primals_110, primals_114, primals_116, primals_120, primals_122, primals_126, primals_128, primals_132, primals_134, primals_138, primals_140, primals_144, primals_146, primals_150, primals_152, primals_156, primals_158, primals_162, primals_164, primals_168, primals_170, primals_174, primals_176, primals_180, primals_182, primals_186, primals_188, primals_192, primals_194, primals_198, primals_200, primals_204, primals_206, primals_210, primals_212, primals_216, primals_218, primals_222, primals_224, primals_228, primals_230, primals_234, primals_236, primals_240, primals_242, primals_246, primals_248, primals_252, primals_254, primals_258, primals_260, primals_264, primals_266, primals_270, primals_272, primals_276, primals_278, primals_282, primals_284, primals_288, primals_290, primals_294, primals_296, primals_300, primals_302, primals_306, primals_308, primals_312, primals_314, primals_318, primals_320, convolution, getitem_1, rsqrt, getitem_2, getitem_3, convolution_1, squeeze_4, relu_1, convolution_2, squeeze_7, relu_2, convolution_3, squeeze_10, convolution_4, squeeze_13, relu_3, convolution_5, squeeze_16, relu_4, convolution_6, squeeze_19, relu_5, convolution_7, squeeze_22, relu_6, convolution_8, squeeze_25, relu_7, convolution_9, squeeze_28, relu_8, convolution_10, squeeze_31, relu_9, convolution_11, squeeze_34, relu_10, convolution_12, squeeze_37, relu_11, convolution_13, squeeze_40, convolution_14, squeeze_43, relu_12, convolution_15, squeeze_46, relu_13, convolution_16, squeeze_49, relu_14, convolution_17, squeeze_52, relu_15, convolution_18, squeeze_55, relu_16, convolution_19, squeeze_58, relu_17, convolution_20, squeeze_61, relu_18, convolution_21, squeeze_64, relu_19, convolution_22, squeeze_67, relu_20, convolution_23, squeeze_70, relu_21, convolution_24, squeeze_73, relu_22, convolution_25, squeeze_76, relu_23, convolution_26, squeeze_79, convolution_27, squeeze_82, relu_24, convolution_28, squeeze_85, relu_25, convolution_29, squeeze_88, relu_26, convolution_30, squeeze_91, relu_27, convolution_31, squeeze_94, relu_28, convolution_32, squeeze_97, relu_29, convolution_33, squeeze_100, relu_30, convolution_34, squeeze_103, relu_31, convolution_35, squeeze_106, relu_32, convolution_36, squeeze_109, relu_33, convolution_37, squeeze_112, relu_34, convolution_38, squeeze_115, relu_35, convolution_39, squeeze_118, relu_36, convolution_40, squeeze_121, relu_37, convolution_41, squeeze_124, relu_38, convolution_42, squeeze_127, relu_39, convolution_43, squeeze_130, relu_40, convolution_44, squeeze_133, relu_41, convolution_45, squeeze_136, convolution_46, squeeze_139, relu_42, convolution_47, squeeze_142, relu_43, convolution_48, squeeze_145, relu_44, convolution_49, squeeze_148, relu_45, convolution_50, squeeze_151, relu_46, convolution_51, squeeze_154, relu_47, convolution_52, squeeze_157, view, le, unsqueeze_214, unsqueeze_226, unsqueeze_238, unsqueeze_250, unsqueeze_262, unsqueeze_274, unsqueeze_286, unsqueeze_298, unsqueeze_310, unsqueeze_322, unsqueeze_334, unsqueeze_346, unsqueeze_358, unsqueeze_370, unsqueeze_382, unsqueeze_394, unsqueeze_406, unsqueeze_418, unsqueeze_430, unsqueeze_442, unsqueeze_454, unsqueeze_466, unsqueeze_478, unsqueeze_490, unsqueeze_502, unsqueeze_514, unsqueeze_526, unsqueeze_538, unsqueeze_550, unsqueeze_562, unsqueeze_574, unsqueeze_586, unsqueeze_598, unsqueeze_610, unsqueeze_622, unsqueeze_634, unsqueeze_646, unsqueeze_658, unsqueeze_670, unsqueeze_682, unsqueeze_694, unsqueeze_706, unsqueeze_718, unsqueeze_730, unsqueeze_742, unsqueeze_754, unsqueeze_766, unsqueeze_778, unsqueeze_790, unsqueeze_802, unsqueeze_814, unsqueeze_826, tangents_1):
        permute = torch.ops.aten.permute.default(primals_320, [1, 0]);  primals_320 = None
        permute_1 = torch.ops.aten.permute.default(permute, [1, 0]);  permute = None
        mm = torch.ops.aten.mm.default(tangents_1, permute_1);  permute_1 = None
        permute_2 = torch.ops.aten.permute.default(tangents_1, [1, 0])
        mm_1 = torch.ops.aten.mm.default(permute_2, view);  permute_2 = view = None
        sum_1 = torch.ops.aten.sum.dim_IntList(tangents_1, [0], True);  tangents_1 = None
        view_1 = torch.ops.aten.view.default(sum_1, [100]);  sum_1 = None
        view_2 = torch.ops.aten.view.default(mm, [2, 2048, 1, 1]);  mm = None
        expand = torch.ops.aten.expand.default(view_2, [2, 2048, 3, 3]);  view_2 = None
        div = torch.ops.aten.div.Scalar(expand, 9);  expand = None
        full_default = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where = torch.ops.aten.where.self(le, full_default, div);  le = div = None
        sum_2 = torch.ops.aten.sum.dim_IntList(where, [0, 2, 3])
        sub_53 = torch.ops.aten.sub.Tensor(convolution_52, unsqueeze_214);  convolution_52 = unsqueeze_214 = None
        mul_371 = torch.ops.aten.mul.Tensor(where, sub_53)
        sum_3 = torch.ops.aten.sum.dim_IntList(mul_371, [0, 2, 3]);  mul_371 = None
        mul_372 = torch.ops.aten.mul.Tensor(sum_2, 0.05555555555555555)
        unsqueeze_215 = torch.ops.aten.unsqueeze.default(mul_372, 0);  mul_372 = None
        unsqueeze_216 = torch.ops.aten.unsqueeze.default(unsqueeze_215, 2);  unsqueeze_215 = None
        unsqueeze_217 = torch.ops.aten.unsqueeze.default(unsqueeze_216, 3);  unsqueeze_216 = None
        mul_373 = torch.ops.aten.mul.Tensor(sum_3, 0.05555555555555555)
        mul_374 = torch.ops.aten.mul.Tensor(squeeze_157, squeeze_157)
        mul_375 = torch.ops.aten.mul.Tensor(mul_373, mul_374);  mul_373 = mul_374 = None
        unsqueeze_218 = torch.ops.aten.unsqueeze.default(mul_375, 0);  mul_375 = None
        unsqueeze_219 = torch.ops.aten.unsqueeze.default(unsqueeze_218, 2);  unsqueeze_218 = None
        unsqueeze_220 = torch.ops.aten.unsqueeze.default(unsqueeze_219, 3);  unsqueeze_219 = None
        mul_376 = torch.ops.aten.mul.Tensor(squeeze_157, primals_318);  primals_318 = None
        unsqueeze_221 = torch.ops.aten.unsqueeze.default(mul_376, 0);  mul_376 = None
        unsqueeze_222 = torch.ops.aten.unsqueeze.default(unsqueeze_221, 2);  unsqueeze_221 = None
        unsqueeze_223 = torch.ops.aten.unsqueeze.default(unsqueeze_222, 3);  unsqueeze_222 = None
        mul_377 = torch.ops.aten.mul.Tensor(sub_53, unsqueeze_220);  sub_53 = unsqueeze_220 = None
        sub_55 = torch.ops.aten.sub.Tensor(where, mul_377);  mul_377 = None
        sub_56 = torch.ops.aten.sub.Tensor(sub_55, unsqueeze_217);  sub_55 = unsqueeze_217 = None
        mul_378 = torch.ops.aten.mul.Tensor(sub_56, unsqueeze_223);  sub_56 = unsqueeze_223 = None
        mul_379 = torch.ops.aten.mul.Tensor(sum_3, squeeze_157);  sum_3 = squeeze_157 = None
        convolution_backward = torch.ops.aten.convolution_backward.default(mul_378, relu_47, primals_314, [0], [1, 1], [0, 0], [1, 1], False, [0, 0], 1, [True, True, False]);  mul_378 = primals_314 = None
        getitem_108 = convolution_backward[0]
        getitem_109 = convolution_backward[1];  convolution_backward = None
        le_1 = torch.ops.aten.le.Scalar(relu_47, 0);  relu_47 = None
        where_1 = torch.ops.aten.where.self(le_1, full_default, getitem_108);  le_1 = getitem_108 = None
        sum_4 = torch.ops.aten.sum.dim_IntList(where_1, [0, 2, 3])
        sub_57 = torch.ops.aten.sub.Tensor(convolution_51, unsqueeze_226);  convolution_51 = unsqueeze_226 = None
        mul_380 = torch.ops.aten.mul.Tensor(where_1, sub_57)
        sum_5 = torch.ops.aten.sum.dim_IntList(mul_380, [0, 2, 3]);  mul_380 = None
        mul_381 = torch.ops.aten.mul.Tensor(sum_4, 0.05555555555555555)
        unsqueeze_227 = torch.ops.aten.unsqueeze.default(mul_381, 0);  mul_381 = None
        unsqueeze_228 = torch.ops.aten.unsqueeze.default(unsqueeze_227, 2);  unsqueeze_227 = None
        unsqueeze_229 = torch.ops.aten.unsqueeze.default(unsqueeze_228, 3);  unsqueeze_228 = None
        mul_382 = torch.ops.aten.mul.Tensor(sum_5, 0.05555555555555555)
        mul_383 = torch.ops.aten.mul.Tensor(squeeze_154, squeeze_154)
        mul_384 = torch.ops.aten.mul.Tensor(mul_382, mul_383);  mul_382 = mul_383 = None
        unsqueeze_230 = torch.ops.aten.unsqueeze.default(mul_384, 0);  mul_384 = None
        unsqueeze_231 = torch.ops.aten.unsqueeze.default(unsqueeze_230, 2);  unsqueeze_230 = None
        unsqueeze_232 = torch.ops.aten.unsqueeze.default(unsqueeze_231, 3);  unsqueeze_231 = None
        mul_385 = torch.ops.aten.mul.Tensor(squeeze_154, primals_312);  primals_312 = None
        unsqueeze_233 = torch.ops.aten.unsqueeze.default(mul_385, 0);  mul_385 = None
        unsqueeze_234 = torch.ops.aten.unsqueeze.default(unsqueeze_233, 2);  unsqueeze_233 = None
        unsqueeze_235 = torch.ops.aten.unsqueeze.default(unsqueeze_234, 3);  unsqueeze_234 = None
        mul_386 = torch.ops.aten.mul.Tensor(sub_57, unsqueeze_232);  sub_57 = unsqueeze_232 = None
        sub_59 = torch.ops.aten.sub.Tensor(where_1, mul_386);  where_1 = mul_386 = None
        sub_60 = torch.ops.aten.sub.Tensor(sub_59, unsqueeze_229);  sub_59 = unsqueeze_229 = None
        mul_387 = torch.ops.aten.mul.Tensor(sub_60, unsqueeze_235);  sub_60 = unsqueeze_235 = None
        mul_388 = torch.ops.aten.mul.Tensor(sum_5, squeeze_154);  sum_5 = squeeze_154 = None
        convolution_backward_1 = torch.ops.aten.convolution_backward.default(mul_387, relu_46, primals_308, [0], [1, 1], [1, 1], [1, 1], False, [0, 0], 1, [True, True, False]);  mul_387 = primals_308 = None
        getitem_111 = convolution_backward_1[0]
        getitem_112 = convolution_backward_1[1];  convolution_backward_1 = None
        le_2 = torch.ops.aten.le.Scalar(relu_46, 0);  relu_46 = None
        where_2 = torch.ops.aten.where.self(le_2, full_default, getitem_111);  le_2 = getitem_111 = None
        sum_6 = torch.ops.aten.sum.dim_IntList(where_2, [0, 2, 3])
        sub_61 = torch.ops.aten.sub.Tensor(convolution_50, unsqueeze_238);  convolution_50 = unsqueeze_238 = None
        mul_389 = torch.ops.aten.mul.Tensor(where_2, sub_61)
        sum_7 = torch.ops.aten.sum.dim_IntList(mul_389, [0, 2, 3]);  mul_389 = None
        mul_390 = torch.ops.aten.mul.Tensor(sum_6, 0.05555555555555555)
        unsqueeze_239 = torch.ops.aten.unsqueeze.default(mul_390, 0);  mul_390 = None
        unsqueeze_240 = torch.ops.aten.unsqueeze.default(unsqueeze_239, 2);  unsqueeze_239 = None
        unsqueeze_241 = torch.ops.aten.unsqueeze.default(unsqueeze_240, 3);  unsqueeze_240 = None
        mul_391 = torch.ops.aten.mul.Tensor(sum_7, 0.05555555555555555)
        mul_392 = torch.ops.aten.mul.Tensor(squeeze_151, squeeze_151)
        mul_393 = torch.ops.aten.mul.Tensor(mul_391, mul_392);  mul_391 = mul_392 = None
        unsqueeze_242 = torch.ops.aten.unsqueeze.default(mul_393, 0);  mul_393 = None
        unsqueeze_243 = torch.ops.aten.unsqueeze.default(unsqueeze_242, 2);  unsqueeze_242 = None
        unsqueeze_244 = torch.ops.aten.unsqueeze.default(unsqueeze_243, 3);  unsqueeze_243 = None
        mul_394 = torch.ops.aten.mul.Tensor(squeeze_151, primals_306);  primals_306 = None
        unsqueeze_245 = torch.ops.aten.unsqueeze.default(mul_394, 0);  mul_394 = None
        unsqueeze_246 = torch.ops.aten.unsqueeze.default(unsqueeze_245, 2);  unsqueeze_245 = None
        unsqueeze_247 = torch.ops.aten.unsqueeze.default(unsqueeze_246, 3);  unsqueeze_246 = None
        mul_395 = torch.ops.aten.mul.Tensor(sub_61, unsqueeze_244);  sub_61 = unsqueeze_244 = None
        sub_63 = torch.ops.aten.sub.Tensor(where_2, mul_395);  where_2 = mul_395 = None
        sub_64 = torch.ops.aten.sub.Tensor(sub_63, unsqueeze_241);  sub_63 = unsqueeze_241 = None
        mul_396 = torch.ops.aten.mul.Tensor(sub_64, unsqueeze_247);  sub_64 = unsqueeze_247 = None
        mul_397 = torch.ops.aten.mul.Tensor(sum_7, squeeze_151);  sum_7 = squeeze_151 = None
        convolution_backward_2 = torch.ops.aten.convolution_backward.default(mul_396, relu_45, primals_302, [0], [1, 1], [0, 0], [1, 1], False, [0, 0], 1, [True, True, False]);  mul_396 = primals_302 = None
        getitem_114 = convolution_backward_2[0]
        getitem_115 = convolution_backward_2[1];  convolution_backward_2 = None
        add_281 = torch.ops.aten.add.Tensor(where, getitem_114);  where = getitem_114 = None
        le_3 = torch.ops.aten.le.Scalar(relu_45, 0);  relu_45 = None
        where_3 = torch.ops.aten.where.self(le_3, full_default, add_281);  le_3 = add_281 = None
        sum_8 = torch.ops.aten.sum.dim_IntList(where_3, [0, 2, 3])
        sub_65 = torch.ops.aten.sub.Tensor(convolution_49, unsqueeze_250);  convolution_49 = unsqueeze_250 = None
        mul_398 = torch.ops.aten.mul.Tensor(where_3, sub_65)
        sum_9 = torch.ops.aten.sum.dim_IntList(mul_398, [0, 2, 3]);  mul_398 = None
        mul_399 = torch.ops.aten.mul.Tensor(sum_8, 0.05555555555555555)
        unsqueeze_251 = torch.ops.aten.unsqueeze.default(mul_399, 0);  mul_399 = None
        unsqueeze_252 = torch.ops.aten.unsqueeze.default(unsqueeze_251, 2);  unsqueeze_251 = None
        unsqueeze_253 = torch.ops.aten.unsqueeze.default(unsqueeze_252, 3);  unsqueeze_252 = None
        mul_400 = torch.ops.aten.mul.Tensor(sum_9, 0.05555555555555555)
        mul_401 = torch.ops.aten.mul.Tensor(squeeze_148, squeeze_148)
        mul_402 = torch.ops.aten.mul.Tensor(mul_400, mul_401);  mul_400 = mul_401 = None
        unsqueeze_254 = torch.ops.aten.unsqueeze.default(mul_402, 0);  mul_402 = None
        unsqueeze_255 = torch.ops.aten.unsqueeze.default(unsqueeze_254, 2);  unsqueeze_254 = None
        unsqueeze_256 = torch.ops.aten.unsqueeze.default(unsqueeze_255, 3);  unsqueeze_255 = None
        mul_403 = torch.ops.aten.mul.Tensor(squeeze_148, primals_300);  primals_300 = None
        unsqueeze_257 = torch.ops.aten.unsqueeze.default(mul_403, 0);  mul_403 = None
        unsqueeze_258 = torch.ops.aten.unsqueeze.default(unsqueeze_257, 2);  unsqueeze_257 = None
        unsqueeze_259 = torch.ops.aten.unsqueeze.default(unsqueeze_258, 3);  unsqueeze_258 = None
        mul_404 = torch.ops.aten.mul.Tensor(sub_65, unsqueeze_256);  sub_65 = unsqueeze_256 = None
        sub_67 = torch.ops.aten.sub.Tensor(where_3, mul_404);  mul_404 = None
        sub_68 = torch.ops.aten.sub.Tensor(sub_67, unsqueeze_253);  sub_67 = unsqueeze_253 = None
        mul_405 = torch.ops.aten.mul.Tensor(sub_68, unsqueeze_259);  sub_68 = unsqueeze_259 = None
        mul_406 = torch.ops.aten.mul.Tensor(sum_9, squeeze_148);  sum_9 = squeeze_148 = None
        convolution_backward_3 = torch.ops.aten.convolution_backward.default(mul_405, relu_44, primals_296, [0], [1, 1], [0, 0], [1, 1], False, [0, 0], 1, [True, True, False]);  mul_405 = primals_296 = None
        getitem_117 = convolution_backward_3[0]
        getitem_118 = convolution_backward_3[1];  convolution_backward_3 = None
        le_4 = torch.ops.aten.le.Scalar(relu_44, 0);  relu_44 = None
        where_4 = torch.ops.aten.where.self(le_4, full_default, getitem_117);  le_4 = getitem_117 = None
        sum_10 = torch.ops.aten.sum.dim_IntList(where_4, [0, 2, 3])
        sub_69 = torch.ops.aten.sub.Tensor(convolution_48, unsqueeze_262);  convolution_48 = unsqueeze_262 = None
        mul_407 = torch.ops.aten.mul.Tensor(where_4, sub_69)
        sum_11 = torch.ops.aten.sum.dim_IntList(mul_407, [0, 2, 3]);  mul_407 = None
        mul_408 = torch.ops.aten.mul.Tensor(sum_10, 0.05555555555555555)
        unsqueeze_263 = torch.ops.aten.unsqueeze.default(mul_408, 0);  mul_408 = None
        unsqueeze_264 = torch.ops.aten.unsqueeze.default(unsqueeze_263, 2);  unsqueeze_263 = None
        unsqueeze_265 = torch.ops.aten.unsqueeze.default(unsqueeze_264, 3);  unsqueeze_264 = None
        mul_409 = torch.ops.aten.mul.Tensor(sum_11, 0.05555555555555555)
        mul_410 = torch.ops.aten.mul.Tensor(squeeze_145, squeeze_145)
        mul_411 = torch.ops.aten.mul.Tensor(mul_409, mul_410);  mul_409 = mul_410 = None
        unsqueeze_266 = torch.ops.aten.unsqueeze.default(mul_411, 0);  mul_411 = None
        unsqueeze_267 = torch.ops.aten.unsqueeze.default(unsqueeze_266, 2);  unsqueeze_266 = None
        unsqueeze_268 = torch.ops.aten.unsqueeze.default(unsqueeze_267, 3);  unsqueeze_267 = None
        mul_412 = torch.ops.aten.mul.Tensor(squeeze_145, primals_294);  primals_294 = None
        unsqueeze_269 = torch.ops.aten.unsqueeze.default(mul_412, 0);  mul_412 = None
        unsqueeze_270 = torch.ops.aten.unsqueeze.default(unsqueeze_269, 2);  unsqueeze_269 = None
        unsqueeze_271 = torch.ops.aten.unsqueeze.default(unsqueeze_270, 3);  unsqueeze_270 = None
        mul_413 = torch.ops.aten.mul.Tensor(sub_69, unsqueeze_268);  sub_69 = unsqueeze_268 = None
        sub_71 = torch.ops.aten.sub.Tensor(where_4, mul_413);  where_4 = mul_413 = None
        sub_72 = torch.ops.aten.sub.Tensor(sub_71, unsqueeze_265);  sub_71 = unsqueeze_265 = None
        mul_414 = torch.ops.aten.mul.Tensor(sub_72, unsqueeze_271);  sub_72 = unsqueeze_271 = None
        mul_415 = torch.ops.aten.mul.Tensor(sum_11, squeeze_145);  sum_11 = squeeze_145 = None
        convolution_backward_4 = torch.ops.aten.convolution_backward.default(mul_414, relu_43, primals_290, [0], [1, 1], [1, 1], [1, 1], False, [0, 0], 1, [True, True, False]);  mul_414 = primals_290 = None
        getitem_120 = convolution_backward_4[0]
        getitem_121 = convolution_backward_4[1];  convolution_backward_4 = None
        le_5 = torch.ops.aten.le.Scalar(relu_43, 0);  relu_43 = None
        where_5 = torch.ops.aten.where.self(le_5, full_default, getitem_120);  le_5 = getitem_120 = None
        sum_12 = torch.ops.aten.sum.dim_IntList(where_5, [0, 2, 3])
        sub_73 = torch.ops.aten.sub.Tensor(convolution_47, unsqueeze_274);  convolution_47 = unsqueeze_274 = None
        mul_416 = torch.ops.aten.mul.Tensor(where_5, sub_73)
        sum_13 = torch.ops.aten.sum.dim_IntList(mul_416, [0, 2, 3]);  mul_416 = None
        mul_417 = torch.ops.aten.mul.Tensor(sum_12, 0.05555555555555555)
        unsqueeze_275 = torch.ops.aten.unsqueeze.default(mul_417, 0);  mul_417 = None
        unsqueeze_276 = torch.ops.aten.unsqueeze.default(unsqueeze_275, 2);  unsqueeze_275 = None
        unsqueeze_277 = torch.ops.aten.unsqueeze.default(unsqueeze_276, 3);  unsqueeze_276 = None
        mul_418 = torch.ops.aten.mul.Tensor(sum_13, 0.05555555555555555)
        mul_419 = torch.ops.aten.mul.Tensor(squeeze_142, squeeze_142)
        mul_420 = torch.ops.aten.mul.Tensor(mul_418, mul_419);  mul_418 = mul_419 = None
        unsqueeze_278 = torch.ops.aten.unsqueeze.default(mul_420, 0);  mul_420 = None
        unsqueeze_279 = torch.ops.aten.unsqueeze.default(unsqueeze_278, 2);  unsqueeze_278 = None
        unsqueeze_280 = torch.ops.aten.unsqueeze.default(unsqueeze_279, 3);  unsqueeze_279 = None
        mul_421 = torch.ops.aten.mul.Tensor(squeeze_142, primals_288);  primals_288 = None
        unsqueeze_281 = torch.ops.aten.unsqueeze.default(mul_421, 0);  mul_421 = None
        unsqueeze_282 = torch.ops.aten.unsqueeze.default(unsqueeze_281, 2);  unsqueeze_281 = None
        unsqueeze_283 = torch.ops.aten.unsqueeze.default(unsqueeze_282, 3);  unsqueeze_282 = None
        mul_422 = torch.ops.aten.mul.Tensor(sub_73, unsqueeze_280);  sub_73 = unsqueeze_280 = None
        sub_75 = torch.ops.aten.sub.Tensor(where_5, mul_422);  where_5 = mul_422 = None
        sub_76 = torch.ops.aten.sub.Tensor(sub_75, unsqueeze_277);  sub_75 = unsqueeze_277 = None
        mul_423 = torch.ops.aten.mul.Tensor(sub_76, unsqueeze_283);  sub_76 = unsqueeze_283 = None
        mul_424 = torch.ops.aten.mul.Tensor(sum_13, squeeze_142);  sum_13 = squeeze_142 = None
        convolution_backward_5 = torch.ops.aten.convolution_backward.default(mul_423, relu_42, primals_284, [0], [1, 1], [0, 0], [1, 1], False, [0, 0], 1, [True, True, False]);  mul_423 = primals_284 = None
        getitem_123 = convolution_backward_5[0]
        getitem_124 = convolution_backward_5[1];  convolution_backward_5 = None
        add_282 = torch.ops.aten.add.Tensor(where_3, getitem_123);  where_3 = getitem_123 = None
        le_6 = torch.ops.aten.le.Scalar(relu_42, 0);  relu_42 = None
        where_6 = torch.ops.aten.where.self(le_6, full_default, add_282);  le_6 = add_282 = None
        sum_14 = torch.ops.aten.sum.dim_IntList(where_6, [0, 2, 3])
        sub_77 = torch.ops.aten.sub.Tensor(convolution_46, unsqueeze_286);  convolution_46 = unsqueeze_286 = None
        mul_425 = torch.ops.aten.mul.Tensor(where_6, sub_77)
        sum_15 = torch.ops.aten.sum.dim_IntList(mul_425, [0, 2, 3]);  mul_425 = None
        mul_426 = torch.ops.aten.mul.Tensor(sum_14, 0.05555555555555555)
        unsqueeze_287 = torch.ops.aten.unsqueeze.default(mul_426, 0);  mul_426 = None
        unsqueeze_288 = torch.ops.aten.unsqueeze.default(unsqueeze_287, 2);  unsqueeze_287 = None
        unsqueeze_289 = torch.ops.aten.unsqueeze.default(unsqueeze_288, 3);  unsqueeze_288 = None
        mul_427 = torch.ops.aten.mul.Tensor(sum_15, 0.05555555555555555)
        mul_428 = torch.ops.aten.mul.Tensor(squeeze_139, squeeze_139)
        mul_429 = torch.ops.aten.mul.Tensor(mul_427, mul_428);  mul_427 = mul_428 = None
        unsqueeze_290 = torch.ops.aten.unsqueeze.default(mul_429, 0);  mul_429 = None
        unsqueeze_291 = torch.ops.aten.unsqueeze.default(unsqueeze_290, 2);  unsqueeze_290 = None
        unsqueeze_292 = torch.ops.aten.unsqueeze.default(unsqueeze_291, 3);  unsqueeze_291 = None
        mul_430 = torch.ops.aten.mul.Tensor(squeeze_139, primals_282);  primals_282 = None
        unsqueeze_293 = torch.ops.aten.unsqueeze.default(mul_430, 0);  mul_430 = None
        unsqueeze_294 = torch.ops.aten.unsqueeze.default(unsqueeze_293, 2);  unsqueeze_293 = None
        unsqueeze_295 = torch.ops.aten.unsqueeze.default(unsqueeze_294, 3);  unsqueeze_294 = None
        mul_431 = torch.ops.aten.mul.Tensor(sub_77, unsqueeze_292);  sub_77 = unsqueeze_292 = None
        sub_79 = torch.ops.aten.sub.Tensor(where_6, mul_431);  mul_431 = None
        sub_80 = torch.ops.aten.sub.Tensor(sub_79, unsqueeze_289);  sub_79 = unsqueeze_289 = None
        mul_432 = torch.ops.aten.mul.Tensor(sub_80, unsqueeze_295);  sub_80 = unsqueeze_295 = None
        mul_433 = torch.ops.aten.mul.Tensor(sum_15, squeeze_139);  sum_15 = squeeze_139 = None
        convolution_backward_6 = torch.ops.aten.convolution_backward.default(mul_432, relu_39, primals_278, [0], [2, 2], [0, 0], [1, 1], False, [0, 0], 1, [True, True, False]);  mul_432 = primals_278 = None
        getitem_126 = convolution_backward_6[0]
        getitem_127 = convolution_backward_6[1];  convolution_backward_6 = None
        sum_16 = torch.ops.aten.sum.dim_IntList(where_6, [0, 2, 3])
        sub_81 = torch.ops.aten.sub.Tensor(convolution_45, unsqueeze_298);  convolution_45 = unsqueeze_298 = None
        mul_434 = torch.ops.aten.mul.Tensor(where_6, sub_81)
        sum_17 = torch.ops.aten.sum.dim_IntList(mul_434, [0, 2, 3]);  mul_434 = None
        mul_435 = torch.ops.aten.mul.Tensor(sum_16, 0.05555555555555555)
        unsqueeze_299 = torch.ops.aten.unsqueeze.default(mul_435, 0);  mul_435 = None
        unsqueeze_300 = torch.ops.aten.unsqueeze.default(unsqueeze_299, 2);  unsqueeze_299 = None
        unsqueeze_301 = torch.ops.aten.unsqueeze.default(unsqueeze_300, 3);  unsqueeze_300 = None
        mul_436 = torch.ops.aten.mul.Tensor(sum_17, 0.05555555555555555)
        mul_437 = torch.ops.aten.mul.Tensor(squeeze_136, squeeze_136)
        mul_438 = torch.ops.aten.mul.Tensor(mul_436, mul_437);  mul_436 = mul_437 = None
        unsqueeze_302 = torch.ops.aten.unsqueeze.default(mul_438, 0);  mul_438 = None
        unsqueeze_303 = torch.ops.aten.unsqueeze.default(unsqueeze_302, 2);  unsqueeze_302 = None
        unsqueeze_304 = torch.ops.aten.unsqueeze.default(unsqueeze_303, 3);  unsqueeze_303 = None
        mul_439 = torch.ops.aten.mul.Tensor(squeeze_136, primals_276);  primals_276 = None
        unsqueeze_305 = torch.ops.aten.unsqueeze.default(mul_439, 0);  mul_439 = None
        unsqueeze_306 = torch.ops.aten.unsqueeze.default(unsqueeze_305, 2);  unsqueeze_305 = None
        unsqueeze_307 = torch.ops.aten.unsqueeze.default(unsqueeze_306, 3);  unsqueeze_306 = None
        mul_440 = torch.ops.aten.mul.Tensor(sub_81, unsqueeze_304);  sub_81 = unsqueeze_304 = None
        sub_83 = torch.ops.aten.sub.Tensor(where_6, mul_440);  where_6 = mul_440 = None
        sub_84 = torch.ops.aten.sub.Tensor(sub_83, unsqueeze_301);  sub_83 = unsqueeze_301 = None
        mul_441 = torch.ops.aten.mul.Tensor(sub_84, unsqueeze_307);  sub_84 = unsqueeze_307 = None
        mul_442 = torch.ops.aten.mul.Tensor(sum_17, squeeze_136);  sum_17 = squeeze_136 = None
        convolution_backward_7 = torch.ops.aten.convolution_backward.default(mul_441, relu_41, primals_272, [0], [1, 1], [0, 0], [1, 1], False, [0, 0], 1, [True, True, False]);  mul_441 = primals_272 = None
        getitem_129 = convolution_backward_7[0]
        getitem_130 = convolution_backward_7[1];  convolution_backward_7 = None
        le_7 = torch.ops.aten.le.Scalar(relu_41, 0);  relu_41 = None
        where_7 = torch.ops.aten.where.self(le_7, full_default, getitem_129);  le_7 = getitem_129 = None
        sum_18 = torch.ops.aten.sum.dim_IntList(where_7, [0, 2, 3])
        sub_85 = torch.ops.aten.sub.Tensor(convolution_44, unsqueeze_310);  convolution_44 = unsqueeze_310 = None
        mul_443 = torch.ops.aten.mul.Tensor(where_7, sub_85)
        sum_19 = torch.ops.aten.sum.dim_IntList(mul_443, [0, 2, 3]);  mul_443 = None
        mul_444 = torch.ops.aten.mul.Tensor(sum_18, 0.05555555555555555)
        unsqueeze_311 = torch.ops.aten.unsqueeze.default(mul_444, 0);  mul_444 = None
        unsqueeze_312 = torch.ops.aten.unsqueeze.default(unsqueeze_311, 2);  unsqueeze_311 = None
        unsqueeze_313 = torch.ops.aten.unsqueeze.default(unsqueeze_312, 3);  unsqueeze_312 = None
        mul_445 = torch.ops.aten.mul.Tensor(sum_19, 0.05555555555555555)
        mul_446 = torch.ops.aten.mul.Tensor(squeeze_133, squeeze_133)
        mul_447 = torch.ops.aten.mul.Tensor(mul_445, mul_446);  mul_445 = mul_446 = None
        unsqueeze_314 = torch.ops.aten.unsqueeze.default(mul_447, 0);  mul_447 = None
        unsqueeze_315 = torch.ops.aten.unsqueeze.default(unsqueeze_314, 2);  unsqueeze_314 = None
        unsqueeze_316 = torch.ops.aten.unsqueeze.default(unsqueeze_315, 3);  unsqueeze_315 = None
        mul_448 = torch.ops.aten.mul.Tensor(squeeze_133, primals_270);  primals_270 = None
        unsqueeze_317 = torch.ops.aten.unsqueeze.default(mul_448, 0);  mul_448 = None
        unsqueeze_318 = torch.ops.aten.unsqueeze.default(unsqueeze_317, 2);  unsqueeze_317 = None
        unsqueeze_319 = torch.ops.aten.unsqueeze.default(unsqueeze_318, 3);  unsqueeze_318 = None
        mul_449 = torch.ops.aten.mul.Tensor(sub_85, unsqueeze_316);  sub_85 = unsqueeze_316 = None
        sub_87 = torch.ops.aten.sub.Tensor(where_7, mul_449);  where_7 = mul_449 = None
        sub_88 = torch.ops.aten.sub.Tensor(sub_87, unsqueeze_313);  sub_87 = unsqueeze_313 = None
        mul_450 = torch.ops.aten.mul.Tensor(sub_88, unsqueeze_319);  sub_88 = unsqueeze_319 = None
        mul_451 = torch.ops.aten.mul.Tensor(sum_19, squeeze_133);  sum_19 = squeeze_133 = None
        convolution_backward_8 = torch.ops.aten.convolution_backward.default(mul_450, relu_40, primals_266, [0], [2, 2], [1, 1], [1, 1], False, [0, 0], 1, [True, True, False]);  mul_450 = primals_266 = None
        getitem_132 = convolution_backward_8[0]
        getitem_133 = convolution_backward_8[1];  convolution_backward_8 = None
        le_8 = torch.ops.aten.le.Scalar(relu_40, 0);  relu_40 = None
        where_8 = torch.ops.aten.where.self(le_8, full_default, getitem_132);  le_8 = getitem_132 = None
        sum_20 = torch.ops.aten.sum.dim_IntList(where_8, [0, 2, 3])
        sub_89 = torch.ops.aten.sub.Tensor(convolution_43, unsqueeze_322);  convolution_43 = unsqueeze_322 = None
        mul_452 = torch.ops.aten.mul.Tensor(where_8, sub_89)
        sum_21 = torch.ops.aten.sum.dim_IntList(mul_452, [0, 2, 3]);  mul_452 = None
        mul_453 = torch.ops.aten.mul.Tensor(sum_20, 0.013888888888888888)
        unsqueeze_323 = torch.ops.aten.unsqueeze.default(mul_453, 0);  mul_453 = None
        unsqueeze_324 = torch.ops.aten.unsqueeze.default(unsqueeze_323, 2);  unsqueeze_323 = None
        unsqueeze_325 = torch.ops.aten.unsqueeze.default(unsqueeze_324, 3);  unsqueeze_324 = None
        mul_454 = torch.ops.aten.mul.Tensor(sum_21, 0.013888888888888888)
        mul_455 = torch.ops.aten.mul.Tensor(squeeze_130, squeeze_130)
        mul_456 = torch.ops.aten.mul.Tensor(mul_454, mul_455);  mul_454 = mul_455 = None
        unsqueeze_326 = torch.ops.aten.unsqueeze.default(mul_456, 0);  mul_456 = None
        unsqueeze_327 = torch.ops.aten.unsqueeze.default(unsqueeze_326, 2);  unsqueeze_326 = None
        unsqueeze_328 = torch.ops.aten.unsqueeze.default(unsqueeze_327, 3);  unsqueeze_327 = None
        mul_457 = torch.ops.aten.mul.Tensor(squeeze_130, primals_264);  primals_264 = None
        unsqueeze_329 = torch.ops.aten.unsqueeze.default(mul_457, 0);  mul_457 = None
        unsqueeze_330 = torch.ops.aten.unsqueeze.default(unsqueeze_329, 2);  unsqueeze_329 = None
        unsqueeze_331 = torch.ops.aten.unsqueeze.default(unsqueeze_330, 3);  unsqueeze_330 = None
        mul_458 = torch.ops.aten.mul.Tensor(sub_89, unsqueeze_328);  sub_89 = unsqueeze_328 = None
        sub_91 = torch.ops.aten.sub.Tensor(where_8, mul_458);  where_8 = mul_458 = None
        sub_92 = torch.ops.aten.sub.Tensor(sub_91, unsqueeze_325);  sub_91 = unsqueeze_325 = None
        mul_459 = torch.ops.aten.mul.Tensor(sub_92, unsqueeze_331);  sub_92 = unsqueeze_331 = None
        mul_460 = torch.ops.aten.mul.Tensor(sum_21, squeeze_130);  sum_21 = squeeze_130 = None
        convolution_backward_9 = torch.ops.aten.convolution_backward.default(mul_459, relu_39, primals_260, [0], [1, 1], [0, 0], [1, 1], False, [0, 0], 1, [True, True, False]);  mul_459 = primals_260 = None
        getitem_135 = convolution_backward_9[0]
        getitem_136 = convolution_backward_9[1];  convolution_backward_9 = None
        add_283 = torch.ops.aten.add.Tensor(getitem_126, getitem_135);  getitem_126 = getitem_135 = None
        le_9 = torch.ops.aten.le.Scalar(relu_39, 0);  relu_39 = None
        where_9 = torch.ops.aten.where.self(le_9, full_default, add_283);  le_9 = add_283 = None
        sum_22 = torch.ops.aten.sum.dim_IntList(where_9, [0, 2, 3])
        sub_93 = torch.ops.aten.sub.Tensor(convolution_42, unsqueeze_334);  convolution_42 = unsqueeze_334 = None
        mul_461 = torch.ops.aten.mul.Tensor(where_9, sub_93)
        sum_23 = torch.ops.aten.sum.dim_IntList(mul_461, [0, 2, 3]);  mul_461 = None
        mul_462 = torch.ops.aten.mul.Tensor(sum_22, 0.013888888888888888)
        unsqueeze_335 = torch.ops.aten.unsqueeze.default(mul_462, 0);  mul_462 = None
        unsqueeze_336 = torch.ops.aten.unsqueeze.default(unsqueeze_335, 2);  unsqueeze_335 = None
        unsqueeze_337 = torch.ops.aten.unsqueeze.default(unsqueeze_336, 3);  unsqueeze_336 = None
        mul_463 = torch.ops.aten.mul.Tensor(sum_23, 0.013888888888888888)
        mul_464 = torch.ops.aten.mul.Tensor(squeeze_127, squeeze_127)
        mul_465 = torch.ops.aten.mul.Tensor(mul_463, mul_464);  mul_463 = mul_464 = None
        unsqueeze_338 = torch.ops.aten.unsqueeze.default(mul_465, 0);  mul_465 = None
        unsqueeze_339 = torch.ops.aten.unsqueeze.default(unsqueeze_338, 2);  unsqueeze_338 = None
        unsqueeze_340 = torch.ops.aten.unsqueeze.default(unsqueeze_339, 3);  unsqueeze_339 = None
        mul_466 = torch.ops.aten.mul.Tensor(squeeze_127, primals_258);  primals_258 = None
        unsqueeze_341 = torch.ops.aten.unsqueeze.default(mul_466, 0);  mul_466 = None
        unsqueeze_342 = torch.ops.aten.unsqueeze.default(unsqueeze_341, 2);  unsqueeze_341 = None
        unsqueeze_343 = torch.ops.aten.unsqueeze.default(unsqueeze_342, 3);  unsqueeze_342 = None
        mul_467 = torch.ops.aten.mul.Tensor(sub_93, unsqueeze_340);  sub_93 = unsqueeze_340 = None
        sub_95 = torch.ops.aten.sub.Tensor(where_9, mul_467);  mul_467 = None
        sub_96 = torch.ops.aten.sub.Tensor(sub_95, unsqueeze_337);  sub_95 = unsqueeze_337 = None
        mul_468 = torch.ops.aten.mul.Tensor(sub_96, unsqueeze_343);  sub_96 = unsqueeze_343 = None
        mul_469 = torch.ops.aten.mul.Tensor(sum_23, squeeze_127);  sum_23 = squeeze_127 = None
        convolution_backward_10 = torch.ops.aten.convolution_backward.default(mul_468, relu_38, primals_254, [0], [1, 1], [0, 0], [1, 1], False, [0, 0], 1, [True, True, False]);  mul_468 = primals_254 = None
        getitem_138 = convolution_backward_10[0]
        getitem_139 = convolution_backward_10[1];  convolution_backward_10 = None
        le_10 = torch.ops.aten.le.Scalar(relu_38, 0);  relu_38 = None
        where_10 = torch.ops.aten.where.self(le_10, full_default, getitem_138);  le_10 = getitem_138 = None
        sum_24 = torch.ops.aten.sum.dim_IntList(where_10, [0, 2, 3])
        sub_97 = torch.ops.aten.sub.Tensor(convolution_41, unsqueeze_346);  convolution_41 = unsqueeze_346 = None
        mul_470 = torch.ops.aten.mul.Tensor(where_10, sub_97)
        sum_25 = torch.ops.aten.sum.dim_IntList(mul_470, [0, 2, 3]);  mul_470 = None
        mul_471 = torch.ops.aten.mul.Tensor(sum_24, 0.013888888888888888)
        unsqueeze_347 = torch.ops.aten.unsqueeze.default(mul_471, 0);  mul_471 = None
        unsqueeze_348 = torch.ops.aten.unsqueeze.default(unsqueeze_347, 2);  unsqueeze_347 = None
        unsqueeze_349 = torch.ops.aten.unsqueeze.default(unsqueeze_348, 3);  unsqueeze_348 = None
        mul_472 = torch.ops.aten.mul.Tensor(sum_25, 0.013888888888888888)
        mul_473 = torch.ops.aten.mul.Tensor(squeeze_124, squeeze_124)
        mul_474 = torch.ops.aten.mul.Tensor(mul_472, mul_473);  mul_472 = mul_473 = None
        unsqueeze_350 = torch.ops.aten.unsqueeze.default(mul_474, 0);  mul_474 = None
        unsqueeze_351 = torch.ops.aten.unsqueeze.default(unsqueeze_350, 2);  unsqueeze_350 = None
        unsqueeze_352 = torch.ops.aten.unsqueeze.default(unsqueeze_351, 3);  unsqueeze_351 = None
        mul_475 = torch.ops.aten.mul.Tensor(squeeze_124, primals_252);  primals_252 = None
        unsqueeze_353 = torch.ops.aten.unsqueeze.default(mul_475, 0);  mul_475 = None
        unsqueeze_354 = torch.ops.aten.unsqueeze.default(unsqueeze_353, 2);  unsqueeze_353 = None
        unsqueeze_355 = torch.ops.aten.unsqueeze.default(unsqueeze_354, 3);  unsqueeze_354 = None
        mul_476 = torch.ops.aten.mul.Tensor(sub_97, unsqueeze_352);  sub_97 = unsqueeze_352 = None
        sub_99 = torch.ops.aten.sub.Tensor(where_10, mul_476);  where_10 = mul_476 = None
        sub_100 = torch.ops.aten.sub.Tensor(sub_99, unsqueeze_349);  sub_99 = unsqueeze_349 = None
        mul_477 = torch.ops.aten.mul.Tensor(sub_100, unsqueeze_355);  sub_100 = unsqueeze_355 = None
        mul_478 = torch.ops.aten.mul.Tensor(sum_25, squeeze_124);  sum_25 = squeeze_124 = None
        convolution_backward_11 = torch.ops.aten.convolution_backward.default(mul_477, relu_37, primals_248, [0], [1, 1], [1, 1], [1, 1], False, [0, 0], 1, [True, True, False]);  mul_477 = primals_248 = None
        getitem_141 = convolution_backward_11[0]
        getitem_142 = convolution_backward_11[1];  convolution_backward_11 = None
        le_11 = torch.ops.aten.le.Scalar(relu_37, 0);  relu_37 = None
        where_11 = torch.ops.aten.where.self(le_11, full_default, getitem_141);  le_11 = getitem_141 = None
        sum_26 = torch.ops.aten.sum.dim_IntList(where_11, [0, 2, 3])
        sub_101 = torch.ops.aten.sub.Tensor(convolution_40, unsqueeze_358);  convolution_40 = unsqueeze_358 = None
        mul_479 = torch.ops.aten.mul.Tensor(where_11, sub_101)
        sum_27 = torch.ops.aten.sum.dim_IntList(mul_479, [0, 2, 3]);  mul_479 = None
        mul_480 = torch.ops.aten.mul.Tensor(sum_26, 0.013888888888888888)
        unsqueeze_359 = torch.ops.aten.unsqueeze.default(mul_480, 0);  mul_480 = None
        unsqueeze_360 = torch.ops.aten.unsqueeze.default(unsqueeze_359, 2);  unsqueeze_359 = None
        unsqueeze_361 = torch.ops.aten.unsqueeze.default(unsqueeze_360, 3);  unsqueeze_360 = None
        mul_481 = torch.ops.aten.mul.Tensor(sum_27, 0.013888888888888888)
        mul_482 = torch.ops.aten.mul.Tensor(squeeze_121, squeeze_121)
        mul_483 = torch.ops.aten.mul.Tensor(mul_481, mul_482);  mul_481 = mul_482 = None
        unsqueeze_362 = torch.ops.aten.unsqueeze.default(mul_483, 0);  mul_483 = None
        unsqueeze_363 = torch.ops.aten.unsqueeze.default(unsqueeze_362, 2);  unsqueeze_362 = None
        unsqueeze_364 = torch.ops.aten.unsqueeze.default(unsqueeze_363, 3);  unsqueeze_363 = None
        mul_484 = torch.ops.aten.mul.Tensor(squeeze_121, primals_246);  primals_246 = None
        unsqueeze_365 = torch.ops.aten.unsqueeze.default(mul_484, 0);  mul_484 = None
        unsqueeze_366 = torch.ops.aten.unsqueeze.default(unsqueeze_365, 2);  unsqueeze_365 = None
        unsqueeze_367 = torch.ops.aten.unsqueeze.default(unsqueeze_366, 3);  unsqueeze_366 = None
        mul_485 = torch.ops.aten.mul.Tensor(sub_101, unsqueeze_364);  sub_101 = unsqueeze_364 = None
        sub_103 = torch.ops.aten.sub.Tensor(where_11, mul_485);  where_11 = mul_485 = None
        sub_104 = torch.ops.aten.sub.Tensor(sub_103, unsqueeze_361);  sub_103 = unsqueeze_361 = None
        mul_486 = torch.ops.aten.mul.Tensor(sub_104, unsqueeze_367);  sub_104 = unsqueeze_367 = None
        mul_487 = torch.ops.aten.mul.Tensor(sum_27, squeeze_121);  sum_27 = squeeze_121 = None
        convolution_backward_12 = torch.ops.aten.convolution_backward.default(mul_486, relu_36, primals_242, [0], [1, 1], [0, 0], [1, 1], False, [0, 0], 1, [True, True, False]);  mul_486 = primals_242 = None
        getitem_144 = convolution_backward_12[0]
        getitem_145 = convolution_backward_12[1];  convolution_backward_12 = None
        add_284 = torch.ops.aten.add.Tensor(where_9, getitem_144);  where_9 = getitem_144 = None
        le_12 = torch.ops.aten.le.Scalar(relu_36, 0);  relu_36 = None
        where_12 = torch.ops.aten.where.self(le_12, full_default, add_284);  le_12 = add_284 = None
        sum_28 = torch.ops.aten.sum.dim_IntList(where_12, [0, 2, 3])
        sub_105 = torch.ops.aten.sub.Tensor(convolution_39, unsqueeze_370);  convolution_39 = unsqueeze_370 = None
        mul_488 = torch.ops.aten.mul.Tensor(where_12, sub_105)
        sum_29 = torch.ops.aten.sum.dim_IntList(mul_488, [0, 2, 3]);  mul_488 = None
        mul_489 = torch.ops.aten.mul.Tensor(sum_28, 0.013888888888888888)
        unsqueeze_371 = torch.ops.aten.unsqueeze.default(mul_489, 0);  mul_489 = None
        unsqueeze_372 = torch.ops.aten.unsqueeze.default(unsqueeze_371, 2);  unsqueeze_371 = None
        unsqueeze_373 = torch.ops.aten.unsqueeze.default(unsqueeze_372, 3);  unsqueeze_372 = None
        mul_490 = torch.ops.aten.mul.Tensor(sum_29, 0.013888888888888888)
        mul_491 = torch.ops.aten.mul.Tensor(squeeze_118, squeeze_118)
        mul_492 = torch.ops.aten.mul.Tensor(mul_490, mul_491);  mul_490 = mul_491 = None
        unsqueeze_374 = torch.ops.aten.unsqueeze.default(mul_492, 0);  mul_492 = None
        unsqueeze_375 = torch.ops.aten.unsqueeze.default(unsqueeze_374, 2);  unsqueeze_374 = None
        unsqueeze_376 = torch.ops.aten.unsqueeze.default(unsqueeze_375, 3);  unsqueeze_375 = None
        mul_493 = torch.ops.aten.mul.Tensor(squeeze_118, primals_240);  primals_240 = None
        unsqueeze_377 = torch.ops.aten.unsqueeze.default(mul_493, 0);  mul_493 = None
        unsqueeze_378 = torch.ops.aten.unsqueeze.default(unsqueeze_377, 2);  unsqueeze_377 = None
        unsqueeze_379 = torch.ops.aten.unsqueeze.default(unsqueeze_378, 3);  unsqueeze_378 = None
        mul_494 = torch.ops.aten.mul.Tensor(sub_105, unsqueeze_376);  sub_105 = unsqueeze_376 = None
        sub_107 = torch.ops.aten.sub.Tensor(where_12, mul_494);  mul_494 = None
        sub_108 = torch.ops.aten.sub.Tensor(sub_107, unsqueeze_373);  sub_107 = unsqueeze_373 = None
        mul_495 = torch.ops.aten.mul.Tensor(sub_108, unsqueeze_379);  sub_108 = unsqueeze_379 = None
        mul_496 = torch.ops.aten.mul.Tensor(sum_29, squeeze_118);  sum_29 = squeeze_118 = None
        convolution_backward_13 = torch.ops.aten.convolution_backward.default(mul_495, relu_35, primals_236, [0], [1, 1], [0, 0], [1, 1], False, [0, 0], 1, [True, True, False]);  mul_495 = primals_236 = None
        getitem_147 = convolution_backward_13[0]
        getitem_148 = convolution_backward_13[1];  convolution_backward_13 = None
        le_13 = torch.ops.aten.le.Scalar(relu_35, 0);  relu_35 = None
        where_13 = torch.ops.aten.where.self(le_13, full_default, getitem_147);  le_13 = getitem_147 = None
        sum_30 = torch.ops.aten.sum.dim_IntList(where_13, [0, 2, 3])
        sub_109 = torch.ops.aten.sub.Tensor(convolution_38, unsqueeze_382);  convolution_38 = unsqueeze_382 = None
        mul_497 = torch.ops.aten.mul.Tensor(where_13, sub_109)
        sum_31 = torch.ops.aten.sum.dim_IntList(mul_497, [0, 2, 3]);  mul_497 = None
        mul_498 = torch.ops.aten.mul.Tensor(sum_30, 0.013888888888888888)
        unsqueeze_383 = torch.ops.aten.unsqueeze.default(mul_498, 0);  mul_498 = None
        unsqueeze_384 = torch.ops.aten.unsqueeze.default(unsqueeze_383, 2);  unsqueeze_383 = None
        unsqueeze_385 = torch.ops.aten.unsqueeze.default(unsqueeze_384, 3);  unsqueeze_384 = None
        mul_499 = torch.ops.aten.mul.Tensor(sum_31, 0.013888888888888888)
        mul_500 = torch.ops.aten.mul.Tensor(squeeze_115, squeeze_115)
        mul_501 = torch.ops.aten.mul.Tensor(mul_499, mul_500);  mul_499 = mul_500 = None
        unsqueeze_386 = torch.ops.aten.unsqueeze.default(mul_501, 0);  mul_501 = None
        unsqueeze_387 = torch.ops.aten.unsqueeze.default(unsqueeze_386, 2);  unsqueeze_386 = None
        unsqueeze_388 = torch.ops.aten.unsqueeze.default(unsqueeze_387, 3);  unsqueeze_387 = None
        mul_502 = torch.ops.aten.mul.Tensor(squeeze_115, primals_234);  primals_234 = None
        unsqueeze_389 = torch.ops.aten.unsqueeze.default(mul_502, 0);  mul_502 = None
        unsqueeze_390 = torch.ops.aten.unsqueeze.default(unsqueeze_389, 2);  unsqueeze_389 = None
        unsqueeze_391 = torch.ops.aten.unsqueeze.default(unsqueeze_390, 3);  unsqueeze_390 = None
        mul_503 = torch.ops.aten.mul.Tensor(sub_109, unsqueeze_388);  sub_109 = unsqueeze_388 = None
        sub_111 = torch.ops.aten.sub.Tensor(where_13, mul_503);  where_13 = mul_503 = None
        sub_112 = torch.ops.aten.sub.Tensor(sub_111, unsqueeze_385);  sub_111 = unsqueeze_385 = None
        mul_504 = torch.ops.aten.mul.Tensor(sub_112, unsqueeze_391);  sub_112 = unsqueeze_391 = None
        mul_505 = torch.ops.aten.mul.Tensor(sum_31, squeeze_115);  sum_31 = squeeze_115 = None
        convolution_backward_14 = torch.ops.aten.convolution_backward.default(mul_504, relu_34, primals_230, [0], [1, 1], [1, 1], [1, 1], False, [0, 0], 1, [True, True, False]);  mul_504 = primals_230 = None
        getitem_150 = convolution_backward_14[0]
        getitem_151 = convolution_backward_14[1];  convolution_backward_14 = None
        le_14 = torch.ops.aten.le.Scalar(relu_34, 0);  relu_34 = None
        where_14 = torch.ops.aten.where.self(le_14, full_default, getitem_150);  le_14 = getitem_150 = None
        sum_32 = torch.ops.aten.sum.dim_IntList(where_14, [0, 2, 3])
        sub_113 = torch.ops.aten.sub.Tensor(convolution_37, unsqueeze_394);  convolution_37 = unsqueeze_394 = None
        mul_506 = torch.ops.aten.mul.Tensor(where_14, sub_113)
        sum_33 = torch.ops.aten.sum.dim_IntList(mul_506, [0, 2, 3]);  mul_506 = None
        mul_507 = torch.ops.aten.mul.Tensor(sum_32, 0.013888888888888888)
        unsqueeze_395 = torch.ops.aten.unsqueeze.default(mul_507, 0);  mul_507 = None
        unsqueeze_396 = torch.ops.aten.unsqueeze.default(unsqueeze_395, 2);  unsqueeze_395 = None
        unsqueeze_397 = torch.ops.aten.unsqueeze.default(unsqueeze_396, 3);  unsqueeze_396 = None
        mul_508 = torch.ops.aten.mul.Tensor(sum_33, 0.013888888888888888)
        mul_509 = torch.ops.aten.mul.Tensor(squeeze_112, squeeze_112)
        mul_510 = torch.ops.aten.mul.Tensor(mul_508, mul_509);  mul_508 = mul_509 = None
        unsqueeze_398 = torch.ops.aten.unsqueeze.default(mul_510, 0);  mul_510 = None
        unsqueeze_399 = torch.ops.aten.unsqueeze.default(unsqueeze_398, 2);  unsqueeze_398 = None
        unsqueeze_400 = torch.ops.aten.unsqueeze.default(unsqueeze_399, 3);  unsqueeze_399 = None
        mul_511 = torch.ops.aten.mul.Tensor(squeeze_112, primals_228);  primals_228 = None
        unsqueeze_401 = torch.ops.aten.unsqueeze.default(mul_511, 0);  mul_511 = None
        unsqueeze_402 = torch.ops.aten.unsqueeze.default(unsqueeze_401, 2);  unsqueeze_401 = None
        unsqueeze_403 = torch.ops.aten.unsqueeze.default(unsqueeze_402, 3);  unsqueeze_402 = None
        mul_512 = torch.ops.aten.mul.Tensor(sub_113, unsqueeze_400);  sub_113 = unsqueeze_400 = None
        sub_115 = torch.ops.aten.sub.Tensor(where_14, mul_512);  where_14 = mul_512 = None
        sub_116 = torch.ops.aten.sub.Tensor(sub_115, unsqueeze_397);  sub_115 = unsqueeze_397 = None
        mul_513 = torch.ops.aten.mul.Tensor(sub_116, unsqueeze_403);  sub_116 = unsqueeze_403 = None
        mul_514 = torch.ops.aten.mul.Tensor(sum_33, squeeze_112);  sum_33 = squeeze_112 = None
        convolution_backward_15 = torch.ops.aten.convolution_backward.default(mul_513, relu_33, primals_224, [0], [1, 1], [0, 0], [1, 1], False, [0, 0], 1, [True, True, False]);  mul_513 = primals_224 = None
        getitem_153 = convolution_backward_15[0]
        getitem_154 = convolution_backward_15[1];  convolution_backward_15 = None
        add_285 = torch.ops.aten.add.Tensor(where_12, getitem_153);  where_12 = getitem_153 = None
        le_15 = torch.ops.aten.le.Scalar(relu_33, 0);  relu_33 = None
        where_15 = torch.ops.aten.where.self(le_15, full_default, add_285);  le_15 = add_285 = None
        sum_34 = torch.ops.aten.sum.dim_IntList(where_15, [0, 2, 3])
        sub_117 = torch.ops.aten.sub.Tensor(convolution_36, unsqueeze_406);  convolution_36 = unsqueeze_406 = None
        mul_515 = torch.ops.aten.mul.Tensor(where_15, sub_117)
        sum_35 = torch.ops.aten.sum.dim_IntList(mul_515, [0, 2, 3]);  mul_515 = None
        mul_516 = torch.ops.aten.mul.Tensor(sum_34, 0.013888888888888888)
        unsqueeze_407 = torch.ops.aten.unsqueeze.default(mul_516, 0);  mul_516 = None
        unsqueeze_408 = torch.ops.aten.unsqueeze.default(unsqueeze_407, 2);  unsqueeze_407 = None
        unsqueeze_409 = torch.ops.aten.unsqueeze.default(unsqueeze_408, 3);  unsqueeze_408 = None
        mul_517 = torch.ops.aten.mul.Tensor(sum_35, 0.013888888888888888)
        mul_518 = torch.ops.aten.mul.Tensor(squeeze_109, squeeze_109)
        mul_519 = torch.ops.aten.mul.Tensor(mul_517, mul_518);  mul_517 = mul_518 = None
        unsqueeze_410 = torch.ops.aten.unsqueeze.default(mul_519, 0);  mul_519 = None
        unsqueeze_411 = torch.ops.aten.unsqueeze.default(unsqueeze_410, 2);  unsqueeze_410 = None
        unsqueeze_412 = torch.ops.aten.unsqueeze.default(unsqueeze_411, 3);  unsqueeze_411 = None
        mul_520 = torch.ops.aten.mul.Tensor(squeeze_109, primals_222);  primals_222 = None
        unsqueeze_413 = torch.ops.aten.unsqueeze.default(mul_520, 0);  mul_520 = None
        unsqueeze_414 = torch.ops.aten.unsqueeze.default(unsqueeze_413, 2);  unsqueeze_413 = None
        unsqueeze_415 = torch.ops.aten.unsqueeze.default(unsqueeze_414, 3);  unsqueeze_414 = None
        mul_521 = torch.ops.aten.mul.Tensor(sub_117, unsqueeze_412);  sub_117 = unsqueeze_412 = None
        sub_119 = torch.ops.aten.sub.Tensor(where_15, mul_521);  mul_521 = None
        sub_120 = torch.ops.aten.sub.Tensor(sub_119, unsqueeze_409);  sub_119 = unsqueeze_409 = None
        mul_522 = torch.ops.aten.mul.Tensor(sub_120, unsqueeze_415);  sub_120 = unsqueeze_415 = None
        mul_523 = torch.ops.aten.mul.Tensor(sum_35, squeeze_109);  sum_35 = squeeze_109 = None
        convolution_backward_16 = torch.ops.aten.convolution_backward.default(mul_522, relu_32, primals_218, [0], [1, 1], [0, 0], [1, 1], False, [0, 0], 1, [True, True, False]);  mul_522 = primals_218 = None
        getitem_156 = convolution_backward_16[0]
        getitem_157 = convolution_backward_16[1];  convolution_backward_16 = None
        le_16 = torch.ops.aten.le.Scalar(relu_32, 0);  relu_32 = None
        where_16 = torch.ops.aten.where.self(le_16, full_default, getitem_156);  le_16 = getitem_156 = None
        sum_36 = torch.ops.aten.sum.dim_IntList(where_16, [0, 2, 3])
        sub_121 = torch.ops.aten.sub.Tensor(convolution_35, unsqueeze_418);  convolution_35 = unsqueeze_418 = None
        mul_524 = torch.ops.aten.mul.Tensor(where_16, sub_121)
        sum_37 = torch.ops.aten.sum.dim_IntList(mul_524, [0, 2, 3]);  mul_524 = None
        mul_525 = torch.ops.aten.mul.Tensor(sum_36, 0.013888888888888888)
        unsqueeze_419 = torch.ops.aten.unsqueeze.default(mul_525, 0);  mul_525 = None
        unsqueeze_420 = torch.ops.aten.unsqueeze.default(unsqueeze_419, 2);  unsqueeze_419 = None
        unsqueeze_421 = torch.ops.aten.unsqueeze.default(unsqueeze_420, 3);  unsqueeze_420 = None
        mul_526 = torch.ops.aten.mul.Tensor(sum_37, 0.013888888888888888)
        mul_527 = torch.ops.aten.mul.Tensor(squeeze_106, squeeze_106)
        mul_528 = torch.ops.aten.mul.Tensor(mul_526, mul_527);  mul_526 = mul_527 = None
        unsqueeze_422 = torch.ops.aten.unsqueeze.default(mul_528, 0);  mul_528 = None
        unsqueeze_423 = torch.ops.aten.unsqueeze.default(unsqueeze_422, 2);  unsqueeze_422 = None
        unsqueeze_424 = torch.ops.aten.unsqueeze.default(unsqueeze_423, 3);  unsqueeze_423 = None
        mul_529 = torch.ops.aten.mul.Tensor(squeeze_106, primals_216);  primals_216 = None
        unsqueeze_425 = torch.ops.aten.unsqueeze.default(mul_529, 0);  mul_529 = None
        unsqueeze_426 = torch.ops.aten.unsqueeze.default(unsqueeze_425, 2);  unsqueeze_425 = None
        unsqueeze_427 = torch.ops.aten.unsqueeze.default(unsqueeze_426, 3);  unsqueeze_426 = None
        mul_530 = torch.ops.aten.mul.Tensor(sub_121, unsqueeze_424);  sub_121 = unsqueeze_424 = None
        sub_123 = torch.ops.aten.sub.Tensor(where_16, mul_530);  where_16 = mul_530 = None
        sub_124 = torch.ops.aten.sub.Tensor(sub_123, unsqueeze_421);  sub_123 = unsqueeze_421 = None
        mul_531 = torch.ops.aten.mul.Tensor(sub_124, unsqueeze_427);  sub_124 = unsqueeze_427 = None
        mul_532 = torch.ops.aten.mul.Tensor(sum_37, squeeze_106);  sum_37 = squeeze_106 = None
        convolution_backward_17 = torch.ops.aten.convolution_backward.default(mul_531, relu_31, primals_212, [0], [1, 1], [1, 1], [1, 1], False, [0, 0], 1, [True, True, False]);  mul_531 = primals_212 = None
        getitem_159 = convolution_backward_17[0]
        getitem_160 = convolution_backward_17[1];  convolution_backward_17 = None
        le_17 = torch.ops.aten.le.Scalar(relu_31, 0);  relu_31 = None
        where_17 = torch.ops.aten.where.self(le_17, full_default, getitem_159);  le_17 = getitem_159 = None
        sum_38 = torch.ops.aten.sum.dim_IntList(where_17, [0, 2, 3])
        sub_125 = torch.ops.aten.sub.Tensor(convolution_34, unsqueeze_430);  convolution_34 = unsqueeze_430 = None
        mul_533 = torch.ops.aten.mul.Tensor(where_17, sub_125)
        sum_39 = torch.ops.aten.sum.dim_IntList(mul_533, [0, 2, 3]);  mul_533 = None
        mul_534 = torch.ops.aten.mul.Tensor(sum_38, 0.013888888888888888)
        unsqueeze_431 = torch.ops.aten.unsqueeze.default(mul_534, 0);  mul_534 = None
        unsqueeze_432 = torch.ops.aten.unsqueeze.default(unsqueeze_431, 2);  unsqueeze_431 = None
        unsqueeze_433 = torch.ops.aten.unsqueeze.default(unsqueeze_432, 3);  unsqueeze_432 = None
        mul_535 = torch.ops.aten.mul.Tensor(sum_39, 0.013888888888888888)
        mul_536 = torch.ops.aten.mul.Tensor(squeeze_103, squeeze_103)
        mul_537 = torch.ops.aten.mul.Tensor(mul_535, mul_536);  mul_535 = mul_536 = None
        unsqueeze_434 = torch.ops.aten.unsqueeze.default(mul_537, 0);  mul_537 = None
        unsqueeze_435 = torch.ops.aten.unsqueeze.default(unsqueeze_434, 2);  unsqueeze_434 = None
        unsqueeze_436 = torch.ops.aten.unsqueeze.default(unsqueeze_435, 3);  unsqueeze_435 = None
        mul_538 = torch.ops.aten.mul.Tensor(squeeze_103, primals_210);  primals_210 = None
        unsqueeze_437 = torch.ops.aten.unsqueeze.default(mul_538, 0);  mul_538 = None
        unsqueeze_438 = torch.ops.aten.unsqueeze.default(unsqueeze_437, 2);  unsqueeze_437 = None
        unsqueeze_439 = torch.ops.aten.unsqueeze.default(unsqueeze_438, 3);  unsqueeze_438 = None
        mul_539 = torch.ops.aten.mul.Tensor(sub_125, unsqueeze_436);  sub_125 = unsqueeze_436 = None
        sub_127 = torch.ops.aten.sub.Tensor(where_17, mul_539);  where_17 = mul_539 = None
        sub_128 = torch.ops.aten.sub.Tensor(sub_127, unsqueeze_433);  sub_127 = unsqueeze_433 = None
        mul_540 = torch.ops.aten.mul.Tensor(sub_128, unsqueeze_439);  sub_128 = unsqueeze_439 = None
        mul_541 = torch.ops.aten.mul.Tensor(sum_39, squeeze_103);  sum_39 = squeeze_103 = None
        convolution_backward_18 = torch.ops.aten.convolution_backward.default(mul_540, relu_30, primals_206, [0], [1, 1], [0, 0], [1, 1], False, [0, 0], 1, [True, True, False]);  mul_540 = primals_206 = None
        getitem_162 = convolution_backward_18[0]
        getitem_163 = convolution_backward_18[1];  convolution_backward_18 = None
        add_286 = torch.ops.aten.add.Tensor(where_15, getitem_162);  where_15 = getitem_162 = None
        le_18 = torch.ops.aten.le.Scalar(relu_30, 0);  relu_30 = None
        where_18 = torch.ops.aten.where.self(le_18, full_default, add_286);  le_18 = add_286 = None
        sum_40 = torch.ops.aten.sum.dim_IntList(where_18, [0, 2, 3])
        sub_129 = torch.ops.aten.sub.Tensor(convolution_33, unsqueeze_442);  convolution_33 = unsqueeze_442 = None
        mul_542 = torch.ops.aten.mul.Tensor(where_18, sub_129)
        sum_41 = torch.ops.aten.sum.dim_IntList(mul_542, [0, 2, 3]);  mul_542 = None
        mul_543 = torch.ops.aten.mul.Tensor(sum_40, 0.013888888888888888)
        unsqueeze_443 = torch.ops.aten.unsqueeze.default(mul_543, 0);  mul_543 = None
        unsqueeze_444 = torch.ops.aten.unsqueeze.default(unsqueeze_443, 2);  unsqueeze_443 = None
        unsqueeze_445 = torch.ops.aten.unsqueeze.default(unsqueeze_444, 3);  unsqueeze_444 = None
        mul_544 = torch.ops.aten.mul.Tensor(sum_41, 0.013888888888888888)
        mul_545 = torch.ops.aten.mul.Tensor(squeeze_100, squeeze_100)
        mul_546 = torch.ops.aten.mul.Tensor(mul_544, mul_545);  mul_544 = mul_545 = None
        unsqueeze_446 = torch.ops.aten.unsqueeze.default(mul_546, 0);  mul_546 = None
        unsqueeze_447 = torch.ops.aten.unsqueeze.default(unsqueeze_446, 2);  unsqueeze_446 = None
        unsqueeze_448 = torch.ops.aten.unsqueeze.default(unsqueeze_447, 3);  unsqueeze_447 = None
        mul_547 = torch.ops.aten.mul.Tensor(squeeze_100, primals_204);  primals_204 = None
        unsqueeze_449 = torch.ops.aten.unsqueeze.default(mul_547, 0);  mul_547 = None
        unsqueeze_450 = torch.ops.aten.unsqueeze.default(unsqueeze_449, 2);  unsqueeze_449 = None
        unsqueeze_451 = torch.ops.aten.unsqueeze.default(unsqueeze_450, 3);  unsqueeze_450 = None
        mul_548 = torch.ops.aten.mul.Tensor(sub_129, unsqueeze_448);  sub_129 = unsqueeze_448 = None
        sub_131 = torch.ops.aten.sub.Tensor(where_18, mul_548);  mul_548 = None
        sub_132 = torch.ops.aten.sub.Tensor(sub_131, unsqueeze_445);  sub_131 = unsqueeze_445 = None
        mul_549 = torch.ops.aten.mul.Tensor(sub_132, unsqueeze_451);  sub_132 = unsqueeze_451 = None
        mul_550 = torch.ops.aten.mul.Tensor(sum_41, squeeze_100);  sum_41 = squeeze_100 = None
        convolution_backward_19 = torch.ops.aten.convolution_backward.default(mul_549, relu_29, primals_200, [0], [1, 1], [0, 0], [1, 1], False, [0, 0], 1, [True, True, False]);  mul_549 = primals_200 = None
        getitem_165 = convolution_backward_19[0]
        getitem_166 = convolution_backward_19[1];  convolution_backward_19 = None
        le_19 = torch.ops.aten.le.Scalar(relu_29, 0);  relu_29 = None
        where_19 = torch.ops.aten.where.self(le_19, full_default, getitem_165);  le_19 = getitem_165 = None
        sum_42 = torch.ops.aten.sum.dim_IntList(where_19, [0, 2, 3])
        sub_133 = torch.ops.aten.sub.Tensor(convolution_32, unsqueeze_454);  convolution_32 = unsqueeze_454 = None
        mul_551 = torch.ops.aten.mul.Tensor(where_19, sub_133)
        sum_43 = torch.ops.aten.sum.dim_IntList(mul_551, [0, 2, 3]);  mul_551 = None
        mul_552 = torch.ops.aten.mul.Tensor(sum_42, 0.013888888888888888)
        unsqueeze_455 = torch.ops.aten.unsqueeze.default(mul_552, 0);  mul_552 = None
        unsqueeze_456 = torch.ops.aten.unsqueeze.default(unsqueeze_455, 2);  unsqueeze_455 = None
        unsqueeze_457 = torch.ops.aten.unsqueeze.default(unsqueeze_456, 3);  unsqueeze_456 = None
        mul_553 = torch.ops.aten.mul.Tensor(sum_43, 0.013888888888888888)
        mul_554 = torch.ops.aten.mul.Tensor(squeeze_97, squeeze_97)
        mul_555 = torch.ops.aten.mul.Tensor(mul_553, mul_554);  mul_553 = mul_554 = None
        unsqueeze_458 = torch.ops.aten.unsqueeze.default(mul_555, 0);  mul_555 = None
        unsqueeze_459 = torch.ops.aten.unsqueeze.default(unsqueeze_458, 2);  unsqueeze_458 = None
        unsqueeze_460 = torch.ops.aten.unsqueeze.default(unsqueeze_459, 3);  unsqueeze_459 = None
        mul_556 = torch.ops.aten.mul.Tensor(squeeze_97, primals_198);  primals_198 = None
        unsqueeze_461 = torch.ops.aten.unsqueeze.default(mul_556, 0);  mul_556 = None
        unsqueeze_462 = torch.ops.aten.unsqueeze.default(unsqueeze_461, 2);  unsqueeze_461 = None
        unsqueeze_463 = torch.ops.aten.unsqueeze.default(unsqueeze_462, 3);  unsqueeze_462 = None
        mul_557 = torch.ops.aten.mul.Tensor(sub_133, unsqueeze_460);  sub_133 = unsqueeze_460 = None
        sub_135 = torch.ops.aten.sub.Tensor(where_19, mul_557);  where_19 = mul_557 = None
        sub_136 = torch.ops.aten.sub.Tensor(sub_135, unsqueeze_457);  sub_135 = unsqueeze_457 = None
        mul_558 = torch.ops.aten.mul.Tensor(sub_136, unsqueeze_463);  sub_136 = unsqueeze_463 = None
        mul_559 = torch.ops.aten.mul.Tensor(sum_43, squeeze_97);  sum_43 = squeeze_97 = None
        convolution_backward_20 = torch.ops.aten.convolution_backward.default(mul_558, relu_28, primals_194, [0], [1, 1], [1, 1], [1, 1], False, [0, 0], 1, [True, True, False]);  mul_558 = primals_194 = None
        getitem_168 = convolution_backward_20[0]
        getitem_169 = convolution_backward_20[1];  convolution_backward_20 = None
        le_20 = torch.ops.aten.le.Scalar(relu_28, 0);  relu_28 = None
        where_20 = torch.ops.aten.where.self(le_20, full_default, getitem_168);  le_20 = getitem_168 = None
        sum_44 = torch.ops.aten.sum.dim_IntList(where_20, [0, 2, 3])
        sub_137 = torch.ops.aten.sub.Tensor(convolution_31, unsqueeze_466);  convolution_31 = unsqueeze_466 = None
        mul_560 = torch.ops.aten.mul.Tensor(where_20, sub_137)
        sum_45 = torch.ops.aten.sum.dim_IntList(mul_560, [0, 2, 3]);  mul_560 = None
        mul_561 = torch.ops.aten.mul.Tensor(sum_44, 0.013888888888888888)
        unsqueeze_467 = torch.ops.aten.unsqueeze.default(mul_561, 0);  mul_561 = None
        unsqueeze_468 = torch.ops.aten.unsqueeze.default(unsqueeze_467, 2);  unsqueeze_467 = None
        unsqueeze_469 = torch.ops.aten.unsqueeze.default(unsqueeze_468, 3);  unsqueeze_468 = None
        mul_562 = torch.ops.aten.mul.Tensor(sum_45, 0.013888888888888888)
        mul_563 = torch.ops.aten.mul.Tensor(squeeze_94, squeeze_94)
        mul_564 = torch.ops.aten.mul.Tensor(mul_562, mul_563);  mul_562 = mul_563 = None
        unsqueeze_470 = torch.ops.aten.unsqueeze.default(mul_564, 0);  mul_564 = None
        unsqueeze_471 = torch.ops.aten.unsqueeze.default(unsqueeze_470, 2);  unsqueeze_470 = None
        unsqueeze_472 = torch.ops.aten.unsqueeze.default(unsqueeze_471, 3);  unsqueeze_471 = None
        mul_565 = torch.ops.aten.mul.Tensor(squeeze_94, primals_192);  primals_192 = None
        unsqueeze_473 = torch.ops.aten.unsqueeze.default(mul_565, 0);  mul_565 = None
        unsqueeze_474 = torch.ops.aten.unsqueeze.default(unsqueeze_473, 2);  unsqueeze_473 = None
        unsqueeze_475 = torch.ops.aten.unsqueeze.default(unsqueeze_474, 3);  unsqueeze_474 = None
        mul_566 = torch.ops.aten.mul.Tensor(sub_137, unsqueeze_472);  sub_137 = unsqueeze_472 = None
        sub_139 = torch.ops.aten.sub.Tensor(where_20, mul_566);  where_20 = mul_566 = None
        sub_140 = torch.ops.aten.sub.Tensor(sub_139, unsqueeze_469);  sub_139 = unsqueeze_469 = None
        mul_567 = torch.ops.aten.mul.Tensor(sub_140, unsqueeze_475);  sub_140 = unsqueeze_475 = None
        mul_568 = torch.ops.aten.mul.Tensor(sum_45, squeeze_94);  sum_45 = squeeze_94 = None
        convolution_backward_21 = torch.ops.aten.convolution_backward.default(mul_567, relu_27, primals_188, [0], [1, 1], [0, 0], [1, 1], False, [0, 0], 1, [True, True, False]);  mul_567 = primals_188 = None
        getitem_171 = convolution_backward_21[0]
        getitem_172 = convolution_backward_21[1];  convolution_backward_21 = None
        add_287 = torch.ops.aten.add.Tensor(where_18, getitem_171);  where_18 = getitem_171 = None
        le_21 = torch.ops.aten.le.Scalar(relu_27, 0);  relu_27 = None
        where_21 = torch.ops.aten.where.self(le_21, full_default, add_287);  le_21 = add_287 = None
        sum_46 = torch.ops.aten.sum.dim_IntList(where_21, [0, 2, 3])
        sub_141 = torch.ops.aten.sub.Tensor(convolution_30, unsqueeze_478);  convolution_30 = unsqueeze_478 = None
        mul_569 = torch.ops.aten.mul.Tensor(where_21, sub_141)
        sum_47 = torch.ops.aten.sum.dim_IntList(mul_569, [0, 2, 3]);  mul_569 = None
        mul_570 = torch.ops.aten.mul.Tensor(sum_46, 0.013888888888888888)
        unsqueeze_479 = torch.ops.aten.unsqueeze.default(mul_570, 0);  mul_570 = None
        unsqueeze_480 = torch.ops.aten.unsqueeze.default(unsqueeze_479, 2);  unsqueeze_479 = None
        unsqueeze_481 = torch.ops.aten.unsqueeze.default(unsqueeze_480, 3);  unsqueeze_480 = None
        mul_571 = torch.ops.aten.mul.Tensor(sum_47, 0.013888888888888888)
        mul_572 = torch.ops.aten.mul.Tensor(squeeze_91, squeeze_91)
        mul_573 = torch.ops.aten.mul.Tensor(mul_571, mul_572);  mul_571 = mul_572 = None
        unsqueeze_482 = torch.ops.aten.unsqueeze.default(mul_573, 0);  mul_573 = None
        unsqueeze_483 = torch.ops.aten.unsqueeze.default(unsqueeze_482, 2);  unsqueeze_482 = None
        unsqueeze_484 = torch.ops.aten.unsqueeze.default(unsqueeze_483, 3);  unsqueeze_483 = None
        mul_574 = torch.ops.aten.mul.Tensor(squeeze_91, primals_186);  primals_186 = None
        unsqueeze_485 = torch.ops.aten.unsqueeze.default(mul_574, 0);  mul_574 = None
        unsqueeze_486 = torch.ops.aten.unsqueeze.default(unsqueeze_485, 2);  unsqueeze_485 = None
        unsqueeze_487 = torch.ops.aten.unsqueeze.default(unsqueeze_486, 3);  unsqueeze_486 = None
        mul_575 = torch.ops.aten.mul.Tensor(sub_141, unsqueeze_484);  sub_141 = unsqueeze_484 = None
        sub_143 = torch.ops.aten.sub.Tensor(where_21, mul_575);  mul_575 = None
        sub_144 = torch.ops.aten.sub.Tensor(sub_143, unsqueeze_481);  sub_143 = unsqueeze_481 = None
        mul_576 = torch.ops.aten.mul.Tensor(sub_144, unsqueeze_487);  sub_144 = unsqueeze_487 = None
        mul_577 = torch.ops.aten.mul.Tensor(sum_47, squeeze_91);  sum_47 = squeeze_91 = None
        convolution_backward_22 = torch.ops.aten.convolution_backward.default(mul_576, relu_26, primals_182, [0], [1, 1], [0, 0], [1, 1], False, [0, 0], 1, [True, True, False]);  mul_576 = primals_182 = None
        getitem_174 = convolution_backward_22[0]
        getitem_175 = convolution_backward_22[1];  convolution_backward_22 = None
        le_22 = torch.ops.aten.le.Scalar(relu_26, 0);  relu_26 = None
        where_22 = torch.ops.aten.where.self(le_22, full_default, getitem_174);  le_22 = getitem_174 = None
        sum_48 = torch.ops.aten.sum.dim_IntList(where_22, [0, 2, 3])
        sub_145 = torch.ops.aten.sub.Tensor(convolution_29, unsqueeze_490);  convolution_29 = unsqueeze_490 = None
        mul_578 = torch.ops.aten.mul.Tensor(where_22, sub_145)
        sum_49 = torch.ops.aten.sum.dim_IntList(mul_578, [0, 2, 3]);  mul_578 = None
        mul_579 = torch.ops.aten.mul.Tensor(sum_48, 0.013888888888888888)
        unsqueeze_491 = torch.ops.aten.unsqueeze.default(mul_579, 0);  mul_579 = None
        unsqueeze_492 = torch.ops.aten.unsqueeze.default(unsqueeze_491, 2);  unsqueeze_491 = None
        unsqueeze_493 = torch.ops.aten.unsqueeze.default(unsqueeze_492, 3);  unsqueeze_492 = None
        mul_580 = torch.ops.aten.mul.Tensor(sum_49, 0.013888888888888888)
        mul_581 = torch.ops.aten.mul.Tensor(squeeze_88, squeeze_88)
        mul_582 = torch.ops.aten.mul.Tensor(mul_580, mul_581);  mul_580 = mul_581 = None
        unsqueeze_494 = torch.ops.aten.unsqueeze.default(mul_582, 0);  mul_582 = None
        unsqueeze_495 = torch.ops.aten.unsqueeze.default(unsqueeze_494, 2);  unsqueeze_494 = None
        unsqueeze_496 = torch.ops.aten.unsqueeze.default(unsqueeze_495, 3);  unsqueeze_495 = None
        mul_583 = torch.ops.aten.mul.Tensor(squeeze_88, primals_180);  primals_180 = None
        unsqueeze_497 = torch.ops.aten.unsqueeze.default(mul_583, 0);  mul_583 = None
        unsqueeze_498 = torch.ops.aten.unsqueeze.default(unsqueeze_497, 2);  unsqueeze_497 = None
        unsqueeze_499 = torch.ops.aten.unsqueeze.default(unsqueeze_498, 3);  unsqueeze_498 = None
        mul_584 = torch.ops.aten.mul.Tensor(sub_145, unsqueeze_496);  sub_145 = unsqueeze_496 = None
        sub_147 = torch.ops.aten.sub.Tensor(where_22, mul_584);  where_22 = mul_584 = None
        sub_148 = torch.ops.aten.sub.Tensor(sub_147, unsqueeze_493);  sub_147 = unsqueeze_493 = None
        mul_585 = torch.ops.aten.mul.Tensor(sub_148, unsqueeze_499);  sub_148 = unsqueeze_499 = None
        mul_586 = torch.ops.aten.mul.Tensor(sum_49, squeeze_88);  sum_49 = squeeze_88 = None
        convolution_backward_23 = torch.ops.aten.convolution_backward.default(mul_585, relu_25, primals_176, [0], [1, 1], [1, 1], [1, 1], False, [0, 0], 1, [True, True, False]);  mul_585 = primals_176 = None
        getitem_177 = convolution_backward_23[0]
        getitem_178 = convolution_backward_23[1];  convolution_backward_23 = None
        le_23 = torch.ops.aten.le.Scalar(relu_25, 0);  relu_25 = None
        where_23 = torch.ops.aten.where.self(le_23, full_default, getitem_177);  le_23 = getitem_177 = None
        sum_50 = torch.ops.aten.sum.dim_IntList(where_23, [0, 2, 3])
        sub_149 = torch.ops.aten.sub.Tensor(convolution_28, unsqueeze_502);  convolution_28 = unsqueeze_502 = None
        mul_587 = torch.ops.aten.mul.Tensor(where_23, sub_149)
        sum_51 = torch.ops.aten.sum.dim_IntList(mul_587, [0, 2, 3]);  mul_587 = None
        mul_588 = torch.ops.aten.mul.Tensor(sum_50, 0.013888888888888888)
        unsqueeze_503 = torch.ops.aten.unsqueeze.default(mul_588, 0);  mul_588 = None
        unsqueeze_504 = torch.ops.aten.unsqueeze.default(unsqueeze_503, 2);  unsqueeze_503 = None
        unsqueeze_505 = torch.ops.aten.unsqueeze.default(unsqueeze_504, 3);  unsqueeze_504 = None
        mul_589 = torch.ops.aten.mul.Tensor(sum_51, 0.013888888888888888)
        mul_590 = torch.ops.aten.mul.Tensor(squeeze_85, squeeze_85)
        mul_591 = torch.ops.aten.mul.Tensor(mul_589, mul_590);  mul_589 = mul_590 = None
        unsqueeze_506 = torch.ops.aten.unsqueeze.default(mul_591, 0);  mul_591 = None
        unsqueeze_507 = torch.ops.aten.unsqueeze.default(unsqueeze_506, 2);  unsqueeze_506 = None
        unsqueeze_508 = torch.ops.aten.unsqueeze.default(unsqueeze_507, 3);  unsqueeze_507 = None
        mul_592 = torch.ops.aten.mul.Tensor(squeeze_85, primals_174);  primals_174 = None
        unsqueeze_509 = torch.ops.aten.unsqueeze.default(mul_592, 0);  mul_592 = None
        unsqueeze_510 = torch.ops.aten.unsqueeze.default(unsqueeze_509, 2);  unsqueeze_509 = None
        unsqueeze_511 = torch.ops.aten.unsqueeze.default(unsqueeze_510, 3);  unsqueeze_510 = None
        mul_593 = torch.ops.aten.mul.Tensor(sub_149, unsqueeze_508);  sub_149 = unsqueeze_508 = None
        sub_151 = torch.ops.aten.sub.Tensor(where_23, mul_593);  where_23 = mul_593 = None
        sub_152 = torch.ops.aten.sub.Tensor(sub_151, unsqueeze_505);  sub_151 = unsqueeze_505 = None
        mul_594 = torch.ops.aten.mul.Tensor(sub_152, unsqueeze_511);  sub_152 = unsqueeze_511 = None
        mul_595 = torch.ops.aten.mul.Tensor(sum_51, squeeze_85);  sum_51 = squeeze_85 = None
        convolution_backward_24 = torch.ops.aten.convolution_backward.default(mul_594, relu_24, primals_170, [0], [1, 1], [0, 0], [1, 1], False, [0, 0], 1, [True, True, False]);  mul_594 = primals_170 = None
        getitem_180 = convolution_backward_24[0]
        getitem_181 = convolution_backward_24[1];  convolution_backward_24 = None
        add_288 = torch.ops.aten.add.Tensor(where_21, getitem_180);  where_21 = getitem_180 = None
        le_24 = torch.ops.aten.le.Scalar(relu_24, 0);  relu_24 = None
        where_24 = torch.ops.aten.where.self(le_24, full_default, add_288);  le_24 = add_288 = None
        sum_52 = torch.ops.aten.sum.dim_IntList(where_24, [0, 2, 3])
        sub_153 = torch.ops.aten.sub.Tensor(convolution_27, unsqueeze_514);  convolution_27 = unsqueeze_514 = None
        mul_596 = torch.ops.aten.mul.Tensor(where_24, sub_153)
        sum_53 = torch.ops.aten.sum.dim_IntList(mul_596, [0, 2, 3]);  mul_596 = None
        mul_597 = torch.ops.aten.mul.Tensor(sum_52, 0.013888888888888888)
        unsqueeze_515 = torch.ops.aten.unsqueeze.default(mul_597, 0);  mul_597 = None
        unsqueeze_516 = torch.ops.aten.unsqueeze.default(unsqueeze_515, 2);  unsqueeze_515 = None
        unsqueeze_517 = torch.ops.aten.unsqueeze.default(unsqueeze_516, 3);  unsqueeze_516 = None
        mul_598 = torch.ops.aten.mul.Tensor(sum_53, 0.013888888888888888)
        mul_599 = torch.ops.aten.mul.Tensor(squeeze_82, squeeze_82)
        mul_600 = torch.ops.aten.mul.Tensor(mul_598, mul_599);  mul_598 = mul_599 = None
        unsqueeze_518 = torch.ops.aten.unsqueeze.default(mul_600, 0);  mul_600 = None
        unsqueeze_519 = torch.ops.aten.unsqueeze.default(unsqueeze_518, 2);  unsqueeze_518 = None
        unsqueeze_520 = torch.ops.aten.unsqueeze.default(unsqueeze_519, 3);  unsqueeze_519 = None
        mul_601 = torch.ops.aten.mul.Tensor(squeeze_82, primals_168);  primals_168 = None
        unsqueeze_521 = torch.ops.aten.unsqueeze.default(mul_601, 0);  mul_601 = None
        unsqueeze_522 = torch.ops.aten.unsqueeze.default(unsqueeze_521, 2);  unsqueeze_521 = None
        unsqueeze_523 = torch.ops.aten.unsqueeze.default(unsqueeze_522, 3);  unsqueeze_522 = None
        mul_602 = torch.ops.aten.mul.Tensor(sub_153, unsqueeze_520);  sub_153 = unsqueeze_520 = None
        sub_155 = torch.ops.aten.sub.Tensor(where_24, mul_602);  mul_602 = None
        sub_156 = torch.ops.aten.sub.Tensor(sub_155, unsqueeze_517);  sub_155 = unsqueeze_517 = None
        mul_603 = torch.ops.aten.mul.Tensor(sub_156, unsqueeze_523);  sub_156 = unsqueeze_523 = None
        mul_604 = torch.ops.aten.mul.Tensor(sum_53, squeeze_82);  sum_53 = squeeze_82 = None
        convolution_backward_25 = torch.ops.aten.convolution_backward.default(mul_603, relu_21, primals_164, [0], [2, 2], [0, 0], [1, 1], False, [0, 0], 1, [True, True, False]);  mul_603 = primals_164 = None
        getitem_183 = convolution_backward_25[0]
        getitem_184 = convolution_backward_25[1];  convolution_backward_25 = None
        sum_54 = torch.ops.aten.sum.dim_IntList(where_24, [0, 2, 3])
        sub_157 = torch.ops.aten.sub.Tensor(convolution_26, unsqueeze_526);  convolution_26 = unsqueeze_526 = None
        mul_605 = torch.ops.aten.mul.Tensor(where_24, sub_157)
        sum_55 = torch.ops.aten.sum.dim_IntList(mul_605, [0, 2, 3]);  mul_605 = None
        mul_606 = torch.ops.aten.mul.Tensor(sum_54, 0.013888888888888888)
        unsqueeze_527 = torch.ops.aten.unsqueeze.default(mul_606, 0);  mul_606 = None
        unsqueeze_528 = torch.ops.aten.unsqueeze.default(unsqueeze_527, 2);  unsqueeze_527 = None
        unsqueeze_529 = torch.ops.aten.unsqueeze.default(unsqueeze_528, 3);  unsqueeze_528 = None
        mul_607 = torch.ops.aten.mul.Tensor(sum_55, 0.013888888888888888)
        mul_608 = torch.ops.aten.mul.Tensor(squeeze_79, squeeze_79)
        mul_609 = torch.ops.aten.mul.Tensor(mul_607, mul_608);  mul_607 = mul_608 = None
        unsqueeze_530 = torch.ops.aten.unsqueeze.default(mul_609, 0);  mul_609 = None
        unsqueeze_531 = torch.ops.aten.unsqueeze.default(unsqueeze_530, 2);  unsqueeze_530 = None
        unsqueeze_532 = torch.ops.aten.unsqueeze.default(unsqueeze_531, 3);  unsqueeze_531 = None
        mul_610 = torch.ops.aten.mul.Tensor(squeeze_79, primals_162);  primals_162 = None
        unsqueeze_533 = torch.ops.aten.unsqueeze.default(mul_610, 0);  mul_610 = None
        unsqueeze_534 = torch.ops.aten.unsqueeze.default(unsqueeze_533, 2);  unsqueeze_533 = None
        unsqueeze_535 = torch.ops.aten.unsqueeze.default(unsqueeze_534, 3);  unsqueeze_534 = None
        mul_611 = torch.ops.aten.mul.Tensor(sub_157, unsqueeze_532);  sub_157 = unsqueeze_532 = None
        sub_159 = torch.ops.aten.sub.Tensor(where_24, mul_611);  where_24 = mul_611 = None
        sub_160 = torch.ops.aten.sub.Tensor(sub_159, unsqueeze_529);  sub_159 = unsqueeze_529 = None
        mul_612 = torch.ops.aten.mul.Tensor(sub_160, unsqueeze_535);  sub_160 = unsqueeze_535 = None
        mul_613 = torch.ops.aten.mul.Tensor(sum_55, squeeze_79);  sum_55 = squeeze_79 = None
        convolution_backward_26 = torch.ops.aten.convolution_backward.default(mul_612, relu_23, primals_158, [0], [1, 1], [0, 0], [1, 1], False, [0, 0], 1, [True, True, False]);  mul_612 = primals_158 = None
        getitem_186 = convolution_backward_26[0]
        getitem_187 = convolution_backward_26[1];  convolution_backward_26 = None
        le_25 = torch.ops.aten.le.Scalar(relu_23, 0);  relu_23 = None
        where_25 = torch.ops.aten.where.self(le_25, full_default, getitem_186);  le_25 = getitem_186 = None
        sum_56 = torch.ops.aten.sum.dim_IntList(where_25, [0, 2, 3])
        sub_161 = torch.ops.aten.sub.Tensor(convolution_25, unsqueeze_538);  convolution_25 = unsqueeze_538 = None
        mul_614 = torch.ops.aten.mul.Tensor(where_25, sub_161)
        sum_57 = torch.ops.aten.sum.dim_IntList(mul_614, [0, 2, 3]);  mul_614 = None
        mul_615 = torch.ops.aten.mul.Tensor(sum_56, 0.013888888888888888)
        unsqueeze_539 = torch.ops.aten.unsqueeze.default(mul_615, 0);  mul_615 = None
        unsqueeze_540 = torch.ops.aten.unsqueeze.default(unsqueeze_539, 2);  unsqueeze_539 = None
        unsqueeze_541 = torch.ops.aten.unsqueeze.default(unsqueeze_540, 3);  unsqueeze_540 = None
        mul_616 = torch.ops.aten.mul.Tensor(sum_57, 0.013888888888888888)
        mul_617 = torch.ops.aten.mul.Tensor(squeeze_76, squeeze_76)
        mul_618 = torch.ops.aten.mul.Tensor(mul_616, mul_617);  mul_616 = mul_617 = None
        unsqueeze_542 = torch.ops.aten.unsqueeze.default(mul_618, 0);  mul_618 = None
        unsqueeze_543 = torch.ops.aten.unsqueeze.default(unsqueeze_542, 2);  unsqueeze_542 = None
        unsqueeze_544 = torch.ops.aten.unsqueeze.default(unsqueeze_543, 3);  unsqueeze_543 = None
        mul_619 = torch.ops.aten.mul.Tensor(squeeze_76, primals_156);  primals_156 = None
        unsqueeze_545 = torch.ops.aten.unsqueeze.default(mul_619, 0);  mul_619 = None
        unsqueeze_546 = torch.ops.aten.unsqueeze.default(unsqueeze_545, 2);  unsqueeze_545 = None
        unsqueeze_547 = torch.ops.aten.unsqueeze.default(unsqueeze_546, 3);  unsqueeze_546 = None
        mul_620 = torch.ops.aten.mul.Tensor(sub_161, unsqueeze_544);  sub_161 = unsqueeze_544 = None
        sub_163 = torch.ops.aten.sub.Tensor(where_25, mul_620);  where_25 = mul_620 = None
        sub_164 = torch.ops.aten.sub.Tensor(sub_163, unsqueeze_541);  sub_163 = unsqueeze_541 = None
        mul_621 = torch.ops.aten.mul.Tensor(sub_164, unsqueeze_547);  sub_164 = unsqueeze_547 = None
        mul_622 = torch.ops.aten.mul.Tensor(sum_57, squeeze_76);  sum_57 = squeeze_76 = None
        convolution_backward_27 = torch.ops.aten.convolution_backward.default(mul_621, relu_22, primals_152, [0], [2, 2], [1, 1], [1, 1], False, [0, 0], 1, [True, True, False]);  mul_621 = primals_152 = None
        getitem_189 = convolution_backward_27[0]
        getitem_190 = convolution_backward_27[1];  convolution_backward_27 = None
        le_26 = torch.ops.aten.le.Scalar(relu_22, 0);  relu_22 = None
        where_26 = torch.ops.aten.where.self(le_26, full_default, getitem_189);  le_26 = getitem_189 = None
        sum_58 = torch.ops.aten.sum.dim_IntList(where_26, [0, 2, 3])
        sub_165 = torch.ops.aten.sub.Tensor(convolution_24, unsqueeze_550);  convolution_24 = unsqueeze_550 = None
        mul_623 = torch.ops.aten.mul.Tensor(where_26, sub_165)
        sum_59 = torch.ops.aten.sum.dim_IntList(mul_623, [0, 2, 3]);  mul_623 = None
        mul_624 = torch.ops.aten.mul.Tensor(sum_58, 0.003472222222222222)
        unsqueeze_551 = torch.ops.aten.unsqueeze.default(mul_624, 0);  mul_624 = None
        unsqueeze_552 = torch.ops.aten.unsqueeze.default(unsqueeze_551, 2);  unsqueeze_551 = None
        unsqueeze_553 = torch.ops.aten.unsqueeze.default(unsqueeze_552, 3);  unsqueeze_552 = None
        mul_625 = torch.ops.aten.mul.Tensor(sum_59, 0.003472222222222222)
        mul_626 = torch.ops.aten.mul.Tensor(squeeze_73, squeeze_73)
        mul_627 = torch.ops.aten.mul.Tensor(mul_625, mul_626);  mul_625 = mul_626 = None
        unsqueeze_554 = torch.ops.aten.unsqueeze.default(mul_627, 0);  mul_627 = None
        unsqueeze_555 = torch.ops.aten.unsqueeze.default(unsqueeze_554, 2);  unsqueeze_554 = None
        unsqueeze_556 = torch.ops.aten.unsqueeze.default(unsqueeze_555, 3);  unsqueeze_555 = None
        mul_628 = torch.ops.aten.mul.Tensor(squeeze_73, primals_150);  primals_150 = None
        unsqueeze_557 = torch.ops.aten.unsqueeze.default(mul_628, 0);  mul_628 = None
        unsqueeze_558 = torch.ops.aten.unsqueeze.default(unsqueeze_557, 2);  unsqueeze_557 = None
        unsqueeze_559 = torch.ops.aten.unsqueeze.default(unsqueeze_558, 3);  unsqueeze_558 = None
        mul_629 = torch.ops.aten.mul.Tensor(sub_165, unsqueeze_556);  sub_165 = unsqueeze_556 = None
        sub_167 = torch.ops.aten.sub.Tensor(where_26, mul_629);  where_26 = mul_629 = None
        sub_168 = torch.ops.aten.sub.Tensor(sub_167, unsqueeze_553);  sub_167 = unsqueeze_553 = None
        mul_630 = torch.ops.aten.mul.Tensor(sub_168, unsqueeze_559);  sub_168 = unsqueeze_559 = None
        mul_631 = torch.ops.aten.mul.Tensor(sum_59, squeeze_73);  sum_59 = squeeze_73 = None
        convolution_backward_28 = torch.ops.aten.convolution_backward.default(mul_630, relu_21, primals_146, [0], [1, 1], [0, 0], [1, 1], False, [0, 0], 1, [True, True, False]);  mul_630 = primals_146 = None
        getitem_192 = convolution_backward_28[0]
        getitem_193 = convolution_backward_28[1];  convolution_backward_28 = None
        add_289 = torch.ops.aten.add.Tensor(getitem_183, getitem_192);  getitem_183 = getitem_192 = None
        le_27 = torch.ops.aten.le.Scalar(relu_21, 0);  relu_21 = None
        where_27 = torch.ops.aten.where.self(le_27, full_default, add_289);  le_27 = add_289 = None
        sum_60 = torch.ops.aten.sum.dim_IntList(where_27, [0, 2, 3])
        sub_169 = torch.ops.aten.sub.Tensor(convolution_23, unsqueeze_562);  convolution_23 = unsqueeze_562 = None
        mul_632 = torch.ops.aten.mul.Tensor(where_27, sub_169)
        sum_61 = torch.ops.aten.sum.dim_IntList(mul_632, [0, 2, 3]);  mul_632 = None
        mul_633 = torch.ops.aten.mul.Tensor(sum_60, 0.003472222222222222)
        unsqueeze_563 = torch.ops.aten.unsqueeze.default(mul_633, 0);  mul_633 = None
        unsqueeze_564 = torch.ops.aten.unsqueeze.default(unsqueeze_563, 2);  unsqueeze_563 = None
        unsqueeze_565 = torch.ops.aten.unsqueeze.default(unsqueeze_564, 3);  unsqueeze_564 = None
        mul_634 = torch.ops.aten.mul.Tensor(sum_61, 0.003472222222222222)
        mul_635 = torch.ops.aten.mul.Tensor(squeeze_70, squeeze_70)
        mul_636 = torch.ops.aten.mul.Tensor(mul_634, mul_635);  mul_634 = mul_635 = None
        unsqueeze_566 = torch.ops.aten.unsqueeze.default(mul_636, 0);  mul_636 = None
        unsqueeze_567 = torch.ops.aten.unsqueeze.default(unsqueeze_566, 2);  unsqueeze_566 = None
        unsqueeze_568 = torch.ops.aten.unsqueeze.default(unsqueeze_567, 3);  unsqueeze_567 = None
        mul_637 = torch.ops.aten.mul.Tensor(squeeze_70, primals_144);  primals_144 = None
        unsqueeze_569 = torch.ops.aten.unsqueeze.default(mul_637, 0);  mul_637 = None
        unsqueeze_570 = torch.ops.aten.unsqueeze.default(unsqueeze_569, 2);  unsqueeze_569 = None
        unsqueeze_571 = torch.ops.aten.unsqueeze.default(unsqueeze_570, 3);  unsqueeze_570 = None
        mul_638 = torch.ops.aten.mul.Tensor(sub_169, unsqueeze_568);  sub_169 = unsqueeze_568 = None
        sub_171 = torch.ops.aten.sub.Tensor(where_27, mul_638);  mul_638 = None
        sub_172 = torch.ops.aten.sub.Tensor(sub_171, unsqueeze_565);  sub_171 = unsqueeze_565 = None
        mul_639 = torch.ops.aten.mul.Tensor(sub_172, unsqueeze_571);  sub_172 = unsqueeze_571 = None
        mul_640 = torch.ops.aten.mul.Tensor(sum_61, squeeze_70);  sum_61 = squeeze_70 = None
        convolution_backward_29 = torch.ops.aten.convolution_backward.default(mul_639, relu_20, primals_140, [0], [1, 1], [0, 0], [1, 1], False, [0, 0], 1, [True, True, False]);  mul_639 = primals_140 = None
        getitem_195 = convolution_backward_29[0]
        getitem_196 = convolution_backward_29[1];  convolution_backward_29 = None
        le_28 = torch.ops.aten.le.Scalar(relu_20, 0);  relu_20 = None
        where_28 = torch.ops.aten.where.self(le_28, full_default, getitem_195);  le_28 = getitem_195 = None
        sum_62 = torch.ops.aten.sum.dim_IntList(where_28, [0, 2, 3])
        sub_173 = torch.ops.aten.sub.Tensor(convolution_22, unsqueeze_574);  convolution_22 = unsqueeze_574 = None
        mul_641 = torch.ops.aten.mul.Tensor(where_28, sub_173)
        sum_63 = torch.ops.aten.sum.dim_IntList(mul_641, [0, 2, 3]);  mul_641 = None
        mul_642 = torch.ops.aten.mul.Tensor(sum_62, 0.003472222222222222)
        unsqueeze_575 = torch.ops.aten.unsqueeze.default(mul_642, 0);  mul_642 = None
        unsqueeze_576 = torch.ops.aten.unsqueeze.default(unsqueeze_575, 2);  unsqueeze_575 = None
        unsqueeze_577 = torch.ops.aten.unsqueeze.default(unsqueeze_576, 3);  unsqueeze_576 = None
        mul_643 = torch.ops.aten.mul.Tensor(sum_63, 0.003472222222222222)
        mul_644 = torch.ops.aten.mul.Tensor(squeeze_67, squeeze_67)
        mul_645 = torch.ops.aten.mul.Tensor(mul_643, mul_644);  mul_643 = mul_644 = None
        unsqueeze_578 = torch.ops.aten.unsqueeze.default(mul_645, 0);  mul_645 = None
        unsqueeze_579 = torch.ops.aten.unsqueeze.default(unsqueeze_578, 2);  unsqueeze_578 = None
        unsqueeze_580 = torch.ops.aten.unsqueeze.default(unsqueeze_579, 3);  unsqueeze_579 = None
        mul_646 = torch.ops.aten.mul.Tensor(squeeze_67, primals_138);  primals_138 = None
        unsqueeze_581 = torch.ops.aten.unsqueeze.default(mul_646, 0);  mul_646 = None
        unsqueeze_582 = torch.ops.aten.unsqueeze.default(unsqueeze_581, 2);  unsqueeze_581 = None
        unsqueeze_583 = torch.ops.aten.unsqueeze.default(unsqueeze_582, 3);  unsqueeze_582 = None
        mul_647 = torch.ops.aten.mul.Tensor(sub_173, unsqueeze_580);  sub_173 = unsqueeze_580 = None
        sub_175 = torch.ops.aten.sub.Tensor(where_28, mul_647);  where_28 = mul_647 = None
        sub_176 = torch.ops.aten.sub.Tensor(sub_175, unsqueeze_577);  sub_175 = unsqueeze_577 = None
        mul_648 = torch.ops.aten.mul.Tensor(sub_176, unsqueeze_583);  sub_176 = unsqueeze_583 = None
        mul_649 = torch.ops.aten.mul.Tensor(sum_63, squeeze_67);  sum_63 = squeeze_67 = None
        convolution_backward_30 = torch.ops.aten.convolution_backward.default(mul_648, relu_19, primals_134, [0], [1, 1], [1, 1], [1, 1], False, [0, 0], 1, [True, True, False]);  mul_648 = primals_134 = None
        getitem_198 = convolution_backward_30[0]
        getitem_199 = convolution_backward_30[1];  convolution_backward_30 = None
        le_29 = torch.ops.aten.le.Scalar(relu_19, 0);  relu_19 = None
        where_29 = torch.ops.aten.where.self(le_29, full_default, getitem_198);  le_29 = getitem_198 = None
        sum_64 = torch.ops.aten.sum.dim_IntList(where_29, [0, 2, 3])
        sub_177 = torch.ops.aten.sub.Tensor(convolution_21, unsqueeze_586);  convolution_21 = unsqueeze_586 = None
        mul_650 = torch.ops.aten.mul.Tensor(where_29, sub_177)
        sum_65 = torch.ops.aten.sum.dim_IntList(mul_650, [0, 2, 3]);  mul_650 = None
        mul_651 = torch.ops.aten.mul.Tensor(sum_64, 0.003472222222222222)
        unsqueeze_587 = torch.ops.aten.unsqueeze.default(mul_651, 0);  mul_651 = None
        unsqueeze_588 = torch.ops.aten.unsqueeze.default(unsqueeze_587, 2);  unsqueeze_587 = None
        unsqueeze_589 = torch.ops.aten.unsqueeze.default(unsqueeze_588, 3);  unsqueeze_588 = None
        mul_652 = torch.ops.aten.mul.Tensor(sum_65, 0.003472222222222222)
        mul_653 = torch.ops.aten.mul.Tensor(squeeze_64, squeeze_64)
        mul_654 = torch.ops.aten.mul.Tensor(mul_652, mul_653);  mul_652 = mul_653 = None
        unsqueeze_590 = torch.ops.aten.unsqueeze.default(mul_654, 0);  mul_654 = None
        unsqueeze_591 = torch.ops.aten.unsqueeze.default(unsqueeze_590, 2);  unsqueeze_590 = None
        unsqueeze_592 = torch.ops.aten.unsqueeze.default(unsqueeze_591, 3);  unsqueeze_591 = None
        mul_655 = torch.ops.aten.mul.Tensor(squeeze_64, primals_132);  primals_132 = None
        unsqueeze_593 = torch.ops.aten.unsqueeze.default(mul_655, 0);  mul_655 = None
        unsqueeze_594 = torch.ops.aten.unsqueeze.default(unsqueeze_593, 2);  unsqueeze_593 = None
        unsqueeze_595 = torch.ops.aten.unsqueeze.default(unsqueeze_594, 3);  unsqueeze_594 = None
        mul_656 = torch.ops.aten.mul.Tensor(sub_177, unsqueeze_592);  sub_177 = unsqueeze_592 = None
        sub_179 = torch.ops.aten.sub.Tensor(where_29, mul_656);  where_29 = mul_656 = None
        sub_180 = torch.ops.aten.sub.Tensor(sub_179, unsqueeze_589);  sub_179 = unsqueeze_589 = None
        mul_657 = torch.ops.aten.mul.Tensor(sub_180, unsqueeze_595);  sub_180 = unsqueeze_595 = None
        mul_658 = torch.ops.aten.mul.Tensor(sum_65, squeeze_64);  sum_65 = squeeze_64 = None
        convolution_backward_31 = torch.ops.aten.convolution_backward.default(mul_657, relu_18, primals_128, [0], [1, 1], [0, 0], [1, 1], False, [0, 0], 1, [True, True, False]);  mul_657 = primals_128 = None
        getitem_201 = convolution_backward_31[0]
        getitem_202 = convolution_backward_31[1];  convolution_backward_31 = None
        add_290 = torch.ops.aten.add.Tensor(where_27, getitem_201);  where_27 = getitem_201 = None
        le_30 = torch.ops.aten.le.Scalar(relu_18, 0);  relu_18 = None
        where_30 = torch.ops.aten.where.self(le_30, full_default, add_290);  le_30 = add_290 = None
        sum_66 = torch.ops.aten.sum.dim_IntList(where_30, [0, 2, 3])
        sub_181 = torch.ops.aten.sub.Tensor(convolution_20, unsqueeze_598);  convolution_20 = unsqueeze_598 = None
        mul_659 = torch.ops.aten.mul.Tensor(where_30, sub_181)
        sum_67 = torch.ops.aten.sum.dim_IntList(mul_659, [0, 2, 3]);  mul_659 = None
        mul_660 = torch.ops.aten.mul.Tensor(sum_66, 0.003472222222222222)
        unsqueeze_599 = torch.ops.aten.unsqueeze.default(mul_660, 0);  mul_660 = None
        unsqueeze_600 = torch.ops.aten.unsqueeze.default(unsqueeze_599, 2);  unsqueeze_599 = None
        unsqueeze_601 = torch.ops.aten.unsqueeze.default(unsqueeze_600, 3);  unsqueeze_600 = None
        mul_661 = torch.ops.aten.mul.Tensor(sum_67, 0.003472222222222222)
        mul_662 = torch.ops.aten.mul.Tensor(squeeze_61, squeeze_61)
        mul_663 = torch.ops.aten.mul.Tensor(mul_661, mul_662);  mul_661 = mul_662 = None
        unsqueeze_602 = torch.ops.aten.unsqueeze.default(mul_663, 0);  mul_663 = None
        unsqueeze_603 = torch.ops.aten.unsqueeze.default(unsqueeze_602, 2);  unsqueeze_602 = None
        unsqueeze_604 = torch.ops.aten.unsqueeze.default(unsqueeze_603, 3);  unsqueeze_603 = None
        mul_664 = torch.ops.aten.mul.Tensor(squeeze_61, primals_126);  primals_126 = None
        unsqueeze_605 = torch.ops.aten.unsqueeze.default(mul_664, 0);  mul_664 = None
        unsqueeze_606 = torch.ops.aten.unsqueeze.default(unsqueeze_605, 2);  unsqueeze_605 = None
        unsqueeze_607 = torch.ops.aten.unsqueeze.default(unsqueeze_606, 3);  unsqueeze_606 = None
        mul_665 = torch.ops.aten.mul.Tensor(sub_181, unsqueeze_604);  sub_181 = unsqueeze_604 = None
        sub_183 = torch.ops.aten.sub.Tensor(where_30, mul_665);  mul_665 = None
        sub_184 = torch.ops.aten.sub.Tensor(sub_183, unsqueeze_601);  sub_183 = unsqueeze_601 = None
        mul_666 = torch.ops.aten.mul.Tensor(sub_184, unsqueeze_607);  sub_184 = unsqueeze_607 = None
        mul_667 = torch.ops.aten.mul.Tensor(sum_67, squeeze_61);  sum_67 = squeeze_61 = None
        convolution_backward_32 = torch.ops.aten.convolution_backward.default(mul_666, relu_17, primals_122, [0], [1, 1], [0, 0], [1, 1], False, [0, 0], 1, [True, True, False]);  mul_666 = primals_122 = None
        getitem_204 = convolution_backward_32[0]
        getitem_205 = convolution_backward_32[1];  convolution_backward_32 = None
        le_31 = torch.ops.aten.le.Scalar(relu_17, 0);  relu_17 = None
        where_31 = torch.ops.aten.where.self(le_31, full_default, getitem_204);  le_31 = getitem_204 = None
        sum_68 = torch.ops.aten.sum.dim_IntList(where_31, [0, 2, 3])
        sub_185 = torch.ops.aten.sub.Tensor(convolution_19, unsqueeze_610);  convolution_19 = unsqueeze_610 = None
        mul_668 = torch.ops.aten.mul.Tensor(where_31, sub_185)
        sum_69 = torch.ops.aten.sum.dim_IntList(mul_668, [0, 2, 3]);  mul_668 = None
        mul_669 = torch.ops.aten.mul.Tensor(sum_68, 0.003472222222222222)
        unsqueeze_611 = torch.ops.aten.unsqueeze.default(mul_669, 0);  mul_669 = None
        unsqueeze_612 = torch.ops.aten.unsqueeze.default(unsqueeze_611, 2);  unsqueeze_611 = None
        unsqueeze_613 = torch.ops.aten.unsqueeze.default(unsqueeze_612, 3);  unsqueeze_612 = None
        mul_670 = torch.ops.aten.mul.Tensor(sum_69, 0.003472222222222222)
        mul_671 = torch.ops.aten.mul.Tensor(squeeze_58, squeeze_58)
        mul_672 = torch.ops.aten.mul.Tensor(mul_670, mul_671);  mul_670 = mul_671 = None
        unsqueeze_614 = torch.ops.aten.unsqueeze.default(mul_672, 0);  mul_672 = None
        unsqueeze_615 = torch.ops.aten.unsqueeze.default(unsqueeze_614, 2);  unsqueeze_614 = None
        unsqueeze_616 = torch.ops.aten.unsqueeze.default(unsqueeze_615, 3);  unsqueeze_615 = None
        mul_673 = torch.ops.aten.mul.Tensor(squeeze_58, primals_120);  primals_120 = None
        unsqueeze_617 = torch.ops.aten.unsqueeze.default(mul_673, 0);  mul_673 = None
        unsqueeze_618 = torch.ops.aten.unsqueeze.default(unsqueeze_617, 2);  unsqueeze_617 = None
        unsqueeze_619 = torch.ops.aten.unsqueeze.default(unsqueeze_618, 3);  unsqueeze_618 = None
        mul_674 = torch.ops.aten.mul.Tensor(sub_185, unsqueeze_616);  sub_185 = unsqueeze_616 = None
        sub_187 = torch.ops.aten.sub.Tensor(where_31, mul_674);  where_31 = mul_674 = None
        sub_188 = torch.ops.aten.sub.Tensor(sub_187, unsqueeze_613);  sub_187 = unsqueeze_613 = None
        mul_675 = torch.ops.aten.mul.Tensor(sub_188, unsqueeze_619);  sub_188 = unsqueeze_619 = None
        mul_676 = torch.ops.aten.mul.Tensor(sum_69, squeeze_58);  sum_69 = squeeze_58 = None
        convolution_backward_33 = torch.ops.aten.convolution_backward.default(mul_675, relu_16, primals_116, [0], [1, 1], [1, 1], [1, 1], False, [0, 0], 1, [True, True, False]);  mul_675 = primals_116 = None
        getitem_207 = convolution_backward_33[0]
        getitem_208 = convolution_backward_33[1];  convolution_backward_33 = None
        le_32 = torch.ops.aten.le.Scalar(relu_16, 0);  relu_16 = None
        where_32 = torch.ops.aten.where.self(le_32, full_default, getitem_207);  le_32 = getitem_207 = None
        sum_70 = torch.ops.aten.sum.dim_IntList(where_32, [0, 2, 3])
        sub_189 = torch.ops.aten.sub.Tensor(convolution_18, unsqueeze_622);  convolution_18 = unsqueeze_622 = None
        mul_677 = torch.ops.aten.mul.Tensor(where_32, sub_189)
        sum_71 = torch.ops.aten.sum.dim_IntList(mul_677, [0, 2, 3]);  mul_677 = None
        mul_678 = torch.ops.aten.mul.Tensor(sum_70, 0.003472222222222222)
        unsqueeze_623 = torch.ops.aten.unsqueeze.default(mul_678, 0);  mul_678 = None
        unsqueeze_624 = torch.ops.aten.unsqueeze.default(unsqueeze_623, 2);  unsqueeze_623 = None
        unsqueeze_625 = torch.ops.aten.unsqueeze.default(unsqueeze_624, 3);  unsqueeze_624 = None
        mul_679 = torch.ops.aten.mul.Tensor(sum_71, 0.003472222222222222)
        mul_680 = torch.ops.aten.mul.Tensor(squeeze_55, squeeze_55)
        mul_681 = torch.ops.aten.mul.Tensor(mul_679, mul_680);  mul_679 = mul_680 = None
        unsqueeze_626 = torch.ops.aten.unsqueeze.default(mul_681, 0);  mul_681 = None
        unsqueeze_627 = torch.ops.aten.unsqueeze.default(unsqueeze_626, 2);  unsqueeze_626 = None
        unsqueeze_628 = torch.ops.aten.unsqueeze.default(unsqueeze_627, 3);  unsqueeze_627 = None
        mul_682 = torch.ops.aten.mul.Tensor(squeeze_55, primals_114);  primals_114 = None
        unsqueeze_629 = torch.ops.aten.unsqueeze.default(mul_682, 0);  mul_682 = None
        unsqueeze_630 = torch.ops.aten.unsqueeze.default(unsqueeze_629, 2);  unsqueeze_629 = None
        unsqueeze_631 = torch.ops.aten.unsqueeze.default(unsqueeze_630, 3);  unsqueeze_630 = None
        mul_683 = torch.ops.aten.mul.Tensor(sub_189, unsqueeze_628);  sub_189 = unsqueeze_628 = None
        sub_191 = torch.ops.aten.sub.Tensor(where_32, mul_683);  where_32 = mul_683 = None
        sub_192 = torch.ops.aten.sub.Tensor(sub_191, unsqueeze_625);  sub_191 = unsqueeze_625 = None
        mul_684 = torch.ops.aten.mul.Tensor(sub_192, unsqueeze_631);  sub_192 = unsqueeze_631 = None
        mul_685 = torch.ops.aten.mul.Tensor(sum_71, squeeze_55);  sum_71 = squeeze_55 = None
        convolution_backward_34 = torch.ops.aten.convolution_backward.default(mul_684, relu_15, primals_110, [0], [1, 1], [0, 0], [1, 1], False, [0, 0], 1, [True, True, False]);  mul_684 = primals_110 = None
        getitem_210 = convolution_backward_34[0]
        getitem_211 = convolution_backward_34[1];  convolution_backward_34 = None
        add_291 = torch.ops.aten.add.Tensor(where_30, getitem_210);  where_30 = getitem_210 = None
        le_33 = torch.ops.aten.le.Scalar(relu_15, 0);  relu_15 = None
        where_33 = torch.ops.aten.where.self(le_33, full_default, add_291);  le_33 = add_291 = None
        sum_72 = torch.ops.aten.sum.dim_IntList(where_33, [0, 2, 3])
        sub_193 = torch.ops.aten.sub.Tensor(convolution_17, unsqueeze_634);  convolution_17 = unsqueeze_634 = None
        mul_686 = torch.ops.aten.mul.Tensor(where_33, sub_193)
        sum_73 = torch.ops.aten.sum.dim_IntList(mul_686, [0, 2, 3]);  mul_686 = None
        mul_687 = torch.ops.aten.mul.Tensor(sum_72, 0.003472222222222222)
        unsqueeze_635 = torch.ops.aten.unsqueeze.default(mul_687, 0);  mul_687 = None
        unsqueeze_636 = torch.ops.aten.unsqueeze.default(unsqueeze_635, 2);  unsqueeze_635 = None
        unsqueeze_637 = torch.ops.aten.unsqueeze.default(unsqueeze_636, 3);  unsqueeze_636 = None
        mul_688 = torch.ops.aten.mul.Tensor(sum_73, 0.003472222222222222)
        mul_689 = torch.ops.aten.mul.Tensor(squeeze_52, squeeze_52)
        mul_690 = torch.ops.aten.mul.Tensor(mul_688, mul_689);  mul_688 = mul_689 = None
        unsqueeze_638 = torch.ops.aten.unsqueeze.default(mul_690, 0);  mul_690 = None
        unsqueeze_639 = torch.ops.aten.unsqueeze.default(unsqueeze_638, 2);  unsqueeze_638 = None
        unsqueeze_640 = torch.ops.aten.unsqueeze.default(unsqueeze_639, 3);  unsqueeze_639 = None
        mul_691 = torch.ops.aten.mul.Tensor(squeeze_52, primals_108);  primals_108 = None
        unsqueeze_641 = torch.ops.aten.unsqueeze.default(mul_691, 0);  mul_691 = None
        unsqueeze_642 = torch.ops.aten.unsqueeze.default(unsqueeze_641, 2);  unsqueeze_641 = None
        unsqueeze_643 = torch.ops.aten.unsqueeze.default(unsqueeze_642, 3);  unsqueeze_642 = None
        mul_692 = torch.ops.aten.mul.Tensor(sub_193, unsqueeze_640);  sub_193 = unsqueeze_640 = None
        sub_195 = torch.ops.aten.sub.Tensor(where_33, mul_692);  mul_692 = None
        sub_196 = torch.ops.aten.sub.Tensor(sub_195, unsqueeze_637);  sub_195 = unsqueeze_637 = None
        mul_693 = torch.ops.aten.mul.Tensor(sub_196, unsqueeze_643);  sub_196 = unsqueeze_643 = None
        mul_694 = torch.ops.aten.mul.Tensor(sum_73, squeeze_52);  sum_73 = squeeze_52 = None
        convolution_backward_35 = torch.ops.aten.convolution_backward.default(mul_693, relu_14, primals_104, [0], [1, 1], [0, 0], [1, 1], False, [0, 0], 1, [True, True, False]);  mul_693 = primals_104 = None
        getitem_213 = convolution_backward_35[0]
        getitem_214 = convolution_backward_35[1];  convolution_backward_35 = None
        le_34 = torch.ops.aten.le.Scalar(relu_14, 0);  relu_14 = None
        where_34 = torch.ops.aten.where.self(le_34, full_default, getitem_213);  le_34 = getitem_213 = None
        sum_74 = torch.ops.aten.sum.dim_IntList(where_34, [0, 2, 3])
        sub_197 = torch.ops.aten.sub.Tensor(convolution_16, unsqueeze_646);  convolution_16 = unsqueeze_646 = None
        mul_695 = torch.ops.aten.mul.Tensor(where_34, sub_197)
        sum_75 = torch.ops.aten.sum.dim_IntList(mul_695, [0, 2, 3]);  mul_695 = None
        mul_696 = torch.ops.aten.mul.Tensor(sum_74, 0.003472222222222222)
        unsqueeze_647 = torch.ops.aten.unsqueeze.default(mul_696, 0);  mul_696 = None
        unsqueeze_648 = torch.ops.aten.unsqueeze.default(unsqueeze_647, 2);  unsqueeze_647 = None
        unsqueeze_649 = torch.ops.aten.unsqueeze.default(unsqueeze_648, 3);  unsqueeze_648 = None
        mul_697 = torch.ops.aten.mul.Tensor(sum_75, 0.003472222222222222)
        mul_698 = torch.ops.aten.mul.Tensor(squeeze_49, squeeze_49)
        mul_699 = torch.ops.aten.mul.Tensor(mul_697, mul_698);  mul_697 = mul_698 = None
        unsqueeze_650 = torch.ops.aten.unsqueeze.default(mul_699, 0);  mul_699 = None
        unsqueeze_651 = torch.ops.aten.unsqueeze.default(unsqueeze_650, 2);  unsqueeze_650 = None
        unsqueeze_652 = torch.ops.aten.unsqueeze.default(unsqueeze_651, 3);  unsqueeze_651 = None
        mul_700 = torch.ops.aten.mul.Tensor(squeeze_49, primals_102);  primals_102 = None
        unsqueeze_653 = torch.ops.aten.unsqueeze.default(mul_700, 0);  mul_700 = None
        unsqueeze_654 = torch.ops.aten.unsqueeze.default(unsqueeze_653, 2);  unsqueeze_653 = None
        unsqueeze_655 = torch.ops.aten.unsqueeze.default(unsqueeze_654, 3);  unsqueeze_654 = None
        mul_701 = torch.ops.aten.mul.Tensor(sub_197, unsqueeze_652);  sub_197 = unsqueeze_652 = None
        sub_199 = torch.ops.aten.sub.Tensor(where_34, mul_701);  where_34 = mul_701 = None
        sub_200 = torch.ops.aten.sub.Tensor(sub_199, unsqueeze_649);  sub_199 = unsqueeze_649 = None
        mul_702 = torch.ops.aten.mul.Tensor(sub_200, unsqueeze_655);  sub_200 = unsqueeze_655 = None
        mul_703 = torch.ops.aten.mul.Tensor(sum_75, squeeze_49);  sum_75 = squeeze_49 = None
        convolution_backward_36 = torch.ops.aten.convolution_backward.default(mul_702, relu_13, primals_98, [0], [1, 1], [1, 1], [1, 1], False, [0, 0], 1, [True, True, False]);  mul_702 = primals_98 = None
        getitem_216 = convolution_backward_36[0]
        getitem_217 = convolution_backward_36[1];  convolution_backward_36 = None
        le_35 = torch.ops.aten.le.Scalar(relu_13, 0);  relu_13 = None
        where_35 = torch.ops.aten.where.self(le_35, full_default, getitem_216);  le_35 = getitem_216 = None
        sum_76 = torch.ops.aten.sum.dim_IntList(where_35, [0, 2, 3])
        sub_201 = torch.ops.aten.sub.Tensor(convolution_15, unsqueeze_658);  convolution_15 = unsqueeze_658 = None
        mul_704 = torch.ops.aten.mul.Tensor(where_35, sub_201)
        sum_77 = torch.ops.aten.sum.dim_IntList(mul_704, [0, 2, 3]);  mul_704 = None
        mul_705 = torch.ops.aten.mul.Tensor(sum_76, 0.003472222222222222)
        unsqueeze_659 = torch.ops.aten.unsqueeze.default(mul_705, 0);  mul_705 = None
        unsqueeze_660 = torch.ops.aten.unsqueeze.default(unsqueeze_659, 2);  unsqueeze_659 = None
        unsqueeze_661 = torch.ops.aten.unsqueeze.default(unsqueeze_660, 3);  unsqueeze_660 = None
        mul_706 = torch.ops.aten.mul.Tensor(sum_77, 0.003472222222222222)
        mul_707 = torch.ops.aten.mul.Tensor(squeeze_46, squeeze_46)
        mul_708 = torch.ops.aten.mul.Tensor(mul_706, mul_707);  mul_706 = mul_707 = None
        unsqueeze_662 = torch.ops.aten.unsqueeze.default(mul_708, 0);  mul_708 = None
        unsqueeze_663 = torch.ops.aten.unsqueeze.default(unsqueeze_662, 2);  unsqueeze_662 = None
        unsqueeze_664 = torch.ops.aten.unsqueeze.default(unsqueeze_663, 3);  unsqueeze_663 = None
        mul_709 = torch.ops.aten.mul.Tensor(squeeze_46, primals_96);  primals_96 = None
        unsqueeze_665 = torch.ops.aten.unsqueeze.default(mul_709, 0);  mul_709 = None
        unsqueeze_666 = torch.ops.aten.unsqueeze.default(unsqueeze_665, 2);  unsqueeze_665 = None
        unsqueeze_667 = torch.ops.aten.unsqueeze.default(unsqueeze_666, 3);  unsqueeze_666 = None
        mul_710 = torch.ops.aten.mul.Tensor(sub_201, unsqueeze_664);  sub_201 = unsqueeze_664 = None
        sub_203 = torch.ops.aten.sub.Tensor(where_35, mul_710);  where_35 = mul_710 = None
        sub_204 = torch.ops.aten.sub.Tensor(sub_203, unsqueeze_661);  sub_203 = unsqueeze_661 = None
        mul_711 = torch.ops.aten.mul.Tensor(sub_204, unsqueeze_667);  sub_204 = unsqueeze_667 = None
        mul_712 = torch.ops.aten.mul.Tensor(sum_77, squeeze_46);  sum_77 = squeeze_46 = None
        convolution_backward_37 = torch.ops.aten.convolution_backward.default(mul_711, relu_12, primals_92, [0], [1, 1], [0, 0], [1, 1], False, [0, 0], 1, [True, True, False]);  mul_711 = primals_92 = None
        getitem_219 = convolution_backward_37[0]
        getitem_220 = convolution_backward_37[1];  convolution_backward_37 = None
        add_292 = torch.ops.aten.add.Tensor(where_33, getitem_219);  where_33 = getitem_219 = None
        le_36 = torch.ops.aten.le.Scalar(relu_12, 0);  relu_12 = None
        where_36 = torch.ops.aten.where.self(le_36, full_default, add_292);  le_36 = add_292 = None
        sum_78 = torch.ops.aten.sum.dim_IntList(where_36, [0, 2, 3])
        sub_205 = torch.ops.aten.sub.Tensor(convolution_14, unsqueeze_670);  convolution_14 = unsqueeze_670 = None
        mul_713 = torch.ops.aten.mul.Tensor(where_36, sub_205)
        sum_79 = torch.ops.aten.sum.dim_IntList(mul_713, [0, 2, 3]);  mul_713 = None
        mul_714 = torch.ops.aten.mul.Tensor(sum_78, 0.003472222222222222)
        unsqueeze_671 = torch.ops.aten.unsqueeze.default(mul_714, 0);  mul_714 = None
        unsqueeze_672 = torch.ops.aten.unsqueeze.default(unsqueeze_671, 2);  unsqueeze_671 = None
        unsqueeze_673 = torch.ops.aten.unsqueeze.default(unsqueeze_672, 3);  unsqueeze_672 = None
        mul_715 = torch.ops.aten.mul.Tensor(sum_79, 0.003472222222222222)
        mul_716 = torch.ops.aten.mul.Tensor(squeeze_43, squeeze_43)
        mul_717 = torch.ops.aten.mul.Tensor(mul_715, mul_716);  mul_715 = mul_716 = None
        unsqueeze_674 = torch.ops.aten.unsqueeze.default(mul_717, 0);  mul_717 = None
        unsqueeze_675 = torch.ops.aten.unsqueeze.default(unsqueeze_674, 2);  unsqueeze_674 = None
        unsqueeze_676 = torch.ops.aten.unsqueeze.default(unsqueeze_675, 3);  unsqueeze_675 = None
        mul_718 = torch.ops.aten.mul.Tensor(squeeze_43, primals_90);  primals_90 = None
        unsqueeze_677 = torch.ops.aten.unsqueeze.default(mul_718, 0);  mul_718 = None
        unsqueeze_678 = torch.ops.aten.unsqueeze.default(unsqueeze_677, 2);  unsqueeze_677 = None
        unsqueeze_679 = torch.ops.aten.unsqueeze.default(unsqueeze_678, 3);  unsqueeze_678 = None
        mul_719 = torch.ops.aten.mul.Tensor(sub_205, unsqueeze_676);  sub_205 = unsqueeze_676 = None
        sub_207 = torch.ops.aten.sub.Tensor(where_36, mul_719);  mul_719 = None
        sub_208 = torch.ops.aten.sub.Tensor(sub_207, unsqueeze_673);  sub_207 = unsqueeze_673 = None
        mul_720 = torch.ops.aten.mul.Tensor(sub_208, unsqueeze_679);  sub_208 = unsqueeze_679 = None
        mul_721 = torch.ops.aten.mul.Tensor(sum_79, squeeze_43);  sum_79 = squeeze_43 = None
        convolution_backward_38 = torch.ops.aten.convolution_backward.default(mul_720, relu_9, primals_86, [0], [2, 2], [0, 0], [1, 1], False, [0, 0], 1, [True, True, False]);  mul_720 = primals_86 = None
        getitem_222 = convolution_backward_38[0]
        getitem_223 = convolution_backward_38[1];  convolution_backward_38 = None
        sum_80 = torch.ops.aten.sum.dim_IntList(where_36, [0, 2, 3])
        sub_209 = torch.ops.aten.sub.Tensor(convolution_13, unsqueeze_682);  convolution_13 = unsqueeze_682 = None
        mul_722 = torch.ops.aten.mul.Tensor(where_36, sub_209)
        sum_81 = torch.ops.aten.sum.dim_IntList(mul_722, [0, 2, 3]);  mul_722 = None
        mul_723 = torch.ops.aten.mul.Tensor(sum_80, 0.003472222222222222)
        unsqueeze_683 = torch.ops.aten.unsqueeze.default(mul_723, 0);  mul_723 = None
        unsqueeze_684 = torch.ops.aten.unsqueeze.default(unsqueeze_683, 2);  unsqueeze_683 = None
        unsqueeze_685 = torch.ops.aten.unsqueeze.default(unsqueeze_684, 3);  unsqueeze_684 = None
        mul_724 = torch.ops.aten.mul.Tensor(sum_81, 0.003472222222222222)
        mul_725 = torch.ops.aten.mul.Tensor(squeeze_40, squeeze_40)
        mul_726 = torch.ops.aten.mul.Tensor(mul_724, mul_725);  mul_724 = mul_725 = None
        unsqueeze_686 = torch.ops.aten.unsqueeze.default(mul_726, 0);  mul_726 = None
        unsqueeze_687 = torch.ops.aten.unsqueeze.default(unsqueeze_686, 2);  unsqueeze_686 = None
        unsqueeze_688 = torch.ops.aten.unsqueeze.default(unsqueeze_687, 3);  unsqueeze_687 = None
        mul_727 = torch.ops.aten.mul.Tensor(squeeze_40, primals_84);  primals_84 = None
        unsqueeze_689 = torch.ops.aten.unsqueeze.default(mul_727, 0);  mul_727 = None
        unsqueeze_690 = torch.ops.aten.unsqueeze.default(unsqueeze_689, 2);  unsqueeze_689 = None
        unsqueeze_691 = torch.ops.aten.unsqueeze.default(unsqueeze_690, 3);  unsqueeze_690 = None
        mul_728 = torch.ops.aten.mul.Tensor(sub_209, unsqueeze_688);  sub_209 = unsqueeze_688 = None
        sub_211 = torch.ops.aten.sub.Tensor(where_36, mul_728);  where_36 = mul_728 = None
        sub_212 = torch.ops.aten.sub.Tensor(sub_211, unsqueeze_685);  sub_211 = unsqueeze_685 = None
        mul_729 = torch.ops.aten.mul.Tensor(sub_212, unsqueeze_691);  sub_212 = unsqueeze_691 = None
        mul_730 = torch.ops.aten.mul.Tensor(sum_81, squeeze_40);  sum_81 = squeeze_40 = None
        convolution_backward_39 = torch.ops.aten.convolution_backward.default(mul_729, relu_11, primals_80, [0], [1, 1], [0, 0], [1, 1], False, [0, 0], 1, [True, True, False]);  mul_729 = primals_80 = None
        getitem_225 = convolution_backward_39[0]
        getitem_226 = convolution_backward_39[1];  convolution_backward_39 = None
        le_37 = torch.ops.aten.le.Scalar(relu_11, 0);  relu_11 = None
        where_37 = torch.ops.aten.where.self(le_37, full_default, getitem_225);  le_37 = getitem_225 = None
        sum_82 = torch.ops.aten.sum.dim_IntList(where_37, [0, 2, 3])
        sub_213 = torch.ops.aten.sub.Tensor(convolution_12, unsqueeze_694);  convolution_12 = unsqueeze_694 = None
        mul_731 = torch.ops.aten.mul.Tensor(where_37, sub_213)
        sum_83 = torch.ops.aten.sum.dim_IntList(mul_731, [0, 2, 3]);  mul_731 = None
        mul_732 = torch.ops.aten.mul.Tensor(sum_82, 0.003472222222222222)
        unsqueeze_695 = torch.ops.aten.unsqueeze.default(mul_732, 0);  mul_732 = None
        unsqueeze_696 = torch.ops.aten.unsqueeze.default(unsqueeze_695, 2);  unsqueeze_695 = None
        unsqueeze_697 = torch.ops.aten.unsqueeze.default(unsqueeze_696, 3);  unsqueeze_696 = None
        mul_733 = torch.ops.aten.mul.Tensor(sum_83, 0.003472222222222222)
        mul_734 = torch.ops.aten.mul.Tensor(squeeze_37, squeeze_37)
        mul_735 = torch.ops.aten.mul.Tensor(mul_733, mul_734);  mul_733 = mul_734 = None
        unsqueeze_698 = torch.ops.aten.unsqueeze.default(mul_735, 0);  mul_735 = None
        unsqueeze_699 = torch.ops.aten.unsqueeze.default(unsqueeze_698, 2);  unsqueeze_698 = None
        unsqueeze_700 = torch.ops.aten.unsqueeze.default(unsqueeze_699, 3);  unsqueeze_699 = None
        mul_736 = torch.ops.aten.mul.Tensor(squeeze_37, primals_78);  primals_78 = None
        unsqueeze_701 = torch.ops.aten.unsqueeze.default(mul_736, 0);  mul_736 = None
        unsqueeze_702 = torch.ops.aten.unsqueeze.default(unsqueeze_701, 2);  unsqueeze_701 = None
        unsqueeze_703 = torch.ops.aten.unsqueeze.default(unsqueeze_702, 3);  unsqueeze_702 = None
        mul_737 = torch.ops.aten.mul.Tensor(sub_213, unsqueeze_700);  sub_213 = unsqueeze_700 = None
        sub_215 = torch.ops.aten.sub.Tensor(where_37, mul_737);  where_37 = mul_737 = None
        sub_216 = torch.ops.aten.sub.Tensor(sub_215, unsqueeze_697);  sub_215 = unsqueeze_697 = None
        mul_738 = torch.ops.aten.mul.Tensor(sub_216, unsqueeze_703);  sub_216 = unsqueeze_703 = None
        mul_739 = torch.ops.aten.mul.Tensor(sum_83, squeeze_37);  sum_83 = squeeze_37 = None
        convolution_backward_40 = torch.ops.aten.convolution_backward.default(mul_738, relu_10, primals_74, [0], [2, 2], [1, 1], [1, 1], False, [0, 0], 1, [True, True, False]);  mul_738 = primals_74 = None
        getitem_228 = convolution_backward_40[0]
        getitem_229 = convolution_backward_40[1];  convolution_backward_40 = None
        le_38 = torch.ops.aten.le.Scalar(relu_10, 0);  relu_10 = None
        where_38 = torch.ops.aten.where.self(le_38, full_default, getitem_228);  le_38 = getitem_228 = None
        sum_84 = torch.ops.aten.sum.dim_IntList(where_38, [0, 2, 3])
        sub_217 = torch.ops.aten.sub.Tensor(convolution_11, unsqueeze_706);  convolution_11 = unsqueeze_706 = None
        mul_740 = torch.ops.aten.mul.Tensor(where_38, sub_217)
        sum_85 = torch.ops.aten.sum.dim_IntList(mul_740, [0, 2, 3]);  mul_740 = None
        mul_741 = torch.ops.aten.mul.Tensor(sum_84, 0.0008680555555555555)
        unsqueeze_707 = torch.ops.aten.unsqueeze.default(mul_741, 0);  mul_741 = None
        unsqueeze_708 = torch.ops.aten.unsqueeze.default(unsqueeze_707, 2);  unsqueeze_707 = None
        unsqueeze_709 = torch.ops.aten.unsqueeze.default(unsqueeze_708, 3);  unsqueeze_708 = None
        mul_742 = torch.ops.aten.mul.Tensor(sum_85, 0.0008680555555555555)
        mul_743 = torch.ops.aten.mul.Tensor(squeeze_34, squeeze_34)
        mul_744 = torch.ops.aten.mul.Tensor(mul_742, mul_743);  mul_742 = mul_743 = None
        unsqueeze_710 = torch.ops.aten.unsqueeze.default(mul_744, 0);  mul_744 = None
        unsqueeze_711 = torch.ops.aten.unsqueeze.default(unsqueeze_710, 2);  unsqueeze_710 = None
        unsqueeze_712 = torch.ops.aten.unsqueeze.default(unsqueeze_711, 3);  unsqueeze_711 = None
        mul_745 = torch.ops.aten.mul.Tensor(squeeze_34, primals_72);  primals_72 = None
        unsqueeze_713 = torch.ops.aten.unsqueeze.default(mul_745, 0);  mul_745 = None
        unsqueeze_714 = torch.ops.aten.unsqueeze.default(unsqueeze_713, 2);  unsqueeze_713 = None
        unsqueeze_715 = torch.ops.aten.unsqueeze.default(unsqueeze_714, 3);  unsqueeze_714 = None
        mul_746 = torch.ops.aten.mul.Tensor(sub_217, unsqueeze_712);  sub_217 = unsqueeze_712 = None
        sub_219 = torch.ops.aten.sub.Tensor(where_38, mul_746);  where_38 = mul_746 = None
        sub_220 = torch.ops.aten.sub.Tensor(sub_219, unsqueeze_709);  sub_219 = unsqueeze_709 = None
        mul_747 = torch.ops.aten.mul.Tensor(sub_220, unsqueeze_715);  sub_220 = unsqueeze_715 = None
        mul_748 = torch.ops.aten.mul.Tensor(sum_85, squeeze_34);  sum_85 = squeeze_34 = None
        convolution_backward_41 = torch.ops.aten.convolution_backward.default(mul_747, relu_9, primals_68, [0], [1, 1], [0, 0], [1, 1], False, [0, 0], 1, [True, True, False]);  mul_747 = primals_68 = None
        getitem_231 = convolution_backward_41[0]
        getitem_232 = convolution_backward_41[1];  convolution_backward_41 = None
        add_293 = torch.ops.aten.add.Tensor(getitem_222, getitem_231);  getitem_222 = getitem_231 = None
        le_39 = torch.ops.aten.le.Scalar(relu_9, 0);  relu_9 = None
        where_39 = torch.ops.aten.where.self(le_39, full_default, add_293);  le_39 = add_293 = None
        sum_86 = torch.ops.aten.sum.dim_IntList(where_39, [0, 2, 3])
        sub_221 = torch.ops.aten.sub.Tensor(convolution_10, unsqueeze_718);  convolution_10 = unsqueeze_718 = None
        mul_749 = torch.ops.aten.mul.Tensor(where_39, sub_221)
        sum_87 = torch.ops.aten.sum.dim_IntList(mul_749, [0, 2, 3]);  mul_749 = None
        mul_750 = torch.ops.aten.mul.Tensor(sum_86, 0.0008680555555555555)
        unsqueeze_719 = torch.ops.aten.unsqueeze.default(mul_750, 0);  mul_750 = None
        unsqueeze_720 = torch.ops.aten.unsqueeze.default(unsqueeze_719, 2);  unsqueeze_719 = None
        unsqueeze_721 = torch.ops.aten.unsqueeze.default(unsqueeze_720, 3);  unsqueeze_720 = None
        mul_751 = torch.ops.aten.mul.Tensor(sum_87, 0.0008680555555555555)
        mul_752 = torch.ops.aten.mul.Tensor(squeeze_31, squeeze_31)
        mul_753 = torch.ops.aten.mul.Tensor(mul_751, mul_752);  mul_751 = mul_752 = None
        unsqueeze_722 = torch.ops.aten.unsqueeze.default(mul_753, 0);  mul_753 = None
        unsqueeze_723 = torch.ops.aten.unsqueeze.default(unsqueeze_722, 2);  unsqueeze_722 = None
        unsqueeze_724 = torch.ops.aten.unsqueeze.default(unsqueeze_723, 3);  unsqueeze_723 = None
        mul_754 = torch.ops.aten.mul.Tensor(squeeze_31, primals_66);  primals_66 = None
        unsqueeze_725 = torch.ops.aten.unsqueeze.default(mul_754, 0);  mul_754 = None
        unsqueeze_726 = torch.ops.aten.unsqueeze.default(unsqueeze_725, 2);  unsqueeze_725 = None
        unsqueeze_727 = torch.ops.aten.unsqueeze.default(unsqueeze_726, 3);  unsqueeze_726 = None
        mul_755 = torch.ops.aten.mul.Tensor(sub_221, unsqueeze_724);  sub_221 = unsqueeze_724 = None
        sub_223 = torch.ops.aten.sub.Tensor(where_39, mul_755);  mul_755 = None
        sub_224 = torch.ops.aten.sub.Tensor(sub_223, unsqueeze_721);  sub_223 = unsqueeze_721 = None
        mul_756 = torch.ops.aten.mul.Tensor(sub_224, unsqueeze_727);  sub_224 = unsqueeze_727 = None
        mul_757 = torch.ops.aten.mul.Tensor(sum_87, squeeze_31);  sum_87 = squeeze_31 = None
        convolution_backward_42 = torch.ops.aten.convolution_backward.default(mul_756, relu_8, primals_62, [0], [1, 1], [0, 0], [1, 1], False, [0, 0], 1, [True, True, False]);  mul_756 = primals_62 = None
        getitem_234 = convolution_backward_42[0]
        getitem_235 = convolution_backward_42[1];  convolution_backward_42 = None
        le_40 = torch.ops.aten.le.Scalar(relu_8, 0);  relu_8 = None
        where_40 = torch.ops.aten.where.self(le_40, full_default, getitem_234);  le_40 = getitem_234 = None
        sum_88 = torch.ops.aten.sum.dim_IntList(where_40, [0, 2, 3])
        sub_225 = torch.ops.aten.sub.Tensor(convolution_9, unsqueeze_730);  convolution_9 = unsqueeze_730 = None
        mul_758 = torch.ops.aten.mul.Tensor(where_40, sub_225)
        sum_89 = torch.ops.aten.sum.dim_IntList(mul_758, [0, 2, 3]);  mul_758 = None
        mul_759 = torch.ops.aten.mul.Tensor(sum_88, 0.0008680555555555555)
        unsqueeze_731 = torch.ops.aten.unsqueeze.default(mul_759, 0);  mul_759 = None
        unsqueeze_732 = torch.ops.aten.unsqueeze.default(unsqueeze_731, 2);  unsqueeze_731 = None
        unsqueeze_733 = torch.ops.aten.unsqueeze.default(unsqueeze_732, 3);  unsqueeze_732 = None
        mul_760 = torch.ops.aten.mul.Tensor(sum_89, 0.0008680555555555555)
        mul_761 = torch.ops.aten.mul.Tensor(squeeze_28, squeeze_28)
        mul_762 = torch.ops.aten.mul.Tensor(mul_760, mul_761);  mul_760 = mul_761 = None
        unsqueeze_734 = torch.ops.aten.unsqueeze.default(mul_762, 0);  mul_762 = None
        unsqueeze_735 = torch.ops.aten.unsqueeze.default(unsqueeze_734, 2);  unsqueeze_734 = None
        unsqueeze_736 = torch.ops.aten.unsqueeze.default(unsqueeze_735, 3);  unsqueeze_735 = None
        mul_763 = torch.ops.aten.mul.Tensor(squeeze_28, primals_60);  primals_60 = None
        unsqueeze_737 = torch.ops.aten.unsqueeze.default(mul_763, 0);  mul_763 = None
        unsqueeze_738 = torch.ops.aten.unsqueeze.default(unsqueeze_737, 2);  unsqueeze_737 = None
        unsqueeze_739 = torch.ops.aten.unsqueeze.default(unsqueeze_738, 3);  unsqueeze_738 = None
        mul_764 = torch.ops.aten.mul.Tensor(sub_225, unsqueeze_736);  sub_225 = unsqueeze_736 = None
        sub_227 = torch.ops.aten.sub.Tensor(where_40, mul_764);  where_40 = mul_764 = None
        sub_228 = torch.ops.aten.sub.Tensor(sub_227, unsqueeze_733);  sub_227 = unsqueeze_733 = None
        mul_765 = torch.ops.aten.mul.Tensor(sub_228, unsqueeze_739);  sub_228 = unsqueeze_739 = None
        mul_766 = torch.ops.aten.mul.Tensor(sum_89, squeeze_28);  sum_89 = squeeze_28 = None
        convolution_backward_43 = torch.ops.aten.convolution_backward.default(mul_765, relu_7, primals_56, [0], [1, 1], [1, 1], [1, 1], False, [0, 0], 1, [True, True, False]);  mul_765 = primals_56 = None
        getitem_237 = convolution_backward_43[0]
        getitem_238 = convolution_backward_43[1];  convolution_backward_43 = None
        le_41 = torch.ops.aten.le.Scalar(relu_7, 0);  relu_7 = None
        where_41 = torch.ops.aten.where.self(le_41, full_default, getitem_237);  le_41 = getitem_237 = None
        sum_90 = torch.ops.aten.sum.dim_IntList(where_41, [0, 2, 3])
        sub_229 = torch.ops.aten.sub.Tensor(convolution_8, unsqueeze_742);  convolution_8 = unsqueeze_742 = None
        mul_767 = torch.ops.aten.mul.Tensor(where_41, sub_229)
        sum_91 = torch.ops.aten.sum.dim_IntList(mul_767, [0, 2, 3]);  mul_767 = None
        mul_768 = torch.ops.aten.mul.Tensor(sum_90, 0.0008680555555555555)
        unsqueeze_743 = torch.ops.aten.unsqueeze.default(mul_768, 0);  mul_768 = None
        unsqueeze_744 = torch.ops.aten.unsqueeze.default(unsqueeze_743, 2);  unsqueeze_743 = None
        unsqueeze_745 = torch.ops.aten.unsqueeze.default(unsqueeze_744, 3);  unsqueeze_744 = None
        mul_769 = torch.ops.aten.mul.Tensor(sum_91, 0.0008680555555555555)
        mul_770 = torch.ops.aten.mul.Tensor(squeeze_25, squeeze_25)
        mul_771 = torch.ops.aten.mul.Tensor(mul_769, mul_770);  mul_769 = mul_770 = None
        unsqueeze_746 = torch.ops.aten.unsqueeze.default(mul_771, 0);  mul_771 = None
        unsqueeze_747 = torch.ops.aten.unsqueeze.default(unsqueeze_746, 2);  unsqueeze_746 = None
        unsqueeze_748 = torch.ops.aten.unsqueeze.default(unsqueeze_747, 3);  unsqueeze_747 = None
        mul_772 = torch.ops.aten.mul.Tensor(squeeze_25, primals_54);  primals_54 = None
        unsqueeze_749 = torch.ops.aten.unsqueeze.default(mul_772, 0);  mul_772 = None
        unsqueeze_750 = torch.ops.aten.unsqueeze.default(unsqueeze_749, 2);  unsqueeze_749 = None
        unsqueeze_751 = torch.ops.aten.unsqueeze.default(unsqueeze_750, 3);  unsqueeze_750 = None
        mul_773 = torch.ops.aten.mul.Tensor(sub_229, unsqueeze_748);  sub_229 = unsqueeze_748 = None
        sub_231 = torch.ops.aten.sub.Tensor(where_41, mul_773);  where_41 = mul_773 = None
        sub_232 = torch.ops.aten.sub.Tensor(sub_231, unsqueeze_745);  sub_231 = unsqueeze_745 = None
        mul_774 = torch.ops.aten.mul.Tensor(sub_232, unsqueeze_751);  sub_232 = unsqueeze_751 = None
        mul_775 = torch.ops.aten.mul.Tensor(sum_91, squeeze_25);  sum_91 = squeeze_25 = None
        convolution_backward_44 = torch.ops.aten.convolution_backward.default(mul_774, relu_6, primals_50, [0], [1, 1], [0, 0], [1, 1], False, [0, 0], 1, [True, True, False]);  mul_774 = primals_50 = None
        getitem_240 = convolution_backward_44[0]
        getitem_241 = convolution_backward_44[1];  convolution_backward_44 = None
        add_294 = torch.ops.aten.add.Tensor(where_39, getitem_240);  where_39 = getitem_240 = None
        le_42 = torch.ops.aten.le.Scalar(relu_6, 0);  relu_6 = None
        where_42 = torch.ops.aten.where.self(le_42, full_default, add_294);  le_42 = add_294 = None
        sum_92 = torch.ops.aten.sum.dim_IntList(where_42, [0, 2, 3])
        sub_233 = torch.ops.aten.sub.Tensor(convolution_7, unsqueeze_754);  convolution_7 = unsqueeze_754 = None
        mul_776 = torch.ops.aten.mul.Tensor(where_42, sub_233)
        sum_93 = torch.ops.aten.sum.dim_IntList(mul_776, [0, 2, 3]);  mul_776 = None
        mul_777 = torch.ops.aten.mul.Tensor(sum_92, 0.0008680555555555555)
        unsqueeze_755 = torch.ops.aten.unsqueeze.default(mul_777, 0);  mul_777 = None
        unsqueeze_756 = torch.ops.aten.unsqueeze.default(unsqueeze_755, 2);  unsqueeze_755 = None
        unsqueeze_757 = torch.ops.aten.unsqueeze.default(unsqueeze_756, 3);  unsqueeze_756 = None
        mul_778 = torch.ops.aten.mul.Tensor(sum_93, 0.0008680555555555555)
        mul_779 = torch.ops.aten.mul.Tensor(squeeze_22, squeeze_22)
        mul_780 = torch.ops.aten.mul.Tensor(mul_778, mul_779);  mul_778 = mul_779 = None
        unsqueeze_758 = torch.ops.aten.unsqueeze.default(mul_780, 0);  mul_780 = None
        unsqueeze_759 = torch.ops.aten.unsqueeze.default(unsqueeze_758, 2);  unsqueeze_758 = None
        unsqueeze_760 = torch.ops.aten.unsqueeze.default(unsqueeze_759, 3);  unsqueeze_759 = None
        mul_781 = torch.ops.aten.mul.Tensor(squeeze_22, primals_48);  primals_48 = None
        unsqueeze_761 = torch.ops.aten.unsqueeze.default(mul_781, 0);  mul_781 = None
        unsqueeze_762 = torch.ops.aten.unsqueeze.default(unsqueeze_761, 2);  unsqueeze_761 = None
        unsqueeze_763 = torch.ops.aten.unsqueeze.default(unsqueeze_762, 3);  unsqueeze_762 = None
        mul_782 = torch.ops.aten.mul.Tensor(sub_233, unsqueeze_760);  sub_233 = unsqueeze_760 = None
        sub_235 = torch.ops.aten.sub.Tensor(where_42, mul_782);  mul_782 = None
        sub_236 = torch.ops.aten.sub.Tensor(sub_235, unsqueeze_757);  sub_235 = unsqueeze_757 = None
        mul_783 = torch.ops.aten.mul.Tensor(sub_236, unsqueeze_763);  sub_236 = unsqueeze_763 = None
        mul_784 = torch.ops.aten.mul.Tensor(sum_93, squeeze_22);  sum_93 = squeeze_22 = None
        convolution_backward_45 = torch.ops.aten.convolution_backward.default(mul_783, relu_5, primals_44, [0], [1, 1], [0, 0], [1, 1], False, [0, 0], 1, [True, True, False]);  mul_783 = primals_44 = None
        getitem_243 = convolution_backward_45[0]
        getitem_244 = convolution_backward_45[1];  convolution_backward_45 = None
        le_43 = torch.ops.aten.le.Scalar(relu_5, 0);  relu_5 = None
        where_43 = torch.ops.aten.where.self(le_43, full_default, getitem_243);  le_43 = getitem_243 = None
        sum_94 = torch.ops.aten.sum.dim_IntList(where_43, [0, 2, 3])
        sub_237 = torch.ops.aten.sub.Tensor(convolution_6, unsqueeze_766);  convolution_6 = unsqueeze_766 = None
        mul_785 = torch.ops.aten.mul.Tensor(where_43, sub_237)
        sum_95 = torch.ops.aten.sum.dim_IntList(mul_785, [0, 2, 3]);  mul_785 = None
        mul_786 = torch.ops.aten.mul.Tensor(sum_94, 0.0008680555555555555)
        unsqueeze_767 = torch.ops.aten.unsqueeze.default(mul_786, 0);  mul_786 = None
        unsqueeze_768 = torch.ops.aten.unsqueeze.default(unsqueeze_767, 2);  unsqueeze_767 = None
        unsqueeze_769 = torch.ops.aten.unsqueeze.default(unsqueeze_768, 3);  unsqueeze_768 = None
        mul_787 = torch.ops.aten.mul.Tensor(sum_95, 0.0008680555555555555)
        mul_788 = torch.ops.aten.mul.Tensor(squeeze_19, squeeze_19)
        mul_789 = torch.ops.aten.mul.Tensor(mul_787, mul_788);  mul_787 = mul_788 = None
        unsqueeze_770 = torch.ops.aten.unsqueeze.default(mul_789, 0);  mul_789 = None
        unsqueeze_771 = torch.ops.aten.unsqueeze.default(unsqueeze_770, 2);  unsqueeze_770 = None
        unsqueeze_772 = torch.ops.aten.unsqueeze.default(unsqueeze_771, 3);  unsqueeze_771 = None
        mul_790 = torch.ops.aten.mul.Tensor(squeeze_19, primals_42);  primals_42 = None
        unsqueeze_773 = torch.ops.aten.unsqueeze.default(mul_790, 0);  mul_790 = None
        unsqueeze_774 = torch.ops.aten.unsqueeze.default(unsqueeze_773, 2);  unsqueeze_773 = None
        unsqueeze_775 = torch.ops.aten.unsqueeze.default(unsqueeze_774, 3);  unsqueeze_774 = None
        mul_791 = torch.ops.aten.mul.Tensor(sub_237, unsqueeze_772);  sub_237 = unsqueeze_772 = None
        sub_239 = torch.ops.aten.sub.Tensor(where_43, mul_791);  where_43 = mul_791 = None
        sub_240 = torch.ops.aten.sub.Tensor(sub_239, unsqueeze_769);  sub_239 = unsqueeze_769 = None
        mul_792 = torch.ops.aten.mul.Tensor(sub_240, unsqueeze_775);  sub_240 = unsqueeze_775 = None
        mul_793 = torch.ops.aten.mul.Tensor(sum_95, squeeze_19);  sum_95 = squeeze_19 = None
        convolution_backward_46 = torch.ops.aten.convolution_backward.default(mul_792, relu_4, primals_38, [0], [1, 1], [1, 1], [1, 1], False, [0, 0], 1, [True, True, False]);  mul_792 = primals_38 = None
        getitem_246 = convolution_backward_46[0]
        getitem_247 = convolution_backward_46[1];  convolution_backward_46 = None
        le_44 = torch.ops.aten.le.Scalar(relu_4, 0);  relu_4 = None
        where_44 = torch.ops.aten.where.self(le_44, full_default, getitem_246);  le_44 = getitem_246 = None
        sum_96 = torch.ops.aten.sum.dim_IntList(where_44, [0, 2, 3])
        sub_241 = torch.ops.aten.sub.Tensor(convolution_5, unsqueeze_778);  convolution_5 = unsqueeze_778 = None
        mul_794 = torch.ops.aten.mul.Tensor(where_44, sub_241)
        sum_97 = torch.ops.aten.sum.dim_IntList(mul_794, [0, 2, 3]);  mul_794 = None
        mul_795 = torch.ops.aten.mul.Tensor(sum_96, 0.0008680555555555555)
        unsqueeze_779 = torch.ops.aten.unsqueeze.default(mul_795, 0);  mul_795 = None
        unsqueeze_780 = torch.ops.aten.unsqueeze.default(unsqueeze_779, 2);  unsqueeze_779 = None
        unsqueeze_781 = torch.ops.aten.unsqueeze.default(unsqueeze_780, 3);  unsqueeze_780 = None
        mul_796 = torch.ops.aten.mul.Tensor(sum_97, 0.0008680555555555555)
        mul_797 = torch.ops.aten.mul.Tensor(squeeze_16, squeeze_16)
        mul_798 = torch.ops.aten.mul.Tensor(mul_796, mul_797);  mul_796 = mul_797 = None
        unsqueeze_782 = torch.ops.aten.unsqueeze.default(mul_798, 0);  mul_798 = None
        unsqueeze_783 = torch.ops.aten.unsqueeze.default(unsqueeze_782, 2);  unsqueeze_782 = None
        unsqueeze_784 = torch.ops.aten.unsqueeze.default(unsqueeze_783, 3);  unsqueeze_783 = None
        mul_799 = torch.ops.aten.mul.Tensor(squeeze_16, primals_36);  primals_36 = None
        unsqueeze_785 = torch.ops.aten.unsqueeze.default(mul_799, 0);  mul_799 = None
        unsqueeze_786 = torch.ops.aten.unsqueeze.default(unsqueeze_785, 2);  unsqueeze_785 = None
        unsqueeze_787 = torch.ops.aten.unsqueeze.default(unsqueeze_786, 3);  unsqueeze_786 = None
        mul_800 = torch.ops.aten.mul.Tensor(sub_241, unsqueeze_784);  sub_241 = unsqueeze_784 = None
        sub_243 = torch.ops.aten.sub.Tensor(where_44, mul_800);  where_44 = mul_800 = None
        sub_244 = torch.ops.aten.sub.Tensor(sub_243, unsqueeze_781);  sub_243 = unsqueeze_781 = None
        mul_801 = torch.ops.aten.mul.Tensor(sub_244, unsqueeze_787);  sub_244 = unsqueeze_787 = None
        mul_802 = torch.ops.aten.mul.Tensor(sum_97, squeeze_16);  sum_97 = squeeze_16 = None
        convolution_backward_47 = torch.ops.aten.convolution_backward.default(mul_801, relu_3, primals_32, [0], [1, 1], [0, 0], [1, 1], False, [0, 0], 1, [True, True, False]);  mul_801 = primals_32 = None
        getitem_249 = convolution_backward_47[0]
        getitem_250 = convolution_backward_47[1];  convolution_backward_47 = None
        add_295 = torch.ops.aten.add.Tensor(where_42, getitem_249);  where_42 = getitem_249 = None
        le_45 = torch.ops.aten.le.Scalar(relu_3, 0);  relu_3 = None
        where_45 = torch.ops.aten.where.self(le_45, full_default, add_295);  le_45 = add_295 = None
        sum_98 = torch.ops.aten.sum.dim_IntList(where_45, [0, 2, 3])
        sub_245 = torch.ops.aten.sub.Tensor(convolution_4, unsqueeze_790);  convolution_4 = unsqueeze_790 = None
        mul_803 = torch.ops.aten.mul.Tensor(where_45, sub_245)
        sum_99 = torch.ops.aten.sum.dim_IntList(mul_803, [0, 2, 3]);  mul_803 = None
        mul_804 = torch.ops.aten.mul.Tensor(sum_98, 0.0008680555555555555)
        unsqueeze_791 = torch.ops.aten.unsqueeze.default(mul_804, 0);  mul_804 = None
        unsqueeze_792 = torch.ops.aten.unsqueeze.default(unsqueeze_791, 2);  unsqueeze_791 = None
        unsqueeze_793 = torch.ops.aten.unsqueeze.default(unsqueeze_792, 3);  unsqueeze_792 = None
        mul_805 = torch.ops.aten.mul.Tensor(sum_99, 0.0008680555555555555)
        mul_806 = torch.ops.aten.mul.Tensor(squeeze_13, squeeze_13)
        mul_807 = torch.ops.aten.mul.Tensor(mul_805, mul_806);  mul_805 = mul_806 = None
        unsqueeze_794 = torch.ops.aten.unsqueeze.default(mul_807, 0);  mul_807 = None
        unsqueeze_795 = torch.ops.aten.unsqueeze.default(unsqueeze_794, 2);  unsqueeze_794 = None
        unsqueeze_796 = torch.ops.aten.unsqueeze.default(unsqueeze_795, 3);  unsqueeze_795 = None
        mul_808 = torch.ops.aten.mul.Tensor(squeeze_13, primals_30);  primals_30 = None
        unsqueeze_797 = torch.ops.aten.unsqueeze.default(mul_808, 0);  mul_808 = None
        unsqueeze_798 = torch.ops.aten.unsqueeze.default(unsqueeze_797, 2);  unsqueeze_797 = None
        unsqueeze_799 = torch.ops.aten.unsqueeze.default(unsqueeze_798, 3);  unsqueeze_798 = None
        mul_809 = torch.ops.aten.mul.Tensor(sub_245, unsqueeze_796);  sub_245 = unsqueeze_796 = None
        sub_247 = torch.ops.aten.sub.Tensor(where_45, mul_809);  mul_809 = None
        sub_248 = torch.ops.aten.sub.Tensor(sub_247, unsqueeze_793);  sub_247 = unsqueeze_793 = None
        mul_810 = torch.ops.aten.mul.Tensor(sub_248, unsqueeze_799);  sub_248 = unsqueeze_799 = None
        mul_811 = torch.ops.aten.mul.Tensor(sum_99, squeeze_13);  sum_99 = squeeze_13 = None
        convolution_backward_48 = torch.ops.aten.convolution_backward.default(mul_810, getitem_2, primals_26, [0], [1, 1], [0, 0], [1, 1], False, [0, 0], 1, [True, True, False]);  mul_810 = primals_26 = None
        getitem_252 = convolution_backward_48[0]
        getitem_253 = convolution_backward_48[1];  convolution_backward_48 = None
        sum_100 = torch.ops.aten.sum.dim_IntList(where_45, [0, 2, 3])
        sub_249 = torch.ops.aten.sub.Tensor(convolution_3, unsqueeze_802);  convolution_3 = unsqueeze_802 = None
        mul_812 = torch.ops.aten.mul.Tensor(where_45, sub_249)
        sum_101 = torch.ops.aten.sum.dim_IntList(mul_812, [0, 2, 3]);  mul_812 = None
        mul_813 = torch.ops.aten.mul.Tensor(sum_100, 0.0008680555555555555)
        unsqueeze_803 = torch.ops.aten.unsqueeze.default(mul_813, 0);  mul_813 = None
        unsqueeze_804 = torch.ops.aten.unsqueeze.default(unsqueeze_803, 2);  unsqueeze_803 = None
        unsqueeze_805 = torch.ops.aten.unsqueeze.default(unsqueeze_804, 3);  unsqueeze_804 = None
        mul_814 = torch.ops.aten.mul.Tensor(sum_101, 0.0008680555555555555)
        mul_815 = torch.ops.aten.mul.Tensor(squeeze_10, squeeze_10)
        mul_816 = torch.ops.aten.mul.Tensor(mul_814, mul_815);  mul_814 = mul_815 = None
        unsqueeze_806 = torch.ops.aten.unsqueeze.default(mul_816, 0);  mul_816 = None
        unsqueeze_807 = torch.ops.aten.unsqueeze.default(unsqueeze_806, 2);  unsqueeze_806 = None
        unsqueeze_808 = torch.ops.aten.unsqueeze.default(unsqueeze_807, 3);  unsqueeze_807 = None
        mul_817 = torch.ops.aten.mul.Tensor(squeeze_10, primals_24);  primals_24 = None
        unsqueeze_809 = torch.ops.aten.unsqueeze.default(mul_817, 0);  mul_817 = None
        unsqueeze_810 = torch.ops.aten.unsqueeze.default(unsqueeze_809, 2);  unsqueeze_809 = None
        unsqueeze_811 = torch.ops.aten.unsqueeze.default(unsqueeze_810, 3);  unsqueeze_810 = None
        mul_818 = torch.ops.aten.mul.Tensor(sub_249, unsqueeze_808);  sub_249 = unsqueeze_808 = None
        sub_251 = torch.ops.aten.sub.Tensor(where_45, mul_818);  where_45 = mul_818 = None
        sub_252 = torch.ops.aten.sub.Tensor(sub_251, unsqueeze_805);  sub_251 = unsqueeze_805 = None
        mul_819 = torch.ops.aten.mul.Tensor(sub_252, unsqueeze_811);  sub_252 = unsqueeze_811 = None
        mul_820 = torch.ops.aten.mul.Tensor(sum_101, squeeze_10);  sum_101 = squeeze_10 = None
        convolution_backward_49 = torch.ops.aten.convolution_backward.default(mul_819, relu_2, primals_20, [0], [1, 1], [0, 0], [1, 1], False, [0, 0], 1, [True, True, False]);  mul_819 = primals_20 = None
        getitem_255 = convolution_backward_49[0]
        getitem_256 = convolution_backward_49[1];  convolution_backward_49 = None
        le_46 = torch.ops.aten.le.Scalar(relu_2, 0);  relu_2 = None
        where_46 = torch.ops.aten.where.self(le_46, full_default, getitem_255);  le_46 = getitem_255 = None
        sum_102 = torch.ops.aten.sum.dim_IntList(where_46, [0, 2, 3])
        sub_253 = torch.ops.aten.sub.Tensor(convolution_2, unsqueeze_814);  convolution_2 = unsqueeze_814 = None
        mul_821 = torch.ops.aten.mul.Tensor(where_46, sub_253)
        sum_103 = torch.ops.aten.sum.dim_IntList(mul_821, [0, 2, 3]);  mul_821 = None
        mul_822 = torch.ops.aten.mul.Tensor(sum_102, 0.0008680555555555555)
        unsqueeze_815 = torch.ops.aten.unsqueeze.default(mul_822, 0);  mul_822 = None
        unsqueeze_816 = torch.ops.aten.unsqueeze.default(unsqueeze_815, 2);  unsqueeze_815 = None
        unsqueeze_817 = torch.ops.aten.unsqueeze.default(unsqueeze_816, 3);  unsqueeze_816 = None
        mul_823 = torch.ops.aten.mul.Tensor(sum_103, 0.0008680555555555555)
        mul_824 = torch.ops.aten.mul.Tensor(squeeze_7, squeeze_7)
        mul_825 = torch.ops.aten.mul.Tensor(mul_823, mul_824);  mul_823 = mul_824 = None
        unsqueeze_818 = torch.ops.aten.unsqueeze.default(mul_825, 0);  mul_825 = None
        unsqueeze_819 = torch.ops.aten.unsqueeze.default(unsqueeze_818, 2);  unsqueeze_818 = None
        unsqueeze_820 = torch.ops.aten.unsqueeze.default(unsqueeze_819, 3);  unsqueeze_819 = None
        mul_826 = torch.ops.aten.mul.Tensor(squeeze_7, primals_18);  primals_18 = None
        unsqueeze_821 = torch.ops.aten.unsqueeze.default(mul_826, 0);  mul_826 = None
        unsqueeze_822 = torch.ops.aten.unsqueeze.default(unsqueeze_821, 2);  unsqueeze_821 = None
        unsqueeze_823 = torch.ops.aten.unsqueeze.default(unsqueeze_822, 3);  unsqueeze_822 = None
        mul_827 = torch.ops.aten.mul.Tensor(sub_253, unsqueeze_820);  sub_253 = unsqueeze_820 = None
        sub_255 = torch.ops.aten.sub.Tensor(where_46, mul_827);  where_46 = mul_827 = None
        sub_256 = torch.ops.aten.sub.Tensor(sub_255, unsqueeze_817);  sub_255 = unsqueeze_817 = None
        mul_828 = torch.ops.aten.mul.Tensor(sub_256, unsqueeze_823);  sub_256 = unsqueeze_823 = None
        mul_829 = torch.ops.aten.mul.Tensor(sum_103, squeeze_7);  sum_103 = squeeze_7 = None
        convolution_backward_50 = torch.ops.aten.convolution_backward.default(mul_828, relu_1, primals_14, [0], [1, 1], [1, 1], [1, 1], False, [0, 0], 1, [True, True, False]);  mul_828 = primals_14 = None
        getitem_258 = convolution_backward_50[0]
        getitem_259 = convolution_backward_50[1];  convolution_backward_50 = None
        le_47 = torch.ops.aten.le.Scalar(relu_1, 0);  relu_1 = None
        where_47 = torch.ops.aten.where.self(le_47, full_default, getitem_258);  le_47 = getitem_258 = None
        sum_104 = torch.ops.aten.sum.dim_IntList(where_47, [0, 2, 3])
        sub_257 = torch.ops.aten.sub.Tensor(convolution_1, unsqueeze_826);  convolution_1 = unsqueeze_826 = None
        mul_830 = torch.ops.aten.mul.Tensor(where_47, sub_257)
        sum_105 = torch.ops.aten.sum.dim_IntList(mul_830, [0, 2, 3]);  mul_830 = None
        mul_831 = torch.ops.aten.mul.Tensor(sum_104, 0.0008680555555555555)
        unsqueeze_827 = torch.ops.aten.unsqueeze.default(mul_831, 0);  mul_831 = None
        unsqueeze_828 = torch.ops.aten.unsqueeze.default(unsqueeze_827, 2);  unsqueeze_827 = None
        unsqueeze_829 = torch.ops.aten.unsqueeze.default(unsqueeze_828, 3);  unsqueeze_828 = None
        mul_832 = torch.ops.aten.mul.Tensor(sum_105, 0.0008680555555555555)
        mul_833 = torch.ops.aten.mul.Tensor(squeeze_4, squeeze_4)
        mul_834 = torch.ops.aten.mul.Tensor(mul_832, mul_833);  mul_832 = mul_833 = None
        unsqueeze_830 = torch.ops.aten.unsqueeze.default(mul_834, 0);  mul_834 = None
        unsqueeze_831 = torch.ops.aten.unsqueeze.default(unsqueeze_830, 2);  unsqueeze_830 = None
        unsqueeze_832 = torch.ops.aten.unsqueeze.default(unsqueeze_831, 3);  unsqueeze_831 = None
        mul_835 = torch.ops.aten.mul.Tensor(squeeze_4, primals_12);  primals_12 = None
        unsqueeze_833 = torch.ops.aten.unsqueeze.default(mul_835, 0);  mul_835 = None
        unsqueeze_834 = torch.ops.aten.unsqueeze.default(unsqueeze_833, 2);  unsqueeze_833 = None
        unsqueeze_835 = torch.ops.aten.unsqueeze.default(unsqueeze_834, 3);  unsqueeze_834 = None
        mul_836 = torch.ops.aten.mul.Tensor(sub_257, unsqueeze_832);  sub_257 = unsqueeze_832 = None
        sub_259 = torch.ops.aten.sub.Tensor(where_47, mul_836);  where_47 = mul_836 = None
        sub_260 = torch.ops.aten.sub.Tensor(sub_259, unsqueeze_829);  sub_259 = unsqueeze_829 = None
        mul_837 = torch.ops.aten.mul.Tensor(sub_260, unsqueeze_835);  sub_260 = unsqueeze_835 = None
        mul_838 = torch.ops.aten.mul.Tensor(sum_105, squeeze_4);  sum_105 = squeeze_4 = None
        convolution_backward_51 = torch.ops.aten.convolution_backward.default(mul_837, getitem_2, primals_8, [0], [1, 1], [0, 0], [1, 1], False, [0, 0], 1, [True, True, False]);  mul_837 = getitem_2 = primals_8 = None
        getitem_261 = convolution_backward_51[0]
        getitem_262 = convolution_backward_51[1];  convolution_backward_51 = None
        add_296 = torch.ops.aten.add.Tensor(getitem_252, getitem_261);  getitem_252 = getitem_261 = None
        full_default_48 = torch.ops.aten.full.default([128, 2304], 0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        view_3 = torch.ops.aten.view.default(add_296, [128, 576]);  add_296 = None
        _low_memory_max_pool_offsets_to_indices = torch.ops.prims._low_memory_max_pool_offsets_to_indices.default(getitem_3, [3, 3], [48, 48], [2, 2], [1, 1], [1, 1]);  getitem_3 = None
        view_4 = torch.ops.aten.view.default(_low_memory_max_pool_offsets_to_indices, [128, 576]);  _low_memory_max_pool_offsets_to_indices = None
        scatter_add = torch.ops.aten.scatter_add.default(full_default_48, 1, view_4, view_3);  full_default_48 = view_4 = view_3 = None
        view_5 = torch.ops.aten.view.default(scatter_add, [2, 64, 48, 48]);  scatter_add = None
        sub = torch.ops.aten.sub.Tensor(convolution, getitem_1)
        mul = torch.ops.aten.mul.Tensor(sub, rsqrt);  sub = None
        unsqueeze = torch.ops.aten.unsqueeze.default(primals_6, -1)
        unsqueeze_1 = torch.ops.aten.unsqueeze.default(unsqueeze, -1);  unsqueeze = None
        mul_6 = torch.ops.aten.mul.Tensor(mul, unsqueeze_1);  mul = unsqueeze_1 = None
        unsqueeze_2 = torch.ops.aten.unsqueeze.default(primals_7, -1);  primals_7 = None
        unsqueeze_3 = torch.ops.aten.unsqueeze.default(unsqueeze_2, -1);  unsqueeze_2 = None
        add_4 = torch.ops.aten.add.Tensor(mul_6, unsqueeze_3);  mul_6 = unsqueeze_3 = None
        relu = torch.ops.aten.relu.default(add_4);  add_4 = None
        le_48 = torch.ops.aten.le.Scalar(relu, 0);  relu = None
        where_48 = torch.ops.aten.where.self(le_48, full_default, view_5);  le_48 = full_default = view_5 = None
        squeeze = torch.ops.aten.squeeze.dims(getitem_1, [0, 2, 3]);  getitem_1 = None
        unsqueeze_836 = torch.ops.aten.unsqueeze.default(squeeze, 0);  squeeze = None
        unsqueeze_837 = torch.ops.aten.unsqueeze.default(unsqueeze_836, 2);  unsqueeze_836 = None
        unsqueeze_838 = torch.ops.aten.unsqueeze.default(unsqueeze_837, 3);  unsqueeze_837 = None
        sum_106 = torch.ops.aten.sum.dim_IntList(where_48, [0, 2, 3])
        sub_261 = torch.ops.aten.sub.Tensor(convolution, unsqueeze_838);  convolution = unsqueeze_838 = None
        mul_839 = torch.ops.aten.mul.Tensor(where_48, sub_261)
        sum_107 = torch.ops.aten.sum.dim_IntList(mul_839, [0, 2, 3]);  mul_839 = None
        mul_840 = torch.ops.aten.mul.Tensor(sum_106, 0.00021701388888888888)
        unsqueeze_839 = torch.ops.aten.unsqueeze.default(mul_840, 0);  mul_840 = None
        unsqueeze_840 = torch.ops.aten.unsqueeze.default(unsqueeze_839, 2);  unsqueeze_839 = None
        unsqueeze_841 = torch.ops.aten.unsqueeze.default(unsqueeze_840, 3);  unsqueeze_840 = None
        mul_841 = torch.ops.aten.mul.Tensor(sum_107, 0.00021701388888888888)
        squeeze_1 = torch.ops.aten.squeeze.dims(rsqrt, [0, 2, 3]);  rsqrt = None
        mul_842 = torch.ops.aten.mul.Tensor(squeeze_1, squeeze_1)
        mul_843 = torch.ops.aten.mul.Tensor(mul_841, mul_842);  mul_841 = mul_842 = None
        unsqueeze_842 = torch.ops.aten.unsqueeze.default(mul_843, 0);  mul_843 = None
        unsqueeze_843 = torch.ops.aten.unsqueeze.default(unsqueeze_842, 2);  unsqueeze_842 = None
        unsqueeze_844 = torch.ops.aten.unsqueeze.default(unsqueeze_843, 3);  unsqueeze_843 = None
        mul_844 = torch.ops.aten.mul.Tensor(squeeze_1, primals_6);  primals_6 = None
        unsqueeze_845 = torch.ops.aten.unsqueeze.default(mul_844, 0);  mul_844 = None
        unsqueeze_846 = torch.ops.aten.unsqueeze.default(unsqueeze_845, 2);  unsqueeze_845 = None
        unsqueeze_847 = torch.ops.aten.unsqueeze.default(unsqueeze_846, 3);  unsqueeze_846 = None
        mul_845 = torch.ops.aten.mul.Tensor(sub_261, unsqueeze_844);  sub_261 = unsqueeze_844 = None
        sub_263 = torch.ops.aten.sub.Tensor(where_48, mul_845);  where_48 = mul_845 = None
        sub_264 = torch.ops.aten.sub.Tensor(sub_263, unsqueeze_841);  sub_263 = unsqueeze_841 = None
        mul_846 = torch.ops.aten.mul.Tensor(sub_264, unsqueeze_847);  sub_264 = unsqueeze_847 = None
        mul_847 = torch.ops.aten.mul.Tensor(sum_107, squeeze_1);  sum_107 = squeeze_1 = None
        convolution_backward_52 = torch.ops.aten.convolution_backward.default(mul_846, primals_2, primals_1, [0], [2, 2], [3, 3], [1, 1], False, [0, 0], 1, [False, True, False]);  mul_846 = primals_2 = primals_1 = None
        getitem_265 = convolution_backward_52[1];  convolution_backward_52 = None
        return (getitem_265, None, None, None, None, mul_847, sum_106, getitem_262, None, None, None, mul_838, sum_104, getitem_259, None, None, None, mul_829, sum_102, getitem_256, None, None, None, mul_820, sum_100, getitem_253, None, None, None, mul_811, sum_98, getitem_250, None, None, None, mul_802, sum_96, getitem_247, None, None, None, mul_793, sum_94, getitem_244, None, None, None, mul_784, sum_92, getitem_241, None, None, None, mul_775, sum_90, getitem_238, None, None, None, mul_766, sum_88, getitem_235, None, None, None, mul_757, sum_86, getitem_232, None, None, None, mul_748, sum_84, getitem_229, None, None, None, mul_739, sum_82, getitem_226, None, None, None, mul_730, sum_80, getitem_223, None, None, None, mul_721, sum_78, getitem_220, None, None, None, mul_712, sum_76, getitem_217, None, None, None, mul_703, sum_74, getitem_214, None, None, None, mul_694, sum_72, getitem_211, None, None, None, mul_685, sum_70, getitem_208, None, None, None, mul_676, sum_68, getitem_205, None, None, None, mul_667, sum_66, getitem_202, None, None, None, mul_658, sum_64, getitem_199, None, None, None, mul_649, sum_62, getitem_196, None, None, None, mul_640, sum_60, getitem_193, None, None, None, mul_631, sum_58, getitem_190, None, None, None, mul_622, sum_56, getitem_187, None, None, None, mul_613, sum_54, getitem_184, None, None, None, mul_604, sum_52, getitem_181, None, None, None, mul_595, sum_50, getitem_178, None, None, None, mul_586, sum_48, getitem_175, None, None, None, mul_577, sum_46, getitem_172, None, None, None, mul_568, sum_44, getitem_169, None, None, None, mul_559, sum_42, getitem_166, None, None, None, mul_550, sum_40, getitem_163, None, None, None, mul_541, sum_38, getitem_160, None, None, None, mul_532, sum_36, getitem_157, None, None, None, mul_523, sum_34, getitem_154, None, None, None, mul_514, sum_32, getitem_151, None, None, None, mul_505, sum_30, getitem_148, None, None, None, mul_496, sum_28, getitem_145, None, None, None, mul_487, sum_26, getitem_142, None, None, None, mul_478, sum_24, getitem_139, None, None, None, mul_469, sum_22, getitem_136, None, None, None, mul_460, sum_20, getitem_133, None, None, None, mul_451, sum_18, getitem_130, None, None, None, mul_442, sum_16, getitem_127, None, None, None, mul_433, sum_14, getitem_124, None, None, None, mul_424, sum_12, getitem_121, None, None, None, mul_415, sum_10, getitem_118, None, None, None, mul_406, sum_8, getitem_115, None, None, None, mul_397, sum_6, getitem_112, None, None, None, mul_388, sum_4, getitem_109, None, None, None, mul_379, sum_2, mm_1, view_1)

def load_args(reader):
    buf0 = reader.storage(None, 37632)
    reader.tensor(buf0, (64, 3, 7, 7), is_leaf=True)  # primals_1
    buf1 = reader.storage(None, 221184)
    reader.tensor(buf1, (2, 3, 96, 96), is_leaf=True)  # primals_2
    buf2 = reader.storage(None, 256)
    reader.tensor(buf2, (64,), is_leaf=True)  # primals_6
    buf3 = reader.storage(None, 256)
    reader.tensor(buf3, (64,), is_leaf=True)  # primals_7
    buf4 = reader.storage(None, 16384)
    reader.tensor(buf4, (64, 64, 1, 1), is_leaf=True)  # primals_8
    buf5 = reader.storage(None, 256)
    reader.tensor(buf5, (64,), is_leaf=True)  # primals_12
    buf6 = reader.storage(None, 147456)
    reader.tensor(buf6, (64, 64, 3, 3), is_leaf=True)  # primals_14
    buf7 = reader.storage(None, 256)
    reader.tensor(buf7, (64,), is_leaf=True)  # primals_18
    buf8 = reader.storage(None, 65536)
    reader.tensor(buf8, (256, 64, 1, 1), is_leaf=True)  # primals_20
    buf9 = reader.storage(None, 1024)
    reader.tensor(buf9, (256,), is_leaf=True)  # primals_24
    buf10 = reader.storage(None, 65536)
    reader.tensor(buf10, (256, 64, 1, 1), is_leaf=True)  # primals_26
    buf11 = reader.storage(None, 1024)
    reader.tensor(buf11, (256,), is_leaf=True)  # primals_30
    buf12 = reader.storage(None, 65536)
    reader.tensor(buf12, (64, 256, 1, 1), is_leaf=True)  # primals_32
    buf13 = reader.storage(None, 256)
    reader.tensor(buf13, (64,), is_leaf=True)  # primals_36
    buf14 = reader.storage(None, 147456)
    reader.tensor(buf14, (64, 64, 3, 3), is_leaf=True)  # primals_38
    buf15 = reader.storage(None, 256)
    reader.tensor(buf15, (64,), is_leaf=True)  # primals_42
    buf16 = reader.storage(None, 65536)
    reader.tensor(buf16, (256, 64, 1, 1), is_leaf=True)  # primals_44
    buf17 = reader.storage(None, 1024)
    reader.tensor(buf17, (256,), is_leaf=True)  # primals_48
    buf18 = reader.storage(None, 65536)
    reader.tensor(buf18, (64, 256, 1, 1), is_leaf=True)  # primals_50
    buf19 = reader.storage(None, 256)
    reader.tensor(buf19, (64,), is_leaf=True)  # primals_54
    buf20 = reader.storage(None, 147456)
    reader.tensor(buf20, (64, 64, 3, 3), is_leaf=True)  # primals_56
    buf21 = reader.storage(None, 256)
    reader.tensor(buf21, (64,), is_leaf=True)  # primals_60
    buf22 = reader.storage(None, 65536)
    reader.tensor(buf22, (256, 64, 1, 1), is_leaf=True)  # primals_62
    buf23 = reader.storage(None, 1024)
    reader.tensor(buf23, (256,), is_leaf=True)  # primals_66
    buf24 = reader.storage(None, 131072)
    reader.tensor(buf24, (128, 256, 1, 1), is_leaf=True)  # primals_68
    buf25 = reader.storage(None, 512)
    reader.tensor(buf25, (128,), is_leaf=True)  # primals_72
    buf26 = reader.storage(None, 589824)
    reader.tensor(buf26, (128, 128, 3, 3), is_leaf=True)  # primals_74
    buf27 = reader.storage(None, 512)
    reader.tensor(buf27, (128,), is_leaf=True)  # primals_78
    buf28 = reader.storage(None, 262144)
    reader.tensor(buf28, (512, 128, 1, 1), is_leaf=True)  # primals_80
    buf29 = reader.storage(None, 2048)
    reader.tensor(buf29, (512,), is_leaf=True)  # primals_84
    buf30 = reader.storage(None, 524288)
    reader.tensor(buf30, (512, 256, 1, 1), is_leaf=True)  # primals_86
    buf31 = reader.storage(None, 2048)
    reader.tensor(buf31, (512,), is_leaf=True)  # primals_90
    buf32 = reader.storage(None, 262144)
    reader.tensor(buf32, (128, 512, 1, 1), is_leaf=True)  # primals_92
    buf33 = reader.storage(None, 512)
    reader.tensor(buf33, (128,), is_leaf=True)  # primals_96
    buf34 = reader.storage(None, 589824)
    reader.tensor(buf34, (128, 128, 3, 3), is_leaf=True)  # primals_98
    buf35 = reader.storage(None, 512)
    reader.tensor(buf35, (128,), is_leaf=True)  # primals_102
    buf36 = reader.storage(None, 262144)
    reader.tensor(buf36, (512, 128, 1, 1), is_leaf=True)  # primals_104
    buf37 = reader.storage(None, 2048)
    reader.tensor(buf37, (512,), is_leaf=True)  # primals_108
    buf38 = reader.storage(None, 262144)
    reader.tensor(buf38, (128, 512, 1, 1), is_leaf=True)  # primals_110
    buf39 = reader.storage(None, 512)
    reader.tensor(buf39, (128,), is_leaf=True)  # primals_114
    buf40 = reader.storage(None, 589824)
    reader.tensor(buf40, (128, 128, 3, 3), is_leaf=True)  # primals_116
    buf41 = reader.storage(None, 512)
    reader.tensor(buf41, (128,), is_leaf=True)  # primals_120
    buf42 = reader.storage(None, 262144)
    reader.tensor(buf42, (512, 128, 1, 1), is_leaf=True)  # primals_122
    buf43 = reader.storage(None, 2048)
    reader.tensor(buf43, (512,), is_leaf=True)  # primals_126
    buf44 = reader.storage(None, 262144)
    reader.tensor(buf44, (128, 512, 1, 1), is_leaf=True)  # primals_128
    buf45 = reader.storage(None, 512)
    reader.tensor(buf45, (128,), is_leaf=True)  # primals_132
    buf46 = reader.storage(None, 589824)
    reader.tensor(buf46, (128, 128, 3, 3), is_leaf=True)  # primals_134
    buf47 = reader.storage(None, 512)
    reader.tensor(buf47, (128,), is_leaf=True)  # primals_138
    buf48 = reader.storage(None, 262144)
    reader.tensor(buf48, (512, 128, 1, 1), is_leaf=True)  # primals_140
    buf49 = reader.storage(None, 2048)
    reader.tensor(buf49, (512,), is_leaf=True)  # primals_144
    buf50 = reader.storage(None, 524288)
    reader.tensor(buf50, (256, 512, 1, 1), is_leaf=True)  # primals_146
    buf51 = reader.storage(None, 1024)
    reader.tensor(buf51, (256,), is_leaf=True)  # primals_150
    buf52 = reader.storage(None, 2359296)
    reader.tensor(buf52, (256, 256, 3, 3), is_leaf=True)  # primals_152
    buf53 = reader.storage(None, 1024)
    reader.tensor(buf53, (256,), is_leaf=True)  # primals_156
    buf54 = reader.storage(None, 1048576)
    reader.tensor(buf54, (1024, 256, 1, 1), is_leaf=True)  # primals_158
    buf55 = reader.storage(None, 4096)
    reader.tensor(buf55, (1024,), is_leaf=True)  # primals_162
    buf56 = reader.storage(None, 2097152)
    reader.tensor(buf56, (1024, 512, 1, 1), is_leaf=True)  # primals_164
    buf57 = reader.storage(None, 4096)
    reader.tensor(buf57, (1024,), is_leaf=True)  # primals_168
    buf58 = reader.storage(None, 1048576)
    reader.tensor(buf58, (256, 1024, 1, 1), is_leaf=True)  # primals_170
    buf59 = reader.storage(None, 1024)
    reader.tensor(buf59, (256,), is_leaf=True)  # primals_174
    buf60 = reader.storage(None, 2359296)
    reader.tensor(buf60, (256, 256, 3, 3), is_leaf=True)  # primals_176
    buf61 = reader.storage(None, 1024)
    reader.tensor(buf61, (256,), is_leaf=True)  # primals_180
    buf62 = reader.storage(None, 1048576)
    reader.tensor(buf62, (1024, 256, 1, 1), is_leaf=True)  # primals_182
    buf63 = reader.storage(None, 4096)
    reader.tensor(buf63, (1024,), is_leaf=True)  # primals_186
    buf64 = reader.storage(None, 1048576)
    reader.tensor(buf64, (256, 1024, 1, 1), is_leaf=True)  # primals_188
    buf65 = reader.storage(None, 1024)
    reader.tensor(buf65, (256,), is_leaf=True)  # primals_192
    buf66 = reader.storage(None, 2359296)
    reader.tensor(buf66, (256, 256, 3, 3), is_leaf=True)  # primals_194
    buf67 = reader.storage(None, 1024)
    reader.tensor(buf67, (256,), is_leaf=True)  # primals_198
    buf68 = reader.storage(None, 1048576)
    reader.tensor(buf68, (1024, 256, 1, 1), is_leaf=True)  # primals_200
    buf69 = reader.storage(None, 4096)
    reader.tensor(buf69, (1024,), is_leaf=True)  # primals_204
    buf70 = reader.storage(None, 1048576)
    reader.tensor(buf70, (256, 1024, 1, 1), is_leaf=True)  # primals_206
    buf71 = reader.storage(None, 1024)
    reader.tensor(buf71, (256,), is_leaf=True)  # primals_210
    buf72 = reader.storage(None, 2359296)
    reader.tensor(buf72, (256, 256, 3, 3), is_leaf=True)  # primals_212
    buf73 = reader.storage(None, 1024)
    reader.tensor(buf73, (256,), is_leaf=True)  # primals_216
    buf74 = reader.storage(None, 1048576)
    reader.tensor(buf74, (1024, 256, 1, 1), is_leaf=True)  # primals_218
    buf75 = reader.storage(None, 4096)
    reader.tensor(buf75, (1024,), is_leaf=True)  # primals_222
    buf76 = reader.storage(None, 1048576)
    reader.tensor(buf76, (256, 1024, 1, 1), is_leaf=True)  # primals_224
    buf77 = reader.storage(None, 1024)
    reader.tensor(buf77, (256,), is_leaf=True)  # primals_228
    buf78 = reader.storage(None, 2359296)
    reader.tensor(buf78, (256, 256, 3, 3), is_leaf=True)  # primals_230
    buf79 = reader.storage(None, 1024)
    reader.tensor(buf79, (256,), is_leaf=True)  # primals_234
    buf80 = reader.storage(None, 1048576)
    reader.tensor(buf80, (1024, 256, 1, 1), is_leaf=True)  # primals_236
    buf81 = reader.storage(None, 4096)
    reader.tensor(buf81, (1024,), is_leaf=True)  # primals_240
    buf82 = reader.storage(None, 1048576)
    reader.tensor(buf82, (256, 1024, 1, 1), is_leaf=True)  # primals_242
    buf83 = reader.storage(None, 1024)
    reader.tensor(buf83, (256,), is_leaf=True)  # primals_246
    buf84 = reader.storage(None, 2359296)
    reader.tensor(buf84, (256, 256, 3, 3), is_leaf=True)  # primals_248
    buf85 = reader.storage(None, 1024)
    reader.tensor(buf85, (256,), is_leaf=True)  # primals_252
    buf86 = reader.storage(None, 1048576)
    reader.tensor(buf86, (1024, 256, 1, 1), is_leaf=True)  # primals_254
    buf87 = reader.storage(None, 4096)
    reader.tensor(buf87, (1024,), is_leaf=True)  # primals_258
    buf88 = reader.storage(None, 2097152)
    reader.tensor(buf88, (512, 1024, 1, 1), is_leaf=True)  # primals_260
    buf89 = reader.storage(None, 2048)
    reader.tensor(buf89, (512,), is_leaf=True)  # primals_264
    buf90 = reader.storage(None, 9437184)
    reader.tensor(buf90, (512, 512, 3, 3), is_leaf=True)  # primals_266
    buf91 = reader.storage(None, 2048)
    reader.tensor(buf91, (512,), is_leaf=True)  # primals_270
    buf92 = reader.storage(None, 4194304)
    reader.tensor(buf92, (2048, 512, 1, 1), is_leaf=True)  # primals_272
    buf93 = reader.storage(None, 8192)
    reader.tensor(buf93, (2048,), is_leaf=True)  # primals_276
    buf94 = reader.storage(None, 8388608)
    reader.tensor(buf94, (2048, 1024, 1, 1), is_leaf=True)  # primals_278
    buf95 = reader.storage(None, 8192)
    reader.tensor(buf95, (2048,), is_leaf=True)  # primals_282
    buf96 = reader.storage(None, 4194304)
    reader.tensor(buf96, (512, 2048, 1, 1), is_leaf=True)  # primals_284
    buf97 = reader.storage(None, 2048)
    reader.tensor(buf97, (512,), is_leaf=True)  # primals_288
    buf98 = reader.storage(None, 9437184)
    reader.tensor(buf98, (512, 512, 3, 3), is_leaf=True)  # primals_290
    buf99 = reader.storage(None, 2048)
    reader.tensor(buf99, (512,), is_leaf=True)  # primals_294
    buf100 = reader.storage(None, 4194304)
    reader.tensor(buf100, (2048, 512, 1, 1), is_leaf=True)  # primals_296
    buf101 = reader.storage(None, 8192)
    reader.tensor(buf101, (2048,), is_leaf=True)  # primals_300
    buf102 = reader.storage(None, 4194304)
    reader.tensor(buf102, (512, 2048, 1, 1), is_leaf=True)  # primals_302
    buf103 = reader.storage(None, 2048)
    reader.tensor(buf103, (512,), is_leaf=True)  # primals_306
    buf104 = reader.storage(None, 9437184)
    reader.tensor(buf104, (512, 512, 3, 3), is_leaf=True)  # primals_308
    buf105 = reader.storage(None, 2048)
    reader.tensor(buf105, (512,), is_leaf=True)  # primals_312
    buf106 = reader.storage(None, 4194304)
    reader.tensor(buf106, (2048, 512, 1, 1), is_leaf=True)  # primals_314
    buf107 = reader.storage(None, 8192)
    reader.tensor(buf107, (2048,), is_leaf=True)  # primals_318
    buf108 = reader.storage(None, 819200)
    reader.tensor(buf108, (100, 2048), is_leaf=True)  # primals_320
    buf109 = reader.storage(None, 1179648)
    reader.tensor(buf109, (2, 64, 48, 48), is_leaf=True)  # convolution
    buf110 = reader.storage(None, 256)
    reader.tensor(buf110, (1, 64, 1, 1), is_leaf=True)  # getitem_1
    buf111 = reader.storage(None, 256)
    reader.tensor(buf111, (1, 64, 1, 1), is_leaf=True)  # rsqrt
    buf112 = reader.storage(None, 294912)
    reader.tensor(buf112, (2, 64, 24, 24), is_leaf=True)  # getitem_2
    buf113 = reader.storage(None, 73728, dtype_hint=torch.int8)
    reader.tensor(buf113, (2, 64, 24, 24), dtype=torch.int8, is_leaf=True)  # getitem_3
    buf114 = reader.storage(None, 294912)
    reader.tensor(buf114, (2, 64, 24, 24), is_leaf=True)  # convolution_1
    buf115 = reader.storage(None, 256)
    reader.tensor(buf115, (64,), is_leaf=True)  # squeeze_4
    buf116 = reader.storage(None, 294912)
    reader.tensor(buf116, (2, 64, 24, 24), is_leaf=True)  # relu_1
    buf117 = reader.storage(None, 294912)
    reader.tensor(buf117, (2, 64, 24, 24), is_leaf=True)  # convolution_2
    buf118 = reader.storage(None, 256)
    reader.tensor(buf118, (64,), is_leaf=True)  # squeeze_7
    buf119 = reader.storage(None, 294912)
    reader.tensor(buf119, (2, 64, 24, 24), is_leaf=True)  # relu_2
    buf120 = reader.storage(None, 1179648)
    reader.tensor(buf120, (2, 256, 24, 24), is_leaf=True)  # convolution_3
    buf121 = reader.storage(None, 1024)
    reader.tensor(buf121, (256,), is_leaf=True)  # squeeze_10
    buf122 = reader.storage(None, 1179648)
    reader.tensor(buf122, (2, 256, 24, 24), is_leaf=True)  # convolution_4
    buf123 = reader.storage(None, 1024)
    reader.tensor(buf123, (256,), is_leaf=True)  # squeeze_13
    buf124 = reader.storage(None, 1179648)
    reader.tensor(buf124, (2, 256, 24, 24), is_leaf=True)  # relu_3
    buf125 = reader.storage(None, 294912)
    reader.tensor(buf125, (2, 64, 24, 24), is_leaf=True)  # convolution_5
    buf126 = reader.storage(None, 256)
    reader.tensor(buf126, (64,), is_leaf=True)  # squeeze_16
    buf127 = reader.storage(None, 294912)
    reader.tensor(buf127, (2, 64, 24, 24), is_leaf=True)  # relu_4
    buf128 = reader.storage(None, 294912)
    reader.tensor(buf128, (2, 64, 24, 24), is_leaf=True)  # convolution_6
    buf129 = reader.storage(None, 256)
    reader.tensor(buf129, (64,), is_leaf=True)  # squeeze_19
    buf130 = reader.storage(None, 294912)
    reader.tensor(buf130, (2, 64, 24, 24), is_leaf=True)  # relu_5
    buf131 = reader.storage(None, 1179648)
    reader.tensor(buf131, (2, 256, 24, 24), is_leaf=True)  # convolution_7
    buf132 = reader.storage(None, 1024)
    reader.tensor(buf132, (256,), is_leaf=True)  # squeeze_22
    buf133 = reader.storage(None, 1179648)
    reader.tensor(buf133, (2, 256, 24, 24), is_leaf=True)  # relu_6
    buf134 = reader.storage(None, 294912)
    reader.tensor(buf134, (2, 64, 24, 24), is_leaf=True)  # convolution_8
    buf135 = reader.storage(None, 256)
    reader.tensor(buf135, (64,), is_leaf=True)  # squeeze_25
    buf136 = reader.storage(None, 294912)
    reader.tensor(buf136, (2, 64, 24, 24), is_leaf=True)  # relu_7
    buf137 = reader.storage(None, 294912)
    reader.tensor(buf137, (2, 64, 24, 24), is_leaf=True)  # convolution_9
    buf138 = reader.storage(None, 256)
    reader.tensor(buf138, (64,), is_leaf=True)  # squeeze_28
    buf139 = reader.storage(None, 294912)
    reader.tensor(buf139, (2, 64, 24, 24), is_leaf=True)  # relu_8
    buf140 = reader.storage(None, 1179648)
    reader.tensor(buf140, (2, 256, 24, 24), is_leaf=True)  # convolution_10
    buf141 = reader.storage(None, 1024)
    reader.tensor(buf141, (256,), is_leaf=True)  # squeeze_31
    buf142 = reader.storage(None, 1179648)
    reader.tensor(buf142, (2, 256, 24, 24), is_leaf=True)  # relu_9
    buf143 = reader.storage(None, 589824)
    reader.tensor(buf143, (2, 128, 24, 24), is_leaf=True)  # convolution_11
    buf144 = reader.storage(None, 512)
    reader.tensor(buf144, (128,), is_leaf=True)  # squeeze_34
    buf145 = reader.storage(None, 589824)
    reader.tensor(buf145, (2, 128, 24, 24), is_leaf=True)  # relu_10
    buf146 = reader.storage(None, 147456)
    reader.tensor(buf146, (2, 128, 12, 12), is_leaf=True)  # convolution_12
    buf147 = reader.storage(None, 512)
    reader.tensor(buf147, (128,), is_leaf=True)  # squeeze_37
    buf148 = reader.storage(None, 147456)
    reader.tensor(buf148, (2, 128, 12, 12), is_leaf=True)  # relu_11
    buf149 = reader.storage(None, 589824)
    reader.tensor(buf149, (2, 512, 12, 12), is_leaf=True)  # convolution_13
    buf150 = reader.storage(None, 2048)
    reader.tensor(buf150, (512,), is_leaf=True)  # squeeze_40
    buf151 = reader.storage(None, 589824)
    reader.tensor(buf151, (2, 512, 12, 12), is_leaf=True)  # convolution_14
    buf152 = reader.storage(None, 2048)
    reader.tensor(buf152, (512,), is_leaf=True)  # squeeze_43
    buf153 = reader.storage(None, 589824)
    reader.tensor(buf153, (2, 512, 12, 12), is_leaf=True)  # relu_12
    buf154 = reader.storage(None, 147456)
    reader.tensor(buf154, (2, 128, 12, 12), is_leaf=True)  # convolution_15
    buf155 = reader.storage(None, 512)
    reader.tensor(buf155, (128,), is_leaf=True)  # squeeze_46
    buf156 = reader.storage(None, 147456)
    reader.tensor(buf156, (2, 128, 12, 12), is_leaf=True)  # relu_13
    buf157 = reader.storage(None, 147456)
    reader.tensor(buf157, (2, 128, 12, 12), is_leaf=True)  # convolution_16
    buf158 = reader.storage(None, 512)
    reader.tensor(buf158, (128,), is_leaf=True)  # squeeze_49
    buf159 = reader.storage(None, 147456)
    reader.tensor(buf159, (2, 128, 12, 12), is_leaf=True)  # relu_14
    buf160 = reader.storage(None, 589824)
    reader.tensor(buf160, (2, 512, 12, 12), is_leaf=True)  # convolution_17
    buf161 = reader.storage(None, 2048)
    reader.tensor(buf161, (512,), is_leaf=True)  # squeeze_52
    buf162 = reader.storage(None, 589824)
    reader.tensor(buf162, (2, 512, 12, 12), is_leaf=True)  # relu_15
    buf163 = reader.storage(None, 147456)
    reader.tensor(buf163, (2, 128, 12, 12), is_leaf=True)  # convolution_18
    buf164 = reader.storage(None, 512)
    reader.tensor(buf164, (128,), is_leaf=True)  # squeeze_55
    buf165 = reader.storage(None, 147456)
    reader.tensor(buf165, (2, 128, 12, 12), is_leaf=True)  # relu_16
    buf166 = reader.storage(None, 147456)
    reader.tensor(buf166, (2, 128, 12, 12), is_leaf=True)  # convolution_19
    buf167 = reader.storage(None, 512)
    reader.tensor(buf167, (128,), is_leaf=True)  # squeeze_58
    buf168 = reader.storage(None, 147456)
    reader.tensor(buf168, (2, 128, 12, 12), is_leaf=True)  # relu_17
    buf169 = reader.storage(None, 589824)
    reader.tensor(buf169, (2, 512, 12, 12), is_leaf=True)  # convolution_20
    buf170 = reader.storage(None, 2048)
    reader.tensor(buf170, (512,), is_leaf=True)  # squeeze_61
    buf171 = reader.storage(None, 589824)
    reader.tensor(buf171, (2, 512, 12, 12), is_leaf=True)  # relu_18
    buf172 = reader.storage(None, 147456)
    reader.tensor(buf172, (2, 128, 12, 12), is_leaf=True)  # convolution_21
    buf173 = reader.storage(None, 512)
    reader.tensor(buf173, (128,), is_leaf=True)  # squeeze_64
    buf174 = reader.storage(None, 147456)
    reader.tensor(buf174, (2, 128, 12, 12), is_leaf=True)  # relu_19
    buf175 = reader.storage(None, 147456)
    reader.tensor(buf175, (2, 128, 12, 12), is_leaf=True)  # convolution_22
    buf176 = reader.storage(None, 512)
    reader.tensor(buf176, (128,), is_leaf=True)  # squeeze_67
    buf177 = reader.storage(None, 147456)
    reader.tensor(buf177, (2, 128, 12, 12), is_leaf=True)  # relu_20
    buf178 = reader.storage(None, 589824)
    reader.tensor(buf178, (2, 512, 12, 12), is_leaf=True)  # convolution_23
    buf179 = reader.storage(None, 2048)
    reader.tensor(buf179, (512,), is_leaf=True)  # squeeze_70
    buf180 = reader.storage(None, 589824)
    reader.tensor(buf180, (2, 512, 12, 12), is_leaf=True)  # relu_21
    buf181 = reader.storage(None, 294912)
    reader.tensor(buf181, (2, 256, 12, 12), is_leaf=True)  # convolution_24
    buf182 = reader.storage(None, 1024)
    reader.tensor(buf182, (256,), is_leaf=True)  # squeeze_73
    buf183 = reader.storage(None, 294912)
    reader.tensor(buf183, (2, 256, 12, 12), is_leaf=True)  # relu_22
    buf184 = reader.storage(None, 73728)
    reader.tensor(buf184, (2, 256, 6, 6), is_leaf=True)  # convolution_25
    buf185 = reader.storage(None, 1024)
    reader.tensor(buf185, (256,), is_leaf=True)  # squeeze_76
    buf186 = reader.storage(None, 73728)
    reader.tensor(buf186, (2, 256, 6, 6), is_leaf=True)  # relu_23
    buf187 = reader.storage(None, 294912)
    reader.tensor(buf187, (2, 1024, 6, 6), is_leaf=True)  # convolution_26
    buf188 = reader.storage(None, 4096)
    reader.tensor(buf188, (1024,), is_leaf=True)  # squeeze_79
    buf189 = reader.storage(None, 294912)
    reader.tensor(buf189, (2, 1024, 6, 6), is_leaf=True)  # convolution_27
    buf190 = reader.storage(None, 4096)
    reader.tensor(buf190, (1024,), is_leaf=True)  # squeeze_82
    buf191 = reader.storage(None, 294912)
    reader.tensor(buf191, (2, 1024, 6, 6), is_leaf=True)  # relu_24
    buf192 = reader.storage(None, 73728)
    reader.tensor(buf192, (2, 256, 6, 6), is_leaf=True)  # convolution_28
    buf193 = reader.storage(None, 1024)
    reader.tensor(buf193, (256,), is_leaf=True)  # squeeze_85
    buf194 = reader.storage(None, 73728)
    reader.tensor(buf194, (2, 256, 6, 6), is_leaf=True)  # relu_25
    buf195 = reader.storage(None, 73728)
    reader.tensor(buf195, (2, 256, 6, 6), is_leaf=True)  # convolution_29
    buf196 = reader.storage(None, 1024)
    reader.tensor(buf196, (256,), is_leaf=True)  # squeeze_88
    buf197 = reader.storage(None, 73728)
    reader.tensor(buf197, (2, 256, 6, 6), is_leaf=True)  # relu_26
    buf198 = reader.storage(None, 294912)
    reader.tensor(buf198, (2, 1024, 6, 6), is_leaf=True)  # convolution_30
    buf199 = reader.storage(None, 4096)
    reader.tensor(buf199, (1024,), is_leaf=True)  # squeeze_91
    buf200 = reader.storage(None, 294912)
    reader.tensor(buf200, (2, 1024, 6, 6), is_leaf=True)  # relu_27
    buf201 = reader.storage(None, 73728)
    reader.tensor(buf201, (2, 256, 6, 6), is_leaf=True)  # convolution_31
    buf202 = reader.storage(None, 1024)
    reader.tensor(buf202, (256,), is_leaf=True)  # squeeze_94
    buf203 = reader.storage(None, 73728)
    reader.tensor(buf203, (2, 256, 6, 6), is_leaf=True)  # relu_28
    buf204 = reader.storage(None, 73728)
    reader.tensor(buf204, (2, 256, 6, 6), is_leaf=True)  # convolution_32
    buf205 = reader.storage(None, 1024)
    reader.tensor(buf205, (256,), is_leaf=True)  # squeeze_97
    buf206 = reader.storage(None, 73728)
    reader.tensor(buf206, (2, 256, 6, 6), is_leaf=True)  # relu_29
    buf207 = reader.storage(None, 294912)
    reader.tensor(buf207, (2, 1024, 6, 6), is_leaf=True)  # convolution_33
    buf208 = reader.storage(None, 4096)
    reader.tensor(buf208, (1024,), is_leaf=True)  # squeeze_100
    buf209 = reader.storage(None, 294912)
    reader.tensor(buf209, (2, 1024, 6, 6), is_leaf=True)  # relu_30
    buf210 = reader.storage(None, 73728)
    reader.tensor(buf210, (2, 256, 6, 6), is_leaf=True)  # convolution_34
    buf211 = reader.storage(None, 1024)
    reader.tensor(buf211, (256,), is_leaf=True)  # squeeze_103
    buf212 = reader.storage(None, 73728)
    reader.tensor(buf212, (2, 256, 6, 6), is_leaf=True)  # relu_31
    buf213 = reader.storage(None, 73728)
    reader.tensor(buf213, (2, 256, 6, 6), is_leaf=True)  # convolution_35
    buf214 = reader.storage(None, 1024)
    reader.tensor(buf214, (256,), is_leaf=True)  # squeeze_106
    buf215 = reader.storage(None, 73728)
    reader.tensor(buf215, (2, 256, 6, 6), is_leaf=True)  # relu_32
    buf216 = reader.storage(None, 294912)
    reader.tensor(buf216, (2, 1024, 6, 6), is_leaf=True)  # convolution_36
    buf217 = reader.storage(None, 4096)
    reader.tensor(buf217, (1024,), is_leaf=True)  # squeeze_109
    buf218 = reader.storage(None, 294912)
    reader.tensor(buf218, (2, 1024, 6, 6), is_leaf=True)  # relu_33
    buf219 = reader.storage(None, 73728)
    reader.tensor(buf219, (2, 256, 6, 6), is_leaf=True)  # convolution_37
    buf220 = reader.storage(None, 1024)
    reader.tensor(buf220, (256,), is_leaf=True)  # squeeze_112
    buf221 = reader.storage(None, 73728)
    reader.tensor(buf221, (2, 256, 6, 6), is_leaf=True)  # relu_34
    buf222 = reader.storage(None, 73728)
    reader.tensor(buf222, (2, 256, 6, 6), is_leaf=True)  # convolution_38
    buf223 = reader.storage(None, 1024)
    reader.tensor(buf223, (256,), is_leaf=True)  # squeeze_115
    buf224 = reader.storage(None, 73728)
    reader.tensor(buf224, (2, 256, 6, 6), is_leaf=True)  # relu_35
    buf225 = reader.storage(None, 294912)
    reader.tensor(buf225, (2, 1024, 6, 6), is_leaf=True)  # convolution_39
    buf226 = reader.storage(None, 4096)
    reader.tensor(buf226, (1024,), is_leaf=True)  # squeeze_118
    buf227 = reader.storage(None, 294912)
    reader.tensor(buf227, (2, 1024, 6, 6), is_leaf=True)  # relu_36
    buf228 = reader.storage(None, 73728)
    reader.tensor(buf228, (2, 256, 6, 6), is_leaf=True)  # convolution_40
    buf229 = reader.storage(None, 1024)
    reader.tensor(buf229, (256,), is_leaf=True)  # squeeze_121
    buf230 = reader.storage(None, 73728)
    reader.tensor(buf230, (2, 256, 6, 6), is_leaf=True)  # relu_37
    buf231 = reader.storage(None, 73728)
    reader.tensor(buf231, (2, 256, 6, 6), is_leaf=True)  # convolution_41
    buf232 = reader.storage(None, 1024)
    reader.tensor(buf232, (256,), is_leaf=True)  # squeeze_124
    buf233 = reader.storage(None, 73728)
    reader.tensor(buf233, (2, 256, 6, 6), is_leaf=True)  # relu_38
    buf234 = reader.storage(None, 294912)
    reader.tensor(buf234, (2, 1024, 6, 6), is_leaf=True)  # convolution_42
    buf235 = reader.storage(None, 4096)
    reader.tensor(buf235, (1024,), is_leaf=True)  # squeeze_127
    buf236 = reader.storage(None, 294912)
    reader.tensor(buf236, (2, 1024, 6, 6), is_leaf=True)  # relu_39
    buf237 = reader.storage(None, 147456)
    reader.tensor(buf237, (2, 512, 6, 6), is_leaf=True)  # convolution_43
    buf238 = reader.storage(None, 2048)
    reader.tensor(buf238, (512,), is_leaf=True)  # squeeze_130
    buf239 = reader.storage(None, 147456)
    reader.tensor(buf239, (2, 512, 6, 6), is_leaf=True)  # relu_40
    buf240 = reader.storage(None, 36864)
    reader.tensor(buf240, (2, 512, 3, 3), is_leaf=True)  # convolution_44
    buf241 = reader.storage(None, 2048)
    reader.tensor(buf241, (512,), is_leaf=True)  # squeeze_133
    buf242 = reader.storage(None, 36864)
    reader.tensor(buf242, (2, 512, 3, 3), is_leaf=True)  # relu_41
    buf243 = reader.storage(None, 147456)
    reader.tensor(buf243, (2, 2048, 3, 3), is_leaf=True)  # convolution_45
    buf244 = reader.storage(None, 8192)
    reader.tensor(buf244, (2048,), is_leaf=True)  # squeeze_136
    buf245 = reader.storage(None, 147456)
    reader.tensor(buf245, (2, 2048, 3, 3), is_leaf=True)  # convolution_46
    buf246 = reader.storage(None, 8192)
    reader.tensor(buf246, (2048,), is_leaf=True)  # squeeze_139
    buf247 = reader.storage(None, 147456)
    reader.tensor(buf247, (2, 2048, 3, 3), is_leaf=True)  # relu_42
    buf248 = reader.storage(None, 36864)
    reader.tensor(buf248, (2, 512, 3, 3), is_leaf=True)  # convolution_47
    buf249 = reader.storage(None, 2048)
    reader.tensor(buf249, (512,), is_leaf=True)  # squeeze_142
    buf250 = reader.storage(None, 36864)
    reader.tensor(buf250, (2, 512, 3, 3), is_leaf=True)  # relu_43
    buf251 = reader.storage(None, 36864)
    reader.tensor(buf251, (2, 512, 3, 3), is_leaf=True)  # convolution_48
    buf252 = reader.storage(None, 2048)
    reader.tensor(buf252, (512,), is_leaf=True)  # squeeze_145
    buf253 = reader.storage(None, 36864)
    reader.tensor(buf253, (2, 512, 3, 3), is_leaf=True)  # relu_44
    buf254 = reader.storage(None, 147456)
    reader.tensor(buf254, (2, 2048, 3, 3), is_leaf=True)  # convolution_49
    buf255 = reader.storage(None, 8192)
    reader.tensor(buf255, (2048,), is_leaf=True)  # squeeze_148
    buf256 = reader.storage(None, 147456)
    reader.tensor(buf256, (2, 2048, 3, 3), is_leaf=True)  # relu_45
    buf257 = reader.storage(None, 36864)
    reader.tensor(buf257, (2, 512, 3, 3), is_leaf=True)  # convolution_50
    buf258 = reader.storage(None, 2048)
    reader.tensor(buf258, (512,), is_leaf=True)  # squeeze_151
    buf259 = reader.storage(None, 36864)
    reader.tensor(buf259, (2, 512, 3, 3), is_leaf=True)  # relu_46
    buf260 = reader.storage(None, 36864)
    reader.tensor(buf260, (2, 512, 3, 3), is_leaf=True)  # convolution_51
    buf261 = reader.storage(None, 2048)
    reader.tensor(buf261, (512,), is_leaf=True)  # squeeze_154
    buf262 = reader.storage(None, 36864)
    reader.tensor(buf262, (2, 512, 3, 3), is_leaf=True)  # relu_47
    buf263 = reader.storage(None, 147456)
    reader.tensor(buf263, (2, 2048, 3, 3), is_leaf=True)  # convolution_52
    buf264 = reader.storage(None, 8192)
    reader.tensor(buf264, (2048,), is_leaf=True)  # squeeze_157
    buf265 = reader.storage(None, 16384)
    reader.tensor(buf265, (2, 2048), is_leaf=True)  # view
    buf266 = reader.storage(None, 36864, dtype_hint=torch.bool)
    reader.tensor(buf266, (2, 2048, 3, 3), dtype=torch.bool, is_leaf=True)  # le
    buf267 = reader.storage(None, 8192)
    reader.tensor(buf267, (1, 2048, 1, 1), is_leaf=True)  # unsqueeze_214
    buf268 = reader.storage(None, 2048)
    reader.tensor(buf268, (1, 512, 1, 1), is_leaf=True)  # unsqueeze_226
    buf269 = reader.storage(None, 2048)
    reader.tensor(buf269, (1, 512, 1, 1), is_leaf=True)  # unsqueeze_238
    buf270 = reader.storage(None, 8192)
    reader.tensor(buf270, (1, 2048, 1, 1), is_leaf=True)  # unsqueeze_250
    buf271 = reader.storage(None, 2048)
    reader.tensor(buf271, (1, 512, 1, 1), is_leaf=True)  # unsqueeze_262
    buf272 = reader.storage(None, 2048)
    reader.tensor(buf272, (1, 512, 1, 1), is_leaf=True)  # unsqueeze_274
    buf273 = reader.storage(None, 8192)
    reader.tensor(buf273, (1, 2048, 1, 1), is_leaf=True)  # unsqueeze_286
    buf274 = reader.storage(None, 8192)
    reader.tensor(buf274, (1, 2048, 1, 1), is_leaf=True)  # unsqueeze_298
    buf275 = reader.storage(None, 2048)
    reader.tensor(buf275, (1, 512, 1, 1), is_leaf=True)  # unsqueeze_310
    buf276 = reader.storage(None, 2048)
    reader.tensor(buf276, (1, 512, 1, 1), is_leaf=True)  # unsqueeze_322
    buf277 = reader.storage(None, 4096)
    reader.tensor(buf277, (1, 1024, 1, 1), is_leaf=True)  # unsqueeze_334
    buf278 = reader.storage(None, 1024)
    reader.tensor(buf278, (1, 256, 1, 1), is_leaf=True)  # unsqueeze_346
    buf279 = reader.storage(None, 1024)
    reader.tensor(buf279, (1, 256, 1, 1), is_leaf=True)  # unsqueeze_358
    buf280 = reader.storage(None, 4096)
    reader.tensor(buf280, (1, 1024, 1, 1), is_leaf=True)  # unsqueeze_370
    buf281 = reader.storage(None, 1024)
    reader.tensor(buf281, (1, 256, 1, 1), is_leaf=True)  # unsqueeze_382
    buf282 = reader.storage(None, 1024)
    reader.tensor(buf282, (1, 256, 1, 1), is_leaf=True)  # unsqueeze_394
    buf283 = reader.storage(None, 4096)
    reader.tensor(buf283, (1, 1024, 1, 1), is_leaf=True)  # unsqueeze_406
    buf284 = reader.storage(None, 1024)
    reader.tensor(buf284, (1, 256, 1, 1), is_leaf=True)  # unsqueeze_418
    buf285 = reader.storage(None, 1024)
    reader.tensor(buf285, (1, 256, 1, 1), is_leaf=True)  # unsqueeze_430
    buf286 = reader.storage(None, 4096)
    reader.tensor(buf286, (1, 1024, 1, 1), is_leaf=True)  # unsqueeze_442
    buf287 = reader.storage(None, 1024)
    reader.tensor(buf287, (1, 256, 1, 1), is_leaf=True)  # unsqueeze_454
    buf288 = reader.storage(None, 1024)
    reader.tensor(buf288, (1, 256, 1, 1), is_leaf=True)  # unsqueeze_466
    buf289 = reader.storage(None, 4096)
    reader.tensor(buf289, (1, 1024, 1, 1), is_leaf=True)  # unsqueeze_478
    buf290 = reader.storage(None, 1024)
    reader.tensor(buf290, (1, 256, 1, 1), is_leaf=True)  # unsqueeze_490
    buf291 = reader.storage(None, 1024)
    reader.tensor(buf291, (1, 256, 1, 1), is_leaf=True)  # unsqueeze_502
    buf292 = reader.storage(None, 4096)
    reader.tensor(buf292, (1, 1024, 1, 1), is_leaf=True)  # unsqueeze_514
    buf293 = reader.storage(None, 4096)
    reader.tensor(buf293, (1, 1024, 1, 1), is_leaf=True)  # unsqueeze_526
    buf294 = reader.storage(None, 1024)
    reader.tensor(buf294, (1, 256, 1, 1), is_leaf=True)  # unsqueeze_538
    buf295 = reader.storage(None, 1024)
    reader.tensor(buf295, (1, 256, 1, 1), is_leaf=True)  # unsqueeze_550
    buf296 = reader.storage(None, 2048)
    reader.tensor(buf296, (1, 512, 1, 1), is_leaf=True)  # unsqueeze_562
    buf297 = reader.storage(None, 512)
    reader.tensor(buf297, (1, 128, 1, 1), is_leaf=True)  # unsqueeze_574
    buf298 = reader.storage(None, 512)
    reader.tensor(buf298, (1, 128, 1, 1), is_leaf=True)  # unsqueeze_586
    buf299 = reader.storage(None, 2048)
    reader.tensor(buf299, (1, 512, 1, 1), is_leaf=True)  # unsqueeze_598
    buf300 = reader.storage(None, 512)
    reader.tensor(buf300, (1, 128, 1, 1), is_leaf=True)  # unsqueeze_610
    buf301 = reader.storage(None, 512)
    reader.tensor(buf301, (1, 128, 1, 1), is_leaf=True)  # unsqueeze_622
    buf302 = reader.storage(None, 2048)
    reader.tensor(buf302, (1, 512, 1, 1), is_leaf=True)  # unsqueeze_634
    buf303 = reader.storage(None, 512)
    reader.tensor(buf303, (1, 128, 1, 1), is_leaf=True)  # unsqueeze_646
    buf304 = reader.storage(None, 512)
    reader.tensor(buf304, (1, 128, 1, 1), is_leaf=True)  # unsqueeze_658
    buf305 = reader.storage(None, 2048)
    reader.tensor(buf305, (1, 512, 1, 1), is_leaf=True)  # unsqueeze_670
    buf306 = reader.storage(None, 2048)
    reader.tensor(buf306, (1, 512, 1, 1), is_leaf=True)  # unsqueeze_682
    buf307 = reader.storage(None, 512)
    reader.tensor(buf307, (1, 128, 1, 1), is_leaf=True)  # unsqueeze_694
    buf308 = reader.storage(None, 512)
    reader.tensor(buf308, (1, 128, 1, 1), is_leaf=True)  # unsqueeze_706
    buf309 = reader.storage(None, 1024)
    reader.tensor(buf309, (1, 256, 1, 1), is_leaf=True)  # unsqueeze_718
    buf310 = reader.storage(None, 256)
    reader.tensor(buf310, (1, 64, 1, 1), is_leaf=True)  # unsqueeze_730
    buf311 = reader.storage(None, 256)
    reader.tensor(buf311, (1, 64, 1, 1), is_leaf=True)  # unsqueeze_742
    buf312 = reader.storage(None, 1024)
    reader.tensor(buf312, (1, 256, 1, 1), is_leaf=True)  # unsqueeze_754
    buf313 = reader.storage(None, 256)
    reader.tensor(buf313, (1, 64, 1, 1), is_leaf=True)  # unsqueeze_766
    buf314 = reader.storage(None, 256)
    reader.tensor(buf314, (1, 64, 1, 1), is_leaf=True)  # unsqueeze_778
    buf315 = reader.storage(None, 1024)
    reader.tensor(buf315, (1, 256, 1, 1), is_leaf=True)  # unsqueeze_790
    buf316 = reader.storage(None, 1024)
    reader.tensor(buf316, (1, 256, 1, 1), is_leaf=True)  # unsqueeze_802
    buf317 = reader.storage(None, 256)
    reader.tensor(buf317, (1, 64, 1, 1), is_leaf=True)  # unsqueeze_814
    buf318 = reader.storage(None, 256)
    reader.tensor(buf318, (1, 64, 1, 1), is_leaf=True)  # unsqueeze_826
    buf319 = reader.storage(None, 800)
    reader.tensor(buf319, (2, 100), is_leaf=True)  # tangents_1
load_args._version = 0
mod = Repro()
if __name__ == '__main__':
    from torch._dynamo.repro.after_aot import run_repro
    with torch.no_grad():
        run_repro(mod, load_args, accuracy=False, command='run', save_dir=None, tracing_mode='real', check_str=None)
        # To run it separately, do 
        # mod, args = run_repro(mod, load_args, accuracy=False, command='get_args', save_dir=None, tracing_mode='real', check_str=None)
        # mod(*args)
