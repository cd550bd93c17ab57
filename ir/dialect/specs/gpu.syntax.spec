affinity-spec 1
// What ODS leaves to C++ of the syntax, where a format can state it. The rest is in ir/internal/syntax.
dialect gpu

type async.token
type sparse.dntensor_handle
type sparse.spgemmop_handle
type sparse.spmat_handle

type mma_matrix
  parameter shape: shape
  parameter element: type
  parameter operand: string
  format `<` $shape `` `x` `` $element `,` $operand `>`
