affinity-spec 1
// Imported from ODS. Add flow in an overlay, so that it outlives the next import.

dialect async
partial

constraint AnyRegion "any region" = any
constraint AnyType "any type" = any
constraint Async_AnyAsyncType "async value type or async token type or async group type" = !async.value | !async.token | !async.group
constraint Async_AnyValueOrTokenType "async value type or async token type" = !async.value | !async.token
constraint Async_CoroHandleType "coroutine handle" = !async.coro.handle
constraint Async_CoroIdType "switched-resume coroutine identifier" = !async.coro.id
constraint Async_CoroStateType "saved coroutine state" = !async.coro.state
constraint Async_GroupType "async group type" = !async.group
constraint Async_TokenType "async token type" = !async.token
constraint Async_ValueType "async value type" = !async.value
constraint DictArrayAttr "Array of dictionary attributes" = array(dictionary)
constraint FlatSymbolRefAttr "flat symbol reference attribute" = flat_symbol
constraint I1 "1-bit signless integer" = i1
constraint Index "index" = index
constraint StrAttr "string attribute" = string
constraint SymbolNameAttr "string attribute" = symbol_name

type coro.handle
type coro.id
type coro.state
type group
type token
type value
  parameter valueType: type

op add_to_group
  operand operand: Async_AnyValueOrTokenType
  operand group: Async_GroupType
  result rank: Index
  format $operand `,` $group `:` type($operand) attr-dict

op await
  operand operand: Async_AnyValueOrTokenType
  result result: optional AnyType
  format $operand `:` custom<AwaitResultType>(
    type($operand), type($result)
    ) attr-dict

op await_all
  operand operand: Async_GroupType
  format $operand attr-dict

op call
  attribute callee: FlatSymbolRefAttr
  operand operands: variadic AnyType
  attribute arg_attrs: optional DictArrayAttr
  attribute res_attrs: optional DictArrayAttr
  result result_0: variadic Async_AnyValueOrTokenType
  trait ArgAndResultAttrsOpInterface, CallOpInterface, SymbolUserOpInterface
  derived calls callee with operands
  format $callee `(` $operands `)` attr-dict `:` functional-type($operands, results)

op coro.begin
  operand id: Async_CoroIdType
  result handle: Async_CoroHandleType
  format $id attr-dict

op coro.end
  operand handle: Async_CoroHandleType
  format $handle attr-dict

op coro.free
  operand id: Async_CoroIdType
  operand handle: Async_CoroHandleType
  format $id `,` $handle attr-dict

op coro.id
  result id: Async_CoroIdType
  format attr-dict

op coro.save
  operand handle: Async_CoroHandleType
  result state: Async_CoroStateType
  format $handle attr-dict

op coro.suspend
  operand state: Async_CoroStateType
  successor suspendDest
  successor resumeDest
  successor cleanupDest
  trait IsTerminator
  format $state `,` $suspendDest `,` $resumeDest  `,` $cleanupDest attr-dict

op create_group
  operand size: Index
  result result: Async_GroupType
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format $size `:` type($result) attr-dict

op execute
  operand dependencies: variadic Async_TokenType
  operand bodyOperands: variadic Async_AnyValueOrTokenType
  result token: Async_TokenType
  result bodyResults: variadic Async_ValueType
  region bodyRegion: blocks(1) "region with 1 blocks"
  trait SingleBlock, SingleBlockImplicitTerminator(async.yield), RegionBranchOpInterface
  trait AttrSizedOperandSegments, AutomaticAllocationScope, HasRecursiveMemoryEffects
  recursive

op func
  attribute sym_name: SymbolNameAttr
  attribute function_type: type(function) "type attribute of function type"
  attribute sym_visibility: optional StrAttr
  attribute arg_attrs: optional DictArrayAttr
  attribute res_attrs: optional DictArrayAttr
  region body: AnyRegion
  trait SymbolOpInterface, ArgAndResultAttrsOpInterface, CallableOpInterface, FunctionOpInterface
  trait IsIsolatedFromAbove, OpAsmOpInterface, DefaultDialect(async)
  derived callable body

op return
  operand operands: variadic AnyType
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait, HasParent(async.func)
  trait RegionBranchTerminatorOpInterface, ReturnLike, IsTerminator
  pure
  derived returns operands
  format attr-dict ($operands^ `:` type($operands))?

op runtime.add_ref
  operand operand: Async_AnyAsyncType
  attribute count: int(i64) & min(1) "64-bit signless integer attribute whose value is positive"
  format $operand attr-dict `:` type($operand)

op runtime.add_to_group
  operand operand: Async_AnyValueOrTokenType
  operand group: Async_GroupType
  result rank: Index
  format $operand `,` $group attr-dict `:` type($operand)

op runtime.await
  operand operand: Async_AnyAsyncType
  format $operand attr-dict `:` type($operand)

op runtime.await_and_resume
  operand operand: Async_AnyAsyncType
  operand handle: Async_CoroHandleType
  format $operand `,` $handle attr-dict `:` type($operand)

op runtime.create
  result result: Async_AnyValueOrTokenType
  format attr-dict `:` type($result)

op runtime.create_group
  operand size: Index
  result result: Async_GroupType
  format $size `:` type($result) attr-dict

op runtime.drop_ref
  operand operand: Async_AnyAsyncType
  attribute count: int(i64) & min(1) "64-bit signless integer attribute whose value is positive"
  format $operand attr-dict `:` type($operand)

op runtime.is_error
  operand operand: Async_AnyAsyncType
  result is_error: I1
  format $operand attr-dict `:` type($operand)

op runtime.load
  operand storage: Async_ValueType
  result result: AnyType
  trait TypesMatchWith(storage, result, parameter) "type of 'value' matches element type of 'storage'"
  format $storage attr-dict `:` type($storage)

op runtime.num_worker_threads
  result result: Index
  trait InferTypeOpInterface
  format attr-dict `:` type($result)

op runtime.resume
  operand handle: Async_CoroHandleType
  format $handle attr-dict

op runtime.set_available
  operand operand: Async_AnyValueOrTokenType
  format $operand attr-dict `:` type($operand)

op runtime.set_error
  operand operand: Async_AnyValueOrTokenType
  format $operand attr-dict `:` type($operand)

op runtime.store
  operand value: AnyType
  operand storage: Async_ValueType
  trait TypesMatchWith(storage, value, parameter) "type of 'value' matches element type of 'storage'"
  format $value `,` $storage attr-dict `:` type($storage)

op yield
  operand operands: variadic AnyType
  trait HasParent(async.execute), ConditionallySpeculatable, AlwaysSpeculatableImplTrait, IsTerminator
  trait RegionBranchTerminatorOpInterface, ReturnLike
  pure
  derived yields operands
  format ($operands^ `:` type($operands))? attr-dict
