affinity-spec 1
// What the ops mean, for the analyses of docs/analyses.md.
dialect vector

extend compressstore maskedstore scatter
  trait MayLeaveUnwritten

extend transfer_write
  trait MaskedBy(mask), InBoundsIf(in_bounds)

extend mask
  trait AltersYields

extend broadcast extract shape_cast extract_strided_slice
  trait MovesElements(source)
extend transpose
  trait MovesElements(vector)
extend from_elements
  trait MovesElements(elements)
extend insert insert_strided_slice
  trait MovesElements(valueToStore, dest)
extend step
  trait CountsElements
