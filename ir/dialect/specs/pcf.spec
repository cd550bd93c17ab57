affinity-spec 1
// IREE's parallel control flow: workers that write to shared references, which become the results.
dialect pcf
partial

type sref

constraint Reference "shaped reference" = qualified(!pcf.sref)

template Parallel
  attribute scope: AnyAttr
  operand inits: variadic AnyShaped
  operand dynamic_sizes: variadic Index
  attribute is_tied: ArrayAttr
  attribute sync_on_return: optional BoolAttr
  result results: variadic AnyShaped
  trait AttrSizedOperandSegments

fragment Scope = (`sync` $sync_on_return^)? `scope` `(` $scope `)`

op generic
  use Parallel
  attribute num_leading_args: I64Attr
  region initializer
  region region
  format @Scope (`initialize` $initializer^)?
    `` custom<ParallelBody>($inits, type($inits), $dynamic_sizes, type($results), $is_tied, $region, $num_leading_args) attr-dict

op loop
  operand count: variadic Index
  use Parallel
  region region
  format @Scope `count` `(` $count `)`
    `` custom<ParallelBody>($inits, type($inits), $dynamic_sizes, type($results), $is_tied, $region) attr-dict

op return
  trait IsTerminator
  pure
  format attr-dict

op yield
  use util.Return

op br.cond_return
  operand condition: I1
  operand dest_operands: variadic AnyType
  successor dest
  trait IsTerminator
  branch dest with dest_operands
  format $condition $dest (`(` $dest_operands^ `:` type($dest_operands) `)`)? attr-dict

op alloc
  operand dynamicSizes: variadic Index
  result result: Reference
  allocates result
  format `(` $dynamicSizes `)` attr-dict `:` type($result)

template Slice
  operand offsets: variadic Index
  operand sizes: variadic Index
  operand strides: variadic Index
  attribute static_offsets: DenseI64ArrayAttr
  attribute static_sizes: DenseI64ArrayAttr
  attribute static_strides: DenseI64ArrayAttr
  trait AttrSizedOperandSegments

fragment Slice = `` custom<DynamicIndexList>($offsets, $static_offsets) custom<DynamicIndexList>($sizes, $static_sizes)
  custom<DynamicIndexList>($strides, $static_strides) attr-dict `:` type($source)

op get_memref read_slice
  operand source: Reference
  use Slice
  result result: AnyShaped
  reads source
  format $source @Slice `to` type($result)

extend get_memref
  views source

op write_slice
  operand source: AnyShaped
  operand dest: Reference
  use Slice
  trait MayLeaveUnwritten
  reads source
  writes dest
  format $source `into` $dest @Slice `into` type($dest)
