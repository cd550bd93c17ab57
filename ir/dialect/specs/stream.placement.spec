affinity-spec 1
// What IREE's pipeline does with stream's ops. docs/placement.md lists the traits.
dialect stream

extend async.alloca async.splat
  trait ClonedToConsumers

extend async.constant resource.subview
  trait NeverCloned

extend async.clone
  trait CopiesToOwnDevice

extend cmd.copy
  trait CopiesBetweenOperands

extend cmd.dispatch cmd.fill cmd.call
  trait RunsWithParent

extend async.collective cmd.collective
  trait Collective
