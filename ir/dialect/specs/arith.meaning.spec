affinity-spec 1
// What the ops mean, for the analyses of docs/analyses.md.
dialect arith

extend addi
  trait Computes(add)
extend subi
  trait Computes(sub)
extend muli
  trait Computes(mul)
extend divsi
  trait Computes(divs)
extend divui
  trait Computes(divu)
extend ceildivsi
  trait Computes(ceildivs)
extend ceildivui
  trait Computes(ceildivu)
extend floordivsi
  trait Computes(floordivs)
extend remsi
  trait Computes(rems)
extend remui
  trait Computes(remu)
extend andi
  trait Computes(and)
extend ori
  trait Computes(or)
extend xori
  trait Computes(xor)
extend shli
  trait Computes(shl)
extend shrsi
  trait Computes(shrs)
extend shrui
  trait Computes(shru)
extend minsi
  trait Computes(mins)
extend minui
  trait Computes(minu)
extend maxsi
  trait Computes(maxs)
extend maxui
  trait Computes(maxu)
extend extsi trunci index_cast
  trait Computes(casts)
extend extui index_castui
  trait Computes(castu)

extend cmpi
  trait Compares(predicate)

extend select
  trait BranchesOn(condition)

extend addi subi muli shli
  trait OverflowFlags(overflowFlags)

extend bitcast
  trait Computes(casts)
extend addui_extended
  trait Computes(add), SecondResult(carry)
extend mulsi_extended
  trait Computes(mul), SecondResult(highs)
extend mului_extended
  trait Computes(mul), SecondResult(highu)

extend addf
  trait Computes(addf)
extend subf
  trait Computes(subf)
extend mulf
  trait Computes(mulf)
extend divf
  trait Computes(divf)
extend negf
  trait Computes(negf)
extend extf truncf
  trait Computes(castf)
extend truncf
  trait RoundsBy(roundingmode)
extend sitofp
  trait Computes(sitofp)
extend uitofp
  trait Computes(uitofp)
extend fptosi
  trait Computes(fptosi)
extend fptoui
  trait Computes(fptoui)
extend cmpf
  trait ComparesFloats(predicate)
