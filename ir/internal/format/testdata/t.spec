affinity-spec 1
// An op for each feature of assembly formats.
dialect t

enum Mode i32 = read, write, "read write"
enum Access i32 bits "|" = None=0, Read=1, Write=2
attr access enum Access named T_AccessAttr "::t::Access"
attr mode enum Mode bare

op source
  result results: variadic
  format attr-dict `:` type(results)

op end
  trait IsTerminator
  format attr-dict

op optional
  operand a: optional Index
  operand b: optional Index
  attribute eager: optional UnitAttr
  attribute times: I32Attr default 1 : i32
  trait AttrSizedOperandSegments
  format (`eager` $eager^) : (`lazy`)? (`(` $a^ `,` $b `)`)? (`x` $times^)? attr-dict-with-keyword

op inverted
  attribute times: optional I32Attr
  format (`once`) : ($times^)? attr-dict

op leading
  attribute name: optional SymbolNameAttr
  attribute mode: optional Mode
  attribute sizes: optional DenseI64ArrayAttr
  attribute label: optional StrAttr
  format ($name^)? ($mode^)? ($sizes^)? ($label^)? attr-dict

op clauses
  operand size: optional
  attribute nowait: optional UnitAttr
  attribute mode: optional Mode
  format oilist(`size` `(` $size `:` type($size) `)` | `nowait` $nowait | `mode` $mode) attr-dict

op attributes
  attribute bits: Access
  attribute access: #t.access
  attribute full: #t.access
  attribute mode: #t.mode
  attribute flags: dense_array(i1)
  attribute weights: dense_array(f32)
  attribute callee: SymbolRefAttr
  format $bits $access qualified($full) `` $mode $flags $weights $callee attr-dict

op properties
  attribute inner: optional I32Attr
  format prop-dict attr-dict

op lists
  operand lists: variadic(sizes)
  attribute sizes: DenseI32ArrayAttr
  format $lists `:` type($lists) attr-dict

op all
  operand first
  operand rest: variadic
  result results: variadic
  format operands attr-dict `:` functional-type(operands, results)

op boxed
  operand box: !t.box
  result token: !t.token
  format $box attr-dict `:` type($box)

op carry
  operand inputs: variadic
  result outputs: variadic
  trait AllTypesMatch(inputs, outputs)
  format $inputs attr-dict `:` type($inputs)

op pick
  operand source: AnyVector
  result element
  result mask
  trait TypesMatchWith(source, element, element), TypesMatchWith(source, mask, i1)
  format $source attr-dict `:` type($source)

op regions
  region body
  region otherwise
  region cases: variadic
  trait SingleBlockImplicitTerminator(t.end)
  format $body (`else` $otherwise^)? `\n` `cases` $cases attr-dict

op jump
  successor targets: variadic
  trait IsTerminator
  format `[` $targets `]` attr-dict

op custom
  operand value: optional
  result result
  format (custom<Typed>($value, type($value), "as")^)? attr-dict

attr axis
  parameter name: string
  parameter size: integer
  format $name `` `=` `` $size

attr grid
  parameter axes: optional list(#t.axis)
  parameter ids: array(integer) default []
  format `<` `[` $axes `]` (`,` `ids` `=` $ids^)? `>`

attr window
  parameter size: shape
  parameter padded: bool default false
  parameter access: optional #t.access
  parameter scale: optional float
  format `<` struct(params) `>`

type pointer
  parameter space: integer default 0
  format (`<` $space^ `>`)?

type row
  parameter length: size
  parameter element: type
  format `<` $length `x` $element `>`

op defined
  attribute axis: #t.axis
  attribute grid: optional #t.grid
  result pointer: !t.pointer
  format $axis ($grid^)? attr-dict `:` type($pointer)

op lib.*
  operand inputs: variadic
  result outputs: variadic
  format $inputs attr-dict `:` functional-type($inputs, $outputs)

op lib.flag.*
  format `flag` attr-dict

extend lib.pure
  pure
