// A small dialect with a loop and an op that works in place.

include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpBase.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def Pipe_Dialect : Dialect {
  let name = "pipe";
  let cppNamespace = "::pipe";
}

class Pipe_Op<string mnemonic, list<Trait> traits = []> : Op<Pipe_Dialect, mnemonic, traits>;

def Pipe_Combiner : I32EnumAttr<"Combiner", "how values combine", [
  I32EnumAttrCase<"Sum", 0, "sum">,
  I32EnumAttrCase<"Max", 1, "max">
]>;

def Pipe_RepeatOp : Pipe_Op<"repeat", [RecursiveMemoryEffects, AllTypesMatch<["init", "result"]>]> {
  let arguments = (ins ConfinedAttr<I64Attr, [IntPositive]>:$times, AnyRankedTensor:$init);
  let results = (outs AnyRankedTensor:$result);
  let regions = (region SizedRegion<1>:$body);
  let assemblyFormat = "$times `from` $init `:` type($init) $body attr-dict";
}

def Pipe_NextOp : Pipe_Op<"next", [Pure, Terminator, HasParent<"RepeatOp">]> {
  let arguments = (ins AnyRankedTensor:$value);
  let assemblyFormat = "$value attr-dict `:` type($value)";
}

def Pipe_AccumulateOp : Pipe_Op<"accumulate", [Pure, SameOperandsAndResultType]> {
  let arguments = (ins
    Pipe_Combiner:$combiner,
    AnyRankedTensor:$source,
    AnyRankedTensor:$target,
    DefaultValuedAttr<F32Attr, "1.0">:$scale
  );
  let results = (outs AnyRankedTensor:$result);
  let assemblyFormat = "$combiner $source `into` $target (`by` $scale^)? attr-dict `:` type($result)";
}
