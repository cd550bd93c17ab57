module {
  func.func @slices(%t: tensor<8x?xf32>, %i: index, %x: f32) {
    %part = tensor.extract_slice %t[0, %i] [4, %i] [2, 1] : tensor<8x?xf32> to tensor<4x?xf32>
    %back = tensor.insert_slice %part into %t[0, %i] [4, %i] [1, 1] : tensor<4x?xf32> into tensor<8x?xf32>
    %split = tensor.expand_shape %t [[0, 1], [2]] output_shape [2, 4, %i] : tensor<8x?xf32> into tensor<2x4x?xf32>
    %padded = tensor.pad %t nofold low[1, %i] high[0, 2] {
    ^bb0(%row: index, %column: index):
      tensor.yield %x : f32
    } : tensor<8x?xf32> to tensor<9x?xf32>
    %pair = tensor.from_elements %x, %x : tensor<2xf32>
    %first = tensor.extract %pair[%i] : tensor<2xf32>
    return
  }
}
