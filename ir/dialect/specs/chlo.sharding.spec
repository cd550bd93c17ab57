affinity-spec 1
// How the dimensions of each op correspond, for sharding. The elementwise ops need no entry.
dialect chlo

extend having Elementwise
  trait ExpandedBeforeSharding

extend having BroadcastingElementwise
  trait ExpandedBeforeSharding

extend top_k
  trait PointwiseFactors, ComputedWhole, ExpandedBeforeSharding
