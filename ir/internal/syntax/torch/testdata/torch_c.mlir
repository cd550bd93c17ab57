func.func @convert(%t: tensor<4xf32>) {
  %v = torch_c.from_builtin_tensor %t : tensor<4xf32> -> !torch.vtensor<[4],f32>
  %seed = torch_c.get_next_seed : () -> i64
  %n = torch_c.from_i64 %seed
  return
}
