module {
  func.func @indices(%a: index) {
    %seven = index.constant 7
    %yes = index.bool.constant true
    %less = index.cmp ult(%a, %seven)
    %narrow = index.casts %a : index to i32
    return
  }
}
