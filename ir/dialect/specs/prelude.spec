affinity-spec 1
// Constraints that every spec may name, with the summaries that ODS gives them.
dialect prelude

constraint AnyType "any type" = any
constraint Index "index" = index
constraint I1 "1-bit signless integer" = i1
constraint I8 "8-bit signless integer" = i8
constraint I16 "16-bit signless integer" = i16
constraint I32 "32-bit signless integer" = i32
constraint I64 "64-bit signless integer" = i64
constraint F16 "16-bit float" = f16
constraint F32 "32-bit float" = f32
constraint F64 "64-bit float" = f64
constraint AnyInteger "integer" = integer
constraint AnySignlessInteger "signless integer" = signless
constraint AnySignlessIntegerOrIndex "signless integer or index" = signless | index
constraint AnyFloat "floating-point" = float
constraint AnyComplex "complex-type" = complex
constraint AnyShaped "shaped of any type values" = shaped
constraint AnyTensor "tensor of any type values" = tensor
constraint AnyRankedTensor "ranked tensor of any type values" = tensor & ranked
constraint AnyMemRef "memref of any type values" = memref & ranked
constraint AnyVector "vector of any type values" = vector

constraint AnyAttr "any attribute" = any
constraint UnitAttr "unit attribute" = unit
constraint BoolAttr "bool attribute" = bool
constraint IndexAttr "index attribute" = int(index)
constraint I32Attr "32-bit signless integer attribute" = int(i32)
constraint I64Attr "64-bit signless integer attribute" = int(i64)
constraint F32Attr "32-bit float attribute" = real(f32)
constraint F64Attr "64-bit float attribute" = real(f64)
constraint StrAttr "string attribute" = string
constraint SymbolNameAttr "string attribute" = symbol_name
constraint SymbolRefAttr "symbol reference attribute" = symbol
constraint FlatSymbolRefAttr "flat symbol reference attribute" = flat_symbol
constraint TypeAttr "any type attribute" = type
constraint TypedAttrInterface "TypedAttr instance" = typed
constraint ArrayAttr "array attribute" = array
constraint I64ArrayAttr "64-bit integer array attribute" = array(int(i64))
constraint StrArrayAttr "string array attribute" = array(string)
constraint SymbolRefArrayAttr "symbol ref array attribute" = array(symbol)
constraint DictArrayAttr "Array of dictionary attributes" = array(dictionary)
constraint DictionaryAttr "dictionary of named attribute values" = dictionary
constraint DenseI32ArrayAttr "i32 dense array attribute" = dense_array(i32)
constraint DenseI64ArrayAttr "i64 dense array attribute" = dense_array(i64)
constraint ElementsAttr "constant vector/tensor attribute" = elements
constraint AffineMapAttr "AffineMap attribute" = affine_map

constraint AnyRegion "any region" = any
