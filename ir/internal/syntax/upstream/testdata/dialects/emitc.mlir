module {
  emitc.include <"stdint.h">
  emitc.include "own.h"
  emitc.global static const @table : !emitc.array<2xi32> = dense<[3, 4]>
  emitc.global @count : i32 = 1
  emitc.func @loops(%a: i32, %b: i32, %go: i1) -> i32 {
    %sum = expression %a, %b noinline : (i32, i32) -> i32 {
      %inner = add %a, %b : (i32, i32) -> i32
      yield %inner : i32
    }
    %place = get_global @count : !emitc.lvalue<i32>
    %pointer = address_of %place : !emitc.lvalue<i32>
    %same = dereference %pointer : !emitc.ptr<i32>
    for %i = %a to %b step %sum  : i32 {
      if %go {
        assign %i : i32 to %same : <i32>
      } else {
        verbatim "idle();"
      }
    }
    do {
      verbatim "step();"
    } while {
      %more = expression %a, %b : (i32, i32) -> i1 {
        %less = cmp lt, %a, %b : (i32, i32) -> i1
        yield %less : i1
      }
      yield %more : i1
    }
    switch %a : i32
    case 2 {
      yield
    }
    default {
    }
    return %sum : i32
  }
}
