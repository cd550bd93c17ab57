affinity-spec 1
// What ODS leaves to C++: flow, ties and memory effects.
dialect memref

extend alloca_scope
  flow parent -> bodyRegion
  flow bodyRegion -> parent as results

extend alloca_scope.return
  yields results

extend atomic_yield
  yields result

extend global
  global
  pure

extend get_global
  addresses name

extend cast extract_strided_metadata memory_space_cast reinterpret_cast reshape subview view
  views source

extend collapse_shape expand_shape
  views src

extend assume_alignment
  views memref

extend transpose
  views in

extend distinct_objects
  passes operands

extend realloc
  reads source

// The source is first. Which operands are the target and the tag depends on the ranks.
extend dma_start
  reads operands
  writes operands[1:]

extend dma_wait
  reads tagMemRef
  writes tagMemRef
