affinity-spec 1
// What ODS leaves to C++: flow, ties and memory effects.
dialect arith

extend constant
  placeable
  device stream.affinity

extend select
  chooses true_value false_value
