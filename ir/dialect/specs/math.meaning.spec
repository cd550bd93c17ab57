affinity-spec 1
// What the ops mean, for the analyses of docs/analyses.md.
dialect math

extend absi
  trait Computes(abs)
extend ctlz
  trait Computes(ctlz)
extend cttz
  trait Computes(cttz)
extend ctpop
  trait Computes(ctpop)
