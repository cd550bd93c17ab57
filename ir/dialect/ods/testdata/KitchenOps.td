// One of each thing that the importer knows.

include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpBase.td"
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
