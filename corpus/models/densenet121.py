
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



    def forward(self, arg0_1, arg1_1, arg2_1, arg3_1, arg4_1, arg5_1, arg6_1, arg7_1, arg8_1, arg9_1, arg10_1, arg11_1, arg12_1, arg13_1, arg14_1, arg15_1, arg16_1, arg17_1, arg18_1, arg19_1, arg20_1, arg21_1, arg22_1, arg23_1, arg24_1, arg25_1, arg26_1, arg27_1, arg28_1, arg29_1, arg30_1, arg31_1, arg32_1, arg33_1, arg34_1, arg35_1, arg36_1, arg37_1, arg38_1, arg39_1, arg40_1, arg41_1, arg42_1, arg43_1, arg44_1, arg45_1, arg46_1, arg47_1, arg48_1, arg49_1, arg50_1, arg51_1, arg52_1, arg53_1, arg54_1, arg55_1, arg56_1, arg57_1, arg58_1, arg59_1, arg60_1, arg61_1, arg62_1, arg63_1, arg64_1, arg65_1, arg66_1, arg67_1, arg68_1, arg69_1, arg70_1, arg71_1, arg72_1, arg73_1, arg74_1, arg75_1, arg76_1, arg77_1, arg78_1, arg79_1, arg80_1, arg81_1, arg82_1, arg83_1, arg84_1, arg85_1, arg86_1, arg87_1, arg88_1, arg89_1, arg90_1, arg91_1, arg92_1, arg93_1, arg94_1, arg95_1, arg96_1, arg97_1, arg98_1, arg99_1, arg100_1, arg101_1, arg102_1, arg103_1, arg104_1, arg105_1, arg106_1, arg107_1, arg108_1, arg109_1, arg110_1, arg111_1, arg112_1, arg113_1, arg114_1, arg115_1, arg116_1, arg117_1, arg118_1, arg119_1, arg120_1, arg121_1, arg122_1, arg123_1, arg124_1, arg125_1, arg126_1, arg127_1, arg128_1, arg129_1, arg130_1, arg131_1, arg132_1, arg133_1, arg134_1, arg135_1, arg136_1, arg137_1, arg138_1, arg139_1, arg140_1, arg141_1, arg142_1, arg143_1, arg144_1, arg145_1, arg146_1, arg147_1, arg148_1, arg149_1, arg150_1, arg151_1, arg152_1, arg153_1, arg154_1, arg155_1, arg156_1, arg157_1, arg158_1, arg159_1, arg160_1, arg161_1, arg162_1, arg163_1, arg164_1, arg165_1, arg166_1, arg167_1, arg168_1, arg169_1, arg170_1, arg171_1, arg172_1, arg173_1, arg174_1, arg175_1, arg176_1, arg177_1, arg178_1, arg179_1, arg180_1, arg181_1, arg182_1, arg183_1, arg184_1, arg185_1, arg186_1, arg187_1, arg188_1, arg189_1, arg190_1, arg191_1, arg192_1, arg193_1, arg194_1, arg195_1, arg196_1, arg197_1, arg198_1, arg199_1, arg200_1, arg201_1, arg202_1, arg203_1, arg204_1, arg205_1, arg206_1, arg207_1, arg208_1, arg209_1, arg210_1, arg211_1, arg212_1, arg213_1, arg214_1, arg215_1, arg216_1, arg217_1, arg218_1, arg219_1, arg220_1, arg221_1, arg222_1, arg223_1, arg224_1, arg225_1, arg226_1, arg227_1, arg228_1, arg229_1, arg230_1, arg231_1, arg232_1, arg233_1, arg234_1, arg235_1, arg236_1, arg237_1, arg238_1, arg239_1, arg240_1, arg241_1, arg242_1, arg243_1, arg244_1, arg245_1, arg246_1, arg247_1, arg248_1, arg249_1, arg250_1, arg251_1, arg252_1, arg253_1, arg254_1, arg255_1, arg256_1, arg257_1, arg258_1, arg259_1, arg260_1, arg261_1, arg262_1, arg263_1, arg264_1, arg265_1, arg266_1, arg267_1, arg268_1, arg269_1, arg270_1, arg271_1, arg272_1, arg273_1, arg274_1, arg275_1, arg276_1, arg277_1, arg278_1, arg279_1, arg280_1, arg281_1, arg282_1, arg283_1, arg284_1, arg285_1, arg286_1, arg287_1, arg288_1, arg289_1, arg290_1, arg291_1, arg292_1, arg293_1, arg294_1, arg295_1, arg296_1, arg297_1, arg298_1, arg299_1, arg300_1, arg301_1, arg302_1, arg303_1, arg304_1, arg305_1, arg306_1, arg307_1, arg308_1, arg309_1, arg310_1, arg311_1, arg312_1, arg313_1, arg314_1, arg315_1, arg316_1, arg317_1, arg318_1, arg319_1, arg320_1, arg321_1, arg322_1, arg323_1, arg324_1, arg325_1, arg326_1, arg327_1, arg328_1, arg329_1, arg330_1, arg331_1, arg332_1, arg333_1, arg334_1, arg335_1, arg336_1, arg337_1, arg338_1, arg339_1, arg340_1, arg341_1, arg342_1, arg343_1, arg344_1, arg345_1, arg346_1, arg347_1, arg348_1, arg349_1, arg350_1, arg351_1, arg352_1, arg353_1, arg354_1, arg355_1, arg356_1, arg357_1, arg358_1, arg359_1, arg360_1, arg361_1, arg362_1, arg363_1, arg364_1, arg365_1, arg366_1, arg367_1, arg368_1, arg369_1, arg370_1, arg371_1, arg372_1, arg373_1, arg374_1, arg375_1, arg376_1, arg377_1, arg378_1, arg379_1, arg380_1, arg381_1, arg382_1, arg383_1, arg384_1, arg385_1, arg386_1, arg387_1, arg388_1, arg389_1, arg390_1, arg391_1, arg392_1, arg393_1, arg394_1, arg395_1, arg396_1, arg397_1, arg398_1, arg399_1, arg400_1, arg401_1, arg402_1, arg403_1, arg404_1, arg405_1, arg406_1, arg407_1, arg408_1, arg409_1, arg410_1, arg411_1, arg412_1, arg413_1, arg414_1, arg415_1, arg416_1, arg417_1, arg418_1, arg419_1, arg420_1, arg421_1, arg422_1, arg423_1, arg424_1, arg425_1, arg426_1, arg427_1, arg428_1, arg429_1, arg430_1, arg431_1, arg432_1, arg433_1, arg434_1, arg435_1, arg436_1, arg437_1, arg438_1, arg439_1, arg440_1, arg441_1, arg442_1, arg443_1, arg444_1, arg445_1, arg446_1, arg447_1, arg448_1, arg449_1, arg450_1, arg451_1, arg452_1, arg453_1, arg454_1, arg455_1, arg456_1, arg457_1, arg458_1, arg459_1, arg460_1, arg461_1, arg462_1, arg463_1, arg464_1, arg465_1, arg466_1, arg467_1, arg468_1, arg469_1, arg470_1, arg471_1, arg472_1, arg473_1, arg474_1, arg475_1, arg476_1, arg477_1, arg478_1, arg479_1, arg480_1, arg481_1, arg482_1, arg483_1, arg484_1, arg485_1, arg486_1, arg487_1, arg488_1, arg489_1, arg490_1, arg491_1, arg492_1, arg493_1, arg494_1, arg495_1, arg496_1, arg497_1, arg498_1, arg499_1, arg500_1, arg501_1, arg502_1, arg503_1, arg504_1, arg505_1, arg506_1, arg507_1, arg508_1, arg509_1, arg510_1, arg511_1, arg512_1, arg513_1, arg514_1, arg515_1, arg516_1, arg517_1, arg518_1, arg519_1, arg520_1, arg521_1, arg522_1, arg523_1, arg524_1, arg525_1, arg526_1, arg527_1, arg528_1, arg529_1, arg530_1, arg531_1, arg532_1, arg533_1, arg534_1, arg535_1, arg536_1, arg537_1, arg538_1, arg539_1, arg540_1, arg541_1, arg542_1, arg543_1, arg544_1, arg545_1, arg546_1, arg547_1, arg548_1, arg549_1, arg550_1, arg551_1, arg552_1, arg553_1, arg554_1, arg555_1, arg556_1, arg557_1, arg558_1, arg559_1, arg560_1, arg561_1, arg562_1, arg563_1, arg564_1, arg565_1, arg566_1, arg567_1, arg568_1, arg569_1, arg570_1, arg571_1, arg572_1, arg573_1, arg574_1, arg575_1, arg576_1, arg577_1, arg578_1, arg579_1, arg580_1, arg581_1, arg582_1, arg583_1, arg584_1, arg585_1, arg586_1, arg587_1, arg588_1, arg589_1, arg590_1, arg591_1, arg592_1, arg593_1, arg594_1, arg595_1, arg596_1, arg597_1, arg598_1, arg599_1, arg600_1, arg601_1, arg602_1, arg603_1, arg604_1, arg605_1, arg606_1):
        convolution = torch.ops.aten.convolution.default(arg1_1, arg0_1, None, [2, 2], [3, 3], [1, 1], False, [0, 0], 1);  arg1_1 = arg0_1 = None
        add = torch.ops.aten.add.Tensor(arg3_1, 1e-05);  arg3_1 = None
        sqrt = torch.ops.aten.sqrt.default(add);  add = None
        reciprocal = torch.ops.aten.reciprocal.default(sqrt);  sqrt = None
        mul = torch.ops.aten.mul.Tensor(reciprocal, 1);  reciprocal = None
        unsqueeze = torch.ops.aten.unsqueeze.default(arg2_1, -1);  arg2_1 = None
        unsqueeze_1 = torch.ops.aten.unsqueeze.default(unsqueeze, -1);  unsqueeze = None
        unsqueeze_2 = torch.ops.aten.unsqueeze.default(mul, -1);  mul = None
        unsqueeze_3 = torch.ops.aten.unsqueeze.default(unsqueeze_2, -1);  unsqueeze_2 = None
        sub = torch.ops.aten.sub.Tensor(convolution, unsqueeze_1);  convolution = unsqueeze_1 = None
        mul_1 = torch.ops.aten.mul.Tensor(sub, unsqueeze_3);  sub = unsqueeze_3 = None
        unsqueeze_4 = torch.ops.aten.unsqueeze.default(arg4_1, -1);  arg4_1 = None
        unsqueeze_5 = torch.ops.aten.unsqueeze.default(unsqueeze_4, -1);  unsqueeze_4 = None
        mul_2 = torch.ops.aten.mul.Tensor(mul_1, unsqueeze_5);  mul_1 = unsqueeze_5 = None
        unsqueeze_6 = torch.ops.aten.unsqueeze.default(arg5_1, -1);  arg5_1 = None
        unsqueeze_7 = torch.ops.aten.unsqueeze.default(unsqueeze_6, -1);  unsqueeze_6 = None
        add_1 = torch.ops.aten.add.Tensor(mul_2, unsqueeze_7);  mul_2 = unsqueeze_7 = None
        relu = torch.ops.aten.relu.default(add_1);  add_1 = None
        _low_memory_max_pool_with_offsets = torch.ops.prims._low_memory_max_pool_with_offsets.default(relu, [3, 3], [2, 2], [1, 1], [1, 1], False);  relu = None
        getitem = _low_memory_max_pool_with_offsets[0];  _low_memory_max_pool_with_offsets = None
        add_2 = torch.ops.aten.add.Tensor(arg7_1, 1e-05);  arg7_1 = None
        sqrt_1 = torch.ops.aten.sqrt.default(add_2);  add_2 = None
        reciprocal_1 = torch.ops.aten.reciprocal.default(sqrt_1);  sqrt_1 = None
        mul_3 = torch.ops.aten.mul.Tensor(reciprocal_1, 1);  reciprocal_1 = None
        unsqueeze_8 = torch.ops.aten.unsqueeze.default(arg6_1, -1);  arg6_1 = None
        unsqueeze_9 = torch.ops.aten.unsqueeze.default(unsqueeze_8, -1);  unsqueeze_8 = None
        unsqueeze_10 = torch.ops.aten.unsqueeze.default(mul_3, -1);  mul_3 = None
        unsqueeze_11 = torch.ops.aten.unsqueeze.default(unsqueeze_10, -1);  unsqueeze_10 = None
        sub_1 = torch.ops.aten.sub.Tensor(getitem, unsqueeze_9);  unsqueeze_9 = None
        mul_4 = torch.ops.aten.mul.Tensor(sub_1, unsqueeze_11);  sub_1 = unsqueeze_11 = None
        unsqueeze_12 = torch.ops.aten.unsqueeze.default(arg8_1, -1);  arg8_1 = None
        unsqueeze_13 = torch.ops.aten.unsqueeze.default(unsqueeze_12, -1);  unsqueeze_12 = None
        mul_5 = torch.ops.aten.mul.Tensor(mul_4, unsqueeze_13);  mul_4 = unsqueeze_13 = None
        unsqueeze_14 = torch.ops.aten.unsqueeze.default(arg9_1, -1);  arg9_1 = None
        unsqueeze_15 = torch.ops.aten.unsqueeze.default(unsqueeze_14, -1);  unsqueeze_14 = None
        add_3 = torch.ops.aten.add.Tensor(mul_5, unsqueeze_15);  mul_5 = unsqueeze_15 = None
        relu_1 = torch.ops.aten.relu.default(add_3);  add_3 = None
        convolution_1 = torch.ops.aten.convolution.default(relu_1, arg10_1, None, [1, 1], [0, 0], [1, 1], False, [0, 0], 1);  relu_1 = arg10_1 = None
        add_4 = torch.ops.aten.add.Tensor(arg12_1, 1e-05);  arg12_1 = None
        sqrt_2 = torch.ops.aten.sqrt.default(add_4);  add_4 = None
        reciprocal_2 = torch.ops.aten.reciprocal.default(sqrt_2);  sqrt_2 = None
        mul_6 = torch.ops.aten.mul.Tensor(reciprocal_2, 1);  reciprocal_2 = None
        unsqueeze_16 = torch.ops.aten.unsqueeze.default(arg11_1, -1);  arg11_1 = None
        unsqueeze_17 = torch.ops.aten.unsqueeze.default(unsqueeze_16, -1);  unsqueeze_16 = None
        unsqueeze_18 = torch.ops.aten.unsqueeze.default(mul_6, -1);  mul_6 = None
        unsqueeze_19 = torch.ops.aten.unsqueeze.default(unsqueeze_18, -1);  unsqueeze_18 = None
        sub_2 = torch.ops.aten.sub.Tensor(convolution_1, unsqueeze_17);  convolution_1 = unsqueeze_17 = None
        mul_7 = torch.ops.aten.mul.Tensor(sub_2, unsqueeze_19);  sub_2 = unsqueeze_19 = None
        unsqueeze_20 = torch.ops.aten.unsqueeze.default(arg13_1, -1);  arg13_1 = None
        unsqueeze_21 = torch.ops.aten.unsqueeze.default(unsqueeze_20, -1);  unsqueeze_20 = None
        mul_8 = torch.ops.aten.mul.Tensor(mul_7, unsqueeze_21);  mul_7 = unsqueeze_21 = None
        unsqueeze_22 = torch.ops.aten.unsqueeze.default(arg14_1, -1);  arg14_1 = None
        unsqueeze_23 = torch.ops.aten.unsqueeze.default(unsqueeze_22, -1);  unsqueeze_22 = None
        add_5 = torch.ops.aten.add.Tensor(mul_8, unsqueeze_23);  mul_8 = unsqueeze_23 = None
        relu_2 = torch.ops.aten.relu.default(add_5);  add_5 = None
        convolution_2 = torch.ops.aten.convolution.default(relu_2, arg15_1, None, [1, 1], [1, 1], [1, 1], False, [0, 0], 1);  relu_2 = arg15_1 = None
        cat = torch.ops.aten.cat.default([getitem, convolution_2], 1)
        add_6 = torch.ops.aten.add.Tensor(arg17_1, 1e-05);  arg17_1 = None
        sqrt_3 = torch.ops.aten.sqrt.default(add_6);  add_6 = None
        reciprocal_3 = torch.ops.aten.reciprocal.default(sqrt_3);  sqrt_3 = None
        mul_9 = torch.ops.aten.mul.Tensor(reciprocal_3, 1);  reciprocal_3 = None
        unsqueeze_24 = torch.ops.aten.unsqueeze.default(arg16_1, -1);  arg16_1 = None
        unsqueeze_25 = torch.ops.aten.unsqueeze.default(unsqueeze_24, -1);  unsqueeze_24 = None
        unsqueeze_26 = torch.ops.aten.unsqueeze.default(mul_9, -1);  mul_9 = None
        unsqueeze_27 = torch.ops.aten.unsqueeze.default(unsqueeze_26, -1);  unsqueeze_26 = None
        sub_3 = torch.ops.aten.sub.Tensor(cat, unsqueeze_25);  cat = unsqueeze_25 = None
        mul_10 = torch.ops.aten.mul.Tensor(sub_3, unsqueeze_27);  sub_3 = unsqueeze_27 = None
        unsqueeze_28 = torch.ops.aten.unsqueeze.default(arg18_1, -1);  arg18_1 = None
        unsqueeze_29 = torch.ops.aten.unsqueeze.default(unsqueeze_28, -1);  unsqueeze_28 = None
        mul_11 = torch.ops.aten.mul.Tensor(mul_10, unsqueeze_29);  mul_10 = unsqueeze_29 = None
        unsqueeze_30 = torch.ops.aten.unsqueeze.default(arg19_1, -1);  arg19_1 = None
        unsqueeze_31 = torch.ops.aten.unsqueeze.default(unsqueeze_30, -1);  unsqueeze_30 = None
        add_7 = torch.ops.aten.add.Tensor(mul_11, unsqueeze_31);  mul_11 = unsqueeze_31 = None
        relu_3 = torch.ops.aten.relu.default(add_7);  add_7 = None
        convolution_3 = torch.ops.aten.convolution.default(relu_3, arg20_1, None, [1, 1], [0, 0], [1, 1], False, [0, 0], 1);  relu_3 = arg20_1 = None
        add_8 = torch.ops.aten.add.Tensor(arg22_1, 1e-05);  arg22_1 = None
        sqrt_4 = torch.ops.aten.sqrt.default(add_8);  add_8 = None
        reciprocal_4 = torch.ops.aten.reciprocal.default(sqrt_4);  sqrt_4 = None
        mul_12 = torch.ops.aten.mul.Tensor(reciprocal_4, 1);  reciprocal_4 = None
        unsqueeze_32 = torch.ops.aten.unsqueeze.default(arg21_1, -1);  arg21_1 = None
        unsqueeze_33 = torch.ops.aten.unsqueeze.default(unsqueeze_32, -1);  unsqueeze_32 = None
        unsqueeze_34 = torch.ops.aten.unsqueeze.default(mul_12, -1);  mul_12 = None
        unsqueeze_35 = torch.ops.aten.unsqueeze.default(unsqueeze_34, -1);  unsqueeze_34 = None
        sub_4 = torch.ops.aten.sub.Tensor(convolution_3, unsqueeze_33);  convolution_3 = unsqueeze_33 = None
        mul_13 = torch.ops.aten.mul.Tensor(sub_4, unsqueeze_35);  sub_4 = unsqueeze_35 = None
        unsqueeze_36 = torch.ops.aten.unsqueeze.default(arg23_1, -1);  arg23_1 = None
        unsqueeze_37 = torch.ops.aten.unsqueeze.default(unsqueeze_36, -1);  unsqueeze_36 = None
        mul_14 = torch.ops.aten.mul.Tensor(mul_13, unsqueeze_37);  mul_13 = unsqueeze_37 = None
        unsqueeze_38 = torch.ops.aten.unsqueeze.default(arg24_1, -1);  arg24_1 = None
        unsqueeze_39 = torch.ops.aten.unsqueeze.default(unsqueeze_38, -1);  unsqueeze_38 = None
        add_9 = torch.ops.aten.add.Tensor(mul_14, unsqueeze_39);  mul_14 = unsqueeze_39 = None
        relu_4 = torch.ops.aten.relu.default(add_9);  add_9 = None
        convolution_4 = torch.ops.aten.convolution.default(relu_4, arg25_1, None, [1, 1], [1, 1], [1, 1], False, [0, 0], 1);  relu_4 = arg25_1 = None
        cat_1 = torch.ops.aten.cat.default([getitem, convolution_2, convolution_4], 1)
        add_10 = torch.ops.aten.add.Tensor(arg27_1, 1e-05);  arg27_1 = None
        sqrt_5 = torch.ops.aten.sqrt.default(add_10);  add_10 = None
        reciprocal_5 = torch.ops.aten.reciprocal.default(sqrt_5);  sqrt_5 = None
        mul_15 = torch.ops.aten.mul.Tensor(reciprocal_5, 1);  reciprocal_5 = None
        unsqueeze_40 = torch.ops.aten.unsqueeze.default(arg26_1, -1);  arg26_1 = None
        unsqueeze_41 = torch.ops.aten.unsqueeze.default(unsqueeze_40, -1);  unsqueeze_40 = None
        unsqueeze_42 = torch.ops.aten.unsqueeze.default(mul_15, -1);  mul_15 = None
        unsqueeze_43 = torch.ops.aten.unsqueeze.default(unsqueeze_42, -1);  unsqueeze_42 = None
        sub_5 = torch.ops.aten.sub.Tensor(cat_1, unsqueeze_41);  cat_1 = unsqueeze_41 = None
        mul_16 = torch.ops.aten.mul.Tensor(sub_5, unsqueeze_43);  sub_5 = unsqueeze_43 = None
        unsqueeze_44 = torch.ops.aten.unsqueeze.default(arg28_1, -1);  arg28_1 = None
        unsqueeze_45 = torch.ops.aten.unsqueeze.default(unsqueeze_44, -1);  unsqueeze_44 = None
        mul_17 = torch.ops.aten.mul.Tensor(mul_16, unsqueeze_45);  mul_16 = unsqueeze_45 = None
        unsqueeze_46 = torch.ops.aten.unsqueeze.default(arg29_1, -1);  arg29_1 = None
        unsqueeze_47 = torch.ops.aten.unsqueeze.default(unsqueeze_46, -1);  unsqueeze_46 = None
        add_11 = torch.ops.aten.add.Tensor(mul_17, unsqueeze_47);  mul_17 = unsqueeze_47 = None
        relu_5 = torch.ops.aten.relu.default(add_11);  add_11 = None
        convolution_5 = torch.ops.aten.convolution.default(relu_5, arg30_1, None, [1, 1], [0, 0], [1, 1], False, [0, 0], 1);  relu_5 = arg30_1 = None
        add_12 = torch.ops.aten.add.Tensor(arg32_1, 1e-05);  arg32_1 = None
        sqrt_6 = torch.ops.aten.sqrt.default(add_12);  add_12 = None
        reciprocal_6 = torch.ops.aten.reciprocal.default(sqrt_6);  sqrt_6 = None
        mul_18 = torch.ops.aten.mul.Tensor(reciprocal_6, 1);  reciprocal_6 = None
        unsqueeze_48 = torch.ops.aten.unsqueeze.default(arg31_1, -1);  arg31_1 = None
        unsqueeze_49 = torch.ops.aten.unsqueeze.default(unsqueeze_48, -1);  unsqueeze_48 = None
        unsqueeze_50 = torch.ops.aten.unsqueeze.default(mul_18, -1);  mul_18 = None
        unsqueeze_51 = torch.ops.aten.unsqueeze.default(unsqueeze_50, -1);  unsqueeze_50 = None
        sub_6 = torch.ops.aten.sub.Tensor(convolution_5, unsqueeze_49);  convolution_5 = unsqueeze_49 = None
        mul_19 = torch.ops.aten.mul.Tensor(sub_6, unsqueeze_51);  sub_6 = unsqueeze_51 = None
        unsqueeze_52 = torch.ops.aten.unsqueeze.default(arg33_1, -1);  arg33_1 = None
        unsqueeze_53 = torch.ops.aten.unsqueeze.default(unsqueeze_52, -1);  unsqueeze_52 = None
        mul_20 = torch.ops.aten.mul.Tensor(mul_19, unsqueeze_53);  mul_19 = unsqueeze_53 = None
        unsqueeze_54 = torch.ops.aten.unsqueeze.default(arg34_1, -1);  arg34_1 = None
        unsqueeze_55 = torch.ops.aten.unsqueeze.default(unsqueeze_54, -1);  unsqueeze_54 = None
        add_13 = torch.ops.aten.add.Tensor(mul_20, unsqueeze_55);  mul_20 = unsqueeze_55 = None
        relu_6 = torch.ops.aten.relu.default(add_13);  add_13 = None
        convolution_6 = torch.ops.aten.convolution.default(relu_6, arg35_1, None, [1, 1], [1, 1], [1, 1], False, [0, 0], 1);  relu_6 = arg35_1 = None
        cat_2 = torch.ops.aten.cat.default([getitem, convolution_2, convolution_4, convolution_6], 1)
        add_14 = torch.ops.aten.add.Tensor(arg37_1, 1e-05);  arg37_1 = None
        sqrt_7 = torch.ops.aten.sqrt.default(add_14);  add_14 = None
        reciprocal_7 = torch.ops.aten.reciprocal.default(sqrt_7);  sqrt_7 = None
        mul_21 = torch.ops.aten.mul.Tensor(reciprocal_7, 1);  reciprocal_7 = None
        unsqueeze_56 = torch.ops.aten.unsqueeze.default(arg36_1, -1);  arg36_1 = None
        unsqueeze_57 = torch.ops.aten.unsqueeze.default(unsqueeze_56, -1);  unsqueeze_56 = None
        unsqueeze_58 = torch.ops.aten.unsqueeze.default(mul_21, -1);  mul_21 = None
        unsqueeze_59 = torch.ops.aten.unsqueeze.default(unsqueeze_58, -1);  unsqueeze_58 = None
        sub_7 = torch.ops.aten.sub.Tensor(cat_2, unsqueeze_57);  cat_2 = unsqueeze_57 = None
        mul_22 = torch.ops.aten.mul.Tensor(sub_7, unsqueeze_59);  sub_7 = unsqueeze_59 = None
        unsqueeze_60 = torch.ops.aten.unsqueeze.default(arg38_1, -1);  arg38_1 = None
        unsqueeze_61 = torch.ops.aten.unsqueeze.default(unsqueeze_60, -1);  unsqueeze_60 = None
        mul_23 = torch.ops.aten.mul.Tensor(mul_22, unsqueeze_61);  mul_22 = unsqueeze_61 = None
        unsqueeze_62 = torch.ops.aten.unsqueeze.default(arg39_1, -1);  arg39_1 = None
        unsqueeze_63 = torch.ops.aten.unsqueeze.default(unsqueeze_62, -1);  unsqueeze_62 = None
        add_15 = torch.ops.aten.add.Tensor(mul_23, unsqueeze_63);  mul_23 = unsqueeze_63 = None
        relu_7 = torch.ops.aten.relu.default(add_15);  add_15 = None
        convolution_7 = torch.ops.aten.convolution.default(relu_7, arg40_1, None, [1, 1], [0, 0], [1, 1], False, [0, 0], 1);  relu_7 = arg40_1 = None
        add_16 = torch.ops.aten.add.Tensor(arg42_1, 1e-05);  arg42_1 = None
        sqrt_8 = torch.ops.aten.sqrt.default(add_16);  add_16 = None
        reciprocal_8 = torch.ops.aten.reciprocal.default(sqrt_8);  sqrt_8 = None
        mul_24 = torch.ops.aten.mul.Tensor(reciprocal_8, 1);  reciprocal_8 = None
        unsqueeze_64 = torch.ops.aten.unsqueeze.default(arg41_1, -1);  arg41_1 = None
        unsqueeze_65 = torch.ops.aten.unsqueeze.default(unsqueeze_64, -1);  unsqueeze_64 = None
        unsqueeze_66 = torch.ops.aten.unsqueeze.default(mul_24, -1);  mul_24 = None
        unsqueeze_67 = torch.ops.aten.unsqueeze.default(unsqueeze_66, -1);  unsqueeze_66 = None
        sub_8 = torch.ops.aten.sub.Tensor(convolution_7, unsqueeze_65);  convolution_7 = unsqueeze_65 = None
        mul_25 = torch.ops.aten.mul.Tensor(sub_8, unsqueeze_67);  sub_8 = unsqueeze_67 = None
        unsqueeze_68 = torch.ops.aten.unsqueeze.default(arg43_1, -1);  arg43_1 = None
        unsqueeze_69 = torch.ops.aten.unsqueeze.default(unsqueeze_68, -1);  unsqueeze_68 = None
        mul_26 = torch.ops.aten.mul.Tensor(mul_25, unsqueeze_69);  mul_25 = unsqueeze_69 = None
        unsqueeze_70 = torch.ops.aten.unsqueeze.default(arg44_1, -1);  arg44_1 = None
        unsqueeze_71 = torch.ops.aten.unsqueeze.default(unsqueeze_70, -1);  unsqueeze_70 = None
        add_17 = torch.ops.aten.add.Tensor(mul_26, unsqueeze_71);  mul_26 = unsqueeze_71 = None
        relu_8 = torch.ops.aten.relu.default(add_17);  add_17 = None
        convolution_8 = torch.ops.aten.convolution.default(relu_8, arg45_1, None, [1, 1], [1, 1], [1, 1], False, [0, 0], 1);  relu_8 = arg45_1 = None
        cat_3 = torch.ops.aten.cat.default([getitem, convolution_2, convolution_4, convolution_6, convolution_8], 1)
        add_18 = torch.ops.aten.add.Tensor(arg47_1, 1e-05);  arg47_1 = None
        sqrt_9 = torch.ops.aten.sqrt.default(add_18);  add_18 = None
        reciprocal_9 = torch.ops.aten.reciprocal.default(sqrt_9);  sqrt_9 = None
        mul_27 = torch.ops.aten.mul.Tensor(reciprocal_9, 1);  reciprocal_9 = None
        unsqueeze_72 = torch.ops.aten.unsqueeze.default(arg46_1, -1);  arg46_1 = None
        unsqueeze_73 = torch.ops.aten.unsqueeze.default(unsqueeze_72, -1);  unsqueeze_72 = None
        unsqueeze_74 = torch.ops.aten.unsqueeze.default(mul_27, -1);  mul_27 = None
        unsqueeze_75 = torch.ops.aten.unsqueeze.default(unsqueeze_74, -1);  unsqueeze_74 = None
        sub_9 = torch.ops.aten.sub.Tensor(cat_3, unsqueeze_73);  cat_3 = unsqueeze_73 = None
        mul_28 = torch.ops.aten.mul.Tensor(sub_9, unsqueeze_75);  sub_9 = unsqueeze_75 = None
        unsqueeze_76 = torch.ops.aten.unsqueeze.default(arg48_1, -1);  arg48_1 = None
        unsqueeze_77 = torch.ops.aten.unsqueeze.default(unsqueeze_76, -1);  unsqueeze_76 = None
        mul_29 = torch.ops.aten.mul.Tensor(mul_28, unsqueeze_77);  mul_28 = unsqueeze_77 = None
        unsqueeze_78 = torch.ops.aten.unsqueeze.default(arg49_1, -1);  arg49_1 = None
        unsqueeze_79 = torch.ops.aten.unsqueeze.default(unsqueeze_78, -1);  unsqueeze_78 = None
        add_19 = torch.ops.aten.add.Tensor(mul_29, unsqueeze_79);  mul_29 = unsqueeze_79 = None
        relu_9 = torch.ops.aten.relu.default(add_19);  add_19 = None
        convolution_9 = torch.ops.aten.convolution.default(relu_9, arg50_1, None, [1, 1], [0, 0], [1, 1], False, [0, 0], 1);  relu_9 = arg50_1 = None
        add_20 = torch.ops.aten.add.Tensor(arg52_1, 1e-05);  arg52_1 = None
        sqrt_10 = torch.ops.aten.sqrt.default(add_20);  add_20 = None
        reciprocal_10 = torch.ops.aten.reciprocal.default(sqrt_10);  sqrt_10 = None
        mul_30 = torch.ops.aten.mul.Tensor(reciprocal_10, 1);  reciprocal_10 = None
        unsqueeze_80 = torch.ops.aten.unsqueeze.default(arg51_1, -1);  arg51_1 = None
        unsqueeze_81 = torch.ops.aten.unsqueeze.default(unsqueeze_80, -1);  unsqueeze_80 = None
        unsqueeze_82 = torch.ops.aten.unsqueeze.default(mul_30, -1);  mul_30 = None
        unsqueeze_83 = torch.ops.aten.unsqueeze.default(unsqueeze_82, -1);  unsqueeze_82 = None
        sub_10 = torch.ops.aten.sub.Tensor(convolution_9, unsqueeze_81);  convolution_9 = unsqueeze_81 = None
        mul_31 = torch.ops.aten.mul.Tensor(sub_10, unsqueeze_83);  sub_10 = unsqueeze_83 = None
        unsqueeze_84 = torch.ops.aten.unsqueeze.default(arg53_1, -1);  arg53_1 = None
        unsqueeze_85 = torch.ops.aten.unsqueeze.default(unsqueeze_84, -1);  unsqueeze_84 = None
        mul_32 = torch.ops.aten.mul.Tensor(mul_31, unsqueeze_85);  mul_31 = unsqueeze_85 = None
        unsqueeze_86 = torch.ops.aten.unsqueeze.default(arg54_1, -1);  arg54_1 = None
        unsqueeze_87 = torch.ops.aten.unsqueeze.default(unsqueeze_86, -1);  unsqueeze_86 = None
        add_21 = torch.ops.aten.add.Tensor(mul_32, unsqueeze_87);  mul_32 = unsqueeze_87 = None
        relu_10 = torch.ops.aten.relu.default(add_21);  add_21 = None
        convolution_10 = torch.ops.aten.convolution.default(relu_10, arg55_1, None, [1, 1], [1, 1], [1, 1], False, [0, 0], 1);  relu_10 = arg55_1 = None
        cat_4 = torch.ops.aten.cat.default([getitem, convolution_2, convolution_4, convolution_6, convolution_8, convolution_10], 1)
        add_22 = torch.ops.aten.add.Tensor(arg57_1, 1e-05);  arg57_1 = None
        sqrt_11 = torch.ops.aten.sqrt.default(add_22);  add_22 = None
        reciprocal_11 = torch.ops.aten.reciprocal.default(sqrt_11);  sqrt_11 = None
        mul_33 = torch.ops.aten.mul.Tensor(reciprocal_11, 1);  reciprocal_11 = None
        unsqueeze_88 = torch.ops.aten.unsqueeze.default(arg56_1, -1);  arg56_1 = None
        unsqueeze_89 = torch.ops.aten.unsqueeze.default(unsqueeze_88, -1);  unsqueeze_88 = None
        unsqueeze_90 = torch.ops.aten.unsqueeze.default(mul_33, -1);  mul_33 = None
        unsqueeze_91 = torch.ops.aten.unsqueeze.default(unsqueeze_90, -1);  unsqueeze_90 = None
        sub_11 = torch.ops.aten.sub.Tensor(cat_4, unsqueeze_89);  cat_4 = unsqueeze_89 = None
        mul_34 = torch.ops.aten.mul.Tensor(sub_11, unsqueeze_91);  sub_11 = unsqueeze_91 = None
        unsqueeze_92 = torch.ops.aten.unsqueeze.default(arg58_1, -1);  arg58_1 = None
        unsqueeze_93 = torch.ops.aten.unsqueeze.default(unsqueeze_92, -1);  unsqueeze_92 = None
        mul_35 = torch.ops.aten.mul.Tensor(mul_34, unsqueeze_93);  mul_34 = unsqueeze_93 = None
        unsqueeze_94 = torch.ops.aten.unsqueeze.default(arg59_1, -1);  arg59_1 = None
        unsqueeze_95 = torch.ops.aten.unsqueeze.default(unsqueeze_94, -1);  unsqueeze_94 = None
        add_23 = torch.ops.aten.add.Tensor(mul_35, unsqueeze_95);  mul_35 = unsqueeze_95 = None
        relu_11 = torch.ops.aten.relu.default(add_23);  add_23 = None
        convolution_11 = torch.ops.aten.convolution.default(relu_11, arg60_1, None, [1, 1], [0, 0], [1, 1], False, [0, 0], 1);  relu_11 = arg60_1 = None
        add_24 = torch.ops.aten.add.Tensor(arg62_1, 1e-05);  arg62_1 = None
        sqrt_12 = torch.ops.aten.sqrt.default(add_24);  add_24 = None
        reciprocal_12 = torch.ops.aten.reciprocal.default(sqrt_12);  sqrt_12 = None
        mul_36 = torch.ops.aten.mul.Tensor(reciprocal_12, 1);  reciprocal_12 = None
        unsqueeze_96 = torch.ops.aten.unsqueeze.default(arg61_1, -1);  arg61_1 = None
        unsqueeze_97 = torch.ops.aten.unsqueeze.default(unsqueeze_96, -1);  unsqueeze_96 = None
        unsqueeze_98 = torch.ops.aten.unsqueeze.default(mul_36, -1);  mul_36 = None
        unsqueeze_99 = torch.ops.aten.unsqueeze.default(unsqueeze_98, -1);  unsqueeze_98 = None
        sub_12 = torch.ops.aten.sub.Tensor(convolution_11, unsqueeze_97);  convolution_11 = unsqueeze_97 = None
        mul_37 = torch.ops.aten.mul.Tensor(sub_12, unsqueeze_99);  sub_12 = unsqueeze_99 = None
        unsqueeze_100 = torch.ops.aten.unsqueeze.default(arg63_1, -1);  arg63_1 = None
        unsqueeze_101 = torch.ops.aten.unsqueeze.default(unsqueeze_100, -1);  unsqueeze_100 = None
        mul_38 = torch.ops.aten.mul.Tensor(mul_37, unsqueeze_101);  mul_37 = unsqueeze_101 = None
        unsqueeze_102 = torch.ops.aten.unsqueeze.default(arg64_1, -1);  arg64_1 = None
        unsqueeze_103 = torch.ops.aten.unsqueeze.default(unsqueeze_102, -1);  unsqueeze_102 = None
        add_25 = torch.ops.aten.add.Tensor(mul_38, unsqueeze_103);  mul_38 = unsqueeze_103 = None
        relu_12 = torch.ops.aten.relu.default(add_25);  add_25 = None
        convolution_12 = torch.ops.aten.convolution.default(relu_12, arg65_1, None, [1, 1], [1, 1], [1, 1], False, [0, 0], 1);  relu_12 = arg65_1 = None
        cat_5 = torch.ops.aten.cat.default([getitem, convolution_2, convolution_4, convolution_6, convolution_8, convolution_10, convolution_12], 1);  getitem = convolution_2 = convolution_4 = convolution_6 = convolution_8 = convolution_10 = convolution_12 = None
        add_26 = torch.ops.aten.add.Tensor(arg67_1, 1e-05);  arg67_1 = None
        sqrt_13 = torch.ops.aten.sqrt.default(add_26);  add_26 = None
        reciprocal_13 = torch.ops.aten.reciprocal.default(sqrt_13);  sqrt_13 = None
        mul_39 = torch.ops.aten.mul.Tensor(reciprocal_13, 1);  reciprocal_13 = None
        unsqueeze_104 = torch.ops.aten.unsqueeze.default(arg66_1, -1);  arg66_1 = None
        unsqueeze_105 = torch.ops.aten.unsqueeze.default(unsqueeze_104, -1);  unsqueeze_104 = None
        unsqueeze_106 = torch.ops.aten.unsqueeze.default(mul_39, -1);  mul_39 = None
        unsqueeze_107 = torch.ops.aten.unsqueeze.default(unsqueeze_106, -1);  unsqueeze_106 = None
        sub_13 = torch.ops.aten.sub.Tensor(cat_5, unsqueeze_105);  cat_5 = unsqueeze_105 = None
        mul_40 = torch.ops.aten.mul.Tensor(sub_13, unsqueeze_107);  sub_13 = unsqueeze_107 = None
        unsqueeze_108 = torch.ops.aten.unsqueeze.default(arg68_1, -1);  arg68_1 = None
        unsqueeze_109 = torch.ops.aten.unsqueeze.default(unsqueeze_108, -1);  unsqueeze_108 = None
        mul_41 = torch.ops.aten.mul.Tensor(mul_40, unsqueeze_109);  mul_40 = unsqueeze_109 = None
        unsqueeze_110 = torch.ops.aten.unsqueeze.default(arg69_1, -1);  arg69_1 = None
        unsqueeze_111 = torch.ops.aten.unsqueeze.default(unsqueeze_110, -1);  unsqueeze_110 = None
        add_27 = torch.ops.aten.add.Tensor(mul_41, unsqueeze_111);  mul_41 = unsqueeze_111 = None
        relu_13 = torch.ops.aten.relu.default(add_27);  add_27 = None
        convolution_13 = torch.ops.aten.convolution.default(relu_13, arg70_1, None, [1, 1], [0, 0], [1, 1], False, [0, 0], 1);  relu_13 = arg70_1 = None
        avg_pool2d = torch.ops.aten.avg_pool2d.default(convolution_13, [2, 2], [2, 2]);  convolution_13 = None
        add_28 = torch.ops.aten.add.Tensor(arg72_1, 1e-05);  arg72_1 = None
        sqrt_14 = torch.ops.aten.sqrt.default(add_28);  add_28 = None
        reciprocal_14 = torch.ops.aten.reciprocal.default(sqrt_14);  sqrt_14 = None
        mul_42 = torch.ops.aten.mul.Tensor(reciprocal_14, 1);  reciprocal_14 = None
        unsqueeze_112 = torch.ops.aten.unsqueeze.default(arg71_1, -1);  arg71_1 = None
        unsqueeze_113 = torch.ops.aten.unsqueeze.default(unsqueeze_112, -1);  unsqueeze_112 = None
        unsqueeze_114 = torch.ops.aten.unsqueeze.default(mul_42, -1);  mul_42 = None
        unsqueeze_115 = torch.ops.aten.unsqueeze.default(unsqueeze_114, -1);  unsqueeze_114 = None
        sub_14 = torch.ops.aten.sub.Tensor(avg_pool2d, unsqueeze_113);  unsqueeze_113 = None
        mul_43 = torch.ops.aten.mul.Tensor(sub_14, unsqueeze_115);  sub_14 = unsqueeze_115 = None
        unsqueeze_116 = torch.ops.aten.unsqueeze.default(arg73_1, -1);  arg73_1 = None
        unsqueeze_117 = torch.ops.aten.unsqueeze.default(unsqueeze_116, -1);  unsqueeze_116 = None
        mul_44 = torch.ops.aten.mul.Tensor(mul_43, unsqueeze_117);  mul_43 = unsqueeze_117 = None
        unsqueeze_118 = torch.ops.aten.unsqueeze.default(arg74_1, -1);  arg74_1 = None
        unsqueeze_119 = torch.ops.aten.unsqueeze.default(unsqueeze_118, -1);  unsqueeze_118 = None
        add_29 = torch.ops.aten.add.Tensor(mul_44, unsqueeze_119);  mul_44 = unsqueeze_119 = None
        relu_14 = torch.ops.aten.relu.default(add_29);  add_29 = None
        convolution_14 = torch.ops.aten.convolution.default(relu_14, arg75_1, None, [1, 1], [0, 0], [1, 1], False, [0, 0], 1);  relu_14 = arg75_1 = None
        add_30 = torch.ops.aten.add.Tensor(arg77_1, 1e-05);  arg77_1 = None
        sqrt_15 = torch.ops.aten.sqrt.default(add_30);  add_30 = None
        reciprocal_15 = torch.ops.aten.reciprocal.default(sqrt_15);  sqrt_15 = None
        mul_45 = torch.ops.aten.mul.Tensor(reciprocal_15, 1);  reciprocal_15 = None
        unsqueeze_120 = torch.ops.aten.unsqueeze.default(arg76_1, -1);  arg76_1 = None
        unsqueeze_121 = torch.ops.aten.unsqueeze.default(unsqueeze_120, -1);  unsqueeze_120 = None
        unsqueeze_122 = torch.ops.aten.unsqueeze.default(mul_45, -1);  mul_45 = None
        unsqueeze_123 = torch.ops.aten.unsqueeze.default(unsqueeze_122, -1);  unsqueeze_122 = None
        sub_15 = torch.ops.aten.sub.Tensor(convolution_14, unsqueeze_121);  convolution_14 = unsqueeze_121 = None
        mul_46 = torch.ops.aten.mul.Tensor(sub_15, unsqueeze_123);  sub_15 = unsqueeze_123 = None
        unsqueeze_124 = torch.ops.aten.unsqueeze.default(arg78_1, -1);  arg78_1 = None
        unsqueeze_125 = torch.ops.aten.unsqueeze.default(unsqueeze_124, -1);  unsqueeze_124 = None
        mul_47 = torch.ops.aten.mul.Tensor(mul_46, unsqueeze_125);  mul_46 = unsqueeze_125 = None
        unsqueeze_126 = torch.ops.aten.unsqueeze.default(arg79_1, -1);  arg79_1 = None
        unsqueeze_127 = torch.ops.aten.unsqueeze.default(unsqueeze_126, -1);  unsqueeze_126 = None
        add_31 = torch.ops.aten.add.Tensor(mul_47, unsqueeze_127);  mul_47 = unsqueeze_127 = None
        relu_15 = torch.ops.aten.relu.default(add_31);  add_31 = None
        convolution_15 = torch.ops.aten.convolution.default(relu_15, arg80_1, None, [1, 1], [1, 1], [1, 1], False, [0, 0], 1);  relu_15 = arg80_1 = None
        cat_6 = torch.ops.aten.cat.default([avg_pool2d, convolution_15], 1)
        add_32 = torch.ops.aten.add.Tensor(arg82_1, 1e-05);  arg82_1 = None
        sqrt_16 = torch.ops.aten.sqrt.default(add_32);  add_32 = None
        reciprocal_16 = torch.ops.aten.reciprocal.default(sqrt_16);  sqrt_16 = None
        mul_48 = torch.ops.aten.mul.Tensor(reciprocal_16, 1);  reciprocal_16 = None
        unsqueeze_128 = torch.ops.aten.unsqueeze.default(arg81_1, -1);  arg81_1 = None
        unsqueeze_129 = torch.ops.aten.unsqueeze.default(unsqueeze_128, -1);  unsqueeze_128 = None
        unsqueeze_130 = torch.ops.aten.unsqueeze.default(mul_48, -1);  mul_48 = None
        unsqueeze_131 = torch.ops.aten.unsqueeze.default(unsqueeze_130, -1);  unsqueeze_130 = None
        sub_16 = torch.ops.aten.sub.Tensor(cat_6, unsqueeze_129);  cat_6 = unsqueeze_129 = None
        mul_49 = torch.ops.aten.mul.Tensor(sub_16, unsqueeze_131);  sub_16 = unsqueeze_131 = None
        unsqueeze_132 = torch.ops.aten.unsqueeze.default(arg83_1, -1);  arg83_1 = None
        unsqueeze_133 = torch.ops.aten.unsqueeze.default(unsqueeze_132, -1);  unsqueeze_132 = None
        mul_50 = torch.ops.aten.mul.Tensor(mul_49, unsqueeze_133);  mul_49 = unsqueeze_133 = None
        unsqueeze_134 = torch.ops.aten.unsqueeze.default(arg84_1, -1);  arg84_1 = None
        unsqueeze_135 = torch.ops.aten.unsqueeze.default(unsqueeze_134, -1);  unsqueeze_134 = None
        add_33 = torch.ops.aten.add.Tensor(mul_50, unsqueeze_135);  mul_50 = unsqueeze_135 = None
        relu_16 = torch.ops.aten.relu.default(add_33);  add_33 = None
        convolution_16 = torch.ops.aten.convolution.default(relu_16, arg85_1, None, [1, 1], [0, 0], [1, 1], False, [0, 0], 1);  relu_16 = arg85_1 = None
        add_34 = torch.ops.aten.add.Tensor(arg87_1, 1e-05);  arg87_1 = None
        sqrt_17 = torch.ops.aten.sqrt.default(add_34);  add_34 = None
        reciprocal_17 = torch.ops.aten.reciprocal.default(sqrt_17);  sqrt_17 = None
        mul_51 = torch.ops.aten.mul.Tensor(reciprocal_17, 1);  reciprocal_17 = None
        unsqueeze_136 = torch.ops.aten.unsqueeze.default(arg86_1, -1);  arg86_1 = None
        unsqueeze_137 = torch.ops.aten.unsqueeze.default(unsqueeze_136, -1);  unsqueeze_136 = None
        unsqueeze_138 = torch.ops.aten.unsqueeze.default(mul_51, -1);  mul_51 = None
        unsqueeze_139 = torch.ops.aten.unsqueeze.default(unsqueeze_138, -1);  unsqueeze_138 = None
        sub_17 = torch.ops.aten.sub.Tensor(convolution_16, unsqueeze_137);  convolution_16 = unsqueeze_137 = None
        mul_52 = torch.ops.aten.mul.Tensor(sub_17, unsqueeze_139);  sub_17 = unsqueeze_139 = None
        unsqueeze_140 = torch.ops.aten.unsqueeze.default(arg88_1, -1);  arg88_1 = None
        unsqueeze_141 = torch.ops.aten.unsqueeze.default(unsqueeze_140, -1);  unsqueeze_140 = None
        mul_53 = torch.ops.aten.mul.Tensor(mul_52, unsqueeze_141);  mul_52 = unsqueeze_141 = None
        unsqueeze_142 = torch.ops.aten.unsqueeze.default(arg89_1, -1);  arg89_1 = None
        unsqueeze_143 = torch.ops.aten.unsqueeze.default(unsqueeze_142, -1);  unsqueeze_142 = None
        add_35 = torch.ops.aten.add.Tensor(mul_53, unsqueeze_143);  mul_53 = unsqueeze_143 = None
        relu_17 = torch.ops.aten.relu.default(add_35);  add_35 = None
        convolution_17 = torch.ops.aten.convolution.default(relu_17, arg90_1, None, [1, 1], [1, 1], [1, 1], False, [0, 0], 1);  relu_17 = arg90_1 = None
        cat_7 = torch.ops.aten.cat.default([avg_pool2d, convolution_15, convolution_17], 1)
        add_36 = torch.ops.aten.add.Tensor(arg92_1, 1e-05);  arg92_1 = None
        sqrt_18 = torch.ops.aten.sqrt.default(add_36);  add_36 = None
        reciprocal_18 = torch.ops.aten.reciprocal.default(sqrt_18);  sqrt_18 = None
        mul_54 = torch.ops.aten.mul.Tensor(reciprocal_18, 1);  reciprocal_18 = None
        unsqueeze_144 = torch.ops.aten.unsqueeze.default(arg91_1, -1);  arg91_1 = None
        unsqueeze_145 = torch.ops.aten.unsqueeze.default(unsqueeze_144, -1);  unsqueeze_144 = None
        unsqueeze_146 = torch.ops.aten.unsqueeze.default(mul_54, -1);  mul_54 = None
        unsqueeze_147 = torch.ops.aten.unsqueeze.default(unsqueeze_146, -1);  unsqueeze_146 = None
        sub_18 = torch.ops.aten.sub.Tensor(cat_7, unsqueeze_145);  cat_7 = unsqueeze_145 = None
        mul_55 = torch.ops.aten.mul.Tensor(sub_18, unsqueeze_147);  sub_18 = unsqueeze_147 = None
        unsqueeze_148 = torch.ops.aten.unsqueeze.default(arg93_1, -1);  arg93_1 = None
        unsqueeze_149 = torch.ops.aten.unsqueeze.default(unsqueeze_148, -1);  unsqueeze_148 = None
        mul_56 = torch.ops.aten.mul.Tensor(mul_55, unsqueeze_149);  mul_55 = unsqueeze_149 = None
        unsqueeze_150 = torch.ops.aten.unsqueeze.default(arg94_1, -1);  arg94_1 = None
        unsqueeze_151 = torch.ops.aten.unsqueeze.default(unsqueeze_150, -1);  unsqueeze_150 = None
        add_37 = torch.ops.aten.add.Tensor(mul_56, unsqueeze_151);  mul_56 = unsqueeze_151 = None
        relu_18 = torch.ops.aten.relu.default(add_37);  add_37 = None
        convolution_18 = torch.ops.aten.convolution.default(relu_18, arg95_1, None, [1, 1], [0, 0], [1, 1], False, [0, 0], 1);  relu_18 = arg95_1 = None
        add_38 = torch.ops.aten.add.Tensor(arg97_1, 1e-05);  arg97_1 = None
        sqrt_19 = torch.ops.aten.sqrt.default(add_38);  add_38 = None
        reciprocal_19 = torch.ops.aten.reciprocal.default(sqrt_19);  sqrt_19 = None
        mul_57 = torch.ops.aten.mul.Tensor(reciprocal_19, 1);  reciprocal_19 = None
        unsqueeze_152 = torch.ops.aten.unsqueeze.default(arg96_1, -1);  arg96_1 = None
        unsqueeze_153 = torch.ops.aten.unsqueeze.default(unsqueeze_152, -1);  unsqueeze_152 = None
        unsqueeze_154 = torch.ops.aten.unsqueeze.default(mul_57, -1);  mul_57 = None
        unsqueeze_155 = torch.ops.aten.unsqueeze.default(unsqueeze_154, -1);  unsqueeze_154 = None
        sub_19 = torch.ops.aten.sub.Tensor(convolution_18, unsqueeze_153);  convolution_18 = unsqueeze_153 = None
        mul_58 = torch.ops.aten.mul.Tensor(sub_19, unsqueeze_155);  sub_19 = unsqueeze_155 = None
        unsqueeze_156 = torch.ops.aten.unsqueeze.default(arg98_1, -1);  arg98_1 = None
        unsqueeze_157 = torch.ops.aten.unsqueeze.default(unsqueeze_156, -1);  unsqueeze_156 = None
        mul_59 = torch.ops.aten.mul.Tensor(mul_58, unsqueeze_157);  mul_58 = unsqueeze_157 = None
        unsqueeze_158 = torch.ops.aten.unsqueeze.default(arg99_1, -1);  arg99_1 = None
        unsqueeze_159 = torch.ops.aten.unsqueeze.default(unsqueeze_158, -1);  unsqueeze_158 = None
        add_39 = torch.ops.aten.add.Tensor(mul_59, unsqueeze_159);  mul_59 = unsqueeze_159 = None
        relu_19 = torch.ops.aten.relu.default(add_39);  add_39 = None
        convolution_19 = torch.ops.aten.convolution.default(relu_19, arg100_1, None, [1, 1], [1, 1], [1, 1], False, [0, 0], 1);  relu_19 = arg100_1 = None
        cat_8 = torch.ops.aten.cat.default([avg_pool2d, convolution_15, convolution_17, convolution_19], 1)
        add_40 = torch.ops.aten.add.Tensor(arg102_1, 1e-05);  arg102_1 = None
        sqrt_20 = torch.ops.aten.sqrt.default(add_40);  add_40 = None
        reciprocal_20 = torch.ops.aten.reciprocal.default(sqrt_20);  sqrt_20 = None
        mul_60 = torch.ops.aten.mul.Tensor(reciprocal_20, 1);  reciprocal_20 = None
        unsqueeze_160 = torch.ops.aten.unsqueeze.default(arg101_1, -1);  arg101_1 = None
        unsqueeze_161 = torch.ops.aten.unsqueeze.default(unsqueeze_160, -1);  unsqueeze_160 = None
        unsqueeze_162 = torch.ops.aten.unsqueeze.default(mul_60, -1);  mul_60 = None
        unsqueeze_163 = torch.ops.aten.unsqueeze.default(unsqueeze_162, -1);  unsqueeze_162 = None
        sub_20 = torch.ops.aten.sub.Tensor(cat_8, unsqueeze_161);  cat_8 = unsqueeze_161 = None
        mul_61 = torch.ops.aten.mul.Tensor(sub_20, unsqueeze_163);  sub_20 = unsqueeze_163 = None
        unsqueeze_164 = torch.ops.aten.unsqueeze.default(arg103_1, -1);  arg103_1 = None
        unsqueeze_165 = torch.ops.aten.unsqueeze.default(unsqueeze_164, -1);  unsqueeze_164 = None
        mul_62 = torch.ops.aten.mul.Tensor(mul_61, unsqueeze_165);  mul_61 = unsqueeze_165 = None
        unsqueeze_166 = torch.ops.aten.unsqueeze.default(arg104_1, -1);  arg104_1 = None
        unsqueeze_167 = torch.ops.aten.unsqueeze.default(unsqueeze_166, -1);  unsqueeze_166 = None
        add_41 = torch.ops.aten.add.Tensor(mul_62, unsqueeze_167);  mul_62 = unsqueeze_167 = None
        relu_20 = torch.ops.aten.relu.default(add_41);  add_41 = None
        convolution_20 = torch.ops.aten.convolution.default(relu_20, arg105_1, None, [1, 1], [0, 0], [1, 1], False, [0, 0], 1);  relu_20 = arg105_1 = None
        add_42 = torch.ops.aten.add.Tensor(arg107_1, 1e-05);  arg107_1 = None
        sqrt_21 = torch.ops.aten.sqrt.default(add_42);  add_42 = None
        reciprocal_21 = torch.ops.aten.reciprocal.default(sqrt_21);  sqrt_21 = None
        mul_63 = torch.ops.aten.mul.Tensor(reciprocal_21, 1);  reciprocal_21 = None
        unsqueeze_168 = torch.ops.aten.unsqueeze.default(arg106_1, -1);  arg106_1 = None
        unsqueeze_169 = torch.ops.aten.unsqueeze.default(unsqueeze_168, -1);  unsqueeze_168 = None
        unsqueeze_170 = torch.ops.aten.unsqueeze.default(mul_63, -1);  mul_63 = None
        unsqueeze_171 = torch.ops.aten.unsqueeze.default(unsqueeze_170, -1);  unsqueeze_170 = None
        sub_21 = torch.ops.aten.sub.Tensor(convolution_20, unsqueeze_169);  convolution_20 = unsqueeze_169 = None
        mul_64 = torch.ops.aten.mul.Tensor(sub_21, unsqueeze_171);  sub_21 = unsqueeze_171 = None
        unsqueeze_172 = torch.ops.aten.unsqueeze.default(arg108_1, -1);  arg108_1 = None
        unsqueeze_173 = torch.ops.aten.unsqueeze.default(unsqueeze_172, -1);  unsqueeze_172 = None
        mul_65 = torch.ops.aten.mul.Tensor(mul_64, unsqueeze_173);  mul_64 = unsqueeze_173 = None
        unsqueeze_174 = torch.ops.aten.unsqueeze.default(arg109_1, -1);  arg109_1 = None
        unsqueeze_175 = torch.ops.aten.unsqueeze.default(unsqueeze_174, -1);  unsqueeze_174 = None
        add_43 = torch.ops.aten.add.Tensor(mul_65, unsqueeze_175);  mul_65 = unsqueeze_175 = None
        relu_21 = torch.ops.aten.relu.default(add_43);  add_43 = None
        convolution_21 = torch.ops.aten.convolution.default(relu_21, arg110_1, None, [1, 1], [1, 1], [1, 1], False, [0, 0], 1);  relu_21 = arg110_1 = None
        cat_9 = torch.ops.aten.cat.default([avg_pool2d, convolution_15, convolution_17, convolution_19, convolution_21], 1)
        add_44 = torch.ops.aten.add.Tensor(arg112_1, 1e-05);  arg112_1 = None
        sqrt_22 = torch.ops.aten.sqrt.default(add_44);  add_44 = None
        reciprocal_22 = torch.ops.aten.reciprocal.default(sqrt_22);  sqrt_22 = None
        mul_66 = torch.ops.aten.mul.Tensor(reciprocal_22, 1);  reciprocal_22 = None
        unsqueeze_176 = torch.ops.aten.unsqueeze.default(arg111_1, -1);  arg111_1 = None
        unsqueeze_177 = torch.ops.aten.unsqueeze.default(unsqueeze_176, -1);  unsqueeze_176 = None
        unsqueeze_178 = torch.ops.aten.unsqueeze.default(mul_66, -1);  mul_66 = None
        unsqueeze_179 = torch.ops.aten.unsqueeze.default(unsqueeze_178, -1);  unsqueeze_178 = None
        sub_22 = torch.ops.aten.sub.Tensor(cat_9, unsqueeze_177);  cat_9 = unsqueeze_177 = None
        mul_67 = torch.ops.aten.mul.Tensor(sub_22, unsqueeze_179);  sub_22 = unsqueeze_179 = None
        unsqueeze_180 = torch.ops.aten.unsqueeze.default(arg113_1, -1);  arg113_1 = None
        unsqueeze_181 = torch.ops.aten.unsqueeze.default(unsqueeze_180, -1);  unsqueeze_180 = None
        mul_68 = torch.ops.aten.mul.Tensor(mul_67, unsqueeze_181);  mul_67 = unsqueeze_181 = None
        unsqueeze_182 = torch.ops.aten.unsqueeze.default(arg114_1, -1);  arg114_1 = None
        unsqueeze_183 = torch.ops.aten.unsqueeze.default(unsqueeze_182, -1);  unsqueeze_182 = None
        add_45 = torch.ops.aten.add.Tensor(mul_68, unsqueeze_183);  mul_68 = unsqueeze_183 = None
        relu_22 = torch.ops.aten.relu.default(add_45);  add_45 = None
        convolution_22 = torch.ops.aten.convolution.default(relu_22, arg115_1, None, [1, 1], [0, 0], [1, 1], False, [0, 0], 1);  relu_22 = arg115_1 = None
        add_46 = torch.ops.aten.add.Tensor(arg117_1, 1e-05);  arg117_1 = None
        sqrt_23 = torch.ops.aten.sqrt.default(add_46);  add_46 = None
        reciprocal_23 = torch.ops.aten.reciprocal.default(sqrt_23);  sqrt_23 = None
        mul_69 = torch.ops.aten.mul.Tensor(reciprocal_23, 1);  reciprocal_23 = None
        unsqueeze_184 = torch.ops.aten.unsqueeze.default(arg116_1, -1);  arg116_1 = None
        unsqueeze_185 = torch.ops.aten.unsqueeze.default(unsqueeze_184, -1);  unsqueeze_184 = None
        unsqueeze_186 = torch.ops.aten.unsqueeze.default(mul_69, -1);  mul_69 = None
        unsqueeze_187 = torch.ops.aten.unsqueeze.default(unsqueeze_186, -1);  unsqueeze_186 = None
        sub_23 = torch.ops.aten.sub.Tensor(convolution_22, unsqueeze_185);  convolution_22 = unsqueeze_185 = None
        mul_70 = torch.ops.aten.mul.Tensor(sub_23, unsqueeze_187);  sub_23 = unsqueeze_187 = None
        unsqueeze_188 = torch.ops.aten.unsqueeze.default(arg118_1, -1);  arg118_1 = None
        unsqueeze_189 = torch.ops.aten.unsqueeze.default(unsqueeze_188, -1);  unsqueeze_188 = None
        mul_71 = torch.ops.aten.mul.Tensor(mul_70, unsqueeze_189);  mul_70 = unsqueeze_189 = None
        unsqueeze_190 = torch.ops.aten.unsqueeze.default(arg119_1, -1);  arg119_1 = None
        unsqueeze_191 = torch.ops.aten.unsqueeze.default(unsqueeze_190, -1);  unsqueeze_190 = None
        add_47 = torch.ops.aten.add.Tensor(mul_71, unsqueeze_191);  mul_71 = unsqueeze_191 = None
        relu_23 = torch.ops.aten.relu.default(add_47);  add_47 = None
        convolution_23 = torch.ops.aten.convolution.default(relu_23, arg120_1, None, [1, 1], [1, 1], [1, 1], False, [0, 0], 1);  relu_23 = arg120_1 = None
        cat_10 = torch.ops.aten.cat.default([avg_pool2d, convolution_15, convolution_17, convolution_19, convolution_21, convolution_23], 1)
        add_48 = torch.ops.aten.add.Tensor(arg122_1, 1e-05);  arg122_1 = None
        sqrt_24 = torch.ops.aten.sqrt.default(add_48);  add_48 = None
        reciprocal_24 = torch.ops.aten.reciprocal.default(sqrt_24);  sqrt_24 = None
        mul_72 = torch.ops.aten.mul.Tensor(reciprocal_24, 1);  reciprocal_24 = None
        unsqueeze_192 = torch.ops.aten.unsqueeze.default(arg121_1, -1);  arg121_1 = None
        unsqueeze_193 = torch.ops.aten.unsqueeze.default(unsqueeze_192, -1);  unsqueeze_192 = None
        unsqueeze_194 = torch.ops.aten.unsqueeze.default(mul_72, -1);  mul_72 = None
        unsqueeze_195 = torch.ops.aten.unsqueeze.default(unsqueeze_194, -1);  unsqueeze_194 = None
        sub_24 = torch.ops.aten.sub.Tensor(cat_10, unsqueeze_193);  cat_10 = unsqueeze_193 = None
        mul_73 = torch.ops.aten.mul.Tensor(sub_24, unsqueeze_195);  sub_24 = unsqueeze_195 = None
        unsqueeze_196 = torch.ops.aten.unsqueeze.default(arg123_1, -1);  arg123_1 = None
        unsqueeze_197 = torch.ops.aten.unsqueeze.default(unsqueeze_196, -1);  unsqueeze_196 = None
        mul_74 = torch.ops.aten.mul.Tensor(mul_73, unsqueeze_197);  mul_73 = unsqueeze_197 = None
        unsqueeze_198 = torch.ops.aten.unsqueeze.default(arg124_1, -1);  arg124_1 = None
        unsqueeze_199 = torch.ops.aten.unsqueeze.default(unsqueeze_198, -1);  unsqueeze_198 = None
        add_49 = torch.ops.aten.add.Tensor(mul_74, unsqueeze_199);  mul_74 = unsqueeze_199 = None
        relu_24 = torch.ops.aten.relu.default(add_49);  add_49 = None
        convolution_24 = torch.ops.aten.convolution.default(relu_24, arg125_1, None, [1, 1], [0, 0], [1, 1], False, [0, 0], 1);  relu_24 = arg125_1 = None
        add_50 = torch.ops.aten.add.Tensor(arg127_1, 1e-05);  arg127_1 = None
        sqrt_25 = torch.ops.aten.sqrt.default(add_50);  add_50 = None
        reciprocal_25 = torch.ops.aten.reciprocal.default(sqrt_25);  sqrt_25 = None
        mul_75 = torch.ops.aten.mul.Tensor(reciprocal_25, 1);  reciprocal_25 = None
        unsqueeze_200 = torch.ops.aten.unsqueeze.default(arg126_1, -1);  arg126_1 = None
        unsqueeze_201 = torch.ops.aten.unsqueeze.default(unsqueeze_200, -1);  unsqueeze_200 = None
        unsqueeze_202 = torch.ops.aten.unsqueeze.default(mul_75, -1);  mul_75 = None
        unsqueeze_203 = torch.ops.aten.unsqueeze.default(unsqueeze_202, -1);  unsqueeze_202 = None
        sub_25 = torch.ops.aten.sub.Tensor(convolution_24, unsqueeze_201);  convolution_24 = unsqueeze_201 = None
        mul_76 = torch.ops.aten.mul.Tensor(sub_25, unsqueeze_203);  sub_25 = unsqueeze_203 = None
        unsqueeze_204 = torch.ops.aten.unsqueeze.default(arg128_1, -1);  arg128_1 = None
        unsqueeze_205 = torch.ops.aten.unsqueeze.default(unsqueeze_204, -1);  unsqueeze_204 = None
        mul_77 = torch.ops.aten.mul.Tensor(mul_76, unsqueeze_205);  mul_76 = unsqueeze_205 = None
        unsqueeze_206 = torch.ops.aten.unsqueeze.default(arg129_1, -1);  arg129_1 = None
        unsqueeze_207 = torch.ops.aten.unsqueeze.default(unsqueeze_206, -1);  unsqueeze_206 = None
        add_51 = torch.ops.aten.add.Tensor(mul_77, unsqueeze_207);  mul_77 = unsqueeze_207 = None
        relu_25 = torch.ops.aten.relu.default(add_51);  add_51 = None
        convolution_25 = torch.ops.aten.convolution.default(relu_25, arg130_1, None, [1, 1], [1, 1], [1, 1], False, [0, 0], 1);  relu_25 = arg130_1 = None
        cat_11 = torch.ops.aten.cat.default([avg_pool2d, convolution_15, convolution_17, convolution_19, convolution_21, convolution_23, convolution_25], 1)
        add_52 = torch.ops.aten.add.Tensor(arg132_1, 1e-05);  arg132_1 = None
        sqrt_26 = torch.ops.aten.sqrt.default(add_52);  add_52 = None
        reciprocal_26 = torch.ops.aten.reciprocal.default(sqrt_26);  sqrt_26 = None
        mul_78 = torch.ops.aten.mul.Tensor(reciprocal_26, 1);  reciprocal_26 = None
        unsqueeze_208 = torch.ops.aten.unsqueeze.default(arg131_1, -1);  arg131_1 = None
        unsqueeze_209 = torch.ops.aten.unsqueeze.default(unsqueeze_208, -1);  unsqueeze_208 = None
        unsqueeze_210 = torch.ops.aten.unsqueeze.default(mul_78, -1);  mul_78 = None
        unsqueeze_211 = torch.ops.aten.unsqueeze.default(unsqueeze_210, -1);  unsqueeze_210 = None
        sub_26 = torch.ops.aten.sub.Tensor(cat_11, unsqueeze_209);  cat_11 = unsqueeze_209 = None
        mul_79 = torch.ops.aten.mul.Tensor(sub_26, unsqueeze_211);  sub_26 = unsqueeze_211 = None
        unsqueeze_212 = torch.ops.aten.unsqueeze.default(arg133_1, -1);  arg133_1 = None
        unsqueeze_213 = torch.ops.aten.unsqueeze.default(unsqueeze_212, -1);  unsqueeze_212 = None
        mul_80 = torch.ops.aten.mul.Tensor(mul_79, unsqueeze_213);  mul_79 = unsqueeze_213 = None
        unsqueeze_214 = torch.ops.aten.unsqueeze.default(arg134_1, -1);  arg134_1 = None
        unsqueeze_215 = torch.ops.aten.unsqueeze.default(unsqueeze_214, -1);  unsqueeze_214 = None
        add_53 = torch.ops.aten.add.Tensor(mul_80, unsqueeze_215);  mul_80 = unsqueeze_215 = None
        relu_26 = torch.ops.aten.relu.default(add_53);  add_53 = None
        convolution_26 = torch.ops.aten.convolution.default(relu_26, arg135_1, None, [1, 1], [0, 0], [1, 1], False, [0, 0], 1);  relu_26 = arg135_1 = None
        add_54 = torch.ops.aten.add.Tensor(arg137_1, 1e-05);  arg137_1 = None
        sqrt_27 = torch.ops.aten.sqrt.default(add_54);  add_54 = None
        reciprocal_27 = torch.ops.aten.reciprocal.default(sqrt_27);  sqrt_27 = None
        mul_81 = torch.ops.aten.mul.Tensor(reciprocal_27, 1);  reciprocal_27 = None
        unsqueeze_216 = torch.ops.aten.unsqueeze.default(arg136_1, -1);  arg136_1 = None
        unsqueeze_217 = torch.ops.aten.unsqueeze.default(unsqueeze_216, -1);  unsqueeze_216 = None
        unsqueeze_218 = torch.ops.aten.unsqueeze.default(mul_81, -1);  mul_81 = None
        unsqueeze_219 = torch.ops.aten.unsqueeze.default(unsqueeze_218, -1);  unsqueeze_218 = None
        sub_27 = torch.ops.aten.sub.Tensor(convolution_26, unsqueeze_217);  convolution_26 = unsqueeze_217 = None
        mul_82 = torch.ops.aten.mul.Tensor(sub_27, unsqueeze_219);  sub_27 = unsqueeze_219 = None
        unsqueeze_220 = torch.ops.aten.unsqueeze.default(arg138_1, -1);  arg138_1 = None
        unsqueeze_221 = torch.ops.aten.unsqueeze.default(unsqueeze_220, -1);  unsqueeze_220 = None
        mul_83 = torch.ops.aten.mul.Tensor(mul_82, unsqueeze_221);  mul_82 = unsqueeze_221 = None
        unsqueeze_222 = torch.ops.aten.unsqueeze.default(arg139_1, -1);  arg139_1 = None
        unsqueeze_223 = torch.ops.aten.unsqueeze.default(unsqueeze_222, -1);  unsqueeze_222 = None
        add_55 = torch.ops.aten.add.Tensor(mul_83, unsqueeze_223);  mul_83 = unsqueeze_223 = None
        relu_27 = torch.ops.aten.relu.default(add_55);  add_55 = None
        convolution_27 = torch.ops.aten.convolution.default(relu_27, arg140_1, None, [1, 1], [1, 1], [1, 1], False, [0, 0], 1);  relu_27 = arg140_1 = None
        cat_12 = torch.ops.aten.cat.default([avg_pool2d, convolution_15, convolution_17, convolution_19, convolution_21, convolution_23, convolution_25, convolution_27], 1)
        add_56 = torch.ops.aten.add.Tensor(arg142_1, 1e-05);  arg142_1 = None
        sqrt_28 = torch.ops.aten.sqrt.default(add_56);  add_56 = None
        reciprocal_28 = torch.ops.aten.reciprocal.default(sqrt_28);  sqrt_28 = None
        mul_84 = torch.ops.aten.mul.Tensor(reciprocal_28, 1);  reciprocal_28 = None
        unsqueeze_224 = torch.ops.aten.unsqueeze.default(arg141_1, -1);  arg141_1 = None
        unsqueeze_225 = torch.ops.aten.unsqueeze.default(unsqueeze_224, -1);  unsqueeze_224 = None
        unsqueeze_226 = torch.ops.aten.unsqueeze.default(mul_84, -1);  mul_84 = None
        unsqueeze_227 = torch.ops.aten.unsqueeze.default(unsqueeze_226, -1);  unsqueeze_226 = None
        sub_28 = torch.ops.aten.sub.Tensor(cat_12, unsqueeze_225);  cat_12 = unsqueeze_225 = None
        mul_85 = torch.ops.aten.mul.Tensor(sub_28, unsqueeze_227);  sub_28 = unsqueeze_227 = None
        unsqueeze_228 = torch.ops.aten.unsqueeze.default(arg143_1, -1);  arg143_1 = None
        unsqueeze_229 = torch.ops.aten.unsqueeze.default(unsqueeze_228, -1);  unsqueeze_228 = None
        mul_86 = torch.ops.aten.mul.Tensor(mul_85, unsqueeze_229);  mul_85 = unsqueeze_229 = None
        unsqueeze_230 = torch.ops.aten.unsqueeze.default(arg144_1, -1);  arg144_1 = None
        unsqueeze_231 = torch.ops.aten.unsqueeze.default(unsqueeze_230, -1);  unsqueeze_230 = None
        add_57 = torch.ops.aten.add.Tensor(mul_86, unsqueeze_231);  mul_86 = unsqueeze_231 = None
        relu_28 = torch.ops.aten.relu.default(add_57);  add_57 = None
        convolution_28 = torch.ops.aten.convolution.default(relu_28, arg145_1, None, [1, 1], [0, 0], [1, 1], False, [0, 0], 1);  relu_28 = arg145_1 = None
        add_58 = torch.ops.aten.add.Tensor(arg147_1, 1e-05);  arg147_1 = None
        sqrt_29 = torch.ops.aten.sqrt.default(add_58);  add_58 = None
        reciprocal_29 = torch.ops.aten.reciprocal.default(sqrt_29);  sqrt_29 = None
        mul_87 = torch.ops.aten.mul.Tensor(reciprocal_29, 1);  reciprocal_29 = None
        unsqueeze_232 = torch.ops.aten.unsqueeze.default(arg146_1, -1);  arg146_1 = None
        unsqueeze_233 = torch.ops.aten.unsqueeze.default(unsqueeze_232, -1);  unsqueeze_232 = None
        unsqueeze_234 = torch.ops.aten.unsqueeze.default(mul_87, -1);  mul_87 = None
        unsqueeze_235 = torch.ops.aten.unsqueeze.default(unsqueeze_234, -1);  unsqueeze_234 = None
        sub_29 = torch.ops.aten.sub.Tensor(convolution_28, unsqueeze_233);  convolution_28 = unsqueeze_233 = None
        mul_88 = torch.ops.aten.mul.Tensor(sub_29, unsqueeze_235);  sub_29 = unsqueeze_235 = None
        unsqueeze_236 = torch.ops.aten.unsqueeze.default(arg148_1, -1);  arg148_1 = None
        unsqueeze_237 = torch.ops.aten.unsqueeze.default(unsqueeze_236, -1);  unsqueeze_236 = None
        mul_89 = torch.ops.aten.mul.Tensor(mul_88, unsqueeze_237);  mul_88 = unsqueeze_237 = None
        unsqueeze_238 = torch.ops.aten.unsqueeze.default(arg149_1, -1);  arg149_1 = None
        unsqueeze_239 = torch.ops.aten.unsqueeze.default(unsqueeze_238, -1);  unsqueeze_238 = None
        add_59 = torch.ops.aten.add.Tensor(mul_89, unsqueeze_239);  mul_89 = unsqueeze_239 = None
        relu_29 = torch.ops.aten.relu.default(add_59);  add_59 = None
        convolution_29 = torch.ops.aten.convolution.default(relu_29, arg150_1, None, [1, 1], [1, 1], [1, 1], False, [0, 0], 1);  relu_29 = arg150_1 = None
        cat_13 = torch.ops.aten.cat.default([avg_pool2d, convolution_15, convolution_17, convolution_19, convolution_21, convolution_23, convolution_25, convolution_27, convolution_29], 1)
        add_60 = torch.ops.aten.add.Tensor(arg152_1, 1e-05);  arg152_1 = None
        sqrt_30 = torch.ops.aten.sqrt.default(add_60);  add_60 = None
        reciprocal_30 = torch.ops.aten.reciprocal.default(sqrt_30);  sqrt_30 = None
        mul_90 = torch.ops.aten.mul.Tensor(reciprocal_30, 1);  reciprocal_30 = None
        unsqueeze_240 = torch.ops.aten.unsqueeze.default(arg151_1, -1);  arg151_1 = None
        unsqueeze_241 = torch.ops.aten.unsqueeze.default(unsqueeze_240, -1);  unsqueeze_240 = None
        unsqueeze_242 = torch.ops.aten.unsqueeze.default(mul_90, -1);  mul_90 = None
        unsqueeze_243 = torch.ops.aten.unsqueeze.default(unsqueeze_242, -1);  unsqueeze_242 = None
        sub_30 = torch.ops.aten.sub.Tensor(cat_13, unsqueeze_241);  cat_13 = unsqueeze_241 = None
        mul_91 = torch.ops.aten.mul.Tensor(sub_30, unsqueeze_243);  sub_30 = unsqueeze_243 = None
        unsqueeze_244 = torch.ops.aten.unsqueeze.default(arg153_1, -1);  arg153_1 = None
        unsqueeze_245 = torch.ops.aten.unsqueeze.default(unsqueeze_244, -1);  unsqueeze_244 = None
        mul_92 = torch.ops.aten.mul.Tensor(mul_91, unsqueeze_245);  mul_91 = unsqueeze_245 = None
        unsqueeze_246 = torch.ops.aten.unsqueeze.default(arg154_1, -1);  arg154_1 = None
        unsqueeze_247 = torch.ops.aten.unsqueeze.default(unsqueeze_246, -1);  unsqueeze_246 = None
        add_61 = torch.ops.aten.add.Tensor(mul_92, unsqueeze_247);  mul_92 = unsqueeze_247 = None
        relu_30 = torch.ops.aten.relu.default(add_61);  add_61 = None
        convolution_30 = torch.ops.aten.convolution.default(relu_30, arg155_1, None, [1, 1], [0, 0], [1, 1], False, [0, 0], 1);  relu_30 = arg155_1 = None
        add_62 = torch.ops.aten.add.Tensor(arg157_1, 1e-05);  arg157_1 = None
        sqrt_31 = torch.ops.aten.sqrt.default(add_62);  add_62 = None
        reciprocal_31 = torch.ops.aten.reciprocal.default(sqrt_31);  sqrt_31 = None
        mul_93 = torch.ops.aten.mul.Tensor(reciprocal_31, 1);  reciprocal_31 = None
        unsqueeze_248 = torch.ops.aten.unsqueeze.default(arg156_1, -1);  arg156_1 = None
        unsqueeze_249 = torch.ops.aten.unsqueeze.default(unsqueeze_248, -1);  unsqueeze_248 = None
        unsqueeze_250 = torch.ops.aten.unsqueeze.default(mul_93, -1);  mul_93 = None
        unsqueeze_251 = torch.ops.aten.unsqueeze.default(unsqueeze_250, -1);  unsqueeze_250 = None
        sub_31 = torch.ops.aten.sub.Tensor(convolution_30, unsqueeze_249);  convolution_30 = unsqueeze_249 = None
        mul_94 = torch.ops.aten.mul.Tensor(sub_31, unsqueeze_251);  sub_31 = unsqueeze_251 = None
        unsqueeze_252 = torch.ops.aten.unsqueeze.default(arg158_1, -1);  arg158_1 = None
        unsqueeze_253 = torch.ops.aten.unsqueeze.default(unsqueeze_252, -1);  unsqueeze_252 = None
        mul_95 = torch.ops.aten.mul.Tensor(mul_94, unsqueeze_253);  mul_94 = unsqueeze_253 = None
        unsqueeze_254 = torch.ops.aten.unsqueeze.default(arg159_1, -1);  arg159_1 = None
        unsqueeze_255 = torch.ops.aten.unsqueeze.default(unsqueeze_254, -1);  unsqueeze_254 = None
        add_63 = torch.ops.aten.add.Tensor(mul_95, unsqueeze_255);  mul_95 = unsqueeze_255 = None
        relu_31 = torch.ops.aten.relu.default(add_63);  add_63 = None
        convolution_31 = torch.ops.aten.convolution.default(relu_31, arg160_1, None, [1, 1], [1, 1], [1, 1], False, [0, 0], 1);  relu_31 = arg160_1 = None
        cat_14 = torch.ops.aten.cat.default([avg_pool2d, convolution_15, convolution_17, convolution_19, convolution_21, convolution_23, convolution_25, convolution_27, convolution_29, convolution_31], 1)
        add_64 = torch.ops.aten.add.Tensor(arg162_1, 1e-05);  arg162_1 = None
        sqrt_32 = torch.ops.aten.sqrt.default(add_64);  add_64 = None
        reciprocal_32 = torch.ops.aten.reciprocal.default(sqrt_32);  sqrt_32 = None
        mul_96 = torch.ops.aten.mul.Tensor(reciprocal_32, 1);  reciprocal_32 = None
        unsqueeze_256 = torch.ops.aten.unsqueeze.default(arg161_1, -1);  arg161_1 = None
        unsqueeze_257 = torch.ops.aten.unsqueeze.default(unsqueeze_256, -1);  unsqueeze_256 = None
        unsqueeze_258 = torch.ops.aten.unsqueeze.default(mul_96, -1);  mul_96 = None
        unsqueeze_259 = torch.ops.aten.unsqueeze.default(unsqueeze_258, -1);  unsqueeze_258 = None
        sub_32 = torch.ops.aten.sub.Tensor(cat_14, unsqueeze_257);  cat_14 = unsqueeze_257 = None
        mul_97 = torch.ops.aten.mul.Tensor(sub_32, unsqueeze_259);  sub_32 = unsqueeze_259 = None
        unsqueeze_260 = torch.ops.aten.unsqueeze.default(arg163_1, -1);  arg163_1 = None
        unsqueeze_261 = torch.ops.aten.unsqueeze.default(unsqueeze_260, -1);  unsqueeze_260 = None
        mul_98 = torch.ops.aten.mul.Tensor(mul_97, unsqueeze_261);  mul_97 = unsqueeze_261 = None
        unsqueeze_262 = torch.ops.aten.unsqueeze.default(arg164_1, -1);  arg164_1 = None
        unsqueeze_263 = torch.ops.aten.unsqueeze.default(unsqueeze_262, -1);  unsqueeze_262 = None
        add_65 = torch.ops.aten.add.Tensor(mul_98, unsqueeze_263);  mul_98 = unsqueeze_263 = None
        relu_32 = torch.ops.aten.relu.default(add_65);  add_65 = None
        convolution_32 = torch.ops.aten.convolution.default(relu_32, arg165_1, None, [1, 1], [0, 0], [1, 1], False, [0, 0], 1);  relu_32 = arg165_1 = None
        add_66 = torch.ops.aten.add.Tensor(arg167_1, 1e-05);  arg167_1 = None
        sqrt_33 = torch.ops.aten.sqrt.default(add_66);  add_66 = None
        reciprocal_33 = torch.ops.aten.reciprocal.default(sqrt_33);  sqrt_33 = None
        mul_99 = torch.ops.aten.mul.Tensor(reciprocal_33, 1);  reciprocal_33 = None
        unsqueeze_264 = torch.ops.aten.unsqueeze.default(arg166_1, -1);  arg166_1 = None
        unsqueeze_265 = torch.ops.aten.unsqueeze.default(unsqueeze_264, -1);  unsqueeze_264 = None
        unsqueeze_266 = torch.ops.aten.unsqueeze.default(mul_99, -1);  mul_99 = None
        unsqueeze_267 = torch.ops.aten.unsqueeze.default(unsqueeze_266, -1);  unsqueeze_266 = None
        sub_33 = torch.ops.aten.sub.Tensor(convolution_32, unsqueeze_265);  convolution_32 = unsqueeze_265 = None
        mul_100 = torch.ops.aten.mul.Tensor(sub_33, unsqueeze_267);  sub_33 = unsqueeze_267 = None
        unsqueeze_268 = torch.ops.aten.unsqueeze.default(arg168_1, -1);  arg168_1 = None
        unsqueeze_269 = torch.ops.aten.unsqueeze.default(unsqueeze_268, -1);  unsqueeze_268 = None
        mul_101 = torch.ops.aten.mul.Tensor(mul_100, unsqueeze_269);  mul_100 = unsqueeze_269 = None
        unsqueeze_270 = torch.ops.aten.unsqueeze.default(arg169_1, -1);  arg169_1 = None
        unsqueeze_271 = torch.ops.aten.unsqueeze.default(unsqueeze_270, -1);  unsqueeze_270 = None
        add_67 = torch.ops.aten.add.Tensor(mul_101, unsqueeze_271);  mul_101 = unsqueeze_271 = None
        relu_33 = torch.ops.aten.relu.default(add_67);  add_67 = None
        convolution_33 = torch.ops.aten.convolution.default(relu_33, arg170_1, None, [1, 1], [1, 1], [1, 1], False, [0, 0], 1);  relu_33 = arg170_1 = None
        cat_15 = torch.ops.aten.cat.default([avg_pool2d, convolution_15, convolution_17, convolution_19, convolution_21, convolution_23, convolution_25, convolution_27, convolution_29, convolution_31, convolution_33], 1)
        add_68 = torch.ops.aten.add.Tensor(arg172_1, 1e-05);  arg172_1 = None
        sqrt_34 = torch.ops.aten.sqrt.default(add_68);  add_68 = None
        reciprocal_34 = torch.ops.aten.reciprocal.default(sqrt_34);  sqrt_34 = None
        mul_102 = torch.ops.aten.mul.Tensor(reciprocal_34, 1);  reciprocal_34 = None
        unsqueeze_272 = torch.ops.aten.unsqueeze.default(arg171_1, -1);  arg171_1 = None
        unsqueeze_273 = torch.ops.aten.unsqueeze.default(unsqueeze_272, -1);  unsqueeze_272 = None
        unsqueeze_274 = torch.ops.aten.unsqueeze.default(mul_102, -1);  mul_102 = None
        unsqueeze_275 = torch.ops.aten.unsqueeze.default(unsqueeze_274, -1);  unsqueeze_274 = None
        sub_34 = torch.ops.aten.sub.Tensor(cat_15, unsqueeze_273);  cat_15 = unsqueeze_273 = None
        mul_103 = torch.ops.aten.mul.Tensor(sub_34, unsqueeze_275);  sub_34 = unsqueeze_275 = None
        unsqueeze_276 = torch.ops.aten.unsqueeze.default(arg173_1, -1);  arg173_1 = None
        unsqueeze_277 = torch.ops.aten.unsqueeze.default(unsqueeze_276, -1);  unsqueeze_276 = None
        mul_104 = torch.ops.aten.mul.Tensor(mul_103, unsqueeze_277);  mul_103 = unsqueeze_277 = None
        unsqueeze_278 = torch.ops.aten.unsqueeze.default(arg174_1, -1);  arg174_1 = None
        unsqueeze_279 = torch.ops.aten.unsqueeze.default(unsqueeze_278, -1);  unsqueeze_278 = None
        add_69 = torch.ops.aten.add.Tensor(mul_104, unsqueeze_279);  mul_104 = unsqueeze_279 = None
        relu_34 = torch.ops.aten.relu.default(add_69);  add_69 = None
        convolution_34 = torch.ops.aten.convolution.default(relu_34, arg175_1, None, [1, 1], [0, 0], [1, 1], False, [0, 0], 1);  relu_34 = arg175_1 = None
        add_70 = torch.ops.aten.add.Tensor(arg177_1, 1e-05);  arg177_1 = None
        sqrt_35 = torch.ops.aten.sqrt.default(add_70);  add_70 = None
        reciprocal_35 = torch.ops.aten.reciprocal.default(sqrt_35);  sqrt_35 = None
        mul_105 = torch.ops.aten.mul.Tensor(reciprocal_35, 1);  reciprocal_35 = None
        unsqueeze_280 = torch.ops.aten.unsqueeze.default(arg176_1, -1);  arg176_1 = None
        unsqueeze_281 = torch.ops.aten.unsqueeze.default(unsqueeze_280, -1);  unsqueeze_280 = None
        unsqueeze_282 = torch.ops.aten.unsqueeze.default(mul_105, -1);  mul_105 = None
        unsqueeze_283 = torch.ops.aten.unsqueeze.default(unsqueeze_282, -1);  unsqueeze_282 = None
        sub_35 = torch.ops.aten.sub.Tensor(convolution_34, unsqueeze_281);  convolution_34 = unsqueeze_281 = None
        mul_106 = torch.ops.aten.mul.Tensor(sub_35, unsqueeze_283);  sub_35 = unsqueeze_283 = None
        unsqueeze_284 = torch.ops.aten.unsqueeze.default(arg178_1, -1);  arg178_1 = None
        unsqueeze_285 = torch.ops.aten.unsqueeze.default(unsqueeze_284, -1);  unsqueeze_284 = None
        mul_107 = torch.ops.aten.mul.Tensor(mul_106, unsqueeze_285);  mul_106 = unsqueeze_285 = None
        unsqueeze_286 = torch.ops.aten.unsqueeze.default(arg179_1, -1);  arg179_1 = None
        unsqueeze_287 = torch.ops.aten.unsqueeze.default(unsqueeze_286, -1);  unsqueeze_286 = None
        add_71 = torch.ops.aten.add.Tensor(mul_107, unsqueeze_287);  mul_107 = unsqueeze_287 = None
        relu_35 = torch.ops.aten.relu.default(add_71);  add_71 = None
        convolution_35 = torch.ops.aten.convolution.default(relu_35, arg180_1, None, [1, 1], [1, 1], [1, 1], False, [0, 0], 1);  relu_35 = arg180_1 = None
        cat_16 = torch.ops.aten.cat.default([avg_pool2d, convolution_15, convolution_17, convolution_19, convolution_21, convolution_23, convolution_25, convolution_27, convolution_29, convolution_31, convolution_33, convolution_35], 1)
        add_72 = torch.ops.aten.add.Tensor(arg182_1, 1e-05);  arg182_1 = None
        sqrt_36 = torch.ops.aten.sqrt.default(add_72);  add_72 = None
        reciprocal_36 = torch.ops.aten.reciprocal.default(sqrt_36);  sqrt_36 = None
        mul_108 = torch.ops.aten.mul.Tensor(reciprocal_36, 1);  reciprocal_36 = None
        unsqueeze_288 = torch.ops.aten.unsqueeze.default(arg181_1, -1);  arg181_1 = None
        unsqueeze_289 = torch.ops.aten.unsqueeze.default(unsqueeze_288, -1);  unsqueeze_288 = None
        unsqueeze_290 = torch.ops.aten.unsqueeze.default(mul_108, -1);  mul_108 = None
        unsqueeze_291 = torch.ops.aten.unsqueeze.default(unsqueeze_290, -1);  unsqueeze_290 = None
        sub_36 = torch.ops.aten.sub.Tensor(cat_16, unsqueeze_289);  cat_16 = unsqueeze_289 = None
        mul_109 = torch.ops.aten.mul.Tensor(sub_36, unsqueeze_291);  sub_36 = unsqueeze_291 = None
        unsqueeze_292 = torch.ops.aten.unsqueeze.default(arg183_1, -1);  arg183_1 = None
        unsqueeze_293 = torch.ops.aten.unsqueeze.default(unsqueeze_292, -1);  unsqueeze_292 = None
        mul_110 = torch.ops.aten.mul.Tensor(mul_109, unsqueeze_293);  mul_109 = unsqueeze_293 = None
        unsqueeze_294 = torch.ops.aten.unsqueeze.default(arg184_1, -1);  arg184_1 = None
        unsqueeze_295 = torch.ops.aten.unsqueeze.default(unsqueeze_294, -1);  unsqueeze_294 = None
        add_73 = torch.ops.aten.add.Tensor(mul_110, unsqueeze_295);  mul_110 = unsqueeze_295 = None
        relu_36 = torch.ops.aten.relu.default(add_73);  add_73 = None
        convolution_36 = torch.ops.aten.convolution.default(relu_36, arg185_1, None, [1, 1], [0, 0], [1, 1], False, [0, 0], 1);  relu_36 = arg185_1 = None
        add_74 = torch.ops.aten.add.Tensor(arg187_1, 1e-05);  arg187_1 = None
        sqrt_37 = torch.ops.aten.sqrt.default(add_74);  add_74 = None
        reciprocal_37 = torch.ops.aten.reciprocal.default(sqrt_37);  sqrt_37 = None
        mul_111 = torch.ops.aten.mul.Tensor(reciprocal_37, 1);  reciprocal_37 = None
        unsqueeze_296 = torch.ops.aten.unsqueeze.default(arg186_1, -1);  arg186_1 = None
        unsqueeze_297 = torch.ops.aten.unsqueeze.default(unsqueeze_296, -1);  unsqueeze_296 = None
        unsqueeze_298 = torch.ops.aten.unsqueeze.default(mul_111, -1);  mul_111 = None
        unsqueeze_299 = torch.ops.aten.unsqueeze.default(unsqueeze_298, -1);  unsqueeze_298 = None
        sub_37 = torch.ops.aten.sub.Tensor(convolution_36, unsqueeze_297);  convolution_36 = unsqueeze_297 = None
        mul_112 = torch.ops.aten.mul.Tensor(sub_37, unsqueeze_299);  sub_37 = unsqueeze_299 = None
        unsqueeze_300 = torch.ops.aten.unsqueeze.default(arg188_1, -1);  arg188_1 = None
        unsqueeze_301 = torch.ops.aten.unsqueeze.default(unsqueeze_300, -1);  unsqueeze_300 = None
        mul_113 = torch.ops.aten.mul.Tensor(mul_112, unsqueeze_301);  mul_112 = unsqueeze_301 = None
        unsqueeze_302 = torch.ops.aten.unsqueeze.default(arg189_1, -1);  arg189_1 = None
        unsqueeze_303 = torch.ops.aten.unsqueeze.default(unsqueeze_302, -1);  unsqueeze_302 = None
        add_75 = torch.ops.aten.add.Tensor(mul_113, unsqueeze_303);  mul_113 = unsqueeze_303 = None
        relu_37 = torch.ops.aten.relu.default(add_75);  add_75 = None
        convolution_37 = torch.ops.aten.convolution.default(relu_37, arg190_1, None, [1, 1], [1, 1], [1, 1], False, [0, 0], 1);  relu_37 = arg190_1 = None
        cat_17 = torch.ops.aten.cat.default([avg_pool2d, convolution_15, convolution_17, convolution_19, convolution_21, convolution_23, convolution_25, convolution_27, convolution_29, convolution_31, convolution_33, convolution_35, convolution_37], 1);  avg_pool2d = convolution_15 = convolution_17 = convolution_19 = convolution_21 = convolution_23 = convolution_25 = convolution_27 = convolution_29 = convolution_31 = convolution_33 = convolution_35 = convolution_37 = None
        add_76 = torch.ops.aten.add.Tensor(arg192_1, 1e-05);  arg192_1 = None
        sqrt_38 = torch.ops.aten.sqrt.default(add_76);  add_76 = None
        reciprocal_38 = torch.ops.aten.reciprocal.default(sqrt_38);  sqrt_38 = None
        mul_114 = torch.ops.aten.mul.Tensor(reciprocal_38, 1);  reciprocal_38 = None
        unsqueeze_304 = torch.ops.aten.unsqueeze.default(arg191_1, -1);  arg191_1 = None
        unsqueeze_305 = torch.ops.aten.unsqueeze.default(unsqueeze_304, -1);  unsqueeze_304 = None
        unsqueeze_306 = torch.ops.aten.unsqueeze.default(mul_114, -1);  mul_114 = None
        unsqueeze_307 = torch.ops.aten.unsqueeze.default(unsqueeze_306, -1);  unsqueeze_306 = None
        sub_38 = torch.ops.aten.sub.Tensor(cat_17, unsqueeze_305);  cat_17 = unsqueeze_305 = None
        mul_115 = torch.ops.aten.mul.Tensor(sub_38, unsqueeze_307);  sub_38 = unsqueeze_307 = None
        unsqueeze_308 = torch.ops.aten.unsqueeze.default(arg193_1, -1);  arg193_1 = None
        unsqueeze_309 = torch.ops.aten.unsqueeze.default(unsqueeze_308, -1);  unsqueeze_308 = None
        mul_116 = torch.ops.aten.mul.Tensor(mul_115, unsqueeze_309);  mul_115 = unsqueeze_309 = None
        unsqueeze_310 = torch.ops.aten.unsqueeze.default(arg194_1, -1);  arg194_1 = None
        unsqueeze_311 = torch.ops.aten.unsqueeze.default(unsqueeze_310, -1);  unsqueeze_310 = None
        add_77 = torch.ops.aten.add.Tensor(mul_116, unsqueeze_311);  mul_116 = unsqueeze_311 = None
        relu_38 = torch.ops.aten.relu.default(add_77);  add_77 = None
        convolution_38 = torch.ops.aten.convolution.default(relu_38, arg195_1, None, [1, 1], [0, 0], [1, 1], False, [0, 0], 1);  relu_38 = arg195_1 = None
        avg_pool2d_1 = torch.ops.aten.avg_pool2d.default(convolution_38, [2, 2], [2, 2]);  convolution_38 = None
        add_78 = torch.ops.aten.add.Tensor(arg197_1, 1e-05);  arg197_1 = None
        sqrt_39 = torch.ops.aten.sqrt.default(add_78);  add_78 = None
        reciprocal_39 = torch.ops.aten.reciprocal.default(sqrt_39);  sqrt_39 = None
        mul_117 = torch.ops.aten.mul.Tensor(reciprocal_39, 1);  reciprocal_39 = None
        unsqueeze_312 = torch.ops.aten.unsqueeze.default(arg196_1, -1);  arg196_1 = None
        unsqueeze_313 = torch.ops.aten.unsqueeze.default(unsqueeze_312, -1);  unsqueeze_312 = None
        unsqueeze_314 = torch.ops.aten.unsqueeze.default(mul_117, -1);  mul_117 = None
        unsqueeze_315 = torch.ops.aten.unsqueeze.default(unsqueeze_314, -1);  unsqueeze_314 = None
        sub_39 = torch.ops.aten.sub.Tensor(avg_pool2d_1, unsqueeze_313);  unsqueeze_313 = None
        mul_118 = torch.ops.aten.mul.Tensor(sub_39, unsqueeze_315);  sub_39 = unsqueeze_315 = None
        unsqueeze_316 = torch.ops.aten.unsqueeze.default(arg198_1, -1);  arg198_1 = None
        unsqueeze_317 = torch.ops.aten.unsqueeze.default(unsqueeze_316, -1);  unsqueeze_316 = None
        mul_119 = torch.ops.aten.mul.Tensor(mul_118, unsqueeze_317);  mul_118 = unsqueeze_317 = None
        unsqueeze_318 = torch.ops.aten.unsqueeze.default(arg199_1, -1);  arg199_1 = None
        unsqueeze_319 = torch.ops.aten.unsqueeze.default(unsqueeze_318, -1);  unsqueeze_318 = None
        add_79 = torch.ops.aten.add.Tensor(mul_119, unsqueeze_319);  mul_119 = unsqueeze_319 = None
        relu_39 = torch.ops.aten.relu.default(add_79);  add_79 = None
        convolution_39 = torch.ops.aten.convolution.default(relu_39, arg200_1, None, [1, 1], [0, 0], [1, 1], False, [0, 0], 1);  relu_39 = arg200_1 = None
        add_80 = torch.ops.aten.add.Tensor(arg202_1, 1e-05);  arg202_1 = None
        sqrt_40 = torch.ops.aten.sqrt.default(add_80);  add_80 = None
        reciprocal_40 = torch.ops.aten.reciprocal.default(sqrt_40);  sqrt_40 = None
        mul_120 = torch.ops.aten.mul.Tensor(reciprocal_40, 1);  reciprocal_40 = None
        unsqueeze_320 = torch.ops.aten.unsqueeze.default(arg201_1, -1);  arg201_1 = None
        unsqueeze_321 = torch.ops.aten.unsqueeze.default(unsqueeze_320, -1);  unsqueeze_320 = None
        unsqueeze_322 = torch.ops.aten.unsqueeze.default(mul_120, -1);  mul_120 = None
        unsqueeze_323 = torch.ops.aten.unsqueeze.default(unsqueeze_322, -1);  unsqueeze_322 = None
        sub_40 = torch.ops.aten.sub.Tensor(convolution_39, unsqueeze_321);  convolution_39 = unsqueeze_321 = None
        mul_121 = torch.ops.aten.mul.Tensor(sub_40, unsqueeze_323);  sub_40 = unsqueeze_323 = None
        unsqueeze_324 = torch.ops.aten.unsqueeze.default(arg203_1, -1);  arg203_1 = None
        unsqueeze_325 = torch.ops.aten.unsqueeze.default(unsqueeze_324, -1);  unsqueeze_324 = None
        mul_122 = torch.ops.aten.mul.Tensor(mul_121, unsqueeze_325);  mul_121 = unsqueeze_325 = None
        unsqueeze_326 = torch.ops.aten.unsqueeze.default(arg204_1, -1);  arg204_1 = None
        unsqueeze_327 = torch.ops.aten.unsqueeze.default(unsqueeze_326, -1);  unsqueeze_326 = None
        add_81 = torch.ops.aten.add.Tensor(mul_122, unsqueeze_327);  mul_122 = unsqueeze_327 = None
        relu_40 = torch.ops.aten.relu.default(add_81);  add_81 = None
        convolution_40 = torch.ops.aten.convolution.default(relu_40, arg205_1, None, [1, 1], [1, 1], [1, 1], False, [0, 0], 1);  relu_40 = arg205_1 = None
        cat_18 = torch.ops.aten.cat.default([avg_pool2d_1, convolution_40], 1)
        add_82 = torch.ops.aten.add.Tensor(arg207_1, 1e-05);  arg207_1 = None
        sqrt_41 = torch.ops.aten.sqrt.default(add_82);  add_82 = None
        reciprocal_41 = torch.ops.aten.reciprocal.default(sqrt_41);  sqrt_41 = None
        mul_123 = torch.ops.aten.mul.Tensor(reciprocal_41, 1);  reciprocal_41 = None
        unsqueeze_328 = torch.ops.aten.unsqueeze.default(arg206_1, -1);  arg206_1 = None
        unsqueeze_329 = torch.ops.aten.unsqueeze.default(unsqueeze_328, -1);  unsqueeze_328 = None
        unsqueeze_330 = torch.ops.aten.unsqueeze.default(mul_123, -1);  mul_123 = None
        unsqueeze_331 = torch.ops.aten.unsqueeze.default(unsqueeze_330, -1);  unsqueeze_330 = None
        sub_41 = torch.ops.aten.sub.Tensor(cat_18, unsqueeze_329);  cat_18 = unsqueeze_329 = None
        mul_124 = torch.ops.aten.mul.Tensor(sub_41, unsqueeze_331);  sub_41 = unsqueeze_331 = None
        unsqueeze_332 = torch.ops.aten.unsqueeze.default(arg208_1, -1);  arg208_1 = None
        unsqueeze_333 = torch.ops.aten.unsqueeze.default(unsqueeze_332, -1);  unsqueeze_332 = None
        mul_125 = torch.ops.aten.mul.Tensor(mul_124, unsqueeze_333);  mul_124 = unsqueeze_333 = None
        unsqueeze_334 = torch.ops.aten.unsqueeze.default(arg209_1, -1);  arg209_1 = None
        unsqueeze_335 = torch.ops.aten.unsqueeze.default(unsqueeze_334, -1);  unsqueeze_334 = None
        add_83 = torch.ops.aten.add.Tensor(mul_125, unsqueeze_335);  mul_125 = unsqueeze_335 = None
        relu_41 = torch.ops.aten.relu.default(add_83);  add_83 = None
        convolution_41 = torch.ops.aten.convolution.default(relu_41, arg210_1, None, [1, 1], [0, 0], [1, 1], False, [0, 0], 1);  relu_41 = arg210_1 = None
        add_84 = torch.ops.aten.add.Tensor(arg212_1, 1e-05);  arg212_1 = None
        sqrt_42 = torch.ops.aten.sqrt.default(add_84);  add_84 = None
        reciprocal_42 = torch.ops.aten.reciprocal.default(sqrt_42);  sqrt_42 = None
        mul_126 = torch.ops.aten.mul.Tensor(reciprocal_42, 1);  reciprocal_42 = None
        unsqueeze_336 = torch.ops.aten.unsqueeze.default(arg211_1, -1);  arg211_1 = None
        unsqueeze_337 = torch.ops.aten.unsqueeze.default(unsqueeze_336, -1);  unsqueeze_336 = None
        unsqueeze_338 = torch.ops.aten.unsqueeze.default(mul_126, -1);  mul_126 = None
        unsqueeze_339 = torch.ops.aten.unsqueeze.default(unsqueeze_338, -1);  unsqueeze_338 = None
        sub_42 = torch.ops.aten.sub.Tensor(convolution_41, unsqueeze_337);  convolution_41 = unsqueeze_337 = None
        mul_127 = torch.ops.aten.mul.Tensor(sub_42, unsqueeze_339);  sub_42 = unsqueeze_339 = None
        unsqueeze_340 = torch.ops.aten.unsqueeze.default(arg213_1, -1);  arg213_1 = None
        unsqueeze_341 = torch.ops.aten.unsqueeze.default(unsqueeze_340, -1);  unsqueeze_340 = None
        mul_128 = torch.ops.aten.mul.Tensor(mul_127, unsqueeze_341);  mul_127 = unsqueeze_341 = None
        unsqueeze_342 = torch.ops.aten.unsqueeze.default(arg214_1, -1);  arg214_1 = None
        unsqueeze_343 = torch.ops.aten.unsqueeze.default(unsqueeze_342, -1);  unsqueeze_342 = None
        add_85 = torch.ops.aten.add.Tensor(mul_128, unsqueeze_343);  mul_128 = unsqueeze_343 = None
        relu_42 = torch.ops.aten.relu.default(add_85);  add_85 = None
        convolution_42 = torch.ops.aten.convolution.default(relu_42, arg215_1, None, [1, 1], [1, 1], [1, 1], False, [0, 0], 1);  relu_42 = arg215_1 = None
        cat_19 = torch.ops.aten.cat.default([avg_pool2d_1, convolution_40, convolution_42], 1)
        add_86 = torch.ops.aten.add.Tensor(arg217_1, 1e-05);  arg217_1 = None
        sqrt_43 = torch.ops.aten.sqrt.default(add_86);  add_86 = None
        reciprocal_43 = torch.ops.aten.reciprocal.default(sqrt_43);  sqrt_43 = None
        mul_129 = torch.ops.aten.mul.Tensor(reciprocal_43, 1);  reciprocal_43 = None
        unsqueeze_344 = torch.ops.aten.unsqueeze.default(arg216_1, -1);  arg216_1 = None
        unsqueeze_345 = torch.ops.aten.unsqueeze.default(unsqueeze_344, -1);  unsqueeze_344 = None
        unsqueeze_346 = torch.ops.aten.unsqueeze.default(mul_129, -1);  mul_129 = None
        unsqueeze_347 = torch.ops.aten.unsqueeze.default(unsqueeze_346, -1);  unsqueeze_346 = None
        sub_43 = torch.ops.aten.sub.Tensor(cat_19, unsqueeze_345);  cat_19 = unsqueeze_345 = None
        mul_130 = torch.ops.aten.mul.Tensor(sub_43, unsqueeze_347);  sub_43 = unsqueeze_347 = None
        unsqueeze_348 = torch.ops.aten.unsqueeze.default(arg218_1, -1);  arg218_1 = None
        unsqueeze_349 = torch.ops.aten.unsqueeze.default(unsqueeze_348, -1);  unsqueeze_348 = None
        mul_131 = torch.ops.aten.mul.Tensor(mul_130, unsqueeze_349);  mul_130 = unsqueeze_349 = None
        unsqueeze_350 = torch.ops.aten.unsqueeze.default(arg219_1, -1);  arg219_1 = None
        unsqueeze_351 = torch.ops.aten.unsqueeze.default(unsqueeze_350, -1);  unsqueeze_350 = None
        add_87 = torch.ops.aten.add.Tensor(mul_131, unsqueeze_351);  mul_131 = unsqueeze_351 = None
        relu_43 = torch.ops.aten.relu.default(add_87);  add_87 = None
        convolution_43 = torch.ops.aten.convolution.default(relu_43, arg220_1, None, [1, 1], [0, 0], [1, 1], False, [0, 0], 1);  relu_43 = arg220_1 = None
        add_88 = torch.ops.aten.add.Tensor(arg222_1, 1e-05);  arg222_1 = None
        sqrt_44 = torch.ops.aten.sqrt.default(add_88);  add_88 = None
        reciprocal_44 = torch.ops.aten.reciprocal.default(sqrt_44);  sqrt_44 = None
        mul_132 = torch.ops.aten.mul.Tensor(reciprocal_44, 1);  reciprocal_44 = None
        unsqueeze_352 = torch.ops.aten.unsqueeze.default(arg221_1, -1);  arg221_1 = None
        unsqueeze_353 = torch.ops.aten.unsqueeze.default(unsqueeze_352, -1);  unsqueeze_352 = None
        unsqueeze_354 = torch.ops.aten.unsqueeze.default(mul_132, -1);  mul_132 = None
        unsqueeze_355 = torch.ops.aten.unsqueeze.default(unsqueeze_354, -1);  unsqueeze_354 = None
        sub_44 = torch.ops.aten.sub.Tensor(convolution_43, unsqueeze_353);  convolution_43 = unsqueeze_353 = None
        mul_133 = torch.ops.aten.mul.Tensor(sub_44, unsqueeze_355);  sub_44 = unsqueeze_355 = None
        unsqueeze_356 = torch.ops.aten.unsqueeze.default(arg223_1, -1);  arg223_1 = None
        unsqueeze_357 = torch.ops.aten.unsqueeze.default(unsqueeze_356, -1);  unsqueeze_356 = None
        mul_134 = torch.ops.aten.mul.Tensor(mul_133, unsqueeze_357);  mul_133 = unsqueeze_357 = None
        unsqueeze_358 = torch.ops.aten.unsqueeze.default(arg224_1, -1);  arg224_1 = None
        unsqueeze_359 = torch.ops.aten.unsqueeze.default(unsqueeze_358, -1);  unsqueeze_358 = None
        add_89 = torch.ops.aten.add.Tensor(mul_134, unsqueeze_359);  mul_134 = unsqueeze_359 = None
        relu_44 = torch.ops.aten.relu.default(add_89);  add_89 = None
        convolution_44 = torch.ops.aten.convolution.default(relu_44, arg225_1, None, [1, 1], [1, 1], [1, 1], False, [0, 0], 1);  relu_44 = arg225_1 = None
        cat_20 = torch.ops.aten.cat.default([avg_pool2d_1, convolution_40, convolution_42, convolution_44], 1)
        add_90 = torch.ops.aten.add.Tensor(arg227_1, 1e-05);  arg227_1 = None
        sqrt_45 = torch.ops.aten.sqrt.default(add_90);  add_90 = None
        reciprocal_45 = torch.ops.aten.reciprocal.default(sqrt_45);  sqrt_45 = None
        mul_135 = torch.ops.aten.mul.Tensor(reciprocal_45, 1);  reciprocal_45 = None
        unsqueeze_360 = torch.ops.aten.unsqueeze.default(arg226_1, -1);  arg226_1 = None
        unsqueeze_361 = torch.ops.aten.unsqueeze.default(unsqueeze_360, -1);  unsqueeze_360 = None
        unsqueeze_362 = torch.ops.aten.unsqueeze.default(mul_135, -1);  mul_135 = None
        unsqueeze_363 = torch.ops.aten.unsqueeze.default(unsqueeze_362, -1);  unsqueeze_362 = None
        sub_45 = torch.ops.aten.sub.Tensor(cat_20, unsqueeze_361);  cat_20 = unsqueeze_361 = None
        mul_136 = torch.ops.aten.mul.Tensor(sub_45, unsqueeze_363);  sub_45 = unsqueeze_363 = None
        unsqueeze_364 = torch.ops.aten.unsqueeze.default(arg228_1, -1);  arg228_1 = None
        unsqueeze_365 = torch.ops.aten.unsqueeze.default(unsqueeze_364, -1);  unsqueeze_364 = None
        mul_137 = torch.ops.aten.mul.Tensor(mul_136, unsqueeze_365);  mul_136 = unsqueeze_365 = None
        unsqueeze_366 = torch.ops.aten.unsqueeze.default(arg229_1, -1);  arg229_1 = None
        unsqueeze_367 = torch.ops.aten.unsqueeze.default(unsqueeze_366, -1);  unsqueeze_366 = None
        add_91 = torch.ops.aten.add.Tensor(mul_137, unsqueeze_367);  mul_137 = unsqueeze_367 = None
        relu_45 = torch.ops.aten.relu.default(add_91);  add_91 = None
        convolution_45 = torch.ops.aten.convolution.default(relu_45, arg230_1, None, [1, 1], [0, 0], [1, 1], False, [0, 0], 1);  relu_45 = arg230_1 = None
        add_92 = torch.ops.aten.add.Tensor(arg232_1, 1e-05);  arg232_1 = None
        sqrt_46 = torch.ops.aten.sqrt.default(add_92);  add_92 = None
        reciprocal_46 = torch.ops.aten.reciprocal.default(sqrt_46);  sqrt_46 = None
        mul_138 = torch.ops.aten.mul.Tensor(reciprocal_46, 1);  reciprocal_46 = None
        unsqueeze_368 = torch.ops.aten.unsqueeze.default(arg231_1, -1);  arg231_1 = None
        unsqueeze_369 = torch.ops.aten.unsqueeze.default(unsqueeze_368, -1);  unsqueeze_368 = None
        unsqueeze_370 = torch.ops.aten.unsqueeze.default(mul_138, -1);  mul_138 = None
        unsqueeze_371 = torch.ops.aten.unsqueeze.default(unsqueeze_370, -1);  unsqueeze_370 = None
        sub_46 = torch.ops.aten.sub.Tensor(convolution_45, unsqueeze_369);  convolution_45 = unsqueeze_369 = None
        mul_139 = torch.ops.aten.mul.Tensor(sub_46, unsqueeze_371);  sub_46 = unsqueeze_371 = None
        unsqueeze_372 = torch.ops.aten.unsqueeze.default(arg233_1, -1);  arg233_1 = None
        unsqueeze_373 = torch.ops.aten.unsqueeze.default(unsqueeze_372, -1);  unsqueeze_372 = None
        mul_140 = torch.ops.aten.mul.Tensor(mul_139, unsqueeze_373);  mul_139 = unsqueeze_373 = None
        unsqueeze_374 = torch.ops.aten.unsqueeze.default(arg234_1, -1);  arg234_1 = None
        unsqueeze_375 = torch.ops.aten.unsqueeze.default(unsqueeze_374, -1);  unsqueeze_374 = None
        add_93 = torch.ops.aten.add.Tensor(mul_140, unsqueeze_375);  mul_140 = unsqueeze_375 = None
        relu_46 = torch.ops.aten.relu.default(add_93);  add_93 = None
        convolution_46 = torch.ops.aten.convolution.default(relu_46, arg235_1, None, [1, 1], [1, 1], [1, 1], False, [0, 0], 1);  relu_46 = arg235_1 = None
        cat_21 = torch.ops.aten.cat.default([avg_pool2d_1, convolution_40, convolution_42, convolution_44, convolution_46], 1)
        add_94 = torch.ops.aten.add.Tensor(arg237_1, 1e-05);  arg237_1 = None
        sqrt_47 = torch.ops.aten.sqrt.default(add_94);  add_94 = None
        reciprocal_47 = torch.ops.aten.reciprocal.default(sqrt_47);  sqrt_47 = None
        mul_141 = torch.ops.aten.mul.Tensor(reciprocal_47, 1);  reciprocal_47 = None
        unsqueeze_376 = torch.ops.aten.unsqueeze.default(arg236_1, -1);  arg236_1 = None
        unsqueeze_377 = torch.ops.aten.unsqueeze.default(unsqueeze_376, -1);  unsqueeze_376 = None
        unsqueeze_378 = torch.ops.aten.unsqueeze.default(mul_141, -1);  mul_141 = None
        unsqueeze_379 = torch.ops.aten.unsqueeze.default(unsqueeze_378, -1);  unsqueeze_378 = None
        sub_47 = torch.ops.aten.sub.Tensor(cat_21, unsqueeze_377);  cat_21 = unsqueeze_377 = None
        mul_142 = torch.ops.aten.mul.Tensor(sub_47, unsqueeze_379);  sub_47 = unsqueeze_379 = None
        unsqueeze_380 = torch.ops.aten.unsqueeze.default(arg238_1, -1);  arg238_1 = None
        unsqueeze_381 = torch.ops.aten.unsqueeze.default(unsqueeze_380, -1);  unsqueeze_380 = None
        mul_143 = torch.ops.aten.mul.Tensor(mul_142, unsqueeze_381);  mul_142 = unsqueeze_381 = None
        unsqueeze_382 = torch.ops.aten.unsqueeze.default(arg239_1, -1);  arg239_1 = None
        unsqueeze_383 = torch.ops.aten.unsqueeze.default(unsqueeze_382, -1);  unsqueeze_382 = None
        add_95 = torch.ops.aten.add.Tensor(mul_143, unsqueeze_383);  mul_143 = unsqueeze_383 = None
        relu_47 = torch.ops.aten.relu.default(add_95);  add_95 = None
        convolution_47 = torch.ops.aten.convolution.default(relu_47, arg240_1, None, [1, 1], [0, 0], [1, 1], False, [0, 0], 1);  relu_47 = arg240_1 = None
        add_96 = torch.ops.aten.add.Tensor(arg242_1, 1e-05);  arg242_1 = None
        sqrt_48 = torch.ops.aten.sqrt.default(add_96);  add_96 = None
        reciprocal_48 = torch.ops.aten.reciprocal.default(sqrt_48);  sqrt_48 = None
        mul_144 = torch.ops.aten.mul.Tensor(reciprocal_48, 1);  reciprocal_48 = None
        unsqueeze_384 = torch.ops.aten.unsqueeze.default(arg241_1, -1);  arg241_1 = None
        unsqueeze_385 = torch.ops.aten.unsqueeze.default(unsqueeze_384, -1);  unsqueeze_384 = None
        unsqueeze_386 = torch.ops.aten.unsqueeze.default(mul_144, -1);  mul_144 = None
        unsqueeze_387 = torch.ops.aten.unsqueeze.default(unsqueeze_386, -1);  unsqueeze_386 = None
        sub_48 = torch.ops.aten.sub.Tensor(convolution_47, unsqueeze_385);  convolution_47 = unsqueeze_385 = None
        mul_145 = torch.ops.aten.mul.Tensor(sub_48, unsqueeze_387);  sub_48 = unsqueeze_387 = None
        unsqueeze_388 = torch.ops.aten.unsqueeze.default(arg243_1, -1);  arg243_1 = None
        unsqueeze_389 = torch.ops.aten.unsqueeze.default(unsqueeze_388, -1);  unsqueeze_388 = None
        mul_146 = torch.ops.aten.mul.Tensor(mul_145, unsqueeze_389);  mul_145 = unsqueeze_389 = None
        unsqueeze_390 = torch.ops.aten.unsqueeze.default(arg244_1, -1);  arg244_1 = None
        unsqueeze_391 = torch.ops.aten.unsqueeze.default(unsqueeze_390, -1);  unsqueeze_390 = None
        add_97 = torch.ops.aten.add.Tensor(mul_146, unsqueeze_391);  mul_146 = unsqueeze_391 = None
        relu_48 = torch.ops.aten.relu.default(add_97);  add_97 = None
        convolution_48 = torch.ops.aten.convolution.default(relu_48, arg245_1, None, [1, 1], [1, 1], [1, 1], False, [0, 0], 1);  relu_48 = arg245_1 = None
        cat_22 = torch.ops.aten.cat.default([avg_pool2d_1, convolution_40, convolution_42, convolution_44, convolution_46, convolution_48], 1)
        add_98 = torch.ops.aten.add.Tensor(arg247_1, 1e-05);  arg247_1 = None
        sqrt_49 = torch.ops.aten.sqrt.default(add_98);  add_98 = None
        reciprocal_49 = torch.ops.aten.reciprocal.default(sqrt_49);  sqrt_49 = None
        mul_147 = torch.ops.aten.mul.Tensor(reciprocal_49, 1);  reciprocal_49 = None
        unsqueeze_392 = torch.ops.aten.unsqueeze.default(arg246_1, -1);  arg246_1 = None
        unsqueeze_393 = torch.ops.aten.unsqueeze.default(unsqueeze_392, -1);  unsqueeze_392 = None
        unsqueeze_394 = torch.ops.aten.unsqueeze.default(mul_147, -1);  mul_147 = None
        unsqueeze_395 = torch.ops.aten.unsqueeze.default(unsqueeze_394, -1);  unsqueeze_394 = None
        sub_49 = torch.ops.aten.sub.Tensor(cat_22, unsqueeze_393);  cat_22 = unsqueeze_393 = None
        mul_148 = torch.ops.aten.mul.Tensor(sub_49, unsqueeze_395);  sub_49 = unsqueeze_395 = None
        unsqueeze_396 = torch.ops.aten.unsqueeze.default(arg248_1, -1);  arg248_1 = None
        unsqueeze_397 = torch.ops.aten.unsqueeze.default(unsqueeze_396, -1);  unsqueeze_396 = None
        mul_149 = torch.ops.aten.mul.Tensor(mul_148, unsqueeze_397);  mul_148 = unsqueeze_397 = None
        unsqueeze_398 = torch.ops.aten.unsqueeze.default(arg249_1, -1);  arg249_1 = None
        unsqueeze_399 = torch.ops.aten.unsqueeze.default(unsqueeze_398, -1);  unsqueeze_398 = None
        add_99 = torch.ops.aten.add.Tensor(mul_149, unsqueeze_399);  mul_149 = unsqueeze_399 = None
        relu_49 = torch.ops.aten.relu.default(add_99);  add_99 = None
        convolution_49 = torch.ops.aten.convolution.default(relu_49, arg250_1, None, [1, 1], [0, 0], [1, 1], False, [0, 0], 1);  relu_49 = arg250_1 = None
        add_100 = torch.ops.aten.add.Tensor(arg252_1, 1e-05);  arg252_1 = None
        sqrt_50 = torch.ops.aten.sqrt.default(add_100);  add_100 = None
        reciprocal_50 = torch.ops.aten.reciprocal.default(sqrt_50);  sqrt_50 = None
        mul_150 = torch.ops.aten.mul.Tensor(reciprocal_50, 1);  reciprocal_50 = None
        unsqueeze_400 = torch.ops.aten.unsqueeze.default(arg251_1, -1);  arg251_1 = None
        unsqueeze_401 = torch.ops.aten.unsqueeze.default(unsqueeze_400, -1);  unsqueeze_400 = None
        unsqueeze_402 = torch.ops.aten.unsqueeze.default(mul_150, -1);  mul_150 = None
        unsqueeze_403 = torch.ops.aten.unsqueeze.default(unsqueeze_402, -1);  unsqueeze_402 = None
        sub_50 = torch.ops.aten.sub.Tensor(convolution_49, unsqueeze_401);  convolution_49 = unsqueeze_401 = None
        mul_151 = torch.ops.aten.mul.Tensor(sub_50, unsqueeze_403);  sub_50 = unsqueeze_403 = None
        unsqueeze_404 = torch.ops.aten.unsqueeze.default(arg253_1, -1);  arg253_1 = None
        unsqueeze_405 = torch.ops.aten.unsqueeze.default(unsqueeze_404, -1);  unsqueeze_404 = None
        mul_152 = torch.ops.aten.mul.Tensor(mul_151, unsqueeze_405);  mul_151 = unsqueeze_405 = None
        unsqueeze_406 = torch.ops.aten.unsqueeze.default(arg254_1, -1);  arg254_1 = None
        unsqueeze_407 = torch.ops.aten.unsqueeze.default(unsqueeze_406, -1);  unsqueeze_406 = None
        add_101 = torch.ops.aten.add.Tensor(mul_152, unsqueeze_407);  mul_152 = unsqueeze_407 = None
        relu_50 = torch.ops.aten.relu.default(add_101);  add_101 = None
        convolution_50 = torch.ops.aten.convolution.default(relu_50, arg255_1, None, [1, 1], [1, 1], [1, 1], False, [0, 0], 1);  relu_50 = arg255_1 = None
        cat_23 = torch.ops.aten.cat.default([avg_pool2d_1, convolution_40, convolution_42, convolution_44, convolution_46, convolution_48, convolution_50], 1)
        add_102 = torch.ops.aten.add.Tensor(arg257_1, 1e-05);  arg257_1 = None
        sqrt_51 = torch.ops.aten.sqrt.default(add_102);  add_102 = None
        reciprocal_51 = torch.ops.aten.reciprocal.default(sqrt_51);  sqrt_51 = None
        mul_153 = torch.ops.aten.mul.Tensor(reciprocal_51, 1);  reciprocal_51 = None
        unsqueeze_408 = torch.ops.aten.unsqueeze.default(arg256_1, -1);  arg256_1 = None
        unsqueeze_409 = torch.ops.aten.unsqueeze.default(unsqueeze_408, -1);  unsqueeze_408 = None
        unsqueeze_410 = torch.ops.aten.unsqueeze.default(mul_153, -1);  mul_153 = None
        unsqueeze_411 = torch.ops.aten.unsqueeze.default(unsqueeze_410, -1);  unsqueeze_410 = None
        sub_51 = torch.ops.aten.sub.Tensor(cat_23, unsqueeze_409);  cat_23 = unsqueeze_409 = None
        mul_154 = torch.ops.aten.mul.Tensor(sub_51, unsqueeze_411);  sub_51 = unsqueeze_411 = None
        unsqueeze_412 = torch.ops.aten.unsqueeze.default(arg258_1, -1);  arg258_1 = None
        unsqueeze_413 = torch.ops.aten.unsqueeze.default(unsqueeze_412, -1);  unsqueeze_412 = None
        mul_155 = torch.ops.aten.mul.Tensor(mul_154, unsqueeze_413);  mul_154 = unsqueeze_413 = None
        unsqueeze_414 = torch.ops.aten.unsqueeze.default(arg259_1, -1);  arg259_1 = None
        unsqueeze_415 = torch.ops.aten.unsqueeze.default(unsqueeze_414, -1);  unsqueeze_414 = None
        add_103 = torch.ops.aten.add.Tensor(mul_155, unsqueeze_415);  mul_155 = unsqueeze_415 = None
        relu_51 = torch.ops.aten.relu.default(add_103);  add_103 = None
        convolution_51 = torch.ops.aten.convolution.default(relu_51, arg260_1, None, [1, 1], [0, 0], [1, 1], False, [0, 0], 1);  relu_51 = arg260_1 = None
        add_104 = torch.ops.aten.add.Tensor(arg262_1, 1e-05);  arg262_1 = None
        sqrt_52 = torch.ops.aten.sqrt.default(add_104);  add_104 = None
        reciprocal_52 = torch.ops.aten.reciprocal.default(sqrt_52);  sqrt_52 = None
        mul_156 = torch.ops.aten.mul.Tensor(reciprocal_52, 1);  reciprocal_52 = None
        unsqueeze_416 = torch.ops.aten.unsqueeze.default(arg261_1, -1);  arg261_1 = None
        unsqueeze_417 = torch.ops.aten.unsqueeze.default(unsqueeze_416, -1);  unsqueeze_416 = None
        unsqueeze_418 = torch.ops.aten.unsqueeze.default(mul_156, -1);  mul_156 = None
        unsqueeze_419 = torch.ops.aten.unsqueeze.default(unsqueeze_418, -1);  unsqueeze_418 = None
        sub_52 = torch.ops.aten.sub.Tensor(convolution_51, unsqueeze_417);  convolution_51 = unsqueeze_417 = None
        mul_157 = torch.ops.aten.mul.Tensor(sub_52, unsqueeze_419);  sub_52 = unsqueeze_419 = None
        unsqueeze_420 = torch.ops.aten.unsqueeze.default(arg263_1, -1);  arg263_1 = None
        unsqueeze_421 = torch.ops.aten.unsqueeze.default(unsqueeze_420, -1);  unsqueeze_420 = None
        mul_158 = torch.ops.aten.mul.Tensor(mul_157, unsqueeze_421);  mul_157 = unsqueeze_421 = None
        unsqueeze_422 = torch.ops.aten.unsqueeze.default(arg264_1, -1);  arg264_1 = None
        unsqueeze_423 = torch.ops.aten.unsqueeze.default(unsqueeze_422, -1);  unsqueeze_422 = None
        add_105 = torch.ops.aten.add.Tensor(mul_158, unsqueeze_423);  mul_158 = unsqueeze_423 = None
        relu_52 = torch.ops.aten.relu.default(add_105);  add_105 = None
        convolution_52 = torch.ops.aten.convolution.default(relu_52, arg265_1, None, [1, 1], [1, 1], [1, 1], False, [0, 0], 1);  relu_52 = arg265_1 = None
        cat_24 = torch.ops.aten.cat.default([avg_pool2d_1, convolution_40, convolution_42, convolution_44, convolution_46, convolution_48, convolution_50, convolution_52], 1)
        add_106 = torch.ops.aten.add.Tensor(arg267_1, 1e-05);  arg267_1 = None
        sqrt_53 = torch.ops.aten.sqrt.default(add_106);  add_106 = None
        reciprocal_53 = torch.ops.aten.reciprocal.default(sqrt_53);  sqrt_53 = None
        mul_159 = torch.ops.aten.mul.Tensor(reciprocal_53, 1);  reciprocal_53 = None
        unsqueeze_424 = torch.ops.aten.unsqueeze.default(arg266_1, -1);  arg266_1 = None
        unsqueeze_425 = torch.ops.aten.unsqueeze.default(unsqueeze_424, -1);  unsqueeze_424 = None
        unsqueeze_426 = torch.ops.aten.unsqueeze.default(mul_159, -1);  mul_159 = None
        unsqueeze_427 = torch.ops.aten.unsqueeze.default(unsqueeze_426, -1);  unsqueeze_426 = None
        sub_53 = torch.ops.aten.sub.Tensor(cat_24, unsqueeze_425);  cat_24 = unsqueeze_425 = None
        mul_160 = torch.ops.aten.mul.Tensor(sub_53, unsqueeze_427);  sub_53 = unsqueeze_427 = None
        unsqueeze_428 = torch.ops.aten.unsqueeze.default(arg268_1, -1);  arg268_1 = None
        unsqueeze_429 = torch.ops.aten.unsqueeze.default(unsqueeze_428, -1);  unsqueeze_428 = None
        mul_161 = torch.ops.aten.mul.Tensor(mul_160, unsqueeze_429);  mul_160 = unsqueeze_429 = None
        unsqueeze_430 = torch.ops.aten.unsqueeze.default(arg269_1, -1);  arg269_1 = None
        unsqueeze_431 = torch.ops.aten.unsqueeze.default(unsqueeze_430, -1);  unsqueeze_430 = None
        add_107 = torch.ops.aten.add.Tensor(mul_161, unsqueeze_431);  mul_161 = unsqueeze_431 = None
        relu_53 = torch.ops.aten.relu.default(add_107);  add_107 = None
        convolution_53 = torch.ops.aten.convolution.default(relu_53, arg270_1, None, [1, 1], [0, 0], [1, 1], False, [0, 0], 1);  relu_53 = arg270_1 = None
        add_108 = torch.ops.aten.add.Tensor(arg272_1, 1e-05);  arg272_1 = None
        sqrt_54 = torch.ops.aten.sqrt.default(add_108);  add_108 = None
        reciprocal_54 = torch.ops.aten.reciprocal.default(sqrt_54);  sqrt_54 = None
        mul_162 = torch.ops.aten.mul.Tensor(reciprocal_54, 1);  reciprocal_54 = None
        unsqueeze_432 = torch.ops.aten.unsqueeze.default(arg271_1, -1);  arg271_1 = None
        unsqueeze_433 = torch.ops.aten.unsqueeze.default(unsqueeze_432, -1);  unsqueeze_432 = None
        unsqueeze_434 = torch.ops.aten.unsqueeze.default(mul_162, -1);  mul_162 = None
        unsqueeze_435 = torch.ops.aten.unsqueeze.default(unsqueeze_434, -1);  unsqueeze_434 = None
        sub_54 = torch.ops.aten.sub.Tensor(convolution_53, unsqueeze_433);  convolution_53 = unsqueeze_433 = None
        mul_163 = torch.ops.aten.mul.Tensor(sub_54, unsqueeze_435);  sub_54 = unsqueeze_435 = None
        unsqueeze_436 = torch.ops.aten.unsqueeze.default(arg273_1, -1);  arg273_1 = None
        unsqueeze_437 = torch.ops.aten.unsqueeze.default(unsqueeze_436, -1);  unsqueeze_436 = None
        mul_164 = torch.ops.aten.mul.Tensor(mul_163, unsqueeze_437);  mul_163 = unsqueeze_437 = None
        unsqueeze_438 = torch.ops.aten.unsqueeze.default(arg274_1, -1);  arg274_1 = None
        unsqueeze_439 = torch.ops.aten.unsqueeze.default(unsqueeze_438, -1);  unsqueeze_438 = None
        add_109 = torch.ops.aten.add.Tensor(mul_164, unsqueeze_439);  mul_164 = unsqueeze_439 = None
        relu_54 = torch.ops.aten.relu.default(add_109);  add_109 = None
        convolution_54 = torch.ops.aten.convolution.default(relu_54, arg275_1, None, [1, 1], [1, 1], [1, 1], False, [0, 0], 1);  relu_54 = arg275_1 = None
        cat_25 = torch.ops.aten.cat.default([avg_pool2d_1, convolution_40, convolution_42, convolution_44, convolution_46, convolution_48, convolution_50, convolution_52, convolution_54], 1)
        add_110 = torch.ops.aten.add.Tensor(arg277_1, 1e-05);  arg277_1 = None
        sqrt_55 = torch.ops.aten.sqrt.default(add_110);  add_110 = None
        reciprocal_55 = torch.ops.aten.reciprocal.default(sqrt_55);  sqrt_55 = None
        mul_165 = torch.ops.aten.mul.Tensor(reciprocal_55, 1);  reciprocal_55 = None
        unsqueeze_440 = torch.ops.aten.unsqueeze.default(arg276_1, -1);  arg276_1 = None
        unsqueeze_441 = torch.ops.aten.unsqueeze.default(unsqueeze_440, -1);  unsqueeze_440 = None
        unsqueeze_442 = torch.ops.aten.unsqueeze.default(mul_165, -1);  mul_165 = None
        unsqueeze_443 = torch.ops.aten.unsqueeze.default(unsqueeze_442, -1);  unsqueeze_442 = None
        sub_55 = torch.ops.aten.sub.Tensor(cat_25, unsqueeze_441);  cat_25 = unsqueeze_441 = None
        mul_166 = torch.ops.aten.mul.Tensor(sub_55, unsqueeze_443);  sub_55 = unsqueeze_443 = None
        unsqueeze_444 = torch.ops.aten.unsqueeze.default(arg278_1, -1);  arg278_1 = None
        unsqueeze_445 = torch.ops.aten.unsqueeze.default(unsqueeze_444, -1);  unsqueeze_444 = None
        mul_167 = torch.ops.aten.mul.Tensor(mul_166, unsqueeze_445);  mul_166 = unsqueeze_445 = None
        unsqueeze_446 = torch.ops.aten.unsqueeze.default(arg279_1, -1);  arg279_1 = None
        unsqueeze_447 = torch.ops.aten.unsqueeze.default(unsqueeze_446, -1);  unsqueeze_446 = None
        add_111 = torch.ops.aten.add.Tensor(mul_167, unsqueeze_447);  mul_167 = unsqueeze_447 = None
        relu_55 = torch.ops.aten.relu.default(add_111);  add_111 = None
        convolution_55 = torch.ops.aten.convolution.default(relu_55, arg280_1, None, [1, 1], [0, 0], [1, 1], False, [0, 0], 1);  relu_55 = arg280_1 = None
        add_112 = torch.ops.aten.add.Tensor(arg282_1, 1e-05);  arg282_1 = None
        sqrt_56 = torch.ops.aten.sqrt.default(add_112);  add_112 = None
        reciprocal_56 = torch.ops.aten.reciprocal.default(sqrt_56);  sqrt_56 = None
        mul_168 = torch.ops.aten.mul.Tensor(reciprocal_56, 1);  reciprocal_56 = None
        unsqueeze_448 = torch.ops.aten.unsqueeze.default(arg281_1, -1);  arg281_1 = None
        unsqueeze_449 = torch.ops.aten.unsqueeze.default(unsqueeze_448, -1);  unsqueeze_448 = None
        unsqueeze_450 = torch.ops.aten.unsqueeze.default(mul_168, -1);  mul_168 = None
        unsqueeze_451 = torch.ops.aten.unsqueeze.default(unsqueeze_450, -1);  unsqueeze_450 = None
        sub_56 = torch.ops.aten.sub.Tensor(convolution_55, unsqueeze_449);  convolution_55 = unsqueeze_449 = None
        mul_169 = torch.ops.aten.mul.Tensor(sub_56, unsqueeze_451);  sub_56 = unsqueeze_451 = None
        unsqueeze_452 = torch.ops.aten.unsqueeze.default(arg283_1, -1);  arg283_1 = None
        unsqueeze_453 = torch.ops.aten.unsqueeze.default(unsqueeze_452, -1);  unsqueeze_452 = None
        mul_170 = torch.ops.aten.mul.Tensor(mul_169, unsqueeze_453);  mul_169 = unsqueeze_453 = None
        unsqueeze_454 = torch.ops.aten.unsqueeze.default(arg284_1, -1);  arg284_1 = None
        unsqueeze_455 = torch.ops.aten.unsqueeze.default(unsqueeze_454, -1);  unsqueeze_454 = None
        add_113 = torch.ops.aten.add.Tensor(mul_170, unsqueeze_455);  mul_170 = unsqueeze_455 = None
        relu_56 = torch.ops.aten.relu.default(add_113);  add_113 = None
        convolution_56 = torch.ops.aten.convolution.default(relu_56, arg285_1, None, [1, 1], [1, 1], [1, 1], False, [0, 0], 1);  relu_56 = arg285_1 = None
        cat_26 = torch.ops.aten.cat.default([avg_pool2d_1, convolution_40, convolution_42, convolution_44, convolution_46, convolution_48, convolution_50, convolution_52, convolution_54, convolution_56], 1)
        add_114 = torch.ops.aten.add.Tensor(arg287_1, 1e-05);  arg287_1 = None
        sqrt_57 = torch.ops.aten.sqrt.default(add_114);  add_114 = None
        reciprocal_57 = torch.ops.aten.reciprocal.default(sqrt_57);  sqrt_57 = None
        mul_171 = torch.ops.aten.mul.Tensor(reciprocal_57, 1);  reciprocal_57 = None
        unsqueeze_456 = torch.ops.aten.unsqueeze.default(arg286_1, -1);  arg286_1 = None
        unsqueeze_457 = torch.ops.aten.unsqueeze.default(unsqueeze_456, -1);  unsqueeze_456 = None
        unsqueeze_458 = torch.ops.aten.unsqueeze.default(mul_171, -1);  mul_171 = None
        unsqueeze_459 = torch.ops.aten.unsqueeze.default(unsqueeze_458, -1);  unsqueeze_458 = None
        sub_57 = torch.ops.aten.sub.Tensor(cat_26, unsqueeze_457);  cat_26 = unsqueeze_457 = None
        mul_172 = torch.ops.aten.mul.Tensor(sub_57, unsqueeze_459);  sub_57 = unsqueeze_459 = None
        unsqueeze_460 = torch.ops.aten.unsqueeze.default(arg288_1, -1);  arg288_1 = None
        unsqueeze_461 = torch.ops.aten.unsqueeze.default(unsqueeze_460, -1);  unsqueeze_460 = None
        mul_173 = torch.ops.aten.mul.Tensor(mul_172, unsqueeze_461);  mul_172 = unsqueeze_461 = None
        unsqueeze_462 = torch.ops.aten.unsqueeze.default(arg289_1, -1);  arg289_1 = None
        unsqueeze_463 = torch.ops.aten.unsqueeze.default(unsqueeze_462, -1);  unsqueeze_462 = None
        add_115 = torch.ops.aten.add.Tensor(mul_173, unsqueeze_463);  mul_173 = unsqueeze_463 = None
        relu_57 = torch.ops.aten.relu.default(add_115);  add_115 = None
        convolution_57 = torch.ops.aten.convolution.default(relu_57, arg290_1, None, [1, 1], [0, 0], [1, 1], False, [0, 0], 1);  relu_57 = arg290_1 = None
        add_116 = torch.ops.aten.add.Tensor(arg292_1, 1e-05);  arg292_1 = None
        sqrt_58 = torch.ops.aten.sqrt.default(add_116);  add_116 = None
        reciprocal_58 = torch.ops.aten.reciprocal.default(sqrt_58);  sqrt_58 = None
        mul_174 = torch.ops.aten.mul.Tensor(reciprocal_58, 1);  reciprocal_58 = None
        unsqueeze_464 = torch.ops.aten.unsqueeze.default(arg291_1, -1);  arg291_1 = None
        unsqueeze_465 = torch.ops.aten.unsqueeze.default(unsqueeze_464, -1);  unsqueeze_464 = None
        unsqueeze_466 = torch.ops.aten.unsqueeze.default(mul_174, -1);  mul_174 = None
        unsqueeze_467 = torch.ops.aten.unsqueeze.default(unsqueeze_466, -1);  unsqueeze_466 = None
        sub_58 = torch.ops.aten.sub.Tensor(convolution_57, unsqueeze_465);  convolution_57 = unsqueeze_465 = None
        mul_175 = torch.ops.aten.mul.Tensor(sub_58, unsqueeze_467);  sub_58 = unsqueeze_467 = None
        unsqueeze_468 = torch.ops.aten.unsqueeze.default(arg293_1, -1);  arg293_1 = None
        unsqueeze_469 = torch.ops.aten.unsqueeze.default(unsqueeze_468, -1);  unsqueeze_468 = None
        mul_176 = torch.ops.aten.mul.Tensor(mul_175, unsqueeze_469);  mul_175 = unsqueeze_469 = None
        unsqueeze_470 = torch.ops.aten.unsqueeze.default(arg294_1, -1);  arg294_1 = None
        unsqueeze_471 = torch.ops.aten.unsqueeze.default(unsqueeze_470, -1);  unsqueeze_470 = None
        add_117 = torch.ops.aten.add.Tensor(mul_176, unsqueeze_471);  mul_176 = unsqueeze_471 = None
        relu_58 = torch.ops.aten.relu.default(add_117);  add_117 = None
        convolution_58 = torch.ops.aten.convolution.default(relu_58, arg295_1, None, [1, 1], [1, 1], [1, 1], False, [0, 0], 1);  relu_58 = arg295_1 = None
        cat_27 = torch.ops.aten.cat.default([avg_pool2d_1, convolution_40, convolution_42, convolution_44, convolution_46, convolution_48, convolution_50, convolution_52, convolution_54, convolution_56, convolution_58], 1)
        add_118 = torch.ops.aten.add.Tensor(arg297_1, 1e-05);  arg297_1 = None
        sqrt_59 = torch.ops.aten.sqrt.default(add_118);  add_118 = None
        reciprocal_59 = torch.ops.aten.reciprocal.default(sqrt_59);  sqrt_59 = None
        mul_177 = torch.ops.aten.mul.Tensor(reciprocal_59, 1);  reciprocal_59 = None
        unsqueeze_472 = torch.ops.aten.unsqueeze.default(arg296_1, -1);  arg296_1 = None
        unsqueeze_473 = torch.ops.aten.unsqueeze.default(unsqueeze_472, -1);  unsqueeze_472 = None
        unsqueeze_474 = torch.ops.aten.unsqueeze.default(mul_177, -1);  mul_177 = None
        unsqueeze_475 = torch.ops.aten.unsqueeze.default(unsqueeze_474, -1);  unsqueeze_474 = None
        sub_59 = torch.ops.aten.sub.Tensor(cat_27, unsqueeze_473);  cat_27 = unsqueeze_473 = None
        mul_178 = torch.ops.aten.mul.Tensor(sub_59, unsqueeze_475);  sub_59 = unsqueeze_475 = None
        unsqueeze_476 = torch.ops.aten.unsqueeze.default(arg298_1, -1);  arg298_1 = None
        unsqueeze_477 = torch.ops.aten.unsqueeze.default(unsqueeze_476, -1);  unsqueeze_476 = None
        mul_179 = torch.ops.aten.mul.Tensor(mul_178, unsqueeze_477);  mul_178 = unsqueeze_477 = None
        unsqueeze_478 = torch.ops.aten.unsqueeze.default(arg299_1, -1);  arg299_1 = None
        unsqueeze_479 = torch.ops.aten.unsqueeze.default(unsqueeze_478, -1);  unsqueeze_478 = None
        add_119 = torch.ops.aten.add.Tensor(mul_179, unsqueeze_479);  mul_179 = unsqueeze_479 = None
        relu_59 = torch.ops.aten.relu.default(add_119);  add_119 = None
        convolution_59 = torch.ops.aten.convolution.default(relu_59, arg300_1, None, [1, 1], [0, 0], [1, 1], False, [0, 0], 1);  relu_59 = arg300_1 = None
        add_120 = torch.ops.aten.add.Tensor(arg302_1, 1e-05);  arg302_1 = None
        sqrt_60 = torch.ops.aten.sqrt.default(add_120);  add_120 = None
        reciprocal_60 = torch.ops.aten.reciprocal.default(sqrt_60);  sqrt_60 = None
        mul_180 = torch.ops.aten.mul.Tensor(reciprocal_60, 1);  reciprocal_60 = None
        unsqueeze_480 = torch.ops.aten.unsqueeze.default(arg301_1, -1);  arg301_1 = None
        unsqueeze_481 = torch.ops.aten.unsqueeze.default(unsqueeze_480, -1);  unsqueeze_480 = None
        unsqueeze_482 = torch.ops.aten.unsqueeze.default(mul_180, -1);  mul_180 = None
        unsqueeze_483 = torch.ops.aten.unsqueeze.default(unsqueeze_482, -1);  unsqueeze_482 = None
        sub_60 = torch.ops.aten.sub.Tensor(convolution_59, unsqueeze_481);  convolution_59 = unsqueeze_481 = None
        mul_181 = torch.ops.aten.mul.Tensor(sub_60, unsqueeze_483);  sub_60 = unsqueeze_483 = None
        unsqueeze_484 = torch.ops.aten.unsqueeze.default(arg303_1, -1);  arg303_1 = None
        unsqueeze_485 = torch.ops.aten.unsqueeze.default(unsqueeze_484, -1);  unsqueeze_484 = None
        mul_182 = torch.ops.aten.mul.Tensor(mul_181, unsqueeze_485);  mul_181 = unsqueeze_485 = None
        unsqueeze_486 = torch.ops.aten.unsqueeze.default(arg304_1, -1);  arg304_1 = None
        unsqueeze_487 = torch.ops.aten.unsqueeze.default(unsqueeze_486, -1);  unsqueeze_486 = None
        add_121 = torch.ops.aten.add.Tensor(mul_182, unsqueeze_487);  mul_182 = unsqueeze_487 = None
        relu_60 = torch.ops.aten.relu.default(add_121);  add_121 = None
        convolution_60 = torch.ops.aten.convolution.default(relu_60, arg305_1, None, [1, 1], [1, 1], [1, 1], False, [0, 0], 1);  relu_60 = arg305_1 = None
        cat_28 = torch.ops.aten.cat.default([avg_pool2d_1, convolution_40, convolution_42, convolution_44, convolution_46, convolution_48, convolution_50, convolution_52, convolution_54, convolution_56, convolution_58, convolution_60], 1)
        add_122 = torch.ops.aten.add.Tensor(arg307_1, 1e-05);  arg307_1 = None
        sqrt_61 = torch.ops.aten.sqrt.default(add_122);  add_122 = None
        reciprocal_61 = torch.ops.aten.reciprocal.default(sqrt_61);  sqrt_61 = None
        mul_183 = torch.ops.aten.mul.Tensor(reciprocal_61, 1);  reciprocal_61 = None
        unsqueeze_488 = torch.ops.aten.unsqueeze.default(arg306_1, -1);  arg306_1 = None
        unsqueeze_489 = torch.ops.aten.unsqueeze.default(unsqueeze_488, -1);  unsqueeze_488 = None
        unsqueeze_490 = torch.ops.aten.unsqueeze.default(mul_183, -1);  mul_183 = None
        unsqueeze_491 = torch.ops.aten.unsqueeze.default(unsqueeze_490, -1);  unsqueeze_490 = None
        sub_61 = torch.ops.aten.sub.Tensor(cat_28, unsqueeze_489);  cat_28 = unsqueeze_489 = None
        mul_184 = torch.ops.aten.mul.Tensor(sub_61, unsqueeze_491);  sub_61 = unsqueeze_491 = None
        unsqueeze_492 = torch.ops.aten.unsqueeze.default(arg308_1, -1);  arg308_1 = None
        unsqueeze_493 = torch.ops.aten.unsqueeze.default(unsqueeze_492, -1);  unsqueeze_492 = None
        mul_185 = torch.ops.aten.mul.Tensor(mul_184, unsqueeze_493);  mul_184 = unsqueeze_493 = None
        unsqueeze_494 = torch.ops.aten.unsqueeze.default(arg309_1, -1);  arg309_1 = None
        unsqueeze_495 = torch.ops.aten.unsqueeze.default(unsqueeze_494, -1);  unsqueeze_494 = None
        add_123 = torch.ops.aten.add.Tensor(mul_185, unsqueeze_495);  mul_185 = unsqueeze_495 = None
        relu_61 = torch.ops.aten.relu.default(add_123);  add_123 = None
        convolution_61 = torch.ops.aten.convolution.default(relu_61, arg310_1, None, [1, 1], [0, 0], [1, 1], False, [0, 0], 1);  relu_61 = arg310_1 = None
        add_124 = torch.ops.aten.add.Tensor(arg312_1, 1e-05);  arg312_1 = None
        sqrt_62 = torch.ops.aten.sqrt.default(add_124);  add_124 = None
        reciprocal_62 = torch.ops.aten.reciprocal.default(sqrt_62);  sqrt_62 = None
        mul_186 = torch.ops.aten.mul.Tensor(reciprocal_62, 1);  reciprocal_62 = None
        unsqueeze_496 = torch.ops.aten.unsqueeze.default(arg311_1, -1);  arg311_1 = None
        unsqueeze_497 = torch.ops.aten.unsqueeze.default(unsqueeze_496, -1);  unsqueeze_496 = None
        unsqueeze_498 = torch.ops.aten.unsqueeze.default(mul_186, -1);  mul_186 = None
        unsqueeze_499 = torch.ops.aten.unsqueeze.default(unsqueeze_498, -1);  unsqueeze_498 = None
        sub_62 = torch.ops.aten.sub.Tensor(convolution_61, unsqueeze_497);  convolution_61 = unsqueeze_497 = None
        mul_187 = torch.ops.aten.mul.Tensor(sub_62, unsqueeze_499);  sub_62 = unsqueeze_499 = None
        unsqueeze_500 = torch.ops.aten.unsqueeze.default(arg313_1, -1);  arg313_1 = None
        unsqueeze_501 = torch.ops.aten.unsqueeze.default(unsqueeze_500, -1);  unsqueeze_500 = None
        mul_188 = torch.ops.aten.mul.Tensor(mul_187, unsqueeze_501);  mul_187 = unsqueeze_501 = None
        unsqueeze_502 = torch.ops.aten.unsqueeze.default(arg314_1, -1);  arg314_1 = None
        unsqueeze_503 = torch.ops.aten.unsqueeze.default(unsqueeze_502, -1);  unsqueeze_502 = None
        add_125 = torch.ops.aten.add.Tensor(mul_188, unsqueeze_503);  mul_188 = unsqueeze_503 = None
        relu_62 = torch.ops.aten.relu.default(add_125);  add_125 = None
        convolution_62 = torch.ops.aten.convolution.default(relu_62, arg315_1, None, [1, 1], [1, 1], [1, 1], False, [0, 0], 1);  relu_62 = arg315_1 = None
        cat_29 = torch.ops.aten.cat.default([avg_pool2d_1, convolution_40, convolution_42, convolution_44, convolution_46, convolution_48, convolution_50, convolution_52, convolution_54, convolution_56, convolution_58, convolution_60, convolution_62], 1)
        add_126 = torch.ops.aten.add.Tensor(arg317_1, 1e-05);  arg317_1 = None
        sqrt_63 = torch.ops.aten.sqrt.default(add_126);  add_126 = None
        reciprocal_63 = torch.ops.aten.reciprocal.default(sqrt_63);  sqrt_63 = None
        mul_189 = torch.ops.aten.mul.Tensor(reciprocal_63, 1);  reciprocal_63 = None
        unsqueeze_504 = torch.ops.aten.unsqueeze.default(arg316_1, -1);  arg316_1 = None
        unsqueeze_505 = torch.ops.aten.unsqueeze.default(unsqueeze_504, -1);  unsqueeze_504 = None
        unsqueeze_506 = torch.ops.aten.unsqueeze.default(mul_189, -1);  mul_189 = None
        unsqueeze_507 = torch.ops.aten.unsqueeze.default(unsqueeze_506, -1);  unsqueeze_506 = None
        sub_63 = torch.ops.aten.sub.Tensor(cat_29, unsqueeze_505);  cat_29 = unsqueeze_505 = None
        mul_190 = torch.ops.aten.mul.Tensor(sub_63, unsqueeze_507);  sub_63 = unsqueeze_507 = None
        unsqueeze_508 = torch.ops.aten.unsqueeze.default(arg318_1, -1);  arg318_1 = None
        unsqueeze_509 = torch.ops.aten.unsqueeze.default(unsqueeze_508, -1);  unsqueeze_508 = None
        mul_191 = torch.ops.aten.mul.Tensor(mul_190, unsqueeze_509);  mul_190 = unsqueeze_509 = None
        unsqueeze_510 = torch.ops.aten.unsqueeze.default(arg319_1, -1);  arg319_1 = None
        unsqueeze_511 = torch.ops.aten.unsqueeze.default(unsqueeze_510, -1);  unsqueeze_510 = None
        add_127 = torch.ops.aten.add.Tensor(mul_191, unsqueeze_511);  mul_191 = unsqueeze_511 = None
        relu_63 = torch.ops.aten.relu.default(add_127);  add_127 = None
        convolution_63 = torch.ops.aten.convolution.default(relu_63, arg320_1, None, [1, 1], [0, 0], [1, 1], False, [0, 0], 1);  relu_63 = arg320_1 = None
        add_128 = torch.ops.aten.add.Tensor(arg322_1, 1e-05);  arg322_1 = None
        sqrt_64 = torch.ops.aten.sqrt.default(add_128);  add_128 = None
        reciprocal_64 = torch.ops.aten.reciprocal.default(sqrt_64);  sqrt_64 = None
        mul_192 = torch.ops.aten.mul.Tensor(reciprocal_64, 1);  reciprocal_64 = None
        unsqueeze_512 = torch.ops.aten.unsqueeze.default(arg321_1, -1);  arg321_1 = None
        unsqueeze_513 = torch.ops.aten.unsqueeze.default(unsqueeze_512, -1);  unsqueeze_512 = None
        unsqueeze_514 = torch.ops.aten.unsqueeze.default(mul_192, -1);  mul_192 = None
        unsqueeze_515 = torch.ops.aten.unsqueeze.default(unsqueeze_514, -1);  unsqueeze_514 = None
        sub_64 = torch.ops.aten.sub.Tensor(convolution_63, unsqueeze_513);  convolution_63 = unsqueeze_513 = None
        mul_193 = torch.ops.aten.mul.Tensor(sub_64, unsqueeze_515);  sub_64 = unsqueeze_515 = None
        unsqueeze_516 = torch.ops.aten.unsqueeze.default(arg323_1, -1);  arg323_1 = None
        unsqueeze_517 = torch.ops.aten.unsqueeze.default(unsqueeze_516, -1);  unsqueeze_516 = None
        mul_194 = torch.ops.aten.mul.Tensor(mul_193, unsqueeze_517);  mul_193 = unsqueeze_517 = None
        unsqueeze_518 = torch.ops.aten.unsqueeze.default(arg324_1, -1);  arg324_1 = None
        unsqueeze_519 = torch.ops.aten.unsqueeze.default(unsqueeze_518, -1);  unsqueeze_518 = None
        add_129 = torch.ops.aten.add.Tensor(mul_194, unsqueeze_519);  mul_194 = unsqueeze_519 = None
        relu_64 = torch.ops.aten.relu.default(add_129);  add_129 = None
        convolution_64 = torch.ops.aten.convolution.default(relu_64, arg325_1, None, [1, 1], [1, 1], [1, 1], False, [0, 0], 1);  relu_64 = arg325_1 = None
        cat_30 = torch.ops.aten.cat.default([avg_pool2d_1, convolution_40, convolution_42, convolution_44, convolution_46, convolution_48, convolution_50, convolution_52, convolution_54, convolution_56, convolution_58, convolution_60, convolution_62, convolution_64], 1)
        add_130 = torch.ops.aten.add.Tensor(arg327_1, 1e-05);  arg327_1 = None
        sqrt_65 = torch.ops.aten.sqrt.default(add_130);  add_130 = None
        reciprocal_65 = torch.ops.aten.reciprocal.default(sqrt_65);  sqrt_65 = None
        mul_195 = torch.ops.aten.mul.Tensor(reciprocal_65, 1);  reciprocal_65 = None
        unsqueeze_520 = torch.ops.aten.unsqueeze.default(arg326_1, -1);  arg326_1 = None
        unsqueeze_521 = torch.ops.aten.unsqueeze.default(unsqueeze_520, -1);  unsqueeze_520 = None
        unsqueeze_522 = torch.ops.aten.unsqueeze.default(mul_195, -1);  mul_195 = None
        unsqueeze_523 = torch.ops.aten.unsqueeze.default(unsqueeze_522, -1);  unsqueeze_522 = None
        sub_65 = torch.ops.aten.sub.Tensor(cat_30, unsqueeze_521);  cat_30 = unsqueeze_521 = None
        mul_196 = torch.ops.aten.mul.Tensor(sub_65, unsqueeze_523);  sub_65 = unsqueeze_523 = None
        unsqueeze_524 = torch.ops.aten.unsqueeze.default(arg328_1, -1);  arg328_1 = None
        unsqueeze_525 = torch.ops.aten.unsqueeze.default(unsqueeze_524, -1);  unsqueeze_524 = None
        mul_197 = torch.ops.aten.mul.Tensor(mul_196, unsqueeze_525);  mul_196 = unsqueeze_525 = None
        unsqueeze_526 = torch.ops.aten.unsqueeze.default(arg329_1, -1);  arg329_1 = None
        unsqueeze_527 = torch.ops.aten.unsqueeze.default(unsqueeze_526, -1);  unsqueeze_526 = None
        add_131 = torch.ops.aten.add.Tensor(mul_197, unsqueeze_527);  mul_197 = unsqueeze_527 = None
        relu_65 = torch.ops.aten.relu.default(add_131);  add_131 = None
        convolution_65 = torch.ops.aten.convolution.default(relu_65, arg330_1, None, [1, 1], [0, 0], [1, 1], False, [0, 0], 1);  relu_65 = arg330_1 = None
        add_132 = torch.ops.aten.add.Tensor(arg332_1, 1e-05);  arg332_1 = None
        sqrt_66 = torch.ops.aten.sqrt.default(add_132);  add_132 = None
        reciprocal_66 = torch.ops.aten.reciprocal.default(sqrt_66);  sqrt_66 = None
        mul_198 = torch.ops.aten.mul.Tensor(reciprocal_66, 1);  reciprocal_66 = None
        unsqueeze_528 = torch.ops.aten.unsqueeze.default(arg331_1, -1);  arg331_1 = None
        unsqueeze_529 = torch.ops.aten.unsqueeze.default(unsqueeze_528, -1);  unsqueeze_528 = None
        unsqueeze_530 = torch.ops.aten.unsqueeze.default(mul_198, -1);  mul_198 = None
        unsqueeze_531 = torch.ops.aten.unsqueeze.default(unsqueeze_530, -1);  unsqueeze_530 = None
        sub_66 = torch.ops.aten.sub.Tensor(convolution_65, unsqueeze_529);  convolution_65 = unsqueeze_529 = None
        mul_199 = torch.ops.aten.mul.Tensor(sub_66, unsqueeze_531);  sub_66 = unsqueeze_531 = None
        unsqueeze_532 = torch.ops.aten.unsqueeze.default(arg333_1, -1);  arg333_1 = None
        unsqueeze_533 = torch.ops.aten.unsqueeze.default(unsqueeze_532, -1);  unsqueeze_532 = None
        mul_200 = torch.ops.aten.mul.Tensor(mul_199, unsqueeze_533);  mul_199 = unsqueeze_533 = None
        unsqueeze_534 = torch.ops.aten.unsqueeze.default(arg334_1, -1);  arg334_1 = None
        unsqueeze_535 = torch.ops.aten.unsqueeze.default(unsqueeze_534, -1);  unsqueeze_534 = None
        add_133 = torch.ops.aten.add.Tensor(mul_200, unsqueeze_535);  mul_200 = unsqueeze_535 = None
        relu_66 = torch.ops.aten.relu.default(add_133);  add_133 = None
        convolution_66 = torch.ops.aten.convolution.default(relu_66, arg335_1, None, [1, 1], [1, 1], [1, 1], False, [0, 0], 1);  relu_66 = arg335_1 = None
        cat_31 = torch.ops.aten.cat.default([avg_pool2d_1, convolution_40, convolution_42, convolution_44, convolution_46, convolution_48, convolution_50, convolution_52, convolution_54, convolution_56, convolution_58, convolution_60, convolution_62, convolution_64, convolution_66], 1)
        add_134 = torch.ops.aten.add.Tensor(arg337_1, 1e-05);  arg337_1 = None
        sqrt_67 = torch.ops.aten.sqrt.default(add_134);  add_134 = None
        reciprocal_67 = torch.ops.aten.reciprocal.default(sqrt_67);  sqrt_67 = None
        mul_201 = torch.ops.aten.mul.Tensor(reciprocal_67, 1);  reciprocal_67 = None
        unsqueeze_536 = torch.ops.aten.unsqueeze.default(arg336_1, -1);  arg336_1 = None
        unsqueeze_537 = torch.ops.aten.unsqueeze.default(unsqueeze_536, -1);  unsqueeze_536 = None
        unsqueeze_538 = torch.ops.aten.unsqueeze.default(mul_201, -1);  mul_201 = None
        unsqueeze_539 = torch.ops.aten.unsqueeze.default(unsqueeze_538, -1);  unsqueeze_538 = None
        sub_67 = torch.ops.aten.sub.Tensor(cat_31, unsqueeze_537);  cat_31 = unsqueeze_537 = None
        mul_202 = torch.ops.aten.mul.Tensor(sub_67, unsqueeze_539);  sub_67 = unsqueeze_539 = None
        unsqueeze_540 = torch.ops.aten.unsqueeze.default(arg338_1, -1);  arg338_1 = None
        unsqueeze_541 = torch.ops.aten.unsqueeze.default(unsqueeze_540, -1);  unsqueeze_540 = None
        mul_203 = torch.ops.aten.mul.Tensor(mul_202, unsqueeze_541);  mul_202 = unsqueeze_541 = None
        unsqueeze_542 = torch.ops.aten.unsqueeze.default(arg339_1, -1);  arg339_1 = None
        unsqueeze_543 = torch.ops.aten.unsqueeze.default(unsqueeze_542, -1);  unsqueeze_542 = None
        add_135 = torch.ops.aten.add.Tensor(mul_203, unsqueeze_543);  mul_203 = unsqueeze_543 = None
        relu_67 = torch.ops.aten.relu.default(add_135);  add_135 = None
        convolution_67 = torch.ops.aten.convolution.default(relu_67, arg340_1, None, [1, 1], [0, 0], [1, 1], False, [0, 0], 1);  relu_67 = arg340_1 = None
        add_136 = torch.ops.aten.add.Tensor(arg342_1, 1e-05);  arg342_1 = None
        sqrt_68 = torch.ops.aten.sqrt.default(add_136);  add_136 = None
        reciprocal_68 = torch.ops.aten.reciprocal.default(sqrt_68);  sqrt_68 = None
        mul_204 = torch.ops.aten.mul.Tensor(reciprocal_68, 1);  reciprocal_68 = None
        unsqueeze_544 = torch.ops.aten.unsqueeze.default(arg341_1, -1);  arg341_1 = None
        unsqueeze_545 = torch.ops.aten.unsqueeze.default(unsqueeze_544, -1);  unsqueeze_544 = None
        unsqueeze_546 = torch.ops.aten.unsqueeze.default(mul_204, -1);  mul_204 = None
        unsqueeze_547 = torch.ops.aten.unsqueeze.default(unsqueeze_546, -1);  unsqueeze_546 = None
        sub_68 = torch.ops.aten.sub.Tensor(convolution_67, unsqueeze_545);  convolution_67 = unsqueeze_545 = None
        mul_205 = torch.ops.aten.mul.Tensor(sub_68, unsqueeze_547);  sub_68 = unsqueeze_547 = None
        unsqueeze_548 = torch.ops.aten.unsqueeze.default(arg343_1, -1);  arg343_1 = None
        unsqueeze_549 = torch.ops.aten.unsqueeze.default(unsqueeze_548, -1);  unsqueeze_548 = None
        mul_206 = torch.ops.aten.mul.Tensor(mul_205, unsqueeze_549);  mul_205 = unsqueeze_549 = None
        unsqueeze_550 = torch.ops.aten.unsqueeze.default(arg344_1, -1);  arg344_1 = None
        unsqueeze_551 = torch.ops.aten.unsqueeze.default(unsqueeze_550, -1);  unsqueeze_550 = None
        add_137 = torch.ops.aten.add.Tensor(mul_206, unsqueeze_551);  mul_206 = unsqueeze_551 = None
        relu_68 = torch.ops.aten.relu.default(add_137);  add_137 = None
        convolution_68 = torch.ops.aten.convolution.default(relu_68, arg345_1, None, [1, 1], [1, 1], [1, 1], False, [0, 0], 1);  relu_68 = arg345_1 = None
        cat_32 = torch.ops.aten.cat.default([avg_pool2d_1, convolution_40, convolution_42, convolution_44, convolution_46, convolution_48, convolution_50, convolution_52, convolution_54, convolution_56, convolution_58, convolution_60, convolution_62, convolution_64, convolution_66, convolution_68], 1)
        add_138 = torch.ops.aten.add.Tensor(arg347_1, 1e-05);  arg347_1 = None
        sqrt_69 = torch.ops.aten.sqrt.default(add_138);  add_138 = None
        reciprocal_69 = torch.ops.aten.reciprocal.default(sqrt_69);  sqrt_69 = None
        mul_207 = torch.ops.aten.mul.Tensor(reciprocal_69, 1);  reciprocal_69 = None
        unsqueeze_552 = torch.ops.aten.unsqueeze.default(arg346_1, -1);  arg346_1 = None
        unsqueeze_553 = torch.ops.aten.unsqueeze.default(unsqueeze_552, -1);  unsqueeze_552 = None
        unsqueeze_554 = torch.ops.aten.unsqueeze.default(mul_207, -1);  mul_207 = None
        unsqueeze_555 = torch.ops.aten.unsqueeze.default(unsqueeze_554, -1);  unsqueeze_554 = None
        sub_69 = torch.ops.aten.sub.Tensor(cat_32, unsqueeze_553);  cat_32 = unsqueeze_553 = None
        mul_208 = torch.ops.aten.mul.Tensor(sub_69, unsqueeze_555);  sub_69 = unsqueeze_555 = None
        unsqueeze_556 = torch.ops.aten.unsqueeze.default(arg348_1, -1);  arg348_1 = None
        unsqueeze_557 = torch.ops.aten.unsqueeze.default(unsqueeze_556, -1);  unsqueeze_556 = None
        mul_209 = torch.ops.aten.mul.Tensor(mul_208, unsqueeze_557);  mul_208 = unsqueeze_557 = None
        unsqueeze_558 = torch.ops.aten.unsqueeze.default(arg349_1, -1);  arg349_1 = None
        unsqueeze_559 = torch.ops.aten.unsqueeze.default(unsqueeze_558, -1);  unsqueeze_558 = None
        add_139 = torch.ops.aten.add.Tensor(mul_209, unsqueeze_559);  mul_209 = unsqueeze_559 = None
        relu_69 = torch.ops.aten.relu.default(add_139);  add_139 = None
        convolution_69 = torch.ops.aten.convolution.default(relu_69, arg350_1, None, [1, 1], [0, 0], [1, 1], False, [0, 0], 1);  relu_69 = arg350_1 = None
        add_140 = torch.ops.aten.add.Tensor(arg352_1, 1e-05);  arg352_1 = None
        sqrt_70 = torch.ops.aten.sqrt.default(add_140);  add_140 = None
        reciprocal_70 = torch.ops.aten.reciprocal.default(sqrt_70);  sqrt_70 = None
        mul_210 = torch.ops.aten.mul.Tensor(reciprocal_70, 1);  reciprocal_70 = None
        unsqueeze_560 = torch.ops.aten.unsqueeze.default(arg351_1, -1);  arg351_1 = None
        unsqueeze_561 = torch.ops.aten.unsqueeze.default(unsqueeze_560, -1);  unsqueeze_560 = None
        unsqueeze_562 = torch.ops.aten.unsqueeze.default(mul_210, -1);  mul_210 = None
        unsqueeze_563 = torch.ops.aten.unsqueeze.default(unsqueeze_562, -1);  unsqueeze_562 = None
        sub_70 = torch.ops.aten.sub.Tensor(convolution_69, unsqueeze_561);  convolution_69 = unsqueeze_561 = None
        mul_211 = torch.ops.aten.mul.Tensor(sub_70, unsqueeze_563);  sub_70 = unsqueeze_563 = None
        unsqueeze_564 = torch.ops.aten.unsqueeze.default(arg353_1, -1);  arg353_1 = None
        unsqueeze_565 = torch.ops.aten.unsqueeze.default(unsqueeze_564, -1);  unsqueeze_564 = None
        mul_212 = torch.ops.aten.mul.Tensor(mul_211, unsqueeze_565);  mul_211 = unsqueeze_565 = None
        unsqueeze_566 = torch.ops.aten.unsqueeze.default(arg354_1, -1);  arg354_1 = None
        unsqueeze_567 = torch.ops.aten.unsqueeze.default(unsqueeze_566, -1);  unsqueeze_566 = None
        add_141 = torch.ops.aten.add.Tensor(mul_212, unsqueeze_567);  mul_212 = unsqueeze_567 = None
        relu_70 = torch.ops.aten.relu.default(add_141);  add_141 = None
        convolution_70 = torch.ops.aten.convolution.default(relu_70, arg355_1, None, [1, 1], [1, 1], [1, 1], False, [0, 0], 1);  relu_70 = arg355_1 = None
        cat_33 = torch.ops.aten.cat.default([avg_pool2d_1, convolution_40, convolution_42, convolution_44, convolution_46, convolution_48, convolution_50, convolution_52, convolution_54, convolution_56, convolution_58, convolution_60, convolution_62, convolution_64, convolution_66, convolution_68, convolution_70], 1)
        add_142 = torch.ops.aten.add.Tensor(arg357_1, 1e-05);  arg357_1 = None
        sqrt_71 = torch.ops.aten.sqrt.default(add_142);  add_142 = None
        reciprocal_71 = torch.ops.aten.reciprocal.default(sqrt_71);  sqrt_71 = None
        mul_213 = torch.ops.aten.mul.Tensor(reciprocal_71, 1);  reciprocal_71 = None
        unsqueeze_568 = torch.ops.aten.unsqueeze.default(arg356_1, -1);  arg356_1 = None
        unsqueeze_569 = torch.ops.aten.unsqueeze.default(unsqueeze_568, -1);  unsqueeze_568 = None
        unsqueeze_570 = torch.ops.aten.unsqueeze.default(mul_213, -1);  mul_213 = None
        unsqueeze_571 = torch.ops.aten.unsqueeze.default(unsqueeze_570, -1);  unsqueeze_570 = None
        sub_71 = torch.ops.aten.sub.Tensor(cat_33, unsqueeze_569);  cat_33 = unsqueeze_569 = None
        mul_214 = torch.ops.aten.mul.Tensor(sub_71, unsqueeze_571);  sub_71 = unsqueeze_571 = None
        unsqueeze_572 = torch.ops.aten.unsqueeze.default(arg358_1, -1);  arg358_1 = None
        unsqueeze_573 = torch.ops.aten.unsqueeze.default(unsqueeze_572, -1);  unsqueeze_572 = None
        mul_215 = torch.ops.aten.mul.Tensor(mul_214, unsqueeze_573);  mul_214 = unsqueeze_573 = None
        unsqueeze_574 = torch.ops.aten.unsqueeze.default(arg359_1, -1);  arg359_1 = None
        unsqueeze_575 = torch.ops.aten.unsqueeze.default(unsqueeze_574, -1);  unsqueeze_574 = None
        add_143 = torch.ops.aten.add.Tensor(mul_215, unsqueeze_575);  mul_215 = unsqueeze_575 = None
        relu_71 = torch.ops.aten.relu.default(add_143);  add_143 = None
        convolution_71 = torch.ops.aten.convolution.default(relu_71, arg360_1, None, [1, 1], [0, 0], [1, 1], False, [0, 0], 1);  relu_71 = arg360_1 = None
        add_144 = torch.ops.aten.add.Tensor(arg362_1, 1e-05);  arg362_1 = None
        sqrt_72 = torch.ops.aten.sqrt.default(add_144);  add_144 = None
        reciprocal_72 = torch.ops.aten.reciprocal.default(sqrt_72);  sqrt_72 = None
        mul_216 = torch.ops.aten.mul.Tensor(reciprocal_72, 1);  reciprocal_72 = None
        unsqueeze_576 = torch.ops.aten.unsqueeze.default(arg361_1, -1);  arg361_1 = None
        unsqueeze_577 = torch.ops.aten.unsqueeze.default(unsqueeze_576, -1);  unsqueeze_576 = None
        unsqueeze_578 = torch.ops.aten.unsqueeze.default(mul_216, -1);  mul_216 = None
        unsqueeze_579 = torch.ops.aten.unsqueeze.default(unsqueeze_578, -1);  unsqueeze_578 = None
        sub_72 = torch.ops.aten.sub.Tensor(convolution_71, unsqueeze_577);  convolution_71 = unsqueeze_577 = None
        mul_217 = torch.ops.aten.mul.Tensor(sub_72, unsqueeze_579);  sub_72 = unsqueeze_579 = None
        unsqueeze_580 = torch.ops.aten.unsqueeze.default(arg363_1, -1);  arg363_1 = None
        unsqueeze_581 = torch.ops.aten.unsqueeze.default(unsqueeze_580, -1);  unsqueeze_580 = None
        mul_218 = torch.ops.aten.mul.Tensor(mul_217, unsqueeze_581);  mul_217 = unsqueeze_581 = None
        unsqueeze_582 = torch.ops.aten.unsqueeze.default(arg364_1, -1);  arg364_1 = None
        unsqueeze_583 = torch.ops.aten.unsqueeze.default(unsqueeze_582, -1);  unsqueeze_582 = None
        add_145 = torch.ops.aten.add.Tensor(mul_218, unsqueeze_583);  mul_218 = unsqueeze_583 = None
        relu_72 = torch.ops.aten.relu.default(add_145);  add_145 = None
        convolution_72 = torch.ops.aten.convolution.default(relu_72, arg365_1, None, [1, 1], [1, 1], [1, 1], False, [0, 0], 1);  relu_72 = arg365_1 = None
        cat_34 = torch.ops.aten.cat.default([avg_pool2d_1, convolution_40, convolution_42, convolution_44, convolution_46, convolution_48, convolution_50, convolution_52, convolution_54, convolution_56, convolution_58, convolution_60, convolution_62, convolution_64, convolution_66, convolution_68, convolution_70, convolution_72], 1)
        add_146 = torch.ops.aten.add.Tensor(arg367_1, 1e-05);  arg367_1 = None
        sqrt_73 = torch.ops.aten.sqrt.default(add_146);  add_146 = None
        reciprocal_73 = torch.ops.aten.reciprocal.default(sqrt_73);  sqrt_73 = None
        mul_219 = torch.ops.aten.mul.Tensor(reciprocal_73, 1);  reciprocal_73 = None
        unsqueeze_584 = torch.ops.aten.unsqueeze.default(arg366_1, -1);  arg366_1 = None
        unsqueeze_585 = torch.ops.aten.unsqueeze.default(unsqueeze_584, -1);  unsqueeze_584 = None
        unsqueeze_586 = torch.ops.aten.unsqueeze.default(mul_219, -1);  mul_219 = None
        unsqueeze_587 = torch.ops.aten.unsqueeze.default(unsqueeze_586, -1);  unsqueeze_586 = None
        sub_73 = torch.ops.aten.sub.Tensor(cat_34, unsqueeze_585);  cat_34 = unsqueeze_585 = None
        mul_220 = torch.ops.aten.mul.Tensor(sub_73, unsqueeze_587);  sub_73 = unsqueeze_587 = None
        unsqueeze_588 = torch.ops.aten.unsqueeze.default(arg368_1, -1);  arg368_1 = None
        unsqueeze_589 = torch.ops.aten.unsqueeze.default(unsqueeze_588, -1);  unsqueeze_588 = None
        mul_221 = torch.ops.aten.mul.Tensor(mul_220, unsqueeze_589);  mul_220 = unsqueeze_589 = None
        unsqueeze_590 = torch.ops.aten.unsqueeze.default(arg369_1, -1);  arg369_1 = None
        unsqueeze_591 = torch.ops.aten.unsqueeze.default(unsqueeze_590, -1);  unsqueeze_590 = None
        add_147 = torch.ops.aten.add.Tensor(mul_221, unsqueeze_591);  mul_221 = unsqueeze_591 = None
        relu_73 = torch.ops.aten.relu.default(add_147);  add_147 = None
        convolution_73 = torch.ops.aten.convolution.default(relu_73, arg370_1, None, [1, 1], [0, 0], [1, 1], False, [0, 0], 1);  relu_73 = arg370_1 = None
        add_148 = torch.ops.aten.add.Tensor(arg372_1, 1e-05);  arg372_1 = None
        sqrt_74 = torch.ops.aten.sqrt.default(add_148);  add_148 = None
        reciprocal_74 = torch.ops.aten.reciprocal.default(sqrt_74);  sqrt_74 = None
        mul_222 = torch.ops.aten.mul.Tensor(reciprocal_74, 1);  reciprocal_74 = None
        unsqueeze_592 = torch.ops.aten.unsqueeze.default(arg371_1, -1);  arg371_1 = None
        unsqueeze_593 = torch.ops.aten.unsqueeze.default(unsqueeze_592, -1);  unsqueeze_592 = None
        unsqueeze_594 = torch.ops.aten.unsqueeze.default(mul_222, -1);  mul_222 = None
        unsqueeze_595 = torch.ops.aten.unsqueeze.default(unsqueeze_594, -1);  unsqueeze_594 = None
        sub_74 = torch.ops.aten.sub.Tensor(convolution_73, unsqueeze_593);  convolution_73 = unsqueeze_593 = None
        mul_223 = torch.ops.aten.mul.Tensor(sub_74, unsqueeze_595);  sub_74 = unsqueeze_595 = None
        unsqueeze_596 = torch.ops.aten.unsqueeze.default(arg373_1, -1);  arg373_1 = None
        unsqueeze_597 = torch.ops.aten.unsqueeze.default(unsqueeze_596, -1);  unsqueeze_596 = None
        mul_224 = torch.ops.aten.mul.Tensor(mul_223, unsqueeze_597);  mul_223 = unsqueeze_597 = None
        unsqueeze_598 = torch.ops.aten.unsqueeze.default(arg374_1, -1);  arg374_1 = None
        unsqueeze_599 = torch.ops.aten.unsqueeze.default(unsqueeze_598, -1);  unsqueeze_598 = None
        add_149 = torch.ops.aten.add.Tensor(mul_224, unsqueeze_599);  mul_224 = unsqueeze_599 = None
        relu_74 = torch.ops.aten.relu.default(add_149);  add_149 = None
        convolution_74 = torch.ops.aten.convolution.default(relu_74, arg375_1, None, [1, 1], [1, 1], [1, 1], False, [0, 0], 1);  relu_74 = arg375_1 = None
        cat_35 = torch.ops.aten.cat.default([avg_pool2d_1, convolution_40, convolution_42, convolution_44, convolution_46, convolution_48, convolution_50, convolution_52, convolution_54, convolution_56, convolution_58, convolution_60, convolution_62, convolution_64, convolution_66, convolution_68, convolution_70, convolution_72, convolution_74], 1)
        add_150 = torch.ops.aten.add.Tensor(arg377_1, 1e-05);  arg377_1 = None
        sqrt_75 = torch.ops.aten.sqrt.default(add_150);  add_150 = None
        reciprocal_75 = torch.ops.aten.reciprocal.default(sqrt_75);  sqrt_75 = None
        mul_225 = torch.ops.aten.mul.Tensor(reciprocal_75, 1);  reciprocal_75 = None
        unsqueeze_600 = torch.ops.aten.unsqueeze.default(arg376_1, -1);  arg376_1 = None
        unsqueeze_601 = torch.ops.aten.unsqueeze.default(unsqueeze_600, -1);  unsqueeze_600 = None
        unsqueeze_602 = torch.ops.aten.unsqueeze.default(mul_225, -1);  mul_225 = None
        unsqueeze_603 = torch.ops.aten.unsqueeze.default(unsqueeze_602, -1);  unsqueeze_602 = None
        sub_75 = torch.ops.aten.sub.Tensor(cat_35, unsqueeze_601);  cat_35 = unsqueeze_601 = None
        mul_226 = torch.ops.aten.mul.Tensor(sub_75, unsqueeze_603);  sub_75 = unsqueeze_603 = None
        unsqueeze_604 = torch.ops.aten.unsqueeze.default(arg378_1, -1);  arg378_1 = None
        unsqueeze_605 = torch.ops.aten.unsqueeze.default(unsqueeze_604, -1);  unsqueeze_604 = None
        mul_227 = torch.ops.aten.mul.Tensor(mul_226, unsqueeze_605);  mul_226 = unsqueeze_605 = None
        unsqueeze_606 = torch.ops.aten.unsqueeze.default(arg379_1, -1);  arg379_1 = None
        unsqueeze_607 = torch.ops.aten.unsqueeze.default(unsqueeze_606, -1);  unsqueeze_606 = None
        add_151 = torch.ops.aten.add.Tensor(mul_227, unsqueeze_607);  mul_227 = unsqueeze_607 = None
        relu_75 = torch.ops.aten.relu.default(add_151);  add_151 = None
        convolution_75 = torch.ops.aten.convolution.default(relu_75, arg380_1, None, [1, 1], [0, 0], [1, 1], False, [0, 0], 1);  relu_75 = arg380_1 = None
        add_152 = torch.ops.aten.add.Tensor(arg382_1, 1e-05);  arg382_1 = None
        sqrt_76 = torch.ops.aten.sqrt.default(add_152);  add_152 = None
        reciprocal_76 = torch.ops.aten.reciprocal.default(sqrt_76);  sqrt_76 = None
        mul_228 = torch.ops.aten.mul.Tensor(reciprocal_76, 1);  reciprocal_76 = None
        unsqueeze_608 = torch.ops.aten.unsqueeze.default(arg381_1, -1);  arg381_1 = None
        unsqueeze_609 = torch.ops.aten.unsqueeze.default(unsqueeze_608, -1);  unsqueeze_608 = None
        unsqueeze_610 = torch.ops.aten.unsqueeze.default(mul_228, -1);  mul_228 = None
        unsqueeze_611 = torch.ops.aten.unsqueeze.default(unsqueeze_610, -1);  unsqueeze_610 = None
        sub_76 = torch.ops.aten.sub.Tensor(convolution_75, unsqueeze_609);  convolution_75 = unsqueeze_609 = None
        mul_229 = torch.ops.aten.mul.Tensor(sub_76, unsqueeze_611);  sub_76 = unsqueeze_611 = None
        unsqueeze_612 = torch.ops.aten.unsqueeze.default(arg383_1, -1);  arg383_1 = None
        unsqueeze_613 = torch.ops.aten.unsqueeze.default(unsqueeze_612, -1);  unsqueeze_612 = None
        mul_230 = torch.ops.aten.mul.Tensor(mul_229, unsqueeze_613);  mul_229 = unsqueeze_613 = None
        unsqueeze_614 = torch.ops.aten.unsqueeze.default(arg384_1, -1);  arg384_1 = None
        unsqueeze_615 = torch.ops.aten.unsqueeze.default(unsqueeze_614, -1);  unsqueeze_614 = None
        add_153 = torch.ops.aten.add.Tensor(mul_230, unsqueeze_615);  mul_230 = unsqueeze_615 = None
        relu_76 = torch.ops.aten.relu.default(add_153);  add_153 = None
        convolution_76 = torch.ops.aten.convolution.default(relu_76, arg385_1, None, [1, 1], [1, 1], [1, 1], False, [0, 0], 1);  relu_76 = arg385_1 = None
        cat_36 = torch.ops.aten.cat.default([avg_pool2d_1, convolution_40, convolution_42, convolution_44, convolution_46, convolution_48, convolution_50, convolution_52, convolution_54, convolution_56, convolution_58, convolution_60, convolution_62, convolution_64, convolution_66, convolution_68, convolution_70, convolution_72, convolution_74, convolution_76], 1)
        add_154 = torch.ops.aten.add.Tensor(arg387_1, 1e-05);  arg387_1 = None
        sqrt_77 = torch.ops.aten.sqrt.default(add_154);  add_154 = None
        reciprocal_77 = torch.ops.aten.reciprocal.default(sqrt_77);  sqrt_77 = None
        mul_231 = torch.ops.aten.mul.Tensor(reciprocal_77, 1);  reciprocal_77 = None
        unsqueeze_616 = torch.ops.aten.unsqueeze.default(arg386_1, -1);  arg386_1 = None
        unsqueeze_617 = torch.ops.aten.unsqueeze.default(unsqueeze_616, -1);  unsqueeze_616 = None
        unsqueeze_618 = torch.ops.aten.unsqueeze.default(mul_231, -1);  mul_231 = None
        unsqueeze_619 = torch.ops.aten.unsqueeze.default(unsqueeze_618, -1);  unsqueeze_618 = None
        sub_77 = torch.ops.aten.sub.Tensor(cat_36, unsqueeze_617);  cat_36 = unsqueeze_617 = None
        mul_232 = torch.ops.aten.mul.Tensor(sub_77, unsqueeze_619);  sub_77 = unsqueeze_619 = None
        unsqueeze_620 = torch.ops.aten.unsqueeze.default(arg388_1, -1);  arg388_1 = None
        unsqueeze_621 = torch.ops.aten.unsqueeze.default(unsqueeze_620, -1);  unsqueeze_620 = None
        mul_233 = torch.ops.aten.mul.Tensor(mul_232, unsqueeze_621);  mul_232 = unsqueeze_621 = None
        unsqueeze_622 = torch.ops.aten.unsqueeze.default(arg389_1, -1);  arg389_1 = None
        unsqueeze_623 = torch.ops.aten.unsqueeze.default(unsqueeze_622, -1);  unsqueeze_622 = None
        add_155 = torch.ops.aten.add.Tensor(mul_233, unsqueeze_623);  mul_233 = unsqueeze_623 = None
        relu_77 = torch.ops.aten.relu.default(add_155);  add_155 = None
        convolution_77 = torch.ops.aten.convolution.default(relu_77, arg390_1, None, [1, 1], [0, 0], [1, 1], False, [0, 0], 1);  relu_77 = arg390_1 = None
        add_156 = torch.ops.aten.add.Tensor(arg392_1, 1e-05);  arg392_1 = None
        sqrt_78 = torch.ops.aten.sqrt.default(add_156);  add_156 = None
        reciprocal_78 = torch.ops.aten.reciprocal.default(sqrt_78);  sqrt_78 = None
        mul_234 = torch.ops.aten.mul.Tensor(reciprocal_78, 1);  reciprocal_78 = None
        unsqueeze_624 = torch.ops.aten.unsqueeze.default(arg391_1, -1);  arg391_1 = None
        unsqueeze_625 = torch.ops.aten.unsqueeze.default(unsqueeze_624, -1);  unsqueeze_624 = None
        unsqueeze_626 = torch.ops.aten.unsqueeze.default(mul_234, -1);  mul_234 = None
        unsqueeze_627 = torch.ops.aten.unsqueeze.default(unsqueeze_626, -1);  unsqueeze_626 = None
        sub_78 = torch.ops.aten.sub.Tensor(convolution_77, unsqueeze_625);  convolution_77 = unsqueeze_625 = None
        mul_235 = torch.ops.aten.mul.Tensor(sub_78, unsqueeze_627);  sub_78 = unsqueeze_627 = None
        unsqueeze_628 = torch.ops.aten.unsqueeze.default(arg393_1, -1);  arg393_1 = None
        unsqueeze_629 = torch.ops.aten.unsqueeze.default(unsqueeze_628, -1);  unsqueeze_628 = None
        mul_236 = torch.ops.aten.mul.Tensor(mul_235, unsqueeze_629);  mul_235 = unsqueeze_629 = None
        unsqueeze_630 = torch.ops.aten.unsqueeze.default(arg394_1, -1);  arg394_1 = None
        unsqueeze_631 = torch.ops.aten.unsqueeze.default(unsqueeze_630, -1);  unsqueeze_630 = None
        add_157 = torch.ops.aten.add.Tensor(mul_236, unsqueeze_631);  mul_236 = unsqueeze_631 = None
        relu_78 = torch.ops.aten.relu.default(add_157);  add_157 = None
        convolution_78 = torch.ops.aten.convolution.default(relu_78, arg395_1, None, [1, 1], [1, 1], [1, 1], False, [0, 0], 1);  relu_78 = arg395_1 = None
        cat_37 = torch.ops.aten.cat.default([avg_pool2d_1, convolution_40, convolution_42, convolution_44, convolution_46, convolution_48, convolution_50, convolution_52, convolution_54, convolution_56, convolution_58, convolution_60, convolution_62, convolution_64, convolution_66, convolution_68, convolution_70, convolution_72, convolution_74, convolution_76, convolution_78], 1)
        add_158 = torch.ops.aten.add.Tensor(arg397_1, 1e-05);  arg397_1 = None
        sqrt_79 = torch.ops.aten.sqrt.default(add_158);  add_158 = None
        reciprocal_79 = torch.ops.aten.reciprocal.default(sqrt_79);  sqrt_79 = None
        mul_237 = torch.ops.aten.mul.Tensor(reciprocal_79, 1);  reciprocal_79 = None
        unsqueeze_632 = torch.ops.aten.unsqueeze.default(arg396_1, -1);  arg396_1 = None
        unsqueeze_633 = torch.ops.aten.unsqueeze.default(unsqueeze_632, -1);  unsqueeze_632 = None
        unsqueeze_634 = torch.ops.aten.unsqueeze.default(mul_237, -1);  mul_237 = None
        unsqueeze_635 = torch.ops.aten.unsqueeze.default(unsqueeze_634, -1);  unsqueeze_634 = None
        sub_79 = torch.ops.aten.sub.Tensor(cat_37, unsqueeze_633);  cat_37 = unsqueeze_633 = None
        mul_238 = torch.ops.aten.mul.Tensor(sub_79, unsqueeze_635);  sub_79 = unsqueeze_635 = None
        unsqueeze_636 = torch.ops.aten.unsqueeze.default(arg398_1, -1);  arg398_1 = None
        unsqueeze_637 = torch.ops.aten.unsqueeze.default(unsqueeze_636, -1);  unsqueeze_636 = None
        mul_239 = torch.ops.aten.mul.Tensor(mul_238, unsqueeze_637);  mul_238 = unsqueeze_637 = None
        unsqueeze_638 = torch.ops.aten.unsqueeze.default(arg399_1, -1);  arg399_1 = None
        unsqueeze_639 = torch.ops.aten.unsqueeze.default(unsqueeze_638, -1);  unsqueeze_638 = None
        add_159 = torch.ops.aten.add.Tensor(mul_239, unsqueeze_639);  mul_239 = unsqueeze_639 = None
        relu_79 = torch.ops.aten.relu.default(add_159);  add_159 = None
        convolution_79 = torch.ops.aten.convolution.default(relu_79, arg400_1, None, [1, 1], [0, 0], [1, 1], False, [0, 0], 1);  relu_79 = arg400_1 = None
        add_160 = torch.ops.aten.add.Tensor(arg402_1, 1e-05);  arg402_1 = None
        sqrt_80 = torch.ops.aten.sqrt.default(add_160);  add_160 = None
        reciprocal_80 = torch.ops.aten.reciprocal.default(sqrt_80);  sqrt_80 = None
        mul_240 = torch.ops.aten.mul.Tensor(reciprocal_80, 1);  reciprocal_80 = None
        unsqueeze_640 = torch.ops.aten.unsqueeze.default(arg401_1, -1);  arg401_1 = None
        unsqueeze_641 = torch.ops.aten.unsqueeze.default(unsqueeze_640, -1);  unsqueeze_640 = None
        unsqueeze_642 = torch.ops.aten.unsqueeze.default(mul_240, -1);  mul_240 = None
        unsqueeze_643 = torch.ops.aten.unsqueeze.default(unsqueeze_642, -1);  unsqueeze_642 = None
        sub_80 = torch.ops.aten.sub.Tensor(convolution_79, unsqueeze_641);  convolution_79 = unsqueeze_641 = None
        mul_241 = torch.ops.aten.mul.Tensor(sub_80, unsqueeze_643);  sub_80 = unsqueeze_643 = None
        unsqueeze_644 = torch.ops.aten.unsqueeze.default(arg403_1, -1);  arg403_1 = None
        unsqueeze_645 = torch.ops.aten.unsqueeze.default(unsqueeze_644, -1);  unsqueeze_644 = None
        mul_242 = torch.ops.aten.mul.Tensor(mul_241, unsqueeze_645);  mul_241 = unsqueeze_645 = None
        unsqueeze_646 = torch.ops.aten.unsqueeze.default(arg404_1, -1);  arg404_1 = None
        unsqueeze_647 = torch.ops.aten.unsqueeze.default(unsqueeze_646, -1);  unsqueeze_646 = None
        add_161 = torch.ops.aten.add.Tensor(mul_242, unsqueeze_647);  mul_242 = unsqueeze_647 = None
        relu_80 = torch.ops.aten.relu.default(add_161);  add_161 = None
        convolution_80 = torch.ops.aten.convolution.default(relu_80, arg405_1, None, [1, 1], [1, 1], [1, 1], False, [0, 0], 1);  relu_80 = arg405_1 = None
        cat_38 = torch.ops.aten.cat.default([avg_pool2d_1, convolution_40, convolution_42, convolution_44, convolution_46, convolution_48, convolution_50, convolution_52, convolution_54, convolution_56, convolution_58, convolution_60, convolution_62, convolution_64, convolution_66, convolution_68, convolution_70, convolution_72, convolution_74, convolution_76, convolution_78, convolution_80], 1)
        add_162 = torch.ops.aten.add.Tensor(arg407_1, 1e-05);  arg407_1 = None
        sqrt_81 = torch.ops.aten.sqrt.default(add_162);  add_162 = None
        reciprocal_81 = torch.ops.aten.reciprocal.default(sqrt_81);  sqrt_81 = None
        mul_243 = torch.ops.aten.mul.Tensor(reciprocal_81, 1);  reciprocal_81 = None
        unsqueeze_648 = torch.ops.aten.unsqueeze.default(arg406_1, -1);  arg406_1 = None
        unsqueeze_649 = torch.ops.aten.unsqueeze.default(unsqueeze_648, -1);  unsqueeze_648 = None
        unsqueeze_650 = torch.ops.aten.unsqueeze.default(mul_243, -1);  mul_243 = None
        unsqueeze_651 = torch.ops.aten.unsqueeze.default(unsqueeze_650, -1);  unsqueeze_650 = None
        sub_81 = torch.ops.aten.sub.Tensor(cat_38, unsqueeze_649);  cat_38 = unsqueeze_649 = None
        mul_244 = torch.ops.aten.mul.Tensor(sub_81, unsqueeze_651);  sub_81 = unsqueeze_651 = None
        unsqueeze_652 = torch.ops.aten.unsqueeze.default(arg408_1, -1);  arg408_1 = None
        unsqueeze_653 = torch.ops.aten.unsqueeze.default(unsqueeze_652, -1);  unsqueeze_652 = None
        mul_245 = torch.ops.aten.mul.Tensor(mul_244, unsqueeze_653);  mul_244 = unsqueeze_653 = None
        unsqueeze_654 = torch.ops.aten.unsqueeze.default(arg409_1, -1);  arg409_1 = None
        unsqueeze_655 = torch.ops.aten.unsqueeze.default(unsqueeze_654, -1);  unsqueeze_654 = None
        add_163 = torch.ops.aten.add.Tensor(mul_245, unsqueeze_655);  mul_245 = unsqueeze_655 = None
        relu_81 = torch.ops.aten.relu.default(add_163);  add_163 = None
        convolution_81 = torch.ops.aten.convolution.default(relu_81, arg410_1, None, [1, 1], [0, 0], [1, 1], False, [0, 0], 1);  relu_81 = arg410_1 = None
        add_164 = torch.ops.aten.add.Tensor(arg412_1, 1e-05);  arg412_1 = None
        sqrt_82 = torch.ops.aten.sqrt.default(add_164);  add_164 = None
        reciprocal_82 = torch.ops.aten.reciprocal.default(sqrt_82);  sqrt_82 = None
        mul_246 = torch.ops.aten.mul.Tensor(reciprocal_82, 1);  reciprocal_82 = None
        unsqueeze_656 = torch.ops.aten.unsqueeze.default(arg411_1, -1);  arg411_1 = None
        unsqueeze_657 = torch.ops.aten.unsqueeze.default(unsqueeze_656, -1);  unsqueeze_656 = None
        unsqueeze_658 = torch.ops.aten.unsqueeze.default(mul_246, -1);  mul_246 = None
        unsqueeze_659 = torch.ops.aten.unsqueeze.default(unsqueeze_658, -1);  unsqueeze_658 = None
        sub_82 = torch.ops.aten.sub.Tensor(convolution_81, unsqueeze_657);  convolution_81 = unsqueeze_657 = None
        mul_247 = torch.ops.aten.mul.Tensor(sub_82, unsqueeze_659);  sub_82 = unsqueeze_659 = None
        unsqueeze_660 = torch.ops.aten.unsqueeze.default(arg413_1, -1);  arg413_1 = None
        unsqueeze_661 = torch.ops.aten.unsqueeze.default(unsqueeze_660, -1);  unsqueeze_660 = None
        mul_248 = torch.ops.aten.mul.Tensor(mul_247, unsqueeze_661);  mul_247 = unsqueeze_661 = None
        unsqueeze_662 = torch.ops.aten.unsqueeze.default(arg414_1, -1);  arg414_1 = None
        unsqueeze_663 = torch.ops.aten.unsqueeze.default(unsqueeze_662, -1);  unsqueeze_662 = None
        add_165 = torch.ops.aten.add.Tensor(mul_248, unsqueeze_663);  mul_248 = unsqueeze_663 = None
        relu_82 = torch.ops.aten.relu.default(add_165);  add_165 = None
        convolution_82 = torch.ops.aten.convolution.default(relu_82, arg415_1, None, [1, 1], [1, 1], [1, 1], False, [0, 0], 1);  relu_82 = arg415_1 = None
        cat_39 = torch.ops.aten.cat.default([avg_pool2d_1, convolution_40, convolution_42, convolution_44, convolution_46, convolution_48, convolution_50, convolution_52, convolution_54, convolution_56, convolution_58, convolution_60, convolution_62, convolution_64, convolution_66, convolution_68, convolution_70, convolution_72, convolution_74, convolution_76, convolution_78, convolution_80, convolution_82], 1)
        add_166 = torch.ops.aten.add.Tensor(arg417_1, 1e-05);  arg417_1 = None
        sqrt_83 = torch.ops.aten.sqrt.default(add_166);  add_166 = None
        reciprocal_83 = torch.ops.aten.reciprocal.default(sqrt_83);  sqrt_83 = None
        mul_249 = torch.ops.aten.mul.Tensor(reciprocal_83, 1);  reciprocal_83 = None
        unsqueeze_664 = torch.ops.aten.unsqueeze.default(arg416_1, -1);  arg416_1 = None
        unsqueeze_665 = torch.ops.aten.unsqueeze.default(unsqueeze_664, -1);  unsqueeze_664 = None
        unsqueeze_666 = torch.ops.aten.unsqueeze.default(mul_249, -1);  mul_249 = None
        unsqueeze_667 = torch.ops.aten.unsqueeze.default(unsqueeze_666, -1);  unsqueeze_666 = None
        sub_83 = torch.ops.aten.sub.Tensor(cat_39, unsqueeze_665);  cat_39 = unsqueeze_665 = None
        mul_250 = torch.ops.aten.mul.Tensor(sub_83, unsqueeze_667);  sub_83 = unsqueeze_667 = None
        unsqueeze_668 = torch.ops.aten.unsqueeze.default(arg418_1, -1);  arg418_1 = None
        unsqueeze_669 = torch.ops.aten.unsqueeze.default(unsqueeze_668, -1);  unsqueeze_668 = None
        mul_251 = torch.ops.aten.mul.Tensor(mul_250, unsqueeze_669);  mul_250 = unsqueeze_669 = None
        unsqueeze_670 = torch.ops.aten.unsqueeze.default(arg419_1, -1);  arg419_1 = None
        unsqueeze_671 = torch.ops.aten.unsqueeze.default(unsqueeze_670, -1);  unsqueeze_670 = None
        add_167 = torch.ops.aten.add.Tensor(mul_251, unsqueeze_671);  mul_251 = unsqueeze_671 = None
        relu_83 = torch.ops.aten.relu.default(add_167);  add_167 = None
        convolution_83 = torch.ops.aten.convolution.default(relu_83, arg420_1, None, [1, 1], [0, 0], [1, 1], False, [0, 0], 1);  relu_83 = arg420_1 = None
        add_168 = torch.ops.aten.add.Tensor(arg422_1, 1e-05);  arg422_1 = None
        sqrt_84 = torch.ops.aten.sqrt.default(add_168);  add_168 = None
        reciprocal_84 = torch.ops.aten.reciprocal.default(sqrt_84);  sqrt_84 = None
        mul_252 = torch.ops.aten.mul.Tensor(reciprocal_84, 1);  reciprocal_84 = None
        unsqueeze_672 = torch.ops.aten.unsqueeze.default(arg421_1, -1);  arg421_1 = None
        unsqueeze_673 = torch.ops.aten.unsqueeze.default(unsqueeze_672, -1);  unsqueeze_672 = None
        unsqueeze_674 = torch.ops.aten.unsqueeze.default(mul_252, -1);  mul_252 = None
        unsqueeze_675 = torch.ops.aten.unsqueeze.default(unsqueeze_674, -1);  unsqueeze_674 = None
        sub_84 = torch.ops.aten.sub.Tensor(convolution_83, unsqueeze_673);  convolution_83 = unsqueeze_673 = None
        mul_253 = torch.ops.aten.mul.Tensor(sub_84, unsqueeze_675);  sub_84 = unsqueeze_675 = None
        unsqueeze_676 = torch.ops.aten.unsqueeze.default(arg423_1, -1);  arg423_1 = None
        unsqueeze_677 = torch.ops.aten.unsqueeze.default(unsqueeze_676, -1);  unsqueeze_676 = None
        mul_254 = torch.ops.aten.mul.Tensor(mul_253, unsqueeze_677);  mul_253 = unsqueeze_677 = None
        unsqueeze_678 = torch.ops.aten.unsqueeze.default(arg424_1, -1);  arg424_1 = None
        unsqueeze_679 = torch.ops.aten.unsqueeze.default(unsqueeze_678, -1);  unsqueeze_678 = None
        add_169 = torch.ops.aten.add.Tensor(mul_254, unsqueeze_679);  mul_254 = unsqueeze_679 = None
        relu_84 = torch.ops.aten.relu.default(add_169);  add_169 = None
        convolution_84 = torch.ops.aten.convolution.default(relu_84, arg425_1, None, [1, 1], [1, 1], [1, 1], False, [0, 0], 1);  relu_84 = arg425_1 = None
        cat_40 = torch.ops.aten.cat.default([avg_pool2d_1, convolution_40, convolution_42, convolution_44, convolution_46, convolution_48, convolution_50, convolution_52, convolution_54, convolution_56, convolution_58, convolution_60, convolution_62, convolution_64, convolution_66, convolution_68, convolution_70, convolution_72, convolution_74, convolution_76, convolution_78, convolution_80, convolution_82, convolution_84], 1)
        add_170 = torch.ops.aten.add.Tensor(arg427_1, 1e-05);  arg427_1 = None
        sqrt_85 = torch.ops.aten.sqrt.default(add_170);  add_170 = None
        reciprocal_85 = torch.ops.aten.reciprocal.default(sqrt_85);  sqrt_85 = None
        mul_255 = torch.ops.aten.mul.Tensor(reciprocal_85, 1);  reciprocal_85 = None
        unsqueeze_680 = torch.ops.aten.unsqueeze.default(arg426_1, -1);  arg426_1 = None
        unsqueeze_681 = torch.ops.aten.unsqueeze.default(unsqueeze_680, -1);  unsqueeze_680 = None
        unsqueeze_682 = torch.ops.aten.unsqueeze.default(mul_255, -1);  mul_255 = None
        unsqueeze_683 = torch.ops.aten.unsqueeze.default(unsqueeze_682, -1);  unsqueeze_682 = None
        sub_85 = torch.ops.aten.sub.Tensor(cat_40, unsqueeze_681);  cat_40 = unsqueeze_681 = None
        mul_256 = torch.ops.aten.mul.Tensor(sub_85, unsqueeze_683);  sub_85 = unsqueeze_683 = None
        unsqueeze_684 = torch.ops.aten.unsqueeze.default(arg428_1, -1);  arg428_1 = None
        unsqueeze_685 = torch.ops.aten.unsqueeze.default(unsqueeze_684, -1);  unsqueeze_684 = None
        mul_257 = torch.ops.aten.mul.Tensor(mul_256, unsqueeze_685);  mul_256 = unsqueeze_685 = None
        unsqueeze_686 = torch.ops.aten.unsqueeze.default(arg429_1, -1);  arg429_1 = None
        unsqueeze_687 = torch.ops.aten.unsqueeze.default(unsqueeze_686, -1);  unsqueeze_686 = None
        add_171 = torch.ops.aten.add.Tensor(mul_257, unsqueeze_687);  mul_257 = unsqueeze_687 = None
        relu_85 = torch.ops.aten.relu.default(add_171);  add_171 = None
        convolution_85 = torch.ops.aten.convolution.default(relu_85, arg430_1, None, [1, 1], [0, 0], [1, 1], False, [0, 0], 1);  relu_85 = arg430_1 = None
        add_172 = torch.ops.aten.add.Tensor(arg432_1, 1e-05);  arg432_1 = None
        sqrt_86 = torch.ops.aten.sqrt.default(add_172);  add_172 = None
        reciprocal_86 = torch.ops.aten.reciprocal.default(sqrt_86);  sqrt_86 = None
        mul_258 = torch.ops.aten.mul.Tensor(reciprocal_86, 1);  reciprocal_86 = None
        unsqueeze_688 = torch.ops.aten.unsqueeze.default(arg431_1, -1);  arg431_1 = None
        unsqueeze_689 = torch.ops.aten.unsqueeze.default(unsqueeze_688, -1);  unsqueeze_688 = None
        unsqueeze_690 = torch.ops.aten.unsqueeze.default(mul_258, -1);  mul_258 = None
        unsqueeze_691 = torch.ops.aten.unsqueeze.default(unsqueeze_690, -1);  unsqueeze_690 = None
        sub_86 = torch.ops.aten.sub.Tensor(convolution_85, unsqueeze_689);  convolution_85 = unsqueeze_689 = None
        mul_259 = torch.ops.aten.mul.Tensor(sub_86, unsqueeze_691);  sub_86 = unsqueeze_691 = None
        unsqueeze_692 = torch.ops.aten.unsqueeze.default(arg433_1, -1);  arg433_1 = None
        unsqueeze_693 = torch.ops.aten.unsqueeze.default(unsqueeze_692, -1);  unsqueeze_692 = None
        mul_260 = torch.ops.aten.mul.Tensor(mul_259, unsqueeze_693);  mul_259 = unsqueeze_693 = None
        unsqueeze_694 = torch.ops.aten.unsqueeze.default(arg434_1, -1);  arg434_1 = None
        unsqueeze_695 = torch.ops.aten.unsqueeze.default(unsqueeze_694, -1);  unsqueeze_694 = None
        add_173 = torch.ops.aten.add.Tensor(mul_260, unsqueeze_695);  mul_260 = unsqueeze_695 = None
        relu_86 = torch.ops.aten.relu.default(add_173);  add_173 = None
        convolution_86 = torch.ops.aten.convolution.default(relu_86, arg435_1, None, [1, 1], [1, 1], [1, 1], False, [0, 0], 1);  relu_86 = arg435_1 = None
        cat_41 = torch.ops.aten.cat.default([avg_pool2d_1, convolution_40, convolution_42, convolution_44, convolution_46, convolution_48, convolution_50, convolution_52, convolution_54, convolution_56, convolution_58, convolution_60, convolution_62, convolution_64, convolution_66, convolution_68, convolution_70, convolution_72, convolution_74, convolution_76, convolution_78, convolution_80, convolution_82, convolution_84, convolution_86], 1);  avg_pool2d_1 = convolution_40 = convolution_42 = convolution_44 = convolution_46 = convolution_48 = convolution_50 = convolution_52 = convolution_54 = convolution_56 = convolution_58 = convolution_60 = convolution_62 = convolution_64 = convolution_66 = convolution_68 = convolution_70 = convolution_72 = convolution_74 = convolution_76 = convolution_78 = convolution_80 = convolution_82 = convolution_84 = convolution_86 = None
        add_174 = torch.ops.aten.add.Tensor(arg437_1, 1e-05);  arg437_1 = None
        sqrt_87 = torch.ops.aten.sqrt.default(add_174);  add_174 = None
        reciprocal_87 = torch.ops.aten.reciprocal.default(sqrt_87);  sqrt_87 = None
        mul_261 = torch.ops.aten.mul.Tensor(reciprocal_87, 1);  reciprocal_87 = None
        unsqueeze_696 = torch.ops.aten.unsqueeze.default(arg436_1, -1);  arg436_1 = None
        unsqueeze_697 = torch.ops.aten.unsqueeze.default(unsqueeze_696, -1);  unsqueeze_696 = None
        unsqueeze_698 = torch.ops.aten.unsqueeze.default(mul_261, -1);  mul_261 = None
        unsqueeze_699 = torch.ops.aten.unsqueeze.default(unsqueeze_698, -1);  unsqueeze_698 = None
        sub_87 = torch.ops.aten.sub.Tensor(cat_41, unsqueeze_697);  cat_41 = unsqueeze_697 = None
        mul_262 = torch.ops.aten.mul.Tensor(sub_87, unsqueeze_699);  sub_87 = unsqueeze_699 = None
        unsqueeze_700 = torch.ops.aten.unsqueeze.default(arg438_1, -1);  arg438_1 = None
        unsqueeze_701 = torch.ops.aten.unsqueeze.default(unsqueeze_700, -1);  unsqueeze_700 = None
        mul_263 = torch.ops.aten.mul.Tensor(mul_262, unsqueeze_701);  mul_262 = unsqueeze_701 = None
        unsqueeze_702 = torch.ops.aten.unsqueeze.default(arg439_1, -1);  arg439_1 = None
        unsqueeze_703 = torch.ops.aten.unsqueeze.default(unsqueeze_702, -1);  unsqueeze_702 = None
        add_175 = torch.ops.aten.add.Tensor(mul_263, unsqueeze_703);  mul_263 = unsqueeze_703 = None
        relu_87 = torch.ops.aten.relu.default(add_175);  add_175 = None
        convolution_87 = torch.ops.aten.convolution.default(relu_87, arg440_1, None, [1, 1], [0, 0], [1, 1], False, [0, 0], 1);  relu_87 = arg440_1 = None
        avg_pool2d_2 = torch.ops.aten.avg_pool2d.default(convolution_87, [2, 2], [2, 2]);  convolution_87 = None
        add_176 = torch.ops.aten.add.Tensor(arg442_1, 1e-05);  arg442_1 = None
        sqrt_88 = torch.ops.aten.sqrt.default(add_176);  add_176 = None
        reciprocal_88 = torch.ops.aten.reciprocal.default(sqrt_88);  sqrt_88 = None
        mul_264 = torch.ops.aten.mul.Tensor(reciprocal_88, 1);  reciprocal_88 = None
        unsqueeze_704 = torch.ops.aten.unsqueeze.default(arg441_1, -1);  arg441_1 = None
        unsqueeze_705 = torch.ops.aten.unsqueeze.default(unsqueeze_704, -1);  unsqueeze_704 = None
        unsqueeze_706 = torch.ops.aten.unsqueeze.default(mul_264, -1);  mul_264 = None
        unsqueeze_707 = torch.ops.aten.unsqueeze.default(unsqueeze_706, -1);  unsqueeze_706 = None
        sub_88 = torch.ops.aten.sub.Tensor(avg_pool2d_2, unsqueeze_705);  unsqueeze_705 = None
        mul_265 = torch.ops.aten.mul.Tensor(sub_88, unsqueeze_707);  sub_88 = unsqueeze_707 = None
        unsqueeze_708 = torch.ops.aten.unsqueeze.default(arg443_1, -1);  arg443_1 = None
        unsqueeze_709 = torch.ops.aten.unsqueeze.default(unsqueeze_708, -1);  unsqueeze_708 = None
        mul_266 = torch.ops.aten.mul.Tensor(mul_265, unsqueeze_709);  mul_265 = unsqueeze_709 = None
        unsqueeze_710 = torch.ops.aten.unsqueeze.default(arg444_1, -1);  arg444_1 = None
        unsqueeze_711 = torch.ops.aten.unsqueeze.default(unsqueeze_710, -1);  unsqueeze_710 = None
        add_177 = torch.ops.aten.add.Tensor(mul_266, unsqueeze_711);  mul_266 = unsqueeze_711 = None
        relu_88 = torch.ops.aten.relu.default(add_177);  add_177 = None
        convolution_88 = torch.ops.aten.convolution.default(relu_88, arg445_1, None, [1, 1], [0, 0], [1, 1], False, [0, 0], 1);  relu_88 = arg445_1 = None
        add_178 = torch.ops.aten.add.Tensor(arg447_1, 1e-05);  arg447_1 = None
        sqrt_89 = torch.ops.aten.sqrt.default(add_178);  add_178 = None
        reciprocal_89 = torch.ops.aten.reciprocal.default(sqrt_89);  sqrt_89 = None
        mul_267 = torch.ops.aten.mul.Tensor(reciprocal_89, 1);  reciprocal_89 = None
        unsqueeze_712 = torch.ops.aten.unsqueeze.default(arg446_1, -1);  arg446_1 = None
        unsqueeze_713 = torch.ops.aten.unsqueeze.default(unsqueeze_712, -1);  unsqueeze_712 = None
        unsqueeze_714 = torch.ops.aten.unsqueeze.default(mul_267, -1);  mul_267 = None
        unsqueeze_715 = torch.ops.aten.unsqueeze.default(unsqueeze_714, -1);  unsqueeze_714 = None
        sub_89 = torch.ops.aten.sub.Tensor(convolution_88, unsqueeze_713);  convolution_88 = unsqueeze_713 = None
        mul_268 = torch.ops.aten.mul.Tensor(sub_89, unsqueeze_715);  sub_89 = unsqueeze_715 = None
        unsqueeze_716 = torch.ops.aten.unsqueeze.default(arg448_1, -1);  arg448_1 = None
        unsqueeze_717 = torch.ops.aten.unsqueeze.default(unsqueeze_716, -1);  unsqueeze_716 = None
        mul_269 = torch.ops.aten.mul.Tensor(mul_268, unsqueeze_717);  mul_268 = unsqueeze_717 = None
        unsqueeze_718 = torch.ops.aten.unsqueeze.default(arg449_1, -1);  arg449_1 = None
        unsqueeze_719 = torch.ops.aten.unsqueeze.default(unsqueeze_718, -1);  unsqueeze_718 = None
        add_179 = torch.ops.aten.add.Tensor(mul_269, unsqueeze_719);  mul_269 = unsqueeze_719 = None
        relu_89 = torch.ops.aten.relu.default(add_179);  add_179 = None
        convolution_89 = torch.ops.aten.convolution.default(relu_89, arg450_1, None, [1, 1], [1, 1], [1, 1], False, [0, 0], 1);  relu_89 = arg450_1 = None
        cat_42 = torch.ops.aten.cat.default([avg_pool2d_2, convolution_89], 1)
        add_180 = torch.ops.aten.add.Tensor(arg452_1, 1e-05);  arg452_1 = None
        sqrt_90 = torch.ops.aten.sqrt.default(add_180);  add_180 = None
        reciprocal_90 = torch.ops.aten.reciprocal.default(sqrt_90);  sqrt_90 = None
        mul_270 = torch.ops.aten.mul.Tensor(reciprocal_90, 1);  reciprocal_90 = None
        unsqueeze_720 = torch.ops.aten.unsqueeze.default(arg451_1, -1);  arg451_1 = None
        unsqueeze_721 = torch.ops.aten.unsqueeze.default(unsqueeze_720, -1);  unsqueeze_720 = None
        unsqueeze_722 = torch.ops.aten.unsqueeze.default(mul_270, -1);  mul_270 = None
        unsqueeze_723 = torch.ops.aten.unsqueeze.default(unsqueeze_722, -1);  unsqueeze_722 = None
        sub_90 = torch.ops.aten.sub.Tensor(cat_42, unsqueeze_721);  cat_42 = unsqueeze_721 = None
        mul_271 = torch.ops.aten.mul.Tensor(sub_90, unsqueeze_723);  sub_90 = unsqueeze_723 = None
        unsqueeze_724 = torch.ops.aten.unsqueeze.default(arg453_1, -1);  arg453_1 = None
        unsqueeze_725 = torch.ops.aten.unsqueeze.default(unsqueeze_724, -1);  unsqueeze_724 = None
        mul_272 = torch.ops.aten.mul.Tensor(mul_271, unsqueeze_725);  mul_271 = unsqueeze_725 = None
        unsqueeze_726 = torch.ops.aten.unsqueeze.default(arg454_1, -1);  arg454_1 = None
        unsqueeze_727 = torch.ops.aten.unsqueeze.default(unsqueeze_726, -1);  unsqueeze_726 = None
        add_181 = torch.ops.aten.add.Tensor(mul_272, unsqueeze_727);  mul_272 = unsqueeze_727 = None
        relu_90 = torch.ops.aten.relu.default(add_181);  add_181 = None
        convolution_90 = torch.ops.aten.convolution.default(relu_90, arg455_1, None, [1, 1], [0, 0], [1, 1], False, [0, 0], 1);  relu_90 = arg455_1 = None
        add_182 = torch.ops.aten.add.Tensor(arg457_1, 1e-05);  arg457_1 = None
        sqrt_91 = torch.ops.aten.sqrt.default(add_182);  add_182 = None
        reciprocal_91 = torch.ops.aten.reciprocal.default(sqrt_91);  sqrt_91 = None
        mul_273 = torch.ops.aten.mul.Tensor(reciprocal_91, 1);  reciprocal_91 = None
        unsqueeze_728 = torch.ops.aten.unsqueeze.default(arg456_1, -1);  arg456_1 = None
        unsqueeze_729 = torch.ops.aten.unsqueeze.default(unsqueeze_728, -1);  unsqueeze_728 = None
        unsqueeze_730 = torch.ops.aten.unsqueeze.default(mul_273, -1);  mul_273 = None
        unsqueeze_731 = torch.ops.aten.unsqueeze.default(unsqueeze_730, -1);  unsqueeze_730 = None
        sub_91 = torch.ops.aten.sub.Tensor(convolution_90, unsqueeze_729);  convolution_90 = unsqueeze_729 = None
        mul_274 = torch.ops.aten.mul.Tensor(sub_91, unsqueeze_731);  sub_91 = unsqueeze_731 = None
        unsqueeze_732 = torch.ops.aten.unsqueeze.default(arg458_1, -1);  arg458_1 = None
        unsqueeze_733 = torch.ops.aten.unsqueeze.default(unsqueeze_732, -1);  unsqueeze_732 = None
        mul_275 = torch.ops.aten.mul.Tensor(mul_274, unsqueeze_733);  mul_274 = unsqueeze_733 = None
        unsqueeze_734 = torch.ops.aten.unsqueeze.default(arg459_1, -1);  arg459_1 = None
        unsqueeze_735 = torch.ops.aten.unsqueeze.default(unsqueeze_734, -1);  unsqueeze_734 = None
        add_183 = torch.ops.aten.add.Tensor(mul_275, unsqueeze_735);  mul_275 = unsqueeze_735 = None
        relu_91 = torch.ops.aten.relu.default(add_183);  add_183 = None
        convolution_91 = torch.ops.aten.convolution.default(relu_91, arg460_1, None, [1, 1], [1, 1], [1, 1], False, [0, 0], 1);  relu_91 = arg460_1 = None
        cat_43 = torch.ops.aten.cat.default([avg_pool2d_2, convolution_89, convolution_91], 1)
        add_184 = torch.ops.aten.add.Tensor(arg462_1, 1e-05);  arg462_1 = None
        sqrt_92 = torch.ops.aten.sqrt.default(add_184);  add_184 = None
        reciprocal_92 = torch.ops.aten.reciprocal.default(sqrt_92);  sqrt_92 = None
        mul_276 = torch.ops.aten.mul.Tensor(reciprocal_92, 1);  reciprocal_92 = None
        unsqueeze_736 = torch.ops.aten.unsqueeze.default(arg461_1, -1);  arg461_1 = None
        unsqueeze_737 = torch.ops.aten.unsqueeze.default(unsqueeze_736, -1);  unsqueeze_736 = None
        unsqueeze_738 = torch.ops.aten.unsqueeze.default(mul_276, -1);  mul_276 = None
        unsqueeze_739 = torch.ops.aten.unsqueeze.default(unsqueeze_738, -1);  unsqueeze_738 = None
        sub_92 = torch.ops.aten.sub.Tensor(cat_43, unsqueeze_737);  cat_43 = unsqueeze_737 = None
        mul_277 = torch.ops.aten.mul.Tensor(sub_92, unsqueeze_739);  sub_92 = unsqueeze_739 = None
        unsqueeze_740 = torch.ops.aten.unsqueeze.default(arg463_1, -1);  arg463_1 = None
        unsqueeze_741 = torch.ops.aten.unsqueeze.default(unsqueeze_740, -1);  unsqueeze_740 = None
        mul_278 = torch.ops.aten.mul.Tensor(mul_277, unsqueeze_741);  mul_277 = unsqueeze_741 = None
        unsqueeze_742 = torch.ops.aten.unsqueeze.default(arg464_1, -1);  arg464_1 = None
        unsqueeze_743 = torch.ops.aten.unsqueeze.default(unsqueeze_742, -1);  unsqueeze_742 = None
        add_185 = torch.ops.aten.add.Tensor(mul_278, unsqueeze_743);  mul_278 = unsqueeze_743 = None
        relu_92 = torch.ops.aten.relu.default(add_185);  add_185 = None
        convolution_92 = torch.ops.aten.convolution.default(relu_92, arg465_1, None, [1, 1], [0, 0], [1, 1], False, [0, 0], 1);  relu_92 = arg465_1 = None
        add_186 = torch.ops.aten.add.Tensor(arg467_1, 1e-05);  arg467_1 = None
        sqrt_93 = torch.ops.aten.sqrt.default(add_186);  add_186 = None
        reciprocal_93 = torch.ops.aten.reciprocal.default(sqrt_93);  sqrt_93 = None
        mul_279 = torch.ops.aten.mul.Tensor(reciprocal_93, 1);  reciprocal_93 = None
        unsqueeze_744 = torch.ops.aten.unsqueeze.default(arg466_1, -1);  arg466_1 = None
        unsqueeze_745 = torch.ops.aten.unsqueeze.default(unsqueeze_744, -1);  unsqueeze_744 = None
        unsqueeze_746 = torch.ops.aten.unsqueeze.default(mul_279, -1);  mul_279 = None
        unsqueeze_747 = torch.ops.aten.unsqueeze.default(unsqueeze_746, -1);  unsqueeze_746 = None
        sub_93 = torch.ops.aten.sub.Tensor(convolution_92, unsqueeze_745);  convolution_92 = unsqueeze_745 = None
        mul_280 = torch.ops.aten.mul.Tensor(sub_93, unsqueeze_747);  sub_93 = unsqueeze_747 = None
        unsqueeze_748 = torch.ops.aten.unsqueeze.default(arg468_1, -1);  arg468_1 = None
        unsqueeze_749 = torch.ops.aten.unsqueeze.default(unsqueeze_748, -1);  unsqueeze_748 = None
        mul_281 = torch.ops.aten.mul.Tensor(mul_280, unsqueeze_749);  mul_280 = unsqueeze_749 = None
        unsqueeze_750 = torch.ops.aten.unsqueeze.default(arg469_1, -1);  arg469_1 = None
        unsqueeze_751 = torch.ops.aten.unsqueeze.default(unsqueeze_750, -1);  unsqueeze_750 = None
        add_187 = torch.ops.aten.add.Tensor(mul_281, unsqueeze_751);  mul_281 = unsqueeze_751 = None
        relu_93 = torch.ops.aten.relu.default(add_187);  add_187 = None
        convolution_93 = torch.ops.aten.convolution.default(relu_93, arg470_1, None, [1, 1], [1, 1], [1, 1], False, [0, 0], 1);  relu_93 = arg470_1 = None
        cat_44 = torch.ops.aten.cat.default([avg_pool2d_2, convolution_89, convolution_91, convolution_93], 1)
        add_188 = torch.ops.aten.add.Tensor(arg472_1, 1e-05);  arg472_1 = None
        sqrt_94 = torch.ops.aten.sqrt.default(add_188);  add_188 = None
        reciprocal_94 = torch.ops.aten.reciprocal.default(sqrt_94);  sqrt_94 = None
        mul_282 = torch.ops.aten.mul.Tensor(reciprocal_94, 1);  reciprocal_94 = None
        unsqueeze_752 = torch.ops.aten.unsqueeze.default(arg471_1, -1);  arg471_1 = None
        unsqueeze_753 = torch.ops.aten.unsqueeze.default(unsqueeze_752, -1);  unsqueeze_752 = None
        unsqueeze_754 = torch.ops.aten.unsqueeze.default(mul_282, -1);  mul_282 = None
        unsqueeze_755 = torch.ops.aten.unsqueeze.default(unsqueeze_754, -1);  unsqueeze_754 = None
        sub_94 = torch.ops.aten.sub.Tensor(cat_44, unsqueeze_753);  cat_44 = unsqueeze_753 = None
        mul_283 = torch.ops.aten.mul.Tensor(sub_94, unsqueeze_755);  sub_94 = unsqueeze_755 = None
        unsqueeze_756 = torch.ops.aten.unsqueeze.default(arg473_1, -1);  arg473_1 = None
        unsqueeze_757 = torch.ops.aten.unsqueeze.default(unsqueeze_756, -1);  unsqueeze_756 = None
        mul_284 = torch.ops.aten.mul.Tensor(mul_283, unsqueeze_757);  mul_283 = unsqueeze_757 = None
        unsqueeze_758 = torch.ops.aten.unsqueeze.default(arg474_1, -1);  arg474_1 = None
        unsqueeze_759 = torch.ops.aten.unsqueeze.default(unsqueeze_758, -1);  unsqueeze_758 = None
        add_189 = torch.ops.aten.add.Tensor(mul_284, unsqueeze_759);  mul_284 = unsqueeze_759 = None
        relu_94 = torch.ops.aten.relu.default(add_189);  add_189 = None
        convolution_94 = torch.ops.aten.convolution.default(relu_94, arg475_1, None, [1, 1], [0, 0], [1, 1], False, [0, 0], 1);  relu_94 = arg475_1 = None
        add_190 = torch.ops.aten.add.Tensor(arg477_1, 1e-05);  arg477_1 = None
        sqrt_95 = torch.ops.aten.sqrt.default(add_190);  add_190 = None
        reciprocal_95 = torch.ops.aten.reciprocal.default(sqrt_95);  sqrt_95 = None
        mul_285 = torch.ops.aten.mul.Tensor(reciprocal_95, 1);  reciprocal_95 = None
        unsqueeze_760 = torch.ops.aten.unsqueeze.default(arg476_1, -1);  arg476_1 = None
        unsqueeze_761 = torch.ops.aten.unsqueeze.default(unsqueeze_760, -1);  unsqueeze_760 = None
        unsqueeze_762 = torch.ops.aten.unsqueeze.default(mul_285, -1);  mul_285 = None
        unsqueeze_763 = torch.ops.aten.unsqueeze.default(unsqueeze_762, -1);  unsqueeze_762 = None
        sub_95 = torch.ops.aten.sub.Tensor(convolution_94, unsqueeze_761);  convolution_94 = unsqueeze_761 = None
        mul_286 = torch.ops.aten.mul.Tensor(sub_95, unsqueeze_763);  sub_95 = unsqueeze_763 = None
        unsqueeze_764 = torch.ops.aten.unsqueeze.default(arg478_1, -1);  arg478_1 = None
        unsqueeze_765 = torch.ops.aten.unsqueeze.default(unsqueeze_764, -1);  unsqueeze_764 = None
        mul_287 = torch.ops.aten.mul.Tensor(mul_286, unsqueeze_765);  mul_286 = unsqueeze_765 = None
        unsqueeze_766 = torch.ops.aten.unsqueeze.default(arg479_1, -1);  arg479_1 = None
        unsqueeze_767 = torch.ops.aten.unsqueeze.default(unsqueeze_766, -1);  unsqueeze_766 = None
        add_191 = torch.ops.aten.add.Tensor(mul_287, unsqueeze_767);  mul_287 = unsqueeze_767 = None
        relu_95 = torch.ops.aten.relu.default(add_191);  add_191 = None
        convolution_95 = torch.ops.aten.convolution.default(relu_95, arg480_1, None, [1, 1], [1, 1], [1, 1], False, [0, 0], 1);  relu_95 = arg480_1 = None
        cat_45 = torch.ops.aten.cat.default([avg_pool2d_2, convolution_89, convolution_91, convolution_93, convolution_95], 1)
        add_192 = torch.ops.aten.add.Tensor(arg482_1, 1e-05);  arg482_1 = None
        sqrt_96 = torch.ops.aten.sqrt.default(add_192);  add_192 = None
        reciprocal_96 = torch.ops.aten.reciprocal.default(sqrt_96);  sqrt_96 = None
        mul_288 = torch.ops.aten.mul.Tensor(reciprocal_96, 1);  reciprocal_96 = None
        unsqueeze_768 = torch.ops.aten.unsqueeze.default(arg481_1, -1);  arg481_1 = None
        unsqueeze_769 = torch.ops.aten.unsqueeze.default(unsqueeze_768, -1);  unsqueeze_768 = None
        unsqueeze_770 = torch.ops.aten.unsqueeze.default(mul_288, -1);  mul_288 = None
        unsqueeze_771 = torch.ops.aten.unsqueeze.default(unsqueeze_770, -1);  unsqueeze_770 = None
        sub_96 = torch.ops.aten.sub.Tensor(cat_45, unsqueeze_769);  cat_45 = unsqueeze_769 = None
        mul_289 = torch.ops.aten.mul.Tensor(sub_96, unsqueeze_771);  sub_96 = unsqueeze_771 = None
        unsqueeze_772 = torch.ops.aten.unsqueeze.default(arg483_1, -1);  arg483_1 = None
        unsqueeze_773 = torch.ops.aten.unsqueeze.default(unsqueeze_772, -1);  unsqueeze_772 = None
        mul_290 = torch.ops.aten.mul.Tensor(mul_289, unsqueeze_773);  mul_289 = unsqueeze_773 = None
        unsqueeze_774 = torch.ops.aten.unsqueeze.default(arg484_1, -1);  arg484_1 = None
        unsqueeze_775 = torch.ops.aten.unsqueeze.default(unsqueeze_774, -1);  unsqueeze_774 = None
        add_193 = torch.ops.aten.add.Tensor(mul_290, unsqueeze_775);  mul_290 = unsqueeze_775 = None
        relu_96 = torch.ops.aten.relu.default(add_193);  add_193 = None
        convolution_96 = torch.ops.aten.convolution.default(relu_96, arg485_1, None, [1, 1], [0, 0], [1, 1], False, [0, 0], 1);  relu_96 = arg485_1 = None
        add_194 = torch.ops.aten.add.Tensor(arg487_1, 1e-05);  arg487_1 = None
        sqrt_97 = torch.ops.aten.sqrt.default(add_194);  add_194 = None
        reciprocal_97 = torch.ops.aten.reciprocal.default(sqrt_97);  sqrt_97 = None
        mul_291 = torch.ops.aten.mul.Tensor(reciprocal_97, 1);  reciprocal_97 = None
        unsqueeze_776 = torch.ops.aten.unsqueeze.default(arg486_1, -1);  arg486_1 = None
        unsqueeze_777 = torch.ops.aten.unsqueeze.default(unsqueeze_776, -1);  unsqueeze_776 = None
        unsqueeze_778 = torch.ops.aten.unsqueeze.default(mul_291, -1);  mul_291 = None
        unsqueeze_779 = torch.ops.aten.unsqueeze.default(unsqueeze_778, -1);  unsqueeze_778 = None
        sub_97 = torch.ops.aten.sub.Tensor(convolution_96, unsqueeze_777);  convolution_96 = unsqueeze_777 = None
        mul_292 = torch.ops.aten.mul.Tensor(sub_97, unsqueeze_779);  sub_97 = unsqueeze_779 = None
        unsqueeze_780 = torch.ops.aten.unsqueeze.default(arg488_1, -1);  arg488_1 = None
        unsqueeze_781 = torch.ops.aten.unsqueeze.default(unsqueeze_780, -1);  unsqueeze_780 = None
        mul_293 = torch.ops.aten.mul.Tensor(mul_292, unsqueeze_781);  mul_292 = unsqueeze_781 = None
        unsqueeze_782 = torch.ops.aten.unsqueeze.default(arg489_1, -1);  arg489_1 = None
        unsqueeze_783 = torch.ops.aten.unsqueeze.default(unsqueeze_782, -1);  unsqueeze_782 = None
        add_195 = torch.ops.aten.add.Tensor(mul_293, unsqueeze_783);  mul_293 = unsqueeze_783 = None
        relu_97 = torch.ops.aten.relu.default(add_195);  add_195 = None
        convolution_97 = torch.ops.aten.convolution.default(relu_97, arg490_1, None, [1, 1], [1, 1], [1, 1], False, [0, 0], 1);  relu_97 = arg490_1 = None
        cat_46 = torch.ops.aten.cat.default([avg_pool2d_2, convolution_89, convolution_91, convolution_93, convolution_95, convolution_97], 1)
        add_196 = torch.ops.aten.add.Tensor(arg492_1, 1e-05);  arg492_1 = None
        sqrt_98 = torch.ops.aten.sqrt.default(add_196);  add_196 = None
        reciprocal_98 = torch.ops.aten.reciprocal.default(sqrt_98);  sqrt_98 = None
        mul_294 = torch.ops.aten.mul.Tensor(reciprocal_98, 1);  reciprocal_98 = None
        unsqueeze_784 = torch.ops.aten.unsqueeze.default(arg491_1, -1);  arg491_1 = None
        unsqueeze_785 = torch.ops.aten.unsqueeze.default(unsqueeze_784, -1);  unsqueeze_784 = None
        unsqueeze_786 = torch.ops.aten.unsqueeze.default(mul_294, -1);  mul_294 = None
        unsqueeze_787 = torch.ops.aten.unsqueeze.default(unsqueeze_786, -1);  unsqueeze_786 = None
        sub_98 = torch.ops.aten.sub.Tensor(cat_46, unsqueeze_785);  cat_46 = unsqueeze_785 = None
        mul_295 = torch.ops.aten.mul.Tensor(sub_98, unsqueeze_787);  sub_98 = unsqueeze_787 = None
        unsqueeze_788 = torch.ops.aten.unsqueeze.default(arg493_1, -1);  arg493_1 = None
        unsqueeze_789 = torch.ops.aten.unsqueeze.default(unsqueeze_788, -1);  unsqueeze_788 = None
        mul_296 = torch.ops.aten.mul.Tensor(mul_295, unsqueeze_789);  mul_295 = unsqueeze_789 = None
        unsqueeze_790 = torch.ops.aten.unsqueeze.default(arg494_1, -1);  arg494_1 = None
        unsqueeze_791 = torch.ops.aten.unsqueeze.default(unsqueeze_790, -1);  unsqueeze_790 = None
        add_197 = torch.ops.aten.add.Tensor(mul_296, unsqueeze_791);  mul_296 = unsqueeze_791 = None
        relu_98 = torch.ops.aten.relu.default(add_197);  add_197 = None
        convolution_98 = torch.ops.aten.convolution.default(relu_98, arg495_1, None, [1, 1], [0, 0], [1, 1], False, [0, 0], 1);  relu_98 = arg495_1 = None
        add_198 = torch.ops.aten.add.Tensor(arg497_1, 1e-05);  arg497_1 = None
        sqrt_99 = torch.ops.aten.sqrt.default(add_198);  add_198 = None
        reciprocal_99 = torch.ops.aten.reciprocal.default(sqrt_99);  sqrt_99 = None
        mul_297 = torch.ops.aten.mul.Tensor(reciprocal_99, 1);  reciprocal_99 = None
        unsqueeze_792 = torch.ops.aten.unsqueeze.default(arg496_1, -1);  arg496_1 = None
        unsqueeze_793 = torch.ops.aten.unsqueeze.default(unsqueeze_792, -1);  unsqueeze_792 = None
        unsqueeze_794 = torch.ops.aten.unsqueeze.default(mul_297, -1);  mul_297 = None
        unsqueeze_795 = torch.ops.aten.unsqueeze.default(unsqueeze_794, -1);  unsqueeze_794 = None
        sub_99 = torch.ops.aten.sub.Tensor(convolution_98, unsqueeze_793);  convolution_98 = unsqueeze_793 = None
        mul_298 = torch.ops.aten.mul.Tensor(sub_99, unsqueeze_795);  sub_99 = unsqueeze_795 = None
        unsqueeze_796 = torch.ops.aten.unsqueeze.default(arg498_1, -1);  arg498_1 = None
        unsqueeze_797 = torch.ops.aten.unsqueeze.default(unsqueeze_796, -1);  unsqueeze_796 = None
        mul_299 = torch.ops.aten.mul.Tensor(mul_298, unsqueeze_797);  mul_298 = unsqueeze_797 = None
        unsqueeze_798 = torch.ops.aten.unsqueeze.default(arg499_1, -1);  arg499_1 = None
        unsqueeze_799 = torch.ops.aten.unsqueeze.default(unsqueeze_798, -1);  unsqueeze_798 = None
        add_199 = torch.ops.aten.add.Tensor(mul_299, unsqueeze_799);  mul_299 = unsqueeze_799 = None
        relu_99 = torch.ops.aten.relu.default(add_199);  add_199 = None
        convolution_99 = torch.ops.aten.convolution.default(relu_99, arg500_1, None, [1, 1], [1, 1], [1, 1], False, [0, 0], 1);  relu_99 = arg500_1 = None
        cat_47 = torch.ops.aten.cat.default([avg_pool2d_2, convolution_89, convolution_91, convolution_93, convolution_95, convolution_97, convolution_99], 1)
        add_200 = torch.ops.aten.add.Tensor(arg502_1, 1e-05);  arg502_1 = None
        sqrt_100 = torch.ops.aten.sqrt.default(add_200);  add_200 = None
        reciprocal_100 = torch.ops.aten.reciprocal.default(sqrt_100);  sqrt_100 = None
        mul_300 = torch.ops.aten.mul.Tensor(reciprocal_100, 1);  reciprocal_100 = None
        unsqueeze_800 = torch.ops.aten.unsqueeze.default(arg501_1, -1);  arg501_1 = None
        unsqueeze_801 = torch.ops.aten.unsqueeze.default(unsqueeze_800, -1);  unsqueeze_800 = None
        unsqueeze_802 = torch.ops.aten.unsqueeze.default(mul_300, -1);  mul_300 = None
        unsqueeze_803 = torch.ops.aten.unsqueeze.default(unsqueeze_802, -1);  unsqueeze_802 = None
        sub_100 = torch.ops.aten.sub.Tensor(cat_47, unsqueeze_801);  cat_47 = unsqueeze_801 = None
        mul_301 = torch.ops.aten.mul.Tensor(sub_100, unsqueeze_803);  sub_100 = unsqueeze_803 = None
        unsqueeze_804 = torch.ops.aten.unsqueeze.default(arg503_1, -1);  arg503_1 = None
        unsqueeze_805 = torch.ops.aten.unsqueeze.default(unsqueeze_804, -1);  unsqueeze_804 = None
        mul_302 = torch.ops.aten.mul.Tensor(mul_301, unsqueeze_805);  mul_301 = unsqueeze_805 = None
        unsqueeze_806 = torch.ops.aten.unsqueeze.default(arg504_1, -1);  arg504_1 = None
        unsqueeze_807 = torch.ops.aten.unsqueeze.default(unsqueeze_806, -1);  unsqueeze_806 = None
        add_201 = torch.ops.aten.add.Tensor(mul_302, unsqueeze_807);  mul_302 = unsqueeze_807 = None
        relu_100 = torch.ops.aten.relu.default(add_201);  add_201 = None
        convolution_100 = torch.ops.aten.convolution.default(relu_100, arg505_1, None, [1, 1], [0, 0], [1, 1], False, [0, 0], 1);  relu_100 = arg505_1 = None
        add_202 = torch.ops.aten.add.Tensor(arg507_1, 1e-05);  arg507_1 = None
        sqrt_101 = torch.ops.aten.sqrt.default(add_202);  add_202 = None
        reciprocal_101 = torch.ops.aten.reciprocal.default(sqrt_101);  sqrt_101 = None
        mul_303 = torch.ops.aten.mul.Tensor(reciprocal_101, 1);  reciprocal_101 = None
        unsqueeze_808 = torch.ops.aten.unsqueeze.default(arg506_1, -1);  arg506_1 = None
        unsqueeze_809 = torch.ops.aten.unsqueeze.default(unsqueeze_808, -1);  unsqueeze_808 = None
        unsqueeze_810 = torch.ops.aten.unsqueeze.default(mul_303, -1);  mul_303 = None
        unsqueeze_811 = torch.ops.aten.unsqueeze.default(unsqueeze_810, -1);  unsqueeze_810 = None
        sub_101 = torch.ops.aten.sub.Tensor(convolution_100, unsqueeze_809);  convolution_100 = unsqueeze_809 = None
        mul_304 = torch.ops.aten.mul.Tensor(sub_101, unsqueeze_811);  sub_101 = unsqueeze_811 = None
        unsqueeze_812 = torch.ops.aten.unsqueeze.default(arg508_1, -1);  arg508_1 = None
        unsqueeze_813 = torch.ops.aten.unsqueeze.default(unsqueeze_812, -1);  unsqueeze_812 = None
        mul_305 = torch.ops.aten.mul.Tensor(mul_304, unsqueeze_813);  mul_304 = unsqueeze_813 = None
        unsqueeze_814 = torch.ops.aten.unsqueeze.default(arg509_1, -1);  arg509_1 = None
        unsqueeze_815 = torch.ops.aten.unsqueeze.default(unsqueeze_814, -1);  unsqueeze_814 = None
        add_203 = torch.ops.aten.add.Tensor(mul_305, unsqueeze_815);  mul_305 = unsqueeze_815 = None
        relu_101 = torch.ops.aten.relu.default(add_203);  add_203 = None
        convolution_101 = torch.ops.aten.convolution.default(relu_101, arg510_1, None, [1, 1], [1, 1], [1, 1], False, [0, 0], 1);  relu_101 = arg510_1 = None
        cat_48 = torch.ops.aten.cat.default([avg_pool2d_2, convolution_89, convolution_91, convolution_93, convolution_95, convolution_97, convolution_99, convolution_101], 1)
        add_204 = torch.ops.aten.add.Tensor(arg512_1, 1e-05);  arg512_1 = None
        sqrt_102 = torch.ops.aten.sqrt.default(add_204);  add_204 = None
        reciprocal_102 = torch.ops.aten.reciprocal.default(sqrt_102);  sqrt_102 = None
        mul_306 = torch.ops.aten.mul.Tensor(reciprocal_102, 1);  reciprocal_102 = None
        unsqueeze_816 = torch.ops.aten.unsqueeze.default(arg511_1, -1);  arg511_1 = None
        unsqueeze_817 = torch.ops.aten.unsqueeze.default(unsqueeze_816, -1);  unsqueeze_816 = None
        unsqueeze_818 = torch.ops.aten.unsqueeze.default(mul_306, -1);  mul_306 = None
        unsqueeze_819 = torch.ops.aten.unsqueeze.default(unsqueeze_818, -1);  unsqueeze_818 = None
        sub_102 = torch.ops.aten.sub.Tensor(cat_48, unsqueeze_817);  cat_48 = unsqueeze_817 = None
        mul_307 = torch.ops.aten.mul.Tensor(sub_102, unsqueeze_819);  sub_102 = unsqueeze_819 = None
        unsqueeze_820 = torch.ops.aten.unsqueeze.default(arg513_1, -1);  arg513_1 = None
        unsqueeze_821 = torch.ops.aten.unsqueeze.default(unsqueeze_820, -1);  unsqueeze_820 = None
        mul_308 = torch.ops.aten.mul.Tensor(mul_307, unsqueeze_821);  mul_307 = unsqueeze_821 = None
        unsqueeze_822 = torch.ops.aten.unsqueeze.default(arg514_1, -1);  arg514_1 = None
        unsqueeze_823 = torch.ops.aten.unsqueeze.default(unsqueeze_822, -1);  unsqueeze_822 = None
        add_205 = torch.ops.aten.add.Tensor(mul_308, unsqueeze_823);  mul_308 = unsqueeze_823 = None
        relu_102 = torch.ops.aten.relu.default(add_205);  add_205 = None
        convolution_102 = torch.ops.aten.convolution.default(relu_102, arg515_1, None, [1, 1], [0, 0], [1, 1], False, [0, 0], 1);  relu_102 = arg515_1 = None
        add_206 = torch.ops.aten.add.Tensor(arg517_1, 1e-05);  arg517_1 = None
        sqrt_103 = torch.ops.aten.sqrt.default(add_206);  add_206 = None
        reciprocal_103 = torch.ops.aten.reciprocal.default(sqrt_103);  sqrt_103 = None
        mul_309 = torch.ops.aten.mul.Tensor(reciprocal_103, 1);  reciprocal_103 = None
        unsqueeze_824 = torch.ops.aten.unsqueeze.default(arg516_1, -1);  arg516_1 = None
        unsqueeze_825 = torch.ops.aten.unsqueeze.default(unsqueeze_824, -1);  unsqueeze_824 = None
        unsqueeze_826 = torch.ops.aten.unsqueeze.default(mul_309, -1);  mul_309 = None
        unsqueeze_827 = torch.ops.aten.unsqueeze.default(unsqueeze_826, -1);  unsqueeze_826 = None
        sub_103 = torch.ops.aten.sub.Tensor(convolution_102, unsqueeze_825);  convolution_102 = unsqueeze_825 = None
        mul_310 = torch.ops.aten.mul.Tensor(sub_103, unsqueeze_827);  sub_103 = unsqueeze_827 = None
        unsqueeze_828 = torch.ops.aten.unsqueeze.default(arg518_1, -1);  arg518_1 = None
        unsqueeze_829 = torch.ops.aten.unsqueeze.default(unsqueeze_828, -1);  unsqueeze_828 = None
        mul_311 = torch.ops.aten.mul.Tensor(mul_310, unsqueeze_829);  mul_310 = unsqueeze_829 = None
        unsqueeze_830 = torch.ops.aten.unsqueeze.default(arg519_1, -1);  arg519_1 = None
        unsqueeze_831 = torch.ops.aten.unsqueeze.default(unsqueeze_830, -1);  unsqueeze_830 = None
        add_207 = torch.ops.aten.add.Tensor(mul_311, unsqueeze_831);  mul_311 = unsqueeze_831 = None
        relu_103 = torch.ops.aten.relu.default(add_207);  add_207 = None
        convolution_103 = torch.ops.aten.convolution.default(relu_103, arg520_1, None, [1, 1], [1, 1], [1, 1], False, [0, 0], 1);  relu_103 = arg520_1 = None
        cat_49 = torch.ops.aten.cat.default([avg_pool2d_2, convolution_89, convolution_91, convolution_93, convolution_95, convolution_97, convolution_99, convolution_101, convolution_103], 1)
        add_208 = torch.ops.aten.add.Tensor(arg522_1, 1e-05);  arg522_1 = None
        sqrt_104 = torch.ops.aten.sqrt.default(add_208);  add_208 = None
        reciprocal_104 = torch.ops.aten.reciprocal.default(sqrt_104);  sqrt_104 = None
        mul_312 = torch.ops.aten.mul.Tensor(reciprocal_104, 1);  reciprocal_104 = None
        unsqueeze_832 = torch.ops.aten.unsqueeze.default(arg521_1, -1);  arg521_1 = None
        unsqueeze_833 = torch.ops.aten.unsqueeze.default(unsqueeze_832, -1);  unsqueeze_832 = None
        unsqueeze_834 = torch.ops.aten.unsqueeze.default(mul_312, -1);  mul_312 = None
        unsqueeze_835 = torch.ops.aten.unsqueeze.default(unsqueeze_834, -1);  unsqueeze_834 = None
        sub_104 = torch.ops.aten.sub.Tensor(cat_49, unsqueeze_833);  cat_49 = unsqueeze_833 = None
        mul_313 = torch.ops.aten.mul.Tensor(sub_104, unsqueeze_835);  sub_104 = unsqueeze_835 = None
        unsqueeze_836 = torch.ops.aten.unsqueeze.default(arg523_1, -1);  arg523_1 = None
        unsqueeze_837 = torch.ops.aten.unsqueeze.default(unsqueeze_836, -1);  unsqueeze_836 = None
        mul_314 = torch.ops.aten.mul.Tensor(mul_313, unsqueeze_837);  mul_313 = unsqueeze_837 = None
        unsqueeze_838 = torch.ops.aten.unsqueeze.default(arg524_1, -1);  arg524_1 = None
        unsqueeze_839 = torch.ops.aten.unsqueeze.default(unsqueeze_838, -1);  unsqueeze_838 = None
        add_209 = torch.ops.aten.add.Tensor(mul_314, unsqueeze_839);  mul_314 = unsqueeze_839 = None
        relu_104 = torch.ops.aten.relu.default(add_209);  add_209 = None
        convolution_104 = torch.ops.aten.convolution.default(relu_104, arg525_1, None, [1, 1], [0, 0], [1, 1], False, [0, 0], 1);  relu_104 = arg525_1 = None
        add_210 = torch.ops.aten.add.Tensor(arg527_1, 1e-05);  arg527_1 = None
        sqrt_105 = torch.ops.aten.sqrt.default(add_210);  add_210 = None
        reciprocal_105 = torch.ops.aten.reciprocal.default(sqrt_105);  sqrt_105 = None
        mul_315 = torch.ops.aten.mul.Tensor(reciprocal_105, 1);  reciprocal_105 = None
        unsqueeze_840 = torch.ops.aten.unsqueeze.default(arg526_1, -1);  arg526_1 = None
        unsqueeze_841 = torch.ops.aten.unsqueeze.default(unsqueeze_840, -1);  unsqueeze_840 = None
        unsqueeze_842 = torch.ops.aten.unsqueeze.default(mul_315, -1);  mul_315 = None
        unsqueeze_843 = torch.ops.aten.unsqueeze.default(unsqueeze_842, -1);  unsqueeze_842 = None
        sub_105 = torch.ops.aten.sub.Tensor(convolution_104, unsqueeze_841);  convolution_104 = unsqueeze_841 = None
        mul_316 = torch.ops.aten.mul.Tensor(sub_105, unsqueeze_843);  sub_105 = unsqueeze_843 = None
        unsqueeze_844 = torch.ops.aten.unsqueeze.default(arg528_1, -1);  arg528_1 = None
        unsqueeze_845 = torch.ops.aten.unsqueeze.default(unsqueeze_844, -1);  unsqueeze_844 = None
        mul_317 = torch.ops.aten.mul.Tensor(mul_316, unsqueeze_845);  mul_316 = unsqueeze_845 = None
        unsqueeze_846 = torch.ops.aten.unsqueeze.default(arg529_1, -1);  arg529_1 = None
        unsqueeze_847 = torch.ops.aten.unsqueeze.default(unsqueeze_846, -1);  unsqueeze_846 = None
        add_211 = torch.ops.aten.add.Tensor(mul_317, unsqueeze_847);  mul_317 = unsqueeze_847 = None
        relu_105 = torch.ops.aten.relu.default(add_211);  add_211 = None
        convolution_105 = torch.ops.aten.convolution.default(relu_105, arg530_1, None, [1, 1], [1, 1], [1, 1], False, [0, 0], 1);  relu_105 = arg530_1 = None
        cat_50 = torch.ops.aten.cat.default([avg_pool2d_2, convolution_89, convolution_91, convolution_93, convolution_95, convolution_97, convolution_99, convolution_101, convolution_103, convolution_105], 1)
        add_212 = torch.ops.aten.add.Tensor(arg532_1, 1e-05);  arg532_1 = None
        sqrt_106 = torch.ops.aten.sqrt.default(add_212);  add_212 = None
        reciprocal_106 = torch.ops.aten.reciprocal.default(sqrt_106);  sqrt_106 = None
        mul_318 = torch.ops.aten.mul.Tensor(reciprocal_106, 1);  reciprocal_106 = None
        unsqueeze_848 = torch.ops.aten.unsqueeze.default(arg531_1, -1);  arg531_1 = None
        unsqueeze_849 = torch.ops.aten.unsqueeze.default(unsqueeze_848, -1);  unsqueeze_848 = None
        unsqueeze_850 = torch.ops.aten.unsqueeze.default(mul_318, -1);  mul_318 = None
        unsqueeze_851 = torch.ops.aten.unsqueeze.default(unsqueeze_850, -1);  unsqueeze_850 = None
        sub_106 = torch.ops.aten.sub.Tensor(cat_50, unsqueeze_849);  cat_50 = unsqueeze_849 = None
        mul_319 = torch.ops.aten.mul.Tensor(sub_106, unsqueeze_851);  sub_106 = unsqueeze_851 = None
        unsqueeze_852 = torch.ops.aten.unsqueeze.default(arg533_1, -1);  arg533_1 = None
        unsqueeze_853 = torch.ops.aten.unsqueeze.default(unsqueeze_852, -1);  unsqueeze_852 = None
        mul_320 = torch.ops.aten.mul.Tensor(mul_319, unsqueeze_853);  mul_319 = unsqueeze_853 = None
        unsqueeze_854 = torch.ops.aten.unsqueeze.default(arg534_1, -1);  arg534_1 = None
        unsqueeze_855 = torch.ops.aten.unsqueeze.default(unsqueeze_854, -1);  unsqueeze_854 = None
        add_213 = torch.ops.aten.add.Tensor(mul_320, unsqueeze_855);  mul_320 = unsqueeze_855 = None
        relu_106 = torch.ops.aten.relu.default(add_213);  add_213 = None
        convolution_106 = torch.ops.aten.convolution.default(relu_106, arg535_1, None, [1, 1], [0, 0], [1, 1], False, [0, 0], 1);  relu_106 = arg535_1 = None
        add_214 = torch.ops.aten.add.Tensor(arg537_1, 1e-05);  arg537_1 = None
        sqrt_107 = torch.ops.aten.sqrt.default(add_214);  add_214 = None
        reciprocal_107 = torch.ops.aten.reciprocal.default(sqrt_107);  sqrt_107 = None
        mul_321 = torch.ops.aten.mul.Tensor(reciprocal_107, 1);  reciprocal_107 = None
        unsqueeze_856 = torch.ops.aten.unsqueeze.default(arg536_1, -1);  arg536_1 = None
        unsqueeze_857 = torch.ops.aten.unsqueeze.default(unsqueeze_856, -1);  unsqueeze_856 = None
        unsqueeze_858 = torch.ops.aten.unsqueeze.default(mul_321, -1);  mul_321 = None
        unsqueeze_859 = torch.ops.aten.unsqueeze.default(unsqueeze_858, -1);  unsqueeze_858 = None
        sub_107 = torch.ops.aten.sub.Tensor(convolution_106, unsqueeze_857);  convolution_106 = unsqueeze_857 = None
        mul_322 = torch.ops.aten.mul.Tensor(sub_107, unsqueeze_859);  sub_107 = unsqueeze_859 = None
        unsqueeze_860 = torch.ops.aten.unsqueeze.default(arg538_1, -1);  arg538_1 = None
        unsqueeze_861 = torch.ops.aten.unsqueeze.default(unsqueeze_860, -1);  unsqueeze_860 = None
        mul_323 = torch.ops.aten.mul.Tensor(mul_322, unsqueeze_861);  mul_322 = unsqueeze_861 = None
        unsqueeze_862 = torch.ops.aten.unsqueeze.default(arg539_1, -1);  arg539_1 = None
        unsqueeze_863 = torch.ops.aten.unsqueeze.default(unsqueeze_862, -1);  unsqueeze_862 = None
        add_215 = torch.ops.aten.add.Tensor(mul_323, unsqueeze_863);  mul_323 = unsqueeze_863 = None
        relu_107 = torch.ops.aten.relu.default(add_215);  add_215 = None
        convolution_107 = torch.ops.aten.convolution.default(relu_107, arg540_1, None, [1, 1], [1, 1], [1, 1], False, [0, 0], 1);  relu_107 = arg540_1 = None
        cat_51 = torch.ops.aten.cat.default([avg_pool2d_2, convolution_89, convolution_91, convolution_93, convolution_95, convolution_97, convolution_99, convolution_101, convolution_103, convolution_105, convolution_107], 1)
        add_216 = torch.ops.aten.add.Tensor(arg542_1, 1e-05);  arg542_1 = None
        sqrt_108 = torch.ops.aten.sqrt.default(add_216);  add_216 = None
        reciprocal_108 = torch.ops.aten.reciprocal.default(sqrt_108);  sqrt_108 = None
        mul_324 = torch.ops.aten.mul.Tensor(reciprocal_108, 1);  reciprocal_108 = None
        unsqueeze_864 = torch.ops.aten.unsqueeze.default(arg541_1, -1);  arg541_1 = None
        unsqueeze_865 = torch.ops.aten.unsqueeze.default(unsqueeze_864, -1);  unsqueeze_864 = None
        unsqueeze_866 = torch.ops.aten.unsqueeze.default(mul_324, -1);  mul_324 = None
        unsqueeze_867 = torch.ops.aten.unsqueeze.default(unsqueeze_866, -1);  unsqueeze_866 = None
        sub_108 = torch.ops.aten.sub.Tensor(cat_51, unsqueeze_865);  cat_51 = unsqueeze_865 = None
        mul_325 = torch.ops.aten.mul.Tensor(sub_108, unsqueeze_867);  sub_108 = unsqueeze_867 = None
        unsqueeze_868 = torch.ops.aten.unsqueeze.default(arg543_1, -1);  arg543_1 = None
        unsqueeze_869 = torch.ops.aten.unsqueeze.default(unsqueeze_868, -1);  unsqueeze_868 = None
        mul_326 = torch.ops.aten.mul.Tensor(mul_325, unsqueeze_869);  mul_325 = unsqueeze_869 = None
        unsqueeze_870 = torch.ops.aten.unsqueeze.default(arg544_1, -1);  arg544_1 = None
        unsqueeze_871 = torch.ops.aten.unsqueeze.default(unsqueeze_870, -1);  unsqueeze_870 = None
        add_217 = torch.ops.aten.add.Tensor(mul_326, unsqueeze_871);  mul_326 = unsqueeze_871 = None
        relu_108 = torch.ops.aten.relu.default(add_217);  add_217 = None
        convolution_108 = torch.ops.aten.convolution.default(relu_108, arg545_1, None, [1, 1], [0, 0], [1, 1], False, [0, 0], 1);  relu_108 = arg545_1 = None
        add_218 = torch.ops.aten.add.Tensor(arg547_1, 1e-05);  arg547_1 = None
        sqrt_109 = torch.ops.aten.sqrt.default(add_218);  add_218 = None
        reciprocal_109 = torch.ops.aten.reciprocal.default(sqrt_109);  sqrt_109 = None
        mul_327 = torch.ops.aten.mul.Tensor(reciprocal_109, 1);  reciprocal_109 = None
        unsqueeze_872 = torch.ops.aten.unsqueeze.default(arg546_1, -1);  arg546_1 = None
        unsqueeze_873 = torch.ops.aten.unsqueeze.default(unsqueeze_872, -1);  unsqueeze_872 = None
        unsqueeze_874 = torch.ops.aten.unsqueeze.default(mul_327, -1);  mul_327 = None
        unsqueeze_875 = torch.ops.aten.unsqueeze.default(unsqueeze_874, -1);  unsqueeze_874 = None
        sub_109 = torch.ops.aten.sub.Tensor(convolution_108, unsqueeze_873);  convolution_108 = unsqueeze_873 = None
        mul_328 = torch.ops.aten.mul.Tensor(sub_109, unsqueeze_875);  sub_109 = unsqueeze_875 = None
        unsqueeze_876 = torch.ops.aten.unsqueeze.default(arg548_1, -1);  arg548_1 = None
        unsqueeze_877 = torch.ops.aten.unsqueeze.default(unsqueeze_876, -1);  unsqueeze_876 = None
        mul_329 = torch.ops.aten.mul.Tensor(mul_328, unsqueeze_877);  mul_328 = unsqueeze_877 = None
        unsqueeze_878 = torch.ops.aten.unsqueeze.default(arg549_1, -1);  arg549_1 = None
        unsqueeze_879 = torch.ops.aten.unsqueeze.default(unsqueeze_878, -1);  unsqueeze_878 = None
        add_219 = torch.ops.aten.add.Tensor(mul_329, unsqueeze_879);  mul_329 = unsqueeze_879 = None
        relu_109 = torch.ops.aten.relu.default(add_219);  add_219 = None
        convolution_109 = torch.ops.aten.convolution.default(relu_109, arg550_1, None, [1, 1], [1, 1], [1, 1], False, [0, 0], 1);  relu_109 = arg550_1 = None
        cat_52 = torch.ops.aten.cat.default([avg_pool2d_2, convolution_89, convolution_91, convolution_93, convolution_95, convolution_97, convolution_99, convolution_101, convolution_103, convolution_105, convolution_107, convolution_109], 1)
        add_220 = torch.ops.aten.add.Tensor(arg552_1, 1e-05);  arg552_1 = None
        sqrt_110 = torch.ops.aten.sqrt.default(add_220);  add_220 = None
        reciprocal_110 = torch.ops.aten.reciprocal.default(sqrt_110);  sqrt_110 = None
        mul_330 = torch.ops.aten.mul.Tensor(reciprocal_110, 1);  reciprocal_110 = None
        unsqueeze_880 = torch.ops.aten.unsqueeze.default(arg551_1, -1);  arg551_1 = None
        unsqueeze_881 = torch.ops.aten.unsqueeze.default(unsqueeze_880, -1);  unsqueeze_880 = None
        unsqueeze_882 = torch.ops.aten.unsqueeze.default(mul_330, -1);  mul_330 = None
        unsqueeze_883 = torch.ops.aten.unsqueeze.default(unsqueeze_882, -1);  unsqueeze_882 = None
        sub_110 = torch.ops.aten.sub.Tensor(cat_52, unsqueeze_881);  cat_52 = unsqueeze_881 = None
        mul_331 = torch.ops.aten.mul.Tensor(sub_110, unsqueeze_883);  sub_110 = unsqueeze_883 = None
        unsqueeze_884 = torch.ops.aten.unsqueeze.default(arg553_1, -1);  arg553_1 = None
        unsqueeze_885 = torch.ops.aten.unsqueeze.default(unsqueeze_884, -1);  unsqueeze_884 = None
        mul_332 = torch.ops.aten.mul.Tensor(mul_331, unsqueeze_885);  mul_331 = unsqueeze_885 = None
        unsqueeze_886 = torch.ops.aten.unsqueeze.default(arg554_1, -1);  arg554_1 = None
        unsqueeze_887 = torch.ops.aten.unsqueeze.default(unsqueeze_886, -1);  unsqueeze_886 = None
        add_221 = torch.ops.aten.add.Tensor(mul_332, unsqueeze_887);  mul_332 = unsqueeze_887 = None
        relu_110 = torch.ops.aten.relu.default(add_221);  add_221 = None
        convolution_110 = torch.ops.aten.convolution.default(relu_110, arg555_1, None, [1, 1], [0, 0], [1, 1], False, [0, 0], 1);  relu_110 = arg555_1 = None
        add_222 = torch.ops.aten.add.Tensor(arg557_1, 1e-05);  arg557_1 = None
        sqrt_111 = torch.ops.aten.sqrt.default(add_222);  add_222 = None
        reciprocal_111 = torch.ops.aten.reciprocal.default(sqrt_111);  sqrt_111 = None
        mul_333 = torch.ops.aten.mul.Tensor(reciprocal_111, 1);  reciprocal_111 = None
        unsqueeze_888 = torch.ops.aten.unsqueeze.default(arg556_1, -1);  arg556_1 = None
        unsqueeze_889 = torch.ops.aten.unsqueeze.default(unsqueeze_888, -1);  unsqueeze_888 = None
        unsqueeze_890 = torch.ops.aten.unsqueeze.default(mul_333, -1);  mul_333 = None
        unsqueeze_891 = torch.ops.aten.unsqueeze.default(unsqueeze_890, -1);  unsqueeze_890 = None
        sub_111 = torch.ops.aten.sub.Tensor(convolution_110, unsqueeze_889);  convolution_110 = unsqueeze_889 = None
        mul_334 = torch.ops.aten.mul.Tensor(sub_111, unsqueeze_891);  sub_111 = unsqueeze_891 = None
        unsqueeze_892 = torch.ops.aten.unsqueeze.default(arg558_1, -1);  arg558_1 = None
        unsqueeze_893 = torch.ops.aten.unsqueeze.default(unsqueeze_892, -1);  unsqueeze_892 = None
        mul_335 = torch.ops.aten.mul.Tensor(mul_334, unsqueeze_893);  mul_334 = unsqueeze_893 = None
        unsqueeze_894 = torch.ops.aten.unsqueeze.default(arg559_1, -1);  arg559_1 = None
        unsqueeze_895 = torch.ops.aten.unsqueeze.default(unsqueeze_894, -1);  unsqueeze_894 = None
        add_223 = torch.ops.aten.add.Tensor(mul_335, unsqueeze_895);  mul_335 = unsqueeze_895 = None
        relu_111 = torch.ops.aten.relu.default(add_223);  add_223 = None
        convolution_111 = torch.ops.aten.convolution.default(relu_111, arg560_1, None, [1, 1], [1, 1], [1, 1], False, [0, 0], 1);  relu_111 = arg560_1 = None
        cat_53 = torch.ops.aten.cat.default([avg_pool2d_2, convolution_89, convolution_91, convolution_93, convolution_95, convolution_97, convolution_99, convolution_101, convolution_103, convolution_105, convolution_107, convolution_109, convolution_111], 1)
        add_224 = torch.ops.aten.add.Tensor(arg562_1, 1e-05);  arg562_1 = None
        sqrt_112 = torch.ops.aten.sqrt.default(add_224);  add_224 = None
        reciprocal_112 = torch.ops.aten.reciprocal.default(sqrt_112);  sqrt_112 = None
        mul_336 = torch.ops.aten.mul.Tensor(reciprocal_112, 1);  reciprocal_112 = None
        unsqueeze_896 = torch.ops.aten.unsqueeze.default(arg561_1, -1);  arg561_1 = None
        unsqueeze_897 = torch.ops.aten.unsqueeze.default(unsqueeze_896, -1);  unsqueeze_896 = None
        unsqueeze_898 = torch.ops.aten.unsqueeze.default(mul_336, -1);  mul_336 = None
        unsqueeze_899 = torch.ops.aten.unsqueeze.default(unsqueeze_898, -1);  unsqueeze_898 = None
        sub_112 = torch.ops.aten.sub.Tensor(cat_53, unsqueeze_897);  cat_53 = unsqueeze_897 = None
        mul_337 = torch.ops.aten.mul.Tensor(sub_112, unsqueeze_899);  sub_112 = unsqueeze_899 = None
        unsqueeze_900 = torch.ops.aten.unsqueeze.default(arg563_1, -1);  arg563_1 = None
        unsqueeze_901 = torch.ops.aten.unsqueeze.default(unsqueeze_900, -1);  unsqueeze_900 = None
        mul_338 = torch.ops.aten.mul.Tensor(mul_337, unsqueeze_901);  mul_337 = unsqueeze_901 = None
        unsqueeze_902 = torch.ops.aten.unsqueeze.default(arg564_1, -1);  arg564_1 = None
        unsqueeze_903 = torch.ops.aten.unsqueeze.default(unsqueeze_902, -1);  unsqueeze_902 = None
        add_225 = torch.ops.aten.add.Tensor(mul_338, unsqueeze_903);  mul_338 = unsqueeze_903 = None
        relu_112 = torch.ops.aten.relu.default(add_225);  add_225 = None
        convolution_112 = torch.ops.aten.convolution.default(relu_112, arg565_1, None, [1, 1], [0, 0], [1, 1], False, [0, 0], 1);  relu_112 = arg565_1 = None
        add_226 = torch.ops.aten.add.Tensor(arg567_1, 1e-05);  arg567_1 = None
        sqrt_113 = torch.ops.aten.sqrt.default(add_226);  add_226 = None
        reciprocal_113 = torch.ops.aten.reciprocal.default(sqrt_113);  sqrt_113 = None
        mul_339 = torch.ops.aten.mul.Tensor(reciprocal_113, 1);  reciprocal_113 = None
        unsqueeze_904 = torch.ops.aten.unsqueeze.default(arg566_1, -1);  arg566_1 = None
        unsqueeze_905 = torch.ops.aten.unsqueeze.default(unsqueeze_904, -1);  unsqueeze_904 = None
        unsqueeze_906 = torch.ops.aten.unsqueeze.default(mul_339, -1);  mul_339 = None
        unsqueeze_907 = torch.ops.aten.unsqueeze.default(unsqueeze_906, -1);  unsqueeze_906 = None
        sub_113 = torch.ops.aten.sub.Tensor(convolution_112, unsqueeze_905);  convolution_112 = unsqueeze_905 = None
        mul_340 = torch.ops.aten.mul.Tensor(sub_113, unsqueeze_907);  sub_113 = unsqueeze_907 = None
        unsqueeze_908 = torch.ops.aten.unsqueeze.default(arg568_1, -1);  arg568_1 = None
        unsqueeze_909 = torch.ops.aten.unsqueeze.default(unsqueeze_908, -1);  unsqueeze_908 = None
        mul_341 = torch.ops.aten.mul.Tensor(mul_340, unsqueeze_909);  mul_340 = unsqueeze_909 = None
        unsqueeze_910 = torch.ops.aten.unsqueeze.default(arg569_1, -1);  arg569_1 = None
        unsqueeze_911 = torch.ops.aten.unsqueeze.default(unsqueeze_910, -1);  unsqueeze_910 = None
        add_227 = torch.ops.aten.add.Tensor(mul_341, unsqueeze_911);  mul_341 = unsqueeze_911 = None
        relu_113 = torch.ops.aten.relu.default(add_227);  add_227 = None
        convolution_113 = torch.ops.aten.convolution.default(relu_113, arg570_1, None, [1, 1], [1, 1], [1, 1], False, [0, 0], 1);  relu_113 = arg570_1 = None
        cat_54 = torch.ops.aten.cat.default([avg_pool2d_2, convolution_89, convolution_91, convolution_93, convolution_95, convolution_97, convolution_99, convolution_101, convolution_103, convolution_105, convolution_107, convolution_109, convolution_111, convolution_113], 1)
        add_228 = torch.ops.aten.add.Tensor(arg572_1, 1e-05);  arg572_1 = None
        sqrt_114 = torch.ops.aten.sqrt.default(add_228);  add_228 = None
        reciprocal_114 = torch.ops.aten.reciprocal.default(sqrt_114);  sqrt_114 = None
        mul_342 = torch.ops.aten.mul.Tensor(reciprocal_114, 1);  reciprocal_114 = None
        unsqueeze_912 = torch.ops.aten.unsqueeze.default(arg571_1, -1);  arg571_1 = None
        unsqueeze_913 = torch.ops.aten.unsqueeze.default(unsqueeze_912, -1);  unsqueeze_912 = None
        unsqueeze_914 = torch.ops.aten.unsqueeze.default(mul_342, -1);  mul_342 = None
        unsqueeze_915 = torch.ops.aten.unsqueeze.default(unsqueeze_914, -1);  unsqueeze_914 = None
        sub_114 = torch.ops.aten.sub.Tensor(cat_54, unsqueeze_913);  cat_54 = unsqueeze_913 = None
        mul_343 = torch.ops.aten.mul.Tensor(sub_114, unsqueeze_915);  sub_114 = unsqueeze_915 = None
        unsqueeze_916 = torch.ops.aten.unsqueeze.default(arg573_1, -1);  arg573_1 = None
        unsqueeze_917 = torch.ops.aten.unsqueeze.default(unsqueeze_916, -1);  unsqueeze_916 = None
        mul_344 = torch.ops.aten.mul.Tensor(mul_343, unsqueeze_917);  mul_343 = unsqueeze_917 = None
        unsqueeze_918 = torch.ops.aten.unsqueeze.default(arg574_1, -1);  arg574_1 = None
        unsqueeze_919 = torch.ops.aten.unsqueeze.default(unsqueeze_918, -1);  unsqueeze_918 = None
        add_229 = torch.ops.aten.add.Tensor(mul_344, unsqueeze_919);  mul_344 = unsqueeze_919 = None
        relu_114 = torch.ops.aten.relu.default(add_229);  add_229 = None
        convolution_114 = torch.ops.aten.convolution.default(relu_114, arg575_1, None, [1, 1], [0, 0], [1, 1], False, [0, 0], 1);  relu_114 = arg575_1 = None
        add_230 = torch.ops.aten.add.Tensor(arg577_1, 1e-05);  arg577_1 = None
        sqrt_115 = torch.ops.aten.sqrt.default(add_230);  add_230 = None
        reciprocal_115 = torch.ops.aten.reciprocal.default(sqrt_115);  sqrt_115 = None
        mul_345 = torch.ops.aten.mul.Tensor(reciprocal_115, 1);  reciprocal_115 = None
        unsqueeze_920 = torch.ops.aten.unsqueeze.default(arg576_1, -1);  arg576_1 = None
        unsqueeze_921 = torch.ops.aten.unsqueeze.default(unsqueeze_920, -1);  unsqueeze_920 = None
        unsqueeze_922 = torch.ops.aten.unsqueeze.default(mul_345, -1);  mul_345 = None
        unsqueeze_923 = torch.ops.aten.unsqueeze.default(unsqueeze_922, -1);  unsqueeze_922 = None
        sub_115 = torch.ops.aten.sub.Tensor(convolution_114, unsqueeze_921);  convolution_114 = unsqueeze_921 = None
        mul_346 = torch.ops.aten.mul.Tensor(sub_115, unsqueeze_923);  sub_115 = unsqueeze_923 = None
        unsqueeze_924 = torch.ops.aten.unsqueeze.default(arg578_1, -1);  arg578_1 = None
        unsqueeze_925 = torch.ops.aten.unsqueeze.default(unsqueeze_924, -1);  unsqueeze_924 = None
        mul_347 = torch.ops.aten.mul.Tensor(mul_346, unsqueeze_925);  mul_346 = unsqueeze_925 = None
        unsqueeze_926 = torch.ops.aten.unsqueeze.default(arg579_1, -1);  arg579_1 = None
        unsqueeze_927 = torch.ops.aten.unsqueeze.default(unsqueeze_926, -1);  unsqueeze_926 = None
        add_231 = torch.ops.aten.add.Tensor(mul_347, unsqueeze_927);  mul_347 = unsqueeze_927 = None
        relu_115 = torch.ops.aten.relu.default(add_231);  add_231 = None
        convolution_115 = torch.ops.aten.convolution.default(relu_115, arg580_1, None, [1, 1], [1, 1], [1, 1], False, [0, 0], 1);  relu_115 = arg580_1 = None
        cat_55 = torch.ops.aten.cat.default([avg_pool2d_2, convolution_89, convolution_91, convolution_93, convolution_95, convolution_97, convolution_99, convolution_101, convolution_103, convolution_105, convolution_107, convolution_109, convolution_111, convolution_113, convolution_115], 1)
        add_232 = torch.ops.aten.add.Tensor(arg582_1, 1e-05);  arg582_1 = None
        sqrt_116 = torch.ops.aten.sqrt.default(add_232);  add_232 = None
        reciprocal_116 = torch.ops.aten.reciprocal.default(sqrt_116);  sqrt_116 = None
        mul_348 = torch.ops.aten.mul.Tensor(reciprocal_116, 1);  reciprocal_116 = None
        unsqueeze_928 = torch.ops.aten.unsqueeze.default(arg581_1, -1);  arg581_1 = None
        unsqueeze_929 = torch.ops.aten.unsqueeze.default(unsqueeze_928, -1);  unsqueeze_928 = None
        unsqueeze_930 = torch.ops.aten.unsqueeze.default(mul_348, -1);  mul_348 = None
        unsqueeze_931 = torch.ops.aten.unsqueeze.default(unsqueeze_930, -1);  unsqueeze_930 = None
        sub_116 = torch.ops.aten.sub.Tensor(cat_55, unsqueeze_929);  cat_55 = unsqueeze_929 = None
        mul_349 = torch.ops.aten.mul.Tensor(sub_116, unsqueeze_931);  sub_116 = unsqueeze_931 = None
        unsqueeze_932 = torch.ops.aten.unsqueeze.default(arg583_1, -1);  arg583_1 = None
        unsqueeze_933 = torch.ops.aten.unsqueeze.default(unsqueeze_932, -1);  unsqueeze_932 = None
        mul_350 = torch.ops.aten.mul.Tensor(mul_349, unsqueeze_933);  mul_349 = unsqueeze_933 = None
        unsqueeze_934 = torch.ops.aten.unsqueeze.default(arg584_1, -1);  arg584_1 = None
        unsqueeze_935 = torch.ops.aten.unsqueeze.default(unsqueeze_934, -1);  unsqueeze_934 = None
        add_233 = torch.ops.aten.add.Tensor(mul_350, unsqueeze_935);  mul_350 = unsqueeze_935 = None
        relu_116 = torch.ops.aten.relu.default(add_233);  add_233 = None
        convolution_116 = torch.ops.aten.convolution.default(relu_116, arg585_1, None, [1, 1], [0, 0], [1, 1], False, [0, 0], 1);  relu_116 = arg585_1 = None
        add_234 = torch.ops.aten.add.Tensor(arg587_1, 1e-05);  arg587_1 = None
        sqrt_117 = torch.ops.aten.sqrt.default(add_234);  add_234 = None
        reciprocal_117 = torch.ops.aten.reciprocal.default(sqrt_117);  sqrt_117 = None
        mul_351 = torch.ops.aten.mul.Tensor(reciprocal_117, 1);  reciprocal_117 = None
        unsqueeze_936 = torch.ops.aten.unsqueeze.default(arg586_1, -1);  arg586_1 = None
        unsqueeze_937 = torch.ops.aten.unsqueeze.default(unsqueeze_936, -1);  unsqueeze_936 = None
        unsqueeze_938 = torch.ops.aten.unsqueeze.default(mul_351, -1);  mul_351 = None
        unsqueeze_939 = torch.ops.aten.unsqueeze.default(unsqueeze_938, -1);  unsqueeze_938 = None
        sub_117 = torch.ops.aten.sub.Tensor(convolution_116, unsqueeze_937);  convolution_116 = unsqueeze_937 = None
        mul_352 = torch.ops.aten.mul.Tensor(sub_117, unsqueeze_939);  sub_117 = unsqueeze_939 = None
        unsqueeze_940 = torch.ops.aten.unsqueeze.default(arg588_1, -1);  arg588_1 = None
        unsqueeze_941 = torch.ops.aten.unsqueeze.default(unsqueeze_940, -1);  unsqueeze_940 = None
        mul_353 = torch.ops.aten.mul.Tensor(mul_352, unsqueeze_941);  mul_352 = unsqueeze_941 = None
        unsqueeze_942 = torch.ops.aten.unsqueeze.default(arg589_1, -1);  arg589_1 = None
        unsqueeze_943 = torch.ops.aten.unsqueeze.default(unsqueeze_942, -1);  unsqueeze_942 = None
        add_235 = torch.ops.aten.add.Tensor(mul_353, unsqueeze_943);  mul_353 = unsqueeze_943 = None
        relu_117 = torch.ops.aten.relu.default(add_235);  add_235 = None
        convolution_117 = torch.ops.aten.convolution.default(relu_117, arg590_1, None, [1, 1], [1, 1], [1, 1], False, [0, 0], 1);  relu_117 = arg590_1 = None
        cat_56 = torch.ops.aten.cat.default([avg_pool2d_2, convolution_89, convolution_91, convolution_93, convolution_95, convolution_97, convolution_99, convolution_101, convolution_103, convolution_105, convolution_107, convolution_109, convolution_111, convolution_113, convolution_115, convolution_117], 1)
        add_236 = torch.ops.aten.add.Tensor(arg592_1, 1e-05);  arg592_1 = None
        sqrt_118 = torch.ops.aten.sqrt.default(add_236);  add_236 = None
        reciprocal_118 = torch.ops.aten.reciprocal.default(sqrt_118);  sqrt_118 = None
        mul_354 = torch.ops.aten.mul.Tensor(reciprocal_118, 1);  reciprocal_118 = None
        unsqueeze_944 = torch.ops.aten.unsqueeze.default(arg591_1, -1);  arg591_1 = None
        unsqueeze_945 = torch.ops.aten.unsqueeze.default(unsqueeze_944, -1);  unsqueeze_944 = None
        unsqueeze_946 = torch.ops.aten.unsqueeze.default(mul_354, -1);  mul_354 = None
        unsqueeze_947 = torch.ops.aten.unsqueeze.default(unsqueeze_946, -1);  unsqueeze_946 = None
        sub_118 = torch.ops.aten.sub.Tensor(cat_56, unsqueeze_945);  cat_56 = unsqueeze_945 = None
        mul_355 = torch.ops.aten.mul.Tensor(sub_118, unsqueeze_947);  sub_118 = unsqueeze_947 = None
        unsqueeze_948 = torch.ops.aten.unsqueeze.default(arg593_1, -1);  arg593_1 = None
        unsqueeze_949 = torch.ops.aten.unsqueeze.default(unsqueeze_948, -1);  unsqueeze_948 = None
        mul_356 = torch.ops.aten.mul.Tensor(mul_355, unsqueeze_949);  mul_355 = unsqueeze_949 = None
        unsqueeze_950 = torch.ops.aten.unsqueeze.default(arg594_1, -1);  arg594_1 = None
        unsqueeze_951 = torch.ops.aten.unsqueeze.default(unsqueeze_950, -1);  unsqueeze_950 = None
        add_237 = torch.ops.aten.add.Tensor(mul_356, unsqueeze_951);  mul_356 = unsqueeze_951 = None
        relu_118 = torch.ops.aten.relu.default(add_237);  add_237 = None
        convolution_118 = torch.ops.aten.convolution.default(relu_118, arg595_1, None, [1, 1], [0, 0], [1, 1], False, [0, 0], 1);  relu_118 = arg595_1 = None
        add_238 = torch.ops.aten.add.Tensor(arg597_1, 1e-05);  arg597_1 = None
        sqrt_119 = torch.ops.aten.sqrt.default(add_238);  add_238 = None
        reciprocal_119 = torch.ops.aten.reciprocal.default(sqrt_119);  sqrt_119 = None
        mul_357 = torch.ops.aten.mul.Tensor(reciprocal_119, 1);  reciprocal_119 = None
        unsqueeze_952 = torch.ops.aten.unsqueeze.default(arg596_1, -1);  arg596_1 = None
        unsqueeze_953 = torch.ops.aten.unsqueeze.default(unsqueeze_952, -1);  unsqueeze_952 = None
        unsqueeze_954 = torch.ops.aten.unsqueeze.default(mul_357, -1);  mul_357 = None
        unsqueeze_955 = torch.ops.aten.unsqueeze.default(unsqueeze_954, -1);  unsqueeze_954 = None
        sub_119 = torch.ops.aten.sub.Tensor(convolution_118, unsqueeze_953);  convolution_118 = unsqueeze_953 = None
        mul_358 = torch.ops.aten.mul.Tensor(sub_119, unsqueeze_955);  sub_119 = unsqueeze_955 = None
        unsqueeze_956 = torch.ops.aten.unsqueeze.default(arg598_1, -1);  arg598_1 = None
        unsqueeze_957 = torch.ops.aten.unsqueeze.default(unsqueeze_956, -1);  unsqueeze_956 = None
        mul_359 = torch.ops.aten.mul.Tensor(mul_358, unsqueeze_957);  mul_358 = unsqueeze_957 = None
        unsqueeze_958 = torch.ops.aten.unsqueeze.default(arg599_1, -1);  arg599_1 = None
        unsqueeze_959 = torch.ops.aten.unsqueeze.default(unsqueeze_958, -1);  unsqueeze_958 = None
        add_239 = torch.ops.aten.add.Tensor(mul_359, unsqueeze_959);  mul_359 = unsqueeze_959 = None
        relu_119 = torch.ops.aten.relu.default(add_239);  add_239 = None
        convolution_119 = torch.ops.aten.convolution.default(relu_119, arg600_1, None, [1, 1], [1, 1], [1, 1], False, [0, 0], 1);  relu_119 = arg600_1 = None
        cat_57 = torch.ops.aten.cat.default([avg_pool2d_2, convolution_89, convolution_91, convolution_93, convolution_95, convolution_97, convolution_99, convolution_101, convolution_103, convolution_105, convolution_107, convolution_109, convolution_111, convolution_113, convolution_115, convolution_117, convolution_119], 1);  avg_pool2d_2 = convolution_89 = convolution_91 = convolution_93 = convolution_95 = convolution_97 = convolution_99 = convolution_101 = convolution_103 = convolution_105 = convolution_107 = convolution_109 = convolution_111 = convolution_113 = convolution_115 = convolution_117 = convolution_119 = None
        add_240 = torch.ops.aten.add.Tensor(arg602_1, 1e-05);  arg602_1 = None
        sqrt_120 = torch.ops.aten.sqrt.default(add_240);  add_240 = None
        reciprocal_120 = torch.ops.aten.reciprocal.default(sqrt_120);  sqrt_120 = None
        mul_360 = torch.ops.aten.mul.Tensor(reciprocal_120, 1);  reciprocal_120 = None
        unsqueeze_960 = torch.ops.aten.unsqueeze.default(arg601_1, -1);  arg601_1 = None
        unsqueeze_961 = torch.ops.aten.unsqueeze.default(unsqueeze_960, -1);  unsqueeze_960 = None
        unsqueeze_962 = torch.ops.aten.unsqueeze.default(mul_360, -1);  mul_360 = None
        unsqueeze_963 = torch.ops.aten.unsqueeze.default(unsqueeze_962, -1);  unsqueeze_962 = None
        sub_120 = torch.ops.aten.sub.Tensor(cat_57, unsqueeze_961);  cat_57 = unsqueeze_961 = None
        mul_361 = torch.ops.aten.mul.Tensor(sub_120, unsqueeze_963);  sub_120 = unsqueeze_963 = None
        unsqueeze_964 = torch.ops.aten.unsqueeze.default(arg603_1, -1);  arg603_1 = None
        unsqueeze_965 = torch.ops.aten.unsqueeze.default(unsqueeze_964, -1);  unsqueeze_964 = None
        mul_362 = torch.ops.aten.mul.Tensor(mul_361, unsqueeze_965);  mul_361 = unsqueeze_965 = None
        unsqueeze_966 = torch.ops.aten.unsqueeze.default(arg604_1, -1);  arg604_1 = None
        unsqueeze_967 = torch.ops.aten.unsqueeze.default(unsqueeze_966, -1);  unsqueeze_966 = None
        add_241 = torch.ops.aten.add.Tensor(mul_362, unsqueeze_967);  mul_362 = unsqueeze_967 = None
        relu_120 = torch.ops.aten.relu.default(add_241);  add_241 = None
        mean = torch.ops.aten.mean.dim(relu_120, [-1, -2], True);  relu_120 = None
        view = torch.ops.aten.view.default(mean, [2, 1024]);  mean = None
        permute = torch.ops.aten.permute.default(arg605_1, [1, 0]);  arg605_1 = None
        addmm = torch.ops.aten.addmm.default(arg606_1, view, permute);  arg606_1 = view = permute = None
        return (addmm,)

def load_args(reader):
    buf0 = reader.storage(None, 37632)
    reader.tensor(buf0, (64, 3, 7, 7), is_leaf=True)  # arg0_1
    buf1 = reader.storage(None, 221184)
    reader.tensor(buf1, (2, 3, 96, 96), is_leaf=True)  # arg1_1
    buf2 = reader.storage(None, 256)
    reader.tensor(buf2, (64,), is_leaf=True)  # arg2_1
    buf3 = reader.storage(None, 256)
    reader.tensor(buf3, (64,), is_leaf=True)  # arg3_1
    buf4 = reader.storage(None, 256)
    reader.tensor(buf4, (64,), is_leaf=True)  # arg4_1
    buf5 = reader.storage(None, 256)
    reader.tensor(buf5, (64,), is_leaf=True)  # arg5_1
    buf6 = reader.storage(None, 256)
    reader.tensor(buf6, (64,), is_leaf=True)  # arg6_1
    buf7 = reader.storage(None, 256)
    reader.tensor(buf7, (64,), is_leaf=True)  # arg7_1
    buf8 = reader.storage(None, 256)
    reader.tensor(buf8, (64,), is_leaf=True)  # arg8_1
    buf9 = reader.storage(None, 256)
    reader.tensor(buf9, (64,), is_leaf=True)  # arg9_1
    buf10 = reader.storage(None, 32768)
    reader.tensor(buf10, (128, 64, 1, 1), is_leaf=True)  # arg10_1
    buf11 = reader.storage(None, 512)
    reader.tensor(buf11, (128,), is_leaf=True)  # arg11_1
    buf12 = reader.storage(None, 512)
    reader.tensor(buf12, (128,), is_leaf=True)  # arg12_1
    buf13 = reader.storage(None, 512)
    reader.tensor(buf13, (128,), is_leaf=True)  # arg13_1
    buf14 = reader.storage(None, 512)
    reader.tensor(buf14, (128,), is_leaf=True)  # arg14_1
    buf15 = reader.storage(None, 147456)
    reader.tensor(buf15, (32, 128, 3, 3), is_leaf=True)  # arg15_1
    buf16 = reader.storage(None, 384)
    reader.tensor(buf16, (96,), is_leaf=True)  # arg16_1
    buf17 = reader.storage(None, 384)
    reader.tensor(buf17, (96,), is_leaf=True)  # arg17_1
    buf18 = reader.storage(None, 384)
    reader.tensor(buf18, (96,), is_leaf=True)  # arg18_1
    buf19 = reader.storage(None, 384)
    reader.tensor(buf19, (96,), is_leaf=True)  # arg19_1
    buf20 = reader.storage(None, 49152)
    reader.tensor(buf20, (128, 96, 1, 1), is_leaf=True)  # arg20_1
    buf21 = reader.storage(None, 512)
    reader.tensor(buf21, (128,), is_leaf=True)  # arg21_1
    buf22 = reader.storage(None, 512)
    reader.tensor(buf22, (128,), is_leaf=True)  # arg22_1
    buf23 = reader.storage(None, 512)
    reader.tensor(buf23, (128,), is_leaf=True)  # arg23_1
    buf24 = reader.storage(None, 512)
    reader.tensor(buf24, (128,), is_leaf=True)  # arg24_1
    buf25 = reader.storage(None, 147456)
    reader.tensor(buf25, (32, 128, 3, 3), is_leaf=True)  # arg25_1
    buf26 = reader.storage(None, 512)
    reader.tensor(buf26, (128,), is_leaf=True)  # arg26_1
    buf27 = reader.storage(None, 512)
    reader.tensor(buf27, (128,), is_leaf=True)  # arg27_1
    buf28 = reader.storage(None, 512)
    reader.tensor(buf28, (128,), is_leaf=True)  # arg28_1
    buf29 = reader.storage(None, 512)
    reader.tensor(buf29, (128,), is_leaf=True)  # arg29_1
    buf30 = reader.storage(None, 65536)
    reader.tensor(buf30, (128, 128, 1, 1), is_leaf=True)  # arg30_1
    buf31 = reader.storage(None, 512)
    reader.tensor(buf31, (128,), is_leaf=True)  # arg31_1
    buf32 = reader.storage(None, 512)
    reader.tensor(buf32, (128,), is_leaf=True)  # arg32_1
    buf33 = reader.storage(None, 512)
    reader.tensor(buf33, (128,), is_leaf=True)  # arg33_1
    buf34 = reader.storage(None, 512)
    reader.tensor(buf34, (128,), is_leaf=True)  # arg34_1
    buf35 = reader.storage(None, 147456)
    reader.tensor(buf35, (32, 128, 3, 3), is_leaf=True)  # arg35_1
    buf36 = reader.storage(None, 640)
    reader.tensor(buf36, (160,), is_leaf=True)  # arg36_1
    buf37 = reader.storage(None, 640)
    reader.tensor(buf37, (160,), is_leaf=True)  # arg37_1
    buf38 = reader.storage(None, 640)
    reader.tensor(buf38, (160,), is_leaf=True)  # arg38_1
    buf39 = reader.storage(None, 640)
    reader.tensor(buf39, (160,), is_leaf=True)  # arg39_1
    buf40 = reader.storage(None, 81920)
    reader.tensor(buf40, (128, 160, 1, 1), is_leaf=True)  # arg40_1
    buf41 = reader.storage(None, 512)
    reader.tensor(buf41, (128,), is_leaf=True)  # arg41_1
    buf42 = reader.storage(None, 512)
    reader.tensor(buf42, (128,), is_leaf=True)  # arg42_1
    buf43 = reader.storage(None, 512)
    reader.tensor(buf43, (128,), is_leaf=True)  # arg43_1
    buf44 = reader.storage(None, 512)
    reader.tensor(buf44, (128,), is_leaf=True)  # arg44_1
    buf45 = reader.storage(None, 147456)
    reader.tensor(buf45, (32, 128, 3, 3), is_leaf=True)  # arg45_1
    buf46 = reader.storage(None, 768)
    reader.tensor(buf46, (192,), is_leaf=True)  # arg46_1
    buf47 = reader.storage(None, 768)
    reader.tensor(buf47, (192,), is_leaf=True)  # arg47_1
    buf48 = reader.storage(None, 768)
    reader.tensor(buf48, (192,), is_leaf=True)  # arg48_1
    buf49 = reader.storage(None, 768)
    reader.tensor(buf49, (192,), is_leaf=True)  # arg49_1
    buf50 = reader.storage(None, 98304)
    reader.tensor(buf50, (128, 192, 1, 1), is_leaf=True)  # arg50_1
    buf51 = reader.storage(None, 512)
    reader.tensor(buf51, (128,), is_leaf=True)  # arg51_1
    buf52 = reader.storage(None, 512)
    reader.tensor(buf52, (128,), is_leaf=True)  # arg52_1
    buf53 = reader.storage(None, 512)
    reader.tensor(buf53, (128,), is_leaf=True)  # arg53_1
    buf54 = reader.storage(None, 512)
    reader.tensor(buf54, (128,), is_leaf=True)  # arg54_1
    buf55 = reader.storage(None, 147456)
    reader.tensor(buf55, (32, 128, 3, 3), is_leaf=True)  # arg55_1
    buf56 = reader.storage(None, 896)
    reader.tensor(buf56, (224,), is_leaf=True)  # arg56_1
    buf57 = reader.storage(None, 896)
    reader.tensor(buf57, (224,), is_leaf=True)  # arg57_1
    buf58 = reader.storage(None, 896)
    reader.tensor(buf58, (224,), is_leaf=True)  # arg58_1
    buf59 = reader.storage(None, 896)
    reader.tensor(buf59, (224,), is_leaf=True)  # arg59_1
    buf60 = reader.storage(None, 114688)
    reader.tensor(buf60, (128, 224, 1, 1), is_leaf=True)  # arg60_1
    buf61 = reader.storage(None, 512)
    reader.tensor(buf61, (128,), is_leaf=True)  # arg61_1
    buf62 = reader.storage(None, 512)
    reader.tensor(buf62, (128,), is_leaf=True)  # arg62_1
    buf63 = reader.storage(None, 512)
    reader.tensor(buf63, (128,), is_leaf=True)  # arg63_1
    buf64 = reader.storage(None, 512)
    reader.tensor(buf64, (128,), is_leaf=True)  # arg64_1
    buf65 = reader.storage(None, 147456)
    reader.tensor(buf65, (32, 128, 3, 3), is_leaf=True)  # arg65_1
    buf66 = reader.storage(None, 1024)
    reader.tensor(buf66, (256,), is_leaf=True)  # arg66_1
    buf67 = reader.storage(None, 1024)
    reader.tensor(buf67, (256,), is_leaf=True)  # arg67_1
    buf68 = reader.storage(None, 1024)
    reader.tensor(buf68, (256,), is_leaf=True)  # arg68_1
    buf69 = reader.storage(None, 1024)
    reader.tensor(buf69, (256,), is_leaf=True)  # arg69_1
    buf70 = reader.storage(None, 131072)
    reader.tensor(buf70, (128, 256, 1, 1), is_leaf=True)  # arg70_1
    buf71 = reader.storage(None, 512)
    reader.tensor(buf71, (128,), is_leaf=True)  # arg71_1
    buf72 = reader.storage(None, 512)
    reader.tensor(buf72, (128,), is_leaf=True)  # arg72_1
    buf73 = reader.storage(None, 512)
    reader.tensor(buf73, (128,), is_leaf=True)  # arg73_1
    buf74 = reader.storage(None, 512)
    reader.tensor(buf74, (128,), is_leaf=True)  # arg74_1
    buf75 = reader.storage(None, 65536)
    reader.tensor(buf75, (128, 128, 1, 1), is_leaf=True)  # arg75_1
    buf76 = reader.storage(None, 512)
    reader.tensor(buf76, (128,), is_leaf=True)  # arg76_1
    buf77 = reader.storage(None, 512)
    reader.tensor(buf77, (128,), is_leaf=True)  # arg77_1
    buf78 = reader.storage(None, 512)
    reader.tensor(buf78, (128,), is_leaf=True)  # arg78_1
    buf79 = reader.storage(None, 512)
    reader.tensor(buf79, (128,), is_leaf=True)  # arg79_1
    buf80 = reader.storage(None, 147456)
    reader.tensor(buf80, (32, 128, 3, 3), is_leaf=True)  # arg80_1
    buf81 = reader.storage(None, 640)
    reader.tensor(buf81, (160,), is_leaf=True)  # arg81_1
    buf82 = reader.storage(None, 640)
    reader.tensor(buf82, (160,), is_leaf=True)  # arg82_1
    buf83 = reader.storage(None, 640)
    reader.tensor(buf83, (160,), is_leaf=True)  # arg83_1
    buf84 = reader.storage(None, 640)
    reader.tensor(buf84, (160,), is_leaf=True)  # arg84_1
    buf85 = reader.storage(None, 81920)
    reader.tensor(buf85, (128, 160, 1, 1), is_leaf=True)  # arg85_1
    buf86 = reader.storage(None, 512)
    reader.tensor(buf86, (128,), is_leaf=True)  # arg86_1
    buf87 = reader.storage(None, 512)
    reader.tensor(buf87, (128,), is_leaf=True)  # arg87_1
    buf88 = reader.storage(None, 512)
    reader.tensor(buf88, (128,), is_leaf=True)  # arg88_1
    buf89 = reader.storage(None, 512)
    reader.tensor(buf89, (128,), is_leaf=True)  # arg89_1
    buf90 = reader.storage(None, 147456)
    reader.tensor(buf90, (32, 128, 3, 3), is_leaf=True)  # arg90_1
    buf91 = reader.storage(None, 768)
    reader.tensor(buf91, (192,), is_leaf=True)  # arg91_1
    buf92 = reader.storage(None, 768)
    reader.tensor(buf92, (192,), is_leaf=True)  # arg92_1
    buf93 = reader.storage(None, 768)
    reader.tensor(buf93, (192,), is_leaf=True)  # arg93_1
    buf94 = reader.storage(None, 768)
    reader.tensor(buf94, (192,), is_leaf=True)  # arg94_1
    buf95 = reader.storage(None, 98304)
    reader.tensor(buf95, (128, 192, 1, 1), is_leaf=True)  # arg95_1
    buf96 = reader.storage(None, 512)
    reader.tensor(buf96, (128,), is_leaf=True)  # arg96_1
    buf97 = reader.storage(None, 512)
    reader.tensor(buf97, (128,), is_leaf=True)  # arg97_1
    buf98 = reader.storage(None, 512)
    reader.tensor(buf98, (128,), is_leaf=True)  # arg98_1
    buf99 = reader.storage(None, 512)
    reader.tensor(buf99, (128,), is_leaf=True)  # arg99_1
    buf100 = reader.storage(None, 147456)
    reader.tensor(buf100, (32, 128, 3, 3), is_leaf=True)  # arg100_1
    buf101 = reader.storage(None, 896)
    reader.tensor(buf101, (224,), is_leaf=True)  # arg101_1
    buf102 = reader.storage(None, 896)
    reader.tensor(buf102, (224,), is_leaf=True)  # arg102_1
    buf103 = reader.storage(None, 896)
    reader.tensor(buf103, (224,), is_leaf=True)  # arg103_1
    buf104 = reader.storage(None, 896)
    reader.tensor(buf104, (224,), is_leaf=True)  # arg104_1
    buf105 = reader.storage(None, 114688)
    reader.tensor(buf105, (128, 224, 1, 1), is_leaf=True)  # arg105_1
    buf106 = reader.storage(None, 512)
    reader.tensor(buf106, (128,), is_leaf=True)  # arg106_1
    buf107 = reader.storage(None, 512)
    reader.tensor(buf107, (128,), is_leaf=True)  # arg107_1
    buf108 = reader.storage(None, 512)
    reader.tensor(buf108, (128,), is_leaf=True)  # arg108_1
    buf109 = reader.storage(None, 512)
    reader.tensor(buf109, (128,), is_leaf=True)  # arg109_1
    buf110 = reader.storage(None, 147456)
    reader.tensor(buf110, (32, 128, 3, 3), is_leaf=True)  # arg110_1
    buf111 = reader.storage(None, 1024)
    reader.tensor(buf111, (256,), is_leaf=True)  # arg111_1
    buf112 = reader.storage(None, 1024)
    reader.tensor(buf112, (256,), is_leaf=True)  # arg112_1
    buf113 = reader.storage(None, 1024)
    reader.tensor(buf113, (256,), is_leaf=True)  # arg113_1
    buf114 = reader.storage(None, 1024)
    reader.tensor(buf114, (256,), is_leaf=True)  # arg114_1
    buf115 = reader.storage(None, 131072)
    reader.tensor(buf115, (128, 256, 1, 1), is_leaf=True)  # arg115_1
    buf116 = reader.storage(None, 512)
    reader.tensor(buf116, (128,), is_leaf=True)  # arg116_1
    buf117 = reader.storage(None, 512)
    reader.tensor(buf117, (128,), is_leaf=True)  # arg117_1
    buf118 = reader.storage(None, 512)
    reader.tensor(buf118, (128,), is_leaf=True)  # arg118_1
    buf119 = reader.storage(None, 512)
    reader.tensor(buf119, (128,), is_leaf=True)  # arg119_1
    buf120 = reader.storage(None, 147456)
    reader.tensor(buf120, (32, 128, 3, 3), is_leaf=True)  # arg120_1
    buf121 = reader.storage(None, 1152)
    reader.tensor(buf121, (288,), is_leaf=True)  # arg121_1
    buf122 = reader.storage(None, 1152)
    reader.tensor(buf122, (288,), is_leaf=True)  # arg122_1
    buf123 = reader.storage(None, 1152)
    reader.tensor(buf123, (288,), is_leaf=True)  # arg123_1
    buf124 = reader.storage(None, 1152)
    reader.tensor(buf124, (288,), is_leaf=True)  # arg124_1
    buf125 = reader.storage(None, 147456)
    reader.tensor(buf125, (128, 288, 1, 1), is_leaf=True)  # arg125_1
    buf126 = reader.storage(None, 512)
    reader.tensor(buf126, (128,), is_leaf=True)  # arg126_1
    buf127 = reader.storage(None, 512)
    reader.tensor(buf127, (128,), is_leaf=True)  # arg127_1
    buf128 = reader.storage(None, 512)
    reader.tensor(buf128, (128,), is_leaf=True)  # arg128_1
    buf129 = reader.storage(None, 512)
    reader.tensor(buf129, (128,), is_leaf=True)  # arg129_1
    buf130 = reader.storage(None, 147456)
    reader.tensor(buf130, (32, 128, 3, 3), is_leaf=True)  # arg130_1
    buf131 = reader.storage(None, 1280)
    reader.tensor(buf131, (320,), is_leaf=True)  # arg131_1
    buf132 = reader.storage(None, 1280)
    reader.tensor(buf132, (320,), is_leaf=True)  # arg132_1
    buf133 = reader.storage(None, 1280)
    reader.tensor(buf133, (320,), is_leaf=True)  # arg133_1
    buf134 = reader.storage(None, 1280)
    reader.tensor(buf134, (320,), is_leaf=True)  # arg134_1
    buf135 = reader.storage(None, 163840)
    reader.tensor(buf135, (128, 320, 1, 1), is_leaf=True)  # arg135_1
    buf136 = reader.storage(None, 512)
    reader.tensor(buf136, (128,), is_leaf=True)  # arg136_1
    buf137 = reader.storage(None, 512)
    reader.tensor(buf137, (128,), is_leaf=True)  # arg137_1
    buf138 = reader.storage(None, 512)
    reader.tensor(buf138, (128,), is_leaf=True)  # arg138_1
    buf139 = reader.storage(None, 512)
    reader.tensor(buf139, (128,), is_leaf=True)  # arg139_1
    buf140 = reader.storage(None, 147456)
    reader.tensor(buf140, (32, 128, 3, 3), is_leaf=True)  # arg140_1
    buf141 = reader.storage(None, 1408)
    reader.tensor(buf141, (352,), is_leaf=True)  # arg141_1
    buf142 = reader.storage(None, 1408)
    reader.tensor(buf142, (352,), is_leaf=True)  # arg142_1
    buf143 = reader.storage(None, 1408)
    reader.tensor(buf143, (352,), is_leaf=True)  # arg143_1
    buf144 = reader.storage(None, 1408)
    reader.tensor(buf144, (352,), is_leaf=True)  # arg144_1
    buf145 = reader.storage(None, 180224)
    reader.tensor(buf145, (128, 352, 1, 1), is_leaf=True)  # arg145_1
    buf146 = reader.storage(None, 512)
    reader.tensor(buf146, (128,), is_leaf=True)  # arg146_1
    buf147 = reader.storage(None, 512)
    reader.tensor(buf147, (128,), is_leaf=True)  # arg147_1
    buf148 = reader.storage(None, 512)
    reader.tensor(buf148, (128,), is_leaf=True)  # arg148_1
    buf149 = reader.storage(None, 512)
    reader.tensor(buf149, (128,), is_leaf=True)  # arg149_1
    buf150 = reader.storage(None, 147456)
    reader.tensor(buf150, (32, 128, 3, 3), is_leaf=True)  # arg150_1
    buf151 = reader.storage(None, 1536)
    reader.tensor(buf151, (384,), is_leaf=True)  # arg151_1
    buf152 = reader.storage(None, 1536)
    reader.tensor(buf152, (384,), is_leaf=True)  # arg152_1
    buf153 = reader.storage(None, 1536)
    reader.tensor(buf153, (384,), is_leaf=True)  # arg153_1
    buf154 = reader.storage(None, 1536)
    reader.tensor(buf154, (384,), is_leaf=True)  # arg154_1
    buf155 = reader.storage(None, 196608)
    reader.tensor(buf155, (128, 384, 1, 1), is_leaf=True)  # arg155_1
    buf156 = reader.storage(None, 512)
    reader.tensor(buf156, (128,), is_leaf=True)  # arg156_1
    buf157 = reader.storage(None, 512)
    reader.tensor(buf157, (128,), is_leaf=True)  # arg157_1
    buf158 = reader.storage(None, 512)
    reader.tensor(buf158, (128,), is_leaf=True)  # arg158_1
    buf159 = reader.storage(None, 512)
    reader.tensor(buf159, (128,), is_leaf=True)  # arg159_1
    buf160 = reader.storage(None, 147456)
    reader.tensor(buf160, (32, 128, 3, 3), is_leaf=True)  # arg160_1
    buf161 = reader.storage(None, 1664)
    reader.tensor(buf161, (416,), is_leaf=True)  # arg161_1
    buf162 = reader.storage(None, 1664)
    reader.tensor(buf162, (416,), is_leaf=True)  # arg162_1
    buf163 = reader.storage(None, 1664)
    reader.tensor(buf163, (416,), is_leaf=True)  # arg163_1
    buf164 = reader.storage(None, 1664)
    reader.tensor(buf164, (416,), is_leaf=True)  # arg164_1
    buf165 = reader.storage(None, 212992)
    reader.tensor(buf165, (128, 416, 1, 1), is_leaf=True)  # arg165_1
    buf166 = reader.storage(None, 512)
    reader.tensor(buf166, (128,), is_leaf=True)  # arg166_1
    buf167 = reader.storage(None, 512)
    reader.tensor(buf167, (128,), is_leaf=True)  # arg167_1
    buf168 = reader.storage(None, 512)
    reader.tensor(buf168, (128,), is_leaf=True)  # arg168_1
    buf169 = reader.storage(None, 512)
    reader.tensor(buf169, (128,), is_leaf=True)  # arg169_1
    buf170 = reader.storage(None, 147456)
    reader.tensor(buf170, (32, 128, 3, 3), is_leaf=True)  # arg170_1
    buf171 = reader.storage(None, 1792)
    reader.tensor(buf171, (448,), is_leaf=True)  # arg171_1
    buf172 = reader.storage(None, 1792)
    reader.tensor(buf172, (448,), is_leaf=True)  # arg172_1
    buf173 = reader.storage(None, 1792)
    reader.tensor(buf173, (448,), is_leaf=True)  # arg173_1
    buf174 = reader.storage(None, 1792)
    reader.tensor(buf174, (448,), is_leaf=True)  # arg174_1
    buf175 = reader.storage(None, 229376)
    reader.tensor(buf175, (128, 448, 1, 1), is_leaf=True)  # arg175_1
    buf176 = reader.storage(None, 512)
    reader.tensor(buf176, (128,), is_leaf=True)  # arg176_1
    buf177 = reader.storage(None, 512)
    reader.tensor(buf177, (128,), is_leaf=True)  # arg177_1
    buf178 = reader.storage(None, 512)
    reader.tensor(buf178, (128,), is_leaf=True)  # arg178_1
    buf179 = reader.storage(None, 512)
    reader.tensor(buf179, (128,), is_leaf=True)  # arg179_1
    buf180 = reader.storage(None, 147456)
    reader.tensor(buf180, (32, 128, 3, 3), is_leaf=True)  # arg180_1
    buf181 = reader.storage(None, 1920)
    reader.tensor(buf181, (480,), is_leaf=True)  # arg181_1
    buf182 = reader.storage(None, 1920)
    reader.tensor(buf182, (480,), is_leaf=True)  # arg182_1
    buf183 = reader.storage(None, 1920)
    reader.tensor(buf183, (480,), is_leaf=True)  # arg183_1
    buf184 = reader.storage(None, 1920)
    reader.tensor(buf184, (480,), is_leaf=True)  # arg184_1
    buf185 = reader.storage(None, 245760)
    reader.tensor(buf185, (128, 480, 1, 1), is_leaf=True)  # arg185_1
    buf186 = reader.storage(None, 512)
    reader.tensor(buf186, (128,), is_leaf=True)  # arg186_1
    buf187 = reader.storage(None, 512)
    reader.tensor(buf187, (128,), is_leaf=True)  # arg187_1
    buf188 = reader.storage(None, 512)
    reader.tensor(buf188, (128,), is_leaf=True)  # arg188_1
    buf189 = reader.storage(None, 512)
    reader.tensor(buf189, (128,), is_leaf=True)  # arg189_1
    buf190 = reader.storage(None, 147456)
    reader.tensor(buf190, (32, 128, 3, 3), is_leaf=True)  # arg190_1
    buf191 = reader.storage(None, 2048)
    reader.tensor(buf191, (512,), is_leaf=True)  # arg191_1
    buf192 = reader.storage(None, 2048)
    reader.tensor(buf192, (512,), is_leaf=True)  # arg192_1
    buf193 = reader.storage(None, 2048)
    reader.tensor(buf193, (512,), is_leaf=True)  # arg193_1
    buf194 = reader.storage(None, 2048)
    reader.tensor(buf194, (512,), is_leaf=True)  # arg194_1
    buf195 = reader.storage(None, 524288)
    reader.tensor(buf195, (256, 512, 1, 1), is_leaf=True)  # arg195_1
    buf196 = reader.storage(None, 1024)
    reader.tensor(buf196, (256,), is_leaf=True)  # arg196_1
    buf197 = reader.storage(None, 1024)
    reader.tensor(buf197, (256,), is_leaf=True)  # arg197_1
    buf198 = reader.storage(None, 1024)
    reader.tensor(buf198, (256,), is_leaf=True)  # arg198_1
    buf199 = reader.storage(None, 1024)
    reader.tensor(buf199, (256,), is_leaf=True)  # arg199_1
    buf200 = reader.storage(None, 131072)
    reader.tensor(buf200, (128, 256, 1, 1), is_leaf=True)  # arg200_1
    buf201 = reader.storage(None, 512)
    reader.tensor(buf201, (128,), is_leaf=True)  # arg201_1
    buf202 = reader.storage(None, 512)
    reader.tensor(buf202, (128,), is_leaf=True)  # arg202_1
    buf203 = reader.storage(None, 512)
    reader.tensor(buf203, (128,), is_leaf=True)  # arg203_1
    buf204 = reader.storage(None, 512)
    reader.tensor(buf204, (128,), is_leaf=True)  # arg204_1
    buf205 = reader.storage(None, 147456)
    reader.tensor(buf205, (32, 128, 3, 3), is_leaf=True)  # arg205_1
    buf206 = reader.storage(None, 1152)
    reader.tensor(buf206, (288,), is_leaf=True)  # arg206_1
    buf207 = reader.storage(None, 1152)
    reader.tensor(buf207, (288,), is_leaf=True)  # arg207_1
    buf208 = reader.storage(None, 1152)
    reader.tensor(buf208, (288,), is_leaf=True)  # arg208_1
    buf209 = reader.storage(None, 1152)
    reader.tensor(buf209, (288,), is_leaf=True)  # arg209_1
    buf210 = reader.storage(None, 147456)
    reader.tensor(buf210, (128, 288, 1, 1), is_leaf=True)  # arg210_1
    buf211 = reader.storage(None, 512)
    reader.tensor(buf211, (128,), is_leaf=True)  # arg211_1
    buf212 = reader.storage(None, 512)
    reader.tensor(buf212, (128,), is_leaf=True)  # arg212_1
    buf213 = reader.storage(None, 512)
    reader.tensor(buf213, (128,), is_leaf=True)  # arg213_1
    buf214 = reader.storage(None, 512)
    reader.tensor(buf214, (128,), is_leaf=True)  # arg214_1
    buf215 = reader.storage(None, 147456)
    reader.tensor(buf215, (32, 128, 3, 3), is_leaf=True)  # arg215_1
    buf216 = reader.storage(None, 1280)
    reader.tensor(buf216, (320,), is_leaf=True)  # arg216_1
    buf217 = reader.storage(None, 1280)
    reader.tensor(buf217, (320,), is_leaf=True)  # arg217_1
    buf218 = reader.storage(None, 1280)
    reader.tensor(buf218, (320,), is_leaf=True)  # arg218_1
    buf219 = reader.storage(None, 1280)
    reader.tensor(buf219, (320,), is_leaf=True)  # arg219_1
    buf220 = reader.storage(None, 163840)
    reader.tensor(buf220, (128, 320, 1, 1), is_leaf=True)  # arg220_1
    buf221 = reader.storage(None, 512)
    reader.tensor(buf221, (128,), is_leaf=True)  # arg221_1
    buf222 = reader.storage(None, 512)
    reader.tensor(buf222, (128,), is_leaf=True)  # arg222_1
    buf223 = reader.storage(None, 512)
    reader.tensor(buf223, (128,), is_leaf=True)  # arg223_1
    buf224 = reader.storage(None, 512)
    reader.tensor(buf224, (128,), is_leaf=True)  # arg224_1
    buf225 = reader.storage(None, 147456)
    reader.tensor(buf225, (32, 128, 3, 3), is_leaf=True)  # arg225_1
    buf226 = reader.storage(None, 1408)
    reader.tensor(buf226, (352,), is_leaf=True)  # arg226_1
    buf227 = reader.storage(None, 1408)
    reader.tensor(buf227, (352,), is_leaf=True)  # arg227_1
    buf228 = reader.storage(None, 1408)
    reader.tensor(buf228, (352,), is_leaf=True)  # arg228_1
    buf229 = reader.storage(None, 1408)
    reader.tensor(buf229, (352,), is_leaf=True)  # arg229_1
    buf230 = reader.storage(None, 180224)
    reader.tensor(buf230, (128, 352, 1, 1), is_leaf=True)  # arg230_1
    buf231 = reader.storage(None, 512)
    reader.tensor(buf231, (128,), is_leaf=True)  # arg231_1
    buf232 = reader.storage(None, 512)
    reader.tensor(buf232, (128,), is_leaf=True)  # arg232_1
    buf233 = reader.storage(None, 512)
    reader.tensor(buf233, (128,), is_leaf=True)  # arg233_1
    buf234 = reader.storage(None, 512)
    reader.tensor(buf234, (128,), is_leaf=True)  # arg234_1
    buf235 = reader.storage(None, 147456)
    reader.tensor(buf235, (32, 128, 3, 3), is_leaf=True)  # arg235_1
    buf236 = reader.storage(None, 1536)
    reader.tensor(buf236, (384,), is_leaf=True)  # arg236_1
    buf237 = reader.storage(None, 1536)
    reader.tensor(buf237, (384,), is_leaf=True)  # arg237_1
    buf238 = reader.storage(None, 1536)
    reader.tensor(buf238, (384,), is_leaf=True)  # arg238_1
    buf239 = reader.storage(None, 1536)
    reader.tensor(buf239, (384,), is_leaf=True)  # arg239_1
    buf240 = reader.storage(None, 196608)
    reader.tensor(buf240, (128, 384, 1, 1), is_leaf=True)  # arg240_1
    buf241 = reader.storage(None, 512)
    reader.tensor(buf241, (128,), is_leaf=True)  # arg241_1
    buf242 = reader.storage(None, 512)
    reader.tensor(buf242, (128,), is_leaf=True)  # arg242_1
    buf243 = reader.storage(None, 512)
    reader.tensor(buf243, (128,), is_leaf=True)  # arg243_1
    buf244 = reader.storage(None, 512)
    reader.tensor(buf244, (128,), is_leaf=True)  # arg244_1
    buf245 = reader.storage(None, 147456)
    reader.tensor(buf245, (32, 128, 3, 3), is_leaf=True)  # arg245_1
    buf246 = reader.storage(None, 1664)
    reader.tensor(buf246, (416,), is_leaf=True)  # arg246_1
    buf247 = reader.storage(None, 1664)
    reader.tensor(buf247, (416,), is_leaf=True)  # arg247_1
    buf248 = reader.storage(None, 1664)
    reader.tensor(buf248, (416,), is_leaf=True)  # arg248_1
    buf249 = reader.storage(None, 1664)
    reader.tensor(buf249, (416,), is_leaf=True)  # arg249_1
    buf250 = reader.storage(None, 212992)
    reader.tensor(buf250, (128, 416, 1, 1), is_leaf=True)  # arg250_1
    buf251 = reader.storage(None, 512)
    reader.tensor(buf251, (128,), is_leaf=True)  # arg251_1
    buf252 = reader.storage(None, 512)
    reader.tensor(buf252, (128,), is_leaf=True)  # arg252_1
    buf253 = reader.storage(None, 512)
    reader.tensor(buf253, (128,), is_leaf=True)  # arg253_1
    buf254 = reader.storage(None, 512)
    reader.tensor(buf254, (128,), is_leaf=True)  # arg254_1
    buf255 = reader.storage(None, 147456)
    reader.tensor(buf255, (32, 128, 3, 3), is_leaf=True)  # arg255_1
    buf256 = reader.storage(None, 1792)
    reader.tensor(buf256, (448,), is_leaf=True)  # arg256_1
    buf257 = reader.storage(None, 1792)
    reader.tensor(buf257, (448,), is_leaf=True)  # arg257_1
    buf258 = reader.storage(None, 1792)
    reader.tensor(buf258, (448,), is_leaf=True)  # arg258_1
    buf259 = reader.storage(None, 1792)
    reader.tensor(buf259, (448,), is_leaf=True)  # arg259_1
    buf260 = reader.storage(None, 229376)
    reader.tensor(buf260, (128, 448, 1, 1), is_leaf=True)  # arg260_1
    buf261 = reader.storage(None, 512)
    reader.tensor(buf261, (128,), is_leaf=True)  # arg261_1
    buf262 = reader.storage(None, 512)
    reader.tensor(buf262, (128,), is_leaf=True)  # arg262_1
    buf263 = reader.storage(None, 512)
    reader.tensor(buf263, (128,), is_leaf=True)  # arg263_1
    buf264 = reader.storage(None, 512)
    reader.tensor(buf264, (128,), is_leaf=True)  # arg264_1
    buf265 = reader.storage(None, 147456)
    reader.tensor(buf265, (32, 128, 3, 3), is_leaf=True)  # arg265_1
    buf266 = reader.storage(None, 1920)
    reader.tensor(buf266, (480,), is_leaf=True)  # arg266_1
    buf267 = reader.storage(None, 1920)
    reader.tensor(buf267, (480,), is_leaf=True)  # arg267_1
    buf268 = reader.storage(None, 1920)
    reader.tensor(buf268, (480,), is_leaf=True)  # arg268_1
    buf269 = reader.storage(None, 1920)
    reader.tensor(buf269, (480,), is_leaf=True)  # arg269_1
    buf270 = reader.storage(None, 245760)
    reader.tensor(buf270, (128, 480, 1, 1), is_leaf=True)  # arg270_1
    buf271 = reader.storage(None, 512)
    reader.tensor(buf271, (128,), is_leaf=True)  # arg271_1
    buf272 = reader.storage(None, 512)
    reader.tensor(buf272, (128,), is_leaf=True)  # arg272_1
    buf273 = reader.storage(None, 512)
    reader.tensor(buf273, (128,), is_leaf=True)  # arg273_1
    buf274 = reader.storage(None, 512)
    reader.tensor(buf274, (128,), is_leaf=True)  # arg274_1
    buf275 = reader.storage(None, 147456)
    reader.tensor(buf275, (32, 128, 3, 3), is_leaf=True)  # arg275_1
    buf276 = reader.storage(None, 2048)
    reader.tensor(buf276, (512,), is_leaf=True)  # arg276_1
    buf277 = reader.storage(None, 2048)
    reader.tensor(buf277, (512,), is_leaf=True)  # arg277_1
    buf278 = reader.storage(None, 2048)
    reader.tensor(buf278, (512,), is_leaf=True)  # arg278_1
    buf279 = reader.storage(None, 2048)
    reader.tensor(buf279, (512,), is_leaf=True)  # arg279_1
    buf280 = reader.storage(None, 262144)
    reader.tensor(buf280, (128, 512, 1, 1), is_leaf=True)  # arg280_1
    buf281 = reader.storage(None, 512)
    reader.tensor(buf281, (128,), is_leaf=True)  # arg281_1
    buf282 = reader.storage(None, 512)
    reader.tensor(buf282, (128,), is_leaf=True)  # arg282_1
    buf283 = reader.storage(None, 512)
    reader.tensor(buf283, (128,), is_leaf=True)  # arg283_1
    buf284 = reader.storage(None, 512)
    reader.tensor(buf284, (128,), is_leaf=True)  # arg284_1
    buf285 = reader.storage(None, 147456)
    reader.tensor(buf285, (32, 128, 3, 3), is_leaf=True)  # arg285_1
    buf286 = reader.storage(None, 2176)
    reader.tensor(buf286, (544,), is_leaf=True)  # arg286_1
    buf287 = reader.storage(None, 2176)
    reader.tensor(buf287, (544,), is_leaf=True)  # arg287_1
    buf288 = reader.storage(None, 2176)
    reader.tensor(buf288, (544,), is_leaf=True)  # arg288_1
    buf289 = reader.storage(None, 2176)
    reader.tensor(buf289, (544,), is_leaf=True)  # arg289_1
    buf290 = reader.storage(None, 278528)
    reader.tensor(buf290, (128, 544, 1, 1), is_leaf=True)  # arg290_1
    buf291 = reader.storage(None, 512)
    reader.tensor(buf291, (128,), is_leaf=True)  # arg291_1
    buf292 = reader.storage(None, 512)
    reader.tensor(buf292, (128,), is_leaf=True)  # arg292_1
    buf293 = reader.storage(None, 512)
    reader.tensor(buf293, (128,), is_leaf=True)  # arg293_1
    buf294 = reader.storage(None, 512)
    reader.tensor(buf294, (128,), is_leaf=True)  # arg294_1
    buf295 = reader.storage(None, 147456)
    reader.tensor(buf295, (32, 128, 3, 3), is_leaf=True)  # arg295_1
    buf296 = reader.storage(None, 2304)
    reader.tensor(buf296, (576,), is_leaf=True)  # arg296_1
    buf297 = reader.storage(None, 2304)
    reader.tensor(buf297, (576,), is_leaf=True)  # arg297_1
    buf298 = reader.storage(None, 2304)
    reader.tensor(buf298, (576,), is_leaf=True)  # arg298_1
    buf299 = reader.storage(None, 2304)
    reader.tensor(buf299, (576,), is_leaf=True)  # arg299_1
    buf300 = reader.storage(None, 294912)
    reader.tensor(buf300, (128, 576, 1, 1), is_leaf=True)  # arg300_1
    buf301 = reader.storage(None, 512)
    reader.tensor(buf301, (128,), is_leaf=True)  # arg301_1
    buf302 = reader.storage(None, 512)
    reader.tensor(buf302, (128,), is_leaf=True)  # arg302_1
    buf303 = reader.storage(None, 512)
    reader.tensor(buf303, (128,), is_leaf=True)  # arg303_1
    buf304 = reader.storage(None, 512)
    reader.tensor(buf304, (128,), is_leaf=True)  # arg304_1
    buf305 = reader.storage(None, 147456)
    reader.tensor(buf305, (32, 128, 3, 3), is_leaf=True)  # arg305_1
    buf306 = reader.storage(None, 2432)
    reader.tensor(buf306, (608,), is_leaf=True)  # arg306_1
    buf307 = reader.storage(None, 2432)
    reader.tensor(buf307, (608,), is_leaf=True)  # arg307_1
    buf308 = reader.storage(None, 2432)
    reader.tensor(buf308, (608,), is_leaf=True)  # arg308_1
    buf309 = reader.storage(None, 2432)
    reader.tensor(buf309, (608,), is_leaf=True)  # arg309_1
    buf310 = reader.storage(None, 311296)
    reader.tensor(buf310, (128, 608, 1, 1), is_leaf=True)  # arg310_1
    buf311 = reader.storage(None, 512)
    reader.tensor(buf311, (128,), is_leaf=True)  # arg311_1
    buf312 = reader.storage(None, 512)
    reader.tensor(buf312, (128,), is_leaf=True)  # arg312_1
    buf313 = reader.storage(None, 512)
    reader.tensor(buf313, (128,), is_leaf=True)  # arg313_1
    buf314 = reader.storage(None, 512)
    reader.tensor(buf314, (128,), is_leaf=True)  # arg314_1
    buf315 = reader.storage(None, 147456)
    reader.tensor(buf315, (32, 128, 3, 3), is_leaf=True)  # arg315_1
    buf316 = reader.storage(None, 2560)
    reader.tensor(buf316, (640,), is_leaf=True)  # arg316_1
    buf317 = reader.storage(None, 2560)
    reader.tensor(buf317, (640,), is_leaf=True)  # arg317_1
    buf318 = reader.storage(None, 2560)
    reader.tensor(buf318, (640,), is_leaf=True)  # arg318_1
    buf319 = reader.storage(None, 2560)
    reader.tensor(buf319, (640,), is_leaf=True)  # arg319_1
    buf320 = reader.storage(None, 327680)
    reader.tensor(buf320, (128, 640, 1, 1), is_leaf=True)  # arg320_1
    buf321 = reader.storage(None, 512)
    reader.tensor(buf321, (128,), is_leaf=True)  # arg321_1
    buf322 = reader.storage(None, 512)
    reader.tensor(buf322, (128,), is_leaf=True)  # arg322_1
    buf323 = reader.storage(None, 512)
    reader.tensor(buf323, (128,), is_leaf=True)  # arg323_1
    buf324 = reader.storage(None, 512)
    reader.tensor(buf324, (128,), is_leaf=True)  # arg324_1
    buf325 = reader.storage(None, 147456)
    reader.tensor(buf325, (32, 128, 3, 3), is_leaf=True)  # arg325_1
    buf326 = reader.storage(None, 2688)
    reader.tensor(buf326, (672,), is_leaf=True)  # arg326_1
    buf327 = reader.storage(None, 2688)
    reader.tensor(buf327, (672,), is_leaf=True)  # arg327_1
    buf328 = reader.storage(None, 2688)
    reader.tensor(buf328, (672,), is_leaf=True)  # arg328_1
    buf329 = reader.storage(None, 2688)
    reader.tensor(buf329, (672,), is_leaf=True)  # arg329_1
    buf330 = reader.storage(None, 344064)
    reader.tensor(buf330, (128, 672, 1, 1), is_leaf=True)  # arg330_1
    buf331 = reader.storage(None, 512)
    reader.tensor(buf331, (128,), is_leaf=True)  # arg331_1
    buf332 = reader.storage(None, 512)
    reader.tensor(buf332, (128,), is_leaf=True)  # arg332_1
    buf333 = reader.storage(None, 512)
    reader.tensor(buf333, (128,), is_leaf=True)  # arg333_1
    buf334 = reader.storage(None, 512)
    reader.tensor(buf334, (128,), is_leaf=True)  # arg334_1
    buf335 = reader.storage(None, 147456)
    reader.tensor(buf335, (32, 128, 3, 3), is_leaf=True)  # arg335_1
    buf336 = reader.storage(None, 2816)
    reader.tensor(buf336, (704,), is_leaf=True)  # arg336_1
    buf337 = reader.storage(None, 2816)
    reader.tensor(buf337, (704,), is_leaf=True)  # arg337_1
    buf338 = reader.storage(None, 2816)
    reader.tensor(buf338, (704,), is_leaf=True)  # arg338_1
    buf339 = reader.storage(None, 2816)
    reader.tensor(buf339, (704,), is_leaf=True)  # arg339_1
    buf340 = reader.storage(None, 360448)
    reader.tensor(buf340, (128, 704, 1, 1), is_leaf=True)  # arg340_1
    buf341 = reader.storage(None, 512)
    reader.tensor(buf341, (128,), is_leaf=True)  # arg341_1
    buf342 = reader.storage(None, 512)
    reader.tensor(buf342, (128,), is_leaf=True)  # arg342_1
    buf343 = reader.storage(None, 512)
    reader.tensor(buf343, (128,), is_leaf=True)  # arg343_1
    buf344 = reader.storage(None, 512)
    reader.tensor(buf344, (128,), is_leaf=True)  # arg344_1
    buf345 = reader.storage(None, 147456)
    reader.tensor(buf345, (32, 128, 3, 3), is_leaf=True)  # arg345_1
    buf346 = reader.storage(None, 2944)
    reader.tensor(buf346, (736,), is_leaf=True)  # arg346_1
    buf347 = reader.storage(None, 2944)
    reader.tensor(buf347, (736,), is_leaf=True)  # arg347_1
    buf348 = reader.storage(None, 2944)
    reader.tensor(buf348, (736,), is_leaf=True)  # arg348_1
    buf349 = reader.storage(None, 2944)
    reader.tensor(buf349, (736,), is_leaf=True)  # arg349_1
    buf350 = reader.storage(None, 376832)
    reader.tensor(buf350, (128, 736, 1, 1), is_leaf=True)  # arg350_1
    buf351 = reader.storage(None, 512)
    reader.tensor(buf351, (128,), is_leaf=True)  # arg351_1
    buf352 = reader.storage(None, 512)
    reader.tensor(buf352, (128,), is_leaf=True)  # arg352_1
    buf353 = reader.storage(None, 512)
    reader.tensor(buf353, (128,), is_leaf=True)  # arg353_1
    buf354 = reader.storage(None, 512)
    reader.tensor(buf354, (128,), is_leaf=True)  # arg354_1
    buf355 = reader.storage(None, 147456)
    reader.tensor(buf355, (32, 128, 3, 3), is_leaf=True)  # arg355_1
    buf356 = reader.storage(None, 3072)
    reader.tensor(buf356, (768,), is_leaf=True)  # arg356_1
    buf357 = reader.storage(None, 3072)
    reader.tensor(buf357, (768,), is_leaf=True)  # arg357_1
    buf358 = reader.storage(None, 3072)
    reader.tensor(buf358, (768,), is_leaf=True)  # arg358_1
    buf359 = reader.storage(None, 3072)
    reader.tensor(buf359, (768,), is_leaf=True)  # arg359_1
    buf360 = reader.storage(None, 393216)
    reader.tensor(buf360, (128, 768, 1, 1), is_leaf=True)  # arg360_1
    buf361 = reader.storage(None, 512)
    reader.tensor(buf361, (128,), is_leaf=True)  # arg361_1
    buf362 = reader.storage(None, 512)
    reader.tensor(buf362, (128,), is_leaf=True)  # arg362_1
    buf363 = reader.storage(None, 512)
    reader.tensor(buf363, (128,), is_leaf=True)  # arg363_1
    buf364 = reader.storage(None, 512)
    reader.tensor(buf364, (128,), is_leaf=True)  # arg364_1
    buf365 = reader.storage(None, 147456)
    reader.tensor(buf365, (32, 128, 3, 3), is_leaf=True)  # arg365_1
    buf366 = reader.storage(None, 3200)
    reader.tensor(buf366, (800,), is_leaf=True)  # arg366_1
    buf367 = reader.storage(None, 3200)
    reader.tensor(buf367, (800,), is_leaf=True)  # arg367_1
    buf368 = reader.storage(None, 3200)
    reader.tensor(buf368, (800,), is_leaf=True)  # arg368_1
    buf369 = reader.storage(None, 3200)
    reader.tensor(buf369, (800,), is_leaf=True)  # arg369_1
    buf370 = reader.storage(None, 409600)
    reader.tensor(buf370, (128, 800, 1, 1), is_leaf=True)  # arg370_1
    buf371 = reader.storage(None, 512)
    reader.tensor(buf371, (128,), is_leaf=True)  # arg371_1
    buf372 = reader.storage(None, 512)
    reader.tensor(buf372, (128,), is_leaf=True)  # arg372_1
    buf373 = reader.storage(None, 512)
    reader.tensor(buf373, (128,), is_leaf=True)  # arg373_1
    buf374 = reader.storage(None, 512)
    reader.tensor(buf374, (128,), is_leaf=True)  # arg374_1
    buf375 = reader.storage(None, 147456)
    reader.tensor(buf375, (32, 128, 3, 3), is_leaf=True)  # arg375_1
    buf376 = reader.storage(None, 3328)
    reader.tensor(buf376, (832,), is_leaf=True)  # arg376_1
    buf377 = reader.storage(None, 3328)
    reader.tensor(buf377, (832,), is_leaf=True)  # arg377_1
    buf378 = reader.storage(None, 3328)
    reader.tensor(buf378, (832,), is_leaf=True)  # arg378_1
    buf379 = reader.storage(None, 3328)
    reader.tensor(buf379, (832,), is_leaf=True)  # arg379_1
    buf380 = reader.storage(None, 425984)
    reader.tensor(buf380, (128, 832, 1, 1), is_leaf=True)  # arg380_1
    buf381 = reader.storage(None, 512)
    reader.tensor(buf381, (128,), is_leaf=True)  # arg381_1
    buf382 = reader.storage(None, 512)
    reader.tensor(buf382, (128,), is_leaf=True)  # arg382_1
    buf383 = reader.storage(None, 512)
    reader.tensor(buf383, (128,), is_leaf=True)  # arg383_1
    buf384 = reader.storage(None, 512)
    reader.tensor(buf384, (128,), is_leaf=True)  # arg384_1
    buf385 = reader.storage(None, 147456)
    reader.tensor(buf385, (32, 128, 3, 3), is_leaf=True)  # arg385_1
    buf386 = reader.storage(None, 3456)
    reader.tensor(buf386, (864,), is_leaf=True)  # arg386_1
    buf387 = reader.storage(None, 3456)
    reader.tensor(buf387, (864,), is_leaf=True)  # arg387_1
    buf388 = reader.storage(None, 3456)
    reader.tensor(buf388, (864,), is_leaf=True)  # arg388_1
    buf389 = reader.storage(None, 3456)
    reader.tensor(buf389, (864,), is_leaf=True)  # arg389_1
    buf390 = reader.storage(None, 442368)
    reader.tensor(buf390, (128, 864, 1, 1), is_leaf=True)  # arg390_1
    buf391 = reader.storage(None, 512)
    reader.tensor(buf391, (128,), is_leaf=True)  # arg391_1
    buf392 = reader.storage(None, 512)
    reader.tensor(buf392, (128,), is_leaf=True)  # arg392_1
    buf393 = reader.storage(None, 512)
    reader.tensor(buf393, (128,), is_leaf=True)  # arg393_1
    buf394 = reader.storage(None, 512)
    reader.tensor(buf394, (128,), is_leaf=True)  # arg394_1
    buf395 = reader.storage(None, 147456)
    reader.tensor(buf395, (32, 128, 3, 3), is_leaf=True)  # arg395_1
    buf396 = reader.storage(None, 3584)
    reader.tensor(buf396, (896,), is_leaf=True)  # arg396_1
    buf397 = reader.storage(None, 3584)
    reader.tensor(buf397, (896,), is_leaf=True)  # arg397_1
    buf398 = reader.storage(None, 3584)
    reader.tensor(buf398, (896,), is_leaf=True)  # arg398_1
    buf399 = reader.storage(None, 3584)
    reader.tensor(buf399, (896,), is_leaf=True)  # arg399_1
    buf400 = reader.storage(None, 458752)
    reader.tensor(buf400, (128, 896, 1, 1), is_leaf=True)  # arg400_1
    buf401 = reader.storage(None, 512)
    reader.tensor(buf401, (128,), is_leaf=True)  # arg401_1
    buf402 = reader.storage(None, 512)
    reader.tensor(buf402, (128,), is_leaf=True)  # arg402_1
    buf403 = reader.storage(None, 512)
    reader.tensor(buf403, (128,), is_leaf=True)  # arg403_1
    buf404 = reader.storage(None, 512)
    reader.tensor(buf404, (128,), is_leaf=True)  # arg404_1
    buf405 = reader.storage(None, 147456)
    reader.tensor(buf405, (32, 128, 3, 3), is_leaf=True)  # arg405_1
    buf406 = reader.storage(None, 3712)
    reader.tensor(buf406, (928,), is_leaf=True)  # arg406_1
    buf407 = reader.storage(None, 3712)
    reader.tensor(buf407, (928,), is_leaf=True)  # arg407_1
    buf408 = reader.storage(None, 3712)
    reader.tensor(buf408, (928,), is_leaf=True)  # arg408_1
    buf409 = reader.storage(None, 3712)
    reader.tensor(buf409, (928,), is_leaf=True)  # arg409_1
    buf410 = reader.storage(None, 475136)
    reader.tensor(buf410, (128, 928, 1, 1), is_leaf=True)  # arg410_1
    buf411 = reader.storage(None, 512)
    reader.tensor(buf411, (128,), is_leaf=True)  # arg411_1
    buf412 = reader.storage(None, 512)
    reader.tensor(buf412, (128,), is_leaf=True)  # arg412_1
    buf413 = reader.storage(None, 512)
    reader.tensor(buf413, (128,), is_leaf=True)  # arg413_1
    buf414 = reader.storage(None, 512)
    reader.tensor(buf414, (128,), is_leaf=True)  # arg414_1
    buf415 = reader.storage(None, 147456)
    reader.tensor(buf415, (32, 128, 3, 3), is_leaf=True)  # arg415_1
    buf416 = reader.storage(None, 3840)
    reader.tensor(buf416, (960,), is_leaf=True)  # arg416_1
    buf417 = reader.storage(None, 3840)
    reader.tensor(buf417, (960,), is_leaf=True)  # arg417_1
    buf418 = reader.storage(None, 3840)
    reader.tensor(buf418, (960,), is_leaf=True)  # arg418_1
    buf419 = reader.storage(None, 3840)
    reader.tensor(buf419, (960,), is_leaf=True)  # arg419_1
    buf420 = reader.storage(None, 491520)
    reader.tensor(buf420, (128, 960, 1, 1), is_leaf=True)  # arg420_1
    buf421 = reader.storage(None, 512)
    reader.tensor(buf421, (128,), is_leaf=True)  # arg421_1
    buf422 = reader.storage(None, 512)
    reader.tensor(buf422, (128,), is_leaf=True)  # arg422_1
    buf423 = reader.storage(None, 512)
    reader.tensor(buf423, (128,), is_leaf=True)  # arg423_1
    buf424 = reader.storage(None, 512)
    reader.tensor(buf424, (128,), is_leaf=True)  # arg424_1
    buf425 = reader.storage(None, 147456)
    reader.tensor(buf425, (32, 128, 3, 3), is_leaf=True)  # arg425_1
    buf426 = reader.storage(None, 3968)
    reader.tensor(buf426, (992,), is_leaf=True)  # arg426_1
    buf427 = reader.storage(None, 3968)
    reader.tensor(buf427, (992,), is_leaf=True)  # arg427_1
    buf428 = reader.storage(None, 3968)
    reader.tensor(buf428, (992,), is_leaf=True)  # arg428_1
    buf429 = reader.storage(None, 3968)
    reader.tensor(buf429, (992,), is_leaf=True)  # arg429_1
    buf430 = reader.storage(None, 507904)
    reader.tensor(buf430, (128, 992, 1, 1), is_leaf=True)  # arg430_1
    buf431 = reader.storage(None, 512)
    reader.tensor(buf431, (128,), is_leaf=True)  # arg431_1
    buf432 = reader.storage(None, 512)
    reader.tensor(buf432, (128,), is_leaf=True)  # arg432_1
    buf433 = reader.storage(None, 512)
    reader.tensor(buf433, (128,), is_leaf=True)  # arg433_1
    buf434 = reader.storage(None, 512)
    reader.tensor(buf434, (128,), is_leaf=True)  # arg434_1
    buf435 = reader.storage(None, 147456)
    reader.tensor(buf435, (32, 128, 3, 3), is_leaf=True)  # arg435_1
    buf436 = reader.storage(None, 4096)
    reader.tensor(buf436, (1024,), is_leaf=True)  # arg436_1
    buf437 = reader.storage(None, 4096)
    reader.tensor(buf437, (1024,), is_leaf=True)  # arg437_1
    buf438 = reader.storage(None, 4096)
    reader.tensor(buf438, (1024,), is_leaf=True)  # arg438_1
    buf439 = reader.storage(None, 4096)
    reader.tensor(buf439, (1024,), is_leaf=True)  # arg439_1
    buf440 = reader.storage(None, 2097152)
    reader.tensor(buf440, (512, 1024, 1, 1), is_leaf=True)  # arg440_1
    buf441 = reader.storage(None, 2048)
    reader.tensor(buf441, (512,), is_leaf=True)  # arg441_1
    buf442 = reader.storage(None, 2048)
    reader.tensor(buf442, (512,), is_leaf=True)  # arg442_1
    buf443 = reader.storage(None, 2048)
    reader.tensor(buf443, (512,), is_leaf=True)  # arg443_1
    buf444 = reader.storage(None, 2048)
    reader.tensor(buf444, (512,), is_leaf=True)  # arg444_1
    buf445 = reader.storage(None, 262144)
    reader.tensor(buf445, (128, 512, 1, 1), is_leaf=True)  # arg445_1
    buf446 = reader.storage(None, 512)
    reader.tensor(buf446, (128,), is_leaf=True)  # arg446_1
    buf447 = reader.storage(None, 512)
    reader.tensor(buf447, (128,), is_leaf=True)  # arg447_1
    buf448 = reader.storage(None, 512)
    reader.tensor(buf448, (128,), is_leaf=True)  # arg448_1
    buf449 = reader.storage(None, 512)
    reader.tensor(buf449, (128,), is_leaf=True)  # arg449_1
    buf450 = reader.storage(None, 147456)
    reader.tensor(buf450, (32, 128, 3, 3), is_leaf=True)  # arg450_1
    buf451 = reader.storage(None, 2176)
    reader.tensor(buf451, (544,), is_leaf=True)  # arg451_1
    buf452 = reader.storage(None, 2176)
    reader.tensor(buf452, (544,), is_leaf=True)  # arg452_1
    buf453 = reader.storage(None, 2176)
    reader.tensor(buf453, (544,), is_leaf=True)  # arg453_1
    buf454 = reader.storage(None, 2176)
    reader.tensor(buf454, (544,), is_leaf=True)  # arg454_1
    buf455 = reader.storage(None, 278528)
    reader.tensor(buf455, (128, 544, 1, 1), is_leaf=True)  # arg455_1
    buf456 = reader.storage(None, 512)
    reader.tensor(buf456, (128,), is_leaf=True)  # arg456_1
    buf457 = reader.storage(None, 512)
    reader.tensor(buf457, (128,), is_leaf=True)  # arg457_1
    buf458 = reader.storage(None, 512)
    reader.tensor(buf458, (128,), is_leaf=True)  # arg458_1
    buf459 = reader.storage(None, 512)
    reader.tensor(buf459, (128,), is_leaf=True)  # arg459_1
    buf460 = reader.storage(None, 147456)
    reader.tensor(buf460, (32, 128, 3, 3), is_leaf=True)  # arg460_1
    buf461 = reader.storage(None, 2304)
    reader.tensor(buf461, (576,), is_leaf=True)  # arg461_1
    buf462 = reader.storage(None, 2304)
    reader.tensor(buf462, (576,), is_leaf=True)  # arg462_1
    buf463 = reader.storage(None, 2304)
    reader.tensor(buf463, (576,), is_leaf=True)  # arg463_1
    buf464 = reader.storage(None, 2304)
    reader.tensor(buf464, (576,), is_leaf=True)  # arg464_1
    buf465 = reader.storage(None, 294912)
    reader.tensor(buf465, (128, 576, 1, 1), is_leaf=True)  # arg465_1
    buf466 = reader.storage(None, 512)
    reader.tensor(buf466, (128,), is_leaf=True)  # arg466_1
    buf467 = reader.storage(None, 512)
    reader.tensor(buf467, (128,), is_leaf=True)  # arg467_1
    buf468 = reader.storage(None, 512)
    reader.tensor(buf468, (128,), is_leaf=True)  # arg468_1
    buf469 = reader.storage(None, 512)
    reader.tensor(buf469, (128,), is_leaf=True)  # arg469_1
    buf470 = reader.storage(None, 147456)
    reader.tensor(buf470, (32, 128, 3, 3), is_leaf=True)  # arg470_1
    buf471 = reader.storage(None, 2432)
    reader.tensor(buf471, (608,), is_leaf=True)  # arg471_1
    buf472 = reader.storage(None, 2432)
    reader.tensor(buf472, (608,), is_leaf=True)  # arg472_1
    buf473 = reader.storage(None, 2432)
    reader.tensor(buf473, (608,), is_leaf=True)  # arg473_1
    buf474 = reader.storage(None, 2432)
    reader.tensor(buf474, (608,), is_leaf=True)  # arg474_1
    buf475 = reader.storage(None, 311296)
    reader.tensor(buf475, (128, 608, 1, 1), is_leaf=True)  # arg475_1
    buf476 = reader.storage(None, 512)
    reader.tensor(buf476, (128,), is_leaf=True)  # arg476_1
    buf477 = reader.storage(None, 512)
    reader.tensor(buf477, (128,), is_leaf=True)  # arg477_1
    buf478 = reader.storage(None, 512)
    reader.tensor(buf478, (128,), is_leaf=True)  # arg478_1
    buf479 = reader.storage(None, 512)
    reader.tensor(buf479, (128,), is_leaf=True)  # arg479_1
    buf480 = reader.storage(None, 147456)
    reader.tensor(buf480, (32, 128, 3, 3), is_leaf=True)  # arg480_1
    buf481 = reader.storage(None, 2560)
    reader.tensor(buf481, (640,), is_leaf=True)  # arg481_1
    buf482 = reader.storage(None, 2560)
    reader.tensor(buf482, (640,), is_leaf=True)  # arg482_1
    buf483 = reader.storage(None, 2560)
    reader.tensor(buf483, (640,), is_leaf=True)  # arg483_1
    buf484 = reader.storage(None, 2560)
    reader.tensor(buf484, (640,), is_leaf=True)  # arg484_1
    buf485 = reader.storage(None, 327680)
    reader.tensor(buf485, (128, 640, 1, 1), is_leaf=True)  # arg485_1
    buf486 = reader.storage(None, 512)
    reader.tensor(buf486, (128,), is_leaf=True)  # arg486_1
    buf487 = reader.storage(None, 512)
    reader.tensor(buf487, (128,), is_leaf=True)  # arg487_1
    buf488 = reader.storage(None, 512)
    reader.tensor(buf488, (128,), is_leaf=True)  # arg488_1
    buf489 = reader.storage(None, 512)
    reader.tensor(buf489, (128,), is_leaf=True)  # arg489_1
    buf490 = reader.storage(None, 147456)
    reader.tensor(buf490, (32, 128, 3, 3), is_leaf=True)  # arg490_1
    buf491 = reader.storage(None, 2688)
    reader.tensor(buf491, (672,), is_leaf=True)  # arg491_1
    buf492 = reader.storage(None, 2688)
    reader.tensor(buf492, (672,), is_leaf=True)  # arg492_1
    buf493 = reader.storage(None, 2688)
    reader.tensor(buf493, (672,), is_leaf=True)  # arg493_1
    buf494 = reader.storage(None, 2688)
    reader.tensor(buf494, (672,), is_leaf=True)  # arg494_1
    buf495 = reader.storage(None, 344064)
    reader.tensor(buf495, (128, 672, 1, 1), is_leaf=True)  # arg495_1
    buf496 = reader.storage(None, 512)
    reader.tensor(buf496, (128,), is_leaf=True)  # arg496_1
    buf497 = reader.storage(None, 512)
    reader.tensor(buf497, (128,), is_leaf=True)  # arg497_1
    buf498 = reader.storage(None, 512)
    reader.tensor(buf498, (128,), is_leaf=True)  # arg498_1
    buf499 = reader.storage(None, 512)
    reader.tensor(buf499, (128,), is_leaf=True)  # arg499_1
    buf500 = reader.storage(None, 147456)
    reader.tensor(buf500, (32, 128, 3, 3), is_leaf=True)  # arg500_1
    buf501 = reader.storage(None, 2816)
    reader.tensor(buf501, (704,), is_leaf=True)  # arg501_1
    buf502 = reader.storage(None, 2816)
    reader.tensor(buf502, (704,), is_leaf=True)  # arg502_1
    buf503 = reader.storage(None, 2816)
    reader.tensor(buf503, (704,), is_leaf=True)  # arg503_1
    buf504 = reader.storage(None, 2816)
    reader.tensor(buf504, (704,), is_leaf=True)  # arg504_1
    buf505 = reader.storage(None, 360448)
    reader.tensor(buf505, (128, 704, 1, 1), is_leaf=True)  # arg505_1
    buf506 = reader.storage(None, 512)
    reader.tensor(buf506, (128,), is_leaf=True)  # arg506_1
    buf507 = reader.storage(None, 512)
    reader.tensor(buf507, (128,), is_leaf=True)  # arg507_1
    buf508 = reader.storage(None, 512)
    reader.tensor(buf508, (128,), is_leaf=True)  # arg508_1
    buf509 = reader.storage(None, 512)
    reader.tensor(buf509, (128,), is_leaf=True)  # arg509_1
    buf510 = reader.storage(None, 147456)
    reader.tensor(buf510, (32, 128, 3, 3), is_leaf=True)  # arg510_1
    buf511 = reader.storage(None, 2944)
    reader.tensor(buf511, (736,), is_leaf=True)  # arg511_1
    buf512 = reader.storage(None, 2944)
    reader.tensor(buf512, (736,), is_leaf=True)  # arg512_1
    buf513 = reader.storage(None, 2944)
    reader.tensor(buf513, (736,), is_leaf=True)  # arg513_1
    buf514 = reader.storage(None, 2944)
    reader.tensor(buf514, (736,), is_leaf=True)  # arg514_1
    buf515 = reader.storage(None, 376832)
    reader.tensor(buf515, (128, 736, 1, 1), is_leaf=True)  # arg515_1
    buf516 = reader.storage(None, 512)
    reader.tensor(buf516, (128,), is_leaf=True)  # arg516_1
    buf517 = reader.storage(None, 512)
    reader.tensor(buf517, (128,), is_leaf=True)  # arg517_1
    buf518 = reader.storage(None, 512)
    reader.tensor(buf518, (128,), is_leaf=True)  # arg518_1
    buf519 = reader.storage(None, 512)
    reader.tensor(buf519, (128,), is_leaf=True)  # arg519_1
    buf520 = reader.storage(None, 147456)
    reader.tensor(buf520, (32, 128, 3, 3), is_leaf=True)  # arg520_1
    buf521 = reader.storage(None, 3072)
    reader.tensor(buf521, (768,), is_leaf=True)  # arg521_1
    buf522 = reader.storage(None, 3072)
    reader.tensor(buf522, (768,), is_leaf=True)  # arg522_1
    buf523 = reader.storage(None, 3072)
    reader.tensor(buf523, (768,), is_leaf=True)  # arg523_1
    buf524 = reader.storage(None, 3072)
    reader.tensor(buf524, (768,), is_leaf=True)  # arg524_1
    buf525 = reader.storage(None, 393216)
    reader.tensor(buf525, (128, 768, 1, 1), is_leaf=True)  # arg525_1
    buf526 = reader.storage(None, 512)
    reader.tensor(buf526, (128,), is_leaf=True)  # arg526_1
    buf527 = reader.storage(None, 512)
    reader.tensor(buf527, (128,), is_leaf=True)  # arg527_1
    buf528 = reader.storage(None, 512)
    reader.tensor(buf528, (128,), is_leaf=True)  # arg528_1
    buf529 = reader.storage(None, 512)
    reader.tensor(buf529, (128,), is_leaf=True)  # arg529_1
    buf530 = reader.storage(None, 147456)
    reader.tensor(buf530, (32, 128, 3, 3), is_leaf=True)  # arg530_1
    buf531 = reader.storage(None, 3200)
    reader.tensor(buf531, (800,), is_leaf=True)  # arg531_1
    buf532 = reader.storage(None, 3200)
    reader.tensor(buf532, (800,), is_leaf=True)  # arg532_1
    buf533 = reader.storage(None, 3200)
    reader.tensor(buf533, (800,), is_leaf=True)  # arg533_1
    buf534 = reader.storage(None, 3200)
    reader.tensor(buf534, (800,), is_leaf=True)  # arg534_1
    buf535 = reader.storage(None, 409600)
    reader.tensor(buf535, (128, 800, 1, 1), is_leaf=True)  # arg535_1
    buf536 = reader.storage(None, 512)
    reader.tensor(buf536, (128,), is_leaf=True)  # arg536_1
    buf537 = reader.storage(None, 512)
    reader.tensor(buf537, (128,), is_leaf=True)  # arg537_1
    buf538 = reader.storage(None, 512)
    reader.tensor(buf538, (128,), is_leaf=True)  # arg538_1
    buf539 = reader.storage(None, 512)
    reader.tensor(buf539, (128,), is_leaf=True)  # arg539_1
    buf540 = reader.storage(None, 147456)
    reader.tensor(buf540, (32, 128, 3, 3), is_leaf=True)  # arg540_1
    buf541 = reader.storage(None, 3328)
    reader.tensor(buf541, (832,), is_leaf=True)  # arg541_1
    buf542 = reader.storage(None, 3328)
    reader.tensor(buf542, (832,), is_leaf=True)  # arg542_1
    buf543 = reader.storage(None, 3328)
    reader.tensor(buf543, (832,), is_leaf=True)  # arg543_1
    buf544 = reader.storage(None, 3328)
    reader.tensor(buf544, (832,), is_leaf=True)  # arg544_1
    buf545 = reader.storage(None, 425984)
    reader.tensor(buf545, (128, 832, 1, 1), is_leaf=True)  # arg545_1
    buf546 = reader.storage(None, 512)
    reader.tensor(buf546, (128,), is_leaf=True)  # arg546_1
    buf547 = reader.storage(None, 512)
    reader.tensor(buf547, (128,), is_leaf=True)  # arg547_1
    buf548 = reader.storage(None, 512)
    reader.tensor(buf548, (128,), is_leaf=True)  # arg548_1
    buf549 = reader.storage(None, 512)
    reader.tensor(buf549, (128,), is_leaf=True)  # arg549_1
    buf550 = reader.storage(None, 147456)
    reader.tensor(buf550, (32, 128, 3, 3), is_leaf=True)  # arg550_1
    buf551 = reader.storage(None, 3456)
    reader.tensor(buf551, (864,), is_leaf=True)  # arg551_1
    buf552 = reader.storage(None, 3456)
    reader.tensor(buf552, (864,), is_leaf=True)  # arg552_1
    buf553 = reader.storage(None, 3456)
    reader.tensor(buf553, (864,), is_leaf=True)  # arg553_1
    buf554 = reader.storage(None, 3456)
    reader.tensor(buf554, (864,), is_leaf=True)  # arg554_1
    buf555 = reader.storage(None, 442368)
    reader.tensor(buf555, (128, 864, 1, 1), is_leaf=True)  # arg555_1
    buf556 = reader.storage(None, 512)
    reader.tensor(buf556, (128,), is_leaf=True)  # arg556_1
    buf557 = reader.storage(None, 512)
    reader.tensor(buf557, (128,), is_leaf=True)  # arg557_1
    buf558 = reader.storage(None, 512)
    reader.tensor(buf558, (128,), is_leaf=True)  # arg558_1
    buf559 = reader.storage(None, 512)
    reader.tensor(buf559, (128,), is_leaf=True)  # arg559_1
    buf560 = reader.storage(None, 147456)
    reader.tensor(buf560, (32, 128, 3, 3), is_leaf=True)  # arg560_1
    buf561 = reader.storage(None, 3584)
    reader.tensor(buf561, (896,), is_leaf=True)  # arg561_1
    buf562 = reader.storage(None, 3584)
    reader.tensor(buf562, (896,), is_leaf=True)  # arg562_1
    buf563 = reader.storage(None, 3584)
    reader.tensor(buf563, (896,), is_leaf=True)  # arg563_1
    buf564 = reader.storage(None, 3584)
    reader.tensor(buf564, (896,), is_leaf=True)  # arg564_1
    buf565 = reader.storage(None, 458752)
    reader.tensor(buf565, (128, 896, 1, 1), is_leaf=True)  # arg565_1
    buf566 = reader.storage(None, 512)
    reader.tensor(buf566, (128,), is_leaf=True)  # arg566_1
    buf567 = reader.storage(None, 512)
    reader.tensor(buf567, (128,), is_leaf=True)  # arg567_1
    buf568 = reader.storage(None, 512)
    reader.tensor(buf568, (128,), is_leaf=True)  # arg568_1
    buf569 = reader.storage(None, 512)
    reader.tensor(buf569, (128,), is_leaf=True)  # arg569_1
    buf570 = reader.storage(None, 147456)
    reader.tensor(buf570, (32, 128, 3, 3), is_leaf=True)  # arg570_1
    buf571 = reader.storage(None, 3712)
    reader.tensor(buf571, (928,), is_leaf=True)  # arg571_1
    buf572 = reader.storage(None, 3712)
    reader.tensor(buf572, (928,), is_leaf=True)  # arg572_1
    buf573 = reader.storage(None, 3712)
    reader.tensor(buf573, (928,), is_leaf=True)  # arg573_1
    buf574 = reader.storage(None, 3712)
    reader.tensor(buf574, (928,), is_leaf=True)  # arg574_1
    buf575 = reader.storage(None, 475136)
    reader.tensor(buf575, (128, 928, 1, 1), is_leaf=True)  # arg575_1
    buf576 = reader.storage(None, 512)
    reader.tensor(buf576, (128,), is_leaf=True)  # arg576_1
    buf577 = reader.storage(None, 512)
    reader.tensor(buf577, (128,), is_leaf=True)  # arg577_1
    buf578 = reader.storage(None, 512)
    reader.tensor(buf578, (128,), is_leaf=True)  # arg578_1
    buf579 = reader.storage(None, 512)
    reader.tensor(buf579, (128,), is_leaf=True)  # arg579_1
    buf580 = reader.storage(None, 147456)
    reader.tensor(buf580, (32, 128, 3, 3), is_leaf=True)  # arg580_1
    buf581 = reader.storage(None, 3840)
    reader.tensor(buf581, (960,), is_leaf=True)  # arg581_1
    buf582 = reader.storage(None, 3840)
    reader.tensor(buf582, (960,), is_leaf=True)  # arg582_1
    buf583 = reader.storage(None, 3840)
    reader.tensor(buf583, (960,), is_leaf=True)  # arg583_1
    buf584 = reader.storage(None, 3840)
    reader.tensor(buf584, (960,), is_leaf=True)  # arg584_1
    buf585 = reader.storage(None, 491520)
    reader.tensor(buf585, (128, 960, 1, 1), is_leaf=True)  # arg585_1
    buf586 = reader.storage(None, 512)
    reader.tensor(buf586, (128,), is_leaf=True)  # arg586_1
    buf587 = reader.storage(None, 512)
    reader.tensor(buf587, (128,), is_leaf=True)  # arg587_1
    buf588 = reader.storage(None, 512)
    reader.tensor(buf588, (128,), is_leaf=True)  # arg588_1
    buf589 = reader.storage(None, 512)
    reader.tensor(buf589, (128,), is_leaf=True)  # arg589_1
    buf590 = reader.storage(None, 147456)
    reader.tensor(buf590, (32, 128, 3, 3), is_leaf=True)  # arg590_1
    buf591 = reader.storage(None, 3968)
    reader.tensor(buf591, (992,), is_leaf=True)  # arg591_1
    buf592 = reader.storage(None, 3968)
    reader.tensor(buf592, (992,), is_leaf=True)  # arg592_1
    buf593 = reader.storage(None, 3968)
    reader.tensor(buf593, (992,), is_leaf=True)  # arg593_1
    buf594 = reader.storage(None, 3968)
    reader.tensor(buf594, (992,), is_leaf=True)  # arg594_1
    buf595 = reader.storage(None, 507904)
    reader.tensor(buf595, (128, 992, 1, 1), is_leaf=True)  # arg595_1
    buf596 = reader.storage(None, 512)
    reader.tensor(buf596, (128,), is_leaf=True)  # arg596_1
    buf597 = reader.storage(None, 512)
    reader.tensor(buf597, (128,), is_leaf=True)  # arg597_1
    buf598 = reader.storage(None, 512)
    reader.tensor(buf598, (128,), is_leaf=True)  # arg598_1
    buf599 = reader.storage(None, 512)
    reader.tensor(buf599, (128,), is_leaf=True)  # arg599_1
    buf600 = reader.storage(None, 147456)
    reader.tensor(buf600, (32, 128, 3, 3), is_leaf=True)  # arg600_1
    buf601 = reader.storage(None, 4096)
    reader.tensor(buf601, (1024,), is_leaf=True)  # arg601_1
    buf602 = reader.storage(None, 4096)
    reader.tensor(buf602, (1024,), is_leaf=True)  # arg602_1
    buf603 = reader.storage(None, 4096)
    reader.tensor(buf603, (1024,), is_leaf=True)  # arg603_1
    buf604 = reader.storage(None, 4096)
    reader.tensor(buf604, (1024,), is_leaf=True)  # arg604_1
    buf605 = reader.storage(None, 409600)
    reader.tensor(buf605, (100, 1024), is_leaf=True)  # arg605_1
    buf606 = reader.storage(None, 400)
    reader.tensor(buf606, (100,), is_leaf=True)  # arg606_1
load_args._version = 0
mod = Repro()
if __name__ == '__main__':
    from torch._dynamo.repro.after_aot import run_repro
    with torch.no_grad():
        run_repro(mod, load_args, accuracy=False, command='run', save_dir=None, tracing_mode='real', check_str=None)
        # To run it separately, do 
        # mod, args = run_repro(mod, load_args, accuracy=False, command='get_args', save_dir=None, tracing_mode='real', check_str=None)
        # mod(*args)
