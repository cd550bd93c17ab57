affinity-spec 1
// Conditions that ODS states in C++ which the importer cannot translate.
dialect vector

extend deinterleave
  trait PredOpTrait "the trailing dimension of the source vector has an even number of elements" =
    divides(2, last_size_of($source))

extend print
  trait PredOpTrait "`source` or `punctuation` are not set when printing strings" =
    not(present($stringLiteral)) | not(present($source)) & holds($punctuation, is("#vector.punctuation<newline>"))

extend scalable.extract
  trait PredOpTrait "position is a multiple of the result length." = divides(size_of($result), value_of($pos))

extend scalable.insert
  trait PredOpTrait "position is a multiple of the source length." = divides(size_of($valueToStore), value_of($pos))
