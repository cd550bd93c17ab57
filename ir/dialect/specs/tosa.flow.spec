affinity-spec 1
// What ODS leaves to C++: flow, ties and memory effects.
dialect tosa

extend yield
  yields inputs

// Shapes may be more or less exact on either side of these edges.
extend cond_if
  trait ConvertsAlongEdges
  flow parent -> then_graph with input_list as args
  flow parent -> else_graph with input_list as args
  flow then_graph -> parent as output_list
  flow else_graph -> parent as output_list

// The condition yields only its verdict, so the carried values go past it, to both regions and to the results.
extend while_loop
  trait ConvertsAlongEdges
  flow parent -> cond_graph with input_list as args
  flow parent -> body_graph with input_list as args
  flow parent -> parent with input_list as output_list
  flow body_graph -> cond_graph as args
  flow body_graph -> body_graph as args
  flow body_graph -> parent as output_list

extend variable
  global

extend variable_read
  loads name
  reads

extend variable_write
  stores input1 to name
  writes

extend identity
  passes input1

extend select
  chooses input2 input3
