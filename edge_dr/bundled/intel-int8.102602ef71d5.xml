<?xml version="1.0"?>
<net name="onnx_Frontend_IR" version="11">
	<layers>
		<layer id="0" name="image" type="Parameter" version="opset1">
			<data shape="1,512,512,3" element_type="u8" />
			<output>
				<port id="0" precision="U8" names="image">
					<dim>1</dim>
					<dim>512</dim>
					<dim>512</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1" name="tokens" type="Parameter" version="opset1">
			<data shape="1,64,8" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="tokens">
					<dim>1</dim>
					<dim>64</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="2" name="patches" type="Parameter" version="opset1">
			<data shape="1,64,16,16,3" element_type="u8" />
			<output>
				<port id="0" precision="U8" names="patches">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="3" name="blocks.1.attn.qkv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="576" offset="0" size="2304" />
			<output>
				<port id="0" precision="FP32" names="blocks.1.attn.qkv.bias">
					<dim>576</dim>
				</port>
			</output>
		</layer>
		<layer id="4" name="/blocks.1/attn/qkv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2304" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks.1/attn/qkv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="5" name="/blocks.1/attn/qkv/Constant_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2308" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks.1/attn/qkv/Constant_output_0" />
			</output>
		</layer>
		<layer id="6" name="/project/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2312" size="4" />
			<output>
				<port id="0" precision="FP32" names="/project/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="7" name="/stem/blocks.3/blocks.3.4/dw_mid/conv/Constant_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2316" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.3/blocks.3.4/dw_mid/conv/Constant_output_0" />
			</output>
		</layer>
		<layer id="8" name="/stem/blocks.4/blocks.4.0/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2320" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.4/blocks.4.0/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="9" name="/stem/blocks.4/blocks.4.0/conv/Constant_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2324" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.4/blocks.4.0/conv/Constant_output_0" />
			</output>
		</layer>
		<layer id="10" name="/stem/blocks.3/blocks.3.5/pw_proj/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2328" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.3/blocks.3.5/pw_proj/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="11" name="/stem/blocks.3/blocks.3.5/dw_mid/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2332" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.3/blocks.3.5/dw_mid/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="12" name="/stem/blocks.3/blocks.3.5/pw_exp/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2336" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.3/blocks.3.5/pw_exp/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="13" name="/stem/blocks.3/blocks.3.5/pw_exp/conv/Constant_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2340" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.3/blocks.3.5/pw_exp/conv/Constant_output_0" />
			</output>
		</layer>
		<layer id="14" name="/stem/blocks.3/blocks.3.4/pw_proj/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2344" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.3/blocks.3.4/pw_proj/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="15" name="/stem/blocks.3/blocks.3.4/dw_mid/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2348" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.3/blocks.3.4/dw_mid/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="16" name="/stem/blocks.3/blocks.3.4/pw_exp/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2352" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.3/blocks.3.4/pw_exp/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="17" name="/stem/blocks.3/blocks.3.4/pw_exp/conv/Constant_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2356" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.3/blocks.3.4/pw_exp/conv/Constant_output_0" />
			</output>
		</layer>
		<layer id="18" name="/stem/blocks.3/blocks.3.3/pw_proj/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2360" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.3/blocks.3.3/pw_proj/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="19" name="/stem/blocks.3/blocks.3.3/dw_mid/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2364" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.3/blocks.3.3/dw_mid/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="20" name="/stem/blocks.3/blocks.3.3/pw_exp/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2368" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.3/blocks.3.3/pw_exp/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="21" name="/stem/blocks.3/blocks.3.3/pw_exp/conv/Constant_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2372" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.3/blocks.3.3/pw_exp/conv/Constant_output_0" />
			</output>
		</layer>
		<layer id="22" name="/stem/blocks.3/blocks.3.2/pw_proj/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2376" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.3/blocks.3.2/pw_proj/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="23" name="/stem/blocks.3/blocks.3.2/dw_mid/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2380" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.3/blocks.3.2/dw_mid/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="24" name="/stem/blocks.3/blocks.3.2/pw_exp/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2384" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.3/blocks.3.2/pw_exp/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="25" name="/stem/blocks.3/blocks.3.2/pw_exp/conv/Constant_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2388" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.3/blocks.3.2/pw_exp/conv/Constant_output_0" />
			</output>
		</layer>
		<layer id="26" name="/stem/blocks.3/blocks.3.1/pw_proj/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2392" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.3/blocks.3.1/pw_proj/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="27" name="/stem/blocks.3/blocks.3.1/dw_mid/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2396" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.3/blocks.3.1/dw_mid/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="28" name="/stem/blocks.3/blocks.3.1/pw_exp/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2400" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.3/blocks.3.1/pw_exp/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="29" name="/stem/blocks.3/blocks.3.1/pw_exp/conv/Constant_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2404" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.3/blocks.3.1/pw_exp/conv/Constant_output_0" />
			</output>
		</layer>
		<layer id="30" name="/stem/blocks.3/blocks.3.1/dw_start/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2408" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.3/blocks.3.1/dw_start/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="31" name="/stem/blocks.3/blocks.3.1/dw_start/conv/Constant_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2412" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.3/blocks.3.1/dw_start/conv/Constant_output_0" />
			</output>
		</layer>
		<layer id="32" name="/stem/blocks.3/blocks.3.0/pw_proj/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2416" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.3/blocks.3.0/pw_proj/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="33" name="/stem/blocks.3/blocks.3.0/dw_mid/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2420" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.3/blocks.3.0/dw_mid/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="34" name="/stem/blocks.3/blocks.3.0/pw_exp/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2424" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.3/blocks.3.0/pw_exp/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="35" name="/stem/blocks.3/blocks.3.0/pw_exp/conv/Constant_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2428" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.3/blocks.3.0/pw_exp/conv/Constant_output_0" />
			</output>
		</layer>
		<layer id="36" name="/stem/blocks.3/blocks.3.0/dw_start/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2432" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.3/blocks.3.0/dw_start/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="37" name="/stem/blocks.3/blocks.3.0/dw_start/conv/Constant_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2436" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.3/blocks.3.0/dw_start/conv/Constant_output_0" />
			</output>
		</layer>
		<layer id="38" name="/stem/blocks.2/blocks.2.5/pw_proj/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2440" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.2/blocks.2.5/pw_proj/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="39" name="/stem/blocks.2/blocks.2.5/pw_exp/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2444" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.2/blocks.2.5/pw_exp/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="40" name="/stem/blocks.2/blocks.2.5/pw_exp/conv/Constant_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2448" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.2/blocks.2.5/pw_exp/conv/Constant_output_0" />
			</output>
		</layer>
		<layer id="41" name="/stem/blocks.2/blocks.2.5/dw_start/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2452" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.2/blocks.2.5/dw_start/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="42" name="/stem/blocks.2/blocks.2.5/dw_start/conv/Constant_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2456" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.2/blocks.2.5/dw_start/conv/Constant_output_0" />
			</output>
		</layer>
		<layer id="43" name="/stem/blocks.2/blocks.2.4/pw_proj/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2460" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.2/blocks.2.4/pw_proj/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="44" name="/stem/blocks.2/blocks.2.4/dw_mid/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2464" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.2/blocks.2.4/dw_mid/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="45" name="/stem/blocks.2/blocks.2.4/pw_exp/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2468" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.2/blocks.2.4/pw_exp/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="46" name="/stem/blocks.2/blocks.2.4/pw_exp/conv/Constant_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2472" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.2/blocks.2.4/pw_exp/conv/Constant_output_0" />
			</output>
		</layer>
		<layer id="47" name="/stem/blocks.2/blocks.2.3/pw_proj/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2476" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.2/blocks.2.3/pw_proj/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="48" name="/stem/blocks.2/blocks.2.3/dw_mid/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2480" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.2/blocks.2.3/dw_mid/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="49" name="/stem/blocks.2/blocks.2.3/pw_exp/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2484" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.2/blocks.2.3/pw_exp/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="50" name="/stem/blocks.2/blocks.2.3/pw_exp/conv/Constant_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2488" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.2/blocks.2.3/pw_exp/conv/Constant_output_0" />
			</output>
		</layer>
		<layer id="51" name="/stem/blocks.2/blocks.2.2/pw_proj/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2492" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.2/blocks.2.2/pw_proj/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="52" name="/stem/blocks.2/blocks.2.2/dw_mid/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2496" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.2/blocks.2.2/dw_mid/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="53" name="/stem/blocks.2/blocks.2.2/pw_exp/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2500" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.2/blocks.2.2/pw_exp/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="54" name="/stem/blocks.2/blocks.2.2/pw_exp/conv/Constant_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2504" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.2/blocks.2.2/pw_exp/conv/Constant_output_0" />
			</output>
		</layer>
		<layer id="55" name="/stem/blocks.2/blocks.2.1/pw_proj/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2508" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.2/blocks.2.1/pw_proj/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="56" name="/stem/blocks.2/blocks.2.1/dw_mid/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2512" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.2/blocks.2.1/dw_mid/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="57" name="/stem/blocks.2/blocks.2.1/pw_exp/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2516" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.2/blocks.2.1/pw_exp/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="58" name="/stem/blocks.2/blocks.2.1/pw_exp/conv/Constant_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2520" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.2/blocks.2.1/pw_exp/conv/Constant_output_0" />
			</output>
		</layer>
		<layer id="59" name="/stem/blocks.2/blocks.2.0/pw_proj/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2524" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.2/blocks.2.0/pw_proj/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="60" name="/stem/blocks.2/blocks.2.0/dw_mid/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2528" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.2/blocks.2.0/dw_mid/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="61" name="/stem/blocks.2/blocks.2.0/pw_exp/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2532" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.2/blocks.2.0/pw_exp/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="62" name="/stem/blocks.2/blocks.2.0/pw_exp/conv/Constant_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2536" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.2/blocks.2.0/pw_exp/conv/Constant_output_0" />
			</output>
		</layer>
		<layer id="63" name="/stem/blocks.2/blocks.2.0/dw_start/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2540" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.2/blocks.2.0/dw_start/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="64" name="/stem/blocks.1/blocks.1.1/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2544" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.1/blocks.1.1/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="65" name="/stem/blocks.1/blocks.1.0/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2548" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.1/blocks.1.0/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="66" name="/stem/blocks.0/blocks.0.1/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2552" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.0/blocks.0.1/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="67" name="/stem/blocks.0/blocks.0.0/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2556" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.0/blocks.0.0/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="68" name="/Cast" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>512</dim>
					<dim>512</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/Cast_output_0">
					<dim>1</dim>
					<dim>512</dim>
					<dim>512</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="69" name="/lesions/Constant_8_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2560" size="4" />
			<output>
				<port id="0" precision="FP32" names="/lesions/Constant_8_output_0" />
			</output>
		</layer>
		<layer id="70" name="/Sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>512</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/Sub_output_0">
					<dim>1</dim>
					<dim>512</dim>
					<dim>512</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="71" name="/lesions/Constant_9_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2564" size="4" />
			<output>
				<port id="0" precision="FP32" names="/lesions/Constant_9_output_0" />
			</output>
		</layer>
		<layer id="72" name="/Div" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>512</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/Div_output_0">
					<dim>1</dim>
					<dim>512</dim>
					<dim>512</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="73" name="Constant_23761" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="2568" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="74" name="/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>512</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Transpose_output_0">
					<dim>1</dim>
					<dim>3</dim>
					<dim>512</dim>
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="75" name="/Transpose/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2600" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="76" name="/Transpose/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2604" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="77" name="/Transpose/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2600" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="78" name="/Transpose/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2604" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="79" name="/Transpose/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>512</dim>
					<dim>512</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>512</dim>
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="80" name="Constant_47943" type="Const" version="opset1">
			<data element_type="i8" shape="32, 3, 3, 3" offset="2608" size="864" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="81" name="Convert_47944" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="82" name="Constant_47945" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="3472" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="83" name="/stem/conv_stem/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="84" name="/stem/conv_stem/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>512</dim>
					<dim>512</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>256</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="85" name="Reshape_23776" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1" offset="3600" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="86" name="/stem/conv_stem/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>256</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/conv_stem/Conv_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>256</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="87" name="Maximum_23779" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>256</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>256</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="88" name="/stem/blocks.0/blocks.0.0/conv/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>256</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.0/blocks.0.0/conv/Clip_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>256</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="89" name="/stem/blocks.0/blocks.0.0/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2316" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="90" name="/stem/blocks.0/blocks.0.0/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2556" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="91" name="/stem/blocks.0/blocks.0.0/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2316" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="92" name="/stem/blocks.0/blocks.0.0/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2556" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="93" name="/stem/blocks.0/blocks.0.0/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>256</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>256</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="94" name="Constant_47947" type="Const" version="opset1">
			<data element_type="i8" shape="32, 32, 3, 3" offset="3728" size="9216" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="95" name="Convert_47948" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="96" name="Constant_47949" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="12944" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="97" name="/stem/blocks.0/blocks.0.0/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="98" name="/stem/blocks.0/blocks.0.0/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>256</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>128</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="99" name="Reshape_23794" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1" offset="13072" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="100" name="/stem/blocks.0/blocks.0.0/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>128</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.0/blocks.0.0/conv/Conv_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>128</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="101" name="Maximum_23797" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>128</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>128</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="102" name="/stem/blocks.0/blocks.0.1/conv/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>128</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.0/blocks.0.1/conv/Clip_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>128</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="103" name="/stem/blocks.0/blocks.0.1/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2316" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="104" name="/stem/blocks.0/blocks.0.1/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2552" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="105" name="/stem/blocks.0/blocks.0.1/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2316" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="106" name="/stem/blocks.0/blocks.0.1/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2552" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="107" name="/stem/blocks.0/blocks.0.1/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>128</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>128</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="108" name="Constant_47951" type="Const" version="opset1">
			<data element_type="i8" shape="32, 32, 1, 1" offset="13200" size="1024" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="109" name="Convert_47952" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="110" name="Constant_47953" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="14224" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="111" name="/stem/blocks.0/blocks.0.1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="112" name="/stem/blocks.0/blocks.0.1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>128</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>128</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="113" name="Reshape_23812" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1" offset="14352" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="114" name="/stem/blocks.0/blocks.0.1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>128</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.0/blocks.0.1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>128</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="115" name="Maximum_23815" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>128</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>128</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="116" name="/stem/blocks.1/blocks.1.0/conv/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>128</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.1/blocks.1.0/conv/Clip_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>128</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="117" name="/stem/blocks.1/blocks.1.0/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2316" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="118" name="/stem/blocks.1/blocks.1.0/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2548" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="119" name="/stem/blocks.1/blocks.1.0/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2316" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="120" name="/stem/blocks.1/blocks.1.0/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2548" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="121" name="/stem/blocks.1/blocks.1.0/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>128</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>128</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="122" name="Constant_47955" type="Const" version="opset1">
			<data element_type="i8" shape="96, 32, 3, 3" offset="14480" size="27648" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="123" name="Convert_47956" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="124" name="Constant_47957" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1" offset="42128" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="125" name="/stem/blocks.1/blocks.1.0/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="126" name="/stem/blocks.1/blocks.1.0/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>128</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="127" name="Reshape_23830" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1, 1" offset="42512" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="128" name="/stem/blocks.1/blocks.1.0/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.1/blocks.1.0/conv/Conv_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="129" name="Maximum_23833" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="130" name="/stem/blocks.1/blocks.1.1/conv/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.1/blocks.1.1/conv/Clip_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="131" name="/stem/blocks.1/blocks.1.1/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2316" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="132" name="/stem/blocks.1/blocks.1.1/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2544" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="133" name="/stem/blocks.1/blocks.1.1/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2316" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="134" name="/stem/blocks.1/blocks.1.1/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2544" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="135" name="/stem/blocks.1/blocks.1.1/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="136" name="Constant_47959" type="Const" version="opset1">
			<data element_type="i8" shape="64, 96, 1, 1" offset="42896" size="6144" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="137" name="Convert_47960" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="138" name="Constant_47961" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="49040" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="139" name="/stem/blocks.1/blocks.1.1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="140" name="/stem/blocks.1/blocks.1.1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="141" name="Reshape_23848" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="49296" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="142" name="/stem/blocks.1/blocks.1.1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.1/blocks.1.1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="143" name="Maximum_23851" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="144" name="/stem/blocks.2/blocks.2.0/dw_start/conv/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.2/blocks.2.0/dw_start/conv/Clip_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="145" name="/stem/blocks.2/blocks.2.0/dw_start/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="49552" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="146" name="/stem/blocks.2/blocks.2.0/dw_start/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="49808" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="147" name="/stem/blocks.2/blocks.2.0/dw_start/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="49552" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="148" name="/stem/blocks.2/blocks.2.0/dw_start/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="49808" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="149" name="/stem/blocks.2/blocks.2.0/dw_start/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="150" name="Constant_47963" type="Const" version="opset1">
			<data element_type="i8" shape="64, 1, 1, 5, 5" offset="50064" size="1600" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="151" name="Convert_47964" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="152" name="Constant_47965" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1, 1" offset="51664" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="153" name="/stem/blocks.2/blocks.2.0/dw_start/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="154" name="/stem/blocks.2/blocks.2.0/dw_start/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="2, 2" pads_end="2, 2" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="155" name="Reshape_23912" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="51920" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="156" name="/stem/blocks.2/blocks.2.0/dw_start/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.2/blocks.2.0/dw_start/conv/Conv_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="157" name="Maximum_23916" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="158" name="/stem/blocks.2/blocks.2.0/pw_exp/conv/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.2/blocks.2.0/pw_exp/conv/Clip_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="159" name="/stem/blocks.2/blocks.2.0/pw_exp/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="52176" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="160" name="/stem/blocks.2/blocks.2.0/pw_exp/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2532" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="161" name="/stem/blocks.2/blocks.2.0/pw_exp/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="52176" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="162" name="/stem/blocks.2/blocks.2.0/pw_exp/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2532" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="163" name="/stem/blocks.2/blocks.2.0/pw_exp/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="164" name="Constant_47967" type="Const" version="opset1">
			<data element_type="i8" shape="192, 64, 1, 1" offset="52180" size="12288" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="165" name="Convert_47968" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="166" name="Constant_47969" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1" offset="64468" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="167" name="/stem/blocks.2/blocks.2.0/pw_exp/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="168" name="/stem/blocks.2/blocks.2.0/pw_exp/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="169" name="Reshape_23931" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="65236" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="170" name="/stem/blocks.2/blocks.2.0/pw_exp/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.2/blocks.2.0/pw_exp/conv/Conv_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="171" name="Maximum_23934" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="172" name="/stem/blocks.2/blocks.2.0/dw_mid/conv/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.2/blocks.2.0/dw_mid/conv/Clip_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="173" name="/stem/blocks.2/blocks.2.0/dw_mid/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="66004" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="174" name="/stem/blocks.2/blocks.2.0/dw_mid/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="66772" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="175" name="/stem/blocks.2/blocks.2.0/dw_mid/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="66004" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="176" name="/stem/blocks.2/blocks.2.0/dw_mid/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="66772" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="177" name="/stem/blocks.2/blocks.2.0/dw_mid/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="178" name="Constant_47971" type="Const" version="opset1">
			<data element_type="i8" shape="192, 1, 1, 5, 5" offset="67540" size="4800" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="179" name="Convert_47972" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="180" name="Constant_47973" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1, 1" offset="72340" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="181" name="/stem/blocks.2/blocks.2.0/dw_mid/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="182" name="/stem/blocks.2/blocks.2.0/dw_mid/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="2, 2" pads_begin="2, 2" pads_end="2, 2" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="183" name="Reshape_23995" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="73108" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="184" name="/stem/blocks.2/blocks.2.0/dw_mid/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.2/blocks.2.0/dw_mid/conv/Conv_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="185" name="Maximum_23998" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="186" name="/stem/blocks.2/blocks.2.0/pw_proj/conv/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.2/blocks.2.0/pw_proj/conv/Clip_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="187" name="/stem/blocks.2/blocks.2.0/pw_proj/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2316" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="188" name="/stem/blocks.2/blocks.2.0/pw_proj/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2524" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="189" name="/stem/blocks.2/blocks.2.0/pw_proj/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2316" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="190" name="/stem/blocks.2/blocks.2.0/pw_proj/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2524" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="191" name="/stem/blocks.2/blocks.2.0/pw_proj/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="192" name="Constant_47975" type="Const" version="opset1">
			<data element_type="i8" shape="96, 192, 1, 1" offset="73876" size="18432" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="193" name="Convert_47976" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="194" name="Constant_47977" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1" offset="92308" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="195" name="/stem/blocks.2/blocks.2.0/pw_proj/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="196" name="/stem/blocks.2/blocks.2.0/pw_proj/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="197" name="Reshape_24013" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1, 1" offset="92692" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="198" name="/stem/blocks.2/blocks.2.0/pw_proj/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.2/blocks.2.0/pw_proj/conv/Conv_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="199" name="Maximum_24017" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="200" name="/stem/blocks.2/blocks.2.1/pw_exp/conv/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.2/blocks.2.1/pw_exp/conv/Clip_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="201" name="/stem/blocks.2/blocks.2.1/pw_exp/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="93076" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="202" name="/stem/blocks.2/blocks.2.1/pw_exp/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2516" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="203" name="/stem/blocks.2/blocks.2.1/pw_exp/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="93076" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="204" name="/stem/blocks.2/blocks.2.1/pw_exp/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2516" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="205" name="/stem/blocks.2/blocks.2.1/pw_exp/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="206" name="Constant_47979" type="Const" version="opset1">
			<data element_type="i8" shape="192, 96, 1, 1" offset="93080" size="18432" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="207" name="Convert_47980" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="208" name="Constant_47981" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1" offset="111512" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="209" name="/stem/blocks.2/blocks.2.1/pw_exp/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="210" name="/stem/blocks.2/blocks.2.1/pw_exp/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="211" name="Reshape_24032" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="112280" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="212" name="/stem/blocks.2/blocks.2.1/pw_exp/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.2/blocks.2.1/pw_exp/conv/Conv_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="213" name="Maximum_24035" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="214" name="/stem/blocks.2/blocks.2.1/dw_mid/conv/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.2/blocks.2.1/dw_mid/conv/Clip_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="215" name="/stem/blocks.2/blocks.2.1/dw_mid/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="66004" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="216" name="/stem/blocks.2/blocks.2.1/dw_mid/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="113048" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="217" name="/stem/blocks.2/blocks.2.1/dw_mid/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="66004" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="218" name="/stem/blocks.2/blocks.2.1/dw_mid/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="113048" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="219" name="/stem/blocks.2/blocks.2.1/dw_mid/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="220" name="Constant_47983" type="Const" version="opset1">
			<data element_type="i8" shape="192, 1, 1, 3, 3" offset="113816" size="1728" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="221" name="Convert_47984" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="222" name="Constant_47985" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1, 1" offset="115544" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="223" name="/stem/blocks.2/blocks.2.1/dw_mid/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="224" name="/stem/blocks.2/blocks.2.1/dw_mid/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="225" name="Reshape_24096" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="116312" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="226" name="/stem/blocks.2/blocks.2.1/dw_mid/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.2/blocks.2.1/dw_mid/conv/Conv_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="227" name="Maximum_24099" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="228" name="/stem/blocks.2/blocks.2.1/pw_proj/conv/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.2/blocks.2.1/pw_proj/conv/Clip_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="229" name="/stem/blocks.2/blocks.2.1/pw_proj/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2316" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="230" name="/stem/blocks.2/blocks.2.1/pw_proj/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2508" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="231" name="/stem/blocks.2/blocks.2.1/pw_proj/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2316" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="232" name="/stem/blocks.2/blocks.2.1/pw_proj/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2508" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="233" name="/stem/blocks.2/blocks.2.1/pw_proj/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="234" name="Constant_47987" type="Const" version="opset1">
			<data element_type="i8" shape="96, 192, 1, 1" offset="117080" size="18432" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="235" name="Convert_47988" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="236" name="Constant_47989" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1" offset="135512" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="237" name="/stem/blocks.2/blocks.2.1/pw_proj/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="238" name="/stem/blocks.2/blocks.2.1/pw_proj/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="239" name="Reshape_24114" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1, 1" offset="135896" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="240" name="/stem/blocks.2/blocks.2.1/pw_proj/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.2/blocks.2.1/pw_proj/conv/Conv_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="241" name="/stem/blocks.2/blocks.2.1/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.2/blocks.2.1/Add_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="242" name="Maximum_24119" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="243" name="/stem/blocks.2/blocks.2.2/pw_exp/conv/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.2/blocks.2.2/pw_exp/conv/Clip_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="244" name="/stem/blocks.2/blocks.2.2/pw_exp/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="136280" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="245" name="/stem/blocks.2/blocks.2.2/pw_exp/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2500" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="246" name="/stem/blocks.2/blocks.2.2/pw_exp/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="136280" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="247" name="/stem/blocks.2/blocks.2.2/pw_exp/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2500" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="248" name="/stem/blocks.2/blocks.2.2/pw_exp/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="249" name="Constant_47991" type="Const" version="opset1">
			<data element_type="i8" shape="192, 96, 1, 1" offset="136284" size="18432" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="250" name="Convert_47992" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="251" name="Constant_47993" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1" offset="154716" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="252" name="/stem/blocks.2/blocks.2.2/pw_exp/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="253" name="/stem/blocks.2/blocks.2.2/pw_exp/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="254" name="Reshape_24134" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="155484" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="255" name="/stem/blocks.2/blocks.2.2/pw_exp/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.2/blocks.2.2/pw_exp/conv/Conv_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="256" name="Maximum_24137" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="257" name="/stem/blocks.2/blocks.2.2/dw_mid/conv/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.2/blocks.2.2/dw_mid/conv/Clip_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="258" name="/stem/blocks.2/blocks.2.2/dw_mid/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="156252" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="259" name="/stem/blocks.2/blocks.2.2/dw_mid/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="157020" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="260" name="/stem/blocks.2/blocks.2.2/dw_mid/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="156252" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="261" name="/stem/blocks.2/blocks.2.2/dw_mid/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="157020" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="262" name="/stem/blocks.2/blocks.2.2/dw_mid/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="263" name="Constant_47995" type="Const" version="opset1">
			<data element_type="i8" shape="192, 1, 1, 3, 3" offset="157788" size="1728" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="264" name="Convert_47996" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="265" name="Constant_47997" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1, 1" offset="159516" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="266" name="/stem/blocks.2/blocks.2.2/dw_mid/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="267" name="/stem/blocks.2/blocks.2.2/dw_mid/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="268" name="Reshape_24198" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="160284" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="269" name="/stem/blocks.2/blocks.2.2/dw_mid/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.2/blocks.2.2/dw_mid/conv/Conv_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="270" name="Maximum_24201" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="271" name="/stem/blocks.2/blocks.2.2/pw_proj/conv/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.2/blocks.2.2/pw_proj/conv/Clip_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="272" name="/stem/blocks.2/blocks.2.2/pw_proj/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2316" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="273" name="/stem/blocks.2/blocks.2.2/pw_proj/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2492" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="274" name="/stem/blocks.2/blocks.2.2/pw_proj/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2316" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="275" name="/stem/blocks.2/blocks.2.2/pw_proj/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2492" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="276" name="/stem/blocks.2/blocks.2.2/pw_proj/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="277" name="Constant_47999" type="Const" version="opset1">
			<data element_type="i8" shape="96, 192, 1, 1" offset="161052" size="18432" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="278" name="Convert_48000" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="279" name="Constant_48001" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1" offset="179484" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="280" name="/stem/blocks.2/blocks.2.2/pw_proj/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="281" name="/stem/blocks.2/blocks.2.2/pw_proj/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="282" name="Reshape_24216" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1, 1" offset="179868" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="283" name="/stem/blocks.2/blocks.2.2/pw_proj/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.2/blocks.2.2/pw_proj/conv/Conv_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="284" name="/stem/blocks.2/blocks.2.2/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.2/blocks.2.2/Add_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="285" name="Maximum_24221" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="286" name="/stem/blocks.2/blocks.2.3/pw_exp/conv/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.2/blocks.2.3/pw_exp/conv/Clip_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="287" name="/stem/blocks.2/blocks.2.3/pw_exp/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="180252" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="288" name="/stem/blocks.2/blocks.2.3/pw_exp/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2484" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="289" name="/stem/blocks.2/blocks.2.3/pw_exp/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="180252" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="290" name="/stem/blocks.2/blocks.2.3/pw_exp/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2484" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="291" name="/stem/blocks.2/blocks.2.3/pw_exp/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="292" name="Constant_48003" type="Const" version="opset1">
			<data element_type="i8" shape="192, 96, 1, 1" offset="180256" size="18432" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="293" name="Convert_48004" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="294" name="Constant_48005" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1" offset="198688" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="295" name="/stem/blocks.2/blocks.2.3/pw_exp/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="296" name="/stem/blocks.2/blocks.2.3/pw_exp/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="297" name="Reshape_24236" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="199456" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="298" name="/stem/blocks.2/blocks.2.3/pw_exp/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.2/blocks.2.3/pw_exp/conv/Conv_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="299" name="Maximum_24239" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="300" name="/stem/blocks.2/blocks.2.3/dw_mid/conv/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.2/blocks.2.3/dw_mid/conv/Clip_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="301" name="/stem/blocks.2/blocks.2.3/dw_mid/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="200224" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="302" name="/stem/blocks.2/blocks.2.3/dw_mid/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="200992" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="303" name="/stem/blocks.2/blocks.2.3/dw_mid/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="200224" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="304" name="/stem/blocks.2/blocks.2.3/dw_mid/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="200992" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="305" name="/stem/blocks.2/blocks.2.3/dw_mid/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="306" name="Constant_48007" type="Const" version="opset1">
			<data element_type="i8" shape="192, 1, 1, 3, 3" offset="201760" size="1728" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="307" name="Convert_48008" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="308" name="Constant_48009" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1, 1" offset="203488" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="309" name="/stem/blocks.2/blocks.2.3/dw_mid/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="310" name="/stem/blocks.2/blocks.2.3/dw_mid/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="311" name="Reshape_24300" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="204256" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="312" name="/stem/blocks.2/blocks.2.3/dw_mid/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.2/blocks.2.3/dw_mid/conv/Conv_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="313" name="Maximum_24303" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="314" name="/stem/blocks.2/blocks.2.3/pw_proj/conv/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.2/blocks.2.3/pw_proj/conv/Clip_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="315" name="/stem/blocks.2/blocks.2.3/pw_proj/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2316" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="316" name="/stem/blocks.2/blocks.2.3/pw_proj/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2476" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="317" name="/stem/blocks.2/blocks.2.3/pw_proj/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2316" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="318" name="/stem/blocks.2/blocks.2.3/pw_proj/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2476" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="319" name="/stem/blocks.2/blocks.2.3/pw_proj/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="320" name="Constant_48011" type="Const" version="opset1">
			<data element_type="i8" shape="96, 192, 1, 1" offset="205024" size="18432" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="321" name="Convert_48012" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="322" name="Constant_48013" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1" offset="223456" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="323" name="/stem/blocks.2/blocks.2.3/pw_proj/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="324" name="/stem/blocks.2/blocks.2.3/pw_proj/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="325" name="Reshape_24318" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1, 1" offset="223840" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="326" name="/stem/blocks.2/blocks.2.3/pw_proj/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.2/blocks.2.3/pw_proj/conv/Conv_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="327" name="/stem/blocks.2/blocks.2.3/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.2/blocks.2.3/Add_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="328" name="Maximum_24323" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="329" name="/stem/blocks.2/blocks.2.4/pw_exp/conv/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.2/blocks.2.4/pw_exp/conv/Clip_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="330" name="/stem/blocks.2/blocks.2.4/pw_exp/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="224224" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="331" name="/stem/blocks.2/blocks.2.4/pw_exp/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2468" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="332" name="/stem/blocks.2/blocks.2.4/pw_exp/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="224224" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="333" name="/stem/blocks.2/blocks.2.4/pw_exp/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2468" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="334" name="/stem/blocks.2/blocks.2.4/pw_exp/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="335" name="Constant_48015" type="Const" version="opset1">
			<data element_type="i8" shape="192, 96, 1, 1" offset="224228" size="18432" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="336" name="Convert_48016" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="337" name="Constant_48017" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1" offset="242660" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="338" name="/stem/blocks.2/blocks.2.4/pw_exp/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="339" name="/stem/blocks.2/blocks.2.4/pw_exp/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="340" name="Reshape_24338" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="243428" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="341" name="/stem/blocks.2/blocks.2.4/pw_exp/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.2/blocks.2.4/pw_exp/conv/Conv_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="342" name="Maximum_24341" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="343" name="/stem/blocks.2/blocks.2.4/dw_mid/conv/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.2/blocks.2.4/dw_mid/conv/Clip_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="344" name="/stem/blocks.2/blocks.2.4/dw_mid/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="244196" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="345" name="/stem/blocks.2/blocks.2.4/dw_mid/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="244964" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="346" name="/stem/blocks.2/blocks.2.4/dw_mid/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="244196" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="347" name="/stem/blocks.2/blocks.2.4/dw_mid/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="244964" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="348" name="/stem/blocks.2/blocks.2.4/dw_mid/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="349" name="Constant_48019" type="Const" version="opset1">
			<data element_type="i8" shape="192, 1, 1, 3, 3" offset="245732" size="1728" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="350" name="Convert_48020" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="351" name="Constant_48021" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1, 1" offset="247460" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="352" name="/stem/blocks.2/blocks.2.4/dw_mid/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="353" name="/stem/blocks.2/blocks.2.4/dw_mid/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="354" name="Reshape_24402" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="248228" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="355" name="/stem/blocks.2/blocks.2.4/dw_mid/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.2/blocks.2.4/dw_mid/conv/Conv_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="356" name="Maximum_24405" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="357" name="/stem/blocks.2/blocks.2.4/pw_proj/conv/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.2/blocks.2.4/pw_proj/conv/Clip_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="358" name="/stem/blocks.2/blocks.2.4/pw_proj/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2316" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="359" name="/stem/blocks.2/blocks.2.4/pw_proj/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2460" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="360" name="/stem/blocks.2/blocks.2.4/pw_proj/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2316" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="361" name="/stem/blocks.2/blocks.2.4/pw_proj/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2460" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="362" name="/stem/blocks.2/blocks.2.4/pw_proj/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="363" name="Constant_48023" type="Const" version="opset1">
			<data element_type="i8" shape="96, 192, 1, 1" offset="248996" size="18432" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="364" name="Convert_48024" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="365" name="Constant_48025" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1" offset="267428" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="366" name="/stem/blocks.2/blocks.2.4/pw_proj/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="367" name="/stem/blocks.2/blocks.2.4/pw_proj/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="368" name="Reshape_24420" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1, 1" offset="267812" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="369" name="/stem/blocks.2/blocks.2.4/pw_proj/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.2/blocks.2.4/pw_proj/conv/Conv_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="370" name="/stem/blocks.2/blocks.2.4/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.2/blocks.2.4/Add_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="371" name="Maximum_24425" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="372" name="/stem/blocks.2/blocks.2.5/dw_start/conv/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.2/blocks.2.5/dw_start/conv/Clip_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="373" name="/stem/blocks.2/blocks.2.5/dw_start/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1, 1" offset="268196" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="374" name="/stem/blocks.2/blocks.2.5/dw_start/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1, 1" offset="268580" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="375" name="/stem/blocks.2/blocks.2.5/dw_start/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1, 1" offset="268196" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="376" name="/stem/blocks.2/blocks.2.5/dw_start/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1, 1" offset="268580" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="377" name="/stem/blocks.2/blocks.2.5/dw_start/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="378" name="Constant_48027" type="Const" version="opset1">
			<data element_type="i8" shape="96, 1, 1, 3, 3" offset="268964" size="864" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="379" name="Convert_48028" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="380" name="Constant_48029" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1, 1" offset="269828" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="381" name="/stem/blocks.2/blocks.2.5/dw_start/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="382" name="/stem/blocks.2/blocks.2.5/dw_start/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="383" name="Reshape_24486" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1, 1" offset="270212" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="384" name="/stem/blocks.2/blocks.2.5/dw_start/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.2/blocks.2.5/dw_start/conv/Conv_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="385" name="Maximum_24490" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="386" name="/stem/blocks.2/blocks.2.5/pw_exp/conv/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.2/blocks.2.5/pw_exp/conv/Clip_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="387" name="/stem/blocks.2/blocks.2.5/pw_exp/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="270596" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="388" name="/stem/blocks.2/blocks.2.5/pw_exp/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2444" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="389" name="/stem/blocks.2/blocks.2.5/pw_exp/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="270596" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="390" name="/stem/blocks.2/blocks.2.5/pw_exp/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2444" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="391" name="/stem/blocks.2/blocks.2.5/pw_exp/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="392" name="Constant_48031" type="Const" version="opset1">
			<data element_type="i8" shape="384, 96, 1, 1" offset="270600" size="36864" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="393" name="Convert_48032" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="394" name="Constant_48033" type="Const" version="opset1">
			<data element_type="f32" shape="384, 1, 1, 1" offset="307464" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="395" name="/stem/blocks.2/blocks.2.5/pw_exp/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="396" name="/stem/blocks.2/blocks.2.5/pw_exp/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="397" name="Reshape_24505" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384, 1, 1" offset="309000" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="398" name="/stem/blocks.2/blocks.2.5/pw_exp/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.2/blocks.2.5/pw_exp/conv/Conv_output_0">
					<dim>1</dim>
					<dim>384</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="399" name="Maximum_24508" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="400" name="/stem/blocks.2/blocks.2.5/pw_proj/conv/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.2/blocks.2.5/pw_proj/conv/Clip_output_0">
					<dim>1</dim>
					<dim>384</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="401" name="/stem/blocks.2/blocks.2.5/pw_proj/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2316" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="402" name="/stem/blocks.2/blocks.2.5/pw_proj/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2440" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="403" name="/stem/blocks.2/blocks.2.5/pw_proj/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2316" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="404" name="/stem/blocks.2/blocks.2.5/pw_proj/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2440" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="405" name="/stem/blocks.2/blocks.2.5/pw_proj/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="406" name="Constant_48035" type="Const" version="opset1">
			<data element_type="i8" shape="96, 384, 1, 1" offset="310536" size="36864" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="407" name="Convert_48036" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="408" name="Constant_48037" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1" offset="347400" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="409" name="/stem/blocks.2/blocks.2.5/pw_proj/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="410" name="/stem/blocks.2/blocks.2.5/pw_proj/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="411" name="Reshape_24523" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1, 1" offset="347784" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="412" name="/stem/blocks.2/blocks.2.5/pw_proj/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.2/blocks.2.5/pw_proj/conv/Conv_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="413" name="/stem/blocks.2/blocks.2.5/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.2/blocks.2.5/Add_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="414" name="Maximum_24528" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="415" name="/stem/blocks.3/blocks.3.0/dw_start/conv/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.3/blocks.3.0/dw_start/conv/Clip_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="416" name="/stem/blocks.3/blocks.3.0/dw_start/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1, 1" offset="348168" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="417" name="/stem/blocks.3/blocks.3.0/dw_start/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1, 1" offset="348552" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="418" name="/stem/blocks.3/blocks.3.0/dw_start/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1, 1" offset="348168" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="419" name="/stem/blocks.3/blocks.3.0/dw_start/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1, 1" offset="348552" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="420" name="/stem/blocks.3/blocks.3.0/dw_start/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="421" name="Constant_48039" type="Const" version="opset1">
			<data element_type="i8" shape="96, 1, 1, 3, 3" offset="348936" size="864" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="422" name="Convert_48040" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="423" name="Constant_48041" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1, 1" offset="349800" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="424" name="/stem/blocks.3/blocks.3.0/dw_start/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="425" name="/stem/blocks.3/blocks.3.0/dw_start/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="426" name="Reshape_24589" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1, 1" offset="350184" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="427" name="/stem/blocks.3/blocks.3.0/dw_start/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.3/blocks.3.0/dw_start/conv/Conv_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="428" name="Maximum_24593" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="429" name="/stem/blocks.3/blocks.3.0/pw_exp/conv/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.3/blocks.3.0/pw_exp/conv/Clip_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="430" name="/stem/blocks.3/blocks.3.0/pw_exp/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2428" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="431" name="/stem/blocks.3/blocks.3.0/pw_exp/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="350568" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="432" name="/stem/blocks.3/blocks.3.0/pw_exp/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2428" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="433" name="/stem/blocks.3/blocks.3.0/pw_exp/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="350568" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="434" name="/stem/blocks.3/blocks.3.0/pw_exp/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="435" name="Constant_48043" type="Const" version="opset1">
			<data element_type="i8" shape="576, 96, 1, 1" offset="350572" size="55296" />
			<output>
				<port id="0" precision="I8">
					<dim>576</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="436" name="Convert_48044" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>576</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>576</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="437" name="Constant_48045" type="Const" version="opset1">
			<data element_type="f32" shape="576, 1, 1, 1" offset="405868" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="438" name="/stem/blocks.3/blocks.3.0/pw_exp/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>576</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>576</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="439" name="/stem/blocks.3/blocks.3.0/pw_exp/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>576</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="440" name="Reshape_24608" type="Const" version="opset1">
			<data element_type="f32" shape="1, 576, 1, 1" offset="408172" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="441" name="/stem/blocks.3/blocks.3.0/pw_exp/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.3/blocks.3.0/pw_exp/conv/Conv_output_0">
					<dim>1</dim>
					<dim>576</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="442" name="Maximum_24611" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="443" name="/stem/blocks.3/blocks.3.0/dw_mid/conv/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.3/blocks.3.0/dw_mid/conv/Clip_output_0">
					<dim>1</dim>
					<dim>576</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="444" name="/stem/blocks.3/blocks.3.0/dw_mid/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 576, 1, 1" offset="410476" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="445" name="/stem/blocks.3/blocks.3.0/dw_mid/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 576, 1, 1" offset="412780" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="446" name="/stem/blocks.3/blocks.3.0/dw_mid/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 576, 1, 1" offset="410476" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="447" name="/stem/blocks.3/blocks.3.0/dw_mid/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 576, 1, 1" offset="412780" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="448" name="/stem/blocks.3/blocks.3.0/dw_mid/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="449" name="Constant_48047" type="Const" version="opset1">
			<data element_type="i8" shape="576, 1, 1, 3, 3" offset="415084" size="5184" />
			<output>
				<port id="0" precision="I8">
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="450" name="Convert_48048" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="451" name="Constant_48049" type="Const" version="opset1">
			<data element_type="f32" shape="576, 1, 1, 1, 1" offset="420268" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="452" name="/stem/blocks.3/blocks.3.0/dw_mid/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="453" name="/stem/blocks.3/blocks.3.0/dw_mid/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="2, 2" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="454" name="Reshape_24672" type="Const" version="opset1">
			<data element_type="f32" shape="1, 576, 1, 1" offset="422572" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="455" name="/stem/blocks.3/blocks.3.0/dw_mid/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.3/blocks.3.0/dw_mid/conv/Conv_output_0">
					<dim>1</dim>
					<dim>576</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="456" name="Maximum_24675" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="457" name="/stem/blocks.3/blocks.3.0/pw_proj/conv/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.3/blocks.3.0/pw_proj/conv/Clip_output_0">
					<dim>1</dim>
					<dim>576</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="458" name="/stem/blocks.3/blocks.3.0/pw_proj/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2316" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="459" name="/stem/blocks.3/blocks.3.0/pw_proj/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2416" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="460" name="/stem/blocks.3/blocks.3.0/pw_proj/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2316" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="461" name="/stem/blocks.3/blocks.3.0/pw_proj/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2416" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="462" name="/stem/blocks.3/blocks.3.0/pw_proj/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="463" name="Constant_48051" type="Const" version="opset1">
			<data element_type="i8" shape="128, 576, 1, 1" offset="424876" size="73728" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="464" name="Convert_48052" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="465" name="Constant_48053" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1" offset="498604" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="466" name="/stem/blocks.3/blocks.3.0/pw_proj/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="467" name="/stem/blocks.3/blocks.3.0/pw_proj/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="468" name="Reshape_24690" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128, 1, 1" offset="499116" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="469" name="/stem/blocks.3/blocks.3.0/pw_proj/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.3/blocks.3.0/pw_proj/conv/Conv_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="470" name="Maximum_24694" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="471" name="/stem/blocks.3/blocks.3.1/dw_start/conv/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.3/blocks.3.1/dw_start/conv/Clip_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="472" name="/stem/blocks.3/blocks.3.1/dw_start/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128, 1, 1" offset="499628" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="473" name="/stem/blocks.3/blocks.3.1/dw_start/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128, 1, 1" offset="500140" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="474" name="/stem/blocks.3/blocks.3.1/dw_start/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128, 1, 1" offset="499628" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="475" name="/stem/blocks.3/blocks.3.1/dw_start/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128, 1, 1" offset="500140" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="476" name="/stem/blocks.3/blocks.3.1/dw_start/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="477" name="Constant_48055" type="Const" version="opset1">
			<data element_type="i8" shape="128, 1, 1, 5, 5" offset="500652" size="3200" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="478" name="Convert_48056" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="479" name="Constant_48057" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1, 1" offset="503852" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="480" name="/stem/blocks.3/blocks.3.1/dw_start/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="481" name="/stem/blocks.3/blocks.3.1/dw_start/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="2, 2" pads_end="2, 2" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="482" name="Reshape_24755" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128, 1, 1" offset="504364" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="483" name="/stem/blocks.3/blocks.3.1/dw_start/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.3/blocks.3.1/dw_start/conv/Conv_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="484" name="Maximum_24759" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="485" name="/stem/blocks.3/blocks.3.1/pw_exp/conv/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.3/blocks.3.1/pw_exp/conv/Clip_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="486" name="/stem/blocks.3/blocks.3.1/pw_exp/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="504876" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="487" name="/stem/blocks.3/blocks.3.1/pw_exp/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2400" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="488" name="/stem/blocks.3/blocks.3.1/pw_exp/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="504876" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="489" name="/stem/blocks.3/blocks.3.1/pw_exp/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2400" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="490" name="/stem/blocks.3/blocks.3.1/pw_exp/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="491" name="Constant_48059" type="Const" version="opset1">
			<data element_type="i8" shape="512, 128, 1, 1" offset="504880" size="65536" />
			<output>
				<port id="0" precision="I8">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="492" name="Convert_48060" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="493" name="Constant_48061" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 1, 1" offset="570416" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="494" name="/stem/blocks.3/blocks.3.1/pw_exp/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="495" name="/stem/blocks.3/blocks.3.1/pw_exp/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="496" name="Reshape_24774" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="572464" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="497" name="/stem/blocks.3/blocks.3.1/pw_exp/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.3/blocks.3.1/pw_exp/conv/Conv_output_0">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="498" name="Maximum_24777" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="499" name="/stem/blocks.3/blocks.3.1/dw_mid/conv/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.3/blocks.3.1/dw_mid/conv/Clip_output_0">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="500" name="/stem/blocks.3/blocks.3.1/dw_mid/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="574512" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="501" name="/stem/blocks.3/blocks.3.1/dw_mid/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="576560" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="502" name="/stem/blocks.3/blocks.3.1/dw_mid/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="574512" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="503" name="/stem/blocks.3/blocks.3.1/dw_mid/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="576560" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="504" name="/stem/blocks.3/blocks.3.1/dw_mid/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="505" name="Constant_48063" type="Const" version="opset1">
			<data element_type="i8" shape="512, 1, 1, 5, 5" offset="578608" size="12800" />
			<output>
				<port id="0" precision="I8">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="506" name="Convert_48064" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="507" name="Constant_48065" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 1, 1, 1" offset="591408" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="508" name="/stem/blocks.3/blocks.3.1/dw_mid/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="509" name="/stem/blocks.3/blocks.3.1/dw_mid/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="2, 2" pads_end="2, 2" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="510" name="Reshape_24838" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="593456" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="511" name="/stem/blocks.3/blocks.3.1/dw_mid/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.3/blocks.3.1/dw_mid/conv/Conv_output_0">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="512" name="Maximum_24841" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="513" name="/stem/blocks.3/blocks.3.1/pw_proj/conv/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.3/blocks.3.1/pw_proj/conv/Clip_output_0">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="514" name="/stem/blocks.3/blocks.3.1/pw_proj/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2316" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="515" name="/stem/blocks.3/blocks.3.1/pw_proj/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2392" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="516" name="/stem/blocks.3/blocks.3.1/pw_proj/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2316" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="517" name="/stem/blocks.3/blocks.3.1/pw_proj/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2392" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="518" name="/stem/blocks.3/blocks.3.1/pw_proj/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="519" name="Constant_48067" type="Const" version="opset1">
			<data element_type="i8" shape="128, 512, 1, 1" offset="595504" size="65536" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="520" name="Convert_48068" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="521" name="Constant_48069" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1" offset="661040" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="522" name="/stem/blocks.3/blocks.3.1/pw_proj/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="523" name="/stem/blocks.3/blocks.3.1/pw_proj/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="524" name="Reshape_24856" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128, 1, 1" offset="661552" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="525" name="/stem/blocks.3/blocks.3.1/pw_proj/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.3/blocks.3.1/pw_proj/conv/Conv_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="526" name="/stem/blocks.3/blocks.3.1/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.3/blocks.3.1/Add_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="527" name="Maximum_24861" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="528" name="/stem/blocks.3/blocks.3.2/pw_exp/conv/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.3/blocks.3.2/pw_exp/conv/Clip_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="529" name="/stem/blocks.3/blocks.3.2/pw_exp/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="662064" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="530" name="/stem/blocks.3/blocks.3.2/pw_exp/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2384" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="531" name="/stem/blocks.3/blocks.3.2/pw_exp/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="662064" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="532" name="/stem/blocks.3/blocks.3.2/pw_exp/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2384" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="533" name="/stem/blocks.3/blocks.3.2/pw_exp/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="534" name="Constant_48071" type="Const" version="opset1">
			<data element_type="i8" shape="512, 128, 1, 1" offset="662068" size="65536" />
			<output>
				<port id="0" precision="I8">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="535" name="Convert_48072" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="536" name="Constant_48073" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 1, 1" offset="727604" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="537" name="/stem/blocks.3/blocks.3.2/pw_exp/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="538" name="/stem/blocks.3/blocks.3.2/pw_exp/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="539" name="Reshape_24876" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="729652" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="540" name="/stem/blocks.3/blocks.3.2/pw_exp/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.3/blocks.3.2/pw_exp/conv/Conv_output_0">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="541" name="Maximum_24879" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="542" name="/stem/blocks.3/blocks.3.2/dw_mid/conv/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.3/blocks.3.2/dw_mid/conv/Clip_output_0">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="543" name="/stem/blocks.3/blocks.3.2/dw_mid/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="731700" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="544" name="/stem/blocks.3/blocks.3.2/dw_mid/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="733748" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="545" name="/stem/blocks.3/blocks.3.2/dw_mid/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="731700" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="546" name="/stem/blocks.3/blocks.3.2/dw_mid/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="733748" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="547" name="/stem/blocks.3/blocks.3.2/dw_mid/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="548" name="Constant_48075" type="Const" version="opset1">
			<data element_type="i8" shape="512, 1, 1, 5, 5" offset="735796" size="12800" />
			<output>
				<port id="0" precision="I8">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="549" name="Convert_48076" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="550" name="Constant_48077" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 1, 1, 1" offset="748596" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="551" name="/stem/blocks.3/blocks.3.2/dw_mid/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="552" name="/stem/blocks.3/blocks.3.2/dw_mid/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="2, 2" pads_end="2, 2" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="553" name="Reshape_24940" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="750644" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="554" name="/stem/blocks.3/blocks.3.2/dw_mid/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.3/blocks.3.2/dw_mid/conv/Conv_output_0">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="555" name="Maximum_24943" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="556" name="/stem/blocks.3/blocks.3.2/pw_proj/conv/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.3/blocks.3.2/pw_proj/conv/Clip_output_0">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="557" name="/stem/blocks.3/blocks.3.2/pw_proj/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2316" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="558" name="/stem/blocks.3/blocks.3.2/pw_proj/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2376" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="559" name="/stem/blocks.3/blocks.3.2/pw_proj/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2316" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="560" name="/stem/blocks.3/blocks.3.2/pw_proj/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2376" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="561" name="/stem/blocks.3/blocks.3.2/pw_proj/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="562" name="Constant_48079" type="Const" version="opset1">
			<data element_type="i8" shape="128, 512, 1, 1" offset="752692" size="65536" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="563" name="Convert_48080" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="564" name="Constant_48081" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1" offset="818228" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="565" name="/stem/blocks.3/blocks.3.2/pw_proj/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="566" name="/stem/blocks.3/blocks.3.2/pw_proj/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="567" name="Reshape_24958" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128, 1, 1" offset="818740" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="568" name="/stem/blocks.3/blocks.3.2/pw_proj/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.3/blocks.3.2/pw_proj/conv/Conv_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="569" name="/stem/blocks.3/blocks.3.2/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.3/blocks.3.2/Add_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="570" name="Maximum_24963" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="571" name="/stem/blocks.3/blocks.3.3/pw_exp/conv/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.3/blocks.3.3/pw_exp/conv/Clip_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="572" name="/stem/blocks.3/blocks.3.3/pw_exp/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="819252" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="573" name="/stem/blocks.3/blocks.3.3/pw_exp/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2368" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="574" name="/stem/blocks.3/blocks.3.3/pw_exp/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="819252" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="575" name="/stem/blocks.3/blocks.3.3/pw_exp/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2368" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="576" name="/stem/blocks.3/blocks.3.3/pw_exp/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="577" name="Constant_48083" type="Const" version="opset1">
			<data element_type="i8" shape="384, 128, 1, 1" offset="819256" size="49152" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="578" name="Convert_48084" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="579" name="Constant_48085" type="Const" version="opset1">
			<data element_type="f32" shape="384, 1, 1, 1" offset="868408" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="580" name="/stem/blocks.3/blocks.3.3/pw_exp/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="581" name="/stem/blocks.3/blocks.3.3/pw_exp/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="582" name="Reshape_24978" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384, 1, 1" offset="869944" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="583" name="/stem/blocks.3/blocks.3.3/pw_exp/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.3/blocks.3.3/pw_exp/conv/Conv_output_0">
					<dim>1</dim>
					<dim>384</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="584" name="Maximum_24981" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="585" name="/stem/blocks.3/blocks.3.3/dw_mid/conv/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.3/blocks.3.3/dw_mid/conv/Clip_output_0">
					<dim>1</dim>
					<dim>384</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="586" name="/stem/blocks.3/blocks.3.3/dw_mid/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384, 1, 1" offset="871480" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="587" name="/stem/blocks.3/blocks.3.3/dw_mid/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384, 1, 1" offset="873016" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="588" name="/stem/blocks.3/blocks.3.3/dw_mid/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384, 1, 1" offset="871480" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="589" name="/stem/blocks.3/blocks.3.3/dw_mid/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384, 1, 1" offset="873016" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="590" name="/stem/blocks.3/blocks.3.3/dw_mid/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="591" name="Constant_48087" type="Const" version="opset1">
			<data element_type="i8" shape="384, 1, 1, 5, 5" offset="874552" size="9600" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="592" name="Convert_48088" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="593" name="Constant_48089" type="Const" version="opset1">
			<data element_type="f32" shape="384, 1, 1, 1, 1" offset="884152" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="594" name="/stem/blocks.3/blocks.3.3/dw_mid/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="595" name="/stem/blocks.3/blocks.3.3/dw_mid/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="2, 2" pads_end="2, 2" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="596" name="Reshape_25042" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384, 1, 1" offset="885688" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="597" name="/stem/blocks.3/blocks.3.3/dw_mid/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.3/blocks.3.3/dw_mid/conv/Conv_output_0">
					<dim>1</dim>
					<dim>384</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="598" name="Maximum_25045" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="599" name="/stem/blocks.3/blocks.3.3/pw_proj/conv/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.3/blocks.3.3/pw_proj/conv/Clip_output_0">
					<dim>1</dim>
					<dim>384</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="600" name="/stem/blocks.3/blocks.3.3/pw_proj/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2316" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="601" name="/stem/blocks.3/blocks.3.3/pw_proj/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2360" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="602" name="/stem/blocks.3/blocks.3.3/pw_proj/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2316" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="603" name="/stem/blocks.3/blocks.3.3/pw_proj/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2360" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="604" name="/stem/blocks.3/blocks.3.3/pw_proj/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="605" name="Constant_48091" type="Const" version="opset1">
			<data element_type="i8" shape="128, 384, 1, 1" offset="887224" size="49152" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="606" name="Convert_48092" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="607" name="Constant_48093" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1" offset="936376" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="608" name="/stem/blocks.3/blocks.3.3/pw_proj/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="609" name="/stem/blocks.3/blocks.3.3/pw_proj/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="610" name="Reshape_25060" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128, 1, 1" offset="936888" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="611" name="/stem/blocks.3/blocks.3.3/pw_proj/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.3/blocks.3.3/pw_proj/conv/Conv_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="612" name="/stem/blocks.3/blocks.3.3/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.3/blocks.3.3/Add_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="613" name="Maximum_25065" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="614" name="/stem/blocks.3/blocks.3.4/pw_exp/conv/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.3/blocks.3.4/pw_exp/conv/Clip_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="615" name="/stem/blocks.3/blocks.3.4/pw_exp/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="937400" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="616" name="/stem/blocks.3/blocks.3.4/pw_exp/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2352" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="617" name="/stem/blocks.3/blocks.3.4/pw_exp/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="937400" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="618" name="/stem/blocks.3/blocks.3.4/pw_exp/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2352" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="619" name="/stem/blocks.3/blocks.3.4/pw_exp/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="620" name="Constant_48095" type="Const" version="opset1">
			<data element_type="i8" shape="512, 128, 1, 1" offset="937404" size="65536" />
			<output>
				<port id="0" precision="I8">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="621" name="Convert_48096" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="622" name="Constant_48097" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 1, 1" offset="1002940" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="623" name="/stem/blocks.3/blocks.3.4/pw_exp/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="624" name="/stem/blocks.3/blocks.3.4/pw_exp/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="625" name="Reshape_25080" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="1004988" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="626" name="/stem/blocks.3/blocks.3.4/pw_exp/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.3/blocks.3.4/pw_exp/conv/Conv_output_0">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="627" name="Maximum_25083" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="628" name="/stem/blocks.3/blocks.3.4/dw_mid/conv/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.3/blocks.3.4/dw_mid/conv/Clip_output_0">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="629" name="/stem/blocks.3/blocks.3.4/dw_mid/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="1007036" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="630" name="/stem/blocks.3/blocks.3.4/dw_mid/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="1009084" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="631" name="/stem/blocks.3/blocks.3.4/dw_mid/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="1007036" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="632" name="/stem/blocks.3/blocks.3.4/dw_mid/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="1009084" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="633" name="/stem/blocks.3/blocks.3.4/dw_mid/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="634" name="Constant_48099" type="Const" version="opset1">
			<data element_type="i8" shape="512, 1, 1, 3, 3" offset="1011132" size="4608" />
			<output>
				<port id="0" precision="I8">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="635" name="Convert_48100" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="636" name="Constant_48101" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 1, 1, 1" offset="1015740" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="637" name="/stem/blocks.3/blocks.3.4/dw_mid/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="638" name="/stem/blocks.3/blocks.3.4/dw_mid/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="639" name="Reshape_25144" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="1017788" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="640" name="/stem/blocks.3/blocks.3.4/dw_mid/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.3/blocks.3.4/dw_mid/conv/Conv_output_0">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="641" name="Maximum_25147" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="642" name="/stem/blocks.3/blocks.3.4/pw_proj/conv/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.3/blocks.3.4/pw_proj/conv/Clip_output_0">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="643" name="/stem/blocks.3/blocks.3.4/pw_proj/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2316" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="644" name="/stem/blocks.3/blocks.3.4/pw_proj/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2344" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="645" name="/stem/blocks.3/blocks.3.4/pw_proj/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2316" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="646" name="/stem/blocks.3/blocks.3.4/pw_proj/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2344" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="647" name="/stem/blocks.3/blocks.3.4/pw_proj/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="648" name="Constant_48103" type="Const" version="opset1">
			<data element_type="i8" shape="128, 512, 1, 1" offset="1019836" size="65536" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="649" name="Convert_48104" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="650" name="Constant_48105" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1" offset="1085372" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="651" name="/stem/blocks.3/blocks.3.4/pw_proj/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="652" name="/stem/blocks.3/blocks.3.4/pw_proj/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="653" name="Reshape_25162" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128, 1, 1" offset="1085884" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="654" name="/stem/blocks.3/blocks.3.4/pw_proj/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.3/blocks.3.4/pw_proj/conv/Conv_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="655" name="/stem/blocks.3/blocks.3.4/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.3/blocks.3.4/Add_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="656" name="Maximum_25167" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="657" name="/stem/blocks.3/blocks.3.5/pw_exp/conv/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.3/blocks.3.5/pw_exp/conv/Clip_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="658" name="/stem/blocks.3/blocks.3.5/pw_exp/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1086396" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="659" name="/stem/blocks.3/blocks.3.5/pw_exp/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2336" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="660" name="/stem/blocks.3/blocks.3.5/pw_exp/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1086396" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="661" name="/stem/blocks.3/blocks.3.5/pw_exp/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2336" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="662" name="/stem/blocks.3/blocks.3.5/pw_exp/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="663" name="Constant_48107" type="Const" version="opset1">
			<data element_type="i8" shape="512, 128, 1, 1" offset="1086400" size="65536" />
			<output>
				<port id="0" precision="I8">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="664" name="Convert_48108" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="665" name="Constant_48109" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 1, 1" offset="1151936" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="666" name="/stem/blocks.3/blocks.3.5/pw_exp/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="667" name="/stem/blocks.3/blocks.3.5/pw_exp/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="668" name="Reshape_25182" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="1153984" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="669" name="/stem/blocks.3/blocks.3.5/pw_exp/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.3/blocks.3.5/pw_exp/conv/Conv_output_0">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="670" name="Maximum_25185" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="671" name="/stem/blocks.3/blocks.3.5/dw_mid/conv/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.3/blocks.3.5/dw_mid/conv/Clip_output_0">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="672" name="/stem/blocks.3/blocks.3.5/dw_mid/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="1156032" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="673" name="/stem/blocks.3/blocks.3.5/dw_mid/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="1158080" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="674" name="/stem/blocks.3/blocks.3.5/dw_mid/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="1156032" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="675" name="/stem/blocks.3/blocks.3.5/dw_mid/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="1158080" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="676" name="/stem/blocks.3/blocks.3.5/dw_mid/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="677" name="Constant_48111" type="Const" version="opset1">
			<data element_type="i8" shape="512, 1, 1, 3, 3" offset="1160128" size="4608" />
			<output>
				<port id="0" precision="I8">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="678" name="Convert_48112" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="679" name="Constant_48113" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 1, 1, 1" offset="1164736" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="680" name="/stem/blocks.3/blocks.3.5/dw_mid/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="681" name="/stem/blocks.3/blocks.3.5/dw_mid/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="682" name="Reshape_25246" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="1166784" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="683" name="/stem/blocks.3/blocks.3.5/dw_mid/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.3/blocks.3.5/dw_mid/conv/Conv_output_0">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="684" name="Maximum_25249" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="685" name="/stem/blocks.3/blocks.3.5/pw_proj/conv/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.3/blocks.3.5/pw_proj/conv/Clip_output_0">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="686" name="/stem/blocks.3/blocks.3.5/pw_proj/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2316" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="687" name="/stem/blocks.3/blocks.3.5/pw_proj/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2328" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="688" name="/stem/blocks.3/blocks.3.5/pw_proj/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2316" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="689" name="/stem/blocks.3/blocks.3.5/pw_proj/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2328" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="690" name="/stem/blocks.3/blocks.3.5/pw_proj/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="691" name="Constant_48115" type="Const" version="opset1">
			<data element_type="i8" shape="128, 512, 1, 1" offset="1168832" size="65536" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="692" name="Convert_48116" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="693" name="Constant_48117" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1" offset="1234368" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="694" name="/stem/blocks.3/blocks.3.5/pw_proj/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="695" name="/stem/blocks.3/blocks.3.5/pw_proj/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="696" name="Reshape_25264" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128, 1, 1" offset="1234880" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="697" name="/stem/blocks.3/blocks.3.5/pw_proj/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.3/blocks.3.5/pw_proj/conv/Conv_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="698" name="/stem/blocks.3/blocks.3.5/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.3/blocks.3.5/Add_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="699" name="Maximum_25269" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="700" name="/stem/blocks.4/blocks.4.0/conv/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.4/blocks.4.0/conv/Clip_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="701" name="/stem/blocks.4/blocks.4.0/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1235392" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="702" name="/stem/blocks.4/blocks.4.0/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2320" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="703" name="/stem/blocks.4/blocks.4.0/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1235392" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="704" name="/stem/blocks.4/blocks.4.0/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2320" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="705" name="/stem/blocks.4/blocks.4.0/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="706" name="Constant_48119" type="Const" version="opset1">
			<data element_type="i8" shape="960, 128, 1, 1" offset="1235396" size="122880" />
			<output>
				<port id="0" precision="I8">
					<dim>960</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="707" name="Convert_48120" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>960</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>960</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="708" name="Constant_48121" type="Const" version="opset1">
			<data element_type="f32" shape="960, 1, 1, 1" offset="1358276" size="3840" />
			<output>
				<port id="0" precision="FP32">
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="709" name="/stem/blocks.4/blocks.4.0/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>960</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>960</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="710" name="/stem/blocks.4/blocks.4.0/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>960</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="711" name="Reshape_25284" type="Const" version="opset1">
			<data element_type="f32" shape="1, 960, 1, 1" offset="1362116" size="3840" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="712" name="/stem/blocks.4/blocks.4.0/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/stem/blocks.4/blocks.4.0/conv/Conv_output_0">
					<dim>1</dim>
					<dim>960</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="713" name="Maximum_25287" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="714" name="/project/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/project/Clip_output_0">
					<dim>1</dim>
					<dim>960</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="715" name="/project/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2316" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="716" name="/project/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2312" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="717" name="/project/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2316" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="718" name="/project/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2312" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="719" name="/project/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="720" name="Constant_48123" type="Const" version="opset1">
			<data element_type="i8" shape="192, 960, 1, 1" offset="1365956" size="184320" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="721" name="Convert_48124" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="722" name="Constant_48125" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1" offset="1550276" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="723" name="/project/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="724" name="/project/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="725" name="Reshape_25302" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="1551044" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="726" name="/project/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/project/Conv_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="727" name="/Concat_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1551816" size="24" />
			<output>
				<port id="0" precision="I64" names="/Concat_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="728" name="/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Reshape_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="729" name="Constant_25306" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1551840" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="730" name="/Transpose_1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Transpose_1_output_0">
					<dim>1</dim>
					<dim>256</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="731" name="Range_25313" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1551864" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="732" name="MVN_25314" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="733" name="norm.weight" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="1551872" size="768" />
			<output>
				<port id="0" precision="FP32" names="norm.weight">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="734" name="Multiply_25322" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="735" name="norm.bias" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="1552640" size="768" />
			<output>
				<port id="0" precision="FP32" names="norm.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="736" name="/norm/LayerNormalization" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/norm/LayerNormalization_output_0">
					<dim>1</dim>
					<dim>256</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="737" name="/lesions/pixels/pixels.3/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1553408" size="4" />
			<output>
				<port id="0" precision="FP32" names="/lesions/pixels/pixels.3/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="738" name="/lesions/pixels/pixels.2/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1553412" size="4" />
			<output>
				<port id="0" precision="FP32" names="/lesions/pixels/pixels.2/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="739" name="/lesions/pixels/pixels.1/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1553416" size="4" />
			<output>
				<port id="0" precision="FP32" names="/lesions/pixels/pixels.1/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="740" name="/lesions/Cast" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/lesions/Cast_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="741" name="/lesions/Concat_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="1553424" size="32" />
			<output>
				<port id="0" precision="I64" names="/lesions/Concat_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="742" name="/lesions/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/lesions/Reshape_output_0">
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="743" name="/lesions/Sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/lesions/Sub_output_0">
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="744" name="/lesions/Div" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/lesions/Div_output_0">
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="745" name="Constant_23667" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="2568" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="746" name="/lesions/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/lesions/Transpose_output_0">
					<dim>64</dim>
					<dim>3</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="747" name="/lesions/Transpose/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2600" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="748" name="/lesions/Transpose/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2604" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="749" name="/lesions/Transpose/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2600" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="750" name="/lesions/Transpose/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2604" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="751" name="/lesions/Transpose/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>3</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>64</dim>
					<dim>3</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="752" name="Constant_48127" type="Const" version="opset1">
			<data element_type="i8" shape="16, 3, 3, 3" offset="1553456" size="432" />
			<output>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="753" name="Convert_48128" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="754" name="Constant_48129" type="Const" version="opset1">
			<data element_type="f32" shape="16, 1, 1, 1" offset="1553888" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="755" name="/lesions/pixels/pixels.0/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="756" name="/lesions/pixels/pixels.0/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>3</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="757" name="Reshape_23682" type="Const" version="opset1">
			<data element_type="f32" shape="1, 16, 1, 1" offset="1553952" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="758" name="/lesions/pixels/pixels.0/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/lesions/pixels/pixels.0/conv/Conv_output_0">
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="759" name="Maximum_23686" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="760" name="/lesions/pixels/pixels.1/conv/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/lesions/pixels/pixels.1/conv/Clip_output_0">
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="761" name="/lesions/pixels/pixels.1/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2316" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="762" name="/lesions/pixels/pixels.1/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1553416" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="763" name="/lesions/pixels/pixels.1/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2316" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="764" name="/lesions/pixels/pixels.1/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1553416" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="765" name="/lesions/pixels/pixels.1/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="766" name="Constant_48131" type="Const" version="opset1">
			<data element_type="i8" shape="32, 16, 3, 3" offset="1554016" size="4608" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="767" name="Convert_48132" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="768" name="Constant_48133" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="1558624" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="769" name="/lesions/pixels/pixels.1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="770" name="/lesions/pixels/pixels.1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>32</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="771" name="Reshape_23701" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1" offset="1558752" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="772" name="/lesions/pixels/pixels.1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>32</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/lesions/pixels/pixels.1/conv/Conv_output_0">
					<dim>64</dim>
					<dim>32</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="773" name="Maximum_23704" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>32</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>32</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="774" name="/lesions/pixels/pixels.2/conv/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>32</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/lesions/pixels/pixels.2/conv/Clip_output_0">
					<dim>64</dim>
					<dim>32</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="775" name="/lesions/pixels/pixels.2/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2316" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="776" name="/lesions/pixels/pixels.2/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1553412" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="777" name="/lesions/pixels/pixels.2/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2316" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="778" name="/lesions/pixels/pixels.2/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1553412" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="779" name="/lesions/pixels/pixels.2/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>32</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>64</dim>
					<dim>32</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="780" name="Constant_48135" type="Const" version="opset1">
			<data element_type="i8" shape="48, 32, 3, 3" offset="1558880" size="13824" />
			<output>
				<port id="0" precision="I8">
					<dim>48</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="781" name="Convert_48136" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>48</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="782" name="Constant_48137" type="Const" version="opset1">
			<data element_type="f32" shape="48, 1, 1, 1" offset="1572704" size="192" />
			<output>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="783" name="/lesions/pixels/pixels.2/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>48</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="784" name="/lesions/pixels/pixels.2/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>32</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>48</dim>
					<dim>4</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="785" name="Reshape_23719" type="Const" version="opset1">
			<data element_type="f32" shape="1, 48, 1, 1" offset="1572896" size="192" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="786" name="/lesions/pixels/pixels.2/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>48</dim>
					<dim>4</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/lesions/pixels/pixels.2/conv/Conv_output_0">
					<dim>64</dim>
					<dim>48</dim>
					<dim>4</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="787" name="Maximum_23722" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>48</dim>
					<dim>4</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>48</dim>
					<dim>4</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="788" name="/lesions/pixels/pixels.3/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>48</dim>
					<dim>4</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/lesions/pixels/pixels.3/Clip_output_0">
					<dim>64</dim>
					<dim>48</dim>
					<dim>4</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="789" name="/lesions/pixels/pixels.3/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2316" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="790" name="/lesions/pixels/pixels.3/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1553408" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="791" name="/lesions/pixels/pixels.3/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2316" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="792" name="/lesions/pixels/pixels.3/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1553408" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="793" name="/lesions/pixels/pixels.3/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>48</dim>
					<dim>4</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>64</dim>
					<dim>48</dim>
					<dim>4</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="794" name="Constant_48139" type="Const" version="opset1">
			<data element_type="i8" shape="192, 48, 4, 4" offset="1573088" size="147456" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>48</dim>
					<dim>4</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="795" name="Convert_48140" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>48</dim>
					<dim>4</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>48</dim>
					<dim>4</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="796" name="Constant_48141" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1" offset="1720544" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="797" name="/lesions/pixels/pixels.3/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>48</dim>
					<dim>4</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>48</dim>
					<dim>4</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="798" name="/lesions/pixels/pixels.3/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>48</dim>
					<dim>4</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>48</dim>
					<dim>4</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="799" name="Reshape_23737" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="1721312" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="800" name="/lesions/pixels/pixels.3/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/lesions/pixels/pixels.3/Conv_output_0">
					<dim>64</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="801" name="/lesions/Constant_10_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1722080" size="24" />
			<output>
				<port id="0" precision="I64" names="/lesions/Constant_10_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="802" name="/lesions/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/lesions/Reshape_1_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="803" name="lesions.geometry.fc2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="1722104" size="768" />
			<output>
				<port id="0" precision="FP32" names="lesions.geometry.fc2.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="804" name="lesions.geometry.fc1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="1722872" size="256" />
			<output>
				<port id="0" precision="FP32" names="lesions.geometry.fc1.bias">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="805" name="onnx::MatMul_2068" type="Const" version="opset1">
			<data element_type="f32" shape="8, 64" offset="1723128" size="2048" />
			<output>
				<port id="0" precision="FP32" names="onnx::MatMul_2068">
					<dim>8</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="806" name="/lesions/geometry/fc1/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/lesions/geometry/fc1/MatMul_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="807" name="/lesions/geometry/fc1/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/lesions/geometry/fc1/Add_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="808" name="/lesions/geometry/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/lesions/geometry/act/Relu_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="809" name="onnx::MatMul_2069" type="Const" version="opset1">
			<data element_type="f32" shape="64, 192" offset="1725176" size="49152" />
			<output>
				<port id="0" precision="FP32" names="onnx::MatMul_2069">
					<dim>64</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="810" name="/lesions/geometry/fc2/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/lesions/geometry/fc2/MatMul_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="811" name="/lesions/geometry/fc2/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/lesions/geometry/fc2/Add_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="812" name="/lesions/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/lesions/Add_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="813" name="Range_23747" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1551864" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="814" name="MVN_23748" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="815" name="lesions.norm.weight" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="1774328" size="768" />
			<output>
				<port id="0" precision="FP32" names="lesions.norm.weight">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="816" name="Multiply_23756" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="817" name="lesions.norm.bias" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="1775096" size="768" />
			<output>
				<port id="0" precision="FP32" names="lesions.norm.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="818" name="/lesions/norm/LayerNormalization" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/lesions/norm/LayerNormalization_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="819" name="/Concat_1" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Concat_1_output_0">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="820" name="blocks.0.attn.proj.bias" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="1775864" size="768" />
			<output>
				<port id="0" precision="FP32" names="blocks.0.attn.proj.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="821" name="/blocks.0/attn/proj/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1776632" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks.0/attn/proj/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="822" name="/blocks.0/attn/proj/Constant_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1776636" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks.0/attn/proj/Constant_output_0" />
			</output>
		</layer>
		<layer id="823" name="blocks.0.attn.qkv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="576" offset="1776640" size="2304" />
			<output>
				<port id="0" precision="FP32" names="blocks.0.attn.qkv.bias">
					<dim>576</dim>
				</port>
			</output>
		</layer>
		<layer id="824" name="/blocks.0/attn/qkv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1778944" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks.0/attn/qkv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="825" name="/blocks.0/attn/qkv/Constant_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1778948" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks.0/attn/qkv/Constant_output_0" />
			</output>
		</layer>
		<layer id="826" name="Maximum_25327" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="827" name="/blocks.0/attn/qkv/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/attn/qkv/Clip_output_0">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="828" name="/blocks.0/attn/qkv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1778952" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="829" name="/blocks.0/attn/qkv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1778944" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="830" name="/blocks.0/attn/qkv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1778952" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="831" name="/blocks.0/attn/qkv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1778944" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="832" name="/blocks.0/attn/qkv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="833" name="Constant_48143" type="Const" version="opset1">
			<data element_type="i8" shape="192, 576" offset="1778956" size="110592" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>576</dim>
				</port>
			</output>
		</layer>
		<layer id="834" name="Convert_48144" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>576</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>576</dim>
				</port>
			</output>
		</layer>
		<layer id="835" name="Constant_48145" type="Const" version="opset1">
			<data element_type="f32" shape="1, 576" offset="1889548" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
				</port>
			</output>
		</layer>
		<layer id="836" name="/blocks.0/attn/qkv/MatMul/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>576</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>576</dim>
				</port>
			</output>
		</layer>
		<layer id="837" name="/blocks.0/attn/qkv/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>576</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/attn/qkv/MatMul_output_0">
					<dim>1</dim>
					<dim>320</dim>
					<dim>576</dim>
				</port>
			</output>
		</layer>
		<layer id="838" name="/blocks.0/attn/qkv/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>576</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>576</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/attn/qkv/Add_output_0">
					<dim>1</dim>
					<dim>320</dim>
					<dim>576</dim>
				</port>
			</output>
		</layer>
		<layer id="839" name="/blocks.0/attn/Constant_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="1891856" size="40" />
			<output>
				<port id="0" precision="I64" names="/blocks.0/attn/Constant_output_0">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="840" name="/blocks.0/attn/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>576</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/attn/Reshape_output_0">
					<dim>1</dim>
					<dim>320</dim>
					<dim>3</dim>
					<dim>4</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="841" name="Constant_25336" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1891896" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="842" name="/blocks.0/attn/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1891904" size="24" />
			<output>
				<port id="0" precision="I64" names="/blocks.0/attn/Constant_1_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="843" name="/blocks.0/attn/Split" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>3</dim>
					<dim>4</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="/blocks.0/attn/Split">
					<dim>1</dim>
					<dim>320</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>48</dim>
				</port>
				<port id="4" precision="FP32" names="/blocks.0/attn/Split_token_1">
					<dim>1</dim>
					<dim>320</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>48</dim>
				</port>
				<port id="5" precision="FP32" names="/blocks.0/attn/Split_token_3">
					<dim>1</dim>
					<dim>320</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="844" name="Constant_25357" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="1891928" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="845" name="Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/attn/Split_output_0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="846" name="onnx::ReduceSum_1907" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1891968" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::ReduceSum_1907">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="847" name="/blocks.0/attn/Squeeze" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/attn/Squeeze_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="848" name="Constant_25364" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1891976" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="849" name="/blocks.1/attn/Constant_7_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1891980" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks.1/attn/Constant_7_output_0" />
			</output>
		</layer>
		<layer id="850" name="Constant_25360" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1551864" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="851" name="/blocks.0/attn/ReduceL2" type="ReduceL2" version="opset4">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/attn/ReduceL2_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="852" name="Maximum_25365" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="853" name="/blocks.0/attn/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/attn/Clip_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="854" name="/blocks.0/attn/Shape_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="1891984" size="32" />
			<output>
				<port id="0" precision="I64" names="/blocks.0/attn/Shape_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="855" name="/blocks.0/attn/Expand" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/attn/Expand_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="856" name="/blocks.0/attn/Div" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/attn/Div_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="857" name="/blocks.0/attn/Exp_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="4, 1, 1" offset="1892016" size="16" />
			<output>
				<port id="0" precision="FP32" names="/blocks.0/attn/Exp_output_0">
					<dim>4</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="858" name="/blocks.0/attn/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/attn/Mul_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="859" name="/head/Constant_5_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1892032" size="8" />
			<output>
				<port id="0" precision="I64" names="/head/Constant_5_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="860" name="/head/Constant_16_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1892040" size="8" />
			<output>
				<port id="0" precision="I64" names="/head/Constant_16_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="861" name="/blocks.1/attn/Constant_128_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1891896" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks.1/attn/Constant_128_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="862" name="/blocks.0/attn/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/blocks.0/attn/Slice_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>256</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="863" name="/blocks.0/attn/Reshape_1_new_shape" type="Const" version="opset1">
			<data element_type="i64" shape="6" offset="1892048" size="48" />
			<output>
				<port id="0" precision="I64" names="/blocks.0/attn/Reshape_1_new_shape">
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="864" name="/blocks.0/attn/Reshape_1_new_reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>256</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/attn/Reshape_2_output_0">
					<dim>4</dim>
					<dim>2</dim>
					<dim>8</dim>
					<dim>2</dim>
					<dim>8</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="865" name="Constant_25375" type="Const" version="opset1">
			<data element_type="i64" shape="6" offset="1892096" size="48" />
			<output>
				<port id="0" precision="I64">
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="866" name="/blocks.0/attn/Transpose_1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>2</dim>
					<dim>8</dim>
					<dim>2</dim>
					<dim>8</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/attn/Transpose_1_output_0">
					<dim>4</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>8</dim>
					<dim>8</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="867" name="/blocks.0/attn/Reshape_3_new_shape" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="1892144" size="40" />
			<output>
				<port id="0" precision="I64" names="/blocks.0/attn/Reshape_3_new_shape">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="868" name="/blocks.0/attn/Reshape_3_new_reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>8</dim>
					<dim>8</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/attn/Reshape_4_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="869" name="Constant_25379" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="1891928" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="870" name="Transpose_token_0" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/attn/Split_output_1">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="871" name="/blocks.0/attn/Squeeze_1" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/attn/Squeeze_1_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="872" name="Constant_25385" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1891976" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="873" name="Constant_25382" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1551864" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="874" name="/blocks.0/attn/ReduceL2_1" type="ReduceL2" version="opset4">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/attn/ReduceL2_1_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="875" name="Maximum_25386" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="876" name="/blocks.0/attn/Clip_2" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/attn/Clip_2_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="877" name="/blocks.0/attn/Shape_1_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="1891984" size="32" />
			<output>
				<port id="0" precision="I64" names="/blocks.0/attn/Shape_1_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="878" name="/blocks.0/attn/Expand_1" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/attn/Expand_1_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="879" name="/blocks.0/attn/Div_1" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/attn/Div_1_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="880" name="/blocks.0/attn/Slice_1" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/blocks.0/attn/Slice_1_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>256</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="881" name="/blocks.0/attn/Reshape_5_new_shape" type="Const" version="opset1">
			<data element_type="i64" shape="6" offset="1892048" size="48" />
			<output>
				<port id="0" precision="I64" names="/blocks.0/attn/Reshape_5_new_shape">
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="882" name="/blocks.0/attn/Reshape_5_new_reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>256</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/attn/Reshape_6_output_0">
					<dim>4</dim>
					<dim>2</dim>
					<dim>8</dim>
					<dim>2</dim>
					<dim>8</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="883" name="Constant_25394" type="Const" version="opset1">
			<data element_type="i64" shape="6" offset="1892096" size="48" />
			<output>
				<port id="0" precision="I64">
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="884" name="/blocks.0/attn/Transpose_2" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>2</dim>
					<dim>8</dim>
					<dim>2</dim>
					<dim>8</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/attn/Transpose_2_output_0">
					<dim>4</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>8</dim>
					<dim>8</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="885" name="/blocks.0/attn/Reshape_7_new_shape" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="1892144" size="40" />
			<output>
				<port id="0" precision="I64" names="/blocks.0/attn/Reshape_7_new_shape">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="886" name="/blocks.0/attn/Reshape_7_new_reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>8</dim>
					<dim>8</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/attn/Reshape_8_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="887" name="/blocks.0/attn/Unsqueeze_5" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/attn/Unsqueeze_5_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>320</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="888" name="/head/Constant_6_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1892184" size="8" />
			<output>
				<port id="0" precision="I64" names="/head/Constant_6_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="889" name="/blocks.1/attn/Constant_102_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1892192" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks.1/attn/Constant_102_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="890" name="/blocks.0/attn/Slice_2" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>320</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/blocks.0/attn/Slice_2_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>64</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="891" name="/blocks.0/attn/Where_3_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="1892200" size="40" />
			<output>
				<port id="0" precision="I64" names="/blocks.0/attn/Where_3_output_0">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="892" name="/blocks.0/attn/Expand_4" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>64</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/attn/Expand_4_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="893" name="/blocks.0/attn/Concat_3" type="Concat" version="opset1">
			<data axis="3" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/attn/Concat_3_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>4</dim>
					<dim>128</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="894" name="Constant_25402" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="1892240" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="895" name="/blocks.0/attn/Transpose_3" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>4</dim>
					<dim>128</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/attn/Transpose_3_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>4</dim>
					<dim>48</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="896" name="/blocks.0/attn/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>4</dim>
					<dim>48</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/attn/MatMul_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="897" name="/blocks.0/attn/Expand_3_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="1, 4, 4, 64, 64" offset="1892280" size="262144" />
			<output>
				<port id="0" precision="FP32" names="/blocks.0/attn/Expand_3_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="898" name="/blocks.1/mlp/act/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2154424" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks.1/mlp/act/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="899" name="Constant_25418" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2154428" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="900" name="/blocks.0/attn/layout/Constant_9_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="1, 4, 64, 1" offset="2154432" size="1024" />
			<output>
				<port id="0" precision="FP32" names="/blocks.0/attn/layout/Constant_9_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="901" name="/blocks.1/attn/Constant_28_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="2155456" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks.1/attn/Constant_28_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="902" name="/Slice_1" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/Slice_1_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="903" name="/blocks.0/attn/layout/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/attn/layout/Add_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="904" name="/blocks.1/attn/Constant_11_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2155464" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks.1/attn/Constant_11_output_0" />
			</output>
		</layer>
		<layer id="905" name="/blocks.0/attn/layout/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/attn/layout/Mul_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="906" name="/Constant_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1892040" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_output_0" />
			</output>
		</layer>
		<layer id="907" name="Constant_23624" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1891896" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="908" name="/blocks.0/attn/layout/Gather_1" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="/blocks.0/attn/layout/Gather_1_output_0">
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="909" name="/blocks.0/attn/layout/Div" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/attn/layout/Div_output_0">
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="910" name="/blocks.0/attn/layout/Floor" type="Floor" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks.0/attn/layout/Floor_output_0">
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="911" name="/blocks.1/attn/layout/Constant_2_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2155468" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks.1/attn/layout/Constant_2_output_0" />
			</output>
		</layer>
		<layer id="912" name="/blocks.0/attn/layout/Mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/attn/layout/Mul_1_output_0">
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="913" name="/lesions/Constant_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1891968" size="8" />
			<output>
				<port id="0" precision="I64" names="/lesions/Constant_output_0" />
			</output>
		</layer>
		<layer id="914" name="Constant_23617" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1891896" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="915" name="/blocks.0/attn/layout/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="/blocks.0/attn/layout/Gather_output_0">
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="916" name="/blocks.0/attn/layout/Div_1" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/attn/layout/Div_1_output_0">
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="917" name="/blocks.0/attn/layout/Floor_1" type="Floor" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks.0/attn/layout/Floor_1_output_0">
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="918" name="/blocks.0/attn/layout/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/attn/layout/Add_1_output_0">
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="919" name="/blocks.0/attn/layout/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/attn/layout/Unsqueeze_output_0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="920" name="/blocks.0/attn/layout/Unsqueeze_1" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/attn/layout/Unsqueeze_1_output_0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="921" name="/blocks.0/attn/layout/Sub_1" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/attn/layout/Sub_1_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="922" name="/blocks.0/attn/layout/Abs" type="Abs" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks.0/attn/layout/Abs_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="923" name="Maximum_25419" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="924" name="/blocks.0/attn/layout/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/attn/layout/Clip_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="925" name="/blocks.1/attn/layout/Constant_13_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2155472" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks.1/attn/layout/Constant_13_output_0" />
			</output>
		</layer>
		<layer id="926" name="/blocks.0/attn/layout/Mul_3" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/attn/layout/Mul_3_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="927" name="Constant_23642" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1891896" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="928" name="/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="/Gather_output_0">
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="929" name="/blocks.0/attn/layout/Sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/attn/layout/Sub_output_0">
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="930" name="/blocks.0/attn/layout/Mul_2" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/attn/layout/Mul_2_output_0">
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="931" name="/blocks.0/attn/layout/Unsqueeze_2" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/attn/layout/Unsqueeze_2_output_0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="932" name="/blocks.0/attn/layout/Unsqueeze_3" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/attn/layout/Unsqueeze_3_output_0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="933" name="/blocks.0/attn/layout/Add_2" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/attn/layout/Add_2_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="934" name="/blocks.0/attn/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/attn/Add_1_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="935" name="/blocks.0/attn/Unsqueeze_2" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/attn/Unsqueeze_2_output_0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="936" name="/blocks.0/attn/Where_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="2155480" size="40" />
			<output>
				<port id="0" precision="I64" names="/blocks.0/attn/Where_output_0">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="937" name="/blocks.0/attn/Expand_2" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/attn/Expand_2_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="938" name="/blocks.0/attn/Concat" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/attn/Concat_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="939" name="/blocks.0/attn/Add_2" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/attn/Add_2_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="940" name="/blocks.0/attn/Softmax" type="SoftMax" version="opset8">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks.0/attn/Softmax_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="941" name="Constant_25338" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="1891928" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="942" name="Transpose_token_2" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/attn/Split_output_2">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="943" name="/blocks.0/attn/Squeeze_2" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/attn/Squeeze_2_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="944" name="/blocks.0/attn/Slice_3" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/blocks.0/attn/Slice_3_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>256</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="945" name="/blocks.0/attn/Reshape_9_new_shape" type="Const" version="opset1">
			<data element_type="i64" shape="6" offset="1892048" size="48" />
			<output>
				<port id="0" precision="I64" names="/blocks.0/attn/Reshape_9_new_shape">
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="946" name="/blocks.0/attn/Reshape_9_new_reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>256</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/attn/Reshape_10_output_0">
					<dim>4</dim>
					<dim>2</dim>
					<dim>8</dim>
					<dim>2</dim>
					<dim>8</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="947" name="Constant_25346" type="Const" version="opset1">
			<data element_type="i64" shape="6" offset="1892096" size="48" />
			<output>
				<port id="0" precision="I64">
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="948" name="/blocks.0/attn/Transpose_4" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>2</dim>
					<dim>8</dim>
					<dim>2</dim>
					<dim>8</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/attn/Transpose_4_output_0">
					<dim>4</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>8</dim>
					<dim>8</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="949" name="/blocks.0/attn/Reshape_11_new_shape" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="1892144" size="40" />
			<output>
				<port id="0" precision="I64" names="/blocks.0/attn/Reshape_11_new_shape">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="950" name="/blocks.0/attn/Reshape_11_new_reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>8</dim>
					<dim>8</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/attn/Reshape_12_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="951" name="/blocks.0/attn/Unsqueeze_7" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/attn/Unsqueeze_7_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>320</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="952" name="/blocks.0/attn/Slice_4" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>320</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/blocks.0/attn/Slice_4_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>64</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="953" name="/blocks.0/attn/Expand_5" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>64</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/attn/Expand_5_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="954" name="/blocks.0/attn/Concat_5" type="Concat" version="opset1">
			<data axis="3" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/attn/Concat_5_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>4</dim>
					<dim>128</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="955" name="/blocks.0/attn/MatMul_1" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>4</dim>
					<dim>128</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/attn/MatMul_1_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="956" name="/blocks.0/attn/Concat_6_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="6" offset="2155520" size="48" />
			<output>
				<port id="0" precision="I64" names="/blocks.0/attn/Concat_6_output_0">
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="957" name="/blocks.0/attn/Reshape_13" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/attn/Reshape_13_output_0">
					<dim>4</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>8</dim>
					<dim>8</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="958" name="Constant_25434" type="Const" version="opset1">
			<data element_type="i64" shape="6" offset="1892096" size="48" />
			<output>
				<port id="0" precision="I64">
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="959" name="/blocks.0/attn/Transpose_5" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>8</dim>
					<dim>8</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/attn/Transpose_5_output_0">
					<dim>4</dim>
					<dim>2</dim>
					<dim>8</dim>
					<dim>2</dim>
					<dim>8</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="960" name="/blocks.0/attn/Reshape_14_new_shape" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="2155568" size="32" />
			<output>
				<port id="0" precision="I64" names="/blocks.0/attn/Reshape_14_new_shape">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="961" name="/blocks.0/attn/Reshape_14_new_reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>2</dim>
					<dim>8</dim>
					<dim>2</dim>
					<dim>8</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/attn/Reshape_15_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>256</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="962" name="/blocks.0/attn/Slice_5" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/blocks.0/attn/Slice_5_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="963" name="Constant_25449" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="2155600" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="964" name="/blocks.0/attn/Transpose_6" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/attn/Transpose_6_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>48</dim>
					<dim>320</dim>
				</port>
			</output>
		</layer>
		<layer id="965" name="/blocks.0/attn/MatMul_2" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>48</dim>
					<dim>320</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/attn/MatMul_2_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>320</dim>
				</port>
			</output>
		</layer>
		<layer id="966" name="Constant_25443" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2154428" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="967" name="/blocks.0/attn/layout/Unsqueeze_4" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/attn/layout/Unsqueeze_4_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="968" name="/blocks.0/attn/layout/Constant_15_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="256" offset="2155632" size="1024" />
			<output>
				<port id="0" precision="FP32" names="/blocks.0/attn/layout/Constant_15_output_0">
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="969" name="/blocks.0/attn/layout/Sub_2" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/attn/layout/Sub_2_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="970" name="/blocks.0/attn/layout/Abs_1" type="Abs" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks.0/attn/layout/Abs_1_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="971" name="Maximum_25444" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="972" name="/blocks.0/attn/layout/Clip_1" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/attn/layout/Clip_1_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="973" name="/blocks.0/attn/layout/Mul_4" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/attn/layout/Mul_4_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="974" name="/blocks.0/attn/layout/Where_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="2156656" size="24" />
			<output>
				<port id="0" precision="I64" names="/blocks.0/attn/layout/Where_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="975" name="/blocks.0/attn/layout/Expand" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/attn/layout/Expand_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="976" name="/blocks.0/attn/layout/Concat" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/attn/layout/Concat_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>320</dim>
				</port>
			</output>
		</layer>
		<layer id="977" name="/blocks.0/attn/Unsqueeze_10" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>320</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/attn/Unsqueeze_10_output_0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
					<dim>320</dim>
				</port>
			</output>
		</layer>
		<layer id="978" name="/blocks.0/attn/Add_3" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>320</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
					<dim>320</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/attn/Add_3_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>320</dim>
				</port>
			</output>
		</layer>
		<layer id="979" name="/blocks.0/attn/Softmax_1" type="SoftMax" version="opset8">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>320</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks.0/attn/Softmax_1_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>320</dim>
				</port>
			</output>
		</layer>
		<layer id="980" name="/blocks.0/attn/MatMul_3" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>320</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/attn/MatMul_3_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="981" name="/blocks.0/attn/Concat_8" type="Concat" version="opset1">
			<data axis="2" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>256</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/attn/Concat_8_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="982" name="Constant_25457" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="2156680" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="983" name="/blocks.0/attn/Transpose_7" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/attn/Transpose_7_output_0">
					<dim>1</dim>
					<dim>320</dim>
					<dim>4</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="984" name="/blocks.1/attn/Constant_137_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="2156712" size="24" />
			<output>
				<port id="0" precision="I64" names="/blocks.1/attn/Constant_137_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="985" name="/blocks.0/attn/Reshape_16" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>4</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/attn/Reshape_16_output_0">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="986" name="Maximum_25463" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="987" name="/blocks.0/attn/proj/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/attn/proj/Clip_output_0">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="988" name="/blocks.0/attn/proj/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1776636" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="989" name="/blocks.0/attn/proj/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2156736" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="990" name="/blocks.0/attn/proj/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1776636" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="991" name="/blocks.0/attn/proj/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2156736" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="992" name="/blocks.0/attn/proj/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="993" name="Constant_48147" type="Const" version="opset1">
			<data element_type="i8" shape="192, 192" offset="2156740" size="36864" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="994" name="Convert_48148" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="995" name="Constant_48149" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192" offset="2193604" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="996" name="/blocks.0/attn/proj/MatMul/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="997" name="/blocks.0/attn/proj/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/attn/proj/MatMul_output_0">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="998" name="/blocks.0/attn/proj/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/attn/proj/Add_output_0">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="999" name="Range_25474" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1551864" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1000" name="MVN_25475" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1001" name="blocks.0.norm1.weight" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="2194372" size="768" />
			<output>
				<port id="0" precision="FP32" names="blocks.0.norm1.weight">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1002" name="Multiply_25483" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1003" name="blocks.0.norm1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="2195140" size="768" />
			<output>
				<port id="0" precision="FP32" names="blocks.0.norm1.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1004" name="/blocks.0/norm1/LayerNormalization" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/norm1/LayerNormalization_output_0">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1005" name="/blocks.0/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/Add_output_0">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1006" name="blocks.0.mlp.fc2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="2195908" size="768" />
			<output>
				<port id="0" precision="FP32" names="blocks.0.mlp.fc2.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1007" name="/blocks.0/mlp/fc2/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2196676" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks.0/mlp/fc2/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="1008" name="/blocks.0/mlp/fc2/Constant_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2196680" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks.0/mlp/fc2/Constant_output_0" />
			</output>
		</layer>
		<layer id="1009" name="blocks.0.mlp.fc1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="2196684" size="1536" />
			<output>
				<port id="0" precision="FP32" names="blocks.0.mlp.fc1.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1010" name="/blocks.0/mlp/fc1/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2198220" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks.0/mlp/fc1/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="1011" name="/blocks.0/mlp/fc1/Constant_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2198224" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks.0/mlp/fc1/Constant_output_0" />
			</output>
		</layer>
		<layer id="1012" name="Maximum_25488" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1013" name="/blocks.0/mlp/fc1/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/mlp/fc1/Clip_output_0">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1014" name="/blocks.0/mlp/fc1/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2198228" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1015" name="/blocks.0/mlp/fc1/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2198220" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1016" name="/blocks.0/mlp/fc1/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2198228" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1017" name="/blocks.0/mlp/fc1/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2198220" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1018" name="/blocks.0/mlp/fc1/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1019" name="Constant_48151" type="Const" version="opset1">
			<data element_type="i8" shape="192, 384" offset="2198232" size="73728" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1020" name="Convert_48152" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1021" name="Constant_48153" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384" offset="2271960" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1022" name="/blocks.0/mlp/fc1/MatMul/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1023" name="/blocks.0/mlp/fc1/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/mlp/fc1/MatMul_output_0">
					<dim>1</dim>
					<dim>320</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1024" name="/blocks.0/mlp/fc1/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/mlp/fc1/Add_output_0">
					<dim>1</dim>
					<dim>320</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1025" name="/blocks.1/mlp/act/Constant_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2273496" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks.1/mlp/act/Constant_output_0" />
			</output>
		</layer>
		<layer id="1026" name="/blocks.0/mlp/act/Div" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/mlp/act/Div_output_0">
					<dim>1</dim>
					<dim>320</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1027" name="/blocks.0/mlp/act/Erf" type="Erf" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks.0/mlp/act/Erf_output_0">
					<dim>1</dim>
					<dim>320</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1028" name="/blocks.0/mlp/act/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/mlp/act/Add_output_0">
					<dim>1</dim>
					<dim>320</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1029" name="/blocks.0/mlp/act/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/mlp/act/Mul_output_0">
					<dim>1</dim>
					<dim>320</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1030" name="/blocks.0/mlp/act/Constant_2_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2273500" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks.0/mlp/act/Constant_2_output_0" />
			</output>
		</layer>
		<layer id="1031" name="/blocks.0/mlp/act/Mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/mlp/act/Mul_1_output_0">
					<dim>1</dim>
					<dim>320</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1032" name="Maximum_25503" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1033" name="/blocks.0/mlp/fc2/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/mlp/fc2/Clip_output_0">
					<dim>1</dim>
					<dim>320</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1034" name="/blocks.0/mlp/fc2/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2273504" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1035" name="/blocks.0/mlp/fc2/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2273508" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1036" name="/blocks.0/mlp/fc2/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2273504" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1037" name="/blocks.0/mlp/fc2/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2273508" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1038" name="/blocks.0/mlp/fc2/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1039" name="Constant_48155" type="Const" version="opset1">
			<data element_type="i8" shape="384, 192" offset="2273512" size="73728" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1040" name="Convert_48156" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1041" name="Constant_48157" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192" offset="2347240" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1042" name="/blocks.0/mlp/fc2/MatMul/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1043" name="/blocks.0/mlp/fc2/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/mlp/fc2/MatMul_output_0">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1044" name="/blocks.0/mlp/fc2/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/mlp/fc2/Add_output_0">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1045" name="Range_25514" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1551864" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1046" name="MVN_25515" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1047" name="blocks.0.norm2.weight" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="2348008" size="768" />
			<output>
				<port id="0" precision="FP32" names="blocks.0.norm2.weight">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1048" name="Multiply_25523" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1049" name="blocks.0.norm2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="2348776" size="768" />
			<output>
				<port id="0" precision="FP32" names="blocks.0.norm2.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1050" name="/blocks.0/norm2/LayerNormalization" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/norm2/LayerNormalization_output_0">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1051" name="/blocks.0/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.0/Add_1_output_0">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1052" name="Maximum_25528" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1053" name="/blocks.1/attn/qkv/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/qkv/Clip_output_0">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1054" name="/blocks.1/attn/qkv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2308" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1055" name="/blocks.1/attn/qkv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2349544" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1056" name="/blocks.1/attn/qkv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2308" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1057" name="/blocks.1/attn/qkv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2349544" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1058" name="/blocks.1/attn/qkv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1059" name="Constant_48159" type="Const" version="opset1">
			<data element_type="i8" shape="192, 576" offset="2349548" size="110592" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>576</dim>
				</port>
			</output>
		</layer>
		<layer id="1060" name="Convert_48160" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>576</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>576</dim>
				</port>
			</output>
		</layer>
		<layer id="1061" name="Constant_48161" type="Const" version="opset1">
			<data element_type="f32" shape="1, 576" offset="2460140" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
				</port>
			</output>
		</layer>
		<layer id="1062" name="/blocks.1/attn/qkv/MatMul/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>576</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>576</dim>
				</port>
			</output>
		</layer>
		<layer id="1063" name="/blocks.1/attn/qkv/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>576</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/qkv/MatMul_output_0">
					<dim>1</dim>
					<dim>320</dim>
					<dim>576</dim>
				</port>
			</output>
		</layer>
		<layer id="1064" name="/blocks.1/attn/qkv/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>576</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>576</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/qkv/Add_output_0">
					<dim>1</dim>
					<dim>320</dim>
					<dim>576</dim>
				</port>
			</output>
		</layer>
		<layer id="1065" name="/blocks.1/attn/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>576</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/Reshape_output_0">
					<dim>1</dim>
					<dim>320</dim>
					<dim>3</dim>
					<dim>4</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1066" name="Constant_25535" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1891896" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1067" name="/blocks.1/attn/Split" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>3</dim>
					<dim>4</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="/blocks.1/attn/Split">
					<dim>1</dim>
					<dim>320</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>48</dim>
				</port>
				<port id="4" precision="FP32" names="/blocks.1/attn/Split_token_6">
					<dim>1</dim>
					<dim>320</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>48</dim>
				</port>
				<port id="5" precision="FP32" names="/blocks.1/attn/Split_token_8">
					<dim>1</dim>
					<dim>320</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1068" name="Constant_25551" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="1891928" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1069" name="Transpose_token_4" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/Split_output_0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1070" name="/blocks.1/attn/Squeeze" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/Squeeze_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1071" name="Constant_25557" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1891976" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1072" name="Constant_25554" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1551864" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1073" name="/blocks.1/attn/ReduceL2" type="ReduceL2" version="opset4">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/ReduceL2_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1074" name="Maximum_25558" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1075" name="/blocks.1/attn/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/Clip_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1076" name="/blocks.1/attn/Shape_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="1891984" size="32" />
			<output>
				<port id="0" precision="I64" names="/blocks.1/attn/Shape_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1077" name="/blocks.1/attn/Expand" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/Expand_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1078" name="/blocks.1/attn/Div" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/Div_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1079" name="/blocks.1/attn/Exp_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="4, 1, 1" offset="2462444" size="16" />
			<output>
				<port id="0" precision="FP32" names="/blocks.1/attn/Exp_output_0">
					<dim>4</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1080" name="/blocks.1/attn/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/Mul_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1081" name="/blocks.1/attn/Slice_21" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/blocks.1/attn/Slice_21_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1082" name="Constant_25537" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="1891928" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1083" name="Transpose_token_5" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/Split_output_1">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1084" name="/blocks.1/attn/Squeeze_1" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/Squeeze_1_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1085" name="Constant_25543" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1891976" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1086" name="Constant_25540" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1551864" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1087" name="/blocks.1/attn/ReduceL2_1" type="ReduceL2" version="opset4">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/ReduceL2_1_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1088" name="Maximum_25544" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1089" name="/blocks.1/attn/Clip_2" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/Clip_2_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1090" name="/blocks.1/attn/Shape_1_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="1891984" size="32" />
			<output>
				<port id="0" precision="I64" names="/blocks.1/attn/Shape_1_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1091" name="/blocks.1/attn/Expand_1" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/Expand_1_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1092" name="/blocks.1/attn/Div_1" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/Div_1_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1093" name="Constant_25549" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="2155600" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1094" name="/blocks.1/attn/Transpose_6" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/Transpose_6_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>48</dim>
					<dim>320</dim>
				</port>
			</output>
		</layer>
		<layer id="1095" name="/blocks.1/attn/MatMul_2" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>48</dim>
					<dim>320</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/MatMul_2_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>320</dim>
				</port>
			</output>
		</layer>
		<layer id="1096" name="Constant_23637" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2154428" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1097" name="/blocks.1/attn/layout/Constant_3_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2462460" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks.1/attn/layout/Constant_3_output_0" />
			</output>
		</layer>
		<layer id="1098" name="/blocks.1/attn/layout/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/layout/Add_output_0">
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1099" name="/blocks.1/attn/layout/Div" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/layout/Div_output_0">
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1100" name="/blocks.1/attn/layout/Floor" type="Floor" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks.1/attn/layout/Floor_output_0">
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1101" name="/blocks.1/attn/layout/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/layout/Mul_output_0">
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1102" name="/blocks.1/attn/layout/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/layout/Add_1_output_0">
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1103" name="/blocks.1/attn/layout/Div_1" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/layout/Div_1_output_0">
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1104" name="/blocks.1/attn/layout/Floor_1" type="Floor" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks.1/attn/layout/Floor_1_output_0">
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1105" name="/blocks.1/attn/layout/Add_2" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/layout/Add_2_output_0">
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1106" name="/blocks.1/attn/layout/Unsqueeze_2" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/layout/Unsqueeze_2_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1107" name="/blocks.1/attn/layout/Constant_11_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="256" offset="2462464" size="1024" />
			<output>
				<port id="0" precision="FP32" names="/blocks.1/attn/layout/Constant_11_output_0">
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1108" name="/blocks.1/attn/layout/Sub_1" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/layout/Sub_1_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1109" name="/blocks.1/attn/layout/Abs_1" type="Abs" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks.1/attn/layout/Abs_1_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1110" name="Maximum_23638" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1111" name="/blocks.1/attn/layout/Clip_1" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/layout/Clip_1_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1112" name="/blocks.1/attn/layout/Mul_2" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/layout/Mul_2_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1113" name="/blocks.1/attn/layout/Concat" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/layout/Concat_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>320</dim>
				</port>
			</output>
		</layer>
		<layer id="1114" name="/blocks.1/attn/Unsqueeze_10" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>320</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/Unsqueeze_10_output_0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
					<dim>320</dim>
				</port>
			</output>
		</layer>
		<layer id="1115" name="/blocks.1/attn/Add_3" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>320</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
					<dim>320</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/Add_3_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>320</dim>
				</port>
			</output>
		</layer>
		<layer id="1116" name="/blocks.1/attn/Softmax_1" type="SoftMax" version="opset8">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>320</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks.1/attn/Softmax_1_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>320</dim>
				</port>
			</output>
		</layer>
		<layer id="1117" name="Constant_25569" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1892040" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1118" name="/ReduceMean" type="ReduceMean" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>320</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/ReduceMean_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>320</dim>
				</port>
			</output>
		</layer>
		<layer id="1119" name="/head/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/head/Unsqueeze_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1120" name="/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>320</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Mul_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>320</dim>
				</port>
			</output>
		</layer>
		<layer id="1121" name="attention" type="ReduceSum" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>320</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="attention">
					<dim>1</dim>
					<dim>320</dim>
				</port>
			</output>
		</layer>
		<layer id="1122" name="blocks.1.attn.proj.bias" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="2463488" size="768" />
			<output>
				<port id="0" precision="FP32" names="blocks.1.attn.proj.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1123" name="/blocks.1/attn/proj/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2464256" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks.1/attn/proj/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="1124" name="/blocks.1/attn/proj/Constant_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2464260" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks.1/attn/proj/Constant_output_0" />
			</output>
		</layer>
		<layer id="1125" name="/blocks.1/attn/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/blocks.1/attn/Slice_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>256</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1126" name="/blocks.1/attn/Constant_26_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="2464264" size="32" />
			<output>
				<port id="0" precision="I64" names="/blocks.1/attn/Constant_26_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1127" name="/blocks.1/attn/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>256</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/Reshape_1_output_0">
					<dim>4</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1128" name="Broadcast_25632" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1892040" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1129" name="/blocks.1/attn/Slice_1" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/blocks.1/attn/Slice_1_output_0">
					<dim>4</dim>
					<dim>12</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1130" name="Broadcast_25625" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1892040" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1131" name="/blocks.1/attn/Slice_2" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/blocks.1/attn/Slice_2_output_0">
					<dim>4</dim>
					<dim>4</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1132" name="/blocks.1/attn/Concat_1" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>12</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>4</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/Concat_1_output_0">
					<dim>4</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1133" name="Broadcast_25647" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1892040" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1134" name="/blocks.1/attn/Slice_3" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/blocks.1/attn/Slice_3_output_0">
					<dim>4</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1135" name="Broadcast_25640" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1892040" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1136" name="/blocks.1/attn/Slice_4" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/blocks.1/attn/Slice_4_output_0">
					<dim>4</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1137" name="/blocks.1/attn/Concat_2" type="Concat" version="opset1">
			<data axis="2" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/Concat_2_output_0">
					<dim>4</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1138" name="/blocks.1/attn/Constant_64_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="6" offset="2464296" size="48" />
			<output>
				<port id="0" precision="I64" names="/blocks.1/attn/Constant_64_output_0">
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="1139" name="/blocks.1/attn/Reshape_2" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/Reshape_2_output_0">
					<dim>4</dim>
					<dim>2</dim>
					<dim>8</dim>
					<dim>2</dim>
					<dim>8</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1140" name="Constant_25654" type="Const" version="opset1">
			<data element_type="i64" shape="6" offset="1892096" size="48" />
			<output>
				<port id="0" precision="I64">
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="1141" name="/blocks.1/attn/Transpose_1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>2</dim>
					<dim>8</dim>
					<dim>2</dim>
					<dim>8</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/Transpose_1_output_0">
					<dim>4</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>8</dim>
					<dim>8</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1142" name="/blocks.1/attn/Reshape_3_new_shape" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="1892144" size="40" />
			<output>
				<port id="0" precision="I64" names="/blocks.1/attn/Reshape_3_new_shape">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1143" name="/blocks.1/attn/Reshape_3_new_reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>8</dim>
					<dim>8</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/Reshape_4_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1144" name="/blocks.1/attn/Slice_5" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/blocks.1/attn/Slice_5_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>256</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1145" name="/blocks.1/attn/Reshape_5" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>256</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/Reshape_5_output_0">
					<dim>4</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1146" name="Broadcast_25669" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1892040" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1147" name="/blocks.1/attn/Slice_6" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/blocks.1/attn/Slice_6_output_0">
					<dim>4</dim>
					<dim>12</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1148" name="Broadcast_25662" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1892040" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1149" name="/blocks.1/attn/Slice_7" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/blocks.1/attn/Slice_7_output_0">
					<dim>4</dim>
					<dim>4</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1150" name="/blocks.1/attn/Concat_4" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>12</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>4</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/Concat_4_output_0">
					<dim>4</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1151" name="Broadcast_25684" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1892040" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1152" name="/blocks.1/attn/Slice_8" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/blocks.1/attn/Slice_8_output_0">
					<dim>4</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1153" name="Broadcast_25677" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1892040" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1154" name="/blocks.1/attn/Slice_9" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/blocks.1/attn/Slice_9_output_0">
					<dim>4</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1155" name="/blocks.1/attn/Concat_5" type="Concat" version="opset1">
			<data axis="2" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/Concat_5_output_0">
					<dim>4</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1156" name="/blocks.1/attn/Reshape_6" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/Reshape_6_output_0">
					<dim>4</dim>
					<dim>2</dim>
					<dim>8</dim>
					<dim>2</dim>
					<dim>8</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1157" name="Constant_25691" type="Const" version="opset1">
			<data element_type="i64" shape="6" offset="1892096" size="48" />
			<output>
				<port id="0" precision="I64">
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="1158" name="/blocks.1/attn/Transpose_2" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>2</dim>
					<dim>8</dim>
					<dim>2</dim>
					<dim>8</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/Transpose_2_output_0">
					<dim>4</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>8</dim>
					<dim>8</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1159" name="/blocks.1/attn/Reshape_7_new_shape" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="1892144" size="40" />
			<output>
				<port id="0" precision="I64" names="/blocks.1/attn/Reshape_7_new_shape">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1160" name="/blocks.1/attn/Reshape_7_new_reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>8</dim>
					<dim>8</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/Reshape_8_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1161" name="/blocks.1/attn/Unsqueeze_5" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/Unsqueeze_5_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>320</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1162" name="/blocks.1/attn/Slice_10" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>320</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/blocks.1/attn/Slice_10_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>64</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1163" name="/blocks.1/attn/Expand_4" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>64</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/Expand_4_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1164" name="/blocks.1/attn/Concat_7" type="Concat" version="opset1">
			<data axis="3" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/Concat_7_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>4</dim>
					<dim>128</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1165" name="Constant_25699" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="1892240" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1166" name="/blocks.1/attn/Transpose_3" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>4</dim>
					<dim>128</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/Transpose_3_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>4</dim>
					<dim>48</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1167" name="/blocks.1/attn/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>4</dim>
					<dim>48</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/MatMul_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1168" name="/blocks.1/attn/Expand_3_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="1, 4, 4, 64, 64" offset="2464344" size="262144" />
			<output>
				<port id="0" precision="FP32" names="/blocks.1/attn/Expand_3_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1169" name="Constant_25708" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2154428" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1170" name="/blocks.1/attn/layout/Constant_7_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="1, 4, 64, 1" offset="2726488" size="1024" />
			<output>
				<port id="0" precision="FP32" names="/blocks.1/attn/layout/Constant_7_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1171" name="/blocks.1/attn/layout/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/layout/Unsqueeze_output_0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1172" name="/blocks.1/attn/layout/Unsqueeze_1" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/layout/Unsqueeze_1_output_0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1173" name="/blocks.1/attn/layout/Sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/layout/Sub_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1174" name="/blocks.1/attn/layout/Abs" type="Abs" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks.1/attn/layout/Abs_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1175" name="Maximum_25709" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1176" name="/blocks.1/attn/layout/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/layout/Clip_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1177" name="/blocks.1/attn/layout/Mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/layout/Mul_1_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1178" name="/blocks.1/attn/layout/Add_3" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/layout/Add_3_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1179" name="/blocks.1/attn/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/Add_1_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1180" name="/blocks.1/attn/Unsqueeze_2" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/Unsqueeze_2_output_0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1181" name="/blocks.1/attn/Expand_2" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/Expand_2_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1182" name="/blocks.1/attn/Concat" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/Concat_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1183" name="/blocks.1/attn/Add_2" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/Add_2_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1184" name="/blocks.1/attn/Softmax" type="SoftMax" version="opset8">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks.1/attn/Softmax_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1185" name="Constant_25574" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="1891928" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1186" name="Transpose_token_7" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/Split_output_2">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1187" name="/blocks.1/attn/Squeeze_2" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/Squeeze_2_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1188" name="/blocks.1/attn/Slice_11" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/blocks.1/attn/Slice_11_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>256</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1189" name="/blocks.1/attn/Reshape_9" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>256</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/Reshape_9_output_0">
					<dim>4</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1190" name="Broadcast_25590" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1892040" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1191" name="/blocks.1/attn/Slice_12" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/blocks.1/attn/Slice_12_output_0">
					<dim>4</dim>
					<dim>12</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1192" name="Broadcast_25583" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1892040" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1193" name="/blocks.1/attn/Slice_13" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/blocks.1/attn/Slice_13_output_0">
					<dim>4</dim>
					<dim>4</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1194" name="/blocks.1/attn/Concat_8" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>12</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>4</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/Concat_8_output_0">
					<dim>4</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1195" name="Broadcast_25605" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1892040" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1196" name="/blocks.1/attn/Slice_14" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/blocks.1/attn/Slice_14_output_0">
					<dim>4</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1197" name="Broadcast_25598" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1892040" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1198" name="/blocks.1/attn/Slice_15" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/blocks.1/attn/Slice_15_output_0">
					<dim>4</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1199" name="/blocks.1/attn/Concat_9" type="Concat" version="opset1">
			<data axis="2" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/Concat_9_output_0">
					<dim>4</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1200" name="/blocks.1/attn/Reshape_10" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/Reshape_10_output_0">
					<dim>4</dim>
					<dim>2</dim>
					<dim>8</dim>
					<dim>2</dim>
					<dim>8</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1201" name="Constant_25613" type="Const" version="opset1">
			<data element_type="i64" shape="6" offset="1892096" size="48" />
			<output>
				<port id="0" precision="I64">
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="1202" name="/blocks.1/attn/Transpose_4" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>2</dim>
					<dim>8</dim>
					<dim>2</dim>
					<dim>8</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/Transpose_4_output_0">
					<dim>4</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>8</dim>
					<dim>8</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1203" name="/blocks.1/attn/Reshape_11_new_shape" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="1892144" size="40" />
			<output>
				<port id="0" precision="I64" names="/blocks.1/attn/Reshape_11_new_shape">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1204" name="/blocks.1/attn/Reshape_11_new_reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>8</dim>
					<dim>8</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/Reshape_12_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1205" name="/blocks.1/attn/Unsqueeze_7" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/Unsqueeze_7_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>320</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1206" name="/blocks.1/attn/Slice_16" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>320</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/blocks.1/attn/Slice_16_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>64</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1207" name="/blocks.1/attn/Expand_5" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>64</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/Expand_5_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1208" name="/blocks.1/attn/Concat_11" type="Concat" version="opset1">
			<data axis="3" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/Concat_11_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>4</dim>
					<dim>128</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1209" name="/blocks.1/attn/MatMul_1" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>4</dim>
					<dim>128</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/MatMul_1_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1210" name="/blocks.1/attn/Concat_12_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="6" offset="2155520" size="48" />
			<output>
				<port id="0" precision="I64" names="/blocks.1/attn/Concat_12_output_0">
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="1211" name="/blocks.1/attn/Reshape_13" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/Reshape_13_output_0">
					<dim>4</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>8</dim>
					<dim>8</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1212" name="Constant_25723" type="Const" version="opset1">
			<data element_type="i64" shape="6" offset="1892096" size="48" />
			<output>
				<port id="0" precision="I64">
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="1213" name="/blocks.1/attn/Transpose_5" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>8</dim>
					<dim>8</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/Transpose_5_output_0">
					<dim>4</dim>
					<dim>2</dim>
					<dim>8</dim>
					<dim>2</dim>
					<dim>8</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1214" name="/blocks.1/attn/Concat_13_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="2464264" size="32" />
			<output>
				<port id="0" precision="I64" names="/blocks.1/attn/Concat_13_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1215" name="/blocks.1/attn/Reshape_14" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>2</dim>
					<dim>8</dim>
					<dim>2</dim>
					<dim>8</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/Reshape_14_output_0">
					<dim>4</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1216" name="/blocks.1/attn/Constant_126_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="2727512" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks.1/attn/Constant_126_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1217" name="Broadcast_25737" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1892040" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1218" name="/blocks.1/attn/Slice_17" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/blocks.1/attn/Slice_17_output_0">
					<dim>4</dim>
					<dim>4</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1219" name="Broadcast_25730" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1892040" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1220" name="/blocks.1/attn/Slice_18" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/blocks.1/attn/Slice_18_output_0">
					<dim>4</dim>
					<dim>12</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1221" name="/blocks.1/attn/Concat_14" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>4</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>12</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/Concat_14_output_0">
					<dim>4</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1222" name="Broadcast_25752" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1892040" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1223" name="/blocks.1/attn/Slice_19" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/blocks.1/attn/Slice_19_output_0">
					<dim>4</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1224" name="Broadcast_25745" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1892040" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1225" name="/blocks.1/attn/Slice_20" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/blocks.1/attn/Slice_20_output_0">
					<dim>4</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1226" name="/blocks.1/attn/Concat_15" type="Concat" version="opset1">
			<data axis="2" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/Concat_15_output_0">
					<dim>4</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1227" name="/blocks.0/attn/Constant_83_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="2155568" size="32" />
			<output>
				<port id="0" precision="I64" names="/blocks.0/attn/Constant_83_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1228" name="/blocks.1/attn/Reshape_15" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/Reshape_15_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>256</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1229" name="/blocks.1/attn/MatMul_3" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>320</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/MatMul_3_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1230" name="/blocks.1/attn/Concat_16" type="Concat" version="opset1">
			<data axis="2" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>256</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/Concat_16_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1231" name="Constant_25761" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="2156680" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1232" name="/blocks.1/attn/Transpose_7" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>320</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/Transpose_7_output_0">
					<dim>1</dim>
					<dim>320</dim>
					<dim>4</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1233" name="/blocks.1/attn/Reshape_16" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>4</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/Reshape_16_output_0">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1234" name="Maximum_25766" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1235" name="/blocks.1/attn/proj/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/proj/Clip_output_0">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1236" name="/blocks.1/attn/proj/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2727520" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1237" name="/blocks.1/attn/proj/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2464256" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1238" name="/blocks.1/attn/proj/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2727520" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1239" name="/blocks.1/attn/proj/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2464256" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1240" name="/blocks.1/attn/proj/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1241" name="Constant_48163" type="Const" version="opset1">
			<data element_type="i8" shape="192, 192" offset="2727524" size="36864" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1242" name="Convert_48164" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1243" name="Constant_48165" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192" offset="2764388" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1244" name="/blocks.1/attn/proj/MatMul/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1245" name="/blocks.1/attn/proj/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/proj/MatMul_output_0">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1246" name="/blocks.1/attn/proj/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/attn/proj/Add_output_0">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1247" name="Range_25777" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1551864" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1248" name="MVN_25778" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1249" name="blocks.1.norm1.weight" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="2765156" size="768" />
			<output>
				<port id="0" precision="FP32" names="blocks.1.norm1.weight">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1250" name="Multiply_25786" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1251" name="blocks.1.norm1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="2765924" size="768" />
			<output>
				<port id="0" precision="FP32" names="blocks.1.norm1.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1252" name="/blocks.1/norm1/LayerNormalization" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/norm1/LayerNormalization_output_0">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1253" name="/blocks.1/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/Add_output_0">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1254" name="blocks.1.mlp.fc2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="2766692" size="768" />
			<output>
				<port id="0" precision="FP32" names="blocks.1.mlp.fc2.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1255" name="/blocks.1/mlp/fc2/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2767460" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks.1/mlp/fc2/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="1256" name="/blocks.1/mlp/fc2/Constant_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2767464" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks.1/mlp/fc2/Constant_output_0" />
			</output>
		</layer>
		<layer id="1257" name="blocks.1.mlp.fc1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="2767468" size="1536" />
			<output>
				<port id="0" precision="FP32" names="blocks.1.mlp.fc1.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1258" name="/blocks.1/mlp/fc1/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2769004" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks.1/mlp/fc1/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="1259" name="/blocks.1/mlp/fc1/Constant_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2769008" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks.1/mlp/fc1/Constant_output_0" />
			</output>
		</layer>
		<layer id="1260" name="Maximum_25791" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1261" name="/blocks.1/mlp/fc1/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/mlp/fc1/Clip_output_0">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1262" name="/blocks.1/mlp/fc1/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2769012" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1263" name="/blocks.1/mlp/fc1/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2769004" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1264" name="/blocks.1/mlp/fc1/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2769012" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1265" name="/blocks.1/mlp/fc1/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2769004" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1266" name="/blocks.1/mlp/fc1/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1267" name="Constant_48167" type="Const" version="opset1">
			<data element_type="i8" shape="192, 384" offset="2769016" size="73728" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1268" name="Convert_48168" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1269" name="Constant_48169" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384" offset="2842744" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1270" name="/blocks.1/mlp/fc1/MatMul/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1271" name="/blocks.1/mlp/fc1/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/mlp/fc1/MatMul_output_0">
					<dim>1</dim>
					<dim>320</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1272" name="/blocks.1/mlp/fc1/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/mlp/fc1/Add_output_0">
					<dim>1</dim>
					<dim>320</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1273" name="/blocks.1/mlp/act/Div" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/mlp/act/Div_output_0">
					<dim>1</dim>
					<dim>320</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1274" name="/blocks.1/mlp/act/Erf" type="Erf" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks.1/mlp/act/Erf_output_0">
					<dim>1</dim>
					<dim>320</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1275" name="/blocks.1/mlp/act/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/mlp/act/Add_output_0">
					<dim>1</dim>
					<dim>320</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1276" name="/blocks.1/mlp/act/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/mlp/act/Mul_output_0">
					<dim>1</dim>
					<dim>320</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1277" name="/blocks.1/mlp/act/Mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/mlp/act/Mul_1_output_0">
					<dim>1</dim>
					<dim>320</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1278" name="Maximum_25804" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1279" name="/blocks.1/mlp/fc2/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/mlp/fc2/Clip_output_0">
					<dim>1</dim>
					<dim>320</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1280" name="/blocks.1/mlp/fc2/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2844280" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1281" name="/blocks.1/mlp/fc2/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2767460" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1282" name="/blocks.1/mlp/fc2/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2844280" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1283" name="/blocks.1/mlp/fc2/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2767460" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1284" name="/blocks.1/mlp/fc2/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1285" name="Constant_48171" type="Const" version="opset1">
			<data element_type="i8" shape="384, 192" offset="2844284" size="73728" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1286" name="Convert_48172" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1287" name="Constant_48173" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192" offset="2918012" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1288" name="/blocks.1/mlp/fc2/MatMul/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1289" name="/blocks.1/mlp/fc2/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/mlp/fc2/MatMul_output_0">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1290" name="/blocks.1/mlp/fc2/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/mlp/fc2/Add_output_0">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1291" name="Range_25815" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1551864" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1292" name="MVN_25816" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1293" name="blocks.1.norm2.weight" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="2918780" size="768" />
			<output>
				<port id="0" precision="FP32" names="blocks.1.norm2.weight">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1294" name="Multiply_25824" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1295" name="blocks.1.norm2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="2919548" size="768" />
			<output>
				<port id="0" precision="FP32" names="blocks.1.norm2.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1296" name="/blocks.1/norm2/LayerNormalization" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/norm2/LayerNormalization_output_0">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1297" name="/blocks.1/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks.1/Add_1_output_0">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1298" name="Range_25832" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1551864" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1299" name="MVN_25833" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1300" name="head.norm.weight" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="2920316" size="768" />
			<output>
				<port id="0" precision="FP32" names="head.norm.weight">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1301" name="Multiply_25841" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1302" name="head.norm.bias" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="2921084" size="768" />
			<output>
				<port id="0" precision="FP32" names="head.norm.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1303" name="/head/norm/LayerNormalization" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/head/norm/LayerNormalization_output_0">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1304" name="/head/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/head/Slice_output_0">
					<dim>1</dim>
					<dim>256</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1305" name="/head/Div_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="2921852" size="768" />
			<output>
				<port id="0" precision="FP32" names="/head/Div_output_0">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1306" name="/head/Mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/head/Mul_1_output_0">
					<dim>1</dim>
					<dim>256</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1307" name="/blocks.1/attn/Constant_116_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1551864" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks.1/attn/Constant_116_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1308" name="/head/ReduceSum_1" type="ReduceSum" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/head/ReduceSum_1_output_0">
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1309" name="/head/Relu_1" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/head/Relu_1_output_0">
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1310" name="/head/Constant_19_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="2922624" size="24" />
			<output>
				<port id="0" precision="I64" names="/head/Constant_19_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1311" name="grad_cam" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="grad_cam">
					<dim>1</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1312" name="Constant_25853" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1892040" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1313" name="/head/ReduceMean" type="ReduceMean" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/head/ReduceMean_output_0">
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1314" name="Constant_25851" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1892040" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1315" name="/head/ReduceMax" type="ReduceMax" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/head/ReduceMax_output_0">
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1316" name="/head/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/head/Concat_output_0">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1317" name="head.quality.weight" type="Const" version="opset1">
			<data element_type="f32" shape="2, 384" offset="2922648" size="3072" />
			<output>
				<port id="0" precision="FP32" names="head.quality.weight">
					<dim>2</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1318" name="/head/quality/Gemm/WithoutBiases" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>2</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1319" name="Constant_25858" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2154424" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1320" name="Multiply_25861" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1321" name="Multiply_25862" type="Const" version="opset1">
			<data element_type="f32" shape="2" offset="2925720" size="8" />
			<output>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1322" name="quality" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="quality">
					<dim>1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1323" name="/head/Slice_1" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/head/Slice_1_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1324" name="/head/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/head/Relu_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1325" name="/head/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/head/Mul_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1326" name="Constant_25869" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1892040" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1327" name="/head/ReduceMean_1" type="ReduceMean" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/head/ReduceMean_1_output_0">
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1328" name="Constant_25867" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1892040" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1329" name="/head/ReduceMax_1" type="ReduceMax" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/head/ReduceMax_1_output_0">
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1330" name="/head/Concat_1" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="/head/Concat_1_output_0">
					<dim>1</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1331" name="head.grade.weight" type="Const" version="opset1">
			<data element_type="f32" shape="4, 768" offset="2925728" size="12288" />
			<output>
				<port id="0" precision="FP32" names="head.grade.weight">
					<dim>4</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1332" name="/head/grade/Gemm/WithoutBiases" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1333" name="Constant_25874" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2154424" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1334" name="Multiply_25877" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1335" name="Multiply_25878" type="Const" version="opset1">
			<data element_type="f32" shape="4" offset="2938016" size="16" />
			<output>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1336" name="/head/grade/Gemm" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/head/grade/Gemm_output_0">
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1337" name="/head/Slice_2" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/head/Slice_2_output_0">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1338" name="/head/Slice_3" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/head/Slice_3_output_0">
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1339" name="/head/Softplus" type="SoftPlus" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/head/Softplus_output_0">
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1340" name="Constant_25882" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1892040" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1341" name="/head/Split" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="/head/Split_output_0">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32" names="/head/Split_output_1">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="5" precision="FP32" names="/head/Split_output_2">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1342" name="/head/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/head/Add_output_0">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1343" name="/head/Sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/head/Sub_output_0">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1344" name="/head/Sub_1" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/head/Sub_1_output_0">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1345" name="logits" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32" names="logits">
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1346" name="logits/sink_port_0" type="Result" version="opset1" output_names="logits">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</input>
		</layer>
		<layer id="1347" name="quality/sink_port_0" type="Result" version="opset1" output_names="quality">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
				</port>
			</input>
		</layer>
		<layer id="1348" name="grad_cam/sink_port_0" type="Result" version="opset1" output_names="grad_cam">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
		</layer>
		<layer id="1349" name="attention/sink_port_0" type="Result" version="opset1" output_names="attention">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
				</port>
			</input>
		</layer>
	</layers>
	<edges>
		<edge from-layer="0" from-port="0" to-layer="68" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="806" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="902" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="928" to-port="0" />
		<edge from-layer="2" from-port="0" to-layer="740" to-port="0" />
		<edge from-layer="3" from-port="0" to-layer="1064" to-port="0" />
		<edge from-layer="4" from-port="0" to-layer="1053" to-port="0" />
		<edge from-layer="5" from-port="0" to-layer="1052" to-port="0" />
		<edge from-layer="6" from-port="0" to-layer="714" to-port="0" />
		<edge from-layer="7" from-port="0" to-layer="555" to-port="0" />
		<edge from-layer="7" from-port="0" to-layer="129" to-port="0" />
		<edge from-layer="7" from-port="0" to-layer="399" to-port="0" />
		<edge from-layer="7" from-port="0" to-layer="442" to-port="0" />
		<edge from-layer="7" from-port="0" to-layer="456" to-port="0" />
		<edge from-layer="7" from-port="0" to-layer="115" to-port="0" />
		<edge from-layer="7" from-port="0" to-layer="498" to-port="0" />
		<edge from-layer="7" from-port="0" to-layer="512" to-port="0" />
		<edge from-layer="7" from-port="0" to-layer="541" to-port="0" />
		<edge from-layer="7" from-port="0" to-layer="143" to-port="0" />
		<edge from-layer="7" from-port="0" to-layer="101" to-port="0" />
		<edge from-layer="7" from-port="0" to-layer="584" to-port="0" />
		<edge from-layer="7" from-port="0" to-layer="356" to-port="0" />
		<edge from-layer="7" from-port="0" to-layer="342" to-port="0" />
		<edge from-layer="7" from-port="0" to-layer="313" to-port="0" />
		<edge from-layer="7" from-port="0" to-layer="299" to-port="0" />
		<edge from-layer="7" from-port="0" to-layer="787" to-port="0" />
		<edge from-layer="7" from-port="0" to-layer="270" to-port="0" />
		<edge from-layer="7" from-port="0" to-layer="256" to-port="0" />
		<edge from-layer="7" from-port="0" to-layer="227" to-port="0" />
		<edge from-layer="7" from-port="0" to-layer="213" to-port="0" />
		<edge from-layer="7" from-port="0" to-layer="185" to-port="0" />
		<edge from-layer="7" from-port="0" to-layer="171" to-port="0" />
		<edge from-layer="7" from-port="0" to-layer="598" to-port="0" />
		<edge from-layer="7" from-port="0" to-layer="759" to-port="0" />
		<edge from-layer="7" from-port="0" to-layer="713" to-port="0" />
		<edge from-layer="7" from-port="0" to-layer="684" to-port="0" />
		<edge from-layer="7" from-port="0" to-layer="87" to-port="0" />
		<edge from-layer="7" from-port="0" to-layer="670" to-port="0" />
		<edge from-layer="7" from-port="0" to-layer="773" to-port="0" />
		<edge from-layer="7" from-port="0" to-layer="641" to-port="0" />
		<edge from-layer="7" from-port="0" to-layer="627" to-port="0" />
		<edge from-layer="8" from-port="0" to-layer="700" to-port="0" />
		<edge from-layer="9" from-port="0" to-layer="699" to-port="0" />
		<edge from-layer="10" from-port="0" to-layer="685" to-port="0" />
		<edge from-layer="11" from-port="0" to-layer="671" to-port="0" />
		<edge from-layer="12" from-port="0" to-layer="657" to-port="0" />
		<edge from-layer="13" from-port="0" to-layer="656" to-port="0" />
		<edge from-layer="14" from-port="0" to-layer="642" to-port="0" />
		<edge from-layer="15" from-port="0" to-layer="628" to-port="0" />
		<edge from-layer="16" from-port="0" to-layer="614" to-port="0" />
		<edge from-layer="17" from-port="0" to-layer="613" to-port="0" />
		<edge from-layer="18" from-port="0" to-layer="599" to-port="0" />
		<edge from-layer="19" from-port="0" to-layer="585" to-port="0" />
		<edge from-layer="20" from-port="0" to-layer="571" to-port="0" />
		<edge from-layer="21" from-port="0" to-layer="570" to-port="0" />
		<edge from-layer="22" from-port="0" to-layer="556" to-port="0" />
		<edge from-layer="23" from-port="0" to-layer="542" to-port="0" />
		<edge from-layer="24" from-port="0" to-layer="528" to-port="0" />
		<edge from-layer="25" from-port="0" to-layer="527" to-port="0" />
		<edge from-layer="26" from-port="0" to-layer="513" to-port="0" />
		<edge from-layer="27" from-port="0" to-layer="499" to-port="0" />
		<edge from-layer="28" from-port="0" to-layer="485" to-port="0" />
		<edge from-layer="29" from-port="0" to-layer="484" to-port="0" />
		<edge from-layer="30" from-port="0" to-layer="471" to-port="0" />
		<edge from-layer="31" from-port="0" to-layer="470" to-port="0" />
		<edge from-layer="32" from-port="0" to-layer="457" to-port="0" />
		<edge from-layer="33" from-port="0" to-layer="443" to-port="0" />
		<edge from-layer="34" from-port="0" to-layer="429" to-port="0" />
		<edge from-layer="35" from-port="0" to-layer="428" to-port="0" />
		<edge from-layer="36" from-port="0" to-layer="415" to-port="0" />
		<edge from-layer="37" from-port="0" to-layer="414" to-port="0" />
		<edge from-layer="38" from-port="0" to-layer="400" to-port="0" />
		<edge from-layer="39" from-port="0" to-layer="386" to-port="0" />
		<edge from-layer="40" from-port="0" to-layer="385" to-port="0" />
		<edge from-layer="41" from-port="0" to-layer="372" to-port="0" />
		<edge from-layer="42" from-port="0" to-layer="371" to-port="0" />
		<edge from-layer="43" from-port="0" to-layer="357" to-port="0" />
		<edge from-layer="44" from-port="0" to-layer="343" to-port="0" />
		<edge from-layer="45" from-port="0" to-layer="329" to-port="0" />
		<edge from-layer="46" from-port="0" to-layer="328" to-port="0" />
		<edge from-layer="47" from-port="0" to-layer="314" to-port="0" />
		<edge from-layer="48" from-port="0" to-layer="300" to-port="0" />
		<edge from-layer="49" from-port="0" to-layer="286" to-port="0" />
		<edge from-layer="50" from-port="0" to-layer="285" to-port="0" />
		<edge from-layer="51" from-port="0" to-layer="271" to-port="0" />
		<edge from-layer="52" from-port="0" to-layer="257" to-port="0" />
		<edge from-layer="53" from-port="0" to-layer="243" to-port="0" />
		<edge from-layer="54" from-port="0" to-layer="242" to-port="0" />
		<edge from-layer="55" from-port="0" to-layer="228" to-port="0" />
		<edge from-layer="56" from-port="0" to-layer="214" to-port="0" />
		<edge from-layer="57" from-port="0" to-layer="200" to-port="0" />
		<edge from-layer="58" from-port="0" to-layer="199" to-port="0" />
		<edge from-layer="59" from-port="0" to-layer="186" to-port="0" />
		<edge from-layer="60" from-port="0" to-layer="172" to-port="0" />
		<edge from-layer="61" from-port="0" to-layer="158" to-port="0" />
		<edge from-layer="62" from-port="0" to-layer="157" to-port="0" />
		<edge from-layer="63" from-port="0" to-layer="144" to-port="0" />
		<edge from-layer="64" from-port="0" to-layer="130" to-port="0" />
		<edge from-layer="65" from-port="0" to-layer="116" to-port="0" />
		<edge from-layer="66" from-port="0" to-layer="102" to-port="0" />
		<edge from-layer="67" from-port="0" to-layer="88" to-port="0" />
		<edge from-layer="68" from-port="1" to-layer="70" to-port="0" />
		<edge from-layer="69" from-port="0" to-layer="70" to-port="1" />
		<edge from-layer="69" from-port="0" to-layer="743" to-port="1" />
		<edge from-layer="70" from-port="2" to-layer="72" to-port="0" />
		<edge from-layer="71" from-port="0" to-layer="744" to-port="1" />
		<edge from-layer="71" from-port="0" to-layer="72" to-port="1" />
		<edge from-layer="72" from-port="2" to-layer="74" to-port="0" />
		<edge from-layer="73" from-port="0" to-layer="74" to-port="1" />
		<edge from-layer="74" from-port="2" to-layer="79" to-port="0" />
		<edge from-layer="75" from-port="0" to-layer="79" to-port="1" />
		<edge from-layer="76" from-port="0" to-layer="79" to-port="2" />
		<edge from-layer="77" from-port="0" to-layer="79" to-port="3" />
		<edge from-layer="78" from-port="0" to-layer="79" to-port="4" />
		<edge from-layer="79" from-port="5" to-layer="84" to-port="0" />
		<edge from-layer="80" from-port="0" to-layer="81" to-port="0" />
		<edge from-layer="81" from-port="1" to-layer="83" to-port="0" />
		<edge from-layer="82" from-port="0" to-layer="83" to-port="1" />
		<edge from-layer="83" from-port="2" to-layer="84" to-port="1" />
		<edge from-layer="84" from-port="2" to-layer="86" to-port="0" />
		<edge from-layer="85" from-port="0" to-layer="86" to-port="1" />
		<edge from-layer="86" from-port="2" to-layer="87" to-port="1" />
		<edge from-layer="87" from-port="2" to-layer="88" to-port="1" />
		<edge from-layer="88" from-port="2" to-layer="93" to-port="0" />
		<edge from-layer="89" from-port="0" to-layer="93" to-port="1" />
		<edge from-layer="90" from-port="0" to-layer="93" to-port="2" />
		<edge from-layer="91" from-port="0" to-layer="93" to-port="3" />
		<edge from-layer="92" from-port="0" to-layer="93" to-port="4" />
		<edge from-layer="93" from-port="5" to-layer="98" to-port="0" />
		<edge from-layer="94" from-port="0" to-layer="95" to-port="0" />
		<edge from-layer="95" from-port="1" to-layer="97" to-port="0" />
		<edge from-layer="96" from-port="0" to-layer="97" to-port="1" />
		<edge from-layer="97" from-port="2" to-layer="98" to-port="1" />
		<edge from-layer="98" from-port="2" to-layer="100" to-port="0" />
		<edge from-layer="99" from-port="0" to-layer="100" to-port="1" />
		<edge from-layer="100" from-port="2" to-layer="101" to-port="1" />
		<edge from-layer="101" from-port="2" to-layer="102" to-port="1" />
		<edge from-layer="102" from-port="2" to-layer="107" to-port="0" />
		<edge from-layer="103" from-port="0" to-layer="107" to-port="1" />
		<edge from-layer="104" from-port="0" to-layer="107" to-port="2" />
		<edge from-layer="105" from-port="0" to-layer="107" to-port="3" />
		<edge from-layer="106" from-port="0" to-layer="107" to-port="4" />
		<edge from-layer="107" from-port="5" to-layer="112" to-port="0" />
		<edge from-layer="108" from-port="0" to-layer="109" to-port="0" />
		<edge from-layer="109" from-port="1" to-layer="111" to-port="0" />
		<edge from-layer="110" from-port="0" to-layer="111" to-port="1" />
		<edge from-layer="111" from-port="2" to-layer="112" to-port="1" />
		<edge from-layer="112" from-port="2" to-layer="114" to-port="0" />
		<edge from-layer="113" from-port="0" to-layer="114" to-port="1" />
		<edge from-layer="114" from-port="2" to-layer="115" to-port="1" />
		<edge from-layer="115" from-port="2" to-layer="116" to-port="1" />
		<edge from-layer="116" from-port="2" to-layer="121" to-port="0" />
		<edge from-layer="117" from-port="0" to-layer="121" to-port="1" />
		<edge from-layer="118" from-port="0" to-layer="121" to-port="2" />
		<edge from-layer="119" from-port="0" to-layer="121" to-port="3" />
		<edge from-layer="120" from-port="0" to-layer="121" to-port="4" />
		<edge from-layer="121" from-port="5" to-layer="126" to-port="0" />
		<edge from-layer="122" from-port="0" to-layer="123" to-port="0" />
		<edge from-layer="123" from-port="1" to-layer="125" to-port="0" />
		<edge from-layer="124" from-port="0" to-layer="125" to-port="1" />
		<edge from-layer="125" from-port="2" to-layer="126" to-port="1" />
		<edge from-layer="126" from-port="2" to-layer="128" to-port="0" />
		<edge from-layer="127" from-port="0" to-layer="128" to-port="1" />
		<edge from-layer="128" from-port="2" to-layer="129" to-port="1" />
		<edge from-layer="129" from-port="2" to-layer="130" to-port="1" />
		<edge from-layer="130" from-port="2" to-layer="135" to-port="0" />
		<edge from-layer="131" from-port="0" to-layer="135" to-port="1" />
		<edge from-layer="132" from-port="0" to-layer="135" to-port="2" />
		<edge from-layer="133" from-port="0" to-layer="135" to-port="3" />
		<edge from-layer="134" from-port="0" to-layer="135" to-port="4" />
		<edge from-layer="135" from-port="5" to-layer="140" to-port="0" />
		<edge from-layer="136" from-port="0" to-layer="137" to-port="0" />
		<edge from-layer="137" from-port="1" to-layer="139" to-port="0" />
		<edge from-layer="138" from-port="0" to-layer="139" to-port="1" />
		<edge from-layer="139" from-port="2" to-layer="140" to-port="1" />
		<edge from-layer="140" from-port="2" to-layer="142" to-port="0" />
		<edge from-layer="141" from-port="0" to-layer="142" to-port="1" />
		<edge from-layer="142" from-port="2" to-layer="143" to-port="1" />
		<edge from-layer="143" from-port="2" to-layer="144" to-port="1" />
		<edge from-layer="144" from-port="2" to-layer="149" to-port="0" />
		<edge from-layer="145" from-port="0" to-layer="149" to-port="1" />
		<edge from-layer="146" from-port="0" to-layer="149" to-port="2" />
		<edge from-layer="147" from-port="0" to-layer="149" to-port="3" />
		<edge from-layer="148" from-port="0" to-layer="149" to-port="4" />
		<edge from-layer="149" from-port="5" to-layer="154" to-port="0" />
		<edge from-layer="150" from-port="0" to-layer="151" to-port="0" />
		<edge from-layer="151" from-port="1" to-layer="153" to-port="0" />
		<edge from-layer="152" from-port="0" to-layer="153" to-port="1" />
		<edge from-layer="153" from-port="2" to-layer="154" to-port="1" />
		<edge from-layer="154" from-port="2" to-layer="156" to-port="0" />
		<edge from-layer="155" from-port="0" to-layer="156" to-port="1" />
		<edge from-layer="156" from-port="2" to-layer="157" to-port="1" />
		<edge from-layer="157" from-port="2" to-layer="158" to-port="1" />
		<edge from-layer="158" from-port="2" to-layer="163" to-port="0" />
		<edge from-layer="159" from-port="0" to-layer="163" to-port="1" />
		<edge from-layer="160" from-port="0" to-layer="163" to-port="2" />
		<edge from-layer="161" from-port="0" to-layer="163" to-port="3" />
		<edge from-layer="162" from-port="0" to-layer="163" to-port="4" />
		<edge from-layer="163" from-port="5" to-layer="168" to-port="0" />
		<edge from-layer="164" from-port="0" to-layer="165" to-port="0" />
		<edge from-layer="165" from-port="1" to-layer="167" to-port="0" />
		<edge from-layer="166" from-port="0" to-layer="167" to-port="1" />
		<edge from-layer="167" from-port="2" to-layer="168" to-port="1" />
		<edge from-layer="168" from-port="2" to-layer="170" to-port="0" />
		<edge from-layer="169" from-port="0" to-layer="170" to-port="1" />
		<edge from-layer="170" from-port="2" to-layer="171" to-port="1" />
		<edge from-layer="171" from-port="2" to-layer="172" to-port="1" />
		<edge from-layer="172" from-port="2" to-layer="177" to-port="0" />
		<edge from-layer="173" from-port="0" to-layer="177" to-port="1" />
		<edge from-layer="174" from-port="0" to-layer="177" to-port="2" />
		<edge from-layer="175" from-port="0" to-layer="177" to-port="3" />
		<edge from-layer="176" from-port="0" to-layer="177" to-port="4" />
		<edge from-layer="177" from-port="5" to-layer="182" to-port="0" />
		<edge from-layer="178" from-port="0" to-layer="179" to-port="0" />
		<edge from-layer="179" from-port="1" to-layer="181" to-port="0" />
		<edge from-layer="180" from-port="0" to-layer="181" to-port="1" />
		<edge from-layer="181" from-port="2" to-layer="182" to-port="1" />
		<edge from-layer="182" from-port="2" to-layer="184" to-port="0" />
		<edge from-layer="183" from-port="0" to-layer="184" to-port="1" />
		<edge from-layer="184" from-port="2" to-layer="185" to-port="1" />
		<edge from-layer="185" from-port="2" to-layer="186" to-port="1" />
		<edge from-layer="186" from-port="2" to-layer="191" to-port="0" />
		<edge from-layer="187" from-port="0" to-layer="191" to-port="1" />
		<edge from-layer="188" from-port="0" to-layer="191" to-port="2" />
		<edge from-layer="189" from-port="0" to-layer="191" to-port="3" />
		<edge from-layer="190" from-port="0" to-layer="191" to-port="4" />
		<edge from-layer="191" from-port="5" to-layer="196" to-port="0" />
		<edge from-layer="192" from-port="0" to-layer="193" to-port="0" />
		<edge from-layer="193" from-port="1" to-layer="195" to-port="0" />
		<edge from-layer="194" from-port="0" to-layer="195" to-port="1" />
		<edge from-layer="195" from-port="2" to-layer="196" to-port="1" />
		<edge from-layer="196" from-port="2" to-layer="198" to-port="0" />
		<edge from-layer="197" from-port="0" to-layer="198" to-port="1" />
		<edge from-layer="198" from-port="2" to-layer="199" to-port="1" />
		<edge from-layer="198" from-port="2" to-layer="241" to-port="1" />
		<edge from-layer="199" from-port="2" to-layer="200" to-port="1" />
		<edge from-layer="200" from-port="2" to-layer="205" to-port="0" />
		<edge from-layer="201" from-port="0" to-layer="205" to-port="1" />
		<edge from-layer="202" from-port="0" to-layer="205" to-port="2" />
		<edge from-layer="203" from-port="0" to-layer="205" to-port="3" />
		<edge from-layer="204" from-port="0" to-layer="205" to-port="4" />
		<edge from-layer="205" from-port="5" to-layer="210" to-port="0" />
		<edge from-layer="206" from-port="0" to-layer="207" to-port="0" />
		<edge from-layer="207" from-port="1" to-layer="209" to-port="0" />
		<edge from-layer="208" from-port="0" to-layer="209" to-port="1" />
		<edge from-layer="209" from-port="2" to-layer="210" to-port="1" />
		<edge from-layer="210" from-port="2" to-layer="212" to-port="0" />
		<edge from-layer="211" from-port="0" to-layer="212" to-port="1" />
		<edge from-layer="212" from-port="2" to-layer="213" to-port="1" />
		<edge from-layer="213" from-port="2" to-layer="214" to-port="1" />
		<edge from-layer="214" from-port="2" to-layer="219" to-port="0" />
		<edge from-layer="215" from-port="0" to-layer="219" to-port="1" />
		<edge from-layer="216" from-port="0" to-layer="219" to-port="2" />
		<edge from-layer="217" from-port="0" to-layer="219" to-port="3" />
		<edge from-layer="218" from-port="0" to-layer="219" to-port="4" />
		<edge from-layer="219" from-port="5" to-layer="224" to-port="0" />
		<edge from-layer="220" from-port="0" to-layer="221" to-port="0" />
		<edge from-layer="221" from-port="1" to-layer="223" to-port="0" />
		<edge from-layer="222" from-port="0" to-layer="223" to-port="1" />
		<edge from-layer="223" from-port="2" to-layer="224" to-port="1" />
		<edge from-layer="224" from-port="2" to-layer="226" to-port="0" />
		<edge from-layer="225" from-port="0" to-layer="226" to-port="1" />
		<edge from-layer="226" from-port="2" to-layer="227" to-port="1" />
		<edge from-layer="227" from-port="2" to-layer="228" to-port="1" />
		<edge from-layer="228" from-port="2" to-layer="233" to-port="0" />
		<edge from-layer="229" from-port="0" to-layer="233" to-port="1" />
		<edge from-layer="230" from-port="0" to-layer="233" to-port="2" />
		<edge from-layer="231" from-port="0" to-layer="233" to-port="3" />
		<edge from-layer="232" from-port="0" to-layer="233" to-port="4" />
		<edge from-layer="233" from-port="5" to-layer="238" to-port="0" />
		<edge from-layer="234" from-port="0" to-layer="235" to-port="0" />
		<edge from-layer="235" from-port="1" to-layer="237" to-port="0" />
		<edge from-layer="236" from-port="0" to-layer="237" to-port="1" />
		<edge from-layer="237" from-port="2" to-layer="238" to-port="1" />
		<edge from-layer="238" from-port="2" to-layer="240" to-port="0" />
		<edge from-layer="239" from-port="0" to-layer="240" to-port="1" />
		<edge from-layer="240" from-port="2" to-layer="241" to-port="0" />
		<edge from-layer="241" from-port="2" to-layer="242" to-port="1" />
		<edge from-layer="241" from-port="2" to-layer="284" to-port="1" />
		<edge from-layer="242" from-port="2" to-layer="243" to-port="1" />
		<edge from-layer="243" from-port="2" to-layer="248" to-port="0" />
		<edge from-layer="244" from-port="0" to-layer="248" to-port="1" />
		<edge from-layer="245" from-port="0" to-layer="248" to-port="2" />
		<edge from-layer="246" from-port="0" to-layer="248" to-port="3" />
		<edge from-layer="247" from-port="0" to-layer="248" to-port="4" />
		<edge from-layer="248" from-port="5" to-layer="253" to-port="0" />
		<edge from-layer="249" from-port="0" to-layer="250" to-port="0" />
		<edge from-layer="250" from-port="1" to-layer="252" to-port="0" />
		<edge from-layer="251" from-port="0" to-layer="252" to-port="1" />
		<edge from-layer="252" from-port="2" to-layer="253" to-port="1" />
		<edge from-layer="253" from-port="2" to-layer="255" to-port="0" />
		<edge from-layer="254" from-port="0" to-layer="255" to-port="1" />
		<edge from-layer="255" from-port="2" to-layer="256" to-port="1" />
		<edge from-layer="256" from-port="2" to-layer="257" to-port="1" />
		<edge from-layer="257" from-port="2" to-layer="262" to-port="0" />
		<edge from-layer="258" from-port="0" to-layer="262" to-port="1" />
		<edge from-layer="259" from-port="0" to-layer="262" to-port="2" />
		<edge from-layer="260" from-port="0" to-layer="262" to-port="3" />
		<edge from-layer="261" from-port="0" to-layer="262" to-port="4" />
		<edge from-layer="262" from-port="5" to-layer="267" to-port="0" />
		<edge from-layer="263" from-port="0" to-layer="264" to-port="0" />
		<edge from-layer="264" from-port="1" to-layer="266" to-port="0" />
		<edge from-layer="265" from-port="0" to-layer="266" to-port="1" />
		<edge from-layer="266" from-port="2" to-layer="267" to-port="1" />
		<edge from-layer="267" from-port="2" to-layer="269" to-port="0" />
		<edge from-layer="268" from-port="0" to-layer="269" to-port="1" />
		<edge from-layer="269" from-port="2" to-layer="270" to-port="1" />
		<edge from-layer="270" from-port="2" to-layer="271" to-port="1" />
		<edge from-layer="271" from-port="2" to-layer="276" to-port="0" />
		<edge from-layer="272" from-port="0" to-layer="276" to-port="1" />
		<edge from-layer="273" from-port="0" to-layer="276" to-port="2" />
		<edge from-layer="274" from-port="0" to-layer="276" to-port="3" />
		<edge from-layer="275" from-port="0" to-layer="276" to-port="4" />
		<edge from-layer="276" from-port="5" to-layer="281" to-port="0" />
		<edge from-layer="277" from-port="0" to-layer="278" to-port="0" />
		<edge from-layer="278" from-port="1" to-layer="280" to-port="0" />
		<edge from-layer="279" from-port="0" to-layer="280" to-port="1" />
		<edge from-layer="280" from-port="2" to-layer="281" to-port="1" />
		<edge from-layer="281" from-port="2" to-layer="283" to-port="0" />
		<edge from-layer="282" from-port="0" to-layer="283" to-port="1" />
		<edge from-layer="283" from-port="2" to-layer="284" to-port="0" />
		<edge from-layer="284" from-port="2" to-layer="327" to-port="1" />
		<edge from-layer="284" from-port="2" to-layer="285" to-port="1" />
		<edge from-layer="285" from-port="2" to-layer="286" to-port="1" />
		<edge from-layer="286" from-port="2" to-layer="291" to-port="0" />
		<edge from-layer="287" from-port="0" to-layer="291" to-port="1" />
		<edge from-layer="288" from-port="0" to-layer="291" to-port="2" />
		<edge from-layer="289" from-port="0" to-layer="291" to-port="3" />
		<edge from-layer="290" from-port="0" to-layer="291" to-port="4" />
		<edge from-layer="291" from-port="5" to-layer="296" to-port="0" />
		<edge from-layer="292" from-port="0" to-layer="293" to-port="0" />
		<edge from-layer="293" from-port="1" to-layer="295" to-port="0" />
		<edge from-layer="294" from-port="0" to-layer="295" to-port="1" />
		<edge from-layer="295" from-port="2" to-layer="296" to-port="1" />
		<edge from-layer="296" from-port="2" to-layer="298" to-port="0" />
		<edge from-layer="297" from-port="0" to-layer="298" to-port="1" />
		<edge from-layer="298" from-port="2" to-layer="299" to-port="1" />
		<edge from-layer="299" from-port="2" to-layer="300" to-port="1" />
		<edge from-layer="300" from-port="2" to-layer="305" to-port="0" />
		<edge from-layer="301" from-port="0" to-layer="305" to-port="1" />
		<edge from-layer="302" from-port="0" to-layer="305" to-port="2" />
		<edge from-layer="303" from-port="0" to-layer="305" to-port="3" />
		<edge from-layer="304" from-port="0" to-layer="305" to-port="4" />
		<edge from-layer="305" from-port="5" to-layer="310" to-port="0" />
		<edge from-layer="306" from-port="0" to-layer="307" to-port="0" />
		<edge from-layer="307" from-port="1" to-layer="309" to-port="0" />
		<edge from-layer="308" from-port="0" to-layer="309" to-port="1" />
		<edge from-layer="309" from-port="2" to-layer="310" to-port="1" />
		<edge from-layer="310" from-port="2" to-layer="312" to-port="0" />
		<edge from-layer="311" from-port="0" to-layer="312" to-port="1" />
		<edge from-layer="312" from-port="2" to-layer="313" to-port="1" />
		<edge from-layer="313" from-port="2" to-layer="314" to-port="1" />
		<edge from-layer="314" from-port="2" to-layer="319" to-port="0" />
		<edge from-layer="315" from-port="0" to-layer="319" to-port="1" />
		<edge from-layer="316" from-port="0" to-layer="319" to-port="2" />
		<edge from-layer="317" from-port="0" to-layer="319" to-port="3" />
		<edge from-layer="318" from-port="0" to-layer="319" to-port="4" />
		<edge from-layer="319" from-port="5" to-layer="324" to-port="0" />
		<edge from-layer="320" from-port="0" to-layer="321" to-port="0" />
		<edge from-layer="321" from-port="1" to-layer="323" to-port="0" />
		<edge from-layer="322" from-port="0" to-layer="323" to-port="1" />
		<edge from-layer="323" from-port="2" to-layer="324" to-port="1" />
		<edge from-layer="324" from-port="2" to-layer="326" to-port="0" />
		<edge from-layer="325" from-port="0" to-layer="326" to-port="1" />
		<edge from-layer="326" from-port="2" to-layer="327" to-port="0" />
		<edge from-layer="327" from-port="2" to-layer="370" to-port="1" />
		<edge from-layer="327" from-port="2" to-layer="328" to-port="1" />
		<edge from-layer="328" from-port="2" to-layer="329" to-port="1" />
		<edge from-layer="329" from-port="2" to-layer="334" to-port="0" />
		<edge from-layer="330" from-port="0" to-layer="334" to-port="1" />
		<edge from-layer="331" from-port="0" to-layer="334" to-port="2" />
		<edge from-layer="332" from-port="0" to-layer="334" to-port="3" />
		<edge from-layer="333" from-port="0" to-layer="334" to-port="4" />
		<edge from-layer="334" from-port="5" to-layer="339" to-port="0" />
		<edge from-layer="335" from-port="0" to-layer="336" to-port="0" />
		<edge from-layer="336" from-port="1" to-layer="338" to-port="0" />
		<edge from-layer="337" from-port="0" to-layer="338" to-port="1" />
		<edge from-layer="338" from-port="2" to-layer="339" to-port="1" />
		<edge from-layer="339" from-port="2" to-layer="341" to-port="0" />
		<edge from-layer="340" from-port="0" to-layer="341" to-port="1" />
		<edge from-layer="341" from-port="2" to-layer="342" to-port="1" />
		<edge from-layer="342" from-port="2" to-layer="343" to-port="1" />
		<edge from-layer="343" from-port="2" to-layer="348" to-port="0" />
		<edge from-layer="344" from-port="0" to-layer="348" to-port="1" />
		<edge from-layer="345" from-port="0" to-layer="348" to-port="2" />
		<edge from-layer="346" from-port="0" to-layer="348" to-port="3" />
		<edge from-layer="347" from-port="0" to-layer="348" to-port="4" />
		<edge from-layer="348" from-port="5" to-layer="353" to-port="0" />
		<edge from-layer="349" from-port="0" to-layer="350" to-port="0" />
		<edge from-layer="350" from-port="1" to-layer="352" to-port="0" />
		<edge from-layer="351" from-port="0" to-layer="352" to-port="1" />
		<edge from-layer="352" from-port="2" to-layer="353" to-port="1" />
		<edge from-layer="353" from-port="2" to-layer="355" to-port="0" />
		<edge from-layer="354" from-port="0" to-layer="355" to-port="1" />
		<edge from-layer="355" from-port="2" to-layer="356" to-port="1" />
		<edge from-layer="356" from-port="2" to-layer="357" to-port="1" />
		<edge from-layer="357" from-port="2" to-layer="362" to-port="0" />
		<edge from-layer="358" from-port="0" to-layer="362" to-port="1" />
		<edge from-layer="359" from-port="0" to-layer="362" to-port="2" />
		<edge from-layer="360" from-port="0" to-layer="362" to-port="3" />
		<edge from-layer="361" from-port="0" to-layer="362" to-port="4" />
		<edge from-layer="362" from-port="5" to-layer="367" to-port="0" />
		<edge from-layer="363" from-port="0" to-layer="364" to-port="0" />
		<edge from-layer="364" from-port="1" to-layer="366" to-port="0" />
		<edge from-layer="365" from-port="0" to-layer="366" to-port="1" />
		<edge from-layer="366" from-port="2" to-layer="367" to-port="1" />
		<edge from-layer="367" from-port="2" to-layer="369" to-port="0" />
		<edge from-layer="368" from-port="0" to-layer="369" to-port="1" />
		<edge from-layer="369" from-port="2" to-layer="370" to-port="0" />
		<edge from-layer="370" from-port="2" to-layer="413" to-port="1" />
		<edge from-layer="370" from-port="2" to-layer="371" to-port="1" />
		<edge from-layer="371" from-port="2" to-layer="372" to-port="1" />
		<edge from-layer="372" from-port="2" to-layer="377" to-port="0" />
		<edge from-layer="373" from-port="0" to-layer="377" to-port="1" />
		<edge from-layer="374" from-port="0" to-layer="377" to-port="2" />
		<edge from-layer="375" from-port="0" to-layer="377" to-port="3" />
		<edge from-layer="376" from-port="0" to-layer="377" to-port="4" />
		<edge from-layer="377" from-port="5" to-layer="382" to-port="0" />
		<edge from-layer="378" from-port="0" to-layer="379" to-port="0" />
		<edge from-layer="379" from-port="1" to-layer="381" to-port="0" />
		<edge from-layer="380" from-port="0" to-layer="381" to-port="1" />
		<edge from-layer="381" from-port="2" to-layer="382" to-port="1" />
		<edge from-layer="382" from-port="2" to-layer="384" to-port="0" />
		<edge from-layer="383" from-port="0" to-layer="384" to-port="1" />
		<edge from-layer="384" from-port="2" to-layer="385" to-port="1" />
		<edge from-layer="385" from-port="2" to-layer="386" to-port="1" />
		<edge from-layer="386" from-port="2" to-layer="391" to-port="0" />
		<edge from-layer="387" from-port="0" to-layer="391" to-port="1" />
		<edge from-layer="388" from-port="0" to-layer="391" to-port="2" />
		<edge from-layer="389" from-port="0" to-layer="391" to-port="3" />
		<edge from-layer="390" from-port="0" to-layer="391" to-port="4" />
		<edge from-layer="391" from-port="5" to-layer="396" to-port="0" />
		<edge from-layer="392" from-port="0" to-layer="393" to-port="0" />
		<edge from-layer="393" from-port="1" to-layer="395" to-port="0" />
		<edge from-layer="394" from-port="0" to-layer="395" to-port="1" />
		<edge from-layer="395" from-port="2" to-layer="396" to-port="1" />
		<edge from-layer="396" from-port="2" to-layer="398" to-port="0" />
		<edge from-layer="397" from-port="0" to-layer="398" to-port="1" />
		<edge from-layer="398" from-port="2" to-layer="399" to-port="1" />
		<edge from-layer="399" from-port="2" to-layer="400" to-port="1" />
		<edge from-layer="400" from-port="2" to-layer="405" to-port="0" />
		<edge from-layer="401" from-port="0" to-layer="405" to-port="1" />
		<edge from-layer="402" from-port="0" to-layer="405" to-port="2" />
		<edge from-layer="403" from-port="0" to-layer="405" to-port="3" />
		<edge from-layer="404" from-port="0" to-layer="405" to-port="4" />
		<edge from-layer="405" from-port="5" to-layer="410" to-port="0" />
		<edge from-layer="406" from-port="0" to-layer="407" to-port="0" />
		<edge from-layer="407" from-port="1" to-layer="409" to-port="0" />
		<edge from-layer="408" from-port="0" to-layer="409" to-port="1" />
		<edge from-layer="409" from-port="2" to-layer="410" to-port="1" />
		<edge from-layer="410" from-port="2" to-layer="412" to-port="0" />
		<edge from-layer="411" from-port="0" to-layer="412" to-port="1" />
		<edge from-layer="412" from-port="2" to-layer="413" to-port="0" />
		<edge from-layer="413" from-port="2" to-layer="414" to-port="1" />
		<edge from-layer="414" from-port="2" to-layer="415" to-port="1" />
		<edge from-layer="415" from-port="2" to-layer="420" to-port="0" />
		<edge from-layer="416" from-port="0" to-layer="420" to-port="1" />
		<edge from-layer="417" from-port="0" to-layer="420" to-port="2" />
		<edge from-layer="418" from-port="0" to-layer="420" to-port="3" />
		<edge from-layer="419" from-port="0" to-layer="420" to-port="4" />
		<edge from-layer="420" from-port="5" to-layer="425" to-port="0" />
		<edge from-layer="421" from-port="0" to-layer="422" to-port="0" />
		<edge from-layer="422" from-port="1" to-layer="424" to-port="0" />
		<edge from-layer="423" from-port="0" to-layer="424" to-port="1" />
		<edge from-layer="424" from-port="2" to-layer="425" to-port="1" />
		<edge from-layer="425" from-port="2" to-layer="427" to-port="0" />
		<edge from-layer="426" from-port="0" to-layer="427" to-port="1" />
		<edge from-layer="427" from-port="2" to-layer="428" to-port="1" />
		<edge from-layer="428" from-port="2" to-layer="429" to-port="1" />
		<edge from-layer="429" from-port="2" to-layer="434" to-port="0" />
		<edge from-layer="430" from-port="0" to-layer="434" to-port="1" />
		<edge from-layer="431" from-port="0" to-layer="434" to-port="2" />
		<edge from-layer="432" from-port="0" to-layer="434" to-port="3" />
		<edge from-layer="433" from-port="0" to-layer="434" to-port="4" />
		<edge from-layer="434" from-port="5" to-layer="439" to-port="0" />
		<edge from-layer="435" from-port="0" to-layer="436" to-port="0" />
		<edge from-layer="436" from-port="1" to-layer="438" to-port="0" />
		<edge from-layer="437" from-port="0" to-layer="438" to-port="1" />
		<edge from-layer="438" from-port="2" to-layer="439" to-port="1" />
		<edge from-layer="439" from-port="2" to-layer="441" to-port="0" />
		<edge from-layer="440" from-port="0" to-layer="441" to-port="1" />
		<edge from-layer="441" from-port="2" to-layer="442" to-port="1" />
		<edge from-layer="442" from-port="2" to-layer="443" to-port="1" />
		<edge from-layer="443" from-port="2" to-layer="448" to-port="0" />
		<edge from-layer="444" from-port="0" to-layer="448" to-port="1" />
		<edge from-layer="445" from-port="0" to-layer="448" to-port="2" />
		<edge from-layer="446" from-port="0" to-layer="448" to-port="3" />
		<edge from-layer="447" from-port="0" to-layer="448" to-port="4" />
		<edge from-layer="448" from-port="5" to-layer="453" to-port="0" />
		<edge from-layer="449" from-port="0" to-layer="450" to-port="0" />
		<edge from-layer="450" from-port="1" to-layer="452" to-port="0" />
		<edge from-layer="451" from-port="0" to-layer="452" to-port="1" />
		<edge from-layer="452" from-port="2" to-layer="453" to-port="1" />
		<edge from-layer="453" from-port="2" to-layer="455" to-port="0" />
		<edge from-layer="454" from-port="0" to-layer="455" to-port="1" />
		<edge from-layer="455" from-port="2" to-layer="456" to-port="1" />
		<edge from-layer="456" from-port="2" to-layer="457" to-port="1" />
		<edge from-layer="457" from-port="2" to-layer="462" to-port="0" />
		<edge from-layer="458" from-port="0" to-layer="462" to-port="1" />
		<edge from-layer="459" from-port="0" to-layer="462" to-port="2" />
		<edge from-layer="460" from-port="0" to-layer="462" to-port="3" />
		<edge from-layer="461" from-port="0" to-layer="462" to-port="4" />
		<edge from-layer="462" from-port="5" to-layer="467" to-port="0" />
		<edge from-layer="463" from-port="0" to-layer="464" to-port="0" />
		<edge from-layer="464" from-port="1" to-layer="466" to-port="0" />
		<edge from-layer="465" from-port="0" to-layer="466" to-port="1" />
		<edge from-layer="466" from-port="2" to-layer="467" to-port="1" />
		<edge from-layer="467" from-port="2" to-layer="469" to-port="0" />
		<edge from-layer="468" from-port="0" to-layer="469" to-port="1" />
		<edge from-layer="469" from-port="2" to-layer="470" to-port="1" />
		<edge from-layer="469" from-port="2" to-layer="526" to-port="1" />
		<edge from-layer="470" from-port="2" to-layer="471" to-port="1" />
		<edge from-layer="471" from-port="2" to-layer="476" to-port="0" />
		<edge from-layer="472" from-port="0" to-layer="476" to-port="1" />
		<edge from-layer="473" from-port="0" to-layer="476" to-port="2" />
		<edge from-layer="474" from-port="0" to-layer="476" to-port="3" />
		<edge from-layer="475" from-port="0" to-layer="476" to-port="4" />
		<edge from-layer="476" from-port="5" to-layer="481" to-port="0" />
		<edge from-layer="477" from-port="0" to-layer="478" to-port="0" />
		<edge from-layer="478" from-port="1" to-layer="480" to-port="0" />
		<edge from-layer="479" from-port="0" to-layer="480" to-port="1" />
		<edge from-layer="480" from-port="2" to-layer="481" to-port="1" />
		<edge from-layer="481" from-port="2" to-layer="483" to-port="0" />
		<edge from-layer="482" from-port="0" to-layer="483" to-port="1" />
		<edge from-layer="483" from-port="2" to-layer="484" to-port="1" />
		<edge from-layer="484" from-port="2" to-layer="485" to-port="1" />
		<edge from-layer="485" from-port="2" to-layer="490" to-port="0" />
		<edge from-layer="486" from-port="0" to-layer="490" to-port="1" />
		<edge from-layer="487" from-port="0" to-layer="490" to-port="2" />
		<edge from-layer="488" from-port="0" to-layer="490" to-port="3" />
		<edge from-layer="489" from-port="0" to-layer="490" to-port="4" />
		<edge from-layer="490" from-port="5" to-layer="495" to-port="0" />
		<edge from-layer="491" from-port="0" to-layer="492" to-port="0" />
		<edge from-layer="492" from-port="1" to-layer="494" to-port="0" />
		<edge from-layer="493" from-port="0" to-layer="494" to-port="1" />
		<edge from-layer="494" from-port="2" to-layer="495" to-port="1" />
		<edge from-layer="495" from-port="2" to-layer="497" to-port="0" />
		<edge from-layer="496" from-port="0" to-layer="497" to-port="1" />
		<edge from-layer="497" from-port="2" to-layer="498" to-port="1" />
		<edge from-layer="498" from-port="2" to-layer="499" to-port="1" />
		<edge from-layer="499" from-port="2" to-layer="504" to-port="0" />
		<edge from-layer="500" from-port="0" to-layer="504" to-port="1" />
		<edge from-layer="501" from-port="0" to-layer="504" to-port="2" />
		<edge from-layer="502" from-port="0" to-layer="504" to-port="3" />
		<edge from-layer="503" from-port="0" to-layer="504" to-port="4" />
		<edge from-layer="504" from-port="5" to-layer="509" to-port="0" />
		<edge from-layer="505" from-port="0" to-layer="506" to-port="0" />
		<edge from-layer="506" from-port="1" to-layer="508" to-port="0" />
		<edge from-layer="507" from-port="0" to-layer="508" to-port="1" />
		<edge from-layer="508" from-port="2" to-layer="509" to-port="1" />
		<edge from-layer="509" from-port="2" to-layer="511" to-port="0" />
		<edge from-layer="510" from-port="0" to-layer="511" to-port="1" />
		<edge from-layer="511" from-port="2" to-layer="512" to-port="1" />
		<edge from-layer="512" from-port="2" to-layer="513" to-port="1" />
		<edge from-layer="513" from-port="2" to-layer="518" to-port="0" />
		<edge from-layer="514" from-port="0" to-layer="518" to-port="1" />
		<edge from-layer="515" from-port="0" to-layer="518" to-port="2" />
		<edge from-layer="516" from-port="0" to-layer="518" to-port="3" />
		<edge from-layer="517" from-port="0" to-layer="518" to-port="4" />
		<edge from-layer="518" from-port="5" to-layer="523" to-port="0" />
		<edge from-layer="519" from-port="0" to-layer="520" to-port="0" />
		<edge from-layer="520" from-port="1" to-layer="522" to-port="0" />
		<edge from-layer="521" from-port="0" to-layer="522" to-port="1" />
		<edge from-layer="522" from-port="2" to-layer="523" to-port="1" />
		<edge from-layer="523" from-port="2" to-layer="525" to-port="0" />
		<edge from-layer="524" from-port="0" to-layer="525" to-port="1" />
		<edge from-layer="525" from-port="2" to-layer="526" to-port="0" />
		<edge from-layer="526" from-port="2" to-layer="527" to-port="1" />
		<edge from-layer="526" from-port="2" to-layer="569" to-port="1" />
		<edge from-layer="527" from-port="2" to-layer="528" to-port="1" />
		<edge from-layer="528" from-port="2" to-layer="533" to-port="0" />
		<edge from-layer="529" from-port="0" to-layer="533" to-port="1" />
		<edge from-layer="530" from-port="0" to-layer="533" to-port="2" />
		<edge from-layer="531" from-port="0" to-layer="533" to-port="3" />
		<edge from-layer="532" from-port="0" to-layer="533" to-port="4" />
		<edge from-layer="533" from-port="5" to-layer="538" to-port="0" />
		<edge from-layer="534" from-port="0" to-layer="535" to-port="0" />
		<edge from-layer="535" from-port="1" to-layer="537" to-port="0" />
		<edge from-layer="536" from-port="0" to-layer="537" to-port="1" />
		<edge from-layer="537" from-port="2" to-layer="538" to-port="1" />
		<edge from-layer="538" from-port="2" to-layer="540" to-port="0" />
		<edge from-layer="539" from-port="0" to-layer="540" to-port="1" />
		<edge from-layer="540" from-port="2" to-layer="541" to-port="1" />
		<edge from-layer="541" from-port="2" to-layer="542" to-port="1" />
		<edge from-layer="542" from-port="2" to-layer="547" to-port="0" />
		<edge from-layer="543" from-port="0" to-layer="547" to-port="1" />
		<edge from-layer="544" from-port="0" to-layer="547" to-port="2" />
		<edge from-layer="545" from-port="0" to-layer="547" to-port="3" />
		<edge from-layer="546" from-port="0" to-layer="547" to-port="4" />
		<edge from-layer="547" from-port="5" to-layer="552" to-port="0" />
		<edge from-layer="548" from-port="0" to-layer="549" to-port="0" />
		<edge from-layer="549" from-port="1" to-layer="551" to-port="0" />
		<edge from-layer="550" from-port="0" to-layer="551" to-port="1" />
		<edge from-layer="551" from-port="2" to-layer="552" to-port="1" />
		<edge from-layer="552" from-port="2" to-layer="554" to-port="0" />
		<edge from-layer="553" from-port="0" to-layer="554" to-port="1" />
		<edge from-layer="554" from-port="2" to-layer="555" to-port="1" />
		<edge from-layer="555" from-port="2" to-layer="556" to-port="1" />
		<edge from-layer="556" from-port="2" to-layer="561" to-port="0" />
		<edge from-layer="557" from-port="0" to-layer="561" to-port="1" />
		<edge from-layer="558" from-port="0" to-layer="561" to-port="2" />
		<edge from-layer="559" from-port="0" to-layer="561" to-port="3" />
		<edge from-layer="560" from-port="0" to-layer="561" to-port="4" />
		<edge from-layer="561" from-port="5" to-layer="566" to-port="0" />
		<edge from-layer="562" from-port="0" to-layer="563" to-port="0" />
		<edge from-layer="563" from-port="1" to-layer="565" to-port="0" />
		<edge from-layer="564" from-port="0" to-layer="565" to-port="1" />
		<edge from-layer="565" from-port="2" to-layer="566" to-port="1" />
		<edge from-layer="566" from-port="2" to-layer="568" to-port="0" />
		<edge from-layer="567" from-port="0" to-layer="568" to-port="1" />
		<edge from-layer="568" from-port="2" to-layer="569" to-port="0" />
		<edge from-layer="569" from-port="2" to-layer="570" to-port="1" />
		<edge from-layer="569" from-port="2" to-layer="612" to-port="1" />
		<edge from-layer="570" from-port="2" to-layer="571" to-port="1" />
		<edge from-layer="571" from-port="2" to-layer="576" to-port="0" />
		<edge from-layer="572" from-port="0" to-layer="576" to-port="1" />
		<edge from-layer="573" from-port="0" to-layer="576" to-port="2" />
		<edge from-layer="574" from-port="0" to-layer="576" to-port="3" />
		<edge from-layer="575" from-port="0" to-layer="576" to-port="4" />
		<edge from-layer="576" from-port="5" to-layer="581" to-port="0" />
		<edge from-layer="577" from-port="0" to-layer="578" to-port="0" />
		<edge from-layer="578" from-port="1" to-layer="580" to-port="0" />
		<edge from-layer="579" from-port="0" to-layer="580" to-port="1" />
		<edge from-layer="580" from-port="2" to-layer="581" to-port="1" />
		<edge from-layer="581" from-port="2" to-layer="583" to-port="0" />
		<edge from-layer="582" from-port="0" to-layer="583" to-port="1" />
		<edge from-layer="583" from-port="2" to-layer="584" to-port="1" />
		<edge from-layer="584" from-port="2" to-layer="585" to-port="1" />
		<edge from-layer="585" from-port="2" to-layer="590" to-port="0" />
		<edge from-layer="586" from-port="0" to-layer="590" to-port="1" />
		<edge from-layer="587" from-port="0" to-layer="590" to-port="2" />
		<edge from-layer="588" from-port="0" to-layer="590" to-port="3" />
		<edge from-layer="589" from-port="0" to-layer="590" to-port="4" />
		<edge from-layer="590" from-port="5" to-layer="595" to-port="0" />
		<edge from-layer="591" from-port="0" to-layer="592" to-port="0" />
		<edge from-layer="592" from-port="1" to-layer="594" to-port="0" />
		<edge from-layer="593" from-port="0" to-layer="594" to-port="1" />
		<edge from-layer="594" from-port="2" to-layer="595" to-port="1" />
		<edge from-layer="595" from-port="2" to-layer="597" to-port="0" />
		<edge from-layer="596" from-port="0" to-layer="597" to-port="1" />
		<edge from-layer="597" from-port="2" to-layer="598" to-port="1" />
		<edge from-layer="598" from-port="2" to-layer="599" to-port="1" />
		<edge from-layer="599" from-port="2" to-layer="604" to-port="0" />
		<edge from-layer="600" from-port="0" to-layer="604" to-port="1" />
		<edge from-layer="601" from-port="0" to-layer="604" to-port="2" />
		<edge from-layer="602" from-port="0" to-layer="604" to-port="3" />
		<edge from-layer="603" from-port="0" to-layer="604" to-port="4" />
		<edge from-layer="604" from-port="5" to-layer="609" to-port="0" />
		<edge from-layer="605" from-port="0" to-layer="606" to-port="0" />
		<edge from-layer="606" from-port="1" to-layer="608" to-port="0" />
		<edge from-layer="607" from-port="0" to-layer="608" to-port="1" />
		<edge from-layer="608" from-port="2" to-layer="609" to-port="1" />
		<edge from-layer="609" from-port="2" to-layer="611" to-port="0" />
		<edge from-layer="610" from-port="0" to-layer="611" to-port="1" />
		<edge from-layer="611" from-port="2" to-layer="612" to-port="0" />
		<edge from-layer="612" from-port="2" to-layer="613" to-port="1" />
		<edge from-layer="612" from-port="2" to-layer="655" to-port="1" />
		<edge from-layer="613" from-port="2" to-layer="614" to-port="1" />
		<edge from-layer="614" from-port="2" to-layer="619" to-port="0" />
		<edge from-layer="615" from-port="0" to-layer="619" to-port="1" />
		<edge from-layer="616" from-port="0" to-layer="619" to-port="2" />
		<edge from-layer="617" from-port="0" to-layer="619" to-port="3" />
		<edge from-layer="618" from-port="0" to-layer="619" to-port="4" />
		<edge from-layer="619" from-port="5" to-layer="624" to-port="0" />
		<edge from-layer="620" from-port="0" to-layer="621" to-port="0" />
		<edge from-layer="621" from-port="1" to-layer="623" to-port="0" />
		<edge from-layer="622" from-port="0" to-layer="623" to-port="1" />
		<edge from-layer="623" from-port="2" to-layer="624" to-port="1" />
		<edge from-layer="624" from-port="2" to-layer="626" to-port="0" />
		<edge from-layer="625" from-port="0" to-layer="626" to-port="1" />
		<edge from-layer="626" from-port="2" to-layer="627" to-port="1" />
		<edge from-layer="627" from-port="2" to-layer="628" to-port="1" />
		<edge from-layer="628" from-port="2" to-layer="633" to-port="0" />
		<edge from-layer="629" from-port="0" to-layer="633" to-port="1" />
		<edge from-layer="630" from-port="0" to-layer="633" to-port="2" />
		<edge from-layer="631" from-port="0" to-layer="633" to-port="3" />
		<edge from-layer="632" from-port="0" to-layer="633" to-port="4" />
		<edge from-layer="633" from-port="5" to-layer="638" to-port="0" />
		<edge from-layer="634" from-port="0" to-layer="635" to-port="0" />
		<edge from-layer="635" from-port="1" to-layer="637" to-port="0" />
		<edge from-layer="636" from-port="0" to-layer="637" to-port="1" />
		<edge from-layer="637" from-port="2" to-layer="638" to-port="1" />
		<edge from-layer="638" from-port="2" to-layer="640" to-port="0" />
		<edge from-layer="639" from-port="0" to-layer="640" to-port="1" />
		<edge from-layer="640" from-port="2" to-layer="641" to-port="1" />
		<edge from-layer="641" from-port="2" to-layer="642" to-port="1" />
		<edge from-layer="642" from-port="2" to-layer="647" to-port="0" />
		<edge from-layer="643" from-port="0" to-layer="647" to-port="1" />
		<edge from-layer="644" from-port="0" to-layer="647" to-port="2" />
		<edge from-layer="645" from-port="0" to-layer="647" to-port="3" />
		<edge from-layer="646" from-port="0" to-layer="647" to-port="4" />
		<edge from-layer="647" from-port="5" to-layer="652" to-port="0" />
		<edge from-layer="648" from-port="0" to-layer="649" to-port="0" />
		<edge from-layer="649" from-port="1" to-layer="651" to-port="0" />
		<edge from-layer="650" from-port="0" to-layer="651" to-port="1" />
		<edge from-layer="651" from-port="2" to-layer="652" to-port="1" />
		<edge from-layer="652" from-port="2" to-layer="654" to-port="0" />
		<edge from-layer="653" from-port="0" to-layer="654" to-port="1" />
		<edge from-layer="654" from-port="2" to-layer="655" to-port="0" />
		<edge from-layer="655" from-port="2" to-layer="698" to-port="1" />
		<edge from-layer="655" from-port="2" to-layer="656" to-port="1" />
		<edge from-layer="656" from-port="2" to-layer="657" to-port="1" />
		<edge from-layer="657" from-port="2" to-layer="662" to-port="0" />
		<edge from-layer="658" from-port="0" to-layer="662" to-port="1" />
		<edge from-layer="659" from-port="0" to-layer="662" to-port="2" />
		<edge from-layer="660" from-port="0" to-layer="662" to-port="3" />
		<edge from-layer="661" from-port="0" to-layer="662" to-port="4" />
		<edge from-layer="662" from-port="5" to-layer="667" to-port="0" />
		<edge from-layer="663" from-port="0" to-layer="664" to-port="0" />
		<edge from-layer="664" from-port="1" to-layer="666" to-port="0" />
		<edge from-layer="665" from-port="0" to-layer="666" to-port="1" />
		<edge from-layer="666" from-port="2" to-layer="667" to-port="1" />
		<edge from-layer="667" from-port="2" to-layer="669" to-port="0" />
		<edge from-layer="668" from-port="0" to-layer="669" to-port="1" />
		<edge from-layer="669" from-port="2" to-layer="670" to-port="1" />
		<edge from-layer="670" from-port="2" to-layer="671" to-port="1" />
		<edge from-layer="671" from-port="2" to-layer="676" to-port="0" />
		<edge from-layer="672" from-port="0" to-layer="676" to-port="1" />
		<edge from-layer="673" from-port="0" to-layer="676" to-port="2" />
		<edge from-layer="674" from-port="0" to-layer="676" to-port="3" />
		<edge from-layer="675" from-port="0" to-layer="676" to-port="4" />
		<edge from-layer="676" from-port="5" to-layer="681" to-port="0" />
		<edge from-layer="677" from-port="0" to-layer="678" to-port="0" />
		<edge from-layer="678" from-port="1" to-layer="680" to-port="0" />
		<edge from-layer="679" from-port="0" to-layer="680" to-port="1" />
		<edge from-layer="680" from-port="2" to-layer="681" to-port="1" />
		<edge from-layer="681" from-port="2" to-layer="683" to-port="0" />
		<edge from-layer="682" from-port="0" to-layer="683" to-port="1" />
		<edge from-layer="683" from-port="2" to-layer="684" to-port="1" />
		<edge from-layer="684" from-port="2" to-layer="685" to-port="1" />
		<edge from-layer="685" from-port="2" to-layer="690" to-port="0" />
		<edge from-layer="686" from-port="0" to-layer="690" to-port="1" />
		<edge from-layer="687" from-port="0" to-layer="690" to-port="2" />
		<edge from-layer="688" from-port="0" to-layer="690" to-port="3" />
		<edge from-layer="689" from-port="0" to-layer="690" to-port="4" />
		<edge from-layer="690" from-port="5" to-layer="695" to-port="0" />
		<edge from-layer="691" from-port="0" to-layer="692" to-port="0" />
		<edge from-layer="692" from-port="1" to-layer="694" to-port="0" />
		<edge from-layer="693" from-port="0" to-layer="694" to-port="1" />
		<edge from-layer="694" from-port="2" to-layer="695" to-port="1" />
		<edge from-layer="695" from-port="2" to-layer="697" to-port="0" />
		<edge from-layer="696" from-port="0" to-layer="697" to-port="1" />
		<edge from-layer="697" from-port="2" to-layer="698" to-port="0" />
		<edge from-layer="698" from-port="2" to-layer="699" to-port="1" />
		<edge from-layer="699" from-port="2" to-layer="700" to-port="1" />
		<edge from-layer="700" from-port="2" to-layer="705" to-port="0" />
		<edge from-layer="701" from-port="0" to-layer="705" to-port="1" />
		<edge from-layer="702" from-port="0" to-layer="705" to-port="2" />
		<edge from-layer="703" from-port="0" to-layer="705" to-port="3" />
		<edge from-layer="704" from-port="0" to-layer="705" to-port="4" />
		<edge from-layer="705" from-port="5" to-layer="710" to-port="0" />
		<edge from-layer="706" from-port="0" to-layer="707" to-port="0" />
		<edge from-layer="707" from-port="1" to-layer="709" to-port="0" />
		<edge from-layer="708" from-port="0" to-layer="709" to-port="1" />
		<edge from-layer="709" from-port="2" to-layer="710" to-port="1" />
		<edge from-layer="710" from-port="2" to-layer="712" to-port="0" />
		<edge from-layer="711" from-port="0" to-layer="712" to-port="1" />
		<edge from-layer="712" from-port="2" to-layer="713" to-port="1" />
		<edge from-layer="713" from-port="2" to-layer="714" to-port="1" />
		<edge from-layer="714" from-port="2" to-layer="719" to-port="0" />
		<edge from-layer="715" from-port="0" to-layer="719" to-port="1" />
		<edge from-layer="716" from-port="0" to-layer="719" to-port="2" />
		<edge from-layer="717" from-port="0" to-layer="719" to-port="3" />
		<edge from-layer="718" from-port="0" to-layer="719" to-port="4" />
		<edge from-layer="719" from-port="5" to-layer="724" to-port="0" />
		<edge from-layer="720" from-port="0" to-layer="721" to-port="0" />
		<edge from-layer="721" from-port="1" to-layer="723" to-port="0" />
		<edge from-layer="722" from-port="0" to-layer="723" to-port="1" />
		<edge from-layer="723" from-port="2" to-layer="724" to-port="1" />
		<edge from-layer="724" from-port="2" to-layer="726" to-port="0" />
		<edge from-layer="725" from-port="0" to-layer="726" to-port="1" />
		<edge from-layer="726" from-port="2" to-layer="728" to-port="0" />
		<edge from-layer="727" from-port="0" to-layer="728" to-port="1" />
		<edge from-layer="728" from-port="2" to-layer="730" to-port="0" />
		<edge from-layer="729" from-port="0" to-layer="730" to-port="1" />
		<edge from-layer="730" from-port="2" to-layer="732" to-port="0" />
		<edge from-layer="731" from-port="0" to-layer="732" to-port="1" />
		<edge from-layer="732" from-port="2" to-layer="734" to-port="0" />
		<edge from-layer="733" from-port="0" to-layer="734" to-port="1" />
		<edge from-layer="734" from-port="2" to-layer="736" to-port="0" />
		<edge from-layer="735" from-port="0" to-layer="736" to-port="1" />
		<edge from-layer="736" from-port="2" to-layer="819" to-port="0" />
		<edge from-layer="737" from-port="0" to-layer="788" to-port="0" />
		<edge from-layer="738" from-port="0" to-layer="774" to-port="0" />
		<edge from-layer="739" from-port="0" to-layer="760" to-port="0" />
		<edge from-layer="740" from-port="1" to-layer="742" to-port="0" />
		<edge from-layer="741" from-port="0" to-layer="742" to-port="1" />
		<edge from-layer="742" from-port="2" to-layer="743" to-port="0" />
		<edge from-layer="743" from-port="2" to-layer="744" to-port="0" />
		<edge from-layer="744" from-port="2" to-layer="746" to-port="0" />
		<edge from-layer="745" from-port="0" to-layer="746" to-port="1" />
		<edge from-layer="746" from-port="2" to-layer="751" to-port="0" />
		<edge from-layer="747" from-port="0" to-layer="751" to-port="1" />
		<edge from-layer="748" from-port="0" to-layer="751" to-port="2" />
		<edge from-layer="749" from-port="0" to-layer="751" to-port="3" />
		<edge from-layer="750" from-port="0" to-layer="751" to-port="4" />
		<edge from-layer="751" from-port="5" to-layer="756" to-port="0" />
		<edge from-layer="752" from-port="0" to-layer="753" to-port="0" />
		<edge from-layer="753" from-port="1" to-layer="755" to-port="0" />
		<edge from-layer="754" from-port="0" to-layer="755" to-port="1" />
		<edge from-layer="755" from-port="2" to-layer="756" to-port="1" />
		<edge from-layer="756" from-port="2" to-layer="758" to-port="0" />
		<edge from-layer="757" from-port="0" to-layer="758" to-port="1" />
		<edge from-layer="758" from-port="2" to-layer="759" to-port="1" />
		<edge from-layer="759" from-port="2" to-layer="760" to-port="1" />
		<edge from-layer="760" from-port="2" to-layer="765" to-port="0" />
		<edge from-layer="761" from-port="0" to-layer="765" to-port="1" />
		<edge from-layer="762" from-port="0" to-layer="765" to-port="2" />
		<edge from-layer="763" from-port="0" to-layer="765" to-port="3" />
		<edge from-layer="764" from-port="0" to-layer="765" to-port="4" />
		<edge from-layer="765" from-port="5" to-layer="770" to-port="0" />
		<edge from-layer="766" from-port="0" to-layer="767" to-port="0" />
		<edge from-layer="767" from-port="1" to-layer="769" to-port="0" />
		<edge from-layer="768" from-port="0" to-layer="769" to-port="1" />
		<edge from-layer="769" from-port="2" to-layer="770" to-port="1" />
		<edge from-layer="770" from-port="2" to-layer="772" to-port="0" />
		<edge from-layer="771" from-port="0" to-layer="772" to-port="1" />
		<edge from-layer="772" from-port="2" to-layer="773" to-port="1" />
		<edge from-layer="773" from-port="2" to-layer="774" to-port="1" />
		<edge from-layer="774" from-port="2" to-layer="779" to-port="0" />
		<edge from-layer="775" from-port="0" to-layer="779" to-port="1" />
		<edge from-layer="776" from-port="0" to-layer="779" to-port="2" />
		<edge from-layer="777" from-port="0" to-layer="779" to-port="3" />
		<edge from-layer="778" from-port="0" to-layer="779" to-port="4" />
		<edge from-layer="779" from-port="5" to-layer="784" to-port="0" />
		<edge from-layer="780" from-port="0" to-layer="781" to-port="0" />
		<edge from-layer="781" from-port="1" to-layer="783" to-port="0" />
		<edge from-layer="782" from-port="0" to-layer="783" to-port="1" />
		<edge from-layer="783" from-port="2" to-layer="784" to-port="1" />
		<edge from-layer="784" from-port="2" to-layer="786" to-port="0" />
		<edge from-layer="785" from-port="0" to-layer="786" to-port="1" />
		<edge from-layer="786" from-port="2" to-layer="787" to-port="1" />
		<edge from-layer="787" from-port="2" to-layer="788" to-port="1" />
		<edge from-layer="788" from-port="2" to-layer="793" to-port="0" />
		<edge from-layer="789" from-port="0" to-layer="793" to-port="1" />
		<edge from-layer="790" from-port="0" to-layer="793" to-port="2" />
		<edge from-layer="791" from-port="0" to-layer="793" to-port="3" />
		<edge from-layer="792" from-port="0" to-layer="793" to-port="4" />
		<edge from-layer="793" from-port="5" to-layer="798" to-port="0" />
		<edge from-layer="794" from-port="0" to-layer="795" to-port="0" />
		<edge from-layer="795" from-port="1" to-layer="797" to-port="0" />
		<edge from-layer="796" from-port="0" to-layer="797" to-port="1" />
		<edge from-layer="797" from-port="2" to-layer="798" to-port="1" />
		<edge from-layer="798" from-port="2" to-layer="800" to-port="0" />
		<edge from-layer="799" from-port="0" to-layer="800" to-port="1" />
		<edge from-layer="800" from-port="2" to-layer="802" to-port="0" />
		<edge from-layer="801" from-port="0" to-layer="802" to-port="1" />
		<edge from-layer="802" from-port="2" to-layer="812" to-port="0" />
		<edge from-layer="803" from-port="0" to-layer="811" to-port="0" />
		<edge from-layer="804" from-port="0" to-layer="807" to-port="0" />
		<edge from-layer="805" from-port="0" to-layer="806" to-port="1" />
		<edge from-layer="806" from-port="2" to-layer="807" to-port="1" />
		<edge from-layer="807" from-port="2" to-layer="808" to-port="0" />
		<edge from-layer="808" from-port="1" to-layer="810" to-port="0" />
		<edge from-layer="809" from-port="0" to-layer="810" to-port="1" />
		<edge from-layer="810" from-port="2" to-layer="811" to-port="1" />
		<edge from-layer="811" from-port="2" to-layer="812" to-port="1" />
		<edge from-layer="812" from-port="2" to-layer="814" to-port="0" />
		<edge from-layer="813" from-port="0" to-layer="814" to-port="1" />
		<edge from-layer="814" from-port="2" to-layer="816" to-port="0" />
		<edge from-layer="815" from-port="0" to-layer="816" to-port="1" />
		<edge from-layer="816" from-port="2" to-layer="818" to-port="0" />
		<edge from-layer="817" from-port="0" to-layer="818" to-port="1" />
		<edge from-layer="818" from-port="2" to-layer="819" to-port="1" />
		<edge from-layer="819" from-port="2" to-layer="1005" to-port="0" />
		<edge from-layer="819" from-port="2" to-layer="826" to-port="1" />
		<edge from-layer="820" from-port="0" to-layer="998" to-port="0" />
		<edge from-layer="821" from-port="0" to-layer="987" to-port="0" />
		<edge from-layer="822" from-port="0" to-layer="986" to-port="0" />
		<edge from-layer="823" from-port="0" to-layer="838" to-port="0" />
		<edge from-layer="824" from-port="0" to-layer="827" to-port="0" />
		<edge from-layer="825" from-port="0" to-layer="826" to-port="0" />
		<edge from-layer="826" from-port="2" to-layer="827" to-port="1" />
		<edge from-layer="827" from-port="2" to-layer="832" to-port="0" />
		<edge from-layer="828" from-port="0" to-layer="832" to-port="1" />
		<edge from-layer="829" from-port="0" to-layer="832" to-port="2" />
		<edge from-layer="830" from-port="0" to-layer="832" to-port="3" />
		<edge from-layer="831" from-port="0" to-layer="832" to-port="4" />
		<edge from-layer="832" from-port="5" to-layer="837" to-port="0" />
		<edge from-layer="833" from-port="0" to-layer="834" to-port="0" />
		<edge from-layer="834" from-port="1" to-layer="836" to-port="0" />
		<edge from-layer="835" from-port="0" to-layer="836" to-port="1" />
		<edge from-layer="836" from-port="2" to-layer="837" to-port="1" />
		<edge from-layer="837" from-port="2" to-layer="838" to-port="1" />
		<edge from-layer="838" from-port="2" to-layer="840" to-port="0" />
		<edge from-layer="839" from-port="0" to-layer="840" to-port="1" />
		<edge from-layer="839" from-port="0" to-layer="1065" to-port="1" />
		<edge from-layer="840" from-port="2" to-layer="843" to-port="0" />
		<edge from-layer="841" from-port="0" to-layer="843" to-port="1" />
		<edge from-layer="842" from-port="0" to-layer="843" to-port="2" />
		<edge from-layer="842" from-port="0" to-layer="1067" to-port="2" />
		<edge from-layer="842" from-port="0" to-layer="1341" to-port="2" />
		<edge from-layer="843" from-port="3" to-layer="845" to-port="0" />
		<edge from-layer="843" from-port="4" to-layer="870" to-port="0" />
		<edge from-layer="843" from-port="5" to-layer="942" to-port="0" />
		<edge from-layer="844" from-port="0" to-layer="845" to-port="1" />
		<edge from-layer="845" from-port="2" to-layer="847" to-port="0" />
		<edge from-layer="846" from-port="0" to-layer="1131" to-port="1" />
		<edge from-layer="846" from-port="0" to-layer="1136" to-port="1" />
		<edge from-layer="846" from-port="0" to-layer="880" to-port="1" />
		<edge from-layer="846" from-port="0" to-layer="1125" to-port="1" />
		<edge from-layer="846" from-port="0" to-layer="1225" to-port="1" />
		<edge from-layer="846" from-port="0" to-layer="1144" to-port="1" />
		<edge from-layer="846" from-port="0" to-layer="1149" to-port="1" />
		<edge from-layer="846" from-port="0" to-layer="1154" to-port="1" />
		<edge from-layer="846" from-port="0" to-layer="1187" to-port="1" />
		<edge from-layer="846" from-port="0" to-layer="1188" to-port="1" />
		<edge from-layer="846" from-port="0" to-layer="944" to-port="1" />
		<edge from-layer="846" from-port="0" to-layer="943" to-port="1" />
		<edge from-layer="846" from-port="0" to-layer="1193" to-port="1" />
		<edge from-layer="846" from-port="0" to-layer="1198" to-port="1" />
		<edge from-layer="846" from-port="0" to-layer="1337" to-port="1" />
		<edge from-layer="846" from-port="0" to-layer="1304" to-port="1" />
		<edge from-layer="846" from-port="0" to-layer="1220" to-port="1" />
		<edge from-layer="846" from-port="0" to-layer="1084" to-port="1" />
		<edge from-layer="846" from-port="0" to-layer="847" to-port="1" />
		<edge from-layer="846" from-port="0" to-layer="871" to-port="1" />
		<edge from-layer="846" from-port="0" to-layer="862" to-port="1" />
		<edge from-layer="846" from-port="0" to-layer="1070" to-port="1" />
		<edge from-layer="847" from-port="2" to-layer="856" to-port="0" />
		<edge from-layer="847" from-port="2" to-layer="851" to-port="0" />
		<edge from-layer="848" from-port="0" to-layer="853" to-port="0" />
		<edge from-layer="849" from-port="0" to-layer="875" to-port="0" />
		<edge from-layer="849" from-port="0" to-layer="1088" to-port="0" />
		<edge from-layer="849" from-port="0" to-layer="852" to-port="0" />
		<edge from-layer="849" from-port="0" to-layer="1074" to-port="0" />
		<edge from-layer="850" from-port="0" to-layer="851" to-port="1" />
		<edge from-layer="851" from-port="2" to-layer="852" to-port="1" />
		<edge from-layer="852" from-port="2" to-layer="853" to-port="1" />
		<edge from-layer="853" from-port="2" to-layer="855" to-port="0" />
		<edge from-layer="854" from-port="0" to-layer="855" to-port="1" />
		<edge from-layer="855" from-port="2" to-layer="856" to-port="1" />
		<edge from-layer="856" from-port="2" to-layer="858" to-port="0" />
		<edge from-layer="857" from-port="0" to-layer="858" to-port="1" />
		<edge from-layer="858" from-port="2" to-layer="962" to-port="0" />
		<edge from-layer="858" from-port="2" to-layer="862" to-port="0" />
		<edge from-layer="859" from-port="0" to-layer="862" to-port="2" />
		<edge from-layer="859" from-port="0" to-layer="944" to-port="2" />
		<edge from-layer="859" from-port="0" to-layer="1125" to-port="2" />
		<edge from-layer="859" from-port="0" to-layer="1188" to-port="2" />
		<edge from-layer="859" from-port="0" to-layer="952" to-port="1" />
		<edge from-layer="859" from-port="0" to-layer="1081" to-port="1" />
		<edge from-layer="859" from-port="0" to-layer="880" to-port="2" />
		<edge from-layer="859" from-port="0" to-layer="1162" to-port="1" />
		<edge from-layer="859" from-port="0" to-layer="962" to-port="1" />
		<edge from-layer="859" from-port="0" to-layer="1206" to-port="1" />
		<edge from-layer="859" from-port="0" to-layer="890" to-port="1" />
		<edge from-layer="859" from-port="0" to-layer="1304" to-port="2" />
		<edge from-layer="859" from-port="0" to-layer="1323" to-port="1" />
		<edge from-layer="859" from-port="0" to-layer="1144" to-port="2" />
		<edge from-layer="860" from-port="0" to-layer="935" to-port="1" />
		<edge from-layer="860" from-port="0" to-layer="1193" to-port="4" />
		<edge from-layer="860" from-port="0" to-layer="931" to-port="1" />
		<edge from-layer="860" from-port="0" to-layer="1206" to-port="3" />
		<edge from-layer="860" from-port="0" to-layer="1191" to-port="4" />
		<edge from-layer="860" from-port="0" to-layer="1220" to-port="4" />
		<edge from-layer="860" from-port="0" to-layer="1218" to-port="4" />
		<edge from-layer="860" from-port="0" to-layer="1337" to-port="3" />
		<edge from-layer="860" from-port="0" to-layer="1147" to-port="4" />
		<edge from-layer="860" from-port="0" to-layer="1114" to-port="1" />
		<edge from-layer="860" from-port="0" to-layer="1121" to-port="1" />
		<edge from-layer="860" from-port="0" to-layer="1081" to-port="3" />
		<edge from-layer="860" from-port="0" to-layer="1125" to-port="3" />
		<edge from-layer="860" from-port="0" to-layer="1129" to-port="4" />
		<edge from-layer="860" from-port="0" to-layer="1131" to-port="4" />
		<edge from-layer="860" from-port="0" to-layer="977" to-port="1" />
		<edge from-layer="860" from-port="0" to-layer="1144" to-port="3" />
		<edge from-layer="860" from-port="0" to-layer="944" to-port="3" />
		<edge from-layer="860" from-port="0" to-layer="1149" to-port="4" />
		<edge from-layer="860" from-port="0" to-layer="962" to-port="3" />
		<edge from-layer="860" from-port="0" to-layer="1162" to-port="3" />
		<edge from-layer="860" from-port="0" to-layer="1171" to-port="1" />
		<edge from-layer="860" from-port="0" to-layer="952" to-port="3" />
		<edge from-layer="860" from-port="0" to-layer="1180" to-port="1" />
		<edge from-layer="860" from-port="0" to-layer="1188" to-port="3" />
		<edge from-layer="860" from-port="0" to-layer="1323" to-port="3" />
		<edge from-layer="860" from-port="0" to-layer="1338" to-port="3" />
		<edge from-layer="860" from-port="0" to-layer="1338" to-port="4" />
		<edge from-layer="860" from-port="0" to-layer="1338" to-port="1" />
		<edge from-layer="860" from-port="0" to-layer="1337" to-port="4" />
		<edge from-layer="860" from-port="0" to-layer="902" to-port="3" />
		<edge from-layer="860" from-port="0" to-layer="862" to-port="3" />
		<edge from-layer="860" from-port="0" to-layer="1337" to-port="2" />
		<edge from-layer="860" from-port="0" to-layer="1323" to-port="4" />
		<edge from-layer="860" from-port="0" to-layer="890" to-port="3" />
		<edge from-layer="860" from-port="0" to-layer="880" to-port="3" />
		<edge from-layer="860" from-port="0" to-layer="1304" to-port="3" />
		<edge from-layer="860" from-port="0" to-layer="1304" to-port="4" />
		<edge from-layer="860" from-port="0" to-layer="919" to-port="1" />
		<edge from-layer="861" from-port="0" to-layer="1172" to-port="1" />
		<edge from-layer="861" from-port="0" to-layer="1106" to-port="1" />
		<edge from-layer="861" from-port="0" to-layer="1119" to-port="1" />
		<edge from-layer="861" from-port="0" to-layer="1188" to-port="4" />
		<edge from-layer="861" from-port="0" to-layer="944" to-port="4" />
		<edge from-layer="861" from-port="0" to-layer="902" to-port="4" />
		<edge from-layer="861" from-port="0" to-layer="1125" to-port="4" />
		<edge from-layer="861" from-port="0" to-layer="880" to-port="4" />
		<edge from-layer="861" from-port="0" to-layer="1134" to-port="4" />
		<edge from-layer="861" from-port="0" to-layer="902" to-port="1" />
		<edge from-layer="861" from-port="0" to-layer="951" to-port="1" />
		<edge from-layer="861" from-port="0" to-layer="1161" to-port="1" />
		<edge from-layer="861" from-port="0" to-layer="1154" to-port="4" />
		<edge from-layer="861" from-port="0" to-layer="1152" to-port="4" />
		<edge from-layer="861" from-port="0" to-layer="1081" to-port="4" />
		<edge from-layer="861" from-port="0" to-layer="920" to-port="1" />
		<edge from-layer="861" from-port="0" to-layer="962" to-port="4" />
		<edge from-layer="861" from-port="0" to-layer="967" to-port="1" />
		<edge from-layer="861" from-port="0" to-layer="887" to-port="1" />
		<edge from-layer="861" from-port="0" to-layer="1144" to-port="4" />
		<edge from-layer="861" from-port="0" to-layer="1136" to-port="4" />
		<edge from-layer="861" from-port="0" to-layer="1198" to-port="4" />
		<edge from-layer="861" from-port="0" to-layer="932" to-port="1" />
		<edge from-layer="861" from-port="0" to-layer="1225" to-port="4" />
		<edge from-layer="861" from-port="0" to-layer="1205" to-port="1" />
		<edge from-layer="861" from-port="0" to-layer="1223" to-port="4" />
		<edge from-layer="861" from-port="0" to-layer="1196" to-port="4" />
		<edge from-layer="861" from-port="0" to-layer="862" to-port="4" />
		<edge from-layer="862" from-port="5" to-layer="864" to-port="0" />
		<edge from-layer="863" from-port="0" to-layer="864" to-port="1" />
		<edge from-layer="864" from-port="2" to-layer="866" to-port="0" />
		<edge from-layer="865" from-port="0" to-layer="866" to-port="1" />
		<edge from-layer="866" from-port="2" to-layer="868" to-port="0" />
		<edge from-layer="867" from-port="0" to-layer="868" to-port="1" />
		<edge from-layer="868" from-port="2" to-layer="896" to-port="0" />
		<edge from-layer="869" from-port="0" to-layer="870" to-port="1" />
		<edge from-layer="870" from-port="2" to-layer="871" to-port="0" />
		<edge from-layer="871" from-port="2" to-layer="879" to-port="0" />
		<edge from-layer="871" from-port="2" to-layer="874" to-port="0" />
		<edge from-layer="872" from-port="0" to-layer="876" to-port="0" />
		<edge from-layer="873" from-port="0" to-layer="874" to-port="1" />
		<edge from-layer="874" from-port="2" to-layer="875" to-port="1" />
		<edge from-layer="875" from-port="2" to-layer="876" to-port="1" />
		<edge from-layer="876" from-port="2" to-layer="878" to-port="0" />
		<edge from-layer="877" from-port="0" to-layer="878" to-port="1" />
		<edge from-layer="878" from-port="2" to-layer="879" to-port="1" />
		<edge from-layer="879" from-port="2" to-layer="887" to-port="0" />
		<edge from-layer="879" from-port="2" to-layer="880" to-port="0" />
		<edge from-layer="879" from-port="2" to-layer="964" to-port="0" />
		<edge from-layer="880" from-port="5" to-layer="882" to-port="0" />
		<edge from-layer="881" from-port="0" to-layer="882" to-port="1" />
		<edge from-layer="882" from-port="2" to-layer="884" to-port="0" />
		<edge from-layer="883" from-port="0" to-layer="884" to-port="1" />
		<edge from-layer="884" from-port="2" to-layer="886" to-port="0" />
		<edge from-layer="885" from-port="0" to-layer="886" to-port="1" />
		<edge from-layer="886" from-port="2" to-layer="893" to-port="0" />
		<edge from-layer="887" from-port="2" to-layer="890" to-port="0" />
		<edge from-layer="888" from-port="0" to-layer="1223" to-port="2" />
		<edge from-layer="888" from-port="0" to-layer="1129" to-port="2" />
		<edge from-layer="888" from-port="0" to-layer="952" to-port="2" />
		<edge from-layer="888" from-port="0" to-layer="1134" to-port="2" />
		<edge from-layer="888" from-port="0" to-layer="1196" to-port="2" />
		<edge from-layer="888" from-port="0" to-layer="1218" to-port="2" />
		<edge from-layer="888" from-port="0" to-layer="1338" to-port="2" />
		<edge from-layer="888" from-port="0" to-layer="1162" to-port="2" />
		<edge from-layer="888" from-port="0" to-layer="1147" to-port="2" />
		<edge from-layer="888" from-port="0" to-layer="962" to-port="2" />
		<edge from-layer="888" from-port="0" to-layer="1206" to-port="2" />
		<edge from-layer="888" from-port="0" to-layer="1323" to-port="2" />
		<edge from-layer="888" from-port="0" to-layer="1081" to-port="2" />
		<edge from-layer="888" from-port="0" to-layer="890" to-port="2" />
		<edge from-layer="888" from-port="0" to-layer="1191" to-port="2" />
		<edge from-layer="888" from-port="0" to-layer="1152" to-port="2" />
		<edge from-layer="889" from-port="0" to-layer="1206" to-port="4" />
		<edge from-layer="889" from-port="0" to-layer="890" to-port="4" />
		<edge from-layer="889" from-port="0" to-layer="952" to-port="4" />
		<edge from-layer="889" from-port="0" to-layer="1162" to-port="4" />
		<edge from-layer="890" from-port="5" to-layer="892" to-port="0" />
		<edge from-layer="891" from-port="0" to-layer="892" to-port="1" />
		<edge from-layer="891" from-port="0" to-layer="1163" to-port="1" />
		<edge from-layer="891" from-port="0" to-layer="1207" to-port="1" />
		<edge from-layer="891" from-port="0" to-layer="953" to-port="1" />
		<edge from-layer="892" from-port="2" to-layer="893" to-port="1" />
		<edge from-layer="893" from-port="2" to-layer="895" to-port="0" />
		<edge from-layer="894" from-port="0" to-layer="895" to-port="1" />
		<edge from-layer="895" from-port="2" to-layer="896" to-port="1" />
		<edge from-layer="896" from-port="2" to-layer="939" to-port="0" />
		<edge from-layer="897" from-port="0" to-layer="938" to-port="0" />
		<edge from-layer="898" from-port="0" to-layer="929" to-port="0" />
		<edge from-layer="898" from-port="0" to-layer="924" to-port="0" />
		<edge from-layer="898" from-port="0" to-layer="1028" to-port="1" />
		<edge from-layer="898" from-port="0" to-layer="1176" to-port="0" />
		<edge from-layer="898" from-port="0" to-layer="1275" to-port="1" />
		<edge from-layer="898" from-port="0" to-layer="903" to-port="1" />
		<edge from-layer="898" from-port="0" to-layer="972" to-port="0" />
		<edge from-layer="898" from-port="0" to-layer="1111" to-port="0" />
		<edge from-layer="899" from-port="0" to-layer="923" to-port="0" />
		<edge from-layer="900" from-port="0" to-layer="921" to-port="0" />
		<edge from-layer="901" from-port="0" to-layer="1129" to-port="1" />
		<edge from-layer="901" from-port="0" to-layer="1198" to-port="2" />
		<edge from-layer="901" from-port="0" to-layer="1196" to-port="1" />
		<edge from-layer="901" from-port="0" to-layer="1193" to-port="2" />
		<edge from-layer="901" from-port="0" to-layer="1191" to-port="1" />
		<edge from-layer="901" from-port="0" to-layer="902" to-port="2" />
		<edge from-layer="901" from-port="0" to-layer="1154" to-port="2" />
		<edge from-layer="901" from-port="0" to-layer="1152" to-port="1" />
		<edge from-layer="901" from-port="0" to-layer="1149" to-port="2" />
		<edge from-layer="901" from-port="0" to-layer="1147" to-port="1" />
		<edge from-layer="901" from-port="0" to-layer="1136" to-port="2" />
		<edge from-layer="901" from-port="0" to-layer="1134" to-port="1" />
		<edge from-layer="901" from-port="0" to-layer="1131" to-port="2" />
		<edge from-layer="902" from-port="5" to-layer="903" to-port="0" />
		<edge from-layer="903" from-port="2" to-layer="905" to-port="0" />
		<edge from-layer="904" from-port="0" to-layer="1179" to-port="1" />
		<edge from-layer="904" from-port="0" to-layer="1099" to-port="1" />
		<edge from-layer="904" from-port="0" to-layer="1103" to-port="1" />
		<edge from-layer="904" from-port="0" to-layer="909" to-port="1" />
		<edge from-layer="904" from-port="0" to-layer="905" to-port="1" />
		<edge from-layer="904" from-port="0" to-layer="916" to-port="1" />
		<edge from-layer="904" from-port="0" to-layer="934" to-port="1" />
		<edge from-layer="905" from-port="2" to-layer="908" to-port="0" />
		<edge from-layer="905" from-port="2" to-layer="915" to-port="0" />
		<edge from-layer="906" from-port="0" to-layer="908" to-port="1" />
		<edge from-layer="907" from-port="0" to-layer="908" to-port="2" />
		<edge from-layer="908" from-port="3" to-layer="909" to-port="0" />
		<edge from-layer="908" from-port="3" to-layer="1098" to-port="0" />
		<edge from-layer="909" from-port="2" to-layer="910" to-port="0" />
		<edge from-layer="910" from-port="1" to-layer="912" to-port="0" />
		<edge from-layer="911" from-port="0" to-layer="1101" to-port="1" />
		<edge from-layer="911" from-port="0" to-layer="912" to-port="1" />
		<edge from-layer="912" from-port="2" to-layer="918" to-port="0" />
		<edge from-layer="913" from-port="0" to-layer="915" to-port="1" />
		<edge from-layer="913" from-port="0" to-layer="928" to-port="1" />
		<edge from-layer="914" from-port="0" to-layer="915" to-port="2" />
		<edge from-layer="915" from-port="3" to-layer="916" to-port="0" />
		<edge from-layer="915" from-port="3" to-layer="1102" to-port="0" />
		<edge from-layer="916" from-port="2" to-layer="917" to-port="0" />
		<edge from-layer="917" from-port="1" to-layer="918" to-port="1" />
		<edge from-layer="918" from-port="2" to-layer="919" to-port="0" />
		<edge from-layer="918" from-port="2" to-layer="967" to-port="0" />
		<edge from-layer="919" from-port="2" to-layer="920" to-port="0" />
		<edge from-layer="920" from-port="2" to-layer="921" to-port="1" />
		<edge from-layer="921" from-port="2" to-layer="922" to-port="0" />
		<edge from-layer="922" from-port="1" to-layer="923" to-port="1" />
		<edge from-layer="923" from-port="2" to-layer="924" to-port="1" />
		<edge from-layer="924" from-port="2" to-layer="926" to-port="0" />
		<edge from-layer="925" from-port="0" to-layer="930" to-port="1" />
		<edge from-layer="925" from-port="0" to-layer="1112" to-port="1" />
		<edge from-layer="925" from-port="0" to-layer="926" to-port="1" />
		<edge from-layer="925" from-port="0" to-layer="1177" to-port="1" />
		<edge from-layer="925" from-port="0" to-layer="973" to-port="1" />
		<edge from-layer="926" from-port="2" to-layer="933" to-port="0" />
		<edge from-layer="927" from-port="0" to-layer="928" to-port="2" />
		<edge from-layer="928" from-port="3" to-layer="1119" to-port="0" />
		<edge from-layer="928" from-port="3" to-layer="929" to-port="1" />
		<edge from-layer="929" from-port="2" to-layer="930" to-port="0" />
		<edge from-layer="930" from-port="2" to-layer="931" to-port="0" />
		<edge from-layer="931" from-port="2" to-layer="932" to-port="0" />
		<edge from-layer="931" from-port="2" to-layer="975" to-port="0" />
		<edge from-layer="932" from-port="2" to-layer="933" to-port="1" />
		<edge from-layer="932" from-port="2" to-layer="1178" to-port="1" />
		<edge from-layer="933" from-port="2" to-layer="934" to-port="0" />
		<edge from-layer="934" from-port="2" to-layer="935" to-port="0" />
		<edge from-layer="935" from-port="2" to-layer="937" to-port="0" />
		<edge from-layer="936" from-port="0" to-layer="1181" to-port="1" />
		<edge from-layer="936" from-port="0" to-layer="937" to-port="1" />
		<edge from-layer="937" from-port="2" to-layer="938" to-port="1" />
		<edge from-layer="938" from-port="2" to-layer="939" to-port="1" />
		<edge from-layer="939" from-port="2" to-layer="940" to-port="0" />
		<edge from-layer="940" from-port="1" to-layer="955" to-port="0" />
		<edge from-layer="941" from-port="0" to-layer="942" to-port="1" />
		<edge from-layer="942" from-port="2" to-layer="943" to-port="0" />
		<edge from-layer="943" from-port="2" to-layer="951" to-port="0" />
		<edge from-layer="943" from-port="2" to-layer="980" to-port="1" />
		<edge from-layer="943" from-port="2" to-layer="944" to-port="0" />
		<edge from-layer="944" from-port="5" to-layer="946" to-port="0" />
		<edge from-layer="945" from-port="0" to-layer="946" to-port="1" />
		<edge from-layer="946" from-port="2" to-layer="948" to-port="0" />
		<edge from-layer="947" from-port="0" to-layer="948" to-port="1" />
		<edge from-layer="948" from-port="2" to-layer="950" to-port="0" />
		<edge from-layer="949" from-port="0" to-layer="950" to-port="1" />
		<edge from-layer="950" from-port="2" to-layer="954" to-port="0" />
		<edge from-layer="951" from-port="2" to-layer="952" to-port="0" />
		<edge from-layer="952" from-port="5" to-layer="953" to-port="0" />
		<edge from-layer="953" from-port="2" to-layer="954" to-port="1" />
		<edge from-layer="954" from-port="2" to-layer="955" to-port="1" />
		<edge from-layer="955" from-port="2" to-layer="957" to-port="0" />
		<edge from-layer="956" from-port="0" to-layer="957" to-port="1" />
		<edge from-layer="957" from-port="2" to-layer="959" to-port="0" />
		<edge from-layer="958" from-port="0" to-layer="959" to-port="1" />
		<edge from-layer="959" from-port="2" to-layer="961" to-port="0" />
		<edge from-layer="960" from-port="0" to-layer="961" to-port="1" />
		<edge from-layer="961" from-port="2" to-layer="981" to-port="0" />
		<edge from-layer="962" from-port="5" to-layer="965" to-port="0" />
		<edge from-layer="963" from-port="0" to-layer="964" to-port="1" />
		<edge from-layer="964" from-port="2" to-layer="965" to-port="1" />
		<edge from-layer="965" from-port="2" to-layer="978" to-port="0" />
		<edge from-layer="966" from-port="0" to-layer="971" to-port="0" />
		<edge from-layer="967" from-port="2" to-layer="969" to-port="0" />
		<edge from-layer="968" from-port="0" to-layer="969" to-port="1" />
		<edge from-layer="969" from-port="2" to-layer="970" to-port="0" />
		<edge from-layer="970" from-port="1" to-layer="971" to-port="1" />
		<edge from-layer="971" from-port="2" to-layer="972" to-port="1" />
		<edge from-layer="972" from-port="2" to-layer="973" to-port="0" />
		<edge from-layer="973" from-port="2" to-layer="976" to-port="0" />
		<edge from-layer="974" from-port="0" to-layer="975" to-port="1" />
		<edge from-layer="975" from-port="2" to-layer="976" to-port="1" />
		<edge from-layer="975" from-port="2" to-layer="1113" to-port="1" />
		<edge from-layer="976" from-port="2" to-layer="977" to-port="0" />
		<edge from-layer="977" from-port="2" to-layer="978" to-port="1" />
		<edge from-layer="978" from-port="2" to-layer="979" to-port="0" />
		<edge from-layer="979" from-port="1" to-layer="980" to-port="0" />
		<edge from-layer="980" from-port="2" to-layer="981" to-port="1" />
		<edge from-layer="981" from-port="2" to-layer="983" to-port="0" />
		<edge from-layer="982" from-port="0" to-layer="983" to-port="1" />
		<edge from-layer="983" from-port="2" to-layer="985" to-port="0" />
		<edge from-layer="984" from-port="0" to-layer="985" to-port="1" />
		<edge from-layer="984" from-port="0" to-layer="1233" to-port="1" />
		<edge from-layer="985" from-port="2" to-layer="986" to-port="1" />
		<edge from-layer="986" from-port="2" to-layer="987" to-port="1" />
		<edge from-layer="987" from-port="2" to-layer="992" to-port="0" />
		<edge from-layer="988" from-port="0" to-layer="992" to-port="1" />
		<edge from-layer="989" from-port="0" to-layer="992" to-port="2" />
		<edge from-layer="990" from-port="0" to-layer="992" to-port="3" />
		<edge from-layer="991" from-port="0" to-layer="992" to-port="4" />
		<edge from-layer="992" from-port="5" to-layer="997" to-port="0" />
		<edge from-layer="993" from-port="0" to-layer="994" to-port="0" />
		<edge from-layer="994" from-port="1" to-layer="996" to-port="0" />
		<edge from-layer="995" from-port="0" to-layer="996" to-port="1" />
		<edge from-layer="996" from-port="2" to-layer="997" to-port="1" />
		<edge from-layer="997" from-port="2" to-layer="998" to-port="1" />
		<edge from-layer="998" from-port="2" to-layer="1000" to-port="0" />
		<edge from-layer="999" from-port="0" to-layer="1000" to-port="1" />
		<edge from-layer="1000" from-port="2" to-layer="1002" to-port="0" />
		<edge from-layer="1001" from-port="0" to-layer="1002" to-port="1" />
		<edge from-layer="1002" from-port="2" to-layer="1004" to-port="0" />
		<edge from-layer="1003" from-port="0" to-layer="1004" to-port="1" />
		<edge from-layer="1004" from-port="2" to-layer="1005" to-port="1" />
		<edge from-layer="1005" from-port="2" to-layer="1012" to-port="1" />
		<edge from-layer="1005" from-port="2" to-layer="1051" to-port="0" />
		<edge from-layer="1006" from-port="0" to-layer="1044" to-port="0" />
		<edge from-layer="1007" from-port="0" to-layer="1033" to-port="0" />
		<edge from-layer="1008" from-port="0" to-layer="1032" to-port="0" />
		<edge from-layer="1009" from-port="0" to-layer="1024" to-port="0" />
		<edge from-layer="1010" from-port="0" to-layer="1013" to-port="0" />
		<edge from-layer="1011" from-port="0" to-layer="1012" to-port="0" />
		<edge from-layer="1012" from-port="2" to-layer="1013" to-port="1" />
		<edge from-layer="1013" from-port="2" to-layer="1018" to-port="0" />
		<edge from-layer="1014" from-port="0" to-layer="1018" to-port="1" />
		<edge from-layer="1015" from-port="0" to-layer="1018" to-port="2" />
		<edge from-layer="1016" from-port="0" to-layer="1018" to-port="3" />
		<edge from-layer="1017" from-port="0" to-layer="1018" to-port="4" />
		<edge from-layer="1018" from-port="5" to-layer="1023" to-port="0" />
		<edge from-layer="1019" from-port="0" to-layer="1020" to-port="0" />
		<edge from-layer="1020" from-port="1" to-layer="1022" to-port="0" />
		<edge from-layer="1021" from-port="0" to-layer="1022" to-port="1" />
		<edge from-layer="1022" from-port="2" to-layer="1023" to-port="1" />
		<edge from-layer="1023" from-port="2" to-layer="1024" to-port="1" />
		<edge from-layer="1024" from-port="2" to-layer="1029" to-port="0" />
		<edge from-layer="1024" from-port="2" to-layer="1026" to-port="0" />
		<edge from-layer="1025" from-port="0" to-layer="1026" to-port="1" />
		<edge from-layer="1025" from-port="0" to-layer="1273" to-port="1" />
		<edge from-layer="1026" from-port="2" to-layer="1027" to-port="0" />
		<edge from-layer="1027" from-port="1" to-layer="1028" to-port="0" />
		<edge from-layer="1028" from-port="2" to-layer="1029" to-port="1" />
		<edge from-layer="1029" from-port="2" to-layer="1031" to-port="0" />
		<edge from-layer="1030" from-port="0" to-layer="1031" to-port="1" />
		<edge from-layer="1030" from-port="0" to-layer="1277" to-port="1" />
		<edge from-layer="1031" from-port="2" to-layer="1032" to-port="1" />
		<edge from-layer="1032" from-port="2" to-layer="1033" to-port="1" />
		<edge from-layer="1033" from-port="2" to-layer="1038" to-port="0" />
		<edge from-layer="1034" from-port="0" to-layer="1038" to-port="1" />
		<edge from-layer="1035" from-port="0" to-layer="1038" to-port="2" />
		<edge from-layer="1036" from-port="0" to-layer="1038" to-port="3" />
		<edge from-layer="1037" from-port="0" to-layer="1038" to-port="4" />
		<edge from-layer="1038" from-port="5" to-layer="1043" to-port="0" />
		<edge from-layer="1039" from-port="0" to-layer="1040" to-port="0" />
		<edge from-layer="1040" from-port="1" to-layer="1042" to-port="0" />
		<edge from-layer="1041" from-port="0" to-layer="1042" to-port="1" />
		<edge from-layer="1042" from-port="2" to-layer="1043" to-port="1" />
		<edge from-layer="1043" from-port="2" to-layer="1044" to-port="1" />
		<edge from-layer="1044" from-port="2" to-layer="1046" to-port="0" />
		<edge from-layer="1045" from-port="0" to-layer="1046" to-port="1" />
		<edge from-layer="1046" from-port="2" to-layer="1048" to-port="0" />
		<edge from-layer="1047" from-port="0" to-layer="1048" to-port="1" />
		<edge from-layer="1048" from-port="2" to-layer="1050" to-port="0" />
		<edge from-layer="1049" from-port="0" to-layer="1050" to-port="1" />
		<edge from-layer="1050" from-port="2" to-layer="1051" to-port="1" />
		<edge from-layer="1051" from-port="2" to-layer="1253" to-port="0" />
		<edge from-layer="1051" from-port="2" to-layer="1052" to-port="1" />
		<edge from-layer="1052" from-port="2" to-layer="1053" to-port="1" />
		<edge from-layer="1053" from-port="2" to-layer="1058" to-port="0" />
		<edge from-layer="1054" from-port="0" to-layer="1058" to-port="1" />
		<edge from-layer="1055" from-port="0" to-layer="1058" to-port="2" />
		<edge from-layer="1056" from-port="0" to-layer="1058" to-port="3" />
		<edge from-layer="1057" from-port="0" to-layer="1058" to-port="4" />
		<edge from-layer="1058" from-port="5" to-layer="1063" to-port="0" />
		<edge from-layer="1059" from-port="0" to-layer="1060" to-port="0" />
		<edge from-layer="1060" from-port="1" to-layer="1062" to-port="0" />
		<edge from-layer="1061" from-port="0" to-layer="1062" to-port="1" />
		<edge from-layer="1062" from-port="2" to-layer="1063" to-port="1" />
		<edge from-layer="1063" from-port="2" to-layer="1064" to-port="1" />
		<edge from-layer="1064" from-port="2" to-layer="1065" to-port="0" />
		<edge from-layer="1065" from-port="2" to-layer="1067" to-port="0" />
		<edge from-layer="1066" from-port="0" to-layer="1067" to-port="1" />
		<edge from-layer="1067" from-port="3" to-layer="1069" to-port="0" />
		<edge from-layer="1067" from-port="5" to-layer="1186" to-port="0" />
		<edge from-layer="1067" from-port="4" to-layer="1083" to-port="0" />
		<edge from-layer="1068" from-port="0" to-layer="1069" to-port="1" />
		<edge from-layer="1069" from-port="2" to-layer="1070" to-port="0" />
		<edge from-layer="1070" from-port="2" to-layer="1073" to-port="0" />
		<edge from-layer="1070" from-port="2" to-layer="1078" to-port="0" />
		<edge from-layer="1071" from-port="0" to-layer="1075" to-port="0" />
		<edge from-layer="1072" from-port="0" to-layer="1073" to-port="1" />
		<edge from-layer="1073" from-port="2" to-layer="1074" to-port="1" />
		<edge from-layer="1074" from-port="2" to-layer="1075" to-port="1" />
		<edge from-layer="1075" from-port="2" to-layer="1077" to-port="0" />
		<edge from-layer="1076" from-port="0" to-layer="1077" to-port="1" />
		<edge from-layer="1077" from-port="2" to-layer="1078" to-port="1" />
		<edge from-layer="1078" from-port="2" to-layer="1080" to-port="0" />
		<edge from-layer="1079" from-port="0" to-layer="1080" to-port="1" />
		<edge from-layer="1080" from-port="2" to-layer="1081" to-port="0" />
		<edge from-layer="1080" from-port="2" to-layer="1125" to-port="0" />
		<edge from-layer="1081" from-port="5" to-layer="1095" to-port="0" />
		<edge from-layer="1082" from-port="0" to-layer="1083" to-port="1" />
		<edge from-layer="1083" from-port="2" to-layer="1084" to-port="0" />
		<edge from-layer="1084" from-port="2" to-layer="1092" to-port="0" />
		<edge from-layer="1084" from-port="2" to-layer="1087" to-port="0" />
		<edge from-layer="1085" from-port="0" to-layer="1089" to-port="0" />
		<edge from-layer="1086" from-port="0" to-layer="1087" to-port="1" />
		<edge from-layer="1087" from-port="2" to-layer="1088" to-port="1" />
		<edge from-layer="1088" from-port="2" to-layer="1089" to-port="1" />
		<edge from-layer="1089" from-port="2" to-layer="1091" to-port="0" />
		<edge from-layer="1090" from-port="0" to-layer="1091" to-port="1" />
		<edge from-layer="1091" from-port="2" to-layer="1092" to-port="1" />
		<edge from-layer="1092" from-port="2" to-layer="1161" to-port="0" />
		<edge from-layer="1092" from-port="2" to-layer="1144" to-port="0" />
		<edge from-layer="1092" from-port="2" to-layer="1094" to-port="0" />
		<edge from-layer="1093" from-port="0" to-layer="1094" to-port="1" />
		<edge from-layer="1094" from-port="2" to-layer="1095" to-port="1" />
		<edge from-layer="1095" from-port="2" to-layer="1115" to-port="0" />
		<edge from-layer="1096" from-port="0" to-layer="1110" to-port="0" />
		<edge from-layer="1097" from-port="0" to-layer="1098" to-port="1" />
		<edge from-layer="1097" from-port="0" to-layer="1102" to-port="1" />
		<edge from-layer="1098" from-port="2" to-layer="1099" to-port="0" />
		<edge from-layer="1099" from-port="2" to-layer="1100" to-port="0" />
		<edge from-layer="1100" from-port="1" to-layer="1101" to-port="0" />
		<edge from-layer="1101" from-port="2" to-layer="1105" to-port="0" />
		<edge from-layer="1102" from-port="2" to-layer="1103" to-port="0" />
		<edge from-layer="1103" from-port="2" to-layer="1104" to-port="0" />
		<edge from-layer="1104" from-port="1" to-layer="1105" to-port="1" />
		<edge from-layer="1105" from-port="2" to-layer="1106" to-port="0" />
		<edge from-layer="1105" from-port="2" to-layer="1171" to-port="0" />
		<edge from-layer="1106" from-port="2" to-layer="1108" to-port="0" />
		<edge from-layer="1107" from-port="0" to-layer="1108" to-port="1" />
		<edge from-layer="1108" from-port="2" to-layer="1109" to-port="0" />
		<edge from-layer="1109" from-port="1" to-layer="1110" to-port="1" />
		<edge from-layer="1110" from-port="2" to-layer="1111" to-port="1" />
		<edge from-layer="1111" from-port="2" to-layer="1112" to-port="0" />
		<edge from-layer="1112" from-port="2" to-layer="1113" to-port="0" />
		<edge from-layer="1113" from-port="2" to-layer="1114" to-port="0" />
		<edge from-layer="1114" from-port="2" to-layer="1115" to-port="1" />
		<edge from-layer="1115" from-port="2" to-layer="1116" to-port="0" />
		<edge from-layer="1116" from-port="1" to-layer="1229" to-port="0" />
		<edge from-layer="1116" from-port="1" to-layer="1118" to-port="0" />
		<edge from-layer="1117" from-port="0" to-layer="1118" to-port="1" />
		<edge from-layer="1118" from-port="2" to-layer="1120" to-port="0" />
		<edge from-layer="1119" from-port="2" to-layer="1325" to-port="1" />
		<edge from-layer="1119" from-port="2" to-layer="1120" to-port="1" />
		<edge from-layer="1120" from-port="2" to-layer="1121" to-port="0" />
		<edge from-layer="1121" from-port="2" to-layer="1349" to-port="0" />
		<edge from-layer="1122" from-port="0" to-layer="1246" to-port="0" />
		<edge from-layer="1123" from-port="0" to-layer="1235" to-port="0" />
		<edge from-layer="1124" from-port="0" to-layer="1234" to-port="0" />
		<edge from-layer="1125" from-port="5" to-layer="1127" to-port="0" />
		<edge from-layer="1126" from-port="0" to-layer="1145" to-port="1" />
		<edge from-layer="1126" from-port="0" to-layer="1127" to-port="1" />
		<edge from-layer="1126" from-port="0" to-layer="1189" to-port="1" />
		<edge from-layer="1127" from-port="2" to-layer="1129" to-port="0" />
		<edge from-layer="1127" from-port="2" to-layer="1131" to-port="0" />
		<edge from-layer="1128" from-port="0" to-layer="1129" to-port="3" />
		<edge from-layer="1129" from-port="5" to-layer="1132" to-port="0" />
		<edge from-layer="1130" from-port="0" to-layer="1131" to-port="3" />
		<edge from-layer="1131" from-port="5" to-layer="1132" to-port="1" />
		<edge from-layer="1132" from-port="2" to-layer="1134" to-port="0" />
		<edge from-layer="1132" from-port="2" to-layer="1136" to-port="0" />
		<edge from-layer="1133" from-port="0" to-layer="1134" to-port="3" />
		<edge from-layer="1134" from-port="5" to-layer="1137" to-port="0" />
		<edge from-layer="1135" from-port="0" to-layer="1136" to-port="3" />
		<edge from-layer="1136" from-port="5" to-layer="1137" to-port="1" />
		<edge from-layer="1137" from-port="2" to-layer="1139" to-port="0" />
		<edge from-layer="1138" from-port="0" to-layer="1139" to-port="1" />
		<edge from-layer="1138" from-port="0" to-layer="1156" to-port="1" />
		<edge from-layer="1138" from-port="0" to-layer="1200" to-port="1" />
		<edge from-layer="1139" from-port="2" to-layer="1141" to-port="0" />
		<edge from-layer="1140" from-port="0" to-layer="1141" to-port="1" />
		<edge from-layer="1141" from-port="2" to-layer="1143" to-port="0" />
		<edge from-layer="1142" from-port="0" to-layer="1143" to-port="1" />
		<edge from-layer="1143" from-port="2" to-layer="1167" to-port="0" />
		<edge from-layer="1144" from-port="5" to-layer="1145" to-port="0" />
		<edge from-layer="1145" from-port="2" to-layer="1147" to-port="0" />
		<edge from-layer="1145" from-port="2" to-layer="1149" to-port="0" />
		<edge from-layer="1146" from-port="0" to-layer="1147" to-port="3" />
		<edge from-layer="1147" from-port="5" to-layer="1150" to-port="0" />
		<edge from-layer="1148" from-port="0" to-layer="1149" to-port="3" />
		<edge from-layer="1149" from-port="5" to-layer="1150" to-port="1" />
		<edge from-layer="1150" from-port="2" to-layer="1154" to-port="0" />
		<edge from-layer="1150" from-port="2" to-layer="1152" to-port="0" />
		<edge from-layer="1151" from-port="0" to-layer="1152" to-port="3" />
		<edge from-layer="1152" from-port="5" to-layer="1155" to-port="0" />
		<edge from-layer="1153" from-port="0" to-layer="1154" to-port="3" />
		<edge from-layer="1154" from-port="5" to-layer="1155" to-port="1" />
		<edge from-layer="1155" from-port="2" to-layer="1156" to-port="0" />
		<edge from-layer="1156" from-port="2" to-layer="1158" to-port="0" />
		<edge from-layer="1157" from-port="0" to-layer="1158" to-port="1" />
		<edge from-layer="1158" from-port="2" to-layer="1160" to-port="0" />
		<edge from-layer="1159" from-port="0" to-layer="1160" to-port="1" />
		<edge from-layer="1160" from-port="2" to-layer="1164" to-port="0" />
		<edge from-layer="1161" from-port="2" to-layer="1162" to-port="0" />
		<edge from-layer="1162" from-port="5" to-layer="1163" to-port="0" />
		<edge from-layer="1163" from-port="2" to-layer="1164" to-port="1" />
		<edge from-layer="1164" from-port="2" to-layer="1166" to-port="0" />
		<edge from-layer="1165" from-port="0" to-layer="1166" to-port="1" />
		<edge from-layer="1166" from-port="2" to-layer="1167" to-port="1" />
		<edge from-layer="1167" from-port="2" to-layer="1183" to-port="0" />
		<edge from-layer="1168" from-port="0" to-layer="1182" to-port="0" />
		<edge from-layer="1169" from-port="0" to-layer="1175" to-port="0" />
		<edge from-layer="1170" from-port="0" to-layer="1173" to-port="0" />
		<edge from-layer="1171" from-port="2" to-layer="1172" to-port="0" />
		<edge from-layer="1172" from-port="2" to-layer="1173" to-port="1" />
		<edge from-layer="1173" from-port="2" to-layer="1174" to-port="0" />
		<edge from-layer="1174" from-port="1" to-layer="1175" to-port="1" />
		<edge from-layer="1175" from-port="2" to-layer="1176" to-port="1" />
		<edge from-layer="1176" from-port="2" to-layer="1177" to-port="0" />
		<edge from-layer="1177" from-port="2" to-layer="1178" to-port="0" />
		<edge from-layer="1178" from-port="2" to-layer="1179" to-port="0" />
		<edge from-layer="1179" from-port="2" to-layer="1180" to-port="0" />
		<edge from-layer="1180" from-port="2" to-layer="1181" to-port="0" />
		<edge from-layer="1181" from-port="2" to-layer="1182" to-port="1" />
		<edge from-layer="1182" from-port="2" to-layer="1183" to-port="1" />
		<edge from-layer="1183" from-port="2" to-layer="1184" to-port="0" />
		<edge from-layer="1184" from-port="1" to-layer="1209" to-port="0" />
		<edge from-layer="1185" from-port="0" to-layer="1186" to-port="1" />
		<edge from-layer="1186" from-port="2" to-layer="1187" to-port="0" />
		<edge from-layer="1187" from-port="2" to-layer="1205" to-port="0" />
		<edge from-layer="1187" from-port="2" to-layer="1229" to-port="1" />
		<edge from-layer="1187" from-port="2" to-layer="1188" to-port="0" />
		<edge from-layer="1188" from-port="5" to-layer="1189" to-port="0" />
		<edge from-layer="1189" from-port="2" to-layer="1191" to-port="0" />
		<edge from-layer="1189" from-port="2" to-layer="1193" to-port="0" />
		<edge from-layer="1190" from-port="0" to-layer="1191" to-port="3" />
		<edge from-layer="1191" from-port="5" to-layer="1194" to-port="0" />
		<edge from-layer="1192" from-port="0" to-layer="1193" to-port="3" />
		<edge from-layer="1193" from-port="5" to-layer="1194" to-port="1" />
		<edge from-layer="1194" from-port="2" to-layer="1196" to-port="0" />
		<edge from-layer="1194" from-port="2" to-layer="1198" to-port="0" />
		<edge from-layer="1195" from-port="0" to-layer="1196" to-port="3" />
		<edge from-layer="1196" from-port="5" to-layer="1199" to-port="0" />
		<edge from-layer="1197" from-port="0" to-layer="1198" to-port="3" />
		<edge from-layer="1198" from-port="5" to-layer="1199" to-port="1" />
		<edge from-layer="1199" from-port="2" to-layer="1200" to-port="0" />
		<edge from-layer="1200" from-port="2" to-layer="1202" to-port="0" />
		<edge from-layer="1201" from-port="0" to-layer="1202" to-port="1" />
		<edge from-layer="1202" from-port="2" to-layer="1204" to-port="0" />
		<edge from-layer="1203" from-port="0" to-layer="1204" to-port="1" />
		<edge from-layer="1204" from-port="2" to-layer="1208" to-port="0" />
		<edge from-layer="1205" from-port="2" to-layer="1206" to-port="0" />
		<edge from-layer="1206" from-port="5" to-layer="1207" to-port="0" />
		<edge from-layer="1207" from-port="2" to-layer="1208" to-port="1" />
		<edge from-layer="1208" from-port="2" to-layer="1209" to-port="1" />
		<edge from-layer="1209" from-port="2" to-layer="1211" to-port="0" />
		<edge from-layer="1210" from-port="0" to-layer="1211" to-port="1" />
		<edge from-layer="1211" from-port="2" to-layer="1213" to-port="0" />
		<edge from-layer="1212" from-port="0" to-layer="1213" to-port="1" />
		<edge from-layer="1213" from-port="2" to-layer="1215" to-port="0" />
		<edge from-layer="1214" from-port="0" to-layer="1215" to-port="1" />
		<edge from-layer="1215" from-port="2" to-layer="1218" to-port="0" />
		<edge from-layer="1215" from-port="2" to-layer="1220" to-port="0" />
		<edge from-layer="1216" from-port="0" to-layer="1218" to-port="1" />
		<edge from-layer="1216" from-port="0" to-layer="1220" to-port="2" />
		<edge from-layer="1216" from-port="0" to-layer="1223" to-port="1" />
		<edge from-layer="1216" from-port="0" to-layer="1225" to-port="2" />
		<edge from-layer="1217" from-port="0" to-layer="1218" to-port="3" />
		<edge from-layer="1218" from-port="5" to-layer="1221" to-port="0" />
		<edge from-layer="1219" from-port="0" to-layer="1220" to-port="3" />
		<edge from-layer="1220" from-port="5" to-layer="1221" to-port="1" />
		<edge from-layer="1221" from-port="2" to-layer="1223" to-port="0" />
		<edge from-layer="1221" from-port="2" to-layer="1225" to-port="0" />
		<edge from-layer="1222" from-port="0" to-layer="1223" to-port="3" />
		<edge from-layer="1223" from-port="5" to-layer="1226" to-port="0" />
		<edge from-layer="1224" from-port="0" to-layer="1225" to-port="3" />
		<edge from-layer="1225" from-port="5" to-layer="1226" to-port="1" />
		<edge from-layer="1226" from-port="2" to-layer="1228" to-port="0" />
		<edge from-layer="1227" from-port="0" to-layer="1228" to-port="1" />
		<edge from-layer="1228" from-port="2" to-layer="1230" to-port="0" />
		<edge from-layer="1229" from-port="2" to-layer="1230" to-port="1" />
		<edge from-layer="1230" from-port="2" to-layer="1232" to-port="0" />
		<edge from-layer="1231" from-port="0" to-layer="1232" to-port="1" />
		<edge from-layer="1232" from-port="2" to-layer="1233" to-port="0" />
		<edge from-layer="1233" from-port="2" to-layer="1234" to-port="1" />
		<edge from-layer="1234" from-port="2" to-layer="1235" to-port="1" />
		<edge from-layer="1235" from-port="2" to-layer="1240" to-port="0" />
		<edge from-layer="1236" from-port="0" to-layer="1240" to-port="1" />
		<edge from-layer="1237" from-port="0" to-layer="1240" to-port="2" />
		<edge from-layer="1238" from-port="0" to-layer="1240" to-port="3" />
		<edge from-layer="1239" from-port="0" to-layer="1240" to-port="4" />
		<edge from-layer="1240" from-port="5" to-layer="1245" to-port="0" />
		<edge from-layer="1241" from-port="0" to-layer="1242" to-port="0" />
		<edge from-layer="1242" from-port="1" to-layer="1244" to-port="0" />
		<edge from-layer="1243" from-port="0" to-layer="1244" to-port="1" />
		<edge from-layer="1244" from-port="2" to-layer="1245" to-port="1" />
		<edge from-layer="1245" from-port="2" to-layer="1246" to-port="1" />
		<edge from-layer="1246" from-port="2" to-layer="1248" to-port="0" />
		<edge from-layer="1247" from-port="0" to-layer="1248" to-port="1" />
		<edge from-layer="1248" from-port="2" to-layer="1250" to-port="0" />
		<edge from-layer="1249" from-port="0" to-layer="1250" to-port="1" />
		<edge from-layer="1250" from-port="2" to-layer="1252" to-port="0" />
		<edge from-layer="1251" from-port="0" to-layer="1252" to-port="1" />
		<edge from-layer="1252" from-port="2" to-layer="1253" to-port="1" />
		<edge from-layer="1253" from-port="2" to-layer="1260" to-port="1" />
		<edge from-layer="1253" from-port="2" to-layer="1297" to-port="0" />
		<edge from-layer="1254" from-port="0" to-layer="1290" to-port="0" />
		<edge from-layer="1255" from-port="0" to-layer="1279" to-port="0" />
		<edge from-layer="1256" from-port="0" to-layer="1278" to-port="0" />
		<edge from-layer="1257" from-port="0" to-layer="1272" to-port="0" />
		<edge from-layer="1258" from-port="0" to-layer="1261" to-port="0" />
		<edge from-layer="1259" from-port="0" to-layer="1260" to-port="0" />
		<edge from-layer="1260" from-port="2" to-layer="1261" to-port="1" />
		<edge from-layer="1261" from-port="2" to-layer="1266" to-port="0" />
		<edge from-layer="1262" from-port="0" to-layer="1266" to-port="1" />
		<edge from-layer="1263" from-port="0" to-layer="1266" to-port="2" />
		<edge from-layer="1264" from-port="0" to-layer="1266" to-port="3" />
		<edge from-layer="1265" from-port="0" to-layer="1266" to-port="4" />
		<edge from-layer="1266" from-port="5" to-layer="1271" to-port="0" />
		<edge from-layer="1267" from-port="0" to-layer="1268" to-port="0" />
		<edge from-layer="1268" from-port="1" to-layer="1270" to-port="0" />
		<edge from-layer="1269" from-port="0" to-layer="1270" to-port="1" />
		<edge from-layer="1270" from-port="2" to-layer="1271" to-port="1" />
		<edge from-layer="1271" from-port="2" to-layer="1272" to-port="1" />
		<edge from-layer="1272" from-port="2" to-layer="1273" to-port="0" />
		<edge from-layer="1272" from-port="2" to-layer="1276" to-port="0" />
		<edge from-layer="1273" from-port="2" to-layer="1274" to-port="0" />
		<edge from-layer="1274" from-port="1" to-layer="1275" to-port="0" />
		<edge from-layer="1275" from-port="2" to-layer="1276" to-port="1" />
		<edge from-layer="1276" from-port="2" to-layer="1277" to-port="0" />
		<edge from-layer="1277" from-port="2" to-layer="1278" to-port="1" />
		<edge from-layer="1278" from-port="2" to-layer="1279" to-port="1" />
		<edge from-layer="1279" from-port="2" to-layer="1284" to-port="0" />
		<edge from-layer="1280" from-port="0" to-layer="1284" to-port="1" />
		<edge from-layer="1281" from-port="0" to-layer="1284" to-port="2" />
		<edge from-layer="1282" from-port="0" to-layer="1284" to-port="3" />
		<edge from-layer="1283" from-port="0" to-layer="1284" to-port="4" />
		<edge from-layer="1284" from-port="5" to-layer="1289" to-port="0" />
		<edge from-layer="1285" from-port="0" to-layer="1286" to-port="0" />
		<edge from-layer="1286" from-port="1" to-layer="1288" to-port="0" />
		<edge from-layer="1287" from-port="0" to-layer="1288" to-port="1" />
		<edge from-layer="1288" from-port="2" to-layer="1289" to-port="1" />
		<edge from-layer="1289" from-port="2" to-layer="1290" to-port="1" />
		<edge from-layer="1290" from-port="2" to-layer="1292" to-port="0" />
		<edge from-layer="1291" from-port="0" to-layer="1292" to-port="1" />
		<edge from-layer="1292" from-port="2" to-layer="1294" to-port="0" />
		<edge from-layer="1293" from-port="0" to-layer="1294" to-port="1" />
		<edge from-layer="1294" from-port="2" to-layer="1296" to-port="0" />
		<edge from-layer="1295" from-port="0" to-layer="1296" to-port="1" />
		<edge from-layer="1296" from-port="2" to-layer="1297" to-port="1" />
		<edge from-layer="1297" from-port="2" to-layer="1299" to-port="0" />
		<edge from-layer="1298" from-port="0" to-layer="1299" to-port="1" />
		<edge from-layer="1299" from-port="2" to-layer="1301" to-port="0" />
		<edge from-layer="1300" from-port="0" to-layer="1301" to-port="1" />
		<edge from-layer="1301" from-port="2" to-layer="1303" to-port="0" />
		<edge from-layer="1302" from-port="0" to-layer="1303" to-port="1" />
		<edge from-layer="1303" from-port="2" to-layer="1323" to-port="0" />
		<edge from-layer="1303" from-port="2" to-layer="1304" to-port="0" />
		<edge from-layer="1304" from-port="5" to-layer="1306" to-port="0" />
		<edge from-layer="1304" from-port="5" to-layer="1315" to-port="0" />
		<edge from-layer="1304" from-port="5" to-layer="1313" to-port="0" />
		<edge from-layer="1305" from-port="0" to-layer="1306" to-port="1" />
		<edge from-layer="1306" from-port="2" to-layer="1308" to-port="0" />
		<edge from-layer="1307" from-port="0" to-layer="1308" to-port="1" />
		<edge from-layer="1308" from-port="2" to-layer="1309" to-port="0" />
		<edge from-layer="1309" from-port="1" to-layer="1311" to-port="0" />
		<edge from-layer="1310" from-port="0" to-layer="1311" to-port="1" />
		<edge from-layer="1311" from-port="2" to-layer="1348" to-port="0" />
		<edge from-layer="1312" from-port="0" to-layer="1313" to-port="1" />
		<edge from-layer="1313" from-port="2" to-layer="1316" to-port="0" />
		<edge from-layer="1314" from-port="0" to-layer="1315" to-port="1" />
		<edge from-layer="1315" from-port="2" to-layer="1316" to-port="1" />
		<edge from-layer="1316" from-port="2" to-layer="1330" to-port="0" />
		<edge from-layer="1316" from-port="2" to-layer="1318" to-port="0" />
		<edge from-layer="1317" from-port="0" to-layer="1318" to-port="1" />
		<edge from-layer="1318" from-port="2" to-layer="1320" to-port="0" />
		<edge from-layer="1319" from-port="0" to-layer="1320" to-port="1" />
		<edge from-layer="1320" from-port="2" to-layer="1322" to-port="0" />
		<edge from-layer="1321" from-port="0" to-layer="1322" to-port="1" />
		<edge from-layer="1322" from-port="2" to-layer="1347" to-port="0" />
		<edge from-layer="1323" from-port="5" to-layer="1324" to-port="0" />
		<edge from-layer="1324" from-port="1" to-layer="1325" to-port="0" />
		<edge from-layer="1325" from-port="2" to-layer="1329" to-port="0" />
		<edge from-layer="1325" from-port="2" to-layer="1327" to-port="0" />
		<edge from-layer="1326" from-port="0" to-layer="1327" to-port="1" />
		<edge from-layer="1327" from-port="2" to-layer="1330" to-port="1" />
		<edge from-layer="1328" from-port="0" to-layer="1329" to-port="1" />
		<edge from-layer="1329" from-port="2" to-layer="1330" to-port="2" />
		<edge from-layer="1330" from-port="3" to-layer="1332" to-port="0" />
		<edge from-layer="1331" from-port="0" to-layer="1332" to-port="1" />
		<edge from-layer="1332" from-port="2" to-layer="1334" to-port="0" />
		<edge from-layer="1333" from-port="0" to-layer="1334" to-port="1" />
		<edge from-layer="1334" from-port="2" to-layer="1336" to-port="0" />
		<edge from-layer="1335" from-port="0" to-layer="1336" to-port="1" />
		<edge from-layer="1336" from-port="2" to-layer="1337" to-port="0" />
		<edge from-layer="1336" from-port="2" to-layer="1338" to-port="0" />
		<edge from-layer="1337" from-port="5" to-layer="1342" to-port="0" />
		<edge from-layer="1337" from-port="5" to-layer="1343" to-port="0" />
		<edge from-layer="1337" from-port="5" to-layer="1345" to-port="1" />
		<edge from-layer="1338" from-port="5" to-layer="1339" to-port="0" />
		<edge from-layer="1339" from-port="1" to-layer="1341" to-port="0" />
		<edge from-layer="1340" from-port="0" to-layer="1341" to-port="1" />
		<edge from-layer="1341" from-port="3" to-layer="1342" to-port="1" />
		<edge from-layer="1341" from-port="4" to-layer="1343" to-port="1" />
		<edge from-layer="1341" from-port="5" to-layer="1344" to-port="1" />
		<edge from-layer="1342" from-port="2" to-layer="1345" to-port="0" />
		<edge from-layer="1343" from-port="2" to-layer="1344" to-port="0" />
		<edge from-layer="1343" from-port="2" to-layer="1345" to-port="2" />
		<edge from-layer="1344" from-port="2" to-layer="1345" to-port="3" />
		<edge from-layer="1345" from-port="4" to-layer="1346" to-port="0" />
	</edges>
	<rt_info>
		<info name="OpenVINO Runtime" value="2026.5.1-23908-ab249a03430-releases/2026/5.1" />
		<nncf>
			<friendly_names_were_updated value="True" />
			<quantization>
				<advanced_parameters value="{'overflow_fix': 'enable', 'quantize_outputs': False, 'inplace_statistics': True, 'disable_channel_alignment': True, 'disable_bias_correction': True, 'batchwise_statistics': None, 'activations_quantization_params': None, 'weights_quantization_params': None, 'quantizer_propagation_rule': 3, 'activations_range_estimator_params': {'min': {'statistics_type': 'min', 'aggregator_type': 'min', 'clipping_value': None, 'quantile_outlier_prob': 0.0001}, 'max': {'statistics_type': 'max', 'aggregator_type': 'max', 'clipping_value': None, 'quantile_outlier_prob': 0.0001}}, 'weights_range_estimator_params': {'min': {'statistics_type': None, 'aggregator_type': None, 'clipping_value': None, 'quantile_outlier_prob': 0.0001}, 'max': {'statistics_type': None, 'aggregator_type': None, 'clipping_value': None, 'quantile_outlier_prob': 0.0001}}, 'bias_correction_params': {'apply_for_all_nodes': False, 'threshold': None}, 'smooth_quant_alphas': {'convolution': -1, 'matmul': 0.95}, 'smooth_quant_alpha': None, 'backend_params': {}}" />
				<fast_bias_correction value="True" />
				<ignored_scope>
					<names value="['attention', '/Mul', '/head/Unsqueeze', '/Gather', '/ReduceMean', '/blocks.1/attn/Softmax_1', '/blocks.1/attn/Add_3', '/blocks.1/attn/Unsqueeze_10', '/blocks.1/attn/layout/Concat', '/blocks.0/attn/layout/Expand', '/blocks.0/attn/layout/Unsqueeze_2', '/blocks.0/attn/layout/Mul_2', '/blocks.0/attn/layout/Sub', '/blocks.1/attn/layout/Mul_2', '/blocks.1/attn/layout/Clip_1', 'Maximum_23638', '/blocks.1/attn/layout/Abs_1', '/blocks.1/attn/layout/Sub_1', '/blocks.1/attn/layout/Unsqueeze_2', '/blocks.1/attn/layout/Add_2', '/blocks.1/attn/layout/Floor_1', '/blocks.1/attn/layout/Div_1', '/blocks.1/attn/layout/Add_1', '/blocks.0/attn/layout/Gather', '/blocks.0/attn/layout/Mul', '/blocks.0/attn/layout/Add', '/Slice_1', '/blocks.1/attn/layout/Mul', '/blocks.1/attn/layout/Floor', '/blocks.1/attn/layout/Div', '/blocks.1/attn/layout/Add', '/blocks.0/attn/layout/Gather_1', '/blocks.1/attn/MatMul_2', '/blocks.1/attn/Transpose_6', '/blocks.1/attn/Div_1', '/blocks.1/attn/Expand_1', '/blocks.1/attn/Clip_2', 'Maximum_25544', '/blocks.1/attn/ReduceL2_1', '/blocks.1/attn/Squeeze_1', 'Transpose_token_5', '/blocks.1/attn/Split', '/blocks.1/attn/Reshape', '/blocks.1/attn/qkv/Add', '/blocks.1/attn/qkv/Clip', 'Maximum_25528', '/blocks.0/Add_1', '/blocks.0/norm2/LayerNormalization', 'Multiply_25523', 'MVN_25515', '/blocks.0/mlp/fc2/Add', '/blocks.0/mlp/fc2/Clip', 'Maximum_25503', '/blocks.0/mlp/act/Mul_1', '/blocks.0/mlp/act/Mul', '/blocks.0/mlp/act/Add', '/blocks.0/mlp/act/Erf', '/blocks.0/mlp/act/Div', '/blocks.0/mlp/fc1/Add', '/blocks.0/mlp/fc1/Clip', 'Maximum_25488', '/blocks.0/Add', '/blocks.0/norm1/LayerNormalization', 'Multiply_25483', 'MVN_25475', '/blocks.0/attn/proj/Add', '/blocks.0/attn/proj/Clip', 'Maximum_25463', '/blocks.0/attn/Reshape_16', '/blocks.0/attn/Transpose_7', '/blocks.0/attn/Concat_8', '/blocks.0/attn/MatMul_3', '/blocks.0/attn/Squeeze_2', 'Transpose_token_2', '/blocks.0/attn/Split', '/blocks.0/attn/Reshape', '/blocks.0/attn/qkv/Add', '/blocks.0/attn/qkv/Clip', 'Maximum_25327', '/Concat_1', '/lesions/norm/LayerNormalization', 'Multiply_23756', 'MVN_23748', '/lesions/Add', '/lesions/geometry/fc2/Add', '/lesions/geometry/fc2/MatMul', '/lesions/geometry/act/Relu', '/lesions/geometry/fc1/Add', '/lesions/geometry/fc1/MatMul', '/lesions/Reshape_1', '/lesions/pixels/pixels.3/Clip', 'Maximum_23722', '/lesions/pixels/pixels.2/conv/Clip', 'Maximum_23704', '/lesions/pixels/pixels.1/conv/Clip', 'Maximum_23686', '/lesions/Transpose', '/lesions/Div', '/lesions/Sub', '/lesions/Reshape', '/lesions/Cast', '/norm/LayerNormalization', 'Multiply_25322', 'MVN_25314', '/Transpose_1', '/Reshape', '/project/Clip', 'Maximum_25287', '/stem/blocks.4/blocks.4.0/conv/Clip', 'Maximum_25269', '/stem/blocks.3/blocks.3.5/Add', '/stem/blocks.3/blocks.3.4/Add', '/stem/blocks.3/blocks.3.3/Add', '/stem/blocks.3/blocks.3.2/Add', '/stem/blocks.3/blocks.3.1/Add', '/stem/blocks.3/blocks.3.0/pw_proj/conv/Clip', 'Maximum_24675', '/stem/blocks.3/blocks.3.0/dw_mid/conv/Clip', 'Maximum_24611', '/stem/blocks.3/blocks.3.0/pw_exp/conv/Clip', 'Maximum_24593', '/stem/blocks.3/blocks.3.0/dw_start/conv/Clip', 'Maximum_24528', '/stem/blocks.2/blocks.2.5/Add', '/stem/blocks.2/blocks.2.4/Add', '/stem/blocks.2/blocks.2.3/Add', '/stem/blocks.2/blocks.2.2/Add', '/stem/blocks.2/blocks.2.1/Add', '/stem/blocks.2/blocks.2.0/pw_proj/conv/Clip', 'Maximum_23998', '/stem/blocks.2/blocks.2.0/dw_mid/conv/Clip', 'Maximum_23934', '/stem/blocks.2/blocks.2.0/pw_exp/conv/Clip', 'Maximum_23916', '/stem/blocks.2/blocks.2.0/dw_start/conv/Clip', 'Maximum_23851', '/stem/blocks.1/blocks.1.1/conv/Clip', 'Maximum_23833', '/stem/blocks.1/blocks.1.0/conv/Clip', 'Maximum_23815', '/stem/blocks.0/blocks.0.1/conv/Clip', 'Maximum_23797', '/stem/blocks.0/blocks.0.0/conv/Clip', 'Maximum_23779', '/Transpose', '/Div', '/Sub', '/Cast', '/stem/blocks.2/blocks.2.1/pw_proj/conv/Clip', 'Maximum_24099', '/stem/blocks.2/blocks.2.1/dw_mid/conv/Clip', 'Maximum_24035', '/stem/blocks.2/blocks.2.1/pw_exp/conv/Clip', 'Maximum_24017', '/stem/blocks.2/blocks.2.2/pw_proj/conv/Clip', 'Maximum_24201', '/stem/blocks.2/blocks.2.2/dw_mid/conv/Clip', 'Maximum_24137', '/stem/blocks.2/blocks.2.2/pw_exp/conv/Clip', 'Maximum_24119', '/stem/blocks.2/blocks.2.3/pw_proj/conv/Clip', 'Maximum_24303', '/stem/blocks.2/blocks.2.3/dw_mid/conv/Clip', 'Maximum_24239', '/stem/blocks.2/blocks.2.3/pw_exp/conv/Clip', 'Maximum_24221', '/stem/blocks.2/blocks.2.4/pw_proj/conv/Clip', 'Maximum_24405', '/stem/blocks.2/blocks.2.4/dw_mid/conv/Clip', 'Maximum_24341', '/stem/blocks.2/blocks.2.4/pw_exp/conv/Clip', 'Maximum_24323', '/stem/blocks.2/blocks.2.5/pw_proj/conv/Clip', 'Maximum_24508', '/stem/blocks.2/blocks.2.5/pw_exp/conv/Clip', 'Maximum_24490', '/stem/blocks.2/blocks.2.5/dw_start/conv/Clip', 'Maximum_24425', '/stem/blocks.3/blocks.3.1/pw_proj/conv/Clip', 'Maximum_24841', '/stem/blocks.3/blocks.3.1/dw_mid/conv/Clip', 'Maximum_24777', '/stem/blocks.3/blocks.3.1/pw_exp/conv/Clip', 'Maximum_24759', '/stem/blocks.3/blocks.3.1/dw_start/conv/Clip', 'Maximum_24694', '/stem/blocks.3/blocks.3.2/pw_proj/conv/Clip', 'Maximum_24943', '/stem/blocks.3/blocks.3.2/dw_mid/conv/Clip', 'Maximum_24879', '/stem/blocks.3/blocks.3.2/pw_exp/conv/Clip', 'Maximum_24861', '/stem/blocks.3/blocks.3.3/pw_proj/conv/Clip', 'Maximum_25045', '/stem/blocks.3/blocks.3.3/dw_mid/conv/Clip', 'Maximum_24981', '/stem/blocks.3/blocks.3.3/pw_exp/conv/Clip', 'Maximum_24963', '/stem/blocks.3/blocks.3.4/pw_proj/conv/Clip', 'Maximum_25147', '/stem/blocks.3/blocks.3.4/dw_mid/conv/Clip', 'Maximum_25083', '/stem/blocks.3/blocks.3.4/pw_exp/conv/Clip', 'Maximum_25065', '/stem/blocks.3/blocks.3.5/pw_proj/conv/Clip', 'Maximum_25249', '/stem/blocks.3/blocks.3.5/dw_mid/conv/Clip', 'Maximum_25185', '/stem/blocks.3/blocks.3.5/pw_exp/conv/Clip', 'Maximum_25167', '/blocks.0/attn/Softmax_1', '/blocks.0/attn/Add_3', '/blocks.0/attn/Unsqueeze_10', '/blocks.0/attn/layout/Concat', '/blocks.0/attn/layout/Mul_4', '/blocks.0/attn/layout/Clip_1', 'Maximum_25444', '/blocks.0/attn/layout/Abs_1', '/blocks.0/attn/layout/Sub_2', '/blocks.0/attn/layout/Unsqueeze_4', '/blocks.0/attn/layout/Add_1', '/blocks.0/attn/layout/Floor_1', '/blocks.0/attn/layout/Div_1', '/blocks.0/attn/layout/Mul_1', '/blocks.0/attn/layout/Floor', '/blocks.0/attn/layout/Div', '/blocks.0/attn/MatMul_2', '/blocks.0/attn/Transpose_6', '/blocks.0/attn/Div_1', '/blocks.0/attn/Expand_1', '/blocks.0/attn/Clip_2', 'Maximum_25386', '/blocks.0/attn/ReduceL2_1', '/blocks.0/attn/Squeeze_1', 'Transpose_token_0', '/blocks.0/attn/Slice_5', '/blocks.0/attn/Mul', '/blocks.0/attn/Div', '/blocks.0/attn/Expand', '/blocks.0/attn/Clip', 'Maximum_25365', '/blocks.0/attn/ReduceL2', '/blocks.0/attn/Squeeze', 'Transpose', '/blocks.0/attn/Reshape_14_new_reshape', '/blocks.0/attn/Transpose_5', '/blocks.0/attn/Reshape_13', '/blocks.0/attn/MatMul_1', '/blocks.0/attn/Concat_5', '/blocks.0/attn/Expand_5', '/blocks.0/attn/Slice_4', '/blocks.0/attn/Unsqueeze_7', '/blocks.0/attn/Reshape_11_new_reshape', '/blocks.0/attn/Transpose_4', '/blocks.0/attn/Reshape_9_new_reshape', '/blocks.0/attn/Slice_3', '/blocks.0/attn/Softmax', '/blocks.0/attn/Add_2', '/blocks.0/attn/Concat', '/blocks.0/attn/Expand_2', '/blocks.0/attn/Unsqueeze_2', '/blocks.0/attn/Add_1', '/blocks.0/attn/layout/Add_2', '/blocks.0/attn/layout/Unsqueeze_3', '/blocks.0/attn/layout/Mul_3', '/blocks.0/attn/layout/Clip', 'Maximum_25419', '/blocks.0/attn/layout/Abs', '/blocks.0/attn/layout/Sub_1', '/blocks.0/attn/layout/Unsqueeze_1', '/blocks.0/attn/layout/Unsqueeze', '/blocks.0/attn/MatMul', '/blocks.0/attn/Transpose_3', '/blocks.0/attn/Concat_3', '/blocks.0/attn/Expand_4', '/blocks.0/attn/Slice_2', '/blocks.0/attn/Unsqueeze_5', '/blocks.0/attn/Reshape_7_new_reshape', '/blocks.0/attn/Transpose_2', '/blocks.0/attn/Reshape_5_new_reshape', '/blocks.0/attn/Slice_1', '/blocks.0/attn/Reshape_3_new_reshape', '/blocks.0/attn/Transpose_1', '/blocks.0/attn/Reshape_1_new_reshape', '/blocks.0/attn/Slice', '/blocks.1/attn/Slice_21', '/blocks.1/attn/Mul', '/blocks.1/attn/Div', '/blocks.1/attn/Expand', '/blocks.1/attn/Clip', 'Maximum_25558', '/blocks.1/attn/ReduceL2', '/blocks.1/attn/Squeeze', 'Transpose_token_4', 'grad_cam', '/head/Relu_1', '/head/ReduceSum_1', '/head/Mul_1', '/head/Slice', '/head/norm/LayerNormalization', 'Multiply_25841', 'MVN_25833', '/blocks.1/Add_1', '/blocks.1/norm2/LayerNormalization', 'Multiply_25824', 'MVN_25816', '/blocks.1/mlp/fc2/Add', '/blocks.1/mlp/fc2/Clip', 'Maximum_25804', '/blocks.1/mlp/act/Mul_1', '/blocks.1/mlp/act/Mul', '/blocks.1/mlp/act/Add', '/blocks.1/mlp/act/Erf', '/blocks.1/mlp/act/Div', '/blocks.1/mlp/fc1/Add', '/blocks.1/mlp/fc1/Clip', 'Maximum_25791', '/blocks.1/Add', '/blocks.1/norm1/LayerNormalization', 'Multiply_25786', 'MVN_25778', '/blocks.1/attn/proj/Add', '/blocks.1/attn/proj/Clip', 'Maximum_25766', '/blocks.1/attn/Reshape_16', '/blocks.1/attn/Transpose_7', '/blocks.1/attn/Concat_16', '/blocks.1/attn/MatMul_3', '/blocks.1/attn/Squeeze_2', 'Transpose_token_7', '/blocks.1/attn/Reshape_15', '/blocks.1/attn/Concat_15', '/blocks.1/attn/Slice_20', '/blocks.1/attn/Concat_14', '/blocks.1/attn/Slice_18', '/blocks.1/attn/Reshape_14', '/blocks.1/attn/Transpose_5', '/blocks.1/attn/Reshape_13', '/blocks.1/attn/MatMul_1', '/blocks.1/attn/Concat_11', '/blocks.1/attn/Expand_5', '/blocks.1/attn/Slice_16', '/blocks.1/attn/Unsqueeze_7', '/blocks.1/attn/Reshape_11_new_reshape', '/blocks.1/attn/Transpose_4', '/blocks.1/attn/Reshape_10', '/blocks.1/attn/Concat_9', '/blocks.1/attn/Slice_15', '/blocks.1/attn/Concat_8', '/blocks.1/attn/Slice_13', '/blocks.1/attn/Reshape_9', '/blocks.1/attn/Slice_11', '/blocks.1/attn/Slice_12', '/blocks.1/attn/Slice_14', '/blocks.1/attn/Softmax', '/blocks.1/attn/Add_2', '/blocks.1/attn/Concat', '/blocks.1/attn/Expand_2', '/blocks.1/attn/Unsqueeze_2', '/blocks.1/attn/Add_1', '/blocks.1/attn/layout/Add_3', '/blocks.1/attn/layout/Mul_1', '/blocks.1/attn/layout/Clip', 'Maximum_25709', '/blocks.1/attn/layout/Abs', '/blocks.1/attn/layout/Sub', '/blocks.1/attn/layout/Unsqueeze_1', '/blocks.1/attn/layout/Unsqueeze', '/blocks.1/attn/MatMul', '/blocks.1/attn/Transpose_3', '/blocks.1/attn/Concat_7', '/blocks.1/attn/Expand_4', '/blocks.1/attn/Slice_10', '/blocks.1/attn/Unsqueeze_5', '/blocks.1/attn/Reshape_7_new_reshape', '/blocks.1/attn/Transpose_2', '/blocks.1/attn/Reshape_6', '/blocks.1/attn/Concat_5', '/blocks.1/attn/Slice_9', '/blocks.1/attn/Concat_4', '/blocks.1/attn/Slice_7', '/blocks.1/attn/Reshape_5', '/blocks.1/attn/Slice_5', '/blocks.1/attn/Slice_6', '/blocks.1/attn/Slice_8', '/blocks.1/attn/Reshape_3_new_reshape', '/blocks.1/attn/Transpose_1', '/blocks.1/attn/Reshape_2', '/blocks.1/attn/Concat_2', '/blocks.1/attn/Slice_4', '/blocks.1/attn/Concat_1', '/blocks.1/attn/Slice_2', '/blocks.1/attn/Reshape_1', '/blocks.1/attn/Slice', '/blocks.1/attn/Slice_1', '/blocks.1/attn/Slice_3', '/blocks.1/attn/Slice_17', '/blocks.1/attn/Slice_19', 'quality', 'Multiply_25861', '/head/quality/Gemm/WithoutBiases', '/head/Concat', '/head/ReduceMax', '/head/ReduceMean', 'logits', '/head/Sub_1', '/head/Split', '/head/Softplus', '/head/Slice_3', '/head/grade/Gemm', 'Multiply_25877', '/head/grade/Gemm/WithoutBiases', '/head/Concat_1', '/head/ReduceMax_1', '/head/Mul', '/head/Relu', '/head/Slice_1', '/head/ReduceMean_1', '/head/Sub', '/head/Slice_2', '/head/Add']" />
				</ignored_scope>
				<model_type value="None" />
				<preset value="mixed" />
				<subset_size value="128" />
				<target_device value="ANY" />
			</quantization>
			<version value="3.5.0" />
		</nncf>
	</rt_info>
</net>
