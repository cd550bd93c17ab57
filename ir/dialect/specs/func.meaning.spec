affinity-spec 1
// What the ops mean, for the analyses of docs/analyses.md.
dialect func

extend func call
  trait DropsDeadValues
