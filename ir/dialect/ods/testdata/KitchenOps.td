// One of each thing that the importer knows.

include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpBase.td"
include "mlir/Interfaces/CallInterfaces.td"
include "mlir/Interfaces/ControlFlowInterfaces.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def K_Dialect : Dialect {
  let name = "k";
  let cppNamespace = "::k";
}

def K_Token : TypeDef<K_Dialect, "Token"> { let mnemonic = "token"; }

def K_Access : I32BitEnumAttr<"Access", "access bits", [
  I32BitEnumAttrCaseNone<"None">, I32BitEnumAttrCaseBit<"Read", 0>, I32BitEnumAttrCaseBit<"Write", 1>
]> { let genSpecializedAttr = 0; }
def K_AccessAttr : EnumAttr<K_Dialect, K_Access, "access"> { let assemblyFormat = "`<` $value `>`"; }

def K_Mysterious : Type<CPred<"::k::isMysterious($_self)">, "mysterious type">;

def K_SinkOp : Op<K_Dialect, "sink", [
    AttrSizedOperandSegments, HasParent<"::mlir::func::FuncOp">, AllShapesMatch<["buffer", "tile"]>,
    TypesMatchWith<"element matches", "buffer", "element", "::llvm::cast<::mlir::MemRefType>($_self).getElementType()">]> {
  let summary = "prose that must not be imported";
  let arguments = (ins
    Arg<MemRefRankOf<[F32, BF16], [2]>, "", [MemRead, MemWrite]>:$buffer,
    VectorOfRankAndType<[2], [F8E5M2, SI8]>:$tile,
    Optional<K_Token>:$after,
    VariadicOfVariadic<Index, "sizes">:$lists,
    K_Mysterious:$odd,
    DenseI32ArrayAttr:$sizes,
    DefaultValuedAttr<K_AccessAttr, "::k::Access::Read">:$access,
    DefaultValuedOptionalAttr<DenseI64ArrayAttr, "{1, 2}">:$strides,
    DefaultValuedStrAttr<StrAttr, "plain">:$label,
    DefaultValuedAttr<I64Attr, "::k::guess()">:$guess,
    ConfinedAttr<I64ArrayAttr, [ArrayMinCount<2>]>:$order
  );
  let results = (outs AnyType:$element);
  let regions = (region VariadicRegion<AnyRegion>:$cases);
  let successors = (successor VariadicSuccessor<AnySuccessor>:$exits);
}

def K_WindowAttr : AttrDef<K_Dialect, "Window"> {
  let mnemonic = "window";
  let parameters = (ins "int64_t":$size, DefaultValuedParameter<"bool", "false">:$padded, OptionalParameter<"AccessAttr">:$access);
  let assemblyFormat = "`<` struct(params) `>`";
}

def K_Row : TypeDef<K_Dialect, "Row"> {
  let mnemonic = "row";
  let parameters = (ins "unsigned":$length, "::mlir::Type":$element);
  let assemblyFormat = "`<` $length `x` $element `>`";
}

def K_SecretAttr : AttrDef<K_Dialect, "Secret"> {
  let mnemonic = "secret";
  let parameters = (ins "::k::Cipher":$cipher);
  let assemblyFormat = "$cipher";
}

def K_SlideOp : Op<K_Dialect, "slide"> {
  let arguments = (ins K_WindowAttr:$window, DefaultValuedProp<EnumProp<K_Access>, "::k::Access::None">:$mode);
  let results = (outs K_Row:$row);
  let assemblyFormat = "$window ($mode^)? attr-dict `:` type($row)";
}

def K_HideOp : Op<K_Dialect, "hide"> {
  let arguments = (ins K_SecretAttr:$secret);
  let assemblyFormat = "$secret attr-dict";
}

def K_FuncOp : Op<K_Dialect, "func", [CallableOpInterface]> {
  let regions = (region AnyRegion:$body);
  let hasCustomAssemblyFormat = 1;
}

def K_ReturnOp : Op<K_Dialect, "return", [ReturnLike, Terminator, HasParent<"FuncOp">]> {
  let arguments = (ins Variadic<AnyType>:$values);
}

def K_CallOp : Op<K_Dialect, "call", [CallOpInterface]> {
  let arguments = (ins FlatSymbolRefAttr:$target, Variadic<AnyType>:$inputs);
}

def K_JumpOp : Op<K_Dialect, "jump", [BranchOpInterface, Terminator]> {
  let arguments = (ins Variadic<AnyType>:$values);
  let successors = (successor AnySuccessor:$to);
}

def K_LoopOp : Op<K_Dialect, "loop", [RegionBranchOpInterface]> {
  let arguments = (ins Variadic<AnyType>:$initial);
  let regions = (region AnyRegion:$body);
}
