!v = !torch.vtensor<[4, ?], f32>
!t = !torch.tensor<[4,?],f32>
!net = !torch.nn.Module<"Net">
func.func @values(%v: !v) {
  %none = torch.constant.none
  %yes = torch.constant.bool 1
  %two = torch.constant.int -2
  %half = torch.constant.float 5.0e-1
  %w = torch.vtensor.literal(dense<1> : tensor<2xsi64>) : !torch.vtensor<[2],si64>
  %any = torch.tensor_static_info_cast %v : !v to !torch.vtensor<*,unk>
  %t = torch.copy.to_tensor %v : !t
  torch.overwrite.tensor.contents %v overwrites %t : !v, !t
  %sum = torch.aten.add.Tensor %v, %v, %two {note} : !v, !v, !torch.int -> !v
  %new:2 = torch.aten.operator_of_a_later_release %v : !v -> !v, !v
  %unset = torch.prim.Uninitialized : !torch.int
  torch.prim.RaiseException %none, %none : !torch.none, !torch.none
  return
}
func.func @containers(%v: !v, %n: !torch.int, %s: !torch.str) {
  %list = torch.prim.ListConstruct %v, %v : (!v, !v) -> !torch.list<vtensor<[4, ?], f32>>
  %pair = torch.prim.TupleConstruct %n, %v : !torch.int, !v -> !torch.tuple<int,optional<!torch.vtensor>>
  %a, %b = torch.prim.ListUnpack %list : !torch.list<vtensor<[4,?],f32>> -> !v, !v
  %dict = torch.prim.DictConstruct keys(%s : !torch.str) values(%n : !torch.int) -> !torch.dict<str, int>
  %text = torch.aten.format(%s, %n) : !torch.str, !torch.int -> !torch.str
  torch.prim.Print(%text) : !torch.str
  return
}
func.func @control(%v: !v, %n: !torch.int, %go: !torch.bool) {
  %looped = torch.prim.Loop %n, %go, init(%v) {
  ^bb0(%i: !torch.int, %x: !v):
    %chosen = torch.prim.If %go -> (!v) {
      torch.prim.If.yield %x : !v
    } else {
      torch.prim.If.yield %v : !v
    }
    torch.prim.Loop.condition %go, iter(%chosen : !v)
  } : (!torch.int, !torch.bool, !v) -> !v
  torch.runtime.assert %go, "stopped"
  %foreign = torch.operator "onnx.If"(%go) {note} : (!torch.bool) -> !v {
    torch.operator_terminator %v : !v
  }
  return
}
func.func @shapes(%v: !v, %sizes: !torch.list<int>, %scale: !torch.float) {
  %n = torch.symbolic_int "s0" {min_val = 1, max_val = 64} : !torch.int
  torch.bind_symbolic_shape %v, [%n], affine_map<()[s0] -> (4, s0)> : !v
  %type = torch.promote_dtypes %sizes, %sizes : (!torch.list<int>, !torch.list<int>) -> !torch.int
  %shaped = torch.shape.calculate {
    torch.shape.calculate.yield %v : !v
  } shapes {
    torch.shape.calculate.yield.shapes %sizes : !torch.list<int>
  } : !v
  %typed = torch.dtype.calculate {
    torch.dtype.calculate.yield %v : !v
  } dtypes {
    torch.dtype.calculate.yield.dtypes %type : !torch.int
  } : !v
  %linear = torch.linear_params.create %v, %v : !v, !v
  return
}
torch.global_slot "private" @count : !torch.int
torch.global_slot.module_initializer {
  %zero = torch.constant.int 0
  torch.initialize.global_slots [@count(%zero : !torch.int)]
}
torch.class_type @Net {
  torch.attr private "size" : !torch.int
  torch.method "forward", @objects
}
func.func @objects() {
  %n = torch.global_slot.get @count : !torch.int
  torch.global_slot.set @count = %n : !torch.int
  %net = torch.nn_module {
    torch.slot "size", %n : !torch.int
  } : !net
  %blank = torch.prim.CreateObject !net
  %size = torch.prim.GetAttr %net["size"] : !net -> !torch.int
  torch.prim.SetAttr %blank["size"] = %size : !net, !torch.int
  %out = torch.prim.CallMethod %net["forward"](%n) : !net, (!torch.int) -> !torch.int
  %local = torch.prim.Load "x" : !torch.int
  %entered = torch.prim.Enter %net : !net
  torch.global_slot.init %n : !torch.int
}
