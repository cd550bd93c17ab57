affinity-spec 1
// What IREE's pipeline does with util's ops. docs/placement.md lists the traits.
dialect util

extend null unfoldable_constant
  trait FallsToDefault

extend sizeof
  trait SizeOf(sizedType)
