affinity-spec 1
// What the ops mean, for the analyses of docs/analyses.md.
dialect cf

extend cond_br
  trait BranchesOn(condition)

extend switch
  trait SwitchesOn(flag, case_values)

extend br cond_br switch
  trait DropsDeadValues
