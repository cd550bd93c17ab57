affinity-spec 1
// What ODS leaves to C++: flow, ties and memory effects.
dialect ml_program

extend global
  global
  pure

extend global_load global_load_const global_load_graph
  loads global

extend global_store global_store_graph
  stores value to global

// ODS says that it only reads.
extend global_store_graph
  writes
