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
		<layer id="3" name="extras.locate.bias" type="Const" version="opset1">
			<data element_type="f32" shape="3" offset="0" size="12" />
			<output>
				<port id="0" precision="FP32" names="extras.locate.bias">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="4" name="/project/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="12" size="4" />
			<output>
				<port id="0" precision="FP32" names="/project/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="5" name="/project/Constant_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="16" size="4" />
			<output>
				<port id="0" precision="FP32" names="/project/Constant_output_0" />
			</output>
		</layer>
		<layer id="6" name="/stem/blocks.4/blocks.4.0/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="20" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.4/blocks.4.0/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="7" name="/stem/blocks.4/blocks.4.0/conv/Constant_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="24" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.4/blocks.4.0/conv/Constant_output_0" />
			</output>
		</layer>
		<layer id="8" name="/stem/blocks.3/blocks.3.5/pw_proj/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="28" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.3/blocks.3.5/pw_proj/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="9" name="/stem/blocks.3/blocks.3.5/dw_mid/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="32" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.3/blocks.3.5/dw_mid/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="10" name="/stem/blocks.3/blocks.3.5/pw_exp/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="36" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.3/blocks.3.5/pw_exp/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="11" name="/stem/blocks.3/blocks.3.5/pw_exp/conv/Constant_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="40" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.3/blocks.3.5/pw_exp/conv/Constant_output_0" />
			</output>
		</layer>
		<layer id="12" name="/stem/blocks.3/blocks.3.4/pw_proj/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="44" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.3/blocks.3.4/pw_proj/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="13" name="/stem/blocks.3/blocks.3.4/dw_mid/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="48" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.3/blocks.3.4/dw_mid/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="14" name="/stem/blocks.3/blocks.3.4/pw_exp/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="52" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.3/blocks.3.4/pw_exp/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="15" name="/stem/blocks.3/blocks.3.4/pw_exp/conv/Constant_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="56" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.3/blocks.3.4/pw_exp/conv/Constant_output_0" />
			</output>
		</layer>
		<layer id="16" name="/stem/blocks.3/blocks.3.3/pw_proj/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="60" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.3/blocks.3.3/pw_proj/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="17" name="/stem/blocks.3/blocks.3.3/dw_mid/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="64" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.3/blocks.3.3/dw_mid/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="18" name="/stem/blocks.3/blocks.3.3/pw_exp/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="68" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.3/blocks.3.3/pw_exp/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="19" name="/stem/blocks.3/blocks.3.3/pw_exp/conv/Constant_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="72" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.3/blocks.3.3/pw_exp/conv/Constant_output_0" />
			</output>
		</layer>
		<layer id="20" name="/stem/blocks.3/blocks.3.2/pw_proj/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="76" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.3/blocks.3.2/pw_proj/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="21" name="/stem/blocks.3/blocks.3.2/dw_mid/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="80" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.3/blocks.3.2/dw_mid/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="22" name="/stem/blocks.3/blocks.3.2/pw_exp/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.3/blocks.3.2/pw_exp/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="23" name="/stem/blocks.3/blocks.3.2/pw_exp/conv/Constant_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="88" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.3/blocks.3.2/pw_exp/conv/Constant_output_0" />
			</output>
		</layer>
		<layer id="24" name="/stem/blocks.3/blocks.3.1/pw_proj/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="92" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.3/blocks.3.1/pw_proj/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="25" name="/stem/blocks.3/blocks.3.1/dw_mid/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="96" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.3/blocks.3.1/dw_mid/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="26" name="/stem/blocks.3/blocks.3.1/pw_exp/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="100" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.3/blocks.3.1/pw_exp/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="27" name="/stem/blocks.3/blocks.3.1/pw_exp/conv/Constant_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="104" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.3/blocks.3.1/pw_exp/conv/Constant_output_0" />
			</output>
		</layer>
		<layer id="28" name="/stem/blocks.3/blocks.3.1/dw_start/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="108" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.3/blocks.3.1/dw_start/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="29" name="/stem/blocks.3/blocks.3.1/dw_start/conv/Constant_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="112" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.3/blocks.3.1/dw_start/conv/Constant_output_0" />
			</output>
		</layer>
		<layer id="30" name="/stem/blocks.3/blocks.3.0/pw_proj/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="116" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.3/blocks.3.0/pw_proj/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="31" name="/stem/blocks.3/blocks.3.0/dw_mid/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="120" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.3/blocks.3.0/dw_mid/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="32" name="/stem/blocks.3/blocks.3.0/pw_exp/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="124" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.3/blocks.3.0/pw_exp/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="33" name="/stem/blocks.3/blocks.3.0/pw_exp/conv/Constant_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="128" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.3/blocks.3.0/pw_exp/conv/Constant_output_0" />
			</output>
		</layer>
		<layer id="34" name="/stem/blocks.3/blocks.3.0/dw_start/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="132" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.3/blocks.3.0/dw_start/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="35" name="/stem/blocks.3/blocks.3.0/dw_start/conv/Constant_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="136" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.3/blocks.3.0/dw_start/conv/Constant_output_0" />
			</output>
		</layer>
		<layer id="36" name="/stem/blocks.2/blocks.2.5/pw_proj/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="140" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.2/blocks.2.5/pw_proj/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="37" name="/stem/blocks.2/blocks.2.5/pw_exp/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="144" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.2/blocks.2.5/pw_exp/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="38" name="/stem/blocks.2/blocks.2.5/pw_exp/conv/Constant_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="148" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.2/blocks.2.5/pw_exp/conv/Constant_output_0" />
			</output>
		</layer>
		<layer id="39" name="/stem/blocks.2/blocks.2.5/dw_start/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="152" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.2/blocks.2.5/dw_start/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="40" name="/stem/blocks.2/blocks.2.5/dw_start/conv/Constant_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="156" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.2/blocks.2.5/dw_start/conv/Constant_output_0" />
			</output>
		</layer>
		<layer id="41" name="/stem/blocks.2/blocks.2.4/pw_proj/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="160" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.2/blocks.2.4/pw_proj/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="42" name="/stem/blocks.2/blocks.2.4/dw_mid/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="164" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.2/blocks.2.4/dw_mid/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="43" name="/stem/blocks.2/blocks.2.4/pw_exp/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="168" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.2/blocks.2.4/pw_exp/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="44" name="/stem/blocks.2/blocks.2.4/pw_exp/conv/Constant_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="172" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.2/blocks.2.4/pw_exp/conv/Constant_output_0" />
			</output>
		</layer>
		<layer id="45" name="/stem/blocks.2/blocks.2.3/pw_proj/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="176" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.2/blocks.2.3/pw_proj/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="46" name="/stem/blocks.2/blocks.2.3/dw_mid/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="180" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.2/blocks.2.3/dw_mid/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="47" name="/stem/blocks.2/blocks.2.3/pw_exp/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="184" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.2/blocks.2.3/pw_exp/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="48" name="/stem/blocks.2/blocks.2.3/pw_exp/conv/Constant_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="188" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.2/blocks.2.3/pw_exp/conv/Constant_output_0" />
			</output>
		</layer>
		<layer id="49" name="/stem/blocks.2/blocks.2.2/pw_proj/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="192" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.2/blocks.2.2/pw_proj/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="50" name="/stem/blocks.2/blocks.2.2/dw_mid/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="196" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.2/blocks.2.2/dw_mid/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="51" name="/stem/blocks.2/blocks.2.2/pw_exp/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="200" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.2/blocks.2.2/pw_exp/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="52" name="/stem/blocks.2/blocks.2.2/pw_exp/conv/Constant_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="204" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.2/blocks.2.2/pw_exp/conv/Constant_output_0" />
			</output>
		</layer>
		<layer id="53" name="/stem/blocks.2/blocks.2.1/pw_proj/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="208" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.2/blocks.2.1/pw_proj/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="54" name="/stem/blocks.2/blocks.2.1/dw_mid/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="212" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.2/blocks.2.1/dw_mid/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="55" name="/stem/blocks.2/blocks.2.1/pw_exp/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="216" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.2/blocks.2.1/pw_exp/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="56" name="/stem/blocks.2/blocks.2.1/pw_exp/conv/Constant_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="220" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.2/blocks.2.1/pw_exp/conv/Constant_output_0" />
			</output>
		</layer>
		<layer id="57" name="/stem/blocks.2/blocks.2.0/pw_proj/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="224" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.2/blocks.2.0/pw_proj/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="58" name="/stem/blocks.2/blocks.2.0/dw_mid/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="228" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.2/blocks.2.0/dw_mid/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="59" name="/stem/blocks.2/blocks.2.0/pw_exp/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="232" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.2/blocks.2.0/pw_exp/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="60" name="/stem/blocks.2/blocks.2.0/pw_exp/conv/Constant_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="236" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.2/blocks.2.0/pw_exp/conv/Constant_output_0" />
			</output>
		</layer>
		<layer id="61" name="/stem/blocks.2/blocks.2.0/dw_start/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="240" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.2/blocks.2.0/dw_start/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="62" name="/stem/blocks.1/blocks.1.1/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="244" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.1/blocks.1.1/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="63" name="/stem/blocks.1/blocks.1.0/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="248" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.1/blocks.1.0/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="64" name="/stem/blocks.0/blocks.0.1/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="252" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.0/blocks.0.1/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="65" name="/stem/blocks.0/blocks.0.0/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="256" size="4" />
			<output>
				<port id="0" precision="FP32" names="/stem/blocks.0/blocks.0.0/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="66" name="/Cast" type="Convert" version="opset1">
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
		<layer id="67" name="/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="260" size="4" />
			<output>
				<port id="0" precision="FP32" names="/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="68" name="/Sub" type="Subtract" version="opset1">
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
		<layer id="69" name="/Constant_2_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="264" size="4" />
			<output>
				<port id="0" precision="FP32" names="/Constant_2_output_0" />
			</output>
		</layer>
		<layer id="70" name="/Div" type="Divide" version="opset1">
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
		<layer id="71" name="Constant_23838" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="272" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="72" name="/Transpose" type="Transpose" version="opset1">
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
		<layer id="73" name="/Transpose/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="304" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="74" name="/Transpose/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="308" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="75" name="/Transpose/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="304" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="76" name="/Transpose/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="308" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="77" name="/Transpose/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="78" name="Constant_48198" type="Const" version="opset1">
			<data element_type="i8" shape="32, 3, 3, 3" offset="312" size="864" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="79" name="Convert_48199" type="Convert" version="opset1">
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
		<layer id="80" name="Constant_48200" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="1176" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="81" name="/stem/conv_stem/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="82" name="/stem/conv_stem/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="83" name="Reshape_23853" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1" offset="1304" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="84" name="/stem/conv_stem/Conv" type="Add" version="opset1">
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
		<layer id="85" name="Maximum_23856" type="Maximum" version="opset1">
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
		<layer id="86" name="/stem/blocks.0/blocks.0.0/conv/Clip" type="Minimum" version="opset1">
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
		<layer id="87" name="/stem/blocks.0/blocks.0.0/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="16" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="88" name="/stem/blocks.0/blocks.0.0/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="256" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="89" name="/stem/blocks.0/blocks.0.0/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="16" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="90" name="/stem/blocks.0/blocks.0.0/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="256" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="91" name="/stem/blocks.0/blocks.0.0/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="92" name="Constant_48202" type="Const" version="opset1">
			<data element_type="i8" shape="32, 32, 3, 3" offset="1432" size="9216" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="93" name="Convert_48203" type="Convert" version="opset1">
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
		<layer id="94" name="Constant_48204" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="10648" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="95" name="/stem/blocks.0/blocks.0.0/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="96" name="/stem/blocks.0/blocks.0.0/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="97" name="Reshape_23871" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1" offset="10776" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="98" name="/stem/blocks.0/blocks.0.0/conv/Conv" type="Add" version="opset1">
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
		<layer id="99" name="Maximum_23874" type="Maximum" version="opset1">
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
		<layer id="100" name="/stem/blocks.0/blocks.0.1/conv/Clip" type="Minimum" version="opset1">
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
		<layer id="101" name="/stem/blocks.0/blocks.0.1/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="16" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="102" name="/stem/blocks.0/blocks.0.1/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="252" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="103" name="/stem/blocks.0/blocks.0.1/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="16" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="104" name="/stem/blocks.0/blocks.0.1/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="252" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="105" name="/stem/blocks.0/blocks.0.1/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="106" name="Constant_48206" type="Const" version="opset1">
			<data element_type="i8" shape="32, 32, 1, 1" offset="10904" size="1024" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="107" name="Convert_48207" type="Convert" version="opset1">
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
		<layer id="108" name="Constant_48208" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="11928" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="109" name="/stem/blocks.0/blocks.0.1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="110" name="/stem/blocks.0/blocks.0.1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="111" name="Reshape_23889" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1" offset="12056" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="112" name="/stem/blocks.0/blocks.0.1/conv/Conv" type="Add" version="opset1">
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
		<layer id="113" name="Maximum_23892" type="Maximum" version="opset1">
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
		<layer id="114" name="/stem/blocks.1/blocks.1.0/conv/Clip" type="Minimum" version="opset1">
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
		<layer id="115" name="/stem/blocks.1/blocks.1.0/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="16" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="116" name="/stem/blocks.1/blocks.1.0/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="248" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="117" name="/stem/blocks.1/blocks.1.0/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="16" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="118" name="/stem/blocks.1/blocks.1.0/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="248" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="119" name="/stem/blocks.1/blocks.1.0/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="120" name="Constant_48210" type="Const" version="opset1">
			<data element_type="i8" shape="96, 32, 3, 3" offset="12184" size="27648" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="121" name="Convert_48211" type="Convert" version="opset1">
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
		<layer id="122" name="Constant_48212" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1" offset="39832" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="123" name="/stem/blocks.1/blocks.1.0/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="124" name="/stem/blocks.1/blocks.1.0/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="125" name="Reshape_23907" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1, 1" offset="40216" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="126" name="/stem/blocks.1/blocks.1.0/conv/Conv" type="Add" version="opset1">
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
		<layer id="127" name="Maximum_23910" type="Maximum" version="opset1">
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
		<layer id="128" name="/stem/blocks.1/blocks.1.1/conv/Clip" type="Minimum" version="opset1">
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
		<layer id="129" name="/stem/blocks.1/blocks.1.1/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="16" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="130" name="/stem/blocks.1/blocks.1.1/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="244" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="131" name="/stem/blocks.1/blocks.1.1/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="16" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="132" name="/stem/blocks.1/blocks.1.1/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="244" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="133" name="/stem/blocks.1/blocks.1.1/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="134" name="Constant_48214" type="Const" version="opset1">
			<data element_type="i8" shape="64, 96, 1, 1" offset="40600" size="6144" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="135" name="Convert_48215" type="Convert" version="opset1">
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
		<layer id="136" name="Constant_48216" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="46744" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="137" name="/stem/blocks.1/blocks.1.1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="138" name="/stem/blocks.1/blocks.1.1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="139" name="Reshape_23925" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="47000" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="140" name="/stem/blocks.1/blocks.1.1/conv/Conv" type="Add" version="opset1">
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
		<layer id="141" name="Maximum_23928" type="Maximum" version="opset1">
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
		<layer id="142" name="/stem/blocks.2/blocks.2.0/dw_start/conv/Clip" type="Minimum" version="opset1">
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
		<layer id="143" name="/stem/blocks.2/blocks.2.0/dw_start/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="47256" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="144" name="/stem/blocks.2/blocks.2.0/dw_start/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="47512" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="145" name="/stem/blocks.2/blocks.2.0/dw_start/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="47256" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="146" name="/stem/blocks.2/blocks.2.0/dw_start/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="47512" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="147" name="/stem/blocks.2/blocks.2.0/dw_start/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="148" name="Constant_48218" type="Const" version="opset1">
			<data element_type="i8" shape="64, 1, 1, 5, 5" offset="47768" size="1600" />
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
		<layer id="149" name="Convert_48219" type="Convert" version="opset1">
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
		<layer id="150" name="Constant_48220" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1, 1" offset="49368" size="256" />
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
		<layer id="151" name="/stem/blocks.2/blocks.2.0/dw_start/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="152" name="/stem/blocks.2/blocks.2.0/dw_start/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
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
		<layer id="153" name="Reshape_23989" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="49624" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="154" name="/stem/blocks.2/blocks.2.0/dw_start/conv/Conv" type="Add" version="opset1">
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
		<layer id="155" name="Maximum_23993" type="Maximum" version="opset1">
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
		<layer id="156" name="/stem/blocks.2/blocks.2.0/pw_exp/conv/Clip" type="Minimum" version="opset1">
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
		<layer id="157" name="/stem/blocks.2/blocks.2.0/pw_exp/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="49880" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="158" name="/stem/blocks.2/blocks.2.0/pw_exp/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="232" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="159" name="/stem/blocks.2/blocks.2.0/pw_exp/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="49880" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="160" name="/stem/blocks.2/blocks.2.0/pw_exp/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="232" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="161" name="/stem/blocks.2/blocks.2.0/pw_exp/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="162" name="Constant_48222" type="Const" version="opset1">
			<data element_type="i8" shape="192, 64, 1, 1" offset="49884" size="12288" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="163" name="Convert_48223" type="Convert" version="opset1">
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
		<layer id="164" name="Constant_48224" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1" offset="62172" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="165" name="/stem/blocks.2/blocks.2.0/pw_exp/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="166" name="/stem/blocks.2/blocks.2.0/pw_exp/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="167" name="Reshape_24008" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="62940" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="168" name="/stem/blocks.2/blocks.2.0/pw_exp/conv/Conv" type="Add" version="opset1">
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
		<layer id="169" name="Maximum_24011" type="Maximum" version="opset1">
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
		<layer id="170" name="/stem/blocks.2/blocks.2.0/dw_mid/conv/Clip" type="Minimum" version="opset1">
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
		<layer id="171" name="/stem/blocks.2/blocks.2.0/dw_mid/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="63708" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="172" name="/stem/blocks.2/blocks.2.0/dw_mid/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="64476" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="173" name="/stem/blocks.2/blocks.2.0/dw_mid/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="63708" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="174" name="/stem/blocks.2/blocks.2.0/dw_mid/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="64476" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="175" name="/stem/blocks.2/blocks.2.0/dw_mid/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="176" name="Constant_48226" type="Const" version="opset1">
			<data element_type="i8" shape="192, 1, 1, 5, 5" offset="65244" size="4800" />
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
		<layer id="177" name="Convert_48227" type="Convert" version="opset1">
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
		<layer id="178" name="Constant_48228" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1, 1" offset="70044" size="768" />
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
		<layer id="179" name="/stem/blocks.2/blocks.2.0/dw_mid/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="180" name="/stem/blocks.2/blocks.2.0/dw_mid/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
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
		<layer id="181" name="Reshape_24072" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="70812" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="182" name="/stem/blocks.2/blocks.2.0/dw_mid/conv/Conv" type="Add" version="opset1">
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
		<layer id="183" name="Maximum_24075" type="Maximum" version="opset1">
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
		<layer id="184" name="/stem/blocks.2/blocks.2.0/pw_proj/conv/Clip" type="Minimum" version="opset1">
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
		<layer id="185" name="/stem/blocks.2/blocks.2.0/pw_proj/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="16" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="186" name="/stem/blocks.2/blocks.2.0/pw_proj/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="224" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="187" name="/stem/blocks.2/blocks.2.0/pw_proj/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="16" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="188" name="/stem/blocks.2/blocks.2.0/pw_proj/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="224" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="189" name="/stem/blocks.2/blocks.2.0/pw_proj/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="190" name="Constant_48230" type="Const" version="opset1">
			<data element_type="i8" shape="96, 192, 1, 1" offset="71580" size="18432" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="191" name="Convert_48231" type="Convert" version="opset1">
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
		<layer id="192" name="Constant_48232" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1" offset="90012" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="193" name="/stem/blocks.2/blocks.2.0/pw_proj/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="194" name="/stem/blocks.2/blocks.2.0/pw_proj/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="195" name="Reshape_24090" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1, 1" offset="90396" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="196" name="/stem/blocks.2/blocks.2.0/pw_proj/conv/Conv" type="Add" version="opset1">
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
		<layer id="197" name="Maximum_24094" type="Maximum" version="opset1">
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
		<layer id="198" name="/stem/blocks.2/blocks.2.1/pw_exp/conv/Clip" type="Minimum" version="opset1">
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
		<layer id="199" name="/stem/blocks.2/blocks.2.1/pw_exp/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="90780" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="200" name="/stem/blocks.2/blocks.2.1/pw_exp/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="216" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="201" name="/stem/blocks.2/blocks.2.1/pw_exp/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="90780" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="202" name="/stem/blocks.2/blocks.2.1/pw_exp/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="216" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="203" name="/stem/blocks.2/blocks.2.1/pw_exp/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="204" name="Constant_48234" type="Const" version="opset1">
			<data element_type="i8" shape="192, 96, 1, 1" offset="90784" size="18432" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="205" name="Convert_48235" type="Convert" version="opset1">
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
		<layer id="206" name="Constant_48236" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1" offset="109216" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="207" name="/stem/blocks.2/blocks.2.1/pw_exp/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="208" name="/stem/blocks.2/blocks.2.1/pw_exp/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="209" name="Reshape_24109" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="109984" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="210" name="/stem/blocks.2/blocks.2.1/pw_exp/conv/Conv" type="Add" version="opset1">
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
		<layer id="211" name="Maximum_24112" type="Maximum" version="opset1">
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
		<layer id="212" name="/stem/blocks.2/blocks.2.1/dw_mid/conv/Clip" type="Minimum" version="opset1">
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
		<layer id="213" name="/stem/blocks.2/blocks.2.1/dw_mid/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="63708" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="214" name="/stem/blocks.2/blocks.2.1/dw_mid/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="110752" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="215" name="/stem/blocks.2/blocks.2.1/dw_mid/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="63708" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="216" name="/stem/blocks.2/blocks.2.1/dw_mid/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="110752" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="217" name="/stem/blocks.2/blocks.2.1/dw_mid/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="218" name="Constant_48238" type="Const" version="opset1">
			<data element_type="i8" shape="192, 1, 1, 3, 3" offset="111520" size="1728" />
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
		<layer id="219" name="Convert_48239" type="Convert" version="opset1">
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
		<layer id="220" name="Constant_48240" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1, 1" offset="113248" size="768" />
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
		<layer id="221" name="/stem/blocks.2/blocks.2.1/dw_mid/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="222" name="/stem/blocks.2/blocks.2.1/dw_mid/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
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
		<layer id="223" name="Reshape_24173" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="114016" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="224" name="/stem/blocks.2/blocks.2.1/dw_mid/conv/Conv" type="Add" version="opset1">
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
		<layer id="225" name="Maximum_24176" type="Maximum" version="opset1">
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
		<layer id="226" name="/stem/blocks.2/blocks.2.1/pw_proj/conv/Clip" type="Minimum" version="opset1">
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
		<layer id="227" name="/stem/blocks.2/blocks.2.1/pw_proj/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="16" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="228" name="/stem/blocks.2/blocks.2.1/pw_proj/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="208" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="229" name="/stem/blocks.2/blocks.2.1/pw_proj/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="16" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="230" name="/stem/blocks.2/blocks.2.1/pw_proj/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="208" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="231" name="/stem/blocks.2/blocks.2.1/pw_proj/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="232" name="Constant_48242" type="Const" version="opset1">
			<data element_type="i8" shape="96, 192, 1, 1" offset="114784" size="18432" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="233" name="Convert_48243" type="Convert" version="opset1">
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
		<layer id="234" name="Constant_48244" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1" offset="133216" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="235" name="/stem/blocks.2/blocks.2.1/pw_proj/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="236" name="/stem/blocks.2/blocks.2.1/pw_proj/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="237" name="Reshape_24191" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1, 1" offset="133600" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="238" name="/stem/blocks.2/blocks.2.1/pw_proj/conv/Conv" type="Add" version="opset1">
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
		<layer id="239" name="/stem/blocks.2/blocks.2.1/Add" type="Add" version="opset1">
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
		<layer id="240" name="Maximum_24196" type="Maximum" version="opset1">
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
		<layer id="241" name="/stem/blocks.2/blocks.2.2/pw_exp/conv/Clip" type="Minimum" version="opset1">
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
		<layer id="242" name="/stem/blocks.2/blocks.2.2/pw_exp/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="133984" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="243" name="/stem/blocks.2/blocks.2.2/pw_exp/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="200" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="244" name="/stem/blocks.2/blocks.2.2/pw_exp/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="133984" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="245" name="/stem/blocks.2/blocks.2.2/pw_exp/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="200" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="246" name="/stem/blocks.2/blocks.2.2/pw_exp/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="247" name="Constant_48246" type="Const" version="opset1">
			<data element_type="i8" shape="192, 96, 1, 1" offset="133988" size="18432" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="248" name="Convert_48247" type="Convert" version="opset1">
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
		<layer id="249" name="Constant_48248" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1" offset="152420" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="250" name="/stem/blocks.2/blocks.2.2/pw_exp/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="251" name="/stem/blocks.2/blocks.2.2/pw_exp/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="252" name="Reshape_24211" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="153188" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="253" name="/stem/blocks.2/blocks.2.2/pw_exp/conv/Conv" type="Add" version="opset1">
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
		<layer id="254" name="Maximum_24214" type="Maximum" version="opset1">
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
		<layer id="255" name="/stem/blocks.2/blocks.2.2/dw_mid/conv/Clip" type="Minimum" version="opset1">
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
		<layer id="256" name="/stem/blocks.2/blocks.2.2/dw_mid/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="153956" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="257" name="/stem/blocks.2/blocks.2.2/dw_mid/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="154724" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="258" name="/stem/blocks.2/blocks.2.2/dw_mid/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="153956" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="259" name="/stem/blocks.2/blocks.2.2/dw_mid/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="154724" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="260" name="/stem/blocks.2/blocks.2.2/dw_mid/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="261" name="Constant_48250" type="Const" version="opset1">
			<data element_type="i8" shape="192, 1, 1, 3, 3" offset="155492" size="1728" />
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
		<layer id="262" name="Convert_48251" type="Convert" version="opset1">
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
		<layer id="263" name="Constant_48252" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1, 1" offset="157220" size="768" />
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
		<layer id="264" name="/stem/blocks.2/blocks.2.2/dw_mid/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="265" name="/stem/blocks.2/blocks.2.2/dw_mid/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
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
		<layer id="266" name="Reshape_24275" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="157988" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="267" name="/stem/blocks.2/blocks.2.2/dw_mid/conv/Conv" type="Add" version="opset1">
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
		<layer id="268" name="Maximum_24278" type="Maximum" version="opset1">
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
		<layer id="269" name="/stem/blocks.2/blocks.2.2/pw_proj/conv/Clip" type="Minimum" version="opset1">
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
		<layer id="270" name="/stem/blocks.2/blocks.2.2/pw_proj/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="16" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="271" name="/stem/blocks.2/blocks.2.2/pw_proj/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="192" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="272" name="/stem/blocks.2/blocks.2.2/pw_proj/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="16" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="273" name="/stem/blocks.2/blocks.2.2/pw_proj/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="192" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="274" name="/stem/blocks.2/blocks.2.2/pw_proj/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="275" name="Constant_48254" type="Const" version="opset1">
			<data element_type="i8" shape="96, 192, 1, 1" offset="158756" size="18432" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="276" name="Convert_48255" type="Convert" version="opset1">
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
		<layer id="277" name="Constant_48256" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1" offset="177188" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="278" name="/stem/blocks.2/blocks.2.2/pw_proj/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="279" name="/stem/blocks.2/blocks.2.2/pw_proj/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="280" name="Reshape_24293" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1, 1" offset="177572" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="281" name="/stem/blocks.2/blocks.2.2/pw_proj/conv/Conv" type="Add" version="opset1">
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
		<layer id="282" name="/stem/blocks.2/blocks.2.2/Add" type="Add" version="opset1">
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
		<layer id="283" name="Maximum_24298" type="Maximum" version="opset1">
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
		<layer id="284" name="/stem/blocks.2/blocks.2.3/pw_exp/conv/Clip" type="Minimum" version="opset1">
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
		<layer id="285" name="/stem/blocks.2/blocks.2.3/pw_exp/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="188" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="286" name="/stem/blocks.2/blocks.2.3/pw_exp/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="177956" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="287" name="/stem/blocks.2/blocks.2.3/pw_exp/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="188" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="288" name="/stem/blocks.2/blocks.2.3/pw_exp/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="177956" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="289" name="/stem/blocks.2/blocks.2.3/pw_exp/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="290" name="Constant_48258" type="Const" version="opset1">
			<data element_type="i8" shape="192, 96, 1, 1" offset="177960" size="18432" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="291" name="Convert_48259" type="Convert" version="opset1">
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
		<layer id="292" name="Constant_48260" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1" offset="196392" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="293" name="/stem/blocks.2/blocks.2.3/pw_exp/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="294" name="/stem/blocks.2/blocks.2.3/pw_exp/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="295" name="Reshape_24313" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="197160" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="296" name="/stem/blocks.2/blocks.2.3/pw_exp/conv/Conv" type="Add" version="opset1">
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
		<layer id="297" name="Maximum_24316" type="Maximum" version="opset1">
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
		<layer id="298" name="/stem/blocks.2/blocks.2.3/dw_mid/conv/Clip" type="Minimum" version="opset1">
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
		<layer id="299" name="/stem/blocks.2/blocks.2.3/dw_mid/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="197928" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="300" name="/stem/blocks.2/blocks.2.3/dw_mid/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="198696" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="301" name="/stem/blocks.2/blocks.2.3/dw_mid/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="197928" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="302" name="/stem/blocks.2/blocks.2.3/dw_mid/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="198696" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="303" name="/stem/blocks.2/blocks.2.3/dw_mid/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="304" name="Constant_48262" type="Const" version="opset1">
			<data element_type="i8" shape="192, 1, 1, 3, 3" offset="199464" size="1728" />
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
		<layer id="305" name="Convert_48263" type="Convert" version="opset1">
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
		<layer id="306" name="Constant_48264" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1, 1" offset="201192" size="768" />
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
		<layer id="307" name="/stem/blocks.2/blocks.2.3/dw_mid/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="308" name="/stem/blocks.2/blocks.2.3/dw_mid/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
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
		<layer id="309" name="Reshape_24377" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="201960" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="310" name="/stem/blocks.2/blocks.2.3/dw_mid/conv/Conv" type="Add" version="opset1">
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
		<layer id="311" name="Maximum_24380" type="Maximum" version="opset1">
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
		<layer id="312" name="/stem/blocks.2/blocks.2.3/pw_proj/conv/Clip" type="Minimum" version="opset1">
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
		<layer id="313" name="/stem/blocks.2/blocks.2.3/pw_proj/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="16" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="314" name="/stem/blocks.2/blocks.2.3/pw_proj/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="176" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="315" name="/stem/blocks.2/blocks.2.3/pw_proj/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="16" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="316" name="/stem/blocks.2/blocks.2.3/pw_proj/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="176" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="317" name="/stem/blocks.2/blocks.2.3/pw_proj/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="318" name="Constant_48266" type="Const" version="opset1">
			<data element_type="i8" shape="96, 192, 1, 1" offset="202728" size="18432" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="319" name="Convert_48267" type="Convert" version="opset1">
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
		<layer id="320" name="Constant_48268" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1" offset="221160" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="321" name="/stem/blocks.2/blocks.2.3/pw_proj/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="322" name="/stem/blocks.2/blocks.2.3/pw_proj/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="323" name="Reshape_24395" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1, 1" offset="221544" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="324" name="/stem/blocks.2/blocks.2.3/pw_proj/conv/Conv" type="Add" version="opset1">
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
		<layer id="325" name="/stem/blocks.2/blocks.2.3/Add" type="Add" version="opset1">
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
		<layer id="326" name="Maximum_24400" type="Maximum" version="opset1">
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
		<layer id="327" name="/stem/blocks.2/blocks.2.4/pw_exp/conv/Clip" type="Minimum" version="opset1">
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
		<layer id="328" name="/stem/blocks.2/blocks.2.4/pw_exp/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="221928" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="329" name="/stem/blocks.2/blocks.2.4/pw_exp/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="168" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="330" name="/stem/blocks.2/blocks.2.4/pw_exp/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="221928" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="331" name="/stem/blocks.2/blocks.2.4/pw_exp/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="168" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="332" name="/stem/blocks.2/blocks.2.4/pw_exp/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="333" name="Constant_48270" type="Const" version="opset1">
			<data element_type="i8" shape="192, 96, 1, 1" offset="221932" size="18432" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="334" name="Convert_48271" type="Convert" version="opset1">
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
		<layer id="335" name="Constant_48272" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1" offset="240364" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="336" name="/stem/blocks.2/blocks.2.4/pw_exp/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="337" name="/stem/blocks.2/blocks.2.4/pw_exp/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="338" name="Reshape_24415" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="241132" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="339" name="/stem/blocks.2/blocks.2.4/pw_exp/conv/Conv" type="Add" version="opset1">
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
		<layer id="340" name="Maximum_24418" type="Maximum" version="opset1">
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
		<layer id="341" name="/stem/blocks.2/blocks.2.4/dw_mid/conv/Clip" type="Minimum" version="opset1">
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
		<layer id="342" name="/stem/blocks.2/blocks.2.4/dw_mid/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="241900" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="343" name="/stem/blocks.2/blocks.2.4/dw_mid/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="242668" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="344" name="/stem/blocks.2/blocks.2.4/dw_mid/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="241900" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="345" name="/stem/blocks.2/blocks.2.4/dw_mid/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="242668" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="346" name="/stem/blocks.2/blocks.2.4/dw_mid/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="347" name="Constant_48274" type="Const" version="opset1">
			<data element_type="i8" shape="192, 1, 1, 3, 3" offset="243436" size="1728" />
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
		<layer id="348" name="Convert_48275" type="Convert" version="opset1">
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
		<layer id="349" name="Constant_48276" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1, 1" offset="245164" size="768" />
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
		<layer id="350" name="/stem/blocks.2/blocks.2.4/dw_mid/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="351" name="/stem/blocks.2/blocks.2.4/dw_mid/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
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
		<layer id="352" name="Reshape_24479" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="245932" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="353" name="/stem/blocks.2/blocks.2.4/dw_mid/conv/Conv" type="Add" version="opset1">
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
		<layer id="354" name="Maximum_24482" type="Maximum" version="opset1">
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
		<layer id="355" name="/stem/blocks.2/blocks.2.4/pw_proj/conv/Clip" type="Minimum" version="opset1">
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
		<layer id="356" name="/stem/blocks.2/blocks.2.4/pw_proj/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="16" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="357" name="/stem/blocks.2/blocks.2.4/pw_proj/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="160" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="358" name="/stem/blocks.2/blocks.2.4/pw_proj/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="16" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="359" name="/stem/blocks.2/blocks.2.4/pw_proj/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="160" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="360" name="/stem/blocks.2/blocks.2.4/pw_proj/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="361" name="Constant_48278" type="Const" version="opset1">
			<data element_type="i8" shape="96, 192, 1, 1" offset="246700" size="18432" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="362" name="Convert_48279" type="Convert" version="opset1">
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
		<layer id="363" name="Constant_48280" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1" offset="265132" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="364" name="/stem/blocks.2/blocks.2.4/pw_proj/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="365" name="/stem/blocks.2/blocks.2.4/pw_proj/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="366" name="Reshape_24497" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1, 1" offset="265516" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="367" name="/stem/blocks.2/blocks.2.4/pw_proj/conv/Conv" type="Add" version="opset1">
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
		<layer id="368" name="/stem/blocks.2/blocks.2.4/Add" type="Add" version="opset1">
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
		<layer id="369" name="Maximum_24502" type="Maximum" version="opset1">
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
		<layer id="370" name="/stem/blocks.2/blocks.2.5/dw_start/conv/Clip" type="Minimum" version="opset1">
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
		<layer id="371" name="/stem/blocks.2/blocks.2.5/dw_start/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1, 1" offset="265900" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="372" name="/stem/blocks.2/blocks.2.5/dw_start/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1, 1" offset="266284" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="373" name="/stem/blocks.2/blocks.2.5/dw_start/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1, 1" offset="265900" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="374" name="/stem/blocks.2/blocks.2.5/dw_start/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1, 1" offset="266284" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="375" name="/stem/blocks.2/blocks.2.5/dw_start/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="376" name="Constant_48282" type="Const" version="opset1">
			<data element_type="i8" shape="96, 1, 1, 3, 3" offset="266668" size="864" />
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
		<layer id="377" name="Convert_48283" type="Convert" version="opset1">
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
		<layer id="378" name="Constant_48284" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1, 1" offset="267532" size="384" />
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
		<layer id="379" name="/stem/blocks.2/blocks.2.5/dw_start/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="380" name="/stem/blocks.2/blocks.2.5/dw_start/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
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
		<layer id="381" name="Reshape_24563" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1, 1" offset="267916" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="382" name="/stem/blocks.2/blocks.2.5/dw_start/conv/Conv" type="Add" version="opset1">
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
		<layer id="383" name="Maximum_24567" type="Maximum" version="opset1">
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
		<layer id="384" name="/stem/blocks.2/blocks.2.5/pw_exp/conv/Clip" type="Minimum" version="opset1">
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
		<layer id="385" name="/stem/blocks.2/blocks.2.5/pw_exp/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="268300" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="386" name="/stem/blocks.2/blocks.2.5/pw_exp/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="144" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="387" name="/stem/blocks.2/blocks.2.5/pw_exp/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="268300" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="388" name="/stem/blocks.2/blocks.2.5/pw_exp/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="144" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="389" name="/stem/blocks.2/blocks.2.5/pw_exp/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="390" name="Constant_48286" type="Const" version="opset1">
			<data element_type="i8" shape="384, 96, 1, 1" offset="268304" size="36864" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="391" name="Convert_48287" type="Convert" version="opset1">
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
		<layer id="392" name="Constant_48288" type="Const" version="opset1">
			<data element_type="f32" shape="384, 1, 1, 1" offset="305168" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="393" name="/stem/blocks.2/blocks.2.5/pw_exp/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="394" name="/stem/blocks.2/blocks.2.5/pw_exp/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="395" name="Reshape_24582" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384, 1, 1" offset="306704" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="396" name="/stem/blocks.2/blocks.2.5/pw_exp/conv/Conv" type="Add" version="opset1">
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
		<layer id="397" name="Maximum_24585" type="Maximum" version="opset1">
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
		<layer id="398" name="/stem/blocks.2/blocks.2.5/pw_proj/conv/Clip" type="Minimum" version="opset1">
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
		<layer id="399" name="/stem/blocks.2/blocks.2.5/pw_proj/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="16" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="400" name="/stem/blocks.2/blocks.2.5/pw_proj/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="140" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="401" name="/stem/blocks.2/blocks.2.5/pw_proj/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="16" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="402" name="/stem/blocks.2/blocks.2.5/pw_proj/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="140" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="403" name="/stem/blocks.2/blocks.2.5/pw_proj/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="404" name="Constant_48290" type="Const" version="opset1">
			<data element_type="i8" shape="96, 384, 1, 1" offset="308240" size="36864" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="405" name="Convert_48291" type="Convert" version="opset1">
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
		<layer id="406" name="Constant_48292" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1" offset="345104" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="407" name="/stem/blocks.2/blocks.2.5/pw_proj/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="408" name="/stem/blocks.2/blocks.2.5/pw_proj/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="409" name="Reshape_24600" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1, 1" offset="345488" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="410" name="/stem/blocks.2/blocks.2.5/pw_proj/conv/Conv" type="Add" version="opset1">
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
		<layer id="411" name="/stem/blocks.2/blocks.2.5/Add" type="Add" version="opset1">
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
		<layer id="412" name="Maximum_24605" type="Maximum" version="opset1">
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
		<layer id="413" name="/stem/blocks.3/blocks.3.0/dw_start/conv/Clip" type="Minimum" version="opset1">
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
		<layer id="414" name="/stem/blocks.3/blocks.3.0/dw_start/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1, 1" offset="345872" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="415" name="/stem/blocks.3/blocks.3.0/dw_start/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1, 1" offset="346256" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="416" name="/stem/blocks.3/blocks.3.0/dw_start/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1, 1" offset="345872" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="417" name="/stem/blocks.3/blocks.3.0/dw_start/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1, 1" offset="346256" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="418" name="/stem/blocks.3/blocks.3.0/dw_start/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="419" name="Constant_48294" type="Const" version="opset1">
			<data element_type="i8" shape="96, 1, 1, 3, 3" offset="346640" size="864" />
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
		<layer id="420" name="Convert_48295" type="Convert" version="opset1">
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
		<layer id="421" name="Constant_48296" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1, 1" offset="347504" size="384" />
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
		<layer id="422" name="/stem/blocks.3/blocks.3.0/dw_start/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="423" name="/stem/blocks.3/blocks.3.0/dw_start/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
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
		<layer id="424" name="Reshape_24666" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1, 1" offset="347888" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="425" name="/stem/blocks.3/blocks.3.0/dw_start/conv/Conv" type="Add" version="opset1">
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
		<layer id="426" name="Maximum_24670" type="Maximum" version="opset1">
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
		<layer id="427" name="/stem/blocks.3/blocks.3.0/pw_exp/conv/Clip" type="Minimum" version="opset1">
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
		<layer id="428" name="/stem/blocks.3/blocks.3.0/pw_exp/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="348272" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="429" name="/stem/blocks.3/blocks.3.0/pw_exp/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="124" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="430" name="/stem/blocks.3/blocks.3.0/pw_exp/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="348272" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="431" name="/stem/blocks.3/blocks.3.0/pw_exp/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="124" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="432" name="/stem/blocks.3/blocks.3.0/pw_exp/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="433" name="Constant_48298" type="Const" version="opset1">
			<data element_type="i8" shape="576, 96, 1, 1" offset="348276" size="55296" />
			<output>
				<port id="0" precision="I8">
					<dim>576</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="434" name="Convert_48299" type="Convert" version="opset1">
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
		<layer id="435" name="Constant_48300" type="Const" version="opset1">
			<data element_type="f32" shape="576, 1, 1, 1" offset="403572" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="436" name="/stem/blocks.3/blocks.3.0/pw_exp/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="437" name="/stem/blocks.3/blocks.3.0/pw_exp/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="438" name="Reshape_24685" type="Const" version="opset1">
			<data element_type="f32" shape="1, 576, 1, 1" offset="405876" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="439" name="/stem/blocks.3/blocks.3.0/pw_exp/conv/Conv" type="Add" version="opset1">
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
		<layer id="440" name="Maximum_24688" type="Maximum" version="opset1">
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
		<layer id="441" name="/stem/blocks.3/blocks.3.0/dw_mid/conv/Clip" type="Minimum" version="opset1">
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
		<layer id="442" name="/stem/blocks.3/blocks.3.0/dw_mid/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 576, 1, 1" offset="408180" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="443" name="/stem/blocks.3/blocks.3.0/dw_mid/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 576, 1, 1" offset="410484" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="444" name="/stem/blocks.3/blocks.3.0/dw_mid/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 576, 1, 1" offset="408180" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="445" name="/stem/blocks.3/blocks.3.0/dw_mid/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 576, 1, 1" offset="410484" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="446" name="/stem/blocks.3/blocks.3.0/dw_mid/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="447" name="Constant_48302" type="Const" version="opset1">
			<data element_type="i8" shape="576, 1, 1, 3, 3" offset="412788" size="5184" />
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
		<layer id="448" name="Convert_48303" type="Convert" version="opset1">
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
		<layer id="449" name="Constant_48304" type="Const" version="opset1">
			<data element_type="f32" shape="576, 1, 1, 1, 1" offset="417972" size="2304" />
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
		<layer id="450" name="/stem/blocks.3/blocks.3.0/dw_mid/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="451" name="/stem/blocks.3/blocks.3.0/dw_mid/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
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
		<layer id="452" name="Reshape_24749" type="Const" version="opset1">
			<data element_type="f32" shape="1, 576, 1, 1" offset="420276" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="453" name="/stem/blocks.3/blocks.3.0/dw_mid/conv/Conv" type="Add" version="opset1">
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
		<layer id="454" name="Maximum_24752" type="Maximum" version="opset1">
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
		<layer id="455" name="/stem/blocks.3/blocks.3.0/pw_proj/conv/Clip" type="Minimum" version="opset1">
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
		<layer id="456" name="/stem/blocks.3/blocks.3.0/pw_proj/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="16" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="457" name="/stem/blocks.3/blocks.3.0/pw_proj/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="116" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="458" name="/stem/blocks.3/blocks.3.0/pw_proj/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="16" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="459" name="/stem/blocks.3/blocks.3.0/pw_proj/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="116" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="460" name="/stem/blocks.3/blocks.3.0/pw_proj/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="461" name="Constant_48306" type="Const" version="opset1">
			<data element_type="i8" shape="128, 576, 1, 1" offset="422580" size="73728" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="462" name="Convert_48307" type="Convert" version="opset1">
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
		<layer id="463" name="Constant_48308" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1" offset="496308" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="464" name="/stem/blocks.3/blocks.3.0/pw_proj/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="465" name="/stem/blocks.3/blocks.3.0/pw_proj/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="466" name="Reshape_24767" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128, 1, 1" offset="496820" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="467" name="/stem/blocks.3/blocks.3.0/pw_proj/conv/Conv" type="Add" version="opset1">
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
		<layer id="468" name="Maximum_24771" type="Maximum" version="opset1">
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
		<layer id="469" name="/stem/blocks.3/blocks.3.1/dw_start/conv/Clip" type="Minimum" version="opset1">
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
		<layer id="470" name="/stem/blocks.3/blocks.3.1/dw_start/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128, 1, 1" offset="497332" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="471" name="/stem/blocks.3/blocks.3.1/dw_start/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128, 1, 1" offset="497844" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="472" name="/stem/blocks.3/blocks.3.1/dw_start/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128, 1, 1" offset="497332" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="473" name="/stem/blocks.3/blocks.3.1/dw_start/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128, 1, 1" offset="497844" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="474" name="/stem/blocks.3/blocks.3.1/dw_start/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="475" name="Constant_48310" type="Const" version="opset1">
			<data element_type="i8" shape="128, 1, 1, 5, 5" offset="498356" size="3200" />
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
		<layer id="476" name="Convert_48311" type="Convert" version="opset1">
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
		<layer id="477" name="Constant_48312" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1, 1" offset="501556" size="512" />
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
		<layer id="478" name="/stem/blocks.3/blocks.3.1/dw_start/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="479" name="/stem/blocks.3/blocks.3.1/dw_start/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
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
		<layer id="480" name="Reshape_24832" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128, 1, 1" offset="502068" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="481" name="/stem/blocks.3/blocks.3.1/dw_start/conv/Conv" type="Add" version="opset1">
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
		<layer id="482" name="Maximum_24836" type="Maximum" version="opset1">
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
		<layer id="483" name="/stem/blocks.3/blocks.3.1/pw_exp/conv/Clip" type="Minimum" version="opset1">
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
		<layer id="484" name="/stem/blocks.3/blocks.3.1/pw_exp/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="502580" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="485" name="/stem/blocks.3/blocks.3.1/pw_exp/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="100" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="486" name="/stem/blocks.3/blocks.3.1/pw_exp/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="502580" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="487" name="/stem/blocks.3/blocks.3.1/pw_exp/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="100" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="488" name="/stem/blocks.3/blocks.3.1/pw_exp/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="489" name="Constant_48314" type="Const" version="opset1">
			<data element_type="i8" shape="512, 128, 1, 1" offset="502584" size="65536" />
			<output>
				<port id="0" precision="I8">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="490" name="Convert_48315" type="Convert" version="opset1">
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
		<layer id="491" name="Constant_48316" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 1, 1" offset="568120" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="492" name="/stem/blocks.3/blocks.3.1/pw_exp/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="493" name="/stem/blocks.3/blocks.3.1/pw_exp/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="494" name="Reshape_24851" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="570168" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="495" name="/stem/blocks.3/blocks.3.1/pw_exp/conv/Conv" type="Add" version="opset1">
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
		<layer id="496" name="Maximum_24854" type="Maximum" version="opset1">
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
		<layer id="497" name="/stem/blocks.3/blocks.3.1/dw_mid/conv/Clip" type="Minimum" version="opset1">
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
		<layer id="498" name="/stem/blocks.3/blocks.3.1/dw_mid/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="572216" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="499" name="/stem/blocks.3/blocks.3.1/dw_mid/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="574264" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="500" name="/stem/blocks.3/blocks.3.1/dw_mid/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="572216" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="501" name="/stem/blocks.3/blocks.3.1/dw_mid/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="574264" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="502" name="/stem/blocks.3/blocks.3.1/dw_mid/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="503" name="Constant_48318" type="Const" version="opset1">
			<data element_type="i8" shape="512, 1, 1, 5, 5" offset="576312" size="12800" />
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
		<layer id="504" name="Convert_48319" type="Convert" version="opset1">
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
		<layer id="505" name="Constant_48320" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 1, 1, 1" offset="589112" size="2048" />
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
		<layer id="506" name="/stem/blocks.3/blocks.3.1/dw_mid/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="507" name="/stem/blocks.3/blocks.3.1/dw_mid/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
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
		<layer id="508" name="Reshape_24915" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="591160" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="509" name="/stem/blocks.3/blocks.3.1/dw_mid/conv/Conv" type="Add" version="opset1">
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
		<layer id="510" name="Maximum_24918" type="Maximum" version="opset1">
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
		<layer id="511" name="/stem/blocks.3/blocks.3.1/pw_proj/conv/Clip" type="Minimum" version="opset1">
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
		<layer id="512" name="/stem/blocks.3/blocks.3.1/pw_proj/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="16" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="513" name="/stem/blocks.3/blocks.3.1/pw_proj/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="92" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="514" name="/stem/blocks.3/blocks.3.1/pw_proj/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="16" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="515" name="/stem/blocks.3/blocks.3.1/pw_proj/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="92" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="516" name="/stem/blocks.3/blocks.3.1/pw_proj/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="517" name="Constant_48322" type="Const" version="opset1">
			<data element_type="i8" shape="128, 512, 1, 1" offset="593208" size="65536" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="518" name="Convert_48323" type="Convert" version="opset1">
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
		<layer id="519" name="Constant_48324" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1" offset="658744" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="520" name="/stem/blocks.3/blocks.3.1/pw_proj/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="521" name="/stem/blocks.3/blocks.3.1/pw_proj/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="522" name="Reshape_24933" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128, 1, 1" offset="659256" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="523" name="/stem/blocks.3/blocks.3.1/pw_proj/conv/Conv" type="Add" version="opset1">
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
		<layer id="524" name="/stem/blocks.3/blocks.3.1/Add" type="Add" version="opset1">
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
		<layer id="525" name="Maximum_24938" type="Maximum" version="opset1">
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
		<layer id="526" name="/stem/blocks.3/blocks.3.2/pw_exp/conv/Clip" type="Minimum" version="opset1">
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
		<layer id="527" name="/stem/blocks.3/blocks.3.2/pw_exp/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="659768" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="528" name="/stem/blocks.3/blocks.3.2/pw_exp/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="529" name="/stem/blocks.3/blocks.3.2/pw_exp/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="659768" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="530" name="/stem/blocks.3/blocks.3.2/pw_exp/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="84" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="531" name="/stem/blocks.3/blocks.3.2/pw_exp/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="532" name="Constant_48326" type="Const" version="opset1">
			<data element_type="i8" shape="512, 128, 1, 1" offset="659772" size="65536" />
			<output>
				<port id="0" precision="I8">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="533" name="Convert_48327" type="Convert" version="opset1">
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
		<layer id="534" name="Constant_48328" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 1, 1" offset="725308" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="535" name="/stem/blocks.3/blocks.3.2/pw_exp/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="536" name="/stem/blocks.3/blocks.3.2/pw_exp/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="537" name="Reshape_24953" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="727356" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="538" name="/stem/blocks.3/blocks.3.2/pw_exp/conv/Conv" type="Add" version="opset1">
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
		<layer id="539" name="Maximum_24956" type="Maximum" version="opset1">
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
		<layer id="540" name="/stem/blocks.3/blocks.3.2/dw_mid/conv/Clip" type="Minimum" version="opset1">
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
		<layer id="541" name="/stem/blocks.3/blocks.3.2/dw_mid/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="729404" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="542" name="/stem/blocks.3/blocks.3.2/dw_mid/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="731452" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="543" name="/stem/blocks.3/blocks.3.2/dw_mid/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="729404" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="544" name="/stem/blocks.3/blocks.3.2/dw_mid/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="731452" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="545" name="/stem/blocks.3/blocks.3.2/dw_mid/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="546" name="Constant_48330" type="Const" version="opset1">
			<data element_type="i8" shape="512, 1, 1, 5, 5" offset="733500" size="12800" />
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
		<layer id="547" name="Convert_48331" type="Convert" version="opset1">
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
		<layer id="548" name="Constant_48332" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 1, 1, 1" offset="746300" size="2048" />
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
		<layer id="549" name="/stem/blocks.3/blocks.3.2/dw_mid/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="550" name="/stem/blocks.3/blocks.3.2/dw_mid/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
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
		<layer id="551" name="Reshape_25017" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="748348" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="552" name="/stem/blocks.3/blocks.3.2/dw_mid/conv/Conv" type="Add" version="opset1">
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
		<layer id="553" name="Maximum_25020" type="Maximum" version="opset1">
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
		<layer id="554" name="/stem/blocks.3/blocks.3.2/pw_proj/conv/Clip" type="Minimum" version="opset1">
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
		<layer id="555" name="/stem/blocks.3/blocks.3.2/pw_proj/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="16" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="556" name="/stem/blocks.3/blocks.3.2/pw_proj/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="76" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="557" name="/stem/blocks.3/blocks.3.2/pw_proj/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="16" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="558" name="/stem/blocks.3/blocks.3.2/pw_proj/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="76" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="559" name="/stem/blocks.3/blocks.3.2/pw_proj/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="560" name="Constant_48334" type="Const" version="opset1">
			<data element_type="i8" shape="128, 512, 1, 1" offset="750396" size="65536" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="561" name="Convert_48335" type="Convert" version="opset1">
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
		<layer id="562" name="Constant_48336" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1" offset="815932" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="563" name="/stem/blocks.3/blocks.3.2/pw_proj/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="564" name="/stem/blocks.3/blocks.3.2/pw_proj/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="565" name="Reshape_25035" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128, 1, 1" offset="816444" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="566" name="/stem/blocks.3/blocks.3.2/pw_proj/conv/Conv" type="Add" version="opset1">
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
		<layer id="567" name="/stem/blocks.3/blocks.3.2/Add" type="Add" version="opset1">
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
		<layer id="568" name="Maximum_25040" type="Maximum" version="opset1">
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
		<layer id="569" name="/stem/blocks.3/blocks.3.3/pw_exp/conv/Clip" type="Minimum" version="opset1">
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
		<layer id="570" name="/stem/blocks.3/blocks.3.3/pw_exp/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="816956" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="571" name="/stem/blocks.3/blocks.3.3/pw_exp/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="68" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="572" name="/stem/blocks.3/blocks.3.3/pw_exp/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="816956" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="573" name="/stem/blocks.3/blocks.3.3/pw_exp/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="68" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="574" name="/stem/blocks.3/blocks.3.3/pw_exp/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="575" name="Constant_48338" type="Const" version="opset1">
			<data element_type="i8" shape="384, 128, 1, 1" offset="816960" size="49152" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="576" name="Convert_48339" type="Convert" version="opset1">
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
		<layer id="577" name="Constant_48340" type="Const" version="opset1">
			<data element_type="f32" shape="384, 1, 1, 1" offset="866112" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="578" name="/stem/blocks.3/blocks.3.3/pw_exp/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="579" name="/stem/blocks.3/blocks.3.3/pw_exp/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="580" name="Reshape_25055" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384, 1, 1" offset="867648" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="581" name="/stem/blocks.3/blocks.3.3/pw_exp/conv/Conv" type="Add" version="opset1">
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
		<layer id="582" name="Maximum_25058" type="Maximum" version="opset1">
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
		<layer id="583" name="/stem/blocks.3/blocks.3.3/dw_mid/conv/Clip" type="Minimum" version="opset1">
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
		<layer id="584" name="/stem/blocks.3/blocks.3.3/dw_mid/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384, 1, 1" offset="869184" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="585" name="/stem/blocks.3/blocks.3.3/dw_mid/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384, 1, 1" offset="870720" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="586" name="/stem/blocks.3/blocks.3.3/dw_mid/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384, 1, 1" offset="869184" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="587" name="/stem/blocks.3/blocks.3.3/dw_mid/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384, 1, 1" offset="870720" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="588" name="/stem/blocks.3/blocks.3.3/dw_mid/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="589" name="Constant_48342" type="Const" version="opset1">
			<data element_type="i8" shape="384, 1, 1, 5, 5" offset="872256" size="9600" />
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
		<layer id="590" name="Convert_48343" type="Convert" version="opset1">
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
		<layer id="591" name="Constant_48344" type="Const" version="opset1">
			<data element_type="f32" shape="384, 1, 1, 1, 1" offset="881856" size="1536" />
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
		<layer id="592" name="/stem/blocks.3/blocks.3.3/dw_mid/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="593" name="/stem/blocks.3/blocks.3.3/dw_mid/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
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
		<layer id="594" name="Reshape_25119" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384, 1, 1" offset="883392" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="595" name="/stem/blocks.3/blocks.3.3/dw_mid/conv/Conv" type="Add" version="opset1">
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
		<layer id="596" name="Maximum_25122" type="Maximum" version="opset1">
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
		<layer id="597" name="/stem/blocks.3/blocks.3.3/pw_proj/conv/Clip" type="Minimum" version="opset1">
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
		<layer id="598" name="/stem/blocks.3/blocks.3.3/pw_proj/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="16" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="599" name="/stem/blocks.3/blocks.3.3/pw_proj/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="60" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="600" name="/stem/blocks.3/blocks.3.3/pw_proj/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="16" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="601" name="/stem/blocks.3/blocks.3.3/pw_proj/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="60" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="602" name="/stem/blocks.3/blocks.3.3/pw_proj/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="603" name="Constant_48346" type="Const" version="opset1">
			<data element_type="i8" shape="128, 384, 1, 1" offset="884928" size="49152" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="604" name="Convert_48347" type="Convert" version="opset1">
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
		<layer id="605" name="Constant_48348" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1" offset="934080" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="606" name="/stem/blocks.3/blocks.3.3/pw_proj/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="607" name="/stem/blocks.3/blocks.3.3/pw_proj/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="608" name="Reshape_25137" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128, 1, 1" offset="934592" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="609" name="/stem/blocks.3/blocks.3.3/pw_proj/conv/Conv" type="Add" version="opset1">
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
		<layer id="610" name="/stem/blocks.3/blocks.3.3/Add" type="Add" version="opset1">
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
		<layer id="611" name="Maximum_25142" type="Maximum" version="opset1">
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
		<layer id="612" name="/stem/blocks.3/blocks.3.4/pw_exp/conv/Clip" type="Minimum" version="opset1">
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
		<layer id="613" name="/stem/blocks.3/blocks.3.4/pw_exp/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="935104" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="614" name="/stem/blocks.3/blocks.3.4/pw_exp/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="52" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="615" name="/stem/blocks.3/blocks.3.4/pw_exp/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="935104" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="616" name="/stem/blocks.3/blocks.3.4/pw_exp/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="52" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="617" name="/stem/blocks.3/blocks.3.4/pw_exp/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="618" name="Constant_48350" type="Const" version="opset1">
			<data element_type="i8" shape="512, 128, 1, 1" offset="935108" size="65536" />
			<output>
				<port id="0" precision="I8">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="619" name="Convert_48351" type="Convert" version="opset1">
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
		<layer id="620" name="Constant_48352" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 1, 1" offset="1000644" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="621" name="/stem/blocks.3/blocks.3.4/pw_exp/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="622" name="/stem/blocks.3/blocks.3.4/pw_exp/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="623" name="Reshape_25157" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="1002692" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="624" name="/stem/blocks.3/blocks.3.4/pw_exp/conv/Conv" type="Add" version="opset1">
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
		<layer id="625" name="Maximum_25160" type="Maximum" version="opset1">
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
		<layer id="626" name="/stem/blocks.3/blocks.3.4/dw_mid/conv/Clip" type="Minimum" version="opset1">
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
		<layer id="627" name="/stem/blocks.3/blocks.3.4/dw_mid/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="1004740" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="628" name="/stem/blocks.3/blocks.3.4/dw_mid/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="1006788" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="629" name="/stem/blocks.3/blocks.3.4/dw_mid/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="1004740" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="630" name="/stem/blocks.3/blocks.3.4/dw_mid/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="1006788" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="631" name="/stem/blocks.3/blocks.3.4/dw_mid/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="632" name="Constant_48354" type="Const" version="opset1">
			<data element_type="i8" shape="512, 1, 1, 3, 3" offset="1008836" size="4608" />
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
		<layer id="633" name="Convert_48355" type="Convert" version="opset1">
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
		<layer id="634" name="Constant_48356" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 1, 1, 1" offset="1013444" size="2048" />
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
		<layer id="635" name="/stem/blocks.3/blocks.3.4/dw_mid/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="636" name="/stem/blocks.3/blocks.3.4/dw_mid/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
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
		<layer id="637" name="Reshape_25221" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="1015492" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="638" name="/stem/blocks.3/blocks.3.4/dw_mid/conv/Conv" type="Add" version="opset1">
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
		<layer id="639" name="Maximum_25224" type="Maximum" version="opset1">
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
		<layer id="640" name="/stem/blocks.3/blocks.3.4/pw_proj/conv/Clip" type="Minimum" version="opset1">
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
		<layer id="641" name="/stem/blocks.3/blocks.3.4/pw_proj/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="16" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="642" name="/stem/blocks.3/blocks.3.4/pw_proj/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="44" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="643" name="/stem/blocks.3/blocks.3.4/pw_proj/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="16" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="644" name="/stem/blocks.3/blocks.3.4/pw_proj/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="44" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="645" name="/stem/blocks.3/blocks.3.4/pw_proj/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="646" name="Constant_48358" type="Const" version="opset1">
			<data element_type="i8" shape="128, 512, 1, 1" offset="1017540" size="65536" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="647" name="Convert_48359" type="Convert" version="opset1">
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
		<layer id="648" name="Constant_48360" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1" offset="1083076" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="649" name="/stem/blocks.3/blocks.3.4/pw_proj/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="650" name="/stem/blocks.3/blocks.3.4/pw_proj/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="651" name="Reshape_25239" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128, 1, 1" offset="1083588" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="652" name="/stem/blocks.3/blocks.3.4/pw_proj/conv/Conv" type="Add" version="opset1">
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
		<layer id="653" name="/stem/blocks.3/blocks.3.4/Add" type="Add" version="opset1">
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
		<layer id="654" name="Maximum_25244" type="Maximum" version="opset1">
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
		<layer id="655" name="/stem/blocks.3/blocks.3.5/pw_exp/conv/Clip" type="Minimum" version="opset1">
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
		<layer id="656" name="/stem/blocks.3/blocks.3.5/pw_exp/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1084100" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="657" name="/stem/blocks.3/blocks.3.5/pw_exp/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="36" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="658" name="/stem/blocks.3/blocks.3.5/pw_exp/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1084100" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="659" name="/stem/blocks.3/blocks.3.5/pw_exp/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="36" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="660" name="/stem/blocks.3/blocks.3.5/pw_exp/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="661" name="Constant_48362" type="Const" version="opset1">
			<data element_type="i8" shape="512, 128, 1, 1" offset="1084104" size="65536" />
			<output>
				<port id="0" precision="I8">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="662" name="Convert_48363" type="Convert" version="opset1">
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
		<layer id="663" name="Constant_48364" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 1, 1" offset="1149640" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="664" name="/stem/blocks.3/blocks.3.5/pw_exp/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="665" name="/stem/blocks.3/blocks.3.5/pw_exp/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="666" name="Reshape_25259" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="1151688" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="667" name="/stem/blocks.3/blocks.3.5/pw_exp/conv/Conv" type="Add" version="opset1">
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
		<layer id="668" name="Maximum_25262" type="Maximum" version="opset1">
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
		<layer id="669" name="/stem/blocks.3/blocks.3.5/dw_mid/conv/Clip" type="Minimum" version="opset1">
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
		<layer id="670" name="/stem/blocks.3/blocks.3.5/dw_mid/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="1153736" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="671" name="/stem/blocks.3/blocks.3.5/dw_mid/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="1155784" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="672" name="/stem/blocks.3/blocks.3.5/dw_mid/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="1153736" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="673" name="/stem/blocks.3/blocks.3.5/dw_mid/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="1155784" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="674" name="/stem/blocks.3/blocks.3.5/dw_mid/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="675" name="Constant_48366" type="Const" version="opset1">
			<data element_type="i8" shape="512, 1, 1, 3, 3" offset="1157832" size="4608" />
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
		<layer id="676" name="Convert_48367" type="Convert" version="opset1">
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
		<layer id="677" name="Constant_48368" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 1, 1, 1" offset="1162440" size="2048" />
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
		<layer id="678" name="/stem/blocks.3/blocks.3.5/dw_mid/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="679" name="/stem/blocks.3/blocks.3.5/dw_mid/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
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
		<layer id="680" name="Reshape_25323" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="1164488" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="681" name="/stem/blocks.3/blocks.3.5/dw_mid/conv/Conv" type="Add" version="opset1">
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
		<layer id="682" name="Maximum_25326" type="Maximum" version="opset1">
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
		<layer id="683" name="/stem/blocks.3/blocks.3.5/pw_proj/conv/Clip" type="Minimum" version="opset1">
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
		<layer id="684" name="/stem/blocks.3/blocks.3.5/pw_proj/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="16" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="685" name="/stem/blocks.3/blocks.3.5/pw_proj/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="28" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="686" name="/stem/blocks.3/blocks.3.5/pw_proj/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="16" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="687" name="/stem/blocks.3/blocks.3.5/pw_proj/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="28" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="688" name="/stem/blocks.3/blocks.3.5/pw_proj/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="689" name="Constant_48370" type="Const" version="opset1">
			<data element_type="i8" shape="128, 512, 1, 1" offset="1166536" size="65536" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="690" name="Convert_48371" type="Convert" version="opset1">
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
		<layer id="691" name="Constant_48372" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1" offset="1232072" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="692" name="/stem/blocks.3/blocks.3.5/pw_proj/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="693" name="/stem/blocks.3/blocks.3.5/pw_proj/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="694" name="Reshape_25341" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128, 1, 1" offset="1232584" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="695" name="/stem/blocks.3/blocks.3.5/pw_proj/conv/Conv" type="Add" version="opset1">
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
		<layer id="696" name="/stem/blocks.3/blocks.3.5/Add" type="Add" version="opset1">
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
		<layer id="697" name="Maximum_25346" type="Maximum" version="opset1">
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
		<layer id="698" name="/stem/blocks.4/blocks.4.0/conv/Clip" type="Minimum" version="opset1">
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
		<layer id="699" name="/stem/blocks.4/blocks.4.0/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1233096" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="700" name="/stem/blocks.4/blocks.4.0/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="20" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="701" name="/stem/blocks.4/blocks.4.0/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1233096" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="702" name="/stem/blocks.4/blocks.4.0/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="20" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="703" name="/stem/blocks.4/blocks.4.0/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="704" name="Constant_48374" type="Const" version="opset1">
			<data element_type="i8" shape="960, 128, 1, 1" offset="1233100" size="122880" />
			<output>
				<port id="0" precision="I8">
					<dim>960</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="705" name="Convert_48375" type="Convert" version="opset1">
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
		<layer id="706" name="Constant_48376" type="Const" version="opset1">
			<data element_type="f32" shape="960, 1, 1, 1" offset="1355980" size="3840" />
			<output>
				<port id="0" precision="FP32">
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="707" name="/stem/blocks.4/blocks.4.0/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="708" name="/stem/blocks.4/blocks.4.0/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="709" name="Reshape_25361" type="Const" version="opset1">
			<data element_type="f32" shape="1, 960, 1, 1" offset="1359820" size="3840" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="710" name="/stem/blocks.4/blocks.4.0/conv/Conv" type="Add" version="opset1">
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
		<layer id="711" name="Maximum_25364" type="Maximum" version="opset1">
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
		<layer id="712" name="/project/Clip" type="Minimum" version="opset1">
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
		<layer id="713" name="/project/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="16" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="714" name="/project/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="12" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="715" name="/project/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="16" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="716" name="/project/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="12" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="717" name="/project/Clip/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="718" name="Constant_48378" type="Const" version="opset1">
			<data element_type="i8" shape="192, 960, 1, 1" offset="1363660" size="184320" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="719" name="Convert_48379" type="Convert" version="opset1">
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
		<layer id="720" name="Constant_48380" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1" offset="1547980" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="721" name="/project/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="722" name="/project/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="723" name="Reshape_25379" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="1548748" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="724" name="/project/Conv" type="Add" version="opset1">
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
		<layer id="725" name="/Concat_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1549520" size="24" />
			<output>
				<port id="0" precision="I64" names="/Concat_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="726" name="/Reshape" type="Reshape" version="opset1">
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
		<layer id="727" name="Constant_25383" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1549544" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="728" name="/Transpose_1" type="Transpose" version="opset1">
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
		<layer id="729" name="Range_25390" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1549568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="730" name="MVN_25391" type="MVN" version="opset6">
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
		<layer id="731" name="norm.weight" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="1549576" size="768" />
			<output>
				<port id="0" precision="FP32" names="norm.weight">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="732" name="Multiply_25399" type="Multiply" version="opset1">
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
		<layer id="733" name="norm.bias" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="1550344" size="768" />
			<output>
				<port id="0" precision="FP32" names="norm.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="734" name="/norm/LayerNormalization" type="Add" version="opset1">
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
		<layer id="735" name="/lesions/pixels/pixels.3/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1551112" size="4" />
			<output>
				<port id="0" precision="FP32" names="/lesions/pixels/pixels.3/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="736" name="/lesions/pixels/pixels.2/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1551116" size="4" />
			<output>
				<port id="0" precision="FP32" names="/lesions/pixels/pixels.2/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="737" name="/lesions/pixels/pixels.1/conv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1551120" size="4" />
			<output>
				<port id="0" precision="FP32" names="/lesions/pixels/pixels.1/conv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="738" name="/lesions/Cast" type="Convert" version="opset1">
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
		<layer id="739" name="/lesions/Concat_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="1551128" size="32" />
			<output>
				<port id="0" precision="I64" names="/lesions/Concat_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="740" name="/lesions/Reshape" type="Reshape" version="opset1">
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
		<layer id="741" name="/lesions/Sub" type="Subtract" version="opset1">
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
		<layer id="742" name="/lesions/Div" type="Divide" version="opset1">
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
		<layer id="743" name="Constant_23744" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="272" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="744" name="/lesions/Transpose" type="Transpose" version="opset1">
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
		<layer id="745" name="/lesions/Transpose/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="304" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="746" name="/lesions/Transpose/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="308" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="747" name="/lesions/Transpose/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="304" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="748" name="/lesions/Transpose/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="308" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="749" name="/lesions/Transpose/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="750" name="Constant_48382" type="Const" version="opset1">
			<data element_type="i8" shape="16, 3, 3, 3" offset="1551160" size="432" />
			<output>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="751" name="Convert_48383" type="Convert" version="opset1">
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
		<layer id="752" name="Constant_48384" type="Const" version="opset1">
			<data element_type="f32" shape="16, 1, 1, 1" offset="1551592" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="753" name="/lesions/pixels/pixels.0/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="754" name="/lesions/pixels/pixels.0/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="755" name="Reshape_23759" type="Const" version="opset1">
			<data element_type="f32" shape="1, 16, 1, 1" offset="1551656" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="756" name="/lesions/pixels/pixels.0/conv/Conv" type="Add" version="opset1">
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
		<layer id="757" name="Maximum_23763" type="Maximum" version="opset1">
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
		<layer id="758" name="/lesions/pixels/pixels.1/conv/Clip" type="Minimum" version="opset1">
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
		<layer id="759" name="/lesions/pixels/pixels.1/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="16" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="760" name="/lesions/pixels/pixels.1/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1551120" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="761" name="/lesions/pixels/pixels.1/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="16" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="762" name="/lesions/pixels/pixels.1/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1551120" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="763" name="/lesions/pixels/pixels.1/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="764" name="Constant_48386" type="Const" version="opset1">
			<data element_type="i8" shape="32, 16, 3, 3" offset="1551720" size="4608" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="765" name="Convert_48387" type="Convert" version="opset1">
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
		<layer id="766" name="Constant_48388" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="1556328" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="767" name="/lesions/pixels/pixels.1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="768" name="/lesions/pixels/pixels.1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="769" name="Reshape_23778" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1" offset="1556456" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="770" name="/lesions/pixels/pixels.1/conv/Conv" type="Add" version="opset1">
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
		<layer id="771" name="Maximum_23781" type="Maximum" version="opset1">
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
		<layer id="772" name="/lesions/pixels/pixels.2/conv/Clip" type="Minimum" version="opset1">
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
		<layer id="773" name="/lesions/pixels/pixels.2/conv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="16" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="774" name="/lesions/pixels/pixels.2/conv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1551116" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="775" name="/lesions/pixels/pixels.2/conv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="16" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="776" name="/lesions/pixels/pixels.2/conv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1551116" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="777" name="/lesions/pixels/pixels.2/conv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="778" name="Constant_48390" type="Const" version="opset1">
			<data element_type="i8" shape="48, 32, 3, 3" offset="1556584" size="13824" />
			<output>
				<port id="0" precision="I8">
					<dim>48</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="779" name="Convert_48391" type="Convert" version="opset1">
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
		<layer id="780" name="Constant_48392" type="Const" version="opset1">
			<data element_type="f32" shape="48, 1, 1, 1" offset="1570408" size="192" />
			<output>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="781" name="/lesions/pixels/pixels.2/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="782" name="/lesions/pixels/pixels.2/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="783" name="Reshape_23796" type="Const" version="opset1">
			<data element_type="f32" shape="1, 48, 1, 1" offset="1570600" size="192" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="784" name="/lesions/pixels/pixels.2/conv/Conv" type="Add" version="opset1">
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
		<layer id="785" name="Maximum_23799" type="Maximum" version="opset1">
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
		<layer id="786" name="/lesions/pixels/pixels.3/Clip" type="Minimum" version="opset1">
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
		<layer id="787" name="/lesions/pixels/pixels.3/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="16" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="788" name="/lesions/pixels/pixels.3/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1551112" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="789" name="/lesions/pixels/pixels.3/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="16" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="790" name="/lesions/pixels/pixels.3/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1551112" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="791" name="/lesions/pixels/pixels.3/Clip/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="792" name="Constant_48394" type="Const" version="opset1">
			<data element_type="i8" shape="192, 48, 4, 4" offset="1570792" size="147456" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>48</dim>
					<dim>4</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="793" name="Convert_48395" type="Convert" version="opset1">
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
		<layer id="794" name="Constant_48396" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1" offset="1718248" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="795" name="/lesions/pixels/pixels.3/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="796" name="/lesions/pixels/pixels.3/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="797" name="Reshape_23814" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="1719016" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="798" name="/lesions/pixels/pixels.3/Conv" type="Add" version="opset1">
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
		<layer id="799" name="/lesions/Constant_10_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1719784" size="24" />
			<output>
				<port id="0" precision="I64" names="/lesions/Constant_10_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="800" name="/lesions/Reshape_1" type="Reshape" version="opset1">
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
		<layer id="801" name="lesions.geometry.fc2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="1719808" size="768" />
			<output>
				<port id="0" precision="FP32" names="lesions.geometry.fc2.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="802" name="lesions.geometry.fc1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="1720576" size="256" />
			<output>
				<port id="0" precision="FP32" names="lesions.geometry.fc1.bias">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="803" name="onnx::MatMul_2077" type="Const" version="opset1">
			<data element_type="f32" shape="8, 64" offset="1720832" size="2048" />
			<output>
				<port id="0" precision="FP32" names="onnx::MatMul_2077">
					<dim>8</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="804" name="/lesions/geometry/fc1/MatMul" type="MatMul" version="opset1">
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
		<layer id="805" name="/lesions/geometry/fc1/Add" type="Add" version="opset1">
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
		<layer id="806" name="/lesions/geometry/act/Relu" type="ReLU" version="opset1">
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
		<layer id="807" name="onnx::MatMul_2078" type="Const" version="opset1">
			<data element_type="f32" shape="64, 192" offset="1722880" size="49152" />
			<output>
				<port id="0" precision="FP32" names="onnx::MatMul_2078">
					<dim>64</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="808" name="/lesions/geometry/fc2/MatMul" type="MatMul" version="opset1">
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
		<layer id="809" name="/lesions/geometry/fc2/Add" type="Add" version="opset1">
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
		<layer id="810" name="/lesions/Add" type="Add" version="opset1">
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
		<layer id="811" name="Range_23824" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1549568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="812" name="MVN_23825" type="MVN" version="opset6">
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
		<layer id="813" name="lesions.norm.weight" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="1772032" size="768" />
			<output>
				<port id="0" precision="FP32" names="lesions.norm.weight">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="814" name="Multiply_23833" type="Multiply" version="opset1">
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
		<layer id="815" name="lesions.norm.bias" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="1772800" size="768" />
			<output>
				<port id="0" precision="FP32" names="lesions.norm.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="816" name="/lesions/norm/LayerNormalization" type="Add" version="opset1">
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
		<layer id="817" name="/Concat_1" type="Concat" version="opset1">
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
		<layer id="818" name="onnx::MatMul_2382" type="Const" version="opset1">
			<data element_type="f32" shape="192, 3" offset="1773568" size="2304" />
			<output>
				<port id="0" precision="FP32" names="onnx::MatMul_2382">
					<dim>192</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="819" name="/extras/locate/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/extras/locate/MatMul_output_0">
					<dim>1</dim>
					<dim>320</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="820" name="lesions" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="lesions">
					<dim>1</dim>
					<dim>320</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="821" name="blocks.0.attn.proj.bias" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="1775872" size="768" />
			<output>
				<port id="0" precision="FP32" names="blocks.0.attn.proj.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="822" name="/blocks.0/attn/proj/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1776640" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks.0/attn/proj/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="823" name="/blocks.0/attn/proj/Constant_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1776644" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks.0/attn/proj/Constant_output_0" />
			</output>
		</layer>
		<layer id="824" name="blocks.0.attn.qkv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="576" offset="1776648" size="2304" />
			<output>
				<port id="0" precision="FP32" names="blocks.0.attn.qkv.bias">
					<dim>576</dim>
				</port>
			</output>
		</layer>
		<layer id="825" name="/blocks.0/attn/qkv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1778952" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks.0/attn/qkv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="826" name="/blocks.0/attn/qkv/Constant_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1778956" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks.0/attn/qkv/Constant_output_0" />
			</output>
		</layer>
		<layer id="827" name="Maximum_25451" type="Maximum" version="opset1">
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
		<layer id="828" name="/blocks.0/attn/qkv/Clip" type="Minimum" version="opset1">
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
		<layer id="829" name="/blocks.0/attn/qkv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1778960" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="830" name="/blocks.0/attn/qkv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1778952" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="831" name="/blocks.0/attn/qkv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1778960" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="832" name="/blocks.0/attn/qkv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1778952" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="833" name="/blocks.0/attn/qkv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="834" name="Constant_48398" type="Const" version="opset1">
			<data element_type="i8" shape="192, 576" offset="1778964" size="110592" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>576</dim>
				</port>
			</output>
		</layer>
		<layer id="835" name="Convert_48399" type="Convert" version="opset1">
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
		<layer id="836" name="Constant_48400" type="Const" version="opset1">
			<data element_type="f32" shape="1, 576" offset="1889556" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
				</port>
			</output>
		</layer>
		<layer id="837" name="/blocks.0/attn/qkv/MatMul/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="838" name="/blocks.0/attn/qkv/MatMul" type="MatMul" version="opset1">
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
		<layer id="839" name="/blocks.0/attn/qkv/Add" type="Add" version="opset1">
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
		<layer id="840" name="/blocks.0/attn/Constant_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="1891864" size="40" />
			<output>
				<port id="0" precision="I64" names="/blocks.0/attn/Constant_output_0">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="841" name="/blocks.0/attn/Reshape" type="Reshape" version="opset1">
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
		<layer id="842" name="Constant_25460" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1891904" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="843" name="/blocks.0/attn/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1891912" size="24" />
			<output>
				<port id="0" precision="I64" names="/blocks.0/attn/Constant_1_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="844" name="/blocks.0/attn/Split" type="VariadicSplit" version="opset1">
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
		<layer id="845" name="Constant_25481" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="1891936" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="846" name="Transpose" type="Transpose" version="opset1">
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
		<layer id="847" name="onnx::ReduceSum_1911" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1891976" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::ReduceSum_1911">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="848" name="/blocks.0/attn/Squeeze" type="Squeeze" version="opset1">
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
		<layer id="849" name="Constant_25488" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1891984" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="850" name="/blocks.1/attn/Constant_7_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1891988" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks.1/attn/Constant_7_output_0" />
			</output>
		</layer>
		<layer id="851" name="Constant_25484" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1549568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="852" name="/blocks.0/attn/ReduceL2" type="ReduceL2" version="opset4">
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
		<layer id="853" name="Maximum_25489" type="Maximum" version="opset1">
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
		<layer id="854" name="/blocks.0/attn/Clip" type="Minimum" version="opset1">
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
		<layer id="855" name="/blocks.0/attn/Shape_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="1891992" size="32" />
			<output>
				<port id="0" precision="I64" names="/blocks.0/attn/Shape_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="856" name="/blocks.0/attn/Expand" type="Broadcast" version="opset3">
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
		<layer id="857" name="/blocks.0/attn/Div" type="Divide" version="opset1">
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
		<layer id="858" name="/blocks.0/attn/Exp_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="4, 1, 1" offset="1892024" size="16" />
			<output>
				<port id="0" precision="FP32" names="/blocks.0/attn/Exp_output_0">
					<dim>4</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="859" name="/blocks.0/attn/Mul" type="Multiply" version="opset1">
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
		<layer id="860" name="/head/Constant_5_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1892040" size="8" />
			<output>
				<port id="0" precision="I64" names="/head/Constant_5_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="861" name="/head/Constant_16_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1892048" size="8" />
			<output>
				<port id="0" precision="I64" names="/head/Constant_16_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="862" name="/blocks.1/attn/Constant_128_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1891904" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks.1/attn/Constant_128_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="863" name="/blocks.0/attn/Slice" type="Slice" version="opset8">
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
		<layer id="864" name="/blocks.0/attn/Reshape_1_new_shape" type="Const" version="opset1">
			<data element_type="i64" shape="6" offset="1892056" size="48" />
			<output>
				<port id="0" precision="I64" names="/blocks.0/attn/Reshape_1_new_shape">
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="865" name="/blocks.0/attn/Reshape_1_new_reshape" type="Reshape" version="opset1">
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
		<layer id="866" name="Constant_25499" type="Const" version="opset1">
			<data element_type="i64" shape="6" offset="1892104" size="48" />
			<output>
				<port id="0" precision="I64">
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="867" name="/blocks.0/attn/Transpose_1" type="Transpose" version="opset1">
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
		<layer id="868" name="/blocks.0/attn/Reshape_3_new_shape" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="1892152" size="40" />
			<output>
				<port id="0" precision="I64" names="/blocks.0/attn/Reshape_3_new_shape">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="869" name="/blocks.0/attn/Reshape_3_new_reshape" type="Reshape" version="opset1">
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
		<layer id="870" name="Constant_25503" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="1891936" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="871" name="Transpose_token_0" type="Transpose" version="opset1">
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
		<layer id="872" name="/blocks.0/attn/Squeeze_1" type="Squeeze" version="opset1">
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
		<layer id="873" name="Constant_25509" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1891984" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="874" name="Constant_25506" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1549568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="875" name="/blocks.0/attn/ReduceL2_1" type="ReduceL2" version="opset4">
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
		<layer id="876" name="Maximum_25510" type="Maximum" version="opset1">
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
		<layer id="877" name="/blocks.0/attn/Clip_2" type="Minimum" version="opset1">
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
		<layer id="878" name="/blocks.0/attn/Shape_1_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="1891992" size="32" />
			<output>
				<port id="0" precision="I64" names="/blocks.0/attn/Shape_1_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="879" name="/blocks.0/attn/Expand_1" type="Broadcast" version="opset3">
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
		<layer id="880" name="/blocks.0/attn/Div_1" type="Divide" version="opset1">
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
		<layer id="881" name="/blocks.0/attn/Slice_1" type="Slice" version="opset8">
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
		<layer id="882" name="/blocks.0/attn/Reshape_5_new_shape" type="Const" version="opset1">
			<data element_type="i64" shape="6" offset="1892056" size="48" />
			<output>
				<port id="0" precision="I64" names="/blocks.0/attn/Reshape_5_new_shape">
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="883" name="/blocks.0/attn/Reshape_5_new_reshape" type="Reshape" version="opset1">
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
		<layer id="884" name="Constant_25518" type="Const" version="opset1">
			<data element_type="i64" shape="6" offset="1892104" size="48" />
			<output>
				<port id="0" precision="I64">
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="885" name="/blocks.0/attn/Transpose_2" type="Transpose" version="opset1">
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
		<layer id="886" name="/blocks.0/attn/Reshape_7_new_shape" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="1892152" size="40" />
			<output>
				<port id="0" precision="I64" names="/blocks.0/attn/Reshape_7_new_shape">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="887" name="/blocks.0/attn/Reshape_7_new_reshape" type="Reshape" version="opset1">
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
		<layer id="888" name="/blocks.0/attn/Unsqueeze_5" type="Unsqueeze" version="opset1">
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
		<layer id="889" name="/head/Constant_6_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1892192" size="8" />
			<output>
				<port id="0" precision="I64" names="/head/Constant_6_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="890" name="/blocks.0/attn/Constant_66_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1892200" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks.0/attn/Constant_66_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="891" name="/blocks.0/attn/Slice_2" type="Slice" version="opset8">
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
		<layer id="892" name="/blocks.0/attn/Where_3_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="1892208" size="40" />
			<output>
				<port id="0" precision="I64" names="/blocks.0/attn/Where_3_output_0">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="893" name="/blocks.0/attn/Expand_4" type="Broadcast" version="opset3">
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
		<layer id="894" name="/blocks.0/attn/Concat_3" type="Concat" version="opset1">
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
		<layer id="895" name="Constant_25526" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="1892248" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="896" name="/blocks.0/attn/Transpose_3" type="Transpose" version="opset1">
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
		<layer id="897" name="/blocks.0/attn/MatMul" type="MatMul" version="opset1">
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
		<layer id="898" name="/blocks.0/attn/Expand_3_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="1, 4, 4, 64, 64" offset="1892288" size="262144" />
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
		<layer id="899" name="/blocks.0/mlp/act/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2154432" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks.0/mlp/act/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="900" name="Constant_25542" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2154436" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="901" name="/blocks.0/attn/layout/Constant_9_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="1, 4, 64, 1" offset="2154440" size="1024" />
			<output>
				<port id="0" precision="FP32" names="/blocks.0/attn/layout/Constant_9_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="902" name="/blocks.1/attn/Constant_28_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="2155464" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks.1/attn/Constant_28_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="903" name="/Slice_1" type="Slice" version="opset8">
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
		<layer id="904" name="/blocks.0/attn/layout/Add" type="Add" version="opset1">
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
		<layer id="905" name="/blocks.0/attn/layout/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2155472" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks.0/attn/layout/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="906" name="/blocks.0/attn/layout/Mul" type="Multiply" version="opset1">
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
		<layer id="907" name="/Constant_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1892048" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_output_0" />
			</output>
		</layer>
		<layer id="908" name="Constant_25422" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1891904" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="909" name="/blocks.0/attn/layout/Gather_1" type="Gather" version="opset8">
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
		<layer id="910" name="/blocks.0/attn/layout/Div" type="Divide" version="opset1">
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
		<layer id="911" name="/blocks.0/attn/layout/Floor" type="Floor" version="opset1">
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
		<layer id="912" name="/blocks.1/attn/layout/Constant_2_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2155476" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks.1/attn/layout/Constant_2_output_0" />
			</output>
		</layer>
		<layer id="913" name="/blocks.0/attn/layout/Mul_1" type="Multiply" version="opset1">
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
		<layer id="914" name="/lesions/Constant_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1891976" size="8" />
			<output>
				<port id="0" precision="I64" names="/lesions/Constant_output_0" />
			</output>
		</layer>
		<layer id="915" name="Constant_25415" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1891904" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="916" name="/blocks.0/attn/layout/Gather" type="Gather" version="opset8">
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
		<layer id="917" name="/blocks.0/attn/layout/Div_1" type="Divide" version="opset1">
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
		<layer id="918" name="/blocks.0/attn/layout/Floor_1" type="Floor" version="opset1">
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
		<layer id="919" name="/blocks.0/attn/layout/Add_1" type="Add" version="opset1">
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
		<layer id="920" name="/blocks.0/attn/layout/Unsqueeze" type="Unsqueeze" version="opset1">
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
		<layer id="921" name="/blocks.0/attn/layout/Unsqueeze_1" type="Unsqueeze" version="opset1">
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
		<layer id="922" name="/blocks.0/attn/layout/Sub_1" type="Subtract" version="opset1">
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
		<layer id="923" name="/blocks.0/attn/layout/Abs" type="Abs" version="opset1">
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
		<layer id="924" name="Maximum_25543" type="Maximum" version="opset1">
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
		<layer id="925" name="/blocks.0/attn/layout/Clip" type="Minimum" version="opset1">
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
		<layer id="926" name="/blocks.1/attn/layout/Constant_13_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2155480" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks.1/attn/layout/Constant_13_output_0" />
			</output>
		</layer>
		<layer id="927" name="/blocks.0/attn/layout/Mul_3" type="Multiply" version="opset1">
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
		<layer id="928" name="Constant_25440" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1891904" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="929" name="/Gather" type="Gather" version="opset8">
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
		<layer id="930" name="/blocks.0/attn/layout/Sub" type="Subtract" version="opset1">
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
		<layer id="931" name="/blocks.0/attn/layout/Mul_2" type="Multiply" version="opset1">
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
		<layer id="932" name="/blocks.0/attn/layout/Unsqueeze_2" type="Unsqueeze" version="opset1">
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
		<layer id="933" name="/blocks.0/attn/layout/Unsqueeze_3" type="Unsqueeze" version="opset1">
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
		<layer id="934" name="/blocks.0/attn/layout/Add_2" type="Add" version="opset1">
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
		<layer id="935" name="/blocks.0/attn/Add_1" type="Add" version="opset1">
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
		<layer id="936" name="/blocks.0/attn/Unsqueeze_2" type="Unsqueeze" version="opset1">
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
		<layer id="937" name="/blocks.0/attn/Where_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="2155488" size="40" />
			<output>
				<port id="0" precision="I64" names="/blocks.0/attn/Where_output_0">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="938" name="/blocks.0/attn/Expand_2" type="Broadcast" version="opset3">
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
		<layer id="939" name="/blocks.0/attn/Concat" type="Concat" version="opset1">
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
		<layer id="940" name="/blocks.0/attn/Add_2" type="Add" version="opset1">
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
		<layer id="941" name="/blocks.0/attn/Softmax" type="SoftMax" version="opset8">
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
		<layer id="942" name="Constant_25462" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="1891936" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="943" name="Transpose_token_2" type="Transpose" version="opset1">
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
		<layer id="944" name="/blocks.0/attn/Squeeze_2" type="Squeeze" version="opset1">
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
		<layer id="945" name="/blocks.0/attn/Slice_3" type="Slice" version="opset8">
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
		<layer id="946" name="/blocks.0/attn/Reshape_9_new_shape" type="Const" version="opset1">
			<data element_type="i64" shape="6" offset="1892056" size="48" />
			<output>
				<port id="0" precision="I64" names="/blocks.0/attn/Reshape_9_new_shape">
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="947" name="/blocks.0/attn/Reshape_9_new_reshape" type="Reshape" version="opset1">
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
		<layer id="948" name="Constant_25470" type="Const" version="opset1">
			<data element_type="i64" shape="6" offset="1892104" size="48" />
			<output>
				<port id="0" precision="I64">
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="949" name="/blocks.0/attn/Transpose_4" type="Transpose" version="opset1">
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
		<layer id="950" name="/blocks.0/attn/Reshape_11_new_shape" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="1892152" size="40" />
			<output>
				<port id="0" precision="I64" names="/blocks.0/attn/Reshape_11_new_shape">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="951" name="/blocks.0/attn/Reshape_11_new_reshape" type="Reshape" version="opset1">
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
		<layer id="952" name="/blocks.0/attn/Unsqueeze_7" type="Unsqueeze" version="opset1">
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
		<layer id="953" name="/blocks.0/attn/Slice_4" type="Slice" version="opset8">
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
		<layer id="954" name="/blocks.0/attn/Expand_5" type="Broadcast" version="opset3">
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
		<layer id="955" name="/blocks.0/attn/Concat_5" type="Concat" version="opset1">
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
		<layer id="956" name="/blocks.0/attn/MatMul_1" type="MatMul" version="opset1">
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
		<layer id="957" name="/blocks.0/attn/Concat_6_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="6" offset="2155528" size="48" />
			<output>
				<port id="0" precision="I64" names="/blocks.0/attn/Concat_6_output_0">
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="958" name="/blocks.0/attn/Reshape_13" type="Reshape" version="opset1">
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
		<layer id="959" name="Constant_25558" type="Const" version="opset1">
			<data element_type="i64" shape="6" offset="1892104" size="48" />
			<output>
				<port id="0" precision="I64">
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="960" name="/blocks.0/attn/Transpose_5" type="Transpose" version="opset1">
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
		<layer id="961" name="/blocks.0/attn/Reshape_14_new_shape" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="2155576" size="32" />
			<output>
				<port id="0" precision="I64" names="/blocks.0/attn/Reshape_14_new_shape">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="962" name="/blocks.0/attn/Reshape_14_new_reshape" type="Reshape" version="opset1">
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
		<layer id="963" name="/blocks.0/attn/Slice_5" type="Slice" version="opset8">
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
		<layer id="964" name="Constant_25573" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="2155608" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="965" name="/blocks.0/attn/Transpose_6" type="Transpose" version="opset1">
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
		<layer id="966" name="/blocks.0/attn/MatMul_2" type="MatMul" version="opset1">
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
		<layer id="967" name="Constant_25567" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2154436" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="968" name="/blocks.0/attn/layout/Unsqueeze_4" type="Unsqueeze" version="opset1">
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
		<layer id="969" name="/blocks.0/attn/layout/Constant_15_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="256" offset="2155640" size="1024" />
			<output>
				<port id="0" precision="FP32" names="/blocks.0/attn/layout/Constant_15_output_0">
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="970" name="/blocks.0/attn/layout/Sub_2" type="Subtract" version="opset1">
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
		<layer id="971" name="/blocks.0/attn/layout/Abs_1" type="Abs" version="opset1">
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
		<layer id="972" name="Maximum_25568" type="Maximum" version="opset1">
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
		<layer id="973" name="/blocks.0/attn/layout/Clip_1" type="Minimum" version="opset1">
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
		<layer id="974" name="/blocks.0/attn/layout/Mul_4" type="Multiply" version="opset1">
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
		<layer id="975" name="/blocks.0/attn/layout/Where_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="2156664" size="24" />
			<output>
				<port id="0" precision="I64" names="/blocks.0/attn/layout/Where_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="976" name="/blocks.0/attn/layout/Expand" type="Broadcast" version="opset3">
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
		<layer id="977" name="/blocks.0/attn/layout/Concat" type="Concat" version="opset1">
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
		<layer id="978" name="/blocks.0/attn/Unsqueeze_10" type="Unsqueeze" version="opset1">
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
		<layer id="979" name="/blocks.0/attn/Add_3" type="Add" version="opset1">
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
		<layer id="980" name="/blocks.0/attn/Softmax_1" type="SoftMax" version="opset8">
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
		<layer id="981" name="/blocks.0/attn/MatMul_3" type="MatMul" version="opset1">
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
		<layer id="982" name="/blocks.0/attn/Concat_8" type="Concat" version="opset1">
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
		<layer id="983" name="Constant_25581" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="2156688" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="984" name="/blocks.0/attn/Transpose_7" type="Transpose" version="opset1">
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
		<layer id="985" name="/blocks.1/attn/Constant_137_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="2156720" size="24" />
			<output>
				<port id="0" precision="I64" names="/blocks.1/attn/Constant_137_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="986" name="/blocks.0/attn/Reshape_16" type="Reshape" version="opset1">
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
		<layer id="987" name="Maximum_25587" type="Maximum" version="opset1">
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
		<layer id="988" name="/blocks.0/attn/proj/Clip" type="Minimum" version="opset1">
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
		<layer id="989" name="/blocks.0/attn/proj/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2156744" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="990" name="/blocks.0/attn/proj/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1776640" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="991" name="/blocks.0/attn/proj/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2156744" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="992" name="/blocks.0/attn/proj/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1776640" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="993" name="/blocks.0/attn/proj/Clip/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="994" name="Constant_48402" type="Const" version="opset1">
			<data element_type="i8" shape="192, 192" offset="2156748" size="36864" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="995" name="Convert_48403" type="Convert" version="opset1">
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
		<layer id="996" name="Constant_48404" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192" offset="2193612" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="997" name="/blocks.0/attn/proj/MatMul/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="998" name="/blocks.0/attn/proj/MatMul" type="MatMul" version="opset1">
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
		<layer id="999" name="/blocks.0/attn/proj/Add" type="Add" version="opset1">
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
		<layer id="1000" name="Range_25598" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1549568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1001" name="MVN_25599" type="MVN" version="opset6">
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
		<layer id="1002" name="blocks.0.norm1.weight" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="2194380" size="768" />
			<output>
				<port id="0" precision="FP32" names="blocks.0.norm1.weight">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1003" name="Multiply_25607" type="Multiply" version="opset1">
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
		<layer id="1004" name="blocks.0.norm1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="2195148" size="768" />
			<output>
				<port id="0" precision="FP32" names="blocks.0.norm1.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1005" name="/blocks.0/norm1/LayerNormalization" type="Add" version="opset1">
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
		<layer id="1006" name="/blocks.0/Add" type="Add" version="opset1">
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
		<layer id="1007" name="blocks.0.mlp.fc2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="2195916" size="768" />
			<output>
				<port id="0" precision="FP32" names="blocks.0.mlp.fc2.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1008" name="/blocks.0/mlp/fc2/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2196684" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks.0/mlp/fc2/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="1009" name="/blocks.0/mlp/fc2/Constant_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2196688" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks.0/mlp/fc2/Constant_output_0" />
			</output>
		</layer>
		<layer id="1010" name="blocks.0.mlp.fc1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="2196692" size="1536" />
			<output>
				<port id="0" precision="FP32" names="blocks.0.mlp.fc1.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1011" name="/blocks.0/mlp/fc1/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2198228" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks.0/mlp/fc1/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="1012" name="/blocks.0/mlp/fc1/Constant_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2198232" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks.0/mlp/fc1/Constant_output_0" />
			</output>
		</layer>
		<layer id="1013" name="Maximum_25612" type="Maximum" version="opset1">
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
		<layer id="1014" name="/blocks.0/mlp/fc1/Clip" type="Minimum" version="opset1">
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
		<layer id="1015" name="/blocks.0/mlp/fc1/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2198236" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1016" name="/blocks.0/mlp/fc1/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2198228" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1017" name="/blocks.0/mlp/fc1/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2198236" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1018" name="/blocks.0/mlp/fc1/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2198228" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1019" name="/blocks.0/mlp/fc1/Clip/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="1020" name="Constant_48406" type="Const" version="opset1">
			<data element_type="i8" shape="192, 384" offset="2198240" size="73728" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1021" name="Convert_48407" type="Convert" version="opset1">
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
		<layer id="1022" name="Constant_48408" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384" offset="2271968" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1023" name="/blocks.0/mlp/fc1/MatMul/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="1024" name="/blocks.0/mlp/fc1/MatMul" type="MatMul" version="opset1">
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
		<layer id="1025" name="/blocks.0/mlp/fc1/Add" type="Add" version="opset1">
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
		<layer id="1026" name="/blocks.1/mlp/act/Constant_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2273504" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks.1/mlp/act/Constant_output_0" />
			</output>
		</layer>
		<layer id="1027" name="/blocks.0/mlp/act/Div" type="Divide" version="opset1">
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
		<layer id="1028" name="/blocks.0/mlp/act/Erf" type="Erf" version="opset1">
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
		<layer id="1029" name="/blocks.0/mlp/act/Add" type="Add" version="opset1">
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
		<layer id="1030" name="/blocks.0/mlp/act/Mul" type="Multiply" version="opset1">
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
		<layer id="1031" name="/blocks.0/mlp/act/Constant_2_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2273508" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks.0/mlp/act/Constant_2_output_0" />
			</output>
		</layer>
		<layer id="1032" name="/blocks.0/mlp/act/Mul_1" type="Multiply" version="opset1">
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
		<layer id="1033" name="Maximum_25627" type="Maximum" version="opset1">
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
		<layer id="1034" name="/blocks.0/mlp/fc2/Clip" type="Minimum" version="opset1">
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
		<layer id="1035" name="/blocks.0/mlp/fc2/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2273512" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1036" name="/blocks.0/mlp/fc2/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2273516" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1037" name="/blocks.0/mlp/fc2/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2273512" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1038" name="/blocks.0/mlp/fc2/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2273516" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1039" name="/blocks.0/mlp/fc2/Clip/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="1040" name="Constant_48410" type="Const" version="opset1">
			<data element_type="i8" shape="384, 192" offset="2273520" size="73728" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1041" name="Convert_48411" type="Convert" version="opset1">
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
		<layer id="1042" name="Constant_48412" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192" offset="2347248" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1043" name="/blocks.0/mlp/fc2/MatMul/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="1044" name="/blocks.0/mlp/fc2/MatMul" type="MatMul" version="opset1">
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
		<layer id="1045" name="/blocks.0/mlp/fc2/Add" type="Add" version="opset1">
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
		<layer id="1046" name="Range_25638" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1549568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1047" name="MVN_25639" type="MVN" version="opset6">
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
		<layer id="1048" name="blocks.0.norm2.weight" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="2348016" size="768" />
			<output>
				<port id="0" precision="FP32" names="blocks.0.norm2.weight">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1049" name="Multiply_25647" type="Multiply" version="opset1">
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
		<layer id="1050" name="blocks.0.norm2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="2348784" size="768" />
			<output>
				<port id="0" precision="FP32" names="blocks.0.norm2.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1051" name="/blocks.0/norm2/LayerNormalization" type="Add" version="opset1">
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
		<layer id="1052" name="/blocks.0/Add_1" type="Add" version="opset1">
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
		<layer id="1053" name="blocks.1.attn.proj.bias" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="2349552" size="768" />
			<output>
				<port id="0" precision="FP32" names="blocks.1.attn.proj.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1054" name="/blocks.1/attn/proj/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2350320" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks.1/attn/proj/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="1055" name="/blocks.1/attn/proj/Constant_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2350324" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks.1/attn/proj/Constant_output_0" />
			</output>
		</layer>
		<layer id="1056" name="blocks.1.attn.qkv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="576" offset="2350328" size="2304" />
			<output>
				<port id="0" precision="FP32" names="blocks.1.attn.qkv.bias">
					<dim>576</dim>
				</port>
			</output>
		</layer>
		<layer id="1057" name="/blocks.1/attn/qkv/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2352632" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks.1/attn/qkv/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="1058" name="/blocks.1/attn/qkv/Constant_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2352636" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks.1/attn/qkv/Constant_output_0" />
			</output>
		</layer>
		<layer id="1059" name="Maximum_25652" type="Maximum" version="opset1">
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
		<layer id="1060" name="/blocks.1/attn/qkv/Clip" type="Minimum" version="opset1">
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
		<layer id="1061" name="/blocks.1/attn/qkv/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2352640" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1062" name="/blocks.1/attn/qkv/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2352632" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1063" name="/blocks.1/attn/qkv/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2352640" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1064" name="/blocks.1/attn/qkv/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2352632" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1065" name="/blocks.1/attn/qkv/Clip/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="1066" name="Constant_48414" type="Const" version="opset1">
			<data element_type="i8" shape="192, 576" offset="2352644" size="110592" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>576</dim>
				</port>
			</output>
		</layer>
		<layer id="1067" name="Convert_48415" type="Convert" version="opset1">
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
		<layer id="1068" name="Constant_48416" type="Const" version="opset1">
			<data element_type="f32" shape="1, 576" offset="2463236" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
				</port>
			</output>
		</layer>
		<layer id="1069" name="/blocks.1/attn/qkv/MatMul/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="1070" name="/blocks.1/attn/qkv/MatMul" type="MatMul" version="opset1">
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
		<layer id="1071" name="/blocks.1/attn/qkv/Add" type="Add" version="opset1">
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
		<layer id="1072" name="/blocks.1/attn/Reshape" type="Reshape" version="opset1">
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
		<layer id="1073" name="Constant_25659" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1891904" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1074" name="/blocks.1/attn/Split" type="VariadicSplit" version="opset1">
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
		<layer id="1075" name="Constant_25675" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="1891936" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1076" name="Transpose_token_4" type="Transpose" version="opset1">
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
		<layer id="1077" name="/blocks.1/attn/Squeeze" type="Squeeze" version="opset1">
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
		<layer id="1078" name="Constant_25681" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1891984" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1079" name="Constant_25678" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1549568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1080" name="/blocks.1/attn/ReduceL2" type="ReduceL2" version="opset4">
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
		<layer id="1081" name="Maximum_25682" type="Maximum" version="opset1">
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
		<layer id="1082" name="/blocks.1/attn/Clip" type="Minimum" version="opset1">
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
		<layer id="1083" name="/blocks.1/attn/Shape_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="1891992" size="32" />
			<output>
				<port id="0" precision="I64" names="/blocks.1/attn/Shape_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1084" name="/blocks.1/attn/Expand" type="Broadcast" version="opset3">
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
		<layer id="1085" name="/blocks.1/attn/Div" type="Divide" version="opset1">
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
		<layer id="1086" name="/blocks.1/attn/Exp_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="4, 1, 1" offset="2465540" size="16" />
			<output>
				<port id="0" precision="FP32" names="/blocks.1/attn/Exp_output_0">
					<dim>4</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1087" name="/blocks.1/attn/Mul" type="Multiply" version="opset1">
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
		<layer id="1088" name="/blocks.1/attn/Slice" type="Slice" version="opset8">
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
		<layer id="1089" name="/blocks.0/attn/Constant_26_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="2465560" size="32" />
			<output>
				<port id="0" precision="I64" names="/blocks.0/attn/Constant_26_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1090" name="/blocks.1/attn/Reshape_1" type="Reshape" version="opset1">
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
		<layer id="1091" name="Broadcast_25751" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1892048" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1092" name="/blocks.1/attn/Slice_1" type="Slice" version="opset8">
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
		<layer id="1093" name="Broadcast_25744" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1892048" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1094" name="/blocks.1/attn/Slice_2" type="Slice" version="opset8">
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
		<layer id="1095" name="/blocks.1/attn/Concat_1" type="Concat" version="opset1">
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
		<layer id="1096" name="Broadcast_25766" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1892048" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1097" name="/blocks.1/attn/Slice_3" type="Slice" version="opset8">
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
		<layer id="1098" name="Broadcast_25759" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1892048" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1099" name="/blocks.1/attn/Slice_4" type="Slice" version="opset8">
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
		<layer id="1100" name="/blocks.1/attn/Concat_2" type="Concat" version="opset1">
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
		<layer id="1101" name="/blocks.0/attn/Constant_27_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="6" offset="2465592" size="48" />
			<output>
				<port id="0" precision="I64" names="/blocks.0/attn/Constant_27_output_0">
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="1102" name="/blocks.1/attn/Reshape_2" type="Reshape" version="opset1">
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
		<layer id="1103" name="Constant_25773" type="Const" version="opset1">
			<data element_type="i64" shape="6" offset="1892104" size="48" />
			<output>
				<port id="0" precision="I64">
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="1104" name="/blocks.1/attn/Transpose_1" type="Transpose" version="opset1">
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
		<layer id="1105" name="/blocks.1/attn/Reshape_3_new_shape" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="1892152" size="40" />
			<output>
				<port id="0" precision="I64" names="/blocks.1/attn/Reshape_3_new_shape">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1106" name="/blocks.1/attn/Reshape_3_new_reshape" type="Reshape" version="opset1">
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
		<layer id="1107" name="Constant_25661" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="1891936" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1108" name="Transpose_token_5" type="Transpose" version="opset1">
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
		<layer id="1109" name="/blocks.1/attn/Squeeze_1" type="Squeeze" version="opset1">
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
		<layer id="1110" name="Constant_25667" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1891984" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1111" name="Constant_25664" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1549568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1112" name="/blocks.1/attn/ReduceL2_1" type="ReduceL2" version="opset4">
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
		<layer id="1113" name="Maximum_25668" type="Maximum" version="opset1">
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
		<layer id="1114" name="/blocks.1/attn/Clip_2" type="Minimum" version="opset1">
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
		<layer id="1115" name="/blocks.1/attn/Shape_1_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="1891992" size="32" />
			<output>
				<port id="0" precision="I64" names="/blocks.1/attn/Shape_1_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1116" name="/blocks.1/attn/Expand_1" type="Broadcast" version="opset3">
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
		<layer id="1117" name="/blocks.1/attn/Div_1" type="Divide" version="opset1">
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
		<layer id="1118" name="/blocks.1/attn/Slice_5" type="Slice" version="opset8">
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
		<layer id="1119" name="/blocks.1/attn/Reshape_5" type="Reshape" version="opset1">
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
		<layer id="1120" name="Broadcast_25788" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1892048" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1121" name="/blocks.1/attn/Slice_6" type="Slice" version="opset8">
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
		<layer id="1122" name="Broadcast_25781" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1892048" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1123" name="/blocks.1/attn/Slice_7" type="Slice" version="opset8">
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
		<layer id="1124" name="/blocks.1/attn/Concat_4" type="Concat" version="opset1">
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
		<layer id="1125" name="Broadcast_25803" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1892048" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1126" name="/blocks.1/attn/Slice_8" type="Slice" version="opset8">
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
		<layer id="1127" name="Broadcast_25796" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1892048" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1128" name="/blocks.1/attn/Slice_9" type="Slice" version="opset8">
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
		<layer id="1129" name="/blocks.1/attn/Concat_5" type="Concat" version="opset1">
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
		<layer id="1130" name="/blocks.1/attn/Reshape_6" type="Reshape" version="opset1">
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
		<layer id="1131" name="Constant_25810" type="Const" version="opset1">
			<data element_type="i64" shape="6" offset="1892104" size="48" />
			<output>
				<port id="0" precision="I64">
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="1132" name="/blocks.1/attn/Transpose_2" type="Transpose" version="opset1">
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
		<layer id="1133" name="/blocks.1/attn/Reshape_7_new_shape" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="1892152" size="40" />
			<output>
				<port id="0" precision="I64" names="/blocks.1/attn/Reshape_7_new_shape">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1134" name="/blocks.1/attn/Reshape_7_new_reshape" type="Reshape" version="opset1">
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
		<layer id="1135" name="/blocks.1/attn/Unsqueeze_5" type="Unsqueeze" version="opset1">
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
		<layer id="1136" name="/blocks.1/attn/Slice_10" type="Slice" version="opset8">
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
		<layer id="1137" name="/blocks.1/attn/Expand_4" type="Broadcast" version="opset3">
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
		<layer id="1138" name="/blocks.1/attn/Concat_7" type="Concat" version="opset1">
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
		<layer id="1139" name="Constant_25818" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="1892248" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1140" name="/blocks.1/attn/Transpose_3" type="Transpose" version="opset1">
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
		<layer id="1141" name="/blocks.1/attn/MatMul" type="MatMul" version="opset1">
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
		<layer id="1142" name="/blocks.1/attn/Expand_3_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="1, 4, 4, 64, 64" offset="2465640" size="262144" />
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
		<layer id="1143" name="Constant_25827" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2154436" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1144" name="/blocks.1/attn/layout/Constant_7_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="1, 4, 64, 1" offset="2727784" size="1024" />
			<output>
				<port id="0" precision="FP32" names="/blocks.1/attn/layout/Constant_7_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1145" name="/blocks.1/attn/layout/Constant_3_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2728808" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks.1/attn/layout/Constant_3_output_0" />
			</output>
		</layer>
		<layer id="1146" name="/blocks.1/attn/layout/Add" type="Add" version="opset1">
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
		<layer id="1147" name="/blocks.1/attn/layout/Div" type="Divide" version="opset1">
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
		<layer id="1148" name="/blocks.1/attn/layout/Floor" type="Floor" version="opset1">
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
		<layer id="1149" name="/blocks.1/attn/layout/Mul" type="Multiply" version="opset1">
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
		<layer id="1150" name="/blocks.1/attn/layout/Add_1" type="Add" version="opset1">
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
		<layer id="1151" name="/blocks.1/attn/layout/Div_1" type="Divide" version="opset1">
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
		<layer id="1152" name="/blocks.1/attn/layout/Floor_1" type="Floor" version="opset1">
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
		<layer id="1153" name="/blocks.1/attn/layout/Add_2" type="Add" version="opset1">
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
		<layer id="1154" name="/blocks.1/attn/layout/Unsqueeze" type="Unsqueeze" version="opset1">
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
		<layer id="1155" name="/blocks.1/attn/layout/Unsqueeze_1" type="Unsqueeze" version="opset1">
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
		<layer id="1156" name="/blocks.1/attn/layout/Sub" type="Subtract" version="opset1">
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
		<layer id="1157" name="/blocks.1/attn/layout/Abs" type="Abs" version="opset1">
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
		<layer id="1158" name="Maximum_25828" type="Maximum" version="opset1">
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
		<layer id="1159" name="/blocks.1/attn/layout/Clip" type="Minimum" version="opset1">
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
		<layer id="1160" name="/blocks.1/attn/layout/Mul_1" type="Multiply" version="opset1">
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
		<layer id="1161" name="/blocks.1/attn/layout/Add_3" type="Add" version="opset1">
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
		<layer id="1162" name="/blocks.1/attn/Add_1" type="Add" version="opset1">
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
		<layer id="1163" name="/blocks.1/attn/Unsqueeze_2" type="Unsqueeze" version="opset1">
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
		<layer id="1164" name="/blocks.1/attn/Expand_2" type="Broadcast" version="opset3">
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
		<layer id="1165" name="/blocks.1/attn/Concat" type="Concat" version="opset1">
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
		<layer id="1166" name="/blocks.1/attn/Add_2" type="Add" version="opset1">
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
		<layer id="1167" name="/blocks.1/attn/Softmax" type="SoftMax" version="opset8">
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
		<layer id="1168" name="Constant_25693" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="1891936" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1169" name="Transpose_token_7" type="Transpose" version="opset1">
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
		<layer id="1170" name="/blocks.1/attn/Squeeze_2" type="Squeeze" version="opset1">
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
		<layer id="1171" name="/blocks.1/attn/Slice_11" type="Slice" version="opset8">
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
		<layer id="1172" name="/blocks.1/attn/Reshape_9" type="Reshape" version="opset1">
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
		<layer id="1173" name="Broadcast_25709" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1892048" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1174" name="/blocks.1/attn/Slice_12" type="Slice" version="opset8">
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
		<layer id="1175" name="Broadcast_25702" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1892048" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1176" name="/blocks.1/attn/Slice_13" type="Slice" version="opset8">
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
		<layer id="1177" name="/blocks.1/attn/Concat_8" type="Concat" version="opset1">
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
		<layer id="1178" name="Broadcast_25724" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1892048" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1179" name="/blocks.1/attn/Slice_14" type="Slice" version="opset8">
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
		<layer id="1180" name="Broadcast_25717" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1892048" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1181" name="/blocks.1/attn/Slice_15" type="Slice" version="opset8">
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
		<layer id="1182" name="/blocks.1/attn/Concat_9" type="Concat" version="opset1">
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
		<layer id="1183" name="/blocks.1/attn/Reshape_10" type="Reshape" version="opset1">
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
		<layer id="1184" name="Constant_25732" type="Const" version="opset1">
			<data element_type="i64" shape="6" offset="1892104" size="48" />
			<output>
				<port id="0" precision="I64">
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="1185" name="/blocks.1/attn/Transpose_4" type="Transpose" version="opset1">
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
		<layer id="1186" name="/blocks.1/attn/Reshape_11_new_shape" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="1892152" size="40" />
			<output>
				<port id="0" precision="I64" names="/blocks.1/attn/Reshape_11_new_shape">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1187" name="/blocks.1/attn/Reshape_11_new_reshape" type="Reshape" version="opset1">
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
		<layer id="1188" name="/blocks.1/attn/Unsqueeze_7" type="Unsqueeze" version="opset1">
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
		<layer id="1189" name="/blocks.1/attn/Slice_16" type="Slice" version="opset8">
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
		<layer id="1190" name="/blocks.1/attn/Expand_5" type="Broadcast" version="opset3">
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
		<layer id="1191" name="/blocks.1/attn/Concat_11" type="Concat" version="opset1">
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
		<layer id="1192" name="/blocks.1/attn/MatMul_1" type="MatMul" version="opset1">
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
		<layer id="1193" name="/blocks.1/attn/Concat_12_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="6" offset="2155528" size="48" />
			<output>
				<port id="0" precision="I64" names="/blocks.1/attn/Concat_12_output_0">
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="1194" name="/blocks.1/attn/Reshape_13" type="Reshape" version="opset1">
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
		<layer id="1195" name="Constant_25842" type="Const" version="opset1">
			<data element_type="i64" shape="6" offset="1892104" size="48" />
			<output>
				<port id="0" precision="I64">
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="1196" name="/blocks.1/attn/Transpose_5" type="Transpose" version="opset1">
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
		<layer id="1197" name="/blocks.1/attn/Concat_13_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="2465560" size="32" />
			<output>
				<port id="0" precision="I64" names="/blocks.1/attn/Concat_13_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1198" name="/blocks.1/attn/Reshape_14" type="Reshape" version="opset1">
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
		<layer id="1199" name="/blocks.1/attn/Constant_126_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="2728816" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks.1/attn/Constant_126_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1200" name="Broadcast_25856" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1892048" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1201" name="/blocks.1/attn/Slice_17" type="Slice" version="opset8">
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
		<layer id="1202" name="Broadcast_25849" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1892048" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1203" name="/blocks.1/attn/Slice_18" type="Slice" version="opset8">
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
		<layer id="1204" name="/blocks.1/attn/Concat_14" type="Concat" version="opset1">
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
		<layer id="1205" name="Broadcast_25871" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1892048" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1206" name="/blocks.1/attn/Slice_19" type="Slice" version="opset8">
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
		<layer id="1207" name="Broadcast_25864" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1892048" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1208" name="/blocks.1/attn/Slice_20" type="Slice" version="opset8">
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
		<layer id="1209" name="/blocks.1/attn/Concat_15" type="Concat" version="opset1">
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
		<layer id="1210" name="/blocks.0/attn/Constant_83_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="2155576" size="32" />
			<output>
				<port id="0" precision="I64" names="/blocks.0/attn/Constant_83_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1211" name="/blocks.1/attn/Reshape_15" type="Reshape" version="opset1">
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
		<layer id="1212" name="/blocks.1/attn/Slice_21" type="Slice" version="opset8">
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
		<layer id="1213" name="Constant_25673" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="2155608" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1214" name="/blocks.1/attn/Transpose_6" type="Transpose" version="opset1">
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
		<layer id="1215" name="/blocks.1/attn/MatMul_2" type="MatMul" version="opset1">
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
		<layer id="1216" name="Constant_25435" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2154436" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1217" name="/blocks.1/attn/layout/Unsqueeze_2" type="Unsqueeze" version="opset1">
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
		<layer id="1218" name="/blocks.1/attn/layout/Constant_11_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="256" offset="2728824" size="1024" />
			<output>
				<port id="0" precision="FP32" names="/blocks.1/attn/layout/Constant_11_output_0">
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1219" name="/blocks.1/attn/layout/Sub_1" type="Subtract" version="opset1">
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
		<layer id="1220" name="/blocks.1/attn/layout/Abs_1" type="Abs" version="opset1">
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
		<layer id="1221" name="Maximum_25436" type="Maximum" version="opset1">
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
		<layer id="1222" name="/blocks.1/attn/layout/Clip_1" type="Minimum" version="opset1">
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
		<layer id="1223" name="/blocks.1/attn/layout/Mul_2" type="Multiply" version="opset1">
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
		<layer id="1224" name="/blocks.1/attn/layout/Concat" type="Concat" version="opset1">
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
		<layer id="1225" name="/blocks.1/attn/Unsqueeze_10" type="Unsqueeze" version="opset1">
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
		<layer id="1226" name="/blocks.1/attn/Add_3" type="Add" version="opset1">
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
		<layer id="1227" name="/blocks.1/attn/Softmax_1" type="SoftMax" version="opset8">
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
		<layer id="1228" name="/blocks.1/attn/MatMul_3" type="MatMul" version="opset1">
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
		<layer id="1229" name="/blocks.1/attn/Concat_16" type="Concat" version="opset1">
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
		<layer id="1230" name="Constant_25880" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="2156688" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1231" name="/blocks.1/attn/Transpose_7" type="Transpose" version="opset1">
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
		<layer id="1232" name="/blocks.1/attn/Reshape_16" type="Reshape" version="opset1">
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
		<layer id="1233" name="Maximum_25885" type="Maximum" version="opset1">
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
		<layer id="1234" name="/blocks.1/attn/proj/Clip" type="Minimum" version="opset1">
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
		<layer id="1235" name="/blocks.1/attn/proj/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2350324" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1236" name="/blocks.1/attn/proj/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2729848" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1237" name="/blocks.1/attn/proj/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2350324" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1238" name="/blocks.1/attn/proj/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2729848" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1239" name="/blocks.1/attn/proj/Clip/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="1240" name="Constant_48418" type="Const" version="opset1">
			<data element_type="i8" shape="192, 192" offset="2729852" size="36864" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1241" name="Convert_48419" type="Convert" version="opset1">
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
		<layer id="1242" name="Constant_48420" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192" offset="2766716" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1243" name="/blocks.1/attn/proj/MatMul/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="1244" name="/blocks.1/attn/proj/MatMul" type="MatMul" version="opset1">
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
		<layer id="1245" name="/blocks.1/attn/proj/Add" type="Add" version="opset1">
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
		<layer id="1246" name="Range_25896" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1549568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1247" name="MVN_25897" type="MVN" version="opset6">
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
		<layer id="1248" name="blocks.1.norm1.weight" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="2767484" size="768" />
			<output>
				<port id="0" precision="FP32" names="blocks.1.norm1.weight">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1249" name="Multiply_25905" type="Multiply" version="opset1">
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
		<layer id="1250" name="blocks.1.norm1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="2768252" size="768" />
			<output>
				<port id="0" precision="FP32" names="blocks.1.norm1.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1251" name="/blocks.1/norm1/LayerNormalization" type="Add" version="opset1">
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
		<layer id="1252" name="/blocks.1/Add" type="Add" version="opset1">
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
		<layer id="1253" name="blocks.1.mlp.fc2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="2769020" size="768" />
			<output>
				<port id="0" precision="FP32" names="blocks.1.mlp.fc2.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1254" name="/blocks.1/mlp/fc2/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2769788" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks.1/mlp/fc2/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="1255" name="/blocks.1/mlp/fc2/Constant_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2769792" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks.1/mlp/fc2/Constant_output_0" />
			</output>
		</layer>
		<layer id="1256" name="blocks.1.mlp.fc1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="2769796" size="1536" />
			<output>
				<port id="0" precision="FP32" names="blocks.1.mlp.fc1.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1257" name="/blocks.1/mlp/fc1/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2771332" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks.1/mlp/fc1/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="1258" name="/blocks.1/mlp/fc1/Constant_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2771336" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks.1/mlp/fc1/Constant_output_0" />
			</output>
		</layer>
		<layer id="1259" name="Maximum_25910" type="Maximum" version="opset1">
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
		<layer id="1260" name="/blocks.1/mlp/fc1/Clip" type="Minimum" version="opset1">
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
		<layer id="1261" name="/blocks.1/mlp/fc1/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2771336" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1262" name="/blocks.1/mlp/fc1/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2771340" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1263" name="/blocks.1/mlp/fc1/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2771336" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1264" name="/blocks.1/mlp/fc1/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2771340" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1265" name="/blocks.1/mlp/fc1/Clip/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="1266" name="Constant_48422" type="Const" version="opset1">
			<data element_type="i8" shape="192, 384" offset="2771344" size="73728" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1267" name="Convert_48423" type="Convert" version="opset1">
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
		<layer id="1268" name="Constant_48424" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384" offset="2845072" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1269" name="/blocks.1/mlp/fc1/MatMul/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="1270" name="/blocks.1/mlp/fc1/MatMul" type="MatMul" version="opset1">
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
		<layer id="1271" name="/blocks.1/mlp/fc1/Add" type="Add" version="opset1">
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
		<layer id="1272" name="/blocks.1/mlp/act/Div" type="Divide" version="opset1">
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
		<layer id="1273" name="/blocks.1/mlp/act/Erf" type="Erf" version="opset1">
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
		<layer id="1274" name="/blocks.1/mlp/act/Add" type="Add" version="opset1">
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
		<layer id="1275" name="/blocks.1/mlp/act/Mul" type="Multiply" version="opset1">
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
		<layer id="1276" name="/blocks.1/mlp/act/Mul_1" type="Multiply" version="opset1">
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
		<layer id="1277" name="Maximum_25923" type="Maximum" version="opset1">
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
		<layer id="1278" name="/blocks.1/mlp/fc2/Clip" type="Minimum" version="opset1">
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
		<layer id="1279" name="/blocks.1/mlp/fc2/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2273512" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1280" name="/blocks.1/mlp/fc2/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2273516" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1281" name="/blocks.1/mlp/fc2/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2273512" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1282" name="/blocks.1/mlp/fc2/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2273516" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1283" name="/blocks.1/mlp/fc2/Clip/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="1284" name="Constant_48426" type="Const" version="opset1">
			<data element_type="i8" shape="384, 192" offset="2846608" size="73728" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1285" name="Convert_48427" type="Convert" version="opset1">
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
		<layer id="1286" name="Constant_48428" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192" offset="2920336" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1287" name="/blocks.1/mlp/fc2/MatMul/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="1288" name="/blocks.1/mlp/fc2/MatMul" type="MatMul" version="opset1">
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
		<layer id="1289" name="/blocks.1/mlp/fc2/Add" type="Add" version="opset1">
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
		<layer id="1290" name="Range_25934" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1549568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1291" name="MVN_25935" type="MVN" version="opset6">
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
		<layer id="1292" name="blocks.1.norm2.weight" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="2921104" size="768" />
			<output>
				<port id="0" precision="FP32" names="blocks.1.norm2.weight">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1293" name="Multiply_25943" type="Multiply" version="opset1">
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
		<layer id="1294" name="blocks.1.norm2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="2921872" size="768" />
			<output>
				<port id="0" precision="FP32" names="blocks.1.norm2.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1295" name="/blocks.1/norm2/LayerNormalization" type="Add" version="opset1">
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
		<layer id="1296" name="/blocks.1/Add_1" type="Add" version="opset1">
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
		<layer id="1297" name="Range_25951" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1549568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1298" name="MVN_25952" type="MVN" version="opset6">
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
		<layer id="1299" name="head.norm.weight" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="2922640" size="768" />
			<output>
				<port id="0" precision="FP32" names="head.norm.weight">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1300" name="Multiply_25960" type="Multiply" version="opset1">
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
		<layer id="1301" name="head.norm.bias" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="2923408" size="768" />
			<output>
				<port id="0" precision="FP32" names="head.norm.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1302" name="/head/norm/LayerNormalization" type="Add" version="opset1">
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
		<layer id="1303" name="/head/Slice" type="Slice" version="opset8">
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
		<layer id="1304" name="Constant_25965" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1892048" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1305" name="/head/ReduceMean" type="ReduceMean" version="opset1">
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
		<layer id="1306" name="Constant_25963" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1892048" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1307" name="/head/ReduceMax" type="ReduceMax" version="opset1">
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
		<layer id="1308" name="/head/Concat" type="Concat" version="opset1">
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
		<layer id="1309" name="extras.hidden.weight" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384" offset="2924176" size="1536" />
			<output>
				<port id="0" precision="FP32" names="extras.hidden.weight">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1310" name="/extras/hidden/Gemm/WithoutBiases" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1311" name="Constant_25970" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2154432" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1312" name="Multiply_25973" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1313" name="Multiply_25974" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="2925712" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1314" name="hidden" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="hidden">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1315" name="Constant_25976" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1892048" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1316" name="/ReduceMean" type="ReduceMean" version="opset1">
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
		<layer id="1317" name="/head/Unsqueeze" type="Unsqueeze" version="opset1">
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
		<layer id="1318" name="/Mul" type="Multiply" version="opset1">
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
		<layer id="1319" name="attention" type="ReduceSum" version="opset1">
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
		<layer id="1320" name="/head/Div_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="2925716" size="768" />
			<output>
				<port id="0" precision="FP32" names="/head/Div_output_0">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1321" name="/head/Mul_1" type="Multiply" version="opset1">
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
		<layer id="1322" name="/blocks.1/attn/Constant_116_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1549568" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks.1/attn/Constant_116_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1323" name="/head/ReduceSum_1" type="ReduceSum" version="opset1">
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
		<layer id="1324" name="/head/Relu_1" type="ReLU" version="opset1">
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
		<layer id="1325" name="/head/Constant_19_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="2926488" size="24" />
			<output>
				<port id="0" precision="I64" names="/head/Constant_19_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1326" name="grad_cam" type="Reshape" version="opset1">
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
		<layer id="1327" name="head.quality.weight" type="Const" version="opset1">
			<data element_type="f32" shape="2, 384" offset="2926512" size="3072" />
			<output>
				<port id="0" precision="FP32" names="head.quality.weight">
					<dim>2</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1328" name="/head/quality/Gemm/WithoutBiases" type="MatMul" version="opset1">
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
		<layer id="1329" name="Constant_25983" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2154432" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1330" name="Multiply_25986" type="Multiply" version="opset1">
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
		<layer id="1331" name="Multiply_25987" type="Const" version="opset1">
			<data element_type="f32" shape="2" offset="2929584" size="8" />
			<output>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1332" name="quality" type="Add" version="opset1">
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
		<layer id="1333" name="/head/Slice_1" type="Slice" version="opset8">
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
		<layer id="1334" name="/head/Relu" type="ReLU" version="opset1">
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
		<layer id="1335" name="/head/Mul" type="Multiply" version="opset1">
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
		<layer id="1336" name="Constant_26001" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1892048" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1337" name="/head/ReduceMean_1" type="ReduceMean" version="opset1">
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
		<layer id="1338" name="Constant_25999" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1892048" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1339" name="/head/ReduceMax_1" type="ReduceMax" version="opset1">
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
		<layer id="1340" name="/head/Concat_1" type="Concat" version="opset1">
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
		<layer id="1341" name="head.grade.weight" type="Const" version="opset1">
			<data element_type="f32" shape="4, 768" offset="2929592" size="12288" />
			<output>
				<port id="0" precision="FP32" names="head.grade.weight">
					<dim>4</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1342" name="/head/grade/Gemm/WithoutBiases" type="MatMul" version="opset1">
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
		<layer id="1343" name="Constant_26006" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2154432" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1344" name="Multiply_26009" type="Multiply" version="opset1">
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
		<layer id="1345" name="Multiply_26010" type="Const" version="opset1">
			<data element_type="f32" shape="4" offset="2941880" size="16" />
			<output>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1346" name="/head/grade/Gemm" type="Add" version="opset1">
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
		<layer id="1347" name="/head/Slice_2" type="Slice" version="opset8">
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
		<layer id="1348" name="/head/Slice_3" type="Slice" version="opset8">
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
		<layer id="1349" name="/head/Softplus" type="SoftPlus" version="opset4">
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
		<layer id="1350" name="Constant_26014" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1892048" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1351" name="/head/Split" type="VariadicSplit" version="opset1">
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
		<layer id="1352" name="/head/Add" type="Add" version="opset1">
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
		<layer id="1353" name="/head/Sub" type="Subtract" version="opset1">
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
		<layer id="1354" name="/head/Sub_1" type="Subtract" version="opset1">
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
		<layer id="1355" name="logits" type="Concat" version="opset1">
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
		<layer id="1356" name="logits/sink_port_0" type="Result" version="opset1" output_names="logits">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</input>
		</layer>
		<layer id="1357" name="quality/sink_port_0" type="Result" version="opset1" output_names="quality">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
				</port>
			</input>
		</layer>
		<layer id="1358" name="grad_cam/sink_port_0" type="Result" version="opset1" output_names="grad_cam">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
		</layer>
		<layer id="1359" name="attention/sink_port_0" type="Result" version="opset1" output_names="attention">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
				</port>
			</input>
		</layer>
		<layer id="1360" name="hidden/sink_port_0" type="Result" version="opset1" output_names="hidden">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
		</layer>
		<layer id="1361" name="lesions/sink_port_0" type="Result" version="opset1" output_names="lesions">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>3</dim>
				</port>
			</input>
		</layer>
	</layers>
	<edges>
		<edge from-layer="0" from-port="0" to-layer="66" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="804" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="903" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="929" to-port="0" />
		<edge from-layer="2" from-port="0" to-layer="738" to-port="0" />
		<edge from-layer="3" from-port="0" to-layer="820" to-port="0" />
		<edge from-layer="4" from-port="0" to-layer="712" to-port="0" />
		<edge from-layer="5" from-port="0" to-layer="454" to-port="0" />
		<edge from-layer="5" from-port="0" to-layer="268" to-port="0" />
		<edge from-layer="5" from-port="0" to-layer="113" to-port="0" />
		<edge from-layer="5" from-port="0" to-layer="211" to-port="0" />
		<edge from-layer="5" from-port="0" to-layer="496" to-port="0" />
		<edge from-layer="5" from-port="0" to-layer="510" to-port="0" />
		<edge from-layer="5" from-port="0" to-layer="539" to-port="0" />
		<edge from-layer="5" from-port="0" to-layer="183" to-port="0" />
		<edge from-layer="5" from-port="0" to-layer="553" to-port="0" />
		<edge from-layer="5" from-port="0" to-layer="99" to-port="0" />
		<edge from-layer="5" from-port="0" to-layer="582" to-port="0" />
		<edge from-layer="5" from-port="0" to-layer="225" to-port="0" />
		<edge from-layer="5" from-port="0" to-layer="254" to-port="0" />
		<edge from-layer="5" from-port="0" to-layer="440" to-port="0" />
		<edge from-layer="5" from-port="0" to-layer="141" to-port="0" />
		<edge from-layer="5" from-port="0" to-layer="785" to-port="0" />
		<edge from-layer="5" from-port="0" to-layer="297" to-port="0" />
		<edge from-layer="5" from-port="0" to-layer="311" to-port="0" />
		<edge from-layer="5" from-port="0" to-layer="340" to-port="0" />
		<edge from-layer="5" from-port="0" to-layer="397" to-port="0" />
		<edge from-layer="5" from-port="0" to-layer="354" to-port="0" />
		<edge from-layer="5" from-port="0" to-layer="127" to-port="0" />
		<edge from-layer="5" from-port="0" to-layer="668" to-port="0" />
		<edge from-layer="5" from-port="0" to-layer="169" to-port="0" />
		<edge from-layer="5" from-port="0" to-layer="711" to-port="0" />
		<edge from-layer="5" from-port="0" to-layer="757" to-port="0" />
		<edge from-layer="5" from-port="0" to-layer="771" to-port="0" />
		<edge from-layer="5" from-port="0" to-layer="596" to-port="0" />
		<edge from-layer="5" from-port="0" to-layer="639" to-port="0" />
		<edge from-layer="5" from-port="0" to-layer="85" to-port="0" />
		<edge from-layer="5" from-port="0" to-layer="625" to-port="0" />
		<edge from-layer="5" from-port="0" to-layer="682" to-port="0" />
		<edge from-layer="6" from-port="0" to-layer="698" to-port="0" />
		<edge from-layer="7" from-port="0" to-layer="697" to-port="0" />
		<edge from-layer="8" from-port="0" to-layer="683" to-port="0" />
		<edge from-layer="9" from-port="0" to-layer="669" to-port="0" />
		<edge from-layer="10" from-port="0" to-layer="655" to-port="0" />
		<edge from-layer="11" from-port="0" to-layer="654" to-port="0" />
		<edge from-layer="12" from-port="0" to-layer="640" to-port="0" />
		<edge from-layer="13" from-port="0" to-layer="626" to-port="0" />
		<edge from-layer="14" from-port="0" to-layer="612" to-port="0" />
		<edge from-layer="15" from-port="0" to-layer="611" to-port="0" />
		<edge from-layer="16" from-port="0" to-layer="597" to-port="0" />
		<edge from-layer="17" from-port="0" to-layer="583" to-port="0" />
		<edge from-layer="18" from-port="0" to-layer="569" to-port="0" />
		<edge from-layer="19" from-port="0" to-layer="568" to-port="0" />
		<edge from-layer="20" from-port="0" to-layer="554" to-port="0" />
		<edge from-layer="21" from-port="0" to-layer="540" to-port="0" />
		<edge from-layer="22" from-port="0" to-layer="526" to-port="0" />
		<edge from-layer="23" from-port="0" to-layer="525" to-port="0" />
		<edge from-layer="24" from-port="0" to-layer="511" to-port="0" />
		<edge from-layer="25" from-port="0" to-layer="497" to-port="0" />
		<edge from-layer="26" from-port="0" to-layer="483" to-port="0" />
		<edge from-layer="27" from-port="0" to-layer="482" to-port="0" />
		<edge from-layer="28" from-port="0" to-layer="469" to-port="0" />
		<edge from-layer="29" from-port="0" to-layer="468" to-port="0" />
		<edge from-layer="30" from-port="0" to-layer="455" to-port="0" />
		<edge from-layer="31" from-port="0" to-layer="441" to-port="0" />
		<edge from-layer="32" from-port="0" to-layer="427" to-port="0" />
		<edge from-layer="33" from-port="0" to-layer="426" to-port="0" />
		<edge from-layer="34" from-port="0" to-layer="413" to-port="0" />
		<edge from-layer="35" from-port="0" to-layer="412" to-port="0" />
		<edge from-layer="36" from-port="0" to-layer="398" to-port="0" />
		<edge from-layer="37" from-port="0" to-layer="384" to-port="0" />
		<edge from-layer="38" from-port="0" to-layer="383" to-port="0" />
		<edge from-layer="39" from-port="0" to-layer="370" to-port="0" />
		<edge from-layer="40" from-port="0" to-layer="369" to-port="0" />
		<edge from-layer="41" from-port="0" to-layer="355" to-port="0" />
		<edge from-layer="42" from-port="0" to-layer="341" to-port="0" />
		<edge from-layer="43" from-port="0" to-layer="327" to-port="0" />
		<edge from-layer="44" from-port="0" to-layer="326" to-port="0" />
		<edge from-layer="45" from-port="0" to-layer="312" to-port="0" />
		<edge from-layer="46" from-port="0" to-layer="298" to-port="0" />
		<edge from-layer="47" from-port="0" to-layer="284" to-port="0" />
		<edge from-layer="48" from-port="0" to-layer="283" to-port="0" />
		<edge from-layer="49" from-port="0" to-layer="269" to-port="0" />
		<edge from-layer="50" from-port="0" to-layer="255" to-port="0" />
		<edge from-layer="51" from-port="0" to-layer="241" to-port="0" />
		<edge from-layer="52" from-port="0" to-layer="240" to-port="0" />
		<edge from-layer="53" from-port="0" to-layer="226" to-port="0" />
		<edge from-layer="54" from-port="0" to-layer="212" to-port="0" />
		<edge from-layer="55" from-port="0" to-layer="198" to-port="0" />
		<edge from-layer="56" from-port="0" to-layer="197" to-port="0" />
		<edge from-layer="57" from-port="0" to-layer="184" to-port="0" />
		<edge from-layer="58" from-port="0" to-layer="170" to-port="0" />
		<edge from-layer="59" from-port="0" to-layer="156" to-port="0" />
		<edge from-layer="60" from-port="0" to-layer="155" to-port="0" />
		<edge from-layer="61" from-port="0" to-layer="142" to-port="0" />
		<edge from-layer="62" from-port="0" to-layer="128" to-port="0" />
		<edge from-layer="63" from-port="0" to-layer="114" to-port="0" />
		<edge from-layer="64" from-port="0" to-layer="100" to-port="0" />
		<edge from-layer="65" from-port="0" to-layer="86" to-port="0" />
		<edge from-layer="66" from-port="1" to-layer="68" to-port="0" />
		<edge from-layer="67" from-port="0" to-layer="68" to-port="1" />
		<edge from-layer="67" from-port="0" to-layer="741" to-port="1" />
		<edge from-layer="68" from-port="2" to-layer="70" to-port="0" />
		<edge from-layer="69" from-port="0" to-layer="742" to-port="1" />
		<edge from-layer="69" from-port="0" to-layer="70" to-port="1" />
		<edge from-layer="70" from-port="2" to-layer="72" to-port="0" />
		<edge from-layer="71" from-port="0" to-layer="72" to-port="1" />
		<edge from-layer="72" from-port="2" to-layer="77" to-port="0" />
		<edge from-layer="73" from-port="0" to-layer="77" to-port="1" />
		<edge from-layer="74" from-port="0" to-layer="77" to-port="2" />
		<edge from-layer="75" from-port="0" to-layer="77" to-port="3" />
		<edge from-layer="76" from-port="0" to-layer="77" to-port="4" />
		<edge from-layer="77" from-port="5" to-layer="82" to-port="0" />
		<edge from-layer="78" from-port="0" to-layer="79" to-port="0" />
		<edge from-layer="79" from-port="1" to-layer="81" to-port="0" />
		<edge from-layer="80" from-port="0" to-layer="81" to-port="1" />
		<edge from-layer="81" from-port="2" to-layer="82" to-port="1" />
		<edge from-layer="82" from-port="2" to-layer="84" to-port="0" />
		<edge from-layer="83" from-port="0" to-layer="84" to-port="1" />
		<edge from-layer="84" from-port="2" to-layer="85" to-port="1" />
		<edge from-layer="85" from-port="2" to-layer="86" to-port="1" />
		<edge from-layer="86" from-port="2" to-layer="91" to-port="0" />
		<edge from-layer="87" from-port="0" to-layer="91" to-port="1" />
		<edge from-layer="88" from-port="0" to-layer="91" to-port="2" />
		<edge from-layer="89" from-port="0" to-layer="91" to-port="3" />
		<edge from-layer="90" from-port="0" to-layer="91" to-port="4" />
		<edge from-layer="91" from-port="5" to-layer="96" to-port="0" />
		<edge from-layer="92" from-port="0" to-layer="93" to-port="0" />
		<edge from-layer="93" from-port="1" to-layer="95" to-port="0" />
		<edge from-layer="94" from-port="0" to-layer="95" to-port="1" />
		<edge from-layer="95" from-port="2" to-layer="96" to-port="1" />
		<edge from-layer="96" from-port="2" to-layer="98" to-port="0" />
		<edge from-layer="97" from-port="0" to-layer="98" to-port="1" />
		<edge from-layer="98" from-port="2" to-layer="99" to-port="1" />
		<edge from-layer="99" from-port="2" to-layer="100" to-port="1" />
		<edge from-layer="100" from-port="2" to-layer="105" to-port="0" />
		<edge from-layer="101" from-port="0" to-layer="105" to-port="1" />
		<edge from-layer="102" from-port="0" to-layer="105" to-port="2" />
		<edge from-layer="103" from-port="0" to-layer="105" to-port="3" />
		<edge from-layer="104" from-port="0" to-layer="105" to-port="4" />
		<edge from-layer="105" from-port="5" to-layer="110" to-port="0" />
		<edge from-layer="106" from-port="0" to-layer="107" to-port="0" />
		<edge from-layer="107" from-port="1" to-layer="109" to-port="0" />
		<edge from-layer="108" from-port="0" to-layer="109" to-port="1" />
		<edge from-layer="109" from-port="2" to-layer="110" to-port="1" />
		<edge from-layer="110" from-port="2" to-layer="112" to-port="0" />
		<edge from-layer="111" from-port="0" to-layer="112" to-port="1" />
		<edge from-layer="112" from-port="2" to-layer="113" to-port="1" />
		<edge from-layer="113" from-port="2" to-layer="114" to-port="1" />
		<edge from-layer="114" from-port="2" to-layer="119" to-port="0" />
		<edge from-layer="115" from-port="0" to-layer="119" to-port="1" />
		<edge from-layer="116" from-port="0" to-layer="119" to-port="2" />
		<edge from-layer="117" from-port="0" to-layer="119" to-port="3" />
		<edge from-layer="118" from-port="0" to-layer="119" to-port="4" />
		<edge from-layer="119" from-port="5" to-layer="124" to-port="0" />
		<edge from-layer="120" from-port="0" to-layer="121" to-port="0" />
		<edge from-layer="121" from-port="1" to-layer="123" to-port="0" />
		<edge from-layer="122" from-port="0" to-layer="123" to-port="1" />
		<edge from-layer="123" from-port="2" to-layer="124" to-port="1" />
		<edge from-layer="124" from-port="2" to-layer="126" to-port="0" />
		<edge from-layer="125" from-port="0" to-layer="126" to-port="1" />
		<edge from-layer="126" from-port="2" to-layer="127" to-port="1" />
		<edge from-layer="127" from-port="2" to-layer="128" to-port="1" />
		<edge from-layer="128" from-port="2" to-layer="133" to-port="0" />
		<edge from-layer="129" from-port="0" to-layer="133" to-port="1" />
		<edge from-layer="130" from-port="0" to-layer="133" to-port="2" />
		<edge from-layer="131" from-port="0" to-layer="133" to-port="3" />
		<edge from-layer="132" from-port="0" to-layer="133" to-port="4" />
		<edge from-layer="133" from-port="5" to-layer="138" to-port="0" />
		<edge from-layer="134" from-port="0" to-layer="135" to-port="0" />
		<edge from-layer="135" from-port="1" to-layer="137" to-port="0" />
		<edge from-layer="136" from-port="0" to-layer="137" to-port="1" />
		<edge from-layer="137" from-port="2" to-layer="138" to-port="1" />
		<edge from-layer="138" from-port="2" to-layer="140" to-port="0" />
		<edge from-layer="139" from-port="0" to-layer="140" to-port="1" />
		<edge from-layer="140" from-port="2" to-layer="141" to-port="1" />
		<edge from-layer="141" from-port="2" to-layer="142" to-port="1" />
		<edge from-layer="142" from-port="2" to-layer="147" to-port="0" />
		<edge from-layer="143" from-port="0" to-layer="147" to-port="1" />
		<edge from-layer="144" from-port="0" to-layer="147" to-port="2" />
		<edge from-layer="145" from-port="0" to-layer="147" to-port="3" />
		<edge from-layer="146" from-port="0" to-layer="147" to-port="4" />
		<edge from-layer="147" from-port="5" to-layer="152" to-port="0" />
		<edge from-layer="148" from-port="0" to-layer="149" to-port="0" />
		<edge from-layer="149" from-port="1" to-layer="151" to-port="0" />
		<edge from-layer="150" from-port="0" to-layer="151" to-port="1" />
		<edge from-layer="151" from-port="2" to-layer="152" to-port="1" />
		<edge from-layer="152" from-port="2" to-layer="154" to-port="0" />
		<edge from-layer="153" from-port="0" to-layer="154" to-port="1" />
		<edge from-layer="154" from-port="2" to-layer="155" to-port="1" />
		<edge from-layer="155" from-port="2" to-layer="156" to-port="1" />
		<edge from-layer="156" from-port="2" to-layer="161" to-port="0" />
		<edge from-layer="157" from-port="0" to-layer="161" to-port="1" />
		<edge from-layer="158" from-port="0" to-layer="161" to-port="2" />
		<edge from-layer="159" from-port="0" to-layer="161" to-port="3" />
		<edge from-layer="160" from-port="0" to-layer="161" to-port="4" />
		<edge from-layer="161" from-port="5" to-layer="166" to-port="0" />
		<edge from-layer="162" from-port="0" to-layer="163" to-port="0" />
		<edge from-layer="163" from-port="1" to-layer="165" to-port="0" />
		<edge from-layer="164" from-port="0" to-layer="165" to-port="1" />
		<edge from-layer="165" from-port="2" to-layer="166" to-port="1" />
		<edge from-layer="166" from-port="2" to-layer="168" to-port="0" />
		<edge from-layer="167" from-port="0" to-layer="168" to-port="1" />
		<edge from-layer="168" from-port="2" to-layer="169" to-port="1" />
		<edge from-layer="169" from-port="2" to-layer="170" to-port="1" />
		<edge from-layer="170" from-port="2" to-layer="175" to-port="0" />
		<edge from-layer="171" from-port="0" to-layer="175" to-port="1" />
		<edge from-layer="172" from-port="0" to-layer="175" to-port="2" />
		<edge from-layer="173" from-port="0" to-layer="175" to-port="3" />
		<edge from-layer="174" from-port="0" to-layer="175" to-port="4" />
		<edge from-layer="175" from-port="5" to-layer="180" to-port="0" />
		<edge from-layer="176" from-port="0" to-layer="177" to-port="0" />
		<edge from-layer="177" from-port="1" to-layer="179" to-port="0" />
		<edge from-layer="178" from-port="0" to-layer="179" to-port="1" />
		<edge from-layer="179" from-port="2" to-layer="180" to-port="1" />
		<edge from-layer="180" from-port="2" to-layer="182" to-port="0" />
		<edge from-layer="181" from-port="0" to-layer="182" to-port="1" />
		<edge from-layer="182" from-port="2" to-layer="183" to-port="1" />
		<edge from-layer="183" from-port="2" to-layer="184" to-port="1" />
		<edge from-layer="184" from-port="2" to-layer="189" to-port="0" />
		<edge from-layer="185" from-port="0" to-layer="189" to-port="1" />
		<edge from-layer="186" from-port="0" to-layer="189" to-port="2" />
		<edge from-layer="187" from-port="0" to-layer="189" to-port="3" />
		<edge from-layer="188" from-port="0" to-layer="189" to-port="4" />
		<edge from-layer="189" from-port="5" to-layer="194" to-port="0" />
		<edge from-layer="190" from-port="0" to-layer="191" to-port="0" />
		<edge from-layer="191" from-port="1" to-layer="193" to-port="0" />
		<edge from-layer="192" from-port="0" to-layer="193" to-port="1" />
		<edge from-layer="193" from-port="2" to-layer="194" to-port="1" />
		<edge from-layer="194" from-port="2" to-layer="196" to-port="0" />
		<edge from-layer="195" from-port="0" to-layer="196" to-port="1" />
		<edge from-layer="196" from-port="2" to-layer="239" to-port="1" />
		<edge from-layer="196" from-port="2" to-layer="197" to-port="1" />
		<edge from-layer="197" from-port="2" to-layer="198" to-port="1" />
		<edge from-layer="198" from-port="2" to-layer="203" to-port="0" />
		<edge from-layer="199" from-port="0" to-layer="203" to-port="1" />
		<edge from-layer="200" from-port="0" to-layer="203" to-port="2" />
		<edge from-layer="201" from-port="0" to-layer="203" to-port="3" />
		<edge from-layer="202" from-port="0" to-layer="203" to-port="4" />
		<edge from-layer="203" from-port="5" to-layer="208" to-port="0" />
		<edge from-layer="204" from-port="0" to-layer="205" to-port="0" />
		<edge from-layer="205" from-port="1" to-layer="207" to-port="0" />
		<edge from-layer="206" from-port="0" to-layer="207" to-port="1" />
		<edge from-layer="207" from-port="2" to-layer="208" to-port="1" />
		<edge from-layer="208" from-port="2" to-layer="210" to-port="0" />
		<edge from-layer="209" from-port="0" to-layer="210" to-port="1" />
		<edge from-layer="210" from-port="2" to-layer="211" to-port="1" />
		<edge from-layer="211" from-port="2" to-layer="212" to-port="1" />
		<edge from-layer="212" from-port="2" to-layer="217" to-port="0" />
		<edge from-layer="213" from-port="0" to-layer="217" to-port="1" />
		<edge from-layer="214" from-port="0" to-layer="217" to-port="2" />
		<edge from-layer="215" from-port="0" to-layer="217" to-port="3" />
		<edge from-layer="216" from-port="0" to-layer="217" to-port="4" />
		<edge from-layer="217" from-port="5" to-layer="222" to-port="0" />
		<edge from-layer="218" from-port="0" to-layer="219" to-port="0" />
		<edge from-layer="219" from-port="1" to-layer="221" to-port="0" />
		<edge from-layer="220" from-port="0" to-layer="221" to-port="1" />
		<edge from-layer="221" from-port="2" to-layer="222" to-port="1" />
		<edge from-layer="222" from-port="2" to-layer="224" to-port="0" />
		<edge from-layer="223" from-port="0" to-layer="224" to-port="1" />
		<edge from-layer="224" from-port="2" to-layer="225" to-port="1" />
		<edge from-layer="225" from-port="2" to-layer="226" to-port="1" />
		<edge from-layer="226" from-port="2" to-layer="231" to-port="0" />
		<edge from-layer="227" from-port="0" to-layer="231" to-port="1" />
		<edge from-layer="228" from-port="0" to-layer="231" to-port="2" />
		<edge from-layer="229" from-port="0" to-layer="231" to-port="3" />
		<edge from-layer="230" from-port="0" to-layer="231" to-port="4" />
		<edge from-layer="231" from-port="5" to-layer="236" to-port="0" />
		<edge from-layer="232" from-port="0" to-layer="233" to-port="0" />
		<edge from-layer="233" from-port="1" to-layer="235" to-port="0" />
		<edge from-layer="234" from-port="0" to-layer="235" to-port="1" />
		<edge from-layer="235" from-port="2" to-layer="236" to-port="1" />
		<edge from-layer="236" from-port="2" to-layer="238" to-port="0" />
		<edge from-layer="237" from-port="0" to-layer="238" to-port="1" />
		<edge from-layer="238" from-port="2" to-layer="239" to-port="0" />
		<edge from-layer="239" from-port="2" to-layer="240" to-port="1" />
		<edge from-layer="239" from-port="2" to-layer="282" to-port="1" />
		<edge from-layer="240" from-port="2" to-layer="241" to-port="1" />
		<edge from-layer="241" from-port="2" to-layer="246" to-port="0" />
		<edge from-layer="242" from-port="0" to-layer="246" to-port="1" />
		<edge from-layer="243" from-port="0" to-layer="246" to-port="2" />
		<edge from-layer="244" from-port="0" to-layer="246" to-port="3" />
		<edge from-layer="245" from-port="0" to-layer="246" to-port="4" />
		<edge from-layer="246" from-port="5" to-layer="251" to-port="0" />
		<edge from-layer="247" from-port="0" to-layer="248" to-port="0" />
		<edge from-layer="248" from-port="1" to-layer="250" to-port="0" />
		<edge from-layer="249" from-port="0" to-layer="250" to-port="1" />
		<edge from-layer="250" from-port="2" to-layer="251" to-port="1" />
		<edge from-layer="251" from-port="2" to-layer="253" to-port="0" />
		<edge from-layer="252" from-port="0" to-layer="253" to-port="1" />
		<edge from-layer="253" from-port="2" to-layer="254" to-port="1" />
		<edge from-layer="254" from-port="2" to-layer="255" to-port="1" />
		<edge from-layer="255" from-port="2" to-layer="260" to-port="0" />
		<edge from-layer="256" from-port="0" to-layer="260" to-port="1" />
		<edge from-layer="257" from-port="0" to-layer="260" to-port="2" />
		<edge from-layer="258" from-port="0" to-layer="260" to-port="3" />
		<edge from-layer="259" from-port="0" to-layer="260" to-port="4" />
		<edge from-layer="260" from-port="5" to-layer="265" to-port="0" />
		<edge from-layer="261" from-port="0" to-layer="262" to-port="0" />
		<edge from-layer="262" from-port="1" to-layer="264" to-port="0" />
		<edge from-layer="263" from-port="0" to-layer="264" to-port="1" />
		<edge from-layer="264" from-port="2" to-layer="265" to-port="1" />
		<edge from-layer="265" from-port="2" to-layer="267" to-port="0" />
		<edge from-layer="266" from-port="0" to-layer="267" to-port="1" />
		<edge from-layer="267" from-port="2" to-layer="268" to-port="1" />
		<edge from-layer="268" from-port="2" to-layer="269" to-port="1" />
		<edge from-layer="269" from-port="2" to-layer="274" to-port="0" />
		<edge from-layer="270" from-port="0" to-layer="274" to-port="1" />
		<edge from-layer="271" from-port="0" to-layer="274" to-port="2" />
		<edge from-layer="272" from-port="0" to-layer="274" to-port="3" />
		<edge from-layer="273" from-port="0" to-layer="274" to-port="4" />
		<edge from-layer="274" from-port="5" to-layer="279" to-port="0" />
		<edge from-layer="275" from-port="0" to-layer="276" to-port="0" />
		<edge from-layer="276" from-port="1" to-layer="278" to-port="0" />
		<edge from-layer="277" from-port="0" to-layer="278" to-port="1" />
		<edge from-layer="278" from-port="2" to-layer="279" to-port="1" />
		<edge from-layer="279" from-port="2" to-layer="281" to-port="0" />
		<edge from-layer="280" from-port="0" to-layer="281" to-port="1" />
		<edge from-layer="281" from-port="2" to-layer="282" to-port="0" />
		<edge from-layer="282" from-port="2" to-layer="325" to-port="1" />
		<edge from-layer="282" from-port="2" to-layer="283" to-port="1" />
		<edge from-layer="283" from-port="2" to-layer="284" to-port="1" />
		<edge from-layer="284" from-port="2" to-layer="289" to-port="0" />
		<edge from-layer="285" from-port="0" to-layer="289" to-port="1" />
		<edge from-layer="286" from-port="0" to-layer="289" to-port="2" />
		<edge from-layer="287" from-port="0" to-layer="289" to-port="3" />
		<edge from-layer="288" from-port="0" to-layer="289" to-port="4" />
		<edge from-layer="289" from-port="5" to-layer="294" to-port="0" />
		<edge from-layer="290" from-port="0" to-layer="291" to-port="0" />
		<edge from-layer="291" from-port="1" to-layer="293" to-port="0" />
		<edge from-layer="292" from-port="0" to-layer="293" to-port="1" />
		<edge from-layer="293" from-port="2" to-layer="294" to-port="1" />
		<edge from-layer="294" from-port="2" to-layer="296" to-port="0" />
		<edge from-layer="295" from-port="0" to-layer="296" to-port="1" />
		<edge from-layer="296" from-port="2" to-layer="297" to-port="1" />
		<edge from-layer="297" from-port="2" to-layer="298" to-port="1" />
		<edge from-layer="298" from-port="2" to-layer="303" to-port="0" />
		<edge from-layer="299" from-port="0" to-layer="303" to-port="1" />
		<edge from-layer="300" from-port="0" to-layer="303" to-port="2" />
		<edge from-layer="301" from-port="0" to-layer="303" to-port="3" />
		<edge from-layer="302" from-port="0" to-layer="303" to-port="4" />
		<edge from-layer="303" from-port="5" to-layer="308" to-port="0" />
		<edge from-layer="304" from-port="0" to-layer="305" to-port="0" />
		<edge from-layer="305" from-port="1" to-layer="307" to-port="0" />
		<edge from-layer="306" from-port="0" to-layer="307" to-port="1" />
		<edge from-layer="307" from-port="2" to-layer="308" to-port="1" />
		<edge from-layer="308" from-port="2" to-layer="310" to-port="0" />
		<edge from-layer="309" from-port="0" to-layer="310" to-port="1" />
		<edge from-layer="310" from-port="2" to-layer="311" to-port="1" />
		<edge from-layer="311" from-port="2" to-layer="312" to-port="1" />
		<edge from-layer="312" from-port="2" to-layer="317" to-port="0" />
		<edge from-layer="313" from-port="0" to-layer="317" to-port="1" />
		<edge from-layer="314" from-port="0" to-layer="317" to-port="2" />
		<edge from-layer="315" from-port="0" to-layer="317" to-port="3" />
		<edge from-layer="316" from-port="0" to-layer="317" to-port="4" />
		<edge from-layer="317" from-port="5" to-layer="322" to-port="0" />
		<edge from-layer="318" from-port="0" to-layer="319" to-port="0" />
		<edge from-layer="319" from-port="1" to-layer="321" to-port="0" />
		<edge from-layer="320" from-port="0" to-layer="321" to-port="1" />
		<edge from-layer="321" from-port="2" to-layer="322" to-port="1" />
		<edge from-layer="322" from-port="2" to-layer="324" to-port="0" />
		<edge from-layer="323" from-port="0" to-layer="324" to-port="1" />
		<edge from-layer="324" from-port="2" to-layer="325" to-port="0" />
		<edge from-layer="325" from-port="2" to-layer="368" to-port="1" />
		<edge from-layer="325" from-port="2" to-layer="326" to-port="1" />
		<edge from-layer="326" from-port="2" to-layer="327" to-port="1" />
		<edge from-layer="327" from-port="2" to-layer="332" to-port="0" />
		<edge from-layer="328" from-port="0" to-layer="332" to-port="1" />
		<edge from-layer="329" from-port="0" to-layer="332" to-port="2" />
		<edge from-layer="330" from-port="0" to-layer="332" to-port="3" />
		<edge from-layer="331" from-port="0" to-layer="332" to-port="4" />
		<edge from-layer="332" from-port="5" to-layer="337" to-port="0" />
		<edge from-layer="333" from-port="0" to-layer="334" to-port="0" />
		<edge from-layer="334" from-port="1" to-layer="336" to-port="0" />
		<edge from-layer="335" from-port="0" to-layer="336" to-port="1" />
		<edge from-layer="336" from-port="2" to-layer="337" to-port="1" />
		<edge from-layer="337" from-port="2" to-layer="339" to-port="0" />
		<edge from-layer="338" from-port="0" to-layer="339" to-port="1" />
		<edge from-layer="339" from-port="2" to-layer="340" to-port="1" />
		<edge from-layer="340" from-port="2" to-layer="341" to-port="1" />
		<edge from-layer="341" from-port="2" to-layer="346" to-port="0" />
		<edge from-layer="342" from-port="0" to-layer="346" to-port="1" />
		<edge from-layer="343" from-port="0" to-layer="346" to-port="2" />
		<edge from-layer="344" from-port="0" to-layer="346" to-port="3" />
		<edge from-layer="345" from-port="0" to-layer="346" to-port="4" />
		<edge from-layer="346" from-port="5" to-layer="351" to-port="0" />
		<edge from-layer="347" from-port="0" to-layer="348" to-port="0" />
		<edge from-layer="348" from-port="1" to-layer="350" to-port="0" />
		<edge from-layer="349" from-port="0" to-layer="350" to-port="1" />
		<edge from-layer="350" from-port="2" to-layer="351" to-port="1" />
		<edge from-layer="351" from-port="2" to-layer="353" to-port="0" />
		<edge from-layer="352" from-port="0" to-layer="353" to-port="1" />
		<edge from-layer="353" from-port="2" to-layer="354" to-port="1" />
		<edge from-layer="354" from-port="2" to-layer="355" to-port="1" />
		<edge from-layer="355" from-port="2" to-layer="360" to-port="0" />
		<edge from-layer="356" from-port="0" to-layer="360" to-port="1" />
		<edge from-layer="357" from-port="0" to-layer="360" to-port="2" />
		<edge from-layer="358" from-port="0" to-layer="360" to-port="3" />
		<edge from-layer="359" from-port="0" to-layer="360" to-port="4" />
		<edge from-layer="360" from-port="5" to-layer="365" to-port="0" />
		<edge from-layer="361" from-port="0" to-layer="362" to-port="0" />
		<edge from-layer="362" from-port="1" to-layer="364" to-port="0" />
		<edge from-layer="363" from-port="0" to-layer="364" to-port="1" />
		<edge from-layer="364" from-port="2" to-layer="365" to-port="1" />
		<edge from-layer="365" from-port="2" to-layer="367" to-port="0" />
		<edge from-layer="366" from-port="0" to-layer="367" to-port="1" />
		<edge from-layer="367" from-port="2" to-layer="368" to-port="0" />
		<edge from-layer="368" from-port="2" to-layer="369" to-port="1" />
		<edge from-layer="368" from-port="2" to-layer="411" to-port="1" />
		<edge from-layer="369" from-port="2" to-layer="370" to-port="1" />
		<edge from-layer="370" from-port="2" to-layer="375" to-port="0" />
		<edge from-layer="371" from-port="0" to-layer="375" to-port="1" />
		<edge from-layer="372" from-port="0" to-layer="375" to-port="2" />
		<edge from-layer="373" from-port="0" to-layer="375" to-port="3" />
		<edge from-layer="374" from-port="0" to-layer="375" to-port="4" />
		<edge from-layer="375" from-port="5" to-layer="380" to-port="0" />
		<edge from-layer="376" from-port="0" to-layer="377" to-port="0" />
		<edge from-layer="377" from-port="1" to-layer="379" to-port="0" />
		<edge from-layer="378" from-port="0" to-layer="379" to-port="1" />
		<edge from-layer="379" from-port="2" to-layer="380" to-port="1" />
		<edge from-layer="380" from-port="2" to-layer="382" to-port="0" />
		<edge from-layer="381" from-port="0" to-layer="382" to-port="1" />
		<edge from-layer="382" from-port="2" to-layer="383" to-port="1" />
		<edge from-layer="383" from-port="2" to-layer="384" to-port="1" />
		<edge from-layer="384" from-port="2" to-layer="389" to-port="0" />
		<edge from-layer="385" from-port="0" to-layer="389" to-port="1" />
		<edge from-layer="386" from-port="0" to-layer="389" to-port="2" />
		<edge from-layer="387" from-port="0" to-layer="389" to-port="3" />
		<edge from-layer="388" from-port="0" to-layer="389" to-port="4" />
		<edge from-layer="389" from-port="5" to-layer="394" to-port="0" />
		<edge from-layer="390" from-port="0" to-layer="391" to-port="0" />
		<edge from-layer="391" from-port="1" to-layer="393" to-port="0" />
		<edge from-layer="392" from-port="0" to-layer="393" to-port="1" />
		<edge from-layer="393" from-port="2" to-layer="394" to-port="1" />
		<edge from-layer="394" from-port="2" to-layer="396" to-port="0" />
		<edge from-layer="395" from-port="0" to-layer="396" to-port="1" />
		<edge from-layer="396" from-port="2" to-layer="397" to-port="1" />
		<edge from-layer="397" from-port="2" to-layer="398" to-port="1" />
		<edge from-layer="398" from-port="2" to-layer="403" to-port="0" />
		<edge from-layer="399" from-port="0" to-layer="403" to-port="1" />
		<edge from-layer="400" from-port="0" to-layer="403" to-port="2" />
		<edge from-layer="401" from-port="0" to-layer="403" to-port="3" />
		<edge from-layer="402" from-port="0" to-layer="403" to-port="4" />
		<edge from-layer="403" from-port="5" to-layer="408" to-port="0" />
		<edge from-layer="404" from-port="0" to-layer="405" to-port="0" />
		<edge from-layer="405" from-port="1" to-layer="407" to-port="0" />
		<edge from-layer="406" from-port="0" to-layer="407" to-port="1" />
		<edge from-layer="407" from-port="2" to-layer="408" to-port="1" />
		<edge from-layer="408" from-port="2" to-layer="410" to-port="0" />
		<edge from-layer="409" from-port="0" to-layer="410" to-port="1" />
		<edge from-layer="410" from-port="2" to-layer="411" to-port="0" />
		<edge from-layer="411" from-port="2" to-layer="412" to-port="1" />
		<edge from-layer="412" from-port="2" to-layer="413" to-port="1" />
		<edge from-layer="413" from-port="2" to-layer="418" to-port="0" />
		<edge from-layer="414" from-port="0" to-layer="418" to-port="1" />
		<edge from-layer="415" from-port="0" to-layer="418" to-port="2" />
		<edge from-layer="416" from-port="0" to-layer="418" to-port="3" />
		<edge from-layer="417" from-port="0" to-layer="418" to-port="4" />
		<edge from-layer="418" from-port="5" to-layer="423" to-port="0" />
		<edge from-layer="419" from-port="0" to-layer="420" to-port="0" />
		<edge from-layer="420" from-port="1" to-layer="422" to-port="0" />
		<edge from-layer="421" from-port="0" to-layer="422" to-port="1" />
		<edge from-layer="422" from-port="2" to-layer="423" to-port="1" />
		<edge from-layer="423" from-port="2" to-layer="425" to-port="0" />
		<edge from-layer="424" from-port="0" to-layer="425" to-port="1" />
		<edge from-layer="425" from-port="2" to-layer="426" to-port="1" />
		<edge from-layer="426" from-port="2" to-layer="427" to-port="1" />
		<edge from-layer="427" from-port="2" to-layer="432" to-port="0" />
		<edge from-layer="428" from-port="0" to-layer="432" to-port="1" />
		<edge from-layer="429" from-port="0" to-layer="432" to-port="2" />
		<edge from-layer="430" from-port="0" to-layer="432" to-port="3" />
		<edge from-layer="431" from-port="0" to-layer="432" to-port="4" />
		<edge from-layer="432" from-port="5" to-layer="437" to-port="0" />
		<edge from-layer="433" from-port="0" to-layer="434" to-port="0" />
		<edge from-layer="434" from-port="1" to-layer="436" to-port="0" />
		<edge from-layer="435" from-port="0" to-layer="436" to-port="1" />
		<edge from-layer="436" from-port="2" to-layer="437" to-port="1" />
		<edge from-layer="437" from-port="2" to-layer="439" to-port="0" />
		<edge from-layer="438" from-port="0" to-layer="439" to-port="1" />
		<edge from-layer="439" from-port="2" to-layer="440" to-port="1" />
		<edge from-layer="440" from-port="2" to-layer="441" to-port="1" />
		<edge from-layer="441" from-port="2" to-layer="446" to-port="0" />
		<edge from-layer="442" from-port="0" to-layer="446" to-port="1" />
		<edge from-layer="443" from-port="0" to-layer="446" to-port="2" />
		<edge from-layer="444" from-port="0" to-layer="446" to-port="3" />
		<edge from-layer="445" from-port="0" to-layer="446" to-port="4" />
		<edge from-layer="446" from-port="5" to-layer="451" to-port="0" />
		<edge from-layer="447" from-port="0" to-layer="448" to-port="0" />
		<edge from-layer="448" from-port="1" to-layer="450" to-port="0" />
		<edge from-layer="449" from-port="0" to-layer="450" to-port="1" />
		<edge from-layer="450" from-port="2" to-layer="451" to-port="1" />
		<edge from-layer="451" from-port="2" to-layer="453" to-port="0" />
		<edge from-layer="452" from-port="0" to-layer="453" to-port="1" />
		<edge from-layer="453" from-port="2" to-layer="454" to-port="1" />
		<edge from-layer="454" from-port="2" to-layer="455" to-port="1" />
		<edge from-layer="455" from-port="2" to-layer="460" to-port="0" />
		<edge from-layer="456" from-port="0" to-layer="460" to-port="1" />
		<edge from-layer="457" from-port="0" to-layer="460" to-port="2" />
		<edge from-layer="458" from-port="0" to-layer="460" to-port="3" />
		<edge from-layer="459" from-port="0" to-layer="460" to-port="4" />
		<edge from-layer="460" from-port="5" to-layer="465" to-port="0" />
		<edge from-layer="461" from-port="0" to-layer="462" to-port="0" />
		<edge from-layer="462" from-port="1" to-layer="464" to-port="0" />
		<edge from-layer="463" from-port="0" to-layer="464" to-port="1" />
		<edge from-layer="464" from-port="2" to-layer="465" to-port="1" />
		<edge from-layer="465" from-port="2" to-layer="467" to-port="0" />
		<edge from-layer="466" from-port="0" to-layer="467" to-port="1" />
		<edge from-layer="467" from-port="2" to-layer="468" to-port="1" />
		<edge from-layer="467" from-port="2" to-layer="524" to-port="1" />
		<edge from-layer="468" from-port="2" to-layer="469" to-port="1" />
		<edge from-layer="469" from-port="2" to-layer="474" to-port="0" />
		<edge from-layer="470" from-port="0" to-layer="474" to-port="1" />
		<edge from-layer="471" from-port="0" to-layer="474" to-port="2" />
		<edge from-layer="472" from-port="0" to-layer="474" to-port="3" />
		<edge from-layer="473" from-port="0" to-layer="474" to-port="4" />
		<edge from-layer="474" from-port="5" to-layer="479" to-port="0" />
		<edge from-layer="475" from-port="0" to-layer="476" to-port="0" />
		<edge from-layer="476" from-port="1" to-layer="478" to-port="0" />
		<edge from-layer="477" from-port="0" to-layer="478" to-port="1" />
		<edge from-layer="478" from-port="2" to-layer="479" to-port="1" />
		<edge from-layer="479" from-port="2" to-layer="481" to-port="0" />
		<edge from-layer="480" from-port="0" to-layer="481" to-port="1" />
		<edge from-layer="481" from-port="2" to-layer="482" to-port="1" />
		<edge from-layer="482" from-port="2" to-layer="483" to-port="1" />
		<edge from-layer="483" from-port="2" to-layer="488" to-port="0" />
		<edge from-layer="484" from-port="0" to-layer="488" to-port="1" />
		<edge from-layer="485" from-port="0" to-layer="488" to-port="2" />
		<edge from-layer="486" from-port="0" to-layer="488" to-port="3" />
		<edge from-layer="487" from-port="0" to-layer="488" to-port="4" />
		<edge from-layer="488" from-port="5" to-layer="493" to-port="0" />
		<edge from-layer="489" from-port="0" to-layer="490" to-port="0" />
		<edge from-layer="490" from-port="1" to-layer="492" to-port="0" />
		<edge from-layer="491" from-port="0" to-layer="492" to-port="1" />
		<edge from-layer="492" from-port="2" to-layer="493" to-port="1" />
		<edge from-layer="493" from-port="2" to-layer="495" to-port="0" />
		<edge from-layer="494" from-port="0" to-layer="495" to-port="1" />
		<edge from-layer="495" from-port="2" to-layer="496" to-port="1" />
		<edge from-layer="496" from-port="2" to-layer="497" to-port="1" />
		<edge from-layer="497" from-port="2" to-layer="502" to-port="0" />
		<edge from-layer="498" from-port="0" to-layer="502" to-port="1" />
		<edge from-layer="499" from-port="0" to-layer="502" to-port="2" />
		<edge from-layer="500" from-port="0" to-layer="502" to-port="3" />
		<edge from-layer="501" from-port="0" to-layer="502" to-port="4" />
		<edge from-layer="502" from-port="5" to-layer="507" to-port="0" />
		<edge from-layer="503" from-port="0" to-layer="504" to-port="0" />
		<edge from-layer="504" from-port="1" to-layer="506" to-port="0" />
		<edge from-layer="505" from-port="0" to-layer="506" to-port="1" />
		<edge from-layer="506" from-port="2" to-layer="507" to-port="1" />
		<edge from-layer="507" from-port="2" to-layer="509" to-port="0" />
		<edge from-layer="508" from-port="0" to-layer="509" to-port="1" />
		<edge from-layer="509" from-port="2" to-layer="510" to-port="1" />
		<edge from-layer="510" from-port="2" to-layer="511" to-port="1" />
		<edge from-layer="511" from-port="2" to-layer="516" to-port="0" />
		<edge from-layer="512" from-port="0" to-layer="516" to-port="1" />
		<edge from-layer="513" from-port="0" to-layer="516" to-port="2" />
		<edge from-layer="514" from-port="0" to-layer="516" to-port="3" />
		<edge from-layer="515" from-port="0" to-layer="516" to-port="4" />
		<edge from-layer="516" from-port="5" to-layer="521" to-port="0" />
		<edge from-layer="517" from-port="0" to-layer="518" to-port="0" />
		<edge from-layer="518" from-port="1" to-layer="520" to-port="0" />
		<edge from-layer="519" from-port="0" to-layer="520" to-port="1" />
		<edge from-layer="520" from-port="2" to-layer="521" to-port="1" />
		<edge from-layer="521" from-port="2" to-layer="523" to-port="0" />
		<edge from-layer="522" from-port="0" to-layer="523" to-port="1" />
		<edge from-layer="523" from-port="2" to-layer="524" to-port="0" />
		<edge from-layer="524" from-port="2" to-layer="525" to-port="1" />
		<edge from-layer="524" from-port="2" to-layer="567" to-port="1" />
		<edge from-layer="525" from-port="2" to-layer="526" to-port="1" />
		<edge from-layer="526" from-port="2" to-layer="531" to-port="0" />
		<edge from-layer="527" from-port="0" to-layer="531" to-port="1" />
		<edge from-layer="528" from-port="0" to-layer="531" to-port="2" />
		<edge from-layer="529" from-port="0" to-layer="531" to-port="3" />
		<edge from-layer="530" from-port="0" to-layer="531" to-port="4" />
		<edge from-layer="531" from-port="5" to-layer="536" to-port="0" />
		<edge from-layer="532" from-port="0" to-layer="533" to-port="0" />
		<edge from-layer="533" from-port="1" to-layer="535" to-port="0" />
		<edge from-layer="534" from-port="0" to-layer="535" to-port="1" />
		<edge from-layer="535" from-port="2" to-layer="536" to-port="1" />
		<edge from-layer="536" from-port="2" to-layer="538" to-port="0" />
		<edge from-layer="537" from-port="0" to-layer="538" to-port="1" />
		<edge from-layer="538" from-port="2" to-layer="539" to-port="1" />
		<edge from-layer="539" from-port="2" to-layer="540" to-port="1" />
		<edge from-layer="540" from-port="2" to-layer="545" to-port="0" />
		<edge from-layer="541" from-port="0" to-layer="545" to-port="1" />
		<edge from-layer="542" from-port="0" to-layer="545" to-port="2" />
		<edge from-layer="543" from-port="0" to-layer="545" to-port="3" />
		<edge from-layer="544" from-port="0" to-layer="545" to-port="4" />
		<edge from-layer="545" from-port="5" to-layer="550" to-port="0" />
		<edge from-layer="546" from-port="0" to-layer="547" to-port="0" />
		<edge from-layer="547" from-port="1" to-layer="549" to-port="0" />
		<edge from-layer="548" from-port="0" to-layer="549" to-port="1" />
		<edge from-layer="549" from-port="2" to-layer="550" to-port="1" />
		<edge from-layer="550" from-port="2" to-layer="552" to-port="0" />
		<edge from-layer="551" from-port="0" to-layer="552" to-port="1" />
		<edge from-layer="552" from-port="2" to-layer="553" to-port="1" />
		<edge from-layer="553" from-port="2" to-layer="554" to-port="1" />
		<edge from-layer="554" from-port="2" to-layer="559" to-port="0" />
		<edge from-layer="555" from-port="0" to-layer="559" to-port="1" />
		<edge from-layer="556" from-port="0" to-layer="559" to-port="2" />
		<edge from-layer="557" from-port="0" to-layer="559" to-port="3" />
		<edge from-layer="558" from-port="0" to-layer="559" to-port="4" />
		<edge from-layer="559" from-port="5" to-layer="564" to-port="0" />
		<edge from-layer="560" from-port="0" to-layer="561" to-port="0" />
		<edge from-layer="561" from-port="1" to-layer="563" to-port="0" />
		<edge from-layer="562" from-port="0" to-layer="563" to-port="1" />
		<edge from-layer="563" from-port="2" to-layer="564" to-port="1" />
		<edge from-layer="564" from-port="2" to-layer="566" to-port="0" />
		<edge from-layer="565" from-port="0" to-layer="566" to-port="1" />
		<edge from-layer="566" from-port="2" to-layer="567" to-port="0" />
		<edge from-layer="567" from-port="2" to-layer="568" to-port="1" />
		<edge from-layer="567" from-port="2" to-layer="610" to-port="1" />
		<edge from-layer="568" from-port="2" to-layer="569" to-port="1" />
		<edge from-layer="569" from-port="2" to-layer="574" to-port="0" />
		<edge from-layer="570" from-port="0" to-layer="574" to-port="1" />
		<edge from-layer="571" from-port="0" to-layer="574" to-port="2" />
		<edge from-layer="572" from-port="0" to-layer="574" to-port="3" />
		<edge from-layer="573" from-port="0" to-layer="574" to-port="4" />
		<edge from-layer="574" from-port="5" to-layer="579" to-port="0" />
		<edge from-layer="575" from-port="0" to-layer="576" to-port="0" />
		<edge from-layer="576" from-port="1" to-layer="578" to-port="0" />
		<edge from-layer="577" from-port="0" to-layer="578" to-port="1" />
		<edge from-layer="578" from-port="2" to-layer="579" to-port="1" />
		<edge from-layer="579" from-port="2" to-layer="581" to-port="0" />
		<edge from-layer="580" from-port="0" to-layer="581" to-port="1" />
		<edge from-layer="581" from-port="2" to-layer="582" to-port="1" />
		<edge from-layer="582" from-port="2" to-layer="583" to-port="1" />
		<edge from-layer="583" from-port="2" to-layer="588" to-port="0" />
		<edge from-layer="584" from-port="0" to-layer="588" to-port="1" />
		<edge from-layer="585" from-port="0" to-layer="588" to-port="2" />
		<edge from-layer="586" from-port="0" to-layer="588" to-port="3" />
		<edge from-layer="587" from-port="0" to-layer="588" to-port="4" />
		<edge from-layer="588" from-port="5" to-layer="593" to-port="0" />
		<edge from-layer="589" from-port="0" to-layer="590" to-port="0" />
		<edge from-layer="590" from-port="1" to-layer="592" to-port="0" />
		<edge from-layer="591" from-port="0" to-layer="592" to-port="1" />
		<edge from-layer="592" from-port="2" to-layer="593" to-port="1" />
		<edge from-layer="593" from-port="2" to-layer="595" to-port="0" />
		<edge from-layer="594" from-port="0" to-layer="595" to-port="1" />
		<edge from-layer="595" from-port="2" to-layer="596" to-port="1" />
		<edge from-layer="596" from-port="2" to-layer="597" to-port="1" />
		<edge from-layer="597" from-port="2" to-layer="602" to-port="0" />
		<edge from-layer="598" from-port="0" to-layer="602" to-port="1" />
		<edge from-layer="599" from-port="0" to-layer="602" to-port="2" />
		<edge from-layer="600" from-port="0" to-layer="602" to-port="3" />
		<edge from-layer="601" from-port="0" to-layer="602" to-port="4" />
		<edge from-layer="602" from-port="5" to-layer="607" to-port="0" />
		<edge from-layer="603" from-port="0" to-layer="604" to-port="0" />
		<edge from-layer="604" from-port="1" to-layer="606" to-port="0" />
		<edge from-layer="605" from-port="0" to-layer="606" to-port="1" />
		<edge from-layer="606" from-port="2" to-layer="607" to-port="1" />
		<edge from-layer="607" from-port="2" to-layer="609" to-port="0" />
		<edge from-layer="608" from-port="0" to-layer="609" to-port="1" />
		<edge from-layer="609" from-port="2" to-layer="610" to-port="0" />
		<edge from-layer="610" from-port="2" to-layer="611" to-port="1" />
		<edge from-layer="610" from-port="2" to-layer="653" to-port="1" />
		<edge from-layer="611" from-port="2" to-layer="612" to-port="1" />
		<edge from-layer="612" from-port="2" to-layer="617" to-port="0" />
		<edge from-layer="613" from-port="0" to-layer="617" to-port="1" />
		<edge from-layer="614" from-port="0" to-layer="617" to-port="2" />
		<edge from-layer="615" from-port="0" to-layer="617" to-port="3" />
		<edge from-layer="616" from-port="0" to-layer="617" to-port="4" />
		<edge from-layer="617" from-port="5" to-layer="622" to-port="0" />
		<edge from-layer="618" from-port="0" to-layer="619" to-port="0" />
		<edge from-layer="619" from-port="1" to-layer="621" to-port="0" />
		<edge from-layer="620" from-port="0" to-layer="621" to-port="1" />
		<edge from-layer="621" from-port="2" to-layer="622" to-port="1" />
		<edge from-layer="622" from-port="2" to-layer="624" to-port="0" />
		<edge from-layer="623" from-port="0" to-layer="624" to-port="1" />
		<edge from-layer="624" from-port="2" to-layer="625" to-port="1" />
		<edge from-layer="625" from-port="2" to-layer="626" to-port="1" />
		<edge from-layer="626" from-port="2" to-layer="631" to-port="0" />
		<edge from-layer="627" from-port="0" to-layer="631" to-port="1" />
		<edge from-layer="628" from-port="0" to-layer="631" to-port="2" />
		<edge from-layer="629" from-port="0" to-layer="631" to-port="3" />
		<edge from-layer="630" from-port="0" to-layer="631" to-port="4" />
		<edge from-layer="631" from-port="5" to-layer="636" to-port="0" />
		<edge from-layer="632" from-port="0" to-layer="633" to-port="0" />
		<edge from-layer="633" from-port="1" to-layer="635" to-port="0" />
		<edge from-layer="634" from-port="0" to-layer="635" to-port="1" />
		<edge from-layer="635" from-port="2" to-layer="636" to-port="1" />
		<edge from-layer="636" from-port="2" to-layer="638" to-port="0" />
		<edge from-layer="637" from-port="0" to-layer="638" to-port="1" />
		<edge from-layer="638" from-port="2" to-layer="639" to-port="1" />
		<edge from-layer="639" from-port="2" to-layer="640" to-port="1" />
		<edge from-layer="640" from-port="2" to-layer="645" to-port="0" />
		<edge from-layer="641" from-port="0" to-layer="645" to-port="1" />
		<edge from-layer="642" from-port="0" to-layer="645" to-port="2" />
		<edge from-layer="643" from-port="0" to-layer="645" to-port="3" />
		<edge from-layer="644" from-port="0" to-layer="645" to-port="4" />
		<edge from-layer="645" from-port="5" to-layer="650" to-port="0" />
		<edge from-layer="646" from-port="0" to-layer="647" to-port="0" />
		<edge from-layer="647" from-port="1" to-layer="649" to-port="0" />
		<edge from-layer="648" from-port="0" to-layer="649" to-port="1" />
		<edge from-layer="649" from-port="2" to-layer="650" to-port="1" />
		<edge from-layer="650" from-port="2" to-layer="652" to-port="0" />
		<edge from-layer="651" from-port="0" to-layer="652" to-port="1" />
		<edge from-layer="652" from-port="2" to-layer="653" to-port="0" />
		<edge from-layer="653" from-port="2" to-layer="654" to-port="1" />
		<edge from-layer="653" from-port="2" to-layer="696" to-port="1" />
		<edge from-layer="654" from-port="2" to-layer="655" to-port="1" />
		<edge from-layer="655" from-port="2" to-layer="660" to-port="0" />
		<edge from-layer="656" from-port="0" to-layer="660" to-port="1" />
		<edge from-layer="657" from-port="0" to-layer="660" to-port="2" />
		<edge from-layer="658" from-port="0" to-layer="660" to-port="3" />
		<edge from-layer="659" from-port="0" to-layer="660" to-port="4" />
		<edge from-layer="660" from-port="5" to-layer="665" to-port="0" />
		<edge from-layer="661" from-port="0" to-layer="662" to-port="0" />
		<edge from-layer="662" from-port="1" to-layer="664" to-port="0" />
		<edge from-layer="663" from-port="0" to-layer="664" to-port="1" />
		<edge from-layer="664" from-port="2" to-layer="665" to-port="1" />
		<edge from-layer="665" from-port="2" to-layer="667" to-port="0" />
		<edge from-layer="666" from-port="0" to-layer="667" to-port="1" />
		<edge from-layer="667" from-port="2" to-layer="668" to-port="1" />
		<edge from-layer="668" from-port="2" to-layer="669" to-port="1" />
		<edge from-layer="669" from-port="2" to-layer="674" to-port="0" />
		<edge from-layer="670" from-port="0" to-layer="674" to-port="1" />
		<edge from-layer="671" from-port="0" to-layer="674" to-port="2" />
		<edge from-layer="672" from-port="0" to-layer="674" to-port="3" />
		<edge from-layer="673" from-port="0" to-layer="674" to-port="4" />
		<edge from-layer="674" from-port="5" to-layer="679" to-port="0" />
		<edge from-layer="675" from-port="0" to-layer="676" to-port="0" />
		<edge from-layer="676" from-port="1" to-layer="678" to-port="0" />
		<edge from-layer="677" from-port="0" to-layer="678" to-port="1" />
		<edge from-layer="678" from-port="2" to-layer="679" to-port="1" />
		<edge from-layer="679" from-port="2" to-layer="681" to-port="0" />
		<edge from-layer="680" from-port="0" to-layer="681" to-port="1" />
		<edge from-layer="681" from-port="2" to-layer="682" to-port="1" />
		<edge from-layer="682" from-port="2" to-layer="683" to-port="1" />
		<edge from-layer="683" from-port="2" to-layer="688" to-port="0" />
		<edge from-layer="684" from-port="0" to-layer="688" to-port="1" />
		<edge from-layer="685" from-port="0" to-layer="688" to-port="2" />
		<edge from-layer="686" from-port="0" to-layer="688" to-port="3" />
		<edge from-layer="687" from-port="0" to-layer="688" to-port="4" />
		<edge from-layer="688" from-port="5" to-layer="693" to-port="0" />
		<edge from-layer="689" from-port="0" to-layer="690" to-port="0" />
		<edge from-layer="690" from-port="1" to-layer="692" to-port="0" />
		<edge from-layer="691" from-port="0" to-layer="692" to-port="1" />
		<edge from-layer="692" from-port="2" to-layer="693" to-port="1" />
		<edge from-layer="693" from-port="2" to-layer="695" to-port="0" />
		<edge from-layer="694" from-port="0" to-layer="695" to-port="1" />
		<edge from-layer="695" from-port="2" to-layer="696" to-port="0" />
		<edge from-layer="696" from-port="2" to-layer="697" to-port="1" />
		<edge from-layer="697" from-port="2" to-layer="698" to-port="1" />
		<edge from-layer="698" from-port="2" to-layer="703" to-port="0" />
		<edge from-layer="699" from-port="0" to-layer="703" to-port="1" />
		<edge from-layer="700" from-port="0" to-layer="703" to-port="2" />
		<edge from-layer="701" from-port="0" to-layer="703" to-port="3" />
		<edge from-layer="702" from-port="0" to-layer="703" to-port="4" />
		<edge from-layer="703" from-port="5" to-layer="708" to-port="0" />
		<edge from-layer="704" from-port="0" to-layer="705" to-port="0" />
		<edge from-layer="705" from-port="1" to-layer="707" to-port="0" />
		<edge from-layer="706" from-port="0" to-layer="707" to-port="1" />
		<edge from-layer="707" from-port="2" to-layer="708" to-port="1" />
		<edge from-layer="708" from-port="2" to-layer="710" to-port="0" />
		<edge from-layer="709" from-port="0" to-layer="710" to-port="1" />
		<edge from-layer="710" from-port="2" to-layer="711" to-port="1" />
		<edge from-layer="711" from-port="2" to-layer="712" to-port="1" />
		<edge from-layer="712" from-port="2" to-layer="717" to-port="0" />
		<edge from-layer="713" from-port="0" to-layer="717" to-port="1" />
		<edge from-layer="714" from-port="0" to-layer="717" to-port="2" />
		<edge from-layer="715" from-port="0" to-layer="717" to-port="3" />
		<edge from-layer="716" from-port="0" to-layer="717" to-port="4" />
		<edge from-layer="717" from-port="5" to-layer="722" to-port="0" />
		<edge from-layer="718" from-port="0" to-layer="719" to-port="0" />
		<edge from-layer="719" from-port="1" to-layer="721" to-port="0" />
		<edge from-layer="720" from-port="0" to-layer="721" to-port="1" />
		<edge from-layer="721" from-port="2" to-layer="722" to-port="1" />
		<edge from-layer="722" from-port="2" to-layer="724" to-port="0" />
		<edge from-layer="723" from-port="0" to-layer="724" to-port="1" />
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
		<edge from-layer="734" from-port="2" to-layer="817" to-port="0" />
		<edge from-layer="735" from-port="0" to-layer="786" to-port="0" />
		<edge from-layer="736" from-port="0" to-layer="772" to-port="0" />
		<edge from-layer="737" from-port="0" to-layer="758" to-port="0" />
		<edge from-layer="738" from-port="1" to-layer="740" to-port="0" />
		<edge from-layer="739" from-port="0" to-layer="740" to-port="1" />
		<edge from-layer="740" from-port="2" to-layer="741" to-port="0" />
		<edge from-layer="741" from-port="2" to-layer="742" to-port="0" />
		<edge from-layer="742" from-port="2" to-layer="744" to-port="0" />
		<edge from-layer="743" from-port="0" to-layer="744" to-port="1" />
		<edge from-layer="744" from-port="2" to-layer="749" to-port="0" />
		<edge from-layer="745" from-port="0" to-layer="749" to-port="1" />
		<edge from-layer="746" from-port="0" to-layer="749" to-port="2" />
		<edge from-layer="747" from-port="0" to-layer="749" to-port="3" />
		<edge from-layer="748" from-port="0" to-layer="749" to-port="4" />
		<edge from-layer="749" from-port="5" to-layer="754" to-port="0" />
		<edge from-layer="750" from-port="0" to-layer="751" to-port="0" />
		<edge from-layer="751" from-port="1" to-layer="753" to-port="0" />
		<edge from-layer="752" from-port="0" to-layer="753" to-port="1" />
		<edge from-layer="753" from-port="2" to-layer="754" to-port="1" />
		<edge from-layer="754" from-port="2" to-layer="756" to-port="0" />
		<edge from-layer="755" from-port="0" to-layer="756" to-port="1" />
		<edge from-layer="756" from-port="2" to-layer="757" to-port="1" />
		<edge from-layer="757" from-port="2" to-layer="758" to-port="1" />
		<edge from-layer="758" from-port="2" to-layer="763" to-port="0" />
		<edge from-layer="759" from-port="0" to-layer="763" to-port="1" />
		<edge from-layer="760" from-port="0" to-layer="763" to-port="2" />
		<edge from-layer="761" from-port="0" to-layer="763" to-port="3" />
		<edge from-layer="762" from-port="0" to-layer="763" to-port="4" />
		<edge from-layer="763" from-port="5" to-layer="768" to-port="0" />
		<edge from-layer="764" from-port="0" to-layer="765" to-port="0" />
		<edge from-layer="765" from-port="1" to-layer="767" to-port="0" />
		<edge from-layer="766" from-port="0" to-layer="767" to-port="1" />
		<edge from-layer="767" from-port="2" to-layer="768" to-port="1" />
		<edge from-layer="768" from-port="2" to-layer="770" to-port="0" />
		<edge from-layer="769" from-port="0" to-layer="770" to-port="1" />
		<edge from-layer="770" from-port="2" to-layer="771" to-port="1" />
		<edge from-layer="771" from-port="2" to-layer="772" to-port="1" />
		<edge from-layer="772" from-port="2" to-layer="777" to-port="0" />
		<edge from-layer="773" from-port="0" to-layer="777" to-port="1" />
		<edge from-layer="774" from-port="0" to-layer="777" to-port="2" />
		<edge from-layer="775" from-port="0" to-layer="777" to-port="3" />
		<edge from-layer="776" from-port="0" to-layer="777" to-port="4" />
		<edge from-layer="777" from-port="5" to-layer="782" to-port="0" />
		<edge from-layer="778" from-port="0" to-layer="779" to-port="0" />
		<edge from-layer="779" from-port="1" to-layer="781" to-port="0" />
		<edge from-layer="780" from-port="0" to-layer="781" to-port="1" />
		<edge from-layer="781" from-port="2" to-layer="782" to-port="1" />
		<edge from-layer="782" from-port="2" to-layer="784" to-port="0" />
		<edge from-layer="783" from-port="0" to-layer="784" to-port="1" />
		<edge from-layer="784" from-port="2" to-layer="785" to-port="1" />
		<edge from-layer="785" from-port="2" to-layer="786" to-port="1" />
		<edge from-layer="786" from-port="2" to-layer="791" to-port="0" />
		<edge from-layer="787" from-port="0" to-layer="791" to-port="1" />
		<edge from-layer="788" from-port="0" to-layer="791" to-port="2" />
		<edge from-layer="789" from-port="0" to-layer="791" to-port="3" />
		<edge from-layer="790" from-port="0" to-layer="791" to-port="4" />
		<edge from-layer="791" from-port="5" to-layer="796" to-port="0" />
		<edge from-layer="792" from-port="0" to-layer="793" to-port="0" />
		<edge from-layer="793" from-port="1" to-layer="795" to-port="0" />
		<edge from-layer="794" from-port="0" to-layer="795" to-port="1" />
		<edge from-layer="795" from-port="2" to-layer="796" to-port="1" />
		<edge from-layer="796" from-port="2" to-layer="798" to-port="0" />
		<edge from-layer="797" from-port="0" to-layer="798" to-port="1" />
		<edge from-layer="798" from-port="2" to-layer="800" to-port="0" />
		<edge from-layer="799" from-port="0" to-layer="800" to-port="1" />
		<edge from-layer="800" from-port="2" to-layer="810" to-port="0" />
		<edge from-layer="801" from-port="0" to-layer="809" to-port="0" />
		<edge from-layer="802" from-port="0" to-layer="805" to-port="0" />
		<edge from-layer="803" from-port="0" to-layer="804" to-port="1" />
		<edge from-layer="804" from-port="2" to-layer="805" to-port="1" />
		<edge from-layer="805" from-port="2" to-layer="806" to-port="0" />
		<edge from-layer="806" from-port="1" to-layer="808" to-port="0" />
		<edge from-layer="807" from-port="0" to-layer="808" to-port="1" />
		<edge from-layer="808" from-port="2" to-layer="809" to-port="1" />
		<edge from-layer="809" from-port="2" to-layer="810" to-port="1" />
		<edge from-layer="810" from-port="2" to-layer="812" to-port="0" />
		<edge from-layer="811" from-port="0" to-layer="812" to-port="1" />
		<edge from-layer="812" from-port="2" to-layer="814" to-port="0" />
		<edge from-layer="813" from-port="0" to-layer="814" to-port="1" />
		<edge from-layer="814" from-port="2" to-layer="816" to-port="0" />
		<edge from-layer="815" from-port="0" to-layer="816" to-port="1" />
		<edge from-layer="816" from-port="2" to-layer="817" to-port="1" />
		<edge from-layer="817" from-port="2" to-layer="819" to-port="0" />
		<edge from-layer="817" from-port="2" to-layer="827" to-port="1" />
		<edge from-layer="817" from-port="2" to-layer="1006" to-port="0" />
		<edge from-layer="818" from-port="0" to-layer="819" to-port="1" />
		<edge from-layer="819" from-port="2" to-layer="820" to-port="1" />
		<edge from-layer="820" from-port="2" to-layer="1361" to-port="0" />
		<edge from-layer="821" from-port="0" to-layer="999" to-port="0" />
		<edge from-layer="822" from-port="0" to-layer="988" to-port="0" />
		<edge from-layer="823" from-port="0" to-layer="987" to-port="0" />
		<edge from-layer="824" from-port="0" to-layer="839" to-port="0" />
		<edge from-layer="825" from-port="0" to-layer="828" to-port="0" />
		<edge from-layer="826" from-port="0" to-layer="827" to-port="0" />
		<edge from-layer="827" from-port="2" to-layer="828" to-port="1" />
		<edge from-layer="828" from-port="2" to-layer="833" to-port="0" />
		<edge from-layer="829" from-port="0" to-layer="833" to-port="1" />
		<edge from-layer="830" from-port="0" to-layer="833" to-port="2" />
		<edge from-layer="831" from-port="0" to-layer="833" to-port="3" />
		<edge from-layer="832" from-port="0" to-layer="833" to-port="4" />
		<edge from-layer="833" from-port="5" to-layer="838" to-port="0" />
		<edge from-layer="834" from-port="0" to-layer="835" to-port="0" />
		<edge from-layer="835" from-port="1" to-layer="837" to-port="0" />
		<edge from-layer="836" from-port="0" to-layer="837" to-port="1" />
		<edge from-layer="837" from-port="2" to-layer="838" to-port="1" />
		<edge from-layer="838" from-port="2" to-layer="839" to-port="1" />
		<edge from-layer="839" from-port="2" to-layer="841" to-port="0" />
		<edge from-layer="840" from-port="0" to-layer="841" to-port="1" />
		<edge from-layer="840" from-port="0" to-layer="1072" to-port="1" />
		<edge from-layer="841" from-port="2" to-layer="844" to-port="0" />
		<edge from-layer="842" from-port="0" to-layer="844" to-port="1" />
		<edge from-layer="843" from-port="0" to-layer="1351" to-port="2" />
		<edge from-layer="843" from-port="0" to-layer="1074" to-port="2" />
		<edge from-layer="843" from-port="0" to-layer="844" to-port="2" />
		<edge from-layer="844" from-port="5" to-layer="943" to-port="0" />
		<edge from-layer="844" from-port="3" to-layer="846" to-port="0" />
		<edge from-layer="844" from-port="4" to-layer="871" to-port="0" />
		<edge from-layer="845" from-port="0" to-layer="846" to-port="1" />
		<edge from-layer="846" from-port="2" to-layer="848" to-port="0" />
		<edge from-layer="847" from-port="0" to-layer="1088" to-port="1" />
		<edge from-layer="847" from-port="0" to-layer="1099" to-port="1" />
		<edge from-layer="847" from-port="0" to-layer="1077" to-port="1" />
		<edge from-layer="847" from-port="0" to-layer="872" to-port="1" />
		<edge from-layer="847" from-port="0" to-layer="945" to-port="1" />
		<edge from-layer="847" from-port="0" to-layer="944" to-port="1" />
		<edge from-layer="847" from-port="0" to-layer="881" to-port="1" />
		<edge from-layer="847" from-port="0" to-layer="1094" to-port="1" />
		<edge from-layer="847" from-port="0" to-layer="1109" to-port="1" />
		<edge from-layer="847" from-port="0" to-layer="1118" to-port="1" />
		<edge from-layer="847" from-port="0" to-layer="863" to-port="1" />
		<edge from-layer="847" from-port="0" to-layer="1123" to-port="1" />
		<edge from-layer="847" from-port="0" to-layer="1128" to-port="1" />
		<edge from-layer="847" from-port="0" to-layer="1170" to-port="1" />
		<edge from-layer="847" from-port="0" to-layer="1171" to-port="1" />
		<edge from-layer="847" from-port="0" to-layer="1176" to-port="1" />
		<edge from-layer="847" from-port="0" to-layer="1181" to-port="1" />
		<edge from-layer="847" from-port="0" to-layer="1203" to-port="1" />
		<edge from-layer="847" from-port="0" to-layer="1208" to-port="1" />
		<edge from-layer="847" from-port="0" to-layer="1303" to-port="1" />
		<edge from-layer="847" from-port="0" to-layer="1347" to-port="1" />
		<edge from-layer="847" from-port="0" to-layer="848" to-port="1" />
		<edge from-layer="848" from-port="2" to-layer="852" to-port="0" />
		<edge from-layer="848" from-port="2" to-layer="857" to-port="0" />
		<edge from-layer="849" from-port="0" to-layer="854" to-port="0" />
		<edge from-layer="850" from-port="0" to-layer="853" to-port="0" />
		<edge from-layer="850" from-port="0" to-layer="1113" to-port="0" />
		<edge from-layer="850" from-port="0" to-layer="1081" to-port="0" />
		<edge from-layer="850" from-port="0" to-layer="876" to-port="0" />
		<edge from-layer="851" from-port="0" to-layer="852" to-port="1" />
		<edge from-layer="852" from-port="2" to-layer="853" to-port="1" />
		<edge from-layer="853" from-port="2" to-layer="854" to-port="1" />
		<edge from-layer="854" from-port="2" to-layer="856" to-port="0" />
		<edge from-layer="855" from-port="0" to-layer="856" to-port="1" />
		<edge from-layer="856" from-port="2" to-layer="857" to-port="1" />
		<edge from-layer="857" from-port="2" to-layer="859" to-port="0" />
		<edge from-layer="858" from-port="0" to-layer="859" to-port="1" />
		<edge from-layer="859" from-port="2" to-layer="963" to-port="0" />
		<edge from-layer="859" from-port="2" to-layer="863" to-port="0" />
		<edge from-layer="860" from-port="0" to-layer="1189" to-port="1" />
		<edge from-layer="860" from-port="0" to-layer="1171" to-port="2" />
		<edge from-layer="860" from-port="0" to-layer="1136" to-port="1" />
		<edge from-layer="860" from-port="0" to-layer="1212" to-port="1" />
		<edge from-layer="860" from-port="0" to-layer="1118" to-port="2" />
		<edge from-layer="860" from-port="0" to-layer="863" to-port="2" />
		<edge from-layer="860" from-port="0" to-layer="953" to-port="1" />
		<edge from-layer="860" from-port="0" to-layer="1303" to-port="2" />
		<edge from-layer="860" from-port="0" to-layer="881" to-port="2" />
		<edge from-layer="860" from-port="0" to-layer="963" to-port="1" />
		<edge from-layer="860" from-port="0" to-layer="945" to-port="2" />
		<edge from-layer="860" from-port="0" to-layer="891" to-port="1" />
		<edge from-layer="860" from-port="0" to-layer="1333" to-port="1" />
		<edge from-layer="860" from-port="0" to-layer="1088" to-port="2" />
		<edge from-layer="861" from-port="0" to-layer="953" to-port="3" />
		<edge from-layer="861" from-port="0" to-layer="1171" to-port="3" />
		<edge from-layer="861" from-port="0" to-layer="963" to-port="3" />
		<edge from-layer="861" from-port="0" to-layer="945" to-port="3" />
		<edge from-layer="861" from-port="0" to-layer="920" to-port="1" />
		<edge from-layer="861" from-port="0" to-layer="1154" to-port="1" />
		<edge from-layer="861" from-port="0" to-layer="978" to-port="1" />
		<edge from-layer="861" from-port="0" to-layer="1136" to-port="3" />
		<edge from-layer="861" from-port="0" to-layer="1123" to-port="4" />
		<edge from-layer="861" from-port="0" to-layer="1088" to-port="3" />
		<edge from-layer="861" from-port="0" to-layer="936" to-port="1" />
		<edge from-layer="861" from-port="0" to-layer="1121" to-port="4" />
		<edge from-layer="861" from-port="0" to-layer="1118" to-port="3" />
		<edge from-layer="861" from-port="0" to-layer="1092" to-port="4" />
		<edge from-layer="861" from-port="0" to-layer="1094" to-port="4" />
		<edge from-layer="861" from-port="0" to-layer="932" to-port="1" />
		<edge from-layer="861" from-port="0" to-layer="863" to-port="3" />
		<edge from-layer="861" from-port="0" to-layer="1163" to-port="1" />
		<edge from-layer="861" from-port="0" to-layer="1347" to-port="3" />
		<edge from-layer="861" from-port="0" to-layer="1174" to-port="4" />
		<edge from-layer="861" from-port="0" to-layer="1303" to-port="4" />
		<edge from-layer="861" from-port="0" to-layer="1303" to-port="3" />
		<edge from-layer="861" from-port="0" to-layer="1225" to-port="1" />
		<edge from-layer="861" from-port="0" to-layer="891" to-port="3" />
		<edge from-layer="861" from-port="0" to-layer="1319" to-port="1" />
		<edge from-layer="861" from-port="0" to-layer="1212" to-port="3" />
		<edge from-layer="861" from-port="0" to-layer="1333" to-port="3" />
		<edge from-layer="861" from-port="0" to-layer="903" to-port="3" />
		<edge from-layer="861" from-port="0" to-layer="1333" to-port="4" />
		<edge from-layer="861" from-port="0" to-layer="1347" to-port="2" />
		<edge from-layer="861" from-port="0" to-layer="1347" to-port="4" />
		<edge from-layer="861" from-port="0" to-layer="1176" to-port="4" />
		<edge from-layer="861" from-port="0" to-layer="1203" to-port="4" />
		<edge from-layer="861" from-port="0" to-layer="1201" to-port="4" />
		<edge from-layer="861" from-port="0" to-layer="1348" to-port="4" />
		<edge from-layer="861" from-port="0" to-layer="1348" to-port="1" />
		<edge from-layer="861" from-port="0" to-layer="1189" to-port="3" />
		<edge from-layer="861" from-port="0" to-layer="1348" to-port="3" />
		<edge from-layer="861" from-port="0" to-layer="881" to-port="3" />
		<edge from-layer="862" from-port="0" to-layer="952" to-port="1" />
		<edge from-layer="862" from-port="0" to-layer="945" to-port="4" />
		<edge from-layer="862" from-port="0" to-layer="1317" to-port="1" />
		<edge from-layer="862" from-port="0" to-layer="1088" to-port="4" />
		<edge from-layer="862" from-port="0" to-layer="881" to-port="4" />
		<edge from-layer="862" from-port="0" to-layer="888" to-port="1" />
		<edge from-layer="862" from-port="0" to-layer="963" to-port="4" />
		<edge from-layer="862" from-port="0" to-layer="1097" to-port="4" />
		<edge from-layer="862" from-port="0" to-layer="968" to-port="1" />
		<edge from-layer="862" from-port="0" to-layer="863" to-port="4" />
		<edge from-layer="862" from-port="0" to-layer="1171" to-port="4" />
		<edge from-layer="862" from-port="0" to-layer="1179" to-port="4" />
		<edge from-layer="862" from-port="0" to-layer="1181" to-port="4" />
		<edge from-layer="862" from-port="0" to-layer="1188" to-port="1" />
		<edge from-layer="862" from-port="0" to-layer="1155" to-port="1" />
		<edge from-layer="862" from-port="0" to-layer="921" to-port="1" />
		<edge from-layer="862" from-port="0" to-layer="1206" to-port="4" />
		<edge from-layer="862" from-port="0" to-layer="1135" to-port="1" />
		<edge from-layer="862" from-port="0" to-layer="1128" to-port="4" />
		<edge from-layer="862" from-port="0" to-layer="1208" to-port="4" />
		<edge from-layer="862" from-port="0" to-layer="1126" to-port="4" />
		<edge from-layer="862" from-port="0" to-layer="903" to-port="4" />
		<edge from-layer="862" from-port="0" to-layer="933" to-port="1" />
		<edge from-layer="862" from-port="0" to-layer="1099" to-port="4" />
		<edge from-layer="862" from-port="0" to-layer="1217" to-port="1" />
		<edge from-layer="862" from-port="0" to-layer="1212" to-port="4" />
		<edge from-layer="862" from-port="0" to-layer="1118" to-port="4" />
		<edge from-layer="862" from-port="0" to-layer="903" to-port="1" />
		<edge from-layer="863" from-port="5" to-layer="865" to-port="0" />
		<edge from-layer="864" from-port="0" to-layer="865" to-port="1" />
		<edge from-layer="865" from-port="2" to-layer="867" to-port="0" />
		<edge from-layer="866" from-port="0" to-layer="867" to-port="1" />
		<edge from-layer="867" from-port="2" to-layer="869" to-port="0" />
		<edge from-layer="868" from-port="0" to-layer="869" to-port="1" />
		<edge from-layer="869" from-port="2" to-layer="897" to-port="0" />
		<edge from-layer="870" from-port="0" to-layer="871" to-port="1" />
		<edge from-layer="871" from-port="2" to-layer="872" to-port="0" />
		<edge from-layer="872" from-port="2" to-layer="880" to-port="0" />
		<edge from-layer="872" from-port="2" to-layer="875" to-port="0" />
		<edge from-layer="873" from-port="0" to-layer="877" to-port="0" />
		<edge from-layer="874" from-port="0" to-layer="875" to-port="1" />
		<edge from-layer="875" from-port="2" to-layer="876" to-port="1" />
		<edge from-layer="876" from-port="2" to-layer="877" to-port="1" />
		<edge from-layer="877" from-port="2" to-layer="879" to-port="0" />
		<edge from-layer="878" from-port="0" to-layer="879" to-port="1" />
		<edge from-layer="879" from-port="2" to-layer="880" to-port="1" />
		<edge from-layer="880" from-port="2" to-layer="881" to-port="0" />
		<edge from-layer="880" from-port="2" to-layer="965" to-port="0" />
		<edge from-layer="880" from-port="2" to-layer="888" to-port="0" />
		<edge from-layer="881" from-port="5" to-layer="883" to-port="0" />
		<edge from-layer="882" from-port="0" to-layer="883" to-port="1" />
		<edge from-layer="883" from-port="2" to-layer="885" to-port="0" />
		<edge from-layer="884" from-port="0" to-layer="885" to-port="1" />
		<edge from-layer="885" from-port="2" to-layer="887" to-port="0" />
		<edge from-layer="886" from-port="0" to-layer="887" to-port="1" />
		<edge from-layer="887" from-port="2" to-layer="894" to-port="0" />
		<edge from-layer="888" from-port="2" to-layer="891" to-port="0" />
		<edge from-layer="889" from-port="0" to-layer="1212" to-port="2" />
		<edge from-layer="889" from-port="0" to-layer="1121" to-port="2" />
		<edge from-layer="889" from-port="0" to-layer="1092" to-port="2" />
		<edge from-layer="889" from-port="0" to-layer="1206" to-port="2" />
		<edge from-layer="889" from-port="0" to-layer="1174" to-port="2" />
		<edge from-layer="889" from-port="0" to-layer="1201" to-port="2" />
		<edge from-layer="889" from-port="0" to-layer="1189" to-port="2" />
		<edge from-layer="889" from-port="0" to-layer="1179" to-port="2" />
		<edge from-layer="889" from-port="0" to-layer="1136" to-port="2" />
		<edge from-layer="889" from-port="0" to-layer="1126" to-port="2" />
		<edge from-layer="889" from-port="0" to-layer="1097" to-port="2" />
		<edge from-layer="889" from-port="0" to-layer="891" to-port="2" />
		<edge from-layer="889" from-port="0" to-layer="953" to-port="2" />
		<edge from-layer="889" from-port="0" to-layer="963" to-port="2" />
		<edge from-layer="889" from-port="0" to-layer="1348" to-port="2" />
		<edge from-layer="889" from-port="0" to-layer="1333" to-port="2" />
		<edge from-layer="890" from-port="0" to-layer="891" to-port="4" />
		<edge from-layer="890" from-port="0" to-layer="1189" to-port="4" />
		<edge from-layer="890" from-port="0" to-layer="953" to-port="4" />
		<edge from-layer="890" from-port="0" to-layer="1136" to-port="4" />
		<edge from-layer="891" from-port="5" to-layer="893" to-port="0" />
		<edge from-layer="892" from-port="0" to-layer="1190" to-port="1" />
		<edge from-layer="892" from-port="0" to-layer="1137" to-port="1" />
		<edge from-layer="892" from-port="0" to-layer="954" to-port="1" />
		<edge from-layer="892" from-port="0" to-layer="893" to-port="1" />
		<edge from-layer="893" from-port="2" to-layer="894" to-port="1" />
		<edge from-layer="894" from-port="2" to-layer="896" to-port="0" />
		<edge from-layer="895" from-port="0" to-layer="896" to-port="1" />
		<edge from-layer="896" from-port="2" to-layer="897" to-port="1" />
		<edge from-layer="897" from-port="2" to-layer="940" to-port="0" />
		<edge from-layer="898" from-port="0" to-layer="939" to-port="0" />
		<edge from-layer="899" from-port="0" to-layer="925" to-port="0" />
		<edge from-layer="899" from-port="0" to-layer="1029" to-port="1" />
		<edge from-layer="899" from-port="0" to-layer="930" to-port="0" />
		<edge from-layer="899" from-port="0" to-layer="1274" to-port="1" />
		<edge from-layer="899" from-port="0" to-layer="1159" to-port="0" />
		<edge from-layer="899" from-port="0" to-layer="1222" to-port="0" />
		<edge from-layer="899" from-port="0" to-layer="973" to-port="0" />
		<edge from-layer="899" from-port="0" to-layer="904" to-port="1" />
		<edge from-layer="900" from-port="0" to-layer="924" to-port="0" />
		<edge from-layer="901" from-port="0" to-layer="922" to-port="0" />
		<edge from-layer="902" from-port="0" to-layer="1094" to-port="2" />
		<edge from-layer="902" from-port="0" to-layer="1092" to-port="1" />
		<edge from-layer="902" from-port="0" to-layer="1128" to-port="2" />
		<edge from-layer="902" from-port="0" to-layer="1181" to-port="2" />
		<edge from-layer="902" from-port="0" to-layer="1174" to-port="1" />
		<edge from-layer="902" from-port="0" to-layer="1126" to-port="1" />
		<edge from-layer="902" from-port="0" to-layer="1123" to-port="2" />
		<edge from-layer="902" from-port="0" to-layer="903" to-port="2" />
		<edge from-layer="902" from-port="0" to-layer="1121" to-port="1" />
		<edge from-layer="902" from-port="0" to-layer="1176" to-port="2" />
		<edge from-layer="902" from-port="0" to-layer="1099" to-port="2" />
		<edge from-layer="902" from-port="0" to-layer="1179" to-port="1" />
		<edge from-layer="902" from-port="0" to-layer="1097" to-port="1" />
		<edge from-layer="903" from-port="5" to-layer="904" to-port="0" />
		<edge from-layer="904" from-port="2" to-layer="906" to-port="0" />
		<edge from-layer="905" from-port="0" to-layer="935" to-port="1" />
		<edge from-layer="905" from-port="0" to-layer="906" to-port="1" />
		<edge from-layer="905" from-port="0" to-layer="1147" to-port="1" />
		<edge from-layer="905" from-port="0" to-layer="1151" to-port="1" />
		<edge from-layer="905" from-port="0" to-layer="910" to-port="1" />
		<edge from-layer="905" from-port="0" to-layer="1162" to-port="1" />
		<edge from-layer="905" from-port="0" to-layer="917" to-port="1" />
		<edge from-layer="906" from-port="2" to-layer="916" to-port="0" />
		<edge from-layer="906" from-port="2" to-layer="909" to-port="0" />
		<edge from-layer="907" from-port="0" to-layer="909" to-port="1" />
		<edge from-layer="908" from-port="0" to-layer="909" to-port="2" />
		<edge from-layer="909" from-port="3" to-layer="910" to-port="0" />
		<edge from-layer="909" from-port="3" to-layer="1146" to-port="0" />
		<edge from-layer="910" from-port="2" to-layer="911" to-port="0" />
		<edge from-layer="911" from-port="1" to-layer="913" to-port="0" />
		<edge from-layer="912" from-port="0" to-layer="913" to-port="1" />
		<edge from-layer="912" from-port="0" to-layer="1149" to-port="1" />
		<edge from-layer="913" from-port="2" to-layer="919" to-port="0" />
		<edge from-layer="914" from-port="0" to-layer="929" to-port="1" />
		<edge from-layer="914" from-port="0" to-layer="916" to-port="1" />
		<edge from-layer="915" from-port="0" to-layer="916" to-port="2" />
		<edge from-layer="916" from-port="3" to-layer="917" to-port="0" />
		<edge from-layer="916" from-port="3" to-layer="1150" to-port="0" />
		<edge from-layer="917" from-port="2" to-layer="918" to-port="0" />
		<edge from-layer="918" from-port="1" to-layer="919" to-port="1" />
		<edge from-layer="919" from-port="2" to-layer="920" to-port="0" />
		<edge from-layer="919" from-port="2" to-layer="968" to-port="0" />
		<edge from-layer="920" from-port="2" to-layer="921" to-port="0" />
		<edge from-layer="921" from-port="2" to-layer="922" to-port="1" />
		<edge from-layer="922" from-port="2" to-layer="923" to-port="0" />
		<edge from-layer="923" from-port="1" to-layer="924" to-port="1" />
		<edge from-layer="924" from-port="2" to-layer="925" to-port="1" />
		<edge from-layer="925" from-port="2" to-layer="927" to-port="0" />
		<edge from-layer="926" from-port="0" to-layer="1160" to-port="1" />
		<edge from-layer="926" from-port="0" to-layer="931" to-port="1" />
		<edge from-layer="926" from-port="0" to-layer="974" to-port="1" />
		<edge from-layer="926" from-port="0" to-layer="1223" to-port="1" />
		<edge from-layer="926" from-port="0" to-layer="927" to-port="1" />
		<edge from-layer="927" from-port="2" to-layer="934" to-port="0" />
		<edge from-layer="928" from-port="0" to-layer="929" to-port="2" />
		<edge from-layer="929" from-port="3" to-layer="1317" to-port="0" />
		<edge from-layer="929" from-port="3" to-layer="930" to-port="1" />
		<edge from-layer="930" from-port="2" to-layer="931" to-port="0" />
		<edge from-layer="931" from-port="2" to-layer="932" to-port="0" />
		<edge from-layer="932" from-port="2" to-layer="976" to-port="0" />
		<edge from-layer="932" from-port="2" to-layer="933" to-port="0" />
		<edge from-layer="933" from-port="2" to-layer="1161" to-port="1" />
		<edge from-layer="933" from-port="2" to-layer="934" to-port="1" />
		<edge from-layer="934" from-port="2" to-layer="935" to-port="0" />
		<edge from-layer="935" from-port="2" to-layer="936" to-port="0" />
		<edge from-layer="936" from-port="2" to-layer="938" to-port="0" />
		<edge from-layer="937" from-port="0" to-layer="1164" to-port="1" />
		<edge from-layer="937" from-port="0" to-layer="938" to-port="1" />
		<edge from-layer="938" from-port="2" to-layer="939" to-port="1" />
		<edge from-layer="939" from-port="2" to-layer="940" to-port="1" />
		<edge from-layer="940" from-port="2" to-layer="941" to-port="0" />
		<edge from-layer="941" from-port="1" to-layer="956" to-port="0" />
		<edge from-layer="942" from-port="0" to-layer="943" to-port="1" />
		<edge from-layer="943" from-port="2" to-layer="944" to-port="0" />
		<edge from-layer="944" from-port="2" to-layer="952" to-port="0" />
		<edge from-layer="944" from-port="2" to-layer="981" to-port="1" />
		<edge from-layer="944" from-port="2" to-layer="945" to-port="0" />
		<edge from-layer="945" from-port="5" to-layer="947" to-port="0" />
		<edge from-layer="946" from-port="0" to-layer="947" to-port="1" />
		<edge from-layer="947" from-port="2" to-layer="949" to-port="0" />
		<edge from-layer="948" from-port="0" to-layer="949" to-port="1" />
		<edge from-layer="949" from-port="2" to-layer="951" to-port="0" />
		<edge from-layer="950" from-port="0" to-layer="951" to-port="1" />
		<edge from-layer="951" from-port="2" to-layer="955" to-port="0" />
		<edge from-layer="952" from-port="2" to-layer="953" to-port="0" />
		<edge from-layer="953" from-port="5" to-layer="954" to-port="0" />
		<edge from-layer="954" from-port="2" to-layer="955" to-port="1" />
		<edge from-layer="955" from-port="2" to-layer="956" to-port="1" />
		<edge from-layer="956" from-port="2" to-layer="958" to-port="0" />
		<edge from-layer="957" from-port="0" to-layer="958" to-port="1" />
		<edge from-layer="958" from-port="2" to-layer="960" to-port="0" />
		<edge from-layer="959" from-port="0" to-layer="960" to-port="1" />
		<edge from-layer="960" from-port="2" to-layer="962" to-port="0" />
		<edge from-layer="961" from-port="0" to-layer="962" to-port="1" />
		<edge from-layer="962" from-port="2" to-layer="982" to-port="0" />
		<edge from-layer="963" from-port="5" to-layer="966" to-port="0" />
		<edge from-layer="964" from-port="0" to-layer="965" to-port="1" />
		<edge from-layer="965" from-port="2" to-layer="966" to-port="1" />
		<edge from-layer="966" from-port="2" to-layer="979" to-port="0" />
		<edge from-layer="967" from-port="0" to-layer="972" to-port="0" />
		<edge from-layer="968" from-port="2" to-layer="970" to-port="0" />
		<edge from-layer="969" from-port="0" to-layer="970" to-port="1" />
		<edge from-layer="970" from-port="2" to-layer="971" to-port="0" />
		<edge from-layer="971" from-port="1" to-layer="972" to-port="1" />
		<edge from-layer="972" from-port="2" to-layer="973" to-port="1" />
		<edge from-layer="973" from-port="2" to-layer="974" to-port="0" />
		<edge from-layer="974" from-port="2" to-layer="977" to-port="0" />
		<edge from-layer="975" from-port="0" to-layer="976" to-port="1" />
		<edge from-layer="976" from-port="2" to-layer="977" to-port="1" />
		<edge from-layer="976" from-port="2" to-layer="1224" to-port="1" />
		<edge from-layer="977" from-port="2" to-layer="978" to-port="0" />
		<edge from-layer="978" from-port="2" to-layer="979" to-port="1" />
		<edge from-layer="979" from-port="2" to-layer="980" to-port="0" />
		<edge from-layer="980" from-port="1" to-layer="981" to-port="0" />
		<edge from-layer="981" from-port="2" to-layer="982" to-port="1" />
		<edge from-layer="982" from-port="2" to-layer="984" to-port="0" />
		<edge from-layer="983" from-port="0" to-layer="984" to-port="1" />
		<edge from-layer="984" from-port="2" to-layer="986" to-port="0" />
		<edge from-layer="985" from-port="0" to-layer="986" to-port="1" />
		<edge from-layer="985" from-port="0" to-layer="1232" to-port="1" />
		<edge from-layer="986" from-port="2" to-layer="987" to-port="1" />
		<edge from-layer="987" from-port="2" to-layer="988" to-port="1" />
		<edge from-layer="988" from-port="2" to-layer="993" to-port="0" />
		<edge from-layer="989" from-port="0" to-layer="993" to-port="1" />
		<edge from-layer="990" from-port="0" to-layer="993" to-port="2" />
		<edge from-layer="991" from-port="0" to-layer="993" to-port="3" />
		<edge from-layer="992" from-port="0" to-layer="993" to-port="4" />
		<edge from-layer="993" from-port="5" to-layer="998" to-port="0" />
		<edge from-layer="994" from-port="0" to-layer="995" to-port="0" />
		<edge from-layer="995" from-port="1" to-layer="997" to-port="0" />
		<edge from-layer="996" from-port="0" to-layer="997" to-port="1" />
		<edge from-layer="997" from-port="2" to-layer="998" to-port="1" />
		<edge from-layer="998" from-port="2" to-layer="999" to-port="1" />
		<edge from-layer="999" from-port="2" to-layer="1001" to-port="0" />
		<edge from-layer="1000" from-port="0" to-layer="1001" to-port="1" />
		<edge from-layer="1001" from-port="2" to-layer="1003" to-port="0" />
		<edge from-layer="1002" from-port="0" to-layer="1003" to-port="1" />
		<edge from-layer="1003" from-port="2" to-layer="1005" to-port="0" />
		<edge from-layer="1004" from-port="0" to-layer="1005" to-port="1" />
		<edge from-layer="1005" from-port="2" to-layer="1006" to-port="1" />
		<edge from-layer="1006" from-port="2" to-layer="1013" to-port="1" />
		<edge from-layer="1006" from-port="2" to-layer="1052" to-port="0" />
		<edge from-layer="1007" from-port="0" to-layer="1045" to-port="0" />
		<edge from-layer="1008" from-port="0" to-layer="1034" to-port="0" />
		<edge from-layer="1009" from-port="0" to-layer="1033" to-port="0" />
		<edge from-layer="1010" from-port="0" to-layer="1025" to-port="0" />
		<edge from-layer="1011" from-port="0" to-layer="1014" to-port="0" />
		<edge from-layer="1012" from-port="0" to-layer="1013" to-port="0" />
		<edge from-layer="1013" from-port="2" to-layer="1014" to-port="1" />
		<edge from-layer="1014" from-port="2" to-layer="1019" to-port="0" />
		<edge from-layer="1015" from-port="0" to-layer="1019" to-port="1" />
		<edge from-layer="1016" from-port="0" to-layer="1019" to-port="2" />
		<edge from-layer="1017" from-port="0" to-layer="1019" to-port="3" />
		<edge from-layer="1018" from-port="0" to-layer="1019" to-port="4" />
		<edge from-layer="1019" from-port="5" to-layer="1024" to-port="0" />
		<edge from-layer="1020" from-port="0" to-layer="1021" to-port="0" />
		<edge from-layer="1021" from-port="1" to-layer="1023" to-port="0" />
		<edge from-layer="1022" from-port="0" to-layer="1023" to-port="1" />
		<edge from-layer="1023" from-port="2" to-layer="1024" to-port="1" />
		<edge from-layer="1024" from-port="2" to-layer="1025" to-port="1" />
		<edge from-layer="1025" from-port="2" to-layer="1030" to-port="0" />
		<edge from-layer="1025" from-port="2" to-layer="1027" to-port="0" />
		<edge from-layer="1026" from-port="0" to-layer="1272" to-port="1" />
		<edge from-layer="1026" from-port="0" to-layer="1027" to-port="1" />
		<edge from-layer="1027" from-port="2" to-layer="1028" to-port="0" />
		<edge from-layer="1028" from-port="1" to-layer="1029" to-port="0" />
		<edge from-layer="1029" from-port="2" to-layer="1030" to-port="1" />
		<edge from-layer="1030" from-port="2" to-layer="1032" to-port="0" />
		<edge from-layer="1031" from-port="0" to-layer="1276" to-port="1" />
		<edge from-layer="1031" from-port="0" to-layer="1032" to-port="1" />
		<edge from-layer="1032" from-port="2" to-layer="1033" to-port="1" />
		<edge from-layer="1033" from-port="2" to-layer="1034" to-port="1" />
		<edge from-layer="1034" from-port="2" to-layer="1039" to-port="0" />
		<edge from-layer="1035" from-port="0" to-layer="1039" to-port="1" />
		<edge from-layer="1036" from-port="0" to-layer="1039" to-port="2" />
		<edge from-layer="1037" from-port="0" to-layer="1039" to-port="3" />
		<edge from-layer="1038" from-port="0" to-layer="1039" to-port="4" />
		<edge from-layer="1039" from-port="5" to-layer="1044" to-port="0" />
		<edge from-layer="1040" from-port="0" to-layer="1041" to-port="0" />
		<edge from-layer="1041" from-port="1" to-layer="1043" to-port="0" />
		<edge from-layer="1042" from-port="0" to-layer="1043" to-port="1" />
		<edge from-layer="1043" from-port="2" to-layer="1044" to-port="1" />
		<edge from-layer="1044" from-port="2" to-layer="1045" to-port="1" />
		<edge from-layer="1045" from-port="2" to-layer="1047" to-port="0" />
		<edge from-layer="1046" from-port="0" to-layer="1047" to-port="1" />
		<edge from-layer="1047" from-port="2" to-layer="1049" to-port="0" />
		<edge from-layer="1048" from-port="0" to-layer="1049" to-port="1" />
		<edge from-layer="1049" from-port="2" to-layer="1051" to-port="0" />
		<edge from-layer="1050" from-port="0" to-layer="1051" to-port="1" />
		<edge from-layer="1051" from-port="2" to-layer="1052" to-port="1" />
		<edge from-layer="1052" from-port="2" to-layer="1059" to-port="1" />
		<edge from-layer="1052" from-port="2" to-layer="1252" to-port="0" />
		<edge from-layer="1053" from-port="0" to-layer="1245" to-port="0" />
		<edge from-layer="1054" from-port="0" to-layer="1234" to-port="0" />
		<edge from-layer="1055" from-port="0" to-layer="1233" to-port="0" />
		<edge from-layer="1056" from-port="0" to-layer="1071" to-port="0" />
		<edge from-layer="1057" from-port="0" to-layer="1060" to-port="0" />
		<edge from-layer="1058" from-port="0" to-layer="1059" to-port="0" />
		<edge from-layer="1059" from-port="2" to-layer="1060" to-port="1" />
		<edge from-layer="1060" from-port="2" to-layer="1065" to-port="0" />
		<edge from-layer="1061" from-port="0" to-layer="1065" to-port="1" />
		<edge from-layer="1062" from-port="0" to-layer="1065" to-port="2" />
		<edge from-layer="1063" from-port="0" to-layer="1065" to-port="3" />
		<edge from-layer="1064" from-port="0" to-layer="1065" to-port="4" />
		<edge from-layer="1065" from-port="5" to-layer="1070" to-port="0" />
		<edge from-layer="1066" from-port="0" to-layer="1067" to-port="0" />
		<edge from-layer="1067" from-port="1" to-layer="1069" to-port="0" />
		<edge from-layer="1068" from-port="0" to-layer="1069" to-port="1" />
		<edge from-layer="1069" from-port="2" to-layer="1070" to-port="1" />
		<edge from-layer="1070" from-port="2" to-layer="1071" to-port="1" />
		<edge from-layer="1071" from-port="2" to-layer="1072" to-port="0" />
		<edge from-layer="1072" from-port="2" to-layer="1074" to-port="0" />
		<edge from-layer="1073" from-port="0" to-layer="1074" to-port="1" />
		<edge from-layer="1074" from-port="5" to-layer="1169" to-port="0" />
		<edge from-layer="1074" from-port="3" to-layer="1076" to-port="0" />
		<edge from-layer="1074" from-port="4" to-layer="1108" to-port="0" />
		<edge from-layer="1075" from-port="0" to-layer="1076" to-port="1" />
		<edge from-layer="1076" from-port="2" to-layer="1077" to-port="0" />
		<edge from-layer="1077" from-port="2" to-layer="1085" to-port="0" />
		<edge from-layer="1077" from-port="2" to-layer="1080" to-port="0" />
		<edge from-layer="1078" from-port="0" to-layer="1082" to-port="0" />
		<edge from-layer="1079" from-port="0" to-layer="1080" to-port="1" />
		<edge from-layer="1080" from-port="2" to-layer="1081" to-port="1" />
		<edge from-layer="1081" from-port="2" to-layer="1082" to-port="1" />
		<edge from-layer="1082" from-port="2" to-layer="1084" to-port="0" />
		<edge from-layer="1083" from-port="0" to-layer="1084" to-port="1" />
		<edge from-layer="1084" from-port="2" to-layer="1085" to-port="1" />
		<edge from-layer="1085" from-port="2" to-layer="1087" to-port="0" />
		<edge from-layer="1086" from-port="0" to-layer="1087" to-port="1" />
		<edge from-layer="1087" from-port="2" to-layer="1088" to-port="0" />
		<edge from-layer="1087" from-port="2" to-layer="1212" to-port="0" />
		<edge from-layer="1088" from-port="5" to-layer="1090" to-port="0" />
		<edge from-layer="1089" from-port="0" to-layer="1172" to-port="1" />
		<edge from-layer="1089" from-port="0" to-layer="1119" to-port="1" />
		<edge from-layer="1089" from-port="0" to-layer="1090" to-port="1" />
		<edge from-layer="1090" from-port="2" to-layer="1094" to-port="0" />
		<edge from-layer="1090" from-port="2" to-layer="1092" to-port="0" />
		<edge from-layer="1091" from-port="0" to-layer="1092" to-port="3" />
		<edge from-layer="1092" from-port="5" to-layer="1095" to-port="0" />
		<edge from-layer="1093" from-port="0" to-layer="1094" to-port="3" />
		<edge from-layer="1094" from-port="5" to-layer="1095" to-port="1" />
		<edge from-layer="1095" from-port="2" to-layer="1097" to-port="0" />
		<edge from-layer="1095" from-port="2" to-layer="1099" to-port="0" />
		<edge from-layer="1096" from-port="0" to-layer="1097" to-port="3" />
		<edge from-layer="1097" from-port="5" to-layer="1100" to-port="0" />
		<edge from-layer="1098" from-port="0" to-layer="1099" to-port="3" />
		<edge from-layer="1099" from-port="5" to-layer="1100" to-port="1" />
		<edge from-layer="1100" from-port="2" to-layer="1102" to-port="0" />
		<edge from-layer="1101" from-port="0" to-layer="1102" to-port="1" />
		<edge from-layer="1101" from-port="0" to-layer="1130" to-port="1" />
		<edge from-layer="1101" from-port="0" to-layer="1183" to-port="1" />
		<edge from-layer="1102" from-port="2" to-layer="1104" to-port="0" />
		<edge from-layer="1103" from-port="0" to-layer="1104" to-port="1" />
		<edge from-layer="1104" from-port="2" to-layer="1106" to-port="0" />
		<edge from-layer="1105" from-port="0" to-layer="1106" to-port="1" />
		<edge from-layer="1106" from-port="2" to-layer="1141" to-port="0" />
		<edge from-layer="1107" from-port="0" to-layer="1108" to-port="1" />
		<edge from-layer="1108" from-port="2" to-layer="1109" to-port="0" />
		<edge from-layer="1109" from-port="2" to-layer="1112" to-port="0" />
		<edge from-layer="1109" from-port="2" to-layer="1117" to-port="0" />
		<edge from-layer="1110" from-port="0" to-layer="1114" to-port="0" />
		<edge from-layer="1111" from-port="0" to-layer="1112" to-port="1" />
		<edge from-layer="1112" from-port="2" to-layer="1113" to-port="1" />
		<edge from-layer="1113" from-port="2" to-layer="1114" to-port="1" />
		<edge from-layer="1114" from-port="2" to-layer="1116" to-port="0" />
		<edge from-layer="1115" from-port="0" to-layer="1116" to-port="1" />
		<edge from-layer="1116" from-port="2" to-layer="1117" to-port="1" />
		<edge from-layer="1117" from-port="2" to-layer="1214" to-port="0" />
		<edge from-layer="1117" from-port="2" to-layer="1135" to-port="0" />
		<edge from-layer="1117" from-port="2" to-layer="1118" to-port="0" />
		<edge from-layer="1118" from-port="5" to-layer="1119" to-port="0" />
		<edge from-layer="1119" from-port="2" to-layer="1121" to-port="0" />
		<edge from-layer="1119" from-port="2" to-layer="1123" to-port="0" />
		<edge from-layer="1120" from-port="0" to-layer="1121" to-port="3" />
		<edge from-layer="1121" from-port="5" to-layer="1124" to-port="0" />
		<edge from-layer="1122" from-port="0" to-layer="1123" to-port="3" />
		<edge from-layer="1123" from-port="5" to-layer="1124" to-port="1" />
		<edge from-layer="1124" from-port="2" to-layer="1128" to-port="0" />
		<edge from-layer="1124" from-port="2" to-layer="1126" to-port="0" />
		<edge from-layer="1125" from-port="0" to-layer="1126" to-port="3" />
		<edge from-layer="1126" from-port="5" to-layer="1129" to-port="0" />
		<edge from-layer="1127" from-port="0" to-layer="1128" to-port="3" />
		<edge from-layer="1128" from-port="5" to-layer="1129" to-port="1" />
		<edge from-layer="1129" from-port="2" to-layer="1130" to-port="0" />
		<edge from-layer="1130" from-port="2" to-layer="1132" to-port="0" />
		<edge from-layer="1131" from-port="0" to-layer="1132" to-port="1" />
		<edge from-layer="1132" from-port="2" to-layer="1134" to-port="0" />
		<edge from-layer="1133" from-port="0" to-layer="1134" to-port="1" />
		<edge from-layer="1134" from-port="2" to-layer="1138" to-port="0" />
		<edge from-layer="1135" from-port="2" to-layer="1136" to-port="0" />
		<edge from-layer="1136" from-port="5" to-layer="1137" to-port="0" />
		<edge from-layer="1137" from-port="2" to-layer="1138" to-port="1" />
		<edge from-layer="1138" from-port="2" to-layer="1140" to-port="0" />
		<edge from-layer="1139" from-port="0" to-layer="1140" to-port="1" />
		<edge from-layer="1140" from-port="2" to-layer="1141" to-port="1" />
		<edge from-layer="1141" from-port="2" to-layer="1166" to-port="0" />
		<edge from-layer="1142" from-port="0" to-layer="1165" to-port="0" />
		<edge from-layer="1143" from-port="0" to-layer="1158" to-port="0" />
		<edge from-layer="1144" from-port="0" to-layer="1156" to-port="0" />
		<edge from-layer="1145" from-port="0" to-layer="1150" to-port="1" />
		<edge from-layer="1145" from-port="0" to-layer="1146" to-port="1" />
		<edge from-layer="1146" from-port="2" to-layer="1147" to-port="0" />
		<edge from-layer="1147" from-port="2" to-layer="1148" to-port="0" />
		<edge from-layer="1148" from-port="1" to-layer="1149" to-port="0" />
		<edge from-layer="1149" from-port="2" to-layer="1153" to-port="0" />
		<edge from-layer="1150" from-port="2" to-layer="1151" to-port="0" />
		<edge from-layer="1151" from-port="2" to-layer="1152" to-port="0" />
		<edge from-layer="1152" from-port="1" to-layer="1153" to-port="1" />
		<edge from-layer="1153" from-port="2" to-layer="1217" to-port="0" />
		<edge from-layer="1153" from-port="2" to-layer="1154" to-port="0" />
		<edge from-layer="1154" from-port="2" to-layer="1155" to-port="0" />
		<edge from-layer="1155" from-port="2" to-layer="1156" to-port="1" />
		<edge from-layer="1156" from-port="2" to-layer="1157" to-port="0" />
		<edge from-layer="1157" from-port="1" to-layer="1158" to-port="1" />
		<edge from-layer="1158" from-port="2" to-layer="1159" to-port="1" />
		<edge from-layer="1159" from-port="2" to-layer="1160" to-port="0" />
		<edge from-layer="1160" from-port="2" to-layer="1161" to-port="0" />
		<edge from-layer="1161" from-port="2" to-layer="1162" to-port="0" />
		<edge from-layer="1162" from-port="2" to-layer="1163" to-port="0" />
		<edge from-layer="1163" from-port="2" to-layer="1164" to-port="0" />
		<edge from-layer="1164" from-port="2" to-layer="1165" to-port="1" />
		<edge from-layer="1165" from-port="2" to-layer="1166" to-port="1" />
		<edge from-layer="1166" from-port="2" to-layer="1167" to-port="0" />
		<edge from-layer="1167" from-port="1" to-layer="1192" to-port="0" />
		<edge from-layer="1168" from-port="0" to-layer="1169" to-port="1" />
		<edge from-layer="1169" from-port="2" to-layer="1170" to-port="0" />
		<edge from-layer="1170" from-port="2" to-layer="1188" to-port="0" />
		<edge from-layer="1170" from-port="2" to-layer="1228" to-port="1" />
		<edge from-layer="1170" from-port="2" to-layer="1171" to-port="0" />
		<edge from-layer="1171" from-port="5" to-layer="1172" to-port="0" />
		<edge from-layer="1172" from-port="2" to-layer="1174" to-port="0" />
		<edge from-layer="1172" from-port="2" to-layer="1176" to-port="0" />
		<edge from-layer="1173" from-port="0" to-layer="1174" to-port="3" />
		<edge from-layer="1174" from-port="5" to-layer="1177" to-port="0" />
		<edge from-layer="1175" from-port="0" to-layer="1176" to-port="3" />
		<edge from-layer="1176" from-port="5" to-layer="1177" to-port="1" />
		<edge from-layer="1177" from-port="2" to-layer="1181" to-port="0" />
		<edge from-layer="1177" from-port="2" to-layer="1179" to-port="0" />
		<edge from-layer="1178" from-port="0" to-layer="1179" to-port="3" />
		<edge from-layer="1179" from-port="5" to-layer="1182" to-port="0" />
		<edge from-layer="1180" from-port="0" to-layer="1181" to-port="3" />
		<edge from-layer="1181" from-port="5" to-layer="1182" to-port="1" />
		<edge from-layer="1182" from-port="2" to-layer="1183" to-port="0" />
		<edge from-layer="1183" from-port="2" to-layer="1185" to-port="0" />
		<edge from-layer="1184" from-port="0" to-layer="1185" to-port="1" />
		<edge from-layer="1185" from-port="2" to-layer="1187" to-port="0" />
		<edge from-layer="1186" from-port="0" to-layer="1187" to-port="1" />
		<edge from-layer="1187" from-port="2" to-layer="1191" to-port="0" />
		<edge from-layer="1188" from-port="2" to-layer="1189" to-port="0" />
		<edge from-layer="1189" from-port="5" to-layer="1190" to-port="0" />
		<edge from-layer="1190" from-port="2" to-layer="1191" to-port="1" />
		<edge from-layer="1191" from-port="2" to-layer="1192" to-port="1" />
		<edge from-layer="1192" from-port="2" to-layer="1194" to-port="0" />
		<edge from-layer="1193" from-port="0" to-layer="1194" to-port="1" />
		<edge from-layer="1194" from-port="2" to-layer="1196" to-port="0" />
		<edge from-layer="1195" from-port="0" to-layer="1196" to-port="1" />
		<edge from-layer="1196" from-port="2" to-layer="1198" to-port="0" />
		<edge from-layer="1197" from-port="0" to-layer="1198" to-port="1" />
		<edge from-layer="1198" from-port="2" to-layer="1203" to-port="0" />
		<edge from-layer="1198" from-port="2" to-layer="1201" to-port="0" />
		<edge from-layer="1199" from-port="0" to-layer="1203" to-port="2" />
		<edge from-layer="1199" from-port="0" to-layer="1206" to-port="1" />
		<edge from-layer="1199" from-port="0" to-layer="1208" to-port="2" />
		<edge from-layer="1199" from-port="0" to-layer="1201" to-port="1" />
		<edge from-layer="1200" from-port="0" to-layer="1201" to-port="3" />
		<edge from-layer="1201" from-port="5" to-layer="1204" to-port="0" />
		<edge from-layer="1202" from-port="0" to-layer="1203" to-port="3" />
		<edge from-layer="1203" from-port="5" to-layer="1204" to-port="1" />
		<edge from-layer="1204" from-port="2" to-layer="1208" to-port="0" />
		<edge from-layer="1204" from-port="2" to-layer="1206" to-port="0" />
		<edge from-layer="1205" from-port="0" to-layer="1206" to-port="3" />
		<edge from-layer="1206" from-port="5" to-layer="1209" to-port="0" />
		<edge from-layer="1207" from-port="0" to-layer="1208" to-port="3" />
		<edge from-layer="1208" from-port="5" to-layer="1209" to-port="1" />
		<edge from-layer="1209" from-port="2" to-layer="1211" to-port="0" />
		<edge from-layer="1210" from-port="0" to-layer="1211" to-port="1" />
		<edge from-layer="1211" from-port="2" to-layer="1229" to-port="0" />
		<edge from-layer="1212" from-port="5" to-layer="1215" to-port="0" />
		<edge from-layer="1213" from-port="0" to-layer="1214" to-port="1" />
		<edge from-layer="1214" from-port="2" to-layer="1215" to-port="1" />
		<edge from-layer="1215" from-port="2" to-layer="1226" to-port="0" />
		<edge from-layer="1216" from-port="0" to-layer="1221" to-port="0" />
		<edge from-layer="1217" from-port="2" to-layer="1219" to-port="0" />
		<edge from-layer="1218" from-port="0" to-layer="1219" to-port="1" />
		<edge from-layer="1219" from-port="2" to-layer="1220" to-port="0" />
		<edge from-layer="1220" from-port="1" to-layer="1221" to-port="1" />
		<edge from-layer="1221" from-port="2" to-layer="1222" to-port="1" />
		<edge from-layer="1222" from-port="2" to-layer="1223" to-port="0" />
		<edge from-layer="1223" from-port="2" to-layer="1224" to-port="0" />
		<edge from-layer="1224" from-port="2" to-layer="1225" to-port="0" />
		<edge from-layer="1225" from-port="2" to-layer="1226" to-port="1" />
		<edge from-layer="1226" from-port="2" to-layer="1227" to-port="0" />
		<edge from-layer="1227" from-port="1" to-layer="1228" to-port="0" />
		<edge from-layer="1227" from-port="1" to-layer="1316" to-port="0" />
		<edge from-layer="1228" from-port="2" to-layer="1229" to-port="1" />
		<edge from-layer="1229" from-port="2" to-layer="1231" to-port="0" />
		<edge from-layer="1230" from-port="0" to-layer="1231" to-port="1" />
		<edge from-layer="1231" from-port="2" to-layer="1232" to-port="0" />
		<edge from-layer="1232" from-port="2" to-layer="1233" to-port="1" />
		<edge from-layer="1233" from-port="2" to-layer="1234" to-port="1" />
		<edge from-layer="1234" from-port="2" to-layer="1239" to-port="0" />
		<edge from-layer="1235" from-port="0" to-layer="1239" to-port="1" />
		<edge from-layer="1236" from-port="0" to-layer="1239" to-port="2" />
		<edge from-layer="1237" from-port="0" to-layer="1239" to-port="3" />
		<edge from-layer="1238" from-port="0" to-layer="1239" to-port="4" />
		<edge from-layer="1239" from-port="5" to-layer="1244" to-port="0" />
		<edge from-layer="1240" from-port="0" to-layer="1241" to-port="0" />
		<edge from-layer="1241" from-port="1" to-layer="1243" to-port="0" />
		<edge from-layer="1242" from-port="0" to-layer="1243" to-port="1" />
		<edge from-layer="1243" from-port="2" to-layer="1244" to-port="1" />
		<edge from-layer="1244" from-port="2" to-layer="1245" to-port="1" />
		<edge from-layer="1245" from-port="2" to-layer="1247" to-port="0" />
		<edge from-layer="1246" from-port="0" to-layer="1247" to-port="1" />
		<edge from-layer="1247" from-port="2" to-layer="1249" to-port="0" />
		<edge from-layer="1248" from-port="0" to-layer="1249" to-port="1" />
		<edge from-layer="1249" from-port="2" to-layer="1251" to-port="0" />
		<edge from-layer="1250" from-port="0" to-layer="1251" to-port="1" />
		<edge from-layer="1251" from-port="2" to-layer="1252" to-port="1" />
		<edge from-layer="1252" from-port="2" to-layer="1259" to-port="1" />
		<edge from-layer="1252" from-port="2" to-layer="1296" to-port="0" />
		<edge from-layer="1253" from-port="0" to-layer="1289" to-port="0" />
		<edge from-layer="1254" from-port="0" to-layer="1278" to-port="0" />
		<edge from-layer="1255" from-port="0" to-layer="1277" to-port="0" />
		<edge from-layer="1256" from-port="0" to-layer="1271" to-port="0" />
		<edge from-layer="1257" from-port="0" to-layer="1260" to-port="0" />
		<edge from-layer="1258" from-port="0" to-layer="1259" to-port="0" />
		<edge from-layer="1259" from-port="2" to-layer="1260" to-port="1" />
		<edge from-layer="1260" from-port="2" to-layer="1265" to-port="0" />
		<edge from-layer="1261" from-port="0" to-layer="1265" to-port="1" />
		<edge from-layer="1262" from-port="0" to-layer="1265" to-port="2" />
		<edge from-layer="1263" from-port="0" to-layer="1265" to-port="3" />
		<edge from-layer="1264" from-port="0" to-layer="1265" to-port="4" />
		<edge from-layer="1265" from-port="5" to-layer="1270" to-port="0" />
		<edge from-layer="1266" from-port="0" to-layer="1267" to-port="0" />
		<edge from-layer="1267" from-port="1" to-layer="1269" to-port="0" />
		<edge from-layer="1268" from-port="0" to-layer="1269" to-port="1" />
		<edge from-layer="1269" from-port="2" to-layer="1270" to-port="1" />
		<edge from-layer="1270" from-port="2" to-layer="1271" to-port="1" />
		<edge from-layer="1271" from-port="2" to-layer="1272" to-port="0" />
		<edge from-layer="1271" from-port="2" to-layer="1275" to-port="0" />
		<edge from-layer="1272" from-port="2" to-layer="1273" to-port="0" />
		<edge from-layer="1273" from-port="1" to-layer="1274" to-port="0" />
		<edge from-layer="1274" from-port="2" to-layer="1275" to-port="1" />
		<edge from-layer="1275" from-port="2" to-layer="1276" to-port="0" />
		<edge from-layer="1276" from-port="2" to-layer="1277" to-port="1" />
		<edge from-layer="1277" from-port="2" to-layer="1278" to-port="1" />
		<edge from-layer="1278" from-port="2" to-layer="1283" to-port="0" />
		<edge from-layer="1279" from-port="0" to-layer="1283" to-port="1" />
		<edge from-layer="1280" from-port="0" to-layer="1283" to-port="2" />
		<edge from-layer="1281" from-port="0" to-layer="1283" to-port="3" />
		<edge from-layer="1282" from-port="0" to-layer="1283" to-port="4" />
		<edge from-layer="1283" from-port="5" to-layer="1288" to-port="0" />
		<edge from-layer="1284" from-port="0" to-layer="1285" to-port="0" />
		<edge from-layer="1285" from-port="1" to-layer="1287" to-port="0" />
		<edge from-layer="1286" from-port="0" to-layer="1287" to-port="1" />
		<edge from-layer="1287" from-port="2" to-layer="1288" to-port="1" />
		<edge from-layer="1288" from-port="2" to-layer="1289" to-port="1" />
		<edge from-layer="1289" from-port="2" to-layer="1291" to-port="0" />
		<edge from-layer="1290" from-port="0" to-layer="1291" to-port="1" />
		<edge from-layer="1291" from-port="2" to-layer="1293" to-port="0" />
		<edge from-layer="1292" from-port="0" to-layer="1293" to-port="1" />
		<edge from-layer="1293" from-port="2" to-layer="1295" to-port="0" />
		<edge from-layer="1294" from-port="0" to-layer="1295" to-port="1" />
		<edge from-layer="1295" from-port="2" to-layer="1296" to-port="1" />
		<edge from-layer="1296" from-port="2" to-layer="1298" to-port="0" />
		<edge from-layer="1297" from-port="0" to-layer="1298" to-port="1" />
		<edge from-layer="1298" from-port="2" to-layer="1300" to-port="0" />
		<edge from-layer="1299" from-port="0" to-layer="1300" to-port="1" />
		<edge from-layer="1300" from-port="2" to-layer="1302" to-port="0" />
		<edge from-layer="1301" from-port="0" to-layer="1302" to-port="1" />
		<edge from-layer="1302" from-port="2" to-layer="1303" to-port="0" />
		<edge from-layer="1302" from-port="2" to-layer="1333" to-port="0" />
		<edge from-layer="1303" from-port="5" to-layer="1307" to-port="0" />
		<edge from-layer="1303" from-port="5" to-layer="1321" to-port="0" />
		<edge from-layer="1303" from-port="5" to-layer="1305" to-port="0" />
		<edge from-layer="1304" from-port="0" to-layer="1305" to-port="1" />
		<edge from-layer="1305" from-port="2" to-layer="1308" to-port="0" />
		<edge from-layer="1306" from-port="0" to-layer="1307" to-port="1" />
		<edge from-layer="1307" from-port="2" to-layer="1308" to-port="1" />
		<edge from-layer="1308" from-port="2" to-layer="1340" to-port="0" />
		<edge from-layer="1308" from-port="2" to-layer="1310" to-port="0" />
		<edge from-layer="1308" from-port="2" to-layer="1328" to-port="0" />
		<edge from-layer="1309" from-port="0" to-layer="1310" to-port="1" />
		<edge from-layer="1310" from-port="2" to-layer="1312" to-port="0" />
		<edge from-layer="1311" from-port="0" to-layer="1312" to-port="1" />
		<edge from-layer="1312" from-port="2" to-layer="1314" to-port="0" />
		<edge from-layer="1313" from-port="0" to-layer="1314" to-port="1" />
		<edge from-layer="1314" from-port="2" to-layer="1360" to-port="0" />
		<edge from-layer="1315" from-port="0" to-layer="1316" to-port="1" />
		<edge from-layer="1316" from-port="2" to-layer="1318" to-port="0" />
		<edge from-layer="1317" from-port="2" to-layer="1318" to-port="1" />
		<edge from-layer="1317" from-port="2" to-layer="1335" to-port="1" />
		<edge from-layer="1318" from-port="2" to-layer="1319" to-port="0" />
		<edge from-layer="1319" from-port="2" to-layer="1359" to-port="0" />
		<edge from-layer="1320" from-port="0" to-layer="1321" to-port="1" />
		<edge from-layer="1321" from-port="2" to-layer="1323" to-port="0" />
		<edge from-layer="1322" from-port="0" to-layer="1323" to-port="1" />
		<edge from-layer="1323" from-port="2" to-layer="1324" to-port="0" />
		<edge from-layer="1324" from-port="1" to-layer="1326" to-port="0" />
		<edge from-layer="1325" from-port="0" to-layer="1326" to-port="1" />
		<edge from-layer="1326" from-port="2" to-layer="1358" to-port="0" />
		<edge from-layer="1327" from-port="0" to-layer="1328" to-port="1" />
		<edge from-layer="1328" from-port="2" to-layer="1330" to-port="0" />
		<edge from-layer="1329" from-port="0" to-layer="1330" to-port="1" />
		<edge from-layer="1330" from-port="2" to-layer="1332" to-port="0" />
		<edge from-layer="1331" from-port="0" to-layer="1332" to-port="1" />
		<edge from-layer="1332" from-port="2" to-layer="1357" to-port="0" />
		<edge from-layer="1333" from-port="5" to-layer="1334" to-port="0" />
		<edge from-layer="1334" from-port="1" to-layer="1335" to-port="0" />
		<edge from-layer="1335" from-port="2" to-layer="1339" to-port="0" />
		<edge from-layer="1335" from-port="2" to-layer="1337" to-port="0" />
		<edge from-layer="1336" from-port="0" to-layer="1337" to-port="1" />
		<edge from-layer="1337" from-port="2" to-layer="1340" to-port="1" />
		<edge from-layer="1338" from-port="0" to-layer="1339" to-port="1" />
		<edge from-layer="1339" from-port="2" to-layer="1340" to-port="2" />
		<edge from-layer="1340" from-port="3" to-layer="1342" to-port="0" />
		<edge from-layer="1341" from-port="0" to-layer="1342" to-port="1" />
		<edge from-layer="1342" from-port="2" to-layer="1344" to-port="0" />
		<edge from-layer="1343" from-port="0" to-layer="1344" to-port="1" />
		<edge from-layer="1344" from-port="2" to-layer="1346" to-port="0" />
		<edge from-layer="1345" from-port="0" to-layer="1346" to-port="1" />
		<edge from-layer="1346" from-port="2" to-layer="1348" to-port="0" />
		<edge from-layer="1346" from-port="2" to-layer="1347" to-port="0" />
		<edge from-layer="1347" from-port="5" to-layer="1352" to-port="0" />
		<edge from-layer="1347" from-port="5" to-layer="1353" to-port="0" />
		<edge from-layer="1347" from-port="5" to-layer="1355" to-port="1" />
		<edge from-layer="1348" from-port="5" to-layer="1349" to-port="0" />
		<edge from-layer="1349" from-port="1" to-layer="1351" to-port="0" />
		<edge from-layer="1350" from-port="0" to-layer="1351" to-port="1" />
		<edge from-layer="1351" from-port="5" to-layer="1354" to-port="1" />
		<edge from-layer="1351" from-port="4" to-layer="1353" to-port="1" />
		<edge from-layer="1351" from-port="3" to-layer="1352" to-port="1" />
		<edge from-layer="1352" from-port="2" to-layer="1355" to-port="0" />
		<edge from-layer="1353" from-port="2" to-layer="1355" to-port="2" />
		<edge from-layer="1353" from-port="2" to-layer="1354" to-port="0" />
		<edge from-layer="1354" from-port="2" to-layer="1355" to-port="3" />
		<edge from-layer="1355" from-port="4" to-layer="1356" to-port="0" />
	</edges>
	<rt_info>
		<info name="OpenVINO Runtime" value="2026.5.1-23908-ab249a03430-releases/2026/5.1" />
		<nncf>
			<friendly_names_were_updated value="True" />
			<quantization>
				<advanced_parameters value="{'overflow_fix': 'enable', 'quantize_outputs': False, 'inplace_statistics': True, 'disable_channel_alignment': True, 'disable_bias_correction': True, 'batchwise_statistics': None, 'activations_quantization_params': None, 'weights_quantization_params': None, 'quantizer_propagation_rule': 3, 'activations_range_estimator_params': {'min': {'statistics_type': 'min', 'aggregator_type': 'min', 'clipping_value': None, 'quantile_outlier_prob': 0.0001}, 'max': {'statistics_type': 'max', 'aggregator_type': 'max', 'clipping_value': None, 'quantile_outlier_prob': 0.0001}}, 'weights_range_estimator_params': {'min': {'statistics_type': None, 'aggregator_type': None, 'clipping_value': None, 'quantile_outlier_prob': 0.0001}, 'max': {'statistics_type': None, 'aggregator_type': None, 'clipping_value': None, 'quantile_outlier_prob': 0.0001}}, 'bias_correction_params': {'apply_for_all_nodes': False, 'threshold': None}, 'smooth_quant_alphas': {'convolution': -1, 'matmul': 0.95}, 'smooth_quant_alpha': None, 'backend_params': {}}" />
				<fast_bias_correction value="True" />
				<ignored_scope>
					<names value="['lesions', '/extras/locate/MatMul', '/Concat_1', '/lesions/norm/LayerNormalization', 'Multiply_23833', 'MVN_23825', '/lesions/Add', '/lesions/geometry/fc2/Add', '/lesions/geometry/fc2/MatMul', '/lesions/geometry/act/Relu', '/lesions/geometry/fc1/Add', '/lesions/geometry/fc1/MatMul', '/lesions/Reshape_1', '/lesions/pixels/pixels.3/Clip', 'Maximum_23799', '/lesions/pixels/pixels.2/conv/Clip', 'Maximum_23781', '/lesions/pixels/pixels.1/conv/Clip', 'Maximum_23763', '/lesions/Transpose', '/lesions/Div', '/lesions/Sub', '/lesions/Reshape', '/lesions/Cast', '/norm/LayerNormalization', 'Multiply_25399', 'MVN_25391', '/Transpose_1', '/Reshape', '/project/Clip', 'Maximum_25364', '/stem/blocks.4/blocks.4.0/conv/Clip', 'Maximum_25346', '/stem/blocks.3/blocks.3.5/Add', '/stem/blocks.3/blocks.3.4/Add', '/stem/blocks.3/blocks.3.3/Add', '/stem/blocks.3/blocks.3.2/Add', '/stem/blocks.3/blocks.3.1/Add', '/stem/blocks.3/blocks.3.0/pw_proj/conv/Clip', 'Maximum_24752', '/stem/blocks.3/blocks.3.0/dw_mid/conv/Clip', 'Maximum_24688', '/stem/blocks.3/blocks.3.0/pw_exp/conv/Clip', 'Maximum_24670', '/stem/blocks.3/blocks.3.0/dw_start/conv/Clip', 'Maximum_24605', '/stem/blocks.2/blocks.2.5/Add', '/stem/blocks.2/blocks.2.4/Add', '/stem/blocks.2/blocks.2.3/Add', '/stem/blocks.2/blocks.2.2/Add', '/stem/blocks.2/blocks.2.1/Add', '/stem/blocks.2/blocks.2.0/pw_proj/conv/Clip', 'Maximum_24075', '/stem/blocks.2/blocks.2.0/dw_mid/conv/Clip', 'Maximum_24011', '/stem/blocks.2/blocks.2.0/pw_exp/conv/Clip', 'Maximum_23993', '/stem/blocks.2/blocks.2.0/dw_start/conv/Clip', 'Maximum_23928', '/stem/blocks.1/blocks.1.1/conv/Clip', 'Maximum_23910', '/stem/blocks.1/blocks.1.0/conv/Clip', 'Maximum_23892', '/stem/blocks.0/blocks.0.1/conv/Clip', 'Maximum_23874', '/stem/blocks.0/blocks.0.0/conv/Clip', 'Maximum_23856', '/Transpose', '/Div', '/Sub', '/Cast', '/stem/blocks.2/blocks.2.1/pw_proj/conv/Clip', 'Maximum_24176', '/stem/blocks.2/blocks.2.1/dw_mid/conv/Clip', 'Maximum_24112', '/stem/blocks.2/blocks.2.1/pw_exp/conv/Clip', 'Maximum_24094', '/stem/blocks.2/blocks.2.2/pw_proj/conv/Clip', 'Maximum_24278', '/stem/blocks.2/blocks.2.2/dw_mid/conv/Clip', 'Maximum_24214', '/stem/blocks.2/blocks.2.2/pw_exp/conv/Clip', 'Maximum_24196', '/stem/blocks.2/blocks.2.3/pw_proj/conv/Clip', 'Maximum_24380', '/stem/blocks.2/blocks.2.3/dw_mid/conv/Clip', 'Maximum_24316', '/stem/blocks.2/blocks.2.3/pw_exp/conv/Clip', 'Maximum_24298', '/stem/blocks.2/blocks.2.4/pw_proj/conv/Clip', 'Maximum_24482', '/stem/blocks.2/blocks.2.4/dw_mid/conv/Clip', 'Maximum_24418', '/stem/blocks.2/blocks.2.4/pw_exp/conv/Clip', 'Maximum_24400', '/stem/blocks.2/blocks.2.5/pw_proj/conv/Clip', 'Maximum_24585', '/stem/blocks.2/blocks.2.5/pw_exp/conv/Clip', 'Maximum_24567', '/stem/blocks.2/blocks.2.5/dw_start/conv/Clip', 'Maximum_24502', '/stem/blocks.3/blocks.3.1/pw_proj/conv/Clip', 'Maximum_24918', '/stem/blocks.3/blocks.3.1/dw_mid/conv/Clip', 'Maximum_24854', '/stem/blocks.3/blocks.3.1/pw_exp/conv/Clip', 'Maximum_24836', '/stem/blocks.3/blocks.3.1/dw_start/conv/Clip', 'Maximum_24771', '/stem/blocks.3/blocks.3.2/pw_proj/conv/Clip', 'Maximum_25020', '/stem/blocks.3/blocks.3.2/dw_mid/conv/Clip', 'Maximum_24956', '/stem/blocks.3/blocks.3.2/pw_exp/conv/Clip', 'Maximum_24938', '/stem/blocks.3/blocks.3.3/pw_proj/conv/Clip', 'Maximum_25122', '/stem/blocks.3/blocks.3.3/dw_mid/conv/Clip', 'Maximum_25058', '/stem/blocks.3/blocks.3.3/pw_exp/conv/Clip', 'Maximum_25040', '/stem/blocks.3/blocks.3.4/pw_proj/conv/Clip', 'Maximum_25224', '/stem/blocks.3/blocks.3.4/dw_mid/conv/Clip', 'Maximum_25160', '/stem/blocks.3/blocks.3.4/pw_exp/conv/Clip', 'Maximum_25142', '/stem/blocks.3/blocks.3.5/pw_proj/conv/Clip', 'Maximum_25326', '/stem/blocks.3/blocks.3.5/dw_mid/conv/Clip', 'Maximum_25262', '/stem/blocks.3/blocks.3.5/pw_exp/conv/Clip', 'Maximum_25244', 'hidden', 'Multiply_25973', '/extras/hidden/Gemm/WithoutBiases', '/head/Concat', '/head/ReduceMax', '/head/Slice', '/head/norm/LayerNormalization', 'Multiply_25960', 'MVN_25952', '/blocks.1/Add_1', '/blocks.1/norm2/LayerNormalization', 'Multiply_25943', 'MVN_25935', '/blocks.1/mlp/fc2/Add', '/blocks.1/mlp/fc2/Clip', 'Maximum_25923', '/blocks.1/mlp/act/Mul_1', '/blocks.1/mlp/act/Mul', '/blocks.1/mlp/act/Add', '/blocks.1/mlp/act/Erf', '/blocks.1/mlp/act/Div', '/blocks.1/mlp/fc1/Add', '/blocks.1/mlp/fc1/Clip', 'Maximum_25910', '/blocks.1/Add', '/blocks.1/norm1/LayerNormalization', 'Multiply_25905', 'MVN_25897', '/blocks.1/attn/proj/Add', '/blocks.1/attn/proj/Clip', 'Maximum_25885', '/blocks.1/attn/Reshape_16', '/blocks.1/attn/Transpose_7', '/blocks.1/attn/Concat_16', '/blocks.1/attn/MatMul_3', '/blocks.1/attn/Squeeze_2', 'Transpose_token_7', '/blocks.1/attn/Split', '/blocks.1/attn/Reshape', '/blocks.1/attn/qkv/Add', '/blocks.1/attn/qkv/Clip', 'Maximum_25652', '/blocks.0/Add_1', '/blocks.0/norm2/LayerNormalization', 'Multiply_25647', 'MVN_25639', '/blocks.0/mlp/fc2/Add', '/blocks.0/mlp/fc2/Clip', 'Maximum_25627', '/blocks.0/mlp/act/Mul_1', '/blocks.0/mlp/act/Mul', '/blocks.0/mlp/act/Add', '/blocks.0/mlp/act/Erf', '/blocks.0/mlp/act/Div', '/blocks.0/mlp/fc1/Add', '/blocks.0/mlp/fc1/Clip', 'Maximum_25612', '/blocks.0/Add', '/blocks.0/norm1/LayerNormalization', 'Multiply_25607', 'MVN_25599', '/blocks.0/attn/proj/Add', '/blocks.0/attn/proj/Clip', 'Maximum_25587', '/blocks.0/attn/Reshape_16', '/blocks.0/attn/Transpose_7', '/blocks.0/attn/Concat_8', '/blocks.0/attn/MatMul_3', '/blocks.0/attn/Squeeze_2', 'Transpose_token_2', '/blocks.0/attn/Split', '/blocks.0/attn/Reshape', '/blocks.0/attn/qkv/Add', '/blocks.0/attn/qkv/Clip', 'Maximum_25451', '/blocks.0/attn/Softmax_1', '/blocks.0/attn/Add_3', '/blocks.0/attn/Unsqueeze_10', '/blocks.0/attn/layout/Concat', '/blocks.0/attn/layout/Expand', '/blocks.0/attn/layout/Unsqueeze_2', '/blocks.0/attn/layout/Mul_2', '/blocks.0/attn/layout/Sub', '/Gather', '/blocks.0/attn/layout/Mul_4', '/blocks.0/attn/layout/Clip_1', 'Maximum_25568', '/blocks.0/attn/layout/Abs_1', '/blocks.0/attn/layout/Sub_2', '/blocks.0/attn/layout/Unsqueeze_4', '/blocks.0/attn/layout/Add_1', '/blocks.0/attn/layout/Floor_1', '/blocks.0/attn/layout/Div_1', '/blocks.0/attn/layout/Gather', '/blocks.0/attn/layout/Mul', '/blocks.0/attn/layout/Add', '/Slice_1', '/blocks.0/attn/layout/Mul_1', '/blocks.0/attn/layout/Floor', '/blocks.0/attn/layout/Div', '/blocks.0/attn/layout/Gather_1', '/blocks.0/attn/MatMul_2', '/blocks.0/attn/Transpose_6', '/blocks.0/attn/Div_1', '/blocks.0/attn/Expand_1', '/blocks.0/attn/Clip_2', 'Maximum_25510', '/blocks.0/attn/ReduceL2_1', '/blocks.0/attn/Squeeze_1', 'Transpose_token_0', '/blocks.0/attn/Slice_5', '/blocks.0/attn/Mul', '/blocks.0/attn/Div', '/blocks.0/attn/Expand', '/blocks.0/attn/Clip', 'Maximum_25489', '/blocks.0/attn/ReduceL2', '/blocks.0/attn/Squeeze', 'Transpose', '/blocks.0/attn/Reshape_14_new_reshape', '/blocks.0/attn/Transpose_5', '/blocks.0/attn/Reshape_13', '/blocks.0/attn/MatMul_1', '/blocks.0/attn/Concat_5', '/blocks.0/attn/Expand_5', '/blocks.0/attn/Slice_4', '/blocks.0/attn/Unsqueeze_7', '/blocks.0/attn/Reshape_11_new_reshape', '/blocks.0/attn/Transpose_4', '/blocks.0/attn/Reshape_9_new_reshape', '/blocks.0/attn/Slice_3', '/blocks.0/attn/Softmax', '/blocks.0/attn/Add_2', '/blocks.0/attn/Concat', '/blocks.0/attn/Expand_2', '/blocks.0/attn/Unsqueeze_2', '/blocks.0/attn/Add_1', '/blocks.0/attn/layout/Add_2', '/blocks.0/attn/layout/Unsqueeze_3', '/blocks.0/attn/layout/Mul_3', '/blocks.0/attn/layout/Clip', 'Maximum_25543', '/blocks.0/attn/layout/Abs', '/blocks.0/attn/layout/Sub_1', '/blocks.0/attn/layout/Unsqueeze_1', '/blocks.0/attn/layout/Unsqueeze', '/blocks.0/attn/MatMul', '/blocks.0/attn/Transpose_3', '/blocks.0/attn/Concat_3', '/blocks.0/attn/Expand_4', '/blocks.0/attn/Slice_2', '/blocks.0/attn/Unsqueeze_5', '/blocks.0/attn/Reshape_7_new_reshape', '/blocks.0/attn/Transpose_2', '/blocks.0/attn/Reshape_5_new_reshape', '/blocks.0/attn/Slice_1', '/blocks.0/attn/Reshape_3_new_reshape', '/blocks.0/attn/Transpose_1', '/blocks.0/attn/Reshape_1_new_reshape', '/blocks.0/attn/Slice', '/blocks.1/attn/Softmax_1', '/blocks.1/attn/Add_3', '/blocks.1/attn/Unsqueeze_10', '/blocks.1/attn/layout/Concat', '/blocks.1/attn/layout/Mul_2', '/blocks.1/attn/layout/Clip_1', 'Maximum_25436', '/blocks.1/attn/layout/Abs_1', '/blocks.1/attn/layout/Sub_1', '/blocks.1/attn/layout/Unsqueeze_2', '/blocks.1/attn/layout/Add_2', '/blocks.1/attn/layout/Floor_1', '/blocks.1/attn/layout/Div_1', '/blocks.1/attn/layout/Add_1', '/blocks.1/attn/layout/Mul', '/blocks.1/attn/layout/Floor', '/blocks.1/attn/layout/Div', '/blocks.1/attn/layout/Add', '/blocks.1/attn/MatMul_2', '/blocks.1/attn/Transpose_6', '/blocks.1/attn/Div_1', '/blocks.1/attn/Expand_1', '/blocks.1/attn/Clip_2', 'Maximum_25668', '/blocks.1/attn/ReduceL2_1', '/blocks.1/attn/Squeeze_1', 'Transpose_token_5', '/blocks.1/attn/Slice_21', '/blocks.1/attn/Mul', '/blocks.1/attn/Div', '/blocks.1/attn/Expand', '/blocks.1/attn/Clip', 'Maximum_25682', '/blocks.1/attn/ReduceL2', '/blocks.1/attn/Squeeze', 'Transpose_token_4', '/blocks.1/attn/Reshape_15', '/blocks.1/attn/Concat_15', '/blocks.1/attn/Slice_20', '/blocks.1/attn/Concat_14', '/blocks.1/attn/Slice_18', '/blocks.1/attn/Reshape_14', '/blocks.1/attn/Transpose_5', '/blocks.1/attn/Reshape_13', '/blocks.1/attn/MatMul_1', '/blocks.1/attn/Concat_11', '/blocks.1/attn/Expand_5', '/blocks.1/attn/Slice_16', '/blocks.1/attn/Unsqueeze_7', '/blocks.1/attn/Reshape_11_new_reshape', '/blocks.1/attn/Transpose_4', '/blocks.1/attn/Reshape_10', '/blocks.1/attn/Concat_9', '/blocks.1/attn/Slice_15', '/blocks.1/attn/Concat_8', '/blocks.1/attn/Slice_13', '/blocks.1/attn/Reshape_9', '/blocks.1/attn/Slice_11', '/blocks.1/attn/Slice_12', '/blocks.1/attn/Slice_14', '/blocks.1/attn/Softmax', '/blocks.1/attn/Add_2', '/blocks.1/attn/Concat', '/blocks.1/attn/Expand_2', '/blocks.1/attn/Unsqueeze_2', '/blocks.1/attn/Add_1', '/blocks.1/attn/layout/Add_3', '/blocks.1/attn/layout/Mul_1', '/blocks.1/attn/layout/Clip', 'Maximum_25828', '/blocks.1/attn/layout/Abs', '/blocks.1/attn/layout/Sub', '/blocks.1/attn/layout/Unsqueeze_1', '/blocks.1/attn/layout/Unsqueeze', '/blocks.1/attn/MatMul', '/blocks.1/attn/Transpose_3', '/blocks.1/attn/Concat_7', '/blocks.1/attn/Expand_4', '/blocks.1/attn/Slice_10', '/blocks.1/attn/Unsqueeze_5', '/blocks.1/attn/Reshape_7_new_reshape', '/blocks.1/attn/Transpose_2', '/blocks.1/attn/Reshape_6', '/blocks.1/attn/Concat_5', '/blocks.1/attn/Slice_9', '/blocks.1/attn/Concat_4', '/blocks.1/attn/Slice_7', '/blocks.1/attn/Reshape_5', '/blocks.1/attn/Slice_5', '/blocks.1/attn/Slice_6', '/blocks.1/attn/Slice_8', '/blocks.1/attn/Reshape_3_new_reshape', '/blocks.1/attn/Transpose_1', '/blocks.1/attn/Reshape_2', '/blocks.1/attn/Concat_2', '/blocks.1/attn/Slice_4', '/blocks.1/attn/Concat_1', '/blocks.1/attn/Slice_2', '/blocks.1/attn/Reshape_1', '/blocks.1/attn/Slice', '/blocks.1/attn/Slice_1', '/blocks.1/attn/Slice_3', '/blocks.1/attn/Slice_17', '/blocks.1/attn/Slice_19', '/head/ReduceMean', 'attention', '/Mul', '/head/Unsqueeze', '/ReduceMean', 'grad_cam', '/head/Relu_1', '/head/ReduceSum_1', '/head/Mul_1', 'quality', 'Multiply_25986', '/head/quality/Gemm/WithoutBiases', 'logits', '/head/Sub_1', '/head/Split', '/head/Softplus', '/head/Slice_3', '/head/grade/Gemm', 'Multiply_26009', '/head/grade/Gemm/WithoutBiases', '/head/Concat_1', '/head/ReduceMax_1', '/head/Mul', '/head/Relu', '/head/Slice_1', '/head/ReduceMean_1', '/head/Sub', '/head/Slice_2', '/head/Add']" />
				</ignored_scope>
				<model_type value="None" />
				<preset value="mixed" />
				<subset_size value="127" />
				<target_device value="ANY" />
			</quantization>
			<version value="3.5.0" />
		</nncf>
	</rt_info>
</net>
