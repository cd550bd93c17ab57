module {
  shape.function_library @shapes {
    func @same(%x: !shape.value_shape) -> !shape.shape {
      %s = shape_of %x : !shape.value_shape -> !shape.shape
      return %s : !shape.shape
    }
  } mapping {t.copy = @same}
  func.func @count(%one: !shape.size) -> !shape.size {
    %s = shape.const_shape [2, 3] : !shape.shape
    %sure = shape.const_witness true
    %n = shape.assuming %sure -> (!shape.size) {
      %product = shape.reduce(%s, %one) : !shape.shape -> !shape.size {
      ^bb0(%i: index, %extent: !shape.size, %partial: !shape.size):
        %next = shape.mul %partial, %extent : !shape.size, !shape.size -> !shape.size
        shape.yield %next : !shape.size
      }
      shape.assuming_yield %product : !shape.size
    }
    return %n : !shape.size
  }
}
