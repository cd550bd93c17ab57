affinity-spec 1
// The tensor phase of IREE's stream dialect: resources that still know the tensor in them.
dialect stream

fragment SourceEncoding = $source_encoding (`` `{` $source_encoding_dims^ `}`)? `in`
fragment TargetEncoding = $target_encoding (`` `{` $target_encoding_dims^ `}`)? `in`
fragment ResultEncoding = $result_encoding (`` `{` $result_encoding_dims^ `}`)? `in`
fragment SourceTensor = @SourceEncoding @Source
fragment TargetTensor = @TargetEncoding @TiedTarget
fragment ResultTensor = @ResultEncoding @Result

template SourceTensor
  operand source: Resource
  attribute source_encoding: TypeAttr
  operand source_encoding_dims: variadic Index
  operand source_size: Index

template TargetTensor
  operand target: Resource
  attribute target_encoding: TypeAttr
  operand target_encoding_dims: variadic Index
  operand target_size: Index
  use UpdatesTarget
  trait AttrSizedOperandSegments

template ResultTensor
  attribute result_encoding: TypeAttr
  operand result_encoding_dims: variadic Index
  use Placed, Result
  pure

op tensor.import
  operand source: AnyType
  attribute consume: optional UnitAttr
  use ResultTensor
  tie result to source
  pin
  format @On (`consume` $consume^)? $source `:` type($source) `->` @ResultEncoding type($result) `{` $result_size `}` @Attrs

op tensor.export
  use Placed, SourceTensor
  result result: AnyType
  tie result to source
  pin
  pure
  format @On $source `:` @SourceTensor `->` type($result) @Attrs

op tensor.sizeof
  use Placed
  attribute encoding: TypeAttr
  operand encoding_dims: variadic Index
  result storage_size: Index
  pure
  format @On $encoding (`{` $encoding_dims^ `}`)? attr-dict `:` type($storage_size)

op tensor.empty
  use ResultTensor
  format @On `:` @ResultTensor @Attrs

op tensor.constant
  use Placed
  attribute value: AnyAttr
  attribute result_encoding: TypeAttr
  operand result_encoding_dims: variadic Index
  result result: Resource
  pure
  format @On `:` @ResultEncoding type($result) `=` $value @Attrs

op tensor.splat
  operand value: Scalar
  use ResultTensor
  format @On $value `:` type($value) `->` @ResultTensor @Attrs

op tensor.clone tensor.encode
  use SourceTensor, ResultTensor
  trait AttrSizedOperandSegments
  format @On $source `:` @SourceTensor `->` @ResultTensor @Attrs

op tensor.slice
  use SourceTensor
  operand start_indices: variadic Index
  operand lengths: variadic Index
  use ResultTensor
  trait AttrSizedOperandSegments
  format @On $source `[` $start_indices `for` $lengths `]` `:` @SourceTensor `->` @ResultTensor @Attrs

op tensor.fill
  use Placed, TargetTensor
  operand start_indices: variadic Index
  operand lengths: variadic Index
  operand value: Scalar
  format @On $value `,` $target (`[` $start_indices `for` $lengths^ `]`)? `:` type($value) `->` @TargetTensor @Attrs

op tensor.update
  use Placed, TargetTensor
  operand start_indices: variadic Index
  operand update: Resource
  attribute update_encoding: TypeAttr
  operand update_encoding_dims: variadic Index
  operand update_size: Index
  format @On $update `,` $target `[` $start_indices `]` `:`
    $update_encoding (`` `{` $update_encoding_dims^ `}`)? `in` type($update) `` `{` $update_size `}`
    `->` @TargetTensor @Attrs

op tensor.load
  use SourceTensor
  operand indices: variadic Index
  result result: Element
  trait AttrSizedOperandSegments
  pure
  format $source (`[` $indices^ `]`)? `:` @SourceTensor `->` type($result) @Attrs

op tensor.store
  use TargetTensor
  operand indices: variadic Index
  operand value: Element
  pure
  format $value `,` $target (`[` $indices^ `]`)? `:` type($value) `->` @TargetTensor @Attrs

op tensor.trace
  attribute key: StrAttr
  operand resources: variadic Resource
  operand resource_sizes: variadic Index
  attribute resource_encodings: array(type) "type array attribute"
  operand resource_encoding_dims: variadic Index
  trait AttrSizedOperandSegments
  data row = $resources : attribute($resource_encodings)sizes($resource_encoding_dims) in type($resources){$resource_sizes}
  format $key `=` `[` custom<Rows>($resources, type($resources), $resource_sizes,
    $resource_encodings, $resource_encoding_dims) `\n` `]` @Attrs

op tensor.dispatch
  use Placed, Dispatch, util.TiedOperands
  operand mixed_operands: variadic Resource | Scalar
  operand operand_sizes: variadic Index
  attribute operand_encodings: array(type) "type array attribute"
  operand operand_encoding_dims: variadic Index
  use Results
  attribute result_encodings: array(type) "type array attribute"
  operand result_encoding_dims: variadic Index
  tie by tied_operands over mixed_operands
  pure
  format @On @Dispatched `(` $mixed_operands `)` attr-dict `:` custom<EncodedShapedFunctionType>(
    ref($mixed_operands), type($mixed_operands), $operand_sizes, $operand_encodings, $operand_encoding_dims,
    type($results), $result_sizes, $result_encodings, $result_encoding_dims, $tied_operands)

op tensor.parameter.load
  use flow.SourceParameter, ResultTensor
  format @On @flow.SourceParameter `:` @ResultTensor @Attrs

op tensor.parameter.write
  use Placed, SourceTensor, flow.TargetParameter, KeepsSource
  format @On $source `->` @flow.TargetParameter `:` @SourceTensor @Attrs

// What IREE's pipeline does with these ops, as in stream.placement.

extend tensor.constant tensor.dispatch tensor.parameter.load
  trait NeverCloned

extend tensor.sizeof
  trait SizeOf(encoding)
