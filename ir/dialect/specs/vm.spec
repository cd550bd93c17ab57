affinity-spec 1
// IREE's virtual machine, to which the host's code is lowered last.
dialect vm
partial

type buffer
type list
type opaque
type ref

attr ordinal_counts

constraint Ref "reference" = !vm.ref | !vm.buffer | !vm.list

// Modules and functions

template Numbered
  attribute ordinal: optional I32Attr

op module
  use hal.Container
  attribute ordinal_counts: optional AnyAttr
  attribute version: optional I32Attr
  trait SingleBlockImplicitTerminator(vm.module_terminator)
  format @util.Name @util.Attrs $body

op module_terminator
  trait IsTerminator, HasParent(vm.module)
  format attr-dict

op func
  use util.Symbol, util.Callable, Numbered
  attribute inlining_policy: optional AnyAttr

op import
  use util.Symbol, util.Callable, Numbered
  attribute is_optional: optional UnitAttr
  attribute minimum_version: optional I32Attr

op initializer
  use util.Callable

op export
  attribute function_ref: FlatSymbolRefAttr
  attribute export_name: StrAttr
  use Numbered
  format custom<SymbolAlias>($export_name, $function_ref) @util.Attrs

op import.resolved
  attribute import: FlatSymbolRefAttr
  result result: I32
  pure
  format $import attr-dict `:` type($result)

template Call
  use util.Call
  operand operands: variadic AnyType
  calls callee with operands

template Segmented
  attribute segment_sizes: ElementsAttr
  attribute segment_types: ArrayAttr

op call
  use Call
  result results: variadic AnyType
  format $callee `(` $operands `)` attr-dict `:` functional-type(operands, results)

// The operands of these do not match their callee's arguments one for one, so they are not followed as calls.
op call.variadic
  attribute callee: FlatSymbolRefAttr
  use util.ArgumentAttrs, Segmented
  operand operands: variadic AnyType
  result results: variadic AnyType

op call.yieldable call.variadic.yieldable
  attribute callee: FlatSymbolRefAttr
  use util.ArgumentAttrs
  operand operands: variadic AnyType
  attribute result_types: ArrayAttr
  successor dest
  trait IsTerminator
  format $callee `(` $operands `)` attr-dict `:` `(` type($operands) `)` `->` $dest `` custom<TypeList>($result_types)

extend call.variadic.yieldable
  use Segmented

op return
  use util.Return
  trait ConvertsArguments
  returns operands

// Branches

template Jump
  operand destOperands: variadic AnyType
  successor dest
  trait IsTerminator
  branch dest with destOperands

fragment Jump = $dest (`(` $destOperands^ `:` type($destOperands) `)`)? attr-dict

op br break yield
  use Jump
  format @Jump

op cond_break
  operand condition: I32
  use Jump
  format $condition `,` @Jump

op cond_br
  operand condition: I32
  operand trueDestOperands: variadic AnyType
  operand falseDestOperands: variadic AnyType
  successor trueDest
  successor falseDest
  trait AttrSizedOperandSegments, IsTerminator
  branch trueDest with trueDestOperands
  branch falseDest with falseDestOperands
  format $condition `,` $trueDest (`(` $trueDestOperands^ `:` type($trueDestOperands) `)`)? `,`
    $falseDest (`(` $falseDestOperands^ `:` type($falseDestOperands) `)`)? attr-dict

op br_table
  operand index: I32
  operand defaultOperands: variadic AnyType
  operand caseOperands: variadic(case_operand_segments) AnyType
  attribute case_operand_segments: DenseI32ArrayAttr
  successor defaultDestination
  successor caseDestinations: variadic
  trait AttrSizedOperandSegments, IsTerminator
  branch defaultDestination with defaultOperands
  branch caseDestinations with caseOperands

// Failures and debugging

template Message
  attribute message: optional StrAttr

fragment Message = (`,` $message^)? attr-dict

op fail
  operand status: I32
  use Message
  trait IsTerminator
  format $status @Message

op cond_fail
  operand condition: I32
  operand status: I32
  use Message
  format custom<FailureOperands>($condition, $status, $message) attr-dict

op check.eq check.ne check.nearly_eq
  operand lhs: AnyType
  operand rhs: AnyType
  use Message
  trait AllTypesMatch(lhs, rhs)
  format $lhs `,` $rhs @Message `:` type($lhs)

op check.nz
  operand value: AnyType
  use Message
  format $value @Message `:` type($value)

op print
  attribute message: StrAttr
  operand operands: variadic AnyType
  format $message `(` $operands `)` attr-dict `:` type($operands)

op trace
  attribute event_name: StrAttr
  operand operands: variadic AnyType
  format $event_name `(` $operands `)` attr-dict `:` type($operands)

op optimization_barrier
  operand operands: variadic AnyType
  result results: variadic AnyType
  trait AllTypesMatch(operands, results)
  format attr-dict @util.TypedOperands

op discard.refs
  operand operands: variadic Ref
  format @util.TypedOperands attr-dict

// Globals and constant data

op global.f32 global.f64 global.i32 global.i64 global.ref
  use util.Symbol, Numbered
  attribute type: TypeAttr
  attribute is_mutable: optional UnitAttr
  attribute initial_value: optional AnyAttr
  attribute inlining_policy: optional AnyAttr
  global
  format custom<SymbolVisibility>($sym_visibility) (`mutable` $is_mutable^)? $sym_name attr-dict custom<TypeOrAttr>($type, $initial_value)

op global.address
  attribute global: FlatSymbolRefAttr
  attribute is_immutable: optional UnitAttr
  result result: AnyType
  addresses global
  pure
  format @util.Immutable $global attr-dict `:` type($result)

op global.load.f32 global.load.f64 global.load.i32 global.load.i64 global.load.ref
  attribute global: FlatSymbolRefAttr
  attribute is_immutable: optional UnitAttr
  result result: AnyType
  loads global
  reads
  format @util.Immutable $global attr-dict `:` type($result)

op global.load.indirect.f32 global.load.indirect.f64 global.load.indirect.i32 global.load.indirect.i64 global.load.indirect.ref
  operand global: AnyType
  attribute is_immutable: optional UnitAttr
  result result: AnyType
  loads global
  reads
  format @util.Immutable $global attr-dict `:` type($global) `->` type($result)

op global.store.f32 global.store.f64 global.store.i32 global.store.i64 global.store.ref
  operand value: AnyType
  attribute global: FlatSymbolRefAttr
  stores value to global
  format $value `,` $global attr-dict `:` type($value)

op global.store.indirect.f32 global.store.indirect.f64 global.store.indirect.i32 global.store.indirect.i64 global.store.indirect.ref
  operand value: AnyType
  operand global: AnyType
  stores value to global
  format $value `,` $global attr-dict `:` type($value) `->` type($global)

template Data
  attribute alignment: optional I64Attr
  attribute mime_type: optional StrAttr

op rodata
  use util.Symbol, Numbered, Data
  attribute value: AnyAttr
  format @util.Name attr-dict $value

op rodata.inline
  use Data
  attribute name: optional StrAttr
  attribute value: AnyAttr
  result result: Ref
  pure
  format ($name^)? attr-dict `:` type($result) `=` $value

op rodata.table.inline
  use Data
  attribute table_name: optional StrAttr
  attribute data_name: optional StrAttr
  attribute table_type: TypeAttr
  attribute data_array: ArrayAttr
  attribute data_alignment: optional I64Attr
  result table_result: Ref
  result data_result: Ref
  pure
  format $table_type attr-dict `:` type($table_result) `,` type($data_result) `=` $data_array

op const.ref.rodata
  attribute rodata: FlatSymbolRefAttr
  result result: Ref
  pure
  format $rodata attr-dict `:` type($result)

op const.ref.zero
  result result: Ref
  pure
  format `:` type($result) attr-dict

template Constant
  trait ConstantLike
  pure
  format $value attr-dict

template Zero
  pure
  format attr-dict

op const.i32
  attribute value: I32Attr
  result result: I32
  use Constant

op const.i32.zero
  result result: I32
  use Zero

op const.i64
  attribute value: I64Attr
  result result: I64
  use Constant

op const.i64.zero
  result result: I64
  use Zero

op const.f32
  attribute value: F32Attr
  result result: F32
  use Constant

op const.f32.zero
  result result: F32
  use Zero

op const.f64
  attribute value: F64Attr
  result result: F64
  use Constant

op const.f64.zero
  result result: F64
  use Zero

// Arithmetic. An op's name states its types.

template Unary
  operand operand: AnyType
  result result: AnyType
  trait AllTypesMatch(operand, result)
  pure
  format $operand attr-dict `:` type($result)

template Binary
  operand lhs: AnyType
  operand rhs: AnyType
  result result: AnyType
  trait AllTypesMatch(lhs, rhs, result)
  pure
  format $lhs `,` $rhs attr-dict `:` type($result)

template Test
  operand operand: AnyType
  result result: I32
  pure
  format $operand attr-dict `:` type($operand)

template Comparison
  operand lhs: AnyType
  operand rhs: AnyType
  result result: I32
  trait AllTypesMatch(lhs, rhs)
  pure
  format $lhs `,` $rhs attr-dict `:` type($lhs)

template Conversion
  operand operand: AnyType
  result result: AnyType
  pure
  format $operand attr-dict `:` type($operand) `->` type($result)

op abs.f32 abs.f64 abs.i32 abs.i64 atan.f32 atan.f64 ceil.f32 ceil.f64 cos.f32 cos.f64 ctlz.i32 ctlz.i64 erf.f32 erf.f64 exp.f32 exp.f64
  use Unary
op exp2.f32 exp2.f64 expm1.f32 expm1.f64 floor.f32 floor.f64 log.f32 log.f64 log10.f32 log10.f64 log1p.f32 log1p.f64 log2.f32 log2.f64 neg.f32
  use Unary
op neg.f64 not.i32 not.i64 round.f32 round.f32.even round.f64 round.f64.even rsqrt.f32 rsqrt.f64 sin.f32 sin.f64 sqrt.f32 sqrt.f64 tanh.f32
  use Unary
op tanh.f64
  use Unary

op add.f32 add.f64 add.i32 add.i64 and.i32 and.i64 atan2.f32 atan2.f64 div.f32 div.f64 div.i32.s div.i32.u div.i64.s div.i64.u max.f32 max.f64
  use Binary
op max.i32.s max.i32.u max.i64.s max.i64.u min.f32 min.f64 min.i32.s min.i32.u min.i64.s min.i64.u mul.f32 mul.f64 mul.i32 mul.i64 or.i32
  use Binary
op or.i64 pow.f32 pow.f64 rem.f32 rem.f64 rem.i32.s rem.i32.u rem.i64.s rem.i64.u sub.f32 sub.f64 sub.i32 sub.i64 xor.i32 xor.i64
  use Binary

op cmp.nan.f32 cmp.nan.f64 cmp.nz.f32.o cmp.nz.f32.u cmp.nz.f64.o cmp.nz.f64.u cmp.nz.i32 cmp.nz.i64 cmp.nz.ref
  use Test

op cmp.eq.f32.near cmp.eq.f32.o cmp.eq.f32.u cmp.eq.f64.near cmp.eq.f64.o cmp.eq.f64.u cmp.eq.i32 cmp.eq.i64 cmp.eq.ref cmp.gt.f32.o
  use Comparison
op cmp.gt.f32.u cmp.gt.f64.o cmp.gt.f64.u cmp.gt.i32.s cmp.gt.i32.u cmp.gt.i64.s cmp.gt.i64.u cmp.gte.f32.o cmp.gte.f32.u cmp.gte.f64.o
  use Comparison
op cmp.gte.f64.u cmp.gte.i32.s cmp.gte.i32.u cmp.gte.i64.s cmp.gte.i64.u cmp.lt.f32.o cmp.lt.f32.u cmp.lt.f64.o cmp.lt.f64.u cmp.lt.i32.s
  use Comparison
op cmp.lt.i32.u cmp.lt.i64.s cmp.lt.i64.u cmp.lte.f32.o cmp.lte.f32.u cmp.lte.f64.o cmp.lte.f64.u cmp.lte.i32.s cmp.lte.i32.u cmp.lte.i64.s
  use Comparison
op cmp.lte.i64.u cmp.ne.f32.o cmp.ne.f32.u cmp.ne.f64.o cmp.ne.f64.u cmp.ne.i32 cmp.ne.i64 cmp.ne.ref
  use Comparison

op bitcast.f32.i32 bitcast.f64.i64 bitcast.i32.f32 bitcast.i64.f64 cast.any.ref cast.f32.si32 cast.f32.si64 cast.f32.ui32 cast.f32.ui64
  use Conversion
op cast.f64.si64 cast.f64.ui64 cast.ref.any cast.si32.f32 cast.si64.f32 cast.si64.f64 cast.ui32.f32 cast.ui64.f32 cast.ui64.f64 ext.f32.f64
  use Conversion
op ext.i16.i32.s ext.i16.i32.u ext.i16.i64.s ext.i16.i64.u ext.i32.i64.s ext.i32.i64.u ext.i8.i32.s ext.i8.i32.u ext.i8.i64.s ext.i8.i64.u
  use Conversion
op trunc.f64.f32 trunc.i16.i8 trunc.i32.i16 trunc.i32.i8 trunc.i64.i16 trunc.i64.i32 trunc.i64.i8
  use Conversion

op assign.ref
  use Conversion
  passes operand

op shl.i32 shl.i64 shr.i32.s shr.i32.u shr.i64.s shr.i64.u
  use Unary
  operand amount: I32
  format $operand `,` $amount attr-dict `:` type($result)

op fma.f32 fma.f64 fma.i32 fma.i64
  operand a: AnyType
  operand b: AnyType
  operand c: AnyType
  result result: AnyType
  trait SameOperandsAndResultType
  pure
  format $a `,` $b `,` $c attr-dict `:` type($result)

op select.f32 select.f64 select.i32 select.i64 select.ref
  operand condition: I32
  operand true_value: AnyType
  operand false_value: AnyType
  result result: AnyType
  trait AllTypesMatch(true_value, false_value, result)
  chooses true_value false_value
  pure
  format $condition `,` $true_value `,` $false_value attr-dict `:` type($result)

op switch.f32 switch.f64 switch.i32 switch.i64 switch.ref
  operand index: I32
  operand default_value: AnyType
  operand values: variadic AnyType
  result result: AnyType
  trait AllTypesMatch(result, default_value, values)
  chooses default_value values
  pure
  format $index `[` $values `]` `else` $default_value attr-dict `:` type($result)

// Buffers

template Source
  operand source_buffer: Ref
  operand source_offset: I64
  reads source_buffer

template Target
  operand target_buffer: Ref
  operand target_offset: I64
  writes target_buffer

op buffer.alloc
  operand length: I64
  operand alignment: I32
  result result: Ref
  allocates result
  format $length `,` $alignment attr-dict `:` type($result)

op buffer.clone
  use Source
  operand length: I64
  operand alignment: I32
  result result: Ref
  allocates result
  format operands attr-dict `:` type($source_buffer) `->` type($result)

op buffer.hash
  use Source
  operand length: I64
  result result: I64
  format operands attr-dict `:` type($source_buffer) `->` type($result)

op buffer.length
  operand source_buffer: Ref
  result result: I64
  pure
  format $source_buffer attr-dict `:` type($source_buffer) `->` type($result)

op buffer.compare
  operand lhs_buffer: Ref
  operand lhs_offset: I64
  operand rhs_buffer: Ref
  operand rhs_offset: I64
  operand length: I64
  result result: I32
  reads lhs_buffer rhs_buffer
  format operands attr-dict `:` type($lhs_buffer) `,` type($rhs_buffer)

op buffer.copy
  use Source, Target
  operand length: I64
  format operands attr-dict `:` type($source_buffer) `->` type($target_buffer)

op buffer.fill.f32 buffer.fill.f64 buffer.fill.i16 buffer.fill.i32 buffer.fill.i64 buffer.fill.i8
  use Target
  operand length: I64
  operand value: AnyType
  format operands attr-dict `:` type($value) `->` type($target_buffer)

op buffer.load.f32 buffer.load.f64 buffer.load.i16.s buffer.load.i16.u buffer.load.i32 buffer.load.i64 buffer.load.i8.s buffer.load.i8.u
  use Source
  result result: AnyType
  format $source_buffer `[` $source_offset `]` attr-dict `:` type($source_buffer) `->` type($result)

op buffer.store.f32 buffer.store.f64 buffer.store.i16 buffer.store.i32 buffer.store.i64 buffer.store.i8
  use Target
  operand value: AnyType
  format $value `,` $target_buffer `[` $target_offset `]` attr-dict `:` type($value) `->` type($target_buffer)

// Lists

op list.alloc
  operand initial_capacity: I32
  result result: Ref
  allocates result
  format operands attr-dict `:` functional-type(operands, results)

op list.size
  operand list: Ref
  result result: I32
  reads list
  format operands attr-dict `:` functional-type(operands, results)

op list.get.f32 list.get.f64 list.get.i32 list.get.i64 list.get.ref
  operand list: Ref
  operand index: I32
  result result: AnyType
  reads list
  format operands attr-dict `:` functional-type(operands, results)

op list.reserve list.resize
  operand list: Ref
  operand size: I32
  reads list
  writes list
  format operands attr-dict `:` `(` type(operands) `)`

op list.set.f32 list.set.f64 list.set.i32 list.set.i64 list.set.ref
  operand list: Ref
  operand index: I32
  operand value: AnyType
  format operands attr-dict `:` `(` type(operands) `)`
