affinity-spec 1
// IREE's tensor encodings.
dialect iree_encoding

attr encoding
attr identity
attr identity_resolver
attr layout
attr padding
attr specialization_resolver
attr specialized
attr testing
attr unknown
attr unsupported_resolver

fragment Conversion = attr-dict $source (`encoding_dims` `{` $encoding_dims^ `}`)? `:` type($source) `->` type($result)

op set_encoding
  operand source: AnyRankedTensor
  operand encoding_dims: variadic Index
  result result: AnyRankedTensor
  pure
  format @Conversion

op unset_encoding
  operand source: AnyRankedTensor
  operand result_dims: variadic Index
  operand encoding_dims: variadic Index
  result result: AnyRankedTensor
  trait AttrSizedOperandSegments
  pure
  format @Conversion (`` `{` $result_dims^ `}`)?
