!m = tensor<8x8xf32>
!tile = tensor<4x8xf32>
sdy.mesh @mesh = <["x" = 2, "y" = 4], device_ids = [0, 1, 2, 3, 4, 5, 6, 7]>
sdy.mesh @one = <[], device_ids=[3]>
func.func @annotations(%m: !m {sdy.sharding = #sdy.sharding<@mesh,[{"x",?}p1,{"y":(1)2}],replicated={"y":(2)2}>}) {
  %zero = sdy.constant dense<0.0> : !m
  %sum = stablehlo.add %m, %zero {sdy.sharding = #sdy.sharding_per_value<[<mesh<["z"=8]>, [{?}, {}], unreduced={"z"}>]>,
    sdy.sharding_rule = #sdy.op_sharding_rule<([i,jk],[i,jk]) -> ([i,jk]) {i=8,j=2,k=4} permutation={k}>} : !m
  %wanted = sdy.sharding_constraint %sum <@mesh, [{"x"}, {}]> : !m
  %edge = sdy.data_flow_edge %wanted sharding=<@mesh, [{}, {}]> : !m
  %stopped = sdy.propagation_barrier %edge allowed_direction=BACKWARD : !m
  sdy.sharding_group %stopped group_id=3 : !m
  return
}
func.func @bodies(%m: !m) {
  %argument = sdy.func_data_flow_edge %m : !m
  %mapped = sdy.manual_computation(%argument) in_shardings=[<@mesh, [{"x"}, {}]>] out_shardings=[<@mesh, [{"x"}, {}]>] manual_axes={"x"} (%tile: !tile) {
    sdy.return %tile : !tile
  } : (!m) -> !m
  %named = sdy.named_computation<"layer">(%mapped) out_shardings=[<@mesh, [{}, {}]>] (%x: !m) {
    sdy.return %x : !m
  } : (!m) -> !m
  return
}
func.func @collectives(%m: !m) {
  %sliced = sdy.all_slice [{"x"}, {}] %m out_sharding=<@mesh, [{"x"}, {}]> : !m
  %whole = sdy.all_gather [{"x"}, {}] %sliced out_sharding=<@mesh, [{}, {}]> : !m
  %turned = sdy.all_to_all [{"x"}: 0->1] %sliced out_sharding=<@mesh, [{}, {"x"}]> : !m
  %moved = sdy.collective_permute %sliced out_sharding=<@mesh, [{"y":(1)2}, {}]> : !m
  %partial = sdy.replicated_to_unreduced {"y"} %whole out_sharding=<@mesh, [{}, {}], unreduced={"y"}> : !m
  %total = sdy.all_reduce {"y"} %partial out_sharding=<@mesh, [{}, {}]> : !m
  %parts = sdy.reduce_scatter [{"y"}, {}] %partial out_sharding=<@mesh, [{"y"}, {}]> : !m
  return
}
