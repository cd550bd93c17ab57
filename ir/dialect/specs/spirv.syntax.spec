affinity-spec 1
// What ODS leaves to C++ of the syntax, where a format can state it. The rest is in ir/internal/syntax.
dialect spirv

attr vce

type array
  parameter length: integer
  parameter element: type
  parameter stride: integer default 0
  format `<` $length `x` $element (`,` `stride` `` `=` `` $stride^)? `>`

type rtarray
  parameter element: type
  parameter stride: integer default 0
  format `<` $element (`,` `stride` `` `=` `` $stride^)? `>`

type ptr
  parameter pointee: type
  parameter class: StorageClass
  format `<` $pointee `,` $class `>`

type matrix
  parameter columns: integer
  parameter column: type
  format `<` $columns `x` $column `>`

type coopmatrix
  parameter shape: shape
  parameter element: type
  parameter scope: Scope
  parameter use: CooperativeMatrixUseKHR
  format `<` $shape `` `x` `` $element `,` $scope `,` $use `>`

type image
  parameter element: type
  parameter dim: Dim
  parameter depth: ImageDepthInfo
  parameter arrayed: ImageArrayedInfo
  parameter sampling: ImageSamplingInfo
  parameter sampler_use: ImageSamplerUseInfo
  parameter format: ImageFormat
  format `<` params `>`

type sampled_image
  parameter image: type
  format `<` $image `>`

type struct
type arm.tensor
