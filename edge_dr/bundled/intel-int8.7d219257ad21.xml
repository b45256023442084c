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
		<layer id="4" name="/Cast" type="Convert" version="opset1">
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
		<layer id="5" name="/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2304" size="4" />
			<output>
				<port id="0" precision="FP32" names="/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="6" name="/Sub" type="Subtract" version="opset1">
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
		<layer id="7" name="/Constant_2_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2308" size="4" />
			<output>
				<port id="0" precision="FP32" names="/Constant_2_output_0" />
			</output>
		</layer>
		<layer id="8" name="/Div" type="Divide" version="opset1">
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
		<layer id="9" name="Constant_21462" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="2312" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="10" name="/Transpose" type="Transpose" version="opset1">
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
		<layer id="11" name="/Transpose/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2344" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="12" name="/Transpose/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2348" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="13" name="/Transpose/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2344" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="14" name="/Transpose/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2348" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="15" name="/Transpose/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="16" name="Constant_117156" type="Const" version="opset1">
			<data element_type="i8" shape="32, 3, 3, 3" offset="2352" size="864" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="17" name="Convert_117157" type="Convert" version="opset1">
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
		<layer id="18" name="Constant_117158" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="3216" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="19" name="/stem/conv_stem/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="20" name="/stem/conv_stem/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="21" name="onnx::Conv_1696" type="Const" version="opset1">
			<data element_type="f32" shape="32" offset="3344" size="128" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1696">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="22" name="Constant_21469" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="23" name="ShapeOf_21475" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="24" name="ShapeOf_21467" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>256</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="25" name="ShapeOf_21468" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="26" name="Constant_21470" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3480" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="27" name="Subtract_21471" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="28" name="Broadcast_21472" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="29" name="Concat_21476" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="30" name="Reshape_21477" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="31" name="/stem/conv_stem/Conv" type="Add" version="opset1">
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
		<layer id="32" name="/stem/act1/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>256</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/stem/act1/Relu_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>256</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="33" name="/stem/act1/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3488" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="34" name="/stem/act1/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3492" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="35" name="/stem/act1/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3488" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="36" name="/stem/act1/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3492" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="37" name="/stem/act1/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="38" name="Constant_117160" type="Const" version="opset1">
			<data element_type="i8" shape="32, 32, 3, 3" offset="3496" size="9216" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="39" name="Convert_117161" type="Convert" version="opset1">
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
		<layer id="40" name="Constant_117162" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="12712" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="41" name="/stem/blocks.0/blocks.0.0/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="42" name="/stem/blocks.0/blocks.0.0/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="43" name="onnx::Conv_1699" type="Const" version="opset1">
			<data element_type="f32" shape="32" offset="12840" size="128" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1699">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="44" name="Constant_21485" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="45" name="ShapeOf_21491" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="46" name="ShapeOf_21483" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>128</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="47" name="ShapeOf_21484" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="48" name="Constant_21486" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3480" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="49" name="Subtract_21487" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="50" name="Broadcast_21488" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="51" name="Concat_21492" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="52" name="Reshape_21493" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="53" name="/stem/blocks.0/blocks.0.0/conv/Conv" type="Add" version="opset1">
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
		<layer id="54" name="/stem/blocks.0/blocks.0.0/bn1/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>128</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/stem/blocks.0/blocks.0.0/bn1/act/Relu_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>128</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="55" name="/stem/blocks.0/blocks.0.0/bn1/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3488" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="56" name="/stem/blocks.0/blocks.0.0/bn1/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="12968" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="57" name="/stem/blocks.0/blocks.0.0/bn1/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3488" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="58" name="/stem/blocks.0/blocks.0.0/bn1/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="12968" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="59" name="/stem/blocks.0/blocks.0.0/bn1/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="60" name="Constant_117164" type="Const" version="opset1">
			<data element_type="i8" shape="32, 32, 1, 1" offset="12972" size="1024" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="61" name="Convert_117165" type="Convert" version="opset1">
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
		<layer id="62" name="Constant_117166" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="13996" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="63" name="/stem/blocks.0/blocks.0.1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="64" name="/stem/blocks.0/blocks.0.1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="65" name="onnx::Conv_1702" type="Const" version="opset1">
			<data element_type="f32" shape="32" offset="14124" size="128" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1702">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="66" name="Constant_21501" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="67" name="ShapeOf_21507" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="68" name="ShapeOf_21499" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>128</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="69" name="ShapeOf_21500" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="70" name="Constant_21502" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3480" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="71" name="Subtract_21503" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="72" name="Broadcast_21504" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="73" name="Concat_21508" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="74" name="Reshape_21509" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="75" name="/stem/blocks.0/blocks.0.1/conv/Conv" type="Add" version="opset1">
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
		<layer id="76" name="/stem/blocks.0/blocks.0.1/bn1/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>128</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/stem/blocks.0/blocks.0.1/bn1/act/Relu_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>128</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="77" name="/stem/blocks.0/blocks.0.1/bn1/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3488" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="78" name="/stem/blocks.0/blocks.0.1/bn1/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="14252" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="79" name="/stem/blocks.0/blocks.0.1/bn1/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3488" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="80" name="/stem/blocks.0/blocks.0.1/bn1/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="14252" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="81" name="/stem/blocks.0/blocks.0.1/bn1/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="82" name="Constant_117168" type="Const" version="opset1">
			<data element_type="i8" shape="96, 32, 3, 3" offset="14256" size="27648" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="83" name="Convert_117169" type="Convert" version="opset1">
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
		<layer id="84" name="Constant_117170" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1" offset="41904" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="85" name="/stem/blocks.1/blocks.1.0/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="86" name="/stem/blocks.1/blocks.1.0/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="87" name="onnx::Conv_1705" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="42288" size="384" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1705">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="88" name="Constant_21517" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="89" name="ShapeOf_21523" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="90" name="ShapeOf_21515" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="91" name="ShapeOf_21516" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="92" name="Constant_21518" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3480" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="93" name="Subtract_21519" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="94" name="Broadcast_21520" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="95" name="Concat_21524" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="96" name="Reshape_21525" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="97" name="/stem/blocks.1/blocks.1.0/conv/Conv" type="Add" version="opset1">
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
		<layer id="98" name="/stem/blocks.1/blocks.1.0/bn1/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/stem/blocks.1/blocks.1.0/bn1/act/Relu_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="99" name="/stem/blocks.1/blocks.1.0/bn1/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3488" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="100" name="/stem/blocks.1/blocks.1.0/bn1/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="42672" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="101" name="/stem/blocks.1/blocks.1.0/bn1/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3488" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="102" name="/stem/blocks.1/blocks.1.0/bn1/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="42672" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="103" name="/stem/blocks.1/blocks.1.0/bn1/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="104" name="Constant_117172" type="Const" version="opset1">
			<data element_type="i8" shape="64, 96, 1, 1" offset="42676" size="6144" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="105" name="Convert_117173" type="Convert" version="opset1">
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
		<layer id="106" name="Constant_117174" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="48820" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="107" name="/stem/blocks.1/blocks.1.1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="108" name="/stem/blocks.1/blocks.1.1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="109" name="onnx::Conv_1708" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="49076" size="256" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1708">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="110" name="Constant_21533" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="111" name="ShapeOf_21539" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="112" name="ShapeOf_21531" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="113" name="ShapeOf_21532" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="114" name="Constant_21534" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3480" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="115" name="Subtract_21535" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="116" name="Broadcast_21536" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="117" name="Concat_21540" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="118" name="Reshape_21541" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="119" name="/stem/blocks.1/blocks.1.1/conv/Conv" type="Add" version="opset1">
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
		<layer id="120" name="/stem/blocks.1/blocks.1.1/bn1/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/stem/blocks.1/blocks.1.1/bn1/act/Relu_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="121" name="/stem/blocks.1/blocks.1.1/bn1/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="49332" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="122" name="/stem/blocks.1/blocks.1.1/bn1/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="49588" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="123" name="/stem/blocks.1/blocks.1.1/bn1/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="49332" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="124" name="/stem/blocks.1/blocks.1.1/bn1/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="49588" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="125" name="/stem/blocks.1/blocks.1.1/bn1/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="126" name="onnx::Conv_1710" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 5, 5" offset="49844" size="6400" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1710">
					<dim>64</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="127" name="Constant_21548" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56248" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="128" name="ShapeOf_21549" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="129" name="Constant_21546" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="56256" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="130" name="Constant_21547" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="56264" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="131" name="VariadicSplit_21550" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="132" name="Divide_21551" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="133" name="Concat_21552" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="134" name="Reshape_21553" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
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
		<layer id="135" name="/stem/blocks.2/blocks.2.0/dw_start/conv/Conv/WithoutBiases/fq_weights_1/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1, 5" offset="56280" size="1280" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="136" name="/stem/blocks.2/blocks.2.0/dw_start/conv/Conv/WithoutBiases/fq_weights_1/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1, 5" offset="57560" size="1280" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="137" name="/stem/blocks.2/blocks.2.0/dw_start/conv/Conv/WithoutBiases/fq_weights_1/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1, 5" offset="56280" size="1280" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="138" name="/stem/blocks.2/blocks.2.0/dw_start/conv/Conv/WithoutBiases/fq_weights_1/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1, 5" offset="57560" size="1280" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="139" name="/stem/blocks.2/blocks.2.0/dw_start/conv/Conv/WithoutBiases/fq_weights_1" type="FakeQuantize" version="opset1">
			<data levels="255" auto_broadcast="numpy" />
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
					<dim>5</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="140" name="/stem/blocks.2/blocks.2.0/dw_start/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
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
		<layer id="141" name="onnx::Conv_1711" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="58840" size="256" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1711">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="142" name="Constant_21595" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="143" name="ShapeOf_21601" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="144" name="ShapeOf_21593" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="145" name="ShapeOf_21594" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="146" name="Constant_21596" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3480" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="147" name="Subtract_21597" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="148" name="Broadcast_21598" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="149" name="Concat_21602" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="150" name="Reshape_21603" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="151" name="/stem/blocks.2/blocks.2.0/dw_start/conv/Conv" type="Add" version="opset1">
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
		<layer id="152" name="/stem/blocks.2/blocks.2.0/dw_start/conv/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="59096" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="153" name="/stem/blocks.2/blocks.2.0/dw_start/conv/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="59100" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="154" name="/stem/blocks.2/blocks.2.0/dw_start/conv/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="59096" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="155" name="/stem/blocks.2/blocks.2.0/dw_start/conv/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="59100" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="156" name="/stem/blocks.2/blocks.2.0/dw_start/conv/Conv/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="157" name="Constant_117176" type="Const" version="opset1">
			<data element_type="i8" shape="192, 64, 1, 1" offset="59104" size="12288" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="158" name="Convert_117177" type="Convert" version="opset1">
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
		<layer id="159" name="Constant_117178" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1" offset="71392" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="160" name="/stem/blocks.2/blocks.2.0/pw_exp/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="161" name="/stem/blocks.2/blocks.2.0/pw_exp/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="162" name="onnx::Conv_1714" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="72160" size="768" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1714">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="163" name="Constant_21610" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="164" name="ShapeOf_21616" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="165" name="ShapeOf_21608" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="166" name="ShapeOf_21609" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="167" name="Constant_21611" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3480" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="168" name="Subtract_21612" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="169" name="Broadcast_21613" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="170" name="Concat_21617" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="171" name="Reshape_21618" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="172" name="/stem/blocks.2/blocks.2.0/pw_exp/conv/Conv" type="Add" version="opset1">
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
		<layer id="173" name="/stem/blocks.2/blocks.2.0/pw_exp/bn/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/stem/blocks.2/blocks.2.0/pw_exp/bn/act/Relu_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="174" name="/stem/blocks.2/blocks.2.0/pw_exp/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="72928" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="175" name="/stem/blocks.2/blocks.2.0/pw_exp/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="73696" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="176" name="/stem/blocks.2/blocks.2.0/pw_exp/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="72928" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="177" name="/stem/blocks.2/blocks.2.0/pw_exp/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="73696" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="178" name="/stem/blocks.2/blocks.2.0/pw_exp/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="179" name="onnx::Conv_1716" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 5, 5" offset="74464" size="19200" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1716">
					<dim>192</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="180" name="Constant_21625" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="93664" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="181" name="ShapeOf_21626" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="182" name="Constant_21623" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="56256" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="183" name="Constant_21624" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="56264" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="184" name="VariadicSplit_21627" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="185" name="Divide_21628" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="186" name="Concat_21629" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="187" name="Reshape_21630" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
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
		<layer id="188" name="/stem/blocks.2/blocks.2.0/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1, 5" offset="93672" size="3840" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="189" name="/stem/blocks.2/blocks.2.0/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1, 5" offset="97512" size="3840" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="190" name="/stem/blocks.2/blocks.2.0/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1, 5" offset="93672" size="3840" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="191" name="/stem/blocks.2/blocks.2.0/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1, 5" offset="97512" size="3840" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="192" name="/stem/blocks.2/blocks.2.0/dw_mid/conv/Conv/WithoutBiases/fq_weights_1" type="FakeQuantize" version="opset1">
			<data levels="255" auto_broadcast="numpy" />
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
					<dim>5</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="193" name="/stem/blocks.2/blocks.2.0/dw_mid/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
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
		<layer id="194" name="onnx::Conv_1717" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="101352" size="768" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1717">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="195" name="Constant_21672" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="196" name="ShapeOf_21678" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="197" name="ShapeOf_21670" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="198" name="ShapeOf_21671" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="199" name="Constant_21673" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3480" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="200" name="Subtract_21674" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="201" name="Broadcast_21675" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="202" name="Concat_21679" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="203" name="Reshape_21680" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="204" name="/stem/blocks.2/blocks.2.0/dw_mid/conv/Conv" type="Add" version="opset1">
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
		<layer id="205" name="/stem/blocks.2/blocks.2.0/dw_mid/bn/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/stem/blocks.2/blocks.2.0/dw_mid/bn/act/Relu_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="206" name="/stem/blocks.2/blocks.2.0/dw_mid/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3488" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="207" name="/stem/blocks.2/blocks.2.0/dw_mid/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="102120" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="208" name="/stem/blocks.2/blocks.2.0/dw_mid/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3488" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="209" name="/stem/blocks.2/blocks.2.0/dw_mid/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="102120" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="210" name="/stem/blocks.2/blocks.2.0/dw_mid/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="211" name="Constant_117180" type="Const" version="opset1">
			<data element_type="i8" shape="96, 192, 1, 1" offset="102124" size="18432" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="212" name="Convert_117181" type="Convert" version="opset1">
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
		<layer id="213" name="Constant_117182" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1" offset="120556" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="214" name="/stem/blocks.2/blocks.2.0/pw_proj/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="215" name="/stem/blocks.2/blocks.2.0/pw_proj/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="216" name="onnx::Conv_1720" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="120940" size="384" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1720">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="217" name="Constant_21688" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="218" name="ShapeOf_21694" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="219" name="ShapeOf_21686" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="220" name="ShapeOf_21687" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="221" name="Constant_21689" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3480" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="222" name="Subtract_21690" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="223" name="Broadcast_21691" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="224" name="Concat_21695" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="225" name="Reshape_21696" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="226" name="/stem/blocks.2/blocks.2.0/pw_proj/conv/Conv" type="Add" version="opset1">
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
		<layer id="227" name="/stem/blocks.2/blocks.2.1/pw_exp/conv/Conv/WithoutBiases/fq_input_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="121324" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="228" name="/stem/blocks.2/blocks.2.1/pw_exp/conv/Conv/WithoutBiases/fq_input_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="121328" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="229" name="/stem/blocks.2/blocks.2.1/pw_exp/conv/Conv/WithoutBiases/fq_input_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="121324" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="230" name="/stem/blocks.2/blocks.2.1/pw_exp/conv/Conv/WithoutBiases/fq_input_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="121328" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="231" name="/stem/blocks.2/blocks.2.1/pw_exp/conv/Conv/WithoutBiases/fq_input_0" type="FakeQuantize" version="opset1">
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
		<layer id="232" name="Constant_117184" type="Const" version="opset1">
			<data element_type="i8" shape="192, 96, 1, 1" offset="121332" size="18432" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="233" name="Convert_117185" type="Convert" version="opset1">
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
		<layer id="234" name="Constant_117186" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1" offset="139764" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="235" name="/stem/blocks.2/blocks.2.1/pw_exp/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="236" name="/stem/blocks.2/blocks.2.1/pw_exp/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="237" name="onnx::Conv_1723" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="140532" size="768" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1723">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="238" name="Constant_21703" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="239" name="ShapeOf_21709" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="240" name="ShapeOf_21701" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="241" name="ShapeOf_21702" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="242" name="Constant_21704" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3480" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="243" name="Subtract_21705" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="244" name="Broadcast_21706" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="245" name="Concat_21710" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="246" name="Reshape_21711" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="247" name="/stem/blocks.2/blocks.2.1/pw_exp/conv/Conv" type="Add" version="opset1">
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
		<layer id="248" name="/stem/blocks.2/blocks.2.1/pw_exp/bn/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/stem/blocks.2/blocks.2.1/pw_exp/bn/act/Relu_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="249" name="/stem/blocks.2/blocks.2.1/pw_exp/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="72928" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="250" name="/stem/blocks.2/blocks.2.1/pw_exp/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="141300" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="251" name="/stem/blocks.2/blocks.2.1/pw_exp/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="72928" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="252" name="/stem/blocks.2/blocks.2.1/pw_exp/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="141300" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="253" name="/stem/blocks.2/blocks.2.1/pw_exp/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="254" name="onnx::Conv_1725" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 3, 3" offset="142068" size="6912" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1725">
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="255" name="Constant_21718" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="93664" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="256" name="ShapeOf_21719" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="257" name="Constant_21716" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="56256" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="258" name="Constant_21717" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="56264" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="259" name="VariadicSplit_21720" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="260" name="Divide_21721" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="261" name="Concat_21722" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="262" name="Reshape_21723" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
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
		<layer id="263" name="/stem/blocks.2/blocks.2.1/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1, 3" offset="148980" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="264" name="/stem/blocks.2/blocks.2.1/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1, 3" offset="151284" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="265" name="/stem/blocks.2/blocks.2.1/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1, 3" offset="148980" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="266" name="/stem/blocks.2/blocks.2.1/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1, 3" offset="151284" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="267" name="/stem/blocks.2/blocks.2.1/dw_mid/conv/Conv/WithoutBiases/fq_weights_1" type="FakeQuantize" version="opset1">
			<data levels="255" auto_broadcast="numpy" />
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
					<dim>3</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="268" name="/stem/blocks.2/blocks.2.1/dw_mid/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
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
		<layer id="269" name="onnx::Conv_1726" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="153588" size="768" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1726">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="270" name="Constant_21765" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="271" name="ShapeOf_21771" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="272" name="ShapeOf_21763" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="273" name="ShapeOf_21764" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="274" name="Constant_21766" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3480" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="275" name="Subtract_21767" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="276" name="Broadcast_21768" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="277" name="Concat_21772" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="278" name="Reshape_21773" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="279" name="/stem/blocks.2/blocks.2.1/dw_mid/conv/Conv" type="Add" version="opset1">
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
		<layer id="280" name="/stem/blocks.2/blocks.2.1/dw_mid/bn/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/stem/blocks.2/blocks.2.1/dw_mid/bn/act/Relu_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="281" name="/stem/blocks.2/blocks.2.1/dw_mid/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3488" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="282" name="/stem/blocks.2/blocks.2.1/dw_mid/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="154356" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="283" name="/stem/blocks.2/blocks.2.1/dw_mid/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3488" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="284" name="/stem/blocks.2/blocks.2.1/dw_mid/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="154356" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="285" name="/stem/blocks.2/blocks.2.1/dw_mid/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="286" name="Constant_117188" type="Const" version="opset1">
			<data element_type="i8" shape="96, 192, 1, 1" offset="154360" size="18432" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="287" name="Convert_117189" type="Convert" version="opset1">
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
		<layer id="288" name="Constant_117190" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1" offset="172792" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="289" name="/stem/blocks.2/blocks.2.1/pw_proj/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="290" name="/stem/blocks.2/blocks.2.1/pw_proj/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="291" name="onnx::Conv_1729" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="173176" size="384" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1729">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="292" name="Constant_21781" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="293" name="ShapeOf_21787" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="294" name="ShapeOf_21779" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="295" name="ShapeOf_21780" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="296" name="Constant_21782" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3480" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="297" name="Subtract_21783" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="298" name="Broadcast_21784" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="299" name="Concat_21788" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="300" name="Reshape_21789" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="301" name="/stem/blocks.2/blocks.2.1/pw_proj/conv/Conv" type="Add" version="opset1">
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
		<layer id="302" name="/stem/blocks.2/blocks.2.1/Add" type="Add" version="opset1">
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
		<layer id="303" name="/stem/blocks.2/blocks.2.2/pw_exp/conv/Conv/WithoutBiases/fq_input_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="173560" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="304" name="/stem/blocks.2/blocks.2.2/pw_exp/conv/Conv/WithoutBiases/fq_input_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="173564" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="305" name="/stem/blocks.2/blocks.2.2/pw_exp/conv/Conv/WithoutBiases/fq_input_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="173560" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="306" name="/stem/blocks.2/blocks.2.2/pw_exp/conv/Conv/WithoutBiases/fq_input_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="173564" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="307" name="/stem/blocks.2/blocks.2.2/pw_exp/conv/Conv/WithoutBiases/fq_input_0" type="FakeQuantize" version="opset1">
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
		<layer id="308" name="Constant_117192" type="Const" version="opset1">
			<data element_type="i8" shape="192, 96, 1, 1" offset="173568" size="18432" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="309" name="Convert_117193" type="Convert" version="opset1">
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
		<layer id="310" name="Constant_117194" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1" offset="192000" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="311" name="/stem/blocks.2/blocks.2.2/pw_exp/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="312" name="/stem/blocks.2/blocks.2.2/pw_exp/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="313" name="onnx::Conv_1732" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="192768" size="768" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1732">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="314" name="Constant_21797" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="315" name="ShapeOf_21803" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="316" name="ShapeOf_21795" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="317" name="ShapeOf_21796" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="318" name="Constant_21798" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3480" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="319" name="Subtract_21799" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="320" name="Broadcast_21800" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="321" name="Concat_21804" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="322" name="Reshape_21805" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="323" name="/stem/blocks.2/blocks.2.2/pw_exp/conv/Conv" type="Add" version="opset1">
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
		<layer id="324" name="/stem/blocks.2/blocks.2.2/pw_exp/bn/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/stem/blocks.2/blocks.2.2/pw_exp/bn/act/Relu_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="325" name="/stem/blocks.2/blocks.2.2/pw_exp/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="72928" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="326" name="/stem/blocks.2/blocks.2.2/pw_exp/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="193536" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="327" name="/stem/blocks.2/blocks.2.2/pw_exp/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="72928" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="328" name="/stem/blocks.2/blocks.2.2/pw_exp/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="193536" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="329" name="/stem/blocks.2/blocks.2.2/pw_exp/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="330" name="onnx::Conv_1734" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 3, 3" offset="194304" size="6912" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1734">
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="331" name="Constant_21812" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="93664" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="332" name="ShapeOf_21813" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="333" name="Constant_21810" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="56256" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="334" name="Constant_21811" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="56264" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="335" name="VariadicSplit_21814" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="336" name="Divide_21815" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="337" name="Concat_21816" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="338" name="Reshape_21817" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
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
		<layer id="339" name="/stem/blocks.2/blocks.2.2/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1, 3" offset="201216" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="340" name="/stem/blocks.2/blocks.2.2/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1, 3" offset="203520" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="341" name="/stem/blocks.2/blocks.2.2/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1, 3" offset="201216" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="342" name="/stem/blocks.2/blocks.2.2/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1, 3" offset="203520" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="343" name="/stem/blocks.2/blocks.2.2/dw_mid/conv/Conv/WithoutBiases/fq_weights_1" type="FakeQuantize" version="opset1">
			<data levels="255" auto_broadcast="numpy" />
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
					<dim>3</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="344" name="/stem/blocks.2/blocks.2.2/dw_mid/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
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
		<layer id="345" name="onnx::Conv_1735" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="205824" size="768" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1735">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="346" name="Constant_21859" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="347" name="ShapeOf_21865" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="348" name="ShapeOf_21857" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="349" name="ShapeOf_21858" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="350" name="Constant_21860" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3480" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="351" name="Subtract_21861" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="352" name="Broadcast_21862" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="353" name="Concat_21866" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="354" name="Reshape_21867" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="355" name="/stem/blocks.2/blocks.2.2/dw_mid/conv/Conv" type="Add" version="opset1">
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
		<layer id="356" name="/stem/blocks.2/blocks.2.2/dw_mid/bn/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/stem/blocks.2/blocks.2.2/dw_mid/bn/act/Relu_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="357" name="/stem/blocks.2/blocks.2.2/dw_mid/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3488" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="358" name="/stem/blocks.2/blocks.2.2/dw_mid/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="206592" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="359" name="/stem/blocks.2/blocks.2.2/dw_mid/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3488" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="360" name="/stem/blocks.2/blocks.2.2/dw_mid/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="206592" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="361" name="/stem/blocks.2/blocks.2.2/dw_mid/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="362" name="Constant_117196" type="Const" version="opset1">
			<data element_type="i8" shape="96, 192, 1, 1" offset="206596" size="18432" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="363" name="Convert_117197" type="Convert" version="opset1">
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
		<layer id="364" name="Constant_117198" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1" offset="225028" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="365" name="/stem/blocks.2/blocks.2.2/pw_proj/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="366" name="/stem/blocks.2/blocks.2.2/pw_proj/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="367" name="onnx::Conv_1738" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="225412" size="384" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1738">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="368" name="Constant_21875" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="369" name="ShapeOf_21881" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="370" name="ShapeOf_21873" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="371" name="ShapeOf_21874" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="372" name="Constant_21876" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3480" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="373" name="Subtract_21877" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="374" name="Broadcast_21878" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="375" name="Concat_21882" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="376" name="Reshape_21883" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="377" name="/stem/blocks.2/blocks.2.2/pw_proj/conv/Conv" type="Add" version="opset1">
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
		<layer id="378" name="/stem/blocks.2/blocks.2.2/Add" type="Add" version="opset1">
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
		<layer id="379" name="/stem/blocks.2/blocks.2.3/pw_exp/conv/Conv/WithoutBiases/fq_input_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="225796" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="380" name="/stem/blocks.2/blocks.2.3/pw_exp/conv/Conv/WithoutBiases/fq_input_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="225800" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="381" name="/stem/blocks.2/blocks.2.3/pw_exp/conv/Conv/WithoutBiases/fq_input_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="225796" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="382" name="/stem/blocks.2/blocks.2.3/pw_exp/conv/Conv/WithoutBiases/fq_input_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="225800" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="383" name="/stem/blocks.2/blocks.2.3/pw_exp/conv/Conv/WithoutBiases/fq_input_0" type="FakeQuantize" version="opset1">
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
		<layer id="384" name="Constant_117200" type="Const" version="opset1">
			<data element_type="i8" shape="192, 96, 1, 1" offset="225804" size="18432" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="385" name="Convert_117201" type="Convert" version="opset1">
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
		<layer id="386" name="Constant_117202" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1" offset="244236" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="387" name="/stem/blocks.2/blocks.2.3/pw_exp/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="388" name="/stem/blocks.2/blocks.2.3/pw_exp/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="389" name="onnx::Conv_1741" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="245004" size="768" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1741">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="390" name="Constant_21891" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="391" name="ShapeOf_21897" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="392" name="ShapeOf_21889" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="393" name="ShapeOf_21890" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="394" name="Constant_21892" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3480" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="395" name="Subtract_21893" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="396" name="Broadcast_21894" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="397" name="Concat_21898" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="398" name="Reshape_21899" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="399" name="/stem/blocks.2/blocks.2.3/pw_exp/conv/Conv" type="Add" version="opset1">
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
		<layer id="400" name="/stem/blocks.2/blocks.2.3/pw_exp/bn/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/stem/blocks.2/blocks.2.3/pw_exp/bn/act/Relu_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="401" name="/stem/blocks.2/blocks.2.3/pw_exp/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="245772" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="402" name="/stem/blocks.2/blocks.2.3/pw_exp/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="246540" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="403" name="/stem/blocks.2/blocks.2.3/pw_exp/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="245772" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="404" name="/stem/blocks.2/blocks.2.3/pw_exp/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="246540" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="405" name="/stem/blocks.2/blocks.2.3/pw_exp/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="406" name="onnx::Conv_1743" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 3, 3" offset="247308" size="6912" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1743">
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="407" name="Constant_21906" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="93664" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="408" name="ShapeOf_21907" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="409" name="Constant_21904" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="56256" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="410" name="Constant_21905" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="56264" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="411" name="VariadicSplit_21908" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="412" name="Divide_21909" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="413" name="Concat_21910" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="414" name="Reshape_21911" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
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
		<layer id="415" name="/stem/blocks.2/blocks.2.3/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1, 3" offset="254220" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="416" name="/stem/blocks.2/blocks.2.3/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1, 3" offset="256524" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="417" name="/stem/blocks.2/blocks.2.3/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1, 3" offset="254220" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="418" name="/stem/blocks.2/blocks.2.3/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1, 3" offset="256524" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="419" name="/stem/blocks.2/blocks.2.3/dw_mid/conv/Conv/WithoutBiases/fq_weights_1" type="FakeQuantize" version="opset1">
			<data levels="255" auto_broadcast="numpy" />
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
					<dim>3</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="420" name="/stem/blocks.2/blocks.2.3/dw_mid/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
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
		<layer id="421" name="onnx::Conv_1744" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="258828" size="768" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1744">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="422" name="Constant_21953" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="423" name="ShapeOf_21959" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="424" name="ShapeOf_21951" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="425" name="ShapeOf_21952" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="426" name="Constant_21954" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3480" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="427" name="Subtract_21955" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="428" name="Broadcast_21956" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="429" name="Concat_21960" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="430" name="Reshape_21961" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="431" name="/stem/blocks.2/blocks.2.3/dw_mid/conv/Conv" type="Add" version="opset1">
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
		<layer id="432" name="/stem/blocks.2/blocks.2.3/dw_mid/bn/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/stem/blocks.2/blocks.2.3/dw_mid/bn/act/Relu_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="433" name="/stem/blocks.2/blocks.2.3/dw_mid/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3488" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="434" name="/stem/blocks.2/blocks.2.3/dw_mid/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="259596" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="435" name="/stem/blocks.2/blocks.2.3/dw_mid/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3488" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="436" name="/stem/blocks.2/blocks.2.3/dw_mid/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="259596" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="437" name="/stem/blocks.2/blocks.2.3/dw_mid/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="438" name="Constant_117204" type="Const" version="opset1">
			<data element_type="i8" shape="96, 192, 1, 1" offset="259600" size="18432" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="439" name="Convert_117205" type="Convert" version="opset1">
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
		<layer id="440" name="Constant_117206" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1" offset="278032" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="441" name="/stem/blocks.2/blocks.2.3/pw_proj/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="442" name="/stem/blocks.2/blocks.2.3/pw_proj/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="443" name="onnx::Conv_1747" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="278416" size="384" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1747">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="444" name="Constant_21969" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="445" name="ShapeOf_21975" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="446" name="ShapeOf_21967" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="447" name="ShapeOf_21968" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="448" name="Constant_21970" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3480" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="449" name="Subtract_21971" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="450" name="Broadcast_21972" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="451" name="Concat_21976" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="452" name="Reshape_21977" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="453" name="/stem/blocks.2/blocks.2.3/pw_proj/conv/Conv" type="Add" version="opset1">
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
		<layer id="454" name="/stem/blocks.2/blocks.2.3/Add" type="Add" version="opset1">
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
		<layer id="455" name="/stem/blocks.2/blocks.2.4/pw_exp/conv/Conv/WithoutBiases/fq_input_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="278800" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="456" name="/stem/blocks.2/blocks.2.4/pw_exp/conv/Conv/WithoutBiases/fq_input_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="278804" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="457" name="/stem/blocks.2/blocks.2.4/pw_exp/conv/Conv/WithoutBiases/fq_input_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="278800" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="458" name="/stem/blocks.2/blocks.2.4/pw_exp/conv/Conv/WithoutBiases/fq_input_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="278804" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="459" name="/stem/blocks.2/blocks.2.4/pw_exp/conv/Conv/WithoutBiases/fq_input_0" type="FakeQuantize" version="opset1">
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
		<layer id="460" name="Constant_117208" type="Const" version="opset1">
			<data element_type="i8" shape="192, 96, 1, 1" offset="278808" size="18432" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="461" name="Convert_117209" type="Convert" version="opset1">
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
		<layer id="462" name="Constant_117210" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1" offset="297240" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="463" name="/stem/blocks.2/blocks.2.4/pw_exp/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="464" name="/stem/blocks.2/blocks.2.4/pw_exp/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="465" name="onnx::Conv_1750" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="298008" size="768" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1750">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="466" name="Constant_21985" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="467" name="ShapeOf_21991" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="468" name="ShapeOf_21983" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="469" name="ShapeOf_21984" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="470" name="Constant_21986" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3480" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="471" name="Subtract_21987" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="472" name="Broadcast_21988" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="473" name="Concat_21992" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="474" name="Reshape_21993" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="475" name="/stem/blocks.2/blocks.2.4/pw_exp/conv/Conv" type="Add" version="opset1">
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
		<layer id="476" name="/stem/blocks.2/blocks.2.4/pw_exp/bn/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/stem/blocks.2/blocks.2.4/pw_exp/bn/act/Relu_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="477" name="/stem/blocks.2/blocks.2.4/pw_exp/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="298776" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="478" name="/stem/blocks.2/blocks.2.4/pw_exp/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="299544" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="479" name="/stem/blocks.2/blocks.2.4/pw_exp/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="298776" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="480" name="/stem/blocks.2/blocks.2.4/pw_exp/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="299544" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="481" name="/stem/blocks.2/blocks.2.4/pw_exp/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="482" name="onnx::Conv_1752" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 3, 3" offset="300312" size="6912" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1752">
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="483" name="Constant_22000" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="93664" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="484" name="ShapeOf_22001" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="485" name="Constant_21998" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="56256" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="486" name="Constant_21999" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="56264" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="487" name="VariadicSplit_22002" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="488" name="Divide_22003" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="489" name="Concat_22004" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="490" name="Reshape_22005" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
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
		<layer id="491" name="/stem/blocks.2/blocks.2.4/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1, 3" offset="307224" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="492" name="/stem/blocks.2/blocks.2.4/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1, 3" offset="309528" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="493" name="/stem/blocks.2/blocks.2.4/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1, 3" offset="307224" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="494" name="/stem/blocks.2/blocks.2.4/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1, 3" offset="309528" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="495" name="/stem/blocks.2/blocks.2.4/dw_mid/conv/Conv/WithoutBiases/fq_weights_1" type="FakeQuantize" version="opset1">
			<data levels="255" auto_broadcast="numpy" />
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
					<dim>3</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="496" name="/stem/blocks.2/blocks.2.4/dw_mid/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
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
		<layer id="497" name="onnx::Conv_1753" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="311832" size="768" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1753">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="498" name="Constant_22047" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="499" name="ShapeOf_22053" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="500" name="ShapeOf_22045" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="501" name="ShapeOf_22046" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="502" name="Constant_22048" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3480" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="503" name="Subtract_22049" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="504" name="Broadcast_22050" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="505" name="Concat_22054" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="506" name="Reshape_22055" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="507" name="/stem/blocks.2/blocks.2.4/dw_mid/conv/Conv" type="Add" version="opset1">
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
		<layer id="508" name="/stem/blocks.2/blocks.2.4/dw_mid/bn/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/stem/blocks.2/blocks.2.4/dw_mid/bn/act/Relu_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="509" name="/stem/blocks.2/blocks.2.4/dw_mid/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3488" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="510" name="/stem/blocks.2/blocks.2.4/dw_mid/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="312600" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="511" name="/stem/blocks.2/blocks.2.4/dw_mid/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3488" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="512" name="/stem/blocks.2/blocks.2.4/dw_mid/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="312600" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="513" name="/stem/blocks.2/blocks.2.4/dw_mid/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="514" name="Constant_117212" type="Const" version="opset1">
			<data element_type="i8" shape="96, 192, 1, 1" offset="312604" size="18432" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="515" name="Convert_117213" type="Convert" version="opset1">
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
		<layer id="516" name="Constant_117214" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1" offset="331036" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="517" name="/stem/blocks.2/blocks.2.4/pw_proj/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="518" name="/stem/blocks.2/blocks.2.4/pw_proj/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="519" name="onnx::Conv_1756" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="331420" size="384" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1756">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="520" name="Constant_22063" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="521" name="ShapeOf_22069" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="522" name="ShapeOf_22061" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="523" name="ShapeOf_22062" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="524" name="Constant_22064" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3480" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="525" name="Subtract_22065" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="526" name="Broadcast_22066" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="527" name="Concat_22070" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="528" name="Reshape_22071" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="529" name="/stem/blocks.2/blocks.2.4/pw_proj/conv/Conv" type="Add" version="opset1">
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
		<layer id="530" name="/stem/blocks.2/blocks.2.4/Add" type="Add" version="opset1">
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
		<layer id="531" name="/stem/blocks.2/blocks.2.5/dw_start/conv/Conv/WithoutBiases/fq_input_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1, 1" offset="331804" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="532" name="/stem/blocks.2/blocks.2.5/dw_start/conv/Conv/WithoutBiases/fq_input_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1, 1" offset="332188" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="533" name="/stem/blocks.2/blocks.2.5/dw_start/conv/Conv/WithoutBiases/fq_input_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1, 1" offset="331804" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="534" name="/stem/blocks.2/blocks.2.5/dw_start/conv/Conv/WithoutBiases/fq_input_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1, 1" offset="332188" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="535" name="/stem/blocks.2/blocks.2.5/dw_start/conv/Conv/WithoutBiases/fq_input_0" type="FakeQuantize" version="opset1">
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
		<layer id="536" name="onnx::Conv_1758" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 3, 3" offset="332572" size="3456" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1758">
					<dim>96</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="537" name="Constant_22078" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="336032" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="538" name="ShapeOf_22079" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="539" name="Constant_22076" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="56256" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="540" name="Constant_22077" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="56264" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="541" name="VariadicSplit_22080" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="542" name="Divide_22081" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="543" name="Concat_22082" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="544" name="Reshape_22083" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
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
		<layer id="545" name="/stem/blocks.2/blocks.2.5/dw_start/conv/Conv/WithoutBiases/fq_weights_1/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1, 3" offset="336040" size="1152" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="546" name="/stem/blocks.2/blocks.2.5/dw_start/conv/Conv/WithoutBiases/fq_weights_1/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1, 3" offset="337192" size="1152" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="547" name="/stem/blocks.2/blocks.2.5/dw_start/conv/Conv/WithoutBiases/fq_weights_1/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1, 3" offset="336040" size="1152" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="548" name="/stem/blocks.2/blocks.2.5/dw_start/conv/Conv/WithoutBiases/fq_weights_1/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1, 3" offset="337192" size="1152" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="549" name="/stem/blocks.2/blocks.2.5/dw_start/conv/Conv/WithoutBiases/fq_weights_1" type="FakeQuantize" version="opset1">
			<data levels="255" auto_broadcast="numpy" />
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
					<dim>3</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="550" name="/stem/blocks.2/blocks.2.5/dw_start/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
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
		<layer id="551" name="onnx::Conv_1759" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="338344" size="384" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1759">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="552" name="Constant_22125" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="553" name="ShapeOf_22131" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="554" name="ShapeOf_22123" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="555" name="ShapeOf_22124" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="556" name="Constant_22126" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3480" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="557" name="Subtract_22127" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="558" name="Broadcast_22128" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="559" name="Concat_22132" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="560" name="Reshape_22133" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="561" name="/stem/blocks.2/blocks.2.5/dw_start/conv/Conv" type="Add" version="opset1">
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
		<layer id="562" name="/stem/blocks.2/blocks.2.5/dw_start/conv/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="338728" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="563" name="/stem/blocks.2/blocks.2.5/dw_start/conv/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="338732" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="564" name="/stem/blocks.2/blocks.2.5/dw_start/conv/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="338728" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="565" name="/stem/blocks.2/blocks.2.5/dw_start/conv/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="338732" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="566" name="/stem/blocks.2/blocks.2.5/dw_start/conv/Conv/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="567" name="Constant_117216" type="Const" version="opset1">
			<data element_type="i8" shape="384, 96, 1, 1" offset="338736" size="36864" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="568" name="Convert_117217" type="Convert" version="opset1">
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
		<layer id="569" name="Constant_117218" type="Const" version="opset1">
			<data element_type="f32" shape="384, 1, 1, 1" offset="375600" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="570" name="/stem/blocks.2/blocks.2.5/pw_exp/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="571" name="/stem/blocks.2/blocks.2.5/pw_exp/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="572" name="onnx::Conv_1762" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="377136" size="1536" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1762">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="573" name="Constant_22140" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="574" name="ShapeOf_22146" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="575" name="ShapeOf_22138" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="576" name="ShapeOf_22139" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="577" name="Constant_22141" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3480" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="578" name="Subtract_22142" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="579" name="Broadcast_22143" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="580" name="Concat_22147" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="581" name="Reshape_22148" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="582" name="/stem/blocks.2/blocks.2.5/pw_exp/conv/Conv" type="Add" version="opset1">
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
		<layer id="583" name="/stem/blocks.2/blocks.2.5/pw_exp/bn/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/stem/blocks.2/blocks.2.5/pw_exp/bn/act/Relu_output_0">
					<dim>1</dim>
					<dim>384</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="584" name="/stem/blocks.2/blocks.2.5/pw_exp/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3488" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="585" name="/stem/blocks.2/blocks.2.5/pw_exp/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="378672" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="586" name="/stem/blocks.2/blocks.2.5/pw_exp/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3488" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="587" name="/stem/blocks.2/blocks.2.5/pw_exp/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="378672" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="588" name="/stem/blocks.2/blocks.2.5/pw_exp/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="589" name="Constant_117220" type="Const" version="opset1">
			<data element_type="i8" shape="96, 384, 1, 1" offset="378676" size="36864" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="590" name="Convert_117221" type="Convert" version="opset1">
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
		<layer id="591" name="Constant_117222" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1" offset="415540" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="592" name="/stem/blocks.2/blocks.2.5/pw_proj/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="593" name="/stem/blocks.2/blocks.2.5/pw_proj/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="594" name="onnx::Conv_1765" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="415924" size="384" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1765">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="595" name="Constant_22156" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="596" name="ShapeOf_22162" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="597" name="ShapeOf_22154" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="598" name="ShapeOf_22155" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="599" name="Constant_22157" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3480" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="600" name="Subtract_22158" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="601" name="Broadcast_22159" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="602" name="Concat_22163" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="603" name="Reshape_22164" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="604" name="/stem/blocks.2/blocks.2.5/pw_proj/conv/Conv" type="Add" version="opset1">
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
		<layer id="605" name="/stem/blocks.2/blocks.2.5/Add" type="Add" version="opset1">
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
		<layer id="606" name="/stem/blocks.2/blocks.2.5/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1, 1" offset="416308" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="607" name="/stem/blocks.2/blocks.2.5/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1, 1" offset="416692" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="608" name="/stem/blocks.2/blocks.2.5/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1, 1" offset="416308" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="609" name="/stem/blocks.2/blocks.2.5/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1, 1" offset="416692" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="610" name="/stem/blocks.2/blocks.2.5/Add/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="611" name="onnx::Conv_1767" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 3, 3" offset="417076" size="3456" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1767">
					<dim>96</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="612" name="Constant_22171" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="336032" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="613" name="ShapeOf_22172" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="614" name="Constant_22169" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="56256" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="615" name="Constant_22170" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="56264" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="616" name="VariadicSplit_22173" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="617" name="Divide_22174" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="618" name="Concat_22175" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="619" name="Reshape_22176" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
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
		<layer id="620" name="/stem/blocks.3/blocks.3.0/dw_start/conv/Conv/WithoutBiases/fq_weights_1/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1, 3" offset="420532" size="1152" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="621" name="/stem/blocks.3/blocks.3.0/dw_start/conv/Conv/WithoutBiases/fq_weights_1/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1, 3" offset="421684" size="1152" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="622" name="/stem/blocks.3/blocks.3.0/dw_start/conv/Conv/WithoutBiases/fq_weights_1/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1, 3" offset="420532" size="1152" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="623" name="/stem/blocks.3/blocks.3.0/dw_start/conv/Conv/WithoutBiases/fq_weights_1/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1, 3" offset="421684" size="1152" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="624" name="/stem/blocks.3/blocks.3.0/dw_start/conv/Conv/WithoutBiases/fq_weights_1" type="FakeQuantize" version="opset1">
			<data levels="255" auto_broadcast="numpy" />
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
					<dim>3</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="625" name="/stem/blocks.3/blocks.3.0/dw_start/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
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
		<layer id="626" name="onnx::Conv_1768" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="422836" size="384" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1768">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="627" name="Constant_22218" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="628" name="ShapeOf_22224" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="629" name="ShapeOf_22216" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="630" name="ShapeOf_22217" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="631" name="Constant_22219" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3480" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="632" name="Subtract_22220" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="633" name="Broadcast_22221" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="634" name="Concat_22225" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="635" name="Reshape_22226" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="636" name="/stem/blocks.3/blocks.3.0/dw_start/conv/Conv" type="Add" version="opset1">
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
		<layer id="637" name="/stem/blocks.3/blocks.3.0/dw_start/conv/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="423220" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="638" name="/stem/blocks.3/blocks.3.0/dw_start/conv/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="423224" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="639" name="/stem/blocks.3/blocks.3.0/dw_start/conv/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="423220" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="640" name="/stem/blocks.3/blocks.3.0/dw_start/conv/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="423224" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="641" name="/stem/blocks.3/blocks.3.0/dw_start/conv/Conv/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="642" name="Constant_117224" type="Const" version="opset1">
			<data element_type="i8" shape="576, 96, 1, 1" offset="423228" size="55296" />
			<output>
				<port id="0" precision="I8">
					<dim>576</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="643" name="Convert_117225" type="Convert" version="opset1">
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
		<layer id="644" name="Constant_117226" type="Const" version="opset1">
			<data element_type="f32" shape="576, 1, 1, 1" offset="478524" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="645" name="/stem/blocks.3/blocks.3.0/pw_exp/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="646" name="/stem/blocks.3/blocks.3.0/pw_exp/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="647" name="onnx::Conv_1771" type="Const" version="opset1">
			<data element_type="f32" shape="576" offset="480828" size="2304" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1771">
					<dim>576</dim>
				</port>
			</output>
		</layer>
		<layer id="648" name="Constant_22233" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="649" name="ShapeOf_22239" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>576</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="650" name="ShapeOf_22231" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="651" name="ShapeOf_22232" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="652" name="Constant_22234" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3480" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="653" name="Subtract_22235" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="654" name="Broadcast_22236" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="655" name="Concat_22240" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="656" name="Reshape_22241" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>576</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="657" name="/stem/blocks.3/blocks.3.0/pw_exp/conv/Conv" type="Add" version="opset1">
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
		<layer id="658" name="/stem/blocks.3/blocks.3.0/pw_exp/bn/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/stem/blocks.3/blocks.3.0/pw_exp/bn/act/Relu_output_0">
					<dim>1</dim>
					<dim>576</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="659" name="/stem/blocks.3/blocks.3.0/pw_exp/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 576, 1, 1" offset="483132" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="660" name="/stem/blocks.3/blocks.3.0/pw_exp/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 576, 1, 1" offset="485436" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="661" name="/stem/blocks.3/blocks.3.0/pw_exp/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 576, 1, 1" offset="483132" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="662" name="/stem/blocks.3/blocks.3.0/pw_exp/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 576, 1, 1" offset="485436" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="663" name="/stem/blocks.3/blocks.3.0/pw_exp/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="664" name="onnx::Conv_1773" type="Const" version="opset1">
			<data element_type="f32" shape="576, 1, 3, 3" offset="487740" size="20736" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1773">
					<dim>576</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="665" name="Constant_22248" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="508480" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="666" name="ShapeOf_22249" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>576</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="667" name="Constant_22246" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="56256" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="668" name="Constant_22247" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="56264" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="669" name="VariadicSplit_22250" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="670" name="Divide_22251" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="671" name="Concat_22252" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="672" name="Reshape_22253" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>576</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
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
		<layer id="673" name="/stem/blocks.3/blocks.3.0/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="576, 1, 1, 1, 3" offset="508488" size="6912" />
			<output>
				<port id="0" precision="FP32">
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="674" name="/stem/blocks.3/blocks.3.0/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="576, 1, 1, 1, 3" offset="515400" size="6912" />
			<output>
				<port id="0" precision="FP32">
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="675" name="/stem/blocks.3/blocks.3.0/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="576, 1, 1, 1, 3" offset="508488" size="6912" />
			<output>
				<port id="0" precision="FP32">
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="676" name="/stem/blocks.3/blocks.3.0/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="576, 1, 1, 1, 3" offset="515400" size="6912" />
			<output>
				<port id="0" precision="FP32">
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="677" name="/stem/blocks.3/blocks.3.0/dw_mid/conv/Conv/WithoutBiases/fq_weights_1" type="FakeQuantize" version="opset1">
			<data levels="255" auto_broadcast="numpy" />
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
					<dim>3</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="678" name="/stem/blocks.3/blocks.3.0/dw_mid/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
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
		<layer id="679" name="onnx::Conv_1774" type="Const" version="opset1">
			<data element_type="f32" shape="576" offset="522312" size="2304" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1774">
					<dim>576</dim>
				</port>
			</output>
		</layer>
		<layer id="680" name="Constant_22295" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="681" name="ShapeOf_22301" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>576</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="682" name="ShapeOf_22293" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="683" name="ShapeOf_22294" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="684" name="Constant_22296" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3480" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="685" name="Subtract_22297" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="686" name="Broadcast_22298" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="687" name="Concat_22302" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="688" name="Reshape_22303" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>576</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="689" name="/stem/blocks.3/blocks.3.0/dw_mid/conv/Conv" type="Add" version="opset1">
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
		<layer id="690" name="/stem/blocks.3/blocks.3.0/dw_mid/bn/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/stem/blocks.3/blocks.3.0/dw_mid/bn/act/Relu_output_0">
					<dim>1</dim>
					<dim>576</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="691" name="/stem/blocks.3/blocks.3.0/dw_mid/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3488" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="692" name="/stem/blocks.3/blocks.3.0/dw_mid/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="524616" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="693" name="/stem/blocks.3/blocks.3.0/dw_mid/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3488" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="694" name="/stem/blocks.3/blocks.3.0/dw_mid/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="524616" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="695" name="/stem/blocks.3/blocks.3.0/dw_mid/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="696" name="Constant_117228" type="Const" version="opset1">
			<data element_type="i8" shape="128, 576, 1, 1" offset="524620" size="73728" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="697" name="Convert_117229" type="Convert" version="opset1">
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
		<layer id="698" name="Constant_117230" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1" offset="598348" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="699" name="/stem/blocks.3/blocks.3.0/pw_proj/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="700" name="/stem/blocks.3/blocks.3.0/pw_proj/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="701" name="onnx::Conv_1777" type="Const" version="opset1">
			<data element_type="f32" shape="128" offset="598860" size="512" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1777">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="702" name="Constant_22311" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="703" name="ShapeOf_22317" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="704" name="ShapeOf_22309" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="705" name="ShapeOf_22310" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="706" name="Constant_22312" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3480" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="707" name="Subtract_22313" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="708" name="Broadcast_22314" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="709" name="Concat_22318" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="710" name="Reshape_22319" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="711" name="/stem/blocks.3/blocks.3.0/pw_proj/conv/Conv" type="Add" version="opset1">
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
		<layer id="712" name="/stem/blocks.3/blocks.3.1/dw_start/conv/Conv/WithoutBiases/fq_input_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128, 1, 1" offset="599372" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="713" name="/stem/blocks.3/blocks.3.1/dw_start/conv/Conv/WithoutBiases/fq_input_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128, 1, 1" offset="599884" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="714" name="/stem/blocks.3/blocks.3.1/dw_start/conv/Conv/WithoutBiases/fq_input_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128, 1, 1" offset="599372" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="715" name="/stem/blocks.3/blocks.3.1/dw_start/conv/Conv/WithoutBiases/fq_input_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128, 1, 1" offset="599884" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="716" name="/stem/blocks.3/blocks.3.1/dw_start/conv/Conv/WithoutBiases/fq_input_0" type="FakeQuantize" version="opset1">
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
		<layer id="717" name="onnx::Conv_1779" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 5, 5" offset="600396" size="12800" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1779">
					<dim>128</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="718" name="Constant_22325" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="613200" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="719" name="ShapeOf_22326" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="720" name="Constant_22323" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="56256" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="721" name="Constant_22324" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="56264" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="722" name="VariadicSplit_22327" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="723" name="Divide_22328" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="724" name="Concat_22329" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="725" name="Reshape_22330" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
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
		<layer id="726" name="/stem/blocks.3/blocks.3.1/dw_start/conv/Conv/WithoutBiases/fq_weights_1/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1, 5" offset="613208" size="2560" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="727" name="/stem/blocks.3/blocks.3.1/dw_start/conv/Conv/WithoutBiases/fq_weights_1/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1, 5" offset="615768" size="2560" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="728" name="/stem/blocks.3/blocks.3.1/dw_start/conv/Conv/WithoutBiases/fq_weights_1/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1, 5" offset="613208" size="2560" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="729" name="/stem/blocks.3/blocks.3.1/dw_start/conv/Conv/WithoutBiases/fq_weights_1/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1, 5" offset="615768" size="2560" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="730" name="/stem/blocks.3/blocks.3.1/dw_start/conv/Conv/WithoutBiases/fq_weights_1" type="FakeQuantize" version="opset1">
			<data levels="255" auto_broadcast="numpy" />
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
					<dim>5</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="731" name="/stem/blocks.3/blocks.3.1/dw_start/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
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
		<layer id="732" name="onnx::Conv_1780" type="Const" version="opset1">
			<data element_type="f32" shape="128" offset="618328" size="512" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1780">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="733" name="Constant_22372" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="734" name="ShapeOf_22378" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="735" name="ShapeOf_22370" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="736" name="ShapeOf_22371" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="737" name="Constant_22373" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3480" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="738" name="Subtract_22374" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="739" name="Broadcast_22375" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="740" name="Concat_22379" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="741" name="Reshape_22380" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="742" name="/stem/blocks.3/blocks.3.1/dw_start/conv/Conv" type="Add" version="opset1">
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
		<layer id="743" name="/stem/blocks.3/blocks.3.1/dw_start/conv/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="618840" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="744" name="/stem/blocks.3/blocks.3.1/dw_start/conv/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="618844" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="745" name="/stem/blocks.3/blocks.3.1/dw_start/conv/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="618840" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="746" name="/stem/blocks.3/blocks.3.1/dw_start/conv/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="618844" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="747" name="/stem/blocks.3/blocks.3.1/dw_start/conv/Conv/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="748" name="Constant_117232" type="Const" version="opset1">
			<data element_type="i8" shape="512, 128, 1, 1" offset="618848" size="65536" />
			<output>
				<port id="0" precision="I8">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="749" name="Convert_117233" type="Convert" version="opset1">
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
		<layer id="750" name="Constant_117234" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 1, 1" offset="684384" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="751" name="/stem/blocks.3/blocks.3.1/pw_exp/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="752" name="/stem/blocks.3/blocks.3.1/pw_exp/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="753" name="onnx::Conv_1783" type="Const" version="opset1">
			<data element_type="f32" shape="512" offset="686432" size="2048" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1783">
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="754" name="Constant_22387" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="755" name="ShapeOf_22393" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="756" name="ShapeOf_22385" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="757" name="ShapeOf_22386" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="758" name="Constant_22388" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3480" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="759" name="Subtract_22389" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="760" name="Broadcast_22390" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="761" name="Concat_22394" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="762" name="Reshape_22395" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="763" name="/stem/blocks.3/blocks.3.1/pw_exp/conv/Conv" type="Add" version="opset1">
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
		<layer id="764" name="/stem/blocks.3/blocks.3.1/pw_exp/bn/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/stem/blocks.3/blocks.3.1/pw_exp/bn/act/Relu_output_0">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="765" name="/stem/blocks.3/blocks.3.1/pw_exp/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="688480" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="766" name="/stem/blocks.3/blocks.3.1/pw_exp/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="690528" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="767" name="/stem/blocks.3/blocks.3.1/pw_exp/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="688480" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="768" name="/stem/blocks.3/blocks.3.1/pw_exp/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="690528" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="769" name="/stem/blocks.3/blocks.3.1/pw_exp/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="770" name="onnx::Conv_1785" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 5, 5" offset="692576" size="51200" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1785">
					<dim>512</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="771" name="Constant_22402" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="743776" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="772" name="ShapeOf_22403" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="773" name="Constant_22400" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="56256" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="774" name="Constant_22401" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="56264" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="775" name="VariadicSplit_22404" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="776" name="Divide_22405" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="777" name="Concat_22406" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="778" name="Reshape_22407" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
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
		<layer id="779" name="/stem/blocks.3/blocks.3.1/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 1, 1, 5" offset="743784" size="10240" />
			<output>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="780" name="/stem/blocks.3/blocks.3.1/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 1, 1, 5" offset="754024" size="10240" />
			<output>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="781" name="/stem/blocks.3/blocks.3.1/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 1, 1, 5" offset="743784" size="10240" />
			<output>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="782" name="/stem/blocks.3/blocks.3.1/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 1, 1, 5" offset="754024" size="10240" />
			<output>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="783" name="/stem/blocks.3/blocks.3.1/dw_mid/conv/Conv/WithoutBiases/fq_weights_1" type="FakeQuantize" version="opset1">
			<data levels="255" auto_broadcast="numpy" />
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
					<dim>5</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="784" name="/stem/blocks.3/blocks.3.1/dw_mid/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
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
		<layer id="785" name="onnx::Conv_1786" type="Const" version="opset1">
			<data element_type="f32" shape="512" offset="764264" size="2048" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1786">
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="786" name="Constant_22449" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="787" name="ShapeOf_22455" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="788" name="ShapeOf_22447" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="789" name="ShapeOf_22448" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="790" name="Constant_22450" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3480" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="791" name="Subtract_22451" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="792" name="Broadcast_22452" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="793" name="Concat_22456" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="794" name="Reshape_22457" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="795" name="/stem/blocks.3/blocks.3.1/dw_mid/conv/Conv" type="Add" version="opset1">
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
		<layer id="796" name="/stem/blocks.3/blocks.3.1/dw_mid/bn/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/stem/blocks.3/blocks.3.1/dw_mid/bn/act/Relu_output_0">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="797" name="/stem/blocks.3/blocks.3.1/dw_mid/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3488" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="798" name="/stem/blocks.3/blocks.3.1/dw_mid/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="766312" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="799" name="/stem/blocks.3/blocks.3.1/dw_mid/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3488" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="800" name="/stem/blocks.3/blocks.3.1/dw_mid/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="766312" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="801" name="/stem/blocks.3/blocks.3.1/dw_mid/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="802" name="Constant_117236" type="Const" version="opset1">
			<data element_type="i8" shape="128, 512, 1, 1" offset="766316" size="65536" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="803" name="Convert_117237" type="Convert" version="opset1">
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
		<layer id="804" name="Constant_117238" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1" offset="831852" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="805" name="/stem/blocks.3/blocks.3.1/pw_proj/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="806" name="/stem/blocks.3/blocks.3.1/pw_proj/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="807" name="onnx::Conv_1789" type="Const" version="opset1">
			<data element_type="f32" shape="128" offset="832364" size="512" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1789">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="808" name="Constant_22465" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="809" name="ShapeOf_22471" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="810" name="ShapeOf_22463" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="811" name="ShapeOf_22464" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="812" name="Constant_22466" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3480" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="813" name="Subtract_22467" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="814" name="Broadcast_22468" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="815" name="Concat_22472" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="816" name="Reshape_22473" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="817" name="/stem/blocks.3/blocks.3.1/pw_proj/conv/Conv" type="Add" version="opset1">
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
		<layer id="818" name="/stem/blocks.3/blocks.3.1/Add" type="Add" version="opset1">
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
		<layer id="819" name="/stem/blocks.3/blocks.3.2/pw_exp/conv/Conv/WithoutBiases/fq_input_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="832876" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="820" name="/stem/blocks.3/blocks.3.2/pw_exp/conv/Conv/WithoutBiases/fq_input_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="832880" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="821" name="/stem/blocks.3/blocks.3.2/pw_exp/conv/Conv/WithoutBiases/fq_input_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="832876" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="822" name="/stem/blocks.3/blocks.3.2/pw_exp/conv/Conv/WithoutBiases/fq_input_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="832880" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="823" name="/stem/blocks.3/blocks.3.2/pw_exp/conv/Conv/WithoutBiases/fq_input_0" type="FakeQuantize" version="opset1">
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
		<layer id="824" name="Constant_117240" type="Const" version="opset1">
			<data element_type="i8" shape="512, 128, 1, 1" offset="832884" size="65536" />
			<output>
				<port id="0" precision="I8">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="825" name="Convert_117241" type="Convert" version="opset1">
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
		<layer id="826" name="Constant_117242" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 1, 1" offset="898420" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="827" name="/stem/blocks.3/blocks.3.2/pw_exp/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="828" name="/stem/blocks.3/blocks.3.2/pw_exp/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="829" name="onnx::Conv_1792" type="Const" version="opset1">
			<data element_type="f32" shape="512" offset="900468" size="2048" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1792">
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="830" name="Constant_22481" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="831" name="ShapeOf_22487" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="832" name="ShapeOf_22479" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="833" name="ShapeOf_22480" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="834" name="Constant_22482" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3480" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="835" name="Subtract_22483" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="836" name="Broadcast_22484" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="837" name="Concat_22488" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="838" name="Reshape_22489" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="839" name="/stem/blocks.3/blocks.3.2/pw_exp/conv/Conv" type="Add" version="opset1">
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
		<layer id="840" name="/stem/blocks.3/blocks.3.2/pw_exp/bn/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/stem/blocks.3/blocks.3.2/pw_exp/bn/act/Relu_output_0">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="841" name="/stem/blocks.3/blocks.3.2/pw_exp/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="902516" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="842" name="/stem/blocks.3/blocks.3.2/pw_exp/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="904564" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="843" name="/stem/blocks.3/blocks.3.2/pw_exp/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="902516" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="844" name="/stem/blocks.3/blocks.3.2/pw_exp/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="904564" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="845" name="/stem/blocks.3/blocks.3.2/pw_exp/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="846" name="onnx::Conv_1794" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 5, 5" offset="906612" size="51200" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1794">
					<dim>512</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="847" name="Constant_22496" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="743776" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="848" name="ShapeOf_22497" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="849" name="Constant_22494" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="56256" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="850" name="Constant_22495" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="56264" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="851" name="VariadicSplit_22498" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="852" name="Divide_22499" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="853" name="Concat_22500" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="854" name="Reshape_22501" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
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
		<layer id="855" name="/stem/blocks.3/blocks.3.2/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 1, 1, 5" offset="957812" size="10240" />
			<output>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="856" name="/stem/blocks.3/blocks.3.2/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 1, 1, 5" offset="968052" size="10240" />
			<output>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="857" name="/stem/blocks.3/blocks.3.2/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 1, 1, 5" offset="957812" size="10240" />
			<output>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="858" name="/stem/blocks.3/blocks.3.2/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 1, 1, 5" offset="968052" size="10240" />
			<output>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="859" name="/stem/blocks.3/blocks.3.2/dw_mid/conv/Conv/WithoutBiases/fq_weights_1" type="FakeQuantize" version="opset1">
			<data levels="255" auto_broadcast="numpy" />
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
					<dim>5</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="860" name="/stem/blocks.3/blocks.3.2/dw_mid/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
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
		<layer id="861" name="onnx::Conv_1795" type="Const" version="opset1">
			<data element_type="f32" shape="512" offset="978292" size="2048" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1795">
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="862" name="Constant_22543" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="863" name="ShapeOf_22549" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="864" name="ShapeOf_22541" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="865" name="ShapeOf_22542" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="866" name="Constant_22544" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3480" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="867" name="Subtract_22545" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="868" name="Broadcast_22546" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="869" name="Concat_22550" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="870" name="Reshape_22551" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="871" name="/stem/blocks.3/blocks.3.2/dw_mid/conv/Conv" type="Add" version="opset1">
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
		<layer id="872" name="/stem/blocks.3/blocks.3.2/dw_mid/bn/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/stem/blocks.3/blocks.3.2/dw_mid/bn/act/Relu_output_0">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="873" name="/stem/blocks.3/blocks.3.2/dw_mid/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3488" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="874" name="/stem/blocks.3/blocks.3.2/dw_mid/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="980340" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="875" name="/stem/blocks.3/blocks.3.2/dw_mid/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3488" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="876" name="/stem/blocks.3/blocks.3.2/dw_mid/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="980340" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="877" name="/stem/blocks.3/blocks.3.2/dw_mid/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="878" name="Constant_117244" type="Const" version="opset1">
			<data element_type="i8" shape="128, 512, 1, 1" offset="980344" size="65536" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="879" name="Convert_117245" type="Convert" version="opset1">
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
		<layer id="880" name="Constant_117246" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1" offset="1045880" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="881" name="/stem/blocks.3/blocks.3.2/pw_proj/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="882" name="/stem/blocks.3/blocks.3.2/pw_proj/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="883" name="onnx::Conv_1798" type="Const" version="opset1">
			<data element_type="f32" shape="128" offset="1046392" size="512" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1798">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="884" name="Constant_22559" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="885" name="ShapeOf_22565" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="886" name="ShapeOf_22557" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="887" name="ShapeOf_22558" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="888" name="Constant_22560" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3480" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="889" name="Subtract_22561" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="890" name="Broadcast_22562" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="891" name="Concat_22566" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="892" name="Reshape_22567" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="893" name="/stem/blocks.3/blocks.3.2/pw_proj/conv/Conv" type="Add" version="opset1">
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
		<layer id="894" name="/stem/blocks.3/blocks.3.2/Add" type="Add" version="opset1">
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
		<layer id="895" name="/stem/blocks.3/blocks.3.3/pw_exp/conv/Conv/WithoutBiases/fq_input_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1046904" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="896" name="/stem/blocks.3/blocks.3.3/pw_exp/conv/Conv/WithoutBiases/fq_input_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1046908" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="897" name="/stem/blocks.3/blocks.3.3/pw_exp/conv/Conv/WithoutBiases/fq_input_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1046904" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="898" name="/stem/blocks.3/blocks.3.3/pw_exp/conv/Conv/WithoutBiases/fq_input_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1046908" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="899" name="/stem/blocks.3/blocks.3.3/pw_exp/conv/Conv/WithoutBiases/fq_input_0" type="FakeQuantize" version="opset1">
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
		<layer id="900" name="Constant_117248" type="Const" version="opset1">
			<data element_type="i8" shape="384, 128, 1, 1" offset="1046912" size="49152" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="901" name="Convert_117249" type="Convert" version="opset1">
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
		<layer id="902" name="Constant_117250" type="Const" version="opset1">
			<data element_type="f32" shape="384, 1, 1, 1" offset="1096064" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="903" name="/stem/blocks.3/blocks.3.3/pw_exp/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="904" name="/stem/blocks.3/blocks.3.3/pw_exp/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="905" name="onnx::Conv_1801" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="1097600" size="1536" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1801">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="906" name="Constant_22575" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="907" name="ShapeOf_22581" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="908" name="ShapeOf_22573" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="909" name="ShapeOf_22574" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="910" name="Constant_22576" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3480" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="911" name="Subtract_22577" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="912" name="Broadcast_22578" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="913" name="Concat_22582" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="914" name="Reshape_22583" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="915" name="/stem/blocks.3/blocks.3.3/pw_exp/conv/Conv" type="Add" version="opset1">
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
		<layer id="916" name="/stem/blocks.3/blocks.3.3/pw_exp/bn/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/stem/blocks.3/blocks.3.3/pw_exp/bn/act/Relu_output_0">
					<dim>1</dim>
					<dim>384</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="917" name="/stem/blocks.3/blocks.3.3/pw_exp/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384, 1, 1" offset="1099136" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="918" name="/stem/blocks.3/blocks.3.3/pw_exp/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384, 1, 1" offset="1100672" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="919" name="/stem/blocks.3/blocks.3.3/pw_exp/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384, 1, 1" offset="1099136" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="920" name="/stem/blocks.3/blocks.3.3/pw_exp/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384, 1, 1" offset="1100672" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="921" name="/stem/blocks.3/blocks.3.3/pw_exp/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="922" name="onnx::Conv_1803" type="Const" version="opset1">
			<data element_type="f32" shape="384, 1, 5, 5" offset="1102208" size="38400" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1803">
					<dim>384</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="923" name="Constant_22590" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1140608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="924" name="ShapeOf_22591" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="925" name="Constant_22588" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="56256" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="926" name="Constant_22589" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="56264" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="927" name="VariadicSplit_22592" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="928" name="Divide_22593" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="929" name="Concat_22594" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="930" name="Reshape_22595" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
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
		<layer id="931" name="/stem/blocks.3/blocks.3.3/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="384, 1, 1, 1, 5" offset="1140616" size="7680" />
			<output>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="932" name="/stem/blocks.3/blocks.3.3/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="384, 1, 1, 1, 5" offset="1148296" size="7680" />
			<output>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="933" name="/stem/blocks.3/blocks.3.3/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="384, 1, 1, 1, 5" offset="1140616" size="7680" />
			<output>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="934" name="/stem/blocks.3/blocks.3.3/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="384, 1, 1, 1, 5" offset="1148296" size="7680" />
			<output>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="935" name="/stem/blocks.3/blocks.3.3/dw_mid/conv/Conv/WithoutBiases/fq_weights_1" type="FakeQuantize" version="opset1">
			<data levels="255" auto_broadcast="numpy" />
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
					<dim>5</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="936" name="/stem/blocks.3/blocks.3.3/dw_mid/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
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
		<layer id="937" name="onnx::Conv_1804" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="1155976" size="1536" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1804">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="938" name="Constant_22637" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="939" name="ShapeOf_22643" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="940" name="ShapeOf_22635" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="941" name="ShapeOf_22636" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="942" name="Constant_22638" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3480" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="943" name="Subtract_22639" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="944" name="Broadcast_22640" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="945" name="Concat_22644" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="946" name="Reshape_22645" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="947" name="/stem/blocks.3/blocks.3.3/dw_mid/conv/Conv" type="Add" version="opset1">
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
		<layer id="948" name="/stem/blocks.3/blocks.3.3/dw_mid/bn/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/stem/blocks.3/blocks.3.3/dw_mid/bn/act/Relu_output_0">
					<dim>1</dim>
					<dim>384</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="949" name="/stem/blocks.3/blocks.3.3/dw_mid/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3488" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="950" name="/stem/blocks.3/blocks.3.3/dw_mid/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1157512" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="951" name="/stem/blocks.3/blocks.3.3/dw_mid/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3488" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="952" name="/stem/blocks.3/blocks.3.3/dw_mid/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1157512" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="953" name="/stem/blocks.3/blocks.3.3/dw_mid/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="954" name="Constant_117252" type="Const" version="opset1">
			<data element_type="i8" shape="128, 384, 1, 1" offset="1157516" size="49152" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="955" name="Convert_117253" type="Convert" version="opset1">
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
		<layer id="956" name="Constant_117254" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1" offset="1206668" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="957" name="/stem/blocks.3/blocks.3.3/pw_proj/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="958" name="/stem/blocks.3/blocks.3.3/pw_proj/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="959" name="onnx::Conv_1807" type="Const" version="opset1">
			<data element_type="f32" shape="128" offset="1207180" size="512" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1807">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="960" name="Constant_22653" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="961" name="ShapeOf_22659" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="962" name="ShapeOf_22651" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="963" name="ShapeOf_22652" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="964" name="Constant_22654" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3480" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="965" name="Subtract_22655" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="966" name="Broadcast_22656" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="967" name="Concat_22660" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="968" name="Reshape_22661" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="969" name="/stem/blocks.3/blocks.3.3/pw_proj/conv/Conv" type="Add" version="opset1">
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
		<layer id="970" name="/stem/blocks.3/blocks.3.3/Add" type="Add" version="opset1">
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
		<layer id="971" name="/stem/blocks.3/blocks.3.4/pw_exp/conv/Conv/WithoutBiases/fq_input_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1207692" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="972" name="/stem/blocks.3/blocks.3.4/pw_exp/conv/Conv/WithoutBiases/fq_input_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1207696" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="973" name="/stem/blocks.3/blocks.3.4/pw_exp/conv/Conv/WithoutBiases/fq_input_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1207692" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="974" name="/stem/blocks.3/blocks.3.4/pw_exp/conv/Conv/WithoutBiases/fq_input_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1207696" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="975" name="/stem/blocks.3/blocks.3.4/pw_exp/conv/Conv/WithoutBiases/fq_input_0" type="FakeQuantize" version="opset1">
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
		<layer id="976" name="Constant_117256" type="Const" version="opset1">
			<data element_type="i8" shape="512, 128, 1, 1" offset="1207700" size="65536" />
			<output>
				<port id="0" precision="I8">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="977" name="Convert_117257" type="Convert" version="opset1">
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
		<layer id="978" name="Constant_117258" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 1, 1" offset="1273236" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="979" name="/stem/blocks.3/blocks.3.4/pw_exp/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="980" name="/stem/blocks.3/blocks.3.4/pw_exp/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="981" name="onnx::Conv_1810" type="Const" version="opset1">
			<data element_type="f32" shape="512" offset="1275284" size="2048" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1810">
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="982" name="Constant_22669" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="983" name="ShapeOf_22675" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="984" name="ShapeOf_22667" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="985" name="ShapeOf_22668" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="986" name="Constant_22670" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3480" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="987" name="Subtract_22671" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="988" name="Broadcast_22672" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="989" name="Concat_22676" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="990" name="Reshape_22677" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="991" name="/stem/blocks.3/blocks.3.4/pw_exp/conv/Conv" type="Add" version="opset1">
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
		<layer id="992" name="/stem/blocks.3/blocks.3.4/pw_exp/bn/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/stem/blocks.3/blocks.3.4/pw_exp/bn/act/Relu_output_0">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="993" name="/stem/blocks.3/blocks.3.4/pw_exp/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="1277332" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="994" name="/stem/blocks.3/blocks.3.4/pw_exp/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="1279380" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="995" name="/stem/blocks.3/blocks.3.4/pw_exp/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="1277332" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="996" name="/stem/blocks.3/blocks.3.4/pw_exp/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="1279380" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="997" name="/stem/blocks.3/blocks.3.4/pw_exp/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="998" name="onnx::Conv_1812" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 3, 3" offset="1281428" size="18432" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1812">
					<dim>512</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="999" name="Constant_22684" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="743776" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1000" name="ShapeOf_22685" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1001" name="Constant_22682" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="56256" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1002" name="Constant_22683" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="56264" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1003" name="VariadicSplit_22686" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1004" name="Divide_22687" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1005" name="Concat_22688" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1006" name="Reshape_22689" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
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
		<layer id="1007" name="/stem/blocks.3/blocks.3.4/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 1, 1, 3" offset="1299860" size="6144" />
			<output>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1008" name="/stem/blocks.3/blocks.3.4/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 1, 1, 3" offset="1306004" size="6144" />
			<output>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1009" name="/stem/blocks.3/blocks.3.4/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 1, 1, 3" offset="1299860" size="6144" />
			<output>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1010" name="/stem/blocks.3/blocks.3.4/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 1, 1, 3" offset="1306004" size="6144" />
			<output>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1011" name="/stem/blocks.3/blocks.3.4/dw_mid/conv/Conv/WithoutBiases/fq_weights_1" type="FakeQuantize" version="opset1">
			<data levels="255" auto_broadcast="numpy" />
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
					<dim>3</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1012" name="/stem/blocks.3/blocks.3.4/dw_mid/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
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
		<layer id="1013" name="onnx::Conv_1813" type="Const" version="opset1">
			<data element_type="f32" shape="512" offset="1312148" size="2048" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1813">
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="1014" name="Constant_22731" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1015" name="ShapeOf_22737" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1016" name="ShapeOf_22729" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1017" name="ShapeOf_22730" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1018" name="Constant_22732" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3480" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1019" name="Subtract_22733" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1020" name="Broadcast_22734" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1021" name="Concat_22738" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1022" name="Reshape_22739" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1023" name="/stem/blocks.3/blocks.3.4/dw_mid/conv/Conv" type="Add" version="opset1">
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
		<layer id="1024" name="/stem/blocks.3/blocks.3.4/dw_mid/bn/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/stem/blocks.3/blocks.3.4/dw_mid/bn/act/Relu_output_0">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1025" name="/stem/blocks.3/blocks.3.4/dw_mid/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3488" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1026" name="/stem/blocks.3/blocks.3.4/dw_mid/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1314196" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1027" name="/stem/blocks.3/blocks.3.4/dw_mid/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3488" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1028" name="/stem/blocks.3/blocks.3.4/dw_mid/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1314196" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1029" name="/stem/blocks.3/blocks.3.4/dw_mid/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="1030" name="Constant_117260" type="Const" version="opset1">
			<data element_type="i8" shape="128, 512, 1, 1" offset="1314200" size="65536" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1031" name="Convert_117261" type="Convert" version="opset1">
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
		<layer id="1032" name="Constant_117262" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1" offset="1379736" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1033" name="/stem/blocks.3/blocks.3.4/pw_proj/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="1034" name="/stem/blocks.3/blocks.3.4/pw_proj/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="1035" name="onnx::Conv_1816" type="Const" version="opset1">
			<data element_type="f32" shape="128" offset="1380248" size="512" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1816">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1036" name="Constant_22747" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1037" name="ShapeOf_22753" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1038" name="ShapeOf_22745" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1039" name="ShapeOf_22746" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1040" name="Constant_22748" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3480" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1041" name="Subtract_22749" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1042" name="Broadcast_22750" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1043" name="Concat_22754" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1044" name="Reshape_22755" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1045" name="/stem/blocks.3/blocks.3.4/pw_proj/conv/Conv" type="Add" version="opset1">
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
		<layer id="1046" name="/stem/blocks.3/blocks.3.4/Add" type="Add" version="opset1">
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
		<layer id="1047" name="/stem/blocks.3/blocks.3.5/pw_exp/conv/Conv/WithoutBiases/fq_input_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1380760" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1048" name="/stem/blocks.3/blocks.3.5/pw_exp/conv/Conv/WithoutBiases/fq_input_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1380764" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1049" name="/stem/blocks.3/blocks.3.5/pw_exp/conv/Conv/WithoutBiases/fq_input_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1380760" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1050" name="/stem/blocks.3/blocks.3.5/pw_exp/conv/Conv/WithoutBiases/fq_input_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1380764" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1051" name="/stem/blocks.3/blocks.3.5/pw_exp/conv/Conv/WithoutBiases/fq_input_0" type="FakeQuantize" version="opset1">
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
		<layer id="1052" name="Constant_117264" type="Const" version="opset1">
			<data element_type="i8" shape="512, 128, 1, 1" offset="1380768" size="65536" />
			<output>
				<port id="0" precision="I8">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1053" name="Convert_117265" type="Convert" version="opset1">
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
		<layer id="1054" name="Constant_117266" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 1, 1" offset="1446304" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1055" name="/stem/blocks.3/blocks.3.5/pw_exp/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="1056" name="/stem/blocks.3/blocks.3.5/pw_exp/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="1057" name="onnx::Conv_1819" type="Const" version="opset1">
			<data element_type="f32" shape="512" offset="1448352" size="2048" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1819">
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="1058" name="Constant_22763" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1059" name="ShapeOf_22769" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1060" name="ShapeOf_22761" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1061" name="ShapeOf_22762" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1062" name="Constant_22764" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3480" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1063" name="Subtract_22765" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1064" name="Broadcast_22766" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1065" name="Concat_22770" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1066" name="Reshape_22771" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1067" name="/stem/blocks.3/blocks.3.5/pw_exp/conv/Conv" type="Add" version="opset1">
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
		<layer id="1068" name="/stem/blocks.3/blocks.3.5/pw_exp/bn/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/stem/blocks.3/blocks.3.5/pw_exp/bn/act/Relu_output_0">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1069" name="/stem/blocks.3/blocks.3.5/pw_exp/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="1450400" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1070" name="/stem/blocks.3/blocks.3.5/pw_exp/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="1452448" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1071" name="/stem/blocks.3/blocks.3.5/pw_exp/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="1450400" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1072" name="/stem/blocks.3/blocks.3.5/pw_exp/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="1452448" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1073" name="/stem/blocks.3/blocks.3.5/pw_exp/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="1074" name="onnx::Conv_1821" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 3, 3" offset="1454496" size="18432" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1821">
					<dim>512</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1075" name="Constant_22778" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="743776" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1076" name="ShapeOf_22779" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1077" name="Constant_22776" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="56256" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1078" name="Constant_22777" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="56264" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1079" name="VariadicSplit_22780" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1080" name="Divide_22781" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1081" name="Concat_22782" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1082" name="Reshape_22783" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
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
		<layer id="1083" name="/stem/blocks.3/blocks.3.5/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 1, 1, 3" offset="1472928" size="6144" />
			<output>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1084" name="/stem/blocks.3/blocks.3.5/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 1, 1, 3" offset="1479072" size="6144" />
			<output>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1085" name="/stem/blocks.3/blocks.3.5/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 1, 1, 3" offset="1472928" size="6144" />
			<output>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1086" name="/stem/blocks.3/blocks.3.5/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 1, 1, 3" offset="1479072" size="6144" />
			<output>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1087" name="/stem/blocks.3/blocks.3.5/dw_mid/conv/Conv/WithoutBiases/fq_weights_1" type="FakeQuantize" version="opset1">
			<data levels="255" auto_broadcast="numpy" />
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
					<dim>3</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1088" name="/stem/blocks.3/blocks.3.5/dw_mid/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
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
		<layer id="1089" name="onnx::Conv_1822" type="Const" version="opset1">
			<data element_type="f32" shape="512" offset="1485216" size="2048" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1822">
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="1090" name="Constant_22825" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1091" name="ShapeOf_22831" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1092" name="ShapeOf_22823" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1093" name="ShapeOf_22824" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1094" name="Constant_22826" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3480" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1095" name="Subtract_22827" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1096" name="Broadcast_22828" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1097" name="Concat_22832" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1098" name="Reshape_22833" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1099" name="/stem/blocks.3/blocks.3.5/dw_mid/conv/Conv" type="Add" version="opset1">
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
		<layer id="1100" name="/stem/blocks.3/blocks.3.5/dw_mid/bn/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/stem/blocks.3/blocks.3.5/dw_mid/bn/act/Relu_output_0">
					<dim>1</dim>
					<dim>512</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1101" name="/stem/blocks.3/blocks.3.5/dw_mid/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3488" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1102" name="/stem/blocks.3/blocks.3.5/dw_mid/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1487264" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1103" name="/stem/blocks.3/blocks.3.5/dw_mid/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3488" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1104" name="/stem/blocks.3/blocks.3.5/dw_mid/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1487264" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1105" name="/stem/blocks.3/blocks.3.5/dw_mid/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="1106" name="Constant_117268" type="Const" version="opset1">
			<data element_type="i8" shape="128, 512, 1, 1" offset="1487268" size="65536" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1107" name="Convert_117269" type="Convert" version="opset1">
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
		<layer id="1108" name="Constant_117270" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1" offset="1552804" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1109" name="/stem/blocks.3/blocks.3.5/pw_proj/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="1110" name="/stem/blocks.3/blocks.3.5/pw_proj/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="1111" name="onnx::Conv_1825" type="Const" version="opset1">
			<data element_type="f32" shape="128" offset="1553316" size="512" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1825">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1112" name="Constant_22841" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1113" name="ShapeOf_22847" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1114" name="ShapeOf_22839" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1115" name="ShapeOf_22840" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1116" name="Constant_22842" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3480" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1117" name="Subtract_22843" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1118" name="Broadcast_22844" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1119" name="Concat_22848" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1120" name="Reshape_22849" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1121" name="/stem/blocks.3/blocks.3.5/pw_proj/conv/Conv" type="Add" version="opset1">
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
		<layer id="1122" name="/stem/blocks.3/blocks.3.5/Add" type="Add" version="opset1">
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
		<layer id="1123" name="/stem/blocks.3/blocks.3.5/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1553828" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1124" name="/stem/blocks.3/blocks.3.5/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1553832" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1125" name="/stem/blocks.3/blocks.3.5/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1553828" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1126" name="/stem/blocks.3/blocks.3.5/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1553832" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1127" name="/stem/blocks.3/blocks.3.5/Add/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="1128" name="Constant_117272" type="Const" version="opset1">
			<data element_type="i8" shape="960, 128, 1, 1" offset="1553836" size="122880" />
			<output>
				<port id="0" precision="I8">
					<dim>960</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1129" name="Convert_117273" type="Convert" version="opset1">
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
		<layer id="1130" name="Constant_117274" type="Const" version="opset1">
			<data element_type="f32" shape="960, 1, 1, 1" offset="1676716" size="3840" />
			<output>
				<port id="0" precision="FP32">
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1131" name="/stem/blocks.4/blocks.4.0/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="1132" name="/stem/blocks.4/blocks.4.0/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="1133" name="onnx::Conv_1828" type="Const" version="opset1">
			<data element_type="f32" shape="960" offset="1680556" size="3840" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1828">
					<dim>960</dim>
				</port>
			</output>
		</layer>
		<layer id="1134" name="Constant_22857" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1135" name="ShapeOf_22863" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>960</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1136" name="ShapeOf_22855" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1137" name="ShapeOf_22856" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1138" name="Constant_22858" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3480" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1139" name="Subtract_22859" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1140" name="Broadcast_22860" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1141" name="Concat_22864" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1142" name="Reshape_22865" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>960</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1143" name="/stem/blocks.4/blocks.4.0/conv/Conv" type="Add" version="opset1">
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
		<layer id="1144" name="/stem/blocks.4/blocks.4.0/bn1/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/stem/blocks.4/blocks.4.0/bn1/act/Relu_output_0">
					<dim>1</dim>
					<dim>960</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1145" name="/stem/blocks.4/blocks.4.0/bn1/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3488" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1146" name="/stem/blocks.4/blocks.4.0/bn1/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1684396" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1147" name="/stem/blocks.4/blocks.4.0/bn1/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3488" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1148" name="/stem/blocks.4/blocks.4.0/bn1/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1684396" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1149" name="/stem/blocks.4/blocks.4.0/bn1/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="1150" name="Constant_117276" type="Const" version="opset1">
			<data element_type="i8" shape="192, 960, 1, 1" offset="1684400" size="184320" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1151" name="Convert_117277" type="Convert" version="opset1">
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
		<layer id="1152" name="Constant_117278" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1" offset="1868720" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1153" name="/project/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="1154" name="/project/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="1155" name="project.bias" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="1869488" size="768" />
			<output>
				<port id="0" precision="FP32" names="project.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1156" name="Constant_22873" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1157" name="ShapeOf_22879" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1158" name="ShapeOf_22871" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1159" name="ShapeOf_22872" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1160" name="Constant_22874" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3480" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1161" name="Subtract_22875" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1162" name="Broadcast_22876" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1163" name="Concat_22880" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1164" name="Reshape_22881" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1165" name="/project/Conv" type="Add" version="opset1">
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
		<layer id="1166" name="/Concat_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1870256" size="24" />
			<output>
				<port id="0" precision="I64" names="/Concat_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1167" name="/Reshape" type="Reshape" version="opset1">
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
		<layer id="1168" name="Constant_22885" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1870280" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1169" name="/Transpose_1" type="Transpose" version="opset1">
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
		<layer id="1170" name="Constant_22891" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1870304" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1171" name="Constant_22890" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="56256" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1172" name="Constant_22889" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="3472" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1173" name="Range_22892" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1174" name="MVN_22893" type="MVN" version="opset6">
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
		<layer id="1175" name="norm.weight" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="1870312" size="768" />
			<output>
				<port id="0" precision="FP32" names="norm.weight">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1176" name="Multiply_22901" type="Multiply" version="opset1">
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
		<layer id="1177" name="norm.bias" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="1871080" size="768" />
			<output>
				<port id="0" precision="FP32" names="norm.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1178" name="/norm/LayerNormalization" type="Add" version="opset1">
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
		<layer id="1179" name="/lesions/Cast" type="Convert" version="opset1">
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
		<layer id="1180" name="/lesions/Concat_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="1871848" size="32" />
			<output>
				<port id="0" precision="I64" names="/lesions/Concat_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1181" name="/lesions/Reshape" type="Reshape" version="opset1">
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
		<layer id="1182" name="/lesions/Sub" type="Subtract" version="opset1">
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
		<layer id="1183" name="/lesions/Div" type="Divide" version="opset1">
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
		<layer id="1184" name="Constant_21375" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="2312" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1185" name="/lesions/Transpose" type="Transpose" version="opset1">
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
		<layer id="1186" name="/lesions/Transpose/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1871880" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1187" name="/lesions/Transpose/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1871884" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1188" name="/lesions/Transpose/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1871880" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1189" name="/lesions/Transpose/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1871884" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1190" name="/lesions/Transpose/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="1191" name="Constant_117280" type="Const" version="opset1">
			<data element_type="i8" shape="16, 3, 3, 3" offset="1871888" size="432" />
			<output>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1192" name="Convert_117281" type="Convert" version="opset1">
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
		<layer id="1193" name="Constant_117282" type="Const" version="opset1">
			<data element_type="f32" shape="16, 1, 1, 1" offset="1872320" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1194" name="/lesions/pixels/pixels.0/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="1195" name="/lesions/pixels/pixels.0/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="1196" name="onnx::Conv_1831" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="1872384" size="64" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1831">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1197" name="Constant_21382" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1198" name="ShapeOf_21388" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1199" name="ShapeOf_21380" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1200" name="ShapeOf_21381" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1201" name="Constant_21383" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3480" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1202" name="Subtract_21384" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1203" name="Broadcast_21385" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1204" name="Concat_21389" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1205" name="Reshape_21390" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1206" name="/lesions/pixels/pixels.0/conv/Conv" type="Add" version="opset1">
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
		<layer id="1207" name="/lesions/pixels/pixels.0/bn/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/lesions/pixels/pixels.0/bn/act/Relu_output_0">
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1208" name="/lesions/pixels/pixels.0/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3488" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1209" name="/lesions/pixels/pixels.0/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1872448" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1210" name="/lesions/pixels/pixels.0/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3488" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1211" name="/lesions/pixels/pixels.0/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1872448" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1212" name="/lesions/pixels/pixels.0/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="1213" name="Constant_117284" type="Const" version="opset1">
			<data element_type="i8" shape="32, 16, 3, 3" offset="1872452" size="4608" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1214" name="Convert_117285" type="Convert" version="opset1">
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
		<layer id="1215" name="Constant_117286" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="1877060" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1216" name="/lesions/pixels/pixels.1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="1217" name="/lesions/pixels/pixels.1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="1218" name="onnx::Conv_1834" type="Const" version="opset1">
			<data element_type="f32" shape="32" offset="1877188" size="128" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1834">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1219" name="Constant_21398" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1220" name="ShapeOf_21404" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1221" name="ShapeOf_21396" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>32</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1222" name="ShapeOf_21397" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1223" name="Constant_21399" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3480" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1224" name="Subtract_21400" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1225" name="Broadcast_21401" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1226" name="Concat_21405" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1227" name="Reshape_21406" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1228" name="/lesions/pixels/pixels.1/conv/Conv" type="Add" version="opset1">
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
		<layer id="1229" name="/lesions/pixels/pixels.1/bn/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>32</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/lesions/pixels/pixels.1/bn/act/Relu_output_0">
					<dim>64</dim>
					<dim>32</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1230" name="/lesions/pixels/pixels.1/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3488" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1231" name="/lesions/pixels/pixels.1/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1877316" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1232" name="/lesions/pixels/pixels.1/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3488" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1233" name="/lesions/pixels/pixels.1/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1877316" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1234" name="/lesions/pixels/pixels.1/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="1235" name="Constant_117288" type="Const" version="opset1">
			<data element_type="i8" shape="48, 32, 3, 3" offset="1877320" size="13824" />
			<output>
				<port id="0" precision="I8">
					<dim>48</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1236" name="Convert_117289" type="Convert" version="opset1">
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
		<layer id="1237" name="Constant_117290" type="Const" version="opset1">
			<data element_type="f32" shape="48, 1, 1, 1" offset="1891144" size="192" />
			<output>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1238" name="/lesions/pixels/pixels.2/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="1239" name="/lesions/pixels/pixels.2/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="1240" name="onnx::Conv_1837" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="1891336" size="192" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1837">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1241" name="Constant_21414" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1242" name="ShapeOf_21420" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1243" name="ShapeOf_21412" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>48</dim>
					<dim>4</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1244" name="ShapeOf_21413" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1245" name="Constant_21415" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3480" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1246" name="Subtract_21416" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1247" name="Broadcast_21417" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1248" name="Concat_21421" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1249" name="Reshape_21422" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1250" name="/lesions/pixels/pixels.2/conv/Conv" type="Add" version="opset1">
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
		<layer id="1251" name="/lesions/pixels/pixels.2/bn/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>48</dim>
					<dim>4</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/lesions/pixels/pixels.2/bn/act/Relu_output_0">
					<dim>64</dim>
					<dim>48</dim>
					<dim>4</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1252" name="/lesions/pixels/pixels.2/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3488" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1253" name="/lesions/pixels/pixels.2/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1891528" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1254" name="/lesions/pixels/pixels.2/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3488" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1255" name="/lesions/pixels/pixels.2/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1891528" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1256" name="/lesions/pixels/pixels.2/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="1257" name="Constant_117292" type="Const" version="opset1">
			<data element_type="i8" shape="192, 48, 4, 4" offset="1891532" size="147456" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>48</dim>
					<dim>4</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1258" name="Convert_117293" type="Convert" version="opset1">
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
		<layer id="1259" name="Constant_117294" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1" offset="2038988" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1260" name="/lesions/pixels/pixels.3/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="1261" name="/lesions/pixels/pixels.3/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="1262" name="lesions.pixels.3.bias" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="2039756" size="768" />
			<output>
				<port id="0" precision="FP32" names="lesions.pixels.3.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1263" name="Constant_21430" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1264" name="ShapeOf_21436" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1265" name="ShapeOf_21428" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1266" name="ShapeOf_21429" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1267" name="Constant_21431" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3480" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1268" name="Subtract_21432" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1269" name="Broadcast_21433" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1270" name="Concat_21437" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1271" name="Reshape_21438" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1272" name="/lesions/pixels/pixels.3/Conv" type="Add" version="opset1">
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
		<layer id="1273" name="/lesions/Constant_10_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="2040528" size="24" />
			<output>
				<port id="0" precision="I64" names="/lesions/Constant_10_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1274" name="/lesions/Reshape_1" type="Reshape" version="opset1">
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
		<layer id="1275" name="lesions.geometry.fc2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="2040552" size="768" />
			<output>
				<port id="0" precision="FP32" names="lesions.geometry.fc2.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1276" name="lesions.geometry.fc1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="2041320" size="256" />
			<output>
				<port id="0" precision="FP32" names="lesions.geometry.fc1.bias">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1277" name="tokens_0_0/nncf_smooth_quant/scale" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 8" offset="2041576" size="32" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1278" name="tokens_0_0/nncf_smooth_quant" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1279" name="onnx::MatMul_1842" type="Const" version="opset1">
			<data element_type="f32" shape="8, 64" offset="2041608" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>8</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1280" name="/lesions/geometry/fc1/MatMul" type="MatMul" version="opset1">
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
		<layer id="1281" name="/lesions/geometry/fc1/Add" type="Add" version="opset1">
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
		<layer id="1282" name="/lesions/geometry/act/Relu" type="ReLU" version="opset1">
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
		<layer id="1283" name="/lesions/geometry/act/Relu_0_0/nncf_smooth_quant/scale" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 64" offset="2043656" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1284" name="/lesions/geometry/act/Relu_0_0/nncf_smooth_quant" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1285" name="onnx::MatMul_1843" type="Const" version="opset1">
			<data element_type="f32" shape="64, 192" offset="2043912" size="49152" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1286" name="/lesions/geometry/fc2/MatMul" type="MatMul" version="opset1">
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
		<layer id="1287" name="/lesions/geometry/fc2/Add" type="Add" version="opset1">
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
		<layer id="1288" name="/lesions/Add" type="Add" version="opset1">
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
		<layer id="1289" name="Constant_21447" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1870304" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1290" name="Constant_21446" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="56256" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1291" name="Constant_21445" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="3472" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1292" name="Range_21448" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1293" name="MVN_21449" type="MVN" version="opset6">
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
		<layer id="1294" name="lesions.norm.weight" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="2093064" size="768" />
			<output>
				<port id="0" precision="FP32" names="lesions.norm.weight">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1295" name="Multiply_21457" type="Multiply" version="opset1">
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
		<layer id="1296" name="lesions.norm.bias" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="2093832" size="768" />
			<output>
				<port id="0" precision="FP32" names="lesions.norm.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1297" name="/lesions/norm/LayerNormalization" type="Add" version="opset1">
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
		<layer id="1298" name="/Concat_1" type="Concat" version="opset1">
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
		<layer id="1299" name="blocks.0.attn.proj.bias" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="2094600" size="768" />
			<output>
				<port id="0" precision="FP32" names="blocks.0.attn.proj.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1300" name="blocks.0.attn.qkv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="576" offset="2095368" size="2304" />
			<output>
				<port id="0" precision="FP32" names="blocks.0.attn.qkv.bias">
					<dim>576</dim>
				</port>
			</output>
		</layer>
		<layer id="1301" name="/Concat_1_0_0/nncf_smooth_quant/scale" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 192" offset="2097672" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1302" name="/Concat_1_0_0/nncf_smooth_quant" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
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
		<layer id="1303" name="/Concat_1_0_0/nncf_smooth_quant/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2098440" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1304" name="/Concat_1_0_0/nncf_smooth_quant/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2098444" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1305" name="/Concat_1_0_0/nncf_smooth_quant/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2098440" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1306" name="/Concat_1_0_0/nncf_smooth_quant/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2098444" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1307" name="/Concat_1_0_0/nncf_smooth_quant/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="1308" name="Constant_117296" type="Const" version="opset1">
			<data element_type="i8" shape="192, 576" offset="2098448" size="110592" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>576</dim>
				</port>
			</output>
		</layer>
		<layer id="1309" name="Convert_117297" type="Convert" version="opset1">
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
		<layer id="1310" name="Constant_117298" type="Const" version="opset1">
			<data element_type="f32" shape="1, 576" offset="2209040" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
				</port>
			</output>
		</layer>
		<layer id="1311" name="/blocks.0/attn/qkv/MatMul/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="1312" name="/blocks.0/attn/qkv/MatMul" type="MatMul" version="opset1">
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
		<layer id="1313" name="/blocks.0/attn/qkv/Add" type="Add" version="opset1">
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
		<layer id="1314" name="/blocks.1/attn/Constant_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="2211344" size="40" />
			<output>
				<port id="0" precision="I64" names="/blocks.1/attn/Constant_output_0">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1315" name="/blocks.0/attn/Reshape" type="Reshape" version="opset1">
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
		<layer id="1316" name="Constant_22911" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="3480" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1317" name="/blocks.1/attn/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="2211384" size="24" />
			<output>
				<port id="0" precision="I64" names="/blocks.1/attn/Constant_1_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1318" name="/blocks.0/attn/Split" type="VariadicSplit" version="opset1">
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
		<layer id="1319" name="Constant_22932" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="2211408" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1320" name="Transpose" type="Transpose" version="opset1">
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
		<layer id="1321" name="/head/Constant_10_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="56256" size="8" />
			<output>
				<port id="0" precision="I64" names="/head/Constant_10_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1322" name="/blocks.0/attn/Squeeze" type="Squeeze" version="opset1">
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
		<layer id="1323" name="Constant_22939" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2211448" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1324" name="/blocks.1/attn/Constant_7_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2211452" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks.1/attn/Constant_7_output_0" />
			</output>
		</layer>
		<layer id="1325" name="Constant_22935" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1870304" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1326" name="/blocks.0/attn/ReduceL2" type="ReduceL2" version="opset4">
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
		<layer id="1327" name="Maximum_22940" type="Maximum" version="opset1">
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
		<layer id="1328" name="/blocks.0/attn/Clip" type="Minimum" version="opset1">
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
		<layer id="1329" name="/blocks.0/attn/Shape_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="2211456" size="32" />
			<output>
				<port id="0" precision="I64" names="/blocks.0/attn/Shape_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1330" name="/blocks.0/attn/Expand" type="Broadcast" version="opset3">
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
		<layer id="1331" name="/blocks.0/attn/Div" type="Divide" version="opset1">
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
		<layer id="1332" name="/blocks.0/attn/Exp_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="4, 1, 1" offset="2211488" size="16" />
			<output>
				<port id="0" precision="FP32" names="/blocks.0/attn/Exp_output_0">
					<dim>4</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1333" name="/blocks.0/attn/Mul" type="Multiply" version="opset1">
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
		<layer id="1334" name="/head/Constant_5_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="2211504" size="8" />
			<output>
				<port id="0" precision="I64" names="/head/Constant_5_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1335" name="/head/Constant_14_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3472" size="8" />
			<output>
				<port id="0" precision="I64" names="/head/Constant_14_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1336" name="/head/Constant_8_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3480" size="8" />
			<output>
				<port id="0" precision="I64" names="/head/Constant_8_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1337" name="/blocks.0/attn/Slice" type="Slice" version="opset8">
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
		<layer id="1338" name="/blocks.0/attn/Reshape_1_new_shape" type="Const" version="opset1">
			<data element_type="i64" shape="6" offset="2211512" size="48" />
			<output>
				<port id="0" precision="I64" names="/blocks.0/attn/Reshape_1_new_shape">
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="1339" name="/blocks.0/attn/Reshape_1_new_reshape" type="Reshape" version="opset1">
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
		<layer id="1340" name="Constant_22950" type="Const" version="opset1">
			<data element_type="i64" shape="6" offset="2211560" size="48" />
			<output>
				<port id="0" precision="I64">
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="1341" name="/blocks.0/attn/Transpose_1" type="Transpose" version="opset1">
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
		<layer id="1342" name="/blocks.0/attn/Reshape_3_new_shape" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="2211608" size="40" />
			<output>
				<port id="0" precision="I64" names="/blocks.0/attn/Reshape_3_new_shape">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1343" name="/blocks.0/attn/Reshape_3_new_reshape" type="Reshape" version="opset1">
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
		<layer id="1344" name="Constant_22954" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="2211408" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1345" name="Transpose_token_0" type="Transpose" version="opset1">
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
		<layer id="1346" name="/blocks.0/attn/Squeeze_1" type="Squeeze" version="opset1">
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
		<layer id="1347" name="Constant_22960" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2211448" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1348" name="Constant_22957" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1870304" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1349" name="/blocks.0/attn/ReduceL2_1" type="ReduceL2" version="opset4">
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
		<layer id="1350" name="Maximum_22961" type="Maximum" version="opset1">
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
		<layer id="1351" name="/blocks.0/attn/Clip_2" type="Minimum" version="opset1">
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
		<layer id="1352" name="/blocks.0/attn/Shape_1_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="2211456" size="32" />
			<output>
				<port id="0" precision="I64" names="/blocks.0/attn/Shape_1_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1353" name="/blocks.0/attn/Expand_1" type="Broadcast" version="opset3">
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
		<layer id="1354" name="/blocks.0/attn/Div_1" type="Divide" version="opset1">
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
		<layer id="1355" name="/blocks.0/attn/Slice_1" type="Slice" version="opset8">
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
		<layer id="1356" name="/blocks.0/attn/Reshape_5_new_shape" type="Const" version="opset1">
			<data element_type="i64" shape="6" offset="2211512" size="48" />
			<output>
				<port id="0" precision="I64" names="/blocks.0/attn/Reshape_5_new_shape">
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="1357" name="/blocks.0/attn/Reshape_5_new_reshape" type="Reshape" version="opset1">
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
		<layer id="1358" name="Constant_22969" type="Const" version="opset1">
			<data element_type="i64" shape="6" offset="2211560" size="48" />
			<output>
				<port id="0" precision="I64">
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="1359" name="/blocks.0/attn/Transpose_2" type="Transpose" version="opset1">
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
		<layer id="1360" name="/blocks.0/attn/Reshape_7_new_shape" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="2211608" size="40" />
			<output>
				<port id="0" precision="I64" names="/blocks.0/attn/Reshape_7_new_shape">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1361" name="/blocks.0/attn/Reshape_7_new_reshape" type="Reshape" version="opset1">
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
		<layer id="1362" name="/blocks.0/attn/Unsqueeze_5" type="Unsqueeze" version="opset1">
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
		<layer id="1363" name="/blocks.1/attn/Constant_104_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="2211648" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks.1/attn/Constant_104_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1364" name="/blocks.1/attn/Constant_102_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="2211656" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks.1/attn/Constant_102_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1365" name="/blocks.0/attn/Slice_2" type="Slice" version="opset8">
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
		<layer id="1366" name="/blocks.0/attn/Where_3_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="2211664" size="40" />
			<output>
				<port id="0" precision="I64" names="/blocks.0/attn/Where_3_output_0">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1367" name="/blocks.0/attn/Expand_4" type="Broadcast" version="opset3">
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
		<layer id="1368" name="/blocks.0/attn/Concat_3" type="Concat" version="opset1">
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
		<layer id="1369" name="Constant_22977" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="2211704" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1370" name="/blocks.0/attn/Transpose_3" type="Transpose" version="opset1">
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
		<layer id="1371" name="/blocks.0/attn/MatMul" type="MatMul" version="opset1">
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
		<layer id="1372" name="/blocks.0/attn/Expand_3_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="1, 4, 4, 64, 64" offset="2211744" size="262144" />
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
		<layer id="1373" name="/blocks.1/mlp/act/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2473888" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks.1/mlp/act/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="1374" name="Constant_22993" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2473892" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1375" name="/blocks.0/attn/layout/Constant_9_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="1, 4, 64, 1" offset="2473896" size="1024" />
			<output>
				<port id="0" precision="FP32" names="/blocks.0/attn/layout/Constant_9_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1376" name="/blocks.1/attn/Constant_90_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="2474920" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks.1/attn/Constant_90_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1377" name="/Slice_1" type="Slice" version="opset8">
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
		<layer id="1378" name="/blocks.0/attn/layout/Add" type="Add" version="opset1">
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
		<layer id="1379" name="/blocks.1/attn/Constant_11_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2474928" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks.1/attn/Constant_11_output_0" />
			</output>
		</layer>
		<layer id="1380" name="/blocks.0/attn/layout/Mul" type="Multiply" version="opset1">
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
		<layer id="1381" name="/Constant_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="3472" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_output_0" />
			</output>
		</layer>
		<layer id="1382" name="Constant_21332" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="3480" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1383" name="/blocks.0/attn/layout/Gather_1" type="Gather" version="opset8">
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
		<layer id="1384" name="/blocks.0/attn/layout/Div" type="Divide" version="opset1">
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
		<layer id="1385" name="/blocks.0/attn/layout/Floor" type="Floor" version="opset1">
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
		<layer id="1386" name="/blocks.0/attn/layout/Constant_3_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2474932" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks.0/attn/layout/Constant_3_output_0" />
			</output>
		</layer>
		<layer id="1387" name="/blocks.0/attn/layout/Mul_1" type="Multiply" version="opset1">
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
		<layer id="1388" name="/lesions/Constant_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="56256" size="8" />
			<output>
				<port id="0" precision="I64" names="/lesions/Constant_output_0" />
			</output>
		</layer>
		<layer id="1389" name="Constant_21325" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="3480" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1390" name="/blocks.0/attn/layout/Gather" type="Gather" version="opset8">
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
		<layer id="1391" name="/blocks.0/attn/layout/Div_1" type="Divide" version="opset1">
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
		<layer id="1392" name="/blocks.0/attn/layout/Floor_1" type="Floor" version="opset1">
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
		<layer id="1393" name="/blocks.0/attn/layout/Add_1" type="Add" version="opset1">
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
		<layer id="1394" name="/blocks.0/attn/layout/Unsqueeze" type="Unsqueeze" version="opset1">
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
		<layer id="1395" name="/blocks.0/attn/layout/Unsqueeze_1" type="Unsqueeze" version="opset1">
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
		<layer id="1396" name="/blocks.0/attn/layout/Sub_1" type="Subtract" version="opset1">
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
		<layer id="1397" name="/blocks.0/attn/layout/Abs" type="Abs" version="opset1">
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
		<layer id="1398" name="Maximum_22994" type="Maximum" version="opset1">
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
		<layer id="1399" name="/blocks.0/attn/layout/Clip" type="Minimum" version="opset1">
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
		<layer id="1400" name="/blocks.1/attn/layout/Constant_13_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2474936" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks.1/attn/layout/Constant_13_output_0" />
			</output>
		</layer>
		<layer id="1401" name="/blocks.0/attn/layout/Mul_3" type="Multiply" version="opset1">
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
		<layer id="1402" name="Constant_21350" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="3480" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1403" name="/Gather" type="Gather" version="opset8">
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
		<layer id="1404" name="/blocks.0/attn/layout/Sub" type="Subtract" version="opset1">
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
		<layer id="1405" name="/blocks.0/attn/layout/Mul_2" type="Multiply" version="opset1">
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
		<layer id="1406" name="/blocks.0/attn/layout/Unsqueeze_2" type="Unsqueeze" version="opset1">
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
		<layer id="1407" name="/blocks.0/attn/layout/Unsqueeze_3" type="Unsqueeze" version="opset1">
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
		<layer id="1408" name="/blocks.0/attn/layout/Add_2" type="Add" version="opset1">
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
		<layer id="1409" name="/blocks.0/attn/Add_1" type="Add" version="opset1">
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
		<layer id="1410" name="/blocks.0/attn/Unsqueeze_2" type="Unsqueeze" version="opset1">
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
		<layer id="1411" name="/blocks.0/attn/Where_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="2474944" size="40" />
			<output>
				<port id="0" precision="I64" names="/blocks.0/attn/Where_output_0">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1412" name="/blocks.0/attn/Expand_2" type="Broadcast" version="opset3">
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
		<layer id="1413" name="/blocks.0/attn/Concat" type="Concat" version="opset1">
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
		<layer id="1414" name="/blocks.0/attn/Add_2" type="Add" version="opset1">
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
		<layer id="1415" name="/blocks.0/attn/Softmax" type="SoftMax" version="opset8">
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
		<layer id="1416" name="Constant_22913" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="2211408" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1417" name="Transpose_token_2" type="Transpose" version="opset1">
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
		<layer id="1418" name="/blocks.0/attn/Squeeze_2" type="Squeeze" version="opset1">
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
		<layer id="1419" name="/blocks.0/attn/Slice_3" type="Slice" version="opset8">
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
		<layer id="1420" name="/blocks.0/attn/Reshape_9_new_shape" type="Const" version="opset1">
			<data element_type="i64" shape="6" offset="2211512" size="48" />
			<output>
				<port id="0" precision="I64" names="/blocks.0/attn/Reshape_9_new_shape">
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="1421" name="/blocks.0/attn/Reshape_9_new_reshape" type="Reshape" version="opset1">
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
		<layer id="1422" name="Constant_22921" type="Const" version="opset1">
			<data element_type="i64" shape="6" offset="2211560" size="48" />
			<output>
				<port id="0" precision="I64">
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="1423" name="/blocks.0/attn/Transpose_4" type="Transpose" version="opset1">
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
		<layer id="1424" name="/blocks.0/attn/Reshape_11_new_shape" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="2211608" size="40" />
			<output>
				<port id="0" precision="I64" names="/blocks.0/attn/Reshape_11_new_shape">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1425" name="/blocks.0/attn/Reshape_11_new_reshape" type="Reshape" version="opset1">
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
		<layer id="1426" name="/blocks.0/attn/Unsqueeze_7" type="Unsqueeze" version="opset1">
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
		<layer id="1427" name="/blocks.0/attn/Slice_4" type="Slice" version="opset8">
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
		<layer id="1428" name="/blocks.0/attn/Expand_5" type="Broadcast" version="opset3">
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
		<layer id="1429" name="/blocks.0/attn/Concat_5" type="Concat" version="opset1">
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
		<layer id="1430" name="/blocks.0/attn/MatMul_1" type="MatMul" version="opset1">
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
		<layer id="1431" name="/blocks.0/attn/Concat_6_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="6" offset="2474984" size="48" />
			<output>
				<port id="0" precision="I64" names="/blocks.0/attn/Concat_6_output_0">
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="1432" name="/blocks.0/attn/Reshape_13" type="Reshape" version="opset1">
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
		<layer id="1433" name="Constant_23009" type="Const" version="opset1">
			<data element_type="i64" shape="6" offset="2211560" size="48" />
			<output>
				<port id="0" precision="I64">
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="1434" name="/blocks.0/attn/Transpose_5" type="Transpose" version="opset1">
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
		<layer id="1435" name="/blocks.0/attn/Reshape_14_new_shape" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="2475032" size="32" />
			<output>
				<port id="0" precision="I64" names="/blocks.0/attn/Reshape_14_new_shape">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1436" name="/blocks.0/attn/Reshape_14_new_reshape" type="Reshape" version="opset1">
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
		<layer id="1437" name="/blocks.0/attn/Slice_5" type="Slice" version="opset8">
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
		<layer id="1438" name="Constant_23024" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="2475064" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1439" name="/blocks.0/attn/Transpose_6" type="Transpose" version="opset1">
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
		<layer id="1440" name="/blocks.0/attn/MatMul_2" type="MatMul" version="opset1">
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
		<layer id="1441" name="Constant_23018" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2473892" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1442" name="/blocks.0/attn/layout/Unsqueeze_4" type="Unsqueeze" version="opset1">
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
		<layer id="1443" name="/blocks.0/attn/layout/Constant_15_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="256" offset="2475096" size="1024" />
			<output>
				<port id="0" precision="FP32" names="/blocks.0/attn/layout/Constant_15_output_0">
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1444" name="/blocks.0/attn/layout/Sub_2" type="Subtract" version="opset1">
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
		<layer id="1445" name="/blocks.0/attn/layout/Abs_1" type="Abs" version="opset1">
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
		<layer id="1446" name="Maximum_23019" type="Maximum" version="opset1">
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
		<layer id="1447" name="/blocks.0/attn/layout/Clip_1" type="Minimum" version="opset1">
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
		<layer id="1448" name="/blocks.0/attn/layout/Mul_4" type="Multiply" version="opset1">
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
		<layer id="1449" name="/blocks.0/attn/layout/Where_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="2476120" size="24" />
			<output>
				<port id="0" precision="I64" names="/blocks.0/attn/layout/Where_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1450" name="/blocks.0/attn/layout/Expand" type="Broadcast" version="opset3">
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
		<layer id="1451" name="/blocks.0/attn/layout/Concat" type="Concat" version="opset1">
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
		<layer id="1452" name="/blocks.0/attn/Unsqueeze_10" type="Unsqueeze" version="opset1">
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
		<layer id="1453" name="/blocks.0/attn/Add_3" type="Add" version="opset1">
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
		<layer id="1454" name="/blocks.0/attn/Softmax_1" type="SoftMax" version="opset8">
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
		<layer id="1455" name="/blocks.0/attn/MatMul_3" type="MatMul" version="opset1">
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
		<layer id="1456" name="/blocks.0/attn/Concat_8" type="Concat" version="opset1">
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
		<layer id="1457" name="Constant_23032" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="2476144" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1458" name="/blocks.0/attn/Transpose_7" type="Transpose" version="opset1">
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
		<layer id="1459" name="/blocks.0/attn/Constant_89_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="2476176" size="24" />
			<output>
				<port id="0" precision="I64" names="/blocks.0/attn/Constant_89_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1460" name="/blocks.0/attn/Reshape_16" type="Reshape" version="opset1">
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
		<layer id="1461" name="/blocks.0/attn/Reshape_16_0_0/nncf_smooth_quant/scale" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 192" offset="2476200" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1462" name="/blocks.0/attn/Reshape_16_0_0/nncf_smooth_quant" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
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
		<layer id="1463" name="/blocks.0/attn/Reshape_16_0_0/nncf_smooth_quant/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2476968" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1464" name="/blocks.0/attn/Reshape_16_0_0/nncf_smooth_quant/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2476972" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1465" name="/blocks.0/attn/Reshape_16_0_0/nncf_smooth_quant/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2476968" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1466" name="/blocks.0/attn/Reshape_16_0_0/nncf_smooth_quant/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2476972" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1467" name="/blocks.0/attn/Reshape_16_0_0/nncf_smooth_quant/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="1468" name="Constant_117300" type="Const" version="opset1">
			<data element_type="i8" shape="192, 192" offset="2476976" size="36864" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1469" name="Convert_117301" type="Convert" version="opset1">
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
		<layer id="1470" name="Constant_117302" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192" offset="2513840" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1471" name="/blocks.0/attn/proj/MatMul/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="1472" name="/blocks.0/attn/proj/MatMul" type="MatMul" version="opset1">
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
		<layer id="1473" name="/blocks.0/attn/proj/Add" type="Add" version="opset1">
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
		<layer id="1474" name="Constant_23044" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1870304" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1475" name="Constant_23043" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="56256" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1476" name="Constant_23042" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="3472" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1477" name="Range_23045" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1478" name="MVN_23046" type="MVN" version="opset6">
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
		<layer id="1479" name="blocks.0.norm1.weight" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="2514608" size="768" />
			<output>
				<port id="0" precision="FP32" names="blocks.0.norm1.weight">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1480" name="Multiply_23054" type="Multiply" version="opset1">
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
		<layer id="1481" name="blocks.0.norm1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="2515376" size="768" />
			<output>
				<port id="0" precision="FP32" names="blocks.0.norm1.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1482" name="/blocks.0/norm1/LayerNormalization" type="Add" version="opset1">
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
		<layer id="1483" name="/blocks.0/Add" type="Add" version="opset1">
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
		<layer id="1484" name="blocks.0.mlp.fc2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="2516144" size="768" />
			<output>
				<port id="0" precision="FP32" names="blocks.0.mlp.fc2.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1485" name="blocks.0.mlp.fc1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="2516912" size="1536" />
			<output>
				<port id="0" precision="FP32" names="blocks.0.mlp.fc1.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1486" name="/blocks.0/Add_0_0/nncf_smooth_quant/scale" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 192" offset="2518448" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1487" name="/blocks.0/Add_0_0/nncf_smooth_quant" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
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
		<layer id="1488" name="/blocks.0/Add_0_0/nncf_smooth_quant/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2519216" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1489" name="/blocks.0/Add_0_0/nncf_smooth_quant/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2519220" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1490" name="/blocks.0/Add_0_0/nncf_smooth_quant/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2519216" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1491" name="/blocks.0/Add_0_0/nncf_smooth_quant/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2519220" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1492" name="/blocks.0/Add_0_0/nncf_smooth_quant/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="1493" name="Constant_117304" type="Const" version="opset1">
			<data element_type="i8" shape="192, 384" offset="2519224" size="73728" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1494" name="Convert_117305" type="Convert" version="opset1">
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
		<layer id="1495" name="Constant_117306" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384" offset="2592952" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1496" name="/blocks.0/mlp/fc1/MatMul/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="1497" name="/blocks.0/mlp/fc1/MatMul" type="MatMul" version="opset1">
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
		<layer id="1498" name="/blocks.0/mlp/fc1/Add" type="Add" version="opset1">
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
		<layer id="1499" name="/blocks.1/mlp/act/Constant_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2594488" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks.1/mlp/act/Constant_output_0" />
			</output>
		</layer>
		<layer id="1500" name="/blocks.0/mlp/act/Div" type="Divide" version="opset1">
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
		<layer id="1501" name="/blocks.0/mlp/act/Erf" type="Erf" version="opset1">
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
		<layer id="1502" name="/blocks.0/mlp/act/Add" type="Add" version="opset1">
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
		<layer id="1503" name="/blocks.0/mlp/act/Mul" type="Multiply" version="opset1">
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
		<layer id="1504" name="/blocks.0/mlp/act/Constant_2_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2594492" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks.0/mlp/act/Constant_2_output_0" />
			</output>
		</layer>
		<layer id="1505" name="/blocks.0/mlp/act/Mul_1" type="Multiply" version="opset1">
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
		<layer id="1506" name="/blocks.0/mlp/act/Mul_1_0_0/nncf_smooth_quant/scale" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 384" offset="2594496" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1507" name="/blocks.0/mlp/act/Mul_1_0_0/nncf_smooth_quant" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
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
		<layer id="1508" name="/blocks.0/mlp/act/Mul_1_0_0/nncf_smooth_quant/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2596032" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1509" name="/blocks.0/mlp/act/Mul_1_0_0/nncf_smooth_quant/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2596036" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1510" name="/blocks.0/mlp/act/Mul_1_0_0/nncf_smooth_quant/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2596032" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1511" name="/blocks.0/mlp/act/Mul_1_0_0/nncf_smooth_quant/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2596036" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1512" name="/blocks.0/mlp/act/Mul_1_0_0/nncf_smooth_quant/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="1513" name="Constant_117308" type="Const" version="opset1">
			<data element_type="i8" shape="384, 192" offset="2596040" size="73728" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1514" name="Convert_117309" type="Convert" version="opset1">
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
		<layer id="1515" name="Constant_117310" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192" offset="2669768" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1516" name="/blocks.0/mlp/fc2/MatMul/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="1517" name="/blocks.0/mlp/fc2/MatMul" type="MatMul" version="opset1">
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
		<layer id="1518" name="/blocks.0/mlp/fc2/Add" type="Add" version="opset1">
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
		<layer id="1519" name="Constant_23076" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1870304" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1520" name="Constant_23075" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="56256" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1521" name="Constant_23074" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="3472" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1522" name="Range_23077" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1523" name="MVN_23078" type="MVN" version="opset6">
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
		<layer id="1524" name="blocks.0.norm2.weight" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="2670536" size="768" />
			<output>
				<port id="0" precision="FP32" names="blocks.0.norm2.weight">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1525" name="Multiply_23086" type="Multiply" version="opset1">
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
		<layer id="1526" name="blocks.0.norm2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="2671304" size="768" />
			<output>
				<port id="0" precision="FP32" names="blocks.0.norm2.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1527" name="/blocks.0/norm2/LayerNormalization" type="Add" version="opset1">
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
		<layer id="1528" name="/blocks.0/Add_1" type="Add" version="opset1">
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
		<layer id="1529" name="/blocks.0/Add_1_0_0/nncf_smooth_quant/scale" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 192" offset="2672072" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1530" name="/blocks.0/Add_1_0_0/nncf_smooth_quant" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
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
		<layer id="1531" name="/blocks.0/Add_1_0_0/nncf_smooth_quant/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2672840" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1532" name="/blocks.0/Add_1_0_0/nncf_smooth_quant/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2672844" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1533" name="/blocks.0/Add_1_0_0/nncf_smooth_quant/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2672840" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1534" name="/blocks.0/Add_1_0_0/nncf_smooth_quant/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2672844" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1535" name="/blocks.0/Add_1_0_0/nncf_smooth_quant/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="1536" name="Constant_117312" type="Const" version="opset1">
			<data element_type="i8" shape="192, 576" offset="2672848" size="110592" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>576</dim>
				</port>
			</output>
		</layer>
		<layer id="1537" name="Convert_117313" type="Convert" version="opset1">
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
		<layer id="1538" name="Constant_117314" type="Const" version="opset1">
			<data element_type="f32" shape="1, 576" offset="2783440" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
				</port>
			</output>
		</layer>
		<layer id="1539" name="/blocks.1/attn/qkv/MatMul/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="1540" name="/blocks.1/attn/qkv/MatMul" type="MatMul" version="opset1">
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
		<layer id="1541" name="/blocks.1/attn/qkv/Add" type="Add" version="opset1">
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
		<layer id="1542" name="/blocks.1/attn/Reshape" type="Reshape" version="opset1">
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
		<layer id="1543" name="Constant_23094" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="3480" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1544" name="/blocks.1/attn/Split" type="VariadicSplit" version="opset1">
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
		<layer id="1545" name="Constant_23110" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="2211408" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1546" name="Transpose_token_4" type="Transpose" version="opset1">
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
		<layer id="1547" name="/blocks.1/attn/Squeeze" type="Squeeze" version="opset1">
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
		<layer id="1548" name="Constant_23116" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2211448" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1549" name="Constant_23113" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1870304" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1550" name="/blocks.1/attn/ReduceL2" type="ReduceL2" version="opset4">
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
		<layer id="1551" name="Maximum_23117" type="Maximum" version="opset1">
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
		<layer id="1552" name="/blocks.1/attn/Clip" type="Minimum" version="opset1">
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
		<layer id="1553" name="/blocks.1/attn/Shape_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="2211456" size="32" />
			<output>
				<port id="0" precision="I64" names="/blocks.1/attn/Shape_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1554" name="/blocks.1/attn/Expand" type="Broadcast" version="opset3">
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
		<layer id="1555" name="/blocks.1/attn/Div" type="Divide" version="opset1">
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
		<layer id="1556" name="/blocks.1/attn/Exp_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="4, 1, 1" offset="2785744" size="16" />
			<output>
				<port id="0" precision="FP32" names="/blocks.1/attn/Exp_output_0">
					<dim>4</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1557" name="/blocks.1/attn/Mul" type="Multiply" version="opset1">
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
		<layer id="1558" name="/blocks.1/attn/Slice_21" type="Slice" version="opset8">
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
		<layer id="1559" name="Constant_23096" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="2211408" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1560" name="Transpose_token_5" type="Transpose" version="opset1">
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
		<layer id="1561" name="/blocks.1/attn/Squeeze_1" type="Squeeze" version="opset1">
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
		<layer id="1562" name="Constant_23102" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2211448" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1563" name="Constant_23099" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1870304" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1564" name="/blocks.1/attn/ReduceL2_1" type="ReduceL2" version="opset4">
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
		<layer id="1565" name="Maximum_23103" type="Maximum" version="opset1">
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
		<layer id="1566" name="/blocks.1/attn/Clip_2" type="Minimum" version="opset1">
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
		<layer id="1567" name="/blocks.1/attn/Shape_1_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="2211456" size="32" />
			<output>
				<port id="0" precision="I64" names="/blocks.1/attn/Shape_1_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1568" name="/blocks.1/attn/Expand_1" type="Broadcast" version="opset3">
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
		<layer id="1569" name="/blocks.1/attn/Div_1" type="Divide" version="opset1">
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
		<layer id="1570" name="Constant_23108" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="2475064" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1571" name="/blocks.1/attn/Transpose_6" type="Transpose" version="opset1">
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
		<layer id="1572" name="/blocks.1/attn/MatMul_2" type="MatMul" version="opset1">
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
		<layer id="1573" name="Constant_21345" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2473892" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1574" name="/blocks.1/attn/layout/Constant_3_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2785760" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks.1/attn/layout/Constant_3_output_0" />
			</output>
		</layer>
		<layer id="1575" name="/blocks.1/attn/layout/Add" type="Add" version="opset1">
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
		<layer id="1576" name="/blocks.1/attn/layout/Div" type="Divide" version="opset1">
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
		<layer id="1577" name="/blocks.1/attn/layout/Floor" type="Floor" version="opset1">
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
		<layer id="1578" name="/blocks.1/attn/layout/Mul" type="Multiply" version="opset1">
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
		<layer id="1579" name="/blocks.1/attn/layout/Add_1" type="Add" version="opset1">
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
		<layer id="1580" name="/blocks.1/attn/layout/Div_1" type="Divide" version="opset1">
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
		<layer id="1581" name="/blocks.1/attn/layout/Floor_1" type="Floor" version="opset1">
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
		<layer id="1582" name="/blocks.1/attn/layout/Add_2" type="Add" version="opset1">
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
		<layer id="1583" name="/blocks.1/attn/layout/Unsqueeze_2" type="Unsqueeze" version="opset1">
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
		<layer id="1584" name="/blocks.1/attn/layout/Constant_11_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="256" offset="2785764" size="1024" />
			<output>
				<port id="0" precision="FP32" names="/blocks.1/attn/layout/Constant_11_output_0">
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1585" name="/blocks.1/attn/layout/Sub_1" type="Subtract" version="opset1">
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
		<layer id="1586" name="/blocks.1/attn/layout/Abs_1" type="Abs" version="opset1">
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
		<layer id="1587" name="Maximum_21346" type="Maximum" version="opset1">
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
		<layer id="1588" name="/blocks.1/attn/layout/Clip_1" type="Minimum" version="opset1">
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
		<layer id="1589" name="/blocks.1/attn/layout/Mul_2" type="Multiply" version="opset1">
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
		<layer id="1590" name="/blocks.1/attn/layout/Concat" type="Concat" version="opset1">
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
		<layer id="1591" name="/blocks.1/attn/Unsqueeze_10" type="Unsqueeze" version="opset1">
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
		<layer id="1592" name="/blocks.1/attn/Add_3" type="Add" version="opset1">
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
		<layer id="1593" name="/blocks.1/attn/Softmax_1" type="SoftMax" version="opset8">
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
		<layer id="1594" name="Constant_23128" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1595" name="/ReduceMean" type="ReduceMean" version="opset1">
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
		<layer id="1596" name="/head/Unsqueeze" type="Unsqueeze" version="opset1">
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
		<layer id="1597" name="/Mul" type="Multiply" version="opset1">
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
		<layer id="1598" name="attention" type="ReduceSum" version="opset1">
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
		<layer id="1599" name="blocks.1.attn.proj.bias" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="2786788" size="768" />
			<output>
				<port id="0" precision="FP32" names="blocks.1.attn.proj.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1600" name="/blocks.1/attn/Slice" type="Slice" version="opset8">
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
		<layer id="1601" name="/blocks.1/attn/Constant_26_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="2787560" size="32" />
			<output>
				<port id="0" precision="I64" names="/blocks.1/attn/Constant_26_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1602" name="/blocks.1/attn/Reshape_1" type="Reshape" version="opset1">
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
		<layer id="1603" name="Constant_23189" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1604" name="ShapeOf_23190" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1605" name="Broadcast_23191" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1606" name="/blocks.1/attn/Slice_1" type="Slice" version="opset8">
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
		<layer id="1607" name="Constant_23182" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1608" name="ShapeOf_23183" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1609" name="Broadcast_23184" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1610" name="/blocks.1/attn/Slice_2" type="Slice" version="opset8">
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
		<layer id="1611" name="/blocks.1/attn/Concat_1" type="Concat" version="opset1">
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
		<layer id="1612" name="Constant_23204" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1613" name="ShapeOf_23205" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1614" name="Broadcast_23206" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1615" name="/blocks.1/attn/Slice_3" type="Slice" version="opset8">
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
		<layer id="1616" name="Constant_23197" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1617" name="ShapeOf_23198" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1618" name="Broadcast_23199" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1619" name="/blocks.1/attn/Slice_4" type="Slice" version="opset8">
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
		<layer id="1620" name="/blocks.1/attn/Concat_2" type="Concat" version="opset1">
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
		<layer id="1621" name="/blocks.1/attn/Constant_64_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="6" offset="2787592" size="48" />
			<output>
				<port id="0" precision="I64" names="/blocks.1/attn/Constant_64_output_0">
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="1622" name="/blocks.1/attn/Reshape_2" type="Reshape" version="opset1">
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
		<layer id="1623" name="Constant_23213" type="Const" version="opset1">
			<data element_type="i64" shape="6" offset="2211560" size="48" />
			<output>
				<port id="0" precision="I64">
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="1624" name="/blocks.1/attn/Transpose_1" type="Transpose" version="opset1">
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
		<layer id="1625" name="/blocks.1/attn/Reshape_3_new_shape" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="2211608" size="40" />
			<output>
				<port id="0" precision="I64" names="/blocks.1/attn/Reshape_3_new_shape">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1626" name="/blocks.1/attn/Reshape_3_new_reshape" type="Reshape" version="opset1">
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
		<layer id="1627" name="/blocks.1/attn/Slice_5" type="Slice" version="opset8">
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
		<layer id="1628" name="/blocks.1/attn/Reshape_5" type="Reshape" version="opset1">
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
		<layer id="1629" name="Constant_23226" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1630" name="ShapeOf_23227" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1631" name="Broadcast_23228" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1632" name="/blocks.1/attn/Slice_6" type="Slice" version="opset8">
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
		<layer id="1633" name="Constant_23219" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1634" name="ShapeOf_23220" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1635" name="Broadcast_23221" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1636" name="/blocks.1/attn/Slice_7" type="Slice" version="opset8">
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
		<layer id="1637" name="/blocks.1/attn/Concat_4" type="Concat" version="opset1">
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
		<layer id="1638" name="Constant_23241" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1639" name="ShapeOf_23242" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1640" name="Broadcast_23243" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1641" name="/blocks.1/attn/Slice_8" type="Slice" version="opset8">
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
		<layer id="1642" name="Constant_23234" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1643" name="ShapeOf_23235" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1644" name="Broadcast_23236" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1645" name="/blocks.1/attn/Slice_9" type="Slice" version="opset8">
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
		<layer id="1646" name="/blocks.1/attn/Concat_5" type="Concat" version="opset1">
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
		<layer id="1647" name="/blocks.1/attn/Reshape_6" type="Reshape" version="opset1">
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
		<layer id="1648" name="Constant_23250" type="Const" version="opset1">
			<data element_type="i64" shape="6" offset="2211560" size="48" />
			<output>
				<port id="0" precision="I64">
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="1649" name="/blocks.1/attn/Transpose_2" type="Transpose" version="opset1">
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
		<layer id="1650" name="/blocks.1/attn/Reshape_7_new_shape" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="2211608" size="40" />
			<output>
				<port id="0" precision="I64" names="/blocks.1/attn/Reshape_7_new_shape">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1651" name="/blocks.1/attn/Reshape_7_new_reshape" type="Reshape" version="opset1">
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
		<layer id="1652" name="/blocks.1/attn/Unsqueeze_5" type="Unsqueeze" version="opset1">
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
		<layer id="1653" name="/blocks.1/attn/Slice_10" type="Slice" version="opset8">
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
		<layer id="1654" name="/blocks.1/attn/Expand_4" type="Broadcast" version="opset3">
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
		<layer id="1655" name="/blocks.1/attn/Concat_7" type="Concat" version="opset1">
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
		<layer id="1656" name="Constant_23258" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="2211704" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1657" name="/blocks.1/attn/Transpose_3" type="Transpose" version="opset1">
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
		<layer id="1658" name="/blocks.1/attn/MatMul" type="MatMul" version="opset1">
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
		<layer id="1659" name="/blocks.1/attn/Expand_3_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="1, 4, 4, 64, 64" offset="2787640" size="262144" />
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
		<layer id="1660" name="Constant_23267" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2473892" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1661" name="/blocks.1/attn/layout/Constant_7_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="1, 4, 64, 1" offset="3049784" size="1024" />
			<output>
				<port id="0" precision="FP32" names="/blocks.1/attn/layout/Constant_7_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1662" name="/blocks.1/attn/layout/Unsqueeze" type="Unsqueeze" version="opset1">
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
		<layer id="1663" name="/blocks.1/attn/layout/Unsqueeze_1" type="Unsqueeze" version="opset1">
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
		<layer id="1664" name="/blocks.1/attn/layout/Sub" type="Subtract" version="opset1">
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
		<layer id="1665" name="/blocks.1/attn/layout/Abs" type="Abs" version="opset1">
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
		<layer id="1666" name="Maximum_23268" type="Maximum" version="opset1">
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
		<layer id="1667" name="/blocks.1/attn/layout/Clip" type="Minimum" version="opset1">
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
		<layer id="1668" name="/blocks.1/attn/layout/Mul_1" type="Multiply" version="opset1">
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
		<layer id="1669" name="/blocks.1/attn/layout/Add_3" type="Add" version="opset1">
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
		<layer id="1670" name="/blocks.1/attn/Add_1" type="Add" version="opset1">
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
		<layer id="1671" name="/blocks.1/attn/Unsqueeze_2" type="Unsqueeze" version="opset1">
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
		<layer id="1672" name="/blocks.1/attn/Expand_2" type="Broadcast" version="opset3">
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
		<layer id="1673" name="/blocks.1/attn/Concat" type="Concat" version="opset1">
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
		<layer id="1674" name="/blocks.1/attn/Add_2" type="Add" version="opset1">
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
		<layer id="1675" name="/blocks.1/attn/Softmax" type="SoftMax" version="opset8">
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
		<layer id="1676" name="Constant_23133" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="2211408" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1677" name="Transpose_token_7" type="Transpose" version="opset1">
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
		<layer id="1678" name="/blocks.1/attn/Squeeze_2" type="Squeeze" version="opset1">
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
		<layer id="1679" name="/blocks.1/attn/Slice_11" type="Slice" version="opset8">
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
		<layer id="1680" name="/blocks.1/attn/Reshape_9" type="Reshape" version="opset1">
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
		<layer id="1681" name="Constant_23147" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1682" name="ShapeOf_23148" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1683" name="Broadcast_23149" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1684" name="/blocks.1/attn/Slice_12" type="Slice" version="opset8">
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
		<layer id="1685" name="Constant_23140" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1686" name="ShapeOf_23141" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1687" name="Broadcast_23142" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1688" name="/blocks.1/attn/Slice_13" type="Slice" version="opset8">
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
		<layer id="1689" name="/blocks.1/attn/Concat_8" type="Concat" version="opset1">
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
		<layer id="1690" name="Constant_23162" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1691" name="ShapeOf_23163" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1692" name="Broadcast_23164" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1693" name="/blocks.1/attn/Slice_14" type="Slice" version="opset8">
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
		<layer id="1694" name="Constant_23155" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1695" name="ShapeOf_23156" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1696" name="Broadcast_23157" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1697" name="/blocks.1/attn/Slice_15" type="Slice" version="opset8">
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
		<layer id="1698" name="/blocks.1/attn/Concat_9" type="Concat" version="opset1">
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
		<layer id="1699" name="/blocks.1/attn/Reshape_10" type="Reshape" version="opset1">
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
		<layer id="1700" name="Constant_23172" type="Const" version="opset1">
			<data element_type="i64" shape="6" offset="2211560" size="48" />
			<output>
				<port id="0" precision="I64">
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="1701" name="/blocks.1/attn/Transpose_4" type="Transpose" version="opset1">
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
		<layer id="1702" name="/blocks.1/attn/Reshape_11_new_shape" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="2211608" size="40" />
			<output>
				<port id="0" precision="I64" names="/blocks.1/attn/Reshape_11_new_shape">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1703" name="/blocks.1/attn/Reshape_11_new_reshape" type="Reshape" version="opset1">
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
		<layer id="1704" name="/blocks.1/attn/Unsqueeze_7" type="Unsqueeze" version="opset1">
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
		<layer id="1705" name="/blocks.1/attn/Slice_16" type="Slice" version="opset8">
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
		<layer id="1706" name="/blocks.1/attn/Expand_5" type="Broadcast" version="opset3">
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
		<layer id="1707" name="/blocks.1/attn/Concat_11" type="Concat" version="opset1">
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
		<layer id="1708" name="/blocks.1/attn/MatMul_1" type="MatMul" version="opset1">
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
		<layer id="1709" name="/blocks.1/attn/Concat_12_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="6" offset="2474984" size="48" />
			<output>
				<port id="0" precision="I64" names="/blocks.1/attn/Concat_12_output_0">
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="1710" name="/blocks.1/attn/Reshape_13" type="Reshape" version="opset1">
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
		<layer id="1711" name="Constant_23282" type="Const" version="opset1">
			<data element_type="i64" shape="6" offset="2211560" size="48" />
			<output>
				<port id="0" precision="I64">
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="1712" name="/blocks.1/attn/Transpose_5" type="Transpose" version="opset1">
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
		<layer id="1713" name="/blocks.1/attn/Concat_13_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="2787560" size="32" />
			<output>
				<port id="0" precision="I64" names="/blocks.1/attn/Concat_13_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1714" name="/blocks.1/attn/Reshape_14" type="Reshape" version="opset1">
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
		<layer id="1715" name="/blocks.1/attn/Constant_120_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3050808" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks.1/attn/Constant_120_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1716" name="Constant_23294" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1717" name="ShapeOf_23295" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1718" name="Broadcast_23296" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1719" name="/blocks.1/attn/Slice_17" type="Slice" version="opset8">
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
		<layer id="1720" name="Constant_23287" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1721" name="ShapeOf_23288" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1722" name="Broadcast_23289" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1723" name="/blocks.1/attn/Slice_18" type="Slice" version="opset8">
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
		<layer id="1724" name="/blocks.1/attn/Concat_14" type="Concat" version="opset1">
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
		<layer id="1725" name="Constant_23309" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1726" name="ShapeOf_23310" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1727" name="Broadcast_23311" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1728" name="/blocks.1/attn/Slice_19" type="Slice" version="opset8">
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
		<layer id="1729" name="Constant_23302" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1730" name="ShapeOf_23303" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1731" name="Broadcast_23304" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1732" name="/blocks.1/attn/Slice_20" type="Slice" version="opset8">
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
		<layer id="1733" name="/blocks.1/attn/Concat_15" type="Concat" version="opset1">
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
		<layer id="1734" name="/blocks.1/attn/Constant_131_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="2475032" size="32" />
			<output>
				<port id="0" precision="I64" names="/blocks.1/attn/Constant_131_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1735" name="/blocks.1/attn/Reshape_15" type="Reshape" version="opset1">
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
		<layer id="1736" name="/blocks.1/attn/MatMul_3" type="MatMul" version="opset1">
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
		<layer id="1737" name="/blocks.1/attn/Concat_16" type="Concat" version="opset1">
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
		<layer id="1738" name="Constant_23320" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="2476144" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1739" name="/blocks.1/attn/Transpose_7" type="Transpose" version="opset1">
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
		<layer id="1740" name="/blocks.1/attn/Reshape_16" type="Reshape" version="opset1">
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
		<layer id="1741" name="/blocks.1/attn/Reshape_16_0_0/nncf_smooth_quant/scale" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 192" offset="3050816" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1742" name="/blocks.1/attn/Reshape_16_0_0/nncf_smooth_quant" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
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
		<layer id="1743" name="/blocks.1/attn/Reshape_16_0_0/nncf_smooth_quant/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3051584" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1744" name="/blocks.1/attn/Reshape_16_0_0/nncf_smooth_quant/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3051588" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1745" name="/blocks.1/attn/Reshape_16_0_0/nncf_smooth_quant/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3051584" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1746" name="/blocks.1/attn/Reshape_16_0_0/nncf_smooth_quant/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3051588" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1747" name="/blocks.1/attn/Reshape_16_0_0/nncf_smooth_quant/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="1748" name="Constant_117316" type="Const" version="opset1">
			<data element_type="i8" shape="192, 192" offset="3051592" size="36864" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1749" name="Convert_117317" type="Convert" version="opset1">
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
		<layer id="1750" name="Constant_117318" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192" offset="3088456" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1751" name="/blocks.1/attn/proj/MatMul/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="1752" name="/blocks.1/attn/proj/MatMul" type="MatMul" version="opset1">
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
		<layer id="1753" name="/blocks.1/attn/proj/Add" type="Add" version="opset1">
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
		<layer id="1754" name="Constant_23331" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1870304" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1755" name="Constant_23330" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="56256" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1756" name="Constant_23329" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="3472" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1757" name="Range_23332" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1758" name="MVN_23333" type="MVN" version="opset6">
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
		<layer id="1759" name="blocks.1.norm1.weight" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="3089224" size="768" />
			<output>
				<port id="0" precision="FP32" names="blocks.1.norm1.weight">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1760" name="Multiply_23341" type="Multiply" version="opset1">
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
		<layer id="1761" name="blocks.1.norm1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="3089992" size="768" />
			<output>
				<port id="0" precision="FP32" names="blocks.1.norm1.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1762" name="/blocks.1/norm1/LayerNormalization" type="Add" version="opset1">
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
		<layer id="1763" name="/blocks.1/Add" type="Add" version="opset1">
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
		<layer id="1764" name="blocks.1.mlp.fc2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="3090760" size="768" />
			<output>
				<port id="0" precision="FP32" names="blocks.1.mlp.fc2.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1765" name="blocks.1.mlp.fc1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="3091528" size="1536" />
			<output>
				<port id="0" precision="FP32" names="blocks.1.mlp.fc1.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1766" name="/blocks.1/Add_0_0/nncf_smooth_quant/scale" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 192" offset="3093064" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1767" name="/blocks.1/Add_0_0/nncf_smooth_quant" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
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
		<layer id="1768" name="/blocks.1/Add_0_0/nncf_smooth_quant/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3093832" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1769" name="/blocks.1/Add_0_0/nncf_smooth_quant/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3093836" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1770" name="/blocks.1/Add_0_0/nncf_smooth_quant/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3093832" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1771" name="/blocks.1/Add_0_0/nncf_smooth_quant/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3093836" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1772" name="/blocks.1/Add_0_0/nncf_smooth_quant/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="1773" name="Constant_117320" type="Const" version="opset1">
			<data element_type="i8" shape="192, 384" offset="3093840" size="73728" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1774" name="Convert_117321" type="Convert" version="opset1">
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
		<layer id="1775" name="Constant_117322" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384" offset="3167568" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1776" name="/blocks.1/mlp/fc1/MatMul/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="1777" name="/blocks.1/mlp/fc1/MatMul" type="MatMul" version="opset1">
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
		<layer id="1778" name="/blocks.1/mlp/fc1/Add" type="Add" version="opset1">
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
		<layer id="1779" name="/blocks.1/mlp/act/Div" type="Divide" version="opset1">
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
		<layer id="1780" name="/blocks.1/mlp/act/Erf" type="Erf" version="opset1">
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
		<layer id="1781" name="/blocks.1/mlp/act/Add" type="Add" version="opset1">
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
		<layer id="1782" name="/blocks.1/mlp/act/Mul" type="Multiply" version="opset1">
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
		<layer id="1783" name="/blocks.1/mlp/act/Mul_1" type="Multiply" version="opset1">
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
		<layer id="1784" name="/blocks.1/mlp/act/Mul_1_0_0/nncf_smooth_quant/scale" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 384" offset="3169104" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1785" name="/blocks.1/mlp/act/Mul_1_0_0/nncf_smooth_quant" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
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
		<layer id="1786" name="/blocks.1/mlp/act/Mul_1_0_0/nncf_smooth_quant/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3170640" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1787" name="/blocks.1/mlp/act/Mul_1_0_0/nncf_smooth_quant/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3170644" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1788" name="/blocks.1/mlp/act/Mul_1_0_0/nncf_smooth_quant/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3170640" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1789" name="/blocks.1/mlp/act/Mul_1_0_0/nncf_smooth_quant/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3170644" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1790" name="/blocks.1/mlp/act/Mul_1_0_0/nncf_smooth_quant/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="1791" name="Constant_117324" type="Const" version="opset1">
			<data element_type="i8" shape="384, 192" offset="3170648" size="73728" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1792" name="Convert_117325" type="Convert" version="opset1">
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
		<layer id="1793" name="Constant_117326" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192" offset="3244376" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1794" name="/blocks.1/mlp/fc2/MatMul/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="1795" name="/blocks.1/mlp/fc2/MatMul" type="MatMul" version="opset1">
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
		<layer id="1796" name="/blocks.1/mlp/fc2/Add" type="Add" version="opset1">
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
		<layer id="1797" name="Constant_23361" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1870304" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1798" name="Constant_23360" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="56256" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1799" name="Constant_23359" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="3472" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1800" name="Range_23362" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1801" name="MVN_23363" type="MVN" version="opset6">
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
		<layer id="1802" name="blocks.1.norm2.weight" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="3245144" size="768" />
			<output>
				<port id="0" precision="FP32" names="blocks.1.norm2.weight">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1803" name="Multiply_23371" type="Multiply" version="opset1">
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
		<layer id="1804" name="blocks.1.norm2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="3245912" size="768" />
			<output>
				<port id="0" precision="FP32" names="blocks.1.norm2.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1805" name="/blocks.1/norm2/LayerNormalization" type="Add" version="opset1">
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
		<layer id="1806" name="/blocks.1/Add_1" type="Add" version="opset1">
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
		<layer id="1807" name="Constant_23378" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1870304" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1808" name="Constant_23377" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="56256" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1809" name="Constant_23376" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="3472" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1810" name="Range_23379" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1811" name="MVN_23380" type="MVN" version="opset6">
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
		<layer id="1812" name="head.norm.weight" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="3246680" size="768" />
			<output>
				<port id="0" precision="FP32" names="head.norm.weight">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1813" name="Multiply_23388" type="Multiply" version="opset1">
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
		<layer id="1814" name="head.norm.bias" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="3247448" size="768" />
			<output>
				<port id="0" precision="FP32" names="head.norm.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1815" name="/head/norm/LayerNormalization" type="Add" version="opset1">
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
		<layer id="1816" name="/head/Slice" type="Slice" version="opset8">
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
		<layer id="1817" name="/head/Div_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="3248216" size="768" />
			<output>
				<port id="0" precision="FP32" names="/head/Div_output_0">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1818" name="/head/Mul_1" type="Multiply" version="opset1">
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
		<layer id="1819" name="/blocks.1/attn/Constant_111_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1870304" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks.1/attn/Constant_111_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1820" name="/head/ReduceSum_1" type="ReduceSum" version="opset1">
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
		<layer id="1821" name="/head/Relu_1" type="ReLU" version="opset1">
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
		<layer id="1822" name="/head/Constant_19_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="3248984" size="24" />
			<output>
				<port id="0" precision="I64" names="/head/Constant_19_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1823" name="grad_cam" type="Reshape" version="opset1">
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
		<layer id="1824" name="Constant_23400" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1825" name="/head/ReduceMean" type="ReduceMean" version="opset1">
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
		<layer id="1826" name="Constant_23398" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1827" name="/head/ReduceMax" type="ReduceMax" version="opset1">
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
		<layer id="1828" name="/head/Concat" type="Concat" version="opset1">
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
		<layer id="1829" name="/head/Concat_0_0/nncf_smooth_quant/scale" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384" offset="3249008" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1830" name="/head/Concat_0_0/nncf_smooth_quant" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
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
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1831" name="head.quality.weight" type="Const" version="opset1">
			<data element_type="f32" shape="2, 384" offset="3250544" size="3072" />
			<output>
				<port id="0" precision="FP32">
					<dim>2</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1832" name="/head/quality/Gemm/WithoutBiases" type="MatMul" version="opset1">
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
		<layer id="1833" name="Constant_23405" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2473888" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1834" name="Multiply_23408" type="Multiply" version="opset1">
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
		<layer id="1835" name="Constant_23406" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2473888" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1836" name="head.quality.bias" type="Const" version="opset1">
			<data element_type="f32" shape="2" offset="3253616" size="8" />
			<output>
				<port id="0" precision="FP32" names="head.quality.bias">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1837" name="Multiply_23409" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1838" name="quality" type="Add" version="opset1">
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
		<layer id="1839" name="/head/Slice_1" type="Slice" version="opset8">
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
		<layer id="1840" name="/head/Relu" type="ReLU" version="opset1">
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
		<layer id="1841" name="/head/Mul" type="Multiply" version="opset1">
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
		<layer id="1842" name="Constant_23416" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1843" name="/head/ReduceMean_1" type="ReduceMean" version="opset1">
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
		<layer id="1844" name="Constant_23414" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1845" name="/head/ReduceMax_1" type="ReduceMax" version="opset1">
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
		<layer id="1846" name="/head/Concat_1" type="Concat" version="opset1">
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
		<layer id="1847" name="/head/Concat_1_0_0/nncf_smooth_quant/scale" type="Const" version="opset1">
			<data element_type="f32" shape="1, 768" offset="3253624" size="3072" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1848" name="/head/Concat_1_0_0/nncf_smooth_quant" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1849" name="head.grade.weight" type="Const" version="opset1">
			<data element_type="f32" shape="4, 768" offset="3256696" size="12288" />
			<output>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1850" name="/head/grade/Gemm/WithoutBiases" type="MatMul" version="opset1">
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
		<layer id="1851" name="Constant_23421" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2473888" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1852" name="Multiply_23424" type="Multiply" version="opset1">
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
		<layer id="1853" name="Constant_23422" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2473888" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1854" name="head.grade.bias" type="Const" version="opset1">
			<data element_type="f32" shape="4" offset="3268984" size="16" />
			<output>
				<port id="0" precision="FP32" names="head.grade.bias">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1855" name="Multiply_23425" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1856" name="/head/grade/Gemm" type="Add" version="opset1">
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
		<layer id="1857" name="/head/Slice_2" type="Slice" version="opset8">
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
		<layer id="1858" name="/head/Slice_3" type="Slice" version="opset8">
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
		<layer id="1859" name="/head/Softplus" type="SoftPlus" version="opset4">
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
		<layer id="1860" name="Constant_23429" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="3472" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1861" name="/head/Split" type="VariadicSplit" version="opset1">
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
		<layer id="1862" name="/head/Add" type="Add" version="opset1">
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
		<layer id="1863" name="/head/Sub" type="Subtract" version="opset1">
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
		<layer id="1864" name="/head/Sub_1" type="Subtract" version="opset1">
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
		<layer id="1865" name="logits" type="Concat" version="opset1">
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
		<layer id="1866" name="logits/sink_port_0" type="Result" version="opset1" output_names="logits">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</input>
		</layer>
		<layer id="1867" name="quality/sink_port_0" type="Result" version="opset1" output_names="quality">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
				</port>
			</input>
		</layer>
		<layer id="1868" name="grad_cam/sink_port_0" type="Result" version="opset1" output_names="grad_cam">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
		</layer>
		<layer id="1869" name="attention/sink_port_0" type="Result" version="opset1" output_names="attention">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
				</port>
			</input>
		</layer>
	</layers>
	<edges>
		<edge from-layer="0" from-port="0" to-layer="4" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="1403" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="1377" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="1278" to-port="0" />
		<edge from-layer="2" from-port="0" to-layer="1179" to-port="0" />
		<edge from-layer="3" from-port="0" to-layer="1541" to-port="0" />
		<edge from-layer="4" from-port="1" to-layer="6" to-port="0" />
		<edge from-layer="5" from-port="0" to-layer="1182" to-port="1" />
		<edge from-layer="5" from-port="0" to-layer="6" to-port="1" />
		<edge from-layer="6" from-port="2" to-layer="8" to-port="0" />
		<edge from-layer="7" from-port="0" to-layer="1183" to-port="1" />
		<edge from-layer="7" from-port="0" to-layer="8" to-port="1" />
		<edge from-layer="8" from-port="2" to-layer="10" to-port="0" />
		<edge from-layer="9" from-port="0" to-layer="10" to-port="1" />
		<edge from-layer="10" from-port="2" to-layer="15" to-port="0" />
		<edge from-layer="11" from-port="0" to-layer="15" to-port="1" />
		<edge from-layer="12" from-port="0" to-layer="15" to-port="2" />
		<edge from-layer="13" from-port="0" to-layer="15" to-port="3" />
		<edge from-layer="14" from-port="0" to-layer="15" to-port="4" />
		<edge from-layer="15" from-port="5" to-layer="20" to-port="0" />
		<edge from-layer="16" from-port="0" to-layer="17" to-port="0" />
		<edge from-layer="17" from-port="1" to-layer="19" to-port="0" />
		<edge from-layer="18" from-port="0" to-layer="19" to-port="1" />
		<edge from-layer="19" from-port="2" to-layer="20" to-port="1" />
		<edge from-layer="20" from-port="2" to-layer="24" to-port="0" />
		<edge from-layer="20" from-port="2" to-layer="31" to-port="0" />
		<edge from-layer="21" from-port="0" to-layer="23" to-port="0" />
		<edge from-layer="21" from-port="0" to-layer="30" to-port="0" />
		<edge from-layer="22" from-port="0" to-layer="29" to-port="0" />
		<edge from-layer="22" from-port="0" to-layer="28" to-port="0" />
		<edge from-layer="23" from-port="1" to-layer="29" to-port="1" />
		<edge from-layer="24" from-port="1" to-layer="25" to-port="0" />
		<edge from-layer="25" from-port="1" to-layer="27" to-port="0" />
		<edge from-layer="26" from-port="0" to-layer="27" to-port="1" />
		<edge from-layer="27" from-port="2" to-layer="28" to-port="1" />
		<edge from-layer="28" from-port="2" to-layer="29" to-port="2" />
		<edge from-layer="29" from-port="3" to-layer="30" to-port="1" />
		<edge from-layer="30" from-port="2" to-layer="31" to-port="1" />
		<edge from-layer="31" from-port="2" to-layer="32" to-port="0" />
		<edge from-layer="32" from-port="1" to-layer="37" to-port="0" />
		<edge from-layer="33" from-port="0" to-layer="37" to-port="1" />
		<edge from-layer="34" from-port="0" to-layer="37" to-port="2" />
		<edge from-layer="35" from-port="0" to-layer="37" to-port="3" />
		<edge from-layer="36" from-port="0" to-layer="37" to-port="4" />
		<edge from-layer="37" from-port="5" to-layer="42" to-port="0" />
		<edge from-layer="38" from-port="0" to-layer="39" to-port="0" />
		<edge from-layer="39" from-port="1" to-layer="41" to-port="0" />
		<edge from-layer="40" from-port="0" to-layer="41" to-port="1" />
		<edge from-layer="41" from-port="2" to-layer="42" to-port="1" />
		<edge from-layer="42" from-port="2" to-layer="46" to-port="0" />
		<edge from-layer="42" from-port="2" to-layer="53" to-port="0" />
		<edge from-layer="43" from-port="0" to-layer="45" to-port="0" />
		<edge from-layer="43" from-port="0" to-layer="52" to-port="0" />
		<edge from-layer="44" from-port="0" to-layer="50" to-port="0" />
		<edge from-layer="44" from-port="0" to-layer="51" to-port="0" />
		<edge from-layer="45" from-port="1" to-layer="51" to-port="1" />
		<edge from-layer="46" from-port="1" to-layer="47" to-port="0" />
		<edge from-layer="47" from-port="1" to-layer="49" to-port="0" />
		<edge from-layer="48" from-port="0" to-layer="49" to-port="1" />
		<edge from-layer="49" from-port="2" to-layer="50" to-port="1" />
		<edge from-layer="50" from-port="2" to-layer="51" to-port="2" />
		<edge from-layer="51" from-port="3" to-layer="52" to-port="1" />
		<edge from-layer="52" from-port="2" to-layer="53" to-port="1" />
		<edge from-layer="53" from-port="2" to-layer="54" to-port="0" />
		<edge from-layer="54" from-port="1" to-layer="59" to-port="0" />
		<edge from-layer="55" from-port="0" to-layer="59" to-port="1" />
		<edge from-layer="56" from-port="0" to-layer="59" to-port="2" />
		<edge from-layer="57" from-port="0" to-layer="59" to-port="3" />
		<edge from-layer="58" from-port="0" to-layer="59" to-port="4" />
		<edge from-layer="59" from-port="5" to-layer="64" to-port="0" />
		<edge from-layer="60" from-port="0" to-layer="61" to-port="0" />
		<edge from-layer="61" from-port="1" to-layer="63" to-port="0" />
		<edge from-layer="62" from-port="0" to-layer="63" to-port="1" />
		<edge from-layer="63" from-port="2" to-layer="64" to-port="1" />
		<edge from-layer="64" from-port="2" to-layer="75" to-port="0" />
		<edge from-layer="64" from-port="2" to-layer="68" to-port="0" />
		<edge from-layer="65" from-port="0" to-layer="74" to-port="0" />
		<edge from-layer="65" from-port="0" to-layer="67" to-port="0" />
		<edge from-layer="66" from-port="0" to-layer="72" to-port="0" />
		<edge from-layer="66" from-port="0" to-layer="73" to-port="0" />
		<edge from-layer="67" from-port="1" to-layer="73" to-port="1" />
		<edge from-layer="68" from-port="1" to-layer="69" to-port="0" />
		<edge from-layer="69" from-port="1" to-layer="71" to-port="0" />
		<edge from-layer="70" from-port="0" to-layer="71" to-port="1" />
		<edge from-layer="71" from-port="2" to-layer="72" to-port="1" />
		<edge from-layer="72" from-port="2" to-layer="73" to-port="2" />
		<edge from-layer="73" from-port="3" to-layer="74" to-port="1" />
		<edge from-layer="74" from-port="2" to-layer="75" to-port="1" />
		<edge from-layer="75" from-port="2" to-layer="76" to-port="0" />
		<edge from-layer="76" from-port="1" to-layer="81" to-port="0" />
		<edge from-layer="77" from-port="0" to-layer="81" to-port="1" />
		<edge from-layer="78" from-port="0" to-layer="81" to-port="2" />
		<edge from-layer="79" from-port="0" to-layer="81" to-port="3" />
		<edge from-layer="80" from-port="0" to-layer="81" to-port="4" />
		<edge from-layer="81" from-port="5" to-layer="86" to-port="0" />
		<edge from-layer="82" from-port="0" to-layer="83" to-port="0" />
		<edge from-layer="83" from-port="1" to-layer="85" to-port="0" />
		<edge from-layer="84" from-port="0" to-layer="85" to-port="1" />
		<edge from-layer="85" from-port="2" to-layer="86" to-port="1" />
		<edge from-layer="86" from-port="2" to-layer="90" to-port="0" />
		<edge from-layer="86" from-port="2" to-layer="97" to-port="0" />
		<edge from-layer="87" from-port="0" to-layer="89" to-port="0" />
		<edge from-layer="87" from-port="0" to-layer="96" to-port="0" />
		<edge from-layer="88" from-port="0" to-layer="94" to-port="0" />
		<edge from-layer="88" from-port="0" to-layer="95" to-port="0" />
		<edge from-layer="89" from-port="1" to-layer="95" to-port="1" />
		<edge from-layer="90" from-port="1" to-layer="91" to-port="0" />
		<edge from-layer="91" from-port="1" to-layer="93" to-port="0" />
		<edge from-layer="92" from-port="0" to-layer="93" to-port="1" />
		<edge from-layer="93" from-port="2" to-layer="94" to-port="1" />
		<edge from-layer="94" from-port="2" to-layer="95" to-port="2" />
		<edge from-layer="95" from-port="3" to-layer="96" to-port="1" />
		<edge from-layer="96" from-port="2" to-layer="97" to-port="1" />
		<edge from-layer="97" from-port="2" to-layer="98" to-port="0" />
		<edge from-layer="98" from-port="1" to-layer="103" to-port="0" />
		<edge from-layer="99" from-port="0" to-layer="103" to-port="1" />
		<edge from-layer="100" from-port="0" to-layer="103" to-port="2" />
		<edge from-layer="101" from-port="0" to-layer="103" to-port="3" />
		<edge from-layer="102" from-port="0" to-layer="103" to-port="4" />
		<edge from-layer="103" from-port="5" to-layer="108" to-port="0" />
		<edge from-layer="104" from-port="0" to-layer="105" to-port="0" />
		<edge from-layer="105" from-port="1" to-layer="107" to-port="0" />
		<edge from-layer="106" from-port="0" to-layer="107" to-port="1" />
		<edge from-layer="107" from-port="2" to-layer="108" to-port="1" />
		<edge from-layer="108" from-port="2" to-layer="112" to-port="0" />
		<edge from-layer="108" from-port="2" to-layer="119" to-port="0" />
		<edge from-layer="109" from-port="0" to-layer="118" to-port="0" />
		<edge from-layer="109" from-port="0" to-layer="111" to-port="0" />
		<edge from-layer="110" from-port="0" to-layer="117" to-port="0" />
		<edge from-layer="110" from-port="0" to-layer="116" to-port="0" />
		<edge from-layer="111" from-port="1" to-layer="117" to-port="1" />
		<edge from-layer="112" from-port="1" to-layer="113" to-port="0" />
		<edge from-layer="113" from-port="1" to-layer="115" to-port="0" />
		<edge from-layer="114" from-port="0" to-layer="115" to-port="1" />
		<edge from-layer="115" from-port="2" to-layer="116" to-port="1" />
		<edge from-layer="116" from-port="2" to-layer="117" to-port="2" />
		<edge from-layer="117" from-port="3" to-layer="118" to-port="1" />
		<edge from-layer="118" from-port="2" to-layer="119" to-port="1" />
		<edge from-layer="119" from-port="2" to-layer="120" to-port="0" />
		<edge from-layer="120" from-port="1" to-layer="125" to-port="0" />
		<edge from-layer="121" from-port="0" to-layer="125" to-port="1" />
		<edge from-layer="122" from-port="0" to-layer="125" to-port="2" />
		<edge from-layer="123" from-port="0" to-layer="125" to-port="3" />
		<edge from-layer="124" from-port="0" to-layer="125" to-port="4" />
		<edge from-layer="125" from-port="5" to-layer="140" to-port="0" />
		<edge from-layer="126" from-port="0" to-layer="128" to-port="0" />
		<edge from-layer="126" from-port="0" to-layer="134" to-port="0" />
		<edge from-layer="127" from-port="0" to-layer="132" to-port="1" />
		<edge from-layer="127" from-port="0" to-layer="133" to-port="0" />
		<edge from-layer="128" from-port="1" to-layer="131" to-port="0" />
		<edge from-layer="129" from-port="0" to-layer="131" to-port="1" />
		<edge from-layer="130" from-port="0" to-layer="131" to-port="2" />
		<edge from-layer="131" from-port="4" to-layer="133" to-port="2" />
		<edge from-layer="131" from-port="3" to-layer="132" to-port="0" />
		<edge from-layer="132" from-port="2" to-layer="133" to-port="1" />
		<edge from-layer="133" from-port="3" to-layer="134" to-port="1" />
		<edge from-layer="134" from-port="2" to-layer="139" to-port="0" />
		<edge from-layer="135" from-port="0" to-layer="139" to-port="1" />
		<edge from-layer="136" from-port="0" to-layer="139" to-port="2" />
		<edge from-layer="137" from-port="0" to-layer="139" to-port="3" />
		<edge from-layer="138" from-port="0" to-layer="139" to-port="4" />
		<edge from-layer="139" from-port="5" to-layer="140" to-port="1" />
		<edge from-layer="140" from-port="2" to-layer="151" to-port="0" />
		<edge from-layer="140" from-port="2" to-layer="144" to-port="0" />
		<edge from-layer="141" from-port="0" to-layer="150" to-port="0" />
		<edge from-layer="141" from-port="0" to-layer="143" to-port="0" />
		<edge from-layer="142" from-port="0" to-layer="149" to-port="0" />
		<edge from-layer="142" from-port="0" to-layer="148" to-port="0" />
		<edge from-layer="143" from-port="1" to-layer="149" to-port="1" />
		<edge from-layer="144" from-port="1" to-layer="145" to-port="0" />
		<edge from-layer="145" from-port="1" to-layer="147" to-port="0" />
		<edge from-layer="146" from-port="0" to-layer="147" to-port="1" />
		<edge from-layer="147" from-port="2" to-layer="148" to-port="1" />
		<edge from-layer="148" from-port="2" to-layer="149" to-port="2" />
		<edge from-layer="149" from-port="3" to-layer="150" to-port="1" />
		<edge from-layer="150" from-port="2" to-layer="151" to-port="1" />
		<edge from-layer="151" from-port="2" to-layer="156" to-port="0" />
		<edge from-layer="152" from-port="0" to-layer="156" to-port="1" />
		<edge from-layer="153" from-port="0" to-layer="156" to-port="2" />
		<edge from-layer="154" from-port="0" to-layer="156" to-port="3" />
		<edge from-layer="155" from-port="0" to-layer="156" to-port="4" />
		<edge from-layer="156" from-port="5" to-layer="161" to-port="0" />
		<edge from-layer="157" from-port="0" to-layer="158" to-port="0" />
		<edge from-layer="158" from-port="1" to-layer="160" to-port="0" />
		<edge from-layer="159" from-port="0" to-layer="160" to-port="1" />
		<edge from-layer="160" from-port="2" to-layer="161" to-port="1" />
		<edge from-layer="161" from-port="2" to-layer="165" to-port="0" />
		<edge from-layer="161" from-port="2" to-layer="172" to-port="0" />
		<edge from-layer="162" from-port="0" to-layer="164" to-port="0" />
		<edge from-layer="162" from-port="0" to-layer="171" to-port="0" />
		<edge from-layer="163" from-port="0" to-layer="169" to-port="0" />
		<edge from-layer="163" from-port="0" to-layer="170" to-port="0" />
		<edge from-layer="164" from-port="1" to-layer="170" to-port="1" />
		<edge from-layer="165" from-port="1" to-layer="166" to-port="0" />
		<edge from-layer="166" from-port="1" to-layer="168" to-port="0" />
		<edge from-layer="167" from-port="0" to-layer="168" to-port="1" />
		<edge from-layer="168" from-port="2" to-layer="169" to-port="1" />
		<edge from-layer="169" from-port="2" to-layer="170" to-port="2" />
		<edge from-layer="170" from-port="3" to-layer="171" to-port="1" />
		<edge from-layer="171" from-port="2" to-layer="172" to-port="1" />
		<edge from-layer="172" from-port="2" to-layer="173" to-port="0" />
		<edge from-layer="173" from-port="1" to-layer="178" to-port="0" />
		<edge from-layer="174" from-port="0" to-layer="178" to-port="1" />
		<edge from-layer="175" from-port="0" to-layer="178" to-port="2" />
		<edge from-layer="176" from-port="0" to-layer="178" to-port="3" />
		<edge from-layer="177" from-port="0" to-layer="178" to-port="4" />
		<edge from-layer="178" from-port="5" to-layer="193" to-port="0" />
		<edge from-layer="179" from-port="0" to-layer="187" to-port="0" />
		<edge from-layer="179" from-port="0" to-layer="181" to-port="0" />
		<edge from-layer="180" from-port="0" to-layer="186" to-port="0" />
		<edge from-layer="180" from-port="0" to-layer="185" to-port="1" />
		<edge from-layer="181" from-port="1" to-layer="184" to-port="0" />
		<edge from-layer="182" from-port="0" to-layer="184" to-port="1" />
		<edge from-layer="183" from-port="0" to-layer="184" to-port="2" />
		<edge from-layer="184" from-port="4" to-layer="186" to-port="2" />
		<edge from-layer="184" from-port="3" to-layer="185" to-port="0" />
		<edge from-layer="185" from-port="2" to-layer="186" to-port="1" />
		<edge from-layer="186" from-port="3" to-layer="187" to-port="1" />
		<edge from-layer="187" from-port="2" to-layer="192" to-port="0" />
		<edge from-layer="188" from-port="0" to-layer="192" to-port="1" />
		<edge from-layer="189" from-port="0" to-layer="192" to-port="2" />
		<edge from-layer="190" from-port="0" to-layer="192" to-port="3" />
		<edge from-layer="191" from-port="0" to-layer="192" to-port="4" />
		<edge from-layer="192" from-port="5" to-layer="193" to-port="1" />
		<edge from-layer="193" from-port="2" to-layer="197" to-port="0" />
		<edge from-layer="193" from-port="2" to-layer="204" to-port="0" />
		<edge from-layer="194" from-port="0" to-layer="203" to-port="0" />
		<edge from-layer="194" from-port="0" to-layer="196" to-port="0" />
		<edge from-layer="195" from-port="0" to-layer="202" to-port="0" />
		<edge from-layer="195" from-port="0" to-layer="201" to-port="0" />
		<edge from-layer="196" from-port="1" to-layer="202" to-port="1" />
		<edge from-layer="197" from-port="1" to-layer="198" to-port="0" />
		<edge from-layer="198" from-port="1" to-layer="200" to-port="0" />
		<edge from-layer="199" from-port="0" to-layer="200" to-port="1" />
		<edge from-layer="200" from-port="2" to-layer="201" to-port="1" />
		<edge from-layer="201" from-port="2" to-layer="202" to-port="2" />
		<edge from-layer="202" from-port="3" to-layer="203" to-port="1" />
		<edge from-layer="203" from-port="2" to-layer="204" to-port="1" />
		<edge from-layer="204" from-port="2" to-layer="205" to-port="0" />
		<edge from-layer="205" from-port="1" to-layer="210" to-port="0" />
		<edge from-layer="206" from-port="0" to-layer="210" to-port="1" />
		<edge from-layer="207" from-port="0" to-layer="210" to-port="2" />
		<edge from-layer="208" from-port="0" to-layer="210" to-port="3" />
		<edge from-layer="209" from-port="0" to-layer="210" to-port="4" />
		<edge from-layer="210" from-port="5" to-layer="215" to-port="0" />
		<edge from-layer="211" from-port="0" to-layer="212" to-port="0" />
		<edge from-layer="212" from-port="1" to-layer="214" to-port="0" />
		<edge from-layer="213" from-port="0" to-layer="214" to-port="1" />
		<edge from-layer="214" from-port="2" to-layer="215" to-port="1" />
		<edge from-layer="215" from-port="2" to-layer="226" to-port="0" />
		<edge from-layer="215" from-port="2" to-layer="219" to-port="0" />
		<edge from-layer="216" from-port="0" to-layer="225" to-port="0" />
		<edge from-layer="216" from-port="0" to-layer="218" to-port="0" />
		<edge from-layer="217" from-port="0" to-layer="223" to-port="0" />
		<edge from-layer="217" from-port="0" to-layer="224" to-port="0" />
		<edge from-layer="218" from-port="1" to-layer="224" to-port="1" />
		<edge from-layer="219" from-port="1" to-layer="220" to-port="0" />
		<edge from-layer="220" from-port="1" to-layer="222" to-port="0" />
		<edge from-layer="221" from-port="0" to-layer="222" to-port="1" />
		<edge from-layer="222" from-port="2" to-layer="223" to-port="1" />
		<edge from-layer="223" from-port="2" to-layer="224" to-port="2" />
		<edge from-layer="224" from-port="3" to-layer="225" to-port="1" />
		<edge from-layer="225" from-port="2" to-layer="226" to-port="1" />
		<edge from-layer="226" from-port="2" to-layer="231" to-port="0" />
		<edge from-layer="226" from-port="2" to-layer="302" to-port="1" />
		<edge from-layer="227" from-port="0" to-layer="231" to-port="1" />
		<edge from-layer="228" from-port="0" to-layer="231" to-port="2" />
		<edge from-layer="229" from-port="0" to-layer="231" to-port="3" />
		<edge from-layer="230" from-port="0" to-layer="231" to-port="4" />
		<edge from-layer="231" from-port="5" to-layer="236" to-port="0" />
		<edge from-layer="232" from-port="0" to-layer="233" to-port="0" />
		<edge from-layer="233" from-port="1" to-layer="235" to-port="0" />
		<edge from-layer="234" from-port="0" to-layer="235" to-port="1" />
		<edge from-layer="235" from-port="2" to-layer="236" to-port="1" />
		<edge from-layer="236" from-port="2" to-layer="240" to-port="0" />
		<edge from-layer="236" from-port="2" to-layer="247" to-port="0" />
		<edge from-layer="237" from-port="0" to-layer="239" to-port="0" />
		<edge from-layer="237" from-port="0" to-layer="246" to-port="0" />
		<edge from-layer="238" from-port="0" to-layer="244" to-port="0" />
		<edge from-layer="238" from-port="0" to-layer="245" to-port="0" />
		<edge from-layer="239" from-port="1" to-layer="245" to-port="1" />
		<edge from-layer="240" from-port="1" to-layer="241" to-port="0" />
		<edge from-layer="241" from-port="1" to-layer="243" to-port="0" />
		<edge from-layer="242" from-port="0" to-layer="243" to-port="1" />
		<edge from-layer="243" from-port="2" to-layer="244" to-port="1" />
		<edge from-layer="244" from-port="2" to-layer="245" to-port="2" />
		<edge from-layer="245" from-port="3" to-layer="246" to-port="1" />
		<edge from-layer="246" from-port="2" to-layer="247" to-port="1" />
		<edge from-layer="247" from-port="2" to-layer="248" to-port="0" />
		<edge from-layer="248" from-port="1" to-layer="253" to-port="0" />
		<edge from-layer="249" from-port="0" to-layer="253" to-port="1" />
		<edge from-layer="250" from-port="0" to-layer="253" to-port="2" />
		<edge from-layer="251" from-port="0" to-layer="253" to-port="3" />
		<edge from-layer="252" from-port="0" to-layer="253" to-port="4" />
		<edge from-layer="253" from-port="5" to-layer="268" to-port="0" />
		<edge from-layer="254" from-port="0" to-layer="262" to-port="0" />
		<edge from-layer="254" from-port="0" to-layer="256" to-port="0" />
		<edge from-layer="255" from-port="0" to-layer="261" to-port="0" />
		<edge from-layer="255" from-port="0" to-layer="260" to-port="1" />
		<edge from-layer="256" from-port="1" to-layer="259" to-port="0" />
		<edge from-layer="257" from-port="0" to-layer="259" to-port="1" />
		<edge from-layer="258" from-port="0" to-layer="259" to-port="2" />
		<edge from-layer="259" from-port="3" to-layer="260" to-port="0" />
		<edge from-layer="259" from-port="4" to-layer="261" to-port="2" />
		<edge from-layer="260" from-port="2" to-layer="261" to-port="1" />
		<edge from-layer="261" from-port="3" to-layer="262" to-port="1" />
		<edge from-layer="262" from-port="2" to-layer="267" to-port="0" />
		<edge from-layer="263" from-port="0" to-layer="267" to-port="1" />
		<edge from-layer="264" from-port="0" to-layer="267" to-port="2" />
		<edge from-layer="265" from-port="0" to-layer="267" to-port="3" />
		<edge from-layer="266" from-port="0" to-layer="267" to-port="4" />
		<edge from-layer="267" from-port="5" to-layer="268" to-port="1" />
		<edge from-layer="268" from-port="2" to-layer="272" to-port="0" />
		<edge from-layer="268" from-port="2" to-layer="279" to-port="0" />
		<edge from-layer="269" from-port="0" to-layer="271" to-port="0" />
		<edge from-layer="269" from-port="0" to-layer="278" to-port="0" />
		<edge from-layer="270" from-port="0" to-layer="277" to-port="0" />
		<edge from-layer="270" from-port="0" to-layer="276" to-port="0" />
		<edge from-layer="271" from-port="1" to-layer="277" to-port="1" />
		<edge from-layer="272" from-port="1" to-layer="273" to-port="0" />
		<edge from-layer="273" from-port="1" to-layer="275" to-port="0" />
		<edge from-layer="274" from-port="0" to-layer="275" to-port="1" />
		<edge from-layer="275" from-port="2" to-layer="276" to-port="1" />
		<edge from-layer="276" from-port="2" to-layer="277" to-port="2" />
		<edge from-layer="277" from-port="3" to-layer="278" to-port="1" />
		<edge from-layer="278" from-port="2" to-layer="279" to-port="1" />
		<edge from-layer="279" from-port="2" to-layer="280" to-port="0" />
		<edge from-layer="280" from-port="1" to-layer="285" to-port="0" />
		<edge from-layer="281" from-port="0" to-layer="285" to-port="1" />
		<edge from-layer="282" from-port="0" to-layer="285" to-port="2" />
		<edge from-layer="283" from-port="0" to-layer="285" to-port="3" />
		<edge from-layer="284" from-port="0" to-layer="285" to-port="4" />
		<edge from-layer="285" from-port="5" to-layer="290" to-port="0" />
		<edge from-layer="286" from-port="0" to-layer="287" to-port="0" />
		<edge from-layer="287" from-port="1" to-layer="289" to-port="0" />
		<edge from-layer="288" from-port="0" to-layer="289" to-port="1" />
		<edge from-layer="289" from-port="2" to-layer="290" to-port="1" />
		<edge from-layer="290" from-port="2" to-layer="294" to-port="0" />
		<edge from-layer="290" from-port="2" to-layer="301" to-port="0" />
		<edge from-layer="291" from-port="0" to-layer="293" to-port="0" />
		<edge from-layer="291" from-port="0" to-layer="300" to-port="0" />
		<edge from-layer="292" from-port="0" to-layer="299" to-port="0" />
		<edge from-layer="292" from-port="0" to-layer="298" to-port="0" />
		<edge from-layer="293" from-port="1" to-layer="299" to-port="1" />
		<edge from-layer="294" from-port="1" to-layer="295" to-port="0" />
		<edge from-layer="295" from-port="1" to-layer="297" to-port="0" />
		<edge from-layer="296" from-port="0" to-layer="297" to-port="1" />
		<edge from-layer="297" from-port="2" to-layer="298" to-port="1" />
		<edge from-layer="298" from-port="2" to-layer="299" to-port="2" />
		<edge from-layer="299" from-port="3" to-layer="300" to-port="1" />
		<edge from-layer="300" from-port="2" to-layer="301" to-port="1" />
		<edge from-layer="301" from-port="2" to-layer="302" to-port="0" />
		<edge from-layer="302" from-port="2" to-layer="378" to-port="1" />
		<edge from-layer="302" from-port="2" to-layer="307" to-port="0" />
		<edge from-layer="303" from-port="0" to-layer="307" to-port="1" />
		<edge from-layer="304" from-port="0" to-layer="307" to-port="2" />
		<edge from-layer="305" from-port="0" to-layer="307" to-port="3" />
		<edge from-layer="306" from-port="0" to-layer="307" to-port="4" />
		<edge from-layer="307" from-port="5" to-layer="312" to-port="0" />
		<edge from-layer="308" from-port="0" to-layer="309" to-port="0" />
		<edge from-layer="309" from-port="1" to-layer="311" to-port="0" />
		<edge from-layer="310" from-port="0" to-layer="311" to-port="1" />
		<edge from-layer="311" from-port="2" to-layer="312" to-port="1" />
		<edge from-layer="312" from-port="2" to-layer="316" to-port="0" />
		<edge from-layer="312" from-port="2" to-layer="323" to-port="0" />
		<edge from-layer="313" from-port="0" to-layer="322" to-port="0" />
		<edge from-layer="313" from-port="0" to-layer="315" to-port="0" />
		<edge from-layer="314" from-port="0" to-layer="321" to-port="0" />
		<edge from-layer="314" from-port="0" to-layer="320" to-port="0" />
		<edge from-layer="315" from-port="1" to-layer="321" to-port="1" />
		<edge from-layer="316" from-port="1" to-layer="317" to-port="0" />
		<edge from-layer="317" from-port="1" to-layer="319" to-port="0" />
		<edge from-layer="318" from-port="0" to-layer="319" to-port="1" />
		<edge from-layer="319" from-port="2" to-layer="320" to-port="1" />
		<edge from-layer="320" from-port="2" to-layer="321" to-port="2" />
		<edge from-layer="321" from-port="3" to-layer="322" to-port="1" />
		<edge from-layer="322" from-port="2" to-layer="323" to-port="1" />
		<edge from-layer="323" from-port="2" to-layer="324" to-port="0" />
		<edge from-layer="324" from-port="1" to-layer="329" to-port="0" />
		<edge from-layer="325" from-port="0" to-layer="329" to-port="1" />
		<edge from-layer="326" from-port="0" to-layer="329" to-port="2" />
		<edge from-layer="327" from-port="0" to-layer="329" to-port="3" />
		<edge from-layer="328" from-port="0" to-layer="329" to-port="4" />
		<edge from-layer="329" from-port="5" to-layer="344" to-port="0" />
		<edge from-layer="330" from-port="0" to-layer="338" to-port="0" />
		<edge from-layer="330" from-port="0" to-layer="332" to-port="0" />
		<edge from-layer="331" from-port="0" to-layer="337" to-port="0" />
		<edge from-layer="331" from-port="0" to-layer="336" to-port="1" />
		<edge from-layer="332" from-port="1" to-layer="335" to-port="0" />
		<edge from-layer="333" from-port="0" to-layer="335" to-port="1" />
		<edge from-layer="334" from-port="0" to-layer="335" to-port="2" />
		<edge from-layer="335" from-port="4" to-layer="337" to-port="2" />
		<edge from-layer="335" from-port="3" to-layer="336" to-port="0" />
		<edge from-layer="336" from-port="2" to-layer="337" to-port="1" />
		<edge from-layer="337" from-port="3" to-layer="338" to-port="1" />
		<edge from-layer="338" from-port="2" to-layer="343" to-port="0" />
		<edge from-layer="339" from-port="0" to-layer="343" to-port="1" />
		<edge from-layer="340" from-port="0" to-layer="343" to-port="2" />
		<edge from-layer="341" from-port="0" to-layer="343" to-port="3" />
		<edge from-layer="342" from-port="0" to-layer="343" to-port="4" />
		<edge from-layer="343" from-port="5" to-layer="344" to-port="1" />
		<edge from-layer="344" from-port="2" to-layer="348" to-port="0" />
		<edge from-layer="344" from-port="2" to-layer="355" to-port="0" />
		<edge from-layer="345" from-port="0" to-layer="354" to-port="0" />
		<edge from-layer="345" from-port="0" to-layer="347" to-port="0" />
		<edge from-layer="346" from-port="0" to-layer="353" to-port="0" />
		<edge from-layer="346" from-port="0" to-layer="352" to-port="0" />
		<edge from-layer="347" from-port="1" to-layer="353" to-port="1" />
		<edge from-layer="348" from-port="1" to-layer="349" to-port="0" />
		<edge from-layer="349" from-port="1" to-layer="351" to-port="0" />
		<edge from-layer="350" from-port="0" to-layer="351" to-port="1" />
		<edge from-layer="351" from-port="2" to-layer="352" to-port="1" />
		<edge from-layer="352" from-port="2" to-layer="353" to-port="2" />
		<edge from-layer="353" from-port="3" to-layer="354" to-port="1" />
		<edge from-layer="354" from-port="2" to-layer="355" to-port="1" />
		<edge from-layer="355" from-port="2" to-layer="356" to-port="0" />
		<edge from-layer="356" from-port="1" to-layer="361" to-port="0" />
		<edge from-layer="357" from-port="0" to-layer="361" to-port="1" />
		<edge from-layer="358" from-port="0" to-layer="361" to-port="2" />
		<edge from-layer="359" from-port="0" to-layer="361" to-port="3" />
		<edge from-layer="360" from-port="0" to-layer="361" to-port="4" />
		<edge from-layer="361" from-port="5" to-layer="366" to-port="0" />
		<edge from-layer="362" from-port="0" to-layer="363" to-port="0" />
		<edge from-layer="363" from-port="1" to-layer="365" to-port="0" />
		<edge from-layer="364" from-port="0" to-layer="365" to-port="1" />
		<edge from-layer="365" from-port="2" to-layer="366" to-port="1" />
		<edge from-layer="366" from-port="2" to-layer="370" to-port="0" />
		<edge from-layer="366" from-port="2" to-layer="377" to-port="0" />
		<edge from-layer="367" from-port="0" to-layer="369" to-port="0" />
		<edge from-layer="367" from-port="0" to-layer="376" to-port="0" />
		<edge from-layer="368" from-port="0" to-layer="374" to-port="0" />
		<edge from-layer="368" from-port="0" to-layer="375" to-port="0" />
		<edge from-layer="369" from-port="1" to-layer="375" to-port="1" />
		<edge from-layer="370" from-port="1" to-layer="371" to-port="0" />
		<edge from-layer="371" from-port="1" to-layer="373" to-port="0" />
		<edge from-layer="372" from-port="0" to-layer="373" to-port="1" />
		<edge from-layer="373" from-port="2" to-layer="374" to-port="1" />
		<edge from-layer="374" from-port="2" to-layer="375" to-port="2" />
		<edge from-layer="375" from-port="3" to-layer="376" to-port="1" />
		<edge from-layer="376" from-port="2" to-layer="377" to-port="1" />
		<edge from-layer="377" from-port="2" to-layer="378" to-port="0" />
		<edge from-layer="378" from-port="2" to-layer="383" to-port="0" />
		<edge from-layer="378" from-port="2" to-layer="454" to-port="1" />
		<edge from-layer="379" from-port="0" to-layer="383" to-port="1" />
		<edge from-layer="380" from-port="0" to-layer="383" to-port="2" />
		<edge from-layer="381" from-port="0" to-layer="383" to-port="3" />
		<edge from-layer="382" from-port="0" to-layer="383" to-port="4" />
		<edge from-layer="383" from-port="5" to-layer="388" to-port="0" />
		<edge from-layer="384" from-port="0" to-layer="385" to-port="0" />
		<edge from-layer="385" from-port="1" to-layer="387" to-port="0" />
		<edge from-layer="386" from-port="0" to-layer="387" to-port="1" />
		<edge from-layer="387" from-port="2" to-layer="388" to-port="1" />
		<edge from-layer="388" from-port="2" to-layer="399" to-port="0" />
		<edge from-layer="388" from-port="2" to-layer="392" to-port="0" />
		<edge from-layer="389" from-port="0" to-layer="398" to-port="0" />
		<edge from-layer="389" from-port="0" to-layer="391" to-port="0" />
		<edge from-layer="390" from-port="0" to-layer="396" to-port="0" />
		<edge from-layer="390" from-port="0" to-layer="397" to-port="0" />
		<edge from-layer="391" from-port="1" to-layer="397" to-port="1" />
		<edge from-layer="392" from-port="1" to-layer="393" to-port="0" />
		<edge from-layer="393" from-port="1" to-layer="395" to-port="0" />
		<edge from-layer="394" from-port="0" to-layer="395" to-port="1" />
		<edge from-layer="395" from-port="2" to-layer="396" to-port="1" />
		<edge from-layer="396" from-port="2" to-layer="397" to-port="2" />
		<edge from-layer="397" from-port="3" to-layer="398" to-port="1" />
		<edge from-layer="398" from-port="2" to-layer="399" to-port="1" />
		<edge from-layer="399" from-port="2" to-layer="400" to-port="0" />
		<edge from-layer="400" from-port="1" to-layer="405" to-port="0" />
		<edge from-layer="401" from-port="0" to-layer="405" to-port="1" />
		<edge from-layer="402" from-port="0" to-layer="405" to-port="2" />
		<edge from-layer="403" from-port="0" to-layer="405" to-port="3" />
		<edge from-layer="404" from-port="0" to-layer="405" to-port="4" />
		<edge from-layer="405" from-port="5" to-layer="420" to-port="0" />
		<edge from-layer="406" from-port="0" to-layer="408" to-port="0" />
		<edge from-layer="406" from-port="0" to-layer="414" to-port="0" />
		<edge from-layer="407" from-port="0" to-layer="412" to-port="1" />
		<edge from-layer="407" from-port="0" to-layer="413" to-port="0" />
		<edge from-layer="408" from-port="1" to-layer="411" to-port="0" />
		<edge from-layer="409" from-port="0" to-layer="411" to-port="1" />
		<edge from-layer="410" from-port="0" to-layer="411" to-port="2" />
		<edge from-layer="411" from-port="4" to-layer="413" to-port="2" />
		<edge from-layer="411" from-port="3" to-layer="412" to-port="0" />
		<edge from-layer="412" from-port="2" to-layer="413" to-port="1" />
		<edge from-layer="413" from-port="3" to-layer="414" to-port="1" />
		<edge from-layer="414" from-port="2" to-layer="419" to-port="0" />
		<edge from-layer="415" from-port="0" to-layer="419" to-port="1" />
		<edge from-layer="416" from-port="0" to-layer="419" to-port="2" />
		<edge from-layer="417" from-port="0" to-layer="419" to-port="3" />
		<edge from-layer="418" from-port="0" to-layer="419" to-port="4" />
		<edge from-layer="419" from-port="5" to-layer="420" to-port="1" />
		<edge from-layer="420" from-port="2" to-layer="424" to-port="0" />
		<edge from-layer="420" from-port="2" to-layer="431" to-port="0" />
		<edge from-layer="421" from-port="0" to-layer="430" to-port="0" />
		<edge from-layer="421" from-port="0" to-layer="423" to-port="0" />
		<edge from-layer="422" from-port="0" to-layer="428" to-port="0" />
		<edge from-layer="422" from-port="0" to-layer="429" to-port="0" />
		<edge from-layer="423" from-port="1" to-layer="429" to-port="1" />
		<edge from-layer="424" from-port="1" to-layer="425" to-port="0" />
		<edge from-layer="425" from-port="1" to-layer="427" to-port="0" />
		<edge from-layer="426" from-port="0" to-layer="427" to-port="1" />
		<edge from-layer="427" from-port="2" to-layer="428" to-port="1" />
		<edge from-layer="428" from-port="2" to-layer="429" to-port="2" />
		<edge from-layer="429" from-port="3" to-layer="430" to-port="1" />
		<edge from-layer="430" from-port="2" to-layer="431" to-port="1" />
		<edge from-layer="431" from-port="2" to-layer="432" to-port="0" />
		<edge from-layer="432" from-port="1" to-layer="437" to-port="0" />
		<edge from-layer="433" from-port="0" to-layer="437" to-port="1" />
		<edge from-layer="434" from-port="0" to-layer="437" to-port="2" />
		<edge from-layer="435" from-port="0" to-layer="437" to-port="3" />
		<edge from-layer="436" from-port="0" to-layer="437" to-port="4" />
		<edge from-layer="437" from-port="5" to-layer="442" to-port="0" />
		<edge from-layer="438" from-port="0" to-layer="439" to-port="0" />
		<edge from-layer="439" from-port="1" to-layer="441" to-port="0" />
		<edge from-layer="440" from-port="0" to-layer="441" to-port="1" />
		<edge from-layer="441" from-port="2" to-layer="442" to-port="1" />
		<edge from-layer="442" from-port="2" to-layer="446" to-port="0" />
		<edge from-layer="442" from-port="2" to-layer="453" to-port="0" />
		<edge from-layer="443" from-port="0" to-layer="445" to-port="0" />
		<edge from-layer="443" from-port="0" to-layer="452" to-port="0" />
		<edge from-layer="444" from-port="0" to-layer="451" to-port="0" />
		<edge from-layer="444" from-port="0" to-layer="450" to-port="0" />
		<edge from-layer="445" from-port="1" to-layer="451" to-port="1" />
		<edge from-layer="446" from-port="1" to-layer="447" to-port="0" />
		<edge from-layer="447" from-port="1" to-layer="449" to-port="0" />
		<edge from-layer="448" from-port="0" to-layer="449" to-port="1" />
		<edge from-layer="449" from-port="2" to-layer="450" to-port="1" />
		<edge from-layer="450" from-port="2" to-layer="451" to-port="2" />
		<edge from-layer="451" from-port="3" to-layer="452" to-port="1" />
		<edge from-layer="452" from-port="2" to-layer="453" to-port="1" />
		<edge from-layer="453" from-port="2" to-layer="454" to-port="0" />
		<edge from-layer="454" from-port="2" to-layer="459" to-port="0" />
		<edge from-layer="454" from-port="2" to-layer="530" to-port="1" />
		<edge from-layer="455" from-port="0" to-layer="459" to-port="1" />
		<edge from-layer="456" from-port="0" to-layer="459" to-port="2" />
		<edge from-layer="457" from-port="0" to-layer="459" to-port="3" />
		<edge from-layer="458" from-port="0" to-layer="459" to-port="4" />
		<edge from-layer="459" from-port="5" to-layer="464" to-port="0" />
		<edge from-layer="460" from-port="0" to-layer="461" to-port="0" />
		<edge from-layer="461" from-port="1" to-layer="463" to-port="0" />
		<edge from-layer="462" from-port="0" to-layer="463" to-port="1" />
		<edge from-layer="463" from-port="2" to-layer="464" to-port="1" />
		<edge from-layer="464" from-port="2" to-layer="468" to-port="0" />
		<edge from-layer="464" from-port="2" to-layer="475" to-port="0" />
		<edge from-layer="465" from-port="0" to-layer="467" to-port="0" />
		<edge from-layer="465" from-port="0" to-layer="474" to-port="0" />
		<edge from-layer="466" from-port="0" to-layer="472" to-port="0" />
		<edge from-layer="466" from-port="0" to-layer="473" to-port="0" />
		<edge from-layer="467" from-port="1" to-layer="473" to-port="1" />
		<edge from-layer="468" from-port="1" to-layer="469" to-port="0" />
		<edge from-layer="469" from-port="1" to-layer="471" to-port="0" />
		<edge from-layer="470" from-port="0" to-layer="471" to-port="1" />
		<edge from-layer="471" from-port="2" to-layer="472" to-port="1" />
		<edge from-layer="472" from-port="2" to-layer="473" to-port="2" />
		<edge from-layer="473" from-port="3" to-layer="474" to-port="1" />
		<edge from-layer="474" from-port="2" to-layer="475" to-port="1" />
		<edge from-layer="475" from-port="2" to-layer="476" to-port="0" />
		<edge from-layer="476" from-port="1" to-layer="481" to-port="0" />
		<edge from-layer="477" from-port="0" to-layer="481" to-port="1" />
		<edge from-layer="478" from-port="0" to-layer="481" to-port="2" />
		<edge from-layer="479" from-port="0" to-layer="481" to-port="3" />
		<edge from-layer="480" from-port="0" to-layer="481" to-port="4" />
		<edge from-layer="481" from-port="5" to-layer="496" to-port="0" />
		<edge from-layer="482" from-port="0" to-layer="490" to-port="0" />
		<edge from-layer="482" from-port="0" to-layer="484" to-port="0" />
		<edge from-layer="483" from-port="0" to-layer="489" to-port="0" />
		<edge from-layer="483" from-port="0" to-layer="488" to-port="1" />
		<edge from-layer="484" from-port="1" to-layer="487" to-port="0" />
		<edge from-layer="485" from-port="0" to-layer="487" to-port="1" />
		<edge from-layer="486" from-port="0" to-layer="487" to-port="2" />
		<edge from-layer="487" from-port="4" to-layer="489" to-port="2" />
		<edge from-layer="487" from-port="3" to-layer="488" to-port="0" />
		<edge from-layer="488" from-port="2" to-layer="489" to-port="1" />
		<edge from-layer="489" from-port="3" to-layer="490" to-port="1" />
		<edge from-layer="490" from-port="2" to-layer="495" to-port="0" />
		<edge from-layer="491" from-port="0" to-layer="495" to-port="1" />
		<edge from-layer="492" from-port="0" to-layer="495" to-port="2" />
		<edge from-layer="493" from-port="0" to-layer="495" to-port="3" />
		<edge from-layer="494" from-port="0" to-layer="495" to-port="4" />
		<edge from-layer="495" from-port="5" to-layer="496" to-port="1" />
		<edge from-layer="496" from-port="2" to-layer="507" to-port="0" />
		<edge from-layer="496" from-port="2" to-layer="500" to-port="0" />
		<edge from-layer="497" from-port="0" to-layer="506" to-port="0" />
		<edge from-layer="497" from-port="0" to-layer="499" to-port="0" />
		<edge from-layer="498" from-port="0" to-layer="504" to-port="0" />
		<edge from-layer="498" from-port="0" to-layer="505" to-port="0" />
		<edge from-layer="499" from-port="1" to-layer="505" to-port="1" />
		<edge from-layer="500" from-port="1" to-layer="501" to-port="0" />
		<edge from-layer="501" from-port="1" to-layer="503" to-port="0" />
		<edge from-layer="502" from-port="0" to-layer="503" to-port="1" />
		<edge from-layer="503" from-port="2" to-layer="504" to-port="1" />
		<edge from-layer="504" from-port="2" to-layer="505" to-port="2" />
		<edge from-layer="505" from-port="3" to-layer="506" to-port="1" />
		<edge from-layer="506" from-port="2" to-layer="507" to-port="1" />
		<edge from-layer="507" from-port="2" to-layer="508" to-port="0" />
		<edge from-layer="508" from-port="1" to-layer="513" to-port="0" />
		<edge from-layer="509" from-port="0" to-layer="513" to-port="1" />
		<edge from-layer="510" from-port="0" to-layer="513" to-port="2" />
		<edge from-layer="511" from-port="0" to-layer="513" to-port="3" />
		<edge from-layer="512" from-port="0" to-layer="513" to-port="4" />
		<edge from-layer="513" from-port="5" to-layer="518" to-port="0" />
		<edge from-layer="514" from-port="0" to-layer="515" to-port="0" />
		<edge from-layer="515" from-port="1" to-layer="517" to-port="0" />
		<edge from-layer="516" from-port="0" to-layer="517" to-port="1" />
		<edge from-layer="517" from-port="2" to-layer="518" to-port="1" />
		<edge from-layer="518" from-port="2" to-layer="529" to-port="0" />
		<edge from-layer="518" from-port="2" to-layer="522" to-port="0" />
		<edge from-layer="519" from-port="0" to-layer="528" to-port="0" />
		<edge from-layer="519" from-port="0" to-layer="521" to-port="0" />
		<edge from-layer="520" from-port="0" to-layer="527" to-port="0" />
		<edge from-layer="520" from-port="0" to-layer="526" to-port="0" />
		<edge from-layer="521" from-port="1" to-layer="527" to-port="1" />
		<edge from-layer="522" from-port="1" to-layer="523" to-port="0" />
		<edge from-layer="523" from-port="1" to-layer="525" to-port="0" />
		<edge from-layer="524" from-port="0" to-layer="525" to-port="1" />
		<edge from-layer="525" from-port="2" to-layer="526" to-port="1" />
		<edge from-layer="526" from-port="2" to-layer="527" to-port="2" />
		<edge from-layer="527" from-port="3" to-layer="528" to-port="1" />
		<edge from-layer="528" from-port="2" to-layer="529" to-port="1" />
		<edge from-layer="529" from-port="2" to-layer="530" to-port="0" />
		<edge from-layer="530" from-port="2" to-layer="605" to-port="1" />
		<edge from-layer="530" from-port="2" to-layer="535" to-port="0" />
		<edge from-layer="531" from-port="0" to-layer="535" to-port="1" />
		<edge from-layer="532" from-port="0" to-layer="535" to-port="2" />
		<edge from-layer="533" from-port="0" to-layer="535" to-port="3" />
		<edge from-layer="534" from-port="0" to-layer="535" to-port="4" />
		<edge from-layer="535" from-port="5" to-layer="550" to-port="0" />
		<edge from-layer="536" from-port="0" to-layer="538" to-port="0" />
		<edge from-layer="536" from-port="0" to-layer="544" to-port="0" />
		<edge from-layer="537" from-port="0" to-layer="542" to-port="1" />
		<edge from-layer="537" from-port="0" to-layer="543" to-port="0" />
		<edge from-layer="538" from-port="1" to-layer="541" to-port="0" />
		<edge from-layer="539" from-port="0" to-layer="541" to-port="1" />
		<edge from-layer="540" from-port="0" to-layer="541" to-port="2" />
		<edge from-layer="541" from-port="3" to-layer="542" to-port="0" />
		<edge from-layer="541" from-port="4" to-layer="543" to-port="2" />
		<edge from-layer="542" from-port="2" to-layer="543" to-port="1" />
		<edge from-layer="543" from-port="3" to-layer="544" to-port="1" />
		<edge from-layer="544" from-port="2" to-layer="549" to-port="0" />
		<edge from-layer="545" from-port="0" to-layer="549" to-port="1" />
		<edge from-layer="546" from-port="0" to-layer="549" to-port="2" />
		<edge from-layer="547" from-port="0" to-layer="549" to-port="3" />
		<edge from-layer="548" from-port="0" to-layer="549" to-port="4" />
		<edge from-layer="549" from-port="5" to-layer="550" to-port="1" />
		<edge from-layer="550" from-port="2" to-layer="554" to-port="0" />
		<edge from-layer="550" from-port="2" to-layer="561" to-port="0" />
		<edge from-layer="551" from-port="0" to-layer="553" to-port="0" />
		<edge from-layer="551" from-port="0" to-layer="560" to-port="0" />
		<edge from-layer="552" from-port="0" to-layer="558" to-port="0" />
		<edge from-layer="552" from-port="0" to-layer="559" to-port="0" />
		<edge from-layer="553" from-port="1" to-layer="559" to-port="1" />
		<edge from-layer="554" from-port="1" to-layer="555" to-port="0" />
		<edge from-layer="555" from-port="1" to-layer="557" to-port="0" />
		<edge from-layer="556" from-port="0" to-layer="557" to-port="1" />
		<edge from-layer="557" from-port="2" to-layer="558" to-port="1" />
		<edge from-layer="558" from-port="2" to-layer="559" to-port="2" />
		<edge from-layer="559" from-port="3" to-layer="560" to-port="1" />
		<edge from-layer="560" from-port="2" to-layer="561" to-port="1" />
		<edge from-layer="561" from-port="2" to-layer="566" to-port="0" />
		<edge from-layer="562" from-port="0" to-layer="566" to-port="1" />
		<edge from-layer="563" from-port="0" to-layer="566" to-port="2" />
		<edge from-layer="564" from-port="0" to-layer="566" to-port="3" />
		<edge from-layer="565" from-port="0" to-layer="566" to-port="4" />
		<edge from-layer="566" from-port="5" to-layer="571" to-port="0" />
		<edge from-layer="567" from-port="0" to-layer="568" to-port="0" />
		<edge from-layer="568" from-port="1" to-layer="570" to-port="0" />
		<edge from-layer="569" from-port="0" to-layer="570" to-port="1" />
		<edge from-layer="570" from-port="2" to-layer="571" to-port="1" />
		<edge from-layer="571" from-port="2" to-layer="582" to-port="0" />
		<edge from-layer="571" from-port="2" to-layer="575" to-port="0" />
		<edge from-layer="572" from-port="0" to-layer="581" to-port="0" />
		<edge from-layer="572" from-port="0" to-layer="574" to-port="0" />
		<edge from-layer="573" from-port="0" to-layer="579" to-port="0" />
		<edge from-layer="573" from-port="0" to-layer="580" to-port="0" />
		<edge from-layer="574" from-port="1" to-layer="580" to-port="1" />
		<edge from-layer="575" from-port="1" to-layer="576" to-port="0" />
		<edge from-layer="576" from-port="1" to-layer="578" to-port="0" />
		<edge from-layer="577" from-port="0" to-layer="578" to-port="1" />
		<edge from-layer="578" from-port="2" to-layer="579" to-port="1" />
		<edge from-layer="579" from-port="2" to-layer="580" to-port="2" />
		<edge from-layer="580" from-port="3" to-layer="581" to-port="1" />
		<edge from-layer="581" from-port="2" to-layer="582" to-port="1" />
		<edge from-layer="582" from-port="2" to-layer="583" to-port="0" />
		<edge from-layer="583" from-port="1" to-layer="588" to-port="0" />
		<edge from-layer="584" from-port="0" to-layer="588" to-port="1" />
		<edge from-layer="585" from-port="0" to-layer="588" to-port="2" />
		<edge from-layer="586" from-port="0" to-layer="588" to-port="3" />
		<edge from-layer="587" from-port="0" to-layer="588" to-port="4" />
		<edge from-layer="588" from-port="5" to-layer="593" to-port="0" />
		<edge from-layer="589" from-port="0" to-layer="590" to-port="0" />
		<edge from-layer="590" from-port="1" to-layer="592" to-port="0" />
		<edge from-layer="591" from-port="0" to-layer="592" to-port="1" />
		<edge from-layer="592" from-port="2" to-layer="593" to-port="1" />
		<edge from-layer="593" from-port="2" to-layer="604" to-port="0" />
		<edge from-layer="593" from-port="2" to-layer="597" to-port="0" />
		<edge from-layer="594" from-port="0" to-layer="603" to-port="0" />
		<edge from-layer="594" from-port="0" to-layer="596" to-port="0" />
		<edge from-layer="595" from-port="0" to-layer="601" to-port="0" />
		<edge from-layer="595" from-port="0" to-layer="602" to-port="0" />
		<edge from-layer="596" from-port="1" to-layer="602" to-port="1" />
		<edge from-layer="597" from-port="1" to-layer="598" to-port="0" />
		<edge from-layer="598" from-port="1" to-layer="600" to-port="0" />
		<edge from-layer="599" from-port="0" to-layer="600" to-port="1" />
		<edge from-layer="600" from-port="2" to-layer="601" to-port="1" />
		<edge from-layer="601" from-port="2" to-layer="602" to-port="2" />
		<edge from-layer="602" from-port="3" to-layer="603" to-port="1" />
		<edge from-layer="603" from-port="2" to-layer="604" to-port="1" />
		<edge from-layer="604" from-port="2" to-layer="605" to-port="0" />
		<edge from-layer="605" from-port="2" to-layer="610" to-port="0" />
		<edge from-layer="606" from-port="0" to-layer="610" to-port="1" />
		<edge from-layer="607" from-port="0" to-layer="610" to-port="2" />
		<edge from-layer="608" from-port="0" to-layer="610" to-port="3" />
		<edge from-layer="609" from-port="0" to-layer="610" to-port="4" />
		<edge from-layer="610" from-port="5" to-layer="625" to-port="0" />
		<edge from-layer="611" from-port="0" to-layer="613" to-port="0" />
		<edge from-layer="611" from-port="0" to-layer="619" to-port="0" />
		<edge from-layer="612" from-port="0" to-layer="617" to-port="1" />
		<edge from-layer="612" from-port="0" to-layer="618" to-port="0" />
		<edge from-layer="613" from-port="1" to-layer="616" to-port="0" />
		<edge from-layer="614" from-port="0" to-layer="616" to-port="1" />
		<edge from-layer="615" from-port="0" to-layer="616" to-port="2" />
		<edge from-layer="616" from-port="3" to-layer="617" to-port="0" />
		<edge from-layer="616" from-port="4" to-layer="618" to-port="2" />
		<edge from-layer="617" from-port="2" to-layer="618" to-port="1" />
		<edge from-layer="618" from-port="3" to-layer="619" to-port="1" />
		<edge from-layer="619" from-port="2" to-layer="624" to-port="0" />
		<edge from-layer="620" from-port="0" to-layer="624" to-port="1" />
		<edge from-layer="621" from-port="0" to-layer="624" to-port="2" />
		<edge from-layer="622" from-port="0" to-layer="624" to-port="3" />
		<edge from-layer="623" from-port="0" to-layer="624" to-port="4" />
		<edge from-layer="624" from-port="5" to-layer="625" to-port="1" />
		<edge from-layer="625" from-port="2" to-layer="629" to-port="0" />
		<edge from-layer="625" from-port="2" to-layer="636" to-port="0" />
		<edge from-layer="626" from-port="0" to-layer="635" to-port="0" />
		<edge from-layer="626" from-port="0" to-layer="628" to-port="0" />
		<edge from-layer="627" from-port="0" to-layer="633" to-port="0" />
		<edge from-layer="627" from-port="0" to-layer="634" to-port="0" />
		<edge from-layer="628" from-port="1" to-layer="634" to-port="1" />
		<edge from-layer="629" from-port="1" to-layer="630" to-port="0" />
		<edge from-layer="630" from-port="1" to-layer="632" to-port="0" />
		<edge from-layer="631" from-port="0" to-layer="632" to-port="1" />
		<edge from-layer="632" from-port="2" to-layer="633" to-port="1" />
		<edge from-layer="633" from-port="2" to-layer="634" to-port="2" />
		<edge from-layer="634" from-port="3" to-layer="635" to-port="1" />
		<edge from-layer="635" from-port="2" to-layer="636" to-port="1" />
		<edge from-layer="636" from-port="2" to-layer="641" to-port="0" />
		<edge from-layer="637" from-port="0" to-layer="641" to-port="1" />
		<edge from-layer="638" from-port="0" to-layer="641" to-port="2" />
		<edge from-layer="639" from-port="0" to-layer="641" to-port="3" />
		<edge from-layer="640" from-port="0" to-layer="641" to-port="4" />
		<edge from-layer="641" from-port="5" to-layer="646" to-port="0" />
		<edge from-layer="642" from-port="0" to-layer="643" to-port="0" />
		<edge from-layer="643" from-port="1" to-layer="645" to-port="0" />
		<edge from-layer="644" from-port="0" to-layer="645" to-port="1" />
		<edge from-layer="645" from-port="2" to-layer="646" to-port="1" />
		<edge from-layer="646" from-port="2" to-layer="650" to-port="0" />
		<edge from-layer="646" from-port="2" to-layer="657" to-port="0" />
		<edge from-layer="647" from-port="0" to-layer="649" to-port="0" />
		<edge from-layer="647" from-port="0" to-layer="656" to-port="0" />
		<edge from-layer="648" from-port="0" to-layer="655" to-port="0" />
		<edge from-layer="648" from-port="0" to-layer="654" to-port="0" />
		<edge from-layer="649" from-port="1" to-layer="655" to-port="1" />
		<edge from-layer="650" from-port="1" to-layer="651" to-port="0" />
		<edge from-layer="651" from-port="1" to-layer="653" to-port="0" />
		<edge from-layer="652" from-port="0" to-layer="653" to-port="1" />
		<edge from-layer="653" from-port="2" to-layer="654" to-port="1" />
		<edge from-layer="654" from-port="2" to-layer="655" to-port="2" />
		<edge from-layer="655" from-port="3" to-layer="656" to-port="1" />
		<edge from-layer="656" from-port="2" to-layer="657" to-port="1" />
		<edge from-layer="657" from-port="2" to-layer="658" to-port="0" />
		<edge from-layer="658" from-port="1" to-layer="663" to-port="0" />
		<edge from-layer="659" from-port="0" to-layer="663" to-port="1" />
		<edge from-layer="660" from-port="0" to-layer="663" to-port="2" />
		<edge from-layer="661" from-port="0" to-layer="663" to-port="3" />
		<edge from-layer="662" from-port="0" to-layer="663" to-port="4" />
		<edge from-layer="663" from-port="5" to-layer="678" to-port="0" />
		<edge from-layer="664" from-port="0" to-layer="672" to-port="0" />
		<edge from-layer="664" from-port="0" to-layer="666" to-port="0" />
		<edge from-layer="665" from-port="0" to-layer="671" to-port="0" />
		<edge from-layer="665" from-port="0" to-layer="670" to-port="1" />
		<edge from-layer="666" from-port="1" to-layer="669" to-port="0" />
		<edge from-layer="667" from-port="0" to-layer="669" to-port="1" />
		<edge from-layer="668" from-port="0" to-layer="669" to-port="2" />
		<edge from-layer="669" from-port="3" to-layer="670" to-port="0" />
		<edge from-layer="669" from-port="4" to-layer="671" to-port="2" />
		<edge from-layer="670" from-port="2" to-layer="671" to-port="1" />
		<edge from-layer="671" from-port="3" to-layer="672" to-port="1" />
		<edge from-layer="672" from-port="2" to-layer="677" to-port="0" />
		<edge from-layer="673" from-port="0" to-layer="677" to-port="1" />
		<edge from-layer="674" from-port="0" to-layer="677" to-port="2" />
		<edge from-layer="675" from-port="0" to-layer="677" to-port="3" />
		<edge from-layer="676" from-port="0" to-layer="677" to-port="4" />
		<edge from-layer="677" from-port="5" to-layer="678" to-port="1" />
		<edge from-layer="678" from-port="2" to-layer="689" to-port="0" />
		<edge from-layer="678" from-port="2" to-layer="682" to-port="0" />
		<edge from-layer="679" from-port="0" to-layer="688" to-port="0" />
		<edge from-layer="679" from-port="0" to-layer="681" to-port="0" />
		<edge from-layer="680" from-port="0" to-layer="687" to-port="0" />
		<edge from-layer="680" from-port="0" to-layer="686" to-port="0" />
		<edge from-layer="681" from-port="1" to-layer="687" to-port="1" />
		<edge from-layer="682" from-port="1" to-layer="683" to-port="0" />
		<edge from-layer="683" from-port="1" to-layer="685" to-port="0" />
		<edge from-layer="684" from-port="0" to-layer="685" to-port="1" />
		<edge from-layer="685" from-port="2" to-layer="686" to-port="1" />
		<edge from-layer="686" from-port="2" to-layer="687" to-port="2" />
		<edge from-layer="687" from-port="3" to-layer="688" to-port="1" />
		<edge from-layer="688" from-port="2" to-layer="689" to-port="1" />
		<edge from-layer="689" from-port="2" to-layer="690" to-port="0" />
		<edge from-layer="690" from-port="1" to-layer="695" to-port="0" />
		<edge from-layer="691" from-port="0" to-layer="695" to-port="1" />
		<edge from-layer="692" from-port="0" to-layer="695" to-port="2" />
		<edge from-layer="693" from-port="0" to-layer="695" to-port="3" />
		<edge from-layer="694" from-port="0" to-layer="695" to-port="4" />
		<edge from-layer="695" from-port="5" to-layer="700" to-port="0" />
		<edge from-layer="696" from-port="0" to-layer="697" to-port="0" />
		<edge from-layer="697" from-port="1" to-layer="699" to-port="0" />
		<edge from-layer="698" from-port="0" to-layer="699" to-port="1" />
		<edge from-layer="699" from-port="2" to-layer="700" to-port="1" />
		<edge from-layer="700" from-port="2" to-layer="704" to-port="0" />
		<edge from-layer="700" from-port="2" to-layer="711" to-port="0" />
		<edge from-layer="701" from-port="0" to-layer="703" to-port="0" />
		<edge from-layer="701" from-port="0" to-layer="710" to-port="0" />
		<edge from-layer="702" from-port="0" to-layer="708" to-port="0" />
		<edge from-layer="702" from-port="0" to-layer="709" to-port="0" />
		<edge from-layer="703" from-port="1" to-layer="709" to-port="1" />
		<edge from-layer="704" from-port="1" to-layer="705" to-port="0" />
		<edge from-layer="705" from-port="1" to-layer="707" to-port="0" />
		<edge from-layer="706" from-port="0" to-layer="707" to-port="1" />
		<edge from-layer="707" from-port="2" to-layer="708" to-port="1" />
		<edge from-layer="708" from-port="2" to-layer="709" to-port="2" />
		<edge from-layer="709" from-port="3" to-layer="710" to-port="1" />
		<edge from-layer="710" from-port="2" to-layer="711" to-port="1" />
		<edge from-layer="711" from-port="2" to-layer="818" to-port="1" />
		<edge from-layer="711" from-port="2" to-layer="716" to-port="0" />
		<edge from-layer="712" from-port="0" to-layer="716" to-port="1" />
		<edge from-layer="713" from-port="0" to-layer="716" to-port="2" />
		<edge from-layer="714" from-port="0" to-layer="716" to-port="3" />
		<edge from-layer="715" from-port="0" to-layer="716" to-port="4" />
		<edge from-layer="716" from-port="5" to-layer="731" to-port="0" />
		<edge from-layer="717" from-port="0" to-layer="725" to-port="0" />
		<edge from-layer="717" from-port="0" to-layer="719" to-port="0" />
		<edge from-layer="718" from-port="0" to-layer="723" to-port="1" />
		<edge from-layer="718" from-port="0" to-layer="724" to-port="0" />
		<edge from-layer="719" from-port="1" to-layer="722" to-port="0" />
		<edge from-layer="720" from-port="0" to-layer="722" to-port="1" />
		<edge from-layer="721" from-port="0" to-layer="722" to-port="2" />
		<edge from-layer="722" from-port="3" to-layer="723" to-port="0" />
		<edge from-layer="722" from-port="4" to-layer="724" to-port="2" />
		<edge from-layer="723" from-port="2" to-layer="724" to-port="1" />
		<edge from-layer="724" from-port="3" to-layer="725" to-port="1" />
		<edge from-layer="725" from-port="2" to-layer="730" to-port="0" />
		<edge from-layer="726" from-port="0" to-layer="730" to-port="1" />
		<edge from-layer="727" from-port="0" to-layer="730" to-port="2" />
		<edge from-layer="728" from-port="0" to-layer="730" to-port="3" />
		<edge from-layer="729" from-port="0" to-layer="730" to-port="4" />
		<edge from-layer="730" from-port="5" to-layer="731" to-port="1" />
		<edge from-layer="731" from-port="2" to-layer="735" to-port="0" />
		<edge from-layer="731" from-port="2" to-layer="742" to-port="0" />
		<edge from-layer="732" from-port="0" to-layer="734" to-port="0" />
		<edge from-layer="732" from-port="0" to-layer="741" to-port="0" />
		<edge from-layer="733" from-port="0" to-layer="739" to-port="0" />
		<edge from-layer="733" from-port="0" to-layer="740" to-port="0" />
		<edge from-layer="734" from-port="1" to-layer="740" to-port="1" />
		<edge from-layer="735" from-port="1" to-layer="736" to-port="0" />
		<edge from-layer="736" from-port="1" to-layer="738" to-port="0" />
		<edge from-layer="737" from-port="0" to-layer="738" to-port="1" />
		<edge from-layer="738" from-port="2" to-layer="739" to-port="1" />
		<edge from-layer="739" from-port="2" to-layer="740" to-port="2" />
		<edge from-layer="740" from-port="3" to-layer="741" to-port="1" />
		<edge from-layer="741" from-port="2" to-layer="742" to-port="1" />
		<edge from-layer="742" from-port="2" to-layer="747" to-port="0" />
		<edge from-layer="743" from-port="0" to-layer="747" to-port="1" />
		<edge from-layer="744" from-port="0" to-layer="747" to-port="2" />
		<edge from-layer="745" from-port="0" to-layer="747" to-port="3" />
		<edge from-layer="746" from-port="0" to-layer="747" to-port="4" />
		<edge from-layer="747" from-port="5" to-layer="752" to-port="0" />
		<edge from-layer="748" from-port="0" to-layer="749" to-port="0" />
		<edge from-layer="749" from-port="1" to-layer="751" to-port="0" />
		<edge from-layer="750" from-port="0" to-layer="751" to-port="1" />
		<edge from-layer="751" from-port="2" to-layer="752" to-port="1" />
		<edge from-layer="752" from-port="2" to-layer="756" to-port="0" />
		<edge from-layer="752" from-port="2" to-layer="763" to-port="0" />
		<edge from-layer="753" from-port="0" to-layer="755" to-port="0" />
		<edge from-layer="753" from-port="0" to-layer="762" to-port="0" />
		<edge from-layer="754" from-port="0" to-layer="761" to-port="0" />
		<edge from-layer="754" from-port="0" to-layer="760" to-port="0" />
		<edge from-layer="755" from-port="1" to-layer="761" to-port="1" />
		<edge from-layer="756" from-port="1" to-layer="757" to-port="0" />
		<edge from-layer="757" from-port="1" to-layer="759" to-port="0" />
		<edge from-layer="758" from-port="0" to-layer="759" to-port="1" />
		<edge from-layer="759" from-port="2" to-layer="760" to-port="1" />
		<edge from-layer="760" from-port="2" to-layer="761" to-port="2" />
		<edge from-layer="761" from-port="3" to-layer="762" to-port="1" />
		<edge from-layer="762" from-port="2" to-layer="763" to-port="1" />
		<edge from-layer="763" from-port="2" to-layer="764" to-port="0" />
		<edge from-layer="764" from-port="1" to-layer="769" to-port="0" />
		<edge from-layer="765" from-port="0" to-layer="769" to-port="1" />
		<edge from-layer="766" from-port="0" to-layer="769" to-port="2" />
		<edge from-layer="767" from-port="0" to-layer="769" to-port="3" />
		<edge from-layer="768" from-port="0" to-layer="769" to-port="4" />
		<edge from-layer="769" from-port="5" to-layer="784" to-port="0" />
		<edge from-layer="770" from-port="0" to-layer="778" to-port="0" />
		<edge from-layer="770" from-port="0" to-layer="772" to-port="0" />
		<edge from-layer="771" from-port="0" to-layer="777" to-port="0" />
		<edge from-layer="771" from-port="0" to-layer="776" to-port="1" />
		<edge from-layer="772" from-port="1" to-layer="775" to-port="0" />
		<edge from-layer="773" from-port="0" to-layer="775" to-port="1" />
		<edge from-layer="774" from-port="0" to-layer="775" to-port="2" />
		<edge from-layer="775" from-port="3" to-layer="776" to-port="0" />
		<edge from-layer="775" from-port="4" to-layer="777" to-port="2" />
		<edge from-layer="776" from-port="2" to-layer="777" to-port="1" />
		<edge from-layer="777" from-port="3" to-layer="778" to-port="1" />
		<edge from-layer="778" from-port="2" to-layer="783" to-port="0" />
		<edge from-layer="779" from-port="0" to-layer="783" to-port="1" />
		<edge from-layer="780" from-port="0" to-layer="783" to-port="2" />
		<edge from-layer="781" from-port="0" to-layer="783" to-port="3" />
		<edge from-layer="782" from-port="0" to-layer="783" to-port="4" />
		<edge from-layer="783" from-port="5" to-layer="784" to-port="1" />
		<edge from-layer="784" from-port="2" to-layer="788" to-port="0" />
		<edge from-layer="784" from-port="2" to-layer="795" to-port="0" />
		<edge from-layer="785" from-port="0" to-layer="787" to-port="0" />
		<edge from-layer="785" from-port="0" to-layer="794" to-port="0" />
		<edge from-layer="786" from-port="0" to-layer="792" to-port="0" />
		<edge from-layer="786" from-port="0" to-layer="793" to-port="0" />
		<edge from-layer="787" from-port="1" to-layer="793" to-port="1" />
		<edge from-layer="788" from-port="1" to-layer="789" to-port="0" />
		<edge from-layer="789" from-port="1" to-layer="791" to-port="0" />
		<edge from-layer="790" from-port="0" to-layer="791" to-port="1" />
		<edge from-layer="791" from-port="2" to-layer="792" to-port="1" />
		<edge from-layer="792" from-port="2" to-layer="793" to-port="2" />
		<edge from-layer="793" from-port="3" to-layer="794" to-port="1" />
		<edge from-layer="794" from-port="2" to-layer="795" to-port="1" />
		<edge from-layer="795" from-port="2" to-layer="796" to-port="0" />
		<edge from-layer="796" from-port="1" to-layer="801" to-port="0" />
		<edge from-layer="797" from-port="0" to-layer="801" to-port="1" />
		<edge from-layer="798" from-port="0" to-layer="801" to-port="2" />
		<edge from-layer="799" from-port="0" to-layer="801" to-port="3" />
		<edge from-layer="800" from-port="0" to-layer="801" to-port="4" />
		<edge from-layer="801" from-port="5" to-layer="806" to-port="0" />
		<edge from-layer="802" from-port="0" to-layer="803" to-port="0" />
		<edge from-layer="803" from-port="1" to-layer="805" to-port="0" />
		<edge from-layer="804" from-port="0" to-layer="805" to-port="1" />
		<edge from-layer="805" from-port="2" to-layer="806" to-port="1" />
		<edge from-layer="806" from-port="2" to-layer="810" to-port="0" />
		<edge from-layer="806" from-port="2" to-layer="817" to-port="0" />
		<edge from-layer="807" from-port="0" to-layer="809" to-port="0" />
		<edge from-layer="807" from-port="0" to-layer="816" to-port="0" />
		<edge from-layer="808" from-port="0" to-layer="814" to-port="0" />
		<edge from-layer="808" from-port="0" to-layer="815" to-port="0" />
		<edge from-layer="809" from-port="1" to-layer="815" to-port="1" />
		<edge from-layer="810" from-port="1" to-layer="811" to-port="0" />
		<edge from-layer="811" from-port="1" to-layer="813" to-port="0" />
		<edge from-layer="812" from-port="0" to-layer="813" to-port="1" />
		<edge from-layer="813" from-port="2" to-layer="814" to-port="1" />
		<edge from-layer="814" from-port="2" to-layer="815" to-port="2" />
		<edge from-layer="815" from-port="3" to-layer="816" to-port="1" />
		<edge from-layer="816" from-port="2" to-layer="817" to-port="1" />
		<edge from-layer="817" from-port="2" to-layer="818" to-port="0" />
		<edge from-layer="818" from-port="2" to-layer="823" to-port="0" />
		<edge from-layer="818" from-port="2" to-layer="894" to-port="1" />
		<edge from-layer="819" from-port="0" to-layer="823" to-port="1" />
		<edge from-layer="820" from-port="0" to-layer="823" to-port="2" />
		<edge from-layer="821" from-port="0" to-layer="823" to-port="3" />
		<edge from-layer="822" from-port="0" to-layer="823" to-port="4" />
		<edge from-layer="823" from-port="5" to-layer="828" to-port="0" />
		<edge from-layer="824" from-port="0" to-layer="825" to-port="0" />
		<edge from-layer="825" from-port="1" to-layer="827" to-port="0" />
		<edge from-layer="826" from-port="0" to-layer="827" to-port="1" />
		<edge from-layer="827" from-port="2" to-layer="828" to-port="1" />
		<edge from-layer="828" from-port="2" to-layer="832" to-port="0" />
		<edge from-layer="828" from-port="2" to-layer="839" to-port="0" />
		<edge from-layer="829" from-port="0" to-layer="831" to-port="0" />
		<edge from-layer="829" from-port="0" to-layer="838" to-port="0" />
		<edge from-layer="830" from-port="0" to-layer="836" to-port="0" />
		<edge from-layer="830" from-port="0" to-layer="837" to-port="0" />
		<edge from-layer="831" from-port="1" to-layer="837" to-port="1" />
		<edge from-layer="832" from-port="1" to-layer="833" to-port="0" />
		<edge from-layer="833" from-port="1" to-layer="835" to-port="0" />
		<edge from-layer="834" from-port="0" to-layer="835" to-port="1" />
		<edge from-layer="835" from-port="2" to-layer="836" to-port="1" />
		<edge from-layer="836" from-port="2" to-layer="837" to-port="2" />
		<edge from-layer="837" from-port="3" to-layer="838" to-port="1" />
		<edge from-layer="838" from-port="2" to-layer="839" to-port="1" />
		<edge from-layer="839" from-port="2" to-layer="840" to-port="0" />
		<edge from-layer="840" from-port="1" to-layer="845" to-port="0" />
		<edge from-layer="841" from-port="0" to-layer="845" to-port="1" />
		<edge from-layer="842" from-port="0" to-layer="845" to-port="2" />
		<edge from-layer="843" from-port="0" to-layer="845" to-port="3" />
		<edge from-layer="844" from-port="0" to-layer="845" to-port="4" />
		<edge from-layer="845" from-port="5" to-layer="860" to-port="0" />
		<edge from-layer="846" from-port="0" to-layer="848" to-port="0" />
		<edge from-layer="846" from-port="0" to-layer="854" to-port="0" />
		<edge from-layer="847" from-port="0" to-layer="853" to-port="0" />
		<edge from-layer="847" from-port="0" to-layer="852" to-port="1" />
		<edge from-layer="848" from-port="1" to-layer="851" to-port="0" />
		<edge from-layer="849" from-port="0" to-layer="851" to-port="1" />
		<edge from-layer="850" from-port="0" to-layer="851" to-port="2" />
		<edge from-layer="851" from-port="3" to-layer="852" to-port="0" />
		<edge from-layer="851" from-port="4" to-layer="853" to-port="2" />
		<edge from-layer="852" from-port="2" to-layer="853" to-port="1" />
		<edge from-layer="853" from-port="3" to-layer="854" to-port="1" />
		<edge from-layer="854" from-port="2" to-layer="859" to-port="0" />
		<edge from-layer="855" from-port="0" to-layer="859" to-port="1" />
		<edge from-layer="856" from-port="0" to-layer="859" to-port="2" />
		<edge from-layer="857" from-port="0" to-layer="859" to-port="3" />
		<edge from-layer="858" from-port="0" to-layer="859" to-port="4" />
		<edge from-layer="859" from-port="5" to-layer="860" to-port="1" />
		<edge from-layer="860" from-port="2" to-layer="864" to-port="0" />
		<edge from-layer="860" from-port="2" to-layer="871" to-port="0" />
		<edge from-layer="861" from-port="0" to-layer="870" to-port="0" />
		<edge from-layer="861" from-port="0" to-layer="863" to-port="0" />
		<edge from-layer="862" from-port="0" to-layer="868" to-port="0" />
		<edge from-layer="862" from-port="0" to-layer="869" to-port="0" />
		<edge from-layer="863" from-port="1" to-layer="869" to-port="1" />
		<edge from-layer="864" from-port="1" to-layer="865" to-port="0" />
		<edge from-layer="865" from-port="1" to-layer="867" to-port="0" />
		<edge from-layer="866" from-port="0" to-layer="867" to-port="1" />
		<edge from-layer="867" from-port="2" to-layer="868" to-port="1" />
		<edge from-layer="868" from-port="2" to-layer="869" to-port="2" />
		<edge from-layer="869" from-port="3" to-layer="870" to-port="1" />
		<edge from-layer="870" from-port="2" to-layer="871" to-port="1" />
		<edge from-layer="871" from-port="2" to-layer="872" to-port="0" />
		<edge from-layer="872" from-port="1" to-layer="877" to-port="0" />
		<edge from-layer="873" from-port="0" to-layer="877" to-port="1" />
		<edge from-layer="874" from-port="0" to-layer="877" to-port="2" />
		<edge from-layer="875" from-port="0" to-layer="877" to-port="3" />
		<edge from-layer="876" from-port="0" to-layer="877" to-port="4" />
		<edge from-layer="877" from-port="5" to-layer="882" to-port="0" />
		<edge from-layer="878" from-port="0" to-layer="879" to-port="0" />
		<edge from-layer="879" from-port="1" to-layer="881" to-port="0" />
		<edge from-layer="880" from-port="0" to-layer="881" to-port="1" />
		<edge from-layer="881" from-port="2" to-layer="882" to-port="1" />
		<edge from-layer="882" from-port="2" to-layer="886" to-port="0" />
		<edge from-layer="882" from-port="2" to-layer="893" to-port="0" />
		<edge from-layer="883" from-port="0" to-layer="892" to-port="0" />
		<edge from-layer="883" from-port="0" to-layer="885" to-port="0" />
		<edge from-layer="884" from-port="0" to-layer="890" to-port="0" />
		<edge from-layer="884" from-port="0" to-layer="891" to-port="0" />
		<edge from-layer="885" from-port="1" to-layer="891" to-port="1" />
		<edge from-layer="886" from-port="1" to-layer="887" to-port="0" />
		<edge from-layer="887" from-port="1" to-layer="889" to-port="0" />
		<edge from-layer="888" from-port="0" to-layer="889" to-port="1" />
		<edge from-layer="889" from-port="2" to-layer="890" to-port="1" />
		<edge from-layer="890" from-port="2" to-layer="891" to-port="2" />
		<edge from-layer="891" from-port="3" to-layer="892" to-port="1" />
		<edge from-layer="892" from-port="2" to-layer="893" to-port="1" />
		<edge from-layer="893" from-port="2" to-layer="894" to-port="0" />
		<edge from-layer="894" from-port="2" to-layer="970" to-port="1" />
		<edge from-layer="894" from-port="2" to-layer="899" to-port="0" />
		<edge from-layer="895" from-port="0" to-layer="899" to-port="1" />
		<edge from-layer="896" from-port="0" to-layer="899" to-port="2" />
		<edge from-layer="897" from-port="0" to-layer="899" to-port="3" />
		<edge from-layer="898" from-port="0" to-layer="899" to-port="4" />
		<edge from-layer="899" from-port="5" to-layer="904" to-port="0" />
		<edge from-layer="900" from-port="0" to-layer="901" to-port="0" />
		<edge from-layer="901" from-port="1" to-layer="903" to-port="0" />
		<edge from-layer="902" from-port="0" to-layer="903" to-port="1" />
		<edge from-layer="903" from-port="2" to-layer="904" to-port="1" />
		<edge from-layer="904" from-port="2" to-layer="915" to-port="0" />
		<edge from-layer="904" from-port="2" to-layer="908" to-port="0" />
		<edge from-layer="905" from-port="0" to-layer="907" to-port="0" />
		<edge from-layer="905" from-port="0" to-layer="914" to-port="0" />
		<edge from-layer="906" from-port="0" to-layer="912" to-port="0" />
		<edge from-layer="906" from-port="0" to-layer="913" to-port="0" />
		<edge from-layer="907" from-port="1" to-layer="913" to-port="1" />
		<edge from-layer="908" from-port="1" to-layer="909" to-port="0" />
		<edge from-layer="909" from-port="1" to-layer="911" to-port="0" />
		<edge from-layer="910" from-port="0" to-layer="911" to-port="1" />
		<edge from-layer="911" from-port="2" to-layer="912" to-port="1" />
		<edge from-layer="912" from-port="2" to-layer="913" to-port="2" />
		<edge from-layer="913" from-port="3" to-layer="914" to-port="1" />
		<edge from-layer="914" from-port="2" to-layer="915" to-port="1" />
		<edge from-layer="915" from-port="2" to-layer="916" to-port="0" />
		<edge from-layer="916" from-port="1" to-layer="921" to-port="0" />
		<edge from-layer="917" from-port="0" to-layer="921" to-port="1" />
		<edge from-layer="918" from-port="0" to-layer="921" to-port="2" />
		<edge from-layer="919" from-port="0" to-layer="921" to-port="3" />
		<edge from-layer="920" from-port="0" to-layer="921" to-port="4" />
		<edge from-layer="921" from-port="5" to-layer="936" to-port="0" />
		<edge from-layer="922" from-port="0" to-layer="930" to-port="0" />
		<edge from-layer="922" from-port="0" to-layer="924" to-port="0" />
		<edge from-layer="923" from-port="0" to-layer="929" to-port="0" />
		<edge from-layer="923" from-port="0" to-layer="928" to-port="1" />
		<edge from-layer="924" from-port="1" to-layer="927" to-port="0" />
		<edge from-layer="925" from-port="0" to-layer="927" to-port="1" />
		<edge from-layer="926" from-port="0" to-layer="927" to-port="2" />
		<edge from-layer="927" from-port="4" to-layer="929" to-port="2" />
		<edge from-layer="927" from-port="3" to-layer="928" to-port="0" />
		<edge from-layer="928" from-port="2" to-layer="929" to-port="1" />
		<edge from-layer="929" from-port="3" to-layer="930" to-port="1" />
		<edge from-layer="930" from-port="2" to-layer="935" to-port="0" />
		<edge from-layer="931" from-port="0" to-layer="935" to-port="1" />
		<edge from-layer="932" from-port="0" to-layer="935" to-port="2" />
		<edge from-layer="933" from-port="0" to-layer="935" to-port="3" />
		<edge from-layer="934" from-port="0" to-layer="935" to-port="4" />
		<edge from-layer="935" from-port="5" to-layer="936" to-port="1" />
		<edge from-layer="936" from-port="2" to-layer="940" to-port="0" />
		<edge from-layer="936" from-port="2" to-layer="947" to-port="0" />
		<edge from-layer="937" from-port="0" to-layer="939" to-port="0" />
		<edge from-layer="937" from-port="0" to-layer="946" to-port="0" />
		<edge from-layer="938" from-port="0" to-layer="944" to-port="0" />
		<edge from-layer="938" from-port="0" to-layer="945" to-port="0" />
		<edge from-layer="939" from-port="1" to-layer="945" to-port="1" />
		<edge from-layer="940" from-port="1" to-layer="941" to-port="0" />
		<edge from-layer="941" from-port="1" to-layer="943" to-port="0" />
		<edge from-layer="942" from-port="0" to-layer="943" to-port="1" />
		<edge from-layer="943" from-port="2" to-layer="944" to-port="1" />
		<edge from-layer="944" from-port="2" to-layer="945" to-port="2" />
		<edge from-layer="945" from-port="3" to-layer="946" to-port="1" />
		<edge from-layer="946" from-port="2" to-layer="947" to-port="1" />
		<edge from-layer="947" from-port="2" to-layer="948" to-port="0" />
		<edge from-layer="948" from-port="1" to-layer="953" to-port="0" />
		<edge from-layer="949" from-port="0" to-layer="953" to-port="1" />
		<edge from-layer="950" from-port="0" to-layer="953" to-port="2" />
		<edge from-layer="951" from-port="0" to-layer="953" to-port="3" />
		<edge from-layer="952" from-port="0" to-layer="953" to-port="4" />
		<edge from-layer="953" from-port="5" to-layer="958" to-port="0" />
		<edge from-layer="954" from-port="0" to-layer="955" to-port="0" />
		<edge from-layer="955" from-port="1" to-layer="957" to-port="0" />
		<edge from-layer="956" from-port="0" to-layer="957" to-port="1" />
		<edge from-layer="957" from-port="2" to-layer="958" to-port="1" />
		<edge from-layer="958" from-port="2" to-layer="969" to-port="0" />
		<edge from-layer="958" from-port="2" to-layer="962" to-port="0" />
		<edge from-layer="959" from-port="0" to-layer="968" to-port="0" />
		<edge from-layer="959" from-port="0" to-layer="961" to-port="0" />
		<edge from-layer="960" from-port="0" to-layer="967" to-port="0" />
		<edge from-layer="960" from-port="0" to-layer="966" to-port="0" />
		<edge from-layer="961" from-port="1" to-layer="967" to-port="1" />
		<edge from-layer="962" from-port="1" to-layer="963" to-port="0" />
		<edge from-layer="963" from-port="1" to-layer="965" to-port="0" />
		<edge from-layer="964" from-port="0" to-layer="965" to-port="1" />
		<edge from-layer="965" from-port="2" to-layer="966" to-port="1" />
		<edge from-layer="966" from-port="2" to-layer="967" to-port="2" />
		<edge from-layer="967" from-port="3" to-layer="968" to-port="1" />
		<edge from-layer="968" from-port="2" to-layer="969" to-port="1" />
		<edge from-layer="969" from-port="2" to-layer="970" to-port="0" />
		<edge from-layer="970" from-port="2" to-layer="1046" to-port="1" />
		<edge from-layer="970" from-port="2" to-layer="975" to-port="0" />
		<edge from-layer="971" from-port="0" to-layer="975" to-port="1" />
		<edge from-layer="972" from-port="0" to-layer="975" to-port="2" />
		<edge from-layer="973" from-port="0" to-layer="975" to-port="3" />
		<edge from-layer="974" from-port="0" to-layer="975" to-port="4" />
		<edge from-layer="975" from-port="5" to-layer="980" to-port="0" />
		<edge from-layer="976" from-port="0" to-layer="977" to-port="0" />
		<edge from-layer="977" from-port="1" to-layer="979" to-port="0" />
		<edge from-layer="978" from-port="0" to-layer="979" to-port="1" />
		<edge from-layer="979" from-port="2" to-layer="980" to-port="1" />
		<edge from-layer="980" from-port="2" to-layer="991" to-port="0" />
		<edge from-layer="980" from-port="2" to-layer="984" to-port="0" />
		<edge from-layer="981" from-port="0" to-layer="990" to-port="0" />
		<edge from-layer="981" from-port="0" to-layer="983" to-port="0" />
		<edge from-layer="982" from-port="0" to-layer="988" to-port="0" />
		<edge from-layer="982" from-port="0" to-layer="989" to-port="0" />
		<edge from-layer="983" from-port="1" to-layer="989" to-port="1" />
		<edge from-layer="984" from-port="1" to-layer="985" to-port="0" />
		<edge from-layer="985" from-port="1" to-layer="987" to-port="0" />
		<edge from-layer="986" from-port="0" to-layer="987" to-port="1" />
		<edge from-layer="987" from-port="2" to-layer="988" to-port="1" />
		<edge from-layer="988" from-port="2" to-layer="989" to-port="2" />
		<edge from-layer="989" from-port="3" to-layer="990" to-port="1" />
		<edge from-layer="990" from-port="2" to-layer="991" to-port="1" />
		<edge from-layer="991" from-port="2" to-layer="992" to-port="0" />
		<edge from-layer="992" from-port="1" to-layer="997" to-port="0" />
		<edge from-layer="993" from-port="0" to-layer="997" to-port="1" />
		<edge from-layer="994" from-port="0" to-layer="997" to-port="2" />
		<edge from-layer="995" from-port="0" to-layer="997" to-port="3" />
		<edge from-layer="996" from-port="0" to-layer="997" to-port="4" />
		<edge from-layer="997" from-port="5" to-layer="1012" to-port="0" />
		<edge from-layer="998" from-port="0" to-layer="1006" to-port="0" />
		<edge from-layer="998" from-port="0" to-layer="1000" to-port="0" />
		<edge from-layer="999" from-port="0" to-layer="1004" to-port="1" />
		<edge from-layer="999" from-port="0" to-layer="1005" to-port="0" />
		<edge from-layer="1000" from-port="1" to-layer="1003" to-port="0" />
		<edge from-layer="1001" from-port="0" to-layer="1003" to-port="1" />
		<edge from-layer="1002" from-port="0" to-layer="1003" to-port="2" />
		<edge from-layer="1003" from-port="3" to-layer="1004" to-port="0" />
		<edge from-layer="1003" from-port="4" to-layer="1005" to-port="2" />
		<edge from-layer="1004" from-port="2" to-layer="1005" to-port="1" />
		<edge from-layer="1005" from-port="3" to-layer="1006" to-port="1" />
		<edge from-layer="1006" from-port="2" to-layer="1011" to-port="0" />
		<edge from-layer="1007" from-port="0" to-layer="1011" to-port="1" />
		<edge from-layer="1008" from-port="0" to-layer="1011" to-port="2" />
		<edge from-layer="1009" from-port="0" to-layer="1011" to-port="3" />
		<edge from-layer="1010" from-port="0" to-layer="1011" to-port="4" />
		<edge from-layer="1011" from-port="5" to-layer="1012" to-port="1" />
		<edge from-layer="1012" from-port="2" to-layer="1023" to-port="0" />
		<edge from-layer="1012" from-port="2" to-layer="1016" to-port="0" />
		<edge from-layer="1013" from-port="0" to-layer="1022" to-port="0" />
		<edge from-layer="1013" from-port="0" to-layer="1015" to-port="0" />
		<edge from-layer="1014" from-port="0" to-layer="1021" to-port="0" />
		<edge from-layer="1014" from-port="0" to-layer="1020" to-port="0" />
		<edge from-layer="1015" from-port="1" to-layer="1021" to-port="1" />
		<edge from-layer="1016" from-port="1" to-layer="1017" to-port="0" />
		<edge from-layer="1017" from-port="1" to-layer="1019" to-port="0" />
		<edge from-layer="1018" from-port="0" to-layer="1019" to-port="1" />
		<edge from-layer="1019" from-port="2" to-layer="1020" to-port="1" />
		<edge from-layer="1020" from-port="2" to-layer="1021" to-port="2" />
		<edge from-layer="1021" from-port="3" to-layer="1022" to-port="1" />
		<edge from-layer="1022" from-port="2" to-layer="1023" to-port="1" />
		<edge from-layer="1023" from-port="2" to-layer="1024" to-port="0" />
		<edge from-layer="1024" from-port="1" to-layer="1029" to-port="0" />
		<edge from-layer="1025" from-port="0" to-layer="1029" to-port="1" />
		<edge from-layer="1026" from-port="0" to-layer="1029" to-port="2" />
		<edge from-layer="1027" from-port="0" to-layer="1029" to-port="3" />
		<edge from-layer="1028" from-port="0" to-layer="1029" to-port="4" />
		<edge from-layer="1029" from-port="5" to-layer="1034" to-port="0" />
		<edge from-layer="1030" from-port="0" to-layer="1031" to-port="0" />
		<edge from-layer="1031" from-port="1" to-layer="1033" to-port="0" />
		<edge from-layer="1032" from-port="0" to-layer="1033" to-port="1" />
		<edge from-layer="1033" from-port="2" to-layer="1034" to-port="1" />
		<edge from-layer="1034" from-port="2" to-layer="1045" to-port="0" />
		<edge from-layer="1034" from-port="2" to-layer="1038" to-port="0" />
		<edge from-layer="1035" from-port="0" to-layer="1044" to-port="0" />
		<edge from-layer="1035" from-port="0" to-layer="1037" to-port="0" />
		<edge from-layer="1036" from-port="0" to-layer="1042" to-port="0" />
		<edge from-layer="1036" from-port="0" to-layer="1043" to-port="0" />
		<edge from-layer="1037" from-port="1" to-layer="1043" to-port="1" />
		<edge from-layer="1038" from-port="1" to-layer="1039" to-port="0" />
		<edge from-layer="1039" from-port="1" to-layer="1041" to-port="0" />
		<edge from-layer="1040" from-port="0" to-layer="1041" to-port="1" />
		<edge from-layer="1041" from-port="2" to-layer="1042" to-port="1" />
		<edge from-layer="1042" from-port="2" to-layer="1043" to-port="2" />
		<edge from-layer="1043" from-port="3" to-layer="1044" to-port="1" />
		<edge from-layer="1044" from-port="2" to-layer="1045" to-port="1" />
		<edge from-layer="1045" from-port="2" to-layer="1046" to-port="0" />
		<edge from-layer="1046" from-port="2" to-layer="1122" to-port="1" />
		<edge from-layer="1046" from-port="2" to-layer="1051" to-port="0" />
		<edge from-layer="1047" from-port="0" to-layer="1051" to-port="1" />
		<edge from-layer="1048" from-port="0" to-layer="1051" to-port="2" />
		<edge from-layer="1049" from-port="0" to-layer="1051" to-port="3" />
		<edge from-layer="1050" from-port="0" to-layer="1051" to-port="4" />
		<edge from-layer="1051" from-port="5" to-layer="1056" to-port="0" />
		<edge from-layer="1052" from-port="0" to-layer="1053" to-port="0" />
		<edge from-layer="1053" from-port="1" to-layer="1055" to-port="0" />
		<edge from-layer="1054" from-port="0" to-layer="1055" to-port="1" />
		<edge from-layer="1055" from-port="2" to-layer="1056" to-port="1" />
		<edge from-layer="1056" from-port="2" to-layer="1060" to-port="0" />
		<edge from-layer="1056" from-port="2" to-layer="1067" to-port="0" />
		<edge from-layer="1057" from-port="0" to-layer="1066" to-port="0" />
		<edge from-layer="1057" from-port="0" to-layer="1059" to-port="0" />
		<edge from-layer="1058" from-port="0" to-layer="1064" to-port="0" />
		<edge from-layer="1058" from-port="0" to-layer="1065" to-port="0" />
		<edge from-layer="1059" from-port="1" to-layer="1065" to-port="1" />
		<edge from-layer="1060" from-port="1" to-layer="1061" to-port="0" />
		<edge from-layer="1061" from-port="1" to-layer="1063" to-port="0" />
		<edge from-layer="1062" from-port="0" to-layer="1063" to-port="1" />
		<edge from-layer="1063" from-port="2" to-layer="1064" to-port="1" />
		<edge from-layer="1064" from-port="2" to-layer="1065" to-port="2" />
		<edge from-layer="1065" from-port="3" to-layer="1066" to-port="1" />
		<edge from-layer="1066" from-port="2" to-layer="1067" to-port="1" />
		<edge from-layer="1067" from-port="2" to-layer="1068" to-port="0" />
		<edge from-layer="1068" from-port="1" to-layer="1073" to-port="0" />
		<edge from-layer="1069" from-port="0" to-layer="1073" to-port="1" />
		<edge from-layer="1070" from-port="0" to-layer="1073" to-port="2" />
		<edge from-layer="1071" from-port="0" to-layer="1073" to-port="3" />
		<edge from-layer="1072" from-port="0" to-layer="1073" to-port="4" />
		<edge from-layer="1073" from-port="5" to-layer="1088" to-port="0" />
		<edge from-layer="1074" from-port="0" to-layer="1076" to-port="0" />
		<edge from-layer="1074" from-port="0" to-layer="1082" to-port="0" />
		<edge from-layer="1075" from-port="0" to-layer="1080" to-port="1" />
		<edge from-layer="1075" from-port="0" to-layer="1081" to-port="0" />
		<edge from-layer="1076" from-port="1" to-layer="1079" to-port="0" />
		<edge from-layer="1077" from-port="0" to-layer="1079" to-port="1" />
		<edge from-layer="1078" from-port="0" to-layer="1079" to-port="2" />
		<edge from-layer="1079" from-port="4" to-layer="1081" to-port="2" />
		<edge from-layer="1079" from-port="3" to-layer="1080" to-port="0" />
		<edge from-layer="1080" from-port="2" to-layer="1081" to-port="1" />
		<edge from-layer="1081" from-port="3" to-layer="1082" to-port="1" />
		<edge from-layer="1082" from-port="2" to-layer="1087" to-port="0" />
		<edge from-layer="1083" from-port="0" to-layer="1087" to-port="1" />
		<edge from-layer="1084" from-port="0" to-layer="1087" to-port="2" />
		<edge from-layer="1085" from-port="0" to-layer="1087" to-port="3" />
		<edge from-layer="1086" from-port="0" to-layer="1087" to-port="4" />
		<edge from-layer="1087" from-port="5" to-layer="1088" to-port="1" />
		<edge from-layer="1088" from-port="2" to-layer="1092" to-port="0" />
		<edge from-layer="1088" from-port="2" to-layer="1099" to-port="0" />
		<edge from-layer="1089" from-port="0" to-layer="1091" to-port="0" />
		<edge from-layer="1089" from-port="0" to-layer="1098" to-port="0" />
		<edge from-layer="1090" from-port="0" to-layer="1096" to-port="0" />
		<edge from-layer="1090" from-port="0" to-layer="1097" to-port="0" />
		<edge from-layer="1091" from-port="1" to-layer="1097" to-port="1" />
		<edge from-layer="1092" from-port="1" to-layer="1093" to-port="0" />
		<edge from-layer="1093" from-port="1" to-layer="1095" to-port="0" />
		<edge from-layer="1094" from-port="0" to-layer="1095" to-port="1" />
		<edge from-layer="1095" from-port="2" to-layer="1096" to-port="1" />
		<edge from-layer="1096" from-port="2" to-layer="1097" to-port="2" />
		<edge from-layer="1097" from-port="3" to-layer="1098" to-port="1" />
		<edge from-layer="1098" from-port="2" to-layer="1099" to-port="1" />
		<edge from-layer="1099" from-port="2" to-layer="1100" to-port="0" />
		<edge from-layer="1100" from-port="1" to-layer="1105" to-port="0" />
		<edge from-layer="1101" from-port="0" to-layer="1105" to-port="1" />
		<edge from-layer="1102" from-port="0" to-layer="1105" to-port="2" />
		<edge from-layer="1103" from-port="0" to-layer="1105" to-port="3" />
		<edge from-layer="1104" from-port="0" to-layer="1105" to-port="4" />
		<edge from-layer="1105" from-port="5" to-layer="1110" to-port="0" />
		<edge from-layer="1106" from-port="0" to-layer="1107" to-port="0" />
		<edge from-layer="1107" from-port="1" to-layer="1109" to-port="0" />
		<edge from-layer="1108" from-port="0" to-layer="1109" to-port="1" />
		<edge from-layer="1109" from-port="2" to-layer="1110" to-port="1" />
		<edge from-layer="1110" from-port="2" to-layer="1114" to-port="0" />
		<edge from-layer="1110" from-port="2" to-layer="1121" to-port="0" />
		<edge from-layer="1111" from-port="0" to-layer="1120" to-port="0" />
		<edge from-layer="1111" from-port="0" to-layer="1113" to-port="0" />
		<edge from-layer="1112" from-port="0" to-layer="1119" to-port="0" />
		<edge from-layer="1112" from-port="0" to-layer="1118" to-port="0" />
		<edge from-layer="1113" from-port="1" to-layer="1119" to-port="1" />
		<edge from-layer="1114" from-port="1" to-layer="1115" to-port="0" />
		<edge from-layer="1115" from-port="1" to-layer="1117" to-port="0" />
		<edge from-layer="1116" from-port="0" to-layer="1117" to-port="1" />
		<edge from-layer="1117" from-port="2" to-layer="1118" to-port="1" />
		<edge from-layer="1118" from-port="2" to-layer="1119" to-port="2" />
		<edge from-layer="1119" from-port="3" to-layer="1120" to-port="1" />
		<edge from-layer="1120" from-port="2" to-layer="1121" to-port="1" />
		<edge from-layer="1121" from-port="2" to-layer="1122" to-port="0" />
		<edge from-layer="1122" from-port="2" to-layer="1127" to-port="0" />
		<edge from-layer="1123" from-port="0" to-layer="1127" to-port="1" />
		<edge from-layer="1124" from-port="0" to-layer="1127" to-port="2" />
		<edge from-layer="1125" from-port="0" to-layer="1127" to-port="3" />
		<edge from-layer="1126" from-port="0" to-layer="1127" to-port="4" />
		<edge from-layer="1127" from-port="5" to-layer="1132" to-port="0" />
		<edge from-layer="1128" from-port="0" to-layer="1129" to-port="0" />
		<edge from-layer="1129" from-port="1" to-layer="1131" to-port="0" />
		<edge from-layer="1130" from-port="0" to-layer="1131" to-port="1" />
		<edge from-layer="1131" from-port="2" to-layer="1132" to-port="1" />
		<edge from-layer="1132" from-port="2" to-layer="1136" to-port="0" />
		<edge from-layer="1132" from-port="2" to-layer="1143" to-port="0" />
		<edge from-layer="1133" from-port="0" to-layer="1142" to-port="0" />
		<edge from-layer="1133" from-port="0" to-layer="1135" to-port="0" />
		<edge from-layer="1134" from-port="0" to-layer="1140" to-port="0" />
		<edge from-layer="1134" from-port="0" to-layer="1141" to-port="0" />
		<edge from-layer="1135" from-port="1" to-layer="1141" to-port="1" />
		<edge from-layer="1136" from-port="1" to-layer="1137" to-port="0" />
		<edge from-layer="1137" from-port="1" to-layer="1139" to-port="0" />
		<edge from-layer="1138" from-port="0" to-layer="1139" to-port="1" />
		<edge from-layer="1139" from-port="2" to-layer="1140" to-port="1" />
		<edge from-layer="1140" from-port="2" to-layer="1141" to-port="2" />
		<edge from-layer="1141" from-port="3" to-layer="1142" to-port="1" />
		<edge from-layer="1142" from-port="2" to-layer="1143" to-port="1" />
		<edge from-layer="1143" from-port="2" to-layer="1144" to-port="0" />
		<edge from-layer="1144" from-port="1" to-layer="1149" to-port="0" />
		<edge from-layer="1145" from-port="0" to-layer="1149" to-port="1" />
		<edge from-layer="1146" from-port="0" to-layer="1149" to-port="2" />
		<edge from-layer="1147" from-port="0" to-layer="1149" to-port="3" />
		<edge from-layer="1148" from-port="0" to-layer="1149" to-port="4" />
		<edge from-layer="1149" from-port="5" to-layer="1154" to-port="0" />
		<edge from-layer="1150" from-port="0" to-layer="1151" to-port="0" />
		<edge from-layer="1151" from-port="1" to-layer="1153" to-port="0" />
		<edge from-layer="1152" from-port="0" to-layer="1153" to-port="1" />
		<edge from-layer="1153" from-port="2" to-layer="1154" to-port="1" />
		<edge from-layer="1154" from-port="2" to-layer="1158" to-port="0" />
		<edge from-layer="1154" from-port="2" to-layer="1165" to-port="0" />
		<edge from-layer="1155" from-port="0" to-layer="1157" to-port="0" />
		<edge from-layer="1155" from-port="0" to-layer="1164" to-port="0" />
		<edge from-layer="1156" from-port="0" to-layer="1162" to-port="0" />
		<edge from-layer="1156" from-port="0" to-layer="1163" to-port="0" />
		<edge from-layer="1157" from-port="1" to-layer="1163" to-port="1" />
		<edge from-layer="1158" from-port="1" to-layer="1159" to-port="0" />
		<edge from-layer="1159" from-port="1" to-layer="1161" to-port="0" />
		<edge from-layer="1160" from-port="0" to-layer="1161" to-port="1" />
		<edge from-layer="1161" from-port="2" to-layer="1162" to-port="1" />
		<edge from-layer="1162" from-port="2" to-layer="1163" to-port="2" />
		<edge from-layer="1163" from-port="3" to-layer="1164" to-port="1" />
		<edge from-layer="1164" from-port="2" to-layer="1165" to-port="1" />
		<edge from-layer="1165" from-port="2" to-layer="1167" to-port="0" />
		<edge from-layer="1166" from-port="0" to-layer="1167" to-port="1" />
		<edge from-layer="1167" from-port="2" to-layer="1169" to-port="0" />
		<edge from-layer="1168" from-port="0" to-layer="1169" to-port="1" />
		<edge from-layer="1169" from-port="2" to-layer="1174" to-port="0" />
		<edge from-layer="1170" from-port="0" to-layer="1173" to-port="0" />
		<edge from-layer="1171" from-port="0" to-layer="1173" to-port="1" />
		<edge from-layer="1172" from-port="0" to-layer="1173" to-port="2" />
		<edge from-layer="1173" from-port="3" to-layer="1174" to-port="1" />
		<edge from-layer="1174" from-port="2" to-layer="1176" to-port="0" />
		<edge from-layer="1175" from-port="0" to-layer="1176" to-port="1" />
		<edge from-layer="1176" from-port="2" to-layer="1178" to-port="0" />
		<edge from-layer="1177" from-port="0" to-layer="1178" to-port="1" />
		<edge from-layer="1178" from-port="2" to-layer="1298" to-port="0" />
		<edge from-layer="1179" from-port="1" to-layer="1181" to-port="0" />
		<edge from-layer="1180" from-port="0" to-layer="1181" to-port="1" />
		<edge from-layer="1181" from-port="2" to-layer="1182" to-port="0" />
		<edge from-layer="1182" from-port="2" to-layer="1183" to-port="0" />
		<edge from-layer="1183" from-port="2" to-layer="1185" to-port="0" />
		<edge from-layer="1184" from-port="0" to-layer="1185" to-port="1" />
		<edge from-layer="1185" from-port="2" to-layer="1190" to-port="0" />
		<edge from-layer="1186" from-port="0" to-layer="1190" to-port="1" />
		<edge from-layer="1187" from-port="0" to-layer="1190" to-port="2" />
		<edge from-layer="1188" from-port="0" to-layer="1190" to-port="3" />
		<edge from-layer="1189" from-port="0" to-layer="1190" to-port="4" />
		<edge from-layer="1190" from-port="5" to-layer="1195" to-port="0" />
		<edge from-layer="1191" from-port="0" to-layer="1192" to-port="0" />
		<edge from-layer="1192" from-port="1" to-layer="1194" to-port="0" />
		<edge from-layer="1193" from-port="0" to-layer="1194" to-port="1" />
		<edge from-layer="1194" from-port="2" to-layer="1195" to-port="1" />
		<edge from-layer="1195" from-port="2" to-layer="1199" to-port="0" />
		<edge from-layer="1195" from-port="2" to-layer="1206" to-port="0" />
		<edge from-layer="1196" from-port="0" to-layer="1198" to-port="0" />
		<edge from-layer="1196" from-port="0" to-layer="1205" to-port="0" />
		<edge from-layer="1197" from-port="0" to-layer="1203" to-port="0" />
		<edge from-layer="1197" from-port="0" to-layer="1204" to-port="0" />
		<edge from-layer="1198" from-port="1" to-layer="1204" to-port="1" />
		<edge from-layer="1199" from-port="1" to-layer="1200" to-port="0" />
		<edge from-layer="1200" from-port="1" to-layer="1202" to-port="0" />
		<edge from-layer="1201" from-port="0" to-layer="1202" to-port="1" />
		<edge from-layer="1202" from-port="2" to-layer="1203" to-port="1" />
		<edge from-layer="1203" from-port="2" to-layer="1204" to-port="2" />
		<edge from-layer="1204" from-port="3" to-layer="1205" to-port="1" />
		<edge from-layer="1205" from-port="2" to-layer="1206" to-port="1" />
		<edge from-layer="1206" from-port="2" to-layer="1207" to-port="0" />
		<edge from-layer="1207" from-port="1" to-layer="1212" to-port="0" />
		<edge from-layer="1208" from-port="0" to-layer="1212" to-port="1" />
		<edge from-layer="1209" from-port="0" to-layer="1212" to-port="2" />
		<edge from-layer="1210" from-port="0" to-layer="1212" to-port="3" />
		<edge from-layer="1211" from-port="0" to-layer="1212" to-port="4" />
		<edge from-layer="1212" from-port="5" to-layer="1217" to-port="0" />
		<edge from-layer="1213" from-port="0" to-layer="1214" to-port="0" />
		<edge from-layer="1214" from-port="1" to-layer="1216" to-port="0" />
		<edge from-layer="1215" from-port="0" to-layer="1216" to-port="1" />
		<edge from-layer="1216" from-port="2" to-layer="1217" to-port="1" />
		<edge from-layer="1217" from-port="2" to-layer="1228" to-port="0" />
		<edge from-layer="1217" from-port="2" to-layer="1221" to-port="0" />
		<edge from-layer="1218" from-port="0" to-layer="1227" to-port="0" />
		<edge from-layer="1218" from-port="0" to-layer="1220" to-port="0" />
		<edge from-layer="1219" from-port="0" to-layer="1226" to-port="0" />
		<edge from-layer="1219" from-port="0" to-layer="1225" to-port="0" />
		<edge from-layer="1220" from-port="1" to-layer="1226" to-port="1" />
		<edge from-layer="1221" from-port="1" to-layer="1222" to-port="0" />
		<edge from-layer="1222" from-port="1" to-layer="1224" to-port="0" />
		<edge from-layer="1223" from-port="0" to-layer="1224" to-port="1" />
		<edge from-layer="1224" from-port="2" to-layer="1225" to-port="1" />
		<edge from-layer="1225" from-port="2" to-layer="1226" to-port="2" />
		<edge from-layer="1226" from-port="3" to-layer="1227" to-port="1" />
		<edge from-layer="1227" from-port="2" to-layer="1228" to-port="1" />
		<edge from-layer="1228" from-port="2" to-layer="1229" to-port="0" />
		<edge from-layer="1229" from-port="1" to-layer="1234" to-port="0" />
		<edge from-layer="1230" from-port="0" to-layer="1234" to-port="1" />
		<edge from-layer="1231" from-port="0" to-layer="1234" to-port="2" />
		<edge from-layer="1232" from-port="0" to-layer="1234" to-port="3" />
		<edge from-layer="1233" from-port="0" to-layer="1234" to-port="4" />
		<edge from-layer="1234" from-port="5" to-layer="1239" to-port="0" />
		<edge from-layer="1235" from-port="0" to-layer="1236" to-port="0" />
		<edge from-layer="1236" from-port="1" to-layer="1238" to-port="0" />
		<edge from-layer="1237" from-port="0" to-layer="1238" to-port="1" />
		<edge from-layer="1238" from-port="2" to-layer="1239" to-port="1" />
		<edge from-layer="1239" from-port="2" to-layer="1243" to-port="0" />
		<edge from-layer="1239" from-port="2" to-layer="1250" to-port="0" />
		<edge from-layer="1240" from-port="0" to-layer="1242" to-port="0" />
		<edge from-layer="1240" from-port="0" to-layer="1249" to-port="0" />
		<edge from-layer="1241" from-port="0" to-layer="1247" to-port="0" />
		<edge from-layer="1241" from-port="0" to-layer="1248" to-port="0" />
		<edge from-layer="1242" from-port="1" to-layer="1248" to-port="1" />
		<edge from-layer="1243" from-port="1" to-layer="1244" to-port="0" />
		<edge from-layer="1244" from-port="1" to-layer="1246" to-port="0" />
		<edge from-layer="1245" from-port="0" to-layer="1246" to-port="1" />
		<edge from-layer="1246" from-port="2" to-layer="1247" to-port="1" />
		<edge from-layer="1247" from-port="2" to-layer="1248" to-port="2" />
		<edge from-layer="1248" from-port="3" to-layer="1249" to-port="1" />
		<edge from-layer="1249" from-port="2" to-layer="1250" to-port="1" />
		<edge from-layer="1250" from-port="2" to-layer="1251" to-port="0" />
		<edge from-layer="1251" from-port="1" to-layer="1256" to-port="0" />
		<edge from-layer="1252" from-port="0" to-layer="1256" to-port="1" />
		<edge from-layer="1253" from-port="0" to-layer="1256" to-port="2" />
		<edge from-layer="1254" from-port="0" to-layer="1256" to-port="3" />
		<edge from-layer="1255" from-port="0" to-layer="1256" to-port="4" />
		<edge from-layer="1256" from-port="5" to-layer="1261" to-port="0" />
		<edge from-layer="1257" from-port="0" to-layer="1258" to-port="0" />
		<edge from-layer="1258" from-port="1" to-layer="1260" to-port="0" />
		<edge from-layer="1259" from-port="0" to-layer="1260" to-port="1" />
		<edge from-layer="1260" from-port="2" to-layer="1261" to-port="1" />
		<edge from-layer="1261" from-port="2" to-layer="1265" to-port="0" />
		<edge from-layer="1261" from-port="2" to-layer="1272" to-port="0" />
		<edge from-layer="1262" from-port="0" to-layer="1271" to-port="0" />
		<edge from-layer="1262" from-port="0" to-layer="1264" to-port="0" />
		<edge from-layer="1263" from-port="0" to-layer="1270" to-port="0" />
		<edge from-layer="1263" from-port="0" to-layer="1269" to-port="0" />
		<edge from-layer="1264" from-port="1" to-layer="1270" to-port="1" />
		<edge from-layer="1265" from-port="1" to-layer="1266" to-port="0" />
		<edge from-layer="1266" from-port="1" to-layer="1268" to-port="0" />
		<edge from-layer="1267" from-port="0" to-layer="1268" to-port="1" />
		<edge from-layer="1268" from-port="2" to-layer="1269" to-port="1" />
		<edge from-layer="1269" from-port="2" to-layer="1270" to-port="2" />
		<edge from-layer="1270" from-port="3" to-layer="1271" to-port="1" />
		<edge from-layer="1271" from-port="2" to-layer="1272" to-port="1" />
		<edge from-layer="1272" from-port="2" to-layer="1274" to-port="0" />
		<edge from-layer="1273" from-port="0" to-layer="1274" to-port="1" />
		<edge from-layer="1274" from-port="2" to-layer="1288" to-port="0" />
		<edge from-layer="1275" from-port="0" to-layer="1287" to-port="0" />
		<edge from-layer="1276" from-port="0" to-layer="1281" to-port="0" />
		<edge from-layer="1277" from-port="0" to-layer="1278" to-port="1" />
		<edge from-layer="1278" from-port="2" to-layer="1280" to-port="0" />
		<edge from-layer="1279" from-port="0" to-layer="1280" to-port="1" />
		<edge from-layer="1280" from-port="2" to-layer="1281" to-port="1" />
		<edge from-layer="1281" from-port="2" to-layer="1282" to-port="0" />
		<edge from-layer="1282" from-port="1" to-layer="1284" to-port="0" />
		<edge from-layer="1283" from-port="0" to-layer="1284" to-port="1" />
		<edge from-layer="1284" from-port="2" to-layer="1286" to-port="0" />
		<edge from-layer="1285" from-port="0" to-layer="1286" to-port="1" />
		<edge from-layer="1286" from-port="2" to-layer="1287" to-port="1" />
		<edge from-layer="1287" from-port="2" to-layer="1288" to-port="1" />
		<edge from-layer="1288" from-port="2" to-layer="1293" to-port="0" />
		<edge from-layer="1289" from-port="0" to-layer="1292" to-port="0" />
		<edge from-layer="1290" from-port="0" to-layer="1292" to-port="1" />
		<edge from-layer="1291" from-port="0" to-layer="1292" to-port="2" />
		<edge from-layer="1292" from-port="3" to-layer="1293" to-port="1" />
		<edge from-layer="1293" from-port="2" to-layer="1295" to-port="0" />
		<edge from-layer="1294" from-port="0" to-layer="1295" to-port="1" />
		<edge from-layer="1295" from-port="2" to-layer="1297" to-port="0" />
		<edge from-layer="1296" from-port="0" to-layer="1297" to-port="1" />
		<edge from-layer="1297" from-port="2" to-layer="1298" to-port="1" />
		<edge from-layer="1298" from-port="2" to-layer="1302" to-port="0" />
		<edge from-layer="1298" from-port="2" to-layer="1483" to-port="0" />
		<edge from-layer="1299" from-port="0" to-layer="1473" to-port="0" />
		<edge from-layer="1300" from-port="0" to-layer="1313" to-port="0" />
		<edge from-layer="1301" from-port="0" to-layer="1302" to-port="1" />
		<edge from-layer="1302" from-port="2" to-layer="1307" to-port="0" />
		<edge from-layer="1303" from-port="0" to-layer="1307" to-port="1" />
		<edge from-layer="1304" from-port="0" to-layer="1307" to-port="2" />
		<edge from-layer="1305" from-port="0" to-layer="1307" to-port="3" />
		<edge from-layer="1306" from-port="0" to-layer="1307" to-port="4" />
		<edge from-layer="1307" from-port="5" to-layer="1312" to-port="0" />
		<edge from-layer="1308" from-port="0" to-layer="1309" to-port="0" />
		<edge from-layer="1309" from-port="1" to-layer="1311" to-port="0" />
		<edge from-layer="1310" from-port="0" to-layer="1311" to-port="1" />
		<edge from-layer="1311" from-port="2" to-layer="1312" to-port="1" />
		<edge from-layer="1312" from-port="2" to-layer="1313" to-port="1" />
		<edge from-layer="1313" from-port="2" to-layer="1315" to-port="0" />
		<edge from-layer="1314" from-port="0" to-layer="1315" to-port="1" />
		<edge from-layer="1314" from-port="0" to-layer="1542" to-port="1" />
		<edge from-layer="1315" from-port="2" to-layer="1318" to-port="0" />
		<edge from-layer="1316" from-port="0" to-layer="1318" to-port="1" />
		<edge from-layer="1317" from-port="0" to-layer="1544" to-port="2" />
		<edge from-layer="1317" from-port="0" to-layer="1861" to-port="2" />
		<edge from-layer="1317" from-port="0" to-layer="1318" to-port="2" />
		<edge from-layer="1318" from-port="3" to-layer="1320" to-port="0" />
		<edge from-layer="1318" from-port="5" to-layer="1417" to-port="0" />
		<edge from-layer="1318" from-port="4" to-layer="1345" to-port="0" />
		<edge from-layer="1319" from-port="0" to-layer="1320" to-port="1" />
		<edge from-layer="1320" from-port="2" to-layer="1322" to-port="0" />
		<edge from-layer="1321" from-port="0" to-layer="1608" to-port="0" />
		<edge from-layer="1321" from-port="0" to-layer="1610" to-port="1" />
		<edge from-layer="1321" from-port="0" to-layer="1617" to-port="0" />
		<edge from-layer="1321" from-port="0" to-layer="1619" to-port="1" />
		<edge from-layer="1321" from-port="0" to-layer="1561" to-port="1" />
		<edge from-layer="1321" from-port="0" to-layer="1627" to-port="1" />
		<edge from-layer="1321" from-port="0" to-layer="1636" to-port="1" />
		<edge from-layer="1321" from-port="0" to-layer="1547" to-port="1" />
		<edge from-layer="1321" from-port="0" to-layer="1643" to-port="0" />
		<edge from-layer="1321" from-port="0" to-layer="1600" to-port="1" />
		<edge from-layer="1321" from-port="0" to-layer="1322" to-port="1" />
		<edge from-layer="1321" from-port="0" to-layer="1634" to-port="0" />
		<edge from-layer="1321" from-port="0" to-layer="1355" to-port="1" />
		<edge from-layer="1321" from-port="0" to-layer="1645" to-port="1" />
		<edge from-layer="1321" from-port="0" to-layer="1418" to-port="1" />
		<edge from-layer="1321" from-port="0" to-layer="1419" to-port="1" />
		<edge from-layer="1321" from-port="0" to-layer="1678" to-port="1" />
		<edge from-layer="1321" from-port="0" to-layer="1679" to-port="1" />
		<edge from-layer="1321" from-port="0" to-layer="1686" to-port="0" />
		<edge from-layer="1321" from-port="0" to-layer="1688" to-port="1" />
		<edge from-layer="1321" from-port="0" to-layer="1695" to-port="0" />
		<edge from-layer="1321" from-port="0" to-layer="1697" to-port="1" />
		<edge from-layer="1321" from-port="0" to-layer="1721" to-port="0" />
		<edge from-layer="1321" from-port="0" to-layer="1723" to-port="1" />
		<edge from-layer="1321" from-port="0" to-layer="1730" to-port="0" />
		<edge from-layer="1321" from-port="0" to-layer="1732" to-port="1" />
		<edge from-layer="1321" from-port="0" to-layer="1816" to-port="1" />
		<edge from-layer="1321" from-port="0" to-layer="1857" to-port="1" />
		<edge from-layer="1321" from-port="0" to-layer="1346" to-port="1" />
		<edge from-layer="1321" from-port="0" to-layer="1337" to-port="1" />
		<edge from-layer="1322" from-port="2" to-layer="1326" to-port="0" />
		<edge from-layer="1322" from-port="2" to-layer="1331" to-port="0" />
		<edge from-layer="1323" from-port="0" to-layer="1328" to-port="0" />
		<edge from-layer="1324" from-port="0" to-layer="1327" to-port="0" />
		<edge from-layer="1324" from-port="0" to-layer="1551" to-port="0" />
		<edge from-layer="1324" from-port="0" to-layer="1565" to-port="0" />
		<edge from-layer="1324" from-port="0" to-layer="1350" to-port="0" />
		<edge from-layer="1325" from-port="0" to-layer="1326" to-port="1" />
		<edge from-layer="1326" from-port="2" to-layer="1327" to-port="1" />
		<edge from-layer="1327" from-port="2" to-layer="1328" to-port="1" />
		<edge from-layer="1328" from-port="2" to-layer="1330" to-port="0" />
		<edge from-layer="1329" from-port="0" to-layer="1330" to-port="1" />
		<edge from-layer="1330" from-port="2" to-layer="1331" to-port="1" />
		<edge from-layer="1331" from-port="2" to-layer="1333" to-port="0" />
		<edge from-layer="1332" from-port="0" to-layer="1333" to-port="1" />
		<edge from-layer="1333" from-port="2" to-layer="1437" to-port="0" />
		<edge from-layer="1333" from-port="2" to-layer="1337" to-port="0" />
		<edge from-layer="1334" from-port="0" to-layer="1437" to-port="1" />
		<edge from-layer="1334" from-port="0" to-layer="1627" to-port="2" />
		<edge from-layer="1334" from-port="0" to-layer="1705" to-port="1" />
		<edge from-layer="1334" from-port="0" to-layer="1558" to-port="1" />
		<edge from-layer="1334" from-port="0" to-layer="1600" to-port="2" />
		<edge from-layer="1334" from-port="0" to-layer="1427" to-port="1" />
		<edge from-layer="1334" from-port="0" to-layer="1337" to-port="2" />
		<edge from-layer="1334" from-port="0" to-layer="1679" to-port="2" />
		<edge from-layer="1334" from-port="0" to-layer="1419" to-port="2" />
		<edge from-layer="1334" from-port="0" to-layer="1653" to-port="1" />
		<edge from-layer="1334" from-port="0" to-layer="1355" to-port="2" />
		<edge from-layer="1334" from-port="0" to-layer="1365" to-port="1" />
		<edge from-layer="1334" from-port="0" to-layer="1816" to-port="2" />
		<edge from-layer="1334" from-port="0" to-layer="1839" to-port="1" />
		<edge from-layer="1335" from-port="0" to-layer="1857" to-port="4" />
		<edge from-layer="1335" from-port="0" to-layer="1839" to-port="4" />
		<edge from-layer="1335" from-port="0" to-layer="1857" to-port="2" />
		<edge from-layer="1335" from-port="0" to-layer="1671" to-port="1" />
		<edge from-layer="1335" from-port="0" to-layer="1857" to-port="3" />
		<edge from-layer="1335" from-port="0" to-layer="1662" to-port="1" />
		<edge from-layer="1335" from-port="0" to-layer="1410" to-port="1" />
		<edge from-layer="1335" from-port="0" to-layer="1337" to-port="3" />
		<edge from-layer="1335" from-port="0" to-layer="1858" to-port="1" />
		<edge from-layer="1335" from-port="0" to-layer="1406" to-port="1" />
		<edge from-layer="1335" from-port="0" to-layer="1858" to-port="3" />
		<edge from-layer="1335" from-port="0" to-layer="1636" to-port="4" />
		<edge from-layer="1335" from-port="0" to-layer="1858" to-port="4" />
		<edge from-layer="1335" from-port="0" to-layer="1632" to-port="4" />
		<edge from-layer="1335" from-port="0" to-layer="1419" to-port="3" />
		<edge from-layer="1335" from-port="0" to-layer="1437" to-port="3" />
		<edge from-layer="1335" from-port="0" to-layer="1679" to-port="3" />
		<edge from-layer="1335" from-port="0" to-layer="1684" to-port="4" />
		<edge from-layer="1335" from-port="0" to-layer="1839" to-port="3" />
		<edge from-layer="1335" from-port="0" to-layer="1427" to-port="3" />
		<edge from-layer="1335" from-port="0" to-layer="1452" to-port="1" />
		<edge from-layer="1335" from-port="0" to-layer="1688" to-port="4" />
		<edge from-layer="1335" from-port="0" to-layer="1816" to-port="4" />
		<edge from-layer="1335" from-port="0" to-layer="1816" to-port="3" />
		<edge from-layer="1335" from-port="0" to-layer="1723" to-port="4" />
		<edge from-layer="1335" from-port="0" to-layer="1705" to-port="3" />
		<edge from-layer="1335" from-port="0" to-layer="1719" to-port="4" />
		<edge from-layer="1335" from-port="0" to-layer="1653" to-port="3" />
		<edge from-layer="1335" from-port="0" to-layer="1355" to-port="3" />
		<edge from-layer="1335" from-port="0" to-layer="1394" to-port="1" />
		<edge from-layer="1335" from-port="0" to-layer="1598" to-port="1" />
		<edge from-layer="1335" from-port="0" to-layer="1600" to-port="3" />
		<edge from-layer="1335" from-port="0" to-layer="1591" to-port="1" />
		<edge from-layer="1335" from-port="0" to-layer="1377" to-port="3" />
		<edge from-layer="1335" from-port="0" to-layer="1627" to-port="3" />
		<edge from-layer="1335" from-port="0" to-layer="1606" to-port="4" />
		<edge from-layer="1335" from-port="0" to-layer="1610" to-port="4" />
		<edge from-layer="1335" from-port="0" to-layer="1558" to-port="3" />
		<edge from-layer="1335" from-port="0" to-layer="1365" to-port="3" />
		<edge from-layer="1336" from-port="0" to-layer="1679" to-port="4" />
		<edge from-layer="1336" from-port="0" to-layer="1426" to-port="1" />
		<edge from-layer="1336" from-port="0" to-layer="1615" to-port="4" />
		<edge from-layer="1336" from-port="0" to-layer="1600" to-port="4" />
		<edge from-layer="1336" from-port="0" to-layer="1337" to-port="4" />
		<edge from-layer="1336" from-port="0" to-layer="1693" to-port="4" />
		<edge from-layer="1336" from-port="0" to-layer="1627" to-port="4" />
		<edge from-layer="1336" from-port="0" to-layer="1419" to-port="4" />
		<edge from-layer="1336" from-port="0" to-layer="1697" to-port="4" />
		<edge from-layer="1336" from-port="0" to-layer="1704" to-port="1" />
		<edge from-layer="1336" from-port="0" to-layer="1596" to-port="1" />
		<edge from-layer="1336" from-port="0" to-layer="1583" to-port="1" />
		<edge from-layer="1336" from-port="0" to-layer="1377" to-port="4" />
		<edge from-layer="1336" from-port="0" to-layer="1437" to-port="4" />
		<edge from-layer="1336" from-port="0" to-layer="1377" to-port="1" />
		<edge from-layer="1336" from-port="0" to-layer="1442" to-port="1" />
		<edge from-layer="1336" from-port="0" to-layer="1728" to-port="4" />
		<edge from-layer="1336" from-port="0" to-layer="1732" to-port="4" />
		<edge from-layer="1336" from-port="0" to-layer="1362" to-port="1" />
		<edge from-layer="1336" from-port="0" to-layer="1355" to-port="4" />
		<edge from-layer="1336" from-port="0" to-layer="1395" to-port="1" />
		<edge from-layer="1336" from-port="0" to-layer="1652" to-port="1" />
		<edge from-layer="1336" from-port="0" to-layer="1619" to-port="4" />
		<edge from-layer="1336" from-port="0" to-layer="1663" to-port="1" />
		<edge from-layer="1336" from-port="0" to-layer="1645" to-port="4" />
		<edge from-layer="1336" from-port="0" to-layer="1407" to-port="1" />
		<edge from-layer="1336" from-port="0" to-layer="1558" to-port="4" />
		<edge from-layer="1336" from-port="0" to-layer="1641" to-port="4" />
		<edge from-layer="1337" from-port="5" to-layer="1339" to-port="0" />
		<edge from-layer="1338" from-port="0" to-layer="1339" to-port="1" />
		<edge from-layer="1339" from-port="2" to-layer="1341" to-port="0" />
		<edge from-layer="1340" from-port="0" to-layer="1341" to-port="1" />
		<edge from-layer="1341" from-port="2" to-layer="1343" to-port="0" />
		<edge from-layer="1342" from-port="0" to-layer="1343" to-port="1" />
		<edge from-layer="1343" from-port="2" to-layer="1371" to-port="0" />
		<edge from-layer="1344" from-port="0" to-layer="1345" to-port="1" />
		<edge from-layer="1345" from-port="2" to-layer="1346" to-port="0" />
		<edge from-layer="1346" from-port="2" to-layer="1354" to-port="0" />
		<edge from-layer="1346" from-port="2" to-layer="1349" to-port="0" />
		<edge from-layer="1347" from-port="0" to-layer="1351" to-port="0" />
		<edge from-layer="1348" from-port="0" to-layer="1349" to-port="1" />
		<edge from-layer="1349" from-port="2" to-layer="1350" to-port="1" />
		<edge from-layer="1350" from-port="2" to-layer="1351" to-port="1" />
		<edge from-layer="1351" from-port="2" to-layer="1353" to-port="0" />
		<edge from-layer="1352" from-port="0" to-layer="1353" to-port="1" />
		<edge from-layer="1353" from-port="2" to-layer="1354" to-port="1" />
		<edge from-layer="1354" from-port="2" to-layer="1355" to-port="0" />
		<edge from-layer="1354" from-port="2" to-layer="1362" to-port="0" />
		<edge from-layer="1354" from-port="2" to-layer="1439" to-port="0" />
		<edge from-layer="1355" from-port="5" to-layer="1357" to-port="0" />
		<edge from-layer="1356" from-port="0" to-layer="1357" to-port="1" />
		<edge from-layer="1357" from-port="2" to-layer="1359" to-port="0" />
		<edge from-layer="1358" from-port="0" to-layer="1359" to-port="1" />
		<edge from-layer="1359" from-port="2" to-layer="1361" to-port="0" />
		<edge from-layer="1360" from-port="0" to-layer="1361" to-port="1" />
		<edge from-layer="1361" from-port="2" to-layer="1368" to-port="0" />
		<edge from-layer="1362" from-port="2" to-layer="1365" to-port="0" />
		<edge from-layer="1363" from-port="0" to-layer="1858" to-port="2" />
		<edge from-layer="1363" from-port="0" to-layer="1684" to-port="2" />
		<edge from-layer="1363" from-port="0" to-layer="1632" to-port="2" />
		<edge from-layer="1363" from-port="0" to-layer="1615" to-port="2" />
		<edge from-layer="1363" from-port="0" to-layer="1365" to-port="2" />
		<edge from-layer="1363" from-port="0" to-layer="1839" to-port="2" />
		<edge from-layer="1363" from-port="0" to-layer="1558" to-port="2" />
		<edge from-layer="1363" from-port="0" to-layer="1653" to-port="2" />
		<edge from-layer="1363" from-port="0" to-layer="1641" to-port="2" />
		<edge from-layer="1363" from-port="0" to-layer="1728" to-port="2" />
		<edge from-layer="1363" from-port="0" to-layer="1705" to-port="2" />
		<edge from-layer="1363" from-port="0" to-layer="1719" to-port="2" />
		<edge from-layer="1363" from-port="0" to-layer="1693" to-port="2" />
		<edge from-layer="1363" from-port="0" to-layer="1606" to-port="2" />
		<edge from-layer="1363" from-port="0" to-layer="1427" to-port="2" />
		<edge from-layer="1363" from-port="0" to-layer="1437" to-port="2" />
		<edge from-layer="1364" from-port="0" to-layer="1653" to-port="4" />
		<edge from-layer="1364" from-port="0" to-layer="1427" to-port="4" />
		<edge from-layer="1364" from-port="0" to-layer="1705" to-port="4" />
		<edge from-layer="1364" from-port="0" to-layer="1365" to-port="4" />
		<edge from-layer="1365" from-port="5" to-layer="1367" to-port="0" />
		<edge from-layer="1366" from-port="0" to-layer="1428" to-port="1" />
		<edge from-layer="1366" from-port="0" to-layer="1367" to-port="1" />
		<edge from-layer="1366" from-port="0" to-layer="1706" to-port="1" />
		<edge from-layer="1366" from-port="0" to-layer="1654" to-port="1" />
		<edge from-layer="1367" from-port="2" to-layer="1368" to-port="1" />
		<edge from-layer="1368" from-port="2" to-layer="1370" to-port="0" />
		<edge from-layer="1369" from-port="0" to-layer="1370" to-port="1" />
		<edge from-layer="1370" from-port="2" to-layer="1371" to-port="1" />
		<edge from-layer="1371" from-port="2" to-layer="1414" to-port="0" />
		<edge from-layer="1372" from-port="0" to-layer="1413" to-port="0" />
		<edge from-layer="1373" from-port="0" to-layer="1502" to-port="1" />
		<edge from-layer="1373" from-port="0" to-layer="1588" to-port="0" />
		<edge from-layer="1373" from-port="0" to-layer="1781" to-port="1" />
		<edge from-layer="1373" from-port="0" to-layer="1667" to-port="0" />
		<edge from-layer="1373" from-port="0" to-layer="1404" to-port="0" />
		<edge from-layer="1373" from-port="0" to-layer="1378" to-port="1" />
		<edge from-layer="1373" from-port="0" to-layer="1447" to-port="0" />
		<edge from-layer="1373" from-port="0" to-layer="1399" to-port="0" />
		<edge from-layer="1374" from-port="0" to-layer="1398" to-port="0" />
		<edge from-layer="1375" from-port="0" to-layer="1396" to-port="0" />
		<edge from-layer="1376" from-port="0" to-layer="1693" to-port="1" />
		<edge from-layer="1376" from-port="0" to-layer="1610" to-port="2" />
		<edge from-layer="1376" from-port="0" to-layer="1613" to-port="0" />
		<edge from-layer="1376" from-port="0" to-layer="1615" to-port="1" />
		<edge from-layer="1376" from-port="0" to-layer="1619" to-port="2" />
		<edge from-layer="1376" from-port="0" to-layer="1630" to-port="0" />
		<edge from-layer="1376" from-port="0" to-layer="1697" to-port="2" />
		<edge from-layer="1376" from-port="0" to-layer="1632" to-port="1" />
		<edge from-layer="1376" from-port="0" to-layer="1377" to-port="2" />
		<edge from-layer="1376" from-port="0" to-layer="1691" to-port="0" />
		<edge from-layer="1376" from-port="0" to-layer="1688" to-port="2" />
		<edge from-layer="1376" from-port="0" to-layer="1636" to-port="2" />
		<edge from-layer="1376" from-port="0" to-layer="1639" to-port="0" />
		<edge from-layer="1376" from-port="0" to-layer="1684" to-port="1" />
		<edge from-layer="1376" from-port="0" to-layer="1682" to-port="0" />
		<edge from-layer="1376" from-port="0" to-layer="1641" to-port="1" />
		<edge from-layer="1376" from-port="0" to-layer="1645" to-port="2" />
		<edge from-layer="1376" from-port="0" to-layer="1604" to-port="0" />
		<edge from-layer="1376" from-port="0" to-layer="1606" to-port="1" />
		<edge from-layer="1377" from-port="5" to-layer="1378" to-port="0" />
		<edge from-layer="1378" from-port="2" to-layer="1380" to-port="0" />
		<edge from-layer="1379" from-port="0" to-layer="1409" to-port="1" />
		<edge from-layer="1379" from-port="0" to-layer="1670" to-port="1" />
		<edge from-layer="1379" from-port="0" to-layer="1380" to-port="1" />
		<edge from-layer="1379" from-port="0" to-layer="1580" to-port="1" />
		<edge from-layer="1379" from-port="0" to-layer="1391" to-port="1" />
		<edge from-layer="1379" from-port="0" to-layer="1576" to-port="1" />
		<edge from-layer="1379" from-port="0" to-layer="1384" to-port="1" />
		<edge from-layer="1380" from-port="2" to-layer="1390" to-port="0" />
		<edge from-layer="1380" from-port="2" to-layer="1383" to-port="0" />
		<edge from-layer="1381" from-port="0" to-layer="1383" to-port="1" />
		<edge from-layer="1382" from-port="0" to-layer="1383" to-port="2" />
		<edge from-layer="1383" from-port="3" to-layer="1575" to-port="0" />
		<edge from-layer="1383" from-port="3" to-layer="1384" to-port="0" />
		<edge from-layer="1384" from-port="2" to-layer="1385" to-port="0" />
		<edge from-layer="1385" from-port="1" to-layer="1387" to-port="0" />
		<edge from-layer="1386" from-port="0" to-layer="1578" to-port="1" />
		<edge from-layer="1386" from-port="0" to-layer="1387" to-port="1" />
		<edge from-layer="1387" from-port="2" to-layer="1393" to-port="0" />
		<edge from-layer="1388" from-port="0" to-layer="1390" to-port="1" />
		<edge from-layer="1388" from-port="0" to-layer="1403" to-port="1" />
		<edge from-layer="1389" from-port="0" to-layer="1390" to-port="2" />
		<edge from-layer="1390" from-port="3" to-layer="1391" to-port="0" />
		<edge from-layer="1390" from-port="3" to-layer="1579" to-port="0" />
		<edge from-layer="1391" from-port="2" to-layer="1392" to-port="0" />
		<edge from-layer="1392" from-port="1" to-layer="1393" to-port="1" />
		<edge from-layer="1393" from-port="2" to-layer="1394" to-port="0" />
		<edge from-layer="1393" from-port="2" to-layer="1442" to-port="0" />
		<edge from-layer="1394" from-port="2" to-layer="1395" to-port="0" />
		<edge from-layer="1395" from-port="2" to-layer="1396" to-port="1" />
		<edge from-layer="1396" from-port="2" to-layer="1397" to-port="0" />
		<edge from-layer="1397" from-port="1" to-layer="1398" to-port="1" />
		<edge from-layer="1398" from-port="2" to-layer="1399" to-port="1" />
		<edge from-layer="1399" from-port="2" to-layer="1401" to-port="0" />
		<edge from-layer="1400" from-port="0" to-layer="1405" to-port="1" />
		<edge from-layer="1400" from-port="0" to-layer="1589" to-port="1" />
		<edge from-layer="1400" from-port="0" to-layer="1668" to-port="1" />
		<edge from-layer="1400" from-port="0" to-layer="1448" to-port="1" />
		<edge from-layer="1400" from-port="0" to-layer="1401" to-port="1" />
		<edge from-layer="1401" from-port="2" to-layer="1408" to-port="0" />
		<edge from-layer="1402" from-port="0" to-layer="1403" to-port="2" />
		<edge from-layer="1403" from-port="3" to-layer="1596" to-port="0" />
		<edge from-layer="1403" from-port="3" to-layer="1404" to-port="1" />
		<edge from-layer="1404" from-port="2" to-layer="1405" to-port="0" />
		<edge from-layer="1405" from-port="2" to-layer="1406" to-port="0" />
		<edge from-layer="1406" from-port="2" to-layer="1407" to-port="0" />
		<edge from-layer="1406" from-port="2" to-layer="1450" to-port="0" />
		<edge from-layer="1407" from-port="2" to-layer="1669" to-port="1" />
		<edge from-layer="1407" from-port="2" to-layer="1408" to-port="1" />
		<edge from-layer="1408" from-port="2" to-layer="1409" to-port="0" />
		<edge from-layer="1409" from-port="2" to-layer="1410" to-port="0" />
		<edge from-layer="1410" from-port="2" to-layer="1412" to-port="0" />
		<edge from-layer="1411" from-port="0" to-layer="1412" to-port="1" />
		<edge from-layer="1411" from-port="0" to-layer="1672" to-port="1" />
		<edge from-layer="1412" from-port="2" to-layer="1413" to-port="1" />
		<edge from-layer="1413" from-port="2" to-layer="1414" to-port="1" />
		<edge from-layer="1414" from-port="2" to-layer="1415" to-port="0" />
		<edge from-layer="1415" from-port="1" to-layer="1430" to-port="0" />
		<edge from-layer="1416" from-port="0" to-layer="1417" to-port="1" />
		<edge from-layer="1417" from-port="2" to-layer="1418" to-port="0" />
		<edge from-layer="1418" from-port="2" to-layer="1455" to-port="1" />
		<edge from-layer="1418" from-port="2" to-layer="1419" to-port="0" />
		<edge from-layer="1418" from-port="2" to-layer="1426" to-port="0" />
		<edge from-layer="1419" from-port="5" to-layer="1421" to-port="0" />
		<edge from-layer="1420" from-port="0" to-layer="1421" to-port="1" />
		<edge from-layer="1421" from-port="2" to-layer="1423" to-port="0" />
		<edge from-layer="1422" from-port="0" to-layer="1423" to-port="1" />
		<edge from-layer="1423" from-port="2" to-layer="1425" to-port="0" />
		<edge from-layer="1424" from-port="0" to-layer="1425" to-port="1" />
		<edge from-layer="1425" from-port="2" to-layer="1429" to-port="0" />
		<edge from-layer="1426" from-port="2" to-layer="1427" to-port="0" />
		<edge from-layer="1427" from-port="5" to-layer="1428" to-port="0" />
		<edge from-layer="1428" from-port="2" to-layer="1429" to-port="1" />
		<edge from-layer="1429" from-port="2" to-layer="1430" to-port="1" />
		<edge from-layer="1430" from-port="2" to-layer="1432" to-port="0" />
		<edge from-layer="1431" from-port="0" to-layer="1432" to-port="1" />
		<edge from-layer="1432" from-port="2" to-layer="1434" to-port="0" />
		<edge from-layer="1433" from-port="0" to-layer="1434" to-port="1" />
		<edge from-layer="1434" from-port="2" to-layer="1436" to-port="0" />
		<edge from-layer="1435" from-port="0" to-layer="1436" to-port="1" />
		<edge from-layer="1436" from-port="2" to-layer="1456" to-port="0" />
		<edge from-layer="1437" from-port="5" to-layer="1440" to-port="0" />
		<edge from-layer="1438" from-port="0" to-layer="1439" to-port="1" />
		<edge from-layer="1439" from-port="2" to-layer="1440" to-port="1" />
		<edge from-layer="1440" from-port="2" to-layer="1453" to-port="0" />
		<edge from-layer="1441" from-port="0" to-layer="1446" to-port="0" />
		<edge from-layer="1442" from-port="2" to-layer="1444" to-port="0" />
		<edge from-layer="1443" from-port="0" to-layer="1444" to-port="1" />
		<edge from-layer="1444" from-port="2" to-layer="1445" to-port="0" />
		<edge from-layer="1445" from-port="1" to-layer="1446" to-port="1" />
		<edge from-layer="1446" from-port="2" to-layer="1447" to-port="1" />
		<edge from-layer="1447" from-port="2" to-layer="1448" to-port="0" />
		<edge from-layer="1448" from-port="2" to-layer="1451" to-port="0" />
		<edge from-layer="1449" from-port="0" to-layer="1450" to-port="1" />
		<edge from-layer="1450" from-port="2" to-layer="1590" to-port="1" />
		<edge from-layer="1450" from-port="2" to-layer="1451" to-port="1" />
		<edge from-layer="1451" from-port="2" to-layer="1452" to-port="0" />
		<edge from-layer="1452" from-port="2" to-layer="1453" to-port="1" />
		<edge from-layer="1453" from-port="2" to-layer="1454" to-port="0" />
		<edge from-layer="1454" from-port="1" to-layer="1455" to-port="0" />
		<edge from-layer="1455" from-port="2" to-layer="1456" to-port="1" />
		<edge from-layer="1456" from-port="2" to-layer="1458" to-port="0" />
		<edge from-layer="1457" from-port="0" to-layer="1458" to-port="1" />
		<edge from-layer="1458" from-port="2" to-layer="1460" to-port="0" />
		<edge from-layer="1459" from-port="0" to-layer="1740" to-port="1" />
		<edge from-layer="1459" from-port="0" to-layer="1460" to-port="1" />
		<edge from-layer="1460" from-port="2" to-layer="1462" to-port="0" />
		<edge from-layer="1461" from-port="0" to-layer="1462" to-port="1" />
		<edge from-layer="1462" from-port="2" to-layer="1467" to-port="0" />
		<edge from-layer="1463" from-port="0" to-layer="1467" to-port="1" />
		<edge from-layer="1464" from-port="0" to-layer="1467" to-port="2" />
		<edge from-layer="1465" from-port="0" to-layer="1467" to-port="3" />
		<edge from-layer="1466" from-port="0" to-layer="1467" to-port="4" />
		<edge from-layer="1467" from-port="5" to-layer="1472" to-port="0" />
		<edge from-layer="1468" from-port="0" to-layer="1469" to-port="0" />
		<edge from-layer="1469" from-port="1" to-layer="1471" to-port="0" />
		<edge from-layer="1470" from-port="0" to-layer="1471" to-port="1" />
		<edge from-layer="1471" from-port="2" to-layer="1472" to-port="1" />
		<edge from-layer="1472" from-port="2" to-layer="1473" to-port="1" />
		<edge from-layer="1473" from-port="2" to-layer="1478" to-port="0" />
		<edge from-layer="1474" from-port="0" to-layer="1477" to-port="0" />
		<edge from-layer="1475" from-port="0" to-layer="1477" to-port="1" />
		<edge from-layer="1476" from-port="0" to-layer="1477" to-port="2" />
		<edge from-layer="1477" from-port="3" to-layer="1478" to-port="1" />
		<edge from-layer="1478" from-port="2" to-layer="1480" to-port="0" />
		<edge from-layer="1479" from-port="0" to-layer="1480" to-port="1" />
		<edge from-layer="1480" from-port="2" to-layer="1482" to-port="0" />
		<edge from-layer="1481" from-port="0" to-layer="1482" to-port="1" />
		<edge from-layer="1482" from-port="2" to-layer="1483" to-port="1" />
		<edge from-layer="1483" from-port="2" to-layer="1528" to-port="0" />
		<edge from-layer="1483" from-port="2" to-layer="1487" to-port="0" />
		<edge from-layer="1484" from-port="0" to-layer="1518" to-port="0" />
		<edge from-layer="1485" from-port="0" to-layer="1498" to-port="0" />
		<edge from-layer="1486" from-port="0" to-layer="1487" to-port="1" />
		<edge from-layer="1487" from-port="2" to-layer="1492" to-port="0" />
		<edge from-layer="1488" from-port="0" to-layer="1492" to-port="1" />
		<edge from-layer="1489" from-port="0" to-layer="1492" to-port="2" />
		<edge from-layer="1490" from-port="0" to-layer="1492" to-port="3" />
		<edge from-layer="1491" from-port="0" to-layer="1492" to-port="4" />
		<edge from-layer="1492" from-port="5" to-layer="1497" to-port="0" />
		<edge from-layer="1493" from-port="0" to-layer="1494" to-port="0" />
		<edge from-layer="1494" from-port="1" to-layer="1496" to-port="0" />
		<edge from-layer="1495" from-port="0" to-layer="1496" to-port="1" />
		<edge from-layer="1496" from-port="2" to-layer="1497" to-port="1" />
		<edge from-layer="1497" from-port="2" to-layer="1498" to-port="1" />
		<edge from-layer="1498" from-port="2" to-layer="1500" to-port="0" />
		<edge from-layer="1498" from-port="2" to-layer="1503" to-port="0" />
		<edge from-layer="1499" from-port="0" to-layer="1779" to-port="1" />
		<edge from-layer="1499" from-port="0" to-layer="1500" to-port="1" />
		<edge from-layer="1500" from-port="2" to-layer="1501" to-port="0" />
		<edge from-layer="1501" from-port="1" to-layer="1502" to-port="0" />
		<edge from-layer="1502" from-port="2" to-layer="1503" to-port="1" />
		<edge from-layer="1503" from-port="2" to-layer="1505" to-port="0" />
		<edge from-layer="1504" from-port="0" to-layer="1505" to-port="1" />
		<edge from-layer="1504" from-port="0" to-layer="1783" to-port="1" />
		<edge from-layer="1505" from-port="2" to-layer="1507" to-port="0" />
		<edge from-layer="1506" from-port="0" to-layer="1507" to-port="1" />
		<edge from-layer="1507" from-port="2" to-layer="1512" to-port="0" />
		<edge from-layer="1508" from-port="0" to-layer="1512" to-port="1" />
		<edge from-layer="1509" from-port="0" to-layer="1512" to-port="2" />
		<edge from-layer="1510" from-port="0" to-layer="1512" to-port="3" />
		<edge from-layer="1511" from-port="0" to-layer="1512" to-port="4" />
		<edge from-layer="1512" from-port="5" to-layer="1517" to-port="0" />
		<edge from-layer="1513" from-port="0" to-layer="1514" to-port="0" />
		<edge from-layer="1514" from-port="1" to-layer="1516" to-port="0" />
		<edge from-layer="1515" from-port="0" to-layer="1516" to-port="1" />
		<edge from-layer="1516" from-port="2" to-layer="1517" to-port="1" />
		<edge from-layer="1517" from-port="2" to-layer="1518" to-port="1" />
		<edge from-layer="1518" from-port="2" to-layer="1523" to-port="0" />
		<edge from-layer="1519" from-port="0" to-layer="1522" to-port="0" />
		<edge from-layer="1520" from-port="0" to-layer="1522" to-port="1" />
		<edge from-layer="1521" from-port="0" to-layer="1522" to-port="2" />
		<edge from-layer="1522" from-port="3" to-layer="1523" to-port="1" />
		<edge from-layer="1523" from-port="2" to-layer="1525" to-port="0" />
		<edge from-layer="1524" from-port="0" to-layer="1525" to-port="1" />
		<edge from-layer="1525" from-port="2" to-layer="1527" to-port="0" />
		<edge from-layer="1526" from-port="0" to-layer="1527" to-port="1" />
		<edge from-layer="1527" from-port="2" to-layer="1528" to-port="1" />
		<edge from-layer="1528" from-port="2" to-layer="1530" to-port="0" />
		<edge from-layer="1528" from-port="2" to-layer="1763" to-port="0" />
		<edge from-layer="1529" from-port="0" to-layer="1530" to-port="1" />
		<edge from-layer="1530" from-port="2" to-layer="1535" to-port="0" />
		<edge from-layer="1531" from-port="0" to-layer="1535" to-port="1" />
		<edge from-layer="1532" from-port="0" to-layer="1535" to-port="2" />
		<edge from-layer="1533" from-port="0" to-layer="1535" to-port="3" />
		<edge from-layer="1534" from-port="0" to-layer="1535" to-port="4" />
		<edge from-layer="1535" from-port="5" to-layer="1540" to-port="0" />
		<edge from-layer="1536" from-port="0" to-layer="1537" to-port="0" />
		<edge from-layer="1537" from-port="1" to-layer="1539" to-port="0" />
		<edge from-layer="1538" from-port="0" to-layer="1539" to-port="1" />
		<edge from-layer="1539" from-port="2" to-layer="1540" to-port="1" />
		<edge from-layer="1540" from-port="2" to-layer="1541" to-port="1" />
		<edge from-layer="1541" from-port="2" to-layer="1542" to-port="0" />
		<edge from-layer="1542" from-port="2" to-layer="1544" to-port="0" />
		<edge from-layer="1543" from-port="0" to-layer="1544" to-port="1" />
		<edge from-layer="1544" from-port="4" to-layer="1560" to-port="0" />
		<edge from-layer="1544" from-port="3" to-layer="1546" to-port="0" />
		<edge from-layer="1544" from-port="5" to-layer="1677" to-port="0" />
		<edge from-layer="1545" from-port="0" to-layer="1546" to-port="1" />
		<edge from-layer="1546" from-port="2" to-layer="1547" to-port="0" />
		<edge from-layer="1547" from-port="2" to-layer="1550" to-port="0" />
		<edge from-layer="1547" from-port="2" to-layer="1555" to-port="0" />
		<edge from-layer="1548" from-port="0" to-layer="1552" to-port="0" />
		<edge from-layer="1549" from-port="0" to-layer="1550" to-port="1" />
		<edge from-layer="1550" from-port="2" to-layer="1551" to-port="1" />
		<edge from-layer="1551" from-port="2" to-layer="1552" to-port="1" />
		<edge from-layer="1552" from-port="2" to-layer="1554" to-port="0" />
		<edge from-layer="1553" from-port="0" to-layer="1554" to-port="1" />
		<edge from-layer="1554" from-port="2" to-layer="1555" to-port="1" />
		<edge from-layer="1555" from-port="2" to-layer="1557" to-port="0" />
		<edge from-layer="1556" from-port="0" to-layer="1557" to-port="1" />
		<edge from-layer="1557" from-port="2" to-layer="1558" to-port="0" />
		<edge from-layer="1557" from-port="2" to-layer="1600" to-port="0" />
		<edge from-layer="1558" from-port="5" to-layer="1572" to-port="0" />
		<edge from-layer="1559" from-port="0" to-layer="1560" to-port="1" />
		<edge from-layer="1560" from-port="2" to-layer="1561" to-port="0" />
		<edge from-layer="1561" from-port="2" to-layer="1564" to-port="0" />
		<edge from-layer="1561" from-port="2" to-layer="1569" to-port="0" />
		<edge from-layer="1562" from-port="0" to-layer="1566" to-port="0" />
		<edge from-layer="1563" from-port="0" to-layer="1564" to-port="1" />
		<edge from-layer="1564" from-port="2" to-layer="1565" to-port="1" />
		<edge from-layer="1565" from-port="2" to-layer="1566" to-port="1" />
		<edge from-layer="1566" from-port="2" to-layer="1568" to-port="0" />
		<edge from-layer="1567" from-port="0" to-layer="1568" to-port="1" />
		<edge from-layer="1568" from-port="2" to-layer="1569" to-port="1" />
		<edge from-layer="1569" from-port="2" to-layer="1652" to-port="0" />
		<edge from-layer="1569" from-port="2" to-layer="1627" to-port="0" />
		<edge from-layer="1569" from-port="2" to-layer="1571" to-port="0" />
		<edge from-layer="1570" from-port="0" to-layer="1571" to-port="1" />
		<edge from-layer="1571" from-port="2" to-layer="1572" to-port="1" />
		<edge from-layer="1572" from-port="2" to-layer="1592" to-port="0" />
		<edge from-layer="1573" from-port="0" to-layer="1587" to-port="0" />
		<edge from-layer="1574" from-port="0" to-layer="1575" to-port="1" />
		<edge from-layer="1574" from-port="0" to-layer="1579" to-port="1" />
		<edge from-layer="1575" from-port="2" to-layer="1576" to-port="0" />
		<edge from-layer="1576" from-port="2" to-layer="1577" to-port="0" />
		<edge from-layer="1577" from-port="1" to-layer="1578" to-port="0" />
		<edge from-layer="1578" from-port="2" to-layer="1582" to-port="0" />
		<edge from-layer="1579" from-port="2" to-layer="1580" to-port="0" />
		<edge from-layer="1580" from-port="2" to-layer="1581" to-port="0" />
		<edge from-layer="1581" from-port="1" to-layer="1582" to-port="1" />
		<edge from-layer="1582" from-port="2" to-layer="1583" to-port="0" />
		<edge from-layer="1582" from-port="2" to-layer="1662" to-port="0" />
		<edge from-layer="1583" from-port="2" to-layer="1585" to-port="0" />
		<edge from-layer="1584" from-port="0" to-layer="1585" to-port="1" />
		<edge from-layer="1585" from-port="2" to-layer="1586" to-port="0" />
		<edge from-layer="1586" from-port="1" to-layer="1587" to-port="1" />
		<edge from-layer="1587" from-port="2" to-layer="1588" to-port="1" />
		<edge from-layer="1588" from-port="2" to-layer="1589" to-port="0" />
		<edge from-layer="1589" from-port="2" to-layer="1590" to-port="0" />
		<edge from-layer="1590" from-port="2" to-layer="1591" to-port="0" />
		<edge from-layer="1591" from-port="2" to-layer="1592" to-port="1" />
		<edge from-layer="1592" from-port="2" to-layer="1593" to-port="0" />
		<edge from-layer="1593" from-port="1" to-layer="1595" to-port="0" />
		<edge from-layer="1593" from-port="1" to-layer="1736" to-port="0" />
		<edge from-layer="1594" from-port="0" to-layer="1595" to-port="1" />
		<edge from-layer="1595" from-port="2" to-layer="1597" to-port="0" />
		<edge from-layer="1596" from-port="2" to-layer="1841" to-port="1" />
		<edge from-layer="1596" from-port="2" to-layer="1597" to-port="1" />
		<edge from-layer="1597" from-port="2" to-layer="1598" to-port="0" />
		<edge from-layer="1598" from-port="2" to-layer="1869" to-port="0" />
		<edge from-layer="1599" from-port="0" to-layer="1753" to-port="0" />
		<edge from-layer="1600" from-port="5" to-layer="1602" to-port="0" />
		<edge from-layer="1601" from-port="0" to-layer="1602" to-port="1" />
		<edge from-layer="1601" from-port="0" to-layer="1628" to-port="1" />
		<edge from-layer="1601" from-port="0" to-layer="1680" to-port="1" />
		<edge from-layer="1602" from-port="2" to-layer="1606" to-port="0" />
		<edge from-layer="1602" from-port="2" to-layer="1610" to-port="0" />
		<edge from-layer="1603" from-port="0" to-layer="1605" to-port="0" />
		<edge from-layer="1604" from-port="1" to-layer="1605" to-port="1" />
		<edge from-layer="1605" from-port="2" to-layer="1606" to-port="3" />
		<edge from-layer="1606" from-port="5" to-layer="1611" to-port="0" />
		<edge from-layer="1607" from-port="0" to-layer="1609" to-port="0" />
		<edge from-layer="1608" from-port="1" to-layer="1609" to-port="1" />
		<edge from-layer="1609" from-port="2" to-layer="1610" to-port="3" />
		<edge from-layer="1610" from-port="5" to-layer="1611" to-port="1" />
		<edge from-layer="1611" from-port="2" to-layer="1615" to-port="0" />
		<edge from-layer="1611" from-port="2" to-layer="1619" to-port="0" />
		<edge from-layer="1612" from-port="0" to-layer="1614" to-port="0" />
		<edge from-layer="1613" from-port="1" to-layer="1614" to-port="1" />
		<edge from-layer="1614" from-port="2" to-layer="1615" to-port="3" />
		<edge from-layer="1615" from-port="5" to-layer="1620" to-port="0" />
		<edge from-layer="1616" from-port="0" to-layer="1618" to-port="0" />
		<edge from-layer="1617" from-port="1" to-layer="1618" to-port="1" />
		<edge from-layer="1618" from-port="2" to-layer="1619" to-port="3" />
		<edge from-layer="1619" from-port="5" to-layer="1620" to-port="1" />
		<edge from-layer="1620" from-port="2" to-layer="1622" to-port="0" />
		<edge from-layer="1621" from-port="0" to-layer="1647" to-port="1" />
		<edge from-layer="1621" from-port="0" to-layer="1699" to-port="1" />
		<edge from-layer="1621" from-port="0" to-layer="1622" to-port="1" />
		<edge from-layer="1622" from-port="2" to-layer="1624" to-port="0" />
		<edge from-layer="1623" from-port="0" to-layer="1624" to-port="1" />
		<edge from-layer="1624" from-port="2" to-layer="1626" to-port="0" />
		<edge from-layer="1625" from-port="0" to-layer="1626" to-port="1" />
		<edge from-layer="1626" from-port="2" to-layer="1658" to-port="0" />
		<edge from-layer="1627" from-port="5" to-layer="1628" to-port="0" />
		<edge from-layer="1628" from-port="2" to-layer="1632" to-port="0" />
		<edge from-layer="1628" from-port="2" to-layer="1636" to-port="0" />
		<edge from-layer="1629" from-port="0" to-layer="1631" to-port="0" />
		<edge from-layer="1630" from-port="1" to-layer="1631" to-port="1" />
		<edge from-layer="1631" from-port="2" to-layer="1632" to-port="3" />
		<edge from-layer="1632" from-port="5" to-layer="1637" to-port="0" />
		<edge from-layer="1633" from-port="0" to-layer="1635" to-port="0" />
		<edge from-layer="1634" from-port="1" to-layer="1635" to-port="1" />
		<edge from-layer="1635" from-port="2" to-layer="1636" to-port="3" />
		<edge from-layer="1636" from-port="5" to-layer="1637" to-port="1" />
		<edge from-layer="1637" from-port="2" to-layer="1645" to-port="0" />
		<edge from-layer="1637" from-port="2" to-layer="1641" to-port="0" />
		<edge from-layer="1638" from-port="0" to-layer="1640" to-port="0" />
		<edge from-layer="1639" from-port="1" to-layer="1640" to-port="1" />
		<edge from-layer="1640" from-port="2" to-layer="1641" to-port="3" />
		<edge from-layer="1641" from-port="5" to-layer="1646" to-port="0" />
		<edge from-layer="1642" from-port="0" to-layer="1644" to-port="0" />
		<edge from-layer="1643" from-port="1" to-layer="1644" to-port="1" />
		<edge from-layer="1644" from-port="2" to-layer="1645" to-port="3" />
		<edge from-layer="1645" from-port="5" to-layer="1646" to-port="1" />
		<edge from-layer="1646" from-port="2" to-layer="1647" to-port="0" />
		<edge from-layer="1647" from-port="2" to-layer="1649" to-port="0" />
		<edge from-layer="1648" from-port="0" to-layer="1649" to-port="1" />
		<edge from-layer="1649" from-port="2" to-layer="1651" to-port="0" />
		<edge from-layer="1650" from-port="0" to-layer="1651" to-port="1" />
		<edge from-layer="1651" from-port="2" to-layer="1655" to-port="0" />
		<edge from-layer="1652" from-port="2" to-layer="1653" to-port="0" />
		<edge from-layer="1653" from-port="5" to-layer="1654" to-port="0" />
		<edge from-layer="1654" from-port="2" to-layer="1655" to-port="1" />
		<edge from-layer="1655" from-port="2" to-layer="1657" to-port="0" />
		<edge from-layer="1656" from-port="0" to-layer="1657" to-port="1" />
		<edge from-layer="1657" from-port="2" to-layer="1658" to-port="1" />
		<edge from-layer="1658" from-port="2" to-layer="1674" to-port="0" />
		<edge from-layer="1659" from-port="0" to-layer="1673" to-port="0" />
		<edge from-layer="1660" from-port="0" to-layer="1666" to-port="0" />
		<edge from-layer="1661" from-port="0" to-layer="1664" to-port="0" />
		<edge from-layer="1662" from-port="2" to-layer="1663" to-port="0" />
		<edge from-layer="1663" from-port="2" to-layer="1664" to-port="1" />
		<edge from-layer="1664" from-port="2" to-layer="1665" to-port="0" />
		<edge from-layer="1665" from-port="1" to-layer="1666" to-port="1" />
		<edge from-layer="1666" from-port="2" to-layer="1667" to-port="1" />
		<edge from-layer="1667" from-port="2" to-layer="1668" to-port="0" />
		<edge from-layer="1668" from-port="2" to-layer="1669" to-port="0" />
		<edge from-layer="1669" from-port="2" to-layer="1670" to-port="0" />
		<edge from-layer="1670" from-port="2" to-layer="1671" to-port="0" />
		<edge from-layer="1671" from-port="2" to-layer="1672" to-port="0" />
		<edge from-layer="1672" from-port="2" to-layer="1673" to-port="1" />
		<edge from-layer="1673" from-port="2" to-layer="1674" to-port="1" />
		<edge from-layer="1674" from-port="2" to-layer="1675" to-port="0" />
		<edge from-layer="1675" from-port="1" to-layer="1708" to-port="0" />
		<edge from-layer="1676" from-port="0" to-layer="1677" to-port="1" />
		<edge from-layer="1677" from-port="2" to-layer="1678" to-port="0" />
		<edge from-layer="1678" from-port="2" to-layer="1704" to-port="0" />
		<edge from-layer="1678" from-port="2" to-layer="1736" to-port="1" />
		<edge from-layer="1678" from-port="2" to-layer="1679" to-port="0" />
		<edge from-layer="1679" from-port="5" to-layer="1680" to-port="0" />
		<edge from-layer="1680" from-port="2" to-layer="1688" to-port="0" />
		<edge from-layer="1680" from-port="2" to-layer="1684" to-port="0" />
		<edge from-layer="1681" from-port="0" to-layer="1683" to-port="0" />
		<edge from-layer="1682" from-port="1" to-layer="1683" to-port="1" />
		<edge from-layer="1683" from-port="2" to-layer="1684" to-port="3" />
		<edge from-layer="1684" from-port="5" to-layer="1689" to-port="0" />
		<edge from-layer="1685" from-port="0" to-layer="1687" to-port="0" />
		<edge from-layer="1686" from-port="1" to-layer="1687" to-port="1" />
		<edge from-layer="1687" from-port="2" to-layer="1688" to-port="3" />
		<edge from-layer="1688" from-port="5" to-layer="1689" to-port="1" />
		<edge from-layer="1689" from-port="2" to-layer="1693" to-port="0" />
		<edge from-layer="1689" from-port="2" to-layer="1697" to-port="0" />
		<edge from-layer="1690" from-port="0" to-layer="1692" to-port="0" />
		<edge from-layer="1691" from-port="1" to-layer="1692" to-port="1" />
		<edge from-layer="1692" from-port="2" to-layer="1693" to-port="3" />
		<edge from-layer="1693" from-port="5" to-layer="1698" to-port="0" />
		<edge from-layer="1694" from-port="0" to-layer="1696" to-port="0" />
		<edge from-layer="1695" from-port="1" to-layer="1696" to-port="1" />
		<edge from-layer="1696" from-port="2" to-layer="1697" to-port="3" />
		<edge from-layer="1697" from-port="5" to-layer="1698" to-port="1" />
		<edge from-layer="1698" from-port="2" to-layer="1699" to-port="0" />
		<edge from-layer="1699" from-port="2" to-layer="1701" to-port="0" />
		<edge from-layer="1700" from-port="0" to-layer="1701" to-port="1" />
		<edge from-layer="1701" from-port="2" to-layer="1703" to-port="0" />
		<edge from-layer="1702" from-port="0" to-layer="1703" to-port="1" />
		<edge from-layer="1703" from-port="2" to-layer="1707" to-port="0" />
		<edge from-layer="1704" from-port="2" to-layer="1705" to-port="0" />
		<edge from-layer="1705" from-port="5" to-layer="1706" to-port="0" />
		<edge from-layer="1706" from-port="2" to-layer="1707" to-port="1" />
		<edge from-layer="1707" from-port="2" to-layer="1708" to-port="1" />
		<edge from-layer="1708" from-port="2" to-layer="1710" to-port="0" />
		<edge from-layer="1709" from-port="0" to-layer="1710" to-port="1" />
		<edge from-layer="1710" from-port="2" to-layer="1712" to-port="0" />
		<edge from-layer="1711" from-port="0" to-layer="1712" to-port="1" />
		<edge from-layer="1712" from-port="2" to-layer="1714" to-port="0" />
		<edge from-layer="1713" from-port="0" to-layer="1714" to-port="1" />
		<edge from-layer="1714" from-port="2" to-layer="1719" to-port="0" />
		<edge from-layer="1714" from-port="2" to-layer="1723" to-port="0" />
		<edge from-layer="1715" from-port="0" to-layer="1723" to-port="2" />
		<edge from-layer="1715" from-port="0" to-layer="1732" to-port="2" />
		<edge from-layer="1715" from-port="0" to-layer="1717" to-port="0" />
		<edge from-layer="1715" from-port="0" to-layer="1726" to-port="0" />
		<edge from-layer="1715" from-port="0" to-layer="1728" to-port="1" />
		<edge from-layer="1715" from-port="0" to-layer="1719" to-port="1" />
		<edge from-layer="1716" from-port="0" to-layer="1718" to-port="0" />
		<edge from-layer="1717" from-port="1" to-layer="1718" to-port="1" />
		<edge from-layer="1718" from-port="2" to-layer="1719" to-port="3" />
		<edge from-layer="1719" from-port="5" to-layer="1724" to-port="0" />
		<edge from-layer="1720" from-port="0" to-layer="1722" to-port="0" />
		<edge from-layer="1721" from-port="1" to-layer="1722" to-port="1" />
		<edge from-layer="1722" from-port="2" to-layer="1723" to-port="3" />
		<edge from-layer="1723" from-port="5" to-layer="1724" to-port="1" />
		<edge from-layer="1724" from-port="2" to-layer="1732" to-port="0" />
		<edge from-layer="1724" from-port="2" to-layer="1728" to-port="0" />
		<edge from-layer="1725" from-port="0" to-layer="1727" to-port="0" />
		<edge from-layer="1726" from-port="1" to-layer="1727" to-port="1" />
		<edge from-layer="1727" from-port="2" to-layer="1728" to-port="3" />
		<edge from-layer="1728" from-port="5" to-layer="1733" to-port="0" />
		<edge from-layer="1729" from-port="0" to-layer="1731" to-port="0" />
		<edge from-layer="1730" from-port="1" to-layer="1731" to-port="1" />
		<edge from-layer="1731" from-port="2" to-layer="1732" to-port="3" />
		<edge from-layer="1732" from-port="5" to-layer="1733" to-port="1" />
		<edge from-layer="1733" from-port="2" to-layer="1735" to-port="0" />
		<edge from-layer="1734" from-port="0" to-layer="1735" to-port="1" />
		<edge from-layer="1735" from-port="2" to-layer="1737" to-port="0" />
		<edge from-layer="1736" from-port="2" to-layer="1737" to-port="1" />
		<edge from-layer="1737" from-port="2" to-layer="1739" to-port="0" />
		<edge from-layer="1738" from-port="0" to-layer="1739" to-port="1" />
		<edge from-layer="1739" from-port="2" to-layer="1740" to-port="0" />
		<edge from-layer="1740" from-port="2" to-layer="1742" to-port="0" />
		<edge from-layer="1741" from-port="0" to-layer="1742" to-port="1" />
		<edge from-layer="1742" from-port="2" to-layer="1747" to-port="0" />
		<edge from-layer="1743" from-port="0" to-layer="1747" to-port="1" />
		<edge from-layer="1744" from-port="0" to-layer="1747" to-port="2" />
		<edge from-layer="1745" from-port="0" to-layer="1747" to-port="3" />
		<edge from-layer="1746" from-port="0" to-layer="1747" to-port="4" />
		<edge from-layer="1747" from-port="5" to-layer="1752" to-port="0" />
		<edge from-layer="1748" from-port="0" to-layer="1749" to-port="0" />
		<edge from-layer="1749" from-port="1" to-layer="1751" to-port="0" />
		<edge from-layer="1750" from-port="0" to-layer="1751" to-port="1" />
		<edge from-layer="1751" from-port="2" to-layer="1752" to-port="1" />
		<edge from-layer="1752" from-port="2" to-layer="1753" to-port="1" />
		<edge from-layer="1753" from-port="2" to-layer="1758" to-port="0" />
		<edge from-layer="1754" from-port="0" to-layer="1757" to-port="0" />
		<edge from-layer="1755" from-port="0" to-layer="1757" to-port="1" />
		<edge from-layer="1756" from-port="0" to-layer="1757" to-port="2" />
		<edge from-layer="1757" from-port="3" to-layer="1758" to-port="1" />
		<edge from-layer="1758" from-port="2" to-layer="1760" to-port="0" />
		<edge from-layer="1759" from-port="0" to-layer="1760" to-port="1" />
		<edge from-layer="1760" from-port="2" to-layer="1762" to-port="0" />
		<edge from-layer="1761" from-port="0" to-layer="1762" to-port="1" />
		<edge from-layer="1762" from-port="2" to-layer="1763" to-port="1" />
		<edge from-layer="1763" from-port="2" to-layer="1767" to-port="0" />
		<edge from-layer="1763" from-port="2" to-layer="1806" to-port="0" />
		<edge from-layer="1764" from-port="0" to-layer="1796" to-port="0" />
		<edge from-layer="1765" from-port="0" to-layer="1778" to-port="0" />
		<edge from-layer="1766" from-port="0" to-layer="1767" to-port="1" />
		<edge from-layer="1767" from-port="2" to-layer="1772" to-port="0" />
		<edge from-layer="1768" from-port="0" to-layer="1772" to-port="1" />
		<edge from-layer="1769" from-port="0" to-layer="1772" to-port="2" />
		<edge from-layer="1770" from-port="0" to-layer="1772" to-port="3" />
		<edge from-layer="1771" from-port="0" to-layer="1772" to-port="4" />
		<edge from-layer="1772" from-port="5" to-layer="1777" to-port="0" />
		<edge from-layer="1773" from-port="0" to-layer="1774" to-port="0" />
		<edge from-layer="1774" from-port="1" to-layer="1776" to-port="0" />
		<edge from-layer="1775" from-port="0" to-layer="1776" to-port="1" />
		<edge from-layer="1776" from-port="2" to-layer="1777" to-port="1" />
		<edge from-layer="1777" from-port="2" to-layer="1778" to-port="1" />
		<edge from-layer="1778" from-port="2" to-layer="1779" to-port="0" />
		<edge from-layer="1778" from-port="2" to-layer="1782" to-port="0" />
		<edge from-layer="1779" from-port="2" to-layer="1780" to-port="0" />
		<edge from-layer="1780" from-port="1" to-layer="1781" to-port="0" />
		<edge from-layer="1781" from-port="2" to-layer="1782" to-port="1" />
		<edge from-layer="1782" from-port="2" to-layer="1783" to-port="0" />
		<edge from-layer="1783" from-port="2" to-layer="1785" to-port="0" />
		<edge from-layer="1784" from-port="0" to-layer="1785" to-port="1" />
		<edge from-layer="1785" from-port="2" to-layer="1790" to-port="0" />
		<edge from-layer="1786" from-port="0" to-layer="1790" to-port="1" />
		<edge from-layer="1787" from-port="0" to-layer="1790" to-port="2" />
		<edge from-layer="1788" from-port="0" to-layer="1790" to-port="3" />
		<edge from-layer="1789" from-port="0" to-layer="1790" to-port="4" />
		<edge from-layer="1790" from-port="5" to-layer="1795" to-port="0" />
		<edge from-layer="1791" from-port="0" to-layer="1792" to-port="0" />
		<edge from-layer="1792" from-port="1" to-layer="1794" to-port="0" />
		<edge from-layer="1793" from-port="0" to-layer="1794" to-port="1" />
		<edge from-layer="1794" from-port="2" to-layer="1795" to-port="1" />
		<edge from-layer="1795" from-port="2" to-layer="1796" to-port="1" />
		<edge from-layer="1796" from-port="2" to-layer="1801" to-port="0" />
		<edge from-layer="1797" from-port="0" to-layer="1800" to-port="0" />
		<edge from-layer="1798" from-port="0" to-layer="1800" to-port="1" />
		<edge from-layer="1799" from-port="0" to-layer="1800" to-port="2" />
		<edge from-layer="1800" from-port="3" to-layer="1801" to-port="1" />
		<edge from-layer="1801" from-port="2" to-layer="1803" to-port="0" />
		<edge from-layer="1802" from-port="0" to-layer="1803" to-port="1" />
		<edge from-layer="1803" from-port="2" to-layer="1805" to-port="0" />
		<edge from-layer="1804" from-port="0" to-layer="1805" to-port="1" />
		<edge from-layer="1805" from-port="2" to-layer="1806" to-port="1" />
		<edge from-layer="1806" from-port="2" to-layer="1811" to-port="0" />
		<edge from-layer="1807" from-port="0" to-layer="1810" to-port="0" />
		<edge from-layer="1808" from-port="0" to-layer="1810" to-port="1" />
		<edge from-layer="1809" from-port="0" to-layer="1810" to-port="2" />
		<edge from-layer="1810" from-port="3" to-layer="1811" to-port="1" />
		<edge from-layer="1811" from-port="2" to-layer="1813" to-port="0" />
		<edge from-layer="1812" from-port="0" to-layer="1813" to-port="1" />
		<edge from-layer="1813" from-port="2" to-layer="1815" to-port="0" />
		<edge from-layer="1814" from-port="0" to-layer="1815" to-port="1" />
		<edge from-layer="1815" from-port="2" to-layer="1816" to-port="0" />
		<edge from-layer="1815" from-port="2" to-layer="1839" to-port="0" />
		<edge from-layer="1816" from-port="5" to-layer="1825" to-port="0" />
		<edge from-layer="1816" from-port="5" to-layer="1818" to-port="0" />
		<edge from-layer="1816" from-port="5" to-layer="1827" to-port="0" />
		<edge from-layer="1817" from-port="0" to-layer="1818" to-port="1" />
		<edge from-layer="1818" from-port="2" to-layer="1820" to-port="0" />
		<edge from-layer="1819" from-port="0" to-layer="1820" to-port="1" />
		<edge from-layer="1820" from-port="2" to-layer="1821" to-port="0" />
		<edge from-layer="1821" from-port="1" to-layer="1823" to-port="0" />
		<edge from-layer="1822" from-port="0" to-layer="1823" to-port="1" />
		<edge from-layer="1823" from-port="2" to-layer="1868" to-port="0" />
		<edge from-layer="1824" from-port="0" to-layer="1825" to-port="1" />
		<edge from-layer="1825" from-port="2" to-layer="1828" to-port="0" />
		<edge from-layer="1826" from-port="0" to-layer="1827" to-port="1" />
		<edge from-layer="1827" from-port="2" to-layer="1828" to-port="1" />
		<edge from-layer="1828" from-port="2" to-layer="1830" to-port="0" />
		<edge from-layer="1828" from-port="2" to-layer="1846" to-port="0" />
		<edge from-layer="1829" from-port="0" to-layer="1830" to-port="1" />
		<edge from-layer="1830" from-port="2" to-layer="1832" to-port="0" />
		<edge from-layer="1831" from-port="0" to-layer="1832" to-port="1" />
		<edge from-layer="1832" from-port="2" to-layer="1834" to-port="0" />
		<edge from-layer="1833" from-port="0" to-layer="1834" to-port="1" />
		<edge from-layer="1834" from-port="2" to-layer="1838" to-port="0" />
		<edge from-layer="1835" from-port="0" to-layer="1837" to-port="0" />
		<edge from-layer="1836" from-port="0" to-layer="1837" to-port="1" />
		<edge from-layer="1837" from-port="2" to-layer="1838" to-port="1" />
		<edge from-layer="1838" from-port="2" to-layer="1867" to-port="0" />
		<edge from-layer="1839" from-port="5" to-layer="1840" to-port="0" />
		<edge from-layer="1840" from-port="1" to-layer="1841" to-port="0" />
		<edge from-layer="1841" from-port="2" to-layer="1845" to-port="0" />
		<edge from-layer="1841" from-port="2" to-layer="1843" to-port="0" />
		<edge from-layer="1842" from-port="0" to-layer="1843" to-port="1" />
		<edge from-layer="1843" from-port="2" to-layer="1846" to-port="1" />
		<edge from-layer="1844" from-port="0" to-layer="1845" to-port="1" />
		<edge from-layer="1845" from-port="2" to-layer="1846" to-port="2" />
		<edge from-layer="1846" from-port="3" to-layer="1848" to-port="0" />
		<edge from-layer="1847" from-port="0" to-layer="1848" to-port="1" />
		<edge from-layer="1848" from-port="2" to-layer="1850" to-port="0" />
		<edge from-layer="1849" from-port="0" to-layer="1850" to-port="1" />
		<edge from-layer="1850" from-port="2" to-layer="1852" to-port="0" />
		<edge from-layer="1851" from-port="0" to-layer="1852" to-port="1" />
		<edge from-layer="1852" from-port="2" to-layer="1856" to-port="0" />
		<edge from-layer="1853" from-port="0" to-layer="1855" to-port="0" />
		<edge from-layer="1854" from-port="0" to-layer="1855" to-port="1" />
		<edge from-layer="1855" from-port="2" to-layer="1856" to-port="1" />
		<edge from-layer="1856" from-port="2" to-layer="1857" to-port="0" />
		<edge from-layer="1856" from-port="2" to-layer="1858" to-port="0" />
		<edge from-layer="1857" from-port="5" to-layer="1862" to-port="0" />
		<edge from-layer="1857" from-port="5" to-layer="1863" to-port="0" />
		<edge from-layer="1857" from-port="5" to-layer="1865" to-port="1" />
		<edge from-layer="1858" from-port="5" to-layer="1859" to-port="0" />
		<edge from-layer="1859" from-port="1" to-layer="1861" to-port="0" />
		<edge from-layer="1860" from-port="0" to-layer="1861" to-port="1" />
		<edge from-layer="1861" from-port="5" to-layer="1864" to-port="1" />
		<edge from-layer="1861" from-port="4" to-layer="1863" to-port="1" />
		<edge from-layer="1861" from-port="3" to-layer="1862" to-port="1" />
		<edge from-layer="1862" from-port="2" to-layer="1865" to-port="0" />
		<edge from-layer="1863" from-port="2" to-layer="1865" to-port="2" />
		<edge from-layer="1863" from-port="2" to-layer="1864" to-port="0" />
		<edge from-layer="1864" from-port="2" to-layer="1865" to-port="3" />
		<edge from-layer="1865" from-port="4" to-layer="1866" to-port="0" />
	</edges>
	<rt_info>
		<info name="OpenVINO Runtime" value="2026.5.1-23908-ab249a03430-releases/2026/5.1" />
		<nncf>
			<friendly_names_were_updated value="True" />
			<quantization>
				<advanced_parameters value="{'overflow_fix': 'enable', 'quantize_outputs': False, 'inplace_statistics': True, 'disable_channel_alignment': True, 'disable_bias_correction': False, 'batchwise_statistics': None, 'activations_quantization_params': None, 'weights_quantization_params': None, 'quantizer_propagation_rule': '3', 'activations_range_estimator_params': {'min': {'statistics_type': None, 'aggregator_type': None, 'clipping_value': None, 'quantile_outlier_prob': 0.0001}, 'max': {'statistics_type': None, 'aggregator_type': None, 'clipping_value': None, 'quantile_outlier_prob': 0.0001}}, 'weights_range_estimator_params': {'min': {'statistics_type': None, 'aggregator_type': None, 'clipping_value': None, 'quantile_outlier_prob': 0.0001}, 'max': {'statistics_type': None, 'aggregator_type': None, 'clipping_value': None, 'quantile_outlier_prob': 0.0001}}, 'bias_correction_params': {'apply_for_all_nodes': False, 'threshold': None}, 'smooth_quant_alphas': {'convolution': -1, 'matmul': 0.95}, 'smooth_quant_alpha': None, 'backend_params': {}}" />
				<fast_bias_correction value="True" />
				<ignored_scope>
					<names value="['attention', '/Mul', '/head/Unsqueeze', '/Gather', '/ReduceMean', '/blocks.1/attn/Softmax_1', '/blocks.1/attn/Add_3', '/blocks.1/attn/Unsqueeze_10', '/blocks.1/attn/layout/Concat', '/blocks.0/attn/layout/Expand', '/blocks.0/attn/layout/Unsqueeze_2', '/blocks.0/attn/layout/Mul_2', '/blocks.0/attn/layout/Sub', '/blocks.1/attn/layout/Mul_2', '/blocks.1/attn/layout/Clip_1', 'Maximum_21346', '/blocks.1/attn/layout/Abs_1', '/blocks.1/attn/layout/Sub_1', '/blocks.1/attn/layout/Unsqueeze_2', '/blocks.1/attn/layout/Add_2', '/blocks.1/attn/layout/Floor_1', '/blocks.1/attn/layout/Div_1', '/blocks.1/attn/layout/Add_1', '/blocks.0/attn/layout/Gather', '/blocks.0/attn/layout/Mul', '/blocks.0/attn/layout/Add', '/Slice_1', '/blocks.1/attn/layout/Mul', '/blocks.1/attn/layout/Floor', '/blocks.1/attn/layout/Div', '/blocks.1/attn/layout/Add', '/blocks.0/attn/layout/Gather_1', '/blocks.1/attn/MatMul_2', '/blocks.1/attn/Transpose_6', '/blocks.1/attn/Div_1', '/blocks.1/attn/Expand_1', '/blocks.1/attn/Clip_2', 'Maximum_23103', '/blocks.1/attn/ReduceL2_1', '/blocks.1/attn/Squeeze_1', 'Transpose_token_5', '/blocks.1/attn/Split', '/blocks.1/attn/Reshape', '/blocks.1/attn/qkv/Add', '/blocks.0/Add_1', '/blocks.0/norm2/LayerNormalization', 'Multiply_23086', 'MVN_23078', 'Range_23077', '/blocks.0/mlp/fc2/Add', '/blocks.0/mlp/act/Mul_1', '/blocks.0/mlp/act/Mul', '/blocks.0/mlp/act/Add', '/blocks.0/mlp/act/Erf', '/blocks.0/mlp/act/Div', '/blocks.0/mlp/fc1/Add', '/blocks.0/Add', '/blocks.0/norm1/LayerNormalization', 'Multiply_23054', 'MVN_23046', 'Range_23045', '/blocks.0/attn/proj/Add', '/blocks.0/attn/Reshape_16', '/blocks.0/attn/Transpose_7', '/blocks.0/attn/Concat_8', '/blocks.0/attn/MatMul_3', '/blocks.0/attn/Squeeze_2', 'Transpose_token_2', '/blocks.0/attn/Split', '/blocks.0/attn/Reshape', '/blocks.0/attn/qkv/Add', '/Concat_1', '/lesions/norm/LayerNormalization', 'Multiply_21457', 'MVN_21449', 'Range_21448', '/lesions/Add', '/lesions/geometry/fc2/Add', '/lesions/geometry/fc2/MatMul', '/lesions/geometry/act/Relu', '/lesions/geometry/fc1/Add', '/lesions/geometry/fc1/MatMul', '/lesions/Reshape_1', 'Reshape_21438', 'Concat_21437', 'Broadcast_21433', 'Subtract_21432', 'ShapeOf_21429', 'ShapeOf_21428', '/lesions/pixels/pixels.2/bn/act/Relu', 'Reshape_21422', 'Concat_21421', 'Broadcast_21417', 'Subtract_21416', 'ShapeOf_21413', 'ShapeOf_21412', '/lesions/pixels/pixels.1/bn/act/Relu', 'Reshape_21406', 'Concat_21405', 'Broadcast_21401', 'Subtract_21400', 'ShapeOf_21397', 'ShapeOf_21396', '/lesions/pixels/pixels.0/bn/act/Relu', 'Reshape_21390', 'Concat_21389', 'Broadcast_21385', 'Subtract_21384', 'ShapeOf_21381', 'ShapeOf_21380', '/lesions/Transpose', '/lesions/Div', '/lesions/Sub', '/lesions/Reshape', '/lesions/Cast', 'ShapeOf_21388', 'ShapeOf_21404', 'ShapeOf_21420', 'ShapeOf_21436', '/norm/LayerNormalization', 'Multiply_22901', 'MVN_22893', 'Range_22892', '/Transpose_1', '/Reshape', 'Reshape_22881', 'Concat_22880', 'Broadcast_22876', 'Subtract_22875', 'ShapeOf_22872', 'ShapeOf_22871', '/stem/blocks.4/blocks.4.0/bn1/act/Relu', 'Reshape_22865', 'Concat_22864', 'Broadcast_22860', 'Subtract_22859', 'ShapeOf_22856', 'ShapeOf_22855', '/stem/blocks.3/blocks.3.5/Add', '/stem/blocks.3/blocks.3.4/Add', '/stem/blocks.3/blocks.3.3/Add', '/stem/blocks.3/blocks.3.2/Add', '/stem/blocks.3/blocks.3.1/Add', 'Reshape_22319', 'Concat_22318', 'Broadcast_22314', 'Subtract_22313', 'ShapeOf_22310', 'ShapeOf_22309', '/stem/blocks.3/blocks.3.0/dw_mid/bn/act/Relu', 'Reshape_22303', 'Concat_22302', 'Broadcast_22298', 'Subtract_22297', 'ShapeOf_22294', 'ShapeOf_22293', 'Reshape_22253', 'Concat_22252', 'VariadicSplit_22250', 'ShapeOf_22249', 'Divide_22251', '/stem/blocks.3/blocks.3.0/pw_exp/bn/act/Relu', 'Reshape_22241', 'Concat_22240', 'Broadcast_22236', 'Subtract_22235', 'ShapeOf_22232', 'ShapeOf_22231', 'Reshape_22226', 'Concat_22225', 'Broadcast_22221', 'Subtract_22220', 'ShapeOf_22217', 'ShapeOf_22216', 'Reshape_22176', 'Concat_22175', 'VariadicSplit_22173', 'ShapeOf_22172', 'Divide_22174', '/stem/blocks.2/blocks.2.5/Add', '/stem/blocks.2/blocks.2.4/Add', '/stem/blocks.2/blocks.2.3/Add', '/stem/blocks.2/blocks.2.2/Add', '/stem/blocks.2/blocks.2.1/Add', 'Reshape_21696', 'Concat_21695', 'Broadcast_21691', 'Subtract_21690', 'ShapeOf_21687', 'ShapeOf_21686', '/stem/blocks.2/blocks.2.0/dw_mid/bn/act/Relu', 'Reshape_21680', 'Concat_21679', 'Broadcast_21675', 'Subtract_21674', 'ShapeOf_21671', 'ShapeOf_21670', 'Reshape_21630', 'Concat_21629', 'VariadicSplit_21627', 'ShapeOf_21626', 'Divide_21628', '/stem/blocks.2/blocks.2.0/pw_exp/bn/act/Relu', 'Reshape_21618', 'Concat_21617', 'Broadcast_21613', 'Subtract_21612', 'ShapeOf_21609', 'ShapeOf_21608', 'Reshape_21603', 'Concat_21602', 'Broadcast_21598', 'Subtract_21597', 'ShapeOf_21594', 'ShapeOf_21593', 'Reshape_21553', 'Concat_21552', 'VariadicSplit_21550', 'ShapeOf_21549', 'Divide_21551', '/stem/blocks.1/blocks.1.1/bn1/act/Relu', 'Reshape_21541', 'Concat_21540', 'Broadcast_21536', 'Subtract_21535', 'ShapeOf_21532', 'ShapeOf_21531', '/stem/blocks.1/blocks.1.0/bn1/act/Relu', 'Reshape_21525', 'Concat_21524', 'Broadcast_21520', 'Subtract_21519', 'ShapeOf_21516', 'ShapeOf_21515', '/stem/blocks.0/blocks.0.1/bn1/act/Relu', 'Reshape_21509', 'Concat_21508', 'Broadcast_21504', 'Subtract_21503', 'ShapeOf_21500', 'ShapeOf_21499', '/stem/blocks.0/blocks.0.0/bn1/act/Relu', 'Reshape_21493', 'Concat_21492', 'Broadcast_21488', 'Subtract_21487', 'ShapeOf_21484', 'ShapeOf_21483', '/stem/act1/Relu', 'Reshape_21477', 'Concat_21476', 'Broadcast_21472', 'Subtract_21471', 'ShapeOf_21468', 'ShapeOf_21467', '/Transpose', '/Div', '/Sub', '/Cast', 'ShapeOf_21475', 'ShapeOf_21491', 'ShapeOf_21507', 'ShapeOf_21523', 'ShapeOf_21539', 'ShapeOf_21601', 'ShapeOf_21616', 'ShapeOf_21678', 'ShapeOf_21694', 'Reshape_21789', 'Concat_21788', 'Broadcast_21784', 'Subtract_21783', 'ShapeOf_21780', 'ShapeOf_21779', '/stem/blocks.2/blocks.2.1/dw_mid/bn/act/Relu', 'Reshape_21773', 'Concat_21772', 'Broadcast_21768', 'Subtract_21767', 'ShapeOf_21764', 'ShapeOf_21763', 'Reshape_21723', 'Concat_21722', 'VariadicSplit_21720', 'ShapeOf_21719', 'Divide_21721', '/stem/blocks.2/blocks.2.1/pw_exp/bn/act/Relu', 'Reshape_21711', 'Concat_21710', 'Broadcast_21706', 'Subtract_21705', 'ShapeOf_21702', 'ShapeOf_21701', 'ShapeOf_21709', 'ShapeOf_21771', 'ShapeOf_21787', 'Reshape_21883', 'Concat_21882', 'Broadcast_21878', 'Subtract_21877', 'ShapeOf_21874', 'ShapeOf_21873', '/stem/blocks.2/blocks.2.2/dw_mid/bn/act/Relu', 'Reshape_21867', 'Concat_21866', 'Broadcast_21862', 'Subtract_21861', 'ShapeOf_21858', 'ShapeOf_21857', 'Reshape_21817', 'Concat_21816', 'VariadicSplit_21814', 'ShapeOf_21813', 'Divide_21815', '/stem/blocks.2/blocks.2.2/pw_exp/bn/act/Relu', 'Reshape_21805', 'Concat_21804', 'Broadcast_21800', 'Subtract_21799', 'ShapeOf_21796', 'ShapeOf_21795', 'ShapeOf_21803', 'ShapeOf_21865', 'ShapeOf_21881', 'Reshape_21977', 'Concat_21976', 'Broadcast_21972', 'Subtract_21971', 'ShapeOf_21968', 'ShapeOf_21967', '/stem/blocks.2/blocks.2.3/dw_mid/bn/act/Relu', 'Reshape_21961', 'Concat_21960', 'Broadcast_21956', 'Subtract_21955', 'ShapeOf_21952', 'ShapeOf_21951', 'Reshape_21911', 'Concat_21910', 'VariadicSplit_21908', 'ShapeOf_21907', 'Divide_21909', '/stem/blocks.2/blocks.2.3/pw_exp/bn/act/Relu', 'Reshape_21899', 'Concat_21898', 'Broadcast_21894', 'Subtract_21893', 'ShapeOf_21890', 'ShapeOf_21889', 'ShapeOf_21897', 'ShapeOf_21959', 'ShapeOf_21975', 'Reshape_22071', 'Concat_22070', 'Broadcast_22066', 'Subtract_22065', 'ShapeOf_22062', 'ShapeOf_22061', '/stem/blocks.2/blocks.2.4/dw_mid/bn/act/Relu', 'Reshape_22055', 'Concat_22054', 'Broadcast_22050', 'Subtract_22049', 'ShapeOf_22046', 'ShapeOf_22045', 'Reshape_22005', 'Concat_22004', 'VariadicSplit_22002', 'ShapeOf_22001', 'Divide_22003', '/stem/blocks.2/blocks.2.4/pw_exp/bn/act/Relu', 'Reshape_21993', 'Concat_21992', 'Broadcast_21988', 'Subtract_21987', 'ShapeOf_21984', 'ShapeOf_21983', 'ShapeOf_21991', 'ShapeOf_22053', 'ShapeOf_22069', 'Reshape_22164', 'Concat_22163', 'Broadcast_22159', 'Subtract_22158', 'ShapeOf_22155', 'ShapeOf_22154', '/stem/blocks.2/blocks.2.5/pw_exp/bn/act/Relu', 'Reshape_22148', 'Concat_22147', 'Broadcast_22143', 'Subtract_22142', 'ShapeOf_22139', 'ShapeOf_22138', 'Reshape_22133', 'Concat_22132', 'Broadcast_22128', 'Subtract_22127', 'ShapeOf_22124', 'ShapeOf_22123', 'Reshape_22083', 'Concat_22082', 'VariadicSplit_22080', 'ShapeOf_22079', 'Divide_22081', 'ShapeOf_22131', 'ShapeOf_22146', 'ShapeOf_22162', 'ShapeOf_22224', 'ShapeOf_22239', 'ShapeOf_22301', 'ShapeOf_22317', 'Reshape_22473', 'Concat_22472', 'Broadcast_22468', 'Subtract_22467', 'ShapeOf_22464', 'ShapeOf_22463', '/stem/blocks.3/blocks.3.1/dw_mid/bn/act/Relu', 'Reshape_22457', 'Concat_22456', 'Broadcast_22452', 'Subtract_22451', 'ShapeOf_22448', 'ShapeOf_22447', 'Reshape_22407', 'Concat_22406', 'VariadicSplit_22404', 'ShapeOf_22403', 'Divide_22405', '/stem/blocks.3/blocks.3.1/pw_exp/bn/act/Relu', 'Reshape_22395', 'Concat_22394', 'Broadcast_22390', 'Subtract_22389', 'ShapeOf_22386', 'ShapeOf_22385', 'Reshape_22380', 'Concat_22379', 'Broadcast_22375', 'Subtract_22374', 'ShapeOf_22371', 'ShapeOf_22370', 'Reshape_22330', 'Concat_22329', 'VariadicSplit_22327', 'ShapeOf_22326', 'Divide_22328', 'ShapeOf_22378', 'ShapeOf_22393', 'ShapeOf_22455', 'ShapeOf_22471', 'Reshape_22567', 'Concat_22566', 'Broadcast_22562', 'Subtract_22561', 'ShapeOf_22558', 'ShapeOf_22557', '/stem/blocks.3/blocks.3.2/dw_mid/bn/act/Relu', 'Reshape_22551', 'Concat_22550', 'Broadcast_22546', 'Subtract_22545', 'ShapeOf_22542', 'ShapeOf_22541', 'Reshape_22501', 'Concat_22500', 'VariadicSplit_22498', 'ShapeOf_22497', 'Divide_22499', '/stem/blocks.3/blocks.3.2/pw_exp/bn/act/Relu', 'Reshape_22489', 'Concat_22488', 'Broadcast_22484', 'Subtract_22483', 'ShapeOf_22480', 'ShapeOf_22479', 'ShapeOf_22487', 'ShapeOf_22549', 'ShapeOf_22565', 'Reshape_22661', 'Concat_22660', 'Broadcast_22656', 'Subtract_22655', 'ShapeOf_22652', 'ShapeOf_22651', '/stem/blocks.3/blocks.3.3/dw_mid/bn/act/Relu', 'Reshape_22645', 'Concat_22644', 'Broadcast_22640', 'Subtract_22639', 'ShapeOf_22636', 'ShapeOf_22635', 'Reshape_22595', 'Concat_22594', 'VariadicSplit_22592', 'ShapeOf_22591', 'Divide_22593', '/stem/blocks.3/blocks.3.3/pw_exp/bn/act/Relu', 'Reshape_22583', 'Concat_22582', 'Broadcast_22578', 'Subtract_22577', 'ShapeOf_22574', 'ShapeOf_22573', 'ShapeOf_22581', 'ShapeOf_22643', 'ShapeOf_22659', 'Reshape_22755', 'Concat_22754', 'Broadcast_22750', 'Subtract_22749', 'ShapeOf_22746', 'ShapeOf_22745', '/stem/blocks.3/blocks.3.4/dw_mid/bn/act/Relu', 'Reshape_22739', 'Concat_22738', 'Broadcast_22734', 'Subtract_22733', 'ShapeOf_22730', 'ShapeOf_22729', 'Reshape_22689', 'Concat_22688', 'VariadicSplit_22686', 'ShapeOf_22685', 'Divide_22687', '/stem/blocks.3/blocks.3.4/pw_exp/bn/act/Relu', 'Reshape_22677', 'Concat_22676', 'Broadcast_22672', 'Subtract_22671', 'ShapeOf_22668', 'ShapeOf_22667', 'ShapeOf_22675', 'ShapeOf_22737', 'ShapeOf_22753', 'Reshape_22849', 'Concat_22848', 'Broadcast_22844', 'Subtract_22843', 'ShapeOf_22840', 'ShapeOf_22839', '/stem/blocks.3/blocks.3.5/dw_mid/bn/act/Relu', 'Reshape_22833', 'Concat_22832', 'Broadcast_22828', 'Subtract_22827', 'ShapeOf_22824', 'ShapeOf_22823', 'Reshape_22783', 'Concat_22782', 'VariadicSplit_22780', 'ShapeOf_22779', 'Divide_22781', '/stem/blocks.3/blocks.3.5/pw_exp/bn/act/Relu', 'Reshape_22771', 'Concat_22770', 'Broadcast_22766', 'Subtract_22765', 'ShapeOf_22762', 'ShapeOf_22761', 'ShapeOf_22769', 'ShapeOf_22831', 'ShapeOf_22847', 'ShapeOf_22863', 'ShapeOf_22879', '/blocks.0/attn/Softmax_1', '/blocks.0/attn/Add_3', '/blocks.0/attn/Unsqueeze_10', '/blocks.0/attn/layout/Concat', '/blocks.0/attn/layout/Mul_4', '/blocks.0/attn/layout/Clip_1', 'Maximum_23019', '/blocks.0/attn/layout/Abs_1', '/blocks.0/attn/layout/Sub_2', '/blocks.0/attn/layout/Unsqueeze_4', '/blocks.0/attn/layout/Add_1', '/blocks.0/attn/layout/Floor_1', '/blocks.0/attn/layout/Div_1', '/blocks.0/attn/layout/Mul_1', '/blocks.0/attn/layout/Floor', '/blocks.0/attn/layout/Div', '/blocks.0/attn/MatMul_2', '/blocks.0/attn/Transpose_6', '/blocks.0/attn/Div_1', '/blocks.0/attn/Expand_1', '/blocks.0/attn/Clip_2', 'Maximum_22961', '/blocks.0/attn/ReduceL2_1', '/blocks.0/attn/Squeeze_1', 'Transpose_token_0', '/blocks.0/attn/Slice_5', '/blocks.0/attn/Mul', '/blocks.0/attn/Div', '/blocks.0/attn/Expand', '/blocks.0/attn/Clip', 'Maximum_22940', '/blocks.0/attn/ReduceL2', '/blocks.0/attn/Squeeze', 'Transpose', '/blocks.0/attn/Reshape_14_new_reshape', '/blocks.0/attn/Transpose_5', '/blocks.0/attn/Reshape_13', '/blocks.0/attn/MatMul_1', '/blocks.0/attn/Concat_5', '/blocks.0/attn/Expand_5', '/blocks.0/attn/Slice_4', '/blocks.0/attn/Unsqueeze_7', '/blocks.0/attn/Reshape_11_new_reshape', '/blocks.0/attn/Transpose_4', '/blocks.0/attn/Reshape_9_new_reshape', '/blocks.0/attn/Slice_3', '/blocks.0/attn/Softmax', '/blocks.0/attn/Add_2', '/blocks.0/attn/Concat', '/blocks.0/attn/Expand_2', '/blocks.0/attn/Unsqueeze_2', '/blocks.0/attn/Add_1', '/blocks.0/attn/layout/Add_2', '/blocks.0/attn/layout/Unsqueeze_3', '/blocks.0/attn/layout/Mul_3', '/blocks.0/attn/layout/Clip', 'Maximum_22994', '/blocks.0/attn/layout/Abs', '/blocks.0/attn/layout/Sub_1', '/blocks.0/attn/layout/Unsqueeze_1', '/blocks.0/attn/layout/Unsqueeze', '/blocks.0/attn/MatMul', '/blocks.0/attn/Transpose_3', '/blocks.0/attn/Concat_3', '/blocks.0/attn/Expand_4', '/blocks.0/attn/Slice_2', '/blocks.0/attn/Unsqueeze_5', '/blocks.0/attn/Reshape_7_new_reshape', '/blocks.0/attn/Transpose_2', '/blocks.0/attn/Reshape_5_new_reshape', '/blocks.0/attn/Slice_1', '/blocks.0/attn/Reshape_3_new_reshape', '/blocks.0/attn/Transpose_1', '/blocks.0/attn/Reshape_1_new_reshape', '/blocks.0/attn/Slice', '/blocks.1/attn/Slice_21', '/blocks.1/attn/Mul', '/blocks.1/attn/Div', '/blocks.1/attn/Expand', '/blocks.1/attn/Clip', 'Maximum_23117', '/blocks.1/attn/ReduceL2', '/blocks.1/attn/Squeeze', 'Transpose_token_4', 'grad_cam', '/head/Relu_1', '/head/ReduceSum_1', '/head/Mul_1', '/head/Slice', '/head/norm/LayerNormalization', 'Multiply_23388', 'MVN_23380', 'Range_23379', '/blocks.1/Add_1', '/blocks.1/norm2/LayerNormalization', 'Multiply_23371', 'MVN_23363', 'Range_23362', '/blocks.1/mlp/fc2/Add', '/blocks.1/mlp/act/Mul_1', '/blocks.1/mlp/act/Mul', '/blocks.1/mlp/act/Add', '/blocks.1/mlp/act/Erf', '/blocks.1/mlp/act/Div', '/blocks.1/mlp/fc1/Add', '/blocks.1/Add', '/blocks.1/norm1/LayerNormalization', 'Multiply_23341', 'MVN_23333', 'Range_23332', '/blocks.1/attn/proj/Add', '/blocks.1/attn/Reshape_16', '/blocks.1/attn/Transpose_7', '/blocks.1/attn/Concat_16', '/blocks.1/attn/MatMul_3', '/blocks.1/attn/Squeeze_2', 'Transpose_token_7', '/blocks.1/attn/Reshape_15', '/blocks.1/attn/Concat_15', '/blocks.1/attn/Slice_20', 'Broadcast_23304', 'ShapeOf_23303', '/blocks.1/attn/Concat_14', '/blocks.1/attn/Slice_18', 'Broadcast_23289', 'ShapeOf_23288', '/blocks.1/attn/Reshape_14', '/blocks.1/attn/Transpose_5', '/blocks.1/attn/Reshape_13', '/blocks.1/attn/MatMul_1', '/blocks.1/attn/Concat_11', '/blocks.1/attn/Expand_5', '/blocks.1/attn/Slice_16', '/blocks.1/attn/Unsqueeze_7', '/blocks.1/attn/Reshape_11_new_reshape', '/blocks.1/attn/Transpose_4', '/blocks.1/attn/Reshape_10', '/blocks.1/attn/Concat_9', '/blocks.1/attn/Slice_15', 'Broadcast_23157', 'ShapeOf_23156', '/blocks.1/attn/Concat_8', '/blocks.1/attn/Slice_13', 'Broadcast_23142', 'ShapeOf_23141', '/blocks.1/attn/Reshape_9', '/blocks.1/attn/Slice_11', '/blocks.1/attn/Slice_12', 'Broadcast_23149', 'ShapeOf_23148', '/blocks.1/attn/Slice_14', 'Broadcast_23164', 'ShapeOf_23163', '/blocks.1/attn/Softmax', '/blocks.1/attn/Add_2', '/blocks.1/attn/Concat', '/blocks.1/attn/Expand_2', '/blocks.1/attn/Unsqueeze_2', '/blocks.1/attn/Add_1', '/blocks.1/attn/layout/Add_3', '/blocks.1/attn/layout/Mul_1', '/blocks.1/attn/layout/Clip', 'Maximum_23268', '/blocks.1/attn/layout/Abs', '/blocks.1/attn/layout/Sub', '/blocks.1/attn/layout/Unsqueeze_1', '/blocks.1/attn/layout/Unsqueeze', '/blocks.1/attn/MatMul', '/blocks.1/attn/Transpose_3', '/blocks.1/attn/Concat_7', '/blocks.1/attn/Expand_4', '/blocks.1/attn/Slice_10', '/blocks.1/attn/Unsqueeze_5', '/blocks.1/attn/Reshape_7_new_reshape', '/blocks.1/attn/Transpose_2', '/blocks.1/attn/Reshape_6', '/blocks.1/attn/Concat_5', '/blocks.1/attn/Slice_9', 'Broadcast_23236', 'ShapeOf_23235', '/blocks.1/attn/Concat_4', '/blocks.1/attn/Slice_7', 'Broadcast_23221', 'ShapeOf_23220', '/blocks.1/attn/Reshape_5', '/blocks.1/attn/Slice_5', '/blocks.1/attn/Slice_6', 'Broadcast_23228', 'ShapeOf_23227', '/blocks.1/attn/Slice_8', 'Broadcast_23243', 'ShapeOf_23242', '/blocks.1/attn/Reshape_3_new_reshape', '/blocks.1/attn/Transpose_1', '/blocks.1/attn/Reshape_2', '/blocks.1/attn/Concat_2', '/blocks.1/attn/Slice_4', 'Broadcast_23199', 'ShapeOf_23198', '/blocks.1/attn/Concat_1', '/blocks.1/attn/Slice_2', 'Broadcast_23184', 'ShapeOf_23183', '/blocks.1/attn/Reshape_1', '/blocks.1/attn/Slice', '/blocks.1/attn/Slice_1', 'Broadcast_23191', 'ShapeOf_23190', '/blocks.1/attn/Slice_3', 'Broadcast_23206', 'ShapeOf_23205', '/blocks.1/attn/Slice_17', 'Broadcast_23296', 'ShapeOf_23295', '/blocks.1/attn/Slice_19', 'Broadcast_23311', 'ShapeOf_23310', 'quality', 'Multiply_23409', 'Multiply_23408', '/head/quality/Gemm/WithoutBiases', '/head/Concat', '/head/ReduceMax', '/head/ReduceMean', 'logits', '/head/Sub_1', '/head/Split', '/head/Softplus', '/head/Slice_3', '/head/grade/Gemm', 'Multiply_23425', 'Multiply_23424', '/head/grade/Gemm/WithoutBiases', '/head/Concat_1', '/head/ReduceMax_1', '/head/Mul', '/head/Relu', '/head/Slice_1', '/head/ReduceMean_1', '/head/Sub', '/head/Slice_2', '/head/Add']" />
				</ignored_scope>
				<model_type value="transformer" />
				<preset value="mixed" />
				<subset_size value="32" />
				<target_device value="ANY" />
			</quantization>
			<version value="3.4.0" />
		</nncf>
	</rt_info>
</net>
