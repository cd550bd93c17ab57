affinity-spec 1
// What IREE's pipeline does with flow's ops. docs/placement.md lists the traits.
dialect flow

extend tensor.barrier tensor.transfer
  trait AffinityOpInterface

extend tensor.alloca
  trait ClonedToConsumers

extend tensor.reshape tensor.bitcast
  trait Reinterprets

extend parameter.load
  trait FallsToDefault

extend collective.all_gather collective.all_reduce collective.all_to_all collective.reduce_scatter collective.send_recv
  trait Collective
