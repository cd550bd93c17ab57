affinity-spec 1
// What ODS leaves to C++: flow, ties and memory effects.
dialect cf

extend br
  branch dest with destOperands

extend cond_br
  branch trueDest with trueDestOperands
  branch falseDest with falseDestOperands

extend switch
  branch defaultDestination with defaultOperands
  branch caseDestinations with caseOperands

// It may end the program, which no op may be moved across.
extend assert
  writes
