affinity-spec 1
// Imported from ODS. Add flow in an overlay, so that it outlives the next import.

dialect bufferization

// Unchecked: bufferization.to_buffer: specified tensor and buffer types match
// Unchecked: bufferization.to_tensor: specified tensor and buffer types match

constraint AnyAttr "any attribute" = any
constraint AnyRankedOrUnrankedMemRef "ranked or unranked memref of any type values" = memref
constraint AnyShaped "shaped of any type values" = shaped
constraint AnyTensor "tensor of any type values" = tensor
constraint Bufferization_BufferLikeTypeInterface "BufferLikeType instance" = memref | opaque
constraint Bufferization_TensorLikeTypeInterface "TensorLikeType instance" = tensor | opaque
constraint I1 "1-bit signless integer" = i1
constraint Index "index" = index
constraint UnitAttr "unit attribute" = unit

op alloc_tensor
  operand dynamic_sizes: variadic Index
  operand copy: optional AnyTensor
  operand size_hint: optional Index
  attribute memory_space: optional AnyAttr
  result result: AnyTensor
  trait AttrSizedOperandSegments, BufferizableOpInterface, ReifyRankedShapedTypeOpInterface

op clone
  operand input: AnyRankedOrUnrankedMemRef
  result output: AnyRankedOrUnrankedMemRef
  trait MemoryEffectOpInterface, AllocationOpInterface
  reads input
  writes output
  allocates output
  format $input attr-dict `:` type($input) `to` type($output)

op dealloc
  operand memrefs: variadic AnyRankedOrUnrankedMemRef
  operand conditions: variadic I1
  operand retained: variadic AnyRankedOrUnrankedMemRef
  result updatedConditions: variadic I1
  trait AttrSizedOperandSegments, InferTypeOpInterface
  format (` ``(` $memrefs^ `:` type($memrefs) `)` `if` ` ` `(` $conditions `)` )?
    (`retain` ` ` `(` $retained^ `:` type($retained) `)` )? attr-dict

op dealloc_tensor
  operand tensor: AnyTensor
  trait BufferizableOpInterface
  format $tensor attr-dict `:` type($tensor)

op materialize_in_destination
  operand source: AnyTensor
  operand dest: AnyShaped
  attribute restrict: optional UnitAttr
  attribute writable: optional UnitAttr
  result result: optional AnyTensor
  trait PredOpTrait "all of {source, dest} have same element type" = same(element($dest), element($source))
  trait BufferizableOpInterface, DestinationStyleOpInterface, ReifyRankedShapedTypeOpInterface
  trait SubsetOpInterface, SubsetInsertionOpInterface, MemoryEffectOpInterface
  derived tie results to tensors dest
  format $source `in` (`restrict` $restrict^)? (`writable` $writable^)? $dest
    attr-dict `:` functional-type(operands, results)

op to_buffer
  operand tensor: Bufferization_TensorLikeTypeInterface
  attribute read_only: optional UnitAttr
  result buffer: Bufferization_BufferLikeTypeInterface
  trait BufferizableOpInterface, SameOperandsAndResultShape, SameOperandsAndResultElementType
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait PredOpTrait "specified tensor and buffer types match" = unchecked
  pure
  format $tensor (`read_only` $read_only^)? attr-dict `:` type($tensor) `to` type($buffer)

op to_tensor
  operand buffer: Bufferization_BufferLikeTypeInterface
  attribute restrict: optional UnitAttr
  attribute writable: optional UnitAttr
  result result: Bufferization_TensorLikeTypeInterface
  trait BufferizableOpInterface, SameOperandsAndResultShape, SameOperandsAndResultElementType
  trait PredOpTrait "specified tensor and buffer types match" = unchecked
  reads buffer
  format $buffer (`restrict` $restrict^)? (`writable` $writable^)? attr-dict
    `:` type($buffer) `to` type($result)
