affinity-spec 1
// The ops that IREE's code generators share. Their attributes are kept as written.
dialect iree_codegen
partial

type null_pointer

op yield
  use util.Return
  yields operands

// Between tensors and buffers

op load_from_buffer
  operand buffer: AnyMemRef
  result tensor: AnyRankedTensor
  reads buffer
  format $buffer attr-dict `:` type($buffer) `->` type($tensor)

op store_to_buffer
  operand tensor: AnyRankedTensor
  operand buffer: AnyMemRef
  writes buffer
  format $tensor `,` $buffer attr-dict `:` type($tensor) `into` type($buffer)

template StridedMetadata
  operand source: AnyMemRef
  result base_buffer: AnyType
  result offset: Index
  result sizes: variadic Index
  result strides: variadic Index
  trait SameVariadicResultSize
  views source
  pure
  format $source `:` type($source) `->` type(results) attr-dict

op extract_strided_metadata
  use StridedMetadata

op null_pointer
  result result: !iree_codegen.null_pointer
  pure
  format attr-dict

// Hints

template Hint
  operand input: AnyType
  result result: AnyType
  trait AllTypesMatch(input, result)
  passes input
  pure

op fusion_barrier
  use Hint
  format attr-dict $input `:` type($result)

op index_hint
  use Hint
  attribute hint: AnyAttr
  format $input `(` $hint `)` attr-dict `:` type($input)

op swizzle_hint
  use Hint
  attribute swizzle: AnyAttr
  format $input `[` $swizzle attr-dict `]` `:` type($result)

op workgroup_count_hint
  operand sizes: variadic Index
  attribute static_sizes: DenseI64ArrayAttr
  format `` custom<DynamicIndexList>($sizes, $static_sizes, "Paren") attr-dict

op query_tile_sizes
  attribute tensor_type: TypeAttr
  result results: variadic Index
  pure
  format attr-dict $tensor_type `->` type($results)

op dispatch_config
  attribute function_ref: FlatSymbolRefAttr
  attribute workgroup_size: optional DenseI64ArrayAttr
  attribute subgroup_size: optional I64Attr
  attribute workgroup_local_memory: optional IndexAttr
  region body
  trait IsIsolatedFromAbove, SingleBlock, SingleBlockImplicitTerminator(iree_codegen.yield)
  format $function_ref (`workgroup_size` `=` $workgroup_size^)? (`subgroup_size` `=` $subgroup_size^)?
    (`workgroup_local_memory` `=` $workgroup_local_memory^)? $body attr-dict

// Kernels

op inner_tiled
  operand inputs: variadic AnyShaped
  operand outputs: variadic AnyShaped
  attribute indexing_maps: array(affine_map) "AffineMap array attribute"
  attribute iterator_types: ArrayAttr
  attribute kind: AnyAttr
  attribute semantics: optional AnyAttr
  attribute permutations: optional ArrayAttr
  result results: variadic AnyShaped
  trait AttrSizedOperandSegments, AllTypesMatch(outputs, results)
  tie results to tensors outputs
  pure
  format `ins` `(` $inputs `)` `outs` `(` $outputs `)` attr-dict `:` type($inputs) `into` type($outputs)

op ukernel.generic
  attribute u_kernel_fn_name: StrAttr
  operand inputs: variadic AnyType
  operand outputs: variadic AnyShaped
  operand other_operands: variadic AnyType
  attribute fn_def_attrs: optional DictionaryAttr
  attribute strided_dims: optional ArrayAttr
  result results: variadic AnyType
  trait AttrSizedOperandSegments
  tie results to tensors outputs
  reads operands
  writes outputs
  format attr-dict $u_kernel_fn_name @iree_linalg_ext.Lists (`(` $other_operands^ `:` type($other_operands) `)`)?
    (`fn_def_attrs` $fn_def_attrs^)? (`strided_dims` `(` $strided_dims^ `)`)? (`->` type($results)^)?

// Constraints for a tuner

op smt.constraints
  attribute target: #iree_codegen.root_op
  attribute pipeline: AnyAttr
  attribute knobs: DictionaryAttr
  operand problem_dims: variadic Index
  region body
  trait IsIsolatedFromAbove, SingleBlock, NoTerminator
  format `target` `=` $target `,` `pipeline` `=` $pipeline `,` `knobs` `=` $knobs `dims` `(` $problem_dims `)` attr-dict-with-keyword $body

op smt.assert
  operand condition: AnyType
  attribute msg: StrAttr
  operand printArgs: variadic AnyType
  format $condition `,` $msg (`,` $printArgs^)? `:` type($condition) (`,` type($printArgs)^)? attr-dict

op smt.knob
  attribute name: StrAttr
  result result: AnyType
  pure
  format $name attr-dict `:` type($result)

op smt.lookup
  operand index: AnyType
  attribute keys: DenseI64ArrayAttr
  attribute values: DenseI64ArrayAttr
  result result: AnyType
  trait AllTypesMatch(index, result)
  pure
  format $index $keys `->` $values attr-dict `:` type($result)
