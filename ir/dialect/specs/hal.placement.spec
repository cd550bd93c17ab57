affinity-spec 1
// What IREE's pipeline does with hal's ops. docs/placement.md lists the traits.
dialect hal

extend tensor.import tensor.export tensor.alias tensor.transients
  trait AffinityOpInterface
