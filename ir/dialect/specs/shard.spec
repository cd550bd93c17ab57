affinity-spec 1
// Imported from ODS. Add flow in an overlay, so that it outlives the next import.

dialect shard
partial

constraint AnyNon0RankedTensor "non-0-ranked.tensor of any type values" = tensor & ranked & min_rank(1)
constraint AnyRankedTensor "ranked tensor of any type values" = tensor & ranked
constraint DenseI64ArrayAttr "i64 dense array attribute" = dense_array(i64)
constraint FlatSymbolRefAttr "flat symbol reference attribute" = flat_symbol
constraint I64 "64-bit signless integer" = i64
constraint I64Attr "64-bit signless integer attribute" = int(i64)
constraint Index "index" = index
constraint IndexAttr "index attribute" = int(index)
enum ReductionKind i32 "Reduction of an iterator/grid dimension." =
  sum=1, max=2, min=3, product=4, average=5, bitwise_and=6, bitwise_or=7, bitwise_xor=8, generic=100
constraint Shard_GridAxesArrayAttr "" = #shard.axisarray
constraint Shard_GridAxesAttr "i16 dense array attribute" = dense_array(i16)
constraint Shard_ReductionKindAttr "Reduction of an iterator/grid dimension." = #shard.partial
constraint Shard_Sharding "sharding definition" = !shard.sharding
constraint SymbolNameAttr "string attribute" = symbol_name
constraint UnitAttr "unit attribute" = unit

attr axisarray
  parameter axes: list(unchecked)
  format `[` $axes `]`
attr partial enum ReductionKind bare named Shard_ReductionKindAttr "::mlir::shard::ReductionKind"
type sharding

op all_gather
  attribute grid: FlatSymbolRefAttr
  attribute grid_axes: Shard_GridAxesAttr default array<i16>
  operand input: AnyNon0RankedTensor
  attribute gather_axis: IndexAttr
  result result: AnyNon0RankedTensor
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultElementType
  trait SameOperandsAndResultRank, SymbolUserOpInterface, OpAsmOpInterface
  pure
  format $input `on` $grid (`grid_axes` `=` $grid_axes^)? `gather_axis` `=` $gather_axis
    attr-dict `:` type($input) `->` type($result)

op all_reduce
  attribute grid: FlatSymbolRefAttr
  attribute grid_axes: Shard_GridAxesAttr default array<i16>
  operand input: memref & ranked | tensor & ranked "memref of any type values or ranked tensor of any type values"
  attribute reduction: Shard_ReductionKindAttr default #shard<partial sum>
  result result: memref & ranked | tensor & ranked "memref of any type values or ranked tensor of any type values"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultShape
  trait SymbolUserOpInterface, OpAsmOpInterface
  pure
  format $input `on` $grid (`grid_axes` `=` $grid_axes^)? (`reduction` `=` $reduction^)?
    attr-dict `:` type($input) `->` type($result)

op all_slice
  attribute grid: FlatSymbolRefAttr
  attribute grid_axes: Shard_GridAxesAttr default array<i16>
  operand input: AnyNon0RankedTensor
  attribute slice_axis: IndexAttr
  result result: AnyNon0RankedTensor
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultElementType
  trait SameOperandsAndResultRank, SymbolUserOpInterface, OpAsmOpInterface
  pure
  format $input `on` $grid (`grid_axes` `=` $grid_axes^)? `slice_axis` `=` $slice_axis
    attr-dict `:` type($input) `->` type($result)

op all_to_all
  attribute grid: FlatSymbolRefAttr
  attribute grid_axes: Shard_GridAxesAttr default array<i16>
  operand input: AnyNon0RankedTensor
  attribute split_axis: IndexAttr
  attribute concat_axis: IndexAttr
  result result: AnyNon0RankedTensor
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultElementType
  trait SameOperandsAndResultRank, SymbolUserOpInterface, OpAsmOpInterface
  pure
  format $input `on` $grid (`grid_axes` `=` $grid_axes^)?
    `split_axis` `=` $split_axis
    `concat_axis` `=` $concat_axis
    attr-dict `:` type($input) `->` type($result)

op broadcast
  attribute grid: FlatSymbolRefAttr
  attribute grid_axes: Shard_GridAxesAttr default array<i16>
  operand input: AnyRankedTensor
  attribute root: DenseI64ArrayAttr
  operand root_dynamic: variadic Index
  result result: AnyRankedTensor
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait PredOpTrait "all of {input, result} have same shape" = same(shape_of($input), shape_of($result))
  trait PredOpTrait "all of {input, result} have same element type" = same(element($input), element($result))
  trait SymbolUserOpInterface, OpAsmOpInterface
  pure
  format $input `on` $grid (`grid_axes` `=` $grid_axes^)?
    `root` `=` custom<DynamicIndexList>($root_dynamic, $root)
    attr-dict `:` functional-type(operands, results)

op gather
  attribute grid: FlatSymbolRefAttr
  attribute grid_axes: Shard_GridAxesAttr default array<i16>
  operand input: AnyNon0RankedTensor
  attribute gather_axis: IndexAttr
  attribute root: DenseI64ArrayAttr
  operand root_dynamic: variadic Index
  result result: AnyNon0RankedTensor
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait PredOpTrait "all of {input, result} have same rank" = same(rank_of($input), rank_of($result))
  trait PredOpTrait "all of {input, result} have same element type" = same(element($input), element($result))
  trait SymbolUserOpInterface, OpAsmOpInterface
  pure
  format $input `on` $grid (`grid_axes` `=` $grid_axes^)?
    `gather_axis` `=` $gather_axis
    `root` `=` custom<DynamicIndexList>($root_dynamic, $root)
    attr-dict `:` functional-type(operands, results)

op get_sharding
  operand source: AnyRankedTensor
  result result: Shard_Sharding
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format $source attr-dict `:` type($source) `->` type($result)

op grid
  attribute sym_name: SymbolNameAttr
  attribute shape: DenseI64ArrayAttr
  trait SymbolOpInterface, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format $sym_name `(` `shape` `=` custom<DimensionList>($shape) `)`
    attr-dict

op grid_shape
  attribute grid: FlatSymbolRefAttr
  attribute axes: Shard_GridAxesAttr default array<i16>
  result result: variadic Index
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SymbolUserOpInterface, OpAsmOpInterface
  pure
  format $grid (`axes` `=` $axes^)?
    attr-dict `:` type($result)

op neighbors_linear_indices
  attribute grid: FlatSymbolRefAttr
  operand device: variadic Index
  attribute split_axes: Shard_GridAxesAttr
  result neighbor_down: Index
  result neighbor_up: Index
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SymbolUserOpInterface, OpAsmOpInterface
  pure
  format `on` $grid `[` $device `]`
    `split_axes` `=` $split_axes
    attr-dict `:` type(results)

op process_linear_index
  attribute grid: FlatSymbolRefAttr
  result result: Index
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SymbolUserOpInterface, OpAsmOpInterface
  pure
  format `on` $grid attr-dict `:` type($result)

op process_multi_index
  attribute grid: FlatSymbolRefAttr
  attribute axes: Shard_GridAxesAttr default array<i16>
  result result: variadic Index
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SymbolUserOpInterface, OpAsmOpInterface
  pure
  format `on` $grid (`axes` `=` $axes^)?
    attr-dict `:` type($result)

op recv
  attribute grid: FlatSymbolRefAttr
  attribute grid_axes: Shard_GridAxesAttr default array<i16>
  operand input: AnyNon0RankedTensor
  attribute source: optional DenseI64ArrayAttr
  operand source_dynamic: variadic Index
  result result: AnyRankedTensor
  trait PredOpTrait "all of {input, result} have same shape" = same(shape_of($input), shape_of($result))
  trait PredOpTrait "all of {input, result} have same element type" = same(element($input), element($result))
  trait SymbolUserOpInterface, OpAsmOpInterface
  format $input `on` $grid (`grid_axes` `=` $grid_axes^)?
    (`source` `=` custom<DynamicIndexList>($source_dynamic, $source)^)?
    attr-dict `:` functional-type(operands, results)

op reduce
  attribute grid: FlatSymbolRefAttr
  attribute grid_axes: Shard_GridAxesAttr default array<i16>
  operand input: AnyRankedTensor
  attribute reduction: Shard_ReductionKindAttr default #shard<partial sum>
  attribute root: DenseI64ArrayAttr
  operand root_dynamic: variadic Index
  result result: AnyRankedTensor
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait PredOpTrait "all of {input, result} have same shape" = same(shape_of($input), shape_of($result))
  trait SymbolUserOpInterface, OpAsmOpInterface
  pure
  format $input `on` $grid (`grid_axes` `=` $grid_axes^)?
    (`reduction` `=` $reduction^)?
    `root` `=` custom<DynamicIndexList>($root_dynamic, $root)
    attr-dict `:` functional-type(operands, results)

op reduce_scatter
  attribute grid: FlatSymbolRefAttr
  attribute grid_axes: Shard_GridAxesAttr default array<i16>
  operand input: AnyNon0RankedTensor
  attribute reduction: Shard_ReductionKindAttr default #shard<partial sum>
  attribute scatter_axis: IndexAttr
  result result: AnyRankedTensor
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultRank
  trait SymbolUserOpInterface, OpAsmOpInterface
  pure
  format $input `on` $grid (`grid_axes` `=` $grid_axes^)?
    (`reduction` `=` $reduction^)?
    `scatter_axis` `=` $scatter_axis
    attr-dict `:` type($input) `->` type($result)

op scatter
  attribute grid: FlatSymbolRefAttr
  attribute grid_axes: Shard_GridAxesAttr default array<i16>
  operand input: AnyNon0RankedTensor
  attribute scatter_axis: IndexAttr
  attribute root: DenseI64ArrayAttr
  operand root_dynamic: variadic Index
  result result: AnyRankedTensor
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait PredOpTrait "all of {input, result} have same rank" = same(rank_of($input), rank_of($result))
  trait PredOpTrait "all of {input, result} have same element type" = same(element($input), element($result))
  trait SymbolUserOpInterface, OpAsmOpInterface
  pure
  format $input `on` $grid (`grid_axes` `=` $grid_axes^)?
    `scatter_axis` `=` $scatter_axis
    `root` `=` custom<DynamicIndexList>($root_dynamic, $root)
    attr-dict `:` functional-type(operands, results)

op send
  attribute grid: FlatSymbolRefAttr
  attribute grid_axes: Shard_GridAxesAttr default array<i16>
  operand input: AnyNon0RankedTensor
  attribute destination: DenseI64ArrayAttr
  operand destination_dynamic: variadic Index
  result result: AnyRankedTensor
  trait PredOpTrait "all of {input, result} have same shape" = same(shape_of($input), shape_of($result))
  trait PredOpTrait "all of {input, result} have same element type" = same(element($input), element($result))
  trait SymbolUserOpInterface, OpAsmOpInterface
  format $input `on` $grid (`grid_axes` `=` $grid_axes^)?
    `destination` `=` custom<DynamicIndexList>($destination_dynamic, $destination)
    attr-dict `:` functional-type(operands, results)

op shard
  operand src: AnyRankedTensor
  operand sharding: Shard_Sharding
  attribute annotate_for_users: optional UnitAttr
  result result: AnyRankedTensor
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait AllTypesMatch(result, src) "all of {result, src} have same type"
  trait OpAsmOpInterface
  pure
  format $src `to` $sharding
    (`annotate_for_users` $annotate_for_users^)?
    attr-dict `:` type($result)

op shard_shape
  attribute dims: DenseI64ArrayAttr
  operand dims_dynamic: variadic Index
  operand sharding: Shard_Sharding
  attribute device: DenseI64ArrayAttr
  operand device_dynamic: variadic Index
  result result: variadic Index
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, AttrSizedOperandSegments
  trait OpAsmOpInterface
  pure
  format `dims` `=` custom<DynamicIndexList>($dims_dynamic, $dims)
    `sharding` `=` $sharding
    `device` `=` custom<DynamicIndexList>($device_dynamic, $device)
    attr-dict `:` type(results)

op sharding
  attribute grid: FlatSymbolRefAttr
  attribute split_axes: Shard_GridAxesArrayAttr
  attribute static_sharded_dims_offsets: DenseI64ArrayAttr default array<i64>
  operand dynamic_sharded_dims_offsets: variadic I64
  attribute static_halo_sizes: DenseI64ArrayAttr default array<i64>
  operand dynamic_halo_sizes: variadic I64
  result result: Shard_Sharding
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, AttrSizedOperandSegments
  trait SymbolUserOpInterface, OpAsmOpInterface
  pure
  format $grid
    `split_axes` `=` $split_axes
    (`halo_sizes` `=` custom<DynamicIndexList>($dynamic_halo_sizes, $static_halo_sizes)^)?
    (`sharded_dims_offsets` `=` custom<DynamicIndexList>($dynamic_sharded_dims_offsets, $static_sharded_dims_offsets)^)?
    attr-dict `:` type($result)

op shift
  attribute grid: FlatSymbolRefAttr
  attribute grid_axes: Shard_GridAxesAttr default array<i16>
  operand input: AnyNon0RankedTensor
  attribute shift_axis: IndexAttr
  attribute offset: I64Attr
  attribute rotate: optional UnitAttr
  result result: AnyRankedTensor
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, SameOperandsAndResultElementType
  trait SameOperandsAndResultShape, SymbolUserOpInterface, OpAsmOpInterface
  pure
  format $input `on` $grid (`grid_axes` `=` $grid_axes^)?
    `shift_axis` `=` $shift_axis
    `offset` `=` $offset
    (`rotate` $rotate^)?
    attr-dict `:` type($input) `->` type($result)

op update_halo
  operand destination: memref & ranked & min_rank(1) | tensor & ranked & min_rank(1) "non-0-ranked.memref of any type values or non-0-ranked.tensor of any type values"
  attribute grid: FlatSymbolRefAttr
  attribute split_axes: Shard_GridAxesArrayAttr
  operand halo_sizes: variadic I64
  attribute static_halo_sizes: DenseI64ArrayAttr default array<i64>
  result result: memref & ranked & min_rank(1) | tensor & ranked & min_rank(1) "non-0-ranked.memref of any type values or non-0-ranked.tensor of any type values"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, DestinationStyleOpInterface
  trait TypesMatchWith(result, destination, same) "result has same type as destination"
  trait SymbolUserOpInterface
  pure
  format $destination
    `on` $grid
    `split_axes` `=` $split_axes
    (`halo_sizes` `=` custom<DynamicIndexList>($halo_sizes, $static_halo_sizes)^)?
    attr-dict `:` type($result)
