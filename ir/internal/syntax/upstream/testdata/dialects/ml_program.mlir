module {
  ml_program.global private mutable @state(dense<0> : tensor<2xi32>) : tensor<?xi32>
  ml_program.func @step() -> tensor<?xi32> {
    %now = ml_program.global_load @state : tensor<?xi32>
    ml_program.return %now : tensor<?xi32>
  }
  ml_program.subgraph @ordered() -> tensor<?xi32> {
    %now, %read = ml_program.global_load_graph @state ordering(() -> !ml_program.token) : tensor<?xi32>
    %written = ml_program.global_store_graph @state = %now ordering(%read -> !ml_program.token) : tensor<?xi32>
    ml_program.output %now : tensor<?xi32>
  }
}
