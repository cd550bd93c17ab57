module {
  func.func @numbers(%x: f32) attributes {demo.root = #complex.number<:f64 1.000000e+00, -2.500000e+00> : complex<f64>} {
    %unit = complex.constant [0.000000e+00 : f32, 1.000000e+00 : f32] : complex<f32>
    %made = complex.create %x, %x : complex<f32>
    %size = complex.abs %made : complex<f32>
    %same = complex.eq %made, %unit : complex<f32>
    return
  }
}
