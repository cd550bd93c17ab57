affinity-spec 1
// What the ops mean, for the analyses of docs/analyses.md.
dialect scf

extend if condition
  trait BranchesOn(condition)

extend index_switch
  trait SwitchesOn(arg, cases)

extend for parallel
  trait CountsUp(lowerBound, upperBound, step)

extend for
  trait UnsignedIf(unsignedCmp)

extend forall
  trait CountsUpMixed(staticLowerBound, dynamicLowerBound, staticUpperBound, dynamicUpperBound, staticStep, dynamicStep)

extend for while if index_switch execute_region
  trait DropsDeadValues
