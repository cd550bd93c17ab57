affinity-spec 1
// Triton's GPU dialect: layouts and shared memory. Its warp_specialize and barrier are read inexactly.
dialect ttg
partial

type async.token
type memdesc

constraint Token "token of an asynchronous copy" = !ttg.async.token
constraint Buffer "memory descriptor" = qualified(!ttg.memdesc)

// # Tensors

op convert_layout
  operand src: AnyRankedTensor
  result result: AnyRankedTensor
  pure
  format $src @tt.Conversion

op fp4_to_fp
  operand src: AnyRankedTensor
  attribute axis: I32Attr
  result result: AnyRankedTensor
  pure
  format $src @tt.Conversion

// # Shared memory

op local_alloc
  operand src: optional AnyRankedTensor
  attribute alignment: optional I32Attr
  result result: Buffer
  allocates result
  format ($src^)? @tt.Signature

op local_dealloc
  operand src: Buffer
  frees src
  format $src attr-dict `:` type($src)

op local_load
  operand src: Buffer
  operand token: optional Token
  result result: AnyRankedTensor
  reads src
  format $src (`token` $token^)? @tt.Conversion

op local_store
  operand src: AnyRankedTensor
  operand dst: Buffer
  writes dst
  format $src `,` $dst attr-dict `:` type($src) `->` type($dst)

op local_atomic_scatter_rmw
  attribute atomic_rmw_op: tt.RMWOp
  operand dst: Buffer
  operand values: AnyRankedTensor
  operand indices: AnyRankedTensor
  operand mask: optional tt.BoolLike
  attribute axis: I32Attr
  result result: AnyRankedTensor
  trait MayLeaveUnwritten
  reads dst
  writes dst
  format $atomic_rmw_op `,` $dst `[` $indices `]` `,` $values (`,` $mask^)? @tt.Signature

op global_scratch_alloc
  attribute nbytes: I32Attr
  attribute alignment: I32Attr
  attribute third_party_allocation: optional UnitAttr
  attribute shared_cluster_state: optional UnitAttr
  result result: qualified(!tt.ptr)
  allocates result
  format attr-dict `:` type($result)

// # Views

template View
  operand src: Buffer
  result result: Buffer
  views src
  pure

op memdesc_reinterpret memdesc_reshape
  use View
  format $src @tt.Conversion

op memdesc_trans
  use View
  attribute order: DenseI32ArrayAttr
  format $src @tt.Conversion

op memdesc_index
  use View
  operand index: I32
  format $src `[` $index `]` @tt.Conversion

op memdesc_subslice
  use View
  attribute offsets: DenseI32ArrayAttr
  format $src `` $offsets @tt.Conversion

// # Asynchronous copies

op async_copy_global_to_local
  operand src: tt.PtrLike
  operand result: !ttg.memdesc
  operand mask: optional tt.BoolLike
  operand other: optional AnyType
  attribute cache: tt.CacheModifier default 1 : i32
  attribute evict: tt.EvictionPolicy default 1 : i32
  attribute isVolatile: BoolAttr default false
  attribute contiguity: I32Attr default 1 : i32
  result token: Token
  trait AttrSizedOperandSegments, MayLeaveUnwritten
  reads src
  writes result
  format $src `,` $result (`mask` $mask^)? (`other` $other^)? oilist(`cacheModifier` `=` $cache | `evictionPolicy` `=` $evict)
    attr-dict `:` custom<PointerCopyType>(type($src), ref($mask), type($mask), ref($other), type($other)) `->` type($result)

op async_commit_group
  operand inputTokens: variadic Token
  result asyncToken: Token
  format (`tokens` $inputTokens^)? attr-dict

op async_wait
  operand asyncToken: variadic Token
  attribute num: I32Attr
  result retToken: Token
  format $asyncToken attr-dict

// # Warps

op warp_id
  attribute omitUniformHint: optional UnitAttr
  result result: I32
  pure
  format attr-dict

op warp_yield
  operand values: variadic AnyType
  trait IsTerminator
  pure
  format $values attr-dict (`:` type($values)^)?

op warp_return
  trait IsTerminator
  pure
  format attr-dict
