affinity-spec 1
// The structured ops to which torch-mlir lowers what linalg cannot express.
dialect tm_tensor
partial

template Structured
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  result results: variadic AnyRankedTensor
  trait AttrSizedOperandSegments
  tie results to tensors outputs
  reads inputs outputs
  writes outputs

template WithBody
  use Structured
  region region: AnyRegion
  trait SingleBlock

fragment Operands = (`ins` `(` $inputs^ `:` type($inputs) `)`)? `outs` `(` $outputs `:` type($outputs) `)`
fragment Results = (`->` type($results)^)?

op attention
  use Structured
  attribute scale: optional F64Attr
  format attr-dict @Operands @Results

op scan
  use WithBody
  attribute dimension: I64Attr
  attribute inclusive: BoolAttr
  format `dimension` `(` $dimension `)` `inclusive` `(` $inclusive `)` attr-dict @Operands $region @Results

op scatter
  use WithBody
  attribute dimension_map: optional DenseI64ArrayAttr
  attribute unique_indices: BoolAttr default true
  format attr-dict `unique_indices` `(` $unique_indices `)` @Operands $region @Results

op sort topk
  use WithBody
  attribute dimension: I64Attr
  format attr-dict `dimension` `(` $dimension `)` @Operands $region @Results

op yield
  operand operands: variadic AnyType
  trait IsTerminator
  yields operands
  pure
  format attr-dict ($operands^ `:` type($operands))?
