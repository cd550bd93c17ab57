affinity-spec 1
// Imported from ODS. Add flow in an overlay, so that it outlives the next import.

dialect quant
partial

// Unchecked: quant.dcast: 'input' must be scalar or tensor of quantized type
// Unchecked: quant.dcast: input and result are both scalars or both tensors with matching shape
// Unchecked: quant.qcast: 'result' must be scalar or tensor of quantized type
// Unchecked: quant.qcast: input and result are both scalars or both tensors with matching shape
// Unchecked: quant.scast: 'input' must be scalar or tensor of signless integer or quantized type
// Unchecked: quant.scast: 'result' must be scalar or tensor of signless integer or quantized type
// Unchecked: quant.scast: input and result are both scalars or both tensors with matching shape
// Unchecked: quant.scast: input must be integer and result must be quantized, or vice versa

op dcast
  operand input: unchecked | tensor & element(unchecked) "scalar or tensor of quantized type"
  result result: float | tensor & element(float) "scalar or tensor of floating-point"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait PredOpTrait "input and result are both scalars or both tensors with matching shape" = holds($input, signless | float | unchecked) & holds($result, signless | float | unchecked) | holds($input, tensor & not(ranked)) & holds($result, tensor & not(ranked)) | holds($input, tensor & ranked) & holds($result, tensor & ranked) & same(shape_of($input), shape_of($result))
  pure
  format $input attr-dict `:` type($input) `to` type($result)

op qcast
  operand input: float | tensor & element(float) "scalar or tensor of floating-point"
  result result: unchecked | tensor & element(unchecked) "scalar or tensor of quantized type"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait PredOpTrait "input and result are both scalars or both tensors with matching shape" = holds($input, signless | float | unchecked) & holds($result, signless | float | unchecked) | holds($input, tensor & not(ranked)) & holds($result, tensor & not(ranked)) | holds($input, tensor & ranked) & holds($result, tensor & ranked) & same(shape_of($input), shape_of($result))
  pure
  format $input attr-dict `:` type($input) `to` type($result)

op scast
  operand input: signless | unchecked | tensor & element(signless | unchecked) "scalar or tensor of signless integer or quantized type"
  result result: signless | unchecked | tensor & element(signless | unchecked) "scalar or tensor of signless integer or quantized type"
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  trait PredOpTrait "input and result are both scalars or both tensors with matching shape" = holds($input, signless | float | unchecked) & holds($result, signless | float | unchecked) | holds($input, tensor & not(ranked)) & holds($result, tensor & not(ranked)) | holds($input, tensor & ranked) & holds($result, tensor & ranked) & same(shape_of($input), shape_of($result))
  trait PredOpTrait "input must be integer and result must be quantized, or vice versa" = holds($input, unchecked | tensor & element(unchecked)) & holds($result, signless | tensor & element(signless)) | holds($input, signless | tensor & element(signless)) & holds($result, unchecked | tensor & element(unchecked))
  pure
  format $input attr-dict `:` type($input) `to` type($result)
