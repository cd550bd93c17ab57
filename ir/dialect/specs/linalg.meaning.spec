affinity-spec 1
// What the ops mean, for the analyses of docs/analyses.md.
dialect linalg

extend having LinalgOp
  trait ReadsOutputsIfUsed

extend index
  trait DependsOnParent
