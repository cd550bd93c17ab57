affinity-spec 1
// The kernels on strided buffers that IREE's reference back end calls.
dialect vmvx
partial

template Input
  operand in_buffer: util.Buffer
  operand in_offset: Index
  operand in_strides: variadic Index

template Output
  operand out_buffer: util.Buffer
  operand out_offset: Index
  operand out_strides: variadic Index
  operand sizes: variadic Index
  attribute element_type: TypeAttr
  trait SameVariadicOperandSize

fragment Opcode = `op` `` `(` $opcode `:` $element_type `)`
fragment Input = `in` `` `(` $in_buffer `offset` $in_offset `strides` `[` $in_strides `]` `:` type($in_buffer) `)`
fragment Output = `out` `` `(` $out_buffer `offset` $out_offset `strides` `[` $out_strides `]` `:` type($out_buffer) `)`
  `sizes` `` `(` $sizes `)`

op copy
  use Input, Output
  format @Input @Output `:` $element_type attr-dict

op unary
  attribute opcode: StrAttr
  use Input, Output
  format @Opcode @Input @Output attr-dict

op binary
  attribute opcode: StrAttr
  operand lhs_buffer: util.Buffer
  operand lhs_offset: Index
  operand lhs_strides: variadic Index
  operand rhs_buffer: util.Buffer
  operand rhs_offset: Index
  operand rhs_strides: variadic Index
  use Output
  format @Opcode `lhs` `` `(` $lhs_buffer `offset` $lhs_offset `strides` `[` $lhs_strides `]` `:` type($lhs_buffer) `)`
    `rhs` `` `(` $rhs_buffer `offset` $rhs_offset `strides` `[` $rhs_strides `]` `:` type($rhs_buffer) `)` @Output attr-dict

op fill2d
  operand scalar: util.Scalar
  operand out_buffer: util.Buffer
  operand out_offset: Index
  operand out_row_stride: Index
  operand m: Index
  operand n: Index
  format `scalar` `` `(` $scalar `:` type($scalar) `)`
    `out` `` `(` $out_buffer `offset` $out_offset `row_stride` $out_row_stride `:` type($out_buffer) `)` `sizes` `` `(` $m `,` $n `)` attr-dict

op get_buffer_descriptor
  use iree_codegen.StridedMetadata

op get_raw_interface_binding_buffer
  attribute layout: #hal.pipeline.layout
  attribute binding: IndexAttr
  result buffer: util.Buffer
  pure
  format `layout` `(` $layout `)` `binding` `(` $binding `)` attr-dict
