affinity-spec 1
// Conditions that ODS states in C++ which the importer cannot translate.
dialect bufferization

extend to_buffer
  trait PredOpTrait "specified tensor and buffer types match" =
    holds($tensor, opaque) | holds($buffer, opaque) |
    same(shape_of($tensor), shape_of($buffer)) & same(element($tensor), element($buffer))

extend to_tensor
  trait PredOpTrait "specified tensor and buffer types match" =
    holds($result, opaque) | holds($buffer, opaque) |
    same(shape_of($result), shape_of($buffer)) & same(element($result), element($buffer))
