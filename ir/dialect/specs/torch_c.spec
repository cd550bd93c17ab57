affinity-spec 1
// Conversions between torch's types and the builtin ones.
dialect torch_c
partial

template Tensor
  trait Reshapes
  pure
  format $operand attr-dict `:` type($operand) `->` type($result)

op to_builtin_tensor
  operand operand: torch.ValueTensor
  result result: AnyTensor
  use Tensor

op from_builtin_tensor
  operand operand: AnyTensor
  result result: torch.ValueTensor
  use Tensor

template Scalar
  pure
  format $operand attr-dict

op to_i1
  operand operand: torch.Bool
  result result: I1
  use Scalar

op from_i1
  operand operand: I1
  result result: torch.Bool
  use Scalar

op to_i64
  operand operand: torch.Int
  result result: I64
  use Scalar

op from_i64
  operand operand: I64
  result result: torch.Int
  use Scalar

op to_f64
  operand operand: !torch.float
  result result: F64
  use Scalar

op from_f64
  operand operand: F64
  result result: !torch.float
  use Scalar

op generator_to_i64
  operand operand: !torch.Generator
  result result: I64
  use Scalar

op i64_to_generator
  operand operand: I64
  result result: !torch.Generator
  use Scalar

op get_next_seed
  result result: I64
  format attr-dict `:` `(` `)` `->` type($result)
