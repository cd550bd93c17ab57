module {
  func.func @choices(%flag: i1, %flags: vector<4xi1>, %a: vector<4xf32>, %n: i32) {
    %zero = arith.constant dense<0.000000e+00> : vector<4xf32>
    %yes = arith.constant true
    %whole = arith.select %flag, %a, %zero {demo.note} : vector<4xf32>
    %lanes = arith.select %flags, %a, %zero : vector<4xi1>, vector<4xf32>
    %less = arith.cmpf olt, %a, %zero fastmath<nnan,ninf> : vector<4xf32>
    %sum, %carry = arith.addui_extended %n, %n : i32, i1
    %next = arith.addi %n, %n overflow<nsw> : i32
    return
  }
}
