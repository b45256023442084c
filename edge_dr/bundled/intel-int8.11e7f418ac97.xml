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
		<layer id="9" name="Constant_2474834" type="Const" version="opset1">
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
		<layer id="11" name="onnx::Conv_1695" type="Const" version="opset1">
			<data element_type="f32" shape="32, 3, 3, 3" offset="2344" size="3456" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1695">
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="12" name="/stem/conv_stem/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="13" name="onnx::Conv_1696" type="Const" version="opset1">
			<data element_type="f32" shape="32" offset="5800" size="128" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1696">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="14" name="Constant_2474841" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="15" name="ShapeOf_2474847" type="ShapeOf" version="opset3">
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
		<layer id="16" name="ShapeOf_2474839" type="ShapeOf" version="opset3">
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
		<layer id="17" name="ShapeOf_2474840" type="ShapeOf" version="opset3">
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
		<layer id="18" name="Constant_2474842" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5936" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="19" name="Subtract_2474843" type="Subtract" version="opset1">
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
		<layer id="20" name="Broadcast_2474844" type="Broadcast" version="opset3">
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
		<layer id="21" name="Concat_2474848" type="Concat" version="opset1">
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
		<layer id="22" name="Reshape_2474849" type="Reshape" version="opset1">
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
		<layer id="23" name="/stem/conv_stem/Conv" type="Add" version="opset1">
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
		<layer id="24" name="/stem/act1/Relu" type="ReLU" version="opset1">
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
		<layer id="25" name="onnx::Conv_1698" type="Const" version="opset1">
			<data element_type="f32" shape="32, 32, 3, 3" offset="5944" size="36864" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1698">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="26" name="/stem/blocks.0/blocks.0.0/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="27" name="onnx::Conv_1699" type="Const" version="opset1">
			<data element_type="f32" shape="32" offset="42808" size="128" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1699">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="28" name="Constant_2474857" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="29" name="ShapeOf_2474863" type="ShapeOf" version="opset3">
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
		<layer id="30" name="ShapeOf_2474855" type="ShapeOf" version="opset3">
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
		<layer id="31" name="ShapeOf_2474856" type="ShapeOf" version="opset3">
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
		<layer id="32" name="Constant_2474858" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5936" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="33" name="Subtract_2474859" type="Subtract" version="opset1">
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
		<layer id="34" name="Broadcast_2474860" type="Broadcast" version="opset3">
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
		<layer id="35" name="Concat_2474864" type="Concat" version="opset1">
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
		<layer id="36" name="Reshape_2474865" type="Reshape" version="opset1">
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
		<layer id="37" name="/stem/blocks.0/blocks.0.0/conv/Conv" type="Add" version="opset1">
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
		<layer id="38" name="/stem/blocks.0/blocks.0.0/bn1/act/Relu" type="ReLU" version="opset1">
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
		<layer id="39" name="onnx::Conv_1701" type="Const" version="opset1">
			<data element_type="f32" shape="32, 32, 1, 1" offset="42936" size="4096" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1701">
					<dim>32</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="40" name="/stem/blocks.0/blocks.0.1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="41" name="onnx::Conv_1702" type="Const" version="opset1">
			<data element_type="f32" shape="32" offset="47032" size="128" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1702">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="42" name="Constant_2474873" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="43" name="ShapeOf_2474879" type="ShapeOf" version="opset3">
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
		<layer id="44" name="ShapeOf_2474871" type="ShapeOf" version="opset3">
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
		<layer id="45" name="ShapeOf_2474872" type="ShapeOf" version="opset3">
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
		<layer id="46" name="Constant_2474874" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5936" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="47" name="Subtract_2474875" type="Subtract" version="opset1">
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
		<layer id="48" name="Broadcast_2474876" type="Broadcast" version="opset3">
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
		<layer id="49" name="Concat_2474880" type="Concat" version="opset1">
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
		<layer id="50" name="Reshape_2474881" type="Reshape" version="opset1">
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
		<layer id="51" name="/stem/blocks.0/blocks.0.1/conv/Conv" type="Add" version="opset1">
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
		<layer id="52" name="/stem/blocks.0/blocks.0.1/bn1/act/Relu" type="ReLU" version="opset1">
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
		<layer id="53" name="onnx::Conv_1704" type="Const" version="opset1">
			<data element_type="f32" shape="96, 32, 3, 3" offset="47160" size="110592" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1704">
					<dim>96</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="54" name="/stem/blocks.1/blocks.1.0/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="55" name="onnx::Conv_1705" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="157752" size="384" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1705">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="56" name="Constant_2474889" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="57" name="ShapeOf_2474895" type="ShapeOf" version="opset3">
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
		<layer id="58" name="ShapeOf_2474887" type="ShapeOf" version="opset3">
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
		<layer id="59" name="ShapeOf_2474888" type="ShapeOf" version="opset3">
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
		<layer id="60" name="Constant_2474890" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5936" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="61" name="Subtract_2474891" type="Subtract" version="opset1">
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
		<layer id="62" name="Broadcast_2474892" type="Broadcast" version="opset3">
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
		<layer id="63" name="Concat_2474896" type="Concat" version="opset1">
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
		<layer id="64" name="Reshape_2474897" type="Reshape" version="opset1">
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
		<layer id="65" name="/stem/blocks.1/blocks.1.0/conv/Conv" type="Add" version="opset1">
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
		<layer id="66" name="/stem/blocks.1/blocks.1.0/bn1/act/Relu" type="ReLU" version="opset1">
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
		<layer id="67" name="onnx::Conv_1707" type="Const" version="opset1">
			<data element_type="f32" shape="64, 96, 1, 1" offset="158136" size="24576" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1707">
					<dim>64</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="68" name="/stem/blocks.1/blocks.1.1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="69" name="onnx::Conv_1708" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="182712" size="256" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1708">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="70" name="Constant_2474905" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="71" name="ShapeOf_2474911" type="ShapeOf" version="opset3">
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
		<layer id="72" name="ShapeOf_2474903" type="ShapeOf" version="opset3">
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
		<layer id="73" name="ShapeOf_2474904" type="ShapeOf" version="opset3">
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
		<layer id="74" name="Constant_2474906" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5936" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="75" name="Subtract_2474907" type="Subtract" version="opset1">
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
		<layer id="76" name="Broadcast_2474908" type="Broadcast" version="opset3">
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
		<layer id="77" name="Concat_2474912" type="Concat" version="opset1">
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
		<layer id="78" name="Reshape_2474913" type="Reshape" version="opset1">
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
		<layer id="79" name="/stem/blocks.1/blocks.1.1/conv/Conv" type="Add" version="opset1">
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
		<layer id="80" name="/stem/blocks.1/blocks.1.1/bn1/act/Relu" type="ReLU" version="opset1">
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
		<layer id="81" name="onnx::Conv_1710" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 5, 5" offset="182968" size="6400" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1710">
					<dim>64</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="82" name="Constant_2474920" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="189368" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="83" name="ShapeOf_2474921" type="ShapeOf" version="opset3">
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
		<layer id="84" name="Constant_2474918" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="189376" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="85" name="Constant_2474919" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="189384" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="86" name="VariadicSplit_2474922" type="VariadicSplit" version="opset1">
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
		<layer id="87" name="Divide_2474923" type="Divide" version="opset1">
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
		<layer id="88" name="Concat_2474924" type="Concat" version="opset1">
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
		<layer id="89" name="Reshape_2474925" type="Reshape" version="opset1">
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
		<layer id="90" name="/stem/blocks.2/blocks.2.0/dw_start/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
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
		<layer id="91" name="onnx::Conv_1711" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="189400" size="256" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1711">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="92" name="Constant_2474967" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="93" name="ShapeOf_2474973" type="ShapeOf" version="opset3">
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
		<layer id="94" name="ShapeOf_2474965" type="ShapeOf" version="opset3">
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
		<layer id="95" name="ShapeOf_2474966" type="ShapeOf" version="opset3">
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
		<layer id="96" name="Constant_2474968" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5936" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="97" name="Subtract_2474969" type="Subtract" version="opset1">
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
		<layer id="98" name="Broadcast_2474970" type="Broadcast" version="opset3">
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
		<layer id="99" name="Concat_2474974" type="Concat" version="opset1">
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
		<layer id="100" name="Reshape_2474975" type="Reshape" version="opset1">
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
		<layer id="101" name="/stem/blocks.2/blocks.2.0/dw_start/conv/Conv" type="Add" version="opset1">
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
		<layer id="102" name="onnx::Conv_1713" type="Const" version="opset1">
			<data element_type="f32" shape="192, 64, 1, 1" offset="189656" size="49152" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1713">
					<dim>192</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="103" name="/stem/blocks.2/blocks.2.0/pw_exp/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="104" name="onnx::Conv_1714" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="238808" size="768" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1714">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="105" name="Constant_2474982" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="106" name="ShapeOf_2474988" type="ShapeOf" version="opset3">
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
		<layer id="107" name="ShapeOf_2474980" type="ShapeOf" version="opset3">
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
		<layer id="108" name="ShapeOf_2474981" type="ShapeOf" version="opset3">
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
		<layer id="109" name="Constant_2474983" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5936" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="110" name="Subtract_2474984" type="Subtract" version="opset1">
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
		<layer id="111" name="Broadcast_2474985" type="Broadcast" version="opset3">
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
		<layer id="112" name="Concat_2474989" type="Concat" version="opset1">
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
		<layer id="113" name="Reshape_2474990" type="Reshape" version="opset1">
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
		<layer id="114" name="/stem/blocks.2/blocks.2.0/pw_exp/conv/Conv" type="Add" version="opset1">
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
		<layer id="115" name="/stem/blocks.2/blocks.2.0/pw_exp/bn/act/Relu" type="ReLU" version="opset1">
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
		<layer id="116" name="onnx::Conv_1716" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 5, 5" offset="239576" size="19200" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1716">
					<dim>192</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="117" name="Constant_2474997" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="258776" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="118" name="ShapeOf_2474998" type="ShapeOf" version="opset3">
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
		<layer id="119" name="Constant_2474995" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="189376" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="120" name="Constant_2474996" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="189384" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="121" name="VariadicSplit_2474999" type="VariadicSplit" version="opset1">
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
		<layer id="122" name="Divide_2475000" type="Divide" version="opset1">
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
		<layer id="123" name="Concat_2475001" type="Concat" version="opset1">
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
		<layer id="124" name="Reshape_2475002" type="Reshape" version="opset1">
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
		<layer id="125" name="/stem/blocks.2/blocks.2.0/dw_mid/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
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
		<layer id="126" name="onnx::Conv_1717" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="258784" size="768" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1717">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="127" name="Constant_2475044" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="128" name="ShapeOf_2475050" type="ShapeOf" version="opset3">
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
		<layer id="129" name="ShapeOf_2475042" type="ShapeOf" version="opset3">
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
		<layer id="130" name="ShapeOf_2475043" type="ShapeOf" version="opset3">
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
		<layer id="131" name="Constant_2475045" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5936" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="132" name="Subtract_2475046" type="Subtract" version="opset1">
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
		<layer id="133" name="Broadcast_2475047" type="Broadcast" version="opset3">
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
		<layer id="134" name="Concat_2475051" type="Concat" version="opset1">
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
		<layer id="135" name="Reshape_2475052" type="Reshape" version="opset1">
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
		<layer id="136" name="/stem/blocks.2/blocks.2.0/dw_mid/conv/Conv" type="Add" version="opset1">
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
		<layer id="137" name="/stem/blocks.2/blocks.2.0/dw_mid/bn/act/Relu" type="ReLU" version="opset1">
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
		<layer id="138" name="onnx::Conv_1719" type="Const" version="opset1">
			<data element_type="f32" shape="96, 192, 1, 1" offset="259552" size="73728" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1719">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="139" name="/stem/blocks.2/blocks.2.0/pw_proj/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="140" name="onnx::Conv_1720" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="333280" size="384" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1720">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="141" name="Constant_2475060" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="142" name="ShapeOf_2475066" type="ShapeOf" version="opset3">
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
		<layer id="143" name="ShapeOf_2475058" type="ShapeOf" version="opset3">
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
		<layer id="144" name="ShapeOf_2475059" type="ShapeOf" version="opset3">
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
		<layer id="145" name="Constant_2475061" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5936" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="146" name="Subtract_2475062" type="Subtract" version="opset1">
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
		<layer id="147" name="Broadcast_2475063" type="Broadcast" version="opset3">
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
		<layer id="148" name="Concat_2475067" type="Concat" version="opset1">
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
		<layer id="149" name="Reshape_2475068" type="Reshape" version="opset1">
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
		<layer id="150" name="/stem/blocks.2/blocks.2.0/pw_proj/conv/Conv" type="Add" version="opset1">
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
		<layer id="151" name="onnx::Conv_1722" type="Const" version="opset1">
			<data element_type="f32" shape="192, 96, 1, 1" offset="333664" size="73728" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1722">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="152" name="/stem/blocks.2/blocks.2.1/pw_exp/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="153" name="onnx::Conv_1723" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="407392" size="768" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1723">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="154" name="Constant_2475075" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="155" name="ShapeOf_2475081" type="ShapeOf" version="opset3">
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
		<layer id="156" name="ShapeOf_2475073" type="ShapeOf" version="opset3">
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
		<layer id="157" name="ShapeOf_2475074" type="ShapeOf" version="opset3">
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
		<layer id="158" name="Constant_2475076" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5936" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="159" name="Subtract_2475077" type="Subtract" version="opset1">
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
		<layer id="160" name="Broadcast_2475078" type="Broadcast" version="opset3">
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
		<layer id="161" name="Concat_2475082" type="Concat" version="opset1">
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
		<layer id="162" name="Reshape_2475083" type="Reshape" version="opset1">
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
		<layer id="163" name="/stem/blocks.2/blocks.2.1/pw_exp/conv/Conv" type="Add" version="opset1">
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
		<layer id="164" name="/stem/blocks.2/blocks.2.1/pw_exp/bn/act/Relu" type="ReLU" version="opset1">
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
		<layer id="165" name="onnx::Conv_1725" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 3, 3" offset="408160" size="6912" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1725">
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="166" name="Constant_2475090" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="258776" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="167" name="ShapeOf_2475091" type="ShapeOf" version="opset3">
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
		<layer id="168" name="Constant_2475088" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="189376" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="169" name="Constant_2475089" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="189384" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="170" name="VariadicSplit_2475092" type="VariadicSplit" version="opset1">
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
		<layer id="171" name="Divide_2475093" type="Divide" version="opset1">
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
		<layer id="172" name="Concat_2475094" type="Concat" version="opset1">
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
		<layer id="173" name="Reshape_2475095" type="Reshape" version="opset1">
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
		<layer id="174" name="/stem/blocks.2/blocks.2.1/dw_mid/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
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
		<layer id="175" name="onnx::Conv_1726" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="415072" size="768" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1726">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="176" name="Constant_2475137" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="177" name="ShapeOf_2475143" type="ShapeOf" version="opset3">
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
		<layer id="178" name="ShapeOf_2475135" type="ShapeOf" version="opset3">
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
		<layer id="179" name="ShapeOf_2475136" type="ShapeOf" version="opset3">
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
		<layer id="180" name="Constant_2475138" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5936" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="181" name="Subtract_2475139" type="Subtract" version="opset1">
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
		<layer id="182" name="Broadcast_2475140" type="Broadcast" version="opset3">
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
		<layer id="183" name="Concat_2475144" type="Concat" version="opset1">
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
		<layer id="184" name="Reshape_2475145" type="Reshape" version="opset1">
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
		<layer id="185" name="/stem/blocks.2/blocks.2.1/dw_mid/conv/Conv" type="Add" version="opset1">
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
		<layer id="186" name="/stem/blocks.2/blocks.2.1/dw_mid/bn/act/Relu" type="ReLU" version="opset1">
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
		<layer id="187" name="onnx::Conv_1728" type="Const" version="opset1">
			<data element_type="f32" shape="96, 192, 1, 1" offset="415840" size="73728" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1728">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="188" name="/stem/blocks.2/blocks.2.1/pw_proj/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="189" name="onnx::Conv_1729" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="489568" size="384" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1729">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="190" name="Constant_2475153" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="191" name="ShapeOf_2475159" type="ShapeOf" version="opset3">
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
		<layer id="192" name="ShapeOf_2475151" type="ShapeOf" version="opset3">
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
		<layer id="193" name="ShapeOf_2475152" type="ShapeOf" version="opset3">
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
		<layer id="194" name="Constant_2475154" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5936" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="195" name="Subtract_2475155" type="Subtract" version="opset1">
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
		<layer id="196" name="Broadcast_2475156" type="Broadcast" version="opset3">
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
		<layer id="197" name="Concat_2475160" type="Concat" version="opset1">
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
		<layer id="198" name="Reshape_2475161" type="Reshape" version="opset1">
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
		<layer id="199" name="/stem/blocks.2/blocks.2.1/pw_proj/conv/Conv" type="Add" version="opset1">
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
		<layer id="200" name="/stem/blocks.2/blocks.2.1/Add" type="Add" version="opset1">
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
		<layer id="201" name="/stem/blocks.2/blocks.2.2/pw_exp/conv/Conv/WithoutBiases/fq_input_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="489952" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="202" name="/stem/blocks.2/blocks.2.2/pw_exp/conv/Conv/WithoutBiases/fq_input_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="489956" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="203" name="/stem/blocks.2/blocks.2.2/pw_exp/conv/Conv/WithoutBiases/fq_input_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="489952" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="204" name="/stem/blocks.2/blocks.2.2/pw_exp/conv/Conv/WithoutBiases/fq_input_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="489956" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="205" name="/stem/blocks.2/blocks.2.2/pw_exp/conv/Conv/WithoutBiases/fq_input_0" type="FakeQuantize" version="opset1">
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
		<layer id="206" name="Constant_2568179" type="Const" version="opset1">
			<data element_type="i8" shape="192, 96, 1, 1" offset="489960" size="18432" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="207" name="Convert_2568180" type="Convert" version="opset1">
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
		<layer id="208" name="Constant_2568181" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1" offset="508392" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="209" name="/stem/blocks.2/blocks.2.2/pw_exp/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="210" name="/stem/blocks.2/blocks.2.2/pw_exp/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="211" name="onnx::Conv_1732" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="509160" size="768" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1732">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="212" name="Constant_2475169" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="213" name="ShapeOf_2475175" type="ShapeOf" version="opset3">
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
		<layer id="214" name="ShapeOf_2475167" type="ShapeOf" version="opset3">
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
		<layer id="215" name="ShapeOf_2475168" type="ShapeOf" version="opset3">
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
		<layer id="216" name="Constant_2475170" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5936" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="217" name="Subtract_2475171" type="Subtract" version="opset1">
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
		<layer id="218" name="Broadcast_2475172" type="Broadcast" version="opset3">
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
		<layer id="219" name="Concat_2475176" type="Concat" version="opset1">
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
		<layer id="220" name="Reshape_2475177" type="Reshape" version="opset1">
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
		<layer id="221" name="/stem/blocks.2/blocks.2.2/pw_exp/conv/Conv" type="Add" version="opset1">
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
		<layer id="222" name="/stem/blocks.2/blocks.2.2/pw_exp/bn/act/Relu" type="ReLU" version="opset1">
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
		<layer id="223" name="/stem/blocks.2/blocks.2.2/pw_exp/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="509928" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="224" name="/stem/blocks.2/blocks.2.2/pw_exp/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="510696" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="225" name="/stem/blocks.2/blocks.2.2/pw_exp/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="509928" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="226" name="/stem/blocks.2/blocks.2.2/pw_exp/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="510696" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="227" name="/stem/blocks.2/blocks.2.2/pw_exp/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="228" name="onnx::Conv_1734" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 3, 3" offset="511464" size="6912" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1734">
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="229" name="Constant_2475184" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="258776" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="230" name="ShapeOf_2475185" type="ShapeOf" version="opset3">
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
		<layer id="231" name="Constant_2475182" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="189376" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="232" name="Constant_2475183" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="189384" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="233" name="VariadicSplit_2475186" type="VariadicSplit" version="opset1">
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
		<layer id="234" name="Divide_2475187" type="Divide" version="opset1">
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
		<layer id="235" name="Concat_2475188" type="Concat" version="opset1">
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
		<layer id="236" name="Reshape_2475189" type="Reshape" version="opset1">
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
		<layer id="237" name="/stem/blocks.2/blocks.2.2/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1, 3" offset="518376" size="2304" />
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
		<layer id="238" name="/stem/blocks.2/blocks.2.2/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1, 3" offset="520680" size="2304" />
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
		<layer id="239" name="/stem/blocks.2/blocks.2.2/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1, 3" offset="518376" size="2304" />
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
		<layer id="240" name="/stem/blocks.2/blocks.2.2/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1, 3" offset="520680" size="2304" />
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
		<layer id="241" name="/stem/blocks.2/blocks.2.2/dw_mid/conv/Conv/WithoutBiases/fq_weights_1" type="FakeQuantize" version="opset1">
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
		<layer id="242" name="/stem/blocks.2/blocks.2.2/dw_mid/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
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
		<layer id="243" name="onnx::Conv_1735" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="522984" size="768" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1735">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="244" name="Constant_2475231" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="245" name="ShapeOf_2475237" type="ShapeOf" version="opset3">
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
		<layer id="246" name="ShapeOf_2475229" type="ShapeOf" version="opset3">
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
		<layer id="247" name="ShapeOf_2475230" type="ShapeOf" version="opset3">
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
		<layer id="248" name="Constant_2475232" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5936" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="249" name="Subtract_2475233" type="Subtract" version="opset1">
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
		<layer id="250" name="Broadcast_2475234" type="Broadcast" version="opset3">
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
		<layer id="251" name="Concat_2475238" type="Concat" version="opset1">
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
		<layer id="252" name="Reshape_2475239" type="Reshape" version="opset1">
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
		<layer id="253" name="/stem/blocks.2/blocks.2.2/dw_mid/conv/Conv" type="Add" version="opset1">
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
		<layer id="254" name="/stem/blocks.2/blocks.2.2/dw_mid/bn/act/Relu" type="ReLU" version="opset1">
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
		<layer id="255" name="/stem/blocks.2/blocks.2.2/dw_mid/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="523752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="256" name="/stem/blocks.2/blocks.2.2/dw_mid/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="523756" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="257" name="/stem/blocks.2/blocks.2.2/dw_mid/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="523752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="258" name="/stem/blocks.2/blocks.2.2/dw_mid/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="523756" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="259" name="/stem/blocks.2/blocks.2.2/dw_mid/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="260" name="Constant_2568183" type="Const" version="opset1">
			<data element_type="i8" shape="96, 192, 1, 1" offset="523760" size="18432" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="261" name="Convert_2568184" type="Convert" version="opset1">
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
		<layer id="262" name="Constant_2568185" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1" offset="542192" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="263" name="/stem/blocks.2/blocks.2.2/pw_proj/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="264" name="/stem/blocks.2/blocks.2.2/pw_proj/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="265" name="onnx::Conv_1738" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="542576" size="384" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1738">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="266" name="Constant_2475247" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="267" name="ShapeOf_2475253" type="ShapeOf" version="opset3">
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
		<layer id="268" name="ShapeOf_2475245" type="ShapeOf" version="opset3">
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
		<layer id="269" name="ShapeOf_2475246" type="ShapeOf" version="opset3">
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
		<layer id="270" name="Constant_2475248" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5936" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="271" name="Subtract_2475249" type="Subtract" version="opset1">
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
		<layer id="272" name="Broadcast_2475250" type="Broadcast" version="opset3">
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
		<layer id="273" name="Concat_2475254" type="Concat" version="opset1">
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
		<layer id="274" name="Reshape_2475255" type="Reshape" version="opset1">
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
		<layer id="275" name="/stem/blocks.2/blocks.2.2/pw_proj/conv/Conv" type="Add" version="opset1">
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
		<layer id="276" name="/stem/blocks.2/blocks.2.2/Add" type="Add" version="opset1">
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
		<layer id="277" name="onnx::Conv_1740" type="Const" version="opset1">
			<data element_type="f32" shape="192, 96, 1, 1" offset="542960" size="73728" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1740">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="278" name="/stem/blocks.2/blocks.2.3/pw_exp/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="279" name="onnx::Conv_1741" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="616688" size="768" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1741">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="280" name="Constant_2475263" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="281" name="ShapeOf_2475269" type="ShapeOf" version="opset3">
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
		<layer id="282" name="ShapeOf_2475261" type="ShapeOf" version="opset3">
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
		<layer id="283" name="ShapeOf_2475262" type="ShapeOf" version="opset3">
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
		<layer id="284" name="Constant_2475264" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5936" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="285" name="Subtract_2475265" type="Subtract" version="opset1">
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
		<layer id="286" name="Broadcast_2475266" type="Broadcast" version="opset3">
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
		<layer id="287" name="Concat_2475270" type="Concat" version="opset1">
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
		<layer id="288" name="Reshape_2475271" type="Reshape" version="opset1">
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
		<layer id="289" name="/stem/blocks.2/blocks.2.3/pw_exp/conv/Conv" type="Add" version="opset1">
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
		<layer id="290" name="/stem/blocks.2/blocks.2.3/pw_exp/bn/act/Relu" type="ReLU" version="opset1">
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
		<layer id="291" name="onnx::Conv_1743" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 3, 3" offset="617456" size="6912" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1743">
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="292" name="Constant_2475278" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="258776" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="293" name="ShapeOf_2475279" type="ShapeOf" version="opset3">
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
		<layer id="294" name="Constant_2475276" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="189376" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="295" name="Constant_2475277" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="189384" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="296" name="VariadicSplit_2475280" type="VariadicSplit" version="opset1">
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
		<layer id="297" name="Divide_2475281" type="Divide" version="opset1">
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
		<layer id="298" name="Concat_2475282" type="Concat" version="opset1">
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
		<layer id="299" name="Reshape_2475283" type="Reshape" version="opset1">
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
		<layer id="300" name="/stem/blocks.2/blocks.2.3/dw_mid/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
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
		<layer id="301" name="onnx::Conv_1744" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="624368" size="768" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1744">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="302" name="Constant_2475325" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="303" name="ShapeOf_2475331" type="ShapeOf" version="opset3">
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
		<layer id="304" name="ShapeOf_2475323" type="ShapeOf" version="opset3">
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
		<layer id="305" name="ShapeOf_2475324" type="ShapeOf" version="opset3">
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
		<layer id="306" name="Constant_2475326" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5936" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="307" name="Subtract_2475327" type="Subtract" version="opset1">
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
		<layer id="308" name="Broadcast_2475328" type="Broadcast" version="opset3">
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
		<layer id="309" name="Concat_2475332" type="Concat" version="opset1">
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
		<layer id="310" name="Reshape_2475333" type="Reshape" version="opset1">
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
		<layer id="311" name="/stem/blocks.2/blocks.2.3/dw_mid/conv/Conv" type="Add" version="opset1">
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
		<layer id="312" name="/stem/blocks.2/blocks.2.3/dw_mid/bn/act/Relu" type="ReLU" version="opset1">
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
		<layer id="313" name="onnx::Conv_1746" type="Const" version="opset1">
			<data element_type="f32" shape="96, 192, 1, 1" offset="625136" size="73728" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1746">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="314" name="/stem/blocks.2/blocks.2.3/pw_proj/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="315" name="onnx::Conv_1747" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="698864" size="384" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1747">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="316" name="Constant_2475341" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="317" name="ShapeOf_2475347" type="ShapeOf" version="opset3">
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
		<layer id="318" name="ShapeOf_2475339" type="ShapeOf" version="opset3">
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
		<layer id="319" name="ShapeOf_2475340" type="ShapeOf" version="opset3">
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
		<layer id="320" name="Constant_2475342" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5936" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="321" name="Subtract_2475343" type="Subtract" version="opset1">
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
		<layer id="322" name="Broadcast_2475344" type="Broadcast" version="opset3">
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
		<layer id="323" name="Concat_2475348" type="Concat" version="opset1">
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
		<layer id="324" name="Reshape_2475349" type="Reshape" version="opset1">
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
		<layer id="325" name="/stem/blocks.2/blocks.2.3/pw_proj/conv/Conv" type="Add" version="opset1">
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
		<layer id="326" name="/stem/blocks.2/blocks.2.3/Add" type="Add" version="opset1">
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
		<layer id="327" name="/stem/blocks.2/blocks.2.4/pw_exp/conv/Conv/WithoutBiases/fq_input_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="699248" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="328" name="/stem/blocks.2/blocks.2.4/pw_exp/conv/Conv/WithoutBiases/fq_input_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="699252" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="329" name="/stem/blocks.2/blocks.2.4/pw_exp/conv/Conv/WithoutBiases/fq_input_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="699248" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="330" name="/stem/blocks.2/blocks.2.4/pw_exp/conv/Conv/WithoutBiases/fq_input_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="699252" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="331" name="/stem/blocks.2/blocks.2.4/pw_exp/conv/Conv/WithoutBiases/fq_input_0" type="FakeQuantize" version="opset1">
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
		<layer id="332" name="Constant_2568187" type="Const" version="opset1">
			<data element_type="i8" shape="192, 96, 1, 1" offset="699256" size="18432" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="333" name="Convert_2568188" type="Convert" version="opset1">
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
		<layer id="334" name="Constant_2568189" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1" offset="717688" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="335" name="/stem/blocks.2/blocks.2.4/pw_exp/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="336" name="/stem/blocks.2/blocks.2.4/pw_exp/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="337" name="onnx::Conv_1750" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="718456" size="768" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1750">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="338" name="Constant_2475357" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="339" name="ShapeOf_2475363" type="ShapeOf" version="opset3">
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
		<layer id="340" name="ShapeOf_2475355" type="ShapeOf" version="opset3">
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
		<layer id="341" name="ShapeOf_2475356" type="ShapeOf" version="opset3">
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
		<layer id="342" name="Constant_2475358" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5936" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="343" name="Subtract_2475359" type="Subtract" version="opset1">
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
		<layer id="344" name="Broadcast_2475360" type="Broadcast" version="opset3">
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
		<layer id="345" name="Concat_2475364" type="Concat" version="opset1">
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
		<layer id="346" name="Reshape_2475365" type="Reshape" version="opset1">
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
		<layer id="347" name="/stem/blocks.2/blocks.2.4/pw_exp/conv/Conv" type="Add" version="opset1">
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
		<layer id="348" name="/stem/blocks.2/blocks.2.4/pw_exp/bn/act/Relu" type="ReLU" version="opset1">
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
		<layer id="349" name="/stem/blocks.2/blocks.2.4/pw_exp/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="719224" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="350" name="/stem/blocks.2/blocks.2.4/pw_exp/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="719992" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="351" name="/stem/blocks.2/blocks.2.4/pw_exp/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="719224" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="352" name="/stem/blocks.2/blocks.2.4/pw_exp/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="719992" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="353" name="/stem/blocks.2/blocks.2.4/pw_exp/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="354" name="onnx::Conv_1752" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 3, 3" offset="720760" size="6912" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1752">
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="355" name="Constant_2475372" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="258776" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="356" name="ShapeOf_2475373" type="ShapeOf" version="opset3">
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
		<layer id="357" name="Constant_2475370" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="189376" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="358" name="Constant_2475371" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="189384" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="359" name="VariadicSplit_2475374" type="VariadicSplit" version="opset1">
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
		<layer id="360" name="Divide_2475375" type="Divide" version="opset1">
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
		<layer id="361" name="Concat_2475376" type="Concat" version="opset1">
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
		<layer id="362" name="Reshape_2475377" type="Reshape" version="opset1">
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
		<layer id="363" name="/stem/blocks.2/blocks.2.4/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1, 3" offset="727672" size="2304" />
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
		<layer id="364" name="/stem/blocks.2/blocks.2.4/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1, 3" offset="729976" size="2304" />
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
		<layer id="365" name="/stem/blocks.2/blocks.2.4/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1, 3" offset="727672" size="2304" />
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
		<layer id="366" name="/stem/blocks.2/blocks.2.4/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1, 3" offset="729976" size="2304" />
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
		<layer id="367" name="/stem/blocks.2/blocks.2.4/dw_mid/conv/Conv/WithoutBiases/fq_weights_1" type="FakeQuantize" version="opset1">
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
		<layer id="368" name="/stem/blocks.2/blocks.2.4/dw_mid/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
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
		<layer id="369" name="onnx::Conv_1753" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="732280" size="768" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1753">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="370" name="Constant_2475419" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="371" name="ShapeOf_2475425" type="ShapeOf" version="opset3">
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
		<layer id="372" name="ShapeOf_2475417" type="ShapeOf" version="opset3">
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
		<layer id="373" name="ShapeOf_2475418" type="ShapeOf" version="opset3">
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
		<layer id="374" name="Constant_2475420" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5936" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="375" name="Subtract_2475421" type="Subtract" version="opset1">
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
		<layer id="376" name="Broadcast_2475422" type="Broadcast" version="opset3">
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
		<layer id="377" name="Concat_2475426" type="Concat" version="opset1">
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
		<layer id="378" name="Reshape_2475427" type="Reshape" version="opset1">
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
		<layer id="379" name="/stem/blocks.2/blocks.2.4/dw_mid/conv/Conv" type="Add" version="opset1">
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
		<layer id="380" name="/stem/blocks.2/blocks.2.4/dw_mid/bn/act/Relu" type="ReLU" version="opset1">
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
		<layer id="381" name="/stem/blocks.2/blocks.2.4/dw_mid/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="523752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="382" name="/stem/blocks.2/blocks.2.4/dw_mid/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="733048" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="383" name="/stem/blocks.2/blocks.2.4/dw_mid/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="523752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="384" name="/stem/blocks.2/blocks.2.4/dw_mid/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="733048" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="385" name="/stem/blocks.2/blocks.2.4/dw_mid/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="386" name="Constant_2568191" type="Const" version="opset1">
			<data element_type="i8" shape="96, 192, 1, 1" offset="733052" size="18432" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="387" name="Convert_2568192" type="Convert" version="opset1">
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
		<layer id="388" name="Constant_2568193" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1" offset="751484" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="389" name="/stem/blocks.2/blocks.2.4/pw_proj/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="390" name="/stem/blocks.2/blocks.2.4/pw_proj/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="391" name="onnx::Conv_1756" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="751868" size="384" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1756">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="392" name="Constant_2475435" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="393" name="ShapeOf_2475441" type="ShapeOf" version="opset3">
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
		<layer id="394" name="ShapeOf_2475433" type="ShapeOf" version="opset3">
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
		<layer id="395" name="ShapeOf_2475434" type="ShapeOf" version="opset3">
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
		<layer id="396" name="Constant_2475436" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5936" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="397" name="Subtract_2475437" type="Subtract" version="opset1">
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
		<layer id="398" name="Broadcast_2475438" type="Broadcast" version="opset3">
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
		<layer id="399" name="Concat_2475442" type="Concat" version="opset1">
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
		<layer id="400" name="Reshape_2475443" type="Reshape" version="opset1">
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
		<layer id="401" name="/stem/blocks.2/blocks.2.4/pw_proj/conv/Conv" type="Add" version="opset1">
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
		<layer id="402" name="/stem/blocks.2/blocks.2.4/Add" type="Add" version="opset1">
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
		<layer id="403" name="/stem/blocks.2/blocks.2.5/dw_start/conv/Conv/WithoutBiases/fq_input_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1, 1" offset="752252" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="404" name="/stem/blocks.2/blocks.2.5/dw_start/conv/Conv/WithoutBiases/fq_input_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1, 1" offset="752636" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="405" name="/stem/blocks.2/blocks.2.5/dw_start/conv/Conv/WithoutBiases/fq_input_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1, 1" offset="752252" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="406" name="/stem/blocks.2/blocks.2.5/dw_start/conv/Conv/WithoutBiases/fq_input_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1, 1" offset="752636" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="407" name="/stem/blocks.2/blocks.2.5/dw_start/conv/Conv/WithoutBiases/fq_input_0" type="FakeQuantize" version="opset1">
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
		<layer id="408" name="onnx::Conv_1758" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 3, 3" offset="753020" size="3456" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1758">
					<dim>96</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="409" name="Constant_2475450" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="756480" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="410" name="ShapeOf_2475451" type="ShapeOf" version="opset3">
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
		<layer id="411" name="Constant_2475448" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="189376" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="412" name="Constant_2475449" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="189384" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="413" name="VariadicSplit_2475452" type="VariadicSplit" version="opset1">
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
		<layer id="414" name="Divide_2475453" type="Divide" version="opset1">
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
		<layer id="415" name="Concat_2475454" type="Concat" version="opset1">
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
		<layer id="416" name="Reshape_2475455" type="Reshape" version="opset1">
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
		<layer id="417" name="/stem/blocks.2/blocks.2.5/dw_start/conv/Conv/WithoutBiases/fq_weights_1/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1, 3" offset="756488" size="1152" />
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
		<layer id="418" name="/stem/blocks.2/blocks.2.5/dw_start/conv/Conv/WithoutBiases/fq_weights_1/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1, 3" offset="757640" size="1152" />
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
		<layer id="419" name="/stem/blocks.2/blocks.2.5/dw_start/conv/Conv/WithoutBiases/fq_weights_1/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1, 3" offset="756488" size="1152" />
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
		<layer id="420" name="/stem/blocks.2/blocks.2.5/dw_start/conv/Conv/WithoutBiases/fq_weights_1/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1, 3" offset="757640" size="1152" />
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
		<layer id="421" name="/stem/blocks.2/blocks.2.5/dw_start/conv/Conv/WithoutBiases/fq_weights_1" type="FakeQuantize" version="opset1">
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
		<layer id="422" name="/stem/blocks.2/blocks.2.5/dw_start/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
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
		<layer id="423" name="onnx::Conv_1759" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="758792" size="384" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1759">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="424" name="Constant_2475497" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="425" name="ShapeOf_2475503" type="ShapeOf" version="opset3">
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
		<layer id="426" name="ShapeOf_2475495" type="ShapeOf" version="opset3">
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
		<layer id="427" name="ShapeOf_2475496" type="ShapeOf" version="opset3">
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
		<layer id="428" name="Constant_2475498" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5936" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="429" name="Subtract_2475499" type="Subtract" version="opset1">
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
		<layer id="430" name="Broadcast_2475500" type="Broadcast" version="opset3">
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
		<layer id="431" name="Concat_2475504" type="Concat" version="opset1">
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
		<layer id="432" name="Reshape_2475505" type="Reshape" version="opset1">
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
		<layer id="433" name="/stem/blocks.2/blocks.2.5/dw_start/conv/Conv" type="Add" version="opset1">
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
		<layer id="434" name="/stem/blocks.2/blocks.2.5/dw_start/conv/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="759176" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="435" name="/stem/blocks.2/blocks.2.5/dw_start/conv/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="759180" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="436" name="/stem/blocks.2/blocks.2.5/dw_start/conv/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="759176" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="437" name="/stem/blocks.2/blocks.2.5/dw_start/conv/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="759180" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="438" name="/stem/blocks.2/blocks.2.5/dw_start/conv/Conv/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="439" name="Constant_2568195" type="Const" version="opset1">
			<data element_type="i8" shape="384, 96, 1, 1" offset="759184" size="36864" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="440" name="Convert_2568196" type="Convert" version="opset1">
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
		<layer id="441" name="Constant_2568197" type="Const" version="opset1">
			<data element_type="f32" shape="384, 1, 1, 1" offset="796048" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="442" name="/stem/blocks.2/blocks.2.5/pw_exp/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="443" name="/stem/blocks.2/blocks.2.5/pw_exp/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="444" name="onnx::Conv_1762" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="797584" size="1536" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1762">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="445" name="Constant_2475512" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="446" name="ShapeOf_2475518" type="ShapeOf" version="opset3">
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
		<layer id="447" name="ShapeOf_2475510" type="ShapeOf" version="opset3">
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
		<layer id="448" name="ShapeOf_2475511" type="ShapeOf" version="opset3">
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
		<layer id="449" name="Constant_2475513" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5936" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="450" name="Subtract_2475514" type="Subtract" version="opset1">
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
		<layer id="451" name="Broadcast_2475515" type="Broadcast" version="opset3">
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
		<layer id="452" name="Concat_2475519" type="Concat" version="opset1">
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
		<layer id="453" name="Reshape_2475520" type="Reshape" version="opset1">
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
		<layer id="454" name="/stem/blocks.2/blocks.2.5/pw_exp/conv/Conv" type="Add" version="opset1">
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
		<layer id="455" name="/stem/blocks.2/blocks.2.5/pw_exp/bn/act/Relu" type="ReLU" version="opset1">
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
		<layer id="456" name="/stem/blocks.2/blocks.2.5/pw_exp/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="523752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="457" name="/stem/blocks.2/blocks.2.5/pw_exp/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="799120" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="458" name="/stem/blocks.2/blocks.2.5/pw_exp/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="523752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="459" name="/stem/blocks.2/blocks.2.5/pw_exp/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="799120" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="460" name="/stem/blocks.2/blocks.2.5/pw_exp/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="461" name="Constant_2568199" type="Const" version="opset1">
			<data element_type="i8" shape="96, 384, 1, 1" offset="799124" size="36864" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="462" name="Convert_2568200" type="Convert" version="opset1">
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
		<layer id="463" name="Constant_2568201" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1" offset="835988" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="464" name="/stem/blocks.2/blocks.2.5/pw_proj/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="465" name="/stem/blocks.2/blocks.2.5/pw_proj/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="466" name="onnx::Conv_1765" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="836372" size="384" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1765">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="467" name="Constant_2475528" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="468" name="ShapeOf_2475534" type="ShapeOf" version="opset3">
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
		<layer id="469" name="ShapeOf_2475526" type="ShapeOf" version="opset3">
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
		<layer id="470" name="ShapeOf_2475527" type="ShapeOf" version="opset3">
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
		<layer id="471" name="Constant_2475529" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5936" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="472" name="Subtract_2475530" type="Subtract" version="opset1">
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
		<layer id="473" name="Broadcast_2475531" type="Broadcast" version="opset3">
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
		<layer id="474" name="Concat_2475535" type="Concat" version="opset1">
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
		<layer id="475" name="Reshape_2475536" type="Reshape" version="opset1">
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
		<layer id="476" name="/stem/blocks.2/blocks.2.5/pw_proj/conv/Conv" type="Add" version="opset1">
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
		<layer id="477" name="/stem/blocks.2/blocks.2.5/Add" type="Add" version="opset1">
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
		<layer id="478" name="onnx::Conv_1767" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 3, 3" offset="836756" size="3456" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1767">
					<dim>96</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="479" name="Constant_2475543" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="756480" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="480" name="ShapeOf_2475544" type="ShapeOf" version="opset3">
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
		<layer id="481" name="Constant_2475541" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="189376" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="482" name="Constant_2475542" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="189384" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="483" name="VariadicSplit_2475545" type="VariadicSplit" version="opset1">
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
		<layer id="484" name="Divide_2475546" type="Divide" version="opset1">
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
		<layer id="485" name="Concat_2475547" type="Concat" version="opset1">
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
		<layer id="486" name="Reshape_2475548" type="Reshape" version="opset1">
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
		<layer id="487" name="/stem/blocks.3/blocks.3.0/dw_start/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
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
		<layer id="488" name="onnx::Conv_1768" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="840212" size="384" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1768">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="489" name="Constant_2475590" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="490" name="ShapeOf_2475596" type="ShapeOf" version="opset3">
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
		<layer id="491" name="ShapeOf_2475588" type="ShapeOf" version="opset3">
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
		<layer id="492" name="ShapeOf_2475589" type="ShapeOf" version="opset3">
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
		<layer id="493" name="Constant_2475591" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5936" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="494" name="Subtract_2475592" type="Subtract" version="opset1">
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
		<layer id="495" name="Broadcast_2475593" type="Broadcast" version="opset3">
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
		<layer id="496" name="Concat_2475597" type="Concat" version="opset1">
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
		<layer id="497" name="Reshape_2475598" type="Reshape" version="opset1">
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
		<layer id="498" name="/stem/blocks.3/blocks.3.0/dw_start/conv/Conv" type="Add" version="opset1">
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
		<layer id="499" name="onnx::Conv_1770" type="Const" version="opset1">
			<data element_type="f32" shape="576, 96, 1, 1" offset="840596" size="221184" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1770">
					<dim>576</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="500" name="/stem/blocks.3/blocks.3.0/pw_exp/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="501" name="onnx::Conv_1771" type="Const" version="opset1">
			<data element_type="f32" shape="576" offset="1061780" size="2304" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1771">
					<dim>576</dim>
				</port>
			</output>
		</layer>
		<layer id="502" name="Constant_2475605" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="503" name="ShapeOf_2475611" type="ShapeOf" version="opset3">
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
		<layer id="504" name="ShapeOf_2475603" type="ShapeOf" version="opset3">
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
		<layer id="505" name="ShapeOf_2475604" type="ShapeOf" version="opset3">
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
		<layer id="506" name="Constant_2475606" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5936" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="507" name="Subtract_2475607" type="Subtract" version="opset1">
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
		<layer id="508" name="Broadcast_2475608" type="Broadcast" version="opset3">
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
		<layer id="509" name="Concat_2475612" type="Concat" version="opset1">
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
		<layer id="510" name="Reshape_2475613" type="Reshape" version="opset1">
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
		<layer id="511" name="/stem/blocks.3/blocks.3.0/pw_exp/conv/Conv" type="Add" version="opset1">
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
		<layer id="512" name="/stem/blocks.3/blocks.3.0/pw_exp/bn/act/Relu" type="ReLU" version="opset1">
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
		<layer id="513" name="onnx::Conv_1773" type="Const" version="opset1">
			<data element_type="f32" shape="576, 1, 3, 3" offset="1064084" size="20736" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1773">
					<dim>576</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="514" name="Constant_2475620" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1084824" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="515" name="ShapeOf_2475621" type="ShapeOf" version="opset3">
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
		<layer id="516" name="Constant_2475618" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="189376" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="517" name="Constant_2475619" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="189384" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="518" name="VariadicSplit_2475622" type="VariadicSplit" version="opset1">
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
		<layer id="519" name="Divide_2475623" type="Divide" version="opset1">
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
		<layer id="520" name="Concat_2475624" type="Concat" version="opset1">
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
		<layer id="521" name="Reshape_2475625" type="Reshape" version="opset1">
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
		<layer id="522" name="/stem/blocks.3/blocks.3.0/dw_mid/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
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
		<layer id="523" name="onnx::Conv_1774" type="Const" version="opset1">
			<data element_type="f32" shape="576" offset="1084832" size="2304" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1774">
					<dim>576</dim>
				</port>
			</output>
		</layer>
		<layer id="524" name="Constant_2475667" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="525" name="ShapeOf_2475673" type="ShapeOf" version="opset3">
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
		<layer id="526" name="ShapeOf_2475665" type="ShapeOf" version="opset3">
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
		<layer id="527" name="ShapeOf_2475666" type="ShapeOf" version="opset3">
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
		<layer id="528" name="Constant_2475668" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5936" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="529" name="Subtract_2475669" type="Subtract" version="opset1">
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
		<layer id="530" name="Broadcast_2475670" type="Broadcast" version="opset3">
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
		<layer id="531" name="Concat_2475674" type="Concat" version="opset1">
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
		<layer id="532" name="Reshape_2475675" type="Reshape" version="opset1">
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
		<layer id="533" name="/stem/blocks.3/blocks.3.0/dw_mid/conv/Conv" type="Add" version="opset1">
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
		<layer id="534" name="/stem/blocks.3/blocks.3.0/dw_mid/bn/act/Relu" type="ReLU" version="opset1">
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
		<layer id="535" name="onnx::Conv_1776" type="Const" version="opset1">
			<data element_type="f32" shape="128, 576, 1, 1" offset="1087136" size="294912" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1776">
					<dim>128</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="536" name="/stem/blocks.3/blocks.3.0/pw_proj/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="537" name="onnx::Conv_1777" type="Const" version="opset1">
			<data element_type="f32" shape="128" offset="1382048" size="512" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1777">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="538" name="Constant_2475683" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="539" name="ShapeOf_2475689" type="ShapeOf" version="opset3">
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
		<layer id="540" name="ShapeOf_2475681" type="ShapeOf" version="opset3">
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
		<layer id="541" name="ShapeOf_2475682" type="ShapeOf" version="opset3">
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
		<layer id="542" name="Constant_2475684" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5936" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="543" name="Subtract_2475685" type="Subtract" version="opset1">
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
		<layer id="544" name="Broadcast_2475686" type="Broadcast" version="opset3">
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
		<layer id="545" name="Concat_2475690" type="Concat" version="opset1">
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
		<layer id="546" name="Reshape_2475691" type="Reshape" version="opset1">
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
		<layer id="547" name="/stem/blocks.3/blocks.3.0/pw_proj/conv/Conv" type="Add" version="opset1">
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
		<layer id="548" name="/stem/blocks.3/blocks.3.1/dw_start/conv/Conv/WithoutBiases/fq_input_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128, 1, 1" offset="1382560" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="549" name="/stem/blocks.3/blocks.3.1/dw_start/conv/Conv/WithoutBiases/fq_input_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128, 1, 1" offset="1383072" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="550" name="/stem/blocks.3/blocks.3.1/dw_start/conv/Conv/WithoutBiases/fq_input_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128, 1, 1" offset="1382560" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="551" name="/stem/blocks.3/blocks.3.1/dw_start/conv/Conv/WithoutBiases/fq_input_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128, 1, 1" offset="1383072" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="552" name="/stem/blocks.3/blocks.3.1/dw_start/conv/Conv/WithoutBiases/fq_input_0" type="FakeQuantize" version="opset1">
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
		<layer id="553" name="onnx::Conv_1779" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 5, 5" offset="1383584" size="12800" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1779">
					<dim>128</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="554" name="Constant_2475697" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1396384" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="555" name="ShapeOf_2475698" type="ShapeOf" version="opset3">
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
		<layer id="556" name="Constant_2475695" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="189376" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="557" name="Constant_2475696" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="189384" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="558" name="VariadicSplit_2475699" type="VariadicSplit" version="opset1">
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
		<layer id="559" name="Divide_2475700" type="Divide" version="opset1">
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
		<layer id="560" name="Concat_2475701" type="Concat" version="opset1">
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
		<layer id="561" name="Reshape_2475702" type="Reshape" version="opset1">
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
		<layer id="562" name="/stem/blocks.3/blocks.3.1/dw_start/conv/Conv/WithoutBiases/fq_weights_1/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1, 5" offset="1396392" size="2560" />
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
		<layer id="563" name="/stem/blocks.3/blocks.3.1/dw_start/conv/Conv/WithoutBiases/fq_weights_1/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1, 5" offset="1398952" size="2560" />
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
		<layer id="564" name="/stem/blocks.3/blocks.3.1/dw_start/conv/Conv/WithoutBiases/fq_weights_1/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1, 5" offset="1396392" size="2560" />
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
		<layer id="565" name="/stem/blocks.3/blocks.3.1/dw_start/conv/Conv/WithoutBiases/fq_weights_1/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1, 5" offset="1398952" size="2560" />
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
		<layer id="566" name="/stem/blocks.3/blocks.3.1/dw_start/conv/Conv/WithoutBiases/fq_weights_1" type="FakeQuantize" version="opset1">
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
		<layer id="567" name="/stem/blocks.3/blocks.3.1/dw_start/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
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
		<layer id="568" name="onnx::Conv_1780" type="Const" version="opset1">
			<data element_type="f32" shape="128" offset="1401512" size="512" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1780">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="569" name="Constant_2475744" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="570" name="ShapeOf_2475750" type="ShapeOf" version="opset3">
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
		<layer id="571" name="ShapeOf_2475742" type="ShapeOf" version="opset3">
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
		<layer id="572" name="ShapeOf_2475743" type="ShapeOf" version="opset3">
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
		<layer id="573" name="Constant_2475745" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5936" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="574" name="Subtract_2475746" type="Subtract" version="opset1">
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
		<layer id="575" name="Broadcast_2475747" type="Broadcast" version="opset3">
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
		<layer id="576" name="Concat_2475751" type="Concat" version="opset1">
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
		<layer id="577" name="Reshape_2475752" type="Reshape" version="opset1">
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
		<layer id="578" name="/stem/blocks.3/blocks.3.1/dw_start/conv/Conv" type="Add" version="opset1">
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
		<layer id="579" name="/stem/blocks.3/blocks.3.1/dw_start/conv/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1402024" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="580" name="/stem/blocks.3/blocks.3.1/dw_start/conv/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1402028" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="581" name="/stem/blocks.3/blocks.3.1/dw_start/conv/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1402024" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="582" name="/stem/blocks.3/blocks.3.1/dw_start/conv/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1402028" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="583" name="/stem/blocks.3/blocks.3.1/dw_start/conv/Conv/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="584" name="Constant_2568203" type="Const" version="opset1">
			<data element_type="i8" shape="512, 128, 1, 1" offset="1402032" size="65536" />
			<output>
				<port id="0" precision="I8">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="585" name="Convert_2568204" type="Convert" version="opset1">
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
		<layer id="586" name="Constant_2568205" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 1, 1" offset="1467568" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="587" name="/stem/blocks.3/blocks.3.1/pw_exp/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="588" name="/stem/blocks.3/blocks.3.1/pw_exp/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="589" name="onnx::Conv_1783" type="Const" version="opset1">
			<data element_type="f32" shape="512" offset="1469616" size="2048" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1783">
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="590" name="Constant_2475759" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="591" name="ShapeOf_2475765" type="ShapeOf" version="opset3">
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
		<layer id="592" name="ShapeOf_2475757" type="ShapeOf" version="opset3">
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
		<layer id="593" name="ShapeOf_2475758" type="ShapeOf" version="opset3">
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
		<layer id="594" name="Constant_2475760" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5936" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="595" name="Subtract_2475761" type="Subtract" version="opset1">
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
		<layer id="596" name="Broadcast_2475762" type="Broadcast" version="opset3">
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
		<layer id="597" name="Concat_2475766" type="Concat" version="opset1">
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
		<layer id="598" name="Reshape_2475767" type="Reshape" version="opset1">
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
		<layer id="599" name="/stem/blocks.3/blocks.3.1/pw_exp/conv/Conv" type="Add" version="opset1">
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
		<layer id="600" name="/stem/blocks.3/blocks.3.1/pw_exp/bn/act/Relu" type="ReLU" version="opset1">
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
		<layer id="601" name="/stem/blocks.3/blocks.3.1/pw_exp/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="1471664" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="602" name="/stem/blocks.3/blocks.3.1/pw_exp/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="1473712" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="603" name="/stem/blocks.3/blocks.3.1/pw_exp/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="1471664" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="604" name="/stem/blocks.3/blocks.3.1/pw_exp/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="1473712" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="605" name="/stem/blocks.3/blocks.3.1/pw_exp/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="606" name="onnx::Conv_1785" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 5, 5" offset="1475760" size="51200" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1785">
					<dim>512</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="607" name="Constant_2475774" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1526960" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="608" name="ShapeOf_2475775" type="ShapeOf" version="opset3">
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
		<layer id="609" name="Constant_2475772" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="189376" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="610" name="Constant_2475773" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="189384" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="611" name="VariadicSplit_2475776" type="VariadicSplit" version="opset1">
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
		<layer id="612" name="Divide_2475777" type="Divide" version="opset1">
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
		<layer id="613" name="Concat_2475778" type="Concat" version="opset1">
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
		<layer id="614" name="Reshape_2475779" type="Reshape" version="opset1">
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
		<layer id="615" name="/stem/blocks.3/blocks.3.1/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 1, 1, 5" offset="1526968" size="10240" />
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
		<layer id="616" name="/stem/blocks.3/blocks.3.1/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 1, 1, 5" offset="1537208" size="10240" />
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
		<layer id="617" name="/stem/blocks.3/blocks.3.1/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 1, 1, 5" offset="1526968" size="10240" />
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
		<layer id="618" name="/stem/blocks.3/blocks.3.1/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 1, 1, 5" offset="1537208" size="10240" />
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
		<layer id="619" name="/stem/blocks.3/blocks.3.1/dw_mid/conv/Conv/WithoutBiases/fq_weights_1" type="FakeQuantize" version="opset1">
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
		<layer id="620" name="/stem/blocks.3/blocks.3.1/dw_mid/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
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
		<layer id="621" name="onnx::Conv_1786" type="Const" version="opset1">
			<data element_type="f32" shape="512" offset="1547448" size="2048" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1786">
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="622" name="Constant_2475821" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="623" name="ShapeOf_2475827" type="ShapeOf" version="opset3">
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
		<layer id="624" name="ShapeOf_2475819" type="ShapeOf" version="opset3">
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
		<layer id="625" name="ShapeOf_2475820" type="ShapeOf" version="opset3">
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
		<layer id="626" name="Constant_2475822" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5936" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="627" name="Subtract_2475823" type="Subtract" version="opset1">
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
		<layer id="628" name="Broadcast_2475824" type="Broadcast" version="opset3">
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
		<layer id="629" name="Concat_2475828" type="Concat" version="opset1">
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
		<layer id="630" name="Reshape_2475829" type="Reshape" version="opset1">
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
		<layer id="631" name="/stem/blocks.3/blocks.3.1/dw_mid/conv/Conv" type="Add" version="opset1">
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
		<layer id="632" name="/stem/blocks.3/blocks.3.1/dw_mid/bn/act/Relu" type="ReLU" version="opset1">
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
		<layer id="633" name="/stem/blocks.3/blocks.3.1/dw_mid/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="523752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="634" name="/stem/blocks.3/blocks.3.1/dw_mid/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1549496" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="635" name="/stem/blocks.3/blocks.3.1/dw_mid/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="523752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="636" name="/stem/blocks.3/blocks.3.1/dw_mid/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1549496" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="637" name="/stem/blocks.3/blocks.3.1/dw_mid/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="638" name="Constant_2568207" type="Const" version="opset1">
			<data element_type="i8" shape="128, 512, 1, 1" offset="1549500" size="65536" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="639" name="Convert_2568208" type="Convert" version="opset1">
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
		<layer id="640" name="Constant_2568209" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1" offset="1615036" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="641" name="/stem/blocks.3/blocks.3.1/pw_proj/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="642" name="/stem/blocks.3/blocks.3.1/pw_proj/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="643" name="onnx::Conv_1789" type="Const" version="opset1">
			<data element_type="f32" shape="128" offset="1615548" size="512" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1789">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="644" name="Constant_2475837" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="645" name="ShapeOf_2475843" type="ShapeOf" version="opset3">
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
		<layer id="646" name="ShapeOf_2475835" type="ShapeOf" version="opset3">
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
		<layer id="647" name="ShapeOf_2475836" type="ShapeOf" version="opset3">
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
		<layer id="648" name="Constant_2475838" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5936" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="649" name="Subtract_2475839" type="Subtract" version="opset1">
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
		<layer id="650" name="Broadcast_2475840" type="Broadcast" version="opset3">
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
		<layer id="651" name="Concat_2475844" type="Concat" version="opset1">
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
		<layer id="652" name="Reshape_2475845" type="Reshape" version="opset1">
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
		<layer id="653" name="/stem/blocks.3/blocks.3.1/pw_proj/conv/Conv" type="Add" version="opset1">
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
		<layer id="654" name="/stem/blocks.3/blocks.3.1/Add" type="Add" version="opset1">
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
		<layer id="655" name="onnx::Conv_1791" type="Const" version="opset1">
			<data element_type="f32" shape="512, 128, 1, 1" offset="1616060" size="262144" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1791">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="656" name="/stem/blocks.3/blocks.3.2/pw_exp/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="657" name="onnx::Conv_1792" type="Const" version="opset1">
			<data element_type="f32" shape="512" offset="1878204" size="2048" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1792">
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="658" name="Constant_2475853" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="659" name="ShapeOf_2475859" type="ShapeOf" version="opset3">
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
		<layer id="660" name="ShapeOf_2475851" type="ShapeOf" version="opset3">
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
		<layer id="661" name="ShapeOf_2475852" type="ShapeOf" version="opset3">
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
		<layer id="662" name="Constant_2475854" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5936" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="663" name="Subtract_2475855" type="Subtract" version="opset1">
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
		<layer id="664" name="Broadcast_2475856" type="Broadcast" version="opset3">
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
		<layer id="665" name="Concat_2475860" type="Concat" version="opset1">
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
		<layer id="666" name="Reshape_2475861" type="Reshape" version="opset1">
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
		<layer id="667" name="/stem/blocks.3/blocks.3.2/pw_exp/conv/Conv" type="Add" version="opset1">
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
		<layer id="668" name="/stem/blocks.3/blocks.3.2/pw_exp/bn/act/Relu" type="ReLU" version="opset1">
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
		<layer id="669" name="onnx::Conv_1794" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 5, 5" offset="1880252" size="51200" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1794">
					<dim>512</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="670" name="Constant_2475868" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1526960" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="671" name="ShapeOf_2475869" type="ShapeOf" version="opset3">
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
		<layer id="672" name="Constant_2475866" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="189376" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="673" name="Constant_2475867" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="189384" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="674" name="VariadicSplit_2475870" type="VariadicSplit" version="opset1">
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
		<layer id="675" name="Divide_2475871" type="Divide" version="opset1">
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
		<layer id="676" name="Concat_2475872" type="Concat" version="opset1">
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
		<layer id="677" name="Reshape_2475873" type="Reshape" version="opset1">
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
		<layer id="678" name="/stem/blocks.3/blocks.3.2/dw_mid/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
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
		<layer id="679" name="onnx::Conv_1795" type="Const" version="opset1">
			<data element_type="f32" shape="512" offset="1931452" size="2048" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1795">
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="680" name="Constant_2475915" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="681" name="ShapeOf_2475921" type="ShapeOf" version="opset3">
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
		<layer id="682" name="ShapeOf_2475913" type="ShapeOf" version="opset3">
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
		<layer id="683" name="ShapeOf_2475914" type="ShapeOf" version="opset3">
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
		<layer id="684" name="Constant_2475916" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5936" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="685" name="Subtract_2475917" type="Subtract" version="opset1">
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
		<layer id="686" name="Broadcast_2475918" type="Broadcast" version="opset3">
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
		<layer id="687" name="Concat_2475922" type="Concat" version="opset1">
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
		<layer id="688" name="Reshape_2475923" type="Reshape" version="opset1">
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
		<layer id="689" name="/stem/blocks.3/blocks.3.2/dw_mid/conv/Conv" type="Add" version="opset1">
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
		<layer id="690" name="/stem/blocks.3/blocks.3.2/dw_mid/bn/act/Relu" type="ReLU" version="opset1">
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
		<layer id="691" name="onnx::Conv_1797" type="Const" version="opset1">
			<data element_type="f32" shape="128, 512, 1, 1" offset="1933500" size="262144" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1797">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="692" name="/stem/blocks.3/blocks.3.2/pw_proj/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="693" name="onnx::Conv_1798" type="Const" version="opset1">
			<data element_type="f32" shape="128" offset="2195644" size="512" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1798">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="694" name="Constant_2475931" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="695" name="ShapeOf_2475937" type="ShapeOf" version="opset3">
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
		<layer id="696" name="ShapeOf_2475929" type="ShapeOf" version="opset3">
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
		<layer id="697" name="ShapeOf_2475930" type="ShapeOf" version="opset3">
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
		<layer id="698" name="Constant_2475932" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5936" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="699" name="Subtract_2475933" type="Subtract" version="opset1">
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
		<layer id="700" name="Broadcast_2475934" type="Broadcast" version="opset3">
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
		<layer id="701" name="Concat_2475938" type="Concat" version="opset1">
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
		<layer id="702" name="Reshape_2475939" type="Reshape" version="opset1">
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
		<layer id="703" name="/stem/blocks.3/blocks.3.2/pw_proj/conv/Conv" type="Add" version="opset1">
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
		<layer id="704" name="/stem/blocks.3/blocks.3.2/Add" type="Add" version="opset1">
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
		<layer id="705" name="/stem/blocks.3/blocks.3.3/pw_exp/conv/Conv/WithoutBiases/fq_input_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2196156" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="706" name="/stem/blocks.3/blocks.3.3/pw_exp/conv/Conv/WithoutBiases/fq_input_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2196160" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="707" name="/stem/blocks.3/blocks.3.3/pw_exp/conv/Conv/WithoutBiases/fq_input_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2196156" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="708" name="/stem/blocks.3/blocks.3.3/pw_exp/conv/Conv/WithoutBiases/fq_input_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2196160" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="709" name="/stem/blocks.3/blocks.3.3/pw_exp/conv/Conv/WithoutBiases/fq_input_0" type="FakeQuantize" version="opset1">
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
		<layer id="710" name="Constant_2568211" type="Const" version="opset1">
			<data element_type="i8" shape="384, 128, 1, 1" offset="2196164" size="49152" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="711" name="Convert_2568212" type="Convert" version="opset1">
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
		<layer id="712" name="Constant_2568213" type="Const" version="opset1">
			<data element_type="f32" shape="384, 1, 1, 1" offset="2245316" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="713" name="/stem/blocks.3/blocks.3.3/pw_exp/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="714" name="/stem/blocks.3/blocks.3.3/pw_exp/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="715" name="onnx::Conv_1801" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="2246852" size="1536" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1801">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="716" name="Constant_2475947" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="717" name="ShapeOf_2475953" type="ShapeOf" version="opset3">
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
		<layer id="718" name="ShapeOf_2475945" type="ShapeOf" version="opset3">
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
		<layer id="719" name="ShapeOf_2475946" type="ShapeOf" version="opset3">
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
		<layer id="720" name="Constant_2475948" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5936" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="721" name="Subtract_2475949" type="Subtract" version="opset1">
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
		<layer id="722" name="Broadcast_2475950" type="Broadcast" version="opset3">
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
		<layer id="723" name="Concat_2475954" type="Concat" version="opset1">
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
		<layer id="724" name="Reshape_2475955" type="Reshape" version="opset1">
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
		<layer id="725" name="/stem/blocks.3/blocks.3.3/pw_exp/conv/Conv" type="Add" version="opset1">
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
		<layer id="726" name="/stem/blocks.3/blocks.3.3/pw_exp/bn/act/Relu" type="ReLU" version="opset1">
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
		<layer id="727" name="/stem/blocks.3/blocks.3.3/pw_exp/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384, 1, 1" offset="2248388" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="728" name="/stem/blocks.3/blocks.3.3/pw_exp/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384, 1, 1" offset="2249924" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="729" name="/stem/blocks.3/blocks.3.3/pw_exp/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384, 1, 1" offset="2248388" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="730" name="/stem/blocks.3/blocks.3.3/pw_exp/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384, 1, 1" offset="2249924" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="731" name="/stem/blocks.3/blocks.3.3/pw_exp/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="732" name="onnx::Conv_1803" type="Const" version="opset1">
			<data element_type="f32" shape="384, 1, 5, 5" offset="2251460" size="38400" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1803">
					<dim>384</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="733" name="Constant_2475962" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="2289864" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="734" name="ShapeOf_2475963" type="ShapeOf" version="opset3">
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
		<layer id="735" name="Constant_2475960" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="189376" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="736" name="Constant_2475961" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="189384" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="737" name="VariadicSplit_2475964" type="VariadicSplit" version="opset1">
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
		<layer id="738" name="Divide_2475965" type="Divide" version="opset1">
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
		<layer id="739" name="Concat_2475966" type="Concat" version="opset1">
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
		<layer id="740" name="Reshape_2475967" type="Reshape" version="opset1">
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
		<layer id="741" name="/stem/blocks.3/blocks.3.3/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="384, 1, 1, 1, 5" offset="2289872" size="7680" />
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
		<layer id="742" name="/stem/blocks.3/blocks.3.3/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="384, 1, 1, 1, 5" offset="2297552" size="7680" />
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
		<layer id="743" name="/stem/blocks.3/blocks.3.3/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="384, 1, 1, 1, 5" offset="2289872" size="7680" />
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
		<layer id="744" name="/stem/blocks.3/blocks.3.3/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="384, 1, 1, 1, 5" offset="2297552" size="7680" />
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
		<layer id="745" name="/stem/blocks.3/blocks.3.3/dw_mid/conv/Conv/WithoutBiases/fq_weights_1" type="FakeQuantize" version="opset1">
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
		<layer id="746" name="/stem/blocks.3/blocks.3.3/dw_mid/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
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
		<layer id="747" name="onnx::Conv_1804" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="2305232" size="1536" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1804">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="748" name="Constant_2476009" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="749" name="ShapeOf_2476015" type="ShapeOf" version="opset3">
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
		<layer id="750" name="ShapeOf_2476007" type="ShapeOf" version="opset3">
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
		<layer id="751" name="ShapeOf_2476008" type="ShapeOf" version="opset3">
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
		<layer id="752" name="Constant_2476010" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5936" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="753" name="Subtract_2476011" type="Subtract" version="opset1">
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
		<layer id="754" name="Broadcast_2476012" type="Broadcast" version="opset3">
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
		<layer id="755" name="Concat_2476016" type="Concat" version="opset1">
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
		<layer id="756" name="Reshape_2476017" type="Reshape" version="opset1">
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
		<layer id="757" name="/stem/blocks.3/blocks.3.3/dw_mid/conv/Conv" type="Add" version="opset1">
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
		<layer id="758" name="/stem/blocks.3/blocks.3.3/dw_mid/bn/act/Relu" type="ReLU" version="opset1">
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
		<layer id="759" name="/stem/blocks.3/blocks.3.3/dw_mid/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="523752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="760" name="/stem/blocks.3/blocks.3.3/dw_mid/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2306768" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="761" name="/stem/blocks.3/blocks.3.3/dw_mid/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="523752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="762" name="/stem/blocks.3/blocks.3.3/dw_mid/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2306768" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="763" name="/stem/blocks.3/blocks.3.3/dw_mid/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="764" name="Constant_2568215" type="Const" version="opset1">
			<data element_type="i8" shape="128, 384, 1, 1" offset="2306772" size="49152" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="765" name="Convert_2568216" type="Convert" version="opset1">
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
		<layer id="766" name="Constant_2568217" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1" offset="2355924" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="767" name="/stem/blocks.3/blocks.3.3/pw_proj/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="768" name="/stem/blocks.3/blocks.3.3/pw_proj/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="769" name="onnx::Conv_1807" type="Const" version="opset1">
			<data element_type="f32" shape="128" offset="2356436" size="512" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1807">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="770" name="Constant_2476025" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="771" name="ShapeOf_2476031" type="ShapeOf" version="opset3">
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
		<layer id="772" name="ShapeOf_2476023" type="ShapeOf" version="opset3">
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
		<layer id="773" name="ShapeOf_2476024" type="ShapeOf" version="opset3">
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
		<layer id="774" name="Constant_2476026" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5936" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="775" name="Subtract_2476027" type="Subtract" version="opset1">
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
		<layer id="776" name="Broadcast_2476028" type="Broadcast" version="opset3">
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
		<layer id="777" name="Concat_2476032" type="Concat" version="opset1">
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
		<layer id="778" name="Reshape_2476033" type="Reshape" version="opset1">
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
		<layer id="779" name="/stem/blocks.3/blocks.3.3/pw_proj/conv/Conv" type="Add" version="opset1">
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
		<layer id="780" name="/stem/blocks.3/blocks.3.3/Add" type="Add" version="opset1">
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
		<layer id="781" name="/stem/blocks.3/blocks.3.4/pw_exp/conv/Conv/WithoutBiases/fq_input_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2356948" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="782" name="/stem/blocks.3/blocks.3.4/pw_exp/conv/Conv/WithoutBiases/fq_input_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2356952" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="783" name="/stem/blocks.3/blocks.3.4/pw_exp/conv/Conv/WithoutBiases/fq_input_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2356948" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="784" name="/stem/blocks.3/blocks.3.4/pw_exp/conv/Conv/WithoutBiases/fq_input_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2356952" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="785" name="/stem/blocks.3/blocks.3.4/pw_exp/conv/Conv/WithoutBiases/fq_input_0" type="FakeQuantize" version="opset1">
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
		<layer id="786" name="Constant_2568219" type="Const" version="opset1">
			<data element_type="i8" shape="512, 128, 1, 1" offset="2356956" size="65536" />
			<output>
				<port id="0" precision="I8">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="787" name="Convert_2568220" type="Convert" version="opset1">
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
		<layer id="788" name="Constant_2568221" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 1, 1" offset="2422492" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="789" name="/stem/blocks.3/blocks.3.4/pw_exp/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="790" name="/stem/blocks.3/blocks.3.4/pw_exp/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="791" name="onnx::Conv_1810" type="Const" version="opset1">
			<data element_type="f32" shape="512" offset="2424540" size="2048" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1810">
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="792" name="Constant_2476041" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="793" name="ShapeOf_2476047" type="ShapeOf" version="opset3">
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
		<layer id="794" name="ShapeOf_2476039" type="ShapeOf" version="opset3">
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
		<layer id="795" name="ShapeOf_2476040" type="ShapeOf" version="opset3">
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
		<layer id="796" name="Constant_2476042" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5936" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="797" name="Subtract_2476043" type="Subtract" version="opset1">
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
		<layer id="798" name="Broadcast_2476044" type="Broadcast" version="opset3">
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
		<layer id="799" name="Concat_2476048" type="Concat" version="opset1">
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
		<layer id="800" name="Reshape_2476049" type="Reshape" version="opset1">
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
		<layer id="801" name="/stem/blocks.3/blocks.3.4/pw_exp/conv/Conv" type="Add" version="opset1">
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
		<layer id="802" name="/stem/blocks.3/blocks.3.4/pw_exp/bn/act/Relu" type="ReLU" version="opset1">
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
		<layer id="803" name="/stem/blocks.3/blocks.3.4/pw_exp/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="2426588" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="804" name="/stem/blocks.3/blocks.3.4/pw_exp/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="2428636" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="805" name="/stem/blocks.3/blocks.3.4/pw_exp/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="2426588" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="806" name="/stem/blocks.3/blocks.3.4/pw_exp/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="2428636" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="807" name="/stem/blocks.3/blocks.3.4/pw_exp/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="808" name="onnx::Conv_1812" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 3, 3" offset="2430684" size="18432" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1812">
					<dim>512</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="809" name="Constant_2476056" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1526960" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="810" name="ShapeOf_2476057" type="ShapeOf" version="opset3">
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
		<layer id="811" name="Constant_2476054" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="189376" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="812" name="Constant_2476055" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="189384" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="813" name="VariadicSplit_2476058" type="VariadicSplit" version="opset1">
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
		<layer id="814" name="Divide_2476059" type="Divide" version="opset1">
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
		<layer id="815" name="Concat_2476060" type="Concat" version="opset1">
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
		<layer id="816" name="Reshape_2476061" type="Reshape" version="opset1">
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
		<layer id="817" name="/stem/blocks.3/blocks.3.4/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 1, 1, 3" offset="2449116" size="6144" />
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
		<layer id="818" name="/stem/blocks.3/blocks.3.4/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 1, 1, 3" offset="2455260" size="6144" />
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
		<layer id="819" name="/stem/blocks.3/blocks.3.4/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 1, 1, 3" offset="2449116" size="6144" />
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
		<layer id="820" name="/stem/blocks.3/blocks.3.4/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 1, 1, 3" offset="2455260" size="6144" />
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
		<layer id="821" name="/stem/blocks.3/blocks.3.4/dw_mid/conv/Conv/WithoutBiases/fq_weights_1" type="FakeQuantize" version="opset1">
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
		<layer id="822" name="/stem/blocks.3/blocks.3.4/dw_mid/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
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
		<layer id="823" name="onnx::Conv_1813" type="Const" version="opset1">
			<data element_type="f32" shape="512" offset="2461404" size="2048" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1813">
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="824" name="Constant_2476103" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="825" name="ShapeOf_2476109" type="ShapeOf" version="opset3">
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
		<layer id="826" name="ShapeOf_2476101" type="ShapeOf" version="opset3">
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
		<layer id="827" name="ShapeOf_2476102" type="ShapeOf" version="opset3">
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
		<layer id="828" name="Constant_2476104" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5936" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="829" name="Subtract_2476105" type="Subtract" version="opset1">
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
		<layer id="830" name="Broadcast_2476106" type="Broadcast" version="opset3">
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
		<layer id="831" name="Concat_2476110" type="Concat" version="opset1">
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
		<layer id="832" name="Reshape_2476111" type="Reshape" version="opset1">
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
		<layer id="833" name="/stem/blocks.3/blocks.3.4/dw_mid/conv/Conv" type="Add" version="opset1">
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
		<layer id="834" name="/stem/blocks.3/blocks.3.4/dw_mid/bn/act/Relu" type="ReLU" version="opset1">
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
		<layer id="835" name="/stem/blocks.3/blocks.3.4/dw_mid/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="523752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="836" name="/stem/blocks.3/blocks.3.4/dw_mid/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2463452" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="837" name="/stem/blocks.3/blocks.3.4/dw_mid/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="523752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="838" name="/stem/blocks.3/blocks.3.4/dw_mid/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2463452" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="839" name="/stem/blocks.3/blocks.3.4/dw_mid/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="840" name="Constant_2568223" type="Const" version="opset1">
			<data element_type="i8" shape="128, 512, 1, 1" offset="2463456" size="65536" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="841" name="Convert_2568224" type="Convert" version="opset1">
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
		<layer id="842" name="Constant_2568225" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1" offset="2528992" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="843" name="/stem/blocks.3/blocks.3.4/pw_proj/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="844" name="/stem/blocks.3/blocks.3.4/pw_proj/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="845" name="onnx::Conv_1816" type="Const" version="opset1">
			<data element_type="f32" shape="128" offset="2529504" size="512" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1816">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="846" name="Constant_2476119" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="847" name="ShapeOf_2476125" type="ShapeOf" version="opset3">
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
		<layer id="848" name="ShapeOf_2476117" type="ShapeOf" version="opset3">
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
		<layer id="849" name="ShapeOf_2476118" type="ShapeOf" version="opset3">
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
		<layer id="850" name="Constant_2476120" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5936" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="851" name="Subtract_2476121" type="Subtract" version="opset1">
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
		<layer id="852" name="Broadcast_2476122" type="Broadcast" version="opset3">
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
		<layer id="853" name="Concat_2476126" type="Concat" version="opset1">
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
		<layer id="854" name="Reshape_2476127" type="Reshape" version="opset1">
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
		<layer id="855" name="/stem/blocks.3/blocks.3.4/pw_proj/conv/Conv" type="Add" version="opset1">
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
		<layer id="856" name="/stem/blocks.3/blocks.3.4/Add" type="Add" version="opset1">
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
		<layer id="857" name="/stem/blocks.3/blocks.3.5/pw_exp/conv/Conv/WithoutBiases/fq_input_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2530016" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="858" name="/stem/blocks.3/blocks.3.5/pw_exp/conv/Conv/WithoutBiases/fq_input_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2530020" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="859" name="/stem/blocks.3/blocks.3.5/pw_exp/conv/Conv/WithoutBiases/fq_input_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2530016" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="860" name="/stem/blocks.3/blocks.3.5/pw_exp/conv/Conv/WithoutBiases/fq_input_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2530020" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="861" name="/stem/blocks.3/blocks.3.5/pw_exp/conv/Conv/WithoutBiases/fq_input_0" type="FakeQuantize" version="opset1">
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
		<layer id="862" name="Constant_2568227" type="Const" version="opset1">
			<data element_type="i8" shape="512, 128, 1, 1" offset="2530024" size="65536" />
			<output>
				<port id="0" precision="I8">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="863" name="Convert_2568228" type="Convert" version="opset1">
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
		<layer id="864" name="Constant_2568229" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 1, 1" offset="2595560" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="865" name="/stem/blocks.3/blocks.3.5/pw_exp/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="866" name="/stem/blocks.3/blocks.3.5/pw_exp/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="867" name="onnx::Conv_1819" type="Const" version="opset1">
			<data element_type="f32" shape="512" offset="2597608" size="2048" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1819">
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="868" name="Constant_2476135" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="869" name="ShapeOf_2476141" type="ShapeOf" version="opset3">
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
		<layer id="870" name="ShapeOf_2476133" type="ShapeOf" version="opset3">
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
		<layer id="871" name="ShapeOf_2476134" type="ShapeOf" version="opset3">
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
		<layer id="872" name="Constant_2476136" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5936" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="873" name="Subtract_2476137" type="Subtract" version="opset1">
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
		<layer id="874" name="Broadcast_2476138" type="Broadcast" version="opset3">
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
		<layer id="875" name="Concat_2476142" type="Concat" version="opset1">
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
		<layer id="876" name="Reshape_2476143" type="Reshape" version="opset1">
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
		<layer id="877" name="/stem/blocks.3/blocks.3.5/pw_exp/conv/Conv" type="Add" version="opset1">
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
		<layer id="878" name="/stem/blocks.3/blocks.3.5/pw_exp/bn/act/Relu" type="ReLU" version="opset1">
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
		<layer id="879" name="/stem/blocks.3/blocks.3.5/pw_exp/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="2599656" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="880" name="/stem/blocks.3/blocks.3.5/pw_exp/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="2601704" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="881" name="/stem/blocks.3/blocks.3.5/pw_exp/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="2599656" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="882" name="/stem/blocks.3/blocks.3.5/pw_exp/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="2601704" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="883" name="/stem/blocks.3/blocks.3.5/pw_exp/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="884" name="onnx::Conv_1821" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 3, 3" offset="2603752" size="18432" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1821">
					<dim>512</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="885" name="Constant_2476150" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1526960" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="886" name="ShapeOf_2476151" type="ShapeOf" version="opset3">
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
		<layer id="887" name="Constant_2476148" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="189376" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="888" name="Constant_2476149" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="189384" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="889" name="VariadicSplit_2476152" type="VariadicSplit" version="opset1">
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
		<layer id="890" name="Divide_2476153" type="Divide" version="opset1">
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
		<layer id="891" name="Concat_2476154" type="Concat" version="opset1">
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
		<layer id="892" name="Reshape_2476155" type="Reshape" version="opset1">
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
		<layer id="893" name="/stem/blocks.3/blocks.3.5/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 1, 1, 3" offset="2622184" size="6144" />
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
		<layer id="894" name="/stem/blocks.3/blocks.3.5/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 1, 1, 3" offset="2628328" size="6144" />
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
		<layer id="895" name="/stem/blocks.3/blocks.3.5/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 1, 1, 3" offset="2622184" size="6144" />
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
		<layer id="896" name="/stem/blocks.3/blocks.3.5/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 1, 1, 3" offset="2628328" size="6144" />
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
		<layer id="897" name="/stem/blocks.3/blocks.3.5/dw_mid/conv/Conv/WithoutBiases/fq_weights_1" type="FakeQuantize" version="opset1">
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
		<layer id="898" name="/stem/blocks.3/blocks.3.5/dw_mid/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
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
		<layer id="899" name="onnx::Conv_1822" type="Const" version="opset1">
			<data element_type="f32" shape="512" offset="2634472" size="2048" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1822">
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="900" name="Constant_2476197" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="901" name="ShapeOf_2476203" type="ShapeOf" version="opset3">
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
		<layer id="902" name="ShapeOf_2476195" type="ShapeOf" version="opset3">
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
		<layer id="903" name="ShapeOf_2476196" type="ShapeOf" version="opset3">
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
		<layer id="904" name="Constant_2476198" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5936" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="905" name="Subtract_2476199" type="Subtract" version="opset1">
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
		<layer id="906" name="Broadcast_2476200" type="Broadcast" version="opset3">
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
		<layer id="907" name="Concat_2476204" type="Concat" version="opset1">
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
		<layer id="908" name="Reshape_2476205" type="Reshape" version="opset1">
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
		<layer id="909" name="/stem/blocks.3/blocks.3.5/dw_mid/conv/Conv" type="Add" version="opset1">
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
		<layer id="910" name="/stem/blocks.3/blocks.3.5/dw_mid/bn/act/Relu" type="ReLU" version="opset1">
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
		<layer id="911" name="/stem/blocks.3/blocks.3.5/dw_mid/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="523752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="912" name="/stem/blocks.3/blocks.3.5/dw_mid/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2636520" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="913" name="/stem/blocks.3/blocks.3.5/dw_mid/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="523752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="914" name="/stem/blocks.3/blocks.3.5/dw_mid/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2636520" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="915" name="/stem/blocks.3/blocks.3.5/dw_mid/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="916" name="Constant_2568231" type="Const" version="opset1">
			<data element_type="i8" shape="128, 512, 1, 1" offset="2636524" size="65536" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="917" name="Convert_2568232" type="Convert" version="opset1">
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
		<layer id="918" name="Constant_2568233" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1" offset="2702060" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="919" name="/stem/blocks.3/blocks.3.5/pw_proj/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="920" name="/stem/blocks.3/blocks.3.5/pw_proj/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="921" name="onnx::Conv_1825" type="Const" version="opset1">
			<data element_type="f32" shape="128" offset="2702572" size="512" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1825">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="922" name="Constant_2476213" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="923" name="ShapeOf_2476219" type="ShapeOf" version="opset3">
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
		<layer id="924" name="ShapeOf_2476211" type="ShapeOf" version="opset3">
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
		<layer id="925" name="ShapeOf_2476212" type="ShapeOf" version="opset3">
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
		<layer id="926" name="Constant_2476214" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5936" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="927" name="Subtract_2476215" type="Subtract" version="opset1">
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
		<layer id="928" name="Broadcast_2476216" type="Broadcast" version="opset3">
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
		<layer id="929" name="Concat_2476220" type="Concat" version="opset1">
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
		<layer id="930" name="Reshape_2476221" type="Reshape" version="opset1">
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
		<layer id="931" name="/stem/blocks.3/blocks.3.5/pw_proj/conv/Conv" type="Add" version="opset1">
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
		<layer id="932" name="/stem/blocks.3/blocks.3.5/Add" type="Add" version="opset1">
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
		<layer id="933" name="onnx::Conv_1827" type="Const" version="opset1">
			<data element_type="f32" shape="960, 128, 1, 1" offset="2703084" size="491520" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1827">
					<dim>960</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="934" name="/stem/blocks.4/blocks.4.0/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="935" name="onnx::Conv_1828" type="Const" version="opset1">
			<data element_type="f32" shape="960" offset="3194604" size="3840" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1828">
					<dim>960</dim>
				</port>
			</output>
		</layer>
		<layer id="936" name="Constant_2476229" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="937" name="ShapeOf_2476235" type="ShapeOf" version="opset3">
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
		<layer id="938" name="ShapeOf_2476227" type="ShapeOf" version="opset3">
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
		<layer id="939" name="ShapeOf_2476228" type="ShapeOf" version="opset3">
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
		<layer id="940" name="Constant_2476230" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5936" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="941" name="Subtract_2476231" type="Subtract" version="opset1">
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
		<layer id="942" name="Broadcast_2476232" type="Broadcast" version="opset3">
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
		<layer id="943" name="Concat_2476236" type="Concat" version="opset1">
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
		<layer id="944" name="Reshape_2476237" type="Reshape" version="opset1">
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
		<layer id="945" name="/stem/blocks.4/blocks.4.0/conv/Conv" type="Add" version="opset1">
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
		<layer id="946" name="/stem/blocks.4/blocks.4.0/bn1/act/Relu" type="ReLU" version="opset1">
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
		<layer id="947" name="/stem/blocks.4/blocks.4.0/bn1/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="523752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="948" name="/stem/blocks.4/blocks.4.0/bn1/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3198444" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="949" name="/stem/blocks.4/blocks.4.0/bn1/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="523752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="950" name="/stem/blocks.4/blocks.4.0/bn1/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3198444" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="951" name="/stem/blocks.4/blocks.4.0/bn1/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="952" name="Constant_2568235" type="Const" version="opset1">
			<data element_type="i8" shape="192, 960, 1, 1" offset="3198448" size="184320" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="953" name="Convert_2568236" type="Convert" version="opset1">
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
		<layer id="954" name="Constant_2568237" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1" offset="3382768" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="955" name="/project/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="956" name="/project/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="957" name="project.bias" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="3383536" size="768" />
			<output>
				<port id="0" precision="FP32" names="project.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="958" name="Constant_2476245" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="959" name="ShapeOf_2476251" type="ShapeOf" version="opset3">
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
		<layer id="960" name="ShapeOf_2476243" type="ShapeOf" version="opset3">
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
		<layer id="961" name="ShapeOf_2476244" type="ShapeOf" version="opset3">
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
		<layer id="962" name="Constant_2476246" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5936" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="963" name="Subtract_2476247" type="Subtract" version="opset1">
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
		<layer id="964" name="Broadcast_2476248" type="Broadcast" version="opset3">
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
		<layer id="965" name="Concat_2476252" type="Concat" version="opset1">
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
		<layer id="966" name="Reshape_2476253" type="Reshape" version="opset1">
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
		<layer id="967" name="/project/Conv" type="Add" version="opset1">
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
		<layer id="968" name="/Concat_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="3384304" size="24" />
			<output>
				<port id="0" precision="I64" names="/Concat_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="969" name="/Reshape" type="Reshape" version="opset1">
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
		<layer id="970" name="Constant_2476257" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="3384328" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="971" name="/Transpose_1" type="Transpose" version="opset1">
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
		<layer id="972" name="Constant_2476263" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="3384352" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="973" name="Constant_2476262" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="189376" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="974" name="Constant_2476261" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="5928" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="975" name="Range_2476264" type="Range" version="opset4">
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
		<layer id="976" name="MVN_2476265" type="MVN" version="opset6">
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
		<layer id="977" name="norm.weight" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="3384360" size="768" />
			<output>
				<port id="0" precision="FP32" names="norm.weight">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="978" name="Multiply_2476273" type="Multiply" version="opset1">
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
		<layer id="979" name="norm.bias" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="3385128" size="768" />
			<output>
				<port id="0" precision="FP32" names="norm.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="980" name="/norm/LayerNormalization" type="Add" version="opset1">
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
		<layer id="981" name="/lesions/Cast" type="Convert" version="opset1">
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
		<layer id="982" name="/lesions/Concat_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="3385896" size="32" />
			<output>
				<port id="0" precision="I64" names="/lesions/Concat_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="983" name="/lesions/Reshape" type="Reshape" version="opset1">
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
		<layer id="984" name="/lesions/Sub" type="Subtract" version="opset1">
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
		<layer id="985" name="/lesions/Div" type="Divide" version="opset1">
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
		<layer id="986" name="Constant_2474747" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="2312" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="987" name="/lesions/Transpose" type="Transpose" version="opset1">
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
		<layer id="988" name="onnx::Conv_1830" type="Const" version="opset1">
			<data element_type="f32" shape="16, 3, 3, 3" offset="3385928" size="1728" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1830">
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="989" name="/lesions/pixels/pixels.0/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="990" name="onnx::Conv_1831" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="3387656" size="64" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1831">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="991" name="Constant_2474754" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="992" name="ShapeOf_2474760" type="ShapeOf" version="opset3">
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
		<layer id="993" name="ShapeOf_2474752" type="ShapeOf" version="opset3">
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
		<layer id="994" name="ShapeOf_2474753" type="ShapeOf" version="opset3">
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
		<layer id="995" name="Constant_2474755" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5936" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="996" name="Subtract_2474756" type="Subtract" version="opset1">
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
		<layer id="997" name="Broadcast_2474757" type="Broadcast" version="opset3">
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
		<layer id="998" name="Concat_2474761" type="Concat" version="opset1">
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
		<layer id="999" name="Reshape_2474762" type="Reshape" version="opset1">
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
		<layer id="1000" name="/lesions/pixels/pixels.0/conv/Conv" type="Add" version="opset1">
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
		<layer id="1001" name="/lesions/pixels/pixels.0/bn/act/Relu" type="ReLU" version="opset1">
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
		<layer id="1002" name="onnx::Conv_1833" type="Const" version="opset1">
			<data element_type="f32" shape="32, 16, 3, 3" offset="3387720" size="18432" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1833">
					<dim>32</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1003" name="/lesions/pixels/pixels.1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="1004" name="onnx::Conv_1834" type="Const" version="opset1">
			<data element_type="f32" shape="32" offset="3406152" size="128" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1834">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1005" name="Constant_2474770" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1006" name="ShapeOf_2474776" type="ShapeOf" version="opset3">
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
		<layer id="1007" name="ShapeOf_2474768" type="ShapeOf" version="opset3">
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
		<layer id="1008" name="ShapeOf_2474769" type="ShapeOf" version="opset3">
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
		<layer id="1009" name="Constant_2474771" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5936" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1010" name="Subtract_2474772" type="Subtract" version="opset1">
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
		<layer id="1011" name="Broadcast_2474773" type="Broadcast" version="opset3">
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
		<layer id="1012" name="Concat_2474777" type="Concat" version="opset1">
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
		<layer id="1013" name="Reshape_2474778" type="Reshape" version="opset1">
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
		<layer id="1014" name="/lesions/pixels/pixels.1/conv/Conv" type="Add" version="opset1">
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
		<layer id="1015" name="/lesions/pixels/pixels.1/bn/act/Relu" type="ReLU" version="opset1">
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
		<layer id="1016" name="onnx::Conv_1836" type="Const" version="opset1">
			<data element_type="f32" shape="48, 32, 3, 3" offset="3406280" size="55296" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1836">
					<dim>48</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1017" name="/lesions/pixels/pixels.2/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="1018" name="onnx::Conv_1837" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="3461576" size="192" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1837">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1019" name="Constant_2474786" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1020" name="ShapeOf_2474792" type="ShapeOf" version="opset3">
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
		<layer id="1021" name="ShapeOf_2474784" type="ShapeOf" version="opset3">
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
		<layer id="1022" name="ShapeOf_2474785" type="ShapeOf" version="opset3">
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
		<layer id="1023" name="Constant_2474787" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5936" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1024" name="Subtract_2474788" type="Subtract" version="opset1">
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
		<layer id="1025" name="Broadcast_2474789" type="Broadcast" version="opset3">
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
		<layer id="1026" name="Concat_2474793" type="Concat" version="opset1">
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
		<layer id="1027" name="Reshape_2474794" type="Reshape" version="opset1">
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
		<layer id="1028" name="/lesions/pixels/pixels.2/conv/Conv" type="Add" version="opset1">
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
		<layer id="1029" name="/lesions/pixels/pixels.2/bn/act/Relu" type="ReLU" version="opset1">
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
		<layer id="1030" name="lesions.pixels.3.weight" type="Const" version="opset1">
			<data element_type="f32" shape="192, 48, 4, 4" offset="3461768" size="589824" />
			<output>
				<port id="0" precision="FP32" names="lesions.pixels.3.weight">
					<dim>192</dim>
					<dim>48</dim>
					<dim>4</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1031" name="/lesions/pixels/pixels.3/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="1032" name="lesions.pixels.3.bias" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="4051592" size="768" />
			<output>
				<port id="0" precision="FP32" names="lesions.pixels.3.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1033" name="Constant_2474802" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1034" name="ShapeOf_2474808" type="ShapeOf" version="opset3">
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
		<layer id="1035" name="ShapeOf_2474800" type="ShapeOf" version="opset3">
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
		<layer id="1036" name="ShapeOf_2474801" type="ShapeOf" version="opset3">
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
		<layer id="1037" name="Constant_2474803" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5936" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1038" name="Subtract_2474804" type="Subtract" version="opset1">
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
		<layer id="1039" name="Broadcast_2474805" type="Broadcast" version="opset3">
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
		<layer id="1040" name="Concat_2474809" type="Concat" version="opset1">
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
		<layer id="1041" name="Reshape_2474810" type="Reshape" version="opset1">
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
		<layer id="1042" name="/lesions/pixels/pixels.3/Conv" type="Add" version="opset1">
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
		<layer id="1043" name="/lesions/Constant_10_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="4052360" size="24" />
			<output>
				<port id="0" precision="I64" names="/lesions/Constant_10_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1044" name="/lesions/Reshape_1" type="Reshape" version="opset1">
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
		<layer id="1045" name="lesions.geometry.fc2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="4052384" size="768" />
			<output>
				<port id="0" precision="FP32" names="lesions.geometry.fc2.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1046" name="lesions.geometry.fc1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="4053152" size="256" />
			<output>
				<port id="0" precision="FP32" names="lesions.geometry.fc1.bias">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1047" name="tokens_0_0/nncf_smooth_quant/scale" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 8" offset="4053408" size="32" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1048" name="tokens_0_0/nncf_smooth_quant" type="Multiply" version="opset1">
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
		<layer id="1049" name="onnx::MatMul_1842" type="Const" version="opset1">
			<data element_type="f32" shape="8, 64" offset="4053440" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>8</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1050" name="/lesions/geometry/fc1/MatMul" type="MatMul" version="opset1">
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
		<layer id="1051" name="/lesions/geometry/fc1/Add" type="Add" version="opset1">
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
		<layer id="1052" name="/lesions/geometry/act/Relu" type="ReLU" version="opset1">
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
		<layer id="1053" name="/lesions/geometry/act/Relu_0_0/nncf_smooth_quant/scale" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 64" offset="4055488" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1054" name="/lesions/geometry/act/Relu_0_0/nncf_smooth_quant" type="Multiply" version="opset1">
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
		<layer id="1055" name="onnx::MatMul_1843" type="Const" version="opset1">
			<data element_type="f32" shape="64, 192" offset="4055744" size="49152" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1056" name="/lesions/geometry/fc2/MatMul" type="MatMul" version="opset1">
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
		<layer id="1057" name="/lesions/geometry/fc2/Add" type="Add" version="opset1">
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
		<layer id="1058" name="/lesions/Add" type="Add" version="opset1">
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
		<layer id="1059" name="Constant_2474819" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="3384352" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1060" name="Constant_2474818" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="189376" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1061" name="Constant_2474817" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="5928" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1062" name="Range_2474820" type="Range" version="opset4">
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
		<layer id="1063" name="MVN_2474821" type="MVN" version="opset6">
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
		<layer id="1064" name="lesions.norm.weight" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="4104896" size="768" />
			<output>
				<port id="0" precision="FP32" names="lesions.norm.weight">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1065" name="Multiply_2474829" type="Multiply" version="opset1">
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
		<layer id="1066" name="lesions.norm.bias" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="4105664" size="768" />
			<output>
				<port id="0" precision="FP32" names="lesions.norm.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1067" name="/lesions/norm/LayerNormalization" type="Add" version="opset1">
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
		<layer id="1068" name="/Concat_1" type="Concat" version="opset1">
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
		<layer id="1069" name="blocks.0.attn.proj.bias" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="4106432" size="768" />
			<output>
				<port id="0" precision="FP32" names="blocks.0.attn.proj.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1070" name="blocks.0.attn.qkv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="576" offset="4107200" size="2304" />
			<output>
				<port id="0" precision="FP32" names="blocks.0.attn.qkv.bias">
					<dim>576</dim>
				</port>
			</output>
		</layer>
		<layer id="1071" name="/Concat_1_0_0/nncf_smooth_quant/scale" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 192" offset="4109504" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1072" name="/Concat_1_0_0/nncf_smooth_quant" type="Multiply" version="opset1">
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
		<layer id="1073" name="/Concat_1_0_0/nncf_smooth_quant/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="4110272" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1074" name="/Concat_1_0_0/nncf_smooth_quant/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="4110276" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1075" name="/Concat_1_0_0/nncf_smooth_quant/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="4110272" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1076" name="/Concat_1_0_0/nncf_smooth_quant/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="4110276" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1077" name="/Concat_1_0_0/nncf_smooth_quant/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="1078" name="Constant_2568239" type="Const" version="opset1">
			<data element_type="i8" shape="192, 576" offset="4110280" size="110592" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>576</dim>
				</port>
			</output>
		</layer>
		<layer id="1079" name="Convert_2568240" type="Convert" version="opset1">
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
		<layer id="1080" name="Constant_2568241" type="Const" version="opset1">
			<data element_type="f32" shape="1, 576" offset="4220872" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
				</port>
			</output>
		</layer>
		<layer id="1081" name="/blocks.0/attn/qkv/MatMul/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="1082" name="/blocks.0/attn/qkv/MatMul" type="MatMul" version="opset1">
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
		<layer id="1083" name="/blocks.0/attn/qkv/Add" type="Add" version="opset1">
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
		<layer id="1084" name="/blocks.1/attn/Constant_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="4223176" size="40" />
			<output>
				<port id="0" precision="I64" names="/blocks.1/attn/Constant_output_0">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1085" name="/blocks.0/attn/Reshape" type="Reshape" version="opset1">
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
		<layer id="1086" name="Constant_2476283" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="5936" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1087" name="/blocks.1/attn/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="4223216" size="24" />
			<output>
				<port id="0" precision="I64" names="/blocks.1/attn/Constant_1_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1088" name="/blocks.0/attn/Split" type="VariadicSplit" version="opset1">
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
		<layer id="1089" name="Constant_2476304" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="4223240" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1090" name="Transpose" type="Transpose" version="opset1">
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
		<layer id="1091" name="/head/Constant_10_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="189376" size="8" />
			<output>
				<port id="0" precision="I64" names="/head/Constant_10_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1092" name="/blocks.0/attn/Squeeze" type="Squeeze" version="opset1">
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
		<layer id="1093" name="Constant_2476311" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="4223280" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1094" name="/blocks.1/attn/Constant_7_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="4223284" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks.1/attn/Constant_7_output_0" />
			</output>
		</layer>
		<layer id="1095" name="Constant_2476307" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3384352" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1096" name="/blocks.0/attn/ReduceL2" type="ReduceL2" version="opset4">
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
		<layer id="1097" name="Maximum_2476312" type="Maximum" version="opset1">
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
		<layer id="1098" name="/blocks.0/attn/Clip" type="Minimum" version="opset1">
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
		<layer id="1099" name="/blocks.0/attn/Shape_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="4223288" size="32" />
			<output>
				<port id="0" precision="I64" names="/blocks.0/attn/Shape_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1100" name="/blocks.0/attn/Expand" type="Broadcast" version="opset3">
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
		<layer id="1101" name="/blocks.0/attn/Div" type="Divide" version="opset1">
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
		<layer id="1102" name="/blocks.0/attn/Exp_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="4, 1, 1" offset="4223320" size="16" />
			<output>
				<port id="0" precision="FP32" names="/blocks.0/attn/Exp_output_0">
					<dim>4</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1103" name="/blocks.0/attn/Mul" type="Multiply" version="opset1">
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
		<layer id="1104" name="/head/Constant_5_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="4223336" size="8" />
			<output>
				<port id="0" precision="I64" names="/head/Constant_5_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1105" name="/head/Constant_14_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5928" size="8" />
			<output>
				<port id="0" precision="I64" names="/head/Constant_14_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1106" name="/head/Constant_8_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5936" size="8" />
			<output>
				<port id="0" precision="I64" names="/head/Constant_8_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1107" name="/blocks.0/attn/Slice" type="Slice" version="opset8">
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
		<layer id="1108" name="/blocks.0/attn/Reshape_1_new_shape" type="Const" version="opset1">
			<data element_type="i64" shape="6" offset="4223344" size="48" />
			<output>
				<port id="0" precision="I64" names="/blocks.0/attn/Reshape_1_new_shape">
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="1109" name="/blocks.0/attn/Reshape_1_new_reshape" type="Reshape" version="opset1">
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
		<layer id="1110" name="Constant_2476322" type="Const" version="opset1">
			<data element_type="i64" shape="6" offset="4223392" size="48" />
			<output>
				<port id="0" precision="I64">
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="1111" name="/blocks.0/attn/Transpose_1" type="Transpose" version="opset1">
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
		<layer id="1112" name="/blocks.0/attn/Reshape_3_new_shape" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="4223440" size="40" />
			<output>
				<port id="0" precision="I64" names="/blocks.0/attn/Reshape_3_new_shape">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1113" name="/blocks.0/attn/Reshape_3_new_reshape" type="Reshape" version="opset1">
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
		<layer id="1114" name="Constant_2476326" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="4223240" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1115" name="Transpose_token_0" type="Transpose" version="opset1">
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
		<layer id="1116" name="/blocks.0/attn/Squeeze_1" type="Squeeze" version="opset1">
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
		<layer id="1117" name="Constant_2476332" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="4223280" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1118" name="Constant_2476329" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3384352" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1119" name="/blocks.0/attn/ReduceL2_1" type="ReduceL2" version="opset4">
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
		<layer id="1120" name="Maximum_2476333" type="Maximum" version="opset1">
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
		<layer id="1121" name="/blocks.0/attn/Clip_2" type="Minimum" version="opset1">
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
		<layer id="1122" name="/blocks.0/attn/Shape_1_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="4223288" size="32" />
			<output>
				<port id="0" precision="I64" names="/blocks.0/attn/Shape_1_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1123" name="/blocks.0/attn/Expand_1" type="Broadcast" version="opset3">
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
		<layer id="1124" name="/blocks.0/attn/Div_1" type="Divide" version="opset1">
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
		<layer id="1125" name="/blocks.0/attn/Slice_1" type="Slice" version="opset8">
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
		<layer id="1126" name="/blocks.0/attn/Reshape_5_new_shape" type="Const" version="opset1">
			<data element_type="i64" shape="6" offset="4223344" size="48" />
			<output>
				<port id="0" precision="I64" names="/blocks.0/attn/Reshape_5_new_shape">
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="1127" name="/blocks.0/attn/Reshape_5_new_reshape" type="Reshape" version="opset1">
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
		<layer id="1128" name="Constant_2476341" type="Const" version="opset1">
			<data element_type="i64" shape="6" offset="4223392" size="48" />
			<output>
				<port id="0" precision="I64">
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="1129" name="/blocks.0/attn/Transpose_2" type="Transpose" version="opset1">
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
		<layer id="1130" name="/blocks.0/attn/Reshape_7_new_shape" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="4223440" size="40" />
			<output>
				<port id="0" precision="I64" names="/blocks.0/attn/Reshape_7_new_shape">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1131" name="/blocks.0/attn/Reshape_7_new_reshape" type="Reshape" version="opset1">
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
		<layer id="1132" name="/blocks.0/attn/Unsqueeze_5" type="Unsqueeze" version="opset1">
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
		<layer id="1133" name="/blocks.1/attn/Constant_104_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="4223480" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks.1/attn/Constant_104_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1134" name="/blocks.1/attn/Constant_102_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="4223488" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks.1/attn/Constant_102_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1135" name="/blocks.0/attn/Slice_2" type="Slice" version="opset8">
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
		<layer id="1136" name="/blocks.0/attn/Where_3_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="4223496" size="40" />
			<output>
				<port id="0" precision="I64" names="/blocks.0/attn/Where_3_output_0">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1137" name="/blocks.0/attn/Expand_4" type="Broadcast" version="opset3">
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
		<layer id="1138" name="/blocks.0/attn/Concat_3" type="Concat" version="opset1">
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
		<layer id="1139" name="Constant_2476349" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="4223536" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1140" name="/blocks.0/attn/Transpose_3" type="Transpose" version="opset1">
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
		<layer id="1141" name="/blocks.0/attn/MatMul" type="MatMul" version="opset1">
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
		<layer id="1142" name="/blocks.0/attn/Expand_3_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="1, 4, 4, 64, 64" offset="4223576" size="262144" />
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
		<layer id="1143" name="/blocks.1/mlp/act/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="4485720" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks.1/mlp/act/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="1144" name="Constant_2476365" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="4485724" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1145" name="/blocks.0/attn/layout/Constant_9_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="1, 4, 64, 1" offset="4485728" size="1024" />
			<output>
				<port id="0" precision="FP32" names="/blocks.0/attn/layout/Constant_9_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1146" name="/blocks.1/attn/Constant_90_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="4486752" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks.1/attn/Constant_90_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1147" name="/Slice_1" type="Slice" version="opset8">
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
		<layer id="1148" name="/blocks.0/attn/layout/Add" type="Add" version="opset1">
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
		<layer id="1149" name="/blocks.1/attn/Constant_11_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="4486760" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks.1/attn/Constant_11_output_0" />
			</output>
		</layer>
		<layer id="1150" name="/blocks.0/attn/layout/Mul" type="Multiply" version="opset1">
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
		<layer id="1151" name="/Constant_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="5928" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_output_0" />
			</output>
		</layer>
		<layer id="1152" name="Constant_2474704" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="5936" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1153" name="/blocks.0/attn/layout/Gather_1" type="Gather" version="opset8">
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
		<layer id="1154" name="/blocks.0/attn/layout/Div" type="Divide" version="opset1">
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
		<layer id="1155" name="/blocks.0/attn/layout/Floor" type="Floor" version="opset1">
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
		<layer id="1156" name="/blocks.0/attn/layout/Constant_3_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="4486764" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks.0/attn/layout/Constant_3_output_0" />
			</output>
		</layer>
		<layer id="1157" name="/blocks.0/attn/layout/Mul_1" type="Multiply" version="opset1">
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
		<layer id="1158" name="/lesions/Constant_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="189376" size="8" />
			<output>
				<port id="0" precision="I64" names="/lesions/Constant_output_0" />
			</output>
		</layer>
		<layer id="1159" name="Constant_2474697" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="5936" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1160" name="/blocks.0/attn/layout/Gather" type="Gather" version="opset8">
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
		<layer id="1161" name="/blocks.0/attn/layout/Div_1" type="Divide" version="opset1">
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
		<layer id="1162" name="/blocks.0/attn/layout/Floor_1" type="Floor" version="opset1">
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
		<layer id="1163" name="/blocks.0/attn/layout/Add_1" type="Add" version="opset1">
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
		<layer id="1164" name="/blocks.0/attn/layout/Unsqueeze" type="Unsqueeze" version="opset1">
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
		<layer id="1165" name="/blocks.0/attn/layout/Unsqueeze_1" type="Unsqueeze" version="opset1">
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
		<layer id="1166" name="/blocks.0/attn/layout/Sub_1" type="Subtract" version="opset1">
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
		<layer id="1167" name="/blocks.0/attn/layout/Abs" type="Abs" version="opset1">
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
		<layer id="1168" name="Maximum_2476366" type="Maximum" version="opset1">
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
		<layer id="1169" name="/blocks.0/attn/layout/Clip" type="Minimum" version="opset1">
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
		<layer id="1170" name="/blocks.1/attn/layout/Constant_13_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="4486768" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks.1/attn/layout/Constant_13_output_0" />
			</output>
		</layer>
		<layer id="1171" name="/blocks.0/attn/layout/Mul_3" type="Multiply" version="opset1">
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
		<layer id="1172" name="Constant_2474722" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="5936" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1173" name="/Gather" type="Gather" version="opset8">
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
		<layer id="1174" name="/blocks.0/attn/layout/Sub" type="Subtract" version="opset1">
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
		<layer id="1175" name="/blocks.0/attn/layout/Mul_2" type="Multiply" version="opset1">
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
		<layer id="1176" name="/blocks.0/attn/layout/Unsqueeze_2" type="Unsqueeze" version="opset1">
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
		<layer id="1177" name="/blocks.0/attn/layout/Unsqueeze_3" type="Unsqueeze" version="opset1">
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
		<layer id="1178" name="/blocks.0/attn/layout/Add_2" type="Add" version="opset1">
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
		<layer id="1179" name="/blocks.0/attn/Add_1" type="Add" version="opset1">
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
		<layer id="1180" name="/blocks.0/attn/Unsqueeze_2" type="Unsqueeze" version="opset1">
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
		<layer id="1181" name="/blocks.0/attn/Where_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="4486776" size="40" />
			<output>
				<port id="0" precision="I64" names="/blocks.0/attn/Where_output_0">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1182" name="/blocks.0/attn/Expand_2" type="Broadcast" version="opset3">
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
		<layer id="1183" name="/blocks.0/attn/Concat" type="Concat" version="opset1">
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
		<layer id="1184" name="/blocks.0/attn/Add_2" type="Add" version="opset1">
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
		<layer id="1185" name="/blocks.0/attn/Softmax" type="SoftMax" version="opset8">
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
		<layer id="1186" name="Constant_2476285" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="4223240" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1187" name="Transpose_token_2" type="Transpose" version="opset1">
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
		<layer id="1188" name="/blocks.0/attn/Squeeze_2" type="Squeeze" version="opset1">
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
		<layer id="1189" name="/blocks.0/attn/Slice_3" type="Slice" version="opset8">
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
		<layer id="1190" name="/blocks.0/attn/Reshape_9_new_shape" type="Const" version="opset1">
			<data element_type="i64" shape="6" offset="4223344" size="48" />
			<output>
				<port id="0" precision="I64" names="/blocks.0/attn/Reshape_9_new_shape">
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="1191" name="/blocks.0/attn/Reshape_9_new_reshape" type="Reshape" version="opset1">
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
		<layer id="1192" name="Constant_2476293" type="Const" version="opset1">
			<data element_type="i64" shape="6" offset="4223392" size="48" />
			<output>
				<port id="0" precision="I64">
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="1193" name="/blocks.0/attn/Transpose_4" type="Transpose" version="opset1">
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
		<layer id="1194" name="/blocks.0/attn/Reshape_11_new_shape" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="4223440" size="40" />
			<output>
				<port id="0" precision="I64" names="/blocks.0/attn/Reshape_11_new_shape">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1195" name="/blocks.0/attn/Reshape_11_new_reshape" type="Reshape" version="opset1">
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
		<layer id="1196" name="/blocks.0/attn/Unsqueeze_7" type="Unsqueeze" version="opset1">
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
		<layer id="1197" name="/blocks.0/attn/Slice_4" type="Slice" version="opset8">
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
		<layer id="1198" name="/blocks.0/attn/Expand_5" type="Broadcast" version="opset3">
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
		<layer id="1199" name="/blocks.0/attn/Concat_5" type="Concat" version="opset1">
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
		<layer id="1200" name="/blocks.0/attn/MatMul_1" type="MatMul" version="opset1">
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
		<layer id="1201" name="/blocks.0/attn/Concat_6_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="6" offset="4486816" size="48" />
			<output>
				<port id="0" precision="I64" names="/blocks.0/attn/Concat_6_output_0">
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="1202" name="/blocks.0/attn/Reshape_13" type="Reshape" version="opset1">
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
		<layer id="1203" name="Constant_2476381" type="Const" version="opset1">
			<data element_type="i64" shape="6" offset="4223392" size="48" />
			<output>
				<port id="0" precision="I64">
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="1204" name="/blocks.0/attn/Transpose_5" type="Transpose" version="opset1">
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
		<layer id="1205" name="/blocks.0/attn/Reshape_14_new_shape" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="4486864" size="32" />
			<output>
				<port id="0" precision="I64" names="/blocks.0/attn/Reshape_14_new_shape">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1206" name="/blocks.0/attn/Reshape_14_new_reshape" type="Reshape" version="opset1">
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
		<layer id="1207" name="/blocks.0/attn/Slice_5" type="Slice" version="opset8">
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
		<layer id="1208" name="Constant_2476396" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="4486896" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1209" name="/blocks.0/attn/Transpose_6" type="Transpose" version="opset1">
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
		<layer id="1210" name="/blocks.0/attn/MatMul_2" type="MatMul" version="opset1">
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
		<layer id="1211" name="Constant_2476390" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="4485724" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1212" name="/blocks.0/attn/layout/Unsqueeze_4" type="Unsqueeze" version="opset1">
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
		<layer id="1213" name="/blocks.0/attn/layout/Constant_15_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="256" offset="4486928" size="1024" />
			<output>
				<port id="0" precision="FP32" names="/blocks.0/attn/layout/Constant_15_output_0">
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1214" name="/blocks.0/attn/layout/Sub_2" type="Subtract" version="opset1">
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
		<layer id="1215" name="/blocks.0/attn/layout/Abs_1" type="Abs" version="opset1">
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
		<layer id="1216" name="Maximum_2476391" type="Maximum" version="opset1">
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
		<layer id="1217" name="/blocks.0/attn/layout/Clip_1" type="Minimum" version="opset1">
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
		<layer id="1218" name="/blocks.0/attn/layout/Mul_4" type="Multiply" version="opset1">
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
		<layer id="1219" name="/blocks.0/attn/layout/Where_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="4487952" size="24" />
			<output>
				<port id="0" precision="I64" names="/blocks.0/attn/layout/Where_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1220" name="/blocks.0/attn/layout/Expand" type="Broadcast" version="opset3">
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
		<layer id="1221" name="/blocks.0/attn/layout/Concat" type="Concat" version="opset1">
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
		<layer id="1222" name="/blocks.0/attn/Unsqueeze_10" type="Unsqueeze" version="opset1">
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
		<layer id="1223" name="/blocks.0/attn/Add_3" type="Add" version="opset1">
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
		<layer id="1224" name="/blocks.0/attn/Softmax_1" type="SoftMax" version="opset8">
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
		<layer id="1225" name="/blocks.0/attn/MatMul_3" type="MatMul" version="opset1">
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
		<layer id="1226" name="/blocks.0/attn/Concat_8" type="Concat" version="opset1">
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
		<layer id="1227" name="Constant_2476404" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="4487976" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1228" name="/blocks.0/attn/Transpose_7" type="Transpose" version="opset1">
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
		<layer id="1229" name="/blocks.0/attn/Constant_89_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="4488008" size="24" />
			<output>
				<port id="0" precision="I64" names="/blocks.0/attn/Constant_89_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1230" name="/blocks.0/attn/Reshape_16" type="Reshape" version="opset1">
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
		<layer id="1231" name="/blocks.0/attn/Reshape_16_0_0/nncf_smooth_quant/scale" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 192" offset="4488032" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1232" name="/blocks.0/attn/Reshape_16_0_0/nncf_smooth_quant" type="Multiply" version="opset1">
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
		<layer id="1233" name="/blocks.0/attn/Reshape_16_0_0/nncf_smooth_quant/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="4488800" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1234" name="/blocks.0/attn/Reshape_16_0_0/nncf_smooth_quant/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="4488804" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1235" name="/blocks.0/attn/Reshape_16_0_0/nncf_smooth_quant/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="4488800" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1236" name="/blocks.0/attn/Reshape_16_0_0/nncf_smooth_quant/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="4488804" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1237" name="/blocks.0/attn/Reshape_16_0_0/nncf_smooth_quant/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="1238" name="Constant_2568243" type="Const" version="opset1">
			<data element_type="i8" shape="192, 192" offset="4488808" size="36864" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1239" name="Convert_2568244" type="Convert" version="opset1">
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
		<layer id="1240" name="Constant_2568245" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192" offset="4525672" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1241" name="/blocks.0/attn/proj/MatMul/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="1242" name="/blocks.0/attn/proj/MatMul" type="MatMul" version="opset1">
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
		<layer id="1243" name="/blocks.0/attn/proj/Add" type="Add" version="opset1">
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
		<layer id="1244" name="Constant_2476416" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="3384352" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1245" name="Constant_2476415" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="189376" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1246" name="Constant_2476414" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="5928" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1247" name="Range_2476417" type="Range" version="opset4">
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
		<layer id="1248" name="MVN_2476418" type="MVN" version="opset6">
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
		<layer id="1249" name="blocks.0.norm1.weight" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="4526440" size="768" />
			<output>
				<port id="0" precision="FP32" names="blocks.0.norm1.weight">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1250" name="Multiply_2476426" type="Multiply" version="opset1">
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
		<layer id="1251" name="blocks.0.norm1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="4527208" size="768" />
			<output>
				<port id="0" precision="FP32" names="blocks.0.norm1.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1252" name="/blocks.0/norm1/LayerNormalization" type="Add" version="opset1">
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
		<layer id="1253" name="/blocks.0/Add" type="Add" version="opset1">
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
		<layer id="1254" name="blocks.0.mlp.fc2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="4527976" size="768" />
			<output>
				<port id="0" precision="FP32" names="blocks.0.mlp.fc2.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1255" name="blocks.0.mlp.fc1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="4528744" size="1536" />
			<output>
				<port id="0" precision="FP32" names="blocks.0.mlp.fc1.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1256" name="/blocks.0/Add_0_0/nncf_smooth_quant/scale" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 192" offset="4530280" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1257" name="/blocks.0/Add_0_0/nncf_smooth_quant" type="Multiply" version="opset1">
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
		<layer id="1258" name="/blocks.0/Add_0_0/nncf_smooth_quant/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="4531048" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1259" name="/blocks.0/Add_0_0/nncf_smooth_quant/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="4531052" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1260" name="/blocks.0/Add_0_0/nncf_smooth_quant/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="4531048" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1261" name="/blocks.0/Add_0_0/nncf_smooth_quant/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="4531052" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1262" name="/blocks.0/Add_0_0/nncf_smooth_quant/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="1263" name="Constant_2568247" type="Const" version="opset1">
			<data element_type="i8" shape="192, 384" offset="4531056" size="73728" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1264" name="Convert_2568248" type="Convert" version="opset1">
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
		<layer id="1265" name="Constant_2568249" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384" offset="4604784" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1266" name="/blocks.0/mlp/fc1/MatMul/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="1267" name="/blocks.0/mlp/fc1/MatMul" type="MatMul" version="opset1">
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
		<layer id="1268" name="/blocks.0/mlp/fc1/Add" type="Add" version="opset1">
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
		<layer id="1269" name="/blocks.1/mlp/act/Constant_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="4606320" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks.1/mlp/act/Constant_output_0" />
			</output>
		</layer>
		<layer id="1270" name="/blocks.0/mlp/act/Div" type="Divide" version="opset1">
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
		<layer id="1271" name="/blocks.0/mlp/act/Erf" type="Erf" version="opset1">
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
		<layer id="1272" name="/blocks.0/mlp/act/Add" type="Add" version="opset1">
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
		<layer id="1273" name="/blocks.0/mlp/act/Mul" type="Multiply" version="opset1">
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
		<layer id="1274" name="/blocks.0/mlp/act/Constant_2_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="4606324" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks.0/mlp/act/Constant_2_output_0" />
			</output>
		</layer>
		<layer id="1275" name="/blocks.0/mlp/act/Mul_1" type="Multiply" version="opset1">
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
		<layer id="1276" name="/blocks.0/mlp/act/Mul_1_0_0/nncf_smooth_quant/scale" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 384" offset="4606328" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1277" name="/blocks.0/mlp/act/Mul_1_0_0/nncf_smooth_quant" type="Multiply" version="opset1">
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
		<layer id="1278" name="/blocks.0/mlp/act/Mul_1_0_0/nncf_smooth_quant/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="4607864" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1279" name="/blocks.0/mlp/act/Mul_1_0_0/nncf_smooth_quant/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="4607868" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1280" name="/blocks.0/mlp/act/Mul_1_0_0/nncf_smooth_quant/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="4607864" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1281" name="/blocks.0/mlp/act/Mul_1_0_0/nncf_smooth_quant/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="4607868" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1282" name="/blocks.0/mlp/act/Mul_1_0_0/nncf_smooth_quant/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="1283" name="Constant_2568251" type="Const" version="opset1">
			<data element_type="i8" shape="384, 192" offset="4607872" size="73728" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1284" name="Convert_2568252" type="Convert" version="opset1">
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
		<layer id="1285" name="Constant_2568253" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192" offset="4681600" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1286" name="/blocks.0/mlp/fc2/MatMul/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="1287" name="/blocks.0/mlp/fc2/MatMul" type="MatMul" version="opset1">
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
		<layer id="1288" name="/blocks.0/mlp/fc2/Add" type="Add" version="opset1">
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
		<layer id="1289" name="Constant_2476448" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="3384352" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1290" name="Constant_2476447" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="189376" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1291" name="Constant_2476446" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="5928" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1292" name="Range_2476449" type="Range" version="opset4">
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
		<layer id="1293" name="MVN_2476450" type="MVN" version="opset6">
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
		<layer id="1294" name="blocks.0.norm2.weight" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="4682368" size="768" />
			<output>
				<port id="0" precision="FP32" names="blocks.0.norm2.weight">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1295" name="Multiply_2476458" type="Multiply" version="opset1">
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
		<layer id="1296" name="blocks.0.norm2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="4683136" size="768" />
			<output>
				<port id="0" precision="FP32" names="blocks.0.norm2.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1297" name="/blocks.0/norm2/LayerNormalization" type="Add" version="opset1">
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
		<layer id="1298" name="/blocks.0/Add_1" type="Add" version="opset1">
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
		<layer id="1299" name="/blocks.0/Add_1_0_0/nncf_smooth_quant/scale" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 192" offset="4683904" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1300" name="/blocks.0/Add_1_0_0/nncf_smooth_quant" type="Multiply" version="opset1">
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
		<layer id="1301" name="/blocks.0/Add_1_0_0/nncf_smooth_quant/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="4684672" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1302" name="/blocks.0/Add_1_0_0/nncf_smooth_quant/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="4684676" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1303" name="/blocks.0/Add_1_0_0/nncf_smooth_quant/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="4684672" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1304" name="/blocks.0/Add_1_0_0/nncf_smooth_quant/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="4684676" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1305" name="/blocks.0/Add_1_0_0/nncf_smooth_quant/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="1306" name="Constant_2568255" type="Const" version="opset1">
			<data element_type="i8" shape="192, 576" offset="4684680" size="110592" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>576</dim>
				</port>
			</output>
		</layer>
		<layer id="1307" name="Convert_2568256" type="Convert" version="opset1">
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
		<layer id="1308" name="Constant_2568257" type="Const" version="opset1">
			<data element_type="f32" shape="1, 576" offset="4795272" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
				</port>
			</output>
		</layer>
		<layer id="1309" name="/blocks.1/attn/qkv/MatMul/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="1310" name="/blocks.1/attn/qkv/MatMul" type="MatMul" version="opset1">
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
		<layer id="1311" name="/blocks.1/attn/qkv/Add" type="Add" version="opset1">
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
		<layer id="1312" name="/blocks.1/attn/Reshape" type="Reshape" version="opset1">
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
		<layer id="1313" name="Constant_2476466" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="5936" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1314" name="/blocks.1/attn/Split" type="VariadicSplit" version="opset1">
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
		<layer id="1315" name="Constant_2476482" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="4223240" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1316" name="Transpose_token_4" type="Transpose" version="opset1">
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
		<layer id="1317" name="/blocks.1/attn/Squeeze" type="Squeeze" version="opset1">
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
		<layer id="1318" name="Constant_2476488" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="4223280" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1319" name="Constant_2476485" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3384352" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1320" name="/blocks.1/attn/ReduceL2" type="ReduceL2" version="opset4">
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
		<layer id="1321" name="Maximum_2476489" type="Maximum" version="opset1">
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
		<layer id="1322" name="/blocks.1/attn/Clip" type="Minimum" version="opset1">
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
		<layer id="1323" name="/blocks.1/attn/Shape_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="4223288" size="32" />
			<output>
				<port id="0" precision="I64" names="/blocks.1/attn/Shape_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1324" name="/blocks.1/attn/Expand" type="Broadcast" version="opset3">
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
		<layer id="1325" name="/blocks.1/attn/Div" type="Divide" version="opset1">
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
		<layer id="1326" name="/blocks.1/attn/Exp_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="4, 1, 1" offset="4797576" size="16" />
			<output>
				<port id="0" precision="FP32" names="/blocks.1/attn/Exp_output_0">
					<dim>4</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1327" name="/blocks.1/attn/Mul" type="Multiply" version="opset1">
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
		<layer id="1328" name="/blocks.1/attn/Slice_21" type="Slice" version="opset8">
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
		<layer id="1329" name="Constant_2476468" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="4223240" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1330" name="Transpose_token_5" type="Transpose" version="opset1">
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
		<layer id="1331" name="/blocks.1/attn/Squeeze_1" type="Squeeze" version="opset1">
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
		<layer id="1332" name="Constant_2476474" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="4223280" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1333" name="Constant_2476471" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3384352" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1334" name="/blocks.1/attn/ReduceL2_1" type="ReduceL2" version="opset4">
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
		<layer id="1335" name="Maximum_2476475" type="Maximum" version="opset1">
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
		<layer id="1336" name="/blocks.1/attn/Clip_2" type="Minimum" version="opset1">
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
		<layer id="1337" name="/blocks.1/attn/Shape_1_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="4223288" size="32" />
			<output>
				<port id="0" precision="I64" names="/blocks.1/attn/Shape_1_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1338" name="/blocks.1/attn/Expand_1" type="Broadcast" version="opset3">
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
		<layer id="1339" name="/blocks.1/attn/Div_1" type="Divide" version="opset1">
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
		<layer id="1340" name="Constant_2476480" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="4486896" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1341" name="/blocks.1/attn/Transpose_6" type="Transpose" version="opset1">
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
		<layer id="1342" name="/blocks.1/attn/MatMul_2" type="MatMul" version="opset1">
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
		<layer id="1343" name="Constant_2474717" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="4485724" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1344" name="/blocks.1/attn/layout/Constant_3_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="4797592" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks.1/attn/layout/Constant_3_output_0" />
			</output>
		</layer>
		<layer id="1345" name="/blocks.1/attn/layout/Add" type="Add" version="opset1">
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
		<layer id="1346" name="/blocks.1/attn/layout/Div" type="Divide" version="opset1">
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
		<layer id="1347" name="/blocks.1/attn/layout/Floor" type="Floor" version="opset1">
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
		<layer id="1348" name="/blocks.1/attn/layout/Mul" type="Multiply" version="opset1">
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
		<layer id="1349" name="/blocks.1/attn/layout/Add_1" type="Add" version="opset1">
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
		<layer id="1350" name="/blocks.1/attn/layout/Div_1" type="Divide" version="opset1">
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
		<layer id="1351" name="/blocks.1/attn/layout/Floor_1" type="Floor" version="opset1">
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
		<layer id="1352" name="/blocks.1/attn/layout/Add_2" type="Add" version="opset1">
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
		<layer id="1353" name="/blocks.1/attn/layout/Unsqueeze_2" type="Unsqueeze" version="opset1">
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
		<layer id="1354" name="/blocks.1/attn/layout/Constant_11_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="256" offset="4797596" size="1024" />
			<output>
				<port id="0" precision="FP32" names="/blocks.1/attn/layout/Constant_11_output_0">
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1355" name="/blocks.1/attn/layout/Sub_1" type="Subtract" version="opset1">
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
		<layer id="1356" name="/blocks.1/attn/layout/Abs_1" type="Abs" version="opset1">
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
		<layer id="1357" name="Maximum_2474718" type="Maximum" version="opset1">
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
		<layer id="1358" name="/blocks.1/attn/layout/Clip_1" type="Minimum" version="opset1">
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
		<layer id="1359" name="/blocks.1/attn/layout/Mul_2" type="Multiply" version="opset1">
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
		<layer id="1360" name="/blocks.1/attn/layout/Concat" type="Concat" version="opset1">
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
		<layer id="1361" name="/blocks.1/attn/Unsqueeze_10" type="Unsqueeze" version="opset1">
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
		<layer id="1362" name="/blocks.1/attn/Add_3" type="Add" version="opset1">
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
		<layer id="1363" name="/blocks.1/attn/Softmax_1" type="SoftMax" version="opset8">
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
		<layer id="1364" name="Constant_2476500" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1365" name="/ReduceMean" type="ReduceMean" version="opset1">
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
		<layer id="1366" name="/head/Unsqueeze" type="Unsqueeze" version="opset1">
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
		<layer id="1367" name="/Mul" type="Multiply" version="opset1">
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
		<layer id="1368" name="attention" type="ReduceSum" version="opset1">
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
		<layer id="1369" name="blocks.1.attn.proj.bias" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="4798620" size="768" />
			<output>
				<port id="0" precision="FP32" names="blocks.1.attn.proj.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1370" name="/blocks.1/attn/Slice" type="Slice" version="opset8">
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
		<layer id="1371" name="/blocks.1/attn/Constant_26_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="4799392" size="32" />
			<output>
				<port id="0" precision="I64" names="/blocks.1/attn/Constant_26_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1372" name="/blocks.1/attn/Reshape_1" type="Reshape" version="opset1">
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
		<layer id="1373" name="Constant_2476561" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1374" name="ShapeOf_2476562" type="ShapeOf" version="opset3">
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
		<layer id="1375" name="Broadcast_2476563" type="Broadcast" version="opset3">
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
		<layer id="1376" name="/blocks.1/attn/Slice_1" type="Slice" version="opset8">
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
		<layer id="1377" name="Constant_2476554" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1378" name="ShapeOf_2476555" type="ShapeOf" version="opset3">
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
		<layer id="1379" name="Broadcast_2476556" type="Broadcast" version="opset3">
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
		<layer id="1380" name="/blocks.1/attn/Slice_2" type="Slice" version="opset8">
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
		<layer id="1381" name="/blocks.1/attn/Concat_1" type="Concat" version="opset1">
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
		<layer id="1382" name="Constant_2476576" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1383" name="ShapeOf_2476577" type="ShapeOf" version="opset3">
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
		<layer id="1384" name="Broadcast_2476578" type="Broadcast" version="opset3">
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
		<layer id="1385" name="/blocks.1/attn/Slice_3" type="Slice" version="opset8">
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
		<layer id="1386" name="Constant_2476569" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1387" name="ShapeOf_2476570" type="ShapeOf" version="opset3">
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
		<layer id="1388" name="Broadcast_2476571" type="Broadcast" version="opset3">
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
		<layer id="1389" name="/blocks.1/attn/Slice_4" type="Slice" version="opset8">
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
		<layer id="1390" name="/blocks.1/attn/Concat_2" type="Concat" version="opset1">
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
		<layer id="1391" name="/blocks.1/attn/Constant_64_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="6" offset="4799424" size="48" />
			<output>
				<port id="0" precision="I64" names="/blocks.1/attn/Constant_64_output_0">
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="1392" name="/blocks.1/attn/Reshape_2" type="Reshape" version="opset1">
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
		<layer id="1393" name="Constant_2476585" type="Const" version="opset1">
			<data element_type="i64" shape="6" offset="4223392" size="48" />
			<output>
				<port id="0" precision="I64">
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="1394" name="/blocks.1/attn/Transpose_1" type="Transpose" version="opset1">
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
		<layer id="1395" name="/blocks.1/attn/Reshape_3_new_shape" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="4223440" size="40" />
			<output>
				<port id="0" precision="I64" names="/blocks.1/attn/Reshape_3_new_shape">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1396" name="/blocks.1/attn/Reshape_3_new_reshape" type="Reshape" version="opset1">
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
		<layer id="1397" name="/blocks.1/attn/Slice_5" type="Slice" version="opset8">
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
		<layer id="1398" name="/blocks.1/attn/Reshape_5" type="Reshape" version="opset1">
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
		<layer id="1399" name="Constant_2476598" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1400" name="ShapeOf_2476599" type="ShapeOf" version="opset3">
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
		<layer id="1401" name="Broadcast_2476600" type="Broadcast" version="opset3">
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
		<layer id="1402" name="/blocks.1/attn/Slice_6" type="Slice" version="opset8">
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
		<layer id="1403" name="Constant_2476591" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1404" name="ShapeOf_2476592" type="ShapeOf" version="opset3">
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
		<layer id="1405" name="Broadcast_2476593" type="Broadcast" version="opset3">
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
		<layer id="1406" name="/blocks.1/attn/Slice_7" type="Slice" version="opset8">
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
		<layer id="1407" name="/blocks.1/attn/Concat_4" type="Concat" version="opset1">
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
		<layer id="1408" name="Constant_2476613" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1409" name="ShapeOf_2476614" type="ShapeOf" version="opset3">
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
		<layer id="1410" name="Broadcast_2476615" type="Broadcast" version="opset3">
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
		<layer id="1411" name="/blocks.1/attn/Slice_8" type="Slice" version="opset8">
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
		<layer id="1412" name="Constant_2476606" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1413" name="ShapeOf_2476607" type="ShapeOf" version="opset3">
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
		<layer id="1414" name="Broadcast_2476608" type="Broadcast" version="opset3">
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
		<layer id="1415" name="/blocks.1/attn/Slice_9" type="Slice" version="opset8">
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
		<layer id="1416" name="/blocks.1/attn/Concat_5" type="Concat" version="opset1">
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
		<layer id="1417" name="/blocks.1/attn/Reshape_6" type="Reshape" version="opset1">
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
		<layer id="1418" name="Constant_2476622" type="Const" version="opset1">
			<data element_type="i64" shape="6" offset="4223392" size="48" />
			<output>
				<port id="0" precision="I64">
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="1419" name="/blocks.1/attn/Transpose_2" type="Transpose" version="opset1">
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
		<layer id="1420" name="/blocks.1/attn/Reshape_7_new_shape" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="4223440" size="40" />
			<output>
				<port id="0" precision="I64" names="/blocks.1/attn/Reshape_7_new_shape">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1421" name="/blocks.1/attn/Reshape_7_new_reshape" type="Reshape" version="opset1">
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
		<layer id="1422" name="/blocks.1/attn/Unsqueeze_5" type="Unsqueeze" version="opset1">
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
		<layer id="1423" name="/blocks.1/attn/Slice_10" type="Slice" version="opset8">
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
		<layer id="1424" name="/blocks.1/attn/Expand_4" type="Broadcast" version="opset3">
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
		<layer id="1425" name="/blocks.1/attn/Concat_7" type="Concat" version="opset1">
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
		<layer id="1426" name="Constant_2476630" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="4223536" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1427" name="/blocks.1/attn/Transpose_3" type="Transpose" version="opset1">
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
		<layer id="1428" name="/blocks.1/attn/MatMul" type="MatMul" version="opset1">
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
		<layer id="1429" name="/blocks.1/attn/Expand_3_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="1, 4, 4, 64, 64" offset="4799472" size="262144" />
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
		<layer id="1430" name="Constant_2476639" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="4485724" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1431" name="/blocks.1/attn/layout/Constant_7_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="1, 4, 64, 1" offset="5061616" size="1024" />
			<output>
				<port id="0" precision="FP32" names="/blocks.1/attn/layout/Constant_7_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>64</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1432" name="/blocks.1/attn/layout/Unsqueeze" type="Unsqueeze" version="opset1">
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
		<layer id="1433" name="/blocks.1/attn/layout/Unsqueeze_1" type="Unsqueeze" version="opset1">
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
		<layer id="1434" name="/blocks.1/attn/layout/Sub" type="Subtract" version="opset1">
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
		<layer id="1435" name="/blocks.1/attn/layout/Abs" type="Abs" version="opset1">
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
		<layer id="1436" name="Maximum_2476640" type="Maximum" version="opset1">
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
		<layer id="1437" name="/blocks.1/attn/layout/Clip" type="Minimum" version="opset1">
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
		<layer id="1438" name="/blocks.1/attn/layout/Mul_1" type="Multiply" version="opset1">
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
		<layer id="1439" name="/blocks.1/attn/layout/Add_3" type="Add" version="opset1">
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
		<layer id="1440" name="/blocks.1/attn/Add_1" type="Add" version="opset1">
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
		<layer id="1441" name="/blocks.1/attn/Unsqueeze_2" type="Unsqueeze" version="opset1">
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
		<layer id="1442" name="/blocks.1/attn/Expand_2" type="Broadcast" version="opset3">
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
		<layer id="1443" name="/blocks.1/attn/Concat" type="Concat" version="opset1">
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
		<layer id="1444" name="/blocks.1/attn/Add_2" type="Add" version="opset1">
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
		<layer id="1445" name="/blocks.1/attn/Softmax" type="SoftMax" version="opset8">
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
		<layer id="1446" name="Constant_2476505" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="4223240" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1447" name="Transpose_token_7" type="Transpose" version="opset1">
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
		<layer id="1448" name="/blocks.1/attn/Squeeze_2" type="Squeeze" version="opset1">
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
		<layer id="1449" name="/blocks.1/attn/Slice_11" type="Slice" version="opset8">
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
		<layer id="1450" name="/blocks.1/attn/Reshape_9" type="Reshape" version="opset1">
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
		<layer id="1451" name="Constant_2476519" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1452" name="ShapeOf_2476520" type="ShapeOf" version="opset3">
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
		<layer id="1453" name="Broadcast_2476521" type="Broadcast" version="opset3">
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
		<layer id="1454" name="/blocks.1/attn/Slice_12" type="Slice" version="opset8">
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
		<layer id="1455" name="Constant_2476512" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1456" name="ShapeOf_2476513" type="ShapeOf" version="opset3">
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
		<layer id="1457" name="Broadcast_2476514" type="Broadcast" version="opset3">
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
		<layer id="1458" name="/blocks.1/attn/Slice_13" type="Slice" version="opset8">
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
		<layer id="1459" name="/blocks.1/attn/Concat_8" type="Concat" version="opset1">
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
		<layer id="1460" name="Constant_2476534" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1461" name="ShapeOf_2476535" type="ShapeOf" version="opset3">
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
		<layer id="1462" name="Broadcast_2476536" type="Broadcast" version="opset3">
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
		<layer id="1463" name="/blocks.1/attn/Slice_14" type="Slice" version="opset8">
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
		<layer id="1464" name="Constant_2476527" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1465" name="ShapeOf_2476528" type="ShapeOf" version="opset3">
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
		<layer id="1466" name="Broadcast_2476529" type="Broadcast" version="opset3">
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
		<layer id="1467" name="/blocks.1/attn/Slice_15" type="Slice" version="opset8">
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
		<layer id="1468" name="/blocks.1/attn/Concat_9" type="Concat" version="opset1">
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
		<layer id="1469" name="/blocks.1/attn/Reshape_10" type="Reshape" version="opset1">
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
		<layer id="1470" name="Constant_2476544" type="Const" version="opset1">
			<data element_type="i64" shape="6" offset="4223392" size="48" />
			<output>
				<port id="0" precision="I64">
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="1471" name="/blocks.1/attn/Transpose_4" type="Transpose" version="opset1">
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
		<layer id="1472" name="/blocks.1/attn/Reshape_11_new_shape" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="4223440" size="40" />
			<output>
				<port id="0" precision="I64" names="/blocks.1/attn/Reshape_11_new_shape">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1473" name="/blocks.1/attn/Reshape_11_new_reshape" type="Reshape" version="opset1">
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
		<layer id="1474" name="/blocks.1/attn/Unsqueeze_7" type="Unsqueeze" version="opset1">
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
		<layer id="1475" name="/blocks.1/attn/Slice_16" type="Slice" version="opset8">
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
		<layer id="1476" name="/blocks.1/attn/Expand_5" type="Broadcast" version="opset3">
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
		<layer id="1477" name="/blocks.1/attn/Concat_11" type="Concat" version="opset1">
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
		<layer id="1478" name="/blocks.1/attn/MatMul_1" type="MatMul" version="opset1">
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
		<layer id="1479" name="/blocks.1/attn/Concat_12_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="6" offset="4486816" size="48" />
			<output>
				<port id="0" precision="I64" names="/blocks.1/attn/Concat_12_output_0">
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="1480" name="/blocks.1/attn/Reshape_13" type="Reshape" version="opset1">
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
		<layer id="1481" name="Constant_2476654" type="Const" version="opset1">
			<data element_type="i64" shape="6" offset="4223392" size="48" />
			<output>
				<port id="0" precision="I64">
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="1482" name="/blocks.1/attn/Transpose_5" type="Transpose" version="opset1">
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
		<layer id="1483" name="/blocks.1/attn/Concat_13_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="4799392" size="32" />
			<output>
				<port id="0" precision="I64" names="/blocks.1/attn/Concat_13_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1484" name="/blocks.1/attn/Reshape_14" type="Reshape" version="opset1">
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
		<layer id="1485" name="/blocks.1/attn/Constant_120_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5062640" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks.1/attn/Constant_120_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1486" name="Constant_2476666" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1487" name="ShapeOf_2476667" type="ShapeOf" version="opset3">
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
		<layer id="1488" name="Broadcast_2476668" type="Broadcast" version="opset3">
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
		<layer id="1489" name="/blocks.1/attn/Slice_17" type="Slice" version="opset8">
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
		<layer id="1490" name="Constant_2476659" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1491" name="ShapeOf_2476660" type="ShapeOf" version="opset3">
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
		<layer id="1492" name="Broadcast_2476661" type="Broadcast" version="opset3">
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
		<layer id="1493" name="/blocks.1/attn/Slice_18" type="Slice" version="opset8">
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
		<layer id="1494" name="/blocks.1/attn/Concat_14" type="Concat" version="opset1">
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
		<layer id="1495" name="Constant_2476681" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1496" name="ShapeOf_2476682" type="ShapeOf" version="opset3">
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
		<layer id="1497" name="Broadcast_2476683" type="Broadcast" version="opset3">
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
		<layer id="1498" name="/blocks.1/attn/Slice_19" type="Slice" version="opset8">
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
		<layer id="1499" name="Constant_2476674" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1500" name="ShapeOf_2476675" type="ShapeOf" version="opset3">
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
		<layer id="1501" name="Broadcast_2476676" type="Broadcast" version="opset3">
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
		<layer id="1502" name="/blocks.1/attn/Slice_20" type="Slice" version="opset8">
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
		<layer id="1503" name="/blocks.1/attn/Concat_15" type="Concat" version="opset1">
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
		<layer id="1504" name="/blocks.1/attn/Constant_131_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="4486864" size="32" />
			<output>
				<port id="0" precision="I64" names="/blocks.1/attn/Constant_131_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1505" name="/blocks.1/attn/Reshape_15" type="Reshape" version="opset1">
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
		<layer id="1506" name="/blocks.1/attn/MatMul_3" type="MatMul" version="opset1">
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
		<layer id="1507" name="/blocks.1/attn/Concat_16" type="Concat" version="opset1">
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
		<layer id="1508" name="Constant_2476692" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="4487976" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1509" name="/blocks.1/attn/Transpose_7" type="Transpose" version="opset1">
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
		<layer id="1510" name="/blocks.1/attn/Reshape_16" type="Reshape" version="opset1">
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
		<layer id="1511" name="/blocks.1/attn/Reshape_16_0_0/nncf_smooth_quant/scale" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 192" offset="5062648" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1512" name="/blocks.1/attn/Reshape_16_0_0/nncf_smooth_quant" type="Multiply" version="opset1">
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
		<layer id="1513" name="/blocks.1/attn/Reshape_16_0_0/nncf_smooth_quant/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5063416" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1514" name="/blocks.1/attn/Reshape_16_0_0/nncf_smooth_quant/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5063420" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1515" name="/blocks.1/attn/Reshape_16_0_0/nncf_smooth_quant/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5063416" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1516" name="/blocks.1/attn/Reshape_16_0_0/nncf_smooth_quant/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5063420" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1517" name="/blocks.1/attn/Reshape_16_0_0/nncf_smooth_quant/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="1518" name="Constant_2568259" type="Const" version="opset1">
			<data element_type="i8" shape="192, 192" offset="5063424" size="36864" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1519" name="Convert_2568260" type="Convert" version="opset1">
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
		<layer id="1520" name="Constant_2568261" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192" offset="5100288" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1521" name="/blocks.1/attn/proj/MatMul/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="1522" name="/blocks.1/attn/proj/MatMul" type="MatMul" version="opset1">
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
		<layer id="1523" name="/blocks.1/attn/proj/Add" type="Add" version="opset1">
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
		<layer id="1524" name="Constant_2476703" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="3384352" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1525" name="Constant_2476702" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="189376" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1526" name="Constant_2476701" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="5928" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1527" name="Range_2476704" type="Range" version="opset4">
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
		<layer id="1528" name="MVN_2476705" type="MVN" version="opset6">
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
		<layer id="1529" name="blocks.1.norm1.weight" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="5101056" size="768" />
			<output>
				<port id="0" precision="FP32" names="blocks.1.norm1.weight">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1530" name="Multiply_2476713" type="Multiply" version="opset1">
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
		<layer id="1531" name="blocks.1.norm1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="5101824" size="768" />
			<output>
				<port id="0" precision="FP32" names="blocks.1.norm1.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1532" name="/blocks.1/norm1/LayerNormalization" type="Add" version="opset1">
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
		<layer id="1533" name="/blocks.1/Add" type="Add" version="opset1">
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
		<layer id="1534" name="blocks.1.mlp.fc2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="5102592" size="768" />
			<output>
				<port id="0" precision="FP32" names="blocks.1.mlp.fc2.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1535" name="blocks.1.mlp.fc1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="5103360" size="1536" />
			<output>
				<port id="0" precision="FP32" names="blocks.1.mlp.fc1.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1536" name="/blocks.1/Add_0_0/nncf_smooth_quant/scale" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 192" offset="5104896" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1537" name="/blocks.1/Add_0_0/nncf_smooth_quant" type="Multiply" version="opset1">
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
		<layer id="1538" name="/blocks.1/Add_0_0/nncf_smooth_quant/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5105664" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1539" name="/blocks.1/Add_0_0/nncf_smooth_quant/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5105668" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1540" name="/blocks.1/Add_0_0/nncf_smooth_quant/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5105664" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1541" name="/blocks.1/Add_0_0/nncf_smooth_quant/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5105668" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1542" name="/blocks.1/Add_0_0/nncf_smooth_quant/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="1543" name="Constant_2568263" type="Const" version="opset1">
			<data element_type="i8" shape="192, 384" offset="5105672" size="73728" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1544" name="Convert_2568264" type="Convert" version="opset1">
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
		<layer id="1545" name="Constant_2568265" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384" offset="5179400" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1546" name="/blocks.1/mlp/fc1/MatMul/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="1547" name="/blocks.1/mlp/fc1/MatMul" type="MatMul" version="opset1">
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
		<layer id="1548" name="/blocks.1/mlp/fc1/Add" type="Add" version="opset1">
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
		<layer id="1549" name="/blocks.1/mlp/act/Div" type="Divide" version="opset1">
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
		<layer id="1550" name="/blocks.1/mlp/act/Erf" type="Erf" version="opset1">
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
		<layer id="1551" name="/blocks.1/mlp/act/Add" type="Add" version="opset1">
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
		<layer id="1552" name="/blocks.1/mlp/act/Mul" type="Multiply" version="opset1">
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
		<layer id="1553" name="/blocks.1/mlp/act/Mul_1" type="Multiply" version="opset1">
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
		<layer id="1554" name="/blocks.1/mlp/act/Mul_1_0_0/nncf_smooth_quant/scale" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 384" offset="5180936" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1555" name="/blocks.1/mlp/act/Mul_1_0_0/nncf_smooth_quant" type="Multiply" version="opset1">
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
		<layer id="1556" name="/blocks.1/mlp/act/Mul_1_0_0/nncf_smooth_quant/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5182472" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1557" name="/blocks.1/mlp/act/Mul_1_0_0/nncf_smooth_quant/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5182476" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1558" name="/blocks.1/mlp/act/Mul_1_0_0/nncf_smooth_quant/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5182472" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1559" name="/blocks.1/mlp/act/Mul_1_0_0/nncf_smooth_quant/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5182476" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1560" name="/blocks.1/mlp/act/Mul_1_0_0/nncf_smooth_quant/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="1561" name="Constant_2568267" type="Const" version="opset1">
			<data element_type="i8" shape="384, 192" offset="5182480" size="73728" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1562" name="Convert_2568268" type="Convert" version="opset1">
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
		<layer id="1563" name="Constant_2568269" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192" offset="5256208" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1564" name="/blocks.1/mlp/fc2/MatMul/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="1565" name="/blocks.1/mlp/fc2/MatMul" type="MatMul" version="opset1">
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
		<layer id="1566" name="/blocks.1/mlp/fc2/Add" type="Add" version="opset1">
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
		<layer id="1567" name="Constant_2476733" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="3384352" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1568" name="Constant_2476732" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="189376" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1569" name="Constant_2476731" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="5928" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1570" name="Range_2476734" type="Range" version="opset4">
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
		<layer id="1571" name="MVN_2476735" type="MVN" version="opset6">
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
		<layer id="1572" name="blocks.1.norm2.weight" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="5256976" size="768" />
			<output>
				<port id="0" precision="FP32" names="blocks.1.norm2.weight">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1573" name="Multiply_2476743" type="Multiply" version="opset1">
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
		<layer id="1574" name="blocks.1.norm2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="5257744" size="768" />
			<output>
				<port id="0" precision="FP32" names="blocks.1.norm2.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1575" name="/blocks.1/norm2/LayerNormalization" type="Add" version="opset1">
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
		<layer id="1576" name="/blocks.1/Add_1" type="Add" version="opset1">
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
		<layer id="1577" name="Constant_2476750" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="3384352" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1578" name="Constant_2476749" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="189376" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1579" name="Constant_2476748" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="5928" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1580" name="Range_2476751" type="Range" version="opset4">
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
		<layer id="1581" name="MVN_2476752" type="MVN" version="opset6">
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
		<layer id="1582" name="head.norm.weight" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="5258512" size="768" />
			<output>
				<port id="0" precision="FP32" names="head.norm.weight">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1583" name="Multiply_2476760" type="Multiply" version="opset1">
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
		<layer id="1584" name="head.norm.bias" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="5259280" size="768" />
			<output>
				<port id="0" precision="FP32" names="head.norm.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1585" name="/head/norm/LayerNormalization" type="Add" version="opset1">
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
		<layer id="1586" name="/head/Slice" type="Slice" version="opset8">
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
		<layer id="1587" name="/head/Div_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="5260048" size="768" />
			<output>
				<port id="0" precision="FP32" names="/head/Div_output_0">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1588" name="/head/Mul_1" type="Multiply" version="opset1">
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
		<layer id="1589" name="/blocks.1/attn/Constant_111_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3384352" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks.1/attn/Constant_111_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1590" name="/head/ReduceSum_1" type="ReduceSum" version="opset1">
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
		<layer id="1591" name="/head/Relu_1" type="ReLU" version="opset1">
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
		<layer id="1592" name="/head/Constant_19_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="5260816" size="24" />
			<output>
				<port id="0" precision="I64" names="/head/Constant_19_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1593" name="grad_cam" type="Reshape" version="opset1">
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
		<layer id="1594" name="Constant_2476772" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1595" name="/head/ReduceMean" type="ReduceMean" version="opset1">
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
		<layer id="1596" name="Constant_2476770" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1597" name="/head/ReduceMax" type="ReduceMax" version="opset1">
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
		<layer id="1598" name="/head/Concat" type="Concat" version="opset1">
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
		<layer id="1599" name="/head/Concat_0_0/nncf_smooth_quant/scale" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384" offset="5260840" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1600" name="/head/Concat_0_0/nncf_smooth_quant" type="Multiply" version="opset1">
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
		<layer id="1601" name="head.quality.weight" type="Const" version="opset1">
			<data element_type="f32" shape="2, 384" offset="5262376" size="3072" />
			<output>
				<port id="0" precision="FP32">
					<dim>2</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1602" name="/head/quality/Gemm/WithoutBiases" type="MatMul" version="opset1">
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
		<layer id="1603" name="Constant_2476777" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="4485720" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1604" name="Multiply_2476780" type="Multiply" version="opset1">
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
		<layer id="1605" name="Constant_2476778" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="4485720" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1606" name="head.quality.bias" type="Const" version="opset1">
			<data element_type="f32" shape="2" offset="5265448" size="8" />
			<output>
				<port id="0" precision="FP32" names="head.quality.bias">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1607" name="Multiply_2476781" type="Multiply" version="opset1">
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
		<layer id="1608" name="quality" type="Add" version="opset1">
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
		<layer id="1609" name="/head/Slice_1" type="Slice" version="opset8">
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
		<layer id="1610" name="/head/Relu" type="ReLU" version="opset1">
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
		<layer id="1611" name="/head/Mul" type="Multiply" version="opset1">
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
		<layer id="1612" name="Constant_2476788" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1613" name="/head/ReduceMean_1" type="ReduceMean" version="opset1">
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
		<layer id="1614" name="Constant_2476786" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1615" name="/head/ReduceMax_1" type="ReduceMax" version="opset1">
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
		<layer id="1616" name="/head/Concat_1" type="Concat" version="opset1">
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
		<layer id="1617" name="/head/Concat_1_0_0/nncf_smooth_quant/scale" type="Const" version="opset1">
			<data element_type="f32" shape="1, 768" offset="5265456" size="3072" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1618" name="/head/Concat_1_0_0/nncf_smooth_quant" type="Multiply" version="opset1">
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
		<layer id="1619" name="head.grade.weight" type="Const" version="opset1">
			<data element_type="f32" shape="4, 768" offset="5268528" size="12288" />
			<output>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1620" name="/head/grade/Gemm/WithoutBiases" type="MatMul" version="opset1">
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
		<layer id="1621" name="Constant_2476793" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="4485720" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1622" name="Multiply_2476796" type="Multiply" version="opset1">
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
		<layer id="1623" name="Constant_2476794" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="4485720" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1624" name="head.grade.bias" type="Const" version="opset1">
			<data element_type="f32" shape="4" offset="5280816" size="16" />
			<output>
				<port id="0" precision="FP32" names="head.grade.bias">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1625" name="Multiply_2476797" type="Multiply" version="opset1">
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
		<layer id="1626" name="/head/grade/Gemm" type="Add" version="opset1">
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
		<layer id="1627" name="/head/Slice_2" type="Slice" version="opset8">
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
		<layer id="1628" name="/head/Slice_3" type="Slice" version="opset8">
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
		<layer id="1629" name="/head/Softplus" type="SoftPlus" version="opset4">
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
		<layer id="1630" name="Constant_2476801" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="5928" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1631" name="/head/Split" type="VariadicSplit" version="opset1">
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
		<layer id="1632" name="/head/Add" type="Add" version="opset1">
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
		<layer id="1633" name="/head/Sub" type="Subtract" version="opset1">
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
		<layer id="1634" name="/head/Sub_1" type="Subtract" version="opset1">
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
		<layer id="1635" name="logits" type="Concat" version="opset1">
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
		<layer id="1636" name="logits/sink_port_0" type="Result" version="opset1" output_names="logits">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</input>
		</layer>
		<layer id="1637" name="quality/sink_port_0" type="Result" version="opset1" output_names="quality">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
				</port>
			</input>
		</layer>
		<layer id="1638" name="grad_cam/sink_port_0" type="Result" version="opset1" output_names="grad_cam">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
		</layer>
		<layer id="1639" name="attention/sink_port_0" type="Result" version="opset1" output_names="attention">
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
		<edge from-layer="1" from-port="0" to-layer="1173" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="1147" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="1048" to-port="0" />
		<edge from-layer="2" from-port="0" to-layer="981" to-port="0" />
		<edge from-layer="3" from-port="0" to-layer="1311" to-port="0" />
		<edge from-layer="4" from-port="1" to-layer="6" to-port="0" />
		<edge from-layer="5" from-port="0" to-layer="6" to-port="1" />
		<edge from-layer="5" from-port="0" to-layer="984" to-port="1" />
		<edge from-layer="6" from-port="2" to-layer="8" to-port="0" />
		<edge from-layer="7" from-port="0" to-layer="8" to-port="1" />
		<edge from-layer="7" from-port="0" to-layer="985" to-port="1" />
		<edge from-layer="8" from-port="2" to-layer="10" to-port="0" />
		<edge from-layer="9" from-port="0" to-layer="10" to-port="1" />
		<edge from-layer="10" from-port="2" to-layer="12" to-port="0" />
		<edge from-layer="11" from-port="0" to-layer="12" to-port="1" />
		<edge from-layer="12" from-port="2" to-layer="23" to-port="0" />
		<edge from-layer="12" from-port="2" to-layer="16" to-port="0" />
		<edge from-layer="13" from-port="0" to-layer="22" to-port="0" />
		<edge from-layer="13" from-port="0" to-layer="15" to-port="0" />
		<edge from-layer="14" from-port="0" to-layer="20" to-port="0" />
		<edge from-layer="14" from-port="0" to-layer="21" to-port="0" />
		<edge from-layer="15" from-port="1" to-layer="21" to-port="1" />
		<edge from-layer="16" from-port="1" to-layer="17" to-port="0" />
		<edge from-layer="17" from-port="1" to-layer="19" to-port="0" />
		<edge from-layer="18" from-port="0" to-layer="19" to-port="1" />
		<edge from-layer="19" from-port="2" to-layer="20" to-port="1" />
		<edge from-layer="20" from-port="2" to-layer="21" to-port="2" />
		<edge from-layer="21" from-port="3" to-layer="22" to-port="1" />
		<edge from-layer="22" from-port="2" to-layer="23" to-port="1" />
		<edge from-layer="23" from-port="2" to-layer="24" to-port="0" />
		<edge from-layer="24" from-port="1" to-layer="26" to-port="0" />
		<edge from-layer="25" from-port="0" to-layer="26" to-port="1" />
		<edge from-layer="26" from-port="2" to-layer="30" to-port="0" />
		<edge from-layer="26" from-port="2" to-layer="37" to-port="0" />
		<edge from-layer="27" from-port="0" to-layer="36" to-port="0" />
		<edge from-layer="27" from-port="0" to-layer="29" to-port="0" />
		<edge from-layer="28" from-port="0" to-layer="34" to-port="0" />
		<edge from-layer="28" from-port="0" to-layer="35" to-port="0" />
		<edge from-layer="29" from-port="1" to-layer="35" to-port="1" />
		<edge from-layer="30" from-port="1" to-layer="31" to-port="0" />
		<edge from-layer="31" from-port="1" to-layer="33" to-port="0" />
		<edge from-layer="32" from-port="0" to-layer="33" to-port="1" />
		<edge from-layer="33" from-port="2" to-layer="34" to-port="1" />
		<edge from-layer="34" from-port="2" to-layer="35" to-port="2" />
		<edge from-layer="35" from-port="3" to-layer="36" to-port="1" />
		<edge from-layer="36" from-port="2" to-layer="37" to-port="1" />
		<edge from-layer="37" from-port="2" to-layer="38" to-port="0" />
		<edge from-layer="38" from-port="1" to-layer="40" to-port="0" />
		<edge from-layer="39" from-port="0" to-layer="40" to-port="1" />
		<edge from-layer="40" from-port="2" to-layer="44" to-port="0" />
		<edge from-layer="40" from-port="2" to-layer="51" to-port="0" />
		<edge from-layer="41" from-port="0" to-layer="43" to-port="0" />
		<edge from-layer="41" from-port="0" to-layer="50" to-port="0" />
		<edge from-layer="42" from-port="0" to-layer="48" to-port="0" />
		<edge from-layer="42" from-port="0" to-layer="49" to-port="0" />
		<edge from-layer="43" from-port="1" to-layer="49" to-port="1" />
		<edge from-layer="44" from-port="1" to-layer="45" to-port="0" />
		<edge from-layer="45" from-port="1" to-layer="47" to-port="0" />
		<edge from-layer="46" from-port="0" to-layer="47" to-port="1" />
		<edge from-layer="47" from-port="2" to-layer="48" to-port="1" />
		<edge from-layer="48" from-port="2" to-layer="49" to-port="2" />
		<edge from-layer="49" from-port="3" to-layer="50" to-port="1" />
		<edge from-layer="50" from-port="2" to-layer="51" to-port="1" />
		<edge from-layer="51" from-port="2" to-layer="52" to-port="0" />
		<edge from-layer="52" from-port="1" to-layer="54" to-port="0" />
		<edge from-layer="53" from-port="0" to-layer="54" to-port="1" />
		<edge from-layer="54" from-port="2" to-layer="58" to-port="0" />
		<edge from-layer="54" from-port="2" to-layer="65" to-port="0" />
		<edge from-layer="55" from-port="0" to-layer="57" to-port="0" />
		<edge from-layer="55" from-port="0" to-layer="64" to-port="0" />
		<edge from-layer="56" from-port="0" to-layer="63" to-port="0" />
		<edge from-layer="56" from-port="0" to-layer="62" to-port="0" />
		<edge from-layer="57" from-port="1" to-layer="63" to-port="1" />
		<edge from-layer="58" from-port="1" to-layer="59" to-port="0" />
		<edge from-layer="59" from-port="1" to-layer="61" to-port="0" />
		<edge from-layer="60" from-port="0" to-layer="61" to-port="1" />
		<edge from-layer="61" from-port="2" to-layer="62" to-port="1" />
		<edge from-layer="62" from-port="2" to-layer="63" to-port="2" />
		<edge from-layer="63" from-port="3" to-layer="64" to-port="1" />
		<edge from-layer="64" from-port="2" to-layer="65" to-port="1" />
		<edge from-layer="65" from-port="2" to-layer="66" to-port="0" />
		<edge from-layer="66" from-port="1" to-layer="68" to-port="0" />
		<edge from-layer="67" from-port="0" to-layer="68" to-port="1" />
		<edge from-layer="68" from-port="2" to-layer="72" to-port="0" />
		<edge from-layer="68" from-port="2" to-layer="79" to-port="0" />
		<edge from-layer="69" from-port="0" to-layer="78" to-port="0" />
		<edge from-layer="69" from-port="0" to-layer="71" to-port="0" />
		<edge from-layer="70" from-port="0" to-layer="77" to-port="0" />
		<edge from-layer="70" from-port="0" to-layer="76" to-port="0" />
		<edge from-layer="71" from-port="1" to-layer="77" to-port="1" />
		<edge from-layer="72" from-port="1" to-layer="73" to-port="0" />
		<edge from-layer="73" from-port="1" to-layer="75" to-port="0" />
		<edge from-layer="74" from-port="0" to-layer="75" to-port="1" />
		<edge from-layer="75" from-port="2" to-layer="76" to-port="1" />
		<edge from-layer="76" from-port="2" to-layer="77" to-port="2" />
		<edge from-layer="77" from-port="3" to-layer="78" to-port="1" />
		<edge from-layer="78" from-port="2" to-layer="79" to-port="1" />
		<edge from-layer="79" from-port="2" to-layer="80" to-port="0" />
		<edge from-layer="80" from-port="1" to-layer="90" to-port="0" />
		<edge from-layer="81" from-port="0" to-layer="89" to-port="0" />
		<edge from-layer="81" from-port="0" to-layer="83" to-port="0" />
		<edge from-layer="82" from-port="0" to-layer="87" to-port="1" />
		<edge from-layer="82" from-port="0" to-layer="88" to-port="0" />
		<edge from-layer="83" from-port="1" to-layer="86" to-port="0" />
		<edge from-layer="84" from-port="0" to-layer="86" to-port="1" />
		<edge from-layer="85" from-port="0" to-layer="86" to-port="2" />
		<edge from-layer="86" from-port="3" to-layer="87" to-port="0" />
		<edge from-layer="86" from-port="4" to-layer="88" to-port="2" />
		<edge from-layer="87" from-port="2" to-layer="88" to-port="1" />
		<edge from-layer="88" from-port="3" to-layer="89" to-port="1" />
		<edge from-layer="89" from-port="2" to-layer="90" to-port="1" />
		<edge from-layer="90" from-port="2" to-layer="94" to-port="0" />
		<edge from-layer="90" from-port="2" to-layer="101" to-port="0" />
		<edge from-layer="91" from-port="0" to-layer="93" to-port="0" />
		<edge from-layer="91" from-port="0" to-layer="100" to-port="0" />
		<edge from-layer="92" from-port="0" to-layer="98" to-port="0" />
		<edge from-layer="92" from-port="0" to-layer="99" to-port="0" />
		<edge from-layer="93" from-port="1" to-layer="99" to-port="1" />
		<edge from-layer="94" from-port="1" to-layer="95" to-port="0" />
		<edge from-layer="95" from-port="1" to-layer="97" to-port="0" />
		<edge from-layer="96" from-port="0" to-layer="97" to-port="1" />
		<edge from-layer="97" from-port="2" to-layer="98" to-port="1" />
		<edge from-layer="98" from-port="2" to-layer="99" to-port="2" />
		<edge from-layer="99" from-port="3" to-layer="100" to-port="1" />
		<edge from-layer="100" from-port="2" to-layer="101" to-port="1" />
		<edge from-layer="101" from-port="2" to-layer="103" to-port="0" />
		<edge from-layer="102" from-port="0" to-layer="103" to-port="1" />
		<edge from-layer="103" from-port="2" to-layer="114" to-port="0" />
		<edge from-layer="103" from-port="2" to-layer="107" to-port="0" />
		<edge from-layer="104" from-port="0" to-layer="113" to-port="0" />
		<edge from-layer="104" from-port="0" to-layer="106" to-port="0" />
		<edge from-layer="105" from-port="0" to-layer="111" to-port="0" />
		<edge from-layer="105" from-port="0" to-layer="112" to-port="0" />
		<edge from-layer="106" from-port="1" to-layer="112" to-port="1" />
		<edge from-layer="107" from-port="1" to-layer="108" to-port="0" />
		<edge from-layer="108" from-port="1" to-layer="110" to-port="0" />
		<edge from-layer="109" from-port="0" to-layer="110" to-port="1" />
		<edge from-layer="110" from-port="2" to-layer="111" to-port="1" />
		<edge from-layer="111" from-port="2" to-layer="112" to-port="2" />
		<edge from-layer="112" from-port="3" to-layer="113" to-port="1" />
		<edge from-layer="113" from-port="2" to-layer="114" to-port="1" />
		<edge from-layer="114" from-port="2" to-layer="115" to-port="0" />
		<edge from-layer="115" from-port="1" to-layer="125" to-port="0" />
		<edge from-layer="116" from-port="0" to-layer="118" to-port="0" />
		<edge from-layer="116" from-port="0" to-layer="124" to-port="0" />
		<edge from-layer="117" from-port="0" to-layer="122" to-port="1" />
		<edge from-layer="117" from-port="0" to-layer="123" to-port="0" />
		<edge from-layer="118" from-port="1" to-layer="121" to-port="0" />
		<edge from-layer="119" from-port="0" to-layer="121" to-port="1" />
		<edge from-layer="120" from-port="0" to-layer="121" to-port="2" />
		<edge from-layer="121" from-port="3" to-layer="122" to-port="0" />
		<edge from-layer="121" from-port="4" to-layer="123" to-port="2" />
		<edge from-layer="122" from-port="2" to-layer="123" to-port="1" />
		<edge from-layer="123" from-port="3" to-layer="124" to-port="1" />
		<edge from-layer="124" from-port="2" to-layer="125" to-port="1" />
		<edge from-layer="125" from-port="2" to-layer="129" to-port="0" />
		<edge from-layer="125" from-port="2" to-layer="136" to-port="0" />
		<edge from-layer="126" from-port="0" to-layer="135" to-port="0" />
		<edge from-layer="126" from-port="0" to-layer="128" to-port="0" />
		<edge from-layer="127" from-port="0" to-layer="133" to-port="0" />
		<edge from-layer="127" from-port="0" to-layer="134" to-port="0" />
		<edge from-layer="128" from-port="1" to-layer="134" to-port="1" />
		<edge from-layer="129" from-port="1" to-layer="130" to-port="0" />
		<edge from-layer="130" from-port="1" to-layer="132" to-port="0" />
		<edge from-layer="131" from-port="0" to-layer="132" to-port="1" />
		<edge from-layer="132" from-port="2" to-layer="133" to-port="1" />
		<edge from-layer="133" from-port="2" to-layer="134" to-port="2" />
		<edge from-layer="134" from-port="3" to-layer="135" to-port="1" />
		<edge from-layer="135" from-port="2" to-layer="136" to-port="1" />
		<edge from-layer="136" from-port="2" to-layer="137" to-port="0" />
		<edge from-layer="137" from-port="1" to-layer="139" to-port="0" />
		<edge from-layer="138" from-port="0" to-layer="139" to-port="1" />
		<edge from-layer="139" from-port="2" to-layer="143" to-port="0" />
		<edge from-layer="139" from-port="2" to-layer="150" to-port="0" />
		<edge from-layer="140" from-port="0" to-layer="149" to-port="0" />
		<edge from-layer="140" from-port="0" to-layer="142" to-port="0" />
		<edge from-layer="141" from-port="0" to-layer="148" to-port="0" />
		<edge from-layer="141" from-port="0" to-layer="147" to-port="0" />
		<edge from-layer="142" from-port="1" to-layer="148" to-port="1" />
		<edge from-layer="143" from-port="1" to-layer="144" to-port="0" />
		<edge from-layer="144" from-port="1" to-layer="146" to-port="0" />
		<edge from-layer="145" from-port="0" to-layer="146" to-port="1" />
		<edge from-layer="146" from-port="2" to-layer="147" to-port="1" />
		<edge from-layer="147" from-port="2" to-layer="148" to-port="2" />
		<edge from-layer="148" from-port="3" to-layer="149" to-port="1" />
		<edge from-layer="149" from-port="2" to-layer="150" to-port="1" />
		<edge from-layer="150" from-port="2" to-layer="200" to-port="1" />
		<edge from-layer="150" from-port="2" to-layer="152" to-port="0" />
		<edge from-layer="151" from-port="0" to-layer="152" to-port="1" />
		<edge from-layer="152" from-port="2" to-layer="163" to-port="0" />
		<edge from-layer="152" from-port="2" to-layer="156" to-port="0" />
		<edge from-layer="153" from-port="0" to-layer="162" to-port="0" />
		<edge from-layer="153" from-port="0" to-layer="155" to-port="0" />
		<edge from-layer="154" from-port="0" to-layer="161" to-port="0" />
		<edge from-layer="154" from-port="0" to-layer="160" to-port="0" />
		<edge from-layer="155" from-port="1" to-layer="161" to-port="1" />
		<edge from-layer="156" from-port="1" to-layer="157" to-port="0" />
		<edge from-layer="157" from-port="1" to-layer="159" to-port="0" />
		<edge from-layer="158" from-port="0" to-layer="159" to-port="1" />
		<edge from-layer="159" from-port="2" to-layer="160" to-port="1" />
		<edge from-layer="160" from-port="2" to-layer="161" to-port="2" />
		<edge from-layer="161" from-port="3" to-layer="162" to-port="1" />
		<edge from-layer="162" from-port="2" to-layer="163" to-port="1" />
		<edge from-layer="163" from-port="2" to-layer="164" to-port="0" />
		<edge from-layer="164" from-port="1" to-layer="174" to-port="0" />
		<edge from-layer="165" from-port="0" to-layer="173" to-port="0" />
		<edge from-layer="165" from-port="0" to-layer="167" to-port="0" />
		<edge from-layer="166" from-port="0" to-layer="171" to-port="1" />
		<edge from-layer="166" from-port="0" to-layer="172" to-port="0" />
		<edge from-layer="167" from-port="1" to-layer="170" to-port="0" />
		<edge from-layer="168" from-port="0" to-layer="170" to-port="1" />
		<edge from-layer="169" from-port="0" to-layer="170" to-port="2" />
		<edge from-layer="170" from-port="4" to-layer="172" to-port="2" />
		<edge from-layer="170" from-port="3" to-layer="171" to-port="0" />
		<edge from-layer="171" from-port="2" to-layer="172" to-port="1" />
		<edge from-layer="172" from-port="3" to-layer="173" to-port="1" />
		<edge from-layer="173" from-port="2" to-layer="174" to-port="1" />
		<edge from-layer="174" from-port="2" to-layer="185" to-port="0" />
		<edge from-layer="174" from-port="2" to-layer="178" to-port="0" />
		<edge from-layer="175" from-port="0" to-layer="184" to-port="0" />
		<edge from-layer="175" from-port="0" to-layer="177" to-port="0" />
		<edge from-layer="176" from-port="0" to-layer="183" to-port="0" />
		<edge from-layer="176" from-port="0" to-layer="182" to-port="0" />
		<edge from-layer="177" from-port="1" to-layer="183" to-port="1" />
		<edge from-layer="178" from-port="1" to-layer="179" to-port="0" />
		<edge from-layer="179" from-port="1" to-layer="181" to-port="0" />
		<edge from-layer="180" from-port="0" to-layer="181" to-port="1" />
		<edge from-layer="181" from-port="2" to-layer="182" to-port="1" />
		<edge from-layer="182" from-port="2" to-layer="183" to-port="2" />
		<edge from-layer="183" from-port="3" to-layer="184" to-port="1" />
		<edge from-layer="184" from-port="2" to-layer="185" to-port="1" />
		<edge from-layer="185" from-port="2" to-layer="186" to-port="0" />
		<edge from-layer="186" from-port="1" to-layer="188" to-port="0" />
		<edge from-layer="187" from-port="0" to-layer="188" to-port="1" />
		<edge from-layer="188" from-port="2" to-layer="199" to-port="0" />
		<edge from-layer="188" from-port="2" to-layer="192" to-port="0" />
		<edge from-layer="189" from-port="0" to-layer="198" to-port="0" />
		<edge from-layer="189" from-port="0" to-layer="191" to-port="0" />
		<edge from-layer="190" from-port="0" to-layer="197" to-port="0" />
		<edge from-layer="190" from-port="0" to-layer="196" to-port="0" />
		<edge from-layer="191" from-port="1" to-layer="197" to-port="1" />
		<edge from-layer="192" from-port="1" to-layer="193" to-port="0" />
		<edge from-layer="193" from-port="1" to-layer="195" to-port="0" />
		<edge from-layer="194" from-port="0" to-layer="195" to-port="1" />
		<edge from-layer="195" from-port="2" to-layer="196" to-port="1" />
		<edge from-layer="196" from-port="2" to-layer="197" to-port="2" />
		<edge from-layer="197" from-port="3" to-layer="198" to-port="1" />
		<edge from-layer="198" from-port="2" to-layer="199" to-port="1" />
		<edge from-layer="199" from-port="2" to-layer="200" to-port="0" />
		<edge from-layer="200" from-port="2" to-layer="276" to-port="1" />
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
		<edge from-layer="210" from-port="2" to-layer="221" to-port="0" />
		<edge from-layer="210" from-port="2" to-layer="214" to-port="0" />
		<edge from-layer="211" from-port="0" to-layer="220" to-port="0" />
		<edge from-layer="211" from-port="0" to-layer="213" to-port="0" />
		<edge from-layer="212" from-port="0" to-layer="219" to-port="0" />
		<edge from-layer="212" from-port="0" to-layer="218" to-port="0" />
		<edge from-layer="213" from-port="1" to-layer="219" to-port="1" />
		<edge from-layer="214" from-port="1" to-layer="215" to-port="0" />
		<edge from-layer="215" from-port="1" to-layer="217" to-port="0" />
		<edge from-layer="216" from-port="0" to-layer="217" to-port="1" />
		<edge from-layer="217" from-port="2" to-layer="218" to-port="1" />
		<edge from-layer="218" from-port="2" to-layer="219" to-port="2" />
		<edge from-layer="219" from-port="3" to-layer="220" to-port="1" />
		<edge from-layer="220" from-port="2" to-layer="221" to-port="1" />
		<edge from-layer="221" from-port="2" to-layer="222" to-port="0" />
		<edge from-layer="222" from-port="1" to-layer="227" to-port="0" />
		<edge from-layer="223" from-port="0" to-layer="227" to-port="1" />
		<edge from-layer="224" from-port="0" to-layer="227" to-port="2" />
		<edge from-layer="225" from-port="0" to-layer="227" to-port="3" />
		<edge from-layer="226" from-port="0" to-layer="227" to-port="4" />
		<edge from-layer="227" from-port="5" to-layer="242" to-port="0" />
		<edge from-layer="228" from-port="0" to-layer="230" to-port="0" />
		<edge from-layer="228" from-port="0" to-layer="236" to-port="0" />
		<edge from-layer="229" from-port="0" to-layer="234" to-port="1" />
		<edge from-layer="229" from-port="0" to-layer="235" to-port="0" />
		<edge from-layer="230" from-port="1" to-layer="233" to-port="0" />
		<edge from-layer="231" from-port="0" to-layer="233" to-port="1" />
		<edge from-layer="232" from-port="0" to-layer="233" to-port="2" />
		<edge from-layer="233" from-port="3" to-layer="234" to-port="0" />
		<edge from-layer="233" from-port="4" to-layer="235" to-port="2" />
		<edge from-layer="234" from-port="2" to-layer="235" to-port="1" />
		<edge from-layer="235" from-port="3" to-layer="236" to-port="1" />
		<edge from-layer="236" from-port="2" to-layer="241" to-port="0" />
		<edge from-layer="237" from-port="0" to-layer="241" to-port="1" />
		<edge from-layer="238" from-port="0" to-layer="241" to-port="2" />
		<edge from-layer="239" from-port="0" to-layer="241" to-port="3" />
		<edge from-layer="240" from-port="0" to-layer="241" to-port="4" />
		<edge from-layer="241" from-port="5" to-layer="242" to-port="1" />
		<edge from-layer="242" from-port="2" to-layer="246" to-port="0" />
		<edge from-layer="242" from-port="2" to-layer="253" to-port="0" />
		<edge from-layer="243" from-port="0" to-layer="252" to-port="0" />
		<edge from-layer="243" from-port="0" to-layer="245" to-port="0" />
		<edge from-layer="244" from-port="0" to-layer="251" to-port="0" />
		<edge from-layer="244" from-port="0" to-layer="250" to-port="0" />
		<edge from-layer="245" from-port="1" to-layer="251" to-port="1" />
		<edge from-layer="246" from-port="1" to-layer="247" to-port="0" />
		<edge from-layer="247" from-port="1" to-layer="249" to-port="0" />
		<edge from-layer="248" from-port="0" to-layer="249" to-port="1" />
		<edge from-layer="249" from-port="2" to-layer="250" to-port="1" />
		<edge from-layer="250" from-port="2" to-layer="251" to-port="2" />
		<edge from-layer="251" from-port="3" to-layer="252" to-port="1" />
		<edge from-layer="252" from-port="2" to-layer="253" to-port="1" />
		<edge from-layer="253" from-port="2" to-layer="254" to-port="0" />
		<edge from-layer="254" from-port="1" to-layer="259" to-port="0" />
		<edge from-layer="255" from-port="0" to-layer="259" to-port="1" />
		<edge from-layer="256" from-port="0" to-layer="259" to-port="2" />
		<edge from-layer="257" from-port="0" to-layer="259" to-port="3" />
		<edge from-layer="258" from-port="0" to-layer="259" to-port="4" />
		<edge from-layer="259" from-port="5" to-layer="264" to-port="0" />
		<edge from-layer="260" from-port="0" to-layer="261" to-port="0" />
		<edge from-layer="261" from-port="1" to-layer="263" to-port="0" />
		<edge from-layer="262" from-port="0" to-layer="263" to-port="1" />
		<edge from-layer="263" from-port="2" to-layer="264" to-port="1" />
		<edge from-layer="264" from-port="2" to-layer="275" to-port="0" />
		<edge from-layer="264" from-port="2" to-layer="268" to-port="0" />
		<edge from-layer="265" from-port="0" to-layer="274" to-port="0" />
		<edge from-layer="265" from-port="0" to-layer="267" to-port="0" />
		<edge from-layer="266" from-port="0" to-layer="273" to-port="0" />
		<edge from-layer="266" from-port="0" to-layer="272" to-port="0" />
		<edge from-layer="267" from-port="1" to-layer="273" to-port="1" />
		<edge from-layer="268" from-port="1" to-layer="269" to-port="0" />
		<edge from-layer="269" from-port="1" to-layer="271" to-port="0" />
		<edge from-layer="270" from-port="0" to-layer="271" to-port="1" />
		<edge from-layer="271" from-port="2" to-layer="272" to-port="1" />
		<edge from-layer="272" from-port="2" to-layer="273" to-port="2" />
		<edge from-layer="273" from-port="3" to-layer="274" to-port="1" />
		<edge from-layer="274" from-port="2" to-layer="275" to-port="1" />
		<edge from-layer="275" from-port="2" to-layer="276" to-port="0" />
		<edge from-layer="276" from-port="2" to-layer="278" to-port="0" />
		<edge from-layer="276" from-port="2" to-layer="326" to-port="1" />
		<edge from-layer="277" from-port="0" to-layer="278" to-port="1" />
		<edge from-layer="278" from-port="2" to-layer="289" to-port="0" />
		<edge from-layer="278" from-port="2" to-layer="282" to-port="0" />
		<edge from-layer="279" from-port="0" to-layer="288" to-port="0" />
		<edge from-layer="279" from-port="0" to-layer="281" to-port="0" />
		<edge from-layer="280" from-port="0" to-layer="286" to-port="0" />
		<edge from-layer="280" from-port="0" to-layer="287" to-port="0" />
		<edge from-layer="281" from-port="1" to-layer="287" to-port="1" />
		<edge from-layer="282" from-port="1" to-layer="283" to-port="0" />
		<edge from-layer="283" from-port="1" to-layer="285" to-port="0" />
		<edge from-layer="284" from-port="0" to-layer="285" to-port="1" />
		<edge from-layer="285" from-port="2" to-layer="286" to-port="1" />
		<edge from-layer="286" from-port="2" to-layer="287" to-port="2" />
		<edge from-layer="287" from-port="3" to-layer="288" to-port="1" />
		<edge from-layer="288" from-port="2" to-layer="289" to-port="1" />
		<edge from-layer="289" from-port="2" to-layer="290" to-port="0" />
		<edge from-layer="290" from-port="1" to-layer="300" to-port="0" />
		<edge from-layer="291" from-port="0" to-layer="293" to-port="0" />
		<edge from-layer="291" from-port="0" to-layer="299" to-port="0" />
		<edge from-layer="292" from-port="0" to-layer="298" to-port="0" />
		<edge from-layer="292" from-port="0" to-layer="297" to-port="1" />
		<edge from-layer="293" from-port="1" to-layer="296" to-port="0" />
		<edge from-layer="294" from-port="0" to-layer="296" to-port="1" />
		<edge from-layer="295" from-port="0" to-layer="296" to-port="2" />
		<edge from-layer="296" from-port="3" to-layer="297" to-port="0" />
		<edge from-layer="296" from-port="4" to-layer="298" to-port="2" />
		<edge from-layer="297" from-port="2" to-layer="298" to-port="1" />
		<edge from-layer="298" from-port="3" to-layer="299" to-port="1" />
		<edge from-layer="299" from-port="2" to-layer="300" to-port="1" />
		<edge from-layer="300" from-port="2" to-layer="304" to-port="0" />
		<edge from-layer="300" from-port="2" to-layer="311" to-port="0" />
		<edge from-layer="301" from-port="0" to-layer="303" to-port="0" />
		<edge from-layer="301" from-port="0" to-layer="310" to-port="0" />
		<edge from-layer="302" from-port="0" to-layer="308" to-port="0" />
		<edge from-layer="302" from-port="0" to-layer="309" to-port="0" />
		<edge from-layer="303" from-port="1" to-layer="309" to-port="1" />
		<edge from-layer="304" from-port="1" to-layer="305" to-port="0" />
		<edge from-layer="305" from-port="1" to-layer="307" to-port="0" />
		<edge from-layer="306" from-port="0" to-layer="307" to-port="1" />
		<edge from-layer="307" from-port="2" to-layer="308" to-port="1" />
		<edge from-layer="308" from-port="2" to-layer="309" to-port="2" />
		<edge from-layer="309" from-port="3" to-layer="310" to-port="1" />
		<edge from-layer="310" from-port="2" to-layer="311" to-port="1" />
		<edge from-layer="311" from-port="2" to-layer="312" to-port="0" />
		<edge from-layer="312" from-port="1" to-layer="314" to-port="0" />
		<edge from-layer="313" from-port="0" to-layer="314" to-port="1" />
		<edge from-layer="314" from-port="2" to-layer="318" to-port="0" />
		<edge from-layer="314" from-port="2" to-layer="325" to-port="0" />
		<edge from-layer="315" from-port="0" to-layer="317" to-port="0" />
		<edge from-layer="315" from-port="0" to-layer="324" to-port="0" />
		<edge from-layer="316" from-port="0" to-layer="323" to-port="0" />
		<edge from-layer="316" from-port="0" to-layer="322" to-port="0" />
		<edge from-layer="317" from-port="1" to-layer="323" to-port="1" />
		<edge from-layer="318" from-port="1" to-layer="319" to-port="0" />
		<edge from-layer="319" from-port="1" to-layer="321" to-port="0" />
		<edge from-layer="320" from-port="0" to-layer="321" to-port="1" />
		<edge from-layer="321" from-port="2" to-layer="322" to-port="1" />
		<edge from-layer="322" from-port="2" to-layer="323" to-port="2" />
		<edge from-layer="323" from-port="3" to-layer="324" to-port="1" />
		<edge from-layer="324" from-port="2" to-layer="325" to-port="1" />
		<edge from-layer="325" from-port="2" to-layer="326" to-port="0" />
		<edge from-layer="326" from-port="2" to-layer="402" to-port="1" />
		<edge from-layer="326" from-port="2" to-layer="331" to-port="0" />
		<edge from-layer="327" from-port="0" to-layer="331" to-port="1" />
		<edge from-layer="328" from-port="0" to-layer="331" to-port="2" />
		<edge from-layer="329" from-port="0" to-layer="331" to-port="3" />
		<edge from-layer="330" from-port="0" to-layer="331" to-port="4" />
		<edge from-layer="331" from-port="5" to-layer="336" to-port="0" />
		<edge from-layer="332" from-port="0" to-layer="333" to-port="0" />
		<edge from-layer="333" from-port="1" to-layer="335" to-port="0" />
		<edge from-layer="334" from-port="0" to-layer="335" to-port="1" />
		<edge from-layer="335" from-port="2" to-layer="336" to-port="1" />
		<edge from-layer="336" from-port="2" to-layer="340" to-port="0" />
		<edge from-layer="336" from-port="2" to-layer="347" to-port="0" />
		<edge from-layer="337" from-port="0" to-layer="339" to-port="0" />
		<edge from-layer="337" from-port="0" to-layer="346" to-port="0" />
		<edge from-layer="338" from-port="0" to-layer="345" to-port="0" />
		<edge from-layer="338" from-port="0" to-layer="344" to-port="0" />
		<edge from-layer="339" from-port="1" to-layer="345" to-port="1" />
		<edge from-layer="340" from-port="1" to-layer="341" to-port="0" />
		<edge from-layer="341" from-port="1" to-layer="343" to-port="0" />
		<edge from-layer="342" from-port="0" to-layer="343" to-port="1" />
		<edge from-layer="343" from-port="2" to-layer="344" to-port="1" />
		<edge from-layer="344" from-port="2" to-layer="345" to-port="2" />
		<edge from-layer="345" from-port="3" to-layer="346" to-port="1" />
		<edge from-layer="346" from-port="2" to-layer="347" to-port="1" />
		<edge from-layer="347" from-port="2" to-layer="348" to-port="0" />
		<edge from-layer="348" from-port="1" to-layer="353" to-port="0" />
		<edge from-layer="349" from-port="0" to-layer="353" to-port="1" />
		<edge from-layer="350" from-port="0" to-layer="353" to-port="2" />
		<edge from-layer="351" from-port="0" to-layer="353" to-port="3" />
		<edge from-layer="352" from-port="0" to-layer="353" to-port="4" />
		<edge from-layer="353" from-port="5" to-layer="368" to-port="0" />
		<edge from-layer="354" from-port="0" to-layer="356" to-port="0" />
		<edge from-layer="354" from-port="0" to-layer="362" to-port="0" />
		<edge from-layer="355" from-port="0" to-layer="361" to-port="0" />
		<edge from-layer="355" from-port="0" to-layer="360" to-port="1" />
		<edge from-layer="356" from-port="1" to-layer="359" to-port="0" />
		<edge from-layer="357" from-port="0" to-layer="359" to-port="1" />
		<edge from-layer="358" from-port="0" to-layer="359" to-port="2" />
		<edge from-layer="359" from-port="4" to-layer="361" to-port="2" />
		<edge from-layer="359" from-port="3" to-layer="360" to-port="0" />
		<edge from-layer="360" from-port="2" to-layer="361" to-port="1" />
		<edge from-layer="361" from-port="3" to-layer="362" to-port="1" />
		<edge from-layer="362" from-port="2" to-layer="367" to-port="0" />
		<edge from-layer="363" from-port="0" to-layer="367" to-port="1" />
		<edge from-layer="364" from-port="0" to-layer="367" to-port="2" />
		<edge from-layer="365" from-port="0" to-layer="367" to-port="3" />
		<edge from-layer="366" from-port="0" to-layer="367" to-port="4" />
		<edge from-layer="367" from-port="5" to-layer="368" to-port="1" />
		<edge from-layer="368" from-port="2" to-layer="372" to-port="0" />
		<edge from-layer="368" from-port="2" to-layer="379" to-port="0" />
		<edge from-layer="369" from-port="0" to-layer="371" to-port="0" />
		<edge from-layer="369" from-port="0" to-layer="378" to-port="0" />
		<edge from-layer="370" from-port="0" to-layer="376" to-port="0" />
		<edge from-layer="370" from-port="0" to-layer="377" to-port="0" />
		<edge from-layer="371" from-port="1" to-layer="377" to-port="1" />
		<edge from-layer="372" from-port="1" to-layer="373" to-port="0" />
		<edge from-layer="373" from-port="1" to-layer="375" to-port="0" />
		<edge from-layer="374" from-port="0" to-layer="375" to-port="1" />
		<edge from-layer="375" from-port="2" to-layer="376" to-port="1" />
		<edge from-layer="376" from-port="2" to-layer="377" to-port="2" />
		<edge from-layer="377" from-port="3" to-layer="378" to-port="1" />
		<edge from-layer="378" from-port="2" to-layer="379" to-port="1" />
		<edge from-layer="379" from-port="2" to-layer="380" to-port="0" />
		<edge from-layer="380" from-port="1" to-layer="385" to-port="0" />
		<edge from-layer="381" from-port="0" to-layer="385" to-port="1" />
		<edge from-layer="382" from-port="0" to-layer="385" to-port="2" />
		<edge from-layer="383" from-port="0" to-layer="385" to-port="3" />
		<edge from-layer="384" from-port="0" to-layer="385" to-port="4" />
		<edge from-layer="385" from-port="5" to-layer="390" to-port="0" />
		<edge from-layer="386" from-port="0" to-layer="387" to-port="0" />
		<edge from-layer="387" from-port="1" to-layer="389" to-port="0" />
		<edge from-layer="388" from-port="0" to-layer="389" to-port="1" />
		<edge from-layer="389" from-port="2" to-layer="390" to-port="1" />
		<edge from-layer="390" from-port="2" to-layer="401" to-port="0" />
		<edge from-layer="390" from-port="2" to-layer="394" to-port="0" />
		<edge from-layer="391" from-port="0" to-layer="400" to-port="0" />
		<edge from-layer="391" from-port="0" to-layer="393" to-port="0" />
		<edge from-layer="392" from-port="0" to-layer="399" to-port="0" />
		<edge from-layer="392" from-port="0" to-layer="398" to-port="0" />
		<edge from-layer="393" from-port="1" to-layer="399" to-port="1" />
		<edge from-layer="394" from-port="1" to-layer="395" to-port="0" />
		<edge from-layer="395" from-port="1" to-layer="397" to-port="0" />
		<edge from-layer="396" from-port="0" to-layer="397" to-port="1" />
		<edge from-layer="397" from-port="2" to-layer="398" to-port="1" />
		<edge from-layer="398" from-port="2" to-layer="399" to-port="2" />
		<edge from-layer="399" from-port="3" to-layer="400" to-port="1" />
		<edge from-layer="400" from-port="2" to-layer="401" to-port="1" />
		<edge from-layer="401" from-port="2" to-layer="402" to-port="0" />
		<edge from-layer="402" from-port="2" to-layer="477" to-port="1" />
		<edge from-layer="402" from-port="2" to-layer="407" to-port="0" />
		<edge from-layer="403" from-port="0" to-layer="407" to-port="1" />
		<edge from-layer="404" from-port="0" to-layer="407" to-port="2" />
		<edge from-layer="405" from-port="0" to-layer="407" to-port="3" />
		<edge from-layer="406" from-port="0" to-layer="407" to-port="4" />
		<edge from-layer="407" from-port="5" to-layer="422" to-port="0" />
		<edge from-layer="408" from-port="0" to-layer="416" to-port="0" />
		<edge from-layer="408" from-port="0" to-layer="410" to-port="0" />
		<edge from-layer="409" from-port="0" to-layer="414" to-port="1" />
		<edge from-layer="409" from-port="0" to-layer="415" to-port="0" />
		<edge from-layer="410" from-port="1" to-layer="413" to-port="0" />
		<edge from-layer="411" from-port="0" to-layer="413" to-port="1" />
		<edge from-layer="412" from-port="0" to-layer="413" to-port="2" />
		<edge from-layer="413" from-port="3" to-layer="414" to-port="0" />
		<edge from-layer="413" from-port="4" to-layer="415" to-port="2" />
		<edge from-layer="414" from-port="2" to-layer="415" to-port="1" />
		<edge from-layer="415" from-port="3" to-layer="416" to-port="1" />
		<edge from-layer="416" from-port="2" to-layer="421" to-port="0" />
		<edge from-layer="417" from-port="0" to-layer="421" to-port="1" />
		<edge from-layer="418" from-port="0" to-layer="421" to-port="2" />
		<edge from-layer="419" from-port="0" to-layer="421" to-port="3" />
		<edge from-layer="420" from-port="0" to-layer="421" to-port="4" />
		<edge from-layer="421" from-port="5" to-layer="422" to-port="1" />
		<edge from-layer="422" from-port="2" to-layer="426" to-port="0" />
		<edge from-layer="422" from-port="2" to-layer="433" to-port="0" />
		<edge from-layer="423" from-port="0" to-layer="425" to-port="0" />
		<edge from-layer="423" from-port="0" to-layer="432" to-port="0" />
		<edge from-layer="424" from-port="0" to-layer="431" to-port="0" />
		<edge from-layer="424" from-port="0" to-layer="430" to-port="0" />
		<edge from-layer="425" from-port="1" to-layer="431" to-port="1" />
		<edge from-layer="426" from-port="1" to-layer="427" to-port="0" />
		<edge from-layer="427" from-port="1" to-layer="429" to-port="0" />
		<edge from-layer="428" from-port="0" to-layer="429" to-port="1" />
		<edge from-layer="429" from-port="2" to-layer="430" to-port="1" />
		<edge from-layer="430" from-port="2" to-layer="431" to-port="2" />
		<edge from-layer="431" from-port="3" to-layer="432" to-port="1" />
		<edge from-layer="432" from-port="2" to-layer="433" to-port="1" />
		<edge from-layer="433" from-port="2" to-layer="438" to-port="0" />
		<edge from-layer="434" from-port="0" to-layer="438" to-port="1" />
		<edge from-layer="435" from-port="0" to-layer="438" to-port="2" />
		<edge from-layer="436" from-port="0" to-layer="438" to-port="3" />
		<edge from-layer="437" from-port="0" to-layer="438" to-port="4" />
		<edge from-layer="438" from-port="5" to-layer="443" to-port="0" />
		<edge from-layer="439" from-port="0" to-layer="440" to-port="0" />
		<edge from-layer="440" from-port="1" to-layer="442" to-port="0" />
		<edge from-layer="441" from-port="0" to-layer="442" to-port="1" />
		<edge from-layer="442" from-port="2" to-layer="443" to-port="1" />
		<edge from-layer="443" from-port="2" to-layer="447" to-port="0" />
		<edge from-layer="443" from-port="2" to-layer="454" to-port="0" />
		<edge from-layer="444" from-port="0" to-layer="446" to-port="0" />
		<edge from-layer="444" from-port="0" to-layer="453" to-port="0" />
		<edge from-layer="445" from-port="0" to-layer="451" to-port="0" />
		<edge from-layer="445" from-port="0" to-layer="452" to-port="0" />
		<edge from-layer="446" from-port="1" to-layer="452" to-port="1" />
		<edge from-layer="447" from-port="1" to-layer="448" to-port="0" />
		<edge from-layer="448" from-port="1" to-layer="450" to-port="0" />
		<edge from-layer="449" from-port="0" to-layer="450" to-port="1" />
		<edge from-layer="450" from-port="2" to-layer="451" to-port="1" />
		<edge from-layer="451" from-port="2" to-layer="452" to-port="2" />
		<edge from-layer="452" from-port="3" to-layer="453" to-port="1" />
		<edge from-layer="453" from-port="2" to-layer="454" to-port="1" />
		<edge from-layer="454" from-port="2" to-layer="455" to-port="0" />
		<edge from-layer="455" from-port="1" to-layer="460" to-port="0" />
		<edge from-layer="456" from-port="0" to-layer="460" to-port="1" />
		<edge from-layer="457" from-port="0" to-layer="460" to-port="2" />
		<edge from-layer="458" from-port="0" to-layer="460" to-port="3" />
		<edge from-layer="459" from-port="0" to-layer="460" to-port="4" />
		<edge from-layer="460" from-port="5" to-layer="465" to-port="0" />
		<edge from-layer="461" from-port="0" to-layer="462" to-port="0" />
		<edge from-layer="462" from-port="1" to-layer="464" to-port="0" />
		<edge from-layer="463" from-port="0" to-layer="464" to-port="1" />
		<edge from-layer="464" from-port="2" to-layer="465" to-port="1" />
		<edge from-layer="465" from-port="2" to-layer="476" to-port="0" />
		<edge from-layer="465" from-port="2" to-layer="469" to-port="0" />
		<edge from-layer="466" from-port="0" to-layer="475" to-port="0" />
		<edge from-layer="466" from-port="0" to-layer="468" to-port="0" />
		<edge from-layer="467" from-port="0" to-layer="474" to-port="0" />
		<edge from-layer="467" from-port="0" to-layer="473" to-port="0" />
		<edge from-layer="468" from-port="1" to-layer="474" to-port="1" />
		<edge from-layer="469" from-port="1" to-layer="470" to-port="0" />
		<edge from-layer="470" from-port="1" to-layer="472" to-port="0" />
		<edge from-layer="471" from-port="0" to-layer="472" to-port="1" />
		<edge from-layer="472" from-port="2" to-layer="473" to-port="1" />
		<edge from-layer="473" from-port="2" to-layer="474" to-port="2" />
		<edge from-layer="474" from-port="3" to-layer="475" to-port="1" />
		<edge from-layer="475" from-port="2" to-layer="476" to-port="1" />
		<edge from-layer="476" from-port="2" to-layer="477" to-port="0" />
		<edge from-layer="477" from-port="2" to-layer="487" to-port="0" />
		<edge from-layer="478" from-port="0" to-layer="486" to-port="0" />
		<edge from-layer="478" from-port="0" to-layer="480" to-port="0" />
		<edge from-layer="479" from-port="0" to-layer="484" to-port="1" />
		<edge from-layer="479" from-port="0" to-layer="485" to-port="0" />
		<edge from-layer="480" from-port="1" to-layer="483" to-port="0" />
		<edge from-layer="481" from-port="0" to-layer="483" to-port="1" />
		<edge from-layer="482" from-port="0" to-layer="483" to-port="2" />
		<edge from-layer="483" from-port="3" to-layer="484" to-port="0" />
		<edge from-layer="483" from-port="4" to-layer="485" to-port="2" />
		<edge from-layer="484" from-port="2" to-layer="485" to-port="1" />
		<edge from-layer="485" from-port="3" to-layer="486" to-port="1" />
		<edge from-layer="486" from-port="2" to-layer="487" to-port="1" />
		<edge from-layer="487" from-port="2" to-layer="491" to-port="0" />
		<edge from-layer="487" from-port="2" to-layer="498" to-port="0" />
		<edge from-layer="488" from-port="0" to-layer="490" to-port="0" />
		<edge from-layer="488" from-port="0" to-layer="497" to-port="0" />
		<edge from-layer="489" from-port="0" to-layer="496" to-port="0" />
		<edge from-layer="489" from-port="0" to-layer="495" to-port="0" />
		<edge from-layer="490" from-port="1" to-layer="496" to-port="1" />
		<edge from-layer="491" from-port="1" to-layer="492" to-port="0" />
		<edge from-layer="492" from-port="1" to-layer="494" to-port="0" />
		<edge from-layer="493" from-port="0" to-layer="494" to-port="1" />
		<edge from-layer="494" from-port="2" to-layer="495" to-port="1" />
		<edge from-layer="495" from-port="2" to-layer="496" to-port="2" />
		<edge from-layer="496" from-port="3" to-layer="497" to-port="1" />
		<edge from-layer="497" from-port="2" to-layer="498" to-port="1" />
		<edge from-layer="498" from-port="2" to-layer="500" to-port="0" />
		<edge from-layer="499" from-port="0" to-layer="500" to-port="1" />
		<edge from-layer="500" from-port="2" to-layer="511" to-port="0" />
		<edge from-layer="500" from-port="2" to-layer="504" to-port="0" />
		<edge from-layer="501" from-port="0" to-layer="510" to-port="0" />
		<edge from-layer="501" from-port="0" to-layer="503" to-port="0" />
		<edge from-layer="502" from-port="0" to-layer="508" to-port="0" />
		<edge from-layer="502" from-port="0" to-layer="509" to-port="0" />
		<edge from-layer="503" from-port="1" to-layer="509" to-port="1" />
		<edge from-layer="504" from-port="1" to-layer="505" to-port="0" />
		<edge from-layer="505" from-port="1" to-layer="507" to-port="0" />
		<edge from-layer="506" from-port="0" to-layer="507" to-port="1" />
		<edge from-layer="507" from-port="2" to-layer="508" to-port="1" />
		<edge from-layer="508" from-port="2" to-layer="509" to-port="2" />
		<edge from-layer="509" from-port="3" to-layer="510" to-port="1" />
		<edge from-layer="510" from-port="2" to-layer="511" to-port="1" />
		<edge from-layer="511" from-port="2" to-layer="512" to-port="0" />
		<edge from-layer="512" from-port="1" to-layer="522" to-port="0" />
		<edge from-layer="513" from-port="0" to-layer="521" to-port="0" />
		<edge from-layer="513" from-port="0" to-layer="515" to-port="0" />
		<edge from-layer="514" from-port="0" to-layer="520" to-port="0" />
		<edge from-layer="514" from-port="0" to-layer="519" to-port="1" />
		<edge from-layer="515" from-port="1" to-layer="518" to-port="0" />
		<edge from-layer="516" from-port="0" to-layer="518" to-port="1" />
		<edge from-layer="517" from-port="0" to-layer="518" to-port="2" />
		<edge from-layer="518" from-port="4" to-layer="520" to-port="2" />
		<edge from-layer="518" from-port="3" to-layer="519" to-port="0" />
		<edge from-layer="519" from-port="2" to-layer="520" to-port="1" />
		<edge from-layer="520" from-port="3" to-layer="521" to-port="1" />
		<edge from-layer="521" from-port="2" to-layer="522" to-port="1" />
		<edge from-layer="522" from-port="2" to-layer="533" to-port="0" />
		<edge from-layer="522" from-port="2" to-layer="526" to-port="0" />
		<edge from-layer="523" from-port="0" to-layer="525" to-port="0" />
		<edge from-layer="523" from-port="0" to-layer="532" to-port="0" />
		<edge from-layer="524" from-port="0" to-layer="531" to-port="0" />
		<edge from-layer="524" from-port="0" to-layer="530" to-port="0" />
		<edge from-layer="525" from-port="1" to-layer="531" to-port="1" />
		<edge from-layer="526" from-port="1" to-layer="527" to-port="0" />
		<edge from-layer="527" from-port="1" to-layer="529" to-port="0" />
		<edge from-layer="528" from-port="0" to-layer="529" to-port="1" />
		<edge from-layer="529" from-port="2" to-layer="530" to-port="1" />
		<edge from-layer="530" from-port="2" to-layer="531" to-port="2" />
		<edge from-layer="531" from-port="3" to-layer="532" to-port="1" />
		<edge from-layer="532" from-port="2" to-layer="533" to-port="1" />
		<edge from-layer="533" from-port="2" to-layer="534" to-port="0" />
		<edge from-layer="534" from-port="1" to-layer="536" to-port="0" />
		<edge from-layer="535" from-port="0" to-layer="536" to-port="1" />
		<edge from-layer="536" from-port="2" to-layer="540" to-port="0" />
		<edge from-layer="536" from-port="2" to-layer="547" to-port="0" />
		<edge from-layer="537" from-port="0" to-layer="546" to-port="0" />
		<edge from-layer="537" from-port="0" to-layer="539" to-port="0" />
		<edge from-layer="538" from-port="0" to-layer="545" to-port="0" />
		<edge from-layer="538" from-port="0" to-layer="544" to-port="0" />
		<edge from-layer="539" from-port="1" to-layer="545" to-port="1" />
		<edge from-layer="540" from-port="1" to-layer="541" to-port="0" />
		<edge from-layer="541" from-port="1" to-layer="543" to-port="0" />
		<edge from-layer="542" from-port="0" to-layer="543" to-port="1" />
		<edge from-layer="543" from-port="2" to-layer="544" to-port="1" />
		<edge from-layer="544" from-port="2" to-layer="545" to-port="2" />
		<edge from-layer="545" from-port="3" to-layer="546" to-port="1" />
		<edge from-layer="546" from-port="2" to-layer="547" to-port="1" />
		<edge from-layer="547" from-port="2" to-layer="552" to-port="0" />
		<edge from-layer="547" from-port="2" to-layer="654" to-port="1" />
		<edge from-layer="548" from-port="0" to-layer="552" to-port="1" />
		<edge from-layer="549" from-port="0" to-layer="552" to-port="2" />
		<edge from-layer="550" from-port="0" to-layer="552" to-port="3" />
		<edge from-layer="551" from-port="0" to-layer="552" to-port="4" />
		<edge from-layer="552" from-port="5" to-layer="567" to-port="0" />
		<edge from-layer="553" from-port="0" to-layer="555" to-port="0" />
		<edge from-layer="553" from-port="0" to-layer="561" to-port="0" />
		<edge from-layer="554" from-port="0" to-layer="559" to-port="1" />
		<edge from-layer="554" from-port="0" to-layer="560" to-port="0" />
		<edge from-layer="555" from-port="1" to-layer="558" to-port="0" />
		<edge from-layer="556" from-port="0" to-layer="558" to-port="1" />
		<edge from-layer="557" from-port="0" to-layer="558" to-port="2" />
		<edge from-layer="558" from-port="4" to-layer="560" to-port="2" />
		<edge from-layer="558" from-port="3" to-layer="559" to-port="0" />
		<edge from-layer="559" from-port="2" to-layer="560" to-port="1" />
		<edge from-layer="560" from-port="3" to-layer="561" to-port="1" />
		<edge from-layer="561" from-port="2" to-layer="566" to-port="0" />
		<edge from-layer="562" from-port="0" to-layer="566" to-port="1" />
		<edge from-layer="563" from-port="0" to-layer="566" to-port="2" />
		<edge from-layer="564" from-port="0" to-layer="566" to-port="3" />
		<edge from-layer="565" from-port="0" to-layer="566" to-port="4" />
		<edge from-layer="566" from-port="5" to-layer="567" to-port="1" />
		<edge from-layer="567" from-port="2" to-layer="578" to-port="0" />
		<edge from-layer="567" from-port="2" to-layer="571" to-port="0" />
		<edge from-layer="568" from-port="0" to-layer="577" to-port="0" />
		<edge from-layer="568" from-port="0" to-layer="570" to-port="0" />
		<edge from-layer="569" from-port="0" to-layer="575" to-port="0" />
		<edge from-layer="569" from-port="0" to-layer="576" to-port="0" />
		<edge from-layer="570" from-port="1" to-layer="576" to-port="1" />
		<edge from-layer="571" from-port="1" to-layer="572" to-port="0" />
		<edge from-layer="572" from-port="1" to-layer="574" to-port="0" />
		<edge from-layer="573" from-port="0" to-layer="574" to-port="1" />
		<edge from-layer="574" from-port="2" to-layer="575" to-port="1" />
		<edge from-layer="575" from-port="2" to-layer="576" to-port="2" />
		<edge from-layer="576" from-port="3" to-layer="577" to-port="1" />
		<edge from-layer="577" from-port="2" to-layer="578" to-port="1" />
		<edge from-layer="578" from-port="2" to-layer="583" to-port="0" />
		<edge from-layer="579" from-port="0" to-layer="583" to-port="1" />
		<edge from-layer="580" from-port="0" to-layer="583" to-port="2" />
		<edge from-layer="581" from-port="0" to-layer="583" to-port="3" />
		<edge from-layer="582" from-port="0" to-layer="583" to-port="4" />
		<edge from-layer="583" from-port="5" to-layer="588" to-port="0" />
		<edge from-layer="584" from-port="0" to-layer="585" to-port="0" />
		<edge from-layer="585" from-port="1" to-layer="587" to-port="0" />
		<edge from-layer="586" from-port="0" to-layer="587" to-port="1" />
		<edge from-layer="587" from-port="2" to-layer="588" to-port="1" />
		<edge from-layer="588" from-port="2" to-layer="599" to-port="0" />
		<edge from-layer="588" from-port="2" to-layer="592" to-port="0" />
		<edge from-layer="589" from-port="0" to-layer="598" to-port="0" />
		<edge from-layer="589" from-port="0" to-layer="591" to-port="0" />
		<edge from-layer="590" from-port="0" to-layer="597" to-port="0" />
		<edge from-layer="590" from-port="0" to-layer="596" to-port="0" />
		<edge from-layer="591" from-port="1" to-layer="597" to-port="1" />
		<edge from-layer="592" from-port="1" to-layer="593" to-port="0" />
		<edge from-layer="593" from-port="1" to-layer="595" to-port="0" />
		<edge from-layer="594" from-port="0" to-layer="595" to-port="1" />
		<edge from-layer="595" from-port="2" to-layer="596" to-port="1" />
		<edge from-layer="596" from-port="2" to-layer="597" to-port="2" />
		<edge from-layer="597" from-port="3" to-layer="598" to-port="1" />
		<edge from-layer="598" from-port="2" to-layer="599" to-port="1" />
		<edge from-layer="599" from-port="2" to-layer="600" to-port="0" />
		<edge from-layer="600" from-port="1" to-layer="605" to-port="0" />
		<edge from-layer="601" from-port="0" to-layer="605" to-port="1" />
		<edge from-layer="602" from-port="0" to-layer="605" to-port="2" />
		<edge from-layer="603" from-port="0" to-layer="605" to-port="3" />
		<edge from-layer="604" from-port="0" to-layer="605" to-port="4" />
		<edge from-layer="605" from-port="5" to-layer="620" to-port="0" />
		<edge from-layer="606" from-port="0" to-layer="608" to-port="0" />
		<edge from-layer="606" from-port="0" to-layer="614" to-port="0" />
		<edge from-layer="607" from-port="0" to-layer="613" to-port="0" />
		<edge from-layer="607" from-port="0" to-layer="612" to-port="1" />
		<edge from-layer="608" from-port="1" to-layer="611" to-port="0" />
		<edge from-layer="609" from-port="0" to-layer="611" to-port="1" />
		<edge from-layer="610" from-port="0" to-layer="611" to-port="2" />
		<edge from-layer="611" from-port="4" to-layer="613" to-port="2" />
		<edge from-layer="611" from-port="3" to-layer="612" to-port="0" />
		<edge from-layer="612" from-port="2" to-layer="613" to-port="1" />
		<edge from-layer="613" from-port="3" to-layer="614" to-port="1" />
		<edge from-layer="614" from-port="2" to-layer="619" to-port="0" />
		<edge from-layer="615" from-port="0" to-layer="619" to-port="1" />
		<edge from-layer="616" from-port="0" to-layer="619" to-port="2" />
		<edge from-layer="617" from-port="0" to-layer="619" to-port="3" />
		<edge from-layer="618" from-port="0" to-layer="619" to-port="4" />
		<edge from-layer="619" from-port="5" to-layer="620" to-port="1" />
		<edge from-layer="620" from-port="2" to-layer="624" to-port="0" />
		<edge from-layer="620" from-port="2" to-layer="631" to-port="0" />
		<edge from-layer="621" from-port="0" to-layer="623" to-port="0" />
		<edge from-layer="621" from-port="0" to-layer="630" to-port="0" />
		<edge from-layer="622" from-port="0" to-layer="629" to-port="0" />
		<edge from-layer="622" from-port="0" to-layer="628" to-port="0" />
		<edge from-layer="623" from-port="1" to-layer="629" to-port="1" />
		<edge from-layer="624" from-port="1" to-layer="625" to-port="0" />
		<edge from-layer="625" from-port="1" to-layer="627" to-port="0" />
		<edge from-layer="626" from-port="0" to-layer="627" to-port="1" />
		<edge from-layer="627" from-port="2" to-layer="628" to-port="1" />
		<edge from-layer="628" from-port="2" to-layer="629" to-port="2" />
		<edge from-layer="629" from-port="3" to-layer="630" to-port="1" />
		<edge from-layer="630" from-port="2" to-layer="631" to-port="1" />
		<edge from-layer="631" from-port="2" to-layer="632" to-port="0" />
		<edge from-layer="632" from-port="1" to-layer="637" to-port="0" />
		<edge from-layer="633" from-port="0" to-layer="637" to-port="1" />
		<edge from-layer="634" from-port="0" to-layer="637" to-port="2" />
		<edge from-layer="635" from-port="0" to-layer="637" to-port="3" />
		<edge from-layer="636" from-port="0" to-layer="637" to-port="4" />
		<edge from-layer="637" from-port="5" to-layer="642" to-port="0" />
		<edge from-layer="638" from-port="0" to-layer="639" to-port="0" />
		<edge from-layer="639" from-port="1" to-layer="641" to-port="0" />
		<edge from-layer="640" from-port="0" to-layer="641" to-port="1" />
		<edge from-layer="641" from-port="2" to-layer="642" to-port="1" />
		<edge from-layer="642" from-port="2" to-layer="646" to-port="0" />
		<edge from-layer="642" from-port="2" to-layer="653" to-port="0" />
		<edge from-layer="643" from-port="0" to-layer="645" to-port="0" />
		<edge from-layer="643" from-port="0" to-layer="652" to-port="0" />
		<edge from-layer="644" from-port="0" to-layer="650" to-port="0" />
		<edge from-layer="644" from-port="0" to-layer="651" to-port="0" />
		<edge from-layer="645" from-port="1" to-layer="651" to-port="1" />
		<edge from-layer="646" from-port="1" to-layer="647" to-port="0" />
		<edge from-layer="647" from-port="1" to-layer="649" to-port="0" />
		<edge from-layer="648" from-port="0" to-layer="649" to-port="1" />
		<edge from-layer="649" from-port="2" to-layer="650" to-port="1" />
		<edge from-layer="650" from-port="2" to-layer="651" to-port="2" />
		<edge from-layer="651" from-port="3" to-layer="652" to-port="1" />
		<edge from-layer="652" from-port="2" to-layer="653" to-port="1" />
		<edge from-layer="653" from-port="2" to-layer="654" to-port="0" />
		<edge from-layer="654" from-port="2" to-layer="656" to-port="0" />
		<edge from-layer="654" from-port="2" to-layer="704" to-port="1" />
		<edge from-layer="655" from-port="0" to-layer="656" to-port="1" />
		<edge from-layer="656" from-port="2" to-layer="667" to-port="0" />
		<edge from-layer="656" from-port="2" to-layer="660" to-port="0" />
		<edge from-layer="657" from-port="0" to-layer="666" to-port="0" />
		<edge from-layer="657" from-port="0" to-layer="659" to-port="0" />
		<edge from-layer="658" from-port="0" to-layer="665" to-port="0" />
		<edge from-layer="658" from-port="0" to-layer="664" to-port="0" />
		<edge from-layer="659" from-port="1" to-layer="665" to-port="1" />
		<edge from-layer="660" from-port="1" to-layer="661" to-port="0" />
		<edge from-layer="661" from-port="1" to-layer="663" to-port="0" />
		<edge from-layer="662" from-port="0" to-layer="663" to-port="1" />
		<edge from-layer="663" from-port="2" to-layer="664" to-port="1" />
		<edge from-layer="664" from-port="2" to-layer="665" to-port="2" />
		<edge from-layer="665" from-port="3" to-layer="666" to-port="1" />
		<edge from-layer="666" from-port="2" to-layer="667" to-port="1" />
		<edge from-layer="667" from-port="2" to-layer="668" to-port="0" />
		<edge from-layer="668" from-port="1" to-layer="678" to-port="0" />
		<edge from-layer="669" from-port="0" to-layer="671" to-port="0" />
		<edge from-layer="669" from-port="0" to-layer="677" to-port="0" />
		<edge from-layer="670" from-port="0" to-layer="675" to-port="1" />
		<edge from-layer="670" from-port="0" to-layer="676" to-port="0" />
		<edge from-layer="671" from-port="1" to-layer="674" to-port="0" />
		<edge from-layer="672" from-port="0" to-layer="674" to-port="1" />
		<edge from-layer="673" from-port="0" to-layer="674" to-port="2" />
		<edge from-layer="674" from-port="3" to-layer="675" to-port="0" />
		<edge from-layer="674" from-port="4" to-layer="676" to-port="2" />
		<edge from-layer="675" from-port="2" to-layer="676" to-port="1" />
		<edge from-layer="676" from-port="3" to-layer="677" to-port="1" />
		<edge from-layer="677" from-port="2" to-layer="678" to-port="1" />
		<edge from-layer="678" from-port="2" to-layer="689" to-port="0" />
		<edge from-layer="678" from-port="2" to-layer="682" to-port="0" />
		<edge from-layer="679" from-port="0" to-layer="688" to-port="0" />
		<edge from-layer="679" from-port="0" to-layer="681" to-port="0" />
		<edge from-layer="680" from-port="0" to-layer="686" to-port="0" />
		<edge from-layer="680" from-port="0" to-layer="687" to-port="0" />
		<edge from-layer="681" from-port="1" to-layer="687" to-port="1" />
		<edge from-layer="682" from-port="1" to-layer="683" to-port="0" />
		<edge from-layer="683" from-port="1" to-layer="685" to-port="0" />
		<edge from-layer="684" from-port="0" to-layer="685" to-port="1" />
		<edge from-layer="685" from-port="2" to-layer="686" to-port="1" />
		<edge from-layer="686" from-port="2" to-layer="687" to-port="2" />
		<edge from-layer="687" from-port="3" to-layer="688" to-port="1" />
		<edge from-layer="688" from-port="2" to-layer="689" to-port="1" />
		<edge from-layer="689" from-port="2" to-layer="690" to-port="0" />
		<edge from-layer="690" from-port="1" to-layer="692" to-port="0" />
		<edge from-layer="691" from-port="0" to-layer="692" to-port="1" />
		<edge from-layer="692" from-port="2" to-layer="703" to-port="0" />
		<edge from-layer="692" from-port="2" to-layer="696" to-port="0" />
		<edge from-layer="693" from-port="0" to-layer="702" to-port="0" />
		<edge from-layer="693" from-port="0" to-layer="695" to-port="0" />
		<edge from-layer="694" from-port="0" to-layer="700" to-port="0" />
		<edge from-layer="694" from-port="0" to-layer="701" to-port="0" />
		<edge from-layer="695" from-port="1" to-layer="701" to-port="1" />
		<edge from-layer="696" from-port="1" to-layer="697" to-port="0" />
		<edge from-layer="697" from-port="1" to-layer="699" to-port="0" />
		<edge from-layer="698" from-port="0" to-layer="699" to-port="1" />
		<edge from-layer="699" from-port="2" to-layer="700" to-port="1" />
		<edge from-layer="700" from-port="2" to-layer="701" to-port="2" />
		<edge from-layer="701" from-port="3" to-layer="702" to-port="1" />
		<edge from-layer="702" from-port="2" to-layer="703" to-port="1" />
		<edge from-layer="703" from-port="2" to-layer="704" to-port="0" />
		<edge from-layer="704" from-port="2" to-layer="709" to-port="0" />
		<edge from-layer="704" from-port="2" to-layer="780" to-port="1" />
		<edge from-layer="705" from-port="0" to-layer="709" to-port="1" />
		<edge from-layer="706" from-port="0" to-layer="709" to-port="2" />
		<edge from-layer="707" from-port="0" to-layer="709" to-port="3" />
		<edge from-layer="708" from-port="0" to-layer="709" to-port="4" />
		<edge from-layer="709" from-port="5" to-layer="714" to-port="0" />
		<edge from-layer="710" from-port="0" to-layer="711" to-port="0" />
		<edge from-layer="711" from-port="1" to-layer="713" to-port="0" />
		<edge from-layer="712" from-port="0" to-layer="713" to-port="1" />
		<edge from-layer="713" from-port="2" to-layer="714" to-port="1" />
		<edge from-layer="714" from-port="2" to-layer="718" to-port="0" />
		<edge from-layer="714" from-port="2" to-layer="725" to-port="0" />
		<edge from-layer="715" from-port="0" to-layer="717" to-port="0" />
		<edge from-layer="715" from-port="0" to-layer="724" to-port="0" />
		<edge from-layer="716" from-port="0" to-layer="722" to-port="0" />
		<edge from-layer="716" from-port="0" to-layer="723" to-port="0" />
		<edge from-layer="717" from-port="1" to-layer="723" to-port="1" />
		<edge from-layer="718" from-port="1" to-layer="719" to-port="0" />
		<edge from-layer="719" from-port="1" to-layer="721" to-port="0" />
		<edge from-layer="720" from-port="0" to-layer="721" to-port="1" />
		<edge from-layer="721" from-port="2" to-layer="722" to-port="1" />
		<edge from-layer="722" from-port="2" to-layer="723" to-port="2" />
		<edge from-layer="723" from-port="3" to-layer="724" to-port="1" />
		<edge from-layer="724" from-port="2" to-layer="725" to-port="1" />
		<edge from-layer="725" from-port="2" to-layer="726" to-port="0" />
		<edge from-layer="726" from-port="1" to-layer="731" to-port="0" />
		<edge from-layer="727" from-port="0" to-layer="731" to-port="1" />
		<edge from-layer="728" from-port="0" to-layer="731" to-port="2" />
		<edge from-layer="729" from-port="0" to-layer="731" to-port="3" />
		<edge from-layer="730" from-port="0" to-layer="731" to-port="4" />
		<edge from-layer="731" from-port="5" to-layer="746" to-port="0" />
		<edge from-layer="732" from-port="0" to-layer="740" to-port="0" />
		<edge from-layer="732" from-port="0" to-layer="734" to-port="0" />
		<edge from-layer="733" from-port="0" to-layer="739" to-port="0" />
		<edge from-layer="733" from-port="0" to-layer="738" to-port="1" />
		<edge from-layer="734" from-port="1" to-layer="737" to-port="0" />
		<edge from-layer="735" from-port="0" to-layer="737" to-port="1" />
		<edge from-layer="736" from-port="0" to-layer="737" to-port="2" />
		<edge from-layer="737" from-port="4" to-layer="739" to-port="2" />
		<edge from-layer="737" from-port="3" to-layer="738" to-port="0" />
		<edge from-layer="738" from-port="2" to-layer="739" to-port="1" />
		<edge from-layer="739" from-port="3" to-layer="740" to-port="1" />
		<edge from-layer="740" from-port="2" to-layer="745" to-port="0" />
		<edge from-layer="741" from-port="0" to-layer="745" to-port="1" />
		<edge from-layer="742" from-port="0" to-layer="745" to-port="2" />
		<edge from-layer="743" from-port="0" to-layer="745" to-port="3" />
		<edge from-layer="744" from-port="0" to-layer="745" to-port="4" />
		<edge from-layer="745" from-port="5" to-layer="746" to-port="1" />
		<edge from-layer="746" from-port="2" to-layer="750" to-port="0" />
		<edge from-layer="746" from-port="2" to-layer="757" to-port="0" />
		<edge from-layer="747" from-port="0" to-layer="749" to-port="0" />
		<edge from-layer="747" from-port="0" to-layer="756" to-port="0" />
		<edge from-layer="748" from-port="0" to-layer="754" to-port="0" />
		<edge from-layer="748" from-port="0" to-layer="755" to-port="0" />
		<edge from-layer="749" from-port="1" to-layer="755" to-port="1" />
		<edge from-layer="750" from-port="1" to-layer="751" to-port="0" />
		<edge from-layer="751" from-port="1" to-layer="753" to-port="0" />
		<edge from-layer="752" from-port="0" to-layer="753" to-port="1" />
		<edge from-layer="753" from-port="2" to-layer="754" to-port="1" />
		<edge from-layer="754" from-port="2" to-layer="755" to-port="2" />
		<edge from-layer="755" from-port="3" to-layer="756" to-port="1" />
		<edge from-layer="756" from-port="2" to-layer="757" to-port="1" />
		<edge from-layer="757" from-port="2" to-layer="758" to-port="0" />
		<edge from-layer="758" from-port="1" to-layer="763" to-port="0" />
		<edge from-layer="759" from-port="0" to-layer="763" to-port="1" />
		<edge from-layer="760" from-port="0" to-layer="763" to-port="2" />
		<edge from-layer="761" from-port="0" to-layer="763" to-port="3" />
		<edge from-layer="762" from-port="0" to-layer="763" to-port="4" />
		<edge from-layer="763" from-port="5" to-layer="768" to-port="0" />
		<edge from-layer="764" from-port="0" to-layer="765" to-port="0" />
		<edge from-layer="765" from-port="1" to-layer="767" to-port="0" />
		<edge from-layer="766" from-port="0" to-layer="767" to-port="1" />
		<edge from-layer="767" from-port="2" to-layer="768" to-port="1" />
		<edge from-layer="768" from-port="2" to-layer="779" to-port="0" />
		<edge from-layer="768" from-port="2" to-layer="772" to-port="0" />
		<edge from-layer="769" from-port="0" to-layer="778" to-port="0" />
		<edge from-layer="769" from-port="0" to-layer="771" to-port="0" />
		<edge from-layer="770" from-port="0" to-layer="776" to-port="0" />
		<edge from-layer="770" from-port="0" to-layer="777" to-port="0" />
		<edge from-layer="771" from-port="1" to-layer="777" to-port="1" />
		<edge from-layer="772" from-port="1" to-layer="773" to-port="0" />
		<edge from-layer="773" from-port="1" to-layer="775" to-port="0" />
		<edge from-layer="774" from-port="0" to-layer="775" to-port="1" />
		<edge from-layer="775" from-port="2" to-layer="776" to-port="1" />
		<edge from-layer="776" from-port="2" to-layer="777" to-port="2" />
		<edge from-layer="777" from-port="3" to-layer="778" to-port="1" />
		<edge from-layer="778" from-port="2" to-layer="779" to-port="1" />
		<edge from-layer="779" from-port="2" to-layer="780" to-port="0" />
		<edge from-layer="780" from-port="2" to-layer="856" to-port="1" />
		<edge from-layer="780" from-port="2" to-layer="785" to-port="0" />
		<edge from-layer="781" from-port="0" to-layer="785" to-port="1" />
		<edge from-layer="782" from-port="0" to-layer="785" to-port="2" />
		<edge from-layer="783" from-port="0" to-layer="785" to-port="3" />
		<edge from-layer="784" from-port="0" to-layer="785" to-port="4" />
		<edge from-layer="785" from-port="5" to-layer="790" to-port="0" />
		<edge from-layer="786" from-port="0" to-layer="787" to-port="0" />
		<edge from-layer="787" from-port="1" to-layer="789" to-port="0" />
		<edge from-layer="788" from-port="0" to-layer="789" to-port="1" />
		<edge from-layer="789" from-port="2" to-layer="790" to-port="1" />
		<edge from-layer="790" from-port="2" to-layer="794" to-port="0" />
		<edge from-layer="790" from-port="2" to-layer="801" to-port="0" />
		<edge from-layer="791" from-port="0" to-layer="793" to-port="0" />
		<edge from-layer="791" from-port="0" to-layer="800" to-port="0" />
		<edge from-layer="792" from-port="0" to-layer="798" to-port="0" />
		<edge from-layer="792" from-port="0" to-layer="799" to-port="0" />
		<edge from-layer="793" from-port="1" to-layer="799" to-port="1" />
		<edge from-layer="794" from-port="1" to-layer="795" to-port="0" />
		<edge from-layer="795" from-port="1" to-layer="797" to-port="0" />
		<edge from-layer="796" from-port="0" to-layer="797" to-port="1" />
		<edge from-layer="797" from-port="2" to-layer="798" to-port="1" />
		<edge from-layer="798" from-port="2" to-layer="799" to-port="2" />
		<edge from-layer="799" from-port="3" to-layer="800" to-port="1" />
		<edge from-layer="800" from-port="2" to-layer="801" to-port="1" />
		<edge from-layer="801" from-port="2" to-layer="802" to-port="0" />
		<edge from-layer="802" from-port="1" to-layer="807" to-port="0" />
		<edge from-layer="803" from-port="0" to-layer="807" to-port="1" />
		<edge from-layer="804" from-port="0" to-layer="807" to-port="2" />
		<edge from-layer="805" from-port="0" to-layer="807" to-port="3" />
		<edge from-layer="806" from-port="0" to-layer="807" to-port="4" />
		<edge from-layer="807" from-port="5" to-layer="822" to-port="0" />
		<edge from-layer="808" from-port="0" to-layer="816" to-port="0" />
		<edge from-layer="808" from-port="0" to-layer="810" to-port="0" />
		<edge from-layer="809" from-port="0" to-layer="815" to-port="0" />
		<edge from-layer="809" from-port="0" to-layer="814" to-port="1" />
		<edge from-layer="810" from-port="1" to-layer="813" to-port="0" />
		<edge from-layer="811" from-port="0" to-layer="813" to-port="1" />
		<edge from-layer="812" from-port="0" to-layer="813" to-port="2" />
		<edge from-layer="813" from-port="4" to-layer="815" to-port="2" />
		<edge from-layer="813" from-port="3" to-layer="814" to-port="0" />
		<edge from-layer="814" from-port="2" to-layer="815" to-port="1" />
		<edge from-layer="815" from-port="3" to-layer="816" to-port="1" />
		<edge from-layer="816" from-port="2" to-layer="821" to-port="0" />
		<edge from-layer="817" from-port="0" to-layer="821" to-port="1" />
		<edge from-layer="818" from-port="0" to-layer="821" to-port="2" />
		<edge from-layer="819" from-port="0" to-layer="821" to-port="3" />
		<edge from-layer="820" from-port="0" to-layer="821" to-port="4" />
		<edge from-layer="821" from-port="5" to-layer="822" to-port="1" />
		<edge from-layer="822" from-port="2" to-layer="826" to-port="0" />
		<edge from-layer="822" from-port="2" to-layer="833" to-port="0" />
		<edge from-layer="823" from-port="0" to-layer="832" to-port="0" />
		<edge from-layer="823" from-port="0" to-layer="825" to-port="0" />
		<edge from-layer="824" from-port="0" to-layer="830" to-port="0" />
		<edge from-layer="824" from-port="0" to-layer="831" to-port="0" />
		<edge from-layer="825" from-port="1" to-layer="831" to-port="1" />
		<edge from-layer="826" from-port="1" to-layer="827" to-port="0" />
		<edge from-layer="827" from-port="1" to-layer="829" to-port="0" />
		<edge from-layer="828" from-port="0" to-layer="829" to-port="1" />
		<edge from-layer="829" from-port="2" to-layer="830" to-port="1" />
		<edge from-layer="830" from-port="2" to-layer="831" to-port="2" />
		<edge from-layer="831" from-port="3" to-layer="832" to-port="1" />
		<edge from-layer="832" from-port="2" to-layer="833" to-port="1" />
		<edge from-layer="833" from-port="2" to-layer="834" to-port="0" />
		<edge from-layer="834" from-port="1" to-layer="839" to-port="0" />
		<edge from-layer="835" from-port="0" to-layer="839" to-port="1" />
		<edge from-layer="836" from-port="0" to-layer="839" to-port="2" />
		<edge from-layer="837" from-port="0" to-layer="839" to-port="3" />
		<edge from-layer="838" from-port="0" to-layer="839" to-port="4" />
		<edge from-layer="839" from-port="5" to-layer="844" to-port="0" />
		<edge from-layer="840" from-port="0" to-layer="841" to-port="0" />
		<edge from-layer="841" from-port="1" to-layer="843" to-port="0" />
		<edge from-layer="842" from-port="0" to-layer="843" to-port="1" />
		<edge from-layer="843" from-port="2" to-layer="844" to-port="1" />
		<edge from-layer="844" from-port="2" to-layer="848" to-port="0" />
		<edge from-layer="844" from-port="2" to-layer="855" to-port="0" />
		<edge from-layer="845" from-port="0" to-layer="847" to-port="0" />
		<edge from-layer="845" from-port="0" to-layer="854" to-port="0" />
		<edge from-layer="846" from-port="0" to-layer="852" to-port="0" />
		<edge from-layer="846" from-port="0" to-layer="853" to-port="0" />
		<edge from-layer="847" from-port="1" to-layer="853" to-port="1" />
		<edge from-layer="848" from-port="1" to-layer="849" to-port="0" />
		<edge from-layer="849" from-port="1" to-layer="851" to-port="0" />
		<edge from-layer="850" from-port="0" to-layer="851" to-port="1" />
		<edge from-layer="851" from-port="2" to-layer="852" to-port="1" />
		<edge from-layer="852" from-port="2" to-layer="853" to-port="2" />
		<edge from-layer="853" from-port="3" to-layer="854" to-port="1" />
		<edge from-layer="854" from-port="2" to-layer="855" to-port="1" />
		<edge from-layer="855" from-port="2" to-layer="856" to-port="0" />
		<edge from-layer="856" from-port="2" to-layer="861" to-port="0" />
		<edge from-layer="856" from-port="2" to-layer="932" to-port="1" />
		<edge from-layer="857" from-port="0" to-layer="861" to-port="1" />
		<edge from-layer="858" from-port="0" to-layer="861" to-port="2" />
		<edge from-layer="859" from-port="0" to-layer="861" to-port="3" />
		<edge from-layer="860" from-port="0" to-layer="861" to-port="4" />
		<edge from-layer="861" from-port="5" to-layer="866" to-port="0" />
		<edge from-layer="862" from-port="0" to-layer="863" to-port="0" />
		<edge from-layer="863" from-port="1" to-layer="865" to-port="0" />
		<edge from-layer="864" from-port="0" to-layer="865" to-port="1" />
		<edge from-layer="865" from-port="2" to-layer="866" to-port="1" />
		<edge from-layer="866" from-port="2" to-layer="870" to-port="0" />
		<edge from-layer="866" from-port="2" to-layer="877" to-port="0" />
		<edge from-layer="867" from-port="0" to-layer="869" to-port="0" />
		<edge from-layer="867" from-port="0" to-layer="876" to-port="0" />
		<edge from-layer="868" from-port="0" to-layer="874" to-port="0" />
		<edge from-layer="868" from-port="0" to-layer="875" to-port="0" />
		<edge from-layer="869" from-port="1" to-layer="875" to-port="1" />
		<edge from-layer="870" from-port="1" to-layer="871" to-port="0" />
		<edge from-layer="871" from-port="1" to-layer="873" to-port="0" />
		<edge from-layer="872" from-port="0" to-layer="873" to-port="1" />
		<edge from-layer="873" from-port="2" to-layer="874" to-port="1" />
		<edge from-layer="874" from-port="2" to-layer="875" to-port="2" />
		<edge from-layer="875" from-port="3" to-layer="876" to-port="1" />
		<edge from-layer="876" from-port="2" to-layer="877" to-port="1" />
		<edge from-layer="877" from-port="2" to-layer="878" to-port="0" />
		<edge from-layer="878" from-port="1" to-layer="883" to-port="0" />
		<edge from-layer="879" from-port="0" to-layer="883" to-port="1" />
		<edge from-layer="880" from-port="0" to-layer="883" to-port="2" />
		<edge from-layer="881" from-port="0" to-layer="883" to-port="3" />
		<edge from-layer="882" from-port="0" to-layer="883" to-port="4" />
		<edge from-layer="883" from-port="5" to-layer="898" to-port="0" />
		<edge from-layer="884" from-port="0" to-layer="886" to-port="0" />
		<edge from-layer="884" from-port="0" to-layer="892" to-port="0" />
		<edge from-layer="885" from-port="0" to-layer="890" to-port="1" />
		<edge from-layer="885" from-port="0" to-layer="891" to-port="0" />
		<edge from-layer="886" from-port="1" to-layer="889" to-port="0" />
		<edge from-layer="887" from-port="0" to-layer="889" to-port="1" />
		<edge from-layer="888" from-port="0" to-layer="889" to-port="2" />
		<edge from-layer="889" from-port="3" to-layer="890" to-port="0" />
		<edge from-layer="889" from-port="4" to-layer="891" to-port="2" />
		<edge from-layer="890" from-port="2" to-layer="891" to-port="1" />
		<edge from-layer="891" from-port="3" to-layer="892" to-port="1" />
		<edge from-layer="892" from-port="2" to-layer="897" to-port="0" />
		<edge from-layer="893" from-port="0" to-layer="897" to-port="1" />
		<edge from-layer="894" from-port="0" to-layer="897" to-port="2" />
		<edge from-layer="895" from-port="0" to-layer="897" to-port="3" />
		<edge from-layer="896" from-port="0" to-layer="897" to-port="4" />
		<edge from-layer="897" from-port="5" to-layer="898" to-port="1" />
		<edge from-layer="898" from-port="2" to-layer="909" to-port="0" />
		<edge from-layer="898" from-port="2" to-layer="902" to-port="0" />
		<edge from-layer="899" from-port="0" to-layer="908" to-port="0" />
		<edge from-layer="899" from-port="0" to-layer="901" to-port="0" />
		<edge from-layer="900" from-port="0" to-layer="907" to-port="0" />
		<edge from-layer="900" from-port="0" to-layer="906" to-port="0" />
		<edge from-layer="901" from-port="1" to-layer="907" to-port="1" />
		<edge from-layer="902" from-port="1" to-layer="903" to-port="0" />
		<edge from-layer="903" from-port="1" to-layer="905" to-port="0" />
		<edge from-layer="904" from-port="0" to-layer="905" to-port="1" />
		<edge from-layer="905" from-port="2" to-layer="906" to-port="1" />
		<edge from-layer="906" from-port="2" to-layer="907" to-port="2" />
		<edge from-layer="907" from-port="3" to-layer="908" to-port="1" />
		<edge from-layer="908" from-port="2" to-layer="909" to-port="1" />
		<edge from-layer="909" from-port="2" to-layer="910" to-port="0" />
		<edge from-layer="910" from-port="1" to-layer="915" to-port="0" />
		<edge from-layer="911" from-port="0" to-layer="915" to-port="1" />
		<edge from-layer="912" from-port="0" to-layer="915" to-port="2" />
		<edge from-layer="913" from-port="0" to-layer="915" to-port="3" />
		<edge from-layer="914" from-port="0" to-layer="915" to-port="4" />
		<edge from-layer="915" from-port="5" to-layer="920" to-port="0" />
		<edge from-layer="916" from-port="0" to-layer="917" to-port="0" />
		<edge from-layer="917" from-port="1" to-layer="919" to-port="0" />
		<edge from-layer="918" from-port="0" to-layer="919" to-port="1" />
		<edge from-layer="919" from-port="2" to-layer="920" to-port="1" />
		<edge from-layer="920" from-port="2" to-layer="924" to-port="0" />
		<edge from-layer="920" from-port="2" to-layer="931" to-port="0" />
		<edge from-layer="921" from-port="0" to-layer="930" to-port="0" />
		<edge from-layer="921" from-port="0" to-layer="923" to-port="0" />
		<edge from-layer="922" from-port="0" to-layer="929" to-port="0" />
		<edge from-layer="922" from-port="0" to-layer="928" to-port="0" />
		<edge from-layer="923" from-port="1" to-layer="929" to-port="1" />
		<edge from-layer="924" from-port="1" to-layer="925" to-port="0" />
		<edge from-layer="925" from-port="1" to-layer="927" to-port="0" />
		<edge from-layer="926" from-port="0" to-layer="927" to-port="1" />
		<edge from-layer="927" from-port="2" to-layer="928" to-port="1" />
		<edge from-layer="928" from-port="2" to-layer="929" to-port="2" />
		<edge from-layer="929" from-port="3" to-layer="930" to-port="1" />
		<edge from-layer="930" from-port="2" to-layer="931" to-port="1" />
		<edge from-layer="931" from-port="2" to-layer="932" to-port="0" />
		<edge from-layer="932" from-port="2" to-layer="934" to-port="0" />
		<edge from-layer="933" from-port="0" to-layer="934" to-port="1" />
		<edge from-layer="934" from-port="2" to-layer="945" to-port="0" />
		<edge from-layer="934" from-port="2" to-layer="938" to-port="0" />
		<edge from-layer="935" from-port="0" to-layer="937" to-port="0" />
		<edge from-layer="935" from-port="0" to-layer="944" to-port="0" />
		<edge from-layer="936" from-port="0" to-layer="943" to-port="0" />
		<edge from-layer="936" from-port="0" to-layer="942" to-port="0" />
		<edge from-layer="937" from-port="1" to-layer="943" to-port="1" />
		<edge from-layer="938" from-port="1" to-layer="939" to-port="0" />
		<edge from-layer="939" from-port="1" to-layer="941" to-port="0" />
		<edge from-layer="940" from-port="0" to-layer="941" to-port="1" />
		<edge from-layer="941" from-port="2" to-layer="942" to-port="1" />
		<edge from-layer="942" from-port="2" to-layer="943" to-port="2" />
		<edge from-layer="943" from-port="3" to-layer="944" to-port="1" />
		<edge from-layer="944" from-port="2" to-layer="945" to-port="1" />
		<edge from-layer="945" from-port="2" to-layer="946" to-port="0" />
		<edge from-layer="946" from-port="1" to-layer="951" to-port="0" />
		<edge from-layer="947" from-port="0" to-layer="951" to-port="1" />
		<edge from-layer="948" from-port="0" to-layer="951" to-port="2" />
		<edge from-layer="949" from-port="0" to-layer="951" to-port="3" />
		<edge from-layer="950" from-port="0" to-layer="951" to-port="4" />
		<edge from-layer="951" from-port="5" to-layer="956" to-port="0" />
		<edge from-layer="952" from-port="0" to-layer="953" to-port="0" />
		<edge from-layer="953" from-port="1" to-layer="955" to-port="0" />
		<edge from-layer="954" from-port="0" to-layer="955" to-port="1" />
		<edge from-layer="955" from-port="2" to-layer="956" to-port="1" />
		<edge from-layer="956" from-port="2" to-layer="960" to-port="0" />
		<edge from-layer="956" from-port="2" to-layer="967" to-port="0" />
		<edge from-layer="957" from-port="0" to-layer="959" to-port="0" />
		<edge from-layer="957" from-port="0" to-layer="966" to-port="0" />
		<edge from-layer="958" from-port="0" to-layer="964" to-port="0" />
		<edge from-layer="958" from-port="0" to-layer="965" to-port="0" />
		<edge from-layer="959" from-port="1" to-layer="965" to-port="1" />
		<edge from-layer="960" from-port="1" to-layer="961" to-port="0" />
		<edge from-layer="961" from-port="1" to-layer="963" to-port="0" />
		<edge from-layer="962" from-port="0" to-layer="963" to-port="1" />
		<edge from-layer="963" from-port="2" to-layer="964" to-port="1" />
		<edge from-layer="964" from-port="2" to-layer="965" to-port="2" />
		<edge from-layer="965" from-port="3" to-layer="966" to-port="1" />
		<edge from-layer="966" from-port="2" to-layer="967" to-port="1" />
		<edge from-layer="967" from-port="2" to-layer="969" to-port="0" />
		<edge from-layer="968" from-port="0" to-layer="969" to-port="1" />
		<edge from-layer="969" from-port="2" to-layer="971" to-port="0" />
		<edge from-layer="970" from-port="0" to-layer="971" to-port="1" />
		<edge from-layer="971" from-port="2" to-layer="976" to-port="0" />
		<edge from-layer="972" from-port="0" to-layer="975" to-port="0" />
		<edge from-layer="973" from-port="0" to-layer="975" to-port="1" />
		<edge from-layer="974" from-port="0" to-layer="975" to-port="2" />
		<edge from-layer="975" from-port="3" to-layer="976" to-port="1" />
		<edge from-layer="976" from-port="2" to-layer="978" to-port="0" />
		<edge from-layer="977" from-port="0" to-layer="978" to-port="1" />
		<edge from-layer="978" from-port="2" to-layer="980" to-port="0" />
		<edge from-layer="979" from-port="0" to-layer="980" to-port="1" />
		<edge from-layer="980" from-port="2" to-layer="1068" to-port="0" />
		<edge from-layer="981" from-port="1" to-layer="983" to-port="0" />
		<edge from-layer="982" from-port="0" to-layer="983" to-port="1" />
		<edge from-layer="983" from-port="2" to-layer="984" to-port="0" />
		<edge from-layer="984" from-port="2" to-layer="985" to-port="0" />
		<edge from-layer="985" from-port="2" to-layer="987" to-port="0" />
		<edge from-layer="986" from-port="0" to-layer="987" to-port="1" />
		<edge from-layer="987" from-port="2" to-layer="989" to-port="0" />
		<edge from-layer="988" from-port="0" to-layer="989" to-port="1" />
		<edge from-layer="989" from-port="2" to-layer="993" to-port="0" />
		<edge from-layer="989" from-port="2" to-layer="1000" to-port="0" />
		<edge from-layer="990" from-port="0" to-layer="999" to-port="0" />
		<edge from-layer="990" from-port="0" to-layer="992" to-port="0" />
		<edge from-layer="991" from-port="0" to-layer="997" to-port="0" />
		<edge from-layer="991" from-port="0" to-layer="998" to-port="0" />
		<edge from-layer="992" from-port="1" to-layer="998" to-port="1" />
		<edge from-layer="993" from-port="1" to-layer="994" to-port="0" />
		<edge from-layer="994" from-port="1" to-layer="996" to-port="0" />
		<edge from-layer="995" from-port="0" to-layer="996" to-port="1" />
		<edge from-layer="996" from-port="2" to-layer="997" to-port="1" />
		<edge from-layer="997" from-port="2" to-layer="998" to-port="2" />
		<edge from-layer="998" from-port="3" to-layer="999" to-port="1" />
		<edge from-layer="999" from-port="2" to-layer="1000" to-port="1" />
		<edge from-layer="1000" from-port="2" to-layer="1001" to-port="0" />
		<edge from-layer="1001" from-port="1" to-layer="1003" to-port="0" />
		<edge from-layer="1002" from-port="0" to-layer="1003" to-port="1" />
		<edge from-layer="1003" from-port="2" to-layer="1007" to-port="0" />
		<edge from-layer="1003" from-port="2" to-layer="1014" to-port="0" />
		<edge from-layer="1004" from-port="0" to-layer="1006" to-port="0" />
		<edge from-layer="1004" from-port="0" to-layer="1013" to-port="0" />
		<edge from-layer="1005" from-port="0" to-layer="1012" to-port="0" />
		<edge from-layer="1005" from-port="0" to-layer="1011" to-port="0" />
		<edge from-layer="1006" from-port="1" to-layer="1012" to-port="1" />
		<edge from-layer="1007" from-port="1" to-layer="1008" to-port="0" />
		<edge from-layer="1008" from-port="1" to-layer="1010" to-port="0" />
		<edge from-layer="1009" from-port="0" to-layer="1010" to-port="1" />
		<edge from-layer="1010" from-port="2" to-layer="1011" to-port="1" />
		<edge from-layer="1011" from-port="2" to-layer="1012" to-port="2" />
		<edge from-layer="1012" from-port="3" to-layer="1013" to-port="1" />
		<edge from-layer="1013" from-port="2" to-layer="1014" to-port="1" />
		<edge from-layer="1014" from-port="2" to-layer="1015" to-port="0" />
		<edge from-layer="1015" from-port="1" to-layer="1017" to-port="0" />
		<edge from-layer="1016" from-port="0" to-layer="1017" to-port="1" />
		<edge from-layer="1017" from-port="2" to-layer="1021" to-port="0" />
		<edge from-layer="1017" from-port="2" to-layer="1028" to-port="0" />
		<edge from-layer="1018" from-port="0" to-layer="1027" to-port="0" />
		<edge from-layer="1018" from-port="0" to-layer="1020" to-port="0" />
		<edge from-layer="1019" from-port="0" to-layer="1025" to-port="0" />
		<edge from-layer="1019" from-port="0" to-layer="1026" to-port="0" />
		<edge from-layer="1020" from-port="1" to-layer="1026" to-port="1" />
		<edge from-layer="1021" from-port="1" to-layer="1022" to-port="0" />
		<edge from-layer="1022" from-port="1" to-layer="1024" to-port="0" />
		<edge from-layer="1023" from-port="0" to-layer="1024" to-port="1" />
		<edge from-layer="1024" from-port="2" to-layer="1025" to-port="1" />
		<edge from-layer="1025" from-port="2" to-layer="1026" to-port="2" />
		<edge from-layer="1026" from-port="3" to-layer="1027" to-port="1" />
		<edge from-layer="1027" from-port="2" to-layer="1028" to-port="1" />
		<edge from-layer="1028" from-port="2" to-layer="1029" to-port="0" />
		<edge from-layer="1029" from-port="1" to-layer="1031" to-port="0" />
		<edge from-layer="1030" from-port="0" to-layer="1031" to-port="1" />
		<edge from-layer="1031" from-port="2" to-layer="1035" to-port="0" />
		<edge from-layer="1031" from-port="2" to-layer="1042" to-port="0" />
		<edge from-layer="1032" from-port="0" to-layer="1034" to-port="0" />
		<edge from-layer="1032" from-port="0" to-layer="1041" to-port="0" />
		<edge from-layer="1033" from-port="0" to-layer="1039" to-port="0" />
		<edge from-layer="1033" from-port="0" to-layer="1040" to-port="0" />
		<edge from-layer="1034" from-port="1" to-layer="1040" to-port="1" />
		<edge from-layer="1035" from-port="1" to-layer="1036" to-port="0" />
		<edge from-layer="1036" from-port="1" to-layer="1038" to-port="0" />
		<edge from-layer="1037" from-port="0" to-layer="1038" to-port="1" />
		<edge from-layer="1038" from-port="2" to-layer="1039" to-port="1" />
		<edge from-layer="1039" from-port="2" to-layer="1040" to-port="2" />
		<edge from-layer="1040" from-port="3" to-layer="1041" to-port="1" />
		<edge from-layer="1041" from-port="2" to-layer="1042" to-port="1" />
		<edge from-layer="1042" from-port="2" to-layer="1044" to-port="0" />
		<edge from-layer="1043" from-port="0" to-layer="1044" to-port="1" />
		<edge from-layer="1044" from-port="2" to-layer="1058" to-port="0" />
		<edge from-layer="1045" from-port="0" to-layer="1057" to-port="0" />
		<edge from-layer="1046" from-port="0" to-layer="1051" to-port="0" />
		<edge from-layer="1047" from-port="0" to-layer="1048" to-port="1" />
		<edge from-layer="1048" from-port="2" to-layer="1050" to-port="0" />
		<edge from-layer="1049" from-port="0" to-layer="1050" to-port="1" />
		<edge from-layer="1050" from-port="2" to-layer="1051" to-port="1" />
		<edge from-layer="1051" from-port="2" to-layer="1052" to-port="0" />
		<edge from-layer="1052" from-port="1" to-layer="1054" to-port="0" />
		<edge from-layer="1053" from-port="0" to-layer="1054" to-port="1" />
		<edge from-layer="1054" from-port="2" to-layer="1056" to-port="0" />
		<edge from-layer="1055" from-port="0" to-layer="1056" to-port="1" />
		<edge from-layer="1056" from-port="2" to-layer="1057" to-port="1" />
		<edge from-layer="1057" from-port="2" to-layer="1058" to-port="1" />
		<edge from-layer="1058" from-port="2" to-layer="1063" to-port="0" />
		<edge from-layer="1059" from-port="0" to-layer="1062" to-port="0" />
		<edge from-layer="1060" from-port="0" to-layer="1062" to-port="1" />
		<edge from-layer="1061" from-port="0" to-layer="1062" to-port="2" />
		<edge from-layer="1062" from-port="3" to-layer="1063" to-port="1" />
		<edge from-layer="1063" from-port="2" to-layer="1065" to-port="0" />
		<edge from-layer="1064" from-port="0" to-layer="1065" to-port="1" />
		<edge from-layer="1065" from-port="2" to-layer="1067" to-port="0" />
		<edge from-layer="1066" from-port="0" to-layer="1067" to-port="1" />
		<edge from-layer="1067" from-port="2" to-layer="1068" to-port="1" />
		<edge from-layer="1068" from-port="2" to-layer="1072" to-port="0" />
		<edge from-layer="1068" from-port="2" to-layer="1253" to-port="0" />
		<edge from-layer="1069" from-port="0" to-layer="1243" to-port="0" />
		<edge from-layer="1070" from-port="0" to-layer="1083" to-port="0" />
		<edge from-layer="1071" from-port="0" to-layer="1072" to-port="1" />
		<edge from-layer="1072" from-port="2" to-layer="1077" to-port="0" />
		<edge from-layer="1073" from-port="0" to-layer="1077" to-port="1" />
		<edge from-layer="1074" from-port="0" to-layer="1077" to-port="2" />
		<edge from-layer="1075" from-port="0" to-layer="1077" to-port="3" />
		<edge from-layer="1076" from-port="0" to-layer="1077" to-port="4" />
		<edge from-layer="1077" from-port="5" to-layer="1082" to-port="0" />
		<edge from-layer="1078" from-port="0" to-layer="1079" to-port="0" />
		<edge from-layer="1079" from-port="1" to-layer="1081" to-port="0" />
		<edge from-layer="1080" from-port="0" to-layer="1081" to-port="1" />
		<edge from-layer="1081" from-port="2" to-layer="1082" to-port="1" />
		<edge from-layer="1082" from-port="2" to-layer="1083" to-port="1" />
		<edge from-layer="1083" from-port="2" to-layer="1085" to-port="0" />
		<edge from-layer="1084" from-port="0" to-layer="1312" to-port="1" />
		<edge from-layer="1084" from-port="0" to-layer="1085" to-port="1" />
		<edge from-layer="1085" from-port="2" to-layer="1088" to-port="0" />
		<edge from-layer="1086" from-port="0" to-layer="1088" to-port="1" />
		<edge from-layer="1087" from-port="0" to-layer="1314" to-port="2" />
		<edge from-layer="1087" from-port="0" to-layer="1088" to-port="2" />
		<edge from-layer="1087" from-port="0" to-layer="1631" to-port="2" />
		<edge from-layer="1088" from-port="4" to-layer="1115" to-port="0" />
		<edge from-layer="1088" from-port="3" to-layer="1090" to-port="0" />
		<edge from-layer="1088" from-port="5" to-layer="1187" to-port="0" />
		<edge from-layer="1089" from-port="0" to-layer="1090" to-port="1" />
		<edge from-layer="1090" from-port="2" to-layer="1092" to-port="0" />
		<edge from-layer="1091" from-port="0" to-layer="1413" to-port="0" />
		<edge from-layer="1091" from-port="0" to-layer="1415" to-port="1" />
		<edge from-layer="1091" from-port="0" to-layer="1125" to-port="1" />
		<edge from-layer="1091" from-port="0" to-layer="1370" to-port="1" />
		<edge from-layer="1091" from-port="0" to-layer="1448" to-port="1" />
		<edge from-layer="1091" from-port="0" to-layer="1378" to-port="0" />
		<edge from-layer="1091" from-port="0" to-layer="1449" to-port="1" />
		<edge from-layer="1091" from-port="0" to-layer="1189" to-port="1" />
		<edge from-layer="1091" from-port="0" to-layer="1456" to-port="0" />
		<edge from-layer="1091" from-port="0" to-layer="1458" to-port="1" />
		<edge from-layer="1091" from-port="0" to-layer="1465" to-port="0" />
		<edge from-layer="1091" from-port="0" to-layer="1467" to-port="1" />
		<edge from-layer="1091" from-port="0" to-layer="1331" to-port="1" />
		<edge from-layer="1091" from-port="0" to-layer="1491" to-port="0" />
		<edge from-layer="1091" from-port="0" to-layer="1493" to-port="1" />
		<edge from-layer="1091" from-port="0" to-layer="1500" to-port="0" />
		<edge from-layer="1091" from-port="0" to-layer="1502" to-port="1" />
		<edge from-layer="1091" from-port="0" to-layer="1317" to-port="1" />
		<edge from-layer="1091" from-port="0" to-layer="1586" to-port="1" />
		<edge from-layer="1091" from-port="0" to-layer="1627" to-port="1" />
		<edge from-layer="1091" from-port="0" to-layer="1188" to-port="1" />
		<edge from-layer="1091" from-port="0" to-layer="1092" to-port="1" />
		<edge from-layer="1091" from-port="0" to-layer="1107" to-port="1" />
		<edge from-layer="1091" from-port="0" to-layer="1380" to-port="1" />
		<edge from-layer="1091" from-port="0" to-layer="1397" to-port="1" />
		<edge from-layer="1091" from-port="0" to-layer="1406" to-port="1" />
		<edge from-layer="1091" from-port="0" to-layer="1116" to-port="1" />
		<edge from-layer="1091" from-port="0" to-layer="1389" to-port="1" />
		<edge from-layer="1091" from-port="0" to-layer="1387" to-port="0" />
		<edge from-layer="1091" from-port="0" to-layer="1404" to-port="0" />
		<edge from-layer="1092" from-port="2" to-layer="1096" to-port="0" />
		<edge from-layer="1092" from-port="2" to-layer="1101" to-port="0" />
		<edge from-layer="1093" from-port="0" to-layer="1098" to-port="0" />
		<edge from-layer="1094" from-port="0" to-layer="1321" to-port="0" />
		<edge from-layer="1094" from-port="0" to-layer="1335" to-port="0" />
		<edge from-layer="1094" from-port="0" to-layer="1097" to-port="0" />
		<edge from-layer="1094" from-port="0" to-layer="1120" to-port="0" />
		<edge from-layer="1095" from-port="0" to-layer="1096" to-port="1" />
		<edge from-layer="1096" from-port="2" to-layer="1097" to-port="1" />
		<edge from-layer="1097" from-port="2" to-layer="1098" to-port="1" />
		<edge from-layer="1098" from-port="2" to-layer="1100" to-port="0" />
		<edge from-layer="1099" from-port="0" to-layer="1100" to-port="1" />
		<edge from-layer="1100" from-port="2" to-layer="1101" to-port="1" />
		<edge from-layer="1101" from-port="2" to-layer="1103" to-port="0" />
		<edge from-layer="1102" from-port="0" to-layer="1103" to-port="1" />
		<edge from-layer="1103" from-port="2" to-layer="1207" to-port="0" />
		<edge from-layer="1103" from-port="2" to-layer="1107" to-port="0" />
		<edge from-layer="1104" from-port="0" to-layer="1397" to-port="2" />
		<edge from-layer="1104" from-port="0" to-layer="1197" to-port="1" />
		<edge from-layer="1104" from-port="0" to-layer="1189" to-port="2" />
		<edge from-layer="1104" from-port="0" to-layer="1125" to-port="2" />
		<edge from-layer="1104" from-port="0" to-layer="1609" to-port="1" />
		<edge from-layer="1104" from-port="0" to-layer="1475" to-port="1" />
		<edge from-layer="1104" from-port="0" to-layer="1586" to-port="2" />
		<edge from-layer="1104" from-port="0" to-layer="1449" to-port="2" />
		<edge from-layer="1104" from-port="0" to-layer="1328" to-port="1" />
		<edge from-layer="1104" from-port="0" to-layer="1107" to-port="2" />
		<edge from-layer="1104" from-port="0" to-layer="1135" to-port="1" />
		<edge from-layer="1104" from-port="0" to-layer="1370" to-port="2" />
		<edge from-layer="1104" from-port="0" to-layer="1423" to-port="1" />
		<edge from-layer="1104" from-port="0" to-layer="1207" to-port="1" />
		<edge from-layer="1105" from-port="0" to-layer="1586" to-port="3" />
		<edge from-layer="1105" from-port="0" to-layer="1328" to-port="3" />
		<edge from-layer="1105" from-port="0" to-layer="1189" to-port="3" />
		<edge from-layer="1105" from-port="0" to-layer="1164" to-port="1" />
		<edge from-layer="1105" from-port="0" to-layer="1586" to-port="4" />
		<edge from-layer="1105" from-port="0" to-layer="1609" to-port="3" />
		<edge from-layer="1105" from-port="0" to-layer="1609" to-port="4" />
		<edge from-layer="1105" from-port="0" to-layer="1197" to-port="3" />
		<edge from-layer="1105" from-port="0" to-layer="1627" to-port="2" />
		<edge from-layer="1105" from-port="0" to-layer="1627" to-port="3" />
		<edge from-layer="1105" from-port="0" to-layer="1627" to-port="4" />
		<edge from-layer="1105" from-port="0" to-layer="1628" to-port="1" />
		<edge from-layer="1105" from-port="0" to-layer="1628" to-port="3" />
		<edge from-layer="1105" from-port="0" to-layer="1628" to-port="4" />
		<edge from-layer="1105" from-port="0" to-layer="1176" to-port="1" />
		<edge from-layer="1105" from-port="0" to-layer="1222" to-port="1" />
		<edge from-layer="1105" from-port="0" to-layer="1180" to-port="1" />
		<edge from-layer="1105" from-port="0" to-layer="1207" to-port="3" />
		<edge from-layer="1105" from-port="0" to-layer="1361" to-port="1" />
		<edge from-layer="1105" from-port="0" to-layer="1406" to-port="4" />
		<edge from-layer="1105" from-port="0" to-layer="1376" to-port="4" />
		<edge from-layer="1105" from-port="0" to-layer="1380" to-port="4" />
		<edge from-layer="1105" from-port="0" to-layer="1125" to-port="3" />
		<edge from-layer="1105" from-port="0" to-layer="1370" to-port="3" />
		<edge from-layer="1105" from-port="0" to-layer="1368" to-port="1" />
		<edge from-layer="1105" from-port="0" to-layer="1423" to-port="3" />
		<edge from-layer="1105" from-port="0" to-layer="1432" to-port="1" />
		<edge from-layer="1105" from-port="0" to-layer="1135" to-port="3" />
		<edge from-layer="1105" from-port="0" to-layer="1441" to-port="1" />
		<edge from-layer="1105" from-port="0" to-layer="1402" to-port="4" />
		<edge from-layer="1105" from-port="0" to-layer="1449" to-port="3" />
		<edge from-layer="1105" from-port="0" to-layer="1454" to-port="4" />
		<edge from-layer="1105" from-port="0" to-layer="1493" to-port="4" />
		<edge from-layer="1105" from-port="0" to-layer="1397" to-port="3" />
		<edge from-layer="1105" from-port="0" to-layer="1147" to-port="3" />
		<edge from-layer="1105" from-port="0" to-layer="1458" to-port="4" />
		<edge from-layer="1105" from-port="0" to-layer="1107" to-port="3" />
		<edge from-layer="1105" from-port="0" to-layer="1489" to-port="4" />
		<edge from-layer="1105" from-port="0" to-layer="1475" to-port="3" />
		<edge from-layer="1106" from-port="0" to-layer="1207" to-port="4" />
		<edge from-layer="1106" from-port="0" to-layer="1498" to-port="4" />
		<edge from-layer="1106" from-port="0" to-layer="1411" to-port="4" />
		<edge from-layer="1106" from-port="0" to-layer="1328" to-port="4" />
		<edge from-layer="1106" from-port="0" to-layer="1415" to-port="4" />
		<edge from-layer="1106" from-port="0" to-layer="1189" to-port="4" />
		<edge from-layer="1106" from-port="0" to-layer="1196" to-port="1" />
		<edge from-layer="1106" from-port="0" to-layer="1370" to-port="4" />
		<edge from-layer="1106" from-port="0" to-layer="1422" to-port="1" />
		<edge from-layer="1106" from-port="0" to-layer="1474" to-port="1" />
		<edge from-layer="1106" from-port="0" to-layer="1397" to-port="4" />
		<edge from-layer="1106" from-port="0" to-layer="1212" to-port="1" />
		<edge from-layer="1106" from-port="0" to-layer="1366" to-port="1" />
		<edge from-layer="1106" from-port="0" to-layer="1467" to-port="4" />
		<edge from-layer="1106" from-port="0" to-layer="1433" to-port="1" />
		<edge from-layer="1106" from-port="0" to-layer="1389" to-port="4" />
		<edge from-layer="1106" from-port="0" to-layer="1463" to-port="4" />
		<edge from-layer="1106" from-port="0" to-layer="1502" to-port="4" />
		<edge from-layer="1106" from-port="0" to-layer="1385" to-port="4" />
		<edge from-layer="1106" from-port="0" to-layer="1353" to-port="1" />
		<edge from-layer="1106" from-port="0" to-layer="1449" to-port="4" />
		<edge from-layer="1106" from-port="0" to-layer="1107" to-port="4" />
		<edge from-layer="1106" from-port="0" to-layer="1165" to-port="1" />
		<edge from-layer="1106" from-port="0" to-layer="1132" to-port="1" />
		<edge from-layer="1106" from-port="0" to-layer="1125" to-port="4" />
		<edge from-layer="1106" from-port="0" to-layer="1177" to-port="1" />
		<edge from-layer="1106" from-port="0" to-layer="1147" to-port="1" />
		<edge from-layer="1106" from-port="0" to-layer="1147" to-port="4" />
		<edge from-layer="1107" from-port="5" to-layer="1109" to-port="0" />
		<edge from-layer="1108" from-port="0" to-layer="1109" to-port="1" />
		<edge from-layer="1109" from-port="2" to-layer="1111" to-port="0" />
		<edge from-layer="1110" from-port="0" to-layer="1111" to-port="1" />
		<edge from-layer="1111" from-port="2" to-layer="1113" to-port="0" />
		<edge from-layer="1112" from-port="0" to-layer="1113" to-port="1" />
		<edge from-layer="1113" from-port="2" to-layer="1141" to-port="0" />
		<edge from-layer="1114" from-port="0" to-layer="1115" to-port="1" />
		<edge from-layer="1115" from-port="2" to-layer="1116" to-port="0" />
		<edge from-layer="1116" from-port="2" to-layer="1124" to-port="0" />
		<edge from-layer="1116" from-port="2" to-layer="1119" to-port="0" />
		<edge from-layer="1117" from-port="0" to-layer="1121" to-port="0" />
		<edge from-layer="1118" from-port="0" to-layer="1119" to-port="1" />
		<edge from-layer="1119" from-port="2" to-layer="1120" to-port="1" />
		<edge from-layer="1120" from-port="2" to-layer="1121" to-port="1" />
		<edge from-layer="1121" from-port="2" to-layer="1123" to-port="0" />
		<edge from-layer="1122" from-port="0" to-layer="1123" to-port="1" />
		<edge from-layer="1123" from-port="2" to-layer="1124" to-port="1" />
		<edge from-layer="1124" from-port="2" to-layer="1209" to-port="0" />
		<edge from-layer="1124" from-port="2" to-layer="1132" to-port="0" />
		<edge from-layer="1124" from-port="2" to-layer="1125" to-port="0" />
		<edge from-layer="1125" from-port="5" to-layer="1127" to-port="0" />
		<edge from-layer="1126" from-port="0" to-layer="1127" to-port="1" />
		<edge from-layer="1127" from-port="2" to-layer="1129" to-port="0" />
		<edge from-layer="1128" from-port="0" to-layer="1129" to-port="1" />
		<edge from-layer="1129" from-port="2" to-layer="1131" to-port="0" />
		<edge from-layer="1130" from-port="0" to-layer="1131" to-port="1" />
		<edge from-layer="1131" from-port="2" to-layer="1138" to-port="0" />
		<edge from-layer="1132" from-port="2" to-layer="1135" to-port="0" />
		<edge from-layer="1133" from-port="0" to-layer="1207" to-port="2" />
		<edge from-layer="1133" from-port="0" to-layer="1423" to-port="2" />
		<edge from-layer="1133" from-port="0" to-layer="1463" to-port="2" />
		<edge from-layer="1133" from-port="0" to-layer="1376" to-port="2" />
		<edge from-layer="1133" from-port="0" to-layer="1411" to-port="2" />
		<edge from-layer="1133" from-port="0" to-layer="1135" to-port="2" />
		<edge from-layer="1133" from-port="0" to-layer="1609" to-port="2" />
		<edge from-layer="1133" from-port="0" to-layer="1628" to-port="2" />
		<edge from-layer="1133" from-port="0" to-layer="1385" to-port="2" />
		<edge from-layer="1133" from-port="0" to-layer="1197" to-port="2" />
		<edge from-layer="1133" from-port="0" to-layer="1402" to-port="2" />
		<edge from-layer="1133" from-port="0" to-layer="1454" to-port="2" />
		<edge from-layer="1133" from-port="0" to-layer="1498" to-port="2" />
		<edge from-layer="1133" from-port="0" to-layer="1328" to-port="2" />
		<edge from-layer="1133" from-port="0" to-layer="1489" to-port="2" />
		<edge from-layer="1133" from-port="0" to-layer="1475" to-port="2" />
		<edge from-layer="1134" from-port="0" to-layer="1135" to-port="4" />
		<edge from-layer="1134" from-port="0" to-layer="1197" to-port="4" />
		<edge from-layer="1134" from-port="0" to-layer="1423" to-port="4" />
		<edge from-layer="1134" from-port="0" to-layer="1475" to-port="4" />
		<edge from-layer="1135" from-port="5" to-layer="1137" to-port="0" />
		<edge from-layer="1136" from-port="0" to-layer="1476" to-port="1" />
		<edge from-layer="1136" from-port="0" to-layer="1198" to-port="1" />
		<edge from-layer="1136" from-port="0" to-layer="1137" to-port="1" />
		<edge from-layer="1136" from-port="0" to-layer="1424" to-port="1" />
		<edge from-layer="1137" from-port="2" to-layer="1138" to-port="1" />
		<edge from-layer="1138" from-port="2" to-layer="1140" to-port="0" />
		<edge from-layer="1139" from-port="0" to-layer="1140" to-port="1" />
		<edge from-layer="1140" from-port="2" to-layer="1141" to-port="1" />
		<edge from-layer="1141" from-port="2" to-layer="1184" to-port="0" />
		<edge from-layer="1142" from-port="0" to-layer="1183" to-port="0" />
		<edge from-layer="1143" from-port="0" to-layer="1169" to-port="0" />
		<edge from-layer="1143" from-port="0" to-layer="1217" to-port="0" />
		<edge from-layer="1143" from-port="0" to-layer="1148" to-port="1" />
		<edge from-layer="1143" from-port="0" to-layer="1174" to-port="0" />
		<edge from-layer="1143" from-port="0" to-layer="1272" to-port="1" />
		<edge from-layer="1143" from-port="0" to-layer="1437" to-port="0" />
		<edge from-layer="1143" from-port="0" to-layer="1551" to-port="1" />
		<edge from-layer="1143" from-port="0" to-layer="1358" to-port="0" />
		<edge from-layer="1144" from-port="0" to-layer="1168" to-port="0" />
		<edge from-layer="1145" from-port="0" to-layer="1166" to-port="0" />
		<edge from-layer="1146" from-port="0" to-layer="1389" to-port="2" />
		<edge from-layer="1146" from-port="0" to-layer="1147" to-port="2" />
		<edge from-layer="1146" from-port="0" to-layer="1452" to-port="0" />
		<edge from-layer="1146" from-port="0" to-layer="1454" to-port="1" />
		<edge from-layer="1146" from-port="0" to-layer="1467" to-port="2" />
		<edge from-layer="1146" from-port="0" to-layer="1463" to-port="1" />
		<edge from-layer="1146" from-port="0" to-layer="1461" to-port="0" />
		<edge from-layer="1146" from-port="0" to-layer="1458" to-port="2" />
		<edge from-layer="1146" from-port="0" to-layer="1383" to-port="0" />
		<edge from-layer="1146" from-port="0" to-layer="1380" to-port="2" />
		<edge from-layer="1146" from-port="0" to-layer="1400" to-port="0" />
		<edge from-layer="1146" from-port="0" to-layer="1409" to-port="0" />
		<edge from-layer="1146" from-port="0" to-layer="1411" to-port="1" />
		<edge from-layer="1146" from-port="0" to-layer="1376" to-port="1" />
		<edge from-layer="1146" from-port="0" to-layer="1402" to-port="1" />
		<edge from-layer="1146" from-port="0" to-layer="1374" to-port="0" />
		<edge from-layer="1146" from-port="0" to-layer="1415" to-port="2" />
		<edge from-layer="1146" from-port="0" to-layer="1406" to-port="2" />
		<edge from-layer="1146" from-port="0" to-layer="1385" to-port="1" />
		<edge from-layer="1147" from-port="5" to-layer="1148" to-port="0" />
		<edge from-layer="1148" from-port="2" to-layer="1150" to-port="0" />
		<edge from-layer="1149" from-port="0" to-layer="1154" to-port="1" />
		<edge from-layer="1149" from-port="0" to-layer="1150" to-port="1" />
		<edge from-layer="1149" from-port="0" to-layer="1179" to-port="1" />
		<edge from-layer="1149" from-port="0" to-layer="1440" to-port="1" />
		<edge from-layer="1149" from-port="0" to-layer="1350" to-port="1" />
		<edge from-layer="1149" from-port="0" to-layer="1161" to-port="1" />
		<edge from-layer="1149" from-port="0" to-layer="1346" to-port="1" />
		<edge from-layer="1150" from-port="2" to-layer="1160" to-port="0" />
		<edge from-layer="1150" from-port="2" to-layer="1153" to-port="0" />
		<edge from-layer="1151" from-port="0" to-layer="1153" to-port="1" />
		<edge from-layer="1152" from-port="0" to-layer="1153" to-port="2" />
		<edge from-layer="1153" from-port="3" to-layer="1345" to-port="0" />
		<edge from-layer="1153" from-port="3" to-layer="1154" to-port="0" />
		<edge from-layer="1154" from-port="2" to-layer="1155" to-port="0" />
		<edge from-layer="1155" from-port="1" to-layer="1157" to-port="0" />
		<edge from-layer="1156" from-port="0" to-layer="1157" to-port="1" />
		<edge from-layer="1156" from-port="0" to-layer="1348" to-port="1" />
		<edge from-layer="1157" from-port="2" to-layer="1163" to-port="0" />
		<edge from-layer="1158" from-port="0" to-layer="1173" to-port="1" />
		<edge from-layer="1158" from-port="0" to-layer="1160" to-port="1" />
		<edge from-layer="1159" from-port="0" to-layer="1160" to-port="2" />
		<edge from-layer="1160" from-port="3" to-layer="1349" to-port="0" />
		<edge from-layer="1160" from-port="3" to-layer="1161" to-port="0" />
		<edge from-layer="1161" from-port="2" to-layer="1162" to-port="0" />
		<edge from-layer="1162" from-port="1" to-layer="1163" to-port="1" />
		<edge from-layer="1163" from-port="2" to-layer="1212" to-port="0" />
		<edge from-layer="1163" from-port="2" to-layer="1164" to-port="0" />
		<edge from-layer="1164" from-port="2" to-layer="1165" to-port="0" />
		<edge from-layer="1165" from-port="2" to-layer="1166" to-port="1" />
		<edge from-layer="1166" from-port="2" to-layer="1167" to-port="0" />
		<edge from-layer="1167" from-port="1" to-layer="1168" to-port="1" />
		<edge from-layer="1168" from-port="2" to-layer="1169" to-port="1" />
		<edge from-layer="1169" from-port="2" to-layer="1171" to-port="0" />
		<edge from-layer="1170" from-port="0" to-layer="1171" to-port="1" />
		<edge from-layer="1170" from-port="0" to-layer="1175" to-port="1" />
		<edge from-layer="1170" from-port="0" to-layer="1218" to-port="1" />
		<edge from-layer="1170" from-port="0" to-layer="1438" to-port="1" />
		<edge from-layer="1170" from-port="0" to-layer="1359" to-port="1" />
		<edge from-layer="1171" from-port="2" to-layer="1178" to-port="0" />
		<edge from-layer="1172" from-port="0" to-layer="1173" to-port="2" />
		<edge from-layer="1173" from-port="3" to-layer="1366" to-port="0" />
		<edge from-layer="1173" from-port="3" to-layer="1174" to-port="1" />
		<edge from-layer="1174" from-port="2" to-layer="1175" to-port="0" />
		<edge from-layer="1175" from-port="2" to-layer="1176" to-port="0" />
		<edge from-layer="1176" from-port="2" to-layer="1220" to-port="0" />
		<edge from-layer="1176" from-port="2" to-layer="1177" to-port="0" />
		<edge from-layer="1177" from-port="2" to-layer="1178" to-port="1" />
		<edge from-layer="1177" from-port="2" to-layer="1439" to-port="1" />
		<edge from-layer="1178" from-port="2" to-layer="1179" to-port="0" />
		<edge from-layer="1179" from-port="2" to-layer="1180" to-port="0" />
		<edge from-layer="1180" from-port="2" to-layer="1182" to-port="0" />
		<edge from-layer="1181" from-port="0" to-layer="1182" to-port="1" />
		<edge from-layer="1181" from-port="0" to-layer="1442" to-port="1" />
		<edge from-layer="1182" from-port="2" to-layer="1183" to-port="1" />
		<edge from-layer="1183" from-port="2" to-layer="1184" to-port="1" />
		<edge from-layer="1184" from-port="2" to-layer="1185" to-port="0" />
		<edge from-layer="1185" from-port="1" to-layer="1200" to-port="0" />
		<edge from-layer="1186" from-port="0" to-layer="1187" to-port="1" />
		<edge from-layer="1187" from-port="2" to-layer="1188" to-port="0" />
		<edge from-layer="1188" from-port="2" to-layer="1189" to-port="0" />
		<edge from-layer="1188" from-port="2" to-layer="1196" to-port="0" />
		<edge from-layer="1188" from-port="2" to-layer="1225" to-port="1" />
		<edge from-layer="1189" from-port="5" to-layer="1191" to-port="0" />
		<edge from-layer="1190" from-port="0" to-layer="1191" to-port="1" />
		<edge from-layer="1191" from-port="2" to-layer="1193" to-port="0" />
		<edge from-layer="1192" from-port="0" to-layer="1193" to-port="1" />
		<edge from-layer="1193" from-port="2" to-layer="1195" to-port="0" />
		<edge from-layer="1194" from-port="0" to-layer="1195" to-port="1" />
		<edge from-layer="1195" from-port="2" to-layer="1199" to-port="0" />
		<edge from-layer="1196" from-port="2" to-layer="1197" to-port="0" />
		<edge from-layer="1197" from-port="5" to-layer="1198" to-port="0" />
		<edge from-layer="1198" from-port="2" to-layer="1199" to-port="1" />
		<edge from-layer="1199" from-port="2" to-layer="1200" to-port="1" />
		<edge from-layer="1200" from-port="2" to-layer="1202" to-port="0" />
		<edge from-layer="1201" from-port="0" to-layer="1202" to-port="1" />
		<edge from-layer="1202" from-port="2" to-layer="1204" to-port="0" />
		<edge from-layer="1203" from-port="0" to-layer="1204" to-port="1" />
		<edge from-layer="1204" from-port="2" to-layer="1206" to-port="0" />
		<edge from-layer="1205" from-port="0" to-layer="1206" to-port="1" />
		<edge from-layer="1206" from-port="2" to-layer="1226" to-port="0" />
		<edge from-layer="1207" from-port="5" to-layer="1210" to-port="0" />
		<edge from-layer="1208" from-port="0" to-layer="1209" to-port="1" />
		<edge from-layer="1209" from-port="2" to-layer="1210" to-port="1" />
		<edge from-layer="1210" from-port="2" to-layer="1223" to-port="0" />
		<edge from-layer="1211" from-port="0" to-layer="1216" to-port="0" />
		<edge from-layer="1212" from-port="2" to-layer="1214" to-port="0" />
		<edge from-layer="1213" from-port="0" to-layer="1214" to-port="1" />
		<edge from-layer="1214" from-port="2" to-layer="1215" to-port="0" />
		<edge from-layer="1215" from-port="1" to-layer="1216" to-port="1" />
		<edge from-layer="1216" from-port="2" to-layer="1217" to-port="1" />
		<edge from-layer="1217" from-port="2" to-layer="1218" to-port="0" />
		<edge from-layer="1218" from-port="2" to-layer="1221" to-port="0" />
		<edge from-layer="1219" from-port="0" to-layer="1220" to-port="1" />
		<edge from-layer="1220" from-port="2" to-layer="1360" to-port="1" />
		<edge from-layer="1220" from-port="2" to-layer="1221" to-port="1" />
		<edge from-layer="1221" from-port="2" to-layer="1222" to-port="0" />
		<edge from-layer="1222" from-port="2" to-layer="1223" to-port="1" />
		<edge from-layer="1223" from-port="2" to-layer="1224" to-port="0" />
		<edge from-layer="1224" from-port="1" to-layer="1225" to-port="0" />
		<edge from-layer="1225" from-port="2" to-layer="1226" to-port="1" />
		<edge from-layer="1226" from-port="2" to-layer="1228" to-port="0" />
		<edge from-layer="1227" from-port="0" to-layer="1228" to-port="1" />
		<edge from-layer="1228" from-port="2" to-layer="1230" to-port="0" />
		<edge from-layer="1229" from-port="0" to-layer="1510" to-port="1" />
		<edge from-layer="1229" from-port="0" to-layer="1230" to-port="1" />
		<edge from-layer="1230" from-port="2" to-layer="1232" to-port="0" />
		<edge from-layer="1231" from-port="0" to-layer="1232" to-port="1" />
		<edge from-layer="1232" from-port="2" to-layer="1237" to-port="0" />
		<edge from-layer="1233" from-port="0" to-layer="1237" to-port="1" />
		<edge from-layer="1234" from-port="0" to-layer="1237" to-port="2" />
		<edge from-layer="1235" from-port="0" to-layer="1237" to-port="3" />
		<edge from-layer="1236" from-port="0" to-layer="1237" to-port="4" />
		<edge from-layer="1237" from-port="5" to-layer="1242" to-port="0" />
		<edge from-layer="1238" from-port="0" to-layer="1239" to-port="0" />
		<edge from-layer="1239" from-port="1" to-layer="1241" to-port="0" />
		<edge from-layer="1240" from-port="0" to-layer="1241" to-port="1" />
		<edge from-layer="1241" from-port="2" to-layer="1242" to-port="1" />
		<edge from-layer="1242" from-port="2" to-layer="1243" to-port="1" />
		<edge from-layer="1243" from-port="2" to-layer="1248" to-port="0" />
		<edge from-layer="1244" from-port="0" to-layer="1247" to-port="0" />
		<edge from-layer="1245" from-port="0" to-layer="1247" to-port="1" />
		<edge from-layer="1246" from-port="0" to-layer="1247" to-port="2" />
		<edge from-layer="1247" from-port="3" to-layer="1248" to-port="1" />
		<edge from-layer="1248" from-port="2" to-layer="1250" to-port="0" />
		<edge from-layer="1249" from-port="0" to-layer="1250" to-port="1" />
		<edge from-layer="1250" from-port="2" to-layer="1252" to-port="0" />
		<edge from-layer="1251" from-port="0" to-layer="1252" to-port="1" />
		<edge from-layer="1252" from-port="2" to-layer="1253" to-port="1" />
		<edge from-layer="1253" from-port="2" to-layer="1298" to-port="0" />
		<edge from-layer="1253" from-port="2" to-layer="1257" to-port="0" />
		<edge from-layer="1254" from-port="0" to-layer="1288" to-port="0" />
		<edge from-layer="1255" from-port="0" to-layer="1268" to-port="0" />
		<edge from-layer="1256" from-port="0" to-layer="1257" to-port="1" />
		<edge from-layer="1257" from-port="2" to-layer="1262" to-port="0" />
		<edge from-layer="1258" from-port="0" to-layer="1262" to-port="1" />
		<edge from-layer="1259" from-port="0" to-layer="1262" to-port="2" />
		<edge from-layer="1260" from-port="0" to-layer="1262" to-port="3" />
		<edge from-layer="1261" from-port="0" to-layer="1262" to-port="4" />
		<edge from-layer="1262" from-port="5" to-layer="1267" to-port="0" />
		<edge from-layer="1263" from-port="0" to-layer="1264" to-port="0" />
		<edge from-layer="1264" from-port="1" to-layer="1266" to-port="0" />
		<edge from-layer="1265" from-port="0" to-layer="1266" to-port="1" />
		<edge from-layer="1266" from-port="2" to-layer="1267" to-port="1" />
		<edge from-layer="1267" from-port="2" to-layer="1268" to-port="1" />
		<edge from-layer="1268" from-port="2" to-layer="1270" to-port="0" />
		<edge from-layer="1268" from-port="2" to-layer="1273" to-port="0" />
		<edge from-layer="1269" from-port="0" to-layer="1270" to-port="1" />
		<edge from-layer="1269" from-port="0" to-layer="1549" to-port="1" />
		<edge from-layer="1270" from-port="2" to-layer="1271" to-port="0" />
		<edge from-layer="1271" from-port="1" to-layer="1272" to-port="0" />
		<edge from-layer="1272" from-port="2" to-layer="1273" to-port="1" />
		<edge from-layer="1273" from-port="2" to-layer="1275" to-port="0" />
		<edge from-layer="1274" from-port="0" to-layer="1553" to-port="1" />
		<edge from-layer="1274" from-port="0" to-layer="1275" to-port="1" />
		<edge from-layer="1275" from-port="2" to-layer="1277" to-port="0" />
		<edge from-layer="1276" from-port="0" to-layer="1277" to-port="1" />
		<edge from-layer="1277" from-port="2" to-layer="1282" to-port="0" />
		<edge from-layer="1278" from-port="0" to-layer="1282" to-port="1" />
		<edge from-layer="1279" from-port="0" to-layer="1282" to-port="2" />
		<edge from-layer="1280" from-port="0" to-layer="1282" to-port="3" />
		<edge from-layer="1281" from-port="0" to-layer="1282" to-port="4" />
		<edge from-layer="1282" from-port="5" to-layer="1287" to-port="0" />
		<edge from-layer="1283" from-port="0" to-layer="1284" to-port="0" />
		<edge from-layer="1284" from-port="1" to-layer="1286" to-port="0" />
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
		<edge from-layer="1298" from-port="2" to-layer="1300" to-port="0" />
		<edge from-layer="1298" from-port="2" to-layer="1533" to-port="0" />
		<edge from-layer="1299" from-port="0" to-layer="1300" to-port="1" />
		<edge from-layer="1300" from-port="2" to-layer="1305" to-port="0" />
		<edge from-layer="1301" from-port="0" to-layer="1305" to-port="1" />
		<edge from-layer="1302" from-port="0" to-layer="1305" to-port="2" />
		<edge from-layer="1303" from-port="0" to-layer="1305" to-port="3" />
		<edge from-layer="1304" from-port="0" to-layer="1305" to-port="4" />
		<edge from-layer="1305" from-port="5" to-layer="1310" to-port="0" />
		<edge from-layer="1306" from-port="0" to-layer="1307" to-port="0" />
		<edge from-layer="1307" from-port="1" to-layer="1309" to-port="0" />
		<edge from-layer="1308" from-port="0" to-layer="1309" to-port="1" />
		<edge from-layer="1309" from-port="2" to-layer="1310" to-port="1" />
		<edge from-layer="1310" from-port="2" to-layer="1311" to-port="1" />
		<edge from-layer="1311" from-port="2" to-layer="1312" to-port="0" />
		<edge from-layer="1312" from-port="2" to-layer="1314" to-port="0" />
		<edge from-layer="1313" from-port="0" to-layer="1314" to-port="1" />
		<edge from-layer="1314" from-port="4" to-layer="1330" to-port="0" />
		<edge from-layer="1314" from-port="3" to-layer="1316" to-port="0" />
		<edge from-layer="1314" from-port="5" to-layer="1447" to-port="0" />
		<edge from-layer="1315" from-port="0" to-layer="1316" to-port="1" />
		<edge from-layer="1316" from-port="2" to-layer="1317" to-port="0" />
		<edge from-layer="1317" from-port="2" to-layer="1325" to-port="0" />
		<edge from-layer="1317" from-port="2" to-layer="1320" to-port="0" />
		<edge from-layer="1318" from-port="0" to-layer="1322" to-port="0" />
		<edge from-layer="1319" from-port="0" to-layer="1320" to-port="1" />
		<edge from-layer="1320" from-port="2" to-layer="1321" to-port="1" />
		<edge from-layer="1321" from-port="2" to-layer="1322" to-port="1" />
		<edge from-layer="1322" from-port="2" to-layer="1324" to-port="0" />
		<edge from-layer="1323" from-port="0" to-layer="1324" to-port="1" />
		<edge from-layer="1324" from-port="2" to-layer="1325" to-port="1" />
		<edge from-layer="1325" from-port="2" to-layer="1327" to-port="0" />
		<edge from-layer="1326" from-port="0" to-layer="1327" to-port="1" />
		<edge from-layer="1327" from-port="2" to-layer="1328" to-port="0" />
		<edge from-layer="1327" from-port="2" to-layer="1370" to-port="0" />
		<edge from-layer="1328" from-port="5" to-layer="1342" to-port="0" />
		<edge from-layer="1329" from-port="0" to-layer="1330" to-port="1" />
		<edge from-layer="1330" from-port="2" to-layer="1331" to-port="0" />
		<edge from-layer="1331" from-port="2" to-layer="1339" to-port="0" />
		<edge from-layer="1331" from-port="2" to-layer="1334" to-port="0" />
		<edge from-layer="1332" from-port="0" to-layer="1336" to-port="0" />
		<edge from-layer="1333" from-port="0" to-layer="1334" to-port="1" />
		<edge from-layer="1334" from-port="2" to-layer="1335" to-port="1" />
		<edge from-layer="1335" from-port="2" to-layer="1336" to-port="1" />
		<edge from-layer="1336" from-port="2" to-layer="1338" to-port="0" />
		<edge from-layer="1337" from-port="0" to-layer="1338" to-port="1" />
		<edge from-layer="1338" from-port="2" to-layer="1339" to-port="1" />
		<edge from-layer="1339" from-port="2" to-layer="1341" to-port="0" />
		<edge from-layer="1339" from-port="2" to-layer="1422" to-port="0" />
		<edge from-layer="1339" from-port="2" to-layer="1397" to-port="0" />
		<edge from-layer="1340" from-port="0" to-layer="1341" to-port="1" />
		<edge from-layer="1341" from-port="2" to-layer="1342" to-port="1" />
		<edge from-layer="1342" from-port="2" to-layer="1362" to-port="0" />
		<edge from-layer="1343" from-port="0" to-layer="1357" to-port="0" />
		<edge from-layer="1344" from-port="0" to-layer="1349" to-port="1" />
		<edge from-layer="1344" from-port="0" to-layer="1345" to-port="1" />
		<edge from-layer="1345" from-port="2" to-layer="1346" to-port="0" />
		<edge from-layer="1346" from-port="2" to-layer="1347" to-port="0" />
		<edge from-layer="1347" from-port="1" to-layer="1348" to-port="0" />
		<edge from-layer="1348" from-port="2" to-layer="1352" to-port="0" />
		<edge from-layer="1349" from-port="2" to-layer="1350" to-port="0" />
		<edge from-layer="1350" from-port="2" to-layer="1351" to-port="0" />
		<edge from-layer="1351" from-port="1" to-layer="1352" to-port="1" />
		<edge from-layer="1352" from-port="2" to-layer="1353" to-port="0" />
		<edge from-layer="1352" from-port="2" to-layer="1432" to-port="0" />
		<edge from-layer="1353" from-port="2" to-layer="1355" to-port="0" />
		<edge from-layer="1354" from-port="0" to-layer="1355" to-port="1" />
		<edge from-layer="1355" from-port="2" to-layer="1356" to-port="0" />
		<edge from-layer="1356" from-port="1" to-layer="1357" to-port="1" />
		<edge from-layer="1357" from-port="2" to-layer="1358" to-port="1" />
		<edge from-layer="1358" from-port="2" to-layer="1359" to-port="0" />
		<edge from-layer="1359" from-port="2" to-layer="1360" to-port="0" />
		<edge from-layer="1360" from-port="2" to-layer="1361" to-port="0" />
		<edge from-layer="1361" from-port="2" to-layer="1362" to-port="1" />
		<edge from-layer="1362" from-port="2" to-layer="1363" to-port="0" />
		<edge from-layer="1363" from-port="1" to-layer="1365" to-port="0" />
		<edge from-layer="1363" from-port="1" to-layer="1506" to-port="0" />
		<edge from-layer="1364" from-port="0" to-layer="1365" to-port="1" />
		<edge from-layer="1365" from-port="2" to-layer="1367" to-port="0" />
		<edge from-layer="1366" from-port="2" to-layer="1367" to-port="1" />
		<edge from-layer="1366" from-port="2" to-layer="1611" to-port="1" />
		<edge from-layer="1367" from-port="2" to-layer="1368" to-port="0" />
		<edge from-layer="1368" from-port="2" to-layer="1639" to-port="0" />
		<edge from-layer="1369" from-port="0" to-layer="1523" to-port="0" />
		<edge from-layer="1370" from-port="5" to-layer="1372" to-port="0" />
		<edge from-layer="1371" from-port="0" to-layer="1372" to-port="1" />
		<edge from-layer="1371" from-port="0" to-layer="1450" to-port="1" />
		<edge from-layer="1371" from-port="0" to-layer="1398" to-port="1" />
		<edge from-layer="1372" from-port="2" to-layer="1376" to-port="0" />
		<edge from-layer="1372" from-port="2" to-layer="1380" to-port="0" />
		<edge from-layer="1373" from-port="0" to-layer="1375" to-port="0" />
		<edge from-layer="1374" from-port="1" to-layer="1375" to-port="1" />
		<edge from-layer="1375" from-port="2" to-layer="1376" to-port="3" />
		<edge from-layer="1376" from-port="5" to-layer="1381" to-port="0" />
		<edge from-layer="1377" from-port="0" to-layer="1379" to-port="0" />
		<edge from-layer="1378" from-port="1" to-layer="1379" to-port="1" />
		<edge from-layer="1379" from-port="2" to-layer="1380" to-port="3" />
		<edge from-layer="1380" from-port="5" to-layer="1381" to-port="1" />
		<edge from-layer="1381" from-port="2" to-layer="1385" to-port="0" />
		<edge from-layer="1381" from-port="2" to-layer="1389" to-port="0" />
		<edge from-layer="1382" from-port="0" to-layer="1384" to-port="0" />
		<edge from-layer="1383" from-port="1" to-layer="1384" to-port="1" />
		<edge from-layer="1384" from-port="2" to-layer="1385" to-port="3" />
		<edge from-layer="1385" from-port="5" to-layer="1390" to-port="0" />
		<edge from-layer="1386" from-port="0" to-layer="1388" to-port="0" />
		<edge from-layer="1387" from-port="1" to-layer="1388" to-port="1" />
		<edge from-layer="1388" from-port="2" to-layer="1389" to-port="3" />
		<edge from-layer="1389" from-port="5" to-layer="1390" to-port="1" />
		<edge from-layer="1390" from-port="2" to-layer="1392" to-port="0" />
		<edge from-layer="1391" from-port="0" to-layer="1392" to-port="1" />
		<edge from-layer="1391" from-port="0" to-layer="1469" to-port="1" />
		<edge from-layer="1391" from-port="0" to-layer="1417" to-port="1" />
		<edge from-layer="1392" from-port="2" to-layer="1394" to-port="0" />
		<edge from-layer="1393" from-port="0" to-layer="1394" to-port="1" />
		<edge from-layer="1394" from-port="2" to-layer="1396" to-port="0" />
		<edge from-layer="1395" from-port="0" to-layer="1396" to-port="1" />
		<edge from-layer="1396" from-port="2" to-layer="1428" to-port="0" />
		<edge from-layer="1397" from-port="5" to-layer="1398" to-port="0" />
		<edge from-layer="1398" from-port="2" to-layer="1406" to-port="0" />
		<edge from-layer="1398" from-port="2" to-layer="1402" to-port="0" />
		<edge from-layer="1399" from-port="0" to-layer="1401" to-port="0" />
		<edge from-layer="1400" from-port="1" to-layer="1401" to-port="1" />
		<edge from-layer="1401" from-port="2" to-layer="1402" to-port="3" />
		<edge from-layer="1402" from-port="5" to-layer="1407" to-port="0" />
		<edge from-layer="1403" from-port="0" to-layer="1405" to-port="0" />
		<edge from-layer="1404" from-port="1" to-layer="1405" to-port="1" />
		<edge from-layer="1405" from-port="2" to-layer="1406" to-port="3" />
		<edge from-layer="1406" from-port="5" to-layer="1407" to-port="1" />
		<edge from-layer="1407" from-port="2" to-layer="1415" to-port="0" />
		<edge from-layer="1407" from-port="2" to-layer="1411" to-port="0" />
		<edge from-layer="1408" from-port="0" to-layer="1410" to-port="0" />
		<edge from-layer="1409" from-port="1" to-layer="1410" to-port="1" />
		<edge from-layer="1410" from-port="2" to-layer="1411" to-port="3" />
		<edge from-layer="1411" from-port="5" to-layer="1416" to-port="0" />
		<edge from-layer="1412" from-port="0" to-layer="1414" to-port="0" />
		<edge from-layer="1413" from-port="1" to-layer="1414" to-port="1" />
		<edge from-layer="1414" from-port="2" to-layer="1415" to-port="3" />
		<edge from-layer="1415" from-port="5" to-layer="1416" to-port="1" />
		<edge from-layer="1416" from-port="2" to-layer="1417" to-port="0" />
		<edge from-layer="1417" from-port="2" to-layer="1419" to-port="0" />
		<edge from-layer="1418" from-port="0" to-layer="1419" to-port="1" />
		<edge from-layer="1419" from-port="2" to-layer="1421" to-port="0" />
		<edge from-layer="1420" from-port="0" to-layer="1421" to-port="1" />
		<edge from-layer="1421" from-port="2" to-layer="1425" to-port="0" />
		<edge from-layer="1422" from-port="2" to-layer="1423" to-port="0" />
		<edge from-layer="1423" from-port="5" to-layer="1424" to-port="0" />
		<edge from-layer="1424" from-port="2" to-layer="1425" to-port="1" />
		<edge from-layer="1425" from-port="2" to-layer="1427" to-port="0" />
		<edge from-layer="1426" from-port="0" to-layer="1427" to-port="1" />
		<edge from-layer="1427" from-port="2" to-layer="1428" to-port="1" />
		<edge from-layer="1428" from-port="2" to-layer="1444" to-port="0" />
		<edge from-layer="1429" from-port="0" to-layer="1443" to-port="0" />
		<edge from-layer="1430" from-port="0" to-layer="1436" to-port="0" />
		<edge from-layer="1431" from-port="0" to-layer="1434" to-port="0" />
		<edge from-layer="1432" from-port="2" to-layer="1433" to-port="0" />
		<edge from-layer="1433" from-port="2" to-layer="1434" to-port="1" />
		<edge from-layer="1434" from-port="2" to-layer="1435" to-port="0" />
		<edge from-layer="1435" from-port="1" to-layer="1436" to-port="1" />
		<edge from-layer="1436" from-port="2" to-layer="1437" to-port="1" />
		<edge from-layer="1437" from-port="2" to-layer="1438" to-port="0" />
		<edge from-layer="1438" from-port="2" to-layer="1439" to-port="0" />
		<edge from-layer="1439" from-port="2" to-layer="1440" to-port="0" />
		<edge from-layer="1440" from-port="2" to-layer="1441" to-port="0" />
		<edge from-layer="1441" from-port="2" to-layer="1442" to-port="0" />
		<edge from-layer="1442" from-port="2" to-layer="1443" to-port="1" />
		<edge from-layer="1443" from-port="2" to-layer="1444" to-port="1" />
		<edge from-layer="1444" from-port="2" to-layer="1445" to-port="0" />
		<edge from-layer="1445" from-port="1" to-layer="1478" to-port="0" />
		<edge from-layer="1446" from-port="0" to-layer="1447" to-port="1" />
		<edge from-layer="1447" from-port="2" to-layer="1448" to-port="0" />
		<edge from-layer="1448" from-port="2" to-layer="1506" to-port="1" />
		<edge from-layer="1448" from-port="2" to-layer="1449" to-port="0" />
		<edge from-layer="1448" from-port="2" to-layer="1474" to-port="0" />
		<edge from-layer="1449" from-port="5" to-layer="1450" to-port="0" />
		<edge from-layer="1450" from-port="2" to-layer="1454" to-port="0" />
		<edge from-layer="1450" from-port="2" to-layer="1458" to-port="0" />
		<edge from-layer="1451" from-port="0" to-layer="1453" to-port="0" />
		<edge from-layer="1452" from-port="1" to-layer="1453" to-port="1" />
		<edge from-layer="1453" from-port="2" to-layer="1454" to-port="3" />
		<edge from-layer="1454" from-port="5" to-layer="1459" to-port="0" />
		<edge from-layer="1455" from-port="0" to-layer="1457" to-port="0" />
		<edge from-layer="1456" from-port="1" to-layer="1457" to-port="1" />
		<edge from-layer="1457" from-port="2" to-layer="1458" to-port="3" />
		<edge from-layer="1458" from-port="5" to-layer="1459" to-port="1" />
		<edge from-layer="1459" from-port="2" to-layer="1463" to-port="0" />
		<edge from-layer="1459" from-port="2" to-layer="1467" to-port="0" />
		<edge from-layer="1460" from-port="0" to-layer="1462" to-port="0" />
		<edge from-layer="1461" from-port="1" to-layer="1462" to-port="1" />
		<edge from-layer="1462" from-port="2" to-layer="1463" to-port="3" />
		<edge from-layer="1463" from-port="5" to-layer="1468" to-port="0" />
		<edge from-layer="1464" from-port="0" to-layer="1466" to-port="0" />
		<edge from-layer="1465" from-port="1" to-layer="1466" to-port="1" />
		<edge from-layer="1466" from-port="2" to-layer="1467" to-port="3" />
		<edge from-layer="1467" from-port="5" to-layer="1468" to-port="1" />
		<edge from-layer="1468" from-port="2" to-layer="1469" to-port="0" />
		<edge from-layer="1469" from-port="2" to-layer="1471" to-port="0" />
		<edge from-layer="1470" from-port="0" to-layer="1471" to-port="1" />
		<edge from-layer="1471" from-port="2" to-layer="1473" to-port="0" />
		<edge from-layer="1472" from-port="0" to-layer="1473" to-port="1" />
		<edge from-layer="1473" from-port="2" to-layer="1477" to-port="0" />
		<edge from-layer="1474" from-port="2" to-layer="1475" to-port="0" />
		<edge from-layer="1475" from-port="5" to-layer="1476" to-port="0" />
		<edge from-layer="1476" from-port="2" to-layer="1477" to-port="1" />
		<edge from-layer="1477" from-port="2" to-layer="1478" to-port="1" />
		<edge from-layer="1478" from-port="2" to-layer="1480" to-port="0" />
		<edge from-layer="1479" from-port="0" to-layer="1480" to-port="1" />
		<edge from-layer="1480" from-port="2" to-layer="1482" to-port="0" />
		<edge from-layer="1481" from-port="0" to-layer="1482" to-port="1" />
		<edge from-layer="1482" from-port="2" to-layer="1484" to-port="0" />
		<edge from-layer="1483" from-port="0" to-layer="1484" to-port="1" />
		<edge from-layer="1484" from-port="2" to-layer="1493" to-port="0" />
		<edge from-layer="1484" from-port="2" to-layer="1489" to-port="0" />
		<edge from-layer="1485" from-port="0" to-layer="1498" to-port="1" />
		<edge from-layer="1485" from-port="0" to-layer="1493" to-port="2" />
		<edge from-layer="1485" from-port="0" to-layer="1489" to-port="1" />
		<edge from-layer="1485" from-port="0" to-layer="1496" to-port="0" />
		<edge from-layer="1485" from-port="0" to-layer="1487" to-port="0" />
		<edge from-layer="1485" from-port="0" to-layer="1502" to-port="2" />
		<edge from-layer="1486" from-port="0" to-layer="1488" to-port="0" />
		<edge from-layer="1487" from-port="1" to-layer="1488" to-port="1" />
		<edge from-layer="1488" from-port="2" to-layer="1489" to-port="3" />
		<edge from-layer="1489" from-port="5" to-layer="1494" to-port="0" />
		<edge from-layer="1490" from-port="0" to-layer="1492" to-port="0" />
		<edge from-layer="1491" from-port="1" to-layer="1492" to-port="1" />
		<edge from-layer="1492" from-port="2" to-layer="1493" to-port="3" />
		<edge from-layer="1493" from-port="5" to-layer="1494" to-port="1" />
		<edge from-layer="1494" from-port="2" to-layer="1498" to-port="0" />
		<edge from-layer="1494" from-port="2" to-layer="1502" to-port="0" />
		<edge from-layer="1495" from-port="0" to-layer="1497" to-port="0" />
		<edge from-layer="1496" from-port="1" to-layer="1497" to-port="1" />
		<edge from-layer="1497" from-port="2" to-layer="1498" to-port="3" />
		<edge from-layer="1498" from-port="5" to-layer="1503" to-port="0" />
		<edge from-layer="1499" from-port="0" to-layer="1501" to-port="0" />
		<edge from-layer="1500" from-port="1" to-layer="1501" to-port="1" />
		<edge from-layer="1501" from-port="2" to-layer="1502" to-port="3" />
		<edge from-layer="1502" from-port="5" to-layer="1503" to-port="1" />
		<edge from-layer="1503" from-port="2" to-layer="1505" to-port="0" />
		<edge from-layer="1504" from-port="0" to-layer="1505" to-port="1" />
		<edge from-layer="1505" from-port="2" to-layer="1507" to-port="0" />
		<edge from-layer="1506" from-port="2" to-layer="1507" to-port="1" />
		<edge from-layer="1507" from-port="2" to-layer="1509" to-port="0" />
		<edge from-layer="1508" from-port="0" to-layer="1509" to-port="1" />
		<edge from-layer="1509" from-port="2" to-layer="1510" to-port="0" />
		<edge from-layer="1510" from-port="2" to-layer="1512" to-port="0" />
		<edge from-layer="1511" from-port="0" to-layer="1512" to-port="1" />
		<edge from-layer="1512" from-port="2" to-layer="1517" to-port="0" />
		<edge from-layer="1513" from-port="0" to-layer="1517" to-port="1" />
		<edge from-layer="1514" from-port="0" to-layer="1517" to-port="2" />
		<edge from-layer="1515" from-port="0" to-layer="1517" to-port="3" />
		<edge from-layer="1516" from-port="0" to-layer="1517" to-port="4" />
		<edge from-layer="1517" from-port="5" to-layer="1522" to-port="0" />
		<edge from-layer="1518" from-port="0" to-layer="1519" to-port="0" />
		<edge from-layer="1519" from-port="1" to-layer="1521" to-port="0" />
		<edge from-layer="1520" from-port="0" to-layer="1521" to-port="1" />
		<edge from-layer="1521" from-port="2" to-layer="1522" to-port="1" />
		<edge from-layer="1522" from-port="2" to-layer="1523" to-port="1" />
		<edge from-layer="1523" from-port="2" to-layer="1528" to-port="0" />
		<edge from-layer="1524" from-port="0" to-layer="1527" to-port="0" />
		<edge from-layer="1525" from-port="0" to-layer="1527" to-port="1" />
		<edge from-layer="1526" from-port="0" to-layer="1527" to-port="2" />
		<edge from-layer="1527" from-port="3" to-layer="1528" to-port="1" />
		<edge from-layer="1528" from-port="2" to-layer="1530" to-port="0" />
		<edge from-layer="1529" from-port="0" to-layer="1530" to-port="1" />
		<edge from-layer="1530" from-port="2" to-layer="1532" to-port="0" />
		<edge from-layer="1531" from-port="0" to-layer="1532" to-port="1" />
		<edge from-layer="1532" from-port="2" to-layer="1533" to-port="1" />
		<edge from-layer="1533" from-port="2" to-layer="1576" to-port="0" />
		<edge from-layer="1533" from-port="2" to-layer="1537" to-port="0" />
		<edge from-layer="1534" from-port="0" to-layer="1566" to-port="0" />
		<edge from-layer="1535" from-port="0" to-layer="1548" to-port="0" />
		<edge from-layer="1536" from-port="0" to-layer="1537" to-port="1" />
		<edge from-layer="1537" from-port="2" to-layer="1542" to-port="0" />
		<edge from-layer="1538" from-port="0" to-layer="1542" to-port="1" />
		<edge from-layer="1539" from-port="0" to-layer="1542" to-port="2" />
		<edge from-layer="1540" from-port="0" to-layer="1542" to-port="3" />
		<edge from-layer="1541" from-port="0" to-layer="1542" to-port="4" />
		<edge from-layer="1542" from-port="5" to-layer="1547" to-port="0" />
		<edge from-layer="1543" from-port="0" to-layer="1544" to-port="0" />
		<edge from-layer="1544" from-port="1" to-layer="1546" to-port="0" />
		<edge from-layer="1545" from-port="0" to-layer="1546" to-port="1" />
		<edge from-layer="1546" from-port="2" to-layer="1547" to-port="1" />
		<edge from-layer="1547" from-port="2" to-layer="1548" to-port="1" />
		<edge from-layer="1548" from-port="2" to-layer="1549" to-port="0" />
		<edge from-layer="1548" from-port="2" to-layer="1552" to-port="0" />
		<edge from-layer="1549" from-port="2" to-layer="1550" to-port="0" />
		<edge from-layer="1550" from-port="1" to-layer="1551" to-port="0" />
		<edge from-layer="1551" from-port="2" to-layer="1552" to-port="1" />
		<edge from-layer="1552" from-port="2" to-layer="1553" to-port="0" />
		<edge from-layer="1553" from-port="2" to-layer="1555" to-port="0" />
		<edge from-layer="1554" from-port="0" to-layer="1555" to-port="1" />
		<edge from-layer="1555" from-port="2" to-layer="1560" to-port="0" />
		<edge from-layer="1556" from-port="0" to-layer="1560" to-port="1" />
		<edge from-layer="1557" from-port="0" to-layer="1560" to-port="2" />
		<edge from-layer="1558" from-port="0" to-layer="1560" to-port="3" />
		<edge from-layer="1559" from-port="0" to-layer="1560" to-port="4" />
		<edge from-layer="1560" from-port="5" to-layer="1565" to-port="0" />
		<edge from-layer="1561" from-port="0" to-layer="1562" to-port="0" />
		<edge from-layer="1562" from-port="1" to-layer="1564" to-port="0" />
		<edge from-layer="1563" from-port="0" to-layer="1564" to-port="1" />
		<edge from-layer="1564" from-port="2" to-layer="1565" to-port="1" />
		<edge from-layer="1565" from-port="2" to-layer="1566" to-port="1" />
		<edge from-layer="1566" from-port="2" to-layer="1571" to-port="0" />
		<edge from-layer="1567" from-port="0" to-layer="1570" to-port="0" />
		<edge from-layer="1568" from-port="0" to-layer="1570" to-port="1" />
		<edge from-layer="1569" from-port="0" to-layer="1570" to-port="2" />
		<edge from-layer="1570" from-port="3" to-layer="1571" to-port="1" />
		<edge from-layer="1571" from-port="2" to-layer="1573" to-port="0" />
		<edge from-layer="1572" from-port="0" to-layer="1573" to-port="1" />
		<edge from-layer="1573" from-port="2" to-layer="1575" to-port="0" />
		<edge from-layer="1574" from-port="0" to-layer="1575" to-port="1" />
		<edge from-layer="1575" from-port="2" to-layer="1576" to-port="1" />
		<edge from-layer="1576" from-port="2" to-layer="1581" to-port="0" />
		<edge from-layer="1577" from-port="0" to-layer="1580" to-port="0" />
		<edge from-layer="1578" from-port="0" to-layer="1580" to-port="1" />
		<edge from-layer="1579" from-port="0" to-layer="1580" to-port="2" />
		<edge from-layer="1580" from-port="3" to-layer="1581" to-port="1" />
		<edge from-layer="1581" from-port="2" to-layer="1583" to-port="0" />
		<edge from-layer="1582" from-port="0" to-layer="1583" to-port="1" />
		<edge from-layer="1583" from-port="2" to-layer="1585" to-port="0" />
		<edge from-layer="1584" from-port="0" to-layer="1585" to-port="1" />
		<edge from-layer="1585" from-port="2" to-layer="1609" to-port="0" />
		<edge from-layer="1585" from-port="2" to-layer="1586" to-port="0" />
		<edge from-layer="1586" from-port="5" to-layer="1597" to-port="0" />
		<edge from-layer="1586" from-port="5" to-layer="1595" to-port="0" />
		<edge from-layer="1586" from-port="5" to-layer="1588" to-port="0" />
		<edge from-layer="1587" from-port="0" to-layer="1588" to-port="1" />
		<edge from-layer="1588" from-port="2" to-layer="1590" to-port="0" />
		<edge from-layer="1589" from-port="0" to-layer="1590" to-port="1" />
		<edge from-layer="1590" from-port="2" to-layer="1591" to-port="0" />
		<edge from-layer="1591" from-port="1" to-layer="1593" to-port="0" />
		<edge from-layer="1592" from-port="0" to-layer="1593" to-port="1" />
		<edge from-layer="1593" from-port="2" to-layer="1638" to-port="0" />
		<edge from-layer="1594" from-port="0" to-layer="1595" to-port="1" />
		<edge from-layer="1595" from-port="2" to-layer="1598" to-port="0" />
		<edge from-layer="1596" from-port="0" to-layer="1597" to-port="1" />
		<edge from-layer="1597" from-port="2" to-layer="1598" to-port="1" />
		<edge from-layer="1598" from-port="2" to-layer="1600" to-port="0" />
		<edge from-layer="1598" from-port="2" to-layer="1616" to-port="0" />
		<edge from-layer="1599" from-port="0" to-layer="1600" to-port="1" />
		<edge from-layer="1600" from-port="2" to-layer="1602" to-port="0" />
		<edge from-layer="1601" from-port="0" to-layer="1602" to-port="1" />
		<edge from-layer="1602" from-port="2" to-layer="1604" to-port="0" />
		<edge from-layer="1603" from-port="0" to-layer="1604" to-port="1" />
		<edge from-layer="1604" from-port="2" to-layer="1608" to-port="0" />
		<edge from-layer="1605" from-port="0" to-layer="1607" to-port="0" />
		<edge from-layer="1606" from-port="0" to-layer="1607" to-port="1" />
		<edge from-layer="1607" from-port="2" to-layer="1608" to-port="1" />
		<edge from-layer="1608" from-port="2" to-layer="1637" to-port="0" />
		<edge from-layer="1609" from-port="5" to-layer="1610" to-port="0" />
		<edge from-layer="1610" from-port="1" to-layer="1611" to-port="0" />
		<edge from-layer="1611" from-port="2" to-layer="1615" to-port="0" />
		<edge from-layer="1611" from-port="2" to-layer="1613" to-port="0" />
		<edge from-layer="1612" from-port="0" to-layer="1613" to-port="1" />
		<edge from-layer="1613" from-port="2" to-layer="1616" to-port="1" />
		<edge from-layer="1614" from-port="0" to-layer="1615" to-port="1" />
		<edge from-layer="1615" from-port="2" to-layer="1616" to-port="2" />
		<edge from-layer="1616" from-port="3" to-layer="1618" to-port="0" />
		<edge from-layer="1617" from-port="0" to-layer="1618" to-port="1" />
		<edge from-layer="1618" from-port="2" to-layer="1620" to-port="0" />
		<edge from-layer="1619" from-port="0" to-layer="1620" to-port="1" />
		<edge from-layer="1620" from-port="2" to-layer="1622" to-port="0" />
		<edge from-layer="1621" from-port="0" to-layer="1622" to-port="1" />
		<edge from-layer="1622" from-port="2" to-layer="1626" to-port="0" />
		<edge from-layer="1623" from-port="0" to-layer="1625" to-port="0" />
		<edge from-layer="1624" from-port="0" to-layer="1625" to-port="1" />
		<edge from-layer="1625" from-port="2" to-layer="1626" to-port="1" />
		<edge from-layer="1626" from-port="2" to-layer="1627" to-port="0" />
		<edge from-layer="1626" from-port="2" to-layer="1628" to-port="0" />
		<edge from-layer="1627" from-port="5" to-layer="1632" to-port="0" />
		<edge from-layer="1627" from-port="5" to-layer="1633" to-port="0" />
		<edge from-layer="1627" from-port="5" to-layer="1635" to-port="1" />
		<edge from-layer="1628" from-port="5" to-layer="1629" to-port="0" />
		<edge from-layer="1629" from-port="1" to-layer="1631" to-port="0" />
		<edge from-layer="1630" from-port="0" to-layer="1631" to-port="1" />
		<edge from-layer="1631" from-port="5" to-layer="1634" to-port="1" />
		<edge from-layer="1631" from-port="4" to-layer="1633" to-port="1" />
		<edge from-layer="1631" from-port="3" to-layer="1632" to-port="1" />
		<edge from-layer="1632" from-port="2" to-layer="1635" to-port="0" />
		<edge from-layer="1633" from-port="2" to-layer="1635" to-port="2" />
		<edge from-layer="1633" from-port="2" to-layer="1634" to-port="0" />
		<edge from-layer="1634" from-port="2" to-layer="1635" to-port="3" />
		<edge from-layer="1635" from-port="4" to-layer="1636" to-port="0" />
	</edges>
	<rt_info>
		<info name="OpenVINO Runtime" value="2026.5.1-23908-ab249a03430-releases/2026/5.1" />
		<nncf>
			<friendly_names_were_updated value="True" />
			<quantization>
				<advanced_parameters value="{'overflow_fix': 'enable', 'quantize_outputs': False, 'inplace_statistics': True, 'disable_channel_alignment': True, 'disable_bias_correction': False, 'batchwise_statistics': None, 'activations_quantization_params': None, 'weights_quantization_params': None, 'quantizer_propagation_rule': '3', 'activations_range_estimator_params': {'min': {'statistics_type': None, 'aggregator_type': None, 'clipping_value': None, 'quantile_outlier_prob': 0.0001}, 'max': {'statistics_type': None, 'aggregator_type': None, 'clipping_value': None, 'quantile_outlier_prob': 0.0001}}, 'weights_range_estimator_params': {'min': {'statistics_type': None, 'aggregator_type': None, 'clipping_value': None, 'quantile_outlier_prob': 0.0001}, 'max': {'statistics_type': None, 'aggregator_type': None, 'clipping_value': None, 'quantile_outlier_prob': 0.0001}}, 'bias_correction_params': {'apply_for_all_nodes': False, 'threshold': None}, 'smooth_quant_alphas': {'convolution': -1, 'matmul': 0.95}, 'smooth_quant_alpha': None, 'backend_params': {}}" />
				<fast_bias_correction value="True" />
				<ignored_scope>
					<names value="['attention', '/Mul', '/head/Unsqueeze', '/Gather', '/ReduceMean', '/blocks.1/attn/Softmax_1', '/blocks.1/attn/Add_3', '/blocks.1/attn/Unsqueeze_10', '/blocks.1/attn/layout/Concat', '/blocks.0/attn/layout/Expand', '/blocks.0/attn/layout/Unsqueeze_2', '/blocks.0/attn/layout/Mul_2', '/blocks.0/attn/layout/Sub', '/blocks.1/attn/layout/Mul_2', '/blocks.1/attn/layout/Clip_1', 'Maximum_2474718', '/blocks.1/attn/layout/Abs_1', '/blocks.1/attn/layout/Sub_1', '/blocks.1/attn/layout/Unsqueeze_2', '/blocks.1/attn/layout/Add_2', '/blocks.1/attn/layout/Floor_1', '/blocks.1/attn/layout/Div_1', '/blocks.1/attn/layout/Add_1', '/blocks.0/attn/layout/Gather', '/blocks.0/attn/layout/Mul', '/blocks.0/attn/layout/Add', '/Slice_1', '/blocks.1/attn/layout/Mul', '/blocks.1/attn/layout/Floor', '/blocks.1/attn/layout/Div', '/blocks.1/attn/layout/Add', '/blocks.0/attn/layout/Gather_1', '/blocks.1/attn/MatMul_2', '/blocks.1/attn/Transpose_6', '/blocks.1/attn/Div_1', '/blocks.1/attn/Expand_1', '/blocks.1/attn/Clip_2', 'Maximum_2476475', '/blocks.1/attn/ReduceL2_1', '/blocks.1/attn/Squeeze_1', 'Transpose_token_5', '/blocks.1/attn/Split', '/blocks.1/attn/Reshape', '/blocks.1/attn/qkv/Add', '/blocks.0/Add_1', '/blocks.0/norm2/LayerNormalization', 'Multiply_2476458', 'MVN_2476450', 'Range_2476449', '/blocks.0/mlp/fc2/Add', '/blocks.0/mlp/act/Mul_1', '/blocks.0/mlp/act/Mul', '/blocks.0/mlp/act/Add', '/blocks.0/mlp/act/Erf', '/blocks.0/mlp/act/Div', '/blocks.0/mlp/fc1/Add', '/blocks.0/Add', '/blocks.0/norm1/LayerNormalization', 'Multiply_2476426', 'MVN_2476418', 'Range_2476417', '/blocks.0/attn/proj/Add', '/blocks.0/attn/Reshape_16', '/blocks.0/attn/Transpose_7', '/blocks.0/attn/Concat_8', '/blocks.0/attn/MatMul_3', '/blocks.0/attn/Squeeze_2', 'Transpose_token_2', '/blocks.0/attn/Split', '/blocks.0/attn/Reshape', '/blocks.0/attn/qkv/Add', '/Concat_1', '/lesions/norm/LayerNormalization', 'Multiply_2474829', 'MVN_2474821', 'Range_2474820', '/lesions/Add', '/lesions/geometry/fc2/Add', '/lesions/geometry/fc2/MatMul', '/lesions/geometry/act/Relu', '/lesions/geometry/fc1/Add', '/lesions/geometry/fc1/MatMul', '/lesions/Reshape_1', '/lesions/pixels/pixels.3/Conv', 'Reshape_2474810', 'Concat_2474809', 'Broadcast_2474805', 'Subtract_2474804', 'ShapeOf_2474801', 'ShapeOf_2474800', '/lesions/pixels/pixels.3/Conv/WithoutBiases', '/lesions/pixels/pixels.2/bn/act/Relu', '/lesions/pixels/pixels.2/conv/Conv', 'Reshape_2474794', 'Concat_2474793', 'Broadcast_2474789', 'Subtract_2474788', 'ShapeOf_2474785', 'ShapeOf_2474784', '/lesions/pixels/pixels.2/conv/Conv/WithoutBiases', '/lesions/pixels/pixels.1/bn/act/Relu', '/lesions/pixels/pixels.1/conv/Conv', 'Reshape_2474778', 'Concat_2474777', 'Broadcast_2474773', 'Subtract_2474772', 'ShapeOf_2474769', 'ShapeOf_2474768', '/lesions/pixels/pixels.1/conv/Conv/WithoutBiases', '/lesions/pixels/pixels.0/bn/act/Relu', '/lesions/pixels/pixels.0/conv/Conv', 'Reshape_2474762', 'Concat_2474761', 'Broadcast_2474757', 'Subtract_2474756', 'ShapeOf_2474753', 'ShapeOf_2474752', '/lesions/pixels/pixels.0/conv/Conv/WithoutBiases', '/lesions/Transpose', '/lesions/Div', '/lesions/Sub', '/lesions/Reshape', '/lesions/Cast', 'ShapeOf_2474760', 'ShapeOf_2474776', 'ShapeOf_2474792', 'ShapeOf_2474808', '/norm/LayerNormalization', 'Multiply_2476273', 'MVN_2476265', 'Range_2476264', '/Transpose_1', '/Reshape', 'Reshape_2476253', 'Concat_2476252', 'Broadcast_2476248', 'Subtract_2476247', 'ShapeOf_2476244', 'ShapeOf_2476243', '/stem/blocks.4/blocks.4.0/bn1/act/Relu', '/stem/blocks.4/blocks.4.0/conv/Conv', 'Reshape_2476237', 'Concat_2476236', 'Broadcast_2476232', 'Subtract_2476231', 'ShapeOf_2476228', 'ShapeOf_2476227', '/stem/blocks.4/blocks.4.0/conv/Conv/WithoutBiases', '/stem/blocks.3/blocks.3.5/Add', '/stem/blocks.3/blocks.3.4/Add', '/stem/blocks.3/blocks.3.3/Add', '/stem/blocks.3/blocks.3.2/Add', '/stem/blocks.3/blocks.3.1/Add', '/stem/blocks.3/blocks.3.0/pw_proj/conv/Conv', 'Reshape_2475691', 'Concat_2475690', 'Broadcast_2475686', 'Subtract_2475685', 'ShapeOf_2475682', 'ShapeOf_2475681', '/stem/blocks.3/blocks.3.0/pw_proj/conv/Conv/WithoutBiases', '/stem/blocks.3/blocks.3.0/dw_mid/bn/act/Relu', '/stem/blocks.3/blocks.3.0/dw_mid/conv/Conv', 'Reshape_2475675', 'Concat_2475674', 'Broadcast_2475670', 'Subtract_2475669', 'ShapeOf_2475666', 'ShapeOf_2475665', '/stem/blocks.3/blocks.3.0/dw_mid/conv/Conv/WithoutBiases', 'Reshape_2475625', 'Concat_2475624', 'VariadicSplit_2475622', 'ShapeOf_2475621', 'Divide_2475623', '/stem/blocks.3/blocks.3.0/pw_exp/bn/act/Relu', '/stem/blocks.3/blocks.3.0/pw_exp/conv/Conv', 'Reshape_2475613', 'Concat_2475612', 'Broadcast_2475608', 'Subtract_2475607', 'ShapeOf_2475604', 'ShapeOf_2475603', '/stem/blocks.3/blocks.3.0/pw_exp/conv/Conv/WithoutBiases', '/stem/blocks.3/blocks.3.0/dw_start/conv/Conv', 'Reshape_2475598', 'Concat_2475597', 'Broadcast_2475593', 'Subtract_2475592', 'ShapeOf_2475589', 'ShapeOf_2475588', '/stem/blocks.3/blocks.3.0/dw_start/conv/Conv/WithoutBiases', 'Reshape_2475548', 'Concat_2475547', 'VariadicSplit_2475545', 'ShapeOf_2475544', 'Divide_2475546', '/stem/blocks.2/blocks.2.5/Add', '/stem/blocks.2/blocks.2.4/Add', '/stem/blocks.2/blocks.2.3/Add', '/stem/blocks.2/blocks.2.2/Add', '/stem/blocks.2/blocks.2.1/Add', '/stem/blocks.2/blocks.2.0/pw_proj/conv/Conv', 'Reshape_2475068', 'Concat_2475067', 'Broadcast_2475063', 'Subtract_2475062', 'ShapeOf_2475059', 'ShapeOf_2475058', '/stem/blocks.2/blocks.2.0/pw_proj/conv/Conv/WithoutBiases', '/stem/blocks.2/blocks.2.0/dw_mid/bn/act/Relu', '/stem/blocks.2/blocks.2.0/dw_mid/conv/Conv', 'Reshape_2475052', 'Concat_2475051', 'Broadcast_2475047', 'Subtract_2475046', 'ShapeOf_2475043', 'ShapeOf_2475042', '/stem/blocks.2/blocks.2.0/dw_mid/conv/Conv/WithoutBiases', 'Reshape_2475002', 'Concat_2475001', 'VariadicSplit_2474999', 'ShapeOf_2474998', 'Divide_2475000', '/stem/blocks.2/blocks.2.0/pw_exp/bn/act/Relu', '/stem/blocks.2/blocks.2.0/pw_exp/conv/Conv', 'Reshape_2474990', 'Concat_2474989', 'Broadcast_2474985', 'Subtract_2474984', 'ShapeOf_2474981', 'ShapeOf_2474980', '/stem/blocks.2/blocks.2.0/pw_exp/conv/Conv/WithoutBiases', '/stem/blocks.2/blocks.2.0/dw_start/conv/Conv', 'Reshape_2474975', 'Concat_2474974', 'Broadcast_2474970', 'Subtract_2474969', 'ShapeOf_2474966', 'ShapeOf_2474965', '/stem/blocks.2/blocks.2.0/dw_start/conv/Conv/WithoutBiases', 'Reshape_2474925', 'Concat_2474924', 'VariadicSplit_2474922', 'ShapeOf_2474921', 'Divide_2474923', '/stem/blocks.1/blocks.1.1/bn1/act/Relu', '/stem/blocks.1/blocks.1.1/conv/Conv', 'Reshape_2474913', 'Concat_2474912', 'Broadcast_2474908', 'Subtract_2474907', 'ShapeOf_2474904', 'ShapeOf_2474903', '/stem/blocks.1/blocks.1.1/conv/Conv/WithoutBiases', '/stem/blocks.1/blocks.1.0/bn1/act/Relu', '/stem/blocks.1/blocks.1.0/conv/Conv', 'Reshape_2474897', 'Concat_2474896', 'Broadcast_2474892', 'Subtract_2474891', 'ShapeOf_2474888', 'ShapeOf_2474887', '/stem/blocks.1/blocks.1.0/conv/Conv/WithoutBiases', '/stem/blocks.0/blocks.0.1/bn1/act/Relu', '/stem/blocks.0/blocks.0.1/conv/Conv', 'Reshape_2474881', 'Concat_2474880', 'Broadcast_2474876', 'Subtract_2474875', 'ShapeOf_2474872', 'ShapeOf_2474871', '/stem/blocks.0/blocks.0.1/conv/Conv/WithoutBiases', '/stem/blocks.0/blocks.0.0/bn1/act/Relu', '/stem/blocks.0/blocks.0.0/conv/Conv', 'Reshape_2474865', 'Concat_2474864', 'Broadcast_2474860', 'Subtract_2474859', 'ShapeOf_2474856', 'ShapeOf_2474855', '/stem/blocks.0/blocks.0.0/conv/Conv/WithoutBiases', '/stem/act1/Relu', '/stem/conv_stem/Conv', 'Reshape_2474849', 'Concat_2474848', 'Broadcast_2474844', 'Subtract_2474843', 'ShapeOf_2474840', 'ShapeOf_2474839', '/stem/conv_stem/Conv/WithoutBiases', '/Transpose', '/Div', '/Sub', '/Cast', 'ShapeOf_2474847', 'ShapeOf_2474863', 'ShapeOf_2474879', 'ShapeOf_2474895', 'ShapeOf_2474911', 'ShapeOf_2474973', 'ShapeOf_2474988', 'ShapeOf_2475050', 'ShapeOf_2475066', '/stem/blocks.2/blocks.2.1/pw_proj/conv/Conv', 'Reshape_2475161', 'Concat_2475160', 'Broadcast_2475156', 'Subtract_2475155', 'ShapeOf_2475152', 'ShapeOf_2475151', '/stem/blocks.2/blocks.2.1/pw_proj/conv/Conv/WithoutBiases', '/stem/blocks.2/blocks.2.1/dw_mid/bn/act/Relu', '/stem/blocks.2/blocks.2.1/dw_mid/conv/Conv', 'Reshape_2475145', 'Concat_2475144', 'Broadcast_2475140', 'Subtract_2475139', 'ShapeOf_2475136', 'ShapeOf_2475135', '/stem/blocks.2/blocks.2.1/dw_mid/conv/Conv/WithoutBiases', 'Reshape_2475095', 'Concat_2475094', 'VariadicSplit_2475092', 'ShapeOf_2475091', 'Divide_2475093', '/stem/blocks.2/blocks.2.1/pw_exp/bn/act/Relu', '/stem/blocks.2/blocks.2.1/pw_exp/conv/Conv', 'Reshape_2475083', 'Concat_2475082', 'Broadcast_2475078', 'Subtract_2475077', 'ShapeOf_2475074', 'ShapeOf_2475073', '/stem/blocks.2/blocks.2.1/pw_exp/conv/Conv/WithoutBiases', 'ShapeOf_2475081', 'ShapeOf_2475143', 'ShapeOf_2475159', 'Reshape_2475255', 'Concat_2475254', 'Broadcast_2475250', 'Subtract_2475249', 'ShapeOf_2475246', 'ShapeOf_2475245', '/stem/blocks.2/blocks.2.2/dw_mid/bn/act/Relu', 'Reshape_2475239', 'Concat_2475238', 'Broadcast_2475234', 'Subtract_2475233', 'ShapeOf_2475230', 'ShapeOf_2475229', 'Reshape_2475189', 'Concat_2475188', 'VariadicSplit_2475186', 'ShapeOf_2475185', 'Divide_2475187', '/stem/blocks.2/blocks.2.2/pw_exp/bn/act/Relu', 'Reshape_2475177', 'Concat_2475176', 'Broadcast_2475172', 'Subtract_2475171', 'ShapeOf_2475168', 'ShapeOf_2475167', 'ShapeOf_2475175', 'ShapeOf_2475237', 'ShapeOf_2475253', '/stem/blocks.2/blocks.2.3/pw_proj/conv/Conv', 'Reshape_2475349', 'Concat_2475348', 'Broadcast_2475344', 'Subtract_2475343', 'ShapeOf_2475340', 'ShapeOf_2475339', '/stem/blocks.2/blocks.2.3/pw_proj/conv/Conv/WithoutBiases', '/stem/blocks.2/blocks.2.3/dw_mid/bn/act/Relu', '/stem/blocks.2/blocks.2.3/dw_mid/conv/Conv', 'Reshape_2475333', 'Concat_2475332', 'Broadcast_2475328', 'Subtract_2475327', 'ShapeOf_2475324', 'ShapeOf_2475323', '/stem/blocks.2/blocks.2.3/dw_mid/conv/Conv/WithoutBiases', 'Reshape_2475283', 'Concat_2475282', 'VariadicSplit_2475280', 'ShapeOf_2475279', 'Divide_2475281', '/stem/blocks.2/blocks.2.3/pw_exp/bn/act/Relu', '/stem/blocks.2/blocks.2.3/pw_exp/conv/Conv', 'Reshape_2475271', 'Concat_2475270', 'Broadcast_2475266', 'Subtract_2475265', 'ShapeOf_2475262', 'ShapeOf_2475261', '/stem/blocks.2/blocks.2.3/pw_exp/conv/Conv/WithoutBiases', 'ShapeOf_2475269', 'ShapeOf_2475331', 'ShapeOf_2475347', 'Reshape_2475443', 'Concat_2475442', 'Broadcast_2475438', 'Subtract_2475437', 'ShapeOf_2475434', 'ShapeOf_2475433', '/stem/blocks.2/blocks.2.4/dw_mid/bn/act/Relu', 'Reshape_2475427', 'Concat_2475426', 'Broadcast_2475422', 'Subtract_2475421', 'ShapeOf_2475418', 'ShapeOf_2475417', 'Reshape_2475377', 'Concat_2475376', 'VariadicSplit_2475374', 'ShapeOf_2475373', 'Divide_2475375', '/stem/blocks.2/blocks.2.4/pw_exp/bn/act/Relu', 'Reshape_2475365', 'Concat_2475364', 'Broadcast_2475360', 'Subtract_2475359', 'ShapeOf_2475356', 'ShapeOf_2475355', 'ShapeOf_2475363', 'ShapeOf_2475425', 'ShapeOf_2475441', 'Reshape_2475536', 'Concat_2475535', 'Broadcast_2475531', 'Subtract_2475530', 'ShapeOf_2475527', 'ShapeOf_2475526', '/stem/blocks.2/blocks.2.5/pw_exp/bn/act/Relu', 'Reshape_2475520', 'Concat_2475519', 'Broadcast_2475515', 'Subtract_2475514', 'ShapeOf_2475511', 'ShapeOf_2475510', 'Reshape_2475505', 'Concat_2475504', 'Broadcast_2475500', 'Subtract_2475499', 'ShapeOf_2475496', 'ShapeOf_2475495', 'Reshape_2475455', 'Concat_2475454', 'VariadicSplit_2475452', 'ShapeOf_2475451', 'Divide_2475453', 'ShapeOf_2475503', 'ShapeOf_2475518', 'ShapeOf_2475534', 'ShapeOf_2475596', 'ShapeOf_2475611', 'ShapeOf_2475673', 'ShapeOf_2475689', 'Reshape_2475845', 'Concat_2475844', 'Broadcast_2475840', 'Subtract_2475839', 'ShapeOf_2475836', 'ShapeOf_2475835', '/stem/blocks.3/blocks.3.1/dw_mid/bn/act/Relu', 'Reshape_2475829', 'Concat_2475828', 'Broadcast_2475824', 'Subtract_2475823', 'ShapeOf_2475820', 'ShapeOf_2475819', 'Reshape_2475779', 'Concat_2475778', 'VariadicSplit_2475776', 'ShapeOf_2475775', 'Divide_2475777', '/stem/blocks.3/blocks.3.1/pw_exp/bn/act/Relu', 'Reshape_2475767', 'Concat_2475766', 'Broadcast_2475762', 'Subtract_2475761', 'ShapeOf_2475758', 'ShapeOf_2475757', 'Reshape_2475752', 'Concat_2475751', 'Broadcast_2475747', 'Subtract_2475746', 'ShapeOf_2475743', 'ShapeOf_2475742', 'Reshape_2475702', 'Concat_2475701', 'VariadicSplit_2475699', 'ShapeOf_2475698', 'Divide_2475700', 'ShapeOf_2475750', 'ShapeOf_2475765', 'ShapeOf_2475827', 'ShapeOf_2475843', '/stem/blocks.3/blocks.3.2/pw_proj/conv/Conv', 'Reshape_2475939', 'Concat_2475938', 'Broadcast_2475934', 'Subtract_2475933', 'ShapeOf_2475930', 'ShapeOf_2475929', '/stem/blocks.3/blocks.3.2/pw_proj/conv/Conv/WithoutBiases', '/stem/blocks.3/blocks.3.2/dw_mid/bn/act/Relu', '/stem/blocks.3/blocks.3.2/dw_mid/conv/Conv', 'Reshape_2475923', 'Concat_2475922', 'Broadcast_2475918', 'Subtract_2475917', 'ShapeOf_2475914', 'ShapeOf_2475913', '/stem/blocks.3/blocks.3.2/dw_mid/conv/Conv/WithoutBiases', 'Reshape_2475873', 'Concat_2475872', 'VariadicSplit_2475870', 'ShapeOf_2475869', 'Divide_2475871', '/stem/blocks.3/blocks.3.2/pw_exp/bn/act/Relu', '/stem/blocks.3/blocks.3.2/pw_exp/conv/Conv', 'Reshape_2475861', 'Concat_2475860', 'Broadcast_2475856', 'Subtract_2475855', 'ShapeOf_2475852', 'ShapeOf_2475851', '/stem/blocks.3/blocks.3.2/pw_exp/conv/Conv/WithoutBiases', 'ShapeOf_2475859', 'ShapeOf_2475921', 'ShapeOf_2475937', 'Reshape_2476033', 'Concat_2476032', 'Broadcast_2476028', 'Subtract_2476027', 'ShapeOf_2476024', 'ShapeOf_2476023', '/stem/blocks.3/blocks.3.3/dw_mid/bn/act/Relu', 'Reshape_2476017', 'Concat_2476016', 'Broadcast_2476012', 'Subtract_2476011', 'ShapeOf_2476008', 'ShapeOf_2476007', 'Reshape_2475967', 'Concat_2475966', 'VariadicSplit_2475964', 'ShapeOf_2475963', 'Divide_2475965', '/stem/blocks.3/blocks.3.3/pw_exp/bn/act/Relu', 'Reshape_2475955', 'Concat_2475954', 'Broadcast_2475950', 'Subtract_2475949', 'ShapeOf_2475946', 'ShapeOf_2475945', 'ShapeOf_2475953', 'ShapeOf_2476015', 'ShapeOf_2476031', 'Reshape_2476127', 'Concat_2476126', 'Broadcast_2476122', 'Subtract_2476121', 'ShapeOf_2476118', 'ShapeOf_2476117', '/stem/blocks.3/blocks.3.4/dw_mid/bn/act/Relu', 'Reshape_2476111', 'Concat_2476110', 'Broadcast_2476106', 'Subtract_2476105', 'ShapeOf_2476102', 'ShapeOf_2476101', 'Reshape_2476061', 'Concat_2476060', 'VariadicSplit_2476058', 'ShapeOf_2476057', 'Divide_2476059', '/stem/blocks.3/blocks.3.4/pw_exp/bn/act/Relu', 'Reshape_2476049', 'Concat_2476048', 'Broadcast_2476044', 'Subtract_2476043', 'ShapeOf_2476040', 'ShapeOf_2476039', 'ShapeOf_2476047', 'ShapeOf_2476109', 'ShapeOf_2476125', 'Reshape_2476221', 'Concat_2476220', 'Broadcast_2476216', 'Subtract_2476215', 'ShapeOf_2476212', 'ShapeOf_2476211', '/stem/blocks.3/blocks.3.5/dw_mid/bn/act/Relu', 'Reshape_2476205', 'Concat_2476204', 'Broadcast_2476200', 'Subtract_2476199', 'ShapeOf_2476196', 'ShapeOf_2476195', 'Reshape_2476155', 'Concat_2476154', 'VariadicSplit_2476152', 'ShapeOf_2476151', 'Divide_2476153', '/stem/blocks.3/blocks.3.5/pw_exp/bn/act/Relu', 'Reshape_2476143', 'Concat_2476142', 'Broadcast_2476138', 'Subtract_2476137', 'ShapeOf_2476134', 'ShapeOf_2476133', 'ShapeOf_2476141', 'ShapeOf_2476203', 'ShapeOf_2476219', 'ShapeOf_2476235', 'ShapeOf_2476251', '/blocks.0/attn/Softmax_1', '/blocks.0/attn/Add_3', '/blocks.0/attn/Unsqueeze_10', '/blocks.0/attn/layout/Concat', '/blocks.0/attn/layout/Mul_4', '/blocks.0/attn/layout/Clip_1', 'Maximum_2476391', '/blocks.0/attn/layout/Abs_1', '/blocks.0/attn/layout/Sub_2', '/blocks.0/attn/layout/Unsqueeze_4', '/blocks.0/attn/layout/Add_1', '/blocks.0/attn/layout/Floor_1', '/blocks.0/attn/layout/Div_1', '/blocks.0/attn/layout/Mul_1', '/blocks.0/attn/layout/Floor', '/blocks.0/attn/layout/Div', '/blocks.0/attn/MatMul_2', '/blocks.0/attn/Transpose_6', '/blocks.0/attn/Div_1', '/blocks.0/attn/Expand_1', '/blocks.0/attn/Clip_2', 'Maximum_2476333', '/blocks.0/attn/ReduceL2_1', '/blocks.0/attn/Squeeze_1', 'Transpose_token_0', '/blocks.0/attn/Slice_5', '/blocks.0/attn/Mul', '/blocks.0/attn/Div', '/blocks.0/attn/Expand', '/blocks.0/attn/Clip', 'Maximum_2476312', '/blocks.0/attn/ReduceL2', '/blocks.0/attn/Squeeze', 'Transpose', '/blocks.0/attn/Reshape_14_new_reshape', '/blocks.0/attn/Transpose_5', '/blocks.0/attn/Reshape_13', '/blocks.0/attn/MatMul_1', '/blocks.0/attn/Concat_5', '/blocks.0/attn/Expand_5', '/blocks.0/attn/Slice_4', '/blocks.0/attn/Unsqueeze_7', '/blocks.0/attn/Reshape_11_new_reshape', '/blocks.0/attn/Transpose_4', '/blocks.0/attn/Reshape_9_new_reshape', '/blocks.0/attn/Slice_3', '/blocks.0/attn/Softmax', '/blocks.0/attn/Add_2', '/blocks.0/attn/Concat', '/blocks.0/attn/Expand_2', '/blocks.0/attn/Unsqueeze_2', '/blocks.0/attn/Add_1', '/blocks.0/attn/layout/Add_2', '/blocks.0/attn/layout/Unsqueeze_3', '/blocks.0/attn/layout/Mul_3', '/blocks.0/attn/layout/Clip', 'Maximum_2476366', '/blocks.0/attn/layout/Abs', '/blocks.0/attn/layout/Sub_1', '/blocks.0/attn/layout/Unsqueeze_1', '/blocks.0/attn/layout/Unsqueeze', '/blocks.0/attn/MatMul', '/blocks.0/attn/Transpose_3', '/blocks.0/attn/Concat_3', '/blocks.0/attn/Expand_4', '/blocks.0/attn/Slice_2', '/blocks.0/attn/Unsqueeze_5', '/blocks.0/attn/Reshape_7_new_reshape', '/blocks.0/attn/Transpose_2', '/blocks.0/attn/Reshape_5_new_reshape', '/blocks.0/attn/Slice_1', '/blocks.0/attn/Reshape_3_new_reshape', '/blocks.0/attn/Transpose_1', '/blocks.0/attn/Reshape_1_new_reshape', '/blocks.0/attn/Slice', '/blocks.1/attn/Slice_21', '/blocks.1/attn/Mul', '/blocks.1/attn/Div', '/blocks.1/attn/Expand', '/blocks.1/attn/Clip', 'Maximum_2476489', '/blocks.1/attn/ReduceL2', '/blocks.1/attn/Squeeze', 'Transpose_token_4', 'grad_cam', '/head/Relu_1', '/head/ReduceSum_1', '/head/Mul_1', '/head/Slice', '/head/norm/LayerNormalization', 'Multiply_2476760', 'MVN_2476752', 'Range_2476751', '/blocks.1/Add_1', '/blocks.1/norm2/LayerNormalization', 'Multiply_2476743', 'MVN_2476735', 'Range_2476734', '/blocks.1/mlp/fc2/Add', '/blocks.1/mlp/act/Mul_1', '/blocks.1/mlp/act/Mul', '/blocks.1/mlp/act/Add', '/blocks.1/mlp/act/Erf', '/blocks.1/mlp/act/Div', '/blocks.1/mlp/fc1/Add', '/blocks.1/Add', '/blocks.1/norm1/LayerNormalization', 'Multiply_2476713', 'MVN_2476705', 'Range_2476704', '/blocks.1/attn/proj/Add', '/blocks.1/attn/Reshape_16', '/blocks.1/attn/Transpose_7', '/blocks.1/attn/Concat_16', '/blocks.1/attn/MatMul_3', '/blocks.1/attn/Squeeze_2', 'Transpose_token_7', '/blocks.1/attn/Reshape_15', '/blocks.1/attn/Concat_15', '/blocks.1/attn/Slice_20', 'Broadcast_2476676', 'ShapeOf_2476675', '/blocks.1/attn/Concat_14', '/blocks.1/attn/Slice_18', 'Broadcast_2476661', 'ShapeOf_2476660', '/blocks.1/attn/Reshape_14', '/blocks.1/attn/Transpose_5', '/blocks.1/attn/Reshape_13', '/blocks.1/attn/MatMul_1', '/blocks.1/attn/Concat_11', '/blocks.1/attn/Expand_5', '/blocks.1/attn/Slice_16', '/blocks.1/attn/Unsqueeze_7', '/blocks.1/attn/Reshape_11_new_reshape', '/blocks.1/attn/Transpose_4', '/blocks.1/attn/Reshape_10', '/blocks.1/attn/Concat_9', '/blocks.1/attn/Slice_15', 'Broadcast_2476529', 'ShapeOf_2476528', '/blocks.1/attn/Concat_8', '/blocks.1/attn/Slice_13', 'Broadcast_2476514', 'ShapeOf_2476513', '/blocks.1/attn/Reshape_9', '/blocks.1/attn/Slice_11', '/blocks.1/attn/Slice_12', 'Broadcast_2476521', 'ShapeOf_2476520', '/blocks.1/attn/Slice_14', 'Broadcast_2476536', 'ShapeOf_2476535', '/blocks.1/attn/Softmax', '/blocks.1/attn/Add_2', '/blocks.1/attn/Concat', '/blocks.1/attn/Expand_2', '/blocks.1/attn/Unsqueeze_2', '/blocks.1/attn/Add_1', '/blocks.1/attn/layout/Add_3', '/blocks.1/attn/layout/Mul_1', '/blocks.1/attn/layout/Clip', 'Maximum_2476640', '/blocks.1/attn/layout/Abs', '/blocks.1/attn/layout/Sub', '/blocks.1/attn/layout/Unsqueeze_1', '/blocks.1/attn/layout/Unsqueeze', '/blocks.1/attn/MatMul', '/blocks.1/attn/Transpose_3', '/blocks.1/attn/Concat_7', '/blocks.1/attn/Expand_4', '/blocks.1/attn/Slice_10', '/blocks.1/attn/Unsqueeze_5', '/blocks.1/attn/Reshape_7_new_reshape', '/blocks.1/attn/Transpose_2', '/blocks.1/attn/Reshape_6', '/blocks.1/attn/Concat_5', '/blocks.1/attn/Slice_9', 'Broadcast_2476608', 'ShapeOf_2476607', '/blocks.1/attn/Concat_4', '/blocks.1/attn/Slice_7', 'Broadcast_2476593', 'ShapeOf_2476592', '/blocks.1/attn/Reshape_5', '/blocks.1/attn/Slice_5', '/blocks.1/attn/Slice_6', 'Broadcast_2476600', 'ShapeOf_2476599', '/blocks.1/attn/Slice_8', 'Broadcast_2476615', 'ShapeOf_2476614', '/blocks.1/attn/Reshape_3_new_reshape', '/blocks.1/attn/Transpose_1', '/blocks.1/attn/Reshape_2', '/blocks.1/attn/Concat_2', '/blocks.1/attn/Slice_4', 'Broadcast_2476571', 'ShapeOf_2476570', '/blocks.1/attn/Concat_1', '/blocks.1/attn/Slice_2', 'Broadcast_2476556', 'ShapeOf_2476555', '/blocks.1/attn/Reshape_1', '/blocks.1/attn/Slice', '/blocks.1/attn/Slice_1', 'Broadcast_2476563', 'ShapeOf_2476562', '/blocks.1/attn/Slice_3', 'Broadcast_2476578', 'ShapeOf_2476577', '/blocks.1/attn/Slice_17', 'Broadcast_2476668', 'ShapeOf_2476667', '/blocks.1/attn/Slice_19', 'Broadcast_2476683', 'ShapeOf_2476682', 'quality', 'Multiply_2476781', 'Multiply_2476780', '/head/quality/Gemm/WithoutBiases', '/head/Concat', '/head/ReduceMax', '/head/ReduceMean', 'logits', '/head/Sub_1', '/head/Split', '/head/Softplus', '/head/Slice_3', '/head/grade/Gemm', 'Multiply_2476797', 'Multiply_2476796', '/head/grade/Gemm/WithoutBiases', '/head/Concat_1', '/head/ReduceMax_1', '/head/Mul', '/head/Relu', '/head/Slice_1', '/head/ReduceMean_1', '/head/Sub', '/head/Slice_2', '/head/Add']" />
				</ignored_scope>
				<model_type value="transformer" />
				<preset value="mixed" />
				<subset_size value="128" />
				<target_device value="ANY" />
			</quantization>
			<version value="3.4.0" />
		</nncf>
	</rt_info>
</net>
