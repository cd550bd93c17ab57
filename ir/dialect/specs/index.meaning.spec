affinity-spec 1
// What the ops mean, for the analyses of docs/analyses.md.
dialect index

extend add
  trait Computes(add)
extend sub
  trait Computes(sub)
extend mul
  trait Computes(mul)
extend divs
  trait Computes(divs)
extend divu
  trait Computes(divu)
extend ceildivs
  trait Computes(ceildivs)
extend ceildivu
  trait Computes(ceildivu)
extend floordivs
  trait Computes(floordivs)
extend rems
  trait Computes(rems)
extend remu
  trait Computes(remu)
extend and
  trait Computes(and)
extend or
  trait Computes(or)
extend xor
  trait Computes(xor)
extend shl
  trait Computes(shl)
extend shrs
  trait Computes(shrs)
extend shru
  trait Computes(shru)
extend mins
  trait Computes(mins)
extend minu
  trait Computes(minu)
extend maxs
  trait Computes(maxs)
extend maxu
  trait Computes(maxu)
extend casts
  trait Computes(casts)
extend castu
  trait Computes(castu)

extend cmp
  trait Compares(pred)

// The low 32 bits of these results depend on the high bits of the operands.
extend divs divu ceildivs ceildivu floordivs rems remu shl shrs shru mins minu maxs maxu cmp casts castu
  trait DependsOnIndexWidth

extend sizeof
  trait GivesIndexWidth
