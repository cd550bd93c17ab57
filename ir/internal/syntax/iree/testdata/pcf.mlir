!t = tensor<?xf32>
!ref = !pcf.sref<?xf32, #pcf.sequential>
func.func @f(%t: !t, %n: index, %done: i1) {
  %made:2 = pcf.generic sync true scope(#pcf.sequential) initialize {
    %shared = pcf.alloc(%n) : !ref
    pcf.yield %shared : !ref
  } -> (%scratch: !ref) execute(%tied = %t, %fresh)[%id: index, %count: index] : (!ref, !ref) -> (!t, !t{%n}) {
    pcf.br.cond_return %done ^work
  ^work:
    %part = pcf.read_slice %tied[%id] [1] [1] : !ref to tensor<1xf32>
    pcf.write_slice %part into %fresh[%id] [1] [1] : tensor<1xf32> into !ref
    pcf.return
  }
  pcf.loop scope(#pcf.sequential) count(%n) execute[%id: index] {
    pcf.return
  }
  return
}
