func.func private @g(i32) -> f32
func.func @f(%c: i1, %a: i32, %f: f32, %n: index) {
  // expected-error @+1 {{'func.call' op incorrect number of operands for callee}}
  %0 = call @g() : () -> f32
  return
}

// -----

func.func private @g(i32) -> f32
func.func @f(%c: i1, %a: i32, %f: f32, %n: index) {
  // expected-error @+1 {{'func.call' op operand type mismatch: expected operand type 'i32', but provided 'f32' for operand number 0}}
  %0 = call @g(%f) : (f32) -> f32
  return
}

// -----

func.func private @g(i32) -> f32
func.func @f(%c: i1, %a: i32, %f: f32, %n: index) {
  // expected-error @+1 {{'func.call' op incorrect number of results for callee}}
  call @g(%a) : (i32) -> ()
  return
}

// -----

func.func private @g(i32) -> f32
func.func @f(%c: i1, %a: i32, %f: f32, %n: index) {
  // expected-error @+3 {{'func.call' op result type mismatch at index 0}}
  // expected-note @+2 {{op result types: 'i1'}}
  // expected-note @+1 {{function result types: 'f32'}}
  %0 = call @g(%a) : (i32) -> i1
  return
}

// -----

func.func private @g(i32) -> f32
func.func @f(%c: i1, %a: i32, %f: f32, %n: index) {
  // expected-error @+1 {{'func.constant' op reference to undefined function 'h'}}
  %0 = constant @h : () -> ()
  return
}

// -----

func.func private @g(i32) -> f32
func.func @f(%c: i1, %a: i32, %f: f32, %n: index) {
  // expected-error @+1 {{'func.constant' op reference to function with mismatched type}}
  %0 = constant @g : () -> ()
  return
}

// -----

func.func private @g(i32) -> f32
func.func @f(%c: i1, %a: i32, %f: f32, %n: index) {
  // expected-error @+1 {{'func.func' op symbol's parent must have the SymbolTable trait}}
  func.func private @inner()
  return
}

// -----

func.func private @g(i32) -> f32
func.func @f(%c: i1, %a: i32, %f: f32, %n: index) {
  // expected-error @+1 {{'builtin.unrealized_conversion_cast' op expected at least one result for cast operation}}
  "builtin.unrealized_conversion_cast"(%a) : (i32) -> ()
  return
}

// -----

func.func @f(%a: i32) -> f32 {
  // expected-error @+1 {{type of return operand 0 ('i32') doesn't match function result type ('f32') in function @f}}
  return %a : i32
}

// -----

// expected-error @+1 {{'func.func' op arguments may only have dialect attributes}}
func.func private @f(i32 {plain})

// -----

// expected-error @+1 {{'func.func' op results may only have dialect attributes}}
func.func private @f() -> (i32 {plain})

// -----

// expected-error @+1 {{'func.func' op visibility expected to be one of ["public", "private", "nested"], but got "hidden"}}
"func.func"() <{sym_name = "f", function_type = () -> (), sym_visibility = "hidden"}> ({}) : () -> ()

// -----

// expected-error @+1 {{'func.func' op expects argument attribute array to have the same number of elements as the number of function arguments, got 1, but expected 0}}
"func.func"() <{sym_name = "f", function_type = () -> (), sym_visibility = "private", arg_attrs = [{}]}> ({}) : () -> ()

// -----

// expected-error @+1 {{entry block must have 1 arguments to match function signature}}
"func.func"() <{sym_name = "f", function_type = (i1) -> ()}> ({
  func.return
}) : () -> ()

// -----

// expected-error @+1 {{'builtin.module' op can only contain attributes with dialect-prefixed names, found: 'plain'}}
module attributes {plain} {
}
