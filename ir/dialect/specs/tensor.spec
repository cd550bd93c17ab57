affinity-spec 1
// Imported from ODS. Add flow in an overlay, so that it outlives the next import.

dialect tensor

constraint AnyNon0RankedOrUnrankedTensor "non-0-ranked or unranked tensor" = tensor & not(ranked) | tensor & ranked & min_rank(1)
constraint AnyRankedTensor "ranked tensor of any type values" = tensor & ranked
constraint AnyStaticShapeTensor "statically shaped tensor of any type values" = tensor & ranked & static
constraint AnyTensor "tensor of any type values" = tensor
constraint AnyType "any type" = any
constraint DenseI64ArrayAttr "i64 dense array attribute" = dense_array(i64)
constraint I64Attr "64-bit signless integer attribute" = int(i64)
constraint Index "index" = index
constraint IndexListArrayAttr "Array of 64-bit integer array attributes" = array(array(int(i64)))
constraint UnitAttr "unit attribute" = unit

op bitcast
  operand source: tensor & element(signless | unsigned | signed | float) "tensor of signless integer or unsigned integer or signed integer or floating-point values"
  result dest: tensor & element(signless | unsigned | signed | float) "tensor of signless integer or unsigned integer or signed integer or floating-point values"
  trait CastOpInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format $source attr-dict `:` type($source) `to` type($dest)

op cast
  operand source: AnyTensor
  result dest: AnyTensor
  trait CastOpInterface, OpAsmOpInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format $source attr-dict `:` type($source) `to` type($dest)

op collapse_shape
  operand src: AnyTensor
  attribute reassociation: IndexListArrayAttr
  result result: AnyTensor
  trait OpAsmOpInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format $src $reassociation attr-dict `:` type($src) `into` type($result)

op concat
  attribute dim: I64Attr
  operand inputs: variadic AnyRankedTensor
  result result: AnyRankedTensor
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, OpAsmOpInterface
  trait ReifyRankedShapedTypeOpInterface
  pure
  format `dim` `(` $dim `)` $inputs attr-dict
    `:` functional-type(operands, results)

op dim
  operand source: AnyNon0RankedOrUnrankedTensor
  operand index: Index
  result result: Index
  trait OpAsmOpInterface, ConditionallySpeculatable, ShapedDimOpInterface, InferIntRangeInterface
  pure
  format attr-dict $source `,` $index `:` type($source)

op empty
  operand dynamicSizes: variadic Index
  result result: AnyRankedTensor
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, ReifyRankedShapedTypeOpInterface
  pure
  format `(`$dynamicSizes`)` attr-dict `:` type($result)

op expand_shape
  operand src: AnyTensor
  attribute reassociation: IndexListArrayAttr
  operand output_shape: variadic Index
  attribute static_output_shape: DenseI64ArrayAttr
  result result: AnyTensor
  trait OpAsmOpInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format $src $reassociation `output_shape`
    custom<DynamicIndexList>($output_shape, $static_output_shape) attr-dict `:`
    type($src) `into` type($result)

op extract
  operand tensor: AnyRankedTensor
  operand indices: variadic Index
  result result: AnyType
  trait OpAsmOpInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait TypesMatchWith(tensor, result, element) "result type matches element type of tensor"
  pure
  format $tensor `[` $indices `]` attr-dict `:` type($tensor)

op extract_slice
  operand source: AnyRankedTensor
  operand offsets: variadic Index
  operand sizes: variadic Index
  operand strides: variadic Index
  attribute static_offsets: DenseI64ArrayAttr
  attribute static_sizes: DenseI64ArrayAttr
  attribute static_strides: DenseI64ArrayAttr
  result result: AnyRankedTensor
  trait OpAsmOpInterface, ReifyRankedShapedTypeOpInterface, AttrSizedOperandSegments
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, OffsetSizeAndStrideOpInterface
  pure
  format $source ``
    custom<DynamicIndexList>($offsets, $static_offsets)
    custom<DynamicIndexList>($sizes, $static_sizes)
    custom<DynamicIndexList>($strides, $static_strides)
    attr-dict `:` type($source) `to` type($result)

op from_elements
  operand elements: variadic AnyType
  result result: AnyStaticShapeTensor
  trait OpAsmOpInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait TypesMatchWith(result, elements, elements) "operand types match result element type"
  pure
  format $elements attr-dict `:` type($result)

op gather
  operand source: AnyRankedTensor
  operand indices: tensor & ranked & element(signless | index) "ranked tensor of signless integer or index values"
  attribute gather_dims: DenseI64ArrayAttr
  attribute unique: optional UnitAttr
  result result: AnyRankedTensor
  trait OpAsmOpInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format $source `[` $indices `]`
    `gather_dims` `(` $gather_dims `)`
    (`unique` $unique^)?
    attr-dict
    `:` functional-type(operands, results)

op generate
  operand dynamicExtents: variadic Index
  result result: AnyRankedTensor
  region body: blocks(1) "region with 1 blocks"
  trait OpAsmOpInterface, HasRecursiveMemoryEffects, ReifyRankedShapedTypeOpInterface, SingleBlock
  trait SingleBlockImplicitTerminator(tensor.yield)
  recursive
  format $dynamicExtents $body attr-dict `:` type($result)

op insert
  operand scalar: AnyType
  operand dest: AnyRankedTensor
  operand indices: variadic Index
  result result: AnyRankedTensor
  trait OpAsmOpInterface, DestinationStyleOpInterface, ConditionallySpeculatable
  trait AlwaysSpeculatableImplTrait
  trait TypesMatchWith(dest, result, same) "result type matches type of dest"
  trait TypesMatchWith(dest, scalar, element) "scalar type matches element type of dest"
  pure
  derived tie results to tensors dest
  format $scalar `into` $dest `[` $indices `]` attr-dict `:` type($dest)

op insert_slice
  operand source: AnyRankedTensor
  operand dest: AnyRankedTensor
  operand offsets: variadic Index
  operand sizes: variadic Index
  operand strides: variadic Index
  attribute static_offsets: DenseI64ArrayAttr
  attribute static_sizes: DenseI64ArrayAttr
  attribute static_strides: DenseI64ArrayAttr
  result result: AnyRankedTensor
  trait OpAsmOpInterface, ReifyRankedShapedTypeOpInterface, AttrSizedOperandSegments
  trait DestinationStyleOpInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait OffsetSizeAndStrideOpInterface
  trait TypesMatchWith(dest, result, same) "expected result type to match dest type"
  pure
  derived tie results to tensors dest
  format $source `into` $dest ``
    custom<DynamicIndexList>($offsets, $static_offsets)
    custom<DynamicIndexList>($sizes, $static_sizes)
    custom<DynamicIndexList>($strides, $static_strides)
    attr-dict `:` type($source) `into` type($dest)

op pad
  operand source: AnyRankedTensor
  operand low: variadic Index
  operand high: variadic Index
  attribute static_low: DenseI64ArrayAttr
  attribute static_high: DenseI64ArrayAttr
  attribute nofold: optional UnitAttr
  result result: AnyRankedTensor
  region region: blocks(1) "region with 1 blocks"
  trait OpAsmOpInterface, ReifyRankedShapedTypeOpInterface, AttrSizedOperandSegments
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SingleBlock
  trait SingleBlockImplicitTerminator(tensor.yield)
  pure
  format $source
    (`nofold` $nofold^)?
    `low` `` custom<DynamicIndexList>($low, $static_low)
    `high` `` custom<DynamicIndexList>($high, $static_high)
    $region attr-dict `:` type($source) `to` type($result)

op parallel_insert_slice
  operand source: AnyRankedTensor
  operand dest: AnyRankedTensor
  operand offsets: variadic Index
  operand sizes: variadic Index
  operand strides: variadic Index
  attribute static_offsets: DenseI64ArrayAttr
  attribute static_sizes: DenseI64ArrayAttr
  attribute static_strides: DenseI64ArrayAttr
  trait AttrSizedOperandSegments, OffsetSizeAndStrideOpInterface, ParallelCombiningOpInterface
  format $source `into` $dest ``
    custom<DynamicIndexList>($offsets, $static_offsets)
    custom<DynamicIndexList>($sizes, $static_sizes)
    custom<DynamicIndexList>($strides, $static_strides)
    attr-dict `:` type($source) `into` type($dest)

op rank
  operand tensor: AnyTensor
  result result_0: Index
  trait OpAsmOpInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format $tensor attr-dict `:` type($tensor)

op reshape
  operand source: AnyTensor
  operand shape: tensor & ranked & rank(1) & element(signless | index) "1D tensor of signless integer or index values"
  result result: AnyTensor
  trait OpAsmOpInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format $source `(` $shape `)` attr-dict `:` functional-type(operands, results)

op scatter
  operand source: AnyRankedTensor
  operand dest: AnyRankedTensor
  operand indices: tensor & ranked & element(signless | index) "ranked tensor of signless integer or index values"
  attribute scatter_dims: DenseI64ArrayAttr
  attribute unique: optional UnitAttr
  result result: AnyRankedTensor
  trait OpAsmOpInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format $source `into` $dest `[` $indices `]`
    `scatter_dims` `(` $scatter_dims `)`
    (`unique` $unique^)?
    attr-dict
    `:` functional-type(operands, results)

op splat
  operand input: AnyType
  operand dynamicSizes: variadic Index
  result aggregate: AnyRankedTensor
  trait OpAsmOpInterface, ReifyRankedShapedTypeOpInterface, ConditionallySpeculatable
  trait AlwaysSpeculatableImplTrait
  trait TypesMatchWith(aggregate, input, element) "operand type matches element type of result"
  pure
  format $input (`[` $dynamicSizes^ `]`)? attr-dict `:` type($aggregate)

op yield
  operand value: AnyType
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, RegionBranchTerminatorOpInterface
  trait ReturnLike, IsTerminator, HasParent(tensor.generate, tensor.pad)
  pure
  derived yields operands
  format $value attr-dict `:` type($value)
