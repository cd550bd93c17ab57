affinity-spec 1
// Imported from ODS. Add flow in an overlay, so that it outlives the next import.

dialect ptr
partial

// Unchecked: ptr.from_ptr: 'result' must be PtrLikeTypeInterface instance
// Unchecked: ptr.from_ptr: metadata type
// Unchecked: ptr.gather: all of {result, ptrs} have same type IDs
// Unchecked: ptr.get_metadata: 'ptr' must be PtrLikeTypeInterface instance
// Unchecked: ptr.get_metadata: metadata type
// Unchecked: ptr.scatter: all of {value, ptrs} have same type IDs
// Unchecked: ptr.to_ptr: 'ptr' must be PtrLikeTypeInterface instance

constraint AnySignlessIntegerOrIndex "signless integer or index" = signless | index
constraint AnyType "any type" = any
enum AtomicOrdering i32 "Atomic ordering for LLVM's memory model" =
  not_atomic=0, unordered=1, monotonic=2, acquire=3, release=4, acq_rel=5, seq_cst=6
enum PtrAddFlags i32 "Pointer add flags" =
  none=0, nusw=1, nuw=2, inbounds=3
enum PtrDiffFlags i8 bits "|" "Pointer difference flags" =
  none=0, nuw=1, nsw=2
constraint PtrLikeTypeInterface "PtrLikeTypeInterface instance" = unchecked
constraint Ptr_Any1DType "A shaped type with value semantics and rank. of any type values" = (tensor | vector) & ranked & rank(1)
constraint Ptr_IntLikeType "A shaped type with value semantics and rank. of signless integer or index values or signless integer or index" = (tensor | vector) & ranked & element(signless | index) | signless | index
constraint Ptr_Mask1DType "A shaped type with value semantics and rank. of 1-bit signless integer values" = (tensor | vector) & ranked & rank(1) & element(i1)
constraint Ptr_Ptr1DType "A shaped type with value semantics and rank. of pointer type values" = (tensor | vector) & ranked & rank(1) & element(!ptr.ptr)
constraint Ptr_PtrLikeType "A shaped type with value semantics and rank. of pointer type values or pointer type" = (tensor | vector) & ranked & element(!ptr.ptr) | !ptr.ptr
constraint Ptr_PtrMetadata "Pointer metadata type" = !ptr.ptr_metadata
constraint Ptr_PtrType "pointer type" = !ptr.ptr
constraint StrAttr "string attribute" = string
constraint TypeAttr "any type attribute" = type(any)
constraint TypedAttrInterface "TypedAttr instance" = typed

attr address
  parameter value: unchecked
  format `<` $value `>`
attr generic_space
attr null
attr spec
  parameter size: integer
  parameter abi: integer
  parameter preferred: integer
  parameter index: optional integer
  format `<` struct(params) `>`
type ptr
  parameter memorySpace: attribute
  format `<` $memorySpace `>`
type ptr_metadata
  parameter type: type
  format `<` $type `>`

op constant
  attribute value: TypedAttrInterface
  result result: Ptr_PtrType
  trait ConstantLike, ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait AllTypesMatch(value, result) "all of {value, result} have same type"
  pure
  format attr-dict $value

op from_ptr
  operand ptr: Ptr_PtrType
  operand metadata: optional Ptr_PtrMetadata
  result result: PtrLikeTypeInterface
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait TypesMatchWith(result, metadata, unchecked) "metadata type"
  pure
  format $ptr (`metadata` $metadata^)? attr-dict `:` type($ptr) `->` type($result)

op gather
  operand ptrs: Ptr_Ptr1DType
  operand mask: Ptr_Mask1DType
  operand passthrough: Ptr_Any1DType
  attribute alignment: array(int(i64)) default []
  result result: Ptr_Any1DType
  trait MemoryEffectOpInterface
  trait TypesMatchWith(result, mask, i1) "result and mask must be compatible"
  trait AllTypesMatch(result, passthrough) "all of {result, passthrough} have same type"
  trait PredOpTrait "all of {result, ptrs} have same shape" = same(shape_of($ptrs), shape_of($result))
  trait PredOpTrait "all of {result, ptrs} have same type IDs" = unchecked
  data properties = alignment:?i64
  format $ptrs `,` $mask `,` $passthrough (`alignment` `=` custom<Integers>($alignment)^)?
    attr-dict `:` type($ptrs) `->` type($result)

op get_metadata
  operand ptr: PtrLikeTypeInterface
  result result: Ptr_PtrMetadata
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait TypesMatchWith(ptr, result, unchecked) "metadata type"
  pure
  format $ptr attr-dict `:` type($ptr)

op load
  operand ptr: Ptr_PtrType
  attribute alignment: array(int(i64)) default []
  attribute volatile_: unit | bool default false
  attribute nontemporal: unit | bool default false
  attribute invariant: unit | bool default false
  attribute invariantGroup: unit | bool default false
  attribute ordering: AtomicOrdering default 0 : i32
  attribute syncscope: optional StrAttr
  result value: AnyType
  trait MemoryEffectOpInterface
  data properties = alignment:?i64 volatile_:unit nontemporal:unit invariant:unit invariantGroup:unit ordering:i32
  format (`volatile` $volatile_^)? $ptr
    (`atomic` (`syncscope` `(` $syncscope^ `)`)? custom<Keyword>($ordering)^)?
    oilist(
    `nontemporal` $nontemporal |
    `invariant` $invariant |
    `invariant_group` $invariantGroup |
    `alignment` `=` custom<Integers>($alignment)
    )
    attr-dict `:` qualified(type($ptr)) `->` type($value)

op masked_load
  operand ptr: Ptr_PtrType
  operand mask: Ptr_Mask1DType
  operand passthrough: Ptr_Any1DType
  attribute alignment: array(int(i64)) default []
  result result: Ptr_Any1DType
  trait MemoryEffectOpInterface
  trait TypesMatchWith(result, mask, i1) "result and mask must be compatible"
  trait AllTypesMatch(result, passthrough) "all of {result, passthrough} have same type"
  data properties = alignment:?i64
  format $ptr `,` $mask `,` $passthrough (`alignment` `=` custom<Integers>($alignment)^)?
    attr-dict `:` qualified(type($ptr)) `->` type($result)

op masked_store
  operand value: Ptr_Any1DType
  operand ptr: Ptr_PtrType
  operand mask: Ptr_Mask1DType
  attribute alignment: array(int(i64)) default []
  trait MemoryEffectOpInterface
  trait TypesMatchWith(value, mask, i1) "value and mask must be compatible"
  data properties = alignment:?i64
  format $value `,` $ptr `,` $mask (`alignment` `=` custom<Integers>($alignment)^)? attr-dict `:`
    type($value) `,` qualified(type($ptr))

op ptr_add
  operand base: Ptr_PtrLikeType
  operand offset: Ptr_IntLikeType
  attribute flags: PtrAddFlags default 0 : i32
  result result: Ptr_PtrLikeType
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, ViewLikeOpInterface
  trait InferTypeOpInterface
  pure
  data properties = flags:i32
  format (custom<Keyword>($flags)^)? $base `,` $offset attr-dict `:` type($base) `,` type($offset)

op ptr_diff
  operand lhs: Ptr_PtrLikeType
  operand rhs: Ptr_PtrLikeType
  attribute flags: PtrDiffFlags default 0 : i8
  result result: Ptr_IntLikeType
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait AllTypesMatch(lhs, rhs) "all of {lhs, rhs} have same type"
  trait SameOperandsAndResultShape
  pure
  data properties = flags:i8
  format (custom<Keyword>($flags)^)? $lhs `,` $rhs attr-dict `:` type($lhs) `->` type($result)

op scatter
  operand value: Ptr_Any1DType
  operand ptrs: Ptr_Ptr1DType
  operand mask: Ptr_Mask1DType
  attribute alignment: array(int(i64)) default []
  trait MemoryEffectOpInterface
  trait TypesMatchWith(value, mask, i1) "value and mask must be compatible"
  trait PredOpTrait "all of {value, ptrs} have same shape" = same(shape_of($ptrs), shape_of($value))
  trait PredOpTrait "all of {value, ptrs} have same type IDs" = unchecked
  data properties = alignment:?i64
  format $value `,` $ptrs `,` $mask  (`alignment` `=` custom<Integers>($alignment)^)?
    attr-dict `:` type($value) `,` type($ptrs)

op store
  operand value: AnyType
  operand ptr: Ptr_PtrType
  attribute alignment: array(int(i64)) default []
  attribute volatile_: unit | bool default false
  attribute nontemporal: unit | bool default false
  attribute invariantGroup: unit | bool default false
  attribute ordering: AtomicOrdering default 0 : i32
  attribute syncscope: optional StrAttr
  trait MemoryEffectOpInterface
  data properties = alignment:?i64 volatile_:unit nontemporal:unit invariantGroup:unit ordering:i32
  format (`volatile` $volatile_^)? $value `,` $ptr
    (`atomic` (`syncscope` `(` $syncscope^ `)`)? custom<Keyword>($ordering)^)?
    oilist(
    `nontemporal` $nontemporal |
    `invariant_group` $invariantGroup |
    `alignment` `=` custom<Integers>($alignment)
    )
    attr-dict `:` type($value) `,` qualified(type($ptr))

op to_ptr
  operand ptr: PtrLikeTypeInterface
  result result: Ptr_PtrType
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format $ptr attr-dict `:` type($ptr) `->` type($result)

op type_offset
  attribute elementType: TypeAttr
  result result: AnySignlessIntegerOrIndex
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format $elementType attr-dict `:` type($result)
