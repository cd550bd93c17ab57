affinity-spec 1
// What ODS leaves to C++: flow, ties and memory effects.
dialect async

// The region sees and yields payloads, where the op has !async.value.
extend execute
  trait ConvertsAlongEdges
  flow parent -> bodyRegion with bodyOperands as args
  flow bodyRegion -> parent as bodyResults

// Likewise it returns payloads, after a token that no operand stands for.
extend return
  trait ConvertsArguments
